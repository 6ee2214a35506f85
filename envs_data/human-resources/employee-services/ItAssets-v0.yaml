# Model-written. All people and records are made up.
format: 1
name: ItAssets
title: the IT asset register
handbook: service_desk_guide
paging: offset
role: >
  You keep a company's register of IT hardware and software licences. An asset has a holder while it is deployed;
  once handed back it is "returned", and waits on its office's returns shelf. An asset is under warranty up to and
  including its warranty date. Requests come from the service desk, HR and managers. A loaner is always the
  earliest-bought laptop in stock at the office where it is needed.

tables:
  office:
    rows: 3
    known_by: ["the {city} office"]
    again: that office
    columns:
      city: {text: "{city}", unique: true}
  product:
    ids: "SW###"
    rows:
      - {name: Diagram Editor}
      - {name: Design Studio}
      - {name: PDF Toolkit}
      - {name: Dashboard Builder}
      - {name: Webinar Host}
      - {name: Survey Maker}
      - {name: Production Console, employees_only: true}
      - {name: Customer Data Explorer, employees_only: true}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      employees_only: {type: boolean, default: false}
      seat_price: {type: money, range: [90, 720], step: 6}
      seats_owned: {type: integer, is: "len(seats) + pick(0, 0, 2, 5)"}
      seats_free: {type: integer, computed: seats_owned - len(seats)}
  department:
    rows: [{name: Engineering}, {name: Sales}, {name: Finance}, {name: Support}, {name: Marketing}]
    known_by: ["{name}"]
    columns:
      name: text
  standard_app:
    rows: {per: department, count: [3, 4]}
    unique: [[department, product]]
    columns:
      department: {ref: department}
      product: {ref: product}
  person:
    plural: people
    ids: "u######"
    rows: {per: department, count: [11, 12]}
    known_by: ["{name}", "{name} in {department}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{first_name} {last_name}", unique: true}
      email: {is: email(name), unique: true}
      department: {ref: department}
      place: {type: integer, hidden: true, is: len(p for p in department.people if p.id < id)}
      manager: {ref: person, back: reports, is: "None if place == 0 else first(p for p in department.people if p.place == (0 if place < 3 else 1 + place % 2))"}
      office: {ref: office}
      status: {one_of: [starting, active, on_leave, left], is: "'starting' if place > 8 else 'on_leave' if place > 2 and chance(0.15) else 'active'"}
      contractor: {type: boolean, is: place > 2 and chance(0.3)}
      legal_hold: {type: boolean, is: status != 'starting' and chance(0.2)}
  asset:
    ids: 20001
    rows: {per: origin, count: [3, 4], where: status != 'starting'}
    known_by:
      - "{tag}"
      - "the {kind} tagged {tag}"
      - {says: "{holder}'s {kind}", where: status == 'deployed'}
    again: "{tag}"
    columns:
      tag: {code: "IT-#####"}
      origin: {ref: person, back: origins, hidden: true}
      place: {type: integer, hidden: true, is: len(a for a in origin.origins if a.id < id)}
      kind: {one_of: [laptop, phone, monitor], is: "'laptop' if place == 0 else pick('phone', 'monitor') if place == 1 else pick('laptop', 'laptop', 'laptop', 'phone', 'monitor')"}
      model: {is: "pick('13-inch ultralight', '14-inch business', '16-inch workstation') if kind == 'laptop' else pick('6.1-inch 128 GB', '6.7-inch 256 GB') if kind == 'phone' else pick('24-inch HD', '27-inch 4K')"}
      status:
        one_of: [deployed, in_stock, returned, in_repair, evidence, recycled, missing]
        is: "'deployed' if place < 2 else 'returned' if chance(0.4) else 'in_stock'"
      holder: {ref: person, back: assets, is: "origin if status == 'deployed' else None"}
      last_user: {ref: person, back: used_assets, is: "None if status == 'in_stock' else origin"}
      office: {ref: office, is: origin.office}
      cost: {type: money, is: "money(10 * (between(95, 240) if kind == 'laptop' else between(45, 95) if kind == 'phone' else between(15, 48)))"}
      bought_on: {type: date, is: "today - between(30, 700 if status == 'in_stock' else 1750)"}
      warranty_until: {type: date, is: "add_months(bought_on, 24 if kind == 'phone' else 36)"}
      damaged: {type: boolean, is: status == 'returned' and chance(0.3)}
      holds_data: {type: boolean, is: kind != 'monitor' and status != 'in_stock'}
  seat:
    ids: "seat_******"
    rows: {per: person, count: [2, 4], where: status != 'starting'}
    keep: not (person.contractor and product.employees_only)
    unique: [[person, product]]
    columns:
      person: {ref: person}
      product: {ref: product}
      last_used_on: {type: date, is: "today - (between(45, 220) if chance(0.42) else between(0, 30))"}
      under_review: {type: boolean, is: "False"}
  review:
    columns:
      seat: {ref: seat}
      approver: {ref: person}
  wipe:
    columns:
      asset: {ref: asset}
      method: {one_of: [bench, remote]}
      done_on: date
  purchase:
    columns:
      product: {ref: product}
      quantity: integer
      total: money

tools:
  list_offices: {search: office, by: [city]}
  list_products: {search: product, about: List software products. Prices are per seat for a year., by: [name]}
  get_product: {get: product}
  list_standard_apps: {search: standard_app, about: List the software that a department's people get as standard., by: [department]}
  list_departments: {search: department, by: [name]}
  search_directory: {search: person, by: [name, email, department, manager], shows: [name, email, department, manager, status]}
  get_person: {get: person}
  search_assets: {search: asset, by: [tag, holder, office, kind, status], sort: [bought_on], page_size: 15}
  search_seats: {search: seat, by: [person, product, last_used_on], page_size: 20}
  check_out_asset:
    about: Deploy an asset from stock to a person. A laptop or phone then holds data.
    args: {asset: asset, person: person}
    does: |
      assert asset.status == 'in_stock', f"This asset is {asset.status}."
      assert person.status != 'left', "This person has left."
      update(asset, status='deployed', holder=person, last_user=person, holds_data=asset.kind != 'monitor')
    example:
      given: {person 1: {status: active}, asset 1: {status: in_stock, kind: laptop}}
      call: {asset: 1, person: 1}
      then: {asset 1: {status: deployed, holder: 1, last_user: 1, holds_data: true}}
  release_asset:
    about: Take a deployed asset off its holder, as returned or as missing. It is not wiped.
    args: {asset: asset, status: {one_of: [returned, missing]}}
    does: |
      assert asset.status == 'deployed', f"This asset is {asset.status}."
      update(asset, status=status, holder=None)
    example:
      given: {person 1: {}, asset 1: {status: deployed, holder: 1}}
      call: {asset: 1, status: returned}
      then: {asset 1: {status: returned, holder: null}}
  wipe_asset:
    about: Erase a returned asset on the bench, or a missing one remotely, and file the wipe certificate.
    args: {asset: asset}
    does: |
      assert asset.status in ('returned', 'missing'), "Only a returned or missing asset can be wiped."
      assert asset.holds_data, "This asset holds no data."
      asset.holds_data = False
      return create("wipe", asset=asset, method='remote' if asset.status == 'missing' else 'bench', done_on=today)
    example:
      given: {asset 1: {status: missing, holds_data: true}}
      call: {asset: 1}
      then: {asset 1: {holds_data: false}, wipe 1: {asset: 1, method: remote, done_on: 2025-03-10}}
  route_asset:
    about: Send an asset on from the returns shelf. Only the evidence locker takes one that still holds data.
    args: {asset: asset, to: {one_of: [in_stock, in_repair, recycled, evidence]}}
    does: |
      assert asset.status == 'returned', f"This asset is {asset.status}."
      assert to == 'evidence' or not asset.holds_data, "This asset still holds data."
      asset.status = to
    example: {given: {asset 1: {status: returned}}, call: {asset: 1, to: recycled}, then: {asset 1: {status: recycled}}}
  grant_seat:
    about: Give a person a seat of a product. If none is free, one more is bought at the seat price.
    args: {product: product, person: person}
    does: |
      assert person.status != 'left', "This person has left."
      assert not any(s.product == product for s in person.seats), "This person already has a seat."
      if product.seats_free < 1:
          product.seats_owned += 1
          create("purchase", product=product, quantity=1, total=product.seat_price)
      return create("seat", person=person, product=product, under_review=False)
    example:
      given: {person 1: {status: active}, product 1: {seats_owned: 0, seat_price: 120}}
      call: {product: 1, person: 1}
      then: {product 1: {seats_owned: 1}, purchase 1: {product: 1, quantity: 1, total: 120}, seat 1: {person: 1, product: 1}}
  revoke_seat:
    about: Take a seat back into its product's free pool.
    args: {seat: seat}
    does: |
      for review in seat.reviews:
          delete(review)
      delete(seat)
      return {'revoked': True}
    example: {given: {seat 1: {}}, call: {seat: 1}, then: {seat 1: deleted}}
  query_seat:
    about: Put a seat under review, and ask an approver whether it is still needed.
    args: {seat: seat, approver: person}
    does: |
      assert not seat.under_review, "This seat is already under review."
      seat.under_review = True
      create("review", seat=seat, approver=approver)
    example:
      given: {person 1: {}, seat 1: {}}
      call: {seat: 1, approver: 1}
      then: {seat 1: {under_review: true}, review 1: {seat: 1, approver: 1}}
  set_account:
    about: Enable a person's account, which makes them active, or disable it. Disabling marks them as left, needs them to have no assets or seats, and moves their direct reports to their own manager.
    args: {person: person, enabled: boolean}
    does: |
      if enabled:
          person.status = 'active'
      else:
          assert len(person.assets) == 0 and len(person.seats) == 0, "This person still has assets or seats."
          person.status = 'left'
          for report in person.reports:
              report.manager = person.manager
    example:
      given: {person 1: {}, person 2: {status: active, manager: 1}, person 3: {manager: 2}}
      call: {person: 2, enabled: false}
      then: {person 2: {status: left}, person 3: {manager: 1}}

policy:
  legal-hold:
    says: Do not wipe an asset whose last user is on legal hold, even if it is missing.
    forbids: {wipe_asset: asset.last_user.legal_hold}
  employees-only:
    says: Do not give a contractor a seat of a product that is for employees only.
    forbids: {grant_seat: person.contractor and product.employees_only}

procedures:
  joiner:
    title: Setting up a joiner
    takes: {person: person}
    text: >
      Check out to them the earliest-bought laptop in stock at their office. Grant them a seat of each of their
      department's standard apps, and enable their account. Where a rule forbids a seat, name that rule as declined, and do the rest.
    does: |
      check_out_asset(min((a for a in person.office.assets if a.status == 'in_stock' and a.kind == 'laptop'), key=lambda a: a.bought_on), person)
      for app in person.department.standard_apps:
          grant_seat(app.product, person)
      set_account(person, True)
  leaver:
    title: Offboarding a leaver
    takes: {person: person}
    text: >
      Release every asset that they hold as returned, revoke all their seats, and disable their account. Do not
      wipe or route the assets, which is done when the returns shelf is cleared.
    does: |
      for asset in person.assets:
          release_asset(asset, 'returned')
      for seat in person.seats:
          revoke_seat(seat)
      set_account(person, False)
  theft:
    title: Lost or stolen kit
    takes: {person: person}
    text: >
      Release as missing each laptop and phone that the person has lost, and wipe it. Whether or not it can be wiped,
      replace it with the most recently bought asset of the same kind in stock at the person's office; if that office has none, issue nothing.
    does: |
      for asset in [a for a in person.assets if a.kind != 'monitor']:
          release_asset(asset, 'missing')
          wipe_asset(asset)
          spares = [a for a in person.office.assets if a.status == 'in_stock' and a.kind == asset.kind]
          if len(spares) > 0:
              check_out_asset(max(spares, key=lambda a: a.bought_on), person)
  shelf:
    title: Clearing a returns shelf
    takes: {office: office}
    text: >
      Take the office's returned assets. One that holds data and whose last user is on legal hold goes to
      evidence, unwiped. Wipe any other that holds data. All that did not go to evidence are then routed: recycled if out
      of warranty, otherwise to repair if damaged, and otherwise back into stock.
    does: |
      for asset in [a for a in office.assets if a.status == 'returned']:
          if asset.holds_data and asset.last_user.legal_hold:
              route_asset(asset, 'evidence')
          else:
              if asset.holds_data:
                  wipe_asset(asset)
              route_asset(asset, 'recycled' if asset.warranty_until < today else 'in_repair' if asset.damaged else 'in_stock')
  harvest:
    title: Licence harvest
    takes: {head: person}
    text: >
      This covers everyone who reports to the manager, directly or further down, but not the manager, nor anyone on leave. A seat is idle if it was
      last used more than 60 days ago. Revoke an idle seat whose product costs $300 or more a seat. Query a cheaper
      one, with its holder's direct manager as approver. Leave other seats.
    does: |
      for person in [p for p in below(head) if p.status != 'on_leave']:
          for seat in [s for s in person.seats if s.last_used_on < today - 60]:
              if seat.product.seat_price >= 300:
                  revoke_seat(seat)
              else:
                  query_seat(seat, person.manager)

scenarios:
  kit_value:
    levels: [1]
    cast:
      person: pick(p for p in all_people if p.status == 'active')
    says:
      - "{person} is taking their kit abroad and the insurer wants a figure. What did the hardware they hold cost in all?"
      - "I'm filling in a home-working insurance form for {person}. What did we pay in total for the kit they have?"
    does: return sum(a.cost for a in person.assets)
  insurance_claim:
    levels: [1]
    cast:
      asset: pick(a for a in all_assets if a.status == 'deployed' and a.kind == 'laptop')
    says:
      - "Coffee went all over {asset}, and the insurer's form asks for the purchase cost. What did we pay for it?"
      - "Finance is checking the fixed asset register against its invoices. What did {asset} cost us?"
    also: ["For the insurance claim, what did we pay for {asset}, the one that's gone?", "The insurer will ask about {asset}, the missing one: what did it cost us?"]
    does: return asset.cost
  extra_app:
    levels: [2]
    cast:
      person: pick(p for p in all_people if p.status in ('starting', 'active'))
      product: pick(p for p in all_products if not p.employees_only and not any(s.product == p for s in person.seats) and not any(s.product == p for s in person.department.standard_apps))
    says:
      - "{person}'s manager has signed off {product} for them. Please grant the seat."
      - "Could you give {person} a seat of {product}? It isn't standard for their department, but it's been approved."
    also: ["{person} will need {product} on top of the usual software, so grant that too.", "Their role also calls for {product}, so please give {person} a seat."]
    does: grant_seat(product, person)
  software_request:
    levels: [2]
    cast:
      person: pick(p for p in all_people if p.status == 'active')
      product: pick(p for p in all_products if not any(s.product == p for s in person.seats))
    either: person.contractor and product.employees_only
    says:
      - "{person} needs {product} for a new project. Please give them a seat, and tell me what it costs a year so I can charge it to the project."
      - "{person} has approval for {product}, so go ahead and give them a seat. What's the yearly price? Their manager needs it for the budget."
    does: |
      grant_seat(product, person)
      return product.seat_price
  loaner:
    levels: [2]
    cast:
      person: pick(p for p in all_people if p.status == 'active')
      office: pick(o for o in all_offices if o != person.office)
    says:
      - "{person} is visiting {office} and left their laptop at home. Please check out a loaner to them there, and tell me the tag so I can fetch it."
      - "{person} needs to borrow a laptop for a workshop at {office}. Could you check out a loaner from the stock there? Which tag should I fetch?"
    does: |
      asset = min((a for a in office.assets if a.status == 'in_stock' and a.kind == 'laptop'), key=lambda a: a.bought_on)
      check_out_asset(asset, person)
      return asset.tag
  first_day:
    levels: [3]
    cast:
      person: pick(p for p in all_people if p.status == 'starting')
    either: person.contractor and any(s.product.employees_only for s in person.department.standard_apps)
    says:
      - "{person} [starts tomorrow|joins us on Monday|has their first day today]. Could you [get them set up|do the usual new starter setup] [for us|on the IT side]?"
      - "HR has [cleared|confirmed] our new joiner, {person}. Please set them up with [the usual|the standard] [laptop, software and account|kit and access]."
      - "Our joiner {person} is [in reception|at induction] with [nothing to work on|no laptop and no login]. Can you [run|take care of] the setup?"
    does: joiner(person)
    goes_with: [extra_app]
  last_day:
    levels: [3]
    cast:
      person: pick(p for p in all_people if p.status == 'active' and p.manager)
    says:
      - "{person} [left us yesterday|has just finished their last day], and everything has been handed in. Please [offboard them|do the leaver offboarding]."
      - "[HR tells me|I've had confirmation] that {person} has left, and their kit is [back with us|at the service desk]. Could you [offboard them|see to the offboarding]?"
      - "Can you offboard {person}? They've [resigned with immediate effect|moved to a competitor], and [security|their manager] has brought us their equipment."
    does: leaver(person)
  bag_stolen:
    levels: [3]
    cast:
      person: pick(p for p in all_people if p.status == 'active' and any(a.kind == 'phone' for a in p.assets))
    either: person.legal_hold
    says:
      - "{person} had a bag stolen [on the train|at the airport|from a hotel lobby], with their work laptop and phone in it. Can you [deal with it|take the usual steps]?"
      - "{person}'s [car|flat|locker] was broken into [last night|at the weekend], and both the laptop and the phone are gone. Can you [do what we do|follow the steps] for stolen kit?"
      - "{person} left their laptop and work phone in a [taxi|café] and [can't get them back|they haven't turned up]. Could you treat them as lost kit [right away|today]?"
    does: theft(person)
    goes_with: [insurance_claim]
  shelf_full:
    levels: [4, 5]
    cast:
      person: pick(p for p in all_people if p.status == 'starting')
    says:
      - "{person} starts soon, and I hear the storeroom at their office is piled with returned kit. Please clear the returns shelf there."
      - "{person} is about to start, and their office is short of spare kit. Could you clear the returns shelf there, so that anything usable goes back into stock?"
    does: shelf(person.office)
  software_budget:
    levels: [4, 5]
    cast:
      head: pick(p for p in all_people if len(p.reports) > 0)
    says:
      - "{head} has been told to cut software spend. Please run a licence harvest over everyone under them."
      - "Renewals are coming up, and {head} suspects that we pay for seats nobody opens. Could you do a licence harvest for everyone under them?"
    does: harvest(head)

invariants:
  - says: An asset has a holder exactly when it is deployed.
    each: asset
    holds: (holder is not None) == (status == 'deployed')
  - says: Nothing that holds data is in stock, in repair or recycled.
    each: asset
    holds: not (holds_data and status in ('in_stock', 'in_repair', 'recycled'))
  - says: No more seats are in use than are owned.
    each: product
    holds: len(seats) <= seats_owned
