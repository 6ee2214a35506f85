# Model-written. All people, securities and records are made up.
format: 1
name: Brokerage
title: the portfolio system
handbook: trading_desk_manual
paging: cursor
role: >
  You work the trading desk of a wealth manager. Orders are for whole shares and fill at once at the
  security's price, with no commission. A position is made of tax lots, which are sold oldest first. A
  portfolio's value is its cash plus the market value of its positions.
  Report a harvested loss as a positive amount, and a loss on raising cash as a negative gain.

tables:
  security:
    plural: securities
    ids: "sec_******"
    rows:
      - {symbol: BRDX, name: Broad Market Fund, kind: fund}
      - {symbol: OVRS, name: Overseas Equity Fund, kind: fund}
      - {symbol: CBDF, name: Core Bond Fund, kind: fund}
      - {symbol: SMCQ, name: Small Companies Fund, kind: fund}
      - {symbol: HLVR, name: Halvern Industries, kind: stock}
      - {symbol: QNTL, name: Quintal Foods, kind: stock}
      - {symbol: MRWK, name: Marwick Energy, kind: stock}
      - {symbol: TSSL, name: Tessaly Health, kind: stock}
      - {symbol: ORVN, name: Orvane Semiconductor, kind: stock}
      - {symbol: PLDN, name: Peldon Rail, kind: stock}
      - {symbol: CRVB, name: Corvale Bancorp, kind: stock}
      - {symbol: WYXM, name: Wyxham Media, kind: stock}
    known_by: ["{name}", "{symbol}"]
    again: "{symbol}"
    columns:
      symbol: text
      name: text
      kind: {one_of: [fund, stock]}
      price: {type: money, is: "money(between(300, 1500) * 12) / 100"}
      restricted: {type: boolean, is: "kind == 'stock' and chance(0.35)"}
  model:
    ids: 21
    rows: [{name: Conservative}, {name: Balanced}, {name: Growth}]
    known_by: ["the {name} model"]
    columns:
      name: text
  weight:
    rows:
      - {model: 1, security: 1, percent: 22}
      - {model: 1, security: 2, percent: 10}
      - {model: 1, security: 3, percent: 55}
      - {model: 2, security: 1, percent: 38}
      - {model: 2, security: 2, percent: 18}
      - {model: 2, security: 3, percent: 32}
      - {model: 3, security: 1, percent: 48}
      - {model: 3, security: 2, percent: 24}
      - {model: 3, security: 4, percent: 16}
    columns:
      model: {ref: model}
      security: {ref: security}
      percent: integer
  client:
    ids: 7101
    rows: 38
    known_by: ["{name}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      reinvests_dividends: {type: boolean, chance: 0.5}
  portfolio:
    ids: "U#######"
    rows: {per: client, count: [1, 1]}
    known_by: ["{client}'s portfolio", "the portfolio of {client}"]
    again: the portfolio
    columns:
      client: {ref: client}
      registration: {one_of: {taxable: 3, retirement: 1}}
      model: {ref: model}
      cash: {type: money, range: [1500, 9000]}
      value: {type: money, computed: cash + sum(p.market_value for p in positions)}
  position:
    ids: 310001
    rows: {per: portfolio, count: [5, 6]}
    unique: [[portfolio, security]]
    columns:
      portfolio: {ref: portfolio}
      rank: {type: integer, hidden: true, default: 0, is: len(p for p in portfolio.positions if p.id < id)}
      security:
        ref: security
        is: >
          only(w.security for w in portfolio.model.weights if len(v for v in portfolio.model.weights if v.id < w.id) == rank) if rank < 3
          else pick(s for s in all_securities if s.kind == 'stock')
      shares: {type: integer, computed: sum(l.shares for l in lots)}
      market_value: {type: money, computed: security.price * sum(l.shares for l in lots)}
      unrealized: {type: money, computed: sum((security.price - l.unit_cost) * l.shares for l in lots)}
  lot:
    noun: tax lot
    ids: 8800001
    rows: {per: position, count: [1, 3]}
    columns:
      position: {ref: position}
      bought_on: {type: date, is: "today - (between(3, 28) if chance(0.15) else between(35, 1100))"}
      shares: {type: integer, is: "between(60, 220) if position.security.kind == 'fund' else between(4, 16) * 5"}
      unit_cost: {type: money, is: "position.security.price * (between(96, 106) if bought_on > today - 30 else between(65, 135)) / 100"}
  trade:
    ids: "ord_********"
    columns:
      portfolio: {ref: portfolio}
      security: {ref: security}
      side: {one_of: [buy, sell]}
      shares: integer
      realized: money
      traded_on: date
  movement:
    columns:
      portfolio: {ref: portfolio}
      kind: {one_of: [deposit, withdrawal, dividend]}
      amount: money
      posted_on: date

tools:
  clients_query: {search: client, by: [name]}
  clients_fetch: {get: client}
  securities_query: {search: security, by: [symbol, name, kind], page_size: 15}
  securities_fetch: {get: security}
  models_query: {search: model, by: [name]}
  models_fetch: {get: model, with: [weights]}
  portfolios_query: {search: portfolio, by: [client, model]}
  portfolios_fetch: {get: portfolio}
  positions_query: {search: position, by: [portfolio, security], page_size: 20}
  lots_query: {search: lot, by: [position, bought_on], requires: [position], sort: [bought_on]}
  orders_buy:
    about: Buy shares with a portfolio's cash. They form a tax lot dated today.
    args: {portfolio: portfolio, security: security, shares: {type: integer, range: [1, 100000]}}
    does: |
      assert security.price * shares <= portfolio.cash, "There is not enough cash."
      position = first(p for p in portfolio.positions if p.security == security)
      if position is None:
          position = create("position", portfolio=portfolio, security=security)
      portfolio.cash -= security.price * shares
      create("lot", position=position, bought_on=today, shares=shares, unit_cost=security.price)
      return create("trade", portfolio=portfolio, security=security, side='buy', shares=shares, traded_on=today)
    example:
      given: {security 1: {price: 20}, portfolio 1: {cash: 500}}
      call: {portfolio: 1, security: 1, shares: 10}
      then:
        portfolio 1: {cash: 300}
        position 1: {portfolio: 1, security: 1}
        lot 1: {position: 1, bought_on: 2025-03-10, shares: 10, unit_cost: 20}
        trade 1: {portfolio: 1, security: 1, side: buy, shares: 10, traded_on: 2025-03-10}
  orders_sell:
    about: Sell shares from a position, oldest lots first. The proceeds go to cash, and the result gives the gain realized (negative for a loss).
    args: {position: position, shares: {type: integer, range: [1, 100000]}}
    does: |
      assert shares <= position.shares, "The position has too few shares."
      wanted = shares
      gain = money(0)
      for lot in sorted((l for l in position.lots if l.shares > 0), key=lambda l: l.bought_on):
          taken = min(wanted, lot.shares)
          if taken > 0:
              gain += (position.security.price - lot.unit_cost) * taken
              lot.shares -= taken
              wanted -= taken
      position.portfolio.cash += position.security.price * shares
      return create("trade", portfolio=position.portfolio, security=position.security, side='sell', shares=shares, realized=gain, traded_on=today)
    example:
      given:
        security 1: {price: 20}
        portfolio 1: {cash: 0}
        position 1: {portfolio: 1, security: 1}
        lot 1: {position: 1, bought_on: 2024-06-01, shares: 10, unit_cost: 25}
        lot 2: {position: 1, bought_on: 2023-06-01, shares: 10, unit_cost: 12}
      call: {position: 1, shares: 14}
      then:
        portfolio 1: {cash: 280}
        lot 1: {shares: 6}
        lot 2: {shares: 0}
        trade 1: {portfolio: 1, security: 1, side: sell, shares: 14, realized: 60, traded_on: 2025-03-10}
  cash_post:
    about: Post a deposit, a withdrawal or a dividend to a portfolio's cash. The amount is always positive.
    args: {portfolio: portfolio, kind: movement.kind, amount: money}
    does: |
      assert amount > 0, "The amount must be above zero."
      assert kind != 'withdrawal' or amount <= portfolio.cash, "There is not enough cash."
      portfolio.cash += -amount if kind == 'withdrawal' else amount
      create("movement", portfolio=portfolio, kind=kind, amount=amount, posted_on=today)
    example:
      given: {portfolio 1: {cash: 500}}
      call: {portfolio: 1, kind: withdrawal, amount: 120}
      then: {portfolio 1: {cash: 380}, movement 1: {portfolio: 1, kind: withdrawal, amount: 120, posted_on: 2025-03-10}}
  securities_split:
    about: Apply a stock split. Every lot's shares are multiplied by the ratio, and its unit cost and the security's price are divided by it.
    args: {security: security, ratio: {type: integer, range: [2, 10]}}
    does: |
      security.price = security.price / ratio
      for lot in [l for p in security.positions for l in p.lots]:
          update(lot, shares=lot.shares * ratio, unit_cost=lot.unit_cost / ratio)
    example:
      given: {security 1: {price: 90}, position 1: {security: 1}, lot 1: {position: 1, shares: 10, unit_cost: 60}}
      call: {security: 1, ratio: 3}
      then: {security 1: {price: 30}, lot 1: {shares: 30, unit_cost: 20}}
  securities_restrict:
    about: Put a security on the restricted list. Nothing is traded.
    args: {security: security}
    does: security.restricted = True
    example: {given: {security 1: {restricted: false}}, call: {security: 1}, then: {security 1: {restricted: true}}}
  portfolios_set_model:
    about: Put a portfolio on another model. Nothing is traded.
    args: {portfolio: portfolio, model: model}
    does: portfolio.model = model
    example: {given: {model 1: {}, portfolio 1: {}}, call: {portfolio: 1, model: 1}, then: {portfolio 1: {model: 1}}}

policy:
  restricted-list:
    says: Do not buy a security that is marked restricted. Selling one is allowed.
    forbids: {orders_buy: security.restricted}
  no-wash-sales:
    says: In a taxable portfolio, do not sell from a position that has an unrealized loss and a lot bought in the last 30 days, as the loss could be a wash sale.
    forbids: {orders_sell: position.portfolio.registration == 'taxable' and position.unrealized < 0 and any(l.bought_on >= today - 30 for l in position.lots)}

procedures:
  investing:
    title: Investing new money
    takes: {portfolio: portfolio, amount: money}
    text: >
      Post the deposit. For each fund in the portfolio's model, take its percent of the deposit, and buy as many whole
      shares as that pays for, in one order. What is left stays in cash, and present holdings make no difference.
    does: |
      cash_post(portfolio, 'deposit', amount)
      for weight in portfolio.model.weights:
          orders_buy(portfolio, weight.security, floor(amount * weight.percent / 100 / weight.security.price))
  harvesting:
    title: Harvesting losses
    takes: {portfolio: portfolio}
    text: >
      Sell the whole of each position, fund or stock, whose unrealized loss is more than $200, but pass over any that has a lot
      bought in the last 30 days; that is not a refusal. Buy nothing, so that the losses stand.
    does: |
      loss = money(0)
      for position in [p for p in portfolio.positions if p.unrealized < -200]:
          if not any(l.bought_on >= today - 30 for l in position.lots):
              sale = orders_sell(position, position.shares)
              loss -= sale.realized
      return loss
  raising_cash:
    title: Raising cash for a withdrawal
    takes: {portfolio: portfolio, amount: money}
    text: >
      Use the portfolio's cash first. Raise the rest from one position: the largest by market value among those that
      have no lot bought in the last 30 days. Sell the fewest whole shares that cover it. Then post the withdrawal.
    does: |
      source = max((p for p in portfolio.positions if not any(l.bought_on >= today - 30 for l in p.lots)), key=lambda p: p.market_value)
      sale = orders_sell(source, ceil((amount - portfolio.cash) / source.security.price))
      cash_post(portfolio, 'withdrawal', amount)
      return sale.realized
  dividend:
    title: Paying a dividend
    takes: {security: security, per_share: money}
    text: >
      Post a dividend to each portfolio that holds the security, for the shares it held at the start. If the client reinvests dividends,
      buy as many whole shares of that security as the dividend alone pays for, if that is at least one. A restricted security's dividend
      just stays in cash; that is not a refusal.
    does: |
      for position in security.positions:
          income = per_share * position.shares
          cash_post(position.portfolio, 'dividend', income)
          if not security.restricted and position.portfolio.client.reinvests_dividends and income >= security.price:
              orders_buy(position.portfolio, security, floor(income / security.price))
  sell_list:
    title: Moving a stock to the sell list
    takes: {security: security}
    text: >
      Sell every retirement portfolio's whole position. In a taxable portfolio, sell the whole position if it has an unrealized loss and no lot bought
      in the last 30 days. If it has no loss, sell only the shares in lots bought more than 365 days ago, in one order, if there are any.
      Leave the rest; that is not a refusal. Proceeds stay in cash.
    does: |
      for position in security.positions:
          if position.portfolio.registration == 'retirement':
              orders_sell(position, position.shares)
          elif position.unrealized < 0:
              if not any(l.bought_on >= today - 30 for l in position.lots):
                  orders_sell(position, position.shares)
          else:
              seasoned = sum(l.shares for l in position.lots if l.bought_on < today - 365)
              if seasoned > 0:
                  orders_sell(position, seasoned)

scenarios:
  firm_exposure:
    levels: [1]
    cast:
      security: pick(s for s in all_securities if s.kind == 'stock')
    says:
      - "{security} is in the news this morning. What is the market value of our clients' holdings in it, all together?"
      - "Risk is asking about our exposure to {security}. What do the positions in it add up to, at market value?"
    does: return sum(p.market_value for p in security.positions)
  split:
    levels: [1]
    cast:
      security: pick(s for s in all_securities if s.kind == 'stock')
      ratio: pick(2, 3, 4)
    says:
      - "{security} splits {ratio}-for-1 today, and our books still show the old shares. Please apply it."
      - "The custodian has confirmed a {ratio}-for-1 split in {security}. Could you put it through?"
    does: securities_split(security, ratio)
  client_buys:
    levels: [2]
    cast:
      portfolio: pick(p for p in all_portfolios if p.cash > 3000)
      security: pick(s for s in all_securities if s.kind == 'stock')
      budget: money(between(4, 12) * 250)
    either: security.restricted
    says:
      - "The client has been reading about {security}. Please buy as many shares as {budget} will pay for in {portfolio}, and tell me the cash balance afterwards for my note to them."
      - "Could you put up to {budget} of the cash in {portfolio} into {security}, as many shares as that allows? It's the client's own idea, and they'll want to know how much cash is left."
    does: |
      orders_buy(portfolio, security, floor(budget / security.price))
      return portfolio.cash
  client_sells:
    levels: [2]
    cast:
      position: pick(p for p in all_positions if p.security.kind == 'stock' and p.unrealized < 0)
      portfolio: position.portfolio
      security: position.security
    either: portfolio.registration == 'taxable' and any(l.bought_on >= today - 30 for l in position.lots)
    says:
      - "The client has lost patience with {security}. Please sell all of it from {portfolio}, and tell me the cash balance afterwards so we can talk about what to buy."
      - "Could you sell the whole {security} holding in {portfolio}? The client rang about it, and would like to know how much cash they'll have afterwards."
    does: |
      held = only(p for p in portfolio.positions if p.security == security)
      orders_sell(held, held.shares)
      return portfolio.cash
  new_money:
    levels: [3]
    cast:
      portfolio: pick(all_portfolios)
      amount: money(between(16, 240) * 250)
    says:
      - "{amount} [has arrived|came in this morning] for {portfolio}, from [an inheritance|a bonus|a house sale]. Please post it and invest the new money [the usual way|by its model]."
      - "Could you [book|post] a deposit of {amount} to {portfolio} and invest it [today|before the close]? [The wire has landed|The check has cleared|The client doesn't want it sitting idle]."
      - "There's {amount} of new money for {portfolio}, [not yet posted|still to be booked]. Can you [see to|take care of] investing it, [as we agreed at their review|as the manual says]?"
    does: investing(portfolio, amount)
  new_model:
    levels: [3]
    cast:
      portfolio: pick(all_portfolios)
      model: pick(m for m in all_models if m != portfolio.model)
      amount: money(between(20, 200) * 250)
    says:
      - "After [the annual review|a new risk questionnaire], {portfolio} moves to {model}. Please change it over without selling anything, and [post and invest|book and invest] the {amount} of new money that [has just arrived|came with the form] on that model."
      - "Please [switch|move] {portfolio} to {model}, as the client's [plans have|goals have] changed, and then post and invest their {amount} deposit. [Don't sell anything|Existing holdings stay]."
      - "The client has [signed up for|agreed to] {model}, and [sent|wired] {amount} of new money. Could you change the model on {portfolio} first, and then post and invest the deposit, [selling nothing|with no other trades]?"
    does: |
      portfolios_set_model(portfolio, model)
      investing(portfolio, amount)
  tax_losses:
    levels: [3]
    cast:
      portfolio: pick(f for f in all_portfolios if f.registration == 'taxable' and any(p.unrealized < -200 and not any(l.bought_on >= today - 30 for l in p.lots) for p in f.positions))
    says:
      - "The client [has sold a rental property|has a big gain elsewhere|sold a business this year], so please harvest the losses in {portfolio}. [How much|What total] loss does that give them to [set against it|offset it]?"
      - "Could you [do|run] the loss harvesting on {portfolio}? [Their accountant|Their tax adviser|The client] [wants|has asked for] the total loss realized."
      - "We [promised|agreed] to harvest losses in {portfolio} [this week|today|before their tax meeting]. Can you [see to it|go ahead], and give me the total loss realized so I can report back?"
    does: return harvesting(portfolio)
  withdrawal:
    levels: [3]
    cast:
      portfolio: pick(f for f in all_portfolios if any(p.market_value > 13000 and not any(l.bought_on >= today - 30 for l in p.lots) for p in f.positions))
      amount: money(between(38, 56) * 250)
    says:
      - "The client needs {amount} out of {portfolio} for [a new roof|tuition|a wedding]. Please raise the cash and [post|book] the withdrawal. What gain or loss does the sale realize? [They're worried about the tax|Their accountant will ask]."
      - "Could you raise the cash for a {amount} withdrawal from {portfolio}, and [pay it out|post it]? [They're buying a car|A medical bill has come|It's for a deposit on a house]. [Tell me|Let me know] the realized gain or loss, for their tax estimate."
      - "We have [a signed|a verified] request to withdraw {amount} from {portfolio}. Can you raise the cash and [send it|put it through]? [For the file|For their accountant], I need the gain or loss realized."
    does: return raising_cash(portfolio, amount)
  pay_date:
    levels: [4, 5]
    cast:
      security: pick(s for s in all_securities if s.kind == 'stock')
      per_share: security.price * between(12, 30) / 1000
    says:
      - "It's the pay date for {security}, at {per_share} a share. Please pay the dividend to our holders."
      - "The custodian has credited us with the {security} dividend of {per_share} a share. Could you pay it out to the portfolios that hold the stock?"
    does: dividend(security, per_share)
  downgrade:
    levels: [4, 5]
    cast:
      security: pick(s for s in all_securities if s.kind == 'stock')
    says:
      - "The investment committee moved {security} to the sell list this morning. Please carry that out across our portfolios."
      - "Research has downgraded {security} and put it on the sell list. Could you make the sales that our manual calls for?"
    goes_with: [no_more_buying]
    does: sell_list(security)
  no_more_buying:
    levels: [1]
    weight: 0.15
    cast:
      security: pick(s for s in all_securities if s.kind == 'stock')
    says:
      - "One of our partners has joined the board of {security}. Please put it on the restricted list."
      - "Compliance wants no more purchases of {security} for now. Could you mark it restricted?"
    also:
      - "Nobody should buy {security} back in the meantime, so put it on the restricted list too."
      - "The same decision bars new purchases, so please also mark {security} as restricted."
    does: |
      assert not security.restricted
      securities_restrict(security)

invariants:
  - says: A portfolio's cash is never negative.
    each: portfolio
    holds: cash >= 0
  - says: No lot is short, or dated in the future.
    each: lot
    holds: shares >= 0 and bought_on <= today
  - says: A model never invests more than all of the money.
    each: model
    holds: sum(w.percent for w in weights) <= 100
