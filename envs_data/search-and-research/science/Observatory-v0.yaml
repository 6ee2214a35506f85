# Model-written. The stars are real; all people and other records are made up.
format: 1
name: Observatory
title: the observatory's queue
credit: Star names, J2000 positions and magnitudes are from the bright star catalogue of ephem 4.2.1 (Brandon Rhodes, MIT).
today: 2025-01-20
handbook: operations_manual
role: >
  You schedule a small observatory's bright-star spectrographs. A proposal, graded A to C, is divided into observing blocks, each one star for some minutes.
  A block is queued, scheduled on a night, observed or cancelled. A smaller magnitude is brighter. A night goes by the date of its evening.
  Requests come from astronomers and the night staff.

tables:
  star:
    rows:
      - {name: Aldebaran, ra_hours: 4.60, dec_deg: 16.5, magnitude: 0.87}
      - {name: Algieba, ra_hours: 10.33, dec_deg: 19.8, magnitude: 2.01}
      - {name: Algol, ra_hours: 3.14, dec_deg: 41.0, magnitude: 2.09}
      - {name: Alhena, ra_hours: 6.63, dec_deg: 16.4, magnitude: 1.93}
      - {name: Alioth, ra_hours: 12.90, dec_deg: 56.0, magnitude: 1.76}
      - {name: Alnilam, ra_hours: 5.60, dec_deg: -1.2, magnitude: 1.69}
      - {name: Alnitak, ra_hours: 5.68, dec_deg: -1.9, magnitude: 1.74}
      - {name: Alphard, ra_hours: 9.46, dec_deg: -8.7, magnitude: 1.99}
      - {name: Adhara, ra_hours: 6.98, dec_deg: -29.0, magnitude: 1.50}
      - {name: Bellatrix, ra_hours: 5.42, dec_deg: 6.3, magnitude: 1.64}
      - {name: Betelgeuse, ra_hours: 5.92, dec_deg: 7.4, magnitude: 0.45}
      - {name: Capella, ra_hours: 5.28, dec_deg: 46.0, magnitude: 0.08}
      - {name: Castor, ra_hours: 7.58, dec_deg: 31.9, magnitude: 1.58}
      - {name: Dubhe, ra_hours: 11.06, dec_deg: 61.8, magnitude: 1.81}
      - {name: Elnath, ra_hours: 5.44, dec_deg: 28.6, magnitude: 1.65}
      - {name: Hamal, ra_hours: 2.12, dec_deg: 23.5, magnitude: 2.01}
      - {name: Menkalinan, ra_hours: 5.99, dec_deg: 44.9, magnitude: 1.90}
      - {name: Mirach, ra_hours: 1.16, dec_deg: 35.6, magnitude: 2.07}
      - {name: Mirfak, ra_hours: 3.41, dec_deg: 49.9, magnitude: 1.79}
      - {name: Mirzam, ra_hours: 6.38, dec_deg: -18.0, magnitude: 1.98}
      - {name: Polaris, ra_hours: 2.53, dec_deg: 89.3, magnitude: 1.97}
      - {name: Pollux, ra_hours: 7.76, dec_deg: 28.0, magnitude: 1.16}
      - {name: Procyon, ra_hours: 7.66, dec_deg: 5.2, magnitude: 0.40}
      - {name: Regulus, ra_hours: 10.14, dec_deg: 12.0, magnitude: 1.36}
      - {name: Rigel, ra_hours: 5.24, dec_deg: -8.2, magnitude: 0.18}
      - {name: Saiph, ra_hours: 5.80, dec_deg: -9.7, magnitude: 2.07}
      - {name: Sirius, ra_hours: 6.75, dec_deg: -16.7, magnitude: -1.44}
      - {name: Spica, ra_hours: 13.42, dec_deg: -11.2, magnitude: 0.98}
      - {name: Wezen, ra_hours: 7.14, dec_deg: -26.4, magnitude: 1.83}
      - {name: Arcturus, ra_hours: 14.26, dec_deg: 19.2, magnitude: -0.05}
    known_by: ["{name}"]
    again: "{name}"
    columns: {name: text, ra_hours: number, dec_deg: number, magnitude: number}
  telescope:
    rows: [{name: Ridge 1.2 m, lowest_dec: -20}, {name: Saddle 0.9 m, lowest_dec: -30}, {name: Crater 0.6 m, lowest_dec: -12}]
    known_by: ["the {name}"]
    columns: {name: text, lowest_dec: number}
  astronomer:
    rows: 36
    known_by: ["{name}", "Dr {name}"]
    again: "{name}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
  proposal:
    ids: 2501
    rows: {per: investigator, count: [1, 1]}
    known_by: ["{code}", "proposal {code}", "{investigator}'s proposal"]
    again: the proposal
    columns:
      code: {code: "25A-###"}
      investigator: {ref: astronomer}
      title: {text: "[Radial velocities|Line profile changes|Stellar winds|Magnetic activity|Chemical abundances] [in|across] [bright standards|naked-eye stars|a winter sample]"}
      grade: {one_of: {A: 3, B: 4, C: 3}}
      refunded_minutes: {type: integer, default: 0}
  night:
    ids: 6001
    rows: {per: telescope, count: [9, 9]}
    known_by: ["the night of {date} on {telescope}"]
    again: that night
    columns:
      telescope: {ref: telescope}
      date: {type: date, is: "today - 3 + len(n for n in telescope.nights if n.id < id)"}
      status: {one_of: [open, lost, done], is: "'done' if date < today else 'open'"}
      booked_minutes: {type: integer, computed: "sum(b.minutes for b in blocks if b.status != 'cancelled')"}
  block:
    ids: "OB-#####"
    rows: {per: proposal, count: [7, 10]}
    unique: [[proposal, star]]
    known_by: ["the {star} block of {proposal}"]
    again: that block
    columns:
      proposal: {ref: proposal}
      night: {ref: night, is: "pick(all_nights) if chance(0.8) else None"}
      star: {ref: star, is: "pick(s for s in all_stars if s.dec_deg >= (night.telescope.lowest_dec if night else -30))"}
      minutes: {type: integer, range: [15, 50]}
      status: {one_of: [queued, scheduled, observed, cancelled], is: "'queued' if night is None else 'observed' if night.status == 'done' else 'scheduled'"}
      nd_filter: {type: boolean, is: "star.magnitude < 0.5 and chance(0.4)"}
      time_critical: {type: boolean, is: "proposal.grade != 'C' and chance(0.28)"}
  exposure:
    ids: 310001
    rows: {per: block, count: [1, 1], where: status == 'observed'}
    columns:
      block: {ref: block}
      night: {ref: night, is: block.night}
      signal_to_noise: {type: integer, range: [55, 260]}
      saturated: {type: boolean, is: "block.star.magnitude < 0.5 and not block.nd_filter"}
      quality: {one_of: {unchecked: 1, passed: 0, failed: 0}}
      embargo_until: date

tools:
  starsSearch: {search: star, by: [name]}
  starsGet: {get: star}
  telescopesList: {search: telescope}
  astronomersSearch: {search: astronomer, by: [name]}
  proposalsSearch: {search: proposal, by: [code, investigator]}
  proposalsGet: {get: proposal}
  nightsSearch: {search: night, by: [telescope, date]}
  blocksSearch: {search: block, by: [proposal, night, star, status], page_size: 15}
  blocksGet: {get: block}
  exposuresSearch: {search: exposure, by: [night, block], page_size: 15}
  blocksSchedule:
    about: Put a queued or scheduled block on an open night.
    args: {block: block, night: night}
    does: |
      assert block.status in ('queued', 'scheduled') and night.status == 'open', "It takes a queued or scheduled block and an open night."
      update(block, night=night, status='scheduled')
    example: {given: {block 1: {status: queued}, night 1: {status: open}}, call: {block: 1, night: 1}, then: {block 1: {night: 1, status: scheduled}}}
  blocksWithdraw:
    about: Take a queued or scheduled block off any night, and either leave it queued or cancel it. Cancelling refunds its minutes to the proposal.
    args: {block: block, status: {one_of: [queued, cancelled]}}
    does: |
      assert block.status in ('queued', 'scheduled'), f"This block is {block.status}."
      update(block, night=None, status=status)
      if status == 'cancelled':
          block.proposal.refunded_minutes += block.minutes
    example: {given: {proposal 1: {}, night 1: {}, block 1: {proposal: 1, night: 1, status: scheduled, minutes: 30}}, call: {block: 1, status: cancelled}, then: {block 1: {night: null, status: cancelled}, proposal 1: {refunded_minutes: 30}}}
  blocksConfigure:
    about: Change a queued or scheduled block's minutes or its neutral density (ND) filter. What is left out stays as it is.
    args: {block: block, minutes: {type: integer, range: [5, 120], optional: true}, nd_filter: {type: boolean, optional: true}}
    does: |
      assert block.status in ('queued', 'scheduled'), f"This block is {block.status}."
      if minutes is not None:
          block.minutes = minutes
      if nd_filter is not None:
          block.nd_filter = nd_filter
    example: {given: {block 1: {status: queued, minutes: 20}}, call: {block: 1, nd_filter: true}, then: {block 1: {nd_filter: true}}}
  nightsDeclareLost:
    about: Mark an open night as lost. Any blocks still on it go back to the queue.
    args: {night: night}
    does: |
      assert night.status == 'open', "This night is not open."
      night.status = 'lost'
      for block in night.blocks:
          update(block, night=None, status='queued')
    example: {given: {night 1: {status: open}, block 1: {night: 1, status: scheduled}}, call: {night: 1}, then: {night 1: {status: lost}, block 1: {night: null, status: queued}}}
  exposuresPass:
    about: Pass an unchecked exposure into the archive, under embargo for some months from today.
    args: {exposure: exposure, embargo_months: {type: integer, range: [0, 24]}}
    does: |
      assert exposure.quality == 'unchecked', "This exposure has been checked."
      update(exposure, quality='passed', embargo_until=add_months(today, embargo_months))
    example: {given: {exposure 1: {quality: unchecked}}, call: {exposure: 1, embargo_months: 6}, then: {exposure 1: {quality: passed, embargo_until: 2025-09-10}}}
  exposuresFail:
    about: Fail an unchecked exposure. Its block goes back to the queue to be repeated.
    args: {exposure: exposure}
    does: |
      assert exposure.quality == 'unchecked', "This exposure has been checked."
      exposure.quality = 'failed'
      update(exposure.block, status='queued', night=None)
    example: {given: {night 1: {}, block 1: {status: observed, night: 1}, exposure 1: {block: 1, quality: unchecked}}, call: {exposure: 1}, then: {exposure 1: {quality: failed}, block 1: {status: queued, night: null}}}
  proposalsRegrade:
    about: Set a proposal's grade. At grade C, its blocks stop being time-critical.
    args: {proposal: proposal, grade: proposal.grade}
    does: |
      proposal.grade = grade
      if grade == 'C':
          for block in proposal.blocks:
              block.time_critical = False
    example: {given: {proposal 1: {grade: A}, block 1: {proposal: 1, time_critical: true}}, call: {proposal: 1, grade: C}, then: {proposal 1: {grade: C}, block 1: {time_critical: false}}}

policy:
  pointing-limit:
    says: Do not schedule a block on a telescope when its star's declination is below that telescope's lowest.
    forbids: {blocksSchedule: block.star.dec_deg < night.telescope.lowest_dec}
  fillers-stay-short:
    says: Do not set a block of a grade C proposal to more than 60 minutes.
    forbids: {blocksConfigure: minutes > 60 and block.proposal.grade == 'C'}

procedures:
  saturation:
    title: Saturation check
    takes: {proposal: proposal}
    text: >
      Look at the proposal's queued and scheduled blocks that have no ND filter. Where the star is brighter than magnitude 1.0, turn the filter on and double the block's minutes,
      but to no more than 60. Leave the rest.
    does: |
      for block in [b for b in proposal.blocks if b.status in ('queued', 'scheduled') and not b.nd_filter]:
          if block.star.magnitude < 1.0:
              blocksConfigure(block, min(60, block.minutes * 2), True)
  weather:
    title: Weather loss
    takes: {night: night}
    text: >
      Of the blocks on the night, cancel those that are time-critical. Of the others, move those of grade A and B proposals to the same telescope's next night, however full it is,
      and let those of grade C go back to the queue. Then declare the night lost.
    does: |
      following = only(n for n in night.telescope.nights if n.date == night.date + 1)
      for block in night.blocks:
          if block.time_critical:
              blocksWithdraw(block, 'cancelled')
          elif block.proposal.grade != 'C':
              blocksSchedule(block, following)
      nightsDeclareLost(night)
  quality:
    title: Morning quality control
    takes: {night: night}
    text: >
      Take the night's unchecked exposures. Fail one that is saturated, whatever its signal-to-noise, and then turn on its block's ND filter. Fail an unsaturated one with a signal-to-noise under 100, leaving its block's settings alone.
      Pass the others, with an embargo of 12 months if the proposal is grade A, and 6 months otherwise.
    does: |
      for e in [e for e in night.exposures if e.quality == 'unchecked']:
          if e.saturated:
              exposuresFail(e)
              blocksConfigure(e.block, nd_filter=True)
          elif e.signal_to_noise < 100:
              exposuresFail(e)
          else:
              exposuresPass(e, 12 if e.block.proposal.grade == 'A' else 6)

scenarios:
  time_left:
    levels: [1, 2]
    cast: {proposal: "pick(p for p in all_proposals if len(b for b in p.blocks if b.status == 'observed') >= 2)"}
    says:
      - "I'm writing the progress report for {proposal}. How many minutes do its observed blocks add up to?"
      - "The time allocation committee asks how much {proposal} has had so far. What is the total of its observed blocks, in minutes?"
    also: ["For the report, how many minutes do the observed blocks of {proposal} add up to?", "The committee also wants to know how much time {proposal} has had. How many minutes do its observed blocks come to?"]
    does: return sum(b.minutes for b in proposal.blocks if b.status == 'observed')
  appeal:
    levels: [1]
    cast:
      proposal: pick(all_proposals)
      grade: "pick('A', 'B') if proposal.grade == 'C' else 'C' if proposal.grade == 'B' else 'B'"
    says:
      - "The committee has looked again at {proposal} and made it grade {grade}. Please record that."
      - "After the mid-term review, {proposal} is now grade {grade}. Could you update it?"
    does: proposalsRegrade(proposal, grade)
    goes_with: [time_left]
  slot:
    weight: 0.5
    levels: [2]
    cast:
      block: pick(b for b in all_blocks if b.status == 'queued' and b.star.dec_deg < 0)
      night: pick(n for n in all_nights if n.status == 'open')
    either: block.star.dec_deg < night.telescope.lowest_dec
    says:
      - "A collaborator has [satellite|radio] coverage lined up. Please schedule {block} for {night}, and tell me the star's declination so I can pass it on to them."
      - "Could you schedule {block} for {night}? The operator wants the star's declination for the log."
    does: |
      blocksSchedule(block, night)
      return block.star.dec_deg
  longer:
    levels: [2]
    cast:
      block: pick(b for b in all_blocks if b.status == 'queued')
      minutes: "pick(65, 70, 75, 80, 90)"
    either: block.proposal.grade == 'C'
    says:
      - "We need more signal from {block}. Please make it {minutes} minutes, and tell me the star's magnitude so that I can check my sums."
      - "The exposure calculator says that {block} needs {minutes} minutes. Could you change it? Remind me of the star's magnitude too, in case I typed it in wrong."
    does: |
      blocksConfigure(block, minutes)
      return block.star.magnitude
  too_bright:
    levels: [3]
    cast: {proposal: "pick(p for p in all_proposals if any(b.status in ('queued', 'scheduled') and not b.nd_filter and b.star.magnitude < 1.0 for b in p.blocks))"}
    says:
      - "The new [detector|camera|fibre feed] is [more sensitive|faster] than {proposal} assumed. Please [run|do] the saturation check on it."
      - "[The night assistant|Our instrument scientist] thinks that some targets of {proposal} are too bright. Could you do the saturation check [before tonight|this afternoon|today]?"
      - "{proposal} [never had|seems to have skipped|is overdue for] its saturation check. Can you [do it now|catch that up|see to it]?"
    does: saturation(proposal)
  scooped:
    levels: [3]
    cast: {proposal: pick(all_proposals)}
    says:
      - "[Another group has published the result|The student has left|The funding fell through], so {proposal} is giving up its remaining time. [Cancel|Please cancel] its queued and scheduled blocks, and [tell me|let me know] how many minutes that refunds, so the committee can reallocate them."
      - "{proposal} [has all the data it needs|is being wound up early|has been withdrawn]. Please cancel every block that hasn't been observed. Others are waiting for time, so how many minutes does that [hand back|free|refund]?"
      - "We [no longer need|are handing back|won't use] the rest of {proposal}. Could you cancel its unobserved blocks, and [give me|let me know] the minutes refunded?"
    does: |
      for block in [b for b in proposal.blocks if b.status in ('queued', 'scheduled')]:
          blocksWithdraw(block, 'cancelled')
      return proposal.refunded_minutes
  bad_chart:
    levels: [3]
    cast: {star: "pick(s for s in all_stars if len(b for b in s.blocks if b.status == 'scheduled') >= 4)"}
    says:
      - "The [pointing model|guider|acquisition camera] [keeps failing|is misbehaving|has trouble] on {star}. Until that is [fixed|sorted out|understood], put its scheduled blocks back in the queue, but [leave the time-critical ones where they are|keep the time-critical ones]."
      - "Our [finding chart|guide star list|calibration setup] for {star} [is wrong|is being redone|needs checking]. Please [return|send back|move] the scheduled blocks on that star to the queue, [except|apart from] any that are time-critical."
      - "[Engineering|The instrument team|The director] wants no routine [observing|spectra] of {star} [until further notice|for now|for the time being]. Could you requeue its scheduled blocks? Time-critical ones [can stay|should go ahead|are exempt]."
    does: |
      for block in [b for b in star.blocks if b.status == 'scheduled' and not b.time_critical]:
          blocksWithdraw(block, 'queued')
  storm:
    levels: [4, 5]
    cast: {night: "pick(n for n in all_nights if n.status == 'open' and n.date < today + 5)"}
    says:
      - "[Snow is|High winds are|Freezing fog is] forecast, so we're giving up on {night}. Please write it off as lost to weather, the usual way."
      - "We are writing off {night} as a weather loss. Could you [sort out|deal with] its blocks and close it?"
    does: weather(night)
  morning:
    levels: [4, 5]
    cast: {night: "pick(n for n in all_nights if n.status == 'done')"}
    says:
      - "The pipeline has finished reducing the data from {night}. Please do the morning quality control."
      - "Astronomers are asking for their data, but {night} hasn't had its morning quality control. Could you catch up on it?"
    does: quality(night)

invariants:
  - says: A block is on a night exactly when it is scheduled or observed.
    each: block
    holds: (night is not None) == (status in ('scheduled', 'observed'))
  - says: Nothing is scheduled on a lost night.
    each: night
    holds: status != 'lost' or len(blocks) == 0
