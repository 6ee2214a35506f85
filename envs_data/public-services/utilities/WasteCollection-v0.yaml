# Model-written. All people and records are made up.
format: 1
name: WasteCollection
title: the waste service's system
handbook: depot_guide
currency: "£"
role: >
  You work in the office of a district council's waste depot. Each round is a set of streets with a
  regular lorry, and each property has wheelie bins. A lorry with no round is a spare.
  Weights are in kilograms and bin sizes in litres.

tables:
  lorry:
    plural: lorries
    ids: 41
    rows: 8
    known_by: ["lorry {fleet_number}"]
    again: the lorry
    columns:
      fleet_number: {code: "RCV###"}
      narrow: {type: boolean, is: id % 2 == 0}
      roadworthy: {type: boolean, is: "True"}
  round:
    ids: "R##?"
    rows: [{name: Abbey, lorry: 1}, {name: Castle, lorry: 2}, {name: Heath, lorry: 3}, {name: Wharf, lorry: 4}, {name: Minster, lorry: 5}, {name: Common, lorry: 6}]
    known_by: ["the {name} round"]
    again: the round
    columns:
      name: text
      lorry: {ref: lorry}
      next_collection: {type: date, is: "today + 7 - weekday(today) + between(0, 4)"}
  street:
    rows: {per: round, count: [3, 4]}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Road|Close|Lane|Terrace|Crescent]", unique: true}
      round: {ref: round}
  property:
    plural: properties
    ids: 100023001
    rows: {per: street, count: [4, 7]}
    unique: [[address]]
    known_by: ["{address}"]
    again: "{address}"
    columns:
      street: {ref: street}
      address: {is: "str(between(1, 140)) + ' ' + street.name"}
      occupants: {type: integer, is: "pick(1, 2, 2, 3, 4, 5, 6)"}
      assisted: {chance: 0.2}
      strikes: {type: integer, is: "pick(0, 0, 1, 2)"}
  bin:
    ids: 500001
    rows: {per: property, count: [2, 3]}
    known_by: [{says: "the {stream} bin at {property}", where: in_use}]
    again: the bin
    columns:
      property: {ref: property}
      earlier: {type: integer, hidden: true, is: len(b for b in property.bins if b.id < id)}
      stream: {one_of: [refuse, recycling, garden], is: "'refuse' if earlier == 0 else 'recycling' if earlier == 1 else 'garden'"}
      litres: {type: integer, is: "pick(140, 240) if stream == 'refuse' else 240"}
      in_use: {type: boolean, is: "True"}
  crew_report:
    rows: {per: bin, count: [0, 1], where: stream != 'garden' and chance(0.8)}
    columns:
      bin: {ref: bin}
      street: {ref: street, is: bin.property.street}
      round: {ref: round, is: street.round}
      finding: {one_of: [not_out, contaminated, damaged, no_access], is: "pick('not_out', 'damaged', 'no_access') if bin.stream == 'refuse' else pick('contaminated', 'contaminated', 'not_out', 'damaged')"}
      logged_on: {type: date, is: round.next_collection - 14}
      handled: {type: boolean, is: "False"}
  job:
    ids: 9001
    columns:
      property: {ref: property}
      kind: {one_of: [return_visit, bulky_items, advice_visit]}
      due_on: date
      charge: {type: money, default: 0}
  tip:
    noun: weighbridge ticket
    rows: {per: round, count: [5, 8]}
    columns:
      round: {ref: round}
      tipped_on: {type: date, range: [-28, -1]}
      stream: {one_of: [refuse, recycling]}
      net_kg: {range: [5200, 10400], step: 20}

tools:
  lorries_find: {search: lorry, by: [fleet_number, narrow]}
  lorries_read: {get: lorry}
  streets_read: {get: street}
  rounds_find: {search: round, by: [name, lorry]}
  rounds_read: {get: round, with: [streets]}
  streets_find: {search: street, by: [name]}
  properties_find: {search: property, by: [address, street]}
  properties_read: {get: property, with: [bins]}
  bins_read: {get: bin}
  reports_find: {search: crew_report, about: What crews logged on the last collection., by: [round, street, bin, finding, handled]}
  weighbridge_find: {search: tip, by: [round, stream, tipped_on], sort: [-tipped_on]}
  bins_exchange:
    about: Withdraw a bin and deliver a new one for the same stream.
    args: {bin: bin, litres: {type: integer, about: "140, 240 or 360"}}
    does: |
      assert litres in (140, 240, 360), "Bins come in 140, 240 and 360 litres."
      assert bin.in_use, "This bin has been withdrawn."
      bin.in_use = False
      return create("bin", property=bin.property, stream=bin.stream, litres=litres, in_use=True)
    example:
      given: {property 1: {}, bin 1: {property: 1, stream: refuse, litres: 140, in_use: true}}
      call: {bin: 1, litres: 240}
      then: {bin 1: {in_use: false}, bin 2: {property: 1, stream: refuse, litres: 240, in_use: true}}
  properties_strike:
    about: Add a contamination strike. At the third, the property's recycling bin is withdrawn.
    args: {property: property}
    does: |
      property.strikes += 1
      if property.strikes >= 3:
          for bin in [b for b in property.bins if b.stream == 'recycling' and b.in_use]:
              bin.in_use = False
    example:
      given: {property 1: {strikes: 2}, bin 1: {property: 1, stream: recycling, in_use: true}}
      call: {property: 1}
      then: {property 1: {strikes: 3}, bin 1: {in_use: false}}
  properties_assist:
    about: Put a property on assisted collection, where the crew fetches the bins. Its strikes are cleared.
    args: {property: property}
    does: update(property, assisted=True, strikes=0)
    example: {given: {property 1: {assisted: false, strikes: 1}}, call: {property: 1}, then: {property 1: {assisted: true, strikes: 0}}}
  jobs_visit:
    about: Book a free visit for tomorrow, either to empty a missed bin or to give recycling advice.
    args: {property: property, kind: {one_of: [return_visit, advice_visit]}}
    does: return create("job", property=property, kind='return_visit' if kind == 'return_visit' else 'advice_visit', due_on=today + 1)
    example: {given: {property 1: {}}, call: {property: 1, kind: advice_visit}, then: {job 1: {property: 1, kind: advice_visit, due_on: 2025-03-11}}}
  jobs_bulky:
    about: Book a bulky pickup for the round's next collection. It costs £28 for up to three items and £9 for each one more, halved on assisted collection.
    args: {property: property, items: {type: integer, range: [1, 8]}}
    does: |
      price = money(28 + 9 * max(items - 3, 0))
      return create("job", property=property, kind='bulky_items', due_on=property.street.round.next_collection, charge=price / 2 if property.assisted else price)
    example:
      given: {round 1: {next_collection: 2025-03-18}, street 1: {round: 1}, property 1: {street: 1, assisted: true}}
      call: {property: 1, items: 4}
      then: {job 1: {property: 1, kind: bulky_items, due_on: 2025-03-18, charge: 18.5}}
  reports_close:
    about: Mark crew reports as handled.
    args: {reports: [crew_report]}
    does: |
      for report in reports:
          report.handled = True
    example: {given: {crew_report 1: {handled: false}}, call: {reports: [1]}, then: {crew_report 1: {handled: true}}}
  lorries_stand_down:
    about: Take a lorry off the road, and give its rounds to another.
    args: {lorry: lorry, replacement: lorry}
    does: |
      assert replacement.roadworthy and replacement != lorry, "Choose another lorry that is roadworthy."
      lorry.roadworthy = False
      for each in lorry.rounds:
          each.lorry = replacement
    example:
      given: {lorry 1: {roadworthy: true}, lorry 2: {roadworthy: true}, round 1: {lorry: 1}}
      call: {lorry: 1, replacement: 2}
      then: {lorry 1: {roadworthy: false}, round 1: {lorry: 2}}

policy:
  large-bins:
    says: A 360-litre bin is only for a property with five or more occupants.
    forbids: {bins_exchange: litres == 360 and bin.property.occupants < 5}
  no-strikes-when-assisted:
    says: Never give a strike to a property on assisted collection.
    forbids: {properties_strike: property.assisted}

procedures:
  follow_up:
    title: Following up crew reports
    takes: {reports: [crew_report]}
    text: >
      Damaged: exchange the bin for one of the same size. No access: book a return visit. Not out: book a
      return visit only if the property is on assisted collection. Contaminated: book an advice visit if the property had no strikes, and
      otherwise give it a strike. A property gets one return visit at most. Finally close all the reports, whatever came of them.
    does: |
      for report in reports:
          home = report.bin.property
          if report.finding == 'damaged':
              bins_exchange(report.bin, report.bin.litres)
          elif report.finding == 'no_access' or (report.finding == 'not_out' and home.assisted):
              jobs_visit(home, 'return_visit')
          elif report.finding == 'contaminated':
              if home.strikes == 0:
                  jobs_visit(home, 'advice_visit')
              else:
                  properties_strike(home)
      reports_close(reports)
  missed:
    title: A missed street
    takes: {street: street}
    text: >
      The next round will pick up for most homes. Book a return visit only for the properties in the street that
      are on assisted collection, or that have more than one occupant for every 50 litres of their refuse bin.
    does: |
      for home in street.properties:
          if home.assisted or home.occupants * 50 > only(b for b in home.bins if b.stream == 'refuse').litres:
              jobs_visit(home, 'return_visit')

scenarios:
  tonnage:
    levels: [1]
    cast:
      run: pick(all_rounds)
      since: today - between(14, 26)
    says:
      - "The portfolio holder wants to know how many kilograms of recycling {run} has tipped from {since} onward. What's the figure?"
      - "For the county return: what weight of recycling, in kg, came in from {run} on or after {since}?"
    does: return sum(t.net_kg for t in run.tips if t.stream == 'recycling' and t.tipped_on >= since)
  needs_help:
    levels: [1]
    cast:
      home: pick(p for p in all_properties if not p.assisted and p.occupants < 3)
    says:
      - "The resident at {home} has [had a hip replacement|lost most of their sight] and can't get the bins out. Please put them on assisted collection."
      - "A social worker has asked for assisted collection at {home}. Could you set that up?"
    does: properties_assist(home)
  clear_out:
    levels: [1]
    means: income
    cast:
      home: pick(all_properties)
      items: between(2, 7)
    says:
      - "{home} has {items} pieces of old furniture to go. Can you book a bulky pickup and tell me what to charge?"
      - "Please book a bulky collection of {items} items from {home}; they're clearing the garage. How much will it be?"
    also:
      - "The resident at {home} rang about it, and also wants {items} bulky items taken away. Please book that and tell me the charge."
      - "One of the callers, at {home}, asked for a bulky pickup of {items} items too. Can you book it? How much will it be?"
    does: |
      job = jobs_bulky(home, items)
      return job.charge
  bigger_bin:
    levels: [2]
    means: deadline
    cast:
      home: pick(all_properties)
      back: today + between(12, 50)
    either: home.occupants < 5
    says:
      - "The people at {home} say their refuse bin overflows, and want a 360-litre one. Please swap it. They're away until {back}: with their round going out every two weeks, when is their first collection on or after that day?"
      - "Could you exchange the refuse bin at {home} for a 360-litre one? The family is away until {back}, so they'd also like the date of their first collection on or after that day. It's fortnightly, counting from the round's next one."
    does: |
      bins_exchange(only(b for b in home.bins if b.stream == 'refuse'), 360)
      upcoming = home.street.round.next_collection
      return upcoming + 14 * ((back - upcoming + 13) // 14)
  breakdown:
    levels: [2]
    cast:
      run: pick(all_rounds)
    says:
      - "The lorry on {run} has [failed its brake test|blown a hydraulic hose]. Please stand it down and put a spare on the round. It needs to be the same width, to suit the streets."
      - "The workshop is keeping the lorry from {run} for a month. Could you stand it down and give the crew the spare of the same width? I don't want one taken off another round."
    does: lorries_stand_down(run.lorry, only(l for l in all_lorries if l.narrow == run.lorry.narrow and len(l.rounds) == 0))
  roadworks:
    levels: [3]
    cast:
      street: pick(all_streets)
    says:
      - "[Gas works|A burst main|A fallen tree] kept the lorry out of {street} [this morning|yesterday], so the whole street was missed. Please [arrange|book|see to] whatever return visits are due[ there|, the usual way]."
      - "The [new|relief|agency] driver missed {street} altogether[, and the phones are going| and the councillor has rung]. Could you [treat it|handle it] as a missed street?"
      - "[Nobody's bin was emptied|We've had a run of complaints] in {street}: the crew [ran out of hours|took a wrong turn] and missed the whole street. Can you [do the usual|put it right the usual way]?"
    does: missed(street)
    goes_with: [clear_out]
  one_street:
    levels: [3]
    cast:
      street: pick(s for s in all_streets if len(s.crew_reports) > 1)
    either: any(r.finding == 'contaminated' and r.bin.property.assisted and r.bin.property.strikes > 0 for r in street.crew_reports)
    says:
      - "[The ward councillor|The residents' association|Our supervisor] is [walking|visiting|inspecting] {street} [on Friday|next week]. Could you [follow up|clear] the crew's reports there [first|beforehand]?"
      - "[People in|Residents of] {street} say [nothing ever comes of|they never hear about] the tags on their bins. Please [follow up|work through] that street's crew reports."
      - "Can you [deal with|follow up] the crew reports for {street}? [They were left out of yesterday's batch.|They only synced this morning.|The rest of the round can wait.]"
    does: follow_up(street.crew_reports)
  whole_round:
    levels: [4, 5]
    cast:
      run: pick(all_rounds)
    says:
      - "Nobody has followed up the crew reports from {run} since its last collection. Please work through them."
      - "The supervisor for {run} is off, and the crew's reports are piling up. Could you follow them all up?"
    does: follow_up(run.crew_reports)
  cab_tablet:
    levels: [4, 5]
    cast:
      lorry: pick(l for l in all_lorries if len(l.rounds) == 1)
    says:
      - "The tablet in {lorry} has finally synced, and a pile of crew reports has come through. Please follow up all the ones for its round."
      - "The crew of {lorry} complain that their reports get ignored. Can you follow up everything logged on their round?"
    does: follow_up(only(lorry.rounds).crew_reports)

invariants:
  - says: A property has at most one bin in use for each stream.
    each: bin
    holds: len(b for b in property.bins if b.stream == stream and b.in_use) <= 1
  - says: Every round has a roadworthy lorry.
    each: round
    holds: lorry.roadworthy
