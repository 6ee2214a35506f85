# Written by `envsuite import`. Edit it freely, then run `envsuite check` on this folder.
# The policy, procedures, cases and repairs are made up to suit the data: replace them.
format: 2
name: Nursery
title: the Nursery records
role: You look after the Nursery records, and colleagues send you questions and changes. Copy quoted text
  exactly. In a new record, fill in only what you are given.
data: data.sqlite
derive: true

tables:
  plant:
    plural: plants
    key: id
    known_by:
      - the plant "{name}"
    columns:
      name: text
      stock: integer

tools:
  get_plant: {get: plant}
  search_plants:
    search: plant
    by: [name, stock]
    sort: [stock]
  update_plant:
    about: Change details of a plant. What is left out stays as it is.
    args:
      plant: plant
      name: {type: plant.name, optional: true}
      stock: {type: plant.stock, optional: true}
    does: |-
      assert not stock < 0, 'stock cannot be negative.'
      update(plant, name=name or plant.name, stock=stock or plant.stock)
    example:
      - given: {plant 1: {name: Old, stock: 2}}
        call: {plant: 1, name: New}
        then: {plant 1: {name: New}}
      - given: {plant 1: {name: Old, stock: 2}}
        call: {plant: 1, stock: 3}
        then: {plant 1: {stock: 3}}
  create_plant:
    about: Add a plant.
    args:
      name: plant.name
      stock: plant.stock
    does: |-
      assert not stock < 0, 'stock cannot be negative.'
      return create("plant", name=name, stock=stock)
    example:
      call: {name: New, stock: 3}
      then: {plant 1: {name: New, stock: 3}}
  delete_plant:
    about: Delete a plant.
    args:
      plant: plant
    does: delete(plant)
    example:
      given: {plant 1: {}}
      call: {plant: 1}
      then: {plant 1: deleted}

invariants:
  - says: No plant has a negative stock.
    each: plant
    holds: not stock < 0

casework:
  tables:
    plant:
      columns:
        review_signed: {hidden: true, type: boolean, chance: 0.6}
        review_disputed: {hidden: true, type: boolean, chance: 0.25}
        adjustment_signed: {hidden: true, type: boolean, chance: 0.6}
        correction_signed: {hidden: true, type: boolean, chance: 0.6}
        correction_value:
          hidden: true
          type: integer
          is: stock + 1 * between(1, 12) * (pick(1, -1) if stock > 12 else 1) if chance(0.65) else stock
        reconciliation_agreed: {hidden: true, type: boolean, default: false}
    plant_note: {columns: {plant: {ref: plant}, text: note}}
    plant_referral:
      columns:
        plant: {ref: plant}
        team: {one_of: [Finance, Compliance, Operations]}
        due_on: date
    work_list:
      rows: 6
      columns:
        number: {code: WL-#####}
        drawn_up_on: {type: date, range: [-20, -1]}
    plant_list_entry:
      plural: plant_list_entries
      columns: {work_list: {ref: work_list}, plant: {ref: plant}}
    statement:
      rows: 6
      columns:
        number: {code: ST-#####}
        received_on: {type: date, range: [-20, -1]}
    plant_statement_line:
      columns:
        statement: {ref: statement}
        plant: {ref: plant}
        standing: {one_of: [current, cancelled], default: current}
        stock: integer
        name: text
  tools:
    add_plant_note:
      about: File a note of your own on a plant. Nothing else changes.
      args: {plant: plant, text: note}
      does: return create("plant_note", plant=plant, text=text)
      example:
        given: {plant 1: {}}
        call: {plant: 1, text: Checked}
        then: {plant_note 1: {plant: 1}}
    refer_plant:
      about: Refer a plant to a team, with the day by which they are to deal with it.
      args: {plant: plant, team: plant_referral.team, due_on: date}
      does: return create("plant_referral", plant=plant, team=team, due_on=due_on)
      example:
        given: {plant 1: {}}
        call: {plant: 1, team: Finance, due_on: '2025-03-12'}
        then: {plant_referral 1: {plant: 1, team: Finance, due_on: '2025-03-12'}}
    search_work_lists: {search: work_list, by: [number]}
    list_plant_entries:
      search: plant_list_entry
      about: List the plants on a work list.
      by: [work_list]
      requires: [work_list]
    search_statements:
      search: statement
      about: Search the statements, in which another system lists what it holds on some records.
      by: [number]
    list_plant_statement_lines:
      search: plant_statement_line
      about: List the lines of a statement.
      by: [statement]
      requires: [statement]

threads:
  plant_message:
    about: plant
    tool: list_plant_messages
    authors:
      record owner: fake('{person_name}')
      supervisor: fake('{person_name}')
      auditor: fake('{person_name}')
      colleague: fake('{person_name}')
    chatter:
      record owner:
        - I am [away until Monday|on a course this week], so [expect a slow reply|write rather than call]
          about this one.
        - The paperwork for this plant is [in the shared folder|with the archive], in case anyone is looking
          for it.
      supervisor:
        - We [touched on|went past] this one at the weekly meeting, and nobody had anything to add.
        - Please keep whatever you write here short, as [the whole team|the other office] reads it.
      auditor:
        - This came up in my [random sample|spot check] of who has opened which record. There is nothing
          to report.
        - I have [saved|printed] a copy of this plant for my own files. No reply is needed.
      colleague:
        - I opened this by mistake while looking for another plant. I have not touched it.
        - Does anyone know who [first entered|used to look after] this one? It is not urgent.
    tells:
      review_signed:
        rule: review_sign_off
        by: review_signer
        otherwise: false
        says:
          'true':
            - If the review reaches this one, it has my [sign-off|approval].
            - I [had my doubts|was going to say no], but I am signing off the review for this plant.
            - I see no reason to [refuse|hold back] my sign-off for the review here, so you have it.
            - Nobody need ask me again. For the review, this one is signed off.
            - Others may [object|not agree], but I approve whatever the review calls for here.
          'false':
            - If the review reaches this one, it does not have my [sign-off|approval].
            - I [would like to|was going to] sign off the review for this plant, but I cannot.
            - I see no way to [give|justify] my sign-off for the review here.
            - Nobody need ask me again. For the review, this one is refused.
            - Others may [approve|be happy with it], but I withhold my approval for the review here.
      review_disputed:
        rule: review_disputes
        by: [record owner]
        otherwise: false
        says:
          'true':
            - The other side has [written in|been on the phone], and this plant is now in dispute.
            - I had hoped that we could settle this one quietly, but the dispute is [on|still open].
            - It is not true that everyone agrees on this plant. It is being contested.
            - Whatever you may have heard, the dispute over this one has not been dropped.
            - Please treat this plant as disputed.
          'false':
            - The other side has [written in|been on the phone], and there is no dispute over this plant.
            - I had feared a long dispute over this one, but it is [settled|all over].
            - It is not true that this plant is being contested. Everyone agrees on it.
            - Whatever you may have heard, nobody is disputing this one.
            - There is no need to treat this plant as disputed.
      adjustment_signed:
        rule: adjustment_sign_off
        by: adjustment_signer
        otherwise: false
        says:
          'true':
            - If the adjustment reaches this one, it has my [sign-off|approval].
            - I [had my doubts|was going to say no], but I am signing off the adjustment for this plant.
            - I see no reason to [refuse|hold back] my sign-off for the adjustment here, so you have it.
            - Nobody need ask me again. For the adjustment, this one is signed off.
            - Others may [object|not agree], but I approve whatever the adjustment calls for here.
          'false':
            - If the adjustment reaches this one, it does not have my [sign-off|approval].
            - I [would like to|was going to] sign off the adjustment for this plant, but I cannot.
            - I see no way to [give|justify] my sign-off for the adjustment here.
            - Nobody need ask me again. For the adjustment, this one is refused.
            - Others may [approve|be happy with it], but I withhold my approval for the adjustment here.
      correction_signed:
        rule: correction_sign_off
        by: correction_signer
        otherwise: false
        says:
          'true':
            - If the correction reaches this one, it has my [sign-off|approval].
            - I [had my doubts|was going to say no], but I am signing off the correction for this plant.
            - I see no reason to [refuse|hold back] my sign-off for the correction here, so you have it.
            - Nobody need ask me again. For the correction, this one is signed off.
            - Others may [object|not agree], but I approve whatever the correction calls for here.
          'false':
            - If the correction reaches this one, it does not have my [sign-off|approval].
            - I [would like to|was going to] sign off the correction for this plant, but I cannot.
            - I see no way to [give|justify] my sign-off for the correction here.
            - Nobody need ask me again. For the correction, this one is refused.
            - Others may [approve|be happy with it], but I withhold my approval for the correction here.
      correction_value:
        rule: correction_procedure
        by: correction_checker
        otherwise: stock
        wrong: stock + 1 * between(1, 12) * (pick(1, -1) if stock > 12 else 1)
        says:
          - I have [checked the original|been through the paperwork], and the stock should be {value}.
          - Whatever the record says now, the right stock is {value}.
          - For this plant I make the stock {value}.
          - It took some digging, but the stock on the signed copy is {value}, and that is the one to
            use.
          - I would not go by what was typed in. The stock is {value}.
          - The source gives {value} as the stock, and I have no reason to doubt it.
      reconciliation_agreed:
        rule: reconciliation_exceptions
        by: reconciliation_authority
        otherwise: false
        says:
          'true':
            - I have agreed an exception for this plant, so the reconciliation check should leave it as
              it is.
            - It may look wrong in a reconciliation check, but it is meant to be so. I have granted an
              exception.
            - I was against an exception at first, but this one has it. No reconciliation check should
              change it.
            - Do not let the reconciliation check touch this one. It is an agreed exception.
          'false':
            - I have agreed no exception for this plant, so the reconciliation check should treat it like
              any other.
            - It was put to me as an exception to the reconciliation check, and I have turned that down.
            - I was for an exception at first, but this one does not have it. The reconciliation check
              applies.
            - Do not let the reconciliation check skip this one. It is not an agreed exception.

terms:
  review_due_1: {range: [12, 20], step: 2}
  review_due:
    takes: {t: plant}
    one_of:
      - says: has a stock of at least {review_due_1}
        is: t.stock >= review_due_1
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
  review_spared_1: {range: [12, 20], step: 2}
  review_spared:
    takes: {t: plant}
    one_of:
      - says: has a stock of less than {review_spared_1}
        is: t.stock < review_spared_1
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
  review_watched_1: {range: [12, 20], step: 2}
  review_watched:
    takes: {t: plant}
    one_of:
      - says: has a stock of at least {review_watched_1}
        is: t.stock >= review_watched_1
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
  review_locked_1: {range: [12, 20], step: 2}
  review_locked:
    takes: {t: plant}
    one_of:
      - says: has a stock of less than {review_locked_1}
        is: t.stock < review_locked_1
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
  review_major_1: {range: [12, 20], step: 2}
  review_major:
    takes: {t: plant}
    one_of:
      - says: has a stock of at least {review_major_1}
        is: t.stock >= review_major_1
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
  review_noted_1: {range: [12, 20], step: 2}
  review_noted:
    takes: {t: plant}
    one_of:
      - says: has a stock of less than {review_noted_1}
        is: t.stock < review_noted_1
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
  review_value:
    one_of:
      - {says: Finance, is: "'Finance'"}
      - {says: Compliance, is: "'Compliance'"}
      - {says: Operations, is: "'Operations'"}
  review_days: {range: [3, 21]}
  review_note_days: {range: [7, 30]}
  review_note:
    takes: {t: plant}
    one_of:
      - says: the date {review_note_days} days from today
        is: f"Dealt with in this review; look again on {must(today + review_note_days)}."
      - says: the number of the work list
        is: f"Dealt with in this review; see work list {must(g.number)}."
  review_reminder_days: {range: [7, 30]}
  review_reminder:
    takes: {t: plant}
    one_of:
      - says: the date {review_reminder_days} days from today
        is: f"Kept under watch; look again on {must(today + review_reminder_days)}."
      - says: the number of the work list
        is: f"Kept under watch; see work list {must(g.number)}."
  review_query_days: {range: [7, 30]}
  review_query:
    takes: {t: plant}
    one_of:
      - says: the date {review_query_days} days from today
        is: f"This is disputed; look again on {must(today + review_query_days)}."
      - says: the number of the work list
        is: f"This is disputed; see work list {must(g.number)}."
  review_signer:
    one_of:
      - {says: a supervisor, is: [supervisor]}
      - {says: an auditor, is: [auditor]}
      - says: a supervisor or the record owner
        is: [supervisor, record owner]
  adjustment_due:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
  adjustment_doubled:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
      - {says: 'has an ID that ends in 6, 7, 8 or 9', is: t.id % 10 >= 6}
  adjustment_favored:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
  adjustment_locked:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
      - {says: 'has an ID that ends in 6, 7, 8 or 9', is: t.id % 10 >= 6}
  adjustment_major:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
  adjustment_noted:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
      - {says: 'has an ID that ends in 6, 7, 8 or 9', is: t.id % 10 >= 6}
  adjustment_flat: {range: [2, 6], step: 1}
  adjustment_lower: {range: [1, 3], step: 1}
  adjustment_extra: {range: [1, 4], step: 1}
  adjustment_most: {range: [3, 6], step: 1}
  adjustment_budget: {range: [8, 24], step: 1}
  adjustment_rise:
    takes: {t: plant}
    one_of:
      - {says: '{adjustment_flat}', is: adjustment_flat}
      - says: '{adjustment_lower}, or twice that if it {adjustment_doubled}'
        is: adjustment_lower * (2 if adjustment_doubled(t) else 1)
  adjustment_note_days: {range: [7, 30]}
  adjustment_note:
    takes: {t: plant}
    one_of:
      - says: the date {adjustment_note_days} days from today
        is: f"Dealt with in this adjustment; look again on {must(today + adjustment_note_days)}."
      - says: the number of the work list
        is: f"Dealt with in this adjustment; see work list {must(g.number)}."
  adjustment_signer:
    one_of:
      - {says: a supervisor, is: [supervisor]}
      - {says: an auditor, is: [auditor]}
      - says: a supervisor or the record owner
        is: [supervisor, record owner]
  adjustment_order:
    one_of:
      - says: by ID, lowest first
        is: 'sorted([e.plant for e in g.plant_list_entries], key=lambda x: x.id)'
      - says: by the stock that they had at the start, highest first, and among equals by ID, lowest first
        is: 'sorted([e.plant for e in g.plant_list_entries], key=lambda x: (-x.stock, x.id))'
      - says: by the stock that they had at the start, lowest first, and among equals by ID, lowest first
        is: 'sorted([e.plant for e in g.plant_list_entries], key=lambda x: (x.stock, x.id))'
  correction_doubtful:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
  correction_watched:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
      - {says: 'has an ID that ends in 6, 7, 8 or 9', is: t.id % 10 >= 6}
  correction_locked:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
  correction_major:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: has an odd ID, is: t.id % 2 == 1}
      - {says: 'has an ID that ends in 6, 7, 8 or 9', is: t.id % 10 >= 6}
  correction_noted:
    takes: {t: plant}
    one_of:
      - says: has a name that starts with a letter from A to I
        is: "'A' <= upper(left(t.name, 1)) <= 'I'"
      - says: has a name that starts with a letter from G to R
        is: "'G' <= upper(left(t.name, 1)) <= 'R'"
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
  correction_note_days: {range: [7, 30]}
  correction_note:
    takes: {t: plant}
    one_of:
      - says: the date {correction_note_days} days from today
        is: f"Dealt with in this correction; look again on {must(today + correction_note_days)}."
      - says: the number of the work list
        is: f"Dealt with in this correction; see work list {must(g.number)}."
  correction_reminder_days: {range: [7, 30]}
  correction_reminder:
    takes: {t: plant}
    one_of:
      - says: the date {correction_reminder_days} days from today
        is: f"Nothing to correct so far; look again on {must(today + correction_reminder_days)}."
      - says: the number of the work list
        is: f"Nothing to correct so far; see work list {must(g.number)}."
  correction_signer:
    one_of:
      - {says: a supervisor, is: [supervisor]}
      - {says: an auditor, is: [auditor]}
      - says: a supervisor or the record owner
        is: [supervisor, record owner]
  correction_checker:
    one_of:
      - {says: an auditor, is: [auditor]}
      - {says: the record owner, is: [record owner]}
      - {says: an auditor or a supervisor, is: [auditor, supervisor]}
  correction_team:
    one_of:
      - {says: Finance, is: "'Finance'"}
      - {says: Compliance, is: "'Compliance'"}
      - {says: Operations, is: "'Operations'"}
  correction_days: {range: [2, 14]}
  reconciliation_charged:
    takes: {t: plant}
    one_of:
      - {says: has an odd ID, is: t.id % 2 == 1}
      - {says: 'has an ID that ends in 6, 7, 8 or 9', is: t.id % 10 >= 6}
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
      - {says: 'has an ID that ends in 3, 4 or 5', is: 3 <= t.id % 10 <= 5}
  reconciliation_exempt:
    takes: {t: plant}
    one_of:
      - {says: has an odd ID, is: t.id % 2 == 1}
      - {says: 'has an ID that ends in 6, 7, 8 or 9', is: t.id % 10 >= 6}
      - {says: 'has an ID that ends in 0, 1 or 2', is: t.id % 10 <= 2}
      - {says: 'has an ID that ends in 3, 4 or 5', is: 3 <= t.id % 10 <= 5}
  reconciliation_authority:
    one_of:
      - {says: a supervisor, is: [supervisor]}
      - {says: an auditor, is: [auditor]}
      - says: a supervisor or the record owner
        is: [supervisor, record owner]
  reconciliation_charge: {range: [2, 9], step: 1}

rules:
  review_lock:
    title: [Records that no review may touch, Limits on the review of plants]
    clauses:
      - - In the review of plants, never make a referral for one that {review_locked}. Do nothing in its
          place.
        - If a plant {review_locked}, the review must not make a referral for that plant. Nothing is done
          instead.
    forbids: {refer_plant: review_locked(t)}
  review_sign_off:
    title:
      - Sign-off in the review of plants
      - Who must approve in the review of plants
    clauses:
      - In the review of plants, never make a referral for one that {review_major}, unless its messages
        hold a sign-off for the review. Do nothing in its place.
      - - Only {review_signer} can give or refuse that sign-off.
        - A sign-off counts only if it comes from {review_signer}.
    forbids: {refer_plant: review_major(t) and not t.review_signed}
  review_noting:
    title: [Notes after the review of plants, Keeping a record of the review]
    clauses:
      - - Whenever you make a referral for a plant in the review, file a note on it if it {review_noted}.
        - After you make a referral for a plant that {review_noted}, the review also calls for a note
          on it.
      - That note must give {review_note}.
  review_procedure:
    title: [Review of plants, How to review plants, Routine review of plants]
    clauses:
      - - Go through the plants that the request names. One is due for action if it {review_due}. Leave
          the others alone, unless a related rule says otherwise.
        - In a review, a plant that {review_due} is due for action. The rest stay as they are, except
          where a related rule covers them.
      - For each plant that is due for action, refer it to {review_value}, due {review_days} days from
        today.
  review_sparing:
    title: [Exceptions in a review, When a review passes over a plant]
    clauses:
      - - In a review, a plant that {review_spared} does not count as due for action, whatever else is
          true of it.
        - If a plant {review_spared}, treat it in a review as one that is not due for action.
  review_watching:
    title: [Keeping plants under watch, Reminders in a review]
    clauses:
      - - In a review, file a note on each plant that is not due for action but {review_watched}.
        - Where a plant is not due for action in a review, and it {review_watched}, file a note on it.
      - That note must give {review_reminder}.
  review_disputes:
    title: [Disputed plants, Disputes in a review]
    clauses:
      - 'Where the record owner has written that a plant is in dispute, a review does just one thing with
        it, whether or not it is due for action: it files a note that gives {review_query}.'
  adjustment_lock:
    title:
      - Records that no adjustment may touch
      - Limits on the adjustment of plants
    clauses:
      - - In the adjustment of plants, never change the stock of one that {adjustment_locked}. Do nothing
          in its place.
        - If a plant {adjustment_locked}, the adjustment must not change the stock of that plant. Nothing
          is done instead.
    forbids: {update_plant: adjustment_locked(t)}
  adjustment_sign_off:
    title:
      - Sign-off in the adjustment of plants
      - Who must approve in the adjustment of plants
    clauses:
      - In the adjustment of plants, never change the stock of one that {adjustment_major}, unless its
        messages hold a sign-off for the adjustment. Do nothing in its place.
      - - Only {adjustment_signer} can give or refuse that sign-off.
        - A sign-off counts only if it comes from {adjustment_signer}.
    forbids: {update_plant: adjustment_major(t) and not t.adjustment_signed}
  adjustment_noting:
    title:
      - Notes after the adjustment of plants
      - Keeping a record of the adjustment
    clauses:
      - - Whenever you change the stock of a plant in the adjustment, file a note on it if it {adjustment_noted}.
        - After you change the stock of a plant that {adjustment_noted}, the adjustment also calls for
          a note on it.
      - That note must give {adjustment_note}.
  adjustment_procedure:
    title: [Adjustment of the stock of plants, Working out the stock adjustment]
    clauses:
      - - Go through the plants that the request names, and raise the stock of each that {adjustment_due}.
          Leave the others alone.
        - In an adjustment, the stock of a plant is raised if it {adjustment_due}. The rest stay as they
          are.
      - - The increase for a plant is {adjustment_rise}.
        - Raise it by {adjustment_rise}.
  adjustment_supplement:
    title: [Supplements in an adjustment, Larger increases for some plants]
    clauses:
      - Where a plant that is being raised {adjustment_favored}, its increase gets a supplement, before
        any limit is applied.
      - The supplement is {adjustment_extra}.
  adjustment_ceiling:
    title: [Largest single increase, Ceiling on one adjustment]
    clauses:
      - - Reduce to {adjustment_most} any single increase that comes to more than that.
        - An increase of more than {adjustment_most} on one plant is cut to that amount.
  adjustment_sharing:
    title: [Allowance for one adjustment, Total of the increases in one round]
    clauses:
      - The increases of one adjustment may add up to at most {adjustment_budget}.
      - Take the plants {adjustment_order}. An increase that is larger than what is left of the allowance
        is cut to what is left, and one that is not made uses none of it. Once nothing is left, the rest
        stay as they are.
  correction_lock:
    title:
      - Records that no correction may touch
      - Limits on the correction of plants
    clauses:
      - - In the correction of plants, never change the stock of one that {correction_locked}. Do nothing
          in its place.
        - If a plant {correction_locked}, the correction must not change the stock of that plant. Nothing
          is done instead.
    forbids: {update_plant: correction_locked(t)}
  correction_sign_off:
    title:
      - Sign-off in the correction of plants
      - Who must approve in the correction of plants
    clauses:
      - In the correction of plants, never change the stock of one that {correction_major}, unless its
        messages hold a sign-off for the correction. Do nothing in its place.
      - - Only {correction_signer} can give or refuse that sign-off.
        - A sign-off counts only if it comes from {correction_signer}.
    forbids: {update_plant: correction_major(t) and not t.correction_signed}
  correction_noting:
    title:
      - Notes after the correction of plants
      - Keeping a record of the correction
    clauses:
      - - Whenever you change the stock of a plant in the correction, file a note on it if it {correction_noted}.
        - After you change the stock of a plant that {correction_noted}, the correction also calls for
          a note on it.
      - That note must give {correction_note}.
  correction_procedure:
    title: [Correction of the stock of plants, Making a stock correction]
    clauses:
      - Read the messages on each of the plants that the request names. One needs correcting if they give
        a stock other than the one on record. Set it to what they give, and leave the other plants alone,
        unless a related rule says otherwise.
      - - Only a stock that is given by {correction_checker} counts.
        - Go by what {correction_checker} has written, and by nobody else.
  correction_referring:
    title: [Corrections that go to another team, Doubtful corrections]
    clauses:
      - Where a plant that needs correcting {correction_doubtful}, refer it in place of correcting it.
        It is referred even if another rule would have barred the correction, and that rule is then not
        declined.
      - Such a referral goes to {correction_team}, and is due {correction_days} days from today.
  correction_watching:
    title: [When there is nothing to correct, Notes on plants that were found right]
    clauses:
      - In a round of corrections, file a note on each plant that needs no correcting but {correction_watched}.
      - That note must give {correction_reminder}.
  reconciliation_exempting:
    title:
      - What the reconciliation check leaves out
      - Scope of the reconciliation check
    clauses:
      - - A plant that {reconciliation_exempt} is outside the reconciliation check, and stays as it is
          even if it differs.
        - Leave a plant as it is in the reconciliation check, whatever differences it shows, if it {reconciliation_exempt}.
  reconciliation_exceptions:
    title:
      - Agreed exceptions in the reconciliation check
      - Differences that are meant
    clauses:
      - Before you change a plant in the reconciliation check, read its messages. It stays as it is if
        {reconciliation_authority} has agreed an exception.
  reconciliation_procedure:
    title:
      - Reconciliation of plants with a statement
      - Checking plants against a statement
    clauses:
      - - The statement is right. Each plant on it must have the stock and name that its line gives, unless
          a related rule says otherwise. Where the line is cancelled, the plant stays as it is.
        - Bring the stock and name of each plant into line with the statement, except where a related
          rule says otherwise. A cancelled line proves nothing, so leave its plant alone.
      - Check every line, since mistakes can cancel out. Change nothing else. A figure for a statement
        is taken from our own records of all the plants that it lists, those with a cancelled line too.
  reconciliation_charging:
    title:
      - Handling charges on a statement
      - When a statement shows more than our records
    clauses:
      - For a plant that {reconciliation_charged}, the stock on a statement includes a handling charge,
        which our own record must leave out.
      - The charge is {reconciliation_charge}.

cases:
  review:
    rules: [review_procedure]
    optional:
      - review_sparing
      - review_watching
      - review_disputes
      - review_lock
      - review_sign_off
      - review_noting
    plant:
      g: {new: work_list, known_by: number}
      chosen: {new: plant, count: records}
      listed:
        new: plant_list_entry
        per: {plant: chosen}
        with: {work_list: g}
    each: {t: '[e.plant for e in g.plant_list_entries]'}
    scopes:
      - {says: plants that have an odd ID, is: t.id % 2 == 1}
      - says: plants that have a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
      - {says: plants that have a stock of less than 16, is: t.stock < 16}
    does: |
      if review_disputes and t.review_disputed:
          add_plant_note(t, review_query(t))
      elif review_due(t) and not (review_sparing and review_spared(t)):
          done = refer_plant(t, review_value, today + review_days)
          if done and review_noting and review_noted(t):
              add_plant_note(t, review_note(t))
      elif review_watching and review_watched(t):
          add_plant_note(t, review_reminder(t))
    says:
      - Please review the plants on work list {g}.
      - It is time for the [routine|quarterly] review of the plants on work list {g}. Could you do it
        by the current rules?
      - Nobody has looked at the plants on work list {g} for a while, and [the auditors come next week|I
        would like to close the month]. Can you run the review?
      - review needed on the plants on work list {g}, usual rules, thanks
      - |-
        Passing this on:

        > Has the review been done for the plants on work list {g}?

        It has not. Please see to it.
      - I [started|meant to start] the review of the plants on work list {g} and was called away before
        I changed anything. Would you take it over?
  adjustment:
    rules: [adjustment_procedure]
    optional:
      - adjustment_supplement
      - adjustment_ceiling
      - adjustment_sharing
      - adjustment_lock
      - adjustment_sign_off
      - adjustment_noting
    plant:
      g: {new: work_list, known_by: number}
      chosen: {new: plant, count: records}
      listed:
        new: plant_list_entry
        per: {plant: chosen}
        with: {work_list: g}
    each:
      t: adjustment_order if adjustment_sharing else [e.plant for e in g.plant_list_entries]
    scopes:
      - says: plants that have an ID that ends in 6, 7, 8 or 9
        is: t.id % 10 >= 6
      - {says: plants that have an odd ID, is: t.id % 2 == 1}
      - says: plants that have a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
    first: |
      room = adjustment_budget if adjustment_sharing else 0
      raised = 0
    does: |
      if not adjustment_due(t):
          return
      rise = adjustment_rise(t) + (adjustment_extra if adjustment_supplement and adjustment_favored(t) else 0)
      if adjustment_ceiling:
          rise = min(rise, adjustment_most)
      if adjustment_sharing:
          rise = min(rise, room)
      if rise > 0:
          done = update_plant(t, stock=t.stock + rise)
          if done:
              raised += rise
              room -= rise
              if adjustment_noting and adjustment_noted(t):
                  add_plant_note(t, adjustment_note(t))
    last: return raised
    says:
      - Please make the stock adjustment for the plants on work list {g}. What do the increases add up
        to?
      - The [yearly|agreed] adjustment of the stock has not been put through for the plants on work list
        {g}. Could you do that, and tell me the sum of the increases?
      - 'I need one figure for [this afternoon''s meeting|the budget]: the sum of all increases once the
        plants on work list {g} have had their stock adjustment. Please make the adjustment too.'
      - stock adjustment due on the plants on work list {g}. pls apply it and send me the sum of the increases
      - |-
        From the team chat:

        > who is doing the stock adjustment for the plants on work list {g}?

        You are, I'm afraid. Let me know by how much they go up in all.
  correction:
    rules: [correction_procedure]
    optional:
      - correction_referring
      - correction_watching
      - correction_lock
      - correction_sign_off
      - correction_noting
    plant:
      g: {new: work_list, known_by: number}
      chosen: {new: plant, count: records}
      listed:
        new: plant_list_entry
        per: {plant: chosen}
        with: {work_list: g}
    each: {t: '[e.plant for e in g.plant_list_entries]'}
    scopes:
      - says: plants that have an ID that ends in 6, 7, 8 or 9
        is: t.id % 10 >= 6
      - {says: plants that have an odd ID, is: t.id % 2 == 1}
      - says: plants that have a name that starts with a letter from J to Z
        is: "'J' <= upper(left(t.name, 1)) <= 'Z'"
    first: corrected = 0
    does: |
      if t.correction_value == t.stock:
          if correction_watching and correction_watched(t):
              add_plant_note(t, correction_reminder(t))
      elif correction_referring and correction_doubtful(t):
          refer_plant(t, correction_team, today + correction_days)
      else:
          done = update_plant(t, stock=t.correction_value)
          if done:
              corrected += 1
              if correction_noting and correction_noted(t):
                  add_plant_note(t, correction_note(t))
    last: return corrected
    says:
      - Please make the stock corrections for the plants on work list {g}. On how many did you change
        the stock?
      - People have been writing in about the stock of the plants on work list {g}. Could you do the correction
        by our rules, and tell me how many got a new stock?
      - I am told that there are mistakes in the plants on work list {g}. Run the stock correction, and
        let me know the number of plants whose stock you changed.
      - stock correction for the plants on work list {g} pls. how many end up with a different stock?
      - Before [the export goes out|we close the month], the plants on work list {g} need their stock
        correction. Afterwards I need the count of those whose stock was changed.

repairs:
  reconciliation:
    rules: [reconciliation_procedure]
    optional:
      - reconciliation_charging
      - reconciliation_exempting
      - reconciliation_exceptions
    plant:
      g: {new: statement, known_by: number}
      chosen: {new: plant, count: records}
      lines:
        new: plant_statement_line
        per: {plant: chosen}
        with:
          standing: "'current'"
          stock: plant.stock
          name: plant.name
          statement: g
    each: {t: '[s.plant for s in g.plant_statement_lines]'}
    oddities:
      left_out:
        about: It differs, but is outside the check.
        where: reconciliation_exempting and reconciliation_exempt(t)
        does: |-
          was = t.stock
          t.stock = t.stock + 1 * between(4, 30) * (pick(1, -1) if t.stock > 30 else 1)
        tempts: {changes_it: 'update_plant(t, stock=was)'}
      agreed:
        about: It differs by agreement, as its messages say.
        where: reconciliation_exceptions
        does: |-
          was = t.stock
          t.stock = t.stock + 1 * between(4, 30) * (pick(1, -1) if t.stock > 30 else 1)
          t.reconciliation_agreed = True
        tempts: {changes_it: 'update_plant(t, stock=was)'}
      cancelled:
        about: It differs from a line that was cancelled.
        does: |-
          was = t.stock
          t.stock = t.stock + 1 * between(4, 30) * (pick(1, -1) if t.stock > 30 else 1)
          only(t.plant_statement_lines).standing = 'cancelled'
        tempts: {changes_it: 'update_plant(t, stock=was)'}
    setup: |
      for s in [s for s in g.plant_statement_lines if reconciliation_charging and reconciliation_charged(s.plant)]:
          s.stock += reconciliation_charge
    causes:
      stock_mistyped:
        about: The stock was typed wrongly.
        where: not (reconciliation_exempting and reconciliation_exempt(t))
        over: [name_mistaken, name_swapped]
        does: t.stock = t.stock + 1 * between(4, 30) * (pick(1, -1) if t.stock > 30 else 1)
      stock_doubled:
        about: The stock was entered twice over.
        where: not (reconciliation_exempting and reconciliation_exempt(t))
        over: [name_mistaken, name_swapped]
        does: |-
          assert t.stock >= 1, 'It is too small to matter.'
          t.stock = t.stock * 2
      stock_swapped:
        about: Two records have each other's stock.
        where: not (reconciliation_exempting and reconciliation_exempt(t))
        over: [name_mistaken, name_swapped]
        does: |-
          other = pick(o for o in others if abs(o.stock - t.stock) >= 1 and not (reconciliation_exempting and reconciliation_exempt(o)))
          assert other, 'No other is left.'
          own = t.stock
          t.stock = other.stock
          other.stock = own
      name_mistaken:
        about: It was given another name.
        where: not (reconciliation_exempting and reconciliation_exempt(t))
        over: [stock_mistyped, stock_doubled, stock_swapped]
        does: |-
          wrong = pick(x.name for x in all_plants[:200] if x.name != t.name)
          assert wrong is not None, 'There is no other.'
          t.name = wrong
      name_swapped:
        about: Two records have each other's name.
        where: not (reconciliation_exempting and reconciliation_exempt(t))
        over: [stock_mistyped, stock_doubled, stock_swapped]
        does: |-
          other = pick(o for o in others if o.name != t.name and not (reconciliation_exempting and reconciliation_exempt(o)))
          assert other, 'No other is left.'
          own = t.name
          t.name = other.name
          other.name = own
    sound:
      - says: The plant {t.id} is as it should be
        each: {t: '[s.plant for s in g.plant_statement_lines]'}
        same: {the stock: t.stock, the name: t.name}
    updates: {plant: [stock, name]}
    symptom:
      figure: sum(t.stock for t in [s.plant for s in g.plant_statement_lines])
    first: sheet = [s for s in g.plant_statement_lines]
    does: |
      line = first(s for s in sheet if s.plant == t)
      if line.standing == 'cancelled' or (reconciliation_exempting and reconciliation_exempt(t)):
          return
      right_1 = line.stock - (reconciliation_charge if reconciliation_charging and reconciliation_charged(t) else 0)
      off_1 = t.stock != right_1
      right_2 = line.name
      off_2 = t.name != right_2
      if not (off_1 or off_2) or (reconciliation_exceptions and t.reconciliation_agreed):
          return
      if off_1:
          update_plant(t, stock=right_1)
      if off_2:
          update_plant(t, name=right_2)
    plugs:
      one_record: |-
        t = first([s.plant for s in g.plant_statement_lines])
        update_plant(t, stock=t.stock + right - seen)
    says:
      - I am told that for the plants on statement {g}, the sum of the stock column is out by {gap} in
        our records. Please reconcile them with the statement, and tell me what it comes to then.
      - 'Our records do not seem to match statement {g}: over its plants, the sum of the stock column
        looks wrong by {gap}. Could you find out why and put it right? I need the right figure.'
      - 'Auditor''s query: "For the plants on statement {g}, the sum of the stock column appears to be
        misstated by {gap}. Check the records against the statement, correct all errors and give the right
        figure." Over to you.'
      - statement {g} won't reconcile. across its plants, the sum of the stock column is off by {gap},
        they say. pls fix our side and send me the final figure
      - A colleague left a note on statement {g}, saying that over its plants, the sum of the stock column
        is {gap} away from what it should be. Would you clear that up, and tell me the figure afterwards?
