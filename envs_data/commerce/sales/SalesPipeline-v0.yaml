# Model-written. All people and records are made up.
format: 1
name: SalesPipeline
title: the CRM
paging: offset
handbook: playbook
role: >
  You work in sales operations at a maker of warehouse equipment, and look after its CRM. An opportunity is open until it is closed won or
  closed lost. Requests come from account executives and their managers.

tables:
  territory:
    plural: territories
    ids: "0MI5g00000????####"
    rows: [{name: Northeast}, {name: Southeast}, {name: Great Lakes}, {name: Mountain}, {name: Pacific}]
    known_by: ["{name}"]
    columns:
      name: text
      manager: {ref: user, is: first(users), back: managed}
  user:
    ids: "0055g00000????####"
    rows: {per: territory, count: [4, 4]}
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      territory: {ref: territory}
      email: {is: email(name), unique: true}
      discount_limit: {type: integer, is: "pick(10, 12, 15, 20)"}
  account:
    ids: "0015g00000????####"
    rows: 48
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{company}", unique: true}
      territory: {ref: territory}
      owner: {ref: user, is: "pick(u for u in territory.users if u != territory.manager)"}
      credit_hold: {chance: 0.2}
  campaign:
    ids: "7015g00000????####"
    rows: [{name: Logistics Expo}, {name: Cold Chain Summit}, {name: Dock Safety webinar}, {name: Racking Guide download}, {name: Automation Roadshow}, {name: Fulfillment Forum}]
    known_by: ["the {name} campaign"]
    columns:
      name: text
  lead:
    ids: "00Q5g00000????####"
    rows: {per: campaign, count: [10, 13]}
    known_by: ["our lead {name}", "the lead for {name} at {company}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      company: {is: "pick(all_accounts).name if chance(0.4) else fake('{company}')"}
      email: {is: email(name), unique: true}
      campaign: {ref: campaign}
      territory: {ref: territory, is: "first(a.territory for a in all_accounts if a.name == company) or pick(all_territories)"}
      score: {type: integer, range: [15, 98]}
      status: {one_of: {new: 1, working: 0, nurture: 0, converted: 0}}
      owner: {ref: user, default: null}
  contact:
    ids: "0035g00000????####"
    rows: {per: account, count: [3, 6]}
    columns:
      account: {ref: account}
      own_name: {text: "{person_name}", unique: true, hidden: true}
      name: {is: "pick(c.own_name for c in account.contacts if len(o for o in account.contacts if o.id < c.id) < 2) if chance(0.7) else own_name"}
      email: {is: "slug(name) + '@' + slug(account.name) + '.example'"}
      phone: {text: "{phone}", blank: 0.4}
      created_on: {type: date, is: "today - between(20, 900)"}
      opted_out: {chance: 0.15}
  opportunity:
    plural: opportunities
    ids: "0065g00000????####"
    rows: {per: account, count: [2, 4]}
    unique: [[account, name]]
    known_by: ["the {name} deal with {account}", "the {name} opportunity at {account}"]
    again: the deal
    columns:
      name: {text: "[pallet racking|conveyor|dock leveler|mezzanine|pick-to-light|forklift fleet|shrink wrapper|sorter upgrade]"}
      account: {ref: account}
      owner: {ref: user, is: account.owner}
      stage: {one_of: {discovery: 4, proposal: 3, negotiation: 3, closed_won: 1, closed_lost: 1}}
      amount: {type: money, range: [8000, 140000], step: 250}
      close_on: {type: date, is: "today - between(5, 120) if stage in ('closed_won', 'closed_lost') else today + between(-45, 50)"}
      pushes: {type: integer, default: 0, is: "pick(0, 0, 1, 2, 3)"}
  quote:
    ids: "0Q05g00000????####"
    rows: {per: opportunity, count: [1, 1], where: "stage in ('proposal', 'negotiation')"}
    known_by: ["quote {number}", "the quote on {opportunity}"]
    again: the quote
    columns:
      number: {code: "Q-#####"}
      opportunity: {ref: opportunity}
      list_price: {type: money, is: opportunity.amount}
      discount_percent: {type: integer, is: "pick(0, 5, 5, 8, 10)"}
      net_price: {type: money, computed: list_price - list_price * discount_percent / 100}
      status: {one_of: [draft, sent, accepted, void], is: "'sent' if opportunity.stage == 'negotiation' else 'draft'"}
  task:
    ids: "00T5g00000????####"
    columns:
      opportunity: {ref: opportunity}
      assignee: {ref: user}
      kind: {one_of: [call, deal_review, discount_approval]}
      due_on: date
  slip:
    columns:
      opportunity: {ref: opportunity}
      was_closing_on: date

tools:
  retrieve_territory: {get: territory}
  query_users: {search: user, by: [name, email, territory]}
  retrieve_user: {get: user}
  query_accounts: {search: account, by: [name, territory, owner], page_size: 15}
  query_leads: {search: lead, by: [name, company, campaign, status], sort: [-score], page_size: 15}
  query_contacts: {search: contact, by: [account, name, email]}
  query_opportunities: {search: opportunity, by: [name, account, owner, stage, close_on], sort: [close_on, amount], page_size: 15}
  retrieve_opportunity: {get: opportunity}
  query_quotes: {search: quote, by: [number, opportunity, status]}
  route_lead:
    about: Give a new lead to a user, which makes it working. With no user, it goes to nurture.
    args: {lead: lead, owner: {type: user, optional: true}}
    does: |
      assert lead.status == 'new', "This lead has been routed already."
      update(lead, owner=owner, status='working' if owner else 'nurture')
    example: {given: {lead 1: {status: new}, user 1: {}}, call: {lead: 1, owner: 1}, then: {lead 1: {status: working, owner: 1}}}
  convert_lead:
    about: Turn a lead into a contact at an existing account. The lead passes to the account's owner.
    args: {lead: lead, account: account}
    does: |
      assert lead.status != 'converted', "This lead is already converted."
      update(lead, status='converted', owner=account.owner)
      return create("contact", account=account, name=lead.name, email=lead.email, created_on=today)
    example:
      given: {user 1: {}, account 1: {owner: 1}, lead 1: {status: new, name: Ann Lee, email: ann@a.example}}
      call: {lead: 1, account: 1}
      then: {lead 1: {status: converted, owner: 1}, contact 1: {account: 1, name: Ann Lee, email: ann@a.example, created_on: 2025-03-10}}
  merge_contacts:
    about: Merge a duplicate into a master contact of the same account, and delete it. The master keeps its own details, but is opted out if either was.
    args: {master: contact, duplicate: contact}
    does: |
      assert master != duplicate and master.account == duplicate.account, "Choose two contacts of one account."
      master.opted_out = master.opted_out or duplicate.opted_out
      delete(duplicate)
    example:
      given: {account 1: {}, contact 1: {account: 1, opted_out: false}, contact 2: {account: 1, opted_out: true}}
      call: {master: 1, duplicate: 2}
      then: {contact 1: {opted_out: true}, contact 2: deleted}
  push_close_date:
    about: Move an open opportunity's close date later, which counts as a push and logs the old date.
    args: {opportunity: opportunity, close_on: date}
    does: |
      assert opportunity.stage not in ('closed_won', 'closed_lost') and close_on > opportunity.close_on, "The opportunity must be open and the date later."
      create("slip", opportunity=opportunity, was_closing_on=opportunity.close_on)
      update(opportunity, close_on=close_on, pushes=opportunity.pushes + 1)
    example: {given: {opportunity 1: {stage: proposal, close_on: 2025-03-01, pushes: 1}}, call: {opportunity: 1, close_on: 2025-04-01}, then: {opportunity 1: {close_on: 2025-04-01, pushes: 2}, slip 1: {opportunity: 1, was_closing_on: 2025-03-01}}}
  close_opportunity:
    about: Close an opportunity as of today. Winning accepts its quote and sets the amount to the quote's net price; losing voids the quote.
    args: {opportunity: opportunity, outcome: {one_of: [won, lost]}}
    does: |
      assert opportunity.stage not in ('closed_won', 'closed_lost'), "This opportunity is closed."
      update(opportunity, stage='closed_won' if outcome == 'won' else 'closed_lost', close_on=today)
      for quote in opportunity.quotes:
          quote.status = 'accepted' if outcome == 'won' else 'void'
          if outcome == 'won':
              opportunity.amount = quote.net_price
    example:
      given: {opportunity 1: {stage: negotiation, amount: 1000, close_on: 2025-04-01}, quote 1: {opportunity: 1, list_price: 1000, discount_percent: 8, status: sent}}
      call: {opportunity: 1, outcome: won}
      then: {opportunity 1: {stage: closed_won, close_on: 2025-03-10, amount: 920}, quote 1: {status: accepted}}
  discount_quote:
    about: Set the discount on a draft or sent quote, in place of its present one. The quote becomes a draft.
    args: {quote: quote, percent: {type: integer, range: [0, 40]}}
    does: |
      assert quote.status in ('draft', 'sent'), f"This quote is {quote.status}."
      update(quote, discount_percent=percent, status='draft')
    example: {given: {quote 1: {status: sent, discount_percent: 5}}, call: {quote: 1, percent: 12}, then: {quote 1: {status: draft, discount_percent: 12}}}
  create_task:
    about: Give a user a task on an opportunity.
    args: {opportunity: opportunity, assignee: user, kind: task.kind, due_on: date}
    does: return create("task", opportunity=opportunity, assignee=assignee, kind=kind, due_on=due_on)
    example:
      given: {opportunity 1: {}, user 1: {}}
      call: {opportunity: 1, assignee: 1, kind: call, due_on: 2025-03-12}
      then: {task 1: {opportunity: 1, assignee: 1, kind: call, due_on: 2025-03-12}}

policy:
  discount-authority:
    says: Do not set a discount above the discount limit of the opportunity's owner.
    forbids: {discount_quote: percent > quote.opportunity.owner.discount_limit}
  no-booking-on-hold:
    says: Do not close an opportunity as won while its account is on credit hold.
    forbids: {close_opportunity: outcome == 'won' and opportunity.account.credit_hold}

procedures:
  dedupe:
    title: Deduplicating contacts
    takes: {account: account}
    text: >
      Contacts of one account that share an email address are duplicates. The one created earliest is the
      master; merge each of the others directly into it. Leave other contacts alone.
    does: |
      for address in {c.email for c in account.contacts}:
          same = [c for c in account.contacts if c.email == address]
          master = min(same, key=lambda c: c.created_on)
          for contact in same:
              if contact != master:
                  merge_contacts(master, contact)
  price_match:
    title: Competitive price match
    takes: {account: account, percent: integer}
    text: >
      Take the quotes on the account's opportunities in proposal or negotiation. If the matching discount is within the
      opportunity owner's limit (equal is within), set it on the quote and give the owner a call task due tomorrow. If it is above, leave the
      quote and give the manager of the account's territory a discount approval task on that opportunity, due tomorrow; that is not a refusal.
    does: |
      for deal in [o for o in account.opportunities if o.stage in ('proposal', 'negotiation')]:
          if percent <= deal.owner.discount_limit:
              discount_quote(first(deal.quotes), percent)
              create_task(deal, deal.owner, 'call', today + 1)
          else:
              create_task(deal, account.territory.manager, 'discount_approval', today + 1)
  scrub:
    title: Pipeline scrub
    takes: {user: user}
    text: >
      Take the user's open opportunities whose close date is before today. One in discovery that has been pushed twice or more is closed as lost.
      Push every other one to 30 days from today; and if its amount is $75,000 or more, give the manager of the user's
      territory a deal review task on it, due in 3 days.
    does: |
      for deal in [o for o in user.opportunities if o.close_on < today and o.stage not in ('closed_won', 'closed_lost')]:
          if deal.stage == 'discovery' and deal.pushes >= 2:
              close_opportunity(deal, 'lost')
          else:
              push_close_date(deal, today + 30)
              if deal.amount >= 75000:
                  create_task(deal, user.territory.manager, 'deal_review', today + 3)
  routing:
    title: Lead routing
    takes: {campaign: campaign}
    text: >
      A new lead whose company has exactly the name of one of our accounts is converted into a contact there, whatever its score. Any other new lead
      goes to the manager of the lead's territory if it scores 50 or more, and to nurture if it scores less.
    does: |
      for lead in [l for l in campaign.leads if l.status == 'new']:
          account = first(a for a in all_accounts if a.name == lead.company)
          if account:
              convert_lead(lead, account)
          elif lead.score >= 50:
              route_lead(lead, lead.territory.manager)
          else:
              route_lead(lead)

scenarios:
  late_stage:
    levels: [1]
    cast:
      user: pick(u for u in all_users if len(o for o in u.opportunities if o.stage == 'negotiation') > 1)
    says:
      - "I'm preparing for the forecast call. What are {user}'s deals in negotiation worth altogether?"
      - "How much does {user} have at the negotiation stage, going by opportunity amount? It's for the commit number."
    does: return sum(o.amount for o in user.opportunities if o.stage == 'negotiation')
  slipped:
    levels: [1, 2]
    cast:
      opportunity: pick(o for o in all_opportunities if o.stage in ('proposal', 'negotiation'))
      close_on: today + between(55, 100)
    says:
      - "[Procurement is dragging its feet|The buyer is on leave], so please push the close date of {opportunity} to {close_on}."
      - "{opportunity} won't be signed before {close_on}. Could you make that its close date?"
    also: ["While you're in the account, {opportunity} won't be signed until {close_on}, so push its close date to then.", "Please also move the close date of {opportunity} out to {close_on}."]
    does: push_close_date(opportunity, close_on)
  hot_lead:
    levels: [1]
    cast:
      lead: pick(l for l in all_leads if l.score > 50)
      user: pick(lead.territory.users)
    says:
      - "Please assign {lead} to {user}, who has already been on the phone with them."
      - "Could you give {lead} to {user}? They met at the booth."
    does: route_lead(lead, user)
  sharper_price:
    levels: [2]
    cast:
      quote: pick(all_quotes)
      percent: between(11, 19)
    either: percent > quote.opportunity.owner.discount_limit
    says:
      - "The buyer is pushing back on {quote}. Please take the discount to {percent}%, and tell me the net price it ends up at, so I can call them back."
      - "Could you raise the discount to {percent}% on {quote}, to get it over the line? I'm seeing the buyer later, so I need whatever the net price is afterwards."
    does: |
      discount_quote(quote, percent)
      return quote.net_price
  signed:
    levels: [2]
    cast:
      opportunity: pick(o for o in all_opportunities if o.stage == 'negotiation')
      due_on: today + between(2, 9)
    either: opportunity.account.credit_hold
    says:
      - "The signed order for {opportunity} is in. Please close it as won. The buyer also wants a call on {due_on}, so give the deal's owner that task on it."
      - "We've won {opportunity}! Could you close it out? The customer expects a call on {due_on} in any case, so put that task on the deal for its owner."
    does: |
      close_opportunity(opportunity, 'won')
      create_task(opportunity, opportunity.owner, 'call', due_on)
  double_mail:
    levels: [2, 3]
    cast:
      account: pick(a for a in all_accounts if len(a.contacts) - len({c.email for c in a.contacts}) > 1 and len({c.created_on for c in a.contacts}) == len(a.contacts))
    says:
      - "[People at|Our buyers at] {account} [complain that they get|are getting] every [mailing|newsletter|invitation] more than once. Please deduplicate the account's contacts."
      - "[The list import|The badge scanner upload|The email sync] left duplicate contacts at {account}. Could you [merge them|deduplicate them] [by the playbook|the usual way]?"
      - "I'm [visiting|presenting to|calling on] {account} [next week|on Thursday] and the contact list is full of repeats. Can you deduplicate it?"
    does: dedupe(account)
    goes_with: [slipped]
  undercut:
    levels: [3]
    cast:
      account: pick(a for a in all_accounts if len(o for o in a.opportunities if o.stage in ('proposal', 'negotiation')) > 1)
      percent: between(11, 18)
    says:
      - "[A rival|A local dealer|An importer] has offered {account} {percent}% off list on everything we've quoted. Please [run|do] a competitive price match."
      - "We'll [lose|be shut out of] {account} unless we get to {percent}% off. Could you [put through|start] the competitive price match [today|on their quotes]?"
      - "{account} [showed us|forwarded] a competitor's bid at {percent}% below our list. Can you [handle|take care of] the price match [by the playbook|the usual way]?"
    does: price_match(account, percent)
    goes_with: [slipped]
  stale_forecast:
    levels: [3]
    cast:
      user: pick(u for u in all_users if len(o for o in u.opportunities if o.close_on < today and o.stage not in ('closed_won', 'closed_lost')) > 2)
    says:
      - "{user} [has a forecast full of|keeps reporting|is carrying] close dates that have passed. Please [do|run] a pipeline scrub for them."
      - "Could you scrub {user}'s pipeline before [our one-to-one|the forecast call|the quarterly review]? [It's badly out of date.|Nobody has touched it in weeks.]"
      - "[Finance doesn't|The VP doesn't|I don't] believe the numbers from {user}. Can you [scrub their pipeline|give their pipeline a scrub]?"
    does: scrub(user)
  leads_waiting:
    levels: [4, 5]
    cast:
      lead: pick(all_leads)
    says:
      - "Nobody ever followed up {lead}, and it seems that whole campaign was missed. Please route all of its leads."
      - "{lead} was never routed, and nor was anyone else from the same campaign. Could you route all of that campaign's leads?"
    does: routing(lead.campaign)
  quarter_end:
    levels: [4, 5]
    cast:
      account: pick(all_accounts)
    says:
      - "Tomorrow's review is of the territory that covers {account}, and its forecast is badly out of date. Please scrub the pipeline for everyone in that territory."
      - "The VP is visiting {account} next week and wants reliable numbers for their whole territory. Could you do a pipeline scrub for everyone on that territory's team?"
    does: |
      for user in account.territory.users:
          scrub(user)

invariants:
  - says: A quote is live exactly while its opportunity is open.
    each: quote
    holds: (status in ('draft', 'sent')) == (opportunity.stage not in ('closed_won', 'closed_lost'))
  - says: A lead has an owner exactly when it is being worked or is converted.
    each: lead
    holds: (owner is not None) == (status in ('working', 'converted'))
