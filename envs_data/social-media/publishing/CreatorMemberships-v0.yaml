# Model-written. All people and records are made up.
format: 1
name: CreatorMemberships
title: the membership platform
handbook: support_notes
paging: cursor
role: >
  You manage the paid memberships of several independent creators. A patron pledges monthly to one
  tier, and some tiers earn a physical perk after enough paid months.

tables:
  creator:
    ids: "cr_*****"
    rows: 4
    known_by: ["{page}"]
    again: "{page}"
    columns:
      page: {text: "[Inkwell|Night Shift|Tiny Robot|Paper Moon|Backyard|Slow Lane|Half Light] [Comics|Podcast|Workshop|Kitchen|Reviews]", unique: true}
      fee_percent: {type: integer, is: "pick(5, 8, 12)"}
      balance: {type: money, range: [60, 2400]}
      tax_form_on_file: {chance: 0.55}
  tier:
    rows: {per: creator, count: [3, 3]}
    known_by: ["the {name} tier of {creator}"]
    again: the {name} tier
    columns:
      creator: {ref: creator}
      rank: {type: integer, is: 1 + len(t for t in creator.tiers if t.id < id)}
      name: {is: "'Supporter' if rank == 1 else 'Insider' if rank == 2 else 'Producer'"}
      price: {type: money, is: "pick(3, 4, 5) if rank == 1 else pick(8, 10, 12) if rank == 2 else pick(20, 25, 30)"}
      perk: {is: "None if rank == 1 else pick('sticker sheet', 'enamel pin') if rank == 2 else pick('signed print', 'mug')"}
      perk_after_months: {type: integer, is: "None if rank == 1 else 3"}
      perk_stock: {type: integer, is: "0 if rank == 1 else between(25, 60)"}
      published: {type: boolean, is: "True"}
  patron:
    ids: "pt_********"
    rows: {per: tier, count: [9, 13]}
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      tier: {ref: tier}
      creator: {ref: creator, is: tier.creator}
      status: {one_of: {active: 7, declined: 3, cancelled: 0}}
      paid_months: {type: integer, is: "between(1, 2) if chance(0.35) else between(3, 24)"}
      address: {text: "{address}", blank: 0.25}
      card_expires_on: {type: date, is: "today - between(3, 40) if status == 'declined' and chance(0.35) else today + between(60, 900)"}
  charge:
    ids: "ch_**********"
    rows: {per: patron, count: [1, 1]}
    columns:
      patron: {ref: patron}
      amount: {type: money, is: patron.tier.price}
      billed_on: {type: date, is: "today - (between(2, 12) if patron.status == 'declined' else between(1, 29))"}
      state: {one_of: [paid, failed, refunded, void], is: "'failed' if patron.status == 'declined' else 'paid'"}
      attempts: {type: integer, is: "between(1, 3) if state == 'failed' else 1"}
  parcel:
    rows: {per: patron, count: [1, 1], where: tier.rank > 1 and paid_months > 4 and address is not None and chance(0.5)}
    columns:
      patron: {ref: patron}
      contents: {is: patron.tier.perk}
      sent_on: {type: date, range: [-50, -5]}
  email:
    columns:
      patron: {ref: patron}
      template: {one_of: [update_card, need_address, tier_retired]}
  payout:
    columns:
      creator: {ref: creator}
      amount: money
      sent_on: date

tools:
  list_creators: {search: creator, by: [page]}
  list_tiers: {search: tier, by: [creator, name]}
  list_charges: {search: charge, by: [patron, state]}
  list_parcels: {search: parcel, by: [patron]}
  list_patrons: {search: patron, by: [name, email, creator, tier, status], shows: [name, email, tier, status, paid_months]}
  retrieve_patron: {get: patron}
  retry_charge:
    about: Try a failed charge again. With an unexpired card it is paid, the patron is active with one more paid month, and the creator is credited less the fee.
    args: {charge: charge}
    does: |
      assert charge.state == 'failed', f"This charge is {charge.state}."
      patron = charge.patron
      assert patron.card_expires_on >= today, "The card has expired."
      update(charge, state='paid', attempts=charge.attempts + 1)
      update(patron, status='active', paid_months=patron.paid_months + 1)
      patron.creator.balance += charge.amount - charge.amount * patron.creator.fee_percent / 100
    example:
      given: {creator 1: {fee_percent: 8, balance: 100}, patron 1: {creator: 1, status: declined, paid_months: 2, card_expires_on: 2026-01-01}, charge 1: {patron: 1, amount: 10, state: failed, attempts: 1}}
      call: {charge: 1}
      then: {charge 1: {state: paid, attempts: 2}, patron 1: {status: active, paid_months: 3}, creator 1: {balance: 109.2}}
  refund_charge:
    about: Refund a paid charge out of the creator's balance, and take a paid month off the patron.
    args: {charge: charge}
    does: |
      assert charge.state == 'paid', f"This charge is {charge.state}."
      assert charge.patron.creator.balance >= charge.amount, "The creator's balance is too low."
      charge.state = 'refunded'
      charge.patron.paid_months -= 1
      charge.patron.creator.balance -= charge.amount
    example:
      given: {creator 1: {balance: 100}, patron 1: {creator: 1, paid_months: 4}, charge 1: {patron: 1, amount: 25, state: paid}}
      call: {charge: 1}
      then: {charge 1: {state: refunded}, patron 1: {paid_months: 3}, creator 1: {balance: 75}}
  cancel_pledge:
    about: End a membership, and void any failed charge.
    args: {patron: patron}
    does: |
      patron.status = 'cancelled'
      for charge in [c for c in patron.charges if c.state == 'failed']:
          charge.state = 'void'
    example: {given: {patron 1: {status: declined}, charge 1: {patron: 1, state: failed}}, call: {patron: 1}, then: {patron 1: {status: cancelled}, charge 1: {state: void}}}
  change_tier:
    about: Move a patron to another tier of the same creator, from their next charge.
    args: {patron: patron, tier: tier}
    does: |
      assert tier.creator == patron.creator and tier.published, "Choose a published tier of the patron's creator."
      patron.tier = tier
    example: {given: {creator 1: {}, tier 1: {creator: 1, published: true}, patron 1: {creator: 1}}, call: {patron: 1, tier: 1}, then: {patron 1: {tier: 1}}}
  unpublish_tier:
    about: Stop offering a tier.
    args: {tier: tier}
    does: tier.published = False
    example: {given: {tier 1: {published: true}}, call: {tier: 1}, then: {tier 1: {published: false}}}
  ship_perk:
    about: Send a patron their tier's perk from stock.
    args: {patron: patron}
    does: |
      assert patron.tier.perk_stock > 0, "This tier has no perk in stock."
      assert patron.address is not None, "There is no address."
      patron.tier.perk_stock -= 1
      return create("parcel", patron=patron, contents=patron.tier.perk, sent_on=today)
    example:
      given: {tier 1: {perk: mug, perk_stock: 5}, patron 1: {tier: 1, address: 1 Elm St}}
      call: {patron: 1}
      then: {tier 1: {perk_stock: 4}, parcel 1: {patron: 1, contents: mug, sent_on: 2025-03-10}}
  set_address:
    about: Save a patron's shipping address.
    args: {patron: patron, address: text}
    does: patron.address = address
    example: {given: {patron 1: {}}, call: {patron: 1, address: 1 Elm St}, then: {patron 1: {address: 1 Elm St}}}
  send_email:
    about: Send a patron a standard email.
    args: {patron: patron, template: email.template}
    does: return create("email", patron=patron, template=template)
    example: {given: {patron 1: {}}, call: {patron: 1, template: update_card}, then: {email 1: {patron: 1, template: update_card}}}
  create_payout:
    about: Pay a creator their whole balance.
    args: {creator: creator}
    does: |
      assert creator.balance > 0, "There is nothing to pay."
      payout = create("payout", creator=creator, amount=creator.balance, sent_on=today)
      creator.balance = 0
      return payout
    example: {given: {creator 1: {balance: 310.5}}, call: {creator: 1}, then: {creator 1: {balance: 0}, payout 1: {creator: 1, amount: 310.5, sent_on: 2025-03-10}}}

policy:
  tax-form:
    says: Make no payout to a creator without a tax form on file.
    forbids: {create_payout: not creator.tax_form_on_file}
  refund-window:
    says: Do not refund a charge billed more than 14 days ago.
    forbids: {refund_charge: today - charge.billed_on > 14}

procedures:
  declines:
    title: Declined pledges
    takes: {patrons: [patron]}
    text: >
      Cancel the pledge of a declined patron whose failed charge has had three attempts. Of the others, send those whose card
      has expired the update-card email, and retry the charge of the rest.
    does: |
      for patron in patrons:
          charge = only(patron.charges)
          if charge.attempts >= 3:
              cancel_pledge(patron)
          elif patron.card_expires_on < today:
              send_email(patron, 'update_card')
          else:
              retry_charge(charge)
  perks:
    title: Perk mailing
    takes: {tier: tier}
    text: >
      An active patron is due the tier's perk once their paid months reach its threshold, unless they have had a parcel
      before. Ship it to those with an address, and send the others who are due it the need-address email.
    does: |
      for patron in [p for p in tier.patrons if p.status == 'active']:
          if patron.paid_months >= tier.perk_after_months and len(patron.parcels) == 0:
              if patron.address is None:
                  send_email(patron, 'need_address')
              else:
                  ship_perk(patron)
  retiring:
    title: Retiring a tier
    takes: {tier: tier}
    text: >
      Move its active patrons to the creator's tier one rank below, and send each the tier-retired email. Cancel the pledges
      of its declined patrons, with no email. Then unpublish the tier.
    does: |
      lower = only(t for t in tier.creator.tiers if t.rank == tier.rank - 1)
      for patron in [p for p in tier.patrons]:
          if patron.status == 'active':
              change_tier(patron, lower)
              send_email(patron, 'tier_retired')
          else:
              cancel_pledge(patron)
      unpublish_tier(tier)

scenarios:
  new_address:
    levels: [1]
    cast:
      patron: pick(p for p in all_patrons if p.tier.rank > 1)
      address: fake('{address}')
    says:
      - '{patron} has moved, and wants parcels to go to "{address}". Please save that.'
      - 'Could you set the shipping address for {patron} to "{address}"? It came in by DM.'
    also: ['{patron} has a new shipping address for the perks, too: "{address}".']
    does: set_address(patron, address)
  longest_serving:
    levels: [1]
    cast:
      tier: pick(all_tiers)
    says:
      - "The most loyal supporter on {tier} is getting a thank-you on air. Which of its active patrons has paid for the most months?"
      - "There's a surprise planned for the longest-standing supporter on {tier}. Which active patron has paid for the most months?"
    also: ["I'd like to slip in a note for our most loyal supporter on {tier}. Which active patron there has paid for the most months?"]
    does: |
      return max((p for p in tier.patrons if p.status == 'active'), key=lambda p: p.paid_months).name
  forgot_to_cancel:
    levels: [2]
    cast:
      patron: pick(p for p in all_patrons if p.status == 'active')
    either: today - only(patron.charges).billed_on > 14
    says:
      - "{patron} meant to cancel and got billed again. Please end the pledge and refund that last charge."
      - "{patron} has [lost their job|written in a bit upset] and wants out, with the latest payment back. Can you cancel and refund?"
    does: |
      refund_charge(only(patron.charges))
      cancel_pledge(patron)
  upgrade:
    levels: [2]
    cast:
      patron: pick(p for p in all_patrons if p.status == 'active' and p.tier.rank < 3)
    says:
      - "{patron} wants to move up to the dearest tier that their creator offers. Please switch them, and tell me the new monthly price so that I can confirm it with them."
      - "{patron} wrote in asking to upgrade their membership to whichever tier costs the most. Could you switch them, and tell me the monthly price for my reply?"
    does: |
      top = max(patron.creator.tiers, key=lambda t: t.price)
      change_tier(patron, top)
      return top.price
    goes_with: [new_address]
  mailing:
    levels: [3, 4]
    cast:
      tier: pick(t for t in all_tiers if t.rank > 1)
    says:
      - "[The boxes have arrived|The merch is back from the printer|We have stock again] for {tier}. Could you [do|run|start] its perk mailing[ now| this afternoon|]?"
      - "People on {tier} [keep asking|are wondering] where their [goodies are|perk is|parcels have got to]. Please [do|send out] the perk mailing [this week|today|for that tier]."
      - "[I'm going to the post office tomorrow|The courier comes at four|It's the end of the month], so can you [put through|take care of] the perk mailing for {tier}?"
    does: perks(tier)
    goes_with: [longest_serving]
  tier_declines:
    levels: [3]
    cast:
      tier: pick(t for t in all_tiers if len(p for p in t.patrons if p.status == 'declined') > 1)
    says:
      - "[Income is down|Revenue dipped|The numbers look low] on {tier} [this month|since billing day]. Could you [work through|chase up|deal with] its declined pledges?"
      - "[Several|A few|Some] payments [bounced|were declined] on {tier}. Please [handle|deal with] them [the usual way|as our notes say]."
      - "Can you [see to|sort out] the declined pledges on {tier}? [Those people are about to lose access.|The other tiers can wait.|I'm recording all day.]"
      - "[The dashboard shows|I got an alert about|This morning's email lists] declined pledges on {tier}, and [I never know what to do with them|I hate chasing people|I'm away until Monday]. Could you [take care of|go through|work through] them?"
    does: declines([p for p in tier.patrons if p.status == 'declined'])
  payday:
    levels: [1]
    means: cost
    cast:
      creator: pick(all_creators)
    either: creator.tax_form_on_file
    says:
      - "It's payday for {creator}. Please send the payout, and tell me what the balance was, for the books."
      - "{creator} needs the money for rent. Could you pay out the balance? Let me know how much was in it, as they're bound to ask."
    does: |
      held = creator.balance
      create_payout(creator)
      return held
  billing_day:
    levels: [4, 5]
    cast:
      patron: pick(p for p in all_patrons if p.status == 'declined')
    says:
      - "{patron} wrote in about a declined pledge, and nobody has touched their creator's declines this month. Please work through all the declined pledges on that page."
      - "{patron} lost access over a declined pledge, and their creator says that other patrons have too. Could you deal with all the declined pledges on that creator's page?"
    does: declines([p for p in patron.creator.patrons if p.status == 'declined'])
  too_much_work:
    levels: [4, 5]
    cast:
      tier: pick(t for t in all_tiers if t.rank > 1)
    says:
      - "The rewards on {tier} take too long to make. Please retire the tier."
      - "We're simplifying the page, and {tier} has to go. Could you retire it and look after the people on it?"
    does: retiring(tier)

invariants:
  - says: A patron's tier belongs to their creator.
    each: patron
    holds: tier.creator == creator
  - says: A patron is declined exactly while a charge of theirs stands failed.
    each: patron
    holds: (status == 'declined') == any(c.state == 'failed' for c in charges)
