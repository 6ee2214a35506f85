# Model-written. All people and records are made up.
format: 2
name: ProductionPlanning
version: 1
extends: ProductionPlanning-v0
rule_prefix: PUR

tables:
  supplier:
    rows: 12
  tender:
    rows: 7
    columns:
      number: {code: "RFQ-####"}
      buyer: person_name
      closed_on: {type: date, range: [-40, -1]}
  bid:
    rows: {per: tender, count: [3, 4]}
    columns:
      tender: {ref: tender}
      bidder: {text: "{last_name} [Components|Industrial|Fastenings|Engineering|Supplies|Metals]"}
      origin: {one_of: {domestic: 3, overseas: 2}}
      audit_score: {type: integer, range: [62, 98]}
      carriage: {type: money, range: [40, 260], step: 5}
      carriage_free_from: {type: money, range: [1500, 4500], step: 100, blank: 0.3}
      discount_from: {type: money, range: [1500, 4500], step: 100, blank: 0.25}
      discount_percent: {type: integer, is: "between(3, 12) if discount_from is not None else None"}
      minimum_order: {type: money, range: [600, 2200], step: 100, blank: 0.35}
      credit_limit: {type: money, range: [3000, 9000], step: 50}
      owed: {type: money, range: [0, 2500], step: 100}
      on_hold: {hidden: true, type: boolean, chance: 0.15}
  tender_line:
    rows: {per: tender, count: [3, 6]}
    columns:
      reference: {code: "TL-#####"}
      tender: {ref: tender}
      part: {ref: part, is: "pick(p for p in all_parts if p.kind == 'bought')"}
      guide: {type: integer, hidden: true, is: "max(40, round(number(part.unit_cost) * 100))"}
      quantity: {type: integer, is: "100 * max(1, between(400, 1400) // guide)"}
      needed_on: {type: date, range: [14, 40]}
      safety_critical: {type: boolean, is: part.id % 10 < 3}
      awarded_to: {ref: bid, is: "pick(tender.bids) if tender.closed_on < today - 7 else None"}
  quote:
    rows: {per: tender_line, count: [2, 3]}
    columns:
      tender_line: {ref: tender_line}
      place: {type: integer, hidden: true, is: len(q for q in tender_line.quotes if q.id < id)}
      bid: {ref: bid, is: first(b for b in tender_line.tender.bids if len(c for c in b.tender.bids if c.id < b.id) == place)}
      unit_price: {type: money, is: "money(tender_line.guide * (88 + (tender_line.part.id * 7919 + bid.id) * (bid.id % 89 + 7) % 97 % 27) // 100 / 100) if chance(0.85) else None"}
      lead_days: {type: integer, is: "between(4, 24) if unit_price is not None else None"}

tools:
  tender_query: {search: tender, by: [number, buyer]}
  bid_query: {search: bid, about: "List the suppliers' bids for a tender, with their terms for the order as a whole.", by: [tender, bidder], page_size: 12}
  tenderline_query: {search: tender_line, by: [tender, reference, awarded_to], page_size: 15}
  quote_query: {search: quote, about: "List what each bid quotes for a tender line. A quote without a price means that the supplier has declined the line.", by: [tender_line], page_size: 12}
  tenderline_award:
    about: Award a whole tender line to one of the tender's bids, in place of any other. Nothing else is checked.
    args: {tender_line: tender_line, bid: bid}
    does: |
      assert bid.tender == tender_line.tender, "This bid is for another tender."
      tender_line.awarded_to = bid
      return {'reference': tender_line.reference, 'bidder': bid.bidder}
    example: {given: {tender 1: {}, bid 1: {tender: 1}, tender_line 1: {tender: 1}}, call: {tender_line: 1, bid: 1}, then: {tender_line 1: {awarded_to: 1}}}
  tenderline_unaward:
    about: Take back the award of a tender line.
    args: {tender_line: tender_line}
    does: |
      assert tender_line.awarded_to, "This line has not been awarded."
      tender_line.awarded_to = None
    example: {given: {bid 1: {}, tender_line 1: {awarded_to: 1}}, call: {tender_line: 1}, then: {tender_line 1: {awarded_to: null}}}
  tenderline_redate:
    about: Change the date by which a tender line is needed, when the production plan has moved.
    args: {tender_line: tender_line, needed_on: date}
    does: tender_line.needed_on = needed_on
    example: {given: {tender_line 1: {needed_on: 2025-04-01}}, call: {tender_line: 1, needed_on: 2025-04-08}, then: {tender_line 1: {needed_on: 2025-04-08}}}
  bid_amend:
    about: Record a minimum order that the supplier has changed in writing.
    args: {bid: bid, minimum_order: money}
    does: bid.minimum_order = minimum_order
    example: {given: {bid 1: {minimum_order: 900}}, call: {bid: 1, minimum_order: 500}, then: {bid 1: {minimum_order: 500}}}

scenarios:
  in_the_plan:
    levels: [1]
    cast: {part: "pick(p for p in all_parts if sum(j.quantity for j in p.jobs if j.status == 'planned') > 12)"}
    says:
      - "Finance are doing the cash forecast. What do the work orders for {part} that are still only planned come to, at its unit cost?"
      - "I'm checking the plan against the budget. At unit cost, what's the total value of the work orders for {part} that are planned but not yet released?"
    does: return part.unit_cost * sum(j.quantity for j in part.jobs if j.status == 'planned')
  next_up:
    levels: [4, 5]
    cast: {job: "pick(j for j in all_jobs if j.status == 'planned')"}
    says:
      - "[The floor|The supervisor] is [asking for|ready for] {job}. Could you kit it [today|and cover any shortages]?"
      - "{job} is [next in the queue|coming up]. Please [do the kitting|get it kitted] [before the morning meeting|so that we know where we stand]."
      - "[Stores|The stores team] [have a quiet hour|want to start on the next job], so please kit {job}."
    does: kitting(job)

casework:
  tables:
    drawing:
      rows: 20
      columns:
        number: {code: "DW-#####"}
        tier: {type: integer, hidden: true, range: [1, 4]}
        title:
          is: >
            fake('[Welding bench|Scissor lift|Wash station|Gas bottle trolley|Assembly stand], general arrangement') if tier == 1
            else fake('[Main frame|Cabinet|Chassis|Top deck|Mast] assembly') if tier == 2
            else fake('[Leg|Cross member|Door|Axle|Guard|Shelf] weldment') if tier == 3
            else fake('[Foot plate|Gusset|Hinge block|Stiffener|End stop|Mounting lug]')
        used_on: {ref: drawing, back: components, is: pick(d for d in all_drawings if d.tier == tier - 1)}
    change_notice:
      rows: 4
      columns:
        number: {code: "ECN-#####"}
        drawing: {ref: drawing, is: pick(d for d in all_drawings if d.tier == 4)}
        summary: {text: "[Hole centres moved|Plate made thicker|Slot replaces round hole|Corner radius added|Steel grade changed]"}
        engineer: person_name
        effective_on: {type: date, range: [9, 20]}
        rework_cost_per_unit: {type: money, range: [18, 40]}
    shop_order:
      rows: {per: drawing, count: [1, 4], where: tier < 4}
      columns:
        number: {code: "SH-#####"}
        drawing: {ref: drawing}
        customer: {text: "{last_name} [Motors|Fabrications|Aerospace|Marine|Rail|College]", blank: 0.3}
        quantity: {type: integer, range: [10, 40], step: 2}
        built: {type: integer, default: 0, is: "quantity if status == 'closed' else 0 if chance(0.15) else between(2, quantity - 1)"}
        stage: {one_of: [tacked, welded, painted], is: "pick('tacked', 'welded', 'painted') if built > 0 else None"}
        unit_cost: {type: money, range: [40, 150]}
        due_on: {type: date, range: [4, 35]}
        status: {one_of: {open: 4, closed: 1}}
        disposition: {one_of: [cut_in, use_as_is, rework, scrap], default: null}
        instruction: note
        replaces: {ref: shop_order, back: replacements, default: null}
        counted: {type: integer, hidden: true, is: "None if built == 0 else between(2, quantity - 1) if status == 'open' and chance(0.5) else built"}
        conceded: {type: boolean, hidden: true, chance: 0.5}
    outwork:
      noun: outwork booking
      plural: bookings
      rows: {per: shop_order, count: [0, 2], where: status == 'open'}
      columns:
        shop_order: {ref: shop_order}
        process: {one_of: [zinc_plating, heat_treatment, load_testing, engraving]}
        starts_on: {type: date, is: "today + between(1, min(14, shop_order.due_on - today - 1))"}
        price: {type: money, range: [60, 480], step: 10}
        status: {one_of: {booked: 5, cancelled: 1}}
    shop_letter:
      columns:
        shop_order: {ref: shop_order}
        body: note
    sales_order:
      rows: 8
      columns:
        number: {code: "SO-#####"}
        customer: {text: "{last_name} [Motors|Fabrications|Aerospace|Marine|Rail|College]"}
        contact: person_name
        salesperson: person_name
        region: {one_of: {local: 3, national: 4, export: 3}}
    order_line:
      rows: {per: sales_order, count: [2, 6]}
      columns:
        reference: {code: "OL-#####"}
        sales_order: {ref: sales_order}
        product: {ref: part, is: pick(p for p in all_parts if p.kind == 'product')}
        quantity: {type: integer, range: [2, 40]}
        finish: {one_of: {standard: 4, custom_colour: 3, galvanised: 2}}
        modified: {type: boolean, chance: 0.45}
        entered_on: {type: date, range: [-16, -3]}
        material_due_on: {type: date, range: [5, 24]}
        requested_on: {type: date, range: [18, 55]}
        status: {one_of: {unconfirmed: 4, promised: 5, cancelled: 1}}
        promised_on: {type: date, is: "max(requested_on, material_due_on + between(12, 25)) if status == 'promised' else None"}
        material_expected: {type: date, hidden: true, is: "today + between(5, 26) if chance(0.5) else material_due_on"}
        drawing_approved: {type: boolean, hidden: true, chance: 0.55}
    line_letter:
      columns:
        order_line: {ref: order_line}
        body: note
    progress_check:
      columns:
        order_line: {ref: order_line}
        due_on: date
  tools:
    change_query: {search: change_notice, about: "Search engineering change notices. Each alters the drawing of one detail part.", by: [number, drawing]}
    drawing_read: {get: drawing, about: Get one drawing of a special. `used_on_id` is the assembly that it goes into.}
    drawing_query: {search: drawing, by: [number, used_on]}
    shoporder_query: {search: shop_order, about: "Search shop orders, on which specials are built to a drawing. One without a customer is for stock.", by: [number, drawing, status], page_size: 8}
    outwork_query: {search: outwork, about: List the work that is booked with subcontractors for a shop order., by: [shop_order, status]}
    shoporder_cut_in:
      about: Give an open shop order the disposition "cut in", so that it is built to the changed drawing.
      args: {shop_order: shop_order, instruction: note}
      does: |
        assert shop_order.status == 'open' and shop_order.disposition is None, "This shop order is closed, or has a disposition."
        update(shop_order, disposition='cut_in', instruction=instruction)
      example: {given: {shop_order 1: {status: open}}, call: {shop_order: 1, instruction: New issue}, then: {shop_order 1: {disposition: cut_in}}}
    shoporder_use_as_is:
      about: Give an open shop order the disposition "use as is", so that it is finished to the old drawing.
      args: {shop_order: shop_order, instruction: note}
      does: |
        assert shop_order.status == 'open' and shop_order.disposition is None, "This shop order is closed, or has a disposition."
        update(shop_order, disposition='use_as_is', instruction=instruction)
      example: {given: {shop_order 1: {status: open}}, call: {shop_order: 1, instruction: Carry on}, then: {shop_order 1: {disposition: use_as_is}}}
    shoporder_rework:
      about: Give an open shop order the disposition "rework". Its due date does not change.
      args: {shop_order: shop_order, instruction: note}
      does: |
        assert shop_order.status == 'open' and shop_order.disposition is None, "This shop order is closed, or has a disposition."
        update(shop_order, disposition='rework', instruction=instruction)
      example: {given: {shop_order 1: {status: open}}, call: {shop_order: 1, instruction: Redrill}, then: {shop_order 1: {disposition: rework}}}
    shoporder_scrap:
      about: Give an open shop order the disposition "scrap", which writes off what is built and closes it. This cannot be undone.
      args: {shop_order: shop_order, instruction: note}
      does: |
        assert shop_order.status == 'open' and shop_order.disposition is None, "This shop order is closed, or has a disposition."
        update(shop_order, disposition='scrap', instruction=instruction, status='closed')
      example: {given: {shop_order 1: {status: open}}, call: {shop_order: 1, instruction: Skip them}, then: {shop_order 1: {disposition: scrap, status: closed}}}
    shoporder_replace:
      about: Raise a shop order in place of a scrapped one, for the same customer. It is cut in to the changed drawing from the start.
      args: {shop_order: shop_order, quantity: {type: integer, range: [1, 500]}, due_on: date}
      does: |
        assert shop_order.disposition == 'scrap', "This shop order has not been scrapped."
        return create("shop_order", replaces=shop_order, drawing=shop_order.drawing, customer=shop_order.customer, unit_cost=shop_order.unit_cost, quantity=quantity, due_on=due_on, status='open', disposition='cut_in')
      example:
        given: {drawing 1: {}, shop_order 1: {drawing: 1, customer: Ames Rail, unit_cost: 80, disposition: scrap}}
        call: {shop_order: 1, quantity: 12, due_on: 2025-04-02}
        then: {shop_order 2: {replaces: 1, drawing: 1, customer: Ames Rail, unit_cost: 80, quantity: 12, due_on: 2025-04-02, status: open, disposition: cut_in}}
    shoporder_redate:
      about: Change an open shop order's due date. Its outwork bookings do not move.
      args: {shop_order: shop_order, due_on: date}
      does: |
        assert shop_order.status == 'open', "This shop order is closed."
        shop_order.due_on = due_on
      example: {given: {shop_order 1: {status: open, due_on: 2025-03-20}}, call: {shop_order: 1, due_on: 2025-03-24}, then: {shop_order 1: {due_on: 2025-03-24}}}
    shoporder_write:
      about: Send a letter to the customer of a shop order.
      args: {shop_order: shop_order, body: note}
      does: |
        assert shop_order.customer is not None, "This shop order is for stock."
        return create("shop_letter", shop_order=shop_order, body=body)
      example: {given: {shop_order 1: {customer: Ames Rail}}, call: {shop_order: 1, body: Hello}, then: {shop_letter 1: {shop_order: 1}}}
    outwork_cancel:
      about: Cancel an outwork booking.
      args: {outwork: outwork}
      does: |
        assert outwork.status == 'booked', "This booking is cancelled already."
        outwork.status = 'cancelled'
      example: {given: {outwork 1: {status: booked}}, call: {outwork: 1}, then: {outwork 1: {status: cancelled}}}
    outwork_move:
      about: Change the day on which an outwork booking starts.
      args: {outwork: outwork, starts_on: date}
      does: |
        assert outwork.status == 'booked', "This booking is cancelled."
        outwork.starts_on = starts_on
      example: {given: {outwork 1: {status: booked, starts_on: 2025-03-14}}, call: {outwork: 1, starts_on: 2025-03-18}, then: {outwork 1: {starts_on: 2025-03-18}}}
    salesorder_query: {search: sales_order, by: [number, customer]}
    orderline_query: {search: order_line, about: Search the lines of sales orders. A modified line differs from the catalogue design., by: [sales_order, reference, status], page_size: 8}
    orderline_promise:
      about: Promise a delivery date for an unconfirmed order line. The customer gets the standard acknowledgement, so this cannot be undone.
      args: {order_line: order_line, promised_on: date}
      does: |
        assert order_line.status == 'unconfirmed', f"This line is {order_line.status}."
        update(order_line, status='promised', promised_on=promised_on)
        return {'reference': order_line.reference, 'promised_on': promised_on}
      example: {given: {order_line 1: {status: unconfirmed}}, call: {order_line: 1, promised_on: 2025-04-02}, then: {order_line 1: {status: promised, promised_on: 2025-04-02}}}
    orderline_write:
      about: Send the customer a letter of your own about an order line.
      args: {order_line: order_line, body: note}
      does: return create("line_letter", order_line=order_line, body=body)
      example: {given: {order_line 1: {}}, call: {order_line: 1, body: Sorry}, then: {line_letter 1: {order_line: 1}}}
    orderline_book_check:
      about: Put a progress check on an order line in the planner's diary.
      args: {order_line: order_line, due_on: date}
      does: return create("progress_check", order_line=order_line, due_on=due_on)
      example: {given: {order_line 1: {}}, call: {order_line: 1, due_on: 2025-03-20}, then: {progress_check 1: {order_line: 1, due_on: 2025-03-20}}}

threads:
  bid_comment:
    about: bid
    tool: bid_comments
    authors:
      quality engineer: fake('{person_name}')
      purchasing manager: fake('{person_name}')
      buyer: tender.buyer
      sales rep: fake('{person_name}')
    chatter:
      quality engineer:
        - "Their certificates of conformity now come by email, and no longer in the box."
        - "The next site visit is pencilled in for the [spring|autumn]."
      purchasing manager:
        - "Their account manager has changed again. The new one seems to answer the phone."
        - "Remember to put the tender number on anything that you send them."
      buyer:
        - "The bid came in [an hour|a day] before closing, signed and on the right form."
        - "They asked whether we would take mixed pallets, and goods-in have no objection."
      sales rep:
        - "Thank you for inviting us to quote. Our new catalogue is in the post."
        - "Our office is closed for stocktaking on the last Friday of the quarter, but the warehouse is not."
    tells:
      on_hold:
        rule: holds
        by: holders
        speakers: [buyer, quality engineer, purchasing manager]
        otherwise: false
        says:
          true:
            - "No new orders with this supplier until the last rejected batch has been explained."
            - "The prices are tempting, but the account is on hold and is staying there."
            - "The corrective action report was not good enough, so the hold goes on."
            - "I wish I could say that orders may be placed here. They may not."
            - "Nothing on this tender is to go to this bidder."
            - "One clean delivery does not lift a hold. This supplier is still barred."
            - "As of now this account is stopped for new business."
            - "It is not a warning this time: ordering from this supplier is suspended."
          false:
            - "There was a hold on this account, and there is not any more."
            - "The rejected batch turned out to be our own mistake, so orders may go ahead."
            - "I see nothing that should stop an award to this bidder."
            - "The hold that people mention is on a firm with a similar name. This one is clear."
            - "The corrective action report was late, but it is accepted and the account is open."
            - "This supplier is not suspended, only being watched. Orders can be placed."
            - "No need to leave this bid out. The account is in good standing."
            - "A hold was considered and decided against."
  shop_note:
    about: shop_order
    tool: shoporder_notes
    authors:
      supervisor: fake('{person_name}')
      welder: fake('{person_name}')
      quality engineer: fake('{person_name}')
      design engineer: fake('{person_name}')
    chatter:
      supervisor:
        - "The traveller for this one got soaked, so I have printed [another|a fresh copy] and clipped it to the stillage."
        - "This has moved to [bay two|the far bay] while the floor is being painted. Mind the cones."
        - "The apprentice is on this order [on Thursdays|in the mornings], so allow for some questions."
        - "Please book your hours to the shop order and not to the general code, as costing keep asking."
      welder:
        - "One clamp on the jig is [worn|sticking]. It holds, but the toolroom should have a look some time."
        - "We are on the last reel of wire in this bay. Stores say that more is on its way."
        - "The offcuts from this are on the rack by the saw, if anybody wants them for practice."
      quality engineer:
        - "The mill certificates for this steel are scanned and in the [job|order] folder, should anyone ask."
        - "The height gauge is away for calibration, so borrow the one from [goods-in|the toolroom]."
      design engineer:
        - "I may come down and take some photographs of this for the [manual|website], if nobody minds."
        - "The 3D model opens on the shop terminal now, for anyone who finds the views hard to follow."
    tells:
      counted:
        rule: counting
        by: [supervisor]
        speakers: [welder, design engineer]
        otherwise: built if built > 0 else None
        wrong: between(2, quantity - 1) if built > 0 else None
        says:
          - "I have walked the bay and counted them myself. There are {value} units built on this order in all."
          - "Never mind what was booked at the terminal: the number built so far is {value}."
          - "Taking the stillage and the bench together, this order stands at {value} built."
          - "Some had been mixed up with another job's. With that sorted out, we have built {value} of these."
          - "For planning: {value} units made to date, and we have stopped there for now."
          - "The night shift's tally is not to be trusted. My own count of what is built comes to {value}."
          - "I make it {value} built altogether, and I went along the row twice to be sure."
          - "The total built on this one is {value}, counting those that are under the dust sheet."
        hearsay:
          - "At a glance I would say that there are {value} of these built, but I have not counted."
          - "Somebody on the other shift told me that this order had got to {value} units."
          - "The chalk on the stillage says {value} built, though I don't know who wrote it."
          - "I think that it was {value} built when I last went past the bay."
      conceded:
        rule: concessions
        by: conceder
        speakers: [supervisor, quality engineer, design engineer]
        otherwise: false
        says:
          true:
            - "I would prefer the new design, but the old one will do for this order. Concession granted."
            - "There is no harm in these going out to the old drawing, so you have my concession."
            - "I refused a concession on a similar order last month. This one can have it."
            - "Having tried one on the fixture, I am content for this order to be used as it is."
            - "You need not come back to me for a concession on this order. Take it as given."
            - "I see no reason to withhold a concession here, as the old part still fits."
            - "It goes against the grain, but I am signing the concession for this order."
            - "Nothing that the change cures affects these units. They may stay at the old issue."
          false:
            - "I would like to grant a concession on this order, but the old part fouls. Refused."
            - "These are nicely made, and that is beside the point. No concession from me."
            - "I granted a concession on a similar order last month. This one cannot have it."
            - "Having tried one on the fixture, I am not content for this order to be used as it is."
            - "Please don't take my visit to the bay for a concession. I am not giving one."
            - "I am withholding the concession for this order until I have seen a load test."
            - "It would save everybody trouble if I signed the concession, but I won't."
            - "Somebody asked whether these may stay at the old issue. My answer is no."
  line_note:
    about: order_line
    tool: orderline_notes
    since: entered_on
    authors:
      customer: sales_order.contact
      salesperson: sales_order.salesperson
      buyer: fake('{person_name}')
      storekeeper: fake('{person_name}')
    chatter:
      customer:
        - "Please put our purchase order number on the delivery note, or our gatehouse will turn the lorry away."
        - "We have a forklift on site, so there is no need to send [a tail lift|a second person] with these."
        - "Could the invoice for these go to our [head office|accounts department] and not to the works?"
      salesperson:
        - "They saw this model at the [spring|autumn] show, and may want more for their second site."
        - "The price on this line is from the quotation and not the list, in case accounts ask."
        - "I shall be visiting them next quarter, so pass on anything that I ought to know."
      buyer:
        - "The steel for this is on the usual call-off contract, so there is no surcharge to pass on."
        - "Our contact at the stockholder has changed. The new one prefers [email|the phone]."
      storekeeper:
        - "These will need the long pallets when they are packed, and we have plenty in the yard."
        - "I have cleared [rack four|the end bay] for this line's kit, so please keep it free."
    tells:
      material_expected:
        rule: material_dates
        by: [buyer]
        speakers: [salesperson, storekeeper]
        otherwise: material_due_on
        wrong: today + between(5, 26)
        says:
          - "I have just had the mill on the phone. The material for this line will be here on {value}."
          - "Whatever the system shows, plan on {value} for the last of the material."
          - "The supplier has confirmed in writing that this line's material arrives on {value}."
          - "It comes in two drops, and we can't start without the second, which is due on {value}."
          - "After a good deal of arguing, I have a firm date for the material: {value}."
          - "The haulier has booked in with us for {value}, bringing everything that this line needs."
          - "Ignore the date on their automatic email. The material is due in on {value}."
          - "We shall have all the material for this on {value}, and no sooner than that."
        hearsay:
          - "A driver told me that the material for this should be in on {value}, for what that is worth."
          - "I have been assuming {value} for the material, though I have not asked purchasing."
          - "Going by the last order like this, I would expect the material on {value}."
          - "The whiteboard has {value} against the material for this, in somebody's handwriting."
      drawing_approved:
        rule: approvals
        by: [customer]
        speakers: [salesperson]
        otherwise: false
        says:
          true:
            - "Our engineer had a few doubts, but they are settled, and we approve the drawing for this line."
            - "We can find nothing to alter on the drawing. Please take it as approved."
            - "Don't wait for a signed copy by post. This message is our approval of the drawing."
            - "The drawing is not quite what we had pictured, but it is better, and we accept it."
            - "We have measured the doorway again, and the drawing is fine as it stands. Go ahead."
            - "No further comments from our side: build this line to the drawing that you sent."
            - "Sorry to have sat on the drawing for so long. It is signed off."
            - "I see no reason to hold back our approval of the drawing, so you have it."
          false:
            - "Our engineer likes most of it, but we can't approve the drawing with that working height."
            - "Thank you for the drawing. Please don't take this acknowledgement for approval, as it is not."
            - "We would sign the drawing off today if the handle were on the left. It isn't, so we won't."
            - "The price is approved. The drawing is another matter, and we do not accept it yet."
            - "We have measured the doorway again, and the drawing will not do as it stands."
            - "Please do not build this line to the drawing that you sent. We have more comments coming."
            - "The only person who can sign off the drawing is away, so it is not approved for now."
            - "I am holding back our approval of the drawing until our safety officer has seen it."
        hearsay:
          true:
            - "They sounded happy with the drawing on the phone, so I would treat it as approved."
            - "I am sure that the drawing for this is as good as signed off. They never change anything."
            - "I gather from their fitter that the drawing has been approved at their end."
          false:
            - "They sounded unsure about the drawing on the phone, so I doubt that it is approved."
            - "As far as I know, nobody at their end has signed off the drawing for this."
            - "I gather from their fitter that the drawing has not gone down well."

terms:
  # Awarding a tender
  inspection_days: {range: [1, 5]}
  customs_days: {range: [3, 8]}
  allowance:
    takes: {l: tender_line, b: bid}
    one_of:
      - {says: "{inspection_days} days for inspection", is: inspection_days}
      - {says: "{inspection_days} days for inspection if the line is safety-critical", is: "inspection_days if l.safety_critical else 0"}
      - {says: "{customs_days} days for customs if the bid is from overseas", is: "customs_days if b.origin == 'overseas' else 0"}
      - {says: "{inspection_days} days for inspection, and {customs_days} more if the bid is from overseas", is: "inspection_days + (customs_days if b.origin == 'overseas' else 0)", split: test}
  pass_mark: {range: [70, 85]}
  unapproved:
    takes: {b: bid}
    one_of:
      - {says: "has an audit score under {pass_mark}", is: b.audit_score < pass_mark}
      - {says: is from overseas, is: b.origin == 'overseas'}
      - {says: "is from overseas and has an audit score under {pass_mark}", is: b.origin == 'overseas' and b.audit_score < pass_mark}
  holders:
    one_of:
      - {says: a quality engineer, is: [quality engineer]}
      - {says: the purchasing manager, is: [purchasing manager]}
      - {says: a quality engineer or the purchasing manager, is: [quality engineer, purchasing manager]}
  clearance: {type: money, range: [20, 90], step: 10}
  one_basket:
    takes: {a: tender_line, b: tender_line}
    one_of:
      - {says: two lines for the same part, is: a.part == b.part}
      - {says: two safety-critical lines, is: a.safety_critical and b.safety_critical}
      - {says: two lines that are needed on the same day, is: a.needed_on == b.needed_on, split: test}

  # Engineering changes
  far_along: {range: [55, 75], step: 5}
  few_left: {range: [5, 9]}
  rework_share: {range: [25, 40], step: 5}
  rework_bill: {type: money, range: [200, 400], step: 50}
  few_built: {range: [6, 10]}
  slip_days: {range: [2, 7]}
  reworked_daily: {range: [3, 6]}
  spares: {range: [1, 3]}
  remake_days: {range: [5, 12]}
  remake_lead: {range: [20, 40], step: 5}
  write_off_limit: {type: money, range: [300, 700], step: 50}
  free_notice: {range: [3, 6]}
  small_booking: {type: money, range: [200, 350], step: 50}
  outwork_delay: {range: [2, 6]}
  usable:
    takes: {o: shop_order, change: change_notice, built: integer}
    one_of:
      - {says: "at least {far_along}% of its quantity is built", is: built * 100 >= o.quantity * far_along}
      - {says: it is due before the change's effective date, is: o.due_on < change.effective_on}
      - {says: its stage is painted, is: o.stage == 'painted'}
      - {says: "no more than {few_left} of its units are still to be built", is: o.quantity - built <= few_left}
      - {says: it is for stock, is: o.customer is None, split: test}
  past_saving:
    takes: {o: shop_order, change: change_notice, built: integer}
    one_of:
      - {says: "the change's rework cost per unit is more than {rework_share}% of the order's unit cost", is: change.rework_cost_per_unit * 100 > o.unit_cost * rework_share}
      - {says: "reworking all its built units, at the change's cost per unit, would come to more than {rework_bill}", is: change.rework_cost_per_unit * built > rework_bill}
      - {says: its stage is anything later than tacked, is: o.stage != 'tacked'}
      - {says: "fewer than {few_built} of its units are built", is: built < few_built}
  to_the_floor:
    takes: {o: shop_order, change: change_notice}
    one_of:
      - says: the number of the change and its effective date
        is: f"This disposition is under {must(change.number)}, which takes effect on {must(change.effective_on)}."
      - says: the number of the change and the full name of its engineer
        is: f"See {must(change.number)}, and take any questions to {must(change.engineer)}."
      - says: the number of the change and that of the detail drawing which it alters
        is: f"{must(change.number)} alters drawing {must(change.drawing.number)}, which goes into this order."
      - says: the number of the change and that of the shop order
        is: f"Staple {must(change.number)} to the traveller of {must(o.number)}."
        split: test
  slip:
    takes: {o: shop_order, built: integer}
    one_of:
      - {says: "{slip_days} days", is: slip_days}
      - {says: "one day for every {reworked_daily} units built, rounded up to a whole day", is: (built + reworked_daily - 1) // reworked_daily}
      - {says: "{slip_days} days, or twice that if it is for stock", is: slip_days * (2 if o.customer is None else 1)}
  remade:
    takes: {o: shop_order}
    one_of:
      - {says: the scrapped order's whole quantity, is: o.quantity}
      - {says: "the scrapped order's whole quantity plus {spares} for setting up", is: o.quantity + spares}
      - {says: "the scrapped order's whole quantity, rounded up to a multiple of five", is: (o.quantity + 4) // 5 * 5}
  remade_by:
    takes: {o: shop_order, change: change_notice}
    one_of:
      - {says: "{remake_days} days after the scrapped order was", is: o.due_on + remake_days}
      - {says: "{remake_lead} days from today", is: today + remake_lead}
      - {says: "{remake_days} days after the change's effective date", is: change.effective_on + remake_days}
  cancellable:
    takes: {b: outwork}
    one_of:
      - {says: "starts {free_notice} or more days from today", is: b.starts_on - today >= free_notice}
      - {says: "has a price of more than {small_booking}", is: b.price > small_booking}
      - {says: is for anything but engraving, is: b.process != 'engraving'}
  newsworthy:
    takes: {fate: text}
    one_of:
      - {says: is reworked or scrapped, is: "fate in ('rework', 'scrap')"}
      - {says: is used as is, is: fate == 'use_as_is'}
      - {says: is cut in or reworked, is: "fate in ('cut_in', 'rework')"}
  change_letter:
    takes: {o: shop_order, change: change_notice}
    one_of:
      - says: the numbers of the shop order and of the change
        is: f"Your order {must(o.number)} is affected by our design change {must(change.number)}."
      - says: the number of the shop order and the full name of the change's engineer
        is: f"A design change affects your order {must(o.number)}. {must(change.engineer)} will gladly explain it."
      - says: the number of the shop order and the change's effective date
        is: f"A design change that takes effect on {must(change.effective_on)} bears on your order {must(o.number)}."
  conceder:
    one_of:
      - {says: a quality engineer, is: [quality engineer]}
      - {says: a design engineer, is: [design engineer]}
      - {says: a quality engineer or a design engineer, is: [quality engineer, design engineer]}

  # Promise dates
  queue_days: {range: [9, 16]}
  goods_in_days: {range: [2, 4]}
  daily_output: {range: [3, 6]}
  set_up_days: {range: [2, 4]}
  batch_days: {range: [4, 7]}
  big_batch: {range: [15, 25], step: 5}
  transit_days: {range: [2, 5]}
  export_days: {range: [6, 10]}
  pallet_load: {range: [10, 20], step: 5}
  finish_days: {range: [3, 8]}
  early_days: {range: [2, 6]}
  late_days: {range: [2, 5]}
  horizon_days: {range: [32, 42], step: 2}
  overdue_days: {range: [4, 10]}
  check_days: {range: [3, 7]}
  watched_units: {range: [15, 25], step: 5}
  earliest_start:
    takes: {l: order_line, material: date}
    one_of:
      - {says: "on its material date, or {queue_days} days from today if that is later", is: "max(material, today + queue_days)"}
      - {says: "{goods_in_days} days after its material date", is: material + goods_in_days}
      - {says: "{goods_in_days} days after its material date, or {queue_days} days from today if that is later", is: "max(material + goods_in_days, today + queue_days)"}
      - {says: on the first Monday after its material date (a week later if that date is itself a Monday), is: material + 7 - weekday(material), split: test}
  build_time:
    takes: {l: order_line}
    one_of:
      - {says: "one day for every {daily_output} units, rounded up to a whole day", is: (l.quantity + daily_output - 1) // daily_output}
      - {says: "{set_up_days} days to set up, and then one day for every {daily_output} units, rounded up to a whole day", is: set_up_days + (l.quantity + daily_output - 1) // daily_output}
      - {says: "{batch_days} days, or twice that for more than {big_batch} units", is: batch_days * (2 if l.quantity > big_batch else 1)}
      - {says: "{batch_days} days, or twice that for a modified line", is: batch_days * (2 if l.modified else 1)}
  transit:
    takes: {l: order_line}
    one_of:
      - {says: "{transit_days} days", is: transit_days}
      - {says: "{transit_days} days, or {export_days} for an export order", is: export_days if l.sales_order.region == 'export' else transit_days}
      - {says: "one day for a local order, and {transit_days} days for any other", is: 1 if l.sales_order.region == 'local' else transit_days}
      - {says: "{transit_days} days, and one more for a line of over {pallet_load} units", is: transit_days + (1 if l.quantity > pallet_load else 0), split: test}
  slow_finish:
    takes: {l: order_line}
    one_of:
      - {says: any finish but the standard one, is: l.finish != 'standard'}
      - {says: a galvanised finish, is: l.finish == 'galvanised'}
      - {says: a custom colour, is: l.finish == 'custom_colour'}
  lorry_day:
    takes: {ready: date}
    one_of:
      - {says: Mondays, is: ready + (7 - weekday(ready)) % 7}
      - {says: Wednesdays, is: ready + (9 - weekday(ready)) % 7}
      - {says: Tuesdays and Fridays, is: "ready + min((8 - weekday(ready)) % 7, (11 - weekday(ready)) % 7)"}
      - {says: Mondays and Thursdays, is: "ready + min((7 - weekday(ready)) % 7, (10 - weekday(ready)) % 7)"}
  soonest_welcome:
    takes: {l: order_line}
    one_of:
      - {says: the date that the customer requested, is: l.requested_on}
      - {says: "{early_days} days before the date that the customer requested", is: l.requested_on - early_days}
      - {says: the Monday on or before the date that the customer requested, is: l.requested_on - weekday(l.requested_on)}
  apology:
    takes: {l: order_line, promised: date}
    one_of:
      - says: the line's reference and the promised date
        is: f"We are sorry that we cannot meet your date for {must(l.reference)}. We shall deliver it on {must(promised)}."
      - says: the line's reference, the requested date and the promised date
        is: f"You asked to have {must(l.reference)} on {must(l.requested_on)}. We are sorry that the best we can do is {must(promised)}."
      - says: the line's reference and the full name of the order's salesperson
        is: f"Line {must(l.reference)} will be later than you asked. {must(l.sales_order.salesperson)} will be glad to talk it over."
  too_far:
    takes: {l: order_line, promised: date}
    one_of:
      - {says: "more than {horizon_days} days from today", is: promised - today > horizon_days}
      - {says: "more than {overdue_days} days after the one that the customer requested", is: promised - l.requested_on > overdue_days}
  needs_approval:
    takes: {l: order_line}
    one_of:
      - {says: a modified line, is: l.modified}
      - {says: a line that is modified or in a custom colour, is: l.modified or l.finish == 'custom_colour'}
      - {says: a line in any finish but the standard one, is: l.finish != 'standard'}
  watched:
    takes: {l: order_line, promised: date}
    one_of:
      - {says: "is for {watched_units} units or more", is: l.quantity >= watched_units}
      - {says: is modified, is: l.modified}
      - {says: will arrive after its requested date, is: promised > l.requested_on}

rules:
  awarding:
    title: [Awarding a tender, How the lines of a tender are awarded, Award of a closed tender]
    clauses:
      - - "Award each line of the tender, whole, to one bid that quotes a price for it. Lines may go to different bids. Raise no purchase orders, as the system does that overnight."
        - "Every line goes in full to a single bid, which must have quoted a price for it. Several bids may share the tender. The purchase orders follow by themselves, so do not raise any."
      - - "A bid's goods total is the quantity times the unit price, over the lines that it is awarded. It costs that total and its carriage. Where the goods total reaches the discount threshold, the discount comes off all the goods. Where the goods total, before discount, reaches the free-carriage threshold, there is no carriage. A bid that is awarded nothing costs nothing."
        - "To cost an award, add up quantity times unit price for each bid that wins anything. That is its goods total. If it is at or above the bid's discount threshold, take the discount off all of it. Add the bid's carriage once, unless the goods total, before discount, is at or above its free-carriage threshold."
  lead_times:
    title: [Lead times, Parts must arrive in time]
    clauses:
      - - "Never award a line to a bid if today, plus the quoted lead days, plus {allowance}, is after the day on which the line is needed."
        - "Count the quoted lead days from today, and add {allowance}. A bid must not get a line for which that comes later than the needed date."
  minimums:
    title: [Minimum orders, Orders that are too small]
    clauses:
      - - "A bid that is awarded anything must reach its minimum order, going by its goods total before discount."
        - "Never leave a bid with a goods total, before discount, that is above zero and below its minimum order."
  credit:
    title: [Credit limits with suppliers, Exposure to one supplier]
    clauses:
      - - "A bid's goods total, before discount, must not exceed its credit limit less what we already owe the bidder."
        - "Never award a bid more than its credit limit less what is owed, counting goods before discount and without carriage."
  critical_parts:
    title: [Sources for safety-critical parts, Approved suppliers]
    clauses:
      - - "Never award a safety-critical line to a bid that {unapproved}."
        - "A bid that {unapproved} must not be given any safety-critical line."
  second_source:
    title: [Second sourcing, Not relying on one supplier]
    clauses:
      - - "Never award {one_basket} to the same bid."
        - "One bid must not get {one_basket} in a tender."
  holds:
    title: [Suppliers on hold, Stopped accounts]
    clauses:
      - - "Never award anything to a bid whose supplier {holders} has put on hold, in the comments on the bid, and not released since."
        - "Where {holders} has commented that a bidder is not to get orders, it must not be awarded any line."
  imports:
    title: [Cost of buying from overseas, Customs clearance]
    clauses:
      - - "An overseas bid that is awarded anything costs a further {clearance} for customs clearance, once, whatever its total."
        - "Add {clearance} to the cost for each overseas bid that is used. It is never waived or discounted."

  changing:
    title: [Putting an engineering change through, Dispositions under an engineering change, Work in progress after an engineering change]
    clauses:
      - - "A change reaches the assembly that its detail drawing is used on, the one that this is used on, and so on to the top. Give a disposition to each open shop order for those drawings, and to no other. An order with no units built is always cut in."
        - "Follow the changed drawing upwards, through each assembly that it goes into, however indirectly. Every open shop order for one of those assemblies needs a disposition, and no other order does. Where no units are built, it is always cut in."
      - - "An order with units built is used as is if {usable}."
        - "Where units have been built, the order is to be used as is provided that {usable}."
      - - "An order with units built that does not qualify for use as is gets scrapped if {past_saving}. Otherwise it is reworked."
        - "Rework an order that has units built and does not qualify for use as is, unless {past_saving}. In that case scrap it."
      - "The instruction that goes with a disposition must give {to_the_floor}."
  counting:
    title: [Counting work in progress, How many units are built]
    clauses:
      - - "Bookings at the terminal lag behind the floor. Where a supervisor has given the number built in a shop order's notes, use that number for every purpose."
        - "A supervisor's count in the notes on a shop order takes the place of the number built that its record shows, in all decisions."
  slipping:
    title: [Time allowed for rework, Due dates of reworked orders]
    clauses:
      - - "When a shop order is sent for rework, put its due date back by {slip}."
        - "Rework takes time, so make the shop order due later by {slip}."
  remaking:
    title: [Replacing a scrapped shop order, Remakes]
    clauses:
      - - "For each shop order that you scrap, raise a replacement for {remade}."
        - "A shop order that has been scrapped is replaced at once. The new one is for {remade}."
      - "A replacement is due {remade_by}."
  subcontracting:
    title: [Outwork on a disturbed order, Subcontractors' bookings after a disposition]
    clauses:
      - - "When you scrap a shop order, cancel each of its live outwork bookings that {cancellable}. Leave the rest for the buyer."
        - "A live outwork booking of an order that you have scrapped is cancelled if it {cancellable}, and is otherwise left alone."
      - "When you send a shop order for rework, make each of its live outwork bookings start {outwork_delay} days later."
  telling:
    title: [Telling customers of a design change, Letters about changed specials]
    clauses:
      - - "Write one letter to the customer of each existing shop order that {newsworthy} under the change. Orders for stock, replacements and orders left without a disposition get none."
        - "Where a shop order {newsworthy}, send its customer one letter. None is sent for a stock order, for a replacement, or for an order that is left without a disposition."
      - "That letter must give {change_letter}."
  concessions:
    title: [Concessions, Shipping to a superseded drawing]
    clauses:
      - - "Never let a shop order be used as is without a concession in its notes. One that qualifies for use as is but has no concession gets no disposition, and stays exactly as it is."
        - "A shop order must not be used as is unless its notes hold a concession. If it qualifies and has none, do nothing with it: it is not reworked or scrapped instead."
      - "Only {conceder} can grant or refuse a concession."
    forbids: {shoporder_use_as_is: not o.conceded}
  write_offs:
    title: [Large write-offs, Scrap that goes to the review board]
    clauses:
      - - "Never scrap a shop order whose built units are worth more than {write_off_limit} at its unit cost. One that would have been scrapped waits for the review board, with no disposition and nothing else done about it."
        - "If the built units of a shop order come to over {write_off_limit} at its unit cost, the planner must not scrap it. Where it would have been scrapped, leave it and all that hangs on it for the review board."
    forbids: {shoporder_scrap: "o.unit_cost * (o.counted if counting and o.built > 0 else o.built) > write_off_limit"}

  promising:
    title: [Promise dates for a sales order, Working out promise dates, How delivery dates are promised]
    clauses:
      - - "Promise a date for each unconfirmed line of the order, taking every line by itself and counting calendar days. A line starts {earliest_start}."
        - "Each unconfirmed line gets a date of its own, whatever else is on the order. All days are calendar days. Work on the line starts {earliest_start}."
      - - "Add the build time to the start date to get the day on which the line is ready. The build time is {build_time}."
        - "A line's ready date is its start date plus the build time, for which allow {build_time}."
      - - "A line leaves on the day that it is ready, and the date to promise is the day that it leaves plus the transit time, unless a related rule says otherwise. Transit takes {transit}."
        - "Except as related rules provide, goods leave on their ready date, and we promise the date of leaving plus the time in transit. That time is {transit}."
  material_dates:
    title: [When the material will be in, Buyers' updates on material]
    clauses:
      - - "The material date on an order line is the supplier's first estimate. Where a buyer has given a date in the line's notes, go by that, whether it is earlier or later."
        - "A buyer's date for the material, in the notes on an order line, replaces the one on the line's record."
  finishing:
    title: [Time for special finishes, Finishes that take longer]
    clauses:
      - - "A line with {slow_finish} is ready {finish_days} days later than its build time alone would make it."
        - "For a line with {slow_finish}, add {finish_days} days to the ready date, after the build time has been worked out."
  despatching:
    title: [Despatch days, When the lorries leave]
    clauses:
      - - "Lorries leave only on {lorry_day}. A line leaves on the first such day on or after the day that it is ready."
        - "Goods are despatched on {lorry_day} only. A line that is ready on such a day leaves that day, and any other waits for the next."
  holding_back:
    title: [Deliveries ahead of time, Customers who have no room for early goods]
    clauses:
      - - "As the last step in working out a promise, compare it with {soonest_welcome}. Promise the later of the two, whatever day of the week it is, as the carrier will hold the goods."
        - "The carrier stores goods that would come too soon. If the date that all the other rules give is earlier than {soonest_welcome}, promise that day instead, whichever day of the week it is."
  apologising:
    title: [When we miss the requested date, Letters about late lines]
    clauses:
      - - "Where the date that you have promised for a line is {late_days} or more days after the requested one, send the customer a letter about that line."
        - "After promising a line for {late_days} or more days later than was requested, write to the customer, with one letter for each such line."
      - "The letter about a late line must give {apology}."
  horizon:
    title: [Dates that the planner may not promise, Lines that go back to sales]
    clauses:
      - - "Never promise a date that is {too_far}. Such a line stays unconfirmed for sales to discuss, and nothing else is done about it."
        - "If a line's date works out at {too_far}, it must not be promised, and nor may an earlier one. Leave the line exactly as it is."
    forbids: {orderline_promise: "too_far(l, promised_on)"}
  approvals:
    title: [Customers' approval of drawings, No promise before the drawing is agreed]
    clauses:
      - - "Never promise a date for {needs_approval} unless the customer has approved its drawing in the line's notes. Until then it stays exactly as it is."
        - "You must not promise {needs_approval} without the customer's own approval of the drawing, in the notes on that line. Do nothing else about such a line."
    forbids: {orderline_promise: needs_approval(l) and not l.drawing_approved}
  progressing:
    title: [Progress checks, Keeping an eye on a promise]
    clauses:
      - - "When you promise a line that {watched}, book a progress check on it for {check_days} days before the promised date."
        - "If a line that you have just promised {watched}, it needs a progress check, {check_days} days ahead of the date promised."

  # No case or plan uses these.
  drawing_office:
    title: [Numbering and filing drawings, Prints on the shop floor]
    clauses:
      - "A print is good for {14-45} days from the date on its stamp. After that the holder takes it back to {the drawing office|the supervisor}, who shreds it and signs out another."
      - "Superseded masters are kept for {5-12} years, in case a customer asks for spares."
  jigs:
    title: [Care of jigs and fixtures, Checking a jig]
    clauses:
      - "The toolroom checks a jig against its master after every {200-600} units, and whenever it has been dropped. One that fails is tagged {red|yellow} and locked in the cage."
      - "A jig that nobody has used for {18-36} months is offered to the customer who paid for it, and is otherwise sold as scrap metal."
  forecasts:
    title: [The monthly sales forecast, Agreeing the forecast with sales]
    clauses:
      - "Sales send their forecast for each product by day {3-8} of the month. {The planner|The works manager} queries any figure that has moved by over {15-40} percent since the last one."
  invitations:
    title: Inviting bids for a tender
    clauses:
      - "Invite at least {3-5} suppliers, and give them {5-15} working days. A late bid is {returned unopened|opened only with the manager's consent}."
  feedback:
    title: Telling bidders the result
    clauses:
      - "{The buyer|The purchasing manager} writes to each bidder within {3-10} days of the award. Never tell one bidder another's prices."
  payment_terms:
    title: Payment terms
    clauses:
      - "Accounts pay an invoice {30-60} days after the goods are booked in. A gap of under {$5-25} from the order is paid without a query."
  gifts_from_bidders:
    title: Gifts from suppliers
    clauses:
      - "Declare any gift worth over {$15-50}. Accept none from a bidder while its tender is open."
  goods_in:
    title: Booking in a delivery
    clauses:
      - "Count {one box in ten|every box|the first and last box} of a delivery, and report a shortage within {1-3} days."
  supplier_audits:
    title: Auditing a supplier
    clauses:
      - "Quality visits each supplier every {12-36} months, and sends the score within {10-30} days."
  price_rises:
    title: Price rises after an award
    clauses:
      - "A quoted price holds for {60-180} days. Take any later rise of over {3-8} percent to {the purchasing manager|the finance director}."
  samples:
    title: First samples of a new part
    clauses:
      - "Ask for {5-20} pieces before the first delivery of a newly drawn part. Engineering reports on them within {5-15} days."

cases:
  engineering_change:
    rules: [changing]
    optional: [counting, slipping, remaking, subcontracting, telling, concessions, write_offs]
    plant:
      top: {new: drawing, with: {tier: 1}}
      assembly: {new: drawing, with: {tier: 2, used_on: top}}
      weldment: {new: drawing, with: {tier: 3, used_on: assembly}}
      detail: {new: drawing, with: {tier: 4, used_on: weldment}}
      cousins: {new: drawing, count: 2, with: {tier: "between(2, 3)", used_on: top if tier == 2 else assembly}}
      change: {new: change_notice, known_by: number, with: {drawing: detail}}
      reached: {new: shop_order, count: records, with: {drawing: "pick(top, assembly, weldment)", status: "'open'"}}
      finished: {new: shop_order, count: "between(0, 1 + records // 3)", with: {drawing: "pick(top, assembly, weldment)", status: "'closed'"}}
      beside: {new: shop_order, count: "between(1, 1 + records // 2)", with: {drawing: pick(cousins)}}
      booked: {new: outwork, per: {shop_order: reached}, count: "between(0, 2)"}
    each: {o: "[o for d in above(change.drawing) for o in d.shop_orders if o.status == 'open']"}
    scopes:
      - {says: shop orders that have a customer, is: o.customer is not None}
      - {says: shop orders with a quantity of 20 or less, is: o.quantity <= 20}
      - {says: shop orders with a quantity of 30 or more, is: o.quantity >= 30}
      - {says: shop orders whose stage is welded, is: o.stage == 'welded'}
    does: |
      built = o.counted if counting and o.built > 0 else o.built
      fate = 'cut_in' if built == 0 else 'use_as_is' if usable(o, change, built) else 'scrap' if past_saving(o, change, built) else 'rework'
      if fate == 'cut_in':
          done = shoporder_cut_in(o, to_the_floor(o, change))
      elif fate == 'use_as_is':
          done = shoporder_use_as_is(o, to_the_floor(o, change))
      elif fate == 'rework':
          done = shoporder_rework(o, to_the_floor(o, change))
          if slipping:
              shoporder_redate(o, o.due_on + slip(o, built))
          if subcontracting:
              for b in [b for b in o.bookings if b.status == 'booked']:
                  outwork_move(b, b.starts_on + outwork_delay)
      else:
          done = shoporder_scrap(o, to_the_floor(o, change))
          if done and remaking:
              shoporder_replace(o, remade(o), remade_by(o, change))
          if done and subcontracting:
              for b in [b for b in o.bookings if b.status == 'booked']:
                  if cancellable(b):
                      outwork_cancel(b)
      if done and telling and o.customer is not None and newsworthy(fate):
          shoporder_write(o, change_letter(o, change))
    says:
      - "Engineering change {change} was signed off this morning. Please put it through on the shop orders."
      - "{change.engineer} has released engineering change {change}, and the floor is still welding to the old drawing. Could you work out which shop orders it catches, and deal with them?"
      - "dispositions needed for engineering change {change} pls, supervisors are asking what to do with what's on the benches"
      - "Forwarded from the drawing office:\n\n> Engineering change {change} is approved. It is only one small part, but it goes into more than you would think.\n> Planning to see to the work in progress.\n\nThat's us, I'm afraid."
      - "I left the change board with one action, which was to get engineering change {change} carried through to the open shop orders, and then I forgot all about it. Would you do it before anybody notices?"
      - "Please apply engineering change {change} to all affected work in progress, together with whatever follows from each disposition."
      - "We have had to stop [two bays|half the weld shop] because nobody knows where they stand with engineering change {change}. Give the shop orders their dispositions so that we can get going again."
      - "Has engineering change {change} been put through yet? I can't see a disposition on anything. If not, please do it now."
    claims:
      change.rework_cost_per_unit:
        - "I think that they put the rework at {value} a unit."
        - "Rework was costed at {value} a unit, if I heard right."
      change.effective_on:
        - "From memory, it takes effect on {value}."
        - "I have {value} in my diary as the effective date."
  promise_dates:
    rules: [promising]
    optional: [material_dates, finishing, despatching, holding_back, apologising, horizon, approvals, progressing]
    plant:
      sale: {new: sales_order, known_by: number}
      waiting: {new: order_line, count: records, with: {sales_order: sale, status: "'unconfirmed'", requested_on: "material_due_on + between(10, 30)"}}
      settled: {new: order_line, count: "between(0, 1 + records // 2)", with: {sales_order: sale, status: "pick('promised', 'promised', 'cancelled')"}}
    first: last_date = today
    each: {l: "[l for l in sale.order_lines if l.status == 'unconfirmed']"}
    event: {says: order lines entered, is: l.entered_on}
    scopes:
      - {says: modified lines, is: l.modified}
      - {says: lines in the standard finish, is: l.finish == 'standard'}
      - {says: lines of 12 units or fewer, is: l.quantity <= 12}
      - {says: lines of 25 units or more, is: l.quantity >= 25}
    does: |
      ready = earliest_start(l, l.material_expected if material_dates else l.material_due_on) + build_time(l)
      if finishing and slow_finish(l):
          ready += finish_days
      promised = (lorry_day(ready) if despatching else ready) + transit(l)
      if holding_back:
          promised = max(promised, soonest_welcome(l))
      given = orderline_promise(l, promised)
      if given:
          last_date = max(last_date, promised)
          if apologising and promised - l.requested_on >= late_days:
              orderline_write(l, apology(l, promised))
          if progressing and watched(l, promised):
              orderline_book_check(l, promised - check_days)
    last: |
      assert last_date > today
      return last_date
    says:
      - "Sales order {sale} needs its promise dates. Enter them, and tell me the latest one that you give, as the fitters are booked from that."
      - "{sale.contact} at {sale.customer} has rung [twice|again] for delivery dates on {sale}. Please promise whatever is still unconfirmed. What is the latest of the dates that you promise today? I'll ring back with it."
      - "can you put promise dates on the unconfirmed lines of {sale}? need the furthest-out one you give, for the cash forecast"
      - "From {sale.salesperson} in sales:\n\n> Any news on dates for {sale}? I'd rather not guess again, after last time.\n\nPlease work them out and promise them, and let me have the latest of the new dates to pass on."
      - "I'm covering the order desk and have no idea how promise dates are arrived at. {sale} has been sitting here since before I came. Could you do its unconfirmed lines, and tell me the last date among those that you promise, so that I can diary the invoice?"
      - "Please confirm delivery dates for the outstanding lines of sales order {sale}, and state the latest date promised in doing so, for the acknowledgement file."
      - "{sale.customer} are planning a shutdown around order {sale}, and want dates that we will keep. Promise the lines that are waiting. Which of your dates comes last?"
      - "Before the order book meeting: {sale} still has lines without promise dates. Get those entered, please. I'll be asked for the latest date that we gave today."
    claims:
      sale.region:
        local: ["They are a local customer, I believe.", "I think that it is down as a local delivery."]
        national: ["As far as I recall, the region is national.", "I think that it is down as a national delivery."]
        export: ["It is an export order, if I remember rightly.", "I think that this one is for export."]

plans:
  award:
    rules: [awarding, lead_times]
    optional: [minimums, credit, critical_parts, second_source, holds, imports]
    plant:
      tender: {new: tender, known_by: number, with: {closed_on: "today - between(1, 3)"}}
      bids:
        new: bid
        count: resources + (1 if holds else 0)
        with:
          tender: tender
          on_hold: holds and chance(0.2)
          minimum_order: "money(100 * between(8, 24)) if minimums and chance(0.75) else None"
          credit_limit: "money(50 * between(60, 180) if credit else 50000)"
      lines: {new: tender_line, count: records, with: {tender: tender, awarded_to: "None"}}
      quotes: {new: quote, per: {tender_line: lines}, count: len(bids)}
    each: {l: tender.tender_lines}
    among: {b: tender.bids}
    called: {l: l.reference, b: b.bidder}
    placed: l.awarded_to
    does: tenderline_award(l, b)
    constraints:
      awarding: {bars: not any(q.bid == b and q.unit_price is not None for q in l.quotes)}
      lead_times: {bars: "any(q.bid == b and today + q.lead_days + allowance(l, b) > l.needed_on for q in l.quotes)"}
      minimums: {uses: "l.quantity * first(q.unit_price for q in l.quotes if q.bid == b)", least: b.minimum_order}
      credit:
        uses: "l.quantity * first(q.unit_price for q in l.quotes if q.bid == b)"
        most: b.credit_limit - b.owed
        fit: {credit_limit: "money(1000) * (room // money(1000) + between(1, 3))", owed: credit_limit - room}
        loose: 150
        step: 100
      critical_parts: {bars: l.safety_critical and unapproved(b)}
      second_source: {apart: "one_basket(l, other)"}
      holds: {bars: b.on_hold}
    cost:
      rule: awarding
      each: "l.quantity * first(q.unit_price for q in l.quotes if q.bid == b)"
      fee: "b.carriage + (clearance if imports and b.origin == 'overseas' else 0)"
      breaks:
        - {from: b.carriage_free_from, off: b.carriage}
        - {from: b.discount_from, percent: b.discount_percent}
      cheapest:
        - "Go for the lowest total cost."
        - "It has to be the cheapest award that the rules allow, as the auditors sample these."
        - "I want the best overall price, to the cent, and not just the best price on each line."
        - "Make it the least costly combination."
      within:
        - "The budget is {budget}, all in."
        - "Whatever you choose must come to no more than {budget} in total."
        - "Finance has released {budget} for this, and we can't go over."
        - "Bring it in at {budget} or under."
    stranded: the reference of a line that no bid may be awarded
    says:
      - "Please award tender {tender}."
      - "Tender {tender} closed on {tender.closed_on} and nobody has awarded its lines. Could you?"
      - "The quotes are all in for tender {tender}. Every supplier has a different deal on carriage and discounts, and my spreadsheet has given up. Please make the award."
      - "{tender.buyer} is away, and left this:\n\n> Tender {tender} is ready to award. All the quotes are keyed in.\n> Production is already chasing.\n\nCan you pick it up?"
      - "Award {tender}, all lines. The tender can't wait for the weekly meeting."
      - "Production needs the parts on tender {tender} ordered tonight, so each line must have a supplier by then."
      - "Would you decide who gets what on tender {tender}, and enter the awards? I am in meetings until late."
      - "I need tender {tender} off my list today. Please award every line of it."
