# Model-written. All people and records are made up.
format: 1
name: SecurityAlerts
title: the security console
handbook: playbook
paging: cursor
role: >
  You are a first-line analyst in a security operations centre. An alert points at a process on a host. A process runs a file, known by its
  short hash, and may have a parent process. Requests come from senior analysts and the IT help desk.

tables:
  office:
    rows: 9
    known_by: ["the {name} office"]
    columns:
      name: {text: "{city}", unique: true}
  user:
    ids: "S-####-####"
    rows: {per: office, count: [5, 6]}
    known_by: ["{name}", "{name} ({email})"]
    again: "{first_word(name)}"
    columns:
      name: person_name
      email: {is: email(name), unique: true}
      office: {ref: office}
      must_reset_password: {type: boolean, is: "False"}
  session:
    rows: {per: user, count: [1, 2]}
    columns:
      user: {ref: user}
      app: {one_of: [mail, vpn, files]}
  host:
    ids: "************"
    rows: {per: user, count: [1, 1]}
    known_by: ["{hostname}", "{user}'s machine"]
    again: that machine
    columns:
      hostname: {code: "WS-####"}
      user: {ref: user}
      office: {ref: office, is: user.office}
      business_critical: {type: boolean, chance: 0.2}
      network: {one_of: {connected: 4, contained: 1}}
  file:
    rows: 56
    samples:
      - {name: updater.exe, verdict: unknown}
      - {name: invoice_viewer.exe, verdict: malicious}
      - {name: svch0st.exe, verdict: malicious}
      - {name: backup_agent.exe, verdict: trusted}
      - {name: inventory.exe, verdict: trusted}
      - {name: pdf_helper.exe, verdict: unknown}
      - {name: remote_assist.exe, verdict: unknown}
      - {name: shell.exe, verdict: trusted}
    known_by: ["the file with hash {hash}", "{name} ({hash})"]
    again: that file
    columns:
      name: text
      hash: {code: "****************"}
      verdict: {one_of: [trusted, unknown, malicious]}
      blocked: {type: boolean, is: "False"}
  process:
    plural: processes
    ids: 410001
    rows: {per: host, count: [5, 7]}
    unique: [[host, file]]
    columns:
      host: {ref: host}
      file: {ref: file}
      parent: {ref: process, back: children, is: "pick(p for p in host.processes if p.id < id) if chance(0.7) else None"}
      sent_mb: {type: integer, range: [0, 900]}
      state: {one_of: {running: 3, ended: 1}}
  case:
    ids: 3101
    columns:
      host: {ref: host}
  alert:
    ids: "al_**********"
    rows: {per: process, count: [0, 1]}
    known_by: ["alert {number}", "{number}"]
    again: the alert
    columns:
      number: {code: "DET-#####"}
      process: {ref: process}
      host: {ref: host, is: process.host}
      office: {ref: office, is: host.office}
      rule: {one_of: [Unusual outbound traffic, New autorun entry, Credential store access, Mass file rename, Script launched from a temp folder]}
      severity: {one_of: {low: 3, medium: 3, high: 2}}
      raised_at: {type: datetime, range: [-6, -1]}
      status: {one_of: {new: 5, benign: 1, remediated: 0, escalated: 0}}
      case: {ref: case, default: null}
  indicator:
    columns:
      file: {ref: file}
      listed_on: date
  detonation:
    unique: [[file]]
    columns:
      file: {ref: file}

tools:
  offices_query: {search: office, by: [name]}
  users_query: {search: user, by: [name, email]}
  hosts_query: {search: host, by: [hostname, user, office]}
  hosts_get: {get: host}
  files_query: {search: file, by: [hash, name]}
  files_get: {get: file}
  processes_query: {search: process, by: [host, file, state]}
  processes_get: {get: process}
  alerts_query: {search: alert, by: [number, host, office, process, status, severity], page_size: 15}
  alerts_resolve:
    about: Close one or more new alerts.
    args: {alerts: [alert], resolution: {one_of: [benign, remediated]}}
    does: |
      for alert in alerts:
          assert alert.status == 'new', "Only new alerts can be resolved."
          alert.status = resolution
    example: {given: {alert 1: {status: new}, alert 2: {status: new}}, call: {alerts: [1, 2], resolution: benign}, then: {alert 1: {status: benign}, alert 2: {status: benign}}}
  alerts_escalate:
    about: Escalate a new alert into its host's case, which is opened if there is none.
    args: {alert: alert}
    does: |
      assert alert.status == 'new', "Only a new alert can be escalated."
      if len(alert.host.cases) == 0:
          create("case", host=alert.host)
      update(alert, status='escalated', case=first(alert.host.cases))
    example: {given: {host 1: {}, alert 1: {host: 1, status: new}}, call: {alert: 1}, then: {case 1: {host: 1}, alert 1: {status: escalated, case: 1}}}
  processes_kill:
    about: End one running process. Its children keep running.
    args: {process: process}
    does: |
      assert process.state == 'running', "This process has ended."
      process.state = 'ended'
    example: {given: {process 1: {state: running}}, call: {process: 1}, then: {process 1: {state: ended}}}
  hosts_set_network:
    about: Contain a host, which cuts it off from all but this console, or reconnect it.
    args: {host: host, network: host.network}
    does: host.network = network
    example: {given: {host 1: {network: connected}}, call: {host: 1, network: contained}, then: {host 1: {network: contained}}}
  files_block:
    about: Mark a file as malicious, list it as an indicator, and stop it from starting anywhere. Running processes are not ended.
    args: {file: file}
    does: |
      assert not file.blocked, "This file is already blocked."
      update(file, verdict='malicious', blocked=True)
      create("indicator", file=file, listed_on=today)
    example: {given: {file 1: {verdict: unknown}}, call: {file: 1}, then: {file 1: {verdict: malicious, blocked: true}, indicator 1: {file: 1, listed_on: 2025-03-10}}}
  files_detonate:
    about: Queue a file for the sandbox, unless it is queued already.
    args: {file: file}
    does: |
      if len(file.detonations) == 0:
          create("detonation", file=file)
    example: {given: {file 1: {}}, call: {file: 1}, then: {detonation 1: {file: 1}}}
  users_lock_down:
    about: Sign a user out of every session, and make them reset their password.
    args: {user: user}
    does: |
      user.must_reset_password = True
      for session in user.sessions:
          delete(session)
    example: {given: {user 1: {}, session 1: {user: 1}}, call: {user: 1}, then: {user 1: {must_reset_password: true}, session 1: deleted}}

policy:
  critical-hosts-stay-online:
    says: Do not contain a business-critical host; that is the incident commander's call.
    forbids: {hosts_set_network: network == 'contained' and host.business_critical}
  no-blocking-trusted-files:
    says: Do not block a file whose verdict is trusted.
    forbids: {files_block: file.verdict == 'trusted'}

procedures:
  compromise:
    title: Compromised host
    takes: {host: host}
    text: >
      Contain the host if it is connected; the other steps go ahead whether or not it could be contained. Lock down its user. Escalate its new alerts of medium or high severity.
      Kill each of its running processes whose file is malicious.
    does: |
      if host.network == 'connected':
          hosts_set_network(host, 'contained')
      users_lock_down(host.user)
      for alert in [a for a in host.alerts if a.status == 'new' and a.severity != 'low']:
          alerts_escalate(alert)
      for p in [p for p in host.processes if p.state == 'running']:
          if p.file.verdict == 'malicious':
              processes_kill(p)
  hunt:
    title: Indicator sweep
    takes: {file: file}
    text: >
      Block the file. Kill every running process of it. Wherever a process of it, running or ended, has sent more than 500 MB, lock down the host's user. Alerts are left for triage.
    does: |
      files_block(file)
      for p in file.processes:
          if p.state == 'running':
              processes_kill(p)
          if p.sent_mb > 500:
              users_lock_down(p.host.user)
  triage:
    title: Queue triage
    takes: {office: office}
    text: >
      Take the office's new alerts of medium or high severity, and go by the verdict on the file of each one's process. Trusted means resolve the alert as benign. Malicious means kill the process if it is running,
      and escalate the alert. Unknown means queue the file for the sandbox, and escalate the alert only if it is high; otherwise it stays new.
    does: |
      alerts = [a for a in office.alerts if a.status == 'new' and a.severity != 'low']
      for file in {a.process.file for a in alerts if a.process.file.verdict == 'unknown'}:
          files_detonate(file)
      for a in alerts:
          if a.process.file.verdict == 'trusted':
              alerts_resolve([a], 'benign')
          elif a.process.file.verdict == 'malicious':
              if a.process.state == 'running':
                  processes_kill(a.process)
              alerts_escalate(a)
          elif a.severity == 'high':
              alerts_escalate(a)
  tuning:
    title: Clearing low-severity noise
    takes: {office: office}
    text: >
      Take the office's new low-severity alerts. If the process's file is malicious, or the process has sent more than 500 MB, escalate the alert, and kill the process if it is running.
      Resolve all the others as benign.
    does: |
      for a in [a for a in office.alerts if a.status == 'new' and a.severity == 'low']:
          if a.process.file.verdict == 'malicious' or a.process.sent_mb > 500:
              alerts_escalate(a)
              if a.process.state == 'running':
                  processes_kill(a.process)
          else:
              alerts_resolve([a], 'benign')

scenarios:
  data_out:
    levels: [1, 2]
    cast: {host: pick(all_hosts)}
    says:
      - "The network team saw a spike from {host}. How many MB have its processes sent in all, ended ones included?"
      - "Legal wants an upper bound on what left {host}. What is the total MB sent by all its processes, running or not?"
    also: ["For the incident report, how many MB have all the processes on {host} sent, ended ones included?", "Also give me the total MB sent by every process on {host}, running or not."]
    does: return sum(p.sent_mb for p in host.processes)
  phished:
    levels: [1]
    cast: {user: pick(all_users)}
    says:
      - "{user} [typed their password into a fake login page|has lost their phone]. Please lock down the account."
      - "We have sign-ins for {user} from two continents within an hour. Could you sign them out everywhere and force a password reset?"
    does: users_lock_down(user)
  sandbox:
    levels: [1]
    cast: {file: pick(f for f in all_files if f.verdict == 'unknown')}
    says:
      - "I can't find any reputation for {file}. Please queue it for the sandbox."
      - "The help desk has been asked whether {file} is safe. Could you send it to the sandbox?"
    also: ["Send {file} to the sandbox too, so that we learn what it does.", "I'd also like a sandbox run of {file}."]
    does: files_detonate(file)
  reimaged:
    levels: [2]
    cast: {host: "pick(h for h in all_hosts if h.network == 'contained' and any(a.status == 'new' for a in h.alerts))"}
    says:
      - "IT has finished cleaning {host}. Please reconnect it, and resolve its new alerts as remediated."
      - "{host} has [passed its offline scan|been cleaned up]. Could you lift the containment and close whatever alerts are still new on it as remediated?"
    does: |
      hosts_set_network(host, 'connected')
      alerts_resolve([a for a in host.alerts if a.status == 'new'], 'remediated')
  block_it:
    levels: [2]
    cast: {alert: pick(all_alerts)}
    either: alert.process.file.verdict == 'trusted'
    says:
      - "I don't like the look of the file behind {alert}. Please block it, and give me its hash for the shift log."
      - "I've been through {alert}, and the file that it ran has no business on our machines. Could you block it? I need the hash too, for the mail gateway team."
    does: |
      files_block(alert.process.file)
      return alert.process.file.hash
  owned:
    levels: [3]
    cast: {host: pick(h for h in all_hosts if h.network == 'connected')}
    either: host.business_critical
    says:
      - "{host} is [beaconing to a known bad address|scanning its subnet|encrypting a shared drive]. [Please treat|Treat|We should treat] it as a compromised host [right away|now]."
      - "[Forensics|The second line|Our response partner] has confirmed that {host} is compromised. Could you [run|follow|work through] the [usual|compromised host] playbook?"
      - "[A ransom note|A fake login prompt|An unknown remote session] has [appeared|shown up] on {host}, so it is compromised. Can you [run the response|deal with it|take it from here]?"
    does: compromise(host)
    goes_with: [data_out]
  intel:
    levels: [3]
    cast: {file: "pick(f for f in all_files if f.verdict != 'trusted' and len(f.processes) >= 3)"}
    says:
      - "[This morning's threat bulletin|A partner's report|The national advisory] [ties|links] {file} to [a data theft crew|an active campaign]. Please do an indicator sweep."
      - "[We have|Intel has|The night shift has] [confirmed|established] that {file} steals data. Could you [run|do|carry out] the indicator sweep for it?"
      - "{file} [turned up in|was the payload in|is named in] a breach at [a supplier|a competitor|a customer]. Can you sweep for that indicator [across the estate|on our machines]?"
    does: hunt(file)
    goes_with: [sandbox]
  false_alarm:
    levels: [3]
    cast: {host: "pick(h for h in all_hosts if len(a for a in h.alerts if a.status == 'new') >= 2)"}
    says:
      - "IT was [pushing software to|testing scripts on|troubleshooting] {host} [all week|these last days]. Resolve its new alerts as benign where the file is trusted, and [escalate the rest|escalate any others]."
      - "[An admin|The desktop team|A contractor] has [owned up to running|been running] our own tools on {host}, which would explain some of the noise. Please [close|resolve] its new alerts as benign if the file is trusted, and escalate the other new ones."
      - "I want no new alerts left on {host} [before handover|by noon|before the audit]. Those about trusted files [can be closed|can go down] as benign; [everything else|anything else] should be escalated."
    does: |
      for a in [a for a in host.alerts if a.status == 'new']:
          if a.process.file.verdict == 'trusted':
              alerts_resolve([a], 'benign')
          else:
              alerts_escalate(a)
    goes_with: [data_out]
  queue:
    levels: [4, 5]
    cast: {office: pick(all_offices)}
    says:
      - "The night shift never got to the alerts from {office}. Please triage that queue."
      - "Alerts from {office} have [piled up|gone unread] since the weekend. Could you triage the queue?"
    does: triage(office)
  noise:
    levels: [4, 5]
    cast: {office: pick(all_offices)}
    says:
      - "Minor alerts from {office} are drowning the dashboard. Please clear out the low-severity noise there."
      - "Before [the weekly review|we retune the rules], could you clear the low-severity noise for {office}?"
    does: tuning(office)

invariants:
  - says: An alert is in a case exactly when it is escalated, and the case is its host's.
    each: alert
    holds: (case is not None) == (status == 'escalated') and (case is None or case.host == host)
  - says: A blocked file is malicious.
    each: file
    holds: not blocked or verdict == 'malicious'
