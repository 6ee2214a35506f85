# Model-written. All people and records are made up.
format: 1
name: Gradebook
title: the gradebook
handbook: grading_policy
role: >
  You help the teachers of a high school keep their gradebooks. A submission's score is in points.
  A student's average is the points earned over the points possible, across graded and zeroed work.

tables:
  course:
    ids: 2101
    rows: 5
    samples: [{title: Biology}, {title: World History}, {title: Algebra II}, {title: English 10}, {title: Chemistry}, {title: Economics}, {title: Spanish III}]
    known_by: ["{title}", "{teacher}'s class"]
    again: the class
    columns:
      title: text
      teacher: {text: "[Mr.|Ms.|Dr.] {last_name}", unique: true}
      late_penalty_percent: {type: integer, is: "pick(5, 10)"}
  student:
    ids: 770001
    rows: {per: course, count: [13, 17]}
    known_by: ["{name}", "{name} in {course}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      course: {ref: course}
      ability: {range: [48, 92], hidden: true}
      flaky: {chance: 0.4, hidden: true}
      extra_days: {type: integer, is: "pick(0, 0, 0, 2)"}
      average: {type: number, computed: "round(100 * sum(s.score for s in submissions if s.state in ('graded', 'zeroed')) / max(1, sum(s.assignment.points for s in submissions if s.state in ('graded', 'zeroed'))), 1)"}
  assignment:
    ids: 5501
    rows: {per: course, count: [6, 6]}
    known_by: ["{name} in {course}"]
    again: "{name}"
    columns:
      course: {ref: course}
      turn: {type: integer, hidden: true, is: len(a for a in course.assignments if a.id < id)}
      category: {one_of: [homework, quiz, project], is: "'quiz' if turn in (1, 4) else 'project' if turn == 3 else 'homework'"}
      name: {is: "('Quiz ' if category == 'quiz' else 'Project ' if category == 'project' else 'Homework ') + str(turn + 1)"}
      points: {type: integer, is: "100 if category == 'project' else pick(20, 40, 60)"}
      due_on: {type: date, is: today - 33 + 5 * turn}
      term_locked: {type: boolean, is: turn < 2}
  submission:
    ids: 910001
    rows: {per: student, count: [6, 6]}
    columns:
      student: {ref: student}
      place: {type: integer, hidden: true, is: len(s for s in student.submissions if s.id < id)}
      assignment: {ref: assignment, is: only(a for a in student.course.assignments if a.turn == place)}
      state: {one_of: [missing, turned_in, graded, zeroed, excused], is: "'graded' if assignment.term_locked else 'missing' if chance(0.4 if student.flaky else 0.08) else 'turned_in' if chance(0.6 if student.flaky else 0.25) else 'graded'"}
      days_late: {type: integer, is: "pick(1, 2, 3, 4, 6) if state == 'turned_in' else 0"}
      raw_score: {type: number, is: "None if state == 'missing' else number(assignment.points * (student.ability + between(-8, 8)) // 100)"}
      score: {type: number, is: "raw_score if state == 'graded' else None"}
  home_note:
    noun: note home
    columns:
      student: {ref: student}
      kind: {one_of: [missing_work, failing]}
  retake:
    columns:
      submission: {ref: submission}
      day: date

tools:
  courses_list: {search: course, by: [title, teacher]}
  courses_get: {get: course}
  students_list: {search: student, by: [name, course], page_size: 20}
  students_get: {get: student}
  assignments_list: {search: assignment, by: [course, name, category], sort: [due_on]}
  assignments_get: {get: assignment}
  submissions_list: {search: submission, by: [assignment, student, state], page_size: 20}
  grades_post:
    about: Set a submission's score, which marks it graded.
    args: {submission: submission, score: number}
    does: |
      assert 0 <= score and score <= submission.assignment.points, "The score must be from zero to the assignment's points."
      update(submission, score=score, state='graded')
    example: {given: {assignment 1: {points: 40}, submission 1: {assignment: 1, state: turned_in}}, call: {submission: 1, score: 31.5}, then: {submission 1: {score: 31.5, state: graded}}}
  grades_zero:
    about: Give no credit for several submissions.
    args: {submissions: [submission]}
    does: |
      for each in submissions:
          update(each, score=0, state='zeroed')
    example: {given: {submission 1: {state: missing}}, call: {submissions: [1]}, then: {submission 1: {score: 0, state: zeroed}}}
  grades_excuse:
    about: Excuse a submission, so that it has no score and counts for nothing.
    args: {submission: submission}
    does: update(submission, state='excused', score=None)
    example: {given: {submission 1: {state: graded, score: 12}}, call: {submission: 1}, then: {submission 1: {state: excused, score: null}}}
  assignments_curve:
    about: Add points to every graded submission of an assignment, up to its full points.
    args: {assignment: assignment, points: {type: integer, range: [1, 20]}}
    does: |
      for each in [s for s in assignment.submissions if s.state == 'graded']:
          each.score = min(each.score + points, number(assignment.points))
    example:
      given: {assignment 1: {points: 20}, submission 1: {assignment: 1, state: graded, score: 19}, submission 2: {assignment: 1, state: graded, score: 11}}
      call: {assignment: 1, points: 2}
      then: {submission 1: {score: 20}, submission 2: {score: 13}}
  assignments_drop:
    about: Excuse the whole class from an assignment.
    args: {assignment: assignment}
    does: |
      for each in assignment.submissions:
          update(each, state='excused', score=None)
    example: {given: {assignment 1: {}, submission 1: {assignment: 1, state: graded, score: 9}}, call: {assignment: 1}, then: {submission 1: {state: excused, score: null}}}
  retakes_book:
    about: Book a make-up sitting of a quiz for a week from today. The submission is excused meanwhile.
    args: {submission: submission}
    does: |
      assert submission.assignment.category == 'quiz', "Only a quiz has make-up sittings."
      update(submission, state='excused', score=None)
      return create("retake", submission=submission, day=today + 7)
    example: {given: {assignment 1: {category: quiz}, submission 1: {assignment: 1, state: missing}}, call: {submission: 1}, then: {submission 1: {state: excused}, retake 1: {submission: 1, day: 2025-03-17}}}
  students_accommodate:
    about: Set how many extra days a student is allowed on deadlines.
    args: {student: student, extra_days: {type: integer, range: [0, 14]}}
    does: student.extra_days = extra_days
    example: {given: {student 1: {extra_days: 0}}, call: {student: 1, extra_days: 3}, then: {student 1: {extra_days: 3}}}
  guardians_notify:
    about: Send a standard note to a student's home.
    args: {student: student, kind: home_note.kind}
    does: return create("home_note", student=student, kind=kind)
    example: {given: {student 1: {}}, call: {student: 1, kind: failing}, then: {home_note 1: {student: 1, kind: failing}}}

policy:
  locked-term:
    says: Do not post a score on, or curve, an assignment that is term-locked.
    forbids:
      grades_post: submission.assignment.term_locked
      assignments_curve: assignment.term_locked
  projects-count:
    says: A project may not be excused for a student.
    forbids: {grades_excuse: submission.assignment.category == 'project'}

procedures:
  late_work:
    title: Grading late work
    takes: {work: [submission]}
    text: >
      This is for submissions that are turned in. Take the student's extra days off the days late, down to zero. If five or more
      remain, give no credit. Otherwise post the raw score less the course's late penalty percent of the assignment's
      full points for each remaining day, and never below zero.
    does: |
      for each in work:
          days = max(each.days_late - each.student.extra_days, 0)
          if days >= 5:
              grades_zero([each])
          else:
              grades_post(each, max(each.raw_score - each.assignment.points * each.assignment.course.late_penalty_percent * days / 100, 0))
  absence:
    title: Excused absence
    takes: {student: student}
    text: >
      Book a make-up sitting for each missing quiz, and excuse all the student's other missing work. Post each submission
      that is turned in at its raw score, with no late penalty.
    does: |
      for each in [s for s in student.submissions if s.state in ('missing', 'turned_in')]:
          if each.state == 'turned_in':
              grades_post(each, each.raw_score)
          elif each.assignment.category == 'quiz':
              retakes_book(each)
          else:
              grades_excuse(each)
  closing:
    title: Closing an assignment
    takes: {assignment: assignment}
    text: >
      Follow "Grading late work" for its turned-in submissions. Give no credit for the missing ones, and send a missing-work
      note home for each of those students.
    does: |
      absent = [s for s in assignment.submissions if s.state == 'missing']
      late_work([s for s in assignment.submissions if s.state == 'turned_in'])
      for each in absent:
          guardians_notify(each.student, 'missing_work')
      if len(absent) > 0:
          grades_zero(absent)

scenarios:
  how_are_they_doing:
    levels: [1]
    cast:
      student: pick(all_students)
    says:
      - "The coach needs to know whether {student} is eligible to play. What's their average?"
      - "I have a parent on the line about {student}. What's the current average?"
    does: return student.average
    goes_with: [accommodation]
  accommodation:
    levels: [1]
    cast:
      student: pick(all_students)
      days: pick(3, 4, 5)
    says:
      - "{student} has a new support plan that allows {days} extra days on deadlines. Please record it."
      - "The counselor has approved {days} extra days for everything that {student} hands in. Can you set that?"
    also: ["From now on, {student} is also allowed {days} extra days on deadlines, so please record that.", "The counselor wants {student} to have {days} extra days going forward, too."]
    does: students_accommodate(student, days)
  top_of_class:
    levels: [1]
    cast:
      course: pick(all_courses)
    says:
      - "I need a nominee for the academic award. Who has the highest average in {course}?"
      - "The principal wants to congratulate the student with the best average in {course}. Who's that?"
    does: |
      return max(course.students, key=lambda s: s.average).name
  bad_question:
    weight: 0.4
    levels: [2]
    cast:
      assignment: pick(a for a in all_assignments if a.category == 'quiz')
      points: pick(2, 3, 4)
    either: assignment.term_locked
    says:
      - "One question on {assignment} had no right answer. Please curve it by {points} points, and tell me the highest score afterwards; the class always asks."
      - "I made {assignment} too hard. Could you add {points} points for everyone who's been graded? I'd like to announce the new top score, so let me know what it is."
    does: |
      assignments_curve(assignment, points)
      return max(s.score for s in assignment.submissions if s.state == 'graded')
  snow_day:
    levels: [1, 2]
    cast:
      assignment: pick(a for a in all_assignments if a.category == 'homework' and not a.term_locked)
    says:
      - "The link for {assignment} was broken all week, so please drop it for the whole class."
      - "We never covered the material for {assignment}, thanks to the snow days. Can you excuse everyone from it?"
    does: assignments_drop(assignment)
  warning:
    levels: [2]
    cast:
      course: pick(c for c in all_courses if any(s.average < 60 for s in c.students))
    says:
      - "Progress reports go out on Friday. Please send a failing note home for everyone in {course} whose average is under 60."
      - "I don't want any surprises at conferences. Could you send the failing note home for the students in {course} averaging below 60?"
    does: |
      for student in [s for s in course.students if s.average < 60]:
          guardians_notify(student, 'failing')
  doctors_note:
    levels: [3]
    cast:
      student: pick(s for s in all_students if len(x for x in s.submissions if x.state in ('missing', 'turned_in')) > 2)
    either: any(x.state == 'missing' and x.assignment.category == 'project' for x in student.submissions)
    says:
      - "{student} has [been in the hospital|had mono|had a death in the family], and the office has [excused the absence|approved it as an excused absence]. Could you [put the gradebook right|sort out their work]?"
      - "The [counselor|attendance office|nurse] says {student}'s last few weeks count as an excused absence. Please [update|fix] their [grades|work] accordingly."
      - "I have a [doctor's note|letter from home] for {student}, covering [most of the month|all the work they're behind on]. Can you [treat it|handle it] as an excused absence?"
    does: absence(student)
    goes_with: [accommodation]
  catching_up:
    levels: [3]
    cast:
      student: pick(s for s in all_students if len(x for x in s.submissions if x.state == 'turned_in') > 1)
    says:
      - "{student} has [finally handed in|just turned in|dropped off] [a pile of|some] late work, and I've put in the raw scores. Please [grade it|post it] [by the late policy|with the usual penalties]."
      - "[A parent is asking|The coach wants to know] why {student}'s late work isn't showing yet. Could you [grade|finish grading] what's been turned in?"
    does: late_work([x for x in student.submissions if x.state == 'turned_in'])
  close_one:
    levels: [3, 4]
    cast:
      assignment: pick(a for a in all_assignments if not a.term_locked)
    says:
      - "[I'm not taking any more work for|The window has passed for|I've marked the last of] {assignment}. Could you close it[ out| for me|]?"
      - "Please close {assignment}; [I want to go over the answers tomorrow|it's been open long enough|grades are due soon]."
      - "[Students keep asking|I get daily emails] about {assignment}, and [I'd like to be done with it|we've moved on to the next unit]. Can you [close it|close it out] [today|this afternoon|before tomorrow's class]?"
    does: closing(assignment)
  report_cards:
    levels: [4, 5]
    cast:
      course: pick(all_courses)
    says:
      - "Report cards are due, and I'm behind. Please close all the homework in {course} that isn't term-locked."
      - "A sub has been covering {course}. None of the homework got closed, so could you close it all? Skip anything that's term-locked."
    does: |
      for assignment in [a for a in course.assignments if a.category == 'homework' and not a.term_locked]:
          closing(assignment)
  late_pile:
    levels: [5]
    cast:
      student: pick(s for s in all_students if any(x.state == 'turned_in' for x in s.submissions))
    says:
      - "{student} complained that late work never gets graded, and it's true for the whole class. Please grade everything that's turned in for that course."
      - "{student}'s teacher is out for the term, and the whole class is waiting on grades for late work. Could you grade everything that's been turned in for that course?"
    does: late_work([x for a in student.course.assignments for x in a.submissions if x.state == 'turned_in'])

invariants:
  - says: A submission has a score exactly when it is graded or zeroed.
    each: submission
    holds: (score is not None) == (state in ('graded', 'zeroed'))
  - says: No score is above the assignment's points.
    each: submission
    holds: score is None or score <= assignment.points
