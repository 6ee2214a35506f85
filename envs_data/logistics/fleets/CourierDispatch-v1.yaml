# Model-written. All people and records are made up.
format: 2
name: CourierDispatch
version: 1
extends: CourierDispatch-v0
rule_prefix: OPS

tables:
  run:
    noun: pallet run
    rows: {per: depot, count: [2, 3]}
    columns:
      number: {code: "PR-####"}
      depot: {ref: depot}
      leaves_on: {type: date, range: [-3, 4]}
  van:
    rows: {per: run, count: [3, 5]}
    columns:
      registration: {code: "??##-???"}
      run: {ref: run}
      driver: {text: "{first_name} {last_name}"}
      licensed_since: {type: date, range: [-2600, -90]}
      payload_kg: {type: integer, range: [800, 1600], step: 50}
      preloaded_kg: {type: integer, range: [40, 400]}
      pallet_spaces: {type: integer, range: [3, 7]}
      cover: {type: money, range: [4000, 16000], step: 10}
      refrigerated: {type: boolean, chance: 0.6}
      emissions: {one_of: {euro_5: 3, euro_6: 4, electric: 3}}
      tail_lift: {type: boolean, chance: 0.8}
      grounded: {hidden: true, type: boolean, chance: 0.15}
      lift_usable: {hidden: true, type: boolean, is: tail_lift and chance(0.75)}
  pallet:
    rows: {per: run, count: [5, 9]}
    columns:
      label: {code: "PL######"}
      run: {ref: run}
      shipper: {ref: shipper}
      consignee: {text: "{last_name} [Stores|Joinery|Catering|Motors|Garden Supplies|Interiors]"}
      goods: {one_of: {general: 6, dry_food: 2, chilled: 2, cleaning_chemicals: 2, paint: 1, lithium_batteries: 1}}
      weight_kg: {type: integer, range: [70, 480]}
      spaces: {type: integer, is: "2 if chance(0.2) else 1"}
      value: {type: money, range: [300, 4200], step: 10}
      zone: {one_of: {city_centre: 3, inner_ring: 2, suburbs: 4, rural: 2}}
      site_forklift: {type: boolean, chance: 0.55}
      van: {ref: van, is: "pick(run.vans) if run.leaves_on <= today else None"}

tools:
  runs_find: {search: run, by: [number, depot, leaves_on]}
  vans_find: {search: van, about: Search the vans that are booked for pallet runs., by: [registration, run], page_size: 12}
  pallets_find: {search: pallet, by: [label, run, van, shipper], page_size: 15}
  pallets_load:
    about: Put a pallet down for one of its run's vans, in place of any other. Nothing else is checked.
    args: {pallet: pallet, van: van}
    does: |
      assert van.run == pallet.run, "This van is booked for another run."
      pallet.van = van
      return {'label': pallet.label, 'van': van.registration}
    example: {given: {run 1: {}, van 1: {run: 1}, pallet 1: {run: 1}}, call: {pallet: 1, van: 1}, then: {pallet 1: {van: 1}}}
  pallets_unload:
    about: Take a pallet off its van. It stays on its run.
    args: {pallet: pallet}
    does: |
      assert pallet.van, "This pallet has no van."
      pallet.van = None
    example: {given: {van 1: {}, pallet 1: {van: 1}}, call: {pallet: 1}, then: {pallet 1: {van: null}}}
  pallets_withdraw:
    about: Cancel a pallet's booking, at its shipper's request.
    args: {pallet: pallet}
    does: |
      assert pallet.run, "This pallet is on no run."
      update(pallet, run=None, van=None)
    example: {given: {run 1: {}, pallet 1: {run: 1}}, call: {pallet: 1}, then: {pallet 1: {run: null}}}
  vans_replate:
    about: Record a van's new payload after it has been weighed and plated again.
    args: {van: van, payload_kg: integer}
    does: |
      assert payload_kg > 0, "The payload must be above zero."
      van.payload_kg = payload_kg
    example: {given: {van 1: {payload_kg: 900}}, call: {van: 1, payload_kg: 1100}, then: {van 1: {payload_kg: 1100}}}

casework:
  tables:
    shipper:
      columns:
        name: {text: "{last_name} [Home|Outdoors|Electricals|Pet Supplies|Outfitters|Books|Toys|Kitchenware|Gifts|Sports|Tools|Pantry]", unique: true}
        contact: person_name
    parcel:
      columns:
        status:
          one_of: [pending, delivered, failed, rebooked, in_locker, returning, held, referred]
          is: "('failed' if chance(0.6) else 'delivered') if route.status == 'returned' else 'delivered' if stop <= 5 else 'pending'"
        shipped_on: {type: date, range: [-9, -3]}
        value: {type: money, range: [10, 400], step: 5}
        contents: {one_of: {general: 6, perishable: 2, alcohol: 1, medicine: 1}}
        from_abroad: {type: boolean, chance: 0.28}
        held_until: {type: date, default: null}
        referred_to: {one_of: [claims, address_desk, shipper_services], default: null}
        damaged: {hidden: true, type: boolean, chance: 0.2}
        new_address: {hidden: true, is: "fake('{1-180} {last_name} [Street|Terrace|Gardens]') if failure == 'bad_address' and chance(0.65) else None"}
        wanted_on: {hidden: true, type: date, is: "today + between(2, 9) if failure == 'not_home' and chance(0.65) else None"}
    enquiry:
      plural: enquiries
      rows: 6
      columns:
        reference: {code: "EQ-#####"}
        shipper: {ref: shipper}
        opened_on: {type: date, range: [-3, -2]}
    item:
      rows: {per: enquiry, count: [4, 9]}
      columns:
        tracking: {code: "CT#########"}
        enquiry: {ref: enquiry}
        recipient: person_name
        service: {one_of: {economy: 3, standard: 4, express: 3}}
        goods: {one_of: {clothing: 3, homeware: 3, electronics: 3, jewellery: 1, glassware: 2}}
        weight_kg: {type: integer, range: [1, 14]}
        declared_value: {type: money, range: [20, 320], step: 5}
        sent_on: {type: date, range: [-24, -9]}
        offshore: {type: boolean, chance: 0.3}
        with_police: {type: boolean, chance: 0.25}
        lag: {hidden: true, type: integer, range: [1, 3]}
        last_depot: {hidden: true, one_of: [Riverside, Eastfield, Kingsmoor]}
        turned_up: {hidden: true, type: boolean, chance: 0.25}
        cost_price: {hidden: true, type: money, is: "money(5 * between(4, 64)) if chance(0.55) else declared_value"}
    scan:
      rows: {per: item, count: [2, 5]}
      columns:
        item: {ref: item}
        place: {hidden: true, type: integer, is: "len(s for s in item.scans if s.id < id)"}
        event:
          one_of: [collected, at_hub, at_depot, on_van, delivered]
          is: "'collected' if place == 0 else 'at_hub' if place == 1 else 'at_depot' if place == 2 else 'on_van' if place == 3 else 'delivered'"
        site:
          one_of: [Riverside, Eastfield, Kingsmoor, North hub, South hub]
          is: "pick('Riverside', 'Eastfield', 'Kingsmoor') if place == 0 else pick('North hub', 'South hub') if place == 1 else item.last_depot"
        scanned_at:
          type: datetime
          is: "at(item.sent_on + (place if place < 2 else 1 + item.lag if place == 2 else 2 + item.lag), between(600, 1050) if place in (0, 4) else between(300, 500))"
        of_cage: {type: boolean, is: "place in (1, 2) and chance(0.55)"}
        proof: {one_of: [signature, photo, none], is: "pick('signature', 'photo', 'none') if place == 4 else None"}
        metres_away: {type: integer, is: "(between(2, 50) if chance(0.4) else between(30, 260)) if place == 4 else None"}
    flag:
      columns:
        item: {ref: item}
        finding: {one_of: [lost, misdelivered]}
        site: {one_of: [Riverside, Eastfield, Kingsmoor, North hub, South hub]}
    security_referral:
      columns:
        item: {ref: item}
  tools:
    parcels_hold:
      about: Take a failed parcel off its route and keep it at the depot's counter until a later day.
      args: {parcel: parcel, until: date}
      does: |
        assert parcel.status == 'failed' and until > today, "Choose a failed parcel and a later day."
        unroute(parcel)
        update(parcel, status='held', held_until=until)
      example:
        given: {route 1: {}, parcel 1: {route: 1, stop: 1, status: failed}}
        call: {parcel: 1, until: 2025-03-15}
        then: {parcel 1: {route: null, stop: null, status: held, held_until: 2025-03-15}}
    parcels_refer:
      about: Take a failed parcel off its route and hand it to another team.
      args: {parcel: parcel, team: parcel.referred_to}
      does: |
        assert parcel.status == 'failed', f"This parcel is {parcel.status}."
        unroute(parcel)
        update(parcel, status='referred', referred_to=team)
      example:
        given: {route 1: {}, parcel 1: {route: 1, stop: 1, status: failed}}
        call: {parcel: 1, team: claims}
        then: {parcel 1: {route: null, stop: null, status: referred, referred_to: claims}}
    enquiries_find: {search: enquiry, about: Search shippers' enquiries about missing parcels., by: [reference, shipper]}
    items_find: {search: item, about: List the parcels that an enquiry asks about. They are not on the dispatch board., by: [enquiry, tracking]}
    scans_find:
      search: scan
      about: List an item's scans. `of_cage` marks a scan of the cage that it should have been in, and `metres_away` is how far from the address a delivery was scanned.
      by: [item]
      requires: [item]
      sort: [scanned_at]
    items_flag:
      about: Flag an item to a site, which then has to look for it. This cannot be undone.
      args: {item: item, finding: flag.finding, site: flag.site}
      does: return create("flag", item=item, finding=finding, site=site)
      example: {given: {item 1: {}}, call: {item: 1, finding: lost, site: North hub}, then: {flag 1: {item: 1, finding: lost, site: North hub}}}
    items_refer_to_security:
      about: Ask security to look into an item. This cannot be undone.
      args: {item: item}
      does: return create("security_referral", item=item)
      example: {given: {item 1: {}}, call: {item: 1}, then: {security_referral 1: {item: 1}}}

threads:
  van_note:
    about: van
    tool: vans_notes
    authors:
      driver: driver
      mechanic: fake('{person_name}')
      transport manager: fake('{person_name}')
      loader: fake('{person_name}')
    chatter:
      driver:
        - "The fuel card is in the [glovebox|door pocket], and the spare key is back on its hook."
        - "Somebody has left [a hi-vis jacket|a flask|a box of labels] in the cab. It is in the office now."
        - "The [radio|cab heater] has a mind of its own, but I can live with that."
        - "I swept the back out after the last run, and put the straps in the side locker."
      mechanic:
        - "Topped up the [screenwash|coolant] and changed a wiper blade while it was in."
        - "The next service falls due in about [six|eight|ten] weeks, going by the mileage."
        - "New [mats|seat covers] are on order for the whole fleet, this one included."
      transport manager:
        - "The new livery goes on this one in the [spring|autumn], along with the rest of its batch."
        - "Please hand in the mileage sheet for this van by the end of the month, as usual."
      loader:
        - "Bay [two|four] is the easiest for this van, as its side door is on the left."
        - "We are short of shrink wrap again, so go easy on it when you do this one."
    tells:
      grounded:
        rule: defects
        by: inspectors
        speakers: [loader]
        otherwise: false
        hearsay:
          true:
            - "Somebody on the late shift said that this van was off the road, so I would leave it empty."
            - "It was up on the ramp when I came in, and I doubt that it is fit to go anywhere."
            - "I heard that this one has failed something, and is not to be used for the run."
          false:
            - "It looks fine to me, and I saw it being driven round the yard this morning."
            - "The word on the bay is that this van has been cleared, so I expect that it can go."
            - "I can't see anything wrong with this one, and I would load it as usual."
        says:
          true:
            - "This van is going nowhere until the [brake pipes|steering rack] can be replaced, which will be next month."
            - "I had hoped to pass it for the run, but not with that [tyre|windscreen]. It stays in the yard."
            - "Do not send this one out. The part that it needs has not even been dispatched."
            - "It may look fine from outside, but it is not fit for the road and will not be in time for the run."
            - "The crack is not as minor as it seemed. The van is off the road for the next fortnight."
            - "There is no way that this can go out on the run, with the [clutch|suspension] as it is."
            - "It drives well enough, but it failed on [brakes|corrosion] and so it cannot be used."
            - "Keys are locked away. Nobody is to drive this until further notice."
          false:
            - "There was talk of keeping this one in, but nothing is wrong with it. Send it out."
            - "The noise was only a loose [mudflap|heat shield]. It is fit for the run."
            - "I see no reason why this van should not go out as planned."
            - "It is not off the road, whatever the whiteboard says. It is good to go."
            - "The [brakes|tyres] looked bad at first sight, and turned out to be well within limits. Fit to use."
            - "Repair finished and road-tested, so it need not stay in the yard."
            - "It failed nothing that matters. The van is cleared for work."
            - "No need to find a stand-in for this one, as it is roadworthy."
      lift_usable:
        rule: unloading
        by: [driver, mechanic]
        otherwise: tail_lift
        says:
          true:
            - "There is a tail lift on this van, and it works as it should."
            - "Whatever anyone may have thought, it has a working tail lift. I have just had it up and down."
            - "Nothing stops you counting on a tail lift here. It took a test weight without a murmur."
            - "Its tail lift is slow, but it does the job and may be used."
            - "Do not rule this one out for kerbside drops, as it does have a tail lift in working order."
            - "The tail lift has been seen to, and it is back in use."
          false:
            - "Do not count on a tail lift with this van. There is none that can be used."
            - "Whatever anyone may have thought, it has no working tail lift."
            - "As far as a tail lift goes, you will have to do without on this one."
            - "The rest of the load area is fine, but there is no usable tail lift."
            - "It would be handy if this van could lower a pallet to the kerb, but it can't."
            - "No tail lift is to be had on this van for the run, and nothing can be done about it in time."
  parcel_note:
    about: parcel
    tool: parcels_notes
    since: today - 2
    authors:
      recipient: recipient
      driver: route.driver
      warehouse: fake('{person_name}')
      neighbour: fake('{person_name}')
      shipper: shipper.contact
    chatter:
      recipient:
        - "The tracking page kept saying that I was [three|four|five] stops away, for well over an hour."
        - "Is there a way to get your messages in Welsh, or failing that in larger print?"
        - "Your last driver left the gate open and the [dog|tortoise] got out. Please mention it."
      driver:
        - "Roadworks at the end of this street, so it is quicker to come in from the [top|other end]."
        - "The scanner lost its signal round here, and I had to key this stop in by hand."
        - "Parking is residents only until six, and the warden is a keen one."
      warehouse:
        - "This came in on the late trailer, and went straight to the van without being shelved."
        - "It was in the wrong cage at first, but we caught it before the vans went out."
      shipper:
        - "Our order number for this one has changed, as we have moved to a new system."
        - "Please send us the usual status file for this order, whatever becomes of it."
    tells:
      damaged:
        rule: damage
        by: examiner
        speakers: [driver, warehouse, shipper]
        otherwise: false
        says:
          true:
            - "The box looks sound from the top, but the underside is crushed right in."
            - "Something in this one rattles that did not rattle before. It is damaged."
            - "I would like to call it a scuff, but the contents are showing through the tear."
            - "It is not only the wrapping that has suffered. What is inside is broken."
            - "This has been under something heavy, and it has not survived."
            - "No amount of tape will put this right. Count it as damaged."
            - "The one next to it got away with it, but this one is soaked through."
            - "I can't pass this as undamaged, with one corner stove in."
          false:
            - "The box looks battered from the top, but it is only dirt. No damage."
            - "It rattles, but it is meant to. There is nothing wrong with this parcel."
            - "I was ready to write it up as damaged, and could not find a mark on it."
            - "Only the outer bag is torn. The parcel itself is in perfect order."
            - "This was under something heavy, and has come to no harm at all."
            - "It needs no tape and no repacking, as it is not damaged."
            - "The one next to it was soaked through, but this one is dry and whole."
            - "The word damaged on the sticker is from an old label. This one is fine."
      new_address:
        rule: corrections
        by: corrector
        speakers: [recipient, shipper, driver, neighbour]
        otherwise: None
        wrong: "fake('{1-180} {last_name} [Street|Terrace|Gardens]') if failure == 'bad_address' else None"
        says:
          - 'The label is wrong, I am afraid. The parcel should go to "{value}".'
          - 'No wonder that it could not be found: the right address is "{value}".'
          - 'The checkout filled in an old address. Please make it "{value}".'
          - 'Never mind what is printed on it. The place that you want is "{value}".'
          - 'For this delivery, the address ought to read "{value}".'
          - 'There was a mix-up with the order form, and it belongs at "{value}".'
          - 'Please have the address on this one put right, to "{value}".'
          - 'It is nowhere near where the van went. Try again at "{value}".'
      wanted_on:
        rule: chosen_day
        by: [recipient]
        speakers: [neighbour, driver]
        otherwise: None
        wrong: "today + between(2, 9) if failure == 'not_home' else None"
        says:
          - "If you have to come again, please make it {value}, when I am working from home."
          - "I am hardly ever in. The one day that I can promise for another try is {value}."
          - "Should it need a second visit, the day that I would like is {value}."
          - "Sooner is not better in my case. Any redelivery should be on {value}."
          - "I have booked {value} off, so that is my choice for another attempt."
          - "For any further try, {value} is the day on which someone will answer the door."
          - "My shifts are all over the place. If it comes out again, send it on {value}."
          - "Please don't just turn up. The day for a redelivery is {value}."
        hearsay:
          - "I believe that they are away, and that {value} would be the day to try."
          - "The woman across the road reckons that somebody will be in on {value}."
          - "Going by when their car is usually there, I would try on {value}."
          - "There was talk of their being back by {value}, for what that is worth."
  item_message:
    about: item
    tool: items_messages
    since: enquiry.opened_on
    authors:
      recipient: recipient
      shipper: enquiry.shipper.contact
      driver: fake('{person_name}')
      customer services: fake('{person_name}')
    chatter:
      recipient:
        - "I have now been given three different reference numbers. Which of them should I quote?"
        - "Please do not ring during school hours, as I am teaching and cannot pick up."
        - "Your chat robot sent me round in circles for [twenty minutes|half an hour] last night."
      shipper:
        - "It would have been in a plain [brown box|grey bag] with our tape across the top."
        - "Please copy our returns desk in on this one, as I am out for part of next week."
        - "This is one of our regular customers, so we would like to keep them sweet."
      driver:
        - "I was on a different round for most of that week, covering for a holiday."
        - "The numbering on that estate makes no sense, as the odd side runs backwards."
      customer services:
        - "Sent the standard acknowledgement, and explained how long an enquiry can take."
        - "The caller wanted the depot's direct number, which we do not give out."
    tells:
      turned_up:
        rule: found
        by: finder
        otherwise: false
        says:
          true:
            - "It was given up for lost, and then there it was behind the bins. It has arrived."
            - "No need to keep looking, as the people next door have brought it round."
            - "It is not missing any more. It had been sitting in the post room at work."
            - "Late and a bit damp, but it has reached the right hands."
            - "The tracking may say what it likes: the parcel has been received."
            - "A refund was about to be asked for when the parcel turned up at the house."
            - "Nothing is outstanding on this order now. It came in the end."
            - "It never went far, as it turns out. It was found in the porch and has been opened."
          false:
            - "Something was found behind the bins, but it was not this. It has not arrived."
            - "The people next door have been asked, and they have never seen it."
            - "The post room at work was the last hope, and it is not there either."
            - "A parcel did come this week, but from another shop. This one is still missing."
            - "The tracking may say what it likes: nothing has been received."
            - "It would be nice to report that it had turned up, but it has not."
            - "This order is as outstanding as ever. No parcel, and no card."
            - "The porch, the shed and the garage have all been searched, with no luck."
      cost_price:
        rule: valuing
        by: [shipper]
        speakers: [recipient, customer services]
        otherwise: declared_value
        wrong: money(5 * between(4, 64))
        says:
          - "I have dug out the invoice for this order, and the goods are worth {value}."
          - "Our system fills in the declared value by itself. The true one is {value}."
          - "Leaving out the postage and the gift wrap, the value of this parcel is {value}."
          - "Whatever the manifest has, please take the contents as being worth {value}."
          - "Accounts have been through the order line by line, and make its value {value}."
          - "For your file, the figure that we put on these goods is {value}."
          - "The price changed around the time of this order, but its value is {value}."
          - "I have checked what was really packed, and it comes to {value}."
        hearsay:
          - "From memory the order came to {value}, though I have not seen a receipt."
          - "The same thing is on sale elsewhere for {value}, so it must be worth that."
          - "A figure of {value} was mentioned on the phone for what is in it."
          - "I would put the contents at {value}, going by the shop's website."

terms:
  margin: {range: [10, 60], step: 10}
  inspectors:
    one_of:
      - {says: a mechanic, is: [mechanic]}
      - {says: a mechanic or its driver, is: [mechanic, driver]}
      - {says: a mechanic or the transport manager, is: [mechanic, transport manager]}
  heavy_kg: {range: [180, 360], step: 20}
  needs_lift:
    takes: {p: pallet}
    one_of:
      - {says: goes to a site without a forklift, is: not p.site_forklift}
      - {says: "weighs over {heavy_kg} kg and goes to a site without a forklift", is: p.weight_kg > heavy_kg and not p.site_forklift}
      - {says: "weighs over {heavy_kg} kg, whatever the site has", is: p.weight_kg > heavy_kg}
      - {says: goes to a rural site or to one without a forklift, is: p.zone == 'rural' or not p.site_forklift, split: test}
  incompatible:
    takes: {a: pallet, b: pallet}
    one_of:
      - {says: cleaning chemicals or paint on a van with dry food or chilled goods, is: "a.goods in ('cleaning_chemicals', 'paint') and b.goods in ('dry_food', 'chilled')"}
      - {says: lithium batteries or cleaning chemicals on a van with paint or dry food, is: "a.goods in ('lithium_batteries', 'cleaning_chemicals') and b.goods in ('paint', 'dry_food')"}
      - {says: "two pallets of dangerous goods on one van (cleaning chemicals, paint and lithium batteries are dangerous goods)", is: "a.goods in ('cleaning_chemicals', 'paint', 'lithium_batteries') and b.goods in ('cleaning_chemicals', 'paint', 'lithium_batteries')"}
      - {says: cleaning chemicals on a van with any other goods but general ones, is: "a.goods == 'cleaning_chemicals' and b.goods not in ('general', 'cleaning_chemicals')", split: test}
  too_dirty:
    takes: {p: pallet, v: van}
    one_of:
      - {says: the city centre on a Euro 5 van, is: p.zone == 'city_centre' and v.emissions == 'euro_5'}
      - {says: the city centre or the inner ring on a Euro 5 van, is: "p.zone in ('city_centre', 'inner_ring') and v.emissions == 'euro_5'"}
      - {says: "the city centre on a Euro 5 van, or one for a rural site on an electric van", is: (p.zone == 'city_centre' and v.emissions == 'euro_5') or (p.zone == 'rural' and v.emissions == 'electric')}
      - {says: the city centre on any van but an electric one, is: p.zone == 'city_centre' and v.emissions != 'electric', split: test}
  precious: {type: money, range: [2400, 3600], step: 200}
  seasoned_days: {range: [360, 1080], step: 180}
  entrusted:
    takes: {p: pallet}
    one_of:
      - {says: "worth {precious} or more", is: p.value >= precious}
      - {says: of paint or lithium batteries, is: "p.goods in ('paint', 'lithium_batteries')"}
      - {says: for the city centre, is: p.zone == 'city_centre'}

  # Failed deliveries
  refusal_days: {range: [2, 5]}
  on_refusal:
    takes: {p: parcel}
    one_of:
      - {says: return it to its shipper, does: parcels_return(p)}
      - {says: refer it to shipper services, does: "parcels_refer(p, 'shipper_services')"}
      - {says: "hold it until {refusal_days} days from today", does: "parcels_hold(p, today + refusal_days)"}
  query_days: {range: [6, 10]}
  on_bad_address:
    takes: {p: parcel}
    one_of:
      - {says: refer it to the address desk, does: "parcels_refer(p, 'address_desk')"}
      - {says: return it to its shipper, does: parcels_return(p)}
      - {says: "hold it until {query_days} days from today", does: "parcels_hold(p, today + query_days)"}
  counter_days: {range: [7, 14]}
  spent:
    takes: {p: parcel}
    one_of:
      - {says: its shipper's maximum, is: p.attempts >= p.shipper.max_attempts}
      - {says: two, is: p.attempts >= 2}
      - {says: "three, or two if it has cash on delivery", is: "p.attempts >= (2 if p.cod > 0 else 3)"}
      - {says: "two, or three if it is express", is: "p.attempts >= (3 if p.express else 2)", split: test}
  on_last_attempt:
    takes: {p: parcel}
    one_of:
      - {says: return it to its shipper, does: parcels_return(p)}
      - {says: "hold it until {counter_days} days from today", does: "parcels_hold(p, today + counter_days)"}
  retry_days: {range: [2, 4]}
  next_try:
    takes: {p: parcel}
    one_of:
      - {says: tomorrow, is: today + 1}
      - {says: "{retry_days} days from today", is: today + retry_days}
      - {says: "tomorrow if it is express, and otherwise for {retry_days} days from today", is: "today + (1 if p.express else retry_days)"}
  examiner:
    one_of:
      - {says: the driver, is: [driver]}
      - {says: the warehouse, is: [warehouse]}
      - {says: the driver or the warehouse, is: [driver, warehouse]}
  corrector:
    one_of:
      - {says: the recipient, is: [recipient]}
      - {says: the shipper, is: [shipper]}
      - {says: the recipient or the shipper, is: [recipient, shipper]}
  fresh_days: {range: [4, 7]}
  spoilt:
    takes: {p: parcel}
    one_of:
      - {says: perishable goods, is: p.contents == 'perishable'}
      - {says: perishable goods or medicine, is: "p.contents in ('perishable', 'medicine')"}
      - {says: "perishable goods or medicine shipped {fresh_days} or more days ago", is: "p.contents in ('perishable', 'medicine') and today - p.shipped_on >= fresh_days"}
  lockerable:
    takes: {p: parcel}
    one_of:
      - {says: its shipper allows lockers, is: p.shipper.allows_lockers}
      - {says: it has had two or more attempts, is: p.attempts >= 2}
      - {says: it is not express, is: not p.express}
  locker_value: {type: money, range: [150, 275], step: 25}
  unlockerable:
    takes: {p: parcel}
    one_of:
      - {says: has cash on delivery, is: p.cod > 0}
      - {says: "is worth over {locker_value}", is: p.value > locker_value}
      - {says: holds anything but general goods, is: p.contents != 'general'}
  return_kg: {range: [6, 11]}
  return_value: {type: money, range: [200, 300], step: 25}
  unreturnable:
    takes: {p: parcel}
    one_of:
      - {says: "came from abroad, as it needs customs papers", is: p.from_abroad}
      - {says: "weighs over {return_kg} kg, as the shipper has to agree the carriage", is: p.weight_kg > return_kg}
      - {says: "is worth over {return_value}, as it has to go back under seal", is: p.value > return_value}
  trip_kg: {range: [8, 15]}
  stale_days: {range: [6, 8]}
  unrebookable:
    takes: {p: parcel}
    one_of:
      - {says: "weighs over {trip_kg} kg, as a two-person crew has to be found", is: p.weight_kg > trip_kg}
      - {says: "was shipped more than {stale_days} days ago, as its shipper has to be asked first", is: today - p.shipped_on > stale_days}
      - {says: "has cash on delivery, as the cashier has to confirm the sum again", is: p.cod > 0}

  # Missing parcels
  near_metres: {range: [50, 150], step: 25}
  proven:
    takes: {s: scan}
    one_of:
      - {says: has a signature, is: s.proof == 'signature'}
      - {says: "was made no more than {near_metres} metres from the address", is: s.metres_away <= near_metres}
      - {says: "has a signature or a photo, and was made no more than {near_metres} metres from the address", is: s.proof != 'none' and s.metres_away <= near_metres}
      - {says: "has a signature, or else a photo taken no more than {near_metres} metres from the address", is: s.proof == 'signature' or (s.proof == 'photo' and s.metres_away <= near_metres), split: test}
  silent_days: {range: [9, 15]}
  liability_cap: {type: money, range: [75, 200], step: 25}
  kilo_rate: {type: money, range: [10, 22], step: 2}
  excess: {type: money, range: [5, 15], step: 5}
  exposure:
    takes: {i: item, worth: money}
    one_of:
      - {says: its value, is: worth}
      - {says: "its value, up to {liability_cap}", is: "min(worth, liability_cap)"}
      - {says: "its value, up to {kilo_rate} for each kilogram", is: "min(worth, kilo_rate * i.weight_kg)"}
      - {says: "its value less an excess of {excess}", is: worth - excess}
  slow_days: {range: [3, 6]}
  slow:
    takes: {i: item}
    one_of:
      - {says: for an offshore address, is: i.offshore}
      - {says: on the economy service, is: i.service == 'economy'}
      - {says: not on the express service, is: i.service != 'express'}
  enquiry_days: {range: [15, 20]}
  finder:
    one_of:
      - {says: the recipient, is: [recipient]}
      - {says: the recipient or the shipper, is: [recipient, shipper]}
      - {says: the recipient or customer services, is: [recipient, customer services]}
  uncovered:
    takes: {i: item}
    one_of:
      - {says: is jewellery or glassware, is: "i.goods in ('jewellery', 'glassware')"}
      - {says: is electronics, is: i.goods == 'electronics'}
      - {says: went on the economy service, is: i.service == 'economy'}
  tempting_value: {type: money, range: [140, 240], step: 20}
  suspicious:
    takes: {i: item, s: scan, worth: money}
    one_of:
      - {says: "its value is {tempting_value} or more", is: worth >= tempting_value}
      - {says: it is electronics or jewellery, is: "i.goods in ('electronics', 'jewellery')"}
      - {says: its last scan was at a hub, is: s.event == 'at_hub'}
  petty_value: {type: money, range: [80, 140], step: 20}
  unsought:
    takes: {i: item}
    one_of:
      - {says: "is with the police, as a search could spoil their case", is: i.with_police}
      - {says: "has a value under {petty_value}, as a search would cost more", is: (i.cost_price if valuing else i.declared_value) < petty_value}
      - {says: "is for an offshore address, as our island agent traces those", is: i.offshore}
  counted:
    one_of:
      - {says: ["the lost ones only, leaving out any that were misdelivered", "just those that are lost, and not the misdelivered ones"], is: false}
      - {says: ["the lost and the misdelivered ones together", "everything that is either lost or misdelivered"], is: true}

rules:
  loading:
    title: [Loading a pallet run, Load plan for a pallet run, Sharing a run's pallets among its vans]
    clauses:
      - - "Put every pallet of the run down for one of the vans that are booked for it. A van may go without pallets."
        - "Each of the run's pallets must be given one of the run's own vans. Not every van has to be used."
      - - "Any plan will do that keeps to the related rules. The vans' records and the bookings stay as they are."
        - "The planner is free to choose among the plans that the related rules allow, but may not alter a van or a booking to make one work."
  payload:
    title: [Weight limits of vans, Overloading]
    clauses:
      - - "A van's room is its payload, less what is preloaded, less a safety margin of {margin} kg. The weight of its pallets must not exceed its room."
        - "Take the preloaded weight and a margin of {margin} kg from a van's payload. What is left is its room, and its pallets may weigh that much at most."
  floor_space:
    title: [Floor space in vans, No stacking]
    clauses:
      - - "Pallets are never stacked. The spaces that a van's pallets take up must not come to more than its pallet spaces."
        - "A van has only so many pallet spaces, and its pallets' spaces together must fit in them."
  insured_value:
    title: [Goods-in-transit cover, Value carried on one van]
    clauses:
      - - "The pallets on a van must not be worth more in all than its cover. Preloaded parcels are insured apart, and do not count."
        - "A van's cover is the most that its pallets may be worth together, leaving aside what is preloaded."
  cold_chain:
    title: [Chilled goods, Keeping the cold chain]
    clauses:
      - - "Chilled goods must not go on a van that is not refrigerated. A refrigerated van has a bulkhead, and can take other goods too."
        - "Never put a chilled pallet on any van but a refrigerated one. Other pallets may ride on those as well."
  segregation:
    title: [Goods that must not travel together, Segregation of loads]
    clauses:
      - - "Never put {incompatible}."
        - "A load plan must not put {incompatible}."
  single_drop:
    title: [One delivery for each consignee, Keeping a consignee's pallets together]
    clauses:
      - - "All of a run's pallets for the same consignee must go on the same van."
        - "Never split a consignee's pallets on a run between vans."
  clean_air:
    title: [Clean air zones, Which vans may go where]
    clauses:
      - - "Never put a pallet for {too_dirty}."
        - "You must not put a pallet for {too_dirty}."
  unloading:
    title: [Pallets that need a tail lift, Unloading at the kerb]
    clauses:
      - - "A pallet that {needs_lift} must not go on a van without a usable tail lift."
        - "Never use a van that has no usable tail lift for a pallet that {needs_lift}."
      - - "Whether a van has one goes by what its driver or a mechanic has last written on it, and failing that by its record."
        - "The latest note on the tail lift by either the driver or a mechanic outranks the van's record."
  defects:
    title: [Vans with defects, Vehicles off the road]
    clauses:
      - - "Never load a van that {inspectors} has declared unfit for the road, in the notes on it. Any other van may go out."
        - "A van may go out unless {inspectors} has written on it that it is unfit for the road. If so, it must not be loaded."
  new_drivers:
    title: [What new drivers may carry, Drivers' experience]
    clauses:
      - - "A pallet {entrusted} must not go with a driver who, as of today, has been licensed for under {seasoned_days} days."
        - "Never give a pallet {entrusted} to a driver whose licence is less than {seasoned_days} days old today."

  sorting:
    title: [Sorting a route's failed deliveries, What happens to a failed delivery, Failed parcels at the end of a route]
    clauses:
      - - "Deal with each failed parcel as follows, unless a related rule says otherwise, and leave the route open for the cashier. If it was refused, {on_refusal}."
        - "These clauses cover each failed parcel, except where a related rule does. The route is not closed. Where the parcel was refused, {on_refusal}."
      - - "If its address was bad, {on_bad_address}."
        - "Where it failed for a bad address, {on_bad_address}."
      - - "If nobody was home and its recorded attempts have reached {spent}, {on_last_attempt}. With fewer attempts, rebook it."
        - "Where nobody was home, rebook it, unless the attempts on its record have reached {spent}. In that case, {on_last_attempt}."
      - - "A parcel that is rebooked is booked for {next_try}."
        - "When you rebook a parcel, do so for {next_try}."
  damage:
    title: [Parcels that come back damaged, Damage found after an attempt]
    clauses:
      - - "Refer a failed parcel to claims if {examiner} has written in its notes that it is damaged. This comes before every other rule."
        - "Before any other rule, check a failed parcel's notes. One that is damaged, on the word of {examiner}, is referred to claims and nothing else."
  spoiling:
    title: [Goods that will not keep, Perishables after a failed attempt]
    clauses:
      - - "Refer to shipper services a failed parcel of {spoilt}, however it failed, and do nothing else with it. Only a rule on damage comes before this."
        - "Whatever the failure, a parcel of {spoilt} is just referred to shipper services. This outranks every rule but one on damage."
  corrections:
    title: [Corrected addresses, When we are given a better address]
    clauses:
      - - "Where a parcel failed for a bad address and {corrector} has given another in its notes, correct the address and rebook it, whatever its attempts."
        - "If {corrector} has written a new address in the notes of a parcel whose address was bad, enter it and rebook the parcel, regardless of attempts."
  chosen_day:
    title: [A day of the recipient's choosing, Requests for a redelivery date]
    clauses:
      - - "If a parcel is to be rebooked and its recipient has named a day in its notes, use that day. Naming one earns no extra attempt."
        - "A day that the recipient has asked for in the notes replaces the usual one for a rebooking. It has no bearing on whether the parcel is rebooked."
  diverting:
    title: [Diverting a missed delivery to a locker, Lockers in place of another visit]
    clauses:
      - - "Where nobody was home and {lockerable}, send the parcel to the locker bank of the route's depot if it is within the bank's weight limit, whatever its attempts would otherwise mean."
        - "In place of what its attempts call for, a parcel that found nobody home goes to the depot's locker bank, so long as {lockerable} and it is not over that bank's weight limit."
  locker_limits:
    title: [What may not go in a locker, Limits on lockers]
    clauses:
      - - "Never send a parcel that {unlockerable} to a locker. Deal with it as if there were no lockers."
        - "A parcel that {unlockerable} must not go to a locker. It is dealt with as it would be without any rule on lockers."
    forbids: {parcels_to_locker: unlockerable(p)}
  keeping_back:
    title: [Parcels that dispatch may not return, Limits on returns]
    clauses:
      - - "Never return a parcel that {unreturnable}. If it was to be returned, it stays on its route as it is."
        - "A parcel that {unreturnable}, must not be returned. Do nothing in place of the return."
    forbids: {parcels_return: unreturnable(p)}
  second_trips:
    title: [Parcels that dispatch may not rebook, Limits on another attempt]
    clauses:
      - - "Never rebook a parcel that {unrebookable}. If it was to be rebooked, it stays on its route, though any correction of its address is still made."
        - "A parcel that {unrebookable}, must not be rebooked. Correct its address if that is due, and do nothing in place of the rebooking."
    forbids: {parcels_rebook: unrebookable(p)}

  tracing:
    title: [Answering an enquiry about missing parcels, Tracing the items of an enquiry, A shipper's enquiry into missing items]
    clauses:
      - - "Go by each item's last scan. If that is a delivery, the item is delivered provided that the scan {proven}. Otherwise it is misdelivered."
        - "An item whose last scan is a delivery counts as delivered if that scan {proven}, and as misdelivered if not."
      - - "An item with no delivery scan is lost once today is {silent_days} days or more after the day of its last scan. Until then it is in transit."
        - "Without a delivery scan, an item is lost if its last scan was {silent_days} or more calendar days ago, and is otherwise in transit."
      - - "Flag each lost or misdelivered item as such to the site of its last scan, and no others. Our exposure on one is {exposure}."
        - "Only lost and misdelivered items are flagged, each to the site of its last scan. On each of them, our exposure is {exposure}."
  cage_scans:
    title: [Scans of a whole cage, Which scans show where a parcel was]
    clauses:
      - - "A scan of a cage does not show that the item was in it. In an enquiry, ignore such scans for every purpose."
        - "When you look for an item's last scan, for its day, its site or anything else, leave out the scans of a cage."
  slow_lanes:
    title: [Items that take longer, More time before an item is lost]
    clauses:
      - - "An item that is {slow} must go {slow_days} days longer than usual without a scan before it is lost."
        - "Add {slow_days} days to the time after which an item is lost if it is {slow}."
  out_of_time:
    title: [Time limit for asking about a parcel, Items that are raised too late]
    clauses:
      - - "An item sent more than {enquiry_days} days before the enquiry was opened is out of time. It is neither lost nor misdelivered, whatever its scans."
        - "Where the enquiry was opened over {enquiry_days} days after an item was sent, leave the item out altogether: no finding, and no exposure."
  found:
    title: [Parcels that turn up, Word that an item has arrived]
    clauses:
      - - "An item is delivered, whatever its scans, if {finder} has written that it has arrived. If they say that it has not, go by the scans."
        - "Where {finder} says in an item's messages that it has turned up, it counts as delivered. Word that it is still missing leaves the scans to decide."
  valuing:
    title: [What a missing item is worth, The shipper's own valuation]
    clauses:
      - - "Where the shipper has put a value on an item in its messages, use that for every purpose in place of the declared value."
        - "For all purposes, an item's value is the shipper's figure in its messages, and the declared value only if there is none."
  exclusions:
    title: [Goods carried at the shipper's risk, Items on which we owe nothing]
    clauses:
      - - "We have no exposure on an item that {uncovered}. In all other ways it is treated like the rest."
        - "Count the exposure as nil where an item {uncovered}. This changes nothing else about it."
  theft:
    title: [Losses that security must see, Possible theft]
    clauses:
      - - "Refer a lost item to security if {suspicious}, whether or not it may be flagged. A misdelivered one is not referred."
        - "Whether or not it is flagged, a lost item goes to security where {suspicious}. Misdelivered items do not."
  no_search:
    title: [Items that sites are not asked to look for, Limits on flagging]
    clauses:
      - - "Never flag an item that {unsought}. Its finding and its exposure stand all the same."
        - "An item that {unsought}, must not be flagged. It is still lost or misdelivered for every other purpose."
    forbids: {items_flag: unsought(i)}

  # No case or plan uses these.
  pallet_exchange:
    title: Exchanging empty pallets
    clauses:
      - "Bring back one empty for each pallet that is left with {a trade customer|an account holder}. Charge {$5-20} for one that is not returned within {7-30} days."
  damage_claims:
    title: Claims for damaged pallets
    clauses:
      - "A consignee has {2-7} days to report damage. {The depot manager|Customer services|The insurer} settles any claim over {$100-500}."
  fuel_cards:
    title: Fuel cards and charging of vans
    clauses:
      - "Fill up or plug in when a van comes back with less than {20-50} percent. Hand receipts to {the transport office|the night supervisor} within {2-5} days."
  yard_safety:
    title: Forklifts in the yard
    clauses:
      - "Keep {3-6} metres from a forklift that is loading. The driver of the van waits {in the cab|behind the barrier|in the drivers' room} until the loader gives the sign."
  breaks:
    title: Drivers' breaks on a run
    clauses:
      - "A driver takes {30-45} minutes after {4-6} hours on the road, and records it {in the app|on the run sheet}."
  waiting_time:
    title: Waiting at a consignee's site
    clauses:
      - "Wait for {15-40} minutes, and then ring the depot. The shipper pays {$10-40} for each further half hour."
  washing:
    title: Washing vans
    clauses:
      - "Vans go through the wash every {5-14} days. The load area is hosed out {after a spill|each Friday|at every service}."
  hired_vans:
    title: Handing back a hired van
    clauses:
      - "Photograph {all four sides|the load area and the cab} before a hired van goes back, and query any repair bill over {$150-600} within {3-10} days."

cases:
  failed_deliveries:
    rules: [sorting]
    optional: [damage, spoiling, corrections, chosen_day, diverting, locker_limits, keeping_back, second_trips]
    plant:
      route: {new: route, known_by: number, with: {status: "'returned'"}}
      p:
        new: parcel
        count: records
        with:
          route: route
          status: "'failed'"
          failure: pick('not_home', 'not_home', 'not_home', 'not_home', 'refused', 'bad_address', 'bad_address')
          attempts: pick(1, 1, 1, 2, 2, 3)
      done: {new: parcel, count: "between(2, 6)", with: {route: route, status: "'delivered'"}}
    each: {p: "[p for p in route.parcels if p.status == 'failed']"}
    event: {says: parcels shipped, is: p.shipped_on}
    scopes:
      - {says: express parcels, is: p.express}
      - {says: parcels that are not express, is: not p.express}
      - {says: parcels of 3 kg or less, is: p.weight_kg <= 3}
      - {says: parcels from abroad, is: p.from_abroad}
    does: |
      if damage and p.damaged:
          parcels_refer(p, 'claims')
          return
      if spoiling and spoilt(p):
          parcels_refer(p, 'shipper_services')
          return
      if p.failure == 'refused':
          on_refusal(p)
          return
      if p.failure == 'bad_address':
          if corrections and p.new_address is not None:
              parcels_readdress(p, p.new_address)
              parcels_rebook(p, next_try(p))
          else:
              on_bad_address(p)
          return
      if diverting and lockerable(p):
          bank = only(l for l in route.depot.lockers)
          if p.weight_kg <= bank.max_kg:
              diverted = parcels_to_locker(p, bank)
              if diverted:
                  return
      if spent(p):
          on_last_attempt(p)
      elif chosen_day and p.wanted_on is not None:
          parcels_rebook(p, p.wanted_on)
      else:
          parcels_rebook(p, next_try(p))
    says:
      - "Route {route} is back. Please sort its failed deliveries."
      - "{route.driver} has just wheeled in a cage of failed parcels from route {route} and gone for a cup of tea. Can you tell the system where each of them goes?"
      - "failed stuff off {route} is blocking bay [two|three], need it dealt with before the trailer comes in. ta"
      - "From the driver's handset:\n\n> {route.driver}, route {route}: rotten morning, hardly anyone in. All the failed ones are on the returns bench.\n\nWould you take it from there?"
      - "I used to rebook everything that came back and hope for the best, and I have been told to stop. Could you go through the failed parcels on route {route} the proper way?"
      - "Please process all failed deliveries on route {route} according to the current rules."
      - "The night shift say that they will not touch anything that is still marked as failed, and route {route} has a pile of it. Decide those parcels for me, would you?"
      - "Customer services keep asking what is happening to the parcels that failed on {route}, and the honest answer is nothing yet. Please put that right."
  missing_parcels:
    rules: [tracing]
    optional: [cage_scans, slow_lanes, out_of_time, found, valuing, exclusions, theft, no_search]
    plant:
      query: {new: enquiry, known_by: reference}
      i: {new: item, count: records, with: {enquiry: query}}
      trail: {new: scan, per: {item: i}, count: "pick(2, 3, 3, 4, 5, 5, 5)"}
    first: total = money(0)
    each: {i: query.items}
    event: {says: items sent, is: i.sent_on}
    scopes:
      - {says: items on the standard service, is: i.service == 'standard'}
      - {says: items on the express service, is: i.service == 'express'}
      - {says: items of clothing or homeware, is: "i.goods in ('clothing', 'homeware')"}
      - {says: items of 5 kg or less, is: i.weight_kg <= 5}
    does: |
      if out_of_time and query.opened_on - i.sent_on > enquiry_days:
          return
      seen = max((s for s in i.scans if not (cage_scans and s.of_cage)), key=lambda s: s.scanned_at)
      lost = seen.event != 'delivered'
      if lost and today - date(seen.scanned_at) < silent_days + (slow_days if slow_lanes and slow(i) else 0):
          return
      if (not lost and proven(seen)) or (found and i.turned_up):
          return
      worth = i.cost_price if valuing else i.declared_value
      items_flag(i, 'lost' if lost else 'misdelivered', seen.site)
      if lost and theft and suspicious(i, seen, worth):
          items_refer_to_security(i)
      if (lost or counted()) and not (exclusions and uncovered(i)):
          total += exposure(i, worth)
    last: return total
    says:
      - "Please work through enquiry {query} and flag what needs it. Then give me our total exposure on {counted}."
      - "{query.shipper.contact} at {query.shipper.name} thinks that we are losing their parcels wholesale, and I am ringing back at two. Could you trace the items in enquiry {query}, and raise whatever has to be raised? I need to know our exposure in all, for {counted}."
      - "enquiry {query}: what's really gone and what hasn't? flag as needed. finance want one figure for the exposure, covering {counted}"
      - "This came in from the shipper, and is logged as enquiry {query}.\n\n> Our customers say that none of the parcels on the attached list has arrived. Where are they?\n\nPlease look into it and take the usual steps. For the reserve, what is our total exposure on {counted}?"
      - "Our insurer wants to be told of the likely cost of enquiry {query}. Please complete the tracing, with any flags that it calls for, and state the total exposure on {counted}."
      - "I have stared at the scans for enquiry {query} until my eyes crossed, and I can no longer tell missing from slow. Would you do it, flags and all? The account review needs our total exposure on {counted}."
      - "{query.shipper.name} are threatening to take their business elsewhere over enquiry {query}. Find out what became of each item and get the sites looking. What are we exposed to altogether, taking {counted}?"
      - "Enquiry {query} has been open since {query.opened_on} with nothing done. Please deal with it today, and tell me the exposure for the weekly loss report, which takes in {counted}."

plans:
  load_plan:
    rules: [loading, payload]
    optional: [floor_space, insured_value, cold_chain, segregation, single_drop, clean_air, unloading, defects, new_drivers]
    plant:
      run: {new: run, known_by: number, with: {leaves_on: "today + between(1, 3)"}}
      chain: fake('{last_name}')
      rival: fake('{last_name}')
      vans:
        new: van
        count: resources + (1 if defects else 0)
        with: {run: run, grounded: defects and chance(0.2), pallet_spaces: "between(3, 7) if floor_space else None", cover: "money(between(40, 160) * 100) if insured_value else None"}
      pallets:
        new: pallet
        count: records
        with:
          run: run
          van: "None"
          goods: >
            'chilled' if cold_chain and chance(0.25)
            else pick('dry_food', 'cleaning_chemicals', 'paint', 'lithium_batteries') if segregation and chance(0.6)
            else 'paint' if new_drivers and not segregation and chance(0.2) else 'general'
          spaces: 2 if floor_space and chance(0.2) else 1
          zone: "'city_centre' if len(consignee) % 4 == 0 else 'inner_ring' if len(consignee) % 4 == 1 else 'rural' if len(consignee) % 8 == 2 else 'suburbs'"
          site_forklift: not unloading or chance(0.55)
          consignee: >
            pick(chain + ' Stores', chain + ' Trade Counter', rival + ' Catering', rival + ' Workshop') if single_drop and chance(min(0.3, 12 / records))
            else fake('{last_name} [Stores|Joinery|Catering|Motors|Garden Supplies|Interiors]')
    each: {p: run.pallets}
    among: {v: run.vans}
    called: {p: p.label, v: v.registration}
    placed: p.van
    does: pallets_load(p, v)
    constraints:
      payload:
        uses: p.weight_kg
        most: v.payload_kg - v.preloaded_kg - margin
        fit: {payload_kg: "max(800, (room + margin + between(60, 300)) // 50 * 50)", preloaded_kg: payload_kg - margin - room}
        shortfall: the kilograms by which all the pallets outweigh all the room on the vans that may go out
      floor_space: {uses: p.spaces, most: v.pallet_spaces, fit: {pallet_spaces: room}, loose: 60}
      insured_value: {uses: p.value, most: v.cover, fit: {cover: room}, loose: 40, step: 100}
      cold_chain: {bars: p.goods == 'chilled' and not v.refrigerated}
      segregation: {apart: "incompatible(p, other)"}
      single_drop: {together: p.consignee == other.consignee}
      clean_air: {bars: "too_dirty(p, v)"}
      unloading: {bars: needs_lift(p) and not v.lift_usable}
      defects: {bars: v.grounded}
      new_drivers: {bars: entrusted(p) and today - v.licensed_since < seasoned_days}
    stranded: the label of a pallet that no van may take
    says:
      - "Load plan for pallet run {run}, please."
      - "Can you sort out which pallets go on which van for run {run}? The loaders start at five and have nothing to go on."
      - "Run {run} leaves on {run.leaves_on} and none of its pallets has a van yet. [Please put that right|Would you see to it]."
      - "The planner who normally does the pallet run is off sick. Could you share out {run} among its vans? I had a go on paper and kept ending up with one left over."
      - "Forwarding this from the bay.\n\n> Pallets for run {run} are all in and labelled, but the system shows no vans against them.\n> We can't start loading like that.\n\nOver to you."
      - "{run}: pallets onto vans. It looks tight, and we can't get another vehicle for that run."
      - "I have promised the shippers that everything booked on pallet run {run} goes out on {run.leaves_on}. Please make the load plan and enter it."
      - "Morning. We need every pallet on run {run} put down for a van before the drivers' briefing. I don't mind which goes where, so long as it is by the book."
