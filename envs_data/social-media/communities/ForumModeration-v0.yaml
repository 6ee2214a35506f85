# Model-written. All people and records are made up.
format: 1
name: ForumModeration
title: the forum's moderation tools
handbook: mod_wiki
paging: cursor
role: >
  You help the volunteer moderators of a hobbyist forum. Comments form reply trees under threads.
  Removal hides a comment without deleting it, and leaves its replies alone.

tables:
  user:
    ids: "u_******"
    rows: 60
    unique: [[handle]]
    known_by: ["@{handle}"]
    again: "@{handle}"
    columns:
      handle: {text: "[quiet|rusty|north|lucky|old|copper|mossy|tall|late|wild][_otter|_maple|_wren|_anvil|_comet|_badger|_fern|_kettle]{1-99}"}
      joined_on: {type: date, is: "today - (between(10, 28) if chance(0.14) else between(40, 2200))"}
      moderator: {type: boolean, is: id_rank < 4}
      id_rank: {type: integer, hidden: true, is: len(u for u in all_users if u.handle < handle)}
      noisy: {chance: 0.3, hidden: true}
      strikes: {type: integer, is: "0 if moderator else pick(0, 0, 1, 2)"}
      banned_until: date
  board:
    rows: [{name: Workshop}, {name: Marketplace}, {name: Beginners}, {name: Show and Tell}, {name: Off Topic}]
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
  thread:
    ids: "t_*****"
    rows: 20
    samples:
      - {title: Which bandsaw under $500?, board: 1}
      - {title: Dust collection in a one-car garage, board: 1}
      - {title: Oil or wax on walnut?, board: 1}
      - {title: Flattening a warped slab, board: 1}
      - {title: Selling my lathe and chisels, board: 2}
      - {title: Wanted - a No. 7 jointer plane, board: 2}
      - {title: Group buy on white oak, board: 2}
      - {title: Free offcuts this weekend, board: 2}
      - {title: My first dovetails have gaps, board: 3}
      - {title: What does kerf mean?, board: 3}
      - {title: Sharpening on a budget, board: 3}
      - {title: Is a blade guard really needed?, board: 3}
      - {title: Cherry cradle for my granddaughter, board: 4}
      - {title: Epoxy river table at last, board: 4}
      - {title: Windsor chair after two winters, board: 4}
      - {title: Shop tour with photos, board: 4}
      - {title: Metric versus imperial again, board: 5}
      - {title: Lumber prices are absurd, board: 5}
      - {title: What do you listen to in the shop?, board: 5}
      - {title: Retiring next month, board: 5}
    known_by: ['the "{title}" thread']
    again: the thread
    columns:
      title: text
      board: {ref: board}
      state: {one_of: {open: 1, locked: 0}}
      pinned: {type: boolean, is: "False"}
  comment:
    ids: "c_******"
    rows: {per: thread, count: [9, 14]}
    known_by: ["comment {permalink}", "the comment by {author} in {thread}"]
    again: the comment
    columns:
      permalink: {code: "#?####"}
      thread: {ref: thread}
      author: {ref: user, is: "pick(u for u in all_users if u.noisy) if chance(0.4) else pick(all_users)"}
      posted_at: {type: datetime, range: [-9, -1], hours: [6, 23], step: 1}
      parent: {ref: comment, back: replies, is: "pick(c for c in thread.comments if c.posted_at < posted_at) if chance(0.75) else None"}
      tone: {one_of: {fine: 6, spam: 1, abuse: 1, off_topic: 1}, hidden: true}
      body: {is: "pick('Cheap tools, huge discounts at deals.example', 'Buy 16,000 plans at plans.example') if tone == 'spam' else pick('Only an idiot would post this.', 'You clearly have no clue. Go away.') if tone == 'abuse' else pick('Anyone watch the game last night?', 'This reminds me of the election.') if tone == 'off_topic' else pick('Thanks for posting this.', 'Same here, following.', 'Could you add a photo?', 'I had good luck asking at my local club.')"}
      score: {type: integer, is: "between(0, 40) if tone == 'fine' else between(-15, 2)"}
      visibility: {one_of: {live: 1, removed: 0}}
  report:
    rows: {per: comment, count: [1, 1], where: "chance(0.1) if tone == 'fine' else chance(0.8)"}
    columns:
      comment: {ref: comment}
      thread: {ref: thread, is: comment.thread}
      board: {ref: board, is: thread.board}
      reporter: {ref: user, is: pick(u for u in all_users if u != comment.author)}
      reason: {one_of: [spam, abuse, off_topic], is: "'spam' if comment.tone == 'spam' else 'abuse' if comment.tone == 'abuse' else 'off_topic'"}
      status: {one_of: {open: 1, actioned: 0, dismissed: 0}}
  modmail:
    columns:
      user: {ref: user}
      body: note

tools:
  user_search: {search: user, by: [handle]}
  user_about: {get: user}
  board_list: {search: board}
  thread_search: {search: thread, by: [title, board, state]}
  comment_search: {search: comment, by: [permalink, thread, author, parent, visibility], sort: [posted_at, score], page_size: 15}
  comment_info: {get: comment}
  modqueue: {search: report, by: [board, thread, comment, reporter, reason, status]}
  comment_remove:
    about: Hide a comment. Open reports on it become actioned.
    args: {comment: comment}
    does: |
      assert comment.visibility == 'live', "This comment is already removed."
      comment.visibility = 'removed'
      for report in [r for r in comment.reports if r.status == 'open']:
          report.status = 'actioned'
    example:
      given: {comment 1: {visibility: live}, report 1: {comment: 1, status: open}}
      call: {comment: 1}
      then: {comment 1: {visibility: removed}, report 1: {status: actioned}}
  comment_approve:
    about: Keep a comment, and dismiss the open reports on it.
    args: {comment: comment}
    does: |
      assert any(r.status == 'open' for r in comment.reports), "Nothing is reported on this comment."
      for report in [r for r in comment.reports if r.status == 'open']:
          report.status = 'dismissed'
    example: {given: {comment 1: {}, report 1: {comment: 1, status: open}}, call: {comment: 1}, then: {report 1: {status: dismissed}}}
  user_strike:
    about: Give a user a strike. The third and each later one also bans them for 7 days from today, unless a longer ban stands.
    args: {user: user}
    does: |
      user.strikes += 1
      if user.strikes >= 3 and not user.banned_until > today + 7:
          user.banned_until = today + 7
    example: {given: {user 1: {strikes: 2}}, call: {user: 1}, then: {user 1: {strikes: 3, banned_until: 2025-03-17}}}
  user_ban:
    about: Ban a user for some days from today, and tell them so by modmail.
    args: {user: user, days: {type: integer, range: [1, 365]}}
    does: |
      user.banned_until = today + days
      create("modmail", user=user, body="You have been banned.")
    example: {given: {user 1: {}}, call: {user: 1, days: 30}, then: {user 1: {banned_until: 2025-04-09}, modmail 1: {user: 1}}}
  modmail_send:
    about: Write to a user on behalf of the moderators.
    args: {user: user, body: note}
    does: return create("modmail", user=user, body=body)
    example: {given: {user 1: {}}, call: {user: 1, body: Hello}, then: {modmail 1: {user: 1}}}
  thread_lock:
    about: Stop new comments in a thread.
    args: {thread: thread}
    does: thread.state = 'locked'
    example: {given: {thread 1: {state: open}}, call: {thread: 1}, then: {thread 1: {state: locked}}}
  thread_move:
    about: Move a thread, with its reports, to another board.
    args: {thread: thread, board: board}
    does: |
      thread.board = board
      for report in thread.reports:
          report.board = board
    example:
      given: {board 1: {}, board 2: {}, thread 1: {board: 1}, report 1: {thread: 1, board: 1}}
      call: {thread: 1, board: 2}
      then: {thread 1: {board: 2}, report 1: {board: 2}}
  thread_pin:
    about: Pin a thread to the top of its board, in place of any other.
    args: {thread: thread}
    does: |
      for other in [t for t in thread.board.threads if t.pinned]:
          other.pinned = False
      thread.pinned = True
    example:
      given: {board 1: {}, thread 1: {board: 1, pinned: true}, thread 2: {board: 1}}
      call: {thread: 2}
      then: {thread 1: {pinned: false}, thread 2: {pinned: true}}

policy:
  grace-for-newcomers:
    says: Do not give a strike to a user who joined fewer than 30 days ago.
    forbids: {user_strike: today - user.joined_on < 30}
  long-bans-need-history:
    says: Do not ban a user for more than 30 days unless they already have a strike.
    forbids: {user_ban: days > 30 and user.strikes == 0}

procedures:
  queue:
    title: Working the mod queue
    takes: {reports: [report]}
    text: >
      Go by each open report's reason. Spam: remove the comment. Abuse: remove it and give its author a strike, but
      only one strike a user in one sitting. Off topic: remove the comment if its score is below zero, and otherwise approve it.
    does: |
      for report in reports:
          if report.reason != 'off_topic' or report.comment.score < 0:
              comment_remove(report.comment)
          else:
              comment_approve(report.comment)
      for author in {r.comment.author for r in reports if r.reason == 'abuse'}:
          user_strike(author)
  nuke:
    title: Clearing a flame war
    takes: {comment: comment}
    text: >
      Remove the comment that started it, and every reply beneath it at any depth whose score is below 10. Replies scoring
      10 or more stay. Then lock the thread. Give no strikes.
    does: |
      comment_remove(comment)
      for reply in [c for c in below(comment) if c.score < 10]:
          comment_remove(reply)
      thread_lock(comment.thread)
  hijacked:
    title: A hijacked account
    takes: {user: user}
    text: >
      Remove each of the user's comments that has a negative score, and leave the others. Then ban the account for 90 days
      while its owner recovers it. If policy rules out the ban, send them a modmail instead, asking them to change their password.
    does: |
      for comment in [c for c in user.comments if c.score < 0]:
          comment_remove(comment)
      user_ban(user, 90)
      if user.strikes == 0:
          modmail_send(user)

scenarios:
  wrong_board:
    levels: [1]
    cast:
      thread: pick(t for t in all_threads if t.board.name != 'Off Topic')
      board: only(b for b in all_boards if b.name == 'Off Topic')
    says:
      - "{thread} has wandered a long way from woodworking. Can you move it to {board}?"
      - "The regulars are just chatting in {thread} now, so please shift it over to {board}."
    also:
      - "{thread} has drifted a long way from woodworking, too, so please move it to {board}."
      - "After that, shift {thread} over to {board}; it's mostly chat by now."
    does: thread_move(thread, board)
  feature_it:
    levels: [1]
    cast:
      thread: pick(all_threads)
    says:
      - "{thread} is this week's pick for the newsletter. Please pin it."
      - "People keep starting duplicates of {thread}. Could you pin it so that they see it?"
    also:
      - "Please pin {thread} as well, so that more people see it."
      - "And pin {thread}; it's this week's pick for the newsletter."
    does: thread_pin(thread)
  karma:
    levels: [1]
    cast:
      user: pick(u for u in all_users if len(u.comments) > 2)
    says:
      - "{user} has applied to be a moderator. What do the scores of their comments add up to?"
      - "The Marketplace needs a karma check on {user}. What's the total score across their comments?"
    does: return sum(c.score for c in user.comments)
  rude:
    levels: [2]
    cast:
      comment: pick(c for c in all_comments if c.tone == 'abuse' and not c.author.moderator)
    either: today - comment.author.joined_on < 30
    says:
      - "I think {comment} crosses the line. Please take it down and give the author a strike."
      - "I've had two private messages about {comment}, and they're right. Can you remove it and strike whoever wrote it?"
    does: |
      comment_remove(comment)
      user_strike(comment.author)
  best_answer:
    levels: [2]
    cast:
      thread: pick(all_threads)
    says:
      - "We're sending a mug to whoever wrote the top-scoring comment in {thread}. Please modmail them to ask for their address, and give me their handle for the winners' sheet (no @)."
      - "I'd like to quote the highest-scored comment from {thread} in the wiki. Could you send its author a modmail asking permission? I need their handle for the credit line, without the @."
    does: |
      best = max(thread.comments, key=lambda c: c.score)
      modmail_send(best.author)
      return best.author.handle
    goes_with: [feature_it]
  flame_war:
    levels: [3]
    cast:
      comment: pick(c for c in all_comments if c.tone in ('abuse', 'off_topic') and len(below(c)) > 1)
    says:
      - "{comment} has [set off|started|sparked] a flame war[ overnight| again|]. Could you [clear it up|clear it out] [the usual way|as the wiki says]?"
      - "[I woke up to|There's|We have] a flame war [under|hanging off] {comment}. Please clear it [before more people pile in|before it spreads]."
      - "The replies to {comment} have [turned into|become] a [full-blown|proper] flame war, and [I'm at work|I'm on my phone]. Can you deal with it?"
    does: nuke(comment)
  compromised:
    levels: [3]
    cast:
      user: pick(u for u in all_users if len(c for c in u.comments if c.score < 0) > 1 and not u.moderator)
    either: user.strikes == 0
    says:
      - "{user} [emailed to say|has told me in person that|wrote from another address to say] their account has been hijacked. Please [take the usual steps|lock it down as we normally do]."
      - "[That isn't how|This is nothing like how] {user} normally writes, and [the logins are from abroad|their email has just changed]. Could you [treat it|handle it] as a hijacked account?"
      - "[The site admin|Our host] says someone has hijacked {user}[ through a leaked password|]. Can you [clean up after it|see to it] [as the wiki says|today]?"
    does: hijacked(user)
  hot_thread:
    levels: [3]
    cast:
      thread: pick(t for t in all_threads if len(t.reports) > 2)
    says:
      - "{thread} [got linked from outside|has blown up|is on the front page], and [reports are coming in|people are reporting things]. Could you work the queue for just that thread?"
      - "Please [work through|clear] the reports in {thread}; [its starter is getting upset|I'm in the discussion, so I shouldn't]."
      - "[Two people|A few regulars|Some newcomers] [have complained|are saying] that [nobody answers|we ignore] reports in {thread}. Can you [deal with|go through] that thread's [part of the mod queue|reports]?"
    does: queue(thread.reports)
    goes_with: [wrong_board]
  board_queue:
    levels: [4, 5]
    cast:
      board: pick(all_boards)
    says:
      - "The moderator for {board} has been away, and its queue has built up. Please work through it."
      - "Nobody has touched the reports in {board} since last week. Could you clear that board's mod queue?"
    does: queue(board.reports)
  abuse_first:
    levels: [4, 5]
    cast:
      board: pick(all_boards)
      other: pick(b for b in all_boards if b != board)
    says:
      - "We've been told to answer abuse within a day. Please work the abuse and spam reports in {board} now, and the ones in {other} too. Off-topic ones can wait."
      - "A sponsor is looking at {board} and {other} tomorrow. Can you clear the spam and abuse reports on those two boards, and leave the off-topic ones?"
    does: queue([r for r in all_reports if (r.board == board or r.board == other) and r.reason != 'off_topic'])

invariants:
  - says: A removed comment has no open report.
    each: report
    holds: status != 'open' or comment.visibility == 'live'
  - says: A report is filed under its thread's board.
    each: report
    holds: board == thread.board
