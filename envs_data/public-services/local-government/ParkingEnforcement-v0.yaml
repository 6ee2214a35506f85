# Model-written. All people and records are made up.
format: 1
name: ParkingEnforcement
title: the parking bureau's system
handbook: desk_manual
role: >
  You are a clerk in a city's parking bureau. Officers write citations against license plates; you
  handle payments, appeals, resident permits and tow orders. A citation's balance is its fine plus
  any late penalty, and it is outstanding while its status is unpaid.

tables:
  zone:
    rows: [{letter: A, permit_fee: 40}, {letter: B, permit_fee: 55}, {letter: C, permit_fee: 55}, {letter: D, permit_fee: 80}]
    known_by: ["zone {letter}"]
    again: zone {letter}
    columns:
      letter: text
      permit_fee: money
  meter:
    ids: 301
    rows: 12
    known_by: ["meter {number}", "the meter on {street}"]
    again: the meter
    columns:
      number: {code: "M-####"}
      street: {text: "{street}", unique: true}
      zone: {ref: zone}
      in_service: {type: boolean, is: "True"}
  vehicle:
    ids: 88001
    rows: 90
    known_by: ["plate {plate}", "the {make} registered to {keeper}", "the {make} with plate {plate}"]
    again: the vehicle
    columns:
      plate: {code: "#???###"}
      make: {one_of: [hatchback, sedan, pickup, minivan, cargo van, station wagon]}
      keeper: person_name
      disabled_placard: {chance: 0.35}
      frequent: {chance: 0.3, hidden: true}
      outstanding: {type: money, computed: "sum(c.fine + c.penalty for c in citations if c.status == 'unpaid')"}
  permit:
    rows: {per: vehicle, count: [0, 1]}
    columns:
      vehicle: {ref: vehicle}
      zone: {ref: zone}
      starts_on: {type: date, range: [-340, -30]}
      ends_on: {type: date, is: starts_on + 364}
      status: {one_of: {active: 1, surrendered: 0}}
  officer:
    rows: 7
    known_by: ["Officer {name}", "the officer with badge {badge}"]
    columns:
      name: {text: "{person_name}", unique: true}
      badge: {code: "####"}
  citation:
    ids: 510001
    rows: 380
    known_by: ["citation {number}", "ticket {number}"]
    again: the citation
    columns:
      number: {code: "C#######"}
      vehicle: {ref: vehicle, is: "pick(v for v in all_vehicles if v.frequent) if chance(0.55) else pick(all_vehicles)"}
      officer: {ref: officer}
      offence: {one_of: {expired_meter: 5, resident_zone: 3, street_cleaning: 3, fire_hydrant: 1}}
      meter: {ref: meter, is: "pick(all_meters) if offence == 'expired_meter' else None"}
      zone: {ref: zone, is: "meter.zone if meter else pick(all_zones)"}
      issued_on: {type: date, range: [-60, -1]}
      fine: {type: money, is: "45 if offence == 'expired_meter' else 115 if offence == 'fire_hydrant' else 70 if offence == 'resident_zone' else 60"}
      status: {one_of: {unpaid: 9, paid: 6, appealed: 3, dismissed: 0}}
      penalty: {type: money, is: "25 if status != 'appealed' and today - issued_on > 45 else 0"}
  appeal:
    rows: {per: citation, count: [1, 1], where: status == 'appealed'}
    known_by: ["appeal {reference}"]
    again: the appeal
    columns:
      reference: {code: "AP-#####"}
      citation: {ref: citation}
      ground: {one_of: [held_permit, disabled_placard, signs_unclear], is: "pick('held_permit', 'held_permit', 'signs_unclear') if citation.offence == 'resident_zone' else pick('disabled_placard', 'disabled_placard', 'signs_unclear')"}
      filed_on: {type: date, is: "min(today, citation.issued_on + between(1, 26))"}
      outcome: {one_of: {pending: 1, upheld: 0, rejected: 0, hearing: 0}}
  payment:
    rows: {per: citation, count: [1, 1], where: status == 'paid'}
    columns:
      citation: {ref: citation}
      amount: {type: money, is: citation.fine + citation.penalty}
      method: {one_of: [card, cash, check]}
      refunded: {type: boolean, is: "False"}
  tow_order:
    columns:
      vehicle: {ref: vehicle}
      ordered_on: date
  letter:
    columns:
      vehicle: {ref: vehicle}
      template: {one_of: [apology, final_demand]}

tools:
  listZones: {search: zone}
  lookupMeters: {search: meter, by: [number, street]}
  lookupOfficers: {search: officer, by: [name, badge]}
  lookupVehicles: {search: vehicle, by: [plate, keeper, make], shows: [plate, make, keeper]}
  getVehicle: {get: vehicle, with: [permits]}
  searchCitations: {search: citation, by: [number, vehicle, officer, meter, zone, offence, status, issued_on], sort: [issued_on], page_size: 12}
  getCitation: {get: citation}
  searchAppeals: {search: appeal, by: [reference, citation, outcome, filed_on], sort: [filed_on]}
  recordPayment:
    about: Take full payment for some unpaid citations. The result is the total taken.
    args: {citations: [citation], method: payment.method}
    does: |
      assert all(c.status == 'unpaid' for c in citations), "Only unpaid citations can be paid."
      for citation in citations:
          citation.status = 'paid'
          create("payment", citation=citation, amount=citation.fine + citation.penalty, method=method, refunded=False)
      return {'total': sum(c.fine + c.penalty for c in citations)}
    example:
      given: {citation 1: {status: unpaid, fine: 45, penalty: 25}}
      call: {citations: [1], method: cash}
      then: {citation 1: {status: paid}, payment 1: {citation: 1, amount: 70, method: cash}}
  setPenalty:
    about: Set the late penalty on an unpaid citation. Zero waives it.
    args: {citation: citation, penalty: {type: money, range: [0, 100]}}
    does: |
      assert citation.status == 'unpaid', f"This citation is {citation.status}."
      citation.penalty = penalty
    example: {given: {citation 1: {status: unpaid, penalty: 25}}, call: {citation: 1, penalty: 0}, then: {citation 1: {penalty: 0}}}
  dismissCitation:
    about: Cancel an unpaid or paid citation, refunding any payment. One under appeal is cancelled by upholding the appeal.
    args: {citation: citation}
    does: |
      assert citation.status in ('unpaid', 'paid'), f"This citation is {citation.status}."
      citation.status = 'dismissed'
      for payment in citation.payments:
          payment.refunded = True
    example:
      given: {citation 1: {status: paid}, payment 1: {citation: 1, refunded: false}}
      call: {citation: 1}
      then: {citation 1: {status: dismissed}, payment 1: {refunded: true}}
  decideAppeal:
    about: Upholding dismisses the citation, rejecting makes it unpaid again, and a hearing leaves it under appeal.
    args: {appeal: appeal, outcome: {one_of: [upheld, rejected, hearing]}}
    does: |
      assert appeal.outcome == 'pending', "This appeal has been decided."
      appeal.outcome = outcome
      if outcome != 'hearing':
          appeal.citation.status = 'dismissed' if outcome == 'upheld' else 'unpaid'
    example:
      given: {citation 1: {status: appealed}, appeal 1: {citation: 1, outcome: pending}}
      call: {appeal: 1, outcome: rejected}
      then: {appeal 1: {outcome: rejected}, citation 1: {status: unpaid}}
  issuePermit:
    about: Issue a resident permit for a year from today. The vehicle's earlier permit, if any, is surrendered.
    args: {vehicle: vehicle, zone: zone}
    does: |
      for old in [p for p in vehicle.permits if p.status == 'active']:
          old.status = 'surrendered'
      return create("permit", vehicle=vehicle, zone=zone, starts_on=today, ends_on=today + 364, status='active')
    example:
      given: {vehicle 1: {}, zone 1: {}, permit 1: {vehicle: 1, status: active}}
      call: {vehicle: 1, zone: 1}
      then: {permit 1: {status: surrendered}, permit 2: {vehicle: 1, zone: 1, starts_on: 2025-03-10, ends_on: 2026-03-09, status: active}}
  hoodMeter:
    about: Take a meter out of service.
    args: {meter: meter}
    does: meter.in_service = False
    example: {given: {meter 1: {in_service: true}}, call: {meter: 1}, then: {meter 1: {in_service: false}}}
  orderTow:
    about: Put a vehicle on the tow list.
    args: {vehicle: vehicle}
    does: |
      assert len(vehicle.tow_orders) == 0, "This vehicle is already on the tow list."
      return create("tow_order", vehicle=vehicle, ordered_on=today)
    example:
      given: {vehicle 1: {}}
      call: {vehicle: 1}
      then: {tow_order 1: {vehicle: 1, ordered_on: 2025-03-10}}
  mailKeeper:
    about: Send a standard letter to a vehicle's registered keeper.
    args: {vehicle: vehicle, template: letter.template}
    does: return create("letter", vehicle=vehicle, template=template)
    example: {given: {vehicle 1: {}}, call: {vehicle: 1, template: apology}, then: {letter 1: {vehicle: 1, template: apology}}}

policy:
  no-towing-placards:
    says: Never order a tow for a vehicle that has a disabled placard.
    forbids: {orderTow: vehicle.disabled_placard}
  permit-in-good-standing:
    says: Do not issue a permit for a vehicle that has more than $100 outstanding.
    forbids: {issuePermit: vehicle.outstanding > 100}

procedures:
  review:
    title: Reviewing an appeal
    takes: {appeal: appeal}
    text: >
      Reject an appeal that was filed more than 21 days after its citation was issued. Otherwise go
      by its ground. Unclear signs: send it to a hearing. Disabled placard: uphold it if the vehicle
      has one and the offence was not at a fire hydrant, or else reject it. Held a permit: uphold it if
      the vehicle has a permit for the citation's zone that started on or before the day of the citation, or else reject it.
      Send the keeper an apology when you uphold an appeal.
    does: |
      citation = appeal.citation
      if appeal.filed_on - citation.issued_on > 21:
          decideAppeal(appeal, 'rejected')
      elif appeal.ground == 'signs_unclear':
          decideAppeal(appeal, 'hearing')
      elif (citation.vehicle.disabled_placard and citation.offence != 'fire_hydrant') if appeal.ground == 'disabled_placard' else any(p.zone == citation.zone and p.starts_on <= citation.issued_on for p in citation.vehicle.permits):
          decideAppeal(appeal, 'upheld')
          mailKeeper(citation.vehicle, 'apology')
      else:
          decideAppeal(appeal, 'rejected')
  broken_meter:
    title: Faulty meter
    takes: {meter: meter, since: date}
    text: >
      Take the meter out of service. Cancel every citation written at it on or after the day the fault
      began: dismiss those that are unpaid or paid, and uphold the appeal of any under appeal, whatever its
      ground or date. Only keepers who had paid get a letter: one apology for each vehicle.
    does: |
      hoodMeter(meter)
      written = [c for c in meter.citations if c.issued_on >= since]
      for vehicle in {c.vehicle for c in written if c.status == 'paid'}:
          mailKeeper(vehicle, 'apology')
      for citation in written:
          if citation.status == 'appealed':
              decideAppeal(only(citation.appeals), 'upheld')
          else:
              dismissCitation(citation)
  escalate:
    title: Escalating a vehicle's debt
    takes: {vehicle: vehicle}
    text: >
      Bring the late penalty on each of its unpaid citations up to date: $25 once more than 21 days have
      passed since it was issued, and $60 once more than 45 have. Then, if the vehicle has $300 or more outstanding,
      order a tow. Send its keeper one final demand in any case.
    does: |
      for citation in [c for c in vehicle.citations if c.status == 'unpaid' and c.issued_on < today - 21]:
          setPenalty(citation, money(60) if today - citation.issued_on > 45 else money(25))
      if vehicle.outstanding >= 300:
          orderTow(vehicle)
      mailKeeper(vehicle, 'final_demand')

scenarios:
  what_do_i_owe:
    weight: 0.6
    levels: [1]
    means: income
    cast:
      vehicle: pick(v for v in all_vehicles if len(c for c in v.citations if c.status == 'unpaid') > 2)
    says:
      - "A dealer is taking {vehicle} as a trade-in and wants to know what's outstanding on it. What's the figure?"
      - "Someone at the window is asking how much it would cost to clear everything outstanding on {vehicle}. What do I tell them?"
    does: return vehicle.outstanding
  officer_takings:
    levels: [1]
    cast:
      officer: pick(all_officers)
      since: today - between(5, 10)
    says:
      - "For the shift report, what do the fines written by {officer} on or after {since} add up to, whatever has become of them since?"
      - "The supervisor wants the face value of all the fines that {officer} has written from {since} onward, paid or not. What is it?"
    does: return sum(c.fine for c in officer.citations if c.issued_on >= since)
  wrong_plate:
    levels: [1]
    cast:
      citation: pick(c for c in all_citations if c.status == 'unpaid')
    says:
      - "The officer's photo for {citation} shows a different plate, so it was keyed wrong. Please dismiss it."
      - "Police have confirmed that the car was stolen when {citation} was written. Could you dismiss it?"
    also:
      - "One more has to go: the photo for {citation} shows a different plate, so please dismiss it."
      - "Going through the tickets, I found that {citation} was keyed to the wrong plate. Please dismiss it as well."
    does: dismissCitation(citation)
  paying_up:
    levels: [2]
    means: income
    cast:
      vehicle: pick(v for v in all_vehicles if 1 < len(c for c in v.citations if c.status == 'unpaid') < 6)
      method: pick('card', 'cash', 'check')
    words: {method: {card: [by card], cash: [in cash], check: [by check]}}
    says:
      - "The keeper of {vehicle} is paying off all its outstanding tickets {method}. Please put that through and tell me the total."
      - "I've just been paid {method} for everything outstanding on {vehicle}. Can you record it? I need the total for the receipt."
    does: |
      taken = recordPayment([c for c in vehicle.citations if c.status == 'unpaid'], method)
      return taken.total
  new_resident:
    levels: [2]
    cast:
      vehicle: pick(v for v in all_vehicles if len(v.permits) == 0 and v.outstanding > 0)
      zone: pick(all_zones)
    either: vehicle.outstanding > 100
    says:
      - "The keeper of {vehicle} has moved into {zone} and shown me a lease. Please issue a resident permit, and tell me what's outstanding on the vehicle so I can ask for it while they're here."
      - "I have proof of address in {zone} for {vehicle}. Could you give it a resident permit? They'd also like to know their outstanding balance."
    does: |
      issuePermit(vehicle, zone)
      return vehicle.outstanding
  one_appeal:
    levels: [2]
    cast:
      appeal: pick(all_appeals)
    says:
      - "A driver has called twice for an answer on {appeal}. Can you review it now?"
      - "A council member's office is asking about {appeal}. Please review it like any other."
    does: review(appeal)
  scofflaw:
    levels: [3]
    cast:
      vehicle: pick(v for v in all_vehicles if len(c for c in v.citations if c.status == 'unpaid' and c.issued_on < today - 21) > 1 and v.outstanding > 200)
    either: vehicle.disabled_placard
    says:
      - "We've [had no reply to three reminders|never seen a cent|had our letters ignored] on {vehicle}. Please escalate the debt, and [tell me|let me know] what's outstanding afterwards."
      - "[Patrol|An officer|The night shift] keeps finding {vehicle} [parked illegally|with tickets under the wiper]. Could you escalate its debt and give me the new balance for the collections file?"
      - "[The payment plan|The promise to pay] for {vehicle} has [fallen through|come to nothing], so please escalate the debt. The keeper is bound to call, so what will it [owe|have outstanding] after that?"
    does: |
      escalate(vehicle)
      return vehicle.outstanding
  meter_fault:
    levels: [3, 4]
    cast:
      meter: pick(all_meters)
      since: today - between(15, 58)
    says:
      - "[The technician|Maintenance|The vendor] says {meter} has been [swallowing coins|running fast|rejecting every card] since {since}. Please [deal with it|handle it] as we do any faulty meter."
      - "It turns out {meter} has been faulty since {since}, [and we kept ticketing there|and drivers are furious]. Can you [put it right|sort it out] [by the manual|the usual way]?"
      - "[Diagnostics show|The logs show] that {meter} developed a fault on {since}. Could you [deal with|see to] the meter and its tickets the usual way?"
    does: broken_meter(meter, since)
    goes_with: [wrong_plate]
  days_appeals:
    levels: [3]
    cast:
      appeal: pick(a for a in all_appeals if 1 < len(b for b in all_appeals if b.filed_on == a.filed_on) < 5)
      day: appeal.filed_on
    says:
      - "The appeals filed on {day} [were missed|never reached anyone's queue] when [the portal was down|we changed systems]. Could you review them?"
      - "[I was meant to review|Nobody has reviewed] the appeals that came in on {day}[, and they're overdue| and people are chasing]. Please [review them|work through them] [today|for me]."
      - "Can you [review|decide] the appeals we received on {day}? [The auditor has picked that day to sample.|They were in a colleague's tray all along.]"
    does: |
      for each in [a for a in all_appeals if a.filed_on == day]:
          review(each)
  appeals_backlog:
    levels: [4]
    cast:
      since: today - between(12, 45)
      until: since + between(5, 11)
    says:
      - "Our appeals reviewer was on leave from {since} through {until}. Please review the appeals filed on those days."
      - "We're about to miss our service target on the appeals filed between {since} and {until}, inclusive. Can you review them all?"
    does: |
      for each in [a for a in all_appeals if a.filed_on >= since and a.filed_on <= until]:
          review(each)
  same_officer:
    levels: [5]
    weight: 2
    cast:
      appeal: pick(all_appeals)
    says:
      - "Internal affairs has read {appeal} and is now looking into the officer who wrote the ticket. Please review every open appeal against that officer's citations, this one included."
      - "The officer whose ticket is contested in {appeal} retires on Friday. Could you review that appeal and all the others against their tickets before they go?"
    does: |
      for citation in [c for c in appeal.citation.officer.citations if c.status == 'appealed']:
          review(only(citation.appeals))
  hydrant_drive:
    levels: [5]
    cast:
      zone: pick(all_zones)
    says:
      - "The fire marshal has complained about {zone}. Please escalate the debt of every vehicle that has an unpaid fire hydrant citation there."
      - "An engine couldn't reach a hydrant in {zone} last night, and the mayor wants action. Could you escalate all the vehicles with an unpaid hydrant ticket from that zone?"
    does: |
      for vehicle in {c.vehicle for c in zone.citations if c.offence == 'fire_hydrant' and c.status == 'unpaid'}:
          escalate(vehicle)

invariants:
  - says: A citation is paid exactly when it has one payment that was not refunded, for its whole balance.
    each: citation
    holds: sum(p.amount for p in payments if not p.refunded) == (fine + penalty if status == 'paid' else 0)
  - says: A vehicle holds one active permit at most.
    each: vehicle
    holds: len(p for p in permits if p.status == 'active') <= 1
