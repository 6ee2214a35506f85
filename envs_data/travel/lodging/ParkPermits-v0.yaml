# Model-written. All people, places and records are made up.
format: 1
name: ParkPermits
title: the park's permit office
handbook: ranger_manual
paging: offset
role: >
  You work in a national park's reservations office. Campsites are booked by the night, from arrival up to but not including departure.
  Wilderness permits count people against a trailhead's quota for the entry date. Requests come from rangers and the visitor center.

tables:
  district:
    rows: [{name: North Rim}, {name: Lakes}, {name: High Country}, {name: South Fork}]
    known_by: ["the {name} district"]
    columns:
      name: text
  trailhead:
    rows:
      - {name: Marmot Pass, district: 1}
      - {name: Raven Ledge, district: 1}
      - {name: Mirror Tarn, district: 2}
      - {name: Otter Inlet, district: 2}
      - {name: Granite Stair, district: 3}
      - {name: Pika Basin, district: 3}
      - {name: Alder Ford, district: 4}
      - {name: Miners Gulch, district: 4}
    known_by: ["{name}", "the {name} trailhead"]
    again: "{name}"
    columns:
      name: text
      district: {ref: district}
      fee_per_person: {type: money, range: [11.5, 24.5], step: 1}
      canister_required: {chance: 0.5}
  quota:
    noun: daily quota
    rows: {per: trailhead, count: [4, 4]}
    columns:
      trailhead: {ref: trailhead}
      day: {type: date, is: "today + 3 + (id - 1) % 4 if (id - 1) % 4 < 3 else today + 45 + trailhead.id"}
      spare: {type: integer, hidden: true, is: "between(10, 18) if day > today + 30 else pick(0, between(1, 5), between(9, 15), between(16, 23), between(24, 32))"}
      capacity: {type: integer, is: "sum(p.party_size for p in permits) + spare"}
      remaining: {type: integer, computed: "capacity - sum(p.party_size for p in permits if p.status == 'issued')"}
      status: {one_of: {open: 1, closed: 0}}
  visitor:
    ids: 610001
    rows: 170
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      senior_pass: {chance: 0.25}
      has_canister: {chance: 0.6}
      violations: {type: integer, is: "pick(0, 0, 0, 0, 0, 1, 2)"}
  permit:
    ids: 33001
    rows: {per: quota, count: [2, 7], where: day < today + 30}
    keep: not any(p.id < id and p.visitor == visitor and p.quota.day == quota.day for p in all_permits)
    known_by: ["permit {number}", "{visitor}'s wilderness permit"]
    again: the permit
    columns:
      number: {code: "WP-#####"}
      quota: {ref: quota}
      visitor: {ref: visitor}
      party_size: {type: integer, range: [1, 5]}
      paid: {type: money, is: quota.trailhead.fee_per_person * party_size}
      flexible: {chance: 0.5}
      status: {one_of: {issued: 1, cancelled: 0}}
  application:
    noun: lottery application
    ids: 7001
    rows: {per: quota, count: [6, 9], where: day > today + 30}
    unique: [[quota, visitor]]
    columns:
      quota: {ref: quota}
      visitor: {ref: visitor}
      party_size: {type: integer, range: [1, 5]}
      draw_number: {type: integer, range: [1, 999], unique: true}
      status: {one_of: {pending: 1, won: 0, lost: 0, disqualified: 0}}
  campsite:
    ids: 1201
    rows: {per: district, count: [9, 9]}
    known_by: ["site {number}"]
    again: the site
    columns:
      district: {ref: district}
      number: {type: integer, is: "100 * district.id + 1 + (id - 1) % 9"}
      sleeps: {type: integer, is: "pick(4, 6, 6, 8)"}
      nightly: {type: money, range: [18, 36], step: 2}
  booking:
    ids: 480001
    rows: {per: campsite, count: [1, 4]}
    known_by: [{says: "{visitor}'s campsite booking", where: status == 'booked'}, "booking {reference}"]
    again: the booking
    columns:
      reference: {code: "CG-######"}
      campsite: {ref: campsite}
      visitor: {ref: visitor}
      arrives_on: {type: date, is: "today + 1 + 6 * len(b for b in campsite.bookings if b.id < id) + between(0, 2)"}
      departs_on: {type: date, is: "arrives_on + between(1, 4)"}
      paid: {type: money, is: "campsite.nightly * (departs_on - arrives_on) * (0.5 if visitor.senior_pass else 1.0)"}
      status: {one_of: {booked: 1, cancelled: 0}}
  refund:
    columns:
      visitor: {ref: visitor}
      amount: money
  message:
    columns:
      visitor: {ref: visitor}
      template: {one_of: [closure_moved, closure_refunded, canister_reminder]}

tools:
  districts_list: {search: district}
  trailheads_list: {search: trailhead, by: [name, district]}
  quotas_list: {search: quota, by: [trailhead, day], sort: [day]}
  visitors_search: {search: visitor, by: [name, email], shows: [name, email]}
  visitors_get: {get: visitor}
  permits_list: {search: permit, by: [number, quota, visitor, status]}
  applications_list: {search: application, by: [quota, status], sort: [draw_number]}
  campsites_list: {search: campsite, by: [district, number=]}
  bookings_list: {search: booking, by: [reference, campsite, visitor, status, arrives_on]}
  permits_issue:
    about: Issue a wilderness permit outside the lottery, and charge the trailhead's fee for each person.
    args: {quota: quota, visitor: visitor, party_size: {type: integer, range: [1, 8]}}
    does: |
      assert quota.status == 'open' and quota.remaining >= party_size, "There is no room on that date."
      return create("permit", quota=quota, visitor=visitor, party_size=party_size, paid=quota.trailhead.fee_per_person * party_size, status='issued')
    example:
      given: {trailhead 1: {fee_per_person: 6}, quota 1: {trailhead: 1, capacity: 10, status: open}, visitor 1: {}}
      call: {quota: 1, visitor: 1, party_size: 3}
      then: {permit 1: {quota: 1, visitor: 1, party_size: 3, paid: 18, status: issued}}
  permits_move:
    about: Move a permit to another trailhead or date, with no change in its fee.
    args: {permit: permit, quota: quota}
    does: |
      assert permit.status == 'issued', "This permit is cancelled."
      assert quota.status == 'open' and quota.remaining >= permit.party_size, "There is no room on that date."
      permit.quota = quota
    example: {given: {quota 1: {}, quota 2: {capacity: 5, status: open}, permit 1: {quota: 1, party_size: 2, status: issued}}, call: {permit: 1, quota: 2}, then: {permit 1: {quota: 2}}}
  permits_cancel:
    about: Cancel a permit and refund it in full.
    args: {permit: permit}
    does: |
      assert permit.status == 'issued', "This permit is cancelled."
      permit.status = 'cancelled'
      return create("refund", visitor=permit.visitor, amount=permit.paid)
    example: {given: {visitor 1: {}, permit 1: {visitor: 1, paid: 18, status: issued}}, call: {permit: 1}, then: {permit 1: {status: cancelled}, refund 1: {visitor: 1, amount: 18}}}
  applications_decide:
    about: Settle a lottery application. A win issues and charges its permit.
    args: {application: application, result: {one_of: [won, lost, disqualified]}}
    does: |
      assert application.status == 'pending', "This application is settled."
      application.status = result
      if result == 'won':
          quota = application.quota
          assert quota.status == 'open' and quota.remaining >= application.party_size, "There is no room on that date."
          create("permit", quota=quota, visitor=application.visitor, party_size=application.party_size, paid=quota.trailhead.fee_per_person * application.party_size, status='issued')
    example:
      given: {trailhead 1: {fee_per_person: 6}, quota 1: {trailhead: 1, capacity: 10, status: open}, visitor 1: {}, application 1: {quota: 1, visitor: 1, party_size: 2, status: pending}}
      call: {application: 1, result: won}
      then: {application 1: {status: won}, permit 1: {quota: 1, visitor: 1, party_size: 2, paid: 12, status: issued}}
  quotas_close:
    about: Close a trailhead for a date on which no permits remain issued. Any lottery applications pending for it are lost.
    args: {quota: quota}
    does: |
      assert not any(p.status == 'issued' for p in quota.permits), "Permits are still issued for that date."
      quota.status = 'closed'
      for entry in [a for a in quota.applications if a.status == 'pending']:
          entry.status = 'lost'
    example: {given: {quota 1: {status: open}, application 1: {quota: 1, status: pending}}, call: {quota: 1}, then: {quota 1: {status: closed}, application 1: {status: lost}}}
  bookings_create:
    about: Book a campsite and charge its nights, at half price with a senior pass.
    args: {campsite: campsite, visitor: visitor, arrives_on: date, departs_on: date}
    does: |
      assert today <= arrives_on < departs_on, "Check the dates."
      assert not any(b.status == 'booked' and b.arrives_on < departs_on and b.departs_on > arrives_on for b in campsite.bookings), "The site is taken on one of those nights."
      return create("booking", campsite=campsite, visitor=visitor, arrives_on=arrives_on, departs_on=departs_on, status='booked', paid=campsite.nightly * (departs_on - arrives_on) * (0.5 if visitor.senior_pass else 1.0))
    example:
      given: {campsite 1: {nightly: 20}, visitor 1: {senior_pass: true}}
      call: {campsite: 1, visitor: 1, arrives_on: 2025-03-12, departs_on: 2025-03-15}
      then: {booking 1: {campsite: 1, visitor: 1, arrives_on: 2025-03-12, departs_on: 2025-03-15, status: booked, paid: 30}}
  bookings_cancel:
    about: Cancel a campsite booking, and refund the amount given.
    args: {booking: booking, refund: money}
    does: |
      assert booking.status == 'booked' and 0 <= refund <= booking.paid, "Refund a live booking, by no more than was paid."
      booking.status = 'cancelled'
      return create("refund", visitor=booking.visitor, amount=refund)
    example: {given: {visitor 1: {}, booking 1: {visitor: 1, paid: 60, status: booked}}, call: {booking: 1, refund: 50}, then: {booking 1: {status: cancelled}, refund 1: {visitor: 1, amount: 50}}}
  messages_send:
    about: Email a visitor a standard message.
    args: {visitor: visitor, template: message.template}
    does: return create("message", visitor=visitor, template=template)
    example: {given: {visitor 1: {}}, call: {visitor: 1, template: closure_moved}, then: {message 1: {visitor: 1, template: closure_moved}}}

policy:
  repeat-violators:
    says: Do not issue a permit on request to a visitor with two or more violations. Lotteries and closures go by their own procedures instead.
    forbids: {permits_issue: visitor.violations >= 2}
  one-site-each:
    says: Do not book a campsite for a visitor who already has two or more live campsite bookings.
    forbids: {bookings_create: len(b for b in visitor.bookings if b.status == 'booked') >= 2}

procedures:
  lottery:
    title: Awarding a lottery
    takes: {quota: quota}
    text: >
      Go through the pending applications by draw number, lowest first. An applicant with two or more violations is disqualified. Otherwise the
      application wins if the whole party fits in what remains of the quota, and loses if not; carry on, since a smaller party may still fit.
      Where the trailhead requires a bear canister, send a canister reminder to each winner who has none.
    does: |
      room = quota.remaining
      for entry in sorted([a for a in quota.applications if a.status == 'pending'], key=lambda a: a.draw_number):
          if entry.visitor.violations >= 2:
              applications_decide(entry, 'disqualified')
          elif entry.party_size <= room:
              applications_decide(entry, 'won')
              room -= entry.party_size
              if quota.trailhead.canister_required and not entry.visitor.has_canister:
                  messages_send(entry.visitor, 'canister_reminder')
          else:
              applications_decide(entry, 'lost')
  closure:
    title: Trailhead closure
    takes: {quota: quota}
    text: >
      The fallback is the district's other trailhead on the same date. If it has room for all the flexible permits together, move those there and send each holder
      the closure-moved message, plus a canister reminder if the fallback requires a canister and they have none. Cancel every permit that is not moved, and send its
      holder the closure-refunded message. Then close the date.
    does: |
      other = only(t for t in quota.trailhead.district.trailheads if t != quota.trailhead)
      fallback = only(q for q in other.quotas if q.day == quota.day)
      fits = sum(p.party_size for p in quota.permits if p.status == 'issued' and p.flexible) <= fallback.remaining
      for permit in [p for p in quota.permits if p.status == 'issued']:
          if fits and permit.flexible:
              permits_move(permit, fallback)
              messages_send(permit.visitor, 'closure_moved')
              if other.canister_required and not permit.visitor.has_canister:
                  messages_send(permit.visitor, 'canister_reminder')
          else:
              permits_cancel(permit)
              messages_send(permit.visitor, 'closure_refunded')
      quotas_close(quota)
  change_of_plans:
    title: Campsite cancellation by a visitor
    takes: {booking: booking}
    text: Refund what was paid less a $6 fee. If they were to arrive within three days from today (inclusive), refund half of what was paid instead, with no fee.
    does: |
      made = bookings_cancel(booking, booking.paid * 0.5 if booking.arrives_on <= today + 3 else booking.paid - 6)
      return made.amount

scenarios:
  places_left:
    levels: [1]
    cast:
      trailhead: pick(all_trailheads)
    says:
      - "A scout troop is asking about {trailhead}, and can split up over several days. How many places are left there in all, for entry in the next seven days?"
      - "The visitor center wants to know how busy {trailhead} is. How many places remain on its quotas for the next seven days, added together?"
    also:
      - "Those who lose out will ask about going sooner. How many places are left in all at {trailhead}, for entry in the next seven days?"
      - "I'd like something to offer the unlucky ones, so how many places remain at {trailhead} over the next seven days, added together?"
    does: return sum(q.remaining for q in trailhead.quotas if q.day <= today + 7)
  site_takings:
    levels: [1]
    means: income
    cast:
      campsite: pick(c for c in all_campsites if len(c.bookings) > 1)
    says:
      - "We're weighing up when to resurface {campsite}. How much have visitors paid for its current bookings?"
      - "For the fee report, what's the total paid on the bookings we hold for {campsite}?"
    does: return sum(b.paid for b in campsite.bookings)
  walk_up:
    levels: [2]
    cast:
      visitor: pick(v for v in all_visitors if len(v.permits) == 0)
      quota: pick(q for q in all_quotas if q.day < today + 30 and q.remaining > 5)
      trailhead: quota.trailhead
      day: quota.day
      party: between(2, 5)
    either: visitor.violations >= 2
    says:
      - "{visitor} would like a permit for a party of {party} from {trailhead} on {day}. Please issue it. They're splitting the cost, so what's the fee per person there?"
      - "{visitor} wants to enter at {trailhead} on {day}, {party} people in all, so please issue the permit. They're asking what the fee is per person, too."
    does: |
      permits_issue(only(q for q in trailhead.quotas if q.day == day), visitor, party)
      return trailhead.fee_per_person
  favourite_site:
    levels: [2]
    cast:
      visitor: pick(all_visitors)
      campsite: pick(all_campsites)
      arrives: today + between(27, 60)
      departs: arrives + between(2, 5)
    either: len(visitor.bookings) >= 2
    says:
      - "{visitor} has asked for {campsite}, arriving {arrives} and leaving {departs}. Can you book it? They'd also like to know its full nightly price."
      - "Please book {campsite} for {visitor}, in on {arrives} and out on {departs}, and tell me its nightly price before any discount, as they want to pass it on to friends."
    does: |
      bookings_create(campsite, visitor, arrives, departs)
      return campsite.nightly
  whole_trip_off:
    levels: [2]
    means: cost
    cast:
      visitor: pick(v for v in all_visitors if len(v.bookings) > 0 and len(v.permits) > 0)
    says:
      - "{visitor} [has torn a ligament|can't get the time off] and is calling off the whole visit. Please cancel their campsite bookings and permits. What's the total refund?"
      - "{visitor} [emailed|phoned] to cancel everything: campsites and wilderness permits alike. [Could you do that?|Please see to it.] How much do they get back?"
      - "[A new baby|A family illness] means that {visitor} won't be coming. Cancel all their permits and campsite bookings, please, and tell me the refund in all."
    does: |
      total = money(0)
      for booking in [b for b in visitor.bookings if b.status == 'booked']:
          back = change_of_plans(booking)
          total += back
      for permit in [p for p in visitor.permits if p.status == 'issued']:
          permits_cancel(permit)
          total += permit.paid
      return total
  hazard_tree:
    levels: [3]
    means: cost
    cast:
      campsite: pick(c for c in all_campsites if len(c.bookings) > 2)
    says:
      - "[A dead pine is leaning over|The creek has undercut|A sinkhole has opened at|A slide has buried|Beavers have flooded] {campsite}. Please cancel its bookings with full refunds, message each camper that it's closed and they've been refunded, and [tell me the total|let me know what it costs us]."
      - "We can't use {campsite} this season, because of [a hazard tree|rockfall|a nesting owl|flood damage|a burst water line]. [Could you|Can you] refund its bookings in full and message the campers that it's closed and they've been refunded? [How much is that altogether?|What's the total?]"
      - "[Maintenance|The district ranger|The wildlife biologist] has condemned {campsite} [until further notice|for the season]. Everyone booked there gets cancelled with all their money back, and a message about the closure and the refund. [What's the total?|What does that add up to?|How much goes out?]"
    does: |
      total = money(0)
      for booking in [b for b in campsite.bookings if b.status == 'booked']:
          bookings_cancel(booking, booking.paid)
          messages_send(booking.visitor, 'closure_refunded')
          total += booking.paid
      return total
  bear_about:
    levels: [3]
    cast:
      trailhead: pick(all_trailheads)
      day: today + between(3, 5)
    says:
      - "A bear [got into a food bag|raided a camp|has been following hikers|tore into a tent|is hanging around the camps] [above|near|up the trail from] {trailhead}. Please send the canister reminder to the permit holders entering there on {day} who [don't have one|have no canister]."
      - "[The backcountry ranger|The wildlife team|The bear technician|The district ranger] is [worried about|seeing poor|getting complaints about] food storage at {trailhead}. [Could you|Can you] send a canister reminder to anyone with a permit for {day} there who lacks a canister?"
      - "We're [checking|spot-checking|inspecting|posting a ranger to check] canisters at {trailhead} on {day}. Please [send|get] the canister reminder [out |]to that day's permit holders who have none on record."
    does: |
      for permit in [p for p in only(q for q in trailhead.quotas if q.day == day).permits if p.status == 'issued']:
          if not permit.visitor.has_canister:
              messages_send(permit.visitor, 'canister_reminder')
  closed:
    levels: [3, 4]
    cast:
      trailhead: pick(all_trailheads)
      day: today + between(3, 5)
    says:
      - "{trailhead} has to close on {day} for [a prescribed burn|bridge work|helicopter lifts|tree felling|road paving|a culvert repair]. [Please handle the closure.|Can you run the closure?|Could you see to the closure today?]"
      - "[The trail crew will be blasting|There's a rescue exercise|The access road is being graded|Crews will be felling burnt trees] at {trailhead} on {day}. Could you close it for that date and [look after|sort out] the permit holders?"
      - "The superintendent has [signed|approved] a closure of {trailhead} for {day}, [because of rockfall|because of high water|because of fire danger|because of an aggressive bear]. [Please put it into effect.|Can you carry it out?]"
    does: closure(only(q for q in trailhead.quotas if q.day == day))
  draw:
    levels: [4]
    cast:
      trailhead: pick(all_trailheads)
      day: max(q.day for q in trailhead.quotas)
    says:
      - "The numbers have been drawn for {trailhead} on {day}. Please award the lottery."
      - "Applicants for {day} at {trailhead} keep phoning for their results. Could you award that lottery?"
    goes_with: [places_left]
    does: lottery(only(q for q in trailhead.quotas if q.day == day))
  two_closures:
    levels: [5]
    cast:
      trailhead: pick(all_trailheads)
      second: pick(t for t in all_trailheads if t.district != trailhead.district)
      day: today + between(3, 5)
    says:
      - "The helicopter is booked for {day} to lift bridge timbers at {trailhead} and {second}. Please close both for that date, and sort out the permit holders."
      - "Prescribed burns will close {trailhead} and {second} on {day}. Can you handle the two closures?"
    does: |
      closure(only(q for q in trailhead.quotas if q.day == day))
      closure(only(q for q in second.quotas if q.day == day))
  district_draw:
    levels: [5]
    cast:
      district: pick(all_districts)
    says:
      - "Lottery results for {district} are due out today. Each of its two trailheads has one lottery date, more than a month from now. Please award both lotteries."
      - "The draw has been made for {district}. Can you award the lottery at both of its trailheads? The entry dates are over a month away."
    goes_with: [places_left]
    does: |
      for trailhead in district.trailheads:
          for quota in [q for q in trailhead.quotas if q.day > today + 31]:
              lottery(quota)

invariants:
  - says: No quota is exceeded, and a closed date has no permits.
    each: quota
    holds: remaining >= 0 and (status == 'open' or remaining == capacity)
  - says: A campsite has one booking a night.
    each: booking
    holds: status != 'booked' or not any(b != this and b.status == 'booked' and b.arrives_on < departs_on and b.departs_on > arrives_on for b in campsite.bookings)
