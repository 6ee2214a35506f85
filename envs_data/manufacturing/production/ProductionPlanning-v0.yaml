# Model-written. All people and records are made up.
format: 1
name: ProductionPlanning
title: the planning system
handbook: planning_manual
paging: offset
role: >
  You are the production planner at a maker of workshop equipment. Products are built from sub-assemblies and bought parts, and
  sub-assemblies from bought parts. A part's free stock is what is on hand less what is reserved. Dates count calendar days.

tables:
  supplier:
    rows: 7
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Components|Industrial|Fastenings|Engineering]", unique: true}
      lead_days: {type: integer, range: [4, 21]}
  part:
    ids: 100001
    rows:
      - {name: tool trolley, kind: product}
      - {name: lift table, kind: product}
      - {name: parts washer, kind: product}
      - {name: packing bench, kind: product}
      - {name: drum trolley, kind: product}
      - {name: fume extractor, kind: product}
      - {name: base frame, kind: subassembly}
      - {name: drawer unit, kind: subassembly}
      - {name: handle assembly, kind: subassembly}
      - {name: side panel set, kind: subassembly}
      - {name: control box, kind: subassembly}
      - {name: M8 flange bolt, kind: bought}
      - {name: M8 lock nut, kind: bought}
      - {name: swivel castor, kind: bought}
      - {name: corner bracket, kind: bought}
      - {name: rubber foot, kind: bought}
      - {name: blind rivet, kind: bought}
      - {name: pivot pin, kind: bought}
      - {name: nylon bush, kind: bought}
      - {name: tube end cap, kind: bought}
      - {name: butt hinge, kind: bought}
      - {name: toggle latch, kind: bought}
      - {name: gusset plate, kind: bought}
      - {name: cable gland, kind: bought}
      - {name: spacer sleeve, kind: bought}
      - {name: edge trim, kind: bought}
      - {name: stainless M8 bolt, kind: bought, replaces: 12}
      - {name: serrated M8 nut, kind: bought, replaces: 13}
      - {name: braked castor, kind: bought, replaces: 14}
      - {name: pressed bracket, kind: bought, replaces: 15}
      - {name: levelling foot, kind: bought, replaces: 16}
      - {name: sealed rivet, kind: bought, replaces: 17}
      - {name: clevis pin, kind: bought, replaces: 18}
      - {name: bronze bush, kind: bought, replaces: 19}
      - {name: domed tube plug, kind: bought, replaces: 20}
      - {name: lift-off hinge, kind: bought, replaces: 21}
      - {name: cam latch, kind: bought, replaces: 22}
    known_by: ["the {name}", "the {name} ({number})"]
    again: "the {name}"
    columns:
      number: {code: "P-#####"}
      name: text
      kind: {one_of: [product, subassembly, bought]}
      replaces: {ref: part, default: null, hidden: true, back: successors}
      supplier: {ref: supplier, is: "pick(all_suppliers) if kind == 'bought' else None"}
      order_multiple: {type: integer, is: "pick(25, 50, 100) if kind == 'bought' else 5"}
      unit_cost: {type: money, is: "money(between(20, 900) / 100) if kind == 'bought' else money(between(30, 70)) if kind == 'subassembly' else money(between(180, 420))"}
      on_hand: {type: integer, default: 0, is: "between(20, 260) if kind == 'bought' else between(2, 40)"}
      reserved: {type: integer, default: 0, is: "0"}
      free: {type: integer, computed: on_hand - reserved}
  bom_line:
    noun: bill of materials line
    rows: {per: parent, count: [15, 20], where: kind != 'bought'}
    keep: parent.kind == 'product' or chance(0.4)
    unique: [[parent, component]]
    columns:
      parent: {ref: part, back: bill}
      component: {ref: part, back: used_in, is: "pick(p for p in all_parts if p.kind == 'subassembly') if parent.kind == 'product' and chance(0.25) else pick(p for p in all_parts if p.kind == 'bought' and p.replaces is None)"}
      per_unit: {type: integer, is: "1 if component.kind == 'subassembly' else pick(2, 2, 4, 4, 6, 8)"}
  centre:
    noun: work centre
    rows: [{name: Laser 1, process: cut}, {name: Laser 2, process: cut}, {name: Laser 3, process: cut}, {name: Weld Bay A, process: weld}, {name: Weld Bay B, process: weld}, {name: Weld Bay C, process: weld}, {name: Line North, process: assemble}, {name: Line South, process: assemble}, {name: Line East, process: assemble}]
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      process: {one_of: [cut, weld, assemble]}
  job:
    noun: work order
    ids: 5001
    rows: 44
    known_by: ["{number}", "work order {number}"]
    again: "{number}"
    columns:
      number: {code: "WO-####"}
      part: {ref: part, is: "pick(p for p in all_parts if p.kind != 'bought')"}
      quantity: {type: integer, range: [10, 50], step: 5}
      scrapped: {type: integer, default: 0, is: "0"}
      due_on: {type: date, range: [6, 30]}
      status: {one_of: {planned: 5, released: 5, short: 0, closed: 0}}
      for_customer: {type: boolean, default: false, is: "part.kind == 'product' and chance(0.7)"}
      frozen: {type: boolean, default: false, is: "status == 'planned' and chance(0.2)"}
  operation:
    rows: {per: job, count: [3, 3], where: status == 'released'}
    columns:
      job: {ref: job}
      sequence: {type: integer, is: "10 * (1 + (id - 1) % 3)"}
      centre: {ref: centre, is: "pick(c for c in all_centres if c.process == ('cut' if sequence == 10 else 'weld' if sequence == 20 else 'assemble'))"}
      minutes: {type: integer, is: "job.quantity * between(4, 14)"}
      starts_on: {type: date, is: "job.due_on - 6 + sequence // 10"}
  reservation:
    unique: [[job, part]]
    columns:
      job: {ref: job}
      part: {ref: part}
      quantity: integer
  purchase:
    noun: purchase order
    columns:
      part: {ref: part}
      quantity: integer
      needed_on: date
      expedite: boolean
  scrap_ticket:
    columns:
      job: {ref: job}
      quantity: integer
      value: money

tools:
  supplier_read: {get: supplier}
  part_query: {search: part, by: [name, number, kind]}
  part_read: {get: part}
  bom_query: {search: bom_line, by: [parent, component], page_size: 20}
  centre_query: {search: centre, by: [name, process]}
  workorder_query: {search: job, by: [number, part, status]}
  workorder_read: {get: job}
  operation_query: {search: operation, by: [job, centre, starts_on], page_size: 15}
  stock_reserve:
    about: Reserve free stock of a part for a work order.
    args: {job: job, part: part, quantity: integer}
    does: |
      assert 0 < quantity and quantity <= part.free, "There is not that much free stock."
      part.reserved += quantity
      return create("reservation", job=job, part=part, quantity=quantity)
    example:
      given: {part 1: {on_hand: 50, reserved: 10}, job 1: {}}
      call: {job: 1, part: 1, quantity: 30}
      then: {part 1: {reserved: 40}, reservation 1: {job: 1, part: 1, quantity: 30}}
  purchase_raise:
    about: Order a bought part from its supplier.
    args: {part: part, quantity: integer, needed_on: date, expedite: boolean}
    does: |
      assert part.kind == 'bought' and quantity > 0, "Order a positive quantity of a bought part."
      return create("purchase", part=part, quantity=quantity, needed_on=needed_on, expedite=expedite)
    example:
      given: {part 1: {kind: bought}}
      call: {part: 1, quantity: 100, needed_on: 2025-03-20, expedite: true}
      then: {purchase 1: {part: 1, quantity: 100, needed_on: 2025-03-20, expedite: true}}
  workorder_create:
    about: Add a planned work order for a product or sub-assembly.
    args: {part: part, quantity: integer, due_on: date}
    does: |
      assert part.kind != 'bought' and quantity > 0, "Plan a positive quantity of a part that we make."
      return create("job", part=part, quantity=quantity, due_on=due_on, status='planned')
    example:
      given: {part 1: {kind: product}}
      call: {part: 1, quantity: 10, due_on: 2025-03-20}
      then: {job 1: {part: 1, quantity: 10, due_on: 2025-03-20, status: planned}}
  workorder_set_status:
    about: Release a planned work order to the floor, or mark it as short of material.
    args: {job: job, status: {one_of: [released, short]}}
    does: |
      assert job.status in ('planned', 'short'), f"This work order is {job.status}."
      job.status = status
    example: {given: {job 1: {status: planned}}, call: {job: 1, status: short}, then: {job 1: {status: short}}}
  workorder_reschedule:
    about: Change a work order's due date. Its operations move by the same number of days.
    args: {job: job, due_on: date}
    does: |
      for step in job.operations:
          step.starts_on = step.starts_on + (due_on - job.due_on)
      job.due_on = due_on
    example:
      given: {job 1: {due_on: 2025-03-20}, operation 1: {job: 1, starts_on: 2025-03-15}}
      call: {job: 1, due_on: 2025-03-23}
      then: {job 1: {due_on: 2025-03-23}, operation 1: {starts_on: 2025-03-18}}
  workorder_scrap:
    about: Report scrapped units on a released work order, valued at the part's unit cost.
    args: {job: job, quantity: integer}
    does: |
      assert job.status == 'released' and quantity > 0 and job.scrapped + quantity <= job.quantity, "The order is not released, or has too few units."
      job.scrapped += quantity
      return create("scrap_ticket", job=job, quantity=quantity, value=job.part.unit_cost * quantity)
    example:
      given: {part 1: {unit_cost: 40}, job 1: {part: 1, status: released, quantity: 20}}
      call: {job: 1, quantity: 3}
      then: {job 1: {scrapped: 3}, scrap_ticket 1: {job: 1, quantity: 3, value: 120}}
  operation_reroute:
    about: Move an operation to another work centre of the same process.
    args: {operation: operation, centre: centre}
    does: |
      assert centre.process == operation.centre.process, "That centre does another process."
      operation.centre = centre
    example: {given: {centre 1: {process: cut}, centre 2: {process: cut}, operation 1: {centre: 1}}, call: {operation: 1, centre: 2}, then: {operation 1: {centre: 2}}}
  bom_substitute:
    about: Put another bought part on a bill of materials line, at the same quantity. If the bill already has that part, the two lines are merged.
    args: {bom_line: bom_line, part: part}
    does: |
      assert part.kind == 'bought' and part != bom_line.component, "Choose a different, bought part."
      twin = first(l for l in bom_line.parent.bill if l.component == part)
      if twin:
          twin.per_unit += bom_line.per_unit
          delete(bom_line)
      else:
          bom_line.component = part
      return part
    example:
      given: {part 1: {}, part 2: {}, part 3: {kind: bought}, bom_line 1: {parent: 1, component: 2, per_unit: 2}, bom_line 2: {parent: 1, component: 3, per_unit: 4}}
      call: {bom_line: 1, part: 3}
      then: {bom_line 1: deleted, bom_line 2: {per_unit: 6}}

policy:
  frozen-dates:
    says: Do not change the due date of a frozen work order.
    forbids: {workorder_reschedule: job.frozen}
  big-scrap:
    says: Do not report scrap worth more than $1,000 at unit cost in one go; the review board does that. A remake does not wait for them.
    forbids: {workorder_scrap: job.part.unit_cost * quantity > 1000}

procedures:
  kitting:
    title: Kitting a work order
    takes: {job: job}
    text: >
      Go through the bill of the order's part, one level only. Where free stock covers a component's full need, reserve the need. Otherwise
      reserve none of it, and cover the need less the free stock, rounded up to the component's order multiple, to be ready three days before the order is due:
      by a work order for a sub-assembly, or by a purchase, expedited if today plus the supplier's lead days is after that date.
      Release the order if nothing was lacking, and otherwise mark it short.
    does: |
      lacking = False
      for line in job.part.bill:
          need = line.per_unit * job.quantity
          item = line.component
          if item.free >= need:
              stock_reserve(job, item, need)
          else:
              lacking = True
              lot = (need - item.free + item.order_multiple - 1) // item.order_multiple * item.order_multiple
              if item.kind == 'bought':
                  purchase_raise(item, lot, job.due_on - 3, today + item.supplier.lead_days > job.due_on - 3)
              else:
                  workorder_create(item, lot, job.due_on - 3)
      workorder_set_status(job, 'short' if lacking else 'released')
  outage:
    title: Work centre outage
    takes: {centre: centre, spare: centre, until: date}
    text: >
      Take the centre's operations that start on or before the last day of the outage. One whose work order is for a customer, or which takes
      120 minutes or less, moves to the stand-in centre. For any other, reschedule its work order so that the operation starts the day after the outage ends.
    does: |
      for step in [o for o in centre.operations if o.starts_on <= until]:
          if step.minutes <= 120 or step.job.for_customer:
              operation_reroute(step, spare)
          else:
              workorder_reschedule(step.job, step.job.due_on + (until + 1 - step.starts_on))
  superseding:
    title: Superseding a part
    takes: {old: part, new: part}
    text: >
      Substitute the new part on every bill that lists the old one directly. Then buy it, not expedited and needed on the day its supplier's lead time from today ends:
      ten times the sum of the old part's per-unit quantities on those bills, rounded up to the new part's order multiple, whatever is in stock.
    does: |
      need = 10 * sum(l.per_unit for l in old.used_in)
      for line in old.used_in:
          bom_substitute(line, new)
      purchase_raise(new, (need + new.order_multiple - 1) // new.order_multiple * new.order_multiple, today + new.supplier.lead_days, False)

scenarios:
  centre_load:
    levels: [1]
    cast: {centre: "pick(c for c in all_centres if len(c.operations) > 1)"}
    says:
      - "I'm deciding on overtime. How many minutes of work are loaded on {centre} in all?"
      - "Sales want to squeeze in a rush job. How many minutes of work are already queued at {centre}?"
    does: return sum(o.minutes for o in centre.operations)
  in_the_plan:
    levels: [1]
    cast: {part: "pick(p for p in all_parts if sum(j.quantity for j in p.jobs if j.status == 'planned') > 12)"}
    says:
      - "Sales are asking how many units of {part} are on work orders that are still only planned. What's the total?"
      - "I'm checking the plan against the forecast. How many units of {part} do we have planned but not yet released?"
    does: return sum(j.quantity for j in part.jobs if j.status == 'planned')
  job_minutes:
    levels: [1]
    cast: {job: "pick(j for j in all_jobs if j.status == 'released')"}
    says:
      - "Costing want the total routed minutes on {job}. What are they?"
      - "I'm quoting for a repeat of {job}. How many minutes of work is it, over all its operations?"
    also: ["Costing also want the total routed minutes on {job}.", "How many minutes were routed on {job} in all? I need it for the report."]
    does: return sum(o.minutes for o in job.operations)
  stock_left:
    levels: [1]
    cast: {part: "pick(p for p in all_parts if p.kind == 'bought')"}
    says:
      - "For the month-end valuation, what is our stock on hand of {part} worth at unit cost?"
      - "The accountant is querying {part}. What's the value of the stock on hand at unit cost?"
    also: ["The accountant will ask what the stock on hand of {part} is worth at unit cost, so tell me that.", "What's the value at unit cost of what we have on hand of {part}?"]
    does: return part.unit_cost * part.on_hand
  spoiled:
    levels: [2]
    cast: {job: "pick(j for j in all_jobs if j.status == 'released')", quantity: "between(2, 8)"}
    either: job.part.unit_cost * quantity > 1000
    says:
      - "{quantity} units on {job} [warped in welding|failed inspection]. Report the scrap, and plan a new order to remake them by the same due date."
      - "We've lost {quantity} units from {job} to a bad setup. Please scrap them, and raise a work order for as many again, due the same day."
    does: |
      workorder_scrap(job, quantity)
      workorder_create(job.part, quantity, job.due_on)
    goes_with: [job_minutes]
  push_back:
    levels: [2]
    cast: {part: "pick(p for p in all_parts if len(j for j in p.jobs if j.status == 'planned') >= 2)", days: "pick(7, 10, 14)"}
    either: any(j.frozen for j in part.jobs)
    says:
      - "The drawings for {part} are being revised. Push each of its planned work orders back {days} days."
      - "The jig for {part} is away for repair, so please make its planned orders due {days} days later. Released ones carry on."
    does: |
      for job in [j for j in part.jobs if j.status == 'planned']:
          workorder_reschedule(job, job.due_on + days)
  next_up:
    levels: [3, 4, 5]
    cast: {job: "pick(j for j in all_jobs if j.status == 'planned')"}
    says:
      - "[The floor|The supervisor] is [asking for|ready for] {job}. Could you kit it [today|and cover any shortages]?"
      - "{job} is [next in the queue|coming up]. Please [do the kitting|get it kitted] [before the morning meeting|so that we know where we stand]."
      - "[Stores|The stores team] [have a quiet hour|want to start on the next job], so please kit {job}."
    does: kitting(job)
  machine_down:
    levels: [3]
    cast:
      centre: pick(c for c in all_centres if len(c.operations) >= 4)
      spare: pick(c for c in all_centres if c.process == centre.process and c != centre)
      until: today + between(9, 22)
    says:
      - "{centre} [is down|is out of action] through {until} [for a rebuild|waiting on spares]. Please handle the outage, with {spare} standing in."
      - "[Maintenance|The engineers] have taken {centre} up to and including {until}. Can you [replan|rework the schedule] for the outage? {spare} [can stand in|is the stand-in]."
      - "{centre} is down up to and including {until}. {spare} [can stand in|can cover], so please [sort out|replan] the work [as usual|that is affected]."
    does: outage(centre, spare, until)
  discontinued:
    levels: [3]
    cast:
      old: pick(p for p in all_parts if p.kind == 'bought' and len(p.used_in) >= 3 and len(p.successors) > 0)
      new: pick(old.successors)
    says:
      - "{old} [is being discontinued|has failed supplier audit], and engineering have approved {new} in its place. Please [supersede it|put the supersession through]."
      - "An engineering change [signed today|approved yesterday] supersedes {old} with {new}. Can you [carry it out|put it through] [in the system|for us]?"
      - "We're [dropping|moving away from] {old} after [field failures|a price rise]. [Could you|Would you] supersede it with {new}?"
    does: superseding(old, new)
    goes_with: [stock_left]
  first_due:
    levels: [4, 5]
    cast: {part: "pick(p for p in all_parts if len(p.bill) >= 9 and len(j for j in p.jobs if j.status == 'planned') >= 2)"}
    says:
      - "We're nearly out of {part}. Kit whichever of its planned work orders is due first, and give me the number so I can tell stores."
      - "Sales are chasing {part}. Please kit the planned order that's due soonest, and give me its number for the supervisor."
    does: |
      job = min((j for j in part.jobs if j.status == 'planned'), key=lambda j: j.due_on)
      kitting(job)
      return job.number

invariants:
  - says: A part's reserved stock is the sum of its reservations, and no more than is on hand.
    each: part
    holds: reserved == sum(r.quantity for r in reservations) and reserved <= on_hand
  - says: A work order's scrap is the sum of its tickets, and its operations start before it is due.
    each: job
    holds: scrapped == sum(t.quantity for t in scrap_tickets) and all(o.starts_on < due_on for o in operations)
