# Model-written. All people and records are made up.
format: 2
name: HelpDesk
version: 1
extends: HelpDesk-v0
rule_prefix: SUP

tables:
  agent:
    rows: {per: group, count: [8, 8]}
  organization:
    columns:
      name: {text: "{last_name} [Bakery|Garden Centre|Books|Cycles|Delicatessen|Coffee|Outfitters|Pharmacy|Wines|Hardware|Florists|Toys]", unique: true}
      contact: person_name
      account_manager: person_name
      customer_since: {type: date, range: [-1500, -60]}
      risk_code: {text: "RK-{??}{###}"}
  ticket:
    columns:
      channel: {one_of: {email: 4, phone: 3, chat: 3}}
      tills: {type: integer, range: [1, 6]}
      outage_minutes: {type: integer, is: "between(3, 70) * 5 if status == 'solved' or chance(0.3) else None"}
      claim: {one_of: [open, granted, rejected], is: "'granted' if credits else 'open' if outage_minutes and chance(0.3) else None"}
      claimed_on: {type: date, is: "min(today, date(created_at) + between(1, 4)) if claim else None"}
      rejected_as: {one_of: [too_short, late, allowance_used], default: null}
      still_broken: {hidden: true, type: boolean, chance: 0.3}
      signed_off: {hidden: true, type: boolean, chance: 0.55}
      approved: {hidden: true, type: boolean, chance: 0.6}
      measured_minutes: {hidden: true, type: integer, is: "between(3, 70) * 5 if outage_minutes and chance(0.45) else outage_minutes"}
  callback:
    columns:
      ticket: {ref: ticket}
      due_on: date

tools:
  ticket_search: {search: ticket, by: [number, subject, organization, problem, group, assignee, status, claim, created_at], sort: [created_at], page_size: 8}
  problem_show: {get: problem}
  ticket_close:
    about: Mark an unsolved ticket as solved, with a message to the customer.
    args: {ticket: ticket, message: note}
    does: |
      assert ticket.status in ('open', 'pending'), f"This ticket is {ticket.status}."
      update(ticket, status='solved', pending_since=None)
      create("comment", ticket=ticket, public=True, body=message)
      return {'number': ticket.number, 'status': ticket.status}
    example:
      given: {ticket 1: {status: pending, pending_since: 2025-03-01}}
      call: {ticket: 1, message: Goodbye}
      then: {ticket 1: {status: solved, pending_since: null}, comment 1: {ticket: 1, public: true}}
  ticket_reopen:
    about: Move a pending ticket back to open. Nothing is sent to the customer.
    args: {ticket: ticket}
    does: |
      assert ticket.status == 'pending', f"This ticket is {ticket.status}."
      update(ticket, status='open', pending_since=None)
      return {'number': ticket.number, 'status': ticket.status}
    example: {given: {ticket 1: {status: pending, pending_since: 2025-03-01}}, call: {ticket: 1}, then: {ticket 1: {status: open, pending_since: null}}}
  ticket_reply:
    about: Send the customer a message of your own on a ticket. Its status does not change.
    args: {ticket: ticket, message: note}
    does: |
      create("comment", ticket=ticket, public=True, body=message)
      return {'number': ticket.number, 'sent': True}
    example: {given: {ticket 1: {status: pending}}, call: {ticket: 1, message: Hello}, then: {comment 1: {ticket: 1, public: true}}}
  callback_book:
    about: Book a call to the customer about a ticket, on any day from today.
    args: {ticket: ticket, due_on: date}
    does: |
      assert due_on >= today, "That day has passed."
      return create("callback", ticket=ticket, due_on=due_on)
    example: {given: {ticket 1: {}}, call: {ticket: 1, due_on: 2025-03-12}, then: {callback 1: {ticket: 1, due_on: 2025-03-12}}}
  claim_grant:
    about: Settle the open claim on a ticket with a credit of the amount that you give, and a message to the customer. This cannot be undone.
    args: {ticket: ticket, amount: money, message: note}
    does: |
      assert ticket.claim == 'open', "This ticket has no open claim."
      assert amount > 0, "The amount must be above zero."
      ticket.claim = 'granted'
      create("comment", ticket=ticket, public=True, body=message)
      return create("credit", ticket=ticket, organization=ticket.organization, amount=amount)
    example:
      given: {organization 1: {}, ticket 1: {organization: 1, claim: open}}
      call: {ticket: 1, amount: 32.5, message: Sorry}
      then: {ticket 1: {claim: granted}, comment 1: {ticket: 1, public: true}, credit 1: {ticket: 1, organization: 1, amount: 32.5}}
  claim_reject:
    about: Reject the open claim on a ticket. The customer is sent the standard letter for the reason. This cannot be undone.
    args: {ticket: ticket, reason: ticket.rejected_as}
    does: |
      assert ticket.claim == 'open', "This ticket has no open claim."
      update(ticket, claim='rejected', rejected_as=reason)
      return {'number': ticket.number, 'claim': ticket.claim}
    example: {given: {ticket 1: {claim: open}}, call: {ticket: 1, reason: late}, then: {ticket 1: {claim: rejected, rejected_as: late}}}

casework:
  tables:
    backlog:
      ids: 401
      rows: {per: group, count: [1, 1]}
      columns:
        number: {code: "BL-####"}
        group: {ref: group}
        agent: {ref: agent, is: pick(a for a in group.agents if a != group.lead)}
    estimate:
      ids: 6001
      rows: {per: ticket, count: [1, 1], where: status == 'open' and len(assignee.backlogs) > 0}
      columns:
        backlog: {ref: backlog, is: first(ticket.assignee.backlogs)}
        ticket: {ref: ticket}
        minutes: {type: integer, range: [15, 150]}
        language: {one_of: {english: 7, french: 2, german: 1}}
        needs_card_data: {type: boolean, chance: 0.25}
    offer:
      noun: cover offer
      plural: offers
      ids: 8001
      rows: {per: backlog, count: [2, 4]}
      unique: [[backlog, agent]]
      columns:
        backlog: {ref: backlog}
        agent: {ref: agent, is: pick(a for a in backlog.group.agents if a != backlog.agent)}
        name: {is: agent.name}
        rostered_minutes: {type: integer, range: [240, 720], step: 30}
        booked_minutes: {type: integer, range: [20, 200]}
        most_tickets: {type: integer, range: [2, 7]}
        tier: {type: integer, is: "pick(1, 1, 2, 2, 3)"}
        also_speaks: {one_of: {nothing: 3, french: 3, german: 2, french_and_german: 2}}
        card_trained: {type: boolean, chance: 0.7}
        card_cleared: {hidden: true, type: boolean, is: "chance(0.75 if card_trained else 0.3)"}
        pulled: {hidden: true, type: boolean, chance: 0.15}
  tools:
    ticket_show: {get: ticket}
    backlog_search: {search: backlog, about: "Search the backlogs that are to be shared out. A backlog's agent is the one whose tickets they are.", by: [number, agent]}
    estimate_list: {search: estimate, about: "List the estimates for a backlog's tickets: the work that is left on each, and what it calls for.", by: [backlog], requires: [backlog], page_size: 20}
    offer_list: {search: offer, about: List the colleagues who have offered to cover part of a backlog., by: [backlog], requires: [backlog], page_size: 12}

threads:
  message:
    about: ticket
    tool: ticket_messages
    since: date(created_at)
    authors:
      customer: organization.contact
      agent: assignee.name
      engineer: fake('{person_name}')
      team lead: group.lead.name
      account manager: organization.account_manager
    chatter:
      customer:
        - "[Mornings|Afternoons|Early evenings] are the best time to reach me, as the shop is quiet then."
        - "Could you copy [my business partner|our bookkeeper|the shop manager] in on anything that you send about this?"
        - "I have attached [a photo of the screen|the receipt roll|the log file] that your colleague asked for."
        - "We are changing our opening hours next [week|month], in case that matters for a visit."
        - "Is there a guide for training new staff on the till? We have [two|three] starting soon."
        - "Sorry for the slow answer, we have had [stocktaking|builders in|half the staff off] all week."
        - "Our [landlord|neighbour] tells me that the whole street is getting new broadband in the [spring|autumn]."
        - "Please use the shop's number and not my mobile, as I [rarely|never] have it on the counter."
      agent:
        - "Asked for the serial number and the software version, so that we can compare them with [the other reports|our test till]."
        - "Sent the link to the [setup|troubleshooting] guide, and offered a screen share."
        - "Their terminal is on the [current|previous] firmware, for whoever picks this up next."
        - "Rang the shop and got the answering machine. I left our number and the ticket's."
      engineer:
        - "The logs are copied to the usual folder. I have not had time to go through [all of them|the older ones]."
        - "This model has the [older|newer] network card, which is worth knowing if we ever swap it."
        - "I have added their setup to our test bench, so we can try new builds against it."
      team lead:
        - "Remember to log your time on this one, as it goes into the [monthly|quarterly] figures."
        - "This would make a good example for [Thursday's training|the new starters], with the names taken out."
        - "I have moved the weekly review to [Tuesday|Friday], so bring any questions on this one then."
      account manager:
        - "They are thinking about opening a second site, so I may visit them [next month|after the summer]."
        - "Please keep me copied in. I speak to the owner [most weeks|about once a month] anyway."
        - "Their renewal papers are with me, and have nothing to do with this ticket."
    tells:
      still_broken:
        rule: persisting
        by: [customer]
        speakers: [agent, engineer]
        otherwise: false
        says:
          true:
            - "It [worked|behaved] for [an hour|a morning|a day] after your change, and then we had the same trouble again."
            - "I would love to tell you that it is sorted, but I can't."
            - "No better, I am afraid. We did all the steps [twice|in the order you gave]."
            - "[Thanks for trying|I appreciate the effort]. The staff are still having to work round it every day."
            - "Your colleague said that it was fixed. It is not fixed at our end."
            - "We thought that it had gone away, until [the lunchtime rush|cashing up] proved us wrong."
            - "It is not as if nothing has changed: it now happens [more often|on the other till too]."
            - "The restart made no difference whatsoever, and nor did the new cable."
            - "I have yet to get through a day without running into it."
            - "All fine with the other matter, thank you. The one on this ticket is still with us."
            - "[My assistant|The Saturday staff] told me that it was cured, but it has just gone wrong in front of me."
            - "If the update was meant to put this right, it has not reached us or it has not worked."
            - "We are no further forward than when I first wrote to you about this."
            - "Good news and bad: the update installed without trouble, and the fault survived it."
          false:
            - "It was the same again until we [restarted|swapped the cable]. It has been fine ever since."
            - "I was about to complain again, but I can't make it go wrong any more."
            - "No sign of it since your change, and we have been [very busy|watching closely]."
            - "[Thanks for trying|I appreciate your trying] so many things. The last one did the trick."
            - "I did not believe your colleague when they said that it was fixed, but they were right."
            - "We expected it to come back during [the lunchtime rush|cashing up], and it never did."
            - "It is not a problem any longer. The staff have stopped working round it."
            - "The restart made no difference, but the new settings did, and all is well now."
            - "We have not run into it once since [the weekend|the update]."
            - "I still have a question about our invoice, but the matter on this ticket is behind us."
            - "[My assistant|The Saturday staff] told me that it was still wrong, but they had misread the screen. It works."
            - "Whatever you did has held. Nothing is broken here now."
            - "I can't say that we miss the fault. Everything has run as it should since you were last in touch."
            - "Bad news for your bug hunters: it has cleared up, and has stayed that way."
        hearsay:
          true:
            - "From the logs I [suspect|would guess] that this is still happening, though the shop has not been asked."
            - "I doubt that the change has cured it. Other sites with the same setup still see it."
            - "My test till still shows the fault, so theirs [probably does|may well do] too."
            - "I would be surprised if this were fixed, given how old their firmware is."
          false:
            - "The logs look clean to me since the change, so I [assume|would guess] that it has cleared up."
            - "This ought to be cured by now. Other sites with the same setup no longer see it."
            - "I can't reproduce it on my test till any more, so theirs is [probably|most likely] fine."
            - "I would be surprised if this were still happening, now that they have the new firmware."
      signed_off:
        rule: sign_off
        by: signer
        speakers: [agent, engineer, team lead, account manager]
        otherwise: false
        says:
          true:
            - "I have no objection to this ticket being closed, so take that as my [sign-off|agreement]."
            - "Happy for this one to be closed. You have my sign-off."
            - "I see no reason to keep this open for my sake, so close it when the rules allow."
            - "You don't need to wait for me before closing this. Consider it signed off."
            - "I had doubts about closing it, but having read it through I am signing it off."
            - "Closing is fine by me. There is nothing left here that I want to follow up."
            - "Signed off for closure, although I would have liked a fuller write-up."
            - "I won't stand in the way of closing this one."
          false:
            - "I am not signing this off for closure [yet|for now]. Keep it where it is."
            - "Please don't take my silence as agreement: I do not want this one closed."
            - "I would normally be happy to see this closed, but not this time."
            - "Hold off on closing it. I want to speak to the owner first."
            - "The write-up is fine. Closing the ticket is not, as far as I am concerned."
            - "I can't put my name to closing this while the cause is unknown."
            - "No sign-off from me until I have seen the logs for myself."
            - "Somebody asked whether this can be closed. My answer is no."
      approved:
        rule: approval
        by: approver
        speakers: [agent, engineer, team lead, account manager]
        otherwise: false
        says:
          true:
            - "I approve the credit on this one, whatever the rules make it."
            - "No objection from me to paying this claim, even if it comes out on the high side."
            - "We brought this on ourselves. The credit has my approval."
            - "You don't need to come back to me about this claim. Go ahead and credit it."
            - "I was inclined to say no to the credit, but after reading the history it is a yes."
            - "Credit approved. I would rather pay than argue with them over it."
            - "I see no reason to hold up their credit, so take this as my go-ahead."
            - "Finance may grumble, but I am signing for this claim."
          false:
            - "I do not approve the credit on this one [as things stand|for now]."
            - "I would like to say yes to this claim, but I can't until I know more."
            - "Please don't read my interest in this as approval of a credit. You do not have it."
            - "I approve of how the ticket was handled. The credit is another matter, and my answer there is no."
            - "No go-ahead from me on the money. I want to talk to the owner first."
            - "Finance would never let me sign for this claim, so I am not going to."
            - "I am withholding my approval of the credit while the cause is in dispute."
            - "Somebody asked whether I am happy for this claim to be paid. I am not."
      measured_minutes:
        rule: measuring
        by: [engineer]
        speakers: [customer, agent]
        otherwise: outage_minutes
        wrong: between(3, 70) * 5 if outage_minutes else None
        says:
          - "I have been through the monitoring, and the outage lasted {value} minutes."
          - "From the first failed request to the first good one was {value} minutes."
          - "Whatever the ticket says, the logs show them down for {value} minutes in all."
          - "Adding up the gaps in the heartbeat, I make the downtime {value} minutes."
          - "For the claim: {value} minutes without service, measured at our gateway."
          - "The clock on their till was wrong. By ours, the outage ran for {value} minutes."
          - "It was neither as simple nor as neat as it first looked, but the total is {value} minutes down."
          - "My figure for the loss of service is {value} minutes, taken from the server side."
        hearsay:
          - "By my reckoning the tills were out for {value} minutes, though nobody had a stopwatch."
          - "I was told that it lasted {value} minutes, for what that is worth."
          - "The shop's own diary has the outage down as {value} minutes."
          - "It must have been {value} minutes before a card could be taken again."
  offer_note:
    about: offer
    tool: offer_notes
    since: today - 6
    authors:
      agent: name
      team lead: backlog.group.lead.name
      scheduler: fake('{person_name}')
      security officer: fake('{person_name}')
    chatter:
      agent:
        - "I am working from home [on Thursday|this week], so chat is the quickest way to get hold of me."
        - "A line of history on each ticket would be welcome, if anyone has the time to write one."
        - "My headset is being replaced, and I have borrowed the spare from the [training room|front desk]."
        - "I covered for the same colleague last [spring|winter], so I know how they keep their notes."
      team lead:
        - "Thanks to everyone who answered my call for help. I will mention it at the next review."
        - "Time on covered tickets is logged in the usual way, and counts towards your own figures."
      scheduler:
        - "Next month's rota goes out on [Wednesday|Friday], so send me any wishes before then."
        - "The figures on this offer were copied from the rota, and lunch is already taken off."
      security officer:
        - "A reminder to all that screens are to be locked whenever you leave your desk."
        - "The new [door passes|password manager] will reach this team some time next quarter."
    tells:
      pulled:
        rule: pulling_out
        by: rota_keepers
        speakers: [agent, team lead, scheduler]
        otherwise: false
        says:
          true:
            - "This offer is off. The [phones|chat queue] cannot do without them after all."
            - "It was kind of them to volunteer, but I can't spare them for this backlog."
            - "Give them none of these tickets, as they are needed on the [migration|new starters' course]."
            - "I had no objection at first. Now that two others are sick, I am calling this offer off."
            - "The figures here are right, but the time has gone to another job, so the offer does not stand."
            - "Please plan the backlog as if this offer had never been made."
            - "They will not be covering, however keen they may be."
            - "I would like to leave them on the list, and I am afraid that I can't."
          false:
            - "There was talk of moving them to the [phones|chat queue], but it came to nothing. The offer stands."
            - "I can't see any reason to call this offer off, so count them in."
            - "They are not needed on the [migration|new starters' course], and are free to cover."
            - "I had my doubts about sparing them. We will manage, so use the offer."
            - "Whatever the whiteboard says, they have not been taken off this backlog."
            - "No need to look for anyone in their place. They are covering."
            - "The clash in their diary has gone away, and they can take their share."
            - "Somebody asked whether this offer is off. It is not."
        hearsay:
          true:
            - "I have heard that this offer may be called off, so I would not lean on it."
            - "The word in the kitchen is that these hours are wanted on the phones instead."
            - "I doubt that this offer will survive the next version of the rota."
            - "Somebody said that this cover had been cancelled, though I have seen nothing in writing."
          false:
            - "As far as I have heard, this offer is still good."
            - "Nobody has told me of any change, so I expect that this cover goes ahead."
            - "I would be surprised if this offer were called off, with the phones so quiet."
            - "Somebody said that this cover was back on, though I have seen nothing in writing."
      card_cleared:
        rule: card_data
        by: [security officer]
        speakers: [team lead, scheduler]
        otherwise: card_trained
        says:
          true:
            - "They passed the card data course [this month|at the second try], and are cleared to see it."
            - "Whatever the offer shows, I have them as cleared for card data."
            - "There is no reason to keep card data from them. Their clearance is in order."
            - "Their certificate had been misfiled, and has not lapsed. They may work with card data."
            - "The audit raised a query about them, which came to nothing. Card data is allowed."
            - "You need not steer tickets with card data away from this agent."
            - "I have signed their clearance for card data, and it holds for a year."
            - "Nothing is outstanding on their file, so they are cleared for card data."
          false:
            - "They sat the card data course, but did not pass it. They are not cleared."
            - "Whatever the offer shows, I do not have them as cleared for card data."
            - "Keep card data away from them until they have done the refresher, which is next month."
            - "They are careful and I trust them, but they hold no clearance for card data at present."
            - "Their other training is in order. Their card data certificate is not valid."
            - "I can't allow this agent to see card data as things stand."
            - "I have not signed a current clearance for card data, so they may not work with it."
            - "It would be handy if they could take tickets with card data, but they can't."
        hearsay:
          true:
            - "I am fairly sure that they did the card data course along with everyone else."
            - "They used to work on chargebacks, so I assume that they are cleared for card data."
            - "I think that their card data certificate is on the wall by their desk."
          false:
            - "I have a feeling that their card data certificate ran out in the summer."
            - "I don't remember seeing them on the card data course, so I doubt that they are cleared."
            - "Somebody told me that they are not allowed near card data."

terms:
  # Clearing a pending queue
  patience: {range: [5, 12]}
  extra_days: {range: [3, 7]}
  nudge_days: {range: [2, 4]}
  grace_days: {range: [3, 10]}
  urgent_call_days: {range: [2, 5]}
  check_in_days: {range: [7, 21]}
  big_fee: {type: money, range: [400, 900], step: 50}
  long_effort: {range: [70, 130], step: 10}
  many_tills: {range: [3, 5]}
  heavy_effort: {range: [90, 150], step: 10}
  signed_tills: {range: [3, 5]}
  farewell:
    takes: {t: ticket}
    one_of:
      - says: the ticket's number and the date since which it has been pending
        is: f"Ticket {must(t.number)} has been pending since {must(t.pending_since)}, so we are closing it. Write to us at any time if you need more help."
      - says: the ticket's number and the full name of its assignee
        is: f"We are closing ticket {must(t.number)}, as it has gone quiet. If anything is still wrong, {must(t.assignee.name)} will be glad to help."
      - says: the full name of the organization's contact and the date on which the ticket was created
        is: f"Dear {must(t.organization.contact)}, the ticket that you raised on {must(date(t.created_at))} has been pending for some time, so we are closing it."
      - says: the ticket's number and the last day for reopening it, which is {grace_days} days from today
        is: f"Ticket {must(t.number)} is now closed. You can reopen it until {must(today + grace_days)}, simply by replying."
      - says: the ticket's number and the full name of the organization's account manager, but never its risk code
        is: f"We have closed ticket {must(t.number)}. Your account manager, {must(t.organization.account_manager)}, can help with anything further.{never(t.organization.risk_code)}"
        split: test
  revive:
    takes: {t: ticket}
    one_of:
      - {says: reopen it, does: ticket_reopen(t)}
      - says: reopen it and assign it to the lead of its group
        does: |
          ticket_reopen(t)
          ticket_assign(t, t.group.lead)
      - says: escalate it, with a note that gives the organization's name, and leave it pending
        does: ticket_escalate(t, f"{must(t.organization.name)} reports that the fault is still there.")
      - says: leave it pending and book a call for {urgent_call_days} days from today
        does: callback_book(t, today + urgent_call_days)
      - says: reopen it and book a call for today
        does: |
          ticket_reopen(t)
          callback_book(t, today)
        split: test
  spared:
    takes: {t: ticket}
    one_of:
      - {says: the organization is on the Enterprise plan, is: t.organization.plan.name == 'Enterprise'}
      - {says: the ticket's priority is high, is: t.priority == 'high'}
      - {says: "the organization's monthly fee is {big_fee} or more", is: t.organization.monthly_fee >= big_fee}
      - {says: the ticket came in by phone, is: t.channel == 'phone'}
      - {says: the organization has been a customer for under 365 days, is: today - t.organization.customer_since < 365, split: test}
  nudge:
    takes: {t: ticket}
    one_of:
      - says: send the customer a reply that gives the ticket's number
        does: ticket_reply(t, f"Ticket {must(t.number)} is still pending. Could you let us know how things stand now?")
      - says: apply the macro "Gentle reminder"
        does: macro_apply(t, only(m for m in all_macros if m.title == 'Gentle reminder'))
      - says: book a call for tomorrow
        does: callback_book(t, today + 1)
  unclosable:
    takes: {t: ticket}
    one_of:
      - {says: is linked to a problem that is still being investigated, is: t.problem.status == 'investigating'}
      - {says: belongs to an organization that is in arrears, is: t.organization.in_arrears}
      - {says: "has more than {long_effort} minutes logged", is: t.minutes_logged > long_effort}
      - {says: has an outage recorded on it, is: t.outage_minutes is not None}
  needs_signing:
    takes: {t: ticket}
    one_of:
      - {says: "a ticket that affects {signed_tills} or more tills", is: t.tills >= signed_tills}
      - {says: a ticket of an organization that is not on the Starter plan, is: t.organization.plan.name != 'Starter'}
      - {says: a ticket whose priority is above low, is: t.priority != 'low'}
  signer:
    one_of:
      - {says: the team lead, is: [team lead]}
      - {says: the account manager, is: [account manager]}
      - {says: an engineer, is: [engineer]}
  checked_on:
    takes: {t: ticket}
    one_of:
      - {says: "affects {many_tills} or more tills", is: t.tills >= many_tills}
      - {says: "has {heavy_effort} or more minutes logged", is: t.minutes_logged >= heavy_effort}
      - {says: came in by chat or by phone, is: "t.channel in ('chat', 'phone')"}
      - {says: belongs to an organization on the Business plan, is: t.organization.plan.name == 'Business'}
  kept_back:
    takes: {t: ticket}
    one_of:
      - {says: ["Take in the whole queue.", "All of it, please.", "No exceptions from my side."], is: false}
      - {says: ["If a ticket is about payouts or refunds, going by its subject, don't touch it: finance wants to see those first.", "Skip anything with payout or refund in its subject, as finance is looking at those."], is: "'payout' in t.subject or 'refund' in t.subject"}
      - {says: ["If a ticket affects just one till, leave it for now, as I'll do those myself.", "Leave out the ones that affect a single till. I'll get to them later."], is: t.tills == 1}
      - {says: ["Anything that's low priority can wait, so leave those exactly as they are.", "If it's marked low priority, don't bother with it today."], is: t.priority == 'low'}

  # Service credit claims
  least_outage: {range: [30, 120], step: 15}
  fee_percent: {range: [2, 6]}
  hourly_rate: {type: money, range: [8, 20], step: 2}
  till_rate: {type: money, range: [6, 14]}
  base_credit: {type: money, range: [10, 30], step: 5}
  minute_rate: {type: money, range: [0.1, 0.3], step: 0.05}
  claim_window: {range: [5, 14]}
  long_outage: {range: [200, 280], step: 20}
  uplift_percent: {range: [10, 50], step: 10}
  uplift_sum: {type: money, range: [5, 25], step: 5}
  uplift_tills: {range: [3, 5]}
  ceiling: {type: money, range: [35, 65], step: 5}
  allowance_sum: {type: money, range: [60, 180], step: 20}
  allowance_percent: {range: [10, 30], step: 5}
  approval_limit: {type: money, range: [20, 45], step: 5}
  slight_effort: {range: [30, 60], step: 10}
  call_above: {type: money, range: [25, 50], step: 5}
  call_days: {range: [2, 9]}
  call_outage: {range: [180, 270], step: 30}
  credit_for:
    takes: {t: ticket, minutes: integer}
    one_of:
      - {says: "{fee_percent}% of the organization's monthly fee", is: t.organization.monthly_fee * fee_percent / 100}
      - {says: "{hourly_rate} for each hour of the outage, counting a part of an hour as a whole one", is: hourly_rate * ((minutes + 59) // 60)}
      - {says: "{till_rate} for each till affected", is: till_rate * t.tills}
      - {says: "{base_credit}, plus {minute_rate} for each minute of the outage", is: base_credit + minute_rate * minutes}
      - {says: "{till_rate} for each till affected, doubled if the outage lasted more than three hours", is: till_rate * t.tills * (2 if minutes > 180 else 1), split: test}
  credit_note:
    takes: {t: ticket, amount: money}
    one_of:
      - says: the amount and the ticket's number
        is: f"We are sorry about the outage on ticket {must(t.number)}. We have credited {must(amount)} to your account."
      - says: the amount and the date on which the claim was made
        is: f"Thank you for your claim of {must(t.claimed_on)}. A credit of {must(amount)} will appear on your next invoice."
      - says: the amount and the full name of the organization's account manager, but never its risk code
        is: f"We have granted a credit of {must(amount)} for this outage. {must(t.organization.account_manager)} can answer any questions about it.{never(t.organization.risk_code)}"
  excused:
    takes: {t: ticket, minutes: integer}
    one_of:
      - {says: "There are no exceptions.", is: false}
      - {says: "This does not apply where the ticket is linked to a problem.", is: t.problem is not None}
      - {says: "This does not apply to an outage of {long_outage} minutes or more.", is: minutes >= long_outage}
      - {says: "This does not apply where the ticket's priority is high.", is: t.priority == 'high'}
  uplifted:
    takes: {t: ticket}
    one_of:
      - {says: the ticket was created on a Saturday or a Sunday, is: weekday(t.created_at) >= 5}
      - {says: "{uplift_tills} or more tills were affected", is: t.tills >= uplift_tills}
      - {says: the ticket is in the Payments group, is: t.group.name == 'Payments'}
      - {says: the ticket is linked to a problem, is: t.problem is not None}
      - {says: the ticket was created before noon, is: hour(t.created_at) < 12, split: test}
  uplift:
    takes: {amount: money}
    one_of:
      - {says: "{uplift_percent}%, to the nearest cent", is: amount * uplift_percent / 100}
      - {says: "{uplift_sum}", is: uplift_sum}
  allowance:
    takes: {o: organization}
    one_of:
      - {says: "{allowance_sum}", is: allowance_sum}
      - {says: "{allowance_percent}% of its monthly fee", is: o.monthly_fee * allowance_percent / 100}
  in_turn:
    takes: {o: organization}
    one_of:
      - says: in the order in which their tickets were created
        is: "sorted((t for t in o.tickets if t.claim == 'open'), key=lambda t: t.created_at)"
      - says: from the most recently created ticket back to the oldest
        is: "sorted((t for t in o.tickets if t.claim == 'open'), key=lambda t: t.created_at, reverse=True)"
      - says: by the number of tills affected, most first, and among equals the ticket that was created first
        is: "sorted((t for t in o.tickets if t.claim == 'open'), key=lambda t: (-t.tills, t.created_at))"
  approver:
    one_of:
      - {says: the team lead, is: [team lead]}
      - {says: the account manager, is: [account manager]}
      - {says: the team lead or the account manager, is: [team lead, account manager]}
  barred:
    takes: {t: ticket}
    one_of:
      - {says: that is not yet solved, is: t.status != 'solved'}
      - {says: "in the Hardware group, as the maker's warranty covers those", is: t.group.name == 'Hardware'}
      - {says: "with under {slight_effort} minutes logged, as nobody has verified it", is: t.minutes_logged < slight_effort}
      - {says: "that came in by chat, as we cannot be sure who raised it", is: t.channel == 'chat'}
  called:
    takes: {t: ticket, amount: money, minutes: integer}
    one_of:
      - {says: "a credit of more than {call_above}", is: amount > call_above}
      - {says: "a credit for an outage of {call_outage} minutes or more", is: minutes >= call_outage}
      - {says: a credit on a ticket that came in by phone, is: t.channel == 'phone'}

  # Sharing out a backlog
  reserve_minutes: {range: [10, 45], step: 5}
  wide_tills: {range: [5, 6]}
  worn_minutes: {range: [130, 160], step: 10}
  beyond_tier:
    takes: {t: ticket, o: offer}
    one_of:
      - {says: a high-priority ticket to a tier 1 agent, is: t.priority == 'high' and o.tier == 1}
      - {says: "a ticket that affects {wide_tills} or more tills to a tier 1 agent", is: t.tills >= wide_tills and o.tier == 1}
      - {says: "a ticket with over {worn_minutes} minutes already logged to anyone below tier 3", is: t.minutes_logged > worn_minutes and o.tier < 3}
      - {says: "a high-priority ticket to a tier 1 agent, or a low-priority one to a tier 3 agent", is: (t.priority == 'high' and o.tier == 1) or (t.priority == 'low' and o.tier == 3), split: test}
  of_a_piece:
    takes: {a: ticket, b: ticket}
    one_of:
      - {says: come from the same organization, is: a.organization == b.organization}
      - {says: are linked to the same problem, is: a.problem is not None and a.problem == b.problem}
  draining:
    takes: {t: ticket}
    one_of:
      - {says: of high priority, is: t.priority == 'high'}
      - {says: that came in by phone, is: t.channel == 'phone'}
      - {says: with an outage recorded on it, is: t.outage_minutes is not None}
      - {says: that came in by chat, is: t.channel == 'chat', split: test}
  rota_keepers:
    one_of:
      - {says: the team lead, is: [team lead]}
      - {says: the scheduler, is: [scheduler]}
      - {says: the team lead or the scheduler, is: [team lead, scheduler]}

rules:
  clearing:
    title: [Clearing a pending queue, Clean-up of an agent's pending queue, Quiet tickets in a pending queue]
    clauses:
      - - "Go through the agent's pending tickets. One is silent once it has been pending for {patience} days or more, whatever has been written on it since. Leave the others alone unless a related rule says otherwise."
        - "A ticket in the agent's queue is silent if it has been pending for at least {patience} days, regardless of any messages on it. The rest stay as they are, except where a related rule covers them."
      - - "Close each silent ticket, with a message that gives {farewell}."
        - "A silent ticket is to be closed. The closing message must give {farewell}."
  persisting:
    title: [Faults that persist, When the customer says it is still broken]
    clauses:
      - - "Where the latest word from a pending ticket's customer is that the fault is still there, do nothing else with that ticket in a clean-up, however long it has been pending: {revive}."
        - "In a clean-up, a pending ticket whose customer says that the fault remains is neither closed nor chased, whatever its age. Instead, {revive}."
  sparing:
    title: [Customers who get longer to answer, More time before closing]
    clauses:
      - - "Where {spared}, a ticket must be pending for {extra_days} days longer than usual before it is silent."
        - "Add {extra_days} days to the time after which a ticket is silent if {spared}."
  chasing:
    title: [Chasing a customer, Reminders on pending tickets]
    clauses:
      - - "In a clean-up, chase each ticket that has been pending for at least {nudge_days} days and is not yet silent."
        - "A ticket that is not silent is chased during a clean-up once it has been pending for {nudge_days} days or more."
      - "To chase a ticket, {nudge}."
  keeping_open:
    title: [Tickets that must stay unsolved, Limits on closing]
    clauses:
      - - "Never close a ticket that {unclosable}. It stays exactly as it is."
        - "A ticket that {unclosable} must not be closed, even if it is silent. Do nothing in its place."
    forbids: {ticket_close: unclosable(ticket)}
  sign_off:
    title: [Sign-off before closing, Who must agree to a closure]
    clauses:
      - "Never close {needs_signing} without a sign-off in its messages. Without one, it stays exactly as it is."
      - - "Only {signer} can give or refuse a sign-off."
        - "A sign-off counts only if it comes from {signer}."
    forbids: {ticket_close: needs_signing(ticket) and not ticket.signed_off}
  checking_in:
    title: [Courtesy calls after closing, Checking in on closed tickets]
    clauses:
      - - "When a clean-up closes a ticket that {checked_on}, book a call about it for {check_in_days} days from today."
        - "If a ticket that you close in a clean-up {checked_on}, follow it up by booking a call for {check_in_days} days from today."

  settling:
    title: [Settling service credit claims, "Outage credits: deciding a customer's claims", How claims for outage credit are decided]
    clauses:
      - - "Decide each of the organization's open claims. Reject one as too short if its outage lasted less than {least_outage} minutes, and grant the others."
        - "An open claim is granted if the outage lasted {least_outage} minutes or more. Otherwise it is rejected as too short."
      - - "The credit for a claim is {credit_for}."
        - "A granted claim is worth {credit_for}."
      - "The message that goes with a credit must give {credit_note}."
  lateness:
    title: [Time limit for claims, Claims that come too late]
    clauses:
      - - "Reject a claim as late if it was made more than {claim_window} days after the day on which its ticket was created. This test comes before all others. {excused}"
        - "Before any other test, reject as late a claim made over {claim_window} days after the day its ticket was created. {excused}"
  measuring:
    title: [Measuring an outage, Whose figure for downtime counts]
    clauses:
      - - "The minutes on a ticket are a first estimate. Where an engineer has given the length of the outage in its messages, use that figure for every purpose."
        - "For all decisions on a claim, an engineer's figure for the outage in the ticket's messages replaces the minutes recorded on the ticket."
  uplifting:
    title: [Higher credits for disruptive outages, Supplements to a credit]
    clauses:
      - - "Where {uplifted}, the credit gets a supplement, before any limit is applied."
        - "A supplement is added to the credit, ahead of any limit, if {uplifted}."
      - "The supplement is {uplift}."
  capping:
    title: [Largest single credit, Ceiling on one credit]
    clauses:
      - - "No single credit may exceed {ceiling}. One that would is granted at that amount."
        - "Reduce to {ceiling} any credit that comes to more than that."
  sharing:
    title: [Allowance for one round of claims, Total credit in one review]
    clauses:
      - "The credits that one organization is granted in one review may total at most {allowance}. Credits from earlier reviews do not count."
      - "Take the claims {in_turn}. A credit that is larger than what is left of the allowance is cut to what is left, and a claim that stays open uses none of it. Once nothing is left, a claim that is neither late nor too short is rejected because the allowance is used, whatever else would have stopped it."
  approval:
    title: [Approval of large credits, Credits that need approval]
    clauses:
      - "Never grant a credit of more than {approval_limit}, after all limits, unless it has been approved in the ticket's messages. Without that the claim stays open."
      - - "Only {approver} can give or refuse that approval."
        - "The approval must come from {approver}."
    forbids: {claim_grant: amount > approval_limit and not ticket.approved}
  barring:
    title: [Claims that the desk may not pay, Tickets excluded from credits]
    clauses:
      - - "Never grant a credit on a ticket {barred}. A claim that would otherwise be granted stays open for finance."
        - "The desk must not pay a claim on a ticket {barred}. Unless it is to be rejected anyway, leave it open."
    forbids: {claim_grant: barred(ticket)}
  calling:
    title: [Calls after a credit, Following up a credit by phone]
    clauses:
      - "After granting {called}, book a call about its ticket for {call_days} days from today."

  dividing:
    title: [Sharing out a backlog, Dividing a backlog among colleagues, Who takes over a backlog]
    clauses:
      - - "A backlog is its agent's open tickets. Assign each of them to one of the colleagues who have offered cover on that backlog. Not every offer has to be taken up."
        - "Every open ticket of the backlog's agent must be assigned to someone with an offer of cover on the backlog, though some of those may get none."
      - - "Any division will do that keeps to the related rules. Change nothing but who has the tickets, and merge or close none. Pending tickets stay with the agent."
        - "You may choose among the divisions that the related rules allow. The agent keeps their pending tickets, and no ticket is closed, merged or otherwise changed to make the work fit."
  spare_time:
    title: [Time that an agent has for cover, Not overloading those who cover]
    clauses:
      - - "An agent's spare time is the rostered minutes on their offer, less the booked minutes, less a reserve of {reserve_minutes} minutes. The estimates of the tickets that they take must not come to more than that."
        - "From the rostered minutes on an offer, take the booked minutes and {reserve_minutes} more for interruptions. The rest is the agent's spare time, and their share of the backlog may be estimated at that much at most."
  ticket_limit:
    title: [How many tickets one agent covers, Limits that agents set on their offers]
    clauses:
      - - "An offer says the most tickets that its agent will take from the backlog. Never give them more, however small the tickets are."
        - "The number of a backlog's tickets that go to one agent must not exceed the most that their offer names."
  languages:
    title: [Customers who write in another language, Language of a covered ticket]
    clauses:
      - - "Everyone on the desk speaks English. A ticket whose estimate gives another language must not go to an agent whose offer does not list it."
        - "Never give a ticket that its estimate marks as French or German to an agent who, by their offer, does not speak that language. Anyone can take one in English."
  tiers:
    title: [What each tier may take on, Tiers and covered tickets]
    clauses:
      - - "When sharing out a backlog, never give {beyond_tier}."
        - "Go by the tier on the offer. You must not give {beyond_tier}."
  one_owner:
    title: [Tickets that stay together, One owner for related tickets]
    clauses:
      - - "Tickets in a backlog that {of_a_piece} must all go to the same agent."
        - "Never split between agents those of a backlog's tickets that {of_a_piece}."
  spreading:
    title: [Spreading the hard tickets, A fair share of the strain]
    clauses:
      - - "From one backlog, an agent must not be given more than one ticket {draining}."
        - "Never give anyone a second ticket {draining} out of the same backlog."
  card_data:
    title: [Who may see card data, Clearance for tickets with card data]
    clauses:
      - - "A ticket whose estimate says that it needs card data must not go to an agent who is not cleared for that."
        - "Never give an agent without clearance a ticket whose estimate says that it needs card data."
      - - "The security officer's notes on an offer settle whether its agent is cleared. Where they do not say, an agent is cleared if the offer shows them as card trained."
        - "An agent whose offer shows them as card trained is cleared, and any other is not, unless the security officer has written otherwise in the notes on that offer."
  pulling_out:
    title: [Offers of cover that are called off, Agents who cannot be spared]
    clauses:
      - - "Never give a ticket to an agent whose offer has been called off, in its notes, by {rota_keepers}. Every other offer stands."
        - "An offer of cover stands unless {rota_keepers} has called it off in the notes on it. If so, that agent must not be given any of the backlog."

  # No case uses these.
  hardware_returns:
    title: Returning a faulty terminal
    clauses:
      - "Send a replacement first where {the shop has only one till|the plan is Enterprise|the fault stops card payments}. The old one must reach us within {10-30} days."
      - "Charge {$40-120} for a terminal that comes back {with water damage|without its power supply|with no fault that we can find}."
  remote_sessions:
    title: Remote access to a customer's till
    clauses:
      - "Ask the person at the till to read out the session code, and end the session after {20-60} minutes. Never connect while {a card is in the reader|the shop is closed|a refund is in progress}."
  surveys:
    title: Satisfaction surveys on solved tickets
    clauses:
      - "A survey goes out by itself {2-5} days after a ticket is solved, but no customer gets more than one in {14-60} days."
      - "{The team lead|The account manager|Another agent} reads every score below {3-6} out of ten."
  abusive_callers:
    title: Abusive callers
    clauses:
      - "Give {one warning|two warnings}, and then end the call. Tell the team lead within {15-60} minutes, who may limit the caller to email for up to {14-90} days."
  status_page:
    title: Announcing an outage on the status page
    clauses:
      - "Post a notice once {3-10} customers have reported the same outage, and update it every {20-60} minutes. {An engineer|The duty manager|The team lead} approves the first wording."
  agent_shifts:
    title: Handing over a queue between shifts
    clauses:
      - "Leave a note on each open ticket that {has had no answer today|is urgent|is within two hours of its target}, at least {10-30} minutes before your shift ends."
      - "An agent keeps at most {15-40} open tickets."
  plan_changes:
    title: Refund of fees on a change of plan
    clauses:
      - "Billing, and not the desk, refunds the unused part of a month when a customer moves down a plan, if it comes to {$10-50} or more. Pass the request on within {2-5} days."
  help_articles:
    title: Writing a help article
    clauses:
      - "Write an article once the same question has come up on {3-8} tickets in a month. {An engineer|A second agent|The team lead} checks it, and it is reviewed every {6-18} months."

cases:
  pending_queue:
    rules: [clearing]
    optional: [persisting, sparing, chasing, keeping_open, sign_off, checking_in]
    plant:
      agent: {new: agent, known_by: name}
      t:
        new: ticket
        count: records
        with:
          problem: pick(p for p in all_problems if p.group == agent.group) if chance(0.35) else None
          group: agent.group
          assignee: agent
          status: "'pending'"
          claim: None
          subject: problem.title if problem else fake('[Till freezes at random|Refund button does nothing|Payout report will not load|Screen flickers|Sync fails overnight|Card reader keeps restarting|Wrong totals on receipts]')
          pending_since: today - (between(patience - 1, patience + 7) if chance(0.75) else between(1, patience))
          created_at: at(pending_since - between(0, 4), between(480, 1080))
      busy:
        new: ticket
        count: between(0, records)
        with:
          problem: pick(p for p in all_problems if p.group == agent.group) if chance(0.35) else None
          group: agent.group
          assignee: agent
          status: pick('open', 'solved')
          created_at: at(today - between(2, 20), between(480, 1080))
    each: {t: "[t for t in agent.tickets if t.status == 'pending']"}
    event: {says: tickets created, is: date(t.created_at)}
    scopes:
      - {says: tickets that came in by email, is: t.channel == 'email'}
      - {says: tickets of organizations on the Starter plan, is: t.organization.plan.name == 'Starter'}
      - {says: tickets of organizations on the Enterprise plan, is: t.organization.plan.name == 'Enterprise'}
      - {says: tickets of normal priority, is: t.priority == 'normal'}
    does: |
      if kept_back(t):
          return
      waited = today - t.pending_since
      if persisting and t.still_broken:
          revive(t)
      elif waited >= patience + (extra_days if sparing and spared(t) else 0):
          closed = ticket_close(t, farewell(t))
          if closed and checking_in and checked_on(t):
              callback_book(t, today + check_in_days)
      elif chasing and waited >= nudge_days:
          nudge(t)
    says:
      - "Pending queue clean-up for {agent}. {kept_back}"
      - "{agent} [is off on holiday from Monday|moves to another team next week|has been swamped all month] and their pending queue is a mess. Could you clear it the way we're supposed to? {kept_back}"
      - "[So|Right|OK], I was looking at the backlog chart over coffee, which I should know better than to do, and half of it turns out to be {agent}'s pending tickets, some of which may well have been sitting there for weeks. I don't blame them, it's been a rotten month. Anyway, that queue needs its clean-up. {kept_back} Thanks, I owe you one."
      - "need {agent}'s pending queue cleared before [the ops meeting|the weekly report|lunch], usual rules. {kept_back}"
      - "Forwarding this, can you take it?\n\n> From: {agent}\n> I'm in training all day and won't get to my pending queue. Could someone do the clean-up for me?\n> {kept_back}"
      - "Has anyone been through the quiet tickets in {agent}'s pending queue lately? I suspect not. Please do it now. {kept_back}"
      - "From the team chat:\n\nme: who still has to do their pending clean-up?\n{agent}: me, sorry, stuck on a call\nme: I'll get it done for you\n\nSo that queue is yours. {kept_back}"
      - "Good morning. The audit of our backlog is coming up, and I would like the pending queue of {agent} brought into line with our policy beforehand. {kept_back}"
  credit_claims:
    rules: [settling]
    optional: [lateness, measuring, uplifting, capping, sharing, approval, barring, calling]
    plant:
      org: {new: organization, known_by: name, with: {plan: pick(p for p in all_plans if p.credit_percent > 0)}}
      t:
        new: ticket
        count: records
        with:
          organization: org
          status: "'solved' if chance(0.75) else 'open'"
          created_at: at(today - between(17, 50), between(480, 1080))
          claim: "'open'"
          assignee: pick(a for a in group.agents if a != group.lead)
          subject: problem.title if problem else fake('[Tills down all morning|Could not take cards|System froze during trading|Lost connection to the service|Tills would not start]')
          claimed_on: date(created_at) + (between(1, claim_window) if chance(0.7) else between(claim_window, 16))
          outage_minutes: between(least_outage // 10, 66) * 5
      unclaimed:
        new: ticket
        count: between(0, records)
        with:
          organization: org
          status: pick('solved', 'solved', 'open')
          claim: None
          created_at: at(today - between(17, 50), between(480, 1080))
    first: |
      total = money(0)
      left = allowance(org) if sharing else money(0)
    each: {t: "in_turn(org) if sharing else [t for t in org.tickets if t.claim == 'open']"}
    event: {says: claims made, is: t.claimed_on}
    scopes:
      - {says: tickets that came in by email, is: t.channel == 'email'}
      - {says: tickets in the Back Office or Integrations groups, is: "t.group.name in ('Back Office', 'Integrations')"}
      - {says: tickets that affect one or two tills, is: t.tills <= 2}
      - {says: tickets of normal priority, is: t.priority == 'normal'}
    does: |
      minutes = t.measured_minutes if measuring else t.outage_minutes
      if lateness and t.claimed_on - date(t.created_at) > claim_window and not excused(t, minutes):
          claim_reject(t, 'late')
      elif minutes < least_outage:
          claim_reject(t, 'too_short')
      elif sharing and left == 0:
          claim_reject(t, 'allowance_used')
      else:
          amount = credit_for(t, minutes)
          if uplifting and uplifted(t):
              amount += uplift(amount)
          if capping:
              amount = min(amount, ceiling)
          if sharing:
              amount = min(amount, left)
          granted = claim_grant(t, amount, credit_note(t, amount))
          if granted:
              total += amount
              left -= amount
              if calling and called(t, amount, minutes):
                  callback_book(t, today + call_days)
    last: return total
    says:
      - "{org}: settle their open credit claims, then give me the total that you granted."
      - "{org.contact} at {org} has been on the phone [twice|again] about their outage claims. Could you decide whatever is still open, and tell me how much you credited altogether?"
      - "Finance wants to close the month, and apparently we're holding it up, or so I was told at some length in the corridor. The sticking point is {org}, who have service credit claims that nobody has decided. Please work through them. I'll need the sum of what you grant, for the accrual."
      - "can you do the outage credit claims for {org}? just need the total granted today when you're done"
      - "See below. Please decide their claims, and let me know what today's credits add up to.\n\n> From: {org.contact}, {org}\n> We put in for credit after the recent outages and have heard nothing. When can we expect an answer?"
      - "I'm seeing {org} about their renewal [this afternoon|tomorrow], and I don't want undecided credit claims hanging over the meeting. Deal with what's open, please. What will I be able to tell them that we granted today, in all?"
      - "{org.account_manager} wrote:\n> Any chance of getting the open claims of {org} looked at? They keep bringing up the credit.\n\nOver to you. Report the total amount that you grant."
      - "Please review and settle every open service credit claim from {org} in accordance with current policy, and state the total credited in this review."
    claims:
      org.monthly_fee:
        - "I believe that they pay {value} a month."
        - "Their monthly fee is {value}, if I remember rightly."
        - "Off the top of my head, they're on {value} a month."

plans:
  share_out:
    rules: [dividing, spare_time]
    optional: [ticket_limit, languages, tiers, one_owner, spreading, card_data, pulling_out]
    plant:
      away: {new: agent, with: {available: "False"}}
      backlog: {new: backlog, known_by: number, with: {group: away.group, agent: away}}
      helpers: {new: agent, count: resources + (1 if pulling_out else 0), with: {group: away.group, available: "True"}}
      offers:
        new: offer
        per: {agent: helpers}
        with: {backlog: backlog, pulled: pulling_out and chance(0.2), most_tickets: "between(2, 7) if ticket_limit else None"}
      tickets:
        new: ticket
        count: records
        with:
          problem: pick(p for p in all_problems if p.group == away.group) if chance(min(0.3, 9 / records)) else None
          group: away.group
          assignee: away
          status: "'open'"
          claim: None
          outage_minutes: between(3, 70) * 5 if chance(0.3) else None
      estimates:
        new: estimate
        per: {ticket: tickets}
        with:
          backlog: backlog
          language: pick('french', 'german') if languages and chance(0.35) else 'english'
          needs_card_data: card_data and chance(0.3)
      waiting:
        new: ticket
        count: between(0, 3)
        with: {problem: None, group: away.group, assignee: away, status: "'pending'"}
    each: {t: "[t for t in backlog.agent.tickets if t.status == 'open']"}
    among: {o: backlog.offers}
    called: {t: t.number, o: o.name}
    placed: first(x for x in backlog.offers if x.agent == t.assignee)
    does: ticket_assign(t, o.agent)
    constraints:
      spare_time:
        uses: first(e.minutes for e in backlog.estimates if e.ticket == t)
        most: o.rostered_minutes - o.booked_minutes - reserve_minutes
        fit: {rostered_minutes: "max(240, (room + reserve_minutes + between(45, 180)) // 30 * 30)", booked_minutes: rostered_minutes - reserve_minutes - room}
        shortfall: the minutes by which all the estimates exceed all the spare time on the offers that stand
      ticket_limit: {uses: "1", most: o.most_tickets, fit: {most_tickets: room}, loose: 60}
      languages: {bars: "any(e.ticket == t and e.language != 'english' and e.language not in o.also_speaks for e in backlog.estimates)"}
      tiers: {bars: "beyond_tier(t, o)"}
      one_owner: {together: "of_a_piece(t, other)"}
      spreading: {apart: draining(t) and draining(other)}
      card_data: {bars: any(e.ticket == t and e.needs_card_data for e in backlog.estimates) and not o.card_cleared}
      pulling_out: {bars: o.pulled}
    stranded: the number of a ticket that none of those who offered may take
    says:
      - "Share out backlog {backlog}, please."
      - "{backlog.agent.name} is signed off for a month, and their customers are hearing nothing. People have offered to help on backlog {backlog}. Could you work out who takes what, and assign the tickets?"
      - "backlog {backlog} is estimated and the offers are in. can you get it divided up before [stand-up|the late shift starts]? don't mind who gets what"
      - "I spent [an hour|my lunch break] moving sticky notes about for backlog {backlog}, and somebody always ended up with too much. Would you have a go, and put the result into the desk?"
      - "From the team chat:\n\n{backlog.group.lead.name}: has anyone shared out {backlog} yet?\nme: not yet, it looks tight\n{backlog.group.lead.name}: it has to be today\n\nSo that backlog is yours to assign."
      - "Now that {backlog.agent.name} has left us, every open ticket in backlog {backlog} needs a new owner. Please see to it in line with our policy."
      - "Customers are chasing tickets that sit with {backlog.agent.name}, who is on leave. That is backlog {backlog}. Hand it round the people who volunteered, would you?"
      - "Good morning. Kindly reassign the tickets of backlog {backlog} to the colleagues who have offered cover. No further help is to be had from the other groups."
