# Model-written. All people and records are made up.
format: 1
name: BuildingPermits
title: the permit office's system
handbook: office_procedures
role: >
  You are a permit technician in a county building department. An application is reviewed by
  several desks, then issued as a permit, and the work is inspected stage by stage in sequence.

tables:
  inspector:
    rows: 6
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      district: {one_of: [north, south], is: "'north' if id % 2 == 0 else 'south'"}
      senior: {type: boolean, is: id <= 2}
  contractor:
    ids: 1201
    rows: 16
    known_by: ["{name}", "{name} (license {license})"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Builders|Construction|& Sons|Remodeling|Contracting]", unique: true}
      license: {code: "GC-######"}
      insured_until: {type: date, is: "today - between(3, 60) if chance(0.2) else today + between(20, 340)"}
  parcel:
    ids: "###-##-###"
    rows: 90
    known_by: ["{address}"]
    again: "{address}"
    columns:
      address: {text: "{address}", unique: true}
      district: {one_of: [north, south]}
      floodplain: {chance: 0.3}
      stop_work: {type: boolean, is: "False"}
  permit:
    ids: 26001
    rows: {per: parcel, count: [1, 1]}
    samples:
      - {work: kitchen remodel, size: 30}
      - {work: detached garage, size: 40}
      - {work: second-story addition, size: 140}
      - {work: covered deck, size: 14}
      - {work: basement conversion, size: 55}
      - {work: accessory dwelling, size: 120}
      - {work: sunroom, size: 28}
    known_by: ["the {work} at {parcel}", "permit {number}", "{number} (the {work})"]
    again: the {work}
    columns:
      number: {code: "BLD-#####"}
      parcel: {ref: parcel}
      contractor: {ref: contractor}
      work: text
      size: {type: integer, hidden: true}
      valuation: {type: money, is: "money(size * 1000 + 500 * between(-6, 20))"}
      status: {one_of: {in_review: 4, returned: 0, issued: 6, suspended: 0, expired: 0, finaled: 0}}
      applied_on: {type: date, is: "today - between(4, 24) if status == 'in_review' else today - between(200, 330)"}
      expires_on: {type: date, is: "today + between(-25, 60) if status == 'issued' else None"}
      done: {type: integer, hidden: true, is: "between(0, 3)"}
  review:
    rows: {per: permit, count: [2, 3], where: status == 'in_review'}
    columns:
      permit: {ref: permit}
      place: {type: integer, hidden: true, is: len(r for r in permit.reviews if r.id < id)}
      desk: {one_of: [zoning, structural, fire, flood], is: "'zoning' if place == 0 else 'structural' if place == 1 else 'flood' if permit.parcel.floodplain else 'fire'"}
      result: {one_of: {approved: 9, corrections: 1, pending: 1}}
  inspection:
    ids: 600001
    rows: {per: permit, count: [4, 4], where: status == 'issued'}
    known_by: ["the {stage} inspection for {permit}"]
    again: the inspection
    columns:
      permit: {ref: permit}
      sequence: {type: integer, is: 1 + len(i for i in permit.inspections if i.id < id)}
      stage: {one_of: [footing, framing, insulation, final], is: "'footing' if sequence == 1 else 'framing' if sequence == 2 else 'insulation' if sequence == 3 else 'final'"}
      status: {one_of: [required, booked, passed], is: "'passed' if sequence <= permit.done else 'booked' if sequence == permit.done + 1 and chance(0.7) else 'required'"}
      inspector: {ref: inspector, is: "None if status == 'required' else pick(i for i in all_inspectors if i.district == permit.parcel.district)"}
      day: {type: date, is: "None if status == 'required' else today + between(0, 3) if status == 'booked' else today - 45 * (permit.done - sequence) - between(20, 60)"}
      failures: {type: integer, default: 0, is: "pick(0, 0, 1) if status != 'required' else 0"}
  fee:
    rows: {per: permit, count: [1, 1]}
    columns:
      permit: {ref: permit}
      kind: {one_of: [plan_review, permit, reinspection, extension], is: "'plan_review'"}
      amount: {type: money, is: permit.valuation * 0.004}
      paid: {type: boolean, is: "permit.status == 'issued' or chance(0.92)"}

tools:
  FindParcels: {search: parcel, by: [address, district]}
  GetParcel: {get: parcel}
  FindContractors: {search: contractor, by: [name, license]}
  GetContractor: {get: contractor}
  ListInspectors: {search: inspector, by: [name, district, senior]}
  FindPermits: {search: permit, by: [number, parcel, contractor, status, applied_on, expires_on], sort: [applied_on, expires_on]}
  GetPermit: {get: permit, with: [reviews, inspections, fees]}
  FindInspections: {search: inspection, by: [inspector, day, status], sort: [day]}
  UpdateInsurance:
    about: Record the expiry date of a contractor's liability insurance.
    args: {contractor: contractor, insured_until: date}
    does: contractor.insured_until = insured_until
    example: {given: {contractor 1: {}}, call: {contractor: 1, insured_until: 2026-01-31}, then: {contractor 1: {insured_until: 2026-01-31}}}
  IssuePermit:
    about: Issue a permit for 180 days, bill the permit fee of 1% of its valuation, and list its four required inspections.
    args: {permit: permit}
    does: |
      assert permit.status == 'in_review', f"This permit is {permit.status}."
      assert all(r.result == 'approved' for r in permit.reviews), "Not every desk has approved."
      update(permit, status='issued', expires_on=today + 180)
      create("fee", permit=permit, kind='permit', amount=permit.valuation * 0.01, paid=False)
      create("inspection", permit=permit, sequence=1, stage='footing', status='required')
      create("inspection", permit=permit, sequence=2, stage='framing', status='required')
      create("inspection", permit=permit, sequence=3, stage='insulation', status='required')
      create("inspection", permit=permit, sequence=4, stage='final', status='required')
    example:
      given: {permit 1: {status: in_review, valuation: 42500}}
      call: {permit: 1}
      then:
        permit 1: {status: issued, expires_on: 2025-09-06}
        fee 1: {permit: 1, kind: permit, amount: 425}
        inspection 1: {permit: 1, sequence: 1, stage: footing, status: required}
        inspection 2: {permit: 1, sequence: 2, stage: framing, status: required}
        inspection 3: {permit: 1, sequence: 3, stage: insulation, status: required}
        inspection 4: {permit: 1, sequence: 4, stage: final, status: required}
  ReturnToApplicant:
    about: Send an application back for corrections.
    args: {permit: permit}
    does: |
      assert permit.status == 'in_review', f"This permit is {permit.status}."
      permit.status = 'returned'
    example: {given: {permit 1: {status: in_review}}, call: {permit: 1}, then: {permit 1: {status: returned}}}
  RouteForReview:
    about: Ask one more desk to review an application.
    args: {permit: permit, desk: review.desk}
    does: |
      assert permit.status == 'in_review', f"This permit is {permit.status}."
      assert not any(r.desk == desk for r in permit.reviews), "That desk already has it."
      return create("review", permit=permit, desk=desk, result='pending')
    example: {given: {permit 1: {status: in_review}}, call: {permit: 1, desk: flood}, then: {review 1: {permit: 1, desk: flood, result: pending}}}
  BookInspection:
    about: Book an inspection, or change its day and inspector. All earlier stages must have passed.
    args: {inspection: inspection, inspector: inspector, day: date}
    does: |
      assert inspection.permit.status == 'issued' and inspection.status != 'passed', "Only an outstanding inspection of an issued permit can be booked."
      assert all(i.status == 'passed' for i in inspection.permit.inspections if i.sequence < inspection.sequence), "An earlier stage has not passed."
      update(inspection, status='booked', inspector=inspector, day=day)
    example:
      given: {inspector 1: {}, permit 1: {status: issued}, inspection 1: {permit: 1, sequence: 1, status: required}}
      call: {inspection: 1, inspector: 1, day: 2025-03-12}
      then: {inspection 1: {status: booked, inspector: 1, day: 2025-03-12}}
  RecordResult:
    about: Record a booked inspection. A pass at the final stage finals the permit. A fail unbooks it, and from the second failure on bills $95.
    args: {inspection: inspection, passed: boolean}
    does: |
      assert inspection.status == 'booked', "This inspection is not booked."
      if passed:
          inspection.status = 'passed'
          if inspection.stage == 'final':
              inspection.permit.status = 'finaled'
      else:
          update(inspection, status='required', inspector=None, day=None, failures=inspection.failures + 1)
          if inspection.failures > 1:
              create("fee", permit=inspection.permit, kind='reinspection', amount=95, paid=False)
    example:
      - given: {permit 1: {status: issued}, inspection 1: {permit: 1, stage: final, status: booked}}
        call: {inspection: 1, passed: true}
        then: {inspection 1: {status: passed}, permit 1: {status: finaled}}
      - given: {permit 1: {}, inspection 1: {permit: 1, status: booked, day: 2025-03-10, failures: 1}}
        call: {inspection: 1, passed: false}
        then: {inspection 1: {status: required, day: null, failures: 2}, fee 1: {permit: 1, kind: reinspection, amount: 95}}
  ExtendPermit:
    about: Add 180 days to an issued permit's expiry date, for a $60 fee.
    args: {permit: permit}
    does: |
      assert permit.status == 'issued', f"This permit is {permit.status}."
      permit.expires_on += 180
      create("fee", permit=permit, kind='extension', amount=60, paid=False)
    example:
      given: {permit 1: {status: issued, expires_on: 2025-03-01}}
      call: {permit: 1}
      then: {permit 1: {expires_on: 2025-08-28}, fee 1: {permit: 1, kind: extension, amount: 60}}
  HaltPermit:
    about: Suspend an issued permit or mark it expired. Its booked inspections are unbooked.
    args: {permit: permit, status: {one_of: [suspended, expired]}}
    does: |
      assert permit.status == 'issued', f"This permit is {permit.status}."
      permit.status = status
      for inspection in [i for i in permit.inspections if i.status == 'booked']:
          update(inspection, status='required', inspector=None, day=None)
    example:
      given: {permit 1: {status: issued}, inspection 1: {permit: 1, status: booked, day: 2025-03-11}}
      call: {permit: 1, status: suspended}
      then: {permit 1: {status: suspended}, inspection 1: {status: required, day: null}}
  PostStopWork:
    about: Post a stop-work order on a parcel.
    args: {parcel: parcel}
    does: parcel.stop_work = True
    example: {given: {parcel 1: {stop_work: false}}, call: {parcel: 1}, then: {parcel 1: {stop_work: true}}}

policy:
  insured-contractors:
    says: Do not issue or extend a permit if its contractor's insurance expired before today.
    forbids:
      IssuePermit: permit.contractor.insured_until < today
      ExtendPermit: permit.contractor.insured_until < today
  fees-first:
    says: Do not issue a permit while any of its fees is unpaid.
    forbids: {IssuePermit: any(not f.paid for f in permit.fees)}

procedures:
  disposition:
    title: Moving an application on
    takes: {permit: permit}
    text: >
      Take the first of these that applies. If any desk asked for corrections, return it to the applicant.
      If the parcel is in the floodplain and there is no flood review, route it to the flood desk.
      If a review is still pending, leave it. Otherwise issue the permit, or leave it in review if policy forbids that.
    does: |
      if any(r.result == 'corrections' for r in permit.reviews):
          ReturnToApplicant(permit)
      elif permit.parcel.floodplain and not any(r.desk == 'flood' for r in permit.reviews):
          RouteForReview(permit, 'flood')
      elif all(r.result == 'approved' for r in permit.reviews):
          IssuePermit(permit)
  revoked:
    title: Contractor loses a license
    takes: {contractor: contractor}
    text: >
      Suspend each of the contractor's issued permits, and post a stop-work order on its parcel if any of
      its inspections has passed, since work is then under way. Return their applications in review to the applicant.
    does: |
      for permit in contractor.permits:
          if permit.status == 'in_review':
              ReturnToApplicant(permit)
          else:
              if any(i.status == 'passed' for i in permit.inspections):
                  PostStopWork(permit.parcel)
              HaltPermit(permit, 'suspended')
  lapsing:
    title: Lapsing permits
    takes: {permit: permit}
    text: >
      Extend a permit if at least two of its inspections have passed. If policy forbids the extension, leave the permit as it is.
      Mark a permit with fewer passes as expired, and post a stop-work order on its parcel if that is in the floodplain.
    does: |
      if len(i for i in permit.inspections if i.status == 'passed') >= 2:
          ExtendPermit(permit)
      else:
          HaltPermit(permit, 'expired')
          if permit.parcel.floodplain:
              PostStopWork(permit.parcel)
  absence:
    title: Covering an inspector's absence
    takes: {inspector: inspector, back_on: date}
    text: >
      Rebook the inspector's booked inspections that fall before the day of return. Footings can't wait for a pour, so they go
      to the senior inspector of the same district on the same day, and so does any inspection on a permit valued at $100,000 or more.
      The rest stay with the absent inspector and move to the day of return.
    does: |
      senior = only(i for i in all_inspectors if i.senior and i.district == inspector.district)
      for visit in [i for i in inspector.inspections if i.status == 'booked' and i.day < back_on]:
          if visit.stage == 'footing' or visit.permit.valuation >= 100000:
              BookInspection(visit, senior, visit.day)
          else:
              BookInspection(visit, inspector, back_on)

scenarios:
  certificate_in:
    levels: [1]
    cast:
      contractor: pick(all_contractors)
      until: today + between(345, 380)
    says:
      - "The insurer for {contractor} has sent a new certificate, good through {until}. Please put it on file."
      - "{contractor} has renewed their liability cover to {until}. Could you update our record?"
    does: UpdateInsurance(contractor, until)
  book_of_work:
    levels: [1]
    cast:
      contractor: pick(c for c in all_contractors if len(p for p in c.permits if p.status == 'issued') > 1)
    says:
      - "A bonding company is asking for the combined valuation of the issued permits that {contractor} holds. What is it?"
      - "What do the valuations of {contractor}'s issued permits add up to? The licensing board wants to know."
    does: return sum(p.valuation for p in contractor.permits if p.status == 'issued')
  field_result:
    levels: [2]
    cast:
      visit: pick(i for i in all_inspections if i.status == 'booked' and i.day == today)
      passed: chance(0.5)
    words: {passed: {"true": [passed, was signed off], "false": [failed, didn't pass]}}
    says:
      - "The inspector has just radioed in: {visit} {passed}. Please record it."
      - "My tablet died in the field. Could you enter that {visit} {passed}?"
    also:
      - "There's a result from this morning to record as well: {visit} {passed}."
      - "Word has also just come in that {visit} {passed}, so please enter that."
    does: RecordResult(visit, passed)
  ready_for_next:
    levels: [2]
    cast:
      permit: pick(p for p in all_permits if p.status == 'issued' and p.expires_on > today + 10 and not any(i.status == 'booked' for i in p.inspections))
      inspector: pick(i for i in all_inspectors if i.district == permit.parcel.district)
      day: today + 7
    says:
      - "The builder on {permit} is ready for the next inspection. Please book it with {inspector} for {day}."
      - "Could you put {inspector} down for whichever inspection comes next on {permit}? The site can take them on {day}."
    does: |
      BookInspection(min((i for i in permit.inspections if i.status != 'passed'), key=lambda i: i.sequence), inspector, day)
    goes_with: [field_result]
  license_pulled:
    levels: [3, 4]
    cast:
      contractor: pick(all_contractors)
    says:
      - "The state board has [revoked|pulled|cancelled] the license of {contractor}[ after a fraud finding| with immediate effect|]. Please [take the usual steps|deal with their jobs]."
      - "[We've been notified|A letter came today saying|The board's bulletin says] that {contractor} has lost its license. Could you [see to|handle] [their permits and applications|everything they have with us]?"
      - "{contractor} [is no longer licensed|has had its license revoked], [as of this morning|so nothing of theirs can go ahead]. Can you [follow our procedure|do what we normally do]?"
    does: revoked(contractor)
  out_sick:
    levels: [3]
    cast:
      inspector: pick(i for i in all_inspectors if not i.senior)
      back_on: today + pick(7, 14)
    says:
      - "{inspector} [has broken an ankle|is having surgery|has been called up for jury duty] and is back on {back_on}. Could you [cover the absence|sort out the bookings]?"
      - "We're without {inspector} [from today|as of now] until they return on {back_on}. Please [arrange cover for|rebook] their inspections [the usual way|as we normally do]."
      - "{inspector} [called in|has emailed] to say they're off, returning {back_on}. [Builders are expecting visits|Their calendar is full], so can you [take care of|arrange] the cover?"
    does: absence(inspector, back_on)
  builder_calling:
    levels: [3]
    cast:
      contractor: pick(c for c in all_contractors if len(p for p in c.permits if p.status == 'in_review') > 1)
    either: contractor.insured_until < today
    says:
      - "{contractor} [is at the counter|has called three times|has complained to the director] about their applications in review. Please move them on [as far as they can go|where you can]."
      - "[Crews are standing idle|The season is getting away from them] at {contractor}. Could you [look at|go through] their applications in review and move each one on?"
      - "[I promised|The supervisor promised] {contractor} [an answer|some progress] [today|this week]. Can you move their applications in review on, as far as each can go?"
    does: |
      for permit in [p for p in contractor.permits if p.status == 'in_review']:
          disposition(permit)
  review_backlog:
    levels: [4, 5]
    cast:
      before: today - between(16, 22)
    either: any(p.status == 'in_review' and p.applied_on < before and p.contractor.insured_until < today for p in all_permits)
    says:
      - "Applications filed before {before} and still in review are past our turnaround target. Please move each one on as far as it can go."
      - "The county manager wants every application in review that came in before {before} moved on today. Could you work through them?"
    does: |
      for permit in [p for p in all_permits if p.status == 'in_review' and p.applied_on < before]:
          disposition(permit)
  expiry_sweep:
    levels: [4]
    cast:
      cutoff: today - between(8, 22)
    says:
      - "We still show permits as issued that ran out before {cutoff}, and it's throwing off our numbers. Can you deal with them as we usually do when a permit lapses?"
      - "The quarterly audit found permits that lapsed before {cutoff} but still show as issued. Please go through them as we normally would."
    does: |
      for permit in [p for p in all_permits if p.status == 'issued' and p.expires_on < cutoff]:
          lapsing(permit)
  bad_builder:
    levels: [5]
    cast:
      permit: pick(p for p in all_permits if p.status == 'issued' and len(p.contractor.permits) > 6)
    says:
      - "A state investigator came by about {permit}, and told me the contractor's license has been revoked. Please take the usual steps on all their jobs."
      - "A neighbor complained about {permit}, and it turns out the contractor lost their license last month. Could you deal with everything they have with us?"
    does: revoked(permit.contractor)

invariants:
  - says: An inspection is booked or passed only when every earlier stage has passed.
    each: inspection
    holds: status == 'required' or all(i.status == 'passed' for i in permit.inspections if i.sequence < sequence)
  - says: Only an issued permit has booked inspections.
    each: inspection
    holds: status != 'booked' or permit.status == 'issued'
