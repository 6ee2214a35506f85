# Model-written. All people and records are made up.
format: 1
name: EmailCampaigns
title: the email marketing platform
handbook: marketing_playbook
currency: "£"
paging: offset
role: >
  You run email marketing for a wine wholesaler. Contacts work at trade accounts, and subscribe to audiences. A campaign goes to
  one audience, and may first test two subject lines, its variants. A rate is a count divided by the number delivered, unrounded.

tables:
  sending_domain:
    rows: [{host: news.cellar.example, authenticated: true}, {host: trade.cellar.example, authenticated: true}, {host: events.cellar.example, authenticated: false}]
    columns:
      host: text
      authenticated: boolean
  audience:
    ids: "**********"
    rows: [{name: Trade News}, {name: Fine Wine}, {name: Tastings}, {name: Bin Ends}, {name: Natural Wine}, {name: Sommelier Club}]
    known_by: ["the {name} audience"]
    again: "{name}"
    columns:
      name: text
  account:
    ids: 4001
    rows: 56
    columns:
      name: {text: "{last_name}'s [Bistro|Wine Bar|Brasserie|Hotel|Deli|Tavern]", unique: true}
      last_order_on: {type: date, is: "today - (between(2, 90) if chance(0.55) else between(91, 400))"}
  contact:
    ids: "ct_********"
    rows: {per: account, count: [2, 3]}
    known_by: ["{name}", "{email}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      account: {ref: account}
      suppressed: {type: boolean, chance: 0.08}
  subscription:
    ids: "sub_********"
    rows: {per: contact, count: [1, 4]}
    unique: [[contact, audience]]
    columns:
      contact: {ref: contact}
      audience: {ref: audience}
      status: {one_of: [subscribed, unsubscribed, cleaned], is: "'unsubscribed' if contact.suppressed or chance(0.06) else 'subscribed'"}
      last_opened_on: {type: date, is: "today - (between(181, 420) if chance(0.2) else between(1, 180))"}
      soft_bounces: {type: integer, default: 0, is: "pick(0, 0, 1, 2, 2)"}
  segment:
    ids: 301
    rows: [{name: Win-back}, {name: Burgundy buyers}, {name: By-the-glass lists}, {name: Sparkling fans}]
    columns:
      name: text
  segment_member:
    rows: {per: contact, count: [0, 1], where: not suppressed}
    unique: [[contact, segment]]
    columns:
      contact: {ref: contact}
      segment: {ref: segment, is: "pick(s for s in all_segments if s.name != 'Win-back')"}
  campaign:
    ids: "cmp-******"
    rows: {per: audience, count: [8, 10]}
    unique: [[name]]
    known_by: ['the "{name}" campaign', '"{name}" for {audience}']
    again: the campaign
    columns:
      name: {text: "[Rioja|Loire|Barolo|Mosel|Douro|Jura|Chablis|Rhone|Tuscany|Alsace|Sicily|Mendoza|Tokaj|Sherry] [new arrivals|spotlight|case deal|producer story|last call|pairing guide]"}
      audience: {ref: audience}
      sending_domain: {ref: sending_domain, is: "pick(d for d in all_sending_domains if d.authenticated or status == 'draft')"}
      status: {one_of: {draft: 2, testing: 3, scheduled: 1, sent: 3}}
      send_on: {type: date, is: "today - between(1, 20) if status == 'sent' else today + between(1, 14) if status == 'scheduled' else None"}
      test_ends_on: {type: date, is: "today - between(0, 1) if status == 'testing' else None"}
      subject: {is: "None if status == 'testing' else name + ' from the cellar'"}
  variant:
    ids: 90001
    rows: {per: campaign, count: [2, 2], where: "status in ('testing', 'sent')"}
    columns:
      campaign: {ref: campaign}
      subject: {is: "'Just for the trade: ' + campaign.name if any(v.id < id for v in campaign.variants) else campaign.name + ' from the cellar'"}
      delivered: {type: integer, range: [11, 17]}
      opens: {type: integer, is: "between(4, delivered - 2)"}
      clicks: {type: integer, is: "between(0, opens - 1)"}
      revenue: {type: money, is: "money(clicks * between(3000, 19000)) / 100"}
  bounce:
    ids: 550001
    rows: {per: campaign, count: [7, 10], where: status == 'sent'}
    keep: not any(b.id < id and b.subscription == subscription for b in campaign.bounces)
    columns:
      campaign: {ref: campaign}
      subscription: {ref: subscription, is: "pick(s for s in campaign.audience.subscriptions if s.status == 'subscribed')"}
      kind: {one_of: {hard: 1, soft: 1}}
      smtp_reply: {is: "pick('550 5.1.1 User unknown', '550 5.2.1 Mailbox disabled') if kind == 'hard' else pick('452 4.2.2 Mailbox full', '421 4.4.2 Connection timed out')"}
  sales_task:
    columns:
      contact: {ref: contact}
      details: note

tools:
  audiencesList: {search: audience, by: [name]}
  domainsGet: {get: sending_domain}
  accountsGet: {get: account}
  contactsSearch: {search: contact, by: [name, email, account, suppressed]}
  contactsGet: {get: contact, with: [segment_members]}
  subscriptionsList: {search: subscription, by: [contact, audience, status, last_opened_on], page_size: 20}
  subscriptionsGet: {get: subscription}
  segmentsList: {search: segment, by: [name]}
  campaignsSearch: {search: campaign, by: [name, audience, status]}
  variantsList: {search: variant, about: List a campaign's variants with their results., by: [campaign], requires: [campaign]}
  bouncesList: {search: bounce, by: [campaign, kind], page_size: 15}
  subscriptionsCreate:
    about: Subscribe a contact to an audience, or resubscribe them.
    args: {contact: contact, audience: audience}
    does: |
      s = first(s for s in contact.subscriptions if s.audience == audience)
      if s:
          assert s.status != 'subscribed', "Already subscribed."
          update(s, status='subscribed', soft_bounces=0)
      else:
          create("subscription", contact=contact, audience=audience, status='subscribed', soft_bounces=0)
    example: {given: {contact 1: {}, audience 1: {}}, call: {contact: 1, audience: 1}, then: {subscription 1: {contact: 1, audience: 1, status: subscribed}}}
  subscriptionsUpdate:
    about: End a subscription as unsubscribed or cleaned, or set its count of soft bounces. What is left out stays as it is.
    args: {subscription: subscription, status: {one_of: [unsubscribed, cleaned], optional: true}, soft_bounces: {type: integer, optional: true, range: [0, 9]}}
    does: |
      if status is not None:
          subscription.status = status
      if soft_bounces is not None:
          subscription.soft_bounces = soft_bounces
    example: {given: {subscription 1: {status: subscribed, soft_bounces: 2}}, call: {subscription: 1, status: cleaned}, then: {subscription 1: {status: cleaned}}}
  suppressionsAdd:
    about: Put a contact on the suppression list. Their live subscriptions become unsubscribed, and they leave every segment.
    args: {contact: contact}
    does: |
      assert not contact.suppressed, "Already suppressed."
      contact.suppressed = True
      for s in [s for s in contact.subscriptions if s.status == 'subscribed']:
          s.status = 'unsubscribed'
      for m in contact.segment_members:
          delete(m)
    example:
      given: {contact 1: {suppressed: false}, subscription 1: {contact: 1, status: subscribed}, segment_member 1: {contact: 1}}
      call: {contact: 1}
      then: {contact 1: {suppressed: true}, subscription 1: {status: unsubscribed}, segment_member 1: deleted}
  segmentsAddMembers:
    about: Add contacts to a segment. Any who are in it already are skipped.
    args: {segment: segment, contacts: [contact]}
    does: |
      for c in contacts:
          assert not c.suppressed, "A suppressed contact cannot be in a segment."
          if not any(m.segment == segment for m in c.segment_members):
              create("segment_member", contact=c, segment=segment)
    example: {given: {segment 1: {}, contact 1: {suppressed: false}}, call: {segment: 1, contacts: [1]}, then: {segment_member 1: {contact: 1, segment: 1}}}
  campaignsSchedule:
    about: Schedule a draft, or move a scheduled campaign to another day.
    args: {campaign: campaign, send_on: date}
    does: |
      assert campaign.status in ('draft', 'scheduled') and send_on > today, "This needs a draft or scheduled campaign, and a later day."
      update(campaign, status='scheduled', send_on=send_on)
    example: {given: {campaign 1: {status: draft}}, call: {campaign: 1, send_on: 2025-03-14}, then: {campaign 1: {status: scheduled, send_on: 2025-03-14}}}
  testsDecide:
    about: Either end a campaign's test with a winner, whose subject is sent to the rest of the audience today, or extend the test to a later day.
    args: {campaign: campaign, winner: {type: variant, optional: true}, extend_to: {type: date, optional: true}}
    does: |
      assert campaign.status == 'testing', "This campaign is not in a test."
      assert (winner is None) != (extend_to is None), "Give either a winner or a day."
      if winner:
          assert winner.campaign == campaign, "That variant is another campaign's."
          update(campaign, status='sent', send_on=today, subject=winner.subject)
      else:
          campaign.test_ends_on = extend_to
    example:
      given: {campaign 1: {status: testing}, variant 1: {campaign: 1, subject: New in}}
      call: {campaign: 1, winner: 1}
      then: {campaign 1: {status: sent, send_on: 2025-03-10, subject: New in}}
  salesTasksCreate:
    about: Ask the sales team to phone a contact.
    args: {contact: contact, details: note}
    does: return create("sales_task", contact=contact, details=details)
    example: {given: {contact 1: {}}, call: {contact: 1, details: New address}, then: {sales_task 1: {contact: 1}}}

policy:
  suppression-is-final:
    says: Do not subscribe a suppressed contact to any audience.
    forbids: {subscriptionsCreate: contact.suppressed}
  authenticated-senders:
    says: Do not schedule a campaign whose sending domain is not authenticated.
    forbids: {campaignsSchedule: not campaign.sending_domain.authenticated}

procedures:
  calling_tests:
    title: Calling subject line tests
    takes: {audience: audience}
    text: >
      Take the audience's campaigns that are in testing. Where the two variants have fewer than 5 clicks between them, extend the test to
      3 days from today. Otherwise the variant with the higher click rate wins; if those are equal, the one with the higher open rate.
    does: |
      for c in [c for c in audience.campaigns if c.status == 'testing']:
          if sum(v.clicks for v in c.variants) < 5:
              testsDecide(c, extend_to=today + 3)
          else:
              testsDecide(c, winner=max(c.variants, key=lambda v: 1000000.0 * v.clicks / v.delivered + 1.0 * v.opens / v.delivered))
  succession:
    title: Change of buyer
    takes: {leaver: contact, successor: contact}
    text: >
      Subscribe the new buyer to each audience that the old one is subscribed to, unless the new buyer already has a subscription to it in any status.
      Add them to the old buyer's segments. Then suppress the old buyer, and create a sales task to phone the new one.
    does: |
      for s in [s for s in leaver.subscriptions if s.status == 'subscribed']:
          if not any(x.audience == s.audience for x in successor.subscriptions):
              subscriptionsCreate(successor, s.audience)
      for m in leaver.segment_members:
          if not any(x.segment == m.segment for x in successor.segment_members):
              segmentsAddMembers(m.segment, [successor])
      suppressionsAdd(leaver)
      salesTasksCreate(successor)
  complaint:
    title: Spam complaint
    takes: {contact: contact}
    text: >
      Suppress the contact who complained. As a precaution, unsubscribe the others at their account from each live subscription last opened more than
      60 days ago. If the account ordered within the last 90 days (day 90 included), also create a sales task to phone the one who complained.
    does: |
      suppressionsAdd(contact)
      for c in [c for c in contact.account.contacts if c != contact]:
          for s in [s for s in c.subscriptions if s.status == 'subscribed' and s.last_opened_on < today - 60]:
              subscriptionsUpdate(s, status='unsubscribed')
      if contact.account.last_order_on >= today - 90:
          salesTasksCreate(contact)
  bounces:
    title: Bounce processing
    takes: {campaign: campaign}
    text: >
      For a hard bounce, suppress the contact, and create a sales task for them if their account ordered within the last 90 days (day 90 included).
      For a soft bounce, look at the subscription's count of soft bounces, which does not include this one yet. If it is 2 or more, mark the subscription
      cleaned and leave the count as it is. Otherwise add one to the count.
    does: |
      for b in campaign.bounces:
          s = b.subscription
          if b.kind == 'hard':
              suppressionsAdd(s.contact)
              if s.contact.account.last_order_on >= today - 90:
                  salesTasksCreate(s.contact)
          elif s.soft_bounces >= 2:
              subscriptionsUpdate(s, status='cleaned')
          else:
              subscriptionsUpdate(s, soft_bounces=s.soft_bounces + 1)
  sunset:
    title: Sunsetting inactive subscribers
    takes: {audience: audience}
    text: >
      Take the audience's live subscriptions last opened more than 180 days ago. If the contact's account ordered within the last 90 days (day 90 included),
      keep the subscription and add the contact to the Win-back segment. Otherwise end that one subscription as unsubscribed.
    does: |
      for s in [s for s in audience.subscriptions if s.status == 'subscribed' and s.last_opened_on < today - 180]:
          if s.contact.account.last_order_on >= today - 90:
              segmentsAddMembers(only(g for g in all_segments if g.name == 'Win-back'), [s.contact])
          else:
              subscriptionsUpdate(s, status='unsubscribed')

scenarios:
  takings:
    levels: [1]
    cast:
      campaign: pick(c for c in all_campaigns if c.status == 'testing' and sum(v.clicks for v in c.variants) > 0)
    means: income
    says:
      - "The buying team wants an early read on {campaign}. How much revenue have its two variants brought in together?"
      - "For the weekly numbers: what is the revenue so far from the test of {campaign}, across both variants?"
    also:
      - "For the weekly numbers, how much revenue did the test of {campaign} bring in, across both variants?"
      - "The buying team is also asking about {campaign}. What have its two variants earned together?"
    does: return sum(v.revenue for v in campaign.variants)
  take_me_off:
    levels: [1]
    cast:
      contact: pick(c for c in all_contacts if not c.suppressed)
    says:
      - "{contact} politely asked our driver to stop all our marketing emails for good. Please put them on the suppression list."
      - "{contact} has retired from the trade and wants no more mail. Could you add them to the suppression list?"
    does: suppressionsAdd(contact)
  signed_off:
    levels: [2]
    cast:
      campaign: pick(c for c in all_campaigns if c.status == 'draft')
      day: today + between(2, 20)
    either: campaign.sending_domain.authenticated
    says:
      - "The copy for {campaign} is signed off. Please schedule it for {day}, and tell me which domain it sends from, so I can warn IT about the volume."
      - "The stock for {campaign} has landed, so could you schedule it for {day}? IT wants to check the DNS first, so give me the host name it sends from."
    does: |
      campaignsSchedule(campaign, day)
      return campaign.sending_domain.host
  met_at_tasting:
    levels: [2]
    cast:
      contact: pick(all_contacts)
      audience: pick(a for a in all_audiences if not any(s.audience == a for s in contact.subscriptions))
    either: contact.suppressed
    says:
      - "I met {contact} at the portfolio tasting. Please add them to {audience}, and get sales to phone them about samples."
      - "{contact} sounded keen at the trade fair. Could you ask sales to phone them, and subscribe them to {audience}?"
    does: |
      subscriptionsCreate(contact, audience)
      salesTasksCreate(contact)
  best_line:
    levels: [2]
    cast:
      campaign: pick(c for c in all_campaigns if c.status == 'testing')
    says:
      - "All I care about on {campaign} is sales, so skip the usual comparison of clicks. End its test with whichever variant earned more revenue as the winner."
      - "The supplier is paying for {campaign} and judges it on revenue alone. Please declare the variant that has earned more the winner."
    does: |
      testsDecide(campaign, winner=max(campaign.variants, key=lambda v: v.revenue))
  results_in:
    levels: [3]
    weight: 0.5
    cast:
      audience: pick(a for a in all_audiences if len(c for c in a.campaigns if c.status == 'testing') > 1)
    says:
      - "The subject line tests for {audience} have [run their course|had their time|reached their end date|been going long enough]. Please [go through and call them|call the results|make the call on them] [the usual way|this morning|today|before lunch]."
      - "[I'm out at a tasting|I'm with a supplier|I'm at the warehouse|I'm visiting accounts] [all day|until late|this morning]. Could you call the results of the subject line tests [that are running|still open|under way] for {audience}?"
      - "[Sales|The buying team|Our director|The warehouse] [wants|is waiting for|needs] the mailings to {audience} to go out. Can you call their subject line tests [now|today|for me]?"
    goes_with: [takings]
    does: calling_tests(audience)
  new_buyer:
    levels: [3]
    cast:
      leaver: pick(c for c in all_contacts if not c.suppressed and len(c.subscriptions) > 1 and any(x != c and not x.suppressed for x in c.account.contacts))
      successor: pick(c for c in leaver.account.contacts if c != leaver and not c.suppressed)
    says:
      - "{leaver} [has left|has moved abroad], and {successor} [now buys the wine there|has taken over the wine list]. Please [record|handle] the change of buyer."
      - "[Our rep|The driver] tells me of a change of buyer: {successor} [replaces|takes over from] {leaver}. Could you [update|sort out] the mailings?"
      - "{successor} is the new buyer in place of {leaver}, [as of this week|who has resigned]. Can you [put the change through|make the switch] [the usual way|on our lists]?"
    does: succession(leaver, successor)
  reported_us:
    levels: [3]
    cast:
      contact: pick(c for c in all_contacts if not c.suppressed and any(s.status == 'subscribed' for s in c.subscriptions))
    says:
      - "{contact} [marked|reported] our [last|latest] email as spam. Please [handle|deal with] the complaint the usual way."
      - "[The feedback loop|This morning's report] shows a spam complaint from {contact}. Could you [take care of it|see to it] [today|before the next send]?"
      - "We've [had|received] a spam complaint from {contact}, and [I don't want another|our reputation is at stake]. Can you [follow our routine|do the usual]?"
    does: complaint(contact)
  bounced:
    levels: [4, 5]
    cast:
      campaign: pick(c for c in all_campaigns if len(c.bounces) > 5)
    says:
      - "We had [far more bounces than usual|a bounce warning from our provider] on {campaign}. Please process its bounces."
      - "Nobody has processed the bounces from {campaign}. Could you do it before we mail that list again?"
    does: bounces(campaign)
  dead_weight:
    levels: [4, 5]
    cast:
      audience: pick(all_audiences)
    says:
      - "Open rates for {audience} [keep sliding|are hurting our inbox placement]. Please sunset its inactive subscribers."
      - "We pay by the subscriber, and {audience} is full of people who never read us. Could you sunset the inactive ones?"
    does: sunset(audience)

invariants:
  - says: A suppressed contact is in no segment.
    each: segment_member
    holds: not contact.suppressed
  - says: A campaign has a send date exactly when it is scheduled or sent, and a subject unless it is being tested.
    each: campaign
    holds: (send_on is not None) == (status in ('scheduled', 'sent')) and (subject is None) == (status == 'testing')
  - says: A variant's clicks, opens and deliveries are in order.
    each: variant
    holds: clicks <= opens and opens <= delivered
