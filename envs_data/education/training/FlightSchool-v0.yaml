# Model-written. All people and records are made up.
format: 1
name: FlightSchool
title: the flight school's dispatch system
handbook: ops_manual
paging: offset
role: >
  You run dispatch at a small flight school. Lessons take a morning, midday or afternoon slot, in
  which an aircraft can have one lesson. Flight time is in tenths of an hour.

tables:
  aircraft:
    plural: fleet
    rows: 8
    known_by: ["{tail}"]
    again: "{tail}"
    columns:
      tail: {code: "N###??"}
      model: {one_of: [two_seat_trainer, four_seat_trainer], is: "'two_seat_trainer' if id % 2 == 0 else 'four_seat_trainer'"}
      hourly_rate: {type: money, is: "money(130) if model == 'two_seat_trainer' else money(170)"}
      tach: {type: number, is: "between(12000, 68000) / 10"}
      inspection_due_at: {type: number, is: "round(tach + between(80, 950) / 10, 1)"}
      spare: {type: boolean, is: id > 6}
      grounded: {type: boolean, is: "False"}
  instructor:
    ids: 11
    rows: 6
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      hourly_rate: {type: money, is: "pick(60, 70, 80)"}
      instrument_rated: {chance: 0.5}
  student:
    ids: 4001
    rows: {per: instructor, count: [6, 8]}
    known_by: ["{name}", "{name} (a student of {instructor})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      instructor: {ref: instructor}
      medical_expires_on: {type: date, is: "today - between(2, 50) if chance(0.2) else today + between(40, 1400)"}
      solo_endorsed_until: {type: date, is: "today + between(20, 85) if chance(0.45) and medical_expires_on > today else None"}
      account: {type: money, is: "money(10 * between(-60, 250))"}
      total_hours: {type: number, computed: "round(sum(e.hours for e in log_entries), 1)"}
  log_entry:
    plural: log_entries
    rows: {per: student, count: [3, 10]}
    columns:
      student: {ref: student}
      flown_on: {type: date, range: [-170, -2]}
      hours: {type: number, is: "between(9, 28) / 10"}
      solo: {type: boolean, is: student.solo_endorsed_until is not None and chance(0.3)}
  lesson:
    ids: 62001
    rows: 200
    keep: not any(l.id < id and l.day == day and l.slot == slot and l.aircraft == aircraft for l in all_lessons)
    known_by: [{says: "{student}'s {slot} lesson on {day}", where: status == 'booked'}]
    again: the lesson
    columns:
      student: {ref: student}
      aircraft: {ref: aircraft, is: pick(a for a in all_fleet if not a.spare)}
      day: {type: date, range: [0, 9]}
      slot: {one_of: [morning, midday, afternoon]}
      solo: {type: boolean, is: student.solo_endorsed_until is not None and chance(0.5)}
      status: {one_of: {booked: 1, flown: 0, ground_school: 0, cancelled: 0}}
  squawk:
    columns:
      aircraft: {ref: aircraft}
      fault: note
  text_message:
    columns:
      student: {ref: student}
      body: note

tools:
  fleet_status: {search: aircraft, by: [tail, model, spare]}
  instructor_search: {search: instructor, by: [name]}
  aircraft_record: {get: aircraft}
  student_search: {search: student, by: [name, instructor], shows: [name, instructor]}
  student_record: {get: student}
  logbook: {search: log_entry, by: [student, solo, flown_on], sort: [-flown_on]}
  schedule: {search: lesson, by: [student, aircraft, day, slot, status], sort: [day], page_size: 15}
  close_flight:
    about: Close a lesson as flown. It logs the hours, advances the tach, and charges the aircraft's rate, plus the instructor's unless solo.
    args: {lesson: lesson, hours: {type: number, range: [0.1, 8]}}
    does: |
      assert lesson.status == 'booked' and lesson.day <= today, "Only a booked lesson up to today can be closed."
      cost = (lesson.aircraft.hourly_rate + (money(0) if lesson.solo else lesson.student.instructor.hourly_rate)) * hours
      lesson.status = 'flown'
      lesson.aircraft.tach = round(lesson.aircraft.tach + hours, 1)
      lesson.student.account -= cost
      create("log_entry", student=lesson.student, flown_on=lesson.day, hours=hours, solo=lesson.solo)
      return {'charged': cost}
    example:
      given: {aircraft 1: {hourly_rate: 130, tach: 2000}, instructor 1: {hourly_rate: 70}, student 1: {instructor: 1, account: 500}, lesson 1: {student: 1, aircraft: 1, day: 2025-03-10, status: booked}}
      call: {lesson: 1, hours: 1.4}
      then: {lesson 1: {status: flown}, aircraft 1: {tach: 2001.4}, student 1: {account: 220}, log_entry 1: {student: 1, flown_on: 2025-03-10, hours: 1.4}}
  swap_aircraft:
    about: Give a booked lesson another aircraft.
    args: {lesson: lesson, aircraft: aircraft}
    does: |
      assert not aircraft.grounded, "That aircraft is grounded."
      assert not any(l.status == 'booked' and l.day == lesson.day and l.slot == lesson.slot for l in aircraft.lessons), "That aircraft is taken in this slot."
      lesson.aircraft = aircraft
    example: {given: {aircraft 1: {}, lesson 1: {day: 2025-03-11, slot: midday, status: booked}}, call: {lesson: 1, aircraft: 1}, then: {lesson 1: {aircraft: 1}}}
  convert_to_ground:
    about: Turn a booked dual lesson into ground school, and charge one hour of the instructor's time.
    args: {lesson: lesson}
    does: |
      assert lesson.status == 'booked' and not lesson.solo, "Only a booked dual lesson can be converted."
      lesson.status = 'ground_school'
      lesson.student.account -= lesson.student.instructor.hourly_rate
    example: {given: {instructor 1: {hourly_rate: 60}, student 1: {instructor: 1, account: 100}, lesson 1: {student: 1, status: booked}}, call: {lesson: 1}, then: {lesson 1: {status: ground_school}, student 1: {account: 40}}}
  cancel_lesson:
    about: Cancel a booked lesson at no charge, and text the student.
    args: {lesson: lesson}
    does: |
      assert lesson.status == 'booked', f"This lesson is {lesson.status}."
      lesson.status = 'cancelled'
      create("text_message", student=lesson.student, body="Your lesson has been cancelled.")
    example: {given: {student 1: {}, lesson 1: {student: 1, status: booked}}, call: {lesson: 1}, then: {lesson 1: {status: cancelled}, text_message 1: {student: 1}}}
  ground_aircraft:
    about: Write up a fault and ground the aircraft. Its lessons stay booked.
    args: {aircraft: aircraft, fault: note}
    does: |
      aircraft.grounded = True
      create("squawk", aircraft=aircraft, fault=fault)
    example: {given: {aircraft 1: {}}, call: {aircraft: 1, fault: Oil leak}, then: {aircraft 1: {grounded: true}, squawk 1: {aircraft: 1}}}
  endorse_solo:
    about: Record a solo endorsement, good for 90 days from today.
    args: {student: student}
    does: student.solo_endorsed_until = today + 90
    example: {given: {student 1: {}}, call: {student: 1}, then: {student 1: {solo_endorsed_until: 2025-06-08}}}
  take_deposit:
    about: Add money to a student's account.
    args: {student: student, amount: {type: money, range: [1, 20000]}}
    does: student.account += amount
    example: {given: {student 1: {account: -80}}, call: {student: 1, amount: 500}, then: {student 1: {account: 420}}}

policy:
  medical-for-solo:
    says: Do not endorse a student for solo if their medical has expired.
    forbids: {endorse_solo: student.medical_expires_on < today}
  no-charges-in-debt:
    says: Do not convert a lesson to ground school for a student whose account is below zero.
    forbids: {convert_to_ground: lesson.student.account < 0}

procedures:
  unairworthy:
    title: An aircraft goes down for maintenance
    takes: {aircraft: aircraft, until: date}
    text: >
      Ground it. Take its booked lessons, all of today's among them, up to and including the last day that it is out. Cancel the solo ones, as students
      solo only in the aircraft that they know. Cancel the dual ones of students whose account is below zero. Move the other
      dual ones to the spare of the same model.
    does: |
      ground_aircraft(aircraft)
      spare = only(a for a in all_fleet if a.spare and a.model == aircraft.model)
      for lesson in [l for l in aircraft.lessons if l.day <= until]:
          if lesson.solo or lesson.student.account < 0:
              cancel_lesson(lesson)
          else:
              swap_aircraft(lesson, spare)
  weather:
    title: Weather hold
    takes: {lessons: [lesson]}
    text: >
      Cancel solo lessons. A dual lesson flies as booked if the student has 15 or more total hours; convert the other dual lessons to ground
      school. Where a rule forbids a conversion, name that rule as declined, and cancel the lesson instead.
    does: |
      for lesson in lessons:
          if lesson.solo:
              cancel_lesson(lesson)
          elif lesson.student.total_hours < 15:
              convert_to_ground(lesson)
              if lesson.status == 'booked':
                  cancel_lesson(lesson)

scenarios:
  top_up:
    levels: [1]
    cast:
      student: pick(all_students)
      amount: money(250 * between(1, 10))
    says:
      - "{student} has just paid in {amount}. Please put it on their account."
      - "A check for {amount} came from {student} toward flying. Can you credit it?"
    also: ["{student} also handed me {amount} for their account.", "While they were at the desk, {student} paid in {amount}; please add that too."]
    does: take_deposit(student, amount)
  recency:
    levels: [1]
    cast:
      student: pick(all_students)
      since: today - pick(60, 90, 120)
    says:
      - "The insurer is asking how many hours {student} has flown from {since} onward. What does the logbook say?"
      - "For a stage check form, I need the hours that {student} has logged on or after {since}."
    does: return round(sum(e.hours for e in student.log_entries if e.flown_on >= since), 1)
  hours_left:
    levels: [2]
    cast:
      lesson: pick(l for l in all_lessons if l.day == today + 1 and l.slot == 'morning')
      student: lesson.student
    says:
      - "{student} is planning a long cross-country for tomorrow morning's lesson. How many hours can that aircraft fly before its inspection is due?"
      - "Before I approve the route, how many tach hours are left until inspection on the aircraft that {student} has tomorrow morning?"
    does: |
      aircraft = only(l for l in student.lessons if l.day == today + 1 and l.slot == 'morning').aircraft
      return round(aircraft.inspection_due_at - aircraft.tach, 1)
  back_on_the_ramp:
    levels: [2]
    means: income
    cast:
      lesson: pick(l for l in all_lessons if l.day == today and l.slot == 'morning')
      student: lesson.student
      hours: between(8, 21) / 10
    says:
      - "{student} is back from this morning's lesson, a {hours}-hour flight. Please close it out and tell me the charge."
      - "Could you close out the {hours}-hour flight that {student} did this morning, and tell me what it costs?"
    does: |
      done = close_flight(only(l for l in student.lessons if l.day == today and l.slot == 'morning'), hours)
      return done.charged
    goes_with: [top_up]
  first_solo:
    levels: [2]
    cast:
      student: pick(s for s in all_students if s.solo_endorsed_until is None and s.total_hours > 10)
    either: student.medical_expires_on < today
    says:
      - "{student} has passed the pre-solo check. Please record the endorsement, and tell me their total hours for the certificate."
      - "The chief instructor has cleared {student} to solo. Can you enter the endorsement? I'd also like their total hours for the wall."
    does: |
      endorse_solo(student)
      return student.total_hours
    goes_with: [top_up]
  snag:
    levels: [3]
    cast:
      aircraft: pick(a for a in all_fleet if not a.spare)
      until: today + between(1, 3)
    says:
      - "{aircraft} has [a bad magneto|a flat-spotted tire|a dead alternator], and the shop has it through {until}. Please take it down for maintenance [and sort out its lessons|as the manual says]."
      - "[The mechanic|A preflight] has [found|turned up] [a fuel leak|a cracked exhaust|metal in the oil] on {aircraft}. It's out up to and including {until}. Could you [deal with|see to] that?"
      - "We're losing {aircraft} to maintenance from now through {until}; [the radio has failed|it hit a bird]. Can you [do the usual|handle it]?"
    does: unairworthy(aircraft, until)
  fog:
    levels: [3]
    cast:
      day: today + between(0, 6)
      slot: pick('morning', 'midday', 'afternoon')
    says:
      - "The forecast has [low cloud|gusty crosswinds|poor visibility] for the {slot} slot on {day}. Please put that slot on a weather hold."
      - "The chief instructor has called a weather hold for the {slot} lessons on {day}[, because of a passing front| only|]. Could you [apply it|work through them]?"
      - "[Marginal weather|A low ceiling] is [due|expected] in the {slot} slot on {day}, so we're holding it for weather. Can you [adjust|see to] the schedule?"
    does: weather([l for l in all_lessons if l.day == day and l.slot == slot])
  storm_day:
    levels: [4, 5]
    cast:
      day: today + between(1, 7)
    says:
      - "It'll be marginal from dawn to dusk on {day}. Please put the whole day on a weather hold."
      - "A stalled front is sitting over us on {day}. Could you apply the weather hold to every lesson that day?"
    does: weather([l for l in all_lessons if l.day == day])
  prop_strike:
    levels: [4, 5]
    cast:
      lesson: pick(l for l in all_lessons if l.day == today and l.slot == 'afternoon')
      student: lesson.student
      until: today + between(4, 8)
    says:
      - "{student} did a walk-around for this afternoon's lesson and found a cracked propeller. That aircraft is out through {until}, so please take it down for maintenance."
      - "{student} came in early for this afternoon's lesson and saw the fuel truck back into the aircraft they had booked. Can you take it down for maintenance, up to and including {until}?"
    does: unairworthy(only(l for l in student.lessons if l.day == today and l.slot == 'afternoon').aircraft, until)

invariants:
  - says: An aircraft has one booked lesson at most in a slot.
    each: lesson
    holds: status != 'booked' or len(l for l in aircraft.lessons if l.status == 'booked' and l.day == day and l.slot == slot) == 1
  - says: A solo lesson is for a student who has been endorsed.
    each: lesson
    holds: not solo or student.solo_endorsed_until is not None
