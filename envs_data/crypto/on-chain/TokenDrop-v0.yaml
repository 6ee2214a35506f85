# Model-written. All people and records are made up.
format: 1
name: TokenDrop
title: the launchpad
handbook: launch_guide
role: >
  You run drops of digital collectibles on a launchpad for artists. Prices are in a dollar stablecoin, and collectors go by their handles.
  A drop moves from its allowlist phase to public, and then closes. Requests come from artists' managers and community moderators.

tables:
  collection:
    rows: [{name: Paper Moths}, {name: Tidal Glyphs}, {name: Night Tram}, {name: Moss Robots}, {name: Salt Atlas}, {name: Quiet Comets}, {name: Tin Orchard}, {name: Neon Herons}, {name: Lost Stamps}, {name: Clay Planets}]
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      artist: {text: "{person_name}", unique: true}
      phase: {one_of: {allowlist: 1, public: 0, closed: 0}}
      mint_price: {type: money, range: [20, 90], step: 5}
      royalty_bps: {type: integer, is: "pick(250, 500, 750, 1000)"}
      max_supply: {type: integer, is: "pick(100, 150, 250)"}
      minted: {type: integer, computed: len(tokens)}
  collector:
    rows: 52
    ids: "0x**********"
    known_by: ["{handle}", "the collector {handle}"]
    again: "{handle}"
    columns:
      handle: {text: "@[pixel|moon|velvet|rusty|tiny|ghost|amber|polar][fox|owl|kite|fern|crab|wolf]{##}", unique: true}
      bot_score: {type: integer, is: "between(80, 99) if chance(0.25) else between(1, 79)"}
      region_blocked: {chance: 0.15}
  spot:
    noun: allowlist spot
    rows: {per: collection, count: [9, 17]}
    unique: [[collection, collector]]
    columns:
      collection: {ref: collection}
      collector: {ref: collector}
      unminted: {type: integer, range: [1, 3]}
      deposit: {type: money, is: "collection.mint_price * unminted if chance(0.65) else money(0)"}
      status: {one_of: {active: 1, used: 0, revoked: 0}}
  token:
    rows: {per: collection, count: [7, 21]}
    ids: 20001
    known_by: ["{collection} #{serial}"]
    again: the token
    columns:
      collection: {ref: collection}
      serial: {type: integer, is: "1 + len(t for t in collection.tokens if t.id < id)"}
      owner: {ref: collector}
      reported_stolen: {type: boolean, is: "chance(0.15)"}
  listing:
    rows: {per: token, count: [1, 1], where: chance(0.6)}
    ids: 8001
    known_by: ["the listing of {token}"]
    again: the listing
    columns:
      token: {ref: token}
      collection: {ref: collection, is: token.collection}
      seller: {ref: collector, is: token.owner}
      price: {type: money, is: "collection.mint_price + money(2 * between(-6, 90))"}
      expires_on: {type: date, range: [-8, 25]}
      status: {one_of: {active: 1, sold: 0, cancelled: 0}}
  royalty:
    plural: royalties
    rows: {per: collection, count: [3, 7]}
    columns:
      collection: {ref: collection}
      sale_price: {type: money, range: [40, 400], step: 4}
      amount: {type: money, is: sale_price * collection.royalty_bps / 10000}
      status: {one_of: {accrued: 3, paid: 1}}
  refund:
    columns:
      spot: {ref: spot}
      amount: money

tools:
  fetchCollections: {search: collection, by: [name, artist, phase]}
  fetchCollectors: {search: collector, by: [handle]}
  fetchCollector: {get: collector}
  fetchAllowlist: {search: spot, by: [collection, collector, status], page_size: 20}
  fetchTokens: {search: token, by: [collection, owner, serial=], page_size: 20}
  fetchToken: {get: token}
  fetchListings: {search: listing, by: [collection, token, seller, status, expires_on], sort: [price], page_size: 15}
  fetchRoyalties: {search: royalty, by: [collection, status]}
  batchAllowlist:
    about: Give each of some collectors an allowlist spot for a number of mints, with no deposit.
    args: {collection: collection, collectors: [collector], mints: {type: integer, range: [1, 5]}}
    does: |
      assert collection.phase == 'allowlist', "The allowlist phase is over."
      for collector in collectors:
          create("spot", collection=collection, collector=collector, unminted=mints, deposit=money(0), status='active')
    example:
      given: {collection 1: {phase: allowlist}, collector 1: {}}
      call: {collection: 1, collectors: [1], mints: 2}
      then: {spot 1: {collection: 1, collector: 1, unminted: 2, deposit: 0, status: active}}
  mintSpot:
    about: Use an active spot's deposit to mint all its unminted tokens. Their serials are assigned later, at the reveal.
    args: {spot: spot}
    does: |
      assert spot.status == 'active' and spot.deposit > 0, "The spot must be active and hold a deposit."
      assert spot.collection.minted + spot.unminted <= spot.collection.max_supply, "Sold out."
      for n in range(spot.unminted):
          create("token", collection=spot.collection, owner=spot.collector, reported_stolen=False)
      update(spot, status='used', unminted=0, deposit=money(0))
    example:
      given: {collection 1: {max_supply: 9}, collector 1: {}, spot 1: {collection: 1, collector: 1, status: active, unminted: 1, deposit: 40}}
      call: {spot: 1}
      then: {spot 1: {status: used, unminted: 0, deposit: 0}, token 1: {collection: 1, owner: 1}}
  revokeSpot:
    about: Revoke an active allowlist spot, and refund any deposit.
    args: {spot: spot}
    does: |
      assert spot.status == 'active', "This spot is not active."
      if spot.deposit > 0:
          create("refund", spot=spot, amount=spot.deposit)
      update(spot, status='revoked', deposit=money(0))
    example: {given: {spot 1: {status: active, deposit: 80}}, call: {spot: 1}, then: {spot 1: {status: revoked, deposit: 0}, refund 1: {spot: 1, amount: 80}}}
  setPhase:
    about: Move a drop to its public phase, or close it.
    args: {collection: collection, phase: {one_of: [public, closed]}}
    does: |
      assert collection.phase != 'closed', "This drop is closed."
      collection.phase = phase
    example: {given: {collection 1: {phase: allowlist}}, call: {collection: 1, phase: public}, then: {collection 1: {phase: public}}}
  cancelListing:
    about: Take an active listing off the market.
    args: {listing: listing}
    does: |
      assert listing.status == 'active', "This listing is not active."
      listing.status = 'cancelled'
    example: {given: {listing 1: {status: active}}, call: {listing: 1}, then: {listing 1: {status: cancelled}}}
  fillListing:
    about: Sell a listed token to a buyer at its price. The artist's royalty accrues, and is returned.
    args: {listing: listing, buyer: collector}
    does: |
      assert listing.status == 'active' and listing.expires_on >= today and buyer != listing.seller, "This listing cannot be filled."
      listing.status = 'sold'
      listing.token.owner = buyer
      return create("royalty", collection=listing.collection, sale_price=listing.price, amount=listing.price * listing.collection.royalty_bps / 10000, status='accrued')
    example:
      given: {collection 1: {royalty_bps: 500}, collector 1: {}, collector 2: {}, token 1: {owner: 1}, listing 1: {token: 1, collection: 1, seller: 1, price: 120, status: active, expires_on: 2025-03-12}}
      call: {listing: 1, buyer: 2}
      then: {listing 1: {status: sold}, token 1: {owner: 2}, royalty 1: {collection: 1, sale_price: 120, amount: 6, status: accrued}}
  reportStolen:
    about: Mark a token as reported stolen. Its listings are not touched.
    args: {token: token}
    does: token.reported_stolen = True
    example: {given: {token 1: {reported_stolen: false}}, call: {token: 1}, then: {token 1: {reported_stolen: true}}}
  payRoyalties:
    about: Pay the artist all of a collection's accrued royalties. Returns the sum.
    args: {collection: collection}
    does: |
      total = sum(r.amount for r in collection.royalties if r.status == 'accrued')
      assert total > 0, "Nothing has accrued."
      for royalty in [r for r in collection.royalties if r.status == 'accrued']:
          royalty.status = 'paid'
      return {'paid': total}
    example: {given: {collection 1: {}, royalty 1: {collection: 1, amount: 6, status: accrued}}, call: {collection: 1}, then: {royalty 1: {status: paid}}}

policy:
  no-stolen-sales:
    says: Do not fill a listing whose token is reported stolen.
    forbids: {fillListing: listing.token.reported_stolen}
  blocked-regions:
    says: Do not mint for a collector whose region is blocked.
    forbids: {mintSpot: spot.collector.region_blocked}

procedures:
  going_public:
    title: Going public
    takes: {collection: collection}
    text: >
      Settle every active allowlist spot. Revoke it if it has no deposit, if the collector's region is blocked (this is not a refusal), or if their bot score
      is 80 or more; otherwise mint it. Then set the phase to public.
    does: |
      for spot in [s for s in collection.spots if s.status == 'active']:
          if spot.deposit == 0 or spot.collector.region_blocked or spot.collector.bot_score >= 80:
              revokeSpot(spot)
          else:
              mintSpot(spot)
      setPhase(collection, 'public')
  drained:
    title: Hacked wallet
    takes: {collector: collector}
    text: >
      Report as stolen each token that the wallet holds and that is not reported yet. Cancel its active listings, expired or not, and revoke its active allowlist spots.
    does: |
      for token in [t for t in collector.tokens if not t.reported_stolen]:
          reportStolen(token)
      for listing in [l for l in collector.listings if l.status == 'active']:
          cancelListing(listing)
      for spot in [s for s in collector.spots if s.status == 'active']:
          revokeSpot(spot)
  sweep:
    title: Marketplace clean-up
    takes: {collection: collection}
    text: >
      Cancel each active listing in the collection that expired before today, whose token is reported stolen, or whose seller has a bot score of 80 or more. Leave the rest.
    does: |
      for listing in [l for l in collection.listings if l.status == 'active']:
          if listing.expires_on < today or listing.token.reported_stolen or listing.seller.bot_score >= 80:
              cancelListing(listing)
  calling_off:
    title: Calling off a drop
    takes: {collection: collection}
    text: >
      Revoke every active allowlist spot, pay the artist any accrued royalties, and close the drop. Tokens already minted, and their listings, stay.
    does: |
      refunded = money(0)
      for spot in [s for s in collection.spots if s.status == 'active']:
          refunded += spot.deposit
          revokeSpot(spot)
      if any(r.status == 'accrued' for r in collection.royalties):
          payRoyalties(collection)
      setPhase(collection, 'closed')
      return refunded

scenarios:
  deposits_held:
    levels: [1]
    cast:
      collection: pick(all_collections)
    says:
      - "Finance is reconciling the escrow wallet. How much do we hold in allowlist deposits for {collection}?"
      - "The artist wants a feel for demand. What do the allowlist deposits on {collection} add up to?"
    also: ["The artist also wants a feel for demand. What do the allowlist deposits on {collection} add up to?", "While you have the allowlist open, how much do we hold in deposits for {collection}?"]
    does: return sum(s.deposit for s in collection.spots)
  artist_payday:
    levels: [1]
    means: cost
    cast:
      collection: pick(c for c in all_collections if any(r.status == 'accrued' for r in c.royalties))
    says:
      - "The artist behind {collection} has asked for their royalties. Please pay what has accrued, and tell me the amount so I can let them know."
      - "Could you pay out the accrued royalties on {collection}? I need the sum for the remittance note."
    does: |
      done = payRoyalties(collection)
      return done.paid
  contest:
    levels: [2]
    cast:
      collection: pick(all_collections)
      winners: sample([c for c in all_collectors if not any(s.collection == collection for s in c.spots)], between(2, 4))
      mints: between(2, 3)
    says:
      - "{winners} won the fan art contest. Please put them on the allowlist for {collection}, with {mints} mints each."
      - "The artist promised {mints} allowlist mints apiece on {collection} to {winners}, for moderating. Could you add them?"
    does: batchAllowlist(collection, winners, mints)
    goes_with: [deposits_held]
  floor_buy:
    levels: [2]
    cast:
      collection: pick(all_collections)
      buyer: pick(c for c in all_collectors if not c.region_blocked and not any(l.collection == collection for l in c.listings))
    either: "min((l for l in collection.listings if l.expires_on >= today), key=lambda l: l.price).token.reported_stolen"
    says:
      - "{buyer} has paid us to buy the floor on {collection}. Please fill the cheapest listing that's still good today; they don't want any other. What's it listed at? They'll ask either way."
      - "{buyer} wants the cheapest {collection} listing that's still good today, and won't take a substitute. Could you fill it for them, and tell me what it's listed at, for my reply?"
    does: |
      cheapest = min((l for l in collection.listings if l.status == 'active' and l.expires_on >= today), key=lambda l: l.price)
      fillListing(cheapest, buyer)
      return cheapest.price
  stuck_mint:
    levels: [2]
    cast:
      collector: pick(c for c in all_collectors if c.bot_score < 80 and any(s.deposit > 0 for s in c.spots))
      collection: pick(s.collection for s in collector.spots if s.deposit > 0)
    either: collector.region_blocked
    says:
      - "The mint page keeps failing for {collector} on {collection}. Please mint their allowlist spot for them. They've also lost their receipt, so how much was their deposit?"
      - "{collector} paid a deposit for {collection} and has nothing to show for it. Could you mint the spot, and tell me what the deposit was, for the support ticket?"
    does: |
      spot = only(s for s in collector.spots if s.collection == collection)
      deposit = spot.deposit
      mintSpot(spot)
      return deposit
  seed_phrase:
    levels: [3]
    cast:
      collector: pick(c for c in all_collectors if len(c.tokens) > 1 and len(c.tokens) + len(c.listings) + len(c.spots) < 13)
    says:
      - "{collector} [signed something on a fake mint site|gave their seed phrase to a fake moderator|installed a bad browser extension]. Please treat it as a hacked wallet [right away|now]."
      - "[A moderator|Support] has confirmed that the wallet of {collector} is hacked. Could you [lock things down|do what's needed] [by the launch guide|the usual way]?"
      - "Someone else [has control of|is using] the wallet of {collector}. Can you [go through|follow] the hacked wallet steps [before anything sells|today]?"
    does: drained(collector)
  artist_quits:
    levels: [3, 4]
    means: cost
    cast:
      collection: pick(all_collections)
    says:
      - "The artist [has fallen ill|has pulled out|lost the rights to the artwork], so we're calling off {collection}. Please [see to it|wind it up], and tell me the total of the deposits refunded, for [the announcement|our notice to collectors|the books]."
      - "[Legal|The manager|Our board] wants the {collection} drop called off [today|before the weekend]. Could you do that? I [need|would like] the total deposits refunded, [to reconcile the escrow wallet|for the artist's statement|for the board's minutes]."
      - "[Demand is too thin for|There's a copyright claim against] {collection}. Can you call off the drop and [give me|send me] the amount refunded to the allowlist, for [finance|the announcement|my report]?"
    does: return calling_off(collection)
  bad_listings:
    levels: [3, 4, 5]
    cast:
      listing: pick(l for l in all_listings if l.expires_on < today or l.token.reported_stolen)
    says:
      - "[A buyer|A moderator|The artist] [complained about|has flagged] {listing}, and it won't be the only bad one. Please [do|run] the marketplace clean-up for that collection."
      - "{listing} [shouldn't be up|looks wrong to me]. Could you give its whole collection a marketplace clean-up [today|before we feature it]?"
      - "I [came across|was sent] {listing} [this morning|just now], and that collection's page is a mess. Can you do its marketplace clean-up?"
    does: sweep(listing.collection)
  doors_open:
    levels: [4, 5]
    cast:
      collector: pick(c for c in all_collectors if len(c.spots) == 1)
    says:
      - "{collector} is on the allowlist for a drop that should have gone public by now, and is asking what's going on. Please take that drop public the usual way."
      - "{collector} is still waiting on their allowlist spot, because we forgot to take that drop public. Could you settle its whole allowlist and open it up?"
    does: going_public(only(collector.spots).collection)

invariants:
  - says: A collection never exceeds its supply.
    each: collection
    holds: minted <= max_supply
  - says: An active listing is by the token's owner.
    each: listing
    holds: status != 'active' or seller == token.owner
  - says: Only an active spot holds a deposit.
    each: spot
    holds: status == 'active' or deposit == 0
