# Model-written. All people and records are made up.
format: 1
name: HotelFrontDesk
title: the hotel's property system
handbook: desk_standard
role: >
  You work the front office of a city hotel. Each stay has a folio, on which charges are positive and payments and credits negative.
  A stay's nights run from its arrival date up to, but not including, its departure date.
  A guest who asks to be high up gets the highest-numbered clean, vacant room of the type they booked.
  Requests come from colleagues.

tables:
  room_type:
    noun: room type
    rows: [{name: Queen, floor_price: 130}, {name: Double Double, floor_price: 150}, {name: King, floor_price: 170}]
    known_by: ["{name}"]
    columns:
      name: text
      floor_price: {type: money, hidden: true}
  rate:
    noun: nightly rate
    rows: {per: room_type, count: [16, 16]}
    columns:
      room_type: {ref: room_type}
      night: {type: date, is: "today + (id - 1) % 16"}
      price: {type: money, is: "room_type.floor_price + 5 * between(0, 9) + (30 if weekday(night) in (4, 5) else 0)"}
  account:
    noun: company account
    rows: 12
    known_by: ["{name}"]
    columns:
      name: {text: "{company}", unique: true}
      covers: {one_of: [room_only, room_and_meals]}
  block:
    noun: group block
    ids: 401
    rows: {per: account, count: [1, 1]}
    known_by: ["the {account} party"]
    again: the group
    columns:
      account: {ref: account}
      code: {code: "GRP-???"}
      arrives_on: {type: date, is: "today - between(1, 4) if id % 2 == 0 else today"}
      departs_on: {type: date, is: "today if id % 2 == 0 else today + between(2, 4)"}
      nightly: {type: money, range: [115, 165], step: 5}
  guest:
    ids: "G######"
    rows: 150
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      loyalty: {one_of: {none: 4, member: 3, elite: 2}}
      card_on_file: {chance: 0.8}
  room:
    ids: 9001
    rows: 150
    known_by: ["room {number}"]
    again: the room
    columns:
      number: {type: integer, is: "201 + 100 * ((id - 9001) // 25) + (id - 9001) % 25"}
      room_type: {ref: room_type}
      housekeeping: {one_of: [clean, dirty, out_of_order], is: "'clean' if chance(0.7) else 'dirty'"}
      occupied: {type: boolean, is: "any(s.status == 'in_house' for s in stays)"}
  stay:
    ids: 220001
    rows: {per: guest, count: [1, 1]}
    known_by: ["{guest}'s stay", "confirmation {confirmation}"]
    again: the stay
    columns:
      confirmation: {code: "########"}
      guest: {ref: guest}
      block: {ref: block, is: "pick(all_blocks) if chance(0.52) else None"}
      arrives_on: {type: date, is: "block.arrives_on if block else today + between(-4, 3)"}
      departs_on: {type: date, is: "block.departs_on if block else max(today, arrives_on + 1) + pick(0, 0, 1, 2, 3)"}
      status: {one_of: [reserved, in_house, checked_out, no_show], is: "'reserved' if arrives_on >= today or (block is None and arrives_on == today - 1 and chance(0.5)) else 'in_house'"}
      slot: {ref: room, hidden: true, back: seeded, is: "first(r for r in all_rooms if r.id % 150 == (id * 7) % 150)"}
      room_type: {ref: room_type, is: slot.room_type}
      room: {ref: room, back: stays, is: "slot if status == 'in_house' else None"}
      nightly: {type: money, is: "block.nightly if block else room_type.floor_price + 5 * between(0, 12)"}
      balance: {type: money, computed: "sum(p.amount for p in postings)"}
  posting:
    ids: 5000001
    rows: {per: stay, count: [2, 4], where: status == 'in_house'}
    unique: [[stay, kind]]
    columns:
      stay: {ref: stay}
      kind: {one_of: [room, restaurant, minibar, parking, no_show_fee, allowance, card_payment, direct_bill], is: "pick('restaurant', 'restaurant', 'minibar', 'parking') if any(p.id < id for p in stay.postings) else 'room'"}
      amount: {type: money, is: "stay.nightly * (today - stay.arrives_on) if kind == 'room' else money(between(24, 96))"}
      posted_on: {type: date, is: today - 1}
  task:
    noun: housekeeping task
    columns:
      room: {ref: room}
      kind: {one_of: [welcome_amenity, luggage_move, repair]}

tools:
  guest_search: {search: guest, by: [name, email], shows: [name, email]}
  guest_get: {get: guest}
  account_search: {search: account, by: [name]}
  block_search: {search: block, by: [account, code]}
  stay_search: {search: stay, by: [confirmation, guest, block, room, status, arrives_on, departs_on], page_size: 12}
  folio_get: {get: stay, with: [postings]}
  room_search: {search: room, by: [number=, room_type, housekeeping, occupied], sort: [number]}
  room_type_list: {search: room_type}
  rate_search: {search: rate, by: [room_type, night], sort: [night]}
  stay_assign_room:
    about: Check a reserved stay in to a clean, vacant room, or move an in-house stay to one. A room that is left becomes dirty.
    args: {stay: stay, room: room}
    does: |
      assert stay.status in ('reserved', 'in_house'), f"This stay is {stay.status}."
      assert room.housekeeping == 'clean' and not room.occupied, "This room is not clean and vacant."
      if stay.room:
          update(stay.room, occupied=False, housekeeping='dirty')
      update(stay, room=room, status='in_house')
      room.occupied = True
    example: {given: {room 1: {housekeeping: clean, occupied: false}, stay 1: {status: reserved}}, call: {stay: 1, room: 1}, then: {stay 1: {room: 1, status: in_house}, room 1: {occupied: true}}}
  stay_check_out:
    about: Charge any balance to the guest's card and check them out. The room becomes vacant and dirty.
    args: {stay: stay}
    does: |
      assert stay.status == 'in_house', f"This stay is {stay.status}."
      due = stay.balance
      if due != 0:
          create("posting", stay=stay, kind='card_payment', amount=-due, posted_on=today)
      stay.status = 'checked_out'
      update(stay.room, occupied=False, housekeeping='dirty')
      return {'charged': due}
    example:
      given: {room 1: {occupied: true, housekeeping: clean}, stay 1: {status: in_house, room: 1}, posting 1: {stay: 1, amount: 200}}
      call: {stay: 1}
      then: {stay 1: {status: checked_out}, room 1: {occupied: false, housekeeping: dirty}, posting 2: {stay: 1, kind: card_payment, amount: -200, posted_on: 2025-03-10}}
  stay_no_show:
    about: Mark a reservation as a no-show, with or without a fee of one night on its folio.
    args: {stay: stay, charge: boolean}
    does: |
      assert stay.status == 'reserved', f"This stay is {stay.status}."
      stay.status = 'no_show'
      if charge:
          create("posting", stay=stay, kind='no_show_fee', amount=stay.nightly, posted_on=today)
    example: {given: {stay 1: {status: reserved, nightly: 150}}, call: {stay: 1, charge: true}, then: {stay 1: {status: no_show}, posting 1: {stay: 1, kind: no_show_fee, amount: 150, posted_on: 2025-03-10}}}
  stay_extend:
    about: Move a stay's departure to a later date, at the same nightly price.
    args: {stay: stay, departs_on: date}
    does: |
      assert departs_on > stay.departs_on, "The new date must be later."
      stay.departs_on = departs_on
    example: {given: {stay 1: {departs_on: 2025-03-11}}, call: {stay: 1, departs_on: 2025-03-13}, then: {stay 1: {departs_on: 2025-03-13}}}
  folio_credit:
    about: Take an amount off an in-house folio, as a goodwill allowance or by billing it to the group's company.
    args: {stay: stay, kind: {one_of: [allowance, direct_bill]}, amount: money}
    does: |
      assert stay.status == 'in_house' and 0 < amount <= stay.balance, "Credit an in-house folio, by no more than its balance."
      assert kind == 'allowance' or stay.block, "This stay has no company to bill."
      return create("posting", stay=stay, kind=kind, amount=-amount, posted_on=today)
    example: {given: {stay 1: {status: in_house}, posting 1: {stay: 1, amount: 200}}, call: {stay: 1, kind: allowance, amount: 20}, then: {posting 2: {stay: 1, kind: allowance, amount: -20, posted_on: 2025-03-10}}}
  room_take_out:
    about: Put a vacant room out of order, and raise a repair task for it.
    args: {room: room}
    does: |
      assert not room.occupied, "This room is occupied."
      room.housekeeping = 'out_of_order'
      create("task", room=room, kind='repair')
    example: {given: {room 1: {housekeeping: dirty}}, call: {room: 1}, then: {room 1: {housekeeping: out_of_order}, task 1: {room: 1, kind: repair}}}
  task_add:
    about: Send a welcome amenity to a room, or a porter to bring luggage to it.
    args: {room: room, kind: {one_of: [welcome_amenity, luggage_move]}}
    does: return create("task", room=room, kind=kind)
    example: {given: {room 1: {}}, call: {room: 1, kind: luggage_move}, then: {task 1: {room: 1, kind: luggage_move}}}

policy:
  card-to-extend:
    says: Do not extend a stay for a guest who has no card on file.
    forbids: {stay_extend: not stay.guest.card_on_file}
  allowance-limit:
    says: Do not give an allowance of more than $60, except to an elite guest.
    forbids: {folio_credit: kind == 'allowance' and amount > 60 and stay.guest.loyalty != 'elite'}

procedures:
  room_move:
    title: Room move for a fault
    takes: {stay: stay}
    text: >
      Move the guest to the lowest-numbered clean, vacant room of their room type, and send a luggage move to the new room. Take the old
      room out of order. Give an allowance of $50 to an elite guest, or $25 to anyone else.
    does: |
      old = stay.room
      new = min((r for r in stay.room_type.rooms if r.housekeeping == 'clean' and not r.occupied), key=lambda r: r.number)
      stay_assign_room(stay, new)
      task_add(new, 'luggage_move')
      room_take_out(old)
      folio_credit(stay, 'allowance', 50 if stay.guest.loyalty == 'elite' else 25)
      return new.number
  no_shows:
    title: Night audit of no-shows
    takes: {night: date, delayed: stay}
    text: >
      Every stay still reserved whose arrival date has passed is a no-show, unless the guest has told us that they are delayed. Charge the fee if the guest has a card on file, unless they are elite.
    does: |
      total = money(0)
      for stay in [s for s in all_stays if s.status == 'reserved' and s.arrives_on <= night and s != delayed]:
          charge = stay.guest.card_on_file and stay.guest.loyalty != 'elite'
          stay_no_show(stay, charge)
          if charge:
              total += stay.nightly
      return total
  group_out:
    title: Group departure
    takes: {block: block}
    text: >
      For each in-house stay in the group, direct-bill what the company's account covers as one amount: the room postings, plus restaurant
      postings if it covers meals. Then check the stay out if the guest has a card on file or nothing is left to pay. Otherwise leave them in house, to pay at the desk.
    does: |
      for stay in [s for s in block.stays if s.status == 'in_house']:
          covered = sum(p.amount for p in stay.postings if p.kind == 'room' or (p.kind == 'restaurant' and block.account.covers == 'room_and_meals'))
          rest = stay.balance - covered
          folio_credit(stay, 'direct_bill', covered)
          if rest == 0 or stay.guest.card_on_file:
              stay_check_out(stay)
  group_in:
    title: Group arrival
    takes: {block: block}
    text: >
      Work through the group's reserved stays in order of their ids, lowest first. Check each in to the lowest-numbered clean, vacant room of its room
      type, and send a luggage move to that room. Elite guests get a welcome amenity too.
    does: |
      for stay in sorted([s for s in block.stays if s.status == 'reserved'], key=lambda s: s.id):
          room = min((r for r in stay.room_type.rooms if r.housekeeping == 'clean' and not r.occupied), key=lambda r: r.number)
          stay_assign_room(stay, room)
          task_add(room, 'luggage_move')
          if stay.guest.loyalty == 'elite':
              task_add(room, 'welcome_amenity')

scenarios:
  quote:
    levels: [1]
    means: income
    cast:
      room_type: pick(all_room_types)
      arrives: today + between(1, 9)
      departs: arrives + between(2, 5)
    says:
      - "A caller wants a {room_type}, arriving {arrives} and leaving {departs}. What do the nightly rates add up to?"
      - "Could you price a {room_type} room for me, in on {arrives} and out on {departs}? Just the total."
    does: return sum(r.price for r in room_type.rates if arrives <= r.night <= departs - 1)
  leak:
    levels: [1]
    cast:
      room: pick(r for r in all_rooms if not r.occupied)
    says:
      - "Housekeeping found [a leak under the sink|a cracked window] in {room}. Please take it out of order."
      - "The [air conditioning|door lock] has failed in {room}, which is empty. Can you put it out of order?"
    does: room_take_out(room)
  staying_on:
    levels: [2]
    cast:
      stay: pick(s for s in all_stays if s.status == 'in_house' and s.block is None)
      until: stay.departs_on + between(1, 4)
    either: stay.guest.card_on_file
    says:
      - "Please extend {stay} to leave on {until}; their [meetings have overrun|flight was moved]. They also asked for the folio balance so far."
      - "What's the balance on {stay} right now? They would like to depart on {until} instead, so please extend it."
    does: |
      stay_extend(stay, until)
      return stay.balance
  complaint:
    levels: [2]
    means: income
    cast:
      stay: pick(s for s in all_stays if s.status == 'in_house' and s.block is None and s.departs_on == today and s.guest.card_on_file)
      amount: money(5 * between(13, 22))
    either: stay.guest.loyalty == 'elite'
    says:
      - "Please put an allowance of {amount} on {stay} for [the noise last night|the broken elevator], and then check them out. What goes on their card?"
      - "Can you check out {stay}, with an allowance of {amount} first for [the cold shower|the missed wake-up call]? Tell me what the card is charged."
    does: |
      folio_credit(stay, 'allowance', amount)
      done = stay_check_out(stay)
      return done.charged
  walk_to_room:
    levels: [2]
    cast:
      stay: pick(s for s in all_stays if s.status == 'reserved' and s.block is None and s.arrives_on == today)
      guest: stay.guest
    says:
      - "{guest} is here to check in and would like to be high up. Please see to that, and tell me which room to cut keys for."
      - "Can you check {guest} in? They sleep badly near the street and have asked to be as high up as possible. Tell me the room number for the key cards."
    does: |
      room = max((r for r in only(guest.stays).room_type.rooms if r.housekeeping == 'clean' and not r.occupied), key=lambda r: r.number)
      stay_assign_room(only(s for s in guest.stays if s.status == 'reserved'), room)
      return room.number
  faulty_room:
    levels: [3]
    cast:
      stay: pick(s for s in all_stays if s.status == 'in_house' and s.departs_on > today)
      guest: stay.guest
    says:
      - "{guest} [has no hot water|has water coming through the ceiling|has no heating|has a shower that won't drain|has a door that won't lock]. Please move them to another room, and [tell me which|give me the new room number|let me know where they go]."
      - "Engineering can't fix [the toilet|the air conditioning|the power|the radiator|the smoke alarm] in {guest}'s room today. [Could you do the room move?|Please arrange a room move.] [Which room do I cut keys for?|Which room do they get?|Tell me the new number.]"
      - "{guest} is [at the desk|on the phone|upset] about [a broken window|a smell of drains|a jammed balcony door|a dripping air conditioner|sparks from an outlet]. Engineering has confirmed the fault, so please move them and let me know the new room number."
    does: return room_move(only(s for s in guest.stays if s.status == 'in_house'))
  audit_missed:
    levels: [3]
    means: income
    cast:
      delayed: pick(s for s in all_stays if s.status == 'reserved' and s.arrives_on < today)
      auditor: fake('{first_name}')
    says:
      - "{auditor} [went home ill|was dealing with a fire alarm|was locked out of the system|was alone on the desk|had a flood to deal with] last night. Please [do|run|finish] the night audit of no-shows, and [tell me the total in fees|let me know what the fees come to]. Leave {delayed} as it is: the guest rang to say that they're delayed."
      - "[The handover note from|A message from|The log entry by] {auditor} says that the no-shows weren't processed in the night audit, and that we're holding {delayed} because of a cancelled flight. [Can you do the others?|Could you process the rest?] [How much do we charge in all?|What do the fees add up to?]"
      - "{auditor} [wants the rooms back on sale|is closing yesterday's revenue|is doing the occupancy report], so please run the no-show part of the night audit [now|this morning|before noon]. Skip {delayed}, as that guest is delayed and still coming. [What's the fee total?|Tell me what the fees come to.]"
    does: return no_shows(today - 1, delayed)
  travelling_together:
    levels: [3]
    means: income
    cast:
      guests: sample([s.guest for s in all_stays if s.status == 'in_house' and s.block is None and s.departs_on == today and s.guest.card_on_file], between(3, 4))
    says:
      - "{guests} [shared a taxi to the airport|left before dawn|dropped their keys in the box|caught the early shuttle|drove off] without stopping at the desk. Please check them out, and [tell me|give me|let me know] the total [charged to|that goes on] their cards."
      - "[I have|The night porter left|There are] express check-out slips from {guests}. [Can you check them out?|Please put them through.|Please check them out.] [What do the card charges come to?|How much do we take altogether?]"
      - "[Housekeeping says|The doorman says|The valet says] {guests} have [gone|left with their bags|cleared their rooms]. Could you check them out, and [give me|tell me] the total that goes on cards?"
    does: |
      total = money(0)
      for guest in guests:
          done = stay_check_out(only(s for s in guest.stays if s.status == 'in_house'))
          total += done.charged
      return total
  coach_leaving:
    levels: [4, 5]
    cast:
      block: pick(b for b in all_blocks if b.departs_on == today)
    says:
      - "The bus for {block} leaves at eleven. Please do the group's check-out the usual way."
      - "{block} has finished its [sales meeting|training course] and is leaving this morning. Could you handle the group's departure?"
    does: group_out(block)
  coach_arriving:
    levels: [4, 5]
    cast:
      block: pick(b for b in all_blocks if b.arrives_on == today)
    says:
      - "{block} has turned up early and is filling the lobby. Please check the group in."
      - "The organizer of {block} wants keys ready when the bus pulls in. Can you check the group in now?"
    goes_with: [extra_nights]
    does: group_in(block)
  extra_nights:
    levels: [2]
    weight: 0.5
    cast:
      stay: pick(s for s in all_stays if s.status == 'reserved' and s.block is not None)
      until: stay.departs_on + between(1, 4)
    either: stay.guest.card_on_file
    says:
      - "A guest who is arriving with a group wants to stay on after the others. Please change the departure on {stay} to {until}, and give me their email address so that I can write back."
      - "Can you move the departure on {stay} to {until}? They're adding a few days to a group booking. I also need their email address, to let them know."
    also:
      - "One of the group wants to stay on after the others, so please change the departure on {stay} to {until}. What's that guest's email address? I'll write to them about it."
      - "The organizer also asks us to move the departure on {stay} to {until}. Give me that guest's email address, so that I can let them know."
    does: |
      stay_extend(stay, until)
      return stay.guest.email

invariants:
  - says: A room is occupied exactly when one stay is in house in it.
    each: room
    holds: len(s for s in stays if s.status == 'in_house') == (1 if occupied else 0)
  - says: A stay that has checked out owes nothing.
    each: stay
    holds: status != 'checked_out' or balance == 0
