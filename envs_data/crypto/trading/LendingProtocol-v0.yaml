# Model-written. All people and records are made up.
format: 1
name: LendingProtocol
title: the lending protocol
handbook: ops_guide
paging: offset
role: >
  You operate vaults on an on-chain lending protocol for a firm that manages them for clients, and you run its keeper. A vault locks whole tokens of one
  collateral and owes a dollar stablecoin. Its health_bps is collateral value times the liquidation threshold over debt, rounded down;
  below 10000 it can be liquidated. Requests come from the risk desk and client managers.

tables:
  reserve:
    rows: [{symbol: ARKA, typical: 80}, {symbol: BRIN, typical: 24}, {symbol: CELD, typical: 140}, {symbol: DOVO, typical: 12}, {symbol: ESKR, typical: 50}, {symbol: FYNE, typical: 36}, {symbol: GALT, typical: 64}]
    known_by: ["{symbol}"]
    again: "{symbol}"
    columns:
      symbol: text
      typical: {type: integer, hidden: true}
      price: {type: money, is: "money(round(typical * between(80, 125) / 100))"}
      threshold_bps: {type: integer, is: "pick(7000, 7500, 8000, 8250)"}
      bonus_bps: {type: integer, is: "pick(500, 750, 1000)"}
      frozen: {type: boolean, is: "False"}
  report:
    noun: oracle report
    rows: {per: reserve, count: [3, 3]}
    columns:
      reserve: {ref: reserve}
      reported_at: {type: datetime, is: "now - between(1, 14) - 15 * len(r for r in reserve.reports if r.id > id)"}
      price: {type: money, is: "reserve.price * between(88, 97) / 100"}
  client:
    rows: 25
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{company}", unique: true}
      address: {text: "0x{****************}"}
      stable_balance: {type: money, range: [5000, 30000], step: 250}
      allowance: {type: money, default: 0, is: "0"}
      mandate: {one_of: {discretionary: 3, advisory: 2}}
  vault:
    rows: {per: client, count: [3, 4]}
    ids: 1201
    unique: [[client, reserve]]
    known_by: ["{client}'s {reserve} vault", "vault {label}"]
    again: the vault
    columns:
      label: {code: "V-####"}
      client: {ref: client}
      reserve: {ref: reserve}
      collateral: {type: integer, is: "10 * int(between(900, 4000) / number(reserve.price))"}
      debt: {type: money, is: "money(100 * int(number(reserve.price) * collateral * reserve.threshold_bps / pick(between(9000, 9950), between(10050, 11900), between(10050, 11900), between(12000, 21000)) / 100))"}
      health_bps: {type: integer, computed: "int(number(reserve.price) * collateral * reserve.threshold_bps / number(debt) + 0.000001) if debt > 0 else None"}
      spare_tokens: {type: integer, is: "0 if chance(0.5) else between(5, 60)"}
      status: {one_of: {open: 1, closed: 0}}
  liquidation:
    columns:
      vault: {ref: vault}
      repaid: money
      seized: integer
  margin_call:
    columns:
      vault: {ref: vault}
      message: note

tools:
  reserves: {search: reserve, by: [symbol]}
  oracle_reports: {search: report, by: [reserve], sort: [-reported_at]}
  clients: {search: client, by: [name, mandate]}
  client_data: {get: client}
  vaults: {search: vault, by: [label, client, reserve, status], page_size: 15}
  approve:
    about: Set how much of a client's stablecoin the pool may take, in place of the present allowance.
    args: {client: client, amount: money}
    does: |
      assert amount >= 0, "An allowance cannot be negative."
      client.allowance = amount
    example: {given: {client 1: {allowance: 5}}, call: {client: 1, amount: 300}, then: {client 1: {allowance: 300}}}
  repay:
    about: Pay down a vault's debt from its client's stablecoin balance. It uses up that much allowance, so approve exactly what you will repay first.
    args: {vault: vault, amount: money}
    does: |
      assert 0 < amount <= vault.debt, "The amount must be within the debt."
      assert amount <= vault.client.allowance, "Insufficient allowance."
      assert amount <= vault.client.stable_balance, "Insufficient balance."
      vault.debt -= amount
      update(vault.client, allowance=vault.client.allowance - amount, stable_balance=vault.client.stable_balance - amount)
    example:
      given: {client 1: {allowance: 300, stable_balance: 1000}, vault 1: {client: 1, debt: 500}}
      call: {vault: 1, amount: 300}
      then: {vault 1: {debt: 200}, client 1: {allowance: 0, stable_balance: 700}}
  borrow:
    about: Draw more stablecoin from a vault into its client's balance.
    args: {vault: vault, amount: money}
    does: |
      assert vault.status == 'open' and not vault.reserve.frozen and amount > 0, "Borrowing is not open on this vault."
      vault.debt += amount
      assert vault.health_bps >= 10000, "The vault would be liquidatable."
      vault.client.stable_balance += amount
    example:
      given: {reserve 1: {price: 10, threshold_bps: 8000, frozen: false}, client 1: {stable_balance: 0}, vault 1: {client: 1, reserve: 1, collateral: 100, debt: 100, status: open}}
      call: {vault: 1, amount: 200}
      then: {vault 1: {debt: 300}, client 1: {stable_balance: 200}}
  supply_spare:
    about: Lock all the spare tokens kept for a vault as its collateral.
    args: {vault: vault}
    does: |
      assert vault.status == 'open' and vault.spare_tokens > 0, "There is nothing to supply."
      update(vault, collateral=vault.collateral + vault.spare_tokens, spare_tokens=0)
    example: {given: {vault 1: {status: open, collateral: 100, spare_tokens: 15}}, call: {vault: 1}, then: {vault 1: {collateral: 115, spare_tokens: 0}}}
  close_vault:
    about: Close a vault that has no debt. Its collateral is unlocked into its spare tokens.
    args: {vault: vault}
    does: |
      assert vault.status == 'open' and vault.debt == 0, "The vault must be open and free of debt."
      update(vault, status='closed', spare_tokens=vault.spare_tokens + vault.collateral, collateral=0)
    example: {given: {vault 1: {status: open, debt: 0, collateral: 100, spare_tokens: 5}}, call: {vault: 1}, then: {vault 1: {status: closed, collateral: 0, spare_tokens: 105}}}
  liquidate:
    about: Have the keeper repay half of a liquidatable vault's debt, and seize collateral worth that plus the reserve's bonus, rounded down to whole tokens. Returns the liquidation.
    args: {vault: vault}
    does: |
      assert vault.health_bps < 10000, "This vault is healthy."
      repaid = vault.debt / 2
      seized = min(vault.collateral, int(number(repaid) * (10000 + vault.reserve.bonus_bps) / 10000 / number(vault.reserve.price)))
      update(vault, debt=vault.debt - repaid, collateral=vault.collateral - seized)
      return create("liquidation", vault=vault, repaid=repaid, seized=seized)
    example:
      given: {reserve 1: {price: 10, threshold_bps: 8000, bonus_bps: 500}, vault 1: {reserve: 1, collateral: 100, debt: 900}}
      call: {vault: 1}
      then: {vault 1: {debt: 450, collateral: 53}, liquidation 1: {vault: 1, repaid: 450, seized: 47}}
  push_price:
    about: Make an oracle report its reserve's price. The health of every vault in that collateral follows.
    args: {report: report}
    does: |
      report.reserve.price = report.price
      return report.reserve
    example: {given: {reserve 1: {price: 10}, report 1: {reserve: 1, price: 9.2}}, call: {report: 1}, then: {reserve 1: {price: 9.2}}}
  freeze_reserve:
    about: Stop new borrowing against a collateral. Everything else still works.
    args: {reserve: reserve}
    does: reserve.frozen = True
    example: {given: {reserve 1: {frozen: false}}, call: {reserve: 1}, then: {reserve 1: {frozen: true}}}
  send_margin_call:
    about: Ask a vault's client for more collateral.
    args: {vault: vault, message: note}
    does: return create("margin_call", vault=vault, message=message)
    example: {given: {vault 1: {}}, call: {vault: 1, message: Top up}, then: {margin_call 1: {vault: 1}}}
  flash_unwind:
    about: Clear a vault's whole debt with a flash loan, by selling just enough whole collateral tokens at the reserve's price. The change goes to the client's balance. It needs no allowance.
    args: {vault: vault}
    does: |
      sold = ceil(number(vault.debt) / number(vault.reserve.price) - 0.000001)
      assert vault.debt > 0 and sold <= vault.collateral, "There is no debt, or too little collateral."
      vault.client.stable_balance += vault.reserve.price * sold - vault.debt
      update(vault, debt=money(0), collateral=vault.collateral - sold)
    example:
      given: {reserve 1: {price: 30}, client 1: {stable_balance: 5}, vault 1: {client: 1, reserve: 1, collateral: 50, debt: 1000}}
      call: {vault: 1}
      then: {vault 1: {debt: 0, collateral: 16}, client 1: {stable_balance: 25}}

policy:
  borrowing-buffer:
    says: Do not borrow from a vault whose health is below 15000 beforehand.
    forbids: {borrow: vault.health_bps < 15000}
  advisory-collateral:
    says: Do not supply spare tokens for a client whose mandate is advisory.
    forbids: {supply_spare: vault.client.mandate == 'advisory'}

procedures:
  defending:
    title: Defending a client's vaults
    takes: {client: client}
    text: >
      Act once on each vault whose health is below 12000 at the start. If the mandate is advisory, only send a margin call on it, which is not a refusal.
      If it is discretionary, supply the vault's spare tokens where it has any, and otherwise repay a tenth of its debt from the client's balance.
    does: |
      for vault in [v for v in client.vaults if v.health_bps < 12000]:
          if client.mandate == 'advisory':
              send_margin_call(vault)
          elif vault.spare_tokens > 0:
              supply_spare(vault)
          else:
              amount = vault.debt / 10
              approve(client, amount)
              repay(vault, amount)
  exit:
    title: Client exit
    takes: {client: client}
    text: Flash-unwind each of the client's vaults, and then close it. The client's stablecoin is not used to repay anything.
    does: |
      for vault in client.vaults:
          flash_unwind(vault)
          close_vault(vault)
  keeper:
    title: Keeper round
    takes: {reserve: reserve}
    text: >
      Use the reserve's price as it stands. Liquidate, once, each vault in that collateral whose health is below 10000. Send a margin call on each
      whose health, before the round, was from 10000 to 10999. Leave the rest.
    does: |
      total = money(0)
      for vault in reserve.vaults:
          if vault.health_bps < 10000:
              done = liquidate(vault)
              total += done.repaid
          elif vault.health_bps < 11000:
              send_margin_call(vault)
      return total
  shock:
    title: Price shock response
    takes: {reserve: reserve}
    text: >
      Freeze the reserve and push its latest oracle report. Then take the vaults in that collateral whose health is below 11000 at the new price. Where the client's
      mandate is discretionary, supply the vault's spare tokens, or if it has none, repay a tenth of its debt from the client's balance. Whatever the mandate, send a
      margin call on each of these vaults whose health is still below 11000 after that. Liquidate nothing, and supply nothing for advisory clients, which is not a refusal.
    does: |
      freeze_reserve(reserve)
      push_price(max(reserve.reports, key=lambda r: r.reported_at))
      for vault in [v for v in reserve.vaults if v.health_bps < 11000]:
          if vault.client.mandate == 'discretionary':
              if vault.spare_tokens > 0:
                  supply_spare(vault)
              else:
                  amount = vault.debt / 10
                  approve(vault.client, amount)
                  repay(vault, amount)
          if vault.health_bps < 11000:
              send_margin_call(vault)
  offboarding:
    title: Offboarding a collateral
    takes: {reserve: reserve}
    text: >
      Freeze the reserve. Flash-unwind and close each of its vaults whose client has a discretionary mandate. On a vault of an advisory client, only send a margin call.
    does: |
      freeze_reserve(reserve)
      for vault in reserve.vaults:
          if vault.client.mandate == 'discretionary':
              flash_unwind(vault)
              close_vault(vault)
          else:
              send_margin_call(vault)

scenarios:
  exposure:
    levels: [1]
    cast:
      client: pick(c for c in all_clients if len(c.vaults) > 1)
    says:
      - "I'm writing the monthly statement for {client}. What is their debt across all vaults?"
      - "{client} has asked how much they've borrowed in total. What do their vaults owe?"
    does: return sum(v.debt for v in client.vaults)
  weakest:
    levels: [1]
    cast:
      reserve: pick(all_reserves)
    says:
      - "{reserve} is sliding. Which vault in it has the lowest health? Give me its label."
      - "For the risk call, what's the label of the least healthy {reserve} vault?"
    does: |
      worst = min(reserve.vaults, key=lambda v: v.health_bps)
      return worst.label
  pause:
    levels: [1]
    cast:
      reserve: pick(all_reserves)
    says:
      - "Liquidity in {reserve} has dried up. Please freeze the reserve, and nothing more for now."
      - "Governance voted to stop new borrowing against {reserve}. Could you freeze it?"
    also: ["We don't want new borrowing against {reserve} while this lasts, so freeze the reserve as well.", "Please freeze {reserve} too, until things calm down."]
    does: freeze_reserve(reserve)
  paying_down:
    levels: [2]
    cast:
      client: pick(c for c in all_clients if len(c.vaults) > 1 and all(v.debt > 4750 for v in c.vaults))
      amount: money(250 * between(2, 19))
    says:
      - "{client} wants less risk, so please repay {amount} from their balance on whichever of their vaults has the lowest health. They'll want to hear its health afterwards, in basis points."
      - "Could you pay {amount} off {client}'s least healthy vault, out of their stablecoin? I need that vault's new health in bps for my note to them."
    does: |
      vault = min(client.vaults, key=lambda v: v.health_bps)
      approve(client, amount)
      repay(vault, amount)
      return vault.health_bps
  drawing:
    levels: [2]
    cast:
      vault: pick(v for v in all_vaults if v.health_bps > 12500 and v.debt > 4000)
      amount: money(50 * between(4, 18))
    either: vault.health_bps < 15000
    says:
      - "The client has an invoice to pay. Please borrow {amount} from {vault}, and tell me their stablecoin balance when you've finished, so I can see if it covers the bill."
      - "Could you draw another {amount} on {vault}? They'll ask what stablecoin they then hold, so let me know."
    does: |
      borrow(vault, amount)
      return vault.client.stable_balance
  topping_up:
    levels: [2]
    cast:
      vault: pick(v for v in all_vaults if v.spare_tokens > 0 and v.health_bps < 12000)
    either: vault.client.mandate == 'advisory'
    says:
      - "I don't like the look of {vault}. Please supply its spare tokens, and tell me its health in basis points afterwards, so I can judge if that's enough."
      - "Could you put the spare tokens into {vault} before the weekend? Risk will want its health in bps when you're done."
    does: |
      supply_spare(vault)
      return vault.health_bps
  nervous:
    levels: [3]
    cast:
      client: pick(c for c in all_clients if c.mandate == 'discretionary' and c.stable_balance > 9000 and len(v for v in c.vaults if v.health_bps < 12000) > 1)
    says:
      - "[Markets are jumpy|A large unlock is coming|Volatility is picking up], and {client} is [thinly covered|close to the edge]. Please defend their vaults."
      - "{client} [called in a panic|can't be reached this week|is worried about the weekend]. Could you defend their vaults [by the ops guide|the usual way]?"
      - "[Risk has|The morning report has] flagged {client}. Can you [see to|take care of] defending their vaults [today|before the close]?"
    does: defending(client)
  leaving:
    levels: [3]
    cast:
      client: pick(c for c in all_clients if len(c.vaults) > 1)
    says:
      - "{client} [has ended our mandate|is winding down|is moving to another manager]. Please [run|carry out] their exit, and tell me their stablecoin balance afterwards, as that's what we wire back."
      - "The [notice period|contract] for {client} ends today. Could you do the client exit? I [need|would like] their final stablecoin balance for [the closing statement|the handover]."
      - "[The board of|The treasurer at] {client} wants out of borrowing altogether. Can you [put through|handle] their exit and [give me|send me] the stablecoin balance they're left with, for the closing letter?"
    does: |
      exit(client)
      return client.stable_balance
  bot_down:
    levels: [3]
    cast:
      reserve: pick(r for r in all_reserves if any(v.health_bps < 10000 for v in r.vaults))
    says:
      - "The keeper bot [ran out of gas|crashed|lost its node] on {reserve}. Please do the keeper round by hand, and [tell me|let me know] how much debt it repays, for the incident log."
      - "Could you [run|do] a keeper round on {reserve}? [Nothing has fired since midnight.|Some vaults are under water.] I [need|would like] the total debt repaid for the risk call."
      - "{reserve} [missed|is overdue for] its keeper round. Can you [catch it up|run it now] and [give me|send me] the total debt repaid, for the daily report?"
    does: return keeper(reserve)
    goes_with: [pause]
  crash:
    levels: [4, 5]
    cast:
      vault: pick(all_vaults)
    says:
      - "The collateral in {vault} has dropped sharply, and our price is behind the oracle. Please run the price shock response for the whole reserve."
      - "The token backing {vault} is falling fast, and it won't be the only vault hit. Could you run the price shock response on that reserve?"
    does: shock(vault.reserve)
  sunset:
    levels: [4, 5]
    cast:
      vault: pick(all_vaults)
    says:
      - "The issuer of the token in {vault} is shutting down. Please offboard that collateral for all our clients."
      - "Governance has voted to drop the collateral that {vault} uses, and we haven't acted on it yet. Could you offboard the whole reserve?"
    does: offboarding(vault.reserve)

invariants:
  - says: A closed vault has neither debt nor collateral.
    each: vault
    holds: status == 'open' or (debt == 0 and collateral == 0)
  - says: No client's balance or allowance is negative.
    each: client
    holds: stable_balance >= 0 and allowance >= 0
