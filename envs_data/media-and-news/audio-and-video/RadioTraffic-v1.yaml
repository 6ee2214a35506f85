# Model-written. All people, stations and records are made up.
format: 2
name: RadioTraffic
version: 1
extends: RadioTraffic-v0
rule_prefix: TRF

casework:
  tables:
    stopset:
      columns:
        length_s: {type: integer, is: "sum(s.length_s for s in spots) + pick(0, 15, 30, 30, 45, 60, 75, 90, 120)"}
        audience: {type: integer, is: "100 * (int(number(show.rate)) * between(30, 70) // 100)"}
        follows: {one_of: {music: 4, news: 2, sports: 2, talk: 2}}
        special: {ref: special, default: null}
        promo_s: {type: integer, default: null}
        most_spots: {type: integer, default: null}
        dropped: {hidden: true, type: boolean, default: false}
    commercial:
      columns:
        title: {text: "[Drive time|Weekend|Seasonal|Evergreen|Storefront|Two voices] [A|B|C]"}
        delivery: {ref: delivery, is: pick(all_deliveries)}
        review: {one_of: [waiting, cleared, held], is: "'cleared' if cleared else pick('waiting', 'waiting', 'held')"}
        booked_s: {type: integer, is: "pick(15, 30, 30, 60)"}
        duration_ms: {type: integer, is: "1000 * booked_s + 50 * (between(-4, 4) if cleared or chance(0.65) else between(-30, 18))"}
        peak_percent: {type: integer, is: "between(72, 90) if cleared or chance(0.7) else between(85, 104)"}
        content: {one_of: {plain: 2, price_offer: 3, financing: 2, contest: 2, testimonial: 2}}
        names_sponsor: {type: boolean, is: cleared or chance(0.7)}
        has_disclaimer: {type: boolean, is: cleared or chance(0.55)}
        music: {one_of: {none: 2, library: 3, jingle: 2, hit_song: 3}}
        effect: {one_of: {none: 6, car_horn: 2, siren: 1, ringtone: 2}}
        starts_on: {type: date, range: [1, 8]}
        offer_ends_on: {type: date, is: "starts_on + between(1, 24) if content in ('price_offer', 'financing', 'contest') else None"}
        timed_ms: {hidden: true, type: integer, is: "1000 * booked_s + 50 * between(-22, 14) if chance(0.5) else duration_ms"}
        licensed: {hidden: true, type: boolean, chance: 0.5}
        lawyered: {hidden: true, type: boolean, chance: 0.4}
    order:
      columns:
        buyer: person_name
        account_executive: person_name
        source: {one_of: {direct: 4, agency: 4, barter: 2}}
        ends_on: {type: date, range: [1, 7]}
        avoids: {one_of: [news, sports, talk], blank: 0.4}
        wants_credit: {hidden: true, type: boolean, chance: 0.3}
        last_day: {hidden: true, type: date, is: "today + between(1, 6) if chance(0.55) else ends_on"}
    spot:
      columns:
        status: {one_of: [placed, aired, missed, bumped, credited, cancelled, unplaced], is: "'placed' if slot.day > today else 'missed' if chance(0.4) else 'aired'"}
        trade: {computed: order.advertiser.trade}
        discrepancy: {ref: discrepancy, is: "pick(all_discrepancies) if status == 'missed' else None"}
        special: {ref: special, default: null}
        voice: {type: text, default: null}
        promised_audience: {type: integer, default: null}
        not_after: {one_of: [news, sports, talk], default: null}
        mature: {type: boolean, default: false}
        pair: {type: text, default: null}
    discrepancy:
      noun: discrepancy report
      plural: discrepancies
      ids: 301
      rows: 3
      columns:
        number: {code: "DR-####"}
        cause: {one_of: [playout_fault, transmitter_outage, operator_error, shows_overran]}
    delivery:
      plural: deliveries
      ids: 4001
      rows: 8
      columns:
        number: {code: "DL-#####"}
        studio: {text: "{last_name} [Sound|Audio|Creative|Productions]"}
        producer: person_name
    special:
      noun: special broadcast
      plural: specials
      ids: 201
      columns:
        number: {code: "SB-####"}
        title: {text: "[Playoff night|Election night|County fair live|Charity radiothon|Homecoming game|Riverfront concert]"}
        day: {type: date, range: [6, 12]}
    buyer_notice:
      columns:
        spot: {ref: spot}
        message: note
    copy_fault:
      unique: [[commercial, kind]]
      columns:
        commercial: {ref: commercial}
        kind: {one_of: [length, level, sponsor, disclaimer, music, effect]}
    kill_date:
      unique: [[commercial]]
      columns:
        commercial: {ref: commercial}
        last_airs_on: date
  tools:
    shows_get: {get: show}
    breaks_list: {search: stopset, by: [code, show, day, special], sort: [airs_at], page_size: 16}
    spots_list: {search: spot, by: [number, slot, order, status, discrepancy, special], page_size: 12}
    copy_list: {search: commercial, by: [cart, advertiser, delivery, review], page_size: 8}
    discrepancies_list: {search: discrepancy, about: Search the reports of spots that failed to air., by: [number]}
    deliveries_list: {search: delivery, about: Search the batches of commercials that studios have sent in., by: [number, studio]}
    specials_list: {search: special, by: [number, title]}
    buyers_notify:
      about: Write to the buyer of a spot's order about that spot.
      args: {spot: spot, message: note}
      does: return create("buyer_notice", spot=spot, message=message)
      example: {given: {spot 1: {}}, call: {spot: 1, message: Moved}, then: {buyer_notice 1: {spot: 1}}}
    copy_clear:
      about: Clear for air a commercial that is waiting for review.
      args: {commercial: commercial}
      does: |
        assert commercial.review == 'waiting', f"This commercial is {commercial.review}."
        update(commercial, cleared=True, review='cleared')
        return {'cart': commercial.cart, 'review': commercial.review}
      example: {given: {commercial 1: {review: waiting}}, call: {commercial: 1}, then: {commercial 1: {cleared: true, review: cleared}}}
    copy_log_fault:
      about: Log one kind of fault on a commercial that is not cleared. It is held, and its studio is told. This cannot be undone.
      args: {commercial: commercial, kind: copy_fault.kind}
      does: |
        assert commercial.review != 'cleared', "This commercial is cleared."
        commercial.review = 'held'
        return create("copy_fault", commercial=commercial, kind=kind)
      example: {given: {commercial 1: {review: waiting}}, call: {commercial: 1, kind: level}, then: {commercial 1: {review: held}, copy_fault 1: {commercial: 1, kind: level}}}
    copy_set_kill_date:
      about: Set the last day on which a commercial may air. It can be set only once.
      args: {commercial: commercial, last_airs_on: date}
      does: return create("kill_date", commercial=commercial, last_airs_on=last_airs_on)
      example: {given: {commercial 1: {}}, call: {commercial: 1, last_airs_on: 2025-03-20}, then: {kill_date 1: {commercial: 1, last_airs_on: 2025-03-20}}}
    spots_place:
      about: Put a special broadcast's spot into one of its breaks, or move it to another. Only the break's overall length is checked.
      args: {spot: spot, slot: stopset}
      does: |
        assert spot.special is not None and spot.special == slot.special, "The spot and the break must belong to the same special broadcast."
        assert spot.status in ('unplaced', 'placed'), f"This spot is {spot.status}."
        assert spot.slot == slot or slot.free_s >= spot.length_s, "This break is full."
        update(spot, slot=slot, status='placed')
        return {'number': spot.number, 'break': slot.code}
      example:
        given: {special 1: {}, stopset 1: {special: 1, length_s: 120}, spot 1: {special: 1, length_s: 30, status: unplaced}}
        call: {spot: 1, slot: 1}
        then: {spot 1: {slot: 1, status: placed}}
    spots_lift:
      about: Take a special broadcast's spot out of its break, so that it is unplaced again.
      args: {spot: spot}
      does: |
        assert spot.special is not None and spot.status == 'placed', "This is not a placed spot of a special broadcast."
        update(spot, slot=None, status='unplaced')
        return {'number': spot.number, 'status': spot.status}
      example: {given: {special 1: {}, stopset 1: {}, spot 1: {special: 1, slot: 1, status: placed}}, call: {spot: 1}, then: {spot 1: {slot: null, status: unplaced}}}

threads:
  order_message:
    about: order
    tool: orders_messages
    since: today - 3
    authors:
      buyer: buyer
      account executive: account_executive
      sales assistant: fake('{person_name}')
    chatter:
      buyer:
        - "Please send the affidavit along with the invoice, as our co-op people need both."
        - "Our purchase order number changes [next month|in the new year], and I will send the new one."
        - "We have had a few customers mention the ad, which has pleased the owner no end. He plays it to everyone."
        - "Is the morning team still doing remotes? We may want one for the opening of the new store."
        - "I am out of the office on Friday, but my assistant can reach me."
      account executive:
        - "The signed contract is scanned, and is in the client's folder."
        - "They are talking about a bigger buy for [the holidays|the summer], so let's look after them."
        - "I am taking the buyer to lunch next week, if anyone has anything that they would like me to pass on."
      sales assistant:
        - "I have corrected the billing address, which still had the suite number from before they moved."
        - "Their tickets for the [station picnic|listener party] went out in today's mail."
    tells:
      wants_credit:
        rule: preference
        by: [buyer]
        speakers: [account executive, sales assistant]
        otherwise: false
        says:
          true:
            - "If a spot of ours is missed, don't run it again. We want the money back."
            - "Make-goods are no use to us on this buy, so credit anything that fails to air."
            - "I know that you would sooner replace a lost spot, but I need a credit."
            - "No make-goods, thank you. Take whatever did not run off the bill."
            - "More airtime is not what we are after. A missed spot should be credited."
            - "My boss likes make-goods. I do not, and on this order it is to be credits."
            - "Please do not move lost spots to another day. Refund them."
            - "Given the choice between a make-good and a credit, we take the credit."
          false:
            - "If a spot of ours is missed, we don't want the money back. Run it again."
            - "Credits are no use to us on this buy, so make good whatever you can."
            - "I know that a credit is less work for you, but I would like a make-good."
            - "No need to take anything off the bill if you can find us another break."
            - "A refund is not what we are after. We want the airtime, if there is any."
            - "My boss likes credits. I do not, and on this order make-goods are welcome."
            - "We have no objection to lost spots being moved to another day."
            - "Given the choice between a credit and a make-good, we take the make-good."
        hearsay:
          true:
            - "Knowing this client, I expect that they will want a credit for anything missed."
            - "They turned down make-goods last year, so I would guess that they will again."
            - "Money is tight over there, and I suspect that they would prefer a refund."
          false:
            - "Knowing this client, I expect that they will be happy with a make-good."
            - "They took make-goods last year, so I would guess that they will again."
            - "They like to be on the air, and I doubt that they would want a refund."
      last_day:
        rule: flight
        by: flight_keeper
        speakers: [sales assistant]
        otherwise: ends_on
        wrong: today + between(1, 7)
        says:
          - "Whatever the order shows, the last day of this flight is {value}."
          - "It is settled that the campaign may run through {value}, and no later."
          - "Please take {value} as the final day on which these spots can air."
          - "The dates have been gone over again, and the flight closes on {value}."
          - "Nothing for this order should air after {value}. That day itself is fine."
          - "The promotion and the flight now finish together, on {value}."
          - "For the log: this order's last day on the air is {value}."
          - "There was some confusion over the end of the flight. It is {value}."
        hearsay:
          - "I have a sticky note that says that this flight ends on {value}."
          - "Somebody mentioned {value} as the last day, but I have not seen it agreed."
          - "Their newspaper ad runs until {value}, so I suppose that ours does too."
          - "If I remember the call rightly, they are on the air through {value}."
  copy_note:
    about: commercial
    tool: copy_notes
    since: today - 5
    authors:
      producer: delivery.producer
      engineer: fake('{person_name}')
      counsel: fake('{person_name}')
      program director: fake('{person_name}')
      business manager: fake('{person_name}')
    chatter:
      producer:
        - "The script is attached as a PDF, with the client's initials on each page, as your office likes."
        - "We used the same voice as last [spring|fall], since the client was so fond of it."
        - "Let me know if you would like this in another file format."
      engineer:
        - "The file name had a stray space in it, which upsets the playout machine, so I have taken it out."
        - "This one is copied to the backup playout machine as well as the main one."
      counsel:
        - "I am in court on Thursdays, so please allow an extra day for anything that you send me then."
        - "Please keep the script on file for two years, as we do with all of them."
      program director:
        - "That is a catchy read. I caught the morning team quoting it in the hallway."
        - "I wish that more clients would leave a little air in the read, as this one does, and not gabble."
      business manager:
        - "The production charge for this one is billed by the studio and not by us, so it should stay off the client's invoice."
        - "This client has moved to paperless invoices, for anyone who is asked."
    tells:
      timed_ms:
        rule: timing
        by: [engineer]
        speakers: [producer, program director]
        otherwise: duration_ms
        wrong: 1000 * booked_s + 50 * between(-22, 14)
        says:
          - "I have timed this on the playout machine, and it runs {value} ms."
          - "Never mind what the file's header says. The audio lasts {value} ms."
          - "From the first sound to the last, I make it {value} ms."
          - "With the silence trimmed from both ends, its duration is {value} ms."
          - "I ran it through the editor twice, and got {value} ms both times."
          - "For the review, the true running time of this cart is {value} ms."
          - "As it now sits in our system, this one is {value} ms long."
          - "The studio's clock and ours need not agree. By ours it is {value} ms."
        hearsay:
          - "The session notes have this down as {value} ms, for what that is worth."
          - "My phone's stopwatch made it about {value} ms, though I may have been slow."
          - "I was told that the final mix came out at {value} ms."
          - "An earlier cut of this ran {value} ms, and I doubt that it has changed."
      licensed:
        rule: music_rights
        by: rights_keeper
        speakers: [producer, program director]
        otherwise: false
        says:
          true:
            - "I have seen the paperwork, and any music in this one is properly licensed."
            - "There is no problem with music rights here. The license is on file."
            - "I had doubts about the music rights, but the publisher has confirmed them."
            - "You need not hold this up over music, as the rights are paid for."
            - "The music license was slow in coming, but it is signed and it covers radio."
            - "Nothing is missing on the music side. The rights are in order."
            - "The music license names another client by mistake, and is valid all the same."
            - "I can't fault the music rights, so count them as confirmed."
          false:
            - "I have seen the paperwork, and it does not amount to a music license."
            - "The voice talent is paid for. Music rights are another matter, and we have none."
            - "I had hoped to confirm the music rights, but the publisher says no."
            - "The music license that they sent covers the web, and not radio."
            - "A music license has been promised. A promise is not a license."
            - "I can't confirm any music rights for this one."
            - "Their music license was in order until last year, when it ran out."
            - "Please do not assume that music is licensed here, because it is not."
        hearsay:
          true:
            - "I am pretty sure that the client took care of any music rights."
            - "They ran much the same thing on television, so the music must be licensed."
            - "This studio is usually careful, and I expect that the rights are fine."
          false:
            - "I have a feeling that nobody has paid for any music rights."
            - "I can't imagine that this client could afford a music license."
            - "This studio has cut corners before, so I doubt that the rights are in order."
      lawyered:
        rule: legal_review
        by: reviewer
        speakers: [producer, engineer]
        otherwise: false
        says:
          true:
            - "I have read the script, and I approve its wording."
            - "The wording sails close to the wind, but I am signing it off."
            - "I see nothing in this script that should keep it off the air. Approved."
            - "You need not wait for me any longer, as the wording has my approval."
            - "I was ready to refuse this script, until I saw their evidence. It is a yes."
            - "No objection from me to anything that the script says."
            - "It is not how I would have written it, but I approve the script."
            - "The claims in the script stand up, so take this as my sign-off."
          false:
            - "I have read the script, and I cannot approve its wording."
            - "The read is delightful. The script is not something that I will sign off."
            - "I would like to approve this script, but not without evidence for its claims."
            - "Please don't take my comments as approval of the wording. They are not."
            - "I was ready to approve this script, until I reread the last line. It is a no."
            - "No sign-off from me on the script as it stands."
            - "I approved their last script. This one I do not."
            - "The claims in the script do not stand up, so I am withholding approval."
        hearsay:
          true:
            - "The client tells me that their own lawyer is happy with the script."
            - "The wording sounds harmless to me, and I expect that it has been approved."
            - "Another station is running this script, so it must be all right."
          false:
            - "I hear that somebody upstairs is unhappy with the script."
            - "The wording sounds risky to me, and I doubt that it will be approved."
            - "Another station turned this script down, or so I was told."
  break_note:
    about: stopset
    tool: breaks_notes
    since: today - 5
    authors:
      program director: fake('{person_name}')
      show producer: fake('{person_name}')
      board operator: fake('{person_name}')
    chatter:
      program director:
        - "The new [jingle package|sweepers] should be in use by the time that this one airs."
        - "Please remind the host to say the frequency on the way out of this break, and not only the call letters."
      show producer:
        - "We come back from this one with [the phones|a guest], so the music bed will be short."
        - "The host likes a ten-second warning in the headphones before this break ends."
      board operator:
        - "The fader for the remote line is sticky, but it will not affect the break."
        - "I will have a trainee sitting in with me for this part of the day, so go easy on the talkback."
    tells:
      dropped:
        rule: dropping
        by: schedulers
        speakers: [board operator]
        otherwise: false
        says:
          true:
            - "We are staying with the coverage here, so this break is dropped."
            - "I had hoped to keep this break, but there is no gap for it in the running order."
            - "It is still on the log, and it will not be taken. Put nothing in it."
            - "The other breaks are not my concern today. This one is off."
            - "We cannot cut away at that point, so do without this break."
            - "There is no chance of this break airing, now that the ceremony has moved."
          false:
            - "There was talk of dropping this break, but we will take it as logged."
            - "I feared that there would be no gap for this break, and we have found one."
            - "It is not dropped, whatever the whiteboard says."
            - "No need to work around this break. It stays in."
            - "We can cut away at that point after all, so the break goes ahead."
            - "Nothing in the running order gets in the way of this break."
        hearsay:
          true:
            - "I heard in the hallway that this break might not be taken."
            - "We skipped this one last time, and I expect that we will again."
          false:
            - "Nobody has told me otherwise, so I assume that this break airs."
            - "We took this one last time, and I expect that we will again."

terms:
  # Make-goods
  reach_days: {range: [2, 5]}
  audience_percent: {range: [80, 110], step: 10}
  small_spot: {type: money, range: [50, 90], step: 10}
  large_credit: {type: money, range: [80, 160], step: 20}
  in_turn:
    takes: {d: discrepancy}
    one_of:
      - says: "by price, highest first, and among equals by SP number, lowest first"
        is: "sorted((s for s in d.spots if s.status == 'missed'), key=lambda s: (0 - number(s.price), s.number))"
      - says: "by length, longest first, and among equals by SP number, lowest first"
        is: "sorted((s for s in d.spots if s.status == 'missed'), key=lambda s: (-s.length_s, s.number))"
      - says: "by SP number, lowest first"
        is: "sorted((s for s in d.spots if s.status == 'missed'), key=lambda s: s.number)"
  comparable:
    takes: {b: stopset, lost: stopset}
    one_of:
      - {says: the show in which the spot was missed, is: b.show == lost.show}
      - {says: a show whose rate is at least that of the show in which the spot was missed, is: b.show.rate >= lost.show.rate}
      - {says: "a daytime show (any but Night Lines) or the show in which the spot was missed", is: b.show.name != 'Night Lines' or b.show == lost.show}
  rank:
    takes: {b: stopset, lost: stopset}
    one_of:
      - {says: that airs first, is: "0"}
      - {says: "with the largest audience, and of equals the earliest", is: 0 - b.audience}
      - {says: "whose audience is nearest to that of the missed break, above or below, and of equals the earliest", is: abs(b.audience - lost.audience)}
      - {says: "with the most free seconds at that moment, and of equals the earliest", is: 0 - b.free_s}
      - {says: "with the fewest free seconds at that moment, and of equals the earliest", is: b.free_s, split: test}
  not_worth_it:
    takes: {s: spot}
    one_of:
      - {says: whose order is preemptible, is: s.order.terms == 'preemptible'}
      - {says: "that is priced under {small_spot}", is: s.price < small_spot}
      - {says: that is 15 seconds long, is: s.length_s == 15}
      - {says: whose order is both preemptible and direct, is: s.order.terms == 'preemptible' and s.order.source == 'direct', split: test}
  flight_keeper:
    one_of:
      - {says: the buyer, is: [buyer]}
      - {says: the account executive, is: [account executive]}
      - {says: the buyer or the account executive, is: [buyer, account executive]}
  notice:
    takes: {s: spot, b: stopset}
    one_of:
      - says: the missed spot's number and the day on which the make-good airs
        is: f"We are sorry that spot {must(s.number)} did not run. Its make-good airs on {must(b.day)}."
      - says: the order's number and the code of the new break
        is: f"A spot on order {must(s.order.number)} was missed, and we have made it good in break {must(b.code)}."
      - says: the buyer's full name and the day on which the make-good airs
        is: f"Dear {must(s.order.buyer)}, one of your spots failed to air, and will run on {must(b.day)} instead."
  uncreditable:
    takes: {s: spot}
    one_of:
      - {says: "that is priced over {large_credit}", is: s.price > large_credit}
      - {says: whose order came from an agency, is: s.order.source == 'agency'}
      - {says: whose order is barter or has fixed terms, is: s.order.source == 'barter' or s.order.terms == 'fixed'}
  grounded:
    takes: {s: spot}
    one_of:
      - {says: whose advertiser is on credit hold, is: s.order.advertiser.credit_hold}
      - {says: whose order is barter, is: s.order.source == 'barter'}
      - {says: that is 60 seconds long, is: s.length_s == 60}

  # Copy clearance
  over_ms: {range: [200, 500], step: 100}
  under_ms: {range: [500, 1000], step: 100}
  top_peak: {range: [90, 98], step: 2}
  lead_days: {range: [2, 4]}
  run_days: {range: [28, 56], step: 7}
  mistimed:
    takes: {c: commercial, ms: integer}
    one_of:
      - {says: "more than {over_ms} ms over its booked length, or more than {under_ms} ms under it", is: ms - 1000 * c.booked_s > over_ms or 1000 * c.booked_s - ms > under_ms}
      - {says: "more than {over_ms} ms from its booked length, either way", is: abs(ms - 1000 * c.booked_s) > over_ms}
      - {says: "more than {over_ms} ms over its booked length (a short one is padded, and passes)", is: ms - 1000 * c.booked_s > over_ms}
  needs_name:
    takes: {c: commercial}
    one_of:
      - {says: Every commercial, is: true}
      - {says: A commercial that is booked for 30 seconds or more, is: c.booked_s >= 30}
      - {says: Any commercial but one whose music is a jingle, is: c.music != 'jingle'}
      - {says: Any commercial but one whose content is plain, is: c.content != 'plain', split: test}
  needs_small_print:
    takes: {c: commercial}
    one_of:
      - {says: financing or a contest, is: "c.content in ('financing', 'contest')"}
      - {says: financing or a price offer, is: "c.content in ('financing', 'price_offer')"}
      - {says: "a contest, a testimonial or financing", is: "c.content in ('contest', 'testimonial', 'financing')"}
      - {says: a price offer or a testimonial, is: "c.content in ('price_offer', 'testimonial')", split: test}
  needs_license:
    takes: {c: commercial}
    one_of:
      - {says: a hit song, is: c.music == 'hit_song'}
      - {says: a hit song or library music, is: "c.music in ('hit_song', 'library')"}
      - {says: a hit song or a jingle, is: "c.music in ('hit_song', 'jingle')"}
  rights_keeper:
    one_of:
      - {says: counsel, is: [counsel]}
      - {says: the business manager, is: [business manager]}
      - {says: counsel or the business manager, is: [counsel, business manager]}
  startling:
    takes: {c: commercial}
    one_of:
      - {says: a siren or a car horn, is: "c.effect in ('siren', 'car_horn')"}
      - {says: a siren or a ringtone, is: "c.effect in ('siren', 'ringtone')"}
      - {says: "a siren, or a car horn if it peaks above 80 percent", is: c.effect == 'siren' or (c.effect == 'car_horn' and c.peak_percent > 80)}
  last_airing:
    takes: {c: commercial}
    one_of:
      - {says: "the day on which its offer ends. One with no offer gets no kill date", is: c.offer_ends_on}
      - {says: "{lead_days} days before its offer ends, or its start date if that is later. One with no offer gets no kill date", is: "max(c.starts_on, c.offer_ends_on - lead_days) if c.offer_ends_on is not None else None"}
      - {says: "the day on which its offer ends or, if it has no offer, {run_days} days after its start date", is: c.offer_ends_on or c.starts_on + run_days}
  sensitive:
    takes: {c: commercial}
    one_of:
      - {says: a testimonial or a contest, is: "c.content in ('testimonial', 'contest')"}
      - {says: financing or a price offer, is: "c.content in ('financing', 'price_offer')"}
      - {says: anything but plain, is: c.content != 'plain'}
  reviewer:
    one_of:
      - {says: counsel, is: [counsel]}
      - {says: the program director, is: [program director]}
      - {says: counsel or the program director, is: [counsel, program director]}
  embargoed:
    takes: {c: commercial}
    one_of:
      - {says: whose advertiser is on credit hold, is: c.advertiser.credit_hold}
      - {says: "whose advertiser's trade is insurance, dental or fitness, as the network vets those", is: "c.advertiser.trade in ('Insurance', 'Dental', 'Fitness')"}
      - {says: "whose start date is more than five days from today, as clients often recut them", is: c.starts_on > today + 5}

  # Logging a special broadcast
  ident_s: {range: [3, 10]}
  late_hour: {range: [7, 9]}
  leeway_percent: {range: [5, 20], step: 5}
  rivals:
    takes: {a: spot, b: spot}
    one_of:
      - {says: two spots of the same trade, is: a.trade == b.trade}
      - {says: "two spots of the same trade, unless both are 15 seconds or shorter", is: "a.trade == b.trade and max(a.length_s, b.length_s) > 15"}
      - {says: "two spots of the same trade, or a pizza spot and a fitness spot", is: a.trade == b.trade or (a.trade == 'Pizza' and b.trade == 'Fitness')}
  schedulers:
    one_of:
      - {says: the program director, is: [program director]}
      - {says: the show producer, is: [show producer]}
      - {says: the program director or the show producer, is: [program director, show producer]}

rules:
  making_good:
    title: [Make-goods for missed spots, Finding a break for a missed spot, Settling the missed spots on a discrepancy report]
    clauses:
      - - "Settle the report's missed spots one at a time, {in_turn}. Each make-good uses up room before the next is chosen."
        - "Take the missed spots on the report {in_turn}, and finish with each before you look for a break for the next."
      - - "A break is a candidate if it has room for the spot and airs from tomorrow up to {reach_days} days from today, that day included."
        - "The candidates are the breaks with enough free seconds whose day is after today, by {reach_days} days at most."
      - - "A candidate must also be in {comparable}."
        - "Consider only breaks in {comparable}."
      - - "Make the spot good in the candidate {rank}. With no candidate, credit it."
        - "Of the candidates, choose the one {rank}. If there is none, the spot is credited."
  flight:
    title: [Make-goods within the flight, The last day of an order]
    clauses:
      - "A break is a candidate for a make-good only if it airs on or before the last day of the order's flight."
      - - "That is the order's end date, unless {flight_keeper} has given another day in its messages."
        - "Where {flight_keeper} has named the last day in the order's messages, go by that, and otherwise by its end date."
  separating:
    title: [Competitors and make-goods, Product separation for a make-good]
    clauses:
      - - "A break is a candidate for a make-good only if it holds no placed spot of the same trade. The advertiser's own spots count, and so do make-goods that you have just placed."
        - "Pass over a break that already has a placed spot of the missed spot's trade, whoever the advertiser is, even if that spot is a make-good of today's."
  like_for_like:
    title: [Audience of a make-good, Giving the client what they paid for]
    clauses:
      - - "A break is a candidate only if its audience is at least {audience_percent}% of the audience of the break in which the spot was missed."
        - "Pass over any break whose audience is under {audience_percent}% of that of the missed spot's own break."
  surroundings:
    title: [Programming that a client avoids, What a make-good may follow]
    clauses:
      - - "Some orders name a kind of programming that they avoid. For their spots, a break that follows that kind is not a candidate."
        - "When choosing a make-good, pass over a break that follows whatever the spot's order says that it avoids."
  straight_credit:
    title: [Missed spots that are simply credited, When no make-good is offered]
    clauses:
      - - "Credit a missed spot {not_worth_it}, without looking for a break, whatever its buyer would like."
        - "No break is sought for a missed spot {not_worth_it}. It is credited, even if the buyer would prefer airtime."
  preference:
    title: [Buyers who want their money back, The buyer's choice of a credit]
    clauses:
      - - "Where the buyer says in an order's messages that they want credits rather than make-goods, credit its missed spot without looking for a break."
        - "A buyer may turn make-goods down, in the messages on their order. Its missed spot is then credited, however good a break there might be."
  telling:
    title: [Telling the buyer about a make-good, Notices of make-goods]
    clauses:
      - - "After each make-good, send the buyer a notice on the spot that was missed. It must give {notice}. A credit needs no notice."
        - "The buyer is notified of a make-good, though not of a credit. File the notice under the missed spot, and give {notice}."
  credit_authority:
    title: [Credits that traffic may not give, Credits for the sales manager]
    clauses:
      - - "Never credit a spot {uncreditable}. If it would have been credited, it stays missed, for the sales manager."
        - "Traffic must not credit a spot {uncreditable}. Where the other rules lead to a credit, leave it as missed and do nothing in its place."
    forbids: {spots_credit: uncreditable(s)}
  airtime_authority:
    title: [Make-goods that traffic may not give, Airtime that needs the sales manager]
    clauses:
      - - "Never make good a spot {grounded}. If it would have been made good, it stays missed. One that the other rules would credit is not affected."
        - "Traffic must not make good a spot {grounded}. Where the other rules find it a break, leave it as missed. Where they lead to a credit, this rule does not stand in the way."
    forbids: {spots_make_good: grounded(s)}

  clearing:
    title: [Copy clearance for a delivery, Reviewing a delivery of commercials, Checks on a delivery before it airs]
    clauses:
      - - "Put each commercial of the delivery that is waiting for review through every test, here and in the related rules. Log each kind of fault that it has. Clear it if it has none."
        - "Every waiting commercial in the delivery takes all the tests, those of the related rules included, even after it has failed one. Log all its faults, and clear one that has no fault."
      - - "It has a length fault if its duration is {mistimed}."
        - "Log a length fault where the duration is {mistimed}."
      - - "It has a level fault if it peaks above {top_peak} percent."
        - "A peak of more than {top_peak} percent is a level fault."
  timing:
    title: [The true duration of a commercial, Whose timing counts]
    clauses:
      - - "The duration on a commercial's record is read from the file's header, which is often wrong. Where an engineer has given its duration in the notes, test that figure instead."
        - "For the test of length, an engineer's timing in the notes on a commercial replaces the duration on its record."
  sponsor_id:
    title: [Naming the sponsor, Sponsorship identification]
    clauses:
      - - "{needs_name} has to name its sponsor, and has a sponsor fault if it does not."
        - "Listeners are entitled to know who is paying. {needs_name} gets a sponsor fault unless it names its sponsor."
  small_print:
    title: [Commercials that need a disclaimer, Terms and conditions on the air]
    clauses:
      - - "A commercial whose content is {needs_small_print} has a disclaimer fault unless it has a disclaimer."
        - "Where the content is {needs_small_print}, the terms have to be read out. Log a disclaimer fault on such a commercial if it has no disclaimer."
  music_rights:
    title: [Music in commercials, Rights to a commercial's music]
    clauses:
      - - "A commercial that uses {needs_license} has a music fault unless its notes confirm that the music is licensed."
        - "The station's own licenses do not cover advertising. Log a music fault on a commercial with {needs_license}, unless the rights are confirmed in its notes."
      - - "Only {rights_keeper} can say whether music is licensed."
        - "On music rights, go by the word of {rights_keeper} alone."
  sound_effects:
    title: [Sounds that startle drivers, Sound effects in commercials]
    clauses:
      - - "Most of our listeners are driving. Log an effect fault on a commercial that has {startling}."
        - "A commercial has an effect fault if it uses {startling}."
  kill_dates:
    title: [Kill dates for new copy, When a commercial comes off the air]
    clauses:
      - - "When you clear a commercial, set its kill date to {last_airing}."
        - "Each commercial that you clear, and no other, has its kill date set to {last_airing}."
  legal_review:
    title: [Scripts that need approval, Sign-off on a commercial's wording]
    clauses:
      - - "Never clear a commercial whose content is {sensitive} unless its script is approved in its notes. This is not a fault: one with no faults stays waiting, and any faults are logged as usual."
        - "A commercial whose content is {sensitive} must not be cleared without approval of its script in the notes. Log any faults that it has, and otherwise leave it waiting."
      - - "Only {reviewer} can give or refuse that approval."
        - "A script's approval counts only if it comes from {reviewer}."
    forbids: {copy_clear: sensitive(c) and not c.lawyered}
  embargo:
    title: [Copy that traffic may not clear, Commercials that have to wait]
    clauses:
      - - "Never clear a commercial {embargoed}. Its faults are still logged, and if it has none it stays waiting."
        - "You must not clear a commercial {embargoed}. Test it all the same and log any faults, and otherwise leave it waiting."
    forbids: {copy_clear: embargoed(c)}

  logging:
    title: [Building the log for a special broadcast, Placing the spots of a special, Sharing a special's spots among its breaks]
    clauses:
      - - "Place every spot of the special broadcast in one of its own breaks. A break may be left without spots."
        - "Each spot that is sold for the special must go into one of the special's breaks, though not every break has to be used."
      - - "Any log will do that keeps to the related rules. No spot is credited, cancelled or made good elsewhere to make it work."
        - "You may choose among the logs that the related rules allow, but may not credit, cancel or replace a spot."
  running_time:
    title: [Time for spots in a special's break, Overrunning a break]
    clauses:
      - - "A break's room is its length, less its promo seconds, less {ident_s} seconds for the station ident. The lengths of its spots must not come to more than that."
        - "Take the promo seconds and a {ident_s}-second ident from a break's length. What is left is its room, and its spots may last that long at most."
  clutter:
    title: [Number of spots in a break, Clutter in a special]
    clauses:
      - - "Never put more spots in one of a special's breaks than the most that its record allows, however short they are."
        - "Each break of a special shows the most spots that it may hold. That number must not be exceeded."
  competitors:
    title: [Competitors in a special's breaks, Keeping rivals apart]
    clauses:
      - - "In a special, a break must not hold {rivals}."
        - "Never let one break of a special carry {rivals}."
  voices:
    title: [The same voice twice in a break, Separation of voices]
    clauses:
      - - "Two spots that show the same voice must not share a break, as listeners take them for one commercial. A spot that shows no voice can go with any other."
        - "Never put two spots with the same named voice in one break. Spots with no voice on record are not affected."
  bookends:
    title: [Bookends, Spots that are sold as a pair]
    clauses:
      - - "Spots with the same pair code are cross-promotions that answer each other, and must all be in the same break."
        - "Never split spots that share a pair code between breaks."
  guarantees:
    title: [Audience guarantees in a special, Spots with a promised audience]
    clauses:
      - - "A spot with a promised audience must not go in a break whose audience is more than {leeway_percent}% below that promise."
        - "Never place a spot in a break that falls short of its promised audience by over {leeway_percent}% of the promise."
  adjacency:
    title: [What a spot may follow in a special, Adjacencies that a client has ruled out]
    clauses:
      - - "Where a spot is marked as not after some kind of programming, never put it in a break that follows that kind."
        - "A spot must not go in a break that follows the programming which its record says that it is not to come after."
  watershed:
    title: [Spots for mature listeners, The evening watershed]
    clauses:
      - - "Never place a spot that is marked mature in a break that airs before {late_hour} p.m."
        - "A mature spot must not air until {late_hour} p.m., going by the time of its break."
  dropping:
    title: [Breaks that will not be taken, Dropped breaks in a special]
    clauses:
      - - "Never place a spot in a break that {schedulers} has dropped, in the notes on it. Every other break airs."
        - "A break airs unless {schedulers} has written on it that it will not be taken. If so, it must not be given any spots."

  # No case or plan uses these.
  political_file:
    title: [The political file, Requests from candidates for airtime]
    clauses:
      - "Put every request for political time in the public file within {1-3} days, whether or not it leads to a sale. {The business manager|The general manager} checks the file each week."
      - "A candidate pays the lowest rate that any advertiser has paid for the same class of time, and pays {2-7} days in advance."
  affidavits:
    title: [Affidavits of performance, Proof of airing for co-op claims]
    clauses:
      - "An affidavit goes out with each invoice of over {$200-900}, signed by {the traffic director|the business manager}. It lists the times at which the spots really ran."
  live_reads:
    title: [Live reads by hosts, Endorsements by our own hosts]
    clauses:
      - "A host is paid a talent fee of {$15-60} for each live read, and may decline a product that they have not tried."
      - "Talking points reach the studio {1-4} days ahead. A host does no more than {2-5} reads in one show."
  public_service:
    title: [Public service announcements, Airtime for charities]
    clauses:
      - "A local charity may have {10-30} free announcements in a month, in time that is still unsold on the day. {The program director|The promotions manager} chooses among those who ask."
  remotes:
    title: [Booking a remote broadcast, Taking the van to a client's store]
    clauses:
      - "A remote is booked at least {10-30} days ahead, and costs the client {$400-1200} on top of the airtime."
      - "Engineering tests the signal from the site {2-5} days before. If it is poor, the remote is done by telephone, at half the price, or is called off at the client's choice."
  emergency_tests:
    title: [Tests of the alert system, Logging emergency alerts]
    clauses:
      - "The weekly test is run on a different day each week, and is entered in the station log by {the board operator|the chief engineer} within {1-6} hours."
  commissions:
    title: [Agency commission on invoices, What agencies keep]
    clauses:
      - "A recognized agency keeps {10-15} percent of the gross. It loses that on any invoice that is more than {45-90} days overdue."
      - "{The sales manager|The general manager} decides whether a firm counts as an agency. A client's own marketing department never does."
  archives:
    title: [Keeping old logs and recordings, How long airchecks are kept]
    clauses:
      - "The off-air recording is kept for {30-90} days, and the signed logs for {2-5} years. A client may have a clip of their own spot for nothing, but not of anyone else's."

cases:
  make_goods:
    rules: [making_good]
    optional: [flight, separating, like_for_like, surroundings, straight_credit, preference, telling, credit_authority, airtime_authority]
    plant:
      report: {new: discrepancy, known_by: number}
      orders:
        new: order
        count: records + between(0, records // 3)
        with:
          ends_on: today + (between(1, 6) if flight else between(6, 30))
          avoids: pick('news', 'sports', 'talk') if surroundings and chance(0.75) else None
      lost:
        new: spot
        per: {order: orders}
        with:
          slot: pick(b for b in all_stopsets if b.day < today)
          status: "'missed' if records < 4 or chance(0.88) else 'credited'"
          discrepancy: report
    each: {s: in_turn(report)}
    scopes:
      - {says: spots on direct orders, is: s.order.source == 'direct'}
      - {says: spots that are 30 seconds long, is: s.length_s == 30}
      - {says: spots on orders with fixed terms, is: s.order.terms == 'fixed'}
    does: |
      if not ((straight_credit and not_worth_it(s)) or (preference and s.order.wants_credit)):
          until = min(today + reach_days, s.order.last_day) if flight else today + reach_days
          coming = [b for b in all_stopsets if b.day >= today + 1 and b.day <= until]
          roomy = [b for b in coming if b.free_s >= s.length_s and comparable(b, s.slot)]
          for b in sorted(roomy, key=lambda b: (rank(b, s.slot), b.airs_at)):
              if like_for_like and 100 * b.audience < audience_percent * s.slot.audience:
                  continue
              if surroundings and b.follows == s.order.avoids:
                  continue
              if separating and any(x.status == 'placed' and x.trade == s.trade for x in b.spots):
                  continue
              made = spots_make_good(s, b)
              if made and telling:
                  buyers_notify(s, notice(s, b))
              return
      spots_credit(s)
    says:
      - "Please settle the missed spots on discrepancy report {report}."
      - "We had a bad couple of days on the air, and everything that we lost is on {report}. Could you find each missed spot the best break that the manual allows, or credit it?"
      - "{report}: missed spots need make-goods before the log closes at [two|three]. go ahead and book them"
      - "From engineering:\n\n> The trouble is fixed, and sorry again. All the spots that were missed are listed on {report}.\n\nThat leaves the make-goods, which I am handing to you."
      - "The reps are already getting calls about the spots that we missed, and I would love to be able to say that it's all taken care of. It's report {report}. Can you work through it?"
      - "Billing can't run while there are missed spots with nothing done about them. Would you deal with the ones on {report}, by make-good or by credit as the rules have it?"
      - "I started on the missed spots from {report} and gave up when I saw how little room there is this week. You are better at this than I am. Please finish it off."
      - "Good morning. Kindly dispose of each missed spot on discrepancy report {report} in accordance with the station's make-good policy."
  copy_clearance:
    rules: [clearing]
    optional: [timing, sponsor_id, small_print, music_rights, sound_effects, kill_dates, legal_review, embargo]
    plant:
      batch: {new: delivery, known_by: number}
      carts:
        new: commercial
        count: records
        with:
          delivery: batch
          cleared: "False"
          review: "'waiting'"
          names_sponsor: not sponsor_id or chance(0.7)
          has_disclaimer: not small_print or chance(0.55)
          effect: pick('none', 'none', 'none', 'car_horn', 'siren', 'ringtone') if sound_effects else 'none'
          music: pick('none', 'library', 'jingle', 'hit_song') if music_rights else pick('none', 'library', 'jingle')
      done: {new: commercial, count: "between(0, records // 2)", with: {delivery: batch, cleared: chance(0.6), review: "'cleared' if cleared else 'held'"}}
    first: passed = 0
    each: {c: "[c for c in batch.commercials if c.review == 'waiting']"}
    event: {says: commercials with a start date, is: c.starts_on}
    scopes:
      - {says: commercials that are booked for 30 seconds, is: c.booked_s == 30}
      - {says: commercials with library music or none, is: "c.music in ('library', 'none')"}
      - {says: commercials whose content is a price offer or a contest, is: "c.content in ('price_offer', 'contest')"}
    does: |
      faults = 0
      if mistimed(c, c.timed_ms if timing else c.duration_ms):
          copy_log_fault(c, 'length')
          faults += 1
      if c.peak_percent > top_peak:
          copy_log_fault(c, 'level')
          faults += 1
      if sponsor_id and needs_name(c) and not c.names_sponsor:
          copy_log_fault(c, 'sponsor')
          faults += 1
      if small_print and needs_small_print(c) and not c.has_disclaimer:
          copy_log_fault(c, 'disclaimer')
          faults += 1
      if music_rights and needs_license(c) and not c.licensed:
          copy_log_fault(c, 'music')
          faults += 1
      if sound_effects and startling(c):
          copy_log_fault(c, 'effect')
          faults += 1
      if faults == 0:
          cleared = copy_clear(c)
          if cleared:
              passed += 1
              if kill_dates and last_airing(c) is not None:
                  copy_set_kill_date(c, last_airing(c))
    last: return passed
    says:
      - "Copy clearance on delivery {batch}, please. How many did you clear?"
      - "{batch.studio} has sent in delivery {batch}, and the first of it is due on the air any day. Could you review what is waiting? I need to tell sales how many you were able to clear."
      - "delivery {batch} is sitting in the dub folder unreviewed. run the checks + let me know the number you clear"
      - "See below. Please put their delivery through the usual checks, and tell me how many commercials you clear today, so that I can answer.\n\n> From: {batch.producer}, {batch.studio}\n> Just making sure that {batch} reached you. Are we good to go?"
      - "Our continuity person is out, and the last time that I passed a commercial by ear we had a letter from a lawyer. Would you review delivery {batch} properly? Give me the count of those that you clear."
      - "I can't build next week's log until I know what copy we have. Go through the waiting commercials in delivery {batch}, and tell me how many of them you cleared."
      - "From the sales chat:\n\nrep: any news on the new spots from {batch.studio}?\nme: delivery {batch}, not reviewed yet\nrep: clients are asking\n\nCan you take it? I'll pass on how many you clear."
      - "Kindly review each commercial that is waiting in delivery {batch} against the station's standards, and report the number that you have cleared for air."

plans:
  special_log:
    rules: [logging, running_time]
    optional: [clutter, competitors, voices, bookends, guarantees, adjacency, watershed, dropping]
    plant:
      event: {new: special, known_by: number}
      pods:
        new: stopset
        count: resources + (1 if dropping else 0)
        with:
          special: event
          show: only(s for s in all_shows if s.name == 'Night Lines')
          day: event.day
          airs_at: at(event.day, between(1020, 1410))
          length_s: "180"
          promo_s: between(5, 30)
          audience: 100 * between(40, 120)
          most_spots: between(3, 6) if clutter else None
          dropped: dropping and chance(0.2)
      orders: {new: order, count: records, with: {length_s: "pick(10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 90)", ends_on: event.day, avoids: "None"}}
      sold:
        new: spot
        per: {order: orders}
        with:
          special: event
          slot: "None"
          status: "'unplaced'"
          price: money(6 * length_s)
          voice: pick('Dana', 'Marcus', 'Lupe', 'Big Jim', 'Priya') if voices and chance(0.6) else None
          pair: pick('XP-1', 'XP-2', 'XP-3', 'XP-4') if bookends and chance(min(0.3, 10 / records)) else None
          promised_audience: 500 * between(12, 24) if guarantees and chance(0.35) else None
          not_after: pick('news', 'sports', 'talk') if adjacency and chance(0.5) else None
          mature: watershed and chance(0.3)
    each: {s: event.spots}
    among: {b: event.stopsets}
    called: {s: s.number, b: b.code}
    placed: s.slot if s.status == 'placed' else None
    does: spots_place(s, b)
    constraints:
      running_time:
        uses: s.length_s
        most: b.length_s - b.promo_s - ident_s
        fit: {length_s: "(room + ident_s + between(15, 40)) // 15 * 15", promo_s: length_s - ident_s - room}
        shortfall: the seconds by which all the spots outlast all the room in the breaks that will air
      clutter: {uses: "1", most: b.most_spots, fit: {most_spots: room}, loose: 60}
      competitors: {apart: "rivals(s, other)"}
      voices: {apart: s.voice is not None and s.voice == other.voice}
      bookends: {together: s.pair is not None and s.pair == other.pair}
      guarantees: {bars: 100 * b.audience < (100 - leeway_percent) * s.promised_audience}
      adjacency: {bars: s.not_after is not None and s.not_after == b.follows}
      watershed: {bars: s.mature and hour(b.airs_at) < 12 + late_hour}
      dropping: {bars: b.dropped}
    stranded: the number of a spot that no break may take
    says:
      - "Please build the log for special {event}."
      - "Sales has sold out the special on {event.day}, {event}, and is very pleased with itself. Now somebody has to fit the spots into the breaks. Could that be you?"
      - "special {event}: spots all still unplaced. need them in breaks before the producer prints the running order"
      - "The automatic scheduler gave up on special broadcast {event} and left everything unplaced. Would you place the spots by hand? I don't mind which goes where."
      - "From the producer:\n\n> I have no commercial log for {event}, and we rehearse tomorrow.\n> The clock for the special is locked, so please don't ask me for more time.\n\nOver to you."
      - "I have told every client on special {event} that their spot will run. Please put each of them into a break, by the book."
      - "Every time that I try to log special {event}, I end up with one spot and nowhere to put it. Can you get them all in?"
      - "Good afternoon. Kindly place all the spots that are sold for special broadcast {event}, which airs on {event.day}."
