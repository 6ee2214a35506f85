# Model-written. All people and records are made up.
format: 1
name: BloodBank
title: the blood bank
handbook: work_instruction
paging: cursor
role: >
  You work in a hospital blood bank that collects from its own donors. Each donation is split into a red cell unit and
  a plasma unit. A unit may be used through its expiry date. Requests come from technologists, nurses and the medical director.

tables:
  compatibility:
    plural: compatibilities
    noun: red cell compatibility
    rows:
      - {recipient: O neg, accepts: O neg, preference: 1}
      - {recipient: O pos, accepts: O pos, preference: 1}
      - {recipient: O pos, accepts: O neg, preference: 2}
      - {recipient: A neg, accepts: A neg, preference: 1}
      - {recipient: A neg, accepts: O neg, preference: 2}
      - {recipient: A pos, accepts: A pos, preference: 1}
      - {recipient: A pos, accepts: A neg, preference: 2}
      - {recipient: B neg, accepts: B neg, preference: 1}
      - {recipient: B neg, accepts: O neg, preference: 2}
      - {recipient: B pos, accepts: B pos, preference: 1}
      - {recipient: B pos, accepts: O pos, preference: 2}
    columns:
      recipient: {one_of: [O neg, O pos, A neg, A pos, B neg, B pos]}
      accepts: {one_of: [O neg, O pos, A neg, A pos, B neg, B pos]}
      preference: integer
  nurse:
    rows: 7
    known_by: ["{name}"]
    columns:
      name: {text: "{first_name} {last_name}", unique: true}
  drive:
    ids: 71
    rows: {per: lead, count: [1, 1]}
    samples: [{site: the Town Hall}, {site: Millbrook College}, {site: the Fire Station}, {site: Canal Street Library}, {site: the Rail Depot}, {site: Oakfield Mall}, {site: the Rugby Club}, {site: the Civic Center}]
    known_by: ["the drive at {site}", "{lead}'s drive"]
    again: the drive
    columns:
      site: text
      lead: {ref: nurse}
      held_on: {type: date, range: [-3, -1]}
  donor:
    ids: "D-######"
    rows: 95
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{first_name} {last_name}", unique: true}
      blood_type: {one_of: {O neg: 2, O pos: 6, A neg: 1, A pos: 5, B neg: 1, B pos: 2}}
      deferral: {one_of: {none: 1, temporary: 0, permanent: 0}}
      deferred_until: date
      at_drive: {chance: 0.56, hidden: true}
  patient:
    ids: 55001
    rows: 45
    known_by: ["{name}", "{name} (MRN {mrn})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      mrn: {code: "#######"}
      blood_type: {one_of: {O neg: 1, O pos: 6, A neg: 1, A pos: 5, B neg: 1, B pos: 2}}
      antibodies: {chance: 0.25}
      sample_drawn_on: {type: date, is: "today - pick(0, 0, 1, 1, 2, 3, 4, 6)"}
  donation:
    ids: 300001
    rows: {per: donor, count: [3, 3]}
    known_by: ["donation {din}"]
    columns:
      din: {code: "W9999-######"}
      donor: {ref: donor}
      later: {type: integer, hidden: true, is: "len(d for d in donor.donations if d.id > id)"}
      fresh: {type: boolean, hidden: true, is: "donor.at_drive and later == 0"}
      drive: {ref: drive, is: "pick(all_drives) if fresh else None"}
      collected_on: {type: date, is: "drive.held_on if fresh else today - between(20, 41) if later == 0 else today - 105 * later - between(0, 35)"}
      volume_ml: {type: integer, is: "between(330, 400) if fresh and chance(0.18) else between(430, 495)"}
      screen: {one_of: [negative, reactive, pending], is: "pick('negative', 'negative', 'negative', 'negative', 'reactive', 'pending') if fresh else 'negative'"}
  unit:
    ids: 810001
    rows: {per: donation, count: [2, 2]}
    known_by: ["unit {label}"]
    again: the unit
    columns:
      label: {code: "U######"}
      donation: {ref: donation}
      donor: {ref: donor, is: donation.donor}
      component: {one_of: [red_cells, plasma], is: "'plasma' if any(u.id < id for u in donation.units) else 'red_cells'"}
      blood_type: {one_of: [O neg, O pos, A neg, A pos, B neg, B pos], is: donor.blood_type}
      expires_on: {type: date, is: "donation.collected_on + (42 if component == 'red_cells' else 365)"}
      status:
        one_of: [quarantined, available, reserved, issued, transfused, discarded]
        is: >
          'quarantined' if donation.fresh else pick('transfused', 'transfused', 'discarded') if expires_on < today
          else 'available' if component == 'red_cells' else pick('available', 'available', 'reserved', 'transfused')
      patient: {ref: patient, is: "pick(p for p in all_patients if left(p.blood_type, 1) == left(blood_type, 1)) if status in ('reserved', 'transfused') else None"}
  crossmatch:
    plural: crossmatches
    columns:
      unit: {ref: unit}
      patient: {ref: patient}
      method: {one_of: [electronic, antiglobulin]}
  letter:
    columns:
      donor: {ref: donor}
      patient: {ref: patient}
      unit: {ref: unit}
      kind: {one_of: [donor_result, recipient_lookback]}

tools:
  find_donors: {search: donor, by: [name, blood_type]}
  find_patients: {search: patient, by: [name, mrn]}
  find_nurses: {search: nurse, by: [name]}
  list_drives: {search: drive, by: [site, lead]}
  find_donations: {search: donation, by: [din, donor, drive, collected_on], sort: [-collected_on]}
  get_donation: {get: donation, with: [units]}
  find_units: {search: unit, by: [label, donor, patient, component, blood_type, status, expires_on], sort: [expires_on], page_size: 12}
  list_compatibility: {search: compatibility, about: "List the red cell types that we give to a recipient, by preference.", by: [recipient]}
  label_unit:
    about: Label a quarantined unit from a donation that screened negative, which makes it available.
    args: {unit: unit}
    does: |
      assert unit.status == 'quarantined', f"This unit is {unit.status}."
      assert unit.donation.screen == 'negative', "The screen is not negative."
      unit.status = 'available'
    example: {given: {donation 1: {screen: negative}, unit 1: {donation: 1, status: quarantined}}, call: {unit: 1}, then: {unit 1: {status: available}}}
  quarantine_unit:
    about: Pull an available or reserved unit from stock. Any reservation ends.
    args: {unit: unit}
    does: |
      assert unit.status in ('available', 'reserved'), f"This unit is {unit.status}."
      update(unit, status='quarantined', patient=None)
    example: {given: {patient 1: {}, unit 1: {status: reserved, patient: 1}}, call: {unit: 1}, then: {unit 1: {status: quarantined, patient: null}}}
  discard_unit:
    about: Discard a unit that is still in the bank.
    args: {unit: unit}
    does: |
      assert unit.status in ('quarantined', 'available', 'reserved'), f"This unit is {unit.status}."
      update(unit, status='discarded', patient=None)
    example: {given: {unit 1: {status: quarantined}}, call: {unit: 1}, then: {unit 1: {status: discarded}}}
  crossmatch_unit:
    about: Record a compatible crossmatch of available red cells, and reserve them for the patient.
    args: {unit: unit, patient: patient, method: crossmatch.method}
    does: |
      assert unit.status == 'available' and unit.component == 'red_cells', "Choose available red cells."
      assert any(c.recipient == patient.blood_type and c.accepts == unit.blood_type for c in all_compatibilities), "We do not give this type to this patient."
      update(unit, status='reserved', patient=patient)
      create("crossmatch", unit=unit, patient=patient, method=method)
    example:
      given: {compatibility 1: {recipient: A pos, accepts: A neg}, patient 1: {blood_type: A pos}, unit 1: {status: available, component: red_cells, blood_type: A neg}}
      call: {unit: 1, patient: 1, method: electronic}
      then: {unit 1: {status: reserved, patient: 1}, crossmatch 1: {unit: 1, patient: 1, method: electronic}}
  issue_unit:
    about: Send a reserved unit to its patient's ward.
    args: {unit: unit}
    does: |
      assert unit.status == 'reserved', f"This unit is {unit.status}."
      unit.status = 'issued'
    example: {given: {unit 1: {status: reserved}}, call: {unit: 1}, then: {unit 1: {status: issued}}}
  release_reservations:
    about: Return all of a patient's reserved units to stock, and void their crossmatches.
    args: {patient: patient}
    does: |
      for unit in [u for u in patient.units if u.status == 'reserved']:
          for match in unit.crossmatches:
              delete(match)
          update(unit, status='available', patient=None)
    example:
      given: {patient 1: {}, unit 1: {status: reserved, patient: 1}, crossmatch 1: {unit: 1, patient: 1}}
      call: {patient: 1}
      then: {unit 1: {status: available, patient: null}, crossmatch 1: deleted}
  defer_donor:
    about: Defer a donor until a date, or permanently if no date is given. A permanent deferral also sends the donor their result letter.
    args: {donor: donor, until: {type: date, optional: true}}
    does: |
      assert donor.deferral != 'permanent', "This donor is permanently deferred."
      update(donor, deferral='temporary' if until else 'permanent', deferred_until=until)
      if until is None:
          create("letter", donor=donor, kind='donor_result')
    example: {given: {donor 1: {deferral: none}}, call: {donor: 1}, then: {donor 1: {deferral: permanent}, letter 1: {donor: 1, kind: donor_result}}}
  notify_recipient:
    about: Write to the physician of the patient who received a unit.
    args: {unit: unit}
    does: |
      assert unit.status == 'transfused', "This unit was not transfused."
      return create("letter", unit=unit, patient=unit.patient, kind='recipient_lookback')
    example: {given: {patient 1: {}, unit 1: {status: transfused, patient: 1}}, call: {unit: 1}, then: {letter 1: {unit: 1, patient: 1, kind: recipient_lookback}}}
  record_reactive:
    about: Mark a pending screen as reactive, and discard both units of the donation.
    args: {donation: donation}
    does: |
      assert donation.screen == 'pending', "This donation already has a result."
      donation.screen = 'reactive'
      for unit in donation.units:
          unit.status = 'discarded'
    example: {given: {donation 1: {screen: pending}, unit 1: {donation: 1, status: quarantined}}, call: {donation: 1}, then: {donation 1: {screen: reactive}, unit 1: {status: discarded}}}

policy:
  three-day-sample:
    says: Do not crossmatch for, or issue to, a patient whose sample was drawn more than three days ago.
    forbids: {crossmatch_unit: patient.sample_drawn_on < today - 3, issue_unit: unit.patient.sample_drawn_on < today - 3}
  o-neg-discards:
    says: Do not discard available O neg red cells; the medical director reviews those in person.
    forbids: {discard_unit: unit.status == 'available' and unit.blood_type == 'O neg' and unit.component == 'red_cells'}

procedures:
  urgent_order:
    title: Urgent red cell order
    takes: {patient: patient, count: integer}
    text: >
      Take available red cells of the patient's first-preference type, soonest expiry first, and lowest unit id among equals. Only if those run out, go on to the
      second preference in the same way. Crossmatch each unit, by antiglobulin if the patient has antibodies and otherwise
      electronically, and issue it. Units already reserved are no part of this order.
    does: |
      wanted = count
      for option in sorted([c for c in all_compatibilities if c.recipient == patient.blood_type], key=lambda c: c.preference):
          if wanted > 0:
              for unit in sorted([u for u in all_units if u.component == 'red_cells' and u.status == 'available' and u.blood_type == option.accepts], key=lambda u: (u.expires_on - today) * 1000000 + u.id):
                  if wanted > 0:
                      crossmatch_unit(unit, patient, 'antiglobulin' if patient.antibodies else 'electronic')
                      issue_unit(unit)
                      wanted -= 1
      assert wanted == 0
  lookback:
    title: Donor lookback
    takes: {donor: donor}
    text: >
      Defer the donor permanently. Then go through all their units, however old: quarantine any that is available or reserved,
      and notify the recipient of any that was transfused. Units already quarantined or discarded need nothing.
    does: |
      defer_donor(donor)
      for unit in donor.units:
          if unit.status in ('available', 'reserved'):
              quarantine_unit(unit)
          elif unit.status == 'transfused':
              notify_recipient(unit)
  releasing:
    title: Batch release of a drive
    takes: {drive: drive}
    text: >
      Leave donations whose screen is pending. For a reactive one, discard both units and defer the donor permanently
      (their lookback is done later, after confirmation). For a negative one, label both units, except that if less than
      405 ml was collected the plasma is discarded and only the red cells are labelled.
    does: |
      for donation in [d for d in drive.donations if d.screen != 'pending']:
          for unit in donation.units:
              if donation.screen == 'reactive' or (unit.component == 'plasma' and donation.volume_ml < 405):
                  discard_unit(unit)
              else:
                  label_unit(unit)
          if donation.screen == 'reactive':
              defer_donor(donation.donor)

scenarios:
  drive_yield:
    levels: [1]
    cast:
      drive: pick(d for d in all_drives if len(d.donations) > 1)
    says:
      - "The organizer wants a figure for the thank-you poster. How many ml did we collect in all at {drive}?"
      - "For the collections report, what was the total volume in ml from {drive}, whatever the screens showed?"
    does: return sum(d.volume_ml for d in drive.donations)
  travel_deferral:
    levels: [1]
    cast:
      donor: pick(all_donors)
      until: today + between(80, 120)
    says:
      - "{donor} phoned about [a new tattoo|a trip to a malaria area] since last giving. Please defer them until {until}."
      - "Could you defer donor {donor} until {until}? They've just [had surgery|been told that their iron is low]."
    does: defer_donor(donor, until)
  surgery_off:
    levels: [1]
    cast:
      patient: pick(p for p in all_patients if any(u.status == 'reserved' for u in p.units))
    says:
      - "Surgery for {patient} has been [cancelled|put back a month]. Please release what we have reserved."
      - "{patient} went home without needing anything. Can you put their reserved units back in stock?"
    does: release_reservations(patient)
  ward_calls:
    levels: [2]
    cast:
      patient: pick(p for p in all_patients if any(u.status == 'reserved' for u in p.units))
    either: patient.sample_drawn_on < today - 3
    says:
      - "The ward is ready for all the plasma reserved for {patient}. Please issue it, and tell me the earliest expiry date so I can warn the nurse."
      - "A porter is here for {patient}'s reserved plasma. Can you issue it all? I need the soonest expiry date among the units for the log."
    also:
      - "They want the plasma reserved for {patient} as well. Please issue it all, and tell me the earliest expiry date among those plasma units."
      - "Please issue all the plasma that's reserved for {patient} too. For the log, what's the soonest expiry date on that plasma?"
    does: |
      held = [u for u in patient.units if u.status == 'reserved']
      for unit in held:
          issue_unit(unit)
      return min(u.expires_on for u in held)
  left_out:
    levels: [2]
    cast:
      unit: pick(u for u in all_units if u.status == 'available' and u.component == 'red_cells')
    either: unit.blood_type == 'O neg'
    says:
      - "The temperature indicator on {unit} has turned. Please discard it, and tell me the expiry date of the plasma from the same donation for the incident form."
      - "I found clots in {unit}, so it should be discarded. When does the plasma from that donation expire? The form asks."
    does: |
      discard_unit(unit)
      return only(u for u in unit.donation.units if u.component == 'plasma').expires_on
  bleeding:
    levels: [3]
    cast:
      patient: pick(p for p in all_patients if p.sample_drawn_on >= today - 3)
      count: between(2, 4)
    says:
      - "[The ICU|The operating room|The emergency department|The cath lab|The oncology ward] has an urgent order for {count} units of red cells for {patient}. [Please get them out.|Can you fill it?|Please fill it now.]"
      - "{patient} [is bleeding after surgery|has a hemoglobin of 6|has a GI bleed|is going back to the operating room] and needs {count} units of red cells urgently. [Could you handle the order?|Please see to the order.]"
      - "Urgent red cell order [just phoned through|from the resident on call|from the anesthetist|from the trauma team]: {count} units for {patient}. [A porter is on the way.|They're waiting.|The paperwork will follow.]"
    does: urgent_order(patient, count)
    goes_with: [ward_calls]
  diagnosed:
    levels: [3]
    cast:
      donor: pick(all_donors)
    says:
      - "[Public health|Another blood center|A plasma center|The county clinic] has [told us|written to say] that {donor} has tested positive for [hepatitis B|hepatitis C]. Please [do|start] the lookback."
      - "{donor} [called|came in|emailed] to report a diagnosis of [hepatitis C|Chagas disease]. The medical director wants a lookback [today|at once|before noon]."
      - "We need a lookback on {donor} after [a confirmed positive test elsewhere|a report from their doctor|a suspected transmission|a late disclosure of risk]. [Could you run it?|Can you start on it now?]"
    does: lookback(donor)
  late_result:
    levels: [3]
    cast:
      donation: pick(d for d in all_donations if d.screen == 'pending')
    says:
      - "The reference lab has [confirmed|just confirmed] {donation} as reactive [for hepatitis B|for hepatitis C|for HTLV|for HIV]. Please record that, and then run the lookback on its donor."
      - "The pending screen on {donation} [came back|has been reported|has come through as] reactive, and it's confirmed. [Can you|Could you] enter the result and do the donor lookback?"
      - "[Bad result on|A confirmed result for] {donation}: it's reactive [for hepatitis B|for hepatitis C|for HTLV]. Record it first, please, then carry out the lookback on the donor."
    does: |
      record_reactive(donation)
      lookback(donation.donor)
  batch_release:
    levels: [4, 5]
    cast:
      drive: pick(all_drives)
    says:
      - "Test results are in for {drive}, and [the shelves are low|we need the stock before the weekend]. Please do the batch release."
      - "Everything from {drive} is still sitting in quarantine. Could you run the batch release?"
    does: releasing(drive)
  forgotten_rack:
    levels: [5]
    cast:
      unit: pick(u for u in all_units if u.status == 'quarantined')
    says:
      - "I came across {unit} on a quarantine rack, and it looks as if its whole drive was missed. Please do the batch release for that drive."
      - "{unit} is still in quarantine, along with everything else from the same drive. Could you run the batch release for that drive?"
    does: releasing(unit.donation.drive)
  registry_match:
    levels: [4]
    cast:
      donors: sample(all_donors, between(3, 4))
    says:
      - "The quarterly match against the state hepatitis registry turned up {donors}. Please do the lookback on each."
      - "An audit found that {donors} should never have been accepted, and the medical director has ordered lookbacks. Can you carry them out?"
    does: |
      for donor in donors:
          lookback(donor)

invariants:
  - says: Only blood that screened negative leaves quarantine for use.
    each: unit
    holds: donation.screen == 'negative' or status in ('quarantined', 'discarded')
  - says: A unit names a patient exactly when it is reserved, issued or transfused.
    each: unit
    holds: (patient is not None) == (status in ('reserved', 'issued', 'transfused'))
