# Model-written. The chain, and all people and records, are made up.
format: 2
name: StakingPool
version: 1
extends: StakingPool-v0
rule_prefix: STK
role: >
  You run a custodial staking service on a proof-of-stake chain. Time is counted in epochs, not dates, and amounts are whole tokens. A delegation is
  one client's stake with one validator. Clients can also stake through our shared pool, which has its own records and is left through exit
  windows. Requests come from the staking desk, client support and the engineers.

scenarios:
  shutting_down:
    levels: [4, 5]
    cast:
      client: pick(c for c in all_clients if len(d for d in c.delegations if d.validator.status == 'jailed') == 1)
    says:
      - "{client} called to say that their jailed validator is not coming back, and I forgot to ask its name. Please retire it for all our clients, with the active validator that has the lowest commission as its successor."
      - "{client} has had a retirement notice from a validator of theirs that was jailed, and we never got our copy. Could you handle the retirement for everyone we have there? The successor should be the active validator with the lowest commission."
    does: |
      closing = only(d for d in client.delegations if d.validator.status == 'jailed')
      retirement(closing.validator, min((v for v in all_validators if v.status == 'active'), key=lambda v: v.commission_bps))

casework:
  tables:
    chain:
      rows: [{unbonding_epochs: 21}]
    validator:
      rows: 12
      columns:
        moniker: {text: "{last_name} [Stake|Node|Labs|Ops|Point]"}
        commission_bps: {type: integer, range: [200, 1200], step: 5}
    client:
      columns:
        name: person_name
        email: {is: email(name)}
        plan: {one_of: {retail: 4, pro: 3, institutional: 2}}
        custody_key: {text: "CK-{??}{####}"}
    exit_window:
      rows: 4
      ids: "win_******"
      columns:
        code: {code: "EW-#####"}
        epoch: {type: integer, is: first(all_chains).epoch}
        capacity: {type: integer, range: [6000, 20000], step: 100}
    exit_request:
      rows: {per: exit_window, count: [4, 8]}
      ids: "ext_*******"
      columns:
        exit_window: {ref: exit_window}
        ticket: {code: "X-######"}
        client: {ref: client}
        plan: {computed: client.plan}
        tokens: {type: integer, is: "50 * (between(4, 18) if chance(0.35) else between(19, 100))"}
        epochs_in_pool: {type: integer, range: [5, 120]}
        times_rolled: {type: integer, is: "pick(0, 0, 0, 1, 1, 2)"}
        destination: {one_of: {custody: 4, allowlisted: 3, new_address: 3}}
        screening: {one_of: {clear: 7, pending: 2, flagged: 1}}
        status: {one_of: {queued: 6, cancelled: 1, filled: 0, rolled: 0}}
        filled: {type: integer, default: 0}
        fee: {type: integer, default: 0}
        message: note
        called_off: {hidden: true, type: boolean, chance: 0.22}
        wanted: {hidden: true, type: integer, is: "50 * between(4, 100) if chance(0.4) else tokens"}
    shift:
      noun: on-call shift
      rows: 4
      ids: "shf_******"
      columns:
        code: {code: "OC-#####"}
        engineer: person_name
    incident:
      rows: {per: shift, count: [3, 7]}
      ids: "inc_*******"
      columns:
        shift: {ref: shift}
        number: {code: "INC-######"}
        validator: {ref: validator}
        moniker: {computed: validator.moniker}
        kind: {one_of: {offline: 6, missed_blocks: 3, low_disk: 2, double_sign: 1}}
        minutes_down: {type: integer, is: "between(2, 20) * 5 if kind == 'offline' else None"}
        missed_percent: {type: integer, is: "between(2, 24) if kind == 'missed_blocks' else None"}
        missed_in_a_row: {type: integer, is: "between(3, 60) if kind == 'missed_blocks' else None"}
        disk_free_percent: {type: integer, is: "between(3, 24) if kind == 'low_disk' else None"}
        tokens_at_stake: {type: integer, range: [20000, 400000], step: 5000}
        run_by: {one_of: {us: 7, partner: 3}}
        region: {one_of: [europe, americas, asia]}
        standby_lag_blocks: {type: integer, range: [0, 120]}
        standby_version: {one_of: {current: 3, previous: 2}}
        earlier_this_week: {type: integer, is: "pick(0, 0, 1, 2, 3, 4)"}
        signer_host: {text: "sgn-{###}.{???}.internal"}
        status: {one_of: {new: 3, dismissed: 1, ticketed: 1, paged: 0, forwarded: 0, failed_over: 0}}
        dismissed_as: {one_of: [noise, planned], is: "'noise' if status == 'dismissed' else None"}
        planned: {hidden: true, type: boolean, chance: 0.22}
        fenced: {hidden: true, type: boolean, chance: 0.45}
    work_ticket:
      columns:
        incident: {ref: incident}
        team: {one_of: [node_ops, infrastructure, protocol]}
        priority: {one_of: [normal, high]}
    dispatch:
      plural: dispatches
      columns:
        incident: {ref: incident}
        recipient: {one_of: [security, on_call, operator, status_page]}
        body: note
    review:
      columns:
        incident: {ref: incident}
    distribution:
      rows: 3
      ids: "dst_******"
      columns:
        code: {code: "RD-#####"}
        epoch: {type: integer, is: "first(all_chains).epoch - between(1, 3)"}
        block_rewards: {type: integer, range: [20000, 60000]}
        tips: {type: integer, range: [800, 6000]}
        penalties: {type: integer, range: [100, 1500]}
        pot: {type: integer, is: block_rewards + tips - penalties}
        total_weight: {type: integer, computed: sum(s.weight for s in shares)}
    share:
      rows: {per: distribution, count: [4, 8]}
      ids: "shr_*******"
      columns:
        distribution: {ref: distribution}
        account: {code: "PA-######"}
        client: {ref: client}
        plan: {computed: client.plan}
        opening_stake: {type: integer, range: [3000, 30000], step: 100}
        added: {type: integer, is: "100 * between(10, 90) if chance(0.45) else 0"}
        added_at_epoch: {type: integer, is: "distribution.epoch - between(0, 5) if added > 0 else None"}
        exited: {type: integer, is: "100 * between(5, 25) if chance(0.35) else 0"}
        exited_at_epoch: {type: integer, is: "distribution.epoch + between(-2, 1) if exited > 0 else None"}
        epochs_in_pool: {type: integer, range: [30, 200]}
        term_locked: {type: boolean, default: false}
        weight: {type: integer, is: opening_stake + added - exited}
        fee_percent: {type: integer, is: "8 if client.plan == 'institutional' else 12"}
        top_up: {type: integer, default: 0}
        reward: {type: integer, computed: "distribution.pot * weight * (100 - fee_percent) // (100 * max(distribution.total_weight, 1)) + top_up"}
        agreed_fee: {type: integer, hidden: true, default: null}
  tools:
    # These would be second ways to let a client out, or to make up a reward.
    stake_unbond: null
    client_reimburse: null
    exit_window_list: {search: exit_window, about: "Find an exit window of the shared pool, with the tokens that the chain will let out in it.", by: [code]}
    exit_list: {search: exit_request, by: [ticket, exit_window, client, status], sort: [ticket], page_size: 8}
    exit_fill:
      about: Let some tokens out for a queued request, and keep any fee out of them. Give the tokens before the fee. This can be done once, and cannot be undone.
      args: {request: exit_request, tokens: integer, fee: {type: integer, default: 0}}
      does: |
        assert request.status == 'queued', f"This request is {request.status}."
        assert 0 <= fee < tokens, "The tokens must be more than the fee."
        update(request, status='filled', filled=tokens, fee=fee)
      example: {given: {exit_request 1: {status: queued}}, call: {request: 1, tokens: 400, fee: 8}, then: {exit_request 1: {status: filled, filled: 400, fee: 8}}}
    exit_roll:
      about: Carry whatever has not been let out for a request over to the next window, with a message to the client. Do any filling first.
      args: {request: exit_request, message: note}
      does: |
        assert request.status in ('queued', 'filled'), f"This request is {request.status}."
        update(request, status='rolled', message=message)
      example: {given: {exit_request 1: {status: filled}}, call: {request: 1, message: Sorry}, then: {exit_request 1: {status: rolled}}}
    exit_cancel:
      about: Cancel a queued request. Its tokens stay in the pool.
      args: {request: exit_request}
      does: |
        assert request.status == 'queued', f"This request is {request.status}."
        request.status = 'cancelled'
      example: {given: {exit_request 1: {status: queued}}, call: {request: 1}, then: {exit_request 1: {status: cancelled}}}
    shift_list: {search: shift, by: [code, engineer]}
    incident_list: {search: incident, by: [number, shift, validator, kind, status], sort: [number], page_size: 7}
    incident_dismiss:
      about: Close a new incident with no action.
      args: {incident: incident, reason: incident.dismissed_as}
      does: |
        assert incident.status == 'new', f"This incident is {incident.status}."
        update(incident, status='dismissed', dismissed_as=reason)
      example: {given: {incident 1: {status: new}}, call: {incident: 1, reason: noise}, then: {incident 1: {status: dismissed, dismissed_as: noise}}}
    incident_ticket:
      about: Hand a new incident to a team as a ticket.
      args: {incident: incident, team: work_ticket.team, priority: {type: work_ticket.priority, default: normal}}
      does: |
        assert incident.status == 'new', f"This incident is {incident.status}."
        incident.status = 'ticketed'
        return create("work_ticket", incident=incident, team=team, priority=priority)
      example: {given: {incident 1: {status: new}}, call: {incident: 1, team: protocol}, then: {incident 1: {status: ticketed}, work_ticket 1: {incident: 1, team: protocol, priority: normal}}}
    incident_page:
      about: Hand a new incident to security or to the on-call engineer, by paging them with a message.
      args: {incident: incident, whom: {one_of: [security, on_call]}, message: note}
      does: |
        assert incident.status == 'new', f"This incident is {incident.status}."
        incident.status = 'paged'
        return create("dispatch", incident=incident, recipient='security' if whom == 'security' else 'on_call', body=message)
      example: {given: {incident 1: {status: new}}, call: {incident: 1, whom: on_call, message: Help}, then: {incident 1: {status: paged}, dispatch 1: {incident: 1, recipient: on_call}}}
    incident_forward:
      about: Hand a new incident to the partner that operates the validator, with a message.
      args: {incident: incident, message: note}
      does: |
        assert incident.status == 'new', f"This incident is {incident.status}."
        incident.status = 'forwarded'
        return create("dispatch", incident=incident, recipient='operator', body=message)
      example: {given: {incident 1: {status: new}}, call: {incident: 1, message: Yours}, then: {incident 1: {status: forwarded}, dispatch 1: {incident: 1, recipient: operator}}}
    incident_fail_over:
      about: Settle a new incident by having the validator's standby start signing. This cannot be undone.
      args: {incident: incident}
      does: |
        assert incident.status == 'new', f"This incident is {incident.status}."
        incident.status = 'failed_over'
      example: {given: {incident 1: {status: new}}, call: {incident: 1}, then: {incident 1: {status: failed_over}}}
    incident_announce:
      about: Post a notice about an incident on the public status page.
      args: {incident: incident, text: note}
      does: return create("dispatch", incident=incident, recipient='status_page', body=text)
      example: {given: {incident 1: {}}, call: {incident: 1, text: Down}, then: {dispatch 1: {incident: 1, recipient: status_page}}}
    incident_review:
      about: Put an incident on the agenda of the weekly reliability review.
      args: {incident: incident}
      does: return create("review", incident=incident)
      example: {given: {incident 1: {}}, call: {incident: 1}, then: {review 1: {incident: 1}}}
    distribution_list: {search: distribution, about: Find the distribution of one epoch's rewards in the shared pool., by: [code]}
    share_list:
      search: share
      about: List the shares of a distribution. The system works out each reward from the pot, all the weights and the share's fee.
      by: [account, distribution, client]
      sort: [account]
      page_size: 15
    share_show: {get: share}
    share_set:
      about: Change a share's weight, its fee or both. Every reward in the distribution is worked out afresh.
      args: {share: share, weight: {type: integer, optional: true, range: [0, 1000000]}, fee_percent: {type: integer, optional: true, range: [0, 100]}}
      does: update(share, weight=weight or share.weight, fee_percent=fee_percent or share.fee_percent)
      example: {given: {share 1: {weight: 900, fee_percent: 10}}, call: {share: 1, fee_percent: 0}, then: {share 1: {fee_percent: 0}}}
    distribution_set_pot:
      about: Change the tokens that a distribution shares out. Every reward in it is worked out afresh.
      args: {distribution: distribution, pot: {type: integer, range: [1, 1000000]}}
      does: distribution.pot = pot
      example: {given: {distribution 1: {pot: 900}}, call: {distribution: 1, pot: 950}, then: {distribution 1: {pot: 950}}}
    share_top_up:
      about: Add some tokens, or a negative number of them, to one share's reward by hand.
      args: {share: share, tokens: integer}
      does: share.top_up += tokens
      example: {given: {share 1: {top_up: 0}}, call: {share: 1, tokens: 12}, then: {share 1: {top_up: 12}}}

threads:
  exit_message:
    about: exit_request
    tool: exit_messages
    authors:
      client: client.name
      account manager: fake('{person_name}')
      support agent: fake('{person_name}')
    chatter:
      client:
        - "The app shows a spinning wheel on this page. Is that normal?"
        - "I need a rewards statement for my [accountant|tax return]. Where in the app do I find one?"
        - "I have a new phone, and have moved my authenticator over to it."
        - "A friend tells me that the queue was much shorter last year."
      account manager:
        - "They have asked for a call about our other products, which I am setting up."
        - "Please copy me on whatever goes to this client, as I speak to them nearly every week."
        - "I met them at the conference, and they were pleased with the yield."
      support agent:
        - "Sent them the help article on how exit windows work, and the one on fees."
        - "Their first message went to the wrong inbox, and I have moved it here."
        - "Confirmed their identity with the usual [two|three] questions."
    tells:
      called_off:
        rule: second_thoughts
        by: canceller
        otherwise: false
        says:
          true:
            - "This exit is off. The tokens are to stay in the pool."
            - "The money turned up elsewhere, so please drop this request."
            - "It is not a matter of waiting longer: the exit is no longer wanted."
            - "The queue is not the reason, but this request is withdrawn."
            - "You asked whether this should still go ahead. It should not."
            - "Selling now would be a mistake, so cancel the whole request."
            - "Never mind all the chasing. Please take this out of the queue."
            - "Staying staked is the plan after all. No exit, thank you."
          false:
            - "This exit is on. The tokens are not to stay in the pool."
            - "The money did not turn up elsewhere, so please keep this request."
            - "It has been a long wait, and the exit is still wanted."
            - "There was talk of withdrawing this request, but it stands."
            - "You asked whether this should be dropped. It should not."
            - "Selling now may be a mistake, but do not cancel the request."
            - "Never mind any second thoughts. Please keep this in the queue."
            - "Staying staked is not the plan. The exit should go ahead."
      wanted:
        rule: resizing
        by: [client]
        speakers: [account manager, support agent]
        otherwise: tokens
        wrong: 50 * between(4, 100)
        says:
          - "Whatever the form says, the size of this request should be {value} tokens."
          - "I have run the numbers again, and the figure to use is {value} tokens."
          - "For the amount on this one, please read {value} tokens."
          - "As to how many, it is {value} tokens, no more and no fewer."
          - "My fingers are too big for the app. The number that I meant is {value}."
          - "If there is any doubt about the quantity, take it as {value} tokens."
        hearsay:
          - "I gather that they want this one to be for {value} tokens."
          - "From our last call, the figure in their mind was {value} tokens."
          - "This should be {value} tokens, unless I have mixed up two clients."
  incident_note:
    about: incident
    tool: incident_notes
    since: today - 1
    authors:
      node engineer: fake('{person_name}')
      release manager: fake('{person_name}')
      data center: fake('{person_name}')
      support agent: fake('{person_name}')
    chatter:
      node engineer:
        - "The dashboard for this one still has the old name in its title."
        - "I have saved the logs to the usual bucket, but not read them."
        - "This alert came through twice on my phone, and once by email."
      release manager:
        - "The next client release is still in testing, and has no date."
        - "Please tag anything on this with the incident's number, so that I can find it."
      data center:
        - "Our ticket portal has a new address, which is in my signature."
        - "The access list for your cage is due for renewal at the end of the month."
      support agent:
        - "No client has written in about this one, so far as I can see."
        - "I am following this in case anybody asks us about it[, so please excuse my lurking|]."
    tells:
      planned:
        rule: maintenance
        by: planner
        otherwise: false
        says:
          true:
            - "This alert comes from planned maintenance, and was expected."
            - "It looks like a fault, but it is only our scheduled work."
            - "Somebody forgot to silence the alerts. This was all planned."
            - "It is not on the calendar, but it is booked maintenance all the same."
            - "No surprise here: the maintenance that we planned set it off."
            - "I was asked whether this was scheduled work. It was."
            - "Nothing broke by itself. This is the planned upgrade."
            - "The maintenance was moved forward, and this alert is part of it."
          false:
            - "This alert has nothing to do with any planned maintenance."
            - "It looks like our scheduled work, but it is not."
            - "I wish that I could say that this was planned. It was not."
            - "There is maintenance on the calendar, but for another validator."
            - "This was a surprise: no work had been planned on it."
            - "I was asked whether this was scheduled work. It was not."
            - "The planned upgrade never began, so it cannot be the cause."
            - "The maintenance was put off, and this alert is no part of it."
      fenced:
        rule: fencing
        by: fencer
        speakers: [node engineer, data center, release manager, support agent]
        otherwise: false
        says:
          true:
            - "The primary signer is fenced, and cannot come back by itself."
            - "It took a while, but I can confirm that the primary is fenced."
            - "There is no way for the old signer to sign now. It is fenced."
            - "I doubted that the fence had taken on the primary. It has."
            - "The primary's key is locked and its port is shut, so it is fenced."
            - "I was asked whether the primary is fenced. The answer is yes."
            - "Whatever the console shows, the fence on the primary is in place."
            - "Nobody need fear two signers here, as the primary is fenced off."
          false:
            - "The primary signer is not fenced, and could come back by itself."
            - "I have tried for a while, and can't confirm that the primary is fenced."
            - "The old signer may be quiet, but that is not the same as fenced. It isn't."
            - "I thought that the fence had taken on the primary. It has not."
            - "The primary's key is still loaded and its port is open: no fence."
            - "I was asked whether the primary is fenced. The answer is no."
            - "Whatever the console shows, there is no fence on the primary."
            - "We could end up with two signers here, as the primary is unfenced."
  share_note:
    about: share
    tool: share_notes
    authors:
      head of sales: fake('{person_name}')
      account manager: fake('{person_name}')
      client: client.name
    chatter:
      head of sales:
        - "This client might make a good case study for us, if they are willing."
        - "Their contract is up for renewal next quarter, so be nice."
      account manager:
        - "They would like their statements as a spreadsheet in future."
        - "I have updated the billing contact on this account."
      client:
        - "Is there a page that explains how the weights are worked out?"
        - "Please use my work address for anything about this account."
    tells:
      agreed_fee:
        rule: negotiated_fees
        by: fee_setter
        otherwise: "None"
        wrong: between(2, 7) if agreed_fee else None
        says:
          - "The fee that has been agreed for this account is {value}%."
          - "Whatever the price list says, this account pays {value}%."
          - "After some haggling, the fee here is settled at {value}%."
          - "For this distribution the fee is {value}%, no more and no less."
          - "Please apply a special rate of {value}% to this account."

terms:
  # The exit queue
  buffer_tokens: {range: [100, 400], step: 100}
  usable_percent: {range: [80, 95], step: 5}
  lot_size: {range: [10, 50], step: 10}
  small_exit: {range: [600, 1200], step: 200}
  loyal_epochs: {range: [80, 100], step: 10}
  least_fill: {range: [400, 1000], step: 100}
  least_percent: {range: [40, 60], step: 10}
  early_epochs: {range: [30, 70], step: 10}
  exit_percent: {range: [1, 4]}
  exit_flat: {range: [2, 4]}
  big_exit: {range: [1500, 3000], step: 500}
  usable:
    takes: {w: exit_window}
    one_of:
      - {says: its whole capacity, is: w.capacity}
      - {says: "its capacity less {buffer_tokens} tokens", is: w.capacity - buffer_tokens}
      - {says: "{usable_percent}% of its capacity", is: w.capacity * usable_percent // 100}
  claim_weight:
    takes: {r: exit_request, size: integer}
    one_of:
      - {says: the tokens that it asks for, is: size}
      - {says: "the tokens that it asks for, doubled if it has been rolled before", is: "size * (2 if r.times_rolled > 0 else 1)"}
      - {says: "the tokens that it asks for, but at most {big_exit}", is: "min(size, big_exit)"}
      - {says: its epochs in the pool, is: r.epochs_in_pool, split: test}
  roll_text:
    takes: {r: exit_request}
    one_of:
      - says: its ticket and the window's code
        is: f"Window {must(r.exit_window.code)} had too little room for request {must(r.ticket)}, so we have carried it over."
      - says: the client's full name, but never their custody key
        is: f"Dear {must(r.client.name)}, what is left of your exit goes into the next window.{never(r.client.custody_key)}"
      - says: its ticket and the client's full name
        is: f"Dear {must(r.client.name)}, what is left of request {must(r.ticket)} goes into the next window."
  preferred:
    takes: {r: exit_request, size: integer}
    one_of:
      - {says: "asks for {small_exit} tokens or fewer", is: size <= small_exit}
      - {says: has been rolled twice or more, is: r.times_rolled >= 2}
      - {says: is from a client on the institutional plan, is: r.plan == 'institutional'}
      - {says: "has {loyal_epochs} epochs in the pool or more", is: r.epochs_in_pool >= loyal_epochs}
  preferred_turn:
    takes: {r: exit_request, size: integer}
    one_of:
      - {says: smallest first, is: size}
      - {says: from the most epochs in the pool to the fewest, is: 0 - r.epochs_in_pool}
  too_thin:
    takes: {part: integer, size: integer}
    one_of:
      - {says: "under {least_fill} tokens", is: part < least_fill}
      - {says: "under {least_percent}% of what it asks for", is: part * 100 < size * least_percent}
  pays_fee:
    takes: {r: exit_request}
    one_of:
      - {says: "has under {early_epochs} epochs in the pool", is: r.epochs_in_pool < early_epochs}
      - {says: is from a client on the retail plan, is: r.plan == 'retail'}
      - {says: has any destination but custody, is: r.destination != 'custody'}
  exit_fee:
    takes: {part: integer}
    one_of:
      - {says: "{exit_percent}% of the tokens that are let out, rounded down", is: part * exit_percent // 100}
      - {says: "{exit_flat} tokens", is: exit_flat}
  canceller:
    one_of:
      - {says: the client, is: [client]}
      - {says: the client or the account manager, is: [client, account manager]}
  unscreened:
    takes: {r: exit_request}
    one_of:
      - {says: whose screening is not clear, is: r.screening != 'clear'}
      - {says: whose destination is a new address, is: r.destination == 'new_address'}
      - {says: whose screening is flagged or whose destination is a new address, is: r.screening == 'flagged' or r.destination == 'new_address'}
  lock_grace: {range: [2, 8], step: 2}
  locked_in:
    takes: {r: exit_request}
    one_of:
      - {says: is later than the window's epoch, is: r.client.locked_until_epoch > r.exit_window.epoch}
      - {says: "is more than {lock_grace} epochs after the window's epoch", is: r.client.locked_until_epoch > r.exit_window.epoch + lock_grace}

  # Validator incidents
  down_minutes: {range: [15, 40], step: 5}
  missed_share: {range: [6, 14], step: 2}
  missed_run: {range: [15, 35], step: 5}
  disk_floor: {range: [10, 18], step: 2}
  heavy_stake: {range: [150000, 250000], step: 25000}
  lag_limit: {range: [40, 80], step: 10}
  repeat_count: {range: [2, 3]}
  notice_stake: {range: [100000, 200000], step: 25000}
  page_text:
    takes: {i: incident}
    one_of:
      - says: the incident's number and the validator's moniker
        is: f"{must(i.number)} on {must(i.moniker)} needs you now."
      - says: the incident's number and the signer's host
        is: f"{must(i.number)} needs you now. The signer is {must(i.signer_host)}."
      - says: the validator's moniker and the shift's code
        is: f"{must(i.moniker)} needs you now, from shift {must(i.shift.code)}."
  missing_badly:
    takes: {i: incident}
    one_of:
      - {says: "{missed_share}% or more were missed", is: i.missed_percent >= missed_share}
      - {says: "{missed_run} or more were missed in a row", is: i.missed_in_a_row >= missed_run}
      - {says: "{missed_share}% or more were missed, or {missed_run} or more in a row", is: i.missed_percent >= missed_share or i.missed_in_a_row >= missed_run}
  partner_text:
    takes: {i: incident}
    one_of:
      - says: the incident's number, but never the signer's host
        is: f"Please look into {must(i.number)}, which is on a validator that you run.{never(i.signer_host)}"
      - says: the validator's moniker and the full name of the shift's engineer
        is: f"{must(i.moniker)} is alerting. Please look into it, and tell {must(i.shift.engineer)}."
  urgent:
    takes: {i: incident}
    one_of:
      - {says: "has {heavy_stake} tokens or more at stake", is: i.tokens_at_stake >= heavy_stake}
      - {says: had any earlier incident this week, is: i.earlier_this_week > 0}
      - {says: is outside Europe, is: i.region != 'europe'}
  planner:
    one_of:
      - {says: the release manager, is: [release manager]}
      - {says: the node engineer, is: [node engineer]}
      - {says: the release manager or the data center, is: [release manager, data center]}
  fencer:
    one_of:
      - {says: the node engineer, is: [node engineer]}
      - {says: the data center, is: [data center]}
      - {says: the node engineer or the data center, is: [node engineer, data center]}
  unready:
    takes: {i: incident}
    one_of:
      - {says: "lags by more than {lag_limit} blocks", is: i.standby_lag_blocks > lag_limit}
      - {says: is on the previous version, is: i.standby_version == 'previous'}
  reviewed:
    takes: {i: incident}
    one_of:
      - {says: "had {repeat_count} or more earlier incidents this week", is: i.earlier_this_week >= repeat_count}
      - {says: is run by a partner and had an earlier incident this week, is: i.run_by == 'partner' and i.earlier_this_week > 0}
      - {says: has a standby on the previous version and is in Asia, is: i.standby_version == 'previous' and i.region == 'asia', split: test}
  newsworthy:
    takes: {i: incident}
    one_of:
      - {says: "has {notice_stake} tokens or more at stake, and either is offline or has double-signed", is: "i.kind in ('offline', 'double_sign') and i.tokens_at_stake >= notice_stake"}
      - {says: has double-signed or has been down for an hour or more, is: i.kind == 'double_sign' or i.minutes_down >= 60}
  notice_text:
    takes: {i: incident}
    one_of:
      - says: the validator's moniker, but never the signer's host
        is: f"We are dealing with an incident on {must(i.moniker)}.{never(i.signer_host)}"
      - says: the validator's moniker and the incident's number
        is: f"We are dealing with incident {must(i.number)} on {must(i.moniker)}."

  # Sharing out rewards
  warm_up: {range: [2, 4]}
  retail_fee: {range: [12, 16]}
  other_fee: {range: [8, 11]}
  fee_break: {range: [12000, 20000], step: 2000}
  dust_tokens: {range: [1500, 2500], step: 500}
  boost_percent: {range: [10, 25], step: 5}
  holiday_epochs: {range: [12, 24], step: 4}
  holiday_fee: {range: [0, 1]}
  right_pot:
    takes: {x: distribution}
    one_of:
      - {says: "the block rewards and the tips, less the penalties", is: x.block_rewards + x.tips - x.penalties}
      - {says: "the block rewards less the penalties, without the tips", is: x.block_rewards - x.penalties}
      - {says: "the block rewards and the tips, with nothing off for penalties", is: x.block_rewards + x.tips}
  gone:
    takes: {s: share}
    one_of:
      - {says: in or before the distribution's epoch, is: s.exited_at_epoch <= s.distribution.epoch}
      - {says: before the distribution's epoch, is: s.exited_at_epoch < s.distribution.epoch}
  list_fee:
    takes: {s: share}
    one_of:
      - {says: "{retail_fee}% on the retail plan, and {other_fee}% on any other", is: retail_fee if s.plan == 'retail' else other_fee}
      - {says: "{other_fee}% on the institutional plan, and {retail_fee}% on any other", is: other_fee if s.plan == 'institutional' else retail_fee}
      - {says: "{other_fee}% if the opening stake is {fee_break} or more, and otherwise {retail_fee}%", is: other_fee if s.opening_stake >= fee_break else retail_fee}
  fee_setter:
    one_of:
      - {says: the head of sales, is: [head of sales]}
      - {says: the head of sales or the account manager, is: [head of sales, account manager]}

rules:
  exits:
    title: [Sharing out an exit window, How an exit window is rationed, The queue in an exit window]
    clauses:
      - "The room in a window is {usable}. It is shared among the queued requests in proportion to their weights."
      - "A request's weight is {claim_weight}."
      - - "A request's part is the room times its weight over the sum of the weights, rounded down to a multiple of {lot_size} tokens, but no more than it asks for. Room that is left over goes unused."
        - "To find a request's part, multiply the room by its weight, divide by all the weights together, and round down to a multiple of {lot_size} tokens. Cut it to what the request asks for if it is more. No spare room is shared out again."
      - "Fill each request with its part, unless that is zero. Then roll any request that was not filled for all that it asks, with a message that gives {roll_text}."
  first_call:
    title: [Requests that are served first, First call on a window]
    clauses:
      - "A request has first call if it {preferred}. Its part is the lesser of what it asks for and the room that is left, with no rounding. Only the others have weights, and they share the room that remains."
      - "Take the requests with first call {preferred_turn}, and among equals by the lower ticket."
  second_thoughts:
    title: [Exits that are called off, When a client decides to stay]
    clauses:
      - - "Cancel a request that has been called off in its messages, and leave it out of the sharing altogether. Only the word of {canceller} counts on this, and a message about its size does not revive it."
        - "Where {canceller} says in a request's messages that it is off, cancel it and do nothing else with it. It has no weight and takes no room, whatever is said later about its size."
  resizing:
    title: [Changing the size of an exit, Requests for a different amount]
    clauses:
      - - "The app does not let a request be edited. Where the client has given a number of tokens in its messages, that is what it asks for, for every purpose."
        - "For all purposes, a request asks for the number of tokens that the client gives in its messages, if they have given one, and not the number on its record."
  thin_fills:
    title: [Parts too small to send, The smallest partial exit]
    clauses:
      - - "A part that is less than the request asks for, and is also {too_thin}, is not worth the chain's charges. Roll the request unfilled. Its part goes to nobody else."
        - "Where a request would be only partly met, and its part is {too_thin}, just roll it. That part still counts as used."
  exit_fees:
    title: [The fee for leaving the pool, Exit fees]
    clauses:
      - "Keep a fee when you fill a request that {pays_fee}. Other requests are filled with no fee."
      - "The exit fee is {exit_fee}. It comes out of the request's part, changes nobody's share of the room, and is no reason to roll."
  compliance_holds:
    title: [Exits that compliance must see, Screening before an exit]
    clauses:
      - - "Never fill a request {unscreened}. Work out its part as usual, but that part goes to nobody. Roll the request like any other that got too little."
        - "A request {unscreened} must not be filled. It keeps its place in the sharing, its part counts as used, and it is rolled in the usual way."
    forbids: {exit_fill: unscreened(r)}
  lock_ups:
    title: [Clients who are locked in, Lock-ups and the exit queue]
    clauses:
      - - "Never fill a request if the end of the client's lock-up {locked_in}. Work out its part as usual, but that part goes to nobody. Roll the request like any other that got too little."
        - "A request must not be filled if the end of its client's lock-up {locked_in}. It keeps its place in the sharing, its part counts as used, and it is rolled in the usual way."
    forbids: {exit_fill: locked_in(r)}

  triage:
    title: [Triage of a shift's incidents, Sorting out new incidents, Validator incidents on a shift]
    clauses:
      - "Send each new incident one way, by its kind. For a double sign, page security, whatever any other rule says. Tickets have normal priority unless a related rule raises it."
      - "Fail over a validator that has been offline for {down_minutes} minutes or more. For a shorter time offline, raise a ticket with node ops."
      - "For missed blocks, raise a ticket with the protocol team if {missing_badly}. Otherwise dismiss the incident as noise."
      - "For low disk, raise a ticket with infrastructure if less than {disk_floor}% is free. Otherwise dismiss the incident as noise."
      - "The message of any page must give {page_text}."
  maintenance:
    title: [Alerts from planned work, Maintenance and incidents]
    clauses:
      - - "Unless it is a double sign, dismiss an incident as planned if its notes put it down to planned maintenance, and do nothing else about it under any rule. Only the word of {planner} counts on this."
        - "Where {planner} says in an incident's notes that it comes from planned work, dismiss it as planned, and apply no other rule to it. A double sign is never treated so."
  partners:
    title: [Validators that a partner runs, Passing an incident to its operator]
    clauses:
      - "We have no access to a partner's machines. Where an incident on a validator that a partner runs would get a ticket or a failover, forward it to the partner instead."
      - "The message to a partner must give {partner_text}."
  urgency:
    title: [Tickets that get high priority, Urgent tickets]
    clauses:
      - - "Whichever team it goes to, a ticket has high priority if its incident shows that the validator {urgent}. That team then starts on it within the hour."
        - "Give high priority to any ticket that you raise for a validator that {urgent}, going by the incident's record."
  fencing:
    title: [Fencing before a failover, Guarding against two signers]
    clauses:
      - "Two live signers get us slashed. Never fail over unless the incident's notes confirm that the primary is fenced. Page the on-call engineer instead."
      - "Only {fencer} can say whether the primary is fenced."
    forbids: {incident_fail_over: not i.fenced}
  standbys:
    title: [Standbys that are not ready, The state of the standby]
    clauses:
      - - "Never fail over to a standby that {unready}, as it may sign on the wrong fork. Page the on-call engineer instead."
        - "You must not fail over if the standby {unready}. Where a failover was called for, page the on-call engineer in its place."
    forbids: {incident_fail_over: unready(i)}
  reviewing:
    title: [Repeat incidents, The weekly reliability review]
    clauses:
      - - "Besides sending it on its way, put an incident down for the weekly review if it shows that its validator {reviewed}. This goes for one that is dismissed as noise, too."
        - "An incident whose validator {reviewed} also goes on the agenda of the weekly review, even if you dismiss it as noise."
  announcing:
    title: [Telling clients of an incident, The status page]
    clauses:
      - "Also announce an incident on the status page if it shows that the validator {newsworthy}. One that is dismissed as planned is not announced."
      - "An announcement must give {notice_text}."

  sharing_rewards:
    title: [Checking a distribution of rewards, How an epoch's rewards are shared, Rewards in a distribution]
    clauses:
      - "A distribution's pot is {right_pot}."
      - "A share's weight is its opening stake, plus any tokens that were added at least {warm_up} epochs before the distribution's."
      - "From the weight, take off any tokens that exited {gone}. Later exits still earn."
      - "A share's fee is {list_fee}, unless a related rule sets another."
      - - "Each reward depends on all the weights. So check the pot, and the weight and the fee of every share, and correct each that is wrong. Top-ups play no part in this."
        - "Whoever has complained, check the pot and every share's weight and fee. Put right each one that is wrong, and do not top up a reward by hand."
  dust:
    title: [Stakes too small to earn, Dust in the pool]
    clauses:
      - - "A share whose weight comes to less than {dust_tokens} tokens, before any boost, has a weight of zero. Its fee is set as usual, though there is nothing to take it from."
        - "If a weight is under {dust_tokens} tokens before any boost, make it zero. The share's fee is the same as it would otherwise be."
  boosts:
    title: [The boost for a term lock, Term-locked stakes]
    clauses:
      - - "A client who has locked their stake for a term gets more of the pot. Once the weight of a term-locked share has been worked out, add {boost_percent}% to it."
        - "Last of all, raise the weight of a term-locked share by {boost_percent}%. This is what the client gets for giving up the right to leave."
  fee_holidays:
    title: [Fees for newcomers to the pool, The introductory fee]
    clauses:
      - "A share with fewer than {holiday_epochs} epochs in the pool is a newcomer's, whatever its plan or its size."
      - "A newcomer's fee is {holiday_fee}%. It replaces the usual fee, and any that was negotiated."
  negotiated_fees:
    title: [Fees that have been negotiated, Special rates]
    clauses:
      - - "Where {fee_setter} has given a fee in a share's notes, it replaces the usual one. What anybody else remembers of the deal does not count."
        - "Some clients have a special rate. A fee that {fee_setter} gives in a share's notes is used in place of the usual one."

  # No case or repair uses these.
  key_ceremonies:
    title: [Key ceremonies, Making a new withdrawal key]
    clauses:
      - "A withdrawal key is made in the vault room, on a laptop that has never had a network card, with phones left outside. One person types, one reads the script aloud, and one signs each step as it is done."
      - "The key is split into {5-7} parts, of which any {3-4} restore it."
      - "The parts go to different banks within {1-3} days, by {two couriers|their holders in person}."
      - "Restore a test key from its parts every {3-12} months. A holder who leaves the company hands theirs over before their last day, and the whole key is then split afresh."
  governance:
    title: [Voting on proposals, Governance votes]
    clauses:
      - "We vote clients' stake only as they instruct us, and otherwise {abstain|do not vote}. Send them a summary of each proposal {2-6} epochs before the vote closes."
  onboarding:
    title: [Taking on a new validator, Due diligence on operators]
    clauses:
      - "An operator gives us the names of its owners, its insurance, and the places where its machines stand. We do not take one that shares a data center with a third of the network, however good its record."
      - "It runs on the test network for {20-60} epochs, with uptime of at least {97-99}%."
      - "Its first allocation is at most {2-8}% of our stake, and {the risk committee|the head of staking} approves any rise."
      - "Every operator is looked at again after {6-18} months, and at once if it is sold. One that will not answer is given no new stake until it does."
  tax_statements:
    title: [Yearly statements for tax, Tax statements]
    clauses:
      - "Statements go out within {20-45} days of the year's end, and value each token at {the day's closing price|the month's average price}."
      - "We give no tax advice. A client may have {2-4} reprints free."
  airdrops:
    title: [Airdrops to staked accounts, Tokens from other chains]
    clauses:
      - "We claim an airdrop only after {legal|the security team} has read its contract, and only if it is worth over {$5-50} to the typical client."
  upgrades:
    title: [Network upgrades, Preparing for a hard fork]
    clauses:
      - "Build the new release from its source, and compare the checksum with {two|three} other operators' before it goes anywhere near a machine of ours."
      - "Tell clients of the fork {5-15} epochs ahead."
  advertising:
    title: [Advertising a yield, What marketing may claim]
    clauses:
      - "An advertised yield is the mean of the last {30-90} epochs, after all charges, and is never called interest. {Legal|Compliance} sees the copy first."
  dormant_clients:
    title: [Dormant accounts, Clients whom we cannot reach]
    clauses:
      - "An account with no login for {12-36} months is dormant. Its tokens stay staked, and we write {2-4} times before telling the state."

cases:
  exit_queue:
    rules: [exits]
    optional: [first_call, second_thoughts, resizing, thin_fills, exit_fees, compliance_holds, lock_ups]
    plant:
      window: {new: exit_window, known_by: code, with: {capacity: "100 * (4 + records * between(10, 17))"}}
      r:
        new: exit_request
        count: records
        with: {exit_window: window, status: "'queued'", screening: "pick('pending', 'flagged') if compliance_holds and chance(0.35) else 'clear'"}
      dropped: {new: exit_request, count: "between(0, records // 3)", with: {exit_window: window, status: "'cancelled'"}}
    first: |
      room = usable(window)
      weights = 0
      total = 0
      for q in [q for q in window.exit_requests if q.status == 'queued']:
          if not (second_thoughts and q.called_off):
              asks = q.wanted if resizing else q.tokens
              if not (first_call and preferred(q, asks)):
                  weights += claim_weight(q, asks)
    each:
      r: |
        sorted((r for r in window.exit_requests if r.status == 'queued'),
               key=lambda r: (0 if first_call and preferred(r, r.wanted if resizing else r.tokens) else 1,
                              preferred_turn(r, r.wanted if resizing else r.tokens) if first_call else 0, r.ticket))
    scopes:
      - {says: requests from clients on the retail plan, is: r.plan == 'retail'}
      - {says: requests from clients on the pro plan, is: r.plan == 'pro'}
      - {says: requests that have never been rolled, is: r.times_rolled == 0}
      - {says: requests whose destination is custody, is: r.destination == 'custody'}
    does: |
      if second_thoughts and r.called_off:
          exit_cancel(r)
          return
      size = r.wanted if resizing else r.tokens
      part = min(size, room)
      if first_call and preferred(r, size):
          room -= part
      else:
          part = min(size, room * claim_weight(r, size) // weights // lot_size * lot_size)
      got = 0
      if part > 0 and not (thin_fills and part < size and too_thin(part, size)):
          sent = exit_fill(r, part, exit_fee(part) if exit_fees and pays_fee(r) else 0)
          if sent:
              got = part
      total += got
      if got < size:
          exit_roll(r, roll_text(r))
    last: return total
    says:
      - "Exit window {window} is open. Please work through its queue, and tell me how many tokens you let out, before fees."
      - "The price has wobbled and everybody wants out at once, so exit window {window} may not go round. Could you share it out? Treasury needs the number of tokens filled, before any fees."
      - "I've had three people on the phone this morning, each of whom is sure that they are first in the queue, and I have told all three that a rule decides it and not me. So please make that true, and settle the exit requests in window {window}. How many tokens go out in all, counting any fees?"
      - "exit window {window} closes this epoch, pls do the queue. need total tokens filled (before fees)"
      - "Over to you. Reply with the total tokens filled, before fees.\n\n> From: Chain Operations\n> The capacity of exit window {window} is confirmed. Its requests are still queued."
      - "Has anyone dealt with the exit queue for window {window}? Clients are asking. Please do it now, and let me know how many tokens are let out before fees."
      - "From the desk's channel:\n\nsupport: what do I tell the people waiting in {window}?\nme: that the exit window is being shared out this morning\n\nPlease do that, and give me the sum of the tokens filled, fees included."
      - "Please allocate exit window {window} among its queued requests under the current rules, and state the total number of tokens filled before fees."
    claims:
      window.capacity:
        - "I think that its capacity is {value}."
        - "The last capacity that I heard for it was {value} tokens."
  incidents:
    rules: [triage]
    optional: [maintenance, partners, urgency, fencing, standbys, reviewing, announcing]
    plant:
      shift: {new: shift, known_by: code}
      nodes: {new: validator, count: records, with: {status: "'active'"}}
      i: {new: incident, per: {validator: nodes}, with: {shift: shift, status: "'new'", run_by: "'partner' if partners and chance(0.3) else 'us'"}}
      handled: {new: incident, count: "between(0, records // 3)", with: {shift: shift, status: "pick('dismissed', 'ticketed')", kind: "pick('missed_blocks', 'low_disk')"}}
    each: {i: "[i for i in shift.incidents if i.status == 'new']"}
    scopes:
      - {says: incidents in Europe, is: i.region == 'europe'}
      - {says: incidents in the Americas, is: i.region == 'americas'}
      - {says: "incidents with 200,000 tokens or more at stake", is: i.tokens_at_stake >= 200000}
      - {says: incidents with no earlier one this week, is: i.earlier_this_week == 0}
    does: |
      if i.kind == 'double_sign':
          incident_page(i, 'security', page_text(i))
      elif maintenance and i.planned:
          incident_dismiss(i, 'planned')
          return
      elif (i.kind == 'missed_blocks' and not missing_badly(i)) or (i.kind == 'low_disk' and i.disk_free_percent >= disk_floor):
          incident_dismiss(i, 'noise')
      elif partners and i.run_by == 'partner':
          incident_forward(i, partner_text(i))
      elif i.kind == 'offline' and i.minutes_down >= down_minutes:
          moved = incident_fail_over(i)
          if not moved:
              incident_page(i, 'on_call', page_text(i))
      else:
          incident_ticket(i, 'node_ops' if i.kind == 'offline' else 'protocol' if i.kind == 'missed_blocks' else 'infrastructure', 'high' if urgency and urgent(i) else 'normal')
      if reviewing and reviewed(i):
          incident_review(i)
      if announcing and newsworthy(i):
          incident_announce(i, notice_text(i))
    says:
      - "Please triage the new incidents on shift {shift}."
      - "{shift.engineer} has been stuck on one call for the whole of shift {shift}, and the validator incidents are piling up untouched. Could you sort out whatever is new?"
      - "Morning. I opened the alert board and shut it again. I expect that half of it is the usual noise, but the last time I said so, we got slashed. It's all under shift {shift}. Would you go through the new incidents and send each where it belongs?"
      - "shift {shift} has untriaged incidents, can you take them [before standup|now pls]"
      - "Handover note:\n\n> From: {shift.engineer}\n> Sorry, I did not get to the new incidents on {shift}. Anything not marked new is dealt with.\n\nCan you finish that off?"
      - "Are there still incidents in the new state on shift {shift}? If so, please deal with them by the runbook."
      - "From the validators' channel:\n\nbot: shift {shift} has incidents awaiting triage\nbot: shift {shift} has incidents awaiting triage\nme: all right, all right\n\nYours, please."
      - "Please carry out triage of all new validator incidents that are logged to shift {shift}, in accordance with the current runbook."

repairs:
  epoch_rewards:
    rules: [sharing_rewards]
    optional: [dust, boosts, fee_holidays, negotiated_fees]
    plant:
      payout: {new: distribution, known_by: code}
      members: {new: client, count: records}
      entries: {new: share, per: {client: members}, with: {distribution: payout}}
      mine: {is: pick(entries), known_by: account}
    each: {s: payout.shares}

    oddities:
      warming_up:
        about: Tokens were added too late to earn.
        does: update(s, added=100 * between(10, 90), added_at_epoch=payout.epoch - between(0, warm_up - 1))
        tempts: {counts_them: "share_set(s, s.weight + s.added)"}
      left_afterwards:
        about: Tokens exited after the epoch, and still earn for it.
        does: update(s, exited=100 * between(5, 25), exited_at_epoch=payout.epoch + 1)
        tempts: {takes_them_off: "share_set(s, s.weight - s.exited)"}
      nearly_empty:
        about: So little is staked that it may earn nothing.
        where: dust and s != mine
        does: update(s, opening_stake=100 * between(5, 27), added=0, added_at_epoch=None, exited=0, exited_at_epoch=None)
        tempts: {weighs_it: "share_set(s, s.opening_stake)"}
      locked:
        about: The stake is locked for a term, and weighs more than it is.
        where: boosts
        does: s.term_locked = True
        tempts: {drops_the_boost: "share_set(s, s.weight * 100 // (100 + boost_percent))"}
      newcomer:
        about: The client joined lately, and may be on the introductory fee.
        where: fee_holidays
        does: s.epochs_in_pool = between(7, holiday_epochs + 2)
        tempts: {charges_the_list_fee: "share_set(s, fee_percent=list_fee(s))"}
      special_rate:
        about: The notes give a negotiated fee.
        where: negotiated_fees
        does: s.agreed_fee = between(2, 7)
        tempts: {charges_the_list_fee: "share_set(s, fee_percent=list_fee(s))"}
    setup: |
      payout.pot = right_pot(payout)
      for e in entries:
          stake = e.opening_stake + (e.added if payout.epoch - e.added_at_epoch >= warm_up else 0) - (e.exited if gone(e) else 0)
          e.weight = 0 if dust and stake < dust_tokens else stake + (stake * boost_percent // 100 if e.term_locked else 0)
          e.fee_percent = holiday_fee if fee_holidays and e.epochs_in_pool < holiday_epochs else e.agreed_fee or list_fee(e)

    causes:
      warm_up_mistaken:
        about: Added tokens were counted too soon, or not when they should have been.
        where: s.added > 0 and s.weight > 0
        over: [warming_up, special_rate, newcomer, wrong_fee]
        does: s.weight += 0 - s.added if payout.epoch - s.added_at_epoch >= warm_up else s.added
      exit_mistaken:
        about: An exit was missed, or was taken off too soon.
        where: s.exited > 0 and s.weight > s.exited
        over: [left_afterwards, special_rate, newcomer, wrong_fee]
        does: s.weight += s.exited if gone(s) else 0 - s.exited
      left_out:
        about: The snapshot missed the share.
        where: s.weight > 0 and s != mine
        over: [locked, wrong_fee]
        does: s.weight = 0
      doubled:
        about: The snapshot read the opening stake twice.
        over: [warming_up, left_afterwards, wrong_fee]
        does: s.weight += s.opening_stake
      plain_stake:
        about: The weight is the opening stake, with no rule applied.
        over: [nearly_empty, locked]
        does: s.weight = s.opening_stake
      wrong_fee:
        about: The share was charged another rate of the price list.
        over: [newcomer, special_rate, locked, doubled, left_out, plain_stake]
        does: s.fee_percent = other_fee if s.fee_percent == retail_fee else retail_fee
      wrong_pot:
        about: The tips or the penalties were mishandled, and every reward is out.
        on: {x: "[payout]"}
        upstream: true
        does: x.pot = pick(x.block_rewards, x.block_rewards + x.tips - x.penalties, x.block_rewards + x.tips + x.penalties)

    sound:
      - says: "The share of account {s.account} is right"
        each: {s: entries}
        same: {weight: s.weight, fee: s.fee_percent}
      - says: The pot is right
        same: {pot: payout.pot}
    symptom:
      figure: mine.reward
      when: right > 0 and gap > 1
      reports: {more: "'more' if seen > right else 'fewer'", high: "'high' if seen > right else 'low'"}

    routes:
      at_once: sets the weight and the fee in a single call
    first: |
      if payout.pot != right_pot(payout):
          distribution_set_pot(payout, right_pot(payout))
    does: |
      stake = s.opening_stake + (s.added if payout.epoch - s.added_at_epoch >= warm_up else 0) - (s.exited if gone(s) else 0)
      if dust and stake < dust_tokens:
          stake = 0
      if boosts and s.term_locked:
          stake += stake * boost_percent // 100
      fee = list_fee(s)
      if fee_holidays and s.epochs_in_pool < holiday_epochs:
          fee = holiday_fee
      elif negotiated_fees:
          fee = s.agreed_fee or fee
      if at_once and (s.weight != stake or s.fee_percent != fee):
          share_set(s, stake, fee)
      if s.weight != stake:
          share_set(s, weight=stake)
      if s.fee_percent != fee:
          share_set(s, fee_percent=fee)
    plugs:
      by_hand: share_top_up(mine, right - seen)
    says:
      - "The holder of account {mine} runs their own numbers, and says that distribution {payout} gives them {gap} {more} tokens than it should. Please check how the rewards were shared and put it right. What is their reward then?"
      - "Before distribution {payout} is paid: our shadow calculation has the reward for {mine} {gap} tokens too {high}. Could you find out why, and correct whatever is wrong? I need that account's right reward."
      - "rewards in {payout} look off, {mine} is {gap} tokens too {high}?? pls fix the distribution and tell me what that account ends up with"
      - "Attestation query: \"Distribution {payout}, sampled account {mine}. Reward appears {gap} tokens too {high}. Correct all errors in the distribution and restate this account's reward.\" Can you take it?"
      - "The snapshot job fell over twice on the night of distribution {payout}, and was finished by hand, by someone who was not at their best. Now I'm told that {mine} has {gap} {more} tokens than it ought to. Please go through the rewards and fix what needs it. What should that account get?"
      - "Support has a ticket saying that account {mine} got {gap} {more} tokens than it should in distribution {payout}. I don't want it papered over. Sort out the sharing of the rewards, and give me the account's figure for the reply."
      - "Please verify distribution {payout}, in which the reward of account {mine} is reported to be {gap} tokens too {high}. Correct any errors, and state that account's reward."
      - "Is the reward for {mine} in distribution {payout} really {gap} tokens too {high}, as the intern's notebook has it? Fix whatever is wrong there, and tell me the right reward."
