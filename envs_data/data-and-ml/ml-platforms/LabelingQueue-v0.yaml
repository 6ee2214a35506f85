# Model-written. All people and records are made up.
format: 1
name: LabelingQueue
title: the labelling platform
handbook: ops_manual
role: >
  You coordinate paid annotators who label data for machine learning. Each item in a batch gets up to three labels, and is settled with a final label.
  Gold items, whose answers are known, are mixed in to test annotators: an annotator's gold accuracy is the percentage of those that they got right.

tables:
  project:
    ids: "prj_****"
    rows:
      - {name: Review sentiment, classes: "positive, negative, mixed"}
      - {name: Support intent, classes: "refund, delivery, account"}
      - {name: Shelf photos, classes: "full, low, empty"}
    known_by: ["the {name} project"]
    columns:
      name: text
      classes: text
      rate_per_label: {type: money, is: "money(between(12, 45)) / 100"}
  annotator:
    ids: "W#####"
    rows: {per: project, count: [9, 10]}
    known_by: ["{name}", "{name} on {project}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      project: {ref: project}
      status: {one_of: {active: 1, suspended: 0}}
      gold_seen: {type: integer, is: "pick(20, 25, 50, 100)"}
      gold_right: {type: integer, is: "gold_seen * (between(60, 78) if chance(0.3) else between(84, 99)) // 100"}
      gold_accuracy: {type: integer, computed: gold_right * 100 // gold_seen}
      tax_form_on_file: {type: boolean, chance: 0.8}
  timesheet:
    noun: work log
    ids: 60001
    rows: {per: annotator, count: [2, 3]}
    columns:
      annotator: {ref: annotator}
      week_ending: {type: date, is: today - weekday(today) - 1 - 7 * len(t for t in annotator.timesheets if t.id > id)}
      labels_done: {type: integer, range: [180, 1400]}
      status: {one_of: [unpaid, paid], is: "'paid' if today - week_ending > 14 else 'unpaid'"}
  batch:
    plural: batches
    ids: 301
    rows: {per: project, count: [4, 4]}
    known_by: ["batch {code}", "the {project.name} batch {code}"]
    again: the batch
    columns:
      code: {code: "B-####"}
      project: {ref: project}
      due_on: {type: date, range: [1, 90]}
      status: {one_of: {open: 1, closed: 0}}
  item:
    ids: 880001
    rows: {per: batch, count: [7, 9]}
    known_by: ["item {asset}", "{asset}"]
    columns:
      batch: {ref: batch}
      asset: {code: "A-######"}
      truth: {type: integer, hidden: true, default: 0, range: [0, 2]}
      status: {one_of: {labelled: 1, settled: 0, with_expert: 0, requeued: 0}}
      final_label: {default: null}
  label:
    ids: 4100001
    rows: {per: item, count: [3, 3]}
    unique: [[item, annotator]]
    columns:
      item: {ref: item}
      annotator: {ref: annotator, is: pick(item.batch.project.annotators)}
      choice: {type: integer, hidden: true, default: 0, is: "item.truth if chance(0.72) else between(0, 2)"}
      value:
        is: >
          ('positive' if choice == 0 else 'negative' if choice == 1 else 'mixed') if item.batch.project.name == 'Review sentiment'
          else ('refund' if choice == 0 else 'delivery' if choice == 1 else 'account') if item.batch.project.name == 'Support intent'
          else ('full' if choice == 0 else 'low' if choice == 1 else 'empty')
      seconds: {type: integer, is: "between(1, 2) if chance(0.12) else between(6, 55)"}
  query:
    noun: client query
    plural: queries
    rows: 24
    unique: [[item]]
    known_by: ["client query {reference}", "the client's query {reference}"]
    columns:
      reference: {code: "Q-####"}
      item: {ref: item}
      raised_on: {type: date, range: [-4, 0]}
  payout:
    ids: "po_********"
    columns:
      annotator: {ref: annotator}
      kind: {one_of: [piecework, bonus]}
      timesheet: {ref: timesheet, default: null}
      amount: money
  training:
    noun: training assignment
    columns:
      annotator: {ref: annotator}
      gold_items: integer
      due_on: date

tools:
  projectsList: {search: project, by: [name]}
  projectsGet: {get: project}
  annotatorsList: {search: annotator, by: [name, project, status]}
  annotatorsGet: {get: annotator}
  workLogsList: {search: timesheet, by: [annotator, status]}
  batchesList: {search: batch, by: [code, project, status], sort: [due_on]}
  batchesGet: {get: batch}
  itemsList: {search: item, by: [batch, asset, status]}
  itemsGet: {get: item}
  queriesList: {search: query, about: List the questions that clients have raised about items., by: [reference, item]}
  labelsList: {search: label, by: [item, annotator, seconds], page_size: 20}
  batchesSetDue:
    about: Change a batch's due date.
    args: {batch: batch, due_on: date}
    does: batch.due_on = due_on
    example: {given: {batch 1: {}}, call: {batch: 1, due_on: 2025-03-21}, then: {batch 1: {due_on: 2025-03-21}}}
  batchesClose:
    about: Close a batch in which every item is settled or with an expert.
    args: {batch: batch}
    does: |
      assert all(i.status in ('settled', 'with_expert') for i in batch.items), "Some items are still unsettled."
      batch.status = 'closed'
    example: {given: {batch 1: {status: open}, item 1: {batch: 1, status: with_expert}}, call: {batch: 1}, then: {batch 1: {status: closed}}}
  itemsSettle:
    about: Give an item its final label, which must be one of the project's classes.
    args: {item: item, final_label: text}
    does: |
      assert item.batch.status == 'open', "The batch is closed."
      assert f", {final_label}," in f", {item.batch.project.classes},", "That is not one of the project's classes."
      update(item, status='settled', final_label=lower(final_label))
    example:
      given: {project 1: {classes: "full, low"}, batch 1: {project: 1, status: open}, item 1: {batch: 1, status: labelled}}
      call: {item: 1, final_label: low}
      then: {item 1: {status: settled, final_label: low}}
  itemsRoute:
    about: Send unsettled items to an expert, or back to the queue for more labels. Their labels stay.
    args: {items: [item], to: {one_of: [expert, queue]}}
    does: |
      for item in items:
          assert item.status != 'settled' and item.batch.status == 'open', f"{item.asset} is settled or in a closed batch."
          item.status = 'with_expert' if to == 'expert' else 'requeued'
      return {'routed': len(items)}
    example:
      given: {batch 1: {status: open}, item 1: {batch: 1, status: labelled}, item 2: {batch: 1, status: labelled}}
      call: {items: [1, 2], to: queue}
      then: {item 1: {status: requeued}, item 2: {status: requeued}}
  labelsReject:
    about: Delete labels. An item that was waiting to be settled goes back to the queue.
    args: {labels: [label]}
    does: |
      for label in labels:
          if label.item.status == 'labelled':
              label.item.status = 'requeued'
          delete(label)
      return {'done': True}
    example: {given: {item 1: {status: labelled}, label 1: {item: 1}}, call: {labels: [1]}, then: {item 1: {status: requeued}, label 1: deleted}}
  annotatorsSuspend:
    about: Stop an annotator from taking work. Their training rounds are cancelled, and their labels and work logs stay.
    args: {annotator: annotator}
    does: |
      annotator.status = 'suspended'
      for training in annotator.trainings:
          delete(training)
    example: {given: {annotator 1: {status: active}, training 1: {annotator: 1}}, call: {annotator: 1}, then: {training 1: deleted, annotator 1: {status: suspended}}}
  annotatorsRetrain:
    about: Set an annotator a training round of gold items, due in seven days.
    args: {annotator: annotator, gold_items: {type: integer, range: [5, 200]}}
    does: return create("training", annotator=annotator, gold_items=gold_items, due_on=today + 7)
    example: {given: {annotator 1: {}}, call: {annotator: 1, gold_items: 30}, then: {training 1: {annotator: 1, gold_items: 30, due_on: 2025-03-17}}}
  workLogsPay:
    about: Pay an unpaid work log at the project's rate for each label, and mark it paid.
    args: {work_log: timesheet}
    does: |
      assert work_log.status == 'unpaid', "This work log has been paid."
      work_log.status = 'paid'
      return create("payout", annotator=work_log.annotator, kind='piecework', timesheet=work_log, amount=work_log.annotator.project.rate_per_label * work_log.labels_done)
    example:
      given: {project 1: {rate_per_label: 0.2}, annotator 1: {project: 1}, timesheet 1: {annotator: 1, labels_done: 300, status: unpaid}}
      call: {work_log: 1}
      then: {timesheet 1: {status: paid}, payout 1: {annotator: 1, kind: piecework, timesheet: 1, amount: 60}}
  bonusesPay:
    about: Pay an annotator a bonus.
    args: {annotator: annotator, amount: money}
    does: |
      assert amount > 0, "A bonus must be more than zero."
      return create("payout", annotator=annotator, kind='bonus', amount=amount)
    example: {given: {annotator 1: {}}, call: {annotator: 1, amount: 15}, then: {payout 1: {annotator: 1, kind: bonus, amount: 15}}}

policy:
  tax-form-first:
    says: Do not pay a work log for an annotator who has no tax form on file. Bonuses are not affected.
    forbids: {workLogsPay: not work_log.annotator.tax_form_on_file}
  bonuses-are-earned:
    says: Do not pay a bonus to an annotator whose gold accuracy is under 80.
    forbids: {bonusesPay: annotator.gold_accuracy < 80}

procedures:
  adjudicating:
    title: Adjudicating a batch
    takes: {batch: batch}
    text: >
      Settle each item whose labels all agree, with that value, provided that it has at least two. Where two labels agree and a third differs, settle on the majority, unless the
      dissenter's gold accuracy is 90 or more. Every other item goes to an expert. Then close the batch.
    does: |
      for item in batch.items:
          agreed = first(a.value for a in item.labels if len(b for b in item.labels if b.value == a.value) >= 2)
          if agreed is None:
              itemsRoute([item], 'expert')
          elif any(l.annotator.gold_accuracy >= 90 for l in item.labels if l.value != agreed):
              itemsRoute([item], 'expert')
          else:
              itemsSettle(item, agreed)
      batchesClose(batch)
  paying_off:
    title: Letting an annotator go
    takes: {annotator: annotator}
    text: >
      Suspend them and pay each of their unpaid work logs. If their gold accuracy is under 80, reject all their labels;
      otherwise reject only those that took under 3 seconds. If policy forbids the payments, decline them and still do the rest.
    does: |
      annotatorsSuspend(annotator)
      for log in [t for t in annotator.timesheets if t.status == 'unpaid']:
          workLogsPay(log)
      bad = [l for l in annotator.labels if annotator.gold_accuracy < 80 or l.seconds < 3]
      if len(bad) > 0:
          labelsReject(bad)
  speeding:
    title: Speeding check
    takes: {batch: batch}
    text: Reject every label in the batch that took under 3 seconds. Each annotator who gave one of them gets a single training round of 20 gold items.
    does: |
      rushed = [l for i in batch.items for l in i.labels if l.seconds < 3]
      for annotator in {l.annotator for l in rushed}:
          annotatorsRetrain(annotator, 20)
      labelsReject(rushed)
  coaching:
    title: Answering a client complaint
    takes: {item: item, right: text}
    text: >
      Settle the item with the label that the client says is right. Each annotator who labelled it otherwise gets a training round: 50 gold
      items if their gold accuracy is under 80, and otherwise 10. Their labels stay.
    does: |
      itemsSettle(item, right)
      for label in [l for l in item.labels if l.value != right]:
          annotatorsRetrain(label.annotator, 50 if label.annotator.gold_accuracy < 80 else 10)
  pay_run:
    title: Pay run
    takes: {project: project}
    text: >
      Leave out the project's annotators who have no tax form on file: they get no pay, bonus or training this time. Pay the unpaid work logs of all the others. Among them,
      anyone with a gold accuracy of 95 or more also gets one bonus of $25, and anyone under 80 gets a training round of 40 gold items.
    does: |
      for annotator in [a for a in project.annotators if a.tax_form_on_file]:
          for log in [t for t in annotator.timesheets if t.status == 'unpaid']:
              workLogsPay(log)
          if annotator.gold_accuracy >= 95:
              bonusesPay(annotator, 25)
          elif annotator.gold_accuracy < 80:
              annotatorsRetrain(annotator, 40)

scenarios:
  more_time:
    levels: [1]
    cast: {batch: pick(all_batches), days: "between(2, 9)"}
    says:
      - "The client has given us {days} more days on {batch}. Please move its due date."
      - "Can you push the due date of {batch} back by {days} days? Half the crew is off for the holiday."
    also: ["The rework will take a while, so push the due date of {batch} back {days} days.", "The client has agreed to {days} extra days on {batch}, so move its due date too."]
    does: batchesSetDue(batch, batch.due_on + days)
  owed:
    levels: [1]
    means: cost
    cast: {annotator: pick(all_annotators)}
    says:
      - "{annotator} is asking about pay. How much have they earned, in dollars, on the work logs we haven't paid yet?"
      - "For the accruals, how much do we owe {annotator} for work that hasn't been paid yet?"
    does: return annotator.project.rate_per_label * sum(t.labels_done for t in annotator.timesheets if t.status == 'unpaid')
  next_delivery:
    levels: [1]
    means: deadline
    cast: {project: pick(all_projects)}
    says:
      - "The client for {project} is on the phone. On what date is its next batch due?"
      - "I'm planning cover for {project}. What's the earliest due date among its batches?"
    does: return min(b.due_on for b in project.batches)
  thanks:
    levels: [2]
    cast: {annotator: pick(all_annotators), amount: "money(5 * between(2, 12))"}
    either: annotator.gold_accuracy < 80
    says:
      - "{annotator} worked through the weekend for us. Please pay them a bonus of {amount}, and tell me how many labels they've logged and not yet been paid for, as they're bound to ask."
      - "Could you send {annotator} a {amount} bonus for spotting the gap in the guidelines? They've also queried their next paycheck, so how many labels have they logged that we still owe them for?"
    does: |
      bonusesPay(annotator, amount)
      return sum(t.labels_done for t in annotator.timesheets if t.status == 'unpaid')
  advance:
    levels: [2]
    cast: {annotator: pick(all_annotators)}
    either: annotator.tax_form_on_file
    says:
      - "{annotator} has rent due and can't wait for payday. Please pay their oldest unpaid work log now, and tell me how many labels are on it, as they want to check it against their own count."
      - "Can you pay {annotator} for the earliest week that's still unpaid? They've written in twice. For my reply, I'll need the number of labels they logged that week."
    does: |
      log = min((t for t in annotator.timesheets if t.status == 'unpaid'), key=lambda t: t.week_ending)
      workLogsPay(log)
      return log.labels_done
  parting:
    levels: [3]
    cast: {annotator: pick(a for a in all_annotators if a.gold_accuracy < 80 or any(l.seconds < 3 for l in a.labels))}
    either: annotator.tax_form_on_file
    says:
      - "[We've decided|The project lead has decided|It's been agreed] to let {annotator} go, [after several warnings|as they've stopped replying|as they shared their account]. Please [see to it|handle it|close things out] [the usual way|properly]."
      - "We have to let {annotator} go, as [their contract ended yesterday|they've stopped picking up work|we're cutting the crew]. Could you get that [finished|wrapped up|done] [today|before payday]?"
      - "We're letting {annotator} go [as of today|with immediate effect|this morning]. Can you [deal with|take care of|sort out] [the usual steps|their account, pay and labels]?"
    does: paying_off(annotator)
  too_quick:
    levels: [3]
    cast: {batch: pick(b for b in all_batches if any(l.seconds < 3 for i in b.items for l in i.labels))}
    says:
      - "{batch} came back [suspiciously fast|in half the usual time|overnight]. [Could you do|Can you run] the speeding check on it[| before it goes further| today]?"
      - "[A reviewer|The client's spot check|Our QA lead] [thinks|suggests] that people [clicked through|rushed|skimmed] {batch}. Please [do|run|carry out] a speeding check."
      - "Before [we adjudicate|anyone signs off|we invoice] {batch}, could you [put it through|give it] the speeding check? [The timings look odd|Some of it looks careless|I have my doubts]."
    does: speeding(batch)
    goes_with: [more_time]
  complaint:
    levels: [3]
    cast:
      item: pick(i for i in all_items if len({l.value for l in i.labels}) > 1 and len(i.labels) == 3)
      right: pick(l.value for l in item.labels if len(m for m in item.labels if m.value == l.value) == 1)
    says:
      - 'The client [looked at the preview|did a spot check] and has complained that {item} should be "{right}". Please [follow up on|handle|deal with] the complaint [as we usually do|the normal way].'
      - '[We''ve had|There''s|I''ve just received] a client complaint about {item}: [their expert says|they insist] that it is "{right}". Could you [take care of it|put it right]?'
      - 'Can you [work through|handle] a client complaint? They [say|point out|have shown us] that the right label for {item} is "{right}", and [I agree|they have a point].'
    does: coaching(item, right)
    goes_with: [more_time]
  delivery:
    levels: [4, 5]
    cast: {query: pick(all_queries)}
    says:
      - "The item in {query} still has no final label, and nor has the rest of its batch. Please adjudicate that batch so that we can deliver."
      - "I can't answer {query} until the batch it's about has been adjudicated. Could you do that batch now?"
    does: adjudicating(query.item.batch)
  payday:
    levels: [4, 5]
    cast: {query: pick(all_queries)}
    says:
      - "We held back a project's pay while we looked into {query}. That's been withdrawn, so please go ahead with the pay run for that project."
      - "{query} turned out to be a false alarm, so there's no reason to hold that project's pay any longer. Could you do its pay run?"
    does: pay_run(query.item.batch.project)

invariants:
  - says: An item has a final label exactly when it is settled.
    each: item
    holds: (status == 'settled') == (final_label is not None)
  - says: A closed batch has no item left to label or settle.
    each: item
    holds: batch.status == 'open' or status in ('settled', 'with_expert')
  - says: A work log is paid out at most once.
    each: timesheet
    holds: len(payouts) <= (1 if status == 'paid' else 0)
