# Model-written. Airport codes, names, places and elevations are real; minima, weather, flights and people are made up.
format: 1
name: AviationWeather
title: the flight weather desk
credit: Airport codes, names, places and elevations from airportsdata 20260905, by Mike Borsetti (MIT licence)
handbook: dispatch_manual
role: >
  You work the weather desk in a regional airline's dispatch office. Times are UTC, ceilings are in feet above the
  field, winds in knots and fuel in pounds. Each station has one forecast, which covers all of today's flights.

tables:
  station:
    rows:
      - {icao: KSEA, name: "Seattle-Tacoma International Airport", city: Seattle, state: Washington, elevation_ft: 432}
      - {icao: KPDX, name: "Portland International Airport", city: Portland, state: Oregon, elevation_ft: 31}
      - {icao: KBOI, name: "Boise Air Trml/Gowen Field", city: Boise, state: Idaho, elevation_ft: 2872}
      - {icao: KGEG, name: "Spokane International Airport", city: Spokane, state: Washington, elevation_ft: 2385}
      - {icao: KEUG, name: "Mahlon Sweet Field", city: Eugene, state: Oregon, elevation_ft: 374}
      - {icao: KMFR, name: "Rogue Valley International/Medford Airport", city: Medford, state: Oregon, elevation_ft: 1335}
      - {icao: KRDM, name: "Roberts Field/Redmond Municipal Airport", city: Redmond, state: Oregon, elevation_ft: 3082}
      - {icao: KPSC, name: "Tri-Cities Airport", city: Pasco, state: Washington, elevation_ft: 410}
      - {icao: KYKM, name: "Yakima Air Trml/Mcallister Field", city: Yakima, state: Washington, elevation_ft: 1099}
      - {icao: KBLI, name: "Bellingham International Airport", city: Bellingham, state: Washington, elevation_ft: 171}
      - {icao: KMSO, name: "Missoula Montana Airport", city: Missoula, state: Montana, elevation_ft: 3206}
      - {icao: KBZN, name: "Bozeman Yellowstone International Airport", city: Bozeman, state: Montana, elevation_ft: 4473}
      - {icao: KBIL, name: "Billings Logan International Airport", city: Billings, state: Montana, elevation_ft: 3662}
      - {icao: KGTF, name: "Great Falls International Airport", city: Great Falls, state: Montana, elevation_ft: 3680}
      - {icao: KHLN, name: "Helena Regional Airport", city: Helena, state: Montana, elevation_ft: 3877}
      - {icao: KGPI, name: "Glacier Park International Airport", city: Kalispell, state: Montana, elevation_ft: 2977}
      - {icao: KIDA, name: "Idaho Falls Regional Airport", city: Idaho Falls, state: Idaho, elevation_ft: 4744}
      - {icao: KSUN, name: "Friedman Memorial Airport", city: Hailey, state: Idaho, elevation_ft: 5320}
      - {icao: KTWF, name: "Joslin Field/Magic Valley Regional Airport", city: Twin Falls, state: Idaho, elevation_ft: 4153}
      - {icao: KLWS, name: "Lewiston/Nez Perce County Airport", city: Lewiston, state: Idaho, elevation_ft: 1442}
      - {icao: KALW, name: "Walla Walla Regional Airport", city: Walla Walla, state: Washington, elevation_ft: 1194}
      - {icao: KEAT, name: "Pangborn Memorial Airport", city: Wenatchee, state: Washington, elevation_ft: 1249}
      - {icao: KSMF, name: "Sacramento International Airport", city: Sacramento, state: California, elevation_ft: 27}
      - {icao: KOAK, name: "Oakland San Francisco Bay Airport", city: Oakland, state: California, elevation_ft: 9}
      - {icao: KSJC, name: "Mineta San Jose International Airport", city: San Jose, state: California, elevation_ft: 62}
      - {icao: KSTS, name: "Charles M Schulz/Sonoma County Airport", city: Santa Rosa, state: California, elevation_ft: 129}
      - {icao: KRDD, name: "Redding Regional Airport", city: Redding, state: California, elevation_ft: 505}
    known_by: ["{icao}", "{city}", "{city} ({icao})"]
    again: "{icao}"
    columns:
      icao: text
      name: text
      city: text
      state: text
      elevation_ft: integer
      minimum_ft: {type: integer, is: "pick(200, 200, 300) if elevation_ft < 2500 else pick(300, 400, 600)"}
      hub: {type: boolean, is: "icao in ('KSEA', 'KPDX', 'KBOI', 'KGEG', 'KSMF')"}
  forecast:
    rows: {per: station, count: [1, 1]}
    columns:
      station: {ref: station}
      ceiling_ft: {type: integer, is: "pick(100, 100, 500, 700, 900, 1200, 1500, 1800, 2500, 4000, 8000)"}
      gust_kt: {type: integer, range: [6, 32]}
      amendments: {type: integer, range: [0, 2]}
  observation:
    ids: 880001
    rows: {per: station, count: [4, 4]}
    columns:
      station: {ref: station}
      observed_at: {type: datetime, is: "at(today, '06:53') + 60 * len(o for o in station.observations if o.id < id)"}
      kind: {one_of: {METAR: 1, SPECI: 0}}
      ceiling_ft: {type: integer, is: "max(100, first(station.forecasts).ceiling_ft + 100 * between(-3, 9))"}
      gust_kt: {type: integer, is: "first(station.forecasts).gust_kt + between(-4, 12)"}
  diversion:
    noun: approved alternate
    plural: alternates
    rows: {per: destination, count: [3, 4]}
    unique: [[destination, field]]
    columns:
      destination: {ref: station, back: alternates}
      field: {ref: station, back: serves, is: pick(s for s in all_stations if s != destination and s.state == destination.state)}
      fuel_lb: {type: integer, range: [700, 2400], step: 10}
  captain:
    rows: 70
    known_by: ["Captain {name}"]
    columns:
      name: {text: "{person_name}", unique: true}
      hours_on_type: {type: integer, is: "between(20, 99) if chance(0.3) else between(150, 6000)"}
  flight:
    ids: "fl-******"
    rows: {per: destination, count: [3, 5]}
    known_by: ["flight {number}", "{number} to {destination}"]
    again: "{number}"
    columns:
      number: {code: "QV2###"}
      destination: {ref: station, back: arrivals}
      origin: {ref: station, back: departures, is: pick(s for s in all_stations if s.hub and s != destination)}
      departs_at: {type: datetime, range: [0, 0], hours: [13, 22], step: 5}
      captain: {ref: captain}
      trip_fuel_lb: {type: integer, range: [3200, 6400], step: 10}
      alternate: {ref: diversion, default: null}
      total_fuel_lb: {type: integer, is: trip_fuel_lb}
      status: {one_of: {planned: 1, released: 0, held: 0}}
  advisory:
    plural: advisories
    rows: 40
    known_by: ["{hazard} advisory {code}", "advisory {code}"]
    columns:
      code: {code: "WX-###"}
      station: {ref: station}
      hazard: {one_of: [icing, turbulence, thunderstorm]}
      severity: {one_of: [moderate, severe]}
      status: {one_of: {active: 1, cancelled: 0}}
  briefing:
    columns:
      flight: {ref: flight}
      advisory: {ref: advisory}

tools:
  station_lookup: {search: station, by: [icao, city, state]}
  station_get: {get: station, with: [forecasts]}
  metar_history: {search: observation, by: [station], sort: [-observed_at], requires: [station]}
  alternate_list: {search: diversion, about: List a destination's approved alternates with the extra fuel each takes., by: [destination, field]}
  captain_get: {get: captain}
  flight_search: {search: flight, by: [number, origin, destination, status, departs_at], sort: [departs_at], page_size: 25}
  advisory_search: {search: advisory, by: [code, station, status]}
  speci_file:
    about: File a special observation for a station, timed now.
    args: {station: station, ceiling_ft: {type: integer, range: [0, 25000]}, gust_kt: {type: integer, range: [0, 120]}}
    does: return create("observation", station=station, observed_at=now, kind='SPECI', ceiling_ft=ceiling_ft, gust_kt=gust_kt)
    example: {given: {station 1: {}}, call: {station: 1, ceiling_ft: 300, gust_kt: 20}, then: {observation 1: {station: 1, observed_at: 2025-03-10 10:00, kind: SPECI, ceiling_ft: 300, gust_kt: 20}}}
  taf_amend:
    about: Amend the ceiling in a station's forecast. Released flights bound there go back to planned.
    args: {station: station, ceiling_ft: {type: integer, range: [0, 25000]}}
    does: |
      for f in station.forecasts:
          update(f, ceiling_ft=ceiling_ft, amendments=f.amendments + 1)
      for x in [x for x in station.arrivals if x.status == 'released']:
          x.status = 'planned'
    example:
      given: {station 1: {}, forecast 1: {station: 1, ceiling_ft: 900, amendments: 0}, flight 1: {destination: 1, status: released}}
      call: {station: 1, ceiling_ft: 400}
      then: {forecast 1: {ceiling_ft: 400, amendments: 1}, flight 1: {status: planned}}
  flight_file_alternate:
    about: File one of the destination's approved alternates. Total fuel becomes trip fuel plus that alternate's fuel.
    args: {flight: flight, alternate: diversion}
    does: |
      assert alternate.destination == flight.destination, "This alternate is not approved for the destination."
      update(flight, alternate=alternate, total_fuel_lb=flight.trip_fuel_lb + alternate.fuel_lb)
    example:
      given: {station 1: {}, diversion 1: {destination: 1, fuel_lb: 900}, flight 1: {destination: 1, trip_fuel_lb: 4000, total_fuel_lb: 4000}}
      call: {flight: 1, alternate: 1}
      then: {flight 1: {alternate: 1, total_fuel_lb: 4900}}
  flight_release:
    about: Release a flight, and brief its crew on every active advisory at its destination that they have not had yet.
    args: {flight: flight}
    does: |
      assert flight.status != 'released', "This flight is already released."
      flight.status = 'released'
      for a in [a for a in flight.destination.advisories if a.status == 'active' and not any(b.advisory == a for b in flight.briefings)]:
          create("briefing", flight=flight, advisory=a)
    example:
      given: {station 1: {}, advisory 1: {station: 1, status: active}, flight 1: {destination: 1, status: planned}}
      call: {flight: 1}
      then: {flight 1: {status: released}, briefing 1: {flight: 1, advisory: 1}}
  flight_hold:
    about: Put a flight on weather hold, with no departure estimate.
    args: {flight: flight}
    does: flight.status = 'held'
    example: {given: {flight 1: {status: planned}}, call: {flight: 1}, then: {flight 1: {status: held}}}
  flight_delay:
    about: Move a flight's departure later by some minutes.
    args: {flight: flight, minutes: {type: integer, range: [5, 360]}}
    does: flight.departs_at = flight.departs_at + minutes
    example: {given: {flight 1: {departs_at: 2025-03-10 14:00}}, call: {flight: 1, minutes: 45}, then: {flight 1: {departs_at: 2025-03-10 14:45}}}
  advisory_issue:
    about: Issue a company advisory for a station, and brief the crews of all flights bound there.
    args: {station: station, hazard: advisory.hazard, severity: advisory.severity}
    does: |
      a = create("advisory", station=station, hazard=hazard, severity=severity, status='active')
      for f in station.arrivals:
          create("briefing", flight=f, advisory=a)
      return a
    example:
      given: {station 1: {}, flight 1: {destination: 1}}
      call: {station: 1, hazard: icing, severity: severe}
      then: {advisory 1: {station: 1, hazard: icing, severity: severe, status: active}, briefing 1: {flight: 1, advisory: 1}}
  advisory_cancel:
    about: Cancel an advisory, and withdraw the briefings on it.
    args: {advisory: advisory}
    does: |
      assert advisory.status == 'active', "This advisory is already cancelled."
      advisory.status = 'cancelled'
      for b in advisory.briefings:
          delete(b)
    example: {given: {advisory 1: {status: active}, briefing 1: {advisory: 1}}, call: {advisory: 1}, then: {advisory 1: {status: cancelled}, briefing 1: deleted}}

policy:
  high-minimums:
    says: Do not release a flight whose captain has under 100 hours on type to a station above 3,000 feet elevation.
    forbids: {flight_release: flight.captain.hours_on_type < 100 and flight.destination.elevation_ft > 3000}
  severe-stays:
    says: Only the duty meteorologist cancels a severe advisory, so do not cancel one.
    forbids: {advisory_cancel: advisory.severity == 'severe'}

procedures:
  release_check:
    title: Release check
    takes: {flight: flight}
    text: >
      Go by forecast ceilings. If the destination's is below its minimum, hold the flight. If it is 2,000 feet or more, release
      with no alternate. Otherwise file the approved alternate needing least fuel among those whose own forecast ceiling is 800 feet
      or more, and release; if none qualifies, hold the flight. Where policy bars the release, still file any alternate that is called for, and leave the flight planned, not held.
    does: |
      ceiling = only(flight.destination.forecasts).ceiling_ft
      if ceiling < flight.destination.minimum_ft:
          flight_hold(flight)
      elif ceiling >= 2000:
          flight_release(flight)
      else:
          usable = [d for d in flight.destination.alternates if only(d.field.forecasts).ceiling_ft >= 800]
          if len(usable) == 0:
              flight_hold(flight)
          else:
              flight_file_alternate(flight, min(usable, key=lambda d: d.fuel_lb))
              flight_release(flight)
  bust:
    title: Forecast bust
    takes: {station: station, ceiling: integer, gust: integer}
    text: >
      File a special observation with the reported values, and amend the forecast to the reported ceiling. If that ceiling is below the
      station's minimum, hold all its arrivals; otherwise delay each arrival by 30 minutes for spacing. Departures are left alone.
    does: |
      speci_file(station, ceiling, gust)
      taf_amend(station, ceiling)
      for f in station.arrivals:
          if ceiling < station.minimum_ft:
              flight_hold(f)
          else:
              flight_delay(f, 30)
  pirep:
    title: Severe pilot report
    takes: {station: station, hazard: advisory.hazard}
    text: >
      Issue a new severe advisory for the hazard, leaving older ones alone. Of the flights bound for the station, hold those whose captain
      has under 500 hours on type, and delay the others by 60 minutes.
    does: |
      advisory_issue(station, hazard, 'severe')
      for f in station.arrivals:
          if f.captain.hours_on_type < 500:
              flight_hold(f)
          else:
              flight_delay(f, 60)
  wind_watch:
    title: Wind watch
    takes: {hub: station, start: datetime}
    text: >
      Take the hub's departures at or after the starting time, and go by the gust in the latest observation at each destination. At 30 knots or more, hold the
      flight. From 20 to 29 knots, delay it by 45 minutes. Leave the rest, and release nothing.
    does: |
      for f in [f for f in hub.departures if f.departs_at >= start]:
          gust = max(f.destination.observations, key=lambda o: o.observed_at).gust_kt
          if gust >= 30:
              flight_hold(f)
          elif gust >= 20:
              flight_delay(f, 45)

scenarios:
  peak_gust:
    levels: [1]
    cast: {station: "pick(s for s in all_stations if max(o.gust_kt for o in s.observations) > 14)"}
    says:
      - "Ramp staff at {station} want to know the strongest gust observed there this morning. What was it?"
      - "A jet bridge was damaged at {station}. What's the highest gust in this morning's observations?"
    also: ["What's the strongest gust observed at {station} this morning?", "For the log, I also need this morning's highest observed gust at {station}."]
    does: return max(o.gust_kt for o in station.observations)
  fuel_order:
    levels: [1]
    cast: {station: pick(s for s in all_stations if s.hub)}
    says:
      - "The fueller at {station} is planning the day. How much trip fuel do our departures from there need in all?"
      - "What's the total trip fuel of all today's flights out of {station}? A tanker is stuck in the snow."
    does: return sum(f.trip_fuel_lb for f in station.departures)
  cleared_up:
    levels: [2]
    cast: {advisory: "pick(a for a in all_advisories if first(a.station.forecasts).ceiling_ft > 1000)"}
    either: advisory.severity == 'severe'
    says:
      - "Crews say that the weather has cleared, so please cancel {advisory}. For the log, how many feet above minimum is the latest observed ceiling at that station?"
      - "I think {advisory} has run its course, so cancel it. The crews will ask about their margin: how many feet above the station's minimum is the latest observed ceiling?"
    does: |
      advisory_cancel(advisory)
      return max(advisory.station.observations, key=lambda o: o.observed_at).ceiling_ft - advisory.station.minimum_ft
  cheapest_alternate:
    levels: [2]
    cast: {flight: pick(all_flights)}
    says:
      - "The captain of {flight} wants an alternate on the plan regardless of the weather, but is tight on weight. Just file the approved one that takes least fuel, and give me the new total fuel for the fueller."
      - "With the runway works, {flight} needs an alternate whatever the weather. It's heavy today, so file the approved one that takes least fuel, but don't release yet. What total fuel should I give load control?"
    does: |
      flight_file_alternate(flight, min(flight.destination.alternates, key=lambda d: d.fuel_lb))
      return flight.total_fuel_lb
  crew_waiting:
    levels: [3]
    cast:
      flight: pick(f for f in all_flights if 400 < first(f.destination.forecasts).ceiling_ft < 2000)
    either: flight.captain.hours_on_type < 100 and flight.destination.elevation_ft > 3000
    says:
      - "The crew of {flight} [have signed in early|are in the crew room|are asking for their paperwork]. Please [do|run|work through] the release check, and tell me the total fuel it ends up with."
      - "Could you [run|complete|take care of] the release check for {flight}? [The fueller|Load control|The gate] needs its total fuel afterwards."
      - "{flight} is [next on my list|still waiting|the last one open]. [Give it|Put it through] its release check and [let me know|send me|read me] the final total fuel."
    does: |
      release_check(flight)
      return flight.total_fuel_lb
  fog_in:
    levels: [3]
    cast:
      station: pick(s for s in all_stations if first(s.forecasts).ceiling_ft > 800)
      ceiling: 100 * between(1, 6)
      gust: between(5, 18)
    says:
      - "[The tower|Our station agent|The observer] at {station} [reports|has just called in] a ceiling of {ceiling} feet, gusts {gust} knots. That's a forecast bust; please [handle it|deal with it|act on it]."
      - "We have a forecast bust at {station}: [fog has rolled in|the cloud has dropped|snow has set in], ceiling {ceiling} feet and gusts of {gust} knots. Can you [take it|see to it|work it]?"
      - "{station} [is now at|has gone down to|is showing] {ceiling} feet with gusts of {gust} knots, [nothing like|far below] what was expected. The forecast has bust, so please [deal with it|take the usual steps]."
    does: bust(station, ceiling, gust)
    goes_with: [peak_gust]
  rough_ride:
    levels: [3]
    cast: {station: pick(all_stations), hazard: "pick('icing', 'turbulence')"}
    says:
      - "[A freighter|A medevac crew|A business jet] [on approach to|climbing out of|holding near] {station} has reported severe {hazard}. Please [act on|deal with|handle] the pilot report."
      - "We have a pilot report of severe {hazard} at {station}, [relayed by the centre|phoned in by the tower|from another airline]. Could you [do what's needed|take the usual steps|follow it up]?"
      - "A pilot report [from ten minutes ago|that just came in|on the company frequency] has severe {hazard} at {station}. Please [act on it|deal with it|follow it up] [the usual way|by the book]."
    does: pirep(station, hazard)
    goes_with: [peak_gust]
  morning_bank:
    levels: [4, 5]
    cast:
      hub: pick(s for s in all_stations if s.hub)
      cutoff: "max(x.departs_at for x in sorted(hub.departures, key=lambda f: f.departs_at)[:5])"
    says:
      - "The dispatcher for {hub} has called in sick. Please do the release checks for everything leaving there up to and including {cutoff}; the relief will take it from there."
      - "We're behind at {hub}. Could you run a release check on everything that leaves there no later than {cutoff}? The next shift has the rest."
    does: |
      for f in [f for f in hub.departures if f.departs_at <= cutoff]:
          release_check(f)
  front:
    levels: [4, 5]
    cast:
      flight: pick(f for f in all_flights if len(f.origin.departures) > 15)
      start: "min(x.departs_at for x in sorted(flight.origin.departures, key=lambda f: f.departs_at, reverse=True)[:17])"
    says:
      - "The captain of {flight} has warned us of a front crossing the region. Please run a wind watch on all departures from the same hub, from {start} onward."
      - "The crew of {flight} say gusts are building at the outstations. Could you do a wind watch on everything leaving the same hub as them, from {start} onward?"
    does: wind_watch(flight.origin, start)

invariants:
  - says: Total fuel is trip fuel plus the filed alternate's fuel.
    each: flight
    holds: total_fuel_lb == trip_fuel_lb + (alternate.fuel_lb if alternate else 0)
  - says: A briefing is on an active advisory at the flight's destination.
    each: briefing
    holds: advisory.status == 'active' and advisory.station == flight.destination
