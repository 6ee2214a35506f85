# Model-written. All people, stories and records are made up.
format: 1
name: Newsroom
title: the newsroom system
handbook: desk_book
paging: cursor
role: >
  You are the production editor of a regional news site. Stories go by their slugs. A story is a draft, then filed by its
  reporter, then scheduled or published, unless it is spiked. Requests come from editors.

tables:
  desk:
    rows: [{name: Metro}, {name: Business}, {name: Politics}, {name: Health}, {name: Education}, {name: Environment}]
    known_by: ["the {name} desk"]
    columns:
      name: text
      editor: {ref: journalist, is: first(journalists), back: edits}
  journalist:
    rows: {per: desk, count: [5, 6]}
    known_by: ["{name}", "{name} on {desk}"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      desk: {ref: desk}
      on_shift: {chance: 0.5}
  source:
    noun: quoted source
    rows: 40
    known_by: ["{name}", "{name} of {organisation}"]
    columns:
      name: {text: "{person_name}", unique: true}
      organisation: company
  story:
    plural: stories
    ids: "st_********"
    rows: {per: desk, count: [28, 31]}
    known_by: ["the {slug} story", "{slug}", "{reporter}'s {slug} piece"]
    again: the story
    columns:
      topic:
        hidden: true
        is: >
          pick('FIRE', 'TRIAL', 'TRANSIT') if desk.name == 'Metro' else pick('LAYOFFS', 'MERGER', 'RENTS') if desk.name == 'Business'
          else pick('BUDGET', 'DONORS', 'RECOUNT') if desk.name == 'Politics' else pick('CLINIC', 'FLU', 'NURSES') if desk.name == 'Health'
          else pick('SCHOOLS', 'TUITION', 'BUSES') if desk.name == 'Education' else pick('SPILL', 'SOLAR', 'LANDFILL')
      slug: {is: "upper(fake('{last_name}')) + '-' + topic", unique: true}
      desk: {ref: desk}
      reporter: {ref: journalist, is: pick(desk.journalists)}
      status: {one_of: {draft: 2, filed: 5, published: 7, scheduled: 0, spiked: 0}}
      words: {type: integer, range: [280, 1900]}
      revision: {type: integer, range: [1, 9]}
      embargo_until: {type: datetime, is: "at(today + between(1, 4), pick('00:01', '06:00', '09:30', '17:00')) if status == 'filed' and chance(0.3) else None"}
      goes_live_at: {type: datetime, default: null}
      locked_by: {ref: journalist, back: locks, is: "pick(desk.journalists) if status != 'published' and chance(0.35) else None"}
      views: {type: integer, is: "between(400, 60000) if status == 'published' else 0"}
  citation:
    rows: {per: story, count: [1, 2]}
    unique: [[story, source]]
    columns:
      story: {ref: story}
      source: {ref: source}
  legal_review:
    rows: {per: story, count: [1, 1], where: status == 'filed' and words % 2 == 0}
    columns:
      story: {ref: story}
      verdict: {one_of: {cleared: 3, pending: 2, refused: 2}}
  slot:
    noun: front slot
    rows: {per: desk, count: [3, 3]}
    columns:
      desk: {ref: desk}
      position: {type: integer, is: "1 + len(s for s in desk.slots if s.id < id)"}
      story: {ref: story, is: "pick(s for s in desk.stories if s.status == 'published' and s.words % 3 == position - 1)"}
  wire_item:
    rows: 30
    known_by: ["wire item {serial}"]
    columns:
      serial: {code: "W####"}
      words: {type: integer, range: [150, 700]}
      topic: {hidden: true, is: pick(all_stories).topic}
  pickup:
    rows: {per: wire_item, count: [3, 6]}
    unique: [[wire_item, story]]
    columns:
      wire_item: {ref: wire_item}
      story: {ref: story, is: pick(s for s in all_stories if s.topic == wire_item.topic)}
  correction:
    columns:
      story: {ref: story}
      kind: {one_of: [correction, editors_note]}
      wording: note
  nudge:
    columns:
      story: {ref: story}
      journalist: {ref: journalist}
      message: note

routines:
  unslot:
    takes: {story: story}
    does: |
      for s in story.slots:
          s.story = None

tools:
  deskList: {search: desk, by: [name]}
  deskGet: {get: desk}
  deskFront: {search: slot, about: List the slots on a desk's front page. Position 1 is the lead., by: [desk, story], sort: [position]}
  staffSearch: {search: journalist, by: [name, desk]}
  sourceSearch: {search: source, by: [name, organisation]}
  citationSearch: {search: citation, by: [source, story], page_size: 15}
  wireSearch: {search: wire_item, by: [serial]}
  wirePickups: {search: pickup, about: List the stories that use a wire item., by: [wire_item, story]}
  storySearch: {search: story, by: [slug, desk, reporter, status], sort: [-views], page_size: 20}
  storyGet: {get: story, with: [legal_reviews]}
  staffGet: {get: journalist}
  storyRelease:
    about: Publish a filed story now, or schedule it if a time is given. Any edit lock is dropped.
    args: {story: story, when: {type: datetime, optional: true}}
    does: |
      assert story.status == 'filed', "Only a filed story can be released."
      update(story, status='scheduled' if when else 'published', goes_live_at=when, locked_by=None)
    example: {given: {journalist 1: {}, story 1: {status: filed, locked_by: 1}}, call: {story: 1}, then: {story 1: {status: published, locked_by: null}}}
  storySpike:
    about: Kill a story, or take it down if it is live. It leaves any front slot, which stays empty.
    args: {story: story}
    does: |
      assert story.status != 'spiked', "This story is already spiked."
      update(story, status='spiked', goes_live_at=None, locked_by=None)
      unslot(story)
    example: {given: {story 1: {status: published}, slot 1: {story: 1}}, call: {story: 1}, then: {story 1: {status: spiked}, slot 1: {story: null}}}
  storySendBack:
    about: Return a filed story to draft, and message its reporter.
    args: {story: story, message: note}
    does: |
      assert story.status == 'filed', "Only a filed story can be sent back."
      story.status = 'draft'
      create("nudge", story=story, journalist=story.reporter, message=message)
    example: {given: {journalist 1: {}, story 1: {status: filed, reporter: 1}}, call: {story: 1, message: Rework}, then: {story 1: {status: draft}, nudge 1: {story: 1, journalist: 1}}}
  storyReassign:
    about: Give a story to another reporter, dropping any edit lock.
    args: {story: story, reporter: journalist}
    does: update(story, reporter=reporter, locked_by=None)
    example: {given: {journalist 1: {}, story 1: {}}, call: {story: 1, reporter: 1}, then: {story 1: {reporter: 1}}}
  storyAppendNote:
    about: Append a correction or an editor's note to a published story, as a new revision.
    args: {story: story, kind: correction.kind, wording: note}
    does: |
      assert story.status == 'published', "This story is not live."
      story.revision += 1
      create("correction", story=story, kind=kind, wording=wording)
    example: {given: {story 1: {status: published, revision: 2}}, call: {story: 1, kind: correction, wording: Fixed}, then: {story 1: {revision: 3}, correction 1: {story: 1, kind: correction}}}
  storyNudge:
    about: Message a journalist about a story.
    args: {story: story, journalist: journalist, message: note}
    does: create("nudge", story=story, journalist=journalist, message=message)
    example: {given: {story 1: {}, journalist 1: {}}, call: {story: 1, journalist: 1, message: Look}, then: {nudge 1: {story: 1, journalist: 1}}}
  frontPlace:
    about: Put a published story in a slot, replacing what is there. Any slot that it had before is left empty.
    args: {slot: slot, story: story}
    does: |
      assert story.status == 'published', "This story is not live."
      unslot(story)
      slot.story = story
    example: {given: {story 1: {status: published}, slot 1: {}, slot 2: {story: 1}}, call: {slot: 1, story: 1}, then: {slot 1: {story: 1}, slot 2: {story: null}}}

policy:
  embargoes:
    says: Never let a story go live before its embargo lifts.
    forbids: {storyRelease: "story.embargo_until is not None and (when or now) < story.embargo_until"}
  live-locks:
    says: Do not reassign a story while it is locked by a journalist who is on shift.
    forbids: {storyReassign: story.locked_by is not None and story.locked_by.on_shift}

procedures:
  kill:
    title: Wire kill
    takes: {item: wire_item}
    text: >
      Of the stories that use the item, a published one gets a correction saying that the agency withdrew its report, and a filed one is
      sent back. For a draft, message its reporter.
    does: |
      for p in item.pickups:
          if p.story.status == 'published':
              storyAppendNote(p.story, 'correction')
          elif p.story.status == 'filed':
              storySendBack(p.story)
          elif p.story.status == 'draft':
              storyNudge(p.story, p.story.reporter)
  discredited:
    title: Discredited source
    takes: {source: source}
    text: >
      Take each story that cites the source. If it cites nobody else, spike it, published or not. Otherwise append an editor's note
      if it is published, send it back if it is filed, and message its reporter if it is a draft. Emptied front slots stay empty.
    does: |
      for c in source.citations:
          if len(c.story.citations) == 1:
              storySpike(c.story)
          elif c.story.status == 'published':
              storyAppendNote(c.story, 'editors_note')
          elif c.story.status == 'filed':
              storySendBack(c.story)
          else:
              storyNudge(c.story, c.story.reporter)
  queue:
    title: Clearing the copy queue
    takes: {desk: desk}
    text: >
      Take the desk's filed stories. One that legal has refused is sent back. One whose legal review is pending stays filed; message the desk's
      editor about it. The rest, cleared or never reviewed, are scheduled for the minute their embargo lifts, or published now if they have none. Locks make no difference.
    does: |
      for s in [s for s in desk.stories if s.status == 'filed']:
          review = first(s.legal_reviews)
          if review and review.verdict == 'refused':
              storySendBack(s)
          elif review and review.verdict == 'pending':
              storyNudge(s, desk.editor)
          elif s.embargo_until:
              storyRelease(s, s.embargo_until)
          else:
              storyRelease(s)
  takedown:
    title: Taking down a story
    takes: {story: story}
    text: >
      Spike it, and message both its reporter and its desk's editor (once, if they are the same person). If it held a front slot, fill that slot with the
      desk's most viewed published story that has no slot.
    does: |
      held = first(story.slots)
      storySpike(story)
      storyNudge(story, story.reporter)
      if story.desk.editor != story.reporter:
          storyNudge(story, story.desk.editor)
      if held:
          taken = [x.story for x in story.desk.slots if x.story]
          frontPlace(held, max((s for s in story.desk.stories if s.status == 'published' and s not in taken), key=lambda s: s.views))

scenarios:
  readership:
    levels: [1]
    cast: {journalist: "pick(j for j in all_journalists if len(s for s in j.stories if s.status == 'published') > 1)"}
    says:
      - "{journalist} has an appraisal tomorrow. How many views have their published stories had in all?"
      - "For the awards entry, what do the views on the published stories by {journalist} add up to?"
    does: return sum(s.views for s in journalist.stories if s.status == 'published')
  subbing:
    levels: [1]
    cast: {desk: pick(all_desks)}
    says:
      - "I'm working out how many subs we need tonight. How many words of filed copy are waiting on {desk}?"
      - "What's the total word count of the filed stories on {desk}? The copy desk is short-handed."
    does: return sum(s.words for s in desk.stories if s.status == 'filed')
  length:
    levels: [1]
    cast: {story: pick(all_stories)}
    says:
      - "The print desk is planning a page around {story}. How many words is it?"
      - "How many words does {story} run to? I have a hole to fill."
    also: ["The print desk will have a hole to fill, so how many words was {story}?", "And give me the word count of {story}, as print had it planned for a page."]
    does: return story.words
  scooped:
    levels: [2]
    cast: {story: "pick(s for s in all_stories if s.status == 'filed' and len(s.legal_reviews) == 0)"}
    either: story.embargo_until is not None
    says:
      - "A rival is sniffing round {story}. Publish it right now, and give me the slug of the most viewed story on its desk, to link from."
      - "Please put {story} live this minute, before we're scooped. I want to link to it from the most viewed story on that desk, so give me that one's slug."
    does: |
      storyRelease(story)
      return max((s for s in story.desk.stories if s.status == 'published'), key=lambda s: s.views).slug
  handover:
    levels: [2]
    cast:
      story: pick(s for s in all_stories if s.status == 'draft' and s.locked_by)
      reporter: pick(j for j in story.desk.journalists if j != story.reporter)
    either: story.locked_by.on_shift
    says:
      - "I want {reporter} to finish {story}. Please reassign it, and tell me how many words are there so far, so I can set a deadline."
      - "Could you move {story} over to {reporter}, who has the contacts? They'll want to know how many words are written already."
    does: |
      storyReassign(story, reporter)
      return story.words
  withdrawn:
    levels: [3]
    cast: {item: pick(w for w in all_wire_items if len(w.pickups) > 2)}
    says:
      - "The agency has [sent|issued|just moved] a kill on {item}: [the quotes were wrong|it named the wrong man|the figures don't stand up]. Please [deal with|see to] whatever we built on it."
      - "There's a wire kill for {item}, [on legal grounds|after a complaint|with no reason given]. Could you [handle it|work through it|take care of it] [now|straight away]?"
      - "[Heads up|Urgent|From the wire room]: {item} has been killed by the agency. Please [deal with|see to|sort out] the stories that used it, [wherever they are|on every desk]."
    does: kill(item)
  injunction:
    levels: [3]
    cast: {story: pick(s for s in all_stories if len(s.slots) > 0)}
    says:
      - "[Our lawyers say|The editor-in-chief says|A judge has ruled] that {story} must come down [today|at once|before noon]. Please [do|handle|see to] the takedown."
      - "{story} [identifies a minor|breaches a court order|has drawn a libel letter], so we're taking it down. Could you [do that properly|take care of it|go through the steps]?"
      - "Please take down {story} [the usual way|by the book]. [Standards|The readers' editor|The publisher] has [upheld a complaint about it|found that it was lifted from another paper]."
    does: takedown(story)
    goes_with: [length]
  impostor:
    levels: [3, 4, 5]
    cast: {source: pick(s for s in all_sources if len(s.citations) > 2)}
    says:
      - "It turns out that {source} [lied about their degree|was paid to mislead us|made up their research]. Please treat them as a discredited source [across the site|in all our stories|wherever we cited them]."
      - "[Standards|The readers' editor|Our investigation] has found {source} to be a fraud, so they're now a discredited source. Could you [deal with|work through|clean up] the stories [that relied on them|that quote them]?"
      - "{source} has been discredited, and we can't [rely on|stand behind|trust] anything they told us. [As a priority|Before the next edition|This morning], please [deal with|see to|sort out] the stories that cite them."
    does: discredited(source)
  bottleneck:
    levels: [4, 5]
    cast: {item: "pick(w for w in all_wire_items if len(p for p in w.pickups if p.story.status == 'filed') == 1)"}
    says:
      - "Our follow-up to {item} has been filed for hours and is still in the copy queue. Please clear the whole queue on its desk."
      - "The reporter who picked up {item} says their story is filed but stuck, because the desk has no sub this morning. Could you clear that desk's whole copy queue?"
    does: queue(only(p.story for p in item.pickups if p.story.status == 'filed').desk)

invariants:
  - says: Only published stories are on a front.
    each: slot
    holds: story is None or story.status == 'published'
  - says: A story has a go-live time exactly when it is scheduled, and at most one slot.
    each: story
    holds: (status == 'scheduled') == (goes_live_at is not None) and len(slots) <= 1
