# Model-written. All people and records are made up.
format: 1
name: ContractLifecycle
title: the contract register
handbook: legal_playbook
currency: "£"
role: >
  You keep a company's register of supplier contracts for its legal team. A contract's terms are in
  the wording of its clauses, where an amendment replaces the earlier wording. Count months by the
  calendar, to the same day of the month. A contract's notice deadline is its end date less its notice months.

tables:
  manager:
    ids: 301
    rows: 12
    known_by: ["{name}", "{name} in {department}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      department: {one_of: [IT, Facilities, Finance, Operations, Marketing]}
  supplier:
    ids: 4101
    rows: 36
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{company}", unique: true}
      risk: {one_of: {low: 3, medium: 2, high: 1}}
  contract:
    ids: 70001
    rows: {per: supplier, count: [2, 4]}
    samples:
      - {service: office cleaning}
      - {service: payroll processing}
      - {service: managed print}
      - {service: cloud hosting}
      - {service: security guarding}
      - {service: archive storage}
      - {service: fleet leasing}
      - {service: staff catering}
      - {service: network support}
      - {service: lift maintenance}
      - {service: market research}
      - {service: courier}
      - {service: call answering}
    unique: [[supplier, service]]
    known_by: ["the {service} contract with {supplier}", "contract {number}", "our {service} agreement with {supplier}"]
    again: the contract
    columns:
      supplier: {ref: supplier}
      number: {code: "C-#####"}
      service: text
      manager: {ref: manager}
      status: {one_of: {active: 1, ending: 0}}
      term_months: {type: integer, is: "pick(12, 12, 24, 36)"}
      notice_months: {type: integer, is: "pick(1, 2, 3, 3)"}
      ends_on: {type: date, is: "add_months(month_start(today), between(2, 7)) + pick(0, 0, 9, 14, 19)"}
      signed_on: {type: date, is: "add_months(ends_on, -term_months) - between(5, 30)"}
      annual_fee: {type: money, is: "money(between(30, 900) * 120)"}
      intent: {one_of: {renew: 5, exit: 2, undecided: 3}}
  clause:
    ids: 510001
    rows: {per: contract, count: [3, 3]}
    columns:
      contract: {ref: contract}
      heading:
        one_of: [Price review, Early termination, Assignment]
        is: "'Price review' if not any(c.id < id for c in contract.clauses) else 'Early termination' if any(c.id > id for c in contract.clauses) else 'Assignment'"
      term: {type: integer, hidden: true, is: "between(2, 8) if heading == 'Price review' else between(2, 6) if heading == 'Early termination' else pick(0, 1)"}
      wording:
        type: document
        is: >
          f'The Charges are fixed for the current term. On each renewal the annual fee shall rise by {term} per cent, and the Supplier shall seek no other increase, whether for inflation, wages or materials.' if heading == 'Price review'
          else f'The Customer may end this Agreement for convenience at any time by written notice, on payment of an exit fee equal to {term} monthly instalments, each being one twelfth of the annual fee. No fee is due where the Agreement runs to its end date.' if heading == 'Early termination'
          else 'The Supplier shall not assign or transfer this Agreement, including to a buyer of its business, without the prior written consent of the Customer.' if term == 1
          else 'The Supplier may assign or transfer this Agreement to a buyer of its business without the consent of the Customer, and shall tell the Customer within thirty days.'
  amendment:
    ids: 6001
    rows: {per: clause, count: [0, 1], where: heading == 'Price review' and id % 2 == 0}
    columns:
      clause: {ref: clause}
      signed_on: {type: date, is: "today - between(10, 120)"}
      summary: {type: note, is: "'Renewal increase renegotiated'"}
  obligation:
    ids: 90001
    rows: {per: contract, count: [1, 3]}
    samples:
      - {name: insurance certificate, party: supplier, every_months: 12}
      - {name: service report, party: supplier, every_months: 1}
      - {name: continuity plan test, party: supplier, every_months: 6}
      - {name: volume forecast, party: us, every_months: 3}
      - {name: review meeting, party: us, every_months: 3}
    unique: [[contract, name]]
    known_by: ["the {name} under {contract}"]
    columns:
      contract: {ref: contract}
      name: text
      party: {one_of: [supplier, us]}
      every_months: integer
      due_on: {type: date, is: "add_months(month_start(today), pick(-1, -1, 0, 1, 1)) + between(0, 27)"}
      status: {one_of: {open: 1, released: 0}}
      last_met_on: {type: date, default: null}
  letter:
    columns:
      contract: {ref: contract}
      kind: {one_of: [renewal, non_renewal, early_termination, breach, consent_required]}
      served_on: date
      exit_fee: money
  task:
    columns:
      contract: {ref: contract}
      assignee: {ref: manager}
      due_on: date
      description: note

tools:
  manager_search: {search: manager, by: [name, department], page_size: 20}
  supplier_search: {search: supplier, by: [name]}
  supplier_get: {get: supplier}
  contract_search: {search: contract, by: [number, supplier, service, manager, status, ends_on], sort: [ends_on, annual_fee], page_size: 12}
  clause_search: {search: clause, about: List a contract's clauses without their wording., by: [contract, heading], requires: [contract]}
  clause_read: {get: clause, about: Read a clause's present wording., with: [amendments]}
  obligation_search: {search: obligation, by: [contract, name, party, status, due_on], sort: [due_on]}
  obligation_fulfil:
    about: Record that a recurring obligation was met today. Its due date moves on by one interval.
    args: {obligation: obligation}
    does: |
      assert obligation.status == 'open', "This obligation has been released."
      update(obligation, last_met_on=today, due_on=add_months(obligation.due_on, obligation.every_months))
    example:
      given: {obligation 1: {status: open, due_on: 2025-03-05, every_months: 3}}
      call: {obligation: 1}
      then: {obligation 1: {last_met_on: 2025-03-10, due_on: 2025-06-05}}
  contract_renew:
    about: Renew an active contract for another term from its end date, at a new annual fee, and serve the renewal letter. Its intent goes back to undecided.
    args: {contract: contract, annual_fee: money}
    does: |
      assert contract.status == 'active', "Notice has been served on this contract."
      update(contract, ends_on=add_months(contract.ends_on, contract.term_months), annual_fee=annual_fee, intent='undecided')
      create("letter", contract=contract, kind='renewal', served_on=today)
    example:
      given: {contract 1: {status: active, ends_on: 2025-06-01, term_months: 24, annual_fee: 1000, intent: renew}}
      call: {contract: 1, annual_fee: 1040}
      then: {contract 1: {ends_on: 2027-06-01, annual_fee: 1040, intent: undecided}, letter 1: {contract: 1, kind: renewal, served_on: 2025-03-10}}
  contract_decline_renewal:
    about: Serve notice that a contract will not be renewed. It becomes ending, and obligations due after its end date are released.
    args: {contract: contract}
    does: |
      assert contract.status == 'active', "Notice has already been served."
      update(contract, status='ending', intent='exit')
      for obligation in [o for o in contract.obligations if o.due_on > contract.ends_on]:
          obligation.status = 'released'
      create("letter", contract=contract, kind='non_renewal', served_on=today)
    example:
      given: {contract 1: {status: active, intent: exit, ends_on: 2025-06-01}, obligation 1: {contract: 1, status: open, due_on: 2025-07-01}}
      call: {contract: 1}
      then: {contract 1: {status: ending}, obligation 1: {status: released}, letter 1: {contract: 1, kind: non_renewal, served_on: 2025-03-10}}
  contract_terminate_early:
    about: Serve notice to end a contract before its end date, stating the exit fee. Obligations due after the new end date are released.
    args: {contract: contract, ends_on: date, exit_fee: money}
    does: |
      assert contract.status == 'active', "Notice has already been served."
      assert today <= ends_on and ends_on < contract.ends_on, "Choose a date from today to the day before the end date."
      update(contract, status='ending', intent='exit', ends_on=ends_on)
      for obligation in [o for o in contract.obligations if o.due_on > ends_on]:
          obligation.status = 'released'
      create("letter", contract=contract, kind='early_termination', served_on=today, exit_fee=exit_fee)
    example:
      given: {contract 1: {status: active, intent: renew, ends_on: 2025-09-01}, obligation 1: {contract: 1, status: open, due_on: 2025-04-20}}
      call: {contract: 1, ends_on: 2025-04-10, exit_fee: 500}
      then: {contract 1: {status: ending, intent: exit, ends_on: 2025-04-10}, obligation 1: {status: released}, letter 1: {contract: 1, kind: early_termination, served_on: 2025-03-10, exit_fee: 500}}
  contract_amend_price_review:
    about: Record a signed amendment to the percentage by which the fee rises on renewal. The Price review clause is reworded.
    args: {contract: contract, percent: {type: integer, range: [1, 15]}, summary: note}
    does: |
      clause = only(c for c in contract.clauses if c.heading == 'Price review')
      update(clause, term=percent, wording=f'As amended: on each renewal the annual fee shall rise by {percent} per cent.')
      return create("amendment", clause=clause, signed_on=today, summary=summary)
    example:
      given: {contract 1: {}, clause 1: {contract: 1, heading: Price review, term: 6}}
      call: {contract: 1, percent: 3, summary: Lower rise}
      then: {clause 1: {term: 3, wording: "As amended: on each renewal the annual fee shall rise by 3 per cent."}, amendment 1: {clause: 1, signed_on: 2025-03-10}}
  contract_assign:
    about: Record that a contract has passed to another supplier.
    args: {contract: contract, supplier: supplier}
    does: contract.supplier = supplier
    example: {given: {supplier 1: {}, contract 1: {}}, call: {contract: 1, supplier: 1}, then: {contract 1: {supplier: 1}}}
  letter_serve:
    about: Serve a standard letter on a contract's supplier.
    args: {contract: contract, kind: {one_of: [breach, consent_required]}}
    does: return create("letter", contract=contract, kind=kind, served_on=today)
    example: {given: {contract 1: {}}, call: {contract: 1, kind: breach}, then: {letter 1: {contract: 1, kind: breach, served_on: 2025-03-10}}}
  task_create:
    about: Give a manager a task about a contract.
    args: {contract: contract, assignee: manager, due_on: date, description: note}
    does: return create("task", contract=contract, assignee=assignee, due_on=due_on, description=description)
    example:
      given: {contract 1: {}, manager 1: {}}
      call: {contract: 1, assignee: 1, due_on: 2025-04-01, description: Decide}
      then: {task 1: {contract: 1, assignee: 1, due_on: 2025-04-01}}

policy:
  notice-in-time:
    says: Do not serve a notice of non-renewal once the contract's notice deadline is before today.
    forbids: {contract_decline_renewal: "add_months(contract.ends_on, -contract.notice_months) < today"}
  no-high-risk-renewal:
    says: Do not renew a contract with a supplier whose risk is high.
    forbids: {contract_renew: contract.supplier.risk == 'high'}

procedures:
  renewing:
    title: Renewing a contract
    takes: {contract: contract}
    text: Renew it at its present annual fee plus the rise that its Price review clause sets.
    does: |
      clause = only(c for c in contract.clauses if c.heading == 'Price review')
      rise = only(n for n in range(16) if f'rise by {n} per cent' in clause.wording)
      contract_renew(contract, contract.annual_fee * (100 + rise) / 100)
  leaving_early:
    title: Leaving a contract early
    takes: {contract: contract, ends_on: date}
    text: >
      Work out the exit fee from the Early termination clause, and serve notice for the day asked for.
      Then give the contract's manager one task for each obligation that is still open after the
      notice, due on that obligation's due date or today, whichever is later; obligations due on the same day share one task.
    does: |
      clause = only(c for c in contract.clauses if c.heading == 'Early termination')
      months = only(n for n in range(13) if f'equal to {n} month' in clause.wording)
      fee = contract.annual_fee * months / 12
      contract_terminate_early(contract, ends_on, fee)
      for day_due in {max(o.due_on, today) for o in contract.obligations if o.status == 'open'}:
          task_create(contract, contract.manager, day_due)
      return fee
  takeover:
    title: When a supplier is taken over
    takes: {supplier: supplier, buyer: supplier}
    text: >
      Read the Assignment clause of each of the supplier's contracts. Where it lets the supplier transfer
      the contract without our consent, record that it has passed to the buyer. Otherwise the contract stays
      where it is: serve a consent-required letter, and give its manager a task due 14 days from today.
    does: |
      for contract in supplier.contracts:
          clause = only(c for c in contract.clauses if c.heading == 'Assignment')
          if 'may assign' in clause.wording:
              contract_assign(contract, buyer)
          else:
              letter_serve(contract, 'consent_required')
              task_create(contract, contract.manager, today + 14)
  renewal_round:
    title: Renewal round
    takes: {manager: manager}
    text: >
      Take the manager's active contracts that end no later than six months from today, and go by the intent
      that each has at the start. To renew: follow Renewing a contract. To exit: serve notice of non-renewal.
      Instead give the manager a task, due 7 days from today, where the intent is undecided, where a contract to renew is
      with a high-risk supplier, or where one to exit has a notice deadline before today. Such a task is not a refusal.
    does: |
      for contract in [c for c in manager.contracts if c.status == 'active' and c.ends_on <= add_months(today, 6)]:
          if contract.intent == 'renew' and contract.supplier.risk != 'high':
              renewing(contract)
          elif contract.intent == 'exit' and add_months(contract.ends_on, -contract.notice_months) >= today:
              contract_decline_renewal(contract)
          else:
              task_create(contract, manager, today + 7)
  compliance_check:
    title: Obligations check
    takes: {manager: manager}
    text: >
      Look at each of the manager's contracts for open obligations due before today. If any of them is the
      supplier's and is more than 21 days late, or the supplier is high risk and any of its own is late at all, serve one breach
      letter on that contract. Any other contract with a late obligation, on either side, gets one task for the manager, due 5 days from today.
    does: |
      for contract in manager.contracts:
          late = [o for o in contract.obligations if o.status == 'open' and o.due_on < today]
          if any(o.party == 'supplier' and (today - o.due_on > 21 or contract.supplier.risk == 'high') for o in late):
              letter_serve(contract, 'breach')
          elif len(late) > 0:
              task_create(contract, manager, today + 5)

scenarios:
  notice_deadline:
    levels: [1]
    cast:
      contract: pick(c for c in all_contracts if add_months(c.ends_on, -c.notice_months) > today)
    means: deadline
    says:
      - "We're thinking of retendering {contract}. What is the last day on which we can give notice?"
      - "I don't want {contract} to roll over by accident. When is its notice deadline?"
    does: return add_months(contract.ends_on, -contract.notice_months)
  supplier_spend:
    levels: [1]
    cast:
      supplier: pick(all_suppliers)
    means: cost
    says:
      - "I have a negotiation with {supplier} coming up. What do we pay them a year, over all their contracts?"
      - "For the spend review, what do the annual fees on our contracts with {supplier} come to?"
    does: return sum(c.annual_fee for c in supplier.contracts)
  delivered:
    levels: [2]
    cast:
      obligation: pick(o for o in all_obligations if o.due_on < today + 21)
    means: deadline
    says:
      - "As of today, {obligation} is [done|taken care of]. Please record it as met and tell me when the next one is due."
      - "Could you tick off {obligation}? It was dealt with this morning. I'd like the next due date for my diary."
    also:
      - "We also got {obligation} out of the way today. Please record it as met, and tell me when the next one is due."
      - "While you're there, tick off {obligation}, which was dealt with this morning. When is it next due?"
    does: |
      obligation_fulfil(obligation)
      return obligation.due_on
  walking_away:
    levels: [2]
    cast:
      contract: pick(c for c in all_contracts if c.intent != 'renew')
    either: add_months(contract.ends_on, -contract.notice_months) < today
    says:
      - "We're bringing the work under {contract} in-house, so please serve notice of non-renewal. For the budget, what do we pay that supplier a year on our other contracts with them?"
      - "Could you give notice that we won't renew {contract}? I also need the total of the annual fees on the supplier's other contracts, for when they ring to argue."
    does: |
      contract_decline_renewal(contract)
      return sum(c.annual_fee for c in contract.supplier.contracts if c != contract)
  better_terms:
    levels: [2]
    cast:
      contract: pick(c for c in all_contracts if c.intent != 'exit' and any(k.heading == 'Price review' and k.term > 4 for k in c.clauses))
      percent: between(1, 4)
    either: contract.supplier.risk == 'high'
    says:
      - "We've signed an amendment to {contract} that brings the rise on renewal down to {percent}%. Please record it, and renew the contract on those terms."
      - "The supplier gave way on {contract}: the fee will rise by only {percent}% at each renewal. Can you record the signed amendment and then renew it?"
    goes_with: [delivered]
    does: |
      contract_amend_price_review(contract, percent)
      contract_renew(contract, contract.annual_fee * (100 + percent) / 100)
  early_exit:
    levels: [3]
    cast:
      contract: pick(c for c in all_contracts if c.ends_on > today + 100 and len(c.obligations) > 1)
      ends_on: today + between(30, 75)
    means: cost
    says:
      - "[We're closing the site it covers|The service has been poor|The budget has been cut], so we're leaving {contract} early, on {ends_on}. Could you [see to it|put that through] and [tell me|let me know] the exit fee?"
      - "The board wants us out of {contract} [early, with effect from|ahead of term, on] {ends_on}. Please [take the usual steps|handle it]. [What is the exit fee|How much is the exit fee]?"
      - "Can you [arrange for us to leave|take us through leaving] {contract} early, ending it on {ends_on}? [Finance|The budget holder|My director] [will want|has asked for] the exit fee."
    does: return leaving_early(contract, ends_on)
  acquired:
    levels: [3]
    cast:
      supplier: pick(all_suppliers)
      buyer: pick(s for s in all_suppliers if s != supplier and not any(a.service == b.service for a in s.contracts for b in supplier.contracts))
    says:
      - "{supplier} [has been|has just been] taken over by {buyer}. Could you [deal with|work through] [the contracts that this affects|the affected contracts] the usual way?"
      - "[We've had a letter saying|It was announced today|Their account manager tells me] that {buyer} has taken over {supplier}. Please [do what's needed in the register|handle the takeover on our side]."
      - "Can you [process|take care of] the takeover of {supplier} by {buyer}? [It completed yesterday|Invoices are already arriving in the new name|Accounts payable are asking who to pay]."
    does: takeover(supplier, buyer)
  staying_on:
    levels: [3]
    cast:
      supplier: pick(s for s in all_suppliers if s.risk != 'high' and len(c for c in s.contracts if c.intent == 'renew') > 1)
      manager: pick(c.manager for c in supplier.contracts)
    means: cost
    says:
      - "{manager.name} [is happy with|has signed off another term with] {supplier}. Please renew their contracts that are marked for renewal, and [tell me|work out] what we'll [then pay|be paying] them a year over all their contracts."
      - "[The supplier review|Our meeting|The site visit] with {supplier} went well, {manager.name} says. Could you renew the contracts of theirs that we intend to renew? I [need|would like] the total of all their annual fees afterwards."
      - "Can you [go ahead and renew|put through the renewal of] every {supplier} contract that we've marked for renewal? {manager.name} [is asking|needs to know] what all their contracts will cost a year after that, [for the budget|for the forecast]."
    does: |
      for contract in [c for c in supplier.contracts if c.intent == 'renew']:
          renewing(contract)
      return sum(c.annual_fee for c in supplier.contracts)
  renewals_due:
    levels: [4, 5]
    cast:
      manager: pick(m for m in all_managers if len(m.contracts) > 4)
    says:
      - "{manager} has marked up which contracts to keep and which to drop. Could you do their renewal round?"
      - "[Budget season is here|Several end dates are creeping up], so please run the renewal round for the contracts that {manager} manages."
    does: renewal_round(manager)
  audit_coming:
    levels: [4, 5]
    cast:
      manager: pick(m for m in all_managers if len(m.contracts) > 7)
    says:
      - "Internal audit is sampling {manager}'s contracts next week. Please do the obligations check on them first."
      - "{manager} has been [off for a month|stretched thin] and things may have slipped. Can you run the obligations check on their contracts?"
    does: compliance_check(manager)

invariants:
  - says: A contract is ending exactly when one notice has been served on it.
    each: contract
    holds: len(l for l in letters if l.kind in ('non_renewal', 'early_termination')) == (1 if status == 'ending' else 0)
  - says: Only an ending contract has released obligations.
    each: obligation
    holds: status == 'open' or contract.status == 'ending'
