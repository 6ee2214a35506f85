# Model-written. All people and records are made up.
format: 2
name: ExamCentre
version: 1
extends: ExamCentre-v0
rule_prefix: REG

scenarios:
  all_results:
    levels: [5]
    cast:
      booking: pick(b for b in all_bookings if b.status == 'sat')
    says:
      - "We've had a complaint that there's still no result for {booking}. The candidate says that nobody who sat an exam at their centre has heard anything, and they're right. Please release the results of every marked sitting there."
      - "An employer is chasing the result of {booking}. They didn't say where it was sat, but it looks as if we skipped that centre altogether. Could you release the results of all its marked sittings?"
    does: |
      for sitting in [s for s in booking.sitting.centre.sittings if s.state == 'marked']:
          results(sitting)

casework:
  tables:
    candidate:
      columns:
        given_name: first_name
        surname: last_name
        name: {is: "given_name + ' ' + surname"}
        born_on: {type: date, range: [-19000, -6600]}
        email: {is: email(name)}
        postcode: postcode
        registered_on: {type: date, range: [-1500, -95]}
        passes: {type: integer, is: "pick(0, 0, 1, 2, 3)"}
        merged_into: {ref: candidate, back: duplicates, default: null}
        resembles: {ref: registration, back: lookalikes, hidden: true, default: null}
    panel:
      noun: access panel
      rows: 4
      columns:
        number: {code: "AP-####"}
        chair: person_name
        officer: person_name
    application:
      noun: access application
      ids: "aa_######"
      rows: {per: candidate, count: [0, 1], where: needs_quiet_room or passes == 3}
      columns:
        reference: {code: "AA#####"}
        panel: {ref: panel}
        candidate: {ref: candidate}
        condition: {one_of: {dyslexia: 4, ADHD: 2, arthritis: 2, glaucoma: 1, fracture: 1}}
        score: {type: integer, is: "between(66, 92) if condition in ('dyslexia', 'ADHD') else None"}
        assessor: {one_of: [psychologist, specialist_teacher, consultant, family_doctor], is: "pick('psychologist', 'specialist_teacher') if score else pick('consultant', 'family_doctor')"}
        applied_on: {type: date, range: [-20, -4]}
        evidence_dated: {type: date, is: "applied_on - (between(3, 15) if condition == 'fracture' else between(20, 400) if chance(0.65) else between(401, 1200))"}
        exam_on: {type: date, is: "today + between(6, 55)"}
        paper_minutes: {type: integer, is: "pick(75, 90, 105, 120, 135, 150, 180)"}
        assessment_cost: {type: money, range: [80, 420], step: 10}
        status: {one_of: {open: 4, withdrawn: 1, granted: 0, refused: 0, queried: 0}}
        refused_as: {one_of: [late, not_eligible], default: null}
        extra_minutes: {type: integer, default: null}
        rest_minutes: {type: integer, default: null}
        letter: note
        true_score: {hidden: true, type: integer, is: "score + pick(-9, -6, -4, 4, 7) if chance(0.55) else score"}
        usual_practice: {hidden: true, type: boolean, chance: 0.78}
        countersigned: {hidden: true, type: boolean, chance: 0.4}
    upload:
      rows: 4
      columns:
        number: {code: "UP-####"}
        provider: {text: "{last_name} [College|Training|Academy|Institute]"}
        administrator: person_name
    registration:
      ids: "rg_######"
      rows: {per: upload, count: [5, 10]}
      columns:
        upload: {ref: upload}
        given_name: first_name
        surname: last_name
        born_on: {type: date, range: [-19000, -6600]}
        email: {is: "email(given_name + ' ' + surname)"}
        postcode: postcode
        submitted_on: {type: date, range: [-12, -2]}
        fee_paid: {type: money, range: [30, 60], step: 5}
        paid_by: {one_of: [candidate, employer]}
        status: {one_of: {new: 4, referred: 1, linked: 0, enrolled: 0}}
        linked_to: {ref: candidate, back: registrations, default: null}
        message: note
        former_surname: {hidden: true, is: "fake('{last_name}') if chance(0.2) else None"}
        first_time: {hidden: true, type: boolean, chance: 0.22}
    payback:
      columns:
        candidate: {ref: candidate}
        amount: money
    exam_day:
      noun: exam day
      rows: 3
      columns:
        code: {code: "ED-####"}
        day: {type: date, range: [-10, 20]}
        chief_invigilator: person_name
    room:
      ids: "rm_#####"
      rows: {per: exam_day, count: [3, 5]}
      columns:
        code: {code: "R-####"}
        exam_day: {ref: exam_day}
        desks: {type: integer, range: [40, 120], step: 10}
        desks_unusable: {type: integer, range: [0, 14]}
        computers: {type: integer, range: [0, 60]}
        floor: {type: integer, is: "pick(0, 0, 0, 1, 2)"}
        faces: {one_of: {courtyard: 4, car_park: 3, main_road: 3}}
        free_minutes: {type: integer, is: "pick(150, 180, 210, 240, 240, 300)"}
        invigilator: person_name
        invigilator_from: {one_of: [Ashdown College, Kestrel Training, Riverside Academy, Northfield Institute], blank: 0.4}
        speakers: {type: boolean, chance: 0.8}
        sound_works: {hidden: true, type: boolean, is: speakers and chance(0.75)}
        shut: {hidden: true, type: boolean, chance: 0.15}
    cohort:
      noun: candidate group
      ids: "cg_######"
      rows: {per: exam_day, count: [5, 9]}
      columns:
        reference: {code: "G#####"}
        exam_day: {ref: exam_day}
        provider: {one_of: [Ashdown College, Kestrel Training, Riverside Academy, Northfield Institute, Marlow Tutors, Eastgate Skills]}
        candidates: {type: integer, range: [5, 48]}
        paper: {one_of: {written: 5, on_screen: 3, listening: 2}}
        minutes: {type: integer, is: "pick(60, 90, 90, 120, 120, 150, 180)"}
        with_extra_time: {type: integer, is: "pick(0, 0, 0, 1, 2, 3)"}
        wheelchair_users: {type: integer, is: "pick(0, 0, 0, 0, 1, 2)"}
        interpreter: {default: null}
        room: {ref: room, is: "pick(exam_day.rooms) if exam_day.day <= today else None"}

  tools:
    MarksAdjust: null
    RemarkOrder: null
    CertificateIssue: null
    SittingCancel: null
    BookingTransfer: null
    BookingRefund: null
    AccommodationGrant: null
    CandidateSearch: {search: candidate, by: [name, number, born_on, email], shows: [name, number, born_on]}
    PanelSearch: {search: panel, about: Search the panels that decide applications for access arrangements., by: [number]}
    ApplicationSearch: {search: application, about: "Search access applications. A score is a standardised one for speed of reading, and 100 is average.", by: [panel, candidate, reference, status], page_size: 8}
    UploadSearch: {search: upload, about: Search the uploads of registrations from training providers., by: [number, provider]}
    RegistrationSearch: {search: registration, by: [upload, surname, status], page_size: 8}
    ExamDaySearch: {search: exam_day, by: [code, day]}
    RoomSearch: {search: room, about: Search the rooms that are hired for an exam day. Floor 0 is the ground floor., by: [exam_day, code], page_size: 12}
    GroupSearch: {search: cohort, about: Search the groups of candidates. A group sits one paper in one room., by: [exam_day, reference, room], page_size: 15}
    ApplicationGrant:
      about: Grant an open access application, and send the candidate your letter. This cannot be undone.
      args: {application: application, extra_minutes: {type: integer, range: [1, 200]}, letter: note, rest_minutes: {type: integer, default: 0, range: [0, 120]}}
      does: |
        assert application.status == 'open', f"This application is {application.status}."
        update(application, status='granted', extra_minutes=extra_minutes, rest_minutes=rest_minutes, letter=letter)
      example:
        given: {application 1: {status: open}}
        call: {application: 1, extra_minutes: 30, letter: Granted.}
        then: {application 1: {status: granted, extra_minutes: 30, rest_minutes: 0}}
    ApplicationRefuse:
      about: Refuse an open access application. The candidate is sent the standard letter for the reason.
      args: {application: application, reason: application.refused_as}
      does: |
        assert application.status == 'open', f"This application is {application.status}."
        update(application, status='refused', refused_as=reason)
      example: {given: {application 1: {status: open}}, call: {application: 1, reason: late}, then: {application 1: {status: refused, refused_as: late}}}
    ApplicationQuery:
      about: Send an open access application back to the candidate for more evidence.
      args: {application: application}
      does: |
        assert application.status == 'open', f"This application is {application.status}."
        application.status = 'queried'
      example: {given: {application 1: {status: open}}, call: {application: 1}, then: {application 1: {status: queried}}}
    CandidatePay:
      about: Pay money to a candidate, as a refund or a contribution. This cannot be undone.
      args: {candidate: candidate, amount: money}
      does: |
        assert amount > 0, "The amount must be above zero."
        return create("payback", candidate=candidate, amount=amount)
      example: {given: {candidate 1: {}}, call: {candidate: 1, amount: 40}, then: {payback 1: {candidate: 1, amount: 40}}}
    RegistrationLink:
      about: Link a new registration to a candidate whom we know already, and send the person your message. The candidate's details do not change.
      args: {registration: registration, candidate: candidate, message: note}
      does: |
        assert registration.status == 'new', f"This registration is {registration.status}."
        assert candidate.merged_into is None, "This candidate has been merged into another."
        update(registration, status='linked', linked_to=candidate, message=message)
      example:
        given: {registration 1: {status: new}, candidate 1: {}}
        call: {registration: 1, candidate: 1, message: Welcome back.}
        then: {registration 1: {status: linked, linked_to: 1}}
    RegistrationRoute:
      about: Have a new registration enrolled overnight as a new candidate, or refer it for a check of identity.
      args: {registration: registration, status: {one_of: [enrolled, referred]}}
      does: |
        assert registration.status == 'new', f"This registration is {registration.status}."
        registration.status = status
      example: {given: {registration 1: {status: new}}, call: {registration: 1, status: referred}, then: {registration 1: {status: referred}}}
    CandidateMerge:
      about: Merge a duplicate into the candidate that is kept, who gains its passes and nothing else. This cannot be undone.
      args: {duplicate: candidate, kept: candidate}
      does: |
        assert duplicate != kept and duplicate.merged_into is None and kept.merged_into is None, "Give two different candidates, neither of them merged."
        kept.passes += duplicate.passes
        update(duplicate, merged_into=kept, passes=0)
      example:
        given: {candidate 1: {passes: 1}, candidate 2: {passes: 2}}
        call: {duplicate: 1, kept: 2}
        then: {candidate 1: {passes: 0, merged_into: 2}, candidate 2: {passes: 3}}
    CandidateUpdate:
      about: Change a candidate's email or postcode. What you leave out stays.
      args: {candidate: candidate, email: {type: text, optional: true}, postcode: {type: text, optional: true}}
      does: update(candidate, email=email or candidate.email, postcode=postcode or candidate.postcode)
      example: {given: {candidate 1: {email: old@example.com}}, call: {candidate: 1, email: new@example.com}, then: {candidate 1: {email: new@example.com}}}
    GroupSeat:
      about: Give a candidate group one of its exam day's rooms, in place of any other. Nothing else is checked.
      args: {cohort: cohort, room: room}
      does: |
        assert room.exam_day == cohort.exam_day, "This room is hired for another exam day."
        cohort.room = room
        return {'group': cohort.reference, 'room': room.code}
      example: {given: {exam_day 1: {}, room 1: {exam_day: 1}, cohort 1: {exam_day: 1}}, call: {cohort: 1, room: 1}, then: {cohort 1: {room: 1}}}
    RoomAddDesks:
      about: Record more desks in a room, once the fire officer has allowed them.
      args: {room: room, desks: integer}
      does: |
        assert desks > 0, "Add at least one desk."
        room.desks += desks
      example: {given: {room 1: {desks: 40}}, call: {room: 1, desks: 6}, then: {room 1: {desks: 46}}}

threads:
  application_note:
    about: application
    tool: ApplicationNotes
    since: applied_on
    authors:
      candidate: candidate.name
      tutor: fake('{person_name}')
      assessor: fake('{person_name}')
      panel chair: panel.chair
      access officer: panel.officer
    chatter:
      candidate:
        - "The upload timed out twice, so you may have more than one copy of my form. They are all the same. Sorry."
        - "May I bring my own [water bottle|cushion] on the day, or are those not allowed?"
      tutor:
        - "A hard worker, who has not missed a class since the start of the course."
        - "Our college is shut for half term next month, so email is the way to reach me."
      assessor:
        - "My practising certificate is attached, as I gather that you like to have it on file."
        - "The report's page numbers jump from six to eight, but nothing is missing from it."
      panel chair:
        - "This would make a useful example for training, once the name is taken out of it."
      access officer:
        - "The consent form for holding these papers is signed, and I have filed it."
        - "I have confirmed by email that the application reached us, as they asked."
    tells:
      true_score:
        rule: rescoring
        by: [assessor]
        speakers: [candidate, tutor]
        otherwise: score
        wrong: score + pick(-8, -5, 3, 6)
        says:
          - "I have marked the test again, and the standardised score is {value}."
          - "Whatever the form shows, the score that I stand by is {value}."
          - "Against the right age band, this candidate's score comes to {value}."
          - "For the panel's purposes, please take the standardised score as {value}."
          - "The raw mark is not the one that you want. The score itself is {value}."
          - "I was asked to confirm the score, and from my own sheets it is {value}."
          - "I would not rely on the summary page. Worked out in full, the score is {value}."
          - "With both of the timed passages counted, the candidate's score is {value}."
        hearsay:
          - "I seem to remember being told that the score was {value}, or thereabouts."
          - "An online test last month gave a score of {value}, if that is any use."
          - "Surely the score ought to be {value}, going by what happens in class."
      usual_practice:
        rule: normal_working
        by: [tutor]
        speakers: [candidate, assessor]
        otherwise: false
        says:
          true:
            - "They dislike asking for it, but extra time is how they normally work with us."
            - "This is nothing new: they have had longer in every test and mock on the course."
            - "I can't think of a class test in which they were not given extra time."
            - "We did not wait for a report. Extra time is already their usual way of working."
            - "You asked whether extra time is normal practice for them here. It is."
            - "The rest of the class stops at the bell, but this candidate always gets longer."
            - "It would be wrong to say that they manage without. They routinely have more time."
            - "Far from being a special request, extra time is what they get every week."
          false:
            - "They would like to have it, but extra time is not how they normally work with us."
            - "This would be something new: they have not had longer in any test on the course."
            - "I can't think of a class test in which they were given extra time."
            - "We were waiting for a report. Extra time is not yet their usual way of working."
            - "You asked whether extra time is normal practice for them here. It is not."
            - "Others in the class get longer, but this candidate always stops at the bell."
            - "It would be wrong to say that they routinely have more time. They do without."
            - "Far from being what they get every week, extra time has never been tried."
        hearsay:
          true:
            - "As I understand it, extra time is the normal thing in the college's own tests."
            - "There has always been longer for class tests, as the tutor will surely confirm."
          false:
            - "As I understand it, there has been no extra time in the college's own tests."
            - "I don't believe that longer has been given for class tests up to now."
      countersigned:
        rule: countersigning
        by: countersigner
        speakers: [panel chair, access officer]
        otherwise: false
        says:
          true:
            - "I had my doubts about this application, but I am countersigning it."
            - "I see nothing that would make me hold back my countersignature, so you have it."
            - "There is no need to keep this one open on my account. It is countersigned."
            - "The regulator may ask about this one. I am countersigning it all the same."
            - "You asked whether I will countersign this application, and I hereby do."
            - "I refused another much like it, but this one has my countersignature."
            - "The papers are untidy, but that is no reason to delay. Countersigned."
            - "Do not wait for me any longer, as my countersignature is now on this."
          false:
            - "I have sympathy with this application, but I am not countersigning it."
            - "Please do not take my having read this as a countersignature. It has none."
            - "This one will have to wait, as I am not prepared to countersign it today."
            - "The regulator would ask about this one, so I am not countersigning it."
            - "You asked whether I will countersign this application, and I will not."
            - "I signed for another much like it, but this one has no countersignature from me."
            - "The papers are tidy, but that is not enough for me. Not countersigned."
            - "There is no countersignature of mine on this, and none should be assumed."
  registration_note:
    about: registration
    tool: RegistrationNotes
    since: submitted_on
    authors:
      registrant: given_name + ' ' + surname
      provider: upload.administrator
      help desk: fake('{person_name}')
    chatter:
      registrant:
        - "The form would not take my photo, so I will send that in separately this week."
        - "Is there a list of the calculators that are allowed? I need to buy one."
        - "I work shifts, so an afternoon sitting would suit me best, if there is a choice."
      provider:
        - "This learner joined the class a week after the others, and has caught up well."
        - "Please send any post to our main campus, as the annexe is being rebuilt and nobody collects from there."
        - "We keyed this one in by hand, because the spreadsheet kept dropping the row."
      help desk:
        - "Rang us about a forgotten password for the portal, and was sent a new link."
        - "Asked how long results take, and I gave the usual answer of about four weeks."
    tells:
      former_surname:
        rule: name_changes
        by: name_witness
        otherwise: "None"
        wrong: fake('{last_name}')
        says:
          - "There has been a change of name. The surname used to be {value}."
          - "Any older records would be under the former surname, which was {value}."
          - "The surname on the form is the present one. Before that it was {value}."
          - "In case it helps with matching: the previous surname was {value}."
          - "Until the wedding last year, the surname in use was {value}."
          - "The deed poll shows that the surname was changed from {value}."
          - "It is not a middle name: {value} is what the surname formerly was."
          - "The old passport has the earlier surname on it, and that is {value}."
      first_time:
        rule: namesakes
        by: [registrant]
        speakers: [provider, help desk]
        otherwise: false
        says:
          true:
            - "Your website says that it knows me, but I have never registered with you before."
            - "I have sat plenty of exams, though none of yours. This is my first registration."
            - "If you have an account in my name, it is not mine, as I am new to you."
            - "It is my cousin who has been your candidate. I never have, until now."
            - "You asked whether this is my first time registering with you. It is."
            - "I meant to sign up years ago and never did, so this is my first go."
            - "There can be no earlier record of me, since I have had no dealings with you."
            - "Far from being a returning candidate, I had not heard of you until this course."
          false:
            - "Your website says that it does not know me, but I have registered with you before."
            - "It feels like a fresh start, though this is not my first registration with you."
            - "If you have an old account in my name, that will be mine. I am not new to you."
            - "My cousin is new to you, but I have been your candidate in the past."
            - "You asked whether this is my first time registering with you. It is not."
            - "I had forgotten all about it, but I did sign up with you once before."
            - "There should be an earlier record of me, since I have dealt with you before."
            - "Far from being a new candidate, I was on your books well before this course."
        hearsay:
          true:
            - "I don't think that this person has ever registered with you before."
            - "They seemed new to it all, so I take this to be a first registration."
          false:
            - "I have an idea that this person has registered with you before."
            - "They knew their way around, so I doubt that this is a first registration."
  room_note:
    about: room
    tool: RoomNotes
    since: today - 8
    authors:
      venue manager: fake('{person_name}')
      chief invigilator: exam_day.chief_invigilator
      technician: fake('{person_name}')
      porter: fake('{person_name}')
    chatter:
      venue manager:
        - "The key to this room is at the front desk, and has to be signed for."
        - "The heating comes on at [six|seven], so it should be warm enough by the start."
      chief invigilator:
        - "There are posters on the back wall, which will need covering before the day."
        - "The clock in here runs two minutes fast, so I am bringing one of our own."
      technician:
        - "I have changed the tube over the door, which had been flickering for weeks."
      porter:
        - "Bags and coats can go in the cupboard opposite, which I will leave unlocked."
    tells:
      shut:
        rule: closures
        by: closer
        speakers: [venue manager, chief invigilator, porter]
        otherwise: false
        says:
          true:
            - "It is still on the hire list, but this room can't be used on the day."
            - "We hoped that the ceiling would be mended in time. It will not, so the room is shut."
            - "The other rooms are a separate matter. This one is out of use for the exams."
            - "Do not seat anyone in here, as the room has been closed until next month."
            - "Will this room be available on the day? I am sorry to say not."
            - "The leak is not as small as it looked, and the room has had to be closed."
            - "It looks fine from the corridor, but nobody is to sit an exam in this room."
            - "The talk of reopening this room came to nothing. It stays shut."
          false:
            - "It was crossed off the hire list by mistake. This room can be used on the day."
            - "We feared that the ceiling would not be mended in time. It is, and the room is open."
            - "It was another room that was in doubt. This one is in use for the exams."
            - "There is no need to find a stand-in for this room, as it is available."
            - "Will this room be shut on the day? I am glad to say not."
            - "The leak was smaller than it looked, and the room has not had to be closed."
            - "It looks a mess from the corridor, but it will be fit for exams on the day."
            - "The talk of closing this room came to nothing. It stays open."
        hearsay:
          true:
            - "I saw tape across the door, so I suppose that this room is out of use."
            - "Somebody told me that this room will be shut on the day."
          false:
            - "I saw people in there yesterday, so I suppose that this room is in use."
            - "Somebody told me that this room will be open on the day."
      sound_works:
        rule: listening
        by: [technician]
        speakers: [venue manager, porter]
        otherwise: speakers
        says:
          true:
            - "Whatever the record shows, this room has speakers that work."
            - "The hum has been cured, so you can count on the speakers in here."
            - "The speakers in this room are old, but they are clear right to the back row."
            - "Do not rule this room out for listening papers, as it has working speakers."
            - "Will there be working speakers in here on the day? There will."
            - "I have put in a portable pair of speakers, and they play as they should."
          false:
            - "Whatever the record shows, this room has no speakers that work."
            - "The part will not come in time, so do not count on any speakers in here."
            - "The projector in this room is fine, but there are no usable speakers."
            - "It would be handy to play a recording in here, but there is nothing to play it on."
            - "Will there be working speakers in here on the day? There will not."
            - "I tried to find a pair of speakers that work for this room, and had no luck."
        hearsay:
          true:
            - "I heard music from in there last week, so I expect that its speakers work."
            - "As far as I know, this room has working speakers."
          false:
            - "A lecturer was grumbling about the sound, so I doubt that it has working speakers."
            - "As far as I know, this room has no working speakers."

terms:
  # Access arrangements
  top_score: {range: [82, 90], step: 2}
  base_percent: {range: [15, 30], step: 5}
  high_percent: {range: [35, 50], step: 5}
  low_score: {range: [72, 80], step: 2}
  lead_days: {range: [21, 42], step: 7}
  evidence_days: {range: [270, 720], step: 90}
  most_minutes: {range: [25, 45], step: 5}
  hourly_rest: {range: [5, 15], step: 5}
  cost_percent: {range: [30, 70], step: 10}
  cost_cap: {type: money, range: [80, 160], step: 20}
  own_share: {type: money, range: [30, 70], step: 10}
  signed_minutes: {range: [20, 35], step: 5}
  time_percent:
    takes: {x: application, marked: integer}
    one_of:
      - {says: "{base_percent}% of the paper's minutes, or {high_percent}% with a score of {low_score} or less", is: high_percent if marked <= low_score else base_percent}
      - {says: "{base_percent}% of the paper's minutes, or {high_percent}% for glaucoma or arthritis", is: "high_percent if x.condition in ('glaucoma', 'arthritis') else base_percent"}
      - {says: "{base_percent}% of the paper's minutes, or {high_percent}% where the assessor is a psychologist or a consultant", is: "high_percent if x.assessor in ('psychologist', 'consultant') else base_percent"}
      - {says: "{high_percent}% of the minutes of a paper of up to 105 minutes, and {base_percent}% of a longer one", is: high_percent if x.paper_minutes <= 105 else base_percent, split: test}
  rounded:
    takes: {hundredths: integer}
    one_of:
      - {says: up to a whole minute, is: (hundredths + 99) // 100}
      - {says: up to a multiple of five minutes, is: (hundredths + 499) // 500 * 5}
      - {says: down to a multiple of five minutes, is: hundredths // 500 * 5}
  grant_letter:
    takes: {x: application}
    one_of:
      - says: the application's reference and the date of the exam
        is: f"Application {must(x.reference)} is granted, and you will have extra time on {must(x.exam_on)}."
      - says: the application's reference, but never the condition, since centres see a copy
        is: f"Application {must(x.reference)} is granted. Please show this letter at the centre.{never(x.condition)}"
      - says: the date of the exam and the full name of the panel's officer
        is: f"You will have extra time on {must(x.exam_on)}. {must(panel.officer)} can answer any questions."
  excused:
    takes: {x: application}
    one_of:
      - {says: "a fracture", is: x.condition == 'fracture'}
      - {says: "a fracture, arthritis or glaucoma", is: "x.condition in ('fracture', 'arthritis', 'glaucoma')"}
      - {says: "a fracture, or from a candidate with no passes yet", is: x.condition == 'fracture' or x.candidate.passes == 0}
  rests:
    takes: {x: application}
    one_of:
      - {says: the condition is ADHD or arthritis, is: "x.condition in ('ADHD', 'arthritis')"}
      - {says: the paper lasts 120 minutes or more, is: x.paper_minutes >= 120}
      - {says: the condition is anything but dyslexia, is: x.condition != 'dyslexia'}
  contribution:
    takes: {x: application}
    one_of:
      - {says: "{cost_percent}% of the assessment's cost", is: x.assessment_cost * cost_percent / 100}
      - {says: "the assessment's cost, up to {cost_cap}", is: "min(x.assessment_cost, cost_cap)"}
      - {says: "the assessment's cost less {own_share}", is: x.assessment_cost - own_share}
  countersigner:
    one_of:
      - {says: the panel chair, is: [panel chair]}
      - {says: the access officer, is: [access officer]}
      - {says: the panel chair or the access officer (whichever of them wrote on it last), is: [panel chair, access officer]}
  reserved:
    takes: {x: application}
    one_of:
      - {says: whose assessor is a family doctor or a specialist teacher, is: "x.assessor in ('family_doctor', 'specialist_teacher')"}
      - {says: from a candidate who is under investigation or needs a quiet room, is: x.candidate.under_investigation or x.candidate.needs_quiet_room}
      - {says: for a paper of 150 minutes or more, is: x.paper_minutes >= 150}

  # Duplicate registrations
  refund_days: {range: [500, 1100], step: 200}
  admin_fee: {type: money, range: [5, 20], step: 5}
  same_person:
    takes: {named: boolean, mail: boolean, home: boolean}
    one_of:
      - {says: "the same email, or else both the same surname and the same postcode", is: mail or (named and home)}
      - {says: "the same surname, together with the same email or the same postcode", is: named and (mail or home)}
      - {says: "at least two of surname, email and postcode the same", is: (named and mail) or (named and home) or (mail and home)}
      - {says: the same email or the same postcode, is: mail or home, split: test}
  seniority:
    takes: {k: candidate}
    one_of:
      - {says: the one who registered first, is: k.registered_on - today}
      - {says: the one who registered last, is: today - k.registered_on}
      - {says: "the one with most passes, and among equals the one who registered first", is: k.registered_on - today - 10000 * k.passes}
  doubtful:
    takes: {k: candidate, named: boolean}
    one_of:
      - {says: has the same surname, is: named}
      - {says: has the same given name, is: k.given_name == r.given_name}
      - {says: has both the same given name and the same surname, is: named and k.given_name == r.given_name}
  welcome:
    takes: {k: candidate}
    one_of:
      - says: the number of the candidate to whom it is linked
        is: f"We know you already, so please go on using candidate number {must(k.number)}."
      - says: the linked candidate's number and the date on which that candidate registered
        is: f"You registered on {must(k.registered_on)}, and your candidate number is still {must(k.number)}."
      - says: the linked candidate's number and the name of the upload's provider
        is: f"Your registration through {must(upload.provider)} has been added to candidate number {must(k.number)}."
  name_witness:
    one_of:
      - {says: the registrant, is: [registrant]}
      - {says: the provider, is: [provider]}
      - {says: the registrant or the provider (whichever of them wrote on it last), is: [registrant, provider]}
  unmergeable:
    takes: {k: candidate}
    one_of:
      - {says: has any passes, is: k.passes > 0}
      - {says: has two or more passes, is: k.passes >= 2}
      - {says: needs a quiet room or is under investigation, is: k.needs_quiet_room or k.under_investigation}
  refresh:
    takes: {k: candidate}
    one_of:
      - says: "email, but not its postcode"
        does: |
          if k.email != r.email:
              CandidateUpdate(k, email=r.email)
      - says: "postcode, but not its email"
        does: |
          if k.postcode != r.postcode:
              CandidateUpdate(k, postcode=r.postcode)
      - says: email and postcode
        does: |
          if k.email != r.email or k.postcode != r.postcode:
              CandidateUpdate(k, email=r.email, postcode=r.postcode)
  refundable:
    takes: {x: registration}
    one_of:
      - {says: "the fee that was paid, whoever paid it", is: x.fee_paid}
      - {says: "the fee that was paid less {admin_fee}, whoever paid it", is: x.fee_paid - admin_fee}
      - {says: "the fee that was paid, or half of it if an employer paid", is: x.fee_paid / 2 if x.paid_by == 'employer' else x.fee_paid}
  frozen:
    takes: {k: candidate}
    one_of:
      - {says: is under investigation, is: k.under_investigation}
      - {says: "is under investigation, or has a different given name from the one on the registration", is: k.under_investigation or k.given_name != r.given_name}
      - {says: is under investigation or needs a quiet room, is: k.under_investigation or k.needs_quiet_room}

  # Rooms
  spare_desks: {range: [2, 6]}
  setting_up: {range: [15, 45], step: 15}
  spread: {range: [60, 90], step: 30}
  desks_for:
    takes: {g: cohort}
    one_of:
      - {says: one desk for each candidate, is: g.candidates}
      - {says: "one desk for each candidate, and one more for each of them who uses a wheelchair", is: g.candidates + g.wheelchair_users}
      - {says: "one desk for each candidate, and two more as a gap around the group", is: g.candidates + 2}
  upstairs:
    takes: {rm: room}
    one_of:
      - {says: the ground floor, is: rm.floor > 0}
      - {says: "the first floor, where the lift stops", is: rm.floor > 1}
  noisy:
    takes: {g: cohort, rm: room}
    one_of:
      - {says: a group with anyone on extra time in a room that faces the main road, is: g.with_extra_time > 0 and rm.faces == 'main_road'}
      - {says: a group whose paper lasts 120 minutes or more in a room that faces the main road, is: g.minutes >= 120 and rm.faces == 'main_road'}
      - {says: a group with two or more on extra time in any room but one that faces the courtyard, is: g.with_extra_time >= 2 and rm.faces != 'courtyard'}
  disturbs:
    takes: {a: cohort, b: cohort}
    one_of:
      - {says: "two groups whose papers differ in length by more than {spread} minutes", is: a.minutes - b.minutes > spread}
      - {says: a group with a listening paper and one with any other kind of paper, is: a.paper == 'listening' and b.paper != 'listening'}
      - {says: two groups from the same provider, is: a.provider == b.provider}
  closer:
    one_of:
      - {says: the venue manager, is: [venue manager]}
      - {says: the venue manager or the chief invigilator (whichever of them wrote on it last), is: [venue manager, chief invigilator]}

rules:
  access:
    title: [Deciding access applications, "Access arrangements: extra time", How an access panel decides]
    clauses:
      - - "Refuse an open application as not eligible if it has a score and that is above {top_score}. Grant any other, unless a related rule says otherwise."
        - "An open application with a score over {top_score} is refused as not eligible. The rest, with a score or without, are granted, subject to the related rules."
      - - "The extra time is {time_percent}."
        - "A grant is for extra time of {time_percent}."
      - - "Round the extra time {rounded}."
        - "Extra time is rounded {rounded}."
      - - "The letter of a grant gives {grant_letter}."
        - "A grant goes with a letter that gives {grant_letter}."
  deadlines:
    title: [Closing date for access applications, Applications that come too late]
    clauses:
      - - "Before any other test, refuse an application as late if it was made fewer than {lead_days} days before its exam."
        - "An application that was made under {lead_days} days ahead of its exam is refused as late, whatever else is true of it."
      - "As the one exception, an application is not late if it is for {excused}."
  old_evidence:
    title: [How recent the evidence has to be, Reports that are out of date]
    clauses:
      - - "Unless it is to be refused, send an application back for more evidence if its evidence is dated more than {evidence_days} days before the day of applying."
        - "Where the evidence was over {evidence_days} days old on the day of applying, an application that is not refused goes back for more evidence, and is not granted."
  normal_working:
    title: [A candidate's normal way of working, The tutor's word on extra time]
    clauses:
      - - "Unless it is to be refused, send an application back for more evidence if the tutor has not confirmed in its notes that extra time is usual for the candidate."
        - "It takes the tutor's word, in the application's notes, that extra time is the candidate's normal way of working. Without it, an application that is not refused goes back for more evidence."
  rescoring:
    title: [Scores that the assessor has revised, Which score counts]
    clauses:
      - - "Where the assessor has given a score in an application's notes, use it for every purpose, in place of the one on the application."
        - "An assessor's score in the notes outranks the score on the application, whether it is higher or lower."
  capping:
    title: [The most extra time on one paper, Ceiling on extra time]
    clauses:
      - - "After rounding, extra time of more than {most_minutes} minutes is cut to {most_minutes}. Rest minutes do not count towards that."
        - "Grant {most_minutes} extra minutes where the rounded figure comes to more. Any rest minutes are on top."
  rest_breaks:
    title: [Supervised rest breaks, Rest minutes with a grant]
    clauses:
      - - "A grant also has rest minutes where {rests}. Any other has none."
        - "Add rest minutes to a grant if {rests}, and otherwise give none."
      - "Rest minutes come to {hourly_rest} for each full hour of the paper, not counting the extra time."
  contributions:
    title: [Help with the cost of an assessment, Paying towards a candidate's report]
    clauses:
      - - "When you grant an application, pay the candidate {contribution}."
        - "Each candidate whose application you grant is paid {contribution}."
  countersigning:
    title: [Grants that need a countersignature, A second name on longer extra time]
    clauses:
      - "Never grant more than {signed_minutes} extra minutes, after any ceiling and not counting rest, without a countersignature in the application's notes. Without one, it stays open."
      - - "Only {countersigner} can give or refuse that countersignature."
        - "A countersignature counts only if it comes from {countersigner}."
    forbids: {ApplicationGrant: extra_minutes > signed_minutes and not a.countersigned}
  full_panel:
    title: [Applications that the full panel grants, Grants that the office may not make]
    clauses:
      - - "Never grant an application {reserved}, even a countersigned one. If it would otherwise be granted, it stays open for the full panel."
        - "An application {reserved} must not be granted by the office, whoever has signed for it. Unless it is refused or sent back, leave it open."
    forbids: {ApplicationGrant: reserved(a)}

  matching:
    title: [Matching registrations to candidates, Duplicate registrations in an upload, "Registrations: new or known?"]
    clauses:
      - - "Compare each new registration with the candidates who have its date of birth. Such a candidate is a match if they have {same_person}. The given name can differ."
        - "Only a candidate with the same date of birth can match a new registration. One who was born on that day is a match, under any given name, if they also have {same_person}."
      - - "Link the registration to its match. Of several, choose {seniority}."
        - "A registration with a match is linked to it, and one with several to {seniority}."
      - - "With no match, refer it if a candidate with that date of birth {doubtful}, and otherwise have it enrolled."
        - "A registration without a match is enrolled, unless some candidate who was born on the same day {doubtful}. Then it is referred."
      - - "The message that goes with a link gives {welcome}."
        - "When you link a registration, the message must give {welcome}."
  name_changes:
    title: [Registrants who have changed their name, Former surnames]
    clauses:
      - - "Where {name_witness} has given a former surname in a registration's notes, a candidate with either that or the present one counts as having the same surname."
        - "In every comparison, the same surname includes a former one that {name_witness} has given in the registration's notes."
  namesakes:
    title: [Registrants who say that they are new, Matches that may be someone else]
    clauses:
      - - "Where the registrant has written in the notes that they never registered with us before, a registration that has a match is referred, whoever the match is, and nothing else is done."
        - "If a registration has a match although the registrant says in its notes that this is their first, refer it, whoever the match may be. That is all that it needs."
  merging:
    title: [Merging duplicate candidates, When one person has several records]
    clauses:
      - "After linking a registration, merge each of its other matches, as they were before any change of details, into the candidate to whom you linked it."
      - - "Never merge away a duplicate that {unmergeable}. It stays as it is, and the rest goes ahead."
        - "A duplicate that {unmergeable} must not be merged into another record. Leave it, and carry on with the rest."
    forbids: {CandidateMerge: unmergeable(duplicate)}
  details:
    title: [Contact details after a link, Bringing a known candidate up to date]
    clauses:
      - - "After linking, give the candidate the registration's {refresh}."
        - "A candidate to whom you link a registration takes over its {refresh}."
  second_fees:
    title: [Registration fees that were paid twice, Refunds to known candidates]
    clauses:
      - - "After linking, make a refund to the linked candidate if they registered no more than {refund_days} days before today."
        - "A registration lasts {refund_days} days. Where the candidate to whom you link registered that many days ago or fewer, they get a refund."
      - "The refund is {refundable}."
  frozen_records:
    title: [Candidates to whom nothing may be linked, Links that compliance makes]
    clauses:
      - - "Never link a registration to a candidate who {frozen}. If it would otherwise be linked to them, it stays new, and nothing else is done for it."
        - "A link must not be made to a candidate who {frozen}. Where the other rules lead to such a link, try no other match: leave the registration new, and do no more."
    forbids: {RegistrationLink: frozen(candidate)}

  seating:
    title: [Seating an exam day's groups, "Rooms: which group sits where", Sharing groups of candidates among rooms]
    clauses:
      - - "Give each of the exam day's candidate groups one of that day's rooms. Groups may share a room, and a room may stay empty."
        - "Every group of the exam day sits, whole, in one of the rooms that are hired for it. A room can take several groups, or none."
      - - "Any plan will do that keeps to the related rules. No desks are added to make one work."
        - "Within the related rules the choice is the planner's, but the rooms stay as they are."
  desk_limits:
    title: [Desks in an exam room, How many a room can seat]
    clauses:
      - - "A room's free desks are its desks, less those that are unusable, less {spare_desks} that are kept spare. Its groups must not need more than that."
        - "From a room's desks take the unusable ones, and {spare_desks} more as spares. What its groups need must fit in the free desks that are left."
      - "A group needs {desks_for}."
  screens:
    title: [Computers for on-screen papers, Rooms with computers]
    clauses:
      - - "Each candidate with an on-screen paper needs a computer as well as a desk. A room must not have more of them than it has computers."
        - "Never seat more on-screen candidates in a room than it has computers."
  step_free:
    title: [Rooms for wheelchair users, Step-free access]
    clauses:
      - - "A group with a wheelchair user must not have a room above {upstairs}."
        - "Never seat a group that has any wheelchair users higher than {upstairs}."
  hire_times:
    title: [How long a room is ours, Papers that would overrun the hire]
    clauses:
      - - "A group must not have a room whose free minutes are fewer than its paper's minutes plus {setting_up}, which covers everything else. The groups in a room sit at the same time."
        - "All the groups in a room start together. Never give a group a room unless its free minutes are at least {setting_up} more than the paper's minutes, extra time or not."
  listening:
    title: [Rooms for listening papers, Sound in an exam room]
    clauses:
      - - "A group with a listening paper must not have a room without working speakers."
        - "Never seat a listening paper in a room that has no working speakers."
      - "Whether a room has them goes by what the technician has written in its notes, and failing that by its record."
  traffic:
    title: [Noise from outside, Which groups need a quiet outlook]
    clauses:
      - - "Never seat {noisy}."
        - "A plan must not seat {noisy}."
  sharing:
    title: [Groups that may not share a room, Keeping groups apart]
    clauses:
      - - "Never put {disturbs} in one room."
        - "No room may hold {disturbs}."
  independence:
    title: [Invigilators and their own students, Conflicts of interest in a room]
    clauses:
      - - "Never seat a group in a room whose invigilator is from that group's provider."
        - "A group must not have a room where the invigilator comes from its own provider."
  interpreters:
    title: [Groups that share an interpreter, Sign language on an exam day]
    clauses:
      - - "All of an exam day's groups that name the same interpreter must have the same room."
        - "An interpreter can't be in two places, so never split between rooms the groups that name the same one."
  closures:
    title: [Rooms that are out of use, Closed rooms]
    clauses:
      - - "Never use a room that {closer} has declared, in its notes, to be shut. Any other room is open."
        - "A room is open unless {closer} has written in its notes that it is out of use. If so, no group may have it."

  # No case or plan uses these.
  latecomers:
    title: [Candidates who arrive after the start, Admitting a latecomer to the room]
    clauses:
      - "Admit a candidate up to {15-45} minutes after the start, provided that nobody has left the room yet. They finish when the others do."
      - "Nobody leaves in the first {30-60} minutes or the last {10-15}, except with an invigilator and for as long as is needed."
      - "The invigilator writes down the time of arrival and the reason that was given, and sends the note in with the scripts."
      - "A candidate who was turned away may book again at {half|two thirds} of the fee, if they can show that their train or bus was cancelled."
  paper_security:
    title: [Keeping question papers secure, Sealed packets and the centre's safe]
    clauses:
      - "Packets go into the safe within {15-60} minutes of the courier's call, and are opened in front of {one candidate|two candidates|a second invigilator} on the day."
      - "Unused papers are counted and shredded {2-7} days after the sitting, and the count is sent to us."
  lost_certificates:
    title: [Replacing a certificate that was lost, Duplicate certificates and their cost]
    clauses:
      - "A replacement costs {$15-60}, is marked as a duplicate, and goes by recorded post within {10-30} days to the address that the holder has proved to us."
  fire_alarms:
    title: [When the fire alarm rings in an exam, Evacuating and resuming a sitting]
    clauses:
      - "Note the time, leave the papers on the desks, and keep the candidates {2-4} metres apart and silent at the assembly point."
      - "If the room cannot be entered again within {30-90} minutes, the sitting is abandoned and everyone is offered another date."
  invigilator_training:
    title: [Training and observing invigilators, What a new invigilator has to do first]
    clauses:
      - "A new invigilator shadows {2-4} sittings before taking a room alone, and passes the online course with a mark of at least {70-90}."
      - "Each is observed once in every {12-24} months, without warning, by someone from another centre."
      - "Invigilators do not read, mark or use a phone in the room, and walk the aisles often enough to see every desk."
      - "One who has not worked for {6-18} months does the course again before being booked, and is paid for the time that it takes."
  script_copies:
    title: [Requests for a copy of a marked script, Seeing a script after the results]
    clauses:
      - "A candidate may ask for a copy of their script within {14-45} days of the result, for {$10-30}. The marker's name is taken off it first."
      - "A provider may ask only with the candidate's written consent, and uses the copy for teaching alone."
  inspections:
    title: [Inspecting a centre without notice, Visits to centres and their findings]
    clauses:
      - "Every centre is visited once in {12-36} months, on a day when it has a sitting. It then has {14-45} days to put right whatever the inspector has found."
  employer_checks:
    title: [Confirming a result to an employer, Enquiries about someone's qualification]
    clauses:
      - "Confirm only the title and the year of a pass, and only against a certificate's serial. Answer within {3-10} working days, and never by phone."
      - "An agency that makes more than {10-50} enquiries a year is asked to use the paid service."

cases:
  access_applications:
    rules: [access]
    optional: [deadlines, old_evidence, normal_working, rescoring, capping, rest_breaks, contributions, countersigning, full_panel]
    plant:
      panel: {new: panel, known_by: number}
      applicants: {new: candidate, count: "records + between(0, 1 + records // 5)"}
      waiting: sample(applicants, records)
      forms: {new: application, per: {candidate: applicants}, with: {panel: panel, status: "'open' if candidate in waiting else 'withdrawn'"}}
    each: {a: "[a for a in panel.applications if a.status == 'open']"}
    event: {says: applications made, is: a.applied_on}
    scopes:
      - {says: applications for dyslexia, is: a.condition == 'dyslexia'}
      - {says: papers of 120 minutes or more, is: a.paper_minutes >= 120}
      - {says: applications whose assessor is a psychologist, is: a.assessor == 'psychologist'}
      - {says: candidates with no passes, is: a.candidate.passes == 0}
    does: |
      if deadlines and a.exam_on - a.applied_on < lead_days and not excused(a):
          ApplicationRefuse(a, 'late')
          return
      marked = a.true_score if rescoring and a.score is not None else a.score
      if marked > top_score:
          ApplicationRefuse(a, 'not_eligible')
      elif (old_evidence and a.applied_on - a.evidence_dated > evidence_days) or (normal_working and not a.usual_practice):
          ApplicationQuery(a)
      else:
          extra = rounded(a.paper_minutes * time_percent(a, marked))
          if capping:
              extra = min(extra, most_minutes)
          granted = ApplicationGrant(a, extra, grant_letter(a), hourly_rest * (a.paper_minutes // 60) if rest_breaks and rests(a) else 0)
          if granted and contributions:
              CandidatePay(a.candidate, contribution(a))
    says:
      - "Please decide the open applications for access panel {panel}."
      - "Access panel {panel} could not meet, and the candidates need to know about their extra time. Could you decide what is still open on its list?"
      - "I have had a very worried parent on the phone, though the candidate is thirty-four. It made me notice that none of the open access applications under {panel} has had an answer. Would you work through them all?"
      - "access arrangements, panel {panel} - the open ones pls, with the minutes"
      - "From {panel.officer}:\n\n> The centres print their timetables on Friday, and they need the extra time from access panel {panel} before then.\n\nCan you get the open applications decided?"
      - "Kindly determine each open application for access arrangements before panel {panel}, in accordance with the regulations."
      - "Two candidates with the same report got different answers from us last term, and it went to the regulator. Please do the open access applications for {panel} strictly by the rules."
      - "{panel.chair} has asked the office to clear what it can of access panel {panel}. Over to you."
  duplicate_registrations:
    rules: [matching]
    optional: [name_changes, namesakes, merging, details, second_fees, frozen_records]
    plant:
      upload: {new: upload, known_by: number}
      forms:
        new: registration
        count: records
        with: {upload: upload, status: "'new'", former_surname: "fake('{last_name}') if name_changes and chance(0.4) else None"}
      known:
        new: candidate
        per: {resembles: forms}
        count: pick(0, 1, 1, 1, 2, 2, 2, 3)
        with:
          born_on: resembles.born_on + (0 if chance(0.92) else pick(-1, 1, 365))
          given_name: resembles.given_name if chance(0.86) else fake('{first_name}')
          surname: (resembles.former_surname or resembles.surname) if chance(0.85) else fake('{last_name}')
          email: resembles.email if chance(0.55) else email(name)
          postcode: resembles.postcode if chance(0.6) else fake('{postcode}')
          under_investigation: chance(0.25 if frozen_records else 0)
    each: {r: "[r for r in upload.registrations if r.status == 'new']"}
    event: {says: registrations submitted, is: r.submitted_on}
    scopes:
      - {says: registrations paid for by an employer, is: r.paid_by == 'employer'}
      - {says: registrations paid for by the candidate, is: r.paid_by == 'candidate'}
      - {says: registrants who were born before 1990, is: year(r.born_on) < 1990}
    does: |
      peers = [k for k in all_candidates if k.born_on == r.born_on]
      former = r.former_surname if name_changes else None
      kin = [k for k in peers if k.surname == r.surname or k.surname == former]
      matches = [k for k in peers if same_person(k in kin, k.email == r.email, k.postcode == r.postcode)]
      if len(matches) == 0:
          RegistrationRoute(r, 'referred' if any(doubtful(k, k in kin) for k in peers) else 'enrolled')
          return
      if namesakes and r.first_time:
          RegistrationRoute(r, 'referred')
          return
      chosen = min(matches, key=lambda k: seniority(k))
      linked = RegistrationLink(r, chosen, welcome(chosen))
      if not linked:
          return
      if merging:
          for extra in [k for k in matches if k != chosen]:
              CandidateMerge(extra, chosen)
      if details:
          refresh(chosen)
      if second_fees and today - chosen.registered_on <= refund_days:
          CandidatePay(chosen, refundable(r))
    says:
      - "Please match the new registrations in upload {upload} against our candidates."
      - "{upload.provider} never checks whether we know its learners already, and it has just sent upload {upload}. Could you sort the registrations out before we end up with everyone twice?"
      - "Last year one candidate had three numbers, and it took us a month to find her results. Would you go through the new registrations in {upload} with that in mind?"
      - "upload {upload}: dedupe the registrations pls"
      - "From {upload.administrator}:\n\n> Our learners can't book until their registrations have gone through. It was upload {upload}. Some may have sat with you before.\n\nCan you deal with it?"
      - "Kindly process each new registration in upload {upload}, checking for duplicates as the regulations require."
      - "The automatic matching is switched off again, so the registrations in {upload} have to be done by hand. Please take them all."
      - "Which of the registrations in {upload} are people we already have? Don't tell me, just put each one where it belongs."

plans:
  room_plan:
    rules: [seating, desk_limits]
    optional: [screens, step_free, hire_times, listening, traffic, sharing, independence, interpreters, closures]
    plant:
      occasion: {new: exam_day, known_by: code, with: {day: "today + between(4, 20)"}}
      signer: fake('{first_name} {last_name}')
      second_signer: fake('{first_name} {last_name}')
      halls:
        new: room
        count: resources + (1 if closures else 0)
        with:
          exam_day: occasion
          shut: closures and chance(0.2)
          speakers: not listening or chance(0.8)
          computers: between(0, 60) if screens else None
          free_minutes: pick(150, 180, 210, 240, 240, 300) if hire_times else 300
          invigilator_from: pick('Ashdown College', 'Kestrel Training', 'Riverside Academy', 'Northfield Institute') if independence and chance(0.7) else None
      groups:
        new: cohort
        count: records
        with:
          exam_day: occasion
          room: "None"
          paper: "'on_screen' if screens and chance(0.3) else 'listening' if (listening or sharing) and chance(0.3) else 'written'"
          wheelchair_users: pick(0, 0, 0, 1, 1, 2) if step_free else 0
          interpreter: pick(signer, second_signer) if interpreters and chance(min(0.25, 10 / records)) else None
    each: {grp: occasion.cohorts}
    among: {hall: occasion.rooms}
    called: {grp: grp.reference, hall: hall.code}
    placed: grp.room
    does: GroupSeat(grp, hall)
    constraints:
      desk_limits:
        uses: desks_for(grp)
        most: hall.desks - hall.desks_unusable - spare_desks
        fit: {desks: "(room + spare_desks + between(9, 14)) // 10 * 10", desks_unusable: desks - spare_desks - room}
        shortfall: how many more desks the groups need in all than there are free desks in all the open rooms
      screens: {uses: grp.candidates if grp.paper == 'on_screen' else 0, most: hall.computers, fit: {computers: room}, loose: 80, step: 5}
      step_free: {bars: grp.wheelchair_users > 0 and upstairs(hall)}
      hire_times: {bars: hall.free_minutes < grp.minutes + setting_up}
      listening: {bars: grp.paper == 'listening' and not hall.sound_works}
      traffic: {bars: "noisy(grp, hall)"}
      sharing: {apart: "disturbs(grp, other)"}
      independence: {bars: grp.provider == hall.invigilator_from}
      interpreters: {together: grp.interpreter is not None and grp.interpreter == other.interpreter}
      closures: {bars: hall.shut}
    stranded: the reference of a group that no room may take
    says:
      - "Please give each group a room for exam day {occasion}."
      - "The admission letters for exam day {occasion} go out tonight, and they have to name a room. Could you seat all the groups?"
      - "I have tried the rooms for {occasion} three ways on squared paper, and each time one group is left standing in the corridor. Would you find a plan that works, and enter it?"
      - "{occasion}: groups into rooms pls. the venue has no more to hire"
      - "From {occasion.chief_invigilator}:\n\n> I can't brief my invigilators for exam day {occasion} until I know which groups are in which rooms.\n\nCan you sort it out?"
      - "Kindly allocate a room to every candidate group that is entered for exam day {occasion}, in keeping with the regulations."
      - "We have taken more entries than usual for {occasion.day}, which is exam day {occasion}. Please fit all the groups into the rooms that we have."
      - "The providers keep asking which room their groups are in for {occasion}. I don't mind who goes where, so long as it is by the book."
