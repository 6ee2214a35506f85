# Model-written. All people and records are made up.
format: 2
name: Brewery
version: 1
extends: Brewery-v0
rule_prefix: QA

tables:
  malt_lot:
    columns:
      number: {code: "M#####"}
      kegs_traced: {type: integer, computed: sum(r.kegs for k in lot_links for r in k.brew.rackings)}
  brewhouse:
    ids: 101
    rows: 3
    columns:
      name: {text: "{last_name} [Street|Wharf|Lane|Mill|Yard|Bridge]", unique: true}
      head_brewer: person_name
  silo:
    ids: 2001
    rows: {per: brewhouse, count: [2, 2]}
    columns:
      brewhouse: {ref: brewhouse}
      tag: {is: "'north' if this == first(brewhouse.silos) else 'south'"}
  brew:
    ids: 31001
    rows: {per: brewhouse, count: [8, 12]}
    columns:
      gyle: {code: "B#####"}
      brewhouse: {ref: brewhouse}
      place: {type: integer, hidden: true, is: len(b for b in brewhouse.brews if b.id < id)}
      milled_at: {type: datetime, is: "at(today - 12 - 3 * (len(brewhouse.brews) - place), 420 + 10 * between(0, 36))"}
      silo: {one_of: [north, south]}
      bagged_lot: {type: text, default: null}
      bagged_kg: {type: integer, default: 0}
      tank: {is: "'FV' + str(1 + place % 4)"}
      drawn_from: {one_of: [north, south], hidden: true, is: silo}
  silo_fill:
    ids: 44001
    rows: {per: silo, count: [2, 3]}
    columns:
      silo: {ref: silo}
      brewhouse: {ref: brewhouse, is: silo.brewhouse}
      silo_tag: {computed: silo.tag}
      turn: {type: integer, hidden: true, is: len(f for f in silo.silo_fills if f.id < id)}
      filled_at:
        type: datetime
        is: >
          at(today - 13 - 3 * len(brewhouse.brews) + turn * 3 * len(brewhouse.brews) // len(silo.silo_fills)
          + (between(-1, 2) if turn > 0 else 0), pick(315, 345, 915, 975))
      malt_lot: {ref: malt_lot}
      lot_booked: {computed: malt_lot.number}
      lot_on_docket: {is: malt_lot.number}
      emptied_first: {type: boolean, is: turn == 0 or chance(0.35)}
      clean: {type: boolean, hidden: true, is: emptied_first}
  lot_link:
    noun: trace link
    ids: 520001
    rows: {per: brew, count: [1, 1]}
    unique: [[brew, malt_lot]]
    columns:
      brew: {ref: brew}
      brewhouse: {ref: brewhouse, is: brew.brewhouse}
      malt_lot: {ref: malt_lot, is: "max([f for f in brew.brewhouse.silo_fills if f.silo_tag == brew.silo and f.filled_at < brew.milled_at], key=lambda f: f.filled_at).malt_lot"}
      lot_number: {computed: malt_lot.number}
  racking:
    ids: 660001
    rows: {per: brew, count: [1, 2]}
    columns:
      brew: {ref: brew}
      brewhouse: {ref: brewhouse, is: brew.brewhouse}
      tank: {is: brew.tank}
      racked_at: {type: datetime, is: "at(date(brew.milled_at) + between(8, 11), 480 + 5 * between(0, 96))"}
      kegs: {type: integer, range: [11, 58]}
  release_sheet:
    ids: 810001
    rows: {per: brewhouse, count: [6, 10]}
    columns:
      brewhouse: {ref: brewhouse}
      tank: {code: "BT####"}
      recipe: {ref: recipe}
      litres: {type: integer, range: [900, 4200], step: 50}
      package: {one_of: {keg: 5, can: 3, bottle: 2}}
      market: {one_of: {pubs: 4, supermarket: 3, export: 3}}
      filled_on: {type: date, range: [-14, -3]}
      plated_on: {type: date, is: "min(today - 1, filled_on + between(0, 3))"}
      abv: {type: number, is: "round(recipe.abv * 10 + (between(-1, 1) if chance(0.7) else between(-5, 5))) / 10"}
      oxygen_ppb: {type: integer, range: [10, 90]}
      co2_mg_per_litre: {type: integer, is: "50 * (between(96, 104) if chance(0.65) else between(84, 116))"}
      haze_ebc: {type: integer, is: "between(1, 4) if chance(0.65) else between(4, 14)"}
      diacetyl_ppb: {type: integer, is: "between(10, 45) if chance(0.7) else between(40, 130)"}
      status: {one_of: {awaiting_release: 4, released: 4, held: 2}}
      best_before: {type: date, is: "filled_on + 30 * between(3, 6) if status == 'released' else None"}
      oxygen_retested: {hidden: true, type: integer, is: "between(10, 90) if chance(0.4) else oxygen_ppb"}
      true_to_type: {hidden: true, type: boolean, chance: 0.6}
  cellar_job:
    unique: [[release_sheet, job]]
    columns:
      release_sheet: {ref: release_sheet}
      job: {one_of: [recheck_strength, purge, carbonate, vent, refilter, add_finings, warm_rest, krausen]}
  dray_round:
    ids: 301
    rows: 3
    columns:
      name: {text: "{last_name} [Vale|Moor|Cross|Heath|Green|Hill]", unique: true}
      drayman: person_name
      next_run_on: {type: date, range: [1, 7]}
  pub:
    columns:
      name: {text: "the [Red|White|Black|Old|Golden] [Hart|Swan|Anchor|Bell|Plough] in {city}", unique: true}
      dray_round: {ref: dray_round, is: pick(all_dray_rounds)}
      landlord: person_name
      trade: {one_of: {free_house: 5, tied_house: 3, club: 2}}
      customer_since: {type: date, range: [-1500, -260]}
      on_stop: {type: boolean, default: false}
  keg:
    ids: 900001
    rows: {per: pub, count: [2, 5]}
    columns:
      serial: {code: "KG######"}
      pub: {ref: pub}
      dray_round: {ref: dray_round, is: pub.dray_round}
      recipe: {ref: recipe}
      litres: {type: integer, is: "pick(30, 50, 50)"}
      owner: {one_of: {brewery: 7, pool: 3}}
      age_years: {type: integer, range: [1, 16]}
      deposit: {type: money, is: "money(pick(0, 15, 20, 30))"}
      sent_on: {type: date, range: [-200, -16]}
      status: {one_of: {out: 12, returned: 5, invoiced: 1, written_off: 1, reported_to_pool: 0}}
      collect_on: {type: date, default: null}
      in_yard: {hidden: true, type: boolean, chance: 0.22}
      on_tap: {hidden: true, type: boolean, is: not in_yard and chance(0.5)}
  keg_invoice:
    rows: {per: keg, count: [1, 1], where: status == 'invoiced'}
    columns:
      keg: {ref: keg}
      amount: {type: money, range: [60, 140], step: 5}
      message: {type: note, default: null}

tools:
  findMaltLots: {search: malt_lot, about: "Find malt lots. kegs_traced counts the kegs racked from every brew that is linked to the lot.", by: [number]}
  findBrewhouses: {search: brewhouse, by: [name]}
  listBrews: {search: brew, about: "List brew sheets: when each brew was milled, from which silo, with what bagged malt, and into which tank it went.", by: [brewhouse, gyle, tank], sort: [milled_at], page_size: 15}
  listSiloFills: {search: silo_fill, about: List the deliveries of malt into a brewhouse's silos., by: [brewhouse], sort: [filled_at], page_size: 15}
  listTraceLinks: {search: lot_link, about: List the links that say which malt lots went into which brews., by: [brewhouse, brew, malt_lot], shows: [brew, malt_lot, lot_number], page_size: 25}
  listRackings: {search: racking, about: "List the keg filler's log, with the brew that each racking is booked to.", by: [brewhouse, brew, tank], shows: [brew, tank, racked_at, kegs], sort: [racked_at], page_size: 25}
  setFillLot:
    about: Change the malt lot that a silo fill is booked as. Trace links do not change.
    args: {silo_fill: silo_fill, malt_lot: malt_lot}
    does: silo_fill.malt_lot = malt_lot
    example: {given: {malt_lot 1: {}, malt_lot 2: {}, silo_fill 1: {malt_lot: 1}}, call: {silo_fill: 1, malt_lot: 2}, then: {silo_fill 1: {malt_lot: 2}}}
  addTraceLink:
    about: Record that a malt lot went into a brew.
    args: {brew: brew, malt_lot: malt_lot}
    does: return create("lot_link", brew=brew, brewhouse=brew.brewhouse, malt_lot=malt_lot)
    example:
      given: {brewhouse 1: {}, brew 1: {brewhouse: 1}, malt_lot 1: {}}
      call: {brew: 1, malt_lot: 1}
      then: {lot_link 1: {brew: 1, brewhouse: 1, malt_lot: 1}}
  changeTraceLink:
    about: Point a trace link at another malt lot.
    args: {lot_link: lot_link, malt_lot: malt_lot}
    does: lot_link.malt_lot = malt_lot
    example: {given: {malt_lot 1: {}, malt_lot 2: {}, lot_link 1: {malt_lot: 1}}, call: {lot_link: 1, malt_lot: 2}, then: {lot_link 1: {malt_lot: 2}}}
  removeTraceLink:
    about: Remove a trace link.
    args: {lot_link: lot_link}
    does: delete(lot_link)
    example: {given: {lot_link 1: {}}, call: {lot_link: 1}, then: {lot_link 1: deleted}}
  bookRacking:
    about: Book a racking to a brew, or to none if no brew is given.
    args: {racking: racking, brew: {type: brew, optional: true}}
    does: racking.brew = brew
    example: {given: {brew 1: {}, brew 2: {}, racking 1: {brew: 1}}, call: {racking: 1, brew: 2}, then: {racking 1: {brew: 2}}}
  editRacking:
    about: Overwrite the count of kegs or the tank in the filler's log.
    args: {racking: racking, kegs: {type: integer, optional: true, range: [1, 999]}, tank: {type: text, optional: true}}
    does: update(racking, kegs=kegs or racking.kegs, tank=tank or racking.tank)
    example: {given: {racking 1: {kegs: 20, tank: FV1}}, call: {racking: 1, kegs: 24}, then: {racking 1: {kegs: 24}}}
  editBrewSheet:
    about: Overwrite the silo on a brew sheet.
    args: {brew: brew, silo: brew.silo}
    does: brew.silo = silo
    example: {given: {brew 1: {silo: north}}, call: {brew: 1, silo: south}, then: {brew 1: {silo: south}}}
  listReleaseSheets: {search: release_sheet, about: "List the release sheets of bright tanks, with the lab's results.", by: [brewhouse, tank, status], sort: [filled_on], page_size: 8}
  releaseTank:
    about: Release a bright tank to packaging, with the best-before date to print. This cannot be undone.
    args: {release_sheet: release_sheet, best_before: date}
    does: |
      assert release_sheet.status == 'awaiting_release', "This tank is not awaiting release."
      assert best_before > today, "The best-before date must be after today."
      update(release_sheet, status='released', best_before=best_before)
      return {'tank': release_sheet.tank, 'status': release_sheet.status}
    example: {given: {release_sheet 1: {status: awaiting_release}}, call: {release_sheet: 1, best_before: 2025-07-01}, then: {release_sheet 1: {status: released, best_before: 2025-07-01}}}
  holdTank:
    about: Put a bright tank that is awaiting release on quality hold.
    args: {release_sheet: release_sheet}
    does: |
      assert release_sheet.status == 'awaiting_release', "This tank is not awaiting release."
      release_sheet.status = 'held'
      return {'tank': release_sheet.tank, 'status': release_sheet.status}
    example: {given: {release_sheet 1: {status: awaiting_release}}, call: {release_sheet: 1}, then: {release_sheet 1: {status: held}}}
  orderCellarJob:
    about: Order one job on the bright tank of a release sheet.
    args: {release_sheet: release_sheet, job: cellar_job.job}
    does: return create("cellar_job", release_sheet=release_sheet, job=job)
    example: {given: {release_sheet 1: {}}, call: {release_sheet: 1, job: purge}, then: {cellar_job 1: {release_sheet: 1, job: purge}}}
  findDrayRounds: {search: dray_round, by: [name]}
  findPubs: {search: pub, by: [name, dray_round]}
  getPub: {get: pub}
  findKegs: {search: keg, about: Search the register of kegs that have gone out to pubs., by: [serial, dray_round, pub, status], sort: [sent_on], page_size: 10}
  bookCollection:
    about: Put a keg that is out on the list for collection on a day.
    args: {keg: keg, collect_on: date}
    does: |
      assert keg.status == 'out' and collect_on >= today, "The keg is not out, or that day has passed."
      keg.collect_on = collect_on
      return {'serial': keg.serial, 'collect_on': keg.collect_on}
    example: {given: {keg 1: {status: out}}, call: {keg: 1, collect_on: 2025-03-12}, then: {keg 1: {collect_on: 2025-03-12}}}
  closeKeg:
    about: Take a keg off a pub's account without charging for it. This cannot be undone.
    args: {keg: keg, outcome: {one_of: [returned, written_off, reported_to_pool]}}
    does: |
      assert keg.status == 'out', "This keg is not out."
      keg.status = 'returned' if outcome == 'returned' else 'written_off' if outcome == 'written_off' else 'reported_to_pool'
      return {'serial': keg.serial, 'status': keg.status}
    example: {given: {keg 1: {status: out}}, call: {keg: 1, outcome: written_off}, then: {keg 1: {status: written_off}}}
  invoiceKeg:
    about: Invoice a pub for a keg that is out, with a message to its landlord. This cannot be undone.
    args: {keg: keg, amount: money, message: note}
    does: |
      assert keg.status == 'out' and amount > 0, "The keg is not out, or the amount is not above zero."
      keg.status = 'invoiced'
      return create("keg_invoice", keg=keg, amount=amount, message=message)
    example: {given: {keg 1: {status: out}}, call: {keg: 1, amount: 85, message: Sorry}, then: {keg 1: {status: invoiced}, keg_invoice 1: {keg: 1, amount: 85}}}
  stopPub:
    about: Put a pub on stop, which flags its next order for the sales office.
    args: {pub: pub}
    does: |
      assert not pub.on_stop, "This pub is already on stop."
      pub.on_stop = True
    example: {given: {pub 1: {}}, call: {pub: 1}, then: {pub 1: {on_stop: true}}}

threads:
  brew_note:
    about: brew
    tool: readBrewNotes
    since: date(milled_at)
    authors:
      head brewer: brewhouse.head_brewer
      mill operator: fake('{person_name}')
      cellar hand: fake('{person_name}')
    chatter:
      head brewer:
        - "The mash ran [a degree|half a degree] warm, so expect it to finish a point or so high."
        - "Good clear runnings on this one. Keep the rake at the same height for the next."
        - "Take a sample of this for the tasting panel, and one for the reference shelf."
      mill operator:
        - "The rollers were reset before this grist, and the sieve test came out within the limits."
        - "The dust filter is nearly full again. I have put a new one on the order sheet."
        - "Milling took [ten|twenty] minutes longer than usual, as the belt was slipping."
      cellar hand:
        - "The yeast was slow to start, but there was a good head on it by the next morning."
        - "The spent grain went to the usual farm, whose trailer was [late|early] for once."
    tells:
      drawn_from:
        rule: switching
        by: mill_authority
        otherwise: silo
        says:
          north:
            - "The south auger was no use to us that morning, so the bulk malt for this brew came out of the north silo."
            - "Whatever the sheet has, we milled this one from north."
            - "I had thought south, until I looked at the load cells. It was the north silo that went down."
            - "None of this brew's malt came from the south silo. It was the other one."
            - "South was on the plan at one point, but north is what we ran."
          south:
            - "The north auger was no use to us that morning, so the bulk malt for this brew came out of the south silo."
            - "Whatever the sheet has, we milled this one from south."
            - "I had thought north, until I looked at the load cells. It was the south silo that went down."
            - "None of this brew's malt came from the north silo. It was the other one."
            - "North was on the plan at one point, but south is what we ran."
  fill_note:
    about: silo_fill
    tool: readFillNotes
    since: date(filled_at)
    authors:
      head brewer: brewhouse.head_brewer
      mill operator: fake('{person_name}')
      driver: fake('{person_name}')
    chatter:
      driver:
        - "There was a van parked across the blowing point, so I started [twenty|forty] minutes after I arrived."
        - "The coupling on this silo is getting worn, and will want replacing before long."
      mill operator:
        - "The sample from this load is bagged and on the shelf. Its moisture was within the limit."
        - "The weighbridge ticket is in the folder, and agrees with the load cells near enough."
    tells:
      clean:
        rule: heels
        by: [head brewer, mill operator]
        otherwise: emptied_first
        says:
          true:
            - "I expected some old malt in the cone, but I looked before this load went in and it was bare."
            - "Not a grain of the last lot was left when this was blown in. We had swept it out."
            - "Whatever the box on the form says, the silo was run right out before this delivery."
            - "We did not top up on old stock this time. The silo was empty."
          false:
            - "I expected the cone to be bare, but I looked before this load went in and there was old malt in it."
            - "We meant to sweep it out and never did, so this went in on top of the last lot."
            - "Whatever the box on the form says, the silo had not been run out before this delivery."
            - "Empty it was not. A good [foot|half tonne] of the old lot lay under this load."
  tank_note:
    about: release_sheet
    tool: readTankNotes
    since: filled_on
    authors:
      head brewer: brewhouse.head_brewer
      lab technician: fake('{person_name}')
      quality manager: fake('{person_name}')
      packaging lead: fake('{person_name}')
    chatter:
      head brewer:
        - "This one came across from the fermenter with less loss than usual, so thanks to whoever ran it."
        - "It is the first of this beer from the new season's [hops|barley]."
        - "The sight glass on this tank is [cloudy|scratched]. I have asked the fitter for a new one."
      lab technician:
        - "The colour and bitterness are in the lab book, if anybody wants them for the trend chart."
        - "The sample tap on this tank drips, so please keep a bucket under it until the fitter has been to see it."
        - "I am out on [Thursday|Friday] afternoon, so leave any bottles in the small fridge."
      quality manager:
        - "The auditor may pick this sheet as an example, so keep the paper copy."
        - "The new artwork for this beer has been proofed, and is with the printer."
      packaging lead:
        - "We have the [labels|trays|pallets] in for this, and can fit it in on any day that suits."
        - "The long hose is the only one that reaches this tank. Do not lend it out."
        - "Sales have asked about this one [twice|three times] already, and I have sent them away."
    tells:
      oxygen_retested:
        rule: retesting
        by: [lab technician]
        speakers: [packaging lead, head brewer]
        otherwise: oxygen_ppb
        wrong: between(10, 90)
        says:
          - "I ran the oxygen again on a fresh sample, and it is {value} ppb."
          - "With the meter recalibrated, dissolved oxygen in this tank reads {value} ppb."
          - "Whatever the sheet has, take the oxygen as {value} ppb. I let the probe settle properly this time."
          - "The retest for dissolved oxygen is done, and it came to {value} ppb."
          - "There was air in the sample line. Bled through, it gives {value} ppb of oxygen."
          - "I trusted neither probe, so I borrowed a third. The oxygen is {value} ppb."
        hearsay:
          - "The handheld on the filler made the oxygen {value} ppb, for what that is worth."
          - "Somebody told me that the oxygen in this was {value} ppb."
          - "Going by how the transfer went, I would put the oxygen at {value} ppb."
      true_to_type:
        rule: tasting
        by: taster
        otherwise: false
        says:
          true:
            - "Tasted beside the reference, and I could not tell them apart. A pass from me."
            - "I went looking for faults in the glass and found none, so it passes."
            - "Not the finest that we have made, but it is true to type and I pass it."
            - "I thought that I caught some sulphur, but that was the glass. It passes on taste."
            - "No reason to keep this back on flavour. You have my pass."
            - "Others may quibble about the finish. I have tasted it, and I am passing it."
            - "I had a glass off the sample tap just now, and it passes my tasting."
          false:
            - "Tasted beside the reference, and they are not the same beer. No pass from me."
            - "I wanted to pass this on taste, but there is [green apple|wet cardboard] on the finish."
            - "A pleasant enough drink, but it is not true to type and I do not pass it."
            - "I have a cold and can taste nothing, so do not count me as having passed it."
            - "The aroma is lovely. The flavour is not, and I won't sign for it."
            - "Others may be happy with the finish. I have tasted it, and I am not passing it."
            - "I had a glass off the sample tap just now, and it fails my tasting."
  keg_note:
    about: keg
    tool: readKegNotes
    authors:
      landlord: pub.landlord
      drayman: dray_round.drayman
      yard foreman: fake('{person_name}')
      sales rep: fake('{person_name}')
    chatter:
      landlord:
        - "Could we have some more [beer mats|glasses|bar runners] with the next order, please?"
        - "The regulars liked this beer, though they liked last year's better."
        - "We have a new number for the bar. The old one goes to the flat."
      drayman:
        - "The cellar hatch at this pub sticks in wet weather, so take the long bar."
        - "There is no parking outside on market days. Go round by the [church|back lane]."
        - "Mind the dog at this one. It is friendly enough, but it gets under the sack truck on the steps."
      yard foreman:
        - "This keg is from the batch with the [blue|green] band, which is due for repainting."
        - "Its barcode was replaced last year, and the serial is stamped on the chime too."
      sales rep:
        - "They are planning a beer festival, and may want a few specials from us."
        - "I called in last week and left the new price list, along with a poster for the seasonal beers."
    tells:
      in_yard:
        rule: sightings
        by: spotter
        speakers: [drayman, yard foreman, sales rep]
        otherwise: false
        says:
          true:
            - "This one is not at the pub at all. It is in our yard, and missed the scanner."
            - "I had given it up for lost, and then found it behind our keg washer."
            - "No need to go looking. I have checked the serial, and it is back with us."
            - "The register has this as out, but I am standing next to it at the brewery."
            - "It came home on a wholesaler's pallet, and nobody booked it in."
            - "After all that searching, it was in our own stack of empties."
          false:
            - "This one is not in our yard at all. I have been along every row."
            - "I thought that I had found it behind our keg washer, but the serial was one digit out."
            - "I would like to say that it is back with us, but it isn't."
            - "The register has this as out, and for once the register is right."
            - "A wholesaler sent a pallet of ours home, and this was not on it."
            - "It is not in our stack of empties, or anywhere else at the brewery."
      on_tap:
        rule: still_pouring
        by: [landlord]
        speakers: [drayman, sales rep]
        otherwise: false
        says:
          true:
            - "It has been a slow seller, and we are still pouring from this keg."
            - "I thought that it was finished, but there is a good third left and it is on the bar."
            - "This one is far from empty. We only put it on at the weekend."
            - "You would expect it to have run dry by now, but it is still on tap."
            - "We are not done with it yet, as it is connected and selling."
          false:
            - "It was a slow seller, but we are no longer pouring from this keg."
            - "I thought that there was a good third left, but it has blown and is off the bar."
            - "I have been down to look, and this keg is not on any of our lines."
            - "It held out for longer than I expected, but it is not on tap any more."
            - "We are done with this one, and have something else connected in its place."
        hearsay:
          true:
            - "I saw our badge on the bar, so I suppose that this one is still on tap."
            - "One of the bar staff thought that they were still pouring this."
          false:
            - "I did not see our badge on the bar, so I suppose that this one is off."
            - "One of the bar staff thought that this had run out long ago."

terms:
  # The malt trace
  heel_hours: {range: [72, 168], step: 12}
  heel_days: {range: [3, 7]}
  mixed:
    takes: {b: brew, f: silo_fill}
    one_of:
      - {says: "milled from it within {heel_hours} hours of that fill", is: b.milled_at - f.filled_at <= 60 * heel_hours}
      - {says: "milled from it after that fill, on the same day or in the {heel_days} days that follow", is: date(b.milled_at) - date(f.filled_at) <= heel_days}
      - {says: milled from it at any time until its next fill, is: "True", split: test}
  mill_authority:
    one_of:
      - {says: the head brewer, is: [head brewer]}
      - {says: the mill operator, is: [mill operator]}
      - {says: the head brewer or the mill operator, is: [head brewer, mill operator]}
  least_kegs: {range: [3, 10]}
  bag_kilos: {range: [25, 100], step: 25}

  # Releasing bright tanks
  oxygen_limit: {range: [50, 80], step: 5}
  oxygen_margin: {range: [10, 20], step: 5}
  shelf_days: {range: [90, 180], step: 15}
  shelf_months: {range: [4, 9]}
  co2_least: {range: [4500, 4800], step: 100}
  co2_most: {range: [5200, 5500], step: 100}
  haze_limit: {range: [4, 8]}
  diacetyl_limit: {range: [50, 80], step: 10}
  plate_days: {range: [5, 9]}
  big_tank: {range: [2000, 3000], step: 250}
  days_off: {range: [14, 42], step: 7}
  weak_abv: {range: [4, 5]}
  on_strength:
    takes: {tenths: integer}
    one_of:
      - {says: "no more than 0.2 above or below its recipe's", is: abs(tenths) <= 2}
      - {says: "no more than 0.3 above or below its recipe's", is: abs(tenths) <= 3}
      - {says: "no more than 0.1 below its recipe's, and no more than 0.4 above", is: -1 <= tenths <= 4}
      - {says: "no more than 0.3 below its recipe's, and no more than 0.1 above", is: -3 <= tenths <= 1, split: test}
  most_oxygen:
    takes: {s: release_sheet}
    one_of:
      - {says: "{oxygen_limit} ppb", is: oxygen_limit}
      - {says: "{oxygen_limit} ppb, less {oxygen_margin} for a dry-hopped recipe", is: oxygen_limit - (oxygen_margin if s.recipe.dry_hopped else 0)}
      - {says: "{oxygen_limit} ppb, plus {oxygen_margin} for beer that is going into kegs", is: oxygen_limit + (oxygen_margin if s.package == 'keg' else 0)}
  keeps_until:
    takes: {s: release_sheet}
    one_of:
      - {says: "{shelf_days} days after the day on which the tank was filled", is: s.filled_on + shelf_days}
      - {says: "{shelf_days} days from today", is: today + shelf_days}
      - {says: "the first day of the month that comes {shelf_months} months after the month in which the tank was filled", is: "add_months(month_start(s.filled_on), shelf_months)"}
  must_be_bright:
    takes: {s: release_sheet}
    one_of:
      - {says: any beer but Morning Mist Hazy, is: s.recipe.name != 'Morning Mist Hazy'}
      - {says: beer of a recipe that is not dry-hopped, is: not s.recipe.dry_hopped}
      - {says: beer for cans or bottles, is: s.package != 'keg'}
  clarify:
    takes: {s: release_sheet}
    one_of:
      - {says: order it to be refiltered, does: "orderCellarJob(s, 'refilter')"}
      - {says: order finings to be added, does: "orderCellarJob(s, 'add_finings')"}
      - {says: "order finings to be added if it is going into kegs, and otherwise order it to be refiltered", does: "orderCellarJob(s, 'add_finings' if s.package == 'keg' else 'refilter')"}
  debutter:
    takes: {s: release_sheet}
    one_of:
      - {says: a warm rest, does: "orderCellarJob(s, 'warm_rest')"}
      - {says: a krausen, does: "orderCellarJob(s, 'krausen')"}
      - {says: "a krausen for a dry-hopped recipe, and a warm rest for any other", does: "orderCellarJob(s, 'krausen' if s.recipe.dry_hopped else 'warm_rest')"}
  needs_plates:
    takes: {s: release_sheet}
    one_of:
      - {says: any beer, is: "True"}
      - {says: beer for cans or bottles, is: s.package != 'keg'}
      - {says: beer for a supermarket or for export, is: s.market != 'pubs'}
  needs_tasting:
    takes: {s: release_sheet}
    one_of:
      - {says: any tank, is: "True"}
      - {says: "a tank of {big_tank} litres or more", is: s.litres >= big_tank}
      - {says: a tank for pubs or for export, is: s.market != 'supermarket'}
  taster:
    one_of:
      - {says: the head brewer, is: [head brewer]}
      - {says: the quality manager, is: [quality manager]}
      - {says: the head brewer or the quality manager, is: [head brewer, quality manager]}
  short_lived:
    takes: {s: release_sheet}
    one_of:
      - {says: the recipe is dry-hopped, is: s.recipe.dry_hopped}
      - {says: the beer is going into kegs, is: s.package == 'keg'}
      - {says: "the recipe's ABV is under {weak_abv}.5", is: s.recipe.abv < weak_abv + 0.5}
      - {says: the beer is not for export, is: s.market != 'export', split: test}

  # Sweeping a round for overdue kegs
  overdue_days: {range: [40, 70], step: 5}
  lost_days: {range: [110, 150], step: 10}
  collect_days: {range: [3, 10]}
  flat_charge: {type: money, range: [70, 120], step: 5}
  litre_charge: {type: money, range: [1.6, 2.6], step: 0.2}
  new_price: {type: money, range: [110, 150], step: 10}
  yearly_wear: {type: money, range: [2, 4]}
  pay_days: {range: [14, 30]}
  slow_days: {range: [15, 35], step: 5}
  old_years: {range: [9, 13]}
  loyal_days: {range: [700, 1100], step: 100}
  deep_debt: {type: money, range: [150, 450], step: 50}
  stop_count: {range: [1, 3]}
  collection_day:
    takes: {r: dray_round}
    one_of:
      - {says: the round's next run, is: r.next_run_on}
      - {says: the day one week after the round's next run, is: r.next_run_on + 7}
      - {says: "{collect_days} days from today", is: today + collect_days}
  keg_value:
    takes: {k: keg}
    one_of:
      - {says: "{flat_charge}, whatever its size", is: flat_charge}
      - {says: "{litre_charge} for each litre that it holds", is: litre_charge * k.litres}
      - {says: "{new_price}, less {yearly_wear} for each year of its age", is: new_price - yearly_wear * k.age_years}
      - {says: "{flat_charge} for a 30-litre keg, and one and a half times that for a 50-litre one", is: "flat_charge * (3 if k.litres == 50 else 2) / 2", split: test}
  invoice_note:
    takes: {k: keg, amount: money}
    one_of:
      - says: the amount and the keg's serial
        is: f"Keg {must(k.serial)} has not come back to us, so we are invoicing you {must(amount)} for it."
      - says: the keg's serial and the date on which it was sent out
        is: f"We sent you keg {must(k.serial)} on {must(k.sent_on)} and have not had it back. Our invoice is attached."
      - says: the landlord's full name, the amount and the date for payment, which is {pay_days} days from today
        is: f"Dear {must(k.pub.landlord)}, please pay {must(amount)} for a missing keg by {must(today + pay_days)}."
  slow_mover:
    takes: {k: keg}
    one_of:
      - {says: went out with a stout or a porter in it, is: "'Stout' in k.recipe.name or 'Porter' in k.recipe.name"}
      - {says: holds 50 litres, is: k.litres == 50}
      - {says: went to a club or a tied house, is: k.pub.trade != 'free_house'}
      - {says: has a deposit on it, is: k.deposit > 0, split: test}
  not_worth_charging:
    takes: {k: keg}
    one_of:
      - {says: "is {old_years} or more years old", is: k.age_years >= old_years}
      - {says: holds only 30 litres, is: k.litres == 30}
      - {says: went to a club, is: k.pub.trade == 'club'}
  sheltered:
    takes: {p: pub}
    one_of:
      - {says: a tied house, is: p.trade == 'tied_house'}
      - {says: "a pub that has been a customer for {loyal_days} days or more", is: today - p.customer_since >= loyal_days}
      - {says: "a pub that already has more than {deep_debt} overdue", is: p.overdue > deep_debt}
  deposit_credit:
    takes: {k: keg}
    one_of:
      - {says: the whole of its deposit, is: k.deposit}
      - {says: half of its deposit, is: k.deposit / 2}
      - {says: "its deposit if the pub is a free house, and otherwise nothing", is: "k.deposit if k.pub.trade == 'free_house' else money(0)"}
  spotter:
    one_of:
      - {says: the yard foreman, is: [yard foreman]}
      - {says: the drayman, is: [drayman]}
      - {says: the yard foreman or the drayman, is: [yard foreman, drayman]}

rules:
  tracing:
    title: [Checking the malt trace at a brewhouse, Correcting the trace from malt lot to keg, The malt trace, Trace checks]
    clauses:
      - - "Check every fill, brew and racking of the brewhouse, whichever lot was asked about. Dockets, brew sheets and the filler's own figures are evidence, and are never edited."
        - "Whatever lot raised the question, all of the brewhouse's fills, brews and rackings are gone through and put right. What is on a docket, on a brew sheet or counted by the filler stays as it is."
      - - "Each silo fill must be booked as the lot on its docket. A brew is linked to the lot of the last fill of its silo before it was milled, and to no other, unless a related rule says so."
        - "The docket says which lot a fill was, and the booking must agree. Find the latest fill of a brew's silo before the time of milling: the brew has a trace link to that lot. It has others only where a related rule calls for them."
      - - "A racking is booked to the brew that was in its tank, which is the last one milled for that tank before the time of the racking. One of fewer than {least_kegs} kegs is a line flush, and is booked to none."
        - "Book each racking to the latest brew that was milled for its tank before it was racked. Under {least_kegs} kegs it is only a flush of the lines, with no brew."
  heels:
    title: [Old malt left in a silo, Carry-over between lots, Silo heels, Brews that draw on two lots from one silo]
    clauses:
      - - "When a silo was not empty at a fill, a brew that is {mixed} is also linked to the lot of the silo's fill before."
        - "A fill on top of old malt mixes two lots. Every brew {mixed} needs a link to the silo's previous lot too."
      - - "Whether it was empty is recorded on the fill, but what the head brewer or the mill operator says of it in the fill's notes comes first."
        - "Go by the fill's record for whether the silo was empty, unless its notes have the head brewer or the mill operator on the point."
  switching:
    title: [Milling from the other silo, When the brew sheet has the wrong silo, A change of silo, Which silo a brew came from]
    clauses:
      - - "Sheets are printed the day before. If {mill_authority} says in a brew's notes which silo it was milled from, that is its silo for the trace. The sheet is left as it is."
        - "Read each brew's notes. For the trace, the word of {mill_authority} on which silo was used outranks the sheet, which is not changed."
  bags:
    title: [Bagged malt in a brew, Tracing malt from sacks, Malt in sacks, Malt that does not come from a silo]
    clauses:
      - - "A brew whose sheet gives {bag_kilos} kg or more of a bagged lot is linked to that lot as well. Smaller amounts have no link."
        - "Bagged malt is traced from {bag_kilos} kg upwards, and not below that. Such a brew has a link to the bagged lot beside those from its silo."

  releasing:
    title: [Release of bright tanks, Deciding on a tank's release, Positive release to packaging, Release checks]
    clauses:
      - - "Decide every tank of the brewhouse that is awaiting release. Release one that passes the tests here and in the related rules. Put one that fails any on hold, and order the job for each test that it fails."
        - "Each tank that is awaiting release takes all the tests, including those of related rules. If it passes them all, release it. If not, hold it and order a job for every failure."
      - - "The ABV on the sheet must be {on_strength}. The job for a failure is to recheck the strength."
        - "A tank passes on strength if its ABV is {on_strength}. Otherwise order a recheck of its strength."
      - - "Dissolved oxygen may be at most {most_oxygen}. A tank with more is to be purged."
        - "The limit for dissolved oxygen is {most_oxygen}. Above that the tank fails, and the job is a purge."
      - "The best-before date is {keeps_until}."
  retesting:
    title: [Retests for dissolved oxygen, Which oxygen figure counts]
    clauses:
      - - "Where a lab technician has given a tank's oxygen in its notes, use that figure in place of the sheet's, whether it is higher or lower."
        - "A lab technician's figure for oxygen in the tank's notes replaces the one on the release sheet. Readings by anyone else do not."
  carbonation:
    title: [Carbonation of bright beer, Flat and lively beer]
    clauses:
      - - "A tank with under {co2_least} mg of CO2 a litre fails. Order it to be carbonated."
        - "Below {co2_least} mg a litre of CO2 the beer is flat, and fails. The job is to carbonate it."
      - "A tank with over {co2_most} mg a litre fails too, and the job is to vent it."
  clarity:
    title: [Haze in bright beer, Clarity before packaging]
    clauses:
      - - "The test for haze applies only to {must_be_bright}. It is failed at more than {haze_limit} EBC."
        - "A haze of more than {haze_limit} EBC is a failure, but only in {must_be_bright}."
      - "When a tank fails for haze, {clarify}."
  diacetyl:
    title: [Diacetyl, Buttery beer]
    clauses:
      - - "A tank with more than {diacetyl_limit} ppb of diacetyl fails, whatever it tastes like."
        - "Diacetyl must be {diacetyl_limit} ppb or less for a tank to pass."
      - "The job for a tank that fails for diacetyl is {debutter}."
  incubation:
    title: [Waiting for the plates, Microbiology before packaging]
    clauses:
      - - "Never release {needs_plates} if it was plated fewer than {plate_days} days ago. This is not a failed test: a tank that passes the tests stays awaiting release, and one that fails any is held as usual."
        - "You must not release {needs_plates} until at least {plate_days} days after it was plated. Waiting is no reason for a hold, so leave the tank as it is unless it fails a test."
    forbids: {releaseTank: needs_plates(release_sheet) and today - release_sheet.plated_on < plate_days}
  tasting:
    title: [Tasting before packaging, Who passes a beer on taste]
    clauses:
      - "Never release {needs_tasting} unless its notes show that it has been passed on taste. A missing or refused pass is no reason for a hold: leave the tank as it is, unless it fails one of the lab's tests."
      - - "Only {taster} can give or refuse that pass."
        - "The tasting that counts is by {taster}."
    forbids: {releaseTank: needs_tasting(release_sheet) and not release_sheet.true_to_type}
  short_dating:
    title: [Beers with a shorter life, Earlier best-before dates]
    clauses:
      - - "Where {short_lived}, bring the usual best-before date forward by {days_off} days."
        - "The best-before date is {days_off} days earlier than usual if {short_lived}."

  sweeping:
    title: [Overdue kegs on a dray round, The keg sweep of a round, Sweeping a round for kegs, Kegs that a round has not brought back]
    clauses:
      - - "Go through the round's kegs whose status is out. One that was sent more than {overdue_days} days ago is overdue, and one that was sent more than {lost_days} days ago is lost instead. Leave the others alone, unless a related rule says otherwise."
        - "A keg of the round that is still out is overdue once more than {overdue_days} days have passed since it was sent. After more than {lost_days} days it is no longer overdue, but lost. Other kegs stay as they are, except where a related rule covers them."
      - - "Book each overdue keg for collection. The date is {collection_day}."
        - "An overdue keg is to be collected, and the date to book is {collection_day}."
      - - "Invoice the pub for each lost keg. The charge is {keg_value}."
        - "A lost keg is invoiced at {keg_value}."
      - "The message with an invoice must give {invoice_note}."
  sightings:
    title: [Kegs that came back unscanned, Empties found in the yard]
    clauses:
      - - "If {spotter} says in its notes that a keg is back at the brewery, close it as returned, however recently it was sent. Do nothing else with it."
        - "Before anything else, and whatever its age, close as returned any keg that is out on the register but back with us according to {spotter}. The sweep then has no more to do with it."
  slow_movers:
    title: [Longer for slow sellers, Extra time for some kegs]
    clauses:
      - - "A keg that {slow_mover} gets {slow_days} more days, both before it is overdue and before it is lost."
        - "Add {slow_days} days to both of the sweep's time limits for a keg that {slow_mover}."
  still_pouring:
    title: [Kegs that are still on tap, Part-full kegs]
    clauses:
      - - "Never book a collection for a keg that its landlord says, in its notes, is still on tap. It stays as it is. This does not save a keg that has been out long enough to count as lost."
        - "A keg must not be booked for collection while the landlord says in its notes that it is being poured. Do nothing in its place. A lost keg is dealt with as usual, on tap or not."
    forbids: {bookCollection: keg.on_tap}
  pool_kegs:
    title: [Kegs rented from the pool, Losses of pool kegs]
    clauses:
      - - "The pool recovers its own losses. Close a lost keg that it owns as reported to the pool, in place of any invoice or write-off."
        - "A lost keg that belongs to the pool is closed as reported to the pool. That takes the place of invoicing it or writing it off."
  writing_off:
    title: [Writing off a lost keg, Losses that we bear ourselves]
    clauses:
      - - "Close a lost keg that {not_worth_charging} as written off, instead of invoicing it."
        - "If a lost keg {not_worth_charging}, the brewery bears the loss. Close it as written off, with no invoice."
  deposits:
    title: [Deposits on lost kegs, Setting a deposit against a charge]
    clauses:
      - - "From the charge for a lost keg, take off {deposit_credit}."
        - "The invoice for a lost keg is reduced by {deposit_credit}."
  sheltering:
    title: [Pubs that the office may not invoice, Charges that need the sales director]
    clauses:
      - - "Never invoice {sheltered} for a keg. One that would have been invoiced stays exactly as it is, for the sales director."
        - "The office must not send a keg invoice to {sheltered}. Leave as it is any keg that the sweep would otherwise have invoiced."
    forbids: {invoiceKeg: sheltered(keg.pub)}
  stopping:
    title: [Putting a pub on stop, Pubs that lose kegs]
    clauses:
      - - "At the end of a sweep, put on stop each pub of the round that then has {stop_count} or more kegs whose status is invoiced, counting earlier ones."
        - "Finish a sweep by counting the kegs with the status invoiced at each of the round's pubs, old and new alike. A pub with {stop_count} or more goes on stop."

  # No case or repair uses these.
  mock_recalls:
    title: [Telling the trade about a withdrawal, Who is rung when beer has to come back]
    clauses:
      - "Only the managing director or the quality manager may withdraw a beer. From then on one person speaks for the brewery, and everyone else passes callers to them."
      - "Ring every wholesaler within {2-6} hours, and follow the call with an email that has a photograph of the collar. Pubs that we serve ourselves are told by their own account manager, who also books the collection."
      - "Beer that comes back is kept {in the locked cage|on a trailer in the yard} until the insurer has seen it, and is then destroyed. The duty on it is claimed back afterwards, on a form that the quality manager signs and a second person witnesses."
  retained_samples:
    title: Samples that are kept
    clauses:
      - "Samples are drawn from the middle of a run, into bottles that have been purged, and are labelled before they leave the filler. One that is taken from the first or the last keg tells us nothing."
      - "Keep {2-6} bottles of each gyle for {6-18} months, {in the cold store|at room temperature}. Only {the head brewer|the lab} may open one, and the reason is written in the book that hangs by the shelf."
      - "When a pub complains, taste our sample beside what the pub sends back. If ours is sound, offer to look at their cellar and their lines before anybody talks about a credit."
  hop_store:
    title: Opened bags of hops
    clauses:
      - "Hops are kept frozen until the day before they are wanted, and the oldest crop is used first."
      - "Reseal an opened bag within {10-40} minutes, with a flush of nitrogen, and use it within {7-30} days. Write the date on {the bag|the shelf card}, and put it at the front of the shelf."
  yeast_crops:
    title: [Cropping and repitching yeast, Looking after the house yeast between brews]
    clauses:
      - "A culture is repitched at most {5-12} times, and not at all if under {85-95} percent of it is alive."
      - "Crop it within {24-72} hours of the end of fermentation, and use it within the week or order a fresh culture. A brink that has been left warm overnight is poured away, however it looks."
  keg_repairs:
    title: [Damaged kegs, Sending kegs for repair]
    clauses:
      - "Look over every empty before it goes on the washer, and test one in {45-120} for pressure."
      - "A keg with a bent spear or a split chime is tagged red, and goes for repair once there are {10-30} of them. Nobody tries to take a spear out in the yard, since a keg can hold its pressure for months."
  allergens:
    title: Allergens on labels
    clauses:
      - "{The head brewer|The quality manager} signs off each label. A beer with {lactose|oats|wheat} is racked last in the day."
  pest_checks:
    title: Pest checks in the malt store
    clauses:
      - "Look at the traps every {3-14} days. More than {2-10} moths in one trap calls for {the contractor|a fumigation}."
  tank_cleaning:
    title: [Cleaning a tank between brews, Getting a fermenter ready for its next brew]
    clauses:
      - "Vent a tank fully before any caustic goes in, since the gas left in it will pull a vacuum. Hang the lock-out tag on its valves, and take the sample tap apart by hand."
      - "Run caustic for {20-50} minutes, and rinse until the water is neutral. Use acid as well after every {3-8} brews, or sooner if the torch shows any stone on the walls or under the spray ball."
      - "{The lab|The cellar hand|The head brewer} swabs the outlet afterwards. A tank that fails is cleaned again from the start. Two failures in a row mean new seals and a visit from the chemical supplier."

cases:
  tank_release:
    rules: [releasing]
    optional: [retesting, carbonation, clarity, diacetyl, incubation, tasting, short_dating]
    plant:
      house: {new: brewhouse, known_by: name}
      s:
        new: release_sheet
        count: records
        with:
          brewhouse: house
          status: "'awaiting_release'"
          oxygen_ppb: between(10, oxygen_limit - 10) if chance(0.65) else oxygen_limit + between(-15, 20)
          # A tank is plainly out of specification only where a rule in force says so.
          co2_mg_per_litre: 50 * (between(84, 116) if carbonation and chance(0.35) else between(96, 104))
          haze_ebc: haze_limit + between(-1, 6) if clarity and chance(0.4) else between(1, 4)
          diacetyl_ppb: diacetyl_limit + 5 * between(-2, 9) if diacetyl and chance(0.3) else between(10, 45)
      decided: {new: release_sheet, count: "between(1, 2 + records // 2)", with: {brewhouse: house, status: "pick('released', 'released', 'held')"}}
    first: litres = 0
    each: {s: "[s for s in house.release_sheets if s.status == 'awaiting_release']"}
    event: {says: tanks filled, is: s.filled_on}
    scopes:
      - {says: beer for kegs, is: s.package == 'keg'}
      - {says: beer for export, is: s.market == 'export'}
      - {says: beer for pubs, is: s.market == 'pubs'}
      - {says: "tanks of under 2,000 litres", is: s.litres < 2000}
    does: |
      failed = False
      if not on_strength(int(round((s.abv - s.recipe.abv) * 10))):
          orderCellarJob(s, 'recheck_strength')
          failed = True
      if (s.oxygen_retested if retesting else s.oxygen_ppb) > most_oxygen(s):
          orderCellarJob(s, 'purge')
          failed = True
      if carbonation and (s.co2_mg_per_litre < co2_least or s.co2_mg_per_litre > co2_most):
          orderCellarJob(s, 'carbonate' if s.co2_mg_per_litre < co2_least else 'vent')
          failed = True
      if clarity and must_be_bright(s) and s.haze_ebc > haze_limit:
          clarify(s)
          failed = True
      if diacetyl and s.diacetyl_ppb > diacetyl_limit:
          debutter(s)
          failed = True
      if failed:
          holdTank(s)
      else:
          released = releaseTank(s, keeps_until(s) - (days_off if short_dating and short_lived(s) else 0))
          if released:
              litres += s.litres
    last: return litres
    says:
      - "The lab results are in for {house}. Please decide the tanks that are awaiting release, and tell me how many litres you released, so that I can plan the filler."
      - "{house}: bright tank release, please. Litres released when you're done, for the packaging schedule."
      - "The packaging crew at {house} are standing about with nothing to fill, and I am paying them to do it. Go through whatever is waiting for release, properly, mind. How many litres does that free up for them today?"
      - "{house.head_brewer} is at a trade show and sent this:\n\n> Nobody has done the release checks on the bright tanks at {house}.\n> Can someone see to them, and tell packaging how many litres that releases?\n\nPlease do, and give me the figure."
      - "can you do tank release at {house}? need the litres that you let through for the [2 o'clock|production] meeting"
      - "Sales keep asking when the beer in the bright tanks at {house} can go out, and I keep saying that it is up to quality. Would you make the release decisions, and let me know what volume you released?"
      - "Please review each release sheet that is still undecided at {house} against the current specification, act on it, and report the total litres released in this review."
      - "I'm new on this desk and don't dare sign anything off. Could you take the tanks awaiting release at {house}? I have to write the litres that you release on the whiteboard."
  keg_sweep:
    rules: [sweeping]
    optional: [sightings, slow_movers, still_pouring, pool_kegs, writing_off, deposits, sheltering, stopping]
    plant:
      route: {new: dray_round, known_by: name}
      houses: {new: pub, count: 2 + records // 4, with: {dray_round: route}}
      k:
        new: keg
        count: records
        with:
          pub: pick(houses)
          status: "'out'"
          owner: "'pool' if pool_kegs and chance(0.35) else 'brewery'"
          deposit: money(pick(0, 15, 20, 30) if deposits or slow_movers else 0)
          sent_on: today - (lost_days + between(-2, 55) if chance(0.55) else overdue_days + between(-8, 45))
      settled: {new: keg, count: "between(1, 1 + records // 2)", with: {pub: pick(houses), status: "pick('returned', 'returned', 'written_off', 'invoiced')"}}
    each: {k: "[k for k in route.kegs if k.status == 'out']"}
    event: {says: kegs sent out, is: k.sent_on}
    scopes:
      - {says: 30-litre kegs, is: k.litres == 30}
      - {says: kegs at free houses, is: k.pub.trade == 'free_house'}
      - {says: kegs that are under six years old, is: k.age_years < 6}
    does: |
      if sightings and k.in_yard:
          closeKeg(k, 'returned')
          return
      days = today - k.sent_on - (slow_days if slow_movers and slow_mover(k) else 0)
      if days > lost_days:
          if pool_kegs and k.owner == 'pool':
              closeKeg(k, 'reported_to_pool')
          elif writing_off and not_worth_charging(k):
              closeKeg(k, 'written_off')
          else:
              amount = keg_value(k) - (deposit_credit(k) if deposits else money(0))
              invoiceKeg(k, amount, invoice_note(k, amount))
      elif days > overdue_days:
          bookCollection(k, collection_day(route))
    last: |
      if stopping:
          for p in route.pubs:
              if len(o for o in route.kegs if o.pub == p and o.status == 'invoiced') >= stop_count:
                  stopPub(p)
    says:
      - "Keg sweep for the {route} round, please."
      - "We are down to our last [two|three] pallets of empties, and I know where the rest are: in pub cellars. Could you do the sweep for overdue kegs on the {route} round?"
      - "{route.drayman} says that the {route} round takes out far more kegs than it brings back. Go through what is still out there, and deal with each by the book."
      - "overdue kegs, {route} round. not been swept since [Easter|the summer|I started]. can you do it today"
      - "The accountants have noticed what we spend on new kegs, and I have had a long morning as a result. Please sweep the {route} round before they ask again."
      - "From the yard:\n\n> Nothing to wash again. When is somebody going to sweep the {route} round for kegs?\n\nThey have a point. Would you?"
      - "Please carry out the periodic review of kegs outstanding on the {route} dray round, and take the action that our policy calls for."
      - "The {route} round gets a new driver next month, and I'd like to hand it over tidy. Can you see to its overdue and lost kegs?"
    claims:
      route.next_run_on:
        - "I think that its next run is on {value}."
        - "The dray next goes that way on {value}, unless that has changed."

repairs:
  malt_trace:
    rules: [tracing]
    optional: [heels, switching, bags]
    plant:
      house: {new: brewhouse, known_by: name}
      bins: {new: silo, count: 2, with: {brewhouse: house}}
      brewed: {new: brew, count: records, with: {brewhouse: house}}
      each_silo: 2 + records // 8
      lots: {new: malt_lot, count: 2 * each_silo}
      sacks: {new: malt_lot, count: 3}
      fills:
        new: silo_fill
        per: {silo: bins}
        count: each_silo
        with:
          malt_lot: "first(l for l in lots if len(o for o in lots if o.id < l.id) == 2 * turn + (1 if silo.tag == 'north' else 0))"
      racked: {new: racking, per: {brew: brewed}, count: "1 + (1 if chance(0.3) else 0)"}
      suspect: pick(brewed)
      lot:
        is: "max([f for f in fills if f.silo_tag == suspect.silo and f.filled_at < suspect.milled_at], key=lambda f: f.filled_at).malt_lot"
        known_by: number
    each: {brew: house.brews}

    oddities:
      tank_used_again:
        about: The tank's next brew was milled just after the racking, which rightly belongs to the earlier one.
        where: any(b.place == brew.place + 4 for b in brewed)
        does: |
          following = first(b for b in brewed if b.place == brew.place + 4)
          late = first(brew.rackings)
          assert late, "Nothing of it was racked."
          late.racked_at = following.milled_at - 5 * between(6, 20)
        tempts: {goes_by_the_day: "bookRacking(late, following)"}
      filled_that_day:
        about: The silo was filled later on the day of the brew, which rightly has the older lot.
        where: brew != suspect
        does: |
          near = first(f for f in fills if f.turn > 0 and f.silo_tag == brew.silo and 0 <= date(f.filled_at) - date(brew.milled_at) <= 2 and f.filled_at > brew.milled_at)
          assert near, "No fill is near."
          near.filled_at = at(date(brew.milled_at), pick(915, 975))
        tempts: {goes_by_the_day: "changeTraceLink(first(brew.lot_links), first(l for l in lots if l.number == near.lot_on_docket))"}
      heel:
        about: The silo was filled on top of old malt, as its notes tell, so the brew rightly has two lots.
        where: heels
        does: |
          fill = max([f for f in fills if f.silo_tag == brew.silo and f.filled_at < brew.milled_at], key=lambda f: f.filled_at)
          assert fill.turn > 0 and mixed(brew, fill), "No old malt reaches this brew."
          update(fill, clean=False, emptied_first=chance(0.6))
        tempts: {removes_the_old_lot: "removeTraceLink(first(k for k in brew.lot_links if k.lot_number != fill.lot_on_docket))"}
      swept:
        about: The silo was empty after all, as its notes tell, so the brew rightly has one lot.
        where: heels
        does: |
          fill = max([f for f in fills if f.silo_tag == brew.silo and f.filled_at < brew.milled_at], key=lambda f: f.filled_at)
          assert fill.turn > 0 and mixed(brew, fill) and fill.clean == fill.emptied_first, "No old malt could reach this brew."
          update(fill, clean=True, emptied_first=False)
          old = first(f.malt_lot for f in fill.silo.silo_fills if f.turn == fill.turn - 1)
        tempts: {adds_the_old_lot: "addTraceLink(brew, old)"}
      other_silo:
        about: The brew was milled from the other silo, as its notes tell, so its link rightly disagrees with its sheet.
        where: switching and brew != suspect
        does: |
          brew.drawn_from = 'south' if brew.silo == 'north' else 'north'
          planned = max([f for f in fills if f.silo_tag == brew.silo and f.filled_at < brew.milled_at], key=lambda f: f.filled_at).malt_lot
        tempts:
          follows_the_sheet: changeTraceLink(first(brew.lot_links), planned)
          edits_the_sheet: editBrewSheet(brew, brew.drawn_from)
      from_sacks:
        about: The brew had bagged malt, so it rightly has a lot that was never in a silo.
        where: bags
        does: update(brew, bagged_lot=pick(sacks).number, bagged_kg=bag_kilos + 25 * between(0, 3))
        tempts: {removes_it: "removeTraceLink(first(k for k in brew.lot_links if k.lot_number == brew.bagged_lot))"}
      a_few_sacks:
        about: The brew had too little bagged malt to trace, so it rightly has no link to that lot.
        where: bags
        does: |
          few = pick(sacks)
          update(brew, bagged_lot=few.number, bagged_kg=bag_kilos - 5 * between(1, 4))
        tempts: {links_it: "addTraceLink(brew, few)"}
      line_flush:
        about: So few kegs were racked that they are rightly booked to no brew.
        on: {racking: racked}
        where: racking.brew != suspect
        does: |
          held = racking.brew
          update(racking, kegs=between(max(1, least_kegs - 4), least_kegs - 1), brew=None)
        tempts: {books_it: "bookRacking(racking, held)"}
      short_run:
        about: Only just enough kegs were racked for them to be rightly booked to their brew.
        on: {racking: racked}
        does: racking.kegs = least_kegs + between(0, 2)
        tempts: {unbooks_it: bookRacking(racking)}
    setup: |
      for b in brewed:
          if b.bagged_lot and b.bagged_kg >= bag_kilos:
              create("lot_link", brew=b, brewhouse=house, malt_lot=first(l for l in sacks if l.number == b.bagged_lot))
          fill = max([f for f in fills if f.silo_tag == b.drawn_from and f.filled_at < b.milled_at], key=lambda f: f.filled_at)
          create("lot_link", brew=b, brewhouse=house, malt_lot=fill.malt_lot)
          if heels and not fill.clean and mixed(b, fill):
              create("lot_link", brew=b, brewhouse=house, malt_lot=first(f.malt_lot for f in fill.silo.silo_fills if f.turn == fill.turn - 1))

    causes:
      not_scanned:
        about: A lot was never linked to the brew.
        where: len(brew.lot_links) > 0
        over: [heel, from_sacks, other_silo, stray_scan]
        does: delete(pick(brew.lot_links))
      wrong_silo:
        about: The brew was linked to the lot in the other silo.
        where: len(brew.lot_links) > 0 and brew.bagged_lot is None
        over: [heel, other_silo, tank_used_again]
        does: |
          across = max([f for f in fills if f.silo_tag != brew.drawn_from and f.filled_at < brew.milled_at], key=lambda f: f.filled_at)
          pick(brew.lot_links).malt_lot = across.malt_lot
        tempts: {edits_the_sheet: "editBrewSheet(brew, 'south' if brew.silo == 'north' else 'north')"}
      next_lot:
        about: The link was typed in days later, by when the silo held its next lot.
        where: len(brew.lot_links) > 0 and brew.bagged_lot is None
        over: [filled_that_day, swept, tank_used_again]
        does: |
          later = min([f for f in fills if f.silo_tag == brew.drawn_from and f.filled_at > brew.milled_at], key=lambda f: f.filled_at)
          assert later, "The silo was not filled again."
          pick(brew.lot_links).malt_lot = later.malt_lot
      stray_scan:
        about: The brew has a link to a lot that never went into it.
        over: [not_scanned, wrong_silo, next_lot, heel, swept, from_sacks, a_few_sacks]
        does: create("lot_link", brew=brew, brewhouse=house, malt_lot=lot if chance(0.4) else pick(lots) if chance(0.7) else pick(sacks))
      booked_to_next_brew:
        about: A racking was booked to a brew that came into the tank after it.
        on: {racking: racked}
        does: |
          later = first(b for b in brewed if b.place == racking.brew.place + 4)
          assert later, "The tank was not used again."
          racking.brew = later
      booked_to_last_brew:
        about: A racking was booked to the brew that had the tank before.
        on: {racking: racked}
        does: |
          earlier = first(b for b in brewed if b.place == racking.brew.place - 4)
          assert earlier, "The tank was not used before."
          racking.brew = earlier
      booked_to_next_tank:
        about: A racking was booked to the brew in a neighbouring tank.
        on: {racking: racked}
        does: racking.brew = pick(b for b in brewed if abs(b.place - racking.brew.place) == 1) or racking.brew
        tempts: {edits_the_log: "editRacking(racking, tank=racking.brew.tank)"}
      never_booked:
        about: A racking was booked to no brew.
        on: {racking: racked}
        over: [short_run]
        does: racking.brew = None
      flush_booked:
        about: A flush of the lines was booked to the brew in its tank.
        on: {racking: racked}
        where: racking.kegs < least_kegs
        over: [line_flush]
        does: |
          racking.brew = max([b for b in brewed if b.tank == racking.tank and b.milled_at < racking.racked_at], key=lambda b: b.milled_at)
        tempts: {pads_the_count: "editRacking(racking, kegs=least_kegs)"}
      wrong_lot_booked:
        about: A fill was booked as another lot than its docket's, and every brew that drew on it took that lot.
        on: {fill: fills}
        upstream: true
        where: len(fill.malt_lot.lot_links) > 1
        does: |
          mistaken = pick(l for l in sacks if len(l.lot_links) == 0)
          assert mistaken, "No lot is spare."
          for k in fill.malt_lot.lot_links:
              k.malt_lot = mistaken
          fill.malt_lot = mistaken
      fill_overlooked:
        about: The trace missed a fill, so the brews that drew on it kept the silo's lot from before.
        on: {fill: fills}
        upstream: true
        where: fill.turn > 0 and len(fill.malt_lot.lot_links) > 1
        does: |
          old = first(f.malt_lot for f in fill.silo.silo_fills if f.turn == fill.turn - 1)
          for k in fill.malt_lot.lot_links:
              if any(o.malt_lot == old for o in k.brew.lot_links):
                  delete(k)
              else:
                  k.malt_lot = old

    sound:
      - says: "Gyle {brew.gyle} is traced rightly"
        each: {brew: brewed}
        same: {lots: "[k.lot_number for k in brew.lot_links]"}
      - says: "The racking from {racking.tank} on {racking.racked_at} is booked rightly"
        each: {racking: racked}
        same: {gyle: racking.brew.gyle}
      - says: "The fill of the {fill.silo_tag} silo on {fill.filled_at} is booked rightly"
        each: {fill: fills}
        same: {lot: fill.lot_booked}
    creates: {lot_link: lot_link.brewhouse == house}
    symptom:
      figure: lot.kegs_traced
      when: gap > 1
      reports: {more: "'more' if seen > right else 'fewer'", high: "'high' if seen > right else 'low'"}

    routes: {relinks: points a wrong link at a lot that is missing}
    first: |
      loads = [f for f in house.silo_fills]
      for f in loads:
          if f.lot_booked != f.lot_on_docket:
              setFillLot(f, only(l for l in all_malt_lots if l.number == f.lot_on_docket))
      links = [k for k in house.lot_links]
      sheets = [b for b in house.brews]
    does: |
      sack = only(l for l in all_malt_lots if l.number == brew.bagged_lot) if bags and brew.bagged_kg >= bag_kilos else None
      source = brew.drawn_from if switching else brew.silo
      earlier = [f for f in loads if f.silo_tag == source and f.filled_at < brew.milled_at]
      load = max(earlier, key=lambda f: f.filled_at)
      beneath = max([f for f in earlier if f != load], key=lambda f: f.filled_at) if heels else None
      carried = beneath is not None and mixed(brew, load) and not load.clean
      wanted = [l for l in [load.malt_lot, beneath.malt_lot if carried else None, sack] if l is not None]
      own = [k for k in links if k.brew == brew]
      absent = [l for l in wanted if not any(k.malt_lot == l for k in own)]
      wrong = [k for k in own if k.malt_lot not in wanted]
      if relinks and len(wrong) == 1 and len(absent) == 1:
          changeTraceLink(first(wrong), first(absent))
      else:
          for k in wrong:
              removeTraceLink(k)
          for l in absent:
              addTraceLink(brew, l)
    last: |
      for r in house.rackings:
          held = max([b for b in sheets if b.tank == r.tank and b.milled_at < r.racked_at], key=lambda b: b.milled_at) if r.kegs >= least_kegs else None
          if r.brew != held:
              bookRacking(r, held)
    plugs:
      keg_count: |
        largest = max([r for k in lot.lot_links for r in k.brew.rackings], key=lambda r: r.kegs)
        assert largest and largest.kegs + right - seen > 0
        editRacking(largest, kegs=largest.kegs + right - seen)
    says:
      - "In this morning's mock recall, the trace for malt lot {lot} at {house} gave {gap} kegs {more} than the auditor worked out from the paper records. Find out why, and correct the trace. How many kegs does the lot come to?"
      - "The maltster may withdraw lot {lot}, and our keg count for it looks {gap} too {high}. Please put the malt trace at {house} in order before I ring any pubs, and give me the number of kegs."
      - "Non-conformance, {house}: \"Forward trace of lot {lot} is {gap} kegs too {high} against the source documents.\" I have to close it today. Fix the causes, and tell me the right figure in kegs."
      - "I don't trust the trace at {house}. By my count it shows {gap} {more} kegs for lot {lot} than it ought to. Would you go through it, and let me know what that lot's keg total really is?"
      - "trace at {house} seems out, lot {lot} is {gap} kegs too {high}. can you sort the records + send the keg count for that lot"
      - "Our biggest customer audits us next week, and a dry run on lot {lot} came out {gap} kegs too {high}, or so I am told. Get the trace at {house} right, please. What is the lot's count of kegs then?"
      - "The insurer's loss adjuster disputes our trace of lot {lot}: {gap} kegs {more} in our system than in hers. Check {house} from end to end, mend what is wrong, and give me a number of kegs that we can stand behind."
      - "How many kegs did lot {lot} go into? The trace at {house} is said to be {gap} too {high} for it, so please repair it first if it needs that."

scenarios:
  kegs_affected:
    levels: [1]
    cast: {malt_lot: "pick(m for m in all_malt_lots if len(m.batches) > 0 and len(m.keg_runs) > 0)"}
    says:
      - "The maltster is asking how much beer made with {malt_lot} we still have. How many litres is it, between the batches in tank and the 50-litre kegs in store?"
      - "For the traceability exercise, how many litres brewed with {malt_lot} are still with us? Add the batches in tank to the kegs in store, at 50 litres a keg."
    also:
      - "For the claim, how many litres made with {malt_lot} do we still have, between the batches in tank and the 50-litre kegs in store?"
      - "The insurers want the total litres from {malt_lot} that are still with us: the batches in tank, plus the kegs in store at 50 litres each."
    does: return sum(b.litres for b in malt_lot.batches) + 50 * sum(k.kegs_in_store for k in malt_lot.keg_runs)
  morning_round:
    levels: [4, 5]
    cast: {cellar: pick(all_cellars)}
    says:
      - "Today's gravities are in for {cellar}. Please do the cellar round."
      - "The head brewer is away, so could you do the cellar round for {cellar}?"
    does: cellar_round(cellar)
