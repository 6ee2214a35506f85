# Model-written. All people and records are made up.
format: 1
name: LoanServicing
title: the loan servicing system
handbook: servicing_guide
role: >
  You service home loans for a lender. Each loan is billed monthly instalments of interest, principal
  and escrow; escrow pays the property's tax and insurance. An instalment is past due if it is open
  and its due date is before today. Requests come from the call center and the servicing teams.

tables:
  pool:
    ids: 11
    rows: [{name: Lakeshore}, {name: Prairie}, {name: Summit}, {name: Gulf Coast}, {name: Piedmont}, {name: High Desert}, {name: Tidewater}]
    known_by: ["the {name} pool"]
    columns:
      name: text
  borrower:
    ids: 500101
    rows: {per: pool, count: [8, 10]}
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      pool: {ref: pool, hidden: true}
      name: person_name
      in_bankruptcy: {type: boolean, chance: 0.15}
      waivers_used: {type: integer, default: 0, is: "pick(0, 0, 0, 1, 2, 2)"}
  loan:
    ids: 81001
    rows: {per: borrower, count: [1, 1]}
    known_by: ["{borrower}'s loan", "loan {number}", "the loan on {property}"]
    again: the loan
    columns:
      borrower: {ref: borrower}
      pool: {ref: pool, is: borrower.pool}
      number: {code: "00########"}
      property: {text: "{address}", unique: true}
      status: {one_of: {active: 1, forbearance: 0}}
      principal: {type: money, range: [60000, 340000]}
      rate_bp: {type: integer, is: "between(13, 30) * 25"}
      due_day: {type: integer, hidden: true, is: "pick(1, 1, 5, 10, 15, 20)"}
      behind: {type: integer, hidden: true, is: "pick(0, 0, 1, 1, 2, 3)"}
      interest_paid_to: {type: date, is: "add_months(month_start(today - due_day) + due_day - 1, -behind)"}
      escrow_balance: {type: money, range: [300, 3800]}
      monthly_escrow: {type: money, is: "money(round(number(sum(b.amount * b.times_a_year for b in bills)) / 12) - between(10, 60))"}
      suspense: {type: money, is: "money(0)"}
  instalment:
    ids: 9100001
    rows: {per: loan, count: [5, 5]}
    columns:
      loan: {ref: loan}
      due_on: {type: date, is: "add_months(loan.interest_paid_to, 1 + len(i for i in loan.instalments if i.id < id))"}
      interest: {type: money, is: "(loan.principal - principal * len(i for i in loan.instalments if i.id < id)) * loan.rate_bp / 120000"}
      principal: {type: money, is: "loan.principal / 400"}
      escrow: {type: money, is: loan.monthly_escrow}
      amount: {type: money, computed: interest + principal + escrow}
      status: {one_of: {open: 1, paid: 0, deferred: 0}}
  fee:
    ids: 33001
    rows: {per: instalment, count: [1, 1], where: due_on < today - 35}
    columns:
      instalment: {ref: instalment}
      loan: {ref: loan, is: instalment.loan}
      amount: {type: money, is: (instalment.interest + instalment.principal) * 0.04}
      status: {one_of: {unpaid: 1, paid: 0, waived: 0}}
  bill:
    noun: escrow bill
    ids: 44001
    rows: {per: loan, count: [2, 2]}
    known_by: ["the {kind} bill on {loan}"]
    columns:
      loan: {ref: loan}
      kind: {one_of: [property_tax, insurance], is: "'insurance' if any(b.id < id for b in loan.bills) else 'property_tax'"}
      amount: {type: money, range: [900, 2800], step: 6}
      times_a_year: {type: integer, is: "2 if kind == 'property_tax' else 1"}
      due_on: {type: date, is: "today + (between(1, 30) if chance(0.45) else between(31, 170))"}
  entry:
    plural: entries
    columns:
      loan: {ref: loan}
      kind: {one_of: [payment, curtailment, advance, disbursement]}
      amount: money
      posted_on: date
  letter:
    columns:
      loan: {ref: loan}
      kind: {one_of: [reminder, default_notice, escrow_statement, forbearance_terms]}
      sent_on: date

tools:
  PoolList: {search: pool, by: [name]}
  BorrowerFind: {search: borrower, by: [name]}
  BorrowerGet: {get: borrower}
  LoanFind: {search: loan, about: "Search loans. rate_bp is the yearly rate in basis points.", by: [number, borrower, pool, property, status], sort: [-principal], page_size: 12}
  LoanGet: {get: loan, with: [fees]}
  InstalmentList: {search: instalment, by: [loan, status, due_on], sort: [due_on], requires: [loan]}
  EscrowBillList: {search: bill, by: [loan, kind, due_on]}
  PayoffQuote:
    about: >
      Quote what it would take to pay a loan off on a date: principal, interest by the day on a 365-day year,
      and unpaid fees, less suspense. Escrow is settled separately.
    args: {loan: loan, good_through: date}
    does: |
      assert good_through >= today, "The date has passed."
      interest = loan.principal * (loan.rate_bp * max(good_through - loan.interest_paid_to, 0)) / 3650000
      fees = sum(f.amount for f in loan.fees if f.status == 'unpaid')
      return {'interest': interest, 'fees': fees, 'payoff': loan.principal + interest + fees - loan.suspense}
  PaymentPost:
    about: >
      Post money received. Applied to principal, it is a curtailment and pays nothing else. Applied to dues, it joins anything in suspense and pays whole open instalments, oldest first, up to the one due within
      31 days; then whole unpaid late fees, oldest first, if nothing is still past due. The rest stays in suspense.
    args: {loan: loan, amount: money, apply_to: {one_of: [dues, principal]}}
    does: |
      assert amount > 0, "The amount must be above zero."
      if apply_to == 'principal':
          assert amount < loan.principal / 2, "A curtailment must be under half of the principal."
          loan.principal -= amount
          create("entry", loan=loan, kind='curtailment', amount=amount, posted_on=today)
          return loan
      create("entry", loan=loan, kind='payment', amount=amount, posted_on=today)
      loan.suspense += amount
      for due in sorted((i for i in loan.instalments if i.status == 'open' and i.due_on <= today + 31), key=lambda i: i.due_on):
          if due.amount > loan.suspense:
              break
          update(loan, suspense=loan.suspense - due.amount, principal=loan.principal - due.principal, escrow_balance=loan.escrow_balance + due.escrow, interest_paid_to=due.due_on)
          due.status = 'paid'
      if not any(i.status == 'open' and i.due_on < today for i in loan.instalments):
          for fee in sorted((f for f in loan.fees if f.status == 'unpaid'), key=lambda f: f.instalment.due_on):
              if fee.amount <= loan.suspense:
                  loan.suspense -= fee.amount
                  fee.status = 'paid'
      return loan
    example:
      - given:
          loan 1: {suspense: 0, principal: 1000, escrow_balance: 50, interest_paid_to: 2025-02-01}
          instalment 1: {loan: 1, due_on: 2025-03-01, interest: 10, principal: 100, escrow: 20, status: open}
          fee 1: {loan: 1, instalment: 1, amount: 5, status: unpaid}
        call: {loan: 1, amount: 140, apply_to: dues}
        then:
          loan 1: {suspense: 5, principal: 900, escrow_balance: 70, interest_paid_to: 2025-03-01}
          instalment 1: {status: paid}
          fee 1: {status: paid}
          entry 1: {loan: 1, kind: payment, amount: 140, posted_on: 2025-03-10}
      - given: {loan 1: {principal: 9000}}
        call: {loan: 1, amount: 500, apply_to: principal}
        then: {loan 1: {principal: 8500}, entry 1: {loan: 1, kind: curtailment, amount: 500, posted_on: 2025-03-10}}
  LateFeeAssess:
    about: Charge a late fee on a past-due instalment, at 4% of its interest and principal.
    args: {instalment: instalment}
    does: |
      assert instalment.status == 'open' and instalment.due_on < today, "This instalment is not past due."
      assert len(instalment.fees) == 0, "This instalment already has a late fee."
      return create("fee", instalment=instalment, loan=instalment.loan, amount=(instalment.interest + instalment.principal) * 0.04, status='unpaid')
    example:
      given: {loan 1: {}, instalment 1: {loan: 1, due_on: 2025-02-01, interest: 700, principal: 300, status: open}}
      call: {instalment: 1}
      then: {fee 1: {instalment: 1, loan: 1, amount: 40, status: unpaid}}
  LateFeeWaive:
    about: Waive an unpaid late fee. A courtesy waiver counts against the borrower's waivers; a hardship waiver does not.
    args: {fee: fee, ground: {one_of: [courtesy, hardship]}}
    does: |
      assert fee.status == 'unpaid', f"This fee is {fee.status}."
      fee.status = 'waived'
      if ground == 'courtesy':
          fee.loan.borrower.waivers_used += 1
    example:
      given: {borrower 1: {waivers_used: 1}, loan 1: {borrower: 1}, fee 1: {loan: 1, status: unpaid}}
      call: {fee: 1, ground: courtesy}
      then: {fee 1: {status: waived}, borrower 1: {waivers_used: 2}}
  InstalmentsDefer:
    about: Defer open instalments to the end of their loan, which goes into forbearance.
    args: {instalments: [instalment]}
    does: |
      for instalment in instalments:
          assert instalment.status == 'open', f"Instalment {instalment.id} is {instalment.status}."
          instalment.status = 'deferred'
          instalment.loan.status = 'forbearance'
      return {'deferred': sum(i.amount for i in instalments)}
    example:
      given: {loan 1: {status: active}, instalment 1: {loan: 1, status: open}}
      call: {instalments: [1]}
      then: {instalment 1: {status: deferred}, loan 1: {status: forbearance}}
  EscrowAdvance:
    about: Put the lender's own money into a loan's escrow account.
    args: {loan: loan, amount: money}
    does: |
      assert amount > 0, "The amount must be above zero."
      loan.escrow_balance += amount
      create("entry", loan=loan, kind='advance', amount=amount, posted_on=today)
    example:
      given: {loan 1: {escrow_balance: 100}}
      call: {loan: 1, amount: 250}
      then: {loan 1: {escrow_balance: 350}, entry 1: {loan: 1, kind: advance, amount: 250, posted_on: 2025-03-10}}
  EscrowDisburse:
    about: Pay a tax or insurance bill from escrow, which must cover it. The bill's due date moves on to its next cycle.
    args: {bill: bill}
    does: |
      assert bill.amount <= bill.loan.escrow_balance, "The escrow balance does not cover this bill."
      bill.loan.escrow_balance -= bill.amount
      bill.due_on = add_months(bill.due_on, 12 // bill.times_a_year)
      create("entry", loan=bill.loan, kind='disbursement', amount=bill.amount, posted_on=today)
    example:
      given: {loan 1: {escrow_balance: 1000}, bill 1: {loan: 1, amount: 900, times_a_year: 2, due_on: 2025-03-20}}
      call: {bill: 1}
      then: {loan 1: {escrow_balance: 100}, bill 1: {due_on: 2025-09-20}, entry 1: {loan: 1, kind: disbursement, amount: 900, posted_on: 2025-03-10}}
  EscrowBillUpdate:
    about: Change the amount of a tax or insurance bill.
    args: {bill: bill, amount: money}
    does: |
      assert amount > 0, "The amount must be above zero."
      bill.amount = amount
    example: {given: {bill 1: {amount: 900}}, call: {bill: 1, amount: 960}, then: {bill 1: {amount: 960}}}
  EscrowPaymentSet:
    about: Set a loan's monthly escrow, and rebill its open instalments that are due after today.
    args: {loan: loan, monthly_escrow: money}
    does: |
      assert monthly_escrow > 0, "The amount must be above zero."
      loan.monthly_escrow = monthly_escrow
      for instalment in [i for i in loan.instalments if i.status == 'open' and i.due_on > today]:
          instalment.escrow = monthly_escrow
    example:
      given: {loan 1: {monthly_escrow: 300}, instalment 1: {loan: 1, status: open, due_on: 2025-04-01, escrow: 300}, instalment 2: {loan: 1, status: open, due_on: 2025-03-01, escrow: 300}}
      call: {loan: 1, monthly_escrow: 340}
      then: {loan 1: {monthly_escrow: 340}, instalment 1: {escrow: 340}}
  LetterSend:
    about: Mail a standard letter to a loan's borrower.
    args: {loan: loan, kind: letter.kind}
    does: return create("letter", loan=loan, kind=kind, sent_on=today)
    example: {given: {loan 1: {}}, call: {loan: 1, kind: reminder}, then: {letter 1: {loan: 1, kind: reminder, sent_on: 2025-03-10}}}

policy:
  two-courtesy-waivers:
    says: Do not give a courtesy waiver to a borrower who has already used two.
    forbids: {LateFeeWaive: ground == 'courtesy' and fee.loan.borrower.waivers_used >= 2}
  current-before-curtailment:
    says: Do not post a curtailment to a loan that has a past-due instalment.
    forbids: {PaymentPost: apply_to == 'principal' and any(i.status == 'open' and i.due_on < today for i in loan.instalments)}

procedures:
  forbearance:
    title: Granting forbearance
    takes: {loan: loan, through: date}
    text: >
      Defer every open instalment due on or before the last day of the forbearance, past-due ones included. Waive each unpaid late
      fee on hardship grounds. Send the forbearance terms letter, even to a borrower in bankruptcy.
    does: |
      paused = [i for i in loan.instalments if i.status == 'open' and i.due_on <= through]
      InstalmentsDefer(paused)
      for fee in [f for f in loan.fees if f.status == 'unpaid']:
          LateFeeWaive(fee, 'hardship')
      LetterSend(loan, 'forbearance_terms')
      return sum(i.amount for i in paused)
  catch_up:
    title: Taking a catch-up payment
    takes: {loan: loan, amount: money}
    text: >
      First assess a late fee on each instalment that is more than 15 days past due and has none. Then post the money to dues.
      If an instalment is still past due after that, send a reminder. A borrower in bankruptcy gets neither fees nor a reminder: only post the money.
    does: |
      protected = loan.borrower.in_bankruptcy
      if not protected:
          for instalment in [i for i in loan.instalments if i.status == 'open' and i.due_on < today - 15]:
              if not any(f.instalment == instalment for f in loan.fees):
                  LateFeeAssess(instalment)
      PaymentPost(loan, amount, 'dues')
      if not protected and any(i.status == 'open' and i.due_on < today for i in loan.instalments):
          LetterSend(loan, 'reminder')
  analysis:
    title: Escrow analysis after a bill changes
    takes: {bill: bill, amount: money}
    text: >
      Record the bill's new amount. The yearly need is each of the loan's bills times its times a year. The cushion is one sixth
      of that, and any amount by which the escrow balance is below the cushion is added to the need. Set the monthly
      escrow to a twelfth of the result, rounded up to a whole dollar. Send an escrow statement. Pay no bill.
    does: |
      EscrowBillUpdate(bill, amount)
      loan = bill.loan
      need = sum(b.amount * b.times_a_year for b in loan.bills)
      monthly = money(ceil(number(need + max(need / 6 - loan.escrow_balance, 0)) / 12))
      EscrowPaymentSet(loan, monthly)
      LetterSend(loan, 'escrow_statement')
  disbursing:
    title: Escrow disbursement run
    takes: {pool: pool}
    text: >
      For each loan in the pool, take the bills due 30 days from today or sooner. If the escrow balance does not cover their
      total, first advance exactly the shortfall, in one advance. Only a loan that needed an advance gets an escrow statement, and not if its
      borrower is in bankruptcy. Then pay the bills.
    does: |
      advanced = money(0)
      for loan in pool.loans:
          bills = [b for b in loan.bills if b.due_on <= today + 30]
          short = sum(b.amount for b in bills) - loan.escrow_balance
          if short > 0:
              EscrowAdvance(loan, short)
              advanced += short
              if not loan.borrower.in_bankruptcy:
                  LetterSend(loan, 'escrow_statement')
          for bill in bills:
              EscrowDisburse(bill)
      return advanced
  collections:
    title: Delinquency review
    takes: {pool: pool}
    text: >
      Take the pool's loans that have a past-due instalment, leaving alone any whose borrower is in bankruptcy. Assess a late fee
      on each instalment that is more than 15 days past due and has none. Send one letter: a default notice if three or more
      instalments are past due, and otherwise a reminder.
    does: |
      for loan in pool.loans:
          late = [i for i in loan.instalments if i.status == 'open' and i.due_on < today]
          if len(late) > 0 and not loan.borrower.in_bankruptcy:
              for instalment in [i for i in late if i.due_on < today - 15]:
                  if not any(f.instalment == instalment for f in loan.fees):
                      LateFeeAssess(instalment)
              LetterSend(loan, 'default_notice' if len(late) >= 3 else 'reminder')

scenarios:
  payoff:
    levels: [1]
    cast:
      loan: pick(all_loans)
      closing_on: today + between(5, 40)
    means: income
    says:
      - "A title company is closing a sale on {closing_on}. What is the payoff on {loan} for that day?"
      - "{loan} is being refinanced, with funds arriving on {closing_on}. Could you give me the payoff figure?"
    does: |
      quote = PayoffQuote(loan, closing_on)
      return quote.payoff
  pool_balance:
    levels: [1]
    cast:
      pool: pick(all_pools)
    says:
      - "The investor in {pool} wants a figure for its report. What is the total principal outstanding on its loans?"
      - "For the remittance report, how much principal is still owed across {pool}?"
    also:
      - "For the investor's report, I also need the total principal outstanding on all the loans in {pool}."
      - "To put the arrears in proportion, how much principal is owed across the whole of {pool}?"
    does: return sum(l.principal for l in pool.loans)
  windfall:
    levels: [2]
    cast:
      loan: pick(all_loans)
      amount: money(between(4, 60) * 250)
    either: any(i.due_on < today for i in loan.instalments)
    says:
      - "A check for {amount} has come in on {loan}, marked principal only. Please post it as a curtailment, and if you can't, don't post it at all. The borrower wants to know what principal is left afterwards."
      - "{amount} has come in on {loan} from a work bonus, to go straight to principal and nowhere else. Could you put that through? What does the principal stand at when you're done?"
    does: |
      PaymentPost(loan, amount, 'principal')
      return loan.principal
  courtesy:
    levels: [2]
    cast:
      loan: pick(l for l in all_loans if len(l.fees) == 1)
    either: loan.borrower.waivers_used >= 2
    means: income
    says:
      - "We've had a complaint about the late fee on {loan}. Please waive it as a courtesy, and tell me what the past-due instalments add up to, for when I call back."
      - "Could you give a courtesy waiver of the late fee on {loan}? They mean to catch up, so I also need the total of the past-due instalments, without fees."
    does: |
      LateFeeWaive(only(loan.fees), 'courtesy')
      return sum(i.amount for i in loan.instalments if i.status == 'open' and i.due_on < today)
  catching_up:
    levels: [3]
    cast:
      loan: pick(l for l in all_loans if any(i.due_on < today - 15 for i in l.instalments))
      amount: money(ceil(number(sum(i.amount for i in loan.instalments if i.due_on < today)) / 10) * 10 + pick(-400, -150, 0, 20, 100, 250))
    says:
      - "A catch-up payment of {amount} has [come in|arrived|been received] on {loan}. Please [handle it|process it] the usual way. For the receipt, what [is left|remains] in suspense afterwards?"
      - "We have [a check|a wire|a money order] for {amount} toward the arrears on {loan}. Could you [run it|put it] through as a catch-up payment? [Tell me|Let me know] the suspense balance after that, as the borrower will ask."
      - "After [going back to work|selling a car|a tax refund], a borrower has sent {amount} to catch up on {loan}. Can you [deal with|see to] that payment? How much [ends up|is sitting] in suspense once it's done?"
    does: |
      catch_up(loan, amount)
      return loan.suspense
  hardship:
    levels: [3]
    cast:
      loan: pick(l for l in all_loans if any(i.due_on < today for i in l.instalments))
      through: month_start(add_months(today, between(1, 2))) - 1
    says:
      - "[Loss mitigation|The hardship desk|My supervisor] has approved forbearance on {loan} through {through}, [after a layoff|after storm damage|after a hospital stay]. Please [set it up|put it in place] and tell me the total deferred."
      - "Because of [a job loss|a long illness|a house fire], we're granting forbearance on {loan} until {through}, that day included. Could you [arrange it|see to it]? What do the deferred instalments [add up to|come to]?"
      - "Can you grant forbearance on {loan}, with {through} as its last day? [The paperwork is signed|The investor has agreed|The application is complete]. I [need|would like] the amount deferred [for the file|for my call notes]."
    does: return forbearance(loan, through)
  bill_rises:
    levels: [3]
    cast:
      bill: pick(all_bills)
      amount: bill.amount + money(between(8, 90) * 6)
    means: income
    says:
      - "{bill} [has gone up|is going up] to {amount}. Please [record that and redo|enter it and run] the escrow analysis. For the borrower's letter, [tell me|let me know] the full amount of the next instalment due after today."
      - "[We've had notice|A letter says|The vendor feed shows] that {bill} is now {amount}. Could you do the escrow analysis for that? What will the first instalment due after today [come to|be in all]?"
      - "{bill} has changed to {amount}. Can you [run|redo] the escrow analysis? The borrower [will ask|wants to know|is on hold, asking] what their next instalment after today will [be|total]."
    does: |
      analysis(bill, amount)
      return min((i for i in bill.loan.instalments if i.due_on > today), key=lambda i: i.due_on).amount
  bills_due:
    levels: [4, 5]
    cast:
      pool: pick(all_pools)
    means: cost
    says:
      - "Tax and insurance bills are coming due in {pool}. Please do the escrow disbursement run, and tell me how much we had to advance in all, so I can warn Treasury."
      - "Could you do the escrow disbursement run for {pool}? Treasury needs to know how much we advance in all."
    goes_with: [arrears]
    does: return disbursing(pool)
  arrears:
    levels: [4, 5]
    cast:
      pool: pick(all_pools)
    says:
      - "The investor is asking about arrears in {pool}. Please run the delinquency review on it."
      - "{pool} was left out of this month's delinquency review. Could you do it now?"
    also:
      - "This month's delinquency review is still to do for {pool} as well, so please run that too."
      - "The investor's report also covers arrears, so please run the delinquency review on {pool} while you're there."
    goes_with: [pool_balance]
    does: collections(pool)

invariants:
  - says: Escrow and suspense are never overdrawn.
    each: loan
    holds: escrow_balance >= 0 and suspense >= 0
  - says: A loan is in forbearance exactly when it has a deferred instalment.
    each: loan
    holds: (status == 'forbearance') == any(i.status == 'deferred' for i in instalments)
  - says: An instalment has at most one late fee.
    each: instalment
    holds: len(fees) <= 1
