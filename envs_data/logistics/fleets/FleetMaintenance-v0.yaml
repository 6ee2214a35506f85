# Model-written. All people and records are made up.
format: 1
name: FleetMaintenance
title: the fleet system
handbook: workshop_manual
currency: "€"
role: >
  You are the maintenance controller for a fleet of vans and trucks. Distances are in kilometres and tread depths in millimetres.
  A service falls due at its due reading or on its due date, whichever comes first.

tables:
  yard:
    rows: [{name: Harbour}, {name: Ringway}, {name: Ashford}, {name: Stonebridge}, {name: Westmoor}, {name: Elm Cross}]
    known_by: ["the {name} yard"]
    again: the yard
    columns:
      name: text
      next_workshop_day: {type: date, range: [2, 9]}
  vehicle:
    ids: 1201
    rows: {per: yard, count: [8, 10]}
    samples:
      - {body: panel van, tank_litres: 80, tyre_size: 215/65R16}
      - {body: box van, tank_litres: 90, tyre_size: 225/75R16}
      - {body: tipper, tank_litres: 100, tyre_size: 225/75R16}
      - {body: refrigerated van, tank_litres: 75, tyre_size: 235/65R16}
    known_by: ["{fleet_no}", "{body} {fleet_no}", "the {body} registered {registration}"]
    again: "{fleet_no}"
    columns:
      fleet_no: {code: "FL-###"}
      registration: {code: "##-???-#"}
      body: text
      tank_litres: integer
      tyre_size: text
      yard: {ref: yard}
      odometer: {type: integer, default: 0, range: [45000, 210000]}
      warranty_km: {type: integer, is: "pick(100000, 150000)"}
      status: {one_of: {in_service: 3, off_road: 1}}
  driver:
    rows: {per: vehicle, count: [1, 1]}
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      vehicle: {ref: vehicle}
  schedule:
    noun: service schedule
    rows: {per: vehicle, count: [2, 2]}
    known_by: ["the {service} on {vehicle}"]
    again: that service
    columns:
      vehicle: {ref: vehicle}
      service: {is: "'oil service' if id % 2 == 1 else 'brake service'"}
      every_km: {type: integer, is: "20000 if id % 2 == 1 else 40000"}
      every_months: {type: integer, is: "12 if id % 2 == 1 else 24"}
      due_km: {type: integer, is: "vehicle.odometer + (between(-900, 1400) if chance(0.5) else between(1600, 18000))"}
      due_on: {type: date, is: "today + (between(-10, 29) if chance(0.25) else between(31, 330))"}
  tyre:
    rows: {per: vehicle, count: [4, 4]}
    columns:
      vehicle: {ref: vehicle}
      position: {one_of: [front_left, front_right, rear_left, rear_right], is: "'front_left' if id % 4 == 1 else 'front_right' if id % 4 == 2 else 'rear_left' if id % 4 == 3 else 'rear_right'"}
      tread_mm: {type: number, is: "between(18, 68) / 10"}
  stock:
    noun: tyre stock line
    rows: [{size: 215/65R16}, {size: 225/75R16}, {size: 235/65R16}]
    columns:
      size: text
      price: {type: money, range: [95, 165]}
      on_hand: {type: integer, range: [12, 30]}
  defect:
    rows: {per: vehicle, count: [0, 3]}
    unique: [[vehicle, fault]]
    samples:
      - {fault: soft brake pedal, safety: true}
      - {fault: frayed seat belt, safety: true}
      - {fault: steering play, safety: true}
      - {fault: noisy heater fan, safety: false}
      - {fault: sticking side door, safety: false}
      - {fault: faulty reversing camera, safety: false}
      - {fault: weak battery, safety: false}
      - {fault: dead cab light, safety: false}
    known_by: ["the {fault} on {vehicle}"]
    again: that defect
    columns:
      vehicle: {ref: vehicle}
      fault: text
      safety: boolean
      reported_on: {type: date, range: [-25, 0]}
      status: {one_of: {open: 1, booked: 0, fixed: 0}}
  card:
    noun: fuel card
    ids: "fc_########"
    rows: {per: vehicle, count: [1, 1]}
    columns:
      vehicle: {ref: vehicle}
      last_four: {code: "####"}
      status: {one_of: {active: 1, blocked: 0}}
  fill:
    noun: fuel purchase
    rows: {per: vehicle, count: [3, 6]}
    columns:
      vehicle: {ref: vehicle}
      bought_on: {type: date, range: [-28, -1]}
      product: {one_of: {diesel: 8, petrol: 1}}
      litres: {type: integer, is: "vehicle.tank_litres + between(3, 40) if chance(0.15) else between(35, vehicle.tank_litres)"}
      amount: {type: money, is: "money(between(162, 179) / 100) * litres"}
      status: {one_of: {unreviewed: 1, approved: 0, disputed: 0}}
  job:
    columns:
      vehicle: {ref: vehicle}
      schedule: {ref: schedule, default: null}
      defect: {ref: defect, default: null}
      garage: {one_of: [own_workshop, dealer]}
      booked_for: date
  cost:
    columns:
      vehicle: {ref: vehicle}
      amount: money

tools:
  find_drivers: {search: driver, by: [name, vehicle]}
  get_yard: {get: yard}
  find_vehicles: {search: vehicle, by: [fleet_no, registration, yard, status]}
  get_vehicle: {get: vehicle, with: [tyres, cards]}
  list_schedules: {search: schedule, by: [vehicle], requires: [vehicle]}
  list_defects: {search: defect, by: [vehicle, status]}
  list_fuel: {search: fill, by: [vehicle, status, bought_on]}
  book_service:
    about: Book a scheduled service at a garage.
    args: {schedule: schedule, garage: job.garage, day: date}
    does: |
      assert len(schedule.jobs) == 0, "This service is already booked."
      return create("job", vehicle=schedule.vehicle, schedule=schedule, garage=garage, booked_for=day)
    example:
      given: {vehicle 1: {}, schedule 1: {vehicle: 1}}
      call: {schedule: 1, garage: dealer, day: 2025-03-14}
      then: {job 1: {vehicle: 1, schedule: 1, garage: dealer, booked_for: 2025-03-14}}
  complete_service:
    about: Sign off a service today and record the odometer reading. It next falls due one interval on from that reading and from today.
    args: {schedule: schedule, km: integer}
    does: |
      assert km >= schedule.vehicle.odometer, "A reading cannot go down."
      schedule.vehicle.odometer = km
      update(schedule, due_km=km + schedule.every_km, due_on=add_months(today, schedule.every_months))
    example:
      given: {vehicle 1: {odometer: 60500}, schedule 1: {vehicle: 1, every_km: 20000, every_months: 12}}
      call: {schedule: 1, km: 61000}
      then: {vehicle 1: {odometer: 61000}, schedule 1: {due_km: 81000, due_on: 2026-03-10}}
  book_repair:
    about: Book the repair of an open defect. A safety defect also takes the vehicle off the road.
    args: {defect: defect, garage: job.garage, day: date}
    does: |
      assert defect.status == 'open', f"This defect is {defect.status}."
      defect.status = 'booked'
      if defect.safety:
          defect.vehicle.status = 'off_road'
      return create("job", vehicle=defect.vehicle, defect=defect, garage=garage, booked_for=day)
    example:
      given: {vehicle 1: {status: in_service}, defect 1: {vehicle: 1, status: open, safety: true}}
      call: {defect: 1, garage: dealer, day: 2025-03-11}
      then: {defect 1: {status: booked}, vehicle 1: {status: off_road}, job 1: {vehicle: 1, defect: 1, garage: dealer, booked_for: 2025-03-11}}
  close_defect:
    about: Mark a defect as fixed, and book its cost to the vehicle.
    args: {defect: defect, cost: money}
    does: |
      assert defect.status != 'fixed', "This defect is already fixed."
      defect.status = 'fixed'
      create("cost", vehicle=defect.vehicle, amount=cost)
    example: {given: {vehicle 1: {}, defect 1: {vehicle: 1, status: open}}, call: {defect: 1, cost: 90}, then: {defect 1: {status: fixed}, cost 1: {vehicle: 1, amount: 90}}}
  return_to_service:
    about: Put a vehicle that is off the road back in service.
    args: {vehicle: vehicle}
    does: |
      assert vehicle.status == 'off_road', "This vehicle is in service."
      vehicle.status = 'in_service'
    example: {given: {vehicle 1: {status: off_road}}, call: {vehicle: 1}, then: {vehicle 1: {status: in_service}}}
  replace_tyre:
    about: Fit a new tyre (9 mm) from stock in this one's position, and book its price to the vehicle.
    args: {tyre: tyre}
    does: |
      line = first(s for s in all_stocks if s.size == tyre.vehicle.tyre_size)
      assert line.on_hand > 0, "That size is out of stock."
      line.on_hand -= 1
      tyre.tread_mm = 9
      return create("cost", vehicle=tyre.vehicle, amount=line.price)
    example:
      given: {vehicle 1: {tyre_size: 215/65R16}, tyre 1: {vehicle: 1, tread_mm: 2.1}, stock 1: {size: 215/65R16, price: 110, on_hand: 5}}
      call: {tyre: 1}
      then: {tyre 1: {tread_mm: 9}, stock 1: {on_hand: 4}, cost 1: {vehicle: 1, amount: 110}}
  review_fuel:
    about: Approve or dispute an unreviewed fuel purchase.
    args: {fill: fill, outcome: {one_of: [approved, disputed]}}
    does: |
      assert fill.status == 'unreviewed', "This purchase has been reviewed."
      fill.status = outcome
    example: {given: {fill 1: {status: unreviewed}}, call: {fill: 1, outcome: disputed}, then: {fill 1: {status: disputed}}}
  reissue_card:
    about: Block a fuel card and issue a new one for its vehicle.
    args: {card: card}
    does: |
      assert card.status == 'active', "This card is already blocked."
      card.status = 'blocked'
      return create("card", vehicle=card.vehicle, status='active')
    example: {given: {vehicle 1: {}, card 1: {vehicle: 1, status: active}}, call: {card: 1}, then: {card 1: {status: blocked}, card 2: {vehicle: 1, status: active}}}

policy:
  safe-before-service:
    says: Do not return a vehicle to service while it has a safety defect that is not fixed.
    forbids: {return_to_service: any(d.safety and d.status != 'fixed' for d in vehicle.defects)}
  warranty-work:
    says: Do not book a repair at our own workshop while the vehicle's odometer is below its warranty limit.
    forbids: {book_repair: garage == 'own_workshop' and defect.vehicle.odometer < defect.vehicle.warranty_km}

procedures:
  planning:
    title: Service planning
    takes: {yard: yard}
    text: >
      For each of the yard's vehicles, on the road or not, book every service that is overdue or due within 1,500 km or within 30 days, both inclusive.
      If the odometer is below the warranty limit it goes to the dealer, seven days from today. Otherwise it goes to our own workshop,
      on the yard's next workshop day. Defects are not part of this.
    does: |
      for vehicle in yard.vehicles:
          for due in vehicle.schedules:
              if due.due_km - vehicle.odometer <= 1500 or due.due_on <= today + 30:
                  if vehicle.odometer < vehicle.warranty_km:
                      book_service(due, 'dealer', today + 7)
                  else:
                      book_service(due, 'own_workshop', yard.next_workshop_day)
  inspection:
    title: Roadworthiness check
    takes: {vehicle: vehicle}
    text: >
      Replace each front tyre with less than 4 mm of tread and each rear one with less than 3 mm. Book a repair for each open defect: tomorrow for
      a safety defect, and otherwise on its yard's next workshop day. Repairs go to the dealer if the odometer is below the warranty limit, and
      otherwise to our own workshop. Services are not part of this.
    does: |
      for tyre in vehicle.tyres:
          if tyre.tread_mm < (4 if tyre.position in ('front_left', 'front_right') else 3):
              replace_tyre(tyre)
      for defect in [d for d in vehicle.defects if d.status == 'open']:
          book_repair(defect, 'dealer' if vehicle.odometer < vehicle.warranty_km else 'own_workshop', today + 1 if defect.safety else vehicle.yard.next_workshop_day)
  fuel_audit:
    title: Fuel audit
    takes: {vehicle: vehicle}
    text: >
      All our vehicles run on diesel. Dispute each of the vehicle's unreviewed purchases that is for petrol, or for more litres than its
      tank holds, and approve the others. If two or more are disputed, reissue its fuel card.
    does: |
      bad = [f for f in vehicle.fills if f.status == 'unreviewed' and (f.product == 'petrol' or f.litres > vehicle.tank_litres)]
      for fill in [f for f in vehicle.fills if f.status == 'unreviewed']:
          review_fuel(fill, 'disputed' if fill.product == 'petrol' or fill.litres > vehicle.tank_litres else 'approved')
      if len(bad) >= 2:
          reissue_card(only(c for c in vehicle.cards if c.status == 'active'))

scenarios:
  fuel_spend:
    levels: [1]
    means: cost
    cast: {vehicle: pick(all_vehicles)}
    says:
      - "Finance want to know what has been spent on fuel for {vehicle}. What do all its purchases come to?"
      - "{vehicle} seems thirsty. What's the total of the fuel purchases we have for it?"
    also: ["Finance are also asking what all the fuel bought for {vehicle} comes to, disputed or not.", "For the running costs, give me the total fuel spend on {vehicle} too, including anything disputed or not yet reviewed."]
    does: return sum(f.amount for f in vehicle.fills)
  next_due:
    levels: [1]
    means: deadline
    cast: {vehicle: "pick(v for v in all_vehicles if all(s.due_on > today for s in v.schedules))"}
    says:
      - "I'd like to lend {vehicle} to another yard. Going by date alone, when is its next service due?"
      - "I'm filling in the workshop diary. What's the first date that a service falls due on {vehicle}?"
    also: ["And what's the earliest service due date on {vehicle}?", "Going by date alone, when is {vehicle} next due a service?"]
    does: return min(s.due_on for s in vehicle.schedules)
  service_done:
    levels: [2]
    cast: {schedule: "pick(s for s in all_schedules if s.due_km - s.vehicle.odometer < 1500)", km: "schedule.vehicle.odometer + between(40, 700)"}
    says:
      - "We did {schedule} today, with {km} km on the clock. Record the reading and sign it off. What reading is it next due at? I'll write it in the service book."
      - "The fitter has finished {schedule}; the odometer showed {km} km. Please enter both, and tell me the next due reading for the windscreen sticker."
    does: |
      complete_service(schedule, km)
      return schedule.due_km
  repaired:
    levels: [2]
    cast: {defect: "pick(d for d in all_defects if d.vehicle.status == 'off_road')", cost: "money(between(60, 480))"}
    either: any(d.safety and d != defect for d in defect.vehicle.defects)
    says:
      - "We've fixed {defect}, at a cost of {cost}. Close it and put the vehicle back in service."
      - "The mobile mechanic charged {cost} to put right {defect}. Please close the defect and get it back on the road."
    does: |
      close_defect(defect, cost)
      return_to_service(defect.vehicle)
  worst_tyre:
    levels: [2]
    means: cost
    cast: {vehicle: "pick(v for v in all_vehicles if any(t.tread_mm < 2.5 for t in v.tyres))"}
    says:
      - "The driver of {vehicle} says one tyre looks nearly bald. Replace just the most worn one, and tell me what it cost."
      - "The tyre fitter has time for one more today. Please have the most worn tyre on {vehicle} changed, and tell me what it costs."
    does: |
      cost = replace_tyre(min(vehicle.tyres, key=lambda t: t.tread_mm))
      return cost.amount
  quiet_day:
    levels: [2]
    cast: {defect: "pick(d for d in all_defects if not d.safety)", day: "today + between(1, 6)"}
    either: defect.vehicle.odometer < defect.vehicle.warranty_km
    says:
      - "Our own workshop has a gap on {day}, so book in {defect}. When was it reported? The fitter wants that for the job card."
      - "Can you have {defect} repaired in our own workshop on {day}? The driver is also asking what date it was first reported."
    does: |
      book_repair(defect, 'own_workshop', day)
      return defect.reported_on
  before_the_test:
    levels: [3]
    cast: {vehicle: "pick(v for v in all_vehicles if len(v.defects) >= 1 and len(v.defects) + len(t for t in v.tyres if t.tread_mm < 3.5) >= 3)"}
    says:
      - "{vehicle} [has its annual test coming up|is going on a long contract]. Please [do|run] the roadworthiness check [and act on it|on it]."
      - "[A driver has complained about|The police had a word about] the state of {vehicle}. Can you [put it through|give it] a roadworthiness check?"
      - "[Before a new starter takes|Before we hand over] {vehicle}, [I'd like|it needs] the roadworthiness check done, [with whatever follows from it|tyres and all]."
    does: inspection(vehicle)
    goes_with: [next_due]
  odd_fuel:
    levels: [3]
    cast: {vehicle: "pick(v for v in all_vehicles if len(v.fills) >= 4)"}
    says:
      - "[The card company|Finance] flagged [odd|unusual] spending on {vehicle}. Could you [do|run] a fuel audit on it?"
      - "{vehicle} [came up in|was drawn for] this month's [spot check|sample]. Please audit its fuel [the usual way|today]."
      - "I [suspect|have a feeling] the card for {vehicle} is being [misused|passed around]. Can you [carry out|do] the fuel audit?"
    does: fuel_audit(vehicle)
    goes_with: [fuel_spend]
  plan_the_month:
    levels: [4, 5]
    cast: {driver: pick(all_drivers)}
    says:
      - "{driver} tells me that no services have been booked at their yard for weeks. Please do the service planning for that yard."
      - "{driver}'s vehicle hasn't been called in for a service, and nor has anything else at that yard. Can you do the service planning for the whole yard?"
    does: planning(driver.vehicle.yard)
  enforcement_visit:
    levels: [4, 5]
    cast: {driver: pick(all_drivers)}
    says:
      - "{driver} was pulled over, and now the traffic examiner wants to visit their yard. Please do the roadworthiness check on all the in-service vehicles there."
      - "{driver} had a near miss, and now our insurer is asking about their whole yard. Can you do a roadworthiness check on every vehicle that's currently in service there?"
    does: |
      for vehicle in [v for v in driver.vehicle.yard.vehicles if v.status == 'in_service']:
          inspection(vehicle)

invariants:
  - says: A vehicle has one active fuel card and four tyres.
    each: vehicle
    holds: len(c for c in cards if c.status == 'active') == 1 and len(tyres) == 4
  - says: A booked defect has one job, and an open one has none.
    each: defect
    holds: status == 'fixed' or len(jobs) == (1 if status == 'booked' else 0)
