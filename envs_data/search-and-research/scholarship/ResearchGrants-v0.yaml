# Model-written. All people and records are made up.
format: 1
name: ResearchGrants
title: the grants office
handbook: post_award_manual
role: >
  You are a post-award administrator at a university. An award has one budget line per category; budgets and expenses are direct costs.
  Overhead is charged on top, at the award's rate, on everything but equipment. Effort is a percentage of a person's time.
  Requests come from investigators and department managers.

tables:
  department:
    ids: 410
    rows: [{name: Chemistry}, {name: Earth Sciences}, {name: Psychology}, {name: Plant Biology}, {name: Physics}, {name: Civil Engineering}]
    known_by: ["{name}"]
    columns:
      name: text
      absorbed: {type: money, default: 0, range: [200, 9000]}
  person:
    plural: people
    ids: "E#######"
    rows: {per: department, count: [9, 10]}
    known_by: ["{name}", "{name} in {department}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      department: {ref: department}
      position: {one_of: [professor, postdoc, technician, graduate student], is: "'professor' if len(p for p in department.people if p.id < id) < 3 else pick('postdoc', 'technician', 'graduate student')"}
      committed_percent: {type: integer, computed: sum(e.percent for e in efforts)}
  award:
    ids: 26001
    rows: {per: investigator, count: [2, 2], where: position == 'professor'}
    known_by: ["award {number}", "{number}", {says: "{investigator}'s expired award", where: ends_on < today}, {says: "{investigator}'s current award", where: ends_on >= today}]
    again: that award
    columns:
      number: {code: "RG-#####"}
      investigator: {ref: person}
      sponsor: {one_of: [National Research Council, Halden Foundation, Ministry of Innovation, Orwin Trust]}
      overhead_percent: {type: integer, is: "10 if sponsor == 'Halden Foundation' else 15 if sponsor == 'Orwin Trust' else pick(48, 52)"}
      ends_on: {type: date, is: "today + between(40, 700) if any(a.id < id for a in investigator.awards) else today - between(20, 60)"}
      extensions: {type: integer, default: 0, is: "pick(0, 1)"}
      status: {one_of: {open: 1, closed: 0}}
      returned: {type: money, default: 0}
  budget_line:
    rows: {per: award, count: [3, 3]}
    columns:
      award: {ref: award}
      category: {one_of: [supplies, travel, equipment], is: "'supplies' if not any(b.id < id for b in award.budget_lines) else 'travel' if any(b.id > id for b in award.budget_lines) else 'equipment'"}
      budgeted: {type: money, is: "between(120, 300) * 100"}
      spent: {type: money, computed: "sum(e.amount for e in award.expenses if e.category == category and e.status != 'disallowed')"}
  expense:
    ids: 5500001
    rows: {per: award, count: [11, 14]}
    samples:
      - {description: Reagents, category: supplies}
      - {description: Sample containers, category: supplies}
      - {description: Data storage drives, category: supplies}
      - {description: Protective clothing, category: supplies}
      - {description: Conference airfare, category: travel}
      - {description: Field site lodging, category: travel}
      - {description: Rail fares, category: travel}
      - {description: Analytical balance, category: equipment}
      - {description: Data logger, category: equipment}
    known_by: ["expense {voucher}", "voucher {voucher}"]
    columns:
      voucher: {code: "V######"}
      award: {ref: award}
      description: text
      memo: note
      category: {one_of: [supplies, travel, equipment]}
      amount: {type: money, range: [60, 1500]}
      incurred_on: {type: date, is: "award.ends_on + between(1, 18) if award.ends_on < today and chance(0.42) else min(today, award.ends_on) - between(1, 150)"}
      receipt: {type: boolean, chance: 0.75}
      status: {one_of: {posted: 1, certified: 0, disallowed: 0}}
  effort:
    rows: {per: person, count: [2, 3], where: position != 'professor'}
    unique: [[person, award]]
    columns:
      person: {ref: person}
      award: {ref: award, is: "pick(a for a in all_awards if a.investigator.department == person.department)"}
      percent: {type: integer, range: [10, 30], step: 5}
  transfer:
    columns:
      expense: {ref: expense}
      source: {ref: award, back: transfers_out}
      destination: {ref: award, back: transfers_in}
      justification: note

tools:
  department_list: {search: department, by: [name]}
  person_search: {search: person, by: [name, department]}
  person_get: {get: person}
  award_search: {search: award, by: [number, investigator, ends_on]}
  award_get: {get: award}
  budget_list: {search: budget_line, by: [award, category]}
  expense_search: {search: expense, by: [voucher, award, category, incurred_on], page_size: 15}
  effort_list: {search: effort, by: [person, award]}
  expense_post:
    about: Charge a receipted cost to an open award, dated today.
    args: {award: award, category: expense.category, amount: money, memo: note}
    does: |
      assert award.status == 'open', "This award is closed."
      assert amount > 0, "The amount must be more than zero."
      return create("expense", award=award, category=category, amount=amount, memo=memo, incurred_on=today, receipt=True, status='posted')
    example: {given: {award 1: {status: open}}, call: {award: 1, category: travel, amount: 80, memo: Taxi}, then: {expense 1: {award: 1, category: travel, amount: 80, incurred_on: 2025-03-10, receipt: true, status: posted}}}
  expense_transfer:
    about: Move a posted expense to another open award, and record the cost transfer.
    args: {expense: expense, award: award, justification: note}
    does: |
      assert expense.status == 'posted' and award.status == 'open' and award != expense.award, "Move a posted expense to a different, open award."
      create("transfer", expense=expense, source=expense.award, destination=award, justification=justification)
      expense.award = award
    example: {given: {award 1: {}, award 2: {status: open}, expense 1: {award: 1, status: posted}}, call: {expense: 1, award: 2, justification: Wrong code}, then: {expense 1: {award: 2}, transfer 1: {expense: 1, source: 1, destination: 2}}}
  expense_disallow:
    about: Take a posted expense off its award. The investigator's department absorbs it.
    args: {expense: expense}
    does: |
      assert expense.status == 'posted', f"This expense is {expense.status}."
      expense.status = 'disallowed'
      home = expense.award.investigator.department
      home.absorbed += expense.amount
    example: {given: {department 1: {absorbed: 100}, person 1: {department: 1}, award 1: {investigator: 1}, expense 1: {award: 1, amount: 40, status: posted}}, call: {expense: 1}, then: {expense 1: {status: disallowed}, department 1: {absorbed: 140}}}
  expense_certify:
    about: Certify a posted expense as allowable, which fixes it on its award.
    args: {expense: expense}
    does: |
      assert expense.status == 'posted', f"This expense is {expense.status}."
      expense.status = 'certified'
    example: {given: {expense 1: {status: posted}}, call: {expense: 1}, then: {expense 1: {status: certified}}}
  budget_move:
    about: Move unspent budget between two lines of one award.
    args: {source: budget_line, destination: budget_line, amount: money}
    does: |
      assert source.award == destination.award and source != destination, "Choose two lines of one award."
      assert amount > 0 and amount <= source.budgeted - source.spent, "That much is not free on the line."
      source.budgeted -= amount
      destination.budgeted += amount
    example: {given: {award 1: {}, budget_line 1: {award: 1, category: travel, budgeted: 900}, budget_line 2: {award: 1, category: supplies, budgeted: 100}}, call: {source: 1, destination: 2, amount: 300}, then: {budget_line 1: {budgeted: 600}, budget_line 2: {budgeted: 400}}}
  effort_set:
    about: Set a person's effort on an open award. 0 removes it. Their total cannot pass 100 percent.
    args: {person: person, award: award, percent: {type: integer, range: [0, 100]}}
    does: |
      assert award.status == 'open', "This award is closed."
      assert percent + sum(e.percent for e in person.efforts if e.award != award) <= 100, "That would pass 100 percent."
      old = first(e for e in person.efforts if e.award == award)
      if old and percent == 0:
          delete(old)
      elif old:
          old.percent = percent
      elif percent > 0:
          create("effort", person=person, award=award, percent=percent)
    example: {given: {person 1: {}, award 1: {status: open}}, call: {person: 1, award: 1, percent: 20}, then: {effort 1: {person: 1, award: 1, percent: 20}}}
  award_extend:
    about: Grant a no-cost extension of an open award to a later end date.
    args: {award: award, ends_on: date}
    does: |
      assert award.status == 'open' and ends_on > award.ends_on, "Give an open award a later date."
      update(award, ends_on=ends_on, extensions=award.extensions + 1)
    example: {given: {award 1: {status: open, ends_on: 2025-04-01}}, call: {award: 1, ends_on: 2025-10-01}, then: {award 1: {ends_on: 2025-10-01, extensions: 1}}}
  award_close:
    about: Close an award that carries no effort and no unreceipted or late expense, and return its unspent budget to the sponsor.
    args: {award: award}
    does: |
      assert award.status == 'open', "This award is closed."
      assert len(award.efforts) == 0, "Remove all effort first."
      assert not any(e.status == 'posted' and (not e.receipt or e.incurred_on > award.ends_on) for e in award.expenses), "Deal with the unreceipted and late expenses first."
      update(award, status='closed', returned=sum(b.budgeted - b.spent for b in award.budget_lines))
    example: {given: {award 1: {status: open}, budget_line 1: {award: 1, category: travel, budgeted: 900}, expense 1: {award: 1, category: travel, amount: 250, status: certified}}, call: {award: 1}, then: {award 1: {status: closed, returned: 650}}}

policy:
  ninety-day-transfers:
    says: Do not transfer an expense that was incurred more than 90 days before today.
    forbids: {expense_transfer: expense.incurred_on < today - 90}
  one-extension:
    says: Do not extend an award that has already had an extension; a second one is the sponsor's decision.
    forbids: {award_extend: award.extensions >= 1}

procedures:
  moving_staff:
    title: Moving staff to the follow-on award
    takes: {award: award}
    text: >
      The follow-on is the same investigator's award that is still running. Remove each person's effort from the old award, then add
      that percentage to whatever they already have on the follow-on.
    does: |
      following = only(a for a in award.investigator.awards if a.ends_on >= today)
      for e in award.efforts:
          who = e.person
          total = e.percent + sum(x.percent for x in following.efforts if x.person == who)
          effort_set(who, award, 0)
          effort_set(who, following, total)
  closing_out:
    title: Close-out
    takes: {award: award}
    text: >
      Disallow every expense with no receipt. Transfer each receipted expense incurred after the end date to the same investigator's award that is still running.
      Leave the other expenses as they are. Remove all effort from the award, without adding it elsewhere. Then close the award.
    does: |
      following = only(a for a in award.investigator.awards if a.ends_on >= today)
      for e in award.expenses:
          if not e.receipt:
              expense_disallow(e)
          elif e.incurred_on > award.ends_on:
              expense_transfer(e, following)
      for x in award.efforts:
          effort_set(x.person, award, 0)
      award_close(award)
  desk_audit:
    title: Desk audit
    takes: {person: person}
    text: >
      Go through the expenses on all the investigator's awards. Disallow one that has no receipt and is $75 or more. Of the rest, transfer one incurred after its award's end date to their award that is
      still running, without certifying it, and certify all the others.
    does: |
      following = only(a for a in person.awards if a.ends_on >= today)
      for e in [e for a in person.awards for e in a.expenses]:
          if not e.receipt and e.amount >= 75:
              expense_disallow(e)
          elif e.incurred_on > e.award.ends_on:
              expense_transfer(e, following)
          else:
              expense_certify(e)

scenarios:
  recharge:
    levels: [1]
    cast:
      award: pick(a for a in all_awards if a.ends_on > today)
      amount: money(between(40, 900))
    says:
      - "The project has agreed to bear a cost that we paid centrally. Please charge {amount} to {award}, under supplies."
      - "So that it isn't left on the department's books, could you post {amount} to supplies on {award}?"
    does: expense_post(award, 'supplies', amount)
  left_over:
    levels: [1, 2]
    cast: {award: "pick(a for a in all_awards if a.ends_on > today)"}
    says:
      - "The sponsor wants to know our indirect costs so far on {award}. What's the overhead on its spending to date, rounded to the cent?"
      - "For the department's forecast, what does the overhead on everything spent so far on {award} come to, to the cent?"
    also: ["For the forecast, how much overhead has the spending on {award} earned so far, to the cent?", "The sponsor is asking about indirect costs too. What's the overhead on what has been spent on {award}, to the cent?"]
    does: return sum(b.spent for b in award.budget_lines if b.category != 'equipment') * award.overhead_percent / 100
  rebudget:
    levels: [2]
    cast:
      award: pick(a for a in all_awards if a.ends_on > today)
      amount: money(between(5, 40) * 100)
    says:
      - "[The conference has gone online|A field trip was called off], so please move {amount} of {award} from travel to supplies."
      - "Consumables cost more than we planned. Could you rebudget {amount} from travel to supplies on {award}?"
    also: ["For the extra bench work, move {amount} from travel to supplies on {award}.", "We'll also need {amount} moved from travel to supplies on {award}."]
    does: budget_move(only(b for b in award.budget_lines if b.category == 'travel'), only(b for b in award.budget_lines if b.category == 'supplies'), amount)
    goes_with: [left_over]
  wrong_code:
    levels: [2]
    cast:
      expense: pick(e for e in all_expenses if e.award.ends_on > today)
      award: pick(a for a in all_awards if a.ends_on > today and a != expense.award and a.investigator.department == expense.award.investigator.department)
    either: expense.incurred_on < today - 90
    says:
      - "Purchasing keyed {expense} to the wrong project; it belongs on {award}. Please transfer it, and tell me which investigator was wrongly charged, so I can apologise."
      - "{expense} was really for {award}. Could you do a cost transfer? I'll let the investigator who was charged by mistake know, if you give me their name."
    does: |
      who = expense.award.investigator.name
      expense_transfer(expense, award)
      return who
  more_time:
    levels: [2]
    cast:
      award: pick(a for a in all_awards if a.ends_on > today)
      ends_on: add_months(award.ends_on, pick(3, 6, 9, 12))
    either: award.extensions >= 1
    says:
      - "[Recruitment ran late|An instrument was down for months] on {award}. Please give it a no-cost extension to {ends_on}, and tell me its total direct budget for the sponsor's form."
      - "Could you extend {award} to {ends_on} at no cost? The letter to the sponsor has to quote its total direct budget, so [I need|tell me|send me] that too."
    does: |
      award_extend(award, ends_on)
      return sum(b.budgeted for b in award.budget_lines)
    goes_with: [rebudget]
  follow_on:
    levels: [3]
    cast: {award: "pick(a for a in all_awards if a.ends_on < today and len(a.efforts) >= 2)"}
    says:
      - "Payroll [is still charging|keeps posting|continues to charge] [salaries|wages] to {award}. Please move its staff to the follow-on award [before the next pay run|today|this week]."
      - "The people on {award} are [all staying on|carrying on with the new project|needed for the next phase]. Could you [move|switch|shift] them to the follow-on award?"
      - "[HR|The department manager|The sponsor] [has noticed|points out|says] that {award} still carries effort. Can you [move|switch] the staff over to its follow-on?"
    does: moving_staff(award)
  leaver:
    levels: [3]
    cast:
      person: pick(p for p in all_people if len(p.efforts) >= 2)
      successor: pick(p for p in person.department.people if p != person and p.position != 'professor' and not any(e.award == x.award for e in p.efforts for x in person.efforts))
    says:
      - "{person} [has resigned|is moving to industry|has a job abroad]. Please [take them off|remove them from] all their awards, and put {successor} on those that are still running, at the same effort."
      - "{person} is leaving [today|this week|right away]. Could you take them off every award, and [put|add|name] {successor} on the ones that haven't run out, at the same effort?"
      - "{person} [has left us|has taken another job], so please [clear|remove|end] their effort on every award. {successor} [picks up|inherits|takes on] the same share of each award that is still running."
    does: |
      for e in person.efforts:
          award = e.award
          share = e.percent
          effort_set(person, award, 0)
          if award.ends_on >= today:
              effort_set(successor, award, share)
  site_visit:
    levels: [3]
    cast:
      person: pick(p for p in all_people if p.position == 'professor')
      category: "pick('travel', 'equipment')"
    says:
      - "A sponsor [is visiting|has queried the accounts|wants a statement], and I've [checked|been through|reviewed] the {category} receipts on both awards of {person}. Please certify the {category} expenses that have a receipt, apart from any incurred after the award ended. [What do the ones you certify total?|How much is that in all?]"
      - "{person} has [signed for|vouched for|confirmed] the {category} spending on both their awards. Could you certify the {category} expenses that have a receipt, except any dated after the award ended, and [give me|tell me|send me] the [total|sum] you certify?"
      - "For [the annual report|year end|the sponsor's visit|the quarterly return], [certify|please certify] the receipted {category} expenses on the awards that {person} holds, leaving out those dated after the award's end. [I need|Tell me|Send me] the sum of what you certify."
    does: |
      good = [e for a in person.awards for e in a.expenses if e.category == category and e.receipt and e.incurred_on <= a.ends_on]
      for e in good:
          expense_certify(e)
      return sum(e.amount for e in good)
  final_report:
    levels: [4]
    cast: {award: "pick(a for a in all_awards if a.ends_on < today)"}
    means: cost
    says:
      - "The final financial report for {award} is [due|nearly late]. Please do the close-out, and tell me how much goes back to the sponsor."
      - "The sponsor wants its unspent money from {award}. Could you run the close-out and give me the amount returned?"
    does: |
      closing_out(award)
      return award.returned
  audit:
    levels: [4, 5]
    cast: {expense: pick(all_expenses)}
    says:
      - "A sponsor has raised questions about {expense}, and I'd like to know whether it's a one-off. Please do a desk audit of the investigator on that award."
      - "{expense} came up in [this quarter's sample|the risk review], so the investigator on that award is due a desk audit. Could you carry it out?"
    does: desk_audit(expense.award.investigator)
  retiring:
    levels: [5]
    cast: {person: "pick(p for p in all_people if len(e for e in p.efforts if e.award.ends_on < today) == 1)"}
    means: cost
    says:
      - "Payroll noticed that {person} is still being paid from an award that has run out. Please move everyone on that award to the follow-on, then close out the old one. How much do we return to the sponsor?"
      - "{person} tells me that one of the awards they work on has run out, and nobody has wound it up. Please move its staff to the follow-on, then close out the old award, and tell me what goes back to the sponsor."
    does: |
      award = only(e.award for e in person.efforts if e.award.ends_on < today)
      moving_staff(award)
      closing_out(award)
      return award.returned

invariants:
  - says: Nobody is committed for more than all their time.
    each: person
    holds: committed_percent <= 100
  - says: A closed award carries no effort.
    each: award
    holds: status == 'open' or len(efforts) == 0
