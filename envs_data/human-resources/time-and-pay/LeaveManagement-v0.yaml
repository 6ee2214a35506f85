# Model-written. The public holidays are real; all people and records are made up.
format: 1
name: LeaveManagement
title: the leave system
handbook: leave_policy
today: 2026-03-23
credit: Public holidays of 2026 are from holidays 0.111 (the Vacanza Team, MIT).
role: >
  You administer time off for a company with offices in five countries. Leave costs one day for each
  weekday in it that is not a public holiday at the employee's office. Both end dates are included.

tables:
  office:
    rows: [{city: Chicago, carry_over_cap: 5}, {city: London, carry_over_cap: 8}, {city: Munich, carry_over_cap: 10}, {city: Tokyo, carry_over_cap: 12}, {city: Toronto, carry_over_cap: 5}]
    known_by: ["the {city} office"]
    again: the office
    columns:
      city: text
      carry_over_cap: integer
  holiday:
    noun: public holiday
    rows:
      - {office: 1, day: 2026-05-25, name: "Memorial Day"}
      - {office: 1, day: 2026-06-19, name: "Juneteenth National Independence Day"}
      - {office: 1, day: 2026-07-03, name: "Independence Day (observed)"}
      - {office: 1, day: 2026-09-07, name: "Labor Day"}
      - {office: 2, day: 2026-04-03, name: "Good Friday"}
      - {office: 2, day: 2026-04-06, name: "Easter Monday"}
      - {office: 2, day: 2026-05-04, name: "May Day"}
      - {office: 2, day: 2026-05-25, name: "Spring Bank Holiday"}
      - {office: 2, day: 2026-08-31, name: "Late Summer Bank Holiday"}
      - {office: 3, day: 2026-04-03, name: "Good Friday"}
      - {office: 3, day: 2026-04-06, name: "Easter Monday"}
      - {office: 3, day: 2026-05-01, name: "Labor Day"}
      - {office: 3, day: 2026-05-14, name: "Ascension Day"}
      - {office: 3, day: 2026-05-25, name: "Pentecost Monday"}
      - {office: 3, day: 2026-06-04, name: "Corpus Christi"}
      - {office: 4, day: 2026-04-29, name: "Showa Day"}
      - {office: 4, day: 2026-05-04, name: "Greenery Day"}
      - {office: 4, day: 2026-05-05, name: "Children's Day"}
      - {office: 4, day: 2026-05-06, name: "Substitute Holiday"}
      - {office: 4, day: 2026-07-20, name: "Marine Day"}
      - {office: 4, day: 2026-08-11, name: "Mountain Day"}
      - {office: 4, day: 2026-09-21, name: "Respect for the Aged Day"}
      - {office: 4, day: 2026-09-22, name: "National Holiday"}
      - {office: 4, day: 2026-09-23, name: "Autumnal Equinox Day"}
      - {office: 5, day: 2026-04-03, name: "Good Friday"}
      - {office: 5, day: 2026-05-18, name: "Victoria Day"}
      - {office: 5, day: 2026-07-01, name: "Canada Day"}
      - {office: 5, day: 2026-09-07, name: "Labor Day"}
    columns:
      office: {ref: office}
      day: date
      name: text
  team:
    rows: {per: office, count: [2, 2]}
    samples: [{name: Payments}, {name: Field Sales}, {name: Support}, {name: Design}, {name: Data}, {name: Procurement}, {name: Onboarding}, {name: Platform}, {name: Partnerships}, {name: Quality}, {name: Billing}, {name: Research}]
    known_by: ["the {name} team"]
    again: the team
    columns:
      office: {ref: office}
      name: text
  employee:
    ids: "E#####"
    rows: {per: team, count: [6, 9]}
    known_by: ["{name}", "{name} from {team}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      team: {ref: team}
      office: {ref: office, is: team.office}
      on_probation: {chance: 0.15}
      days_left: {range: [2, 24]}
      unused_last_year: {type: integer, is: "0 if on_probation or chance(0.2) else between(2, 16)"}
      daily_pay: {type: money, range: [180, 520], step: 5}
  absence:
    noun: leave request
    ids: 71001
    rows: {per: employee, count: [1, 3]}
    keep: not any(a.id < id and a.starts_on <= ends_on and starts_on <= a.ends_on for a in employee.absences)
    known_by: ["{employee}'s leave starting {starts_on}"]
    again: that leave
    columns:
      employee: {ref: employee}
      team: {ref: team, is: employee.team}
      starts_on: {type: date, is: "today + 7 * between(1, 12) + pick(0, 0, 0, 2, 3)"}
      ends_on: {type: date, is: "starts_on + 4 - weekday(starts_on) + pick(0, 0, 7)"}
      days: {type: integer, is: "len(n for n in range(ends_on - starts_on + 1) if weekday(starts_on + n) < 5) - len(h for h in employee.office.holidays if h.day >= starts_on and h.day <= ends_on)"}
      status: {one_of: {requested: 4, approved: 5, refused: 0, cancelled: 0}}
      reason: note
  adjustment:
    columns:
      employee: {ref: employee}
      kind: {one_of: [carry_over, in_lieu, cash_out]}
      days: integer
      amount: {type: money, default: 0}

tools:
  offices_all: {search: office, by: [city]}
  holidays_between: {search: holiday, by: [office, day], sort: [day]}
  teams_find: {search: team, by: [name, office]}
  employees_find: {search: employee, by: [name, team, office], shows: [name, team, office]}
  employee_balance: {get: employee}
  leave_find: {search: absence, by: [employee, team, status, starts_on, ends_on], sort: [starts_on]}
  leave_request:
    about: Enter a leave request for its manager to decide. The result gives what it would cost in days.
    args: {employee: employee, starts_on: date, ends_on: date}
    does: |
      assert starts_on <= ends_on and ends_on - starts_on < 90, "Leave must end on or after its start, within 90 days."
      assert not any(a.status in ('requested', 'approved') and a.starts_on <= ends_on and starts_on <= a.ends_on for a in employee.absences), "It overlaps other leave."
      days = len(n for n in range(ends_on - starts_on + 1) if weekday(starts_on + n) < 5) - len(h for h in employee.office.holidays if h.day >= starts_on and h.day <= ends_on)
      return create("absence", employee=employee, team=employee.team, starts_on=starts_on, ends_on=ends_on, days=days, status='requested')
    example:
      given: {office 1: {}, team 1: {}, employee 1: {office: 1, team: 1}, holiday 1: {office: 1, day: 2025-04-18}}
      call: {employee: 1, starts_on: 2025-04-16, ends_on: 2025-04-22}
      then: {absence 1: {employee: 1, team: 1, starts_on: 2025-04-16, ends_on: 2025-04-22, days: 4, status: requested}}
  leave_approve:
    about: Approve a request, and take its days from the balance.
    args: {request: absence}
    does: |
      assert request.status == 'requested', f"This request is {request.status}."
      assert request.employee.days_left >= request.days, "The balance is too low."
      request.status = 'approved'
      request.employee.days_left -= request.days
    example: {given: {employee 1: {days_left: 9}, absence 1: {employee: 1, days: 4, status: requested}}, call: {request: 1}, then: {absence 1: {status: approved}, employee 1: {days_left: 5}}}
  leave_refuse:
    about: Turn a request down.
    args: {request: absence, reason: note}
    does: |
      assert request.status == 'requested', f"This request is {request.status}."
      update(request, status='refused', reason=reason)
    example: {given: {absence 1: {status: requested}}, call: {request: 1, reason: Too few days}, then: {absence 1: {status: refused}}}
  leave_cancel:
    about: Cancel leave. If it was approved, its days go back to the balance.
    args: {request: absence}
    does: |
      assert request.status in ('requested', 'approved'), f"This request is {request.status}."
      if request.status == 'approved':
          request.employee.days_left += request.days
      request.status = 'cancelled'
    example: {given: {employee 1: {days_left: 2}, absence 1: {employee: 1, days: 5, status: approved}}, call: {request: 1}, then: {absence 1: {status: cancelled}, employee 1: {days_left: 7}}}
  balance_carry_over:
    about: Move days from last year's unused ones into the balance.
    args: {employee: employee, days: {type: integer, range: [1, 40]}}
    does: |
      assert days <= employee.unused_last_year, "There are not that many unused days."
      update(employee, days_left=employee.days_left + days, unused_last_year=employee.unused_last_year - days)
      create("adjustment", employee=employee, kind='carry_over', days=days)
    example: {given: {employee 1: {days_left: 3, unused_last_year: 9}}, call: {employee: 1, days: 5}, then: {employee 1: {days_left: 8, unused_last_year: 4}, adjustment 1: {employee: 1, kind: carry_over, days: 5}}}
  balance_cash_out:
    about: Pay for some of last year's unused days, at the employee's daily pay.
    args: {employee: employee, days: {type: integer, range: [1, 40]}}
    does: |
      assert days <= employee.unused_last_year, "There are not that many unused days."
      employee.unused_last_year -= days
      return create("adjustment", employee=employee, kind='cash_out', days=days, amount=employee.daily_pay * days)
    example: {given: {employee 1: {unused_last_year: 4, daily_pay: 200}}, call: {employee: 1, days: 3}, then: {employee 1: {unused_last_year: 1}, adjustment 1: {employee: 1, kind: cash_out, days: 3, amount: 600}}}
  balance_add_in_lieu:
    about: Credit days off in lieu.
    args: {employee: employee, days: {type: integer, range: [1, 10]}}
    does: |
      employee.days_left += days
      create("adjustment", employee=employee, kind='in_lieu', days=days)
    example: {given: {employee 1: {days_left: 3}}, call: {employee: 1, days: 2}, then: {employee 1: {days_left: 5}, adjustment 1: {employee: 1, kind: in_lieu, days: 2}}}
  office_rules: {get: office}

policy:
  probation:
    says: Do not approve leave of more than 3 days for an employee on probation.
    forbids: {leave_approve: request.employee.on_probation and request.days > 3}
  cash-out-limit:
    says: Do not make a cash-out worth more than $2,500.
    forbids: {balance_cash_out: employee.daily_pay * days > 2500}

procedures:
  deciding:
    title: Deciding requests
    takes: {team: team}
    text: >
      Take the team's undecided requests by start date, earliest first. Refuse one that costs more days than the employee has left, or that overlaps
      approved leave of two or more colleagues in the team, not necessarily on the same day. Both tests count what you have just approved. Approve the others.
      Where a rule forbids an approval, name that rule as declined, and leave the request undecided; do not refuse it.
    does: |
      for request in sorted([a for a in team.absences if a.status == 'requested'], key=lambda a: a.starts_on):
          away = {a.employee for a in team.absences if a.status == 'approved' and a.starts_on <= request.ends_on and a.ends_on >= request.starts_on}
          if len(away) >= 2 or request.days > request.employee.days_left:
              leave_refuse(request)
          else:
              leave_approve(request)
  year_end:
    title: Settling last year's days
    takes: {employee: employee}
    text: >
      Carry over the employee's unused days from last year, up to their office's cap. Cash out whatever is above the cap, in one payment.
      Where a rule forbids that payment, name that rule as declined and pay none of it; the carry-over still stands.
    does: |
      unused = employee.unused_last_year
      cap = employee.office.carry_over_cap
      if unused > 0:
          balance_carry_over(employee, min(unused, cap))
      if unused > cap:
          balance_cash_out(employee, unused - cap)

scenarios:
  weekend_work:
    levels: [1]
    cast:
      employee: pick(all_employees)
      days: pick(2, 3)
    says:
      - "{employee} worked through the [trade show|migration] weekend. Please credit {days} days in lieu."
      - "We owe {employee} {days} days in lieu for being on call. Could you add them?"
    also: ["{employee} is also owed {days} days in lieu for the trouble, so please add those."]
    does: balance_add_in_lieu(employee, days)
  next_away:
    levels: [1]
    cast: {employee: "pick(e for e in all_employees if any(a.status == 'approved' and a.starts_on > today for a in e.absences))"}
    says:
      - "I need a handover from {employee} before they go away. After today, when does their next approved leave start?"
      - "I'm booking training for {employee}. On what date after today does their next approved leave begin?"
    does: return min(a.starts_on for a in employee.absences if a.status == 'approved' and a.starts_on > today)
  working_days:
    levels: [1]
    weight: 0.2
    cast:
      office: pick(all_offices)
      after: today + between(1, 70)
      until: after + between(20, 55)
    says:
      - "I'm planning a rollout. How many working days does {office} have from {after} through {until}? Count Monday to Friday, less its public holidays."
      - "The auditors charge by the day. How many weekdays is {office} open between {after} and {until}, inclusive, once its public holidays are taken out?"
    does: |
      closed = len(h for h in office.holidays if after <= h.day <= until and weekday(h.day) < 5)
      return len(d for d in range(until - after + 1) if weekday(after + d) < 5) - closed
  booking_time_off:
    levels: [1, 2]
    cast:
      employee: pick(all_employees)
      starts_on: today + 7 * between(15, 22)
      ends_on: starts_on + pick(11, 18)
    says:
      - "{employee} can't log in, and wants {starts_on} through {ends_on} off. Please enter the request, leave it for their manager, and tell me how many days they have left at the moment."
      - "Could you put in a request for {employee}, from {starts_on} to {ends_on}? Don't decide it yet. They also asked what their balance is now."
    does: |
      leave_request(employee, starts_on, ends_on)
      return employee.days_left
  plans_changed:
    levels: [2]
    cast:
      request: pick(a for a in all_absences if a.status == 'approved')
    says:
      - "Please cancel {request}. They've agreed to give it up for the launch."
      - "A client visit now clashes with {request}, and they've agreed to stay. Can you cancel that leave?"
    does: leave_cancel(request)
    goes_with: [weekend_work]
  missed_out:
    levels: [2]
    cast:
      employee: pick(e for e in all_employees if e.unused_last_year > e.office.carry_over_cap)
    either: employee.daily_pay * (employee.unused_last_year - employee.office.carry_over_cap) > 2500
    says:
      - "{employee} says last year's unused days never showed up. Could you settle them?"
      - "We skipped {employee} at year end by mistake. Please settle last year's days."
    does: year_end(employee)
  manager_away:
    levels: [3]
    cast:
      team: pick(t for t in all_teams if len(a for a in t.absences if a.status == 'requested') < 6)
    says:
      - "The manager of {team} is [on sabbatical|off sick|traveling], and [people want to book flights|leave requests are waiting]. Please decide [their|the team's] requests[ for them| by the policy|]."
      - "[Nobody has answered|No one has looked at] the leave requests from {team} [for weeks|since last month]. Could you [decide|go through and decide] them[ today| before the weekend|]?"
      - "{team} is [planning the summer|drawing up a rota|setting its roadmap] and needs its leave requests decided [first|today|this week]. Can you [do that|take care of it]?"
    does: deciding(team)
  project_moved:
    levels: [3]
    cast:
      team: pick(all_teams)
      since: today + 7 * between(1, 8) + between(0, 3)
      until: since + between(24, 33)
    says:
      - "The [audit|product launch|office move] has been fixed for {since} through {until}, and {team} has agreed to be there. Please cancel [all|all of] their leave, approved or requested, that starts on those days."
      - "[We've declared|Leadership has announced] a leave freeze for {team}. Could you cancel every approved or undecided request of theirs that starts between {since} and {until}, inclusive? [They've all been told.|I'll make it up to them.]"
      - "{team} is [needed on site|on a customer escalation|needed for a migration] from {since} through {until}, and [has volunteered|has agreed] to give up its leave. Can you [cancel|withdraw] [any leave of theirs|all their leave] that starts on those days, [approved or not|whether it's approved or still pending]?"
    does: |
      for request in [a for a in team.absences if a.starts_on >= since and a.starts_on <= until]:
          leave_cancel(request)
  whole_office:
    levels: [4, 5]
    cast:
      employee: pick(e for e in all_employees if any(a.status == 'requested' for a in e.absences))
    says:
      - "Leave requests have been sitting for weeks at the office where {employee} works. Please decide them, for both teams there."
      - "{employee} has complained that nobody in their office is getting an answer on leave. Could you decide the outstanding requests for every team there?"
    does: |
      for team in employee.office.teams:
          deciding(team)
  team_year_end:
    levels: [4, 5]
    cast:
      employee: pick(e for e in all_employees if e.unused_last_year > 0)
    says:
      - "{employee} says that nobody on their team has had last year's unused leave settled. Please settle it for the whole team."
      - "{employee} asked where last year's unused days went, and it turns out the year-end job skipped their whole team. Could you settle those days for everyone on it?"
    does: |
      for each in employee.team.employees:
          year_end(each)

invariants:
  - says: No balance is negative.
    each: employee
    holds: days_left >= 0 and unused_last_year >= 0
  - says: An employee's live leave never overlaps.
    each: absence
    holds: status not in ('requested', 'approved') or not any(a != this and a.status in ('requested', 'approved') and a.starts_on <= ends_on and starts_on <= a.ends_on for a in employee.absences)
