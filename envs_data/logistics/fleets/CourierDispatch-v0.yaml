# Model-written. All people and records are made up.
format: 1
name: CourierDispatch
title: the dispatch board
handbook: dispatch_guide
paging: cursor
currency: "£"
role: >
  You dispatch for a parcel courier. Each driver has one route today, whose stops are numbered from 1 in driving order,
  with one parcel to a stop. A route's load is the weight of its pending parcels.

tables:
  depot:
    rows: [{name: Riverside}, {name: Eastfield}, {name: Kingsmoor}]
    known_by: ["the {name} depot"]
    columns:
      name: text
  locker:
    noun: locker bank
    rows: {per: depot, count: [1, 1]}
    columns:
      depot: {ref: depot}
      site: {text: "{street} [filling station|supermarket|post office]"}
      max_kg: {type: integer, range: [8, 15]}
  shipper:
    rows: 14
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Home|Outdoors|Electricals|Pet Supplies|Outfitters]", unique: true}
      max_attempts: {type: integer, is: "pick(2, 3, 3)"}
      allows_lockers: {type: boolean, chance: 0.6}
  route:
    ids: "rt_******"
    rows: {per: depot, count: [9, 11]}
    known_by: ["{driver}'s route", "route {number}"]
    again: "{driver}'s route"
    columns:
      number: {code: "R-###"}
      depot: {ref: depot}
      driver: {text: "{person_name}", unique: true}
      status: {one_of: {on_road: 6, returned: 4, closed: 0}}
      capacity_kg: {type: integer, is: "pick(350, 500, 800)"}
      has_cash_safe: {type: boolean, chance: 0.5}
      load_kg: {type: integer, computed: sum(p.weight_kg for p in parcels if p.status == 'pending')}
  parcel:
    ids: 6000001
    rows: {per: route, count: [9, 14]}
    known_by: ["{tracking}", "parcel {tracking}", "the parcel for {recipient}"]
    again: the parcel
    columns:
      tracking: {code: "CD#########"}
      route: {ref: route}
      stop: {type: integer, is: "1 + len(p for p in route.parcels if p.id < id)"}
      shipper: {ref: shipper}
      recipient: person_name
      address: {text: "{1-180} {last_name} [Road|Lane|Close|Avenue]"}
      weight_kg: {type: integer, is: "pick(1, 2, 2, 3, 5, 7, 9, 12, 18, 24)"}
      express: {type: boolean, chance: 0.3}
      cod: {type: money, default: 0, is: "money(between(15, 160)) if chance(0.3) else money(0)"}
      status:
        one_of: [pending, delivered, failed, rebooked, in_locker, returning]
        is: "('failed' if chance(0.6) else 'delivered') if route.status == 'returned' else 'delivered' if stop <= 5 else 'pending'"
      failure: {one_of: [not_home, refused, bad_address], is: "pick('not_home', 'not_home', 'not_home', 'not_home', 'refused', 'bad_address') if status == 'failed' else None"}
      attempts: {type: integer, default: 0, is: "0 if status == 'pending' else pick(1, 1, 2)"}
      deliver_on: {type: date, is: today}
      locker: {ref: locker, default: null}
  cash_up:
    columns:
      route: {ref: route}
      expected: money
      handed_in: money
  charge:
    columns:
      parcel: {ref: parcel}
      shipper: {ref: shipper}
      amount: money

routines:
  unroute:
    takes: {parcel: parcel}
    does: |
      for other in [p for p in all_parcels if parcel.route and p.route == parcel.route and p.stop > parcel.stop]:
          other.stop -= 1
      update(parcel, route=None, stop=None)

tools:
  lockers_find: {search: locker, by: [depot]}
  shippers_find: {search: shipper, by: [name]}
  shippers_show: {get: shipper}
  routes_find: {search: route, by: [number, driver, depot, status], page_size: 12}
  routes_show: {get: route}
  parcels_find: {search: parcel, by: [tracking, recipient, route, shipper, status], page_size: 15}
  stops_make_next:
    about: Make a pending parcel the driver's next stop. The pending stops that were ahead of it each move back by one.
    args: {parcel: parcel}
    does: |
      assert parcel.status == 'pending', "This parcel is not pending."
      place = min(p.stop for p in parcel.route.parcels if p.status == 'pending')
      for other in [p for p in parcel.route.parcels if p.stop >= place and p.stop < parcel.stop]:
          other.stop += 1
      parcel.stop = place
    example:
      given: {route 1: {}, parcel 1: {route: 1, stop: 1, status: pending}, parcel 2: {route: 1, stop: 2, status: pending}}
      call: {parcel: 2}
      then: {parcel 1: {stop: 2}, parcel 2: {stop: 1}}
  stops_transfer:
    about: Move pending parcels from one route to the end of another that is on the road, keeping their stop order. The stops left behind close up.
    args: {parcels: [parcel], route: route}
    does: |
      assert route.status == 'on_road' and len({p.route for p in parcels}) == 1, "Choose parcels of one route, and a route that is on the road."
      for parcel in sorted(parcels, key=lambda p: p.stop):
          assert parcel.status == 'pending' and route != parcel.route, "Choose pending parcels of another route."
          assert route.load_kg + parcel.weight_kg <= route.capacity_kg, "That van would be overloaded."
          unroute(parcel)
          update(parcel, stop=len(route.parcels) + 1, route=route)
      return route
    example:
      given: {route 1: {}, route 2: {status: on_road, capacity_kg: 350}, parcel 1: {route: 1, stop: 1, status: pending, weight_kg: 2}, parcel 2: {route: 1, stop: 2}}
      call: {parcels: [1], route: 2}
      then: {parcel 1: {route: 2}, parcel 2: {stop: 1}}
  parcels_rebook:
    about: Take a pending or failed parcel off its route, for delivery on a later day.
    args: {parcel: parcel, deliver_on: date}
    does: |
      assert parcel.status in ('pending', 'failed') and deliver_on > today, "Choose a pending or failed parcel and a later day."
      unroute(parcel)
      update(parcel, status='rebooked', deliver_on=deliver_on)
    example:
      given: {route 1: {}, parcel 1: {route: 1, stop: 1, status: failed}}
      call: {parcel: 1, deliver_on: 2025-03-11}
      then: {parcel 1: {route: null, stop: null, status: rebooked, deliver_on: 2025-03-11}}
  parcels_to_locker:
    about: Take a pending or failed parcel off its route and send it to a locker bank.
    args: {parcel: parcel, locker: locker}
    does: |
      assert parcel.status in ('pending', 'failed'), f"This parcel is {parcel.status}."
      assert parcel.weight_kg <= locker.max_kg, "It is too heavy for these lockers."
      unroute(parcel)
      update(parcel, status='in_locker', locker=locker)
    example:
      given: {locker 1: {max_kg: 10}, route 1: {}, parcel 1: {route: 1, stop: 1, status: failed, weight_kg: 4}}
      call: {parcel: 1, locker: 1}
      then: {parcel 1: {route: null, stop: null, status: in_locker, locker: 1}}
  parcels_return:
    about: Take a pending or failed parcel off its route and return it to its shipper, who is charged £4.50.
    args: {parcel: parcel}
    does: |
      assert parcel.status in ('pending', 'failed'), f"This parcel is {parcel.status}."
      unroute(parcel)
      parcel.status = 'returning'
      create("charge", parcel=parcel, shipper=parcel.shipper, amount=4.5)
    example:
      given: {shipper 1: {}, route 1: {}, parcel 1: {route: 1, stop: 1, status: failed, shipper: 1}}
      call: {parcel: 1}
      then: {parcel 1: {route: null, stop: null, status: returning}, charge 1: {parcel: 1, shipper: 1, amount: 4.5}}
  parcels_readdress:
    about: Correct the address of a parcel that is not yet delivered.
    args: {parcel: parcel, address: text}
    does: |
      assert parcel.status != 'delivered', "This parcel has been delivered."
      parcel.address = address
    example: {given: {parcel 1: {status: pending}}, call: {parcel: 1, address: 4 Mill Lane}, then: {parcel 1: {address: 4 Mill Lane}}}
  routes_recall:
    about: Mark a route that has no pending parcels as returned to the depot.
    args: {route: route}
    does: |
      assert route.status == 'on_road' and not any(p.status == 'pending' for p in route.parcels), "The route is not on the road, or has pending parcels."
      route.status = 'returned'
    example: {given: {route 1: {status: on_road}}, call: {route: 1}, then: {route 1: {status: returned}}}
  routes_close:
    about: Close a returned route that has no failed parcels left, and record the cash handed in against the cash on delivery of its delivered parcels.
    args: {route: route, handed_in: money}
    does: |
      assert route.status == 'returned' and not any(p.status == 'failed' for p in route.parcels), "The route is not back, or has failed parcels."
      route.status = 'closed'
      return create("cash_up", route=route, handed_in=handed_in, expected=sum(p.cod for p in route.parcels if p.status == 'delivered'))
    example:
      given: {route 1: {status: returned}, parcel 1: {route: 1, status: delivered, cod: 40}}
      call: {route: 1, handed_in: 35}
      then: {route 1: {status: closed}, cash_up 1: {route: 1, expected: 40, handed_in: 35}}

policy:
  no-cash-in-lockers:
    says: Do not send a parcel with cash on delivery to a locker.
    forbids: {parcels_to_locker: parcel.cod > 0}
  express-stays-today:
    says: Do not rebook a pending express parcel for a later day. A failed one may be rebooked.
    forbids: {parcels_rebook: parcel.express and parcel.status == 'pending'}

procedures:
  debrief:
    title: Driver debrief
    takes: {route: route, cash: money}
    text: >
      Deal with each failed parcel by the first of these that fits. Refused or bad address: return it. No cash on delivery, a shipper
      that allows lockers, and a weight within the limit of the locker bank of the route's depot: send it there. Attempts at or above the shipper's
      maximum: return it. Otherwise rebook it for tomorrow (we deliver every day). Then close the route with the cash handed in.
    does: |
      locker = only(l for l in route.depot.lockers)
      for parcel in [p for p in route.parcels if p.status == 'failed']:
          if parcel.failure != 'not_home':
              parcels_return(parcel)
          elif parcel.shipper.allows_lockers and parcel.cod == 0 and parcel.weight_kg <= locker.max_kg:
              parcels_to_locker(parcel, locker)
          elif parcel.attempts >= parcel.shipper.max_attempts:
              parcels_return(parcel)
          else:
              parcels_rebook(parcel, today + 1)
      routes_close(route, cash)
  breakdown:
    title: Van breakdown
    takes: {route: route, rescue: route}
    text: >
      Transfer to the rescue route, all in one go, the pending parcels that are express, and any others of 3 kg or less, except such
      others with cash on delivery when the rescue van has no cash safe. Rebook the remaining pending parcels for tomorrow. Then mark the route as returned.
    does: |
      moving = [p for p in route.parcels if p.status == 'pending' and (p.express or (p.weight_kg <= 3 and (p.cod == 0 or rescue.has_cash_safe)))]
      staying = [p for p in route.parcels if p.status == 'pending' and p not in moving]
      if len(moving) > 0:
          stops_transfer(moving, rescue)
      for parcel in staying:
          parcels_rebook(parcel, today + 1)
      routes_recall(route)
  stop_order:
    title: Shipper on stop
    takes: {shipper: shipper}
    text: >
      Return all the shipper's failed parcels. Of their pending ones, return those with cash on delivery, leave any other that is express or on a
      route whose load is under 40 kg before you start, and rebook the rest for seven days from today.
    does: |
      waiting = [p for p in shipper.parcels if p.status == 'pending' and p.cod == 0 and not p.express and p.route.load_kg >= 40]
      for parcel in [p for p in shipper.parcels if p.status == 'failed' or (p.status == 'pending' and p.cod > 0)]:
          parcels_return(parcel)
      for parcel in waiting:
          parcels_rebook(parcel, today + 7)

scenarios:
  cash_carried:
    levels: [1]
    means: income
    cast: {route: "pick(r for r in all_routes if any(p.status == 'delivered' and p.cod > 0 for p in r.parcels))"}
    says:
      - "How much cash on delivery has been collected on {route} today?"
      - "The cashier wants to know what to expect from {route}. How much cash should the driver have from the parcels delivered so far?"
    also: ["What does the cash on delivery come to for the parcels delivered on {route}?", "For the cashier, what should the delivered parcels on {route} have brought in?"]
    does: return sum(p.cod for p in route.parcels if p.status == 'delivered')
  leaving_soon:
    levels: [1]
    cast: {parcel: "pick(p for p in all_parcels if p.status == 'pending' and p.stop > 7)"}
    says:
      - "The customer waiting on {parcel} has to go out soon. Can you make it the driver's next stop?"
      - "{parcel} is going to a shop that shuts early. Please put it next on the route."
    does: stops_make_next(parcel)
  wrong_address:
    levels: [1]
    cast: {parcel: "pick(p for p in all_parcels if p.status == 'pending')", address: "fake('{1-180} {last_name} [Road|Lane|Close]')"}
    says:
      - 'The label on {parcel} is wrong. The address should be "{address}".'
      - 'The customer rang about {parcel}: please correct the address to "{address}".'
    also: ['The address on {parcel} is wrong too; it should be "{address}".', 'While you are there, correct the address on {parcel} to "{address}".']
    does: parcels_readdress(parcel, address)
  moved_house:
    levels: [2]
    cast: {parcel: "pick(p for p in all_parcels if p.status == 'pending')", address: "fake('{1-180} {last_name} [Road|Lane|Close]')", day: "today + between(2, 6)"}
    either: parcel.express
    says:
      - 'The customer for {parcel} is moving house. Change the address to "{address}" and rebook it for {day}.'
      - 'Please correct the address on {parcel} to "{address}", and rebook it for {day}, when someone will be in.'
    does: |
      parcels_readdress(parcel, address)
      parcels_rebook(parcel, day)
  wants_locker:
    levels: [2]
    cast: {parcel: "pick(p for p in all_parcels if p.status == 'pending' and p.weight_kg <= 7 and p.shipper.allows_lockers)"}
    either: parcel.cod > 0
    says:
      - "Nobody will be in for {parcel}. Send it to the depot's lockers, and tell me where they are so I can let the customer know."
      - "The customer would rather collect {parcel} from the depot's locker bank. Please divert it. Where should I tell them to go?"
    does: |
      locker = only(l for l in parcel.route.depot.lockers)
      parcels_to_locker(parcel, locker)
      return locker.site
  fully_laden:
    levels: [2]
    cast:
      route: pick(r for r in all_routes if r.status == 'on_road')
      helper: pick(r for r in route.depot.routes if r.status == 'on_road' and r != route)
    says:
      - "We need to take some weight off {route}. Pass the heaviest parcel that's still to be delivered over to {helper}, and give me the tracking number so they know which to hand over."
      - "The trolley on {route} has lost a wheel, so move the heaviest parcel still pending to {helper}. What tracking number should I give the drivers?"
    does: |
      parcel = max((p for p in route.parcels if p.status == 'pending'), key=lambda p: p.weight_kg)
      stops_transfer([parcel], helper)
      return parcel.tracking
  broken_down:
    levels: [3]
    cast:
      route: pick(r for r in all_routes if r.status == 'on_road')
      rescue: pick(r for r in route.depot.routes if r.status == 'on_road' and r != route)
    says:
      - "The van on {route} has broken down [with a dead clutch|on the ring road|and won't restart]. Send {rescue} to the rescue, and [sort out the parcels|deal with what's left]."
      - "[We have a|There's been a] van breakdown on {route}, and {rescue} [can come to the rescue|is close enough to help]. Can you [handle it|take it from here]?"
      - "[Recovery is|A tow truck is] on its way to a breakdown on {route}. Please [see to|look after] the remaining stops, with {rescue} [helping out|coming to the rescue]."
    does: breakdown(route, rescue)
    goes_with: [cash_carried, wrong_address]
  driver_back:
    levels: [3, 4]
    cast:
      route: pick(r for r in all_routes if r.status == 'returned' and any(p.status == 'delivered' and p.cod > 0 for p in r.parcels))
      cash: sum(p.cod for p in route.parcels if p.status == 'delivered') - pick(0, 2, 5, 10, 12)
    says:
      - "{route} is [back in|finished], with {cash} handed in. Please [do|run] the debrief."
      - "I've [counted|bagged] {cash} from {route}. Can you [run|go through] the driver debrief [before the next wave|so they can go home]?"
      - "[Time for|We still need] the debrief on {route}. The cash [came to|in the bag was] {cash}."
    does: debrief(route, cash)
    goes_with: [cash_carried]
  account_stopped:
    levels: [3, 4, 5]
    cast: {shipper: pick(all_shippers)}
    says:
      - "[Credit control|Accounts] have put {shipper} on stop [over unpaid invoices|as of this morning]. Please [deal with their parcels|apply that to what we're carrying]."
      - "{shipper} [missed another payment|bounced their direct debit] and are now on stop. Can you [handle|sort out] the parcels we have for them?"
      - "[From today|Until they pay], {shipper} is on stop. [Please|I need you to] [do the necessary|take care of it] on the board."
    does: stop_order(shipper)
  two_back:
    levels: [4, 5]
    cast:
      route: pick(r for r in all_routes if r.status == 'returned' and any(p.status == 'delivered' and p.cod > 0 for p in r.parcels))
      other: pick(r for r in all_routes if r.status == 'returned' and r != route and any(p.status == 'delivered' and p.cod > 0 for p in r.parcels))
      cash: sum(p.cod for p in route.parcels if p.status == 'delivered')
      other_cash: sum(p.cod for p in other.parcels if p.status == 'delivered') - pick(0, 0, 5)
    says:
      - "Two debriefs are still outstanding: {route}, with {cash} handed in, and {other}, with {other_cash}. Please do them."
      - "The cashier has {cash} from {route} and {other_cash} from {other}. Can you debrief both?"
    does: |
      debrief(route, cash)
      debrief(other, other_cash)

invariants:
  - says: A route's stops are numbered from 1 without gaps.
    each: route
    holds: sum(p.stop for p in parcels) * 2 == len(parcels) * (len(parcels) + 1)
  - says: A pending parcel is on a route that is on the road.
    each: parcel
    holds: status != 'pending' or route.status == 'on_road'
