# Model-written. All people and records are made up.
format: 1
name: BenefitsEnrollment
title: the benefits system
handbook: plan_document
paging: cursor
role: >
  You administer a manufacturer's employee benefits. An election is one employee's coverage under one
  plan, at a tier: employee, plus_spouse, plus_children or family (a spouse and children). Elections are
  effective-dated: a change ends one and starts another, and the open ones are those with no end date.
  Requests come from HR partners at the company's sites.

tables:
  site:
    rows: 3
    samples: [{name: Dayton plant}, {name: Tulsa plant}, {name: Reno warehouse}, {name: Macon warehouse}, {name: Boise office}, {name: Duluth foundry}, {name: Tucson lab}]
    columns:
      name: text
  plan:
    ids: "PLN-###"
    rows:
      - {name: Standard PPO, line: medical}
      - {name: Local HMO, line: medical}
      - {name: Saver High-Deductible, line: medical}
      - {name: Basic Dental, line: dental}
      - {name: Premier Dental, line: dental}
      - {name: Vision Care, line: vision}
    known_by: ["the {name} plan"]
    columns:
      name: text
      line: {one_of: [medical, dental, vision]}
      employee_rate: {type: money, is: "money(between(85, 190) if line == 'medical' else between(14, 32) if line == 'dental' else between(5, 11))"}
      plus_spouse_rate: {type: money, is: employee_rate * 2.2}
      plus_children_rate: {type: money, is: employee_rate * 1.8}
      family_rate: {type: money, is: employee_rate * 3.1}
  employee:
    ids: 100401
    rows: {per: site, count: [19, 23]}
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      forename: {text: "{first_name}", hidden: true}
      surname: {text: "{last_name}", hidden: true, unique: true}
      name: {is: "forename + ' ' + surname"}
      email: {is: email(name), unique: true}
      site: {ref: site}
      hired_on: {type: date, range: [-4200, -400]}
  dependent:
    ids: "DEP-#####"
    rows: {per: employee, count: [0, 3]}
    known_by: ["{name}", "{employee}'s {relationship} {name}"]
    again: "{first_word(name)}"
    columns:
      employee: {ref: employee}
      site: {ref: site, is: employee.site}
      name: {is: "fake('{first_name}') + ' ' + employee.surname"}
      relationship: {one_of: [spouse, child], is: "'spouse' if not any(d.id < id for d in employee.dependents) and chance(0.7) else 'child'"}
      born_on: {type: date, is: "today - (between(10000, 15000) if relationship == 'spouse' and len(employee.dependents) == 1 else between(16500, 21000) if relationship == 'spouse' else between(9520, 9700) if chance(0.16) else between(2500, 9300))"}
      disabled: {type: boolean, is: "relationship == 'child' and chance(0.12)"}
      proof: {one_of: {verified: 5, received: 3, missing: 2, requested: 0}}
      covered_until: {type: date, is: "None"}
  election:
    ids: 70001
    rows: {per: employee, count: [2, 3]}
    columns:
      employee: {ref: employee}
      place: {type: integer, hidden: true, default: 0, is: len(e for e in employee.elections if e.id < id)}
      line: {one_of: [medical, dental, vision], is: "'medical' if place == 0 else 'dental' if place == 1 else 'vision'"}
      plan: {ref: plan, is: pick(p for p in all_plans if p.line == line)}
      tier:
        one_of: [employee, plus_spouse, plus_children, family]
        is: >
          'employee' if len(employee.dependents) == 0
          else 'plus_children' if not any(d.relationship == 'spouse' for d in employee.dependents)
          else 'plus_spouse' if len(employee.dependents) == 1 else 'family'
      monthly_cost: {type: money, is: "plan.employee_rate if tier == 'employee' else plan.plus_spouse_rate if tier == 'plus_spouse' else plan.plus_children_rate if tier == 'plus_children' else plan.family_rate"}
      starts_on: {type: date, is: "month_start(today - 330)"}
      ends_on: {type: date, is: "None"}
  account:
    ids: "FSA-######"
    rows: {per: employee, count: [1, 1]}
    known_by: ["{employee}'s spending account", "{employee}'s FSA"]
    again: the account
    columns:
      employee: {ref: employee}
      annual_election: {type: money, is: "max(money(50 * between(8, 60)), money(1450) if reimbursed > 400 else money(400))"}
      reimbursed: {type: money, default: 0, is: sum(c.paid for c in claims)}
      available: {type: money, computed: annual_election - reimbursed}
      starts_on: {type: date, is: "month_start(today - pick(330, 330, 120))"}
      ends_on: {type: date, is: "None"}
  claim:
    ids: "CL-#######"
    rows: {per: account, count: [1, 3]}
    samples:
      - {expense: Prescription glasses, category: vision}
      - {expense: Contact lenses, category: vision}
      - {expense: Crown, category: dental}
      - {expense: Root canal, category: dental}
      - {expense: Physical therapy, category: medical}
      - {expense: MRI coinsurance, category: medical}
      - {expense: Urgent care visit, category: medical}
      - {expense: Hearing aid repair, category: medical}
      - {expense: Teeth whitening, category: cosmetic}
      - {expense: Gym membership, category: fitness}
    known_by: ["{employee}'s claim for \"{expense}\"", "{employee}'s {amount} claim"]
    again: the claim
    columns:
      account: {ref: account}
      employee: {ref: employee, is: account.employee}
      site: {ref: site, is: account.employee.site}
      expense: text
      category: {one_of: [medical, dental, vision, cosmetic, fitness]}
      amount: {type: money, range: [60, 480], step: 0.05}
      status:
        one_of: [submitted, on_hold, paid, denied]
        is: "'submitted' if not any(c.id > id for c in account.claims) and chance(0.75) else 'denied' if category in ('cosmetic', 'fitness') else 'paid'"
      service_on: {type: date, is: "account.starts_on - between(1, 25) if status == 'submitted' and chance(0.15) else today - between(3, 110)"}
      receipt: {type: boolean, is: "status != 'submitted' or chance(0.7)"}
      paid: {type: money, default: 0, is: "amount if status == 'paid' else money(0)"}
      denial: {one_of: [ineligible_expense, outside_coverage], is: "'ineligible_expense' if status == 'denied' else None"}
  continuation_offer:
    columns:
      employee: {ref: employee}
      dependent: {ref: dependent}
      sent_on: date
  receipt_request:
    columns:
      claim: {ref: claim}
      due_on: date

tools:
  plan_list: {search: plan, about: List the plans with their monthly rates by tier., by: [name, line]}
  employee_search: {search: employee, by: [name, email, site]}
  dependent_search: {search: dependent, about: Search dependents. One with no covered_until date is covered., by: [name, employee, site, relationship, proof, born_on], page_size: 12}
  election_search: {search: election, by: [employee, line, plan]}
  account_search: {search: account, about: Search health spending accounts (FSAs)., by: [employee]}
  account_get: {get: account}
  claim_search: {search: claim, by: [employee, site, status, expense, amount], page_size: 10}
  dependent_add:
    about: Add a dependent to an employee, with proof missing. Elections are not changed.
    args: {employee: employee, name: text, relationship: dependent.relationship, born_on: date}
    does: |
      assert born_on <= today, "That birth date is in the future."
      return create("dependent", employee=employee, site=employee.site, name=name, relationship=relationship, born_on=born_on, disabled=False, proof='missing')
    example:
      given: {site 1: {}, employee 1: {site: 1}}
      call: {employee: 1, name: Mia Cole, relationship: child, born_on: 2025-03-01}
      then: {dependent 1: {employee: 1, site: 1, name: Mia Cole, relationship: child, born_on: 2025-03-01, proof: missing}}
  dependent_drop:
    about: End a dependent's coverage on the last day of this month, and mail them a continuation (COBRA) offer. Elections are not changed.
    args: {dependent: dependent}
    does: |
      assert dependent.covered_until is None, "This dependent has already been dropped."
      dependent.covered_until = add_months(month_start(today), 1) - 1
      create("continuation_offer", employee=dependent.employee, dependent=dependent, sent_on=today)
    example:
      given: {employee 1: {}, dependent 1: {employee: 1}}
      call: {dependent: 1}
      then: {dependent 1: {covered_until: 2025-03-31}, continuation_offer 1: {employee: 1, dependent: 1, sent_on: 2025-03-10}}
  dependent_set_proof:
    about: Mark a dependent's proof of relationship as verified, or as requested, which writes to the employee for it.
    args: {dependent: dependent, proof: {one_of: [verified, requested]}}
    does: dependent.proof = proof
    example: {given: {dependent 1: {proof: received}}, call: {dependent: 1, proof: verified}, then: {dependent 1: {proof: verified}}}
  election_change:
    about: End an open election on the day before the effective date, and start one at the new tier or plan of the same line, priced from the plan's rates.
    args: {election: election, effective_on: date, tier: {type: election.tier, optional: true}, plan: {type: plan, optional: true}}
    does: |
      assert election.ends_on is None, "This election already has an end date."
      assert effective_on > election.starts_on, "The change must take effect after the election starts."
      p = plan or election.plan
      t = tier or election.tier
      assert p.line == election.line, "That plan is of another line."
      assert p != election.plan or t != election.tier, "Nothing would change."
      election.ends_on = effective_on - 1
      cost = p.employee_rate if t == 'employee' else p.plus_spouse_rate if t == 'plus_spouse' else p.plus_children_rate if t == 'plus_children' else p.family_rate
      return create("election", employee=election.employee, line=election.line, plan=p, tier=t, monthly_cost=cost, starts_on=effective_on)
    example:
      given: {employee 1: {}, plan 1: {line: dental, family_rate: 62}, election 1: {employee: 1, plan: 1, line: dental, tier: plus_spouse, starts_on: 2025-01-01}}
      call: {election: 1, effective_on: 2025-03-01, tier: family}
      then: {election 1: {ends_on: 2025-02-28}, election 2: {employee: 1, plan: 1, line: dental, tier: family, monthly_cost: 62, starts_on: 2025-03-01}}
  election_end:
    about: Give an open election its last covered day, with nothing to follow it.
    args: {election: election, ends_on: date}
    does: |
      assert election.ends_on is None, "This election already has an end date."
      assert ends_on >= election.starts_on, "That is before the election starts."
      election.ends_on = ends_on
    example: {given: {election 1: {starts_on: 2025-01-01}}, call: {election: 1, ends_on: 2025-03-31}, then: {election 1: {ends_on: 2025-03-31}}}
  continuation_send:
    about: Mail an employee one continuation (COBRA) offer for the whole household.
    args: {employee: employee}
    does: return create("continuation_offer", employee=employee, sent_on=today)
    example: {given: {employee 1: {}}, call: {employee: 1}, then: {continuation_offer 1: {employee: 1, sent_on: 2025-03-10}}}
  account_update:
    about: Change a spending account's annual election, or set its last covered day.
    args: {account: account, annual_election: {type: money, optional: true}, ends_on: {type: date, optional: true}}
    does: |
      assert annual_election is None or annual_election >= account.reimbursed, "More than that has already been reimbursed."
      update(account, annual_election=annual_election or account.annual_election, ends_on=ends_on or account.ends_on)
    example: {given: {account 1: {annual_election: 900, reimbursed: 100}}, call: {account: 1, annual_election: 1500}, then: {account 1: {annual_election: 1500}}}
  claim_pay:
    about: Reimburse a submitted claim from its account, up to what is available.
    args: {claim: claim}
    does: |
      assert claim.status == 'submitted', f"This claim is {claim.status}."
      amount = min(claim.amount, claim.account.available)
      update(claim, status='paid', paid=amount)
      claim.account.reimbursed += amount
    example:
      given: {account 1: {annual_election: 500, reimbursed: 400}, claim 1: {account: 1, status: submitted, amount: 150}}
      call: {claim: 1}
      then: {claim 1: {status: paid, paid: 100}, account 1: {reimbursed: 500}}
  claim_deny:
    about: Deny a submitted claim.
    args: {claim: claim, denial: claim.denial}
    does: |
      assert claim.status == 'submitted', f"This claim is {claim.status}."
      update(claim, status='denied', denial=denial)
    example: {given: {claim 1: {status: submitted}}, call: {claim: 1, denial: outside_coverage}, then: {claim 1: {status: denied, denial: outside_coverage}}}
  claim_hold:
    about: Put a submitted claim on hold, and ask the employee for the receipt within 21 days.
    args: {claim: claim}
    does: |
      assert claim.status == 'submitted', f"This claim is {claim.status}."
      claim.status = 'on_hold'
      create("receipt_request", claim=claim, due_on=today + 21)
    example: {given: {claim 1: {status: submitted}}, call: {claim: 1}, then: {claim 1: {status: on_hold}, receipt_request 1: {claim: 1, due_on: 2025-03-31}}}

policy:
  thirty-day-window:
    says: Do not change an election with an effective date more than 30 days before today.
    forbids: {election_change: effective_on < today - 30}
  fsa-ceiling:
    says: Do not raise a spending account's annual election above $3,300.
    forbids: {account_update: annual_election > 3300 and annual_election > account.annual_election}

procedures:
  birth:
    title: Adding a newborn
    takes: {employee: employee, name: text, born_on: date}
    text: >
      Add the child as a dependent, and mark their proof as requested. Then, effective on the birth date and on the same
      plans, move the employee's open elections from employee to plus_children, or from plus_spouse to family. Those
      that already cover children stay as they are. The child is added even if the elections cannot be changed.
    does: |
      elections = [e for e in employee.elections if e.ends_on is None and e.tier in ('employee', 'plus_spouse')]
      child = dependent_add(employee, name, 'child', born_on)
      dependent_set_proof(child, 'requested')
      for election in elections:
          election_change(election, born_on, 'plus_children' if election.tier == 'employee' else 'family')
  divorce:
    title: Processing a divorce
    takes: {employee: employee}
    text: >
      Drop the spouse. Effective on the first of next month and on the same plans, move the employee's open
      elections from family to plus_children, or from plus_spouse to employee. Children stay covered.
    does: |
      dependent_drop(only(d for d in employee.dependents if d.relationship == 'spouse'))
      for election in [e for e in employee.elections if e.ends_on is None]:
          election_change(election, add_months(month_start(today), 1), 'plus_children' if election.tier == 'family' else 'employee')
  separation:
    title: Ending benefits on separation
    takes: {employee: employee, last_day: date}
    text: >
      End the open medical election on the last day of the month in which employment ends. End the other open
      elections, and the spending account, on the last day of employment itself. Send the employee a continuation
      offer. Do not drop dependents, whose coverage ends with the elections, and leave claims as they are.
    does: |
      for election in [e for e in employee.elections if e.ends_on is None]:
          election_end(election, add_months(month_start(last_day), 1) - 1 if election.line == 'medical' else last_day)
      account_update(only(employee.accounts), ends_on=last_day)
      continuation_send(employee)
  claims_run:
    title: FSA claims run
    takes: {site: site}
    text: >
      Decide each of the site's submitted claims by the first of these that applies. A cosmetic or fitness expense is denied as
      ineligible. A service dated before its account starts is denied as outside coverage. A claim with no receipt
      is put on hold. Any other is paid.
    does: |
      for claim in [c for c in site.claims if c.status == 'submitted']:
          if claim.category in ('cosmetic', 'fitness'):
              claim_deny(claim, 'ineligible_expense')
          elif claim.service_on < claim.account.starts_on:
              claim_deny(claim, 'outside_coverage')
          elif not claim.receipt:
              claim_hold(claim)
          else:
              claim_pay(claim)
  audit:
    title: Dependent eligibility audit
    takes: {site: site}
    text: >
      Go through the site's covered dependents. Drop each child who is 26 or older today, unless disabled, and leave their
      proof as it is. For everyone else, mark received proof as verified and missing proof as requested. Where the drops leave an employee with
      no covered child, move their open elections from family to plus_spouse, or from plus_children to employee, effective
      on the first of next month and on the same plans.
    does: |
      aged = [d for d in site.dependents if d.relationship == 'child' and not d.disabled and d.born_on <= add_months(today, -312)]
      for dependent in site.dependents:
          if dependent in aged:
              dependent_drop(dependent)
          elif dependent.proof in ('received', 'missing'):
              dependent_set_proof(dependent, 'verified' if dependent.proof == 'received' else 'requested')
      for employee in {d.employee for d in aged}:
          if not any(d.relationship == 'child' and d.covered_until is None for d in employee.dependents):
              for election in [e for e in employee.elections if e.ends_on is None]:
                  election_change(election, add_months(month_start(today), 1), 'plus_spouse' if election.tier == 'family' else 'employee')

scenarios:
  reimbursed_so_far:
    levels: [1]
    means: cost
    cast:
      employee: pick(e for e in all_employees if any(c.status == 'paid' for c in e.claims))
    says:
      - "{employee} is checking their bank statements. How much have we paid out on their FSA claims in all?"
      - "{employee} asked me for a figure for their records: what have we paid on their FSA claims so far?"
    also: ["{employee} also wants to know how much we've paid on their FSA claims so far.", "And for the file, what have we paid out on {employee}'s FSA claims in all?"]
    does: return sum(c.paid for c in employee.claims if c.status == 'paid')
  paperwork_in:
    levels: [1]
    cast:
      dependent: pick(d for d in all_dependents if d.relationship == 'child' and d.proof != 'verified')
    says:
      - "I've seen the original birth certificate for {dependent}. Please mark the proof as verified."
      - "The birth certificate for {dependent} [came in today|has turned up] and it checks out. Can you record the proof as verified?"
    also: ["I've also checked the birth certificate for {dependent}, so mark that proof as verified.", "They brought in the birth certificate for {dependent} too; please record the proof as verified."]
    does: dependent_set_proof(dependent, 'verified')
  raise_fsa:
    levels: [2]
    cast:
      account: pick(all_accounts)
      extra: money(100 * between(4, 18))
    either: account.annual_election + extra > 3300
    says:
      - "We approved a mid-year increase after a qualifying event, so please add {extra} to the annual election on {account}. How much has been reimbursed from it so far? I'll put that in the confirmation letter."
      - "Please put the annual election on {account} up by {extra}; the qualifying event has been approved. They also asked how much they've been reimbursed from it to date."
    does: |
      account_update(account, account.annual_election + extra)
      return account.reimbursed
  moved_away:
    levels: [2]
    cast:
      employee: pick(e for e in all_employees if any(x.plan.name == 'Local HMO' for x in e.elections))
      plan: pick(p for p in all_plans if p.line == 'medical' and p.name != 'Local HMO')
      effective_on: today - between(3, 55)
    either: effective_on < today - 30
    says:
      - "{employee} has moved out of the HMO's service area. Please switch their medical to {plan}, same tier, effective {effective_on}. They'll want to compare, so what did the HMO cost them a month?"
      - "{employee} moved on {effective_on} and wants {plan} for medical from that day, at the same tier. Please make the change, and tell me what they were paying a month on the old plan, so I can explain the difference."
    does: |
      election = only(e for e in employee.elections if e.line == 'medical')
      election_change(election, effective_on, plan=plan)
      return election.monthly_cost
  new_baby:
    levels: [3]
    weight: 0.7
    cast:
      employee: pick(e for e in all_employees if len(e.elections) > 2 and not any(d.relationship == 'child' for d in e.dependents))
      name: "fake('{first_name}') + ' ' + employee.surname"
      born_on: today - between(4, 50)
    either: born_on < today - 30
    says:
      - "{employee} [has a new baby|has become a parent]! {name} was born on {born_on}. Please add the baby to their [benefits|coverage]."
      - "[Happy news|Good news] from {employee}: their baby, {name}, arrived on {born_on}. Could you [get the little one added|add the baby] and [see to the coverage|update their elections]?"
      - "{employee} [called|emailed|stopped by] [today|yesterday] about getting their newborn, {name}, covered. The [date of birth|birth date] is {born_on}. Can you [take care of it|set that up]?"
    does: birth(employee, name, born_on)
    goes_with: [reimbursed_so_far]
  decree:
    levels: [3]
    cast:
      employee: pick(e for e in all_employees if len(e.elections) > 2 and any(d.relationship == 'spouse' for d in e.dependents))
    says:
      - "{employee} [has sent in|just brought me] a final divorce decree. Please [process|put through] the divorce [for their benefits|on the benefits side|in the system]."
      - "{employee}'s divorce [became final|was granted] [yesterday|this week], so the ex can't stay on our plans. Could you [process it|take care of it]?"
      - "Can you process a divorce for {employee}? I [have the court papers on file|have seen the decree], and they're [anxious|eager] to stop paying for their former spouse."
    does: divorce(employee)
    goes_with: [paperwork_in, reimbursed_so_far]
  leaving:
    levels: [3]
    cast:
      employee: pick(e for e in all_employees if len(e.elections) > 2)
      last_day: today + between(1, 35)
    says:
      - "{employee} [has resigned|is retiring|has taken another job], and their last day is {last_day}. Please [end their benefits|wind up their benefits|close out their coverage] [as usual|the way we normally do]."
      - "We have a separation [coming up|on the calendar|to deal with]: {employee} [leaves us|finishes] on {last_day}. Could you [take care of|handle] ending the benefits?"
      - "{employee}'s [position is being eliminated|contract isn't being renewed], and employment ends on {last_day}. Can you [do|process] the benefits side of the separation?"
    does: separation(employee, last_day)
    goes_with: [reimbursed_so_far]
  claims_backlog:
    levels: [4, 5]
    cast:
      employee: pick(e for e in all_employees if any(c.status == 'submitted' for c in e.claims))
    says:
      - "{employee} is still waiting to hear about an FSA claim, and so are their coworkers. Please do the claims run for their site."
      - "{employee} [called|emailed] about an FSA claim, and it turns out we skipped their whole site in the last claims run. Could you do the run for that site now?"
    does: claims_run(employee.site)
  carrier_audit:
    levels: [4, 5]
    cast:
      employee: pick(e for e in all_employees if any(d.proof == 'received' for d in e.dependents))
    says:
      - "{employee} sent in proof for their dependents weeks ago and has heard nothing, and nor has anyone else at their site. Please run the dependent eligibility audit for that site."
      - "The carrier's spot check turned up unverified dependents under {employee}. Could you do the dependent eligibility audit for their whole site?"
    does: audit(employee.site)

invariants:
  - says: An employee's elections of one line never overlap.
    each: election
    holds: not any(e.id > id and e.line == line and (ends_on is None or e.starts_on <= ends_on) for e in employee.elections)
  - says: An account has reimbursed what its claims were paid, and no more than was elected.
    each: account
    holds: reimbursed == sum(c.paid for c in claims) and reimbursed <= annual_election
