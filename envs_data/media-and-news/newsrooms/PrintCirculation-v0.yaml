# Model-written. All people and records are made up.
format: 1
name: PrintCirculation
title: circulation
handbook: circulation_manual
paging: offset
role: >
  You work in the circulation office of a daily newspaper. Carriers deliver routes of home subscribers. Outlets are sent a number of copies
  (the draw) for each day of the week, and send back what they don't sell (returns).

tables:
  district:
    rows: [{name: Harbor}, {name: Uptown}, {name: Westgate}, {name: Millbrook}, {name: Fairview}, {name: Southfield}]
    known_by: ["the {name} district"]
    columns:
      name: text
  carrier:
    rows: 24
    known_by: ["{name}"]
    columns:
      name: {text: "{person_name}", unique: true}
      insured_until: {type: date, range: [-90, 260]}
      chargebacks: {type: money, range: [0, 18], step: 1.5}
  route:
    ids: 401
    rows: {per: district, count: [3, 3]}
    known_by: ["route {code}"]
    columns:
      code: {code: "R-###"}
      district: {ref: district}
      carrier: {ref: carrier}
  plan:
    rows:
      - {name: Seven-day, days: Mon Tue Wed Thu Fri Sat Sun}
      - {name: Weekday, days: Mon Tue Wed Thu Fri}
      - {name: Weekend, days: Sat Sun}
      - {name: Midweek and Sunday, days: Wed Thu Sun}
    columns: {name: text, days: text, copy_credit: {type: money, is: "money(5 * between(22, 52)) / 100"}}
  subscriber:
    ids: 3000101
    rows: {per: route, count: [11, 13]}
    known_by: ["{name}", "{name} at {address}", "{name} (account {account})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      account: {code: "HD######"}
      address: {text: "{10-990} {street}"}
      route: {ref: route}
      plan: {ref: plan}
      balance_due: {type: money, is: "money(0) if chance(0.4) else money(between(800, 9500) / 100)"}
      paid_through: {type: date, is: "today + between(5, 120) if balance_due == 0 else today - int(number(balance_due))"}
      status: {one_of: {active: 1, stopped: 0}}
  vacation:
    noun: vacation stop
    rows: {per: subscriber, count: [0, 1], where: id % 2 == 0}
    columns:
      subscriber: {ref: subscriber}
      first_day: {type: date, range: [-9, -1]}
      last_day: {type: date, range: [1, 12]}
      donate: {chance: 0.4}
  complaint:
    rows: {per: subscriber, count: [0, 1], where: len(vacations) == 0}
    columns:
      subscriber: {ref: subscriber}
      route: {ref: route, is: subscriber.route}
      kind: {one_of: {missed: 3, wet: 2, late: 1}}
      reported_on: {type: date, range: [-6, 0]}
      status: {one_of: {open: 1, credited: 0, apologized: 0}}
  credit:
    columns:
      subscriber: {ref: subscriber}
      amount: money
  reminder:
    columns:
      subscriber: {ref: subscriber}
      amount: money
  outlet:
    rows: {per: district, count: [5, 6]}
    known_by: ["{name}", "{name} in {district}"]
    again: the outlet
    columns:
      name: {text: "{last_name} [News|Market|Pharmacy|Gas & Go|Deli]", unique: true}
      district: {ref: district}
      wholesale_price: {type: money, range: [1.1, 1.6], step: 0.05}
  draw:
    rows: {per: outlet, count: [7, 7]}
    columns:
      outlet: {ref: outlet}
      nth: {type: integer, hidden: true, is: len(d for d in outlet.draws if d.id < id)}
      day:
        one_of: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        is: "'Monday' if nth == 0 else 'Tuesday' if nth == 1 else 'Wednesday' if nth == 2 else 'Thursday' if nth == 3 else 'Friday' if nth == 4 else 'Saturday' if nth == 5 else 'Sunday'"
      copies: {type: integer, is: "between(45, 90) if nth == 6 else between(22, 44)"}
      last_returns: {type: integer, is: "pick(0, 0, between(1, 7), between(8, 16), between(8, 16))"}

tools:
  district_list: {search: district, by: [name]}
  carrier_find: {search: carrier, by: [name]}
  route_find: {search: route, by: [code, district, carrier]}
  plan_read: {get: plan}
  subscriber_find: {search: subscriber, by: [name, account, address, route, status, paid_through], page_size: 15}
  subscriber_read: {get: subscriber, with: [vacations]}
  complaint_find: {search: complaint, by: [subscriber, route, status], page_size: 15}
  outlet_find: {search: outlet, by: [name, district]}
  draw_list: {search: draw, by: [outlet, day]}
  vacation_add:
    about: Stop a subscriber's paper from one day through another. With donate, the copies go to schools; without, the paid-through date moves on by the days stopped.
    args: {subscriber: subscriber, first_day: date, last_day: date, donate: boolean}
    does: |
      assert first_day <= last_day and subscriber.status == 'active', "Check the dates, and that the account is active."
      if not donate:
          subscriber.paid_through = subscriber.paid_through + (last_day - first_day + 1)
      return create("vacation", subscriber=subscriber, first_day=first_day, last_day=last_day, donate=donate)
    example:
      given: {subscriber 1: {status: active, paid_through: 2025-04-01}}
      call: {subscriber: 1, first_day: 2025-03-15, last_day: 2025-03-19, donate: false}
      then: {subscriber 1: {paid_through: 2025-04-06}, vacation 1: {subscriber: 1, first_day: 2025-03-15, last_day: 2025-03-19, donate: false}}
  complaint_settle:
    about: Close a complaint, with a credit to the subscriber or, if no amount is given, an apology. A credit for a missed paper also charges the route's carrier $1.50.
    args: {complaint: complaint, amount: {type: money, optional: true}}
    does: |
      assert complaint.status == 'open', "This complaint is closed."
      complaint.status = 'apologized' if amount is None else 'credited'
      if amount is not None:
          assert amount > 0, "A credit must be above zero."
          complaint.subscriber.balance_due -= amount
          create("credit", subscriber=complaint.subscriber, amount=amount)
          if complaint.kind == 'missed':
              complaint.route.carrier.chargebacks += 1.5
    example:
      given: {carrier 1: {chargebacks: 3}, route 1: {carrier: 1}, subscriber 1: {balance_due: 10}, complaint 1: {subscriber: 1, route: 1, kind: missed, status: open}}
      call: {complaint: 1, amount: 2.5}
      then: {complaint 1: {status: credited}, subscriber 1: {balance_due: 7.5}, credit 1: {subscriber: 1, amount: 2.5}, carrier 1: {chargebacks: 4.5}}
  subscriber_remind:
    about: Mail a subscriber a reminder for their balance.
    args: {subscriber: subscriber}
    does: create("reminder", subscriber=subscriber, amount=subscriber.balance_due)
    example: {given: {subscriber 1: {balance_due: 12}}, call: {subscriber: 1}, then: {reminder 1: {subscriber: 1, amount: 12}}}
  subscriber_stop:
    about: Stop delivery for good. Open complaints are closed with an apology.
    args: {subscriber: subscriber}
    does: |
      assert subscriber.status == 'active', "This account is already stopped."
      subscriber.status = 'stopped'
      for c in [c for c in subscriber.complaints if c.status == 'open']:
          c.status = 'apologized'
    example: {given: {subscriber 1: {status: active}, complaint 1: {subscriber: 1, status: open}}, call: {subscriber: 1}, then: {subscriber 1: {status: stopped}, complaint 1: {status: apologized}}}
  route_assign:
    about: Give a route to a carrier.
    args: {route: route, carrier: carrier}
    does: route.carrier = carrier
    example: {given: {route 1: {}, carrier 1: {}}, call: {route: 1, carrier: 1}, then: {route 1: {carrier: 1}}}
  draw_set:
    about: Set the copies that an outlet is sent on one day of the week.
    args: {draw: draw, copies: {type: integer, range: [1, 400]}}
    does: draw.copies = copies
    example: {given: {draw 1: {copies: 20}}, call: {draw: 1, copies: 25}, then: {draw 1: {copies: 25}}}
  outlet_close_out:
    about: Take an outlet off the run, setting its draw for every day to zero.
    args: {outlet: outlet}
    does: |
      for d in outlet.draws:
          d.copies = 0
    example: {given: {outlet 1: {}, draw 1: {outlet: 1, copies: 20}}, call: {outlet: 1}, then: {draw 1: {copies: 0}}}

policy:
  insured-carriers:
    says: Do not give a route to a carrier whose insurance ran out before today.
    forbids: {route_assign: carrier.insured_until < today}
  no-holds-in-arrears:
    says: Do not add a vacation stop for a subscriber who owes more than $40.
    forbids: {vacation_add: subscriber.balance_due > 40}

procedures:
  regulate:
    title: Draw regulation
    takes: {draw: draw}
    text: >
      Go by each draw's last returns. With none, it sold out, so add 5 copies. With 8 or more, cut it so that 3 would have been left over (10 returns means 7 fewer copies). Leave it alone otherwise.
    does: |
      if draw.last_returns == 0:
          draw_set(draw, draw.copies + 5)
      elif draw.last_returns >= 8:
          draw_set(draw, draw.copies - draw.last_returns + 3)
  settle:
    title: Settling a route's complaints
    takes: {route: route}
    text: >
      Take the route's open complaints. A late paper gets an apology. A wet paper is credited at the copy credit of the subscriber's plan, and a missed one at twice that.
    does: |
      for c in [c for c in route.complaints if c.status == 'open']:
          if c.kind == 'late':
              complaint_settle(c)
          else:
              complaint_settle(c, c.subscriber.plan.copy_credit * (2 if c.kind == 'missed' else 1))
  arrears:
    title: Arrears run
    takes: {route: route}
    text: >
      Take the route's active subscribers whose paid-through date is more than 14 days ago. Anyone whose vacation stop covers today is left alone, with no reminder.
      Of the rest, stop delivery for those who owe $60 or more and have no open complaint, and send a reminder to those who are not stopped.
    does: |
      for s in [s for s in route.subscribers if s.status == 'active' and s.paid_through < today - 14]:
          if not any(v.first_day <= today <= v.last_day for v in s.vacations):
              if s.balance_due >= 60 and not any(c.status == 'open' for c in s.complaints):
                  subscriber_stop(s)
              else:
                  subscriber_remind(s)

scenarios:
  owed:
    levels: [1]
    means: income
    cast: {route: pick(all_routes)}
    says:
      - "Accounts wants to know what there is to collect on {route}. What do its subscribers' balances come to?"
      - "How much do the subscribers on {route} owe us in all? It's for the month-end pack."
    does: return sum(s.balance_due for s in route.subscribers)
  unsold:
    levels: [1]
    cast: {outlet: pick(all_outlets)}
    says:
      - "The owner of {outlet} is querying an invoice. How many copies did they return over the last seven days?"
      - "The recycler is collecting from {outlet} and wants to know how much to expect. How many copies did they return over the last week, in all?"
    also: ["How many copies did {outlet} return over the last week, in all? I want to see how much we've been wasting.", "The rep is calling on {outlet} tomorrow, so tell me their total returns for the last week too."]
    does: return sum(d.last_returns for d in outlet.draws)
  going_away:
    levels: [2]
    cast:
      subscriber: pick(s for s in all_subscribers if len(s.vacations) == 0)
      first_day: today + between(3, 20)
      last_day: first_day + between(4, 16)
      fate: pick('donated to schools', 'added to the end of the subscription')
    either: subscriber.balance_due > 40
    says:
      - "{subscriber} is away from {first_day} through {last_day}, and wants those papers stopped and {fate}. Please enter it. They also asked what their plan credits for each copy."
      - "Could you put in a vacation stop for {subscriber}, {first_day} to {last_day} inclusive, with the papers {fate}? They'd also like to know their plan's credit per copy."
    does: |
      vacation_add(subscriber, first_day, last_day, fate == 'donated to schools')
      return subscriber.plan.copy_credit
  new_carrier:
    levels: [2]
    cast: {route: pick(all_routes), carrier: pick(c for c in all_carriers if c != route.carrier)}
    either: carrier.insured_until < today
    says:
      - "The carrier on {route} has quit, and {carrier} has offered to take it. Please make the change. They'll be collecting at the door too, so how much do the subscribers there owe altogether?"
      - "Can you give {route} to {carrier}? They want to know how much there is to collect before they start, so tell me what its subscribers owe in all."
    does: |
      route_assign(route, carrier)
      return sum(s.balance_due for s in route.subscribers)
  shop_shut:
    levels: [2]
    means: income
    cast: {outlet: pick(all_outlets)}
    says:
      - "{outlet} has closed down. Please take them off the run. What do I bill them for the final week? It's the week's draw they had, less their last returns, at their wholesale price."
      - "{outlet} won't stock us any more, so close them out. I need to invoice their final week: what do the copies we were sending, less their last returns, come to at wholesale?"
    does: |
      sold = sum(d.copies - d.last_returns for d in outlet.draws)
      outlet_close_out(outlet)
      return outlet.wholesale_price * sold
  wrong_numbers:
    levels: [3]
    cast: {outlet: "pick(o for o in all_outlets if len(d for d in o.draws if d.last_returns == 0 or d.last_returns >= 8) > 3)"}
    says:
      - "{outlet} [says|complains|tells the driver] that they sell out some days and have [piles|bundles|stacks] left on others. Please regulate their draws for [the whole week|all seven days]."
      - "The numbers for {outlet} [look wrong|haven't been touched in months|are all over the place]. Could you [regulate|go through and regulate|review and regulate] their draws for [the whole week|all seven days]?"
      - "[The sales rep|The district manager|The wholesaler] has asked for draw regulation at {outlet}, Monday to Sunday. Please [see to it|take care of it|put it through]."
    does: |
      for d in outlet.draws:
          regulate(d)
    goes_with: [unsold]
  one_day:
    levels: [3]
    cast: {district: pick(all_districts), day: "pick(all_draws).day"}
    says:
      - "The {day} press order [is being reviewed|closes at noon|looks too high]. Please [regulate|go through and regulate|review and regulate] just that day's draws at [every outlet|all the outlets] in {district}."
      - "{day} sales in {district} [have been erratic|are off|worry the publisher]. Could you regulate the {day} draws [across|throughout] it?"
      - "[Before the print order goes in|While it's quiet|Ahead of the audit], please regulate the {day} draw for [each outlet|the outlets] in {district}."
    does: |
      for o in district.outlets:
          regulate(only(d for d in o.draws if d.day == day))
  bad_week:
    levels: [3]
    cast: {route: pick(r for r in all_routes if 2 < len(r.complaints) < 7)}
    says:
      - "[A substitute drove|It poured all week on|The carrier's car broke down on] {route}, and [the phones haven't stopped|readers are cross]. Please settle its complaints [today|the usual way]."
      - "Complaints [have piled up|are still open|are waiting] on {route}. Could you settle them [before the bills go out|this morning|before anyone cancels]?"
      - "[The district manager|Customer care|The publisher's office] wants the complaints on {route} settled. Please [see to them|work through them|take care of that]."
    does: settle(route)
  billing_day:
    levels: [4]
    cast: {subscriber: pick(all_subscribers)}
    says:
      - "The auditors spotted that {subscriber} was missed in the last arrears run, and it turns out we skipped that whole route. Please do the run for it now."
      - "{subscriber} rang to ask why the neighbours still get the paper when half of them have stopped paying. Could you do the arrears run for their whole route?"
    does: arrears(subscriber.route)
  storm:
    levels: [4, 5]
    cast: {route: pick(r for r in all_routes if len(c for x in r.district.routes for c in x.complaints) > 10)}
    says:
      - "The carrier on {route} tells me the truck was late all week, for the whole district. Please settle the complaints on every route in that district."
      - "I've had angry calls about {route}, and I gather the rest of its district had just as bad a week. Could you settle the complaints on all the routes there, that one included?"
    does: |
      for r in route.district.routes:
          settle(r)
  bad_debt:
    levels: [5]
    cast: {route: pick(all_routes)}
    says:
      - "The unpaid balances on {route} are shocking, and its whole district is overdue for an arrears run. Please do it for every route there."
      - "Finance sampled {route} and didn't like what they found, so now they want an arrears run over its whole district. Can you do that today?"
    does: |
      for r in route.district.routes:
          arrears(r)

invariants:
  - says: A stopped account has no open complaint.
    each: complaint
    holds: status != 'open' or subscriber.status == 'active'
  - says: A subscriber has one credit for each credited complaint.
    each: subscriber
    holds: len(credits) == len(c for c in complaints if c.status == 'credited')
