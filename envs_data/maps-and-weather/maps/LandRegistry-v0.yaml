# Model-written. All people and records are made up.
format: 1
name: LandRegistry
title: the land registry
handbook: practice_guide
currency: "£"
role: >
  You are a caseworker at a land registry. Dealings are first lodged as applications, and change the register only when
  registered. Shares in a title are whole percentages. Charges rank by the date on which they were registered, earliest first.

tables:
  firm:
    noun: conveyancing firm
    rows: 9
    known_by: ["{name}"]
    again: the firm
    columns:
      name: {text: "{last_name} [Solicitors|Conveyancing|Legal]", unique: true}
      fees_billed: {type: money, range: [400, 9000], step: 5}
  proprietor:
    rows: 45
    known_by: ["{name}", "{name} of {address}"]
    again: "{name}"
    columns:
      name: person_name
      address: address
      identity_verified: {chance: 0.75}
  lender:
    rows: 7
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Building Society|Mutual|Home Loans]", unique: true}
  parcel:
    ids: "par-*******"
    rows: 100
    known_by: ["title {title_number}", "{situation} (title {title_number})"]
    again: that title
    columns:
      title_number: {code: "WK######"}
      situation: {text: "[the paddock|the yard|the orchard|the building plot|the meadow] off {last_name} [Lane|Road|Drove]"}
      area_m2: {type: integer, range: [900, 24000], step: 5}
      caution: {chance: 0.18}
      joint: {chance: 0.45, hidden: true}
      parent: {ref: parcel, default: null}
      status: {one_of: {open: 1, closed: 0}}
  holding:
    rows: {per: parcel, count: [2, 2]}
    keep: share > 0
    unique: [[parcel, proprietor]]
    columns:
      parcel: {ref: parcel}
      senior: {type: boolean, hidden: true, is: not any(h.id < id for h in parcel.holdings)}
      proprietor: {ref: proprietor, is: "pick(p for p in all_proprietors if p.id % 2 == (parcel.area_m2 + (1 if senior else 0)) % 2)"}
      share: {type: integer, is: "50 if parcel.joint else 100 if senior else 0"}
  charge:
    ids: 30001
    rows: {per: parcel, count: [0, 3]}
    columns:
      parcel: {ref: parcel}
      lender: {ref: lender}
      secured: {type: money, range: [8000, 190000], step: 500}
      registered_on: {type: date, range: [-4000, -60]}
      status: {one_of: {subsisting: 5, discharged: 1}}
  application:
    ids: 510001
    rows: {per: parcel, count: [1, 1], where: area_m2 % 7 < 5}
    known_by: ["application {reference}"]
    columns:
      reference: {code: "AP-?#####"}
      parcel: {ref: parcel}
      firm: {ref: firm, is: "only(f for f in all_firms if f.id == id % 9 + 1)"}
      buyer: {ref: proprietor, is: pick(p for p in all_proprietors if not any(h.proprietor == p for h in parcel.holdings))}
      price: {type: money, range: [40000, 480000], step: 1000}
      lodged_on: {type: date, range: [-70, -2]}
      status: {one_of: {lodged: 1, requisitioned: 0, registered: 0, cancelled: 0}}
  notice:
    columns:
      charge: {ref: charge}
      about: {one_of: [division, death]}
  requisition:
    columns:
      application: {ref: application}
      ground: {one_of: [identity, undischarged_charge]}
      reply_by: date

tools:
  search_firms: {search: firm, by: [name]}
  search_proprietors: {search: proprietor, by: [name, address]}
  view_proprietor: {get: proprietor}
  search_lenders: {search: lender, by: [name]}
  search_index_map: {search: parcel, by: [title_number, situation]}
  view_title: {get: parcel, with: [holdings]}
  search_holdings: {search: holding, by: [proprietor, parcel]}
  search_charges: {search: charge, by: [parcel, lender, status], sort: [registered_on], page_size: 20}
  search_day_list: {search: application, about: Search applications to transfer a whole title., by: [reference, firm, parcel, status, lodged_on], page_size: 15}
  lodge_transfer:
    about: Lodge a firm's application to transfer a whole title to a buyer. The register does not change yet.
    args: {parcel: parcel, firm: firm, buyer: proprietor, price: money}
    does: |
      assert parcel.status == 'open', "This title is closed."
      return create("application", parcel=parcel, firm=firm, buyer=buyer, price=price, lodged_on=today, status='lodged')
    example:
      given: {parcel 1: {status: open}, firm 1: {}, proprietor 1: {}}
      call: {parcel: 1, firm: 1, buyer: 1, price: 90000}
      then: {application 1: {parcel: 1, firm: 1, buyer: 1, price: 90000, lodged_on: 2025-03-10, status: lodged}}
  register_transfer:
    about: Register a lodged application. The buyer becomes sole proprietor, and the firm is billed 0.1% of the price.
    args: {application: application}
    does: |
      assert application.status == 'lodged' and application.parcel.status == 'open', "This application cannot be registered."
      for h in application.parcel.holdings:
          delete(h)
      create("holding", parcel=application.parcel, proprietor=application.buyer, share=100)
      application.status = 'registered'
      application.firm.fees_billed += application.price * 0.001
    example:
      given: {parcel 1: {status: open}, firm 1: {fees_billed: 10}, proprietor 1: {}, proprietor 2: {}, holding 1: {parcel: 1, proprietor: 1, share: 100}, application 1: {parcel: 1, firm: 1, buyer: 2, price: 90000, status: lodged}}
      call: {application: 1}
      then: {holding 1: deleted, holding 2: {parcel: 1, proprietor: 2, share: 100}, application 1: {status: registered}, firm 1: {fees_billed: 100}}
  raise_requisition:
    about: Stop a lodged application and ask the firm to put something right within 20 days.
    args: {application: application, ground: requisition.ground}
    does: |
      assert application.status == 'lodged', "This application is not awaiting examination."
      application.status = 'requisitioned'
      create("requisition", application=application, ground=ground, reply_by=today + 20)
    example: {given: {application 1: {status: lodged}}, call: {application: 1, ground: identity}, then: {application 1: {status: requisitioned}, requisition 1: {application: 1, ground: identity, reply_by: 2025-03-30}}}
  discharge_charge:
    about: Mark a subsisting charge as discharged.
    args: {charge: charge}
    does: |
      assert charge.status == 'subsisting', "This charge is already discharged."
      charge.status = 'discharged'
    example: {given: {charge 1: {status: subsisting}}, call: {charge: 1}, then: {charge 1: {status: discharged}}}
  assign_charge:
    about: Put a charge in another lender's name. It keeps its rank.
    args: {charge: charge, lender: lender}
    does: charge.lender = lender
    example: {given: {charge 1: {}, lender 1: {}}, call: {charge: 1, lender: 1}, then: {charge 1: {lender: 1}}}
  divide_title:
    about: Take an area out of a parcel into a new title with the same proprietors and no charges. Gives the new parcel.
    args: {parcel: parcel, area_m2: integer}
    does: |
      assert 0 < area_m2 < parcel.area_m2, "The part must be smaller than the whole."
      parcel.area_m2 -= area_m2
      part = create("parcel", situation=parcel.situation, area_m2=area_m2, parent=parcel, status='open')
      for h in parcel.holdings:
          create("holding", parcel=part, proprietor=h.proprietor, share=h.share)
      return part
    example:
      given: {parcel 1: {area_m2: 1000, situation: the yard}, proprietor 1: {}, holding 1: {parcel: 1, proprietor: 1, share: 100}}
      call: {parcel: 1, area_m2: 300}
      then: {parcel 1: {area_m2: 700}, parcel 2: {area_m2: 300, situation: the yard, parent: 1, status: open}, holding 2: {parcel: 2, proprietor: 1, share: 100}}
  extend_charge:
    about: Enter a copy of a charge on another title, with the same lender, sum and date.
    args: {charge: charge, parcel: parcel}
    does: create("charge", parcel=parcel, lender=charge.lender, secured=charge.secured, registered_on=charge.registered_on, status='subsisting')
    example:
      given: {parcel 1: {}, lender 1: {}, charge 1: {lender: 1, secured: 500, registered_on: 2020-01-06}}
      call: {charge: 1, parcel: 1}
      then: {charge 2: {parcel: 1, lender: 1, secured: 500, registered_on: 2020-01-06, status: subsisting}}
  pass_share:
    about: Pass a whole holding to someone else, adding it to any share that they have in the title.
    args: {holding: holding, to: proprietor}
    does: |
      assert holding.proprietor != to, "They already have this holding."
      other = first(h for h in holding.parcel.holdings if h.proprietor == to)
      if other:
          other.share += holding.share
          delete(holding)
      else:
          holding.proprietor = to
      return to
    example:
      given: {parcel 1: {}, proprietor 1: {}, proprietor 2: {}, holding 1: {parcel: 1, proprietor: 1, share: 50}, holding 2: {parcel: 1, proprietor: 2, share: 50}}
      call: {holding: 1, to: 2}
      then: {holding 1: deleted, holding 2: {share: 100}}
  serve_notice:
    about: Serve notice on the lender that holds a charge.
    args: {charge: charge, about: notice.about}
    does: create("notice", charge=charge, about=about)
    example: {given: {charge 1: {}}, call: {charge: 1, about: death}, then: {notice 1: {charge: 1, about: death}}}

policy:
  cautions:
    says: Do not register a transfer of a title that has a caution on it; leave the application as it is.
    forbids: {register_transfer: application.parcel.caution}
  known-buyers:
    says: Do not lodge a transfer to a buyer whose identity is not verified.
    forbids: {lodge_transfer: not buyer.identity_verified}

procedures:
  examine:
    title: Examining an application
    takes: {application: application}
    text: >
      If the buyer's identity is not verified, raise a requisition on that ground alone. Otherwise, if the title has a subsisting
      charge, raise one for the undischarged charge. Otherwise register the transfer. A caution does not stop a requisition.
    does: |
      if not application.buyer.identity_verified:
          raise_requisition(application, 'identity')
      elif any(c.status == 'subsisting' for c in application.parcel.charges):
          raise_requisition(application, 'undischarged_charge')
      else:
          register_transfer(application)
  division:
    title: Division of a title
    takes: {parcel: parcel, area: integer}
    text: Divide the title. Extend each of its subsisting charges to the new title, and serve notice of the division on each original charge, not on the copies.
    does: |
      charges = [c for c in parcel.charges if c.status == 'subsisting']
      part = divide_title(parcel, area)
      for c in charges:
          extend_charge(c, part)
          serve_notice(c, 'division')
  death:
    title: Death of a proprietor
    takes: {person: proprietor, heir: proprietor}
    text: >
      Where the deceased held a title with someone else, their holding passes to that co-owner. Where they held it alone, it passes to the heir.
      On every title that they held, jointly or alone, serve notice of the death on the first-ranking subsisting charge, if there is one. Applications are left alone.
    does: |
      for h in person.holdings:
          parcel = h.parcel
          other = first(o for o in parcel.holdings if o.proprietor != person)
          pass_share(h, other.proprietor if other else heir)
          live = [c for c in parcel.charges if c.status == 'subsisting']
          if len(live) > 0:
              serve_notice(min(live, key=lambda c: c.registered_on), 'death')
  book_sale:
    title: Sale of a loan book
    takes: {seller: lender, buyer: lender, since: date}
    text: Assign to the buying lender each subsisting charge of the seller's that falls within the sale. No notices are served.
    does: |
      for c in [c for c in seller.charges if c.status == 'subsisting' and c.registered_on >= since]:
          assign_charge(c, buyer)

scenarios:
  encumbered:
    levels: [1]
    cast: {parcel: "pick(p for p in all_parcels if any(c.status == 'subsisting' for c in p.charges))"}
    says:
      - "A surveyor is valuing {parcel}. How much do its subsisting charges secure in all?"
      - "What's the total secured by the charges still subsisting on {parcel}? The court has asked."
    also: ["For the file, what do the subsisting charges on {parcel} itself secure in all?", "Also tell me the total secured by the subsisting charges on {parcel} itself."]
    does: return sum(c.secured for c in parcel.charges if c.status == 'subsisting')
  oldest_waiting:
    levels: [1]
    cast: {firm: pick(all_firms)}
    says:
      - "{firm} are complaining about delays. On what date was their earliest application on the day list lodged?"
      - "I'm meeting {firm} this afternoon. What's the earliest lodgement date among their applications?"
    does: return min(a.lodged_on for a in firm.applications)
  redeemed:
    levels: [2]
    cast: {parcel: "pick(p for p in all_parcels if len(c for c in p.charges if c.status == 'subsisting') > 1)"}
    says:
      - "The first-ranking charge on {parcel} has been paid off. Please discharge it. The owner is remortgaging, and wants to know how much is still secured on the title."
      - "We have the lender's release for the first-ranking charge on {parcel}. Can you discharge it? For my letter to the owner, what do the remaining charges secure in all?"
    does: |
      discharge_charge(min((c for c in parcel.charges if c.status == 'subsisting'), key=lambda c: c.registered_on))
      return sum(c.secured for c in parcel.charges if c.status == 'subsisting')
  in_the_post:
    levels: [2]
    cast:
      parcel: pick(p for p in all_parcels if len(p.applications) == 0)
      firm: pick(all_firms)
      buyer: pick(p for p in all_proprietors if not any(h.parcel == parcel for h in p.holdings))
      price: money(1000 * between(50, 400))
    either: buyer.identity_verified
    says:
      - "{firm} have sent in a transfer of {parcel} to {buyer} for {price}. Please lodge it, but don't examine it yet. I also need the parcel's area for the acknowledgement letter."
      - "{buyer} is buying {parcel} for {price}, and {firm} have sent in the transfer. Can you lodge it, without examining it? They want to check the contract against our area, so how many square metres do we show?"
    does: |
      lodge_transfer(parcel, firm, buyer, price)
      return parcel.area_m2
  expedite:
    levels: [2]
    cast:
      application: pick(a for a in all_applications if a.buyer.identity_verified and not any(c.status == 'subsisting' for c in a.parcel.charges))
    either: application.parcel.caution
    says:
      - "An onward sale hangs on {application}. Please examine it now, and give me the title number to quote when I ring the solicitors."
      - "{application} has been expedited. Could you examine it today? I need its title number for the file too."
    does: |
      examine(application)
      return application.parcel.title_number
  plot:
    levels: [3]
    cast:
      parcel: pick(p for p in all_parcels if len(c for c in p.charges if c.status == 'subsisting') > 1)
      area: 5 * between(30, 160)
    says:
      - "The plan for dividing {parcel} [has been approved|is back from mapping|has passed its checks]. Please [carry out|complete|do] the division, with {area} square metres going to the new title."
      - "{area} square metres are to come out of {parcel} for [a bungalow|a substation|a workshop], with no change of owner. Could you [see to|handle|process] the division?"
      - "We've been asked for a division of {parcel}, [ahead of a sale|for a planning application|for tax reasons]. The new title is {area} square metres. Please [put it through|deal with it|make the entries]."
    does: division(parcel, area)
    goes_with: [encumbered]
  probate:
    levels: [3, 4]
    cast:
      person: pick(p for p in all_proprietors if 1 < len(p.holdings) < 7)
      heir: pick(p for p in all_proprietors if p != person)
    says:
      - "[Probate has been granted|The executors have written|We have the death certificate] for {person}, who has left everything to {heir}. Please [update|amend|make the changes to] the register."
      - "{person} [has died|passed away in the spring|died last year], and the will names {heir} as heir. Could you [deal with|work through|see to] the titles?"
      - "Please [record|register|process] the death of {person} and update their titles. [The grant|The solicitor's letter|The court order] shows that {heir} inherits."
    does: death(person, heir)
  portfolio:
    levels: [3]
    cast:
      seller: pick(all_lenders)
      buyer: pick(l for l in all_lenders if l != seller)
      since: today - between(1100, 2000)
    says:
      - "{seller} has sold part of its loan book to {buyer}: [everything|all its charges|the loans] registered on or after {since}. Please [update the register|make the changes|put it through]."
      - "{buyer} [has bought|has completed on|has taken over] the loans of {seller} that were registered on {since} or later. Could you [record|process|register] the sale?"
      - "[The deed|The paperwork|A bulk transfer] has arrived for a loan book sale from {seller} to {buyer}. It covers charges registered from {since} onward. Please [action it|deal with it|see to it]."
    does: book_sale(seller, buyer, since)
  backlog:
    levels: [4, 5]
    cast: {application: pick(all_applications)}
    says:
      - "The solicitors have gone to the ombudsman over our delay with {application}, and it isn't the only one of theirs waiting. Please examine all that firm's lodged applications, that one included."
      - "{application} was chased again today. Could you examine it, along with everything else that the same firm has lodged?"
    does: |
      for a in [a for a in application.firm.applications if a.status == 'lodged']:
          examine(a)
  month_end:
    levels: [4, 5]
    cast:
      cutoff: "max(x.lodged_on for x in sorted(all_applications, key=lambda a: a.lodged_on)[:8]) + between(0, 2)"
    says:
      - "We're about to miss our service target. Please examine every application still waiting that was lodged on or before {cutoff}."
      - "The registrar wants the older applications cleared. Can you examine everything still waiting that was lodged up to and including {cutoff}?"
    does: |
      for a in [a for a in all_applications if a.status == 'lodged' and a.lodged_on <= cutoff]:
          examine(a)

invariants:
  - says: The shares in a title add up to 100.
    each: parcel
    holds: sum(h.share for h in holdings) == 100
  - says: An application is requisitioned exactly when it has a requisition.
    each: application
    holds: (status == 'requisitioned') == (len(requisitions) > 0)
