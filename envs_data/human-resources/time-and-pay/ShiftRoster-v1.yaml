# Model-written. All people and records are made up.
format: 2
name: ShiftRoster
version: 1
extends: ShiftRoster-v0
rule_prefix: ROT

tables:
  home:
    samples: null
    columns:
      name: {text: "[Alder|Birchwood|Cedar|Foxglove|Harbour|Larkfield|Millbrook|Orchard|Rowan|Heather|Kestrel|Linden|Meadow|Priory|Quayside|Saffron|Thornfield|Willow] [House|Lodge|Court|Manor|Grange|View|Gardens|Place]", unique: true}
  worker:
    columns:
      weekly_hours: {type: integer, is: "48 if contract == 'permanent' else between(16, 44)"}
      started_on: {type: date, is: "today - (between(20, 170) if chance(0.45) else between(200, 2500))"}
      drives: {type: boolean, chance: 0.55}
      day_off: {hidden: true, type: date, is: "pick(d for d in [today - weekday(today) + 7 + n for n in range(7)] if not any(s.work_date == d for s in shifts)) if chance(0.7) else None"}
      does_nights: {hidden: true, type: boolean, chance: 0.5}
  shift:
    columns:
      slot: {type: integer, hidden: true, is: len(s for s in rota.shifts if s.id < id)}
  duty:
    noun: extra duty
    plural: duties
    rows: {per: rota, count: [1, 4]}
    columns:
      reference: {code: "XD-#####"}
      rota: {ref: rota}
      kind: {one_of: {one_to_one: 4, hospital_escort: 2, twilight: 2, waking_night: 3, outing: 1}}
      resident: {text: "[Mr|Mrs|Ms] {last_name}"}
      work_date: {type: date, is: "rota.starts_on + between(0, 6)"}
      hours: {type: integer, is: "between(8, 11) if kind == 'waking_night' else between(3, 6) if kind == 'twilight' else between(3, 9)"}
      starts_at: {type: datetime, is: "at(work_date, 60 * (between(20, 22) if kind == 'waking_night' else between(16, 18) if kind == 'twilight' else between(7, 13)))"}
      ends_at: {type: datetime, is: starts_at + 60 * hours}
      needs: {one_of: [medication, hoisting], blank: 0.4}
      worker: {ref: worker, is: "pick(w for w in rota.home.workers if w.contract == 'bank') if rota.starts_on <= today else None"}

tools:
  findWorkers: {search: worker, by: [name, home, contract], shows: [name, home, contract, usual_shift], page_size: 12}
  findDuties: {search: duty, about: "Search the extra duties, which come on top of a rota's eight-hour shifts.", by: [reference, rota, worker, work_date], sort: [starts_at], page_size: 15}
  assignDuty:
    about: Put a worker on an extra duty, in place of anyone who has it now. Clashes and hours are not checked.
    args: {duty: duty, worker: worker}
    does: |
      assert duty.starts_at > now, "This duty has already started."
      duty.worker = worker
      return {'reference': duty.reference, 'worker': worker.name}
    example: {given: {worker 1: {}, duty 1: {starts_at: "2025-03-18 08:00"}}, call: {duty: 1, worker: 1}, then: {duty 1: {worker: 1}}}
  clearDuty:
    about: Take the worker off an extra duty.
    args: {duty: duty}
    does: |
      assert duty.worker, "Nobody has this duty."
      duty.worker = None
    example: {given: {worker 1: {}, duty 1: {worker: 1}}, call: {duty: 1}, then: {duty 1: {worker: null}}}
  cancelDuty:
    about: Delete an extra duty that is no longer needed.
    args: {duty: duty}
    does: |
      delete(duty)
      return {'cancelled': True}
    example: {given: {duty 1: {}}, call: {duty: 1}, then: {duty 1: deleted}}
  setWeeklyHours:
    about: Record the weekly hours that a worker has newly agreed to in writing.
    args: {worker: worker, hours: integer}
    does: |
      assert hours > 0, "The hours must be above zero."
      worker.weekly_hours = hours
    example: {given: {worker 1: {weekly_hours: 20}}, call: {worker: 1, hours: 24}, then: {worker 1: {weekly_hours: 24}}}

casework:
  tables:
    home:
      columns:
        name: {text: "{last_name} [House|Lodge|Court|Manor|Grange|View|Gardens|Place]", unique: true}
        manager: person_name
        deputy: person_name
    worker:
      columns:
        swaps_given: {type: integer, range: [0, 4]}
        last_sick_on: {type: date, is: "today - (between(1, 9) if chance(0.35) else between(10, 300))"}
        wants_extra: {hidden: true, type: boolean, chance: 0.75}
    shift:
      columns:
        lot: {hidden: true, type: integer, range: [1, 1000000]}
        cover:
          one_of: [staff, unfilled, advertised, agency]
          is: >
            ('unfilled' if chance(0.38) else 'staff') if rota.status == 'draft'
            else 'agency' if chance(0.12) else 'advertised' if work_date > today and chance(0.12) else 'staff'
    bid:
      rows: {per: shift, count: [0, 2], where: "cover in ('unfilled', 'advertised')"}
    swap:
      columns:
        home: {ref: home, is: shift.home}
        lodged_at: {type: datetime, range: [-6, -1], hours: [7, 22], step: 1}
        reason: {one_of: [short_notice, not_agreed, allowance, uncertified, rest, overtime], default: null}
        accepted: {hidden: true, type: boolean, chance: 0.8}
        signed_off: {hidden: true, type: boolean, chance: 0.4}
    shift_notice:
      columns:
        shift: {ref: shift}
        worker: {ref: worker}
        body: note
    briefing:
      columns:
        swap: {ref: swap}
        due_on: date
    premium:
      columns:
        shift: {ref: shift}
        amount: money
  tools:
    decideSwap: null
    listSwaps: {search: swap, about: Search requests to hand a shift from a giver to a taker., by: [home, giver, taker, work_date, status], page_size: 8}
    approveSwap:
      about: Approve a pending swap. The shift moves to the taker, who is sent your notice, and the giver's swaps_given goes up by one.
      args: {swap: swap, notice: note}
      does: |
        assert swap.status == 'pending', f"This swap is {swap.status}."
        assert not any(s.starts_at == swap.shift.starts_at for s in swap.taker.shifts), "The taker is already on duty then."
        swap.shift.worker = swap.taker
        swap.giver.swaps_given += 1
        swap.status = 'approved'
        create("shift_notice", shift=swap.shift, worker=swap.taker, body=notice)
      example:
        given: {worker 1: {swaps_given: 2}, worker 2: {}, shift 1: {cover: staff, worker: 1}, swap 1: {shift: 1, giver: 1, taker: 2, status: pending}}
        call: {swap: 1, notice: It is yours.}
        then: {shift 1: {worker: 2}, worker 1: {swaps_given: 3}, swap 1: {status: approved}, shift_notice 1: {shift: 1, worker: 2}}
    declineSwap:
      about: Turn a pending swap down. Both workers are sent the standard message for the reason.
      args: {swap: swap, reason: swap.reason}
      does: |
        assert swap.status == 'pending', f"This swap is {swap.status}."
        update(swap, status='declined', reason=reason)
      example: {given: {swap 1: {status: pending}}, call: {swap: 1, reason: rest}, then: {swap 1: {status: declined, reason: rest}}}
    bookBriefing:
      about: Book a briefing for the taker of an approved swap.
      args: {swap: swap, due_on: date}
      does: |
        assert swap.status == 'approved', f"This swap is {swap.status}."
        return create("briefing", swap=swap, due_on=due_on)
      example: {given: {swap 1: {status: approved}}, call: {swap: 1, due_on: 2025-03-12}, then: {briefing 1: {swap: 1, due_on: 2025-03-12}}}
    awardShift:
      about: Give an advertised shift to one of its bidders, who is sent your notice.
      args: {shift: shift, worker: worker, notice: note}
      does: |
        assert shift.cover == 'advertised', "This shift is not advertised."
        assert any(b.worker == worker for b in shift.bids), "This worker has not bid for the shift."
        assert not any(s.starts_at == shift.starts_at for s in worker.shifts), "This worker is already on duty then."
        update(shift, worker=worker, cover='staff')
        create("shift_notice", shift=shift, worker=worker, body=notice)
      example:
        given: {worker 1: {}, shift 1: {cover: advertised}, bid 1: {shift: 1, worker: 1}}
        call: {shift: 1, worker: 1, notice: It is yours.}
        then: {shift 1: {worker: 1, cover: staff}, shift_notice 1: {shift: 1, worker: 1}}
    payPremium:
      about: Add a premium to the pay for a shift that a member of staff has. This cannot be undone.
      args: {shift: shift, amount: money}
      does: |
        assert shift.cover == 'staff', "No member of staff has this shift."
        assert amount > 0, "The amount must be above zero."
        return create("premium", shift=shift, amount=amount)
      example: {given: {shift 1: {cover: staff}}, call: {shift: 1, amount: 20}, then: {premium 1: {shift: 1, amount: 20}}}

threads:
  staff_message:
    about: worker
    tool: listStaffMessages
    since: today - 6
    authors:
      worker: name
      colleague: fake('{person_name}')
      deputy manager: fake('{person_name}')
    chatter:
      worker:
        - "Could I have a new [tunic|name badge], please? Mine has not survived the wash."
        - "My [mobile number|email address] has changed, and I have left the new one with the office."
        - "I have finished the online course on [fire safety|food hygiene], if someone could tick it off."
        - "Has last month's payslip gone out? I can't see mine in the app."
        - "Thank you for the card, everyone. It was a lovely surprise."
      colleague:
        - "They were wonderful with the family in room [four|nine|twelve] last week, and I wanted it written down."
        - "I still have their [umbrella|lunch box] in my locker, if anyone sees them."
      deputy manager:
        - "Supervision meeting to be booked some time next [month|quarter]. No hurry."
        - "Their right-to-work papers have been checked again, and are in order."
    tells:
      day_off:
        rule: days_off
        by: [worker]
        otherwise: "None"
        wrong: "today - weekday(today) + 7 + between(0, 6)"
        says:
          - "The one day that I can't do next week is {value}."
          - "I am free every day next week except {value}."
          - "Put me down for any date next week but {value}, which is the only one that I need off."
          - "Next week I need just the one day off, and that is {value}."
          - "No date next week is a problem for me, apart from {value}."
          - "I have [the dentist|my exam|a funeral] on {value}, so not that day. The rest of next week is clear."
          - "It is only {value} that I can't work next week, and not any other day."
          - "Please keep {value} free for me. I don't need any other day off next week."
        hearsay:
          - "I think that the day they need off next week is {value}."
          - "From what I heard in the staff room, they can do anything but {value}."
          - "As far as I know, it is {value} that they can't work."
      does_nights:
        rule: night_work
        by: [worker]
        otherwise: false
        says:
          true:
            - "Waking nights are not a problem any more. That is a yes to them."
            - "It used to be days only, but waking nights are fine now."
            - "There is no need to avoid waking nights for this rota."
            - "Days would be the first choice, but it is a yes to waking nights too."
            - "On the question of waking nights: agreed, as many as are needed."
            - "Nothing stands in the way of waking nights next week."
          false:
            - "Waking nights were fine once, but not any more."
            - "Anything else can be managed, but it has to be a no to waking nights."
            - "The extra money would be welcome, but waking nights are out of the question."
            - "On the question of waking nights: not for the time being."
            - "Evenings, yes. Waking nights, no."
            - "Waking nights have been thought over, and the answer is that they can't be done."
        hearsay:
          true:
            - "I am sure that they would take a waking night if they were asked."
            - "They were saying in the staff room that nights suit them these days."
            - "Put them down for waking nights. They have never objected to me."
          false:
            - "I would keep them off waking nights, as I doubt that they want any."
            - "They looked worn out last time, and I gather that they have given up nights."
            - "No waking nights for them, from what I have heard."
      wants_extra:
        rule: withdrawn_bids
        by: [worker]
        otherwise: true
        says:
          true:
            - "I thought of taking my name off the advertised shifts, but my bids all stand."
            - "Please do not drop me from the advertised shifts. I still want any that I bid for."
            - "Things at home have settled, so I can do any advertised shift that I bid for."
            - "Somebody said that I had withdrawn my bids. Not so: count them all."
            - "It is a busy month, but that is no reason to pass over my bids for cover."
            - "I am not backing out of any shift that I have bid for, tired as I am."
            - "You asked if my bids for the advertised shifts are still good. They are."
            - "I can't say no to the money, so keep me in for every shift that I bid on."
          false:
            - "I meant it when I bid, but please take my name off all the advertised shifts."
            - "I wish that I could still do the shifts that I bid for. I can't do any of them."
            - "Things at home have changed, so none of my bids for advertised shifts stands."
            - "Somebody said that I was keen on the cover. Not so: I withdraw all my bids."
            - "I will work what is on my rota, but please disregard my bids for cover."
            - "I am backing out of every advertised shift that I have bid for. Sorry."
            - "You asked if my bids for the advertised shifts are still good. They are not."
            - "The money would be nice, but count me out of all the shifts that I bid on."
        hearsay:
          true:
            - "As far as I know, they still want the advertised shifts that they bid for."
            - "They were asking for more hours on Sunday, so I am sure that their bids stand."
            - "I doubt that they have withdrawn any bids, as they are saving for a car."
          false:
            - "I heard in the staff room that they no longer want the shifts that they bid for."
            - "They look worn out to me, and I would treat their bids as withdrawn."
            - "I gather that they have backed out of all the cover that they offered."
  swap_message:
    about: swap
    tool: listSwapMessages
    since: date(lodged_at)
    authors:
      giver: giver.name
      taker: taker.name
      home manager: home.manager
      deputy manager: home.deputy
    chatter:
      giver:
        - "It is for my [sister's wedding|son's school play|driving test], in case anybody is wondering."
        - "I put this in from my phone, so I hope that it has come through only the once."
        - "The key to the linen store is on the hook in the office, and not in my locker."
      taker:
        - "Is the side gate's code still the same? I have not come in that way for a while."
        - "My [email|app] has been playing up, so a text is the surest way to reach me."
        - "The buses are on a new timetable from next month, which everyone may want to know."
      home manager:
        - "A reminder to both of you that the [fire drill|staff meeting] is at the end of the month."
        - "Thank you for using the app for this, and not the back of the day book."
      deputy manager:
        - "The paper rota in the staff room is reprinted on Fridays, so it may lag behind."
        - "Whoever is on that day: the [chiropodist|hairdresser] has changed her visiting hours."
    tells:
      accepted:
        rule: consent
        by: [taker]
        speakers: [giver, deputy manager]
        otherwise: false
        says:
          true:
            - "I had to move a few things around, but yes, I will take this shift."
            - "I said no to the last one that was offered. This one I am happy to take."
            - "There is nothing to stop me working this one, so I accept the swap."
            - "It is not my favourite shift of the week, but I agree to do it all the same."
            - "I was not sure of childcare. It is sorted now, so put me down for this."
            - "Nobody has twisted my arm over this. I am taking the shift willingly."
            - "You asked whether I really agree to take this shift on. I do."
            - "I can't think of a reason to turn this one down, so it is a yes from me."
          false:
            - "I tried to move a few things around, but no, I will not take this shift."
            - "I said yes to the last one that was offered. This one I have to turn down."
            - "My name is on this request, but I do not accept the swap."
            - "It is my favourite shift of the week, and still I can't agree to do it."
            - "I was hoping for childcare. There is none, so do not put me down for this."
            - "I would be glad to help another time, but I am not taking this shift."
            - "You asked whether I really agree to take this shift on. I do not."
            - "I wish that I could say yes to this one, but it has to be a no from me."
        hearsay:
          true:
            - "The taker told me at handover that they are happy to do this one."
            - "It is all agreed with the taker, so there is no need to ask them again."
            - "I am sure that the taker accepts. They never turn a shift down."
          false:
            - "I have a feeling that the taker has gone off the idea of this swap."
            - "Somebody on nights said that the taker will not be doing this one."
            - "I doubt that the taker ever agreed to this, from the look on their face."
      signed_off:
        rule: swap_sign_off
        by: swap_signer
        speakers: [home manager, deputy manager]
        otherwise: false
        says:
          true:
            - "I was inclined to refuse this swap, but it has my sign-off after all."
            - "The budget is tight this month. Even so, I am signing this swap off."
            - "I see nothing here that would make me hold back my sign-off, so you have it."
            - "There is no need to keep this one waiting on my account: signed off."
            - "I would not want it to become a habit, but I do sign off on this one."
            - "Head office may grumble about this swap. I am signing for it regardless."
            - "I was asked whether this swap has my sign-off, and the answer is that it has."
            - "My doubts about this swap have been answered, and it has my signature."
          false:
            - "I was inclined to allow this swap, but it does not have my sign-off."
            - "I like to say yes to these two. Even so, I am not signing this swap off."
            - "Please do not take my having read this as a sign-off. I am withholding that."
            - "This one will have to wait, as I am not prepared to sign it off today."
            - "I signed off their last swap without a thought, but I do not sign off on this."
            - "Head office would not thank me for this swap, so I am not signing for it."
            - "I was asked whether this swap has my sign-off, and the answer is that it has not."
            - "My doubts about this swap have not been answered, so it goes unsigned."

terms:
  rest_hours: {range: [8, 12]}
  notice_days: {range: [7, 28]}
  uncertified:
    takes: {d: duty, w: worker}
    one_of:
      - {says: is valid and expires on or after the duty's date, is: not any(c.skill == d.needs and c.status == 'valid' and c.expires_on >= d.work_date for c in w.certificates)}
      - {says: "is valid and expires at least {notice_days} days after the duty's date", is: not any(c.skill == d.needs and c.status == 'valid' and c.expires_on >= d.work_date + notice_days for c in w.certificates)}
      - {says: is valid and does not expire before the last day of the rota, is: not any(c.skill == d.needs and c.status == 'valid' and c.expires_on >= d.rota.ends_on for c in w.certificates), split: test}
  probation_days: {range: [60, 180], step: 30}
  long_hours: {range: [7, 9]}
  senior_work:
    takes: {d: duty}
    one_of:
      - {says: a waking night, is: d.kind == 'waking_night'}
      - {says: a hospital escort or an outing, is: "d.kind in ('hospital_escort', 'outing')"}
      - {says: "a duty of {long_hours} hours or more", is: d.hours >= long_hours}
      - {says: a duty that needs medication, is: d.needs == 'medication', split: test}
  on_wheels:
    takes: {d: duty}
    one_of:
      - {says: a hospital escort, is: d.kind == 'hospital_escort'}
      - {says: a hospital escort or an outing, is: "d.kind in ('hospital_escort', 'outing')"}
      - {says: an outing or a twilight duty, is: "d.kind in ('outing', 'twilight')", split: test}
  wearing:
    takes: {a: duty, b: duty}
    one_of:
      - {says: two waking nights in one rota, is: a.kind == 'waking_night' and b.kind == 'waking_night'}
      - {says: an extra duty dated Saturday and also one dated Sunday, is: weekday(a.work_date) == 5 and weekday(b.work_date) == 6}
      - {says: two extra duties with the same date, is: a.work_date == b.work_date}
      - {says: both a waking night and a twilight duty in one rota, is: a.kind == 'waking_night' and b.kind == 'twilight', split: test}

  # Swaps and sickness cover
  spare_days: {range: [20, 60], step: 10}
  certified:
    takes: {w: worker, sh: shift}
    one_of:
      - {says: is valid and expires on or after the shift's date, is: any(c.skill == sh.needs and c.status == 'valid' and c.expires_on >= sh.work_date for c in w.certificates)}
      - {says: "is valid and expires at least {spare_days} days after the shift's date", is: any(c.skill == sh.needs and c.status == 'valid' and c.expires_on >= sh.work_date + spare_days for c in w.certificates)}
      - {says: "is valid and has not expired before the shift's date. This goes only for medication: no certificate is asked for hoisting", is: sh.needs == 'hoisting' or any(c.skill == sh.needs and c.status == 'valid' and c.expires_on >= sh.work_date for c in w.certificates)}

  # Vetting swaps
  swap_notice_days: {range: [4, 10]}
  most_swaps: {range: [3, 6]}
  swap_shifts: {range: [3, 5]}
  rate_gap: {type: money, range: [0.4, 1.6], step: 0.4}
  settling_days: {range: [60, 180], step: 30}
  briefing_days: {range: [2, 4]}
  swap_order:
    takes: {h: home}
    one_of:
      - {says: in the order in which they were lodged, is: "sorted((x for x in h.swaps if x.status == 'pending'), key=lambda x: x.lodged_at)"}
      - {says: "by the start of their shifts, earliest first", is: "sorted((x for x in h.swaps if x.status == 'pending'), key=lambda x: x.shift.starts_at)"}
  unrested:
    takes: {w: worker, sh: shift}
    one_of:
      - {says: "that ends as this one starts, or starts as it ends", is: any(x.ends_at == sh.starts_at or x.starts_at == sh.ends_at for x in w.shifts)}
      - {says: "less than 11 hours before or after this one", is: any(x.starts_at < sh.ends_at + 660 and sh.starts_at < x.ends_at + 660 for x in w.shifts)}
      - {says: "less than 11 hours before or after this one, or less than 24 if this one is a night shift", is: "any(abs(x.starts_at - sh.starts_at) < 480 + (1440 if sh.kind == 'night' else 660) for x in w.shifts)"}
  swap_notice:
    takes: {x: swap}
    one_of:
      - says: the shift's date and the giver's full name
        is: f"Your swap is approved. You now have the shift of {must(x.giver.name)} on {must(x.work_date)}."
      - says: the shift's date and the home's name
        is: f"Your swap is approved, so we will see you at {must(x.home.name)} on {must(x.work_date)}."
      - says: the shift's date and the full name of the home's deputy
        is: f"The shift on {must(x.work_date)} is now yours. Tell {must(x.home.deputy)} if anything changes."
      - says: the full names of the giver and of the home's manager
        is: f"You have taken over a shift from {must(x.giver.name)}. Any questions go to {must(x.home.manager)}."
        split: test
  overworked:
    takes: {w: worker, held: integer}
    one_of:
      - {says: "more than {swap_shifts} shifts in that rota", is: held > swap_shifts}
      - {says: "more hours in that rota than their weekly hours, at eight a shift", is: 8 * held > w.weekly_hours}
      - {says: "more than {swap_shifts} shifts in that rota, unless they are a bank worker", is: held > swap_shifts and w.contract != 'bank'}
  needs_sign_off:
    takes: {x: swap}
    one_of:
      - {says: "whose taker's hourly rate is more than {rate_gap} above the giver's", is: x.taker.hourly_rate - x.giver.hourly_rate > rate_gap}
      - {says: "of a shift dated Friday, Saturday or Sunday", is: weekday(x.work_date) >= 4}
      - {says: whose taker is a bank worker, is: x.taker.contract == 'bank'}
      - {says: of a shift that needs medication, is: x.shift.needs == 'medication', split: test}
  swap_signer:
    one_of:
      - {says: the home manager, is: [home manager]}
      - {says: the deputy manager, is: [deputy manager]}
      - {says: the home manager or the deputy manager (whichever of them wrote on it last), is: [home manager, deputy manager]}
  unsupervised:
    takes: {sh: shift}
    one_of:
      - {says: a late or a night shift, is: sh.kind != 'early'}
      - {says: a shift that needs medication, is: sh.needs == 'medication'}
      - {says: "a night shift or any shift dated Saturday or Sunday", is: sh.kind == 'night' or weekday(sh.work_date) >= 5}
  briefed:
    takes: {x: swap}
    one_of:
      - {says: the shift is not of the taker's usual kind, is: x.shift.kind != x.taker.usual_shift}
      - {says: the taker is a bank worker, is: x.taker.contract == 'bank'}
      - {says: the shift needs hoisting, is: x.shift.needs == 'hoisting'}
      - {says: the shift is an early one, is: x.shift.kind == 'early'}

  # Covering sickness
  cover_shifts: {range: [2, 4]}
  clear_days: {range: [3, 9]}
  premium_days: {range: [4, 8]}
  premium_sum: {type: money, range: [15, 40], step: 5}
  premium_hours: {range: [2, 3]}
  agency_days: {range: [3, 6]}
  agency_cap: {range: [1, 3]}
  too_soon:
    takes: {w: worker, sh: shift}
    one_of:
      - {says: with the same date, is: any(x.work_date == sh.work_date for x in w.shifts)}
      - {says: less than 11 hours before or after it, is: any(x.starts_at < sh.ends_at + 660 and sh.starts_at < x.ends_at + 660 for x in w.shifts)}
      - {says: dated the same day or the day before, is: any(0 <= sh.work_date - x.work_date <= 1 for x in w.shifts)}
  standing:
    takes: {b: bid}
    one_of:
      - {says: whoever has the lowest hourly rate, is: int(number(b.worker.hourly_rate) * 100 + 0.5)}
      - {says: whoever has the fewest shifts in that rota, is: len(x for x in b.worker.shifts if x.rota == b.shift.rota)}
      - {says: whoever started with us earliest, is: b.worker.started_on - today}
      - {says: whoever has agreed to the most weekly hours, is: 0 - b.worker.weekly_hours}
      - {says: whoever started with us most recently, is: today - b.worker.started_on, split: test}
  cover_notice:
    takes: {w: worker, sh: shift}
    one_of:
      - says: the shift's date and the home's name
        is: f"Thank you for your bid. The shift at {must(sh.home.name)} on {must(sh.work_date)} is yours."
      - says: the shift's date and the worker's own full name
        is: f"Dear {must(w.name)}, your bid for {must(sh.work_date)} has been accepted."
      - says: the shift's date and the full name of the home's manager
        is: f"You have the shift on {must(sh.work_date)}. Ring {must(sh.home.manager)} if you can't come."
  favoured:
    takes: {w: worker, sh: shift}
    one_of:
      - {says: bank workers, is: w.contract == 'bank'}
      - {says: permanent staff, is: w.contract == 'permanent'}
      - {says: those whose usual shift is of its kind, is: w.usual_shift == sh.kind}
      - {says: those who drive, is: w.drives, split: test}
  unsocial:
    takes: {sh: shift}
    one_of:
      - {says: "is dated no more than {premium_days} days from today", is: sh.work_date - today <= premium_days}
      - {says: "is dated Friday, Saturday or Sunday", is: weekday(sh.work_date) >= 4}
      - {says: is a late or a night shift, is: sh.kind != 'early'}
  premium_for:
    takes: {w: worker}
    one_of:
      - {says: "{premium_sum}", is: premium_sum}
      - {says: "{premium_hours} hours' pay at the worker's hourly rate", is: w.hourly_rate * premium_hours}
      - {says: "{premium_sum} for a bank worker, and twice that for permanent staff", is: premium_sum * (1 if w.contract == 'bank' else 2)}
  no_agency:
    takes: {sh: shift}
    one_of:
      - {says: "dated more than {agency_days} days from today", is: sh.work_date - today > agency_days}
      - {says: that needs medication, is: sh.needs == 'medication'}
      - {says: that is an early or a late one, is: sh.kind != 'night'}

rules:
  covering:
    title: [Covering extra duties, Sharing out a rota's extra duties, Extra duties and bank staff]
    clauses:
      - - "Give each of the rota's extra duties to one of that home's own bank workers. Permanent staff and agencies do not take them, and the rota's ordinary shifts stay as they are."
        - "Every extra duty in the rota goes to a bank worker of the same home, never to permanent staff or an agency. Leave the ordinary shifts alone."
      - - "Nobody may have an extra duty that overlaps another, or one of their shifts, though one may start as another ends. Beyond that and the related rules, who gets what is up to the planner."
        - "A worker's extra duties must not overlap each other or that worker's shifts. One that starts as another ends does not overlap it. Any plan will do that also keeps to the related rules."
  agreed_hours:
    title: [Agreed weekly hours, Limits on hours for bank workers]
    clauses:
      - - "A worker's hours left are their weekly hours, less eight for each shift that they have in the rota. Their extra duties in it must not come to more than that."
        - "Count eight hours for each of a worker's shifts in the rota, and take those from their weekly hours. Their extra duties must fit in the hours that are left."
  rest:
    title: [Rest between duties, Daily rest]
    clauses:
      - - "There must be at least {rest_hours} hours between a worker's extra duty and any other duty or shift of theirs, before it and after it."
        - "Never leave a worker under {rest_hours} hours of rest on either side of an extra duty, whether the neighbouring work is a shift or another duty."
  skills:
    title: [Certificates for extra duties, Duties that need a skill]
    clauses:
      - - "An extra duty that needs a skill must not go to a worker unless their certificate for it {uncertified}."
        - "Where an extra duty needs a skill, never give it to anyone but a worker whose certificate for that skill {uncertified}."
  days_off:
    title: [Days that a worker has asked to keep free, Availability of bank workers]
    clauses:
      - - "Never give a worker an extra duty that is dated on the day which they themselves have said, in their messages, that they cannot work. A night that runs into that day is allowed."
        - "Bank workers say in their messages which day they cannot do. They must not get an extra duty with that date, though one from the night before may run into it."
  night_work:
    title: [Consent to waking nights, Who may work a waking night]
    clauses:
      - - "A waking night must not go to a worker unless they themselves have agreed to waking nights in their messages."
        - "Never assume that someone will do a waking night. It takes their own yes, in their messages."
  probation:
    title: [New starters, Work during probation]
    clauses:
      - - "Never give {senior_work} to a worker who started fewer than {probation_days} days before today."
        - "A worker who, today, has been with us for under {probation_days} days must not have {senior_work}."
  driving:
    title: [Duties that need a driver, Taking the minibus]
    clauses:
      - - "Never give {on_wheels} to a worker who does not drive."
        - "A worker who does not drive must not have {on_wheels}."
  continuity:
    title: [Continuity of care, A familiar face for one-to-one care]
    clauses:
      - - "All of a rota's one-to-one duties for the same resident must go to the same worker."
        - "Never share a resident's one-to-one duties in a rota between two workers."
  fatigue:
    title: [Fatigue, Spreading the tiring duties]
    clauses:
      - - "Never give one worker {wearing}."
        - "No worker may be given {wearing}."

  certificates:
    title: [Certificates for a change of shift, Skills when a shift changes hands]
    clauses:
      - - "Someone may take a shift over only if their certificate for the skill that it needs {certified}."
        - "To take on a rostered shift, a worker needs a certificate for its skill that {certified}."
      - "A swap whose taker falls short of that is declined as uncertified, and a bidder who does is passed over."

  vetting:
    title: [Vetting swap requests, How a home's swaps are decided, "Swaps: approving and declining"]
    clauses:
      - - "Decide the home's pending swaps {swap_order}. Each one that you approve counts when you judge those after it."
        - "Take the home's pending swaps {swap_order}, and judge each on the rota as your earlier approvals have left it."
      - - "Decline a swap for short notice if the day on which it was lodged is fewer than {swap_notice_days} days before the shift's date."
        - "A swap is declined for short notice unless it was lodged at least {swap_notice_days} days before the shift's date, counting by dates alone."
      - - "Decline a swap for rest if the taker has a shift {unrested}."
        - "A swap is declined for rest where its taker has a shift {unrested}."
      - "Approve a swap that there is no ground to decline. Of several, record the first of: short notice, not agreed, allowance, uncertified, rest, overtime."
      - - "The notice of an approval gives {swap_notice}."
        - "With an approval, the taker gets a notice that gives {swap_notice}."
  consent:
    title: [The taker's agreement to a swap, Swaps lodged without the taker's word]
    clauses:
      - - "Decline a swap as not agreed unless the taker has accepted it in the swap's own messages."
        - "It takes the taker's own yes, in the messages on the swap. Without it, decline the swap as not agreed."
  swap_allowance:
    title: [How many shifts one may give away, Allowance of swaps]
    clauses:
      - - "Decline a swap for allowance if the giver's count of swaps given already stands at {most_swaps} or more."
        - "Once a worker's count of swaps given has reached {most_swaps}, any further swap that they offer is declined for allowance."
  swap_hours:
    title: [Swaps that lead to overtime, The taker's working week]
    clauses:
      - - "Decline a swap for overtime if it would leave the taker with {overworked}."
        - "A swap is declined for overtime where, counting its own shift, the taker would have {overworked}."
  swap_sign_off:
    title: [Swaps that need a sign-off, A manager's word on a swap]
    clauses:
      - - "Never approve a swap {needs_sign_off} without a sign-off in its messages. Unless there is a ground to decline it, it stays pending."
        - "A swap {needs_sign_off} must not be approved unless its messages hold a sign-off. If it is not declined on some other ground, leave it pending."
      - - "Only {swap_signer} can give or refuse a sign-off."
        - "A sign-off counts only if it comes from {swap_signer}."
    forbids: {approveSwap: needs_sign_off(sw) and not sw.signed_off}
  new_takers:
    title: [Swaps to new members of staff, Shifts that a new starter may not take over]
    clauses:
      - - "Never approve a swap of {unsupervised} to a new starter, whoever has signed it off. Unless there is a ground to decline it, it stays pending."
        - "A swap that gives a new starter {unsupervised} must not be approved, with or without a sign-off. If it is not declined on some other ground, leave it pending."
      - "For swaps, a new starter is someone who started fewer than {settling_days} days before today."
    forbids: {approveSwap: unsupervised(sw.shift) and today - sw.taker.started_on < settling_days}
  briefing:
    title: [Briefing the taker of a swap, After a swap is approved]
    clauses:
      - - "When you approve a swap, book a briefing for the taker if {briefed}."
        - "An approved swap is followed by a briefing where {briefed}."
      - "The briefing is due {briefing_days} days before the shift's date."

  sickness_cover:
    title: [Sickness cover from staff bids, Choosing cover for advertised shifts, Who gets a shift that needs cover]
    clauses:
      - "Take the home's advertised shifts by their start, earliest first. Each one that you award counts among that worker's shifts from then on."
      - - "Pass over a bidder who has another shift {too_soon}."
        - "A bidder is passed over for a shift if they have another {too_soon}."
      - - "Of the bidders who are left, award the shift to {standing}, and among equals to the earliest bid. If none is left, book agency cover."
        - "The shift is awarded to {standing} among the remaining bidders, with the earlier bid settling a tie. Where no bidder remains, book agency cover."
      - - "The notice of an award gives {cover_notice}."
        - "Whoever is awarded the shift gets a notice that gives {cover_notice}."
  first_refusal:
    title: [First refusal on advertised shifts, Which bidders come first]
    clauses:
      - - "For an advertised shift, {favoured} have first refusal. If any of them is left among the bidders, choose in the usual way among them alone."
        - "Among the bidders who are not passed over for a shift, {favoured} come ahead of all others. The usual order decides within each of the two groups."
  cover_hours:
    title: [Limit on shifts picked up, Bidders with a full week]
    clauses:
      - - "Pass over a bidder who already has {cover_shifts} or more shifts in that rota."
        - "A bidder with at least {cover_shifts} other shifts in the same rota is passed over."
  recovering:
    title: [Bidders who have lately been ill, Picking up shifts after sickness]
    clauses:
      - - "Pass over a bidder whose last day of sickness was no more than {clear_days} days ago."
        - "A bidder who was last sick no more than {clear_days} days before today is passed over, whatever the shift's date."
  withdrawn_bids:
    title: [Withdrawing bids, Bidders who have changed their minds]
    clauses:
      - - "The app cannot take a bid back, so staff say so in their messages. Pass over a bidder who has withdrawn their bids there."
        - "Look at each bidder's staff messages. One who has themselves withdrawn their bids is passed over for every shift."
  premiums:
    title: [Premiums for covering sickness, Extra pay on an awarded shift]
    clauses:
      - - "Pay a premium on each shift that you award if it {unsocial}."
        - "An advertised shift that goes to a bidder carries a premium if it {unsocial}."
      - "The premium is {premium_for}."
  agency_limits:
    title: [Shifts that agencies may not have, Limits on agency cover]
    clauses:
      - - "Never book agency cover for a shift {no_agency}. If no bidder is left for it, it stays advertised."
        - "Agency cover must not be booked for a shift {no_agency}. Such a shift stays advertised if no bidder can have it."
    forbids: {outsourceShift: no_agency(vacancy)}
  agency_ceiling:
    title: [Agency shifts in one rota, Ceiling on agency use]
    clauses:
      - - "Never book agency cover in a rota that already has {agency_cap} or more agency shifts, past ones and those you have just booked included. The shift stays advertised."
        - "Agency cover must not take a rota's agency shifts, past or to come, above {agency_cap}. A shift that would do so stays advertised."
    forbids: {outsourceShift: "len(x for x in vacancy.rota.shifts if x.cover == 'agency') >= agency_cap"}

  # No case or plan uses these.
  bank_pay:
    title: [Pay for extra duties, How bank workers are paid]
    clauses:
      - "Bank workers are paid {weekly|every fortnight|with the monthly payroll}, for the hours on the timesheets that were signed off by the Tuesday before."
      - "A duty that the home cancels with under {12-48} hours' notice is still paid for {2-4} hours, unless other work is offered for the same day."
      - "Holiday pay is shown on a line of its own, and is never rolled into the hourly rate. Queries about a payslip go to payroll, and not to the home."
      - "A mistake of more than {$20-80} in someone's pay is put right within the week. A smaller one waits for the next pay run."
  handover:
    title: [Handover between shifts, Passing on news of residents]
    clauses:
      - "Allow {10-20} minutes for handover, which takes place {in the office|at the nurses' station} and out of the hearing of residents and visitors."
      - "Anything about medication is also written in the day book, and is initialled by {both seniors|the senior who is coming on}."
  lateness:
    title: [Arriving late for a shift or a duty, Timekeeping in the homes]
    clauses:
      - "Ring the home if you will be over {5-15} minutes late. After {3-5} late starts in a quarter, {the deputy|the manager} holds a meeting and keeps a note of it."
  escort_expenses:
    title: [Expenses on a hospital escort, What an escort may claim]
    clauses:
      - "Staff may claim up to {$5-15} for a meal on an escort of over {4-6} hours, and parking in full. The resident's own money is never used for either."
      - "Claims are made within {14-45} days, on the green form and with the receipts."
  annual_leave:
    title: [Booking annual leave, "Holidays: asking and agreeing"]
    clauses:
      - "Permanent staff ask for leave at least {4-8} weeks ahead, and should not pay for a holiday until they have had an answer in writing."
      - "No more than {2-3} of a home's staff are away at once. Where requests clash, {the first to ask|whoever missed out last year} has the dates."
      - "Up to {3-5} days may be carried into the next leave year, and are lost if they have not been taken by the end of June."
      - "Christmas and New Year are shared out by the manager in October, so that nobody works both of them two years running."
      - "Leave that is left when someone resigns is {paid with their last wages|taken during their notice}."
  uniforms:
    title: [Uniforms for bank staff, Tunics and name badges]
    clauses:
      - "A bank worker is issued {1-3} tunics, and hands them back after {3-6} months without work. They are washed at sixty degrees, and not worn on the way to the home."
  rota_display:
    title: [Putting up the rota, Where a published rota is shown]
    clauses:
      - "A published rota goes up {in the staff room|by the clocking machine} within {1-3} days, with initials in place of residents' names."
      - "Old copies are kept in the office for {6-24} months, since an inspector may ask who was on duty."
  refreshers:
    title: [Refresher training, Courses before a certificate runs out]
    clauses:
      - "The office writes to a worker {30-90} days before a certificate runs out, with the dates of the next two courses in the area."
      - "Time on the course is paid at {the plain rate|time and a quarter}, and travel to another home at the usual rate for a mile."

cases:
  swap_requests:
    rules: [vetting]
    optional: [consent, swap_allowance, certificates, swap_hours, swap_sign_off, new_takers, briefing]
    plant:
      home: {new: home, known_by: name}
      weeks: {new: rota, count: 3, with: {home: home, starts_on: "today - weekday(today) + 7 * len(r for r in home.rotas if r.id < id)", status: "'published'"}}
      staff: {new: worker, count: 12, with: {home: home, swaps_given: "between(max(0, most_swaps - 4), most_swaps)"}}
      papers:
        new: certificate
        per: {worker: staff}
        count: 2
        with: {expires_on: "today + (between(-10, 70) if certificates and chance(0.45) else between(90, 340))"}
      shifts:
        new: shift
        per: {rota: weeks}
        count: 21
        with: {cover: "'staff'", worker: "pick(w for w in staff if w.usual_shift == kind and (w.contract == 'permanent' or chance(0.3)))"}
      # The soonest is four days off, so that a briefing never falls in the past.
      offered: sample([x for x in shifts if today + 4 <= x.work_date <= today + 16], records)
      asks:
        new: swap
        per: {shift: offered}
        with:
          taker: pick(w for w in staff if w != shift.worker and (w.usual_shift == shift.kind or chance(0.2)))
          status: "'pending'"
    each: {sw: swap_order(home)}
    event: {says: swaps lodged, is: date(sw.lodged_at)}
    scopes:
      - {says: swaps of night shifts, is: sw.shift.kind == 'night'}
      - {says: swaps of early shifts, is: sw.shift.kind == 'early'}
      - {says: swaps whose taker is a bank worker, is: sw.taker.contract == 'bank'}
      - {says: swaps of shifts that need hoisting, is: sw.shift.needs == 'hoisting'}
    does: |
      if sw.work_date - date(sw.lodged_at) < swap_notice_days:
          declineSwap(sw, 'short_notice')
      elif consent and not sw.accepted:
          declineSwap(sw, 'not_agreed')
      elif swap_allowance and sw.giver.swaps_given >= most_swaps:
          declineSwap(sw, 'allowance')
      elif certificates and not certified(sw.taker, sw.shift):
          declineSwap(sw, 'uncertified')
      elif unrested(sw.taker, sw.shift):
          declineSwap(sw, 'rest')
      elif swap_hours and overworked(sw.taker, 1 + len(x for x in sw.taker.shifts if x.rota == sw.shift.rota)):
          declineSwap(sw, 'overtime')
      else:
          approved = approveSwap(sw, swap_notice(sw))
          if approved and briefing and briefed(sw):
              bookBriefing(sw, sw.work_date - briefing_days)
    says:
      - "Please vet the pending swap requests at {home}."
      - "Staff at {home} keep stopping me in the corridor about their swaps. Could you go through every swap that is still pending there and decide it?"
      - "swaps for {home} pls, all the pending ones. yes or no by the book"
      - "From {home.deputy}:\n\n> I have been on the floor all week and not opened one swap request. People need to know whether their swaps are on.\n\nThat is {home}. Can you clear them?"
      - "Last month we waved a swap through at {home} and somebody ended up working a double. I would rather not repeat that, so please give the swaps that are waiting there a proper vetting."
      - "Kindly determine all outstanding swap requests at {home} in accordance with the rota manual."
      - "{home.manager} is on leave, and the swaps at {home} have been left to pile up. Would you decide them?"
      - "Before I reprint the rota for {home}: can you settle the pending swaps? I don't want to have to do it twice."
  advertised_shifts:
    rules: [sickness_cover]
    optional: [first_refusal, cover_hours, recovering, withdrawn_bids, certificates, premiums, agency_limits, agency_ceiling]
    plant:
      home: {new: home, known_by: name}
      weeks: {new: rota, count: 3, with: {home: home, starts_on: "today - weekday(today) + 7 * len(r for r in home.rotas if r.id < id)", status: "'published'"}}
      staff: {new: worker, count: 12, with: {home: home}}
      papers:
        new: certificate
        per: {worker: staff}
        count: 2
        with: {expires_on: "today + (between(-10, 70) if certificates and chance(0.45) else between(90, 340))"}
      last_day: today + 7 + records // 2
      shifts:
        new: shift
        per: {rota: weeks}
        count: 21
        with:
          cover: >
            'advertised' if today < work_date <= last_day and len(x for x in home.shifts if today < x.work_date <= last_day and x.lot < lot) < records
            else 'agency' if chance(0.07) else 'staff'
          worker: "pick(w for w in staff if w.usual_shift == kind and (w.contract == 'permanent' or chance(0.3))) if cover == 'staff' else None"
      advertised: "[x for x in shifts if x.cover == 'advertised']"
      offers:
        new: bid
        per: {shift: advertised}
        count: pick(0, 1, 2, 2, 3, 3, 4, 4, 5)
        # Five and twelve share no factor, so nobody bids twice for one shift.
        with: {worker: "only(w for w in staff if w.place == (shift.lot + 5 * len(b for b in shift.bids if b.id < id)) % 12)"}
    each: {vacancy: "sorted((x for x in home.shifts if x.cover == 'advertised'), key=lambda x: x.starts_at)"}
    event: {says: shifts dated, is: vacancy.work_date}
    scopes:
      - {says: night shifts, is: vacancy.kind == 'night'}
      - {says: late shifts, is: vacancy.kind == 'late'}
      - {says: shifts dated Saturday or Sunday, is: weekday(vacancy.work_date) >= 5}
      - {says: shifts that need hoisting, is: vacancy.needs == 'hoisting'}
    does: |
      able = [b for b in vacancy.bids if not too_soon(b.worker, vacancy)]
      if certificates:
          able = [b for b in able if certified(b.worker, vacancy)]
      if cover_hours:
          able = [b for b in able if len(x for x in b.worker.shifts if x.rota == vacancy.rota) < cover_shifts]
      if recovering:
          able = [b for b in able if today - b.worker.last_sick_on > clear_days]
      if withdrawn_bids:
          able = [b for b in able if b.worker.wants_extra]
      if first_refusal and any(favoured(b.worker, vacancy) for b in able):
          able = [b for b in able if favoured(b.worker, vacancy)]
      if len(able) == 0:
          outsourceShift(vacancy, 'agency')
          return
      chosen = first(sorted(able, key=lambda b: (standing(b), b.placed_at))).worker
      awardShift(vacancy, chosen, cover_notice(chosen, vacancy))
      if premiums and unsocial(vacancy):
          payPremium(vacancy, premium_for(chosen))
    says:
      - "Bidding has closed on the sickness cover at {home}. Please decide who gets each advertised shift."
      - "A stomach bug has gone through the staff at {home}. The sickness is all recorded and the shifts were advertised, so what is left is to choose the cover. Can you do that?"
      - "{home}: cover for the advertised shifts pls. bids are in"
      - "Passing this on.\n\n> From: {home.deputy}\n> I advertised everything that we lost to sickness at {home}. Who is doing the cover?\n\nPlease pick them, and sort out whatever nobody can do."
      - "Last time I chose the sickness cover at {home} myself and was accused of having favourites. Would you go through the advertised shifts and award them strictly by the rules?"
      - "Please arrange cover for every shift that stands advertised at {home}, from the bids received."
      - "I am off sick myself now, which rather proves the point. Could you settle the cover for the advertised shifts at {home} today?"
      - "{home.manager} wants names against the advertised shifts at {home} before the weekend. Can you work through the bids and fix the cover?"

plans:
  extra_duties:
    rules: [covering, agreed_hours]
    optional: [rest, skills, days_off, night_work, probation, driving, continuity, fatigue]
    plant:
      home: {new: home, known_by: name}
      monday: today - weekday(today) + 7
      week: {new: rota, with: {home: home, starts_on: monday, status: "'published'"}}
      regulars: {new: worker, count: 6, with: {home: home, contract: "'permanent'", place: len(w for w in home.workers if w.id < id)}}
      bank: {new: worker, count: resources, with: {home: home, contract: "'bank'", usual_shift: "pick('early', 'late')"}}
      papers:
        new: certificate
        per: {worker: bank}
        count: 2
        with: {status: "'suspended' if skills and chance(0.1) else 'valid'", expires_on: "today + (between(-20, 30) if skills and chance(0.4) else between(80, 340))"}
      shifts:
        new: shift
        count: 21
        with:
          rota: week
          cover: "'staff'"
          needs: "None if worker.contract == 'bank' else pick('medication', 'hoisting')"
          worker: "(pick(w for w in bank if w.usual_shift == kind) if chance(0.05 * len(bank)) else None) or pick(w for w in regulars if w.usual_shift == kind)"
      favourite: fake('[Mr|Mrs|Ms] {last_name}')
      frail: fake('[Mr|Mrs|Ms] {last_name}')
      duties:
        new: duty
        count: records
        with:
          rota: week
          worker: "None"
          kind: >
            'waking_night' if chance(0.35 if night_work else 0.25)
            else pick('one_to_one', 'one_to_one', 'one_to_one', 'one_to_one', 'hospital_escort', 'hospital_escort', 'twilight', 'twilight', 'outing')
          resident: "pick(favourite, frail) if chance(10 / records) and continuity else fake('[Mr|Mrs|Ms] {last_name}')"
    each: {d: "[d for d in only(r for r in home.rotas if r.starts_on == monday).duties]"}
    among: {w: "[w for w in home.workers if w.contract == 'bank']"}
    called: {d: d.reference, w: w.name}
    placed: d.worker
    does: assignDuty(d, w)
    constraints:
      covering:
        - {apart: d.starts_at < other.ends_at and other.starts_at < d.ends_at}
        - {bars: any(s.starts_at < d.ends_at and d.starts_at < s.ends_at for s in w.shifts)}
      agreed_hours:
        uses: d.hours
        most: w.weekly_hours - 8 * len(w.shifts)
        fit: {weekly_hours: room + 8 * len(this.shifts)}
        shortfall: the hours by which all the extra duties exceed all the bank workers' hours left
      rest:
        - {apart: d.starts_at < other.ends_at + 60 * rest_hours and other.starts_at < d.ends_at + 60 * rest_hours}
        - {bars: any(s.starts_at < d.ends_at + 60 * rest_hours and d.starts_at < s.ends_at + 60 * rest_hours for s in w.shifts)}
      skills: {bars: "d.needs is not None and uncertified(d, w)"}
      days_off: {bars: d.work_date == w.day_off}
      night_work: {bars: d.kind == 'waking_night' and not w.does_nights}
      probation: {bars: senior_work(d) and today - w.started_on < probation_days}
      driving: {bars: on_wheels(d) and not w.drives}
      continuity: {together: d.kind == 'one_to_one' and other.kind == 'one_to_one' and d.resident == other.resident}
      fatigue: {apart: "wearing(d, other)"}
    stranded: the reference of a duty that no bank worker may take
    says:
      - "Please cover the extra duties at {home} for the week starting {monday}."
      - "{home}, week of {monday}: none of the extra duties has a name on it. Can you share them out?"
      - "I have been staring at the extra duties for {home} for an hour, and every time I fix one I break another. It is the rota that starts on {monday}. Would you take it off my hands?"
      - "From the deputy at {home}:\n\n> The shifts are done for the week beginning {monday}, but I ran out of time for the extra duties.\n> Families are asking who is coming.\n\nCould you finish the job?"
      - "Extra duties, {home}, rota from {monday}. All of them need filling today, so that people get some notice."
      - "We have more escorts and one-to-ones than usual at {home} in the week that starts {monday}. Please put somebody on each of the extra duties."
      - "Would you fill the extra duties in the {home} rota for the week of {monday}? I don't mind who gets which, as long as nobody can complain that we broke the rules."
      - "The inspector may call at {home} in the week starting {monday}, and I don't want any extra duties showing as uncovered. Please allocate the lot."
