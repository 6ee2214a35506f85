# Model-written. All people and records are made up.
format: 1
name: Warehouse
title: the warehouse system
handbook: site_manual
paging: offset
role: >
  You work the inventory control desk of a food distribution warehouse. Reserve stock sits on pallets,
  each with a licence plate, and is counted in cases. Each item also has a pick face, counted in eaches.

tables:
  customer:
    rows: 14
    known_by: ["{name}"]
    columns:
      name: {text: "{last_name} [Markets|Grocers|Foodservice|Catering]", unique: true}
      min_shelf_days: {type: integer, is: "pick(30, 60, 90, 120)"}
      takes_backorders: {type: boolean, chance: 0.5}
  item:
    rows: 20
    samples:
      - {name: chopped tomatoes, case_pack: 24}
      - {name: basmati rice, case_pack: 10}
      - {name: olive oil, case_pack: 6}
      - {name: oat milk, case_pack: 12}
      - {name: peanut butter, case_pack: 12}
      - {name: chickpeas, case_pack: 24}
      - {name: penne, case_pack: 20}
      - {name: maple syrup, case_pack: 6}
      - {name: tahini, case_pack: 6}
      - {name: granola, case_pack: 8}
      - {name: soy sauce, case_pack: 12}
      - {name: coconut cream, case_pack: 24}
      - {name: bread flour, case_pack: 8}
      - {name: apple juice, case_pack: 12}
      - {name: tortilla chips, case_pack: 10}
      - {name: strawberry jam, case_pack: 12}
      - {name: red lentils, case_pack: 10}
      - {name: dijon mustard, case_pack: 12}
      - {name: cocoa powder, case_pack: 6}
      - {name: chicken stock, case_pack: 12}
    known_by: ["the {name}", "the {name} (SKU {sku})"]
    again: "the {name}"
    columns:
      name: text
      sku: {code: "4#####"}
      case_pack: {type: integer, default: 12}
      case_cost: {type: money, is: "money(between(90, 320) / 100) * case_pack"}
      face_eaches: {type: integer, default: 0, is: "between(12, 90)"}
  aisle:
    rows: [{name: A}, {name: B}, {name: C}, {name: D}, {name: E}, {name: F}, {name: G}, {name: H}, {name: J}, {name: K}, {name: L}, {name: M}, {name: N}, {name: P}]
    known_by: ["aisle {name}"]
    columns:
      name: text
  bin:
    rows: {per: aisle, count: [4, 4]}
    known_by: ["bin {label}"]
    again: "bin {label}"
    columns:
      aisle: {ref: aisle}
      label: {is: "f'{aisle.name}-{10 + 2 * len(b for b in aisle.bins if b.id < id)}'"}
      locked: {type: boolean, is: "chance(0.12)"}
  lot:
    rows: {per: item, count: [2, 2]}
    known_by: ["lot {number}", "lot {number} of {item}"]
    again: the lot
    columns:
      number: {code: "L##?###"}
      item: {ref: item}
      expires_on: {type: date, is: "today + (between(100, 330) if any(l.id < id for l in item.lots) else between(15, 99))"}
      status: {one_of: {released: 1, recalled: 0}}
  plate:
    noun: licence plate
    ids: 70001
    rows: {per: lot, count: [2, 4]}
    known_by: ["pallet {lpn}", "licence plate {lpn}"]
    again: that pallet
    columns:
      lpn: {code: "LP#######"}
      lot: {ref: lot}
      item: {ref: item, is: lot.item}
      expires_on: {type: date, is: lot.expires_on}
      bin: {ref: bin}
      cases: {type: integer, range: [14, 84]}
      status: {one_of: {available: 9, held: 1, scrapped: 0}}
  wave:
    rows: 10
    known_by: ["wave {number}", "the wave for dock door {dock_door}"]
    again: the wave
    columns:
      number: {code: "W-###"}
      status: {one_of: {planned: 1, released: 0}}
      dock_door: {type: integer, range: [1, 18]}
  order:
    ids: 30001
    rows: {per: wave, count: [4, 7]}
    unique: [[wave, item]]
    known_by: ["order {number}", "{customer}'s order {number}"]
    again: the order
    columns:
      number: {code: "SO-#####"}
      wave: {ref: wave}
      customer: {ref: customer}
      item: {ref: item}
      eaches: {type: integer, is: "item.case_pack * between(3, 12) if chance(0.55) else item.case_pack * between(1, 5) + between(1, 5)"}
      status: {one_of: {open: 1, allocated: 0, backordered: 0, cancelled: 0}}
  pick:
    columns:
      order: {ref: order}
      plate: {ref: plate}
      eaches: integer
  shipment:
    rows: {per: lot, count: [1, 4]}
    unique: [[lot, customer]]
    columns:
      lot: {ref: lot}
      customer: {ref: customer}
      cases: {type: integer, range: [2, 30]}
      shipped_on: {type: date, range: [-45, -1]}
      recall_sent: {type: boolean, is: "False"}
  count:
    noun: cycle count
    rows: {per: plate, count: [1, 1], where: status == 'available' and chance(0.75)}
    columns:
      plate: {ref: plate}
      aisle: {ref: aisle, is: plate.bin.aisle}
      counted_cases: {type: integer, is: "plate.cases + pick(0, 0, -1, -1, -2, 1, -5, -8, 6)"}
      status: {one_of: {submitted: 1, posted: 0, recount: 0}}
  adjustment:
    columns:
      plate: {ref: plate}
      cases: integer
      reason: {one_of: [damage, count, scrap]}

tools:
  item_search: {search: item, by: [name, sku]}
  item_get: {get: item}
  customer_get: {get: customer}
  aisle_list: {search: aisle, by: [name=], page_size: 20}
  bin_search: {search: bin, by: [label, aisle]}
  lot_search: {search: lot, by: [number, item]}
  lot_get: {get: lot, with: [shipments]}
  plate_search: {search: plate, by: [lpn, item, lot, bin, status], page_size: 15}
  plate_get: {get: plate}
  wave_search: {search: wave, by: [number, status]}
  order_search: {search: order, by: [number, wave, item, status]}
  count_search: {search: count, by: [aisle, plate, status], page_size: 15}
  plate_move:
    about: Move a pallet to another bin.
    args: {plate: plate, bin: bin}
    does: |
      assert plate.status != 'scrapped', "This pallet has been scrapped."
      plate.bin = bin
    example: {given: {bin 1: {}, plate 1: {status: available}}, call: {plate: 1, bin: 1}, then: {plate 1: {bin: 1}}}
  plate_hold:
    about: Put an available pallet on quality hold.
    args: {plate: plate}
    does: |
      assert plate.status == 'available', f"This pallet is {plate.status}."
      plate.status = 'held'
    example: {given: {plate 1: {status: available}}, call: {plate: 1}, then: {plate 1: {status: held}}}
  plate_write_off:
    about: Write damaged cases off a pallet, and return their value at cost.
    args: {plate: plate, cases: integer}
    does: |
      assert 0 < cases and cases <= plate.cases, "The pallet does not hold that many cases."
      plate.cases -= cases
      create("adjustment", plate=plate, cases=-cases, reason='damage')
      return plate.item.case_cost * cases
    example:
      given: {item 1: {case_cost: 20}, plate 1: {item: 1, cases: 30}}
      call: {plate: 1, cases: 4}
      then: {plate 1: {cases: 26}, adjustment 1: {plate: 1, cases: -4, reason: damage}}
  face_replenish:
    about: Break whole cases off an available pallet into its item's pick face.
    args: {plate: plate, cases: integer}
    does: |
      assert plate.status == 'available' and 0 < cases and cases <= plate.cases, "The pallet does not have that many cases available."
      plate.cases -= cases
      plate.item.face_eaches += cases * plate.item.case_pack
    example:
      given: {item 1: {case_pack: 12, face_eaches: 5}, plate 1: {item: 1, cases: 30, status: available}}
      call: {plate: 1, cases: 4}
      then: {plate 1: {cases: 26}, item 1: {face_eaches: 53}}
  order_allocate:
    about: Raise the pick for an open order and deduct the stock, from a pallet (whole cases only) or, if none is given, from the pick face.
    args: {order: order, plate: {type: plate, optional: true}}
    does: |
      assert order.status == 'open', f"This order is {order.status}."
      if plate:
          assert plate.item == order.item and plate.status == 'available', "Choose an available pallet of the ordered item."
          assert order.eaches % order.item.case_pack == 0 and plate.cases * order.item.case_pack >= order.eaches, "The pallet cannot fill this order in whole cases."
          plate.cases -= order.eaches // order.item.case_pack
      else:
          assert order.item.face_eaches >= order.eaches, "The pick face is short."
          order.item.face_eaches -= order.eaches
      order.status = 'allocated'
      create("pick", order=order, plate=plate, eaches=order.eaches)
    example:
      given: {item 1: {case_pack: 12}, plate 1: {item: 1, cases: 30, status: available}, order 1: {item: 1, eaches: 36, status: open}}
      call: {order: 1, plate: 1}
      then: {plate 1: {cases: 27}, order 1: {status: allocated}, pick 1: {order: 1, plate: 1, eaches: 36}}
  order_short:
    about: Take an open order that cannot be filled out of its wave, as backordered or cancelled.
    args: {order: order, outcome: {one_of: [backordered, cancelled]}}
    does: |
      assert order.status == 'open', f"This order is {order.status}."
      update(order, status=outcome, wave=None)
    example: {given: {wave 1: {}, order 1: {wave: 1, status: open}}, call: {order: 1, outcome: cancelled}, then: {order 1: {status: cancelled, wave: null}}}
  wave_release:
    about: Send a wave to the pickers. It must have no open orders left.
    args: {wave: wave}
    does: |
      assert wave.status == 'planned' and not any(o.status == 'open' for o in wave.orders), "The wave is released already, or has open orders."
      wave.status = 'released'
    example: {given: {wave 1: {status: planned}}, call: {wave: 1}, then: {wave 1: {status: released}}}
  count_resolve:
    about: Post a submitted count, which sets the pallet to the counted cases and books any difference, or send it for recount.
    args: {count: count, action: {one_of: [post, recount]}}
    does: |
      assert count.status == 'submitted', "This count has been dealt with."
      count.status = 'posted' if action == 'post' else 'recount'
      if action == 'post' and count.counted_cases != count.plate.cases:
          create("adjustment", plate=count.plate, cases=count.counted_cases - count.plate.cases, reason='count')
          count.plate.cases = count.counted_cases
    example:
      given: {plate 1: {cases: 30}, count 1: {plate: 1, counted_cases: 28, status: submitted}}
      call: {count: 1, action: post}
      then: {count 1: {status: posted}, plate 1: {cases: 28}, adjustment 1: {plate: 1, cases: -2, reason: count}}
  lot_recall:
    about: Mark a lot as recalled, and send the recall notice for each of the listed shipments. Pallets are not changed.
    args: {lot: lot, shipments: [shipment]}
    does: |
      assert lot.status == 'released', "This lot is already recalled."
      lot.status = 'recalled'
      for shipment in shipments:
          assert shipment.lot == lot, "That shipment was of another lot."
          shipment.recall_sent = True
    example:
      given: {lot 1: {status: released}, shipment 1: {lot: 1}}
      call: {lot: 1, shipments: [1]}
      then: {lot 1: {status: recalled}, shipment 1: {recall_sent: true}}

policy:
  locked-bins:
    says: Do not move a pallet into a locked bin.
    forbids: {plate_move: bin.locked}
  write-off-limit:
    says: Do not write off damage worth more than $150 at cost from one pallet; that is for the stock manager.
    forbids: {plate_write_off: plate.item.case_cost * cases > 150}

procedures:
  releasing:
    title: Allocating and releasing a wave
    takes: {wave: wave}
    text: >
      Allocate each open order, then release the wave. An order for a whole number of cases comes off one
      available pallet of its item that has at least the customer's minimum shelf days left: the one that
      expires first, and among those the one with the fewest cases. Any other order comes from the pick
      face, with no shelf-life test. Do not replenish. If there is no such pallet, or the face holds too few,
      short the order: backordered if the customer takes backorders, and otherwise cancelled.
    does: |
      for order in [o for o in wave.orders if o.status == 'open']:
          if order.eaches % order.item.case_pack == 0:
              fresh = [p for p in order.item.plates if p.status == 'available' and p.expires_on - today >= order.customer.min_shelf_days]
              if len(fresh) > 0:
                  order_allocate(order, min(fresh, key=lambda p: (p.expires_on - today) * 1000 + p.cases))
              else:
                  order_short(order, 'backordered' if order.customer.takes_backorders else 'cancelled')
          elif order.item.face_eaches >= order.eaches:
              order_allocate(order)
          else:
              order_short(order, 'backordered' if order.customer.takes_backorders else 'cancelled')
      wave_release(wave)
  reconciling:
    title: Reconciling cycle counts
    takes: {aisle: aisle}
    text: >
      Compare each submitted count in the aisle with the cases on its pallet. Post it if the difference,
      either way, is worth $50 or less at the item's case cost. Otherwise send it for recount, and if the
      count is the lower figure, also put the pallet on hold.
    does: |
      for count in [c for c in aisle.counts if c.status == 'submitted']:
          gap = count.counted_cases - count.plate.cases
          if gap == 0 or count.plate.item.case_cost * abs(gap) <= 50:
              count_resolve(count, 'post')
          else:
              count_resolve(count, 'recount')
              if gap < 0:
                  plate_hold(count.plate)
  recalling:
    title: Supplier recall
    takes: {lot: lot, bin: bin}
    text: >
      Put the lot's available pallets on hold, and move all of its pallets, including those already held, to the bin
      set aside for them, unless they are there already. Mark the lot as recalled, with notices for all of its shipments.
    does: |
      for plate in lot.plates:
          if plate.status == 'available':
              plate_hold(plate)
          if plate.bin != bin:
              plate_move(plate, bin)
      lot_recall(lot, lot.shipments)
  topping_up:
    title: Topping up a pick face
    takes: {item: item}
    text: >
      The face should hold the eaches of all the item's open orders that are not for whole cases, plus
      eight cases' worth. Replenish the fewest whole cases that get it there, in one move, from the available pallet
      that expires first, and among those the one with the most cases. If the face has enough, leave it.
    does: |
      need = sum(o.eaches for o in item.orders if o.status == 'open' and o.eaches % item.case_pack != 0) + 8 * item.case_pack - item.face_eaches
      if need > 0:
          face_replenish(min((p for p in item.plates if p.status == 'available'), key=lambda p: (p.expires_on - today) * 1000 - p.cases), ceil(need / item.case_pack))

scenarios:
  on_hand:
    levels: [1]
    cast: {item: pick(all_items)}
    says:
      - "Sales have a big enquiry for {item}. How many cases are available on pallets, not counting anything on hold?"
      - "I'm about to reorder {item}. How many cases have we still got available on pallets?"
    does: return sum(p.cases for p in item.plates if p.status == 'available')
  demand:
    levels: [1]
    cast: {item: "pick(i for i in all_items if len(i.orders) > 1)"}
    says:
      - "How many eaches of {item} are on open orders? I'm working out tomorrow's labour."
      - "Purchasing want the open order quantity for {item}, in eaches. What is it?"
    also: ["Purchasing are also asking how many eaches of {item} are on open orders.", "So I know how long it will last, give me the total eaches of {item} on open orders."]
    does: return sum(o.eaches for o in item.orders if o.status == 'open')
  suspect_pallet:
    levels: [1]
    cast: {plate: "pick(p for p in all_plates if p.status == 'available')"}
    says:
      - "A driver [found wet cartons|saw signs of mice] on {plate}. Please put it on hold."
      - "QA want to sample {plate} before any more is picked. Can you hold it?"
    does: plate_hold(plate)
  shipped_from_lot:
    levels: [1]
    cast: {lot: "pick(l for l in all_lots if sum(s.cases for s in l.shipments) > 12)"}
    says:
      - "For the traceability drill, how many cases of {lot} have gone out to customers?"
      - "The supplier is asking how many cases of {lot} we have shipped in all. What do I tell them?"
    also: ["The supplier also needs the total cases of {lot} that we shipped.", "How many cases of {lot} had already gone to customers?"]
    does: return sum(s.cases for s in lot.shipments)
  forklift_damage:
    levels: [2]
    cast: {plate: "pick(p for p in all_plates if p.status == 'available')", cases: "between(2, 12)"}
    either: plate.item.case_cost * cases > 150
    says:
      - "A reach truck clipped {plate} and crushed {cases} cases. Write those off, and hold the pallet so QA can look at the rest."
      - "{cases} cases on {plate} are [split|leaking]. Please write them off and put the pallet on hold."
    does: |
      plate_write_off(plate, cases)
      plate_hold(plate)
  rack_repair:
    levels: [2, 3]
    cast:
      source: pick(b for b in all_bins if len(b.plates) >= 2)
      target: pick(b for b in all_bins if b != source and len(b.plates) <= 2)
    either: target.locked
    says:
      - "[A beam is bent|An upright is damaged] at {source}. Please move [everything in it|all its pallets] to {target}, and hold whatever is still available until QA have [seen|checked] it."
      - "[A sprinkler|The roof] has leaked over {source}. [Can you|Could you] put its available pallets on hold, and shift [the whole lot of them, held or not,|every pallet there] to {target}?"
      - "Pest control [found droppings|had a trap go off] in {source}. Please [hold|put a hold on] any pallet there that isn't held already, and [move|shift] them all to {target}."
    does: |
      for plate in source.plates:
          if plate.status == 'available':
              plate_hold(plate)
          plate_move(plate, target)
  low_face:
    levels: [2]
    cast: {item: "pick(i for i in all_items if i.face_eaches < 7 * i.case_pack)"}
    says:
      - "Pickers say {item} is running low. Could you top up the pick face?"
      - "Please top up the pick face for {item} before the [late|night] shift starts."
    does: topping_up(item)
    goes_with: [demand]
  recall:
    levels: [3]
    cast:
      lot: pick(all_lots)
      bin: pick(b for b in all_bins if not b.locked and len(b.plates) <= 1)
    says:
      - "The supplier has recalled {lot} over [an undeclared allergen|possible glass|a labelling error]. Please [run the recall|deal with it]; [use|we've set aside] {bin} for the stock."
      - "We've [just had|been sent] a supplier recall on {lot}. Can you [handle it|take it from here], with {bin} as the [quarantine spot|holding bin]?"
      - "[Urgent|From QA]: {lot} is under a supplier recall. The pallets [are to go|can go] in {bin}. Please [see to everything|do the usual]."
    does: recalling(lot, bin)
    goes_with: [shipped_from_lot]
  counts_in:
    levels: [3, 4]
    cast: {aisle: "pick(a for a in all_aisles if len(a.counts) >= 2)"}
    says:
      - "[The night shift|The count team|Our stock checker] [finished|has been through] {aisle}. Could you [reconcile the cycle counts|get the cycle counts reconciled]?"
      - "The cycle counts for {aisle} [are in|came in this morning|have been waiting since yesterday]. Please reconcile them [before month end|before the auditors come|today]."
      - "[Finance|The stock manager|Head office] [wants|is chasing us to get] the counts in {aisle} reconciled. Can you [do that|take care of it|work through them]?"
    does: reconciling(aisle)
  wave_out:
    levels: [4, 5]
    cast: {wave: pick(all_waves)}
    says:
      - "Please allocate and release {wave}. Its trailer [has just backed in|is due within the hour]."
      - "Pickers are standing around. Can you get {wave} allocated and released?"
    does: releasing(wave)
  big_count:
    levels: [4, 5]
    cast: {aisle: "pick(a for a in all_aisles if len(a.counts) >= 6)"}
    says:
      - "We counted {aisle} for the auditors. Please reconcile the counts. They'll also want the total number of cases counted there."
      - "Please reconcile the cycle counts in {aisle}. For the audit file I also need the total cases on those count sheets."
    does: |
      reconciling(aisle)
      return sum(c.counted_cases for c in aisle.counts)

invariants:
  - says: A pallet holds its lot's item, and never a negative number of cases.
    each: plate
    holds: cases >= 0 and item == lot.item
  - says: An order is allocated exactly when picks cover it.
    each: order
    holds: sum(p.eaches for p in picks) == (eaches if status == 'allocated' else 0)
