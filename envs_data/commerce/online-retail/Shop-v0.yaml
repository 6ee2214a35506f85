# Model-written. All people and records are made up.
format: 1
name: Shop
title: the online shop
paging: cursor
handbook: playbook
role: >
  You work the support desk of an online shop for outdoor clothing. Some messages come from
  colleagues, and some straight from customers, whose identity has already been checked. Refunds go
  to the original payment method unless store credit is asked for. What a customer paid for an item
  means its price after discount and with tax. Round amounts to the nearest cent. Send an email only
  when the request or the playbook calls for one.

tables:
  customer:
    rows: 60
    ids: "cus_********"
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      tier: {one_of: {standard: 2, plus: 1}}
      status: {one_of: {active: 1, closed: 0}}
      newsletter: {chance: 0.6}
      home_city: {text: "{city}", hidden: true}
      local_tax: {type: number, hidden: true, is: "pick(0.0, 5.0, 6.0, 6.25, 7.0, 8.25)"}
      store_credit:
        type: money
        computed: sum(g.amount for g in goodwill_credits) + sum(r.amount for o in orders for r in o.refunds if r.method == 'store_credit')
  address:
    plural: addresses
    rows: {per: customer, count: [1, 3]}
    ids: "adr_********"
    columns:
      customer: {ref: customer}
      position: {type: integer, hidden: true, is: len(a for a in customer.addresses if a.id < id)}
      label: {one_of: [home, work, family], is: "'home' if position == 0 else 'work' if position == 1 else 'family'"}
      street: {text: "{1-900} {street}"}
      city: {is: customer.home_city}
  product:
    ids: "prd_******"
    rows:
      - {name: Ridgeline rain jacket, category: outerwear, price: 149}
      - {name: Alder down vest, category: outerwear, price: 119}
      - {name: Tundra parka, category: outerwear, price: 279}
      - {name: Gale windbreaker, category: outerwear, price: 84.5}
      - {name: Summit softshell, category: outerwear, price: 99, final_sale: true}
      - {name: Cedar fleece, category: tops, price: 74}
      - {name: Campfire flannel shirt, category: tops, price: 58}
      - {name: Drift sun hoodie, category: tops, price: 52.5}
      - {name: Trailhead tee, category: tops, price: 28}
      - {name: Harbor wool sweater, category: tops, price: 66, final_sale: true}
      - {name: Merino base layer, category: tops, price: 69.95}
      - {name: Switchback hiking skirt, category: bottoms, price: 54}
      - {name: Powder ski bib, category: bottoms, price: 189}
      - {name: Ember beanie, category: accessories, price: 24.95}
      - {name: Canyon sun hat, category: accessories, price: 36}
      - {name: Basalt web belt, category: accessories, price: 22, final_sale: true}
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      category: {one_of: [outerwear, tops, bottoms, accessories]}
      price: money
      final_sale: boolean
      status: {one_of: {on_sale: 1, withdrawn: 0}}
      dark: {one_of: [black, navy, charcoal, olive], hidden: true}
      bright: {one_of: [rust, teal, mustard, red], hidden: true}
  variant:
    rows: {per: product, count: [6, 6]}
    ids: "var_******"
    known_by: ["the {color} {product_name} in size {size}", "SKU {sku}"]
    columns:
      product: {ref: product}
      product_name: {computed: product.name}
      position: {type: integer, hidden: true, is: len(v for v in product.variants if v.id < id)}
      sku: {code: "??-#####"}
      color: {is: product.dark if position < 3 else product.bright}
      size: {one_of: [S, M, L], is: "'S' if position % 3 == 0 else 'M' if position % 3 == 1 else 'L'"}
      available: {type: integer, is: "0 if chance(0.27) else between(6, 60)"}
  coupon:
    ids: "cpn_******"
    rows:
      - {code: WELCOME10, percent_off: 10}
      - {code: TRAIL15, percent_off: 15}
      - {code: FRIENDS20, percent_off: 20}
      - {code: COMEBACK25, percent_off: 25}
    known_by: ["{code}"]
    columns:
      code: text
      percent_off: integer
  order:
    rows: 170
    ids: "ord_********"
    known_by:
      - "order {number}"
      - "{customer}'s order of {placed_on}"
      - {says: "{customer}'s most recent order", highest: placed_on}
    columns:
      number: {code: "W######"}
      customer: {ref: customer}
      address: {ref: address, is: pick(customer.addresses)}
      stage: {one_of: {warehouse: 23, road: 19, arrived: 58}, hidden: true}
      status: {one_of: [processing, shipped, cancelled], is: "'processing' if stage == 'warehouse' else 'shipped'"}
      placed_on:
        type: date
        is: today - (between(0, 3) if stage == 'warehouse' else between(4, 20) if stage == 'road' else between(10, 40) if chance(0.5) else between(41, 85))
      promised_on: {type: date, is: placed_on + 7}
      payment: {one_of: {card: 5, wallet: 2}}
      chargeback_open: {type: boolean, is: "stage == 'arrived' and chance(0.15)"}
      coupon: {ref: coupon, blank: 0.7}
      tax_percent: {type: number, is: customer.local_tax}
      subtotal: {type: money, is: sum(l.unit_price * l.quantity for l in lines)}
      discount: {type: money, is: sum(l.unit_discount * l.quantity for l in lines)}
      tax: {type: money, is: sum(l.unit_tax * l.quantity for l in lines)}
      shipping_fee: {type: money, is: "0 if customer.tier == 'plus' else pick(6.95, 8.95, 12.5)"}
      total: {type: money, is: subtotal - discount + tax + shipping_fee}
      refunded: {type: money, computed: sum(r.amount for r in refunds)}
  shipment:
    rows: {per: order, count: [1, 1], where: stage != 'warehouse'}
    ids: "shp_********"
    known_by:
      - "parcel {tracking}"
      - "the parcel for {order}"
    again: the parcel
    columns:
      order: {ref: order}
      tracking: {code: "??#########"}
      carrier: {one_of: [Kestrel Freight, Bluepost, Overland Parcel]}
      status: {one_of: [in_transit, delivered, lost], is: "'in_transit' if order.stage == 'road' else 'delivered'"}
      shipped_on: {type: date, is: "order.placed_on + between(1, 2)"}
      delivered_on: {type: date, is: "shipped_on + between(2, 7) if status == 'delivered' else None"}
      last_scan_on: {type: date, is: "delivered_on or min(today, shipped_on + between(1, 4))"}
      replaces: {ref: shipment, default: null, back: replacements}
  line:
    noun: order line
    rows: {per: order, count: [1, 4]}
    ids: "lin_********"
    unique: [[order, product]]
    known_by: ["the {product_name} on {order}"]
    again: the {product_name}
    columns:
      order: {ref: order}
      product: {ref: product}
      product_name: {computed: product.name}
      variant: {ref: variant, is: pick(product.variants)}
      quantity: {type: integer, is: "pick(1, 1, 1, 1, 2)"}
      unit_price: {type: money, is: product.price}
      unit_discount: {type: money, is: unit_price * ((order.coupon.percent_off or 0) / 100)}
      unit_tax: {type: money, is: (unit_price - unit_discount) * (order.tax_percent / 100)}
      paid: {type: money, computed: (unit_price - unit_discount + unit_tax) * quantity}
      status: {one_of: [unshipped, shipped, cancelled, lost], is: "'unshipped' if order.stage == 'warehouse' else 'shipped'"}
      shipment: {ref: shipment, is: first(order.shipments)}
  rma:
    noun: return
    plural: returns
    ids: "rma_********"
    rows:
      per: line
      count: [1, 1]
      where: today - shipment.delivered_on > 6 and not product.final_sale and not order.chargeback_open and chance(0.45 if today - shipment.delivered_on < 36 else 0.12)
    known_by:
      - "return {number}"
      - "{customer}'s {product_name} return"
    columns:
      number: {code: "R-#####"}
      line: {ref: line}
      customer: {ref: customer, is: line.order.customer}
      product_name: {computed: line.product.name}
      quantity: {type: integer, is: line.quantity}
      value: {type: money, is: line.paid}
      reason: {one_of: {wrong_size: 4, changed_mind: 4, faulty: 2}}
      status:
        one_of: [authorized, received, refunded, exchanged, cancelled]
        is: "'refunded' if today - line.shipment.delivered_on >= 36 else 'received' if chance(0.6) else 'authorized'"
      exchange_for:
        ref: variant
        is: >
          pick(v for v in line.product.variants if v.color == line.variant.color and v != line.variant)
          if reason == 'wrong_size' and status != 'refunded' else None
      opened_on:
        type: date
        is: line.shipment.delivered_on + between(1, 12) if status == 'refunded' else max(line.shipment.delivered_on + 1, today - between(6, 12))
      received_on: {type: date, is: "None if status == 'authorized' else today - between(1, 4) if status == 'received' else opened_on + between(3, 8)"}
      condition:
        one_of: [as_new, worn, defective]
        is: "None if status == 'authorized' else 'defective' if reason == 'faulty' else 'worn' if status == 'received' and chance(0.25) else 'as_new'"
      disposition: {one_of: [restocked, written_off], is: "None if status != 'refunded' else 'restocked' if condition == 'as_new' else 'written_off'"}
  refund:
    rows: {per: rma, count: [1, 1], where: status == 'refunded'}
    ids: "ref_********"
    columns:
      order: {ref: order, is: rma.line.order}
      rma: {ref: rma}
      reason: {one_of: [returned, cancelled, shipping_fee, blemish, price_drop, lost_parcel], is: "'returned'"}
      amount: {type: money, is: "rma.value - (6 if rma.reason == 'changed_mind' and rma.customer.tier == 'standard' else 0)"}
      method: {one_of: {original_payment: 3, store_credit: 1}}
      issued_on: {type: date, is: rma.received_on + 1}
  goodwill_credit:
    rows: {per: customer, count: [0, 1]}
    ids: "gwc_********"
    columns:
      customer: {ref: customer}
      amount: {type: money, range: [5, 25], step: 5}
      granted_on: {type: date, range: [-130, -3]}
      note: {type: note, text: [Long wait on chat, Box arrived crushed, Gift note left out, Checkout error]}
  stock_alert:
    rows: 110
    keep: variant.available == 0
    unique: [[customer, variant]]
    ids: "alt_********"
    columns:
      customer: {ref: customer}
      variant: {ref: variant}
  claim:
    noun: carrier claim
    ids: "clm_********"
    unique: [[shipment]]
    columns:
      shipment: {ref: shipment}
      amount: money
      filed_on: date
  email:
    ids: "eml_********"
    columns:
      order: {ref: order}
      template: {one_of: [receipt, item_cancelled, parcel_lost, late_apology, price_adjusted, exchange_unavailable]}
      sent_on: date

routines:
  pay_back:
    takes: {order: order, amount: money, reason: refund.reason, method: refund.method}
    does: |
      assert amount > 0, "A refund must be more than zero."
      assert amount <= order.total - order.refunded, f"Only {order.total - order.refunded} of this order is left to refund."
      return create("refund", order=order, amount=amount, reason=reason, method=method, issued_on=today)

tools:
  customers_search: {search: customer, by: [name, email, tier], shows: [name, email, tier, status]}
  customers_get: {get: customer, with: [addresses, goodwill_credits, stock_alerts]}
  products_search: {search: product, by: [name, category, final_sale], page_size: 20}
  products_get: {get: product, with: [variants]}
  variants_search: {search: variant, about: Search colors and sizes. `available` is the stock not yet promised to any order., by: [sku, product, product_name, color, size]}
  variants_get: {get: variant}
  coupons_list: {search: coupon, by: [code]}
  orders_search:
    search: order
    by: [number, customer, status, coupon, placed_on]
    shows: [number, customer, status, placed_on, coupon, total]
    sort: [-placed_on, total]
    page_size: 15
  orders_get: {get: order, with: [lines, shipments, refunds]}
  lines_search:
    search: line
    by: [order, product, product_name, variant, shipment, status]
    shows: [order, product, product_name, variant, shipment, quantity, unit_price, paid, status]
    page_size: 15
  lines_get: {get: line, with: [returns]}
  shipments_search: {search: shipment, by: [tracking, order, carrier, status, last_scan_on, delivered_on], sort: [last_scan_on], page_size: 15}
  shipments_get: {get: shipment}
  returns_search: {search: rma, by: [number, customer, product_name, status, reason, opened_on, received_on], sort: [opened_on], page_size: 12}
  refunds_search: {search: refund, by: [order, reason, method, issued_on], sort: [-issued_on], page_size: 20}
  customers_update:
    about: Change a customer's email address or newsletter subscription.
    args: {customer: customer, email: {type: text, optional: true}, newsletter: {type: boolean, optional: true}}
    does: update(customer, email=email or customer.email, newsletter=customer.newsletter if newsletter is None else newsletter)
    example:
      given: {customer 1: {email: a@example.com, newsletter: true}}
      call: {customer: 1, newsletter: false}
      then: {customer 1: {newsletter: false}}
  customers_close:
    about: Close an account that has no order in processing. This ends the newsletter. The result gives the store credit left on it.
    args: {customer: customer}
    does: |
      assert customer.status == 'active', "This account is already closed."
      assert not any(o.status == 'processing' for o in customer.orders), "An order is still in processing."
      update(customer, status='closed', newsletter=False)
      return {'store_credit': customer.store_credit}
    example:
      given: {customer 1: {status: active, newsletter: true}}
      call: {customer: 1}
      then: {customer 1: {status: closed, newsletter: false}}
  goodwill_grant:
    about: Give a customer goodwill store credit as an apology. It is not a refund, and belongs to no order.
    args: {customer: customer, amount: money, note: note}
    does: |
      assert amount > 0, "The amount must be more than zero."
      return create("goodwill_credit", customer=customer, amount=amount, granted_on=today, note=note)
    example:
      given: {customer 1: {}}
      call: {customer: 1, amount: 10, note: Sorry}
      then: {goodwill_credit 1: {customer: 1, amount: 10, granted_on: 2025-03-10}}
  products_set_price:
    about: Set a product's price for new orders. Orders already placed keep theirs.
    args: {product: product, price: money}
    does: |
      assert price > 0, "The price must be more than zero."
      product.price = price
    example: {given: {product 1: {price: 50}}, call: {product: 1, price: 42}, then: {product 1: {price: 42}}}
  products_withdraw:
    about: Take a product off sale in every color and size, and drop its back-in-stock alerts. Orders are left as they are.
    args: {product: product}
    does: |
      assert product.status == 'on_sale', "This product is already withdrawn."
      product.status = 'withdrawn'
      for alert in [a for v in product.variants for a in v.stock_alerts]:
          delete(alert)
    example:
      given: {product 1: {status: on_sale}, variant 1: {product: 1}, stock_alert 1: {variant: 1}}
      call: {product: 1}
      then: {product 1: {status: withdrawn}, stock_alert 1: deleted}
  stock_alerts_create:
    about: Sign a customer up to hear when a sold-out variant is back.
    args: {customer: customer, variant: variant}
    does: |
      assert variant.available == 0, "This variant is in stock."
      return create("stock_alert", customer=customer, variant=variant)
    example:
      given: {customer 1: {}, variant 1: {available: 0}}
      call: {customer: 1, variant: 1}
      then: {stock_alert 1: {customer: 1, variant: 1}}
  stock_alerts_delete:
    about: Remove a back-in-stock alert.
    args: {alert: stock_alert}
    does: delete(alert)
    example: {given: {stock_alert 1: {}}, call: {alert: 1}, then: {stock_alert 1: deleted}}
  orders_redirect:
    about: Send an order that is still in processing to another of the customer's saved addresses.
    args: {order: order, address: address}
    does: |
      assert order.status == 'processing', f"This order is {order.status}."
      assert address.customer == order.customer, "That address is another customer's."
      order.address = address
    example:
      given: {customer 1: {}, address 1: {customer: 1}, address 2: {customer: 1}, order 1: {customer: 1, address: 1, status: processing}}
      call: {order: 1, address: 2}
      then: {order 1: {address: 2}}
  lines_cancel:
    about: >
      Cancel unshipped order lines, release their stock and refund what was paid for each. When an
      order's last line goes, the order is cancelled and its shipping fee is refunded too.
    args: {lines: [line], method: {type: refund.method, default: original_payment}}
    does: |
      total = money(0)
      for line in lines:
          assert line.status == 'unshipped', f"Line {line.id} is {line.status}."
          order = line.order
          line.status = 'cancelled'
          line.variant.available += line.quantity
          pay_back(order, line.paid, 'cancelled', method)
          total += line.paid
          if all(l.status == 'cancelled' for l in order.lines):
              order.status = 'cancelled'
              if order.shipping_fee > 0:
                  pay_back(order, order.shipping_fee, 'shipping_fee', method)
                  total += order.shipping_fee
      return {'refunded': total}
    example:
      given:
        variant 1: {available: 3}
        order 1: {status: processing, shipping_fee: 5, total: 82}
        line 1: {order: 1, variant: 1, quantity: 2, unit_price: 40, unit_discount: 4, unit_tax: 2.5, status: unshipped}
      call: {lines: [1]}
      then:
        line 1: {status: cancelled}
        variant 1: {available: 5}
        order 1: {status: cancelled}
        refund 1: {order: 1, amount: 77, reason: cancelled, method: original_payment, issued_on: 2025-03-10}
        refund 2: {order: 1, amount: 5, reason: shipping_fee, method: original_payment, issued_on: 2025-03-10}
  lines_swap_variant:
    about: Change an unshipped line to another color or size of the same product, at the same price.
    args: {line: line, variant: variant}
    does: |
      assert line.status == 'unshipped', f"This line is {line.status}."
      assert variant.product == line.product and variant != line.variant, "Choose another variant of the same product."
      assert variant.available >= line.quantity, f"Only {variant.available} are available."
      line.variant.available += line.quantity
      variant.available -= line.quantity
      line.variant = variant
    example:
      given:
        product 1: {}
        variant 1: {product: 1, available: 0}
        variant 2: {product: 1, available: 9}
        line 1: {product: 1, variant: 1, quantity: 2, status: unshipped}
      call: {line: 1, variant: 2}
      then: {line 1: {variant: 2}, variant 1: {available: 2}, variant 2: {available: 7}}
  refunds_create:
    about: >
      Refund part of a shipped order where nothing comes back: its shipping fee, an allowance for a
      blemish, a price drop or a lost parcel. Returns and cancellations make their own refunds.
    args:
      order: order
      amount: money
      reason: {one_of: [shipping_fee, blemish, price_drop, lost_parcel]}
      method: {type: refund.method, default: original_payment}
    does: |
      assert order.status == 'shipped', f"This order is {order.status}."
      return pay_back(order, amount, reason, method)
    example:
      - given: {order 1: {status: shipped, total: 60}}
        call: {order: 1, amount: 12, reason: blemish, method: store_credit}
        then: {refund 1: {order: 1, amount: 12, reason: blemish, method: store_credit, issued_on: 2025-03-10}}
      - given: {order 1: {status: shipped, total: 60}, refund 1: {order: 1, amount: 50}}
        call: {order: 1, amount: 12, reason: blemish}
        fails: left to refund
  returns_open:
    about: >
      Authorize the return of a delivered line and email the label. It covers the whole line unless
      a quantity is given. For an exchange, name the variant wanted; stock is checked when the item is back.
    args: {line: line, reason: rma.reason, quantity: {type: integer, optional: true, range: [1, 20]}, exchange_for: {type: variant, optional: true}}
    does: |
      assert line.status == 'shipped' and line.shipment.status == 'delivered', "This line has not been delivered."
      units = quantity or line.quantity
      assert units + sum(r.quantity for r in line.returns if r.status != 'cancelled') <= line.quantity, "That is more than is left to return."
      assert exchange_for is None or exchange_for.product == line.product, "An exchange must be for the same product."
      return create("rma", line=line, customer=line.order.customer, quantity=units, value=(line.unit_price - line.unit_discount + line.unit_tax) * units, reason=reason, exchange_for=exchange_for, status='authorized', opened_on=today)
    example:
      given:
        order 1: {customer: 1}
        shipment 1: {status: delivered}
        line 1: {order: 1, shipment: 1, status: shipped, quantity: 2, unit_price: 40, unit_discount: 4, unit_tax: 2.5}
      call: {line: 1, reason: faulty, quantity: 1}
      then: {rma 1: {line: 1, customer: 1, quantity: 1, value: 38.5, reason: faulty, status: authorized, opened_on: 2025-03-10}}
  returns_cancel:
    about: Cancel a return that has not reached the warehouse, and void its label.
    args: {rma: rma}
    does: |
      assert rma.status == 'authorized', f"This return is {rma.status}."
      rma.status = 'cancelled'
    example: {given: {rma 1: {status: authorized}}, call: {rma: 1}, then: {rma 1: {status: cancelled}}}
  returns_receive:
    about: Record that a return reached the warehouse today, and its condition.
    args: {rma: rma, condition: rma.condition}
    does: |
      assert rma.status == 'authorized', f"This return is {rma.status}."
      update(rma, status='received', received_on=today, condition=condition)
    example:
      given: {rma 1: {status: authorized}}
      call: {rma: 1, condition: worn}
      then: {rma 1: {status: received, received_on: 2025-03-10, condition: worn}}
  returns_dispose:
    about: Put a received return's goods back into stock, or write them off. This comes before its refund or exchange.
    args: {rma: rma, disposition: rma.disposition}
    does: |
      assert rma.status == 'received' and rma.disposition is None, "These goods are not waiting on the returns bench."
      rma.disposition = disposition
      if disposition == 'restocked':
          rma.line.variant.available += rma.quantity
    example:
      given: {variant 1: {available: 4}, line 1: {variant: 1}, rma 1: {line: 1, quantity: 2, status: received}}
      call: {rma: 1, disposition: restocked}
      then: {rma 1: {disposition: restocked}, variant 1: {available: 6}}
  returns_refund:
    about: Close a received return by refunding its value, less any deduction.
    args: {rma: rma, deduction: {type: money, default: 0}, method: {type: refund.method, default: original_payment}}
    does: |
      assert rma.status == 'received', f"This return is {rma.status}."
      assert rma.disposition is not None, "Restock the goods or write them off first."
      assert deduction >= 0, "A deduction cannot be negative."
      rma.status = 'refunded'
      refund = pay_back(rma.line.order, rma.value - deduction, 'returned', method)
      refund.rma = rma
      return refund
    example:
      given: {order 1: {total: 90}, line 1: {order: 1}, rma 1: {line: 1, value: 50, status: received, disposition: restocked}}
      call: {rma: 1, deduction: 6}
      then:
        rma 1: {status: refunded}
        refund 1: {order: 1, rma: 1, amount: 44, reason: returned, method: original_payment, issued_on: 2025-03-10}
  returns_exchange:
    about: Close a received return by sending out the variant that the customer asked for.
    args: {rma: rma}
    does: |
      assert rma.status == 'received', f"This return is {rma.status}."
      assert rma.disposition is not None, "Restock the goods or write them off first."
      assert rma.exchange_for is not None, "No exchange was asked for."
      assert rma.exchange_for.available >= rma.quantity, "The variant wanted is out of stock."
      rma.exchange_for.available -= rma.quantity
      rma.status = 'exchanged'
    example:
      given: {variant 1: {available: 4}, rma 1: {exchange_for: 1, quantity: 1, status: received, disposition: restocked}}
      call: {rma: 1}
      then: {rma 1: {status: exchanged}, variant 1: {available: 3}}
  shipments_declare_lost:
    about: >
      Give up on a parcel in transit. Its lines that are in stock go out again in one new parcel. The
      result gives what was paid for all its contents, and for those that could not be replaced. It refunds nothing.
    args: {shipment: shipment}
    does: |
      assert shipment.status == 'in_transit', f"This parcel is {shipment.status}."
      shipment.status = 'lost'
      contents = sum(l.paid for l in shipment.lines)
      for line in [l for l in shipment.lines if l.variant.available < l.quantity]:
          line.status = 'lost'
      if any(l.status == 'shipped' for l in shipment.lines):
          parcel = create("shipment", order=shipment.order, carrier=shipment.carrier, status='in_transit', shipped_on=today, last_scan_on=today, replaces=shipment)
          for resent in [l for l in shipment.lines if l.status == 'shipped']:
              resent.variant.available -= resent.quantity
              resent.shipment = parcel
      return {'contents_value': contents, 'not_replaced_value': sum(l.paid for l in shipment.lines)}
    example:
      given:
        variant 1: {available: 5}
        variant 2: {available: 0}
        shipment 1: {order: 1, carrier: Bluepost, status: in_transit}
        line 1: {shipment: 1, variant: 1, quantity: 2, status: shipped}
        line 2: {shipment: 1, variant: 2, quantity: 1, status: shipped}
      call: {shipment: 1}
      then:
        shipment 1: {status: lost}
        shipment 2: {order: 1, carrier: Bluepost, status: in_transit, shipped_on: 2025-03-10, last_scan_on: 2025-03-10, replaces: 1}
        line 1: {shipment: 2}
        line 2: {status: lost}
        variant 1: {available: 3}
  claims_file:
    about: Claim compensation from the carrier for a parcel that has been declared lost.
    args: {shipment: shipment, amount: money}
    does: |
      assert shipment.status == 'lost', "This parcel has not been declared lost."
      assert amount > 0, "The amount must be more than zero."
      return create("claim", shipment=shipment, amount=amount, filed_on=today)
    example:
      given: {shipment 1: {status: lost}}
      call: {shipment: 1, amount: 80}
      then: {claim 1: {shipment: 1, amount: 80, filed_on: 2025-03-10}}
  emails_send:
    about: Send the customer a standard email about one of their orders.
    args: {order: order, template: email.template}
    does: return create("email", order=order, template=template, sent_on=today)
    example:
      given: {order 1: {}}
      call: {order: 1, template: receipt}
      then: {email 1: {order: 1, template: receipt, sent_on: 2025-03-10}}

policy:
  return-window:
    says: Do not open a return or exchange more than 30 days after delivery, or more than 60 days for a Plus customer.
    forbids:
      returns_open: today - line.shipment.delivered_on > (60 if line.order.customer.tier == 'plus' else 30)
  final-sale:
    says: Do not open a return or exchange for a final-sale product.
    forbids: {returns_open: line.product.final_sale}
  open-chargeback:
    says: Refund nothing on an order that has an open chargeback, not even as store credit.
    forbids: {refunds_create: order.chargeback_open, returns_refund: rma.line.order.chargeback_open}
  goodwill-limit:
    says: Do not give goodwill credit to a customer who last had some 90 days ago or less.
    forbids: {goodwill_grant: any(today - g.granted_on <= 90 for g in customer.goodwill_credits)}

procedures:
  settling_a_return:
    title: Settling a received return
    takes: {rma: rma}
    text: >
      Restock goods that came back as new, and write off the rest. If the customer asked for an
      exchange and the variant wanted is in stock, send it. If it is out of stock, refund the return
      in full as store credit and send the exchange-unavailable email. Refund any other return to the
      original payment, with these deductions, which add up: 20% of its value if the goods are worn, to the nearest cent,
      and $6 for the label if a standard-tier customer changed their mind.
    does: |
      returns_dispose(rma, 'restocked' if rma.condition == 'as_new' else 'written_off')
      if rma.exchange_for is None:
          wear = rma.value * 0.2 if rma.condition == 'worn' else money(0)
          label = money(6) if rma.reason == 'changed_mind' and rma.customer.tier == 'standard' else money(0)
          returns_refund(rma, wear + label)
      elif rma.exchange_for.available >= rma.quantity:
          returns_exchange(rma)
      else:
          returns_refund(rma, method='store_credit')
          emails_send(rma.line.order, 'exchange_unavailable')
  lost_parcel:
    title: Lost parcels
    takes: {shipment: shipment}
    text: >
      Declare the parcel lost, which resends whatever is in stock. Refund what was paid for anything
      that could not be replaced, in one lost-parcel refund; the shipping fee is not refunded. Claim
      the value of the whole contents from the carrier, up to its liability limit of $250 a parcel.
      Send the customer the parcel-lost email.
    does: |
      lost = shipments_declare_lost(shipment)
      if lost.not_replaced_value > 0:
          refunds_create(shipment.order, lost.not_replaced_value, 'lost_parcel')
      claim = claims_file(shipment, min(lost.contents_value, money(250)))
      emails_send(shipment.order, 'parcel_lost')
      return claim.amount
  late_delivery:
    title: Delivery guarantee
    takes: {shipment: shipment}
    text: >
      The guarantee covers a parcel that was delivered after its order's promised date. Nothing is due,
      and nothing is sent, for one that came on or before that date. For a late one, refund the
      order's shipping fee, or give $5 of goodwill credit if shipping was free. Send the late-apology
      email for every late parcel, even where policy rules out the money.
    does: |
      order = shipment.order
      if shipment.delivered_on > order.promised_on:
          if order.shipping_fee > 0:
              refunds_create(order, order.shipping_fee, 'shipping_fee')
          else:
              goodwill_grant(order.customer, 5)
          emails_send(order, 'late_apology')
  pulling_a_product:
    title: Pulling a product
    takes: {product: product}
    text: >
      Withdraw the product from sale. Cancel every unshipped line for it, leaving the other lines of
      those orders alone, and send the item-cancelled email for each order affected. Give each Plus
      customer among them $10 of goodwill credit, once. Lines that have shipped need nothing.
    does: |
      products_withdraw(product)
      lines = [l for l in product.lines if l.status == 'unshipped']
      lines_cancel(lines)
      for line in lines:
          emails_send(line.order, 'item_cancelled')
      for customer in {l.order.customer for l in lines}:
          if customer.tier == 'plus':
              goodwill_grant(customer, 10)
  price_promise:
    title: Markdowns and the price promise
    takes: {product: product, price: money}
    text: >
      Set the new price. The price promise then covers the product's shipped lines on orders that
      were placed 14 days ago or less and used no coupon, unless a return has ever been opened for the line.
      For each line covered, make a price-drop refund of the line's unit price minus the new price,
      times its quantity, with no tax added, and send the price-adjusted email. A Plus customer's
      refund goes to the original payment, and anyone else's to store credit.
    does: |
      products_set_price(product, price)
      for line in [l for l in product.lines if l.status == 'shipped']:
          if today - line.order.placed_on <= 14 and line.order.coupon is None and len(line.returns) == 0:
              difference = (line.unit_price - price) * line.quantity
              refunds_create(line.order, difference, 'price_drop', 'original_payment' if line.order.customer.tier == 'plus' else 'store_credit')
              emails_send(line.order, 'price_adjusted')
  closing_an_account:
    title: Closing an account
    takes: {customer: customer}
    text: >
      Cancel all the lines of the customer's orders that are still in processing. Remove their
      back-in-stock alerts. Leave their returns and parcels to run their course. Then close the account.
    does: |
      for order in [o for o in customer.orders if o.status == 'processing']:
          lines_cancel([l for l in order.lines if l.status == 'unshipped'])
      for alert in customer.stock_alerts:
          stock_alerts_delete(alert)
      return customers_close(customer)

scenarios:
  where_is_it:
    levels: [1]
    cast:
      order: pick(o for o in all_orders if any(s.status == 'in_transit' for s in o.shipments))
      number: order.number
    says:
      - "Hi, I'm still waiting for order {number} and I never got a shipping email. What's the tracking number?"
      - "Could you give me the tracking number for my order? It's {number}. [I want to ask the carrier to hold it.|I need to be home to sign for it.]"
    does: return only(only(o for o in all_orders if o.number == number).shipments).tracking
  coupon_takings:
    levels: [1]
    means: income
    cast:
      coupon: pick(all_coupons)
      since: today - between(20, 60)
    says:
      - "Marketing is reviewing the {coupon} code. What do the orders that used it total, counting those placed on or after {since} and ignoring refunds?"
      - "How much have we charged altogether, before any refunds, on orders placed with {coupon} from {since} onward? It's for the campaign report."
    does: return sum(o.total for o in coupon.orders if o.placed_on >= since)
  stock_question:
    levels: [1]
    cast:
      product: pick(all_products)
    says:
      - "A hiking club is asking about a bulk order of the {product}. How many do we have available across all colors and sizes?"
      - "How many units of the {product} can we still sell, all variants together? [We might feature it in the newsletter.|Buying wants to know before reordering.]"
    does: return sum(v.available for v in product.variants)
  refund_report:
    levels: [1]
    means: cost
    cast:
      since: today - between(45, 70)
      until: since + between(20, 30)
    says:
      - "Finance is checking the payment processor's statement. How much did we refund to original payment methods from {since} through {until}?"
      - "What do our refunds from {since} to {until}, inclusive, add up to if you leave out the ones given as store credit?"
    does: |
      total = sum(r.amount for r in all_refunds if r.method == 'original_payment' and since <= r.issued_on <= until)
      assert total > 0
      return total
  unsubscribe:
    levels: [1]
    cast:
      customer: pick(c for c in all_customers if c.newsletter)
    says:
      - "This is {customer}. Please take me off your newsletter, [I get far too much mail|the unsubscribe link doesn't work]."
      - "{customer} rang and doesn't want the newsletter any more. Can you switch it off?"
    also: ["{customer} also wants to come off the newsletter.", "Please stop sending {customer} the newsletter, too."]
    does: customers_update(customer, newsletter=False)
  apology_credit:
    levels: [1, 2]
    cast:
      customer: pick(c for c in all_customers if not any(today - g.granted_on <= 90 for g in c.goodwill_credits))
      amount: money(5 * between(1, 8))
    says:
      - "{customer} has had a rough time with us lately. Please add {amount} to the account as goodwill credit."
      - "I promised {customer} some goodwill credit [after our chat kept dropping|for all the time spent on hold]. Could you put {amount} on the account?"
    does: goodwill_grant(customer, amount)
    goes_with: [unsubscribe, back_in_stock, receipt_copy]
  receipt_copy:
    levels: [1]
    cast:
      order: pick(all_orders)
    says:
      - "Could you resend the receipt for {order}? [It's needed for an expense claim.|The first one went to spam.]"
      - "The receipt for {order} never turned up. Please email it again."
    also: ["Please resend the receipt for {order} as well.", "The receipt for {order} needs emailing again, too."]
    does: emails_send(order, 'receipt')
  back_in_stock:
    levels: [1, 2]
    cast:
      customer: pick(all_customers)
      variant: pick(v for v in all_variants if v.available == 0 and not any(a.customer == customer for a in v.stock_alerts))
    says:
      - "Hello, this is {customer}. Your site says {variant} is sold out. Can you let me know when it's back?"
      - "{customer} is keen on {variant}, which we're out of. Please set up a back-in-stock alert."
    also: ["{customer} would also like an alert when {variant} is back in stock.", "And sign {customer} up to hear when we have {variant} again."]
    does: stock_alerts_create(customer, variant)
  wrong_address:
    levels: [2]
    cast:
      order: pick(o for o in all_orders if o.status == 'processing' and len(o.customer.addresses) > 1)
      number: order.number
      label: pick(a.label for a in order.customer.addresses if a != order.address)
    says:
      - "I picked the wrong address for order {number}. Can you send it to the {label} address on my account instead?"
      - "Hi! Nobody will be there to take in order {number}, so please deliver it to my saved {label} address. [Thanks!|Sorry for the bother.]"
    does: |
      mine = only(o for o in all_orders if o.number == number)
      orders_redirect(mine, only(a for a in mine.customer.addresses if a.label == label))
  wrong_size_ordered:
    levels: [2]
    cast:
      line: pick(l for l in all_lines if l.status == 'unshipped')
      number: line.order.number
      product: line.product
      size: pick(v.size for v in product.variants if v.size != line.variant.size)
    either: any(v.size == size and v.color == line.variant.color and v.available > 0 for v in product.variants)
    says:
      - "I just placed order {number} and chose the wrong size for the {product}. Could you make it size {size}, same color? If you don't have that, take it off the order."
      - "About my order {number}: I need the {product} in size {size} instead, in the color I picked. Should that be sold out, I'd rather cancel that item."
    does: |
      mine = only(l for l in only(o for o in all_orders if o.number == number).lines if l.product == product)
      wanted = only(v for v in product.variants if v.size == size and v.color == mine.variant.color)
      if wanted.available >= mine.quantity:
          lines_swap_variant(mine, wanted)
      else:
          lines_cancel([mine])
  cancel_order:
    levels: [1, 2]
    means: cost
    cast:
      order: pick(o for o in all_orders if o.status == 'processing')
      method: pick('original_payment', 'store_credit')
    words:
      method:
        original_payment: [to the original payment method, the way it was paid]
        store_credit: [as store credit, in store credit]
    says:
      - "It turns out that {order} was placed by mistake. Please cancel all of it, refund it {method} and tell me how much that comes to."
      - "Can you stop {order} before it ships? [The trip is off.|It won't arrive in time.] The money should go back {method}. What's the refund?"
    does: |
      done = lines_cancel([l for l in order.lines if l.status == 'unshipped'], method)
      return done.refunded
  send_it_back:
    levels: [3]
    cast:
      line: pick(l for l in all_lines if l.shipment.status == 'delivered' and l.quantity == 1 and not l.product.final_sale and len(l.returns) == 0 and not l.order.chargeback_open and len(x for o in l.order.customer.orders for x in o.lines if x.product == l.product) == 1)
      customer: line.order.customer
      product: line.product
      reason: pick('changed_mind', 'faulty')
    either: today - line.shipment.delivered_on > (60 if customer.tier == 'plus' else 30)
    words:
      reason:
        changed_mind: [I've changed my mind about it, I've decided I don't need it after all]
        faulty: [a seam has come apart, the stitching is defective]
    says:
      - "Hi, this is {customer}. I'd like to [return|send back] the {product} I bought from you, because {reason}. [I can't find the order number|I've deleted the confirmation email|I don't have the order number to hand]. Could you set that up, and remind me what I paid for it?"
      - "My name is {customer} and I got the {product} from your shop, but {reason}. Please [start|open] a return. How much did it cost me, [with tax|tax included]?"
    does: |
      mine = only(l for o in customer.orders for l in o.lines if l.product == product)
      returns_open(mine, reason)
      return mine.paid
  size_exchange:
    levels: [3]
    cast:
      line: pick(l for l in all_lines if today - l.shipment.delivered_on <= 30 and len(l.returns) == 0 and l.quantity == 1 and not l.order.chargeback_open)
      size: pick(v.size for v in line.product.variants if v.size != line.variant.size)
    either: line.product.final_sale
    says:
      - "{line} [doesn't fit|is the wrong size|turned out to be a poor fit]. Could you [set up|arrange] an exchange for size {size} in the same color, and resend that order's receipt?"
      - "We've been asked to [exchange|swap] {line} for size {size}, same color, as the fit is wrong. Please [arrange it|set up the exchange]. The receipt for that order [needs emailing again too|has gone missing, so email it again too]."
    does: |
      returns_open(line, 'wrong_size', exchange_for=only(v for v in line.product.variants if v.size == size and v.color == line.variant.color))
      emails_send(line.order, 'receipt')
    goes_with: [unsubscribe, back_in_stock]
  keep_it_for_less:
    levels: [2]
    cast:
      line: pick(l for l in all_lines if l.shipment.status == 'delivered' and l.quantity == 1 and len(l.returns) == 0)
      percent: pick(10, 15, 20, 25, 30)
      method: pick('original_payment', 'store_credit')
    either: line.order.chargeback_open
    words:
      method:
        original_payment: [to the original payment method]
        store_credit: [as store credit]
    says:
      - "{line} came with [a small stain|a pulled thread|a scuff], but the customer will keep it for {percent}% back on what was paid for it. Please refund that {method}. They've asked what the order will have cost them in the end, so what's its total less all refunds?"
      - "I've agreed an allowance for a blemish on {line}: {percent}% of what was paid for the item, {method}. Can you put it through, and tell me what the order's total comes to after all refunds, for my reply?"
    does: |
      refunds_create(line.order, line.paid * (percent / 100), 'blemish', method)
      return line.order.total - line.order.refunded
  upset_customer:
    levels: [2]
    cast:
      customer: pick(c for c in all_customers if any(r.status == 'authorized' for r in c.returns))
      amount: money(5 * between(2, 5))
    either: any(today - g.granted_on <= 90 for g in customer.goodwill_credits)
    says:
      - "{customer} couldn't get our labels to print and has decided to keep whatever hasn't reached us yet. Please cancel those returns and add {amount} of goodwill credit for the trouble."
      - "The courier never came for {customer}, who has given up on sending anything more back. Could you cancel any return we're still waiting for, and give {amount} in goodwill credit?"
    does: |
      for rma in [r for r in customer.returns if r.status == 'authorized']:
          returns_cancel(rma)
      goodwill_grant(customer, amount)
    goes_with: [unsubscribe, back_in_stock, receipt_copy]
  return_arrived:
    levels: [2, 3]
    cast:
      rma: pick(r for r in all_returns if r.status == 'authorized')
      condition: "'defective' if rma.reason == 'faulty' else pick('as_new', 'worn')"
    words:
      condition:
        as_new: [as new, "as new, with the tags on"]
        worn: [worn, clearly worn]
        defective: [defective, "defective, just as described"]
    says:
      - "[This morning|An hour ago|With today's first delivery] {rma} reached the warehouse, and the goods are {condition}. Could you book it in and [settle it|see it through to settlement]?"
      - "I've just [unpacked|opened up|inspected] {rma}. Condition: {condition}. Please record that and settle the return [the usual way|as we normally do]."
    does: |
      returns_receive(rma, condition)
      settling_a_return(rma)
    goes_with: [unsubscribe, back_in_stock, receipt_copy]
  chasing_my_returns:
    levels: [3]
    cast:
      customer: pick(c for c in all_customers if len(r for r in c.returns if r.status == 'received') > 1)
    says:
      - "This is {customer}. [Tracking says|The courier tells me|According to the tracking page] you've received things I sent back, but [I've heard nothing since|nothing has happened|I'm still waiting]. Can you settle every return of mine that has reached you?"
      - "{customer} [is chasing|has written twice about|is on the phone about] returns that are sitting in our warehouse. Please [settle|finish off] all the ones we've received from that customer."
      - "We've [kept|left] {customer} waiting [far too long|long enough]. Could you settle [each of their returns that we've received|whatever we've received back from them]?"
    does: |
      for rma in [r for r in customer.returns if r.status == 'received']:
          settling_a_return(rma)
  never_arrived:
    levels: [2]
    means: cost
    cast:
      shipment: pick(s for s in all_shipments if s.status == 'in_transit' and today - s.last_scan_on > 5)
    either: any(l.variant.available == 0 for l in shipment.lines)
    says:
      - "{shipment.carrier} has admitted it can't find {shipment}. Please handle it as lost, and tell me how much we're claiming."
      - "There's been no scan on {shipment} for days, and the depot has given up looking. Can you go through the lost parcel steps? I need the amount of the claim for my log."
    does: return lost_parcel(shipment)
    goes_with: [unsubscribe, back_in_stock]
  leaving_us:
    levels: [3]
    means: cost
    cast:
      customer: pick(c for c in all_customers if c.store_credit > 0 and any(o.status == 'processing' for o in c.orders) and len(c.stock_alerts) + 2 * len(o for o in c.orders if o.status == 'processing') > 2)
    says:
      - "I'm {customer} and I'd like my account closed, please[. I'm moving overseas|. I've stopped shopping online|]. I don't want anything that hasn't shipped yet. How much store credit am I [leaving behind|giving up]?"
      - "{customer} is [moving abroad|cutting back on shopping|giving up hiking] and [has asked us to close the account|wants the account closed]. Could you [do that|take care of it], and tell me how much store credit was left on it, in case they ask?"
      - "Please close {customer}'s account, as they [asked for it in writing|confirmed it by phone today|no longer want to shop with us]. [For my reply, how|How] much store credit was still on it?"
    does: |
      closed = closing_an_account(customer)
      return closed.store_credit
  guarantee_round:
    levels: [3, 4]
    cast:
      carrier: pick('Kestrel Freight', 'Bluepost', 'Overland Parcel')
      since: today - between(22, 45)
      until: since + between(12, 20)
    says:
      - "{carrier} has [owned up to delays on its network|had a bad few weeks|apologized for a backlog at its hub]. Please apply our delivery guarantee to the parcels it delivered from {since} through {until}."
      - "We've had [complaints|a run of bad reviews|several calls] about slow deliveries by {carrier}. Could you [check|go through] everything it delivered between {since} and {until}, inclusive, and honor the delivery guarantee where it's due?"
    does: |
      for shipment in [s for s in all_shipments if s.carrier == carrier and since <= s.delivered_on <= until]:
          late_delivery(shipment)
  forgotten_delivery:
    levels: [5]
    cast:
      rma: pick(r for r in all_returns if r.status == 'received' and len(o for o in all_returns if o.status == 'received' and o.received_on == r.received_on) > 4)
    says:
      - "{rma} is still waiting to be settled, and so is everything else the warehouse received that day. Could you settle all of that day's returns?"
      - "A whole cage of inspected returns got pushed into a corner: {rma} and the rest that came in on the same day. Please settle the lot."
    does: |
      for each in [r for r in all_returns if r.status == 'received' and r.received_on == rma.received_on]:
          settling_a_return(each)
  returns_bench:
    levels: [4]
    cast:
      day: pick(r.received_on for r in all_returns if r.status == 'received')
    says:
      - "The returns that reached the warehouse on {day} have been inspected, but nobody has settled them. Could you work through them?"
      - "We were short-staffed on {day}, and the returns received that day are still on the bench. Please settle them all."
    does: |
      for rma in [r for r in all_returns if r.status == 'received' and r.received_on == day]:
          settling_a_return(rma)
  stalled_parcels:
    levels: [4]
    means: cost
    cast:
      carrier: pick('Kestrel Freight', 'Bluepost', 'Overland Parcel')
      cutoff: today - between(4, 9)
    says:
      - "{carrier} had a [flood|fire] at its hub and says that any parcel still in transit with a last scan on or before {cutoff} is gone. Please handle ours as lost. What do our claims add up to?"
      - "We're giving up on the {carrier} parcels in transit that haven't been scanned after {cutoff}. Can you put them through the lost parcel process and give me the total claimed?"
    does: |
      claimed = money(0)
      for shipment in [s for s in all_shipments if s.carrier == carrier and s.status == 'in_transit' and s.last_scan_on <= cutoff]:
          amount = lost_parcel(shipment)
          claimed += amount
      return claimed
  bad_batch:
    levels: [4, 5]
    cast:
      product: pick(p for p in all_products if len(l for l in p.lines if l.status == 'unshipped') > 3)
    says:
      - "Quality control has failed our remaining stock of the {product}: [the dye runs|the seams split]. Please pull the product and look after the customers who are waiting for it."
      - "The supplier says we can't ship any more of the {product} because of a labeling error. Can you pull it, following the playbook?"
    does: pulling_a_product(product)
  markdown:
    levels: [5]
    cast:
      product: pick(p for p in all_products if not p.final_sale and any(l.status == 'shipped' and today - l.order.placed_on <= 14 and l.order.coupon is None for l in p.lines) and not any(l.order.chargeback_open and today - l.order.placed_on <= 14 for l in p.lines))
      price: round(product.price * pick(0.7, 0.75, 0.8, 0.85))
    says:
      - "We're marking the {product} down to {price} from today. Please change the price and honor the price promise for recent buyers."
      - "The {product} goes on sale at {price} this morning. Could you put the markdown through, along with whatever we owe people under the price promise?"
    does: price_promise(product, price)

invariants:
  - says: An order's total is what was paid for its lines, plus shipping.
    each: order
    holds: total == sum(l.paid for l in lines) + shipping_fee
  - says: No order is refunded more than it was charged, and a cancelled one is refunded in full.
    each: order
    holds: refunded == total if status == 'cancelled' else refunded <= total
  - says: No more of a line is returned than was bought.
    each: line
    holds: sum(r.quantity for r in returns if r.status != 'cancelled') <= quantity
  - says: Stock is never oversold.
    each: variant
    holds: available >= 0
  - says: A return has a refund exactly when it is marked refunded.
    each: rma
    holds: len(refunds) == (1 if status == 'refunded' else 0)
