# Model-written. All people and records are made up.
format: 1
name: MeetupEvents
title: the events site
handbook: organizer_guide
role: >
  You assist the organizers of local interest groups on an events site. An RSVP takes one place for
  the member and one for each guest. The waitlist never moves by itself.

tables:
  venue:
    rows:
      - {name: Library Annex, seats: 10, step_free: true}
      - {name: Kiln Street Cafe, seats: 12}
      - {name: Boathouse, seats: 14}
      - {name: Grange Hall, seats: 20, step_free: true}
      - {name: Old Print Works, seats: 24}
      - {name: Civic Center, seats: 30, step_free: true}
    known_by: ["the {name}"]
    again: the {name}
    columns:
      name: text
      seats: integer
      step_free: boolean
  club:
    noun: group
    plural: groups
    rows:
      - {name: Board Game Nights, theme: Strategy night}
      - {name: Spanish Conversation, theme: Intercambio}
      - {name: Urban Sketchers, theme: Life drawing}
      - {name: Home Fermenters, theme: Tasting}
      - {name: Open Source Circle, theme: Hack evening}
      - {name: Short Story Club, theme: Reading}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      theme: {hidden: true}
  member:
    ids: 1840001
    rows: {per: club, count: [22, 26]}
    known_by: ["{name}", "{name} from {club}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      club: {ref: club}
      dues_paid_until: {type: date, is: "today - between(2, 90) if chance(0.08) else today + between(30, 300)"}
      no_shows: {type: integer, is: "pick(0, 0, 0, 1, 2)"}
      needs_step_free: {chance: 0.1}
      suspended: {type: boolean, is: "False"}
  event:
    ids: "ev########"
    rows: {per: club, count: [5, 5]}
    known_by: ["the {club} event on {day}", 'the "{title}" on {day}']
    again: the event
    columns:
      club: {ref: club}
      title: {is: club.theme}
      turn: {type: integer, hidden: true, is: len(e for e in club.events if e.id < id)}
      day: {type: date, is: "today - between(1, 4) if turn == 0 else today + 9 * turn - between(0, 6)"}
      venue: {ref: venue, is: pick(v for v in all_venues if v.seats < 15)}
      fee: {type: money, range: [4, 19], step: 0.5}
      status: {one_of: [scheduled, held, cancelled], is: "'held' if turn == 0 else 'scheduled'"}
      places_left: {type: integer, computed: "venue.seats - sum(1 + r.guests for r in rsvps if r.response == 'going')"}
  rsvp:
    noun: RSVP
    rows: {per: event, count: [19, 26]}
    unique: [[event, member]]
    known_by: ["{member}'s RSVP for {event}"]
    again: the RSVP
    columns:
      event: {ref: event}
      member: {ref: member, is: pick(event.club.members)}
      guests: {type: integer, is: "pick(0, 0, 0, 1, 1, 2)"}
      answered_at: {type: datetime, range: [-30, -6], hours: [7, 23], step: 1}
      response:
        one_of: [going, waitlist, not_going]
        is: "'going' if sum(1 + r.guests for r in event.rsvps if r.answered_at <= answered_at) <= event.venue.seats else 'waitlist'"
      paid: {type: money, is: "event.fee * (1 + guests) if response == 'going' else 0"}
      checked_in: {type: boolean, is: "event.status == 'held' and response == 'going' and chance(0.55)"}
  message:
    columns:
      member: {ref: member}
      text: note

tools:
  groups: {search: club, by: [name]}
  venues: {search: venue, by: [name]}
  members: {search: member, by: [name, club], shows: [name, club]}
  member_profile: {get: member}
  events: {search: event, by: [club, title, day, venue, status], sort: [day]}
  event_details: {get: event}
  rsvps: {search: rsvp, by: [event, member, response], sort: [answered_at], page_size: 20}
  admit_from_waitlist:
    about: Give a waitlisted RSVP its places, and charge the fee for each.
    args: {rsvp: rsvp}
    does: |
      assert rsvp.response == 'waitlist' and rsvp.event.status == 'scheduled', "This RSVP is not waiting for a scheduled event."
      assert rsvp.event.places_left > rsvp.guests, "There are not enough places."
      update(rsvp, response='going', paid=rsvp.event.fee * (1 + rsvp.guests))
    example:
      given: {venue 1: {seats: 10}, event 1: {venue: 1, fee: 8, status: scheduled}, rsvp 1: {event: 1, response: waitlist, guests: 1, paid: 0}}
      call: {rsvp: 1}
      then: {rsvp 1: {response: going, paid: 16}}
  withdraw_rsvp:
    about: Change an RSVP to not going. What was paid is refunded if the event is at least three days away.
    args: {rsvp: rsvp}
    does: |
      assert rsvp.event.status == 'scheduled', "This event is over."
      refund = rsvp.paid if rsvp.event.day - today >= 3 else money(0)
      update(rsvp, response='not_going', paid=rsvp.paid - refund)
      return {'refunded': refund}
    example:
      given: {event 1: {status: scheduled, day: 2025-03-13}, rsvp 1: {event: 1, response: going, paid: 24}}
      call: {rsvp: 1}
      then: {rsvp 1: {response: not_going, paid: 0}}
  change_venue:
    about: Move an event to a venue that seats everyone who is going.
    args: {event: event, venue: venue}
    does: |
      assert venue.seats >= event.venue.seats - event.places_left, "That venue is too small."
      event.venue = venue
    example: {given: {venue 1: {seats: 10}, venue 2: {seats: 20}, event 1: {venue: 1}}, call: {event: 1, venue: 2}, then: {event 1: {venue: 2}}}
  cancel_event:
    about: Cancel an event and refund everyone.
    args: {event: event}
    does: |
      assert event.status == 'scheduled', f"This event is {event.status}."
      total = sum(r.paid for r in event.rsvps)
      event.status = 'cancelled'
      for rsvp in [r for r in event.rsvps if r.paid > 0]:
          rsvp.paid = 0
      return {'refunded': total}
    example: {given: {event 1: {status: scheduled}, rsvp 1: {event: 1, paid: 12}}, call: {event: 1}, then: {event 1: {status: cancelled}, rsvp 1: {paid: 0}}}
  record_no_shows:
    about: Add one no-show to each member's count.
    args: {members: [member]}
    does: |
      for member in members:
          member.no_shows += 1
    example: {given: {member 1: {no_shows: 2}}, call: {members: [1]}, then: {member 1: {no_shows: 3}}}
  suspend_member:
    about: Suspend a member, and drop them from every waitlist. Places that they hold are kept.
    args: {member: member}
    does: |
      member.suspended = True
      for rsvp in [r for r in member.rsvps if r.response == 'waitlist' and r.event.status == 'scheduled']:
          rsvp.response = 'not_going'
    example:
      given: {member 1: {}, event 1: {status: scheduled}, rsvp 1: {member: 1, event: 1, response: waitlist}}
      call: {member: 1}
      then: {member 1: {suspended: true}, rsvp 1: {response: not_going}}
  record_dues:
    about: Record a year's dues, from the paid-until date or from today if that has passed.
    args: {member: member}
    does: member.dues_paid_until = add_months(max(member.dues_paid_until, today), 12)
    example: {given: {member 1: {dues_paid_until: 2025-01-31}}, call: {member: 1}, then: {member 1: {dues_paid_until: 2026-03-10}}}
  repeat_event:
    about: Schedule the same event on another day, with the first one's waitlist copied onto the new one's.
    args: {event: event, day: date}
    does: |
      assert day > today, "Choose a day after today."
      again = create("event", club=event.club, title=event.title, day=day, venue=event.venue, fee=event.fee, status='scheduled')
      for rsvp in [r for r in event.rsvps if r.response == 'waitlist']:
          create("rsvp", event=again, member=rsvp.member, guests=rsvp.guests, answered_at=rsvp.answered_at, response='waitlist', paid=0)
      return again
    example:
      given: {club 1: {}, venue 1: {}, member 1: {}, event 1: {club: 1, title: Tasting, venue: 1, fee: 8}, rsvp 1: {event: 1, member: 1, guests: 2, answered_at: 2025-03-01 09:00, response: waitlist}}
      call: {event: 1, day: 2025-04-02}
      then:
        event 2: {club: 1, title: Tasting, day: 2025-04-02, venue: 1, fee: 8, status: scheduled}
        rsvp 2: {event: 2, member: 1, guests: 2, answered_at: 2025-03-01 09:00, response: waitlist, paid: 0}
  message_member:
    about: Send a member a private message.
    args: {member: member, text: note}
    does: return create("message", member=member, text=text)
    example: {given: {member 1: {}}, call: {member: 1, text: Hello}, then: {message 1: {member: 1}}}

policy:
  dues-first:
    says: Do not admit a member from a waitlist if their dues ran out before today.
    forbids: {admit_from_waitlist: rsvp.member.dues_paid_until < today}
  keep-it-accessible:
    says: Do not move an event to a venue that is not step-free if a member who is going needs step-free access.
    forbids: {change_venue: "not venue.step_free and any(r.member.needs_step_free for r in event.rsvps if r.response == 'going')"}

procedures:
  filling:
    title: Filling places from the waitlist
    takes: {event: event}
    text: >
      Go down the waitlist in the order that people answered, earliest first. Admit each RSVP whose whole party fits in
      the places left, and pass over any that does not, until the event is full or the list ends. One that fits but that policy bars
      stays waiting, and you carry on. Send no messages.
    does: |
      for rsvp in sorted([r for r in event.rsvps if r.response == 'waitlist'], key=lambda r: r.answered_at):
          if event.places_left > rsvp.guests:
              admit_from_waitlist(rsvp)
  attendance:
    title: Closing the attendance sheet
    takes: {event: event}
    text: >
      Record a no-show for each member who was going and did not check in. Suspend those whose count is then three
      or more, and send each of the other absentees a message to remind them to withdraw next time.
    does: |
      absent = [r.member for r in event.rsvps if r.response == 'going' and not r.checked_in]
      for member in absent:
          if member.no_shows >= 2:
              suspend_member(member)
          else:
              message_member(member)
      record_no_shows(absent)
  leaving:
    title: A member moves away
    takes: {member: member}
    text: >
      Withdraw each of their RSVPs for scheduled events, waitlisted ones too. Where they had a place, follow
      "Filling places from the waitlist" for that event.
    does: |
      for rsvp in [r for r in member.rsvps if r.event.status == 'scheduled']:
          had_a_place = rsvp.response == 'going'
          withdraw_rsvp(rsvp)
          if had_a_place:
              filling(rsvp.event)

scenarios:
  dues_in:
    levels: [1]
    cast:
      member: pick(all_members)
    says:
      - "{member} handed me a year's dues in cash last night. Please record it."
      - "A transfer has arrived from {member} for another year of dues. Can you enter it?"
    does: record_dues(member)
  takings:
    levels: [1]
    means: income
    cast:
      event: pick(all_events)
    says:
      - "The venue has sent its invoice. How much have people paid in total for {event}?"
      - "I'm doing the treasurer's report. What have we collected for {event}?"
    also:
      - "For the treasurer, how much did people pay in total for {event}?"
      - "And what did we collect for {event} altogether? The venue has sent its invoice."
    does: return sum(r.paid for r in event.rsvps)
  called_off:
    levels: [1, 2]
    means: cost
    cast:
      event: pick(e for e in all_events if e.status == 'scheduled')
    says:
      - "The host has the flu, so please cancel {event}. How much do we refund in all? The treasurer will want to know."
      - "A burst pipe has closed the building. Could you cancel {event}, and tell me the total refunded?"
    does: |
      done = cancel_event(event)
      return done.refunded
  encore:
    levels: [1, 2]
    cast:
      event: pick(e for e in all_events if e.status == 'held')
      day: today + between(30, 50)
    says:
      - "So many people missed out on {event} that we'll repeat it on {day}. Please set that up, and leave everyone on its waitlist for now."
      - "Could you schedule a repeat of {event} for {day}? Don't let anyone in yet."
    also:
      - "So many missed out that we'll repeat {event} on {day}. Please set that up too, and let nobody in yet."
      - "Could you also schedule a repeat of {event} for {day}? Leave everyone on its waitlist for now."
    does: repeat_event(event, day)
  first_in_line:
    levels: [2]
    cast:
      event: pick(e for e in all_events if e.status == 'scheduled' and len(r for r in e.rsvps if r.response == 'waitlist') > 1)
    says:
      - "I think a place may open up at {event}. Please message whoever has been on the waitlist longest to say that they're first in line. Who is it? I'll look out for their reply."
      - "Someone has hinted that they may drop out of {event}. Could you message the person who joined the waitlist first, asking them to keep the evening free? Let me know who it is, in case they call me."
    does: |
      first_up = min((r for r in event.rsvps if r.response == 'waitlist'), key=lambda r: r.answered_at)
      message_member(first_up.member)
      return first_up.member.name
  cant_come:
    levels: [3]
    cast:
      rsvp: pick(r for r in all_rsvps if r.response == 'going' and r.event.status == 'scheduled' and r.guests > 0)
    says:
      - "Please withdraw {rsvp}; [they've double-booked|they'll be traveling|there's no babysitter]. Then [fill the places|give the places out] from the waitlist."
      - "{rsvp} [has to go|needs withdrawing], as [they're unwell|work has come up|they got the date wrong]. Could you [see to that|do it] and [give the space to people on the waitlist|fill up from the waitlist]?"
      - "[I've had a text|An email came in|I got a call] asking us to withdraw {rsvp}. Can you do that, and [pass the places on|offer the space] to the waitlist [as usual|by the guide]?"
    does: |
      withdraw_rsvp(rsvp)
      filling(rsvp.event)
  who_came:
    levels: [3]
    cast:
      event: pick(e for e in all_events if e.status == 'held')
    says:
      - "[We had a lot of empty chairs|Turnout was poor|Half the room was empty] at {event}. Could you close [the|its] attendance sheet?"
      - "The check-ins for {event} are [all in|complete|uploaded], so please [close|finish off] the attendance sheet[ the usual way| when you can|]."
      - "[People on the waitlist|The regulars|The other organizers] are [annoyed|grumbling] about the no-shows at {event}. Can you [go through and close|close] the attendance sheet?"
    does: attendance(event)
    goes_with: [takings, encore]
  bigger_room:
    levels: [4]
    cast:
      event: pick(e for e in all_events if e.status == 'scheduled' and len(r for r in e.rsvps if r.response == 'waitlist') > 2)
      venue: pick(v for v in all_venues if v.seats > 15)
    either: not venue.step_free and any(r.member.needs_step_free for r in event.rsvps if r.response == 'going')
    says:
      - "We've been offered {venue} for {event}. Please move it there. Even if we have to stay put, fill any free places from the waitlist."
      - "{event} is oversubscribed and {venue} is free that night. Could you switch venues? Whether or not that works out, let in as many from the waitlist as will fit."
    does: |
      change_venue(event, venue)
      filling(event)
  moving_away:
    levels: [4, 5]
    cast:
      member: pick(m for m in all_members if len(r for r in m.rsvps if r.response == 'going' and r.event.status == 'scheduled') > 1)
    says:
      - "{member} is moving away this weekend. Could you take care of their RSVPs?"
      - "{member} has taken a job in another state and is moving right away. Please sort out their RSVPs as we usually do."
    does: leaving(member)
  new_home:
    levels: [5]
    cast:
      club: pick(all_groups)
      venue: pick(v for v in all_venues if v.seats > 15 and v.step_free)
      until: today + between(18, 22)
    says:
      - "{club} has been given {venue} for free. Please move its scheduled events up to and including {until} there, and fill the extra places from their waitlists."
      - "The waitlists at {club} are getting silly, so I've booked {venue} for its upcoming events through {until}. Could you move them there and let people in from the waitlists?"
    does: |
      for event in [e for e in club.events if e.status == 'scheduled' and e.day <= until]:
          change_venue(event, venue)
          filling(event)

invariants:
  - says: An event never has more people going than its venue seats.
    each: event
    holds: places_left >= 0
  - says: Nobody on a waitlist has been charged.
    each: rsvp
    holds: response != 'waitlist' or paid == 0
