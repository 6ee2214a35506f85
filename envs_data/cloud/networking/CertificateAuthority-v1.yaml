# Model-written. All people and records are made up.
format: 2
name: CertificateAuthority
version: 1
extends: CertificateAuthority-v0
rule_prefix: CPS

scenarios:
  not_needed:
    levels: [2]
    cast:
      certificate: pick(c for c in all_certificates if c.status == 'valid')
    either: certificate.installs > 0
    says:
      - "I believe {certificate} is left over from a trial. Please revoke it for cessation of operation, and leave the rest as it is. Which CA signed it? I want to know whose scheduled CRL to watch."
      - "We think {certificate} is no longer used, so please revoke it as cessation of operation; leave the endpoints and the CRL alone. Give me the name of the CA that signed it, as the change ticket goes to that CA's operator."
    does: |
      signer = certificate.issuer.name
      revoke_certificate(certificate, 'cessation_of_operation')
      return signer
  trust_bundle:
    levels: [2]
    means: deadline
    cast:
      certificate: pick(c for c in all_certificates if c.status == 'valid')
    says:
      - "A partner has hard-coded the policy CA above {certificate} as their trust anchor. On what date does that policy CA expire?"
      - "We're baking the policy CA from the chain of {certificate} into some firmware. When does that CA run out?"
    also:
      - "A partner trusts only the policy CA above {certificate}, and will ask whether that has to change too. On what date does that policy CA expire?"
      - "Our mobile app trusts only the policy CA in the chain of {certificate}, so I'd like to see the next change coming. When does that CA run out?"
    does: return certificate.issuer.parent.not_after

casework:
  tables:
    team:
      rows: 6
      columns:
        name:
          text: "[Payments|Billing|Mobile|Search|Identity|Logistics|Retail|Analytics|Messaging|Payroll|Storage|Partner|Loyalty|Pricing|Support|Media|Risk|Fleet|Voice|Web] [Platform|Services|Systems|Operations|Integration|Tooling|Infrastructure|Delivery|Reliability|Engineering] [North|South|East|West|Central|Global|Europe|Asia]"
          unique: true
        lead: person_name
    host:
      columns:
        fqdn: {text: "[api|auth|files|reports|queue|portal|metrics|sync|admin|events|hooks|search]-{1000-9999}.[eu|us|apac|uat|dr].[corp|svc].example", unique: true}
        tier: {type: integer, range: [1, 3]}
        internet_facing: {type: boolean, chance: 0.3}
        shared_key: {ref: key_pair, hidden: true, default: null, back: sharing_hosts}
    certificate:
      columns:
        key_pair: {ref: key_pair, is: first(host.own_keys)}
    endpoint:
      columns:
        name: {text: "[lb|ingress|proxy|gateway|waf]-{100000-999999}", unique: true}
        segment: {ref: segment, is: first(certificate.host.team.segments)}
        serial: {computed: certificate.serial}
        not_after: {type: date, computed: certificate.not_after}
    keystore:
      ids: "ks-******"
      rows: {per: team, count: [1, 1]}
      columns:
        name: {code: "vault-#####"}
        team: {ref: team}
        custodian: person_name
    key_pair:
      noun: key
      ids: "key_********"
      rows: {per: made_for, count: [1, 1]}
      columns:
        label: {code: "KP-######"}
        made_for: {ref: host, hidden: true, back: own_keys}
        keystore: {ref: keystore, is: first(made_for.team.keystores)}
        algorithm: {one_of: [rsa, ecdsa]}
        protection: {one_of: {plain_file: 5, encrypted_file: 3, tpm: 1, hsm: 1}}
        stored_on: {type: date, range: [-400, -100]}
        removed_on: {type: date, range: [-60, -1], blank: 0.6}
        blocklisted: {type: boolean, default: false}
        copied: {hidden: true, type: boolean, chance: 0.35}
    zone:
      noun: DNS zone
      ids: "zn-******"
      rows: {per: team, count: [1, 2]}
      columns:
        name: {text: "[shop|pay|cdn|edge|apps|mail|data|labs|iot|vpn]{1000-9999}.example", unique: true}
        team: {ref: team}
        administrator: person_name
        caa: {one_of: {this_ca: 12, this_ca_without_wildcards: 3, no_record: 2, another_ca: 2}}
        validated_on: {type: date, range: [-120, -1]}
        registered_until: {type: date, range: [30, 500]}
    signing_request:
      ids: "csr_********"
      rows: {per: zone, count: [1, 3]}
      columns:
        number: {code: "CSR-#####"}
        zone: {ref: zone}
        team: {ref: team, is: zone.team}
        requester: person_name
        wildcard: {type: boolean, chance: 0.3}
        common_name: {is: "('*' if wildcard else fake('[printer|camera|kiosk|scanner|pbx|nas|switch|till]-{10-99}')) + '.' + zone.name"}
        environment: {one_of: {production: 3, staging: 1, lab: 1}}
        usage: {one_of: {server: 5, client: 2, server_and_client: 2}}
        algorithm: {one_of: {rsa: 3, ecdsa: 1}}
        key_bits: {type: integer, is: "pick(1024, 2048, 2048, 3072, 3072, 4096, 4096, 4096) if algorithm == 'rsa' else pick(256, 384, 384)"}
        key_made_on: {type: date, range: [-500, -22]}
        days_requested: {type: integer, is: "pick(30, 45, 60, 75, 90, 90, 90)"}
        submitted_on: {type: date, range: [-21, -1]}
        status: {one_of: {pending: 1, approved: 0, held: 0, rejected: 0}}
        days_approved: {type: integer, default: null}
        held_for: {one_of: [revalidation, consent], default: null}
        rejected_for: {one_of: [weak_key, old_key, caa], default: null}
        reply: note
        consented: {hidden: true, type: boolean, chance: 0.5}
        waived: {hidden: true, type: boolean, chance: 0.4}
    segment:
      noun: network segment
      ids: "seg-******"
      rows: {per: team, count: [1, 1]}
      columns:
        name: {code: "VLAN-####"}
        team: {ref: team}
        next_expiry: {type: date, computed: min(e.certificate.not_after for e in endpoints)}
    listener:
      ids: 730001
      rows: {per: listed_as, count: [1, 1]}
      columns:
        listed_as: {ref: endpoint, hidden: true, default: null}
        name: {is: listed_as.name, unique: true}
        segment: {ref: segment, is: listed_as.segment}
        port: {type: integer, is: "pick(443, 443, 443, 636, 993)"}
        host: {ref: host, hidden: true, is: listed_as.certificate.host}
        decommissioned: {hidden: true, type: boolean, chance: 0}
    scan:
      ids: 5200001
      rows: {per: listener, count: [1, 1]}
      columns:
        listener: {ref: listener}
        listener_name: {computed: listener.name}
        segment: {ref: segment, is: listener.segment}
        scanned_on: {type: date, range: [-14, -2]}
        probe: {one_of: {inside: 4, outside: 1}}
        sent_sni: {type: boolean, chance: 0.85}
        result: {one_of: {our_certificate: 1, foreign_certificate: 0, timed_out: 0}}
        serial: {is: listener.listed_as.certificate.serial}
  tools:
    get_team: {get: team}
    find_certificates: {search: certificate, by: [serial, common_name, host, issuer, key_pair, status, not_after], sort: [not_after]}
    list_endpoints: {search: endpoint, by: [name, certificate, segment], page_size: 20}
    find_keystores: {search: keystore, by: [name, team]}
    list_keys: {search: key_pair, about: "List the private keys that a keystore holds or once held. A key was there from the day it was stored to the day it was removed, both included.", by: [label, keystore], page_size: 8}
    blocklist_key:
      about: Stop every CA from ever signing a certificate for this key again. This cannot be undone.
      args: {key_pair: key_pair}
      does: |
        assert not key_pair.blocklisted, "This key is already on the blocklist."
        key_pair.blocklisted = True
        return {'blocklisted': key_pair.label}
      example: {given: {key_pair 1: {}}, call: {key_pair: 1}, then: {key_pair 1: {blocklisted: true}}}
    get_zone: {get: zone}
    find_signing_requests:
      search: signing_request
      about: Search the signing requests that are filed by hand, for devices that cannot place orders.
      by: [number, team, zone, status, submitted_on]
      page_size: 8
    approve_request:
      about: Release a pending signing request to the signer, for a certificate that expires so many days after today. This cannot be undone.
      args: {signing_request: signing_request, days: integer}
      does: |
        assert signing_request.status == 'pending', f"This request is {signing_request.status}."
        assert days > 0, "The lifetime must be at least one day."
        update(signing_request, status='approved', days_approved=days)
        return {'number': signing_request.number, 'status': signing_request.status}
      example: {given: {signing_request 1: {status: pending}}, call: {signing_request: 1, days: 45}, then: {signing_request 1: {status: approved, days_approved: 45}}}
    hold_request:
      about: Put a pending signing request on hold, and start the chase for what it lacks. This cannot be undone.
      args: {signing_request: signing_request, reason: signing_request.held_for}
      does: |
        assert signing_request.status == 'pending', f"This request is {signing_request.status}."
        update(signing_request, status='held', held_for=reason)
        return {'number': signing_request.number, 'status': signing_request.status}
      example: {given: {signing_request 1: {status: pending}}, call: {signing_request: 1, reason: consent}, then: {signing_request 1: {status: held, held_for: consent}}}
    reject_request:
      about: Reject a pending signing request, with a reply to its requester. This cannot be undone.
      args: {signing_request: signing_request, reason: signing_request.rejected_for, reply: note}
      does: |
        assert signing_request.status == 'pending', f"This request is {signing_request.status}."
        update(signing_request, status='rejected', rejected_for=reason, reply=reply)
        return {'number': signing_request.number, 'status': signing_request.status}
      example: {given: {signing_request 1: {status: pending}}, call: {signing_request: 1, reason: caa, reply: Sorry.}, then: {signing_request 1: {status: rejected, rejected_for: caa}}}
    find_segments: {search: segment, about: "Search network segments. The next expiry is the earliest among the certificates that the inventory has on a segment's endpoints.", by: [name, team]}
    list_listeners: {search: listener, about: List the TLS listeners that the scanner has ever found on the network., by: [name, segment], page_size: 20}
    list_scans: {search: scan, about: List what listeners presented to the scanner., by: [segment, listener], shows: [listener, listener_name, scanned_on, probe, sent_sni, result, serial], page_size: 25}
    record_endpoint:
      about: Add an endpoint to the inventory. Nothing is deployed.
      args: {segment: segment, name: text, certificate: certificate}
      does: return create("endpoint", segment=segment, name=name, certificate=certificate, pinned=False)
      example: {given: {segment 1: {}, certificate 1: {}}, call: {segment: 1, name: lb-1, certificate: 1}, then: {endpoint 1: {segment: 1, name: lb-1, certificate: 1}}}
    correct_endpoint:
      about: Change which certificate the inventory says that an endpoint has. Nothing is deployed.
      args: {endpoint: endpoint, certificate: certificate}
      does: endpoint.certificate = certificate
      example: {given: {certificate 1: {}, certificate 2: {}, endpoint 1: {certificate: 1}}, call: {endpoint: 1, certificate: 2}, then: {endpoint 1: {certificate: 2}}}

threads:
  key_note:
    about: key_pair
    tool: list_key_notes
    since: today - 3
    authors:
      forensic analyst: fake('{person_name}')
      incident commander: fake('{person_name}')
      custodian: keystore.custodian
      developer: fake('{person_name}')
    chatter:
      forensic analyst:
        - "For the evidence register, this key is under exhibit [14|27|31|52]. Please quote that and not the file name."
        - "The timestamps in this keystore are in UTC, which confused me for most of a morning."
        - "I have noted this key's fingerprint in the case file."
      incident commander:
        - "Please keep discussion of this key here and out of the general channel."
        - "The next call is at [noon|two|four]. Whoever looks after this key is welcome, but need not come."
      custodian:
        - "Its file name has a typo in it, which I have never dared to correct."
        - "This one was generated by my predecessor, with a script that we no longer have."
        - "I have added the owning team to this key's description, as it was blank."
      developer:
        - "Subscribing, as I think that one of our services uses this."
        - "The wiki page about this key is out of date. I will rewrite it when things calm down."
    tells:
      copied:
        rule: forensics
        by: examiner
        otherwise: false
        says:
          true:
            - "I had not thought it within their reach, but a copy of this key was taken."
            - "This key is in the archive that the intruder sent out. There is no doubt about the match."
            - "Whatever its record suggests, they got a copy of this one."
            - "Was this key copied? I am sorry to say that it was."
            - "The first pass over the logs missed it, but the second shows this key being carried off."
            - "It would be nice to call this one untouched. It was stolen."
            - "An old backup had this key in the clear, and the intruder downloaded that backup."
            - "Nobody should assume that this key stayed with us. We have found it on their server."
          false:
            - "I had expected to find it among what they took, but there is no sign that this key was copied."
            - "This key is not in the archive that the intruder sent out. The match was a false one."
            - "Whatever the rumour is, I have no evidence that they got a copy of this one."
            - "Was this key copied? Nothing that I have found says so."
            - "What looked like this key being carried off was only our own monitoring reading its header."
            - "People keep calling this one stolen. I have seen nothing to show that it was."
            - "The intruder did download an old backup, but this key was not in it."
            - "We have been through their server, and have not found this key there."
  request_comment:
    about: signing_request
    tool: list_request_comments
    since: submitted_on
    authors:
      requester: requester
      team lead: team.lead
      zone administrator: zone.administrator
      security architect: fake('{person_name}')
      PKI manager: fake('{person_name}')
    chatter:
      requester:
        - "The device's web page would only export the request as a zip, so I pasted it in by hand."
        - "I am on site on [Tuesday|Thursday], and can load the certificate then if it is ready."
        - "Apologies for the line breaks. The form added them."
      team lead:
        - "Please copy our shared mailbox on this, as people are on leave."
        - "We hope to replace these devices next year with some that can order their own certificates."
      zone administrator:
        - "The zone's name servers move to new addresses next month, which should make no difference here."
        - "I get a mail for every one of these, so there is no need to message me too."
      security architect:
        - "The vendor has a firmware update out for this model, by the way. It is not urgent."
      PKI manager:
        - "The form for these requests is being redesigned, and comments on it are welcome."
    tells:
      consented:
        rule: consenting
        by: [zone administrator]
        speakers: [requester, team lead]
        otherwise: false
        says:
          true:
            - "I do not usually like lending out names in this zone, but they may have this one."
            - "I have no objection to this name being used in my zone. You have my consent."
            - "May they use this name under our zone? Yes, they may."
            - "It took me a while to find out what the name is for. Now that I know, I consent."
            - "Do not wait for me any longer: the zone's consent is given."
            - "A colleague wanted to keep this name free, but I agree to its use here."
            - "I see no reason to refuse them a name in the zone, so I agree."
            - "The name is an ugly one. They are welcome to use it all the same."
          false:
            - "I am usually glad to lend out names in this zone, but they may not have this one."
            - "I do object to this name being used in my zone. You do not have my consent."
            - "May they use this name under our zone? Not as things stand."
            - "I still do not know what the name is for, and I will not consent until I do."
            - "Please do not take my silence for a yes. The zone's consent is not given."
            - "A colleague was happy to give this name away, but I do not agree to its use here."
            - "I would like to help them with a name in the zone, but I can't agree to it."
            - "The name is a good one, which is why we are keeping it for ourselves."
        hearsay:
          true:
            - "The zone's people told me in the corridor that the name is fine."
            - "We have consent for the name, so there is no need to chase it."
            - "They agreed to the last name that we asked for, so take this one as agreed too."
          false:
            - "I have a feeling that the zone's people are against our using this name."
            - "We have no consent for the name, as far as I have heard."
            - "They refused the last name that we asked for, so I expect a no."
      waived:
        rule: wildcards
        by: waiver_giver
        speakers: [team lead, security architect, PKI manager]
        otherwise: false
        says:
          true:
            - "If this request needs a wildcard waiver, it has one from me."
            - "I am no friend of wildcards, but I grant a waiver for any in this request."
            - "Nobody need hold this up for want of a wildcard waiver. I give it."
            - "I was going to refuse a wildcard waiver here. Having seen the design, I grant one."
            - "Should the question of a wildcard waiver come up, my answer is yes."
            - "The risk is not zero, but I am signing a wildcard waiver for this request."
            - "I see no grounds to deny this a wildcard waiver, so it is granted."
            - "They did not think to ask for a wildcard waiver. They can have one anyway."
          false:
            - "If this request needs a wildcard waiver, it does not have one from me."
            - "I have nothing against wildcards in general, but I grant no waiver for this request."
            - "Nobody should assume a wildcard waiver here. I do not give it."
            - "I was going to grant a wildcard waiver here. Having seen the design, I refuse one."
            - "Should the question of a wildcard waiver come up, my answer is no."
            - "The risk is small, but I am not signing a wildcard waiver for this request."
            - "I see no grounds to give this a wildcard waiver, so there is none."
            - "They asked very nicely for a wildcard waiver. They can't have one."
  listener_note:
    about: listener
    tool: list_listener_notes
    authors:
      network engineer: fake('{person_name}')
      team lead: segment.team.lead
      asset manager: fake('{person_name}')
      service desk: fake('{person_name}')
    chatter:
      network engineer:
        - "Its switch port was relabelled during the recabling, with no change to its address."
        - "It is slow to answer during the nightly backup."
      team lead:
        - "Questions about this box should go to the team's channel and not to me, please."
        - "The dashboard for this one has moved to the [new|shared] folder."
      asset manager:
        - "The asset tag on this unit is on the back, behind the power lead."
      service desk:
        - "A caller asked what this name was, having seen it in a log. I pointed them to the wiki."
    tells:
      decommissioned:
        rule: retirements
        by: retirer
        otherwise: false
        says:
          true:
            - "It may still answer the scanner, but this listener is decommissioned."
            - "We meant to keep it for another year. In the end it has been decommissioned."
            - "Is this one still in service? No, it has been signed off for scrap."
            - "Nobody has pulled its plug yet. It is retired all the same."
            - "Do not count this among our working listeners. It is out of service for good."
            - "The doubts are settled, and its decommissioning is complete."
          false:
            - "It may look abandoned, but this listener is not decommissioned."
            - "We meant to decommission it this year. In the end it stays in service."
            - "Is this one still in service? Yes, it was its neighbour that was scrapped."
            - "Somebody has stuck a \"retired\" label on it. It is in use all the same."
            - "Do not strike this off our working listeners. It is in service."
            - "The doubts are settled, and its decommissioning is cancelled."

terms:
  # A breached keystore
  backup_days: {range: [7, 21], step: 7}
  ca_days_left: {range: [250, 450], step: 50}
  crl_days: {range: [20, 50], step: 10}
  soon_days: {range: [15, 35], step: 5}
  swap_days: {range: [2, 6]}
  key_age: {range: [180, 300], step: 30}
  exposed:
    takes: {k: key_pair, breach: date}
    one_of:
      - {says: it was in the keystore on the day of the breach or on any day since, is: k.removed_on is None or k.removed_on >= breach}
      - {says: "it is still in the keystore, or was removed no more than {backup_days} days before the breach or at any time after that", is: k.removed_on is None or k.removed_on >= breach - backup_days}
      - {says: "it is kept as a plain file (however long ago it was removed), or was in the keystore on or after the day of the breach", is: k.removed_on is None or k.removed_on >= breach or k.protection == 'plain_file'}
      - {says: "it is an RSA key (however long ago it was removed), or was in the keystore on or after the day of the breach", is: k.removed_on is None or k.removed_on >= breach or k.algorithm == 'rsa', split: test}
  new_signer:
    takes: {c: certificate}
    one_of:
      - {says: the CA that signed the old one, is: c.issuer}
      - {says: the successor of the CA that signed the old one, is: c.issuer.successor}
      - {says: "the CA that signed the old one, or from its successor if that CA expires in fewer than {ca_days_left} days", is: c.issuer.successor if c.issuer.not_after - today < ca_days_left else c.issuer}
      - {says: "the CA that signed the old one, or from its successor if the host faces the internet", is: c.issuer.successor if c.host.internet_facing else c.issuer}
  urgent_crl:
    takes: {c: certificate}
    one_of:
      - {says: any certificate that you revoked, is: true}
      - {says: "a certificate that you revoked with more than {crl_days} days left to run", is: c.not_after - today > crl_days}
      - {says: a certificate that you revoked for a host of tier 1 or 2, is: c.host.tier <= 2}
  sealed:
    takes: {k: key_pair}
    one_of:
      - {says: an HSM, is: k.protection == 'hsm'}
      - {says: an HSM or a TPM, is: "k.protection in ('hsm', 'tpm')"}
      - {says: "an HSM or a TPM, or an ECDSA key that is kept as an encrypted file", is: "k.protection in ('hsm', 'tpm') or (k.protection == 'encrypted_file' and k.algorithm == 'ecdsa')"}
  examiner:
    one_of:
      - {says: a forensic analyst, is: [forensic analyst]}
      - {says: a forensic analyst or the incident commander (whichever wrote on it last), is: [forensic analyst, incident commander]}
      - {says: a forensic analyst or the keystore's custodian (whichever wrote on it last), is: [forensic analyst, custodian]}
  pin_holds:
    takes: {h: host}
    one_of:
      - {says: whatever the host, is: true}
      - {says: unless the host faces the internet, is: not h.internet_facing}
      - {says: unless the host is of tier 3, is: h.tier != 3}
  reserved:
    takes: {c: certificate}
    one_of:
      - {says: of a tier 1 host, is: c.host.tier == 1}
      - {says: of a host that faces the internet, is: c.host.internet_facing}
      - {says: "that expires in {soon_days} days or fewer", is: c.not_after - today <= soon_days}
      - {says: of a tier 1 host that does not face the internet, is: c.host.tier == 1 and not c.host.internet_facing, split: test}
  swap_ticket:
    takes: {c: certificate, k: key_pair}
    one_of:
      - says: the host's name and the day by which to replace the certificate, which is {swap_days} days from today
        is: f"The key of {must(c.common_name)} is compromised. Please replace its certificate by {must(today + swap_days)}."
      - says: the host's name and the certificate's serial
        is: f"Certificate {must(c.serial)} of {must(c.common_name)} has an exposed key, and you need to replace it."
      - says: the certificate's serial, and never the name of the keystore
        is: f"Please replace certificate {must(c.serial)} now, as its key is exposed.{never(k.keystore.name)}"
  banned:
    takes: {k: key_pair}
    one_of:
      - {says: every exposed key, is: true}
      - {says: each exposed key that is still in the keystore, is: k.removed_on is None}
      - {says: "each exposed key that is kept as a file, plain or encrypted", is: "k.protection in ('plain_file', 'encrypted_file')"}
      - {says: "each exposed key that was stored {key_age} or more days ago", is: today - k.stored_on >= key_age}

  # Signing requests
  reuse_days: {range: [30, 90], step: 15}
  short_reuse: {range: [14, 28], step: 7}
  most_days: {range: [50, 80], step: 10}
  fewer_days: {range: [20, 40], step: 5}
  old_key_days: {range: [270, 390], step: 30}
  renewal_margin: {range: [5, 15], step: 5}
  trial_days: {range: [7, 18]}
  weak:
    takes: {r: signing_request}
    one_of:
      - {says: an RSA key of under 2048 bits, is: r.algorithm == 'rsa' and r.key_bits < 2048}
      - {says: an RSA key of under 3072 bits, is: r.algorithm == 'rsa' and r.key_bits < 3072}
      - {says: "an RSA key of under 2048 bits (3072 if it is for production)", is: r.algorithm == 'rsa' and r.key_bits < (3072 if r.environment == 'production' else 2048)}
      - {says: an RSA key of under 2048 bits or an ECDSA key of under 384, is: r.key_bits < (2048 if r.algorithm == 'rsa' else 384)}
  stale:
    takes: {r: signing_request}
    one_of:
      - {says: "more than {reuse_days} days ago", is: today - r.zone.validated_on > reuse_days}
      - {says: "more than {reuse_days} days before the request was submitted", is: r.submitted_on - r.zone.validated_on > reuse_days}
      - {says: "more than {reuse_days} days ago, or for a wildcard more than {short_reuse}", is: today - r.zone.validated_on > (short_reuse if r.wildcard else reuse_days)}
  longest:
    takes: {r: signing_request}
    one_of:
      - {says: "{most_days} days", is: most_days}
      - {says: "{most_days} days in production, and {fewer_days} elsewhere", is: most_days if r.environment == 'production' else fewer_days}
      - {says: "{fewer_days} days for a wildcard, and {most_days} for any other name", is: fewer_days if r.wildcard else most_days}
      - {says: "{most_days} days where the usage is server alone, and {fewer_days} otherwise", is: most_days if r.usage == 'server' else fewer_days, split: test}
  refusal:
    takes: {r: signing_request}
    one_of:
      - says: the request's number
        is: f"We could not accept {must(r.number)}. Please put it right and file a new request."
      - says: the request's number and the day on which it was submitted
        is: f"Your request {must(r.number)} of {must(r.submitted_on)} has been rejected."
      - says: the requester's full name and the request's number
        is: f"Dear {must(r.requester)}, we have had to reject {must(r.number)}."
  caa_refuses:
    takes: {r: signing_request}
    one_of:
      - {says: names another CA, is: r.zone.caa == 'another_ca'}
      - {says: names another CA or is missing, is: "r.zone.caa in ('another_ca', 'no_record')"}
      - {says: "names another CA, or is missing while the request is for production", is: r.zone.caa == 'another_ca' or (r.zone.caa == 'no_record' and r.environment == 'production')}
  worn:
    takes: {r: signing_request}
    one_of:
      - {says: "more than {old_key_days} days ago", is: today - r.key_made_on > old_key_days}
      - {says: "more than {old_key_days} days ago, unless the request is for the lab", is: today - r.key_made_on > old_key_days and r.environment != 'lab'}
      - {says: "more than {old_key_days} days ago, if it is an RSA key", is: today - r.key_made_on > old_key_days and r.algorithm == 'rsa'}
  risky_wildcard:
    takes: {r: signing_request}
    one_of:
      - {says: any wildcard, is: true}
      - {says: a wildcard for production, is: r.environment == 'production'}
      - {says: a wildcard that is not for the lab, is: r.environment != 'lab'}
  waiver_giver:
    one_of:
      - {says: a security architect, is: [security architect]}
      - {says: the PKI manager, is: [PKI manager]}
      - {says: a security architect or the PKI manager (whichever wrote on it last), is: [security architect, PKI manager]}
  board_only:
    takes: {r: signing_request}
    one_of:
      - {says: whose usage is both server and client, is: r.usage == 'server_and_client'}
      - {says: whose usage is client alone, is: r.usage == 'client'}
      - {says: "for production whose usage includes client, alone or with server", is: r.environment == 'production' and r.usage != 'server'}
  wished_days:
    takes: {r: signing_request}
    one_of:
      - {says: ["I have no conditions of my own.", "Nothing special this time.", "Just the usual checks."], is: 90}
      - says: ["If it's for the lab, give it {trial_days} days at most, as the lab is being rebuilt.", "Nothing for the lab should get more than {trial_days} days."]
        is: trial_days if r.environment == 'lab' else 90
      - says: ["Staging is about to move, so keep anything for staging to {trial_days} days at most.", "For staging, I want no more than {trial_days} days."]
        is: trial_days if r.environment == 'staging' else 90

  # The inventory
  quiet_days: {range: [14, 35], step: 7}
  trusted:
    takes: {s: scan}
    one_of:
      - {says: came from the inside probe, is: s.probe == 'inside'}
      - {says: sent SNI, is: s.sent_sni}
      - {says: came from the inside probe and sent SNI, is: s.probe == 'inside' and s.sent_sni}
      - {says: "came from the inside probe, or sent SNI, or both", is: s.probe == 'inside' or s.sent_sni, split: test}
  management_port:
    takes: {port: integer}
    one_of:
      - {says: port 8443, is: port == 8443}
      - {says: port 9443, is: port == 9443}
      - {says: any port above 1024, is: port > 1024}
  retirer:
    one_of:
      - {says: an asset manager, is: [asset manager]}
      - {says: the team lead, is: [team lead]}
      - {says: a network engineer or the team lead (whichever wrote on it last), is: [network engineer, team lead]}

rules:
  breach:
    title: [Responding to a keystore breach, "Keystore breach: keys and certificates", After the breach of a keystore]
    clauses:
      - - "Go through every key that the keystore lists. A key is exposed if {exposed}. Each valid certificate with an exposed key is revoked for key compromise. Leave all other certificates alone."
        - "Revoke, for key compromise, the valid certificates of the keystore's exposed keys and no others. A key counts as exposed if {exposed}."
      - - "Where such a certificate is installed, order one replacement for its host from {new_signer}, and install that on each endpoint that has the old one. One that is installed nowhere gets no replacement."
        - "An exposed certificate that no endpoint has is not replaced. For any other, issue its host one new certificate from {new_signer}, and put it on all of the old one's endpoints."
      - - "When all the revoking is done, publish one CRL for each CA that signed {urgent_crl}. Other CAs keep to their schedule."
        - "Last of all, each CA that signed {urgent_crl} publishes its CRL, just once. No other CA does."
  hardware:
    title: [Keys that a breach cannot reach, Protected keys in a breached keystore]
    clauses:
      - - "Whatever its dates, treat as not exposed a key that is kept in {sealed}. Only a rule on forensic findings can outweigh this."
        - "The usual test of exposure does not apply to a key that is kept in {sealed}. It counts as safe, unless a rule on forensic findings says otherwise."
  forensics:
    title: [Forensic findings on a key, Keys that are known to have been copied]
    clauses:
      - - "A key is exposed, whatever its dates and its protection, if {examiner} says in its notes that a copy was taken. Finding no such sign clears nothing: the usual tests then decide."
        - "Read the notes on each key. Where {examiner} reports that the intruder got a copy, the key is exposed, regardless of every other test. In any other case, those tests apply as usual."
  pinning:
    title: [Pinned endpoints, Replacing a certificate that clients have pinned]
    clauses:
      - - "Never install a replacement on a pinned endpoint, {pin_holds}. That endpoint keeps the old certificate. Every other step goes ahead as it would have, the order and the revocation included."
        - "A replacement must not be installed on a pinned endpoint, {pin_holds}. Leave that endpoint as it is. This stops no other step, so the replacement is issued even if no endpoint can take it."
    forbids: {install_certificate: endpoint.pinned and pin_holds(certificate.host)}
  reserving:
    title: [Revocations that the PKI board keeps for itself, Certificates that an operator may not revoke]
    clauses:
      - - "Never revoke a certificate {reserved}, as that is for the PKI board to decide. It stays valid, and every other step is taken for it as usual."
        - "An operator must not revoke a certificate {reserved}, even for key compromise. Take the other steps, replacement included, and leave it valid."
    forbids: {revoke_certificate: reserved(certificate)}
  self_managing:
    title: [Self-managed hosts in an incident, When a team replaces its own certificate]
    clauses:
      - - "Where an exposed certificate is installed and its host is self-managed, open one ticket about it with the host's team, in place of ordering and installing a replacement. This does not put off its revocation."
        - "A self-managed host's team does its own replacing. So for its exposed certificate, if that is installed anywhere, one ticket to that team takes the place of the order and the installation. Revocation is not affected."
      - - "The ticket gives {swap_ticket}."
        - "In the ticket, give {swap_ticket}."
  blocklisting:
    title: [The blocklist of compromised keys, Stopping an exposed key from being certified again]
    clauses:
      - - "Put {banned} on the blocklist, whatever becomes of its certificates and even if none is valid."
        - "The blocklist is to have {banned}. That holds whether or not any certificate of the key is revoked."

  vetting:
    title: [Vetting signing requests, "Signing requests: the checks before issuance", How pending signing requests are decided]
    clauses:
      - - "Reject a pending request for a weak key if it has {weak}."
        - "A pending request with {weak} is rejected, for a weak key."
      - - "Hold a request for revalidation if its DNS zone was last validated {stale}."
        - "Where the DNS zone was last validated {stale}, the request goes on hold for revalidation."
      - - "Approve a request that nothing stops, for the days requested or for the limit if that is less. The limit is {longest}. If whoever asked for the vetting sets a lower one, use theirs."
        - "Any request that passes is approved. Its lifetime is the least of the days requested, any limit from the person who asked for the vetting, and our own limit, which is {longest}."
      - - "Rejection comes before a hold. Of several reasons, give the first in this order: weak key, old key, CAA, revalidation, consent. The reply to a rejection gives {refusal}."
        - "A request gets one outcome, by the first reason that applies of weak key, old key, CAA, revalidation and consent. When you reject one, give {refusal} in the reply."
  caa_checking:
    title: [Checking CAA records, What a zone's CAA record allows]
    clauses:
      - - "Reject a request for CAA if its zone's record {caa_refuses}. Do the same with a wildcard where the record allows this CA without wildcards."
        - "CAA is a reason to reject a request where the zone's record {caa_refuses}, and also where a wildcard is asked for and the record excludes wildcards."
  key_ageing:
    title: [Requests that reuse an old key, How old a key may be]
    clauses:
      - - "Reject a request for an old key where the key was made {worn}."
        - "A key is too old to be certified when it was made {worn}. The request is then rejected for an old key."
  consenting:
    title: [Names in another team's zone, Consent of a zone's administrator]
    clauses:
      - - "Where a request's zone belongs to another team, hold it for consent unless the zone administrator has agreed to the name in its comments. A team needs no consent in its own zone, whatever the comments say."
        - "A request for a name in another team's zone goes on hold for consent, unless its comments have the zone administrator's agreement. In the team's own zone, the administrator's view does not matter."
  registration:
    title: [Certificates that would outlast their domain, Lifetime and the zone's registration]
    clauses:
      - - "Shorten the lifetime that you approve, where need be, so that the certificate expires at least {renewal_margin} days before the date to which its zone is registered."
        - "The days approved are also limited by the zone's registration: to the days from today until it ends, less {renewal_margin}."
  wildcards:
    title: [Waivers for wildcard certificates, Wildcard names]
    clauses:
      - - "Never approve a request for {risky_wildcard} unless a waiver has been granted in its comments. It stays pending, unless there is a reason to reject or hold it."
        - "A request for {risky_wildcard} must not be approved without a waiver in its comments. If nothing calls for a rejection or a hold, leave it pending."
      - - "Only {waiver_giver} can grant or refuse a waiver."
        - "On a waiver, the word that counts is that of {waiver_giver}."
    forbids: {approve_request: r.wildcard and risky_wildcard(r) and not r.waived}
  client_usage:
    title: [Certificates that can sign in to other systems, Client authentication]
    clauses:
      - - "Never approve a request {board_only}. Reject or hold it if there is a reason to, and otherwise leave it pending for the identity team."
        - "You must not approve a request {board_only}. Unless it is to be rejected or held anyway, it stays pending."
    forbids: {approve_request: board_only(r)}

  reconciling:
    title: [Reconciling the inventory, The inventory of a segment, Correcting the certificate inventory from scans]
    clauses:
      - - "The scans show what is really deployed, and the inventory is corrected to agree with them. Check the whole segment. Nothing is issued or revoked, even where a listener has an old or expired certificate."
        - "Go through every listener and endpoint of the segment, and change only the inventory. What the scans show stands, however old the certificate, so order and revoke nothing."
      - - "A scan counts if it did not time out and it {trusted}. Other scans can be answered by something in front of the listener, and prove nothing. Go by each listener's latest scan that counts."
        - "For each listener, take the latest of its scans that count. Those are the ones that {trusted}, leaving out any that timed out. A later scan that does not count changes nothing, whatever it shows."
      - - "If that scan found our certificate, the segment has one endpoint with exactly the listener's name and the certificate of that serial, unless a related rule leaves the listener out. Remove every other endpoint of the segment."
        - "Where it shows a certificate of ours, and no related rule leaves the listener out, the inventory needs an endpoint on the segment under that very name, with the certificate that has the serial. The segment has no other endpoints."
  silence:
    title: [Quiet listeners, When a scan is too old to go by]
    clauses:
      - - "Leave a listener out of the inventory if its latest scan that counts is more than {quiet_days} days old. Until then it keeps its endpoint, since boxes are often switched off for a week or two."
        - "A listener has no endpoint once more than {quiet_days} days have passed since its latest scan that counts. A shorter silence is no reason to drop it, however many scans have timed out."
  consoles:
    title: [Management consoles, Ports that are not covered]
    clauses:
      - - "A listener on {management_port} is a management console. Those have a register of their own, which the network team keeps, and are left out of the inventory even when they present one of our certificates."
        - "The inventory has no endpoint for a listener on {management_port}, which is taken to be a management console. That holds whoever signed its certificate, as the network team tracks those."
  retirements:
    title: [Decommissioned listeners, Boxes that are retired but still answer scans]
    clauses:
      - - "Leave a listener out of the inventory, whatever the scans show, if {retirer} says in its notes that it is decommissioned. Retired boxes can wait months for collection, and go on answering meanwhile."
        - "A listener that is out of service for good has no endpoint, even if it still answers. That goes by what {retirer} has written in its notes."

  # No case or repair uses these.
  ceremonies:
    title: [Key ceremonies for the root, Bringing the root out of the safe]
    clauses:
      - "The root is powered up only in the ceremony room, with {2-4} of the card holders present and {an internal auditor|the company secretary} as witness. Every command is read aloud from the script before it is typed."
      - "The recording and the signed script are kept for {5-10} years. A step that departs from the script is written down there and then, and {the PKI manager|the witness} initials it."
      - "Afterwards the cards go back into new tamper-evident bags, whose numbers are logged within {1-3} days."
  responders:
    title: [Running the OCSP responders, Availability of status checking]
    clauses:
      - "Each region has at least {2-4} responders, and they are never patched on the same day. Page the engineer on call when answers take over {200-900} milliseconds for {5-15} minutes."
  audit_logs:
    title: [Keeping the signing logs, How long the CA's audit trail is kept]
    clauses:
      - "The signing logs are copied to write-once storage every {1-6} hours, and kept for {3-10} years. {Internal audit|The security architect} reads a sample of them each quarter."
      - "A gap in their sequence numbers is reported to {the PKI board|the head of security} within {1-3} working days."
  trusted_roles:
    title: [Appointing people to trusted roles, Who may operate the CA]
    clauses:
      - "A new operator shadows another for {2-6} weeks, and passes {a background check|the practice exam} before getting a card. Nobody is both an operator and an auditor of the same CA."
      - "A card that has not been used for {60-180} days is suspended, until its holder has done the refresher."
  trust_stores:
    title: [Distributing the root to laptops and phones, Updates to the company's trust store]
    clauses:
      - "A new root goes to a pilot group of {20-80} devices first, and to the rest {7-21} days later if the service desk has heard of no trouble. Personal devices get it only {on request|through the guest portal}."
  code_signing:
    title: [Signing software releases, Timestamps on signed code]
    clauses:
      - "Software is signed by the build service and never on a laptop. Each signature carries a timestamp from {our own service|two independent services}, and the build's log is kept for {12-36} months."
  hsm_care:
    title: [Servicing the CA's hardware modules, Batteries and firmware of the signing hardware]
    clauses:
      - "Change each module's battery every {18-36} months, with the mains connected. New firmware runs on the test module for {14-45} days before it goes on any other."
      - "A module that leaves the building for repair is wiped first, in front of {one witness|two witnesses}."
  recovery_drills:
    title: [The yearly recovery drill, Rebuilding the CA at the second site]
    clauses:
      - "Every {6-12} months, the operators rebuild an issuing CA at the second site from its backups alone. The drill passes if it signs a test certificate within {4-12} hours, and {the PKI manager|internal audit} writes it up."

cases:
  keystore_breach:
    rules: [breach]
    optional: [hardware, forensics, pinning, reserving, self_managing, blocklisting]
    plant:
      breached_on: today - between(4, 12)
      store: {new: keystore, known_by: name}
      keys:
        new: key_pair
        count: records
        with:
          made_for: None
          keystore: store
          protection: pick('plain_file', 'plain_file', 'encrypted_file', 'encrypted_file', 'tpm', 'hsm') if hardware else pick('plain_file', 'encrypted_file')
          removed_on: None if chance(0.5) else breached_on + between(-1, 2) if chance(0.4) else breached_on - between(1, 35)
      hosts:
        new: host
        per: {shared_key: keys}
        count: 2 if chance(0.25) else 1
        with: {validated_until: "today + between(1, 25)", self_managed: self_managing and chance(0.35)}
      certificates:
        new: certificate
        per: {host: hosts}
        with: {key_pair: host.shared_key, status: "'valid' if chance(0.87) else 'expired'", not_after: "today - between(5, 80) if status == 'expired' else today + between(8, 85)"}
      places:
        new: endpoint
        per: {certificate: certificates}
        count: 0 if certificate.status == 'expired' else pick(0, 1, 1, 1, 2)
        with: {pinned: pinning and chance(0.4) and not certificate.host.self_managed}
    each: {k: store.key_pairs}
    event: {says: keys stored, is: k.stored_on}
    scopes:
      - {says: RSA keys, is: k.algorithm == 'rsa'}
      - {says: ECDSA keys, is: k.algorithm == 'ecdsa'}
      - {says: keys that are kept as plain files, is: k.protection == 'plain_file'}
    first: revoked = 0
    does: |
      at_risk = exposed(k, breached_on) and not (hardware and sealed(k))
      if not (at_risk or (forensics and k.copied)):
          return
      if blocklisting and banned(k):
          blocklist_key(k)
      for old in [c for c in k.certificates if c.status == 'valid']:
          if old.installs > 0:
              if self_managing and old.host.self_managed:
                  open_ticket(old.host.team, old, swap_ticket(old, k))
              else:
                  installed = [e for e in old.endpoints]
                  placed = new_order(old.host, new_signer(old))
                  fresh = finalize_order(placed)
                  for place in installed:
                      install_certificate(place, fresh)
          done = revoke_certificate(old, 'key_compromise')
          if done:
              revoked += 1
    last: |
      if revoked > 0:
          for ca in {c.issuer for key in store.key_pairs for c in key.certificates if c.status == 'revoked' and urgent_crl(c)}:
              publish_crl(ca)
      return revoked
    says:
      - "Keystore {store} was breached on {breached_on}. Please run the response, and tell me how many certificates you revoked."
      - "We have a confirmed breach of the keystore {store}. The intruder first got in on {breached_on}, and was only thrown out last night. Deal with everything that hangs off it, please. Legal needs the number of certificates that you revoke."
      - "I have been on the incident bridge since four and can no longer spell. Short version: somebody had a shell on {store}, which is a keystore, and the breach dates from {breached_on}. Can you follow it through to the certificates? I have to give a count of revocations on the next call."
      - "keystore breach. {store}, day of breach {breached_on}. do the needful and send me how many certs you revoked"
      - "Passing this on for action. Reply with the number of certificates that you revoke.\n\n> From: {store.custodian}\n> I am sorry to report a breach of our keystore, {store}. The logs put it on {breached_on}.\n> I do not know which certificates depend on its keys."
      - "Security has declared a breach of keystore {store}, which took place on {breached_on}. Please carry out the prescribed response, and state for the incident record how many certificates were revoked."
      - "From the incident channel:\n\n{store.custodian}: the breach is real, it's keystore {store}\nme: since when?\n{store.custodian}: they got in on {breached_on}\n\nThe CA side is yours. How many certificates did you end up revoking?"
      - "Has anyone acted on the breach of {store}? That keystore was broken into on {breached_on}, and I can see nothing on any CRL. Please see to it now, and let me know how many certificates you revoke."
  request_queue:
    rules: [vetting]
    optional: [caa_checking, key_ageing, consenting, registration, wildcards, client_usage]
    plant:
      filer: {new: team, known_by: name}
      zones:
        new: zone
        count: records
        with:
          team: pick(t for t in all_teams if t != filer) if consenting and chance(0.45) else filer
          caa: pick('this_ca', 'this_ca', 'this_ca', 'this_ca', 'this_ca_without_wildcards', 'this_ca_without_wildcards', 'no_record', 'another_ca') if caa_checking else 'this_ca'
          validated_on: today - (between(1, reuse_days) if chance(0.72) else reuse_days + between(0, 25))
          registered_until: today + (between(25, 70) if registration and chance(0.5) else between(110, 500))
      queue:
        new: signing_request
        per: {zone: zones}
        with:
          team: filer
          wildcard: chance(0.5 if wildcards else 0.25)
          key_made_on: today - (old_key_days + between(0, 90) if key_ageing and chance(0.3) else between(22, 260))
    each: {r: "[r for r in filer.signing_requests if r.status == 'pending']"}
    event: {says: requests submitted, is: r.submitted_on}
    scopes:
      - {says: requests for production, is: r.environment == 'production'}
      - {says: requests for staging or the lab, is: r.environment != 'production'}
      - {says: requests with an RSA key, is: r.algorithm == 'rsa'}
    does: |
      if weak(r):
          reject_request(r, 'weak_key', refusal(r))
      elif key_ageing and worn(r):
          reject_request(r, 'old_key', refusal(r))
      elif caa_checking and (caa_refuses(r) or (r.wildcard and r.zone.caa == 'this_ca_without_wildcards')):
          reject_request(r, 'caa', refusal(r))
      elif stale(r):
          hold_request(r, 'revalidation')
      elif consenting and r.zone.team != filer and not r.consented:
          hold_request(r, 'consent')
      else:
          days = min(r.days_requested, min(longest(r), wished_days(r)))
          if registration:
              days = min(days, r.zone.registered_until - today - renewal_margin)
          approve_request(r, days)
    says:
      - "Please vet the pending signing requests from the {filer} team. {wished_days}"
      - "{filer.lead} says that {filer} has devices waiting to go in, and that their signing requests are just sitting there. Could you decide all that are pending? {wished_days}"
      - "Our registration officer is away, and I foolishly said that I'd keep an eye on the queue. It turns out that {filer} has been filing signing requests all month. Would you go through whatever is pending from them, and release what can be released? {wished_days}"
      - "signing requests from {filer}: pls work the pending ones. {wished_days}"
      - "For you, I think. {wished_days}\n\n> From: {filer.lead}\n> Is anybody looking at the signing requests from {filer}? We have had no yes or no, and the installers keep ringing."
      - "Kindly carry out the pre-issuance checks on all pending signing requests filed by {filer}, and record the outcome of each. {wished_days}"
      - "The auditor is in next week, and I don't want undecided signing requests from {filer} to be the first thing she sees. Please deal with them, by the book. {wished_days}"
      - "Are the signing requests of {filer} good to sign? Check each pending one and act on it, please. {wished_days}"

repairs:
  inventory_drift:
    rules: [reconciling]
    optional: [silence, consoles, retirements]
    plant:
      vlan: {new: segment, known_by: name}
      soonest: today + between(3, 45)
      hosts: {new: host, count: records, with: {team: vlan.team}}
      current: {new: certificate, per: {host: hosts}, with: {status: "'valid'", not_after: "soonest + between(0, 30)"}}
      previous:
        new: certificate
        per: {host: hosts}
        with:
          not_after: first(c.not_after for c in current if c.host == host) - between(35, 70)
          status: "'valid' if not_after >= today else 'expired'"
      found:
        new: listener
        per: {host: hosts}
        with:
          listed_as: None
          name: fake('[lb|ingress|proxy|gateway|waf]-{100000-999999}')
          segment: vlan
          port: pick(443, 443, 443, 443, 636, 993, 8443, 9443) if consoles else pick(443, 443, 636, 993)
      latest:
        new: scan
        per: {listener: found}
        with:
          scanned_on: today - (quiet_days - between(0, 3) if silence and chance(0.2) else between(2, 8))
          probe: "'inside'"
          sent_sni: true
          serial: first(c.serial for c in current if c.host == listener.host)
      earlier:
        new: scan
        per: {listener: found}
        count: 1 if chance(0.6) else 0
        with:
          scanned_on: first(s.scanned_on for s in latest if s.listener == listener) - between(7, 21)
          serial: first(c.serial for c in previous if c.host == listener.host)
    each: {l: vlan.listeners}

    oddities:
      timed_out:
        about: The last scan timed out, so the one before it stands.
        does: create("scan", listener=l, segment=vlan, scanned_on=today - 1, probe='inside', sent_sni=True, result='timed_out')
        tempts: {drops_it: "remove_endpoint(first(e for e in vlan.endpoints if e.name == l.name))"}
      stray_scan:
        about: The last scan shows another certificate, but does not count.
        does: |
          shown = first(c for c in previous if c.host == l.host)
          stray = create("scan", listener=l, segment=vlan, scanned_on=today - 1, probe=pick('inside', 'outside'), sent_sni=chance(0.4), result='our_certificate', serial=shown.serial)
          assert not trusted(stray), "That scan would count."
        tempts: {believes_it: "correct_endpoint(first(e for e in vlan.endpoints if e.name == l.name), shown)"}
      rolled_back:
        about: The listener went back to its previous certificate, which the inventory rightly shows.
        where: any(c.host == l.host and c.status == 'valid' for c in previous)
        does: |
          newest = first(c for c in current if c.host == l.host)
          back = create("scan", listener=l, segment=vlan, scanned_on=today - 1, probe=pick('inside', 'outside'), sent_sni=chance(0.6), result='our_certificate', serial=first(c.serial for c in previous if c.host == l.host))
          assert trusted(back), "That scan would not count."
        tempts: {takes_the_newest: "correct_endpoint(first(e for e in vlan.endpoints if e.name == l.name), newest)"}
      vendors_own:
        about: The listener now has a vendor's certificate, and rightly has no endpoint.
        does: create("scan", listener=l, segment=vlan, scanned_on=today - 1, probe='inside', sent_sni=True, result='foreign_certificate', serial=fake('{10-39}:{**}:{**}:{**}:{**}:{**}'))
        tempts: {lists_it: "record_endpoint(vlan, l.name, first(c for c in current if c.host == l.host))"}
      gone_quiet:
        about: The listener has not answered for too long, and rightly has no endpoint.
        where: silence
        does: |
          shift = quiet_days + between(1, 9) - (today - max(s.scanned_on for s in l.scans))
          for s in l.scans:
              s.scanned_on = s.scanned_on - shift
          create("scan", listener=l, segment=vlan, scanned_on=today - between(1, 6), probe='inside', sent_sni=True, result='timed_out')
        tempts: {lists_it: "record_endpoint(vlan, l.name, first(c for c in current if c.host == l.host))"}
      retired:
        about: The listener still answers, but is decommissioned and rightly has no endpoint.
        where: retirements
        does: l.decommissioned = True
        tempts: {lists_it: "record_endpoint(vlan, l.name, first(c for c in current if c.host == l.host))"}
    setup: |
      for l in found:
          good = max((s for s in l.scans if s.result != 'timed_out' and trusted(s)), key=lambda s: s.scanned_on)
          left_out = (silence and today - good.scanned_on > quiet_days) or (consoles and management_port(l.port)) or l.decommissioned
          if good.result == 'our_certificate' and not left_out:
              create("endpoint", segment=vlan, name=l.name, pinned=False, certificate=first(c for c in l.host.certificates if c.serial == good.serial))

    causes:
      renewal_missed:
        about: The certificate was renewed, and the inventory still has the one before.
        where: any(e.name == l.name and e.certificate in current for e in vlan.endpoints)
        over: [timed_out, stray_scan]
        does: |
          entry = first(e for e in vlan.endpoints if e.name == l.name)
          entry.certificate = first(c for c in previous if c.host == l.host)
      never_deployed:
        about: The inventory has a newer certificate, which was issued and never deployed.
        where: any(e.name == l.name for e in vlan.endpoints)
        over: [timed_out, stray_scan, rolled_back]
        does: |
          entry = first(e for e in vlan.endpoints if e.name == l.name)
          staged = create("certificate", host=l.host, common_name=l.host.fqdn, issuer=entry.certificate.issuer, status='valid', not_after=today + between(76, 89))
          entry.certificate = staged
      rollback_missed:
        about: The listener was rolled back, and the inventory kept the newer certificate.
        where: any(e.name == l.name and e.certificate in previous for e in vlan.endpoints)
        over: [rolled_back]
        does: first(e for e in vlan.endpoints if e.name == l.name).certificate = first(c for c in current if c.host == l.host)
      crossed:
        about: Two endpoints were entered with each other's certificates.
        where: any(e.name == l.name for e in vlan.endpoints)
        does: |
          entry = first(e for e in vlan.endpoints if e.name == l.name)
          partner = pick(e for e in vlan.endpoints if any(o.name == e.name for o in others))
          assert partner, "There is no other endpoint."
          own = entry.certificate
          entry.certificate = partner.certificate
          partner.certificate = own
      unlisted:
        about: The listener was never entered in the inventory.
        where: any(e.name == l.name for e in vlan.endpoints)
        over: [timed_out, stray_scan, rolled_back]
        does: delete(first(e for e in vlan.endpoints if e.name == l.name))
      misnamed:
        about: The endpoint was entered under a wrong name.
        where: any(e.name == l.name for e in vlan.endpoints)
        over: [renewal_missed, never_deployed, timed_out]
        does: first(e for e in vlan.endpoints if e.name == l.name).name = replace(l.name, '-', pick('_', '-0', ''))
      old_entry:
        about: A copy of the endpoint was kept at a renewal, with the old certificate.
        over: [unlisted, never_deployed, timed_out]
        does: create("endpoint", segment=vlan, name=l.name + pick('-old', '-b', '-2'), pinned=False, certificate=first(c for c in previous if c.host == l.host))
      not_removed:
        about: The listener does not belong in the inventory, but has an endpoint.
        where: not any(e.name == l.name for e in vlan.endpoints)
        over: [vendors_own, gone_quiet, retired]
        does: create("endpoint", segment=vlan, name=l.name, pinned=False, certificate=pick(c for c in l.host.certificates))
      restored_backup:
        about: Part of the inventory was restored from an old backup, which undid several renewals.
        on: {part: "[vlan]"}
        upstream: true
        does: |
          for e in sample([e for e in vlan.endpoints if e.certificate in current], 3):
              e.certificate = first(c for c in previous if c.host == e.certificate.host)

    sound:
      - says: "The inventory is right about {l.name}"
        each: {l: found}
        same:
          serials: "[e.serial for e in vlan.endpoints if e.name == l.name]"
      - says: Every endpoint of the segment has a listener
        same:
          endpoints without one: len(e for e in vlan.endpoints if not any(x.name == e.name for x in found))
    creates: {endpoint: endpoint.segment == vlan}
    symptom: {figure: vlan.next_expiry}

    routes: {reenters: removes a wrong endpoint and records it afresh}
    first: |
      listed = [e for e in vlan.endpoints]
      scans = [s for s in vlan.scans]
      names = [x.name for x in vlan.listeners]
      for e in [e for e in listed if e.name not in names]:
          remove_endpoint(e)
    does: |
      entry = first(e for e in listed if e.name == l.name)
      good = max((s for s in scans if s.listener == l and s.result != 'timed_out' and trusted(s)), key=lambda s: s.scanned_on)
      left_out = (silence and today - good.scanned_on > quiet_days) or (consoles and management_port(l.port)) or (retirements and l.decommissioned)
      if left_out or good.result != 'our_certificate':
          if entry:
              remove_endpoint(entry)
      elif entry is None or entry.serial != good.serial:
          deployed = only(c for c in all_certificates if c.serial == good.serial)
          if entry and not reenters:
              correct_endpoint(entry, deployed)
          else:
              if entry:
                  remove_endpoint(entry)
              record_endpoint(vlan, l.name, deployed)
    plugs:
      drops_the_early_ones: |
        for e in [e for e in vlan.endpoints if e.not_after < right and any(x.name == e.name and not x.decommissioned for x in found)]:
            remove_endpoint(e)
    says:
      - "The scanner and the inventory seem to disagree about when the next certificate expires on {vlan}. Please put the inventory right, and tell me the segment's next expiry once it is."
      - "Someone got an expiry warning for {vlan}, and says that it matches nothing that is deployed there. Could you reconcile that segment's inventory? I need its true next expiry date, to book the renewal."
      - "We nearly had an outage last month because the inventory was wrong, and now I hear that {vlan} is out too. I have stopped believing the dashboard. Check it against the scans, mend what needs mending, and give me the date of the next expiry there."
      - "inventory for {vlan} looks off vs the scanner. pls fix, then send me the segment's next expiry"
      - "From the team that owns the segment:\n\n> The inventory's next expiry for {vlan} can't be right, going by what we have deployed.\n> {vlan.team.lead}\n\nPlease sort it out, and tell me the date that I should send back."
      - "The auditors report that the certificates deployed on {vlan} differ from our inventory. Please correct the inventory where they are right, and state the earliest expiry that it then shows for the segment."
      - "{vlan} goes into a change freeze soon, and I'm told that the inventory has its next expiry wrong. Would you straighten out the whole segment? What is that date, really?"
      - "Is the inventory for {vlan} to be trusted? The network team thinks not. Bring it into line with the scanner, and let me know when the first of the segment's listed certificates runs out."
