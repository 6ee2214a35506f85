# Model-written. All people, stations and records are made up.
format: 1
name: RadioTraffic
title: the traffic log
handbook: traffic_manual
role: >
  You are the traffic coordinator of a commercial radio station. Advertisers' orders are aired as spots, which are placed in breaks.
  Lengths are in seconds. The log is open from tomorrow; earlier spots have aired or were missed.

tables:
  show:
    rows:
      - {name: Sunrise Drive, starts: 380, rate: 180}
      - {name: Midday Mix, starts: 740, rate: 90}
      - {name: Ride Home, starts: 1040, rate: 150}
      - {name: Night Lines, starts: 1280, rate: 45}
    known_by: ["{name}"]
    columns:
      name: text
      starts: {type: integer, hidden: true}
      rate: money
  stopset:
    noun: break
    ids: 60001
    rows: {per: show, count: [14, 14]}
    known_by: ["break {code}"]
    columns:
      code: {code: "BK-####"}
      show: {ref: show}
      nth: {type: integer, hidden: true, is: len(b for b in show.stopsets if b.id < id)}
      day: {type: date, is: "today + (nth // 2 - 2 if nth < 4 else nth // 2 - 1)"}
      airs_at: {type: datetime, is: "at(day, show.starts + 30 * (nth % 2))"}
      length_s: {type: integer, is: "between(240, 300)"}
      free_s: {type: integer, computed: "length_s - sum(s.length_s for s in spots if s.status in ('placed', 'aired'))"}
  advertiser:
    rows: 24
    known_by: ["{name}"]
    again: the advertiser
    columns:
      trade: {one_of: [Motors, Furniture, Dental, Pizza, Insurance, Roofing, Jewelers, Fitness]}
      name: {is: "fake('{last_name}') + ' ' + trade", unique: true}
      credit_hold: {chance: 0.2}
  commercial:
    rows: {per: advertiser, count: [2, 2]}
    known_by: ["cart {cart}"]
    columns:
      cart: {code: "C####"}
      advertiser: {ref: advertiser}
      title: {text: "[Weekend sale|Meet the team|Clearance|Testimonial|New location|Free estimate] [A|B|C]"}
      cleared: {type: boolean, is: "this == first(advertiser.commercials) or chance(0.6)"}
  order:
    ids: 9001
    rows: {per: advertiser, count: [1, 1]}
    known_by: ["order {number}", "the {advertiser} order"]
    again: the order
    columns:
      number: {code: "IO-#####"}
      advertiser: {ref: advertiser}
      length_s: {type: integer, is: "pick(15, 30, 30, 60)"}
      terms: {one_of: {fixed: 1, preemptible: 1}}
      added_sales: {type: money, default: 0}
      status: {one_of: {running: 1, cancelled: 0}}
  spot:
    ids: 700001
    rows: {per: slot, count: [4, 4]}
    unique: [[slot, order]]
    known_by: ["spot {number}"]
    columns:
      number: {code: "SP-#####"}
      slot: {ref: stopset}
      order: {ref: order}
      commercial: {ref: commercial, is: first(order.advertiser.commercials)}
      length_s: {type: integer, is: order.length_s}
      price: {type: money, is: "slot.show.rate * length_s / 30 * (0.8 if order.terms == 'preemptible' else 1)"}
      status: {one_of: [placed, aired, missed, bumped, credited, cancelled], is: "'placed' if slot.day > today else 'missed' if chance(0.4) else 'aired'"}
  credit:
    columns:
      order: {ref: order}
      amount: money
  makegood:
    columns:
      original: {ref: spot, back: makegoods}
      replacement: {ref: spot, back: replaces}

tools:
  shows_list: {search: show, by: [name]}
  breaks_list: {search: stopset, by: [code, show, day], sort: [airs_at], page_size: 16}
  breaks_get: {get: stopset}
  advertisers_list: {search: advertiser, by: [name, trade]}
  advertisers_get: {get: advertiser}
  copy_list: {search: commercial, by: [cart, advertiser]}
  orders_list: {search: order, by: [number, advertiser]}
  orders_get: {get: order}
  spots_list: {search: spot, by: [number, slot, order, commercial, status], page_size: 20}
  spots_book:
    about: Sell an order one more spot in an open break, with the given copy, at the given price, which counts towards the order's added sales.
    args: {order: order, slot: stopset, commercial: commercial, price: money}
    does: |
      assert slot.day > today and slot.free_s >= order.length_s, "This break is closed or full."
      assert order.status == 'running' and commercial.advertiser == order.advertiser, "Use a running order and its advertiser's copy."
      order.added_sales += price
      return create("spot", slot=slot, order=order, commercial=commercial, length_s=order.length_s, price=price, status='placed')
    example:
      given: {advertiser 1: {}, commercial 1: {advertiser: 1}, order 1: {advertiser: 1, length_s: 30, status: running}, stopset 1: {day: 2025-03-12, length_s: 120}}
      call: {order: 1, slot: 1, commercial: 1, price: 90}
      then: {order 1: {added_sales: 90}, spot 1: {slot: 1, order: 1, commercial: 1, length_s: 30, price: 90, status: placed}}
  spots_make_good:
    about: Replace a placed or missed spot with one in another open break, with the same copy and price. The original is marked bumped.
    args: {spot: spot, slot: stopset}
    does: |
      assert spot.status in ('placed', 'missed'), "This spot needs no make-good."
      assert slot.day > today and slot.free_s >= spot.length_s, "This break is closed or full."
      spot.status = 'bumped'
      fresh = create("spot", slot=slot, order=spot.order, commercial=spot.commercial, length_s=spot.length_s, price=spot.price, status='placed')
      create("makegood", original=spot, replacement=fresh)
      return fresh
    example:
      given: {order 1: {}, commercial 1: {}, stopset 1: {day: 2025-03-12, length_s: 120}, spot 1: {order: 1, commercial: 1, length_s: 30, price: 90, status: missed}}
      call: {spot: 1, slot: 1}
      then: {spot 1: {status: bumped}, spot 2: {slot: 1, order: 1, commercial: 1, length_s: 30, price: 90, status: placed}, makegood 1: {original: 1, replacement: 2}}
  spots_credit:
    about: Drop a placed or missed spot, and credit its price to the order.
    args: {spot: spot}
    does: |
      assert spot.status in ('placed', 'missed'), "This spot cannot be credited."
      spot.status = 'credited'
      create("credit", order=spot.order, amount=spot.price)
    example: {given: {order 1: {}, spot 1: {order: 1, price: 90, status: missed}}, call: {spot: 1}, then: {spot 1: {status: credited}, credit 1: {order: 1, amount: 90}}}
  spots_set_copy:
    about: Change the commercial that a placed spot will play.
    args: {spot: spot, commercial: commercial}
    does: |
      assert spot.status == 'placed' and commercial.advertiser == spot.order.advertiser, "Choose a placed spot and its advertiser's copy."
      spot.commercial = commercial
    example: {given: {advertiser 1: {}, commercial 1: {advertiser: 1}, order 1: {advertiser: 1}, spot 1: {order: 1, status: placed}}, call: {spot: 1, commercial: 1}, then: {spot 1: {commercial: 1}}}
  orders_cancel:
    about: Cancel an order. Spots still placed are cancelled with it, with no credit.
    args: {order: order}
    does: |
      assert order.status == 'running', "This order is already cancelled."
      order.status = 'cancelled'
      for s in [s for s in order.spots if s.status == 'placed']:
          s.status = 'cancelled'
    example: {given: {order 1: {status: running}, spot 1: {order: 1, status: placed}}, call: {order: 1}, then: {order 1: {status: cancelled}, spot 1: {status: cancelled}}}
  copy_clear:
    about: Mark a commercial as cleared for air. Only for copy that someone has reviewed and approved.
    args: {commercial: commercial}
    does: commercial.cleared = True
    example: {given: {commercial 1: {}}, call: {commercial: 1}, then: {commercial 1: {cleared: true}}}
  advertisers_hold:
    about: Put an advertiser on credit hold.
    args: {advertiser: advertiser}
    does: advertiser.credit_hold = True
    example: {given: {advertiser 1: {}}, call: {advertiser: 1}, then: {advertiser 1: {credit_hold: true}}}

policy:
  credit-hold:
    says: Do not sell a further spot to an advertiser on credit hold. Make-goods are not sales.
    forbids: {spots_book: order.advertiser.credit_hold}
  cleared-copy:
    says: Do not change a spot's copy to a commercial that is not cleared.
    forbids: {spots_set_copy: not commercial.cleared}

procedures:
  restore:
    title: Make-good or credit
    takes: {spot: spot, day: date}
    text: >
      This settles a spot that was missed or is pre-empted. If its order is preemptible, or its advertiser is on credit hold, credit it. Otherwise make it good
      in the same show on the make-good day, in the earliest break that has room for it and holds no spot of the same order; credit it if there is none. Take several spots in the order of their SP numbers, lowest first.
    does: |
      if spot.order.terms == 'preemptible' or spot.order.advertiser.credit_hold:
          spots_credit(spot)
      else:
          fits = [b for b in spot.slot.show.stopsets if b.day == day and b.free_s >= spot.length_s and not any(s.order == spot.order for s in b.spots)]
          if len(fits) > 0:
              spots_make_good(spot, min(fits, key=lambda b: b.airs_at))
          else:
              spots_credit(spot)
  separation:
    title: Separation check
    takes: {slot: stopset}
    text: >
      Two advertisers of the same trade may not share a break. Among the placed spots of one trade in a break, keep the highest priced (the lowest SP number on a tie), and
      credit the others. No make-goods are given.
    does: |
      placed = [s for s in slot.spots if s.status == 'placed']
      losers = [s for s in placed if any(o.order.advertiser.trade == s.order.advertiser.trade and (o.price > s.price or (o.price == s.price and o.number < s.number)) for o in placed)]
      for s in losers:
          spots_credit(s)
  walkout:
    title: Early cancellation
    takes: {order: order}
    text: >
      We need three days' notice. Credit each of the order's missed spots, and each placed spot whose break is three or more days from today. Then cancel the order, which drops the nearer spots without credit.
    does: |
      for s in [s for s in order.spots if s.status in ('placed', 'missed')]:
          if s.status == 'missed' or s.slot.day >= today + 3:
              spots_credit(s)
      orders_cancel(order)

scenarios:
  still_to_run:
    levels: [1]
    means: income
    cast: {order: "pick(o for o in all_orders if any(s.status == 'placed' for s in o.spots))"}
    says:
      - "The sales manager is doing projections. What are the spots still placed on {order} worth in all?"
      - "How much revenue is left on {order}, counting only spots that are placed?"
    also: ["The client wants to know how much airtime the new ad is getting, in money. What are the spots still placed on {order} worth in all?", "Sales is updating the forecast, and also wants the total price of the spots still placed on {order}."]
    does: return sum(s.price for s in order.spots if s.status == 'placed')
  avails:
    levels: [1]
    cast: {show: pick(all_shows), day: "today + between(1, 5)"}
    says:
      - "A rep has a buyer on the line. How many seconds are unsold in {show} on {day}?"
      - "What do the free seconds in the {show} breaks add up to on {day}? Promotions wants any spare time."
    does: return sum(b.free_s for b in show.stopsets if b.day == day)
  upsell:
    levels: [2]
    cast:
      commercial: pick(c for c in all_commercials if c.cleared)
      slot: pick(b for b in all_stopsets if b.day > today and b.free_s >= 60 and not any(s.order.advertiser.trade == commercial.advertiser.trade for s in b.spots))
      price: money(5 * between(12, 50))
    either: commercial.advertiser.credit_hold
    says:
      - "The client wants {commercial} run once more, in {slot}, for {price}. Please add it to their order. How many seconds does that leave free in the break? Another rep is after it."
      - "I've sold one more spot of {commercial} at {price}, in {slot}. Can you put it on the advertiser's existing order, and tell me how many seconds I have left to sell in that break?"
    does: |
      spots_book(only(commercial.advertiser.orders), slot, commercial, price)
      return slot.free_s
  one_swap:
    levels: [2]
    cast:
      spot: pick(s for s in all_spots if s.status == 'placed')
      commercial: pick(c for c in spot.order.advertiser.commercials if c != spot.commercial)
    either: commercial.cleared
    says:
      - "The client would like {spot} to play {commercial} instead. Please change it, and tell me when its break airs so they can tune in."
      - "Could you put {commercial} on {spot}? The agency wants to listen in, so I need the date and time of its break."
    does: |
      spots_set_copy(spot, commercial)
      return spot.slot.airs_at
  bounced:
    levels: [2]
    cast: {advertiser: "pick(a for a in all_advertisers if not a.credit_hold)"}
    says:
      - "A check from {advertiser} has bounced. Put them on credit hold, and tell me what their spots that are still placed are worth, so I know how much is at risk."
      - "Accounts wants {advertiser} on credit hold. Please do that, and give me the total price of their placed spots, as that's what we stand to lose."
    does: |
      advertisers_hold(advertiser)
      return sum(s.price for s in only(advertiser.orders).spots if s.status == 'placed')
  new_copy:
    levels: [3]
    cast: {order: "pick(o for o in all_orders if any(not c.cleared for c in o.advertiser.commercials))", commercial: pick(c for c in order.advertiser.commercials if not c.cleared)}
    says:
      - "[Continuity|The program director|Our lawyer] has [passed|approved|signed off] {commercial}. Please mark it cleared, and switch every spot still placed on {order} over to it."
      - "The current ad on {order} [mentions a sale that's over|has the wrong phone number|is getting stale]. I've [listened to|checked] {commercial} and it's fine, so clear it and put it on [all the placed spots|every placed spot]."
      - "{commercial} [is good to air|has passed review]. Could you clear it and [run|use|play] it in all the placed spots of {order}? [The client|The agency|Their owner] wants it on from tomorrow."
    does: |
      copy_clear(commercial)
      for s in [s for s in order.spots if s.status == 'placed']:
          spots_set_copy(s, commercial)
    goes_with: [still_to_run]
  pulling_out:
    levels: [3, 4]
    cast: {order: pick(all_orders)}
    says:
      - "The client on {order} [is closing the business|has cut their budget|is moving to television]. Please [process|handle|put through] an early cancellation."
      - "We've had [an email|a call|written notice] today asking for early cancellation of {order}. Could you [see to it|take care of it|do that], [credits and all|the usual way]?"
      - "{order} [has to end|is ending|must stop] ahead of time, as [the promotion is off|they're out of stock|the agency lost the account]. Please cancel it early, on the usual terms."
    does: walkout(order)
  breaking_news:
    levels: [3, 4]
    cast: {slot: "pick(b for b in all_stopsets if today < b.day < today + 3)", day: "today + between(3, 5)"}
    says:
      - "{slot} is pre-empted for [the governor's address|a storm special|an election debate]. Please [sort out|arrange] make-goods or credits for its spots, with any make-goods on {day}."
      - "We're losing {slot} to [a live interview|the playoff game|a press conference]. Could you [make good or credit|arrange a make-good or credit for] what's in it? The make-good day is {day}."
      - "[Programming|The news director|The station manager] has [pre-empted|taken|pulled] {slot}. Its spots need a make-good or credit; [use|take] {day} as the make-good day."
    does: |
      for s in sorted([s for s in slot.spots if s.status == 'placed'], key=lambda s: s.number):
          restore(s, day)
  off_air:
    levels: [5]
    cast: {spot: "pick(s for s in all_spots if s.status == 'missed' and len(x for b in s.slot.show.stopsets for x in b.spots if x.status == 'missed') > 4)", day: "today + between(2, 5)"}
    says:
      - "A client noticed that {spot} never ran, and engineering says the playout kept failing in that show. Please make good or credit all the show's missed spots, with any make-goods on {day}."
      - "An agency rang to ask why {spot} didn't air, and engineering says it wasn't the only one. Could you make good or credit every missed spot in that show? Use {day} for the make-goods."
    does: |
      for s in sorted([s for b in spot.slot.show.stopsets for s in b.spots if s.status == 'missed'], key=lambda s: s.number):
          restore(s, day)
  rivals:
    levels: [4, 5]
    cast: {slot: "pick(b for b in all_stopsets if today < b.day < today + 5)"}
    says:
      - "A client is worried about running next to a rival in {slot}. Please check separation on all of that show's breaks, that day and the day after."
      - "Our new trainee booked {slot} and the rest of that show. Could you check separation on all the show's breaks for that day and the day after?"
    does: |
      for b in [b for b in slot.show.stopsets if slot.day <= b.day <= slot.day + 1]:
          separation(b)

invariants:
  - says: No break is oversold.
    each: stopset
    holds: free_s >= 0
  - says: A spot plays its own advertiser's copy, and is bumped exactly when it has a make-good.
    each: spot
    holds: commercial.advertiser == order.advertiser and (status == 'bumped') == (len(makegoods) > 0)
