# Model-written. All people and records are made up.
format: 2
name: ForumModeration
version: 1
extends: ForumModeration-v0
rule_prefix: MOD

scenarios:
  abuse_first:
    levels: [5]
    cast:
      board: pick(all_boards)
      other: pick(b for b in all_boards if b != board)
    says:
      - "We've been told to answer abuse within a day. Please work the abuse and spam reports in {board} now, and the ones in {other} too. Off-topic ones can wait."
      - "A sponsor is looking at {board} and {other} tomorrow. Can you clear the spam and abuse reports on those two boards, and leave the off-topic ones?"
    does: queue([r for r in all_reports if (r.board == board or r.board == other) and r.reason != 'off_topic'])
  worst_first:
    levels: [4]
    cast:
      board: pick(all_boards)
    says:
      - "The new moderator for {board} wants to judge its off-topic reports herself. Could you work the spam and abuse ones in that board's queue for her?"
      - "A magazine is linking to {board} this weekend. Please go through the abuse and spam reports in its mod queue. The off-topic ones can wait."
    does: queue([r for r in board.reports if r.reason != 'off_topic'])

casework:
  tables:
    user:
      columns:
        handle: {text: "[quiet|rusty|north|lucky|old|copper|mossy|tall|late|wild|dusty|bent|amber|slow][_otter|_maple|_wren|_anvil|_comet|_badger|_fern|_kettle|_mallet|_heron|_rasp]{10-9999}"}
        joined_on: {type: date, is: "today - (between(13, 45) if chance(0.15) else between(400, 2200))"}
        moderator: {type: boolean, chance: 0.12}
        id_rank: null
        strikes: null
        banned_until: null
        supporter: {type: boolean, chance: 0.2}
        trader: {type: boolean, chance: 0.4}
        supervised: {type: boolean, default: false}
        standing: {one_of: [active, banned, merged], is: "'banned' if not moderator and chance(0.08) else 'active'"}
        banned_for: {one_of: [abuse, spam, off_topic, piracy, vote_fraud], is: "pick('abuse', 'spam', 'piracy', 'vote_fraud') if standing == 'banned' else None"}
        banned_on: {type: date, is: "today - between(1, 2) if standing == 'banned' else None"}
        merged_into: {ref: user, back: old_accounts, default: null}
        opening_points: {type: integer, is: "between(40, 3000) if today - joined_on > 365 else 0"}
        adjustment: {type: integer, default: 0}
        reputation: {type: integer, computed: opening_points + adjustment + sum(v.points for v in credited_votes)}
    thread:
      columns:
        state: {one_of: {open: 3, locked: 1}}
    comment:
      columns:
        author: {ref: user}
        posted_at: {type: datetime, range: [-45, -6], hours: [6, 23], step: 1}
        score: null
        board_name: {computed: thread.board.name}
        thread_locked: {type: boolean, computed: thread.state == 'locked'}
        toxicity: {type: integer, is: "between(52, 99) if tone == 'abuse' or (tone != 'fine' and chance(0.18)) else between(0, 40)"}
        links: {type: integer, is: "between(1, 5) if tone == 'spam' or chance(0.18) else 0"}
        links_to: {one_of: [reference, shop, affiliate], is: "pick('reference', 'shop', 'shop', 'affiliate') if links > 0 else None"}
        off_topic_flags: {type: integer, is: "between(1, 6) if tone == 'off_topic' or (tone != 'fine' and chance(0.2)) else 0"}
        body:
          is: >
            (pick('Only an idiot would post this.', 'You clearly have no clue. Go away.') if toxicity >= 80
            else pick('Did you cut that with your teeth?', 'Read the manual for once.') if toxicity >= 50
            else pick('Anyone watch the game last night?', 'This reminds me of my old truck.') if off_topic_flags > 0
            else pick('I had the same trouble last winter.', 'Go slowly, and keep the edge sharp.', 'Try it on a scrap first.'))
            + (' Have a look here.' if links > 0 else '')
        visibility: {one_of: [live, removed], is: "'removed' if tone != 'fine' and chance(0.4) else 'live'"}
    report:
      rows: {per: comment, count: [1, 1], where: tone != 'fine' and visibility == 'live' and chance(0.3)}
      columns:
        reporter: {ref: user}
    docket:
      ids: 401
      rows: 4
      columns:
        number: {code: "DK-####"}
        chair: {text: "[grey|oak|steady|plain][_owl|_square|_gouge|_hound]{10-99}"}
    finding:
      ids: "f_******"
      rows: {per: docket, count: [4, 8]}
      columns:
        number: {code: "FN-#####"}
        docket: {ref: docket}
        user: {ref: user}
        breach: {one_of: {abuse: 4, spam: 3, off_topic: 2, piracy: 2, vote_fraud: 0}}
        posted_at: {type: datetime, range: [-12, -4], hours: [6, 23], step: 1}
        board_name: {one_of: [Workshop, Marketplace, Beginners, Show and Tell]}
        reported_by: {text: "[keen|green|shy|busy][_finch|_dowel|_larch|_clamp]{100-999}"}
        status: {one_of: {pending: 3, closed: 1, actioned: 0}}
        sorry: {hidden: true, type: boolean, chance: 0.4}
        hijacked: {hidden: true, type: boolean, chance: 0.2}
        seconded: {hidden: true, type: boolean, chance: 0.45}
    removal:
      ids: "ml_******"
      rows: {per: comment, count: [1, 1], where: visibility == 'removed'}
      columns:
        entry: {code: "ML-#####"}
        comment: {ref: comment}
        removed_by: {ref: user, is: pick(u for u in all_users if u.moderator)}
        removed_on: {type: date, is: "date(comment.posted_at) + between(0, 2)"}
        reason: {one_of: [abuse, spam, off_topic], is: "pick('abuse', 'spam', 'off_topic') if chance(0.3) else 'abuse' if comment.tone == 'abuse' else 'spam' if comment.tone == 'spam' else 'off_topic'"}
        moderator_in_thread: {type: boolean, chance: 0.25}
        review: {one_of: {unreviewed: 3, upheld: 1, relabeled: 0, reversed: 0, referred: 0}}
        banter: {hidden: true, type: boolean, chance: 0.4}
        permitted: {hidden: true, type: boolean, chance: 0.4}
        keep_down: {hidden: true, type: boolean, chance: 0.35}
    strike:
      ids: "s_******"
      rows: {per: user, count: [0, 2], where: today - joined_on > 365 and chance(0.5)}
      columns:
        user: {ref: user}
        breach: {one_of: {abuse: 4, spam: 3, off_topic: 2, piracy: 1, vote_fraud: 0}}
        step: {one_of: {warning: 3, mute: 2, suspension: 1, ban: 0}}
        given_on: {type: date, range: [-360, -30]}
        ends_on: {type: date, is: "given_on + between(2, 5) if step == 'mute' else given_on + pick(7, 10, 14) if step == 'suspension' else None"}
        overturned: {type: boolean, chance: 0.15}
        finding: {ref: finding, default: null}
        removal: {ref: removal, default: null}
        notice: note
    vote:
      ids: "v_******"
      rows: {per: comment, count: [1, 2], where: tone == 'fine' and chance(0.2)}
      columns:
        comment: {ref: comment}
        author: {ref: user, back: votes_received, is: comment.author}
        voter: {ref: user, back: votes_cast}
        voter_standing: {computed: voter.standing}
        kind: {one_of: {like: 5, helpful: 3, dislike: 2}}
        cast_on: {type: date, is: "date(comment.posted_at) + between(0, 4)"}
        points: {type: integer, is: "5 if kind == 'like' else 15 if kind == 'helpful' else -2"}
        credited_to: {ref: user, back: credited_votes, is: comment.author}
    appeal:
      noun: ban appeal
      ids: 7001
      rows: {per: user, count: [0, 1], where: standing == 'banned'}
      columns:
        user: {ref: user}
        lodged_on: {type: date, is: user.banned_on}
        allowed: {hidden: true, type: boolean, chance: 0.5}
  tools:
    # Strikes and removals have tools of their own here, which these would only duplicate.
    user_strike: null
    user_ban: null
    comment_remove: null
    comment_approve: null
    user_search: {search: user, by: [handle, merged_into]}
    comment_search: {search: comment, by: [permalink, thread, author, visibility], sort: [posted_at], page_size: 15}
    docket_search: {search: docket, about: Search the lists of upheld findings that await a sanction., by: [number]}
    finding_search: {search: finding, about: Search the findings that a post broke the rules., by: [number, docket, user, status], sort: [posted_at], page_size: 10}
    strike_search: {search: strike, by: [user, removal], sort: [given_on]}
    modlog: {search: removal, about: Search the log of comments that moderators have removed., by: [entry, removed_by, review], page_size: 10}
    vote_search: {search: vote, about: Search the votes on comments. The author is whoever now owns the comment., by: [comment, author, voter, credited_to], page_size: 15}
    appeal_search: {search: appeal, by: [user]}
    strike_issue:
      about: Give the member a strike for a pending finding, put its step into effect, and send them your notice. This cannot be undone.
      args: {finding: finding, step: strike.step, notice: note, days: {type: integer, default: 0, about: The length of a mute or a suspension. Leave it out for a warning or a ban.}}
      does: |
        assert finding.status == 'pending', f"This finding is {finding.status}."
        assert 0 < days <= 365 if step in ('mute', 'suspension') else days == 0, "A mute or a suspension lasts from 1 to 365 days, and the other steps take no days."
        finding.status = 'actioned'
        if step == 'ban':
            update(finding.user, standing='banned', banned_for=finding.breach, banned_on=today)
        return create("strike", user=finding.user, finding=finding, breach=finding.breach, step=step, given_on=today, ends_on=today + days if days > 0 else None, overturned=False, notice=notice)
      example:
        - given: {user 1: {standing: active}, finding 1: {user: 1, breach: abuse, status: pending}}
          call: {finding: 1, step: mute, notice: Muted., days: 3}
          then: {finding 1: {status: actioned}, strike 1: {user: 1, finding: 1, breach: abuse, step: mute, given_on: 2025-03-10, ends_on: 2025-03-13}}
        - given: {user 1: {standing: active}, finding 1: {user: 1, breach: spam, status: pending}}
          call: {finding: 1, step: ban, notice: Banned.}
          then: {finding 1: {status: actioned}, user 1: {standing: banned, banned_for: spam, banned_on: 2025-03-10}, strike 1: {user: 1, finding: 1, breach: spam, step: ban, given_on: 2025-03-10}}
    finding_close:
      about: Close a pending finding with no strike.
      args: {finding: finding}
      does: |
        assert finding.status == 'pending', f"This finding is {finding.status}."
        finding.status = 'closed'
        return {'number': finding.number, 'status': finding.status}
      example: {given: {finding 1: {status: pending}}, call: {finding: 1}, then: {finding 1: {status: closed}}}
    user_stop_trading:
      about: Take away a trader's right to sell in Marketplace.
      args: {user: user}
      does: |
        assert user.trader, "This member is not a trader."
        user.trader = False
        return {'handle': user.handle, 'trader': user.trader}
      example: {given: {user 1: {trader: true}}, call: {user: 1}, then: {user 1: {trader: false}}}
    removal_mark:
      about: Uphold an unreviewed removal as it is logged, or refer it to the admins.
      args: {removal: removal, review: {one_of: [upheld, referred]}}
      does: |
        assert removal.review == 'unreviewed', f"This removal is {removal.review}."
        removal.review = review
      example: {given: {removal 1: {review: unreviewed}}, call: {removal: 1, review: upheld}, then: {removal 1: {review: upheld}}}
    removal_relabel:
      about: Let an unreviewed removal stand under another reason. That completes its review.
      args: {removal: removal, reason: removal.reason}
      does: |
        assert removal.review == 'unreviewed', f"This removal is {removal.review}."
        assert reason != removal.reason, "That is its reason already."
        update(removal, review='relabeled', reason=reason)
      example: {given: {removal 1: {review: unreviewed, reason: spam}}, call: {removal: 1, reason: abuse}, then: {removal 1: {review: relabeled, reason: abuse}}}
    removal_reverse:
      about: Reverse an unreviewed removal, so that its comment is live again. Strikes are not affected, and nobody is told.
      args: {removal: removal}
      does: |
        assert removal.review == 'unreviewed', f"This removal is {removal.review}."
        removal.review = 'reversed'
        update(removal.comment, visibility='live')
      example: {given: {comment 1: {visibility: removed}, removal 1: {comment: 1, review: unreviewed}}, call: {removal: 1}, then: {removal 1: {review: reversed}, comment 1: {visibility: live}}}
    strike_overturn:
      about: Mark a strike as overturned.
      args: {strike: strike}
      does: |
        assert not strike.overturned, "This strike is overturned already."
        strike.overturned = True
      example: {given: {strike 1: {}}, call: {strike: 1}, then: {strike 1: {overturned: true}}}
    user_supervise:
      about: Put a moderator under supervision, so that a colleague has to confirm each of their removals.
      args: {user: user}
      does: |
        assert user.moderator, "This member is not a moderator."
        user.supervised = True
        return {'handle': user.handle, 'supervised': user.supervised}
      example: {given: {user 1: {moderator: true}}, call: {user: 1}, then: {user 1: {supervised: true}}}
    vote_rescore:
      about: Set the points that a vote carries.
      args: {vote: vote, points: integer}
      does: vote.points = points
      example: {given: {vote 1: {points: 5}}, call: {vote: 1, points: 0}, then: {vote 1: {points: 0}}}
    vote_recredit:
      about: Credit a vote, with its points, to another account.
      args: {vote: vote, user: user}
      does: vote.credited_to = user
      example: {given: {user 1: {}, user 2: {}, vote 1: {credited_to: 1}}, call: {vote: 1, user: 2}, then: {vote 1: {credited_to: 2}}}
    user_adjust_reputation:
      about: Add points to a member's reputation by hand, or with a negative number take some away.
      args: {user: user, points: integer}
      does: user.adjustment += points
      example: {given: {user 1: {adjustment: 5}}, call: {user: 1, points: -20}, then: {user 1: {adjustment: -15}}}

threads:
  finding_note:
    about: finding
    tool: finding_notes
    since: today - 4
    authors:
      member: user.handle
      reporter: reported_by
      docket chair: docket.chair
      senior moderator: fake('[iron|elm|wise][_crow|_lathe|_pike]{10-99}')
      site admin: fake('admin_{first_name}')
    chatter:
      member:
        - "How long does this usually take? I have a project half posted."
        - "My notifications go to an old email, so please use modmail if you want to reach me this week."
      reporter:
        - "I have a screenshot, in case anyone needs one."
        - "I hope that I used the right button. It is the first time that I have reported anything here."
      docket chair:
        - "Carried over from the last meeting, when we ran out of time."
        - "I have fixed the link on this one, which went to the wrong page."
      senior moderator:
        - "The thread has calmed down since, and is back on the subject."
        - "We should put an example like this in the wiki for the new mods."
      site admin:
        - "A copy of the post is in the archive, with its edit history."
        - "The times in the log are the server's, for anyone who wonders."
    tells:
      sorry:
        rule: remorse
        by: [member]
        speakers: [reporter, senior moderator]
        otherwise: false
        says:
          true:
            - "I won't make excuses. That should not have been posted, and I apologize."
            - "I still think that the rule is fussy, but I am sorry that it was broken."
            - "Please pass on my apology to everyone who had to read that."
            - "I came here to argue, reread the post, and can only say sorry."
            - "You don't need to tell me that it was out of line. My apologies."
            - "There is no defending that post, and I am truly sorry for it."
            - "It has taken me a while to say so, but I do apologize."
            - "Nobody has asked me to apologize. I am doing it anyway."
          false:
            - "I am sorry that you all have so much free time. That is not an apology."
            - "I have been told to apologize, and I am not going to."
            - "If anyone is owed an apology here, it is me. You get none."
            - "I came here to say sorry, reread the rules, and find that I am not."
            - "Please don't take anything that I have written as an apology."
            - "I apologize when I am in the wrong, so I will not be doing it now."
            - "It would be easy to say sorry, but I would not mean it, so I won't."
            - "Do what you like about the post. There is no apology from me."
        hearsay:
          true:
            - "I get the feeling that they are sorry, and just too proud to say it."
            - "A friend of theirs tells me that they want to apologize."
            - "They have been very polite since, which I take for an apology."
          false:
            - "I get the feeling that they are not sorry in the least."
            - "A friend of theirs tells me that we will wait a long time for an apology."
            - "They have been joking about it elsewhere, so I doubt that they regret it."
      hijacked:
        rule: takeovers
        by: [site admin]
        speakers: [reporter, senior moderator]
        otherwise: false
        says:
          true:
            - "I doubted it, but the logs show that someone else had the account."
            - "This was not the owner's doing. The account had been broken into."
            - "The password had leaked, and a stranger was logged in at the time."
            - "It reads just like them, but it came from a stolen session."
            - "You asked whether the account was hijacked when this was posted. It was."
            - "The account is safe now. When this went up, it was not in its owner's hands."
            - "I can't pin this on the owner, as an intruder was using their login."
            - "No doubt about it: the account had been taken over that day."
          false:
            - "I suspected a break-in, but the logs show only the owner."
            - "This was nobody else's doing. The account had not been broken into."
            - "The password is weak, but no stranger has ever logged in with it."
            - "It reads nothing like them, but it came from their own session."
            - "You asked whether the account was hijacked when this was posted. It was not."
            - "Several accounts were stolen that week. This was not one of them."
            - "I can't pin this on an intruder, as there never was one."
            - "The odd login was only their own phone. There was no takeover."
        hearsay:
          true:
            - "This is so unlike them that I think the account must have been hacked."
            - "There is a rumor in the chat that somebody got hold of their password."
            - "It went up at a strange hour for them, so I suspect a hijacking."
          false:
            - "This is so like them that I can't believe the account was hacked."
            - "I have heard nothing about anybody getting hold of their password."
            - "It went up at their usual hour, so I doubt that it was a hijacking."
      seconded:
        rule: seconding
        by: seconder
        speakers: [docket chair, senior moderator]
        otherwise: false
        says:
          true:
            - "I take no pleasure in it, but I second whatever step the rules give."
            - "If this one needs a second, it has mine."
            - "You need not wait for me any longer. Seconded, however heavy the step."
            - "I meant to sit this one out, and have decided to second it instead."
            - "I see no reason to hold back, so count me as seconding the sanction."
            - "I like this member, which is no reason to refuse. I second it."
            - "You asked whether I will second a sanction here, and I will."
            - "I would not second the last one, but this one I do."
          false:
            - "I agree that the post was bad, but I am not seconding a sanction."
            - "If this one needs a second, it will not be mine."
            - "Please don't take my having read this as seconding it. I have not."
            - "I meant to second this one, and have decided to sit it out instead."
            - "I want to hear more first, so do not count me as seconding anything."
            - "I don't like this member, which is just why I will not second it."
            - "You asked whether I will second a sanction here, and I will not."
            - "I seconded the last one, but this one I do not."
  removal_note:
    about: removal
    tool: removal_notes
    since: removed_on
    authors:
      author: comment.author.handle
      moderator: removed_by.handle
      addressee: fake('[keen|green|shy|busy][_finch|_dowel|_larch|_clamp]{100-999}')
      board owner: fake('[iron|elm|wise][_crow|_lathe|_pike]{10-99}')
      site admin: fake('admin_{first_name}')
    chatter:
      author:
        - "I only noticed that it had gone when a friend asked me about it."
        - "Is there a page that explains how these reviews work? I looked in the wiki and got lost."
      moderator:
        - "I did this one from my phone, which is why the log is so terse."
        - "There were about forty things in the queue that evening, and I was the only one of us around."
      addressee:
        - "I keep getting emails about this. Is there a way to turn them off?"
        - "The rest of that thread was very useful to me, by the way."
      board owner:
        - "That thread has had more traffic than anything else this month."
        - "I am away next week, so send questions to the mod chat."
      site admin:
        - "The filter was updated around then, but old figures were kept as they were."
        - "A copy of the comment is in the archive, with its edit history."
    tells:
      banter:
        rule: teasing
        by: [addressee]
        speakers: [moderator, board owner]
        otherwise: false
        says:
          true:
            - "However it looks to outsiders, it was a joke between friends."
            - "No harm done. We always rib each other, and I took it as banter."
            - "It took me a moment, but I see that it was meant in fun, and I laughed."
            - "Please don't be offended on my behalf. To me it was friendly teasing."
            - "You asked whether I took it as a joke. I did."
            - "I have had real abuse on here, and this was only a friend pulling my leg."
            - "There was nothing nasty in it for me, just our usual kidding around."
            - "My wife thought it rude, but I know banter when I see it, and that was."
          false:
            - "However it looks to outsiders, it was no joke between friends."
            - "Some people rib each other. We do not, and I did not take it as banter."
            - "I tried to see it as meant in fun, and I can't."
            - "Please don't call it friendly teasing on my behalf. It was not."
            - "You asked whether I took it as a joke. I did not."
            - "I have had my leg pulled on here, and this was something else."
            - "There was no kidding around in it that I could see. It was meant."
            - "My wife thought it a joke, but I know banter when I see it, and that was not."
        hearsay:
          true:
            - "I believe that those two are friends, so it may well have been banter."
            - "Looking at it again, I would guess that it was taken as a joke."
            - "They were chatting happily the next day, so I suppose that it was in fun."
          false:
            - "I don't believe that those two are friends, so it was hardly banter."
            - "Looking at it again, I doubt that it was taken as a joke."
            - "They have not spoken since, so I suppose that it was not in fun."
      permitted:
        rule: vendors
        by: link_keeper
        speakers: [author, moderator]
        otherwise: false
        says:
          true:
            - "I forgot to tell the team, but this author has my permission to post links."
            - "Any links in this one were cleared with me beforehand."
            - "I usually say no to links. To this author I said yes."
            - "Nobody sneaked anything in here: I had allowed them to post links."
            - "You asked whether the author had leave to post links. They had."
            - "I thought that their permission for links had lapsed, but it was still good."
            - "I can't complain about links from this author, as I invited them."
            - "It is not on the vendor list yet, but permission for links was given."
          false:
            - "This author asked for permission to post links, and did not get it."
            - "No links in this one were ever cleared with me."
            - "I often say yes to links. To this author I said no."
            - "I allowed them a signature picture, which is not permission for links."
            - "You asked whether the author had leave to post links. They had not."
            - "I thought that their permission for links was still good, but it had lapsed."
            - "It was someone with a similar handle whom I allowed to post links, not them."
            - "They are on the vendor list by mistake. No permission for links was given."
        hearsay:
          true:
            - "As I remember it, somebody once said that links from this account were fine."
            - "Links from this account have stayed up before, so they must be allowed."
            - "I was under the impression that there was permission for links."
          false:
            - "As I remember it, nobody ever said that links from this account were fine."
            - "I don't suppose that there was any formal permission for links."
            - "I can find no message that allows links from this account."
      keep_down:
        rule: authors_wish
        by: [author]
        speakers: [moderator, board owner]
        otherwise: false
        says:
          true:
            - "Whether or not it broke a rule, I would rather that it stayed down."
            - "Thanks for looking into it, but please don't put my comment back."
            - "I was cross when it was removed. Now I am glad, so leave it hidden."
            - "I have no wish to see that comment on the forum again."
            - "You asked whether I want it restored. I do not."
            - "My friends say that I should fight for it, but I want it to stay gone."
            - "Even if the review goes my way, keep the comment out of sight."
            - "It would only start things up again, so do not restore it."
          false:
            - "If it broke no rule, I would rather that it did not stay down."
            - "I don't want a fuss, but please do put my comment back if you can."
            - "I was glad when it was removed. Now I would like it back."
            - "I have no objection to that comment being on the forum again."
            - "You asked whether I want it to stay hidden. I do not."
            - "My friends say that I should let it go, but I want it restored."
            - "If the review goes my way, there is no need to keep it out of sight."
            - "It will not start anything up again, so feel free to restore it."
        hearsay:
          true:
            - "I imagine that the author would be happier if this stayed down."
            - "The author has not complained to me, so I doubt that they want it back."
            - "If I had written that, I would not want it restored."
          false:
            - "I imagine that the author would like to have this put back."
            - "The author has been grumbling in the chat, so they probably want it back."
            - "If I had written that, I would want it restored."
  appeal_note:
    about: appeal
    tool: appeal_notes
    since: lodged_on
    authors:
      appellant: user.handle
      site admin: fake('admin_{first_name}')
      senior moderator: fake('[iron|elm|wise][_crow|_lathe|_pike]{10-99}')
    chatter:
      appellant:
        - "I have been on this forum a long time, and I would miss it."
        - "Can I still download the photos from my build threads while this is being looked at?"
      site admin:
        - "I have attached the login history, for anyone who wants to read it."
      senior moderator:
        - "The appeal came by email, so I have pasted it in here."
    tells:
      allowed:
        rule: lifted_bans
        by: judge
        speakers: [appellant, site admin, senior moderator]
        otherwise: false
        says:
          true:
            - "I expected to turn this appeal down, but I am allowing it."
            - "The ban cannot stand. Appeal allowed, whatever the profile still shows."
            - "I find nothing to justify the ban, so the appeal succeeds."
            - "It is a badly written appeal, and it is right. I allow it."
            - "We banned the wrong person, so this appeal is granted."
            - "There is no need for another hearing, as I have allowed the appeal."
          false:
            - "I expected to allow this appeal, but I am turning it down."
            - "The ban stands. Appeal refused, whatever is being said in the chat."
            - "I find nothing wrong with the ban, so the appeal fails."
            - "It is a well written appeal, and it is wrong. I do not allow it."
            - "We did not ban the wrong person, so this appeal is not granted."
            - "There is no need for another hearing, as I have refused the appeal."
        hearsay:
          true:
            - "From what I hear, this appeal is as good as allowed."
            - "It is not my decision, but the ban surely has to be lifted."
          false:
            - "From what I hear, this appeal is going to be refused."
            - "It is not my decision, and I don't expect the ban to be lifted."

terms:
  # The strike ladder
  memory_days: {range: [90, 270], step: 30}
  mute_days: {range: [2, 6]}
  long_days: {range: [7, 21], step: 7}
  probation_days: {range: [30, 90], step: 15}
  fresh_days: {range: [25, 40], step: 5}
  counts_against:
    takes: {s: strike, x: finding}
    one_of:
      - {says: "whatever the breach", is: true}
      - {says: but only those for the same breach as the finding, is: s.breach == x.breach}
      - {says: apart from those for being off topic, is: s.breach != 'off_topic'}
      - {says: apart from warnings for a breach other than the finding's, is: s.step != 'warning' or s.breach == x.breach, split: test}
  ladder:
    takes: {n: integer}
    one_of:
      - {says: "a warning on rung 1, a mute on rung 2, a suspension on rung 3 and a ban above that", is: "'warning' if n == 1 else 'mute' if n == 2 else 'suspension' if n == 3 else 'ban'"}
      - {says: "a warning on rungs 1 and 2, a mute on rung 3, a suspension on rung 4 and a ban above that", is: "'warning' if n <= 2 else 'mute' if n == 3 else 'suspension' if n == 4 else 'ban'"}
      - {says: "a warning on rung 1, a mute on rung 2, a suspension on rungs 3 and 4 and a ban above that", is: "'warning' if n == 1 else 'mute' if n == 2 else 'suspension' if n <= 4 else 'ban'"}
      - {says: "a mute on rung 1, a suspension on rungs 2 and 3 and a ban above that", is: "'mute' if n == 1 else 'suspension' if n <= 3 else 'ban'", split: test}
  time_out:
    takes: {x: finding}
    one_of:
      - {says: "{long_days} days", is: long_days}
      - {says: "{long_days} days, or twice that for abuse", is: 2 * long_days if x.breach == 'abuse' else long_days}
      - {says: "{long_days} days, or twice that if the member is a trader and the breach is spam or piracy", is: "2 * long_days if x.user.trader and x.breach in ('spam', 'piracy') else long_days"}
  strike_text:
    takes: {x: finding}
    one_of:
      - says: the finding's number and the date of the post
        is: f"Your post of {must(date(x.posted_at))} broke the forum's rules. Quote {must(x.number)} if you appeal."
      - says: the finding's number, but never the reporter's handle
        is: f"You have a strike under finding {must(x.number)}. Please read the rules before you post again.{never(x.reported_by)}"
      - says: the finding's number and the handle of the docket's chair
        is: f"You have a strike under finding {must(x.number)}. Any appeal goes to {must(docket.chair)}."
  grave:
    takes: {x: finding}
    one_of:
      - {says: abuse or piracy, is: "x.breach in ('abuse', 'piracy')"}
      - {says: any breach in Beginners, is: x.board_name == 'Beginners'}
      - {says: "piracy or (outside Marketplace) spam", is: x.breach == 'piracy' or (x.breach == 'spam' and x.board_name != 'Marketplace')}
  throwaway:
    takes: {x: finding}
    one_of:
      - {says: spam, is: x.breach == 'spam'}
      - {says: spam or piracy, is: "x.breach in ('spam', 'piracy')"}
      - {says: spam or abuse, is: "x.breach in ('spam', 'abuse')"}
  costs_trade:
    takes: {x: finding, given: text}
    one_of:
      - {says: a suspension or a ban, is: "given in ('suspension', 'ban')"}
      - {says: anything heavier than a warning, is: given != 'warning'}
      - {says: any strike for spam or piracy, is: "x.breach in ('spam', 'piracy')"}
  heavy:
    takes: {x: finding, given: text}
    one_of:
      - {says: a suspension or a ban, is: "given in ('suspension', 'ban')"}
      - {says: anything heavier than a warning, is: given != 'warning'}
      - {says: "any ban at all, or a mute or suspension that is not for abuse,", is: given == 'ban' or (given != 'warning' and x.breach != 'abuse')}
  seconder:
    one_of:
      - {says: the docket chair, is: [docket chair]}
      - {says: a senior moderator, is: [senior moderator]}
      - {says: the docket chair or a senior moderator, is: [docket chair, senior moderator]}
  shielded:
    takes: {u: user}
    one_of:
      - {says: is a moderator, is: u.moderator}
      - {says: is a moderator or a supporter, is: u.moderator or u.supporter}
      - {says: "joined more than 1,600 days ago", is: today - u.joined_on > 1600}

  # Reviewing removals
  toxic_from: {range: [65, 85], step: 5}
  many_links: {range: [2, 4]}
  many_flags: {range: [2, 4]}
  cold_days: {range: [21, 35], step: 7}
  error_percent: {range: [20, 50], step: 10}
  abusive:
    takes: {c: comment}
    one_of:
      - {says: "its toxicity is {toxic_from} or more", is: c.toxicity >= toxic_from}
      - {says: "its toxicity is {toxic_from} or more, or is 50 or more in Beginners", is: c.toxicity >= toxic_from or (c.toxicity >= 50 and c.board_name == 'Beginners')}
      - {says: "its toxicity is {toxic_from} or more, though in the Off Topic board it takes 90", is: "c.toxicity >= (90 if c.board_name == 'Off Topic' else toxic_from)"}
  spammy:
    takes: {c: comment}
    one_of:
      - {says: "it has {many_links} links or more, wherever they lead", is: c.links >= many_links}
      - {says: "it is outside Marketplace and links to a shop or an affiliate", is: "c.links > 0 and c.links_to != 'reference' and c.board_name != 'Marketplace'"}
      - {says: "it has any link to an affiliate, or at least {many_links} to a shop", is: c.links > 0 and (c.links_to == 'affiliate' or (c.links_to == 'shop' and c.links >= many_links))}
      - {says: it links to anything but a reference, is: c.links > 0 and c.links_to != 'reference', split: test}
  astray:
    takes: {c: comment}
    one_of:
      - {says: "it has {many_flags} or more off-topic flags, in whichever board", is: c.off_topic_flags >= many_flags}
      - {says: "it has {many_flags} or more off-topic flags and is outside the Off Topic board", is: c.off_topic_flags >= many_flags and c.board_name != 'Off Topic'}
      - {says: "it has any off-topic flag and is in Workshop, Beginners or Marketplace", is: "c.off_topic_flags > 0 and c.board_name in ('Workshop', 'Beginners', 'Marketplace')"}
  link_keeper:
    one_of:
      - {says: the board owner, is: [board owner]}
      - {says: a site admin, is: [site admin]}
      - {says: the board owner or a site admin, is: [board owner, site admin]}
  too_close:
    takes: {x: removal}
    one_of:
      - {says: the moderator was in the thread, is: x.moderator_in_thread}
      - {says: the moderator was in the thread or the comment's author is a moderator too, is: x.moderator_in_thread or x.comment.author.moderator}
      - {says: the comment's author is a trader, is: x.comment.author.trader}
  amends:
    takes: {x: removal}
    one_of:
      - says: the comment's permalink
        is: f"Your comment {must(x.comment.permalink)} should not have been removed, and it is back. We are sorry."
      - says: the log entry's number and the date of the removal
        is: f"We have reversed the removal of {must(x.removed_on)}, which is entry {must(x.entry)} in our log. We are sorry."
      - says: the log entry's number, but never the moderator's handle
        is: f"We have looked again at entry {must(x.entry)}, and your comment is back. We are sorry.{never(mod.handle)}"
  gone_cold:
    takes: {x: removal}
    one_of:
      - {says: whose comment is in a locked thread, is: x.comment.thread_locked}
      - {says: "that was made more than {cold_days} days ago", is: today - x.removed_on > cold_days}
      - {says: whose comment is in Marketplace or in a locked thread, is: x.comment.thread_locked or x.comment.board_name == 'Marketplace'}
  slips:
    takes: {back: integer, renamed: integer}
    one_of:
      - {says: reversed, is: back}
      - {says: reversed or relabeled, is: back + renamed}

  # Reputation
  like_points: {range: [4, 10]}
  helpful_points: {range: [12, 25]}
  dislike_points: {range: [2, 6]}
  window_days: {range: [60, 120], step: 20}
  token_points: {range: [2, 3]}
  voting_age: {range: [7, 21], step: 7}
  forfeits:
    takes: {x: vote}
    one_of:
      - {says: for vote fraud or spam, is: "x.voter.banned_for in ('vote_fraud', 'spam')"}
      - {says: for anything but abuse, is: x.voter.banned_for != 'abuse'}
      - {says: "no more than {window_days} days after casting it", is: x.voter.banned_on - x.cast_on <= window_days}
      - {says: for vote fraud or abuse, is: "x.voter.banned_for in ('vote_fraud', 'abuse')", split: test}
  gives_way:
    takes: {x: vote, y: vote}
    one_of:
      - {says: the later vote, is: x.cast_on > y.cast_on}
      - {says: the earlier vote, is: x.cast_on < y.cast_on}
      - {says: the vote of the account that was merged away, is: x.voter_standing == 'merged'}
  chatty:
    takes: {c: comment}
    one_of:
      - {says: Off Topic, is: c.board_name == 'Off Topic'}
      - {says: Off Topic or Marketplace, is: "c.board_name in ('Off Topic', 'Marketplace')"}
      - {says: Off Topic or Show and Tell, is: "c.board_name in ('Off Topic', 'Show and Tell')"}
  judge:
    one_of:
      - {says: a site admin, is: [site admin]}
      - {says: a senior moderator, is: [senior moderator]}

rules:
  striking:
    title: [Working a docket, Strikes for the findings on a docket, "The strike ladder: how a docket is decided"]
    clauses:
      - - "Take the docket's pending findings in order of posting, oldest first. If the member is banned by then, close the finding. Otherwise give a strike, which is on record for their next finding."
        - "Each pending finding gets a strike, the oldest post first, and a new strike is on record at once. A finding is closed instead if its member is banned when its turn comes."
      - - "Count the member's strikes that are not overturned and were given at most {memory_days} days before today, {counts_against}. The rung is that count plus one."
        - "The rung is one more than the number of the member's live strikes, {counts_against}. A strike is live unless it is overturned or is now over {memory_days} days old."
      - - "The step is {ladder}. A mute lasts {mute_days} days, and a suspension {time_out}."
        - "Give {ladder}. Mutes are for {mute_days} days, and suspensions for {time_out}."
      - - "The notice of a strike gives {strike_text}."
        - "Each strike goes with a notice that gives {strike_text}."
  aggravation:
    title: [Serious breaches, Breaches that skip a rung, When a finding starts higher up the ladder]
    clauses:
      - - "Go one rung higher where the finding is for {grave}. This is on top of anything that another rule adds."
        - "A finding for {grave} adds one to the rung, whatever else is added."
  probation:
    title: [Probation, Offending again soon after a mute, The weeks that follow a mute or a suspension]
    clauses:
      - - "Add one rung, and only one, if the post was made in the {probation_days} days after the end date of any mute or suspension of the member's that is not overturned, for whatever breach."
        - "Every mute or suspension, unless overturned, is followed by {probation_days} days of probation, from the day after its end date. A post made on probation adds a single rung, whatever the breach."
  remorse:
    title: [Apologies, Members who say sorry, Credit for an apology on a finding]
    clauses:
      - - "Where the member apologizes in the finding's notes, come down one rung, after any additions. Rung 1 is the lowest."
        - "An apology from the member, in the notes on the finding, takes one off the rung once all additions are made, though it cannot go below 1."
  throwaways:
    title: [Throwaway accounts, New accounts that go straight to a ban, Skipping the ladder for a new account]
    clauses:
      - - "Where the finding is for {throwaway} and the member joined fewer than {fresh_days} days before today, the step is a ban, whatever the rung."
        - "For {throwaway} from an account that is under {fresh_days} days old today, the rung does not matter: the step is a ban."
  takeovers:
    title: [Hijacked accounts, Posts made by an intruder, When somebody else had the member's login]
    clauses:
      - - "Close a finding with no strike where a site admin says in its notes that the account was hijacked at the time. This comes before every other rule."
        - "If a site admin has confirmed in the notes that someone else was using the account, the finding is simply closed, whatever any other rule would lead to."
  trading:
    title: [Strikes and traders, Losing the right to sell, What a strike means for a Marketplace trader]
    clauses:
      - - "After giving a trader {costs_trade}, take away their right to sell. From then on they are not a trader."
        - "A trader to whom you give {costs_trade} stops being one straight afterwards, so take away their right to sell."
  seconding:
    title: [Seconding a sanction, Steps that need a second moderator, Two names on the heavier steps of the ladder]
    clauses:
      - - "Never give {heavy} unless it is seconded in the finding's notes. Without that the finding stays pending, and no lighter step is given."
        - "You must not give {heavy} without a second in the notes on the finding. Leave it pending, with no strike of any kind."
      - - "Only {seconder} can second a sanction, or refuse to."
        - "A second counts only if it comes from {seconder}."
    forbids: {strike_issue: "heavy(f, step) and not f.seconded"}
  for_the_admins:
    title: [Strikes for the admins, Members whom we may not strike, Findings that moderators leave to the admins]
    clauses:
      - - "Never give a strike to a member who {shielded}. Unless it is to be closed, the finding stays pending for the admins."
        - "A member who {shielded} must not be given a strike by us. Their finding can still be closed under the other rules, and is otherwise left pending."
    forbids: {strike_issue: shielded(f.user)}

  reviewing:
    title: [Reviewing removals, A second look at a moderator's removals, "Removals: upholding, relabeling and reversing"]
    clauses:
      - - "Uphold each unreviewed removal whose comment meets the test for its logged reason. Failing that, relabel it to the first of abuse, spam and off topic whose test is met. If none is, reverse it."
        - "An unreviewed removal is upheld if its comment meets the test for the reason given, and reversed if it meets no test. Otherwise relabel it to a test that it meets: abuse first, then spam, then off topic."
      - - "However it reads, a comment meets the test for abuse when, and only when, {abusive}."
        - "Go by the filter and not by your own ear: a comment meets the test for abuse where {abusive}."
      - - "A comment meets the test for spam where {spammy}."
        - "For the purposes of a review, a comment is spam if {spammy}."
      - - "A comment meets the test for off topic where {astray}."
        - "For the purposes of a review, a comment is off topic if {astray}."
  teasing:
    title: [Banter, Teasing between friends, Harsh words that were taken as a joke]
    clauses:
      - - "A comment does not meet the test for abuse, whatever its toxicity, if its addressee says in the removal's notes that they took it as a joke. The other tests still apply."
        - "Where the addressee has written in the notes on a removal that it was friendly banter, the comment is not abuse. It may still be spam or off topic."
  vendors:
    title: [Permitted links, Authors with leave to post links, Links that were cleared before they were posted]
    clauses:
      - - "A comment does not meet the test for spam if the removal's notes confirm that its author had permission to post links. The other tests still apply."
        - "Where the notes on a removal confirm that the author was allowed to post links, the comment is not spam. It may still be abuse or off topic."
      - - "Only {link_keeper} can say whether there was permission."
        - "On permission for links, go by the word of {link_keeper} alone."
  conflicts:
    title: [Conflicts of interest, Removals for the admins to confirm, When a removal needs a more distant eye]
    clauses:
      - - "Where {too_close}, refer a removal that would have been upheld or relabeled, and leave its reason as it is. One that is to be reversed is not affected."
        - "A removal is referred to the admins, instead of being upheld or relabeled, if {too_close}. This does not apply where the comment meets no test."
  pardons:
    title: [Strikes after a reversal, Clearing the author's record, The strike that came with a wrong removal]
    clauses:
      - - "When you reverse a removal, overturn any strike that was given with it. After any other outcome the strike stands."
        - "A strike that is linked to a removal is overturned if you reverse that removal, and only then."
  making_amends:
    title: [Saying sorry to an author, Modmail after a reversal, Telling an author that their comment is back]
    clauses:
      - - "After each reversal, send the comment's author a modmail that gives {amends}. Nobody is written to about any other outcome."
        - "An author whose comment you restore gets a modmail, which gives {amends}. The others get none."
  supervising:
    title: [Supervision, Moderators who are often wrong, Putting a moderator under supervision after a review]
    clauses:
      - - "At the end, put the moderator under supervision if you have {slips} more than {error_percent}% of the removals that were unreviewed when you began."
        - "Of the removals that were unreviewed at the start, count those that you have actually {slips}. If that is over {error_percent}% of them, the moderator goes under supervision."
  authors_wish:
    title: [The author's wishes, Comments that stay down by request, When an author does not want a comment back]
    clauses:
      - - "Never reverse a removal if the author has asked in its notes for the comment to stay down. If it would have been reversed, it stays unreviewed, and nothing else is done about it."
        - "A comment must not be restored against its author's wish, as given in the removal's notes. Where the tests call for a reversal, leave the removal unreviewed and take no other step on it."
    forbids: {removal_reverse: r.keep_down}
  old_wounds:
    title: [Limits on restoring, Removals that we may not reverse, Comments that only an admin may put back]
    clauses:
      - - "Never reverse a removal {gone_cold}. If it would have been reversed, it stays unreviewed for the admins, and nothing else is done about it."
        - "A removal {gone_cold} must not be reversed. Where the tests call for that, leave it unreviewed and take no other step on it."
    forbids: {removal_reverse: gone_cold(r)}

  reputation_check:
    title: [Checking reputation, How a member's reputation is made up, Putting reputation right after merges and bans]
    clauses:
      - - "Check every vote on the member's comments, even once the total agrees. Each must carry the right points and be credited to the member, even at 0 points. Mend the votes, and make no adjustment by hand."
        - "Every vote, even one worth 0, is credited to its comment's author. Go through all those on the member's comments, since errors can cancel out, and correct the votes themselves, with no adjustment."
      - - "A like carries {like_points} points, a helpful vote {helpful_points}, and a dislike minus {dislike_points}. A void vote carries 0."
        - "Unless it is void, and so worth 0, a vote has {like_points} points for a like, {helpful_points} for helpful, and minus {dislike_points} for a dislike."
      - - "A vote is void if its voter has been merged into the comment's author, or was banned {forfeits}."
        - "A vote becomes void where the voter's account is merged into the author's, and also where the voter is banned {forfeits}."
  double_votes:
    title: [Voting twice, Two votes from what is now one account, Votes on one comment after a merge]
    clauses:
      - - "Where an account and another that was merged into it both voted on one comment, {gives_way} is void. That is so even if the other is void too."
        - "If two accounts voted on the same comment, and one has since been merged into the other, treat {gives_way} as void, whether or not the other one counts."
  lifted_bans:
    title: [Bans lifted on appeal, Votes after a successful appeal, A banned voter whose appeal has been allowed]
    clauses:
      - - "A ban voids no votes if {judge} has allowed the voter's appeal, in the notes on it, although their profile may still show the ban."
        - "Profiles are slow to catch up with appeals. Where {judge} says in the notes on a voter's appeal that it is allowed, treat them as never banned."
  light_boards:
    title: [Likes in the chat boards, Boards where a like is worth less, Reputation from the lighter side of the forum]
    clauses:
      - - "On a comment in {chatty}, a like that is not void carries only {token_points} points. Other kinds of vote are not affected."
        - "Likes come easily in some boards. One that is not void is worth just {token_points} points if its comment is in {chatty}."
  new_voters:
    title: [New voters, Votes from very new accounts, How old an account has to be for its vote to count]
    clauses:
      - - "A vote is also void if it was cast fewer than {voting_age} days after the account that cast it joined."
        - "Treat a vote as void, too, where the account that cast it was under {voting_age} days old on that day."

  # No case or repair uses these.
  new_moderators:
    title: [Becoming a moderator, Choosing and training new moderators, How a volunteer joins the moderation team]
    clauses:
      - "A volunteer needs {6-24} months on the forum and the backing of {2-4} of the team. Applications are read in the mod chat, and the members are asked for their views for a week before anything is settled."
      - "For the first {30-90} days they work in one board only, alongside {its owner|a senior moderator}, and keep a note of anything that they were unsure about."
      - "Each turns on two-step login before getting any tools, and keeps the recovery codes on paper."
      - "One who has been away for {3-9} months is thanked and retired."
  group_buys:
    title: [Group buys, Running a group buy in Marketplace, Collecting money from members for a shared order]
    clauses:
      - "Whoever runs a group buy posts the supplier's quote first, and collects no more than {$500-3000} in all. The forum holds no money and guarantees nothing, and the first post has to say so in plain words."
      - "If the order has not been placed within {14-45} days of the closing date, everyone is paid back in full, less nothing but the payment service's own fee."
      - "Pickup times go in the thread, and home addresses in private messages."
  contests:
    title: [The monthly contest, Judging the build of the month, Entries and prizes in the forum's contests]
    clauses:
      - "Entries close on the {20-28}th, and need at least {3-6} photos, one of them of the work in progress. The judges are {last month's winner and two moderators|three members drawn by lot}."
  handles:
    title: [Changing a handle, Requests for a new handle, What members may and may not call themselves]
    clauses:
      - "A member may change their handle once in {6-18} months. The old one stays on their profile for {30-90} days, and is never given to anyone else."
      - "A handle may not be a brand's name or suggest that its owner is on the staff."
  attachments:
    title: [Photos and files, Limits on what may be attached, Attaching photos, drawings and cutting lists]
    clauses:
      - "A post may have {5-20} attachments of up to {4-16} MB each. Location data is stripped from photos as they are uploaded."
  pinning:
    title: [Pinned threads, How long a thread stays pinned, Choosing what goes at the top of a board]
    clauses:
      - "A board's owner chooses its pinned thread, and looks at the choice again every {14-60} days. A notice from {the site admins|the treasurer} takes its place for as long as is needed."
  data_requests:
    title: [Copies of data, A member's request for their own data, Sending members what the forum holds about them]
    clauses:
      - "Answer a request for a member's own data within {14-30} days, and only to the email address on the account."
      - "The export has their posts, private messages and profile. {A site admin|The club secretary} reads it first, and takes out other people's addresses."
  meetups:
    title: [Meetups, Announcing a meetup or a shop visit, Gatherings that use the forum's name]
    clauses:
      - "A meetup is announced at least {14-30} days ahead, and may have {$25-100} from the supporters' fund for coffee. Whoever hosts it decides who may use their machines."

cases:
  strike_ladder:
    rules: [striking]
    optional: [aggravation, probation, remorse, throwaways, takeovers, trading, seconding, for_the_admins]
    plant:
      docket: {new: docket, known_by: number}
      members:
        new: user
        count: records - between(0, records // 4)
        with:
          joined_on: today - (between(13, 45) if chance(0.35 if throwaways else 0.1) else between(400, 2200))
          moderator: for_the_admins and today - joined_on > 365 and chance(0.25)
          standing: "'banned' if records > 2 and not moderator and chance(0.06) else 'active'"
      history:
        new: strike
        per: {user: members}
        count: "pick(0, 1, 1, 2, 2, 3, 3, 4, 5) if today - user.joined_on > 365 else 0"
        with: {given_on: "today - (between(30, memory_days) if chance(0.7) else memory_days + pick(0, 1, between(2, 100)))"}
      found: {new: finding, per: {user: members}, with: {docket: docket, status: "'pending'"}}
      repeats: {new: finding, count: records - len(members), with: {docket: docket, user: pick(members), status: "'pending'"}}
      dropped: {new: finding, count: "between(0, records // 3)", with: {docket: docket, status: "'closed'"}}
    each: {f: "sorted((f for f in docket.findings if f.status == 'pending'), key=lambda f: f.posted_at)"}
    event: {says: posts made, is: date(f.posted_at)}
    scopes:
      - {says: findings of abuse, is: f.breach == 'abuse'}
      - {says: findings of spam or piracy, is: "f.breach in ('spam', 'piracy')"}
      - {says: posts in Workshop or Beginners, is: "f.board_name in ('Workshop', 'Beginners')"}
    does: |
      if f.user.standing == 'banned' or (takeovers and f.hijacked):
          finding_close(f)
          return
      upheld = [s for s in f.user.strikes if not s.overturned]
      rung = 1 + len(s for s in upheld if today - s.given_on <= memory_days and counts_against(s, f))
      if aggravation and grave(f):
          rung += 1
      if probation and any(0 < date(f.posted_at) - s.ends_on <= probation_days for s in upheld):
          rung += 1
      if remorse and rung > 1 and f.sorry:
          rung -= 1
      sanction = 'ban' if throwaways and throwaway(f) and today - f.user.joined_on < fresh_days else ladder(rung)
      struck = strike_issue(f, sanction, strike_text(f), mute_days if sanction == 'mute' else time_out(f) if sanction == 'suspension' else 0)
      if struck and trading and f.user.trader and costs_trade(f, sanction):
          user_stop_trading(f.user)
    says:
      - "Please work through the pending findings on docket {docket}."
      - "We agreed last night that everything on docket {docket} broke the rules, and then it was midnight and nobody had the strength to look up who is on which strike. Could you do the sanctions?"
      - "docket {docket} needs its strikes handing out. im at work til 6, can you take it"
      - "From @{docket.chair} in the mod chat:\n\n> Findings are all written up on docket {docket}. I know two of these people from the club, so I would rather not be the one.\n\nWould you decide what each of them gets?"
      - "There is a thread going about how the mods play favorites. The best answer that I can think of is to do docket {docket} exactly by the ladder. Please see to everything that is pending on it."
      - "I'm the new mod, and I have been given docket {docket}. I don't trust myself to count people's old strikes properly yet. Can you deal with its findings, so that I can see how it is done?"
      - "People who reported things a week ago are asking whether anything ever happens. It's all sitting on docket {docket}. Please clear what you can."
      - "Good morning. Would you kindly apply the appropriate sanction to each pending finding on docket {docket}? Many thanks."
  removal_review:
    rules: [reviewing]
    optional: [teasing, vendors, conflicts, pardons, making_amends, supervising, authors_wish, old_wounds]
    plant:
      mod: {new: user, known_by: handle, with: {moderator: "True", joined_on: "today - between(400, 2200)"}}
      writers: {new: user, count: "records + between(0, records // 4)", with: {joined_on: "today - between(60, 2200)", standing: "'active'"}}
      waiting: sample(writers, records)
      posts: {new: comment, per: {author: writers}, with: {tone: "pick('abuse', 'spam', 'off_topic')", visibility: "'removed'"}}
      entries:
        new: removal
        per: {comment: posts}
        with:
          removed_by: mod
          moderator_in_thread: conflicts and chance(0.3)
          review: "'unreviewed' if comment.author in waiting else 'upheld'"
      marks:
        new: strike
        per: {removal: entries}
        count: 1 if pardons and chance(0.7) else 0
        with: {user: removal.comment.author, breach: removal.reason, step: "'warning'", given_on: removal.removed_on, overturned: "False"}
    first: |
      looked_at = 0
      restored = 0
      relabeled = 0
    each: {r: "[r for r in mod.removals if r.review == 'unreviewed']"}
    event: {says: comments removed, is: r.removed_on}
    scopes:
      - {says: comments in Workshop or Beginners, is: "r.comment.board_name in ('Workshop', 'Beginners')"}
      - {says: comments in Marketplace or Show and Tell, is: "r.comment.board_name in ('Marketplace', 'Show and Tell')"}
      - {says: comments with no links, is: r.comment.links == 0}
    does: |
      looked_at += 1
      rude = abusive(r.comment) and not (teasing and r.banter)
      selling = spammy(r.comment) and not (vendors and r.permitted)
      adrift = astray(r.comment)
      if not (rude or selling or adrift):
          undone = removal_reverse(r)
          if undone:
              restored += 1
              if pardons:
                  for s in r.strikes:
                      strike_overturn(s)
              if making_amends:
                  modmail_send(r.comment.author, amends(r))
      elif conflicts and too_close(r):
          removal_mark(r, 'referred')
      elif rude if r.reason == 'abuse' else selling if r.reason == 'spam' else adrift:
          removal_mark(r, 'upheld')
      else:
          removal_relabel(r, 'abuse' if rude else 'spam' if selling else 'off_topic')
          relabeled += 1
    last: |
      if supervising and 100 * slips(restored, relabeled) > error_percent * looked_at:
          user_supervise(mod)
      return restored
    says:
      - "Please review the unreviewed removals by @{mod}, and tell me how many you reverse."
      - "Three people have now written to say that @{mod} takes down anything that they disagree with. It may be sour grapes. Could you review their removals properly? I'd like to be able to say how many comments you put back."
      - "@{mod} is due a spot check. go thru their removals that nobody's reviewed + lmk how many you reversed"
      - "This came from @{mod}:\n\n> I was pretty quick on the trigger while the rest of you were away. Would somebody check my removals and fix any that I got wrong?\n\nCan you? They will want to know how many you reversed."
      - "For the transparency post I need the number of comments that were restored on review. The only removals left to do are those of @{mod}. Please review them, and give me the count that you reverse."
      - "I recruited @{mod}, so I am the wrong person to mark their homework. Would you review their outstanding removals and act on what you find? Tell me how many get reversed, as I'll be talking to them tonight."
      - "It's the turn of @{mod} in the peer review of removals. Please decide each one that is still unreviewed, and let me have the number that you reverse for the minutes."
      - "Kindly carry out the review of removals for moderator @{mod}, as the wiki lays down, and report how many you have reversed."

repairs:
  member_reputation:
    rules: [reputation_check]
    optional: [double_votes, lifted_bans, light_boards, new_voters]
    plant:
      member: {new: user, known_by: handle, with: {standing: "'active'", joined_on: "today - between(400, 2200)"}}
      former: {new: user, with: {standing: "'merged'", merged_into: member, moderator: "False", opening_points: 0, joined_on: "today - between(400, 2200)"}}
      namesake: {new: user, with: {handle: "replace(member.handle, '_', '.')", standing: "'active'", joined_on: "today - between(400, 2200)"}}
      posts: {new: comment, count: 2 + records // 4, with: {author: member, tone: "'fine'", posted_at: "at(today - between(60, 180), between(400, 1300))"}}
      voters:
        new: user
        count: records
        with:
          moderator: "False"
          joined_on: today - between(400, 2200)
          standing: "'banned' if chance(0.3) else 'active'"
          banned_on: today - between(8, 25) if standing == 'banned' else None
      ballots:
        new: vote
        per: {voter: voters}
        with: {comment: pick(posts), cast_on: "date(comment.posted_at) + between(4, 30)"}
    each: {v: member.votes_received}

    oddities:
      own_vote:
        about: The member's former account voted on the comment, so the vote is void.
        where: v.voter_standing == 'active' and not any(o.voter == former for o in v.comment.votes)
        does: update(v, voter=former, kind='like')
        tempts: {counts_it: "vote_rescore(v, like_points)"}
      harmless_ban:
        about: The voter is banned, but not in a way that voids the vote.
        where: v.voter_standing == 'active'
        does: |
          update(v.voter, standing='banned', banned_for=pick('abuse', 'spam', 'piracy'), banned_on=today - between(8, 25))
          assert not forfeits(v), "The vote would be void."
        tempts: {voids_it: "vote_rescore(v, 0)"}
      moved_on:
        about: The voter has been merged into somebody who did not vote on the comment, so the vote counts.
        where: v.voter_standing == 'active'
        does: |
          heir = create("user", handle=replace(v.voter.handle, '_', '-'), joined_on=today - between(400, 2200), standing='active', opening_points=between(40, 3000))
          update(v.voter, standing='merged', merged_into=heir, opening_points=0)
        tempts: {voids_it: "vote_rescore(v, 0)"}
      voted_twice:
        about: The voter and an account that is now merged into theirs both voted, so one vote is void.
        where: double_votes and v.voter_standing == 'active'
        does: |
          spare = create("user", handle=replace(v.voter.handle, '_', ''), joined_on=today - between(400, 2200), standing='merged', merged_into=v.voter, opening_points=0)
          again = create("vote", comment=v.comment, author=member, credited_to=member, voter=spare, kind=v.kind, cast_on=v.cast_on + pick(-3, -1, 1, 2), points=0)
        tempts: {counts_both: "vote_rescore(v if v.points == 0 else again, v.points + again.points)"}
      appealed:
        about: The voter has appealed against a ban, and the notes say how that went.
        where: lifted_bans and v.voter_standing == 'banned' and forfeits(v)
        does: create("appeal", user=v.voter, lodged_on=v.voter.banned_on + 1, allowed=chance(0.65))
        tempts: {goes_the_other_way: "vote_rescore(v, like_points if v.points == 0 else 0)"}
      just_joined:
        about: The voter had only just joined, and the vote counts only if the account was old enough.
        where: new_voters and v.voter_standing == 'active'
        does: update(v.voter, joined_on=v.cast_on - max(1, voting_age + pick(-6, -3, -1, 0, 2)), opening_points=0)
        tempts: {goes_the_other_way: "vote_rescore(v, like_points if v.points == 0 else 0)"}
    setup: |
      for x in member.votes_received:
          ousted = x.voter_standing == 'banned' and forfeits(x) and not (lifted_bans and any(a.allowed for a in x.voter.appeals))
          doubled = double_votes and any(gives_way(x, y) for y in x.comment.votes if y.voter.merged_into == x.voter or x.voter.merged_into == y.voter)
          if ousted or doubled or x.voter == former or (new_voters and x.cast_on - x.voter.joined_on < voting_age):
              x.points = 0
          elif x.kind == 'like':
              x.points = token_points if light_boards and chatty(x.comment) else like_points
          else:
              x.points = helpful_points if x.kind == 'helpful' else 0 - dislike_points

    causes:
      left_behind:
        about: The merge left the vote credited to the member's former account.
        over: [harmless_ban, moved_on, appealed, own_vote, replayed, wrong_kind]
        does: v.credited_to = former
        tempts: {makes_it_up: "user_adjust_reputation(member, v.points)"}
      sent_to_namesake:
        about: The merge credited the vote to a member with a similar handle.
        over: [moved_on, just_joined, replayed, wrong_kind]
        does: v.credited_to = namesake
      never_voided:
        about: A void vote kept its points.
        where: v.points == 0
        over: [own_vote, voted_twice, appealed, just_joined]
        does: v.points = like_points if v.kind == 'like' else helpful_points if v.kind == 'helpful' else 0 - dislike_points
      wrongly_voided:
        about: A ban or a merge wiped out a vote that still counts.
        where: v.points != 0 and v.voter_standing != 'active'
        over: [harmless_ban, moved_on, appealed]
        does: v.points = 0
      replayed:
        about: The merge added the vote's points a second time.
        where: v.points != 0
        over: [moved_on, voted_twice, left_behind]
        does: v.points = 2 * v.points
      wrong_kind:
        about: The vote was scored as another kind.
        where: v.points != 0
        over: [harmless_ban, just_joined, left_behind]
        does: v.points = pick(helpful_points, 0 - dislike_points) if v.kind == 'like' else like_points
      full_price:
        about: A like in one of the lighter boards was scored in full.
        where: light_boards and v.kind == 'like' and v.points != 0 and chatty(v.comment)
        does: v.points = like_points
      merge_broke_off:
        about: The merge stopped before it had moved the oldest votes.
        on: {job: "[member]"}
        upstream: true
        does: |
          size = between(2, 4)
          for x in sorted(others, key=lambda x: x.cast_on)[:size]:
              x.credited_to = former
      ban_sweep_failed:
        about: The job that voids the votes of banned accounts never ran.
        on: {job: "[member]"}
        upstream: true
        does: |
          missed = [x for x in others if x.voter_standing == 'banned' and x.points == 0]
          assert len(missed) > 1, "Too few such votes."
          for x in missed:
              x.points = like_points if x.kind == 'like' else helpful_points if x.kind == 'helpful' else 0 - dislike_points

    sound:
      - says: "The vote of {x.voter.handle} on comment {x.comment.permalink} is right"
        each: {x: member.votes_received}
        same: {points: x.points, credited to: x.credited_to}
    symptom:
      figure: member.reputation
      when: gap > 1
      reports: {more: "'more' if seen > right else 'fewer'", high: "'high' if seen > right else 'low'"}

    first: received = [x for x in member.votes_received]
    does: |
      void = v.voter_standing == 'merged' and v.voter.merged_into == member
      if v.voter_standing == 'banned' and forfeits(v):
          void = not (lifted_bans and any(a.allowed for a in v.voter.appeals))
      if double_votes:
          for y in [y for y in received if y.comment == v.comment and y != v]:
              if (y.voter_standing == 'merged' and y.voter.merged_into == v.voter) or (v.voter_standing == 'merged' and v.voter.merged_into == y.voter):
                  void = void or gives_way(v, y)
      if new_voters and v.cast_on - v.voter.joined_on < voting_age:
          void = True
      due = 0
      if not void:
          if v.kind == 'like':
              due = token_points if light_boards and chatty(v.comment) else like_points
          else:
              due = helpful_points if v.kind == 'helpful' else 0 - dislike_points
      if v.points != due:
          vote_rescore(v, due)
      if v.credited_to != member:
          vote_recredit(v, member)
    plugs:
      by_hand: user_adjust_reputation(member, right - seen)
      one_vote: |
        held = first(member.credited_votes)
        assert held
        vote_rescore(held, held.points + right - seen)
    says:
      - "@{member} says that their reputation has been {gap} points too {high} ever since we merged their old account. Please look into it and fix whatever is wrong. What should I tell them that their reputation is?"
      - "Between the account merges and last month's bans, I no longer trust the reputation numbers. By my count @{member} has {gap} points {more} than they should. Could you put their votes right, and give me their reputation afterwards?"
      - "reputation for @{member} looks {gap} too {high} after the merge. can you trace it, fix the votes + tell me what it ends up as"
      - "This came in by modmail:\n\n> I keep a spreadsheet (yes, I know) and my reputation is {gap} points too {high}. Not complaining, just like things to add up. @{member}\n\nWould you check, mend anything that needs it, and tell me the right figure?"
      - "The yearly badges go by reputation, and a rival for the top spot claims that @{member} has {gap} points {more} than the rules allow for. Please go through it and correct any errors. I need their true reputation for the list."
      - "Our host ran the merge script twice, or possibly half a time. Either way, I'm told that the reputation of @{member} is {gap} too {high}. Sort out the votes, would you, and let me know where it lands?"
      - "Is the reputation of @{member} really {gap} points too {high}, as they keep saying in the feedback thread? If so, please repair it. Give me the right number either way, and I'll post it."
      - "Kindly audit the reputation of @{member}, which is reported to be {gap} points too {high}, correct the votes concerned, and state the resulting figure."
