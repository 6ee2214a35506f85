# Model-written. All people and records are made up.
format: 1
name: CourseRegistration
title: the registrar's system
handbook: registrar_manual
role: >
  You work in a college registrar's office during the add/drop period. A course has sections, each in
  one weekly time block, and a student cannot be enrolled in two sections of the same block.

tables:
  course:
    rows:
      - {code: MATH 151, title: Calculus I, credits: 4}
      - {code: CHEM 101, title: General Chemistry, credits: 4}
      - {code: ECON 110, title: Microeconomics, credits: 3}
      - {code: WRIT 105, title: College Writing, credits: 3}
      - {code: PSYC 100, title: Introduction to Psychology, credits: 3}
      - {code: MATH 152, title: Calculus II, credits: 4, prerequisite: 1}
      - {code: CHEM 221, title: Organic Chemistry, credits: 4, prerequisite: 2}
      - {code: ECON 240, title: Labor Economics, credits: 3, prerequisite: 3}
      - {code: JOUR 210, title: News Reporting, credits: 3, prerequisite: 4}
      - {code: PSYC 230, title: Cognition, credits: 3, prerequisite: 5}
    known_by: ["{code}", "{title}"]
    again: "{code}"
    columns:
      code: text
      title: text
      credits: integer
      prerequisite: {ref: course, back: follow_ons, default: null}
  section:
    ids: 1
    rows: {per: course, count: [2, 2]}
    known_by: ["section {letter} of {course}", "CRN {crn}"]
    again: that section
    columns:
      course: {ref: course}
      crn: {code: "4####"}
      letter: {is: "'B' if any(s.id < id for s in course.sections) else 'A'"}
      block: {is: "pick('MWF 8:00', 'MWF 9:00', 'MWF 10:00', 'MWF 11:00') if letter == 'A' else pick('TR 9:30', 'TR 11:00', 'TR 13:00', 'TR 14:30')"}
      instructor: person_name
      capacity: {type: integer, is: "between(6, 8) if letter == 'A' else between(13, 48)"}
      cancelled: {type: boolean, is: "False"}
      open_seats: {type: integer, computed: "capacity - len(r for r in registrations if r.standing == 'enrolled')"}
  student:
    ids: "S#######"
    rows: 90
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      year: {range: [1, 4]}
      bursar_hold: {chance: 0.12}
      on_visa: {chance: 0.2}
      credits: {type: integer, computed: "sum(r.section.course.credits for r in registrations if r.standing == 'enrolled')"}
  transcript_line:
    rows: {per: student, count: [4, 7]}
    unique: [[student, course]]
    columns:
      student: {ref: student}
      course: {ref: course, is: pick(c for c in all_courses if c.prerequisite is None)}
      grade: {one_of: {A: 3, B: 4, C: 3, D: 1, F: 1}}
  registration:
    ids: 300001
    rows: {per: student, count: [3, 5]}
    unique: [[student, course]]
    keep: section is not None and not any(r.id < id and r.block == block for r in student.registrations)
    columns:
      student: {ref: student}
      section: {ref: section, is: "pick(s for s in all_sections if any(t.course == s.course.prerequisite for t in student.transcript_lines) or (s.course.prerequisite is None and not any(t.course == s.course for t in student.transcript_lines)))"}
      course: {ref: course, is: section.course}
      block: {is: section.block}
      requested_at: {type: datetime, range: [-60, -10], hours: [7, 22], step: 1}
      standing: {one_of: [enrolled, waitlisted, dropped], is: "'enrolled' if len(r for r in section.registrations if r.requested_at <= requested_at) <= section.capacity else 'waitlisted'"}
  advising_flag:
    columns:
      student: {ref: student}
      reason: note

routines:
  seat:
    takes: {student: student, section: section}
    does: |
      assert not section.cancelled and section.open_seats > 0, "The section has no open seat."
      assert not any(r.standing == 'enrolled' and r.block == section.block for r in student.registrations), "The student has another class in that block."

tools:
  searchCatalog: {search: course, by: [code, title, prerequisite]}
  getCourse: {get: course, with: [sections]}
  searchSections: {search: section, by: [crn, course, instructor, letter]}
  getSection: {get: section}
  searchStudents: {search: student, by: [name, email], shows: [name, email, year]}
  getStudent: {get: student, with: [registrations]}
  getTranscript: {search: transcript_line, by: [student, course], requires: [student]}
  getRoster: {search: registration, by: [section, standing], sort: [requested_at], page_size: 20}
  enrollFromWaitlist:
    about: Turn a waitlisted registration into an enrolment.
    args: {registration: registration}
    does: |
      assert registration.standing == 'waitlisted', f"This registration is {registration.standing}."
      seat(registration.student, registration.section)
      registration.standing = 'enrolled'
    example: {given: {student 1: {}, section 1: {capacity: 5}, registration 1: {student: 1, section: 1, standing: waitlisted}}, call: {registration: 1}, then: {registration 1: {standing: enrolled}}}
  swapSection:
    about: Move an enrolled student to another section of the same course.
    args: {registration: registration, section: section}
    does: |
      assert registration.standing == 'enrolled' and section.course == registration.course, "Only an enrolment can be swapped, within its course."
      seat(registration.student, section)
      update(registration, section=section, block=section.block)
    example:
      given: {course 1: {}, student 1: {}, section 1: {course: 1}, section 2: {course: 1, capacity: 5, block: TR 9:30}, registration 1: {student: 1, course: 1, section: 1, block: MWF 8:00, standing: enrolled}}
      call: {registration: 1, section: 2}
      then: {registration 1: {section: 2, block: TR 9:30}}
  dropRegistrations:
    about: Drop enrolments or waitlist places. Nobody is moved up.
    args: {registrations: [registration]}
    does: |
      for each in registrations:
          each.standing = 'dropped'
    example: {given: {registration 1: {standing: enrolled}}, call: {registrations: [1]}, then: {registration 1: {standing: dropped}}}
  setCapacity:
    about: Change how many students a section takes.
    args: {section: section, capacity: {type: integer, range: [1, 300]}}
    does: |
      assert capacity >= section.capacity - section.open_seats, "More students than that are enrolled."
      section.capacity = capacity
    example: {given: {section 1: {capacity: 8}}, call: {section: 1, capacity: 12}, then: {section 1: {capacity: 12}}}
  cancelSection:
    about: Cancel a section, dropping whoever is still enrolled or waitlisted in it.
    args: {section: section}
    does: |
      section.cancelled = True
      for each in section.registrations:
          each.standing = 'dropped'
    example: {given: {section 1: {}, registration 1: {section: 1, standing: waitlisted}}, call: {section: 1}, then: {section 1: {cancelled: true}, registration 1: {standing: dropped}}}
  releaseHold:
    about: Lift a student's bursar hold, and clear their advising flags.
    args: {student: student}
    does: |
      student.bursar_hold = False
      for flag in student.advising_flags:
          delete(flag)
    example: {given: {student 1: {bursar_hold: true}, advising_flag 1: {student: 1}}, call: {student: 1}, then: {student 1: {bursar_hold: false}, advising_flag 1: deleted}}
  flagForAdvising:
    about: Ask advising to see a student.
    args: {student: student, reason: note}
    does: return create("advising_flag", student=student, reason=reason)
    example: {given: {student 1: {}}, call: {student: 1, reason: Needs a class}, then: {advising_flag 1: {student: 1}}}
  correctGrade:
    about: Change a grade on a transcript. A D or F also drops the student from any course that it is the prerequisite for.
    args: {line: transcript_line, grade: transcript_line.grade}
    does: |
      line.grade = grade
      if grade in ('D', 'F'):
          for each in [r for r in line.student.registrations if r.course.prerequisite == line.course]:
              each.standing = 'dropped'
    example:
      given: {course 1: {}, course 2: {prerequisite: 1}, student 1: {}, transcript_line 1: {student: 1, course: 1, grade: C}, registration 1: {student: 1, course: 2, standing: enrolled}}
      call: {line: 1, grade: F}
      then: {transcript_line 1: {grade: F}, registration 1: {standing: dropped}}

policy:
  holds-block-enrolment:
    says: Do not enroll a student from a waitlist while they have a bursar hold.
    forbids: {enrollFromWaitlist: registration.student.bursar_hold}
  visa-sign-off:
    says: Do not swap the section of a student on a visa; the international office does that.
    forbids: {swapSection: registration.student.on_visa}

procedures:
  waitlist:
    title: Running a waitlist
    takes: {section: section}
    text: >
      Enroll waitlisted students in the order of their requests, earliest first, until the section is full or the list ends.
      Where a rule forbids enrolling someone whose turn has come, name that rule as declined; they stay on the list, and the seat goes to the next.
    does: |
      for each in sorted([r for r in section.registrations if r.standing == 'waitlisted'], key=lambda r: r.requested_at):
          if section.open_seats > 0:
              enrollFromWaitlist(each)
  prerequisites:
    title: Prerequisite check
    takes: {section: section}
    text: >
      Drop each enrolled student whose grade in the course's prerequisite is a D or an F, and flag them for advising.
      Leave the waitlist alone.
    does: |
      for each in [r for r in section.registrations if r.standing == 'enrolled']:
          if any(t.course == section.course.prerequisite and t.grade in ('D', 'F') for t in each.student.transcript_lines):
              dropRegistrations([each])
              flagForAdvising(each.student)
  folding:
    title: Folding a section into the other
    takes: {section: section}
    text: >
      First raise the capacity of the course's other section by this section's capacity. Swap each enrolled student across, unless they
      have another registration, enrolled or waitlisted, in the other section's block. Where a rule forbids one of the remaining swaps, name that rule as declined. Flag for advising every enrolled student who is
      not swapped, for whatever reason. Then cancel the section.
    does: |
      other = only(s for s in section.course.sections if s != section)
      setCapacity(other, other.capacity + section.capacity)
      for each in [r for r in section.registrations if r.standing == 'enrolled']:
          if any(r.block == other.block for r in each.student.registrations):
              flagForAdvising(each.student)
          else:
              swapSection(each, other)
              if each.student.on_visa:
                  flagForAdvising(each.student)
      cancelSection(section)

scenarios:
  paid_up:
    levels: [1]
    cast:
      student: pick(s for s in all_students if s.bursar_hold)
    says:
      - "The bursar confirms that {student} has paid. Please lift the hold."
      - "{student} is on a payment plan now, so the bursar hold can come off. Could you release it?"
    does: releaseHold(student)
  seats_in_course:
    weight: 0.5
    levels: [1]
    cast:
      course: pick(all_courses)
    says:
      - "The bookstore is ordering for {course}. What's its capacity across both sections?"
      - "The dean wants to know how many seats we're offering in {course} altogether. What's the total capacity?"
    does: return sum(s.capacity for s in course.sections)
  who_teaches:
    levels: [1]
    cast:
      section: pick(all_sections)
    says:
      - "A package has come for whoever teaches {section}. Who is that?"
      - "Who's the instructor of {section}? I need to email them."
    also: ["Who teaches {section}? I should let them know.", "And who's the instructor for {section}? I'll drop them a line."]
    does: return section.instructor
  grade_change:
    levels: [2]
    cast:
      line: pick(t for t in all_transcript_lines if t.grade in ('C', 'D'))
      student: line.student
      course: line.course
    says:
      - "The instructor has filed a grade change: {student} should have a B in {course}. Please correct the transcript."
      - "{student} won a grade appeal in {course}, and it's now a B. Could you enter that?"
    does: correctGrade(only(t for t in student.transcript_lines if t.course == course), 'B')
  work_clash:
    levels: [2]
    cast:
      each: pick(r for r in all_registrations if r.standing == 'enrolled' and r.section.letter == 'A' and any(s.letter == 'B' and s.open_seats > 0 and not any(o.block == s.block for o in r.student.registrations) for s in r.course.sections))
      student: each.student
      course: each.course
    either: student.on_visa
    says:
      - "{student} has a new job and needs the other section of {course}. Please swap them, and tell me who teaches that one so they can ask for the syllabus."
      - "Could you move {student} to the other section of {course}? Practice clashes with the one they're in. They also asked who its instructor is."
    does: |
      held = only(r for r in student.registrations if r.course == course)
      other = only(s for s in course.sections if s != held.section)
      swapSection(held, other)
      return other.instructor
  new_room:
    levels: [3]
    cast:
      section: pick(s for s in all_sections if s.letter == 'A' and len(r for r in s.registrations if r.standing == 'waitlisted') > 2)
      seats: section.capacity + between(2, 4)
    says:
      - "[The department|The chair|The instructor] has agreed to take {seats} students in {section}. Please [raise the cap|change the capacity] and [run|work] the waitlist."
      - "We've [found a bigger room|got another grader|borrowed some chairs] for {section}, so it can go up to {seats}. Could you [set that|make the change] and let people in from the waitlist?"
      - "[Parents are calling|Students keep stopping by] about the waitlist for {section}. Can you [raise|bump] the cap to {seats} and [fill the seats from it|let people in off the list]?"
    does: |
      setCapacity(section, seats)
      waitlist(section)
    goes_with: [who_teaches]
  grades_are_in:
    levels: [3, 4]
    cast:
      section: pick(s for s in all_sections if s.course.prerequisite is not None)
    says:
      - "[Last term's grades are final|The late grades have posted|The last grades are in], so please [run|do] the prerequisite check on {section}[ today| before the add deadline|]."
      - "The instructor of {section} [thinks|suspects|is worried that] some students [aren't ready for it|shouldn't be there]. Could you [do|run] a prerequisite check[ on the roster| for them|]?"
      - "{section} [was skipped|got missed] when we checked prerequisites. Can you [do it now|catch it up] [before classes start|this week]?"
    does: prerequisites(section)
    goes_with: [who_teaches]
  instructor_quit:
    levels: [4, 5]
    cast:
      section: pick(all_sections)
    says:
      - "The adjunct for {section} has resigned and we can't replace them. Please fold it into the other section."
      - "The dean has cut {section} to save money. Could you fold it into the course's other section?"
    does: folding(section)
  whole_course:
    levels: [4, 5]
    cast:
      course: pick(c for c in all_courses if c.prerequisite is None)
    says:
      - "Last term's {course} grades came in late, and some students who did badly have already signed up for the follow-on course. Please check prerequisites in both sections of the follow-on."
      - "A lot of last term's {course} class did poorly, and some have registered for its follow-on course anyway. Could you run the prerequisite check on every section of the follow-on?"
    does: |
      for section in only(course.follow_ons).sections:
          prerequisites(section)

invariants:
  - says: No section is over capacity.
    each: section
    holds: open_seats >= 0
  - says: A student is enrolled in one section at most in each block.
    each: registration
    holds: standing != 'enrolled' or len(r for r in student.registrations if r.standing == 'enrolled' and r.block == block) == 1
