# Model-written. All people and records are made up.
format: 1
name: DnsZones
title: the DNS and registrar account
handbook: runbook
role: >
  You are the hostmaster for a company's domains. Records change in two phases: open a change set on
  the zone, stage changes in it, then commit it. Put all of a request's changes to one zone in one new
  change set, and open none for a zone with nothing to change. Record names are relative to the zone,
  with "@" for the apex, and TTLs are in seconds.

tables:
  team:
    ids: 21
    rows: [{name: Marketing}, {name: E-commerce}, {name: Corporate IT}, {name: Partnerships}]
    known_by: ["{name}"]
    again: "{name}"
    columns:
      name: text
  server:
    ids: "srv_******"
    rows: 34
    known_by: ["{hostname}", "{hostname} ({address})"]
    again: the server
    columns:
      hostname: {text: "[lb|edge|app|proxy]-[ams|fra|iad|sin]-{1-19}", unique: true}
      address: {text: "[192.0.2|198.51.100|203.0.113].{100-250}", unique: true}
      status: {one_of: {in_service: 5, replaced: 3, released: 2}}
      successor_address: {is: "pick(s for s in all_servers if s.status == 'in_service').address if status == 'replaced' else None"}
  registration:
    ids: "reg_********"
    rows: {per: team, count: [11, 13]}
    known_by: ["{domain}"]
    again: the domain
    columns:
      domain: {text: "[harbor|maple|copper|lumen|alder|tidal|juniper|summit|ember|willow][shop|pay|club|outlet|home|rewards|events|trade|gifts|direct].example", unique: true}
      team: {ref: team}
      use: {one_of: [production, campaign], is: "'production' if len(r for r in team.registrations if r.id < id) < 3 else 'campaign'"}
      expires_on: {type: date, is: "today + (between(3, 60) if chance(0.62) else between(61, 500))"}
      yearly_fee: {type: money, is: "money(pick(11.5, 14.99, 18, 24.5, 32, 39.99, 58))"}
      trademark: {type: boolean, chance: 0.3}
      auto_renew: {type: boolean, is: "True"}
      transfer_lock: {type: boolean, is: "True"}
  zone:
    ids: "Z************"
    rows: {per: registration, count: [1, 1]}
    known_by: ["{name}"]
    again: the zone
    columns:
      registration: {ref: registration}
      name: {is: registration.domain}
      serial: {type: integer, range: [12, 480]}
      queries_last_month: {type: integer, is: "between(200000, 9000000) if registration.use == 'production' else between(5, 999) if chance(0.65) else between(1000, 60000)"}
      frozen: {type: boolean, is: "queries_last_month >= 1000 and chance(0.17)"}
  record:
    ids: 88001
    rows: {per: zone, count: [9, 9]}
    keep: place < 5 or (zone.registration.use == 'production' and place < 8)
    columns:
      zone: {ref: zone}
      place: {type: integer, hidden: true, is: len(r for r in zone.records if r.id < id)}
      name: {is: "'@' if place < 4 else 'www' if place == 4 else pick('api', 'app') if place == 5 else pick('vpn', 'sftp', 'status') if place == 6 else pick('admin', 'staging', 'img')"}
      kind: {one_of: [A, CNAME, MX, TXT], stored_as: type, is: "'MX' if place < 2 else 'TXT' if place == 2 else 'CNAME' if place == 4 else 'A'"}
      value:
        is: >
          '10 mx1.postbox.example' if place == 0 else '20 mx2.postbox.example' if place == 1
          else 'v=spf1 include:spf.postbox.example ~all' if place == 2 else zone.name if place == 4 else pick(all_servers).address
      ttl: {type: integer, is: "3600 if place < 3 else pick(300, 1800, 3600, 3600, 14400, 86400)"}
  change_set:
    ids: "C**********"
    columns:
      zone: {ref: zone}
      status: {one_of: [open, committed]}
      comment: note
  change:
    columns:
      change_set: {ref: change_set}
      action: {one_of: [create, set_value, set_ttl, delete]}
      record_key: text
      name: text
      kind: {one_of: [A, CNAME, MX, TXT], stored_as: type}
      value: text
      ttl: integer

tools:
  team_list: {search: team, by: [name]}
  server_lookup: {search: server, about: Search the address inventory., by: [hostname, address], page_size: 8}
  registration_list: {search: registration, by: [domain, team, use, expires_on], sort: [expires_on], page_size: 15}
  zone_list: {search: zone, by: [name, registration]}
  zone_get: {get: zone}
  record_list: {search: record, by: [zone, name, kind, value, ttl], page_size: 20}
  registration_renew:
    about: Add years to a registration's expiry date, at its yearly fee. Returns the amount charged.
    args: {registration: registration, years: {type: integer, range: [1, 5]}}
    does: |
      registration.expires_on = add_months(registration.expires_on, 12 * years)
      return {'charged': registration.yearly_fee * years, 'expires_on': registration.expires_on}
    example: {given: {registration 1: {expires_on: 2025-04-02, yearly_fee: 18}}, call: {registration: 1, years: 2}, then: {registration 1: {expires_on: 2027-04-02}}}
  registration_set_auto_renew:
    about: Turn automatic renewal on or off.
    args: {registration: registration, enabled: boolean}
    does: registration.auto_renew = enabled
    example: {given: {registration 1: {auto_renew: true}}, call: {registration: 1, enabled: false}, then: {registration 1: {auto_renew: false}}}
  registration_unlock:
    about: Remove the transfer lock, so that another registrar can take the domain.
    args: {registration: registration}
    does: registration.transfer_lock = False
    example: {given: {registration 1: {transfer_lock: true}}, call: {registration: 1}, then: {registration 1: {transfer_lock: false}}}
  changeset_open:
    about: Open an empty change set. A zone can have only one open at a time.
    args: {zone: zone, comment: note}
    does: |
      assert not any(c.status == 'open' for c in zone.change_sets), "This zone already has an open change set."
      return create("change_set", zone=zone, status='open', comment=comment)
    example: {given: {zone 1: {}}, call: {zone: 1, comment: Move}, then: {change_set 1: {zone: 1, status: open}}}
  changeset_stage_create:
    about: Stage a new record.
    args: {change_set: change_set, name: text, kind: record.kind, value: text, ttl: {type: integer, range: [60, 86400]}}
    does: |
      assert change_set.status == 'open', "This change set is already committed."
      return create("change", change_set=change_set, action='create', name=name, kind=kind, value=value, ttl=ttl)
    example:
      given: {change_set 1: {status: open}}
      call: {change_set: 1, name: www, kind: A, value: 192.0.2.7, ttl: 300}
      then: {change 1: {change_set: 1, action: create, name: www, kind: A, value: 192.0.2.7, ttl: 300}}
  changeset_stage_value:
    about: Stage one new value for some existing records. Their TTLs stay.
    args: {change_set: change_set, records: [record], value: text}
    does: |
      for record in records:
          editable(change_set, record)
          create("change", change_set=change_set, action='set_value', record_key=str(record.id), name=record.name, kind=record.kind, value=value)
    example:
      given: {zone 1: {}, change_set 1: {zone: 1, status: open}, record 1: {zone: 1, name: api, kind: A}}
      call: {change_set: 1, records: [1], value: 192.0.2.9}
      then: {change 1: {change_set: 1, action: set_value, record_key: "88001", name: api, kind: A, value: 192.0.2.9}}
  changeset_stage_ttl:
    about: Stage one new TTL for some existing records.
    args: {change_set: change_set, records: [record], ttl: {type: integer, range: [60, 86400]}}
    does: |
      for record in records:
          editable(change_set, record)
          create("change", change_set=change_set, action='set_ttl', record_key=str(record.id), name=record.name, kind=record.kind, ttl=ttl)
    example:
      given: {zone 1: {}, change_set 1: {zone: 1, status: open}, record 1: {zone: 1, name: api, kind: A}}
      call: {change_set: 1, records: [1], ttl: 300}
      then: {change 1: {change_set: 1, action: set_ttl, record_key: "88001", name: api, kind: A, ttl: 300}}
  changeset_stage_delete:
    about: Stage the deletion of some records.
    args: {change_set: change_set, records: [record]}
    does: |
      for record in records:
          editable(change_set, record)
          create("change", change_set=change_set, action='delete', record_key=str(record.id), name=record.name, kind=record.kind)
    example:
      given: {zone 1: {}, change_set 1: {zone: 1, status: open}, record 1: {zone: 1, name: api, kind: A}}
      call: {change_set: 1, records: [1]}
      then: {change 1: {change_set: 1, action: delete, record_key: "88001", name: api, kind: A}}
  changeset_commit:
    about: Apply everything staged in a change set, and add one to the zone's serial.
    args: {change_set: change_set}
    does: |
      assert change_set.status == 'open', "This change set is already committed."
      assert len(change_set.changes) > 0, "Nothing is staged."
      for change in change_set.changes:
          if change.action == 'create':
              create("record", zone=change_set.zone, name=change.name, kind=change.kind, value=change.value, ttl=change.ttl)
          for record in [r for r in change_set.zone.records if str(r.id) == change.record_key]:
              if change.action == 'delete':
                  delete(record)
              else:
                  update(record, value=change.value or record.value, ttl=change.ttl or record.ttl)
      change_set.status = 'committed'
      change_set.zone.serial += 1
      return {'status': 'INSYNC', 'serial': change_set.zone.serial}
    example:
      given:
        zone 1: {serial: 7}
        record 1: {zone: 1, value: 192.0.2.1, ttl: 3600}
        record 2: {zone: 1}
        change_set 1: {zone: 1, status: open}
        change 1: {change_set: 1, action: set_ttl, record_key: "88001", ttl: 300}
        change 2: {change_set: 1, action: delete, record_key: "88002"}
        change 3: {change_set: 1, action: create, name: api, kind: A, value: 192.0.2.5, ttl: 60}
      call: {change_set: 1}
      then: {zone 1: {serial: 8}, change_set 1: {status: committed}, record 1: {ttl: 300}, record 2: deleted, record 3: {zone: 1, name: api, kind: A, value: 192.0.2.5, ttl: 60}}

routines:
  editable:
    takes: {change_set: change_set, record: record}
    does: |
      assert change_set.status == 'open', "This change set is already committed."
      assert record.zone == change_set.zone, "That record is in another zone."

policy:
  frozen-zones:
    says: Do not commit a change set on a frozen zone. Stage the changes all the same, and leave the set open for after the freeze.
    forbids: {changeset_commit: change_set.zone.frozen}
  trademarks-stay:
    says: Do not remove the transfer lock from a domain that carries one of our trademarks; only Legal does that.
    forbids: {registration_unlock: registration.trademark}

procedures:
  repointing:
    title: Repointing after a server move
    takes: {old: server, new: server}
    text: >
      In every zone, set each A record that holds the old server's address to the new server's address. Also lower the
      TTL of each such record to 300 if it is above 3600, so that we can go back quickly. The inventory is not ours to update.
    does: |
      stale = [r for r in all_records if r.value == old.address]
      for zone in {r.zone for r in stale}:
          batch = changeset_open(zone)
          changeset_stage_value(batch, [r for r in stale if r.zone == zone], new.address)
          slow = [r for r in stale if r.zone == zone and r.ttl > 3600]
          if len(slow) > 0:
              changeset_stage_ttl(batch, slow, 300)
          changeset_commit(batch)
  mail_cutover:
    title: Mail cutover
    takes: {zone: zone}
    text: >
      Delete the zone's MX records. Create two MX records at "@" with a TTL of 1800 and the values "10 in1.mailhub.example" and
      "20 in2.mailhub.example". Set the value of the existing SPF record (the TXT that starts with v=spf1) to "v=spf1 include:mailhub.example -all".
    does: |
      batch = changeset_open(zone)
      changeset_stage_delete(batch, [r for r in zone.records if r.kind == 'MX'])
      changeset_stage_create(batch, '@', 'MX', '10 in1.mailhub.example', 1800)
      changeset_stage_create(batch, '@', 'MX', '20 in2.mailhub.example', 1800)
      changeset_stage_value(batch, [r for r in zone.records if r.kind == 'TXT'], 'v=spf1 include:mailhub.example -all')
      changeset_commit(batch)
  parking:
    title: Parking a domain
    takes: {registration: registration}
    text: >
      Delete every record in the domain's zone except its TXT records, and set the value of the SPF record (the TXT that starts with v=spf1) to "v=spf1 -all".
      Turn off automatic renewal, unless the domain carries a trademark.
    does: |
      zone = only(registration.zones)
      batch = changeset_open(zone)
      records = [r for r in zone.records]
      changeset_stage_delete(batch, [r for r in records if r.kind != 'TXT'])
      changeset_stage_value(batch, [r for r in records if r.kind == 'TXT'], 'v=spf1 -all')
      changeset_commit(batch)
      if not registration.trademark:
          registration_set_auto_renew(registration, False)
  renewal_review:
    title: Renewal review
    takes: {team: team}
    text: >
      Take the team's domains that expire within 60 days, the 60th day included. Renew a production domain for 3 years. Renew a
      campaign domain for 1 year if it carries a trademark or its zone had at least 1,000 queries last month. Park each
      of the others, as "Parking a domain" says.
    does: |
      for registration in [r for r in team.registrations if r.expires_on <= today + 60]:
          if registration.use == 'production':
              registration_renew(registration, 3)
          elif registration.trademark or only(registration.zones).queries_last_month >= 1000:
              registration_renew(registration, 1)
          else:
              parking(registration)
  dangling:
    title: Dangling record audit
    takes: {team: team}
    text: >
      In the zones of the team's production domains, look up each A record's address in the inventory. If the server was replaced, set the
      record to its successor's address. If it was released, delete the record, as a stranger could claim the address. Leave all other records, and all TTLs.
    does: |
      for registration in [r for r in team.registrations if r.use == 'production']:
          zone = only(registration.zones)
          records = [r for r in zone.records if r.kind == 'A']
          bad = [r for r in records if only(s for s in all_servers if s.address == r.value).status != 'in_service']
          if len(bad) > 0:
              batch = changeset_open(zone)
              for record in bad:
                  server = only(s for s in all_servers if s.address == record.value)
                  if server.status == 'replaced':
                      changeset_stage_value(batch, [record], server.successor_address)
                  else:
                      changeset_stage_delete(batch, [record])
              changeset_commit(batch)

scenarios:
  renewal_budget:
    levels: [1]
    means: cost
    cast:
      team: pick(all_teams)
      by: today + between(30, 120)
    says:
      - "I'm doing the forecast for {team}. What would one more year cost for all their domains that expire on or before {by}?"
      - "{team} asked what to set aside for domains. What do the yearly fees come to on their domains that expire by the end of {by}?"
    does: return sum(r.yearly_fee for r in team.registrations if r.expires_on <= by)
  keep_it:
    levels: [1]
    cast:
      registration: pick(r for r in all_registrations if r.expires_on < today + 90)
      years: between(2, 5)
    says:
      - "We've just printed {registration} on [the packaging|a year's worth of brochures]. Please renew it for {years} years."
      - "Can you add {years} years to the registration of {registration}? I'd rather not rely on the card on file."
    also:
      - "We don't want a squatter to get the name, though, so renew {registration} for {years} years as well."
      - "Old links still point there, so please also add {years} years to the registration of {registration}."
    does: registration_renew(registration, years)
  sold:
    levels: [1, 2]
    cast:
      registration: pick(r for r in all_registrations if r.use == 'campaign')
    either: registration.trademark
    says:
      - "We won't pay for {registration} again, so turn off its auto-renewal. A buyer is interested, so please take off the transfer lock too."
      - "An agency has offered to take over {registration}. Could you unlock it for transfer? Whatever happens, stop it renewing automatically."
    does: |
      registration_set_auto_renew(registration, False)
      registration_unlock(registration)
  prove_ownership:
    levels: [2]
    cast:
      zone: pick(all_zones)
      token: "fake('site-verification={************}')"
      ttl: pick(300, 600, 3600)
    either: zone.frozen
    says:
      - 'Our [analytics|helpdesk] vendor wants proof that we own {zone}. Please publish a TXT record at the apex with the value "{token}" and a TTL of {ttl}.'
      - 'To finish the single sign-on setup, {zone} needs an apex TXT record saying "{token}", TTL {ttl}. Can you get it live?'
    does: |
      batch = changeset_open(zone)
      changeset_stage_create(batch, '@', 'TXT', token, ttl)
      changeset_commit(batch)
  short_ttls:
    levels: [2]
    cast:
      zone: pick(z for z in all_zones if z.registration.use == 'production')
      ttl: pick(300, 600, 900)
    either: zone.frozen
    says:
      - "We're moving {zone} to new hosting next week. Where its A records have a TTL of more than {ttl} seconds, please lower it to {ttl}."
      - "Ahead of the failover test, no A record in {zone} should be cached for more than {ttl} seconds. Can you lower the longer ones to exactly that?"
    does: |
      records = [r for r in zone.records if r.kind == 'A' and r.ttl > ttl]
      assert len(records) > 0
      batch = changeset_open(zone)
      changeset_stage_ttl(batch, records, ttl)
      changeset_commit(batch)
  server_move:
    levels: [3]
    cast:
      old: pick(s for s in all_servers if s.status == 'in_service' and 2 <= len(r for r in all_records if r.value == s.address) <= 4)
      new: pick(s for s in all_servers if s.status == 'in_service' and s != old)
    either: any(r.zone.frozen for r in all_records if r.value == old.address)
    says:
      - "[We've moved|The network team has moved|Last night we moved] everything from {old} to {new}. Please repoint DNS [to match|accordingly|after the move]."
      - "{old} [is being switched off|goes back to the supplier|has a failing disk], and {new} [has taken over its sites|now serves the same content]. Could you [repoint the records|do the repointing]?"
      - "The server move from {old} to {new} [is finished|passed its checks|went well]. Can you repoint [our zones|whatever still uses the old address] [today|now|this morning]?"
    does: repointing(old, new)
  new_mail_provider:
    levels: [3]
    cast:
      zone: pick(all_zones)
    either: zone.frozen
    says:
      - "The mailboxes for {zone} [have been copied to|are ready at|now exist at] the new provider. Please [do|run|carry out] the mail cutover[| today| this morning]."
      - "{zone} is [next|the last one|due today] in [the email migration|our move to the new mail host]. Could you [make|handle|take care of] its mail cutover?"
      - "Can you do the mail cutover for {zone}? [The old contract ends this week|Its users have been warned|The new provider has verified it], and [we're ready on our side|IT has given the go-ahead|the test messages arrived]."
    does: mail_cutover(zone)
  campaign_over:
    levels: [3]
    cast:
      registration: pick(r for r in all_registrations if r.use == 'campaign' and not any(z.frozen for z in r.zones))
    says:
      - "The [promotion|competition|microsite] on {registration} [has ended|closed last week|is over]. Please park the domain[| for us| today]."
      - "[Nobody maintains|We've stopped using|No one looks after] {registration}, and [spammers are spoofing it|it still shows old prices|security has flagged it]. Could you park it?"
      - "Can you park {registration}? [The agency has taken the site down|We dropped that product|The rebrand made it redundant], and [its owners agree|the team has confirmed|no one uses its mail]."
    goes_with: [keep_it]
    does: parking(registration)
  renewals_due:
    levels: [4, 5]
    cast:
      team: pick(all_teams)
    says:
      - "The registrar keeps sending expiry warnings for domains that belong to {team}. Please do their renewal review."
      - "{team} wants to stop paying for names that nobody visits. Could you run the renewal review for them?"
    does: renewal_review(team)
  takeover_scare:
    levels: [4, 5]
    cast:
      team: pick(all_teams)
    either: any(z.frozen for r in team.registrations for z in r.zones if r.use == 'production')
    says:
      - "A researcher reported that one of our hostnames points at an address we gave up, and I doubt it's the only one. Please audit the {team} zones for dangling records."
      - "The data centre move retired a lot of servers that {team} used. Could you do the dangling record audit on their zones?"
    does: dangling(team)

invariants:
  - says: A zone has at most one open change set.
    each: zone
    holds: len(c for c in change_sets if c.status == 'open') <= 1
  - says: A committed change set is never empty.
    each: change_set
    holds: status == 'open' or len(changes) > 0
