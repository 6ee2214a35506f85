# Model-written. All people and records are made up.
format: 1
name: OnCall
title: the paging system
handbook: responder_guide
paging: offset
role: >
  You look after on-call and incidents for an engineering department. Each team has a primary and a secondary
  rotation of 24-hour shifts that hand over at 09:00. The person on call at a moment is the shift's holder, unless an override
  covers that moment. Every period includes its start and excludes its end. An incident is open until resolved or merged.

tables:
  team:
    ids: "T??????"
    rows: [{name: Checkout}, {name: Platform}, {name: Identity}, {name: Data}, {name: Logistics}]
    known_by: ["the {name} team"]
    again: the team
    columns:
      name: text
      manager: {ref: user, is: first(u for u in users), back: managed_teams}
  user:
    ids: "U??????"
    rows: {per: team, count: [7, 7]}
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      team: {ref: team}
      place: {type: integer, hidden: true, is: len(u for u in all_users if u.team == team and u.id < id)}
      active: {type: boolean, is: "True"}
  shift:
    ids: 40001
    rows: {per: team, count: [68, 68]}
    columns:
      team: {ref: team}
      slot: {type: integer, hidden: true, is: (id - 40001) % 68}
      rotation: {one_of: [primary, secondary], is: "'primary' if slot % 2 == 0 else 'secondary'"}
      day_of: {type: date, stored_as: day, is: today - 3 + slot // 2}
      starts_at: {type: datetime, is: "at(day_of, '09:00')"}
      ends_at: {type: datetime, is: starts_at + 1440}
      holder: {ref: user, is: "first(u for u in team.users if u.place == 1 + (slot // 4 + day(today) + (slot % 2) * 2) % 6)"}
  time_off:
    plural: absences
    ids: 7001
    rows: {per: user, count: [2, 4], where: place > 0}
    keep: not any(s.starts_at < ends_at and starts_at < s.ends_at for s in user.shifts)
    unique: [[user, starts_at]]
    columns:
      user: {ref: user}
      starts_at: {type: datetime, is: "at(today + 2 * between(1, 11), '09:00')"}
      ends_at: {type: datetime, is: "starts_at + 1440 * pick(1, 2)"}
  override:
    ids: 5001
    rows: {per: shift, count: [0, 1], where: day_of <= today}
    columns:
      shift: {ref: shift}
      user: {ref: user, is: "pick(u for u in shift.team.users if u.place > 0 and not any(s.day_of == shift.day_of for s in u.shifts))"}
      starts_at: {type: datetime, is: "shift.starts_at + pick(0, 0, 0, 240, 540)"}
      ends_at: {type: datetime, is: "starts_at + 60 * between(2, 10)"}
  service:
    ids: "S??????"
    rows:
      - {name: edge-proxy, team: 2, tier: 1}
      - {name: message-bus, team: 2, tier: 1}
      - {name: config-store, team: 2, tier: 2}
      - {name: login, team: 3, tier: 1, depends_on: 1}
      - {name: user-profiles, team: 3, tier: 2, depends_on: 3}
      - {name: session-cache, team: 3, tier: 2, depends_on: 3}
      - {name: basket, team: 1, tier: 1, depends_on: 6}
      - {name: payments-api, team: 1, tier: 1, depends_on: 4}
      - {name: receipts, team: 1, tier: 3, depends_on: 2}
      - {name: event-collector, team: 4, tier: 2, depends_on: 2}
      - {name: warehouse-sync, team: 4, tier: 3, depends_on: 10}
      - {name: recommendations, team: 4, tier: 3, depends_on: 5}
      - {name: label-printing, team: 5, tier: 2, depends_on: 8}
      - {name: parcel-tracking, team: 5, tier: 2, depends_on: 1}
      - {name: stock-feed, team: 5, tier: 3, depends_on: 10}
    known_by: ["{name}", "the {name} service"]
    again: the service
    columns:
      name: text
      team: {ref: team}
      tier: integer
      depends_on: {ref: service, default: null, back: dependants}
  window:
    ids: 801
    rows: {per: service, count: [0, 1]}
    columns:
      service: {ref: service}
      starts_at: {type: datetime, is: "at(today, 60 * between(0, 4))"}
      ends_at: {type: datetime, is: "starts_at + 60 * between(2, 4)"}
  incident:
    ids: "Q????????"
    rows: {per: service, count: [6, 9]}
    known_by: ["{number}", "incident {number} on {service}"]
    again: "{number}"
    columns:
      number: {code: "INC-####"}
      service: {ref: service}
      title: {text: ["Error rate above {2-9}%", "p99 latency over {4-20}00 ms", "Health check failing in zone [a|b|c]", "Disk {85-97}% full", "Connection pool exhausted", "Memory above {88-98}%"]}
      urgency: {one_of: [high, low]}
      status: {one_of: {triggered: 4, acknowledged: 2, resolved: 4, merged: 0}}
      opened_at: {type: datetime, is: "at(today - (between(1, 28) if status == 'resolved' else 0), between(0, 560))"}
      minutes_open: {type: integer, is: "between(6, 240) if status == 'resolved' else None"}
      assignee: {ref: user, is: "None if status == 'triggered' else pick(u for u in service.team.users if u.place > 0)"}
      merged_into: {ref: incident, default: null, back: duplicates}
  page:
    columns:
      incident: {ref: incident}
      user: {ref: user}
      message: note
  heads_up:
    columns:
      user: {ref: user}
      message: note

tools:
  teams_list: {search: team, by: [name]}
  teams_show: {get: team}
  users_list: {search: user, by: [name, email, team]}
  shifts_list: {search: shift, by: [team, rotation, holder, day_of, starts_at, ends_at], sort: [starts_at], page_size: 12}
  shifts_show: {get: shift, with: [overrides]}
  time_off_list: {search: time_off, by: [user]}
  services_list: {search: service, by: [name, team, depends_on]}
  services_show: {get: service, with: [windows]}
  incidents_list: {search: incident, by: [number, service, status, assignee, urgency], sort: [opened_at]}
  overrides_create:
    about: Put someone on call for all or part of one shift. The shift keeps its holder. Overrides cannot overlap.
    args: {shift: shift, user: user, starts_at: datetime, ends_at: datetime}
    does: |
      assert user.active and user.team == shift.team, "The user must be an active member of the shift's team."
      assert shift.starts_at <= starts_at and starts_at < ends_at and ends_at <= shift.ends_at, "An override must lie within its shift."
      assert not any(o.starts_at < ends_at and starts_at < o.ends_at for o in shift.overrides), "This overlaps another override."
      return create("override", shift=shift, user=user, starts_at=starts_at, ends_at=ends_at)
    example:
      given: {team 1: {}, user 1: {team: 1, active: true}, shift 1: {team: 1, starts_at: 2025-03-11 09:00, ends_at: 2025-03-12 09:00}}
      call: {shift: 1, user: 1, starts_at: 2025-03-11 18:00, ends_at: 2025-03-11 22:00}
      then: {override 1: {shift: 1, user: 1, starts_at: 2025-03-11 18:00, ends_at: 2025-03-11 22:00}}
  users_deactivate:
    about: Deactivate a leaver, and delete their booked time off. Their shifts must be covered first, and their open incidents reassigned.
    args: {user: user}
    does: |
      assert all(len(s.overrides) > 0 for s in user.shifts if s.starts_at > now), "This user still has uncovered shifts."
      assert not any(i.status in ('triggered', 'acknowledged') for i in user.incidents), "This user still has open incidents."
      user.active = False
      for leave in user.absences:
          delete(leave)
    example: {given: {user 1: {active: true}, time_off 1: {user: 1}}, call: {user: 1}, then: {user 1: {active: false}, time_off 1: deleted}}
  incidents_assign:
    about: Make someone responsible for an open incident, which marks it acknowledged. Nobody is paged.
    args: {incident: incident, user: user}
    does: |
      assert incident.status in ('triggered', 'acknowledged'), f"This incident is {incident.status}."
      assert user.active, "This user is deactivated."
      update(incident, assignee=user, status='acknowledged')
    example: {given: {user 1: {active: true}, incident 1: {status: triggered}}, call: {incident: 1, user: 1}, then: {incident 1: {assignee: 1, status: acknowledged}}}
  incidents_page:
    about: Page someone about an open incident, which makes it high urgency. Its assignee and status stay.
    args: {incident: incident, user: user, message: note}
    does: |
      assert incident.status in ('triggered', 'acknowledged'), f"This incident is {incident.status}."
      incident.urgency = 'high'
      return create("page", incident=incident, user=user, message=message)
    example:
      given: {user 1: {}, incident 1: {status: triggered, urgency: low}}
      call: {incident: 1, user: 1, message: Help}
      then: {incident 1: {urgency: high}, page 1: {incident: 1, user: 1}}
  incidents_merge:
    about: Merge other open incidents into one.
    args: {incident: incident, duplicates: [incident]}
    does: |
      assert incident.status in ('triggered', 'acknowledged'), f"This incident is {incident.status}."
      for other in duplicates:
          assert other != incident and other.status in ('triggered', 'acknowledged'), f"{other.number} cannot be merged."
          update(other, status='merged', merged_into=incident)
    example:
      given: {incident 1: {status: triggered}, incident 2: {status: triggered}}
      call: {incident: 1, duplicates: [2]}
      then: {incident 2: {status: merged, merged_into: 1}}
  incidents_resolve:
    about: Resolve an open incident, and record how long it was open.
    args: {incident: incident}
    does: |
      assert incident.status in ('triggered', 'acknowledged'), f"This incident is {incident.status}."
      update(incident, status='resolved', minutes_open=now - incident.opened_at)
    example: {given: {incident 1: {status: triggered, opened_at: 2025-03-10 08:30}}, call: {incident: 1}, then: {incident 1: {status: resolved, minutes_open: 90}}}
  windows_create:
    about: Schedule a maintenance window on each of some services.
    args: {services: [service], starts_at: datetime, ends_at: datetime}
    does: |
      assert now <= starts_at and starts_at < ends_at, "A window must lie in the future, and end after it starts."
      for service in services:
          create("window", service=service, starts_at=starts_at, ends_at=ends_at)
      return {'scheduled': len(services)}
    example:
      given: {service 1: {}}
      call: {services: [1], starts_at: 2025-03-11 20:00, ends_at: 2025-03-11 22:00}
      then: {window 1: {service: 1, starts_at: 2025-03-11 20:00, ends_at: 2025-03-11 22:00}}
  users_notify:
    about: Send someone a heads-up by chat, without paging them.
    args: {user: user, message: note}
    does: return create("heads_up", user=user, message=message)
    example: {given: {user 1: {}}, call: {user: 1, message: Tonight}, then: {heads_up 1: {user: 1}}}

policy:
  time-off-is-off:
    says: Do not create an override for someone whose booked time off overlaps it.
    forbids: {overrides_create: any(t.starts_at < ends_at and starts_at < t.ends_at for t in user.absences)}
  tier-one-windows:
    says: Do not schedule a maintenance window longer than 3 hours on a tier 1 service.
    forbids: {windows_create: ends_at - starts_at > 180 and any(s.tier == 1 for s in services)}

procedures:
  on_call:
    title: Finding who is on call
    takes: {team: team, rotation: shift.rotation, moment: datetime}
    text: Find the rotation's shift that includes the moment, and look at its overrides. If one includes the moment, its user is on call; otherwise the holder is.
    does: |
      shift = only(s for s in team.shifts if s.rotation == rotation and s.starts_at <= moment and s.ends_at > moment)
      cover = first(o for o in shift.overrides if o.starts_at <= moment and o.ends_at > moment)
      return cover.user if cover else shift.holder
  covering:
    title: Covering an absence
    takes: {user: user, cover: user, leaves: datetime, back: datetime}
    text: >
      Create one override for each of the absent person's shifts that overlaps the absence, for just the overlapping part. It goes to the named
      stand-in, unless during that part they hold a shift themselves or have time off; then it goes to the team's manager. Send one heads-up to each person who gets any override.
      Giving a shift to the manager instead is not a refusal.
    does: |
      to_cover = False
      to_manager = False
      for shift in [s for s in user.shifts if s.starts_at < back and s.ends_at > leaves]:
          start = max(shift.starts_at, leaves)
          end = min(shift.ends_at, back)
          busy = any(s.day_of == shift.day_of for s in cover.shifts) or any(t.starts_at < end and start < t.ends_at for t in cover.absences)
          if busy:
              overrides_create(shift, user.team.manager, start, end)
              to_manager = True
          else:
              overrides_create(shift, cover, start, end)
              to_cover = True
      if to_cover:
          users_notify(cover)
      if to_manager:
          users_notify(user.team.manager)
  offboarding:
    title: Offboarding a responder
    takes: {user: user, cover: user}
    text: >
      Cover in full each of the leaver's shifts that has not yet started, as "Covering an absence" says, heads-ups included. Assign the leaver's open
      incidents to whoever is primary on call for their team now. Then deactivate the leaver.
    does: |
      covering(user, cover, at(today + 1, '09:00'), at(today + 40, '09:00'))
      for incident in [i for i in user.incidents if i.status in ('triggered', 'acknowledged')]:
          primary = on_call(user.team, 'primary', now)
          incidents_assign(incident, primary)
      users_deactivate(user)
  major:
    title: Declaring a major incident
    takes: {incident: incident}
    text: >
      Merge the other open incidents on the same service into it, and assign it to the manager of the service's team. Page about it
      whoever is now primary and secondary on call for that team, and the primary of each other team that owns a service depending directly on this one. Page nobody twice.
    does: |
      team = incident.service.team
      others = [i for i in incident.service.incidents if i != incident and i.status in ('triggered', 'acknowledged')]
      if len(others) > 0:
          incidents_merge(incident, others)
      incidents_assign(incident, team.manager)
      primary = on_call(team, 'primary', now)
      incidents_page(incident, primary)
      secondary = on_call(team, 'secondary', now)
      if secondary != primary:
          incidents_page(incident, secondary)
      for other in {s.team for s in incident.service.dependants if s.team != team}:
          responder = on_call(other, 'primary', now)
          incidents_page(incident, responder)
  maintenance:
    title: Planned maintenance
    takes: {service: service, start: datetime, end: datetime}
    text: >
      Schedule the window on the service and on each service that depends directly on it; one that may not have it is left out, and the others go ahead.
      Whether or not its service got a window, send one heads-up to the person who will be primary on call at the start for each team that owns one of those services.
      A window that is left out counts as a refusal.
    does: |
      affected = [s for s in all_services if s == service or s.depends_on == service]
      for each in affected:
          windows_create([each], start, end)
      for team in {s.team for s in affected}:
          responder = on_call(team, 'primary', start)
          users_notify(responder)
  sweep:
    title: Unacknowledged incident sweep
    takes: {team: team}
    text: >
      Take the triggered incidents on the team's services. Resolve one that opened during a maintenance window of its own service. Assign each of the others to whoever is primary on
      call for the team now. If it is high urgency, also escalate it by paging one person: the team's manager where the service is tier 1, and otherwise whoever is secondary on call now.
    does: |
      for service in team.services:
          for incident in [i for i in service.incidents if i.status == 'triggered']:
              if any(w.starts_at <= incident.opened_at and incident.opened_at < w.ends_at for w in service.windows):
                  incidents_resolve(incident)
              else:
                  primary = on_call(team, 'primary', now)
                  incidents_assign(incident, primary)
                  if incident.urgency == 'high':
                      if service.tier == 1:
                          incidents_page(incident, team.manager)
                      else:
                          secondary = on_call(team, 'secondary', now)
                          incidents_page(incident, secondary)

scenarios:
  fixed:
    levels: [1]
    cast:
      incident: pick(i for i in all_incidents if i.status == 'acknowledged')
    says:
      - "The fix for {incident} is out and the graphs are back to normal. Please resolve it."
      - "Can you resolve {incident} for me? [A restart cleared it|It was a bad config push, now reverted]."
    also:
      - "Also, {incident} has been fixed, so please resolve it before the work starts."
      - "And resolve {incident} while you're there; it cleared after a restart."
    does: incidents_resolve(incident)
  time_in_incidents:
    levels: [1]
    cast:
      service: pick(s for s in all_services if len(i for i in s.incidents if i.status == 'resolved') > 1)
    says:
      - "For the reliability review, how many minutes were the resolved incidents on {service} open, added together?"
      - "I'm making the case for more work on {service}. What do the open times of all its resolved incidents add up to, in minutes?"
    does: return sum(i.minutes_open for i in service.incidents if i.status == 'resolved')
  evening_off:
    levels: [2]
    cast:
      shift: pick(s for s in all_shifts if s.day_of > today + 1)
      cover: pick(u for u in shift.team.users if u.place > 0 and not any(s.day_of == shift.day_of for s in u.shifts))
      start: "at(shift.day_of, 60 * between(14, 19))"
      hours: between(2, 4)
      away: shift.holder
    either: any(t.starts_at <= start and start < t.ends_at for t in cover.absences)
    says:
      - "{away} is on call but has [a school play|a flight|a dentist's appointment] on {start}. Please put in a single override so that {cover} covers {hours} hours from that time. It's a personal favour, so nobody else should get it. What's their team manager's email address? I'd like to let them know."
      - "Could you have {cover} take the pager from {away} for {hours} hours, starting {start}? It's a private swap, so don't fall back on anyone else. I also need the email address of their team's manager, for the pay claim."
    does: |
      held = only(s for s in away.shifts if s.starts_at <= start and s.ends_at > start)
      overrides_create(held, cover, start, start + 60 * hours)
      boss = away.team.manager
      return only(u for u in away.team.users if u == boss).email
  need_help:
    levels: [2]
    cast:
      incident: pick(i for i in all_incidents if i.status == 'acknowledged')
    says:
      - "We need a second pair of hands on {incident}. Please page whoever is secondary on call for that service's team right now."
      - "{incident} is getting worse. Can you page the owning team's current secondary about it?"
    does: |
      responder = on_call(incident.service.team, 'secondary', now)
      incidents_page(incident, responder)
  called_away:
    levels: [3]
    cast:
      user: pick(u for u in all_users if u.place > 0)
      cover: pick(u for u in user.team.users if u.place > 0 and u != user)
      leaves: "at(today + between(1, 12), 60 * between(12, 18))"
      back: "at(date(leaves) + between(5, 10), 60 * between(10, 16))"
    says:
      - "{user} [has jury duty|is having surgery|has to travel] and is away from {leaves} until {back}. {cover} [has offered to stand in|will stand in]. Please [sort out the rota for that absence|arrange the cover]."
      - "Could you [sort out|set up] cover for {user}'s absence, with {cover} as the stand-in? It [runs|lasts] from {leaves} to {back}, [for a family matter|for a training course]."
      - "{cover} [agreed|volunteered] to stand in for {user}, who [can't carry the pager|will be unreachable|is off] between {leaves} and {back}. Can you [get the absence covered|cover that absence on the rota]?"
    does: covering(user, cover, leaves, back)
  outage:
    levels: [3]
    cast:
      incident: pick(i for i in all_incidents if i.status in ('triggered', 'acknowledged') and i.service.tier < 3)
    says:
      - "[Customers are now affected by|Support is flooded because of|We're losing orders over] {incident}. Please declare it a major incident[| right away| now]."
      - "{incident} is [much worse than it looked|spreading|not recovering]. Could you [declare a major incident on it|declare it major] and [get the right people in|pull in whoever is needed]?"
      - "[The duty director|Our head of engineering|The support lead] wants {incident} declared a major incident, as [it has gone on too long|it's all over social media|a big account has noticed]. Can you [do that|set that in motion]?"
    does: major(incident)
  upgrade_night:
    levels: [3]
    cast:
      service: pick(s for s in all_services if len(s.dependants) > 0)
      start: "at(today + between(1, 18), 30 * between(10, 44))"
      hours: between(2, 5)
    either: hours > 3 and (service.tier == 1 or any(s.tier == 1 for s in service.dependants))
    says:
      - "We're [upgrading|patching|moving] {service} on {start}, and expect it to take {hours} hours. Please [set up|book|arrange] the planned maintenance."
      - "Could you [put in|schedule] planned maintenance for {service}, {hours} hours from {start}? [Its database is being upgraded|We're replacing its hosts|It's moving to the new network]."
      - "The change board [approved|signed off on] {hours} hours of planned maintenance on {service}, [starting|beginning] {start}. Can you [get it set up|take care of the paging side]?"
    goes_with: [fixed]
    does: maintenance(service, start, start + 60 * hours)
  leaver:
    levels: [4, 5]
    cast:
      user: pick(u for u in all_users if u.place > 0 and not any(s.day_of == today for s in u.shifts) and not any(o.ends_at > now for o in u.overrides))
      cover: pick(u for u in user.team.users if u.place > 0 and u != user)
    says:
      - "Today is {user}'s last day. Please offboard them from on-call, with {cover} standing in."
      - "{user} has left the company, and {cover} will stand in until we hire. Could you offboard them from on-call?"
    does: offboarding(user, cover)
  missed_pages:
    levels: [4, 5]
    cast:
      team: pick(all_teams)
    says:
      - "Push notifications were down overnight, so {team} saw none of their alerts. Please sweep their unacknowledged incidents."
      - "{team} has a pile of incidents that nobody has picked up. Could you do the usual sweep of the unacknowledged ones?"
    does: sweep(team)

invariants:
  - says: An override lies within its shift, and overlaps no other.
    each: override
    holds: shift.starts_at <= starts_at and ends_at <= shift.ends_at and not any(o != this and o.starts_at < ends_at and starts_at < o.ends_at for o in shift.overrides)
  - says: An acknowledged incident has an active assignee, and exactly the merged ones point at another.
    each: incident
    holds: (status != 'acknowledged' or assignee.active) and (status == 'merged') == (merged_into is not None)
