# Model-written. All rivers, people and records are made up.
format: 1
name: RiverGauges
title: the river gauges
handbook: duty_manual
paging: cursor
role: >
  You are the duty hydrologist of a river authority. Stage is in centimetres above a gauge's datum, and flow in cubic metres a
  second (cumecs). A gauge's current stage is that of its latest reading that is not rejected. A river's gauges are numbered by
  their kilometre from the source, so a higher one is downstream.

tables:
  river:
    rows: 9
    samples: [{name: Aldwen}, {name: Brathe}, {name: Corve Water}, {name: Dunmere}, {name: Essel}, {name: Farrow}, {name: Glenner}, {name: Harth}, {name: Ister Brook}, {name: Kelm}, {name: Lydden}, {name: Merrin}]
    known_by: ["the {name}"]
    again: the river
    columns:
      name: text
      wetness: {type: integer, range: [0, 25], hidden: true}
  technician:
    rows: 8
    known_by: ["{name}"]
    columns:
      name: {text: "{person_name}", unique: true}
      boat_trained: {type: boolean, is: id % 2 == 0}
  gauge:
    ids: "stn-*****"
    rows: {per: river, count: [8, 9]}
    known_by: ["the {name} gauge", "station {number}", "{name} on {river}"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Bridge|Weir|Mill|Ford|Lock]", unique: true}
      number: {code: "27###"}
      river: {ref: river}
      km: {type: integer, is: "14 * len(g for g in river.gauges if g.id < id) + between(3, 12)"}
      alert_cm: {type: integer, range: [180, 320], step: 10}
      flood_cm: {type: integer, is: "alert_cm + 10 * between(4, 8)"}
      level: {type: integer, hidden: true, is: "alert_cm + river.wetness + between(-60, 90)"}
      technician: {ref: technician}
      boat_access_only: {chance: 0.3}
  reading:
    ids: 7100001
    rows: {per: gauge, count: [6, 6]}
    columns:
      gauge: {ref: gauge}
      taken_at: {type: datetime, is: "at(today, '04:00') + 60 * len(r for r in gauge.readings if r.id < id)"}
      stage_cm: {type: integer, is: "gauge.level - 4 * len(r for r in gauge.readings if r.id > id) + between(-6, 6) + (between(500, 700) if chance(0.08) and any(r.id > id for r in gauge.readings) else 0)"}
      quality: {one_of: [provisional, approved, rejected], is: "'approved' if stage_cm < gauge.flood_cm + 200 and hour(taken_at) < 5 else 'provisional'"}
  community:
    plural: communities
    rows: {per: gauge, count: [1, 1]}
    known_by: ["{name}", "the village of {name}"]
    again: "{name}"
    columns:
      name: {text: "[Upper|Lower|Little|Great] [Ash|Bram|Cold|Hather|Ling|Marl|Oak|Pen|Red|Stan|Thorn|Wil][ton|ham|by|ford|wick]", unique: true}
      gauge: {ref: gauge}
      homes_at_risk: {type: integer, range: [14, 420]}
      status: {one_of: [clear, alert, warning], is: "pick('clear', 'clear', 'alert', 'warning')"}
  reservoir:
    rows: {per: river, count: [1, 1]}
    known_by: ["{name}"]
    again: the reservoir
    columns:
      name: {text: "{last_name} Reservoir", unique: true}
      river: {ref: river}
      km: {type: integer, is: "pick(28, 42, 43, 56)"}
      percent_full: {type: integer, range: [35, 99]}
      release_cumecs: {type: integer, range: [4, 18]}
  gate_order:
    columns:
      reservoir: {ref: reservoir}
      from_cumecs: integer
      to_cumecs: integer
  bulletin:
    columns:
      community: {ref: community}
      kind: {one_of: [clear, alert, warning, release]}
      issued_at: datetime
  inspection:
    columns:
      gauge: {ref: gauge}
      technician: {ref: technician}
      due_on: date

tools:
  rivers_query: {search: river, by: [name]}
  technicians_query: {search: technician, by: [name]}
  gauges_query: {search: gauge, by: [name, number, river, km], sort: [km]}
  gauges_describe: {get: gauge}
  series_query: {search: reading, by: [gauge, quality, taken_at], requires: [gauge], sort: [-taken_at]}
  communities_query: {search: community, by: [name, gauge, status]}
  reservoirs_query: {search: reservoir, by: [name, river]}
  series_append:
    about: Add a manual staff reading, timed now. It counts as approved.
    args: {gauge: gauge, stage_cm: {type: integer, range: [0, 1500]}}
    does: return create("reading", gauge=gauge, taken_at=now, stage_cm=stage_cm, quality='approved')
    example: {given: {gauge 1: {}}, call: {gauge: 1, stage_cm: 210}, then: {reading 1: {gauge: 1, taken_at: 2025-03-10 10:00, stage_cm: 210, quality: approved}}}
  series_reject:
    about: Reject one provisional reading.
    args: {reading: reading}
    does: |
      assert reading.quality == 'provisional', "Only a provisional reading can be rejected."
      reading.quality = 'rejected'
    example: {given: {reading 1: {quality: provisional}}, call: {reading: 1}, then: {reading 1: {quality: rejected}}}
  series_shift:
    about: Add a correction, which may be negative, to each provisional reading of a gauge.
    args: {gauge: gauge, correction_cm: {type: integer, range: [-50, 50]}}
    does: |
      for r in [r for r in gauge.readings if r.quality == 'provisional']:
          r.stage_cm += correction_cm
    example: {given: {gauge 1: {}, reading 1: {gauge: 1, quality: provisional, stage_cm: 200}, reading 2: {gauge: 1, quality: approved, stage_cm: 190}}, call: {gauge: 1, correction_cm: -8}, then: {reading 1: {stage_cm: 192}}}
  series_approve:
    about: Approve all of a gauge's provisional readings. Approved readings can no longer be changed.
    args: {gauge: gauge}
    does: |
      for r in [r for r in gauge.readings if r.quality == 'provisional']:
          r.quality = 'approved'
    example: {given: {gauge 1: {}, reading 1: {gauge: 1, quality: provisional}, reading 2: {gauge: 1, quality: rejected}}, call: {gauge: 1}, then: {reading 1: {quality: approved}}}
  communities_set_status:
    about: Change a community's flood status, and send its residents the matching bulletin.
    args: {community: community, status: community.status}
    does: |
      assert community.status != status, "The community already has this status."
      community.status = status
      create("bulletin", community=community, kind='clear' if status == 'clear' else 'alert' if status == 'alert' else 'warning', issued_at=now)
    example: {given: {community 1: {status: clear}}, call: {community: 1, status: warning}, then: {community 1: {status: warning}, bulletin 1: {community: 1, kind: warning, issued_at: 2025-03-10 10:00}}}
  communities_release_notice:
    about: Send a community a bulletin that a reservoir upstream is letting more water go.
    args: {community: community}
    does: create("bulletin", community=community, kind='release', issued_at=now)
    example: {given: {community 1: {}}, call: {community: 1}, then: {bulletin 1: {community: 1, kind: release, issued_at: 2025-03-10 10:00}}}
  reservoirs_set_release:
    about: Set a reservoir's release, and send the gate order to its keeper.
    args: {reservoir: reservoir, cumecs: {type: integer, range: [1, 90]}}
    does: |
      create("gate_order", reservoir=reservoir, from_cumecs=reservoir.release_cumecs, to_cumecs=cumecs)
      reservoir.release_cumecs = cumecs
    example: {given: {reservoir 1: {release_cumecs: 5}}, call: {reservoir: 1, cumecs: 20}, then: {reservoir 1: {release_cumecs: 20}, gate_order 1: {reservoir: 1, from_cumecs: 5, to_cumecs: 20}}}
  inspections_order:
    about: Send a technician to inspect a gauge by a date.
    args: {gauge: gauge, technician: technician, due_on: date}
    does: return create("inspection", gauge=gauge, technician=technician, due_on=due_on)
    example: {given: {gauge 1: {}, technician 1: {}}, call: {gauge: 1, technician: 1, due_on: 2025-03-12}, then: {inspection 1: {gauge: 1, technician: 1, due_on: 2025-03-12}}}
  technicians_describe: {get: technician}

policy:
  boats:
    says: Do not send a technician who is not boat trained to a gauge that can be reached only by boat.
    forbids: {inspections_order: gauge.boat_access_only and not technician.boat_trained}
  keep-supply:
    says: Do not raise the release from a reservoir that is less than 55% full.
    forbids: {reservoirs_set_release: reservoir.percent_full < 55 and cumecs > reservoir.release_cumecs}

procedures:
  assess:
    title: Flood status assessment
    takes: {gauge: gauge}
    text: >
      A community should be on warning if its gauge's current stage is at or above the flood stage, on alert if it is at or above
      the alert stage but below flood, and otherwise clear. Change its status, up or down, only if it differs.
    does: |
      stage = max((r for r in gauge.readings if r.quality != 'rejected'), key=lambda r: r.taken_at).stage_cm
      for c in gauge.communities:
          if stage >= gauge.flood_cm:
              if c.status != 'warning':
                  communities_set_status(c, 'warning')
          elif stage >= gauge.alert_cm:
              if c.status != 'alert':
                  communities_set_status(c, 'alert')
          elif c.status != 'clear':
              communities_set_status(c, 'clear')
  drift:
    title: Sensor drift correction
    takes: {gauge: gauge, staff: integer}
    text: >
      The correction is the staff reading less the gauge's latest logged reading. Shift the provisional readings by it, and add the staff
      reading to the series. Order an inspection by the gauge's own technician, due seven days from today. If that technician may not go, send nobody else.
      Either way, finish with a flood status assessment for the gauge, on the staff reading. Approve nothing.
    does: |
      series_shift(gauge, staff - max(gauge.readings, key=lambda r: r.taken_at).stage_cm)
      series_append(gauge, staff)
      inspections_order(gauge, gauge.technician, today + 7)
      assess(gauge)
  drawdown:
    title: Reservoir drawdown
    takes: {reservoir: reservoir, cumecs: integer}
    text: >
      Set the release. Send a release notice to each community whose gauge is downstream of the reservoir's kilometre on its river, whatever its
      flood status. If the release may not be raised, send no notices.
    does: |
      done = reservoirs_set_release(reservoir, cumecs)
      if done:
          for g in [g for g in reservoir.river.gauges if g.km > reservoir.km]:
              for c in g.communities:
                  communities_release_notice(c)
  quality:
    title: Data quality review
    takes: {gauge: gauge}
    text: >
      A provisional reading 250 cm or more above the gauge's flood stage is a spike: reject it. Then approve the rest. A gauge that had
      a spike gets one inspection by its own technician, due three days from today; if that technician may not go, send nobody else. Flood statuses are left alone.
    does: |
      spikes = [r for r in gauge.readings if r.quality == 'provisional' and r.stage_cm >= gauge.flood_cm + 250]
      for r in spikes:
          series_reject(r)
      series_approve(gauge)
      if len(spikes) > 0:
          inspections_order(gauge, gauge.technician, today + 3)

scenarios:
  lowest:
    levels: [1]
    cast: {gauge: pick(all_gauges)}
    says:
      - "The angling club is asking about {gauge}. What's the lowest stage that it has logged today?"
      - "A contractor left plant on the bank near {gauge}. How low was the river there at its lowest today?"
    does: return min(r.stage_cm for r in gauge.readings)
  exposure:
    levels: [1]
    cast: {gauge: pick(all_gauges)}
    says:
      - "The council is counting sandbags. How many homes are at risk in the area warned from {gauge}?"
      - "For the situation report, how many homes are at risk in the places we warn from {gauge}?"
    also: ["For the situation report, how many homes are at risk in the area warned from {gauge}?", "The council will also want the number of homes at risk that {gauge} covers."]
    does: return sum(c.homes_at_risk for c in gauge.communities)
  debris:
    levels: [2]
    cast: {gauge: pick(all_gauges), technician: pick(all_technicians), due_on: "today + between(1, 6)"}
    either: gauge.boat_access_only and not technician.boat_trained
    says:
      - "There's a tree lodged against {gauge}. Please send {technician} to inspect it by {due_on}, and tell me the current stage so I can warn them what to expect."
      - "A walker says that the cabinet at {gauge} is hanging open. Can you have {technician} inspect it by {due_on}? What's the stage there now? I'm worried about water getting in."
    does: |
      inspections_order(gauge, technician, due_on)
      return max(gauge.readings, key=lambda r: r.taken_at).stage_cm
    goes_with: [exposure]
  resident:
    levels: [2]
    cast: {community: pick(all_communities)}
    says:
      - "A resident of {community} has rung, worried about the river. Please reassess the flood status there, and tell me the current stage at their gauge so I can ring back."
      - "The parish clerk at {community} doubts our flood status for them. Please run the flood status assessment, and give me the current stage at their gauge."
    does: |
      assess(community.gauge)
      return max(community.gauge.readings, key=lambda r: r.taken_at).stage_cm
  staff_plate:
    levels: [3]
    cast:
      gauge: pick(all_gauges)
      staff: "max(gauge.readings, key=lambda r: r.taken_at).stage_cm + pick(-34, -27, -19, -12, 14, 21, 26, 38)"
    says:
      - "[The lock keeper|Our observer|A ranger] has just read {staff} cm off the staff at {gauge}, which [doesn't match|isn't what we get from] the logger. Please [correct|deal with] the sensor drift."
      - "The sensor at {gauge} [has drifted|is drifting again|has been off all morning]: the staff reads {staff} cm [right now|as we speak]. Could you [do|apply|make] the drift correction?"
      - "I'm [standing|on the bank|parked] at {gauge}, and the staff shows {staff} cm. [Time for|We need|Please do] a sensor drift correction [on it|for this one]."
    does: drift(gauge, staff)
    goes_with: [exposure]
  make_room:
    levels: [3]
    cast: {reservoir: pick(r for r in all_reservoirs if r.percent_full >= 55), cumecs: "between(22, 70)"}
    says:
      - "[Heavy rain is due|A thaw is coming|The dam engineer wants to see the upper wall], so we're drawing {reservoir} down. Please [start|begin|set up] the drawdown at {cumecs} cumecs."
      - "Could you [start|arrange|order] a drawdown of {reservoir} at {cumecs} cumecs? We need [room for the weekend's storm|the level down for spillway repairs|more freeboard]."
      - "[The chief engineer|The flood committee|Operations] has [approved|asked for|signed off] a drawdown at {reservoir}, releasing {cumecs} cumecs. Please [carry it out|see to it]."
    does: drawdown(reservoir, cumecs)
  canoe_flow:
    levels: [2]
    cast: {river: pick(all_rivers), extra: "between(2, 9)"}
    either: first(river.reservoirs).percent_full < 55
    says:
      - "Fisheries want {extra} more cumecs let into {river} from the reservoir. Just turn up the release; there's no need for notices. They'll sample at the last gauge downstream, so what's its river kilometre?"
      - "Oxygen is low in {river}. Please raise the reservoir release by {extra} cumecs, with no notices. I'm sending someone to test the water at the furthest gauge downstream, so I need its river kilometre too."
    does: |
      lake = only(river.reservoirs)
      reservoirs_set_release(lake, lake.release_cumecs + extra)
      return max(g.km for g in river.gauges)
  cloudburst:
    levels: [3]
    cast: {gauge: "pick(g for g in all_gauges if 1 < len(x for x in g.river.gauges if x.km > g.km) < 5)"}
    says:
      - "There's been [a cloudburst|a bank collapse|a thunderstorm] just below {gauge}. Please [do|run|carry out] a flood status assessment at every gauge downstream of it, [leaving that one out|not counting that one]."
      - "[A tributary is in spate|A canal has overtopped|Snowmelt is pouring in] below {gauge}. Could you [assess|reassess] flood status for the gauges further down the river? You can [skip|leave out] that one."
      - "I've [dealt with|already done|just assessed] {gauge} myself. Can you [take|do|finish] the flood status assessments for [all the gauges|everything] downstream of it?"
    does: |
      for g in [g for g in gauge.river.gauges if g.km > gauge.km]:
          assess(g)
  wet_night:
    levels: [4, 5]
    cast: {community: pick(all_communities)}
    says:
      - "It rained all night, and we're already getting calls from {community}. Please assess flood status at every gauge on their river."
      - "The flood warden for {community} wants an update on the whole river, and the night shift left no notes. Could you assess flood status at all its gauges?"
    does: |
      for g in community.gauge.river.gauges:
          assess(g)
  insurer:
    levels: [4, 5]
    cast: {community: pick(all_communities)}
    says:
      - "An insurer with claims in {community} has asked for today's figures for the whole river there. Please do the data quality review on all its gauges before I send them."
      - "The modellers are looking into flooding at {community}, and need clean data for the whole river. Can you do the data quality review for all its gauges?"
    does: |
      for g in community.gauge.river.gauges:
          quality(g)

invariants:
  - says: A gauge floods above its alert stage, and has readings.
    each: gauge
    holds: flood_cm > alert_cm and len(readings) > 0
  - says: A reservoir's release is that of its latest gate order.
    each: reservoir
    holds: "len(gate_orders) == 0 or release_cumecs == max(gate_orders, key=lambda o: o.id).to_cumecs"
