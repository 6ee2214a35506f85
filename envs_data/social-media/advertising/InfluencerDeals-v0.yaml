# Model-written. All people and records are made up.
format: 1
name: InfluencerDeals
title: the influencer program's tracker
handbook: partner_guide
paging: offset
role: >
  You coordinate a consumer brand's deals with influencers. A deal, under a brief, lists deliverables
  that each carry a fee, and comes with a promo code that earns commission on sales.

tables:
  talent:
    noun: influencer
    plural: influencers
    ids: 3001
    rows: 36
    known_by: ["{name}", "{name} (@{handle})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      handle: {is: "replace(slug(name), '-', '.')", unique: true}
      followers: {range: [8000, 900000], step: 1000}
      bank_verified: {chance: 0.8}
      exclusive_until: {type: date, is: "today + between(10, 120) if chance(0.35) else None"}
  brief:
    rows: [{name: Trail Season}, {name: Back to Campus}, {name: Holiday Hosting}, {name: Refill Revolution}, {name: Morning Routine}, {name: Festival Ready}]
    known_by: ["the {name} brief"]
    again: the brief
    columns:
      name: text
      required_tag: {is: "'#' + replace(name, ' ', '')"}
      commission_percent: {type: integer, is: "pick(5, 8, 10)"}
      closed: {type: boolean, is: "False"}
  deal:
    ids: "deal-#####"
    rows: {per: brief, count: [6, 8]}
    unique: [[brief, talent]]
    known_by: ["{talent}'s deal on {brief}", "the deal with promo code {promo_code}"]
    again: the deal
    columns:
      brief: {ref: brief}
      talent: {ref: talent}
      promo_code: {code: "????##"}
      code_live: {type: boolean, is: "True"}
      stage: {one_of: {signed: 1, completed: 0, terminated: 0}}
  deliverable:
    ids: 91001
    rows: {per: deal, count: [2, 4]}
    columns:
      deal: {ref: deal}
      format: {one_of: [short_video, story, photo_post]}
      fee: {type: money, is: "money(50 * (2 + deal.talent.followers // 40000) * (2 if format == 'short_video' else 1))"}
      state: {one_of: {due: 3, submitted: 5, changes_requested: 0, paid: 2, cancelled: 0}}
      due_on: {type: date, is: "today + between(-20, 20) if state == 'due' else today - between(1, 30)"}
      caption: {is: "None if state == 'due' else pick('Obsessed with this. ', 'My honest take. ', 'Packed and ready. ') + ('#ad ' if state == 'paid' or chance(0.75) else '') + (deal.brief.required_tag if state == 'paid' or chance(0.85) else '#newin')"}
  sale:
    rows: {per: deal, count: [2, 8]}
    known_by: ["order {number}"]
    columns:
      number: {code: "SO-######"}
      deal: {ref: deal}
      ordered_on: {type: date, range: [-45, -1]}
      total: {type: money, range: [18, 240]}
      returned: {chance: 0.15}
  payment:
    rows: {per: deliverable, count: [1, 1], where: state == 'paid'}
    columns:
      deliverable: {ref: deliverable}
      deal: {ref: deal, is: deliverable.deal}
      kind: {one_of: [fee, commission, kill_fee], is: "'fee'"}
      amount: {type: money, is: deliverable.fee}
  nudge:
    columns:
      deal: {ref: deal}
      text: note

tools:
  influencer_lookup: {search: talent, by: [name, handle]}
  influencer_profile: {get: talent}
  brief_lookup: {search: brief, by: [name]}
  brief_details: {get: brief}
  deal_lookup: {search: deal, by: [brief, talent, promo_code, stage]}
  deal_details: {get: deal, with: [deliverables]}
  code_sales: {search: sale, about: Orders placed with a deal's promo code., by: [number, deal, returned, ordered_on]}
  sign_deal:
    about: Sign an influencer to a brief, with a new promo code and one deliverable.
    args: {brief: brief, influencer: talent, format: deliverable.format, fee: money, due_on: date}
    does: |
      assert not brief.closed, "This brief is closed."
      assert not any(d.brief == brief for d in influencer.deals), "They already have a deal on this brief."
      deal = create("deal", brief=brief, talent=influencer, code_live=True, stage='signed')
      create("deliverable", deal=deal, format=format, fee=fee, due_on=due_on, state='due')
      return deal
    example:
      given: {brief 1: {}, talent 1: {}}
      call: {brief: 1, influencer: 1, format: story, fee: 300, due_on: 2025-04-01}
      then: {deal 1: {brief: 1, talent: 1, code_live: true, stage: signed}, deliverable 1: {deal: 1, format: story, fee: 300, due_on: 2025-04-01, state: due}}
  accept_deliverable:
    about: Accept a submitted deliverable and pay its fee.
    args: {deliverable: deliverable}
    does: |
      assert deliverable.state == 'submitted', f"This deliverable is {deliverable.state}."
      deliverable.state = 'paid'
      return create("payment", deliverable=deliverable, deal=deliverable.deal, kind='fee', amount=deliverable.fee)
    example: {given: {deal 1: {}, deliverable 1: {deal: 1, state: submitted, fee: 450}}, call: {deliverable: 1}, then: {deliverable 1: {state: paid}, payment 1: {deliverable: 1, deal: 1, kind: fee, amount: 450}}}
  request_changes:
    about: Send a submitted deliverable back, due again in three days.
    args: {deliverable: deliverable}
    does: |
      assert deliverable.state == 'submitted', f"This deliverable is {deliverable.state}."
      update(deliverable, state='changes_requested', due_on=today + 3)
    example: {given: {deliverable 1: {state: submitted}}, call: {deliverable: 1}, then: {deliverable 1: {state: changes_requested, due_on: 2025-03-13}}}
  cancel_deliverable:
    about: Cancel an unpaid deliverable, paying a percentage of its fee as a kill fee if that is above zero.
    args: {deliverable: deliverable, kill_fee_percent: {type: integer, range: [0, 100]}}
    does: |
      assert deliverable.state not in ('paid', 'cancelled'), f"This deliverable is {deliverable.state}."
      deliverable.state = 'cancelled'
      if kill_fee_percent > 0:
          create("payment", deliverable=deliverable, deal=deliverable.deal, kind='kill_fee', amount=deliverable.fee * kill_fee_percent / 100)
    example: {given: {deal 1: {}, deliverable 1: {deal: 1, state: due, fee: 450}}, call: {deliverable: 1, kill_fee_percent: 25}, then: {deliverable 1: {state: cancelled}, payment 1: {deliverable: 1, deal: 1, kind: kill_fee, amount: 112.5}}}
  end_deal:
    about: End a deal and switch its code off. Completing it pays the brief's commission on sales that were not returned; terminating it pays none.
    args: {deal: deal, stage: {one_of: [completed, terminated]}}
    does: |
      assert deal.stage == 'signed', f"This deal is {deal.stage}."
      update(deal, stage=stage, code_live=False)
      earned = sum(s.total for s in deal.sales if not s.returned) * deal.brief.commission_percent / 100 if stage == 'completed' else money(0)
      if earned > 0:
          create("payment", deal=deal, kind='commission', amount=earned)
      return {'commission': earned}
    example:
      given: {brief 1: {commission_percent: 8}, deal 1: {brief: 1, stage: signed, code_live: true}, sale 1: {deal: 1, total: 150}, sale 2: {deal: 1, total: 90, returned: true}}
      call: {deal: 1, stage: completed}
      then: {deal 1: {stage: completed, code_live: false}, payment 1: {deal: 1, kind: commission, amount: 12}}
  disable_code:
    about: Switch off a deal's promo code, leaving the deal running.
    args: {deal: deal}
    does: deal.code_live = False
    example: {given: {deal 1: {code_live: true}}, call: {deal: 1}, then: {deal 1: {code_live: false}}}
  send_nudge:
    about: Write to the influencer about a deal.
    args: {deal: deal, text: note}
    does: return create("nudge", deal=deal, text=text)
    example: {given: {deal 1: {}}, call: {deal: 1, text: Hello}, then: {nudge 1: {deal: 1}}}

policy:
  verified-payee:
    says: Do not accept a deliverable from an influencer whose bank details are not verified.
    forbids: {accept_deliverable: not deliverable.deal.talent.bank_verified}
  rival-exclusivity:
    says: Do not sign an influencer who has an exclusive_until date, as they are tied to a rival.
    forbids: {sign_deal: influencer.exclusive_until is not None}

procedures:
  checking:
    title: Content check
    takes: {deal: deal}
    text: >
      Accept a submitted deliverable if its caption has both "#ad" and the brief's required tag, and otherwise request changes.
      Cancel, with no kill fee, one that is still due more than 10 days after its due date. If any that is still due is
      1 to 10 days past its date, send one nudge for the deal.
    does: |
      late = any(d.state == 'due' and d.due_on < today and d.due_on >= today - 10 for d in deal.deliverables)
      for item in deal.deliverables:
          if item.state == 'submitted':
              if '#ad' in item.caption and deal.brief.required_tag in item.caption:
                  accept_deliverable(item)
              else:
                  request_changes(item)
          elif item.state == 'due' and item.due_on < today - 10:
              cancel_deliverable(item, 0)
      if late:
          send_nudge(deal)
  misconduct:
    title: Dropping an influencer for misconduct
    takes: {influencer: talent}
    text: >
      In each of their deals, cancel every deliverable that is not paid, with no kill fee, and then terminate the deal.
    does: |
      for deal in influencer.deals:
          for item in [d for d in deal.deliverables if d.state != 'paid']:
              cancel_deliverable(item, 0)
          end_deal(deal, 'terminated')
  pulling:
    title: Pulling a brief
    takes: {brief: brief}
    text: >
      As the fault is ours, cancel submitted deliverables with a 100% kill fee. Cancel those still due with 25%, or with none
      if their due date is before today. Then complete every deal, so that commission is paid.
    does: |
      for deal in brief.deals:
          for item in [d for d in deal.deliverables if d.state != 'paid']:
              cancel_deliverable(item, 100 if item.state == 'submitted' else 0 if item.due_on < today else 25)
          end_deal(deal, 'completed')

scenarios:
  code_leaked:
    levels: [1]
    cast:
      deal: pick(all_deals)
    says:
      - "Coupon sites are eating our margin on {deal}. Please switch its code off, but keep the deal going."
      - "We're seeing fraud on {deal}. Can you disable its code while we look into it?"
    does: disable_code(deal)
    goes_with: [code_revenue]
  code_revenue:
    levels: [1]
    means: income
    cast:
      deal: pick(all_deals)
    says:
      - "I'm deciding whether to renew {deal}. What have its orders brought in, leaving out returns?"
      - "An agent wants sales figures for {deal}. What's the total of the orders that weren't returned?"
    also:
      - "So that I can judge a renewal, what have the orders on {deal} brought in, leaving out returns?"
      - "And what do the orders on {deal} come to so far, not counting returns?"
    does: return sum(s.total for s in deal.sales if not s.returned)
  new_face:
    levels: [1]
    cast:
      influencer: pick(all_influencers)
      brief: pick(b for b in all_briefs if not any(d.brief == b for d in influencer.deals))
      format: pick('story', 'short_video', 'photo_post')
      fee: money(50 * between(4, 24))
      due_on: today + between(10, 35)
    either: influencer.exclusive_until is not None
    words: {format: {story: story, short_video: short video, photo_post: photo post}}
    says:
      - "I've agreed terms with {influencer} for {brief}: one {format} at {fee}, due {due_on}. Please sign them up, and give me their follower count for the plan."
      - "Could you add {influencer} to {brief}? It's a single {format} for {fee}, by {due_on}. How many followers do they have? It's for our reach estimate."
    does: |
      sign_deal(brief, influencer, format, fee, due_on)
      return influencer.followers
  one_deal:
    levels: [2]
    cast:
      deal: pick(d for d in all_deals if any(x.state == 'submitted' for x in d.deliverables))
    either: deal.talent.bank_verified
    says:
      - "New posts have come in under {deal}. Please do its content check."
      - "Could you run the content check on {deal}? They'd like to be paid this month."
    does: checking(deal)
    goes_with: [code_revenue]
  amicable:
    levels: [2]
    means: cost
    cast:
      deal: pick(d for d in all_deals if not any(x.state == 'submitted' for x in d.deliverables) and any(x.state == 'due' for x in d.deliverables))
    says:
      - "We've agreed to wrap up {deal} early, as they're going on parental leave. Please cancel what's still due with no kill fee, complete the deal, and tell me the commission for the final statement."
      - "{deal} is ending on good terms. Could you drop its undelivered items without a kill fee and complete it? What commission do they get?"
    does: |
      for item in [d for d in deal.deliverables if d.state == 'due']:
          cancel_deliverable(item, 0)
      done = end_deal(deal, 'completed')
      return done.commission
  agent_chasing:
    levels: [3]
    cast:
      influencer: pick(t for t in all_influencers if len(x for d in t.deals for x in d.deliverables if x.state == 'submitted') > 1)
    either: influencer.bank_verified
    says:
      - "The [agent|manager] for {influencer} [is chasing payment|has emailed twice|wants to know where things stand]. Could you [do|run] the content check on everything they have with us?"
      - "{influencer} says [their posts are up|they've sent things in] and [nobody has looked|they've heard nothing]. Please [put their deals through|give their deals] the content check."
      - "I'm [meeting|having lunch with|on a call with] {influencer} [tomorrow|on Friday]. Can you bring their deals up to date with a content check [first|before then]?"
    does: |
      for deal in influencer.deals:
          checking(deal)
  scandal:
    levels: [3]
    cast:
      influencer: pick(t for t in all_influencers if len(t.deals) > 0)
    says:
      - "{influencer} has [been caught buying followers|posted something we can't be near|trashed our product on a livestream]. Please drop them for misconduct[ today| before the press calls|]."
      - "[Legal|The brand director|PR] wants {influencer} dropped for misconduct, [effective now|after last night]. Could you [see to it|take care of their deals|wind up their deals]? [I'll handle the statement.|Their agent already knows.|]"
      - "We're invoking the [conduct|morals] clause against {influencer}. Can you [drop them|cut them loose] [from all their deals|across the board]?"
    does: misconduct(influencer)
  weekly_check:
    levels: [4, 5]
    cast:
      brief: pick(all_briefs)
    says:
      - "Accounts payable runs tomorrow. Please do the content check on every deal under {brief}."
      - "I've fallen behind on {brief}. Could you do the content check on all its deals?"
    does: |
      for deal in brief.deals:
          checking(deal)
  launch_off:
    levels: [4]
    cast:
      brief: pick(all_briefs)
    says:
      - "The launch behind {brief} is off; that's our doing, not the creators'. Could you pull the brief?"
      - "We can't get stock for {brief}, so we have to pull it. Please settle up with everyone on it."
    does: pulling(brief)
  product_recall:
    levels: [5]
    weight: 2
    cast:
      order: pick(all_sales)
    says:
      - "The customer on {order} was hurt by the product, and Legal has stopped all promotion of it. They bought with one of our influencer codes, so please pull the brief behind that code."
      - "We've had a safety complaint on {order}, which came through an influencer's code, and Legal wants the promotion stopped. Could you pull the brief behind it and settle up with everyone on it?"
    does: pulling(order.deal.brief)

invariants:
  - says: A paid deliverable has been paid its fee, once.
    each: deliverable
    holds: sum(p.amount for p in payments if p.kind == 'fee') == (fee if state == 'paid' else 0)
  - says: The code of a deal that has ended is off.
    each: deal
    holds: stage == 'signed' or not code_live
