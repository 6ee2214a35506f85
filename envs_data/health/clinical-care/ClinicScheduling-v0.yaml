# Model-written. The diagnosis codes and their descriptions are real. All people and other records are made up.
format: 1
name: ClinicScheduling
title: the clinic's scheduling system
credit: ICD-10-CM codes and descriptions from simple-icd-10-cm 1.5.0, by Stefano Travasci (MIT licence)
handbook: access_manual
paging: cursor
role: >
  You are a scheduler at a specialty outpatient clinic. Every appointment is booked against a referral,
  and a referral belongs to the specialty of its diagnosis. Each specialty holds clinic one day a week.
  Requests come from the front desk, nurses and the practice manager.

tables:
  specialty:
    plural: specialties
    rows: [{name: Cardiology, clinic_day: 0}, {name: Dermatology, clinic_day: 1}, {name: Endocrinology, clinic_day: 3}, {name: Orthopedics, clinic_day: 2}]
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      clinic_day: {type: integer, hidden: true}
  diagnosis:
    plural: diagnoses
    rows:
      - {icd10: I10, description: Essential (primary) hypertension, specialty: 1}
      - {icd10: I48.0, description: Paroxysmal atrial fibrillation, specialty: 1}
      - {icd10: I50.9, description: "Heart failure, unspecified", specialty: 1}
      - {icd10: R00.2, description: Palpitations, specialty: 1}
      - {icd10: I35.0, description: Nonrheumatic aortic (valve) stenosis, specialty: 1}
      - {icd10: I34.0, description: Nonrheumatic mitral (valve) insufficiency, specialty: 1}
      - {icd10: R55, description: Syncope and collapse, specialty: 1}
      - {icd10: L40.0, description: Psoriasis vulgaris, specialty: 2}
      - {icd10: L20.9, description: "Atopic dermatitis, unspecified", specialty: 2}
      - {icd10: L70.0, description: Acne vulgaris, specialty: 2}
      - {icd10: L57.0, description: Actinic keratosis, specialty: 2}
      - {icd10: L71.9, description: "Rosacea, unspecified", specialty: 2}
      - {icd10: L50.1, description: Idiopathic urticaria, specialty: 2}
      - {icd10: L80, description: Vitiligo, specialty: 2}
      - {icd10: E11.9, description: Type 2 diabetes mellitus without complications, specialty: 3}
      - {icd10: E11.65, description: Type 2 diabetes mellitus with hyperglycemia, specialty: 3}
      - {icd10: E10.9, description: Type 1 diabetes mellitus without complications, specialty: 3}
      - {icd10: E03.9, description: "Hypothyroidism, unspecified", specialty: 3}
      - {icd10: E04.1, description: Nontoxic single thyroid nodule, specialty: 3}
      - {icd10: E21.0, description: Primary hyperparathyroidism, specialty: 3}
      - {icd10: E06.3, description: Autoimmune thyroiditis, specialty: 3}
      - {icd10: M17.11, description: "Unilateral primary osteoarthritis, right knee", specialty: 4}
      - {icd10: M17.12, description: "Unilateral primary osteoarthritis, left knee", specialty: 4}
      - {icd10: M16.11, description: "Unilateral primary osteoarthritis, right hip", specialty: 4}
      - {icd10: M54.50, description: "Low back pain, unspecified", specialty: 4}
      - {icd10: M25.511, description: Pain in right shoulder, specialty: 4}
      - {icd10: G56.01, description: "Carpal tunnel syndrome, right upper limb", specialty: 4}
      - {icd10: M77.11, description: "Lateral epicondylitis, right elbow", specialty: 4}
    known_by: ['"{description}"']
    columns:
      icd10: text
      description: text
      specialty: {ref: specialty}
      recall_months: {type: integer, is: "pick(3, 4, 6, 12)"}
  provider:
    ids: 301
    rows: {per: specialty, count: [2, 2]}
    known_by: ["Dr. {name}"]
    again: "Dr. {name}"
    columns:
      name: {text: "{last_name}", unique: true}
      specialty: {ref: specialty}
  patient:
    ids: 48001
    rows: 170
    known_by: ["{name}", "{name} (MRN {mrn})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      mrn: {code: "M######"}
      born_on: {type: date, range: [-30000, -7000]}
      payer: {one_of: [Larkfield Health, Tri-County Mutual, Bluestem Care, Harbor Plan]}
      coverage: {one_of: {active: 8, lapsed: 1}}
      contact_by: {one_of: [text, phone, letter]}
      no_shows: {type: integer, default: 0, is: "pick(0, 0, 0, 1, 2)"}
  slot:
    ids: 90001
    rows: {per: provider, count: [32, 32]}
    columns:
      provider: {ref: provider}
      specialty: {ref: specialty, is: provider.specialty}
      place: {type: integer, hidden: true, is: len(s for s in provider.slots if s.id < id)}
      day: {type: date, is: "today - weekday(today) + specialty.clinic_day + 7 * (place // 8 if place >= 8 else -1)"}
      starts_at: {type: datetime, is: "at(day, 510 + 30 * (place % 8))"}
      status: {one_of: [free, busy, blocked], is: "'busy' if len(appointments) > 0 else 'free'"}
  referral:
    ids: 20001
    rows: 290
    unique: [[patient, specialty]]
    known_by: ["{patient}'s {specialty} referral", "referral {number}"]
    again: the referral
    columns:
      number: {code: "RF-#####"}
      patient: {ref: patient}
      diagnosis: {ref: diagnosis}
      specialty: {ref: specialty, is: diagnosis.specialty}
      priority: {one_of: {routine: 2, urgent: 1}}
      received_on: {type: date, range: [-110, -14]}
      early: {chance: 0.85, hidden: true}
      status: {one_of: [unscheduled, waitlisted, scheduled, closed], is: "'scheduled' if len(appointments) > 0 else pick('unscheduled', 'waitlisted')"}
  authorization:
    rows: {per: referral, count: [1, 1], where: priority == 'routine' and id % 3 > 0}
    columns:
      referral: {ref: referral}
      expires_on: {type: date, is: "today + between(1, 40)"}
      status: {one_of: {approved: 1, extension_requested: 0}}
  appointment:
    ids: 700001
    rows: {per: referral, count: [1, 1], where: early}
    unique: [[slot]]
    known_by:
      - {says: "{patient}'s appointment with {provider}", where: status == 'booked'}
      - {says: "{patient}'s appointment on {day}", where: status == 'booked'}
    again: the appointment
    columns:
      referral: {ref: referral}
      patient: {ref: patient, is: referral.patient}
      slot: {ref: slot, is: pick(referral.specialty.slots)}
      provider: {ref: provider, is: slot.provider}
      day: {type: date, is: slot.day}
      starts_at: {type: datetime, is: slot.starts_at}
      copay: {type: money, is: "pick(20, 25, 35, 40, 50, 65)"}
      status: {one_of: [booked, seen, missed, cancelled, no_show], is: "'booked' if day > today else pick('seen', 'seen', 'missed')"}
  recall:
    columns:
      patient: {ref: patient}
      specialty: {ref: specialty}
      due_on: date
  notice:
    columns:
      patient: {ref: patient}
      kind: {one_of: [rescheduled, cancelled, missed_visit, discharged]}
      channel: {one_of: [text, phone, letter]}

tools:
  search_patients: {search: patient, by: [name, mrn], shows: [name, mrn, born_on]}
  read_patient: {get: patient}
  search_specialties: {search: specialty}
  search_providers: {search: provider, by: [name, specialty]}
  search_diagnoses: {search: diagnosis, by: [icd10, description, specialty]}
  read_diagnosis: {get: diagnosis}
  search_referrals: {search: referral, by: [number, patient, specialty, diagnosis, status, priority], sort: [received_on], page_size: 15}
  read_referral: {get: referral, with: [authorizations]}
  search_slots: {search: slot, by: [provider, specialty, day, starts_at, status], sort: [starts_at], page_size: 12}
  search_appointments: {search: appointment, by: [patient, provider, referral, day, status], sort: [starts_at], page_size: 12}
  book_appointment:
    about: Book a free future slot for a referral. This takes it off the waitlist, and replaces any appointment that it already has booked.
    args: {referral: referral, slot: slot}
    does: |
      assert referral.status != 'closed', "This referral is closed."
      assert slot.status == 'free' and slot.day > today, "This slot is not available."
      assert slot.specialty == referral.specialty, "The slot is in another specialty."
      for old in [a for a in referral.appointments if a.status == 'booked']:
          old.status = 'cancelled'
          update(old.slot, status='free')
      slot.status = 'busy'
      referral.status = 'scheduled'
      return create("appointment", referral=referral, patient=referral.patient, slot=slot, provider=slot.provider, day=slot.day, starts_at=slot.starts_at, status='booked')
    example:
      given: {specialty 1: {}, patient 1: {}, provider 1: {}, referral 1: {patient: 1, specialty: 1, status: waitlisted}, slot 1: {provider: 1, specialty: 1, status: free, day: 2025-03-17, starts_at: 2025-03-17 09:00}}
      call: {referral: 1, slot: 1}
      then: {slot 1: {status: busy}, referral 1: {status: scheduled}, appointment 1: {referral: 1, patient: 1, slot: 1, provider: 1, day: 2025-03-17, starts_at: 2025-03-17 09:00, status: booked}}
  cancel_appointment:
    about: Cancel a booked appointment and free its slot. The referral goes on the waitlist, or back to unscheduled.
    args: {appointment: appointment, waitlist: boolean}
    does: |
      assert appointment.status == 'booked', "This appointment is not booked."
      appointment.status = 'cancelled'
      update(appointment.slot, status='free')
      update(appointment.referral, status='waitlisted' if waitlist else 'unscheduled')
    example:
      given: {referral 1: {status: scheduled}, slot 1: {status: busy}, appointment 1: {referral: 1, slot: 1, status: booked}}
      call: {appointment: 1, waitlist: true}
      then: {appointment 1: {status: cancelled}, slot 1: {status: free}, referral 1: {status: waitlisted}}
  block_day:
    about: Block all of a provider's slots on a day that has no booked appointments left.
    args: {provider: provider, day: date}
    does: |
      assert not any(a.day == day and a.status == 'booked' for a in provider.appointments), "Clear the day's appointments first."
      for slot in [s for s in provider.slots if s.day == day]:
          slot.status = 'blocked'
    example:
      given: {provider 1: {}, slot 1: {provider: 1, day: 2025-03-17, status: free}, slot 2: {provider: 1, day: 2025-03-24, status: free}}
      call: {provider: 1, day: 2025-03-17}
      then: {slot 1: {status: blocked}}
  record_no_show:
    about: Confirm a missed appointment as a no-show. It adds one to the patient's count, and the referral becomes unscheduled.
    args: {appointment: appointment}
    does: |
      assert appointment.status == 'missed', "This appointment is not marked as missed."
      appointment.status = 'no_show'
      appointment.patient.no_shows += 1
      if appointment.referral.status == 'scheduled' and not any(a.status == 'booked' for a in appointment.referral.appointments):
          update(appointment.referral, status='unscheduled')
    example:
      given: {patient 1: {no_shows: 1}, referral 1: {status: scheduled}, appointment 1: {patient: 1, referral: 1, status: missed}}
      call: {appointment: 1}
      then: {appointment 1: {status: no_show}, patient 1: {no_shows: 2}, referral 1: {status: unscheduled}}
  update_referral:
    about: Close a referral that has no booked appointment, or change its priority or diagnosis (within its specialty).
    args: {referral: referral, close: {type: boolean, default: false}, priority: {type: referral.priority, optional: true}, diagnosis: {type: diagnosis, optional: true}}
    does: |
      assert referral.status != 'closed', "This referral is closed."
      assert not close or not any(a.status == 'booked' for a in referral.appointments), "It still has a booked appointment."
      assert diagnosis is None or diagnosis.specialty == referral.specialty, "That diagnosis is in another specialty."
      update(referral, status='closed' if close else referral.status, priority=priority or referral.priority, diagnosis=diagnosis or referral.diagnosis)
    example: {given: {referral 1: {status: unscheduled, priority: routine}}, call: {referral: 1, close: true}, then: {referral 1: {status: closed}}}
  request_extension:
    about: Ask the payer to extend a prior authorization.
    args: {authorization: authorization}
    does: authorization.status = 'extension_requested'
    example: {given: {authorization 1: {status: approved}}, call: {authorization: 1}, then: {authorization 1: {status: extension_requested}}}
  create_recall:
    about: Put a patient on a specialty's recall list.
    args: {patient: patient, specialty: specialty, due_on: date}
    does: return create("recall", patient=patient, specialty=specialty, due_on=due_on)
    example: {given: {patient 1: {}, specialty 1: {}}, call: {patient: 1, specialty: 1, due_on: 2025-09-03}, then: {recall 1: {patient: 1, specialty: 1, due_on: 2025-09-03}}}
  notify_patient:
    about: Send a standard notice by the given channel.
    args: {patient: patient, kind: notice.kind, channel: patient.contact_by}
    does: return create("notice", patient=patient, kind=kind, channel=channel)
    example: {given: {patient 1: {}}, call: {patient: 1, kind: cancelled, channel: text}, then: {notice 1: {patient: 1, kind: cancelled, channel: text}}}

policy:
  coverage-first:
    says: Do not book a routine referral for a patient whose coverage has lapsed.
    forbids: {book_appointment: referral.priority == 'routine' and referral.patient.coverage == 'lapsed'}
  urgent-stays-open:
    says: Do not close an urgent referral that has had no appointment marked seen; only a physician may.
    forbids: {update_referral: close and referral.priority == 'urgent' and not any(a.status == 'seen' for a in referral.appointments)}

procedures:
  bumping:
    title: Bumping a clinic
    takes: {provider: provider, day: date}
    text: >
      Go through the provider's booked appointments that day. If the referral is urgent and the specialty's other
      provider has a free slot at the very same time, book that slot and send a rescheduled notice. Otherwise
      cancel the appointment, waitlisting the referral only if it is urgent, and send a cancelled notice.
      Notices go by each patient's preferred channel. Last, block the day.
    does: |
      for visit in [a for a in provider.appointments if a.day == day and a.status == 'booked']:
          if visit.referral.priority == 'urgent':
              spare = first(s for s in provider.specialty.slots if s.starts_at == visit.starts_at and s.status == 'free')
              if spare:
                  book_appointment(visit.referral, spare)
                  notify_patient(visit.patient, 'rescheduled', visit.patient.contact_by)
              else:
                  cancel_appointment(visit, True)
                  notify_patient(visit.patient, 'cancelled', visit.patient.contact_by)
          else:
              cancel_appointment(visit, False)
              notify_patient(visit.patient, 'cancelled', visit.patient.contact_by)
      block_day(provider, day)
  closing_out:
    title: Closing out last week's clinic
    takes: {provider: provider}
    text: >
      For each of the provider's appointments marked seen, set a recall in that specialty, due the diagnosis's recall
      months after the day of the visit, and close the referral. Record each missed appointment as a no-show. If that
      makes three or more for the patient and the referral is routine, close it and send a discharged notice by letter;
      otherwise send a missed-visit notice by the patient's preferred channel.
    does: |
      for visit in [a for a in provider.appointments if a.status == 'seen']:
          create_recall(visit.patient, provider.specialty, add_months(visit.day, visit.referral.diagnosis.recall_months))
          update_referral(visit.referral, close=True)
      for visit in [a for a in provider.appointments if a.status == 'missed']:
          record_no_show(visit)
          if visit.patient.no_shows >= 3 and visit.referral.priority == 'routine':
              update_referral(visit.referral, close=True)
              notify_patient(visit.patient, 'discharged', 'letter')
          else:
              notify_patient(visit.patient, 'missed_visit', visit.patient.contact_by)
  pre_clearing:
    title: Pre-clearing a clinic
    takes: {provider: provider, day: date}
    text: >
      Look at the referral behind each of the provider's booked appointments that day. Request an extension of any
      authorization that expires before the day of the visit. A referral with no authorization needs none. Change nothing else.
    does: |
      for visit in [a for a in provider.appointments if a.day == day and a.status == 'booked']:
          for auth in visit.referral.authorizations:
              if auth.expires_on < day:
                  request_extension(auth)
  moving:
    title: Moving a visit at the patient's request
    takes: {visit: appointment}
    text: >
      Book the same provider's earliest free slot on a later day. If the referral has an authorization that expires before
      the new day, request an extension. Send a rescheduled notice by the patient's preferred channel.
    does: |
      slot = min((s for s in visit.provider.slots if s.status == 'free' and s.day > visit.day), key=lambda s: s.starts_at)
      assert slot
      book_appointment(visit.referral, slot)
      for auth in visit.referral.authorizations:
          if auth.expires_on < slot.day:
              request_extension(auth)
      notify_patient(visit.patient, 'rescheduled', visit.patient.contact_by)
      return slot.day

scenarios:
  copays:
    levels: [1]
    means: income
    cast:
      provider: pick(all_providers)
      day: pick(s.day for s in provider.slots if s.day > today)
    says:
      - "I'm planning the desk's cash-up. What do the copays come to for {provider}'s booked appointments on {day}?"
      - "If everyone booked with {provider} on {day} turns up, how much do we collect in copays?"
    also:
      - "Billing also wants to know what the copays come to for {provider}'s booked appointments on {day}."
      - "And for the cash forecast, how much do we collect in copays if everyone booked with {provider} on {day} turns up?"
    does: return sum(a.copay for a in provider.appointments if a.day == day and a.status == 'booked')
  next_opening:
    levels: [1]
    cast:
      provider: pick(all_providers)
    says:
      - "I have a referring office on hold. After today, on what date and at what time is {provider}'s first free slot?"
      - "A caller will only see {provider}. From tomorrow on, what are the date and time of the earliest opening?"
    also:
      - "In case anyone rings to rebook, what are the date and time of {provider}'s first free slot after today?"
      - "I'll be fielding the calls afterwards, so from tomorrow on, what are the date and time of the earliest opening for {provider}?"
    does: return min(s.starts_at for s in provider.slots if s.status == 'free' and s.day > today)
  recode:
    levels: [2]
    cast:
      referral: pick(r for r in all_referrals if r.status != 'scheduled')
      diagnosis: pick(d for d in referral.specialty.diagnoses if d != referral.diagnosis)
    says:
      - "The referring office sent a correction for {referral}: the diagnosis should be {diagnosis}. Please fix it and give me the ICD-10 code for the payer."
      - "{referral} was keyed with the wrong diagnosis. The letter says {diagnosis}. Can you change it, and tell me which ICD-10 code that is?"
    does: |
      update_referral(referral, diagnosis=diagnosis)
      return diagnosis.icd10
  first_visit:
    levels: [2]
    cast:
      referral: pick(r for r in all_referrals if r.status == 'unscheduled' and r.priority == 'routine')
      provider: pick(referral.specialty.providers)
    either: referral.patient.coverage == 'lapsed'
    says:
      - "We've had a complaint about the wait on {referral}. Please book {provider}'s earliest free slot after today, and tell me the date we received the referral so I can answer them."
      - "When did {referral} reach us? It's been sitting a while, so please book it into the first opening that {provider} has from tomorrow."
    does: |
      book_appointment(referral, min((s for s in provider.slots if s.status == 'free' and s.day > today), key=lambda s: s.starts_at))
      return referral.received_on
  gone_elsewhere:
    levels: [2]
    cast:
      visit: pick(a for a in all_appointments if a.status == 'booked')
    either: visit.referral.priority == 'urgent'
    says:
      - "Please cancel {visit}, with no waitlisting, and close the referral. They've [found a practice nearer home|moved out of state]."
      - "We can cancel {visit} and close its referral, as they're being seen elsewhere. They don't want the waitlist."
    does: |
      cancel_appointment(visit, False)
      update_referral(visit.referral, close=True)
  cannot_make_it:
    levels: [3]
    cast:
      visit: pick(a for a in all_appointments if a.status == 'booked' and a.patient.coverage == 'active' and a.day < today + 14)
    says:
      - "We've been asked to move {visit}; the patient [has no ride that day|can't get off work|will be out of town|has no childcare|has an exam that morning]. [What date does it end up on?|Tell me the new date.|Which date do they get instead?]"
      - "We've had [a call|a message|an email] asking to push back {visit}. Please move the visit [the usual way|as we normally do|for them] and [let me know the new date|tell me which date you found|give me the date for my callback]."
      - "{visit} [clashes with a funeral|falls during their vacation|clashes with jury duty|is on their moving day|clashes with a work trip], so they've asked us to move the visit. [Please do that|Please see to it|Go ahead] and give me the new date."
    does: return moving(visit)
  insurance_check:
    levels: [3]
    cast:
      provider: pick(all_providers)
      day: pick(s.day for s in provider.slots if s.day > today + 7)
    says:
      - "[Billing had three denials last month for expired authorizations|Our authorization clerk is out|Nobody has checked authorizations yet]. [Please|Go ahead and|I'd like you to] pre-clear {provider}'s clinic on {day}."
      - "{provider}'s clinic on {day} [hasn't been pre-cleared|still needs pre-clearing]. Can you do it [today|before lunch|while the payers are open|this morning|ahead of the huddle]?"
      - "[I don't want anyone turned away at the desk|The payers are slow at the moment|Extensions are taking a week|Billing has asked us to get ahead], so please pre-clear the {day} clinic for {provider} [now|this morning|today]."
    does: pre_clearing(provider, day)
    goes_with: [copays]
  provider_out:
    levels: [3, 4, 5]
    cast:
      provider: pick(all_providers)
      day: pick(s.day for s in provider.slots if s.day > today)
    says:
      - "{provider} [has jury duty|is covering the hospital|is at a conference] on {day}. [Could you bump that clinic?|Please bump the clinic and let the patients know.]"
      - "We have to bump {provider}'s clinic on {day} [because of a family emergency|for a deposition|for mandatory training]. [Can you handle it?|Please take care of the patients.]"
      - "[Just heard that|The practice manager says] {provider} won't be in on {day}, so that clinic [needs bumping|has to be bumped]."
    does: bumping(provider, day)
  close_out:
    levels: [4, 5]
    cast:
      specialty: pick(all_specialties)
    says:
      - "Last week's {specialty} clinics were never closed out. Could you close them out for both providers?"
      - "The {specialty} nurse says no recalls or no-show letters have gone out. Please close out last week's clinic for each of the providers there."
    does: |
      for provider in specialty.providers:
          closing_out(provider)
  close_out_one:
    levels: [3, 4]
    cast:
      provider: pick(all_providers)
    says:
      - "{provider} has [signed all the notes|finished charting|signed off the last chart] from last week. [Please close out that clinic.|Can you close the clinic out?]"
      - "Could you close out last week's clinic for {provider}? [The desk ran out of time.|Billing is waiting on it.|It's the last one outstanding.]"
      - "[I was off|We were short-staffed] last week, and {provider}'s clinic [never got closed out|still needs closing out]."
    does: closing_out(provider)
    goes_with: [next_opening]

invariants:
  - says: A slot with a booked appointment is busy, and is never double-booked.
    each: slot
    holds: len(a for a in appointments if a.status == 'booked') <= (1 if status == 'busy' else 0)
  - says: Only a scheduled referral has a booked appointment, and one at most.
    each: referral
    holds: len(a for a in appointments if a.status == 'booked') <= (1 if status == 'scheduled' else 0)
