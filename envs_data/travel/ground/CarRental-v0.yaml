# Model-written. All people and records are made up.
format: 1
name: CarRental
title: the rental system
handbook: counter_manual
paging: cursor
role: >
  You work for a regional car rental company. A rental is reserved by class, has a deposit pre-authorized, goes out, is returned, and is
  then settled. Fuel is read in eighths of a tank, and cars go out full. Requests come from branch staff.

tables:
  branch:
    plural: branches
    rows: [{name: Airport}, {name: Downtown}, {name: Harbor}, {name: University}, {name: Northgate}, {name: Rail Station}]
    known_by: ["the {name} branch"]
    again: "{name}"
    columns:
      name: text
      drop_fee: {type: money, range: [45, 95], step: 5}
  car_class:
    noun: car class
    plural: car_classes
    rows: [{name: economy, base: 34, deposit: 200}, {name: midsize, base: 46, deposit: 250}, {name: SUV, base: 68, deposit: 350}, {name: premium, base: 98, deposit: 500}]
    known_by: ["{name}"]
    columns:
      name: text
      base: {type: money, hidden: true}
      daily_rate: {type: money, is: "base + between(0, 9)"}
      deposit: money
  car:
    ids: 3001
    rows: {per: branch, count: [35, 35]}
    known_by: ["the car with plate {plate}", "unit {plate}"]
    again: the car
    columns:
      plate: {code: "#???###"}
      branch: {ref: branch}
      car_class: {ref: car_class}
      odometer: {type: integer, range: [3000, 42000]}
      service_due_at: {type: integer, is: "odometer + pick(150, 250, 450, 2500, 4000, 5500) - (300 if stage == 'back' else 0)"}
      stage: {one_of: {idle: 10, out: 5, back: 3}, hidden: true}
      status: {one_of: [ready, on_rent, returned, workshop], is: "'ready' if stage == 'idle' else 'on_rent' if stage == 'out' else 'returned'"}
  renter:
    ids: "R-#######"
    rows: 210
    known_by: ["{name}", "{name} (license {license})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      license: {code: "?#######"}
      age: {type: integer, is: "between(21, 24) if chance(0.2) else between(25, 74)"}
      do_not_rent: {chance: 0.1}
  rental:
    ids: 640001
    rows: {per: renter, count: [1, 1]}
    known_by: ["agreement {number}", "{renter}'s rental"]
    again: the rental
    columns:
      number: {code: "RA-######"}
      renter: {ref: renter}
      car: {ref: car, is: "first(c for c in all_cars if c.id % 210 == id % 210 and c.stage != 'idle')"}
      car_class: {ref: car_class, is: "car.car_class if car else pick(all_car_classes)"}
      status: {one_of: [reserved, out, returned, settled], is: "'reserved' if car is None else 'out' if car.stage == 'out' else 'returned'"}
      pickup: {ref: branch, back: pickups, is: "car.branch if car and (status == 'out' or chance(0.75)) else pick(all_branches)"}
      returned_to: {ref: branch, back: returns, is: "car.branch if status == 'returned' else None"}
      starts_on: {type: date, is: "today + pick(0, 0, 1, 3) if status == 'reserved' else today - between(2, 6)"}
      ends_on: {type: date, is: "starts_on + between(2, 7) if status == 'reserved' else today + between(0, 4) if status == 'out' else today"}
      daily_rate: {type: money, is: car_class.daily_rate}
      damage_waiver: {chance: 0.4}
      prepaid_fuel: {chance: 0.25}
      deposit_held: {type: money, is: "0 if status == 'reserved' else car_class.deposit"}
      miles_driven: {type: integer, is: "(ends_on - starts_on) * between(70, 190) if status == 'returned' else None"}
      fuel_in: {type: integer, is: "pick(8, 8, 7, 6, 4, 3) if status == 'returned' else None"}
      damage_estimate: {type: money, is: "20 * between(6, 45) if status == 'returned' and chance(0.22) else 0"}
      billed: money
  plaza:
    noun: toll plaza
    rows: [{name: Bay Bridge}, {name: Ridge Tunnel}, {name: East Turnpike}, {name: Airport Connector}, {name: Mill Creek Parkway}, {name: Canyon Express Lanes}]
    columns:
      name: text
      readings_disputed: {chance: 0.25}
  toll:
    ids: 990001
    rows: {per: car, count: [1, 2], where: stage != 'idle'}
    columns:
      car: {ref: car}
      plaza: {ref: plaza}
      passed_on: {type: date, range: [-7, -1]}
      amount: {type: money, range: [2.5, 11], step: 0.25}
      status: {one_of: {unbilled: 1, billed: 0}}
  charge:
    columns:
      rental: {ref: rental}
      kind: {one_of: [fuel, mileage, one_way, damage, toll]}
      amount: money

tools:
  list_branches: {search: branch}
  retrieve_branch: {get: branch}
  retrieve_class: {get: car_class}
  retrieve_plaza: {get: plaza}
  search_cars: {search: car, by: [plate, branch, car_class, status], sort: [odometer]}
  retrieve_car: {get: car, with: [tolls]}
  search_renters: {search: renter, by: [name, license], shows: [name, license]}
  retrieve_renter: {get: renter}
  search_rentals: {search: rental, by: [number, renter, car, pickup, returned_to, status, starts_on]}
  authorize_deposit:
    about: Place a hold on the renter's card for a reservation.
    args: {rental: rental, amount: money}
    does: |
      assert rental.status == 'reserved' and amount > 0, "Only a reservation takes a deposit."
      rental.deposit_held = amount
    example: {given: {rental 1: {status: reserved}}, call: {rental: 1, amount: 250}, then: {rental 1: {deposit_held: 250}}}
  hand_over:
    about: Send a ready car out on a reservation that has its deposit.
    args: {rental: rental, car: car}
    does: |
      assert rental.status == 'reserved' and rental.deposit_held > 0, "This needs a reservation with a deposit held."
      assert car.status == 'ready' and car.branch == rental.pickup, "Choose a ready car at the pickup branch."
      update(rental, car=car, status='out')
      car.status = 'on_rent'
    example: {given: {branch 1: {}, car 1: {branch: 1, status: ready}, rental 1: {pickup: 1, status: reserved, deposit_held: 200}}, call: {rental: 1, car: 1}, then: {rental 1: {car: 1, status: out}, car 1: {status: on_rent}}}
  extend_rental:
    about: Give a rental that is out a later return date, at the same daily rate.
    args: {rental: rental, ends_on: date}
    does: |
      assert rental.status == 'out' and ends_on > rental.ends_on, "Give a later date, for a rental that is out."
      rental.ends_on = ends_on
    example: {given: {rental 1: {status: out, ends_on: 2025-03-11}}, call: {rental: 1, ends_on: 2025-03-14}, then: {rental 1: {ends_on: 2025-03-14}}}
  record_return:
    about: Record an undamaged car as back today, with its readings. Nothing is charged yet.
    args: {rental: rental, branch: branch, odometer: integer, fuel_eighths: {type: integer, range: [0, 8]}}
    does: |
      assert rental.status == 'out' and odometer >= rental.car.odometer, "Check the rental and the odometer."
      update(rental, status='returned', returned_to=branch, ends_on=today, fuel_in=fuel_eighths, miles_driven=odometer - rental.car.odometer)
      update(rental.car, status='returned', branch=branch, odometer=odometer)
    example:
      given: {branch 1: {}, car 1: {odometer: 1000, status: on_rent}, rental 1: {car: 1, status: out}}
      call: {rental: 1, branch: 1, odometer: 1300, fuel_eighths: 6}
      then: {rental 1: {status: returned, returned_to: 1, ends_on: 2025-03-10, fuel_in: 6, miles_driven: 300}, car 1: {status: returned, branch: 1, odometer: 1300}}
  add_charge:
    about: Add an extra to a returned rental.
    args: {rental: rental, kind: {one_of: [fuel, mileage, one_way, damage]}, amount: money}
    does: |
      assert rental.status == 'returned' and amount > 0, "Charge a returned rental, by more than zero."
      return create("charge", rental=rental, kind=kind, amount=amount)
    example: {given: {rental 1: {status: returned}}, call: {rental: 1, kind: fuel, amount: 18}, then: {charge 1: {rental: 1, kind: fuel, amount: 18}}}
  bill_toll:
    about: Pass a toll on to a rental of that car, with a $3 handling fee.
    args: {toll: toll, rental: rental}
    does: |
      assert toll.status == 'unbilled' and toll.car == rental.car and rental.status != 'settled', "This toll cannot go on this rental."
      toll.status = 'billed'
      return create("charge", rental=rental, kind='toll', amount=toll.amount + 3)
    example: {given: {car 1: {}, toll 1: {car: 1, status: unbilled, amount: 4.5}, rental 1: {car: 1, status: out}}, call: {toll: 1, rental: 1}, then: {toll 1: {status: billed}, charge 1: {rental: 1, kind: toll, amount: 7.5}}}
  settle_rental:
    about: Charge the card for the days and all extras, release the deposit, and send the car back to the line or to the workshop.
    args: {rental: rental, car_to: {one_of: [ready, workshop]}}
    does: |
      assert rental.status == 'returned', f"This rental is {rental.status}."
      update(rental, status='settled', deposit_held=0, billed=rental.daily_rate * max(1, rental.ends_on - rental.starts_on) + sum(c.amount for c in rental.charges))
      update(rental.car, status=car_to)
    example:
      given: {car 1: {status: returned}, rental 1: {car: 1, status: returned, deposit_held: 200, daily_rate: 40, starts_on: 2025-03-07, ends_on: 2025-03-10}, charge 1: {rental: 1, amount: 18}}
      call: {rental: 1, car_to: ready}
      then: {rental 1: {status: settled, deposit_held: 0, billed: 138}, car 1: {status: ready}}
  ground_car:
    about: Send a ready car to the workshop.
    args: {car: car}
    does: |
      assert car.status == 'ready', f"This car is {car.status}."
      car.status = 'workshop'
    example: {given: {car 1: {status: ready}}, call: {car: 1}, then: {car 1: {status: workshop}}}

policy:
  do-not-rent-list:
    says: Do not extend a rental for someone on the do-not-rent list.
    forbids: {extend_rental: rental.renter.do_not_rent}
  premium-age:
    says: Do not hand over a premium or SUV class car to a renter under 25.
    forbids: {hand_over: "car.car_class.name in ('premium', 'SUV') and rental.renter.age < 25"}

procedures:
  pickup:
    title: Counter pickup
    takes: {rental: rental}
    text: >
      Authorize the deposit for the reserved class, halved if they took the damage waiver. Then hand over the ready car of that
      class with the lowest odometer at the pickup branch. If policy forbids the handover, authorize the deposit all the same and
      offer no other class; the branch manager takes it from there.
    does: |
      car = min((c for c in rental.pickup.cars if c.car_class == rental.car_class and c.status == 'ready'), key=lambda c: c.odometer)
      assert car
      authorize_deposit(rental, rental.car_class.deposit * (0.5 if rental.damage_waiver else 1.0))
      hand_over(rental, car)
  closing:
    title: Closing a returned rental
    takes: {rental: rental}
    text: >
      Add each extra that applies. Fuel: $9 for each eighth short of full, unless prepaid. Mileage: $0.25 for each mile beyond 150 a day, where days are the end
      date less the start date. One-way: the drop fee of the branch it came back to, if that is not the pickup branch. Damage: the estimate, unless they took
      the waiver. Bill the car's unbilled tolls dated on or after the start date, and leave earlier ones and any from a plaza whose readings are disputed. Then settle. The car goes to the workshop if there is any
      damage, waived or not, or its odometer has reached the reading at which service is due; otherwise it is ready.
    does: |
      over = rental.miles_driven - 150 * (rental.ends_on - rental.starts_on)
      if rental.fuel_in < 8 and not rental.prepaid_fuel:
          add_charge(rental, 'fuel', money(9 * (8 - rental.fuel_in)))
      if over > 0:
          add_charge(rental, 'mileage', money(0.25) * over)
      if rental.returned_to != rental.pickup:
          add_charge(rental, 'one_way', rental.returned_to.drop_fee)
      if rental.damage_estimate > 0 and not rental.damage_waiver:
          add_charge(rental, 'damage', rental.damage_estimate)
      for toll in [t for t in rental.car.tolls if t.status == 'unbilled' and t.passed_on >= rental.starts_on]:
          if not toll.plaza.readings_disputed:
              bill_toll(toll, rental)
      done = settle_rental(rental, 'workshop' if rental.damage_estimate > 0 or rental.car.odometer >= rental.car.service_due_at else 'ready')
      return done.billed

scenarios:
  holds:
    levels: [1]
    cast:
      branch: pick(all_branches)
    says:
      - "The card processor is asking about open holds. How much do we hold in deposits on rentals that are out from {branch}?"
      - "For the weekly numbers, what do the deposits come to on the rentals picked up at {branch} that are still out?"
    does: return sum(r.deposit_held for r in branch.pickups if r.status == 'out')
  warning_light:
    levels: [1]
    cast:
      car: pick(c for c in all_cars if c.status == 'ready')
    says:
      - "There's [a check-engine light on|a nail in a tire of] {car}. Please send it to the workshop."
      - "Can you ground {car}? The cleaner says [the brakes squeal|the windshield is cracked]."
    also:
      - "Send {car} to the workshop as well, whatever its mileage; it has [a check-engine light on|a nail in a tire]."
      - "The mechanic should see {car} too, as [the brakes squeal|the windshield is cracked], so please ground it."
    does: ground_car(car)
  keeping_it:
    levels: [2]
    cast:
      rental: pick(r for r in all_rentals if r.status == 'out')
      until: rental.ends_on + between(1, 5)
    either: rental.renter.do_not_rent
    says:
      - "I've had a call asking to extend {rental} to {until}. Can you do that, and give me the car's plate for the planning board?"
      - "Please extend {rental} until {until}; their [job has overrun|own car is still in the shop]. What's the car's plate? I need to mark it on the planning board."
    does: |
      extend_rental(rental, until)
      return rental.car.plate
  at_the_counter:
    levels: [2, 3]
    cast:
      rental: pick(r for r in all_rentals if r.status == 'reserved' and r.starts_on == today and not r.renter.do_not_rent)
      renter: rental.renter
    either: renter.age < 25 and rental.car_class.name in ('premium', 'SUV')
    says:
      - "{renter} is [at the counter|just off the shuttle|waiting outside] for today's reservation. [Please do the pickup.|Can you run the pickup?]"
      - "[My terminal is down|I have a line out the door], so could you do the counter pickup for {renter}? [I've checked the license.|The license is fine.|I've seen their ID.]"
      - "{renter} has [arrived|turned up] to collect a car, [card in hand|a little early]. [Please do the pickup and get them on their way.|Could you handle the pickup?]"
    does: pickup(only(r for r in renter.rentals if r.status == 'reserved'))
  receipt:
    levels: [2, 3]
    means: income
    cast:
      rental: pick(r for r in all_rentals if r.status == 'returned')
    says:
      - "I'm being chased for a receipt on {rental}, [for an expense claim|before they board|by their travel desk]. Please close it and [tell me the total|give me the amount billed]."
      - "The car is back on {rental}, and they want the deposit released [today|right away]. [Could you close the rental?|Can you close it out?] [What's the final bill?|What does it come to?]"
      - "{rental} was returned [overnight|first thing|at opening time] and [hasn't been closed|is still open]. Please close it, and let me know what we charged."
    does: return closing(rental)
  key_drop:
    levels: [3]
    means: income
    cast:
      car: pick(c for c in all_cars if c.status == 'on_rent')
      branch: pick(all_branches)
      odometer: car.odometer + between(150, 900)
      fuel: between(2, 7)
    says:
      - "{car} [was left at|has just come back to|was dropped at] {branch}: {odometer} miles, {fuel} eighths of fuel, no damage. Please record the return and close the rental. [What's the bill?|How much do we charge?|Tell me the total.]"
      - "I found the keys for {car} [in the drop box|on the counter|under the door] at {branch}. It's undamaged, with {odometer} on the odometer and {fuel} eighths in the tank. [Can you|Could you] check it in, close the rental and tell me the total?"
      - "[Return|One back|Early return] at {branch}: {car}, odometer {odometer}, tank {fuel}/8 full, [no damage|not a scratch]. Please log it and close the rental, then [give me|tell me] the amount billed."
    does: |
      rental = only(r for r in car.rentals if r.status == 'out')
      record_return(rental, branch, odometer, fuel)
      return closing(rental)
  service_run:
    levels: [3]
    cast:
      branch: pick(all_branches)
      miles: pick(300, 500, 600, 800)
    says:
      - "The mechanic is at {branch} [today|this afternoon|until four] with time to spare. If any ready cars there are within {miles} miles of a service, [please send|go ahead and send] them to the workshop."
      - "[It's a quiet week|Bookings are thin|We have cars standing idle|A group booking fell through] at {branch}, so let's get ahead on servicing. [Could you|Can you] ground the ready cars there with {miles} miles or fewer to go until service is due?"
      - "I don't want cars from {branch} falling due for service mid-rental [over the holiday|on long trips|again|out of state]. Please [ground|pull for the workshop] any that's ready and has no more than {miles} miles left."
    does: |
      for car in [c for c in branch.cars if c.status == 'ready']:
          if car.service_due_at - car.odometer <= miles:
              ground_car(car)
    goes_with: [warning_light]
  return_lane:
    levels: [4, 5]
    cast:
      branch: pick(all_branches)
    says:
      - "The return lane at {branch} is full and we need the cars. Please close all the rentals that were returned there."
      - "Nobody has closed the rentals returned to {branch} since [the early shift called in sick|the system went down]. Could you catch them up?"
    does: |
      for rental in [r for r in branch.returns if r.status == 'returned']:
          closing(rental)
  day_takings:
    levels: [4, 5]
    means: income
    cast:
      car: pick(c for c in all_cars if c.status == 'returned')
    says:
      - "{car} is back, but the branch that took it in hasn't closed any of its returns. Please close every rental returned there, and tell me the total billed so I can cash up."
      - "The customer who dropped off {car} is still waiting for a receipt, as the branch that took it back is behind with its returns. Can you close every rental returned there? Accounts will want the total billed."
    does: |
      total = money(0)
      for rental in [r for r in car.branch.returns if r.status == 'returned']:
          billed = closing(rental)
          total += billed
      return total

invariants:
  - says: A car is on rent exactly when one rental has it out.
    each: car
    holds: len(r for r in rentals if r.status == 'out') == (1 if status == 'on_rent' else 0)
  - says: A deposit is held while a car is out, and released on settlement.
    each: rental
    holds: (status != 'out' or deposit_held > 0) and (status != 'settled' or deposit_held == 0)
