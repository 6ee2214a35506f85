# Model-written. All people and records are made up.
format: 1
name: TeamChat
title: the team chat
handbook: admin_notes
paging: cursor
role: >
  You are the workspace assistant in a company's team chat. Staff are full members. Guests come from
  partner firms, each with a sponsor on the staff and a last day of access. A thread is a top-level message and its replies.

tables:
  partner:
    ids: "T0?##?#?"
    rows: [{nda_signed: true}, {nda_signed: true}, {nda_signed: true}, {nda_signed: false}]
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: {text: "{company}", unique: true}
      nda_signed: boolean
  user:
    ids: "U0?#?##??#"
    rows: 96
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      account: {one_of: {member: 5, guest: 5}}
      active: {type: boolean, is: "account == 'guest' or chance(0.85)"}
      partner: {ref: partner, is: "pick(all_partners) if account == 'guest' else None"}
      sponsor: {ref: user, back: guests, is: "pick(u for u in all_users if u.account == 'member') if account == 'guest' else None"}
      access_until: {type: date, is: "today + (between(1, 14) if chance(0.7) else between(15, 80)) if account == 'guest' else None"}
      last_seen_on: {type: date, is: "today - (between(20, 70) if not active or (account == 'guest' and chance(0.4)) else between(0, 4))"}
  usergroup:
    ids: "S0?##??#"
    noun: user group
    rows: [{handle: it-support}, {handle: people-ops}, {handle: finance}, {handle: design}, {handle: sales}]
    known_by: ["@{handle}"]
    again: "@{handle}"
    columns:
      handle: text
  channel:
    ids: "C04?#??##?"
    rows:
      - {name: help-it, purpose: help, usergroup: 1}
      - {name: help-people, purpose: help, usergroup: 2}
      - {name: help-expenses, purpose: help, usergroup: 3}
      - {name: it-changes, purpose: team, usergroup: 1}
      - {name: people-casework, purpose: team, usergroup: 2, private: true}
      - {name: month-end, purpose: team, usergroup: 3, private: true}
      - {name: design-crit, purpose: team, usergroup: 4}
      - {name: design-system, purpose: team, usergroup: 4}
      - {name: deal-desk, purpose: team, usergroup: 5, private: true}
      - {name: sales-wins, purpose: team, usergroup: 5}
      - {name: proj-rebrand}
      - {name: proj-office-move}
      - {name: proj-mobile-app}
      - {name: proj-user-summit}
      - {name: proj-crm-migration}
      - {name: proj-partner-portal}
      - {name: proj-website}
      - {name: proj-onboarding}
      - {name: proj-pricing, private: true}
      - {name: proj-acquisition, private: true}
    known_by: ["#{name}", {says: "the {usergroup} team's help channel", where: purpose == 'help'}]
    again: "#{name}"
    columns:
      name: text
      purpose: {one_of: [help, team, project], is: "'project'"}
      private: {type: boolean, is: "False"}
      usergroup: {ref: usergroup, default: null, back: default_channels}
      manager: {ref: user, back: managed_channels, is: "pick(u for u in all_users if u.account == 'member' and u.active and (usergroup is None or any(s.usergroup == usergroup for s in u.seats)))"}
      archived: {type: boolean, is: "False"}
  seat:
    noun: group seat
    rows: {per: user, count: [1, 1], where: account == 'member' and active}
    unique: [[user, usergroup]]
    columns:
      user: {ref: user}
      usergroup: {ref: usergroup}
  membership:
    rows: {per: user, count: [1, 2], where: active}
    unique: [[user, channel]]
    columns:
      user: {ref: user}
      channel: {ref: channel, is: "pick(c for c in all_channels if c.purpose == 'project' and (user.account == 'member' or not c.private))"}
  thread:
    ids: "M0#?##?#??"
    rows: {per: channel, count: [7, 10], where: purpose != 'team'}
    keep: not any(t.text == text and t.id < id for t in channel.threads)
    known_by: ['the "{text}" thread in {channel}', '{author}''s "{text}" thread']
    again: that thread
    columns:
      channel: {ref: channel}
      text:
        is: >
          fake('[VPN|Laptop dock|Single sign-on|Badge printer|Shared drive|Headset] [keeps dropping out|stopped working after the update|gives an error]') if channel.name == 'help-it'
          else fake('[Who approves|How do I apply for|Where is the policy on] [parental leave|a sabbatical|study leave|remote work|a referral bonus|a desk assessment]') if channel.name == 'help-people'
          else fake('[Can I claim|Which code covers|Lost the receipt for] [a client dinner|airport parking|a visa fee|a rail pass|a conference ticket|hotel laundry]') if channel.name == 'help-expenses'
          else fake('[Draft|Final|Revised|Feedback on the] [timeline|budget|launch checklist|scope|risk log|kickoff notes]')
      author: {ref: user, is: "pick(u for u in all_users if u.account == 'member') if channel.purpose == 'help' else pick(m.user for m in channel.memberships if m.user.last_seen_on > today - 5) or channel.manager"}
      posted_at: {type: datetime, is: "at(author.last_seen_on - between(7, 16), between(540, 1020))"}
      resolved: {type: boolean, is: "chance(0.1 if channel.purpose == 'help' else 0.6)"}
      pinned: {type: boolean, is: "channel.purpose == 'project' and chance(0.25)"}
      reactions: {type: integer, range: [0, 24]}
  reply:
    plural: replies
    ids: "R0#?##?#??"
    rows: {per: thread, count: [0, 3], where: channel.purpose == 'help'}
    columns:
      thread: {ref: thread}
      author: {ref: user, is: "thread.author if chance(0.3) else pick(s.user for s in thread.channel.usergroup.seats)"}
      posted_at: {type: datetime, is: "thread.posted_at + between(20, 9000)"}
      text: {type: note, is: "fake('[Any news on this?|I still need a hand with this.]') if author == thread.author else fake('[The steps are on the intranet. Shout if you get stuck.|I have sent you the details.]')"}
  reminder:
    ids: "Rm0#?#??#"
    rows: {per: user, count: [0, 2], where: account == 'member' and active}
    columns:
      user: {ref: user}
      text: {type: note, is: "fake('[Send|Review|Chase] the [weekly update|invoice|agenda|statement of work]')"}
      due_on: {type: date, range: [1, 30]}
  direct_message:
    columns:
      recipient: {ref: user}
      thread: {ref: thread, default: null}
      text: note

tools:
  partners_list: {search: partner, by: [name]}
  partners_info: {get: partner}
  users_list: {search: user, by: [name, email, account, active, partner, sponsor, access_until], page_size: 20}
  users_info: {get: user, with: [seats, memberships]}
  usergroups_list: {search: usergroup, by: [handle]}
  channels_list: {search: channel, by: [name, purpose, usergroup, manager], page_size: 20}
  channels_info: {get: channel, with: [memberships]}
  threads_search: {search: thread, by: [text, channel, author, resolved, pinned], sort: [-posted_at, reactions], page_size: 15}
  threads_replies: {search: reply, about: List the replies in a thread., by: [thread], requires: [thread], sort: [posted_at]}
  channels_invite:
    about: Add users to a channel. Any who are already in it are skipped.
    args: {channel: channel, users: [user]}
    does: |
      for user in users:
          assert user.active and not channel.archived, "A user is deactivated or the channel is archived."
          if not any(m.channel == channel for m in user.memberships):
              create("membership", user=user, channel=channel)
    example: {given: {channel 1: {archived: false}, user 1: {active: true}}, call: {channel: 1, users: [1]}, then: {membership 1: {user: 1, channel: 1}}}
  channels_archive:
    about: Archive a project channel. Everyone is removed from it.
    args: {channel: channel}
    does: |
      assert channel.purpose == 'project' and not channel.archived, "Only a live project channel can be archived."
      channel.archived = True
      for m in channel.memberships:
          delete(m)
    example:
      given: {channel 1: {purpose: project, archived: false}, user 1: {}, membership 1: {user: 1, channel: 1}}
      call: {channel: 1}
      then: {channel 1: {archived: true}, membership 1: deleted}
  threads_move:
    about: Move a thread and its replies to another channel. A pinned thread stays pinned.
    args: {thread: thread, channel: channel}
    does: |
      assert not channel.archived, "That channel is archived."
      thread.channel = channel
    example: {given: {channel 1: {}, channel 2: {archived: false}, thread 1: {channel: 1}}, call: {thread: 1, channel: 2}, then: {thread 1: {channel: 2}}}
  threads_update:
    about: Pin or unpin a thread, or mark it resolved or unresolved. What is left out stays as it is.
    args: {thread: thread, pinned: {type: boolean, optional: true}, resolved: {type: boolean, optional: true}}
    does: |
      assert not thread.channel.archived, "That channel is archived."
      if pinned is not None:
          thread.pinned = pinned
      if resolved is not None:
          thread.resolved = resolved
    example: {given: {channel 1: {archived: false}, thread 1: {channel: 1, resolved: false}}, call: {thread: 1, resolved: true}, then: {thread 1: {resolved: true}}}
  chat_send_direct:
    about: Send someone a direct message. Attach a thread only when the message is about that thread.
    args: {recipient: user, text: note, thread: {type: thread, optional: true}}
    does: |
      assert recipient.active, "This user is deactivated."
      create("direct_message", recipient=recipient, thread=thread, text=text)
    example: {given: {user 1: {active: true}}, call: {recipient: 1, text: Hello}, then: {direct_message 1: {recipient: 1}}}
  reminders_add:
    about: Set a reminder for someone.
    args: {user: user, text: note, due_on: date}
    does: return create("reminder", user=user, text=text, due_on=due_on)
    example: {given: {user 1: {}}, call: {user: 1, text: Pay it, due_on: 2025-04-01}, then: {reminder 1: {user: 1, due_on: 2025-04-01}}}
  usergroups_set:
    about: Make this a member's one user group, in place of any other. They join its default channels and leave those of their old group.
    args: {user: user, usergroup: usergroup}
    does: |
      assert user.active and user.account == 'member', "Only active members can be in a user group."
      assert not any(s.usergroup == usergroup for s in user.seats), "Already in this group."
      for s in user.seats:
          for m in [m for m in user.memberships if m.channel.usergroup == s.usergroup]:
              delete(m)
          s.usergroup = usergroup
      for c in usergroup.default_channels:
          if not any(m.channel == c for m in user.memberships):
              create("membership", user=user, channel=c)
    example:
      given: {user 1: {active: true, account: member}, usergroup 1: {}, usergroup 2: {}, seat 1: {user: 1, usergroup: 1}, channel 1: {usergroup: 2}}
      call: {user: 1, usergroup: 2}
      then: {seat 1: {usergroup: 2}, membership 1: {user: 1, channel: 1}}
  admin_reassign:
    about: Make a member the sponsor of one guest, or the manager of one channel. A new manager joins the channel if not in it.
    args: {member: user, guest: {type: user, optional: true}, channel: {type: channel, optional: true}}
    does: |
      assert member.active and member.account == 'member', "Choose an active member."
      assert (guest is None) != (channel is None), "Give either a guest or a channel."
      if guest:
          assert guest.account == 'guest', "This user is not a guest."
          guest.sponsor = member
      else:
          assert not channel.archived, "That channel is archived."
          channel.manager = member
          if not any(m.channel == channel for m in member.memberships):
              create("membership", user=member, channel=channel)
    example:
      given: {user 1: {active: true, account: member}, user 2: {}, channel 1: {manager: 2, archived: false}}
      call: {member: 1, channel: 1}
      then: {channel 1: {manager: 1}, membership 1: {user: 1, channel: 1}}
  admin_set_expiry:
    about: Set a guest's last day of access.
    args: {user: user, access_until: date}
    does: |
      assert user.account == 'guest' and user.active, "Only an active guest has an expiry."
      user.access_until = access_until
    example: {given: {user 1: {account: guest, active: true}}, call: {user: 1, access_until: 2025-06-01}, then: {user 1: {access_until: 2025-06-01}}}
  admin_deactivate:
    about: Deactivate a user who manages no live channel. They leave every channel and group, and their reminders are deleted.
    args: {user: user}
    does: |
      assert user.active, "Already deactivated."
      assert all(c.archived for c in user.managed_channels), "Give their channels a new manager first."
      user.active = False
      for m in user.memberships:
          delete(m)
      for s in user.seats:
          delete(s)
      for r in user.reminders:
          delete(r)
    example:
      given: {user 1: {active: true}, membership 1: {user: 1}, reminder 1: {user: 1}}
      call: {user: 1}
      then: {user 1: {active: false}, membership 1: deleted, reminder 1: deleted}

setup: |
  for s in all_seats:
      for c in s.usergroup.default_channels:
          create("membership", user=s.user, channel=c)
  for c in all_channels:
      if not any(m.user == c.manager for m in c.memberships):
          create("membership", user=c.manager, channel=c)

policy:
  no-guests-in-private:
    says: Do not add a guest to a private channel.
    forbids: {channels_invite: channel.private and any(u.account == 'guest' for u in users)}
  nda-before-extension:
    says: Do not extend the access of a guest whose firm has not signed an NDA.
    forbids: {admin_set_expiry: not user.partner.nda_signed and access_until > user.access_until}

procedures:
  offboarding:
    title: Offboarding a member
    takes: {leaver: user, successor: user}
    text: >
      The successor becomes manager of each channel that the leaver manages. Of the guests whom the leaver
      sponsors, deactivate any last seen more than 30 days ago, and make the successor the sponsor of the others.
      Then deactivate the leaver, and send the successor one direct message to say so.
    does: |
      for c in leaver.managed_channels:
          admin_reassign(successor, channel=c)
      for g in leaver.guests:
          if g.last_seen_on < today - 30:
              admin_deactivate(g)
          else:
              admin_reassign(successor, guest=g)
      admin_deactivate(leaver)
      chat_send_direct(successor)
  folding:
    title: Folding one channel into another
    takes: {old: channel, new: channel}
    text: >
      Move the old channel's unresolved threads to the channel that stays; resolved ones are left behind, even if pinned.
      Add everyone in the old channel who is not yet in the other, guests included. Then archive the old channel.
    does: |
      for t in [t for t in old.threads if not t.resolved]:
          threads_move(t, new)
      channels_invite(new, [m.user for m in old.memberships])
      channels_archive(old)
  transferring:
    title: Internal transfer
    takes: {user: user, usergroup: usergroup}
    text: >
      Put the person in their new user group. Then send one direct message, introducing them, to each person who manages
      one or more of that group's default channels. Set the person one reminder, due 14 days from today, to
      review their project channels. They keep those channels and any guests.
    does: |
      usergroups_set(user, usergroup)
      for manager in {c.manager for c in usergroup.default_channels}:
          chat_send_direct(manager)
      reminders_add(user, due_on=today + 14)
  guest_review:
    title: Guest access review
    takes: {partner: partner}
    text: >
      Take the firm's active guests whose last day of access is at most 14 days from today. Deactivate a guest whose sponsor is
      deactivated, or who was last seen more than 30 days ago. Every other one gets 90 more days, counted from their present
      last day. Note which channels a guest is in before you deactivate them: the managers of the channels that lose a guest get a direct
      message at the end, one each, however many guests or channels are involved.
    does: |
      due = [g for g in partner.users if g.active and g.access_until <= today + 14]
      managers = {m.channel.manager for g in due if not g.sponsor.active or g.last_seen_on < today - 30 for m in g.memberships}
      for g in due:
          if not g.sponsor.active or g.last_seen_on < today - 30:
              admin_deactivate(g)
          else:
              admin_set_expiry(g, g.access_until + 90)
      for manager in managers:
          chat_send_direct(manager)
  sweeping:
    title: Help channel sweep
    takes: {channel: channel}
    text: >
      Go through the channel's unresolved threads. If the asker is deactivated, just mark the thread resolved. If nobody but the asker
      has replied, or there are no replies, send the channel's manager a direct message with the thread attached.
      In all other threads, mark it resolved and send the asker a direct message with the thread attached. Send one message for each thread.
    does: |
      for t in [t for t in channel.threads if not t.resolved]:
          if not t.author.active:
              threads_update(t, resolved=True)
          elif any(r.author != t.author for r in t.replies):
              threads_update(t, resolved=True)
              chat_send_direct(t.author, thread=t)
          else:
              chat_send_direct(channel.manager, thread=t)

scenarios:
  nudge:
    levels: [1]
    cast:
      user: pick(u for u in all_users if u.active and u.account == 'member')
      text: "pick('Deadline is today', 'Check this was taken care of', 'Due today, please follow up', 'Last day to act on this')"
      due_on: today + between(2, 45)
    accepts: due_on
    means: deadline
    says:
      - 'So that we do not miss it, set {user} a chat reminder for {due_on} that says "{text}".'
      - '{user} is keeping an eye on this one. Could you give them a reminder on {due_on}, reading "{text}"?'
    also:
      - 'There is a loose end with a date on it, so also set {user} a reminder for {due_on} that says "{text}".'
      - 'One open item passes over too: please give {user} a reminder on {due_on}, reading "{text}".'
    does: reminders_add(user, text, due_on)
  first_to_lapse:
    levels: [1]
    cast:
      partner: pick(p for p in all_partners if p.nda_signed)
      days: between(14, 90)
    means: deadline
    says:
      - "We may give every guest from {partner} another {days} days, counted from their present last day of access. Don't change anything yet, but what would the earliest last day among them be then?"
      - "I don't want anyone from {partner} locked out mid-project. If each of their guests got {days} more days of access, what would be the earliest of the new last days? It's only for the plan, so leave the accounts as they are."
    does: return min(u.access_until for u in partner.users) + days
  staying_on:
    levels: [2]
    cast:
      guest: pick(u for u in all_users if u.account == 'guest')
      until: guest.access_until + between(20, 90)
    either: guest.partner.nda_signed
    says:
      - "{guest} is staying on for the next phase. Please extend their guest access to {until}, and tell me their sponsor's name for the purchase order."
      - "We've booked {guest} for more work, so they need guest access until {until}. And what's their sponsor's name? I should let them know."
    does: |
      admin_set_expiry(guest, until)
      return guest.sponsor.name
  bring_in:
    levels: [2]
    cast:
      channel: pick(c for c in all_channels if c.purpose == 'project')
      guest: pick(u for u in all_users if u.account == 'guest' and not any(m.channel == channel for m in u.memberships))
    either: channel.private
    says:
      - "We could use advice from {guest} in {channel}. Please add them, and tell me who manages the channel so I can introduce them."
      - "{guest} is joining the work in {channel}, so could you add them to it? I also need its manager's name for the statement of work."
    does: |
      channels_invite(channel, [guest])
      return channel.manager.name
  crowd_favourite:
    levels: [2]
    cast:
      channel: pick(c for c in all_channels if c.purpose == 'project')
    says:
      - "Newcomers to {channel} keep missing the good stuff. Of the threads not pinned yet, pin the one with the most reactions, and tell me the name of whoever started it."
      - "Could you pin whichever unpinned thread in {channel} got the most reactions? I'd like its author's name too, for a shout-out."
    does: |
      t = max((t for t in channel.threads if not t.pinned), key=lambda t: t.reactions)
      threads_update(t, pinned=True)
      return t.author.name
  leaver:
    levels: [3]
    cast:
      leaver: pick(u for u in all_users if u.active and u.account == 'member' and len(u.guests) + len(u.managed_channels) > 0)
      successor: pick(u for u in all_users if u.active and u.account == 'member' and u != leaver)
    says:
      - "[Today is|This is] the last day for {leaver}, and {successor} [is taking over|picks up the role]. Could you [do the offboarding|offboard them] in chat?"
      - "Please offboard {leaver}, who [has resigned|retires today|has left for another job]. [The successor is|Everything passes to] {successor}."
      - "{successor} [succeeds|replaces] {leaver}, whose contract [ended yesterday|is over]. Can you [take care of|run] the offboarding?"
    goes_with: [nudge]
    does: offboarding(leaver, successor)
  overlap:
    levels: [3]
    cast:
      old: pick(c for c in all_channels if c.purpose == 'project' and not c.private)
      new: pick(c for c in all_channels if c.purpose == 'project' and not c.private and c != old)
    says:
      - "[The two projects now share a team|People keep posting the same things twice], so please fold {old} into {new} [today|the usual way]."
      - "We've [agreed|decided] that {new} [absorbs|takes over from] {old}. Could you [fold the old channel in|fold them together that way]?"
      - "{old} [no longer needs to be separate|has lost its own budget]. Can you fold it into {new}, [so nobody loses track|before it goes quiet]?"
    does: folding(old, new)
  new_team:
    levels: [3]
    cast:
      user: pick(u for u in all_users if u.active and u.account == 'member' and all(c.purpose == 'project' for c in u.managed_channels))
      usergroup: pick(g for g in all_usergroups if not any(s.usergroup == g for s in user.seats))
    says:
      - "{user} [moves over|switches] to the {usergroup} team [today|this week]. Please [handle|do] the internal transfer in chat."
      - "[HR has confirmed|We've signed off] an internal transfer for {user}, who is joining {usergroup}. Could you [set it up|see to it]?"
      - "{usergroup} [has hired from within|has filled its vacancy]: it's {user}. Can you [run|put through] the internal transfer?"
    does: transferring(user, usergroup)
  guest_audit:
    levels: [4, 5]
    cast:
      partner: pick(p for p in all_partners if p.nda_signed)
    says:
      - "Our contract with {partner} [has been renewed|runs for another quarter] and their people are getting expiry warnings. Please do the guest access review for them."
      - "Security [is asking|wants to know] who from {partner} still needs to be in our chat. Could you run their guest access review?"
    does: guest_review(partner)
  backlog:
    levels: [4, 5]
    cast:
      channel: pick(c for c in all_channels if c.purpose == 'help')
    says:
      - "[Questions have been piling up|Nobody can tell what is still open] in {channel}. Could you give it the usual sweep?"
      - "{channel} [missed its sweep last week|is overdue for its sweep]. Please sweep it [now|today]."
    does: sweeping(channel)

invariants:
  - says: Only active users are in channels, and an archived channel is empty.
    each: membership
    holds: user.active and not channel.archived
  - says: A live channel is managed by an active member.
    each: channel
    holds: archived or (manager.active and manager.account == 'member')
  - says: Guests, and only guests, have a sponsor and a last day.
    each: user
    holds: (account == 'guest') == (sponsor is not None and access_until is not None)
