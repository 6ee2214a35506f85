# Model-written. All people and records are made up.
format: 1
name: AdCampaigns
title: the ads manager
handbook: playbook
paging: cursor
role: >
  You run paid social advertising at an agency. A client's campaigns hold ad sets, which have the
  daily budgets, and ad sets hold ads. Cost per result is spend divided by results.

tables:
  client:
    ids: "act_#########"
    rows: 6
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{last_name} [Mattresses|Coffee|Cycles|Skincare|Outdoors|Optical]", unique: true}
      target_cost: {type: money, range: [14, 26], step: 2}
      payment_failed: {chance: 0.4}
  campaign:
    ids: 238510001
    rows: {per: client, count: [4, 5]}
    samples: [{name: Spring sale}, {name: Always-on prospecting}, {name: New range launch}, {name: Cart recovery}, {name: Gift guide}, {name: Free trial push}]
    unique: [[client, name]]
    known_by: ['the "{name}" campaign for {client}']
    again: the campaign
    columns:
      client: {ref: client}
      name: text
      status: {one_of: {ACTIVE: 1, ARCHIVED: 0}}
      ends_on: {type: date, range: [3, 40]}
  adset:
    noun: ad set
    ids: 238620001
    rows: {per: campaign, count: [3, 5]}
    samples: [{audience: Lookalike 1%}, {audience: Site visitors}, {audience: Broad 25-54}, {audience: Past buyers}, {audience: New parents}, {audience: Video viewers}, {audience: Newsletter list}]
    unique: [[campaign, audience]]
    known_by: ['the "{audience}" ad set in {campaign}', "ad set {reference}"]
    again: the ad set
    columns:
      campaign: {ref: campaign}
      reference: {code: "AS-####"}
      audience: text
      status: {one_of: {ACTIVE: 6, PAUSED: 1}}
      daily_budget: {type: money, range: [40, 200], step: 10}
      learning: {chance: 0.2}
      quality: {range: [9, 44], hidden: true}
  creative:
    ids: 7700001
    rows: {per: client, count: [7, 8]}
    samples: [{name: Founder story video}, {name: Review carousel}, {name: Unboxing clip}, {name: Discount banner}, {name: Lifestyle photo}, {name: Comparison chart}, {name: Influencer cut}, {name: How it's made}]
    unique: [[client, name]]
    known_by: ['the "{name}" creative for {client}', 'the "{name}" creative ({asset})']
    again: the creative
    columns:
      client: {ref: client}
      name: text
      asset: {code: "CR-####"}
      approved: {chance: 0.75}
  ad:
    ids: 238730001
    rows: {per: adset, count: [1, 3]}
    unique: [[adset, creative]]
    keep: creative is not None
    columns:
      adset: {ref: adset}
      creative: {ref: creative, is: pick(c for c in adset.campaign.client.creatives if c.approved)}
      status: {one_of: {ACTIVE: 1, PAUSED: 0}}
      frequency: {type: number, is: "between(11, 52) / 10"}
  insight:
    rows: {per: adset, count: [7, 7]}
    columns:
      adset: {ref: adset}
      day: {type: date, is: today - 1 - len(i for i in adset.insights if i.id < id)}
      spend: {type: money, is: "adset.daily_budget * between(82, 100) / 100"}
      results: {type: integer, is: "max(1, int(number(spend) / adset.quality) + between(-1, 1))"}

tools:
  getAdAccounts: {search: client, by: [name]}
  getAdAccount: {get: client}
  getCampaigns: {search: campaign, by: [client, name]}
  getCampaign: {get: campaign}
  getAdSets: {search: adset, by: [campaign, reference, audience, status]}
  getAdSet: {get: adset, with: [ads]}
  getCreatives: {search: creative, by: [client, name, asset]}
  getAds: {search: ad, by: [creative, adset, status]}
  getInsights:
    about: An ad set's spend, results and cost per result over the last seven days.
    args: {adset: adset}
    does: |
      spend = sum(i.spend for i in adset.insights)
      results = sum(i.results for i in adset.insights)
      return {'spend': spend, 'results': results, 'cost_per_result': spend / max(results, 1)}
  setBudget:
    about: Set an ad set's daily budget. A change of more than 25% sends it back into learning.
    args: {adset: adset, daily_budget: {type: money, range: [5, 5000]}}
    does: |
      if abs(daily_budget - adset.daily_budget) > adset.daily_budget / 4:
          adset.learning = True
      adset.daily_budget = daily_budget
    example: {given: {adset 1: {daily_budget: 100, learning: false}}, call: {adset: 1, daily_budget: 130}, then: {adset 1: {daily_budget: 130, learning: true}}}
  pauseAdSet:
    about: Pause an ad set. Its ads keep their own status, but stop delivering.
    args: {adset: adset}
    does: adset.status = 'PAUSED'
    example: {given: {adset 1: {status: ACTIVE}}, call: {adset: 1}, then: {adset 1: {status: PAUSED}}}
  pauseAds:
    about: Pause several ads at once.
    args: {ads: [ad]}
    does: |
      for ad in ads:
          ad.status = 'PAUSED'
    example: {given: {ad 1: {status: ACTIVE}, ad 2: {status: ACTIVE}}, call: {ads: [1, 2]}, then: {ad 1: {status: PAUSED}, ad 2: {status: PAUSED}}}
  createAd:
    about: Run a creative in an ad set, which goes back into learning.
    args: {adset: adset, creative: creative}
    does: |
      assert creative.client == adset.campaign.client, "That creative belongs to another client."
      assert not any(a.creative == creative for a in adset.ads), "The ad set already has that creative."
      adset.learning = True
      return create("ad", adset=adset, creative=creative, status='ACTIVE', frequency=0)
    example:
      given: {client 1: {}, campaign 1: {client: 1}, adset 1: {campaign: 1}, creative 1: {client: 1}}
      call: {adset: 1, creative: 1}
      then: {adset 1: {learning: true}, ad 1: {adset: 1, creative: 1, status: ACTIVE, frequency: 0}}
  duplicateAdSet:
    about: Copy an ad set and its active ads for another audience. The copy starts paused.
    args: {adset: adset, audience: text}
    does: |
      copy = create("adset", campaign=adset.campaign, audience=audience, status='PAUSED', daily_budget=adset.daily_budget, learning=True)
      for ad in [a for a in adset.ads if a.status == 'ACTIVE']:
          create("ad", adset=copy, creative=ad.creative, status='ACTIVE', frequency=0)
      return copy
    example:
      given: {campaign 1: {}, creative 1: {}, adset 1: {campaign: 1, audience: Past buyers, daily_budget: 80}, ad 1: {adset: 1, creative: 1, status: ACTIVE}}
      call: {adset: 1, audience: Students}
      then:
        adset 2: {campaign: 1, audience: Students, status: PAUSED, daily_budget: 80, learning: true}
        ad 2: {adset: 2, creative: 1, status: ACTIVE, frequency: 0}
  archiveCampaign:
    about: End a campaign today, and pause all its ad sets.
    args: {campaign: campaign}
    does: |
      update(campaign, status='ARCHIVED', ends_on=today)
      for adset in campaign.adsets:
          adset.status = 'PAUSED'
    example:
      given: {campaign 1: {status: ACTIVE, ends_on: 2025-04-01}, adset 1: {campaign: 1, status: ACTIVE}}
      call: {campaign: 1}
      then: {campaign 1: {status: ARCHIVED, ends_on: 2025-03-10}, adset 1: {status: PAUSED}}

policy:
  no-raises-on-failed-payment:
    says: Do not raise a budget for a client whose payment has failed.
    forbids: {setBudget: daily_budget > adset.daily_budget and adset.campaign.client.payment_failed}
  approved-creatives:
    says: Only run a creative that the client has approved.
    forbids: {createAd: not creative.approved}

procedures:
  optimizing:
    title: Weekly optimization
    takes: {campaign: campaign}
    text: >
      Take the active ad sets that are not in learning, and compare each one's seven-day cost per result with the client's
      target cost. Over twice the target: pause the ad set. Otherwise, over the target: cut its daily budget by 20%.
      At or under the target: raise its daily budget by 20%.
    does: |
      target = campaign.client.target_cost
      for adset in [s for s in campaign.adsets if s.status == 'ACTIVE' and not s.learning]:
          week = getInsights(adset)
          if week.cost_per_result > target * 2:
              pauseAdSet(adset)
          elif week.cost_per_result > target:
              setBudget(adset, adset.daily_budget * 0.8)
          else:
              setBudget(adset, adset.daily_budget * 1.2)
  replacing:
    title: Replacing a creative
    takes: {old: creative, new: creative}
    text: >
      Pause every ad that uses the old creative. In each of those ads' ad sets that is active and has
      no ad with the new creative yet, create one. The old ads are paused even if policy rules out the new creative.
    does: |
      pauseAds([a for a in old.ads])
      for adset in [a.adset for a in old.ads]:
          if adset.status == 'ACTIVE' and not any(a.creative == new for a in adset.ads):
              createAd(adset, new)

scenarios:
  daily_burn:
    levels: [1]
    means: cost
    cast:
      campaign: pick(all_campaigns)
    says:
      - "Finance is forecasting. What do the daily budgets of the active ad sets in {campaign} add up to?"
      - "How much can {campaign} spend in a day, counting only its active ad sets? The client is asking."
    also:
      - "The client will ask what {campaign} can spend in a day. What do the daily budgets of its active ad sets add up to?"
      - "And for my note to the client, what's the total daily budget of the active ad sets in {campaign}?"
    does: return sum(s.daily_budget for s in campaign.adsets if s.status == 'ACTIVE')
  sold_out:
    levels: [1]
    cast:
      campaign: pick(all_campaigns)
    says:
      - "The product has sold out, so please end {campaign} today and archive it."
      - "Legal wants {campaign} shut down for good. Can you archive it?"
    does: archiveCampaign(campaign)
  new_audience:
    levels: [1, 2]
    cast:
      adset: pick(all_adsets)
      audience: pick('Lookalike 3%', 'Students', 'Recent movers', 'Gift shoppers')
    says:
      - 'I want to test {adset} on different people. Please duplicate it for an audience called "{audience}"; I''ll switch it on myself.'
      - 'Could you make a paused copy of {adset}, with "{audience}" as its audience?'
    does: duplicateAdSet(adset, audience)
  more_money:
    levels: [2]
    cast:
      adset: pick(s for s in all_adsets if s.status == 'ACTIVE')
      extra: money(5 * between(2, 10))
    either: adset.campaign.client.payment_failed
    says:
      - "The client wants another {extra} a day behind {adset}. Please add it. They'll ask how it's doing, so what was its cost per result over the last seven days?"
      - "Could you put {extra} more a day on {adset}? For my note to the client, what was its cost per result over the past week?"
    does: |
      setBudget(adset, adset.daily_budget + extra)
      week = getInsights(adset)
      return week.cost_per_result
  worn_out:
    levels: [2]
    cast:
      campaign: pick(c for c in all_campaigns if any(a.frequency > 4 for s in c.adsets for a in s.ads))
    says:
      - "People are commenting that they see the same ads from {campaign} all the time. Please pause those with a frequency above 4, in any of its ad sets."
      - "Click-through is sliding on {campaign}. Can you pause every ad in it whose frequency is over 4, whether or not its ad set is running?"
    also:
      - "The audience is tiring too, so pause every ad in {campaign} with a frequency above 4, whether or not its ad set is running."
      - "While you're there, please pause the ads with a frequency over 4 in any ad set of {campaign}, running or not."
    does: pauseAds([a for s in campaign.adsets for a in s.ads if a.frequency > 4])
    goes_with: [daily_burn]
  tune_one:
    levels: [3]
    cast:
      campaign: pick(all_campaigns)
    either: campaign.client.payment_failed
    says:
      - "I have a [call|check-in|review] about {campaign} [this afternoon|tomorrow|at noon]. Could you [do|run] its weekly optimization [first|beforehand]?"
      - "{campaign} [missed|was skipped in|got left out of] [Monday's|this week's] optimization. Please [catch it up|do it now|put that right]."
      - "[Costs have been all over the place|Results have been uneven|The numbers look odd] on {campaign} [lately|this week]. Can you [give it|apply] the weekly optimization?"
    does: optimizing(campaign)
    goes_with: [worn_out]
  rights_expired:
    levels: [3, 4]
    cast:
      old: pick(c for c in all_creatives if len(c.ads) > 2)
      new: pick(c for c in old.client.creatives if c != old)
    either: new.approved
    says:
      - "[The usage rights have run out on|There's a wrong price in|The client has gone off] {old}. Please [replace it with|swap it for] {new} [everywhere|wherever it runs]."
      - "We [have to pull|can't keep running|need to retire] {old} [today|after a complaint]. Could you [replace it with|swap it for] {new}?"
      - "{new} is [meant to take over from|the replacement for] {old}, which [shows the old packaging|has a typo|mentions an offer that ended]. Can you [make|do] the switch?"
    does: replacing(old, new)
  tune_all:
    levels: [4, 5]
    cast:
      client: pick(all_clients)
    either: client.payment_failed
    says:
      - "The buyer who looks after {client} is on leave. Please do the weekly optimization on all their campaigns."
      - "It's optimization day for {client}. Could you go through every campaign they have?"
    does: |
      for campaign in client.campaigns:
          optimizing(campaign)
  after_complaint:
    levels: [4, 5]
    cast:
      adset: pick(all_adsets)
    either: adset.campaign.client.payment_failed
    says:
      - "The client just rang, unhappy with the spend on {adset}. I've promised them a look at the whole account, so please run the weekly optimization on all their campaigns."
      - "A spend alert went off on {adset}. Could you do the weekly optimization on all that client's campaigns, before they notice?"
    does: |
      for campaign in adset.campaign.client.campaigns:
          optimizing(campaign)

invariants:
  - says: An ad uses a creative of its own client.
    each: ad
    holds: creative.client == adset.campaign.client
  - says: No ad set of an archived campaign is active.
    each: adset
    holds: status != 'ACTIVE' or campaign.status == 'ACTIVE'
