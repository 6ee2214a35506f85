# Model-written. All people and records are made up.
format: 1
name: Spreadsheets
title: the team spreadsheets
handbook: sheet_conventions
paging: cursor
role: >
  You look after the spend trackers that a company's departments keep in shared spreadsheets. Each
  department has a workbook with a tab for each kind of spend and a log of figures. Row 1 of a tab is
  its header. A row is open while it is planned or committed. Row ranges include both ends.
  When people speak of a tab's total, they mean the value of its named metric.

tables:
  user:
    ids: "u_******"
    rows: 34
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      out_of_office: {type: boolean, chance: 0.25}
  workbook:
    ids: "1?*?**?***?*"
    rows: [{department: Marketing}, {department: Engineering}, {department: Sales}, {department: Support}, {department: Design}, {department: Operations}, {department: Research}]
    known_by: ["the {department} workbook", "the {department} spend tracker"]
    again: the workbook
    columns:
      department: text
      owner: {ref: user, back: owned_workbooks, is: "pick(u for u in all_users if not u.out_of_office)"}
  tab:
    ids: 48201
    rows: {per: workbook, count: [5, 5]}
    samples: [{title: Travel}, {title: Software}, {title: Events}, {title: Contractors}, {title: Equipment}]
    unique: [[workbook, title]]
    known_by: ["the {title} tab of {workbook}", "the {title} sheet in {workbook}"]
    again: the tab
    columns:
      workbook: {ref: workbook}
      title: text
  row:
    ids: "r_********"
    rows: {per: tab, count: [9, 12]}
    known_by: ["the row for {reference}", "row {number} of {tab}", "the {vendor} line with reference {reference}"]
    again: that row
    columns:
      tab: {ref: tab}
      number: {type: integer, is: 2 + len(r for r in tab.rows if r.id < id)}
      reference: {code: "PR-#####"}
      vendor:
        is: >
          pick('Larkspur Travel', 'Quayside Hotels', 'Northline Rail') if tab.title == 'Travel'
          else pick('Inkwell Cloud', 'Tessel Software', 'Gridwise Analytics') if tab.title == 'Software'
          else pick('Maple Hall Venues', 'Saffron Catering', 'Brightrig AV') if tab.title == 'Events'
          else pick('Oakden Associates', 'Penrose Studio', 'Fieldstone Staffing') if tab.title == 'Contractors'
          else pick('Deskworks Supply', 'Corvid Computers', 'Halden Displays')
      owner: {ref: user}
      amount: {type: money, is: "money(between(24, 960) * 5)"}
      status: {one_of: {planned: 4, committed: 3, paid: 3, cancelled: 1, accrued: 0}}
      due_on: {type: date, is: "today - between(1, 70) if status == 'paid' else today + between(-25, 70)"}
  protection:
    noun: protected range
    ids: 9101
    rows: {per: tab, count: [0, 1]}
    columns:
      tab: {ref: tab}
      first_row: {type: integer, is: "2"}
      last_row: {type: integer, range: [4, 7]}
      description: {text: "[Signed off by Finance|Under audit|Reported to the board]"}
  metric:
    noun: named metric
    ids: "nr_******"
    rows: {per: tab, count: [1, 1]}
    columns:
      tab: {ref: tab}
      name: {is: "f'{tab.workbook.department}_{tab.title}_Total'"}
      last_row: {type: integer, is: "1 + len(tab.rows) - pick(0, 1, 2, 3)"}
      value: {type: money, computed: "sum(r.amount for r in tab.rows if r.number <= last_row and r.status != 'cancelled')"}
  revision:
    ids: 300001
    rows: {per: row, count: [0, 1], where: status != 'paid'}
    columns:
      row: {ref: row}
      editor: {ref: user, is: pick(all_users)}
      edited_on: {type: date, range: [-12, -1]}
      old_amount: {type: money, is: "row.amount + money(between(1, 20) * pick(-5, 15))"}
      new_amount: {type: money, is: row.amount}
      reverted: {type: boolean, is: "False"}
  comment:
    columns:
      row: {ref: row}
      assignee: {ref: user}
      body: note
  figure:
    ids: 601
    rows: {per: workbook, count: [2, 3]}
    columns:
      workbook: {ref: workbook}
      label: {text: "[Card spend|Petty cash|Recharges|Refunds received]"}
      amount: {type: money, range: [80, 3000]}
      count: {type: integer, default: null}
      logged_on: {type: date, range: [-40, -1]}

tools:
  usersSearch: {search: user, by: [name, email]}
  usersGet: {get: user}
  workbooksList: {search: workbook, by: [department]}
  workbooksGet: {get: workbook}
  tabsList: {search: tab, by: [workbook, title]}
  tabsGet: {get: tab, with: [protections]}
  rowsQuery: {search: row, by: [tab, number, reference, vendor, owner, status, due_on], sort: [number, amount], page_size: 20}
  rowsGet: {get: row}
  metricsList: {search: metric, about: "List named metrics. Each sums its tab's amounts from row 2 to last_row, leaving out cancelled rows.", by: [tab, name]}
  historyList: {search: revision, about: List past edits to amounts., by: [row, editor, edited_on], sort: [-edited_on], page_size: 20}
  figuresAppend:
    about: Add a line dated today to a workbook's log of figures, with either an amount of money or a count.
    args: {workbook: workbook, label: text, amount: {type: money, optional: true}, count: {type: integer, optional: true}}
    does: |
      assert (amount is None) != (count is None), "Give either an amount or a count."
      return create("figure", workbook=workbook, label=label, amount=amount, count=count, logged_on=today)
    example:
      given: {workbook 1: {}}
      call: {workbook: 1, label: Card spend, amount: 42.5}
      then: {figure 1: {workbook: 1, label: Card spend, amount: 42.5, logged_on: 2025-03-10}}
  rowsSetAmount:
    about: Overwrite a row's amount. The edit goes into the history.
    args: {row: row, amount: money}
    does: |
      assert amount > 0, "An amount must be above zero."
      create("revision", row=row, edited_on=today, old_amount=row.amount, new_amount=amount, reverted=False)
      row.amount = amount
    example:
      given: {row 1: {amount: 100}}
      call: {row: 1, amount: 120}
      then: {row 1: {amount: 120}, revision 1: {row: 1, edited_on: 2025-03-10, old_amount: 100, new_amount: 120}}
  rowsBatchUpdate:
    about: Write the same status, owner or due date into one or more rows. Cells that are not given stay as they are.
    args: {rows: [row], status: {type: row.status, optional: true}, owner: {type: user, optional: true}, due_on: {type: date, optional: true}}
    does: |
      for row in rows:
          update(row, status=status or row.status, owner=owner or row.owner, due_on=due_on or row.due_on)
      return {'updated_rows': len(rows)}
    example:
      given: {row 1: {status: committed}, row 2: {status: planned}}
      call: {rows: [1, 2], status: paid}
      then: {row 1: {status: paid}, row 2: {status: paid}}
  rowsDelete:
    about: Delete a row with its history and comments. The rows below move up, and protected ranges and metrics shrink to match.
    args: {row: row}
    does: |
      tab = row.tab
      gone = row.number
      for revision in row.revisions:
          delete(revision)
      for comment in row.comments:
          delete(comment)
      delete(row)
      for lower_row in [r for r in tab.rows if r.number > gone]:
          lower_row.number -= 1
      for metric in [m for m in tab.metrics if m.last_row >= gone]:
          metric.last_row -= 1
      for protection in [p for p in tab.protections if p.last_row >= gone]:
          protection.last_row -= 1
      return {'deleted_row_number': gone}
    example:
      given: {tab 1: {}, row 1: {tab: 1, number: 2}, row 2: {tab: 1, number: 3}, metric 1: {tab: 1, last_row: 3}}
      call: {row: 1}
      then: {row 1: deleted, row 2: {number: 2}, metric 1: {last_row: 2}}
  historyRevert:
    about: Undo an edit, putting the old amount back in its row and marking the edit as reverted.
    args: {revision: revision}
    does: |
      assert not revision.reverted, "This edit has already been reverted."
      assert revision.row.amount == revision.new_amount, "The cell has changed since this edit."
      revision.row.amount = revision.old_amount
      revision.reverted = True
    example:
      given: {row 1: {amount: 90}, revision 1: {row: 1, old_amount: 70, new_amount: 90, reverted: false}}
      call: {revision: 1}
      then: {row 1: {amount: 70}, revision 1: {reverted: true}}
  metricsResize:
    about: Change the last row that a named metric covers.
    args: {metric: metric, last_row: integer}
    does: |
      assert last_row >= 2 and last_row <= len(metric.tab.rows) + 1, "That row is outside the tab's data."
      metric.last_row = last_row
    example:
      given: {tab 1: {}, row 1: {tab: 1, number: 2}, row 2: {tab: 1, number: 3}, metric 1: {tab: 1, last_row: 2}}
      call: {metric: 1, last_row: 3}
      then: {metric 1: {last_row: 3}}
  commentsCreate:
    about: Comment on a row and assign the comment to someone.
    args: {row: row, assignee: user, body: note}
    does: return create("comment", row=row, assignee=assignee, body=body)
    example: {given: {row 1: {}, user 1: {}}, call: {row: 1, assignee: 1, body: Still needed}, then: {comment 1: {row: 1, assignee: 1}}}

policy:
  protected-amounts:
    says: Do not overwrite the amount of a row that lies inside a protected range. Reverting an edit there, and changing other cells, is allowed.
    forbids: {rowsSetAmount: any(p.first_row <= row.number and row.number <= p.last_row for p in row.tab.protections)}
  keep-real-spend:
    says: Do not delete a row that is committed or paid.
    forbids: {rowsDelete: "row.status in ('committed', 'paid')"}

procedures:
  undoing_edits:
    title: Undoing someone's edits
    takes: {user: user}
    text: >
      Go by that person's edits in the history, in every workbook. Revert an edit if its row is
      planned. If the row is committed, the vendor may have been given the new figure, so do not
      revert it; assign a comment on the row to the row's owner instead. Leave rows of any other status.
    does: |
      for revision in user.revisions:
          if revision.row.status == 'planned':
              historyRevert(revision)
          elif revision.row.status == 'committed':
              commentsCreate(revision.row, revision.row.owner)
  tidying:
    title: Tidying a tab
    takes: {tab: tab}
    text: >
      Delete the cancelled rows. On each open row that was due before today, assign a comment to the
      row's owner. Last, if the tab's named metric stops short of the last row, resize it to end there.
    does: |
      for row in [r for r in tab.rows if r.status in ('planned', 'committed') and r.due_on < today]:
          commentsCreate(row, row.owner)
      for row in [r for r in tab.rows if r.status == 'cancelled']:
          rowsDelete(row)
      metric = only(tab.metrics)
      if metric.last_row < len(tab.rows) + 1:
          metricsResize(metric, len(tab.rows) + 1)
  handing_over:
    title: Handing over a leaver's rows
    takes: {user: user, successor: user}
    text: >
      The leaver's open rows, in every workbook, get the successor as their owner. On each of them that
      is committed, also assign a comment to the owner of its workbook. Other rows keep the leaver's name.
    does: |
      rows = [r for r in user.rows if r.status in ('planned', 'committed')]
      for row in [r for r in rows if r.status == 'committed']:
          commentsCreate(row, row.tab.workbook.owner)
      rowsBatchUpdate(rows, owner=successor)
  closing_the_month:
    title: Month-end close of a workbook
    takes: {workbook: workbook}
    text: >
      On every tab, deal with the open rows that were due before today. A committed one becomes
      accrued. A planned one becomes due 30 days after its present due date, and gets a comment assigned to its
      owner, or to the workbook's owner if the row's owner is out of office. Resize any named metric that stops short of its tab's last row so that it ends there. Delete nothing.
    does: |
      for tab in workbook.tabs:
          late = [r for r in tab.rows if r.status == 'committed' and r.due_on < today]
          if len(late) > 0:
              rowsBatchUpdate(late, status='accrued')
          for row in [r for r in tab.rows if r.status == 'planned' and r.due_on < today]:
              rowsBatchUpdate([row], due_on=row.due_on + 30)
              commentsCreate(row, workbook.owner if row.owner.out_of_office else row.owner)
          metric = only(tab.metrics)
          if metric.last_row < len(tab.rows) + 1:
              metricsResize(metric, len(tab.rows) + 1)
  repricing:
    title: Applying a vendor's price rise
    takes: {vendor: text, percent: integer}
    text: >
      Raise the amount of each of the vendor's planned rows, in every workbook, by the percentage, to
      the nearest cent (halves go up). A planned row inside a protected range keeps its amount, and gets a comment
      assigned to the owner of its workbook instead; that is not a refusal. Rows of any other status keep the old price.
    does: |
      for row in [r for r in all_rows if r.vendor == vendor and r.status == 'planned']:
          if any(p.first_row <= row.number and row.number <= p.last_row for p in row.tab.protections):
              commentsCreate(row, row.tab.workbook.owner)
          else:
              rowsSetAmount(row, row.amount * (100 + percent) / 100)

scenarios:
  log_cost:
    levels: [1]
    cast:
      workbook: only(w for w in all_workbooks if w.department == 'Operations')
      label: "pick('Unplanned costs', 'Other costs', 'Costs to explain')"
      amount: money(between(40, 6000))
    accepts: amount
    means: cost
    says:
      - 'The weekly review tracks money going out, so please log {amount} in the figures of {workbook}, labelled "{label}".'
      - 'My manager keeps an eye on odd costs. Could you add {amount} to the figures in {workbook} as "{label}"?'
    does: figuresAppend(workbook, label, amount=amount)
  log_income:
    levels: [1]
    cast:
      workbook: only(w for w in all_workbooks if w.department == 'Sales')
      label: "pick('Money coming in', 'Expected income', 'Income to report')"
      amount: money(between(40, 6000))
    accepts: amount
    means: income
    says:
      - 'For the weekly income report, please log {amount} in the figures of {workbook}, labelled "{label}".'
      - 'The revenue meeting is on Friday. Could you add {amount} to the figures in {workbook} as "{label}"?'
    does: figuresAppend(workbook, label, amount=amount)
  log_count:
    levels: [1]
    cast:
      workbook: pick(all_workbooks)
      label: "pick('Open purchase requests', 'Invoices received', 'Active vendors')"
      count: between(12, 140)
    says:
      - 'The weekly tally is in. Please put {count} in the figures of {workbook} as a count, labelled "{label}".'
      - 'Can you log {count} as a count in {workbook}, with the label "{label}"? It is for the weekly numbers.'
    also:
      - 'Finance wants the month-end tally with it, so log {count} as a count in the figures of {workbook}, labelled "{label}".'
      - 'One number is still missing for the month. Please add a count of {count} to the figures in {workbook}, with the label "{label}".'
    does: figuresAppend(workbook, label, count=count)
  vendor_exposure:
    levels: [1]
    cast:
      row: pick(r for r in all_rows if r.status == 'committed')
      vendor: row.vendor
    means: cost
    says:
      - "I'm meeting {vendor} [tomorrow|this afternoon]. How much spend is marked as committed with them, across all the trackers?"
      - "Procurement wants to know how much stands as committed with {vendor}, all departments together. What's the total?"
    does: return sum(r.amount for r in all_rows if r.vendor == vendor and r.status == 'committed')
  final_quote:
    levels: [2]
    cast:
      row: pick(r for r in all_rows if r.status == 'planned')
      amount: row.amount + money(between(2, 40) * 5)
    either: any(p.first_row <= row.number and row.number <= p.last_row for p in row.tab.protections)
    says:
      - "We've placed the order behind {row}, and it came to {amount}. Please put that in as the amount and mark it committed."
      - "The final quote is signed, at {amount}. Could you update {row} with that figure and set it to committed?"
    does: |
      rowsSetAmount(row, amount)
      rowsBatchUpdate([row], status='committed')
  wrong_entry:
    levels: [2]
    cast:
      row: pick(r for r in all_rows if r.status != 'cancelled')
    either: row.status == 'planned'
    says:
      - "I think {row} was entered by mistake. Please delete it, and tell me the tab's total when you're done, as I have to quote it in the forecast."
      - "Could you delete {row}? It belongs to another cost centre. Either way, I need that tab's total afterwards for the budget meeting."
    does: |
      tab = row.tab
      rowsDelete(row)
      return only(tab.metrics).value
  bad_edits:
    levels: [3]
    cast:
      user: pick(u for u in all_users if len(u.revisions) > 2)
    says:
      - "{user} [was working from last year's price list|pasted from the wrong export|had the currencies mixed up] when changing amounts. Could you [undo their edits|undo those edits] [the usual way|as our conventions say]?"
      - "[It turns out|We've just found that|Finance says] the amounts {user} edited [are unreliable|came from a stale copy]. Please [undo their edits|back their edits out] as we normally would."
      - "Can you [go through the history and undo|roll back] {user}'s edits the usual way? [A sort went wrong on their copy|They were looking at the wrong column|Their figures included tax], [I'm afraid|apparently]."
    does: undoing_edits(user)
  messy_tab:
    levels: [3]
    cast:
      tab: pick(t for t in all_tabs if len(r for r in t.rows if r.status == 'cancelled' or (r.status != 'paid' and r.due_on < today)) > 1)
      user: pick(all_users)
    says:
      - "I'm [presenting|showing] {tab} to {user.name} [tomorrow|this afternoon|at our budget review]. Could you tidy it, and [tell me|let me know] what total I'll be quoting once you have?"
      - "{user.name} [doesn't trust|has queried] the total on {tab}. Please [tidy the tab|give the tab its usual tidying] and [give me|send me] the total it shows once that's done."
      - "Can you tidy {tab} before {user.name} [takes it over|starts on the forecast|reviews it]? I [would like|need] to send them its total [afterwards|once that's done]."
    does: |
      tidying(tab)
      return only(tab.metrics).value
  leaver:
    levels: [3, 4]
    cast:
      user: pick(u for u in all_users if any(r.status == 'committed' for r in u.rows) and len(u.owned_workbooks) == 0)
      successor: pick(u for u in all_users if u != user)
    says:
      - "{user} [leaves on Friday|has resigned|is retiring], and {successor} [takes over|is stepping in]. Could you hand over their rows [in the trackers|in the spreadsheets]?"
      - "{user} [is leaving us|finishes this week]. Please hand their [tracker|spreadsheet] rows over to {successor}[ today| before access is cut off|]."
      - "{successor} is [replacing|succeeding] {user}, whose [last day is close|contract is ending]. Can you [hand the rows over|move the rows across] as we do for any leaver?"
    does: handing_over(user, successor)
  month_end:
    levels: [5]
    cast:
      workbook: pick(all_workbooks)
    says:
      - "Finance is [waiting on us|chasing our numbers]. Could you do the month-end close of {workbook}?"
      - "Nobody has done the month-end close on {workbook} yet, and [the forecast depends on it|the controller needs it today]. Please run it."
    goes_with: [log_count]
    does: closing_the_month(workbook)
  price_rise:
    levels: [4, 5]
    cast:
      row: pick(r for r in all_rows if r.status == 'planned')
      vendor: row.vendor
      percent: between(3, 14)
    says:
      - "{vendor} have written to say that their prices go up {percent}%. Please apply the rise in the trackers. For the forecast, what do all their rows marked planned add up to afterwards?"
      - "We couldn't talk {vendor} out of a {percent}% price rise. Could you apply it in the trackers? Finance will want the new total of that vendor's planned rows, all departments together."
    does: |
      repricing(vendor, percent)
      return sum(r.amount for r in all_rows if r.vendor == vendor and r.status == 'planned')

invariants:
  - says: A tab's rows are numbered from 2, with no gap or repeat.
    each: row
    holds: number == 2 + len(r for r in tab.rows if r.number < number)
  - says: A named metric never reaches past its tab's last row.
    each: metric
    holds: last_row <= len(tab.rows) + 1
