# Model-written. All people and records are made up.
format: 2
name: CarRental
version: 1
extends: CarRental-v0
rule_prefix: BR

scenarios:
  holds: null
  daily_earnings:
    levels: [1]
    cast:
      branch: pick(all_branches)
    says:
      - "The area manager wants to know what {branch} is earning a day. What do the daily rates add up to on the rentals that were picked up there and are still out?"
      - "For the weekly numbers, what is the sum of the daily rates on the rentals that are out from {branch} right now?"
    does: return sum(r.daily_rate for r in branch.pickups if r.status == 'out')
  day_takings:
    levels: [4, 5]
    means: income
    cast:
      branch: pick(all_branches)
    says:
      - "I'm cashing up at {branch}, and none of the returns there has been closed. Please close every rental that was returned there, and tell me the total billed."
      - "Customers who dropped cars at {branch} are still waiting for their receipts. Can you close every rental returned there? Accounts will want the total billed."
    does: |
      total = money(0)
      for rental in [r for r in branch.returns if r.status == 'returned']:
          billed = closing(rental)
          total += billed
      return total

casework:
  tables:
    plaza: null
    charge: null
    car:
      rows: 40
      columns:
        stage: {one_of: {idle: 3, out: 3, back: 5}, hidden: true}
    renter:
      rows: 40
    company:
      plural: companies
      rows: 8
      columns:
        name: {text: "{last_name} [Engineering|Surveys|Medical|Foods|Consulting|Software|Insurance|Builders]", unique: true}
        travel_manager: person_name
    rental:
      rows: {per: car, count: [1, 1], where: stage != 'idle'}
      columns:
        car: {ref: car}
        company: {ref: company, is: pick(all_companies)}
        starts_on: {type: date, range: [-12, -7]}
        ends_on: {type: date, is: "today + between(0, 4) if status == 'out' else today - between(2, 4)"}
        deposit_held: {type: money, is: "money(pick(100, 150, 200, 250))"}
        damage_estimate: {type: money, is: "money(20 * between(6, 45) if status == 'returned' and chance(0.4) else 0)"}
        minutes_late: {type: integer, is: "(0 if chance(0.35) else 5 * between(2, 48)) if status == 'returned' else None"}
        personal_days: {type: integer, is: "pick(0, 0, 1, 2)"}
        purchase_order: {is: "fake('PO-{#####}') if chance(0.75) else None"}
        card_expired: {type: boolean, chance: 0.25}
        inspected: {type: boolean, chance: 0.75}
        own_days: {hidden: true, type: integer, is: "between(0, 3) if chance(0.55) else personal_days"}
        old_damage: {hidden: true, type: boolean, chance: 0.4}
        queried: {hidden: true, type: boolean, chance: 0.25}
    toll:
      columns:
        plaza: null
        status: null
        passed_on: {type: date, range: [-13, -1]}
    settlement:
      columns:
        rental: {ref: rental}
        to_company: money
        from_deposit: money
        to_card: money
    shortage:
      rows: 4
      columns:
        reference: {code: "OB-####"}
        branch: {ref: branch}
        manager: person_name
    stock:
      noun: stock line
      rows: {per: shortage, count: [4, 4]}
      columns:
        shortage: {ref: shortage}
        size: {type: integer, is: "1 + len(s for s in shortage.stocks if s.id < id)"}
        class_name: {one_of: [economy, midsize, SUV, premium], is: "'economy' if size == 1 else 'midsize' if size == 2 else 'SUV' if size == 3 else 'premium'"}
        cars_left: {type: integer, range: [0, 4]}
    arrival:
      rows: {per: shortage, count: [7, 12]}
      columns:
        confirmation: {code: "C#??###"}
        shortage: {ref: shortage}
        name: person_name
        age: {type: integer, is: "between(21, 29) if chance(0.45) else between(30, 74)"}
        card: {one_of: {credit: 7, debit: 3}}
        size: {type: integer, is: "pick(1, 1, 2, 2, 3, 3, 4)"}
        class_name: {computed: "'economy' if size == 1 else 'midsize' if size == 2 else 'SUV' if size == 3 else 'premium'"}
        booked_at: {type: datetime, range: [-60, -8], hours: [7, 22], step: 1}
        due_at: {type: datetime, is: "at(today, 30 * between(22, 40))"}
        days: {type: integer, range: [1, 9]}
        daily_rate: {type: money, is: "money(15 + 20 * size + between(0, 12))"}
        tier: {one_of: {none: 5, silver: 3, gold: 3}}
        prepaid: {type: boolean, chance: 0.35}
        flying_in: {type: boolean, chance: 0.4}
        insurance_replacement: {type: boolean, chance: 0.3}
        status: {one_of: [waiting, allotted, walked, cancelled], is: "'waiting'"}
        stock: {ref: stock, default: null}
        compensation: {type: money, default: null}
        coming: {hidden: true, type: boolean, chance: 0.78}
        takes_smaller: {hidden: true, type: boolean, chance: 0.6}
    ride:
      columns:
        arrival: {ref: arrival}
    sheet:
      noun: allocation sheet
      rows: 3
      columns:
        reference: {code: "AS-####"}
        branch: {ref: branch}
    pool_car:
      rows: {per: sheet, count: [3, 5]}
      columns:
        plate: {code: "#??#?##"}
        sheet: {ref: sheet}
        size: {type: integer, is: "pick(2, 2, 3, 3, 4)"}
        service_due_at: {type: integer, range: [15000, 45000], step: 5000}
        odometer: {type: integer, is: "service_due_at - between(700, 2400)"}
        electric: {type: boolean, chance: 0.35}
        pet_friendly: {type: boolean, chance: 0.6}
        all_wheel_drive: {type: boolean, chance: 0.6}
        leaves_fleet_on: {type: date, is: "today + between(18, 34) if chance(0.4) else None"}
    booking:
      rows: {per: sheet, count: [6, 10]}
      columns:
        confirmation: {code: "B#??###"}
        sheet: {ref: sheet}
        name: person_name
        age: {type: integer, is: "between(21, 29) if chance(0.3) else between(30, 74)"}
        size: {type: integer, is: "pick(1, 1, 2, 2, 3)"}
        starts_on: {type: date, range: [2, 36]}
        ends_on: {type: date, is: "starts_on + between(1, 3)"}
        expected_miles: {type: integer, range: [70, 560]}
        pet: {type: boolean, chance: 0.25}
        can_charge: {type: boolean, chance: 0.55}
        mountains: {hidden: true, type: boolean, chance: 0.3}
        pool_car: {ref: pool_car, default: null}
  tools:
    # Company rentals are settled in one call, and an overbooked day goes by class and not by car.
    retrieve_plaza: null
    authorize_deposit: null
    hand_over: null
    extend_rental: null
    record_return: null
    add_charge: null
    bill_toll: null
    settle_rental: null
    ground_car: null
    search_companies: {search: company, by: [name]}
    search_rentals: {search: rental, by: [number, company, renter, car, status], page_size: 8}
    settle_company_rental:
      about: Settle a returned rental in three amounts, any of which may be zero. What is left of the deposit is released. This cannot be undone.
      args: {rental: rental, to_company: money, from_deposit: money, to_card: money}
      does: |
        assert rental.status == 'returned', f"This rental is {rental.status}."
        assert to_company >= 0 and to_card >= 0 and 0 <= from_deposit <= rental.deposit_held, "No amount may be negative, or take more than the deposit holds."
        update(rental, status='settled', deposit_held=0, billed=to_company + from_deposit + to_card)
        return create("settlement", rental=rental, to_company=to_company, from_deposit=from_deposit, to_card=to_card)
      example:
        given: {rental 1: {status: returned, deposit_held: 100}}
        call: {rental: 1, to_company: 240, from_deposit: 100, to_card: 35}
        then: {rental 1: {status: settled, deposit_held: 0, billed: 375}, settlement 1: {rental: 1, to_company: 240, from_deposit: 100, to_card: 35}}
    search_shortages: {search: shortage, about: Search the files on branches that are overbooked today., by: [reference, branch]}
    search_stock: {search: stock, about: "List the cars that are left on an overbooked day, by class. Sizes run from 1 (economy) up to 4 (premium).", by: [shortage], requires: [shortage], sort: [size]}
    search_arrivals: {search: arrival, about: "List the customers who are due on an overbooked day, with the class that each booked.", by: [shortage, confirmation, status]}
    allot_car:
      about: Promise a waiting customer one car from a stock line, at the rate that they booked. This cannot be undone.
      args: {arrival: arrival, stock: stock}
      does: |
        assert arrival.status == 'waiting', f"This customer is {arrival.status}."
        assert stock.shortage == arrival.shortage and stock.cars_left > 0, "No such car is left at this branch."
        stock.cars_left -= 1
        update(arrival, status='allotted', stock=stock)
        return stock
      example:
        given: {shortage 1: {}, stock 1: {shortage: 1, cars_left: 2}, arrival 1: {shortage: 1, status: waiting}}
        call: {arrival: 1, stock: 1}
        then: {stock 1: {cars_left: 1}, arrival 1: {status: allotted, stock: 1}}
    walk_customer:
      about: Send a waiting customer to another rental company, with compensation. This cannot be undone.
      args: {arrival: arrival, compensation: money}
      does: |
        assert arrival.status == 'waiting', f"This customer is {arrival.status}."
        assert compensation > 0, "The compensation must be above zero."
        update(arrival, status='walked', compensation=compensation)
        return {'confirmation': arrival.confirmation, 'status': arrival.status}
      example: {given: {arrival 1: {status: waiting}}, call: {arrival: 1, compensation: 60}, then: {arrival 1: {status: walked, compensation: 60}}}
    cancel_arrival:
      about: Cancel a waiting customer's reservation, free of charge. This cannot be undone.
      args: {arrival: arrival}
      does: |
        assert arrival.status == 'waiting', f"This customer is {arrival.status}."
        arrival.status = 'cancelled'
        return {'confirmation': arrival.confirmation, 'status': arrival.status}
      example: {given: {arrival 1: {status: waiting}}, call: {arrival: 1}, then: {arrival 1: {status: cancelled}}}
    book_ride:
      about: Book a taxi, at our expense, to take a customer to the other company.
      args: {arrival: arrival}
      does: return create("ride", arrival=arrival)
      example: {given: {arrival 1: {}}, call: {arrival: 1}, then: {ride 1: {arrival: 1}}}
    search_sheets: {search: sheet, about: Search the sheets on which advance bookings are given their cars., by: [reference, branch]}
    search_pool_cars: {search: pool_car, about: List the cars that are set aside for a sheet. Sizes run from 1 (economy) up to 4 (premium)., by: [sheet, plate], page_size: 12}
    search_bookings: {search: booking, about: List the advance bookings on a sheet., by: [sheet, confirmation, pool_car], page_size: 15}
    assign_booking:
      about: Put a booking down for one of its sheet's cars, in place of any other. Nothing else is checked.
      args: {booking: booking, pool_car: pool_car}
      does: |
        assert pool_car.sheet == booking.sheet, "This car is on another sheet."
        booking.pool_car = pool_car
        return {'confirmation': booking.confirmation, 'plate': pool_car.plate}
      example: {given: {sheet 1: {}, pool_car 1: {sheet: 1}, booking 1: {sheet: 1}}, call: {booking: 1, pool_car: 1}, then: {booking 1: {pool_car: 1}}}
    unassign_booking:
      about: Take a booking off its car. It stays on its sheet.
      args: {booking: booking}
      does: |
        assert booking.pool_car, "This booking has no car."
        booking.pool_car = None
      example: {given: {pool_car 1: {}, booking 1: {pool_car: 1}}, call: {booking: 1}, then: {booking 1: {pool_car: null}}}
    defer_service:
      about: Record a later reading for a pool car's service, once the workshop has agreed to it.
      args: {pool_car: pool_car, service_due_at: integer}
      does: |
        assert service_due_at > pool_car.service_due_at, "Give a later reading."
        pool_car.service_due_at = service_due_at
      example: {given: {pool_car 1: {service_due_at: 20000}}, call: {pool_car: 1, service_due_at: 20500}, then: {pool_car 1: {service_due_at: 20500}}}

threads:
  rental_note:
    about: rental
    tool: list_rental_notes
    since: min(today - 1, ends_on)
    authors:
      driver: renter.name
      travel manager: company.travel_manager
      return agent: fake('{person_name}')
      branch manager: fake('{person_name}')
    chatter:
      driver:
        - "I think that I left [my sunglasses|a phone charger] in the door pocket. Has it been handed in?"
        - "Nice car, but I never did work out how to turn off the lane warning."
        - "Please send the receipt to my work address, as I am hardly ever at home to open the mail."
      travel manager:
        - "Our accounts office has moved to the third floor, in case anything is mailed."
        - "We are likely to need several cars for a conference in the [spring|fall], and I will be in touch."
      return agent:
        - "Both keys are back, and the parcel shelf and the manual are in the trunk."
        - "It has been through the wash, and is parked at the far end of row [C|F] with the keys in the safe."
      branch manager:
        - "This is one of our steadier accounts and is up for renewal, so do keep the paperwork tidy."
        - "The survey for this rental goes out by itself, so there is no need to send one."
    tells:
      own_days:
        rule: personal_use
        by: [travel manager]
        speakers: [driver, return agent]
        otherwise: personal_days
        wrong: between(0, 3)
        says:
          - "I have checked the calendar, and the count of personal days on this trip is {value}."
          - "Never mind what was said at the counter. Personal days on this rental: {value}."
          - "Most of our trips are all work. For this one, put the personal days at {value}."
          - "Going by the timesheet, the number of days that were not business is {value}."
          - "For the invoice, the figure for personal days should be {value}."
          - "Their manager and I have been over it, and we make the personal days {value}."
          - "Travel days count as work with us, which leaves the personal days at {value}."
          - "The trip report is in, and the number of private days in it is {value}."
        hearsay:
          - "If anyone asks how many of the days were personal, I make it {value}."
          - "As I remember the talk at the counter, the personal days came to {value}."
          - "For what it is worth, my own count of the days off on this trip is {value}."
          - "I have not seen the timesheet, but I would put the personal days at {value}."
      old_damage:
        rule: damage
        by: assessor
        speakers: [driver, return agent, branch manager]
        otherwise: false
        says:
          true:
            - "Every mark on this car is in the pictures from before it went out. Nothing is new."
            - "It looked fresh at first, but whatever damage it has dates from an earlier rental."
            - "None of the damage on this car happened on this rental."
            - "The check-out sheet was badly filled in, but any damage was there already."
            - "It would be easy to blame this rental, but the car went out in just that state."
            - "There is rust in the scratches, so the damage is far older than this trip."
            - "No new damage here. It is all on the last renter's report."
            - "The car is no worse than on the day that it was picked up."
          false:
            - "The pictures from before it went out show a spotless car. Any damage is new."
            - "It looked old at first, but whatever damage it has dates from this rental."
            - "None of the damage on this car can be put down to an earlier rental."
            - "The old dent was repaired last month, so any damage that it has now is fresh."
            - "It would be nice to call it old damage, but the car went out without a mark."
            - "There is no rust or dirt in any scratch, so nothing on it is from before this trip."
            - "The last renter's report is clean. Whatever has been found happened on this one."
            - "It is not true that the car already had damage when it was picked up."
        hearsay:
          true:
            - "I am fairly sure that any marks were on the car before this rental began."
            - "From what I saw at pickup, whatever is wrong with the car was wrong already."
            - "I can't believe that any of the damage is new. It looks months old to me."
          false:
            - "I am fairly sure that the car had no marks on it when this rental began."
            - "From what I saw at pickup, nothing was wrong with the car at that point."
            - "I can't believe that any of the damage is old. It looks quite fresh to me."
      queried:
        rule: queries
        by: objector
        speakers: [driver, travel manager]
        otherwise: false
        says:
          true:
            - "The car was fine, but the rate on the agreement is not the one quoted. I dispute it."
            - "Please don't take this as a mere grumble: I am formally querying the rate."
            - "I would like to let the daily rate go, but I can't. It is in dispute."
            - "Do not close this until somebody has explained the rate, which I contest."
            - "I have no quarrel with your staff. My quarrel is with the rate, and it stands."
            - "Having compared it with the confirmation, I do not accept the daily rate."
            - "The rate may be what your system says, but I am challenging it."
            - "There is no way that the rate on this one is right. Consider it disputed."
          false:
            - "I thought that the rate was not the one quoted, but it is. I have no dispute."
            - "Please don't take my grumbling as a query. The rate is accepted."
            - "I can't say that I like the daily rate, but I am not contesting it."
            - "There is no need to hold this for me, as I have no quarrel with the rate."
            - "It is the rate on another agreement that I dispute, and not on this one."
            - "Having compared it with the confirmation, I accept the daily rate."
            - "I was going to challenge the rate, and have thought better of it."
            - "Nothing about the rate on this one is in question, as far as I am concerned."
  arrival_message:
    about: arrival
    tool: list_arrival_messages
    since: today - 5
    authors:
      customer: name
      call center: fake('{person_name}')
      travel agent: fake('{person_name}')
    chatter:
      customer:
        - "The points from my last two rentals have never shown up. Who do I ask about that?"
        - "My license was renewed last month, so the number on my profile may be out of date."
        - "Please take me off your mailing list, as I get three offers a week from you."
        - "Your website keeps logging me out, which makes it hard to send you anything."
      call center:
        - "Caller wanted the receipt for a rental last year, and I have sent a copy."
        - "Corrected the spelling of the street in their billing address, at their request."
      travel agent:
        - "Please make sure that our agency number is on this one, for the commission."
        - "The client's airline miles should be credited, and the number is in the profile."
    tells:
      coming:
        rule: no_shows
        by: canceller
        otherwise: true
        says:
          true:
            - "The trip was nearly called off, but it is on, and the car is still wanted."
            - "Do not cancel this reservation. It was the hotel that was cancelled."
            - "A friend offered to drive, but that fell through, so the reservation is needed."
            - "No change of plan: the pickup will go ahead as reserved."
            - "The train was considered and rejected. Please keep the reservation."
            - "It is next month's reservation that is off. This one stands."
            - "There is no question of not turning up for this rental."
            - "The meeting has moved across town, but the rental is still on."
          false:
            - "The trip was nearly saved, but it is off, and no car is wanted."
            - "Do not hold anything for this reservation. Nobody will be coming for it."
            - "A friend is doing the driving instead, so the reservation is not needed."
            - "A change of plan: the pickup will not be going ahead after all."
            - "The train has won in the end. Please let the reservation go."
            - "Next month's reservation stands, but this one is off."
            - "It would have been a nice drive, but this rental has to be called off."
            - "The meeting has moved online, so there is no use for the rental."
      takes_smaller:
        rule: downgrades
        by: [customer]
        otherwise: false
        says:
          true:
            - "As a general rule for my profile: one class smaller is fine if you are short."
            - "I like a big car, but I would never refuse the next size down."
            - "For your records, I have no objection to being moved down a class."
            - "I only ever book that size out of habit. A smaller one does just as well."
            - "On your question about sizes: better a smaller car than none at all."
            - "I travel light, so a class below what I book is never a problem."
            - "You asked whether a downgrade is acceptable. It is not ideal, but yes."
            - "Size does not matter much to me, and I can always go down one."
          false:
            - "As a general rule for my profile: nothing smaller than what I book."
            - "I would like to be flexible, but the next size down is no use to me."
            - "For your records, I do object to being moved down a class."
            - "I book that size for a reason. A smaller one will not do."
            - "On your question about sizes: I would sooner go elsewhere than go smaller."
            - "I never travel light, so a class below what I book is out of the question."
            - "You asked whether a downgrade is acceptable. Thank you for asking, but no."
            - "Color does not matter to me, but size does, and I can't go down one."
        hearsay:
          true:
            - "They sounded easygoing, so I expect that they would take a smaller car."
            - "People on this kind of trip are usually happy to go down a class."
            - "They took a downgrade once before, and would probably do so again."
          false:
            - "They sounded particular, so I doubt that they would take a smaller car."
            - "People on this kind of trip are seldom happy to go down a class."
            - "They turned down a downgrade once before, and would probably do so again."
  booking_message:
    about: booking
    tool: list_booking_messages
    authors:
      customer: name
      call center: fake('{person_name}')
    chatter:
      customer:
        - "Can my partner be added as a second driver when we get to the counter?"
        - "Is there somewhere at the branch where I can leave my own car meanwhile?"
        - "I would like the receipt made out to my business, if that is no trouble."
      call center:
        - "Explained the damage waiver. They will make up their mind at the counter."
        - "Sent the confirmation again, as the first one went to an old address."
    tells:
      mountains:
        rule: mountain_roads
        by: [customer]
        otherwise: false
        says:
          true:
            - "We had meant to stay on the coast, but now we are heading over the pass."
            - "It is not just city driving, as we have a cabin up in the mountains."
            - "There is no way to reach my sister's place without the mountain road."
            - "Most of it is freeway, but the last day is in the high country."
            - "The forecast has not put us off, and we will be driving up to the ski area."
            - "I would avoid the mountains if I could, but that is where the job is."
          false:
            - "We had meant to go over the pass, but now we are staying on the coast."
            - "It is just city driving. The cabin in the mountains is for another time."
            - "My sister is coming down to us, so there is no need for the mountain road."
            - "It is freeway all the way, and nowhere near the high country."
            - "The forecast has put us off the ski area, so we will keep to the valley."
            - "I would love to see the mountains, but this trip will not go there."

terms:
  # Settling a company's returns
  day_cap: {type: money, range: [40, 70], step: 5}
  company_percent: {range: [60, 90], step: 10}
  company_rate:
    takes: {r: rental}
    one_of:
      - {says: "the daily rate, up to {day_cap}", is: "min(r.daily_rate, day_cap)"}
      - {says: "{company_percent}% of the daily rate", is: r.daily_rate * company_percent / 100}
      - {says: "the daily rate up to {day_cap}, and half of any part above that", is: "(r.daily_rate + min(r.daily_rate, day_cap)) / 2"}
      - {says: the whole daily rate, is: r.daily_rate, split: test}
  eighth_price: {type: money, range: [7, 13]}
  refuel_fee: {type: money, range: [10, 25], step: 5}
  refuelling:
    takes: {short: integer}
    one_of:
      - {says: "{eighth_price} for each eighth that is missing", is: eighth_price * short}
      - {says: "{refuel_fee}, plus {eighth_price} for each eighth that is missing", is: refuel_fee + eighth_price * short}
      - {says: "{eighth_price} for each missing eighth after the first", is: eighth_price * (short - 1)}
  company_fuel:
    takes: {fuel: money}
    one_of:
      - {says: The driver pays for fuel., is: money(0)}
      - {says: The company pays for fuel., is: fuel}
      - {says: The company and the driver each pay half of a fuel charge., is: fuel / 2}
  grace_minutes: {range: [30, 90], step: 15}
  late_hour: {type: money, range: [10, 20], step: 2}
  late_fee:
    takes: {r: rental}
    one_of:
      - {says: one more day at the daily rate, is: r.daily_rate}
      - {says: "{late_hour} for each hour or part of an hour, counted from the time that it was due", is: late_hour * ((r.minutes_late + 59) // 60)}
      - {says: half the daily rate, is: r.daily_rate / 2}
  free_miles: {range: [90, 150], step: 10}
  mile_price: {type: money, range: [0.2, 0.4], step: 0.05}
  toll_fee: {type: money, range: [1, 4]}
  company_toll:
    takes: {t: toll}
    one_of:
      - {says: "Tolls from Monday to Friday go to the company with their fees, and the others to the driver.", is: weekday(t.passed_on) < 5}
      - {says: The company pays all the tolls and their fees., is: true}
      - {says: The driver pays all the tolls and their fees., is: false}
  damage_excess: {type: money, range: [250, 600], step: 50}
  assessor:
    one_of:
      - {says: the return agent, is: [return agent]}
      - {says: the branch manager, is: [branch manager]}
      - {says: the return agent or the branch manager, is: [return agent, branch manager]}
  objector:
    one_of:
      - {says: the driver, is: [driver]}
      - {says: the travel manager, is: [travel manager]}
      - {says: the driver or the travel manager, is: [driver, travel manager]}
  unready:
    takes: {r: rental}
    one_of:
      - {says: has no purchase order, is: r.purchase_order is None}
      - {says: is marked as having an expired card, is: r.card_expired}
      - {says: has not been inspected, is: not r.inspected}

  # An overbooked day
  turn:
    takes: {a: arrival}
    one_of:
      - {says: "by the time at which they are due, earliest first", is: "a.due_at - at(today, 0)"}
      - {says: "by tier: gold, then silver, then the rest", is: "0 if a.tier == 'gold' else 1 if a.tier == 'silver' else 2"}
      - {says: "by the length of the rental, longest first", is: 0 - a.days}
      - {says: "by the size that they booked, largest first", is: 0 - a.size}
      - {says: "with those who have prepaid ahead of those who have not", is: "0 if a.prepaid else 1", split: test}
  reach:
    takes: {a: arrival}
    one_of:
      - {says: one size up at most, is: 1}
      - {says: two sizes up at most, is: 2}
      - {says: any number of sizes up, is: 3}
      - {says: "one size up at most, or any number for a gold customer", is: "3 if a.tier == 'gold' else 1"}
  walk_sum: {type: money, range: [40, 100], step: 10}
  walk_day: {type: money, range: [10, 25], step: 5}
  amends:
    takes: {a: arrival}
    one_of:
      - {says: "{walk_sum}", is: walk_sum}
      - {says: "{walk_day} for each day of the rental", is: walk_day * a.days}
      - {says: "one day at their daily rate, plus {walk_sum}", is: a.daily_rate + walk_sum}
      - {says: "{walk_sum}, or twice that if they have prepaid", is: "walk_sum * (2 if a.prepaid else 1)", split: test}
  urgent:
    takes: {a: arrival}
    one_of:
      - {says: who are flying in, is: a.flying_in}
      - {says: whose rental is an insurance replacement, is: a.insurance_replacement}
      - {says: who are flying in or whose rental is an insurance replacement, is: a.flying_in or a.insurance_replacement}
  spare_size:
    one_of:
      - {says: economy car, is: 1}
      - {says: midsize car, is: 2}
      - {says: SUV, is: 3}
  canceller:
    one_of:
      - {says: the customer, is: [customer]}
      - {says: the customer or their travel agent, is: [customer, travel agent]}
      - {says: the customer or the call center, is: [customer, call center]}
  least_age: {range: [25, 30]}
  unqualified:
    takes: {a: arrival}
    one_of:
      - {says: "is under {least_age}", is: a.age < least_age}
      - {says: is paying by debit card, is: a.card == 'debit'}
      - {says: "is under {least_age} or is paying by debit card", is: a.age < least_age or a.card == 'debit'}
  long_hire: {range: [6, 8]}
  unwalkable:
    takes: {a: arrival}
    one_of:
      - {says: is in the gold tier, is: a.tier == 'gold'}
      - {says: has prepaid, is: a.prepaid}
      - {says: "is renting for {long_hire} days or more", is: a.days >= long_hire}
  late_hour_due: {range: [3, 6]}
  driven:
    takes: {a: arrival}
    one_of:
      - {says: is not flying in, is: not a.flying_in}
      - {says: is in the silver or the gold tier, is: a.tier != 'none'}
      - {says: "is due at {late_hour_due} p.m. or later", is: hour(a.due_at) >= 12 + late_hour_due}

  # Allocating advance bookings
  idle_days:
    one_of:
      - {says: on a later day than that on which the other ends, is: 1}
      - {says: on or after the day on which the other ends, is: 0}
      - {says: at least two days after the day on which the other ends, is: 2}
  service_margin: {range: [50, 200], step: 50}
  most_upgrade:
    one_of:
      - {says: "Any larger one will do.", is: 3}
      - {says: "Nor may it be more than two sizes larger.", is: 2}
  young_age: {range: [25, 30]}
  prized:
    takes: {c: pool_car}
    one_of:
      - {says: of size 4, is: c.size == 4}
      - {says: of size 3 or 4, is: c.size >= 3}
      - {says: that is electric, is: c.electric}
  sale_days: {range: [2, 6]}

rules:
  settling:
    title: [Settling a company's returns, How returns on a company account are split, Who pays what on a company's returns]
    clauses:
      - - "Settle each of the company's returned rentals. Its days are the end date less the start date. For each day, the company pays {company_rate}. The driver pays the rest of the rate."
        - "Every returned rental is charged its daily rate for each day, counted as the end date less the start date. The company's part of a day is {company_rate}. Whatever is left is the driver's."
      - - "Unless fuel was prepaid, a tank that is not full is charged {refuelling}."
        - "Where the tank came back short of full and fuel was not prepaid, charge {refuelling}."
      - "{company_fuel} Nothing else is charged unless a related rule says so. Take the driver's share from the deposit as far as it goes, and the rest from their card."
  personal_use:
    title: [Personal days on a business rental, When a driver keeps the car for pleasure]
    clauses:
      - - "The driver pays the whole daily rate for each personal day. The travel manager's count of them, in the rental's notes, replaces the one on the rental."
        - "A company bears no part of the rate for a personal day. Count those as the travel manager does in the rental's notes, or else take the number on its record."
  late_returns:
    title: [Cars that come back late, The grace period]
    clauses:
      - - "For a car that was more than {grace_minutes} minutes late, the driver pays {late_fee}. This adds nothing to the rental's days."
        - "Up to {grace_minutes} minutes late is free. Beyond that, the driver is charged {late_fee}, and the count of days stays as it is."
  mileage:
    title: [Miles beyond the allowance, Excess mileage]
    clauses:
      - - "A rental includes {free_miles} miles for each of its days, of whatever kind. The company pays {mile_price} for each mile beyond that."
        - "Charge the company {mile_price} a mile for what was driven over the allowance, which is {free_miles} miles times all the rental's days."
  tolls:
    title: [Passing on tolls, Tolls during a rental]
    clauses:
      - - "Each toll on the car from the start date to the end date, both included, is charged with a fee of {toll_fee} on top. {company_toll}"
        - "Add the car's tolls that are dated within the rental, counting its first and last dates, with {toll_fee} more for each. {company_toll}"
  damage:
    title: [Damage found at a return, What a driver pays for damage]
    clauses:
      - - "A driver who did not take the damage waiver pays the damage estimate, up to {damage_excess}."
        - "Without the waiver, the damage estimate is added to the driver's share, but never more than {damage_excess} of it."
      - - "Nothing is charged for damage if {assessor} says in the rental's notes that it was there before."
        - "Damage is not charged where {assessor} has noted that it is older than the rental."
  queries:
    title: [Rates that are in dispute, Holding a rental that is queried]
    clauses:
      - - "Never settle a rental whose rate {objector} disputes in its notes. It stays as it is, for the account team."
        - "While {objector} disputes the rate in a rental's notes, the rental must not be settled. Leave it as it is."
    forbids: {settle_company_rental: r.queried}
  readiness:
    title: [Rentals that are not ready to settle, What must be in place before billing]
    clauses:
      - - "Never settle a rental that {unready}, whatever the amounts would be. It stays as it is."
        - "A rental that {unready} must not be settled, even in part. Leave it for the branch."
    forbids: {settle_company_rental: unready(r)}

  rationing:
    title: [Sharing out cars on an overbooked day, Who gets a car when we are overbooked, Running an overbooked branch]
    clauses:
      - - "Take the waiting customers one at a time, {turn}. Among equals, whoever booked earlier goes first."
        - "Rank the waiting customers {turn}, with ties to the earlier booking, and deal with each fully before the next."
      - - "Allot the class that they booked. If none is left, allot the smallest larger class that has a car, going {reach}."
        - "A customer gets their own class while it lasts, and after that the nearest larger one with a car left, going {reach}."
      - - "Walk a customer who gets no car, with compensation of {amends}."
        - "Anyone for whom there is no car is walked. Their compensation is {amends}."
  first_call:
    title: [Customers who are served first, Priority in a shortage]
    clauses:
      - - "Customers {urgent} go ahead of all the others. The usual order holds within each of the two groups."
        - "Deal first with the customers {urgent}, in the usual order, and then with the rest in the usual order."
  spare_car:
    title: [Keeping a car for breakdowns, The branch's spare]
    clauses:
      - - "The last {spare_size} in stock is kept for breakdowns. Treat that class as used up once it is down to one car."
        - "Hold one {spare_size} back for breakdowns: when only one is left, the class counts as having none."
  no_shows:
    title: [Customers who are not coming, Reservations that have been called off]
    clauses:
      - - "Where {canceller} has written that the rental is off, cancel the reservation and do nothing else with it."
        - "Cancel a reservation that {canceller} has called off in its messages. It gets no car, and is not walked."
  downgrades:
    title: [Offering a smaller car, Downgrades in place of a walk]
    clauses:
      - - "A customer who would otherwise get no car is allotted the class one size below theirs, if one is left and they have themselves written that they would take it."
        - "Read the messages of anyone who would be left without a car. If they say themselves that a smaller one will do, allot the next size down from their booking, if there is one left."
  tighter_terms:
    title: [Who may not be given a car in a shortage, Stricter terms on an overbooked day]
    clauses:
      - - "When cars are short, never allot one to a customer who {unqualified}. Deal with them as with anyone for whom there is no car."
        - "A customer who {unqualified} must not be allotted any car during a shortage. They are treated as if none were left."
    forbids: {allot_car: unqualified(a)}
  never_walked:
    title: [Customers whom we do not send away, Limits on walking]
    clauses:
      - - "Never walk a customer who {unwalkable}. If there is no car for them in their turn, they stay waiting for the manager."
        - "A customer who {unwalkable} must not be walked. This does not move them up: with no car, they are left waiting."
    forbids: {walk_customer: unwalkable(a)}
  rides:
    title: [Taxis to the other company, Getting a walked customer there]
    clauses:
      - - "After walking a customer who {driven}, book them a ride. It is not part of the compensation."
        - "Book a ride, apart from the compensation, for each customer who has been walked and who {driven}."

  allocating:
    title: [Allocating cars to the bookings on a sheet, Filling in an allocation sheet, Giving each booking on a sheet its car]
    clauses:
      - - "Put every booking on the sheet down for one of the sheet's cars. Any plan within the rules will do, but the cars and the bookings stay as they are."
        - "Each of the sheet's bookings must be given one of its cars, and a car may go unused. No booking or car is altered to make a plan work."
      - - "Two bookings may share a car only if one starts {idle_days}."
        - "Of any two bookings on the same car, one must start {idle_days}."
  servicing:
    title: [Miles left before a service, Keeping pool cars within their service interval]
    clauses:
      - - "A car's room is the reading at which its service is due, less its odometer, less {service_margin} miles. Its bookings' expected miles must not add up to more."
        - "The expected miles of a car's bookings must not exceed its room, which is what it has left before its service, less a margin of {service_margin} miles."
  sizing:
    title: [The size of car for an advance booking, Honoring the size that was booked]
    clauses:
      - - "Never put a booking on a pool car that is smaller than it asks for. {most_upgrade}"
        - "A booking's pool car must not be of a lower size than the booking. {most_upgrade}"
  charging:
    title: [Who may be given an electric car, Charging on a trip]
    clauses:
      - - "Never put a booking on an electric car unless it shows that the customer can charge one."
        - "An electric car must not be given the booking of a customer who cannot charge it."
  pets:
    title: [Bookings with a pet, Cars that animals may ride in]
    clauses:
      - - "Never put a booking with a pet on a car that is not pet-friendly. Other bookings may have any car."
        - "A booking with a pet must not be given any car but a pet-friendly one, though others may use those too."
  mountain_roads:
    title: [Trips into the mountains, When all-wheel drive is required]
    clauses:
      - - "Where the customer has written that they will drive in the mountains, the booking must not go on a car without all-wheel drive."
        - "Never give a car without all-wheel drive to a booking whose customer says in its messages that the trip takes in the mountains."
  pool_ages:
    title: [Pool cars that younger drivers may not have, Age limits on advance bookings]
    clauses:
      - - "Never put the booking of a customer under {young_age} on a pool car {prized}."
        - "A pool car {prized} must not be given a booking whose customer is under {young_age}."
  defleeting:
    title: [Cars that are about to be sold, Bookings on a car that leaves the fleet]
    clauses:
      - - "If a car has a date for leaving the fleet, never give it a booking unless that ends at least {sale_days} days before the date."
        - "A booking must not end later than {sale_days} days before the day on which its car leaves the fleet."

  # No case or plan uses these.
  lost_property:
    title: [Things left in a car, Lost property at a branch]
    clauses:
      - "Bag and label whatever is found, and phone the renter within {1-3} days. Keep it for {30-90} days, after which it goes to {a charity|the police|head office}."
  parking_fines:
    title: [Fines that arrive after a rental, Naming the driver to the city]
    clauses:
      - "Send the authority the renter's name and address within {7-21} days of getting a notice. {Head office|The fleet desk} does this, and not the branch."
      - "Keep a copy of the notice and of our reply for {12-36} months, in case the renter contests it."
  accidents:
    title: [When a renter reports an accident, First steps after a collision]
    clauses:
      - "Ask first whether anyone is hurt. Take the other party's details, and tell {the insurer|the claims desk} within {2-24} hours, even if the car can still be driven."
  cleaning:
    title: [Turning a car around, Standard of cleaning]
    clauses:
      - "A car is vacuumed, washed and checked for warning lights within {30-90} minutes of reaching the wash bay."
      - "One that smells of smoke is treated with ozone for {2-6} hours, and {the branch manager|a second cleaner} passes it."
  child_seats:
    title: [Child seats, Looking after the branch's child seats]
    clauses:
      - "Check the straps of each child seat every {7-30} days, and destroy one that is over {4-7} years old. The renter fits it, and our staff do not."
  overdue_cars:
    title: [Cars that are never brought back, Reporting a car as stolen]
    clauses:
      - "Once a car has been missing for {2-5} days, send a demand by certified mail. {Security|The area manager} goes to the police {3-10} days after that."
  keys:
    title: [The key safe, Control of keys]
    clauses:
      - "Count the keys against the yard list {at opening|at closing|at each change of shift}, and report any that is missing within {15-60} minutes."
  shuttle:
    title: [The airport shuttle, Running the shuttle bus]
    clauses:
      - "The shuttle leaves every {10-20} minutes while the counter is open. Its driver walks around it {each morning|before each shift}, and logs any fault."

cases:
  company_returns:
    rules: [settling]
    optional: [personal_use, late_returns, mileage, tolls, damage, queries, readiness]
    plant:
      firm: {new: company, known_by: name}
      cars: {new: car, count: records, with: {stage: "'back'"}}
      r:
        new: rental
        per: {car: cars}
        with:
          company: firm
          personal_days: pick(0, 0, 1, 2) if personal_use else 0
          damage_estimate: money(20 * between(6, 45) if damage and chance(0.6) else 0)
          card_expired: readiness and chance(0.3)
          inspected: not readiness or chance(0.7)
      passages: {new: toll, per: {car: cars}, count: "between(1, 3) if tolls else 0"}
      away: {new: car, count: "between(0, 1 + records // 4)", with: {stage: "'out'"}}
      running: {new: rental, per: {car: away}, with: {company: firm}}
    first: total = money(0)
    each: {r: "[r for r in firm.rentals if r.status == 'returned']"}
    event: {says: rentals that started, is: r.starts_on}
    scopes:
      - {says: rentals with the damage waiver, is: r.damage_waiver}
      - {says: "rentals at a daily rate of $60 or more", is: r.daily_rate >= 60}
      - {says: "rentals at a daily rate of under $60", is: r.daily_rate < 60}
    does: |
      days = r.ends_on - r.starts_on
      theirs = company_rate(r) * (days - (r.own_days if personal_use else 0))
      drivers = r.daily_rate * days - theirs
      if r.fuel_in < 8 and not r.prepaid_fuel:
          fuel = refuelling(8 - r.fuel_in)
          theirs += company_fuel(fuel)
          drivers += fuel - company_fuel(fuel)
      if late_returns and r.minutes_late > grace_minutes:
          drivers += late_fee(r)
      if mileage and r.miles_driven > free_miles * days:
          theirs += mile_price * (r.miles_driven - free_miles * days)
      if tolls:
          for t in [t for t in r.car.tolls if t.passed_on >= r.starts_on and t.passed_on <= r.ends_on]:
              if company_toll(t):
                  theirs += t.amount + toll_fee
              else:
                  drivers += t.amount + toll_fee
      if damage and r.damage_estimate > 0 and not r.damage_waiver and not r.old_damage:
          drivers += min(r.damage_estimate, damage_excess)
      covered = min(drivers, r.deposit_held)
      settled = settle_company_rental(r, theirs, covered, drivers - covered)
      if settled:
          total += theirs
    last: return total
    says:
      - "Please settle the returns on the account of {firm}, and give me the total that you bill to the company, for their invoice."
      - "{firm.travel_manager} at {firm} closes their books on Friday and has had nothing from us for the latest returns. Could you settle them? I'll need to say what the company's share of those comes to."
      - "returns for {firm} are all still open and their drivers want the deposits back. can you settle them + tell me the total you put on the company"
      - "Forwarded from {firm}:\n\n> Several of our people have handed cars back, and nobody has told us what is ours to pay and what is theirs.\n\nPlease settle those returns. What shall I tell them that the company has been charged in all?"
      - "I started splitting the returns for {firm} on a napkin and gave up. Nothing is entered. Would you settle them properly, and let me have the sum billed to the company? Credit control is asking."
      - "Kindly settle all outstanding returns for {firm} under the current terms, and state the total that you charge to the company."
      - "I am taking {firm.travel_manager} of {firm} to lunch, and would like their returns settled before I go. How much will we have billed the company for them today?"
      - "Month end again. The only account with returns unsettled is {firm}. Do what can be done, please, and send me the company's total for the ledger."
  overbooked_day:
    rules: [rationing]
    optional: [first_call, spare_car, no_shows, downgrades, tighter_terms, never_walked, rides]
    plant:
      day: {new: shortage, known_by: reference}
      lines: {new: stock, count: 4, with: {shortage: day, cars_left: "(1 if chance(0.15 * records) else 0) if records < 6 else between(records // 10, records // 4)"}}
      a:
        new: arrival
        count: records
        with: {shortage: day, age: "between(21, 29) if tighter_terms and chance(0.45) else between(30, 74)"}
    first: |
      classes = sorted(day.stocks, key=lambda s: s.size)
      kept = spare_size() if spare_car else 0
      total = money(0)
    each:
      a: "sorted(day.arrivals, key=lambda a: (0 if first_call and urgent(a) else 1, turn(a), a.booked_at))"
    event: {says: reservations made, is: date(a.booked_at)}
    scopes:
      - {says: customers who booked an economy or a midsize car, is: a.size <= 2}
      - {says: customers renting for four days or fewer, is: a.days <= 4}
      - {says: customers who are flying in, is: a.flying_in}
    does: |
      if no_shows and not a.coming:
          cancel_arrival(a)
          return
      free = [s for s in classes if s.cars_left > (1 if s.size == kept else 0)]
      largest = a.size + reach(a)
      best = first(s for s in free if a.size <= s.size <= largest)
      if best:
          given = allot_car(a, best)
          if given:
              return
      smaller = first(s for s in free if s.size == a.size - 1)
      if downgrades and smaller and a.takes_smaller:
          given = allot_car(a, smaller)
          if given:
              return
      walked = walk_customer(a, amends(a))
      if walked:
          total += amends(a)
          if rides and driven(a):
              book_ride(a)
    last: return total
    says:
      - "{day.branch.name} is overbooked today, file {day}. Please share out the cars, and tell me the total compensation for the daily report."
      - "A transporter has not turned up and we are overbooked. The file is {day}. Could you decide who gets what before the first of them walks in? {day.manager} has to sign for any compensation, so I need the total."
      - "overbooked again, {day}. sort out who gets a car and who doesn't pls, then total comp so I can get it out of petty cash"
      - "From {day.manager}:\n\n> We are overbooked and I am out on the lot. Everything is in {day}. Can someone work the list?\n\nPlease do, and let me know what we pay in compensation altogether."
      - "Last time that we were overbooked, the cars went to whoever shouted loudest. I would like {day} done by the book. What does the compensation come to? The area manager is bound to ask."
      - "Please allot the remaining cars under overbooked file {day} in accordance with policy, and report the total compensation paid."
      - "Half of yesterday's renters have extended, so {day.branch.name} is overbooked. Can you deal with everyone on {day}? Tell me the sum of the compensation, as it comes out of our budget."
      - "I am new on this counter and it seems that we are overbooked. Would you go through {day} for me? I am supposed to log the total compensation afterwards."

plans:
  allocation:
    rules: [allocating, servicing]
    optional: [sizing, charging, pets, mountain_roads, pool_ages, defleeting]
    plant:
      sheet: {new: sheet, known_by: reference}
      cars:
        new: pool_car
        count: resources
        with: {sheet: sheet, leaves_fleet_on: "today + between(22, 36) if defleeting and chance(0.45) else None"}
      bookings:
        new: booking
        count: records
        with:
          sheet: sheet
          size: pick(1, 1, 2, 2, 3, 3) if sizing else pick(1, 2)
          can_charge: not charging or chance(0.55)
          pet: pets and chance(0.3)
          age: between(21, 29) if pool_ages and chance(0.4) else between(30, 74)
    each: {b: sheet.bookings}
    among: {c: sheet.pool_cars}
    called: {b: b.confirmation, c: c.plate}
    placed: b.pool_car
    does: assign_booking(b, c)
    constraints:
      allocating: {apart: b.starts_on < other.ends_on + idle_days() and other.starts_on < b.ends_on + idle_days()}
      servicing:
        uses: b.expected_miles
        most: c.service_due_at - c.odometer - service_margin
        fit: {odometer: service_due_at - service_margin - room}
        shortfall: the miles by which all the bookings' expected miles exceed the room of all the cars
      sizing: {bars: c.size < b.size or c.size > b.size + most_upgrade()}
      charging: {bars: c.electric and not b.can_charge}
      pets: {bars: b.pet and not c.pet_friendly}
      mountain_roads: {bars: b.mountains and not c.all_wheel_drive}
      pool_ages: {bars: b.age < young_age and prized(c)}
      defleeting: {bars: c.leaves_fleet_on is not None and b.ends_on > c.leaves_fleet_on - sale_days}
    stranded: the confirmation of a booking that no car may take
    says:
      - "Allocation sheet {sheet}, please: every booking needs a car."
      - "Could you put cars against the bookings on sheet {sheet}? The workshop is full for weeks, so none of them can be serviced in between."
      - "I have had three goes at sheet {sheet} with a pencil, and each time one booking is left with nothing. Would you allocate it?"
      - "From {sheet.branch.name}:\n\n> The advance bookings on sheet {sheet} still have no cars, and customers are asking what they will be driving.\n\nPlease see to it."
      - "sheet {sheet} needs allocating today. don't mind who gets which car as long as it's within the rules"
      - "Please assign a car to each advance booking on allocation sheet {sheet}, in line with current policy."
      - "Fleet say that the cars on sheet {sheet} are all that we are getting. Can you fit the bookings onto them?"
      - "Before I go on vacation I would like sheet {sheet} finished, with a plate beside every booking. Can I leave it with you?"
