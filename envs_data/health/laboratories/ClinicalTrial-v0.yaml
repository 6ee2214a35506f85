# Model-written. All people and records are made up.
format: 1
name: ClinicalTrial
title: the trial's data system
handbook: study_manual
role: >
  You support the data management team of a double-blind drug trial. Subjects are known only by number, and nobody here can
  see a treatment arm. A visit's window includes both of its end dates. Requests come from monitors and site coordinators.

tables:
  site:
    ids: 101
    rows: 8
    known_by: ["the {city} site", "Dr. {investigator}'s site"]
    again: the site
    columns:
      city: {text: "{city}", unique: true}
      investigator: {text: "{last_name}", unique: true}
      visit_fee: {type: money, range: [300, 650], step: 25}
  subject:
    ids: "subj_******"
    rows: {per: site, count: [9, 12]}
    known_by: ["subject {number}"]
    again: the subject
    columns:
      number: {code: "S-####"}
      site: {ref: site}
      arm: {one_of: [active, placebo], hidden: true}
      randomized_on: {type: date, range: [-105, -54]}
      consent_version: {type: integer, is: "pick(3, 3, 3, 2)"}
      status: {one_of: {enrolled: 1, withdrawn: 0}}
  visit:
    ids: 40001
    rows: {per: subject, count: [5, 5]}
    known_by: ["{subject}'s week {week} visit"]
    again: the visit
    columns:
      subject: {ref: subject}
      site: {ref: site, is: subject.site}
      week: {type: integer, is: "4 + 4 * len(v for v in subject.visits if v.id < id)"}
      window_opens: {type: date, is: subject.randomized_on + 7 * week - 5}
      window_closes: {type: date, is: window_opens + 10}
      status: {one_of: [planned, done, missed, cancelled], is: "'done' if window_closes < today - 22 or (window_closes < today - 3 and chance(0.55)) else 'planned'"}
      done_on: {type: date, is: "window_opens + between(0, 13) if status == 'done' else None"}
      systolic: {type: integer, is: "between(112, 168) if status == 'done' else None"}
      fee_due: {type: money, is: "site.visit_fee if status == 'done' and done_on > today - 45 else 0"}
      verified: {type: boolean, is: "status == 'done' and done_on < today - 36"}
  query:
    plural: queries
    ids: 9001
    rows: {per: visit, count: [1, 1], where: status == 'done' and not verified and id % 7 > 0}
    columns:
      visit: {ref: visit}
      site: {ref: site, is: visit.site}
      topic: {one_of: {systolic: 1, visit_date: 0, overdue_visit: 0}}
      status: {one_of: {open: 1, answered: 4, closed: 0}}
      source_value: {type: integer, is: "visit.systolic + pick(0, 0, -10, 9, -18) if status == 'answered' else None"}
  kit:
    ids: 70001
    rows: {per: site, count: [20, 26]}
    known_by: ["kit {number}"]
    again: the kit
    columns:
      number: {code: "K#####"}
      site: {ref: site}
      arm: {one_of: [active, placebo], hidden: true, is: "subject.arm if subject else pick('active', 'placebo')"}
      fridge: {one_of: [A, B]}
      expires_on: {type: date, range: [20, 300]}
      status: {one_of: {in_stock: 3, dispensed: 2, quarantined: 0, returned: 0}}
      subject: {ref: subject, is: "pick(site.subjects) if status == 'dispensed' else None"}
      excursions: {type: integer, is: "pick(0, 0, 1)"}
  event:
    noun: adverse event
    ids: 2501
    rows: {per: subject, count: [0, 2]}
    unique: [[subject, term]]
    known_by: ["the {term} reported for {subject}"]
    again: the event
    columns:
      subject: {ref: subject}
      term: {one_of: [headache, dizziness, nausea, rash, cough, ankle swelling, palpitations, fainting]}
      onset_on: {type: date, range: [-45, -3]}
      related: {chance: 0.5}
      serious: {type: boolean, is: "False"}
      status: {one_of: {ongoing: 3, resolved: 1}}
  report:
    noun: safety report
    columns:
      event: {ref: event}
      recipient: {one_of: [sponsor, regulator, ethics_board]}
      due_on: date
  deviation:
    columns:
      visit: {ref: visit}
      kind: {one_of: [out_of_window, missed_visit]}
  audit_entry:
    plural: audit_entries
    columns:
      visit: {ref: visit}
      old_value: integer
      new_value: integer
      reason: note

tools:
  sites_list: {search: site, by: [city, investigator]}
  subjects_list: {search: subject, by: [number, site, status], shows: [number, site, status]}
  subjects_get: {get: subject}
  visits_list: {search: visit, by: [subject, site, week, status, window_closes, verified], page_size: 15}
  visits_get: {get: visit}
  queries_list: {search: query, by: [site, visit, status]}
  kits_list: {search: kit, by: [number, site, subject, fridge, status], page_size: 15}
  events_list: {search: event, by: [subject, term, status]}
  visits_correct:
    about: Correct a visit's systolic pressure. The change goes in the audit trail, and the visit is no longer verified.
    args: {visit: visit, systolic: integer, reason: note}
    does: |
      assert visit.status == 'done', "This visit has no data."
      create("audit_entry", visit=visit, old_value=visit.systolic, new_value=systolic, reason=reason)
      update(visit, systolic=systolic, verified=False)
    example:
      given: {visit 1: {status: done, systolic: 150, verified: true}}
      call: {visit: 1, systolic: 140, reason: Typo}
      then: {visit 1: {systolic: 140, verified: false}, audit_entry 1: {visit: 1, old_value: 150, new_value: 140}}
  visits_verify:
    about: Mark a completed visit as source-verified, and close its answered queries.
    args: {visit: visit}
    does: |
      assert visit.status == 'done', "This visit has no data."
      assert not any(q.status == 'open' for q in visit.queries), "A query is still open."
      visit.verified = True
      for query in visit.queries:
          query.status = 'closed'
    example: {given: {visit 1: {status: done}, query 1: {visit: 1, status: answered}}, call: {visit: 1}, then: {visit 1: {verified: true}, query 1: {status: closed}}}
  queries_raise:
    about: Send the site a query about a visit, which is then no longer verified.
    args: {visit: visit, topic: query.topic}
    does: |
      visit.verified = False
      return create("query", visit=visit, site=visit.site, topic=topic, status='open')
    example: {given: {site 1: {}, visit 1: {site: 1}}, call: {visit: 1, topic: overdue_visit}, then: {query 1: {visit: 1, site: 1, topic: overdue_visit, status: open}}}
  deviations_log:
    about: Log a protocol deviation. A missed_visit deviation also marks the planned visit as missed.
    args: {visit: visit, kind: deviation.kind}
    does: |
      assert visit.status == ('planned' if kind == 'missed_visit' else 'done'), f"This visit is {visit.status}."
      if kind == 'missed_visit':
          visit.status = 'missed'
      return create("deviation", visit=visit, kind=kind)
    example: {given: {visit 1: {status: planned}}, call: {visit: 1, kind: missed_visit}, then: {visit 1: {status: missed}, deviation 1: {visit: 1, kind: missed_visit}}}
  kits_dispense:
    about: Have the randomization service give a subject the site's first-expiring kit of the right arm.
    args: {subject: subject}
    does: |
      assert subject.status == 'enrolled', "This subject has withdrawn."
      kit = min((k for k in subject.site.kits if k.status == 'in_stock' and k.arm == subject.arm), key=lambda k: k.expires_on)
      assert kit, "The site has no suitable kit."
      update(kit, status='dispensed', subject=subject)
      return kit
    example:
      given: {site 1: {}, subject 1: {site: 1, arm: placebo, status: enrolled}, kit 1: {site: 1, arm: active, status: in_stock, expires_on: 2025-05-01}, kit 2: {site: 1, arm: placebo, status: in_stock, expires_on: 2025-06-01}}
      call: {subject: 1}
      then: {kit 2: {status: dispensed, subject: 1}}
  kits_record:
    about: Record that a dispensed kit came back, or that a kit in stock had a temperature excursion. A second excursion quarantines it.
    args: {kit: kit, what: {one_of: [returned, excursion]}}
    does: |
      assert kit.status == ('dispensed' if what == 'returned' else 'in_stock'), f"This kit is {kit.status}."
      if what == 'returned':
          kit.status = 'returned'
      else:
          update(kit, status='quarantined' if kit.excursions > 0 else 'in_stock', excursions=kit.excursions + 1)
    example: {given: {kit 1: {status: in_stock, excursions: 1}}, call: {kit: 1, what: excursion}, then: {kit 1: {status: quarantined, excursions: 2}}}
  events_update:
    about: Upgrade an adverse event to serious, or mark it resolved.
    args: {event: event, change: {one_of: [serious, resolved]}}
    does: |
      if change == 'serious':
          event.serious = True
      else:
          event.status = 'resolved'
    example: {given: {event 1: {status: ongoing}}, call: {event: 1, change: serious}, then: {event 1: {serious: true}}}
  reports_schedule:
    about: Schedule a safety report on a serious event.
    args: {event: event, recipient: report.recipient, due_on: date}
    does: |
      assert event.serious, "This event is not serious."
      return create("report", event=event, recipient=recipient, due_on=due_on)
    example: {given: {event 1: {serious: true}}, call: {event: 1, recipient: sponsor, due_on: 2025-03-11}, then: {report 1: {event: 1, recipient: sponsor, due_on: 2025-03-11}}}
  subjects_withdraw:
    about: Withdraw a subject, and cancel every visit that is still planned.
    args: {subject: subject}
    does: |
      assert subject.status == 'enrolled', "This subject has withdrawn."
      subject.status = 'withdrawn'
      for visit in [v for v in subject.visits if v.status == 'planned']:
          visit.status = 'cancelled'
    example: {given: {subject 1: {status: enrolled}, visit 1: {subject: 1, status: planned}}, call: {subject: 1}, then: {subject 1: {status: withdrawn}, visit 1: {status: cancelled}}}

policy:
  current-consent:
    says: Do not dispense a kit to a subject who has not signed version 3 of the consent form.
    forbids: {kits_dispense: subject.consent_version < 3}
  verified-data-stays:
    says: Do not correct a visit that is already verified; the lead data manager must unlock it.
    forbids: {visits_correct: visit.verified}

procedures:
  leaving:
    title: Early termination
    takes: {subject: subject}
    text: >
      First log a missed-visit deviation for each planned visit whose window closed before today. Record all the kits still
      dispensed to the subject as returned. Then withdraw the subject. Adverse events stay as they are
      unless you are told otherwise.
    does: |
      for visit in [v for v in subject.visits if v.status == 'planned' and v.window_closes < today]:
          deviations_log(visit, 'missed_visit')
      for kit in [k for k in subject.kits if k.status == 'dispensed']:
          kits_record(kit, 'returned')
      subjects_withdraw(subject)
  serious_event:
    title: Serious adverse events
    takes: {event: event}
    text: >
      Upgrade the event. Schedule a report to the sponsor for tomorrow, and one to the ethics board for seven days from today.
      If the event is related to the study drug, also schedule one to the regulator for 15 days from today, and carry out early termination for the subject.
    does: |
      events_update(event, 'serious')
      reports_schedule(event, 'sponsor', today + 1)
      reports_schedule(event, 'ethics_board', today + 7)
      if event.related:
          reports_schedule(event, 'regulator', today + 15)
          leaving(event.subject)
  answers:
    title: Reviewing answered queries
    takes: {site: site}
    text: >
      For each of the site's answered queries, compare its source value with the visit's systolic pressure, and correct the visit if they differ.
      Then verify the visit, and log an out-of-window deviation if it was done after its window closed. Leave open queries alone.
    does: |
      for query in [q for q in site.queries if q.status == 'answered']:
          if query.source_value != query.visit.systolic:
              visits_correct(query.visit, query.source_value)
          visits_verify(query.visit)
          if query.visit.done_on > query.visit.window_closes:
              deviations_log(query.visit, 'out_of_window')
  interim:
    title: Cleaning a site for the interim analysis
    takes: {site: site}
    text: >
      First review the site's answered queries, by the procedure for that. Then take its planned visits whose window closed
      before today. If it closed more than ten days ago, log a missed-visit deviation; otherwise raise an overdue-visit query.
      Visits with no answered query are not verified now.
    does: |
      answers(site)
      for visit in [v for v in site.visits if v.status == 'planned' and v.window_closes < today]:
          if visit.window_closes < today - 10:
              deviations_log(visit, 'missed_visit')
          else:
              queries_raise(visit, 'overdue_visit')

scenarios:
  site_payment:
    levels: [1]
    means: cost
    cast:
      site: pick(all_sites)
      week: pick(8, 12)
    says:
      - "Finance is preparing investigator payments. What do the fees due for week {week} visits at {site} come to?"
      - "I have an invoice from {site} for its week {week} visits. How much do we show as due for those?"
    also:
      - "They're bound to ask about money, so what do the fees due for week {week} visits at {site} come to?"
      - "The coordinator is also chasing payment for week {week} visits. How much do we show as due to {site} for those?"
    does: |
      owed = sum(v.fee_due for v in site.visits if v.week == week)
      assert owed > 0
      return owed
  next_window:
    levels: [1]
    means: deadline
    cast:
      subject: pick(all_subjects)
    says:
      - "{subject} is planning a vacation and doesn't want to miss a visit. What's the closing date of their next window that opens after today?"
      - "The coordinator wants to book ahead for {subject}. What's the last allowed date for the next visit whose window opens after today?"
    also:
      - "They'd like to book ahead too. What's the last allowed date for {subject}'s next visit, counting only windows that open after today?"
      - "And so that the site can book ahead for {subject}, what's the closing date of their next window that opens after today?"
    does: return min(v.window_closes for v in subject.visits if v.window_opens > today)
  lost_kit:
    levels: [2]
    cast:
      kit: pick(k for k in all_kits if k.status == 'dispensed')
    either: kit.subject.consent_version < 3
    says:
      - "A subject has brought back {kit} [water-damaged|with the blisters crushed]. Please record the return and dispense them a replacement."
      - "{kit} came back to the site today, [left in a hot car|with a broken seal]. Can you log it as returned and get its subject a new one?"
    does: |
      kits_record(kit, 'returned')
      kits_dispense(kit.subject)
  typo:
    levels: [2]
    cast:
      visit: pick(v for v in all_visits if v.status == 'done' and len(v.queries) == 0)
      value: visit.systolic + pick(-20, -9, 9, 10)
    either: visit.verified
    says:
      - "The chart for {visit} shows a systolic of {value}, which isn't what was entered. Please correct it, and give me the old value for my monitoring report."
      - "The coordinator says the systolic for {visit} is a typo and should be {value}. Please correct it. What had been entered? I need that for the note to file."
    does: |
      before = visit.systolic
      visits_correct(visit, value)
      return before
  kits_back:
    levels: [2]
    cast:
      subject: pick(s for s in all_subjects if len(s.kits) > 1)
    says:
      - "{subject} has handed in all the kits that they still had. Please record the returns for drug accountability."
      - "The site pharmacist has now counted back every kit dispensed to {subject}. Could you mark them returned?"
    does: |
      for kit in [k for k in subject.kits if k.status == 'dispensed']:
          kits_record(kit, 'returned')
    goes_with: [next_window]
  hospitalized:
    levels: [3]
    cast:
      event: pick(e for e in all_events if e.status == 'ongoing' and e.related)
    says:
      - "{event} has [got much worse|worsened|flared up|taken a bad turn] and they've been [admitted to hospital|kept in for observation]. Please [handle|process|treat] it as a serious adverse event."
      - "[The investigator|The medical monitor|The safety physician] now [grades|classes] {event} as serious. [Could you do what the protocol requires?|Please take the usual steps.]"
      - "[The site phoned|The medical monitor called|The coordinator emailed|The study nurse rang] about {event}: it led to [an overnight stay|an emergency admission], so it's a serious adverse event. Can you process it?"
    does: serious_event(event)
  dropping_out:
    levels: [3]
    cast:
      subject: pick(s for s in all_subjects if len(s.kits) > 0 and any(e.status == 'ongoing' for e in s.events))
    says:
      - "{subject} is [moving abroad|starting a job with no time off|caring for a parent|joining the navy] and came in for the last time. Their ongoing adverse events have all resolved. Please [record|enter] that and [do|process] the early termination."
      - "Please process an early termination for {subject}, who [no longer wants to take part|can't manage the travel|is tired of the blood draws|is planning a pregnancy|has moved away]. The investigator confirms that every ongoing adverse event has resolved, so mark those too."
      - "[We've lost|The site has lost] {subject} from the study. [Could you|Can you] mark their ongoing adverse events resolved, [as the final exam found|as the investigator confirms|per the last visit's notes], and complete the early termination?"
    does: |
      for event in [e for e in subject.events if e.status == 'ongoing']:
          events_update(event, 'resolved')
      leaving(subject)
  warm_fridge:
    levels: [3]
    cast:
      site: pick(all_sites)
      fridge: pick('A', 'B')
      degrees: between(11, 19)
    says:
      - "Fridge {fridge} at {site} reached {degrees} °C [overnight|over the weekend|during a power cut|while it was being moved]. Please [record|log|enter] the excursion against the kits in stock there."
      - "The logger in fridge {fridge} at {site} shows [a spike to|several hours at] {degrees} °C. [Can you|Could you] record an excursion for every kit we have in stock in it?"
      - "[Somebody left the door open on|The compressor failed on|A cleaner unplugged|The thermostat stuck on] fridge {fridge} at {site}, and it got to {degrees} °C. All the stock in it needs a temperature excursion recorded."
    does: |
      for kit in [k for k in site.kits if k.fridge == fridge and k.status == 'in_stock']:
          kits_record(kit, 'excursion')
  query_backlog:
    levels: [3, 4]
    cast:
      site: pick(all_sites)
    says:
      - "The coordinator at {site} [has been catching up|spent yesterday] on our queries. [Please review the answered ones.|Can you review the answered queries?|The answered ones are ready for review.]"
      - "[I'm monitoring|I'm visiting] {site} [tomorrow|next week|on short notice]. Could you review its answered queries first?"
      - "Answered queries are [piling up|waiting|sitting unread] for {site}. [Can you review them?|Please do the review.]"
    does: answers(site)
    goes_with: [site_payment]
  data_cut:
    levels: [4, 5]
    cast:
      site: pick(all_sites)
    says:
      - "The safety board's data cut is close, and {site} is behind. Please clean its data for the interim analysis."
      - "The statistician is waiting on {site}. Could you get it cleaned for the interim analysis?"
    does: interim(site)
  audit_notice:
    levels: [5]
    cast:
      subject: pick(all_subjects)
    says:
      - "The statistician found gaps in the data for {subject}, and expects more of the same at that site. Please clean the whole site's data for the interim analysis."
      - "We missed one site when we cleaned the data for the interim analysis: the one where {subject} is enrolled. Can you do it now?"
    does: interim(subject.site)

invariants:
  - says: A kit goes only to a subject at its own site.
    each: kit
    holds: subject is None or subject.site == site
  - says: A verified visit is done, and has no open query.
    each: visit
    holds: not verified or (status == 'done' and not any(q.status == 'open' for q in queries))
  - says: A withdrawn subject has no planned visits.
    each: subject
    holds: status == 'enrolled' or not any(v.status == 'planned' for v in visits)
