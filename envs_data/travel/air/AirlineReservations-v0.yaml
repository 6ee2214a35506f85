# Model-written. The airports are real. The airline, its flights and all people are made up.
format: 1
name: AirlineReservations
title: the reservations system
credit: Airport codes, names, countries and time zones from airportsdata 20260905, by Mike Borsetti (MIT licence)
handbook: desk_guide
paging: cursor
role: >
  You are a reservations agent for an airline whose flights all run to or from its hub at ORD. A booking is for one
  passenger, and is held before it is ticketed. Times are local to the departure airport. Requests come from colleagues.

tables:
  airport:
    rows:
      - {iata: ORD, name: "Chicago O'Hare International Airport", country: US, time_zone: America/Chicago}
      - {iata: DEN, name: "Denver International Airport", country: US, time_zone: America/Denver}
      - {iata: ATL, name: "Hartsfield/Jackson Atlanta International Airport", country: US, time_zone: America/New_York}
      - {iata: DFW, name: "Dallas-Fort Worth International Airport", country: US, time_zone: America/Chicago}
      - {iata: SEA, name: "Seattle-Tacoma International Airport", country: US, time_zone: America/Los_Angeles}
      - {iata: BOS, name: "General Edward Lawrence Logan International Airport", country: US, time_zone: America/New_York}
      - {iata: LAX, name: "Los Angeles International Airport", country: US, time_zone: America/Los_Angeles}
      - {iata: SFO, name: "San Francisco International Airport", country: US, time_zone: America/Los_Angeles}
      - {iata: PHX, name: "Phoenix Sky Harbor International Airport", country: US, time_zone: America/Phoenix}
      - {iata: MSP, name: "Minneapolis-St Paul International/Wold-Chamberlain Airport", country: US, time_zone: America/Chicago}
      - {iata: DTW, name: "Detroit Metro Wayne County Airport", country: US, time_zone: America/New_York}
      - {iata: MIA, name: "Miami International Airport", country: US, time_zone: America/New_York}
      - {iata: MCO, name: "Orlando International Airport", country: US, time_zone: America/New_York}
      - {iata: PDX, name: "Portland International Airport", country: US, time_zone: America/Los_Angeles}
      - {iata: SAN, name: "San Diego International Airport", country: US, time_zone: America/Los_Angeles}
      - {iata: AUS, name: "Austin-Bergstrom International Airport", country: US, time_zone: America/Chicago}
      - {iata: BNA, name: "Nashville International Airport", country: US, time_zone: America/Chicago}
      - {iata: SLC, name: "Salt Lake City International Airport", country: US, time_zone: America/Denver}
      - {iata: PHL, name: "Philadelphia International Airport", country: US, time_zone: America/New_York}
      - {iata: CLT, name: "Charlotte/Douglas International Airport", country: US, time_zone: America/New_York}
      - {iata: STL, name: "St Louis Lambert International Airport", country: US, time_zone: America/Chicago}
      - {iata: RDU, name: "Raleigh-Durham International Airport", country: US, time_zone: America/New_York}
      - {iata: YYZ, name: "Toronto Pearson International Airport", country: CA, time_zone: America/Toronto}
      - {iata: YVR, name: "Vancouver International Airport", country: CA, time_zone: America/Vancouver}
      - {iata: YUL, name: "Montréal-Pierre Elliott Trudeau International Airport", country: CA, time_zone: America/Toronto}
      - {iata: CUN, name: "Cancun International Airport", country: MX, time_zone: America/Cancun}
    known_by: ["{iata}", "{name}"]
    again: "{iata}"
    columns:
      iata: text
      name: text
      country: text
      time_zone: text
  route:
    rows: {per: airport, count: [1, 1], where: id > 1}
    columns:
      airport: {ref: airport}
      busy: {type: boolean, hidden: true, is: "chance(0.33 if airport.country == 'US' else 0.6) or airport.id == 2"}
      bag_fee: {type: money, is: "pick(30, 35, 40) if airport.country == 'US' else pick(45, 55)"}
  flight:
    ids: 60001
    rows: {per: route, count: [6, 6]}
    known_by: ["flight {number} on {day}"]
    again: "{number}"
    columns:
      route: {ref: route}
      place: {type: integer, hidden: true, is: "len(f for f in route.flights if f.id < id)"}
      number: {is: "f'ZQ{100 + route.id * 20 + place}'"}
      origin: {ref: airport, back: departures, is: "first(all_airports) if place < 4 else route.airport"}
      destination: {ref: airport, back: arrivals, is: "route.airport if place < 4 else first(all_airports)"}
      day: {type: date, is: "today + 1 + route.id % 4 + (0 if place < 3 else 1 if place == 3 else place)"}
      departs_at: {type: datetime, is: "at(day, 380 + (place % 3) * 290 + 5 * between(0, 30))"}
      fare: {type: money, range: [119, 429], step: 1}
      seats_left: {type: integer, is: "0 if place in (1, 2) and chance(0.45) else between(14, 40)"}
      status: {one_of: {scheduled: 1, cancelled: 0}}
  traveler:
    ids: "FF#######"
    rows: 190
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      tier: {one_of: {basic: 5, silver: 2, gold: 2}}
      passport_on_file: {chance: 0.6}
  booking:
    ids: 880001
    rows: {per: traveler, count: [1, 1]}
    known_by: ["{locator}", "booking {locator}", "{traveler}'s booking"]
    again: the booking
    columns:
      locator: {code: "??#??#"}
      traveler: {ref: traveler}
      route: {ref: route, is: "pick(r for r in all_routes if r.busy) if chance(0.85) else pick(all_routes)"}
      brand: {one_of: {saver: 2, standard: 3, flex: 2}}
      status: {one_of: {held: 1, ticketed: 6, cancelled: 0}}
      paid: {type: money, is: "sum(s.fare for s in segments) if status == 'ticketed' else 0"}
  segment:
    ids: 1500001
    rows: {per: booking, count: [1, 2]}
    columns:
      booking: {ref: booking}
      homeward: {type: boolean, hidden: true, is: "any(s.id < id for s in booking.segments)"}
      flight: {ref: flight, is: "pick(f for f in booking.route.flights if f.place > 3) if homeward else pick(f for f in booking.route.flights if f.place < 3)"}
      fare: {type: money, is: "flight.fare + (70 if booking.brand == 'flex' else -30 if booking.brand == 'saver' else 0)"}
      bags: {type: integer, default: 0, is: "pick(0, 0, 1, 1, 2) if booking.status == 'ticketed' else 0"}
      seat: {one_of: [unassigned, window, aisle], is: "'unassigned' if booking.status == 'held' else pick('unassigned', 'window', 'aisle')"}
      status: {one_of: {confirmed: 1, cancelled: 0}}
  document:
    noun: fee or voucher
    columns:
      booking: {ref: booking}
      kind: {one_of: [bag_fee, refund, travel_credit, meal_voucher, hotel_voucher]}
      amount: money

tools:
  searchAirports: {search: airport, by: [iata, name, country]}
  getAirport: {get: airport}
  searchFlights: {search: flight, by: [number, origin, destination, day, status], sort: [departs_at, fare]}
  getFlight: {get: flight}
  searchTravelers: {search: traveler, by: [name, email], shows: [name, email]}
  getTraveler: {get: traveler}
  searchBookings: {search: booking, by: [locator, traveler, status]}
  getBooking: {get: booking, with: [segments]}
  searchSegments: {search: segment, about: "List the segments on a flight, or in a booking.", by: [flight, booking, status], page_size: 15}
  holdBooking:
    about: Hold a seat on a flight as a new one-way booking at the standard fare.
    args: {traveler: traveler, flight: flight}
    does: |
      assert flight.status == 'scheduled' and flight.seats_left > 0, "No seats are for sale on this flight."
      flight.seats_left -= 1
      booking = create("booking", traveler=traveler, route=flight.route, brand='standard', status='held', paid=0)
      segment = create("segment", booking=booking, flight=flight, fare=flight.fare, seat='unassigned', status='confirmed')
      return {'booking': booking, 'segment': segment}
    example:
      given: {traveler 1: {}, route 1: {}, flight 1: {route: 1, status: scheduled, seats_left: 3, fare: 199}}
      call: {traveler: 1, flight: 1}
      then: {flight 1: {seats_left: 2}, booking 1: {traveler: 1, route: 1, brand: standard, status: held, paid: 0}, segment 1: {booking: 1, flight: 1, fare: 199, seat: unassigned, status: confirmed}}
  ticketBooking:
    about: Charge the fares of a held booking to the card on file, and issue the ticket.
    args: {booking: booking}
    does: |
      assert booking.status == 'held', f"This booking is {booking.status}."
      update(booking, status='ticketed', paid=sum(s.fare for s in booking.segments))
    example: {given: {booking 1: {status: held, paid: 0}, segment 1: {booking: 1, fare: 100}, segment 2: {booking: 1, fare: 150}}, call: {booking: 1}, then: {booking 1: {status: ticketed, paid: 250}}}
  moveSegment:
    about: Move a segment to another flight between the same airports, at no charge. Its bags follow, and its seat choice is lost.
    args: {segment: segment, flight: flight}
    does: |
      assert segment.status == 'confirmed', "This segment is cancelled."
      assert flight != segment.flight and flight.origin == segment.flight.origin and flight.destination == segment.flight.destination, "Choose another flight between the same airports."
      assert flight.status == 'scheduled' and flight.seats_left > 0, "No seats are for sale on this flight."
      segment.flight.seats_left += 1
      flight.seats_left -= 1
      update(segment, flight=flight, seat='unassigned')
    example:
      given: {airport 1: {}, airport 2: {}, flight 1: {origin: 1, destination: 2, seats_left: 0}, flight 2: {origin: 1, destination: 2, seats_left: 5, status: scheduled}, segment 1: {flight: 1, status: confirmed, seat: aisle}}
      call: {segment: 1, flight: 2}
      then: {flight 1: {seats_left: 1}, flight 2: {seats_left: 4}, segment 1: {flight: 2, seat: unassigned}}
  chooseSeat:
    about: Give a segment a window or an aisle seat.
    args: {segment: segment, seat: {one_of: [window, aisle]}}
    does: segment.seat = seat
    example: {given: {segment 1: {seat: unassigned}}, call: {segment: 1, seat: aisle}, then: {segment 1: {seat: aisle}}}
  addBag:
    about: Add one checked bag to a segment and charge the route's fee, which gold members do not pay.
    args: {segment: segment}
    does: |
      assert segment.status == 'confirmed', "This segment is cancelled."
      segment.bags += 1
      return create("document", booking=segment.booking, kind='bag_fee', amount=money(0) if segment.booking.traveler.tier == 'gold' else segment.flight.route.bag_fee)
    example:
      given: {traveler 1: {tier: basic}, route 1: {bag_fee: 35}, flight 1: {route: 1}, booking 1: {traveler: 1}, segment 1: {booking: 1, flight: 1, status: confirmed, bags: 0}}
      call: {segment: 1}
      then: {segment 1: {bags: 1}, document 1: {booking: 1, kind: bag_fee, amount: 35}}
  cancelBooking:
    about: Cancel a booking and free its seats. No money is returned by this.
    args: {booking: booking}
    does: |
      assert booking.status != 'cancelled', "This booking is already cancelled."
      booking.status = 'cancelled'
      for segment in booking.segments:
          segment.status = 'cancelled'
          segment.flight.seats_left += 1
    example:
      given: {flight 1: {seats_left: 1}, booking 1: {status: held}, segment 1: {booking: 1, flight: 1, status: confirmed}}
      call: {booking: 1}
      then: {booking 1: {status: cancelled}, segment 1: {status: cancelled}, flight 1: {seats_left: 2}}
  issueDocument:
    about: Issue a refund, a travel credit or a voucher on a booking.
    args: {booking: booking, kind: {one_of: [refund, travel_credit, meal_voucher, hotel_voucher]}, amount: money}
    does: |
      assert amount > 0, "The amount must be above zero."
      return create("document", booking=booking, kind=kind, amount=amount)
    example: {given: {booking 1: {}}, call: {booking: 1, kind: meal_voucher, amount: 15}, then: {document 1: {booking: 1, kind: meal_voucher, amount: 15}}}
  cancelFlight:
    about: Take a flight off sale as cancelled, once nobody is confirmed on it.
    args: {flight: flight}
    does: |
      assert not any(s.status == 'confirmed' for s in flight.segments), "Passengers are still confirmed on it."
      flight.status = 'cancelled'
    example: {given: {flight 1: {status: scheduled}}, call: {flight: 1}, then: {flight 1: {status: cancelled}}}

policy:
  passport-before-ticket:
    says: Do not ticket a booking to an airport outside the US unless the traveler has a passport on file.
    forbids: {ticketBooking: not booking.traveler.passport_on_file and any(s.flight.destination.country != 'US' for s in booking.segments)}
  no-saver-refunds:
    says: Do not issue a refund or a travel credit on a saver booking.
    forbids: {issueDocument: "kind in ('refund', 'travel_credit') and booking.brand == 'saver'"}

procedures:
  voluntary:
    title: Voluntary cancellation
    takes: {booking: booking}
    text: >
      Cancel the booking. If it was ticketed, a flex fare is refunded all that was paid. Any other fare gets a travel credit for what
      was paid, less a $50 fee that gold members are spared. Bag fees are not returned.
    does: |
      cancelBooking(booking)
      if booking.brand == 'flex':
          issueDocument(booking, 'refund', booking.paid)
      else:
          issueDocument(booking, 'travel_credit', booking.paid - (0 if booking.traveler.tier == 'gold' else 50))
  protecting:
    title: Protecting a passenger
    takes: {segment: segment}
    text: >
      Move the segment to the earliest later flight between the same airports that has a seat left. If they had a window or
      aisle seat, choose the same again. Issue a meal voucher of $30 for gold members, or $15 for others.
      If the new flight is on a later day, issue a $140 hotel voucher as well.
    does: |
      old = segment.flight
      seat = segment.seat
      new = min((f for f in old.origin.departures if f.destination == old.destination and f.departs_at > old.departs_at and f.seats_left > 0), key=lambda f: f.departs_at)
      assert new
      moveSegment(segment, new)
      if seat != 'unassigned':
          chooseSeat(segment, seat)
      issueDocument(segment.booking, 'meal_voucher', 30 if segment.booking.traveler.tier == 'gold' else 15)
      if new.day > old.day:
          issueDocument(segment.booking, 'hotel_voucher', 140)
      return new.number
  scrubbing:
    title: Cancelling a flight
    takes: {flight: flight}
    text: >
      Of the bookings confirmed on the flight, cancel those that are only held, with nothing issued. Protect each ticketed passenger, by the
      procedure for that; their other segments stay. Then cancel the flight.
    does: |
      for segment in [s for s in flight.segments if s.status == 'confirmed']:
          if segment.booking.status == 'held':
              cancelBooking(segment.booking)
          else:
              protecting(segment)
      cancelFlight(flight)

scenarios:
  lowest_fare:
    levels: [1]
    cast:
      airport: pick(a for a in all_airports if a.id > 1)
    says:
      - "A caller is flexible on dates. What's the lowest fare to {airport} on a flight that still has seats?"
      - "Marketing wants a from-price for {airport}. What's our cheapest fare there, leaving out full flights?"
    does: return min(f.fare for f in airport.arrivals if f.seats_left > 0)
  flight_revenue:
    levels: [1]
    means: income
    cast:
      flight: pick(f for f in all_flights if len(f.segments) > 2)
    says:
      - "Revenue management is asking about {flight}. What do the fares booked on it add up to, held ones included?"
      - "What's the total of the fares booked with us on {flight}, ticketed or not? It's for the route review."
    does: return sum(s.fare for s in flight.segments)
  ready_to_pay:
    levels: [2]
    cast:
      booking: pick(b for b in all_bookings if b.status == 'held')
      seat: pick('window', 'aisle')
    either: not booking.traveler.passport_on_file and booking.route.airport.country != 'US'
    says:
      - "We have the go-ahead to charge {booking}. Please ticket it, and give them {seat} seats throughout even if the ticket can't be issued yet."
      - "The passenger on {booking} would like a {seat} seat on every leg. Can you set that up, and ticket the booking before the hold runs out?"
    does: |
      for segment in booking.segments:
          chooseSeat(segment, seat)
      ticketBooking(booking)
    goes_with: [extra_bag]
  extra_bag:
    levels: [2]
    means: income
    cast:
      booking: pick(b for b in all_bookings if b.traveler.tier != 'gold')
    says:
      - "Please add one more bag to each leg of {booking}, for [golf clubs|a box of samples], and tell me the total charge."
      - "Could you add a checked bag on every leg of {booking}? What does that cost them altogether?"
    also:
      - "In any case, add a checked bag to each leg of {booking}, and tell me what the bag fees alone come to."
      - "They'll want a checked bag on every leg of {booking} regardless, so please add that. How much is it for the bags?"
    does: |
      total = money(0)
      for segment in booking.segments:
          fee = addBag(segment)
          total += fee.amount
      return total
  trip_off:
    levels: [2]
    cast:
      booking: pick(b for b in all_bookings if b.status == 'ticketed')
    either: booking.brand == 'saver'
    says:
      - "The passenger on {booking} has decided not to travel. Please cancel it and give them back whatever they're due."
      - "[A meeting was called off|The wedding has been postponed], so the customer wants to cancel {booking}. Can you handle it, along with any refund or credit?"
    does: voluntary(booking)
  new_trip:
    levels: [3]
    means: income
    cast:
      traveler: pick(all_travelers)
      airport: pick(a for a in all_airports if a.id > 1 and a.country == 'US' and not any(b.route.airport == a for b in traveler.bookings))
      seat: pick('window', 'aisle')
    says:
      - "{traveler} needs a new one-way to {airport}, on the cheapest flight with seats, [any day|whenever it goes|whatever the date|as they're free all week]. Please [book and ticket it|hold it and issue the ticket] with a {seat} seat and one bag. [What's the total, with any bag fee?|How much is it, bag included?|What do fare and bag come to?]"
      - "[Can you|Could you] book and ticket {traveler} one way to {airport} [for a job interview|to pick up a car|to help with a move|to join a road trip]? They'll take the lowest fare that's still available, and want a {seat} seat and a checked bag. [Tell me|Let me know|I need] the cost of fare and bag together."
      - "{traveler} [phoned|is on the line|has emailed|is at the ticket desk] for a one-way ticket to {airport}: cheapest flight that has room, {seat} seat, one bag. Please issue it and [give me|tell me] the [total with the bag|price, bag included]."
    does: |
      flight = min((f for f in airport.arrivals if f.seats_left > 0), key=lambda f: f.fare)
      held = holdBooking(traveler, flight)
      ticketBooking(held.booking)
      chooseSeat(held.segment, seat)
      fee = addBag(held.segment)
      return flight.fare + fee.amount
  bumped:
    levels: [3]
    cast:
      segment: pick(s for s in all_segments if s.booking.status == 'ticketed' and not s.homeward)
      traveler: segment.booking.traveler
      flight: segment.flight
    says:
      - "[A smaller aircraft is now operating|There's a weight restriction on|A row is out of use on|We've oversold] {flight}, and {traveler} has [volunteered|agreed|offered] to come off. Please protect them on another flight and [tell me the new flight number|let me know which flight they're on]."
      - "{traveler} has to give up their seat on {flight} [for a positioning pilot|because its belt is broken|for a medical escort|for an air marshal|for a mechanic]. [Can you protect them on another flight?|Please protect the passenger.] [Which flight do they end up on?|What's the new flight number?|Tell me the flight they get.]"
      - "[We need a seat back on|We're one over on|Load control needs one off] {flight}, so please protect {traveler} [in the usual way|as we normally do]. [I'll need the new flight number.|Which flight will it be?|Give me the new flight number for the call.]"
    does: return protecting(only(s for b in traveler.bookings for s in b.segments if s.flight == flight))
  team_cancels:
    levels: [3]
    means: cost
    cast:
      flight: pick(f for f in all_flights if len(s for s in f.segments if s.booking.status == 'ticketed' and s.booking.brand != 'saver') > 2)
      bookings: sample([s.booking for s in flight.segments if s.booking.status == 'ticketed' and s.booking.brand != 'saver'], between(2, 3))
    says:
      - "A [trade show|client workshop|site visit|training course|board meeting] [is off|has been postponed|has gone online], so the company no longer needs bookings {bookings}. Please cancel them. [Their accounts team is asking|They'd like to know] how much comes back, refunds and credits together."
      - "Some friends have called off their [weekend away|reunion|golf trip|birthday trip|concert trip]. Their confirmation codes are {bookings}. Please cancel them, and tell me what they get back in all, refunds and credits together."
      - "[A travel agent|A corporate travel desk|A tour operator|An event organizer] has asked us to cancel bookings {bookings}, as the travelers' plans have changed. [Can you process them?|Please process them.] They need the total of the credits and refunds for their records."
    does: |
      total = money(0)
      for booking in bookings:
          voluntary(booking)
          total += booking.paid - (0 if booking.brand == 'flex' or booking.traveler.tier == 'gold' else 50)
      return total
  aircraft_down:
    levels: [4, 5]
    cast:
      flight: pick(f for f in all_flights if f.place < 3 and 2 < len(f.segments) < 12)
    says:
      - "Operations has no aircraft for {flight}. Please cancel the flight and look after the passengers."
      - "We're cancelling {flight} [for lack of crew|for an engine change]. Can you take care of it and everyone booked on it?"
    does: scrubbing(flight)
  storm:
    levels: [4, 5]
    cast:
      flight: pick(f for f in all_flights if f.place == 0 and 2 < len(f.segments) < 12)
      airport: flight.destination
      day: flight.day
    says:
      - "[Fog|A storm] is forecast at {airport} early on {day}, so our first flight there that day won't go. Please cancel the flight and see to its passengers."
      - "{airport} has a runway closed on the morning of {day}. Could you cancel our earliest flight there that day, and look after everyone on it?"
    does: |
      scrubbing(min((f for f in airport.arrivals if f.day == day), key=lambda f: f.departs_at))

invariants:
  - says: No flight is oversold, and nobody is confirmed on a cancelled one.
    each: flight
    holds: seats_left >= 0 and (status == 'scheduled' or not any(s.status == 'confirmed' for s in segments))
  - says: A segment is cancelled exactly when its booking is.
    each: segment
    holds: (status == 'cancelled') == (booking.status == 'cancelled')
