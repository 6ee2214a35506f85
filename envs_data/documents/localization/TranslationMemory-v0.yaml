# Model-written. The locales, with their plural forms and parents, are real. All people and other records are made up.
format: 1
name: TranslationMemory
title: the translation platform
handbook: localization_guide
paging: cursor
currency: "€"
credit: Locale names, plural forms and parents are from Unicode CLDR 49 (Unicode, Inc., Unicode License v3), by way of Babel 2.19.0 (the Babel Team, BSD-3-Clause).
role: >
  You coordinate a software company's localization. A project has English source strings and target
  locales, and a segment is one string in one target. A match is the best translation memory hit for
  a segment, in percent. A regional locale may fall back on its parent. Translators are paid by the word.

tables:
  locale:
    ids: 101
    rows:
      - {code: de, name: German, plural_forms: 2}
      - {code: fr, name: French, plural_forms: 3}
      - {code: es, name: Spanish, plural_forms: 3}
      - {code: pt, name: Portuguese, plural_forms: 3}
      - {code: it, name: Italian, plural_forms: 3}
      - {code: nl, name: Dutch, plural_forms: 2}
      - {code: sv, name: Swedish, plural_forms: 2}
      - {code: ar, name: Arabic, plural_forms: 6}
      - {code: pl, name: Polish, plural_forms: 4}
      - {code: cs, name: Czech, plural_forms: 4}
      - {code: uk, name: Ukrainian, plural_forms: 4}
      - {code: ro, name: Romanian, plural_forms: 3}
      - {code: ja, name: Japanese, plural_forms: 1}
      - {code: ko, name: Korean, plural_forms: 1}
      - {code: tr, name: Turkish, plural_forms: 2}
      - {code: de-AT, name: German (Austria), plural_forms: 2, parent: 1}
      - {code: de-CH, name: German (Switzerland), plural_forms: 2, parent: 1}
      - {code: fr-CA, name: French (Canada), plural_forms: 3, parent: 2}
      - {code: fr-BE, name: French (Belgium), plural_forms: 3, parent: 2}
      - {code: es-419, name: Spanish (Latin America), plural_forms: 3, parent: 3}
      - {code: es-MX, name: Spanish (Mexico), plural_forms: 3, parent: 20}
      - {code: es-AR, name: Spanish (Argentina), plural_forms: 3, parent: 20}
      - {code: pt-PT, name: Portuguese (Portugal), plural_forms: 3, parent: 4}
      - {code: pt-AO, name: Portuguese (Angola), plural_forms: 3, parent: 23}
      - {code: it-CH, name: Italian (Switzerland), plural_forms: 3, parent: 5}
      - {code: nl-BE, name: Dutch (Belgium), plural_forms: 2, parent: 6}
      - {code: sv-FI, name: Swedish (Finland), plural_forms: 2, parent: 7}
      - {code: ar-EG, name: Arabic (Egypt), plural_forms: 6, parent: 8}
    known_by: ["{name}", "{name} (locale {code})"]
    again: "{name}"
    columns:
      code: text
      name: text
      plural_forms: integer
      parent: {ref: locale, default: null, back: variants}
  translator:
    ids: "tr_*****"
    rows: {per: locale, count: [3, 3], where: parent is None}
    known_by: ["{name}", "{name} from the {locale} pool"]
    again: "{first_word(name)}"
    columns:
      locale: {ref: locale}
      name: person_name
      word_rate: {type: money, is: "money(between(9, 24)) / 100"}
      nda_signed: {type: boolean, is: "not any(t.id < id for t in locale.translators) or chance(0.5)"}
  project:
    ids: "prj_******"
    rows: 9
    samples: [{name: Checkout}, {name: Mobile App}, {name: Admin Console}, {name: Partner Portal}, {name: Billing Pages}, {name: Team Inbox}, {name: Desktop Client}, {name: Booking Widget}, {name: Loyalty App}, {name: Kiosk}, {name: Reports}, {name: Storefront}]
    known_by: ["{name}", "the {name} project"]
    again: "{name}"
    columns:
      name: text
      confidential: {type: boolean, chance: 0.45}
  string:
    ids: 40001
    rows: {per: project, count: [8, 11]}
    samples:
      - {key: auth.locked, source: Your account is locked. Try again later or reset your password., words: 11, plural: false}
      - {key: auth.code_sent, source: We sent a code to your phone., words: 7, plural: false}
      - {key: auth.tries_left, source: You have %d attempts left., words: 5, plural: true}
      - {key: session.expired, source: Your session has expired. Sign in again to carry on., words: 10, plural: false}
      - {key: upload.too_large, source: This file is too large to upload., words: 7, plural: false}
      - {key: upload.done, source: "%d files were uploaded.", words: 4, plural: true}
      - {key: trial.ends, source: Your free trial ends in %d days., words: 7, plural: true}
      - {key: payment.failed, source: We could not take your payment. Check your card details and try again., words: 13, plural: false}
      - {key: search.empty, source: Nothing matches your search. Try fewer words., words: 7, plural: false}
      - {key: search.count, source: We found %d results., words: 4, plural: true}
      - {key: offline.banner, source: You are offline. Changes will be saved when you reconnect., words: 10, plural: false}
      - {key: delete.confirm, source: Delete this item? You cannot undo this., words: 7, plural: false}
      - {key: invite.sent, source: Invitations went to %d people., words: 5, plural: true}
      - {key: cookies.notice, source: We use cookies to keep you signed in and to improve the service., words: 13, plural: false}
    unique: [[project, key]]
    known_by: ['the "{key}" string in {project}', 'the {project} string "{key}"']
    again: the string
    columns:
      project: {ref: project}
      key: text
      source: text
      words: integer
      plural: boolean
      frozen: {type: boolean, chance: 0.2}
  target:
    ids: 2001
    rows: {per: project, count: [4, 6]}
    unique: [[project, locale]]
    known_by: ["the {locale} version of {project}", "the {locale} edition of {project}"]
    again: that version
    columns:
      project: {ref: project}
      locale: {ref: locale, is: pick(l for l in all_locales if l.parent is None)}
      translator: {ref: translator, is: pick(t for t in locale.translators if t.nda_signed or not project.confidential)}
      falls_back_on: {ref: target, default: null, back: dependants}
      released_on: {type: date, range: [-90, -20]}
  segment:
    ids: 7000001
    columns:
      target: {ref: target}
      string: {ref: string}
      status: {one_of: [untranslated, ordered, translated, approved, inherited]}
      match: integer
      forms_filled: {type: integer, default: 0}
  order:
    ids: 8801
    columns:
      segment: {ref: segment}
      translator: {ref: translator}
      service: {one_of: [post_edit, translate]}
      fee: money
      due_on: date

setup: |
  for target in all_targets:
      for string in target.project.strings:
          status = pick('untranslated', 'untranslated', 'translated', 'translated', 'approved')
          needed = target.locale.plural_forms if string.plural else 1
          create("segment", target=target, string=string, status=status, match=pick(0, between(55, 99), between(70, 99), 100), forms_filled=0 if status == 'untranslated' else min(needed, 2) if status == 'translated' and chance(0.7) else needed)

tools:
  locales_list: {search: locale, by: [code=, name, parent]}
  locales_get: {get: locale}
  translators_list: {search: translator, by: [name, locale], sort: [word_rate]}
  projects_list: {search: project, by: [name]}
  strings_list: {search: string, by: [project, key], page_size: 15}
  strings_get: {get: string}
  targets_list: {search: target, by: [project, locale, translator]}
  segments_list: {search: segment, by: [target, string, status], page_size: 15}
  strings_edit:
    about: Replace a string's English source and its word count. Its translated and approved segments go back to untranslated, as 85% matches with no forms filled.
    args: {string: string, source: text, words: {type: integer, range: [1, 200]}}
    does: |
      update(string, source=source, words=words)
      for segment in [s for s in string.segments if s.status in ('translated', 'approved')]:
          update(segment, status='untranslated', match=85, forms_filled=0)
    example:
      given: {string 1: {source: Old, words: 1}, segment 1: {string: 1, status: approved, match: 100, forms_filled: 1}}
      call: {string: 1, source: New text, words: 2}
      then: {string 1: {source: New text, words: 2}, segment 1: {status: untranslated, match: 85, forms_filled: 0}}
  segments_pretranslate:
    about: Fill untranslated segments that have a 100% match from the memory, at no cost. They become approved, with every form filled.
    args: {segments: [segment]}
    does: |
      for segment in segments:
          assert segment.status == 'untranslated' and segment.match == 100, f"Segment {segment.id} is not an untranslated 100% match."
          update(segment, status='approved', forms_filled=segment.target.locale.plural_forms if segment.string.plural else 1)
      return {'filled': len(segments)}
    example:
      given: {locale 1: {plural_forms: 4}, target 1: {locale: 1}, string 1: {plural: true}, segment 1: {target: 1, string: 1, status: untranslated, match: 100}}
      call: {segments: [1]}
      then: {segment 1: {status: approved, forms_filled: 4}}
  segments_review:
    about: Approve a translated segment, or reject it, which makes it untranslated with no forms filled.
    args: {segment: segment, verdict: {one_of: [approve, reject]}}
    does: |
      assert segment.status == 'translated', f"This segment is {segment.status}."
      if verdict == 'approve':
          segment.status = 'approved'
      else:
          update(segment, status='untranslated', forms_filled=0)
    example: {given: {segment 1: {status: translated, forms_filled: 2}}, call: {segment: 1, verdict: reject}, then: {segment 1: {status: untranslated, forms_filled: 0}}}
  orders_create:
    about: >
      Order an untranslated segment from its target's translator. The fee is words times their rate, times the locale's
      plural forms for a plural string; a post-edit costs 60% of that. The result gives the fee.
    args: {segment: segment, service: order.service, due_on: date}
    does: |
      assert segment.status == 'untranslated', f"This segment is {segment.status}."
      assert segment.target.translator, "This target has no translator."
      fee = segment.target.translator.word_rate * (segment.string.words * (segment.target.locale.plural_forms if segment.string.plural else 1))
      segment.status = 'ordered'
      return create("order", segment=segment, translator=segment.target.translator, service=service, fee=fee * 0.6 if service == 'post_edit' else fee, due_on=due_on)
    example:
      given: {locale 1: {plural_forms: 4}, translator 1: {word_rate: 0.2}, target 1: {locale: 1, translator: 1}, string 1: {words: 5, plural: true}, segment 1: {target: 1, string: 1, status: untranslated}}
      call: {segment: 1, service: post_edit, due_on: 2025-03-14}
      then: {segment 1: {status: ordered}, order 1: {segment: 1, translator: 1, service: post_edit, fee: 2.4, due_on: 2025-03-14}}
  targets_assign:
    about: Make someone the translator of a target. Orders already placed stay with whoever has them.
    args: {target: target, translator: translator}
    does: |
      assert translator.locale == target.locale or translator.locale in above(target.locale), "They do not work in this language."
      target.translator = translator
    example:
      given: {locale 1: {}, translator 1: {locale: 1}, target 1: {locale: 1}}
      call: {target: 1, translator: 1}
      then: {target 1: {translator: 1}}
  targets_add_variant:
    about: Add a regional locale to a project, falling back on one of its targets. It has no translator, and every string gets an inherited segment.
    args: {falls_back_on: target, locale: locale}
    does: |
      assert falls_back_on.locale in above(locale), "That target's locale is not an ancestor of this one."
      target = create("target", project=falls_back_on.project, locale=locale, falls_back_on=falls_back_on)
      for string in falls_back_on.project.strings:
          create("segment", target=target, string=string, status='inherited', match=0)
      return target
    example:
      given: {locale 1: {}, locale 2: {parent: 1}, project 1: {}, string 1: {project: 1}, target 1: {project: 1, locale: 1}}
      call: {falls_back_on: 1, locale: 2}
      then: {target 2: {project: 1, locale: 2, falls_back_on: 1}, segment 1: {target: 2, string: 1, status: inherited, match: 0}}
  targets_release:
    about: Publish a target's approved segments today. The rest show in English.
    args: {target: target}
    does: target.released_on = today
    example: {given: {target 1: {}}, call: {target: 1}, then: {target 1: {released_on: 2025-03-10}}}
  translators_get: {get: translator}

policy:
  string-freeze:
    says: Do not edit the source of a frozen string.
    forbids: {strings_edit: string.frozen}
  nda-first:
    says: Do not assign a target of a confidential project to a translator who has not signed the NDA.
    forbids: {targets_assign: target.project.confidential and not translator.nda_signed}

procedures:
  sending_out:
    title: Sending work out
    takes: {segments: [segment], due_on: date}
    text: >
      Only untranslated segments are sent out. Pretranslate those with a 100% match. Order a post-edit
      of those with a match from 75% to 99%, and a translation of those below 75%, all for the date asked for.
      A plural string is never post-edited: below 100% it is always ordered as a translation.
    does: |
      spent = money(0)
      for segment in segments:
          if segment.match == 100:
              segments_pretranslate([segment])
          else:
              order = orders_create(segment, 'post_edit' if segment.match >= 75 and not segment.string.plural else 'translate', due_on)
              spent += order.fee
      return spent
  plural_check:
    title: Plural check and release
    takes: {target: target}
    text: >
      Review each of the target's segments whose status is translated. Reject one whose string is plural and which has fewer
      forms filled than the locale has plural forms, and order a translation of it, due 3 days from today.
      Approve the others. Then release the target, whatever is still missing.
    does: |
      for segment in [s for s in target.segments if s.status == 'translated']:
          if segment.string.plural and segment.forms_filled < target.locale.plural_forms:
              segments_review(segment, 'reject')
              orders_create(segment, 'translate', today + 3)
          else:
              segments_review(segment, 'approve')
      targets_release(target)

scenarios:
  lowest_rate:
    levels: [1]
    cast:
      locale: pick(l for l in all_locales if l.parent is None)
    says:
      - "I have a big job coming in {locale} and not much budget. Which of our translators for it has the lowest word rate?"
      - "Who charges least per word among our translators for {locale}? I need a name for a quick quote."
    does: |
      return min(locale.translators, key=lambda t: t.word_rate).name
  word_count:
    weight: 0.5
    levels: [1]
    cast:
      project: pick(all_projects)
      rate: money(between(11, 39)) / 100
    says:
      - "An agency quotes {rate} for each English source word. What would {project} cost in one language, counting each string once?"
      - "I'm budgeting for another language. At {rate} a word, what do all the English words in {project} come to?"
    also:
      - "They may want a proper translation later. What would that cost at {rate} for each English source word in {project}, counting each string once?"
      - "So that I can budget for adapting it, what do all the English words in {project} come to at {rate} a word?"
    does: return rate * sum(s.words for s in project.strings)
  new_translator:
    levels: [2]
    cast:
      target: pick(t for t in all_targets if t.project.confidential and any(s.status == 'untranslated' for s in t.segments))
      translator: pick(t for t in target.locale.translators if t != target.translator)
    either: translator.nda_signed
    says:
      - "We'd like {translator} to take over {target}. Please assign it to them, and tell me the outgoing translator's word rate so I can compare costs."
      - "Reviews of {target} have been poor, so could you make {translator} its translator? What word rate have we been paying on it so far?"
    does: |
      rate = target.translator.word_rate
      targets_assign(target, translator)
      return rate
  new_market:
    levels: [2]
    cast:
      target: pick(t for t in all_targets if len(t.locale.variants) > 0)
      project: target.project
      locale: pick(below(target.locale))
    says:
      - "Sales has signed a customer who needs {project} in {locale}. Please add that locale and release it. Until it's translated, it can fall back on the closest parent language that the project already has."
      - "Could you add {locale} to {project} and release it right away? For now it can just fall back on the closest parent language that's already there."
    goes_with: [word_count]
    does: |
      base = only(t for t in project.targets if t.locale in above(locale))
      added = targets_add_variant(base, locale)
      targets_release(added)
  copy_change:
    levels: [3]
    cast:
      string: pick(s for s in all_strings if s.key in ('auth.locked', 'session.expired', 'payment.failed', 'offline.banner', 'search.empty', 'upload.too_large') and any(g.status == 'untranslated' for g in s.segments))
      source: >
        'Too many tries. Reset your password to continue.' if string.key == 'auth.locked'
        else 'You were signed out. Please sign in again.' if string.key == 'session.expired'
        else 'Your payment failed. Please try a different card.' if string.key == 'payment.failed'
        else 'No connection. We will save your changes later.' if string.key == 'offline.banner'
        else 'No results. Check your spelling and try again.' if string.key == 'search.empty'
        else 'That file is too big. Choose another one.'
      due_on: today + between(3, 21)
    either: string.frozen
    says:
      - "[The content team|Our UX writer|Support] wants {string} to read \"{source}\" Please change it. Whether or not you can, send the string out afterwards for every language that then shows it as untranslated, [due|to be back by] {due_on}."
      - "Could you [reword|change] {string} to \"{source}\" [Users found the old text confusing|It tested better]. Either way, please send it out afterwards for every language that then shows it as untranslated, [to be back by|due on] {due_on}."
      - '[New copy|Revised wording] for {string}: "{source}" [Put it in|Update the source] if you can, and then send the work out for any language in which it is untranslated, [with a deadline of|needed by] {due_on}.'
    does: |
      strings_edit(string, source, 8)
      sending_out([s for s in string.segments if s.status == 'untranslated'], due_on)
  catch_up:
    levels: [3]
    cast:
      target: pick(t for t in all_targets if len(s for s in t.segments if s.status == 'untranslated') > 2 and any(s.status == 'untranslated' and s.match < 100 for s in t.segments))
      due_on: today + between(3, 25)
    means: cost
    says:
      - "[Customers|Testers|Our resellers] keep seeing English in {target}. Could you send the untranslated work out, [due|for] {due_on}, and [tell me|let me know] what the orders cost in all?"
      - "We need {target} [caught up|filled in] by {due_on}, for [a launch|a demo|a trade fair]. Please send out what's untranslated. What [will that cost us in all|total should I put in the budget]?"
      - "Can you send out the [untranslated|still untranslated] segments of {target} with a [deadline|due date] of {due_on}? [Finance|My manager|The product owner] wants the total cost of those orders."
    does: return sending_out([s for s in target.segments if s.status == 'untranslated'], due_on)
  delivery_in:
    levels: [3]
    cast:
      target: pick(t for t in all_targets if len(s for s in t.segments if s.status == 'translated') > 1)
    says:
      - "{target.translator.name} has [delivered|handed in|sent back] a batch for {target}. Could you [check|go over] the plurals and release it [today|this morning|before the build]?"
      - "[The latest translations|The new strings] for {target} are [back|in] from {target.translator.name}. Please [check the plurals|do the usual plural check] and release it."
      - "Can you [check the plurals in|run the plural check on] {target} and then release it? {target.translator.name} [has stopped for the week|says the batch is ready|is asking when it goes live]."
    does: plural_check(target)
  release_day:
    weight: 2
    levels: [4, 5]
    cast:
      project: pick(all_projects)
    says:
      - "The next version of {project} ships tonight. Please check the plurals in each of its languages and release them."
      - "Engineering is cutting the build of {project} today. Could you check the plurals in all of its languages and release them?"
    does: |
      for target in project.targets:
          plural_check(target)
  launch:
    levels: [4, 5]
    cast:
      project: pick(all_projects)
      due_on: today + between(5, 30)
    means: cost
    says:
      - "{project} relaunches soon, and every language must be back by {due_on}. Please send out all its untranslated work, and tell me the total of the fees."
      - "We finally have budget to finish {project}. Could you send out what's untranslated in all its languages, due {due_on}? What do the orders come to?"
    does: return sending_out([s for t in project.targets for s in t.segments if s.status == 'untranslated'], due_on)

invariants:
  - says: A target has one segment for each string of its project.
    each: target
    holds: len(segments) == len(project.strings)
  - says: An ordered segment has an order, and an untranslated one has no forms filled.
    each: segment
    holds: (status != 'ordered' or len(orders) > 0) and (status != 'untranslated' or forms_filled == 0)
