# Model-written. All people and records are made up.
format: 1
name: RestaurantFloor
title: the restaurant system
handbook: service_book
role: >
  You run the point of sale and the book at a busy all-day brasserie, in the middle of brunch. A check's subtotal leaves out voided and comped
  items, and prices include tax. All reservations are for this service. Requests come from the floor manager, servers and the kitchen.

tables:
  server:
    rows: 6
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      tips: {type: money, computed: sum(c.tip for c in checks)}
  room:
    rows: [{name: garden room}, {name: front room}, {name: gallery}, {name: conservatory}]
    known_by: ["the {name}"]
    columns:
      name: text
  table:
    rows: {per: room, count: [8, 9]}
    ids: 501
    known_by: ["table {number}"]
    again: table {number}
    columns:
      number: {is: "str(id - 490)"}
      room: {ref: room}
      seats: {type: integer, is: "pick(2, 4, 4, 6)"}
      status: {one_of: {occupied: 6, free: 4}}
  dish:
    plural: dishes
    rows:
      - {name: eggs Benedict, course: main, base: 17}
      - {name: steak frites, course: main, base: 31}
      - {name: croque madame, course: main, base: 16}
      - {name: crab omelette, course: main, base: 23}
      - {name: mushroom tartine, course: main, base: 15}
      - {name: French toast, course: main, base: 14}
      - {name: onion soup, course: starter, base: 11}
      - {name: salmon rillettes, course: starter, base: 13}
      - {name: endive salad, course: starter, base: 10}
      - {name: lemon tart, course: dessert, base: 9}
      - {name: chocolate mousse, course: dessert, base: 9}
      - {name: pear clafoutis, course: dessert, base: 10}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      course: {one_of: [starter, main, dessert]}
      base: {type: integer, hidden: true}
      price: {type: money, is: "money(base + between(0, 6) / 2)"}
      allergen: {one_of: [egg, shellfish, nuts], is: "'shellfish' if name == 'crab omelette' else 'nuts' if name in ('endive salad', 'pear clafoutis') else 'egg' if course == 'dessert' or name in ('eggs Benedict', 'croque madame', 'French toast') else None"}
      available: {type: boolean, is: "True"}
  check:
    rows: {per: table, count: [1, 1], where: status == 'occupied'}
    ids: 8801
    known_by: ["the check on {table}", "the check for the {party} party"]
    again: the check
    columns:
      table: {ref: table}
      party: {text: "{last_name}", unique: true}
      server: {ref: server}
      guests: {type: integer, is: "max(2, table.seats - between(0, 2))"}
      allergy: {one_of: [egg, shellfish, nuts], is: "'nuts' if chance(0.25) else 'shellfish' if chance(0.2) else None"}
      status: {one_of: {open: 1, paid: 0}}
      subtotal: {type: money, computed: "sum(i.price for i in items if i.status not in ('voided', 'comped'))"}
      tip: {type: money, default: 0}
  item:
    rows: {per: check, count: [5, 8]}
    ids: 60001
    unique: [[check, seat, dish]]
    known_by: ["the {dish} for seat {seat} on {check}"]
    columns:
      check: {ref: check}
      seat: {type: integer, is: "1 + len(i for i in check.items if i.id < id) % check.guests"}
      dish: {ref: dish, is: "pick(d for d in all_dishes if check.allergy is None or d.allergen is None or d.allergen != check.allergy)"}
      name: {computed: dish.name}
      price: {type: money, is: dish.price}
      status: {one_of: {queued: 5, cooking: 2, served: 4, voided: 0, comped: 0}}
  reservation:
    rows: 16
    known_by: ["the reservation for {name}", "{name}'s booking"]
    columns:
      name: {text: "{person_name}", unique: true}
      covers: {type: integer, range: [5, 10]}
      arrives_at: {type: datetime, is: "now + pick(-15, 0, 0, 15)"}
      status: {one_of: {booked: 1, seated: 0}}
  seating:
    columns:
      reservation: {ref: reservation}
      table: {ref: table}
  page:
    columns:
      server: {ref: server}
      check: {ref: check}
      message: note
  giveaway:
    columns:
      item: {ref: item}
      amount: money

tools:
  staff_list: {search: server, by: [name]}
  rooms_list: {search: room}
  tables_list: {search: table, by: [number, room, status], page_size: 15}
  menu_list: {search: dish, by: [name, course], page_size: 15}
  tables_get: {get: table}
  checks_list: {search: check, by: [table, party, server, status]}
  checks_get: {get: check, with: [items]}
  items_list: {search: item, by: [check, dish, status, seat], page_size: 15}
  book_list: {search: reservation, by: [name, status]}
  book_seat:
    about: Seat a reservation at free tables pushed together in one room. They become occupied.
    args: {reservation: reservation, tables: [table]}
    does: |
      assert reservation.status == 'booked', "This party is already seated."
      assert all(t.status == 'free' for t in tables) and len({t.room for t in tables}) == 1, "The tables must be free and in one room."
      assert sum(t.seats for t in tables) >= reservation.covers, "There are not enough seats."
      reservation.status = 'seated'
      for t in tables:
          t.status = 'occupied'
          create("seating", reservation=reservation, table=t)
    example:
      given: {room 1: {}, table 1: {room: 1, seats: 6, status: free}, reservation 1: {covers: 5, status: booked}}
      call: {reservation: 1, tables: [1]}
      then: {reservation 1: {status: seated}, table 1: {status: occupied}, seating 1: {reservation: 1, table: 1}}
  menu_sell_out:
    about: Take a dish off the menu for today. Items already ordered are not touched.
    args: {dish: dish}
    does: dish.available = False
    example: {given: {dish 1: {available: true}}, call: {dish: 1}, then: {dish 1: {available: false}}}
  items_order:
    about: Ring in a dish for a seat. It is queued at the menu price.
    args: {check: check, dish: dish, seat: {type: integer, range: [1, 12]}}
    does: |
      assert check.status == 'open' and dish.available, "The check must be open and the dish available."
      return create("item", check=check, dish=dish, seat=seat, price=dish.price, status='queued')
    example:
      given: {check 1: {status: open}, dish 1: {available: true, price: 12}}
      call: {check: 1, dish: 1, seat: 2}
      then: {item 1: {check: 1, dish: 1, seat: 2, price: 12, status: queued}}
  items_void:
    about: Cancel a queued item, before the kitchen starts it.
    args: {item: item}
    does: |
      assert item.status == 'queued' and item.check.status == 'open', "Only a queued item on an open check can be voided."
      item.status = 'voided'
    example: {given: {check 1: {status: open}, item 1: {check: 1, status: queued}}, call: {item: 1}, then: {item 1: {status: voided}}}
  items_comp:
    about: Put an item that is cooking or served on the house, and log it in the comp report.
    args: {item: item}
    does: |
      assert item.status in ('cooking', 'served') and item.check.status == 'open', "Only a cooking or served item on an open check can be comped."
      item.status = 'comped'
      create("giveaway", item=item, amount=item.price)
    example: {given: {check 1: {status: open}, item 1: {check: 1, status: served, price: 14}}, call: {item: 1}, then: {item 1: {status: comped}, giveaway 1: {item: 1, amount: 14}}}
  checks_split_seat:
    about: Move all of one seat's items to a new check on the same table.
    args: {check: check, seat: {type: integer, range: [1, 12]}}
    does: |
      assert check.status == 'open' and check.guests > 1 and any(i.seat == seat for i in check.items), "There is nothing to split off."
      own = create("check", table=check.table, party=f"{check.party} seat {seat}", server=check.server, guests=1, allergy=check.allergy, status='open')
      check.guests -= 1
      for item in [i for i in check.items if i.seat == seat]:
          item.check = own
      return own
    example:
      given: {table 1: {}, server 1: {}, check 1: {table: 1, server: 1, party: Lee, guests: 3, status: open}, item 1: {check: 1, seat: 2}}
      call: {check: 1, seat: 2}
      then: {check 1: {guests: 2}, check 2: {table: 1, server: 1, party: Lee seat 2, guests: 1, status: open}, item 1: {check: 2}}
  checks_settle:
    about: Take payment of a check, with a tip. Its table is freed once no check on it is open.
    args: {check: check, tip: money}
    does: |
      assert check.status == 'open' and tip >= 0, "The check must be open, and the tip cannot be negative."
      update(check, status='paid', tip=tip)
      if not any(c.status == 'open' for c in check.table.checks):
          check.table.status = 'free'
    example: {given: {table 1: {status: occupied}, check 1: {table: 1, status: open}}, call: {check: 1, tip: 9}, then: {check 1: {status: paid, tip: 9}, table 1: {status: free}}}
  checks_transfer:
    about: Hand an open check to another server.
    args: {check: check, server: server}
    does: |
      assert check.status == 'open', "This check is closed."
      check.server = server
    example: {given: {check 1: {status: open}, server 1: {}}, call: {check: 1, server: 1}, then: {check 1: {server: 1}}}
  staff_page:
    about: Buzz a server to go to a check's table.
    args: {server: server, check: check, message: note}
    does: return create("page", server=server, check=check, message=message)
    example: {given: {server 1: {}, check 1: {}}, call: {server: 1, check: 1, message: Go}, then: {page 1: {server: 1, check: 1}}}

policy:
  allergy-on-the-check:
    says: Do not ring in a dish whose allergen is the allergy noted on the check.
    forbids: {items_order: dish.allergen is not None and dish.allergen == check.allergy}
  comp-limit:
    says: Do not comp an item priced over $20; those are the owner's to give.
    forbids: {items_comp: item.price > 20}

procedures:
  eighty_six:
    title: Eighty-sixing a dish
    takes: {dish: dish, substitute: dish}
    text: >
      Mark the dish sold out, and void each queued item of it; those cooking or served stay. Ring in the substitute for the same seat, unless the substitute's
      allergen is the check's allergy, or that seat already has the substitute on the check: then order nothing and page the check's server, once for
      the check, which is not a refusal.
    does: |
      menu_sell_out(dish)
      for item in [i for i in dish.items if i.status == 'queued']:
          items_void(item)
          if (substitute.allergen is not None and substitute.allergen == item.check.allergy) or any(i.seat == item.seat and i.dish == substitute for i in item.check.items):
              staff_page(item.check.server, item.check)
          else:
              items_order(item.check, substitute, item.seat)
  walkout:
    title: When a party leaves early
    takes: {check: check}
    text: >
      Void what is still queued. Comp what is cooking if it is priced at $20 or less; dearer items stay on the bill, which is not a refusal. Served items
      are charged. Then settle the check with no tip.
    does: |
      for item in check.items:
          if item.status == 'queued':
              items_void(item)
          elif item.status == 'cooking' and item.price <= 20:
              items_comp(item)
      checks_settle(check, money(0))
  cut:
    title: Cutting a server
    takes: {server: server, relief: server}
    text: >
      Transfer each of their open checks to the relief. Page the relief to each of those checks that has an allergy noted or an item cooking, once a check.
    does: |
      for check in [c for c in server.checks if c.status == 'open']:
          checks_transfer(check, relief)
          if check.allergy is not None or any(i.status == 'cooking' for i in check.items):
              staff_page(relief, check)
  clearing:
    title: Clearing a room
    takes: {room: room}
    text: Handle every open check on a table in the room as under "When a party leaves early". Free tables need nothing.
    does: |
      for table in [t for t in room.tables if t.status == 'occupied']:
          walkout(first(table.checks))

scenarios:
  section_sales:
    levels: [1]
    cast:
      server: pick(s for s in all_servers if len(s.checks) > 1)
    says:
      - "I'm evening out the sections. What do the subtotals of {server}'s open checks come to?"
      - "How much does {server} have on the floor right now, adding up their open checks?"
    does: return sum(c.subtotal for c in server.checks if c.status == 'open')
  last_portion:
    levels: [1]
    cast:
      dish: pick(all_dishes)
    says:
      - "The kitchen has enough {dish} for what's been ordered, and no more. Please just mark it sold out."
      - "Chef can cover the tickets in hand for the {dish}, but no new ones. Could you mark it sold out?"
    does: menu_sell_out(dish)
  paying:
    levels: [1, 2]
    cast:
      check: pick(all_checks)
      tip: money(between(8, 30))
    says:
      - "Please settle {check}. The card went through, with a {tip} tip."
      - "Could you settle {check}? They're paying up front, and added {tip} for the server."
    does: checks_settle(check, tip)
  wave_over:
    levels: [1]
    cast:
      check: pick(all_checks)
    says:
      - "Please page whichever server has {check}. The guests have been trying to catch someone's eye."
      - "Could you buzz the server for {check}? The guests are asking for the wine list."
    also: ["Please also page the server for {check}, as the guests want more coffee.", "They're out of water too, so buzz the server for {check}."]
    does: staff_page(check.server, check)
  one_more:
    levels: [2]
    cast:
      check: pick(c for c in all_checks if c.allergy)
      dish: pick(d for d in all_dishes if d.allergen in ('nuts', 'shellfish'))
      seat: between(1, check.guests)
    either: dish.allergen == check.allergy
    says:
      - "Seat {seat} would like the {dish} added to {check}. Please ring it in. The host is keeping an eye on the bill, so what's the subtotal after that?"
      - "My handheld has died. Can you put one {dish} on {check}, for seat {seat}? The table has asked where the bill stands, so give me the subtotal once you're done."
    does: |
      items_order(check, dish, seat)
      return check.subtotal
    goes_with: [wave_over]
  sent_back:
    levels: [2]
    cast:
      item: pick(i for i in all_items if i.status == 'served' and i.dish.course == 'main')
    either: item.price > 20
    says:
      - "{item} [came out cold|was overcooked]. Please comp it, and tell me what the check stands at then."
      - "We've had a complaint about {item}. Could you put it on the house? I'm going over to apologize, and want to tell them their subtotal after that."
    does: |
      items_comp(item)
      return item.check.subtotal
  paying_separately:
    levels: [2]
    cast:
      check: pick(c for c in all_checks if c.guests > 2)
      seat: between(1, min(4, check.guests))
    says:
      - "The guest in seat {seat} is on expenses and needs their own bill. Please split them off {check}, and tell me what their own check comes to."
      - "Could you split seat {seat} off {check}? They're paying separately and want to know their subtotal."
    does: |
      own = checks_split_seat(check, seat)
      return own.subtotal
  big_party:
    levels: [2]
    cast:
      reservation: pick(all_reservations)
      room: pick(r for r in all_rooms if len(t for t in r.tables if t.status == 'free') > 2)
    says:
      - "Everyone has arrived for {reservation}, and they've asked for one long table in {room}. Please seat them across all the four-tops that are open in there."
      - "Could you seat {reservation}? They're at the door, and I've promised to push together all the four-tops that are still free in {room}."
    does: |
      fours = [t for t in room.tables if t.status == 'free' and t.seats == 4]
      assert 1 < len(fours) < 4 and 4 * len(fours) >= reservation.covers
      book_seat(reservation, fours)
  called_away:
    levels: [3]
    means: income
    cast:
      check: pick(c for c in all_checks if len(i for i in c.items if i.status != 'served') > 2 and any(i.status == 'served' for i in c.items))
    says:
      - "Please [close out|deal with] {check} [by the service book|the usual way], as the guests are leaving early [to catch a train|with a sick child|for a matinee]. Tell me what they pay."
      - "Could you close out {check}? The guests have to leave early, as [they can't wait any longer|their cab is outside|they've been called to work]. I [need|would like] the final subtotal for the card machine."
      - "Can you [sort out|square] {check} and [give me|tell me] the amount charged? They're leaving early, and [can't wait for|won't stay for] the rest of the food."
    does: |
      walkout(check)
      return check.subtotal
  going_home:
    levels: [3, 4]
    cast:
      server: pick(s for s in all_servers if len(s.checks) > 2)
      relief: pick(s for s in all_servers if s != server)
    says:
      - "{server} [has a migraine|is about to hit overtime|has an exam at noon], so I'm cutting them. {relief} is the relief. Please [do the handover|move things over]."
      - "Could you cut {server} [now|for the day], with {relief} [picking up|taking over] the section? [It's slowing down.|They opened this morning.]"
      - "{relief} has [agreed|offered] to relieve {server}, who [needs to leave|isn't feeling well]. Can you put the cut through [the usual way|for me]?"
    does: cut(server, relief)
  run_out:
    levels: [3, 4, 5]
    weight: 0.6
    cast:
      dish: pick(d for d in all_dishes if len(i for i in d.items if i.status == 'queued') > 1)
      substitute: pick(d for d in all_dishes if d.course == dish.course and d != dish)
    says:
      - "Eighty-six the {dish}, please: [we've run out|the last tray hit the floor|the delivery never came]. Chef is [offering|sending] the {substitute} as the substitute."
      - "The kitchen [can't start|has nothing left for] any more {dish}. Could you eighty-six it, with the {substitute} [as the substitute|in its place]?"
      - "[Chef|The sous chef|The pass] has called eighty-six on the {dish}. Can you [deal with|sort out] the waiting tickets too? The substitute is the {substitute}."
    does: eighty_six(dish, substitute)
  room_lost:
    levels: [5]
    cast:
      check: pick(all_checks)
    says:
      - "A pipe has burst, so we're clearing one of the rooms. Please deal with {check} and all the other open checks in that room."
      - "The power is out in one room, so we have to clear it. Could you close out {check} and all the others in the same room?"
    does: clearing(check.table.room)

invariants:
  - says: A table with an open check is occupied.
    each: check
    holds: status != 'open' or table.status == 'occupied'
  - says: A seated party has a chair for everyone.
    each: reservation
    holds: status != 'seated' or sum(s.table.seats for s in seatings) >= covers
