# Model-written. All people and records are made up.
format: 2
name: BadgeAccess
version: 1
extends: BadgeAccess-v0
rule_prefix: SEC

scenarios:
  last_seen:
    levels: [1]
    cast: {cardholder: "pick(c for c in all_cardholders if len(c.swipes) >= 2)"}
    says:
      - "HR is checking an attendance record for {cardholder}. On what date and at what time did they last swipe, according to the log?"
      - "I'm writing up an incident. What are the date and time of the last swipe that the log shows for {cardholder}?"
    also:
      - "The guards will go through the camera footage from the last use of that badge. On what date and at what time does the log last show {cardholder} swiping?"
      - "The site director will ask when that badge was last used here, so give me the date and time of the most recent swipe in the log for {cardholder}."
    does: return max(s.swiped_at for s in cardholder.swipes)

casework:
  tables:
    zone:
      columns:
        warden: {ref: cardholder, back: warded_zones, is: pick(all_cardholders)}
    cardholder:
      columns:
        job: {one_of: {researcher: 5, technician: 3, contractor: 2, guard: 1, cleaner: 1}}
        first_aider: {type: boolean, chance: 0.25}
    visit:
      columns:
        booking: {code: "BK-######"}
        open_day: {ref: open_day, default: null}
        zone: {ref: zone}
        purpose: {one_of: {tour: 3, tender: 1, audit: 1, school: 1}}
        party_size: {type: integer, range: [1, 6]}
        minutes: {type: integer, range: [20, 110]}
        language: {one_of: {english: 1, german: 0, japanese: 0}}
    camera_review:
      ids: 4101
      rows: 5
      columns:
        number: {code: "CR-#####"}
        reviewed_by: person_name
    incident:
      noun: tailgating incident
      ids: 310001
      rows: {per: camera_review, count: [4, 8]}
      columns:
        number: {code: "TG-######"}
        camera_review: {ref: camera_review}
        cardholder: {ref: cardholder}
        name: {computed: cardholder.name}
        zone: {ref: zone}
        restricted_zone: {type: boolean, computed: zone.restricted}
        occurred_on: {type: date, range: [-400, -3]}
        let_in: {one_of: {colleague: 4, visitor: 2, stranger: 2}}
        out_of_hours: {type: boolean, chance: 0.3}
        self_reported: {type: boolean, chance: 0.35}
        outcome: {one_of: [open, excused, overturned, reminder, warning, retraining, suspension], is: "'open' if occurred_on > today - 40 else pick('excused', 'overturned', 'reminder', 'reminder', 'warning', 'retraining')"}
        until: {type: date, default: null}
        letter: note
        unavoidable: {hidden: true, type: boolean, chance: 0.25}
    room:
      noun: secure room
      ids: 7001
      rows: 3
      columns:
        label: {code: "SR-####"}
        zone: {ref: zone, is: pick(z for z in all_zones if z.restricted)}
        keyholder: person_name
        clock_fast_minutes: {type: integer, is: "0"}
    room_entry:
      plural: room_entries
      ids: 8800001
      rows: {per: room, count: [6, 12]}
      columns:
        room: {ref: room}
        cardholder: {ref: cardholder}
        staff_number: {computed: cardholder.staff_number}
        job: {computed: cardholder.job}
        result: {one_of: {granted: 9, denied: 1}}
        pin_used: {type: boolean, chance: 0.6}
        entered_at: {type: datetime, range: [-6, -2], hours: [8, 20]}
        left_at: {type: datetime, is: "entered_at + between(4, 80) if result == 'granted' and chance(0.75) else None"}
        flagged_for: {one_of: [interview, badge_misuse], default: null}
        footage_kept: {type: boolean, default: false}
        someone_else: {hidden: true, type: boolean, is: result == 'granted' and chance(0.25)}
    inquiry:
      plural: inquiries
      columns:
        room: {ref: room}
        people_present: integer
    open_day:
      ids: 601
      rows: 2
      columns:
        number: {code: "OD-####"}
        on_date: {type: date, range: [3, 20]}
    escort_duty:
      plural: escort_duties
      ids: 55001
      rows: {per: open_day, count: [3, 5]}
      columns:
        open_day: {ref: open_day}
        cardholder: {ref: cardholder}
        name: {computed: cardholder.name}
        staff_number: {computed: cardholder.staff_number}
        minutes_offered: {type: integer, range: [120, 420], step: 30}
        minutes_in_meetings: {type: integer, range: [0, 60]}
        passes: {type: integer, range: [8, 20]}
        tours_given: {type: integer, range: [0, 30]}
        other_language: {one_of: [none, german, japanese]}
        child_checked: {type: boolean, chance: 0.55}
        withdrawn: {hidden: true, type: boolean, chance: 0.15}
  tools:
    FindVisits: {search: visit, by: [visitor, escort, status, open_day], page_size: 15}
    FindCameraReviews: {search: camera_review, about: Search the guards' reviews of door camera footage., by: [number]}
    FindIncidents: {search: incident, about: Search the incidents in which a cardholder let someone follow them through a door., by: [number, camera_review, cardholder, outcome], page_size: 8}
    ExcuseIncident:
      about: Close an open incident with no step taken. This cannot be undone.
      args: {incident: incident}
      does: |
        assert incident.outcome == 'open', "This incident is closed."
        incident.outcome = 'excused'
        return {'number': incident.number, 'outcome': incident.outcome}
      example: {given: {incident 1: {outcome: open}}, call: {incident: 1}, then: {incident 1: {outcome: excused}}}
    SendReminder:
      about: Close an open incident with the standard reminder to its cardholder. This cannot be undone.
      args: {incident: incident}
      does: |
        assert incident.outcome == 'open', "This incident is closed."
        incident.outcome = 'reminder'
        return {'number': incident.number, 'outcome': incident.outcome}
      example: {given: {incident 1: {outcome: open}}, call: {incident: 1}, then: {incident 1: {outcome: reminder}}}
    SendWarning:
      about: Close an open incident with a written warning to its cardholder. This cannot be undone.
      args: {incident: incident, letter: note}
      does: |
        assert incident.outcome == 'open', "This incident is closed."
        update(incident, outcome='warning', letter=letter)
        return {'number': incident.number, 'outcome': incident.outcome}
      example: {given: {incident 1: {outcome: open}}, call: {incident: 1, letter: Take care.}, then: {incident 1: {outcome: warning}}}
    OrderRetraining:
      about: Close an open incident by ordering its cardholder to retake the door security course by a date. This cannot be undone.
      args: {incident: incident, due_on: date}
      does: |
        assert incident.outcome == 'open', "This incident is closed."
        update(incident, outcome='retraining', until=due_on)
        return {'number': incident.number, 'outcome': incident.outcome}
      example: {given: {incident 1: {outcome: open}}, call: {incident: 1, due_on: 2025-03-24}, then: {incident 1: {outcome: retraining, until: 2025-03-24}}}
    SuspendBadge:
      about: Close an open incident by making its cardholder sign in at the desk until a date. Clearances are not touched. This cannot be undone.
      args: {incident: incident, until: date}
      does: |
        assert incident.outcome == 'open', "This incident is closed."
        update(incident, outcome='suspension', until=until)
        return {'number': incident.number, 'outcome': incident.outcome}
      example: {given: {incident 1: {outcome: open}}, call: {incident: 1, until: 2025-03-17}, then: {incident 1: {outcome: suspension, until: 2025-03-17}}}
    FindRooms: {search: room, about: "Search the secure rooms, which have readers and logs of their own.", by: [label, zone]}
    QueryRoomLog: {search: room_entry, about: "Read a secure room's log. An entry has no leaving time if the holder did not swipe out.", by: [room, cardholder], sort: [entered_at], page_size: 10}
    FlagForInterview:
      about: Flag an entry of a room's log, so that the investigator interviews its holder. This cannot be undone.
      args: {room_entry: room_entry}
      does: |
        assert room_entry.flagged_for is None, "This entry is already flagged."
        room_entry.flagged_for = 'interview'
        return {'flagged_for': room_entry.flagged_for}
      example: {given: {room_entry 1: {}}, call: {room_entry: 1}, then: {room_entry 1: {flagged_for: interview}}}
    FlagBadgeMisuse:
      about: Flag an entry of a room's log as made with another person's badge. This cannot be undone.
      args: {room_entry: room_entry}
      does: |
        assert room_entry.flagged_for is None, "This entry is already flagged."
        room_entry.flagged_for = 'badge_misuse'
        return {'flagged_for': room_entry.flagged_for}
      example: {given: {room_entry 1: {}}, call: {room_entry: 1}, then: {room_entry 1: {flagged_for: badge_misuse}}}
    KeepFootage:
      about: Save the camera footage of an entry from being overwritten.
      args: {room_entry: room_entry}
      does: |
        room_entry.footage_kept = True
        return {'footage_kept': True}
      example: {given: {room_entry 1: {}}, call: {room_entry: 1}, then: {room_entry 1: {footage_kept: true}}}
    FileInquiry:
      about: Enter an inquiry about a secure room in the day book. This cannot be undone.
      args: {room: room, people_present: integer}
      does: return create("inquiry", room=room, people_present=people_present)
      example: {given: {room 1: {}}, call: {room: 1, people_present: 3}, then: {inquiry 1: {room: 1, people_present: 3}}}
    FindOpenDays: {search: open_day, by: [number, on_date]}
    ListEscortDuties: {search: escort_duty, about: List the cardholders who are on the escort rota of an open day., by: [open_day, cardholder], page_size: 12}

threads:
  incident_note:
    about: incident
    tool: ListIncidentNotes
    since: occurred_on
    authors:
      cardholder: cardholder.name
      line manager: fake('{person_name}')
      shift supervisor: fake('{person_name}')
      zone warden: zone.warden.name
    chatter:
      cardholder:
        - "I have seen the still from the camera. It is not a flattering picture."
        - "Please use my work address for anything about this, and not the one that you have for my home."
      line manager:
        - "I have been copied on this, and would like to hear how it ends."
        - "They are at the other site on [Mondays|Fridays], should anyone need a word with them, and can be reached there by phone."
      shift supervisor:
        - "The clip is filed under the door's label and the date, as usual."
        - "The camera at this door could do with a clean. I have told the maintenance desk."
      zone warden:
        - "The sign by this door has faded badly. A new one is on order, and should be up next month."
        - "That corridor is due to be repainted in the holidays, so expect dust sheets."
    tells:
      unavoidable:
        rule: excusing
        by: excuser
        otherwise: false
        says:
          true:
            - "It looks bad on the clip, but the reader had failed and it was unavoidable."
            - "I doubted their story, and I was wrong to. Holding the door could not be helped."
            - "Could they have done otherwise? Not with a stretcher coming through."
            - "No blame attaches here, as a guard had told them to hold the door."
            - "This was not carelessness. The alarm was sounding, and it could not be avoided."
            - "I seldom accept an excuse for this, but here there was no way round it."
            - "The door would not shut, so nothing that they did could have prevented it."
            - "Some would call it tailgating. Having checked, I find that it was unavoidable."
          false:
            - "They blame the reader, but it was working. This could have been avoided."
            - "I believed their story at first, and I was wrong to. There was no need to hold the door."
            - "Could they have done otherwise? Easily, as there was no emergency."
            - "No guard told them to hold the door, whatever has been said. It was their own choice."
            - "It was kindly meant, but that does not make it unavoidable."
            - "I often accept an excuse for this, but here there is none."
            - "The closer was in good order, so they had only to let the door shut."
            - "Some would say that it could not be helped. Having checked, I find that it could."
        hearsay:
          true:
            - "Say what you like about the clip, there was really no choice but to hold that door."
            - "From what I heard, the reader was playing up and it could not be helped."
            - "It was not their fault, and anybody in their place would have had to do the same."
          false:
            - "Looking back on it, I suppose that the door did not really have to be held."
            - "From what I heard, the reader was fine and it could have been avoided."
            - "In all honesty there was no emergency, and nothing to stop them shutting the door."
  entry_note:
    about: room_entry
    tool: ListEntryNotes
    since: date(entered_at)
    authors:
      camera operator: fake('{person_name}')
      shift supervisor: fake('{person_name}')
      keyholder: room.keyholder
      receptionist: fake('{person_name}')
    chatter:
      camera operator:
        - "The picture from this camera is grainy after dark, but it is good enough."
        - "For whoever looks next, the corridor camera has a better angle than the one over the door."
      shift supervisor:
        - "This line was in the morning's printout, along with the rest of that day's."
        - "The reader beeps twice when it is cold. That is a known quirk, and means nothing."
      keyholder:
        - "I am sent these lines at the end of every week, though I confess that I seldom read them."
        - "The light in there is on a timer, in case anyone wonders about it going off."
      receptionist:
        - "The front desk was busy for most of that day, with a coach party in the lobby."
    tells:
      someone_else:
        rule: borrowed_badges
        by: identifier
        otherwise: false
        says:
          true:
            - "The badge is theirs, but the person using it on the footage is not them."
            - "I took it for the holder at first glance. On the close-up it is plainly somebody else."
            - "Was this the holder? No, they were at the other site, and another person had the badge."
            - "Same coat, different face. This swipe was not made by the badge's owner."
            - "I would like to say that it was the holder at the reader, but it was not."
            - "There is no doubt left in my mind that another person used this badge."
            - "The holder is a good deal taller than whoever made this swipe. It is not them."
            - "Do not go by the name on this line. The badge was in other hands."
          false:
            - "There was talk of a borrowed badge, but the person on the footage is its holder."
            - "I took it for somebody else at first glance. On the close-up it is plainly the holder."
            - "Was this another person? No, the holder had the badge all day."
            - "Different coat, same face. This swipe was made by the badge's owner."
            - "I can't say that it was a stranger at the reader, because it was the holder."
            - "There is no doubt left in my mind that nobody else used this badge here."
            - "The holder has had a haircut, which confused us. It is them."
            - "You can go by the name on this line. The badge was not in other hands."
  duty_note:
    about: escort_duty
    tool: ListDutyNotes
    authors:
      escort: cardholder.name
      line manager: fake('{person_name}')
      receptionist: fake('{person_name}')
    chatter:
      escort:
        - "Could somebody please remind me where the spare hard hats are kept these days?"
        - "I have my own radio, so there is no need to put one aside for me."
      line manager:
        - "Please book the time to the outreach code, and not to our project."
      receptionist:
        - "Lanyards and lunch vouchers can be collected from the desk after eight."
        - "The route past the boiler house is being resurfaced, so use the covered way."
    tells:
      withdrawn:
        rule: dropping_out
        by: duty_canceller
        otherwise: false
        says:
          true:
            - "The rota still shows this duty, but it is off. No escorting that day."
            - "I had hoped that this duty could go ahead, but a clash has come up and it can't."
            - "Please do not count on this duty for the open day. It is withdrawn."
            - "Is this duty still on? I am afraid not."
            - "There is no way to fit escorting in that day after all, so strike this one out."
            - "Much as I dislike leaving you short, this name has to come off the rota."
          false:
            - "There was talk of calling this duty off, but it is on."
            - "I had feared a clash with this duty, but the other thing has moved and it stands."
            - "Please do not strike this duty out. It goes ahead as listed."
            - "Is this duty withdrawn? Not at all."
            - "There is no difficulty in fitting the escorting in that day, so count on it."
            - "Busy as that week is, this name stays on the rota."
        hearsay:
          true: ["I heard that this duty is off, though nobody has told me properly.", "This one won't be escorting that day, I am fairly sure."]
          false: ["I heard that this duty is on, though nobody has told me properly.", "This one will be escorting that day, I am fairly sure."]

terms:
  # The tailgating ladder
  memory_days: {range: [150, 270], step: 30}
  short_memory: {range: [60, 120], step: 30}
  course_days: {range: [10, 28]}
  suspension_days: {range: [3, 14]}
  appeal_days: {range: [7, 21]}
  stale_days: {range: [16, 26], step: 2}
  remembered:
    takes: {old: incident, latest: incident}
    one_of:
      - {says: "no more than {memory_days} days before the new one", is: latest.occurred_on - old.occurred_on <= memory_days}
      - {says: "no more than {memory_days} days before today", is: today - old.occurred_on <= memory_days}
      - {says: "no more than {memory_days} days before the new one, or {short_memory} days for one that ended in a reminder", is: latest.occurred_on - old.occurred_on <= (short_memory if old.outcome == 'reminder' else memory_days)}
      - {says: "no more than {memory_days} days before the new one, or {short_memory} days for an earlier one outside the restricted zones", is: latest.occurred_on - old.occurred_on <= (memory_days if old.restricted_zone else short_memory), split: test}
  rung:
    takes: {priors: integer, highest: integer}
    one_of:
      - {says: "one step up from a reminder for each earlier incident that counts", is: priors + 1}
      - {says: "the step above the highest that was given for an earlier incident that counts", is: highest + 1}
      - {says: "two steps up from a reminder for each earlier incident that counts", is: 2 * priors + 1}
      - {says: "a warning where one or two earlier incidents count, and a suspension where more do", is: "1 if priors == 0 else 2 if priors <= 2 else 4"}
  warning_words:
    takes: {i: incident}
    one_of:
      - says: the incident's number and the day on which it occurred
        is: f"This is a written warning for incident {must(i.number)} of {must(i.occurred_on)}."
      - says: the incident's number and the last day for an appeal, which is {appeal_days} days from today
        is: f"You are warned about incident {must(i.number)}. You may appeal until {must(today + appeal_days)}."
      - says: the incident's number, and never the name of the guard who reviewed the footage
        is: f"Please take this as a written warning about incident {must(i.number)}.{never(i.camera_review.reviewed_by)}"
  grave:
    takes: {i: incident}
    one_of:
      - {says: it was in a restricted zone, is: i.restricted_zone}
      - {says: the person let in was a stranger, is: i.let_in == 'stranger'}
      - {says: it was out of hours, is: i.out_of_hours}
      - {says: it was in a restricted zone and the person let in was not a colleague, is: i.restricted_zone and i.let_in != 'colleague'}
  forgiven:
    takes: {i: incident}
    one_of:
      - {says: the cardholder reported it themselves, is: i.self_reported}
      - {says: the person let in was a colleague, is: i.let_in == 'colleague'}
      - {says: the cardholder reported it themselves and it was not out of hours, is: i.self_reported and not i.out_of_hours}
  excuser:
    one_of:
      - {says: a shift supervisor, is: [shift supervisor]}
      - {says: the zone warden, is: [zone warden]}
      - {says: a shift supervisor or the zone warden (whichever wrote on it last), is: [shift supervisor, zone warden]}
  indispensable:
    takes: {c: cardholder}
    one_of:
      - {says: a first aider, is: c.first_aider}
      - {says: an approved escort, is: c.escort_approved}
      - {says: a guard or a technician, is: "c.job in ('guard', 'technician')"}
  loses_zone:
    takes: {i: incident, step: integer}
    one_of:
      - {says: a suspension, is: step == 4}
      - {says: retraining or a suspension, is: step >= 3}
      - {says: anything more than a reminder for an incident in a restricted zone, is: step >= 2 and i.restricted_zone}

  # Who was in a secure room
  margin_minutes: {range: [10, 40], step: 10}
  presumed_minutes: {range: [30, 120], step: 30}
  long_stay: {range: [25, 55], step: 10}
  brief_stay: {range: [8, 16], step: 4}
  opens:
    takes: {moment: datetime}
    one_of:
      - {says: at the earlier of the two times that were reported, is: moment}
      - {says: "{margin_minutes} minutes before the earlier of the two times that were reported", is: moment + (0 - margin_minutes)}
  presumed:
    takes: {e: room_entry}
    one_of:
      - {says: "{presumed_minutes} minutes", is: presumed_minutes}
      - {says: "{presumed_minutes} minutes, or half as long for a guard or a cleaner", is: "presumed_minutes // 2 if e.job in ('guard', 'cleaner') else presumed_minutes"}
      - {says: "{presumed_minutes} minutes, or twice as long for a researcher", is: presumed_minutes * 2 if e.job == 'researcher' else presumed_minutes}
  questioned:
    takes: {e: room_entry}
    one_of:
      - {says: has no swipe out, is: e.left_at is None}
      - {says: was made without a PIN, is: not e.pin_used}
      - {says: "has no swipe out, or lasted more than {long_stay} minutes", is: e.left_at is None or e.left_at - e.entered_at > long_stay}
      - {says: is a contractor's or a cleaner's, is: "e.job in ('contractor', 'cleaner')"}
  passing_through:
    takes: {e: room_entry}
    one_of:
      - {says: anyone, is: true}
      - {says: a guard or a cleaner, is: "e.job in ('guard', 'cleaner')"}
      - {says: anyone who used a PIN, is: e.pin_used}
  identifier:
    one_of:
      - {says: a camera operator, is: [camera operator]}
      - {says: a shift supervisor, is: [shift supervisor]}
      - {says: a camera operator or the keyholder (whichever wrote on it last), is: [camera operator, keyholder]}
  not_ours:
    takes: {e: room_entry}
    one_of:
      - {says: a guard or a contractor, is: "e.job in ('guard', 'contractor')"}
      - {says: a contractor or a cleaner, is: "e.job in ('contractor', 'cleaner')"}
      - {says: a technician or a contractor, is: "e.job in ('technician', 'contractor')"}
  filmed:
    takes: {e: room_entry, inside: boolean}
    one_of:
      - {says: each denied attempt in the log, is: e.result == 'denied'}
      - {says: each entry that counts and was made without a PIN, is: inside and not e.pin_used}
      - {says: "each entry that counts and has no swipe out, and of each denied attempt in the log", is: e.result == 'denied' or (inside and e.left_at is None)}
  untrained:
    takes: {e: room_entry}
    one_of:
      - {says: before the day of the entry, is: e.cardholder.training_until < date(e.entered_at)}
      - {says: "before the day of the entry, unless they are a guard or a cleaner", is: "e.cardholder.training_until < date(e.entered_at) and e.job not in ('guard', 'cleaner')"}

  # Escorts for an open day
  turnaround: {range: [5, 15], step: 5}
  novice_tours: {range: [8, 14], step: 2}
  big_party: {range: [3, 4]}
  duty_canceller:
    one_of:
      - {says: the escort, is: [escort]}
      - {says: the escort or their line manager (whichever wrote on it last), is: [escort, line manager]}
  demanding:
    takes: {v: visit}
    one_of:
      - {says: "a party of more than {big_party}", is: v.party_size > big_party}
      - {says: an audit visit, is: v.purpose == 'audit'}
      - {says: a visit to the Workshop, is: v.zone.name == 'Workshop'}
  hazardous:
    takes: {v: visit}
    one_of:
      - {says: the Workshop, is: v.zone.name == 'Workshop'}
      - {says: the Workshop or the Loading Dock, is: "v.zone.name in ('Workshop', 'Loading Dock')"}

rules:
  ladder:
    title: [Steps for tailgating, "Tailgating: the ladder of sanctions", Dealing with tailgating incidents]
    clauses:
      - - "An earlier incident of the same cardholder counts against them if it occurred {remembered}. One that was excused or overturned never counts."
        - "Look at the cardholder's earlier incidents, leaving out those excused or overturned. Each of the rest counts if it occurred {remembered}."
      - - "The steps are reminder, warning, retraining and suspension, which is the top. Give a reminder where no earlier incident counts, and otherwise {rung}."
        - "The ladder runs from reminder through warning and retraining, and stops at suspension. With nothing counting against the cardholder, an open incident gets a reminder. Otherwise give {rung}."
      - - "The letter of a warning gives {warning_words}."
        - "In a written warning, give {warning_words}."
      - - "Retraining is due {course_days} days from today. A suspension runs until {suspension_days} days from today."
        - "Set the date {course_days} days from today for retraining, and {suspension_days} days from today for a suspension."
  aggravating:
    title: [Tailgating that is treated more severely, Going up a step]
    clauses:
      - - "Go one step higher than the ladder gives, but not past suspension, if {grave}. Do this before any step down."
        - "An incident moves up a step if {grave}. One that is already at suspension stays there, and any step down comes afterwards."
  mitigating:
    title: [Tailgating that is treated more lightly, Going down a step]
    clauses:
      - - "Once the step is otherwise settled, go one lower if {forgiven}. A reminder stays a reminder."
        - "As the last adjustment, an incident moves down a step if {forgiven}, though not below a reminder."
  excusing:
    title: [When holding a door could not be helped, Excusing an incident]
    clauses:
      - - "Excuse an incident, whatever its age and the cardholder's history, if {excuser} finds in its notes that it was unavoidable."
        - "Before any other test, read an incident's notes. Where {excuser} says that it could not be helped, excuse it, however long ago it was."
  time_limit:
    title: [Incidents that have waited too long, The time limit for a sanction]
    clauses:
      - - "Never take any step, even a reminder, for an incident that occurred more than {stale_days} days ago. It stays open for the site manager, and clearances stay as they are."
        - "No step of the ladder may be given more than {stale_days} days after the incident. You must not close it in some other way for its age alone, or touch any clearance: leave it open."
    forbids:
      SendReminder: today - i.occurred_on > stale_days
      SendWarning: today - i.occurred_on > stale_days
      OrderRetraining: today - i.occurred_on > stale_days
      SuspendBadge: today - i.occurred_on > stale_days
  key_people:
    title: [People whom the desk may not suspend, Sanctions that need the site director]
    clauses:
      - - "Never order retraining or a suspension for {indispensable}. Give no lower step in its place and revoke nothing: the incident stays open for the site director."
        - "The desk must not give retraining or a suspension to {indispensable}. Where that is the step, leave the incident open and the clearances as they are."
    forbids: {OrderRetraining: indispensable(i.cardholder), SuspendBadge: indispensable(i.cardholder)}
  zone_ban:
    title: [Losing a clearance for tailgating, Clearances after a sanction]
    clauses:
      - - "When you give {loses_zone}, also revoke the cardholder's clearance for the zone of the incident."
        - "A cardholder to whom you give {loses_zone} loses their clearance for the zone where it happened, and keeps any others."

  presence:
    title: [Who was in a secure room, "Inquiries: reading a secure room's log", An inquiry into a secure room]
    clauses:
      - - "The period of an inquiry begins {opens}, and ends at the later. A granted entry counts if its stay overlaps the period, or so much as touches either end. Its holder was then present."
        - "An inquiry covers a period that starts {opens} and runs to the later. A granted entry counts, and makes its holder present, unless the stay ended before the period began or began after it ended."
      - - "Where there is no swipe out, take the stay to have lasted {presumed}."
        - "A stay without a leaving time is presumed to end after {presumed}."
      - - "Flag for interview each entry that counts and {questioned}."
        - "An entry that counts is flagged for interview if it {questioned}."
      - - "File the inquiry once, with the number of different cardholders who were present."
        - "End by filing one inquiry. It gives how many cardholders were present, each counted once."
  clock_error:
    title: [Readers whose clocks are fast, Correcting the times in a room's log]
    clauses:
      - - "A room's record says by how many minutes its reader's clock is fast. Take those off every time in its log before you set it against the period."
        - "The log shows the reader's own time. To get the true time, which is what people report, subtract the minutes by which the room's clock is fast."
  brief_visits:
    title: [Stays too short to matter, Looking in at a secure room]
    clauses:
      - - "An entry by {passing_through} does not count if it shows a swipe out no more than {brief_stay} minutes after the swipe in."
        - "Disregard a stay by {passing_through} that the log shows to have lasted {brief_stay} minutes or less. Such an entry does not count."
  borrowed_badges:
    title: [Badges in the wrong hands, When the footage shows somebody else]
    clauses:
      - - "Where an entry would count, but {identifier} says in its notes that another person used the badge, it does not count. Flag it for badge misuse instead. Entries that would not have counted get no flag."
        - "If {identifier} reports in an entry's notes that the swipe was not the holder's own, the entry no longer counts. It is flagged for badge misuse, but only if it would otherwise have counted."
  lapsed_training:
    title: [Entering a secure room without training, Lapsed training found in an inquiry]
    clauses:
      - - "Also flag for interview an entry that counts if its holder's safety training ran out {untrained}."
        - "A further reason to flag an entry that counts for interview is that the holder's training had run out {untrained}."
  outside_staff:
    title: [People whom the desk may not call to interview, Interviews that go through an employer]
    clauses:
      - - "Never flag for interview an entry of {not_ours}, as that goes through their agency. This has no bearing on who was present, or on any other step."
        - "An entry of {not_ours} must not be flagged for interview. Who was present is worked out as usual, and a flag for badge misuse is allowed."
    forbids: {FlagForInterview: not_ours(room_entry)}
  footage:
    title: [Keeping footage for an inquiry, Which clips are saved]
    clauses:
      - - "Keep the footage of {filmed}. Storage is short, so let the rest be overwritten."
        - "In an inquiry, save only the footage of {filmed}."

  escorting:
    title: [Escorts for an open day, Sharing an open day's visits among its escorts, The escort plan]
    clauses:
      - - "Give every visit of the open day one escort, from the cardholders on that day's rota. An escort takes their visits one after another, and may be left with none."
        - "Each of an open day's visits needs an escort who is on its rota. Visits are taken in turn, so times never clash, and not everyone on the rota has to be used."
      - - "Any plan will do that keeps to the related rules. Cancel no visit and change no clearance to make one work."
        - "The desk may choose freely among the plans that the related rules allow, but sets only the escorts. Visits and clearances stay as they are."
  escort_time:
    title: [How much time an escort has, Fitting visits into an escort's day]
    clauses:
      - - "An escort's free time is the minutes offered less the minutes in meetings. Each visit takes its own minutes plus {turnaround} for signing in. An escort's visits must not take more than their free time."
        - "Count {turnaround} minutes for signing in on top of every visit's length. The total for an escort must not exceed their free time, which is what they offered less their meetings."
  pass_count:
    title: [Visitor passes, How many people an escort signs for]
    clauses:
      - - "Each member of a party needs a pass, and a pass is used only once. An escort's parties must not add up to more people than that escort has passes."
        - "Never give an escort more visitors over the day, adding up the sizes of the parties, than they have passes."
  restricted_tours:
    title: [Escorting in a restricted zone, An escort's own clearance]
    clauses:
      - - "Never give a visit to a restricted zone to an escort who lacks a clearance for that zone. One that expires before the open day is no good, and one that expires on the day will do."
        - "A visit to a restricted zone must not go to an escort unless they have a clearance for it that runs to the open day or later. Other zones need none."
  escort_training:
    title: [Safety training of escorts, Tours of working areas]
    clauses:
      - - "A visit to {hazardous} must not go to an escort whose safety training runs out before the open day."
        - "Never put an escort on a visit to {hazardous} unless their safety training runs to the open day or later."
  novices:
    title: [What new escorts may take on, Experience of escorts]
    clauses:
      - - "Never give {demanding} to an escort who has given fewer than {novice_tours} tours."
        - "An escort with under {novice_tours} tours given must not take {demanding}."
  languages:
    title: [Visitors who need another language, Safety briefings that visitors understand]
    clauses:
      - - "Every escort speaks English. A visit in another language must not go to an escort who does not have that language."
        - "Never give a visit that is not in English to an escort whose other language is not the visit's. Anyone can take one in English."
  schools:
    title: [School parties, Escorts for children]
    clauses:
      - - "A school visit must not go to an escort who has not been child checked."
        - "Never put an escort on a school visit unless the rota shows them as child checked."
  bidders:
    title: [Keeping bidders apart, Site visits for a tender]
    clauses:
      - - "Never give one escort two tender visits from different companies, lest one bidder's questions reach another."
        - "Tender visits from different companies must not share an escort."
  one_host:
    title: [One escort for each company, Several visits from the same company]
    clauses:
      - - "All the visits from one company must have the same escort. Never split them."
        - "Visits that have the same company must not be given to different escorts."
  dropping_out:
    title: [Escorts who have dropped out, Changes to the escort rota]
    clauses:
      - - "Never give a visit to someone whose duty has been withdrawn, in its notes, by {duty_canceller}. Every other duty stands."
        - "A duty stands unless {duty_canceller} has called it off in its notes. If so, that person must not be given any visit."

  # No case or plan uses these.
  patrols:
    title: [Night patrols, The guard's round after dark]
    clauses:
      - "Walk the perimeter every {2-4} hours, and vary the direction. Touch each checkpoint with the wand, and radio the desk {at the far gate|every quarter of an hour|from the roof}."
      - "A round that is more than {15-45} minutes late is written in the day book, with the reason."
  lost_property:
    title: [Lost property at the desk, Things that are handed in]
    clauses:
      - "Label whatever is handed in with the day and the place, and keep it for {30-90} days. Money, keys and phones go in the safe, with {two guards|a guard and a receptionist} signing for them."
  badge_photos:
    title: [Photographs on badges, Renewing a badge's picture]
    clauses:
      - "A photograph is retaken every {3-6} years, against {the grey screen|a plain white wall}. Religious headwear may be worn, and sunglasses may not."
      - "The old picture is erased within {7-30} days, and is never passed to anyone who wants it for a newsletter."
  reader_faults:
    title: [Reporting a faulty reader, Repairs to door hardware]
    clauses:
      - "Ring the installer within {15-60} minutes of a reader failing, and put a guard on the door if it is {an outside one|on a fire route}."
      - "The installer has {4-24} hours to attend. A repair over {$300-900} needs an order number from {Estates|the site manager} before the work begins."
      - "Test the door from both sides afterwards, with {two|three} different badges."
  vehicle_gate:
    title: [Lorries at the vehicle gate, Deliveries by road]
    clauses:
      - "Check a lorry's registration against the day's list before raising the barrier. One that is not expected waits in the lay-by for up to {15-45} minutes while the desk rings {Stores|whoever is named on the paperwork}."
  master_keys:
    title: [Signing out a master key, The key cabinet]
    clauses:
      - "A master key is signed out for at most {2-8} hours, and never leaves the campus. The cabinet is counted at {each change of shift|midnight and noon}."
      - "If one is missing for {12-48} hours, Estates is asked to change the locks."
  radios:
    title: [Radios and call signs, Talking on the guards' channel]
    clauses:
      - "Use call signs and not names. Swap a battery when it shows under {20-40} percent, and do a radio check {on the hour|at the start of each shift}."
  protests:
    title: [Demonstrations at the main gate, When a crowd gathers outside]
    clauses:
      - "Stay polite, stay inside the fence and do not film anyone. Tell {the site director|the press office} within {10-30} minutes, and open the east gate for staff if more than {15-50} people have gathered."

cases:
  tailgating:
    rules: [ladder]
    optional: [aggravating, mitigating, excusing, time_limit, key_people, zone_ban]
    plant:
      batch: {new: camera_review, known_by: number}
      people: {new: cardholder, count: records, with: {name: "fake('{first_name} {last_name}')", inside: None, first_aider: chance(0.4), escort_approved: chance(0.45)}}
      fresh:
        new: incident
        per: {cardholder: people}
        with:
          camera_review: batch
          occurred_on: today - (stale_days + between(0, 8) if time_limit and chance(0.3) else between(3, 15))
          outcome: "'open'"
      earlier:
        new: incident
        per: {cardholder: people}
        count: pick(0, 1, 1, 2, 2, 3)
        with:
          camera_review: pick(r for r in all_camera_reviews if r != batch)
          occurred_on: today - (between(41, 140) if chance(0.5) else between(141, 300))
          outcome: pick('excused', 'overturned', 'reminder', 'reminder', 'reminder', 'warning', 'warning', 'retraining')
          until: occurred_on + between(15, 35) if outcome == 'retraining' else None
          unavoidable: outcome == 'excused'
      cleared: {new: clearance, per: {cardholder: people}, with: {zone: first(x.zone for x in cardholder.incidents if x.outcome == 'open')}}
      cards: {new: badge, per: {cardholder: people}}
    each: {i: batch.incidents}
    event: {says: new incidents that occurred, is: i.occurred_on}
    scopes:
      - {says: new incidents in a restricted zone, is: i.restricted_zone}
      - {says: new incidents outside the restricted zones, is: not i.restricted_zone}
      - {says: new incidents in which a colleague was let in, is: i.let_in == 'colleague'}
    does: |
      if excusing and i.unavoidable:
          ExcuseIncident(i)
          return
      counted = [x for x in i.cardholder.incidents if x.outcome in ('reminder', 'warning', 'retraining') and remembered(x, i)]
      step = min(4, rung(len(counted), max((1 if x.outcome == 'reminder' else 2 if x.outcome == 'warning' else 3 for x in counted), default=0)))
      if aggravating and grave(i):
          step = min(4, step + 1)
      if mitigating and forgiven(i):
          step = max(1, step - 1)
      if step == 1:
          SendReminder(i)
      elif step == 2:
          SendWarning(i, warning_words(i))
      elif step == 3:
          OrderRetraining(i, today + course_days)
      else:
          SuspendBadge(i, today + suspension_days)
      if zone_ban and loses_zone(i, step) and i.outcome != 'open':
          RevokeClearance(only(c for c in i.cardholder.clearances if c.zone == i.zone))
    says:
      - "Camera review {batch} is in. Please deal with its tailgating incidents."
      - "{batch.reviewed_by} has been through the door footage, and logged the tailgating under {batch}. Could you give each person whatever they are due? Some of the names look familiar."
      - "I hate this job, because half of these people bring us biscuits. But the site director has a bee in her bonnet about tailgating, and nothing in camera review {batch} has been acted on. Would you go through it and take the proper step for each?"
      - "tailgating from {batch} still open, pls action"
      - "From the night shift's handover:\n\n> Finished camera review {batch}. All the tailgating is logged, but I have not looked up anybody's history or sent anything.\n> {batch.reviewed_by}\n\nPlease take it from there."
      - "Please apply the appropriate sanction to each tailgating incident recorded in camera review {batch}."
      - "The insurers want to see that we follow up on tailgating, and they have asked about review {batch}. Can you settle its incidents before I write back?"
      - "Has anything been done about the tailgating in {batch}? If not, please see to each incident now, first offenders and regulars alike."
  room_inquiry:
    rules: [presence]
    optional: [clock_error, brief_visits, borrowed_badges, lapsed_training, outside_staff, footage]
    plant:
      day_of: today - between(2, 5)
      last_checked: at(day_of, between(132, 180) * 5)
      found_out: last_checked + between(12, 30) * 5
      all_well: time(last_checked)
      noticed: time(found_out)
      vault: {new: room, known_by: label, with: {clock_fast_minutes: "between(9, 35) if clock_error else 0"}}
      people:
        new: cardholder
        count: records
        with:
          name: fake('{first_name} {last_name}')
          inside: None
          job: pick('researcher', 'researcher', 'technician', 'contractor', 'contractor', 'guard', 'cleaner')
          training_until: today - between(1, 90) if lapsed_training and chance(0.35) else today + between(5, 500)
      cleared: {new: clearance, per: {cardholder: people}, with: {zone: vault.zone}}
      cards: {new: badge, per: {cardholder: people}}
      entries:
        new: room_entry
        per: {cardholder: people}
        with:
          room: vault
          entered_at: last_checked + between(-95, 0) if chance(0.5) else last_checked + between(0, found_out - last_checked + 35)
          left_at: entered_at + (between(4, 18) if chance(0.3) else between(19, 80)) if result == 'granted' and chance(0.65) else None
      second_entries:
        new: room_entry
        per: {cardholder: people}
        count: 1 if records > 1 and chance(0.25) and any(x.left_at is not None for x in cardholder.room_entries) else 0
        with:
          room: vault
          entered_at: first(x.entered_at for x in entries if x.cardholder == cardholder) + between(85, 130)
    first: |
      fast = vault.clock_fast_minutes if clock_error else 0
      begins = opens(at(day_of, all_well)) + fast
      ends = at(day_of, noticed) + fast
      overlapping = [x for x in vault.room_entries if x.result == 'granted' and x.entered_at <= ends and (x.left_at or x.entered_at + presumed(x)) >= begins]
    each: {e: vault.room_entries}
    scopes:
      - {says: entries of researchers, is: e.job == 'researcher'}
      - {says: entries of anyone but researchers, is: e.job != 'researcher'}
    does: |
      counts = e.result == 'granted' and e.entered_at <= ends and (e.left_at or e.entered_at + presumed(e)) >= begins
      if brief_visits and e.left_at - e.entered_at <= brief_stay and passing_through(e):
          counts = False
      if counts and borrowed_badges and e.someone_else:
          counts = False
          FlagBadgeMisuse(e)
      if counts and (questioned(e) or (lapsed_training and untrained(e))):
          FlagForInterview(e)
      if footage and filmed(e, counts):
          KeepFootage(e)
    last: |
      present = {x.staff_number for x in overlapping if not (brief_visits and x.left_at - x.entered_at <= brief_stay and passing_through(x)) and not (borrowed_badges and x.someone_else)}
      FileInquiry(vault, len(present))
      return present
    says:
      - "A drive went from secure room {vault} on {day_of}. It was there at {all_well} and missing at {noticed}. Please do the inquiry, and give me the staff numbers of those who were present."
      - "{vault.keyholder} says that on {day_of} the seal on a cabinet in secure room {vault} was whole at {all_well}, and broken at {noticed}. Could you run an inquiry? I need to know who was present, by staff number."
      - "Nobody is being accused of anything, and I'd like that understood. But a balance in secure room {vault} was working at {all_well} on {day_of} and in pieces at {noticed}, and no one has owned up. Would you hold the usual inquiry, and tell me the staff numbers of the people who were present?"
      - "inquiry pls: secure room {vault}, {day_of}, {all_well} to {noticed}. samples were moved. send me staff numbers of whoever was present"
      - "Please open an inquiry on this, and reply with the staff numbers of everyone who was present.\n\n> From: {vault.keyholder}\n> On {day_of} I counted the stock in secure room {vault} at {all_well}, and again at {noticed}. The second count was short."
      - "The compliance office requests an inquiry into secure room {vault}, concerning a logbook last seen at {all_well} on {day_of} and found to be missing at {noticed} the same day. Kindly list the staff numbers of the cardholders present."
      - "Somebody switched off the freezer in secure room {vault} on {day_of}. It was running at {all_well} and off at {noticed}. Do the inquiry from the log, please. Which staff numbers were present?"
      - "Who was in secure room {vault} on {day_of}, when the safe was left open? It was locked at {all_well}, and found open at {noticed}. Please carry out the inquiry, and answer with the staff numbers of those present."

plans:
  escort_plan:
    rules: [escorting, escort_time]
    optional: [pass_count, restricted_tours, escort_training, novices, languages, schools, bidders, one_host, dropping_out]
    plant:
      occasion: {new: open_day, known_by: number}
      chain: fake('{last_name}')
      staff:
        new: cardholder
        count: resources + (1 if dropping_out else 0)
        with:
          name: fake('{first_name} {last_name}')
          inside: None
          job: pick('researcher', 'technician')
          escort_approved: true
          training_until: occasion.on_date - between(0, 40) if escort_training and chance(0.45) else occasion.on_date + between(5, 400)
      cards: {new: badge, per: {cardholder: staff}}
      cleanroom:
        new: clearance
        per: {cardholder: staff}
        count: 1 if restricted_tours and chance(0.7) else 0
        with: {zone: first(z for z in all_zones if z.name == 'Cleanroom'), expires_on: "occasion.on_date + (between(-2, 0) if chance(0.25) else between(1, 90))"}
      laser_lab:
        new: clearance
        per: {cardholder: staff}
        count: 1 if restricted_tours and chance(0.6) else 0
        with: {zone: first(z for z in all_zones if z.name == 'Laser Lab'), expires_on: "occasion.on_date + (between(-2, 0) if chance(0.25) else between(1, 90))"}
      rota:
        new: escort_duty
        per: {cardholder: staff}
        with:
          open_day: occasion
          passes: between(8, 20) if pass_count else None
          tours_given: between(0, novice_tours - 1) if chance(0.5) else between(novice_tours, 30)
          withdrawn: dropping_out and chance(0.2)
      visits:
        new: visit
        count: records
        # Nothing calls for a clearance, a language or a check unless a rule says so.
        with:
          open_day: occasion
          escort: None
          status: "'expected'"
          on_date: occasion.on_date
          zone: pick(z for z in all_zones if z.name in ('Cleanroom', 'Laser Lab')) if restricted_tours and chance(0.35) else pick(z for z in all_zones if not z.restricted)
          purpose: "'school' if schools and chance(0.25) else 'tender' if bidders and chance(min(0.4, 6 / records + 0.1)) else pick('tour', 'tour', 'audit')"
          language: pick('german', 'japanese') if languages and chance(0.3) else 'english'
          company: >
            fake('{last_name} [Academy|High School|College]') if purpose == 'school'
            else chain + pick(' Instruments', ' & Partners', ' Holdings', ' Optics') if one_host and chance(min(0.3, 12 / records))
            else fake('{last_name} [Engineering|Diagnostics|Materials|Robotics|Analytics|Controls]')
    each: {v: occasion.visits}
    among: {d: occasion.escort_duties}
    called: {v: v.booking, d: d.staff_number}
    placed: first(x for x in occasion.escort_duties if x.cardholder == v.escort)
    does: SetEscort(v, d.cardholder)
    constraints:
      escort_time:
        uses: v.minutes + turnaround
        most: d.minutes_offered - d.minutes_in_meetings
        fit: {minutes_offered: "(room // 30 + between(1, 2)) * 30", minutes_in_meetings: minutes_offered - room}
        shortfall: the minutes by which all the visits, with their signing in, overrun all the free time of the escorts whose duties stand
      pass_count: {uses: v.party_size, most: d.passes, fit: {passes: room}, loose: 30}
      restricted_tours: {bars: v.zone.restricted and not any(c.zone == v.zone and c.expires_on >= occasion.on_date for c in d.cardholder.clearances)}
      escort_training: {bars: hazardous(v) and d.cardholder.training_until < occasion.on_date}
      novices: {bars: demanding(v) and d.tours_given < novice_tours}
      languages: {bars: v.language != 'english' and str(v.language) != str(d.other_language)}
      schools: {bars: v.purpose == 'school' and not d.child_checked}
      bidders: {apart: v.purpose == 'tender' and other.purpose == 'tender' and v.company != other.company}
      one_host: {together: v.company == other.company}
      dropping_out: {bars: d.withdrawn}
    stranded: the booking of a visit that no escort may take
    says:
      - "Escorts for open day {occasion}, please."
      - "Reception wants to print the visitors' badges for open day {occasion}, and each one has to carry the name of an escort. None of the visits has one. Can you share them out?"
      - "I did the escorts for the last open day with sticky notes on the window, and it took me until seven and I still had a party left standing in the lobby. Would you do {occasion} for me? The rota is in the system."
      - "open day {occasion}: every visit needs an escort from the rota. pls enter them"
      - "Forwarding from the events office.\n\n> Bookings for open day {occasion} have closed, and so has the rota.\n> We cannot send out the joining instructions until each visit has its escort.\n\nOver to you."
      - "Please draw up and record the escort plan for open day {occasion}, which takes place on {occasion.on_date}."
      - "We have fewer volunteers than I'd like for open day {occasion}, and no more are coming. Could you find each visit an escort? I don't mind who takes whom, within the rules."
      - "Who is escorting whom at open day {occasion}? Nobody, so far. Please work it out and put it in the system."
