# Model-written. All people and records are made up.
format: 1
name: WaterUtility
title: the water billing system
handbook: billing_rules
paging: cursor
role: >
  You work in billing at a town's water utility. Each service address has one meter, read in CCF
  (hundreds of cubic feet). A bill is the $18 service charge plus $4 a CCF for the first 10 and $7
  a CCF beyond that; the system works it out.

tables:
  route:
    rows: [{name: Hillcrest}, {name: Millpond}, {name: Fairgrounds}, {name: Depot Flats}, {name: Orchard Park}, {name: Lakeview}, {name: East Bank}, {name: College Hill}]
    known_by: ["the {name} route"]
    again: the route
    columns:
      name: text
      reader: person_name
  account:
    ids: "10-#####"
    rows: {per: route, count: [7, 10]}
    known_by: ["the account at {address}", "{holder}", "{holder} at {address}"]
    columns:
      holder: person_name
      address: {text: "{address}", unique: true}
      route: {ref: route}
      service: {one_of: {"on": 1, shut_off: 0, closed: 0}}
      medical_certificate: {chance: 0.3}
      deposit: {type: money, is: "pick(0, 75, 150)"}
      usual: {range: [4, 14], hidden: true}
      behind: {chance: 0.45, hidden: true}
      balance: {type: money, computed: "sum(b.amount for b in bills if b.status == 'open')"}
  meter:
    ids: 4001
    rows: {per: account, count: [1, 1]}
    known_by: ["meter {serial}"]
    columns:
      account: {ref: account}
      serial: {code: "W########"}
      installed_on: {type: date, range: [-7300, -400]}
      base: {range: [200, 2400], hidden: true}
      billed_to: {type: integer, is: "base + sum(b.ccf for b in account.bills)"}
  bill:
    ids: 900001
    rows: {per: account, count: [4, 4]}
    known_by:
      - "bill {number}"
      - {says: "the latest bill for {account}", highest: billed_on}
    again: the bill
    columns:
      number: {code: "WB-######"}
      account: {ref: account}
      age: {type: integer, hidden: true, is: len(b for b in account.bills if b.id > id)}
      billed_on: {type: date, is: today - 30 * age - 29}
      basis: {one_of: [actual, estimated], is: "'estimated' if age < 3 and chance(0.25) else 'actual'"}
      ccf: {type: integer, is: "account.usual + between(-2, 3) + (between(18, 50) if age == 0 and basis == 'actual' and chance(0.45) else 0)"}
      amount: {type: money, is: "money(18 + 4 * min(ccf, 10) + 7 * max(ccf - 10, 0))"}
      status: {one_of: [open, paid, cancelled], is: "'open' if age == 0 or (account.behind and (age == 1 or (age == 2 and chance(0.5)))) else 'paid'"}
      leak_adjusted: {type: boolean, is: "age == 3 and chance(0.3)"}
  reading:
    ids: 70001
    rows: {per: meter, count: [1, 1], where: chance(0.85)}
    columns:
      meter: {ref: meter}
      taken_on: {type: date, range: [-2, -1]}
      dial: {type: integer, is: "meter.billed_to + (0 if chance(0.12) else between(40, 70) if chance(0.15) else meter.account.usual + between(-2, 3))"}
  field_order:
    ids: 2501
    columns:
      account: {ref: account}
      job: {one_of: [leak_check, meter_test, meter_swap, door_tag]}
      due_on: date

routines:
  charge:
    takes: {account: account, ccf: integer, basis: bill.basis, billed_on: date}
    does: |
      return create("bill", account=account, billed_on=billed_on, basis=basis, ccf=ccf, status='open', leak_adjusted=False, amount=money(18 + 4 * min(ccf, 10) + 7 * max(ccf - 10, 0)))

tools:
  route_list: {search: route, by: [name]}
  account_search: {search: account, by: [holder, address, route, service], shows: [holder, address, route, service, balance]}
  account_detail: {get: account, with: [meters]}
  meter_search: {search: meter, by: [serial]}
  meter_readings: {search: reading, about: Dial readings taken by meter readers., by: [meter], sort: [-taken_on]}
  bill_search: {search: bill, by: [number, account, status, basis, billed_on], sort: [-billed_on]}
  account_rename:
    about: Correct the account holder's name.
    args: {account: account, holder: text}
    does: account.holder = holder
    example: {given: {account 1: {holder: Ann Lee}}, call: {account: 1, holder: Ann Moss}, then: {account 1: {holder: Ann Moss}}}
  bill_issue:
    about: Bill an account today for some CCF, and advance the meter's billed_to by as much.
    args: {account: account, ccf: {type: integer, range: [0, 500]}, basis: bill.basis}
    does: |
      assert account.service != 'closed', "This account is closed."
      meter = only(account.meters)
      meter.billed_to += ccf
      return charge(account, ccf, basis, today)
    example:
      given: {account 1: {service: "on"}, meter 1: {account: 1, billed_to: 500}}
      call: {account: 1, ccf: 13, basis: actual}
      then: {meter 1: {billed_to: 513}, bill 1: {account: 1, billed_on: 2025-03-10, basis: actual, ccf: 13, amount: 79, status: open}}
  bill_leak_adjust:
    about: Cancel an open bill and reissue it under the same date for fewer CCF, marked as leak-adjusted.
    args: {bill: bill, ccf: {type: integer, range: [0, 500]}}
    does: |
      assert bill.status == 'open', f"This bill is {bill.status}."
      assert ccf < bill.ccf, "An adjustment must lower the bill."
      bill.status = 'cancelled'
      fresh = charge(bill.account, ccf, bill.basis, bill.billed_on)
      fresh.leak_adjusted = True
      return fresh
    example:
      given: {account 1: {}, bill 1: {account: 1, status: open, ccf: 40, basis: actual, billed_on: 2025-02-09}}
      call: {bill: 1, ccf: 9}
      then: {bill 1: {status: cancelled}, bill 2: {account: 1, billed_on: 2025-02-09, basis: actual, ccf: 9, amount: 54, status: open, leak_adjusted: true}}
  bill_mark_paid:
    about: Record that some open bills have been paid in full.
    args: {bills: [bill]}
    does: |
      assert all(b.status == 'open' for b in bills), "Only open bills can be paid."
      for bill in bills:
          bill.status = 'paid'
      return {'received': sum(b.amount for b in bills)}
    example: {given: {bill 1: {status: open}, bill 2: {status: open}}, call: {bills: [1, 2]}, then: {bill 1: {status: paid}, bill 2: {status: paid}}}
  field_dispatch:
    about: Send a crew to an address. Leak checks are due tomorrow, and other jobs in five days.
    args: {account: account, job: field_order.job}
    does: return create("field_order", account=account, job=job, due_on=today + (1 if job == 'leak_check' else 5))
    example: {given: {account 1: {}}, call: {account: 1, job: meter_test}, then: {field_order 1: {account: 1, job: meter_test, due_on: 2025-03-15}}}
  meter_exchange:
    about: Record that a meter was replaced today. The old one's unbilled usage is billed as actual, its readings are dropped, and the new dial starts at zero.
    args: {meter: meter, final_dial: integer}
    does: |
      assert final_dial >= meter.billed_to, "The dial cannot be below what has been billed."
      bill = charge(meter.account, final_dial - meter.billed_to, 'actual', today)
      update(meter, billed_to=0, installed_on=today)
      for reading in meter.readings:
          delete(reading)
      return bill
    example:
      given: {account 1: {}, meter 1: {account: 1, billed_to: 800, installed_on: 2009-05-01}, reading 1: {meter: 1}}
      call: {meter: 1, final_dial: 806}
      then:
        meter 1: {billed_to: 0, installed_on: 2025-03-10}
        reading 1: deleted
        bill 1: {account: 1, billed_on: 2025-03-10, basis: actual, ccf: 6, amount: 42, status: open}
  service_shut_off:
    about: Turn the water off for non-payment.
    args: {account: account}
    does: |
      assert account.service == 'on', "The water is not on."
      account.service = 'shut_off'
    example: {given: {account 1: {service: "on"}}, call: {account: 1}, then: {account 1: {service: shut_off}}}
  service_close:
    about: Close an account and release its deposit. The result is the open balance less the deposit.
    args: {account: account}
    does: |
      assert account.service != 'closed', "This account is closed."
      net = account.balance - account.deposit
      update(account, service='closed', deposit=0)
      return {'net_due': net}
    example: {given: {account 1: {service: "on", deposit: 75}}, call: {account: 1}, then: {account 1: {service: closed, deposit: 0}}}

policy:
  medical-protection:
    says: Never shut off an account that has a medical certificate on file.
    forbids: {service_shut_off: account.medical_certificate}
  one-leak-adjustment:
    says: Do not make a leak adjustment on an account that already has a leak-adjusted bill.
    forbids: {bill_leak_adjust: any(b.leak_adjusted for b in bill.account.bills)}

procedures:
  monthly:
    title: Monthly billing
    takes: {account: account}
    text: >
      Usage is the meter's latest dial reading less its billed_to. If the meter has no reading, issue an
      estimated bill for the CCF of the account's oldest bill. If usage is zero, issue nothing and
      dispatch a meter swap when the meter was installed more than 3,650 days ago, or else a meter test.
      Otherwise issue an actual bill for the usage, and also dispatch a leak check when it is 30 CCF or more.
    does: |
      meter = only(account.meters)
      reading = max(meter.readings, key=lambda r: r.taken_on)
      if reading is None:
          bill_issue(account, min(account.bills, key=lambda b: b.billed_on).ccf, 'estimated')
      elif reading.dial == meter.billed_to:
          field_dispatch(account, 'meter_swap' if today - meter.installed_on > 3650 else 'meter_test')
      else:
          used = reading.dial - meter.billed_to
          bill_issue(account, used, 'actual')
          if used >= 30:
              field_dispatch(account, 'leak_check')
  leak:
    title: Leak adjustment
    takes: {account: account}
    text: >
      Adjust the account's latest bill down to the highest CCF on any of its earlier bills. Whether or
      not the adjustment is allowed, dispatch a leak check to confirm the repair.
    does: |
      latest = max(account.bills, key=lambda b: b.billed_on)
      bill_leak_adjust(latest, max(b.ccf for b in account.bills if b != latest))
      field_dispatch(account, 'leak_check')
  arrears:
    title: Arrears action
    takes: {account: account}
    text: >
      Count the account's open bills. With three or more, shut the water off; if policy forbids that, do nothing in its place. With exactly two, dispatch a door
      tag. With fewer, do nothing.
    does: |
      unpaid = len(b for b in account.bills if b.status == 'open')
      if unpaid >= 3:
          service_shut_off(account)
      elif unpaid == 2:
          field_dispatch(account, 'door_tag')
  final:
    title: Moving out
    takes: {account: account, dial: integer}
    text: >
      Issue an actual bill for the customer's own dial reading less the meter's billed_to; ignore the
      reader's readings. If two or more of the earlier bills were estimated, dispatch a meter test. Close the account last.
    does: |
      guessed = len(b for b in account.bills if b.basis == 'estimated')
      bill_issue(account, dial - only(account.meters).billed_to, 'actual')
      if guessed >= 2:
          field_dispatch(account, 'meter_test')
      return service_close(account)

scenarios:
  new_name:
    levels: [1]
    cast:
      account: pick(all_accounts)
      holder: "first_word(account.holder) + fake(' {last_name}')"
    says:
      - 'We have a marriage certificate in for {account}. The name on the bills should now be "{holder}".'
      - 'We''ve been sent a legal name change for {account}. Could you put the bills in the name of "{holder}"?'
    also:
      - 'The paperwork shows a change of name too, so the holder for {account} should now be "{holder}".'
      - 'A marriage certificate came with it. Please put "{holder}" as the holder for {account}.'
    does: account_rename(account, holder)
  usage_history:
    levels: [1]
    cast:
      account: pick(all_accounts)
    says:
      - "A rebate application needs the total CCF across all the bills we have for {account}. What is it?"
      - "The conservation office is asking how much water we've billed to {account} in all, in CCF. Can you add it up?"
    does: return sum(b.ccf for b in account.bills)
  whose_meter:
    levels: [1]
    cast:
      meter: pick(all_meters)
    says:
      - "A paving crew has cracked the lid over {meter}. Which street address does it serve?"
      - "The reader's handheld flagged {meter} but lost the location. What's the service address?"
    does: return meter.account.address
  paid_in_full:
    levels: [2]
    means: income
    cast:
      account: pick(a for a in all_accounts if a.behind)
    says:
      - "The assistance fund has paid every open bill for {account}. Please record that, and tell me the amount so I can match it to their check."
      - "A money order came in that clears all the open bills for {account}. Could you mark them paid and tell me the total?"
    does: |
      done = bill_mark_paid([b for b in account.bills if b.status == 'open'])
      return done.received
    goes_with: [new_name]
  burst_pipe:
    levels: [2]
    cast:
      account: pick(a for a in all_accounts if any(b.ccf > 20 for b in a.bills))
    either: any(b.leak_adjusted for b in account.bills)
    says:
      - "I have a plumber's invoice for {account}: [a burst irrigation line|a running toilet|a split pipe under the slab]. Please do the leak adjustment, and tell me the balance afterwards so I can call them with it."
      - "The last bill for {account} was huge because of a leak, which is now fixed. Can you handle the leak adjustment? What's left owing on the account?"
    does: |
      leak(account)
      return account.balance
  moving:
    levels: [2]
    cast:
      account: pick(all_accounts)
      dial: only(account.meters).billed_to + between(16, 28)
    says:
      - "We've had [a move-out notice|notice of a sale] for {account}. The [customer's photo|final read they phoned in] shows {dial} on the dial. Please [see to|handle] the move-out. For the closing letter, what's due after the deposit? Put a minus if we owe them."
      - "It's moving-out day for {account}, with the meter at {dial} [by their own reading|according to the customer]. Could you [finalize|wrap up] the account? I need the balance net of the deposit, as a negative number if it's in their favor."
    does: |
      closed = final(account, dial)
      return closed.net_due
  frozen_meter:
    levels: [2]
    means: income
    cast:
      account: pick(all_accounts)
      dial: only(account.meters).billed_to + between(3, 19)
    says:
      - "The crew has replaced a [frozen|fogged-up|leaking] meter for {account}. The old one came out reading {dial}. Please record the exchange and tell me the amount of the bill it raises, so I can warn the customer."
      - "Could you enter today's meter exchange for {account}? The final dial was {dial}. The customer asked how much that last bit of usage will be billed at."
    does: |
      bill = meter_exchange(only(account.meters), dial)
      return bill.amount
  left_out:
    levels: [3]
    cast:
      account: pick(all_accounts)
      neighbor: pick(a for a in account.route.accounts if a != account)
    says:
      - "This month's billing [errored|fell over|timed out] for {account} and {neighbor}. Could you [do them by hand|put them through yourself|bill those two now]?"
      - "[The print vendor|The exceptions report|The mail room|Customer service] says nothing went out this month for {account} or {neighbor}. Please [run|do] the monthly billing for [both|the two of them]."
      - "[A property manager wants two bills early|The auditors need two bills early for their sample]. Please do the monthly billing for {account} [now|today], and the same for {neighbor}. The rest can wait."
    does: |
      monthly(account)
      monthly(neighbor)
  collections_day:
    levels: [3]
    cast:
      route: pick(all_routes)
      floor: money(10 * between(10, 20))
    says:
      - "[The crew|Our collector|A truck|The field tech] is on {route} [tomorrow|on Thursday|this week|this afternoon]. Please take the arrears action on its accounts that owe more than {floor}."
      - "[Finance|The director|The utility board|The town manager] wants [the big debts|the worst arrears] on {route} dealt with. Could you [apply|take] the arrears action wherever the balance is over {floor}?"
      - "It's [collections day|arrears week] for {route}. Can you [go through|work] the accounts with balances above {floor} and take the usual arrears action?"
    does: |
      for account in [a for a in route.accounts if a.balance > floor]:
          arrears(account)
  bill_the_route:
    levels: [4, 5]
    cast:
      route: pick(all_routes)
    says:
      - "{route.reader} has uploaded the readings for {route}. Please run its monthly billing."
      - "The overnight job skipped {route}, so none of its accounts has had this month's billing. Could you do it?"
    does: |
      for account in route.accounts:
          monthly(account)
  stand_in:
    levels: [4, 5]
    cast:
      meter: pick(all_meters)
    says:
      - "The billing run crashed at {meter} and rolled back its whole route. Please do the monthly billing for every account on that route."
      - "IT has fixed the bad record for {meter} that was holding up its whole route. Could you run the monthly billing for that route now?"
    does: |
      for account in meter.account.route.accounts:
          monthly(account)

invariants:
  - says: Every bill follows the tariff.
    each: bill
    holds: amount == money(18 + 4 * min(ccf, 10) + 7 * max(ccf - 10, 0))
  - says: A closed account holds no deposit.
    each: account
    holds: service != 'closed' or deposit == 0
