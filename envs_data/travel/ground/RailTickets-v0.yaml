# Model-written. All people, places and records are made up.
format: 1
name: RailTickets
title: the rail ticket office
handbook: retail_instruction
currency: "£"
role: >
  You work in customer relations for a railway with one main line. Stations are numbered from north to south, and these services all run
  south. A ticket takes up a seat on every leg between its two stations. Requests come from station staff and control.

tables:
  station:
    rows:
      - {name: Kelderby, position: 1, miles: 0}
      - {name: Thornwick, position: 2, miles: 38}
      - {name: Aldermoor Junction, position: 3, miles: 85}
      - {name: Stavely Cross, position: 4, miles: 131}
      - {name: Port Ansley, position: 5, miles: 190}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      position: integer
      miles: integer
  service:
    ids: 5101
    rows: 30
    known_by: ["the {time(departs_at)} from Kelderby on {day}", "service {headcode}"]
    again: that train
    columns:
      headcode: {code: "1?##"}
      day: {type: date, is: "today + (id - 1) // 3 % 10 - 5 + (1 if (id - 1) // 3 % 10 >= 5 else 0)"}
      departs_at: {type: datetime, is: "at(day, 420 + 240 * ((id - 1) % 3) + 5 * between(0, 20))"}
      pence_per_mile: {type: integer, is: "pick(20, 30, 40)"}
      trouble: {type: integer, hidden: true, is: "pick(12, 20, 28, 45, 56, 75) if day < today else 0"}
      seats: {type: integer, is: "pick(24, 28, 32, 36, 40, 44, 48)"}
      status: {one_of: [scheduled, ran, cancelled], is: "'ran' if day < today else 'scheduled'"}
  stop:
    noun: calling point
    rows: {per: service, count: [5, 5]}
    columns:
      service: {ref: service}
      station: {ref: station, is: "first(s for s in all_stations if s.position == 1 + len(c for c in service.stops if c.id < id))"}
      station_name: {computed: station.name}
      due_at: {type: datetime, is: "service.departs_at + station.miles * 3 // 4"}
      minutes_late: {type: integer, is: "max(0, service.trouble + 7 * (station.position - 4) + between(0, 3)) if service.status == 'ran' else None"}
      seats_free_onward: {type: integer, computed: "service.seats - len(t for t in service.tickets if t.status == 'valid' and t.origin.position <= station.position and t.destination.position > station.position)"}
  passenger:
    ids: "pax_********"
    rows: 110
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      needs_assistance: {chance: 0.3}
      payout: {one_of: {card: 2, voucher: 1}}
      fraud_marker: {chance: 0.08}
  railcard:
    rows: {per: passenger, count: [0, 1]}
    columns:
      passenger: {ref: passenger}
      kind: {one_of: [young_person, senior, forces]}
      expires_on: {type: date, range: [-70, 160]}
  ticket:
    ids: 7300001
    rows: {per: service, count: [8, 12]}
    keep: not any(t.id < id and t.day == day for t in passenger.tickets)
    known_by: ["ticket {reference}", "{passenger}'s ticket for {day}"]
    again: the ticket
    columns:
      reference: {code: "??####??"}
      service: {ref: service}
      day: {type: date, is: service.day}
      passenger: {ref: passenger}
      origin: {ref: station, back: boardings, is: "pick(s for s in all_stations if s.position < 4)"}
      destination: {ref: station, back: alightings, is: "pick(s for s in all_stations if s.position > origin.position)"}
      fare_type: {one_of: [advance, flexible]}
      price: {type: money, is: "money((destination.miles - origin.miles) * service.pence_per_mile / 100) * (0.6 if fare_type == 'advance' else 1.0)"}
      status: {one_of: {valid: 1, refunded: 0}}
  claim:
    noun: delay claim
    ids: 26001
    rows: {per: ticket, count: [1, 1], where: day < today and id % 6 > 0}
    columns:
      ticket: {ref: ticket}
      service: {ref: service, is: ticket.service}
      passenger: {ref: passenger, is: ticket.passenger}
      status: {one_of: {submitted: 1, paid: 0, rejected: 0}}
  payment:
    columns:
      ticket: {ref: ticket}
      kind: {one_of: [refund, compensation]}
      method: {one_of: [card, voucher]}
      amount: money
  amendment:
    columns:
      ticket: {ref: ticket}
      moved_from: {ref: service}
  assist:
    noun: assistance booking
    columns:
      ticket: {ref: ticket}
      station: {ref: station}

routines:
  check_space:
    takes: {service: service, origin: station, destination: station}
    does: |
      assert service.status == 'scheduled', "This service is not on sale."
      assert origin.position < destination.position, "These services run south."
      assert all(c.seats_free_onward > 0 for c in service.stops if origin.position <= c.station.position < destination.position), "A leg of the journey is full."

tools:
  stationList: {search: station}
  stationDetails: {get: station}
  serviceSearch: {search: service, by: [headcode, day, status], sort: [departs_at]}
  serviceDetails: {get: service, with: [stops]}
  passengerSearch: {search: passenger, by: [name, email], shows: [name, email]}
  passengerDetails: {get: passenger, with: [railcards]}
  ticketSearch: {search: ticket, by: [reference, service, passenger, day, status], page_size: 12}
  ticketDetails: {get: ticket}
  claimSearch: {search: claim, by: [service, passenger, ticket, status]}
  ticketSell:
    about: Sell a flexible ticket. A quarter comes off if the passenger has a railcard that is in date on the day of travel.
    args: {passenger: passenger, service: service, origin: station, destination: station}
    does: |
      check_space(service, origin, destination)
      full = money((destination.miles - origin.miles) * service.pence_per_mile / 100)
      return create("ticket", service=service, day=service.day, passenger=passenger, origin=origin, destination=destination, fare_type='flexible', status='valid', price=full * 0.75 if any(r.expires_on >= service.day for r in passenger.railcards) else full)
    example:
      given: {station 1: {position: 1, miles: 0}, station 2: {position: 2, miles: 40}, service 1: {status: scheduled, day: 2025-03-12, pence_per_mile: 30, seats: 9}, passenger 1: {}, railcard 1: {passenger: 1, expires_on: 2025-03-12}}
      call: {passenger: 1, service: 1, origin: 1, destination: 2}
      then: {ticket 1: {service: 1, day: 2025-03-12, passenger: 1, origin: 1, destination: 2, fare_type: flexible, status: valid, price: 9}}
  ticketMove:
    about: Move an unused ticket to another service, free of charge. The change is logged.
    args: {ticket: ticket, service: service}
    does: |
      assert ticket.status == 'valid' and ticket.service.status == 'scheduled', "This ticket cannot be changed."
      check_space(service, ticket.origin, ticket.destination)
      create("amendment", ticket=ticket, moved_from=ticket.service)
      update(ticket, service=service, day=service.day)
    example:
      given: {station 1: {position: 1}, station 2: {position: 2}, service 1: {status: scheduled}, service 2: {status: scheduled, day: 2025-03-12, seats: 9}, ticket 1: {service: 1, origin: 1, destination: 2, status: valid}}
      call: {ticket: 1, service: 2}
      then: {ticket 1: {service: 2, day: 2025-03-12}, amendment 1: {ticket: 1, moved_from: 1}}
  ticketRefund:
    about: Refund an unused ticket to the card, less a £5 fee unless the railway is at fault.
    args: {ticket: ticket, railway_at_fault: {type: boolean, default: false}}
    does: |
      assert ticket.status == 'valid' and ticket.service.status == 'scheduled', "This ticket cannot be refunded."
      ticket.status = 'refunded'
      return create("payment", ticket=ticket, kind='refund', method='card', amount=ticket.price if railway_at_fault else max(ticket.price - 5, 0))
    example: {given: {service 1: {status: scheduled}, ticket 1: {service: 1, status: valid, price: 30}}, call: {ticket: 1}, then: {ticket 1: {status: refunded}, payment 1: {ticket: 1, kind: refund, method: card, amount: 25}}}
  claimPay:
    about: Pay a delay claim as a percentage of the ticket's price.
    args: {claim: claim, percent: {type: integer, range: [1, 100]}, method: payment.method}
    does: |
      assert claim.status == 'submitted', "This claim is settled."
      claim.status = 'paid'
      return create("payment", ticket=claim.ticket, kind='compensation', method=method, amount=claim.ticket.price * percent / 100)
    example: {given: {ticket 1: {price: 30}, claim 1: {ticket: 1, status: submitted}}, call: {claim: 1, percent: 25, method: card}, then: {claim 1: {status: paid}, payment 1: {ticket: 1, kind: compensation, method: card, amount: 7.5}}}
  claimReject:
    about: Turn down a delay claim.
    args: {claim: claim}
    does: |
      assert claim.status == 'submitted', "This claim is settled."
      claim.status = 'rejected'
    example: {given: {claim 1: {status: submitted}}, call: {claim: 1}, then: {claim 1: {status: rejected}}}
  assistanceBook:
    about: Book staff to meet the passenger at both ends of a ticket's journey.
    args: {ticket: ticket}
    does: |
      assert len(ticket.assists) == 0, "Assistance is already booked."
      create("assist", ticket=ticket, station=ticket.origin)
      create("assist", ticket=ticket, station=ticket.destination)
    example: {given: {station 1: {}, station 2: {}, ticket 1: {origin: 1, destination: 2}}, call: {ticket: 1}, then: {assist 1: {ticket: 1, station: 1}, assist 2: {ticket: 1, station: 2}}}
  railcardRenew:
    about: Renew a railcard for twelve months from its expiry date, or from today if that has passed.
    args: {railcard: railcard}
    does: railcard.expires_on = add_months(max(today, railcard.expires_on), 12)
    example: {given: {railcard 1: {expires_on: 2025-02-01}}, call: {railcard: 1}, then: {railcard 1: {expires_on: 2026-03-10}}}
  serviceWithdraw:
    about: Cancel a service that has no valid tickets left on it.
    args: {service: service}
    does: |
      assert service.status == 'scheduled' and not any(t.status == 'valid' for t in service.tickets), "Only an empty, scheduled service can be withdrawn."
      service.status = 'cancelled'
    example: {given: {service 1: {status: scheduled}}, call: {service: 1}, then: {service 1: {status: cancelled}}}

policy:
  advance-not-refundable:
    says: Do not refund an advance ticket unless the railway is at fault.
    forbids: {ticketRefund: ticket.fare_type == 'advance' and not railway_at_fault}
  marked-accounts:
    says: Do not pay a delay claim to a passenger with a fraud marker; one that would have been paid stays as submitted.
    forbids: {claimPay: claim.passenger.fraud_marker}

procedures:
  settling:
    title: Settling delay claims
    takes: {claims: [claim]}
    text: >
      Go by the minutes late at the ticket's own destination. Reject a claim under 15 minutes, even from a passenger with a fraud marker. Pay 25% for 15 to 29 minutes,
      50% for 30 to 59, and 100% for 60 or more, by the passenger's chosen payout method.
    does: |
      for claim in claims:
          late = only(c for c in claim.service.stops if c.station == claim.ticket.destination).minutes_late
          if late < 15:
              claimReject(claim)
          else:
              claimPay(claim, 25 if late < 30 else 50 if late < 60 else 100, claim.passenger.payout)
  withdrawing:
    title: Withdrawing a service
    takes: {service: service}
    text: >
      Move each valid ticket to the next service to leave Kelderby on the same day, and book assistance for any passenger who needs it.
      Flexible tickets from Kelderby itself are the exception: refund those with the railway at fault, as a coach runs from there.
      If there is no later service that day, refund every ticket in that way. Refunded tickets get no assistance. Then withdraw the service.
    does: |
      later = min((s for s in all_services if s.day == service.day and s.departs_at > service.departs_at), key=lambda s: s.departs_at)
      for ticket in [t for t in service.tickets if t.status == 'valid']:
          if later is None or (ticket.fare_type == 'flexible' and ticket.origin.position == 1):
              ticketRefund(ticket, True)
          else:
              ticketMove(ticket, later)
              if ticket.passenger.needs_assistance:
                  assistanceBook(ticket)
      serviceWithdraw(service)

scenarios:
  takings:
    levels: [1]
    means: income
    cast:
      service: pick(all_services)
    says:
      - "The commercial team is reviewing {service}. What do its tickets add up to?"
      - "How much ticket revenue is there on {service}? It's for the timetable review."
    does: return sum(t.price for t in service.tickets)
  railcard:
    levels: [1]
    means: deadline
    cast:
      passenger: pick(p for p in all_passengers if any(r.expires_on < today + 40 for r in p.railcards))
    says:
      - "{passenger} has paid to renew their railcard. Please put it through and tell me the new expiry date."
      - "Could you renew the railcard for {passenger}? What date do I write on the wallet as its expiry?"
    also:
      - "{passenger} has also paid to renew their railcard. Please put that through and tell me the new expiry date."
      - "While you have the account open, renew the railcard for {passenger}, which is paid for. When does it expire then?"
    does: |
      card = railcardRenew(only(passenger.railcards))
      return card.expires_on
  room_for_a_party:
    levels: [2]
    cast:
      service: pick(s for s in all_services if s.status == 'scheduled')
      origin: pick(s for s in all_stations if s.position < 3)
      destination: pick(s for s in all_stations if s.position > origin.position + 1)
    says:
      - "A school wants to travel from {origin} to {destination} on {service}. How many seats are free the whole way?"
      - "What's the biggest party we could seat from {origin} right through to {destination} on {service}? A choir is asking."
    does: return min(c.seats_free_onward for c in service.stops if origin.position <= c.station.position < destination.position)
  not_travelling:
    levels: [2]
    cast:
      ticket: pick(t for t in all_tickets if t.day > today)
    either: ticket.fare_type == 'advance'
    says:
      - "Please refund {ticket}; their plans have changed. I'm writing back to them, so what date and time is that train due to leave Kelderby?"
      - "I've been asked for a refund on {ticket}, because [a meeting has moved|they're driving instead]. Can you do it? The refund form also asks for the date and time that the train is due out of Kelderby."
    does: |
      ticketRefund(ticket)
      return ticket.service.departs_at
  sale:
    levels: [2]
    means: income
    cast:
      passenger: pick(p for p in all_passengers if p.needs_assistance or any(r.expires_on < today for r in p.railcards))
      day: today + between(1, 5)
      origin: pick(s for s in all_stations if s.position < 4)
      destination: pick(s for s in all_stations if s.position > origin.position)
    says:
      - "{passenger} wants the first train from {origin} to {destination} on {day}, with assistance at both ends. [Please book it all|Please set that up] and tell me the fare."
      - "[Could you|Can you] sell {passenger} a ticket from {origin} to {destination} on the earliest service on {day}? They'll have [a wheelchair|crutches], so book assistance too. What's the fare?"
      - "{passenger} is going to [a hospital appointment|a funeral] on {day}, {origin} to {destination}, and needs that day's first train and assistance. Please arrange both, and let me know the price."
    does: |
      ticket = ticketSell(passenger, min((s for s in all_services if s.day == day), key=lambda s: s.departs_at), origin, destination)
      assistanceBook(ticket)
      return ticket.price
  chasing:
    levels: [3]
    cast:
      passenger: pick(p for p in all_passengers if len(p.claims) > 1)
    either: passenger.fraud_marker
    says:
      - "{passenger} [has written to the managing director|has phoned three times|is at the window|has emailed again] about their delay claims. [Could you settle them all?|Please settle them today.|Can you get them settled?]"
      - "[The ombudsman|The local paper|A passenger group|The station manager] is asking why {passenger} [has heard nothing|is still waiting|has had no reply]. Please settle their delay claims [now|this morning]."
      - "{passenger} has had [a bad week|a run of late trains|a miserable commute lately] and has delay claims waiting. [Can you settle them ahead of the queue?|Please get them settled.]"
    does: settling([c for c in passenger.claims if c.status == 'submitted'])
    goes_with: [railcard]
  travelling_later:
    levels: [3]
    cast:
      service: pick(s for s in all_services if s.status == 'scheduled' and s.day < today + 5)
      passengers: sample([t.passenger for t in service.tickets if t.fare_type == 'flexible'], between(2, 3))
      day: service.day + 1
    says:
      - "{passengers} are booked on {service}, but their [conference|site visit|hearing|workshop|audition] [has slipped a day|is now a day later|has been put back a day]. Please [move|switch|rebook] them to the first train on {day}, and book assistance for any who need it."
      - "[Could you|Can you] move {passengers} off {service} and onto the earliest service on {day}? They're [travelling together|colleagues|on the same course|in one party]. [Anyone down as needing assistance should have it booked.|Book assistance for any whose account says they need it.]"
      - "A party on {service} wants to go on {day} instead, by [the first train|the earliest service]: {passengers}. Please [change|move|amend] their tickets, with assistance booked for whoever needs it."
    does: |
      new = min((s for s in all_services if s.day == day), key=lambda s: s.departs_at)
      for passenger in passengers:
          ticket = only(t for t in service.tickets if t.passenger == passenger)
          ticketMove(ticket, new)
          if passenger.needs_assistance:
              assistanceBook(ticket)
  step_free:
    levels: [3]
    cast:
      service: pick(s for s in all_services if s.status == 'scheduled')
    says:
      - "{service} will be [an older set with steep steps|worked by a set with no ramp aboard|using temporary platforms|a hired-in set with narrow doors]. Please [book|arrange|set up] assistance for [every ticket holder|anyone on it] who is [down|recorded|listed] as needing it."
      - "[The guard|The accessibility manager|Control|The duty manager] [wants no surprises on|is asking about|has raised a concern about] {service}. [Could you|Can you] book assistance for the passengers on it [whose accounts say they need it|who are recorded as needing it]?"
      - "[Someone was left on a platform last week|The assistance feed failed overnight|Stations are planning their staffing|We have an accessibility audit coming], so please [go through|check] {service} and book assistance for [each passenger|everyone] recorded as needing it."
    does: |
      for ticket in [t for t in service.tickets if t.status == 'valid']:
          if ticket.passenger.needs_assistance:
              assistanceBook(ticket)
  late_train:
    levels: [4, 5]
    cast:
      ticket: pick(c.ticket for c in all_claims)
    says:
      - "We've had a complaint about {ticket}: nobody on that train has heard back about their delay claim. Please settle all the claims for the service."
      - "I've been chased about {ticket}, and the delay claims for that train are all still waiting. Could you settle the lot?"
    does: settling([c for c in ticket.service.claims if c.status == 'submitted'])
  set_failed:
    levels: [5]
    cast:
      ticket: pick(t for t in all_tickets if t.day > today)
    says:
      - "I've had a call about {ticket}, and Control have just confirmed that the train is cancelled. Please withdraw the service and look after everyone booked on it."
      - "The booking office has queried {ticket}, because that train can't run during the engineering work. Could you withdraw the service and sort out all its passengers?"
    does: withdrawing(ticket.service)
  no_driver:
    levels: [4]
    cast:
      service: pick(s for s in all_services if s.status == 'scheduled')
    says:
      - "We have no [driver|set] for {service}. Please withdraw it and look after the ticket holders."
      - "Engineering work means that {service} can't run. Could you withdraw the service?"
    does: withdrawing(service)

invariants:
  - says: No leg is oversold.
    each: stop
    holds: seats_free_onward >= 0
  - says: A ticket runs south, on the day of its service, and is not valid on a cancelled one.
    each: ticket
    holds: origin.position < destination.position and day == service.day and (status != 'valid' or service.status != 'cancelled')
