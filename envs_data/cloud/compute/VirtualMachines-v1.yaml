# Model-written. All people and records are made up.
format: 2
name: VirtualMachines
version: 1
extends: VirtualMachines-v0
rule_prefix: OPS

tables:
  flavor:
    columns:
      series: {is: "left(name, 2)"}
  project:
    rows: 6
    columns:
      name:
        text: "[checkout|billing|catalog|analytics|identity|fulfilment|search|pricing|loyalty|returns|ledger|reviews|routing|forecast|coupons|invoices|warehouse|tracking|payouts|messaging]-[core|edge|labs|batch|mobile|partner|retail|portal]-[emea|apac|amer|nordic|global]"
        unique: true
      spare_quota: {hidden: true, type: integer, is: "pick(2, 4, 8, 24)"}
      vcpu_quota: {type: integer, is: sum(i.flavor.vcpus for i in instances) + spare_quota}
      lead: person_name
      budget_holder: person_name
      on_call_engineer: {hidden: true, text: "{person_name}"}
      performance_engineer: {hidden: true, text: "{person_name}"}
      cost_analyst: {hidden: true, text: "{person_name}"}
      cost_code: {text: "CC-{??}{###}"}
  instance:
    columns:
      name: {is: "project.name + fake('-[api|web|worker|db|db|db|cache|queue|etl]-') + environment + fake('-{100-999}')", unique: true}
      owner: person_name
      created_on: {type: date, range: [-600, -160]}
      last_login_on: {type: date, range: [-150, -1]}
      last_resized_on: {type: date, range: [-90, -3]}
      traffic_gib: {type: integer, is: "0 if state == 'stopped' else between(0, 60)"}
      public_ip: {text: "[198.51.100|203.0.113|192.0.2].{2-254}", blank: 0.5}
      license: {one_of: [windows_server, sql_server, red_hat], default: null}
      license_state: {one_of: [in_use, returned, lapsed], is: "'in_use' if license else None"}
      still_needed: {hidden: true, type: boolean, chance: 0.3}
      data_wanted: {hidden: true, type: boolean, chance: 0.4}
  volume:
    columns:
      delete_on_termination: {type: boolean, is: boot}
  snapshot:
    columns:
      instance_was: {one_of: [running, stopped, terminated], is: "'running'"}
  reserved_address:
    ids: "eip-********"
    columns:
      project: {ref: project}
      address: text
  owner_notice:
    ids: "ntc-********"
    columns:
      instance: {ref: instance}
      body: note
  resize_request:
    ids: "rsz-********"
    rows: {per: instance, count: [0, 1], where: state == 'running'}
    columns:
      number: {code: "RSZ-#####"}
      instance: {ref: instance}
      project: {ref: project, is: instance.project}
      purpose: {one_of: [launch, seasonal_peak, migration, routine]}
      submitted_at: {type: datetime, range: [-30, -1], hours: [8, 18]}
      wanted_by: {type: date, range: [2, 36]}
      # A machine of the largest size only ever asks to shrink, and one of the smallest never does.
      forecast_load_percent:
        type: integer
        is: 5 * (between(2, 7) if instance.vcpus == 16 or (instance.vcpus > 2 and chance(0.2)) else between(10, 13) if chance(0.1) else between(21, 40))
      status: {one_of: {pending: 1, booked: 0, waitlisted: 0, denied: 0}}
      denied_as: {one_of: [no_change, withdrawn], default: null}
      booked_flavor: {ref: flavor, default: null}
      booked_for: {type: date, default: null}
      reply: {type: note}
      tested_load:
        hidden: true
        type: integer
        is: forecast_load_percent if chance(0.5) else 5 * (between(2, 9) if instance.vcpus == 16 else between(8, 40))
      called_off: {hidden: true, type: boolean, chance: 0.15}
      funded: {hidden: true, type: boolean, chance: 0.6}
  quota_application:
    ids: "qta-********"
    columns:
      project: {ref: project}
      extra_vcpus: integer

tools:
  get_flavor: {get: flavor}
  get_instance: {get: instance}
  describe_instances:
    search: instance
    about: Search virtual machines. Peak CPU and traffic are over the last 30 days.
    by: [name, project, host, state, environment, peak_cpu_percent]
    page_size: 8
  describe_resize_requests:
    search: resize_request
    about: Search resize requests. The forecast load is a percentage of the vCPUs that the instance has now.
    by: [number, project, instance, status, submitted_at]
    sort: [submitted_at]
    page_size: 7
  terminate_instance:
    about: >
      Terminate an instance, running or not. This cannot be undone. Its volumes that are set to delete on termination are deleted,
      and the others are left detached. A public IP that it still has is lost, and a license that it still uses lapses.
    args: {instance: instance}
    does: |
      assert instance.state != 'terminated', "InvalidState: the instance is already terminated."
      update(instance, state='terminated', host=None, public_ip=None)
      if instance.license_state == 'in_use':
          instance.license_state = 'lapsed'
      for volume in instance.volumes:
          update(volume, state='deleted' if volume.delete_on_termination else 'detached', delete_on_termination=False)
      return {'name': instance.name, 'state': instance.state}
    example:
      given:
        host 1: {}
        instance 1: {state: running, host: 1, public_ip: 192.0.2.7, license_state: in_use}
        volume 1: {instance: 1, delete_on_termination: true, state: attached}
        volume 2: {instance: 1, state: attached}
      call: {instance: 1}
      then:
        instance 1: {state: terminated, host: null, public_ip: null, license_state: lapsed}
        volume 1: {state: deleted, delete_on_termination: false}
        volume 2: {state: detached}
  snapshot_volume:
    about: >
      Begin a snapshot of a volume, at most one a day. Returns an operation. The snapshot records the state that
      the instance is in, and fails if the volume is deleted before the operation is done.
    args: {volume: volume}
    does: |
      assert volume.state != 'deleted', "NotFound: the volume is deleted."
      assert not any(s.taken_on == today for s in volume.snapshots), "This volume already has a snapshot from today."
      made = create("snapshot", volume=volume, taken_on=today, state='pending', instance_was=volume.instance.state)
      return create("operation", kind='snapshot', state='running', snapshot=made)
    example:
      given: {instance 1: {state: stopped}, volume 1: {instance: 1, state: attached}}
      call: {volume: 1}
      then: {snapshot 1: {volume: 1, taken_on: 2025-03-10, state: pending, instance_was: stopped}, operation 1: {kind: snapshot, state: running, snapshot: 1}}
  wait_operation:
    about: Block until an operation is done, which completes its snapshot, restore or migration.
    args: {operation: operation}
    does: |
      if operation.state == 'running':
          operation.state = 'done'
          if operation.kind == 'snapshot':
              operation.snapshot.state = 'failed' if operation.snapshot.volume.state == 'deleted' else 'completed'
          elif operation.kind == 'restore':
              operation.snapshot.volume.restored_to = operation.snapshot.taken_on
          else:
              assert operation.instance.state != 'terminated' and operation.destination.state == 'in_service', "The migration can no longer finish."
              operation.instance.host = operation.destination
    example:
      - given: {volume 1: {state: attached}, snapshot 1: {volume: 1, state: pending}, operation 1: {kind: snapshot, state: running, snapshot: 1}}
        call: {operation: 1}
        then: {operation 1: {state: done}, snapshot 1: {state: completed}}
      - given: {volume 1: {state: deleted}, snapshot 1: {volume: 1, state: pending}, operation 1: {kind: snapshot, state: running, snapshot: 1}}
        call: {operation: 1}
        then: {operation 1: {state: done}, snapshot 1: {state: failed}}
      - given: {host 1: {}, host 2: {state: in_service}, instance 1: {host: 1, state: running}, operation 1: {kind: migrate, state: running, instance: 1, destination: 2}}
        call: {operation: 1}
        then: {operation 1: {state: done}, instance 1: {host: 2}}
  set_delete_on_termination:
    about: Set whether an attached volume is deleted when its instance is terminated.
    args: {volume: volume, enabled: boolean}
    does: |
      assert volume.state == 'attached', f"InvalidState: the volume is {volume.state}."
      volume.delete_on_termination = enabled
    example: {given: {volume 1: {state: attached, delete_on_termination: true}}, call: {volume: 1, enabled: false}, then: {volume 1: {delete_on_termination: false}}}
  reserve_address:
    about: Take an instance's public IP off it, and keep the address for its project. A reserved address is charged for.
    args: {instance: instance}
    does: |
      assert instance.public_ip is not None, "NotFound: the instance has no public IP."
      reserved = create("reserved_address", project=instance.project, address=instance.public_ip)
      instance.public_ip = None
      return reserved
    example:
      given: {project 1: {}, instance 1: {project: 1, public_ip: 192.0.2.7}}
      call: {instance: 1}
      then: {instance 1: {public_ip: null}, reserved_address 1: {project: 1, address: 192.0.2.7}}
  return_license:
    about: Give the license of an instance, running or stopped, back to the company's pool. This cannot be undone.
    args: {instance: instance}
    does: |
      assert instance.license_state == 'in_use', "InvalidState: the instance has no license in use."
      instance.license_state = 'returned'
      return {'license': instance.license, 'license_state': instance.license_state}
    example: {given: {instance 1: {license: red_hat, license_state: in_use}}, call: {instance: 1}, then: {instance 1: {license_state: returned}}}
  notify_owner:
    about: Mail a notice to the owner of an instance, in any state. It cannot be recalled.
    args: {instance: instance, text: note}
    does: return create("owner_notice", instance=instance, body=text)
    example: {given: {instance 1: {}}, call: {instance: 1, text: It is gone.}, then: {owner_notice 1: {instance: 1}}}
  book_resize:
    about: >
      Grant a pending resize request, with a reply to the instance's owner. The resize is done automatically on the day given.
      Until then the instance and its project's vCPU use are shown unchanged. This cannot be undone.
    args: {resize_request: resize_request, flavor: flavor, resize_on: date, reply: note}
    does: |
      assert resize_request.status == 'pending', f"InvalidState: the request is {resize_request.status}."
      assert resize_on >= today, "That day has passed."
      update(resize_request, status='booked', booked_flavor=flavor, booked_for=resize_on, reply=reply)
      return {'number': resize_request.number, 'status': resize_request.status}
    example:
      given: {flavor 1: {}, resize_request 1: {status: pending}}
      call: {resize_request: 1, flavor: 1, resize_on: 2025-03-14, reply: Booked.}
      then: {resize_request 1: {status: booked, booked_flavor: 1, booked_for: 2025-03-14}}
  deny_resize:
    about: Close a pending resize request without a resize. This cannot be undone.
    args: {resize_request: resize_request, reason: resize_request.denied_as}
    does: |
      assert resize_request.status == 'pending', f"InvalidState: the request is {resize_request.status}."
      update(resize_request, status='denied', denied_as=reason)
      return {'number': resize_request.number, 'status': resize_request.status}
    example: {given: {resize_request 1: {status: pending}}, call: {resize_request: 1, reason: no_change}, then: {resize_request 1: {status: denied, denied_as: no_change}}}
  waitlist_resize:
    about: Put a pending resize request on the waitlist for more quota. This cannot be undone.
    args: {resize_request: resize_request}
    does: |
      assert resize_request.status == 'pending', f"InvalidState: the request is {resize_request.status}."
      resize_request.status = 'waitlisted'
      return {'number': resize_request.number, 'status': resize_request.status}
    example: {given: {resize_request 1: {status: pending}}, call: {resize_request: 1}, then: {resize_request 1: {status: waitlisted}}}
  apply_for_quota:
    about: Ask the capacity board to add vCPUs to a project's quota. The quota does not change until the board has met.
    args: {project: project, extra_vcpus: integer}
    does: |
      assert extra_vcpus > 0, "The number must be above zero."
      return create("quota_application", project=project, extra_vcpus=extra_vcpus)
    example: {given: {project 1: {}}, call: {project: 1, extra_vcpus: 12}, then: {quota_application 1: {project: 1, extra_vcpus: 12}}}

casework:
  tables:
    host:
      rows: 12
      samples:
        - {zone: east-a, pool: general}
        - {zone: east-a, pool: general}
        - {zone: east-a, pool: spare}
        - {zone: east-b, pool: general}
        - {zone: east-b, pool: general}
        - {zone: east-b, pool: isolated_spare}
      columns:
        cluster: {is: "zone + '-c01'"}
        cpu_generation: {type: integer, range: [3, 5]}
        memory_gib: {type: integer, is: "pick(256, 384, 512)"}
        reserved_gib: {type: integer, range: [20, 200]}
        bookable_vcpus: {type: integer, range: [16, 64], step: 2}
        local_ssd: {type: boolean, chance: 0.65}
        datacenter_license: {type: boolean, chance: 0.6}
        overcommitted: {type: boolean, chance: 0.4}
        cordoned: {hidden: true, type: boolean, chance: 0.15}
    instance:
      columns:
        resident_gib: {type: integer, is: "between(flavor.memory_gib * 2 // 5, flavor.memory_gib)"}
        server_group: {type: text, default: null}
        evacuate_to: {ref: host, default: null, back: arrivals}
        jitter_matters: {hidden: true, type: boolean, chance: 0.25}
  tools:
    describe_hosts: {search: host, by: [name, zone, pool, cluster=], page_size: 14}
    set_evacuation_target:
      about: >
        Name the host, in the same cluster, to which an instance is to move when its own is next evacuated, in place of any named before.
        Nothing moves today, and nothing else is checked.
      args: {instance: instance, host: host}
      does: |
        assert host != instance.host and host.cluster == instance.host.cluster, "Choose another host in the same cluster."
        instance.evacuate_to = host
        return {'name': instance.name, 'evacuate_to': host.name}
      example:
        given: {host 1: {cluster: east-a-c01}, host 2: {cluster: east-a-c01}, instance 1: {host: 1}}
        call: {instance: 1, host: 2}
        then: {instance 1: {evacuate_to: 2}}
    clear_evacuation_target:
      about: Leave an instance without an evacuation target.
      args: {instance: instance}
      does: |
        assert instance.evacuate_to, "NotFound: the instance has no target."
        instance.evacuate_to = None
        return {'name': instance.name}
      example: {given: {host 1: {}, instance 1: {evacuate_to: 1}}, call: {instance: 1}, then: {instance 1: {evacuate_to: null}}}

threads:
  instance_comment:
    about: instance
    tool: describe_instance_comments
    authors:
      owner: owner
      project lead: project.lead
      teammate: fake('{person_name}')
      on-call engineer: project.on_call_engineer
      cost analyst: project.cost_analyst
    chatter:
      owner:
        - "The wiki page for this machine has moved to the team's [new|shared] space, if anyone is looking for it."
        - "I am in a different time zone this [week|month], so expect slow answers on here. Mail is no quicker, I am afraid."
        - "Its name does not follow the convention, I know. It was made before we had one."
        - "The login banner still has my old phone extension, which now rings in the kitchen."
        - "Whoever set the shell prompt to [purple|flashing green] on this one, I know that it was you."
      project lead:
        - "Our team's tags were renamed in the reorganization, so this may show under two labels."
        - "Questions about this machine can go to the team channel as well as here. Somebody reads it most days."
        - "I have moved our operations review to [Tuesday|Thursday], for those who follow this page."
      teammate:
        - "The host key changed when it was rebuilt, so clear your known hosts if ssh complains."
        - "For the record, its clock is set to UTC, unlike [most|some] of our other machines."
        - "I fixed a typo in the description of this one. Nothing else was touched. It had been bothering me for weeks."
      on-call engineer:
        - "The monitoring agent here is [one version|two versions] behind, which is within what we support."
        - "Last night's alert for this zone was a false alarm, caused by the probe and not the machine."
        - "Its hypervisor had a fan replaced, with no effect on any of the guests. The engineer was in and out in ten minutes."
      cost analyst:
        - "This appears under the project's main cost center from this [month|quarter] onward."
        - "The monthly report now lists machines by name and not by id, as several people asked."
    tells:
      still_needed:
        rule: claiming
        by: keeper
        speakers: [owner, project lead, teammate, on-call engineer, cost analyst]
        otherwise: false
        says:
          true:
            - "It looks idle, I know, but it runs the quarter-end job and we can't do without it."
            - "I would love to give this machine up. I can't until the migration is over."
            - "Somebody said that we had finished with this one. We have not."
            - "Cut costs wherever else you like, but this machine has to stay."
            - "Nobody logs in because it is our standby, and a standby is still needed."
            - "I thought that nothing depended on it any more, and then found two things that do. Keep it."
            - "The graphs are flat, I know, but we still have a use for this machine."
            - "It is expensive for what it does, granted. We need it all the same."
            - "Can this machine be retired? Not while the partner's feed points at it."
            - "The replacement was meant to have taken over by now. It has not, so this one lives on."
            - "I am not ready to let this machine go, whatever the cost report says."
            - "We can't ship the next release without this box."
            - "The plan was to scrap it this month. That plan is off, and we are keeping it."
            - "I asked around the team, and we do still want this machine."
          false:
            - "It used to run the quarter-end job, but that has moved and we can do without the machine."
            - "I never thought that I would give this machine up, but the migration is over and I can."
            - "Somebody said that we still need this one. We do not."
            - "The service that it ran has to stay, but has moved. This machine can go whenever you like."
            - "It was our standby, and a standby is no longer needed for that service."
            - "I thought that two things depended on it, and it turns out that neither does. No need to keep it."
            - "I am fond of this machine, but we have no use for it any more."
            - "It has served us well, but we don't need it now."
            - "Can this machine be retired? I see no reason why not, now that the feed points elsewhere."
            - "The replacement was late, but it has taken over, and this one has had its day."
            - "I was slow to let this machine go, but we have finished with it."
            - "There is nothing in the next release, or after it, that calls for this box."
            - "The plan was to keep it another year. That plan is off, and we are done with it."
            - "I asked around the team, and nobody wants this machine any more."
        hearsay:
          true:
            - "I have a feeling that somebody still relies on this machine, though I could not say who."
            - "This machine is still in use, and has to stay."
            - "I heard in the corridor that the team is not done with this machine."
            - "The nightly run depends on this one. It is definitely needed."
          false:
            - "I have a feeling that nobody relies on this machine any more, though I have not asked."
            - "This machine is not in use, and can go."
            - "I heard in the corridor that the team is done with this machine."
            - "The nightly run moved away long ago. This one is definitely not needed."
      data_wanted:
        rule: archiving
        by: [owner]
        speakers: [teammate, on-call engineer, cost analyst]
        otherwise: false
        says:
          true:
            - "Whatever becomes of the machine, I want a copy of its data kept."
            - "I assumed that its files were all stored elsewhere. They are not, so please archive them."
            - "Most of what is on its disks is junk, but not all, and I do want an archive."
            - "Do I want its data archived when the time comes? Yes, I do."
            - "A colleague said that the contents are worthless. I disagree, and want them saved."
            - "I hope never to look at its files again, but I can't afford to lose them. Keep a copy."
            - "Please do not let the data on here vanish without an archive being made."
            - "Storage is not free, I realize. Even so, I am asking for its data to be preserved."
            - "There is no other copy of the results on this one, so an archive is a must."
            - "I would not be comfortable without a saved copy of what is on its disks."
            - "I don't usually bother with an archive, but for this machine I want one."
            - "It is unlikely that the auditors will ask for its files, but archive them in case."
          false:
            - "Whatever becomes of the machine, I do not want a copy of its data kept."
            - "I assumed that its files were stored nowhere else. They all are, so no archive for me."
            - "Some of what is on its disks once mattered, but none does now, and I want no archive."
            - "Do I want its data archived when the time comes? No, I do not."
            - "A colleague said that the contents should be saved. I disagree, as they are worthless."
            - "I can afford to lose the files on here, so don't keep a copy for me."
            - "Please do not go to the trouble of making an archive of the data on here."
            - "Thanks for the offer of an archive, but I do not need its data preserved."
            - "There is another copy of all the results on this one, so I need no archive."
            - "What is on its disks can be rebuilt in an hour, so I want no saved copy."
            - "I usually ask for an archive, but for this machine, don't bother."
            - "The auditors have had all that they wanted from its files, so I want nothing archived."
        hearsay:
          true:
            - "I would guess that its data ought to be archived, but it is not mine to say."
            - "There are files on here that exist nowhere else. They must be archived."
            - "Machines like this usually turn out to hold something that should have been saved."
            - "Its disks need an archive, no question about it."
          false:
            - "I would guess that its data needs no archive, but it is not mine to say."
            - "Every file on here exists somewhere else. No archive is needed."
            - "Machines like this seldom hold anything that has to be saved."
            - "Its disks need no archive, no question about it."
      jitter_matters:
        rule: quiet_hosts
        by: [owner]
        speakers: [teammate, on-call engineer]
        otherwise: false
        says:
          true:
            - "It does not look like much, but this machine is latency-sensitive. A short pause and its clients drop."
            - "Is it latency-sensitive? I wish that it were not, but it is."
            - "Somebody told you that jitter does no harm here. It does, so treat this one as latency-sensitive."
            - "It used to be a batch box. These days it answers live calls, and can't put up with any jitter."
            - "Throughput is not the worry with this machine. Latency is, and it is very sensitive to it."
            - "I would not call many of our machines latency-sensitive, but this is one."
            - "Please do not assume that it can ride out a busy neighbor. Every millisecond of latency counts here."
            - "We tried to make it tolerate uneven latency, and failed."
          false:
            - "It looks important, but this machine is not latency-sensitive. A short pause bothers nobody."
            - "Is it latency-sensitive? People keep saying so, but it is not."
            - "Somebody told you that jitter does harm here. It does none, so don't treat this one as latency-sensitive."
            - "It used to answer live calls. These days it is a batch box, and can put up with any amount of jitter."
            - "Latency is not a worry with this machine. Only throughput is."
            - "I would call many of our machines latency-sensitive, but not this one."
            - "It can ride out a busy neighbor without any trouble. Latency is of no account here."
            - "We tried to make it tolerate uneven latency, and it now does."
        hearsay:
          true:
            - "I have an idea that this one is latency-sensitive, though its owner would know."
            - "This machine can't stand jitter. I have seen what happens."
            - "With a name like that, it is bound to be latency-sensitive."
            - "Latency matters a great deal on this one."
          false:
            - "I have an idea that this one is not latency-sensitive, though its owner would know."
            - "This machine shrugs off jitter. I have never seen it suffer."
            - "With a name like that, it can hardly be latency-sensitive."
            - "Latency does not matter at all on this one."
  request_comment:
    about: resize_request
    tool: describe_request_comments
    since: date(submitted_at)
    authors:
      owner: instance.owner
      teammate: fake('{person_name}')
      performance engineer: project.performance_engineer
      project lead: project.lead
      budget holder: project.budget_holder
    chatter:
      owner:
        - "The service comes back by itself after a restart, so nobody has to be on hand."
        - "Sorry about the formatting of this request. The form lost my text [twice|three times]. I typed it again from memory."
        - "I have linked the design note from the team's wiki, for anyone who is curious."
        - "I am at a conference for part of next week, but I will be reading my mail."
      teammate:
        - "Subscribing to this, as my dashboard has the machine's name written into it."
        - "The runbook for this service has moved to the [new|shared] space, by the way."
        - "We filed one of these last year too, on the old form, which was even longer."
      performance engineer:
        - "The test scripts for this service are in the usual repository, under its old name. I keep meaning to rename them."
        - "Our load generator is being moved to another rack, so the lab may be noisy this week."
        - "I have tidied up this service's dashboard, and the graphs now share one time axis."
      project lead:
        - "Please mention this ticket's number in the weekly notes, so that people can find it."
        - "I have moved our planning meeting to [Tuesday|Thursday]. Bring any questions then. We are in the small room on the second floor."
      budget holder:
        - "Our cost center has a new name from next [month|quarter], though its code stays the same."
        - "I get these by mail as well as here, so there is no need to forward them to me. My inbox is full enough."
    tells:
      tested_load:
        rule: testing
        by: [performance engineer]
        speakers: [owner, teammate, project lead]
        otherwise: forecast_load_percent
        wrong: 5 * (between(2, 12) if instance.vcpus == 16 else between(4, 40))
        says:
          - "I have replayed the expected traffic, and the load comes to {value}% of its present vCPUs."
          - "Whatever the form says, the load to plan for is {value}% of what the machine has now."
          - "With the cache warm, as it will be in real use, I measure a forecast load of {value}%."
          - "The test was not as clean as I would like, but I stand by {value}% for the forecast load."
          - "My figure for the coming load is {value}%, on the same basis as the one in the request."
          - "Leaving out a spike that the test rig caused, the forecast load works out at {value}%."
          - "Three runs agreed with one another: expect {value}% of its current capacity."
          - "I would not size this from last year's graphs. The tested forecast is {value}%."
          - "For the review, please take the forecast load on this machine as {value}%."
          - "Going by the lab runs, the load will be {value}% of today's vCPUs."
          - "I was asked to check the forecast, and after a day in the lab I make it {value}%."
          - "Counting the batch jobs as well as the users, the load reaches {value}%."
        hearsay:
          - "The load is going to be {value}%. I know this service inside out."
          - "Somebody at lunch put the forecast at {value}%, for what that is worth."
          - "Plan for a load of {value}%, which is the real number."
          - "On the back of an envelope I get a load of {value}%."
      called_off:
        rule: withdrawing
        by: [owner]
        speakers: [teammate, performance engineer]
        otherwise: false
        says:
          true:
            - "Thanks for looking at this, but I am withdrawing the request."
            - "I was sure that we needed this resize, and I was wrong. Please drop it."
            - "I have talked it over with the team, and this request no longer stands."
            - "A teammate says that we should press on with this. I am calling it off regardless."
            - "There is no longer any point in resizing the machine, so cancel this."
            - "I hate to waste your time, but I do not want this to go ahead after all."
            - "Do I still want the resize? No, our plans have changed."
            - "I thought of just postponing it, but I am taking the request back."
            - "We have solved it another way, and you can forget that I asked."
            - "Please do not book this one. The reason for it has gone away."
            - "I can't find a button for it, so please take this comment as canceling the request."
            - "Much as I argued for it, I have decided to leave the machine at its present size."
          false:
            - "To be clear, I am not withdrawing the request."
            - "I thought that we could drop this resize, and I was wrong. Please carry on with it."
            - "I have talked it over with the team, and this request still stands."
            - "A teammate says that we should call this off. I am pressing on regardless."
            - "We do need the machine resized, so do not cancel this."
            - "I hate to nag, but I do still want this to go ahead."
            - "Do I want the resize? Yes, please go ahead."
            - "The work behind it was nearly shelved, but I am not taking the request back."
            - "We tried to solve it another way and failed, so what I asked for stands."
            - "Please do not close this one as abandoned. The reason for it has not gone away."
            - "In case there is any talk of canceling: the request is live."
            - "A restart is a nuisance, but I have decided to keep this request in."
        hearsay:
          true:
            - "I believe that the owner means to withdraw this, but you had better hear it from them."
            - "This resize is off. Nobody wants it any more."
            - "If it were my request I would cancel it, as the plans seem to have changed."
            - "This was called off at the last meeting, so it can be closed."
          false:
            - "I believe that the owner still wants this, but you had better hear it from them."
            - "This resize is on. It is wanted as much as ever."
            - "If it were my request I would keep it in, as the plans seem to be on."
            - "This was confirmed at the last meeting, so it goes ahead."
      funded:
        rule: funding
        by: sponsor
        speakers: [project lead, budget holder]
        otherwise: false
        says:
          true:
            - "I approve any extra spending on this resize, at whatever size the review arrives at."
            - "If this adds to the bill, I approve the cost, even if it is on the high side."
            - "I was inclined to refuse any extra money for this, but having read the case I approve it."
            - "Should this turn out to cost more, the spending has my approval."
            - "The budget is tight, but I am approving any extra spend on this one."
            - "I see no reason to withhold my approval of any added cost, so you have it."
            - "Finance may grumble, but I am signing for whatever this may add to the bill."
            - "Will we pay more for this machine if it comes to that? Yes, I approve it."
            - "I often turn down extra spending on a resize. Any that this one needs, I approve."
            - "No purchase order is needed: I approve any added expense here."
            - "A colleague thinks that a higher bill would not be justified. If there is one, I authorize it."
            - "My doubts have been answered, and any extra expense has my signature."
          false:
            - "As things stand, I do not approve any extra spending on this resize."
            - "If this adds to the bill, I would like to say yes to the cost, but I can't."
            - "I was inclined to approve any extra money for this, but having read the case I do not."
            - "Should this turn out to cost more, the spending does not have my approval."
            - "I approve of the engineering. Any extra spend is another matter, and there I say no."
            - "Please do not read my interest in this as approval of any added cost. That is withheld."
            - "Finance is watching us, so I am not signing for anything that this may add to the bill."
            - "Will we pay more for this machine if it comes to that? No, I do not approve it."
            - "I often approve extra spending on a resize. For this one I do not."
            - "There is no go-ahead from me for any added expense, and none should be assumed."
            - "A colleague thinks that a higher bill would be justified. I do not authorize one."
            - "My doubts have not been answered, so any extra expense goes unsigned."
  host_log_entry:
    about: host
    plural: host_log_entries
    tool: describe_host_log
    authors:
      hardware technician: fake('{person_name}')
      capacity planner: fake('{person_name}')
      network engineer: fake('{person_name}')
      night operator: fake('{person_name}')
    chatter:
      hardware technician:
        - "Its asset tag had come off, and I have put a new one on the [front|left] rail."
        - "The blanking panel above it is back in place. Please do not borrow it again."
        - "The warranty on this batch has been extended by [one year|two years], at no charge."
      capacity planner:
        - "This host is listed under its new rack number in the quarterly report."
        - "Its power draw is on the dashboard now, with the rest of the row."
      network engineer:
        - "Relabeled both of its uplink cables, as the old labels named a switch that we no longer have."
        - "Its management port has a DNS name at last, so nobody has to remember the address."
      night operator:
        - "Walked the row at [two|three] as usual. The aisle door still squeaks."
    tells:
      cordoned:
        rule: cordons
        by: cordoner
        speakers: [night operator, network engineer]
        otherwise: false
        says:
          true:
            - "It passes its self-test, but I do not trust it. This host is cordoned: no new guests."
            - "I had hoped to open this one to new guests. That will not happen before next quarter."
            - "Nothing is to be moved onto this host until the vendor has been, which will be after the window."
            - "The console shows it in service, and so it is, but it is closed to any more machines."
            - "Can it take guests? Not with those [memory|controller] errors in its log. Cordoned."
            - "There is no lifting the cordon on this host, however short of room we are."
            - "The fault is rare, granted. I am cordoning the host all the same."
            - "Please count this one out as a destination for anything."
          false:
            - "It failed one self-test, but that was the test's own fault. There is no cordon, and it may take guests."
            - "I had expected to close this one to new guests. That turns out not to be necessary."
            - "Nothing stops machines being moved onto this host. The vendor found no fault."
            - "The whiteboard has it as cordoned, but it is open to more machines."
            - "Can it take guests? Yes, the [memory|controller] errors were another host's."
            - "There is no call for a cordon on this host, however noisy its fans are."
            - "The fault was a bad one, granted, but it is mended and the cordon is off."
            - "Please do not count this one out as a destination. It is fine."
        hearsay:
          true:
            - "There was an amber light on this one, so I take it that it is cordoned."
            - "This host is closed to new guests, from what I heard at the handover."
            - "Do not move anything here. I am sure that it is cordoned."
            - "I saw a technician frowning at it, and would keep machines off it."
          false:
            - "All its lights were green, so I take it that it is not cordoned."
            - "This host is open to new guests, from what I heard at the handover."
            - "Move whatever you like here. I am sure that there is no cordon."
            - "Nobody has been near it all week, so it should be fine for more machines."

terms:
  # Decommissioning idle machines
  idle_cpu: {range: [8, 20], step: 2}
  idle_days: {range: [45, 90], step: 15}
  idle_traffic: {range: [10, 25], step: 5}
  snapshot_gib: {range: [300, 550], step: 50}
  kept_gib: {range: [350, 600], step: 50}
  young_days: {range: [200, 320], step: 30}
  recent_resize: {range: [20, 40], step: 5}
  old_address_days: {range: [270, 450], step: 30}
  licensed_vcpus: {range: [4, 8], step: 4}
  objection_days: {range: [7, 30]}
  quota_slack: {range: [2, 6], step: 2}
  idle:
    takes: {vm: instance}
    one_of:
      - {says: "its peak CPU is under {idle_cpu}%", is: vm.peak_cpu_percent < idle_cpu}
      - {says: "its last login was {idle_days} or more days ago", is: today - vm.last_login_on >= idle_days}
      - {says: "its traffic is under {idle_traffic} GiB", is: vm.traffic_gib < idle_traffic}
      - {says: "its peak CPU is under {idle_cpu}% and its last login was {idle_days} or more days ago", is: vm.peak_cpu_percent < idle_cpu and today - vm.last_login_on >= idle_days}
      - {says: "its peak CPU is under {idle_cpu}% and its traffic is under {idle_traffic} GiB", is: vm.peak_cpu_percent < idle_cpu and vm.traffic_gib < idle_traffic, split: test}
  saved:
    takes: {v: volume}
    one_of:
      - {says: its boot volume, is: v.boot}
      - {says: each of its data (non-boot) volumes that is set to delete on termination, is: not v.boot and v.delete_on_termination}
      - {says: "each of its volumes of {snapshot_gib} GiB or more", is: v.size_gib >= snapshot_gib}
      - {says: "each of its volumes that is mounted at /data", is: v.mount == '/data'}
      - {says: "its boot volume if its environment is prod, and of no volume otherwise", is: v.boot and v.instance.environment == 'prod', split: test}
  stopped_first:
    takes: {vm: instance}
    one_of:
      - {says: "Stop a running machine before you take any snapshot of it, so that the snapshot is clean", is: true}
      - {says: "Do not stop a running machine before its snapshots are taken, as the shutdown scripts wipe its working files", is: false}
      - {says: "Stop a running machine before its snapshots are taken, unless it has a local SSD: that one is snapshotted while it runs", is: not vm.local_ssd}
      - {says: "Stop a running machine before its snapshots are taken if its environment is prod, and snapshot any other while it runs", is: vm.environment == 'prod'}
  keeper:
    one_of:
      - {says: its owner, is: [owner]}
      - {says: its owner or the project lead (whichever of them wrote on that point last), is: [owner, project lead]}
      - {says: its owner or the on-call engineer (whichever of them wrote on that point last), is: [owner, on-call engineer]}
  protected:
    takes: {vm: instance}
    one_of:
      - {says: whose environment is prod, is: vm.environment == 'prod'}
      - {says: that has a local SSD, is: vm.local_ssd}
      - {says: "that was created fewer than {young_days} days ago", is: today - vm.created_on < young_days}
      - {says: "that was last resized {recent_resize} days ago or less", is: today - vm.last_resized_on <= recent_resize}
      - {says: that has 16 vCPUs, is: vm.vcpus == 16, split: test}
  archived:
    takes: {v: volume}
    one_of:
      - {says: every one of its volumes, is: true}
      - {says: each of its data (non-boot) volumes, is: not v.boot}
      - {says: each of its volumes that is not mounted at /scratch or /var/log, is: "v.mount not in ('/scratch', '/var/log')"}
  kept:
    takes: {v: volume}
    one_of:
      - {says: "any volume of {kept_gib} GiB or more", is: v.size_gib >= kept_gib}
      - {says: any volume that is mounted at /srv or /backup, is: "v.mount in ('/srv', '/backup')"}
      - {says: any data (non-boot) volume of a machine whose environment is not dev, is: not v.boot and v.instance.environment != 'dev'}
      - {says: the boot volume of a machine that is not preemptible, is: v.boot and not v.instance.preemptible}
  address_kept:
    takes: {vm: instance}
    one_of:
      - {says: the machine's environment is prod or staging, is: vm.environment != 'dev'}
      - {says: "the machine was created {old_address_days} or more days ago", is: today - vm.created_on >= old_address_days}
      - {says: the machine is not preemptible, is: not vm.preemptible}
      - {says: "the machine's traffic is above zero", is: vm.traffic_gib > 0, split: test}
  returnable:
    takes: {vm: instance}
    one_of:
      - {says: "whatever the product", is: true}
      - {says: "if it is for SQL Server or Windows Server. One for Red Hat cannot be transferred, and is left to lapse", is: vm.license != 'red_hat'}
      - {says: "if it is for SQL Server or Red Hat. One for Windows Server cannot be transferred, and is left to lapse", is: vm.license != 'windows_server'}
      - {says: "if the machine has more than {licensed_vcpus} vCPUs. A smaller machine's cannot be transferred, and is left to lapse", is: vm.vcpus > licensed_vcpus}
  farewell:
    takes: {vm: instance}
    one_of:
      - says: the machine's name and the date of its last login
        is: f"We have decommissioned {must(vm.name)}, to which nobody had logged in since {must(vm.last_login_on)}."
      - says: the machine's name and the last day for queries, which is {objection_days} days from today
        is: f"Your idle machine {must(vm.name)} has been terminated. Please send any queries by {must(today + objection_days)}."
      - says: the machine's name and the full name of the project's lead
        is: f"{must(vm.name)} was idle, and is now terminated. {must(vm.project.lead)} can arrange another if you need one."
      - says: the machine's name and the date on which it was created, but never the project's cost code
        is: f"We have terminated {must(vm.name)}, which you had had since {must(vm.created_on)}.{never(vm.project.cost_code)}"
        split: test
  trimmed_quota:
    takes: {quota: integer, used: integer, freed: integer}
    one_of:
      - {says: by the vCPUs of all the machines that you terminated, is: quota - freed}
      - {says: by half the vCPUs of all the machines that you terminated, is: quota - freed // 2}
      - {says: "to exactly {quota_slack} vCPUs more than the project then uses", is: used - freed + quota_slack}
  spared:
    takes: {vm: instance}
    one_of:
      - {says: ["Every environment is in scope.", "Go through all of its machines.", "Look at the whole lot, please."], is: false}
      - {says: ["If a machine is in staging, leave it be, since QA is doing its own clear-out.", "Skip staging altogether, as that belongs to QA."], is: vm.environment == 'staging'}
      - {says: ["If one has -db- in its name, don't touch it: the database people want to do those themselves.", "Leave out anything with -db- in its name."], is: "'-db-' in vm.name"}
      - {says: ["Don't bother with the ones that have only 2 vCPUs, they cost next to nothing.", "If a machine has just 2 vCPUs, leave it for another day."], is: vm.vcpus == 2}

  # Deciding resize requests
  target_percent: {range: [60, 90], step: 5}
  spare_vcpus: {range: [1, 3]}
  margin_percent: {range: [10, 40], step: 10}
  held_back: {range: [2, 4]}
  quota_block: {range: [10, 20], step: 5}
  quota_extra: {range: [2, 8], step: 2}
  price_rise: {type: money, range: [60, 180], step: 20}
  dear_flavor: {type: money, range: [130, 280], step: 50}
  settling_days: {range: [20, 45], step: 5}
  busy_cpu: {range: [55, 80], step: 5}
  slip_days: {range: [2, 6]}
  needed:
    takes: {vm: instance, load: integer}
    one_of:
      - {says: "its demand divided by {target_percent}%, so that it runs no hotter than that", is: (vm.vcpus * load + target_percent - 1) // target_percent}
      - {says: "its demand plus {spare_vcpus}", is: (vm.vcpus * load + 99) // 100 + spare_vcpus}
      - {says: "its demand plus {margin_percent}% of that demand", is: (vm.vcpus * load * (100 + margin_percent) + 9999) // 10000}
      - says: "its demand plus {spare_vcpus} if its environment is prod, and just its demand otherwise"
        is: (vm.vcpus * load + 99) // 100 + (spare_vcpus if vm.environment == 'prod' else 0)
      - says: "its demand plus {margin_percent}% of the vCPUs that it has now"
        is: (vm.vcpus * (load + margin_percent) + 99) // 100
        split: test
  booking_reply:
    takes: {r: resize_request, booked: date}
    one_of:
      - says: the request's number and the day of the resize
        is: f"Request {must(r.number)} is granted, and the resize is booked for {must(booked)}."
      - says: the machine's name and the day of the resize
        is: f"We will resize {must(r.instance.name)} on {must(booked)}. Expect one restart."
      - says: the full name of the machine's owner and the day of the resize
        is: f"Dear {must(r.instance.owner)}, your resize is booked for {must(booked)}."
      - says: the request's number and the day of the resize, but never the project's cost code
        is: f"{must(r.number)} has been booked, and will be carried out on {must(booked)}.{never(r.project.cost_code)}"
        split: test
  bounded:
    takes: {r: resize_request, vcpus: integer}
    one_of:
      - {says: "count it as at most twice, and at least half, the vCPUs that the machine has now", is: "max(min(vcpus, r.instance.vcpus * 2), r.instance.vcpus // 2)"}
      - says: count it as at most twice the machine's present vCPUs if its environment is not prod
        is: vcpus if r.instance.environment == 'prod' else min(vcpus, r.instance.vcpus * 2)
      - says: count it as at least the machine's present vCPUs if its environment is prod
        is: max(vcpus, r.instance.vcpus) if r.instance.environment == 'prod' else vcpus
      - says: count it as at most twice the machine's present vCPUs unless the request's purpose is a launch
        is: vcpus if r.purpose == 'launch' else min(vcpus, r.instance.vcpus * 2)
  room_in:
    takes: {p: project}
    one_of:
      - {says: the project's vCPU quota less the vCPUs that it uses, is: p.vcpu_quota - p.vcpus_used}
      - {says: "the project's vCPU quota, less the vCPUs that it uses, less {held_back} that are held back for emergencies", is: p.vcpu_quota - p.vcpus_used - held_back}
      - {says: "half of the project's unused vCPU quota, rounded down", is: (p.vcpu_quota - p.vcpus_used) // 2}
  queued:
    takes: {p: project}
    one_of:
      - says: in the order in which they were submitted
        is: "sorted((r for r in p.resize_requests if r.status == 'pending' and date(r.submitted_at) <= cutoff), key=lambda r: r.submitted_at)"
      - says: by the date they are wanted by, soonest first, and among equals the one that was submitted first
        is: "sorted((r for r in p.resize_requests if r.status == 'pending' and date(r.submitted_at) <= cutoff), key=lambda r: (r.wanted_by, r.submitted_at))"
      - says: with those for prod machines ahead of all the others, and within each of the two groups in the order submitted
        is: "sorted((r for r in p.resize_requests if r.status == 'pending' and date(r.submitted_at) <= cutoff), key=lambda r: (0 if r.instance.environment == 'prod' else 1, r.submitted_at))"
      - says: with those whose purpose is a launch ahead of all the others, and within each of the two groups in the order submitted
        is: "sorted((r for r in p.resize_requests if r.status == 'pending' and date(r.submitted_at) <= cutoff), key=lambda r: (0 if r.purpose == 'launch' else 1, r.submitted_at))"
        split: test
  applied_for:
    takes: {waiting: integer}
    one_of:
      - {says: exactly that total, is: waiting}
      - {says: "that total, rounded up to a multiple of {quota_block} unless it is one already", is: (waiting + quota_block - 1) // quota_block * quota_block}
      - {says: "that total plus {quota_extra}", is: waiting + quota_extra}
  costly:
    takes: {vm: instance, f: flavor}
    one_of:
      - {says: "raises the machine's monthly price by more than {price_rise}", is: f.monthly_price - vm.flavor.monthly_price > price_rise}
      - {says: "adds vCPUs and ends at a flavor whose monthly price is more than {dear_flavor}", is: f.vcpus > vm.vcpus and f.monthly_price > dear_flavor}
      - {says: adds vCPUs to a machine whose environment is not prod, is: f.vcpus > vm.vcpus and vm.environment != 'prod'}
      - {says: adds more than 4 vCPUs, is: f.vcpus - vm.vcpus > 4}
  sponsor:
    one_of:
      - {says: the budget holder, is: [budget holder]}
      - {says: the project lead, is: [project lead]}
      - {says: the budget holder or the project lead (whichever of them wrote on it last), is: [budget holder, project lead]}
  frozen:
    takes: {vm: instance, f: flavor}
    one_of:
      - {says: "of a machine that has a local SSD, whose contents would be lost", is: vm.local_ssd}
      - {says: "of a machine that was last resized fewer than {settling_days} days before today", is: today - vm.last_resized_on < settling_days}
      - {says: "of a machine whose peak CPU is {busy_cpu}% or more, as the restart needs an engineer on hand", is: vm.peak_cpu_percent >= busy_cpu}
      - {says: "of a preemptible machine, or a resize that takes vCPUs away from a prod machine", is: vm.preemptible or (vm.environment == 'prod' and f.vcpus < vm.vcpus), split: test}
  resize_day:
    takes: {r: resize_request, usual: date}
    one_of:
      - {says: ["That goes for all of them.", "Same day for every one.", "One day for the lot."], is: usual}
      - says: ["If it's a prod machine, make it {slip_days} days later than that instead.", "Prod machines should go {slip_days} days after that, so that we see the others through first."]
        is: usual + slip_days if r.instance.environment == 'prod' else usual
      - says: ["If a request is wanted by an earlier date than that, use its own date instead.", "Where that would be after a request's wanted-by date, book it for the wanted-by date."]
        is: min(usual, r.wanted_by)
      - says: ["If the purpose is a launch, though, book it for tomorrow.", "Requests for a launch can't wait that long, so those go tomorrow."]
        is: today + 1 if r.purpose == 'launch' else usual
  series_for:
    takes: {vm: instance}
    one_of:
      - {says: ["Keep each machine in its own series.", "I have no preference about series.", "No switching of series."], is: vm.flavor.series}
      - says: ["If a machine has -db- or -cache- in its name, I'd like it on the r2 series.", "For anything with -db- or -cache- in its name I prefer r2, as they need the memory."]
        is: "'r2' if '-db-' in vm.name or '-cache-' in vm.name else vm.flavor.series"
      - says: ["I'd rather have dev machines on the g2 series, which is cheaper.", "If it's a dev machine, go for g2, whichever series it is on now."]
        is: "'g2' if vm.environment == 'dev' else vm.flavor.series"

  # Planning an evacuation
  hypervisor_gib: {range: [4, 16], step: 2}
  failover_vcpus: {range: [2, 8], step: 2}
  wide_vcpus: {range: [8, 16], step: 8}
  cordoner:
    one_of:
      - {says: a hardware technician, is: [hardware technician]}
      - {says: a capacity planner, is: [capacity planner]}
      - {says: a hardware technician or a capacity planner (whichever wrote on it last), is: [hardware technician, capacity planner]}
  moved_live:
    takes: {vm: instance}
    one_of:
      - {says: whose environment is prod, is: vm.environment == 'prod'}
      - {says: "with {wide_vcpus} or more vCPUs", is: vm.vcpus >= wide_vcpus}
      - {says: with -db- in its name, is: "'-db-' in vm.name"}
      - {says: that has a public IP, is: vm.public_ip is not None, split: test}
  in_card_scope:
    takes: {vm: instance}
    one_of:
      - {says: any machine, is: true}
      - {says: a prod or staging machine, is: vm.environment != 'dev'}
      - {says: a prod machine, is: vm.environment == 'prod'}
  host_licensed:
    takes: {vm: instance}
    one_of:
      - {says: SQL Server, is: vm.license == 'sql_server'}
      - {says: SQL Server or Windows Server, is: "vm.license in ('sql_server', 'windows_server')"}
      - {says: SQL Server or Red Hat, is: "vm.license in ('sql_server', 'red_hat')"}

rules:
  retiring:
    title: [Decommissioning idle machines, "Idle machines: the decommissioning sweep", How a project's idle machines are retired]
    clauses:
      - - "In a sweep, decommission each of the project's machines that is idle, whether it is running or stopped, and leave the others alone. A machine is idle if {idle}."
        - "A machine, running or stopped, is idle if {idle}. A sweep decommissions the project's idle machines and no others."
      - - "Before you terminate a machine, take a final snapshot of {saved}, and wait for it to complete."
        - "Decommissioning includes a final snapshot of {saved}. Every snapshot has to be complete before the machine is terminated."
      - "{stopped_first}. A machine that is already stopped is never started."
      - - "Then terminate the machine, and delete whichever of its volumes are left, except any that a related rule keeps."
        - "The last steps are to terminate the machine and to delete all its remaining volumes, other than those that a related rule says to keep."
  claiming:
    title: [Machines that are still needed, When someone still needs an idle machine]
    clauses:
      - - "Never terminate a machine that is said, in its comments, to be still needed. It stays exactly as it is, with no other step of decommissioning taken. Where nobody who counts has said so, it is not needed."
        - "An idle machine must not be terminated if its comments say that it is still needed, and nothing else is done to it either. Silence from those who count means that it is not needed."
      - - "On whether a machine is needed, the only word that counts is that of {keeper}."
        - "Whether a machine is still needed can be said only by {keeper}."
    forbids: {terminate_instance: vm.still_needed}
  protecting:
    title: [Machines that a sweep may not terminate, Termination protection]
    clauses:
      - - "In a sweep, never terminate a machine {protected}. It stays exactly as it is, with no other step of decommissioning taken."
        - "A sweep must not terminate a machine {protected}, however idle. Do nothing at all to it, as the change board deals with those."
    forbids: {terminate_instance: protected(vm)}
  archiving:
    title: [Archives for a machine's owner, When an owner wants the data saved]
    clauses:
      - - "Where the owner of a machine that you decommission has asked in its comments for its data to be saved, the final snapshots also cover {archived}. They are taken together with the usual ones and in the same way, one to a volume. The usual ones are taken whatever the owner says."
        - "If a machine's owner says in its comments that they want its data archived, add {archived} to the final snapshots when you decommission it. Take them at the same step as any others, and only one of each volume. An owner who wants no archive still gets the usual snapshots."
  keeping:
    title: [Volumes that outlive their machine, Disks to keep after decommissioning]
    clauses:
      - - "When a machine is decommissioned, keep {kept}: it has to end up detached, and not deleted. Check beforehand whether it is set to delete on termination. It is still snapshotted if it would have been as you found it."
        - "See to it that {kept} survives decommissioning, detached, by turning off its deletion on termination first if need be. It is still snapshotted if it would have been as you found it."
  addressing:
    title: [Keeping a public IP, Addresses of decommissioned machines]
    clauses:
      - - "Before you terminate a machine that has a public IP, reserve the address if {address_kept}. Any other address is let go with its machine."
        - "A public IP is reserved ahead of its machine's termination where {address_kept}. Other addresses are not worth their charge, and go with the machine."
  licensing:
    title: [Returning software licenses, Licenses on decommissioned machines]
    clauses:
      - - "Before you terminate a machine that has a license, return the license {returnable}."
        - "A machine's license is returned ahead of its termination {returnable}."
  notifying:
    title: [Telling owners of a termination, Notice to the owner after a sweep]
    clauses:
      - - "For each machine that you terminate, send its owner one notice, which gives {farewell}."
        - "The owner of a terminated machine gets a notice about it, one for each machine. It must give {farewell}."
  reclaiming:
    title: [Reclaiming quota after a sweep, Lowering a project's quota]
    clauses:
      - - "At the end of a sweep, lower the project's vCPU quota {trimmed_quota}."
        - "Once the sweep's terminations are done, bring the project's vCPU quota down {trimmed_quota}."

  sizing:
    title: [Deciding resize requests, "Resize requests: the capacity review", How a queue of resize requests is decided]
    clauses:
      - - "For each pending request in the review, the machine's demand is its present vCPUs times the forecast load. The number of vCPUs that it needs is {needed}. Round only at the end, up to a whole number."
        - "A machine's demand is the pending request's forecast load, as a share of the vCPUs that the machine has now. In vCPUs it needs {needed}, with only the final figure rounded, upward."
      - "The right flavor is the smallest of the machine's series that has at least the vCPUs needed, or the largest if none has. Where the person who asked for the review prefers another series for that machine, use that series. If the machine already has the right flavor, deny the request as no change."
      - - "Otherwise book the resize for the day that the person who asked for the review wants, with a reply that gives {booking_reply}. The machine itself is not touched today."
        - "Any other request is booked, on the day chosen by whoever asked for the review, and is not carried out by hand. The reply must give {booking_reply}."
  testing:
    title: [Load tests and forecasts, Whose forecast of load counts]
    clauses:
      - - "The forecast on a resize request is the owner's estimate. Where a performance engineer has given the load in its comments, use that figure instead, be it higher or lower."
        - "A performance engineer's figure for the load, in a request's comments, replaces the forecast that is recorded on the request."
  withdrawing:
    title: [Requests that the owner has withdrawn, Cancellation by comment]
    clauses:
      - - "Where the machine's owner has called a request off in its comments, deny it as withdrawn. This test comes before all others."
        - "Before any other test, deny as withdrawn a request that the machine's owner has taken back in its comments."
  bounding:
    title: [Bounds on a new size, Floors and ceilings for a resize]
    clauses:
      - - "Once you have the number of vCPUs that a machine needs, and before you choose a flavor, {bounded}."
        - "Whatever number of vCPUs the formula says that a machine needs, {bounded}. The flavor is chosen from the result."
  rationing:
    title: [Resizes against the project's quota, Sharing out spare vCPUs]
    clauses:
      - "A review starts with room for growth equal to {room_in}. Each resize that you book uses up the vCPUs that it adds, or gives back all those that it takes away, at once. A request that is not booked changes nothing."
      - "Take the requests {queued}, and decide each just once. Waitlist one that would add more vCPUs than the room then left, and go on to the next. But where another rule forbids its booking, the request stays pending under that rule, whatever the room."
      - "If you waitlist any, total the vCPUs that their resizes would have added, and end with one application for quota, for {applied_for}. Leave the quota itself as it is."
  funding:
    title: [Approval of costly resizes, Resizes that need a sponsor]
    clauses:
      - "Never book a resize that {costly} unless the spending has been approved in the request's comments. Without that approval, this rule forbids the booking, and the request stays pending unless it is to be denied anyway."
      - - "Only {sponsor} can give or refuse that approval."
        - "The approval counts only if it comes from {sponsor}."
    forbids: {book_resize: "costly(r.instance, flavor) and not r.funded"}
  freezing:
    title: [Resizes that may not be booked, Machines excluded from automatic resizing]
    clauses:
      - - "Never book a resize {frozen}. Unless it is to be denied anyway, the request stays pending, for the platform team."
        - "You must not book a resize {frozen}. Unless the request is to be denied anyway, leave it pending."
    forbids: {book_resize: "frozen(r.instance, flavor)"}

  evacuating:
    title: [Planning the evacuation of a host, "Evacuation targets for a host's machines", Host evacuation plans]
    clauses:
      - - "Give every machine on the host an evacuation target, chosen from the other hosts of its cluster. Any choice that keeps to the related rules will do, and a host may be left unused."
        - "An evacuation plan names a target for each machine on the host. The targets are other hosts in the same cluster, not all of which have to be used, and the related rules limit the choice."
      - - "Setting the targets is the whole job. The orchestrator makes the moves during the maintenance window, so leave the machines where they are, at their present size and power state, and leave the host in service."
        - "Nothing is migrated, stopped, resized or put into maintenance while planning. Only the targets are set, and the orchestrator acts on them when the window opens."
  host_memory:
    title: [Memory on a target host, How much memory a host can take on]
    clauses:
      - - "A host's free memory is its memory, less what is reserved, less {hypervisor_gib} GiB for the hypervisor. The resident memory of the machines that are to move to it must not come to more than that. Their flavors' memory does not matter."
        - "Take the reserved memory and a further {hypervisor_gib} GiB, which the hypervisor needs, from a host's memory. What is left is free, and the machines that target it must fit in that, going by their resident memory and not by their flavors."
  host_vcpus:
    title: [Bookable vCPUs on a target host, Keeping vCPUs for failover]
    clauses:
      - - "Of each host's bookable vCPUs, {failover_vcpus} are kept for failover. The machines that are to move to it must not have more vCPUs in all than the rest."
        - "The vCPUs of the machines that target a host must not add up to more than its bookable vCPUs less {failover_vcpus}, which are kept for failover."
  cpu_baseline:
    title: [CPU generations and migration, Moving to an older processor]
    clauses:
      - - "A machine {moved_live} must not be sent to a host whose CPU generation is lower than that of the host it is on now."
        - "Never give a machine {moved_live} a target with a lower CPU generation than its present host has."
  scratch_disks:
    title: [Targets for machines with a local SSD, Local SSDs in an evacuation]
    clauses:
      - - "A machine that has a local SSD must not be sent to a host that has none. Other machines can go to either sort."
        - "Never give a machine with a local SSD a target without one. A host's SSD has room for any number of machines."
  card_isolation:
    title: [Isolated hosts for card data, Where card-handling projects may run]
    clauses:
      - - "If a project handles card data, {in_card_scope} of that project must not be sent to a host outside the isolated spare pool. Other machines may use that pool too."
        - "Never pick a target outside the isolated spare pool for {in_card_scope} of a project that handles card data. The pool is open to other machines as well."
  per_host_licenses:
    title: [Software that is licensed by the host, Datacenter licenses]
    clauses:
      - - "A machine with a license for {host_licensed} must not be sent to a host that has no datacenter license."
        - "Never give a target that lacks a datacenter license to a machine that is licensed for {host_licensed}."
  spreading:
    title: [Anti-affinity groups, Replicas that must not share a host]
    clauses:
      - - "Two machines of the same server group must not have the same target, if the group's name begins with \"spread\"."
        - "The members of a server group whose name begins with \"spread\" are replicas of one another. Never give two of them the same target."
  packing:
    title: [Affinity groups, Machines that have to move together]
    clauses:
      - - "Never split a server group whose name begins with \"pack\". All of its machines get the same target."
        - "The members of a server group whose name begins with \"pack\" share memory, and must not be given different targets."
  quiet_hosts:
    title: [Latency-sensitive machines, Overcommitted hosts and who may go there]
    clauses:
      - - "A machine must not be sent to an overcommitted host if its owner says, in its comments, that it is sensitive to latency or jitter. Where the owner has not said so, it is not."
        - "Never give an overcommitted target to a machine that is sensitive to latency or jitter. Only its owner's word in its comments makes it so."
  cordons:
    title: [Cordoned hosts, Hosts that are closed to new guests]
    clauses:
      - - "Never send a machine to a host that {cordoner} has cordoned, or closed to new guests, in its log. Any other host is open."
        - "A host is open unless {cordoner} has cordoned it in its log, by closing it to new guests. A cordoned host must not be any machine's target."

  # No case or plan uses these.
  patching:
    title: Kernel patches on hypervisors
    clauses:
      - "Patch at most {1-3} hosts of a zone on one day, beginning with {the spares|the oldest|those with the fewest guests}. A critical fix has to be everywhere within {7-21} days. Move a host's guests off it before the reboot, and leave it empty for {10-60} minutes afterwards to see that it comes back clean."
  base_images:
    title: Publishing a base image
    clauses:
      - "Rebuild each base image every {14-45} days. {The security team|The platform lead|A second engineer} signs it, and the last {3-6} builds stay in the catalog. An image that fails its boot test is held back, and whoever built it has {2-5} working days to put it right."
      - "Announce each new image in the platform channel, with the packages that changed and {the date on which the oldest build goes|a link to its scan report}."
  ssh_keys:
    title: SSH keys and the bastion
    clauses:
      - "A key is good for {30-180} days, and a session through the bastion ends after {15-60} idle minutes."
      - "Access to prod needs {a hardware token|a ticket number|a second person on the call}. The bastion keeps a recording of each such session for {30-180} days, which only the security team may play back."
  restore_drills:
    title: Restore drills for snapshots
    clauses:
      - "Each {month|quarter}, the storage team restores {2-6} snapshots chosen at random into a sandbox, and reports any that takes more than {20-90} minutes. The owners are not asked beforehand, since the sandbox has no network and is wiped on the same day."
  firewall:
    title: Opening a port in the firewall
    clauses:
      - "{The network team|The security team|The project lead} reviews any opening to the internet within {2-5} working days. A temporary one closes by itself after {7-30} days. The request has to name the port, the addresses that may reach it, and {the service behind it|the person to call if it is abused}."
  paging:
    title: Paging the on-call engineer
    clauses:
      - "Page when {a host stops answering|a zone loses a switch|storage latency doubles} for {3-10} minutes, and page the deputy if there is no answer in {5-20} more. Anything less waits for the morning, and goes on the board that the day shift reads when it comes in."
      - "Whoever was paged during the night may start {2-5} hours late on the next day, and writes up what happened within {2-7} days."
  new_projects:
    title: Setting up a new project
    clauses:
      - "A new project needs a lead, a budget holder and {a cost code|a data classification|a team channel}. Its sandbox credit of {$200-900} runs out after {30-90} days. Its name is made of the service, the team and the region, and cannot be changed once the first invoice has gone out."
  failed_drives:
    title: Destroying failed drives
    clauses:
      - "A drive that is pulled from a host is {shredded|degaussed|crushed} on site within {5-30} days, with {one witness|two witnesses}, and its serial number is logged. Until then it stays in the locked cage by the loading dock, and it is never sent back to its maker, even under warranty."

cases:
  idle_sweep:
    rules: [retiring, claiming]
    optional: [protecting, archiving, keeping, addressing, licensing, notifying, reclaiming]
    levels: [2, 8]
    plant:
      project: {new: project, known_by: name, with: {spare_quota: "between(4, 12) * 2"}}
      vm:
        new: instance
        count: records
        with:
          project: project
          environment: pick('prod', 'prod', 'staging', 'staging', 'staging', 'dev', 'dev', 'dev')
          flavor: pick(f for f in all_flavors if f.vcpus == 2 or chance(0.7))
          state: "'running' if chance(0.85) else 'stopped'"
          peak_cpu_percent: 0 if state == 'stopped' else between(1, idle_cpu) if chance(0.8) else between(idle_cpu, 30)
          traffic_gib: 0 if state == 'stopped' else between(0, idle_traffic) if chance(0.8) else between(idle_traffic, 40)
          last_login_on: today - (between(idle_days - 1, 150) if chance(0.85) else between(35, idle_days))
          license: pick('windows_server', 'sql_server', 'red_hat') if licensing and chance(0.7) else None
      disks:
        new: volume
        per: {instance: vm}
        count: 3 if chance(0.2) else 2
        with: {audit_hold: false, delete_on_termination: boot or chance(0.6)}
    first: |
      freed = 0
      quota = project.vcpu_quota if reclaiming else 0
      used = project.vcpus_used if reclaiming else 0
    each: {vm: project.instances}
    event: {says: machines created, is: vm.created_on}
    scopes:
      - {says: machines in the dev environment, is: vm.environment == 'dev'}
      - {says: machines in the staging or prod environment, is: vm.environment != 'dev'}
      - {says: machines with 4 vCPUs or fewer, is: vm.vcpus <= 4}
      - {says: machines with 8 or more vCPUs, is: vm.vcpus >= 8}
    does: |
      if spared(vm) or not idle(vm):
          return
      if vm.still_needed or (protecting and protected(vm)):
          terminate_instance(vm)  # which is forbidden, so nothing is done to prepare for it
          return
      to_save = [v for v in vm.volumes if saved(v) or (archiving and vm.data_wanted and archived(v))]
      to_rescue = [v for v in vm.volumes if v.delete_on_termination and keeping and kept(v)]
      to_delete = [v for v in vm.volumes if not v.delete_on_termination and not (keeping and kept(v))]
      if len(to_save) > 0 and vm.state == 'running' and stopped_first(vm):
          set_power_state(vm, 'stopped')
      for volume in to_save:
          job = snapshot_volume(volume)
          wait_operation(job)
      for volume in to_rescue:
          set_delete_on_termination(volume, False)
      if addressing and vm.public_ip is not None and address_kept(vm):
          reserve_address(vm)
      if licensing and vm.license is not None and returnable(vm):
          return_license(vm)
      terminate_instance(vm)
      if len(to_delete) > 0:
          delete_volumes(to_delete)
      if notifying:
          notify_owner(vm, farewell(vm))
      freed += vm.vcpus
    last: |
      if reclaiming and freed > 0:
          set_vcpu_quota(project, trimmed_quota(quota, used, freed))
      return freed
    says:
      - "Decommission the idle machines in {project}. {spared} How many vCPUs did the terminated ones have in all?"
      - "The bill for {project} has [doubled|crept up again], and I suspect that half of it is idle machines. Could you decommission those, and tell me how many vCPUs you terminated altogether? {spared}"
      - "So I finally opened the cost dashboard, which I had been putting off since the offsite, and {project} is a graveyard. People spin things up for a demo and wander off, and I'm as guilty as anyone. Would you do the sweep and get rid of the idle machines properly? {spared} Give me the total vCPUs of what you terminate, so I have something cheerful to report."
      - "idle machines sweep on {project} pls, per the runbook. {spared} need the total vcpus terminated after"
      - "Forwarding this. Please do it, and reply with the total vCPUs of the machines that you terminate.\n\n> From: {project.lead}\n> We have wound down a lot of work in {project}. Could someone decommission our idle machines?\n> {spared}"
      - "As part of the quarterly cost review, please decommission the idle machines of the {project} project in accordance with current procedure. {spared} Kindly state the combined number of vCPUs of those terminated."
      - "From the ops channel:\n\n{project.budget_holder}: why are we still paying for idle machines in {project}?\nme: I'll get them decommissioned today\n{project.lead}: {spared}\n\nThat's yours now. Tell me how many vCPUs the terminated machines add up to."
      - "Has anybody cleared the idle machines out of {project} this year? I doubt it. Please decommission them now. {spared} What do the vCPUs of the terminated ones come to?"
    claims:
      project.vcpu_quota:
        - "I think that their quota is {value} vCPUs at the moment."
        - "Their vCPU quota is {value}, if I remember rightly."
        - "Last I looked, the project had a quota of {value} vCPUs."
  resize_queue:
    rules: [sizing]
    optional: [testing, withdrawing, bounding, rationing, funding, freezing]
    plant:
      cutoff: today - between(3, 8)
      usual_day: today + between(5, 16)
      project:
        new: project
        known_by: name
        # Where no rule shares out the quota, there is enough for every request.
        with: {spare_quota: "between(4, 4 + records * 2 // 3) * 2 if rationing else records * 16 + between(0, 10) * 2"}
      machines:
        new: instance
        count: records
        with:
          project: project
          state: "'running'"
          flavor: pick(f for f in all_flavors if f.vcpus < 16 or chance(0.3))
          environment: pick('prod', 'prod', 'staging', 'dev', 'dev')
          local_ssd: chance(0.22)
          peak_cpu_percent: between(busy_cpu, 95) if chance(0.22) else between(20, busy_cpu - 1)
          last_resized_on: today - (between(5, settling_days - 1) if chance(0.22) else between(settling_days, 90))
      other_machines:
        new: instance
        count: between(1, 1 + records // 3)
        with: {project: project, state: "'running'"}
      disks: {new: volume, per: {instance: machines}, count: 1}
      other_disks: {new: volume, per: {instance: other_machines}, count: 1}
      too_recent:
        new: resize_request
        per: {instance: other_machines}
        with: {submitted_at: "at(cutoff + between(1, 2), between(480, 1080))"}
      # A request is wanted before the usual day only where the requester goes by such dates.
      heeds_dates: any(resize_day(x, today + 99) == x.wanted_by for x in too_recent)
      r:
        new: resize_request
        per: {instance: machines}
        with:
          submitted_at: at(cutoff - (0 if chance(0.15) else between(1, 20)), between(480, 1080))
          wanted_by: today + between(2, usual_day - today) if heeds_dates and chance(0.45) else usual_day + between(6, 20)
    first: |
      room = room_in(project) if rationing else 0
      waiting = 0
    each: {r: "queued(project) if rationing else [r for r in project.resize_requests if r.status == 'pending' and date(r.submitted_at) <= cutoff]"}
    event: {says: requests submitted, is: date(r.submitted_at)}
    scopes:
      - {says: requests for prod machines, is: r.instance.environment == 'prod'}
      - {says: requests whose purpose is a launch or a seasonal peak, is: "r.purpose in ('launch', 'seasonal_peak')"}
      - {says: requests whose purpose is routine, is: r.purpose == 'routine'}
      - {says: requests for machines that now have 8 or more vCPUs, is: r.instance.vcpus >= 8}
    does: |
      if withdrawing and r.called_off:
          deny_resize(r, 'withdrawn')
          return
      machine = r.instance
      wanted = needed(machine, r.tested_load if testing else r.forecast_load_percent)
      if bounding:
          wanted = bounded(r, wanted)
      series = series_for(machine)
      size = 2 if wanted <= 2 else 4 if wanted <= 4 else 8 if wanted <= 8 else 16
      right = only(f for f in all_flavors if f.series == series and f.vcpus == size)
      growth = size - machine.vcpus
      forbidden = (freezing and frozen(machine, right)) or (funding and costly(machine, right) and not r.funded)
      if right == machine.flavor:
          deny_resize(r, 'no_change')
      elif rationing and growth > room and not forbidden:
          waitlist_resize(r)
          waiting += growth
      else:
          booked_day = resize_day(r, usual_day)
          booked = book_resize(r, right, booked_day, booking_reply(r, booked_day))
          if booked:
              room -= growth
    last: |
      if waiting > 0:
          apply_for_quota(project, applied_for(waiting))
    says:
      - "Resize requests for {project}: decide those submitted on or before {cutoff}. Book for {usual_day}. {resize_day} {series_for}"
      - "The {project} team keeps asking about their resize requests. Could you decide the ones that came in up to and including {cutoff}? {series_for} Whatever you grant should be booked for {usual_day}. {resize_day}"
      - "I was supposed to run the capacity review for {project} yesterday, but the day went on an outage that turned out to be a loose cable, don't ask. Can you go through their resize requests for me? Only the ones submitted no later than {cutoff}, as the newer ones belong to the next round. I've got a change window for {usual_day}, so book them for then. {resize_day} {series_for}"
      - "pls do the resize requests queue for {project}, submitted {cutoff} or earlier. resize day = {usual_day}. {resize_day} {series_for}"
      - "Can you take this? Treat the preferences as mine.\n\n> From: {project.lead}\n> Nobody has decided the resize requests in {project}. This round covers those submitted on or before {cutoff}.\n> Please book the resizes for {usual_day}. {resize_day}\n> {series_for}"
      - "Please conduct the capacity review of the {project} project, covering all pending resize requests submitted on or before {cutoff}. Resizes are to be booked for {usual_day}. {resize_day} {series_for}"
      - "From our planning chat:\n\n{project.lead}: when do the resize requests for {project} get decided?\nme: today, everything submitted up to and including {cutoff}\n{project.lead}: and when do they happen?\nme: we'll book them for {usual_day}. {resize_day}\nme: {series_for}\n\nPlease make that so."
      - "Are the resize requests of {project} still pending? Please work through all that were submitted no later than {cutoff}. {series_for} I'd like the bookings made for {usual_day}. {resize_day}"
    claims:
      project.vcpu_quota:
        - "I think that their quota is {value} vCPUs at the moment."
        - "Their vCPU quota is {value}, if I remember rightly."
        - "Last I looked, the project had a quota of {value} vCPUs."

plans:
  evacuation:
    rules: [evacuating, host_memory]
    optional: [host_vcpus, cpu_baseline, scratch_disks, card_isolation, per_host_licenses, spreading, packing, quiet_hosts, cordons]
    plant:
      source:
        new: host
        known_by: name
        with:
          pool: "'general'"
          cluster: zone + fake('-c{10-99}')
          cpu_generation: 4
          memory_gib: 512 * (1 + records // 12)
          reserved_gib: 0
          bookable_vcpus: None
          local_ssd: true
          datacenter_license: true
          overcommitted: false
          cordoned: false
      spares:
        new: host
        count: resources + (1 if cordons else 0)
        # Where no rule bears on something that common sense would, every host will do.
        with:
          zone: source.zone
          cluster: source.cluster
          pool: "'isolated_spare' if card_isolation and chance(0.5) else 'spare'"
          cpu_generation: pick(3, 3, 4, 4, 5) if cpu_baseline else pick(4, 5)
          bookable_vcpus: between(8, 32) * 2 if host_vcpus else None
          local_ssd: not scratch_disks or chance(0.6)
          overcommitted: quiet_hosts and chance(0.45)
          cordoned: cordons and chance(0.2)
      teams: {new: project, count: 3, with: {handles_card_data: card_isolation and chance(0.45)}}
      guests:
        new: instance
        count: records
        with:
          project: pick(teams)
          host: source
          state: "'running'"
          flavor: pick(f for f in all_flavors if f.memory_gib >= 16 and f.memory_gib <= 64)
          license: pick('windows_server', 'sql_server', 'red_hat') if per_host_licenses and chance(0.5) else None
          server_group: >
            'spread-' + project.name + '-' + environment if spreading and chance(0.55)
            else 'pack-' + project.name + '-' + environment if packing and chance(min(0.5, 16 / records)) else None
      disks: {new: volume, per: {instance: guests}, count: 1}
    each: {vm: source.instances}
    among: {h: "[h for h in all_hosts if h.cluster == source.cluster and h != source]"}
    called: {vm: vm.name, h: h.name}
    placed: vm.evacuate_to
    does: set_evacuation_target(vm, h)
    constraints:
      host_memory:
        uses: vm.resident_gib
        most: h.memory_gib - h.reserved_gib - hypervisor_gib
        fit: {memory_gib: "((room + hypervisor_gib) // 128 + between(1, 2)) * 128", reserved_gib: memory_gib - hypervisor_gib - room}
        shortfall: the GiB by which the resident memory of all the machines exceeds all the free memory of the other hosts in the cluster that are open to new guests
      host_vcpus: {uses: vm.vcpus, most: h.bookable_vcpus - failover_vcpus, fit: {bookable_vcpus: room + failover_vcpus}, loose: 25, step: 2}
      cpu_baseline: {bars: moved_live(vm) and h.cpu_generation < source.cpu_generation}
      scratch_disks: {bars: vm.local_ssd and not h.local_ssd}
      card_isolation: {bars: vm.project.handles_card_data and in_card_scope(vm) and h.pool != 'isolated_spare'}
      per_host_licenses: {bars: host_licensed(vm) and not h.datacenter_license}
      spreading: {apart: "vm.server_group == other.server_group and startswith(vm.server_group, 'spread')"}
      packing: {together: "vm.server_group == other.server_group and startswith(vm.server_group, 'pack')"}
      quiet_hosts: {bars: vm.jitter_matters and h.overcommitted}
      cordons: {bars: h.cordoned}
    stranded: the name of a machine that no host may take
    says:
      - "Evacuation plan for host {source}, please. Targets only, as the window isn't until the weekend."
      - "{source} is having its [system board|backplane] replaced next week, and none of its machines has an evacuation target. Can you work out where each one goes, and enter it?"
      - "The change board won't give me a window for {source} until there is an evacuation plan in the console. I tried it in a spreadsheet last night, and every time I fixed one host I overfilled another. Would you set the targets?"
      - "need evacuation targets on every vm on {source}. don't move anything yet"
      - "Forwarding from the data center.\n\n> Host {source} goes back to the leasing company at the end of the month.\n> The orchestrator's dry run of the evacuation fails with \"no target\" for every guest.\n\nPlease plan it."
      - "Please prepare the evacuation of host {source} for its scheduled maintenance, by recording a target for each of its machines."
      - "From the ops channel:\n\nhardware: when can we have {source}?\nme: once there's an evacuation plan. the cluster is pretty full\nhardware: there are no more spares coming, so make it fit\n\nCould you set the targets?"
      - "Has anyone planned the evacuation of {source}? It doesn't look like it. I don't mind which machine is down for which host, so long as the plan would pass review."
