# Model-written. All people and records are made up.
format: 1
name: ToolLibrary
title: the tool library
role: >
  You work the desk of a community tool library with three branches. Members borrow tools, reserve
  the ones that are out, and book benches in the workshop. Requests come from your colleagues.

tables:
  branch:
    rows: [{name: Northside}, {name: Old Market}, {name: Riverside}]
    known_by: ["{name}"]
    columns:
      name: text
  member:
    rows: 80
    known_by:
      - "{name}"
      - "{name} ({email})"
      - "{name} (card {card})"
      - "{name} from the {branch} branch"
    again: "{first_word(name)}"
    columns:
      name: person_name
      card: {code: "TL-#####"}
      email: {is: email(name), unique: true}
      phone: phone
      branch: {ref: branch}
      status: {one_of: {active: 12, closed: 1}}
      joined_on: {type: date, range: [-1500, -200]}
      expires_on: {type: date, is: "today + between(-40, 300) if status == 'active' else today - between(5, 150)"}
      deposit: {type: money, is: "pick(25, 40, 60) if status == 'active' else 0"}
      regular: {chance: 0.25, hidden: true}
      owed: {type: money, computed: sum(c.amount for c in charges if c.status == 'unpaid')}
  model:
    noun: tool model
    rows:
      - {name: cordless drill, category: power, daily_late_fee: 1.5, value: 120}
      - {name: hammer drill, category: power, daily_late_fee: 2, value: 180}
      - {name: orbital sander, category: power, daily_late_fee: 1, value: 75}
      - {name: belt sander, category: power, daily_late_fee: 1.5, value: 130}
      - {name: jigsaw, category: power, daily_late_fee: 1, value: 90}
      - {name: heat gun, category: power, daily_late_fee: 0.5, value: 45}
      - {name: circular saw, category: power, daily_late_fee: 2, value: 160, hazardous: true}
      - {name: miter saw, category: power, daily_late_fee: 3, value: 320, hazardous: true}
      - {name: angle grinder, category: power, daily_late_fee: 1.5, value: 85, hazardous: true}
      - {name: nail gun, category: power, daily_late_fee: 2.5, value: 210, hazardous: true}
      - {name: chainsaw, category: garden, daily_late_fee: 3, value: 290, hazardous: true}
      - {name: hedge trimmer, category: garden, daily_late_fee: 1.5, value: 110, hazardous: true}
      - {name: rototiller, category: garden, daily_late_fee: 4, value: 450, hazardous: true}
      - {name: lawn mower, category: garden, daily_late_fee: 2.5, value: 260}
      - {name: leaf blower, category: garden, daily_late_fee: 1, value: 95}
      - {name: wheelbarrow, category: garden, daily_late_fee: 0.5, value: 70}
      - {name: post hole digger, category: garden, daily_late_fee: 0.5, value: 40}
      - {name: pressure washer, category: cleaning, daily_late_fee: 2.5, value: 240}
      - {name: carpet cleaner, category: cleaning, daily_late_fee: 2, value: 200}
      - {name: shop vacuum, category: cleaning, daily_late_fee: 1, value: 100}
      - {name: wallpaper steamer, category: decorating, daily_late_fee: 1, value: 60}
      - {name: paint sprayer, category: decorating, daily_late_fee: 2, value: 190}
      - {name: tile cutter, category: decorating, daily_late_fee: 1.5, value: 140}
      - {name: extension ladder, category: decorating, daily_late_fee: 1.5, value: 170}
      - {name: laser level, category: decorating, daily_late_fee: 1, value: 80}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      category: {one_of: [power, garden, cleaning, decorating]}
      daily_late_fee: money
      value: money
      hazardous: boolean
      popular: {chance: 0.4, hidden: true}
      on_shelf: {type: integer, computed: len(i for i in items if i.status == 'on_shelf')}
  item:
    rows: {per: model, count: [4, 9]}
    known_by:
      - "{name} {tag}"
      - "the {name} tagged {tag}"
      - {says: "the {name} that's in repair at {branch}", where: status == 'in_repair'}
    again: the {name}
    columns:
      model: {ref: model}
      name: {computed: model.name}
      tag: {code: "?-###"}
      branch: {ref: branch}
      status:
        one_of: [on_shelf, out, set_aside, in_repair, retired]
        is: "'in_repair' if chance(0.1) else 'out' if model.popular or chance(0.45) else 'on_shelf'"
      bought_on: {type: date, range: [-2400, -250]}
  loan:
    rows: {per: item, count: [1, 3]}
    known_by:
      - {says: "the {item_name} on loan to {member}", where: status == 'out'}
      - {says: "the {item_name} that {member} borrowed on {lent_on}", where: status == 'out'}
    again: the {item_name}
    columns:
      member:
        ref: member
        is: >
          pick(m for m in all_members if m.status == 'active' and m.regular) if chance(0.6)
          else pick(m for m in all_members if m.status == 'active')
      item: {ref: item}
      item_name: {computed: item.model.name}
      later_loans: {type: integer, hidden: true, is: len(l for l in item.loans if l.id > id)}
      status: {one_of: [out, returned], is: "'out' if item.status == 'out' and later_loans == 0 else 'returned'"}
      lent_on:
        type: date
        is: today - between(1, 26) if status == 'out' else today - 45 * later_loans - between(50, 65)
      renewals: {type: integer, default: 0, is: "pick(0, 0, 1) if lent_on < today - 6 else 0"}
      due_on: {type: date, is: lent_on + 14 + 7 * renewals}
      returned_on: {type: date, is: "None if status == 'out' else due_on + between(-9, 7)"}
  reservation:
    rows: 70
    keep: model.on_shelf == 0 and member.status == 'active'
    unique: [[member, model, placed_at]]
    known_by:
      - {says: "{member}'s reservation for a {model_name}", where: status == 'waiting'}
      - {says: "the {model_name} reservation for {member}", where: status == 'waiting'}
    columns:
      member: {ref: member}
      model: {ref: model}
      model_name: {computed: model.name}
      placed_at: {type: datetime, range: [-30, -1]}
      status: {one_of: {waiting: 5, ready: 0, collected: 0, cancelled: 1}}
      item: {ref: item, default: null}
  charge:
    rows: {per: loan, count: [1, 1], where: returned_on > due_on}
    known_by:
      - {says: "the unpaid {amount} late fee on {member}'s account", where: status == 'unpaid' and kind == 'late'}
      - {says: "{member}'s unpaid late fee from {charged_on}", where: status == 'unpaid' and kind == 'late'}
    columns:
      member: {ref: member, is: loan.member}
      loan: {ref: loan}
      kind: {one_of: [late, damage, membership], is: "'late'"}
      amount: {type: money, is: (loan.returned_on - loan.due_on) * loan.item.model.daily_late_fee}
      charged_on: {type: date, is: loan.returned_on}
      status: {one_of: {unpaid: 6, paid: 4, waived: 1}}
      note: note
  induction:
    noun: safety induction
    rows: {per: member, count: [0, 2]}
    unique: [[member, category]]
    columns:
      member: {ref: member}
      category: {one_of: [power, garden]}
      passed_on: {type: date, is: "member.joined_on + between(0, 150)"}
  repair:
    rows: {per: item, count: [1, 1], where: status == 'in_repair'}
    columns:
      item: {ref: item}
      fault: {type: note, text: [Loose fitting, Cracked handle, Rattles in use, Due for a service]}
      opened_on: {type: date, range: [-25, -1]}
      status: {one_of: {open: 1, fixed: 0, scrapped: 0}}
  bench:
    rows: [{name: woodwork bench}, {name: metalwork bench}, {name: bike stand}, {name: sewing table}]
    known_by: ["the {name}"]
    again: the {name}
    columns:
      name: text
  booking:
    rows: 70
    keep: member.status == 'active'
    unique: [[bench, starts_at]]
    known_by:
      - {says: "{member}'s workshop booking on {date(starts_at)}", where: status == 'booked'}
    columns:
      member: {ref: member}
      bench: {ref: bench}
      starts_at: {type: datetime, range: [1, 9], hours: [10, 18], step: 120}
      ends_at: {type: datetime, is: "starts_at + pick(60, 120)"}
      status: {one_of: {booked: 1, cancelled: 0}}
  donation:
    rows: 30
    columns:
      member: {ref: member}
      amount: {type: money, range: [10, 150], step: 5}
      received_on: {type: date, range: [-190, -1]}
  notice:
    columns:
      member: {ref: member}
      kind: {one_of: [overdue, final_warning, recall, booking_cancelled, renewal_due]}
      loan: {ref: loan}
      sent_on: date

setup: |
  for r in all_reservations:
      if any(o.id < r.id and o.model == r.model and o.status == 'waiting' for o in r.member.reservations):
          r.status = 'cancelled'

routines:
  shelve:
    takes: {item: item}
    does: |
      waiting = [r for r in item.model.reservations if r.status == 'waiting']
      next_up = min(waiting, key=lambda r: r.placed_at)
      item.status = 'set_aside' if next_up else 'on_shelf'
      if next_up:
          update(next_up, status='ready', item=item)

tools:
  find_members: {search: member, by: [name, email, card, branch, status, expires_on], shows: [name, card, email, branch, status]}
  get_member: {get: member, with: [inductions]}
  list_branches: {search: branch}
  search_catalogue: {search: model, about: Search the kinds of tool that the library stocks., by: [name, category]}
  get_model: {get: model}
  find_items: {search: item, about: Search the individual tools., by: [tag, name, model, branch, status], sort: [bought_on]}
  get_item: {get: item, with: [repairs]}
  list_loans: {search: loan, by: [member, item, item_name, status, due_on, lent_on], sort: [due_on, lent_on]}
  list_reservations: {search: reservation, by: [member, model, status], sort: [placed_at]}
  list_charges: {search: charge, by: [member, kind, status, charged_on], sort: [-charged_on, amount]}
  list_benches: {search: bench}
  list_bookings: {search: booking, by: [member, bench, status, starts_at], sort: [starts_at]}
  list_donations: {search: donation, by: [member, received_on], sort: [-received_on, amount]}
  record_donation:
    about: Record money that a member gave to the library today.
    args: {member: member, amount: money}
    does: |
      assert amount > 0, "A donation must be more than zero."
      return create("donation", member=member, amount=amount, received_on=today)
    example:
      given: {member 1: {}}
      call: {member: 1, amount: 20.5}
      then: {donation 1: {member: 1, amount: 20.5, received_on: 2025-03-10}}
  update_contact:
    about: Change a member's phone number or email address.
    args: {member: member, phone: {type: text, optional: true}, email: {type: text, optional: true}}
    does: update(member, phone=phone or member.phone, email=email or member.email)
    example:
      given: {member 1: {phone: 555-0100, email: a@example.com}}
      call: {member: 1, phone: 555-0199}
      then: {member 1: {phone: 555-0199}}
  lend_item:
    about: Lend an item for 14 days. It must be on the shelf, or set aside for this member.
    args: {member: member, item: item}
    does: |
      assert member.status == 'active', "This membership is closed."
      held = first(r for r in item.reservations if r.status == 'ready' and r.member == member)
      assert held or item.status == 'on_shelf', f"This item is {item.status}."
      if held:
          held.status = 'collected'
      item.status = 'out'
      return create("loan", member=member, item=item, status='out', lent_on=today, due_on=today + 14)
    example:
      given: {member 1: {status: active}, item 1: {status: set_aside}, reservation 1: {member: 1, item: 1, status: ready}}
      call: {member: 1, item: 1}
      then:
        item 1: {status: out}
        reservation 1: {status: collected}
        loan 1: {member: 1, item: 1, status: out, lent_on: 2025-03-10, due_on: 2025-03-24}
  check_in:
    about: >
      Close a loan and charge any late fee. A good item is set aside for the first reservation
      waiting, or else shelved. A damaged one goes to repair, and costs the member 10% of its value.
    args: {loan: loan, condition: {one_of: [good, damaged], default: good}}
    does: |
      assert loan.status == 'out', "This loan is already closed."
      update(loan, status='returned', returned_on=today)
      if today > loan.due_on:
          fee = (today - loan.due_on) * loan.item.model.daily_late_fee
          create("charge", member=loan.member, loan=loan, kind='late', amount=fee, charged_on=today, status='unpaid')
      if condition == 'good':
          shelve(loan.item)
      else:
          loan.item.status = 'in_repair'
          create("repair", item=loan.item, fault="Returned damaged", opened_on=today, status='open')
          create("charge", member=loan.member, loan=loan, kind='damage', amount=loan.item.model.value * 0.1, charged_on=today, status='unpaid')
    example:
      - given:
          model 1: {daily_late_fee: 1.5}
          item 1: {model: 1, status: out}
          loan 1: {member: 1, item: 1, status: out, due_on: 2025-03-07}
          reservation 1: {model: 1, status: waiting, placed_at: 2025-03-05 09:00}
          reservation 2: {model: 1, status: waiting, placed_at: 2025-03-01 09:00}
        call: {loan: 1}
        then:
          loan 1: {status: returned, returned_on: 2025-03-10}
          charge 1: {member: 1, loan: 1, kind: late, amount: 4.5, charged_on: 2025-03-10, status: unpaid}
          item 1: {status: set_aside}
          reservation 2: {status: ready, item: 1}
      - given: {model 1: {value: 125}, item 1: {model: 1, status: out}, loan 1: {member: 1, item: 1, status: out, due_on: 2025-03-10}}
        call: {loan: 1, condition: damaged}
        then:
          loan 1: {status: returned, returned_on: 2025-03-10}
          item 1: {status: in_repair}
          repair 1: {item: 1, opened_on: 2025-03-10, status: open}
          charge 1: {member: 1, loan: 1, kind: damage, amount: 12.5, charged_on: 2025-03-10, status: unpaid}
  renew_loan:
    about: Move a loan's due date seven days later.
    args: {loan: loan}
    does: |
      assert loan.status == 'out', "This loan is already closed."
      update(loan, due_on=loan.due_on + 7, renewals=loan.renewals + 1)
    example:
      given: {loan 1: {status: out, due_on: 2025-03-28}}
      call: {loan: 1}
      then: {loan 1: {due_on: 2025-04-04, renewals: 1}}
  place_reservation:
    about: Put a member in the queue for a tool model.
    args: {member: member, model: model}
    does: |
      assert member.status == 'active', "This membership is closed."
      assert not any(r.model == model and r.status in ('waiting', 'ready') for r in member.reservations), "This member is already in the queue."
      return create("reservation", member=member, model=model, placed_at=now, status='waiting')
    example:
      given: {member 1: {status: active}, model 1: {}}
      call: {member: 1, model: 1}
      then: {reservation 1: {member: 1, model: 1, placed_at: 2025-03-10 10:00, status: waiting}}
  cancel_reservation:
    about: Cancel a reservation. An item set aside for it passes to the next in the queue.
    args: {reservation: reservation}
    does: |
      assert reservation.status in ('waiting', 'ready'), f"This reservation is {reservation.status}."
      item = reservation.item
      update(reservation, status='cancelled', item=None)
      if item:
          shelve(item)
    example:
      given: {item 1: {status: set_aside}, reservation 1: {status: ready, item: 1}}
      call: {reservation: 1}
      then: {reservation 1: {status: cancelled, item: null}, item 1: {status: on_shelf}}
  take_payment:
    about: Record that some unpaid charges have been paid at the desk.
    args: {charges: [charge]}
    does: |
      for charge in charges:
          assert charge.status == 'unpaid', f"Charge {charge.id} is already {charge.status}."
          charge.status = 'paid'
      return {'received': sum(c.amount for c in charges)}
    example:
      given: {charge 1: {status: unpaid, amount: 3}, charge 2: {status: unpaid, amount: 2}}
      call: {charges: [1, 2]}
      then: {charge 1: {status: paid}, charge 2: {status: paid}}
  waive_charge:
    about: Waive an unpaid charge.
    args: {charge: charge, reason: note}
    does: |
      assert charge.status == 'unpaid', f"This charge is already {charge.status}."
      update(charge, status='waived', note=reason)
    example:
      given: {charge 1: {status: unpaid}}
      call: {charge: 1, reason: Goodwill}
      then: {charge 1: {status: waived, note: Goodwill}}
  renew_membership:
    about: Extend a membership by 12 months from its expiry date, and charge the $30 annual fee.
    args: {member: member}
    does: |
      assert member.status == 'active', "This membership is closed."
      member.expires_on = add_months(member.expires_on, 12)
      create("charge", member=member, kind='membership', amount=30, charged_on=today, status='unpaid')
    example:
      given: {member 1: {status: active, expires_on: 2025-03-02}}
      call: {member: 1}
      then:
        member 1: {expires_on: 2026-03-02}
        charge 1: {member: 1, kind: membership, amount: 30, charged_on: 2025-03-10, status: unpaid}
  close_membership:
    about: >
      Close a membership that has no open loans. Unpaid charges are settled against the deposit;
      the result gives what is left to refund, or the shortfall to collect.
    args: {member: member}
    does: |
      assert member.status == 'active', "This membership is already closed."
      assert not any(l.status == 'out' for l in member.loans), "This member still has tools out."
      left = member.deposit - member.owed
      for charge in [c for c in member.charges if c.status == 'unpaid']:
          charge.status = 'paid'
      update(member, status='closed', deposit=0)
      return {'refund': max(left, 0), 'shortfall': max(-left, 0)}
    example:
      given: {member 1: {status: active, deposit: 40}, charge 1: {member: 1, status: unpaid, amount: 6}}
      call: {member: 1}
      then: {member 1: {status: closed, deposit: 0}, charge 1: {status: paid}}
  record_induction:
    about: Record that a member passed a safety induction today.
    args: {member: member, category: induction.category}
    does: return create("induction", member=member, category=category, passed_on=today)
    example:
      given: {member 1: {}}
      call: {member: 1, category: power}
      then: {induction 1: {member: 1, category: power, passed_on: 2025-03-10}}
  open_repair:
    about: Take an item off the shelf for repair.
    args: {item: item, fault: note}
    does: |
      assert item.status == 'on_shelf', f"This item is {item.status}."
      item.status = 'in_repair'
      return create("repair", item=item, fault=fault, opened_on=today, status='open')
    example:
      given: {item 1: {status: on_shelf}}
      call: {item: 1, fault: Frayed cord}
      then: {item 1: {status: in_repair}, repair 1: {item: 1, fault: Frayed cord, opened_on: 2025-03-10, status: open}}
  close_repair:
    about: Close a repair. A fixed item goes back into circulation, and a scrapped one is retired.
    args: {repair: repair, outcome: {one_of: [fixed, scrapped]}}
    does: |
      assert repair.status == 'open', "This repair is already closed."
      repair.status = outcome
      if outcome == 'fixed':
          shelve(repair.item)
      else:
          repair.item.status = 'retired'
    example:
      given: {item 1: {status: in_repair}, repair 1: {item: 1, status: open}}
      call: {repair: 1, outcome: scrapped}
      then: {repair 1: {status: scrapped}, item 1: {status: retired}}
  book_bench:
    about: Book a workshop bench. Bookings of one bench cannot overlap.
    args: {member: member, bench: bench, starts_at: datetime, hours: {type: integer, range: [1, 4]}}
    does: |
      ends_at = starts_at + 60 * hours
      assert starts_at > now, "That time has passed."
      assert not any(b.status == 'booked' and b.starts_at < ends_at and starts_at < b.ends_at for b in bench.bookings), "The bench is taken for part of that time."
      return create("booking", member=member, bench=bench, starts_at=starts_at, ends_at=ends_at, status='booked')
    example:
      - given: {member 1: {}, bench 1: {}, booking 1: {bench: 1, status: booked, starts_at: 2025-03-11 10:00, ends_at: 2025-03-11 12:00}}
        call: {member: 1, bench: 1, starts_at: 2025-03-11 12:00, hours: 2}
        then: {booking 2: {member: 1, bench: 1, starts_at: 2025-03-11 12:00, ends_at: 2025-03-11 14:00, status: booked}}
      - given: {member 1: {}, bench 1: {}, booking 1: {bench: 1, status: booked, starts_at: 2025-03-11 10:00, ends_at: 2025-03-11 12:00}}
        call: {member: 1, bench: 1, starts_at: 2025-03-11 11:00, hours: 2}
        fails: is taken
  cancel_booking:
    about: Cancel a workshop booking.
    args: {booking: booking}
    does: |
      assert booking.status == 'booked', "This booking is already cancelled."
      booking.status = 'cancelled'
    example: {given: {booking 1: {status: booked}}, call: {booking: 1}, then: {booking 1: {status: cancelled}}}
  send_notice:
    about: Email a member a standard notice. Overdue, final-warning and recall notices are about one loan; the others take none.
    args: {member: member, kind: notice.kind, loan: {type: loan, optional: true}}
    does: |
      assert (loan is not None) == (kind in ('overdue', 'final_warning', 'recall')), "Overdue, final-warning and recall notices need a loan, and the others take none."
      assert loan is None or loan.member == member, "That loan is another member's."
      return create("notice", member=member, kind=kind, loan=loan, sent_on=today)
    example:
      given: {member 1: {}, loan 1: {member: 1}}
      call: {member: 1, kind: overdue, loan: 1}
      then: {notice 1: {member: 1, kind: overdue, loan: 1, sent_on: 2025-03-10}}

policy:
  no-renewal-in-debt:
    says: Do not renew a loan for a member who owes more than $10.
    forbids: {renew_loan: loan.member.owed > 10}
  induction-first:
    says: Lend a hazardous tool only to a member who has passed the safety induction for its category.
    forbids:
      lend_item: item.model.hazardous and not any(i.category == item.model.category for i in member.inductions)
  one-waiver:
    says: A member who has had a charge waived before cannot have another waived.
    forbids: {waive_charge: any(c.status == 'waived' for c in charge.member.charges)}

procedures:
  closing_a_membership:
    title: Closing a membership
    takes: {member: member}
    text: >
      Cancel the member's waiting reservations and their workshop bookings. Check in everything that
      they have out, as good unless you were told otherwise. Then close the membership, which sets
      their unpaid charges against the deposit.
    does: |
      for reservation in [r for r in member.reservations if r.status == 'waiting']:
          cancel_reservation(reservation)
      for booking in [b for b in member.bookings if b.status == 'booked']:
          cancel_booking(booking)
      for loan in [l for l in member.loans if l.status == 'out']:
          check_in(loan)
      return close_membership(member)
  chasing_overdue_loans:
    title: Chasing overdue loans
    takes: {loans: [loan]}
    text: >
      A loan is overdue if it is still out and its due date is before today. Send its borrower one
      notice about it: a final warning if anyone is waiting for that tool model or the loan is more
      than 7 days overdue, and otherwise an overdue notice. Where the loan is more than 7 days
      overdue, also cancel the borrower's waiting reservations, once all the notices have gone out.
    does: |
      for loan in loans:
          urgent = today - loan.due_on > 7 or any(r.status == 'waiting' for r in loan.item.model.reservations)
          send_notice(loan.member, 'final_warning' if urgent else 'overdue', loan)
      for member in {l.member for l in loans if today - l.due_on > 7}:
          for reservation in [r for r in member.reservations if r.status == 'waiting']:
              cancel_reservation(reservation)
  safety_recall:
    title: Safety recall
    takes: {model: model}
    text: >
      This covers every item of the recalled model, at all branches. Open a repair for each one that
      is on the shelf. For each one that is out, send its borrower a recall notice about that loan.
      Leave items that are already in repair. Cancel all waiting reservations for the model.
    does: |
      for item in model.items:
          if item.status == 'on_shelf':
              open_repair(item)
          elif item.status == 'out':
              loan = only(l for l in item.loans if l.status == 'out')
              send_notice(loan.member, 'recall', loan)
      for reservation in [r for r in model.reservations if r.status == 'waiting']:
          cancel_reservation(reservation)
  offering_a_substitute:
    title: Recall with a substitute
    takes: {model: model, substitute: model}
    text: >
      Follow "Safety recall" for the recalled model. Everyone who has one out, or whose reservation
      for it you cancel, is then put in the queue for the substitute model, unless they are already
      waiting for the substitute or have one out.
    does: |
      borrowers = [l.member for i in model.items if i.status == 'out' for l in i.loans if l.status == 'out']
      waiting = [r.member for r in model.reservations if r.status == 'waiting']
      safety_recall(model)
      for group in [borrowers, waiting]:
          for member in group:
              queued = any(r.model == substitute and r.status == 'waiting' for r in member.reservations)
              if not queued and not any(l.status == 'out' and l.item_name == substitute.name for l in member.loans):
                  place_reservation(member, substitute)
  clearing_the_repair_shelf:
    title: Clearing the repair shelf
    takes: {items: [item]}
    text: >
      Close the open repair of each item in repair. Scrap the item if it was bought more than 1,500
      days ago and its model's value is under $150. Otherwise close the repair as fixed.
    does: |
      for item in items:
          worn_out = today - item.bought_on > 1500 and item.model.value < 150
          close_repair(only(r for r in item.repairs if r.status == 'open'), 'scrapped' if worn_out else 'fixed')

scenarios:
  new_phone:
    levels: [1]
    cast:
      member: pick(m for m in all_members if m.status == 'active')
      phone: fake('{phone}')
    says:
      - "{member} has a new phone number, {phone}. [Could you|Can you] update our records?"
      - "We keep getting a dead line when we call {member}. The right number is {phone}, could you fix it?"
    also:
      - "{member} also gave me a new phone number for our records: {phone}."
      - "Oh, and the number we have for {member} is out of date. It should be {phone}."
      - "And while you have the account open, {member}'s phone number has changed to {phone}."
    does: update_contact(member, phone=phone)
  returned:
    levels: [1, 2]
    cast:
      loan: pick(l for l in all_loans if l.status == 'out')
      condition: pick('good', 'good', 'damaged')
    words:
      condition:
        good: [in good shape, with nothing wrong with it, clean and undamaged]
        damaged: [badly dented, with a broken handle, "damaged, unfortunately"]
    says:
      - "{loan} just came back {condition}. [Could you|Can you] book it in?"
      - "The drop box had one thing in it this morning, {condition}: {loan}. Please process the return."
    also:
      - "{loan} has come back too, {condition}, so that needs booking in."
    does: check_in(loan, condition)
    goes_with: [wants_a_tool, bench_time, gift]
  due_back:
    levels: [1]
    cast:
      loan: pick(l for l in all_loans if l.status == 'out')
      days: max(0, today - loan.due_on) + between(2, 30)
    says:
      - "If we let {loan} stay out {days} days past its due date, what date would we get it back? Don't change anything, [someone at the desk is just asking|I'm only planning pickups]."
      - "I'm told that {loan} will come back {days} days after its due date. What date is that? It's only for my diary, so leave the loan as it is."
    does: return loan.due_on + days
  what_is_owed:
    levels: [1]
    cast:
      member: pick(m for m in all_members if m.owed > 0)
      supplies: money(between(40, 500)) / 20
    says:
      - "{member} is buying {supplies} of [sandpaper|drill bits|dust masks] at the desk, and wants to clear the account in the same payment. Don't record anything yet, but what total do I ask for?"
      - "{member} took {supplies} of [saw blades|work gloves|trimmer line], which is on a paper slip and not on the account. With that added, how much do they owe us? I only need the figure."
    also: ["By the way, {member} took {supplies} of supplies, which we keep off the account. With that on top of the balance, how much do they owe us in total?"]
    does: return member.owed + supplies
  no_longer_needed:
    levels: [1, 2]
    cast:
      reservation: pick(r for r in all_reservations if r.status == 'waiting')
    says:
      - "Could you cancel {reservation}? [They've borrowed one from a neighbor.|The job's been put off.|They ended up buying one.]"
      - "{reservation} isn't needed any more, so please take it out of the queue."
    also: ["{reservation} can go as well, it's not needed now."]
    does: cancel_reservation(reservation)
    goes_with: [new_phone, bench_time, settling_up]
  bench_time:
    levels: [1, 2]
    cast:
      member: pick(m for m in all_members if m.status == 'active')
      bench: pick(all_benches)
      starts_at: at(today + between(2, 14), pick('10:00', '12:00', '14:00', '16:00'))
      hours: pick(2, 3)
    says:
      - "{member} would like {bench} for {hours} hours on {starts_at}. Can you book that?"
      - "Please reserve {bench} for {member}: {starts_at}, {hours} hours. [It's for a birthday present.|They asked at the desk just now.]"
    also:
      - "{member} also asked for {bench} on {starts_at}, for {hours} hours. Please book it."
      - "Could you put {member} down for {hours} hours at {bench} too, starting {starts_at}?"
    does: book_bench(member, bench, starts_at, hours)
    goes_with: [new_phone, what_is_owed]
  reported_fault:
    levels: [1]
    cast:
      item: pick(i for i in all_items if i.status == 'on_shelf')
      fault: pick('Handle is loose', 'Missing a bolt', 'Cracked near the grip', 'Makes a grinding noise')
    says:
      - 'Please send {item} for repair before anyone borrows it, and log the fault as "{fault}".'
      - 'I checked {item} this morning and it needs repairing. For the fault, put "{fault}".'
    does: open_repair(item, fault)
  settling_up:
    levels: [2]
    means: income
    cast:
      member: pick(m for m in all_members if m.owed > 0)
    says:
      - "{member} is at the desk and has just paid off everything outstanding. Please record it and tell me the total for the receipt."
      - "{member} cleared the whole balance in cash this morning. Can you mark it all paid and tell me how much should be in the till from it?"
    also: ["{member} has also paid off everything outstanding. Please record that and tell me the total."]
    does: |
      paid = take_payment([c for c in member.charges if c.status == 'unpaid'])
      return paid.received
    goes_with: [new_phone, bench_time, no_longer_needed, gift]
  wants_a_tool:
    levels: [2]
    cast:
      member: pick(m for m in all_members if m.status == 'active')
      model: pick(m for m in all_models if not m.hazardous)
    either: model.on_shelf > 0
    says:
      - "{member} is after a {model} for a big job. If any branch has one on the shelf, lend them the newest we've bought; failing that, a place in the queue will do."
      - "{member} needs a {model} for the weekend, and had trouble with a worn one last time. Please check out the most recently bought one on the shelf at any branch, or make a reservation if they're all gone."
    also:
      - "{member} is hoping to take a {model} home too, and doesn't want a worn one. Lend the newest on the shelf at any branch, or make a reservation if there's none."
    does: |
      item = max((i for i in model.items if i.status == 'on_shelf'), key=lambda i: i.bought_on)
      if item:
          lend_item(member, item)
      else:
          place_reservation(member, model)
    goes_with: [returned, bench_time, new_phone]
  project_kit:
    levels: [3]
    cast:
      member: pick(m for m in all_members if m.status == 'active')
      risky: pick(i for i in all_items if i.status == 'on_shelf' and i.model.hazardous)
      other: pick(i for i in all_items if i.status == 'on_shelf' and not i.model.hazardous)
    either: any(i.category == risky.model.category for i in member.inductions)
    says:
      - "{member} is [fixing up a rental|starting on the back yard|redoing the garage] and has brought {risky} and {other} to the counter. Can you check them out?"
      - "Please lend {other} and {risky} to {member}, who's [picking them up at lunchtime|waiting at the desk]."
      - "[The scanner's down again|My terminal has frozen|I'm stuck on the phone], so could you put two loans through for {member}? It's {risky} and {other}."
    does: |
      lend_item(member, risky)
      lend_item(member, other)
    goes_with: [bench_time, new_phone, no_longer_needed, settling_up]
  more_time:
    levels: [2, 3]
    means: deadline
    cast:
      member: pick(m for m in all_members if any(l.status == 'out' for l in m.loans))
    either: member.owed > 10
    says:
      - "{member} [has been called away for work|is stuck at home with the flu|is behind on a project] and wants an extra week on everything they have out. Can you sort that, and tell me the earliest due date they're left with?"
      - "{member} rang to ask for another week with all their tools. Please renew what you can. I'm calling them back, so what's the first date that anything of theirs is due after that?"
    does: |
      loans = [l for l in member.loans if l.status == 'out']
      for loan in loans:
          renew_loan(loan)
      return min(l.due_on for l in loans)
    goes_with: [new_phone, bench_time, no_longer_needed]
  disputed_fee:
    levels: [2]
    cast:
      member: pick(m for m in all_members if len(c for c in m.charges if c.status == 'unpaid') > 1)
    either: any(c.status == 'waived' for c in member.charges)
    says:
      - "{member} was in hospital and asks us to waive the biggest of their unpaid fees. They've just paid the other ones at the desk, so please record that too."
      - "{member} has paid all their outstanding fees except the largest, which they dispute. Mark the paid ones, and let's waive the disputed one."
    does: |
      unpaid = [c for c in member.charges if c.status == 'unpaid']
      largest = max(unpaid, key=lambda c: c.amount)
      waive_charge(largest)
      take_payment([c for c in unpaid if c != largest])
    goes_with: [wants_a_tool, no_longer_needed, bench_time, new_phone]
  induction_class:
    levels: [3]
    cast:
      category: pick('power', 'garden')
      members: sample([m for m in all_members if m.status == 'active' and not any(i.category == category for i in m.inductions)], between(4, 8))
    says:
      - "We ran the {category} tools safety induction this morning, and everyone passed: {members}. Could you add it to their records?"
      - "Good turnout for today's {category} tools induction. Please mark these people as passed: {members}."
      - "{members} all passed today's safety induction for {category} tools. Please record it so that they can start borrowing."
    does: |
      for member in members:
          record_induction(member, category)
  leaving:
    levels: [3]
    means: cost
    cast:
      member: pick(m for m in all_members if len(l for l in m.loans if l.status == 'out') > 1 and m.owed < m.deposit)
    says:
      - "{member} is [moving away|relocating for work|moving abroad] and has dropped everything back, all in good order. Could you close the membership and tell me what we owe them?"
      - "{member} doesn't want to be a member any more. The tools are all back and look fine, but nothing's been booked in. Please close things out. How much of the deposit goes back?"
      - "[Sad to say, |I've just heard that |]{member} is leaving the library. Everything they borrowed is on the returns trolley, undamaged. [Can you wind up the membership|Please close the account] and [let me know the refund|tell me how much to refund]."
    does: |
      closed = closing_a_membership(member)
      assert closed.refund > 0
      return closed.refund
  household_leaving:
    levels: [4]
    means: cost
    cast:
      members: sample([m for m in all_members if len(l for l in m.loans if l.status == 'out') > 1], between(2, 3))
      street: fake('{street}')
    says:
      - "{members} are giving up the workshop they shared, and their memberships with it. All their tools are back in good order but not booked in. Please close the accounts. How much do I need to draw for the refunds in all? Any shortfall is collected separately."
      - "The housing co-op on {street} is being sold, so {members} are leaving us. They've returned everything in good order. Can you close their memberships and give me the total of the refunds for the treasurer? Don't take off anyone's shortfall, as we bill that separately."
    does: |
      refunds = money(0)
      for member in members:
          closed = closing_a_membership(member)
          refunds += closed.refund
      return refunds
  chase_one_member:
    levels: [3]
    cast:
      member: pick(m for m in all_members if len(l for l in m.loans if l.status == 'out' and l.due_on < today) > 1)
      colleague: fake('{first_name}')
    says:
      - "{member} [isn't answering the phone|hasn't been in for weeks|has gone quiet on us] and I think some of their tools are late. [Could you|Would you] chase whatever's overdue[ in the usual way| for me|]?"
      - "{colleague} [spotted|mentioned at the handover] that {member} is sitting on tools that should be back by now. Please chase the overdue ones[ today| when you get a minute|]."
      - "Can you chase {member} about their overdue loans? [I've left two voicemails.|It's been a while.|{colleague} has had no luck by phone.|We're short of stock for the weekend.]"
    does: chasing_overdue_loans([l for l in member.loans if l.status == 'out' and l.due_on < today])
    goes_with: [what_is_owed]
  overdue_round:
    levels: [4]
    cast:
      since: today - between(3, 12)
      until: min(today - 1, since + between(1, 3))
    says:
      - "Nobody did the overdue round while I was away. Could you chase the loans that fell due from {since} through {until} and are still out?"
      - "We're behind on chasing overdue loans. Please work through the ones with due dates from {since} to {until}, inclusive."
    does: chasing_overdue_loans([l for l in all_loans if l.status == 'out' and since <= l.due_on <= until])
  recall:
    levels: [3, 4]
    cast:
      model: pick(m for m in all_models if m.category in ('power', 'garden', 'cleaning'))
      dated: today - between(1, 20)
    says:
      - "I've only just seen this: on {dated} the manufacturer issued a safety recall on our {model}. [Can you take care of it?|Please do what's needed.|Could you handle it today?]"
      - "A recall letter dated {dated} came in this morning for the {model} we stock. Please run the recall[; it sounds serious| before we open if you can|]."
    does: safety_recall(model)
  double_recall:
    levels: [4]
    cast:
      model: pick(m for m in all_models if m.category == 'power')
      other: pick(m for m in all_models if m.category == 'power' and m != model)
    says:
      - "Our supplier has recalled both the {model} and the {other} over a faulty switch. Can you put the recall into effect, and tell me how many loans we're waiting to get back because of it?"
      - "Bad news: the {model} and the {other} are both under a safety recall as of today. Please deal with it. The insurer will ask how many of them are out with members, so let me know."
    does: |
      safety_recall(model)
      safety_recall(other)
      return len(i for i in model.items if i.status == 'out') + len(i for i in other.items if i.status == 'out')
  recall_with_substitute:
    levels: [5]
    cast:
      model: pick(m for m in all_models if m.name in ('cordless drill', 'hammer drill', 'orbital sander', 'belt sander', 'circular saw', 'miter saw', 'jigsaw', 'carpet cleaner', 'shop vacuum'))
      substitute: pick(m for m in all_models if m != model and (right(m.name, 3) == right(model.name, 3) or m.category == model.category == 'cleaning' and m.name != 'pressure washer'))
    says:
      - "Our {model} has been recalled [over a faulty switch|as a fire risk|by the manufacturer]. The committee wants everyone who loses out to be offered the {substitute} as a substitute. Can you see to it all?"
      - "We have to pull the {model} under a safety recall, and its borrowers will want something else. Please run the recall with the {substitute} as the substitute."
    does: offering_a_substitute(model, substitute)
  worst_offenders:
    levels: [5]
    cast:
      members: sample([m for m in all_members if len(l for l in m.loans if l.status == 'out' and l.due_on < today) > 1], between(3, 4))
    says:
      - "The committee went through the late list last night and singled out {members}. Could you chase all of their overdue loans today?"
      - "{members} each have several tools that should have been back by now, and phoning hasn't worked. Please chase their overdue loans properly."
    does: chasing_overdue_loans([l for m in members for l in m.loans if l.status == 'out' and l.due_on < today])
  gift:
    levels: [1]
    cast:
      member: pick(m for m in all_members if m.status == 'active')
      amount: money(between(2, 30) * 5)
    says:
      - "{member} has [just donated|kindly given us] {amount} [toward new tools|for the workshop roof]. Could you record the donation?"
      - "Please log {amount} as a donation from {member}."
    also: ["{member} also left {amount} as a donation, so please log that."]
    does: record_donation(member, amount)
  most_generous:
    levels: [1]
    cast:
      since: today - between(35, 185)
      until: since + between(14, 30)
    says:
      - "I'm writing a thank-you for the newsletter. Who made the largest single donation from {since} through {until}? Just the name, please."
      - "Our appeal ran from {since} to {until}, both days included, and the chair would like to phone whoever gave the biggest single gift in that time. What's their name?"
    does: |
      largest = max((d for d in all_donations if since <= d.received_on <= until), key=lambda d: d.amount)
      return largest.member.name
  armful_back:
    levels: [3]
    cast:
      member: pick(m for m in all_members if 3 < len(l for l in m.loans if l.status == 'out') < 10)
      broken: pick(l for l in member.loans if l.status == 'out')
    says:
      - "{member} has finished [the kitchen|the deck|the loft conversion] and brought back the whole lot. Everything's fine apart from {broken}, which is damaged. Can you book it all in and tell me the balance to collect?"
      - "{member} just unloaded every tool they had out. Sadly {broken} is damaged; the rest are good. [Please check them in.|Could you process the returns?] How much is owed on the account after that?"
    does: |
      for loan in [l for l in member.loans if l.status == 'out']:
          check_in(loan, 'damaged' if loan == broken else 'good')
      return member.owed
    goes_with: [gift, bench_time]
  renewal_reminders:
    levels: [3]
    cast:
      until: today + between(20, 70)
    weight: 0.5
    says:
      - "[Time for the membership mailing.|The board wants renewals up this quarter.|I'm doing the monthly admin.|The reminders are overdue again.] Please send a renewal reminder to each active member whose membership runs out between today and {until}, both days included."
      - "[We lose people because they forget to renew.|A member complained that nobody warned them before their card lapsed.|Nobody has done the reminders for a while.] [Could you|Can you] send the renewal-due notice to the active members who expire from today through {until}?"
    does: |
      for member in [m for m in all_members if m.status == 'active' and today <= m.expires_on <= until]:
          send_notice(member, 'renewal_due')
  repair_day:
    levels: [3, 4]
    cast:
      branch: pick(all_branches)
      volunteer: fake('{first_name}')
    says:
      - "{volunteer}'s [volunteers|team|repair crew] [have finished|just wrapped up] their repair day at {branch}. [Could you|Can you] clear that branch's repair shelf?"
      - "{volunteer} [tells me|texted to say|left a note saying] that everything in repair at {branch} has been [looked at|dealt with] now, so please clear the repair shelf there."
    does: clearing_the_repair_shelf([i for i in branch.items if i.status == 'in_repair'])
  bench_out_of_action:
    levels: [3, 4]
    cast:
      bench: pick(all_benches)
      first_day: today + between(1, 4)
      last_day: first_day + between(1, 4)
    says:
      - "{bench} is out of action from {first_day} through {last_day} [while the floor is redone|for rewiring|because of the roof leak|for its safety inspection]. Please cancel its bookings on those days and send a cancellation notice for each."
      - "[We need|I've had to reserve] {bench} for [a school group|a training course|the repair café|a film crew] from {first_day} to {last_day}, both days included. Could you cancel the bookings that clash, with a cancellation notice to the member for each one?"
    does: |
      for booking in [b for b in bench.bookings if b.status == 'booked' and at(first_day, '00:00') <= b.starts_at <= at(last_day, '23:59')]:
          cancel_booking(booking)
          send_notice(booking.member, 'booking_cancelled')
  yearly_renewal:
    levels: [2]
    cast:
      member: pick(m for m in all_members if m.status == 'active' and m.expires_on < today + 45)
    says:
      - "{member} wants to stay on for another year. Please renew the membership and tell me the full balance to collect afterwards."
      - "Could you renew {member} for another twelve months? I'll take the money now, so I need the total on the account once the annual fee is added."
    does: |
      renew_membership(member)
      return member.owed
    goes_with: [new_phone, bench_time, wants_a_tool, no_longer_needed]
  late_fee_income:
    levels: [1]
    means: income
    cast:
      since: today - between(70, 150)
      until: since + between(30, 45)
    says:
      - "The treasurer wants to know how much is still unpaid of the late fees we charged from {since} through {until}. What's the total?"
      - "For the board report: of the late fees charged between {since} and {until}, both days included, how much money are we still waiting for?"
    does: return sum(c.amount for c in all_charges if c.kind == 'late' and c.status == 'unpaid' and since <= c.charged_on <= until)

invariants:
  - says: An item is out exactly when it has one open loan.
    each: item
    holds: len(l for l in loans if l.status == 'out') == (1 if status == 'out' else 0)
  - says: An item is in repair exactly when it has one open repair.
    each: item
    holds: len(r for r in repairs if r.status == 'open') == (1 if status == 'in_repair' else 0)
  - says: An item is set aside exactly when one reservation is ready for it.
    each: item
    holds: len(r for r in reservations if r.status == 'ready') == (1 if status == 'set_aside' else 0)
  - says: A closed membership has nothing out.
    each: member
    holds: status == 'active' or not any(l.status == 'out' for l in loans)
