# Model-written. All people and records are made up.
format: 1
name: ContainerTerminal
title: the terminal system
handbook: work_instructions
paging: cursor
role: >
  You are the operations clerk of a container terminal. Containers stand in yard stacks, where tier 1 is on the ground
  and only the top one can be lifted. Imports leave by truck, and exports wait for a vessel call.

tables:
  carrier:
    rows: [{name: Boreal Line}, {name: Meridian Ocean}, {name: Austral Shipping}, {name: Tern Container Lines}]
    known_by: ["{name}"]
    columns:
      name: text
      daily_demurrage: {type: money, range: [90, 190], step: 5}
  call:
    noun: vessel call
    rows: {per: carrier, count: [2, 2]}
    samples: [{vessel: Cape Larkin}, {vessel: Northern Petrel}, {vessel: Amber Strait}, {vessel: Santa Ilda}, {vessel: Pacific Heron}, {vessel: Baltic Wren}, {vessel: Coral Ridge}, {vessel: Iron Fulmar}]
    known_by: ["the {vessel}", "voyage {voyage}"]
    again: "the {vessel}"
    columns:
      vessel: text
      voyage: {code: "###W"}
      carrier: {ref: carrier}
      sails_on: {type: date, is: "today + between(1, 3)"}
      list_status: {one_of: {open: 1, final: 0}}
  stack:
    rows: 46
    known_by: ["stack {position}"]
    again: "stack {position}"
    columns:
      position: {code: "?##-#"}
      use: {one_of: [import, export, dry_buffer, reefer_buffer, hazmat_buffer], is: "'dry_buffer' if id == 1 else 'reefer_buffer' if id == 2 else 'hazmat_buffer' if id == 3 else 'import' if id < 28 else 'export'"}
      height: {type: integer, computed: len(containers)}
  container:
    ids: 400001
    rows: {per: stack, count: [3, 5], where: "use in ('import', 'export')"}
    known_by: ["{number}", "container {number}"]
    again: the box
    columns:
      number: {code: "Q??U#######"}
      stack: {ref: stack}
      tier: {type: integer, is: "1 + len(c for c in stack.containers if c.id < id)"}
      flow: {one_of: [import, export], is: "'import' if stack.use == 'import' else 'export'"}
      cargo: {one_of: {dry: 6, reefer: 2, hazmat: 1}}
      call: {ref: call, is: "(pick(c for c in all_calls if c.id in (2, 5)) if chance(0.25) else pick(all_calls)) if flow == 'export' else None"}
      carrier: {ref: carrier, is: "call.carrier if call else pick(all_carriers)"}
      declared_kg: {type: integer, range: [9000, 28000], step: 10}
      weighed_kg: {type: integer, is: "declared_kg + 10 * pick(0, 4, -12, 20, 65, -80, 140) if flow == 'export' else None"}
      last_free_day: {type: date, is: "today + between(-9, 6) if flow == 'import' else None"}
      status: {one_of: {in_yard: 1, rolled: 0, planned: 0, gone: 0}}
  hold:
    rows: {per: container, count: [1, 1], where: chance(0.22)}
    columns:
      container: {ref: container}
      kind: {one_of: {customs: 3, freight: 2, damage: 1}}
      active: {type: boolean, chance: 0.85}
  haulier:
    rows: 10
    known_by: ["{name}"]
    columns:
      name: {text: "{last_name} [Drayage|Haulage|Trucking]", unique: true}
  window:
    noun: gate window
    rows: 12
    known_by: ["the window on {opens_at}"]
    again: the window
    columns:
      opens_at: {type: datetime, is: "at(today + 1 + (id - 1) // 3, 420 + 180 * ((id - 1) % 3))"}
      open: {type: boolean, is: "True"}
  appointment:
    ids: "APT-######"
    rows: {per: container, count: [1, 1], where: flow == 'import' and chance(0.65)}
    columns:
      container: {ref: container}
      haulier: {ref: haulier}
      window: {ref: window, is: "pick(w for w in all_windows if w.id <= 9)"}
      status: {one_of: {booked: 1, cancelled: 0, completed: 0}}
  invoice:
    columns:
      container: {ref: container}
      kind: {one_of: [demurrage, weight_amendment]}
      amount: money

tools:
  callsList: {search: call, by: [vessel, voyage, carrier]}
  stacksList: {search: stack, by: [position, use]}
  containersList: {search: container, by: [number, stack, call, flow, status], page_size: 15}
  containersGet: {get: container, with: [holds, appointments]}
  hauliersList: {search: haulier, by: [name]}
  windowsList: {search: window, by: [opens_at], sort: [opens_at], page_size: 12}
  appointmentsList: {search: appointment, by: [window, haulier, status], page_size: 15}
  yardShift:
    about: Lift the top container of a stack onto another stack. Stacks go five high.
    args: {container: container, stack: stack}
    does: |
      assert container.stack and container.tier == container.stack.height, "The container is not on top of a stack."
      assert stack != container.stack and stack.height < 5, "Choose another stack that has room."
      update(container, tier=stack.height + 1, stack=stack)
    example:
      given: {stack 1: {}, stack 2: {}, container 1: {stack: 1, tier: 1}, container 2: {stack: 2, tier: 1}}
      call: {container: 1, stack: 2}
      then: {container 1: {stack: 2, tier: 2}}
  gateOut:
    about: Deliver an import from the top of its stack to a truck, and complete any booked appointment for it.
    args: {container: container}
    does: |
      assert container.flow == 'import' and container.stack and container.tier == container.stack.height, "Only an import on top of its stack can be delivered."
      update(container, stack=None, tier=None, status='gone')
      for visit in [a for a in container.appointments if a.status == 'booked']:
          visit.status = 'completed'
    example:
      given: {stack 1: {}, container 1: {stack: 1, tier: 1, flow: import}, appointment 1: {container: 1, status: booked}}
      call: {container: 1}
      then: {container 1: {stack: null, tier: null, status: gone}, appointment 1: {status: completed}}
  demurrageBill:
    about: Invoice an import at its carrier's daily rate for each day after its last free day up to and including the given date, which becomes its last free day. Returns the amount.
    args: {container: container, through: date}
    does: |
      assert through > container.last_free_day, "No demurrage is due through that date."
      amount = container.carrier.daily_demurrage * (through - container.last_free_day)
      create("invoice", container=container, kind='demurrage', amount=amount)
      container.last_free_day = through
      return amount
    example:
      given: {carrier 1: {daily_demurrage: 100}, container 1: {carrier: 1, last_free_day: 2025-03-07}}
      call: {container: 1, through: 2025-03-10}
      then: {container 1: {last_free_day: 2025-03-10}, invoice 1: {container: 1, kind: demurrage, amount: 300}}
  freeTimeExtend:
    about: Add days to an import's last free day, at no charge.
    args: {container: container, days: {type: integer, range: [1, 10]}}
    does: |
      assert container.flow == 'import', "Only imports have free time."
      container.last_free_day = container.last_free_day + days
    example: {given: {container 1: {flow: import, last_free_day: 2025-03-11}}, call: {container: 1, days: 2}, then: {container 1: {last_free_day: 2025-03-13}}}
  holdsRelease:
    about: Lift an active hold.
    args: {hold: hold}
    does: |
      assert hold.active, "This hold has been lifted."
      hold.active = False
    example: {given: {hold 1: {active: true}}, call: {hold: 1}, then: {hold 1: {active: false}}}
  appointmentsChange:
    about: Move a booked appointment to an open gate window, or cancel it if none is given.
    args: {appointment: appointment, window: {type: window, optional: true}}
    does: |
      assert appointment.status == 'booked' and (window is None or window.open), "Choose a booked appointment and an open window."
      if window:
          appointment.window = window
      else:
          appointment.status = 'cancelled'
    example: {given: {window 1: {open: true}, appointment 1: {status: booked}}, call: {appointment: 1, window: 1}, then: {appointment 1: {window: 1}}}
  windowsClose:
    about: Close a gate window that has no booked appointments left.
    args: {window: window}
    does: |
      assert not any(a.status == 'booked' for a in window.appointments), "Appointments are still booked in it."
      window.open = False
    example: {given: {window 1: {open: true}}, call: {window: 1}, then: {window 1: {open: false}}}
  exportsAmendWeight:
    about: Replace an export's declared weight with the weighbridge figure, and invoice the $85 amendment fee.
    args: {container: container}
    does: |
      assert container.flow == 'export' and container.weighed_kg != container.declared_kg, "There is nothing to amend."
      container.declared_kg = container.weighed_kg
      create("invoice", container=container, kind='weight_amendment', amount=85)
    example:
      given: {container 1: {flow: export, declared_kg: 20000, weighed_kg: 21000}}
      call: {container: 1}
      then: {container 1: {declared_kg: 21000}, invoice 1: {container: 1, kind: weight_amendment, amount: 85}}
  exportsRoll:
    about: Take an export off its vessel call, to wait for a later sailing.
    args: {container: container}
    does: |
      assert container.call and container.status == 'in_yard', "This container is not on an open load list."
      update(container, call=None, status='rolled')
    example: {given: {call 1: {}, container 1: {call: 1, status: in_yard}}, call: {container: 1}, then: {container 1: {call: null, status: rolled}}}
  callsReschedule:
    about: Change the date on which a vessel sails.
    args: {call: call, sails_on: date}
    does: call.sails_on = sails_on
    example: {given: {call 1: {}}, call: {call: 1, sails_on: 2025-03-14}, then: {call 1: {sails_on: 2025-03-14}}}
  callsFinalize:
    about: Make a call's load list final. Every container still on it becomes planned.
    args: {call: call}
    does: |
      assert call.list_status == 'open', "The load list is already final."
      call.list_status = 'final'
      for container in call.containers:
          container.status = 'planned'
    example: {given: {call 1: {list_status: open}, container 1: {call: 1, status: in_yard}}, call: {call: 1}, then: {call 1: {list_status: final}, container 1: {status: planned}}}

policy:
  customs-holds:
    says: Never lift a customs hold; only customs can.
    forbids: {holdsRelease: hold.kind == 'customs'}
  no-delivery-on-hold:
    says: Do not gate out a container that has an active hold. The rest of its delivery, the digging out and any billing, still goes ahead.
    forbids: {gateOut: any(h.active for h in container.holds)}

procedures:
  delivering:
    title: Delivering an import
    takes: {container: container}
    text: >
      Shift the containers above it, top first, each to the buffer stack for its own kind of cargo (dry, reefer or hazmat), and
      leave them there. If its last free day is before today, bill demurrage through today. Then gate it out.
    does: |
      for box in sorted([c for c in container.stack.containers if c.tier > container.tier], key=lambda c: c.tier, reverse=True):
          if box.cargo == 'dry':
              yardShift(box, only(s for s in all_stacks if s.use == 'dry_buffer'))
          elif box.cargo == 'reefer':
              yardShift(box, only(s for s in all_stacks if s.use == 'reefer_buffer'))
          else:
              yardShift(box, only(s for s in all_stacks if s.use == 'hazmat_buffer'))
      if container.last_free_day < today:
          demurrageBill(container, today)
      gateOut(container)
  cut_off:
    title: Export cut-off
    takes: {call: call}
    text: >
      Roll each container on the call that has an active hold, and do nothing else to it. Of the others, where the weighed and declared
      weights differ by more than 500 kg either way, roll a hazmat container and amend the weight of any other. Then finalize the load list.
    does: |
      for box in call.containers:
          if any(h.active for h in box.holds):
              exportsRoll(box)
          elif abs(box.weighed_kg - box.declared_kg) > 500:
              if box.cargo == 'hazmat':
                  exportsRoll(box)
              else:
                  exportsAmendWeight(box)
      callsFinalize(call)
  closing_a_window:
    title: Closing a gate window
    takes: {window: window, later: window}
    text: >
      Cancel each booked appointment whose container has an active hold. Move every other one to the replacement window, and since
      the delay is ours, give its container two more free days if its last free day is before the replacement window's date. Then close the window.
    does: |
      for visit in [a for a in window.appointments if a.status == 'booked']:
          if any(h.active for h in visit.container.holds):
              appointmentsChange(visit)
          else:
              appointmentsChange(visit, later)
              if visit.container.last_free_day < date(later.opens_at):
                  freeTimeExtend(visit.container, 2)
      windowsClose(window)
  suspending:
    title: Barring a haulier
    takes: {haulier: haulier}
    text: Cancel all their booked appointments. For each of those containers whose last free day is before today, bill demurrage through today, unless it has an active customs hold.
    does: |
      for visit in [a for a in haulier.appointments if a.status == 'booked']:
          appointmentsChange(visit)
          if visit.container.last_free_day < today and not any(h.active and h.kind == 'customs' for h in visit.container.holds):
              demurrageBill(visit.container, today)

scenarios:
  tonnage:
    levels: [1]
    cast: {call: "pick(c for c in all_calls if len(c.containers) > 1)"}
    says:
      - "The planner needs the total declared weight on the load list for {call}, in kilos."
      - "How many kilos, as declared, are booked to load on {call}?"
    does: return sum(c.declared_kg for c in call.containers)
  new_sailing:
    levels: [1]
    cast: {call: pick(all_calls), day: "call.sails_on + between(1, 3)"}
    says:
      - "The agent says {call} won't sail until {day}. Please update the call."
      - "Fog has pushed the sailing of {call} back to {day}. Can you change it?"
    also: ["The agent now has {call} sailing on {day}, so change that too.", "Please also put the sailing date of {call} back to {day}."]
    does: callsReschedule(call, day)
  goodwill:
    levels: [1]
    cast: {container: "pick(c for c in all_containers if c.flow == 'import')", days: "between(2, 6)"}
    says:
      - "The carrier has granted {days} extra free days on {container}. Please add them."
      - "We had {container} in a closed part of the yard, so extend its free time by {days} days."
    does: freeTimeExtend(container, days)
  prepay:
    levels: [1]
    means: income
    cast: {container: "pick(c for c in all_containers if c.last_free_day < today)", through: "today + between(1, 6)"}
    says:
      - "The consignee can't collect {container} until {through}. Bill the demurrage through that day and tell me what it comes to."
      - "Please invoice demurrage on {container} up to and including {through}. How much is it?"
    does: return demurrageBill(container, through)
  hold_cleared:
    levels: [2]
    means: income
    cast:
      container: pick(c for c in all_containers if c.last_free_day < today and any(h.active and h.kind != 'damage' for h in c.holds))
    either: any(h.kind == 'customs' for h in container.holds)
    says:
      - "The forwarder says that the hold on {container} has been sorted out. Lift it, and bill the demurrage through today. What's the amount?"
      - "The consignee's agent wants the hold taken off {container} and an invoice for demurrage through today. Please do both, and tell me the sum."
    does: |
      holdsRelease(only(h for h in container.holds if h.active))
      return demurrageBill(container, today)
  heaviest:
    levels: [2]
    cast: {call: "pick(c for c in all_calls if len(c.containers) > 2)"}
    says:
      - "We're just over the draft limit for {call}. Roll whichever box came in heaviest on the weighbridge, and give me its number for the planner."
      - "The master of {call} wants the heaviest container left behind, going by what we weighed. Please roll it, and tell me which it is so I can warn the shipper."
    does: |
      box = max(call.containers, key=lambda c: c.weighed_kg)
      exportsRoll(box)
      return box.number
    goes_with: [new_sailing]
  truck_waiting:
    levels: [3]
    cast: {container: "pick(c for c in all_containers if c.flow == 'import' and c.stack.height - c.tier >= 2)"}
    either: any(h.active for h in container.holds)
    says:
      - "A truck is [at the gate|in the lane|waiting] for {container}, which [is buried|has boxes on top of it]. Please [deliver it|see to the delivery]."
      - "The consignee [needs|is desperate for] {container} [today|this morning] and has sent a driver. Can you [dig it out and deliver it|handle the delivery]?"
      - "[The gate supervisor|The shift manager] has okayed a walk-in pickup of {container}. Please [dig it out and deliver it|get it delivered], whatever is stacked on it."
    does: delivering(container)
  barred:
    levels: [3, 4]
    cast: {haulier: "pick(h for h in all_hauliers if len(h.appointments) >= 3)"}
    says:
      - "{haulier}'s [insurance has lapsed|port licence has been suspended], so they are barred [from today|until further notice]. Please [deal with their bookings|do what's needed|apply the bar]."
      - "[Security|The terminal manager] has barred {haulier} after [a safety incident|repeated no-shows]. Can you [take care of it|put that into effect]?"
      - "We're barring {haulier} [over unpaid bills|for using unregistered drivers]. [Please|Could you] [handle|sort out] their appointments the usual way."
    does: suspending(haulier)
  last_receiving:
    levels: [3, 4]
    cast: {call: "pick(c for c in all_calls if len(c.containers) >= 4)"}
    says:
      - "Receiving has [closed|just ended|finished] for {call}. Please [run|do|put through] the export cut-off [so that stowage can start|for the planners|before the shift changes|so that the cranes can be booked]."
      - "[The ship planner|The carrier's agent] is [waiting on|asking for|chasing] the final load list for {call}. Can you [do|work through|run] the [cut-off|export cut-off] [now|this morning|before noon]?"
      - "It's cut-off for {call}[, and the last truck is in| this morning| today|, and the gate has stopped taking boxes]. [Please|I need you to|I'd like you to] [see to it|get that done|take care of it|work through it]."
    does: cut_off(call)
    goes_with: [new_sailing]
  last_box_in:
    levels: [4, 5]
    cast: {container: "pick(c for c in all_containers if c.call and len(c.call.containers) >= 12)"}
    says:
      - "{container} was the last box we were waiting for on its vessel. Please run the export cut-off for that call."
      - "{container} is in, and the agent says nothing more is coming for that ship. Can you do the export cut-off for her?"
    does: cut_off(container.call)
  gate_down:
    levels: [4, 5]
    cast:
      container: pick(c for c in all_containers if any(len(a.window.appointments) >= 5 for a in c.appointments))
      later: pick(w for w in all_windows if all(date(w.opens_at) > date(a.window.opens_at) for a in container.appointments))
    says:
      - "[Road works|Resurfacing work] will block the gate during the window that {container} is booked into. Please close that window for everyone, with {later} as the replacement."
      - "We have no labour for the gate window that {container} is booked into. Please close it, and use {later} as the replacement for its appointments."
    does: closing_a_window(only(a for a in container.appointments).window, later)

invariants:
  - says: A stack's containers fill its tiers from the ground up, five at most.
    each: stack
    holds: height <= 5 and sum(c.tier for c in containers) * 2 == height * (height + 1)
  - says: A booked appointment is in an open window, for a container that is still in the yard.
    each: appointment
    holds: status != 'booked' or (window.open and container.stack is not None)
