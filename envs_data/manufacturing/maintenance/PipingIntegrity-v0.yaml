# Model-written. The pipe dimensions are real. All people, plant and records are made up.
format: 1
name: PipingIntegrity
title: the piping inspection system
credit: Pipe sizes, outside diameters and wall thicknesses by schedule come from fluids 1.3.1 (Caleb Bell, MIT).
handbook: inspection_code
paging: offset
role: >
  You support the piping inspector at a process plant. Each line has thickness monitoring locations (TMLs), measured in millimetres.
  A TML's corrosion rate is in millimetres a year, and its remaining life in years is its thickness above the line's minimum, divided by that rate.

tables:
  pipe:
    noun: pipe size
    rows:
      - {nps: 2, schedule: 40, outside_mm: 60.3, wall_mm: 3.91}
      - {nps: 3, schedule: 40, outside_mm: 88.9, wall_mm: 5.49}
      - {nps: 4, schedule: 40, outside_mm: 114.3, wall_mm: 6.02}
      - {nps: 5, schedule: 40, outside_mm: 141.3, wall_mm: 6.55}
      - {nps: 6, schedule: 40, outside_mm: 168.3, wall_mm: 7.11}
      - {nps: 8, schedule: 40, outside_mm: 219.1, wall_mm: 8.18}
      - {nps: 10, schedule: 40, outside_mm: 273.0, wall_mm: 9.27}
      - {nps: 12, schedule: 40, outside_mm: 323.8, wall_mm: 10.31}
      - {nps: 14, schedule: 40, outside_mm: 355.6, wall_mm: 11.13}
      - {nps: 2, schedule: 80, outside_mm: 60.3, wall_mm: 5.54}
      - {nps: 3, schedule: 80, outside_mm: 88.9, wall_mm: 7.62}
      - {nps: 4, schedule: 80, outside_mm: 114.3, wall_mm: 8.56}
      - {nps: 5, schedule: 80, outside_mm: 141.3, wall_mm: 9.53}
      - {nps: 6, schedule: 80, outside_mm: 168.3, wall_mm: 10.97}
      - {nps: 8, schedule: 80, outside_mm: 219.1, wall_mm: 12.7}
      - {nps: 10, schedule: 80, outside_mm: 273.0, wall_mm: 15.09}
      - {nps: 12, schedule: 80, outside_mm: 323.8, wall_mm: 17.48}
      - {nps: 14, schedule: 80, outside_mm: 355.6, wall_mm: 19.05}
      - {nps: 2, schedule: 160, outside_mm: 60.3, wall_mm: 8.74}
      - {nps: 3, schedule: 160, outside_mm: 88.9, wall_mm: 11.13}
      - {nps: 4, schedule: 160, outside_mm: 114.3, wall_mm: 13.49}
      - {nps: 5, schedule: 160, outside_mm: 141.3, wall_mm: 15.88}
      - {nps: 6, schedule: 160, outside_mm: 168.3, wall_mm: 18.26}
      - {nps: 8, schedule: 160, outside_mm: 219.1, wall_mm: 23.01}
      - {nps: 10, schedule: 160, outside_mm: 273.0, wall_mm: 28.58}
      - {nps: 12, schedule: 160, outside_mm: 323.8, wall_mm: 33.32}
      - {nps: 14, schedule: 160, outside_mm: 355.6, wall_mm: 35.71}
    known_by: ["{nps}-inch schedule {schedule} pipe"]
    columns:
      nps: integer
      schedule: integer
      outside_mm: number
      wall_mm: number
      metres_in_stock: {type: integer, is: "pick(0, 2, 6, 12, 18, 24)"}
      price_per_metre: {type: money, is: "money(int(outside_mm * wall_mm / 12) + between(5, 25))"}
  unit:
    noun: process unit
    rows: [{name: Crude}, {name: Vacuum}, {name: Hydrotreater}, {name: Reformer}, {name: Amine}, {name: Sulfur Recovery}]
    known_by: ["the {name} unit"]
    again: the unit
    columns:
      name: text
      next_shutdown_on: {type: date, range: [90, 330]}
  line:
    ids: 20001
    rows: {per: unit, count: [8, 10]}
    samples:
      - {service: sour gas, hazardous: true}
      - {service: naphtha, hazardous: true}
      - {service: hot oil, hazardous: true}
      - {service: cooling water, hazardous: false}
      - {service: condensate, hazardous: false}
      - {service: low-pressure steam, hazardous: false}
    known_by: ["line {number}", "{service} line {number}"]
    again: the line
    columns:
      number: {code: "PL-####"}
      unit: {ref: unit}
      service: text
      hazardous: boolean
      pipe: {ref: pipe, is: "pick(p for p in all_pipes if p.schedule < 160 or chance(0.2))"}
      minimum_mm: {type: number, is: "round(max(pipe.wall_mm * 0.7, pipe.wall_mm - 4) - 0.9, 1)"}
      has_bypass: {type: boolean, chance: 0.55}
      next_survey_on: {type: date, range: [-20, 200]}
      isolated: {type: boolean, computed: any(p.status == 'open' for p in permits)}
  tml:
    noun: TML
    rows: {per: line, count: [4, 7]}
    known_by: ["TML {tag}", "TML {tag} on {line}"]
    again: that TML
    columns:
      tag: {code: "T-#####"}
      line: {ref: line}
      spot: {text: [elbow, tee, reducer, straight run, dead leg, low point]}
      thickness_mm: {type: number, is: "round(line.minimum_mm + (between(-4, -1) if chance(0.08) else between(1, 8) if chance(0.35) else between(9, 19)) / 10, 1)"}
      corrosion_rate: {type: number, is: "pick(0.07, 0.11, 0.13, 0.17, 0.19, 0.23, 0.29, 0.31)"}
      read_on: {type: date, range: [-30, -3]}
      watch: {type: boolean, is: "False"}
  permit:
    noun: isolation permit
    ids: "IP-#####"
    rows: {per: line, count: [1, 1], where: has_bypass and chance(0.6)}
    columns:
      line: {ref: line}
      status: {one_of: {open: 1, closed: 0}}
      locks_on: {type: integer, default: 0, is: "pick(0, 0, 1, 2)"}
  repair:
    rows: {per: tml, count: [1, 1], where: line.isolated and chance(0.3)}
    unique: [[tml]]
    known_by: ["repair {number}", "the repair at {tml}"]
    again: the repair
    columns:
      number: {code: "RP-####"}
      tml: {ref: tml}
      line: {ref: line, is: tml.line}
      method: {one_of: {replace: 1, clamp: 0}}
      due_on: {type: date, range: [1, 14]}
      status: {one_of: {planned: 1, done: 0}}
  reading:
    columns:
      tml: {ref: tml}
      thickness_mm: number
  requisition:
    columns:
      unit: {ref: unit}
      pipe: {ref: pipe}
      metres: integer
      source: {one_of: [stores, purchase]}
      cost: money

tools:
  searchPipeSizes: {search: pipe, by: [nps=, schedule=]}
  getPipeSize: {get: pipe}
  getUnit: {get: unit}
  searchLines: {search: line, by: [number, unit, service, next_survey_on]}
  getLine: {get: line, with: [permits]}
  searchTmls: {search: tml, by: [tag, line]}
  searchRepairs: {search: repair, by: [number, line, tml, status]}
  logReading:
    about: Log today's thickness at a TML. Its corrosion rate stays as it is until the engineer's review.
    args: {tml: tml, thickness_mm: number}
    does: |
      assert thickness_mm > 0, "A thickness must be above zero."
      update(tml, thickness_mm=thickness_mm, read_on=today)
      create("reading", tml=tml, thickness_mm=thickness_mm)
    example: {given: {tml 1: {}}, call: {tml: 1, thickness_mm: 5.2}, then: {tml 1: {thickness_mm: 5.2, read_on: 2025-03-10}, reading 1: {tml: 1, thickness_mm: 5.2}}}
  watchTml:
    about: Put a TML on the watch list.
    args: {tml: tml}
    does: tml.watch = True
    example: {given: {tml 1: {watch: false}}, call: {tml: 1}, then: {tml 1: {watch: true}}}
  scheduleSurvey:
    about: Set the date of a line's next thickness survey.
    args: {line: line, day: date}
    does: line.next_survey_on = day
    example: {given: {line 1: {}}, call: {line: 1, day: 2025-09-01}, then: {line 1: {next_survey_on: 2025-09-01}}}
  planRepair:
    about: Plan a repair at a TML that has none. The TML goes on the watch list.
    args: {tml: tml, method: repair.method, due_on: date}
    does: |
      tml.watch = True
      return create("repair", tml=tml, line=tml.line, method=method, due_on=due_on, status='planned')
    example:
      given: {line 1: {}, tml 1: {line: 1}}
      call: {tml: 1, method: clamp, due_on: 2025-03-12}
      then: {tml 1: {watch: true}, repair 1: {tml: 1, line: 1, method: clamp, due_on: 2025-03-12, status: planned}}
  completeRepair:
    about: Sign off a planned repair. A replacement puts the TML back to the pipe's nominal wall as of today, and off the watch list.
    args: {repair: repair}
    does: |
      assert repair.status == 'planned', "This repair is done."
      repair.status = 'done'
      if repair.method == 'replace':
          update(repair.tml, thickness_mm=repair.line.pipe.wall_mm, read_on=today, watch=False)
    example:
      given: {pipe 1: {wall_mm: 6.02}, line 1: {pipe: 1}, tml 1: {line: 1, watch: true}, repair 1: {tml: 1, line: 1, method: replace, status: planned}}
      call: {repair: 1}
      then: {repair 1: {status: done}, tml 1: {thickness_mm: 6.02, read_on: 2025-03-10, watch: false}}
  openPermit:
    about: Isolate a line under a new permit.
    args: {line: line}
    does: |
      assert not line.isolated, "This line is already isolated."
      return create("permit", line=line, status='open')
    example: {given: {line 1: {}}, call: {line: 1}, then: {permit 1: {line: 1, status: open}}}
  closePermit:
    about: Close an isolation permit, which returns its line to service.
    args: {permit: permit}
    does: |
      assert permit.status == 'open', "This permit is closed."
      permit.status = 'closed'
    example: {given: {permit 1: {status: open}}, call: {permit: 1}, then: {permit 1: {status: closed}}}
  requisitionPipe:
    about: Get pipe for a unit. It is drawn from stores if they have the whole length, and otherwise all of it is purchased.
    args: {unit: unit, pipe: pipe, metres: {type: integer, range: [1, 200]}}
    does: |
      stocked = pipe.metres_in_stock >= metres
      if stocked:
          pipe.metres_in_stock -= metres
      return create("requisition", unit=unit, pipe=pipe, metres=metres, source='stores' if stocked else 'purchase', cost=pipe.price_per_metre * metres)
    example:
      given: {unit 1: {}, pipe 1: {metres_in_stock: 6, price_per_metre: 50}}
      call: {unit: 1, pipe: 1, metres: 4}
      then: {pipe 1: {metres_in_stock: 2}, requisition 1: {unit: 1, pipe: 1, metres: 4, source: stores, cost: 200}}

policy:
  locks-off-first:
    says: Do not close an isolation permit while any personal lock is still on it.
    forbids: {closePermit: permit.locks_on > 0}
  no-isolation-without-bypass:
    says: Do not isolate a line that has no bypass; that waits for a shutdown.
    forbids: {openPermit: not line.has_bypass}

procedures:
  assessing:
    title: Thickness assessment
    takes: {line: line}
    text: >
      Skip TMLs that already have a repair. For a TML below the line's minimum, plan a repair due in two days: a replacement on a hazardous line, and otherwise a clamp.
      For any other with under 2 years of remaining life, plan a replacement for the unit's next shutdown. Put one with 2 or more but under 5 years on the watch list.
      Then schedule the line's next survey 180 days from today if it is hazardous, and otherwise 365. Order no pipe.
    does: |
      repaired = [r.tml for r in line.repairs]
      for tml in line.tmls:
          if tml not in repaired:
              life = (tml.thickness_mm - line.minimum_mm) / tml.corrosion_rate
              if tml.thickness_mm < line.minimum_mm:
                  planRepair(tml, 'replace' if line.hazardous else 'clamp', today + 2)
              elif life < 2:
                  planRepair(tml, 'replace', line.unit.next_shutdown_on)
              elif life < 5:
                  watchTml(tml)
      scheduleSurvey(line, today + (180 if line.hazardous else 365))
  handing_back:
    title: Handing back a line
    takes: {line: line}
    text: Sign off each of the line's planned repairs and schedule its next survey 90 days from today, whatever becomes of the permit. Then close its open isolation permit.
    does: |
      for repair in [r for r in line.repairs if r.status == 'planned']:
          completeRepair(repair)
      scheduleSurvey(line, today + 90)
      closePermit(only(p for p in line.permits if p.status == 'open'))
  long_leads:
    title: Shutdown materials
    takes: {unit: unit}
    text: >
      For each line of the unit, take the TMLs that are 0.4 mm or less above the line's minimum, or below it, repair or no repair. Put each on the watch list, and allow 2 metres for each.
      Make one requisition for each pipe size (nominal size and schedule), covering all the lines that use it, and none where nothing is needed.
    does: |
      for tml in [t for l in unit.lines for t in l.tmls if t.thickness_mm < l.minimum_mm + 0.45]:
          watchTml(tml)
      for pipe in {l.pipe for l in unit.lines}:
          metres = 2 * len(t for l in unit.lines if l.pipe == pipe for t in l.tmls if t.thickness_mm < l.minimum_mm + 0.45)
          if metres > 0:
              requisitionPipe(unit, pipe, metres)

scenarios:
  thinnest:
    levels: [1]
    cast: {line: pick(all_lines)}
    says:
      - "Operations want to raise the pressure in {line}. What's the lowest thickness at any of its TMLs?"
      - "What's the thinnest wall that we have on record for {line}?"
    also: ["What's the lowest thickness on record among the TMLs of {line}?", "For my report, give me the thinnest TML reading on {line}."]
    does: return min(t.thickness_mm for t in line.tmls)
  fastest:
    levels: [1]
    weight: 0.08
    cast: {line: pick(all_lines)}
    says:
      - "The corrosion engineer is reviewing inhibitor dosing. Which TML on {line} has the highest corrosion rate? I need its tag."
      - "Where is {line} corroding fastest? Please give me the tag of that TML."
    also:
      - "The corrosion engineer also wants the tag of the TML with the highest corrosion rate on {line}."
      - "And which TML of {line} has the highest corrosion rate? I need its tag."
    does: |
      return max(line.tmls, key=lambda t: t.corrosion_rate).tag
  new_reading:
    levels: [1]
    cast: {tml: pick(all_tmls), thickness: "round(tml.thickness_mm - pick(0.1, 0.2), 1)"}
    says:
      - "I re-shot {tml} today and got {thickness} mm. Please log it."
      - "The ultrasonic technician has just measured {thickness} mm at {tml}. Can you enter that?"
    does: logReading(tml, thickness)
  wall_lost:
    levels: [2]
    cast: {line: pick(all_lines)}
    says:
      - "The inspector wants to know how much wall {line} has lost. How far below nominal is its thinnest TML, in millimetres to two decimals?"
      - "For the fitness-for-service file, what's the greatest wall loss on {line} against nominal, in millimetres to two decimals?"
    does: return round(line.pipe.wall_mm - min(t.thickness_mm for t in line.tmls), 2)
  weeping:
    levels: [2]
    means: cost
    cast: {line: "pick(l for l in all_lines if not l.isolated)", metres: "between(2, 9)"}
    either: line.has_bypass
    says:
      - "There's a weep on {line}. Isolate it, and requisition {metres} metres of matching pipe for the unit. I'll need the cost of the pipe for the work order."
      - "A crane has dented {line}. Please open an isolation permit and requisition {metres} metres of the same pipe for the unit. What's the cost? We're charging it to the crane firm."
    does: |
      openPermit(line)
      order = requisitionPipe(line.unit, line.pipe, metres)
      return order.cost
  heavier_wall:
    levels: [2]
    means: cost
    cast: {line: "pick(l for l in all_lines if l.pipe.schedule == 40)", metres: "between(6, 30)"}
    says:
      - "We're going to rebuild part of {line} in schedule 80, same nominal size. Requisition {metres} metres for its unit, and tell me the cost."
      - "The engineer wants a thicker wall on {line}. Please requisition {metres} metres of schedule 80 in the same size for the unit, and give me the cost for the budget."
    does: |
      order = requisitionPipe(line.unit, only(p for p in all_pipes if p.nps == line.pipe.nps and p.schedule == 80), metres)
      return order.cost
  survey_in:
    levels: [3]
    cast: {line: pick(all_lines)}
    says:
      - "The [survey results|ultrasonic readings] for {line} are [all in|loaded]. Please do the thickness assessment [today|before the review meeting]."
      - "[The inspector|The integrity engineer] [wants|is waiting for] the thickness assessment of {line}. Can you [carry it out|work through it]?"
      - "{line} was surveyed [recently|this month], but [nobody has assessed the thicknesses|the thickness assessment is still to do]. [Could you|Would you] take care of it?"
    does: assessing(line)
    goes_with: [thinnest, fastest]
  welders_done:
    levels: [2, 3]
    cast: {line: "pick(l for l in all_lines if len(l.repairs) >= 2)"}
    either: any(p.locks_on > 0 for p in line.permits)
    says:
      - "The [welders|fitters] have finished on {line}, and the [hydrotest|radiography] was good. Please hand it back [to operations|today]."
      - "[Operations|The shift supervisor] [would like|is asking for] {line} back, and all its repairs [are complete|have passed inspection]. Can you do the hand-back?"
      - "All the new spools are [in|welded and tested] on {line}. [Could you|Would you] [see to|handle] handing it back?"
    does: handing_back(line)
    goes_with: [fastest]
  campaign:
    levels: [4, 5]
    cast: {tml: pick(all_tmls)}
    says:
      - "The reading at {tml} has the plant manager worried about the whole unit. Please do thickness assessments on all the hazardous lines there."
      - "After what we saw at {tml}, the insurer wants thickness assessments of all the hazardous lines in the same unit. Can you do them?"
    does: |
      for line in [l for l in tml.line.unit.lines if l.hazardous]:
          assessing(line)
  shutdown_coming:
    levels: [4, 5]
    cast: {tml: pick(all_tmls)}
    says:
      - "The shutdown planner saw the reading at {tml} and doesn't want to be caught short of pipe. Please work out the shutdown materials for that whole unit and requisition them."
      - "I raised {tml} at the shutdown meeting, and was told that its unit has no pipe on order yet. Could you sort out the shutdown materials for the whole unit?"
    does: long_leads(tml.line.unit)

invariants:
  - says: A line has one open isolation permit at most.
    each: line
    holds: len(p for p in permits if p.status == 'open') <= 1
  - says: A repair belongs to its TML's line.
    each: repair
    holds: line == tml.line
  - says: Pipe stock is never negative.
    each: pipe
    holds: metres_in_stock >= 0
