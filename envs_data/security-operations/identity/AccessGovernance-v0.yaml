# Model-written. All people and records are made up.
format: 1
name: AccessGovernance
title: the access governance system
handbook: control_guide
role: >
  You administer who may do what in a company's business systems. People get entitlements by membership of groups. A nested group also has the
  entitlements of every group above it. A membership with an expiry date is temporary. Requests come from managers and internal audit.

tables:
  department:
    rows: [{name: Accounts Payable}, {name: Treasury}, {name: Procurement}, {name: Payroll}, {name: Sales Operations}, {name: Customer Care}, {name: Warehouse}, {name: Controlling}]
    known_by: ["{name}"]
    columns:
      name: text
      head: {ref: identity, back: headed_departments, is: first(identities)}
  identity:
    plural: identities
    ids: "00u*********"
    rows: {per: department, count: [7, 8]}
    known_by: ["{name}", "{name} in {department}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      department: {ref: department}
      contractor: {type: boolean, is: "this != department.head and chance(0.3)"}
      active: {type: boolean, is: "True"}
  access_group:
    noun: group
    ids: "00g*********"
    rows:
      - {name: Ledger Readers, privileged: false, parent: null}
      - {name: Invoice Entry, privileged: false, parent: 1}
      - {name: Payment Release, privileged: true, parent: 1}
      - {name: Journal Posting, privileged: false, parent: 1}
      - {name: Period Close, privileged: true, parent: 4}
      - {name: Supplier Readers, privileged: false, parent: null}
      - {name: Supplier Maintenance, privileged: true, parent: 6}
      - {name: Purchase Ordering, privileged: false, parent: 6}
      - {name: Goods Receipt, privileged: false, parent: 6}
      - {name: Customer Readers, privileged: false, parent: null}
      - {name: Refund Issuers, privileged: true, parent: 10}
      - {name: Credit Limits, privileged: false, parent: 10}
      - {name: Report Viewers, privileged: false, parent: null}
      - {name: Report Authors, privileged: false, parent: 13}
      - {name: Data Export, privileged: true, parent: 14}
    known_by: ["{name}", "the {name} group"]
    again: "{name}"
    columns:
      name: text
      privileged: boolean
      parent: {ref: access_group, back: subgroups, default: null}
      owner: {ref: identity, back: owned_groups, is: "pick(i for i in all_identities if not i.contractor)"}
  entitlement:
    rows: {per: access_group, count: [1, 1]}
    columns:
      access_group: {ref: access_group}
      code: {code: "ENT_???_##"}
      monthly_fee: {type: money, range: [4, 60], step: 1}
  conflict:
    rows:
      - {name: Enter and pay invoices, keep_group: 2, drop_group: 3}
      - {name: Order and receive goods, keep_group: 9, drop_group: 8}
      - {name: Set credit and refund, keep_group: 12, drop_group: 11}
    columns:
      name: text
      keep_group: {ref: access_group, back: kept_in}
      drop_group: {ref: access_group, back: dropped_in}
  membership:
    ids: 880001
    rows: {per: identity, count: [4, 6]}
    unique: [[identity, access_group]]
    columns:
      identity: {ref: identity}
      department: {ref: department, is: identity.department}
      access_group: {ref: access_group, is: "pick(g for g in all_access_groups if not (g.privileged and identity.contractor))"}
      last_used_on: {type: date, is: "today - (between(61, 300) if chance(0.4) else between(0, 60))"}
      expires_on: {type: date, is: "today + between(1, 45) if chance(0.4) else None"}
      certified_on: date
  audit_event:
    columns:
      identity: {ref: identity}
      access_group: {ref: access_group, default: null}
      action: {one_of: [granted, revoked, deactivated]}
  attestation:
    columns:
      membership_of: {ref: identity}
      access_group: {ref: access_group}
      reviewer: {ref: identity, back: attestations_to_do}

tools:
  departments_list: {search: department, by: [name, head]}
  departments_get: {get: department}
  identities_search: {search: identity, by: [name, email, department]}
  identities_get: {get: identity}
  groups_search: {search: access_group, by: [name, owner], page_size: 15}
  groups_get: {get: access_group, with: [entitlements]}
  conflicts_list: {search: conflict, about: List the separation of duties rules.}
  memberships_list: {search: membership, by: [identity, access_group, department, expires_on, last_used_on], page_size: 20}
  memberships_grant:
    about: Add an active person to a group, for good or until a date. The grant is logged.
    args: {identity: identity, access_group: access_group, expires_on: {type: date, optional: true}}
    does: |
      assert identity.active, "This person is deactivated."
      assert not any(m.access_group == access_group for m in identity.memberships), "Already a member."
      create("audit_event", identity=identity, access_group=access_group, action='granted')
      return create("membership", identity=identity, department=identity.department, access_group=access_group, expires_on=expires_on)
    example: {given: {department 1: {}, identity 1: {active: true, department: 1}, access_group 1: {}}, call: {identity: 1, access_group: 1}, then: {membership 1: {identity: 1, department: 1, access_group: 1}, audit_event 1: {identity: 1, access_group: 1, action: granted}}}
  memberships_revoke:
    about: Remove a membership. The removal is logged.
    args: {membership: membership}
    does: |
      create("audit_event", identity=membership.identity, access_group=membership.access_group, action='revoked')
      delete(membership)
    example: {given: {identity 1: {}, access_group 1: {}, membership 1: {identity: 1, access_group: 1}}, call: {membership: 1}, then: {membership 1: deleted, audit_event 1: {identity: 1, access_group: 1, action: revoked}}}
  memberships_extend:
    about: Set the expiry date of a temporary membership.
    args: {membership: membership, expires_on: date}
    does: |
      assert membership.expires_on is not None, "This membership is not temporary."
      membership.expires_on = expires_on
    example: {given: {membership 1: {expires_on: 2025-03-12}}, call: {membership: 1, expires_on: 2025-04-12}, then: {membership 1: {expires_on: 2025-04-12}}}
  memberships_certify:
    about: Certify a membership as still needed, as of today.
    args: {membership: membership}
    does: membership.certified_on = today
    example: {given: {membership 1: {}}, call: {membership: 1}, then: {membership 1: {certified_on: 2025-03-10}}}
  memberships_refer:
    about: Ask a reviewer to attest to a membership.
    args: {membership: membership, reviewer: identity}
    does: return create("attestation", membership_of=membership.identity, access_group=membership.access_group, reviewer=reviewer)
    example: {given: {identity 1: {}, identity 2: {}, access_group 1: {}, membership 1: {identity: 1, access_group: 1}}, call: {membership: 1, reviewer: 2}, then: {attestation 1: {membership_of: 1, access_group: 1, reviewer: 2}}}
  identities_transfer:
    about: Move a person to another department. Their memberships go with them.
    args: {identity: identity, department: department}
    does: |
      identity.department = department
      for m in identity.memberships:
          m.department = department
    example: {given: {department 1: {}, department 2: {}, identity 1: {department: 1}, membership 1: {identity: 1, department: 1}}, call: {identity: 1, department: 2}, then: {identity 1: {department: 2}, membership 1: {department: 2}}}
  identities_deactivate:
    about: Deactivate a person who has no memberships left. It is logged.
    args: {identity: identity}
    does: |
      assert identity.active and len(identity.memberships) == 0, "It takes an active person with no memberships."
      identity.active = False
      create("audit_event", identity=identity, action='deactivated')
    example: {given: {identity 1: {active: true}}, call: {identity: 1}, then: {identity 1: {active: false}, audit_event 1: {identity: 1, action: deactivated}}}
  groups_set_owner:
    about: Change the owner of a group.
    args: {access_group: access_group, owner: identity}
    does: access_group.owner = owner
    example: {given: {identity 1: {}, access_group 1: {}}, call: {access_group: 1, owner: 1}, then: {access_group 1: {owner: 1}}}

policy:
  no-privilege-for-contractors:
    says: Do not add a contractor to a privileged group.
    forbids: {memberships_grant: identity.contractor and access_group.privileged}
  separation-of-duties:
    says: Do not add someone to one group of a separation of duties rule while they are a direct member of its other group.
    forbids: {memberships_grant: "any((c.keep_group == access_group and m.access_group == c.drop_group) or (c.drop_group == access_group and m.access_group == c.keep_group) for c in all_conflicts for m in identity.memberships)"}

procedures:
  leaver:
    title: Leaver process
    takes: {identity: identity}
    text: Revoke each of the person's memberships. Give any group that they own to the head of their department. Then deactivate them.
    does: |
      for m in identity.memberships:
          memberships_revoke(m)
      for g in identity.owned_groups:
          groups_set_owner(g, identity.department.head)
      identities_deactivate(identity)
  mover:
    title: Mover process
    takes: {identity: identity, department: department}
    text: >
      Transfer the person. Revoke their memberships that are temporary or in a privileged group. Refer each of the others to the head of the new department.
    does: |
      identities_transfer(identity, department)
      for m in identity.memberships:
          if m.expires_on is not None or m.access_group.privileged:
              memberships_revoke(m)
          else:
              memberships_refer(m, department.head)
  dormant:
    title: Dormant access review
    takes: {department: department}
    text: >
      Take the department's memberships that were last used more than 60 days ago. Revoke one that is temporary, or in a privileged group, or unused for more than 180 days.
      Refer each of the others to the owner of its group, even if that is the member.
    does: |
      for m in [m for m in department.memberships if m.last_used_on < today - 60]:
          if m.expires_on is not None or m.last_used_on < today - 180 or m.access_group.privileged:
              memberships_revoke(m)
          else:
              memberships_refer(m, m.access_group.owner)
  temporary:
    title: Temporary access review
    takes: {department: department}
    text: >
      Take the department's temporary memberships. Revoke one that was last used more than 60 days ago. Of the rest, refer one in a privileged group to the group's owner, even if that is the member;
      extend any other by 30 days from its present expiry date.
    does: |
      for m in [m for m in department.memberships if m.expires_on is not None]:
          if m.last_used_on < today - 60:
              memberships_revoke(m)
          elif m.access_group.privileged:
              memberships_refer(m, m.access_group.owner)
          else:
              memberships_extend(m, m.expires_on + 30)

scenarios:
  next_expiry:
    levels: [1]
    cast: {identity: "pick(i for i in all_identities if len(m for m in i.memberships if m.expires_on) >= 2)"}
    means: deadline
    says:
      - "{identity} doesn't want to be locked out in the middle of a job. When does the first of their temporary memberships expire?"
      - "I need to renew access for {identity} in time. When does the first of their memberships run out?"
    does: return min(m.expires_on for m in identity.memberships if m.expires_on)
  new_owner:
    levels: [1, 2]
    cast: {access_group: pick(all_access_groups), identity: "pick(i for i in all_identities if not i.contractor and i != access_group.owner)"}
    says:
      - "{identity} now [answers for|looks after] {access_group}. Please make them its owner."
      - "Audit wants someone closer to the work to own {access_group}. Could you hand it to {identity}?"
    also: ["From now on {identity} should own {access_group}, so change that too.", "And please make {identity} the owner of {access_group}."]
    does: groups_set_owner(access_group, identity)
  still_needed:
    levels: [2]
    cast: {identity: pick(all_identities), access_group: pick(m.access_group for m in identity.memberships)}
    says:
      - "I've checked, and {identity} still needs to be in {access_group}. Please certify that membership."
      - "{identity} came up in the auditors' sample, and does still need to be in {access_group}. Could you certify that access?"
    also: ["I've also confirmed that {identity} still needs {access_group}, so certify that membership.", "While you're there, certify {identity} for {access_group}, which they still need."]
    does: memberships_certify(only(m for m in identity.memberships if m.access_group == access_group))
  seat_cost:
    levels: [2]
    cast: {access_group: pick(g for g in all_access_groups if g.parent)}
    means: cost
    says:
      - "I'm budgeting for a new hire. What does it cost a month to have someone in {access_group}, inherited entitlements included?"
      - "Finance is querying our licence bill. What does one seat in {access_group} cost a month, counting what it inherits from the groups above it?"
    does: return sum(e.monthly_fee for e in access_group.entitlements) + sum(e.monthly_fee for g in above(access_group) for e in g.entitlements)
  holiday_cover:
    levels: [2]
    cast:
      identity: pick(all_identities)
      access_group: pick(g for g in all_access_groups if g.privileged and len(g.dropped_in) == 0 and not any(m.access_group == g for m in identity.memberships))
      until: today + between(7, 30)
    either: identity.contractor
    says:
      - "{identity} is covering [a holiday|for a sick colleague] and needs to be in {access_group} until {until}. Please add them. Who owns that group? I ought to let them know."
      - "Could you put {identity} in {access_group} until {until}, for the month-end rush? I'd like the group owner's name too, to let them know."
    does: |
      memberships_grant(identity, access_group, until)
      return access_group.owner.name
    goes_with: [still_needed]
  new_duties:
    levels: [2]
    cast:
      access_group: pick(c.keep_group for c in all_conflicts)
      identity: pick(i for i in all_identities if not any(m.access_group == access_group for m in i.memberships))
    either: any(m.access_group == c.drop_group for c in access_group.kept_in for m in identity.memberships)
    says:
      - "{identity} has taken on new duties, and needs to be in {access_group} permanently. Please add them, and tell me who owns the group so that I can introduce the two of them."
      - "Could you make {identity} a permanent member of {access_group}? Give me the name of the group's owner as well, so that I can arrange training."
    does: |
      memberships_grant(identity, access_group)
      return access_group.owner.name
  leaving:
    levels: [3]
    cast: {identity: pick(i for i in all_identities if i != i.department.head)}
    says:
      - "[Today is the last day for|We said goodbye yesterday to|HR has confirmed the exit of] {identity}. Please [run|do|follow] the leaver process [now|before noon]."
      - "{identity} [has resigned|has left the company|is leaving us today]. Could you [process|handle|treat] them as a leaver?"
      - "[Audit|Payroll|The help desk] [noticed|found|says] that {identity} has left but can still sign in. Can you [put them through|complete] the leaver process?"
    does: leaver(identity)
  moving:
    levels: [3]
    cast:
      identity: pick(i for i in all_identities if i != i.department.head)
      department: pick(d for d in all_departments if d != identity.department)
    says:
      - "{identity} [starts in|joins|transfers to] {department} [today|this week]. Please [run|do|follow] the mover process."
      - "[HR|Their manager|The org chart] says that {identity} [has moved|has gone over] to {department}. Could you [put the move through|process the move] and sort out their access?"
      - "{identity} has [accepted|been given|started] a [job|new role] in {department}. Can you [see to|complete] the internal move, access and all?"
    does: mover(identity, department)
  toxic_pair:
    levels: [3]
    cast:
      conflict: pick(all_conflicts)
      kept: conflict.keep_group
      dropped: conflict.drop_group
    says:
      - "[Internal audit|The external auditor|Our controls test] [found|flagged|reported] people who are direct members of both {kept} and {dropped}. Please [take them out of|remove them from] {dropped}; they can stay in {kept}."
      - "Nobody [should|may] be a direct member of {kept} and {dropped} at once, but [some are|a few slipped through]. Could you take {dropped} away from [everyone|anyone] who has both?"
      - "[Before the audit|Ahead of year end|For the controls report], we must [clear|end|fix] the overlap between {kept} and {dropped}. Anyone who is directly in both should [keep|stay in] {kept} and lose {dropped}."
    does: |
      others = [k.identity for k in kept.memberships]
      for m in dropped.memberships:
          if m.identity in others:
              memberships_revoke(m)
    goes_with: [new_owner]
  unused:
    levels: [4, 5]
    cast: {head: pick(d.head for d in all_departments)}
    says:
      - "{head} thinks that we're paying for [access that nobody uses|too many idle seats] in their department. Please do its dormant access review."
      - "{head} has had a reminder from audit that their department's dormant access review is [overdue|due this week]. Could you run it for them?"
    does: dormant(only(head.headed_departments))
  expiring:
    levels: [4, 5]
    cast: {head: pick(d.head for d in all_departments)}
    says:
      - "{head} is worried that short-term access in their department will lapse during [the close|the audit]. Please review the department's temporary access."
      - "{head} tells me that [a project has overrun|several grants run out soon], and doesn't want anyone locked out. Could you review the temporary access for their whole department?"
    does: temporary(only(head.headed_departments))

invariants:
  - says: A deactivated person has no memberships.
    each: identity
    holds: active or len(memberships) == 0
  - says: A membership is filed under its member's department.
    each: membership
    holds: department == identity.department
