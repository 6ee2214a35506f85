# Model-written. All people and records are made up.
format: 1
name: TaskBoards
title: the task boards
handbook: team_guide
paging: offset
role: >
  You keep the task boards of a company's teams in order. A card is unfinished unless it is done,
  and its size is in points. Requests come from team leads and their colleagues.

tables:
  board:
    ids: 10001
    rows: [{name: Finance Ops}, {name: Facilities}, {name: Marketing}, {name: Customer Success}, {name: People Team}, {name: Legal}]
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
      lead: {ref: person, is: "first(p for p in people)", back: led_boards}
  person:
    plural: people
    ids: "acct-********"
    rows: {per: board, count: [5, 7]}
    known_by: ["{name}", "{name} from {board}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      board: {ref: board}
      active: {type: boolean, is: "True"}
      back_on: {type: date, is: "today + between(2, 20) if chance(0.2) and this != board.lead else None"}
      in_progress: {type: integer, computed: len(c for c in cards if c.status == 'in_progress')}
  sprint:
    ids: 201
    rows: {per: board, count: [2, 2]}
    known_by:
      - {says: "the current {board} sprint", where: state == 'active'}
      - {says: "the next {board} sprint", where: state == 'planned'}
    columns:
      board: {ref: board}
      state: {one_of: [active, planned, closed], is: "'planned' if any(s.id < id for s in board.sprints) else 'active'"}
      ends_on: {type: date, is: "today + (0 if state == 'active' else 14)"}
      points: {type: integer, computed: sum(c.points for c in cards)}
  epic:
    ids: 7001
    rows: {per: board, count: [3, 3]}
    samples:
      - {name: Vendor review}
      - {name: Office move}
      - {name: Annual planning}
      - {name: Spring conference}
      - {name: Audit readiness}
      - {name: New starter experience}
      - {name: Partner portal}
      - {name: Records clean-up}
      - {name: Regional launch}
      - {name: Cost savings}
      - {name: Customer survey}
      - {name: Intranet refresh}
      - {name: Policy rewrite}
      - {name: Summer internships}
      - {name: Renewals push}
      - {name: Continuity plan}
      - {name: Brand update}
      - {name: Reporting overhaul}
    known_by: ['the "{name}" epic']
    again: the epic
    columns:
      name: text
      board: {ref: board}
      owner: {ref: person, is: pick(board.people)}
      state: {one_of: {open: 1, dropped: 0}}
  card:
    ids: 50001
    rows: {per: epic, count: [9, 14]}
    unique: [[epic, title]]
    known_by:
      - "{key}"
      - '"{title}" ({key})'
      - 'the "{title}" card in {epic}'
    again: "{key}"
    columns:
      key: {code: "TB-####"}
      title: {text: "[Draft|Review|Circulate|Get sign-off on|Update] the [budget|timeline|risk list|kickoff notes|checklist|announcement|FAQ|supplier shortlist|progress report]"}
      epic: {ref: epic}
      status: {one_of: {todo: 5, in_progress: 2, in_review: 1, done: 2, archived: 0}}
      points: {type: integer, is: "pick(1, 2, 3, 3, 5, 8, 13)"}
      assignee: {ref: person, is: "None if status == 'todo' and chance(0.15) else pick(epic.board.people)"}
      sprint:
        ref: sprint
        is: >
          first(epic.board.sprints) if status != 'todo' or chance(0.15)
          else max(epic.board.sprints, key=lambda s: s.id) if chance(0.3) else None
      due_on: {type: date, is: "today + between(-20, 28) if chance(0.7) else None"}
      carried_over: {type: integer, default: 0, is: "pick(0, 0, 1, 2) if sprint and sprint.state == 'active' else 0"}
      flagged: {type: boolean, is: "False"}
  link:
    rows: {per: waiting, count: [0, 1], where: status == 'todo'}
    keep: blocker is not None
    unique: [[waiting, blocker]]
    columns:
      waiting: {ref: card, back: waits_on}
      blocker: {ref: card, back: blocks, is: "pick(c for c in all_cards if c.id < waiting.id and c.epic.board == waiting.epic.board and c.status != 'done')"}
  mention:
    columns:
      card: {ref: card}
      person: {ref: person}
      message: note

tools:
  boards_list: {search: board, by: [name]}
  people_search: {search: person, by: [name, email, board], page_size: 15}
  people_get: {get: person}
  sprints_list: {search: sprint, by: [board, state]}
  epics_search: {search: epic, by: [name, board, owner]}
  epics_get: {get: epic}
  cards_search: {search: card, by: [key, title, epic, status, assignee, sprint, due_on], sort: [due_on, points], page_size: 15}
  cards_get: {get: card}
  links_list: {search: link, about: List dependencies between cards., by: [waiting, blocker]}
  cards_create:
    about: Add an unassigned card to an epic, outside any sprint.
    args: {epic: epic, title: text, points: {type: integer, range: [1, 13]}, due_on: {type: date, optional: true}}
    does: |
      assert epic.state == 'open', "This epic has been dropped."
      return create("card", epic=epic, title=title, points=points, due_on=due_on, status='todo', flagged=False)
    example:
      given: {epic 1: {state: open}}
      call: {epic: 1, title: Book the room, points: 2, due_on: 2025-03-20}
      then: {card 1: {epic: 1, title: Book the room, points: 2, due_on: 2025-03-20, status: todo}}
  cards_assign:
    about: Give a card to someone on its board.
    args: {card: card, person: person}
    does: |
      assert person.active and person.board == card.epic.board, "This person is not on the card's board."
      card.assignee = person
    example:
      given: {board 1: {}, person 1: {board: 1, active: true}, epic 1: {board: 1}, card 1: {epic: 1}}
      call: {card: 1, person: 1}
      then: {card 1: {assignee: 1}}
  cards_transition:
    about: Move a card to another column. Marking it done clears its flag and removes the links to cards that were waiting on it.
    args: {card: card, status: {one_of: [todo, in_progress, in_review, done]}}
    does: |
      assert card.status not in ('done', 'archived'), f"This card is {card.status}."
      assert status == 'todo' or card.assignee, "Assign the card first."
      card.status = status
      if status == 'done':
          card.flagged = False
          for link in card.blocks:
              delete(link)
    example:
      given: {person 1: {}, card 1: {status: in_review, assignee: 1, flagged: true}, card 2: {}, link 1: {waiting: 2, blocker: 1}}
      call: {card: 1, status: done}
      then: {card 1: {status: done, flagged: false}, link 1: deleted}
  cards_set_due:
    about: Set a card's due date.
    args: {card: card, due_on: date}
    does: card.due_on = due_on
    example: {given: {card 1: {}}, call: {card: 1, due_on: 2025-04-01}, then: {card 1: {due_on: 2025-04-01}}}
  cards_escalate:
    about: Flag a card, and mention someone on it.
    args: {card: card, person: person, message: note}
    does: |
      card.flagged = True
      create("mention", card=card, person=person, message=message)
    example:
      given: {card 1: {flagged: false}, person 1: {}}
      call: {card: 1, person: 1, message: Please look}
      then: {card 1: {flagged: true}, mention 1: {card: 1, person: 1}}
  cards_archive:
    about: Archive a card. It leaves its sprint, and its links in both directions are removed.
    args: {card: card}
    does: |
      assert card.status != 'archived', "This card is already archived."
      update(card, status='archived', sprint=None)
      for link in [l for l in all_links if l.waiting == card or l.blocker == card]:
          delete(link)
    example:
      given: {sprint 1: {}, card 1: {status: todo, sprint: 1}, card 2: {}, link 1: {waiting: 1, blocker: 2}}
      call: {card: 1}
      then: {card 1: {status: archived, sprint: null}, link 1: deleted}
  sprints_move_card:
    about: Put a card in a sprint, or in the backlog if none is given. Moving it from the active sprint to a planned one counts as a carry-over.
    args: {card: card, sprint: {type: sprint, optional: true}}
    does: |
      assert card.status != 'archived', "This card is archived."
      assert sprint is None or (sprint.board == card.epic.board and sprint.state != 'closed'), "Choose an open sprint on the card's board."
      if sprint and card.sprint and card.sprint.state == 'active' and sprint.state == 'planned':
          card.carried_over += 1
      card.sprint = sprint
    example:
      given: {board 1: {}, epic 1: {board: 1}, sprint 1: {board: 1, state: active}, sprint 2: {board: 1, state: planned}, card 1: {epic: 1, sprint: 1, status: todo, carried_over: 1}}
      call: {card: 1, sprint: 2}
      then: {card 1: {sprint: 2, carried_over: 2}}
  sprints_complete:
    about: Close an active sprint that holds only done cards, and start the board's planned one.
    args: {sprint: sprint}
    does: |
      assert sprint.state == 'active', "This sprint is not active."
      assert all(c.status == 'done' for c in sprint.cards), "Move the unfinished cards out first."
      sprint.state = 'closed'
      for following in [s for s in sprint.board.sprints if s.state == 'planned']:
          following.state = 'active'
    example:
      given: {board 1: {}, sprint 1: {board: 1, state: active}, sprint 2: {board: 1, state: planned}}
      call: {sprint: 1}
      then: {sprint 1: {state: closed}, sprint 2: {state: active}}
  epics_drop:
    about: Mark an epic as dropped. Its cards stay as they are.
    args: {epic: epic}
    does: epic.state = 'dropped'
    example: {given: {epic 1: {state: open}}, call: {epic: 1}, then: {epic 1: {state: dropped}}}

policy:
  blocked-cards-wait:
    says: Do not move a card to in progress while it waits on another card.
    forbids: {cards_transition: status == 'in_progress' and len(card.waits_on) > 0}
  no-work-for-absentees:
    says: Do not assign a card to someone who is away, which a back_on date shows.
    forbids: {cards_assign: person.back_on is not None}

procedures:
  handing_over:
    title: Handing over someone's cards
    takes: {person: person, cover: person}
    text: >
      Cards of theirs that are in progress or in review go to the colleague who is covering. Their
      to-do cards stay theirs, but any that is in a sprint goes back to the backlog. Leave done cards.
    does: |
      for card in [c for c in person.cards if c.status != 'done']:
          if card.status != 'todo':
              cards_assign(card, cover)
          elif card.sprint:
              sprints_move_card(card)
  slipping:
    title: When a card slips
    takes: {card: card, due_on: date}
    text: >
      Set the card's new due date. A card that waits directly on it, and is due on or before that
      date, becomes due three days after that date; escalate each card so moved to the owner of its own
      epic. Cards with no due date, and cards further down the chain, are left alone.
    does: |
      cards_set_due(card, due_on)
      for link in card.blocks:
          if link.waiting.due_on <= due_on:
              cards_set_due(link.waiting, due_on + 3)
              cards_escalate(link.waiting, link.waiting.epic.owner)
  dropping:
    title: Dropping an epic
    takes: {epic: epic}
    text: >
      First look for cards in other epics that wait on one of this epic's to-do or in-progress cards, and
      escalate each to the owner of its own epic. Then archive the to-do and in-progress cards, and mark
      the epic as dropped. Cards in review or done stay.
    does: |
      for card in [c for c in epic.cards if c.status in ('todo', 'in_progress')]:
          for link in card.blocks:
              if link.waiting.epic != epic:
                  cards_escalate(link.waiting, link.waiting.epic.owner)
      for card in [c for c in epic.cards if c.status in ('todo', 'in_progress')]:
          cards_archive(card)
      epics_drop(epic)
  closing_a_sprint:
    title: Closing a sprint
    takes: {sprint: sprint}
    text: >
      An unfinished card that has already been carried over twice or more goes to the backlog, and is
      escalated to the owner of its epic. Every other unfinished card moves to the board's planned
      sprint, and if it was due before today it becomes due on the day that sprint ends. Then complete the sprint.
    does: |
      following = only(s for s in sprint.board.sprints if s.state == 'planned')
      for card in [c for c in sprint.cards if c.status != 'done']:
          if card.carried_over >= 2:
              sprints_move_card(card)
              cards_escalate(card, card.epic.owner)
          else:
              sprints_move_card(card, following)
              if card.due_on < today:
                  cards_set_due(card, following.ends_on)
      sprints_complete(sprint)
  reviewing:
    title: Overdue review
    takes: {board: board}
    text: >
      Take the board's cards that were due before today and are in to do, in progress or in review.
      One in review is escalated to the board's lead. One to do that is in no sprint is archived,
      unless it is 5 points or more. Every other one becomes due seven days from today, and is escalated
      to its assignee, or to the owner of its epic if it has no assignee or the assignee is away.
    does: |
      for card in [c for e in board.epics for c in e.cards if c.status != 'done' and c.due_on < today]:
          if card.status == 'in_review':
              cards_escalate(card, board.lead)
          elif card.status == 'todo' and card.sprint is None and card.points < 5:
              cards_archive(card)
          else:
              cards_set_due(card, today + 7)
              present = card.assignee is not None and card.assignee.back_on is None
              cards_escalate(card, card.assignee if present else card.epic.owner)

scenarios:
  follow_up:
    levels: [1]
    cast:
      epic: pick(all_epics)
      title: "pick('Check that it was dealt with', 'Chase up the outcome', 'Confirm with the other team', 'Send the follow-up note')"
      due_on: today + between(3, 40)
    accepts: due_on
    means: deadline
    says:
      - 'So that we don''t forget, please add a 1-point card to {epic}, called "{title}" and due on {due_on}.'
      - 'Could you put a reminder card in {epic}? Call it "{title}", size it at 1 point and make it due on {due_on}.'
    does: cards_create(epic, title, 1, due_on)
  signed_off:
    levels: [1]
    cast:
      card: pick(c for c in all_cards if c.status == 'in_review')
    says:
      - "I've [been through|read] {card} and [I'm happy with it|it needs no changes]. Please mark it done."
      - "{card} passed review [this morning|yesterday]. Can you move it to done?"
    also: ["{card} has passed review too, so it can be marked done.", "And {card} is signed off, so please move it to done."]
    does: cards_transition(card, 'done')
  workload:
    levels: [1]
    cast:
      person: pick(p for p in all_people if len(c for c in p.cards if c.status == 'todo') > 1)
      extra: between(4, 30)
    says:
      - "I have a one-to-one with {person} later, about taking on a project of {extra} points. With the to-do cards they already have, how many points would be waiting for them?"
      - "{person} says they're swamped, and has {extra} points of work still to write up as cards. What does that come to, in points, together with their to-do cards?"
    does: return sum(c.points for c in person.cards if c.status == 'todo') + extra
  epic_size:
    levels: [1]
    cast:
      epic: pick(e for e in all_epics if len(e.cards) > 1)
    says:
      - "We're sizing a project much like {epic}. How many points do all its cards come to, whatever their status?"
      - "I need a yardstick for [the roadmap|next quarter's plan]. How big is {epic} in points, counting every card whatever its status?"
    does: return sum(c.points for c in epic.cards)
  volunteer:
    levels: [2]
    cast:
      card: pick(c for c in all_cards if c.status == 'todo' and c.due_on)
      person: pick(p for p in card.epic.board.people if p != card.assignee and p.back_on is None)
    either: len(card.waits_on) > 0
    says:
      - "{person} has [some time free|offered to help] and will take {card}. Please assign it to them and move it to in progress."
      - "We agreed at stand-up that {person} starts on {card} today. Can you make it theirs and put it in progress?"
    does: |
      cards_assign(card, person)
      cards_transition(card, 'in_progress')
  most_urgent:
    levels: [2]
    cast:
      epic: pick(e for e in all_epics if any(c.status == 'todo' and c.due_on for c in e.cards))
      person: pick(epic.board.people)
    either: person.back_on is not None
    says:
      - "{person} has room for one more card. Give them the to-do in {epic} that's due soonest, and tell me its key so I can mention it at stand-up."
      - "{epic} is falling behind. Please put {person} on whichever of its to-do cards is due first, and let me know that card's key."
    does: |
      card = min((c for c in epic.cards if c.status == 'todo' and c.due_on), key=lambda c: c.due_on)
      cards_assign(card, person)
      return card.key
  time_off:
    levels: [3]
    cast:
      person: pick(p for p in all_people if len(c for c in p.cards if c.status != 'done') > 3)
      cover: pick(p for p in person.board.people if p != person and p.back_on is None)
    says:
      - "{person} [is on jury duty from tomorrow|starts parental leave early|has been lent to another project], and {cover} [is covering|will stand in]. Could you [hand the cards over|do the handover]?"
      - "[We're losing|We'll be without] {person} for [a few weeks|the rest of the month]. Please [hand over their cards|arrange the handover of their cards], with {cover} as cover."
      - "{cover} has [agreed|offered] to cover for {person}, who [is off sick|is going on a course]. Can you [sort out|take care of] the handover on the board?"
    does: handing_over(person, cover)
    goes_with: [signed_off]
  running_late:
    levels: [3]
    cast:
      card: pick(c for c in all_cards if c.due_on and any(l.waiting.due_on for l in c.blocks))
      due_on: max(card.due_on, today) + between(7, 28)
    says:
      - "{card} [has slipped|is going to slip] to {due_on}, as [the supplier is late|we're short-handed|the figures aren't in]. Please [update the board|deal with it] [the usual way|as we do for any slip]."
      - "[Bad news on|An update on] {card}: it has slipped, and [won't be ready until|now lands on] {due_on}. Can you [handle|take care of] that, knock-on effects included?"
      - "We've [agreed to let|had to let] {card} slip to {due_on}. Could you [change the date|move it] and [see to|look after] whatever is waiting on it?"
    does: slipping(card, due_on)
  cancelled_project:
    levels: [3, 4]
    cast:
      epic: pick(all_epics)
    says:
      - "[Leadership|The steering group|Our director] has [pulled the plug on|cancelled] {epic}. Could you drop it [properly|the usual way]?"
      - "There's no [budget|appetite|time] for {epic} [this year|any more]. Please drop it, and [tidy up|deal with] its cards as we normally do."
      - "We decided [this morning|at planning|in yesterday's review] to drop {epic}. Can you [wind it up|see to that] on the board?"
    does: dropping(epic)
  sprint_end:
    levels: [4, 5]
    cast:
      sprint: pick(s for s in all_sprints if s.state == 'active')
    says:
      - "The retro is over, so please close {sprint}. I need to know for planning how many points the new sprint starts with."
      - "Today is the last day of {sprint}. Could you close it? I'm worried we're overcommitted, so tell me how many points that leaves in the new sprint."
    does: |
      closing_a_sprint(sprint)
      return only(s for s in sprint.board.sprints if s.state == 'active').points
  overdue_pile:
    levels: [4, 5]
    cast:
      board: pick(all_boards)
    says:
      - "The {board} board is [full of missed dates|looking very red]. Could you do the overdue review for it?"
      - "Nobody has run the overdue review on the {board} board [since the lead was away|for weeks]. Please catch it up."
    does: reviewing(board)

invariants:
  - says: A card is in a sprint of its own board, and a closed sprint holds no card to do.
    each: card
    holds: sprint is None or (sprint.board == epic.board and (sprint.state != 'closed' or status == 'done'))
  - says: Nothing waits on a card that is done or archived.
    each: link
    holds: blocker.status not in ('done', 'archived')
