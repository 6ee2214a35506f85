# Model-written. All people and records are made up.
format: 1
name: PostScheduler
title: the social scheduling tool
handbook: style_guide
role: >
  You run the publishing queue for a museum group's social channels. A post goes to one profile.
  A profile can hold only one queued post at any given time, and times are local.

tables:
  brand:
    rows: [{name: Maritime Museum}, {name: Science Hall}, {name: Sculpture Garden}, {name: Railway Works}]
    known_by: ["the {name}"]
    again: the {name}
    columns:
      name: text
  network:
    rows: [{name: microblog, max_characters: 90}, {name: photo feed, max_characters: 2200, needs_image: true}, {name: community page, max_characters: 5000}]
    known_by: ["{name}"]
    columns:
      name: text
      max_characters: integer
      needs_image: boolean
  profile:
    ids: "prf_******"
    rows: {per: brand, count: [3, 3]}
    known_by: ["the {kind} of {brand}", "@{handle}"]
    again: the profile
    columns:
      brand: {ref: brand}
      place: {type: integer, hidden: true, is: len(p for p in brand.profiles if p.id < id)}
      network: {ref: network, is: "only(n for n in all_networks if n.id == place + 1)"}
      kind: {computed: network.name}
      handle: {is: "replace(lower(brand.name), ' ', '') + ('' if place == 0 else '_pics' if place == 1 else '_friends')"}
      connected: {type: boolean, is: "True"}
  campaign:
    rows: {per: brand, count: [3, 3]}
    samples: [{name: Late Nights}, {name: Family Weekend}, {name: Members' Preview}, {name: Behind the Scenes}, {name: Volunteer Drive}, {name: Summer Camp}, {name: Curator Talks}, {name: Gift Shop Sale}, {name: Conservation Appeal}, {name: Free First Sunday}, {name: School Visits}, {name: Photo Contest}]
    known_by: ["the {name} campaign"]
    again: the campaign
    columns:
      brand: {ref: brand}
      name: text
      embargo_until: {type: date, is: "today + between(3, 12) if chance(0.4) else None"}
  post:
    ids: "post_********"
    rows: {per: campaign, count: [14, 20]}
    unique: [[profile, due_at]]
    known_by: ["post {ref}", "the post on {profile} for {due_at}"]
    again: the post
    columns:
      ref: {code: "P-####"}
      campaign: {ref: campaign}
      profile: {ref: profile, is: pick(campaign.brand.profiles)}
      text: {is: "pick('Coming up: ', 'Do not miss ', 'Tell a friend about ') + campaign.name + pick('.', '! Details on our site.', '. Find out what to expect, how to get here and who to ask, all on our website.')"}
      has_image: {chance: 0.7}
      due_at: {type: datetime, is: "at(today + (between(-12, -1) if campaign.embargo_until is None and chance(0.45) else between(1, 14) + (campaign.embargo_until - today or 0)), pick('09:00', '12:30', '17:00', '19:30'))"}
      fits: {type: boolean, hidden: true, is: "len(text) <= profile.network.max_characters and (has_image or not profile.network.needs_image)"}
      status: {one_of: [awaiting_approval, queued, sent, failed, draft], is: "('sent' if fits and chance(0.7) else 'failed') if due_at < now else 'queued' if fits and chance(0.65) else 'awaiting_approval'"}
      approved_by_legal: {chance: 0.6}
      paid_partnership: {chance: 0.15}
      clicks: {type: integer, is: "between(5, 900) if status == 'sent' else 0"}
  remark:
    columns:
      post: {ref: post}
      text: note

tools:
  brands_index: {search: brand}
  networks_show: {get: network}
  profiles_index: {search: profile, by: [brand, handle, kind]}
  profiles_show: {get: profile}
  campaigns_index: {search: campaign, by: [name, brand]}
  campaigns_show: {get: campaign}
  posts_index: {search: post, by: [ref, campaign, profile, status, due_at], sort: [due_at, -clicks], page_size: 10}
  posts_approve:
    about: Queue a post that is awaiting approval. It must suit its network.
    args: {post: post}
    does: |
      assert post.status == 'awaiting_approval', f"This post is {post.status}."
      assert len(post.text) <= post.profile.network.max_characters, "The text is too long for this network."
      assert post.has_image or not post.profile.network.needs_image, "This network needs an image."
      post.status = 'queued'
    example:
      given: {network 1: {max_characters: 90}, profile 1: {network: 1}, post 1: {profile: 1, text: Hello, status: awaiting_approval}}
      call: {post: 1}
      then: {post 1: {status: queued}}
  posts_send_back:
    about: Return an unsent post to drafts, with a remark for its writer.
    args: {post: post, remark: note}
    does: |
      assert post.status not in ('sent', 'draft'), f"This post is {post.status}."
      post.status = 'draft'
      create("remark", post=post, text=remark)
    example: {given: {post 1: {status: queued}}, call: {post: 1, remark: Too long}, then: {post 1: {status: draft}, remark 1: {post: 1}}}
  posts_reschedule:
    about: Change when an unsent post goes out. A failed post is queued again; any other keeps its status.
    args: {post: post, due_at: datetime}
    does: |
      assert post.status != 'sent' and due_at > now, "Only an unsent post can be moved, and only to the future."
      assert not any(p.due_at == due_at for p in post.profile.posts), "The profile already has a post at that time."
      update(post, due_at=due_at, status='queued' if post.status == 'failed' else post.status)
    example: {given: {profile 1: {}, post 1: {profile: 1, status: failed, due_at: 2025-03-07 09:00}}, call: {post: 1, due_at: 2025-03-21 09:00}, then: {post 1: {status: queued, due_at: 2025-03-21 09:00}}}
  posts_rerun:
    about: Queue a copy of a sent post on the same profile.
    args: {post: post, due_at: datetime}
    does: |
      assert post.status == 'sent' and due_at > now, "Only a sent post can be rerun, and only in the future."
      return create("post", campaign=post.campaign, profile=post.profile, text=post.text, has_image=post.has_image, due_at=due_at, status='queued', approved_by_legal=post.approved_by_legal, paid_partnership=post.paid_partnership, clicks=0)
    example:
      given: {campaign 1: {}, profile 1: {}, post 1: {campaign: 1, profile: 1, text: Hello, has_image: true, status: sent, clicks: 50}}
      call: {post: 1, due_at: 2025-03-14 11:00}
      then: {post 2: {campaign: 1, profile: 1, text: Hello, has_image: true, due_at: 2025-03-14 11:00, status: queued, clicks: 0}}
  posts_bulk_delete:
    about: Delete unsent posts and their remarks.
    args: {posts: [post]}
    does: |
      assert all(p.status != 'sent' for p in posts), "A sent post cannot be deleted here."
      for post in posts:
          for remark in post.remarks:
              delete(remark)
          delete(post)
    example: {given: {post 1: {status: queued}, remark 1: {post: 1}}, call: {posts: [1]}, then: {post 1: deleted, remark 1: deleted}}
  profiles_disconnect:
    about: Disconnect a profile. Its queued posts go back to awaiting approval.
    args: {profile: profile}
    does: |
      profile.connected = False
      for post in [p for p in profile.posts if p.status == 'queued']:
          post.status = 'awaiting_approval'
    example: {given: {profile 1: {connected: true}, post 1: {profile: 1, status: queued}}, call: {profile: 1}, then: {profile 1: {connected: false}, post 1: {status: awaiting_approval}}}
  campaigns_cancel:
    about: Cancel a campaign, returning its queued and awaiting posts to drafts and lifting any embargo.
    args: {campaign: campaign}
    does: |
      campaign.embargo_until = None
      for post in [p for p in campaign.posts if p.status in ('queued', 'awaiting_approval')]:
          post.status = 'draft'
    example: {given: {campaign 1: {embargo_until: 2025-03-15}, post 1: {campaign: 1, status: queued}}, call: {campaign: 1}, then: {campaign 1: {embargo_until: null}, post 1: {status: draft}}}

policy:
  embargo:
    says: Do not reschedule a post to a day before its campaign's embargo_until date.
    forbids: {posts_reschedule: date(due_at) < post.campaign.embargo_until}
  partnerships-need-legal:
    says: Do not approve a paid partnership post unless legal has approved it.
    forbids: {posts_approve: post.paid_partnership and not post.approved_by_legal}

procedures:
  approvals:
    title: Approvals
    takes: {posts: [post]}
    text: >
      Check each post that awaits approval against its network. Send it back if its text has more characters than the network
      allows, or if it lacks an image that the network needs. Approve the others.
    does: |
      for post in posts:
          network = post.profile.network
          if len(post.text) > network.max_characters or (network.needs_image and not post.has_image):
              posts_send_back(post)
          else:
              posts_approve(post)
  failures:
    title: Failed posts
    takes: {posts: [post]}
    text: >
      A failed post whose due date is more than seven days before today is stale, so delete it. Of the rest, send back one whose text is too long for its
      network or that lacks an image the network needs. Reschedule any other (a paid partnership too; this is not an approval) to 14 days and 15 minutes after it was due, which keeps it off the regular slots.
    does: |
      stale = [p for p in posts if date(p.due_at) < today - 7]
      for post in [p for p in posts if date(p.due_at) >= today - 7]:
          network = post.profile.network
          if len(post.text) > network.max_characters or (network.needs_image and not post.has_image):
              posts_send_back(post)
          else:
              posts_reschedule(post, post.due_at + 14 * 1440 + 15)
      if len(stale) > 0:
          posts_bulk_delete(stale)
  quiet:
    title: A quiet day
    takes: {brand: brand, day: date}
    text: >
      Take the posts queued for that day on all the brand's profiles. Send back paid partnerships, as the partner must agree to a new
      date. Reschedule the others to the next day, 10 minutes later than their present time. Posts still awaiting approval stay as they are.
    does: |
      for profile in brand.profiles:
          for post in [p for p in profile.posts if p.status == 'queued' and p.due_at >= at(day, '00:00') and p.due_at <= at(day, '23:59')]:
              if post.paid_partnership:
                  posts_send_back(post)
              else:
                  posts_reschedule(post, post.due_at + 1450)

scenarios:
  results:
    levels: [1]
    cast:
      campaign: pick(c for c in all_campaigns if c.embargo_until is None)
    says:
      - "The director wants a number for {campaign}. How many clicks have its sent posts had in all?"
      - "I'm writing up {campaign} for the funder. How many clicks have we had in all on the posts that went out?"
    also: ["For the write-up, how many clicks have the sent posts of {campaign} had in all?"]
    does: return sum(p.clicks for p in campaign.posts if p.status == 'sent')
  called_off:
    levels: [1]
    cast:
      campaign: pick(all_campaigns)
    says:
      - "The funding has fallen through, so please cancel {campaign}."
      - "The trustees have shelved {campaign}. Could you cancel it before anything else goes out?"
    does: campaigns_cancel(campaign)
    goes_with: [results]
  locked_out:
    levels: [1, 2]
    cast:
      profile: pick(all_profiles)
    says:
      - "Someone else may have the password for {profile}. Please disconnect it until IT has had a look."
      - "We're getting login warnings on {profile}. Can you disconnect it for now?"
    does: profiles_disconnect(profile)
  sooner:
    levels: [2]
    cast:
      post: pick(p for p in all_posts if p.status == 'queued' and date(p.due_at) > today + 3)
      when: at(today + between(1, 2), pick('10:00', '14:00', '16:00'))
    either: post.campaign.embargo_until is not None
    says:
      - "A newspaper is running a piece, so I'd like {post} brought forward to {when}. Please move it. They ask how long its campaign runs, so what are the date and time of the campaign's last post after that, whether approved yet or not?"
      - "Could you move {post} up to {when}? For the weekly plan, tell me the date and time that the last post of its campaign is then due, counting any that await approval."
    does: |
      posts_reschedule(post, when)
      return max(p.due_at for p in post.campaign.posts)
  greatest_hit:
    levels: [2]
    cast:
      profile: pick(p for p in all_profiles if len(x for x in p.posts if x.status == 'sent') > 1)
      when: at(today + between(1, 6), pick('08:00', '11:00', '15:00'))
    says:
      - "There's a gap on {profile} on {when}. Please fill it by rerunning that profile's most clicked post."
      - "We've nothing new for {profile}, so could you rerun whichever of its sent posts got the most clicks? Make it {when}."
    does: |
      posts_rerun(max((p for p in profile.posts if p.status == 'sent'), key=lambda p: p.clicks), when)
  sign_off:
    levels: [3]
    cast:
      campaign: pick(c for c in all_campaigns if len(p for p in c.posts if p.status == 'awaiting_approval') > 1)
    either: any(p.status == 'awaiting_approval' and p.fits and p.paid_partnership and not p.approved_by_legal for p in campaign.posts)
    says:
      - "[The writers have finished the posts for|The copy is all in for|The intern has loaded the posts for] {campaign}. Could you [do|go through] its approvals[ today| before lunch|]?"
      - "{campaign} has posts [stuck|sitting|waiting] in approvals, and [I'm in meetings all day|its manager is off]. Please [clear|deal with|review] them[ as you normally would| when you can|]."
      - "[The curator|Marketing|The events team] [is asking|wants to know] why so little is queued for {campaign}. Can you [work through|handle|see to] whatever is awaiting approval?"
    does: approvals([p for p in campaign.posts if p.status == 'awaiting_approval'])
    goes_with: [results]
  day_of_mourning:
    levels: [3]
    cast:
      brand: pick(all_brands)
      day: today + between(2, 16)
    says:
      - "{brand} will be closed on {day} for [a former director's funeral|a memorial|a staff strike]. Please [make it|treat it as] a quiet day on their channels."
      - "[Communications|The board|The director] has asked for a quiet day at {brand} on {day}. Could you [see to|rearrange] the queue?"
      - "{brand} is marking [a sad anniversary|a day of remembrance] on {day}, and [cheerful posts|promotions] would look wrong, so we're keeping a quiet day. Can you [set that up|take care of it]?"
    does: quiet(brand, day)
  outage:
    levels: [4]
    cast:
      brand: pick(all_brands)
    says:
      - "I've just noticed a lot of red for {brand}. Please deal with the failed posts on all its profiles."
      - "Nobody has been watching the error mailbox for {brand}. Could you sort out its failed posts, across every profile?"
    does: failures([p for f in brand.profiles for p in f.posts if p.status == 'failed'])
  backlog:
    levels: [4, 5]
    cast:
      brand: pick(all_brands)
    says:
      - "The approver at {brand} has left, and posts are piling up. Could you do the approvals on all its profiles?"
      - "Before the holiday, please clear everything that's awaiting approval for {brand}."
    does: approvals([p for f in brand.profiles for p in f.posts if p.status == 'awaiting_approval'])
  taking_over:
    levels: [5]
    cast:
      campaign: pick(all_campaigns)
    says:
      - "I've just taken over at the venue that runs {campaign}, and the queue is a mess. Please do the approvals and deal with the failed posts, on all the venue's profiles."
      - "The venue behind {campaign} has had nobody on social media for weeks. Could you sort out the failed posts and the approvals across all its channels?"
    does: |
      profiles = campaign.brand.profiles
      waiting = [p for f in profiles for p in f.posts if p.status == 'awaiting_approval']
      failures([p for f in profiles for p in f.posts if p.status == 'failed'])
      approvals(waiting)

invariants:
  - says: A post goes to a profile of its campaign's brand.
    each: post
    holds: profile.brand == campaign.brand
  - says: Only a sent post has clicks.
    each: post
    holds: status == 'sent' or clicks == 0
