# Model-written. All people and records are made up.
format: 2
name: InfluencerDeals
version: 1
extends: InfluencerDeals-v0
rule_prefix: CRE

scenarios:
  new_face:
    levels: [1]
    cast:
      influencer: pick(all_influencers)
      brief: pick(b for b in all_briefs if not any(d.brief == b for d in influencer.deals))
      format: pick('story', 'short_video', 'photo_post')
      fee: money(50 * between(4, 24))
      due_on: today + between(10, 35)
    either: influencer.exclusive_until is not None
    words: {format: {story: story, short_video: short video, photo_post: photo post}}
    says:
      - "I've agreed terms with {influencer} for {brief}: one {format} at {fee}, due {due_on}. Please sign them up. My director will ask what reach that fee buys, so how many followers do they have?"
      - "Could you add {influencer} to {brief}? It's a single {format} for {fee}, by {due_on}. I negotiated from a media kit that may be out of date, so tell me the follower count that we hold for them."
    does: |
      sign_deal(brief, influencer, format, fee, due_on)
      return influencer.followers

casework:
  tables:
    talent:
      columns:
        handle: {is: "replace(slug(name), '-', '.') + str(between(10, 9999))", unique: true}
        tax_form_on_file: {type: boolean, chance: 0.6}
    agency:
      plural: agencies
      ids: 501
      rows: 6
      columns:
        name: {text: "{last_name} [Talent|Management|Creators|Collective]", unique: true}
        contact: person_name
    invoice:
      ids: 26001
      rows: {per: deliverable, count: [1, 1], where: "state in ('submitted', 'paid')"}
      columns:
        number: {code: "INV-#####"}
        agency: {ref: agency}
        deliverable: {ref: deliverable}
        influencer: {ref: talent, is: deliverable.deal.talent}
        creator: {is: influencer.name}
        billed: {type: money, is: "deliverable.fee + money(10 * pick(0, 0, between(1, 6), between(5, 20), between(-5, -1)))"}
        posted_on: {type: date, is: "min(today - 1, deliverable.due_on + pick(between(-3, 0), between(1, 4), between(2, 8)))"}
        received_on: {type: date, is: "min(today - 1, posted_on + between(2, 40))"}
        views: {type: integer, range: [8000, 160000], step: 500}
        expenses: {type: money, is: "money(between(20, 260) if chance(0.6) else 0)"}
        receipts: {type: boolean, is: expenses > 0 and chance(0.65)}
        purchase_order: {text: "PO-{#####}", blank: 0.25}
        status: {one_of: [open, paid, rejected], is: "'paid' if deliverable.state == 'paid' else 'open'"}
        rejected_as: {one_of: [undisclosed, late, taken_down], default: null}
        audited_views: {hidden: true, type: integer, is: "500 * between(16, 320) if chance(0.5) else views"}
        taken_down: {hidden: true, type: boolean, chance: 0.2}
        approved: {hidden: true, type: boolean, chance: 0.45}
    remittance:
      columns:
        invoice: {ref: invoice}
        amount: money
        advice: note
    campaign:
      ids: 701
      rows: 6
      columns:
        name: {text: "{city} [Launch|Pop-Up|Takeover|Road Trip|Weekender]", unique: true}
        manager: person_name
    license:
      noun: usage license
      plural: licenses
      ids: 44001
      rows: {per: campaign, count: [4, 8]}
      columns:
        number: {code: "UL-#####"}
        campaign: {ref: campaign}
        influencer: {ref: talent}
        creator: {is: influencer.name}
        media: {one_of: {own_channels: 3, paid_social: 4, billboards: 2, television: 1}}
        territory: {one_of: {domestic: 3, worldwide: 2}}
        fee: {type: money, range: [200, 3000], step: 100}
        term_days: {type: integer, is: "pick(30, 45, 60, 90, 120, 180)"}
        posted_on: {type: date, range: [-75, -12]}
        signed_on: {type: date, is: "posted_on + between(-20, 9)"}
        paused_days: {type: integer, is: "between(2, 25) if chance(0.6) else 0"}
        countersigned: {type: boolean, chance: 0.72}
        shows_others: {type: boolean, chance: 0.28}
        status: {one_of: {unbooked: 1, booked: 2}}
        starts_on: {type: date, is: "posted_on if status == 'booked' else None"}
        ends_on: {type: date, is: "starts_on + term_days if status == 'booked' else None"}
        live_on: {hidden: true, type: date, is: "posted_on + pick(-3, -1, 1, 2, 4, 6) if chance(0.55) else posted_on"}
        objected: {hidden: true, type: boolean, chance: 0.22}
    exclusivity:
      plural: exclusivities
      unique: [[license]]
      columns:
        license: {ref: license}
        ends_on: date
    reminder:
      columns:
        license: {ref: license}
        due_on: date
    takedown:
      columns:
        license: {ref: license}
        message: note
    casting:
      ids: 901
      rows: 2
      columns:
        number: {code: "CAST-####"}
        planner: person_name
    pitch:
      plural: pitches
      ids: 12001
      rows: {per: casting, count: [3, 5]}
      columns:
        casting: {ref: casting}
        creator: {text: "{first_name} {last_name}"}
        followers: {type: integer, range: [20000, 400000], step: 5000}
        audience_over_21_percent: {type: integer, range: [55, 95]}
        video_rate: {type: money, range: [500, 1100], step: 20}
        photo_rate: {type: money, range: [240, 600], step: 20}
        story_rate: {type: money, range: [100, 320], step: 20}
        booking_fee: {type: money, range: [0, 300], step: 50}
        bundle_from: {type: money, range: [1000, 2400], step: 100, blank: 0.3}
        bundle_percent: {type: integer, is: "pick(5, 10, 15) if bundle_from else None"}
        usage_percent: {type: integer, range: [10, 50], step: 5}
        hours_offered: {type: integer, range: [20, 60], step: 5}
        hours_taken: {type: integer, range: [2, 12]}
        rival_in: {one_of: [skincare, drinks, outdoor, home], blank: 0.4}
        withdrawn: {hidden: true, type: boolean, chance: 0.15}
    content_brief:
      ids: 33001
      rows: {per: casting, count: [4, 8]}
      columns:
        reference: {code: "CB-#####"}
        casting: {ref: casting}
        product_line: {one_of: [skincare, drinks, outdoor, home]}
        format: {one_of: [short_video, story, photo_post]}
        hours: {type: integer, is: "between(8, 20) if format == 'short_video' else between(4, 11) if format == 'photo_post' else between(2, 6)"}
        goes_live_on: {type: date, range: [14, 27]}
        least_followers: {type: integer, default: null}
        for_paid_ads: {type: boolean, default: false}
        pitch: {ref: pitch, default: null}
  tools:
    # Invoices and castings have tools of their own, which these would only duplicate.
    accept_deliverable: null
    sign_deal: null
    deliverable_details: {get: deliverable}
    agency_lookup: {search: agency, by: [name]}
    invoice_lookup: {search: invoice, by: [number, agency, status], page_size: 8}
    pay_invoice:
      about: Settle an open invoice with the amount that you give, and a remittance advice to the agency. This cannot be undone.
      args: {invoice: invoice, amount: money, advice: note}
      does: |
        assert invoice.status == 'open', f"This invoice is {invoice.status}."
        assert amount > 0, "The amount must be above zero."
        invoice.status = 'paid'
        return create("remittance", invoice=invoice, amount=amount, advice=advice)
      example:
        given: {invoice 1: {status: open}}
        call: {invoice: 1, amount: 412.5, advice: Thanks}
        then: {invoice 1: {status: paid}, remittance 1: {invoice: 1, amount: 412.5}}
    reject_invoice:
      about: Reject an open invoice. The agency is sent the standard letter for the reason. This cannot be undone.
      args: {invoice: invoice, reason: invoice.rejected_as}
      does: |
        assert invoice.status == 'open', f"This invoice is {invoice.status}."
        update(invoice, status='rejected', rejected_as=reason)
        return {'number': invoice.number, 'status': invoice.status}
      example: {given: {invoice 1: {status: open}}, call: {invoice: 1, reason: late}, then: {invoice 1: {status: rejected, rejected_as: late}}}
    campaign_lookup: {search: campaign, by: [name]}
    license_lookup: {search: license, about: Search the licenses under which we reuse creators' posts., by: [number, campaign, status], page_size: 8}
    book_rights:
      about: Book the first and the last day of the usage rights under an unbooked license. This cannot be undone.
      args: {license: license, starts_on: date, ends_on: date}
      does: |
        assert license.status == 'unbooked', "This license is booked already."
        assert starts_on <= ends_on, "The rights cannot end before they start."
        update(license, status='booked', starts_on=starts_on, ends_on=ends_on)
        return {'number': license.number, 'starts_on': starts_on, 'ends_on': ends_on}
      example:
        given: {license 1: {status: unbooked}}
        call: {license: 1, starts_on: 2025-03-01, ends_on: 2025-04-29}
        then: {license 1: {status: booked, starts_on: 2025-03-01, ends_on: 2025-04-29}}
    book_exclusivity:
      about: Book the last day on which a license keeps its creator from working for our rivals, even one that has passed.
      args: {license: license, ends_on: date}
      does: return create("exclusivity", license=license, ends_on=ends_on)
      example: {given: {license 1: {}}, call: {license: 1, ends_on: 2025-05-01}, then: {exclusivity 1: {license: 1, ends_on: 2025-05-01}}}
    book_reminder:
      about: Book a reminder to renew a license, for a day after today.
      args: {license: license, due_on: date}
      does: |
        assert due_on > today, "The day must be after today."
        return create("reminder", license=license, due_on=due_on)
      example: {given: {license 1: {}}, call: {license: 1, due_on: 2025-04-01}, then: {reminder 1: {license: 1, due_on: 2025-04-01}}}
    order_takedown:
      about: Tell the media team to stop using the content under a license.
      args: {license: license, message: note}
      does: return create("takedown", license=license, message=message)
      example: {given: {license 1: {}}, call: {license: 1, message: Expired}, then: {takedown 1: {license: 1}}}
    casting_lookup: {search: casting, about: Search the rounds in which content briefs are given out to creators., by: [number]}
    pitch_lookup: {search: pitch, about: "List the creators who have pitched for a casting, with their terms.", by: [casting], page_size: 12}
    content_brief_lookup: {search: content_brief, by: [reference, casting, pitch], page_size: 15}
    cast_content_brief:
      about: Give a content brief to one of its casting's pitches, in place of any other. Nothing else is checked.
      args: {content_brief: content_brief, pitch: pitch}
      does: |
        assert pitch.casting == content_brief.casting, "This pitch is for another casting."
        content_brief.pitch = pitch
        return {'reference': content_brief.reference, 'creator': pitch.creator}
      example: {given: {casting 1: {}, pitch 1: {casting: 1}, content_brief 1: {casting: 1}}, call: {content_brief: 1, pitch: 1}, then: {content_brief 1: {pitch: 1}}}

threads:
  invoice_comment:
    about: invoice
    tool: invoice_comments
    since: received_on
    authors:
      agent: agency.contact
      analyst: fake('{person_name}')
      social lead: fake('{person_name}')
      brand director: fake('{person_name}')
      controller: fake('{person_name}')
    chatter:
      agent:
        - "The creator really enjoyed this one, and would love to work with you again when there is a launch coming up."
        - "Our office moves next month, but the bank account and the email stay the same."
        - "Could you send the leftover samples to us rather than to the creator's home?"
      analyst:
        - "Most of the comments on this post were about the packaging and not the product, interestingly."
        - "I have added this post to the quarterly deck."
      social lead:
        - "The raw files for this one are in the asset library."
        - "Easy to work with, and quick to answer. Worth keeping on the long list for the next launch."
      brand director:
        - "I liked the opening shot. It would be good to see more in that style."
        - "Remind me of this creator when we plan the [spring|holiday] campaign."
      controller:
        - "This is coded to the social budget, like the rest of the agency's work."
        - "The PDF of this invoice is saved with the others for the year-end audit, so there is no need to print it."
    tells:
      audited_views:
        rule: auditing
        by: [analyst]
        speakers: [agent, social lead]
        otherwise: views
        wrong: 500 * between(16, 320)
        says:
          - "I have pulled the platform's own figures, and the post has {value} views."
          - "Whatever the invoice says, the count that we can verify is {value} views."
          - "With bots and replays taken out, I make it {value} views."
          - "For payment purposes, please take this post as having {value} views."
          - "The screenshot and the dashboard need not agree. Ours shows {value} views."
          - "My audit of this post is finished, and comes to {value} views."
          - "Counting each platform once, the total is {value} views."
          - "It took some digging, but the true figure is {value} views."
        hearsay:
          - "The creator tells me that it has reached {value} views by now."
          - "When I last glanced at the app it said something like {value} views."
          - "Posts like this usually end up at {value} views, so I would go with that."
          - "Somebody quoted {value} views for this at the weekly meeting."
      taken_down:
        rule: staying_up
        by: watcher
        speakers: [agent, brand director]
        otherwise: false
        says:
          true:
            - "I have just looked, and the post is no longer on the creator's profile."
            - "It was a good post while it lasted. The creator has deleted it."
            - "This is not a glitch at our end: the post has been taken down."
            - "The rest of their feed is still there, but ours has gone."
            - "I can't find the post anywhere, and the creator admits to removing it."
            - "They said that it would stay up, and it has not."
            - "The link leads nowhere now, because the post was pulled."
            - "Do not count this one as still live. It is not."
          false:
            - "I have just looked, and the post is still on the creator's profile."
            - "It seemed to be deleted, but that was a glitch at our end. It is up."
            - "The post has not been taken down, only unpinned."
            - "Much of their feed has gone, but ours is still there."
            - "I couldn't find the post at first. It is live, under a new cover picture."
            - "They threatened to remove it, and they have not."
            - "The old link leads nowhere, but the post itself is up as it should be."
            - "There is no reason to think that this was pulled. I can see it now."
        hearsay:
          true:
            - "Somebody told me that this post had disappeared, though I have not looked."
            - "They clear out their feed most months, so I expect that it has gone."
            - "It did not come up when I scrolled, so I suppose that it is deleted."
          false:
            - "Somebody told me that this post is still up, though I have not looked."
            - "They hardly ever delete anything, so I expect that it is still there."
            - "I think that I scrolled past it the other day, so it should be live."
      approved:
        rule: sign_off
        by: approver
        speakers: [agent, social lead]
        otherwise: false
        says:
          true:
            - "I approve payment of this invoice, at whatever the rules make it."
            - "It is more than I expected, but I have no objection to paying it."
            - "You need not come back to me on this invoice. Consider it approved."
            - "I was going to query this one, and have decided to sign it off instead."
            - "I see no reason to keep the agency waiting, so this has my approval."
            - "The budget is tight, but this invoice gets a yes from me."
            - "Nothing here worries me. I am signing for the payment."
            - "I won't hold this invoice up. You have my go-ahead."
          false:
            - "I approve of the content. I do not approve payment of the invoice."
            - "I would like to sign this invoice off, but I can't as things stand."
            - "Please don't read my silence as approval of this invoice."
            - "I was going to sign this one off, and have decided to query it instead."
            - "The agency will have to wait, as this does not have my approval."
            - "There is money in the budget, but this invoice gets a no from me for now."
            - "I am not signing for this payment until I have seen the contract."
            - "You asked for my go-ahead on this invoice. I am not giving it."
        hearsay:
          true:
            - "I understand that somebody senior has said yes to this invoice."
            - "This looks fine to me, and I would pay it if it were up to me."
            - "I was told on the phone that this one is as good as approved."
          false:
            - "I understand that somebody senior has doubts about this invoice."
            - "I would not expect this one to be signed off in a hurry."
            - "I was told on the phone that this one has not been approved."
  license_comment:
    about: license
    tool: license_comments
    since: today - 5
    authors:
      creator: creator
      agent: fake('{person_name}')
      social lead: fake('{person_name}')
      campaign manager: campaign.manager
      media buyer: fake('{person_name}')
    chatter:
      creator:
        - "I have uploaded a version without captions, in case that is easier to edit."
        - "Please tag my main account and not the old one, which I no longer check and keep meaning to close."
      agent:
        - "Our new media kit is out, and I will send it over."
        - "The creator is traveling this month, so please write to me in the meantime and I will pass things along."
      social lead:
        - "The files for this one are in the asset library, in all three sizes."
        - "The color is a little warm, but it is nothing that the studio can't correct in an afternoon."
      campaign manager:
        - "This is one of my favorites from the whole campaign."
        - "The signed copy of the brief is in the campaign's folder with the others."
      media buyer:
        - "The first three seconds of this test well with the younger audience."
        - "I may ask for a shorter cut of this, if the studio has the time between its other jobs."
    tells:
      live_on:
        rule: going_live
        by: timekeeper
        speakers: [agent, media buyer]
        otherwise: posted_on
        wrong: posted_on + pick(-4, -2, 3, 5)
        says:
          - "I have checked the platform's timestamp, and this was posted on {value}."
          - "Whatever the plan was, the post really went up on {value}."
          - "For the license, please take {value} as the day of posting."
          - "The draft was ready sooner, but it was published on {value}."
          - "Allowing for the time zone, the date of the post is {value}."
          - "I have the notification from when it went live, which was on {value}."
          - "There has been some muddle over the posting date. It was {value}."
          - "Nobody could see this post until {value}, the day that it was published."
        hearsay:
          - "I have a feeling that this went up on {value}, but don't quote me."
          - "An old version of the calendar has this being posted on {value}."
          - "Somebody said on the call that it was published on {value}."
          - "If I remember rightly, I first saw this post on {value}."
      objected:
        rule: objections
        by: objector
        speakers: [social lead, media buyer]
        otherwise: false
        says:
          true:
            - "We are glad that you like the post, but we object to this license as it is written."
            - "Please don't treat this license as settled. We are contesting its terms."
            - "This is not what we agreed on the call, and we formally object."
            - "We have no quarrel with the brand. We do dispute this license."
            - "We had hoped to let the license stand, but our lawyer says that we can't."
            - "Until the wording is changed, this license does not have our consent."
            - "Take this as notice that we are challenging the license."
            - "There is no way that we can accept the license in this form."
          false:
            - "We grumbled about the wording, but we have no objection to this license."
            - "Please treat this license as settled. We are not contesting anything."
            - "It is not quite what we said on the call, but we accept it."
            - "Our quarrel is with another brand. We do not dispute this license."
            - "We had meant to object, but our lawyer says that the license is fine."
            - "No need to change the wording. The license has our consent as it is."
            - "Whatever you may have heard, we are not challenging the license."
            - "There is nothing in the license that we can't live with."
        hearsay:
          true:
            - "I hear that their side is unhappy, and may be objecting to this license."
            - "They fought the last license, so I expect that they will fight this one."
            - "From the tone of the call, I would say that this is in dispute."
          false:
            - "I hear that their side is content, and has no objection to this license."
            - "They never fought a license before, so I doubt that they will start now."
            - "From the tone of the call, I would say that this is all agreed."
  pitch_comment:
    about: pitch
    tool: pitch_comments
    since: today - 6
    authors:
      creator: creator
      agent: fake('{person_name}')
      scout: fake('{person_name}')
    chatter:
      creator:
        - "I have a new ring light and a better microphone since we last worked together."
        - "Samples should go to my studio, as parcels tend to vanish from my porch."
      agent:
        - "The media kit was updated this month, and the rates on the pitch are current."
        - "We would be glad of a call about next year, whenever you have a moment."
      scout:
        - "I first came across this account through a comment on one of our own posts."
        - "Their audience is mostly in cities, and most active on Sunday evenings."
    tells:
      withdrawn:
        rule: withdrawals
        by: spokesperson
        speakers: [creator, agent, scout]
        otherwise: false
        says:
          true:
            - "With regret, this pitch is withdrawn. A bigger job has come in."
            - "It would have been fun, but please count this pitch out."
            - "Next time, gladly. This time the pitch no longer stands."
            - "The rates are not the trouble. The dates are, and so the pitch is off."
            - "There is no way to fit your briefs in now, so the pitch has to go."
            - "Please do not give any briefs to this pitch, as they can't be made."
          false:
            - "A bigger job came in and was turned down, so this pitch still stands."
            - "Whatever you may have heard, this pitch is not withdrawn."
            - "The clash of dates has gone away. Please count this pitch in."
            - "It is another brand that has been dropped. Your pitch is unchanged."
            - "There is no need to look elsewhere, as the pitch holds good."
            - "It was a close thing, but the pitch is not being pulled."
        hearsay:
          true:
            - "There has been some talk of pulling this pitch, though it is not my decision."
            - "I would not be surprised if this pitch were withdrawn before long."
          false:
            - "As far as I know this pitch still stands, though it is not my decision."
            - "I would be surprised if this pitch were withdrawn at this stage."

terms:
  # Invoices
  overage_percent: {range: [5, 15], step: 5}
  invoice_days: {range: [21, 33], step: 3}
  daily_percent: {range: [2, 5]}
  late_percent: {range: [10, 25], step: 5}
  grace_days: {range: [2, 4]}
  target_views: {range: [50000, 100000], step: 10000}
  bonus_percent: {range: [10, 30], step: 5}
  bonus_step: {type: money, range: [10, 30], step: 5}
  bonus_sum: {type: money, range: [75, 200], step: 25}
  expense_cap: {type: money, range: [75, 175], step: 25}
  tax_percent: {range: [20, 30], step: 2}
  sign_off_limit: {type: money, range: [500, 900], step: 100}
  undisclosed:
    takes: {d: deliverable}
    one_of:
      - {says: 'lacks "#ad"', is: "'#ad' not in d.caption"}
      - {says: 'lacks "#ad" or lacks the required tag of its deal''s brief', is: "'#ad' not in d.caption or d.deal.brief.required_tag not in d.caption"}
      - {says: 'lacks "#ad" (a story does not need it)', is: "'#ad' not in d.caption and d.format != 'story'"}
  base_for:
    takes: {i: invoice}
    one_of:
      - {says: "the amount billed or the deliverable's fee, whichever is less", is: "min(i.billed, i.deliverable.fee)"}
      - {says: "the deliverable's fee, whatever was billed", is: i.deliverable.fee}
      - {says: "the amount billed, unless that is more than {overage_percent}% above the deliverable's fee, in which case it is the fee", is: i.deliverable.fee if i.billed * 100 > i.deliverable.fee * (100 + overage_percent) else i.billed}
  advice_text:
    takes: {i: invoice, paid: money}
    one_of:
      - says: the amount paid and the invoice's number
        is: f"We have paid {must(paid)} in settlement of invoice {must(i.number)}."
      - says: the amount paid and the creator's full name
        is: f"A payment of {must(paid)} is on its way for the work of {must(i.creator)}."
      - says: the amount paid and the date on which the invoice was received
        is: f"Thank you for the invoice that we received on {must(i.received_on)}. We have paid {must(paid)}."
  docked:
    takes: {base: money, days: integer}
    one_of:
      - {says: "{daily_percent}% of the base for each day that it was late", is: base * daily_percent * days / 100}
      - {says: "{late_percent}% of the base, however late it was", is: base * late_percent / 100}
      - {says: "{late_percent}% of the base if it was more than {grace_days} days late, and otherwise nothing", is: base * late_percent / 100 if days > grace_days else money(0)}
  bonus:
    takes: {base: money, views: integer}
    one_of:
      - {says: "{bonus_percent}% of the base if the post has {target_views} views or more", is: base * bonus_percent / 100 if views >= target_views else money(0)}
      - {says: "{bonus_step} for each full 10,000 views that the post has beyond {target_views}", is: "bonus_step * (max(0, views - target_views) // 10000)"}
      - {says: "{bonus_sum} if the post has more than {target_views} views", is: bonus_sum if views > target_views else money(0), split: test}
  least_views: {range: [30000, 70000], step: 10000}
  shortfall_percent: {range: [10, 30], step: 10}
  repaid:
    takes: {i: invoice}
    one_of:
      - {says: "in full if there are receipts, and otherwise not at all", is: i.expenses if i.receipts else money(0)}
      - {says: "up to {expense_cap}, with or without receipts", is: "min(i.expenses, expense_cap)"}
      - {says: "in full if there are receipts, and otherwise up to {expense_cap}", is: "i.expenses if i.receipts else min(i.expenses, expense_cap)"}
  watcher:
    one_of:
      - {says: the social lead, is: [social lead]}
      - {says: the analyst, is: [analyst]}
      - {says: the social lead or the analyst, is: [social lead, analyst]}
  approver:
    one_of:
      - {says: the brand director, is: [brand director]}
      - {says: the controller, is: [controller]}
      - {says: the brand director or the controller, is: [brand director, controller]}
  unpayable:
    takes: {i: invoice}
    one_of:
      - {says: whose creator's bank details are not verified, is: not i.influencer.bank_verified}
      - {says: that has no purchase order, is: i.purchase_order is None}
      - {says: "that has no purchase order, or whose creator's bank details are not verified", is: i.purchase_order is None or not i.influencer.bank_verified}

  # Usage rights
  lag_days: {range: [2, 10]}
  pause_limit: {range: [7, 14]}
  cap_days: {range: [40, 80], step: 10}
  big_fee: {type: money, range: [1000, 2000], step: 250}
  tied_days: {range: [30, 90], step: 15}
  tail_days: {range: [7, 28], step: 7}
  warning_days: {range: [5, 21]}
  first_day:
    takes: {l: license, posted: date}
    one_of:
      - {says: on the day of posting, is: posted}
      - {says: "on the day of posting or the day of signing, whichever is later", is: "max(posted, l.signed_on)"}
      - {says: "{lag_days} days after the day of posting", is: posted + lag_days}
      - {says: on the first Monday after the day of posting, is: posted + 7 - weekday(posted), split: test}
  last_day:
    takes: {start: date, term: integer}
    one_of:
      - {says: "on the last day of the term, counting the day on which they start as its first", is: start + term - 1}
      - {says: "on the last day of the term, counting the day after they start as its first", is: start + term}
      - {says: "on the last day of the month in which the term runs out, counting the day on which they start as its first", is: "add_months(month_start(start + term - 1), 1) - 1"}
  timekeeper:
    one_of:
      - {says: the social lead, is: [social lead]}
      - {says: the campaign manager, is: [campaign manager]}
      - {says: the social lead or the campaign manager, is: [social lead, campaign manager]}
  made_up:
    takes: {l: license}
    one_of:
      - {says: all its paused days, is: l.paused_days}
      - {says: "its paused days, up to {pause_limit} of them", is: "min(l.paused_days, pause_limit)"}
      - {says: "all its paused days if there are more than {pause_limit}, and otherwise by none", is: l.paused_days if l.paused_days > pause_limit else 0}
  capped:
    takes: {l: license}
    one_of:
      - {says: for billboards or television, is: "l.media in ('billboards', 'television')"}
      - {says: for paid social, is: l.media == 'paid_social'}
      - {says: whose territory is worldwide, is: l.territory == 'worldwide'}
  exclusive:
    takes: {l: license}
    one_of:
      - {says: "whose fee is {big_fee} or more", is: l.fee >= big_fee}
      - {says: for any media but our own channels, is: l.media != 'own_channels'}
      - {says: whose territory is domestic, is: l.territory == 'domestic'}
  tied_until:
    takes: {l: license, start: date, end: date}
    one_of:
      - {says: "{tied_days} days after the first day of the rights", is: start + tied_days}
      - {says: "{tail_days} days after the last day of the rights", is: end + tail_days}
      - {says: "{tied_days} days after the day of signing, or on the last day of the rights if that is sooner", is: "min(end, l.signed_on + tied_days)"}
  on_a_weekday:
    takes: {d: date}
    one_of:
      - {says: moves back to the Friday before, is: "d - max(0, weekday(d) - 4)"}
      - {says: moves on to the Monday after, is: "d + (7 - weekday(d) if weekday(d) >= 5 else 0)"}
      - {says: stays where it is, is: d}
  stop_order:
    takes: {l: license, end: date}
    one_of:
      - says: the license's number and the last day of the rights
        is: f"The rights under {must(l.number)} ended on {must(end)}. Please stop using the content."
      - says: the creator's full name and the last day of the rights
        is: f"Our rights to the post by {must(l.creator)} ended on {must(end)}. Please take it out of use."
      - says: the license's number and the creator's full name
        is: f"License {must(l.number)} has run out, so please stop using the post by {must(l.creator)}."
  defective:
    takes: {l: license}
    one_of:
      - {says: that is not countersigned, is: not l.countersigned}
      - {says: "whose post shows other people, as they have signed no release", is: l.shows_others}
      - {says: "that is not countersigned, unless it is only for our own channels", is: not l.countersigned and l.media != 'own_channels'}
  objector:
    one_of:
      - {says: the creator, is: [creator]}
      - {says: the agent, is: [agent]}
      - {says: the creator or the agent, is: [creator, agent]}

  # Casting
  reshoot_hours: {range: [2, 6]}
  adult_percent: {range: [65, 80], step: 5}
  for_adults:
    takes: {b: content_brief}
    one_of:
      - {says: drinks, is: b.product_line == 'drinks'}
      - {says: drinks or skincare, is: "b.product_line in ('drinks', 'skincare')"}
      - {says: skincare, is: b.product_line == 'skincare', split: test}
  too_close:
    takes: {a: content_brief, b: content_brief}
    one_of:
      - {says: go live on the same day, is: a.goes_live_on == b.goes_live_on}
      - {says: go live on the same day or on consecutive days, is: abs(a.goes_live_on - b.goes_live_on) <= 1}
      - {says: have both the same product line and the same format, is: a.product_line == b.product_line and a.format == b.format}
  spokesperson:
    one_of:
      - {says: the creator, is: [creator]}
      - {says: the agent, is: [agent]}
      - {says: the creator or the agent, is: [creator, agent]}

rules:
  paying:
    title: [Deciding an agency's invoices, What we pay on creators' invoices, Checking and paying invoices for content]
    clauses:
      - - "Decide each of the agency's open invoices. Reject one as undisclosed if the caption of its deliverable {undisclosed}. Pay the others, unless a related rule says otherwise."
        - "An open invoice of the agency is rejected as undisclosed where its deliverable's caption {undisclosed}. The rest are paid, subject to the related rules."
      - - "The base of a payment is {base_for}. Pay the base, with whatever the related rules add or take off."
        - "Start from the base, which is {base_for}. Only a related rule adds anything to it or takes anything off."
      - - "The advice with a payment must give {advice_text}."
        - "Each payment goes out with an advice that gives {advice_text}."
  stale_invoices:
    title: [Time limit for invoicing, Invoices that arrive too late]
    clauses:
      - - "Reject an invoice as late if it was received more than {invoice_days} days after the day of posting. This reason comes before any other."
        - "Before any other test, reject as late an invoice that reached us over {invoice_days} days after the post went up."
  staying_up:
    title: [Posts that have been taken down, Keeping a post live until it is paid for]
    clauses:
      - - "Where {watcher} says in an invoice's comments that the post is no longer up, reject it as taken down. Any other reason for rejecting it comes first."
        - "We do not pay for a post that has gone. An invoice that is not rejected for another reason is rejected as taken down if {watcher} has said so in its comments."
  missed_dates:
    title: [Posts that went up late, Deductions for a missed posting date]
    clauses:
      - - "Where a post went up after its deliverable's due date, take off {docked}."
        - "A post is late if its day of posting is after the deliverable's due date. For a late post, deduct {docked}."
  bonuses:
    title: [Bonus for views, Rewarding a post that does well]
    clauses:
      - - "Add to the payment {bonus}. The creator does not have to bill for it."
        - "Whether or not the invoice asks for a bonus, add {bonus}."
  auditing:
    title: [Posts that fall short on views, Audited views and the guarantee]
    clauses:
      - - "Take off {shortfall_percent}% of the base where the post has fewer than {least_views} views."
        - "A post with under {least_views} views has missed its guarantee, and loses {shortfall_percent}% of the base."
      - "The views on an invoice are the agency's own figure. Where the analyst has given one in its comments, use that instead, here and in any other rule."
  outlays:
    title: [Creators' expenses, Props and travel on an invoice]
    clauses:
      - - "An invoice's expenses are apart from the amount billed. On top of the base, they are repaid {repaid}."
        - "Expenses are not part of the base. On top of it, we repay those on an invoice {repaid}."
  withholding:
    title: [Withholding tax, Creators with no tax form]
    clauses:
      - - "Where the creator has no tax form on file, withhold {tax_percent}% of the base, and pay that much less."
        - "Deduct {tax_percent}% of the base as tax, unless the creator's profile shows a tax form on file."
  sign_off:
    title: [Approval of large payments, Invoices that need a signature]
    clauses:
      - - "Never pay more than {sign_off_limit} on one invoice, after all additions and deductions, unless it is approved in its comments. Without that it stays open, and nothing is paid."
        - "A payment that finally comes to over {sign_off_limit} must not be made without approval in the invoice's comments. Leave the invoice open, and pay no part of it."
      - - "Only {approver} can give or refuse that approval."
        - "An approval counts only if it comes from {approver}."
    forbids: {pay_invoice: amount > sign_off_limit and not i.approved}
  payment_holds:
    title: [Invoices that may not be paid yet, Holds on payment]
    clauses:
      - - "Never pay an invoice {unpayable}. Unless it is to be rejected anyway, it stays open."
        - "An invoice {unpayable} must not be paid. It can still be rejected under the other rules, and is otherwise left open."
    forbids: {pay_invoice: unpayable(i)}

  booking:
    title: [Booking the dates of usage rights, When a campaign's usage rights start and end, Working out usage dates]
    clauses:
      - - "Book the rights under each of the campaign's unbooked licenses, even if they have already run out. They start {first_day}."
        - "Every unbooked license of the campaign has its rights booked, expired or not. The rights start {first_day}."
      - - "The term is the number of days on the license. The rights end {last_day}."
        - "A license gives its term in days, and its rights end {last_day}."
  going_live:
    title: [The real day of posting, Whose posting date counts]
    clauses:
      - - "The posting date on a license is only the one that was planned. Where {timekeeper} has given the day of posting in its comments, use that day instead."
        - "In working out a license's dates, the day of posting that {timekeeper} gives in its comments replaces the one on the record."
  pauses:
    title: [Days lost while a campaign was paused, Extending a term after a pause]
    clauses:
      - - "Before working out when the rights end, lengthen a license's term by {made_up}. This comes after any limit on the term."
        - "Once any limit has been applied to its term, and before its end is worked out, a license is extended by {made_up}."
  longest_term:
    title: [Longest term for some licenses, Limit on a license's term]
    clauses:
      - - "For a license {capped}, count a term of more than {cap_days} days as {cap_days} days, whatever was signed."
        - "Our agreement with the creators' guild limits the term of a license {capped}. Treat a longer one as being for {cap_days} days."
  exclusivity:
    title: [Exclusivity under a license, Keeping a creator from our rivals]
    clauses:
      - - "When you book the rights of a license {exclusive}, book its exclusivity too, even if that has already run out."
        - "A license {exclusive} carries exclusivity, which is booked along with its rights, whether or not it has passed."
      - - "Exclusivity ends {tied_until}."
        - "The last day of exclusivity falls {tied_until}."
  reminding:
    title: [Reminders to renew a license, Warning before rights run out]
    clauses:
      - - "For each license that you book, a reminder falls due {warning_days} days before the last day of its rights."
        - "Take {warning_days} days from the last day of the rights that you have booked. That is the day of the reminder."
      - "A reminder that falls on a Saturday or a Sunday {on_a_weekday}."
      - "Book a reminder only if the day on which it finally falls is after today."
  expired:
    title: [Rights that have already run out, Stopping the use of expired content]
    clauses:
      - - "If the last day of the rights that you book is before today, order a takedown, with a message that gives {stop_order}."
        - "Rights that you book and that ended yesterday or earlier call for a takedown order. Its message must give {stop_order}."
  paperwork:
    title: [Licenses that cannot be relied on, Defects in a license]
    clauses:
      - - "Never book the rights of a license {defective}. It stays unbooked for Legal, and nothing else is booked or ordered for it."
        - "A license {defective} must not be booked. Leave it to Legal, and take no other step on it."
    forbids: {book_rights: defective(l)}
  objections:
    title: [Licenses that are contested, When a creator's side objects]
    clauses:
      - - "Never book the rights of a license to which {objector} objects, in its comments. It stays unbooked, and nothing else is booked or ordered for it."
        - "While {objector} contests a license in the comments on it, it must not be booked. Take no other step on it either."
    forbids: {book_rights: l.objected}

  awarding:
    title: [Giving out the briefs of a casting, Choosing creators in a casting, What a casting costs and who gets each brief]
    clauses:
      - - "Give each content brief of the casting to one of its pitches. A pitch may get several, or none."
        - "Every content brief in the casting goes to one of the pitches for it, though not every pitch has to get any."
      - - "A brief's price is its pitch's rate for the format. Where a pitch's prices add up to its bundle threshold or more, its bundle percentage comes off them all. Each pitch that is used also costs its booking fee, once, which is never discounted and does not count towards the threshold."
        - "The cost is the sum of the briefs' prices, at each pitch's rate for the format, and of one booking fee for every pitch that is used. A pitch whose prices, without that fee, reach its bundle threshold takes its bundle percentage off those prices, but not off the fee."
  workload:
    title: [Hours that a creator has for us, Overbooking a creator]
    clauses:
      - - "A creator's free hours are those offered on the pitch, less those taken, less {reshoot_hours} for reshoots. The hours of their briefs must not come to more than that."
        - "From the hours that a pitch offers, subtract the hours taken and {reshoot_hours} more for reshoots. What is left is free, and its briefs may need that many hours at most."
  reach:
    title: [Briefs that need a large following, Least reach for a brief]
    clauses:
      - - "Where a content brief names a least number of followers, never give it to a pitch with fewer."
        - "A brief must not go to a creator whose pitch shows fewer followers than the least that the brief asks for."
  conflicts:
    title: [Creators who work for a rival, Conflicts in a product line]
    clauses:
      - - "A pitch shows any product line in which its creator works for a rival. Never give them a brief in that line. They may take the others."
        - "A brief must not go to a pitch whose creator has a rival deal in the brief's own product line."
  grown_ups:
    title: [Products for an adult audience, The age of a creator's audience]
    clauses:
      - - "Never give a brief for {for_adults} to a pitch where under {adult_percent}% of the audience is over 21."
        - "A brief for {for_adults} must not go to a creator unless at least {adult_percent}% of their audience is over 21."
  spacing:
    title: [Not flooding one feed, Spacing a creator's posts]
    clauses:
      - - "Never give one creator two briefs that {too_close}."
        - "Followers tire quickly of sponsored posts. Two briefs that {too_close} must not go to the same pitch."
  paid_usage:
    title: [The price of briefs for paid ads, Usage surcharges in a casting]
    clauses:
      - - "For a brief that is marked for paid ads, the pitch's rate goes up by its usage percentage. The higher figure is the brief's price for every purpose, bundles included."
        - "A brief for paid ads is priced at the rate plus the pitch's usage percentage of that rate. It is this price that counts towards a bundle, and that a bundle reduces."
  withdrawals:
    title: [Pitches that are withdrawn, Creators who drop out of a casting]
    clauses:
      - - "Never give a brief to a pitch that {spokesperson} has withdrawn, in the comments on it. Every other pitch stands."
        - "A pitch stands unless {spokesperson} has withdrawn it in its comments. If so, it must not be given any brief."

  # No case or plan uses these.
  gifting:
    title: [Sending products as gifts, Seeding samples to creators]
    clauses:
      - "A gift may be worth up to {$50-250}, and comes with no duty to post. Send no more than {2-6} in a year to the same person."
      - "Each parcel holds a card that asks them to say that it was a gift, should they choose to show it."
  vetting:
    title: [Vetting a new creator, Background checks before a first deal]
    clauses:
      - "Read the last {6-24} months of a new creator's posts before making a first offer. {The social lead|Legal|The scout} looks at anything doubtful, within {2-5} days."
  leaked_codes:
    title: [Promo codes on coupon sites, When a code leaks]
    clauses:
      - "Look into a code whose orders grow more than {3-10} times in a day. If it is on a coupon site, ask the site to remove it, and issue the creator a new one within {1-3} days."
  events:
    title: [Creators at our events, Press trips and launch parties]
    clauses:
      - "Invite at most {10-40} creators to a launch, at least {14-30} days ahead. Each may bring {one guest|a photographer}."
      - "We book the travel and the hotel ourselves. Nobody is paid for attending, and nobody is asked to sign anything on the night."
  replies:
    title: [Answering comments on a sponsored post, Questions from a creator's followers]
    clauses:
      - "Answer a question about the product within {2-12} hours, from the brand's own account. Pass any report of an injury or a rash to {customer care|the safety officer} at once."
  crisis:
    title: [A creator in the news, When a partner causes offense]
    clauses:
      - "Tell {the brand director|the press office} within {1-4} hours of hearing of it, and make no comment in public."
      - "Keep screenshots of what was said, with the time. The decision on whether to go on working with them is taken within {2-7} days, by people who did not sign them."
  drafts:
    title: [Feedback on a draft, Rounds of changes to content]
    clauses:
      - "Give feedback on a draft within {2-5} days, in one message. We ask for at most {1-3} rounds of changes, and never rewrite a creator's own words for style."
  reporting:
    title: [The monthly report on the program, Reporting results to the business]
    clauses:
      - "The report goes out by the {5-12}th of the month. It ranks creators by {cost per order|engagement|new customers}, and leaves out any with fewer than {2-4} posts."

cases:
  invoices:
    rules: [paying]
    optional: [stale_invoices, staying_up, missed_dates, bonuses, auditing, outlays, withholding, sign_off, payment_holds]
    plant:
      agency: {new: agency, known_by: name}
      creators:
        new: talent
        count: records + between(0, records // 3)
        with: {followers: "1000 * between(60, 600)", bank_verified: not payment_holds or chance(0.72), tax_form_on_file: not withholding or chance(0.55)}
      deals: {new: deal, per: {talent: creators}}
      posts:
        new: deliverable
        per: {deal: deals}
        with:
          state: "'submitted'"
          due_on: today - between(35, 60)
          caption: >
            pick('Obsessed with this. ', 'My honest take. ', 'Packed and ready. ') + ('#ad ' if chance(0.86) else '')
            + (deal.brief.required_tag if chance(0.9) else '#newin')
      bills:
        new: invoice
        per: {deliverable: posts}
        with:
          agency: agency
          status: "'open' if records < 4 or chance(0.88) else 'paid'"
          expenses: money(between(20, 260) if outlays and chance(0.75) else 0)
          purchase_order: None if payment_holds and chance(0.25) else fake('PO-{#####}')
    first: total = money(0)
    each: {i: "[i for i in agency.invoices if i.status == 'open']"}
    event: {says: invoices received, is: i.received_on}
    scopes:
      - {says: invoices for a short video, is: i.deliverable.format == 'short_video'}
      - {says: invoices for a story, is: i.deliverable.format == 'story'}
      - {says: invoices that bill $600 or more, is: i.billed >= 600}
    does: |
      if stale_invoices and i.received_on - i.posted_on > invoice_days:
          reject_invoice(i, 'late')
      elif undisclosed(i.deliverable):
          reject_invoice(i, 'undisclosed')
      elif staying_up and i.taken_down:
          reject_invoice(i, 'taken_down')
      else:
          base = base_for(i)
          due = base
          if missed_dates and i.posted_on > i.deliverable.due_on:
              due -= docked(base, i.posted_on - i.deliverable.due_on)
          if bonuses:
              due += bonus(base, i.audited_views if auditing else i.views)
          if auditing and i.audited_views < least_views:
              due -= base * shortfall_percent / 100
          if outlays:
              due += repaid(i)
          if withholding and not i.influencer.tax_form_on_file:
              due -= base * tax_percent / 100
          assert due > 0, "Nothing would be left to pay."
          paid = pay_invoice(i, due, advice_text(i, due))
          if paid:
              total += due
    last: return total
    says:
      - "Please decide the open invoices from {agency}, and give me the total that you pay."
      - "{agency.contact} at {agency} has [emailed three times|started copying in my boss] about their creators' invoices. Could you go through whatever is open? Tell me how much you paid in all, so that I can reply."
      - "invoices from {agency} need doing before the payment run. what's the total going out from the ones you pay?"
      - "Forwarding this. Please deal with their invoices, and let me know the sum that you pay today.\n\n> From: {agency.contact}, {agency}\n> Our creators have all posted and are asking me where their money is. Any news?"
      - "We want {agency} to give us first pick of their roster next season, and it would help if we weren't the client that sits on invoices. Settle the open ones by the book, please. How much does that come to?"
      - "Finance is closing the quarter and has found a pile of undecided invoices from {agency}. Can you work through them? They need the total of your payments for the accrual."
      - "I never know what we really owe on these, what with one clause and another. Would you check the open invoices of {agency}, pay what is due, and tell me what you paid altogether?"
      - "Kindly review all open invoices submitted by {agency} under the current partner terms, and state the total amount that you have paid."
  usage_dates:
    rules: [booking]
    optional: [going_live, pauses, longest_term, exclusivity, reminding, expired, paperwork, objections]
    plant:
      campaign: {new: campaign, known_by: name}
      fresh:
        new: license
        count: records
        with:
          campaign: campaign
          status: "'unbooked'"
          paused_days: between(2, 25) if pauses and chance(0.75) else 0
          countersigned: not paperwork or chance(0.7)
          shows_others: paperwork and chance(0.3)
      done: {new: license, count: "between(0, records // 2)", with: {campaign: campaign, status: "'booked'"}}
    each: {l: "[l for l in campaign.licenses if l.status == 'unbooked']"}
    event: {says: licenses signed, is: l.signed_on}
    scopes:
      - {says: licenses for paid social, is: l.media == 'paid_social'}
      - {says: licenses whose territory is worldwide, is: l.territory == 'worldwide'}
      - {says: "licenses with a fee of under $1,500", is: l.fee < 1500}
    does: |
      start = first_day(l, l.live_on if going_live else l.posted_on)
      term = min(l.term_days, cap_days) if longest_term and capped(l) else l.term_days
      end = last_day(start, term + (made_up(l) if pauses else 0))
      booked = book_rights(l, start, end)
      if not booked:
          return
      if exclusivity and exclusive(l):
          book_exclusivity(l, tied_until(l, start, end))
      if reminding and on_a_weekday(end - warning_days) > today:
          book_reminder(l, on_a_weekday(end - warning_days))
      if expired and end < today:
          order_takedown(l, stop_order(l, end))
    says:
      - "Please book the usage dates for the {campaign} campaign."
      - "The media team keeps asking how long it may run the creator posts from {campaign}, and the honest answer is that nobody has worked it out. Could you book the usage rights on the licenses that are still unbooked?"
      - "{campaign}: usage licenses are in but have no dates. can you work them out + book them"
      - "From Legal:\n\n> We had a demand letter last year for using a post after our rights had ended. I see unbooked licenses on {campaign}.\n> Please get their usage dates into the tracker.\n\nThat one is for you."
      - "{campaign.manager} is handing over the {campaign} campaign, and I don't want to inherit a drawer of licenses with no usage dates. Would you book whatever is outstanding?"
      - "I started counting days on a wall calendar for the usage rights on {campaign}, and got a different answer each time. Please do the unbooked licenses properly."
      - "Before we put more money behind {campaign}, I need the tracker to show what usage we really have. Can you book the dates on its licenses, with whatever goes with that?"
      - "Good morning. Kindly calculate and record the usage periods of all unbooked licenses in the campaign {campaign}, in line with current policy."

plans:
  casting_round:
    rules: [awarding, workload]
    optional: [reach, conflicts, grown_ups, spacing, paid_usage, withdrawals]
    plant:
      call: {new: casting, known_by: number}
      pitches:
        new: pitch
        count: resources + (1 if withdrawals else 0)
        with:
          casting: call
          withdrawn: withdrawals and chance(0.2)
          rival_in: pick('skincare', 'drinks', 'outdoor', 'home') if conflicts and chance(0.7) else None
          usage_percent: 5 * between(2, 10) if paid_usage else None
      briefs:
        new: content_brief
        count: records
        with:
          casting: call
          least_followers: 25000 * between(3, 15) if reach and chance(0.35) else None
          for_paid_ads: paid_usage and chance(0.4)
    each: {b: call.content_briefs}
    among: {p: call.pitches}
    called: {b: b.reference, p: p.creator}
    placed: b.pitch
    does: cast_content_brief(b, p)
    constraints:
      workload:
        uses: b.hours
        most: p.hours_offered - p.hours_taken - reshoot_hours
        fit: {hours_offered: "(room + reshoot_hours + between(5, 14)) // 5 * 5", hours_taken: hours_offered - reshoot_hours - room}
        loose: 60
        shortfall: the hours by which all the briefs exceed all the free hours on the pitches that stand
      reach: {bars: p.followers < b.least_followers}
      conflicts: {bars: p.rival_in is not None and p.rival_in == b.product_line}
      grown_ups: {bars: for_adults(b) and p.audience_over_21_percent < adult_percent}
      spacing: {apart: "too_close(b, other)"}
      withdrawals: {bars: p.withdrawn}
    cost:
      rule: awarding
      each: >
        (p.video_rate if b.format == 'short_video' else p.photo_rate if b.format == 'photo_post' else p.story_rate)
        * (100 + (p.usage_percent if paid_usage and b.for_paid_ads else 0)) / 100
      fee: p.booking_fee
      breaks:
        - {from: p.bundle_from, percent: p.bundle_percent}
      cheapest:
        - "Go for the lowest total cost."
        - "Procurement will check that no cheaper line-up was open to us, so it has to be the cheapest."
        - "I like them all equally, so make it whichever combination costs least."
        - "Spend as little as the rules allow, taking everything together."
      within:
        - "The budget is {budget}, all in."
        - "We have {budget} left for the quarter, and the total can't go over that."
        - "Any line-up will do that costs {budget} or less."
        - "Keep the whole thing within {budget}."
    stranded: the reference of a content brief that no pitch may take
    says:
      - "Please give out the briefs in casting {call}."
      - "The pitches are all in for casting {call}. Everyone has a different rate card and a different bundle deal, and I have lost track. Could you decide who makes what, and enter it?"
      - "casting {call}: every brief needs a creator by tonight, samples ship tomorrow"
      - "{call.planner} is on a shoot, and left this:\n\n> Casting {call} is ready to go. The briefs are written and the pitches are keyed in.\n> Nobody has been given anything yet.\n\nCan you pick it up?"
      - "Agents keep calling to ask whether their people have got anything from casting {call}. Put them out of their misery, would you? Each content brief needs a pitch against it."
      - "I have promised the brand director that every piece in casting {call} gets made. Please share the briefs out among the creators who pitched."
      - "Would you finish casting {call} for me? I am in workshops all day, and the briefs have to be with creators before the weekend."
      - "Good afternoon. Kindly allocate all the content briefs of casting {call} among the pitches received."
