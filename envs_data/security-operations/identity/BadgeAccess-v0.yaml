# Model-written. All people and records are made up.
format: 1
name: BadgeAccess
title: the door access system
handbook: post_orders
paging: offset
role: >
  You work the security desk of a research campus. A cardholder has one active badge, and clearances for zones, which stay with the person when a badge changes.
  Doors belong to zones, and log each swipe. Visitors have an escort. Requests come from guards, reception and managers.

tables:
  zone:
    rows:
      - {name: Main Office, restricted: false}
      - {name: Workshop, restricted: false}
      - {name: Loading Dock, restricted: false}
      - {name: Library Wing, restricted: false}
      - {name: Server Hall, restricted: true}
      - {name: Cleanroom, restricted: true}
      - {name: Chemical Store, restricted: true}
      - {name: Laser Lab, restricted: true}
    known_by: ["the {name}"]
    columns:
      name: text
      restricted: boolean
      warden: {ref: cardholder, back: warded_zones, is: "first(c for c in all_cardholders if c.id == 20000 + id * 7)"}
  door:
    ids: 101
    rows: {per: zone, count: [3, 3]}
    known_by: ["door {label}"]
    columns:
      label: {code: "?#.##"}
      zone: {ref: zone}
      mode: {one_of: {badge: 1, unlocked: 0, locked_down: 0}}
  cardholder:
    ids: 20001
    rows: 80
    known_by: ["{name}", "{name} (staff number {staff_number})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      staff_number: {code: "N#####"}
      training_until: {type: date, is: "today - between(1, 120) if chance(0.3) else today + between(5, 500)"}
      escort_approved: {type: boolean, chance: 0.65}
      inside: {ref: zone, back: occupants, is: "pick(c.zone for c in clearances) if chance(0.85) else None"}
      muster: {one_of: [safe, missing], is: "None"}
      at_assembly_point: {type: boolean, is: "inside is not None and chance(0.7)"}
  badge:
    rows: {per: cardholder, count: [1, 1]}
    known_by: ["badge {serial}"]
    columns:
      serial: {code: "##-######"}
      cardholder: {ref: cardholder}
      status: {one_of: {active: 1, lost: 0, damaged: 0}}
  clearance:
    ids: 64001
    rows: {per: cardholder, count: [1, 2]}
    unique: [[cardholder, zone]]
    columns:
      cardholder: {ref: cardholder}
      zone: {ref: zone}
      expires_on: {type: date, range: [2, 75]}
      revoked: {type: boolean, is: "False"}
  swipe:
    ids: 9100001
    rows: {per: clearance, count: [0, 4]}
    columns:
      clearance: {ref: clearance, hidden: true}
      cardholder: {ref: cardholder, is: clearance.cardholder}
      door: {ref: door, is: pick(clearance.zone.doors)}
      zone: {ref: zone, is: door.zone}
      swiped_at: {type: datetime, range: [-20, -1], hours: [6, 22]}
  visit:
    ids: "V-#####"
    rows: {per: escort, count: [1, 3], where: escort_approved and inside is not None}
    known_by: ["{visitor}'s visit"]
    again: the visit
    columns:
      visitor: person_name
      company: company
      escort: {ref: cardholder}
      status: {one_of: {expected: 3, on_site: 1, left: 0, cancelled: 0}}
      on_date: {type: date, is: "today if status == 'on_site' else today + between(0, 12)"}
  report:
    columns:
      kind: {one_of: [door_check, search]}
      door: {ref: door, default: null}
      cardholder: {ref: cardholder, default: null}

tools:
  ListZones: {search: zone, by: [name, warden]}
  GetZone: {get: zone}
  ListDoors: {search: door, by: [label, zone]}
  FindCardholders: {search: cardholder, by: [name, staff_number, inside], page_size: 15}
  GetCardholder: {get: cardholder, with: [badges]}
  ListClearances: {search: clearance, by: [cardholder, zone, expires_on], page_size: 20}
  QuerySwipes: {search: swipe, by: [cardholder, door, zone, swiped_at], sort: [-swiped_at]}
  FindVisits: {search: visit, by: [visitor, escort, status]}
  ReplaceBadge:
    about: Cancel a cardholder's active badge and issue a new one.
    args: {cardholder: cardholder, reason: {one_of: [lost, damaged]}}
    does: |
      for badge in [b for b in cardholder.badges if b.status == 'active']:
          badge.status = reason
      return create("badge", cardholder=cardholder, status='active')
    example: {given: {cardholder 1: {}, badge 1: {cardholder: 1, status: active}}, call: {cardholder: 1, reason: lost}, then: {badge 1: {status: lost}, badge 2: {cardholder: 1, status: active}}}
  SetClearance:
    about: Clear a cardholder for a zone until a date. An existing clearance takes the new date.
    args: {cardholder: cardholder, zone: zone, expires_on: date}
    does: |
      old = first(c for c in cardholder.clearances if c.zone == zone)
      if old:
          update(old, expires_on=expires_on, revoked=False)
          return old
      return create("clearance", cardholder=cardholder, zone=zone, expires_on=expires_on)
    example: {given: {cardholder 1: {}, zone 1: {}}, call: {cardholder: 1, zone: 1, expires_on: 2025-06-01}, then: {clearance 1: {cardholder: 1, zone: 1, expires_on: 2025-06-01}}}
  RevokeClearance:
    about: Revoke a clearance at once.
    args: {clearance: clearance}
    does: |
      assert not clearance.revoked, "This clearance is already revoked."
      clearance.revoked = True
    example: {given: {clearance 1: {}}, call: {clearance: 1}, then: {clearance 1: {revoked: true}}}
  SetZoneMode:
    about: Set every door of a zone to badge entry, unlocked or locked down.
    args: {zone: zone, mode: door.mode}
    does: |
      for door in zone.doors:
          door.mode = mode
    example: {given: {zone 1: {}, door 1: {zone: 1, mode: badge}}, call: {zone: 1, mode: unlocked}, then: {door 1: {mode: unlocked}}}
  RequestDoorCheck:
    about: Send a guard to check a door.
    args: {door: door}
    does: return create("report", kind='door_check', door=door)
    example: {given: {door 1: {}}, call: {door: 1}, then: {report 1: {kind: door_check, door: 1}}}
  SetEscort:
    about: Change the escort of a visit that is expected or on site.
    args: {visit: visit, escort: cardholder}
    does: |
      assert visit.status in ('expected', 'on_site'), "This visit is over."
      visit.escort = escort
    example: {given: {cardholder 1: {}, visit 1: {status: expected}}, call: {visit: 1, escort: 1}, then: {visit 1: {escort: 1}}}
  EndVisit:
    about: Sign out a visitor who is on site, or cancel a visit that is expected.
    args: {visit: visit}
    does: |
      assert visit.status in ('expected', 'on_site'), "This visit is over."
      visit.status = 'left' if visit.status == 'on_site' else 'cancelled'
    example: {given: {visit 1: {status: on_site}}, call: {visit: 1}, then: {visit 1: {status: left}}}
  RecordMuster:
    about: Record a cardholder as safe, which logs them out of their zone, or as missing, which raises a search report.
    args: {cardholder: cardholder, result: {one_of: [safe, missing]}}
    does: |
      cardholder.muster = result
      if result == 'safe':
          cardholder.inside = None
      else:
          create("report", kind='search', cardholder=cardholder)
    example: {given: {cardholder 1: {}}, call: {cardholder: 1, result: missing}, then: {cardholder 1: {muster: missing}, report 1: {kind: search, cardholder: 1}}}

policy:
  training-first:
    says: Do not clear anyone for a restricted zone if their safety training ran out before today.
    forbids: {SetClearance: zone.restricted and cardholder.training_until < today}
  approved-escorts-only:
    says: Do not make someone an escort unless they are approved as one.
    forbids: {SetEscort: not escort.escort_approved}

procedures:
  lost_badge:
    title: Lost badge
    takes: {cardholder: cardholder}
    text: >
      Replace the badge as lost. Then, for each restricted zone that the holder has a clearance for, request a check of every one of its doors. Clearances stay as they are.
    does: |
      ReplaceBadge(cardholder, 'lost')
      for c in cardholder.clearances:
          if c.zone.restricted:
              for door in c.zone.doors:
                  RequestDoorCheck(door)
  suspension:
    title: Barring a cardholder
    takes: {cardholder: cardholder, cover: cardholder}
    text: >
      Revoke all their clearances. Sign out any of their visitors who are on site, and give their expected visits to the colleague named as cover. The badge is kept for collection, so leave it.
    does: |
      for c in cardholder.clearances:
          RevokeClearance(c)
      for v in cardholder.visits:
          if v.status == 'on_site':
              EndVisit(v)
          elif v.status == 'expected':
              SetEscort(v, cover)
  roll_call:
    title: Evacuation muster
    takes: {zone: zone}
    text: >
      Unlock the zone's doors. Take the cardholders logged as inside it. Record as safe each one who is at the assembly point, and sign out any of their visitors who are on site.
      Record the others as missing, and leave their visitors signed in.
    does: |
      SetZoneMode(zone, 'unlocked')
      for p in zone.occupants:
          if p.at_assembly_point:
              RecordMuster(p, 'safe')
              for v in [v for v in p.visits if v.status == 'on_site']:
                  EndVisit(v)
          else:
              RecordMuster(p, 'missing')
  recertifying:
    title: Clearance renewal
    takes: {zone: zone}
    text: >
      Take the zone's clearances that expire within 45 days from today, that day included. Revoke one whose holder has no swipe in the zone anywhere in the log, or whose holder's training ran out before today.
      Renew each of the others until 180 days from today.
    does: |
      for c in [c for c in zone.clearances if c.expires_on <= today + 45]:
          if not any(s.zone == zone for s in c.cardholder.swipes) or c.cardholder.training_until < today:
              RevokeClearance(c)
          else:
              SetClearance(c.cardholder, zone, today + 180)

scenarios:
  last_seen:
    levels: [1]
    cast: {cardholder: "pick(c for c in all_cardholders if len(c.swipes) >= 2)"}
    says:
      - "HR is checking an attendance record for {cardholder}. On what date and at what time did they last swipe, according to the log?"
      - "I'm writing up an incident. What are the date and time of the last swipe that the log shows for {cardholder}?"
    also:
      - "For the report, on what date and at what time does the log last show {cardholder} swiping?"
      - "I also need the date and time of the most recent swipe in the log for {cardholder}."
    does: return max(s.swiped_at for s in cardholder.swipes)
  cracked:
    levels: [1]
    cast: {cardholder: pick(all_cardholders)}
    says:
      - "{cardholder} is at the desk with a badge that [has snapped in two|went through the wash]. Please replace it."
      - "{cardholder} has cracked the chip in their badge, and it no longer reads. Could you issue a new one?"
    does: ReplaceBadge(cardholder, 'damaged')
  new_work:
    levels: [2]
    cast:
      cardholder: pick(all_cardholders)
      zone: pick(z for z in all_zones if z.restricted and not any(c.zone == z for c in cardholder.clearances))
      until: today + between(20, 120)
    either: cardholder.training_until < today
    says:
      - "{cardholder} has a project in {zone} until {until}. Please clear them for it. When does the first of their other clearances expire? I'd like to warn them in time."
      - "Could you clear {cardholder} for {zone} until {until}? They also asked when the first of their existing clearances runs out, so as not to be caught out."
    does: |
      soonest = min(c.expires_on for c in cardholder.clearances)
      SetClearance(cardholder, zone, until)
      return soonest
  stand_in:
    levels: [2]
    cast:
      visit: pick(v for v in all_visits if v.status == 'expected')
      cardholder: pick(c for c in all_cardholders if c != visit.escort)
    either: not cardholder.escort_approved
    says:
      - "The escort for {visit} is double-booked. Please put {cardholder} on it, and tell me the visitor's company so that I can brief them."
      - "{cardholder} has offered to be the escort for {visit}. Could you make the change? They'd like to know which company the visitor is from."
    does: |
      SetEscort(visit, cardholder)
      return visit.company
  lost:
    levels: [3]
    cast: {cardholder: "pick(p for p in all_cardholders if any(c.zone.restricted for c in p.clearances))"}
    says:
      - "{cardholder} [left their badge on a train|can't find their badge|dropped their badge in town] [last night|yesterday|at the weekend]. Please [follow|run|go through] the lost badge steps."
      - "We have a lost badge. {cardholder} [rang|came by|emailed] to [report it|say so] [just now|this morning]. Could you [deal with it|handle it] in full?"
      - "{cardholder} has [lost|mislaid] [a bag|a jacket|a wallet] with their badge in it. Can you [go through|take care of] the lost badge steps?"
    does: lost_badge(cardholder)
    goes_with: [last_seen]
  barred:
    levels: [3]
    cast:
      cardholder: pick(p for p in all_cardholders if len(p.visits) >= 1)
      cover: pick(p for p in all_cardholders if p != cardholder and p.escort_approved)
    says:
      - "[HR|The site director|Legal] has barred {cardholder} from the campus [during an investigation|until further notice|as of now]. Please [put that into effect|see to it], with {cover} as cover."
      - "{cardholder} [is suspended|has been sent home] and must be barred. {cover} [will cover|is covering|stands in] for them. Could you [handle|arrange|process] it?"
      - "We [need|have been told] to bar {cardholder} [today|immediately|this morning]. Can you [do that|take care of it]? {cover} will be covering for them."
    does: suspension(cardholder, cover)
    goes_with: [last_seen]
  tampering:
    levels: [3]
    cast: {door: "pick(d for d in all_doors if 2 <= len(d.swipes))"}
    says:
      - "[Stock|Equipment|A key safe] has gone from behind {door}. Please lock down its zone. Anyone the log shows swiping at that door should have their clearance for the zone [revoked|pulled|withdrawn] [while we investigate|pending interviews]."
      - "{door} [has been tampered with|was found wedged open|has a taped latch]. Please lock down the zone that it is in. Anyone logged as swiping at that door loses their clearance for the zone [for now|until we know more]."
      - "[A guard|The night patrol|A cleaner] [found|reported] [pry marks|a broken seal] at {door}. Could you lock down its zone, and revoke the clearance for it of everyone who is logged at that door?"
    does: |
      SetZoneMode(door.zone, 'locked_down')
      seen = [s.cardholder for s in door.swipes]
      for c in door.zone.clearances:
          if c.cardholder in seen:
              RevokeClearance(c)
  alarm:
    levels: [4, 5]
    cast: {warden: pick(z.warden for z in all_zones)}
    says:
      - "{warden}, one of the wardens, has radioed that there is [smoke|a smell of gas] in their zone and they are clearing it. Please run the evacuation muster."
      - "{warden} is on warden duty and has just rung to say that the alarm has gone off in their zone. Could you do the evacuation muster?"
    does: roll_call(only(warden.warded_zones))
  renewals:
    levels: [4, 5]
    cast: {warden: pick(z.warden for z in all_zones)}
    says:
      - "{warden} says that people keep getting expiry warnings in the zone where they're warden. Please do the clearance renewal for that zone."
      - "One of the wardens, {warden}, has reminded me that their zone's clearance renewal is [due|overdue]. Could you run it?"
    does: recertifying(only(warden.warded_zones))

invariants:
  - says: A cardholder has exactly one active badge.
    each: cardholder
    holds: len(b for b in badges if b.status == 'active') == 1
  - says: Someone recorded as safe is not logged inside a zone.
    each: cardholder
    holds: muster != 'safe' or muster is None or inside is None
