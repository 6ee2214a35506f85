# Model-written. The time zones and their offsets are real; all people and other records are made up.
format: 1
name: TeamCalendar
title: the company calendar
credit: Time zones and their UTC offsets in mid-2025 come from tzdata 2026.6 (Python Software Foundation, Apache-2.0), which packages the public-domain IANA database.
today: 2025-06-09
handbook: scheduling_guide
role: >
  You run the calendar of a company with offices in several time zones. Tools take and show times in UTC; local time is UTC plus
  the zone's offset. A meeting is one-off or weekly, and has one occurrence for each time that it takes place. Its headcount is the
  organiser and every invitee who has not declined.

tables:
  zone:
    rows:
      - {name: America/Los_Angeles, offset_minutes: -420}
      - {name: America/Denver, offset_minutes: -360}
      - {name: America/Phoenix, offset_minutes: -420}
      - {name: America/Chicago, offset_minutes: -300}
      - {name: America/New_York, offset_minutes: -240}
      - {name: America/Toronto, offset_minutes: -240}
      - {name: America/Halifax, offset_minutes: -180}
      - {name: America/Mexico_City, offset_minutes: -360}
      - {name: America/Bogota, offset_minutes: -300}
      - {name: America/Sao_Paulo, offset_minutes: -180}
      - {name: America/Santiago, offset_minutes: -240}
      - {name: Atlantic/Reykjavik, offset_minutes: 0}
      - {name: Europe/London, offset_minutes: 60}
      - {name: Europe/Lisbon, offset_minutes: 60}
      - {name: Europe/Berlin, offset_minutes: 120}
      - {name: Europe/Warsaw, offset_minutes: 120}
      - {name: Europe/Athens, offset_minutes: 180}
      - {name: Europe/Istanbul, offset_minutes: 180}
      - {name: Africa/Lagos, offset_minutes: 60}
      - {name: Africa/Johannesburg, offset_minutes: 120}
      - {name: Africa/Nairobi, offset_minutes: 180}
      - {name: Asia/Dubai, offset_minutes: 240}
      - {name: Asia/Kolkata, offset_minutes: 330}
      - {name: Asia/Kathmandu, offset_minutes: 345}
      - {name: Asia/Singapore, offset_minutes: 480}
      - {name: Asia/Tokyo, offset_minutes: 540}
    columns:
      name: text
      offset_minutes: integer
  office:
    ids: 101
    rows: 4
    samples: [{name: Los Angeles}, {name: Denver}, {name: Chicago}, {name: New York}, {name: Toronto}, {name: Mexico City}, {name: Sao Paulo}, {name: London}, {name: Lisbon}, {name: Berlin}, {name: Warsaw}, {name: Lagos}, {name: Nairobi}, {name: Dubai}, {name: Kolkata}, {name: Kathmandu}, {name: Singapore}, {name: Tokyo}]
    known_by: ["the {name} office", "{coordinator}'s office"]
    again: "{name}"
    columns:
      name: text
      zone: {ref: zone, is: "first(z for z in all_zones if replace(this.name, ' ', '_') in z.name)"}
      coordinator: {ref: person, back: coordinated_offices, is: "first(p for p in people if p.employed)"}
  person:
    plural: people
    ids: "p_******"
    rows: {per: office, count: [10, 12]}
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      office: {ref: office}
      email: {is: email(name), unique: true}
      employed: {type: boolean, chance: 0.86}
  room:
    ids: "res-####"
    rows: {per: office, count: [3, 3]}
    samples: [{name: Alder}, {name: Birch}, {name: Cedar}, {name: Cypress}, {name: Elm}, {name: Hazel}, {name: Juniper}, {name: Larch}, {name: Maple}, {name: Olive}, {name: Rowan}, {name: Willow}]
    known_by: ["the {name} room", "the {seats}-seat room in {office}"]
    again: "{name}"
    columns:
      name: text
      office: {ref: office}
      seats: {type: integer, is: "3 if not any(r.id < id for r in office.rooms) else between(4, 5) if any(r.id > id for r in office.rooms) else between(8, 14)"}
  meeting:
    ids: "mtg_********"
    rows: {per: organiser, count: [1, 3]}
    unique: [[title], [usual_room, first_start]]
    known_by: ['"{title}"', 'the "{title}" meeting']
    again: that meeting
    columns:
      title: {text: "[Payments|Hiring|Brand|Platform|Support|Pricing|Security|Mobile|Partner|Billing|Data|Legal|Growth|Supplier|Launch|Budget] [sync|review|planning|check-in|triage|demo|workshop|forum|stand-up|briefing]"}
      organiser: {ref: person}
      recurrence: {one_of: {weekly: 3, one_off: 1}}
      status: {one_of: {active: 1, ended: 0}}
      first_start: {type: datetime, is: "at(today + between(1, 4), 60 * between(9, 16)) - organiser.office.zone.offset_minutes"}
      minutes: {type: integer, is: "5 * between(3, 12)"}
      confidential: {type: boolean, chance: 0.2}
      usual_room: {ref: room, hidden: true, back: usual_meetings, is: pick(organiser.office.rooms)}
      headcount: {type: integer, computed: "1 + len(i for i in invitees if i.response != 'declined')"}
  invitee:
    rows: {per: meeting, count: [2, 4]}
    unique: [[meeting, person]]
    columns:
      meeting: {ref: meeting}
      person: {ref: person, back: invitations, is: "pick(p for p in all_people if p != meeting.organiser and abs(p.office.zone.offset_minutes - meeting.organiser.office.zone.offset_minutes) <= 180)"}
      response: {one_of: {accepted: 6, tentative: 1, declined: 2, needs_action: 1}}
  occurrence:
    ids: 880001
    rows: {per: meeting, count: [3, 3]}
    keep: meeting.recurrence == 'weekly' or starts_at == meeting.first_start
    columns:
      meeting: {ref: meeting}
      starts_at: {type: datetime, is: "meeting.first_start + 10080 * len(o for o in meeting.occurrences if o.id < id)"}
      ends_at: {type: datetime, is: starts_at + meeting.minutes}
      room: {ref: room, is: "meeting.usual_room if meeting.usual_room.seats >= meeting.headcount else None"}
      host: {ref: person, back: hosted, is: meeting.organiser}
      status: {one_of: {confirmed: 1, cancelled: 0}}
  day_entry:
    plural: day_entries
    columns:
      person: {ref: person}
      title: text
      on_date: date
  notice:
    columns:
      meeting: {ref: meeting}
      person: {ref: person}
      message: note

tools:
  zones_get: {get: zone}
  offices_list: {search: office, by: [name, coordinator]}
  offices_get: {get: office, with: [rooms]}
  people_search: {search: person, by: [name, email, office, employed], page_size: 15}
  people_get: {get: person, with: [invitations]}
  rooms_search: {search: room, by: [name, office, seats], page_size: 15}
  meetings_search: {search: meeting, by: [title, organiser, recurrence, status]}
  meetings_get: {get: meeting, with: [invitees]}
  occurrences_list: {search: occurrence, by: [meeting, room, host, status, starts_at], sort: [starts_at], page_size: 15}
  rooms_freebusy:
    about: List an office's rooms that have no confirmed booking during an occurrence.
    args: {office: office, occurrence: occurrence}
    does: return [r for r in office.rooms if not any(o.status == 'confirmed' and o.starts_at < occurrence.ends_at and occurrence.starts_at < o.ends_at for o in r.occurrences)]
  day_entries_insert:
    about: Put an all-day entry on someone's calendar.
    args: {person: person, title: text, on_date: date}
    does: return create("day_entry", person=person, title=title, on_date=on_date)
    example: {given: {person 1: {}}, call: {person: 1, title: Due, on_date: 2025-04-01}, then: {day_entry 1: {person: 1, title: Due, on_date: 2025-04-01}}}
  occurrences_patch:
    about: Change one occurrence. A new start keeps its length and room. online_only true gives up its room. What is left out stays as it is.
    args: {occurrence: occurrence, starts_at: {type: datetime, optional: true}, room: {type: room, optional: true}, host: {type: person, optional: true}, online_only: {type: boolean, default: false}}
    does: |
      assert occurrence.status == 'confirmed', "This occurrence is cancelled."
      if starts_at is not None:
          update(occurrence, starts_at=starts_at, ends_at=starts_at + occurrence.meeting.minutes)
      if room:
          occurrence.room = room
      if online_only:
          occurrence.room = None
      if host:
          occurrence.host = host
      if occurrence.room:
          assert not any(o != occurrence and o.status == 'confirmed' and o.starts_at < occurrence.ends_at and occurrence.starts_at < o.ends_at for o in occurrence.room.occurrences), "The room is taken at that time."
    example:
      given: {meeting 1: {minutes: 45}, occurrence 1: {meeting: 1, status: confirmed, starts_at: 2025-03-11 09:00, ends_at: 2025-03-11 09:45}}
      call: {occurrence: 1, starts_at: 2025-03-12 14:30}
      then: {occurrence 1: {starts_at: 2025-03-12 14:30, ends_at: 2025-03-12 15:15}}
  occurrences_cancel:
    about: Cancel one occurrence and free its room.
    args: {occurrence: occurrence}
    does: |
      assert occurrence.status == 'confirmed', "Already cancelled."
      update(occurrence, status='cancelled', room=None)
    example: {given: {room 1: {}, occurrence 1: {status: confirmed, room: 1}}, call: {occurrence: 1}, then: {occurrence 1: {status: cancelled, room: null}}}
  meetings_end:
    about: End a meeting for good. All its occurrences are cancelled and their rooms freed.
    args: {meeting: meeting}
    does: |
      assert meeting.status == 'active', "Already ended."
      meeting.status = 'ended'
      for o in meeting.occurrences:
          update(o, status='cancelled', room=None)
    example: {given: {meeting 1: {status: active}, occurrence 1: {meeting: 1, status: confirmed}}, call: {meeting: 1}, then: {meeting 1: {status: ended}, occurrence 1: {status: cancelled}}}
  meetings_transfer:
    about: Give a meeting a new organiser, who becomes host of all its occurrences and stops being an invitee.
    args: {meeting: meeting, organiser: person}
    does: |
      assert organiser.employed, "This person has left."
      meeting.organiser = organiser
      for o in meeting.occurrences:
          o.host = organiser
      for i in [i for i in meeting.invitees if i.person == organiser]:
          delete(i)
    example:
      given: {person 1: {employed: true}, person 2: {}, meeting 1: {organiser: 2}, occurrence 1: {meeting: 1, host: 2}, invitee 1: {meeting: 1, person: 1}}
      call: {meeting: 1, organiser: 1}
      then: {meeting 1: {organiser: 1}, occurrence 1: {host: 1}, invitee 1: deleted}
  invitees_add:
    about: Invite someone to every occurrence of a meeting.
    args: {meeting: meeting, person: person}
    does: |
      assert person.employed and person != meeting.organiser, "This person has left, or is the organiser."
      return create("invitee", meeting=meeting, person=person, response='needs_action')
    example: {given: {person 1: {employed: true}, person 2: {}, meeting 1: {organiser: 2}}, call: {meeting: 1, person: 1}, then: {invitee 1: {meeting: 1, person: 1, response: needs_action}}}
  invitees_decline:
    about: Decline a whole meeting for an invitee. The organiser gets a notice with the message.
    args: {invitee: invitee, message: note}
    does: |
      assert invitee.response != 'declined', "Already declined."
      invitee.response = 'declined'
      create("notice", meeting=invitee.meeting, person=invitee.meeting.organiser, message=message)
    example:
      given: {person 1: {}, meeting 1: {organiser: 1}, invitee 1: {meeting: 1, response: accepted}}
      call: {invitee: 1, message: Too late}
      then: {invitee 1: {response: declined}, notice 1: {meeting: 1, person: 1}}
  people_relocate:
    about: Change the office where someone works. Their meetings are not touched.
    args: {person: person, office: office}
    does: person.office = office
    example: {given: {office 1: {}, office 2: {}, person 1: {office: 1}}, call: {person: 1, office: 2}, then: {person 1: {office: 2}}}

policy:
  confidential-meetings:
    says: Do not invite anyone to a confidential meeting; its organiser does that in person.
    forbids: {invitees_add: meeting.confidential}
  room-capacity:
    says: Do not move an occurrence into a room with fewer seats than its meeting's headcount.
    forbids: {occurrences_patch: room is not None and room.seats < occurrence.meeting.headcount}

procedures:
  leave:
    title: Covering leave
    takes: {person: person, last_day: date, cover: person}
    text: >
      Take the occurrences that the person hosts, up to and including their last day away. Cancel one whose meeting is one-off or
      has a headcount of 2 or less. The cover becomes host of each of the others. Organisers and invitations stay as they are.
    does: |
      for o in [o for o in person.hosted if o.starts_at < at(last_day + 1, '00:00')]:
          if o.meeting.recurrence == 'one_off' or o.meeting.headcount <= 2:
              occurrences_cancel(o)
          else:
              occurrences_patch(o, host=cover)
  relocating:
    title: Relocating someone
    takes: {person: person, office: office}
    text: >
      Change their office. Then, for each invitation that they have accepted, turn the meeting's first start into the new office's local time,
      and decline it if that is before 09:00, or 17:00 or later. Leave other invitations, and the meetings that they organise.
    does: |
      people_relocate(person, office)
      for i in [i for i in person.invitations if i.response == 'accepted']:
          local = hour(i.meeting.first_start + office.zone.offset_minutes)
          if local < 9 or local >= 17:
              invitees_decline(i)
  shadowing:
    title: Setting up shadowing
    takes: {learner: person, mentor: person}
    text: >
      Invite the learner to each weekly meeting that the mentor organises or has accepted. Skip confidential meetings, which are no part of
      shadowing, and any that the learner organises or already has an invitation to, whatever their response.
      Skipping a meeting is not a refusal.
    does: |
      for group in [[m for m in mentor.meetings], [i.meeting for i in mentor.invitations if i.response == 'accepted']]:
          for m in group:
              if m.recurrence == 'weekly' and not m.confidential and m.organiser != learner and not any(i.person == learner for i in m.invitees):
                  invitees_add(m, learner)
  closure:
    title: Room closure
    takes: {room: room, last_day: date}
    text: >
      Rehouse every occurrence booked in the room up to and including the last day of the closure. It keeps its time and goes to
      the room with the fewest seats, among the other rooms at the office of the meeting's organiser that are free then and seat the meeting's headcount.
      If there is none, make it online only; that is not a refusal.
    does: |
      for o in [o for o in room.occurrences if o.starts_at < at(last_day + 1, '00:00')]:
          free = rooms_freebusy(o.meeting.organiser.office, o)
          needed = o.meeting.headcount
          fitting = [r for r in free if r.seats >= needed]
          if len(fitting) > 0:
              occurrences_patch(o, room=min(fitting, key=lambda r: r.seats))
          else:
              occurrences_patch(o, online_only=True)
  spring_clean:
    title: Recurring meeting audit
    takes: {office: office}
    text: >
      Take the weekly meetings organised by an office's people, including those who have left. End one that fewer than two invitees have accepted,
      going by the responses before you change anything, whoever gave them. Transfer any other to the office's coordinator if its organiser has left. Leave the rest.
    does: |
      for m in [m for p in office.people for m in p.meetings if m.recurrence == 'weekly']:
          if len(i for i in m.invitees if i.response == 'accepted') < 2:
              meetings_end(m)
          elif not m.organiser.employed:
              meetings_transfer(m, office.coordinator)

scenarios:
  mark_the_day:
    levels: [1]
    cast:
      person: pick(p for p in all_people if p.employed)
      title: "pick('Deadline', 'Due today', 'Final day to act', 'Cut-off date')"
      day: today + between(2, 60)
    accepts: day
    means: deadline
    says:
      - '{person} will be keeping an eye on this, so please put an all-day entry called "{title}" in their calendar for {day}.'
      - '{person} needs to see this coming. Could you mark {day} in their calendar with an all-day "{title}"?'
    does: day_entries_insert(person, title, day)
  load:
    levels: [1]
    cast:
      person: pick(p for p in all_people if p.employed and len(m for m in p.meetings if m.recurrence == 'weekly') > 1)
      weeks: between(4, 26)
    says:
      - "{person} wants more focus time for a project that will run {weeks} weeks. At their usual lengths, how many minutes would the weekly meetings they organise take over that many weeks?"
      - "{person} says they have no time left for real work. How many minutes go on the weekly meetings they organise in {weeks} ordinary weeks?"
    also:
      - "I'm worried that {person} has too much on. How many minutes do the weekly meetings they organise add up to over {weeks} ordinary weeks?"
      - "I'm going over workload with {person} soon, so tell me how many minutes go on the weekly meetings they organise in {weeks} ordinary weeks."
    does: return weeks * sum(m.minutes for m in person.meetings if m.recurrence == 'weekly')
  first_to_trim:
    levels: [1]
    weight: 2
    cast:
      person: pick(p for p in all_people if p.employed and len(m for m in p.meetings if m.recurrence == 'weekly') > 1)
    says:
      - "We've asked every organiser to shorten one weekly meeting. What's the title of the longest that {person} organises?"
      - "{person} wants some time back, and I'd start with the longest weekly meeting they organise. What is it called?"
    does: |
      return max((m for m in person.meetings if m.recurrence == 'weekly'), key=lambda m: m.minutes).title
  their_time:
    levels: [2]
    cast:
      meeting: pick(m for m in all_meetings if m.recurrence == 'one_off' and m.organiser.employed)
      day: today + pick(7, 8, 9, 10, 11)
      clock: "pick('09:30', '10:00', '11:15', '13:00', '14:30', '15:45')"
    says:
      - "The slides for {meeting} aren't ready. Please move it to {day} at {clock}, local time in its organiser's office."
      - "Could you push {meeting} back to {day}? The organiser can do {clock} their time."
    does: occurrences_patch(only(meeting.occurrences), starts_at=at(day, clock) - meeting.organiser.office.zone.offset_minutes)
  other_room:
    levels: [2]
    cast:
      meeting: pick(m for m in all_meetings if m.recurrence == 'one_off' and m.organiser.employed)
      room: pick(r for r in meeting.organiser.office.rooms if not any(o.starts_at == meeting.first_start for o in r.occurrences))
    either: room.seats < meeting.headcount
    says:
      - "I've been asked to present at {meeting} and will need a whiteboard, so please move it to {room}. Who's the organiser? I should let them know I changed the room."
      - "Could you put {meeting} in {room}, as the screen there is better? I also need its organiser's name for reception."
    does: |
      occurrences_patch(only(meeting.occurrences), room=room)
      return meeting.organiser.name
  join_in:
    levels: [2]
    cast:
      meeting: pick(m for m in all_meetings if m.organiser.employed)
      person: pick(p for p in meeting.organiser.office.people if p.employed and p != meeting.organiser and not any(i.person == p for i in meeting.invitees))
    either: meeting.confidential
    says:
      - "{person} has picked up work that touches {meeting}. Please invite them, and tell me who organises it so I can explain why."
      - "{person} ought to be at {meeting}, so could you send them an invitation? And what's the organiser's name? I'll give them a heads-up."
    does: |
      invitees_add(meeting, person)
      return meeting.organiser.name
  away:
    levels: [3]
    cast:
      person: pick(p for p in all_people if p.employed and len(p.hosted) > 3)
      cover: pick(p for p in person.office.people if p.employed and p != person)
      last_day: today + pick(9, 10, 11, 15, 16, 18)
    says:
      - "{person} is [on leave|on holiday|off for surgery] from now through {last_day}, and {cover} [is covering|will stand in]. Please [sort out|arrange] the leave cover in the calendar."
      - "Could you [set up|arrange] leave cover for {person}? They're [away|out] from today, their last day off is {last_day}, and {cover} [has agreed|has offered] to cover."
      - "{person} [starts|begins] their leave today and is off up to and including {last_day}, with {cover} covering. Can you [deal with|take care of] the meetings?"
    does: leave(person, last_day, cover)
  moving_abroad:
    levels: [3]
    cast:
      person: pick(p for p in all_people if p.employed and p != p.office.coordinator and len(i for i in p.invitations if i.response == 'accepted') > 1)
      office: pick(o for o in all_offices if abs(o.zone.offset_minutes - person.office.zone.offset_minutes) > 100)
    says:
      - "{person} [has relocated|is relocating today] to {office}. Please [update|sort out] their calendar [the usual way|for the new time zone]."
      - "[The visa came through|The move is confirmed], and {person} now works from {office}. Could you [handle|do] the relocation in the calendar?"
      - "Can you relocate {person} to {office}? [They've just landed|They start there today] and [don't want|can't take] calls at all hours."
    goes_with: [load]
    does: relocating(person, office)
  learning:
    levels: [3]
    cast:
      mentor: pick(p for p in all_people if p.employed and len(i for i in p.invitations if i.response == 'accepted') > 1)
      learner: pick(p for p in mentor.office.people if p.employed and p != mentor)
    says:
      - "{learner} will shadow {mentor} [for the summer|ahead of a promotion|to learn the role]. Please [set up|arrange] the shadowing."
      - "{mentor} has [agreed|offered] to be shadowed by {learner}. Could you [get|put] that [into the calendar|in place]?"
      - "As part of [their development plan|the mentoring scheme], {learner} [starts|begins] shadowing {mentor} this week. Can you [set it up|see to it]?"
    goes_with: [load]
    does: shadowing(learner, mentor)
  builders:
    levels: [4, 5]
    cast:
      room: pick(r for r in all_rooms if len(r.occurrences) > 6)
      last_day: today + pick(10, 11, 15, 16, 17, 18)
    says:
      - "{room} [has a leak in the ceiling|is being refitted] and is closed from now through {last_day}. Please sort out its bookings the usual way."
      - "Facilities have closed {room} from today, up to and including {last_day}. Could you deal with the meetings booked in there, as we normally do?"
    does: closure(room, last_day)
  too_many_meetings:
    levels: [4, 5]
    cast:
      office: pick(all_offices)
    says:
      - "People in {office} say [they can never get a room|their weeks are full of dead meetings]. Could you audit the recurring meetings there?"
      - "There's been a lot of turnover in {office}, and the calendar is full of meetings that nobody goes to. Please audit the recurring ones there."
    does: spring_clean(office)

invariants:
  - says: A room never has two confirmed bookings at once.
    each: occurrence
    holds: room is None or not any(o != this and o.starts_at < ends_at and starts_at < o.ends_at for o in room.occurrences)
  - says: An ended meeting has only cancelled occurrences, and those hold no room.
    each: occurrence
    holds: (meeting.status == 'active' or status == 'cancelled') and (status == 'confirmed' or room is None)
  - says: An organiser is not an invitee of their own meeting.
    each: invitee
    holds: person != meeting.organiser
