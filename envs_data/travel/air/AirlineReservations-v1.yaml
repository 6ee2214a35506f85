# Model-written. The airports are real. The airline, its flights and all people are made up.
format: 2
name: AirlineReservations
version: 1
extends: AirlineReservations-v0
rule_prefix: IRR

tables:
  disruption:
    rows: 6
    columns:
      reference: {code: "DX-####"}
      flight_number: {text: "ZQ{700-989}"}
      destination: {ref: airport, is: "pick(a for a in all_airports if a.country == 'US' and a.iata != 'ORD')"}
      cause: {one_of: {technical: 3, crew: 2, weather: 2}}
      was_to_leave: {type: datetime, range: [-6, -1], hours: [11, 15], step: 5}
      was_to_arrive: {type: datetime, is: "was_to_leave + 5 * between(24, 48)"}
  alternative:
    rows: {per: disruption, count: [3, 5]}
    columns:
      disruption: {ref: disruption}
      partner: {type: boolean, chance: 0.55}
      number: {is: "(pick('KV', 'NW', 'TB') if partner else 'ZQ') + str(100 + id % 9000)"}
      via: {one_of: [DEN, ATL, DFW, MSP, YYZ], is: "pick('DEN', 'ATL', 'DFW', 'MSP', 'YYZ', 'YYZ') if chance(0.45) else None"}
      connection_minutes: {type: integer, is: "5 * between(8, 26) if via else None"}
      departs_at: {type: datetime, is: "at(date(disruption.was_to_leave) + 1, 360 + 5 * between(0, 60)) if chance(0.3) else disruption.was_to_leave + 5 * between(8, 80)"}
      arrives_at: {type: datetime, is: "departs_at + (disruption.was_to_arrive - disruption.was_to_leave) + (connection_minutes + 45 if via else 0)"}
      seats: {type: integer, range: [4, 14]}
      seat_cost: {type: money, is: "money(between(140, 420) if partner else between(20, 110))"}
      bag_cost: {type: money, is: "money(5 * (between(4, 14) if partner else between(0, 5)))"}
      pet_places: {type: integer, is: "pick(0, 1, 1, 2)"}
      transfer_fee: {type: money, is: "money(10 * between(6, 25) if partner else 0)"}
  party:
    plural: parties
    rows: {per: disruption, count: [5, 9]}
    columns:
      locator: {code: "??#?#?"}
      disruption: {ref: disruption}
      lead_name: person_name
      minor_alone: {type: boolean, chance: 0.1}
      size: {type: integer, is: "1 if minor_alone else pick(1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9)"}
      bags: {type: integer, is: "between(0, size + 2)"}
      tier: {one_of: {basic: 6, silver: 2, gold: 2}}
      lives_locally: {type: boolean, chance: 0.4}
      passports: {type: boolean, chance: 0.55}
      wheelchair: {type: boolean, is: "not minor_alone and chance(0.2)"}
      pets: {type: integer, is: "1 if not minor_alone and chance(0.2) else 0"}
      can_wait: {hidden: true, type: boolean, chance: 0.65}
      alternative: {ref: alternative, is: "pick(disruption.alternatives) if disruption.was_to_leave < now else None"}

tools:
  searchDisruptions: {search: disruption, about: Search the cancellations that operations control has opened a file on. All their times are Chicago time., by: [reference, flight_number, cause]}
  searchAlternatives: {search: alternative, about: "List the flights on which seats are held for a disruption's passengers. `seats` is the whole block, however many have been given out.", by: [disruption, number], sort: [departs_at], page_size: 12}
  searchParties: {search: party, about: Search the parties of passengers who are caught in a disruption., by: [disruption, locator, lead_name, alternative], page_size: 15}
  reprotectParty:
    about: Put a whole party on one of its disruption's alternatives, in place of any other. Nothing else is checked.
    args: {party: party, alternative: alternative}
    does: |
      assert alternative.disruption == party.disruption, "These seats are held for another disruption."
      party.alternative = alternative
      return {'locator': party.locator, 'flight': alternative.number}
    example: {given: {disruption 1: {}, alternative 1: {disruption: 1}, party 1: {disruption: 1}}, call: {party: 1, alternative: 1}, then: {party 1: {alternative: 1}}}
  releaseParty:
    about: Take a party off its alternative.
    args: {party: party}
    does: |
      assert party.alternative, "This party has no alternative."
      party.alternative = None
    example: {given: {alternative 1: {}, party 1: {alternative: 1}}, call: {party: 1}, then: {party 1: {alternative: null}}}
  withdrawParty:
    about: Take a party out of its disruption, because it has chosen not to travel.
    args: {party: party}
    does: |
      assert party.disruption, "This party has already withdrawn."
      update(party, disruption=None, alternative=None)
    example: {given: {disruption 1: {}, party 1: {disruption: 1}}, call: {party: 1}, then: {party 1: {disruption: null}}}
  resizeSeatBlock:
    about: Record a new number of held seats, once the operating carrier has confirmed it.
    args: {alternative: alternative, seats: integer}
    does: |
      assert seats >= 0, "The number cannot be negative."
      alternative.seats = seats
    example: {given: {alternative 1: {seats: 5}}, call: {alternative: 1, seats: 8}, then: {alternative 1: {seats: 8}}}

casework:
  tables:
    agency:
      plural: agencies
      rows: 12
      columns:
        name: {text: "{last_name} [Travel|Journeys|Travel Partners|Voyages|Trips]"}
        kind: {one_of: {corporate: 3, leisure: 3, online: 3}}
        contact: person_name
    schedule_change:
      rows: 5
      columns:
        reference: {code: "SC-####"}
        loaded_on: {type: date, range: [-9, -4]}
        planner: person_name
        reason_code: {text: "NP-{??}{##}"}
    retiming:
      rows: {per: schedule_change, count: [6, 12]}
      columns:
        locator: {code: "?#??#?"}
        schedule_change: {ref: schedule_change}
        passenger: person_name
        status: {one_of: {ticketed: 8, held: 1, cancelled: 1}}
        ticket_number: {text: "841{##########}"}
        booked_on: {type: date, range: [-90, -12]}
        brand: {one_of: {saver: 3, standard: 4, flex: 3}}
        tier: {one_of: {basic: 5, silver: 3, gold: 3}}
        passengers: {type: integer, is: "pick(1, 1, 1, 2, 2, 3, 4, 6, 8)"}
        agency: {ref: agency, is: "pick(all_agencies) if chance(0.55) else None"}
        channel: {one_of: [email, text, app]}
        under_review: {type: boolean, chance: 0.2}
        flight_number: {text: "ZQ{700-989}"}
        # Old times end in 0 and new ones in 5, so that no booking's old time is another's new one.
        was_to_leave: {type: datetime, is: "at(today + between(5, 70), 10 * between(60, 108))"}
        now_leaves: {type: datetime, is: "was_to_leave + pick(1, 1, -1) * (5 + 10 * (between(0, 6) if chance(0.4) else between(5, 23)))"}
        connection_minutes: {type: integer, is: "5 * between(5, 18) if chance(0.5) else None"}
        wanted_channel: {hidden: true, one_of: [email, text, app], is: "pick('email', 'text', 'app') if chance(0.6) else channel"}
        accepted: {hidden: true, type: boolean, chance: 0.25}
    notice:
      columns:
        retiming: {ref: retiming}
        recipient: {one_of: [passenger, agency]}
        kind: {one_of: [advisory, choice]}
        channel: {one_of: [email, text, app]}
        body: note
    outbound_call:
      columns:
        retiming: {ref: retiming}
        due_on: date
    oversale:
      rows: 5
      columns:
        reference: {code: "OV-####"}
        flight_number: {text: "ZQ{700-989}"}
        gate: {text: "[B|C]{1-24}"}
        seats_over: {type: integer, range: [2, 9]}
    volunteer:
      rows: {per: oversale, count: [5, 11]}
      columns:
        locator: {code: "?#?#??"}
        oversale: {ref: oversale}
        name: person_name
        size: {type: integer, is: "pick(1, 1, 1, 2, 2, 3)"}
        bid: {type: money, range: [150, 700], step: 25}
        listed_at: {type: datetime, is: "at(today, between(250, 479))"}
        listed_by: {one_of: {app: 4, kiosk: 3, desk: 3}}
        tier: {one_of: {basic: 5, silver: 3, gold: 2}}
        fare: {type: money, range: [119, 429], step: 1}
        bags: {type: integer, is: "between(0, size + 1)"}
        connecting: {type: boolean, chance: 0.3}
        assistance: {type: boolean, chance: 0.28}
        lives_locally: {type: boolean, chance: 0.45}
        delay_hours: {type: integer, range: [2, 14]}
        status: {one_of: [listed, accepted, released], is: "'listed'"}
        credit: {type: money, default: null}
        last_bid: {hidden: true, type: money, is: "money(25 * between(6, 28)) if chance(0.5) else bid"}
        willing: {hidden: true, type: boolean, chance: 0.68}
    amenity:
      plural: amenities
      columns:
        volunteer: {ref: volunteer}
        kind: {one_of: [meal, lounge, taxi, drink]}
  tools:
    getAgency: {get: agency}
    searchScheduleChanges: {search: schedule_change, by: [reference]}
    searchRetimings:
      search: retiming
      about: List the bookings whose flight a schedule change has retimed. `connection_minutes` is the time that is now left for a connection, if there is one.
      by: [schedule_change, locator, status]
    sendNotice:
      about: Send a notice about a retimed booking, with a message of your own. It cannot be recalled.
      args: {retiming: retiming, recipient: notice.recipient, kind: notice.kind, channel: notice.channel, message: note}
      does: |
        assert recipient == 'passenger' or retiming.agency, "No agency sold this booking."
        create("notice", retiming=retiming, recipient=recipient, kind=kind, channel=channel, body=message)
        return {'locator': retiming.locator, 'sent_to': recipient}
      example:
        given: {retiming 1: {}}
        call: {retiming: 1, recipient: passenger, kind: advisory, channel: text, message: Hello}
        then: {notice 1: {retiming: 1, recipient: passenger, kind: advisory, channel: text}}
    queueCall:
      about: Have the call centre phone the passenger of a retimed booking, on any day from today.
      args: {retiming: retiming, due_on: date}
      does: |
        assert due_on >= today, "That day has passed."
        return create("outbound_call", retiming=retiming, due_on=due_on)
      example: {given: {retiming 1: {}}, call: {retiming: 1, due_on: 2025-03-12}, then: {outbound_call 1: {retiming: 1, due_on: 2025-03-12}}}
    searchOversales: {search: oversale, about: Search today's oversold flights. `seats_over` is as it stood before any volunteer was accepted., by: [reference, flight_number]}
    searchVolunteers:
      search: volunteer
      about: List the parties that have offered to give up their seats. `size` counts passengers, `bid` and `fare` are for each passenger, and `delay_hours` is how much later they would arrive.
      by: [oversale, locator, status]
    acceptVolunteer:
      about: Take a listed volunteer's whole party off the flight, with a travel credit for the party. They are rebooked automatically. This cannot be undone.
      args: {volunteer: volunteer, credit: money}
      does: |
        assert volunteer.status == 'listed', f"This volunteer has been {volunteer.status}."
        assert credit > 0, "The credit must be above zero."
        update(volunteer, status='accepted', credit=credit)
        return {'locator': volunteer.locator, 'seats_freed': volunteer.size}
      example: {given: {volunteer 1: {status: listed, size: 2}}, call: {volunteer: 1, credit: 600}, then: {volunteer 1: {status: accepted, credit: 600}}}
    releaseVolunteer:
      about: Tell a listed volunteer that they keep their seats and may board. This cannot be undone.
      args: {volunteer: volunteer}
      does: |
        assert volunteer.status == 'listed', f"This volunteer has been {volunteer.status}."
        volunteer.status = 'released'
        return {'locator': volunteer.locator, 'status': volunteer.status}
      example: {given: {volunteer 1: {status: listed}}, call: {volunteer: 1}, then: {volunteer 1: {status: released}}}
    giveAmenity:
      about: Print a coupon for a volunteer. One coupon covers the whole party.
      args: {volunteer: volunteer, kind: amenity.kind}
      does: return create("amenity", volunteer=volunteer, kind=kind)
      example: {given: {volunteer 1: {}}, call: {volunteer: 1, kind: meal}, then: {amenity 1: {volunteer: 1, kind: meal}}}

threads:
  party_message:
    about: party
    tool: getPartyMessages
    since: today
    authors:
      passenger: lead_name
      gate agent: fake('{person_name}')
      travel agent: fake('{person_name}')
    chatter:
      passenger:
        - "We are by gate [B12|C4|B7], near the coffee stand, if anyone needs to find us."
        - "Will the miles still be credited for the original flight?"
        - "Please send any news by text, as my email is not loading in here."
        - "Is there somewhere to charge a phone on this concourse?"
      gate agent:
        - "Gave them water and the leaflet on passenger rights."
        - "Their checked bags have been pulled, and are waiting in the transfer area."
      travel agent:
        - "Please copy the new itinerary to our office, for the client's file."
        - "The seat fees on this booking were paid by us, in case a receipt is needed."
    tells:
      can_wait:
        rule: same_day
        by: spokesperson
        otherwise: true
        says:
          true:
            - "Leaving today would be nice, but tomorrow will do."
            - "There is no need to fly today after all. The meeting has been put back."
            - "It does not have to be today. Give those seats to someone in a hurry."
            - "A flight tomorrow is not a problem."
            - "Nothing is spoiled by a night's delay, so either day is fine."
            - "The wedding is not until the weekend, so a departure tomorrow is acceptable."
            - "No objection to waiting until the morning, if it comes to that."
            - "Today or tomorrow, it makes no difference."
          false:
            - "Tomorrow is no good at all. It has to be a flight that leaves today."
            - "A hotel is a kind offer, but staying the night is not possible."
            - "Any routing will do, however late, so long as it does not leave tomorrow."
            - "There is a hospital appointment first thing, so waiting until tomorrow is out."
            - "It would be easier for you if this could wait a day, but it can't."
            - "The ship sails in the morning. Only a departure today is of any use."
            - "Not tomorrow, please, on any account. Today only."
            - "A morning flight would be fine on any other trip, but this one must start today."
  retiming_message:
    about: retiming
    tool: getRetimingMessages
    since: schedule_change.loaded_on
    authors:
      passenger: passenger
      call centre: fake('{person_name}')
      relative: fake('{person_name}')
      web support: fake('{person_name}')
    chatter:
      passenger:
        - "Can I still add [a bag|a set of skis|a car seat] to this booking, or does that have to wait for the airport?"
        - "My middle name is missing from the ticket. Will that be a problem at security?"
        - "Is there a [vegetarian|gluten-free] snack on this route? Last time there was not."
        - "I need a receipt with my company's address on it, for my expenses."
        - "The miles from my last trip have still not shown up in my account."
        - "We would like to sit [near the front|away from the galley] if anything opens up."
      call centre:
        - "Caller asked about the size limit for cabin bags. Read it out, and nothing else was needed."
        - "Explained how to add a known traveler number. They will do it themselves."
        - "The line dropped while they were on hold about [parking|the lounge], and they did not ring back."
      relative:
        - "I will be meeting them at the other end. Which terminal do you use there?"
        - "Could somebody tell me whether I may go through to the gate to see them off?"
      web support:
        - "Their account was locked after three wrong passwords. I have reset it for them."
        - "The seat map would not load in their browser. It did once they had cleared the cache."
    tells:
      wanted_channel:
        rule: preferences
        by: [passenger]
        otherwise: channel
        says:
          email:
            - "Texts cost me money abroad and I have no app, so email is the way to reach me."
            - "Anything about this trip should come to my inbox, please, and not to my phone."
            - "I know that you like people to use the app, but I want news of this booking by email."
            - "Whatever box was ticked when this was booked, please write to me by email."
            - "A text is too easy to lose. Email me, so that I can print it."
            - "No pop-ups and no texts, thank you. Plain email suits me best."
          text:
            - "I go weeks without opening my email, so send anything about this trip as a text."
            - "The app is no use on my old phone. A text message is what I will see."
            - "Whatever box was ticked when this was booked, please reach me by text."
            - "Your emails all land in my spam folder. Use SMS for this booking."
            - "I would say email, but we will be at a cabin with no internet. Text me."
            - "Neither email nor the app, please. Just send a text to my cell."
          app:
            - "Please stop the texts and emails. A notification in your app is all that I need."
            - "I used to like email, but now I want everything about this trip in the app."
            - "Whatever box was ticked when this was booked, please tell me things through the app."
            - "My number is about to change and my inbox is full, so use the app."
            - "The app is the one place where I am sure to look. Send any news there."
            - "A text would go to my work phone, which is no good. In the app, please."
      accepted:
        rule: already_agreed
        by: witness
        otherwise: false
        says:
          true:
            - "The new time is not ideal, but it has been seen and it is accepted."
            - "There is no need to offer another flight. The changed departure is agreed to."
            - "After some grumbling, the answer on the new departure time is yes."
            - "For the record, the retimed flight is accepted just as it stands."
            - "A refund was talked about, but the decision is to take the flight at its new time."
            - "No objection to the new schedule, so count that as acceptance of it."
            - "It turns out that the new time works better than the old one. Accepted."
            - "Nothing is left to decide about the time change: it has been agreed."
          false:
            - "Asking about the new time was not the same as accepting it. Nothing is agreed."
            - "It would be handy to call the time change accepted, but it has not been."
            - "No decision yet on the new departure, as it depends on a ride to the airport."
            - "The seat is fine. The changed schedule has not been agreed to."
            - "Please do not mark the retimed flight as accepted. That is still open."
            - "The answer on the new time is not a yes, at least until work has been asked."
            - "It was a different trip whose change was accepted, and not this one."
            - "The new departure time may turn out to be fine, but nobody has agreed to it."
  volunteer_message:
    about: volunteer
    tool: getVolunteerMessages
    since: today
    authors:
      passenger: name
      gate agent: fake('{person_name}')
      check-in agent: fake('{person_name}')
      supervisor: fake('{person_name}')
    chatter:
      passenger:
        - "How long does a travel credit last, and can it be used for somebody else?"
        - "I am getting [a coffee|something to eat] down the concourse, so please page me if you need me."
        - "Would the miles for today be counted in the usual way, whichever flight it is?"
        - "The app keeps logging me out, so I may be slow to see anything that you send."
      gate agent:
        - "Checked their ID and reprinted the boarding pass, which had been through the wash."
        - "They are sitting by the window opposite the podium, with a [red|green] backpack."
        - "Asked about gate-checking a [guitar|stroller]. Told them to see us at the door."
      check-in agent:
        - "Their frequent flyer number was missing from the booking, and I have added it."
        - "The kiosk would not read their card, so I finished the check-in at the desk."
      supervisor:
        - "Remember to note the time at which you speak to them, for the station's report."
        - "They wrote in last month to praise the crew, so do say hello from me."
    tells:
      last_bid:
        rule: rebidding
        by: [passenger]
        speakers: [gate agent, check-in agent]
        otherwise: bid
        wrong: money(25 * between(6, 28))
        says:
          - "Never mind what I tapped on the screen. My price is {value} a seat."
          - "Having thought about what the delay would cost me, my bid is {value} for each seat."
          - "Put my bid down as {value} a person, no more and no less."
          - "The slider was hard to use. The figure that I mean is {value} for each passenger."
          - "I have rung home about it, and the bid is {value} a seat."
          - "Others may ask what they like. What I am asking is {value} a head."
          - "So that there is no doubt about my bid, it stands at {value} a seat."
          - "I have looked at what your fares are this summer, and I make my bid {value} a person."
        hearsay:
          - "From the way they were talking, I think that {value} a seat is what they are after."
          - "Somebody in the line said that this one wants {value} a person."
          - "My guess is that their real price is {value} a seat, though I have not asked."
          - "A colleague has pencilled {value} a head beside this name on the paper list."
      willing:
        rule: second_thoughts
        by: confidant
        speakers: [gate agent, check-in agent, supervisor]
        otherwise: true
        says:
          true:
            - "There was some wavering, but the offer to take a later flight stands."
            - "Do not take this name off the volunteer list. A later flight is still fine."
            - "Getting there on time would be nice, but it is not essential. Still volunteering."
            - "The dinner at the other end is off, so nothing stands in the way of volunteering."
            - "It was the people in the next row who backed out. This offer is still open."
            - "No change of heart here: happy to come off the flight if needed."
            - "The family is not thrilled, but the offer to stay behind has not been withdrawn."
            - "Still in, despite the long wait for the next one."
          false:
            - "The credit is tempting, but the offer to take a later flight is withdrawn."
            - "Please take this name off the volunteer list. It has to be this flight."
            - "Volunteering seemed a good idea last night. It is no longer possible."
            - "A meeting has come up at the other end, so a later flight will not do after all."
            - "The people in the next row may still be keen, but this offer is off."
            - "No amount would make it worth missing this flight now. Not volunteering."
            - "It would have been nice to help out, but staying behind is out of the question."
            - "Backing out, with apologies, as the wait for the next one is too long."

terms:
  room_rate: {type: money, range: [90, 190], step: 10}
  rooms:
    takes: {p: party}
    one_of:
      - {says: "one room for every two passengers, rounded up", is: (p.size + 1) // 2}
      - {says: "one room for every three passengers, rounded up", is: (p.size + 2) // 3}
      - {says: "one room for the party, whatever its size", is: 1}
      - {says: one room for each passenger, is: p.size, split: test}
  late_hours: {range: [3, 7]}
  goodwill: {type: money, range: [50, 250], step: 25}
  owed:
    takes: {p: party}
    one_of:
      - {says: "{goodwill} for each passenger", is: goodwill * p.size}
      - {says: "{goodwill} for each passenger, and twice that in a gold party", is: "goodwill * p.size * (2 if p.tier == 'gold' else 1)"}
      - {says: "{goodwill} for each passenger in a silver or gold party, and nothing for others", is: "goodwill * p.size * (0 if p.tier == 'basic' else 1)"}
      - {says: "{goodwill} for the party as a whole", is: goodwill, split: test}
  unfit_for_child:
    takes: {a: alternative}
    one_of:
      - {says: has a connection, is: a.via is not None}
      - {says: has a connection or leaves after today, is: a.via is not None or date(a.departs_at) > today}
      - {says: is a partner's or leaves after today, is: a.partner or date(a.departs_at) > today}
  slow_minutes: {range: [60, 100], step: 10}
  slow_party:
    takes: {p: party}
    one_of:
      - {says: with a wheelchair, is: p.wheelchair}
      - {says: with a wheelchair or a pet, is: p.wheelchair or p.pets > 0}
      - {says: with a wheelchair or of five or more passengers, is: p.wheelchair or p.size >= 5}
  gold_hours: {range: [6, 12]}
  beneath_gold:
    takes: {a: alternative}
    one_of:
      - {says: has a connection, is: a.via is not None}
      - {says: "arrives more than {gold_hours} hours after the cancelled flight was to", is: a.arrives_at - a.disruption.was_to_arrive > 60 * gold_hours}
      - {says: is a partner's and has a connection, is: a.partner and a.via is not None}
  spokesperson:
    one_of:
      - {says: the passenger, is: [passenger]}
      - {says: the passenger or their travel agent, is: [passenger, travel agent]}
      - {says: the passenger or a gate agent, is: [passenger, gate agent], split: test}

  # Schedule change notices
  least_shift: {range: [10, 40], step: 5}
  major_shift: {range: [90, 180], step: 15}
  early_shift: {range: [45, 75], step: 15}
  major:
    takes: {r: retiming}
    one_of:
      - {says: "the departure moves by {major_shift} minutes or more, either way", is: abs(r.now_leaves - r.was_to_leave) >= major_shift}
      - {says: "the flight leaves at least {early_shift} minutes earlier or at least {major_shift} minutes later", is: r.was_to_leave - r.now_leaves >= early_shift or r.now_leaves - r.was_to_leave >= major_shift}
      - {says: "the departure moves by {major_shift} minutes or more, or the fare is flex", is: abs(r.now_leaves - r.was_to_leave) >= major_shift or r.brand == 'flex'}
      - {says: "the flight leaves earlier than it did, or at least {major_shift} minutes later", is: r.now_leaves < r.was_to_leave or r.now_leaves - r.was_to_leave >= major_shift, split: test}
  advice:
    takes: {r: retiming}
    one_of:
      - says: the locator
        is: f"The flight on booking {must(r.locator)} now leaves at {must(time(r.now_leaves))}. There is nothing that you need to do."
      - says: the flight number and the date of travel
        is: f"Flight {must(r.flight_number)} on {must(date(r.now_leaves))} now leaves at {must(time(r.now_leaves))}. The seats are unchanged."
      - says: the passenger's full name and the flight number, and leaves out the ticket number
        is: f"{must(r.passenger)} is booked on {must(r.flight_number)}, which now leaves at {must(time(r.now_leaves))}.{never(r.ticket_number)}"
      - says: the locator and the date of travel, and leaves out the change's reason code
        is: f"On {must(date(r.now_leaves))}, the flight on booking {must(r.locator)} will leave at {must(time(r.now_leaves))}.{never(r.schedule_change.reason_code)}"
        split: test
  reply_days: {range: [2, 4]}
  choices:
    takes: {r: retiming}
    one_of:
      - says: "the locator and the last day for a reply, which is {reply_days} days from today"
        is: f"The flight on booking {must(r.locator)} now leaves at {must(time(r.now_leaves))}. Tell us by {must(today + reply_days)} if you would like another flight or a refund."
      - says: "the flight number and the last day for a reply, which is {reply_days} days before the date of travel"
        is: f"Flight {must(r.flight_number)} now leaves at {must(time(r.now_leaves))}. You can change or cancel free of charge until {must(date(r.now_leaves) - reply_days)}."
      - says: the passenger's full name and the change's reference, and leaves out its reason code
        is: f"The flight of {must(r.passenger)} now leaves at {must(time(r.now_leaves))}. Quote {must(r.schedule_change.reference)} for a free change or a refund.{never(r.schedule_change.reason_code)}"
      - says: the locator and the date of travel, and leaves out the ticket number
        is: f"The flight on {must(date(r.now_leaves))} in booking {must(r.locator)} now leaves at {must(time(r.now_leaves))}. You may keep it, change it or have a refund.{never(r.ticket_number)}"
  agency_served:
    takes: {r: retiming}
    one_of:
      - {says: any agency, is: r.agency is not None}
      - {says: a corporate or a leisure agency, is: "r.agency.kind in ('corporate', 'leisure')"}
      - {says: a corporate or an online agency, is: "r.agency.kind in ('corporate', 'online')"}
  copied:
    takes: {big: boolean}
    one_of:
      - {says: "The passenger gets none.", is: false}
      - {says: "The passenger gets theirs as well.", is: true}
      - {says: "The passenger gets theirs as well only if the change is major.", is: big}
  least_connection: {range: [40, 70], step: 5}
  gesture_sum: {type: money, range: [25, 100], step: 25}
  gesture:
    takes: {r: retiming}
    one_of:
      - {says: "{gesture_sum} for the booking", is: gesture_sum}
      - {says: "{gesture_sum} for each passenger on the booking, given as one total", is: gesture_sum * r.passengers}
      - {says: "{gesture_sum} for the booking, or twice that on a flex fare", is: "gesture_sum * (2 if r.brand == 'flex' else 1)"}
  deserving:
    takes: {r: retiming}
    one_of:
      - {says: the passenger is silver or gold, is: r.tier != 'basic'}
      - {says: the fare is not a saver, is: r.brand != 'saver'}
      - {says: the flight now leaves later than it did, is: r.now_leaves > r.was_to_leave}
  soon_days: {range: [21, 42], step: 7}
  ring_days: {range: [2, 4]}
  phoned:
    takes: {r: retiming}
    one_of:
      - {says: "travel is {soon_days} days or fewer from today", is: date(r.now_leaves) - today <= soon_days}
      - {says: the booking has a connection, is: r.connection_minutes is not None}
      - {says: the booking is for two or more passengers, is: r.passengers >= 2}
  far_days: {range: [45, 60], step: 5}
  group_size: {range: [4, 6]}
  embargoed:
    takes: {r: retiming}
    one_of:
      - {says: "is under review, as the card may be stolen", is: r.under_review}
      - {says: "is for {group_size} or more passengers, as the group desk speaks to those", is: r.passengers >= group_size}
      - {says: "is for travel more than {far_days} days from today, as the time may move again", is: date(r.now_leaves) - today > far_days}
  witness:
    one_of:
      - {says: the passenger, is: [passenger]}
      - {says: the call centre, is: [call centre]}
      - {says: the passenger or the call centre, is: [passenger, call centre]}

  # Volunteers on an oversold flight
  standing:
    takes: {v: volunteer, bid: money}
    one_of:
      - {says: "by bid, lowest first", is: number(bid)}
      - {says: "by checked bags, fewest first, then by bid, lowest first", is: 10000 * v.bags + number(bid)}
      - {says: "by the hours of delay, fewest first", is: number(money(v.delay_hours))}
      - {says: "by size of party, largest first, then by bid, lowest first", is: number(bid) - 10000 * v.size}
      - {says: "by fare, lowest first", is: number(v.fare), split: test}
  overshoot:
    one_of:
      - {says: is passed over, is: 0}
      - {says: "is accepted if it frees just one seat too many, and is otherwise passed over", is: 1}
      - {says: is accepted all the same, is: 99}
  sweetener: {type: money, range: [25, 100], step: 25}
  hour_rate: {type: money, range: [5, 20], step: 5}
  reward:
    takes: {v: volunteer, bid: money}
    one_of:
      - {says: the bid, is: bid}
      - {says: "the bid plus {sweetener}", is: bid + sweetener}
      - {says: "the bid plus {hour_rate} for each hour of delay", is: bid + hour_rate * v.delay_hours}
      - {says: "the bid or the fare, whichever is more", is: "max(bid, v.fare)", split: test}
  least_credit: {type: money, range: [350, 550], step: 50}
  top_bid: {type: money, range: [375, 575], step: 25}
  favoured:
    takes: {v: volunteer}
    one_of:
      - {says: who live locally, is: v.lives_locally}
      - {says: with no checked bags, is: v.bags == 0}
      - {says: who are silver or gold members, is: v.tier != 'basic'}
      - {says: who were listed through the app, is: v.listed_by == 'app'}
  longest_delay: {range: [9, 12]}
  kept_aboard:
    takes: {v: volunteer}
    one_of:
      - {says: who is connecting, is: v.connecting}
      - {says: who needs assistance, is: v.assistance}
      - {says: "whose delay would be over {longest_delay} hours", is: v.delay_hours > longest_delay}
      - {says: whose party has two or more checked bags, is: v.bags >= 2}
  confidant:
    one_of:
      - {says: a gate agent, is: [gate agent]}
      - {says: a gate agent or a check-in agent, is: [gate agent, check-in agent]}
      - {says: a gate agent or a supervisor, is: [gate agent, supervisor]}
  long_wait: {range: [4, 9]}
  comfort:
    takes: {v: volunteer}
    one_of:
      - {says: a meal coupon, does: "giveAmenity(v, 'meal')"}
      - {says: "a taxi coupon if they live locally, and otherwise a meal coupon", does: "giveAmenity(v, 'taxi' if v.lives_locally else 'meal')"}
      - {says: "a meal coupon if their tier is basic, and otherwise a lounge coupon", does: "giveAmenity(v, 'meal' if v.tier == 'basic' else 'lounge')"}
  thanked:
    takes: {v: volunteer}
    one_of:
      - {says: is a silver or gold member, is: v.tier != 'basic'}
      - {says: has a party of two or more, is: v.size >= 2}
      - {says: was listed at a kiosk or at the desk, is: v.listed_by != 'app'}

rules:
  rebooking:
    title: [Rebooking the passengers of a cancelled flight, Rebooking after a cancellation, Passengers of a disruption]
    clauses:
      - - "Put every party of the disruption on one of its alternatives. A party is never split, and the seat blocks stay as they are."
        - "Each party in the disruption is rebooked, whole, on one of the alternatives that are held for it. Do not change the blocks."
      - - "The cost of a plan is the alternative's seat cost for each passenger and bag cost for each bag, its transfer fee once if anyone is put on it, and whatever the related rules add. Finance pays these, so issue no vouchers."
        - "A plan costs a seat cost for every passenger, a bag cost for every bag, one transfer fee for every alternative that is used, and any sums in the related rules. You only reckon with them: nothing is to be issued or paid."
  seat_blocks:
    title: [Held seats, Overselling an alternative]
    clauses:
      - - "Never put more passengers on an alternative than it has seats."
        - "The sizes of the parties on an alternative must not add up to more than its seats."
  hotels:
    title: [Overnight stays, Hotel costs in a disruption]
    clauses:
      - - "A party that does not live locally and leaves after today adds a hotel to the cost: {room_rate} a room, with {rooms}."
        - "Where an alternative leaves after today, count {rooms}, at {room_rate} each, unless the party lives locally."
  compensation:
    title: [Compensation for late arrival, What a long delay costs]
    clauses:
      - - "A party that arrives {late_hours} hours or more after the cancelled flight was to adds compensation to the cost: {owed}."
        - "Where the alternative arrives at least {late_hours} hours later than the cancelled flight should have, add {owed}."
  minors:
    title: [Children travelling alone, Unaccompanied minors]
    clauses:
      - - "Never put a minor who is travelling alone on an alternative that {unfit_for_child}."
        - "A minor alone must not be given an alternative that {unfit_for_child}."
  transit:
    title: [Connections in Canada, Passports on a rerouting]
    clauses:
      - - "Never route a party via Toronto (YYZ) unless it has passports."
        - "A party without passports must not connect at YYZ, which is in Canada."
  tight_connections:
    title: [Time to make a connection, Short connections]
    clauses:
      - - "Never give a party {slow_party} a connection of under {slow_minutes} minutes."
        - "A connection must not be shorter than {slow_minutes} minutes for a party {slow_party}."
  cabin_pets:
    title: [Pets in the cabin, Limits on animals]
    clauses:
      - - "Never put more pets on an alternative than it has pet places."
        - "The pets of the parties on an alternative must not outnumber its pet places."
  gold_promise:
    title: [Our promise to gold members, Rebooking gold members]
    clauses:
      - - "Never put a gold party on an alternative that {beneath_gold}."
        - "A gold party must not be given an alternative that {beneath_gold}."
  same_day:
    title: [Passengers who cannot wait, Essential travel]
    clauses:
      - - "Where {spokesperson} has written that a party cannot wait until tomorrow, it must not be put on an alternative that leaves after today."
        - "Never rebook a party to leave after today if {spokesperson} has said in its messages that it must travel today."

  notifying:
    title: [Notices of a schedule change, Telling passengers about a schedule change, "Schedule changes: who is told what"]
    clauses:
      - - "Each ticketed booking in the change whose departure moves by {least_shift} minutes or more, either way, gets one notice. It goes to the passenger, by the booking's channel."
        - "Send the passenger one notice, by the channel on the booking, if it is ticketed and now leaves at least {least_shift} minutes earlier or later. Other bookings get none."
      - - "A change that calls for a notice is major if {major}. Otherwise it is minor."
        - "Where a notice is due, treat the change as major if {major}, and as minor if not."
      - "A minor change gets an advisory notice. Besides the new departure time, as 24-hour HH:MM, it gives {advice}."
      - "A major change gets a choice notice. Besides the new departure time, as 24-hour HH:MM, it gives {choices}."
  agency_sales:
    title: [Bookings sold by an agency, When the travel agency is told]
    clauses:
      - - "Where a notice is due on a booking that {agency_served} sold, send it to the agency, by email. {copied}"
        - "If {agency_served} sold the booking, any notice that is due goes to the agency by email. {copied}"
  misconnects:
    title: [Connections broken by a retiming, Minimum connecting time]
    clauses:
      - - "A ticketed booking that is left with a connection of under {least_connection} minutes is due a notice, and its change is major, however little the flight moves."
        - "However small the move, it is a major change and calls for a notice if it leaves a ticketed booking less than {least_connection} minutes to connect."
  preferences:
    title: [How a passenger wants to hear from us, Choice of channel]
    clauses:
      - - "Where the passenger has asked in the booking's messages to be reached in a certain way, a notice to the passenger goes by that channel."
        - "For a notice to the passenger, the channel that they themselves have asked for in the booking's messages replaces the one on the booking."
  gestures:
    title: [A gesture for a major change, Offering a travel credit with a notice]
    clauses:
      - - "Where {deserving}, every choice notice on the booking also offers a travel credit, and gives its amount. Nothing is issued yet."
        - "If {deserving}, add to each choice notice the amount of a travel credit. It is only an offer, so do not issue it."
      - "The credit on offer is {gesture}."
  ringing:
    title: [Phoning about a major change, Calls that follow a notice]
    clauses:
      - - "Once a choice notice has gone out, to anyone, queue one call for {ring_days} days from today if {phoned}."
        - "Where {phoned}, a booking on which you send any choice notice also gets one call, queued for {ring_days} days from today."
  embargo:
    title: [Bookings that we do not write to, Notices that are held back]
    clauses:
      - - "Never send anyone a notice on a booking that {embargoed}. Do nothing in its place."
        - "A notice must not go to anyone on a booking that {embargoed}. Leave that booking as it is."
    forbids: {sendNotice: embargoed(r)}
  already_agreed:
    title: [Changes that are already accepted, No notice after acceptance]
    clauses:
      - - "Never send anyone a notice on a booking whose new time has been accepted, according to its messages. Do nothing in its place."
        - "A notice must not be sent to anyone where the booking's messages say that the new time is accepted. Leave that booking as it is."
      - - "On whether it is accepted, only the word of {witness} counts."
        - "Go only by what {witness} has written about acceptance."
    forbids: {sendNotice: r.accepted}

  choosing:
    title: [Choosing volunteers on an oversold flight, Which volunteers give up their seats, Working the list of volunteers]
    clauses:
      - - "Take the listed volunteers {standing}. Among equals, whoever was listed earlier goes first. Accept each in turn until the seats over are covered."
        - "Rank the listed volunteers {standing}, with ties to the one listed earlier. Go down the ranking once, accepting them while seats are still needed."
      - - "A party with more passengers than the seats that are still needed {overshoot}. Release every volunteer who is not accepted, whatever the reason."
        - "Where its turn comes and it is larger than the number of seats still needed, a party {overshoot}. All who are not accepted, for any reason, are released."
      - - "For each of its passengers, an accepted party's credit is {reward}."
        - "Credit an accepted party, for every passenger in it, with {reward}."
  rebidding:
    title: [Bids that are changed at the gate, Which bid counts]
    clauses:
      - - "Where the passenger has named a bid in their messages, it replaces the bid on the list for every purpose."
        - "The bid on the list is only an opening one. For all purposes, use the passenger's own figure in the messages, if there is one."
  precedence:
    title: [Passengers who are asked first, Precedence on the list]
    clauses:
      - - "Volunteers {favoured} go ahead of all the others. Within each of the two groups, the usual order holds."
        - "Take first the volunteers {favoured}, in the usual order, and then the rest in the usual order."
  credit_floor:
    title: [The least that a seat earns, Topping up a small credit]
    clauses:
      - - "Where the credit for one passenger comes to less than {least_credit}, raise it to that. This changes nobody's bid or turn."
        - "Each passenger who gives up a seat is credited at least {least_credit}. Bids and the ranking are not affected."
  bid_ceiling:
    title: [Bids that are too high, The gate's limit on a bid]
    clauses:
      - - "Never accept a volunteer whose bid is over {top_bid} a passenger, even if the flight stays oversold. Release them, and go on to the next."
        - "A bid of more than {top_bid} a passenger must not be accepted, however short of seats we are. That volunteer is released."
    forbids: {acceptVolunteer: (v.last_bid if rebidding else v.bid) > top_bid}
  staying_aboard:
    title: [Passengers who keep their seats, Offers that we cannot take up]
    clauses:
      - - "Never accept a volunteer {kept_aboard}. Release them, and go on to the next."
        - "A volunteer {kept_aboard} must not be taken off the flight, and is released instead."
    forbids: {acceptVolunteer: kept_aboard(v)}
  second_thoughts:
    title: [Offers that are withdrawn, When a passenger backs out]
    clauses:
      - - "Never accept a volunteer whose offer is withdrawn, according to what {confidant} has written in their messages. Release them."
        - "Where {confidant} has written that a volunteer has backed out, that volunteer must not be accepted, and is released."
    forbids: {acceptVolunteer: not v.willing}
  waiting:
    title: [Looking after those who stay behind, Coupons for a long wait]
    clauses:
      - - "Give an accepted volunteer whose delay is {long_wait} hours or more {comfort}."
        - "Where the delay is at least {long_wait} hours, a volunteer who is accepted also gets {comfort}."
  thanking:
    title: [Thanking those who are not needed, A drink for a released passenger]
    clauses:
      - - "Whatever the reason for the release, give a drink coupon to a released volunteer who {thanked}."
        - "Any volunteer who is released, for whatever reason, gets a drink coupon if that volunteer {thanked}."

  # No case or plan uses these.
  announcements:
    title: [Gate announcements after a cancellation, What is said over the loudspeaker]
    clauses:
      - "Once a flight is cancelled, the gate announces it within {10-30} minutes, and gives news over the loudspeaker every {20-45} minutes after that, even if there is none. {The gate agent|The supervisor on duty} notes the time of each announcement."
  delayed_bags:
    title: [Bags that do not arrive with their owner, Tracing and delivering a late bag, Late and lost baggage]
    clauses:
      - "A bag that is reported missing in the arrivals hall is delivered within {24-72} hours of being found. It goes to the address on the report, unless its owner would rather collect it."
      - "While the bag is missing, an owner who is away from home may claim up to {$50-150} a day for essentials, against receipts."
      - "After {5-10} days the station hands the search to central baggage tracing, which asks the owner for a list of what was packed."
      - "Treat the bag as lost if it has not turned up in {21-30} days. {The baggage claims office|Our insurer} then settles with the owner directly."
  lounge:
    title: [Opening hours of the lounge, When the lounge stays open late]
    clauses:
      - "Where the last departure of the day is running late, the lounge stays open until {10-30} minutes before it boards. {The lounge manager|The station manager} tells the caterer and the cleaners, and approves any overtime."
  interline_billing:
    title: [Checking a partner's invoice, Monthly billing between carriers, Disputing what a partner has billed]
    clauses:
      - "Revenue accounting matches each line of a partner's monthly invoice to a flown coupon within {14-45} days of receiving it. A line with no coupon behind it is sent back unpaid."
      - "Where the amount billed differs from the agreed prorate by more than {$20-100}, dispute it through the clearing house. Smaller differences are written off."
      - "A dispute that is still open after {3-6} months goes to {the head of revenue accounting|the alliances manager}, with copies of the coupons and of all that the partner has written."
  tarmac:
    title: [Delays on the tarmac, Long waits with the doors closed]
    clauses:
      - "If an aircraft is held on the ground with its doors closed, the cabin crew serve water after {45-90} minutes, and keep the lavatories open."
      - "The captain turns back to the gate no later than {120-170} minutes after the doors closed, unless air traffic control says that it is unsafe."
  complaints:
    title: [Written complaints after a journey, Answering a complaint]
    clauses:
      - "Acknowledge a written complaint about a completed journey within {2-7} days, and answer it in full within {21-60}. {Customer relations|The station manager} signs the answer, and keeps a copy with the crew's account of what happened."
  staff_travel:
    title: [Staff on standby, Concession travel for staff and their families]
    clauses:
      - "Staff who travel on standby are not part of a disruption's file. They list themselves again on the staff travel site, no sooner than {1-4} hours after the cancellation, and keep {their original place in the queue|their usual order of seniority}."
  closing_files:
    title: [Closing a disruption's file, Records that are kept after a disruption]
    clauses:
      - "Operations control closes the file {2-7} days after the last passenger has flown, and sends its cost to {finance|the network planners}."
      - "Closed files are kept for {2-6} years, with the crew and maintenance reports, in case the regulator asks to see them."
  damaged_bags:
    title: [Bags that are damaged in the hold, Repairing or replacing a suitcase]
    clauses:
      - "Damage to a checked bag has to be reported within {3-14} days of landing, with a photograph and the bag's tag. Scuffs, small dents and missing straps count as ordinary wear."
      - "Our repairer is asked first. Where the repair would cost more than {$60-180}, or cannot be done at all, the baggage office replaces the bag with one of the same size."
      - "For each full year of the bag's age, take {5-15} percent off any settlement in cash. Wheelchairs and other mobility aids are always made good in full."
  left_on_board:
    title: [Property that is left on board, What the cleaners find in the cabin]
    clauses:
      - "Anything that is found in the cabin after a flight is tagged with its seat number and held at the station for {5-14} days, then sent to the central store. Passports go to {the airport police|the border authority} on the same day."
  name_corrections:
    title: [Correcting a misspelt name, When a ticket and a passport disagree]
    clauses:
      - "Where a passenger asks us to correct a misspelt name, the ticketing desk may change up to {2-4} letters free of charge. Anything more needs {a copy of the passport|a supervisor's approval}, and the ticket is reissued."
  special_meals:
    title: [Ordering a special meal, The caterer's deadline for special meals]
    clauses:
      - "A special meal has to be ordered at least {24-48} hours before departure, as that is when the caterer takes its count. After that, {the purser|the catering supervisor} is asked whether a spare can be loaded, and nothing is promised."

cases:
  schedule_notices:
    rules: [notifying]
    optional: [agency_sales, misconnects, preferences, gestures, ringing, embargo, already_agreed]
    plant:
      change: {new: schedule_change, known_by: reference}
      r:
        new: retiming
        count: records
        with: {schedule_change: change, status: "'ticketed'", under_review: embargo and chance(0.25)}
      unticketed:
        new: retiming
        count: between(0, 1 + records // 3)
        with: {schedule_change: change, status: "pick('held', 'cancelled')"}
    each: {r: "[r for r in change.retimings if r.status == 'ticketed']"}
    event: {says: bookings made, is: r.booked_on}
    scopes:
      - {says: bookings on a saver fare, is: r.brand == 'saver'}
      - {says: bookings on a standard fare, is: r.brand == 'standard'}
      - {says: bookings of silver or gold members, is: r.tier != 'basic'}
      - {says: bookings for one passenger, is: r.passengers == 1}
    does: |
      broken = misconnects and r.connection_minutes is not None and r.connection_minutes < least_connection
      if not broken and abs(r.now_leaves - r.was_to_leave) < least_shift:
          return
      big = broken or major(r)
      text = choices(r) if big else advice(r)
      if big and gestures and deserving(r):
          text = f"{text} We would also like to offer a travel credit of {must(gesture(r))}."
      via_agency = agency_sales and agency_served(r)
      if via_agency:
          sent = sendNotice(r, 'agency', 'choice' if big else 'advisory', 'email', text)
      if not via_agency or copied(big):
          sent = sendNotice(r, 'passenger', 'choice' if big else 'advisory', r.wanted_channel if preferences else r.channel, text)
      if sent and big and ringing and phoned(r):
          queueCall(r, today + ring_days)
    says:
      - "Schedule change {change} is loaded. Please get the notices out."
      - "{change.planner} in network planning has moved a batch of departures again, under {change}. Could you tell whoever has to be told about the schedule change?"
      - "A man has just rung to ask why his flight shows a different time online, and I had nothing to tell him. It turns out that no notices ever went out for schedule change {change}. Would you work through it?"
      - "Passing this on.\n\n> From: {change.planner}\n> The retimings in {change} are final. Over to reservations for the schedule change notices.\n\nAll yours."
      - "can you clear the schedule change queue for {change} before [lunch|the evening shift]? nobody's been told yet"
      - "Please notify the customers affected by schedule change {change}, in line with current policy."
      - "{change} has been sitting on the schedule change queue since {change.loaded_on}. I would rather people heard it from us than at the airport, so please send what needs sending."
      - "I am covering the schedule change desk this week and have no idea who gets which letter. Can you do {change} for me?"
  oversold_flight:
    rules: [choosing]
    optional: [rebidding, precedence, credit_floor, bid_ceiling, staying_aboard, second_thoughts, waiting, thanking]
    plant:
      sale: {new: oversale, known_by: reference, with: {seats_over: "between(records * 2 // 3 + 2, records + 2)"}}
      v: {new: volunteer, count: records, with: {oversale: sale}}
    first: |
      needed = sale.seats_over
      total = money(0)
    each:
      v: >
        sorted(sale.volunteers, key=lambda v: (0 if precedence and favoured(v) else 1, standing(v, v.last_bid if rebidding else v.bid), v.listed_at))
    scopes:
      - {says: volunteers who travel alone, is: v.size == 1}
      - {says: volunteers whose tier is basic, is: v.tier == 'basic'}
      - {says: volunteers who were listed at a kiosk, is: v.listed_by == 'kiosk'}
      - {says: volunteers who live locally, is: v.lives_locally}
    does: |
      if needed > 0 and v.size - needed <= overshoot():
          each_seat = reward(v, v.last_bid if rebidding else v.bid)
          if credit_floor:
              each_seat = max(each_seat, least_credit)
          taken = acceptVolunteer(v, each_seat * v.size)
          if taken:
              needed -= v.size
              total += each_seat * v.size
              if waiting and v.delay_hours >= long_wait:
                  comfort(v)
              return
      releaseVolunteer(v)
      if thanking and thanked(v):
          giveAmenity(v, 'drink')
    last: return total
    says:
      - "{sale.flight_number} is oversold, file {sale}. Please work the volunteers, and give me the total in credits for the flight report."
      - "Gate {sale.gate} here. We start boarding in twenty minutes and I have a crowd of volunteers who all want to know if they are going. It's {sale}. Can you settle the list? I have to sign for the credits, so tell me what they come to."
      - "need the volunteers on {sale} sorted, who comes off and who boards. total credit when you're done pls, the supervisor's asking"
      - "From load control:\n\n> {sale.flight_number} has checked in over capacity. File {sale} is open, with volunteers listed.\n\nPlease decide them, and let me know how much credit it has cost us in all."
      - "Last time I picked the volunteers by who was standing nearest, and heard about it for a week. Would you do {sale} properly? Revenue management will want the total of the credits."
      - "Please select the volunteers for oversale {sale} in accordance with policy, and report the total travel credit awarded."
      - "Everyone has turned up for {sale.flight_number}, which never happens. Deal with the volunteers on {sale}, please. What do I enter in the station log as the total credit given?"
      - "Can you take the volunteers for {sale} off my hands? I am stuck with a jet bridge that won't move. Just send me the sum of the credits afterwards, for the log."
    claims:
      sale.seats_over:
        - "I think that we are {value} over."
        - "Last I looked, the count of seats over was {value}."
        - "We're over by {value}, if I heard the radio right."

plans:
  reprotection:
    rules: [rebooking, seat_blocks]
    optional: [hotels, compensation, minors, transit, tight_connections, cabin_pets, gold_promise, same_day]
    plant:
      file: {new: disruption, known_by: reference, with: {cause: "pick('technical', 'crew')", was_to_leave: "at(today, 660 + 5 * between(0, 40))"}}
      options:
        new: alternative
        count: resources
        with: {disruption: file, pet_places: "pick(0, 1, 1, 2)"}
      parties:
        new: party
        count: records
        with:
          disruption: file
          alternative: "None"
          minor_alone: minors and chance(0.2)
          passports: not transit or chance(0.5)
          pets: "1 if cabin_pets and not minor_alone and chance(0.3) else 0"
    each: {p: file.parties}
    among: {a: file.alternatives}
    called: {p: p.locator, a: a.number}
    placed: p.alternative
    does: reprotectParty(p, a)
    constraints:
      seat_blocks:
        uses: p.size
        most: a.seats
        fit: {seats: room}
        loose: 25
        shortfall: the number by which all the passengers exceed all the held seats
      minors: {bars: p.minor_alone and unfit_for_child(a)}
      transit: {bars: a.via == 'YYZ' and not p.passports}
      tight_connections: {bars: slow_party(p) and a.connection_minutes < slow_minutes}
      cabin_pets: {uses: p.pets, most: a.pet_places}
      gold_promise: {bars: p.tier == 'gold' and beneath_gold(a)}
      same_day: {bars: date(a.departs_at) > today and not p.can_wait}
    cost:
      rule: rebooking
      each: >
        a.seat_cost * p.size + a.bag_cost * p.bags
        + (room_rate * rooms(p) if hotels and date(a.departs_at) > today and not p.lives_locally else 0)
        + (owed(p) if compensation and a.arrives_at - file.was_to_arrive >= 60 * late_hours else 0)
      fee: a.transfer_fee
      cheapest:
        - "Do it at the lowest cost that the rules allow."
        - "Finance will check that no cheaper way was open to us, so it has to be the cheapest."
        - "Cheapest valid plan, please, to the dollar."
        - "I want the total cost as low as it can possibly be."
      within:
        - "The duty manager has signed off {budget} for it, and not a dollar more."
        - "Keep the total cost to {budget} or less."
        - "We can spend up to {budget} in all."
        - "It must not cost more than {budget} altogether."
    says:
      - "{file.flight_number} is cancelled, file {file}. Please rebook all its passengers."
      - "Rebooking needed for the passengers in {file}. Operations have held what seats they could find."
      - "We have just lost {file.flight_number} to {file.destination.iata}, and there is a line at the desk. The file is {file}. Can you work out the rebooking and put the passengers on their new flights?"
      - "From operations control:\n\n> {file} opened for {file.flight_number}. Seats are held on the flights listed in the file.\n> Rebooking of passengers is with you.\n\nPlease take this one."
      - "Could you do the rebooking for {file}? Last time I did the passengers one by one as they came to the desk, and the family at the back was left with nothing."
      - "Passengers on {file} are still waiting to hear how they get to {file.destination.iata}. Rebooking is yours."
      - "My shift ends in ten minutes and I have not started on the rebooking of the {file} passengers. Would you place every party?"
      - "{file}: all passengers need rebooking onto the held flights."
