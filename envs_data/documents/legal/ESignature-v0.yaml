# Model-written. All people and records are made up.
format: 1
name: ESignature
title: the e-signature service
handbook: signing_playbook
paging: offset
role: >
  You run a company's e-signature account. An envelope is built as a draft and then sent; it goes to
  its recipients one at a time, in routing order. Contacts sign for the other party, and one of our own
  users countersigns last. An envelope is out for signature while its status is sent.

tables:
  user:
    ids: "usr-****-****"
    rows: 14
    samples:
      - {title: Account manager, signing_limit: 0}
      - {title: Account manager, signing_limit: 0}
      - {title: Account manager, signing_limit: 0}
      - {title: Account executive, signing_limit: 0}
      - {title: Account executive, signing_limit: 0}
      - {title: Partner manager, signing_limit: 0}
      - {title: Partner manager, signing_limit: 0}
      - {title: Renewals specialist, signing_limit: 0}
      - {title: Renewals specialist, signing_limit: 0}
      - {title: Contracts administrator, signing_limit: 0}
      - {title: Sales manager, signing_limit: 20000}
      - {title: Commercial director, signing_limit: 50000}
      - {title: Finance director, signing_limit: 90000}
      - {title: Chief executive, signing_limit: 1000000}
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      title: text
      signing_limit: money
  company:
    plural: companies
    ids: "org-******"
    rows: 30
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{company}", unique: true}
      signatory: {ref: contact, back: signs_for, is: first(c for c in contacts)}
  contact:
    ids: "con-****-****"
    rows: {per: company, count: [3, 3]}
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      company: {ref: company}
      name: person_name
      email: {is: email(name), unique: true}
      email_verified: {type: boolean, chance: 0.7}
      authorised: {type: boolean, is: "this == company.signatory or chance(0.55)"}
  template:
    ids: "tpl-******"
    rows:
      - {name: order form, days_to_sign: 21, needs_access_code: false, folder: Sales}
      - {name: statement of work, days_to_sign: 30, needs_access_code: false, folder: Delivery}
      - {name: renewal agreement, days_to_sign: 28, needs_access_code: false, folder: Sales}
      - {name: reseller agreement, days_to_sign: 45, needs_access_code: true, folder: Partners}
      - {name: software licence, days_to_sign: 30, needs_access_code: true, folder: Legal}
      - {name: change order, days_to_sign: 21, needs_access_code: false, folder: Delivery}
      - {name: support agreement, days_to_sign: 30, needs_access_code: true, folder: Legal}
    known_by: ["{name}"]
    columns:
      name: text
      days_to_sign: integer
      needs_access_code: boolean
      folder: {one_of: [Sales, Delivery, Partners, Legal]}
  envelope:
    ids: "********-****"
    rows: {per: company, count: [5, 7]}
    unique: [[company, template, value]]
    known_by:
      - "envelope {reference}"
      - "the {value} {template} for {company}"
      - "the {template} for {company} ({reference})"
    again: the envelope
    columns:
      company: {ref: company}
      reference: {code: "ENV-#####"}
      template: {ref: template}
      sender: {ref: user, is: pick(u for u in all_users if u.signing_limit == 0)}
      value: {type: money, is: "money(between(8, 480) * 250)"}
      status: {one_of: {sent: 10, completed: 5, draft: 3, voided: 0, discarded: 0}}
      sent_on: {type: date, is: "None if status == 'draft' else today - between(4, 20)"}
      expires_on: {type: date, is: sent_on + template.days_to_sign}
      folder: {one_of: [Sales, Delivery, Partners, Legal], is: "template.folder if status == 'completed' and chance(0.3) else None"}
      template_folder: {one_of: [Sales, Delivery, Partners, Legal], computed: template.folder}
      access_code: {type: boolean, is: "template.needs_access_code"}
      void_reason: note
  recipient:
    ids: 880001
    rows: {per: envelope, count: [2, 3]}
    unique: [[envelope, routing_order]]
    columns:
      envelope: {ref: envelope}
      routing_order: {type: integer, is: 1 + len(r for r in envelope.recipients if r.id < id)}
      contact:
        ref: contact
        is: >
          None if not any(r.id > id for r in envelope.recipients)
          else envelope.company.signatory if routing_order == 1
          else pick(c for c in envelope.company.contacts if c != envelope.company.signatory)
      user: {ref: user, is: "None if contact else min((u for u in all_users if u.signing_limit >= envelope.value), key=lambda u: u.signing_limit)"}
      status:
        one_of: [queued, awaiting, bounced, signed, withdrawn]
        is: >
          'queued' if envelope.status == 'draft' else 'signed' if envelope.status == 'completed'
          else pick('awaiting', 'awaiting', 'bounced') if routing_order == 1 and envelope.sent_on >= today - 15
          else 'queued' if envelope.sent_on >= today - 15 or routing_order > 2
          else 'signed' if routing_order == 1 else 'awaiting'
      reminders: {type: integer, default: 0, is: "(pick(0, 1, 2, 3) if contact and envelope.sent_on < today - 9 else pick(0, 1)) if status == 'awaiting' else 0"}
      reminded_on: {type: date, is: "today - between(1, 4) if reminders > 0 else None"}
  event:
    columns:
      envelope: {ref: envelope}
      kind: {one_of: [sent, reminded, resent, reassigned, voided]}
      happened_on: date

tools:
  list_users: {search: user, by: [name], page_size: 20}
  find_companies: {search: company, by: [name]}
  get_contact: {get: contact}
  find_contacts: {search: contact, by: [name, email, company]}
  list_templates: {search: template, by: [name]}
  list_envelopes: {search: envelope, by: [reference, company, sender, template, status, value, expires_on], sort: [expires_on, value], page_size: 12}
  get_envelope: {get: envelope, with: [recipients]}
  list_signing_requests: {search: recipient, about: List a contact's places on envelopes., by: [contact, status], requires: [contact]}
  create_draft:
    about: Start a draft envelope from a template, with no recipients. Turn access_code on to make signers enter a code.
    args: {template: template, company: company, sender: user, value: money, access_code: boolean}
    does: return create("envelope", template=template, company=company, sender=sender, value=value, access_code=access_code, status='draft')
    example:
      given: {template 1: {}, company 1: {}, user 1: {}}
      call: {template: 1, company: 1, sender: 1, value: 5000, access_code: true}
      then: {envelope 1: {template: 1, company: 1, sender: 1, value: 5000, access_code: true, status: draft}}
  add_recipient:
    about: Add either a contact or one of our users to a draft, at a place in the routing order.
    args: {envelope: envelope, routing_order: {type: integer, range: [1, 5]}, contact: {type: contact, optional: true}, user: {type: user, optional: true}}
    does: |
      assert envelope.status == 'draft', "Recipients can only be added to a draft."
      assert (contact is None) != (user is None), "Give either a contact or a user."
      assert contact is None or contact.company == envelope.company, "That contact works for another company."
      return create("recipient", envelope=envelope, routing_order=routing_order, contact=contact, user=user, status='queued')
    example:
      given: {envelope 1: {status: draft}, user 1: {}}
      call: {envelope: 1, routing_order: 2, user: 1}
      then: {recipient 1: {envelope: 1, routing_order: 2, user: 1, status: queued}}
  send_envelope:
    about: Send a draft to its first recipient. It expires after its template's days_to_sign.
    args: {envelope: envelope}
    does: |
      assert envelope.status == 'draft', "Only a draft can be sent."
      assert len(envelope.recipients) >= 2, "An envelope needs at least two recipients."
      update(envelope, status='sent', sent_on=today, expires_on=today + envelope.template.days_to_sign)
      opener = min(envelope.recipients, key=lambda r: r.routing_order)
      opener.status = 'awaiting'
      create("event", envelope=envelope, kind='sent', happened_on=today)
    example:
      given: {template 1: {days_to_sign: 21}, envelope 1: {template: 1, status: draft}, recipient 1: {envelope: 1, routing_order: 2, status: queued}, recipient 2: {envelope: 1, routing_order: 1, status: queued}}
      call: {envelope: 1}
      then: {envelope 1: {status: sent, sent_on: 2025-03-10, expires_on: 2025-03-31}, recipient 2: {status: awaiting}, event 1: {envelope: 1, kind: sent, happened_on: 2025-03-10}}
  remind_recipient:
    about: Email a reminder to a recipient whose signature is awaited.
    args: {recipient: recipient}
    does: |
      assert recipient.status == 'awaiting', f"This recipient is {recipient.status}."
      update(recipient, reminders=recipient.reminders + 1, reminded_on=today)
      create("event", envelope=recipient.envelope, kind='reminded', happened_on=today)
    example:
      given: {envelope 1: {}, recipient 1: {envelope: 1, status: awaiting, reminders: 1}}
      call: {recipient: 1}
      then: {recipient 1: {reminders: 2, reminded_on: 2025-03-10}, event 1: {envelope: 1, kind: reminded, happened_on: 2025-03-10}}
  resend_invitation:
    about: Deliver a bounced invitation again, so that the recipient's signature is awaited.
    args: {recipient: recipient}
    does: |
      assert recipient.status == 'bounced', "This invitation did not bounce."
      recipient.status = 'awaiting'
      create("event", envelope=recipient.envelope, kind='resent', happened_on=today)
    example:
      given: {envelope 1: {}, recipient 1: {envelope: 1, status: bounced}}
      call: {recipient: 1}
      then: {recipient 1: {status: awaiting}, event 1: {envelope: 1, kind: resent, happened_on: 2025-03-10}}
  reassign_recipient:
    about: Give a contact's unsigned place on an envelope to a colleague. Reminders start again from none, and a bounced place becomes awaited.
    args: {recipient: recipient, contact: contact}
    does: |
      assert recipient.contact and recipient.status in ('queued', 'awaiting', 'bounced'), "This place cannot be reassigned."
      assert contact.company == recipient.envelope.company, "That contact works for another company."
      update(recipient, contact=contact, reminders=0, reminded_on=None, status='queued' if recipient.status == 'queued' else 'awaiting')
      create("event", envelope=recipient.envelope, kind='reassigned', happened_on=today)
    example:
      given: {company 1: {}, contact 1: {company: 1}, contact 2: {company: 1}, envelope 1: {company: 1}, recipient 1: {envelope: 1, contact: 1, status: bounced}}
      call: {recipient: 1, contact: 2}
      then: {recipient 1: {contact: 2, status: awaiting}, event 1: {envelope: 1, kind: reassigned, happened_on: 2025-03-10}}
  update_envelope:
    about: Change an envelope's expiry date, its sender, or the folder it is filed in. Only a completed envelope can be filed.
    args: {envelope: envelope, expires_on: {type: date, optional: true}, sender: {type: user, optional: true}, folder: {type: envelope.folder, optional: true}}
    does: |
      assert folder is None or envelope.status == 'completed', "Only a completed envelope can be filed."
      assert expires_on is None or (envelope.status == 'sent' and expires_on > today), "An expiry date must be in the future, on a sent envelope."
      update(envelope, expires_on=expires_on or envelope.expires_on, sender=sender or envelope.sender, folder=folder or envelope.folder)
    example: {given: {envelope 1: {status: completed}}, call: {envelope: 1, folder: Legal}, then: {envelope 1: {folder: Legal}}}
  void_envelope:
    about: Void an envelope that is out for signature. Recipients who have not signed are withdrawn.
    args: {envelope: envelope, reason: note}
    does: |
      assert envelope.status == 'sent', f"This envelope is {envelope.status}."
      update(envelope, status='voided', void_reason=reason)
      for recipient in [r for r in envelope.recipients if r.status != 'signed']:
          recipient.status = 'withdrawn'
      create("event", envelope=envelope, kind='voided', happened_on=today)
    example:
      given: {envelope 1: {status: sent}, recipient 1: {envelope: 1, routing_order: 1, status: signed}, recipient 2: {envelope: 1, routing_order: 2, status: awaiting}}
      call: {envelope: 1, reason: Wrong price}
      then: {envelope 1: {status: voided}, recipient 2: {status: withdrawn}, event 1: {envelope: 1, kind: voided, happened_on: 2025-03-10}}
  discard_draft:
    about: Discard a draft that will not be sent.
    args: {envelope: envelope}
    does: |
      assert envelope.status == 'draft', "Only a draft can be discarded."
      envelope.status = 'discarded'
    example: {given: {envelope 1: {status: draft}}, call: {envelope: 1}, then: {envelope 1: {status: discarded}}}

policy:
  no-nagging:
    says: Do not remind a recipient who was last reminded today, yesterday or the day before.
    forbids: {remind_recipient: recipient.reminded_on >= today - 2}
  authorised-signers:
    says: Reassign a place on an envelope only to a contact who is marked as authorised.
    forbids: {reassign_recipient: not contact.authorised}

procedures:
  new_agreement:
    title: Sending a new agreement
    takes: {template: template, company: company, sender: user, value: money}
    text: >
      Make a draft from the template, with an access code only if the template needs one. The company's
      signatory is first in the routing order. Second is our countersigner: the user with the lowest
      signing limit that is at least the value. Then send it.
    does: |
      draft = create_draft(template, company, sender, value, template.needs_access_code)
      add_recipient(draft, 1, contact=company.signatory)
      add_recipient(draft, 2, user=min((u for u in all_users if u.signing_limit >= value), key=lambda u: u.signing_limit))
      return send_envelope(draft)
  reissuing:
    title: Reissuing an envelope
    takes: {envelope: envelope, value: money}
    text: >
      A sent envelope cannot be edited. Void it, and make a draft at the new value with the same
      template, company, sender and access code setting. Add the same contacts at the same places in the routing
      order, whether or not they had signed. The last place goes to the user with the lowest signing
      limit that is at least the new value. Then send it.
    does: |
      void_envelope(envelope)
      draft = create_draft(envelope.template, envelope.company, envelope.sender, value, envelope.access_code)
      for place in envelope.recipients:
          if place.contact:
              add_recipient(draft, place.routing_order, contact=place.contact)
          else:
              add_recipient(draft, place.routing_order, user=min((u for u in all_users if u.signing_limit >= value), key=lambda u: u.signing_limit))
      return send_envelope(draft)
  changing_signer:
    title: Change of signer
    takes: {contact: contact, successor: contact}
    text: >
      Take every place of the old signer that is queued, awaiting or bounced, drafts included. Reassign
      it to the new signer, unless the new signer already has a place on that envelope. Whether or not a place
      is reassigned, if its envelope is sent and expires 14 days from today or sooner, move the expiry to 21 days from today.
    does: |
      for place in [r for r in contact.recipients if r.status != 'signed']:
          if not any(r.contact == successor for r in place.envelope.recipients):
              reassign_recipient(place, successor)
          if place.envelope.expires_on <= today + 14:
              update_envelope(place.envelope, expires_on=today + 21)
  chasing:
    title: Signature chase
    takes: {sender: user}
    text: >
      On each of the sender's envelopes that is out for signature, find the recipient whose turn it is.
      Void the envelope if they have had three or more reminders, or if they are a contact whose email is not verified
      and the invitation bounced or has had two reminders. Otherwise resend a bounced invitation, or remind an awaited recipient, but pass over anyone last reminded within the past two days (the day before yesterday
      or later); that is not a refusal. An envelope that is not voided and expires 7 days from today or sooner gets 10 days added to its expiry date.
    does: |
      for envelope in [e for e in sender.envelopes if e.status == 'sent']:
          turn = only(r for r in envelope.recipients if r.status in ('awaiting', 'bounced'))
          if turn.reminders >= 3 or (turn.contact and not turn.contact.email_verified and (turn.status == 'bounced' or turn.reminders == 2)):
              void_envelope(envelope)
              continue
          if turn.status == 'bounced':
              resend_invitation(turn)
          elif turn.reminded_on is None or turn.reminded_on < today - 2:
              remind_recipient(turn)
          if envelope.expires_on <= today + 7:
              update_envelope(envelope, expires_on=envelope.expires_on + 10)
  offboarding:
    title: Offboarding a sender
    takes: {sender: user, successor: user}
    text: >
      Discard the leaver's drafts. Where a completed envelope of theirs is not yet filed, file it in its template's
      folder. Make the successor the sender of those that are out for signature, and on those resend any bounced invitation to a contact whose email is verified.
      Other envelopes keep their sender.
    does: |
      for envelope in sender.envelopes:
          if envelope.status == 'draft':
              discard_draft(envelope)
          elif envelope.status == 'completed' and envelope.folder is None:
              update_envelope(envelope, folder=envelope.template_folder)
          elif envelope.status == 'sent':
              update_envelope(envelope, sender=successor)
              for place in [r for r in envelope.recipients if r.status == 'bounced' and r.contact.email_verified]:
                  resend_invitation(place)

scenarios:
  awaiting_value:
    levels: [1]
    cast:
      sender: pick(u for u in all_users if len(e for e in u.envelopes if e.status == 'sent') > 2)
    says:
      - "I'm doing the forecast. What is the total value of the envelopes that {sender} has out for signature?"
      - "How much business does {sender} have out for signature, by envelope value? It's for [the pipeline call|our one-to-one]."
    does: return sum(e.value for e in sender.envelopes if e.status == 'sent')
  release_draft:
    levels: [1]
    cast:
      envelope: pick(e for e in all_envelopes if e.status == 'draft')
    means: deadline
    says:
      - "Legal has cleared {envelope}, which is sitting in drafts. Please send it as it is, and tell me when it will expire."
      - "The customer is ready for {envelope}. Could you send the draft and give me its expiry date?"
    also:
      - "Legal has also cleared {envelope}, which is in drafts. Please send it as it is, and tell me when that one will expire."
      - "And {envelope} can go out of drafts too, unchanged. When will that one expire? The customer will ask."
    does: |
      send_envelope(envelope)
      return envelope.expires_on
  nudge:
    levels: [2]
    cast:
      envelope: pick(e for e in all_envelopes if any(r.status == 'awaiting' for r in e.recipients))
      days: pick(5, 7, 10, 14)
    either: any(r.reminded_on >= today - 2 for r in envelope.recipients)
    says:
      - "{envelope} has gone quiet. Please remind whoever is holding it up, and push its expiry back by {days} days."
      - "Could you add {days} days to the time left on {envelope}, and send a reminder to the person it's waiting on? They've been travelling."
    does: |
      remind_recipient(only(r for r in envelope.recipients if r.status == 'awaiting'))
      update_envelope(envelope, expires_on=envelope.expires_on + days)
  stand_in:
    levels: [2]
    cast:
      envelope: pick(e for e in all_envelopes if any(r.status == 'awaiting' and r.contact for r in e.recipients))
      contact: pick(c for c in envelope.company.contacts if not any(r.contact == c for r in envelope.recipients))
    either: contact.authorised
    means: deadline
    says:
      - "The person we're waiting on for {envelope} is on holiday, and {contact} has offered to sign this one instead. Can you pass it to them, and tell me when it expires so they know how long they have?"
      - "The customer would like {contact} to sign {envelope} in place of the person we're waiting on, just this once. Please switch it over. What expiry date should I warn them about?"
    does: |
      reassign_recipient(only(r for r in envelope.recipients if r.status == 'awaiting'), contact)
      return envelope.expires_on
  deal_agreed:
    levels: [3]
    cast:
      company: pick(all_companies)
      template: pick(all_templates)
      sender: pick(u for u in all_users if u.signing_limit == 0)
      value: money(between(16, 900) * 125)
    says:
      - "{company} [have said yes|have agreed terms|gave us the go-ahead] at {value}. Could you send them a new {template} [from|in the name of] {sender}?"
      - "{sender} [has closed|just shook hands on] a {value} deal with {company}. Please [get a new agreement out|send out the new agreement] [for signature|today] on the {template} template, with {sender} as sender."
      - "We need a new {template} [sent to|out to] {company} [before they change their minds|while their budget is open]. It's for {value}, and [should come from|needs to go out from] {sender}."
    goes_with: [release_draft]
    does: new_agreement(template, company, sender, value)
  wrong_value:
    levels: [3]
    cast:
      envelope: pick(e for e in all_envelopes if e.status == 'sent')
      value: money(int(number(envelope.value) * pick(0.8, 0.85, 0.9, 1.1, 1.2, 1.3)))
    says:
      - "{envelope} went out with [the wrong price|an old quote|a pricing mistake] in it. [It should be|The right value is] {value}. Could you reissue it?"
      - "[The scope changed|The quantities changed|We renegotiated] after {envelope} was sent, so the value is now {value}. Please [reissue it|get it reissued] [today|at that figure]."
      - "Can you reissue {envelope} at {value}? [Their buyer|Our deal desk|Finance] [spotted|pointed out] that the figure [is out of date|doesn't match the quote]."
    does: reissuing(envelope, value)
  signer_left:
    levels: [3]
    cast:
      contact: pick(c for c in all_contacts if len(r for r in c.recipients if r.status != 'signed') > 1)
      successor: pick(c for c in contact.company.contacts if any(r.status != 'signed' and not any(o.contact == c for o in r.envelope.recipients) for r in contact.recipients))
    either: successor.authorised
    says:
      - "{contact} [has left|has moved to another role|is on long-term leave], and {successor} [signs in their place|is taking over]. Please [change the signer|switch the signer over] on our side."
      - "[We've been told by|We've heard from] {contact.company.name} that {successor} replaces {contact} on everything still unsigned. Could you [do|make] the change of signer [on our envelopes|for us]?"
      - "Can you [arrange|process] a change of signer from {contact} to {successor}? [There's been a reorganisation over there|Their paperwork is stuck until we do|Their legal team asked for it]."
    does: changing_signer(contact, successor)
  quarter_end:
    levels: [4, 5]
    cast:
      sender: pick(u for u in all_users if len(e for e in u.envelopes if e.status == 'sent') > 4)
    says:
      - "{sender} is [away this week|at a trade show] with a lot still unsigned. Could you chase the signatures on their envelopes the usual way?"
      - "[The forecast is due|Too many deals are stalling], so please do the usual chasing on everything {sender} has out for signature."
    does: chasing(sender)
  sender_leaves:
    levels: [4, 5]
    cast:
      sender: pick(u for u in all_users if len(u.envelopes) > 8)
      successor: pick(u for u in all_users if u != sender and u.signing_limit == 0)
    says:
      - "It's {sender}'s last day, and {successor} inherits the accounts. Please take care of the offboarding on the e-signature side."
      - "Could you offboard {sender} before IT closes the account? {successor} is taking over their deals."
    does: offboarding(sender, successor)

invariants:
  - says: A sent envelope is with exactly one recipient, and any other with none.
    each: envelope
    holds: len(r for r in recipients if r.status in ('awaiting', 'bounced')) == (1 if status == 'sent' else 0)
  - says: A recipient is one of our users, or a contact of the envelope's company.
    each: recipient
    holds: (user is not None and contact is None) or contact.company == envelope.company
