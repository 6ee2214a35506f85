# Model-written. All people and records are made up.
format: 2
name: InsuranceClaims
version: 1
extends: InsuranceClaims-v0
rule_prefix: CLM

tables:
  adjuster:
    samples:
      - {grade: associate, authority: 1500}
      - {grade: associate, authority: 2500}
      - {grade: staff, authority: 5000}
      - {grade: staff, authority: 8000}
      - {grade: staff, authority: 10000}
      - {grade: senior, authority: 40000}
    columns:
      supervisor: person_name
      claims_manager: {hidden: true, text: "{person_name}"}
      estimator: {hidden: true, text: "{person_name}"}
  policy:
    columns:
      deductible: {type: money, is: "money(pick(250, 400, 500, 1000, 1000, 1500, 2500))"}
      effective_on: {type: date, range: [-340, -25]}
      broker: person_name
      premium_overdue: {type: boolean, chance: 0.1}
      risk_code: {text: "UW-{??}{###}"}
  coverage:
    columns:
      limit:
        type: money
        is: >-
          money(between(18, 60) * 10000 if kind == 'dwelling' else between(3, 8) * 500 if kind == 'loss_of_use'
          else between(3, 19) * 500 if chance(0.25) else between(4, 12) * 2500)
  claim:
    columns:
      loss_on: {type: date, is: "max(policy.effective_on + 5, today - (between(8, 95) if chance(0.75) else between(96, 205)))"}
      status: {one_of: [open, closed], is: "'closed' if all(e.status == 'closed' for e in exposures) and chance(0.7) else 'open'"}
      reported_on: {type: date, is: "loss_on + between(0, 6)"}
      closed_on: {type: date, is: "loss_on + between(30, 58) if status == 'closed' else None"}
      restorer: {hidden: true, text: "{person_name}"}
      valuer: {hidden: true, text: "{person_name}"}
      proof_of_loss_signed: {type: boolean, chance: 0.85}
      building_age_years: {type: integer, range: [2, 20]}
      empty_home: {hidden: true, type: boolean, chance: 0.45}
      payment_approved: {hidden: true, type: boolean, chance: 0.6}
      repaired: {hidden: true, type: boolean, chance: 0.4}
      represented: {hidden: true, type: boolean, chance: 0.2}
      first_cost: {hidden: true, type: money, is: "money(between(125, 240) * 100)"}
      agreed_cost: {hidden: true, type: money, is: "first_cost + money(pick(-1, 1) * between(3, 14) * 100) if chance(0.45) else first_cost"}
      rightly_due: {hidden: true, type: money, default: null}
  payment:
    columns:
      kind: {one_of: [indemnity, advance, supplement], is: "'indemnity'"}
  activity:
    columns:
      kind: {one_of: [inspection, authority_request, fraud_follow_up, quality_review]}
  item:
    ids: "itm:######"
    rows: {per: claim, count: [2, 5], where: "any(e.kind == 'contents' for e in exposures)"}
    samples:
      - {description: Television, category: electronics}
      - {description: Laptop, category: electronics}
      - {description: Camera and lens, category: electronics}
      - {description: Hi-fi system, category: electronics}
      - {description: Projector, category: electronics}
      - {description: Sofa, category: furniture}
      - {description: Dining table, category: furniture}
      - {description: Bookcase, category: furniture}
      - {description: Armchair, category: furniture}
      - {description: Chest freezer, category: appliances}
      - {description: Washing machine, category: appliances}
      - {description: Espresso machine, category: appliances}
      - {description: Sewing machine, category: appliances}
      - {description: Wristwatch, category: valuables}
      - {description: Oil painting, category: valuables}
      - {description: Violin, category: valuables}
      - {description: Persian rug, category: valuables}
      - {description: Road bicycle, category: sports}
      - {description: Treadmill, category: sports}
      - {description: Golf clubs, category: sports}
      - {description: Skis and boots, category: sports}
    columns:
      claim: {ref: claim}
      description: text
      category: {one_of: [electronics, furniture, appliances, valuables, sports]}
      kept_in: {one_of: {house: 5, basement: 3, garage: 2}}
      age_years: {type: integer, range: [1, 9]}
      replacement_cost: {type: money, is: "money(between(25, 110) * 20)"}
      receipt: {type: boolean, chance: 0.55}
      harmed_by: {hidden: true, one_of: {loss: 6, wear: 2, mishap: 2}}
      checked_cost: {hidden: true, type: money, is: "replacement_cost + money(pick(-1, -1, 1) * between(2, 12) * 20) if chance(0.45) else replacement_cost"}
  letter:
    columns:
      claim: {ref: claim}
      sent_on: date
      body: note
  refund_demand:
    columns:
      exposure: {ref: exposure}
      amount: money
      notice: note

tools:
  find_claims: {search: claim, by: [number, policy, adjuster, cause, status, loss_on, closed_on], sort: [loss_on], page_size: 8}
  find_items: {search: item, about: Search the items on a claim's inventory of damaged contents., by: [claim, category], requires: [claim], page_size: 7}
  pay_final:
    about: >
      Make the final payment on an exposure and close it, releasing its reserve. Give the amount of the check, net of any
      deductible. Paying a dwelling exposure, or a claim's only exposure, marks the claim's deductible as taken.
    args: {exposure: exposure, amount: money}
    does: |
      assert exposure.status == 'open', "This exposure is closed."
      assert amount > 0, "The amount must be above zero."
      update(exposure, paid=exposure.paid + amount, reserve=0, status='closed')
      if exposure.kind == 'dwelling' or len(exposure.claim.exposures) == 1:
          exposure.claim.deductible_left = 0
      return create("payment", exposure=exposure, kind='indemnity', amount=amount, issued_on=today)
    example:
      given: {claim 1: {deductible_left: 500}, exposure 1: {claim: 1, kind: contents, status: open, paid: 0, reserve: 3000}}
      call: {exposure: 1, amount: 2700}
      then: {claim 1: {deductible_left: 0}, exposure 1: {paid: 2700, reserve: 0, status: closed}, payment 1: {exposure: 1, kind: indemnity, amount: 2700, issued_on: 2025-03-10}}
  send_decision_letter:
    about: Send the insured a letter with our decision on a claim. It cannot be recalled.
    args: {claim: claim, text: note}
    does: return create("letter", claim=claim, sent_on=today, body=text)
    example: {given: {claim 1: {}}, call: {claim: 1, text: We have paid.}, then: {letter 1: {claim: 1, sent_on: 2025-03-10}}}
  pay_supplement:
    about: Pay the insured more on an exposure that is already closed. It stays closed. This cannot be undone.
    args: {exposure: exposure, amount: money}
    does: |
      assert exposure.status == 'closed', "This exposure is still open."
      assert amount > 0, "The amount must be above zero."
      exposure.paid += amount
      return create("payment", exposure=exposure, kind='supplement', amount=amount, issued_on=today)
    example:
      given: {exposure 1: {status: closed, paid: 4000}}
      call: {exposure: 1, amount: 250}
      then: {exposure 1: {paid: 4250}, payment 1: {exposure: 1, kind: supplement, amount: 250, issued_on: 2025-03-10}}
  demand_refund:
    about: Send the insured a notice that asks for part of what was paid on an exposure back. It cannot be recalled.
    args: {exposure: exposure, amount: money, notice: note}
    does: |
      assert amount > 0 and amount <= exposure.paid, "The amount must be above zero and within what was paid."
      return create("refund_demand", exposure=exposure, amount=amount, notice=notice)
    example:
      given: {exposure 1: {status: closed, paid: 4000}}
      call: {exposure: 1, amount: 250, notice: We paid too much.}
      then: {refund_demand 1: {exposure: 1, amount: 250}}

casework:
  tables:
    storm:
      ids: "cat:#####"
      rows: 3
      columns:
        code: {code: "CAT-####"}
        peril: {one_of: [hurricane, tropical storm, coastal storm, derecho]}
        struck_on: {type: date, range: [-30, -2]}
        team_lead: person_name
    storm_adjuster:
      noun: storm adjuster
      ids: "ia:#####"
      rows: {per: storm, count: [3, 5]}
      columns:
        name: {text: "{first_name} {last_name}", unique: true}
        storm: {ref: storm}
        license: {one_of: {resident: 4, reciprocal: 3, emergency: 3}}
        storms_worked: {type: integer, range: [0, 12]}
        flood_certified: {type: boolean, chance: 0.6}
        speaks_spanish: {type: boolean, chance: 0.5}
        past_employer: {one_of: [Keel Roofing, Drywell Restoration, Summit Builders], blank: 0.4}
        hours_contracted: {type: integer, range: [40, 70], step: 5}
        hours_booked: {type: integer, range: [2, 20]}
        reserve_ceiling: {type: money, range: [60000, 180000], step: 1000}
        harness_course: {type: boolean, chance: 0.75}
        climbs: {hidden: true, type: boolean, is: chance(0.8 if harness_course else 0.35)}
        released: {hidden: true, type: boolean, chance: 0.15}
    storm_claim:
      noun: storm claim
      ids: "sc:######"
      rows: {per: storm, count: [6, 12]}
      columns:
        number: {code: "ST-######"}
        storm: {ref: storm}
        insured: person_name
        area: {one_of: {barrier_islands: 2, bayside: 3, midtown: 4, hill_country: 2}}
        condominium: {default: null}
        damage: {one_of: {wind: 5, hail: 2, fallen_tree: 2, flood: 2}}
        severity: {type: integer, range: [1, 5]}
        stories: {type: integer, is: "pick(1, 1, 1, 2, 2, 3)"}
        roof_pitch: {type: integer, range: [3, 11]}
        language: {one_of: {english: 4, spanish: 1}}
        contractor: {one_of: [Keel Roofing, Drywell Restoration, Summit Builders], blank: 0.5}
        site_hours: {type: integer, is: "2 * severity + between(1, 11)"}
        reserve: {type: money, is: "money(severity * between(20, 90) * 100)"}
        storm_adjuster: {ref: storm_adjuster, is: "pick(storm.storm_adjusters) if storm.struck_on < today - 9 else None"}
  tools:
    find_storms: {search: storm, about: Search the storms that have a catastrophe code., by: [code, peril]}
    find_storm_adjusters: {search: storm_adjuster, about: Search the independent adjusters who were engaged for a storm., by: [storm, name], page_size: 12}
    find_storm_claims: {search: storm_claim, about: "Search storm claims, which are kept apart from other claims. A roof's pitch is its rise in 12.", by: [storm, number, storm_adjuster], page_size: 15}
    assign_storm_claim:
      about: Give a storm claim to one of that storm's adjusters, in place of any other. Nothing else is checked.
      args: {storm_claim: storm_claim, storm_adjuster: storm_adjuster}
      does: |
        assert storm_adjuster.storm == storm_claim.storm, "This adjuster was engaged for another storm."
        storm_claim.storm_adjuster = storm_adjuster
        return {'number': storm_claim.number, 'adjuster': storm_adjuster.name}
      example:
        given: {storm 1: {}, storm_adjuster 1: {storm: 1}, storm_claim 1: {storm: 1}}
        call: {storm_claim: 1, storm_adjuster: 1}
        then: {storm_claim 1: {storm_adjuster: 1}}
    extend_storm_contract:
      about: Record the hours for which a storm adjuster's firm has newly agreed to supply them.
      args: {storm_adjuster: storm_adjuster, hours_contracted: integer}
      does: |
        assert hours_contracted > storm_adjuster.hours_contracted, "That is no more than the present contract."
        storm_adjuster.hours_contracted = hours_contracted
      example: {given: {storm_adjuster 1: {hours_contracted: 40}}, call: {storm_adjuster: 1, hours_contracted: 50}, then: {storm_adjuster 1: {hours_contracted: 50}}}

# Restated because this version's world has closed claims.
procedures:
  desk_transfer:
    title: Transferring an adjuster's desk
    takes: {adjuster: adjuster, successor: adjuster, senior: adjuster}
    text: >
      Every claim moves, whether it is open or closed.
      A claim goes to the senior adjuster named if its reserves add up to more than the successor's authority, or if
      it has an open exposure that is assessed above its coverage's limit. The others go to the successor. On each claim under fraud review schedule a fraud follow-up, due in 3 days; and
      on each with an open exposure that is not assessed, one inspection, due in 5 days. Change no reserve.
    does: |
      for claim in adjuster.claims:
          if claim.fraud_review:
              schedule_activity(claim, 'fraud_follow_up', today + 3)
          if any(e.status == 'open' and e.assessed is None for e in claim.exposures):
              schedule_activity(claim, 'inspection', today + 5)
          over_limit = any(e.status == 'open' and e.assessed is not None and e.assessed > e.coverage.limit for e in claim.exposures)
          reassign_claims([claim], senior if over_limit or sum(e.reserve for e in claim.exposures) > successor.authority else successor)

threads:
  item_note:
    about: item
    tool: read_item_notes
    since: claim.reported_on
    authors:
      claimant: claim.policy.holder
      field adjuster: claim.adjuster.name
      restorer: claim.restorer
      valuer: claim.valuer
    chatter:
      claimant:
        - "I have moved this one to [a storage unit|my sister's], in case anybody wants to come and see it."
        - "The photo that I sent of this is upside down, sorry. I can take another if it helps, once I find my glasses."
        - "It was [a present from my father|the first thing we bought for the house], so I was sad to list it."
        - "I can't find the manual, but the model number is on a plate [underneath|at the back]."
        - "Do you want this kept until the claim is over, or may I take it to the dump?"
      field adjuster:
        - "Photographed from [three|four] sides, with a ruler in the frame. The pictures are in the file."
        - "The make and model are on a label that is hard to read, so I have copied them into my notebook."
        - "Tagged with the claim's number, so that it does not get mixed up with the rest."
        - "Seen on my second visit, as it was behind a stack of boxes on the first. The light was better, too."
      restorer:
        - "On our list for the [first|second] van load. The driver will call an hour ahead."
        - "This is line [four|nine|twelve] on our own collection sheet, should you need to ask about it."
        - "Wrapped and labeled. Tell us when you want it returned or disposed of. A day's notice will do."
      valuer:
        - "The maker has changed its model names twice since this came out, which slows the search."
        - "I have the photos of this one now, thank you. The first link had expired."
        - "This is on my list together with the rest of the inventory, under its serial number. Ask if you want a copy."
    tells:
      harmed_by:
        rule: causation
        by: examiner
        speakers: [claimant, field adjuster, restorer]
        otherwise: "'loss'"
        says:
          loss:
            - "It has seen a lot of use, but it was the event we are dealing with that ruined it."
            - "I looked hard for signs of wear and found none that matter. The insured event did this."
            - "Somebody suggested that it was dropped in the clean-up. It was already ruined by the loss itself."
            - "The damage is fresh, and just what the reported event would do. Nothing else explains it."
            - "Neither age nor careless handling comes into it. This is a direct result of the loss."
            - "I expected to put this down to old age, and was wrong: the incident on this claim caused it."
            - "It was sound until the day of the loss, and that day finished it."
            - "There is a scuff from the movers, which is trivial. What wrote it off was the loss itself."
            - "I can't fault the story on this one. The damage comes straight from the reported event."
            - "A neighbor says that it was worn out already. Not so: the insured event is the cause."
            - "But for the incident that is being claimed for, this would still be in good order."
            - "Whatever may be true of the other things, this one was caught in the loss and destroyed by it."
          wear:
            - "It was in the room at the time, but what is wrong with it is plain wear and tear."
            - "I looked hard for damage from the insured event and found none. It has simply worn out."
            - "Somebody suggested that it was dropped in the clean-up. No, it has been deteriorating for ages."
            - "The damage is not fresh. It built up slowly, through ordinary use, well before the loss."
            - "Neither the loss nor careless handling comes into it. Use and time did this."
            - "I expected to put this down to the incident, and was wrong: it had perished gradually."
            - "The day of the loss changed nothing for this one, which everyday use had already finished."
            - "There is a mark from the event, which is trivial. What wrote it off was long, hard use."
            - "I would like to blame the reported event, but I can't. This is gradual deterioration."
            - "It is being claimed for as part of the loss, but it was worn out beforehand."
            - "Incident or no incident, this had come to the end of its life through normal use."
            - "Whatever may be true of the other things, this one died of wear and nothing else."
          mishap:
            - "It came through the event unharmed, and was then dropped while the house was being cleared."
            - "I found no wear, and no harm from the loss. It was broken by accident some days afterwards."
            - "Somebody suggested that it was worn out. No, it was fine until it fell off a cart in the clean-up."
            - "The damage is fresh, but it is later than the loss: it got crushed on the way to storage."
            - "Neither age nor the insured event comes into it. A helper knocked it over the week after."
            - "I expected to put this down to the incident, and was wrong: it was mishandled afterwards."
            - "It was still sound on the morning after the loss. Then a ladder was let fall on it."
            - "There is a mark from the event, which is trivial. What wrote it off was a later fall on the stairs."
            - "I would like to blame the reported event, but I can't. This was an accident during the tidying up."
            - "It is being claimed for as part of the loss, but what ruined it was a van backing over it two days later."
            - "Had it been carried out with more care after the incident, there would be nothing wrong with it."
            - "Whatever may be true of the other things, this one survived the loss and was broken in the move."
        hearsay:
          loss:
            - "As far as I know it was perfectly all right until the day of the loss, which ruined it."
            - "The event itself did this, and age has nothing to do with it."
            - "I don't believe that anybody dropped it. It looked ruined straight after the loss."
            - "This is damage from the incident, the same as everything round it. There is no doubt about that."
          wear:
            - "To be honest I think that it was on its last legs well before any of this happened."
            - "This is just wear, and the event has nothing to do with it, as anyone can see."
            - "The loss never touched it. It had simply worn out, long before any of this."
            - "To my eye it has been going downhill for a long time, from ordinary use."
          mishap:
            - "I have an idea that it survived the loss, and got dropped when things were carried out."
            - "This was broken in the clean-up, and not on the day itself."
            - "I heard a crash when the van was being loaded afterwards, and I suspect that this was it."
            - "It was knocked over by accident, some time after the incident. I am sure of it."
      checked_cost:
        rule: pricing
        by: [valuer]
        speakers: [claimant, field adjuster]
        otherwise: replacement_cost
        wrong: replacement_cost + money(pick(-1, 1) * between(2, 12) * 20)
        says:
          - "I have checked three suppliers, and a new one of like kind and quality costs {value}."
          - "The model is no longer made. Its nearest equivalent, which is my figure, sells for {value}."
          - "Whatever the inventory says, the cost of replacing this today is {value}."
          - "Leaving aside sale prices, which we do not use, I put the replacement at {value}."
          - "It took some finding, but the same thing can be had new for {value}, delivered."
          - "My price for this is {value} new, before anything is taken off for its age."
          - "I would not go by the maker's list. The real cost of a new one is {value}."
          - "The dealer and the catalog disagreed, and I have settled on {value} to replace it."
          - "Not the easiest thing to match, but {value} buys a like-for-like replacement."
          - "For the settlement, please take the replacement cost of this as {value}."
          - "A second-hand one would be cheaper, but we price new, and new it is {value}."
          - "I was asked whether I could stand behind a price for this. I can: {value}."
        hearsay:
          - "I saw one much like it in a shop window for {value}, for what that is worth."
          - "A new one is {value}. That is the going price everywhere that I have looked."
          - "A quick look online suggests {value}, though I did not compare the models."
          - "It costs {value} to replace, and you can take that from me without looking any further."
  file_note:
    about: claim
    tool: read_claim_notes
    since: closed_on or reported_on
    authors:
      claimant: policy.holder
      field adjuster: adjuster.name
      supervisor: adjuster.supervisor
      claims manager: adjuster.claims_manager
      estimator: adjuster.estimator
      contractor: fake('{person_name}')
      broker: policy.broker
    chatter:
      claimant:
        - "Please write to my work address for now, as I pick up my mail there [most days|every morning]."
        - "I am hard to reach before [ten|noon] on weekdays, but a text message always gets through. Weekends are easier."
        - "Will this claim change what I pay at renewal? My neighbor says that it did for her."
        - "Your website would not take my photos, so I have put them in the mail on a memory stick."
        - "My surname was misspelled on your last envelope. It does not matter much."
      field adjuster:
        - "The photos from my visit are uploaded, with a sketch of the [ground|upper] floor."
        - "The house is hard to find from the main road, so allow ten minutes extra. The gate sticks, too."
        - "Spoke to the insured, and explained where to find the claim's number on our letters."
      supervisor:
        - "Remember to log your mileage on this file before the end of the [month|quarter]."
        - "This would make a good example for the new starters, with the names taken out. Remind me in the spring."
      claims manager:
        - "This file is in the sample for the customer survey, so expect a call from the agency."
        - "I have moved our file conference to [Tuesday|Thursday]. Bring any questions then."
      estimator:
        - "My measurements are in feet and inches, as the software would not take anything else."
        - "I have put the floor plan in the shared folder, in case anyone else needs the room sizes."
      contractor:
        - "Our office has moved, so please use the new address on anything that you send us."
        - "Parking on that street is by permit only, which your people may like to know."
      broker:
        - "Please keep me copied in. I have looked after this client for [six|eleven] years."
        - "Their auto policy is also with us, and has nothing to do with this claim."
    tells:
      empty_home:
        rule: vacancy
        by: occupancy_witness
        speakers: [claimant, field adjuster, broker]
        otherwise: false
        says:
          true:
            - "Nobody had been living at the house for months when the loss happened."
            - "The lights were on timers, which made it look lived in. In fact it was standing empty at the time."
            - "It would be untrue to say that anyone lived there when it happened. Everybody had moved out."
            - "A neighbor looked in now and then, but the home was unoccupied at the date of the loss."
            - "The house was meant to be lived in again by then. That never happened, and it was still vacant at the loss."
            - "It may have looked occupied, but on the day of the loss the home had been shut up for months."
            - "The furniture was all still there when it happened, but nobody had lived among it for a long while."
            - "It was waiting to be sold when this happened, with no one in residence."
            - "No one raised the alarm at first, because no one was living there."
            - "Although the mail still went there, the house had ceased to be anyone's home before the loss."
            - "Was the property lived in at the time? It was not."
            - "Far from being in daily use, the house had been locked up and left well before that day."
          false:
            - "Nobody was in at that hour, but the house was being lived in as usual."
            - "The shutters were closed, which made it look empty. In fact it was lived in throughout."
            - "It would be untrue to say that the place was vacant when it happened. Nobody had moved out."
            - "A neighbor thought that the home was unoccupied, but it was being slept in every night at the time."
            - "The house was meant to be vacated by then. That never happened, and it was still lived in at the loss."
            - "It may have looked vacant, but on the day of the loss the home was occupied."
            - "Some of the furniture was in storage when it happened, but the house was lived in all the same."
            - "It has stood empty in the past, but at the date of the loss it was being lived in again."
            - "The alarm was raised quickly, precisely because there was somebody living there."
            - "Although the mail was being forwarded, the house never stopped being lived in."
            - "Was the property standing empty at the time? It was not."
            - "Far from being locked up and left, the house was in daily use when this happened."
      payment_approved:
        rule: authority
        by: approver
        speakers: [supervisor, claims manager]
        otherwise: false
        says:
          true:
            - "I approve the contents payment, at whatever figure the manual gives."
            - "I approve paying this one, even if it comes out on the high side."
            - "I was inclined to hold the check, but having read the file I am approving it."
            - "You asked for a decision on paying the contents. You have my approval."
            - "The file is untidy, but that is no reason to keep them waiting. Payment approved."
            - "I see nothing here that would make me withhold my approval of the payment, so you have it."
            - "Audit may grumble at the size of it. I am signing for this settlement all the same."
            - "I was asked whether the contents check can go out. As far as my approval goes, yes."
            - "There is no need to hold the check on my account: I approve the payment."
            - "I would not usually approve a settlement so quickly, but I do approve this one."
            - "A colleague would have refused this payment. I disagree, and I authorize it."
            - "My doubts about paying have been answered, and the settlement has my signature."
          false:
            - "I do not approve the contents payment as things stand, whatever it comes to."
            - "I would like to say yes to paying this one, but I can't until I have seen more."
            - "I was inclined to release the check, but having read the file I am not approving it."
            - "Come back to me before paying the contents. You do not have my approval."
            - "I approve of how the file has been kept. The payment is another matter, and there I say no."
            - "Please do not read my interest in this claim as approval of a payment. It is withheld for now."
            - "I would not like to explain this settlement to audit, so I am not signing for it today."
            - "I was asked whether the contents check can go out. Not with my name on it."
            - "There is no go-ahead from me for the payment, and none should be assumed."
            - "I would usually approve a settlement like this at once, but not this one."
            - "A colleague would have authorized this payment. As things stand, I refuse."
            - "My doubts about paying have not been answered, so the settlement goes unsigned."
      agreed_cost:
        rule: re_estimating
        by: [estimator]
        speakers: [claimant, contractor, broker]
        otherwise: first(exposures).assessed
        wrong: first_cost + money(pick(-1, 1) * between(3, 14) * 100)
        says:
          - "I have gone over the scope line by line, and the loss to the building is {value}."
          - "Whatever the exposure shows, my figure for the whole of the damage is {value}."
          - "With the rooms measured properly, the full cost of the work comes to {value}."
          - "Before depreciation and the deductible, the loss should stand at {value}."
          - "The builder and I did not see eye to eye, but the estimate that I stand by is {value}."
          - "At the right labor rates for that county, the damage totals {value}."
          - "It is not a simple job to price. All told, I assess the loss at {value}."
          - "For anyone checking this file later: the gross loss is {value}."
          - "I would not rely on the software's total. Worked by hand, the loss is {value}."
          - "Materials, labor and debris removal together make {value}, which is my assessment."
          - "I was asked to confirm the size of the loss, and I make it {value} in all."
          - "With the small items added in and the overlaps taken out, the damage is {value}."
        hearsay:
          - "I have heard {value} mentioned as the cost of the damage, though I have not seen it written down."
          - "A job of that size costs {value}. Anyone in the trade will tell you so."
          - "A house down the road had much the same damage, and that came to {value}."
          - "The whole loss is {value}, and there is no question about it."
      repaired:
        rule: holdback
        by: repair_witness
        speakers: [claimant, field adjuster, contractor, broker]
        otherwise: false
        says:
          true:
            - "It took longer than anyone wanted, but the repairs are now complete."
            - "There is nothing left to do at the house. The last of the work has been finished."
            - "The schedule slipped twice, and yet the job is done, down to the paint."
            - "The scaffolding is still outside awaiting collection. The repairs themselves are all finished."
            - "Somebody said that the work had stalled. On the contrary, it has been completed."
            - "Not one item on the schedule of repairs is still outstanding."
            - "You would never know that anything had happened there. Everything has been put right."
            - "The final invoice has yet to be typed, but the building work is over and done with."
            - "Are the repairs finished? As of today, they are."
            - "The place is no longer a building site, as the whole job was wrapped up."
            - "For all the trouble over materials, the damage has now been fully made good."
            - "It would be wrong to call the repairs nearly done. They are done."
          false:
            - "It has taken longer than anyone wanted, and the repairs are still not complete."
            - "There is plenty left to do at the house, although the worst room has been finished."
            - "The job was meant to be done by now, and it is not."
            - "The scaffolding has been taken away, but the repairs are only half finished."
            - "Somebody said that the work had been completed. On the contrary, it has stalled."
            - "Several items on the schedule of repairs are still outstanding."
            - "From the street you would think that all had been put right. Inside, there is work still to do."
            - "The final invoice has been typed already, but the building work is far from over."
            - "Are the repairs finished? As of today, they are not."
            - "The place will go on being a building site until the rest of the job is done."
            - "For all the effort so far, the damage has yet to be fully made good."
            - "It would be wrong to call the repairs done. They are nearly done, and no more."
        hearsay:
          true:
            - "The repairs are finished, every last one of them, and the house has been tidied up."
            - "As far as I know, there is nothing left to do at the house, inside or out."
            - "You can take it from me that the building work is over, and that the crew has gone."
            - "I gather that the job has been wrapped up, bar the paperwork."
          false:
            - "The repairs are not finished, not by a long way, whatever anyone may have told you."
            - "As far as I know, there is still work to do at the house, and no date for the end of it."
            - "You can take it from me that the building work is still going on."
            - "I gather that the job has yet to be wrapped up."
      represented:
        rule: counsel
        by: [claimant]
        speakers: [field adjuster, contractor, broker]
        otherwise: false
        says:
          true:
            - "I have hired an attorney for this claim, and she will be in touch with you."
            - "I never wanted to bring a lawyer into this, but I now have one acting for me."
            - "Please do not write to me about money. That goes through the law firm that represents me."
            - "My brother said that I did not need legal representation. I have taken it on anyway."
            - "I am no longer handling this by myself, having signed up with an attorney."
            - "It is nothing personal, but I have retained counsel over this claim."
            - "You asked whether a lawyer is acting for me. One is."
            - "It took a while to find the right attorney, but I have one on the case now."
            - "It is not just a threat: a law office has been engaged and represents me."
            - "Your staff have been polite throughout. Even so, I am now legally represented."
            - "I can't discuss the claim without my lawyer, who has taken it over."
            - "I thought that I could do without an attorney. I was wrong, and I have one."
          false:
            - "I talked to an attorney about this claim, but neither she nor any other is acting for me."
            - "I never wanted to bring a lawyer into this, and at present I have none."
            - "Please write to me directly about money. No law firm represents me."
            - "My brother said that I needed legal representation. I am doing without."
            - "I am handling this by myself, and have no attorney signed up."
            - "Whatever you may have heard, I have not retained counsel over this claim."
            - "You asked whether a lawyer is acting for me. None is."
            - "An attorney sent me her terms, but as of today I have no lawyer."
            - "A law office has been leaving me messages, but nobody represents me."
            - "I have a lawyer for my mother's estate, but she has no part in this claim, and nor has any other."
            - "I can discuss the claim freely, as there is no lawyer to go through."
            - "I thought that I would need an attorney by now, but I have none."
        hearsay:
          true:
            - "The insured has a lawyer on this claim. That is definite, and you can rely on it."
            - "A neighbor tells me that the family has taken on an attorney over this."
            - "I believe that they are legally represented now, though they have not said so to me."
            - "They have retained counsel, so expect a letter from a law firm."
          false:
            - "The insured has no lawyer on this claim. That is definite, and you can rely on it."
            - "A neighbor tells me that the family decided against an attorney."
            - "I doubt that they are legally represented, though I have not asked them."
            - "They have not retained counsel, so expect no letter from a law firm."
  deployment_note:
    about: storm_adjuster
    tool: read_deployment_notes
    since: storm.struck_on
    authors:
      team lead: storm.team_lead
      staffing firm: fake('{person_name}')
      safety officer: fake('{person_name}')
      travel desk: fake('{person_name}')
    chatter:
      team lead:
        - "Has the [new|county's] price list loaded, and a login for the estimating software."
        - "Asked to send photos in [each evening|as they go], since the signal out there comes and goes."
        - "Their magnetic door signs are in the box at the command trailer, with the lanyards."
        - "The daily call has moved to [six|seven] in the morning, and they have been told."
      staffing firm:
        - "Our invoice for this adjuster will come [weekly|every two weeks], under the storm's code."
        - "Please use their cell number. The office line goes to a desk that nobody sits at."
      safety officer:
        - "Issued with gloves, a dust mask and the leaflet on downed power lines."
        - "Has been reminded about [snakes|generator fumes|loose dogs], as everyone has."
      travel desk:
        - "The motel is full of utility crews, so the room is a [smoking|twin] one. Sorry."
        - "Fuel is short near the coast. Keep the receipts, whatever the price."
    tells:
      released:
        rule: releases
        by: releaser
        speakers: [team lead, staffing firm, travel desk]
        otherwise: false
        says:
          true:
            - "Much as we need the hands, this adjuster has been released from the storm."
            - "They were to stay until the end, but have been pulled off this storm for good."
            - "Still on the roster, I know. They have left this storm all the same, and are not coming back."
            - "Do not count on this one for any new files. Their deployment here is over."
            - "It is no reflection on their work, but they are off the storm team as of now."
            - "Are they still deployed on this storm? They are not."
            - "Another carrier's event has taken them, so they are finished here."
            - "The talk of keeping them on came to nothing. They have been stood down."
          false:
            - "There was talk of releasing this adjuster, but they are staying on the storm."
            - "They were to be pulled off this storm, and that has been called off. They remain with us."
            - "It was a colleague who left. This one is still on the storm team."
            - "No need to look for a replacement, as their deployment here carries on."
            - "They have not been stood down, whatever the whiteboard in the trailer says."
            - "Have they been released from this storm? They have not."
            - "Another carrier asked for them and was told no, so they go on working here."
            - "Far from going home, they are on this storm for as long as it takes."
        hearsay:
          true:
            - "I heard that this one has been sent home, and is off the storm."
            - "Their room has been given up, so I take it that they have been released."
            - "The word at breakfast was that they are finished here."
          false:
            - "As far as I know, this one is still working the storm."
            - "I saw their truck this morning, so I doubt that they have been released."
            - "The word at breakfast was that they are staying on."
      climbs:
        rule: steep_roofs
        by: [safety officer]
        speakers: [team lead, staffing firm]
        otherwise: harness_course
        says:
          true:
            - "Whatever the course record shows, I have watched them on a rope and they are cleared to climb."
            - "I have no reason to keep this adjuster on the ground. Cleared for climbing."
            - "The knee looked like a problem, but it is not. They may climb."
            - "Their own harness failed my check. With one of ours, which they now have, they are cleared to climb."
            - "Slow on a ladder, but safe, and so cleared to go up."
            - "May they climb on this storm? Yes, they may."
          false:
            - "Whatever the course record shows, I have watched them on a rope and they are not cleared to climb."
            - "I would like to let this adjuster go up, but can't. No climbing."
            - "The knee looked like nothing, but it is enough to keep them from climbing."
            - "Their harness passed my check, but they themselves did not. They are not to climb."
            - "Quick on a ladder, but not safe, and so not cleared to go up."
            - "May they climb on this storm? No, they may not."
        hearsay:
          true:
            - "They have been up more roofs than I have, and I am sure that they can climb."
            - "I would call them cleared for climbing. They never turn a roof down."
            - "Their résumé says that they climb, and I see no reason to doubt it."
          false:
            - "I gather that they would sooner not climb these days."
            - "Somebody told me that they are not cleared for climbing."
            - "I would keep this one on the ground, if it were up to me."

terms:
  # Settling a contents claim
  yearly_percent: {range: [4, 9]}
  new_years: {range: [2, 5]}
  old_percent: {range: [50, 80], step: 5}
  yearly_sum: {type: money, range: [10, 25], step: 5}
  item_cap: {type: money, range: [900, 1600], step: 100}
  appeal_days: {range: [21, 60]}
  young_years: {range: [3, 6]}
  receipt_above: {type: money, range: [700, 1400], step: 100}
  receipt_years: {range: [4, 7]}
  unproved_percent: {range: [40, 80], step: 10}
  unproved_cap: {type: money, range: [200, 450], step: 50}
  unproved_cut: {type: money, range: [50, 150], step: 25}
  group_cap: {type: money, range: [400, 1200], step: 100}
  new_policy_days: {range: [30, 90], step: 15}
  report_days: {range: [4, 10]}
  extra_deductible: {type: money, range: [100, 400], step: 50}
  vacant_percent: {range: [60, 90], step: 5}
  vacant_cut: {type: money, range: [150, 450], step: 50}
  authority_percent: {range: [60, 90], step: 10}
  authority_margin: {type: money, range: [250, 750], step: 250}
  cooling_days: {range: [14, 24]}
  worth:
    takes: {i: item, cost: money}
    one_of:
      - {says: "its replacement cost, less {yearly_percent}% of that cost for each year of its age", is: cost * (100 - yearly_percent * i.age_years) / 100}
      - {says: "its full replacement cost if it is {new_years} years old or less, and otherwise {old_percent}% of that cost", is: cost if i.age_years <= new_years else cost * old_percent / 100}
      - {says: "its replacement cost, less {yearly_sum} for each year of its age", is: cost - yearly_sum * i.age_years}
      - says: "{old_percent}% of its replacement cost if its category is electronics or appliances, and otherwise that cost in full"
        is: "cost * old_percent / 100 if i.category in ('electronics', 'appliances') else cost"
      - says: "its replacement cost, less {yearly_percent}% of that cost for each year of its age after the first"
        is: cost * (100 - yearly_percent * (i.age_years - 1)) / 100
        split: test
  decision_letter:
    takes: {c: claim, amount: money}
    one_of:
      - says: the amount paid and the claim's number
        is: f"We have settled the contents on claim {must(c.number)}, and a check for {must(amount)} is on its way."
      - says: the amount paid and the date of the loss
        is: f"For the contents that you lost on {must(c.loss_on)}, we have today paid you {must(amount)}."
      - says: the amount paid and the last day for an appeal, which is {appeal_days} days from today
        is: f"We have paid {must(amount)} for your contents. If you disagree, you can appeal until {must(today + appeal_days)}."
      - says: the amount paid and the full name of the claim's adjuster, but never the policy's risk code
        is: f"Your contents claim is settled at {must(amount)}. {must(c.adjuster.name)} can explain how we reached that.{never(c.policy.risk_code)}"
      - says: the amount paid, the policy's number and the policyholder's full name
        is: f"Dear {must(c.policy.holder)}, we have paid {must(amount)} for your contents under policy {must(c.policy.number)}."
        split: test
  uncovered:
    takes: {i: item}
    one_of:
      - {says: "wear and tear. One that was broken by accident after the loss is still covered", is: i.harmed_by == 'wear'}
      - {says: "either wear and tear or an accident after the loss", is: i.harmed_by != 'loss'}
      - says: "wear and tear, at any age. The same goes for an item more than {young_years} years old that was ruined by an accident after the loss"
        is: i.harmed_by == 'wear' or (i.harmed_by == 'mishap' and i.age_years > young_years)
      - says: "wear and tear, wherever it was kept. The same goes for an item from the basement or the garage that was ruined by an accident after the loss"
        is: i.harmed_by == 'wear' or (i.harmed_by == 'mishap' and i.kept_in != 'house')
        split: test
  examiner:
    one_of:
      - {says: the field adjuster, is: [field adjuster]}
      - {says: the restorer, is: [restorer]}
      - {says: the field adjuster or the restorer (whichever of them wrote on the cause last), is: [field adjuster, restorer]}
  needs_receipt:
    takes: {i: item, cost: money}
    one_of:
      - {says: "an item whose replacement cost is more than {receipt_above}", is: cost > receipt_above}
      - {says: "an item that is {receipt_years} years old or less", is: i.age_years <= receipt_years}
      - {says: "an item in the electronics, valuables or sports category", is: "i.category in ('electronics', 'valuables', 'sports')"}
      - {says: every item, is: true}
  unproved:
    takes: {value: money}
    one_of:
      - {says: "{unproved_percent}% of the value that it would otherwise have", is: value * unproved_percent / 100}
      - {says: "its usual value or {unproved_cap}, whichever is less", is: "min(value, unproved_cap)"}
      - {says: "its usual value less {unproved_cut}", is: "max(value - unproved_cut, money(0))"}
  grouped:
    takes: {i: item}
    one_of:
      - {says: in the valuables or sports category, is: "i.category in ('valuables', 'sports')"}
      - {says: in the electronics category, is: i.category == 'electronics'}
      - {says: that were kept in the basement, is: i.kept_in == 'basement'}
      - {says: that were kept in the basement or the garage, is: i.kept_in != 'house'}
      - {says: in the furniture or appliances category, is: "i.category in ('furniture', 'appliances')", split: test}
  surcharged:
    takes: {c: claim}
    one_of:
      - {says: "the loss happened {new_policy_days} days or less after the policy's effective date", is: c.loss_on - c.policy.effective_on <= new_policy_days}
      - {says: "the loss was reported more than {report_days} days after it happened", is: c.reported_on - c.loss_on > report_days}
      - {says: "the loss happened in a month from November to April, inclusive", is: month(c.loss_on) >= 11 or month(c.loss_on) <= 4}
      - {says: "the claim's cause is a burst pipe or any kind of leak", is: "'pipe' in c.cause or 'leak' in c.cause"}
  vacant_share:
    takes: {amount: money}
    one_of:
      - {says: "keep only {vacant_percent}% of it, to the nearest cent (half a cent goes up)", is: amount * vacant_percent / 100}
      - {says: "take a further {vacant_cut} off it", is: amount - vacant_cut}
      - {says: "take off it a further sum equal to the policy's full deductible", is: amount - claim.policy.deductible}
  occupancy_witness:
    one_of:
      - {says: the claimant, is: [claimant]}
      - {says: the field adjuster, is: [field adjuster]}
      - {says: the claimant or the field adjuster (whichever of them wrote on it last), is: [claimant, field adjuster]}
  large:
    takes: {c: claim, amount: money}
    one_of:
      - {says: the authority of the claim's adjuster, is: amount > c.adjuster.authority}
      - {says: "{authority_percent}% of the authority of the claim's adjuster", is: amount > c.adjuster.authority * authority_percent / 100}
      - {says: "the authority of the claim's adjuster plus a margin of {authority_margin}", is: amount > c.adjuster.authority + authority_margin}
  approver:
    one_of:
      - {says: the supervisor, is: [supervisor]}
      - {says: the claims manager, is: [claims manager]}
      - {says: the supervisor or the claims manager (whichever of them wrote on it last), is: [supervisor, claims manager]}
  held:
    takes: {c: claim, suspect: boolean}
    one_of:
      - {says: that is under fraud review, is: suspect}
      - {says: whose proof of loss is not signed, is: not c.proof_of_loss_signed}
      - {says: whose policy has a premium overdue, is: c.policy.premium_overdue}
      - {says: "that was reported fewer than {cooling_days} days ago", is: today - c.reported_on < cooling_days, split: test}
  withdrawn:
    takes: {i: item}
    one_of:
      - {says: ["The inventory is final.", "They are claiming for everything on the inventory.", "Nothing has been withdrawn from the list."], is: false}
      - {says: ["If anything on the list was kept in the garage, leave it out: they have withdrawn those.", "They no longer claim for whatever was in the garage, so don't count it."], is: i.kept_in == 'garage'}
      - {says: ["Leave out anything in the sports category, as their club's insurer is paying for that.", "If there are items in the sports category, they have been withdrawn."], is: i.category == 'sports'}
      - {says: ["They have dropped anything that is 8 or more years old from the claim, so skip those.", "If an item is 8 years old or older, they don't want to claim for it after all."], is: i.age_years >= 8}

  # Auditing closed claims
  flat_percent: {range: [10, 30], step: 5}
  age_percent: {range: [1, 2]}
  old_building: {range: [8, 14]}
  age_sum: {type: money, range: [100, 200], step: 25}
  tolerance: {type: money, range: [20, 80], step: 10}
  repay_days: {range: [14, 45]}
  peril_sum: {type: money, range: [2000, 3500], step: 250}
  peril_percent: {range: [8, 15]}
  peril_extra: {type: money, range: [250, 750], step: 250}
  late_percent: {range: [3, 9]}
  late_cap: {type: money, range: [20, 40], step: 5}
  monthly_percent: {range: [1, 2]}
  bar_days: {range: [90, 120], step: 10}
  small_refund: {type: money, range: [300, 450], step: 50}
  loss_days: {range: [130, 150], step: 10}
  gross_error: {type: money, range: [400, 900], step: 100}
  review_days: {range: [3, 12]}
  worth_chasing: {type: money, range: [9000, 14000], step: 1000}
  chase_days: {range: [90, 130], step: 10}
  depreciation:
    takes: {c: claim, loss: money}
    one_of:
      - {says: "{flat_percent}% of the loss", is: loss * flat_percent / 100}
      - {says: "{age_percent}% of the loss for each year of the building's age", is: loss * age_percent * c.building_age_years / 100}
      - {says: "{flat_percent}% of the loss if the building is {old_building} or more years old, and otherwise nothing", is: loss * flat_percent / 100 if c.building_age_years >= old_building else money(0)}
      - {says: "{age_sum} for each year of the building's age", is: age_sum * c.building_age_years}
      - {says: "{age_sum} for each year by which the building's age exceeds five", is: "age_sum * max(c.building_age_years - 5, 0)", split: test}
  refund_notice:
    takes: {c: claim, amount: money}
    one_of:
      - says: the amount to be refunded and the claim's number
        is: f"A review of claim {must(c.number)} shows that we paid you {must(amount)} too much. Please send it back."
      - says: the amount to be refunded and the day by which it is due, which is {repay_days} days from today
        is: f"We overpaid your claim, and are sorry for the mistake. Please refund {must(amount)} by {must(today + repay_days)}."
      - says: the amount to be refunded and the date of the loss
        is: f"Our payment for your loss of {must(c.loss_on)} was {must(amount)} too high, and we ask you to return that sum."
      - says: the amount to be refunded and the policyholder's full name, but never the policy's risk code
        is: f"Dear {must(c.policy.holder)}, we have found that we overpaid you by {must(amount)}. Please refund it.{never(c.policy.risk_code)}"
        split: test
  repair_witness:
    one_of:
      - {says: the field adjuster, is: [field adjuster]}
      - {says: the contractor, is: [contractor]}
      - {says: the field adjuster or the contractor (whichever of them wrote on it last), is: [field adjuster, contractor]}
  special_peril:
    takes: {c: claim}
    one_of:
      - {says: windstorm or hail, is: "c.cause in ('windstorm', 'hail')"}
      - {says: a burst pipe or any kind of leak, is: "'pipe' in c.cause or 'leak' in c.cause"}
      - {says: any kind of fire, is: "'fire' in c.cause"}
      - {says: "hail, a roof leak or vehicle impact", is: "c.cause in ('hail', 'roof leak', 'vehicle impact')", split: test}
  peril_deductible:
    takes: {c: claim, loss: money}
    one_of:
      - {says: "{peril_sum}", is: peril_sum}
      - {says: twice the policy's own, is: c.policy.deductible * 2}
      - {says: "{peril_percent}% of the loss before depreciation", is: loss * peril_percent / 100}
      - {says: "the policy's own plus {peril_extra}", is: c.policy.deductible + peril_extra}
  interest:
    takes: {c: claim, short: money}
    one_of:
      - {says: "{late_percent}% of the shortfall, to the nearest cent (half a cent goes up)", is: short * late_percent / 100}
      - {says: "{late_percent}% of the shortfall, to the nearest cent (half a cent goes up), but no more than {late_cap}", is: "min(short * late_percent / 100, late_cap)"}
      - says: "{monthly_percent}% of the shortfall for each full 30 days since the claim was closed, not compounded, with the total to the nearest cent (half a cent goes up)"
        is: short * (monthly_percent * ((today - c.closed_on) // 30)) / 100
  written_off:
    takes: {c: claim, amount: money}
    one_of:
      - {says: "on a claim that was closed more than {bar_days} days ago", is: today - c.closed_on > bar_days}
      - {says: "of less than {small_refund}", is: amount < small_refund}
      - {says: "on a claim whose loss happened more than {loss_days} days ago", is: today - c.loss_on > loss_days}
      - {says: "on a claim whose cause is any kind of fire", is: "'fire' in c.cause"}
  serious:
    takes: {c: claim, error: money}
    one_of:
      - {says: "is out by more than {gross_error} either way", is: abs(error) > gross_error}
      - {says: "was overpaid", is: error > 0}
      - {says: "was underpaid", is: error < 0}
      - {says: "has no signed proof of loss", is: not c.proof_of_loss_signed}
  pursued:
    takes: {c: claim, due: money}
    one_of:
      - {says: "the amount due on it is {worth_chasing} or more", is: due >= worth_chasing}
      - {says: "its loss happened {chase_days} days ago or less", is: today - c.loss_on <= chase_days}
      - {says: its proof of loss is signed, is: c.proof_of_loss_signed}
  demand:
    takes: {c: claim, due: money}
    one_of:
      - {says: "the amount due, as the audit works it out and without interest", is: due}
      - {says: "the amount due, as the audit works it out and without interest, plus the policy's own deductible", is: due + c.policy.deductible}
      - {says: "what had been paid on the claim before the audit", is: was_paid}

  # Assigning storm claims
  write_up_hours: {range: [1, 3]}
  kept_hours: {range: [2, 6]}
  big_reserve: {type: money, range: [18000, 28000], step: 2000}
  fewest_storms: {range: [2, 5]}
  steep_pitch: {range: [8, 10]}
  workload:
    takes: {sc: storm_claim}
    one_of:
      - {says: "its site hours plus another {write_up_hours} for writing the report", is: sc.site_hours + write_up_hours}
      - {says: its site hours plus one hour for each story of the building, is: sc.site_hours + sc.stories}
      - {says: its site hours plus one hour for each point of its severity, is: sc.site_hours + sc.severity}
      - {says: "its site hours, with {write_up_hours} more if its severity is 3 or above", is: sc.site_hours + (write_up_hours if sc.severity >= 3 else 0), split: test}
  beyond_permit:
    takes: {sc: storm_claim}
    one_of:
      - {says: "whose reserve is {big_reserve} or more", is: sc.reserve >= big_reserve}
      - {says: on the barrier islands or in the bayside area, is: "sc.area in ('barrier_islands', 'bayside')"}
      - {says: for hail or a fallen tree, is: "sc.damage in ('hail', 'fallen_tree')"}
  complex_loss:
    takes: {sc: storm_claim}
    one_of:
      - {says: of severity 4 or 5, is: sc.severity >= 4}
      - {says: of severity 5, is: sc.severity == 5}
      - {says: that names a contractor and is of severity 3 or above, is: sc.contractor is not None and sc.severity >= 3}
  needs_climbing:
    takes: {sc: storm_claim}
    one_of:
      - {says: "its roof's pitch is {steep_pitch} or more", is: sc.roof_pitch >= steep_pitch}
      - {says: its building has two or more stories, is: sc.stories >= 2}
      - {says: "its building has three stories or its roof's pitch is {steep_pitch} or more", is: sc.stories == 3 or sc.roof_pitch >= steep_pitch, split: test}
  too_far:
    takes: {a: storm_claim, b: storm_claim}
    one_of:
      - {says: on the barrier islands and also one in the hill country, is: a.area == 'barrier_islands' and b.area == 'hill_country'}
      - {says: "in the hill country and also one on the coast, which is the barrier islands and the bayside area", is: "a.area == 'hill_country' and b.area in ('barrier_islands', 'bayside')"}
      - {says: "on the barrier islands and also one inland, which is midtown and the hill country", is: "a.area == 'barrier_islands' and b.area in ('midtown', 'hill_country')"}
  releaser:
    one_of:
      - {says: the team lead, is: [team lead]}
      - {says: the staffing firm, is: [staffing firm]}
      - {says: the team lead or the staffing firm (whichever of them wrote on it last), is: [team lead, staffing firm]}

rules:
  settling_contents:
    title: [Settling a contents claim, "Contents claims: from inventory to payment", How a claim for contents is decided]
    clauses:
      - - "Value each item on the claim's inventory. An item's value is {worth}."
        - "Every item on the inventory is valued by itself, at {worth}."
      - - "Where that makes one item worth more than {item_cap}, its value is {item_cap}."
        - "After any reduction for its age or category, an item's value is held to {item_cap} at most."
      - - "Add up the values and take off the deductible that is left on the claim, if any, once. Last of all, cut the result to the limit of the contents coverage if it is above that. Pay it as the final payment on the contents exposure, record no assessment, and leave the claim itself open."
        - "The settlement is the sum of the values less whatever deductible is left on the claim, and as the very last step is held to the limit of the contents coverage. Make it the final payment on the contents exposure. No assessment is recorded, and the claim itself is closed later, by others."
      - - "Once the payment is made, send one decision letter, which gives {decision_letter}."
        - "A payment is followed by a single decision letter. It must give {decision_letter}."
  causation:
    title: [Damage that the loss did not cause, Cause of damage to an item]
    clauses:
      - - "An item counts for nothing if it was ruined by {uncovered}."
        - "Give no value to an item that was ruined by {uncovered}."
      - - "What ruined an item is settled by {examiner}, in the item's notes. Without such a note, take it that the loss did."
        - "On the cause of an item's damage, go by what {examiner} has written in its notes. If there is nothing, the loss itself is the cause."
  pricing:
    title: [Checked replacement costs, Whose price for an item counts]
    clauses:
      - - "The replacement cost on the inventory is the claimant's own figure. Where a valuer has given one in the item's notes, use that for every purpose."
        - "A valuer's price in an item's notes takes the place of the replacement cost on the inventory, in every rule, whether it is higher or lower."
  receipts:
    title: [Items without a receipt, Proof of ownership]
    clauses:
      - - "A receipt is needed for {needs_receipt}."
        - "We ask for a receipt for {needs_receipt}."
      - "An item that needs a receipt and has none counts for {unproved}. This is worked out after any reduction for age or category and after the limit on one item, and before the items are added up."
  sub_limit:
    title: [Special limits on contents, Sub-limit for a group of items]
    clauses:
      - - "The items {grouped} count for at most {group_cap} all together. Apply this to the sum of their final values, before any deductible is taken off."
        - "Once each item has its final value, and ahead of any deductible, hold the total for the items {grouped} to {group_cap}. This limit is for the group as a whole."
  surcharge:
    title: [Additional deductible on contents, When a contents claim bears a second deductible]
    clauses:
      - - "Where {surcharged}, an additional deductible of {extra_deductible} comes off a contents claim, at the same step as the policy's own and even if none of that is left."
        - "Take {extra_deductible} off a contents claim as an additional deductible, at the same step as the policy's own, if {surcharged}. Do so even where none of the policy's own is left."
  vacancy:
    title: [Losses at an unoccupied home, Homes that stood empty]
    clauses:
      - - "If nobody was living in the home when the loss happened, work out what is left of a contents claim after all deductibles, and then {vacant_share}. The coverage's limit is applied after that."
        - "For a home that was unoccupied at the time of the loss, find the amount for contents after all deductibles and before the coverage's limit, and {vacant_share}."
      - "Whether the home was lived in is settled by {occupancy_witness}, in the claim's notes. Without such a note, take it that it was."
  authority:
    title: [Approval of large contents payments, Contents payments that need approval]
    clauses:
      - "Never make a final payment of more than {large} unless it has been approved in the claim's notes. Without that approval, this rule forbids the payment and you decline it. Set the exposure's reserve to the amount that would have been paid, and send no letter."
      - - "Only {approver} can give or refuse that approval."
        - "The approval counts only if it comes from {approver}."
    forbids: {pay_final: "large(claim, amount) and not claim.payment_approved"}
  holding:
    title: [Claims on which payment is held, Holds on a final payment]
    clauses:
      - - "Never make a final payment on a claim {held}. This rule forbids the payment, so decline it. Set the exposure's reserve to the amount that would have been paid, and send no letter."
        - "A final payment must not be made on a claim {held}, whoever has approved it. Decline the payment under this rule, but work out the amount all the same, and make it the exposure's reserve. No letter goes out."
    forbids: {pay_final: "held(claim, claim.fraud_review)"}

  auditing:
    title: [Audit of closed claims, "Closed claims: the payment audit", How an adjuster's closed claims are audited]
    clauses:
      - - "For each claim in the audit, work out the amount due: the assessed loss on its exposure, less depreciation, less the policy's deductible. Depreciation is {depreciation}."
        - "The amount due on an audited claim is its exposure's assessed loss, with depreciation and the policy's deductible taken off. For depreciation, take {depreciation}."
      - - "A claim is wrong if what was paid on it differs from the amount due by more than {tolerance}. The payment on any other claim stands."
        - "Let a payment stand if it is within {tolerance} of the amount due, either way, or exactly that far from it. Otherwise the claim is wrong."
      - "Where a wrong claim was underpaid, pay the whole shortfall as one supplement, with no letter. Where it was overpaid, demand a refund of the whole excess, with a notice that gives {refund_notice}."
  re_estimating:
    title: [Estimators' figures in an audit, Which figure for the loss an audit uses]
    clauses:
      - - "Where an estimator has given a figure for the loss in the claim's notes, an audit uses it in place of the assessed loss, for every purpose. The exposure's own figure is left as it is."
        - "In an audit, the loss is the estimator's figure in the claim's notes if there is one, and otherwise the assessed loss. Leave the recorded assessment unchanged."
  holdback:
    title: [Depreciation after repairs, Release of the holdback]
    clauses:
      - - "In an audit, take off no depreciation where the repairs are complete, even if they were finished after the claim was paid."
        - "Once the repairs are complete, whenever that came about, the amount due in an audit is worked out with no depreciation."
      - "Whether the repairs are complete is settled by {repair_witness}, in the claim's notes. Without such a note, take it that they are not."
  peril:
    title: [Deductibles for particular perils, Building deductible by cause of loss]
    clauses:
      - - "In an audit, a claim whose cause is {special_peril} bears the peril deductible in place of the policy's own."
        - "The peril deductible replaces the policy's own in the amount due on an audited claim whose cause is {special_peril}."
      - "The peril deductible is {peril_deductible}."
  compensating:
    title: [Interest on underpayments, Compensation with a supplement]
    clauses:
      - - "Add interest to each supplement, in the same payment. The interest is {interest}. It plays no part in judging whether, or by how much, a claim was wrong."
        - "A supplement is paid together with interest, as one sum. For interest, add {interest}. The size of a claim's error is measured without it."
  writing_off:
    title: [Overpayments that we do not recover, Limits on demanding a refund]
    clauses:
      - - "Never demand a refund {written_off}. The claim still counts as wrong, and the insured keeps the money."
        - "A refund {written_off} must not be demanded. Nothing takes the demand's place, though the claim is still a wrong one."
    forbids: {demand_refund: "written_off(c, amount)"}
  counsel:
    title: [Claimants who have a lawyer, Contact with a represented claimant]
    clauses:
      - - "Never demand a refund from a claimant who says, in the claim's notes, that a lawyer is acting for them on it. The claim still counts as wrong, and our legal team takes it up unasked. A supplement can be paid as usual."
        - "A refund must not be demanded where the claimant has written in the claim's notes that they have a lawyer for it. Nothing takes the demand's place, and the claim is still a wrong one. Supplements are not affected."
    forbids: {demand_refund: c.represented}
  referring:
    title: [Referral for quality review, Errors that go to the quality team]
    clauses:
      - - "When an audit finds a wrong claim that {serious}, schedule a quality review on it, due {review_days} days from today. Do so whether or not the payment could be put right."
        - "Whether or not its payment is corrected, a wrong claim that {serious} gets a quality review in its diary, due {review_days} days from today."
  pursuing:
    title: [Missed subrogation, Recovery from a liable party after an audit]
    clauses:
      - - "Whether it was paid rightly or wrongly, an audited claim that names a liable party and has no subrogation gets one if {pursued}. Existing subrogations stay as they are."
        - "Open a subrogation on each audited claim, right or wrong, that has a liable party but no subrogation yet, provided that {pursued}. Leave those that exist alone."
      - "The sum to demand from the liable party is {demand}."

  storm_assignment:
    title: [Assigning storm claims, "Storm claims: who gets which", Sharing a storm's claims among its adjusters]
    clauses:
      - - "Give each of the storm's claims to one of the storm adjusters who were engaged for that storm. An adjuster may be left without any."
        - "Every claim of the storm goes to one of that storm's own adjusters, though not every adjuster has to get one."
      - - "Any assignment will do that keeps to the related rules. No contract is extended to make one work."
        - "Within the related rules, who gets which claim is the dispatcher's choice. The adjusters' contracts stay as they are."
  field_hours:
    title: [A storm adjuster's hours, Workload on a deployment]
    clauses:
      - - "A storm adjuster's free hours are the hours contracted, less the hours booked, less {kept_hours} that are kept for call-backs. The workload of their claims must not come to more than that."
        - "From a storm adjuster's contracted hours take those that are booked, and {kept_hours} more for call-backs. Their claims' workload must fit in the free hours that remain."
      - - "A storm claim's workload is {workload}."
        - "As the workload of a storm claim, count {workload}."
  reserve_ceilings:
    title: [Reserves in one storm adjuster's hands, Reserve ceilings]
    clauses:
      - - "The reserves of a storm adjuster's claims must not add up to more than that adjuster's reserve ceiling."
        - "Never give a storm adjuster claims whose reserves together exceed their reserve ceiling."
  emergency_licenses:
    title: [Adjusting under an emergency license, What a temporary license allows]
    clauses:
      - - "A storm claim {beyond_permit} must not go to an adjuster whose license is an emergency one."
        - "Never give an adjuster who holds an emergency license a storm claim {beyond_permit}."
  flood_work:
    title: [Who may adjust a flood loss, Flood certification]
    clauses:
      - - "A storm claim for flood damage must not go to an adjuster who is not flood certified."
        - "Never give a flood claim to a storm adjuster without flood certification."
  seasoning:
    title: [Complex storm losses, Experience needed for the worst losses]
    clauses:
      - - "Never give a storm claim {complex_loss} to an adjuster who has worked fewer than {fewest_storms} storms."
        - "An adjuster with under {fewest_storms} storms worked must not have a storm claim {complex_loss}."
  steep_roofs:
    title: [Steep and high roofs after a storm, Storm claims that need a climber]
    clauses:
      - - "A storm claim must not go to an adjuster who is not cleared to climb if {needs_climbing}, whatever the damage."
        - "Whatever its damage, never give a storm claim to an adjuster who is not cleared to climb where {needs_climbing}."
      - "The safety officer says in the deployment notes who is cleared to climb. Without such a note, an adjuster is cleared if their record shows the harness course, and otherwise not."
  spanish:
    title: [Insureds who speak Spanish, Language of a storm inspection]
    clauses:
      - - "No interpreters are to be had after a storm. A storm claim whose language is Spanish must not go to an adjuster who does not speak it."
        - "Never give a storm claim whose language is Spanish to an adjuster without Spanish."
  conflicts:
    title: [Conflicts of interest on storm claims, An adjuster's past employer]
    clauses:
      - - "Never give a storm adjuster a claim on which the contractor is their past employer."
        - "Where a storm claim names a contractor, it must not go to an adjuster who has that firm as past employer."
  one_building:
    title: [Storm claims in one condominium, One adjuster for a shared building]
    clauses:
      - - "All of a storm's claims that name the same condominium must go to the same adjuster."
        - "Never split between adjusters the claims of one storm that name the same condominium."
  territories:
    title: [Territories on a deployment, Driving between storm claims]
    clauses:
      - - "Never give one adjuster a storm claim {too_far}."
        - "The roads are slow after a storm, so no adjuster may have a claim {too_far}."
  releases:
    title: [Adjusters released from a storm, End of a deployment]
    clauses:
      - - "Never give a claim to a storm adjuster whom {releaser} has declared, in the deployment notes, to be off the storm. Any other is still deployed."
        - "A storm adjuster is deployed unless {releaser} has written in the deployment notes that they are off the storm. If so, they must not be given a claim."

  # No case or plan uses these.
  first_contact:
    title: First contact after a loss is reported
    clauses:
      - "Call the insured within {4-24} hours of the report, and try {2-5} times before writing instead. {The field adjuster|The intake desk|The broker} makes the call."
  lodging:
    title: Temporary lodging under loss of use
    clauses:
      - "Book a hotel for up to {5-21} nights where the home has {no water|no power|no working kitchen}. After that, look for a rental."
      - "Meals are allowed at {$30-70} a day for each adult."
  catastrophe:
    title: Declaring a catastrophe event
    clauses:
      - "{The claims manager|The chief actuary|The regional director} gives a storm a catastrophe code once {40-150} claims have come from it, and adjusters are deployed for up to {14-45} days."
  contractor_panel:
    title: Admitting a contractor to the panel
    clauses:
      - "A contractor needs {2-6} years of trading and {three references|a state license|a bond}. Inspect one job in every {5-20} during the first year."
  salvage:
    title: Selling salvage at auction
    clauses:
      - "The salvage desk sends goods to auction {monthly|quarterly|when a pallet is full}, and scraps any lot that has twice failed to reach {$20-90}."
  roof_safety:
    title: Ladders, roofs and drones on inspections
    clauses:
      - "Use a drone for any roof that is {wet|steeper than 8 in 12|above two stories}. Never climb in a wind of more than {15-30} miles an hour."
      - "Ladders are checked every {3-12} months."
  uncashed_checks:
    title: Checks that are never cashed
    clauses:
      - "Treasury voids a check after {90-180} days and writes to the payee {once|twice}. After {3-5} years the money goes to the state as unclaimed property."
  regulator:
    title: Complaints through the insurance department
    clauses:
      - "Pass the department's letter to {compliance|the claims manager|the legal team} on the day that it comes. They answer it within {10-21} days, with a copy of the whole file."

cases:
  contents_claim:
    rules: [settling_contents]
    optional: [causation, pricing, receipts, sub_limit, surcharge, vacancy, authority, holding]
    plant:
      loss_day: today - between(18, 45)
      insured:
        new: policy
        with:
          deductible: money(pick(250, 250, 400, 500))
          effective_on: loss_day - between(5, 130)
          premium_overdue: holding and chance(0.25)
      cover:
        new: coverage
        count: 3
        with:
          policy: insured
          limit: >-
            money(between(18, 60) * 10000 if kind == 'dwelling' else between(3, 8) * 500 if kind == 'loss_of_use'
            else between(3, max(4, records)) * 500 if chance(0.35) else between(4, 12) * 2500)
      claim:
        new: claim
        known_by: number
        with:
          policy: insured
          # One whose authority is near what the contents come to.
          adjuster: pick(a for a in all_adjusters if a.authority <= max(1500, records * 600))
          status: "'open'"
          loss_on: loss_day
          reported_on: loss_day + between(1, 14)
          # Only where the rule holds such a claim, so that no rulebook pays one.
          fraud_review: holding and held(this, True) and not held(this, False) and chance(0.25)
          proof_of_loss_signed: not holding or chance(0.75)
      contents:
        new: exposure
        with: {claim: claim, kind: "'contents'", assessed: None, paid: money(0)}
      # Where the building has been paid for, the deductible has been taken already.
      building:
        new: exposure
        count: 1 if chance(0.3) else 0
        with: {claim: claim, kind: "'dwelling'", assessed: money(initial), paid: assessed - claim.policy.deductible}
      building_check: {new: payment, per: {exposure: building}, with: {issued_on: "exposure.claim.reported_on + between(2, 3)"}}
      i: {new: item, count: records, with: {claim: claim}}
      # So that whatever the requester leaves out is usually on the inventory.
      old_gear:
        new: item
        count: 1 if not any(withdrawn(x) for x in i) and chance(0.8) else 0
        with:
          claim: claim
          description: pick('Road bicycle', 'Treadmill', 'Golf clubs', 'Skis and boots')
          category: "'sports'"
          kept_in: "'garage'"
          age_years: between(8, 9)
    first: |
      ordinary = money(0)
      limited = money(0)
    each: {i: claim.items}
    event: {says: losses that happened, is: i.claim.loss_on}
    scopes:
      - {says: items that were kept in the basement, is: i.kept_in == 'basement'}
      - {says: items in the furniture or appliances category, is: "i.category in ('furniture', 'appliances')"}
      - {says: items in the electronics or valuables category, is: "i.category in ('electronics', 'valuables')"}
      - {says: items that are five or more years old, is: i.age_years >= 5}
    does: |
      if withdrawn(i) or (causation and uncovered(i)):
          return
      cost = i.checked_cost if pricing else i.replacement_cost
      value = min(worth(i, cost), item_cap)
      if receipts and not i.receipt and needs_receipt(i, cost):
          value = unproved(value)
      if sub_limit and grouped(i):
          limited += value
      else:
          ordinary += value
    last: |
      exposure = only(e for e in claim.exposures if e.kind == 'contents')
      amount = ordinary + (min(limited, group_cap) if sub_limit else limited) - claim.deductible_left
      if surcharge and surcharged(claim):
          amount -= extra_deductible
      if vacancy and claim.empty_home:
          amount = vacant_share(amount)
      assert amount > 0
      amount = min(amount, exposure.coverage.limit)
      paid = pay_final(exposure, amount)
      if paid:
          send_decision_letter(claim, decision_letter(claim, amount))
      else:
          set_reserve(exposure, amount)
    says:
      - "Contents claim {claim}: settle it, please. {withdrawn}"
      - "{claim.policy.holder} has called [twice|three times] this week about the contents on claim {claim}. Could you work out what we owe and see it through? {withdrawn}"
      - "I meant to do this [on Friday|last night], and then the storm files landed on me and that was that. It's the {claim.cause} at {claim.policy.holder}'s, claim {claim}, just the contents, and the poor people have been very patient. Would you take it from the inventory to the decision for me? {withdrawn}"
      - "can you settle the contents on claim {claim}, by the book. {withdrawn}"
      - "Passing this on. It is claim {claim}, and it is yours to settle. {withdrawn}\n\n> From: {claim.policy.broker}\n> My client sent in the list of damaged contents and has had no decision. Where do things stand?"
      - "Please determine the sum payable for contents under claim {claim}, arising from the loss of {claim.loss_on}, and conclude the settlement in accordance with the claims manual. {withdrawn}"
      - "From the team chat:\n\n{claim.adjuster.name}: on the road all day, can anyone settle the contents claim {claim}?\nme: anything to know?\n{claim.adjuster.name}: {withdrawn}\n\nOver to you."
      - "Is there any reason why claim {claim} is still sitting in my diary? {withdrawn} Please get the contents settled today."
    claims:
      claim.deductible_left:
        - "I believe that the deductible left on it is {value}."
        - "The claim has {value} of deductible left, if I remember rightly."
        - "Their remaining deductible is {value}."
  closed_file_audit:
    rules: [auditing]
    optional: [re_estimating, holdback, peril, compensating, writing_off, counsel, referring, pursuing]
    levels: [2, 8]
    plant:
      handler: {new: adjuster, known_by: name, with: {grade: "'senior'", authority: money(40000)}}
      since: today - bar_days - between(8, 22)
      # Each claim has a policy, and so a building, of its own.
      policies: {new: policy, count: records, with: {effective_on: "today - between(210, 340)"}}
      covers: {new: coverage, per: {policy: policies}, count: 3}
      c:
        new: claim
        per: {policy: policies}
        with:
          adjuster: handler
          status: "'closed'"
          closed_on: since if chance(0.1) else since + between(1, today - since - 4)
          loss_on: closed_on - between(25, 58)
          fraud_review: false
          proof_of_loss_signed: chance(0.65)
          represented: chance(0.4)
          rightly_due: >-
            (agreed_cost if re_estimating else first_cost)
            - (money(0) if holdback and repaired else depreciation(this, agreed_cost if re_estimating else first_cost))
            - (peril_deductible(this, agreed_cost if re_estimating else first_cost) if peril and special_peril(this) else policy.deductible)
      settled:
        new: exposure
        per: {claim: c}
        with:
          kind: "'dwelling'"
          assessed: claim.first_cost
          paid: >-
            claim.rightly_due + (pick(claim.policy.deductible, money(between(9, 120) * 10), money(between(9, 120) * 10), money(between(-140, -9) * 10))
            if chance(0.6 if records < 5 else 0.45) else money(between(-8, 8) * 10) if chance(0.25) else money(0))
      checks: {new: payment, per: {exposure: settled}, with: {issued_on: exposure.claim.closed_on}}
      recoveries: {new: subrogation, per: {claim: c}, count: "1 if claim.liable_party is not None and chance(0.5) else 0"}
      earlier_policies: {new: policy, count: "between(1, 1 + records // 2)", with: {effective_on: "today - between(210, 340)"}}
      earlier_covers: {new: coverage, per: {policy: earlier_policies}, count: 3}
      earlier:
        new: claim
        per: {policy: earlier_policies}
        with: {adjuster: handler, status: "'closed'", closed_on: "since - between(1, 12)", loss_on: "closed_on - between(25, 45)", fraud_review: false}
      earlier_settled:
        new: exposure
        per: {claim: earlier}
        with: {kind: "'dwelling'", assessed: claim.first_cost, paid: "claim.first_cost - claim.policy.deductible - money(between(0, 30) * 100)"}
      earlier_checks: {new: payment, per: {exposure: earlier_settled}, with: {issued_on: exposure.claim.closed_on}}
    first: wrong = 0
    each: {c: "[c for c in handler.claims if c.closed_on >= since]"}
    event: {says: claims closed, is: c.closed_on}
    scopes:
      - {says: claims that name a liable party, is: c.liable_party is not None}
      - {says: claims whose cause is any kind of fire, is: "'fire' in c.cause"}
      - {says: claims on buildings that are 15 or more years old, is: c.building_age_years >= 15}
      - {says: claims whose cause is windstorm or hail, is: "c.cause in ('windstorm', 'hail')"}
    does: |
      exposure = only(c.exposures)
      was_paid = exposure.paid
      loss = c.agreed_cost if re_estimating else exposure.assessed
      due = loss - (peril_deductible(c, loss) if peril and special_peril(c) else c.policy.deductible)
      if not (holdback and c.repaired):
          due -= depreciation(c, loss)
      error = was_paid - due
      if abs(error) > tolerance:
          wrong += 1
          if error > 0:
              demand_refund(exposure, error, refund_notice(c, error))
          else:
              pay_supplement(exposure, abs(error) + (interest(c, abs(error)) if compensating else money(0)))
          if referring and serious(c, error):
              schedule_activity(c, 'quality_review', today + review_days)
      if pursuing and c.liable_party is not None and len(c.subrogations) == 0 and pursued(c, due):
          open_subrogation(c, demand(c, due))
    last: return wrong
    says:
      - "Audit the claims of {handler} that were closed on or after {since}, and act on what you find. How many were wrong?"
      - "It's {handler}'s turn for the payment audit. Take their claims closed from {since} onward, that day included, put right what you can, and tell me how many were wrong, corrected or not."
      - "I don't want to make a thing of this, because {handler} is one of our best and I expect most of it is fine, but the reinsurer picked one file at random and didn't like the arithmetic. So could you audit all their claims closed on or after {since}, and do whatever the manual says about each? I only need the number that turned out wrong."
      - "closed claims audit pls: {handler}, anything closed {since} or later. fix what needs fixing + give me the count of wrong ones"
      - "See below. Please carry it out, corrections included, and reply with the number of wrong claims.\n\n> From: {handler.supervisor}\n> The audit of {handler}'s closed claims is overdue. It should cover those closed on or after {since}."
      - "In preparation for the market conduct examination, kindly audit every claim of {handler} closed on or after {since}, take the action that our rules prescribe, and state how many claims were found to be wrong."
      - "From this morning's call:\n\n{handler.supervisor}: has anybody checked {handler}'s closed claims?\nme: only the ones closed before {since}\n{handler.supervisor}: then audit the rest, and deal with any errors\n\nCan you? I have to report how many were wrong."
      - "Did we pay the right amounts on the claims that {handler} closed on or after {since}? Run the audit, follow through on it, and let me know how many were wrong."

plans:
  storm_dispatch:
    rules: [storm_assignment, field_hours]
    optional: [reserve_ceilings, emergency_licenses, flood_work, seasoning, steep_roofs, spanish, conflicts, one_building, territories, releases]
    plant:
      storm: {new: storm, known_by: code, with: {struck_on: "today - between(3, 8)"}}
      towers: fake('{last_name} Towers')
      villas: fake('{last_name} Villas')
      team:
        new: storm_adjuster
        count: resources + (1 if releases else 0)
        with:
          storm: storm
          released: releases and chance(0.2)
          past_employer: "pick('Keel Roofing', 'Drywell Restoration', 'Summit Builders') if conflicts and chance(0.7) else None"
          reserve_ceiling: "money(between(60, 180) * 1000) if reserve_ceilings else None"
      losses:
        new: storm_claim
        count: records
        with:
          storm: storm
          storm_adjuster: "None"
          condominium: "pick(towers, villas) if one_building and chance(min(0.25, 10 / records)) else None"
          area: "'bayside' if condominium == towers else 'midtown' if condominium == villas else pick('barrier_islands', 'bayside', 'bayside', 'midtown', 'midtown', 'hill_country')"
          stories: "3 if condominium == towers else 1 if condominium == villas else pick(1, 1, 1, 2, 2, 3)"
          roof_pitch: "4 if condominium is not None else between(3, 11)"
          damage: "'flood' if flood_work and chance(0.3) else pick('wind', 'wind', 'wind', 'hail', 'fallen_tree')"
          language: "'spanish' if spanish and chance(0.25) else 'english'"
          contractor: "pick('Keel Roofing', 'Drywell Restoration', 'Summit Builders') if chance(0.6) else None"
    each: {sc: storm.storm_claims}
    among: {sa: storm.storm_adjusters}
    called: {sc: sc.number, sa: sa.name}
    placed: sc.storm_adjuster
    does: assign_storm_claim(sc, sa)
    constraints:
      field_hours:
        uses: workload(sc)
        most: sa.hours_contracted - sa.hours_booked - kept_hours
        fit: {hours_contracted: "max(40, (room + kept_hours + between(5, 16)) // 5 * 5)", hours_booked: hours_contracted - kept_hours - room}
        shortfall: the hours by which the workload of all the claims exceeds all the free hours of the adjusters who are still deployed
      reserve_ceilings: {uses: sc.reserve, most: sa.reserve_ceiling, fit: {reserve_ceiling: room}, loose: 25, step: 1000}
      emergency_licenses: {bars: beyond_permit(sc) and sa.license == 'emergency'}
      flood_work: {bars: sc.damage == 'flood' and not sa.flood_certified}
      seasoning: {bars: complex_loss(sc) and sa.storms_worked < fewest_storms}
      steep_roofs: {bars: needs_climbing(sc) and not sa.climbs}
      spanish: {bars: sc.language == 'spanish' and not sa.speaks_spanish}
      conflicts: {bars: sc.contractor is not None and sc.contractor == sa.past_employer}
      one_building: {together: sc.condominium is not None and sc.condominium == other.condominium}
      territories: {apart: "too_far(sc, other)"}
      releases: {bars: sa.released}
    stranded: the number of a storm claim that no adjuster may take
    says:
      - "Please assign the storm claims under {storm} to its adjusters."
      - "The {storm.peril} has been coded {storm}, the independents are checking in, and not one storm claim has a name on it. Can you share them out?"
      - "I have had people on the phone since six asking when somebody will come and look at their roof, and all I can tell them is soon. Would you get every claim from storm {storm} onto an adjuster's list this morning?"
      - "Passing this on.\n\n> From: {storm.team_lead}\n> My storm team for {storm} is sitting in a motel parking lot with no claims to go to. Who has what?\n\nPlease make the assignments."
      - "storm {storm}: claims to adjusters pls. no more hours coming from the firms, so work with what we have"
      - "The insurance department expects every storm claim under catastrophe code {storm} to have a named adjuster by close of business. Kindly make and record the assignments."
      - "Our dispatcher's own house was hit by the {storm.peril}, so she is out. Could you do her job for storm {storm}, and give each of the claims an adjuster?"
      - "I tried dealing out the storm claims for {storm} on the whiteboard and always had one left over. Please work out who takes which, and enter it."
