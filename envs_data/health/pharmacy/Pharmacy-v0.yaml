# Model-written. All people and records are made up, and nothing here is clinical advice.
format: 1
name: Pharmacy
title: the pharmacy system
handbook: pharmacy_manual
paging: offset
role: >
  You are a technician in a community pharmacy. A prescription is refilled, waits in the will-call bins as a ready fill,
  and is then sold. Its supply runs out on the date shown on it. Requests come from the pharmacists and the counter.

tables:
  drug:
    rows:
      - {name: lisinopril 10 mg, drug_class: ACE inhibitor, per_day: 1, tier: 1}
      - {name: atorvastatin 20 mg, drug_class: statin, per_day: 1, tier: 1}
      - {name: simvastatin 40 mg, drug_class: statin, per_day: 1, tier: 1}
      - {name: metformin 500 mg, drug_class: biguanide, per_day: 2, tier: 1}
      - {name: amlodipine 5 mg, drug_class: calcium blocker, per_day: 1, tier: 1}
      - {name: warfarin 5 mg, drug_class: anticoagulant, per_day: 1, tier: 1}
      - {name: apixaban 5 mg, drug_class: anticoagulant, per_day: 2, tier: 3}
      - {name: sertraline 50 mg, drug_class: SSRI, per_day: 1, tier: 1}
      - {name: levothyroxine 75 mcg, drug_class: thyroid, per_day: 1, tier: 1}
      - {name: omeprazole 20 mg, drug_class: PPI, per_day: 1, tier: 1}
      - {name: empagliflozin 10 mg, drug_class: SGLT2 inhibitor, per_day: 1, tier: 3}
      - {name: montelukast 10 mg, drug_class: leukotriene blocker, per_day: 1, tier: 2}
      - {name: pregabalin 75 mg, drug_class: gabapentinoid, per_day: 2, tier: 2, controlled: true}
      - {name: zolpidem 5 mg, drug_class: hypnotic, per_day: 1, tier: 2, controlled: true}
      - {name: clarithromycin 500 mg, drug_class: macrolide, per_day: 2, tier: 2, acute: true}
      - {name: naproxen 500 mg, drug_class: NSAID, per_day: 2, tier: 1, acute: true}
      - {name: fluconazole 100 mg, drug_class: azole, per_day: 1, tier: 1, acute: true}
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: text
      drug_class: text
      per_day: integer
      tier: integer
      controlled: boolean
      acute: {type: boolean, hidden: true}
  interaction:
    rows:
      - {new_drug: 15, with_drug: 3, severity: major}
      - {new_drug: 15, with_drug: 6, severity: major}
      - {new_drug: 15, with_drug: 2, severity: major}
      - {new_drug: 15, with_drug: 14, severity: moderate}
      - {new_drug: 16, with_drug: 6, severity: major}
      - {new_drug: 16, with_drug: 7, severity: major}
      - {new_drug: 16, with_drug: 1, severity: moderate}
      - {new_drug: 16, with_drug: 8, severity: moderate}
      - {new_drug: 17, with_drug: 6, severity: major}
      - {new_drug: 17, with_drug: 3, severity: major}
      - {new_drug: 17, with_drug: 10, severity: moderate}
      - {new_drug: 17, with_drug: 5, severity: moderate}
    columns:
      new_drug: {ref: drug, back: interactions}
      with_drug: {ref: drug, back: affected_by}
      severity: {one_of: [major, moderate]}
  lot:
    ids: 4401
    rows: {per: drug, count: [3, 3]}
    known_by: ["lot {number} of {drug}"]
    again: the lot
    columns:
      drug: {ref: drug}
      number: {code: "??####"}
      expires_on: {type: date, is: "today + 120 + (id % 3) * 150 + between(0, 140)"}
      on_hand: {type: integer, range: [700, 1800], step: 10}
      unit_cost: {type: money, is: "money(between(400, 900) / 100) if drug.tier == 3 else money(between(4, 30) / 100)"}
      status: {one_of: {available: 1, quarantined: 0}}
  facility:
    plural: facilities
    rows: [{name: Elm Court}, {name: Fairhaven}, {name: St Brides}]
    known_by: ["{name}"]
    columns:
      name: text
      phone: phone
  patient:
    ids: 100201
    rows: 75
    known_by: ["{name}", "{name} (born {born_on})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      born_on: {type: date, range: [-32000, -12000]}
      facility: {ref: facility, is: "pick(all_facilities) if born_on < today - 21500 and chance(0.7) else None"}
      base_copay: {type: money, is: "pick(4, 5, 8, 10, 12)"}
      text_alerts: {chance: 0.6}
  rx:
    noun: prescription
    plural: prescriptions
    ids: 6604001
    rows: {per: patient, count: [2, 6]}
    unique: [[patient, drug_class]]
    known_by: ["{patient}'s {drug}", "the {drug} prescription for {patient}"]
    again: the prescription
    columns:
      patient: {ref: patient}
      drug: {ref: drug, is: "pick(d for d in all_drugs if not d.acute)"}
      drug_class: {is: drug.drug_class, hidden: true}
      drug_name: {computed: drug.name}
      days_supply: {type: integer, is: "30 if drug.controlled else pick(30, 30, 90)"}
      refills_left: {type: integer, is: "pick(0, 1, 2, 3, 4)"}
      waiting: {chance: 0.25, hidden: true}
      runs_out_on: {type: date, is: "today + days_supply - between(1, 17) if waiting else today + between(-2, 13)"}
      status: {one_of: {active: 1, on_hold: 0, transferred: 0}}
  fill:
    ids: 910001
    rows: {per: rx, count: [1, 1]}
    columns:
      rx: {ref: rx}
      patient: {ref: patient, is: rx.patient}
      lot: {ref: lot, is: "pick(rx.drug.lots)"}
      quantity: {type: integer, is: rx.days_supply * rx.drug.per_day}
      copay: {type: money, is: "patient.base_copay * rx.drug.tier * (2 if rx.days_supply > 30 else 1)"}
      filled_on: {type: date, is: rx.runs_out_on - rx.days_supply}
      status: {one_of: [ready, sold, returned], is: "'ready' if rx.waiting else 'sold'"}
  fax:
    plural: faxes
    columns:
      rx: {ref: rx}
      kind: {one_of: [renewal_request, interaction_query, transfer_record]}
  outreach:
    plural: outreaches
    columns:
      patient: {ref: patient}
      topic: {one_of: [recall, pickup_reminder, counseling]}
      via: {one_of: [text, call]}

tools:
  patient_lookup: {search: patient, by: [name, born_on, facility], shows: [name, born_on, facility], page_size: 15}
  facility_list: {search: facility, about: List the care homes that we deliver to., by: [name]}
  patient_profile: {get: patient}
  drug_lookup: {search: drug, by: [name, drug_class]}
  drug_detail: {get: drug}
  interaction_list: {search: interaction, by: [new_drug]}
  lot_list: {search: lot, by: [drug, number, status]}
  rx_list: {search: rx, by: [patient, drug, drug_name, status, runs_out_on]}
  rx_detail: {get: rx}
  fill_list: {search: fill, by: [rx, patient, lot, status, filled_on], sort: [filled_on], page_size: 15}
  rx_enter:
    about: Enter a new prescription that is good for one fill. Nothing is dispensed yet.
    args: {patient: patient, drug: drug, days_supply: {type: integer, range: [1, 90]}, on_hold: {type: boolean, default: false}}
    does: return create("rx", patient=patient, drug=drug, drug_class=drug.drug_class, days_supply=days_supply, refills_left=1, runs_out_on=today, status='on_hold' if on_hold else 'active')
    example:
      given: {patient 1: {}, drug 1: {drug_class: NSAID}}
      call: {patient: 1, drug: 1, days_supply: 7}
      then: {rx 1: {patient: 1, drug: 1, drug_class: NSAID, days_supply: 7, refills_left: 1, runs_out_on: 2025-03-10, status: active}}
  rx_fill:
    about: Fill or refill a prescription from the available lot that expires first, and put it in will-call. It uses one refill and extends the supply.
    args: {rx: rx}
    does: |
      assert rx.status == 'active', f"This prescription is {rx.status}."
      assert rx.refills_left > 0, "No refills are left."
      assert not any(f.status == 'ready' for f in rx.fills), "A fill is already waiting."
      quantity = rx.days_supply * rx.drug.per_day
      lot = min((l for l in rx.drug.lots if l.status == 'available' and l.on_hand >= quantity), key=lambda l: l.expires_on)
      assert lot, "Out of stock."
      lot.on_hand -= quantity
      update(rx, refills_left=rx.refills_left - 1, runs_out_on=max(today, rx.runs_out_on) + rx.days_supply)
      return create("fill", rx=rx, patient=rx.patient, lot=lot, quantity=quantity, copay=rx.patient.base_copay * rx.drug.tier * (2 if rx.days_supply > 30 else 1), filled_on=today, status='ready')
    example:
      given: {patient 1: {base_copay: 5}, drug 1: {per_day: 2, tier: 2}, lot 1: {drug: 1, status: available, on_hand: 100, expires_on: 2026-01-01}, rx 1: {patient: 1, drug: 1, status: active, refills_left: 2, days_supply: 30, runs_out_on: 2025-03-12}}
      call: {rx: 1}
      then: {lot 1: {on_hand: 40}, rx 1: {refills_left: 1, runs_out_on: 2025-04-11}, fill 1: {rx: 1, patient: 1, lot: 1, quantity: 60, copay: 10, filled_on: 2025-03-10, status: ready}}
  fill_return:
    about: Reverse a ready fill. Its tablets go back to their lot, and the prescription gets back the refill and loses the days of supply.
    args: {fill: fill}
    does: |
      assert fill.status == 'ready', f"This fill is {fill.status}."
      fill.status = 'returned'
      fill.lot.on_hand += fill.quantity
      update(fill.rx, refills_left=fill.rx.refills_left + 1, runs_out_on=fill.rx.runs_out_on - fill.rx.days_supply)
    example:
      given: {lot 1: {on_hand: 10}, rx 1: {refills_left: 0, days_supply: 30, runs_out_on: 2025-03-31}, fill 1: {rx: 1, lot: 1, quantity: 30, status: ready}}
      call: {fill: 1}
      then: {fill 1: {status: returned}, lot 1: {on_hand: 40}, rx 1: {refills_left: 1, runs_out_on: 2025-03-01}}
  fill_sell:
    about: Hand over ready fills, and give the total of their copays.
    args: {fills: [fill]}
    does: |
      for fill in fills:
          assert fill.status == 'ready', "A fill is not in will-call."
          fill.status = 'sold'
      return sum(f.copay for f in fills)
    example: {given: {fill 1: {status: ready, copay: 5}, fill 2: {status: ready, copay: 8}}, call: {fills: [1, 2]}, then: {fill 1: {status: sold}, fill 2: {status: sold}}}
  rx_transfer_out:
    about: Transfer a prescription with no fill waiting to another pharmacy, and fax them the transfer record.
    args: {rx: rx}
    does: |
      assert not any(f.status == 'ready' for f in rx.fills), "Reverse the waiting fill first."
      rx.status = 'transferred'
      create("fax", rx=rx, kind='transfer_record')
    example: {given: {rx 1: {status: active}}, call: {rx: 1}, then: {rx 1: {status: transferred}, fax 1: {rx: 1, kind: transfer_record}}}
  lot_quarantine:
    about: Stop a lot from being dispensed.
    args: {lot: lot}
    does: lot.status = 'quarantined'
    example: {given: {lot 1: {status: available}}, call: {lot: 1}, then: {lot 1: {status: quarantined}}}
  prescriber_fax:
    about: Fax the prescriber about a prescription.
    args: {rx: rx, kind: {one_of: [renewal_request, interaction_query]}}
    does: return create("fax", rx=rx, kind=kind)
    example: {given: {rx 1: {}}, call: {rx: 1, kind: renewal_request}, then: {fax 1: {rx: 1, kind: renewal_request}}}
  patient_contact:
    about: Queue a text or a call to a patient.
    args: {patient: patient, topic: outreach.topic, via: outreach.via}
    does: return create("outreach", patient=patient, topic=topic, via=via)
    example: {given: {patient 1: {}}, call: {patient: 1, topic: recall, via: call}, then: {outreach 1: {patient: 1, topic: recall, via: call}}}

policy:
  no-early-controlled:
    says: Do not fill a controlled drug when its supply runs out more than two days from today, except to replace a recalled fill.
    forbids: {rx_fill: rx.drug.controlled and rx.runs_out_on > today + 2 and not any(f.status == 'returned' for f in rx.fills)}
  controlled-transfers:
    says: Do not transfer out a prescription for a controlled drug; that goes pharmacist to pharmacist.
    forbids: {rx_transfer_out: rx.drug.controlled}

procedures:
  intake:
    title: New prescription intake
    takes: {patient: patient, drug: drug, days: integer}
    text: >
      Check the new drug's interactions against the patient's active prescriptions. With any major one, enter the
      prescription on hold, fax an interaction query on it, and queue a counseling call. Otherwise enter it and fill it; queue a counseling call if there is a
      moderate interaction, and if there is none a pickup reminder (by text if they have text alerts, else by call).
    does: |
      taking = [r.drug for r in patient.prescriptions if r.status == 'active']
      found = [i for i in drug.interactions if i.with_drug in taking]
      if any(i.severity == 'major' for i in found):
          rx = rx_enter(patient, drug, days, True)
          prescriber_fax(rx, 'interaction_query')
          patient_contact(patient, 'counseling', 'call')
      else:
          rx = rx_enter(patient, drug, days)
          rx_fill(rx)
          if len(found) > 0:
              patient_contact(patient, 'counseling', 'call')
          else:
              patient_contact(patient, 'pickup_reminder', 'text' if patient.text_alerts else 'call')
  cycle:
    title: Cycle fill
    takes: {patient: patient}
    text: >
      Take the patient's active prescriptions whose supply runs out seven days from today or sooner. Fill each that has a
      refill left. Fax a renewal request for each that had none left to begin with. Leave the others, including any that policy won't let you fill, and contact no patients.
    does: |
      for rx in [r for r in patient.prescriptions if r.status == 'active' and r.runs_out_on <= today + 7]:
          if rx.refills_left > 0:
              rx_fill(rx)
          else:
              prescriber_fax(rx, 'renewal_request')
  recalling:
    title: Lot recall
    takes: {lot: lot}
    text: >
      Quarantine the lot first. Reverse each of its fills that is still ready, and fill that prescription again; those patients
      need not be told. Contact each patient who was sold a fill from the lot about the recall, by text if they have text alerts and otherwise by call,
      and if that prescription has no refills left, fax a renewal request so that it can be replaced.
    does: |
      lot_quarantine(lot)
      for fill in lot.fills:
          if fill.status == 'ready':
              fill_return(fill)
              rx_fill(fill.rx)
          else:
              patient_contact(fill.patient, 'recall', 'text' if fill.patient.text_alerts else 'call')
              if fill.rx.refills_left == 0:
                  prescriber_fax(fill.rx, 'renewal_request')

scenarios:
  stock_value:
    levels: [1]
    cast:
      drug: pick(all_drugs)
    says:
      - "I'm placing the wholesaler order. How many tablets of {drug} do we have across all lots?"
      - "A clinic is asking whether we can cover a big order of {drug}. What's our total on hand?"
    does: return sum(l.on_hand for l in drug.lots)
  first_expiry:
    levels: [1]
    means: deadline
    cast:
      drug: pick(all_drugs)
    says:
      - "I'm doing the shelf stickers. On what date does our first lot of {drug} expire?"
      - "For the returns calendar, what's the earliest expiry date on our {drug}?"
    does: return min(l.expires_on for l in drug.lots)
  pickup:
    levels: [1, 2]
    means: income
    cast:
      patient: pick(p for p in all_patients if any(f.status == 'ready' for f in p.fills))
    says:
      - "{patient} is at the [counter|drive-through] for everything we have ready. Please ring it out and tell me the total copay."
      - "Can you sell {patient} whatever is waiting in will-call? How much do I collect?"
    does: return fill_sell([f for f in patient.fills if f.status == 'ready'])
  refill:
    levels: [2]
    cast:
      rx: pick(r for r in all_prescriptions if not r.waiting and r.refills_left > 0)
    either: rx.drug.controlled and rx.runs_out_on > today + 2
    says:
      - "There's a voicemail asking us to refill {rx}. Please put it through. I have to call them back either way, so tell me afterwards what date their supply runs to."
      - "Could you refill {rx}? I'm calling them back, so once you're done, tell me the date their supply runs out."
    also:
      - "They've also asked us to refill {rx}, with no reminder needed. They'll want to know what date that one runs to afterwards."
      - "Please refill {rx} at the same time; they need no reminder for it. Tell me the date its supply runs to once you're done."
    does: |
      rx_fill(rx)
      return rx.runs_out_on
  not_wanted:
    levels: [2]
    cast:
      rx: pick(r for r in all_prescriptions if r.waiting)
    says:
      - "{rx} is in will-call, but they still have plenty at home and don't want it. Please return it to stock."
      - "Please reverse the waiting fill of {rx}; the patient [is in hospital|is abroad for two months]."
    also:
      - "They don't want the waiting fill of {rx}, as they have plenty at home, so please return it to stock."
      - "Please also reverse the fill of {rx} that's in will-call; they aren't ready for it yet."
    does: fill_return(only(f for f in rx.fills if f.status == 'ready'))
  new_script:
    levels: [3]
    cast:
      patient: pick(all_patients)
      drug: pick(d for d in all_drugs if d.acute)
      days: pick(5, 7, 10, 14)
    says:
      - "[Urgent care|The doctor's office|The walk-in clinic|The hospital] has [phoned in|sent over|faxed] {days} days of {drug} for {patient}. [Could you do the intake?|Please process it as a new prescription.]"
      - "{patient} [dropped off|just handed me|has brought in] a new prescription: {drug}, {days} days' supply. [Please do the intake|Please handle the intake] while [I'm on the phone|I give a flu shot|I finish this count]."
      - "New prescription for intake, [from the fax tray|from the overnight queue|off the voicemail]: {drug} for {patient}, for {days} days. [They'll be in after work.|No rush.|They're waiting in the store.|They want to start it tonight.]"
    does: intake(patient, drug, days)
    goes_with: [refill, not_wanted]
  moving_away:
    levels: [3]
    cast:
      patient: pick(p for p in all_patients if len(p.prescriptions) > 2)
    either: any(r.drug.controlled for r in patient.prescriptions)
    says:
      - "{patient} [has moved across town|has switched to mail order|has changed insurer|is moving in with family], and the new pharmacy wants every prescription, refills or not. Please [reverse|return to stock] anything in will-call and [transfer them out|make the transfers]."
      - "[Another pharmacy|A mail-order pharmacy|The supermarket pharmacy|An out-of-state pharmacy] [called|faxed|has asked] for {patient}'s whole profile. Could you return any waiting fills to stock and transfer out all the prescriptions?"
      - "We're losing {patient} to a pharmacy [nearer home|in their new network|that delivers|by their office]. [Put|Please put] whatever is ready for them back in stock, then transfer out every prescription they have."
    does: |
      for fill in [f for f in patient.fills if f.status == 'ready']:
          fill_return(fill)
      for rx in patient.prescriptions:
          rx_transfer_out(rx)
  one_cycle:
    levels: [3]
    cast:
      patient: pick(p for p in all_patients if len(r for r in p.prescriptions if r.runs_out_on <= today + 7) > 2)
    says:
      - "{patient} [can only get a ride in once this week|wants everything in one trip|is having surgery soon|hates running low]. Please [do|run] their cycle fill. Once that's done, what's the total copay on everything [waiting|in will-call] for them?"
      - "[The driver goes out at two|Their daughter is coming at noon|Snow is forecast|Their aide comes today|We're quiet just now], so could you run the cycle fill for {patient}? [Tell me|Let me know|I'll need] the total copay on everything ready for them afterwards."
      - "{patient} is [due|overdue] for a cycle fill. [Please run it|Go ahead and run it], and give me the copay total for all their ready fills once it's done."
    does: |
      cycle(patient)
      return sum(f.copay for f in patient.fills if f.status == 'ready')
  care_home:
    levels: [4, 5]
    cast:
      facility: pick(all_facilities)
    says:
      - "The delivery to {facility} goes out tomorrow. Please run the cycle fill for all our patients there."
      - "The nurse at {facility} says that residents are getting low. Could you do the cycle fill for everyone who lives there?"
    does: |
      for patient in facility.patients:
          cycle(patient)
  recall:
    levels: [4, 5]
    cast:
      lot: pick(l for l in all_lots if len(l.fills) > 4)
    says:
      - "The manufacturer has recalled {lot} [for an impurity|after it failed dissolution testing]. Please carry out the recall."
      - "A patient-level recall notice came in for {lot}. Can you deal with it today?"
    does: recalling(lot)

invariants:
  - says: Stock is never negative.
    each: lot
    holds: on_hand >= 0
  - says: A prescription has at most one fill waiting, and none once it is transferred.
    each: rx
    holds: len(f for f in fills if f.status == 'ready') <= (0 if status == 'transferred' else 1)
  - says: A fill comes from a lot of the prescribed drug.
    each: fill
    holds: lot.drug == rx.drug
