# Model-written. All people and records are made up.
format: 1
name: Ledger
title: the general ledger
paging: offset
handbook: accounting_manual
role: >
  You are the staff accountant at a design and engineering consultancy, and keep its double-entry
  books. A journal is drafted and then posted, and one that you are asked to book must end up posted.
  Only posted entries count in balances. Leave a line's department empty unless the request or the
  accounting manual gives one. Round amounts to the nearest cent.

tables:
  account:
    ids: 101
    rows:
      - {code: "1000", name: Assets, kind: asset, use: heading}
      - {code: "1010", name: Operating bank account, kind: asset, parent: 1}
      - {code: "1100", name: Accounts receivable, kind: asset, parent: 1, use: control}
      - {code: "1500", name: Equipment at cost, kind: asset, parent: 1, use: control}
      - {code: "1590", name: Accumulated depreciation, kind: asset, parent: 1, use: control}
      - {code: "2000", name: Liabilities, kind: liability, use: heading}
      - {code: "2010", name: Accounts payable, kind: liability, parent: 6, use: control}
      - {code: "2100", name: Accrued expenses, kind: liability, parent: 6}
      - {code: "2200", name: Company card, kind: liability, parent: 6}
      - {code: "2300", name: Accrued compensation, kind: liability, parent: 6}
      - {code: "3000", name: Owners' equity, kind: equity}
      - {code: "4000", name: Income, kind: income, use: heading}
      - {code: "4010", name: Consulting fees, kind: income, parent: 12}
      - {code: "4100", name: Training fees, kind: income, parent: 12}
      - {code: "4800", name: Discounts taken, kind: income, parent: 12}
      - {code: "4850", name: Interest earned, kind: income, parent: 12}
      - {code: "4900", name: Gain or loss on disposal, kind: income, parent: 12}
      - {code: "6000", name: Operating expenses, kind: expense, use: heading}
      - {code: "6100", name: Premises, kind: expense, parent: 18, use: heading}
      - {code: "6110", name: Rent, kind: expense, parent: 19}
      - {code: "6120", name: Utilities, kind: expense, parent: 19}
      - {code: "6130", name: Cleaning, kind: expense, parent: 19}
      - {code: "6200", name: Project costs, kind: expense, parent: 18, use: heading}
      - {code: "6210", name: Subcontractors, kind: expense, parent: 23}
      - {code: "6220", name: Prototyping materials, kind: expense, parent: 23}
      - {code: "6230", name: Lab testing, kind: expense, parent: 23}
      - {code: "6300", name: Travel, kind: expense, parent: 18, use: heading}
      - {code: "6310", name: Airfare, kind: expense, parent: 27}
      - {code: "6320", name: Lodging, kind: expense, parent: 27}
      - {code: "6330", name: Meals, kind: expense, parent: 27}
      - {code: "6400", name: Office and administration, kind: expense, parent: 18, use: heading}
      - {code: "6410", name: Software, kind: expense, parent: 31}
      - {code: "6420", name: Stationery, kind: expense, parent: 31}
      - {code: "6430", name: Legal advice, kind: expense, parent: 31}
      - {code: "6440", name: Insurance, kind: expense, parent: 31}
      - {code: "6450", name: Telephone, kind: expense, parent: 31}
      - {code: "6460", name: Bank charges, kind: expense, parent: 31}
      - {code: "6500", name: Bonuses and commission, kind: expense, parent: 18}
      - {code: "6700", name: Depreciation expense, kind: expense, parent: 18}
      - {code: "6800", name: Bad debts, kind: expense, parent: 18}
      - {code: "6990", name: Uncategorized, kind: expense, parent: 18}
    known_by: ["{name}", "{code} {name}"]
    again: "{name}"
    unique: [[code]]
    columns:
      code: text
      name: text
      kind: {one_of: [asset, liability, equity, income, expense]}
      parent: {ref: account, default: null, back: subaccounts}
      use: {one_of: {posting: 1, heading: 0, control: 0}}
  period:
    rows: [{shift: -7}, {shift: -6}, {shift: -5}, {shift: -4}, {shift: -3}, {shift: -2}, {shift: -1}, {shift: 0}, {shift: 1}]
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      shift: {type: integer, hidden: true}
      name:
        is: >
          strip(right(left('January  February March    April    May      June     July     August   SeptemberOctober  November December ', 9 * month(starts_on)), 9))
          + ' ' + str(year(starts_on))
      starts_on: {type: date, is: "add_months(month_start(today), shift)"}
      ends_on: {type: date, is: "add_months(starts_on, 1) - 1"}
      status: {one_of: {open: 1, closed: 0}}
      signed_off: {chance: 0.45, hidden: true}
  department:
    ids: 11
    rows: [{name: Design}, {name: Engineering}, {name: Sales}, {name: Operations}]
    columns:
      name: text
      headcount: {type: integer, range: [3, 19]}
  vendor:
    ids: 301
    rows:
      - {name: Foundry Square Properties, expense_account: 20, paid_by: bill, typical: 7400, gap: 30}
      - {name: Brightway Janitorial, expense_account: 22, paid_by: bill, typical: 860, gap: 30}
      - {name: Tri-County Power, expense_account: 21, paid_by: bill, typical: 1150, gap: 30}
      - {name: Okafor Drafting, expense_account: 24, paid_by: bill, typical: 3200, gap: 11}
      - {name: Lindqvist Controls, expense_account: 24, paid_by: bill, typical: 4100, gap: 13}
      - {name: Marlow Surveying, expense_account: 24, paid_by: bill, typical: 2300, gap: 12}
      - {name: Keystone Resins, expense_account: 25, paid_by: bill, typical: 940, gap: 8, early_discount_percent: 2}
      - {name: Halden Sheet Metal, expense_account: 25, paid_by: bill, typical: 1700, gap: 9, early_discount_percent: 1}
      - {name: Truegauge Laboratories, expense_account: 26, paid_by: bill, typical: 2600, gap: 10, early_discount_percent: 2}
      - {name: Abbott & Reyes LLP, expense_account: 34, paid_by: bill, typical: 1900, gap: 14}
      - {name: Larkspur Air, expense_account: 28, paid_by: card, typical: 520}
      - {name: Wayfarer Inns, expense_account: 29, paid_by: card, typical: 390}
      - {name: Copper Pot Bistro, expense_account: 30, paid_by: card, typical: 140}
      - {name: Vectorloom Software, expense_account: 32, paid_by: card, typical: 310}
      - {name: Inkwell Office Supply, expense_account: 33, paid_by: card, typical: 95}
      - {name: Granite Shield Mutual, expense_account: 35, paid_by: direct_debit, typical: 780}
      - {name: Northline Telecom, expense_account: 36, paid_by: direct_debit, typical: 340}
      - {name: Cloudharbor Hosting, expense_account: 32, paid_by: direct_debit, typical: 610}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      expense_account: {ref: account}
      paid_by: {one_of: [bill, card, direct_debit]}
      newcomer: {type: boolean, hidden: true, is: "gap in (11, 12, 13, 14) and (gap + day(today)) % 2 == 0"}
      terms_days: {type: integer, is: "45 if newcomer else pick(30, 30, 45) if paid_by == 'bill' else 0"}
      early_discount_percent: {type: integer, default: 0}
      bank_details_verified: {type: boolean, is: not newcomer}
      typical: {type: money, hidden: true}
      gap: {type: integer, hidden: true}
  customer:
    rows: 14
    ids: 501
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Robotics|Medical|Marine|Instruments|Packaging|Cycles|Energy|Audio]", unique: true}
      slow: {chance: 0.45, hidden: true}
      credit_limit: {type: money, range: [20000, 45000], step: 5000}
      on_stop: boolean
      balance: {type: money, computed: sum(i.outstanding for i in invoices)}
  entry:
    noun: journal entry
    plural: entries
    rows: 62
    ids: 9001
    known_by:
      - "journal {number}"
      - "the {total} journal dated {dated}"
    columns:
      number: {code: "JE-#####"}
      status: {one_of: {posted: 4, draft: 1}}
      dated: {type: date, is: "today - between(1, day(today) + 26) if status == 'draft' or chance(0.45) else today - between(45, 130)"}
      period: {ref: period, is: first(p for p in all_periods if p.starts_on <= dated <= p.ends_on)}
      source: {one_of: [manual, reversal, opening, bill, payment, invoice, receipt, write_off, depreciation, disposal], is: "'manual'"}
      vendor: {ref: vendor, is: "pick(v for v in all_vendors if v.paid_by == 'card') if status == 'posted' else None"}
      memo: {type: note, is: "'Card charge, ' + vendor.name if vendor else pick('Project completion bonus', 'Sales commission earned', 'Retention bonus', 'Referral bonus')"}
      total: {type: money, is: "vendor.typical * (between(500, 1700) / 1000) if vendor else money(25 * between(30, 380)) if chance(0.45) else money(25 * between(410, 760))"}
      approved: {type: boolean, is: "total > 10000 and (period.signed_off or chance(0.2))"}
      reverses: {ref: entry, default: null, back: reversals}
  line:
    noun: journal line
    rows: {per: entry, count: [2, 2]}
    ids: 40001
    columns:
      entry: {ref: entry}
      leads: {type: boolean, hidden: true, is: not any(l.id < id for l in entry.lines)}
      dated: {type: date, computed: entry.dated}
      account:
        ref: account
        is: >
          entry.vendor.expense_account if leads and entry.vendor and chance(0.62) else
          first(a for a in all_accounts if a.code == (('6990' if leads else '2200') if entry.vendor else ('6500' if leads else '2300')))
      department: {one_of: [Design, Engineering, Sales, Operations], is: pick(d.name for d in all_departments) if leads else None}
      debit: {type: money, is: entry.total if leads else 0}
      credit: {type: money, is: 0 if leads else entry.total}
  bill:
    rows: {per: vendor, count: [4, 6], where: paid_by == 'bill'}
    ids: 2001
    unique: [[vendor, reference]]
    known_by:
      - "bill {reference}"
      - "bill {reference} from {vendor}"
      - "the {amount} bill from {vendor}"
    columns:
      vendor: {ref: vendor}
      reference: {text: "{?}{#####}"}
      later_bills: {type: integer, hidden: true, is: len(b for b in vendor.bills if b.id > id)}
      billed_on: {type: date, is: "add_months(month_start(today), -later_bills) if vendor.gap == 30 else today - 4 * later_bills - between(1, 3) if vendor.newcomer else today - vendor.gap * later_bills - between(1, 7)"}
      due_on: {type: date, is: billed_on + vendor.terms_days}
      discount_until: {type: date, is: billed_on + 10 if vendor.early_discount_percent > 0 else None}
      amount: {type: money, is: "vendor.typical if vendor.expense_account.name in ('Rent', 'Cleaning') else vendor.typical * (between(600, 1500) / 1000)"}
      status: {one_of: [open, disputed, paid], is: "'paid' if due_on < today - 2 else 'disputed' if vendor.gap < 30 and chance(0.12) else 'open'"}
      note: note
  invoice:
    rows: {per: customer, count: [3, 4]}
    ids: 7001
    known_by:
      - "invoice {number}"
      - "our {amount} invoice to {customer}"
    columns:
      number: {code: "INV-####"}
      customer: {ref: customer}
      issued_on: {type: date, is: "today - (45 if customer.slow else 20) * len(i for i in customer.invoices if i.id > id) - between(15, 33)"}
      due_on: {type: date, is: issued_on + 30}
      amount: {type: money, range: [2400, 11000], step: 25}
      status: {one_of: [open, paid, written_off], is: "'paid' if not customer.slow and due_on < today - 25 else 'open'"}
      outstanding: {type: money, is: amount if status == 'open' else 0}
  purchase_order:
    rows: {per: vendor, count: [1, 2], where: paid_by == 'bill' and gap < 30}
    ids: 3001
    known_by: ["purchase order {number}"]
    columns:
      number: {code: "PO-####"}
      vendor: {ref: vendor}
      department: {one_of: [Design, Engineering]}
      amount: {type: money, is: "round(vendor.typical * (between(50, 160) / 100))"}
      status: {one_of: {ordered: 1, received: 5, billed: 0}}
      received_on: {type: date, is: "None if status == 'ordered' else month_start(today) - between(1, 20) if chance(0.65) else today - between(0, day(today) - 1)"}
  asset:
    noun: fixed asset
    ids: 801
    rows:
      - {name: laser cutter, cost: 18400, life_months: 60}
      - {name: CNC mill, cost: 42500, life_months: 84}
      - {name: resin printer, cost: 6900, life_months: 36}
      - {name: delivery van, cost: 31200, life_months: 60}
      - {name: render server, cost: 12750, life_months: 36}
      - {name: wide-format plotter, cost: 5300, life_months: 48}
      - {name: climate test chamber, cost: 23900, life_months: 84}
      - {name: oscilloscope, cost: 4150, life_months: 48}
      - {name: boardroom display, cost: 3600, life_months: 36}
    known_by: ["the {name}", "the {name} ({tag})"]
    again: the {name}
    columns:
      name: text
      tag: {code: "FA-####"}
      cost: money
      salvage: {type: money, is: "round(cost * pick(0.0, 0.05, 0.1))"}
      life_months: integer
      status: {one_of: {depreciating: 4, fully_depreciated: 1, disposed: 0}}
      monthly_charge: {type: money, is: (cost - salvage) / life_months}
      accumulated: {type: money, is: "monthly_charge * between(8, life_months - 2) if status == 'depreciating' else cost - salvage"}
      depreciated_through: {type: date, is: "add_months(month_start(today), -1 if status == 'depreciating' else -7) - 1"}
  bank_line:
    noun: statement line
    rows: 24
    ids: 60001
    keep: payer is not None or payee is not None or kind in ('bank_fee', 'interest') and not any(b.kind == kind and b.id < id for b in all_bank_lines)
    unique: [[payer], [payee]]
    known_by:
      - {says: "the {amount} deposit from {counterparty} on the bank statement", where: kind == 'deposit'}
      - {says: "the direct debit to {counterparty} on the bank statement", where: kind == 'direct_debit'}
    columns:
      dated: {type: date, range: [-12, -1]}
      kind: {one_of: {deposit: 6, direct_debit: 3, bank_fee: 1, interest: 1, transfer_out: 0}}
      payer: {ref: customer, hidden: true, is: "pick(c for c in all_customers if len(i for i in c.invoices if i.status == 'open') > 1) if kind == 'deposit' else None"}
      payee: {ref: vendor, hidden: true, is: "pick(v for v in all_vendors if v.paid_by == 'direct_debit') if kind == 'direct_debit' else None"}
      counterparty: {is: "payer.name or payee.name or 'Bank'"}
      amount:
        type: money
        is: >
          round(payer.balance * (between(25, 90) / 100)) if payer else payee.typical * (between(900, 1100) / 1000) if payee
          else money(between(1500, 9500) / 100)
      reference: {type: text, default: null}
      status: {one_of: {unmatched: 1, matched: 0}}
      entry: {ref: entry, default: null}
  reminder:
    ids: 1
    columns:
      invoice: {ref: invoice}
      level: {one_of: [friendly, firm, final]}
      sent_on: date

routines:
  start_entry:
    takes: {dated: date, source: entry.source, total: money, memo: note}
    does: |
      period = first(p for p in all_periods if p.starts_on <= dated <= p.ends_on)
      assert period is not None, "No accounting period covers that date."
      assert period.status == 'open', f"{period.name} is closed."
      assert total > 0, "The amount must be more than zero."
      return create("entry", dated=dated, period=period, source=source, total=total, memo=memo, status='posted')
  add_line:
    takes: {entry: entry, code: text, signed: money}
    does: |
      if signed != 0:
          create("line", entry=entry, account=first(a for a in all_accounts if a.code == code), debit=max(signed, 0), credit=max(-signed, 0))
  book:
    takes: {dated: date, source: entry.source, debit: text, credit: text, amount: money, memo: note}
    does: |
      entry = start_entry(dated, source, amount, memo)
      add_line(entry, debit, amount)
      add_line(entry, credit, -amount)
      return entry

setup: |
  monthly = sum(a.monthly_charge for a in all_assets if a.status == 'depreciating')
  cost = sum(a.cost for a in all_assets)
  worn = sum(a.accumulated for a in all_assets) - 6 * monthly
  opening = start_entry(min(p.starts_on for p in all_periods), 'opening', cost + 180000, 'Opening balances')
  add_line(opening, '1010', 180000)
  add_line(opening, '1500', cost)
  add_line(opening, '1590', -worn)
  add_line(opening, '3000', worn - cost - 180000)
  for bill in all_bills:
      billed = book(bill.billed_on, 'bill', bill.vendor.expense_account.code, '2010', bill.amount, 'Bill ' + bill.reference)
      billed.vendor = bill.vendor
      if bill.status == 'paid':
          paid = book(bill.due_on, 'payment', '2010', '1010', bill.amount, 'Payment of ' + bill.reference)
          paid.vendor = bill.vendor
          if bill.due_on >= today - 12:
              create("bank_line", dated=bill.due_on + 1, kind='transfer_out', counterparty=bill.vendor.name, amount=bill.amount, reference=paid.number, status='unmatched')
  for invoice in all_invoices:
      book(invoice.issued_on, 'invoice', '1100', '4010' if invoice.amount > 3500 else '4100', invoice.amount, 'Invoice ' + invoice.number)
      if invoice.status == 'paid':
          book(invoice.due_on, 'receipt', '1010', '1100', invoice.amount, 'Receipt for ' + invoice.number)
  for period in [p for p in all_periods if p.shift < -1]:
      book(period.ends_on, 'depreciation', '6700', '1590', monthly, 'Monthly depreciation')
      period.status = 'closed'

tools:
  query_accounts:
    search: account
    about: Search the chart of accounts. Headings group other accounts, and control accounts are posted to only by their subledgers.
    by: [code, name, kind, parent]
    page_size: 20
  read_account: {get: account, with: [subaccounts]}
  query_periods: {search: period, by: [name, status], sort: [starts_on]}
  query_departments: {search: department, by: [name]}
  query_entries: {search: entry, by: [number, status, source, period, vendor, dated, total], sort: [-dated], shows: [number, dated, period, status, source, total, approved], page_size: 15}
  read_entry: {get: entry, with: [lines, reversals]}
  query_account_lines: {search: line, about: "List an account's journal lines, drafts included.", by: [account, department, dated], requires: [account], sort: [dated], page_size: 20}
  query_vendors: {search: vendor, by: [name]}
  read_vendor: {get: vendor}
  query_bills: {search: bill, by: [vendor, reference, status, amount, due_on, discount_until], sort: [due_on], page_size: 20}
  query_purchase_orders: {search: purchase_order, by: [number, vendor, department, status, received_on], page_size: 15}
  query_customers: {search: customer, by: [name]}
  read_customer: {get: customer}
  query_invoices: {search: invoice, by: [number, customer, status, amount, due_on], sort: [due_on], page_size: 20}
  query_assets: {search: asset, by: [name, tag, status]}
  query_bank_statement:
    search: bank_line
    about: Search the operating account's statement. Amounts are positive; deposits and interest are money in, and the rest money out.
    by: [kind, counterparty, amount, status, dated]
    sort: [dated]
    page_size: 20
  read_period: {get: period}
  report_activity:
    about: >
      Total the posted lines of an account and everything under it between two dates, inclusive.
      `net` is debits less credits for assets and expenses, and credits less debits for the rest.
    args: {account: account, since: date, until: date, department: {type: line.department, optional: true}}
    does: |
      lines = [l for a in all_accounts if a == account or account in above(a) for l in a.lines if l.entry.status == 'posted' and since <= l.entry.dated <= until and (department is None or l.department == department)]
      debits = sum(l.debit for l in lines)
      credits = sum(l.credit for l in lines)
      return {'debits': debits, 'credits': credits, 'net': debits - credits if account.kind in ('asset', 'expense') else credits - debits}
  add_account:
    about: Add a posting account under a heading, whose kind it takes.
    args: {parent: account, code: text, name: text}
    does: |
      assert parent.use == 'heading', "The parent must be a heading."
      return create("account", parent=parent, code=code, name=name, kind=parent.kind, use='posting')
    example:
      given: {account 1: {code: "6300", kind: expense, use: heading}}
      call: {parent: 1, code: "6340", name: Taxis}
      then: {account 2: {parent: 1, code: "6340", name: Taxis, kind: expense, use: posting}}
  draft_journal:
    about: Save a manual journal as a draft. Each line has an account, a debit or a credit, and perhaps a department. The two sides must balance.
    args:
      dated: date
      lines: [{account: account, debit: money, credit: money, department: line.department}]
      memo: note
    does: |
      assert all(min(l.debit or 0, l.credit or 0) == 0 and max(l.debit or 0, l.credit or 0) > 0 for l in lines), "Each line needs a positive debit or a positive credit, but not both."
      assert all(l.account.use == 'posting' for l in lines), "A manual journal cannot use a heading or a control account."
      debits = sum(l.debit or 0 for l in lines)
      credits = sum(l.credit or 0 for l in lines)
      assert debits == credits, f"Debits of {debits} do not equal credits of {credits}."
      entry = start_entry(dated, 'manual', debits, memo)
      entry.status = 'draft'
      for line in lines:
          create("line", entry=entry, account=line.account, department=line.department, debit=line.debit or 0, credit=line.credit or 0)
      return entry
    example:
      - given: {period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}, account 1: {use: posting}, account 2: {use: posting}}
        call: {dated: 2025-03-05, memo: Accrual, lines: [{account: 1, debit: 75, department: Design}, {account: 2, debit: 0, credit: 75}]}
        then:
          entry 1: {dated: 2025-03-05, period: 1, source: manual, status: draft, total: 75}
          line 1: {entry: 1, account: 1, department: Design, debit: 75, credit: 0}
          line 2: {entry: 1, account: 2, debit: 0, credit: 75}
      - given: {account 1: {use: posting}, account 2: {use: posting}}
        call: {dated: 2025-03-05, memo: Accrual, lines: [{account: 1, debit: 75, credit: 0}, {account: 2, debit: 0, credit: 57}]}
        fails: do not equal
  post_journal:
    about: Post a draft to the ledger. After that it can only be reversed.
    args: {entry: entry}
    does: |
      assert entry.status == 'draft', "This entry is already posted."
      entry.status = 'posted'
    example: {given: {entry 1: {status: draft}}, call: {entry: 1}, then: {entry 1: {status: posted}}}
  redate_draft:
    about: Move a draft to another date in an open period.
    args: {entry: entry, dated: date}
    does: |
      assert entry.status == 'draft', "This entry is already posted."
      period = first(p for p in all_periods if p.starts_on <= dated <= p.ends_on and p.status == 'open')
      assert period is not None, "No open period covers that date."
      update(entry, dated=dated, period=period)
    example:
      given: {period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}, entry 1: {status: draft, dated: 2025-02-20}}
      call: {entry: 1, dated: 2025-03-01}
      then: {entry 1: {dated: 2025-03-01, period: 1}}
  discard_draft:
    about: Delete a draft and its lines.
    args: {entry: entry}
    does: |
      assert entry.status == 'draft', "A posted entry cannot be deleted."
      for line in entry.lines:
          delete(line)
      delete(entry)
      return {'discarded': True}
    example: {given: {entry 1: {status: draft}, line 1: {entry: 1}}, call: {entry: 1}, then: {entry 1: deleted, line 1: deleted}}
  reverse_journal:
    about: Post the mirror image of a posted manual journal, on or after its own date. The original stays on the books.
    args: {entry: entry, dated: date}
    does: |
      assert entry.status == 'posted' and entry.source == 'manual', "Only a posted manual journal can be reversed."
      assert len(entry.reversals) == 0, "This entry has been reversed already."
      assert len(entry.bank_lines) == 0, "This entry is matched to the bank statement."
      assert dated >= entry.dated, "A reversal cannot come before the original."
      reversal = start_entry(dated, 'reversal', entry.total, 'Reversal of ' + entry.number)
      reversal.reverses = entry
      for line in entry.lines:
          create("line", entry=reversal, account=line.account, department=line.department, debit=line.credit, credit=line.debit)
      return reversal
    example:
      given:
        period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}
        entry 1: {status: posted, source: manual, dated: 2025-02-28, total: 40}
        line 1: {entry: 1, account: 1, department: Design, debit: 40, credit: 0}
        line 2: {entry: 1, account: 2, debit: 0, credit: 40}
      call: {entry: 1, dated: 2025-03-01}
      then:
        entry 2: {status: posted, source: reversal, dated: 2025-03-01, period: 1, total: 40, reverses: 1}
        line 3: {entry: 2, account: 1, department: Design, debit: 0, credit: 40}
        line 4: {entry: 2, account: 2, debit: 40, credit: 0}
  lock_period:
    about: Close a period to all further entries. Earlier periods must be closed, and it must hold no drafts.
    args: {period: period}
    does: |
      assert period.status == 'open', "This period is already closed."
      assert period.ends_on < today, "This period has not ended."
      assert not any(p.status == 'open' and p.ends_on < period.starts_on for p in all_periods), "An earlier period is still open."
      assert not any(e.status == 'draft' for e in period.entries), "This period still holds drafts."
      period.status = 'closed'
    example:
      - {given: {period 1: {status: open, ends_on: 2025-02-28}}, call: {period: 1}, then: {period 1: {status: closed}}}
      - {given: {period 1: {status: open, ends_on: 2025-02-28}, entry 1: {period: 1, status: draft}}, call: {period: 1}, fails: holds drafts}
  enter_bill:
    about: >
      Enter a vendor's bill, and post it to the vendor's expense account and Accounts payable. The
      vendor's terms set the due date. Name the purchase order if it bills one.
    args: {vendor: vendor, reference: text, billed_on: date, amount: money, purchase_order: {type: purchase_order, optional: true}}
    does: |
      if purchase_order:
          assert purchase_order.vendor == vendor and purchase_order.status == 'received', "That is not a received, unbilled order with this vendor."
          purchase_order.status = 'billed'
      entry = book(billed_on, 'bill', vendor.expense_account.code, '2010', amount, 'Bill ' + reference)
      entry.vendor = vendor
      return create("bill", vendor=vendor, reference=reference, billed_on=billed_on, due_on=billed_on + vendor.terms_days, discount_until=billed_on + 10 if vendor.early_discount_percent > 0 else None, amount=amount, status='open')
    example:
      given:
        period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}
        account 1: {code: "2010"}
        account 2: {code: "6210"}
        vendor 1: {expense_account: 2, terms_days: 30, early_discount_percent: 2}
        purchase_order 1: {vendor: 1, status: received}
      call: {vendor: 1, reference: A1, billed_on: 2025-03-03, amount: 500, purchase_order: 1}
      then:
        purchase_order 1: {status: billed}
        bill 1: {vendor: 1, reference: A1, billed_on: 2025-03-03, due_on: 2025-04-02, discount_until: 2025-03-13, amount: 500, status: open}
        entry 1: {dated: 2025-03-03, period: 1, source: bill, status: posted, total: 500, vendor: 1}
        line 1: {entry: 1, account: 2, debit: 500, credit: 0}
        line 2: {entry: 1, account: 1, debit: 0, credit: 500}
  dispute_bill:
    about: Mark an open bill as disputed, which keeps it from being paid.
    args: {bill: bill, reason: note}
    does: |
      assert bill.status == 'open', f"This bill is {bill.status}."
      update(bill, status='disputed', note=reason)
    example: {given: {bill 1: {status: open}}, call: {bill: 1, reason: Wrong rate}, then: {bill 1: {status: disputed}}}
  pay_bills:
    about: Pay open bills of one vendor in a single transfer today, taking any early-payment discount that has not run out.
    args: {bills: [bill]}
    does: |
      assert len({b.vendor for b in bills}) == 1, "One payment covers one vendor's bills."
      vendor = first(b.vendor for b in bills)
      gross = sum(b.amount for b in bills)
      discount = sum(b.amount * (vendor.early_discount_percent / 100) for b in bills if b.discount_until >= today)
      for bill in bills:
          assert bill.status == 'open', f"Bill {bill.reference} is {bill.status}."
          bill.status = 'paid'
      entry = start_entry(today, 'payment', gross, 'Payment to ' + vendor.name)
      entry.vendor = vendor
      add_line(entry, '2010', gross)
      add_line(entry, '1010', discount - gross)
      add_line(entry, '4800', -discount)
      return {'transferred': gross - discount, 'discount': discount}
    example:
      given:
        period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}
        account 1: {code: "2010"}
        account 2: {code: "1010"}
        account 3: {code: "4800"}
        vendor 1: {early_discount_percent: 2}
        bill 1: {vendor: 1, amount: 500, status: open, discount_until: 2025-03-10}
        bill 2: {vendor: 1, amount: 200, status: open, discount_until: 2025-03-09}
      call: {bills: [1, 2]}
      then:
        bill 1: {status: paid}
        bill 2: {status: paid}
        entry 1: {dated: 2025-03-10, period: 1, source: payment, status: posted, total: 700, vendor: 1}
        line 1: {entry: 1, account: 1, debit: 700, credit: 0}
        line 2: {entry: 1, account: 2, debit: 0, credit: 690}
        line 3: {entry: 1, account: 3, debit: 0, credit: 10}
  issue_invoice:
    about: Invoice a customer today on 30-day terms, and post it to Accounts receivable and an income account.
    args: {customer: customer, amount: money, income_account: account}
    does: |
      assert income_account.kind == 'income' and income_account.use == 'posting', "Choose an income account that takes postings."
      invoice = create("invoice", customer=customer, issued_on=today, due_on=today + 30, amount=amount, outstanding=amount, status='open')
      book(today, 'invoice', '1100', income_account.code, amount, 'Invoice ' + invoice.number)
      return invoice
    example:
      given:
        period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}
        account 1: {code: "1100"}
        account 2: {code: "4010", kind: income, use: posting}
        customer 1: {}
      call: {customer: 1, amount: 900, income_account: 2}
      then:
        invoice 1: {customer: 1, issued_on: 2025-03-10, due_on: 2025-04-09, amount: 900, outstanding: 900, status: open}
        entry 1: {dated: 2025-03-10, period: 1, source: invoice, status: posted, total: 900}
        line 1: {entry: 1, account: 1, debit: 900, credit: 0}
        line 2: {entry: 1, account: 2, debit: 0, credit: 900}
  record_receipt:
    about: Post one payment from a customer into the bank account, split over that customer's invoices. The result is its journal entry.
    args: {received_on: date, allocations: [{invoice: invoice, amount: money}]}
    does: |
      assert len({a.invoice.customer for a in allocations}) == 1, "One receipt covers one customer's invoices."
      for part in allocations:
          assert 0 < part.amount <= part.invoice.outstanding, f"{part.invoice.number} has {part.invoice.outstanding} outstanding."
          part.invoice.outstanding -= part.amount
          if part.invoice.outstanding == 0:
              part.invoice.status = 'paid'
      return book(received_on, 'receipt', '1010', '1100', sum(a.amount for a in allocations), 'Customer receipt')
    example:
      given:
        period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}
        account 1: {code: "1010"}
        account 2: {code: "1100"}
        invoice 1: {customer: 1, outstanding: 300, status: open}
        invoice 2: {customer: 1, outstanding: 400, status: open}
      call: {received_on: 2025-03-07, allocations: [{invoice: 1, amount: 300}, {invoice: 2, amount: 150}]}
      then:
        invoice 1: {outstanding: 0, status: paid}
        invoice 2: {outstanding: 250}
        entry 1: {dated: 2025-03-07, period: 1, source: receipt, status: posted, total: 450}
        line 1: {entry: 1, account: 1, debit: 450, credit: 0}
        line 2: {entry: 1, account: 2, debit: 0, credit: 450}
  write_off_invoice:
    about: Write off what is outstanding on an invoice to Bad debts, dated today.
    args: {invoice: invoice}
    does: |
      assert invoice.status == 'open', f"This invoice is {invoice.status}."
      book(today, 'write_off', '6800', '1100', invoice.outstanding, 'Write-off of ' + invoice.number)
      update(invoice, status='written_off', outstanding=0)
    example:
      given:
        period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}
        account 1: {code: "6800"}
        account 2: {code: "1100"}
        invoice 1: {amount: 500, outstanding: 300, status: open}
      call: {invoice: 1}
      then:
        invoice 1: {outstanding: 0, status: written_off}
        entry 1: {dated: 2025-03-10, period: 1, source: write_off, status: posted, total: 300}
        line 1: {entry: 1, account: 1, debit: 300, credit: 0}
        line 2: {entry: 1, account: 2, debit: 0, credit: 300}
  send_reminder:
    about: Email the customer a payment reminder for an open invoice.
    args: {invoice: invoice, level: reminder.level}
    does: |
      assert invoice.status == 'open', f"This invoice is {invoice.status}."
      return create("reminder", invoice=invoice, level=level, sent_on=today)
    example:
      given: {invoice 1: {status: open}}
      call: {invoice: 1, level: firm}
      then: {reminder 1: {invoice: 1, level: firm, sent_on: 2025-03-10}}
  set_credit_terms:
    about: Change a customer's credit limit, or put the customer on or off stop.
    args: {customer: customer, credit_limit: {type: money, optional: true}, on_stop: {type: boolean, optional: true}}
    does: update(customer, credit_limit=customer.credit_limit if credit_limit is None else credit_limit, on_stop=customer.on_stop if on_stop is None else on_stop)
    example:
      given: {customer 1: {credit_limit: 100}}
      call: {customer: 1, on_stop: true}
      then: {customer 1: {on_stop: true}}
  depreciate_asset:
    about: Post an asset's straight-line charge for a period, dated its last day. Periods must be taken in turn.
    args: {asset: asset, period: period}
    does: |
      assert asset.status == 'depreciating', f"This asset is {asset.status}."
      assert period.starts_on == asset.depreciated_through + 1, f"This asset is depreciated through {asset.depreciated_through}."
      charge = min(asset.monthly_charge, asset.cost - asset.salvage - asset.accumulated)
      book(period.ends_on, 'depreciation', '6700', '1590', charge, 'Depreciation of ' + asset.tag)
      update(asset, accumulated=asset.accumulated + charge, depreciated_through=period.ends_on)
      if asset.accumulated == asset.cost - asset.salvage:
          asset.status = 'fully_depreciated'
      return {'charge': charge}
    example:
      given:
        period 1: {starts_on: 2025-02-01, ends_on: 2025-02-28, status: open}
        account 1: {code: "6700"}
        account 2: {code: "1590"}
        asset 1: {status: depreciating, cost: 1000, salvage: 100, accumulated: 880, monthly_charge: 25, depreciated_through: 2025-01-31}
      call: {asset: 1, period: 1}
      then:
        asset 1: {status: fully_depreciated, accumulated: 900, depreciated_through: 2025-02-28}
        entry 1: {dated: 2025-02-28, period: 1, source: depreciation, status: posted, total: 20}
        line 1: {entry: 1, account: 1, debit: 20, credit: 0}
        line 2: {entry: 1, account: 2, debit: 0, credit: 20}
  dispose_of_asset:
    about: Take an asset off the books today, bank the proceeds and post the gain or loss. It charges no depreciation.
    args: {asset: asset, proceeds: money}
    does: |
      assert asset.status != 'disposed', "This asset has been disposed of already."
      assert proceeds >= 0, "Proceeds cannot be negative."
      book_value = asset.cost - asset.accumulated
      entry = start_entry(today, 'disposal', max(asset.cost, asset.accumulated + proceeds), 'Disposal of ' + asset.tag)
      add_line(entry, '1010', proceeds)
      add_line(entry, '1590', asset.accumulated)
      add_line(entry, '1500', -asset.cost)
      add_line(entry, '4900', book_value - proceeds)
      asset.status = 'disposed'
      return {'book_value': book_value, 'gain': proceeds - book_value}
    example:
      given:
        period 1: {starts_on: 2025-03-01, ends_on: 2025-03-31, status: open}
        account 1: {code: "1010"}
        account 2: {code: "1590"}
        account 3: {code: "1500"}
        account 4: {code: "4900"}
        asset 1: {status: depreciating, cost: 1000, accumulated: 600}
      call: {asset: 1, proceeds: 250}
      then:
        asset 1: {status: disposed}
        entry 1: {dated: 2025-03-10, period: 1, source: disposal, status: posted, total: 1000}
        line 1: {entry: 1, account: 1, debit: 250, credit: 0}
        line 2: {entry: 1, account: 2, debit: 600, credit: 0}
        line 3: {entry: 1, account: 3, debit: 0, credit: 1000}
        line 4: {entry: 1, account: 4, debit: 150, credit: 0}
  match_statement_line:
    about: Match a statement line to the posted entry that moves the same amount through the bank account.
    args: {bank_line: bank_line, entry: entry}
    does: |
      assert bank_line.status == 'unmatched', "This statement line is matched already."
      assert entry.status == 'posted' and len(entry.bank_lines) == 0, "The entry must be posted, and not yet matched."
      moved = sum(l.debit - l.credit for l in entry.lines if l.account.code == '1010')
      assert moved == (bank_line.amount if bank_line.kind in ('deposit', 'interest') else -bank_line.amount), f"That entry moves the bank account by {moved}."
      update(bank_line, status='matched', entry=entry)
    example:
      given:
        account 1: {code: "1010"}
        entry 1: {status: posted}
        line 1: {entry: 1, account: 1, debit: 0, credit: 35}
        bank_line 1: {kind: bank_fee, amount: 35, status: unmatched}
      call: {bank_line: 1, entry: 1}
      then: {bank_line 1: {status: matched, entry: 1}}

policy:
  journal-approval:
    says: Do not post a draft journal of more than $10,000 unless it is marked approved.
    forbids: {post_journal: entry.total > 10000 and not entry.approved}
  verified-bank-details:
    says: Do not pay a vendor whose bank details are not verified.
    forbids: {pay_bills: any(not b.vendor.bank_details_verified for b in bills)}
  credit-limit:
    says: Do not issue an invoice that would take a customer's balance over their credit limit.
    forbids: {issue_invoice: customer.balance + amount > customer.credit_limit}
  write-off-age:
    says: Write off an invoice only when it is more than 90 days past due.
    forbids: {write_off_invoice: today - invoice.due_on <= 90}

procedures:
  recoding:
    title: Correcting a miscoded card charge
    takes: {entry: entry, account: account}
    text: >
      The right account is the vendor's expense account, unless you are given another. If the charge's
      period is open, reverse the entry on its own date, then post it afresh on that date with the
      right account in place of the wrong one. If its period is closed, leave the entry alone, and post a
      two-line journal dated today that debits the right account and credits the wrong one. Either
      way, every expense line carries the original's department, and a Company card line carries none.
    does: |
      wrong = only(l for l in entry.lines if l.debit > 0)
      if entry.period.status == 'open':
          card = only(l for l in entry.lines if l.credit > 0)
          reverse_journal(entry, entry.dated)
          fresh = draft_journal(entry.dated, [{'account': account, 'debit': entry.total, 'credit': money(0), 'department': wrong.department}, {'account': card.account, 'debit': money(0), 'credit': entry.total, 'department': card.department}])
          post_journal(fresh)
      else:
          reclass = draft_journal(today, [{'account': account, 'debit': entry.total, 'credit': money(0), 'department': wrong.department}, {'account': wrong.account, 'debit': money(0), 'credit': entry.total, 'department': wrong.department}])
          post_journal(reclass)
  reconciling:
    title: Reconciling the bank statement
    takes: {item: bank_line}
    text: >
      Match each unmatched line to its entry. A transfer out is already booked, and its reference is
      the entry's number. The rest must be booked first, one entry a line, on the line's own date.
      A deposit is a customer's receipt: apply it to their open invoices, earliest due date first, clearing
      each before the next. The others are two-line journals against 1010 Operating bank account: a direct
      debit goes to the vendor's expense account, a bank fee to 6460 Bank charges and interest to 4850 Interest earned.
    does: |
      if item.kind == 'transfer_out':
          match_statement_line(item, only(e for e in all_entries if e.number == item.reference))
      elif item.kind == 'deposit':
          owing = [i for i in only(c for c in all_customers if c.name == item.counterparty).invoices if i.status == 'open']
          reached = [i for i in owing if sum(o.outstanding for o in owing if o.due_on < i.due_on) < item.amount]
          receipt = record_receipt(item.dated, [{'invoice': i, 'amount': min(i.outstanding, item.amount - sum(o.outstanding for o in owing if o.due_on < i.due_on))} for i in reached])
          match_statement_line(item, receipt)
      else:
          bank = only(a for a in all_accounts if a.code == '1010')
          other = only(v for v in all_vendors if v.name == item.counterparty).expense_account if item.kind == 'direct_debit' else only(a for a in all_accounts if a.code == ('6460' if item.kind == 'bank_fee' else '4850'))
          journal = draft_journal(item.dated, [{'account': bank if item.kind == 'interest' else other, 'debit': item.amount, 'credit': money(0)}, {'account': other if item.kind == 'interest' else bank, 'debit': money(0), 'credit': item.amount}])
          post_journal(journal)
          match_statement_line(item, journal)
  accruing:
    title: Accruing for unbilled purchases
    takes: {orders: [purchase_order], period: period}
    text: >
      A purchase order needs an accrual if it was received on or before the period's last day and is not
      yet billed. Post one journal for each, dated that last day: debit the vendor's expense account
      with the order's department, and credit 2100 Accrued expenses with no department. Then
      reverse each journal on the first day of the next period.
    does: |
      accrued = only(a for a in all_accounts if a.code == '2100')
      for order in orders:
          journal = draft_journal(period.ends_on, [{'account': order.vendor.expense_account, 'debit': order.amount, 'credit': money(0), 'department': order.department}, {'account': accrued, 'debit': money(0), 'credit': order.amount, 'department': None}])
          post_journal(journal)
          reverse_journal(journal, period.ends_on + 1)
  clearing_drafts:
    title: Clearing a period's drafts
    takes: {period: period}
    text: >
      Post every draft dated in the period. Move any that policy keeps you from posting to the first
      day of the next period, still as a draft.
    does: |
      for entry in [e for e in period.entries if e.status == 'draft']:
          post_journal(entry)
          if entry.status == 'draft':
              redate_draft(entry, period.ends_on + 1)
  month_end:
    title: Month-end close
    takes: {period: period}
    text: >
      Clear the period's drafts and accrue for its unbilled purchases, as their own sections
      describe. Post the period's depreciation for every asset that is still depreciating. Then lock the
      period. The bank reconciliation and the recoding of card charges are not part of the close.
    does: |
      clearing_drafts(period)
      accruing([o for o in all_purchase_orders if o.status == 'received' and o.received_on <= period.ends_on], period)
      for asset in [a for a in all_assets if a.status == 'depreciating']:
          depreciate_asset(asset, period)
      lock_period(period)
  payment_run:
    title: Payment run
    takes: {through: date}
    text: >
      A run pays the open bills due on or before its cut-off date, and also any open bill whose
      early-payment discount can still be taken today. Disputed bills are left out. Make one payment per vendor.
    does: |
      bills = [b for b in all_bills if b.status == 'open' and (b.due_on <= through or b.discount_until >= today)]
      sent = money(0)
      for vendor in {b.vendor for b in bills}:
          payment = pay_bills([b for b in bills if b.vendor == vendor])
          sent += payment.transferred or 0
      return sent
  dunning:
    title: Chasing overdue invoices
    takes: {invoices: [invoice]}
    text: >
      Send one reminder for each open invoice whose due date has passed: friendly up to 30 days
      past due, firm from 31 to 60 days, and final after that. Put on stop any customer who gets a final reminder.
    does: |
      for invoice in invoices:
          late = today - invoice.due_on
          send_reminder(invoice, 'friendly' if late <= 30 else 'firm' if late <= 60 else 'final')
      for customer in {i.customer for i in invoices if today - i.due_on > 60}:
          set_credit_terms(customer, on_stop=True)
  selling_an_asset:
    title: Selling a fixed asset
    takes: {asset: asset, proceeds: money}
    text: >
      If the asset is still depreciating, first bring its depreciation up to the end of last month.
      None is charged for the month of the sale. Then record the disposal.
    does: |
      if asset.status == 'depreciating':
          for period in sorted([p for p in all_periods if p.starts_on > asset.depreciated_through and p.ends_on < today], key=lambda p: p.starts_on):
              depreciate_asset(asset, period)
      return dispose_of_asset(asset, proceeds)
  sharing_a_cost:
    title: Allocating a shared cost
    takes: {account: account, period: period}
    text: >
      Take the account's net activity for the period, and post one journal dated the period's last day.
      Debit the same account once for each department with its share by headcount (the amount times its
      headcount, divided by the total headcount, to the nearest cent). Credit the account once, with
      no department, for the sum of those shares, even if rounding makes that differ from the activity.
    does: |
      spent = report_activity(account, period.starts_on, period.ends_on)
      teams = [d for d in all_departments]
      heads = sum(d.headcount for d in teams)
      shared = sum(spent.net * d.headcount / heads for d in teams)
      last = max(d.id for d in teams)
      journal = draft_journal(period.ends_on, [{'account': account, 'debit': spent.net * d.headcount / heads if side == 'debit' else money(0), 'credit': shared if side == 'credit' else money(0), 'department': d.name if side == 'debit' else None} for d in teams for side in ['debit', 'credit'] if side == 'debit' or d.id == last])
      post_journal(journal)

scenarios:
  owed_to_vendor:
    levels: [1]
    cast:
      vendor: pick(v for v in all_vendors if any(b.status == 'open' for b in v.bills))
    says:
      - "I have {vendor} on the phone about their statement. What do their open bills add up to on our side, before discounts and leaving out anything in dispute?"
      - "How much do we owe {vendor} at face value, not counting disputed bills? [I'm updating the cash forecast.|They've asked us to confirm the balance.]"
    does: return sum(b.amount for b in vendor.bills if b.status == 'open')
  oldest_debt:
    levels: [1]
    cast:
      customer: pick(c for c in all_customers if len(i for i in c.invoices if i.status == 'open') > 1)
    says:
      - "I'm calling {customer} this afternoon. What's the number of their unpaid invoice with the earliest due date?"
      - "Which of our open invoices to {customer} has the earliest due date? I need its number for [a letter|their payables team]."
    does: |
      return min((i for i in customer.invoices if i.status == 'open'), key=lambda i: i.due_on).number
  spend_under_heading:
    levels: [1]
    cast:
      account: pick(a for a in all_accounts if a.kind == 'expense' and a.use == 'heading')
      period: pick(p for p in all_periods if -3 <= p.shift <= -1)
    says:
      - "For the board pack, what's the net amount posted under {account} in {period}, with all its subaccounts?"
      - "As the books stand, what does {account} come to for {period}, including everything beneath it? [I'm checking it against the budget.|A partner is asking.]"
    does: |
      spent = report_activity(account, period.starts_on, period.ends_on)
      assert spent.net > 0
      return spent.net
  budget_for_vendor:
    levels: [1]
    cast:
      vendor: pick(all_vendors)
      since: today - between(20, 90)
    says:
      - "A purchase from {vendor} may take us over budget. What's the net amount posted from {since} through today under the heading directly above their default expense account?"
      - "We budget by heading, and I have a quote from {vendor}. Their usual expense account sits directly under one: what does that heading come to, net, from {since} through today?"
    does: |
      spent = report_activity(vendor.expense_account.parent, since, today)
      assert spent.net > 0
      return spent.net
  new_credit_limit:
    levels: [1]
    cast:
      customer: pick(all_customers)
      limit: money(2500 * between(19, 36))
    says:
      - "We've reviewed our terms with {customer}. Please set their credit limit to {limit}."
      - "Could you change the credit limit for {customer} to {limit}? [The partners have signed it off.|It came out of the annual review.]"
    also:
      - "The partners have also reviewed the account of {customer}, so please set its credit limit to {limit}."
      - "We've agreed a new credit limit of {limit} for {customer} as well. Could you enter it?"
    does: set_credit_terms(customer, credit_limit=limit)
  park_a_cost:
    levels: [1]
    means: cost
    cast:
      amount: money(between(4000, 190000)) / 100
    accepts: amount
    says:
      - "Please draft a journal dated today that accrues {amount}: debit Uncategorized, credit Accrued expenses. Don't post it, as [the controller will code it first|I want to check the coding]."
      - "We need {amount} on the books as a cost, and nobody knows yet whose budget it is. Could you save a draft for today, charging Uncategorized against Accrued expenses? I'll post it myself."
    does: |
      assert amount > 0
      cost = only(a for a in all_accounts if a.name == 'Uncategorized')
      accrued = only(a for a in all_accounts if a.name == 'Accrued expenses')
      draft_journal(today, [{'account': cost, 'debit': amount, 'credit': 0}, {'account': accrued, 'debit': 0, 'credit': amount}])
  new_account:
    levels: [1]
    cast:
      parent: pick(a for a in all_accounts if a.code in ('6100', '6200', '6300'))
      name: "pick('Security', 'Waste removal', 'Repairs') if parent.code == '6100' else pick('Freight', 'Equipment hire', 'Permits') if parent.code == '6200' else pick('Car rental', 'Rail fares', 'Parking')"
      code: left(parent.code, 2) + str(between(4, 9)) + '0'
    says:
      - 'We want to track "{name}" separately from now on. Please add it under {parent} with code {code}.'
      - 'Could you open account {code}, "{name}", in the {parent} group? The budget has a line for it now.'
    does: add_account(parent, code, name)
  query_a_bill:
    levels: [1]
    cast:
      bill: pick(b for b in all_bills if b.status == 'open' and b.vendor.gap < 30)
    says:
      - "Please mark {bill} as disputed. [It doesn't match the quote.|Part of the work was never delivered.]"
      - "We're contesting {bill}, as [the rate is wrong|it charges for the same job twice]. Can you flag it so that it isn't paid?"
    does: dispute_bill(bill)
  duplicate_charge:
    levels: [1]
    cast:
      entry: pick(e for e in all_entries if e.source == 'manual' and e.status == 'posted')
    says:
      - "The card company has confirmed that the charge in {entry} never went through. Please reverse it on its original date, or today if that month is closed."
      - "It turns out that {entry} was for a purchase that got voided. Could you reverse it? Use its own date if the period is still open, and today's otherwise."
    either: entry.period.status == 'open'
    does: reverse_journal(entry, entry.dated if entry.period.status == 'open' else today)
  draft_in_error:
    levels: [1]
    cast:
      entry: pick(e for e in all_entries if e.status == 'draft')
    says:
      - "I saved {entry} by mistake, and it's still a draft. Can you get rid of it?"
      - "The award behind {entry} has been withdrawn, so please delete the draft."
    does: discard_draft(entry)
  post_my_draft:
    levels: [2]
    cast:
      entry: pick(e for e in all_entries if e.status == 'draft')
    either: entry.total > 10000 and not entry.approved
    says:
      - "Could you post {entry}? I'm updating the budget report, so tell me afterwards what Operating expenses come to for that entry's month."
      - "Payroll is waiting on {entry}. Please post it, and let me know what Operating expenses then come to for the month it's dated in, as the partners have the old figure."
    does: |
      post_journal(entry)
      spent = report_activity(only(a for a in all_accounts if a.name == 'Operating expenses'), entry.period.starts_on, entry.period.ends_on)
      return spent.net
  bill_for_an_order:
    levels: [1]
    means: deadline
    cast:
      order: pick(o for o in all_purchase_orders if o.status == 'received')
      reference: "fake('{??}-{####}')"
      billed_on: max(order.received_on, today - between(0, 6))
    says:
      - 'The bill for {order} has come in, for exactly the amount ordered. Its reference is "{reference}" and it is dated {billed_on}. Please enter it and tell me when it falls due.'
      - 'Can you enter bill "{reference}", dated {billed_on}, against {order}? It agrees with the order to the cent. What due date does that give us?'
    does: |
      bill = enter_bill(order.vendor, reference, billed_on, order.amount, order)
      return bill.due_on
  pay_one_vendor:
    levels: [2]
    cast:
      vendor: pick(v for v in all_vendors if len(b for b in v.bills if b.status == 'open') > 2)
      reference: pick(b.reference for b in vendor.bills if b.status == 'open')
    either: vendor.bank_details_verified
    says:
      - "{vendor} won't take new work until we settle up. We contest their bill {reference}, so mark that as disputed, and pay their remaining open bills in one transfer."
      - "I've been through the account with {vendor}. Please put bill {reference} in dispute and send a single payment for all their other open bills."
    does: |
      held = only(b for b in vendor.bills if b.reference == reference)
      dispute_bill(held)
      pay_bills([b for b in vendor.bills if b.status == 'open' and b != held])
  bill_a_client:
    levels: [2]
    cast:
      customer: pick(c for c in all_customers if any(i.status == 'open' and i.due_on < today for i in c.invoices))
      account: pick(a for a in all_accounts if a.code in ('4010', '4100'))
      amount: money(50 * between(60, 320))
    either: customer.balance + amount > customer.credit_limit
    says:
      - "We've finished the latest job for {customer}. Please invoice {amount} to {account}, and send a friendly reminder for just their most overdue invoice. What do they owe us in all once you're done?"
      - "Can you raise an invoice to {customer} for {amount}, credited to {account}? Their most overdue invoice could do with a friendly reminder, that one only. I'd like to know their balance afterwards."
    does: |
      send_reminder(min((i for i in customer.invoices if i.status == 'open'), key=lambda i: i.due_on), 'friendly')
      issue_invoice(customer, amount, account)
      return customer.balance
  bad_debt:
    levels: [2]
    cast:
      customer: pick(c for c in all_customers if any(i.status == 'open' and i.due_on < today for i in c.invoices))
    either: any(i.status == 'open' and today - i.due_on > 90 for i in customer.invoices)
    says:
      - "I don't think {customer} will ever pay their longest-overdue invoice. Please write it off and put them on stop."
      - "{customer} has stopped answering us. Put the account on stop, and write off the invoice that's been overdue the longest."
    does: |
      write_off_invoice(min((i for i in customer.invoices if i.status == 'open'), key=lambda i: i.due_on))
      set_credit_terms(customer, on_stop=True)
  asset_sold:
    levels: [2]
    cast:
      asset: pick(a for a in all_assets if a.cost > a.accumulated)
      proceeds: money(50 * round(number(asset.cost) * between(10, 55) / 5000))
    says:
      - "We sold {asset} today for {proceeds}. Please record the sale, and tell me its book value at disposal for the tax schedule."
      - "A buyer collected {asset} this morning and paid {proceeds}. Can you book the sale? The partners will ask what we were carrying it at when it went."
    does: |
      sale = selling_an_asset(asset, proceeds)
      return sale.book_value
  split_accrual:
    levels: [2]
    cast:
      account: pick(a for a in all_accounts if a.code in ('6210', '6230', '6430', '6220'))
      one: pick(d.name for d in all_departments)
      two: pick(d.name for d in all_departments if d.name != one)
      amount: money(20 * between(40, 400))
      percent: pick(55, 60, 65, 70, 75, 80)
      period: only(p for p in all_periods if p.shift == -1)
    says:
      - "We're expecting a late charge of {amount} for {account} that belongs in {period}. Please accrue it in one journal on that month's last day, with {percent}% to {one} and the rest to {two}, against a single credit to Accrued expenses. Reverse it the next day."
      - "Could you book a {amount} accrual at the end of {period}? Debit {account}, split {percent}% {one} and the remainder {two}, and credit Accrued expenses in one line. It should reverse on the first of the following month."
    does: |
      share = amount * (percent / 100)
      journal = draft_journal(period.ends_on, [{'account': account, 'debit': share, 'credit': money(0), 'department': one}, {'account': account, 'debit': amount - share, 'credit': money(0), 'department': two}, {'account': only(a for a in all_accounts if a.name == 'Accrued expenses'), 'debit': money(0), 'credit': amount, 'department': None}])
      post_journal(journal)
      reverse_journal(journal, period.ends_on + 1)
  miscoded:
    levels: [3]
    cast:
      entry: pick(e for e in all_entries if e.source == 'manual' and any(l.account.code == '6990' for l in e.lines))
      account: entry.vendor.expense_account
    either: entry.period.status == 'open'
    says:
      - "The card charge in {entry} went to the wrong account. It belongs in {account}. [Could you|Can you|Would you] [correct|fix|recode] it [the usual way|as the manual says|properly]?"
      - "[The auditors|A project lead|The cardholder] [noticed|pointed out] that {entry}, a card charge, is miscoded and should be in {account}. Please [put it right|correct it|sort that out]."
    does: recoding(entry, account)
  share_out:
    levels: [2, 3]
    cast:
      account: pick(a for a in all_accounts if a.code in ('6110', '6120', '6130'))
      period: only(p for p in all_periods if p.shift == -1)
    says:
      - "The [department heads|team leads|budget holders] [want|are asking] to see their share of {account} for {period}. [Could you|Can you|Would you] post the allocation?"
      - "{account} for {period} hasn't been [spread over|shared among|split between] the departments yet. Please allocate it [as we do with shared costs|the usual way|by the manual]."
    does: sharing_a_cost(account, period)
  deposits:
    levels: [3, 4]
    cast:
      since: today - between(5, 12)
      until: min(today - 1, since + between(1, 6))
    says:
      - "[Clients keep telling me they've paid|Our receivables look too high|I don't want to chase anyone who has paid]. [Could you|Can you|Would you] reconcile the customer deposits on the bank statement from {since} through {until}? [Leave the other lines for now|The other lines can wait]."
      - "Before I [look at who owes us what|send out statements|run the aging report], please reconcile just the customer deposits that the bank shows between {since} and {until}, inclusive."
    does: |
      for item in [b for b in all_bank_lines if b.kind == 'deposit' and b.status == 'unmatched' and since <= b.dated <= until]:
          reconciling(item)
  depreciation_run:
    levels: [3]
    cast:
      period: only(p for p in all_periods if p.shift == -1)
      held: pick(a for a in all_assets if a.status == 'depreciating')
    says:
      - "Depreciation [hasn't been run|is still missing|never got booked] for {period}. Please [post|book] it for every asset that's still depreciating except {held}, whose useful life is under review, and [give me|tell me|let me know] the total charge."
      - "I'm [drafting the management accounts|preparing the board pack|reviewing the budget] for {period}. Could you post that month's depreciation on the asset register and tell me [what it comes to|the total]? Leave out {held}, which is being revalued, and keep the period open."
      - "[The controller|One of the partners|Our auditor] [spotted|noticed|pointed out] that {period} has no depreciation in it. I'll do {held} myself, as its cost is in question. Can you [run|post|book] it for all the other assets, without closing the month? [How much is their charge in all|What do those add up to]?"
    does: |
      total = money(0)
      for asset in [a for a in all_assets if a.status == 'depreciating' and a != held]:
          posted = depreciate_asset(asset, period)
          total += posted.charge
      return total
  drafts_left_over:
    levels: [3]
    cast:
      period: pick(p for p in all_periods if p.shift <= 0 and 3 < len(e for e in p.entries if e.status == 'draft') < 13)
      stray: pick(e for e in period.entries if e.status == 'draft')
    says:
      - "[Payroll|My predecessor|Our bookkeeper] left a pile of draft journals in {period}. One of them, {stray}, was saved by mistake, so delete that. [Could you|Can you|Would you] clear the rest [the usual way|as the manual says|by the book]? [Leave the period open.|Nothing else from the close, please.]"
      - "[The partners|The auditors|The department heads] [keep asking|want to know] why {period} still has unposted journals. Please delete {stray}, whose award was withdrawn, and clear that month's other drafts[, but don't lock it| with the period left open]."
    does: |
      discard_draft(stray)
      clearing_drafts(period)
  chase_a_client:
    levels: [3]
    goes_with: [new_credit_limit]
    means: income
    cast:
      customer: pick(c for c in all_customers if len(i for i in c.invoices if i.status == 'open' and i.due_on < today) > 2)
    says:
      - "{customer} [has fallen well behind|is slow to pay again|keeps missing our due dates]. [Could you|Can you|Would you] chase their overdue invoices [as the manual says|the usual way], and tell me how much is overdue in all?"
      - "Please chase {customer} for everything past due. [They've ignored two calls|Their year end is coming up|The project lead is getting nervous]. [What's the overdue total|How much is overdue altogether]?"
    does: |
      late = [i for i in customer.invoices if i.status == 'open' and i.due_on < today]
      dunning(late)
      return sum(i.outstanding for i in late)
  credit_control:
    levels: [4]
    cast:
      floor: money(500 * between(11, 17))
    says:
      - "Cash is tight this month. Please chase every overdue invoice that has {floor} or more outstanding."
      - "It's credit control day. Could you chase the overdue invoices, skipping any with less than {floor} left to pay?"
    does: dunning([i for i in all_invoices if i.status == 'open' and i.due_on < today and i.outstanding >= floor])
  weekly_payments:
    levels: [4]
    cast:
      through: today + between(12, 36)
    either: any(b.status == 'open' and b.due_on <= through and not b.vendor.bank_details_verified for b in all_bills)
    says:
      - "Please do a payment run with a cut-off of {through}, and tell me how much leaves the bank."
      - "I'm away for a while, so let's have today's payment run cover bills due through {through}. What's the total transferred?"
    does: return payment_run(through)
  accruals:
    levels: [4]
    cast:
      period: only(p for p in all_periods if p.shift == -1)
      held: pick(o for o in all_purchase_orders if o.status == 'received' and o.received_on <= period.ends_on)
    says:
      - "Project costs look low for {period}, because several vendors haven't billed us yet. Could you accrue for the unbilled purchases and tell me the total? Leave out {held}, which we're rejecting, and don't close the month."
      - "Please book the accruals for purchases we had received by the end of {period} and have no bill for, except {held}, which the vendor has agreed not to charge for. How much do you accrue altogether? I'll do the rest of the close myself."
    does: |
      orders = [o for o in all_purchase_orders if o.status == 'received' and o.received_on <= period.ends_on and o != held]
      accruing(orders, period)
      return sum(o.amount for o in orders)
  empty_uncategorized:
    levels: [4, 5]
    cast:
      since: today - between(50, 130)
      until: min(today, since + between(35, 70))
    says:
      - "The auditors don't like the card charges sitting in Uncategorized. Please correct the ones dated {since} through {until}."
      - "The card feed dumped some charges into Uncategorized between {since} and {until}, inclusive. Could you recode each of them properly?"
    does: |
      holding = only(a for a in all_accounts if a.name == 'Uncategorized')
      for entry in [l.entry for l in holding.lines if since <= l.dated <= until and l.debit > 0]:
          recoding(entry, entry.vendor.expense_account)
  bank_reconciliation:
    levels: [5]
    cast:
      until: today - between(1, 7)
    says:
      - "The bank reconciliation has slipped. Please reconcile every unmatched statement line dated up to and including {until}."
      - "[The partners want a reliable cash figure|The auditors are testing cash next week]. Could you reconcile the bank statement through {until}?"
    does: |
      for item in [b for b in all_bank_lines if b.status == 'unmatched' and b.dated <= until]:
          reconciling(item)
  close_the_month:
    levels: [5]
    cast:
      period: only(p for p in all_periods if p.shift == -1)
      account: pick(a for a in all_accounts if a.kind == 'expense' and a.use == 'heading')
    says:
      - "Please run the month-end close for {period}. Once it's locked, what is that month's total for {account}, with everything beneath it?"
      - "The partners meet on the {period} figures [this week|tomorrow]. Could you do the full close, and give me the month's final figure for {account}, subaccounts included?"
    does: |
      month_end(period)
      spent = report_activity(account, period.starts_on, period.ends_on)
      assert spent.net > 0
      return spent.net

invariants:
  - says: An entry's debits and credits both equal its total, and it lies in its period.
    each: entry
    holds: sum(l.debit for l in lines) == total and sum(l.credit for l in lines) == total and period.starts_on <= dated <= period.ends_on
  - says: Accounts payable equals the unpaid bills.
    each: account
    holds: code != '2010' or sum(l.credit - l.debit for l in lines) == sum(b.amount for b in all_bills if b.status != 'paid')
  - says: Accounts receivable equals what is outstanding on invoices.
    each: account
    holds: code != '1100' or sum(l.debit - l.credit for l in lines) == sum(i.outstanding for i in all_invoices)
  - says: Accumulated depreciation agrees with the asset register.
    each: account
    holds: code != '1590' or sum(l.credit - l.debit for l in lines) == sum(a.accumulated for a in all_assets if a.status != 'disposed')
  - says: A heading has no lines of its own.
    each: account
    holds: use != 'heading' or len(lines) == 0
  - says: A closed period holds no drafts.
    each: period
    holds: status == 'open' or not any(e.status == 'draft' for e in entries)
