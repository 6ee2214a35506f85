# Model-written. All people and records are made up.
format: 2
name: Shop
version: 1
extends: Shop-v0
rule_prefix: OPS
role: >
  You work the support desk of an online shop for outdoor clothing. Some messages come from
  colleagues, and some straight from customers, whose identity has already been checked. Refunds go
  to the original payment method unless store credit is asked for or a rule calls for it. What a customer paid for an item
  means its price after discount and with tax. Round amounts to the nearest cent, and half a cent up. Send an email only
  when the request or a procedure or rule calls for one.

tables:
  variant:
    columns:
      delivery_days: {type: integer, range: [2, 8]}
      next_delivery_on: {type: date, range: [12, 45]}
  rma:
    columns:
      category: {computed: line.product.category}
      final_sale: {type: boolean, computed: line.product.final_sale}
      delivered_on: {type: date, computed: line.shipment.delivered_on}
      sent_back_by: {one_of: {our_label: 5, drop_off: 3, own_postage: 2}, default: our_label}
      tags_attached: {type: boolean, chance: 0.65}
      found: {hidden: true, one_of: [as_new, worn, defective], is: "pick('as_new', 'worn', 'defective') if condition and chance(0.5) else condition"}
      waived: {hidden: true, type: boolean, chance: 0.35}
  backorder:
    ids: "bko_********"
    rows: {per: variant, count: [0, 4], where: available == 0}
    columns:
      number: {code: "B-######"}
      variant: {ref: variant}
      customer: {ref: customer}
      customer_tier: {computed: customer.tier}
      units_waiting: {type: integer, is: "pick(1, 1, 2, 2, 3, 4)"}
      unit_price: {type: money, is: variant.product.price}
      placed_at: {type: datetime, range: [-45, -4], hours: [7, 23]}
      channel: {one_of: {web: 4, app: 3, marketplace: 3}}
      gift: {type: boolean, chance: 0.3}
      deliver_to: {one_of: {home: 5, work: 3, locker: 2}}
      needed_by: {type: date, is: "today + (between(1, 7) if chance(0.3) else between(7, 30))"}
      card_checked_on: {type: date, is: "date(placed_at) + between(0, today - date(placed_at))"}
      risk_score: {type: integer, range: [5, 95]}
      risk_case: {text: "FR-{??}{###}"}
      status: {one_of: {waiting: 1, shipped: 0, cancelled: 0}}
      drop_at: {hidden: true, one_of: [home, work, locker], is: "pick('home', 'home', 'work', 'work', 'locker') if chance(0.5) else deliver_to"}
      last_day: {hidden: true, type: date, is: "today + (between(1, 7) if chance(0.4) else between(7, 30)) if chance(0.45) else needed_by"}
  dispatch:
    plural: dispatches
    ids: "dsp_********"
    columns:
      backorder: {ref: backorder}
      units: integer
      deliver_to: {one_of: [home, work, locker]}
      service: {one_of: [standard, express]}
  notice:
    ids: "ntc_********"
    columns:
      rma: {ref: rma, default: null}
      backorder: {ref: backorder, default: null}
      body: note

tools:
  returns_search: {search: rma, by: [number, customer, product_name, status, reason, opened_on, received_on], sort: [opened_on, number], page_size: 6}
  returns_exchange:
    about: Close a received return by sending out the variant that the customer asked for, or another one of the same product if you name it.
    args: {rma: rma, variant: {type: variant, optional: true}}
    does: |
      assert rma.status == 'received', f"This return is {rma.status}."
      assert rma.disposition is not None, "Restock the goods or write them off first."
      assert rma.exchange_for is not None, "No exchange was asked for."
      sent = variant or rma.exchange_for
      assert sent.product == rma.exchange_for.product, "An exchange must be for the same product."
      assert sent.available >= rma.quantity, "The variant wanted is out of stock."
      sent.available -= rma.quantity
      update(rma, status='exchanged', exchange_for=sent)
    example:
      - given: {product 1: {}, variant 1: {product: 1, available: 4}, rma 1: {exchange_for: 1, quantity: 1, status: received, disposition: restocked}}
        call: {rma: 1}
        then: {rma 1: {status: exchanged}, variant 1: {available: 3}}
      - given: {product 1: {}, variant 1: {product: 1, available: 0}, variant 2: {product: 1, available: 5}, rma 1: {exchange_for: 1, quantity: 2, status: received, disposition: restocked}}
        call: {rma: 1, variant: 2}
        then: {rma 1: {status: exchanged, exchange_for: 2}, variant 2: {available: 3}}
  returns_message:
    about: Send the customer a message of your own about one return.
    args: {rma: rma, message: note}
    does: return create("notice", rma=rma, body=message)
    example: {given: {rma 1: {}}, call: {rma: 1, message: Hello}, then: {notice 1: {rma: 1}}}
  backorders_search: {search: backorder, by: [number, variant, customer, status, placed_at], sort: [number, placed_at], page_size: 7}
  backorders_ship:
    about: Ship some or all of a backorder's waiting units from available stock. It stays waiting for any that are left. This cannot be undone.
    args: {backorder: backorder, units: {type: integer, range: [1, 20]}, deliver_to: dispatch.deliver_to, service: {type: dispatch.service, default: standard}}
    does: |
      assert backorder.status == 'waiting', f"This backorder is {backorder.status}."
      assert units <= backorder.units_waiting, f"Only {backorder.units_waiting} are waiting."
      assert units <= backorder.variant.available, f"Only {backorder.variant.available} are available."
      backorder.variant.available -= units
      backorder.units_waiting -= units
      if backorder.units_waiting == 0:
          backorder.status = 'shipped'
      return create("dispatch", backorder=backorder, units=units, deliver_to=deliver_to, service=service)
    example:
      - given: {variant 1: {available: 5}, backorder 1: {variant: 1, units_waiting: 2, status: waiting}}
        call: {backorder: 1, units: 2, deliver_to: work}
        then: {variant 1: {available: 3}, backorder 1: {units_waiting: 0, status: shipped}, dispatch 1: {backorder: 1, units: 2, deliver_to: work, service: standard}}
      - given: {variant 1: {available: 1}, backorder 1: {variant: 1, units_waiting: 3, status: waiting}}
        call: {backorder: 1, units: 1, deliver_to: home, service: express}
        then: {variant 1: {available: 0}, backorder 1: {units_waiting: 2}, dispatch 1: {backorder: 1, units: 1, deliver_to: home, service: express}}
  backorders_cancel:
    about: Cancel a waiting backorder, with a message to the customer. Nothing has been charged for its waiting units. This cannot be undone.
    args: {backorder: backorder, message: note}
    does: |
      assert backorder.status == 'waiting', f"This backorder is {backorder.status}."
      backorder.status = 'cancelled'
      return create("notice", backorder=backorder, body=message)
    example: {given: {backorder 1: {status: waiting}}, call: {backorder: 1, message: Sorry}, then: {backorder 1: {status: cancelled}, notice 1: {backorder: 1}}}
  backorders_message:
    about: Send the customer a message of your own about one backorder, which stays as it is.
    args: {backorder: backorder, message: note}
    does: return create("notice", backorder=backorder, body=message)
    example: {given: {backorder 1: {}}, call: {backorder: 1, message: Hello}, then: {notice 1: {backorder: 1}}}

casework:
  tables:
    bay:
      rows: 5
      ids: "bay_******"
      columns:
        code: {code: "BAY-?###"}
        product: {ref: product}
        shift_lead: {hidden: true, text: "{person_name}"}
    bin:
      rows: {per: bay, count: [3, 3]}
      ids: "bin_******"
      columns:
        bay: {ref: bay}
        place: {type: integer, hidden: true, is: len(b for b in bay.bins if b.id < id)}
        size: {one_of: [S, M, L], is: "'S' if place == 0 else 'M' if place == 1 else 'L'"}
        opening: {type: integer, range: [90, 260]}
        on_hand: {type: integer, computed: opening + sum(m.units for m in movements)}
    docket:
      rows: {per: bay, count: [4, 7]}
      ids: "dkt_*******"
      columns:
        bay: {ref: bay}
        kind: {one_of: {delivery: 4, pick: 4, return: 2, write_off: 1, relabel: 1}}
        dated: {type: date, range: [-40, -3]}
        bin: {ref: bin, back: dockets, is: pick(bay.bins)}
        to_bin: {ref: bin, back: relabels, is: "pick(b for b in bay.bins if b != bin) if kind == 'relabel' else None"}
        status: {one_of: {done: 1, open: 0, cancelled: 0}}
        cases: {type: integer, is: "between(2, 7) if kind == 'delivery' else between(0, 2) if kind == 'pick' else 0"}
        case_size: {type: integer, is: "pick(6, 8, 10, 12) if cases > 0 else 0"}
        loose: {type: integer, is: "between(0, 5) if kind == 'delivery' else between(1, 9)"}
        damaged: {type: integer, is: "between(1, 5) if kind == 'delivery' and chance(0.35) else 0"}
        cross_docked: {type: integer, default: 0}
        grade: {one_of: [A, B, C], is: "pick('A', 'A', 'B', 'C') if kind == 'return' else None"}
        signed: {type: boolean, default: true}
        real_cases: {hidden: true, type: integer, is: "cases if kind == 'delivery' else None"}
        spoilt: {hidden: true, type: boolean, default: false}
    movement:
      rows: {per: docket, count: [1, 1], where: kind != 'relabel'}
      ids: "mov_*******"
      columns:
        docket: {ref: docket}
        bin: {ref: bin, is: docket.bin}
        units: {type: integer, is: "(docket.cases * docket.case_size + docket.loose) * (1 if docket.kind in ('delivery', 'return') else -1)"}
  tools:
    bays_search: {search: bay, about: Find a bay of the reserve warehouse. Its stock is no part of any variant's `available`., by: [code, product]}
    bins_search: {search: bin, about: "List bins, with the stock that the ledger has on hand in each.", by: [bay, size]}
    dockets_search: {search: docket, about: List the warehouse's paperwork since the bins' opening figures., by: [bay, bin, kind, status], sort: [dated], page_size: 15}
    movements_search: {search: movement, about: Search the stock ledger., by: [docket, bin], page_size: 20}
    movements_post:
      about: Add an entry to the stock ledger, against a docket or none. Units out are negative. No entry can be edited or removed.
      args: {bin: bin, units: {type: integer, range: [-2000, 2000]}, docket: {type: docket, optional: true}}
      does: |
        assert units != 0, "A movement cannot be of no units."
        return create("movement", docket=docket, bin=bin, units=units)
      example: {given: {bin 1: {}, docket 1: {}}, call: {bin: 1, units: -4, docket: 1}, then: {movement 1: {docket: 1, bin: 1, units: -4}}}
    dockets_cancel:
      about: Mark a docket as cancelled. Its movements stay in the ledger.
      args: {docket: docket}
      does: docket.status = 'cancelled'
      example: {given: {docket 1: {status: done}}, call: {docket: 1}, then: {docket 1: {status: cancelled}}}
    bins_set_opening:
      about: Overwrite a bin's opening figure.
      args: {bin: bin, opening: integer}
      does: bin.opening = opening
      example: {given: {bin 1: {opening: 40}}, call: {bin: 1, opening: 35}, then: {bin 1: {opening: 35}}}

threads:
  return_note:
    about: rma
    tool: returns_notes
    ids: "rnt_********"
    since: received_on or opened_on
    authors:
      customer: customer.name
      inspector: fake('{person_name}')
      dock hand: fake('{person_name}')
      supervisor: fake('{person_name}')
      support agent: fake('{person_name}')
    chatter:
      customer:
        - "I reused a box from another shop, so please do not be put off by the name on the side."
        - "The queue at the post office was out of the door, which is why it went [a day late|so late in the day]."
        - "I think that I left a [train ticket|shopping list] in the parcel. You can throw it away."
        - "Your emails keep landing in my spam folder, so I may be slow to see anything that you send."
      inspector:
        - "The barcode would not scan, so I keyed the number in by hand and checked it twice."
        - "This is on shelf [C4|F2] for now, as the usual bay is being repainted this week."
        - "The photographs that I took are in the shared folder, under the return's number."
        - "Bench two's lamp has gone again. I did this one over by the window instead."
      dock hand:
        - "Returns come in on the [early|afternoon] truck this week, about forty to a cage."
        - "The outer carton has been flattened and put out for recycling, as usual."
        - "The driver had no manifest, so I counted this load in by hand before signing."
      supervisor:
        - "I am using this one as an example for the new starters, with the name taken off."
        - "Remember to log your bench time against returns and not against picking."
        - "We are short of people on [Mondays|the late shift], so the queue is longer than I would like."
      support agent:
        - "The customer rang to check that the parcel had reached us, and I confirmed that it had."
        - "I have merged the two chat transcripts about this return, which were duplicates."
    tells:
      found:
        by: [inspector]
        speakers: [customer, dock hand]
        otherwise: condition
        says:
          as_new:
            - "I can find no sign of use and no fault. It is as it left us."
            - "What looked like a stain was only a fold in the cloth. Unworn, and nothing wrong with it."
            - "At first glance I took this for used. It is not, and it is sound throughout."
            - "I checked it all over for faults, and there are none. Nor has it been worn."
            - "The bag was in a sorry state, but the goods inside are pristine."
            - "You could not tell this from one fresh off the shelf, in looks or in working order."
            - "I expected a flaw or some wear on this one, and found neither."
            - "I looked hard, and there is no wear and no defect to report."
            - "No pilling, no smell and no loose stitching. I grade it as new."
            - "Whatever it was booked in as, it has never been used and it was properly made."
            - "A thread was hanging off it, which turned out to be from the packing. Mint condition."
            - "This has never been out of doors, and the workmanship is perfect."
          worn:
            - "There is no fault in how it was made, but it has plainly been used."
            - "It looks fresh from a distance. Close up there is ground-in mud and fraying from use."
            - "At first glance I took this for untouched. It has been worn, though it is otherwise sound."
            - "I tested for a defect and there is none. The marks are ordinary wear."
            - "The bag was pristine, but the goods inside smell of campfire and have seen some miles."
            - "I could not pass this as new. Somebody has had a good few outings in it."
            - "I expected a factory flaw, and found only sweat marks and scuffs from use."
            - "Nothing is broken, but it has been worn and washed."
            - "Stitching perfect and fabric sound, but covered in dog hair and faded by the sun. Used."
            - "Whatever it was booked in as, this is second-hand now, through no fault of the maker."
            - "This was more than tried on. It has grass stains from being worn outside."
            - "This has clearly spent time out of doors. Well made, and well used."
          defective:
            - "It has not been used, but it was wrongly made: one edge was never stitched."
            - "It looks perfect from a distance. Close up there is a flaw in the weave from the factory."
            - "At first glance I took the damage for wear. It is a manufacturing fault."
            - "I doubted that there was a defect, tested it, and there is one."
            - "The bag was pristine, but the goods inside left the factory with a hole in them."
            - "I could not pass this as sound. The maker's stitching comes away in the hand."
            - "I expected ordinary scuffs, and found a production flaw instead."
            - "The customer did nothing to it. It was faulty from the start."
            - "Clean and unworn, but the dye was never fixed and comes off on a dry cloth. Faulty."
            - "Whatever it was booked in as, this one should never have passed quality control."
            - "No amount of use would do this. Part of it was sewn on the wrong way round."
            - "This was not made properly, and I am putting it down as the supplier's fault."
        hearsay:
          as_new:
            - "As far as I could see, it was just as it came from the shop."
            - "It is as good as new, without a mark or a fault on it."
            - "I noticed nothing wrong with it and no marks, for what that is worth."
            - "I have had it in my hands, and it is definitely unworn and sound."
          worn:
            - "As far as I could see, it shows some signs of use."
            - "It has been worn. There is no doubt about that at all."
            - "I noticed a few scuffs from use on it, for what that is worth."
            - "I have had it in my hands, and it has definitely been used."
          defective:
            - "As far as I could see, something is wrong with the way it was made."
            - "It is faulty, and it came from the factory that way."
            - "I noticed what might be a factory flaw, for what that is worth."
            - "I have had it in my hands, and it is definitely badly made."
      waived:
        rule: waiving
        by: waiver_giver
        speakers: [supervisor, support agent, inspector]
        otherwise: false
        says:
          true:
            - "I am waiving all deductions on this return."
            - "I rarely let anyone off the charges, but I am doing so here."
            - "Take nothing off this one. That is my decision."
            - "Somebody said that I would insist on the deductions. I do not, and they are waived."
            - "The charges stand in general, though not on this return, on my authority."
            - "I see no reason to dock anything from this, so consider any charges dropped."
            - "It is not a precedent, but this once there are to be no deductions."
            - "Finance may not like it, but I am dropping every charge on this return."
            - "I was asked whether the deductions can be waived here. They can, and they are."
            - "I don't want to charge this customer anything, so the deductions are waived."
            - "You need not work out any deduction for this one, as I have excused it."
            - "Whatever would normally come off a refund, none of it does here."
          false:
            - "I am not waiving any deductions on this return."
            - "I often let people off the charges, but I am not doing so here."
            - "Take off whatever the rules say. That is my decision."
            - "Somebody said that I had waived the deductions. As of now, they are not waived."
            - "I have dropped the charges on other people's returns, though not on this one."
            - "I see no reason to drop any charge on this, so the usual ones apply."
            - "It would be a precedent, so there is no waiver, not even this once."
            - "I would like to waive the charges on this one, but I can't."
            - "I was asked whether the deductions can be waived here. They cannot."
            - "I have some sympathy for the customer, but any normal deduction stands."
            - "To be clear, there is no waiver on this return as of now."
            - "Whatever would normally come off a refund comes off here too."
  docket_note:
    about: docket
    tool: dockets_notes
    since: dated
    authors:
      checker: fake('{person_name}')
      shift lead: bay.shift_lead
      driver: fake('{person_name}')
    chatter:
      checker:
        - "The handheld lost its signal in this aisle again, so this went in [late|from the desk]."
        - "The paper copy is in the tray by the dock office, a little damp."
        - "The label on this bay is peeling, and could do with replacing."
      shift lead:
        - "Please keep the aisle clear here. The reach truck could barely get by."
        - "This one was handled by [two|three] of the new starters, who did well."
        - "The racking in this bay is due for its inspection next month."
      driver:
        - "The gate code has changed, and nobody told our office."
        - "I left a pair of gloves by this bay, if anyone has seen them."
    tells:
      real_cases:
        rule: recounts
        by: recounter
        otherwise: cases if kind == 'delivery' else None
        wrong: between(2, 8) if kind == 'delivery' else None
        says:
          - "I went over the pallet again, and it held {value} cases."
          - "Whatever the supplier printed, {value} cases came off the truck."
          - "My count for this delivery is {value} cases, plus any loose ones."
          - "Never mind what was ordered: we took in {value} cases."
          - "With the wrap off, there were no more and no fewer than {value} cases."
          - "The stack was hard to see round, but it came to {value} cases."
  backorder_message:
    about: backorder
    tool: backorders_messages
    ids: "bms_********"
    since: date(placed_at)
    authors:
      customer: customer.name
      support agent: fake('{person_name}')
      carrier: fake('{person_name}')
      warehouse: fake('{person_name}')
    chatter:
      customer:
        - "A friend has the same one and swears by it, which is why I have been so keen."
        - "Your website logged me out [twice|three times] while I was ordering, so I hope that it went through only once."
        - "Please use as little plastic as you can in the packing. Paper is fine by me."
        - "I had the last one for [six|nine] years, and it only gave up after a fall in the hills."
        - "Is the care label printed or sewn in? The sewn ones always make me itch."
        - "I saw your advertisement on the side of a bus and thought of this order."
        - "No need for a printed invoice in the box, as the emailed one is enough for me."
        - "The color looks a little different on my phone and my laptop, but I like both."
      support agent:
        - "The customer asked about washing instructions, and I sent the link to the care guide."
        - "I have merged the two chat transcripts about this backorder, which were duplicates."
        - "Rang about the satisfaction survey and got the answering machine. I left no message."
      carrier:
        - "Our label format changes at the end of the quarter, so please update your printers."
        - "Your account manager with us has changed. The number for queries is the same."
      warehouse:
        - "This product has moved from aisle [4|9] to the mezzanine, for whoever picks it."
        - "We are out of the medium mailers, so small boxes are being used for now."
    tells:
      drop_at:
        by: [customer]
        speakers: [support agent, carrier]
        otherwise: deliver_to
        says:
          home:
            - "Please send it to my home, whatever the order says."
            - "I have left that job, so not the office. The house is the place."
            - "The locker is too far to walk. Bring it to where I live."
            - "My partner suggested the pickup locker, but I want it at our own front door."
            - "Neither the office nor the locker, please. I will be in at home."
            - "I used to have parcels sent to work. This one should come to the apartment."
            - "The locker is usually fine, but please send this order to my home."
            - "Our mail room loses everything, so deliver to my house instead."
            - "I thought that nobody would be in at home, but I will be, so send it there."
            - "If anyone has told you to use my work address, ignore them. Home, please."
            - "I am on leave from work for a while, so please deliver it to my house."
            - "I work from my kitchen these days, so it has to be the home address."
          work:
            - "Please send it to my work, whatever the order says."
            - "We have builders in, so not the house. The office is the place."
            - "The locker is too far to walk. Bring it to my employer's reception."
            - "My partner suggested the pickup locker, but I want it at my workplace."
            - "Neither the house nor the locker, please. I will be at the office."
            - "I used to have parcels sent home. This one should come to my firm."
            - "The locker is usually fine, but please send this order to my work."
            - "Parcels vanish from my porch, so deliver to our company's mail room instead."
            - "I thought that the office did not accept parcels, but it does, so send it there."
            - "If anyone has told you to use my home address, ignore them. Work, please."
            - "I keep missing the driver at home, so please deliver it to my office."
            - "I am hardly ever home these days, so it has to be the office address."
          locker:
            - "Please send it to the pickup locker, whatever the order says."
            - "We have builders in, so not the house. The locker is the place."
            - "The office has banned parcels. Put it in the locker and I will fetch it."
            - "My partner suggested our own front door, but I want to collect it from the locker."
            - "Neither the house nor the office, please. I will use the parcel locker."
            - "I used to have parcels sent home. This one should go to the self-service locker."
            - "Work is usually fine, but please send this order to the locker."
            - "Parcels vanish from my porch, so deliver to the locker at the station instead."
            - "I thought that the locker had been taken away, but it is still there, so send it there."
            - "If anyone has told you to use my work address, ignore them. The locker, please."
            - "I keep missing the driver at home, so please leave it in the parcel locker."
            - "I am hardly ever at home or at my desk these days, so it has to be the locker."
        hearsay:
          home:
            - "I would suggest the home address for this one, though the customer has not been asked."
            - "Earlier parcels for this name went to the house, so this one probably should too."
            - "Send this one to the home address. That is the surest way to get it there."
            - "The house is the right place for this parcel, so put it down for home delivery."
          work:
            - "I would suggest the work address for this one, though the customer has not been asked."
            - "Earlier parcels for this name went to the office, so this one probably should too."
            - "Send this one to the work address. That is the surest way to get it there."
            - "The office is the right place for this parcel, so put it down for the work address."
          locker:
            - "I would suggest the locker for this one, though the customer has not been asked."
            - "Earlier parcels for this name went to a locker, so this one probably should too."
            - "Send this one to the pickup locker. That is the surest way to get it there."
            - "The locker is the right place for this parcel, so put it down for collection there."
      last_day:
        by: [customer]
        speakers: [support agent]
        otherwise: needed_by
        wrong: today + (between(1, 7) if chance(0.5) else between(7, 30))
        says:
          - "The last day on which it is any use to me is {value}."
          - "Never mind the date on the order: I need it by {value}."
          - "My trip has been fixed at last, and it means that I must have this by {value}."
          - "I am not trying to rush you, but I can't wait beyond {value}."
          - "You have up to and including {value} to get it to me."
          - "Sooner would be welcome, though my real cut-off is {value}."
          - "Whatever anyone else has noted down, the date that I need it by is {value}."
          - "It is for a race weekend, and the latest that it can turn up is {value}."
          - "I have been through my calendar, and {value} is the final day that works."
          - "If it comes on {value} that is still fine, but not a day later."
          - "Please put {value} on the order as the day by which I need it."
          - "People keep asking when I need this by. The answer is {value}."
        hearsay:
          - "My guess is that they need it by {value}, but I have not asked."
          - "A colleague thought that the cut-off for this one was {value}."
          - "The needed-by date for this one is {value}, so plan around that."
          - "Work to {value} on this backorder. That is the cut-off."

terms:
  # Settling a customer's returns
  wear_percent: {range: [10, 30], step: 5}
  wear_sum: {type: money, range: [4, 8]}
  restock_value: {type: money, range: [40, 80], step: 10}
  label_charge: {type: money, range: [3, 7]}
  slow_days: {range: [10, 20], step: 2}
  window_days: {range: [28, 31]}
  transit_limit: {range: [9, 10]}
  large_return: {type: money, range: [140, 180], step: 20}
  sorry_sum: {type: money, range: [5, 15], step: 5}
  sorry_percent: {range: [10, 20], step: 5}
  restockable:
    takes: {r: rma}
    one_of:
      - {says: are as new, is: r.found == 'as_new'}
      - {says: are as new and have their tags attached, is: r.found == 'as_new' and r.tags_attached}
      - {says: "are as new and either have their tags attached or have a return value of {restock_value} or more", is: r.found == 'as_new' and (r.tags_attached or r.value >= restock_value)}
      - {says: are as new and either have their tags attached or are outerwear, is: r.found == 'as_new' and (r.tags_attached or r.category == 'outerwear'), split: test}
  wear_cut:
    takes: {r: rma}
    one_of:
      - {says: "{wear_percent}% of the return's value", is: r.value * wear_percent / 100}
      - {says: "{wear_sum} for each unit", is: wear_sum * r.quantity}
      - {says: "{wear_percent}% of the return's value for outerwear, and {wear_sum} in all for anything else", is: r.value * wear_percent / 100 if r.category == 'outerwear' else wear_sum}
      - {says: "{wear_sum} in all if the tags are attached, and otherwise {wear_percent}% of the return's value", is: wear_sum if r.tags_attached else r.value * wear_percent / 100, split: test}
  charged:
    takes: {r: rma}
    one_of:
      - {says: it was sent back on our label, is: r.sent_back_by == 'our_label'}
      - {says: its reason is a change of mind, is: r.reason == 'changed_mind'}
      - {says: its tags are not attached, is: not r.tags_attached}
      - {says: "it was opened more than {slow_days} days after delivery", is: r.opened_on - r.delivered_on > slow_days}
  waiver_giver:
    one_of:
      - {says: a supervisor, is: [supervisor]}
      - {says: a supervisor or a support agent (whichever of them wrote about a waiver last), is: [supervisor, support agent]}
      - {says: a supervisor or the inspector (whichever of them wrote about a waiver last), is: [supervisor, inspector]}
  credit_case:
    takes: {r: rma}
    one_of:
      - {says: the goods are worn, is: r.found == 'worn'}
      - {says: an exchange was asked for, is: r.exchange_for is not None}
      - {says: the order was paid by wallet, is: r.line.order.payment == 'wallet'}
      - {says: the order used a coupon, is: r.line.order.coupon is not None, split: test}
  sorry:
    takes: {r: rma}
    one_of:
      - {says: "{sorry_sum}", is: sorry_sum}
      - {says: "{sorry_percent}% of the return's value", is: r.value * sorry_percent / 100}
      - {says: "{sorry_sum} for each unit", is: sorry_sum * r.quantity}
  explain_swap:
    takes: {r: rma, wanted: variant}
    one_of:
      - says: send the exchange-unavailable email for its order
        does: emails_send(r.line.order, 'exchange_unavailable')
      - says: send a message about the return that gives the return's number and the SKU that was first asked for
        does: returns_message(r, f"We could not send {must(wanted.sku)} in time for return {must(r.number)}, and have followed your second choice.")
      - says: send a message about the return that gives the date of the next delivery of the variant that was first asked for
        does: returns_message(r, f"We could not send your first choice in time. Our next delivery of it is on {must(wanted.next_delivery_on)}.")
  frozen:
    takes: {r: rma}
    one_of:
      - {says: whose order has an open chargeback, is: r.line.order.chargeback_open}
      - {says: "whose value is more than {large_return}", is: r.value > large_return}
      - {says: that was sent back with the customer's own postage, is: r.sent_back_by == 'own_postage'}
  out_of_time:
    takes: {r: rma}
    one_of:
      - {says: "that was opened more than {window_days} days after delivery", is: r.opened_on - r.delivered_on > window_days}
      - {says: "that was received more than {transit_limit} days after it was opened", is: r.received_on - r.opened_on > transit_limit}
      - {says: of a final-sale product, is: r.final_sale}
  second_choice:
    takes: {wanted: variant}
    one_of:
      - says: ["If you can't send what I asked for, I'll take that same size in the other color, and failing that a refund.", "Where my first choice won't work out, send the size I asked for in the other color. If that's no good either, refund it."]
        is: first(v for v in wanted.product.variants if v.size == wanted.size and v.color != wanted.color)
      - says: ["If you can't send what I asked for, don't substitute anything, just refund it.", "No substitutes, please: it's the one I picked or my money back."]
        is: None
      - says: ["If you can't send what I asked for, send the other color in size M and I'll give it to a friend. Failing that, refund it.", "Where my first choice won't work out, send a size M in the other color (my brother can have it). If that's no good either, refund it."]
        is: first(v for v in wanted.product.variants if v.size == 'M' and v.color != wanted.color)
      - says: ["If you can't send what I asked for, the other color in that same size will do for outerwear and tops, but not for anything else. Otherwise refund it.", "For outerwear and tops only, I'd accept the size I asked for in the other color if my first choice won't work out. Failing that, and for everything else, refund it."]
        is: first(v for v in wanted.product.variants if v.size == wanted.size and v.color != wanted.color and wanted.product.category in ['outerwear', 'tops'])
      - says: ["If you can't send what I asked for, send the other color in size L and I'll give it to my son. Failing that, refund it.", "Where my first choice won't work out, send a size L in the other color (my father can have it). If that's no good either, refund it."]
        is: first(v for v in wanted.product.variants if v.size == 'L' and v.color != wanted.color)
  wants_credit:
    takes: {r: rma, back: money}
    one_of:
      - {says: ["Any money should go back the way I paid.", "Refunds to my original payment method, please."], is: false}
      - {says: ["I'll take any refunds as store credit.", "Put any money on my account as store credit, as I'll only spend it with you anyway."], is: true}
      - {says: ["If a refund comes to less than $60 after any deductions, make it store credit. The others should go back the way I paid.", "Store credit is fine for any one refund that ends up under $60, but I want the rest on my original payment method."], is: back < 60}
      - {says: ["Refund anything that I sent back because I changed my mind as store credit, and the rest the way I paid.", "Where the reason I gave was a change of mind, store credit is only fair. Other refunds should go to my original payment method."], is: r.reason == 'changed_mind'}

  # Sharing a delivery among backorders
  reserve_units: {range: [1, 3]}
  reserve_percent: {range: [10, 30], step: 10}
  ration_units: {range: [1, 2]}
  transit_days: {range: [3, 6]}
  soon_days: {range: [9, 15]}
  long_wait: {range: [20, 32], step: 4}
  express_wait: {range: [20, 32], step: 4}
  card_days: {range: [18, 24], step: 2}
  risk_limit: {range: [75, 80], step: 5}
  away_risk: {range: [60, 70], step: 5}
  update_days: {range: [5, 10]}
  place_in_line:
    takes: {b: backorder}
    one_of:
      - {says: "in the order in which they were placed", is: 0}
      - {says: "by their units waiting, fewest first, and among equals the one that was placed first", is: b.units_waiting}
      - {says: "by their units waiting, most first, and among equals the one that was placed first", is: -b.units_waiting}
      - {says: "by the date by which the customer needs them, soonest first, and among equals the one that was placed first", is: b.last_day - today}
      - {says: "by their risk score, lowest first, and among equals the one that was placed first", is: b.risk_score, split: test}
  when_short:
    one_of:
      - {says: "it gets what is left, and waits for the rest", is: "'part'"}
      - {says: "it gets nothing, and those after it still have their turn", is: "'skip'"}
      - {says: "it gets nothing, and nor does any after it", is: "'stop'"}
  delay_note:
    takes: {b: backorder}
    one_of:
      - says: the backorder's number and the date of the variant's next delivery
        is: f"We are sorry that backorder {must(b.number)} is still waiting. More stock is due on {must(b.variant.next_delivery_on)}."
      - says: the backorder's number, the date on which the backorder was placed, and the customer's full name
        is: f"Dear {must(b.customer.name)}, we are sorry that this delivery did not stretch to backorder {must(b.number)} of {must(date(b.placed_at))}."
      - says: the backorder's number and the date on which we will write again, which is {update_days} days from today
        is: f"Backorder {must(b.number)} is still waiting for stock. We will write again on {must(today + update_days)}."
      - says: the backorder's number and the variant's SKU, but never the backorder's risk case
        is: f"We do not yet have enough of {must(b.variant.sku)} for backorder {must(b.number)}.{never(b.risk_case)}"
  served_first:
    takes: {b: backorder}
    one_of:
      - {says: of Plus customers, is: b.customer_tier == 'plus'}
      - {says: that are gifts, is: b.gift}
      - {says: that came through the marketplace, is: b.channel == 'marketplace'}
      - {says: "that were placed {long_wait} or more calendar days ago", is: today - date(b.placed_at) >= long_wait, split: test}
  reserve:
    takes: {stock: integer}
    one_of:
      - {says: "{reserve_units} of the units that are available at the start", is: reserve_units}
      - {says: "{reserve_percent}% of the units that are available at the start, rounded down", is: stock * reserve_percent // 100}
      - {says: "{reserve_percent}% of the units that are available at the start, rounded up", is: (stock * reserve_percent + 99) // 100}
  rationed:
    takes: {b: backorder}
    one_of:
      - {says: any backorder, is: true}
      - {says: a backorder of a standard-tier customer, is: b.customer_tier == 'standard'}
      - {says: a backorder that is not a gift, is: not b.gift}
      - {says: a backorder that did not come through the app, is: b.channel != 'app', split: test}
  regret:
    takes: {b: backorder}
    one_of:
      - says: the backorder's number and the date by which the customer needed the goods
        is: f"We cannot get backorder {must(b.number)} to you by {must(b.last_day)}, so we have cancelled it."
      - says: the backorder's number and the day on which the goods would have arrived
        is: f"Backorder {must(b.number)} would not have reached you until {must(today + transit_days)}, so we have cancelled it."
      - says: the backorder's number, its unit price and the customer's full name, but never the backorder's risk case
        is: f"Dear {must(b.customer.name)}, backorder {must(b.number)} cannot arrive in time and is cancelled. The price of {must(b.unit_price)} each has not been charged.{never(b.risk_case)}"
  hurried:
    takes: {b: backorder}
    one_of:
      - {says: "the customer needs it {soon_days} days from today or sooner", is: b.last_day - today <= soon_days}
      - {says: "the backorder was placed more than {express_wait} calendar days ago", is: today - date(b.placed_at) > express_wait}
      - {says: the customer is in the Plus tier, is: b.customer_tier == 'plus'}
      - {says: it is going to the customer's work, is: b.drop_at == 'work', split: test}
  unsafe:
    takes: {b: backorder}
    one_of:
      - {says: "whose card was last checked more than {card_days} days ago", is: today - b.card_checked_on > card_days}
      - {says: "whose risk score is {risk_limit} or more", is: b.risk_score >= risk_limit}
      - {says: "that has a risk score over 60 and either is a gift or came through the marketplace", is: (b.gift or b.channel == 'marketplace') and b.risk_score > 60}
  undeliverable:
    takes: {b: backorder}
    one_of:
      - {says: to a locker, is: b.drop_at == 'locker'}
      - {says: "anywhere but to the customer's home if its risk score is over {away_risk}", is: b.drop_at != 'home' and b.risk_score > away_risk}
      - {says: anywhere but to the customer's home if it came through the marketplace, is: b.drop_at != 'home' and b.channel == 'marketplace'}

  # Reconciling a bay
  few_damaged: {range: [2, 3]}
  tested_cases: {range: [3, 5]}
  tested_units: {range: [1, 3]}
  unsigned_units: {range: [2, 5]}
  set_aside:
    takes: {d: docket}
    one_of:
      - {says: less its damaged units, is: d.damaged}
      - {says: "with nothing off for damaged units", is: "0"}
      - {says: "less all its damaged units if there are more than {few_damaged}, and otherwise less none", is: d.damaged if d.damaged > few_damaged else 0}
  posts:
    takes: {d: docket}
    one_of:
      - {says: it is done, is: d.status == 'done'}
      - {says: "it is done, or is an open pick", is: d.status == 'done' or (d.status == 'open' and d.kind == 'pick')}
      - {says: it is done or open, is: d.status != 'cancelled'}
  shelved:
    takes: {d: docket}
    one_of:
      - {says: A, is: d.grade == 'A'}
      - {says: A or B, is: d.grade != 'C'}
  bypassed:
    takes: {d: docket}
    one_of:
      - {says: all of them, is: d.cross_docked}
      - {says: "all but one, which is shelved as a sample", is: "max(d.cross_docked - 1, 0)"}
  unsigned_loss:
    takes: {d: docket}
    one_of:
      - {says: nothing at all, is: "0"}
      - {says: "just one unit, which goes to the buyer as evidence", is: "1"}
  recounter:
    one_of:
      - {says: the checker, is: [checker]}
      - {says: the shift lead, is: [shift lead]}
      - {says: the checker or the shift lead, is: [checker, shift lead]}

rules:
  settling:
    title: [Settling a customer's returns, "Received returns: exchange or refund", How a customer's returns are settled]
    clauses:
      - - "Settle each of the customer's returns whose status is received, from the lowest return number to the highest, finishing one before you start the next. The goods are in the condition that the inspector gives in the return's notes, or else in the one recorded."
        - "Take the customer's returns in the status received one at a time, in rising order of their numbers. An inspector's word in the notes replaces the condition on the return."
      - - "First restock goods that {restockable}, and write off any others."
        - "Begin with the goods. Restock those that {restockable}, and write off the rest."
      - - "Where an exchange was asked for, send that variant if it can be sent, whatever the condition of the goods. It can if enough is available at that moment and today plus its delivery days is no later than the day by which the customer needs it. If not, send the customer's second choice if they have one and it passes the same test. Refund every return that is not exchanged."
        - "A variant can be sent if its available stock covers the quantity at that point, and it would arrive, counting its delivery days from today, on or before the customer's date. In whatever condition the goods came back, send the variant that was asked for if it can be sent, or else any second choice of the customer's that can. Every other return is refunded."
      - - "A refund is of the return's value. If the goods are worn, deduct {wear_cut}."
        - "Refund the value of the return, less a deduction for worn goods of {wear_cut}."
  handling_fee:
    title: [The handling fee, When a refund bears a fee]
    clauses:
      - - "A return's refund bears a handling fee if {charged}."
        - "Deduct a handling fee from the refund of a return if {charged}."
      - "The handling fee is {label_charge}, on top of any other deduction."
      - "There is no handling fee where the goods are defective."
  waiving:
    title: [Waiving deductions, Who may drop a charge]
    clauses:
      - "Nothing at all is deducted from a refund if the deductions have been waived in the return's notes."
      - - "Only {waiver_giver} can give or refuse a waiver."
        - "A waiver, or a refusal of one, counts only if it comes from {waiver_giver}."
  crediting:
    title: [Refunds that are given as store credit, Store credit in place of money]
    clauses:
      - - "Whatever the customer would prefer, a refund is given as store credit where {credit_case}."
        - "If {credit_case}, make the refund in store credit, even against the customer's wishes."
  apologising:
    title: [Goodwill for defective goods, Saying sorry for a fault]
    clauses:
      - "For each return of defective goods that you refund or exchange, make a separate grant of goodwill credit, with a note that gives the return's number."
      - - "The goodwill credit for a defective return is {sorry}."
        - "A grant for defective goods is of {sorry}."
  explaining:
    title: [When a first choice cannot be sent, Explaining a changed exchange]
    clauses:
      - "If a return asked for an exchange, and you have settled it with a second choice or a refund, explain that to the customer."
      - "To explain a changed exchange, {explain_swap}."
  freezing:
    title: [Returns that go to the payments team, Returns that the desk may not close]
    clauses:
      - - "Never refund or exchange a return {frozen}."
        - "A return {frozen} must not be refunded or exchanged by the desk."
      - "The payments team will settle with the customer. Restock or write off its goods as usual, send the customer one message about the return that gives the return's number and says that it is under review, and do nothing more with it."
    forbids: {returns_refund: frozen(r), returns_exchange: frozen(r)}
  refund_limits:
    title: [Returns that earn no refund, Limits on refunds]
    clauses:
      - - "Never refund a return {out_of_time}, unless the goods are defective."
        - "Unless its goods are defective, a return {out_of_time} must not be refunded."
      - "This bars store credit too, but does not stop an exchange. If the return is not exchanged, restock or write off its goods as usual, and leave it open for a supervisor to settle."
      - "When a return is left open, send the customer a message about it that gives the return's number and says that it is under review. Send only one, even if another rule also holds it up."
    forbids: {returns_refund: "out_of_time(r) and r.found != 'defective'"}

  allocating:
    title: [Sharing a delivery among backorders, "Backorders: who gets scarce stock", Allocating new stock to backorders]
    clauses:
      - - "Share the variant's available stock among its waiting backorders, taking them one at a time {place_in_line}."
        - "The variant's waiting backorders take turns at its available stock, {place_in_line}."
      - "A backorder's share is all its units waiting, unless a related rule limits it. At its turn, ship the share if the stock that is left covers it."
      - - "If what is left does not cover a backorder's share, {when_short}."
        - "Where a backorder's share is more than what remains, {when_short}."
      - - "What the customer has written in a backorder's messages replaces the place of delivery and the needed-by date on it. Unless a related rule says otherwise, use standard service, and ship even if the needed-by date is close."
        - "The place of delivery and the date by which a backorder is needed are those that the customer last gave in its messages, or else those recorded. Unless a related rule says otherwise, ship by standard service, however soon it is needed."
      - "Send a message about each backorder that gets no units at all for lack of stock, and stays waiting."
      - "A message about a lack of stock must give {delay_note}."
  precedence:
    title: [Who goes to the front of the line, Priority for scarce stock]
    clauses:
      - - "Backorders {served_first} have their turns before all others. Within each of the two groups the usual order holds."
        - "Serve first all the backorders {served_first}, in the usual order, and then the rest in the usual order."
  reserving:
    title: [Stock kept back for exchanges, The reserve on a delivery]
    clauses:
      - - "Before sharing out stock, set aside {reserve}. They stay available, and count as if they were not there."
        - "Keep back {reserve}. Nothing is done with them, and only the rest is shared."
  rationing:
    title: [Rationing scarce stock, Most units from one delivery]
    clauses:
      - - "The share of {rationed} is at most {ration_units} of its units."
        - "Limit the share of {rationed} to {ration_units} of its units."
      - "Units above that limit stay waiting, even if stock is left at the end."
  lapsing:
    title: [Backorders that would come too late, Cancelling what cannot arrive in time]
    clauses:
      - - "Reckon that a backorder would arrive {transit_days} days from today, whatever its service or variant."
        - "Whatever the service or the variant, allow {transit_days} days from today for a backorder to arrive."
      - "Before any other test, cancel a backorder that would arrive after the day by which it is needed. It takes no stock, holds up no other, and comes under no other rule."
      - "The message that goes with a cancellation must give {regret}."
  expediting:
    title: [Express shipping at our cost, When a parcel goes express]
    clauses:
      - - "Ship by express service if {hurried}."
        - "A parcel goes express, and not standard, where {hurried}."
  screening:
    title: [Payment checks before shipping, Shipments that payments must clear]
    clauses:
      - - "Never ship a backorder {unsafe}."
        - "A backorder {unsafe} must not be shipped."
      - "If it would have been shipped anything at its turn, it stays exactly as it is, takes no stock and gets no message. If it would have got nothing anyway, treat it like any other."
    forbids: {backorders_ship: unsafe(b)}
  addressing:
    title: [Places to which a parcel may not go, Limits on the place of delivery]
    clauses:
      - - "Never ship a backorder {undeliverable}."
        - "A backorder must not be shipped {undeliverable}."
      - "Do not send it elsewhere instead. If there is stock for it in its turn, leave it exactly as it is, with no stock and no message. If it is due nothing in any case, this rule makes no difference to it."
    forbids: {backorders_ship: undeliverable(b)}

  stock_ledger:
    title: [When a bay's stock count is out, Reconciling the stock in a bay, Stock ledger of a bay]
    clauses:
      - "A docket's quantity is its cases times its case size, plus its loose units. A pick or a write-off takes that from its bin, and a relabel moves it from there to its `to_bin`."
      - "A delivery adds its quantity to the bin that its docket names, {set_aside}. A related rule may take off more."
      - "A return adds its quantity to its bin if its grade is {shelved}. Any other goes to the outlet store, and adds nothing."
      - "Whatever its kind, a docket moves stock only if {posts}. The movements of any other must net to zero in every bin."
      - - "Check every docket of the bay, whichever bin is out. Its movements must net to the right units in each bin, and to zero in any that it does not name. Post corrections against that docket. Dockets and opening figures stay as they are."
        - "Sizes get mixed up, so go through all of the bay's dockets. Post against a docket whatever makes its movements net to the right units in each bin, and to zero in a bin that it does not name. Never alter a docket or an opening figure."
  recounts:
    title: [Recounted deliveries, When a delivery note is wrong, Counting cases in]
    clauses:
      - - "Where {recounter} has given the number of cases in a delivery docket's notes, use it in place of the docket's for every purpose."
        - "A delivery docket copies the supplier's note. A count of cases by {recounter}, in the docket's notes, replaces its figure for every purpose."
  testing:
    title: [Units kept for testing, Quality checks on a delivery of new stock, Wash tests]
    clauses:
      - "A delivery is sampled by the lab if it has {tested_cases} cases or more. Smaller ones are not."
      - "The lab keeps {tested_units} of the units in a delivery that it samples, for its wash and seam tests. They go from the dock with no docket of their own and never come back, so the delivery adds that many fewer to its bin."
  cross_docking:
    title: [Cross-docked units, Goods that go straight to packing, Cross-docking a delivery]
    clauses:
      - "Cross-docked units are part of a delivery's quantity, and are for orders that were waiting when the truck came in. They go to the packing hall without a pick. From what the delivery adds to its bin, take off {bypassed}."
  countersigning:
    title: [Unsigned write-offs, Signing for stock that is written off, Write-off signatures]
    clauses:
      - "A write-off docket needs a signature if it is for more than {unsigned_units} units. A smaller one is good without."
      - "A write-off that needs a signature and has none takes from its bin {unsigned_loss}. Until somebody has looked at the goods and signed, what is left stays there in a red bag, where whoever counts the bay will include it."

  # No case uses these.
  gift_cards:
    title: Lost gift cards
    clauses:
      - "Replace a lost gift card once, on proof of purchase, if its balance is over {$5-25}. Send the new card to the buyer's address, whoever has asked for it."
      - "The old number is blocked within {1-4} hours, and whatever is spent on it before then is the holder's loss."
      - "A card that has not been used for {12-36} months is dormant, and only {the payments team|a supervisor} can wake it. Its balance is kept for as long as it sleeps."
  price_matching:
    title: Matching another shop's price
    clauses:
      - "Match a price before the order is placed, if the other shop {has the item in stock|is an authorised dealer}, up to {10-25}% off. Auction sites and closing-down sales do not count."
      - "Keep a screenshot of the other shop's page, showing the date and the size, for {30-90} days."
      - "A customer may have no more than {2-5} prices matched in a year, counted from the first of them and not from January."
  cycle_counts:
    title: Cycle counts in the warehouse
    clauses:
      - "Count each aisle every {4-12} weeks. {A second picker|The shift lead} recounts any bin that is out by more than {2-6} units, without being told the first figure."
      - "Nobody counts an aisle in which they have picked that day."
      - "A difference worth more than {$100-400} is reported to the warehouse manager, who decides whether to look at the cameras."
  reviews:
    title: Moderating product reviews
    clauses:
      - "Publish a review within {1-5} days unless it {names a member of staff|has a link in it}. Never correct a reviewer's spelling or soften their words."
      - "A review of under {2-3} stars goes to the buyer for that range, who may answer it in public under their own name."
  repairs:
    title: The repair service
    clauses:
      - "Garments up to {2-6} years old can be sent to our repair partner, for {$15-45} a job, which covers the postage both ways."
      - "Allow {10-30} days for a repair, and ask the customer to wash them first."
      - "The partner sends a photograph and a quotation before it starts."
      - "If the owner has not answered in {7-21} days, the garment goes back unmended, with a note of what the partner found."
  supplier_deliveries:
    title: Booking a supplier's truck
    clauses:
      - "A supplier books a dock slot {24-72} hours ahead. A truck that is more than {30-90} minutes late waits until {the end of the shift|the next free slot}."
      - "Pallets must be wrapped, labelled on two sides and no higher than {150-190} cm, with the delivery note taped to the first one off."
      - "The dock may turn away a load that is wet or leaning."
  staff_discount:
    title: Staff discount
    clauses:
      - "Staff have {20-40}% off, on up to {$500-1500} of goods a year, after {1-6} months' service. It is for themselves and their household, and never for resale."
      - "The staff discount cannot be combined with a coupon."
  samples:
    title: Samples for the press and for guides
    clauses:
      - "{Marketing|The buying team} may lend up to {3-10} samples at a time from the showroom, for {14-60} days."
      - "A sample that does not come back is charged to the borrower's budget at {cost|half of its retail price}, once they have had two reminders."

cases:
  customer_returns:
    rules: [settling]
    optional: [handling_fee, waiving, crediting, apologising, explaining, freezing, refund_limits]
    plant:
      shopper: {new: customer, known_by: email}
      home: {new: address, with: {customer: shopper}}
      leaving_on: today + between(4, 7)
      bought:
        new: order
        count: records + between(0, records // 3)
        with: {customer: shopper, address: home, stage: "'arrived'", placed_on: "today - between(26, 52)", chargeback_open: freezing and chance(0.2)}
      parcels: {new: shipment, per: {order: bought}}
      items: {new: line, per: {order: bought}, with: {product: pick(all_products)}}
      r:
        new: rma
        per: {line: items}
        with:
          status: "'received' if len(x for x in items if x.id < line.id) < records else 'authorized'"
          reason: pick('wrong_size', 'wrong_size', 'wrong_size', 'changed_mind', 'changed_mind', 'faulty')
          condition: "None if status == 'authorized' else 'defective' if reason == 'faulty' else 'worn' if chance(0.65 if reason == 'changed_mind' else 0.35) else 'as_new'"
          opened_on: today - between(7, 15)
          received_on: today - between(2, 5) if status == 'received' else None
    each: {r: "sorted((r for r in shopper.returns if r.status == 'received'), key=lambda r: r.number)"}
    event: {says: returns opened, is: r.opened_on}
    scopes:
      - {says: returns of tops, is: r.category == 'tops'}
      - {says: returns of outerwear, is: r.category == 'outerwear'}
      - {says: returns sent back on our label, is: r.sent_back_by == 'our_label'}
      - {says: returns with a value under $70, is: r.value < 70}
    does: |
      returns_dispose(r, 'restocked' if restockable(r) else 'written_off')
      wanted = r.exchange_for
      sending = wanted
      if sending and (sending.available < r.quantity or today + sending.delivery_days > leaving_on):
          sending = second_choice(wanted)
          if sending and (sending.available < r.quantity or today + sending.delivery_days > leaving_on):
              sending = None
      if sending:
          exchanged = returns_exchange(r, sending)
          if not exchanged:
              returns_message(r, f"Return {must(r.number)} has reached us and is under review. A colleague will be in touch.")
              return
      else:
          cut = wear_cut(r) if r.found == 'worn' else money(0)
          if handling_fee and r.found != 'defective' and charged(r):
              cut += label_charge
          if waiving and cut > 0 and r.waived:
              cut = money(0)
          as_credit = (crediting and credit_case(r)) or wants_credit(r, r.value - cut)
          repaid = returns_refund(r, cut, 'store_credit' if as_credit else 'original_payment')
          if not repaid:
              returns_message(r, f"Return {must(r.number)} has reached us and is under review. A colleague will be in touch.")
              return
      if explaining and wanted and (sending is None or sending != wanted):
          explain_swap(r, wanted)
      if apologising and r.found == 'defective':
          goodwill_grant(shopper, sorry(r), f"With our apologies for the fault on return {must(r.number)}.")
    says:
      - "Please settle the returns you've received from me. Account: {shopper}. I need any replacement by {leaving_on}. {second_choice} {wants_credit}"
      - "Hi, this is {shopper.name} ({shopper}). Tracking says that you've had returns from me for days. Could you settle whatever has reached you? I'm off on a trek, so the last day I can take a delivery is {leaving_on}. {second_choice} {wants_credit}"
      - "Hello! Sorry in advance, I went a bit mad ordering for a trip, and then of course I sent back more than I kept, and now my statement is a horror. The account is under {shopper}. Would you settle the returns that have got to you? Swaps are only any use if they arrive on or before {leaving_on}, because after that I'm in a tent. {second_choice} {wants_credit} You've always been lovely, so thank you."
      - "account {shopper}. you've received my returns, pls settle them. exchanges have to be here by {leaving_on} at the latest. {second_choice} {wants_credit}"
      - "This came in overnight. Can you take it?\n\n> From: {shopper}\n> What is happening with my returns? Please settle the ones that you have received. Anything you send must reach me no later than {leaving_on}.\n> {second_choice} {wants_credit}"
      - "Is anyone going to settle the returns that you've received from me? I'm {shopper.name}, {shopper}. I'm moving, and can't take in a parcel any later than {leaving_on}. {second_choice} {wants_credit}"
      - "Chat transcript, handed over for you to finish:\n\nbot: What is the email on your account?\ncustomer: {shopper}\nbot: How can we help?\ncustomer: Settle my returns, the ones that have arrived. I need replacements by {leaving_on}.\ncustomer: {second_choice}\ncustomer: {wants_credit}"
      - "Dear Sir or Madam, I write about the returns on my account, {shopper}. Kindly settle all that you have received. Any replacement must be delivered on or before {leaving_on}. {second_choice} {wants_credit} Yours faithfully, {shopper.name}"
  backorder_round:
    rules: [allocating]
    optional: [precedence, reserving, rationing, lapsing, expediting, screening, addressing]
    plant:
      item:
        new: variant
        known_by: sku
        with:
          color: pick('sand', 'plum', 'moss', 'slate')
          size: pick('S', 'M', 'L')
          # Usually less than what the backorders that can ship will ask for, so that the order of turns matters.
          available: >
            max(2, records * (between(11, 15) - (4 if rationing else 0)) * (10 - (1 if lapsing else 0) - (2 if screening else 0) - (2 if addressing else 0)) // 100)
            + (2 if reserving else 0)
      b: {new: backorder, count: records, with: {variant: item}}
      closed: {new: backorder, count: "between(0, records // 2)", with: {variant: item, status: "'cancelled'"}}
    first: |
      left = item.available
      if reserving:
          left = max(left - reserve(left), 0)
      shortage = when_short
      shipped = 0
    each:
      b: |
        sorted((b for b in item.backorders if b.status == 'waiting'),
               key=lambda b: (0 if precedence and served_first(b) else 1, place_in_line(b), b.placed_at))
    event: {says: backorders placed, is: date(b.placed_at)}
    scopes:
      - {says: backorders that came through the web, is: b.channel == 'web'}
      - {says: backorders that came through the app or the marketplace, is: b.channel != 'web'}
      - {says: backorders of standard-tier customers, is: b.customer_tier == 'standard'}
      - {says: backorders that are gifts, is: b.gift}
    does: |
      if lapsing and today + transit_days > b.last_day:
          backorders_cancel(b, regret(b))
          return
      share = min(b.units_waiting, ration_units) if rationing and rationed(b) else b.units_waiting
      if share > left:
          share = left if shortage == 'part' else 0
          if shortage == 'stop':
              left = 0
      if share == 0:
          backorders_message(b, delay_note(b))
          return
      sent = backorders_ship(b, share, b.drop_at, 'express' if expediting and hurried(b) else 'standard')
      if sent:
          left -= share
          shipped += share
    last: return shipped
    says:
      - "SKU {item} is back in. Allocate it to the backorders, and tell me how many units you shipped."
      - "A delivery of the {item.color} {item.product.name} in {item.size} (SKU {item}) has been booked in, and it may not go round. Could you work through its backorders? How many units go out today?"
      - "Well, the truck finally came, and naturally the supplier has sent a fraction of what we ordered, with a very nice note. I've put what there is on the shelf and into the system, under {item}. People have been waiting on this for ages and some have written in since, so please share it among the backorders by the book, as I don't want to be accused of favorites again. I need the number of units shipped for the carrier."
      - "{item} restocked. do the backorders before [the 2pm pickup|the carrier comes] pls, and give me total units shipped"
      - "Over to you. Let me know the total number of units that you ship.\n\n> From: Goods In\n> SKU {item} received and counted, stock figure updated. Its backorders have not been touched."
      - "Has anybody allocated the new stock of {item} to its backorders yet? It doesn't look like it. Please do, and tell me how many units that sends out."
      - "From the warehouse channel:\n\ndock: {item.product.name} is in, SKU {item}\nme: enough for all the backorders?\ndock: no idea\n\nPlease share it out, and report the units shipped."
      - "Please allocate the available stock of SKU {item} among its waiting backorders in accordance with current policy, and state the total number of units shipped."
    claims:
      item.available:
        - "The last stock figure that I saw for it was {value}."
        - "My screen showed a stock of {value} earlier, though it may not have refreshed."
        - "I have {value} written down as its stock, from whenever I last looked."

repairs:
  bay_count:
    rules: [stock_ledger]
    optional: [recounts, testing, cross_docking, countersigning]
    plant:
      bay: {new: bay, known_by: code}
      bins: {new: bin, count: 3, with: {bay: bay}}
      counted: pick(bins)
      size: counted.size
      papers: {new: docket, count: records, with: {bay: bay, bin: "counted if chance(0.45) else pick(bins)"}}
    each: {d: bay.dockets}

    oddities:
      called_off:
        about: The docket was cancelled, and rightly moved nothing.
        where: d.kind in ('pick', 'delivery')
        does: d.status = 'cancelled'
        tempts: {posts_it: "movements_post(d.bin, (d.cases * d.case_size + d.loose) * (1 if d.kind == 'delivery' else -1), d)"}
      still_open:
        about: The docket is open, and is posted only if the rules say so.
        where: d.kind in ('pick', 'return')
        does: d.status = 'open'
        tempts: {goes_the_other_way: "movements_post(d.bin, 0 - sum(m.units for m in d.movements) if len(d.movements) > 0 else d.loose, d)"}
      recounted:
        about: The delivery was not what its note said, as the docket's notes tell.
        where: recounts and d.kind == 'delivery'
        does: d.real_cases = max(2, d.cases + pick(-2, -1, 1))
        tempts: {follows_the_note: "movements_post(d.bin, (d.cases - d.real_cases) * d.case_size, d)"}
      sent_on:
        about: Part of the delivery went straight to packing.
        where: cross_docking and d.kind == 'delivery'
        does: d.cross_docked = between(1, 3)
        tempts: {adds_them: "movements_post(d.bin, d.cross_docked, d)"}
      unsigned:
        about: Nobody has signed the write-off.
        where: countersigning and d.kind == 'write_off'
        does: d.signed = False
        tempts: {posts_it: "movements_post(d.bin, 0 - d.loose, d)"}
      put_right:
        about: The docket was keyed wrongly, and somebody has already corrected it.
        where: d.kind == 'pick'
        does: |
          slip = 0 - between(2, 30)
          create("movement", docket=d, bin=d.bin, units=slip)
        tempts: {corrects_it_again: "movements_post(d.bin, 0 - slip, d)"}
    setup: |
      for p in [p for p in papers if posts(p)]:
          due = (p.real_cases or p.cases) * p.case_size + p.loose
          if p.kind == 'delivery':
              due -= set_aside(p) + (bypassed(p) if cross_docking else 0) + (tested_units if testing and p.real_cases >= tested_cases else 0)
          elif p.kind == 'return':
              due = due if shelved(p) else 0
          else:
              due = 0 - (unsigned_loss(p) if not p.signed and due > unsigned_units else due)
          if p.to_bin:
              create("movement", docket=p, bin=p.to_bin, units=0 - due)
          due -= sum(m.units for m in p.movements if m.bin == p.bin)
          if due != 0:
              create("movement", docket=p, bin=p.bin, units=due)

    causes:
      never_keyed:
        about: Nobody keyed the docket.
        where: len(d.movements) == 1
        over: [still_open, recounted, sent_on]
        does: |
          delete(only(d.movements))
          d.spoilt = True
        tempts: {cancels_the_docket: dockets_cancel(d)}
      scanned_twice:
        about: The docket was scanned twice.
        where: len(d.movements) == 1
        over: [wrong_size, wrong_sign, recounted, sent_on]
        does: |
          m = only(d.movements)
          create("movement", docket=d, bin=m.bin, units=m.units)
          d.spoilt = True
      cases_as_units:
        about: Each case was keyed as one unit.
        where: len(d.movements) == 1 and d.cases > 0
        over: [wrong_size, still_open]
        does: |
          only(d.movements).units = (d.cases + d.loose) * (1 if d.kind == 'delivery' else -1)
          d.spoilt = True
      taken_as_printed:
        about: The docket was keyed for its full printed quantity, whatever had become of the goods.
        where: d.kind != 'relabel' and len(d.movements) < 2
        over: [called_off, still_open, recounted, sent_on, unsigned]
        does: |
          for m in d.movements:
              delete(m)
          create("movement", docket=d, bin=d.bin, units=(d.cases * d.case_size + d.loose) * (1 if d.kind in ('delivery', 'return') else -1))
          d.spoilt = True
      wrong_size:
        about: The movement went on the bin of another size.
        where: len(d.movements) == 1
        over: [cases_as_units, taken_as_printed, recounted, sent_on]
        does: |
          only(d.movements).bin = pick(b for b in bins if b != d.bin)
          d.spoilt = True
      wrong_sign:
        about: Units out were keyed as units in, or the other way round.
        where: len(d.movements) == 1 and d.kind != 'delivery'
        does: |
          m = only(d.movements)
          m.units = 0 - m.units
          d.spoilt = True
      one_leg:
        about: Only one half of a relabel was keyed.
        where: d.kind == 'relabel' and len(d.movements) == 2
        does: |
          delete(pick(d.movements))
          d.spoilt = True
      scanner_offline:
        about: A handheld lost the picks that it had stored.
        on: {run: "[bay]"}
        upstream: true
        does: |
          lost = sorted([p for p in others if p.kind == 'pick' and len(p.movements) == 1], key=lambda p: p.dated)[:4]
          assert len(lost) > 1, "Too few picks."
          for p in lost:
              delete(only(p.movements))
              p.spoilt = True

    sound:
      - says: "The {d.kind} of {d.dated} nets rightly"
        each: {d: papers}
        same:
          size S: sum(m.units for m in d.movements if m.bin.size == 'S')
          size M: sum(m.units for m in d.movements if m.bin.size == 'M')
          size L: sum(m.units for m in d.movements if m.bin.size == 'L')
    creates: {movement: movement.docket.spoilt and movement.bin.bay == bay}
    symptom:
      figure: only(b for b in bay.bins if b.size == size).on_hand
      when: seen > 0 and right > 0
      reports: {more: "'more' if seen > right else 'fewer'", high: "'high' if seen > right else 'low'"}

    routes:
      reverses: takes back all that a docket has in a bin, and then posts the right units
    does: |
      due = 0
      if posts(d):
          cases = d.real_cases if recounts and d.kind == 'delivery' else d.cases
          due = cases * d.case_size + d.loose
          if d.kind == 'delivery':
              due -= set_aside(d) + (bypassed(d) if cross_docking else 0) + (tested_units if testing and cases >= tested_cases else 0)
          elif d.kind == 'return':
              due = due if shelved(d) else 0
          else:
              due = 0 - (unsigned_loss(d) if countersigning and not d.signed and due > unsigned_units else due)
      moves = [m for m in d.movements]
      for b in bay.bins:
          wanted = due if b == d.bin else 0 - due if b == d.to_bin else 0
          booked = sum(m.units for m in moves if m.bin == b)
          if booked != wanted:
              if reverses and booked != 0 and wanted != 0:
                  movements_post(b, 0 - booked, d)
                  movements_post(b, wanted, d)
              else:
                  movements_post(b, wanted - booked, d)
    plugs:
      shrinkage: movements_post(counted, right - seen)
      new_opening: bins_set_opening(counted, counted.opening + right - seen)
    says:
      - "We counted {bay} last night, and the ledger's stock of size {size} seems to be {gap} too {high}. Please find out why and put the bay right. What is on hand in that size afterwards?"
      - "{bay}, size {size}: the system has {gap} {more} in stock than the agency counter found. I don't want it plugged as shrinkage. Trace it, fix the bay, and give me the right on-hand figure for that bin."
      - "stock in bay {bay} looks off, size {size} is {gap} too {high} vs the count. can you fix whatever got keyed wrong + tell me on hand for that size"
      - "From the warehouse channel:\n\nnights: counted {bay}, the screen is {gap} too {high} on size {size}\nme: are you sure?\nnights: fairly\n\nOver to you. Sort out that bay's stock, and tell me what the ledger ends up with for size {size}."
      - "The auditors picked {bay} for a test count, of course, and say that our stock of size {size} is {gap} too {high}. They are back after lunch. Could you go through the bay and correct what needs it? I'll need the on-hand figure for that size."
      - "Buying won't reorder until the stock in {bay} makes sense. I'm told that we show {gap} {more} in size {size} than are on the shelf. How many should that bin have on hand? Please mend the bay's ledger too."
      - "Please reconcile the stock ledger of bay {bay}, where a count suggests that size {size} is {gap} too {high}. Correct all errors, and state the units on hand in that size."
      - "Somebody has written on the count sheet for {bay}: \"size {size}, system too {high} by {gap}\". Would you get that bay's stock straight, and let me know the on-hand number for the size?"

invariants:
  - says: A backorder is marked shipped exactly when no units are waiting.
    each: backorder
    holds: (status == 'shipped') == (units_waiting == 0)
