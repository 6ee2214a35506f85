# Model-written. All people and records are made up.
format: 1
name: CourtDocket
title: the court's docket
handbook: clerk_manual
paging: offset
role: >
  You are a deputy clerk in the civil division of a county court. You keep the docket: cases,
  parties, filings, hearings and notices. Periods are counted in calendar days.

tables:
  judge:
    rows: 6
    known_by: ["Judge {surname}"]
    again: Judge {surname}
    columns:
      surname: {text: "{last_name}", unique: true}
      courtroom: {type: integer, is: 300 + id}
      open_cases: {type: integer, computed: len(c for c in cases if c.status == 'open')}
  attorney:
    ids: 7101
    rows: 26
    known_by: ["{name}", "{name} (bar no. {bar_number})", "{name} of {firm}"]
    columns:
      name: person_name
      bar_number: {code: "######"}
      firm: {one_of: [Harlow & Finch, Okafor Law Group, Brandt Mercer LLP, County Legal Aid, Vance & Ito, Sandoval Reyes]}
      in_good_standing: {chance: 0.7}
  case:
    ids: 40001
    rows: 72
    known_by: ["{caption}", "case {number}", "{caption} ({number})"]
    again: the case
    columns:
      number: {code: "CV-#####"}
      plaintiff: last_name
      defendant: company
      caption: {is: "plaintiff + ' v. ' + defendant"}
      matter: {one_of: [contract, personal_injury, debt_collection, landlord_tenant]}
      judge: {ref: judge}
      filed_on: {type: date, range: [-260, -40]}
      status: {one_of: {open: 1, stayed: 0, dismissed: 0}}
      sealed: {chance: 0.12}
  party:
    plural: parties
    rows: {per: case, count: [2, 2]}
    known_by: ["the {side} in {case}"]
    columns:
      case: {ref: case}
      side: {one_of: [plaintiff, defendant], is: "'defendant' if any(p.id < id for p in case.parties) else 'plaintiff'"}
      name: {is: "case.plaintiff if side == 'plaintiff' else case.defendant"}
      attorney: {ref: attorney, is: "None if chance(0.3) else pick(a for a in all_attorneys if (a.id % 2 == 0) == (side == 'plaintiff'))"}
      fee_waiver: {type: boolean, is: "attorney is None and side == 'plaintiff' and chance(0.6)"}
  filing:
    ids: 880001
    rows: {per: party, count: [1, 2]}
    columns:
      party: {ref: party}
      case: {ref: case, is: party.case}
      opening: {type: boolean, hidden: true, is: not any(f.id < id for f in party.filings)}
      kind: {one_of: [complaint, answer, motion], is: "'motion' if not opening else 'complaint' if party.side == 'plaintiff' else 'answer'"}
      filed_on: {type: date, is: "case.filed_on + (0 if kind == 'complaint' else between(10, 28) if kind == 'answer' else between(29, 39))"}
      fee: {type: money, is: "0 if party.fee_waiver else 60 if kind == 'motion' else between(180, 320)"}
  hearing:
    ids: 3001
    rows: {per: case, count: [0, 2]}
    unique: [[case, purpose]]
    known_by: [{says: "the {purpose} in {case}", where: status == 'set'}]
    again: the hearing
    columns:
      case: {ref: case}
      judge: {ref: judge, is: case.judge}
      purpose: {one_of: {status_conference: 3, motion_hearing: 3, trial: 1}}
      day: {type: date, is: "today + 7 * between(1, 4) - weekday(today) + between(0, 4)"}
      continuances: {type: integer, is: "pick(0, 0, 1, 2)"}
      status: {one_of: {set: 1, vacated: 0}}
  notice:
    columns:
      party: {ref: party}
      form: {one_of: [new_date, new_judge, find_counsel, stay, dismissal]}

routines:
  clear_calendar:
    takes: {case: case}
    does: |
      for hearing in [h for h in case.hearings if h.status == 'set']:
          hearing.status = 'vacated'

tools:
  judges: {search: judge, by: [surname]}
  attorneys: {search: attorney, by: [name, bar_number, firm]}
  attorney: {get: attorney}
  case_index: {search: case, by: [number, caption, judge, matter, status, filed_on], shows: [number, caption, judge, matter, status, filed_on], sort: [filed_on]}
  case_summary: {get: case, with: [parties, hearings]}
  parties: {search: party, by: [attorney, name]}
  register_of_actions: {search: filing, about: The papers filed in a case., by: [case, kind], sort: [-filed_on]}
  calendar: {search: hearing, by: [judge, day, status], sort: [day]}
  file_motion:
    about: Docket a motion by a party today. The fee is $60, or nothing with a fee waiver.
    args: {party: party}
    does: |
      assert party.case.status == 'open', f"This case is {party.case.status}."
      return create("filing", party=party, case=party.case, kind='motion', filed_on=today, fee=money(0) if party.fee_waiver else money(60))
    example:
      given: {case 1: {status: open}, party 1: {case: 1, fee_waiver: false}}
      call: {party: 1}
      then: {filing 1: {party: 1, case: 1, kind: motion, filed_on: 2025-03-10, fee: 60}}
  set_counsel:
    about: Enter an attorney for a party. With none, the party is self-represented.
    args: {party: party, attorney: {type: attorney, optional: true}}
    does: party.attorney = attorney
    example: {given: {attorney 1: {}, party 1: {attorney: 1}}, call: {party: 1}, then: {party 1: {attorney: null}}}
  continue_hearing:
    about: Move a hearing to a later day. It sends no notice.
    args: {hearing: hearing, day: date}
    does: |
      assert hearing.status == 'set' and day > hearing.day, "Only a set hearing can be moved, and only later."
      update(hearing, day=day, continuances=hearing.continuances + 1)
    example:
      given: {hearing 1: {status: set, day: 2025-03-17, continuances: 1}}
      call: {hearing: 1, day: 2025-04-14}
      then: {hearing 1: {day: 2025-04-14, continuances: 2}}
  reassign_case:
    about: Give a case, and its set hearings, to another judge.
    args: {case: case, judge: judge}
    does: |
      assert case.judge != judge, "That judge already has the case."
      case.judge = judge
      for hearing in [h for h in case.hearings if h.status == 'set']:
          hearing.judge = judge
    example:
      given: {judge 1: {}, judge 2: {}, case 1: {judge: 1}, hearing 1: {case: 1, judge: 1, status: set}}
      call: {case: 1, judge: 2}
      then: {case 1: {judge: 2}, hearing 1: {judge: 2}}
  stay_case:
    about: Stay an open case and vacate its hearings.
    args: {case: case}
    does: |
      assert case.status == 'open', f"This case is {case.status}."
      case.status = 'stayed'
      clear_calendar(case)
    example: {given: {case 1: {status: open}, hearing 1: {case: 1, status: set}}, call: {case: 1}, then: {case 1: {status: stayed}, hearing 1: {status: vacated}}}
  dismiss_case:
    about: Close a case as dismissed and vacate its hearings.
    args: {case: case}
    does: |
      assert case.status != 'dismissed', "This case is already dismissed."
      case.status = 'dismissed'
      clear_calendar(case)
    example: {given: {case 1: {status: stayed}}, call: {case: 1}, then: {case 1: {status: dismissed}}}
  serve_notice:
    about: Serve a form notice on one party.
    args: {party: party, form: notice.form}
    does: return create("notice", party=party, form=form)
    example: {given: {party 1: {}}, call: {party: 1, form: stay}, then: {notice 1: {party: 1, form: stay}}}
  withdraw_attorney:
    about: Mark an attorney as not in good standing, and remove them from every party that they represent.
    args: {attorney: attorney}
    does: |
      attorney.in_good_standing = False
      for party in attorney.parties:
          party.attorney = None
    example:
      given: {attorney 1: {in_good_standing: true}, party 1: {attorney: 1}}
      call: {attorney: 1}
      then: {attorney 1: {in_good_standing: false}, party 1: {attorney: null}}

policy:
  two-continuances:
    says: A clerk may not continue a hearing that has already been continued twice.
    forbids: {continue_hearing: hearing.continuances >= 2}
  standing:
    says: Do not enter an attorney who is not in good standing.
    forbids: {set_counsel: attorney is not None and not attorney.in_good_standing}

procedures:
  dark:
    title: A dark courtroom
    takes: {judge: judge, since: date, until: date}
    text: >
      Continue each hearing set before that judge on the days in question by 28 days. For each case in which
      a hearing was actually moved, serve one new-date notice on each self-represented party. Attorneys see the change for themselves.
    does: |
      affected = [h for h in judge.hearings if h.day >= since and h.day <= until]
      for case in {h.case for h in affected if h.continuances < 2}:
          for party in [p for p in case.parties if p.attorney is None]:
              serve_notice(party, 'new_date')
      for hearing in affected:
          continue_hearing(hearing, hearing.day + 28)
  recusal:
    title: Recusal from a firm's cases
    takes: {judge: judge, firm: attorney.firm, successor: judge}
    text: >
      This covers the judge's cases in which an attorney of the firm represents either side. Reassign each to the
      successor, and serve a new-judge notice on both of its parties.
    does: |
      for case in judge.cases:
          if any(p.attorney.firm == firm for p in case.parties if p.attorney):
              reassign_case(case, successor)
              for party in case.parties:
                  serve_notice(party, 'new_judge')
  suspension:
    title: An attorney's suspension
    takes: {attorney: attorney}
    text: >
      Note whom the attorney represents, then withdraw the attorney, and serve each of those parties a find-counsel
      notice. Stay any of their cases that has a trial set, with a stay notice to the other side.
    does: |
      clients = [p for p in attorney.parties]
      withdraw_attorney(attorney)
      for client in clients:
          serve_notice(client, 'find_counsel')
          if any(h.purpose == 'trial' for h in client.case.hearings):
              stay_case(client.case)
              serve_notice(only(p for p in client.case.parties if p != client), 'stay')
  dormant:
    title: Dismissal for want of prosecution
    takes: {cases: [case]}
    text: >
      Dismiss a case if it has no hearing set and its latest filing is more than 120 days old. Serve
      a dismissal notice on its plaintiff only. Leave every other case alone.
    does: |
      for case in cases:
          if len(case.hearings) == 0 and today - max(f.filed_on for f in case.filings) > 120:
              dismiss_case(case)
              serve_notice(only(p for p in case.parties if p.side == 'plaintiff'), 'dismissal')

scenarios:
  fees_taken:
    levels: [1]
    means: income
    cast:
      case: pick(all_cases)
    says:
      - "Counsel is preparing a bill of costs in {case}. What do the filing fees come to, both sides together?"
      - "The auditor has sampled {case}. How much have we charged in filing fees on it altogether?"
    does: return sum(f.fee for f in case.filings)
  settled:
    levels: [1]
    cast:
      case: pick(all_cases)
    says:
      - "The parties in {case} have settled and signed a stipulation. Please dismiss it; they've waived notice."
      - "We have a signed order dismissing {case} after mediation. Could you enter it? Everyone was served in court."
    also:
      - "The judge has also signed an order dismissing {case}. Please enter it; the parties have waived notice."
      - "Chambers sent down a signed dismissal of {case} too. Could you enter it? Everyone was served in court."
    does: dismiss_case(case)
  over_the_counter:
    levels: [1, 2]
    cast:
      party: pick(all_parties)
    says:
      - "{party} has just handed in a motion to compel. Please docket it."
      - "A courier dropped off a motion from {party}. Can you enter it on the docket?"
    also:
      - "A motion from {party} came in the same envelope. Please docket it."
      - "{party} has also handed in a motion to compel, so please docket that."
    does: file_motion(party)
  appearance:
    levels: [2]
    cast:
      party: pick(p for p in all_parties if p.attorney is None and p.side == 'defendant')
      attorney: pick(a for a in all_attorneys if a.id % 2 == 1)
    either: attorney.in_good_standing
    says:
      - "{attorney} is appearing for {party}. Please enter them as counsel, and tell me the date of that case's latest filing so they know where to start."
      - "We have a notice of appearance from {attorney} for {party}. Could you record it? They also asked when the last paper in the case was filed."
    does: |
      set_counsel(party, attorney)
      return max(f.filed_on for f in party.case.filings)
  by_stipulation:
    levels: [2]
    means: deadline
    cast:
      hearing: pick(all_hearings)
      weeks: pick(2, 3, 6)
    either: hearing.continuances >= 2
    says:
      - "Both sides want {hearing} put back {weeks} weeks, and have waived notice. Please continue it if you can, and tell me what day it ends up set for."
      - "There's a stipulation to continue {hearing} by {weeks} weeks, no notice needed. Could you see to it, and let me know which date to give them?"
    does: |
      continue_hearing(hearing, hearing.day + 7 * weeks)
      return hearing.day
    goes_with: [over_the_counter]
  judge_away:
    levels: [3]
    cast:
      judge: pick(all_judges)
      since: today + 7 * between(1, 4) - weekday(today)
      until: since + pick(2, 3, 4)
    either: any(h.continuances >= 2 and h.day >= since and h.day <= until for h in judge.hearings)
    says:
      - "{judge} is [at a judicial conference|sitting in another county|on medical leave] from {since} through {until}, so the courtroom will be dark. Please [clear the calendar|move the hearings] [as we normally do|as usual]."
      - "[The air conditioning is being replaced|There's asbestos work|A jury trial is borrowing the room], and the courtroom of {judge} goes dark from {since} to {until} inclusive. Could you [deal with|take care of] the hearings?"
      - "Chambers [has just told us|sent a memo to say] that {judge} will be dark {since} through {until}. Can you [handle|see to] [what's set on those days|the calendar]?"
    does: dark(judge, since, until)
    goes_with: [settled]
  suspended:
    levels: [3, 4]
    cast:
      attorney: pick(a for a in all_attorneys if a.in_good_standing and len(a.parties) > 1)
    says:
      - "The state bar has suspended {attorney} [for six months|over a trust account|pending a hearing]. Please [take the usual steps|follow our procedure] [in their cases|for their clients]."
      - "[An order came in|A bar notice arrived] [this morning|overnight] suspending {attorney} from practice. Could you [process|deal with] the suspension?"
      - "{attorney} is on [this month's|the new] list of suspensions[ and is still counsel of record here|, effective today]. Can you [see to it|handle that]?"
    does: suspension(attorney)
  conflict:
    levels: [4, 5]
    cast:
      judge: pick(all_judges)
      firm: pick(a.firm for a in all_attorneys if a.firm != 'County Legal Aid')
      successor: pick(j for j in all_judges if j != judge)
    says:
      - "The [daughter|spouse|brother] of {judge} has joined {firm}, so the judge is recusing from that firm's cases. {successor} will take them. Please put the recusal through."
      - "{judge} has filed a standing recusal for {firm}, and the presiding judge has named {successor} as successor. Could you move the cases?"
    does: recusal(judge, firm, successor)
  clean_up:
    levels: [4, 5]
    cast:
      judge: pick(all_judges)
    says:
      - "{judge} wants the dead wood cleared before the caseload report. Please go through that docket and dismiss for want of prosecution wherever a case qualifies."
      - "{judge} is next up for the want-of-prosecution review. Could you go through that docket and dismiss the cases that qualify?"
    does: dormant(judge.cases)

invariants:
  - says: A set hearing belongs to an open case, and to that case's judge.
    each: hearing
    holds: status != 'set' or (case.status == 'open' and judge == case.judge)
  - says: A party with a fee waiver is never charged.
    each: filing
    holds: not party.fee_waiver or fee == 0
