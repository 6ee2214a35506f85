# Model-written. All people and records are made up.
format: 1
name: PrivacyRequests
title: the privacy desk
handbook: playbook
currency: "€"
role: >
  You work the privacy desk of a retailer. A data subject has records in several systems. A request is for access or erasure,
  and has a statutory due date. Work in a system is done by sending it a task. Requests to you come from privacy officers and customer care.

tables:
  officer:
    rows: 11
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
  system:
    rows:
      - {name: Order history, retention_days: 2190}
      - {name: Invoicing, retention_days: 2555}
      - {name: Loyalty scheme, retention_days: 0}
      - {name: Support tickets, retention_days: 365}
      - {name: Newsletter, retention_days: 0}
      - {name: Web analytics, retention_days: 0}
      - {name: Product reviews, retention_days: 0}
      - {name: Delivery tracking, retention_days: 180}
      - {name: Call recordings, retention_days: 0}
    known_by: ["{name}"]
    columns: {name: text, retention_days: integer}
  subject:
    ids: "ds_**********"
    rows: 90
    known_by: ["{name}", "{name} ({email})"]
    again: "{name}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      legal_hold: {type: boolean, chance: 0.2}
  record:
    ids: 400001
    rows: {per: subject, count: [4, 7]}
    unique: [[subject, system]]
    columns:
      subject: {ref: subject}
      system: {ref: system}
      last_activity_on: {type: date, is: "today - (between(10, 400) if chance(0.5) else between(400, 3000))"}
      size_kb: {type: integer, range: [4, 950]}
      state: {one_of: {live: 1, restricted: 0, erased: 0}}
  consent:
    rows: {per: subject, count: [2, 3]}
    unique: [[subject, purpose]]
    columns:
      subject: {ref: subject}
      purpose: {one_of: [email marketing, text marketing, profiling, partner offers]}
      granted: {type: boolean, chance: 0.8}
  request:
    ids: 7001
    rows: {per: subject, count: [1, 1]}
    known_by: ["{reference}", "request {reference}"]
    again: the request
    columns:
      reference: {code: "DSR-#####"}
      subject: {ref: subject}
      officer: {ref: officer}
      kind: {one_of: [access, erasure]}
      received_on: {type: date, range: [-28, -1]}
      due_on: {type: date, is: "add_months(received_on, 3 if extended else 1)"}
      extended: {type: boolean, chance: 0.15}
      identity: {one_of: {verified: 5, unverified: 4}}
      reminders: {type: integer, default: 0, is: "between(0, 2) if identity == 'unverified' and received_on < today - 7 else 0"}
      status: {one_of: {open: 1, completed: 0, refused: 0}}
  task:
    columns:
      record: {ref: record}
      action: {one_of: [export, erase, restrict]}
  notice:
    columns:
      request: {ref: request}
      kind: {one_of: [reminder, extension, completed, refused]}

tools:
  officersFind: {search: officer, by: [name]}
  systemsList: {search: system, by: [name]}
  systemsGet: {get: system}
  subjectsFind: {search: subject, by: [name, email]}
  subjectsGet: {get: subject}
  recordsList: {search: record, by: [subject, system, state]}
  consentsList: {search: consent, by: [subject]}
  requestsFind: {search: request, by: [reference, subject, officer, status, kind, identity], sort: [due_on], page_size: 15}
  tasksSend:
    about: Send a record's system a task. export copies it for the subject, erase removes it, and restrict keeps it but bars its use.
    args: {record: record, action: task.action}
    does: |
      assert record.state != 'erased', "This record is erased."
      if action != 'export':
          record.state = 'erased' if action == 'erase' else 'restricted'
      return create("task", record=record, action=action)
    example: {given: {record 1: {state: live}}, call: {record: 1, action: erase}, then: {record 1: {state: erased}, task 1: {record: 1, action: erase}}}
  consentsWithdraw:
    about: Record that one or more consents are withdrawn.
    args: {consents: [consent]}
    does: |
      for c in consents:
          c.granted = False
    example: {given: {consent 1: {granted: true}}, call: {consents: [1]}, then: {consent 1: {granted: false}}}
  requestsVerify:
    about: Record that the requester has proved their identity.
    args: {request: request}
    does: request.identity = 'verified'
    example: {given: {request 1: {identity: unverified}}, call: {request: 1}, then: {request 1: {identity: verified}}}
  requestsRemind:
    about: Write to the requester again for proof of identity.
    args: {request: request}
    does: |
      assert request.status == 'open' and request.identity == 'unverified', "No proof is awaited."
      request.reminders += 1
      create("notice", request=request, kind='reminder')
    example: {given: {request 1: {status: open, identity: unverified, reminders: 1}}, call: {request: 1}, then: {request 1: {reminders: 2}, notice 1: {request: 1, kind: reminder}}}
  requestsExtend:
    about: Put an open request's due date back by two months, and tell the requester.
    args: {request: request}
    does: |
      assert request.status == 'open', "This request is closed."
      update(request, extended=True, due_on=add_months(request.due_on, 2))
      create("notice", request=request, kind='extension')
    example: {given: {request 1: {status: open, due_on: 2025-03-15}}, call: {request: 1}, then: {request 1: {extended: true, due_on: 2025-05-15}, notice 1: {request: 1, kind: extension}}}
  requestsClose:
    about: Close an open request, and tell the requester the outcome.
    args: {request: request, outcome: {one_of: [completed, refused]}}
    does: |
      assert request.status == 'open', "This request is closed."
      request.status = outcome
      create("notice", request=request, kind=outcome)
    example: {given: {request 1: {status: open}}, call: {request: 1, outcome: refused}, then: {request 1: {status: refused}, notice 1: {request: 1, kind: refused}}}
  requestsAssign:
    about: Give a request to another officer.
    args: {request: request, officer: officer}
    does: request.officer = officer
    example: {given: {officer 1: {}, request 1: {}}, call: {request: 1, officer: 1}, then: {request 1: {officer: 1}}}
  holdsPlace:
    about: Put a subject under legal hold.
    args: {subject: subject}
    does: subject.legal_hold = True
    example: {given: {subject 1: {legal_hold: false}}, call: {subject: 1}, then: {subject 1: {legal_hold: true}}}

policy:
  holds-stop-erasure:
    says: Do not send an erase task for a record of a subject who is under legal hold.
    forbids: {tasksSend: action == 'erase' and record.subject.legal_hold}
  one-extension:
    says: Do not extend a request that has already been extended.
    forbids: {requestsExtend: request.extended}

procedures:
  access:
    title: Fulfilling an access request
    takes: {request: request}
    text: Send an export task for each of the subject's records, and close the request as completed.
    does: |
      for r in request.subject.records:
          tasksSend(r, 'export')
      requestsClose(request, 'completed')
  erasure:
    title: Fulfilling an erasure request
    takes: {request: request}
    text: >
      Restrict a record if the subject is under legal hold, or if fewer days have passed since its last activity than its system's retention period. Restricting in this way fulfils the request, so nothing is declined. Erase the subject's other records.
      Withdraw their granted consents, and close the request as completed.
    does: |
      for r in request.subject.records:
          if request.subject.legal_hold or today - r.last_activity_on < r.system.retention_days:
              tasksSend(r, 'restrict')
          else:
              tasksSend(r, 'erase')
      if any(c.granted for c in request.subject.consents):
          consentsWithdraw([c for c in request.subject.consents if c.granted])
      requestsClose(request, 'completed')
  clock:
    title: Clock review
    takes: {officer: officer}
    text: >
      Take the officer's open requests. For an unverified one, refuse it if it has had two reminders, and otherwise send a reminder. Fulfil a verified one, by the procedure for its kind,
      if it is due within 14 days from today (that day included). Leave verified requests that are due later.
    does: |
      for q in [q for q in officer.requests if q.status == 'open']:
          if q.identity == 'unverified':
              if q.reminders >= 2:
                  requestsClose(q, 'refused')
              else:
                  requestsRemind(q)
          elif q.due_on <= today + 14:
              if q.kind == 'access':
                  access(q)
              else:
                  erasure(q)
  handover:
    title: Caseload handover
    takes: {officer: officer, cover: officer}
    text: >
      Fulfil each of the officer's open, verified access requests, as in "Fulfilling an access request", without reassigning it. Assign all their other open requests to the covering officer,
      and send a reminder on those that are unverified and have had none.
    does: |
      for q in [q for q in officer.requests if q.status == 'open']:
          if q.identity == 'verified' and q.kind == 'access':
              access(q)
          else:
              requestsAssign(q, cover)
              if q.identity == 'unverified' and q.reminders == 0:
                  requestsRemind(q)

scenarios:
  next_due:
    levels: [1]
    cast: {officer: pick(all_officers)}
    says:
      - "I'm checking that nothing runs over. Which of {officer}'s open requests has the earliest due date? I need its reference."
      - "{officer} wants to book some leave. What's the reference of the open request of theirs that falls due first?"
    does: |
      return min((q for q in officer.requests if q.status == 'open'), key=lambda q: q.due_on).reference
  volume:
    levels: [1]
    cast: {subject: pick(all_subjects)}
    says:
      - "I need to know whether the data on {subject} will fit in an email. How many KB do their records come to?"
      - "{subject} asks how much data we hold on them. What is the total size of their records, in KB?"
    also: ["For the covering letter, how many KB do the records of {subject} come to?", "Also tell me the total size in KB of the records that we hold on {subject}."]
    does: return sum(r.size_kb for r in subject.records)
  litigation:
    levels: [1]
    cast: {subject: pick(s for s in all_subjects if not s.legal_hold)}
    says:
      - "We've had a letter of claim from a solicitor acting for {subject}. Please put them under legal hold."
      - "{subject} is part of a fraud inquiry, so nothing of theirs may be lost. Could you place a legal hold?"
    does: holdsPlace(subject)
  complex_case:
    levels: [2]
    cast: {request: pick(q for q in all_requests if q.identity == 'verified')}
    either: request.extended
    says:
      - "{request} [covers years of correspondence|involves third parties' data], and we need longer. Please extend it. To justify the delay, I need the total size of the records that we hold on that person, in KB."
      - "We won't finish {request} in time. Could you extend it? The delay letter has to say why, so give me the total size of their records in KB."
    does: |
      requestsExtend(request)
      return sum(r.size_kb for r in request.subject.records)
  one_system:
    levels: [2]
    cast:
      subject: pick(s for s in all_subjects if any(r.system.retention_days == 0 for r in s.records))
      system: pick(r.system for r in subject.records if r.system.retention_days == 0)
    either: subject.legal_hold
    says:
      - "The {system} record for {subject} turns out to hold someone else's details. Please erase just that record. The breach log needs the date of its last activity."
      - "We collected the {system} record on {subject} by mistake. Could you erase that one only? I need its last activity date for the log."
    does: |
      r = only(r for r in subject.records if r.system == system)
      tasksSend(r, 'erase')
      return r.last_activity_on
  opt_out:
    levels: [2]
    cast: {subject: "pick(s for s in all_subjects if len(c for c in s.consents if c.granted) >= 2)"}
    says:
      - "{subject} [phoned|wrote in] to take back every consent that they have given us. Please record that."
      - "{subject} is tired of hearing from us, and withdraws all their consents. Could you update them?"
    also: ["{subject} also withdraws every consent that they have given.", "And please withdraw all the consents that {subject} has given, as they asked for that too."]
    does: consentsWithdraw([c for c in subject.consents if c.granted])
  copy:
    levels: [3]
    cast: {subject: "pick(q.subject for q in all_requests if q.kind == 'access' and q.identity == 'verified')"}
    says:
      - "{subject} [is chasing|has asked again about|has complained about] their access request. Please [fulfil|complete] it [today|now|this morning]."
      - "[Legal|The data protection officer|My manager] has [cleared|approved|signed off] the access request from {subject}. Could you [fulfil it|see it through]?"
      - "There is nothing to [redact|hold back] for {subject}, so [go ahead and|please|you can] fulfil their access request [today|when you can]."
    does: access(only(subject.requests))
    goes_with: [volume, opt_out]
  forget_me:
    levels: [3]
    cast: {request: "pick(q for q in all_requests if q.kind == 'erasure' and q.identity == 'verified')"}
    says:
      - "The customer behind {request} has [confirmed|told us again|written to say] that they want to be forgotten. Please [fulfil|carry out|complete] the erasure [today|now]."
      - "[The last refund is paid|Their final order has arrived|The account is settled], so {request} can [go ahead|proceed]. Could you [fulfil|carry out] that erasure request?"
      - "I've [reviewed|checked|looked over] {request}, and [see no reason to wait|it is in order]. Can you fulfil the erasure [today|this morning]?"
    does: erasure(request)
  proof_arrived:
    levels: [3]
    cast: {request: pick(q for q in all_requests if q.identity == 'unverified')}
    says:
      - "[A passport copy|A driving licence|A utility bill] has [come in|arrived] for {request}, and it [matches|checks out]. Please record the identity as verified, and fulfil the request."
      - "I've [confirmed|verified] who is behind {request} [by phone|in the shop|by video call]. Could you mark it verified and then fulfil it [today|straight away]?"
      - "The proof of identity for {request} [is fine|is good|has passed our checks]. [Record|Mark] it as verified, and [go on to|then] fulfil the request, please."
    does: |
      requestsVerify(request)
      if request.kind == 'access':
          access(request)
      else:
          erasure(request)
  weekly:
    levels: [4, 5]
    cast: {request: pick(all_requests)}
    says:
      - "The regulator has asked about {request}, and may well look at the officer's other cases next. Please do the clock review of that officer's whole caseload."
      - "I was chasing {request} and noticed that its officer missed their clock review [this week|on Friday]. Could you do it for all their requests?"
    does: clock(request.officer)
  away:
    levels: [4, 5]
    cast:
      request: pick(all_requests)
      cover: pick(o for o in all_officers if o != request.officer)
    says:
      - "The officer handling {request} [is off sick for a month|has been seconded], and {cover} is covering. Please hand over that officer's whole caseload."
      - "Customer care has been getting no reply on {request}, and it turns out that the officer is on long leave. Could you hand their caseload over to {cover}?"
    does: handover(request.officer, cover)

invariants:
  - says: A record is erased exactly when an erase task was sent for it.
    each: record
    holds: (state == 'erased') == any(t.action == 'erase' for t in tasks)
  - says: The requester has been told of every closed request.
    each: request
    holds: status == 'open' or any(n.kind == status for n in notices)
