# Model-written. All people and records are made up.
format: 1
name: StakingPool
title: the staking console
handbook: runbook
paging: cursor
role: >
  You run a custodial staking service on a proof-of-stake chain. Time is counted in epochs, not dates, and amounts are whole tokens. A delegation is
  one client's stake with one validator. Requests come from the staking desk and client support.

tables:
  chain:
    rows: 1
    columns:
      epoch: {type: integer, range: [410, 980]}
      unbonding_epochs: {type: integer, is: "pick(14, 21, 28)"}
      min_restake: {type: integer, is: "pick(30, 40, 50, 60)"}
  validator:
    ids: "valoper1**********"
    rows: [{moniker: Anvil Node}, {moniker: Blue Heron}, {moniker: Cairn Stake}, {moniker: Driftwood}, {moniker: Ember Labs}, {moniker: Fjord One}, {moniker: Granite Peak}, {moniker: Halyard}, {moniker: Ironbark}, {moniker: Juniper Ops}, {moniker: Kestrel Hill}, {moniker: Lantern Bay}]
    known_by: ["{moniker}"]
    again: "{moniker}"
    columns:
      moniker: text
      status: {one_of: [active, jailed], is: "'jailed' if chance(0.45) and len(moniker) < 11 else 'active'"}
      commission_bps: {type: integer, range: [200, 1200], step: 5, unique: true}
      uptime_percent: {type: number, is: "between(9400, 9999) / 100 if status == 'active' else between(6000, 8900) / 100"}
      our_stake: {type: integer, computed: sum(d.staked for d in delegations)}
  client:
    rows: 28
    ids: 6001
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: {text: "{person_name}", unique: true}
      email: {is: email(name), unique: true}
      liquid: {type: integer, range: [200, 6000], step: 10}
      cover: {one_of: {insured: 1, uninsured: 1}}
      locked_until_epoch: {type: integer, is: "first(all_chains).epoch + between(5, 90) if chance(0.25) else first(all_chains).epoch - between(5, 200)"}
  delegation:
    rows: {per: client, count: [3, 5]}
    ids: 30001
    unique: [[client, validator]]
    known_by: ["{client}'s delegation to {validator}", "{client}'s stake with {validator}"]
    again: the delegation
    columns:
      client: {ref: client}
      validator: {ref: validator}
      staked: {type: integer, range: [500, 20000], step: 100}
      rewards: {type: integer, is: "0 if chance(0.15) else 1 + staked * between(1, 14) // 1000"}
  unbonding:
    rows: {per: client, count: [1, 3]}
    ids: 77001
    columns:
      client: {ref: client}
      validator: {ref: validator}
      amount: {type: integer, range: [100, 6000], step: 50}
      matures_at_epoch: {type: integer, is: "first(all_chains).epoch + between(-12, 12)"}
      status: {one_of: {waiting: 1, withdrawn: 0}}
  slash:
    plural: slashes
    rows: {per: validator, count: [1, 1], where: status == 'jailed'}
    columns:
      validator: {ref: validator}
      epoch: {type: integer, is: "first(all_chains).epoch - between(1, 3)"}
      cause: {one_of: [downtime, double_sign]}
      penalty_percent: {type: integer, is: "pick(1, 2) if cause == 'downtime' else pick(4, 5)"}
  reimbursement:
    columns:
      client: {ref: client}
      amount: integer

routines:
  bond:
    takes: {client: client, validator: validator, amount: integer}
    does: |
      existing = first(d for d in client.delegations if d.validator == validator)
      if existing:
          existing.staked += amount
      else:
          create("delegation", client=client, validator=validator, staked=amount, rewards=0)

tools:
  chain_params: {search: chain, about: The current epoch and the staking parameters.}
  validator_list: {search: validator, by: [moniker, status], sort: [commission_bps, uptime_percent], page_size: 15}
  validator_show: {get: validator}
  client_list: {search: client, by: [name, email]}
  client_show: {get: client}
  delegation_list: {search: delegation, by: [client, validator], page_size: 15}
  unbonding_list: {search: unbonding, by: [client, validator, status, matures_at_epoch]}
  slash_list: {search: slash, by: [validator]}
  stake_delegate:
    about: Stake some of a client's liquid tokens with a validator.
    args: {client: client, validator: validator, amount: integer}
    does: |
      assert 0 < amount <= client.liquid, "The client has too few liquid tokens."
      client.liquid -= amount
      bond(client, validator, amount)
    example:
      given: {client 1: {liquid: 500}, validator 1: {}}
      call: {client: 1, validator: 1, amount: 200}
      then: {client 1: {liquid: 300}, delegation 1: {client: 1, validator: 1, staked: 200, rewards: 0}}
  stake_redelegate:
    about: Move a delegation's whole stake to another validator at once. Unclaimed rewards stay behind.
    args: {delegation: delegation, validator: validator}
    does: |
      assert delegation.staked > 0 and validator != delegation.validator, "There is nothing to move."
      bond(delegation.client, validator, delegation.staked)
      delegation.staked = 0
    example:
      given: {client 1: {}, validator 1: {}, validator 2: {}, delegation 1: {client: 1, validator: 1, staked: 700}, delegation 2: {client: 1, validator: 2, staked: 100}}
      call: {delegation: 1, validator: 2}
      then: {delegation 1: {staked: 0}, delegation 2: {staked: 800}}
  stake_unbond:
    about: Start unbonding tokens from a delegation. They mature after the chain's unbonding period. Returns the unbonding.
    args: {delegation: delegation, amount: integer}
    does: |
      assert 0 < amount <= delegation.staked, "That is more than is staked."
      chain = first(all_chains)
      delegation.staked -= amount
      return create("unbonding", client=delegation.client, validator=delegation.validator, amount=amount, matures_at_epoch=chain.epoch + chain.unbonding_epochs, status='waiting')
    example:
      given: {chain 1: {epoch: 500, unbonding_epochs: 21}, client 1: {}, validator 1: {}, delegation 1: {client: 1, validator: 1, staked: 700}}
      call: {delegation: 1, amount: 300}
      then: {delegation 1: {staked: 400}, unbonding 1: {client: 1, validator: 1, amount: 300, matures_at_epoch: 521, status: waiting}}
  unbonding_withdraw:
    about: Move an unbonding that matures at or before the current epoch into the client's liquid tokens.
    args: {unbonding: unbonding}
    does: |
      assert unbonding.status == 'waiting' and unbonding.matures_at_epoch <= first(all_chains).epoch, "This unbonding is not ready."
      unbonding.status = 'withdrawn'
      unbonding.client.liquid += unbonding.amount
    example:
      given: {chain 1: {epoch: 500}, client 1: {liquid: 10}, unbonding 1: {client: 1, amount: 300, matures_at_epoch: 500, status: waiting}}
      call: {unbonding: 1}
      then: {unbonding 1: {status: withdrawn}, client 1: {liquid: 310}}
  rewards_claim:
    about: Move a delegation's rewards into the client's liquid tokens.
    args: {delegation: delegation}
    does: |
      assert delegation.rewards > 0, "There are no rewards."
      delegation.client.liquid += delegation.rewards
      delegation.rewards = 0
    example: {given: {client 1: {liquid: 10}, delegation 1: {client: 1, rewards: 45}}, call: {delegation: 1}, then: {client 1: {liquid: 55}, delegation 1: {rewards: 0}}}
  rewards_restake:
    about: Add a delegation's rewards to its own stake. They must be at least the chain's minimum restake.
    args: {delegation: delegation}
    does: |
      assert delegation.rewards >= first(all_chains).min_restake, "The rewards are below the minimum."
      update(delegation, staked=delegation.staked + delegation.rewards, rewards=0)
    example: {given: {chain 1: {min_restake: 40}, delegation 1: {staked: 700, rewards: 45}}, call: {delegation: 1}, then: {delegation 1: {staked: 745, rewards: 0}}}
  client_reimburse:
    about: Pay tokens from our insurance fund into a client's liquid balance.
    args: {client: client, amount: integer}
    does: |
      assert amount > 0, "The amount must be above zero."
      client.liquid += amount
      return create("reimbursement", client=client, amount=amount)
    example: {given: {client 1: {liquid: 10}}, call: {client: 1, amount: 35}, then: {client 1: {liquid: 45}, reimbursement 1: {client: 1, amount: 35}}}
  client_set_cover:
    about: Switch a client's slashing insurance on or off.
    args: {client: client, cover: client.cover}
    does: client.cover = cover
    example: {given: {client 1: {cover: uninsured}}, call: {client: 1, cover: insured}, then: {client 1: {cover: insured}}}

policy:
  no-jailed-validators:
    says: Do not delegate or redelegate to a jailed validator.
    forbids: {stake_delegate: validator.status == 'jailed', stake_redelegate: validator.status == 'jailed'}
  lock-ups:
    says: Do not unbond for a client whose lock-up runs to an epoch later than the current one.
    forbids: {stake_unbond: delegation.client.locked_until_epoch > first(all_chains).epoch}

procedures:
  compounding:
    title: Compounding
    takes: {client: client}
    text: >
      Take the client's delegations that have rewards. Restake the rewards where the validator is active and they reach the chain's minimum restake; claim them everywhere else.
    does: |
      chain = first(all_chains)
      for d in [d for d in client.delegations if d.rewards > 0]:
          if d.rewards >= chain.min_restake and d.validator.status == 'active':
              rewards_restake(d)
          else:
              rewards_claim(d)
  full_exit:
    title: Full exit
    takes: {client: client}
    text: Withdraw the client's unbondings that have matured. On each delegation, claim any rewards and unbond the whole stake.
    does: |
      chain = first(all_chains)
      for u in [u for u in client.unbondings if u.status == 'waiting' and u.matures_at_epoch <= chain.epoch]:
          unbonding_withdraw(u)
      for d in client.delegations:
          if d.rewards > 0:
              rewards_claim(d)
          stake_unbond(d, d.staked)
  fee_review:
    title: Validator review
    takes: {client: client}
    text: >
      The house pick is the active validator with the lowest commission. Redelegate to it each of the client's other delegations whose validator is jailed, has
      uptime below 96%, or charges more than 900 basis points. Leave rewards where they are.
    does: |
      best = min((v for v in all_validators if v.status == 'active'), key=lambda v: v.commission_bps)
      for d in [d for d in client.delegations if d.validator != best]:
          if d.validator.status == 'jailed' or d.validator.uptime_percent < 96 or d.validator.commission_bps > 900:
              stake_redelegate(d, best)
  slashing:
    title: Slashing response
    takes: {validator: validator}
    text: >
      For each delegation to the slashed validator, reimburse the client, if insured, the slash's penalty percentage of the stake as it now shows. Insured or not, redelegate the
      stake to the active validator with the highest uptime. Leave rewards and unbondings alone.
    does: |
      slash = first(validator.slashes)
      best = max((v for v in all_validators if v.status == 'active'), key=lambda v: v.uptime_percent)
      total = 0
      for d in validator.delegations:
          if d.client.cover == 'insured':
              amount = d.staked * slash.penalty_percent // 100
              client_reimburse(d.client, amount)
              total += amount
          stake_redelegate(d, best)
      return total
  retirement:
    title: Validator retirement
    takes: {validator: validator, successor: validator}
    text: >
      Claim any rewards on each delegation to the retiring validator. A stake of under 5,000 tokens is unbonded in full, unless the client's lock-up runs past the
      current epoch. Every other stake, those small locked ones included, is redelegated to the successor, which is not a refusal.
    does: |
      chain = first(all_chains)
      for d in validator.delegations:
          if d.rewards > 0:
              rewards_claim(d)
          if d.staked < 5000 and d.client.locked_until_epoch <= chain.epoch:
              stake_unbond(d, d.staked)
          else:
              stake_redelegate(d, successor)

scenarios:
  earned:
    levels: [1]
    cast:
      client: pick(c for c in all_clients if len(d for d in c.delegations if d.rewards > 0) > 1)
    says:
      - "{client} is asking what they've earned. How many tokens of unclaimed rewards do they have in all?"
      - "For their statement, what do {client}'s unclaimed rewards add up to?"
    does: return sum(d.rewards for d in client.delegations)
  buying_cover:
    levels: [1]
    cast:
      client: pick(c for c in all_clients if c.cover == 'uninsured')
    says:
      - "{client} has signed the slashing insurance rider. Please switch their cover on."
      - "After reading about slashing, {client} wants to be insured. Could you set that up?"
    also: ["{client} has also signed up for slashing insurance, so please switch that on.", "While you're in the account, {client} wants slashing cover from now on."]
    does: client_set_cover(client, 'insured')
  matured:
    levels: [2]
    cast:
      client: pick(c for c in all_clients if any(u.matures_at_epoch <= first(all_chains).epoch for u in c.unbondings))
    says:
      - "{client} is wondering where their unstaked tokens are. Please withdraw whatever has matured, and tell me their liquid balance afterwards."
      - "Could you withdraw the matured unbondings for {client}? They want to know how many liquid tokens they'll then have."
    does: |
      chain = first(all_chains)
      for u in [u for u in client.unbondings if u.status == 'waiting' and u.matures_at_epoch <= chain.epoch]:
          unbonding_withdraw(u)
      return client.liquid
  more_stake:
    levels: [2]
    cast:
      client: pick(c for c in all_clients if c.liquid > 1000)
      validator: pick(all_validators)
      amount: 50 * between(2, 19)
    either: validator.status == 'jailed'
    says:
      - "{client} wants to stake {amount} tokens with {validator}, on a friend's advice. Please do it, and tell me their liquid balance when you've finished, as they may want to stake more."
      - "Could you delegate {amount} tokens to {validator} for {client}? They've asked how many liquid tokens they'll have after that."
    does: |
      stake_delegate(client, validator, amount)
      return client.liquid
  needs_cash:
    levels: [2]
    cast:
      delegation: pick(d for d in all_delegations if d.staked > 3000)
      amount: 100 * between(5, 29)
    either: delegation.client.locked_until_epoch > first(all_chains).epoch
    says:
      - "Please unbond {amount} tokens from {delegation}; they have a bill coming. They'd like to know how much stays staked there."
      - "The client needs some liquidity. Could you start unbonding {amount} tokens of {delegation}, and tell me how much stays staked there, for the confirmation?"
    does: |
      stake_unbond(delegation, amount)
      return delegation.staked
  idle_rewards:
    levels: [3]
    cast:
      client: pick(c for c in all_clients if len(d for d in c.delegations if d.rewards > 0) > 2)
    says:
      - "{client} [has noticed|is annoyed] that their rewards are sitting idle. Please compound them, and [tell me|let me know] their total stake afterwards so I can write back."
      - "The compounding job [skipped|timed out on] {client} [last epoch|again]. Could you run it by hand? I [need|would like] their total stake once it's done, to close the ticket."
      - "Can you compound for {client} [today|before their statement goes out], and [give me|send me] their total staked after that?"
    does: |
      compounding(client)
      return sum(d.staked for d in client.delegations)
    goes_with: [buying_cover]
  leaving:
    levels: [3]
    cast:
      client: pick(c for c in all_clients if c.locked_until_epoch < first(all_chains).epoch)
    says:
      - "{client} [is moving to self-custody|is closing their account|is selling up]. Please [start|carry out] a full exit, and tell me how many liquid tokens they have straight afterwards."
      - "We have [signed|written] instructions from {client} for a full exit. Could you [see to it|put it through]? They're asking what their liquid balance will be right after."
      - "Can you do a full exit for {client}? [They've had enough of staking.|They need the money for a house.] [Give me|Send me] the liquid balance once it's under way, so I can tell them what's available now."
    does: |
      full_exit(client)
      return client.liquid
  poor_yield:
    levels: [3]
    cast:
      client: pick(c for c in all_clients if any(d.validator.commission_bps > 900 or d.validator.uptime_percent < 96 for d in c.delegations))
    says:
      - "{client} [says their yield is poor|is earning less than we advertise|is threatening to leave]. Please [do|run] a validator review on their stake."
      - "Could you give {client} a validator review? [They picked their validators years ago|They got their validators from a forum post] and have [asked us to tidy up|agreed to any moves]."
      - "It's time for the [yearly|quarterly] validator review for {client}. Can you [carry it out|take care of it] [today|this epoch]?"
    does: fee_review(client)
    goes_with: [buying_cover]
  slashed:
    levels: [4, 5]
    cast:
      client: pick(c for c in all_clients if len(d for d in c.delegations if d.validator.status == 'jailed') == 1)
    says:
      - "{client} tells us that one of their validators has been slashed and jailed. Please run the slashing response for everyone who stakes with it, and tell me how many tokens it costs the insurance fund."
      - "One of the validators that {client} stakes with has been slashed and jailed. Could you run the slashing response for all our clients who are on it? I need the total we reimburse."
    does: |
      hit = only(d for d in client.delegations if d.validator.status == 'jailed')
      return slashing(hit.validator)
  shutting_down:
    levels: [4, 5]
    cast:
      client: pick(all_clients)
    says:
      - "{client} rang to say that the validator they have the most staked with is shutting down. Please retire it for all our clients. As its successor, use whichever other active validator has the lowest commission."
      - "{client} has had a retirement notice from the validator with their biggest delegation. Could you handle the retirement for everyone we have there? The successor should be the remaining active validator with the lowest commission."
    does: |
      biggest = max(client.delegations, key=lambda d: d.staked)
      retirement(biggest.validator, min((v for v in all_validators if v.status == 'active' and v != biggest.validator), key=lambda v: v.commission_bps))

invariants:
  - says: No stake or reward is negative, and a client has one delegation to a validator.
    each: delegation
    holds: staked >= 0 and rewards >= 0 and len(d for d in client.delegations if d.validator == validator) == 1
  - says: Only matured unbondings have been withdrawn.
    each: unbonding
    holds: status == 'waiting' or matures_at_epoch <= first(all_chains).epoch
