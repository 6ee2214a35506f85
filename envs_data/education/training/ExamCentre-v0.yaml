# Model-written. All people and records are made up.
format: 1
name: ExamCentre
title: the exam booking system
handbook: centre_manual
paging: cursor
currency: "€"
role: >
  You administer bookings and results for a professional exam body. Each exam is sat at a number of
  centres, and a sitting has a fixed number of seats. Marks are out of 100.

tables:
  exam:
    rows:
      - {title: Bookkeeping Level 2, fee: 140, pass_mark: 60}
      - {title: Food Safety Supervisor, fee: 85, pass_mark: 70}
      - {title: Network Technician, fee: 260, pass_mark: 65}
    known_by: ["{title}"]
    again: the exam
    columns:
      title: text
      fee: money
      pass_mark: integer
  centre:
    rows: 4
    known_by: ["the {town} centre"]
    again: the centre
    columns:
      town: {text: "{city}", unique: true}
  sitting:
    ids: "sit_######"
    rows: {per: centre, count: [9, 9]}
    known_by: ["sitting {reference}", "the {exam} sitting at {centre} on {day}"]
    again: the sitting
    columns:
      centre: {ref: centre}
      reference: {code: "S-####"}
      turn: {type: integer, hidden: true, is: len(s for s in centre.sittings if s.id < id)}
      exam: {ref: exam, is: only(e for e in all_exams if e.id == turn % 3 + 1)}
      day: {type: date, is: "today - between(6, 20) if turn < 3 else today + between(3, 20) if turn < 6 else today + between(30, 50)"}
      seats: {type: integer, is: "between(12, 14) if turn < 6 else between(5, 10)"}
      quiet_room: {chance: 0.6}
      state: {one_of: [open, marked, cancelled], is: "'marked' if turn < 3 else 'open'"}
      seats_free: {type: integer, computed: "seats - len(b for b in bookings if b.status == 'booked')"}
  candidate:
    ids: 8800001
    rows: 150
    known_by: ["{name}", "{name} (candidate no. {number})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      number: {code: "#######"}
      needs_quiet_room: {chance: 0.18}
      under_investigation: {chance: 0.1}
  booking:
    ids: "bk_********"
    rows: {per: sitting, count: [5, 12], where: turn < 6}
    unique: [[sitting, candidate]]
    known_by: ["booking {reference}", "{candidate}'s booking for {title}"]
    again: the booking
    columns:
      reference: {code: "??######"}
      sitting: {ref: sitting}
      title: {computed: sitting.exam.title}
      candidate: {ref: candidate, is: "pick(c for c in all_candidates if sitting.quiet_room or not c.needs_quiet_room)"}
      booked_at: {type: datetime, range: [-90, -25], step: 1, hours: [7, 23]}
      status: {one_of: [booked, sat, refunded], is: "'sat' if sitting.state == 'marked' else 'booked'"}
      mark: {type: integer, is: "sitting.exam.pass_mark + (between(-14, 20) if chance(0.88) else between(21, 30)) if status == 'sat' else None"}
      times_moved: {type: integer, is: "pick(0, 0, 1, 2)"}
  certificate:
    columns:
      booking: {ref: booking}
      serial: {code: "CERT-######"}
      grade: {one_of: [pass, distinction]}
  voucher:
    columns:
      candidate: {ref: candidate}
      value: money
      expires_on: date
  remark:
    noun: re-mark
    columns:
      booking: {ref: booking}

tools:
  ExamSearch: {search: exam, by: [title]}
  ExamDetail: {get: exam}
  CentreSearch: {search: centre, by: [town]}
  SittingSearch: {search: sitting, by: [reference, centre, exam, day, state], sort: [day]}
  SittingDetail: {get: sitting}
  CandidateSearch: {search: candidate, by: [name, number], shows: [name, number]}
  CandidateDetail: {get: candidate}
  BookingSearch: {search: booking, by: [reference, sitting, candidate, title, status], sort: [booked_at], page_size: 15}
  BookingTransfer:
    about: Move a booking to another open sitting of the same exam, at the candidate's request or ours.
    args: {booking: booking, sitting: sitting, at_our_request: {type: boolean, about: A move of ours is not counted in times_moved.}}
    does: |
      assert booking.status == 'booked' and sitting.state == 'open' and sitting.exam == booking.sitting.exam, "Move a live booking to an open sitting of the same exam."
      assert sitting.seats_free > 0, "That sitting is full."
      update(booking, sitting=sitting, times_moved=booking.times_moved + (0 if at_our_request else 1))
    example:
      given: {exam 1: {}, sitting 1: {exam: 1}, sitting 2: {exam: 1, state: open, seats: 5}, booking 1: {sitting: 1, status: booked, times_moved: 1}}
      call: {booking: 1, sitting: 2, at_our_request: false}
      then: {booking 1: {sitting: 2, times_moved: 2}}
  BookingRefund:
    about: Cancel a booking for a voucher worth the exam fee, valid for a year.
    args: {booking: booking}
    does: |
      assert booking.status == 'booked', f"This booking is {booking.status}."
      booking.status = 'refunded'
      return create("voucher", candidate=booking.candidate, value=booking.sitting.exam.fee, expires_on=add_months(today, 12))
    example:
      given: {exam 1: {fee: 85}, sitting 1: {exam: 1}, candidate 1: {}, booking 1: {sitting: 1, candidate: 1, status: booked}}
      call: {booking: 1}
      then: {booking 1: {status: refunded}, voucher 1: {candidate: 1, value: 85, expires_on: 2026-03-10}}
  SittingCancel:
    about: Cancel a sitting that has no live bookings.
    args: {sitting: sitting}
    does: |
      assert sitting.state == 'open' and sitting.seats_free == sitting.seats, "Move or refund its bookings first."
      sitting.state = 'cancelled'
    example: {given: {sitting 1: {state: open, seats: 5}}, call: {sitting: 1}, then: {sitting 1: {state: cancelled}}}
  MarksAdjust:
    about: Add marks to every script of a sitting, up to 100.
    args: {sitting: sitting, marks: {type: integer, range: [1, 10]}}
    does: |
      for booking in [b for b in sitting.bookings if b.status == 'sat']:
          booking.mark = min(booking.mark + marks, 100)
    example: {given: {sitting 1: {}, booking 1: {sitting: 1, status: sat, mark: 58}, booking 2: {sitting: 1, status: sat, mark: 99}}, call: {sitting: 1, marks: 3}, then: {booking 1: {mark: 61}, booking 2: {mark: 100}}}
  CertificateIssue:
    about: Issue the certificate for a passing script, and drop any re-mark of it.
    args: {booking: booking, grade: certificate.grade}
    does: |
      assert booking.mark >= booking.sitting.exam.pass_mark and len(booking.certificates) == 0, "The script must pass, and have no certificate yet."
      for each in booking.remarks:
          delete(each)
      return create("certificate", booking=booking, grade=grade)
    example: {given: {exam 1: {pass_mark: 60}, sitting 1: {exam: 1}, booking 1: {sitting: 1, mark: 64}}, call: {booking: 1, grade: pass}, then: {certificate 1: {booking: 1, grade: pass}}}
  RemarkOrder:
    about: Send scripts to a second marker.
    args: {bookings: [booking]}
    does: |
      assert all(b.status == 'sat' for b in bookings), "Only a script that was sat can be re-marked."
      for booking in bookings:
          create("remark", booking=booking)
    example: {given: {booking 1: {status: sat}}, call: {bookings: [1]}, then: {remark 1: {booking: 1}}}
  AccommodationGrant:
    about: Record that a candidate needs a quiet room. Their bookings are not changed.
    args: {candidate: candidate}
    does: candidate.needs_quiet_room = True
    example: {given: {candidate 1: {}}, call: {candidate: 1}, then: {candidate 1: {needs_quiet_room: true}}}

policy:
  malpractice:
    says: Issue no certificate to a candidate who is under investigation.
    forbids: {CertificateIssue: booking.candidate.under_investigation}
  two-moves:
    says: A booking that has been moved twice cannot be moved again at the candidate's request.
    forbids: {BookingTransfer: not at_our_request and booking.times_moved >= 2}

procedures:
  results:
    title: Releasing results
    takes: {sitting: sitting}
    text: >
      Issue a certificate for each script at or above the exam's pass mark, as a distinction if it is 15 or more above. Order a
      re-mark of each script that is 1 to 3 marks below the pass mark. Lower marks need nothing.
    does: |
      needed = sitting.exam.pass_mark
      for booking in sitting.bookings:
          if booking.mark >= needed:
              CertificateIssue(booking, 'distinction' if booking.mark >= needed + 15 else 'pass')
          elif booking.mark >= needed - 3:
              RemarkOrder([booking])
  calling_off:
    title: Calling off a sitting
    takes: {sitting: sitting}
    text: >
      The fallback is the next sitting of the same exam at the same centre. Go through the bookings in the order they were made, earliest first.
      Move each there at our request while seats are free, unless the candidate needs a quiet room and the fallback has none. Refund the others. Then cancel the sitting.
    does: |
      fallback = only(s for s in sitting.centre.sittings if s.exam == sitting.exam and s.day > sitting.day)
      free = fallback.seats_free
      for booking in sorted([b for b in sitting.bookings], key=lambda b: b.booked_at):
          if free > 0 and (fallback.quiet_room or not booking.candidate.needs_quiet_room):
              BookingTransfer(booking, fallback, True)
              free -= 1
          else:
              BookingRefund(booking)
      SittingCancel(sitting)

scenarios:
  accommodation:
    levels: [1]
    cast:
      candidate: pick(c for c in all_candidates if not c.needs_quiet_room)
    says:
      - "We've accepted the medical evidence from {candidate}. Please record that they need a quiet room in future."
      - "{candidate} has been approved for a quiet room from now on. Can you note that on their record?"
    also: ["Before they book again, please record that {candidate} needs a quiet room in future; the medical evidence came with the same letter, and we've accepted it."]
    does: AccommodationGrant(candidate)
  top_script:
    levels: [1]
    cast:
      sitting: pick(s for s in all_sittings if s.state == 'marked')
    says:
      - "The prize committee wants to know who got the highest mark in {sitting}. What's the candidate's name?"
      - "For the examiner's report, what's the name of the candidate with the best mark in {sitting}?"
    also:
      - "For the examiner's report, what's the name of the candidate with the highest mark in {sitting}?"
    does: |
      return max(sitting.bookings, key=lambda b: b.mark).candidate.name
  cant_attend:
    levels: [1, 2]
    means: cost
    cast:
      booking: pick(b for b in all_bookings if b.status == 'booked')
    says:
      - "Please cancel {booking}, as they've [been posted abroad|broken a wrist]. How much is the voucher for?"
      - "Could you refund {booking}? Their employer has pulled them out. Please tell me the voucher's value so I can write back."
    does: |
      voucher = BookingRefund(booking)
      return voucher.value
    goes_with: [accommodation]
  not_ready:
    levels: [2]
    means: deadline
    cast:
      booking: pick(b for b in all_bookings if b.status == 'booked')
    either: booking.times_moved >= 2
    says:
      - "I've had a call about {booking}: they don't feel ready. Please move it to the next sitting of that exam at the same centre, and tell me which date to give them."
      - "We've been asked to put {booking} back to the centre's next sitting of the same exam, as they need more time to study. Can you do that? Which date do I confirm to them?"
    does: |
      BookingTransfer(booking, only(s for s in booking.sitting.centre.sittings if s.exam == booking.sitting.exam and s.day > booking.sitting.day), False)
      return booking.sitting.day
  results_day:
    levels: [3]
    cast:
      sitting: pick(s for s in all_sittings if s.state == 'marked')
    either: any(b.candidate.under_investigation and b.mark >= sitting.exam.pass_mark for b in sitting.bookings)
    says:
      - "[The chief examiner has signed off|Marking is finished for|Moderation is complete on] {sitting}. Please release [its|the] results[ today| when you can|]."
      - "[Candidates|Two employers|The training provider's staff] [are chasing|keep asking for] the results of {sitting}. Could you [release them|put them out]?"
      - "The results for {sitting} [should have gone out yesterday|were held up by a system fault|are ready at last]. Can you [do the release|release them] [now|this morning]?"
    does: results(sitting)
    goes_with: [top_script]
  no_invigilator:
    levels: [3, 4]
    cast:
      sitting: pick(s for s in all_sittings if s.state == 'open' and len(s.bookings) > 0)
    says:
      - "[We have no invigilator|The room has been double-booked|The power will be off] for {sitting}. Please call it off[ and look after the candidates| the usual way|]."
      - "{sitting} [can't go ahead|has to be called off], because [the paper has leaked|of a transport strike|the computers are being replaced]. Could you [see to it|take care of everyone booked]?"
    does: calling_off(sitting)
  flawed_question:
    levels: [4]
    cast:
      sitting: pick(s for s in all_sittings if s.state == 'marked')
      marks: between(2, 4)
    says:
      - "A fire alarm interrupted {sitting}, and the board has awarded everyone {marks} extra marks. Please add them, and release the results on the new marks."
      - "A question was misprinted in {sitting}, so the board is giving every script {marks} more marks. Could you apply that and then release the results?"
    does: |
      MarksAdjust(sitting, marks)
      results(sitting)
  flood:
    levels: [5]
    cast:
      centre: pick(all_centres)
      until: today + between(21, 28)
    says:
      - "{centre} has been flooded, and is shut up to and including {until}. Please call off the open sittings there until it reopens."
      - "Builders have found asbestos at {centre}, so it's closed through {until}. Could you call off every sitting there up to and including that day?"
    does: |
      for sitting in [s for s in centre.sittings if s.state == 'open' and s.day <= until]:
          calling_off(sitting)
  all_results:
    levels: [5]
    cast:
      booking: pick(b for b in all_bookings if b.status == 'sat')
    says:
      - "We've had a complaint that there's still no result for {booking}. It turns out nothing has gone out from that centre, so please release the results of every marked sitting there."
      - "We're being chased for the result of {booking}, and it looks as if we skipped that centre altogether. Could you release the results of all its marked sittings?"
    does: |
      for sitting in [s for s in booking.sitting.centre.sittings if s.state == 'marked']:
          results(sitting)

invariants:
  - says: A sitting is never overbooked, and a cancelled one holds no live booking.
    each: sitting
    holds: seats_free >= 0 and (state != 'cancelled' or seats_free == seats)
  - says: A certificate rests on a passing mark.
    each: certificate
    holds: booking.mark >= booking.sitting.exam.pass_mark
