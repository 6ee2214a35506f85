# Model-written. All people and records are made up.
format: 2
name: WildfireDispatch
version: 1
extends: WildfireDispatch-v0
rule_prefix: FD

tables:
  landowner:
    columns:
      unpaid_costs: {type: money, is: "money(50 * between(2, 60) if chance(0.3) else 0)"}
  resource:
    columns:
      provider: {one_of: {federal: 3, state: 3, county: 2, contractor: 3}}
      travel_hours: {type: integer, range: [1, 16]}
      ordered_on: {type: date, is: "today - days_worked - between(0, 3) if incident else None"}
      time_signed: {type: boolean, chance: 0.75}
      inspected: {type: boolean, chance: 0.7}
      damage_claim: {type: boolean, chance: 0.22}
      called_home: {hidden: true, type: boolean, chance: 0.2}
      critical: {hidden: true, type: boolean, chance: 0.3}
  support_request:
    unique: [[resource, need]]
    columns:
      resource: {ref: resource}
      need: {one_of: [motel, relief_driver, extension, day_off]}
  district:
    ids: 401
    rows: 4
    columns:
      name: {text: "{last_name} [Creek|Mesa|Valley|Prairie|Lake|Pass]", unique: true}
      zone: {ref: zone}
      warden: person_name
  outlook:
    ids: 510001
    rows: {per: district, count: [12, 12]}
    columns:
      district: {ref: district}
      day: {type: date, is: today + 1 + len(o for o in district.outlooks if o.id < id)}
      wind_mph: {type: integer, range: [3, 19]}
      gusts_mph: {type: integer, is: "wind_mph + between(2, 12)"}
      humidity: {type: integer, range: [16, 55]}
      ventilation: {one_of: {poor: 3, fair: 3, good: 4}}
  application:
    noun: burn application
    ids: 230001
    rows: {per: district, count: [6, 12]}
    columns:
      number: {code: "BA-#####"}
      district: {ref: district}
      landowner: {ref: landowner}
      fuel: {one_of: [slash_piles, stubble, ditch]}
      acres: {type: integer, range: [2, 80]}
      filed_on: {type: date, range: [-20, -4]}
      wanted_on: {type: date, range: [1, 8]}
      people_on_site: {type: integer, range: [1, 6]}
      water_gallons: {type: integer, range: [50, 600], step: 50}
      nearest_building_ft: {type: integer, range: [100, 900], step: 25}
      nearest_school_miles: {type: integer, range: [1, 9]}
      firebreak_ft: {type: integer, range: [6, 30]}
      status: {one_of: {pending: 5, approved: 3, denied: 2}}
      denied_for: {one_of: [setback, firebreak, weather], is: "pick('setback', 'firebreak', 'weather') if status == 'denied' else None"}
      measured_ft: {hidden: true, type: integer, is: "between(5, 26) if chance(0.45) else firebreak_ft"}
      site_passed: {hidden: true, type: boolean, chance: 0.55}
  standby:
    columns:
      application: {ref: application}
      day: date
  shift_plan:
    ids: 7001
    rows: 3
    columns:
      number: {code: "IAP-####"}
      incident: {ref: incident}
      shift_on: {type: date, range: [-3, 1]}
  division:
    ids: 61001
    rows: {per: shift_plan, count: [3, 5]}
    columns:
      helispot: {code: "H-####"}
      shift_plan: {ref: shift_plan}
      supervisor: {text: "{first_name} {last_name}"}
      airlift_lb: {type: integer, range: [8000, 16000], step: 500}
      cargo_lb: {type: integer, range: [400, 2000]}
      camp_places: {type: integer, range: [40, 80]}
      least_people: {type: integer, default: null}
      slope_percent: {type: integer, range: [10, 65], step: 5}
      work: {one_of: {direct_attack: 3, firing: 2, mop_up: 4}}
      medevac_minutes: {type: integer, range: [15, 75], step: 5}
      snags: {hidden: true, type: boolean, chance: 0.35}
  crew:
    noun: line crew
    ids: 340001
    rows: {per: shift_plan, count: [6, 10]}
    columns:
      call_sign: {code: "CR-#####"}
      shift_plan: {ref: shift_plan}
      home_unit: {text: "{last_name} [District|County|Forestry|Rural Fire]"}
      rating: {one_of: {type_1: 3, type_2_ia: 4, type_2: 3}}
      people: {type: integer, range: [5, 21]}
      manifest_lb: {type: integer, is: "people * 235 + between(0, 480)"}
      fallers: {type: integer, is: "pick(0, 1, 1, 2, 2, 3)"}
      has_emt: {type: boolean, chance: 0.65}
      trainee_boss: {type: boolean, chance: 0.25}
      days_worked: {type: integer, range: [1, 13]}
      division: {ref: division, is: "pick(shift_plan.divisions) if shift_plan.shift_on <= today else None"}

tools:
  list_districts: {search: district, by: [name, zone]}
  list_outlook: {search: outlook, about: List a district's fire weather outlook for the coming days., by: [district], sort: [day], page_size: 12}
  list_applications: {search: application, by: [number, district, landowner, status], sort: [filed_on], page_size: 8}
  approve_application:
    about: Approve a pending burn application, which issues its permit for the day and the acres that you give.
    args: {application: application, burn_on: date, acres: integer}
    does: |
      assert application.status == 'pending', "This application is not pending."
      assert burn_on >= today and acres > 0, "The day has passed, or the acres are not above zero."
      application.status = 'approved'
      return create("permit", zone=application.district.zone, landowner=application.landowner, fuel=application.fuel, acres=acres, burn_on=burn_on, status='valid')
    example:
      given: {zone 1: {}, landowner 1: {}, district 1: {zone: 1}, application 1: {district: 1, landowner: 1, fuel: ditch, status: pending}}
      call: {application: 1, burn_on: 2025-03-14, acres: 12}
      then: {application 1: {status: approved}, permit 1: {zone: 1, landowner: 1, fuel: ditch, acres: 12, burn_on: 2025-03-14, status: valid}}
  deny_application:
    about: Deny a pending burn application. The landowner is sent the standard letter for the ground.
    args: {application: application, ground: application.denied_for}
    does: |
      assert application.status == 'pending', "This application is not pending."
      update(application, status='denied', denied_for=ground)
      return {'number': application.number, 'status': application.status}
    example: {given: {application 1: {status: pending}}, call: {application: 1, ground: weather}, then: {application 1: {status: denied, denied_for: weather}}}
  book_standby:
    about: Book an engine to stand by at the burn of an application.
    args: {application: application, day: date}
    does: return create("standby", application=application, day=day)
    example: {given: {application 1: {}}, call: {application: 1, day: 2025-03-14}, then: {standby 1: {application: 1, day: 2025-03-14}}}
  request_support:
    about: Ask logistics to arrange one thing for a resource.
    args: {resource: resource, need: support_request.need}
    does: return create("support_request", resource=resource, need=need)
    example: {given: {resource 1: {}}, call: {resource: 1, need: motel}, then: {support_request 1: {resource: 1, need: motel}}}
  list_shift_plans: {search: shift_plan, by: [number, incident]}
  list_divisions: {search: division, about: List the divisions of a shift plan. Each is known by its helispot., by: [helispot, shift_plan], page_size: 12}
  list_crews: {search: crew, about: List the crews that are to be flown to the line under a shift plan., by: [call_sign, shift_plan, division], page_size: 15}
  assign_crew:
    about: Put a line crew down for one of its shift plan's divisions, in place of any other. Nothing else is checked.
    args: {crew: crew, division: division}
    does: |
      assert division.shift_plan == crew.shift_plan, "This division is in another shift plan."
      crew.division = division
      return {'call_sign': crew.call_sign, 'helispot': division.helispot}
    example: {given: {shift_plan 1: {}, division 1: {shift_plan: 1}, crew 1: {shift_plan: 1}}, call: {crew: 1, division: 1}, then: {crew 1: {division: 1}}}
  unassign_crew:
    about: Take a line crew off its division. It stays in its shift plan.
    args: {crew: crew}
    does: |
      assert crew.division, "This crew has no division."
      crew.division = None
    example: {given: {division 1: {}, crew 1: {division: 1}}, call: {crew: 1}, then: {crew 1: {division: null}}}
  set_airlift:
    about: Record a new airlift for a division, once air operations has allotted it.
    args: {division: division, airlift_lb: {type: integer, range: [1, 99000]}}
    does: division.airlift_lb = airlift_lb
    example: {given: {division 1: {airlift_lb: 9000}}, call: {division: 1, airlift_lb: 12000}, then: {division 1: {airlift_lb: 12000}}}

threads:
  application_note:
    about: application
    tool: read_application_notes
    since: filed_on
    authors:
      landowner: landowner.name
      fire warden: district.warden
      forester: fake('{person_name}')
      clerk: fake('{person_name}')
    chatter:
      landowner:
        - "The gate off the county road is not locked. Just close it behind you."
        - "I am out on the tractor most days, so [early morning|after supper] is the best time to call me."
        - "My father burned this same ground every spring, and never had to fill in a form."
      fire warden:
        - "The address marker has fallen over, so look for the [red barn|grain bins] and turn there."
        - "I left them the leaflet on chipping and composting, as we are asked to do."
      forester:
        - "The map with this application is an old one, but the parcel lines have not changed since it was drawn."
        - "They asked about the cost-share scheme for thinning, and I gave them the number."
      clerk:
        - "The paper copy is scanned and filed. The signature was on the wrong line, but it will do."
        - "They rang to ask how long a decision takes, and I said that we would write."
    tells:
      measured_ft:
        rule: firebreaks
        by: [fire warden, forester]
        speakers: [landowner, clerk]
        otherwise: firebreak_ft
        wrong: between(5, 26)
        says:
          - "I put a tape across the firebreak, and at its narrowest it is {value} feet."
          - "Whatever the form has, the break is {value} feet wide where it matters, on the downwind side."
          - "Counting only what is down to bare soil, I measure the firebreak at {value} feet."
          - "The disked strip wanders about a good deal, but its least width is {value} feet."
          - "I walked the whole way round with the wheel. Take the firebreak as {value} feet wide."
        hearsay:
          - "The man who did the disking says that the firebreak is {value} feet wide."
          - "Nobody had a tape, but by pacing it out the break comes to about {value} feet."
          - "From the aerial photograph, the firebreak looks to be {value} feet across or so."
      site_passed:
        rule: site_visits
        by: site_inspector
        speakers: [fire warden, forester, clerk]
        otherwise: false
        says:
          true:
            - "I went out expecting to fail this site, and found no reason to. It passes its inspection."
            - "The place is not tidy, but nothing there is unsafe, so I have passed the site."
            - "There is no need for anyone to inspect again. This site has my pass."
            - "The tires that were in the pile have been hauled away, and I now pass the site."
            - "A neighbor would like me to fail this site. I have seen it, and I am passing it."
          false:
            - "I went out expecting to pass this site, and could not. It fails its inspection."
            - "The place is tidy enough, but there is a propane tank by the fence, so I have not passed it."
            - "I got no further than the gate, so do not count this site as passed by me."
            - "The tires that were in the pile are still there, and I will not pass the site."
            - "The owner would like me to pass this site. I have seen it, and I am not going to."
  resource_note:
    about: resource
    tool: read_resource_notes
    since: ordered_on or today - 3
    authors:
      home unit: fake('{person_name}')
      operations chief: fake('{person_name}')
      division supervisor: fake('{person_name}')
      resource leader: fake('{person_name}')
    chatter:
      home unit:
        - "Their mail is piling up here. Tell us where to send it, and we will put it on the next truck."
        - "Please use the new charge code on their fuel receipts, as the old one has been closed."
      operations chief:
        - "They did good work at the [ranch|campground] the other night, and I have said so in their rating."
        - "Their radios have been cloned to the new command channel, like the rest."
      division supervisor:
        - "They were late to the briefing once, but that was the breakfast line and no fault of theirs."
        - "I have lent them a [pump|chainsaw] from the cache, and it is signed out in my name."
      resource leader:
        - "We could do with more batteries and foot powder, when supply next gets a delivery."
        - "The sack lunches have been the same ham sandwich for days, and morale is bearing up under it somehow."
    tells:
      called_home:
        rule: recalls
        by: [home unit]
        speakers: [resource leader, division supervisor]
        otherwise: false
        says:
          true:
            - "We hoped to manage without them, but we have new starts of our own and are recalling them."
            - "This is not a request for later in the week. We want this resource sent home now."
            - "We are sorry to leave you short, but our station is uncovered and they must come back."
            - "They can't stay any longer. Please take this as a recall from their home unit."
          false:
            - "We thought of recalling them, but our own starts are all out, so you may keep them."
            - "This is not a recall. We only want to know roughly when to expect them home."
            - "We are short here as well, but our station is covered and they need not come back."
            - "There is no hurry at our end. Their home unit is not asking to have them back."
        hearsay:
          true:
            - "The talk in camp is that the home unit wants this one back right away."
            - "Somebody heard at the station that a recall is on its way for this one."
          false:
            - "The talk in camp is that the home unit is in no hurry to have this one back."
            - "I gather from a friend at the station that no recall is planned for this one."
      critical:
        rule: critical_need
        by: tactician
        speakers: [operations chief, division supervisor, resource leader]
        otherwise: false
        says:
          true:
            - "I could spare almost anything but this one. It is critical to holding the north line."
            - "It may look idle on paper, but the burnout cannot go ahead without it. Mark it critical."
            - "I would like to tell you that this one is surplus, but it is critical for now."
            - "Nothing else here can do its job at the subdivision, so I count it as critical."
            - "Do not put this one down as spare. The plan for the next shifts depends on it."
          false:
            - "I could spare this one without any trouble. It is not critical to holding the line."
            - "It may look busy on paper, but the burnout can go ahead without it. It is not critical."
            - "I would like to tell you that this one is critical, but in honesty it is not."
            - "Its job at the subdivision is finished, so I no longer count it as critical."
            - "Do not put this one down as critical. Nothing in the next shifts depends on it."
  division_note:
    about: division
    tool: read_division_notes
    authors:
      supervisor: supervisor
      safety officer: fake('{person_name}')
      pilot: fake('{person_name}')
    chatter:
      supervisor:
        - "The spring below the helispot is running, but filter the water before you drink it."
        - "Radio is patchy in the draw, so I will put a human repeater on the ridge."
      safety officer:
        - "There are yellowjackets all along this piece of line, so check who is allergic."
        - "The escape routes are flagged in pink, and I have timed the walk on each."
      pilot:
        - "The helispot is dusty. It would help if somebody wet it down before the first load."
    tells:
      snags:
        rule: hazard_trees
        by: scout
        otherwise: false
        says:
          true:
            - "It looks green from a distance, but this division is full of standing dead timber."
            - "I hoped that the wind had brought the snags down, but they are still over the line."
            - "This ground is far from clear of hazard trees. One fell while I watched."
            - "Snags are a hazard along the whole of this division, with their roots burned out."
          false:
            - "It looks gray from a distance, but there is no standing dead timber on this division."
            - "I feared that there were snags over the line, but they have all been brought down."
            - "This ground is clear of hazard trees, whatever was said at the briefing."
            - "Snags are no hazard on this division, which is all grass and low brush."

terms:
  # Burn applications
  most_wind: {range: [11, 16]}
  most_gusts: {range: [18, 24], step: 2}
  least_humidity: {range: [22, 30], step: 2}
  slip_days: {range: [2, 4]}
  school_miles: {range: [3, 6]}
  smoky_acres: {range: [30, 50], step: 10}
  setback_ft: {range: [200, 350], step: 50}
  setback_per_acre: {range: [5, 8]}
  break_ft: {range: [8, 14], step: 2}
  most_acres: {range: [25, 50], step: 5}
  acres_each: {range: [8, 15]}
  gallons_an_acre: {range: [5, 10], step: 5}
  standby_acres: {range: [20, 40], step: 5}
  standby_ft: {range: [400, 600], step: 50}
  visit_acres: {range: [15, 35], step: 5}
  burn_day:
    takes: {o: outlook}
    one_of:
      - {says: "wind of {most_wind} mph or less", is: o.wind_mph <= most_wind}
      - {says: "wind of {most_wind} mph or less, and humidity of {least_humidity}% or more", is: o.wind_mph <= most_wind and o.humidity >= least_humidity}
      - {says: "gusts of {most_gusts} mph or less, and humidity of {least_humidity}% or more", is: o.gusts_mph <= most_gusts and o.humidity >= least_humidity}
      - {says: "wind of {most_wind} mph or less, and gusts of {most_gusts} mph or less", is: o.wind_mph <= most_wind and o.gusts_mph <= most_gusts, split: test}
  smoke_matters:
    takes: {a: application}
    one_of:
      - {says: "with a school {school_miles} miles away or nearer", is: a.nearest_school_miles <= school_miles}
      - {says: "whose application is for {smoky_acres} acres or more", is: a.acres >= smoky_acres}
      - {says: of slash piles or stubble, is: a.fuel != 'ditch'}
  aired:
    takes: {o: outlook}
    one_of:
      - {says: good ventilation, is: o.ventilation == 'good'}
      - {says: fair or good ventilation, is: o.ventilation != 'poor'}
  setback:
    takes: {a: application}
    one_of:
      - {says: "{setback_ft} feet", is: setback_ft}
      - {says: "{setback_ft} feet, or half of that for a ditch burn", is: setback_ft // 2 if a.fuel == 'ditch' else setback_ft}
      - {says: "{setback_per_acre} feet for each acre applied for", is: setback_per_acre * a.acres}
  least_break:
    takes: {a: application}
    one_of:
      - {says: "{break_ft} feet", is: break_ft}
      - {says: "{break_ft} feet, or one and a half times that for stubble", is: break_ft * 3 // 2 if a.fuel == 'stubble' else break_ft}
      - {says: "{break_ft} feet, plus one for each full 20 acres applied for", is: break_ft + a.acres // 20}
  acre_limit:
    takes: {a: application}
    one_of:
      - {says: "{most_acres} acres", is: most_acres}
      - {says: "{acres_each} acres for each person on site", is: acres_each * a.people_on_site}
      - {says: "one acre for every {gallons_an_acre} gallons of water", is: a.water_gallons // gallons_an_acre}
  watched:
    takes: {a: application, acres: integer}
    one_of:
      - {says: "for {standby_acres} acres or more", is: acres >= standby_acres}
      - {says: "for a burn with a building less than {standby_ft} feet away", is: a.nearest_building_ft < standby_ft}
      - {says: for a burn with fewer than three people on site, is: a.people_on_site < 3}
      - {says: for stubble, is: a.fuel == 'stubble', split: test}
  blacklisted:
    takes: {owner: landowner}
    one_of:
      - {says: has had two or more escaped burns, is: owner.escapes >= 2}
      - {says: has ever had an escaped burn, is: owner.escapes >= 1}
      - {says: has any unpaid costs, is: owner.unpaid_costs > 0}
  needs_visit:
    takes: {a: application}
    one_of:
      - {says: "that asks for {visit_acres} acres or more", is: a.acres >= visit_acres}
      - {says: for slash piles or stubble, is: a.fuel != 'ditch'}
      - {says: with fewer than five people on site, is: a.people_on_site < 5}
  site_inspector:
    one_of:
      - {says: the fire warden, is: [fire warden]}
      - {says: a forester, is: [forester]}
      - {says: the fire warden or a forester, is: [fire warden, forester]}

  # Demobilization
  rest_days: {range: [8, 12]}
  limit_days: {range: [14, 16]}
  far_hours: {range: [8, 12]}
  long_drive: {range: [6, 10]}
  least_kept: {range: [1, 2]}
  weary_days: {range: [8, 12]}
  standing:
    takes: {r: resource}
    one_of:
      - {says: the highest daily rate, is: -number(r.daily_rate)}
      - {says: the most days worked, is: -1.0 * r.days_worked}
      - {says: the longest travel time, is: -1.0 * r.travel_hours}
      - {says: the shortest travel time, is: 1.0 * r.travel_hours, split: test}
  first_out:
    takes: {r: resource}
    one_of:
      - {says: contractors' resources, is: r.provider == 'contractor'}
      - {says: state and county resources, is: "r.provider in ('state', 'county')"}
      - {says: "resources with {far_hours} or more hours of travel", is: r.travel_hours >= far_hours}
      - {says: engines and dozers, is: r.kind != 'crew'}
  thinned:
    takes: {r: resource}
    one_of:
      - {says: of each kind, is: "True"}
      - {says: of its engines, is: r.kind == 'engine'}
      - {says: "of its crews, and as many of its dozers", is: r.kind != 'engine'}
  not_cleared:
    takes: {r: resource}
    one_of:
      - {says: a resource whose time is not signed, is: not r.time_signed}
      - {says: an engine or a dozer that has not been inspected, is: r.kind != 'crew' and not r.inspected}
      - {says: a resource that has a damage claim, is: r.damage_claim}
  tactician:
    one_of:
      - {says: the operations chief, is: [operations chief]}
      - {says: a division supervisor, is: [division supervisor]}
      - {says: the operations chief or a division supervisor, is: [operations chief, division supervisor]}
  road_help:
    takes: {r: resource}
    one_of:
      - {says: a motel, does: "request_support(r, 'motel')"}
      - {says: a relief driver, does: "request_support(r, 'relief_driver')"}
      - {says: "a motel if it is a crew, and otherwise a relief driver", does: "request_support(r, 'motel' if r.kind == 'crew' else 'relief_driver')"}
  staying_help:
    takes: {r: resource}
    one_of:
      - {says: an extension, does: "request_support(r, 'extension')"}
      - {says: a day off, does: "request_support(r, 'day_off')"}
      - {says: "an extension if it is a contractor's, and otherwise a day off", does: "request_support(r, 'extension' if r.provider == 'contractor' else 'day_off')"}

  # Shift plans
  reserve_lb: {range: [100, 500], step: 100}
  overhead_places: {range: [2, 5]}
  steep_percent: {range: [40, 55], step: 5}
  medevac_limit: {range: [40, 60], step: 5}
  tired_days: {range: [9, 12]}
  least_fallers: {range: [1, 2]}
  outclassed:
    takes: {c: crew, d: division}
    one_of:
      - {says: "a type 2 crew on a division whose slope is {steep_percent}% or more", is: c.rating == 'type_2' and d.slope_percent >= steep_percent}
      - {says: a type 2 crew on direct attack or firing, is: c.rating == 'type_2' and d.work != 'mop_up'}
      - {says: a type 2 crew or a type 2 IA crew on firing, is: c.rating != 'type_1' and d.work == 'firing', split: test}
  hard_shift:
    takes: {d: division}
    one_of:
      - {says: direct attack, is: d.work == 'direct_attack'}
      - {says: any work but mop-up, is: d.work != 'mop_up'}
      - {says: "a slope of over 40%", is: d.slope_percent > 40}
  scout:
    one_of:
      - {says: its supervisor, is: [supervisor]}
      - {says: a safety officer, is: [safety officer]}
      - {says: its supervisor or a safety officer, is: [supervisor, safety officer]}

rules:
  permitting:
    title: [Deciding burn applications, "Burn applications: approval and denial", Permits to burn]
    clauses:
      - - "Decide each of the district's pending applications. Unless a related rule says otherwise, approve it for the acres applied for, on the day wanted if that is a burn day."
        - "Every pending application in the district is decided. Subject to the related rules, its permit is for the acres that it asks for, and for the day wanted if that is a burn day."
      - - "A burn day is one for which the district's outlook has {burn_day}."
        - "To be a burn day, a day must show {burn_day} in the district's outlook."
      - - "If the day wanted is no burn day, give the earliest that is among the {slip_days} days after it. With none, deny the application for weather, unless there is another ground."
        - "Failing the day wanted, take the first burn day that is at most {slip_days} days later. If there is none, and no other ground for denial, deny it for weather."
  smoke:
    title: [Smoke management, Ventilation on a burn day]
    clauses:
      - - "The smoke test applies to a burn {smoke_matters}, and to no other."
        - "Only a burn {smoke_matters} has to meet the smoke test."
      - "Under the smoke test, a day counts as a burn day only if its outlook also shows {aired}."
  setbacks:
    title: [Distance from buildings, Setbacks]
    clauses:
      - - "Deny an application for setback if the nearest building is closer than {setback}. This ground comes before all others."
        - "The least distance to a building is {setback}. Anything closer is denied for setback, whatever other grounds there may be."
  firebreaks:
    title: [Width of a firebreak, Firebreaks round a burn]
    clauses:
      - - "Deny an application for its firebreak if that is narrower than {least_break}. A denial for setback takes precedence, and one for weather does not."
        - "The least width of a firebreak is {least_break}. A narrower one is a ground for denial, which ranks after setback and before weather."
      - "Where the fire warden or a forester has given the width in the application's notes, that figure replaces the one on the form."
  acreage:
    title: [Most acres on one permit, Cutting a burn down to size]
    clauses:
      - - "A permit covers at most {acre_limit}. Approve a larger application for that much, and do not deny it for its size."
        - "Cut the acres on a permit down to {acre_limit}, if it asks for more. Size alone is no ground for denial."
  standbys:
    title: [Engines on standby at a burn, Burns that we attend]
    clauses:
      - - "When you issue a permit {watched}, book an engine to stand by on the permit's day."
        - "Book a standby for the day of each permit that you issue {watched}."
  bad_record:
    title: [Landowners who need the chief's approval, Applicants with a record]
    clauses:
      - - "Never approve the application of a landowner who {blacklisted}. Unless it is to be denied anyway, it stays pending for the chief."
        - "Dispatch must not issue a permit to a landowner who {blacklisted}. An application that would otherwise be approved is left pending."
    forbids: {approve_application: blacklisted(application.landowner)}
  site_visits:
    title: [Inspection before a permit, Sites that must be seen]
    clauses:
      - "Never approve an application {needs_visit} unless its notes show that the site has passed an inspection. Without a pass it stays pending, unless it is to be denied on one of the usual grounds."
      - - "Only {site_inspector} can pass or fail a site."
        - "The inspection that counts is by {site_inspector}."
    forbids: {approve_application: needs_visit(application) and not application.site_passed}

  demobilizing:
    title: [Choosing resources to demobilize, Order of release from a fire, "Demobilization: which resources to release"]
    clauses:
      - - "Go down the fire's assigned resources in order, and demobilize them until as many have gone as were asked for, or none is left that can go. Start with {standing}. Among equals, go by call sign, from A to Z and then by number."
        - "Rank what is assigned to the fire, beginning with {standing}, and break ties by call sign, from A to Z and then by number. Release from the top until the number asked for is reached or the list runs out."
      - - "A resource that has worked {rest_days} days or more is released with rest, and any other without."
        - "Give rest on release only to a resource whose days worked are {rest_days} or more."
  priorities:
    title: [Who is released first, Release priorities]
    clauses:
      - - "In the order of release, {first_out} come before all the rest. Within each of those two groups the usual order holds."
        - "Move {first_out} to the top of the order of release. They keep their usual order among themselves, as do the others."
  timing_out:
    title: [Length of an assignment, Resources that have timed out]
    clauses:
      - - "A resource that has worked {limit_days} days or more must go, unless a rule forbids its release. All such go before any are chosen by rank, and count toward the number asked for, even if they exceed it."
        - "At {limit_days} days worked or more, a resource must go if no rule forbids it. Release all of these before choosing by rank, even beyond the number asked for, and count them toward it."
  recalls:
    title: [Recall by a home unit, Resources that are wanted at home]
    clauses:
      - - "A resource that its home unit has recalled, in the notes on it, must go unless a rule forbids its release. All such go before any are chosen by rank, and count toward the number asked for, even if they exceed it."
        - "If its home unit asks in its notes to have it back, a resource must go, provided that no rule forbids it. Release all of these before choosing by rank, even beyond the number asked for, and count them toward it."
  coverage:
    title: [What a fire keeps, Least strength after a release]
    clauses:
      - - "A fire keeps at least {least_kept} {thinned}. When choosing by rank, pass over any of these whose release would leave fewer, and take the next. One that another rule says must go still goes."
        - "When you choose by rank, see that the fire is left with {least_kept} or more {thinned}: skip any of these whose going would leave fewer. This does not hold back one that must go under another rule."
  checkout:
    title: [Checking out before release, Paperwork and inspection on leaving]
    clauses:
      - - "Never demobilize {not_cleared}, whatever else calls for its release. It stays assigned, and does not count toward the number asked for."
        - "You must not release {not_cleared}, for any reason. Leave it on the fire, and go on to the next."
    forbids: {demobilize: not_cleared(resource)}
  critical_need:
    title: [Resources that are critical, What operations cannot spare]
    clauses:
      - "Never demobilize a resource that has been called critical in its notes, whatever else calls for its release. It stays assigned, and does not count toward the number asked for."
      - - "Only {tactician} can say whether a resource is critical."
        - "On that point, the word that counts is that of {tactician}."
    forbids: {demobilize: resource.critical}
  going_home:
    title: [Long drives home, Travel after release]
    clauses:
      - - "A resource that you release needs help on the road if its travel time is more than {long_drive} hours."
        - "Arrange help for each resource that you release with over {long_drive} hours of travel."
      - "The help to request is {road_help}."
  staying_on:
    title: [Tired resources that stay on, Care of those left on a fire]
    clauses:
      - - "After a demobilization, look at each resource that is still on the fire, for whatever reason. If it has worked {weary_days} days or more, request {staying_help}."
        - "For every resource with {weary_days} or more days worked that a demobilization leaves on the fire, whatever kept it there, request {staying_help}."

  staffing:
    title: [Assigning crews to divisions, Crews in a shift plan, Sharing a shift's crews among its divisions]
    clauses:
      - - "Put every line crew of the shift plan down for one of its divisions. A division that gets no crew is watched from the air."
        - "Each of the shift plan's crews must be given one of that plan's divisions. Not every division has to be staffed."
      - - "Any assignment will do that keeps to the related rules. The records of the divisions stay as they are."
        - "Choose freely among the assignments that the related rules allow, but do not alter a division to make one work."
  airlift:
    title: [Weight flown to a division, Airlift]
    clauses:
      - - "A division's room is its airlift, less its cargo, less a reserve of {reserve_lb} lb. The manifests of its crews must not weigh more than that in all."
        - "Take the cargo and a reserve of {reserve_lb} lb from a division's airlift. What is left is its room, and its crews' manifests may come to that much at most."
  spike_camps:
    title: [Places in a spike camp, Feeding and sleeping on the line]
    clauses:
      - - "Keep {overhead_places} of a division's camp places for overhead. The people in its crews must not outnumber the places that are left."
        - "A division's crews may have no more people in all than its camp has places, after {overhead_places} are set aside for overhead."
  least_strength:
    title: [Fewest people on a division, Thinly staffed line]
    clauses:
      - - "A division that gets any crew must get at least its least number of people, where it has one. Too few cannot carry out a casualty."
        - "Never staff a division with fewer people than the least that its record gives. Leaving it with no crew at all is allowed."
  ratings:
    title: [Matching crews to the ground, What each type of crew may do]
    clauses:
      - - "Never put {outclassed}. Type 2 and type 2 IA are different ratings."
        - "A plan must not put {outclassed}. A type 2 IA crew is not a type 2 crew."
  medical_cover:
    title: [Medical cover on remote line, Crews without an EMT]
    clauses:
      - - "Never put a crew that has no EMT of its own on a division whose medevac takes more than {medevac_limit} minutes."
        - "Where a medevac takes over {medevac_limit} minutes, every crew on the division must have its own EMT."
  fatigue:
    title: [Tired crews, Work for crews late in a tour]
    clauses:
      - - "Never put a crew that has worked {tired_days} days or more on a division with {hard_shift}."
        - "A division with {hard_shift} must not get a crew whose days worked are {tired_days} or more."
  hazard_trees:
    title: [Snags, Working under hazard trees]
    clauses:
      - "A division has snags if {scout} says so in its notes."
      - - "Never put a crew on a division with snags unless its fallers number {least_fallers} or more."
        - "Each crew on a division with snags must have fallers of its own: {least_fallers} at the least."
  trainees:
    title: [Trainee crew bosses, One trainee to a supervisor]
    clauses:
      - - "Never put two crews with trainee bosses on the same division, as its supervisor can coach only one."
        - "A division must not have more than one crew whose boss is a trainee."
  home_units:
    title: [Crews from one home unit, Keeping a unit's crews together]
    clauses:
      - - "Crews from the same home unit share their saws and radios, and must all go to the same division."
        - "Never split the crews of one home unit between divisions."

  # No case or plan uses these.
  smoke_reports:
    title: [Taking a smoke report, Calls from the public about smoke]
    clauses:
      - "Ask the caller for the color of the smoke and which way it leans, and keep them on the line until you have a cross street or a bearing."
      - "Send {the nearest engine|a patrol} within {2-6} minutes. Ask a lookout for a second bearing if the caller is more than {3-10} miles from it."
  flight_following:
    title: [Flight following, Aircraft that miss a check-in]
    clauses:
      - "An aircraft checks in every {10-20} minutes. After a missed call, try it on the guard frequency, and then ring its base."
      - "If it is still silent after {15-45} minutes, tell {the aviation officer|the center manager} and open the mishap guide."
  drones:
    title: [Drones over a fire, Intrusions into restricted airspace]
    clauses:
      - "Ground all aircraft as soon as a drone is seen, and tell {the sheriff|the aviation officer}. Flying starts again once it has been gone for {15-45} minutes."
  cache_returns:
    title: [Returning hose and tools to the cache, Lost cache items]
    clauses:
      - "Hose goes back drained and rolled within {10-45} days, with a knot in any length that leaks. Pumps and saws go back empty of fuel."
      - "An item worth over {$100-600} that is lost or burned needs a report, which {the supply leader|the logistics chief} signs."
      - "What has not come back after {60-120} days is billed to the incident at the catalog price."
  lookouts:
    title: [Staffing the lookout towers, Lookouts in a lightning storm]
    clauses:
      - "The towers are staffed from {8-10} in the morning on any day of high danger, and for {2-5} days after lightning. A lookout may go off the air while a storm is overhead."
  radio_logs:
    title: [The radio log, Recordings of radio traffic]
    clauses:
      - "Log each call as it happens, in the caller's own words. Names of the injured are not spoken on the air."
      - "Recordings are kept for {30-180} days, and {the center manager|the agency's lawyer} decides who may hear them."
  water_sources:
    title: [Dipping from private ponds, Paying for water]
    clauses:
      - "Get the owner's word before a helicopter dips from a pond, unless homes are threatened. Count the buckets, and {refill the pond|pay for the water} within {5-21} days."
  pack_tests:
    title: [The yearly pack test, Fitness for the line]
    clauses:
      - "Everyone who goes on the line walks the pack test each spring, with {an EMT|an ambulance} standing by."
      - "Someone who fails may try again after {7-21} days, and works in camp until then."

cases:
  burn_applications:
    rules: [permitting]
    optional: [smoke, setbacks, firebreaks, acreage, standbys, bad_record, site_visits]
    plant:
      area: {new: district, known_by: name}
      weather: {new: outlook, count: 12, with: {district: area}}
      a:
        new: application
        count: records
        with:
          district: area
          status: "'pending'"
          nearest_building_ft: 25 * between(6 if setbacks else 14, 36)
          firebreak_ft: between(7 if firebreaks else 14, 30)
      decided: {new: application, count: "between(1, 1 + records // 2)", with: {district: area, status: "pick('approved', 'approved', 'denied')"}}
    first: days = [o for o in area.outlooks]
    each: {a: "[a for a in area.applications if a.status == 'pending']"}
    event: {says: applications filed, is: a.filed_on}
    scopes:
      - {says: stubble burns, is: a.fuel == 'stubble'}
      - {says: burns of slash piles, is: a.fuel == 'slash_piles'}
      - {says: applications for under 30 acres, is: a.acres < 30}
    does: |
      if setbacks and a.nearest_building_ft < setback(a):
          deny_application(a, 'setback')
          return
      if firebreaks and a.measured_ft < least_break(a):
          deny_application(a, 'firebreak')
          return
      smoky = smoke and smoke_matters(a)
      chosen = min([o for o in days if 0 <= o.day - a.wanted_on <= slip_days and burn_day(o) and (not smoky or aired(o))], key=lambda o: o.day)
      if chosen is None:
          deny_application(a, 'weather')
          return
      acres = min(a.acres, acre_limit(a)) if acreage else a.acres
      issued = approve_application(a, chosen.day, acres)
      if issued and standbys and watched(a, acres):
          book_standby(a, chosen.day)
    says:
      - "The new outlook is in, so please decide the pending burn applications for the {area} district."
      - "I have had three ranchers from the {area} district at the counter already, all wanting to know if they can burn. Could you get through their pending applications, and everyone else's there?"
      - "burn applications, {area} district. whatever's pending. thanks"
      - "{area.warden} left a message:\n\n> People in the {area} district are going to start lighting up with or without a permit.\n> Can someone decide their burn applications today?\n\nPlease do."
      - "Please review all pending applications to burn in the {area} district, and approve or deny each in accordance with the current rules."
      - "The permit clerk is out on a fire assignment and the tray for the {area} district is overflowing. Would you work the burn applications that are still pending there?"
      - "A county commissioner has been asking why burn permits take so long in the {area} district. I would like to be able to say that we have been through every pending application. Make it true, please."
      - "Before you go to lunch: pending burn applications in the {area} district. By the book, as the last escape is still in the papers."
  demobilization:
    rules: [demobilizing]
    optional: [priorities, timing_out, recalls, coverage, checkout, critical_need, going_home, staying_on]
    plant:
      fire: {new: incident, known_by: name}
      r:
        new: resource
        count: records
        with:
          zone: pick(all_zones)
          incident: fire
          days_worked: between(4, 16 if timing_out else 13)
          time_signed: not checkout or chance(0.72)
          inspected: not checkout or chance(0.65)
          damage_claim: checkout and chance(0.28)
      quota: between(records * 2 // 5 + 1, records * 2 // 3 + 1) if records > 2 else 1
    first: |
      gone = 0
      saved = money(0)
      assigned = [o for o in fire.resources]
      guarded = [o for o in assigned if coverage and thinned(o)]
      fewest = least_kept if coverage else 0
      engines = len(o for o in assigned if o.kind == 'engine')
      crews = len(o for o in assigned if o.kind == 'crew')
      dozers = len(o for o in assigned if o.kind == 'dozer')
    each:
      r: >
        sorted(assigned, key=lambda o: (0 if (timing_out and o.days_worked >= limit_days) or (recalls and o.called_home) else 1,
        0 if priorities and first_out(o) else 1, standing(o), o.call_sign))
    event: {says: resources ordered, is: r.ordered_on}
    scopes:
      - {says: engines, is: r.kind == 'engine'}
      - {says: contractors' resources, is: r.provider == 'contractor'}
      - {says: federal and state resources, is: "r.provider in ('federal', 'state')"}
    does: |
      worked = r.days_worked
      must_go = (timing_out and worked >= limit_days) or (recalls and r.called_home)
      alike = engines if r.kind == 'engine' else crews if r.kind == 'crew' else dozers
      if must_go or (gone < quota and not (r in guarded and alike <= fewest)):
          released = demobilize(r, worked >= rest_days)
          if released:
              gone += 1
              saved += r.daily_rate
              engines -= 1 if r.kind == 'engine' else 0
              crews -= 1 if r.kind == 'crew' else 0
              dozers -= 1 if r.kind == 'dozer' else 0
              if going_home and r.travel_hours > long_drive:
                  road_help(r)
              return
      if staying_on and worked >= weary_days:
          staying_help(r)
    last: return saved
    says:
      - "The {fire} Fire is lying down, and operations can release {quota} of its resources today. Please choose and demobilize them, and tell me how much that takes off the daily cost."
      - "Finance has seen what the {fire} Fire costs a day, and has had to sit down. Release {quota} of the resources on it, in the proper order, and give me the daily saving to take back to them."
      - "{fire} Fire: release {quota} of its resources per the guide. need the daily rates of what you release, added up, for the cost report"
      - "From the planning meeting on the {fire} Fire:\n\n> Excess resources to release today: {quota}. Dispatch to choose.\n> Report the drop in daily cost to finance.\n\nCan you do that, and give me the figure?"
      - "It rained on the {fire} Fire last night, at last. The incident commander wants to release {quota} of the resources and does not mind which, so long as it is by the rules. What will we save a day once you have done it?"
      - "Please select {quota} of the resources assigned to the {fire} Fire for release, demobilize accordingly, and state the combined daily rate of those released."
      - "Everyone on the {fire} Fire has a reason why they should be the ones to go home, and I have heard them all. You choose: the number of resources to release is {quota}. Then tell me what comes off the daily bill."
      - "We are scaling down on the {fire} Fire. Would you release {quota} of its resources this morning? I need the total daily rate of what goes, for tonight's status summary."

plans:
  line_staffing:
    rules: [staffing, airlift]
    optional: [spike_camps, least_strength, ratings, medical_cover, fatigue, hazard_trees, trainees, home_units]
    plant:
      shift: {new: shift_plan, known_by: number, with: {shift_on: today + 1}}
      neighbor: fake('{last_name}')
      visitor: fake('{last_name}')
      divisions:
        new: division
        count: resources
        with:
          shift_plan: shift
          camp_places: between(40, 80) if spike_camps else None
          least_people: between(18, 36) if least_strength and chance(0.7) else None
      crews:
        new: crew
        count: records
        with:
          shift_plan: shift
          division: "None"
          trainee_boss: trainees and chance(0.28)
          home_unit: >
            pick(neighbor + ' District', neighbor + ' County', visitor + ' Forestry', visitor + ' Rural Fire') if home_units and chance(min(0.35, 10 / records))
            else fake('{last_name} [District|County|Forestry|Rural Fire]')
    each: {c: shift.crews}
    among: {d: shift.divisions}
    called: {c: c.call_sign, d: d.helispot}
    placed: c.division
    does: assign_crew(c, d)
    constraints:
      airlift:
        uses: c.manifest_lb
        most: d.airlift_lb - d.cargo_lb - reserve_lb
        fit: {airlift_lb: "(room + reserve_lb + between(900, 2000)) // 500 * 500", cargo_lb: airlift_lb - reserve_lb - room}
        shortfall: the pounds by which all the manifests outweigh all the divisions' room
      spike_camps: {uses: c.people, most: d.camp_places - overhead_places, fit: {camp_places: room + overhead_places}}
      least_strength: {uses: c.people, least: d.least_people}
      ratings: {bars: "outclassed(c, d)"}
      medical_cover: {bars: not c.has_emt and d.medevac_minutes > medevac_limit}
      fatigue: {bars: c.days_worked >= tired_days and hard_shift(d)}
      hazard_trees: {bars: d.snags and c.fallers < least_fallers}
      trainees: {apart: c.trainee_boss and other.trainee_boss}
      home_units: {together: c.home_unit == other.home_unit}
    stranded: the call sign of a crew that no division may take
    says:
      - "Please assign the crews in shift plan {shift} to their divisions."
      - "Shift plan {shift} goes to the printer at eight tonight, and none of its crews has a division. Could you sort that out?"
      - "The resources unit leader has lost her voice and most of her T-cards. Can you share the crews in shift plan {shift} among the divisions? The helicopters are the pinch, as usual."
      - "{shift}: crews onto divisions for tomorrow. There is no more flying to be had, so don't ask."
      - "From helibase:\n\n> We can't write load calculations for {shift} until we know which crews go to which divisions.\n\nPlease enter the assignments."
      - "I have tried three times to fit the crews of shift plan {shift} onto its divisions, and each time one is left standing at helibase. Would you have a go, and enter it?"
      - "Every one of the crews in shift plan {shift} needs a division before the morning briefing. I don't mind who goes where, if safety can sign it."
      - "Please complete the division assignments for all line crews under shift plan {shift}, for the shift of {shift.shift_on}."

scenarios:
  rained_off:
    levels: [2]
    cast: {permit: pick(p for p in all_permits if p.burn_on <= today + 2), day: "today + between(3, 6)"}
    either: permit.landowner.escapes >= 2
    says:
      - "The landowner can't get help on the day for {permit}, so please move the burn to {day}. Air quality watches each day's total, so tell me how many acres are then due to burn in that permit's zone on that day."
      - "The fuel is too wet for {permit}. Could you reschedule it to {day}? For that day's smoke notice, I need the total acres that are then due to burn in the same zone."
    does: |
      reschedule_burn(permit, day)
      return sum(p.acres for p in permit.zone.permits if p.burn_on == day)
  east_wind:
    levels: [4]
    cast:
      zone: pick(all_zones)
      wind: between(22, 48)
      humidity: between(5, 14)
      until: today + between(5, 7)
    says:
      - "The forecaster has put {zone} under a red flag warning through {until}: wind {wind} mph, humidity {humidity}%. Please post it and deal with the burn permits."
      - "A red flag warning has just come in for {zone}, with {wind} mph winds and {humidity}% humidity, through {until}. Could you put it into effect?"
    does: flag(zone, wind, humidity, until)
  freed_up:
    levels: [5]
    cast:
      incident: pick(i for i in all_incidents if len(i.resources) > 2)
      acres: incident.acres + between(3, 90)
    says:
      - "Crews have tied in the last of the line on {incident}, at {acres} acres, and the other fires in its zone are short of everything. Please put through the containment first, and then fill all their open orders."
      - "Operations has called containment on {incident} at {acres} acres, which should free up some resources. Could you close it out, and after that fill the open orders for all the other fires in the same zone?"
    does: |
      containment(incident, acres)
      for i in sorted([i for i in incident.zone.incidents if i != incident], key=lambda i: i.acres, reverse=True):
          for o in [o for o in i.orders if o.status == 'open']:
              filling(o)
