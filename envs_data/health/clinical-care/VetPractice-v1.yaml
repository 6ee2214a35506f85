# Model-written. All people and records are made up, and nothing here is clinical advice.
format: 2
name: VetPractice
version: 1
extends: VetPractice-v0
rule_prefix: VET

scenarios:
  quote:
    levels: [3]
    cast:
      animal: pick(all_animals)
      service: pick(s for s in all_services if s.per_kg > 2)
    says:
      - "{animal} [needs|is due for|is coming in for] a {service} under anesthesia. [Please send the owner an estimate|Send the owner the usual estimate], and [tell me the total|let me know what it comes to] so that I can ask for the right deposit."
      - "[I've recommended|We discussed|The specialist advised|I'd like to schedule] a {service} for {animal} and the owner [wants the cost in writing|needs a figure for the insurer]. Please [send|make up and send] an anesthesia estimate. They are sure to call me about it, so what's the total?"
      - "[Can you|Could you] send the usual anesthesia estimate for a {service} for {animal}? I'm phoning the owner [at noon|after this consult] to talk it over, and need the total in front of me."
    does: return quoting(animal, service)

casework:
  tables:
    client:
      rows: 100
      columns:
        other_contact: person_name
        account_code: {text: "AC-{??}{####}"}
    animal:
      columns:
        name: {text: "[Biscuit|Noodle|Pretzel|Nugget|Smudge|Truffle|Ziggy|Wasabi|Gizmo|Peanut|Tofu|Domino|Pumpkin|Cashew|Rocket|Pickle|Pebbles|Muffin|Waffles|Crumpet|Moose|Popcorn|Bandit|Mochi]"}
        born_on: {type: date, is: "today - (between(80, 170) if chance(0.2) else between(500, 4800))"}
        weight_kg: {type: number, is: "round(typical * between(85, 120) / (10 if born_on < today - 365 else 30)) / 10"}
        last_exam_on: {type: date, is: "today - (between(10, 460) if born_on < today - 480 else between(3, 45))"}
        status: {one_of: [active, deceased], is: "'deceased' if born_on < today - 365 and chance(0.06) else 'active'"}
        insurance_policy: {text: "PET-{#######}", blank: 0.45}
    immunization:
      columns:
        reminders_on: {type: boolean, is: animal.status == 'active'}
    course_sheet:
      noun: course sheet
      rows: 5
      columns:
        number: {code: "VC-####"}
        nurse: person_name
        vet: {text: "{first_name} {last_name}"}
    course:
      noun: vaccination course
      ids: 41001
      rows: {per: animal, count: [1, 1], where: born_on > today - 365}
      columns:
        course_sheet: {ref: course_sheet}
        animal: {ref: animal}
        vaccine: {is: "pick('DHPP', 'DHPP', 'leptospirosis') if animal.species == 'dog' else pick('FVRCP', 'FVRCP', 'FeLV')"}
        doses_needed: {type: integer, is: "3 if vaccine in ('DHPP', 'FVRCP') else 2"}
        doses_given: {type: integer, is: "doses_needed if chance(0.17) else between(1, doses_needed - 1)"}
        last_dose_on: {type: date, is: "today - between(2, 30)"}
        reaction: {one_of: {none: 13, mild: 4, severe: 3}}
        steroids_ended_on: {type: date, is: "today - between(1, 12) if chance(0.4) else None"}
        status: {one_of: {open: 1, booked: 0, complete: 0}}
        booster_due_on: {type: date, default: null}
        unwell: {hidden: true, type: boolean, chance: 0.35}
        free_from: {hidden: true, type: date, is: "today + between(8, 34) if chance(0.45) else None"}
    appointment:
      columns:
        course: {ref: course}
        dose: integer
        day: date
        confirmation: note
    reminder:
      columns:
        course: {ref: course}
        send_on: date
    lab_report:
      noun: lab report
      rows: 8
      columns:
        number: {code: "LR-#####"}
        laboratory: {one_of: [Northgate Diagnostics, Prairie Reference Lab, State University Lab]}
        received_on: {type: date, range: [-2, 0]}
    result:
      ids: 270001
      rows: {per: animal, count: [0, 1], where: born_on < today - 365}
      samples:
        - {test: creatinine, lower_limit: 40, upper_limit: 160}
        - {test: glucose, lower_limit: 70, upper_limit: 140}
        - {test: lipase, lower_limit: 100, upper_limit: 400}
        - {test: thyroxine, lower_limit: 20, upper_limit: 60}
        - {test: cortisol, lower_limit: 40, upper_limit: 200}
        - {test: platelets, lower_limit: 160, upper_limit: 500}
      columns:
        lab_report: {ref: lab_report}
        accession: {code: "A#######"}
        animal: {ref: animal}
        test: text
        reading:
          type: integer
          is: >
            between(lower_limit, upper_limit) if chance(0.3) else lower_limit * between(45, 99) // 100 if chance(0.2)
            else upper_limit * (between(102, 135) if chance(0.6) else between(136, 220)) // 100
        lower_limit: integer
        upper_limit: integer
        stage: {one_of: {final: 5, preliminary: 1}}
        sampled_on: {type: date, range: [-9, -3]}
        ordering_vet: {text: "{first_name} {last_name}"}
        referred_by: {text: "{last_name} Animal Clinic", blank: 0.5}
        fee: {type: money, range: [45, 190], step: 5}
        spoiled: {hidden: true, type: boolean, chance: 0.2}
        via_contact: {hidden: true, type: boolean, chance: 0.35}
        cleared: {hidden: true, type: boolean, chance: 0.4}
    message:
      columns:
        result: {ref: result}
        to: {one_of: [owner, other_contact, vet, referrer, insurer]}
        body: note
    surgery_week:
      noun: surgery week
      rows: 3
      columns:
        code: {code: "SW-####"}
        starts_on: {type: date, is: "today - weekday(today) + 7 * between(-1, 2)"}
        head_nurse: person_name
    theater_list:
      noun: theater list
      ids: 6101
      rows: {per: surgery_week, count: [3, 5]}
      columns:
        code: {code: "TL-####"}
        surgery_week: {ref: surgery_week}
        day: {type: date, is: "surgery_week.starts_on + between(0, 4)"}
        surgeon: {text: "{first_name} {last_name}"}
        grade: {one_of: {new_graduate: 4, associate: 3, specialist: 3}}
        anesthesia_nurse: {type: boolean, chance: 0.5}
        night_staff: {type: boolean, chance: 0.5}
        minutes: {type: integer, range: [240, 480], step: 30}
        minutes_taken: {type: integer, range: [20, 120], step: 5}
        recovery_runs: {type: integer, range: [3, 7]}
        x_ray: {type: boolean, chance: 0.8}
        x_ray_works: {hidden: true, type: boolean, is: x_ray and chance(0.65)}
        called_off: {hidden: true, type: boolean, chance: 0.15}
    operation:
      ids: 88001
      rows: {per: surgery_week, count: [5, 9]}
      samples:
        - {procedure: dental extractions, field: dental, wound: contaminated}
        - {procedure: root canal, field: dental, wound: contaminated}
        - {procedure: lump removal, field: soft_tissue, wound: clean}
        - {procedure: hernia repair, field: soft_tissue, wound: clean}
        - {procedure: eyelid correction, field: soft_tissue, wound: clean}
        - {procedure: splenectomy, field: soft_tissue, wound: clean}
        - {procedure: bladder stone removal, field: soft_tissue, wound: contaminated}
        - {procedure: ear canal ablation, field: soft_tissue, wound: infected}
        - {procedure: cruciate repair, field: orthopedic, wound: clean}
        - {procedure: kneecap realignment, field: orthopedic, wound: clean}
      columns:
        number: {code: "OP-#####"}
        surgery_week: {ref: surgery_week}
        animal: {ref: animal, is: "pick(a for a in all_animals if a.status == 'active' and a.born_on < today - 365)"}
        client: {ref: client, is: animal.client}
        species: {computed: animal.species}
        weight_kg: {type: number, computed: animal.weight_kg}
        procedure: text
        field: {one_of: [dental, soft_tissue, orthopedic]}
        wound: {one_of: [clean, contaminated, infected]}
        asa_grade: {type: integer, is: "pick(1, 1, 1, 2, 2, 2, 3, 3, 4)"}
        minutes: {type: integer, is: "between(70, 150) if field == 'orthopedic' else between(25, 115)"}
        needed_by: {type: date, is: "surgery_week.starts_on + between(1, 3) if chance(0.3) else None"}
        theater_list: {ref: theater_list, is: "pick(surgery_week.theater_lists) if surgery_week.starts_on <= today else None"}

  tools:
    formularySearch: null
    servicesList: null
    keepersList: null
    blocksList: null
    boardingList: null
    boardingSetStatus: null
    boardingCheckOut: null
    drugsDispense: null
    estimatesCreate: null
    estimatesAddLine: null
    estimatesSend: null
    animalsWeigh: null
    animalsMarkDeceased: null
    clientsGet: {get: client}
    sheetsFind: {search: course_sheet, about: Search the nurses' sheets of first vaccination courses., by: [number, nurse]}
    coursesList: {search: course, by: [course_sheet, animal, status], page_size: 8}
    labReportsFind: {search: lab_report, by: [number, laboratory]}
    resultsList: {search: result, by: [lab_report, animal, accession, stage], page_size: 8}
    surgeryWeeksFind: {search: surgery_week, by: [code, starts_on]}
    theaterListsFind: {search: theater_list, about: Search the theater lists. Each is one surgeon's session in one theater., by: [surgery_week, code], page_size: 12}
    operationsList: {search: operation, by: [surgery_week, number, theater_list], page_size: 15}
    coursesBook:
      about: Book a dose of an open course, by its number in the course, and send the owner your confirmation.
      args: {course: course, dose: {type: integer, range: [1, 4]}, day: date, confirmation: note}
      does: |
        assert course.status == 'open', f"This course is {course.status}."
        assert day > today, "Give a day after today."
        course.status = 'booked'
        return create("appointment", course=course, dose=dose, day=day, confirmation=confirmation)
      example:
        given: {course 1: {status: open}}
        call: {course: 1, dose: 2, day: 2025-03-19, confirmation: See you then.}
        then: {course 1: {status: booked}, appointment 1: {course: 1, dose: 2, day: 2025-03-19}}
    coursesComplete:
      about: Close an open course as complete, with the day on which its first booster falls due.
      args: {course: course, booster_due_on: date}
      does: |
        assert course.status == 'open', f"This course is {course.status}."
        update(course, status='complete', booster_due_on=booster_due_on)
      example: {given: {course 1: {status: open}}, call: {course: 1, booster_due_on: 2026-03-02}, then: {course 1: {status: complete, booster_due_on: 2026-03-02}}}
    coursesRemind:
      about: Have a reminder of a course's booked dose sent to the owner on a later day.
      args: {course: course, send_on: date}
      does: |
        assert course.status == 'booked', "No dose is booked."
        assert send_on > today, "Give a day after today."
        return create("reminder", course=course, send_on=send_on)
      example: {given: {course 1: {status: booked}}, call: {course: 1, send_on: 2025-03-17}, then: {reminder 1: {course: 1, send_on: 2025-03-17}}}
    resultsTellClient:
      about: Send a message about a result to the animal's owner, or to their other contact. It cannot be recalled.
      args: {result: result, to: {one_of: [owner, other_contact]}, text: note}
      does: return create("message", result=result, to=to, body=text)
      example: {given: {result 1: {}}, call: {result: 1, to: owner, text: All is well.}, then: {message 1: {result: 1, to: owner}}}
    resultsForward:
      about: Send a message about a result to the vet who ordered it, the clinic that referred the animal, or its insurer. It cannot be recalled.
      args: {result: result, to: {one_of: [vet, referrer, insurer]}, text: note}
      does: |
        assert to != 'referrer' or result.referred_by is not None, "Nobody referred this animal."
        assert to != 'insurer' or result.animal.insurance_policy is not None, "This animal is not insured."
        return create("message", result=result, to=to, body=text)
      example: {given: {result 1: {}}, call: {result: 1, to: vet, text: Please call.}, then: {message 1: {result: 1, to: vet}}}
    operationsSchedule:
      about: Put an operation on one of its week's theater lists, in place of any other. Nothing else is checked.
      args: {operation: operation, theater_list: theater_list}
      does: |
        assert theater_list.surgery_week == operation.surgery_week, "This list is in another surgery week."
        operation.theater_list = theater_list
        return {'operation': operation.number, 'list': theater_list.code}
      example:
        given: {surgery_week 1: {}, theater_list 1: {surgery_week: 1}, operation 1: {surgery_week: 1}}
        call: {operation: 1, theater_list: 1}
        then: {operation 1: {theater_list: 1}}
    theaterListsExtend:
      about: Lengthen a theater list, once its team has agreed to stay late.
      args: {theater_list: theater_list, extra_minutes: integer}
      does: |
        assert extra_minutes > 0, "Give at least one minute."
        theater_list.minutes += extra_minutes
      example: {given: {theater_list 1: {minutes: 240}}, call: {theater_list: 1, extra_minutes: 30}, then: {theater_list 1: {minutes: 270}}}

threads:
  course_note:
    about: course
    tool: coursesNotes
    since: max(last_dose_on, today - 6)
    authors:
      owner: animal.client.name
      vet: course_sheet.vet
      nurse: course_sheet.nurse
      receptionist: fake('{person_name}')
    chatter:
      owner:
        - "Do you sell the [treats|toothpaste] that we were given last time? They went down very well."
        - "We have lost the little record card already. Could we have another at the next visit?"
        - "Is it normal for them to chew the table legs this much? We are running out of table."
      vet:
        - "Talked through diet, worming and insurance with the owner, who took the leaflets."
        - "The microchip reads well, and its number matches the one on the breeder's papers."
      nurse:
        - "Wriggly on the table, so have a second pair of hands and some [cheese|tuna] ready."
        - "The owner would like a photo for the wall in reception, if anyone remembers."
      receptionist:
        - "The owner has a new email address, and I have put it on the account for them."
        - "They left a [blanket|carrier strap] in the waiting room. It is behind the desk now."
    tells:
      unwell:
        rule: illness
        by: examiner
        speakers: [owner, vet, nurse]
        otherwise: false
        says:
          true:
            - "Bright enough in the waiting room, but this one has a fever and is unwell."
            - "I had hoped that the cough would have cleared. It has not, and they are still ill."
            - "It is nothing serious, but I can't call this animal well at the moment."
            - "The littermates are all fine. This is the one that is sick with a stomach upset."
            - "Eating again, which is good, but not yet recovered from the infection."
            - "I was asked whether this one is in good health just now. I am afraid not."
            - "Do not be fooled by the playing: this animal is under the weather."
            - "What looked like teething has turned out to be a real illness, and it goes on."
          false:
            - "Quiet in the waiting room, but there is no fever and this one is quite well."
            - "I had feared that the cough would linger. It has gone, and they are healthy."
            - "I looked hard for something wrong, and I can't call this animal unwell."
            - "It is a littermate that is sick with a stomach upset. This one is fine."
            - "A fussy eater, but there is no sign of infection or of any other illness."
            - "I was asked whether this one is ill just now. I am glad to say not."
            - "Do not be fooled by all the sleeping: this animal is in perfect health."
            - "What looked like a real illness has turned out to be teething. Fit and well."
        hearsay:
          true:
            - "To my eye this one seems off color, though I have not looked closely."
            - "I have a feeling that this little one is coming down with something."
            - "There was some sneezing yesterday, so I would guess that they are unwell."
          false:
            - "To my eye this one seems perfectly well, though I have not looked closely."
            - "I can't believe that anything so bouncy has anything wrong with it."
            - "There has been no sneezing lately, so I would guess that they are healthy."
      free_from:
        rule: owners_away
        by: [owner]
        speakers: [nurse, receptionist]
        otherwise: "None"
        wrong: today + between(8, 34)
        says:
          - "We are away for a while, and the first day that we can come in is {value}."
          - "I have no car at present. Any day from {value} on is fine, but none before."
          - "Please do not book us before {value}. That day itself would be all right."
          - "With the move going on, the soonest that I can manage is {value}."
          - "Work has me out of town, so {value} is the earliest that I can bring them."
          - "I wish that it could be sooner, but we are only free from {value} onward."
          - "Nothing earlier than {value} will work for us. From that day on, anything."
          - "After my operation I can't drive, and am first able to come on {value}."
        hearsay:
          - "I think that they said they can't come in any earlier than {value}."
          - "From what I overheard, the owner is only free from {value} onward."
          - "A neighbor of theirs believes that they are away until {value}."
  result_note:
    about: result
    tool: resultsNotes
    since: sampled_on
    authors:
      owner: animal.client.name
      ordering vet: ordering_vet
      head nurse: fake('{person_name}')
      laboratory: fake('{person_name}')
      receptionist: fake('{person_name}')
    chatter:
      owner:
        - "Thank you for being so gentle with the needle. The shaved patch hardly shows."
        - "Could the bill for this test be printed out for me? I keep them all in a folder."
      ordering vet:
        - "Taken from the [left|right] foreleg, which is worth knowing for the next time."
        - "I have asked the lab to keep what is left of the serum in the freezer for a month."
      head nurse:
        - "We are running low on the [red|purple] tubes, and I have put in an order for more."
        - "This went with the afternoon courier, in the same box as the rest of the day's."
      laboratory:
        - "Our portal will be down for maintenance on Sunday night, from ten until two."
        - "Please use the new submission form from next month, as the old one has no barcode."
      receptionist:
        - "The owner asked about accessible parking, and I told them about the side door."
        - "I have corrected the zip code on this account, which was a digit out."
    tells:
      spoiled:
        rule: spoiled_samples
        by: sample_judge
        speakers: [laboratory, head nurse, receptionist]
        otherwise: false
        says:
          true:
            - "The machine gave a number, but the sample had clotted and was unfit to test."
            - "It was packed well enough. Even so, this sample spoiled before it was run."
            - "The others in the box were fine. This one was too hemolyzed to be of use."
            - "I would like to stand behind this sample, but it had gone off and I can't."
            - "Was the sample fit for testing? Having looked into it, I have to say no."
            - "The tube looked sound at first sight, but its contents were contaminated."
            - "Nobody is to blame, but a night in a warm van has ruined this sample."
            - "It is not a borderline matter: this specimen was unusable."
          false:
            - "There was a worry about clots, but the sample had none and was fit to test."
            - "It was packed carelessly. Even so, this sample came to no harm at all."
            - "Another in the box was too hemolyzed to be of use. This one was fine."
            - "I can find no reason to reject this sample, which was in good condition."
            - "Was the sample spoiled? Having looked into it, I am able to say no."
            - "The tube looked cracked at first sight, but its contents were perfectly sound."
            - "A night in a warm van might have ruined this sample, but it did not."
            - "It is not a borderline matter: this specimen was entirely usable."
        hearsay:
          true:
            - "Somebody said that this tube sat in the sun, so I expect that it is spoiled."
            - "I have an idea that this was one of the samples that went bad."
            - "It looked an odd color to me, and I doubt that it was fit to test."
          false:
            - "Nobody has mentioned any trouble with this tube, so I expect that it was sound."
            - "I have an idea that this was one of the samples that came through all right."
            - "It looked a normal color to me, and I doubt that it was spoiled."
      via_contact:
        rule: other_contacts
        by: [owner]
        speakers: [head nurse, receptionist]
        otherwise: false
        says:
          true:
            - "I usually like to hear things myself, but send this one to my other contact."
            - "Please do not write to me about this test. My other contact will deal with it."
            - "I will have no signal where I am going, so tell my other contact instead."
            - "It is not that I don't care. I would just sooner my other contact got this news."
            - "You asked whether this should come to me or my other contact. The second, please."
            - "Anything about this test is to go to the other contact on my account."
            - "I thought that I could face this result, but let my other contact have it."
            - "Rather than trying me, use my other contact for whatever comes of this test."
          false:
            - "My other contact usually hears things for me, but send this one to me."
            - "Please do not write to my other contact about this test. I will deal with it."
            - "I will have a signal after all, so there is no need to use my other contact."
            - "My other contact offered to take this news, but I would sooner get it myself."
            - "You asked whether this should come to me or my other contact. The first, please."
            - "Nothing about this test is to go to the other contact. Write to me directly."
            - "I thought that I could not face this result, but I do want it sent to me."
            - "Rather than trying my other contact, come to me with whatever this test shows."
        hearsay:
          true:
            - "I think that the owner would want this one to go to their other contact."
            - "Their other contact phoned, and says that this result should go to them."
            - "The owner is hard to reach, so I would use the other contact for this."
          false:
            - "I think that the owner would want to get this one themselves."
            - "Their other contact phoned, and says that this result should go to the owner."
            - "The owner is easy to reach, so I would not use the other contact for this."
      cleared:
        rule: embargo
        by: clearer
        speakers: [ordering vet, head nurse]
        otherwise: false
        says:
          true:
            - "I meant to sit on this one, but it is cleared and the client may be written to."
            - "There is no need to wait for me any longer. I clear this for the client."
            - "I see nothing here that the client should not hear from the desk. Cleared."
            - "I often like to break these myself. This one, though, I am clearing to go out."
            - "You asked whether this has my clearance to go to the client. It has."
            - "I have not phoned them and don't plan to, so this is cleared for a message."
            - "Do not hold this back from the client on my account, as I have cleared it."
            - "My doubts about sending this have been settled, and it has my clearance."
          false:
            - "I meant to clear this one, but on reflection the client is not to be written to."
            - "Please go on waiting for me. I do not clear this for the client yet."
            - "I have read it, but reading is not clearing. It does not have my clearance."
            - "I often let the desk send these. This one, though, I am not clearing to go out."
            - "You asked whether this has my clearance to go to the client. It has not."
            - "I cleared their last result at once, but I am withholding clearance on this."
            - "There is no go-ahead from me for the client, and none should be assumed."
            - "My doubts about sending this have not been settled, so it is not cleared."
  list_note:
    about: theater_list
    tool: theaterListsNotes
    since: today - 8
    authors:
      surgeon: surgeon
      head nurse: surgery_week.head_nurse
      practice manager: fake('{person_name}')
      kennel hand: fake('{person_name}')
    chatter:
      surgeon:
        - "Size [seven|eight] gloves for me, please, and the stool that does not sink."
        - "A student will be watching on this list, and needs scrubs and a locker."
      head nurse:
        - "The clipper blades have come back from sharpening, and are in the top drawer."
        - "Admissions start at [seven thirty|eight], so the consent forms are printed the night before."
      practice manager:
        - "Remember to write down the suture packs that are opened, or they never get billed."
      kennel hand:
        - "The dryer is slow again, so I will get the bedding for this list done a day early."
    tells:
      called_off:
        rule: cancelled_lists
        by: canceller
        speakers: [surgeon, practice manager, kennel hand]
        otherwise: false
        says:
          true:
            - "It still shows in the diary, but this list has been called off."
            - "We tried to find a way to keep this session, and could not. It is cancelled."
            - "The other lists are a separate matter. This one will not be running."
            - "Do not put anything on this list, as the theater is being repainted that day."
            - "Is this list going ahead? I am sorry to say that it is not."
            - "It is not just a late start. The whole of this session is off."
            - "With nobody to staff it, this list has had to be dropped."
            - "The hope of saving this session has come to nothing, so strike it out."
          false:
            - "It was crossed out in the diary by mistake. This list is running."
            - "We nearly had to cancel this session, but found a way. It goes ahead."
            - "It was another list that was in doubt. This one will run as planned."
            - "The painters have been put off, so this list can be used as usual."
            - "Has this list been called off? I am glad to say that it has not."
            - "There is no truth in the story that this session is off. It is on."
            - "Staffing was a worry, but this list has not had to be dropped."
            - "Far from being cancelled, this session is definitely taking place."
        hearsay:
          true:
            - "I heard in the break room that this list is not going to run."
            - "I have a feeling that this session has been called off, though nobody has told me."
            - "Somebody said that the theater is shut that day, so I doubt that this is on."
          false:
            - "I heard in the break room that this list is going ahead."
            - "I take it that this session is still on, though nobody has told me."
            - "Somebody said that the theater is open that day, so I expect that this will run."
      x_ray_works:
        rule: imaging
        by: [head nurse]
        speakers: [kennel hand, practice manager]
        otherwise: x_ray
        says:
          true:
            - "Whatever the record shows, this list will have a working x-ray unit."
            - "The engineer has been, so there is nothing to stop you counting on x-ray here."
            - "The x-ray unit for this list is old and slow, but it works and may be used."
            - "Do not rule this list out for want of x-ray, as it will have it."
            - "Will there be x-ray on this list? There will."
            - "The portable x-ray has been borrowed for this session, and it is in good order."
          false:
            - "Whatever the record shows, this list will have no working x-ray unit."
            - "The engineer can't come in time, so do not count on any x-ray here."
            - "Everything else in that theater works, but there is no usable x-ray for this list."
            - "It would be handy to have x-ray on this list, but we will have to do without."
            - "Will there be x-ray on this list? There will not."
            - "We tried to borrow an x-ray unit for this session, and there is none to be had."
        hearsay:
          true:
            - "I saw the x-ray's light on, so I suppose that this list can use it."
            - "As far as I know, there will be x-ray for this session."
          false:
            - "I saw a sign on the x-ray, so I suppose that this list can't use it."
            - "As far as I know, there will be no x-ray for this session."

terms:
  # Vaccination courses
  gap_days: {range: [14, 28], step: 7}
  booster_weeks: {range: [44, 52], step: 2}
  booster_age: {range: [56, 64], step: 2}
  lapse_days: {range: [38, 50], step: 3}
  final_weeks: {range: [14, 18]}
  recovery_days: {range: [10, 28], step: 3}
  washout_days: {range: [21, 35], step: 7}
  reminder_days: {range: [2, 7]}
  exam_days: {range: [24, 39], step: 5}
  owing: {type: money, range: [60, 150], step: 30}
  spacing:
    takes: {k: course}
    one_of:
      - {says: "{gap_days} days", is: gap_days}
      - {says: "{gap_days} days for a dog, and a week more for a cat", is: gap_days + (7 if k.animal.species == 'cat' else 0)}
      - {says: "{gap_days} days, or a week more where only one dose has been given", is: gap_days + (7 if k.doses_given == 1 else 0)}
      - {says: "{gap_days} days, or a week more for the leptospirosis and FeLV vaccines", is: "gap_days + (7 if k.vaccine in ('leptospirosis', 'FeLV') else 0)", split: test}
  clinic_day:
    takes: {d: date}
    one_of:
      - {says: Monday to Friday, is: weekday(d) < 5}
      - {says: "Mondays, Wednesdays and Fridays", is: "weekday(d) in (0, 2, 4)"}
      - {says: "Tuesdays, Thursdays and Saturdays", is: "weekday(d) in (1, 3, 5)"}
      - {says: Wednesdays and Saturdays, is: "weekday(d) in (2, 5)", split: test}
  booster_day:
    takes: {k: course}
    one_of:
      - {says: "{booster_weeks} weeks after the last dose", is: k.last_dose_on + 7 * booster_weeks}
      - {says: "{booster_age} weeks after the animal's birth", is: k.animal.born_on + 7 * booster_age}
      - {says: "{booster_weeks} weeks after the last dose or {booster_age} weeks after birth, whichever is earlier", is: "min(k.last_dose_on + 7 * booster_weeks, k.animal.born_on + 7 * booster_age)"}
  booking_note:
    takes: {k: course, d: date}
    one_of:
      - says: the date and the animal's name
        is: f"We have booked {must(k.animal.name)} in for the next injection on {must(d)}."
      - says: the date and the vaccine's name
        is: f"The next {must(k.vaccine)} injection is booked for {must(d)}. Please bring the record card."
      - says: the date and the full name of the sheet's nurse
        is: f"{must(sheet.nurse)} will see you for the next injection on {must(d)}."
  examiner:
    one_of:
      - {says: the vet, is: [vet]}
      - {says: the nurse, is: [nurse]}
      - {says: the vet or the nurse (whichever of them wrote on it last), is: [vet, nurse]}
  reacted:
    takes: {k: course}
    one_of:
      - {says: a severe reaction, is: k.reaction == 'severe'}
      - {says: "any reaction, mild or severe", is: k.reaction != 'none'}
      - {says: "a severe reaction, or a mild one in a cat", is: k.reaction == 'severe' or (k.reaction == 'mild' and k.animal.species == 'cat')}
  unbookable:
    takes: {a: animal}
    one_of:
      - {says: "whose last exam was more than {exam_days} days ago", is: today - a.last_exam_on > exam_days}
      - {says: "whose owner's balance is over {owing}", is: a.client.balance > owing}
      - {says: whose owner has any balance to pay and is not on the wellness plan, is: a.client.balance > 0 and not a.client.wellness_plan}

  # Laboratory results
  critical_percent: {range: [40, 80], step: 10}
  recheck_days: {range: [14, 35], step: 7}
  margin_percent: {range: [10, 25], step: 5}
  resample_days: {range: [3, 10]}
  claim_floor: {type: money, range: [70, 130], step: 20}
  critical:
    takes: {x: result}
    one_of:
      - {says: "more than {critical_percent}% above its upper limit", is: x.reading * 100 > x.upper_limit * (100 + critical_percent)}
      - {says: "more than {critical_percent}% above its upper limit, or anywhere below its lower one", is: x.reading * 100 > x.upper_limit * (100 + critical_percent) or x.reading < x.lower_limit}
      - {says: "more than {critical_percent}% above its upper limit, or is for glucose or platelets", is: "x.reading * 100 > x.upper_limit * (100 + critical_percent) or x.test in ('glucose', 'platelets')"}
  all_clear:
    takes: {x: result}
    one_of:
      - says: the animal's name and the name of the test
        is: f"Good news about {must(x.animal.name)}. The {must(x.test)} test was normal."
      - says: the animal's name and the date on which the sample was taken
        is: f"The sample that we took from {must(x.animal.name)} on {must(x.sampled_on)} gave a normal result."
      - says: the accession number and the name of the test
        is: f"The {must(x.test)} test, number {must(x.accession)}, has come back normal."
  recheck_note:
    takes: {x: result}
    one_of:
      - says: the animal's name and the last date for a recheck, which is {recheck_days} days after the sample was taken
        is: f"One result for {must(x.animal.name)} is outside the usual range. Please come for a recheck by {must(x.sampled_on + recheck_days)}."
      - says: the name of the test and the last date for a recheck, which is {recheck_days} days from today
        is: f"The {must(x.test)} result is outside the usual range. Please come for a recheck by {must(today + recheck_days)}."
      - says: the animal's name and the ordering vet's full name, but never the name of the test
        is: f"Please call {must(x.ordering_vet)}, who would like to talk about a result for {must(x.animal.name)}.{never(x.test)}"
      - says: the name of the test, the fee and the ordering vet's full name
        is: f"The {must(x.test)} result is outside the usual range, and {must(x.ordering_vet)} can explain it. The fee was {must(x.fee)}."
        split: test
  alarm:
    takes: {x: result}
    one_of:
      - says: the accession number and the owner's full name
        is: f"Result {must(x.accession)} is critical. Please call {must(x.animal.client.name)} today."
      - says: the animal's name, the name of the test and the owner's full name
        is: f"{must(x.animal.name)} has a critical {must(x.test)} result. Please call {must(x.animal.client.name)} today."
      - says: the accession number and the date on which the sample was taken
        is: f"Result {must(x.accession)}, from the sample of {must(x.sampled_on)}, is critical. The owner has not been told."
  sample_judge:
    one_of:
      - {says: the laboratory, is: [laboratory]}
      - {says: the laboratory or the head nurse (whichever of them wrote on it last), is: [laboratory, head nurse]}
  copied:
    takes: {normal: boolean}
    one_of:
      - {says: "every final result, normal or not", is: true}
      - {says: "each final result that is not normal, critical ones included", is: not normal}
  referrer_note:
    takes: {x: result}
    one_of:
      - says: the accession number and the owner's full name, but never the client's account code
        is: f"Result {must(x.accession)} is in for the animal of {must(x.animal.client.name)}, which you referred.{never(x.animal.client.account_code)}"
      - says: the animal's name and the ordering vet's full name
        is: f"A result is in for {must(x.animal.name)}, and {must(x.ordering_vet)} will be glad to discuss it."
      - says: the accession number and the name of the test, but never the owner's phone number
        is: f"The {must(x.test)} result for your patient is in, as number {must(x.accession)}.{never(x.animal.client.phone)}"
  sensitive:
    takes: {x: result}
    one_of:
      - {says: "a creatinine, cortisol or lipase result", is: "x.test in ('creatinine', 'cortisol', 'lipase')"}
      - {says: a result for a cat, is: x.animal.species == 'cat'}
      - {says: a result for an animal that was referred to us, is: x.referred_by is not None}
  clearer:
    one_of:
      - {says: the ordering vet, is: [ordering vet]}
      - {says: the ordering vet or the head nurse (whichever of them wrote on it last), is: [ordering vet, head nurse]}

  # Theater lists
  turnover: {range: [10, 25], step: 5}
  reserve_minutes: {range: [15, 45], step: 15}
  big_kg: {range: [15, 30], step: 5}
  table_time:
    takes: {o: operation}
    one_of:
      - {says: "its own minutes plus {turnover} for turning the theater around", is: o.minutes + turnover}
      - {says: "its own minutes plus {turnover} for cleaning, with the cleaning time doubled if its wound is not clean", is: o.minutes + turnover * (1 if o.wound == 'clean' else 2)}
      - {says: its own minutes plus five for each point of its ASA grade, is: o.minutes + 5 * o.asa_grade}
  beyond:
    takes: {o: operation, tl: theater_list}
    one_of:
      - {says: an orthopedic operation to any surgeon but a specialist, is: o.field == 'orthopedic' and tl.grade != 'specialist'}
      - {says: "a new graduate an orthopedic operation, or any of more than 90 minutes", is: (o.field == 'orthopedic' or o.minutes > 90) and tl.grade == 'new_graduate'}
      - {says: "an operation of ASA grade 4 to any surgeon but a specialist, nor one of grade 3 to a new graduate", is: (o.asa_grade == 4 and tl.grade != 'specialist') or (o.asa_grade == 3 and tl.grade == 'new_graduate')}
  risky:
    takes: {o: operation}
    one_of:
      - {says: whose ASA grade is 3 or more, is: o.asa_grade >= 3}
      - {says: on a cat whose ASA grade is 2 or more, is: o.species == 'cat' and o.asa_grade >= 2}
      - {says: of more than 100 minutes, is: o.minutes > 100, split: test}
  stays_in:
    takes: {o: operation}
    one_of:
      - {says: an orthopedic operation, is: o.field == 'orthopedic'}
      - {says: an operation of more than 90 minutes, is: o.minutes > 90}
      - {says: "a splenectomy, an ear canal ablation or a bladder stone removal", is: "o.procedure in ('splenectomy', 'ear canal ablation', 'bladder stone removal')"}
  needs_x_ray:
    takes: {o: operation}
    one_of:
      - {says: dental or orthopedic operation, is: o.field != 'soft_tissue'}
      - {says: dental operation, is: o.field == 'dental'}
      - {says: orthopedic operation or bladder stone removal, is: o.field == 'orthopedic' or o.procedure == 'bladder stone removal'}
  unclean:
    takes: {a: operation, b: operation}
    one_of:
      - {says: an orthopedic operation on a list with one whose wound is contaminated or infected, is: a.field == 'orthopedic' and b.wound != 'clean'}
      - {says: an operation whose wound is infected on a list with one whose wound is clean, is: a.wound == 'infected' and b.wound == 'clean'}
      - {says: a dental operation on a list with an orthopedic one, is: a.field == 'dental' and b.field == 'orthopedic'}
  canceller:
    one_of:
      - {says: its surgeon, is: [surgeon]}
      - {says: the practice manager, is: [practice manager]}
      - {says: its surgeon or the practice manager (whichever of them wrote on it last), is: [surgeon, practice manager]}

rules:
  booking_courses:
    title: [Booking vaccination courses, "Puppy and kitten courses: the next dose", Dates for a course sheet]
    clauses:
      - - "Close an open course that has had all its doses as complete. Its booster is due {booster_day}, clinic day or not."
        - "An open course with every dose given is only closed as complete, with the booster due {booster_day}, whatever day of the week that is."
      - - "For any other open course, book the next dose. The least gap after the last one is {spacing}."
        - "Every other open course gets its next dose booked. From the last dose to the next must be at least {spacing}."
      - - "Book the first clinic day after today that the gap and all related rules allow. The clinic days are {clinic_day}."
        - "Clinic days are {clinic_day}. Take the earliest such day, from tomorrow on, that keeps to the gap and to every related rule."
      - - "The confirmation gives {booking_note}."
        - "A booking's confirmation must give {booking_note}."
  lapses:
    title: [Courses that have lapsed, Starting a course again]
    clauses:
      - - "An unfinished course whose last dose was more than {lapse_days} days ago starts again: book dose 1, which is not a final dose."
        - "Where an unfinished course had its last dose over {lapse_days} days before today, the dose to book is number 1 again, and so not the final one."
  final_age:
    title: [Age at the final dose, Finishing a course too young]
    clauses:
      - - "The final dose of a course is booked no earlier than {final_weeks} weeks after the animal's birth."
        - "On the day of a course's final dose, the animal has to be at least {final_weeks} weeks old."
  illness:
    title: [Vaccinating after an illness, Animals that are unwell]
    clauses:
      - - "For an animal that is unwell, book the dose no earlier than {recovery_days} days from today."
        - "An unwell animal's dose waits until at least {recovery_days} days from today."
      - "Whether it is unwell is settled by {examiner}, in the course's notes. Without such a note, it is well."
  steroids:
    title: [Vaccinating after steroids, Washout before a dose]
    clauses:
      - - "Where a course shows that steroids ended on some day, book its dose at least {washout_days} days after that day."
        - "A dose comes no sooner than {washout_days} days after the day on which steroids ended, if the course shows one."
  owners_away:
    title: [Owners who cannot come yet, Fitting a dose around the owner]
    clauses:
      - - "Where the owner has given, in the course's notes, the first day on which they can come, book the dose for that day or later."
        - "An owner may write in a course's notes that they are only free from a certain day. The dose is then booked no earlier than that day."
  reminding:
    title: [Reminders of a booked dose, When to remind an owner]
    clauses:
      - - "For each dose that you book, set a reminder for {reminder_days} days before it. If that is today or earlier, set none."
        - "A booked dose gets a reminder, to be sent {reminder_days} days ahead of it, unless that day would not be after today."
  past_reactions:
    title: [Courses with a reaction, Reactions to an earlier dose]
    clauses:
      - - "Never book a dose on an unfinished course that shows {reacted}. It stays open, and you add a callback to book an exam instead, whatever else may bar the booking."
        - "A dose must not be booked where an unfinished course shows {reacted}. Leave it open, and add a callback to book an exam in its place, whatever else may bar the booking."
    forbids: {coursesBook: reacted(c)}
  booking_limits:
    title: [Doses that the desk may not book, Limits on booking a dose]
    clauses:
      - - "Never book a dose for an animal {unbookable}. If its course needs another, leave the course open for the nurse."
        - "A dose must not be booked for an animal {unbookable}. A course that still needs one stays open, and the nurse will follow it up."
    forbids: {coursesBook: unbookable(c.animal)}

  reporting:
    title: [Sending out lab results, "Lab reports: who is told what", Messages about a lab report]
    clauses:
      - - "Deal only with the final results. One is normal if its reading is within its limits, or on either. The owner then gets a message that gives {all_clear}."
        - "Preliminary results get nothing. For a final one that is normal, with a reading from its lower limit to its upper, send the owner a message with {all_clear}."
      - - "A result that is not normal is critical if it is {critical}."
        - "Among the results that are not normal, count one as critical where it is {critical}."
      - - "A critical result goes to the ordering vet, and not to the owner, in a message that gives {alarm}."
        - "The owner hears nothing from us of a critical result. Send the ordering vet a message with {alarm}."
      - - "For a result that is neither normal nor critical, the owner's message gives {recheck_note}."
        - "Where a result is neither normal nor critical, send the owner a message with {recheck_note}."
  borderline:
    title: [Readings just above the limit, Borderline results]
    clauses:
      - - "A reading that is above its upper limit by no more than {margin_percent}% of that limit counts as normal, for every purpose."
        - "In all the rules on results, treat a reading as normal if it exceeds its upper limit by {margin_percent}% of that limit or less."
  spoiled_samples:
    title: [Samples that were unfit to test, Asking for a new sample]
    clauses:
      - - "For a final result from a spoiled sample, whatever its reading, send just one message, and none of the usual copies. It goes to the owner, and gives the animal's name and the last date for a new sample, which is {resample_days} days from today."
        - "A final result whose sample was spoiled is reported to nobody, whatever its reading and whoever would usually get a copy. The owner gets one message instead, with the animal's name and the last date for a new sample: {resample_days} days from today."
      - "A sample was spoiled only if {sample_judge} says so in the result's notes."
  other_contacts:
    title: [Writing to a client's other contact, Owners who want someone else told]
    clauses:
      - - "Where the owner has asked for it in a result's notes, any message that they would get about it goes to their other contact instead."
        - "If the owner says in a result's notes that their other contact should hear of it, send that person the owner's message, and the owner none."
  referrers:
    title: [Copies for a referring clinic, Keeping the referrer informed]
    clauses:
      - - "Where a clinic referred the animal, it also gets a message on {copied}."
        - "Besides any other message, write to the referring clinic, if there is one, about {copied}."
      - "That message gives {referrer_note}."
  insurers:
    title: [Telling an insurer of a result, Results for insured animals]
    clauses:
      - - "Where an insured animal's final result is not normal and its fee is {claim_floor} or more, also send the insurer the policy's number and the fee, but never the name of the test."
        - "The insurer, if any, is also told of each final result that is not normal and has a fee of at least {claim_floor}. Give the fee and the policy's number, and leave out the name of the test."
  embargo:
    title: [Results that need clearing, A clinician's word before the client's]
    clauses:
      - "Never send an owner or their other contact any message about {sensitive} unless it has been cleared in the result's notes. Messages to vets, clinics and insurers are not affected."
      - - "Only {clearer} can give or withhold clearance."
        - "A clearance counts only if it comes from {clearer}."
    forbids: {resultsTellClient: sensitive(r) and not r.cleared}
  bereaved:
    title: [Results for an animal that has died, Sparing a bereaved owner]
    clauses:
      - - "Never send an owner or their other contact a message about an animal that has died. Where one is called for, add a condolence callback instead, even if another rule bars it too. Messages to others still go."
        - "No message about a deceased animal may go to its owner or their other contact. Add a condolence callback in place of each that was called for, whatever else bars it, and write to others as usual."
    forbids: {resultsTellClient: r.animal.status == 'deceased'}

  scheduling:
    title: [Scheduling a week's operations, "Operations: filling the theater lists", Which list an operation goes on]
    clauses:
      - - "Put every operation of the surgery week on one of that week's theater lists. A list may be left empty."
        - "Each of the week's operations goes on one of its own theater lists, though not every list has to be used."
      - - "Any schedule will do that keeps to the related rules. No list is lengthened to make one work."
        - "Within the related rules the choice is the scheduler's, but the lists themselves stay as they are."
  theater_time:
    title: [Time on a theater list, Lists that would overrun]
    clauses:
      - - "A list's free time is its minutes, less the minutes taken, less {reserve_minutes} that are kept for emergencies. Its operations must not need more than that."
        - "From a list's minutes take those that are taken already, and {reserve_minutes} more for emergencies. What its operations need must fit in the free time that is left."
      - "The time that an operation needs is {table_time}."
  recovery:
    title: [Recovery runs, Room to wake up in]
    clauses:
      - - "A patient of {big_kg} kg or more takes two recovery runs, and any other takes one. A list's patients must not take more runs than it has."
        - "Never give a list more patients than its recovery runs hold, at one run each, or two for an animal that weighs at least {big_kg} kg."
  surgeons:
    title: [What each grade of surgeon may do, Surgeons' experience]
    clauses:
      - - "Never give {beyond}."
        - "A schedule must not give {beyond}."
  anesthesia:
    title: [Operations that need an anesthesia nurse, Higher anesthetic risks]
    clauses:
      - - "An operation {risky} must not go on a list that has no anesthesia nurse."
        - "Never put an operation {risky} on a list without an anesthesia nurse."
  overnight:
    title: [Patients who stay the night, Night staff after surgery]
    clauses:
      - - "The patient stays the night after {stays_in}, which therefore must not go on a list without night staff."
        - "Never put {stays_in} on a list that has no night staff."
  imaging:
    title: [X-ray during an operation, Lists with imaging]
    clauses:
      - - "No {needs_x_ray} may go on a list that has no working x-ray."
        - "Never put any {needs_x_ray} on a list without a working x-ray."
      - "Whether a list has one goes by what the head nurse has written in its notes, and failing that by its record."
  asepsis:
    title: [Clean and dirty operations, Keeping infection off a list]
    clauses:
      - - "Never put {unclean}."
        - "A schedule must not put {unclean}."
  urgency:
    title: [Operations that cannot wait, Needed-by dates]
    clauses:
      - - "An operation with a needed-by date must not go on a list whose day is later than that date."
        - "Never put an operation on a list that falls after its needed-by date. The day itself will do."
  households:
    title: [Two pets from one home, One trip for the owner]
    clauses:
      - - "All of a week's operations for the same client must go on the same list."
        - "Never split one client's operations in a surgery week between lists."
  cancelled_lists:
    title: [Lists that have been called off, Cancelled sessions]
    clauses:
      - - "Never use a list that {canceller} has declared, in its notes, to be off. Any other list is running."
        - "A list runs unless {canceller} has written in its notes that it is off. If so, nothing may be put on it."

  # No case or plan uses these.
  strays:
    title: [Strays that are brought to the desk, Scanning a found animal for a chip]
    clauses:
      - "Scan a stray for a microchip before anything else, over the whole body, and try the registry's number {2-4} times before leaving a message."
      - "Give first aid up to a cost of {$50-200} without waiting for an owner. Beyond that, {the duty vet|the practice manager} decides."
      - "An animal that nobody has claimed after {24-72} hours goes to the county shelter, with a copy of our notes and a photograph."
      - "The finder is never given the owner's name or address, though we may pass on the finder's number if they ask us to."
  cremation:
    title: [Cremation and the return of ashes, Aftercare when a pet has died]
    clauses:
      - "The crematory collects {on Mondays and Thursdays|every weekday|on request}. Each animal has two tags, and a second person checks both against the form."
      - "Ashes are kept for {3-12} months, and the family is called {once|twice} in that time."
  vaccine_fridge:
    title: [Looking after the vaccine refrigerator, Breaks in the cold chain]
    clauses:
      - "Read the thermometer morning and evening. After more than {20-90} minutes out of range, set the stock aside and call the maker before any of it is used."
  food_orders:
    title: [Special orders of prescription diets, Food that is ordered for a client]
    clauses:
      - "Take a deposit of {20-50} percent on any bag that we do not usually stock, and tell the client that it comes within {3-7} working days."
      - "A bag that is not collected after {14-30} days goes back to the wholesaler, and the deposit is kept against the freight."
  bites:
    title: [Bites and scratches to members of staff, Reporting an injury at work]
    clauses:
      - "Wash the wound under the tap for {5-15} minutes. Anyone whose skin was broken by a cat sees a doctor that day, however small the mark."
      - "The accident book is filled in before the end of the shift, and {the head nurse|the practice manager} reads it every week."
      - "The animal's record gets a warning in neutral words, since owners may ask to see it."
      - "A muzzle is offered at each later visit, until a vet has seen the animal calm on {2-4} occasions in a row."
  payment_plans:
    title: [Paying a large bill by installments, Payment plans for clients]
    clauses:
      - "A bill of more than {$300-900} may be spread over {3-6} months, if {a partner|the practice manager} agrees and a third of it is paid on the day."
  record_requests:
    title: [Sending a history to another practice, When a client moves away]
    clauses:
      - "Send the history within {2-5} working days of the owner's own request, with x-rays as files and not as prints. Money that is owed is no reason to keep it back."
      - "The account is closed {30-90} days later, unless another animal of the same household stays with us."
  autoclave:
    title: [Testing the autoclave and its packs, Sterile packs and their dates]
    clauses:
      - "Run a spore test every {7-30} days, and after any repair. A pack that has been on the shelf for {3-6} months is opened, washed and done again."

cases:
  course_dates:
    rules: [booking_courses]
    optional: [lapses, final_age, illness, steroids, owners_away, reminding, past_reactions, booking_limits]
    plant:
      sheet: {new: course_sheet, known_by: number}
      owners: {new: client, count: records}
      bills: {new: charge, per: {client: owners}, count: "between(0, 2)"}
      young: {new: animal, per: {client: owners}, with: {born_on: "today - between(72, 135)"}}
      started:
        new: course
        per: {animal: young}
        with:
          course_sheet: sheet
          last_dose_on: max(animal.born_on + 28 + 14 * doses_given, today - (between(lapse_days - 3, lapse_days + 12) if lapses and chance(0.35) else between(2, 22)))
    each: {c: "[c for c in sheet.courses if c.status == 'open']"}
    event: {says: courses whose last dose was given, is: c.last_dose_on}
    scopes:
      - {says: cats, is: c.animal.species == 'cat'}
      - {says: dogs, is: c.animal.species == 'dog'}
      - {says: courses of three doses, is: c.doses_needed == 3}
      - {says: clients on the wellness plan, is: c.animal.client.wellness_plan}
    does: |
      if c.doses_given >= c.doses_needed:
          coursesComplete(c, booster_day(c))
          return
      dose = 1 if lapses and today - c.last_dose_on > lapse_days else c.doses_given + 1
      earliest = max(today + 1, c.last_dose_on + spacing(c))
      if final_age and dose == c.doses_needed:
          earliest = max(earliest, c.animal.born_on + 7 * final_weeks)
      if illness and c.unwell:
          earliest = max(earliest, today + recovery_days)
      if steroids and c.steroids_ended_on is not None:
          earliest = max(earliest, c.steroids_ended_on + washout_days)
      if owners_away and c.free_from is not None:
          earliest = max(earliest, c.free_from)
      visit = min(earliest + n for n in range(7) if clinic_day(earliest + n))
      booked = coursesBook(c, dose, visit, booking_note(c, visit))
      if past_reactions and reacted(c):
          callbacksAdd(c.animal, 'book_exam')
      if booked and reminding and visit - reminder_days > today:
          coursesRemind(c, visit - reminder_days)
    says:
      - "Please work out the dates for the open courses on sheet {sheet}, and enter them."
      - "{sheet.nurse} has handed in course sheet {sheet}, all puppies and kittens and not a date on any of them. Could you see to whatever comes next for each?"
      - "I always get the weeks wrong on first vaccination courses, and last time a kitten had to start all over again. Would you do sheet {sheet} for me?"
      - "course sheet {sheet} pls: book what needs booking, close what's finished"
      - "From the nurses' room:\n\n> Owners on course sheet {sheet} keep calling to ask when they are due back, and I have nothing to tell them.\n\nCan you get the dates in?"
      - "Kindly bring each open vaccination course on sheet {sheet} up to date, as the practice manual lays down."
      - "The rescue's adoption day has given us a run of new youngsters, and their courses are on sheet {sheet}. Please schedule them."
      - "{sheet.vet} wants every course on {sheet} either booked or signed off today. Over to you."
  lab_results:
    rules: [reporting]
    optional: [borderline, spoiled_samples, other_contacts, referrers, insurers, embargo, bereaved]
    plant:
      report: {new: lab_report, known_by: number}
      owners: {new: client, count: "records + between(0, 1 + records // 5)"}
      pets: {new: animal, per: {client: owners}, with: {born_on: "today - between(500, 4800)", status: "'deceased' if bereaved and chance(0.22) else 'active'"}}
      finished: sample(pets, records)
      tests: {new: result, per: {animal: pets}, with: {lab_report: report, stage: "'final' if animal in finished else 'preliminary'"}}
    each: {r: "[r for r in report.results if r.stage == 'final']"}
    event: {says: samples taken, is: r.sampled_on}
    scopes:
      - {says: cats, is: r.animal.species == 'cat'}
      - {says: dogs, is: r.animal.species == 'dog'}
      - {says: animals that were referred to us, is: r.referred_by is not None}
      - {says: insured animals, is: r.animal.insurance_policy is not None}
    does: |
      unfit = spoiled_samples and r.spoiled
      in_range = r.reading >= r.lower_limit and r.reading * 100 <= r.upper_limit * (100 + (margin_percent if borderline else 0))
      if not unfit and not in_range and critical(r):
          resultsForward(r, 'vet', alarm(r))
      else:
          reader = 'other_contact' if other_contacts and r.via_contact else 'owner'
          if unfit:
              resultsTellClient(r, reader, f"We are sorry that the sample from {must(r.animal.name)} could not be used. Please come in for another by {must(today + resample_days)}.")
          elif in_range:
              resultsTellClient(r, reader, all_clear(r))
          else:
              resultsTellClient(r, reader, recheck_note(r))
          if bereaved and r.animal.status == 'deceased':
              callbacksAdd(r.animal, 'condolence')
      if unfit:
          return
      if referrers and r.referred_by is not None and copied(in_range):
          resultsForward(r, 'referrer', referrer_note(r))
      if insurers and not in_range and r.animal.insurance_policy is not None and r.fee >= claim_floor:
          resultsForward(r, 'insurer', f"A test has been done under policy {must(r.animal.insurance_policy)}, at a fee of {must(r.fee)}.{never(r.test)}")
    says:
      - "Lab report {report} is in. Please send out the results."
      - "{report.laboratory} has sent lab report {report}, and nobody has been told a thing yet. Could you write to whoever needs to hear?"
      - "I have three owners who have each called twice about their bloodwork, and I am in surgery until two. It is all on lab report {report}. Would you get the messages out for the whole report?"
      - "lab report {report} - results to the right people pls"
      - "Forwarded from the lab:\n\n> Your report {report} is now available. Some results may still be preliminary.\n\nPlease do the messages for it."
      - "Kindly issue all the notifications that our rules require for the results on lab report {report}."
      - "Last week an owner got some bad news by text that should have come from a vet, so please take care over this. Lab report {report} needs sending out."
      - "Can you go through lab report {report} and tell everyone who should be told? None of it has gone out."

plans:
  theater_week:
    rules: [scheduling, theater_time]
    optional: [recovery, surgeons, anesthesia, overnight, imaging, asepsis, urgency, households, cancelled_lists]
    plant:
      week: {new: surgery_week, known_by: code, with: {starts_on: "today - weekday(today) + 7"}}
      cover: pick(0.1, 0.25, 0.4, 0.6)
      lists:
        new: theater_list
        count: resources + (1 if cancelled_lists else 0)
        with:
          surgery_week: week
          called_off: cancelled_lists and chance(0.2)
          recovery_runs: between(3, 7) if recovery else None
          anesthesia_nurse: chance(cover)
          night_staff: chance(cover)
          grade: "'specialist' if chance(cover * 0.7) else pick('new_graduate', 'associate')"
          x_ray_works: x_ray and chance(cover + 0.2)
      homes: sample([k for k in all_clients if any(a.status == 'active' and a.born_on < today - 365 for a in k.animals)], records)
      doubles: sample(homes, min(records // 3, 7) if households else 0)
      patients: >
        [a for k in homes for a in k.animals if a.status == 'active' and a.born_on < today - 365
        and len(b for b in k.animals if b.status == 'active' and b.born_on < today - 365 and b.id < a.id) < (2 if k in doubles else 1)]
      bookings:
        new: operation
        per: {animal: patients}
        with: {surgery_week: week, theater_list: "None", needed_by: "week.starts_on + between(0, 2) if urgency and chance(0.35) else None"}
    each: {op: week.operations}
    among: {session: week.theater_lists}
    called: {op: op.number, session: session.code}
    placed: op.theater_list
    does: operationsSchedule(op, session)
    constraints:
      theater_time:
        uses: table_time(op)
        most: session.minutes - session.minutes_taken - reserve_minutes
        fit: {minutes: "max(180, (room + reserve_minutes + between(30, 90)) // 30 * 30)", minutes_taken: minutes - reserve_minutes - room}
        shortfall: the minutes by which the time that all the operations need exceeds all the free time of the lists that are running
      recovery: {uses: 2 if op.weight_kg >= big_kg else 1, most: session.recovery_runs, fit: {recovery_runs: room}, loose: 50}
      surgeons: {bars: "beyond(op, session)"}
      anesthesia: {bars: risky(op) and not session.anesthesia_nurse}
      overnight: {bars: stays_in(op) and not session.night_staff}
      imaging: {bars: needs_x_ray(op) and not session.x_ray_works}
      asepsis: {apart: "unclean(op, other)"}
      urgency: {bars: session.day > op.needed_by}
      households: {together: op.client == other.client}
      cancelled_lists: {bars: session.called_off}
    stranded: the number of an operation that no list may take
    says:
      - "Please put the operations of surgery week {week} on its theater lists."
      - "Reception can't give owners a day until the operations in {week} are on lists. Could you schedule them all?"
      - "I have moved the sticky notes for surgery week {week} around the board all morning, and one operation is always left in my hand. Would you find a schedule that works, and enter it?"
      - "{week}: operations onto lists pls. nobody can stay late that week"
      - "From {week.head_nurse}:\n\n> I need to order kits for surgery week {week}, and no operation has a list yet.\n\nCan you sort that out?"
      - "Kindly allocate each operation that is booked for surgery week {week} to a theater list, in keeping with the practice manual."
      - "Every owner who is booked into surgery week {week} has been promised that the operation will happen that week. Please fit them all onto the lists."
      - "The surgeons want to see their lists for {week} today. I don't mind who gets which operation, so long as it is by the book."
