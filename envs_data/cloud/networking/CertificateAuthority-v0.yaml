# Model-written. All people and records are made up.
format: 1
name: CertificateAuthority
title: the certificate authority
handbook: practice_statement
paging: offset
role: >
  You run a company's private certificate authority. A root signs policy CAs, they sign issuing CAs, and
  those sign 90-day certificates for hosts. An endpoint is a place where a certificate is installed.
  A host's certificate means its valid one. Requests come from service teams and from security.

tables:
  issuer:
    ids: "ca-******"
    rows:
      - {name: Corporate Root R1, tier: root}
      - {name: Services Policy P1, tier: policy, parent: 1}
      - {name: Workplace Policy P2, tier: policy, parent: 1}
      - {name: Services TLS G3, tier: issuing, parent: 2, generation: 3}
      - {name: Workplace TLS G3, tier: issuing, parent: 3, generation: 3}
      - {name: Edge TLS G2, tier: issuing, parent: 2, generation: 2, successor: 4}
      - {name: Platform TLS G2, tier: issuing, parent: 2, generation: 2, successor: 4}
      - {name: Data TLS G2, tier: issuing, parent: 2, generation: 2, successor: 4}
      - {name: Partner TLS G2, tier: issuing, parent: 2, generation: 2, successor: 4}
      - {name: Office TLS G2, tier: issuing, parent: 3, generation: 2, successor: 5}
      - {name: Depot TLS G2, tier: issuing, parent: 3, generation: 2, successor: 5}
      - {name: Lab TLS G2, tier: issuing, parent: 3, generation: 2, successor: 5}
    known_by: ["{name}", "the {name} CA"]
    again: that CA
    columns:
      name: text
      tier: {one_of: [root, policy, issuing]}
      parent: {ref: issuer, default: null, back: subordinates}
      successor: {ref: issuer, default: null, back: predecessors}
      generation: {type: integer, hidden: true}
      not_after: {type: date, is: "today + (between(3000, 4000) if tier == 'root' else between(1500, 2500) if tier == 'policy' else between(900, 1400) if generation == 3 else between(120, 600))"}
      status: {one_of: {active: 1, retired: 0}}
      crl_number: {type: integer, range: [40, 900]}
  team:
    ids: 31
    rows: [{name: Payments}, {name: Data Platform}, {name: Workplace IT}, {name: Mobile}, {name: Supply Chain}, {name: Customer Care}]
    known_by: ["the {name} team"]
    again: the team
    columns:
      name: text
  host:
    ids: 6001
    rows: {per: team, count: [6, 8]}
    known_by: ["{fqdn}"]
    again: that host
    columns:
      fqdn: {text: "[api|auth|files|reports|queue|portal|metrics|sync|admin|events|hooks|search].[eu|us|apac|uat|dr].[corp|svc].example", unique: true}
      team: {ref: team}
      port_80_open: {type: boolean, chance: 0.5}
      self_managed: {type: boolean, chance: 0.2}
      validated_until: {type: date, is: "today + (between(1, 25) if chance(0.45) else -between(1, 60))"}
  certificate:
    ids: "crt_**********"
    rows: {per: host, count: [1, 2]}
    known_by:
      - {says: "the certificate for {common_name}", where: status == 'valid'}
      - "the certificate with serial {serial}"
    again: the certificate
    columns:
      serial: {code: "4e:**:**:**:**:**"}
      host: {ref: host}
      common_name: {is: host.fqdn}
      issuer: {ref: issuer, is: pick(i for i in all_issuers if i.generation == 2)}
      status: {one_of: [valid, expired, revoked], is: "'valid' if this == first(host.certificates) else 'expired'"}
      not_after: {type: date, is: "today - between(62, 88) if status == 'expired' else today + (between(2, 30) if chance(0.7) else between(31, 85))"}
      revocation_reason: {one_of: {key_compromise: 1, cessation_of_operation: 1}, blank: 1}
      on_crl: {type: boolean, is: "False"}
      installs: {type: integer, computed: len(endpoints)}
  endpoint:
    ids: "ep-******"
    rows: {per: certificate, count: [0, 3], where: status == 'valid'}
    known_by: ["the endpoint {name}"]
    columns:
      name: {text: "[lb|ingress|proxy|gateway|waf]-[ams|fra|iad|sin]-{10-99}", unique: true}
      certificate: {ref: certificate}
      pinned: {type: boolean, chance: 0.1}
  order:
    ids: "ord_********"
    columns:
      host: {ref: host}
      issuer: {ref: issuer}
      status: {one_of: [pending, ready, issued]}
  challenge:
    ids: "chl_********"
    columns:
      order: {ref: order}
      method: {one_of: [http-01, dns-01]}
      status: {one_of: [pending, valid]}
  ticket:
    ids: 9101
    columns:
      team: {ref: team}
      certificate: {ref: certificate}
      message: note

tools:
  list_issuers: {search: issuer, by: [name, parent], page_size: 15}
  get_issuer: {get: issuer}
  list_teams: {search: team, by: [name]}
  find_hosts: {search: host, by: [fqdn, team]}
  get_host: {get: host}
  find_certificates: {search: certificate, by: [serial, common_name, host, issuer, status, not_after], sort: [not_after]}
  list_endpoints: {search: endpoint, by: [name, certificate]}
  list_challenges: {search: challenge, by: [order], requires: [order]}
  new_order:
    about: >
      Order a certificate for a host. The order is ready if the host's validation runs to today or later. Otherwise it is pending with two
      challenges, of which one must pass.
    args: {host: host, issuer: issuer}
    does: |
      assert issuer.tier == 'issuing' and issuer.status == 'active', "Only an active issuing CA takes orders."
      made = create("order", host=host, issuer=issuer, status='ready' if host.validated_until >= today else 'pending')
      if made.status == 'pending':
          create("challenge", order=made, method='http-01', status='pending')
          create("challenge", order=made, method='dns-01', status='pending')
      return made
    example:
      given: {host 1: {validated_until: 2025-03-09}, issuer 1: {tier: issuing, status: active}}
      call: {host: 1, issuer: 1}
      then: {order 1: {host: 1, issuer: 1, status: pending}, challenge 1: {order: 1, method: http-01, status: pending}, challenge 2: {order: 1, method: dns-01, status: pending}}
  answer_challenge:
    about: Publish a challenge's token and have it checked. The order becomes ready, and the host is validated for 30 days.
    args: {challenge: challenge}
    does: |
      assert challenge.order.status == 'pending', "This order needs no further challenge."
      assert challenge.method == 'dns-01' or challenge.order.host.port_80_open, "Connection refused on port 80."
      challenge.status = 'valid'
      challenge.order.status = 'ready'
      challenge.order.host.validated_until = today + 30
    example:
      given: {host 1: {}, order 1: {host: 1, status: pending}, challenge 1: {order: 1, method: dns-01, status: pending}}
      call: {challenge: 1}
      then: {challenge 1: {status: valid}, order 1: {status: ready}, host 1: {validated_until: 2025-04-09}}
  finalize_order:
    about: Issue a ready order's certificate, with a new key. It is not installed anywhere, and older certificates stay valid.
    args: {order: order}
    does: |
      assert order.status == 'ready', f"This order is {order.status}."
      assert order.issuer.status == 'active', "The CA has been retired."
      order.status = 'issued'
      return create("certificate", host=order.host, common_name=order.host.fqdn, issuer=order.issuer, status='valid', not_after=today + 90)
    example:
      given: {host 1: {fqdn: a.example}, issuer 1: {status: active}, order 1: {host: 1, issuer: 1, status: ready}}
      call: {order: 1}
      then: {order 1: {status: issued}, certificate 1: {host: 1, common_name: a.example, issuer: 1, status: valid, not_after: 2025-06-08}}
  install_certificate:
    about: Replace an endpoint's certificate with another valid one for the same host.
    args: {endpoint: endpoint, certificate: certificate}
    does: |
      assert certificate.status == 'valid', f"This certificate is {certificate.status}."
      assert certificate.host == endpoint.certificate.host, "The certificate does not match the endpoint's host name."
      endpoint.certificate = certificate
    example:
      given: {host 1: {}, certificate 1: {host: 1}, certificate 2: {host: 1, status: valid}, endpoint 1: {certificate: 1}}
      call: {endpoint: 1, certificate: 2}
      then: {endpoint 1: {certificate: 2}}
  remove_endpoint:
    about: Uninstall an endpoint's certificate and drop the endpoint from the inventory.
    args: {endpoint: endpoint}
    does: |
      name = endpoint.name
      delete(endpoint)
      return {'removed': name}
    example: {given: {endpoint 1: {name: lb-1}}, call: {endpoint: 1}, then: {endpoint 1: deleted}}
  revoke_certificate:
    about: Revoke a valid certificate. Clients learn of it only when its issuer's CRL is next published.
    args: {certificate: certificate, reason: certificate.revocation_reason}
    does: |
      assert certificate.status == 'valid', f"This certificate is already {certificate.status}."
      update(certificate, status='revoked', revocation_reason=reason)
    example:
      given: {certificate 1: {status: valid}}
      call: {certificate: 1, reason: key_compromise}
      then: {certificate 1: {status: revoked, revocation_reason: key_compromise}}
  publish_crl:
    about: Publish a CA's next revocation list, out of schedule, with everything that it has revoked so far.
    args: {issuer: issuer}
    does: |
      issuer.crl_number += 1
      for certificate in [c for c in issuer.certificates if c.status == 'revoked']:
          certificate.on_crl = True
    example:
      given: {issuer 1: {crl_number: 4}, certificate 1: {issuer: 1, status: revoked}, certificate 2: {issuer: 1, status: valid}}
      call: {issuer: 1}
      then: {issuer 1: {crl_number: 5}, certificate 1: {on_crl: true}}
  retire_issuer:
    about: Stop an issuing CA from signing certificates. Those that it has signed stay as they are.
    args: {issuer: issuer}
    does: |
      assert issuer.tier == 'issuing', "Only an issuing CA can be retired here."
      issuer.status = 'retired'
    example: {given: {issuer 1: {tier: issuing, status: active}}, call: {issuer: 1}, then: {issuer 1: {status: retired}}}
  open_ticket:
    about: Ask a team to act on a certificate.
    args: {team: team, certificate: certificate, message: note}
    does: return create("ticket", team=team, certificate=certificate, message=message)
    example: {given: {team 1: {}, certificate 1: {}}, call: {team: 1, certificate: 1, message: Renew}, then: {ticket 1: {team: 1, certificate: 1}}}

policy:
  pinned-endpoints:
    says: Do not install a certificate on a pinned endpoint, since its clients would be locked out. Other endpoints go ahead.
    forbids: {install_certificate: endpoint.pinned}
  no-revoking-in-use:
    says: Do not revoke a certificate that is still installed on an endpoint, except for key compromise.
    forbids: {revoke_certificate: reason != 'key_compromise' and certificate.installs > 0}

procedures:
  issuing:
    title: Issuing a certificate
    takes: {host: host, issuer: issuer}
    text: >
      Place the order. If it is pending, answer its http-01 challenge where the host has port 80 open, and otherwise its dns-01 challenge. Then finalize it.
    does: |
      placed = new_order(host, issuer)
      if placed.status == 'pending':
          method = 'http-01' if host.port_80_open else 'dns-01'
          answer_challenge(only(c for c in placed.challenges if c.method == method))
      return finalize_order(placed)
  renewing:
    title: Renewing a certificate
    takes: {old: certificate, issuer: issuer}
    text: >
      Issue a new certificate for the host as "Issuing a certificate" says, from the CA that signed the old one unless another is called for. Install it on each
      endpoint that has the old one. If any of them is pinned, open one ticket with the host's team about the old certificate. The old one is not revoked; it runs out.
      Leaving a pinned endpoint on the old one counts as a refusal, ticket or no ticket.
    does: |
      places = [e for e in old.endpoints]
      fresh = issuing(old.host, issuer)
      for place in places:
          install_certificate(place, fresh)
      if any(e.pinned for e in places):
          open_ticket(old.host.team, old)
      return fresh
  compromise:
    title: Key compromise
    takes: {old: certificate}
    text: >
      Replace the certificate as "Renewing a certificate" says, from the same CA and with the ticket if an endpoint is pinned. Then, even if some endpoint still
      has the old one, revoke it for key compromise and publish its CA's revocation list.
    does: |
      renewing(old, old.issuer)
      revoke_certificate(old, 'key_compromise')
      publish_crl(old.issuer)
  shutting_down:
    title: Shutting down a service
    takes: {old: certificate}
    text: >
      Remove every endpoint that has the host's valid certificate, pinned or not. Then revoke the certificate for cessation of operation, and publish its CA's revocation list.
    does: |
      for place in old.endpoints:
          remove_endpoint(place)
      revoke_certificate(old, 'cessation_of_operation')
      publish_crl(old.issuer)
  expiry_sweep:
    title: Expiry sweep
    takes: {team: team}
    text: >
      Take the valid certificates of the team's hosts that expire within 30 days, the 30th included. One that is installed nowhere is left to run out. For an installed one
      whose host is self-managed, only open a ticket with the team about it. Renew each of the others as "Renewing a certificate" says.
    does: |
      for old in [c for h in team.hosts for c in h.certificates if c.status == 'valid' and c.not_after <= today + 30]:
          if old.installs > 0:
              if old.host.self_managed:
                  open_ticket(team, old)
              else:
                  renewing(old, old.issuer)
  rollover:
    title: Retiring an issuing CA
    takes: {issuer: issuer}
    text: >
      Go through the CA's valid certificates. Revoke one that is installed nowhere at the start, for cessation of operation. For an installed one whose host is self-managed, only open a ticket
      with the host's team about it. Renew each of the others from the CA's successor, as "Renewing a certificate" says. Then retire the CA and publish its revocation list once.
    does: |
      for old in [c for c in issuer.certificates if c.status == 'valid']:
          if old.installs == 0:
              revoke_certificate(old, 'cessation_of_operation')
          elif old.host.self_managed:
              open_ticket(old.host.team, old)
          else:
              renewing(old, issuer.successor)
      retire_issuer(issuer)
      publish_crl(issuer)

scenarios:
  last_expiry:
    levels: [1]
    means: deadline
    cast:
      issuer: pick(i for i in all_issuers if len(c for c in i.certificates if c.status == 'valid') > 1)
    says:
      - "We'd like to switch off the signing hardware behind {issuer} once nothing depends on it. On what date does the last of the valid certificates it has issued expire?"
      - "I want to know how long we must keep {issuer} running. What is the latest expiry date among the valid certificates it has signed?"
    does: return max(c.not_after for c in issuer.certificates if c.status == 'valid')
  consolidated:
    levels: [2]
    cast:
      host: pick(h for h in all_hosts if any(c.installs >= 2 for c in h.certificates))
      kept: pick(e for c in host.certificates for e in c.endpoints)
    says:
      - "All traffic for {host} now goes through {kept}. Please remove the other endpoints that have its certificate; the scanner keeps alerting on them."
      - "We've scrapped every box that served {host} except {kept}. Can you take the others out of the inventory?"
    does: |
      for place in [e for e in kept.certificate.endpoints if e != kept]:
          remove_endpoint(place)
  stale_list:
    levels: [1]
    cast:
      issuer: pick(i for i in all_issuers if i.tier == 'issuing')
    says:
      - "The VPN is complaining about a stale revocation list from {issuer}. Please publish a fresh one and tell me its number, so I can check that the VPN picks it up."
      - "Could you push out a new CRL for {issuer}? The auditors are watching, and want the number of the new list."
    does: |
      publish_crl(issuer)
      return issuer.crl_number
  not_needed:
    levels: [2]
    cast:
      certificate: pick(c for c in all_certificates if c.status == 'valid')
    either: certificate.installs > 0
    says:
      - "I believe {certificate} is left over from a trial. Please revoke it for cessation of operation, and leave the rest as it is. On what date does the CA that signed it expire? I have to note that on the ticket."
      - "We think {certificate} is no longer used, so please revoke it as cessation of operation; leave the endpoints and the CRL alone. For the asset register, I also need the expiry date of the CA that signed it."
    does: |
      expiry = certificate.issuer.not_after
      revoke_certificate(certificate, 'cessation_of_operation')
      return expiry
  trust_bundle:
    levels: [2]
    means: deadline
    cast:
      certificate: pick(c for c in all_certificates if c.status == 'valid')
    says:
      - "A partner has hard-coded the policy CA above {certificate} as their trust anchor. On what date does that policy CA expire?"
      - "We're baking the policy CA from the chain of {certificate} into some firmware. When does that CA run out?"
    also:
      - "A partner trusts only the policy CA above {certificate}. On what date does that policy CA expire?"
      - "For our notes, when does the policy CA in the chain of {certificate} run out?"
    does: return certificate.issuer.parent.not_after
  expiring:
    levels: [3]
    cast:
      old: pick(c for c in all_certificates if c.status == 'valid' and c.installs > 0 and c.not_after <= today + 30 and not c.host.self_managed)
    either: any(e.pinned for e in old.endpoints)
    says:
      - "[Monitoring|The uptime checker|A customer] [warns|says|has noticed] that {old} [expires soon|is close to expiry|has under a month left]. Please renew it."
      - "Could you renew {old}? [I'm away|We have a change freeze|The whole team is out] when it runs out, and [I don't want an outage|last time it lapsed|I'd like it done early]."
      - "[Before it slips my mind|While things are quiet|Ahead of the audit], please renew {old} and [get the new one in place|roll the new one out|put the new one live]."
    goes_with: [trust_bundle]
    does: renewing(old, old.issuer)
  leaked:
    levels: [3]
    cast:
      old: pick(c for c in all_certificates if c.status == 'valid' and c.installs > 0)
    either: any(e.pinned for e in old.endpoints)
    says:
      - "The private key of {old} [was pushed to a public repository|turned up in a support bundle|was on a stolen laptop]. Please [handle|treat|deal with] it as a key compromise[| right away| now]."
      - "[Security|Our incident lead|The forensics firm] has [confirmed|declared] a key compromise for {old}. Could you [take it from here|do what's needed|run the response]?"
      - "We have a key compromise: someone [sent|emailed|forwarded] the key of {old} [outside the company|to a vendor by mistake]. Can you [sort it out|act on it|contain it] [urgently|this morning]?"
    goes_with: [trust_bundle]
    does: compromise(old)
  service_gone:
    levels: [3]
    cast:
      host: pick(h for h in all_hosts if any(c.installs >= 2 for c in h.certificates))
    says:
      - "We're shutting down the service at {host}, as [it has been replaced|its last user has left|the contract has ended]. Please [do|handle|take care of] the [certificate|CA] side."
      - "The service on {host} [was shut down yesterday|shuts down today|has been shut down for good]. Could you [clear up|tidy up] after it [as we normally do|the usual way|properly]?"
      - "[Our architect|The product owner|The change board] has [approved|signed off on] shutting down the service at {host}. Can you [see to|deal with|wind up] its certificate and endpoints?"
    does: shutting_down(only(c for c in host.certificates if c.status == 'valid'))
  before_the_freeze:
    levels: [4, 5]
    cast:
      team: pick(all_teams)
    either: any(e.pinned for h in team.hosts if not h.self_managed for c in h.certificates if c.not_after <= today + 30 for e in c.endpoints)
    says:
      - "{team} goes into a change freeze next week. Please run the expiry sweep on their certificates before then."
      - "An expired certificate caused an outage for {team} last quarter. Could you do their expiry sweep, so that it doesn't happen again?"
    does: expiry_sweep(team)
  old_generation:
    levels: [4, 5]
    cast:
      issuer: pick(i for i in all_issuers if i.generation == 2 and len(c for c in i.certificates if c.status == 'valid') >= 4)
    either: any(e.pinned for c in issuer.certificates if not c.host.self_managed for e in c.endpoints)
    says:
      - "Please retire {issuer}. The hardware that holds its signing key is going out of support."
      - "The PKI board has voted to retire {issuer} in favour of its successor. Could you carry that out, certificates and all?"
    does: rollover(issuer)

invariants:
  - says: A certificate has a revocation reason exactly when it is revoked, and only then can it be on a revocation list.
    each: certificate
    holds: (revocation_reason is not None) == (status == 'revoked') and (not on_crl or status == 'revoked')
  - says: Only issuing CAs sign host certificates, and none outlives its CA.
    each: certificate
    holds: issuer.tier == 'issuing' and not_after <= issuer.not_after
  - says: At most one challenge of an order passes.
    each: order
    holds: len(c for c in challenges if c.status == 'valid') <= 1
