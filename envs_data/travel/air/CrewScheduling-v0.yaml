# Model-written. All people and records are made up.
format: 1
name: CrewScheduling
title: crew scheduling
handbook: crew_manual
paging: offset
role: >
  You are a crew scheduler at a regional airline. A pairing is a trip of one or two days, with a seat for a captain and one
  for a first officer. Dates and times are UTC, and block time is in minutes. A lower seniority number is more senior.
  Requests come from the duty manager and the chief pilot's office.

tables:
  base:
    rows: [{code: BOI, name: Boise}, {code: OMA, name: Omaha}, {code: RIC, name: Richmond}]
    known_by: ["{name}", "{code}"]
    again: "{code}"
    columns:
      code: text
      name: text
  pilot:
    ids: 41001
    rows: {per: base, count: [24, 24]}
    known_by: ["{name}", "{name} (employee {employee_no})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      employee_no: {code: "E#####"}
      base: {ref: base}
      place: {type: integer, hidden: true, is: "(id - 1) % 24"}
      rank: {one_of: [captain, first_officer], is: "'captain' if place % 2 == 0 else 'first_officer'"}
      line: {one_of: [lineholder, reserve], is: "'lineholder' if place < 14 else 'reserve'"}
      seniority: {type: integer, is: "(id * 29) % 73 + 73 * (between(0, 2) + (3 if line == 'reserve' else 0) + (0 if rank == 'captain' else 6)) + 1"}
      prior_block: {type: integer, hidden: true, is: "between(2100, 2900) if line == 'lineholder' else between(600, 1800)"}
      month_block: {type: integer, computed: "prior_block + sum(s.pairing.block_minutes for s in seats)"}
      sick_bank_minutes: {type: integer, range: [3600, 9000], step: 30}
  qualification:
    rows: {per: pilot, count: [2, 2]}
    columns:
      pilot: {ref: pilot}
      kind: {one_of: [medical, mountain_airports], is: "'mountain_airports' if any(q.id < id for q in pilot.qualifications) else 'medical'"}
      expires_on: {type: date, is: "today - between(1, 60) if kind == 'mountain_airports' and chance(0.35) else today + between(40, 330)"}
  pairing:
    ids: 7001
    rows: {per: base, count: [42, 42]}
    known_by: ["pairing {number}", "trip {number}"]
    again: "{number}"
    columns:
      number: {code: "P####"}
      base: {ref: base}
      place: {type: integer, hidden: true, is: "(id - 1) % 42"}
      starts_on: {type: date, is: "today + 1 + 4 * (place // 7) + (place % 7) // 4"}
      ends_on: {type: date, is: "starts_on + between(0, 1)"}
      report_at: {type: datetime, is: "at(starts_on, 660 + 5 * between(0, 70))"}
      block_minutes: {type: integer, is: "between(215, 335) * (1 + (ends_on - starts_on))"}
      mountain: {chance: 0.25}
      status: {one_of: {planned: 1, cancelled: 0}}
  seat:
    ids: 90001
    rows: {per: pairing, count: [2, 2]}
    columns:
      pairing: {ref: pairing}
      base: {ref: base, is: pairing.base}
      starts_on: {type: date, is: pairing.starts_on}
      rank: {one_of: [captain, first_officer], is: "'first_officer' if any(s.id < id for s in pairing.seats) else 'captain'"}
      pilot:
        ref: pilot
        is: >
          None if chance(0.07) else first(p for p in base.pilots if p.line == 'lineholder' and p.rank == rank
          and p.place // 2 == (pairing.place + (0 if rank == 'captain' else pairing.place // 7)) % 7
          and (not pairing.mountain or all(q.expires_on > today for q in p.qualifications)))
      premium_percent: {type: integer, is: "0"}
  reserve_day:
    noun: reserve day
    rows: {per: pilot, count: [13, 16], where: line == 'reserve'}
    unique: [[pilot, day]]
    columns:
      pilot: {ref: pilot}
      base: {ref: base, is: pilot.base}
      rank: {one_of: [captain, first_officer], is: pilot.rank}
      seniority: {type: integer, is: pilot.seniority}
      day: {type: date, is: "today + 1 + 4 * between(0, 5) + between(0, 1)"}
      status: {one_of: {on_call: 1, used: 0}}
  pay_credit:
    noun: pay credit
    columns:
      pilot: {ref: pilot}
      pairing: {ref: pairing}
      kind: {one_of: [sick, pay_protection, unpaid_drop]}
      minutes: integer
  alert:
    columns:
      pilot: {ref: pilot}
      pairing: {ref: pairing}
      kind: {one_of: [assigned, cancelled, report_changed]}

tools:
  list_bases: {search: base}
  query_pilots: {search: pilot, by: [name, employee_no, base, rank, line], shows: [name, employee_no, base, rank, line]}
  fetch_pilot: {get: pilot, with: [qualifications]}
  query_pairings: {search: pairing, by: [number, base, starts_on, status], sort: [report_at]}
  fetch_pairing: {get: pairing, with: [seats]}
  query_seats: {search: seat, about: Search the seats on pairings. One with no pilot is open., by: [pilot, pairing, base, rank, starts_on], sort: [starts_on], page_size: 16}
  query_reserves: {search: reserve_day, by: [base, rank, day, status], sort: [-seniority]}
  assign_seat:
    about: Put a pilot in an open seat. It uses up their reserve day on the start date, if any, and takes off any premium.
    args: {seat: seat, pilot: pilot}
    does: |
      assert seat.pilot is None and seat.pairing.status == 'planned', "This seat is not open."
      assert pilot.rank == seat.rank, "The seat is for another rank."
      assert not any(s.pairing.starts_on <= seat.pairing.ends_on and s.pairing.ends_on >= seat.pairing.starts_on for s in pilot.seats), "This pilot is flying then."
      update(seat, pilot=pilot, premium_percent=0)
      for duty in [r for r in pilot.reserve_days if r.day == seat.starts_on]:
          duty.status = 'used'
    example:
      given: {pilot 1: {rank: captain}, pairing 1: {status: planned}, seat 1: {pairing: 1, rank: captain, starts_on: 2025-03-12, premium_percent: 0}, reserve_day 1: {pilot: 1, day: 2025-03-12, status: on_call}}
      call: {seat: 1, pilot: 1}
      then: {seat 1: {pilot: 1}, reserve_day 1: {status: used}}
  drop_seat:
    about: Take the pilot out of a seat and leave it open. The pairing's block time comes off their pay.
    args: {seat: seat}
    does: |
      assert seat.pilot, "This seat is open."
      create("pay_credit", pilot=seat.pilot, pairing=seat.pairing, kind='unpaid_drop', minutes=-seat.pairing.block_minutes)
      seat.pilot = None
    example: {given: {pilot 1: {}, pairing 1: {block_minutes: 300}, seat 1: {pilot: 1, pairing: 1}}, call: {seat: 1}, then: {seat 1: {pilot: null}, pay_credit 1: {pilot: 1, pairing: 1, kind: unpaid_drop, minutes: -300}}}
  call_sick:
    about: Take the pilot out of a seat, and pay the pairing's block time from their sick bank, as far as it goes.
    args: {seat: seat}
    does: |
      assert seat.pilot, "This seat is open."
      minutes = min(seat.pairing.block_minutes, seat.pilot.sick_bank_minutes)
      create("pay_credit", pilot=seat.pilot, pairing=seat.pairing, kind='sick', minutes=minutes)
      seat.pilot.sick_bank_minutes -= minutes
      seat.pilot = None
    example:
      given: {pilot 1: {sick_bank_minutes: 1000}, pairing 1: {block_minutes: 300}, seat 1: {pilot: 1, pairing: 1}}
      call: {seat: 1}
      then: {seat 1: {pilot: null}, pilot 1: {sick_bank_minutes: 700}, pay_credit 1: {pilot: 1, pairing: 1, kind: sick, minutes: 300}}
  post_premium:
    about: Offer an open seat to volunteers at extra pay.
    args: {seat: seat, percent: {type: integer, range: [1, 200]}}
    does: |
      assert seat.pilot is None, "This seat is filled."
      seat.premium_percent = percent
    example: {given: {seat 1: {premium_percent: 0}}, call: {seat: 1, percent: 50}, then: {seat 1: {premium_percent: 50}}}
  cancel_pairing:
    about: Cancel a pairing and empty its seats. It pays and alerts nobody.
    args: {pairing: pairing}
    does: |
      assert pairing.status == 'planned', "This pairing is already cancelled."
      pairing.status = 'cancelled'
      for seat in pairing.seats:
          seat.pilot = None
    example: {given: {pilot 1: {}, pairing 1: {status: planned}, seat 1: {pairing: 1, pilot: 1}}, call: {pairing: 1}, then: {pairing 1: {status: cancelled}, seat 1: {pilot: null}}}
  protect_pay:
    about: Credit a pilot with minutes for flying that the company took away.
    args: {pilot: pilot, pairing: pairing, minutes: {type: integer, range: [1, 2000]}}
    does: return create("pay_credit", pilot=pilot, pairing=pairing, kind='pay_protection', minutes=minutes)
    example: {given: {pilot 1: {}, pairing 1: {}}, call: {pilot: 1, pairing: 1, minutes: 300}, then: {pay_credit 1: {pilot: 1, pairing: 1, kind: pay_protection, minutes: 300}}}
  delay_report:
    about: Move a pairing's report time later.
    args: {pairing: pairing, minutes: {type: integer, range: [5, 300]}}
    does: pairing.report_at = pairing.report_at + minutes
    example: {given: {pairing 1: {report_at: 2025-03-12 11:00}}, call: {pairing: 1, minutes: 90}, then: {pairing 1: {report_at: 2025-03-12 12:30}}}
  alert_pilot:
    about: Send a pilot an alert about a pairing.
    args: {pilot: pilot, pairing: pairing, kind: alert.kind}
    does: return create("alert", pilot=pilot, pairing=pairing, kind=kind)
    example: {given: {pilot 1: {}, pairing 1: {}}, call: {pilot: 1, pairing: 1, kind: assigned}, then: {alert 1: {pilot: 1, pairing: 1, kind: assigned}}}
  renew_qualification:
    about: Set a qualification's new expiry date.
    args: {qualification: qualification, expires_on: date}
    does: qualification.expires_on = expires_on
    example: {given: {qualification 1: {}}, call: {qualification: 1, expires_on: 2026-03-31}, then: {qualification 1: {expires_on: 2026-03-31}}}

policy:
  block-limit:
    says: Do not assign a pairing that would take a pilot's month block above 5,400 minutes.
    forbids: {assign_seat: pilot.month_block + seat.pairing.block_minutes > 5400}
  mountain-qualified:
    says: Do not assign a mountain pairing to a pilot whose mountain airports qualification has expired.
    forbids: {assign_seat: seat.pairing.mountain and any(q.kind == 'mountain_airports' and q.expires_on < today for q in pilot.qualifications)}

procedures:
  covering:
    title: Covering an open seat
    takes: {seat: seat}
    text: >
      Reserves are not called out for mountain pairings, so post such a seat at a 100% premium. For any other, assign the most junior
      reserve of that base and rank who is on call on the start date, and send them an assigned alert. With nobody on call, post it at 50%.
    does: |
      if seat.pairing.mountain:
          post_premium(seat, 100)
      else:
          duty = max((r for r in seat.base.reserve_days if r.rank == seat.rank and r.day == seat.starts_on and r.status == 'on_call'), key=lambda r: r.seniority)
          if duty:
              assign_seat(seat, duty.pilot)
              alert_pilot(duty.pilot, seat.pairing, 'assigned')
          else:
              post_premium(seat, 50)
  sick:
    title: Sick calls
    takes: {pilot: pilot, until: date}
    text: >
      Call the pilot sick for every seat of theirs on a pairing that starts on or before their last day off, and cover each seat by the
      procedure for open seats. Later trips stay theirs.
    does: |
      for seat in [s for s in pilot.seats if s.starts_on <= until]:
          call_sick(seat)
          covering(seat)
  company_cancels:
    title: Company cancellation of a pairing
    takes: {pairing: pairing}
    text: >
      Each pilot on the pairing gets a cancelled alert and pay protection: the whole block time if it starts within seven days from
      today (inclusive), otherwise half of it, rounded down to a minute. Then cancel the pairing.
    does: |
      for seat in pairing.seats:
          if seat.pilot:
              alert_pilot(seat.pilot, pairing, 'cancelled')
              protect_pay(seat.pilot, pairing, pairing.block_minutes if pairing.starts_on <= today + 7 else pairing.block_minutes // 2)
      cancel_pairing(pairing)

scenarios:
  day_block:
    levels: [1]
    cast:
      base: pick(all_bases)
      day: pick(p.starts_on for p in base.pairings)
    says:
      - "Planning is checking utilization. How many block minutes are in the {base} pairings that start on {day}?"
      - "For the ops briefing, what's the total block time, in minutes, of the trips starting out of {base} on {day}?"
    also:
      - "I'm also worried we'll be short of pilots on {day}. How many block minutes do we have to fly in all the {base} pairings that start that day?"
      - "To size up the day, what's the total block time, in minutes, of all the trips starting out of {base} on {day}?"
    does: return sum(p.block_minutes for p in base.pairings if p.starts_on == day)
  medical:
    levels: [1]
    cast:
      pilot: pick(all_pilots)
      until: today + between(340, 390)
    says:
      - "{pilot} has sent in a new medical certificate, good until {until}. Please update it."
      - "Could you extend the medical for {pilot} to {until}? I've seen the certificate."
    also:
      - "{pilot} also sent in a new medical certificate, good until {until}. Please update it."
      - "While you're in the record for {pilot}, extend the medical to {until}; I've seen the certificate."
    does: renew_qualification(only(q for q in pilot.qualifications if q.kind == 'medical'), until)
  pick_up:
    levels: [2]
    cast:
      seat: pick(s for s in all_seats if s.pilot is None)
      pairing: seat.pairing
      pilot: pick(p for p in seat.base.pilots if p.rank == seat.rank and not any(s.pairing.starts_on <= pairing.ends_on and s.pairing.ends_on >= pairing.starts_on for s in p.seats))
    either: pairing.mountain and any(q.expires_on < today for q in pilot.qualifications)
    says:
      - "{pilot} wants to pick up the open seat on {pairing}. Please assign it. They're watching their hours: what's their block time for the month once you're done, in minutes?"
      - "Can you give {pilot} the open seat on {pairing}? They volunteered. I'm keeping an eye on their limit, so what is their block time for the month afterwards, in minutes?"
    does: |
      assign_seat(only(s for s in pairing.seats if s.rank == pilot.rank), pilot)
      return pilot.month_block
    goes_with: [medical]
  trip_giveaway:
    levels: [2]
    cast:
      seat: pick(s for s in all_seats if s.pilot and not s.pairing.mountain)
      pairing: seat.pairing
      giver: seat.pilot
      taker: pick(p for p in seat.base.pilots if p.rank == seat.rank and p.line == 'lineholder' and not any(s.pairing.starts_on <= pairing.ends_on and s.pairing.ends_on >= pairing.starts_on for s in p.seats))
    either: taker.month_block + pairing.block_minutes > 5400
    says:
      - "{giver} has been approved to drop {pairing} unpaid, whether or not anyone picks it up. {taker} has offered to take the seat. Please put both through."
      - "Please drop {giver} from {pairing}, unpaid; they're off regardless. Then give the seat to {taker}, who asked for it."
    does: |
      given = only(s for s in pairing.seats if s.pilot == giver)
      drop_seat(given)
      assign_seat(given, taker)
  late_aircraft:
    levels: [2]
    cast:
      pairing: pick(p for p in all_pairings if p.starts_on < today + 7 and any(s.pilot for s in p.seats))
      minutes: 15 * between(2, 10)
    says:
      - "The first leg of {pairing} has been retimed. Push the report back {minutes} minutes and alert whoever is on it."
      - "Maintenance needs the aircraft longer, so {pairing} reports {minutes} minutes later. Can you change it and alert the crew?"
    does: |
      delay_report(pairing, minutes)
      for seat in pairing.seats:
          if seat.pilot:
              alert_pilot(seat.pilot, pairing, 'report_changed')
  short_sick:
    levels: [3]
    cast:
      pilot: pick(p for p in all_pilots if len(p.seats) > 3)
      until: today + between(3, 9)
    says:
      - "{pilot} has called in sick with [the flu|an ear infection|a bad back|a sprained ankle|bronchitis|a kidney stone], and is off through {until}. [Please handle the sick call.|Can you sort out the trips?]"
      - "Sick call from {pilot}, [just now|on the overnight line|through the app|by way of the base chief]: not fit to fly up to and including {until}. [Could you deal with it?|Please take care of it.]"
      - "[The doctor has|Occupational health has] signed {pilot} off sick through {until}. Please process that and [get the flying covered|find cover|cover the trips]."
    does: sick(pilot, until)
  flying_cut:
    levels: [3]
    cast:
      pairing: pick(p for p in all_pairings if all(s.pilot for s in p.seats))
    says:
      - "[Network planning|Our mainline partner|The operations director|Revenue management] has [pulled|cut|dropped] the flights in {pairing}. Please put it through as a company cancellation[ and look after the crew|]."
      - "We have no aircraft for {pairing} [after a bird strike|while one is in heavy maintenance|after hail damage|until a part arrives], so the company is cancelling it. [Can you process that?|Please see to it.]"
      - "{pairing} [is off|won't operate]: [the charter customer backed out|the outstation is closed for paving|there's no fuel at the outstation|the ground handler is on strike]. Could you handle it as a company cancellation?"
    does: company_cancels(pairing)
  open_time:
    levels: [3]
    cast:
      base: pick(all_bases)
      rank: pick('captain', 'first_officer')
      until: today + pick(6, 10, 14)
    words: {rank: {captain: [captain], first_officer: [first officer, FO]}}
    says:
      - "[Nobody has bid for|There are no takers for|Bidding has closed on] the open {rank} seats at {base}. Please cover the ones on trips starting up to and including {until}."
      - "[The duty manager is nervous about|I don't like the look of] open time at {base}. [Could you|Can you] cover the open {rank} seats that start on or before {until}?"
      - "Before [shift change|the ops call|you go to lunch|the staffing meeting], please cover every open {rank} seat out of {base} on trips that start on or before {until}."
    does: |
      for seat in [s for s in base.seats if s.rank == rank and s.starts_on <= until and s.pilot is None]:
          covering(seat)
    goes_with: [day_block]
  long_sick:
    levels: [4, 5]
    cast:
      pilot: pick(p for p in all_pilots if len(p.seats) > 3)
      until: today + between(15, 26)
    says:
      - "{pilot} [broke a wrist|is having surgery] and will be off sick through {until}. Please process the sick call and cover the flying."
      - "{pilot} has called in sick, and will be out up to and including {until}. Can you deal with their trips?"
    does: sick(pilot, until)
  both_sick:
    levels: [4, 5]
    cast:
      pairing: pick(p for p in all_pairings if p.starts_on <= today + 2 and all(s.pilot for s in p.seats))
      until: today + between(6, 14)
    says:
      - "Both pilots on {pairing} have come down with [the flu|a chest infection] and are off through {until}. Please handle their sick calls."
      - "The crew of {pairing} were hurt when the hotel van crashed, and both are off sick up to and including {until}. Can you process that and cover their flying?"
    does: |
      for pilot in [s.pilot for s in pairing.seats]:
          sick(pilot, until)

invariants:
  - says: A pilot sits only in a seat of their rank, on a pairing that is going.
    each: seat
    holds: pilot is None or (pilot.rank == rank and pairing.status == 'planned')
  - says: Nobody is on two pairings at once.
    each: seat
    holds: pilot is None or not any(s != this and s.pairing.starts_on <= pairing.ends_on and s.pairing.ends_on >= pairing.starts_on for s in pilot.seats)
  - says: A sick bank is never overdrawn.
    each: pilot
    holds: sick_bank_minutes >= 0
