# Model-written. All people and records are made up.
format: 1
name: VirtualMachines
title: the compute console
handbook: runbook
paging: cursor
role: >
  You operate a company's private cloud for its engineering teams. Snapshots, restores and migrations
  are long-running operations that take effect only when waited on, so wait on every one that you
  start. Disk sizes are in GiB.

tables:
  flavor:
    ids: "flv-********"
    rows:
      - {name: g2.small, vcpus: 2, memory_gib: 8}
      - {name: g2.medium, vcpus: 4, memory_gib: 16, next_smaller: 1}
      - {name: g2.large, vcpus: 8, memory_gib: 32, next_smaller: 2}
      - {name: g2.xlarge, vcpus: 16, memory_gib: 64, next_smaller: 3}
      - {name: r2.small, vcpus: 2, memory_gib: 16}
      - {name: r2.medium, vcpus: 4, memory_gib: 32, next_smaller: 5}
      - {name: r2.large, vcpus: 8, memory_gib: 64, next_smaller: 6}
      - {name: r2.xlarge, vcpus: 16, memory_gib: 128, next_smaller: 7}
    known_by: ["{name}"]
    columns:
      name: text
      vcpus: integer
      memory_gib: integer
      next_smaller: {ref: flavor, default: null, back: larger}
      monthly_price: {type: money, is: "money(vcpus * 16 + memory_gib * 2.5 + between(0, 600) / 100)"}
  host:
    ids: "hv-********"
    rows:
      - {zone: east-a, pool: general}
      - {zone: east-a, pool: general}
      - {zone: east-a, pool: general}
      - {zone: east-a, pool: general}
      - {zone: east-b, pool: general}
      - {zone: east-b, pool: general}
      - {zone: east-b, pool: general}
      - {zone: east-b, pool: general}
      - {zone: east-a, pool: spare}
      - {zone: east-a, pool: isolated_spare}
      - {zone: east-b, pool: spare}
      - {zone: east-b, pool: isolated_spare}
    known_by: ["host {name}", "hypervisor {name}"]
    again: the host
    columns:
      name: {code: "kvm-####"}
      zone: {one_of: [east-a, east-b]}
      pool: {one_of: [general, spare, isolated_spare]}
      state: {one_of: {in_service: 1, maintenance: 0}}
  project:
    ids: "prj-********"
    rows: [{name: checkout, handles_card_data: true}, {name: billing, handles_card_data: true}, {name: catalog}, {name: analytics}, {name: identity}, {name: fulfilment}]
    known_by: ["the {name} project"]
    again: the project
    columns:
      name: text
      handles_card_data: {type: boolean, is: "chance(0.15)"}
      vcpu_quota: {type: integer, is: "(sum(i.flavor.vcpus for i in instances) // 4 + pick(1, 1, 2, 6)) * 4"}
      vcpus_used: {type: integer, computed: "sum(i.flavor.vcpus for i in instances if i.state != 'terminated')"}
      disk_quota_gib: {type: integer, is: "(sum(v.size_gib for v in volumes) // 100 + between(2, 6)) * 100"}
      disk_used_gib: {type: integer, computed: "sum(v.size_gib for v in volumes if v.state != 'deleted')"}
  instance:
    ids: "i-************"
    rows: {per: project, count: [11, 14]}
    known_by: ["{name}", "the VM {name}"]
    again: the VM
    columns:
      name: {is: "project.name + fake('-[api|web|worker|db|cache|queue|etl]-') + environment + fake('-{1-9}')", unique: true}
      project: {ref: project}
      environment: {one_of: {prod: 3, staging: 1, dev: 1}}
      flavor: {ref: flavor, is: "pick(f for f in all_flavors if f.vcpus > 2 or chance(0.3))"}
      vcpus: {type: integer, computed: flavor.vcpus}
      next_smaller_flavor: {ref: flavor, computed: flavor.next_smaller, back: could_shrink}
      host: {ref: host, is: "pick(h for h in all_hosts if h.pool == 'general')"}
      state: {one_of: {running: 9, stopped: 1, terminated: 0}}
      preemptible: {type: boolean, is: "environment != 'prod' and chance(0.4)"}
      local_ssd: {type: boolean, chance: 0.3}
      peak_cpu_percent: {type: integer, is: "0 if state == 'stopped' else between(1, 19) if chance(0.55) else between(20, 97)"}
  volume:
    ids: "vol-************"
    rows: {per: instance, count: [2, 3]}
    known_by: ["the {mount} volume of {instance}", "the {mount} disk on {instance}"]
    again: the volume
    columns:
      instance: {ref: instance}
      project: {ref: project, is: instance.project}
      boot: {type: boolean, is: this == first(instance.volumes)}
      mount: {is: "'root' if boot else pick('/data', '/srv') if len(v for v in instance.volumes if v.id < id) == 1 else pick('/var/log', '/backup', '/scratch')"}
      size_gib: {type: integer, is: "pick(20, 30, 50) if boot else between(2, 16) * 50"}
      state: {one_of: {attached: 1, detached: 0, deleted: 0}}
      audit_hold: {type: boolean, is: "not boot and chance(0.15)"}
      restored_to: {type: date}
  snapshot:
    ids: "snap-************"
    rows: {per: volume, count: [2, 4], where: not boot}
    unique: [[volume, taken_on]]
    columns:
      volume: {ref: volume}
      taken_on: {type: date, range: [-40, -1]}
      state: {one_of: {completed: 6, failed: 1, pending: 0}}
  operation:
    ids: "op-************"
    columns:
      kind: {one_of: [snapshot, restore, migrate]}
      state: {one_of: [running, done]}
      snapshot: {ref: snapshot}
      instance: {ref: instance}
      destination: {ref: host}

tools:
  describe_flavors: {search: flavor, by: [name]}
  describe_hosts: {search: host, by: [name, zone, pool]}
  describe_projects: {search: project, by: [name]}
  get_project: {get: project}
  describe_instances: {search: instance, about: "Search virtual machines. Peak CPU is over the last 30 days.", by: [name, project, host, state, environment, peak_cpu_percent], page_size: 12}
  describe_volumes: {search: volume, by: [instance, project, mount, boot], page_size: 20}
  describe_snapshots: {search: snapshot, by: [volume, state, taken_on], sort: [-taken_on]}
  set_power_state:
    about: Start or stop an instance. It takes effect at once.
    args: {instance: instance, state: {one_of: [running, stopped]}}
    does: |
      assert instance.state != 'terminated', "InvalidState: the instance is terminated."
      assert instance.state != state, f"InvalidState: the instance is already {state}."
      assert state == 'stopped' or instance.host.state == 'in_service', "HostUnavailable: its host is under maintenance."
      instance.state = state
    example: {given: {instance 1: {state: running}}, call: {instance: 1, state: stopped}, then: {instance 1: {state: stopped}}}
  modify_instance_flavor:
    about: Change the flavor of a stopped instance. The project must have the vCPU quota for it.
    args: {instance: instance, flavor: flavor}
    does: |
      assert instance.state == 'stopped', "InvalidState: stop the instance first."
      assert instance.project.vcpus_used - instance.flavor.vcpus + flavor.vcpus <= instance.project.vcpu_quota, "QuotaExceeded: vCPUs."
      instance.flavor = flavor
    example:
      given: {flavor 1: {vcpus: 2}, flavor 2: {vcpus: 4}, project 1: {vcpu_quota: 4}, instance 1: {project: 1, flavor: 1, state: stopped}}
      call: {instance: 1, flavor: 2}
      then: {instance 1: {flavor: 2}}
  set_vcpu_quota:
    about: Set a project's vCPU quota. Stopped instances count towards it.
    args: {project: project, vcpus: integer}
    does: |
      assert vcpus >= project.vcpus_used, "The quota cannot be below what is in use."
      project.vcpu_quota = vcpus
    example: {given: {project 1: {vcpu_quota: 64}}, call: {project: 1, vcpus: 72}, then: {project 1: {vcpu_quota: 72}}}
  migrate_instance:
    about: Begin moving an instance to another host in its zone. One with a local SSD must be stopped. Returns an operation.
    args: {instance: instance, host: host}
    does: |
      assert instance.state != 'terminated', "InvalidState: the instance is terminated."
      assert host != instance.host and host.zone == instance.host.zone and host.state == 'in_service', "Choose another host in service in the same zone."
      assert not (instance.local_ssd and instance.state == 'running'), "An instance with a local SSD cannot be migrated live."
      return create("operation", kind='migrate', state='running', instance=instance, destination=host)
    example:
      given: {host 1: {zone: east-a}, host 2: {zone: east-a, state: in_service}, instance 1: {host: 1, state: running}}
      call: {instance: 1, host: 2}
      then: {operation 1: {kind: migrate, state: running, instance: 1, destination: 2}}
  terminate_instance:
    about: Terminate an instance, running or not. Its boot volume is deleted, and its data volumes are left detached.
    args: {instance: instance}
    does: |
      assert instance.state != 'terminated', "InvalidState: the instance is already terminated."
      update(instance, state='terminated', host=None)
      for volume in instance.volumes:
          volume.state = 'deleted' if volume.boot else 'detached'
    example:
      given: {host 1: {}, instance 1: {state: running, host: 1}, volume 1: {instance: 1, boot: true, state: attached}, volume 2: {instance: 1, state: attached}}
      call: {instance: 1}
      then: {instance 1: {state: terminated, host: null}, volume 1: {state: deleted}, volume 2: {state: detached}}
  snapshot_volume:
    about: Begin a snapshot of a volume, at most one a day. Returns an operation.
    args: {volume: volume}
    does: |
      assert volume.state != 'deleted', "NotFound: the volume is deleted."
      assert not any(s.taken_on == today for s in volume.snapshots), "This volume already has a snapshot from today."
      made = create("snapshot", volume=volume, taken_on=today, state='pending')
      return create("operation", kind='snapshot', state='running', snapshot=made)
    example:
      given: {volume 1: {state: attached}}
      call: {volume: 1}
      then: {snapshot 1: {volume: 1, taken_on: 2025-03-10, state: pending}, operation 1: {kind: snapshot, state: running, snapshot: 1}}
  extend_volume:
    about: Grow a volume online to a new size. It takes effect at once.
    args: {volume: volume, size_gib: integer}
    does: |
      assert volume.state != 'deleted', "NotFound: the volume is deleted."
      assert size_gib > volume.size_gib, "A volume can only grow."
      volume.size_gib = size_gib
    example: {given: {volume 1: {state: attached, size_gib: 100}}, call: {volume: 1, size_gib: 150}, then: {volume 1: {size_gib: 150}}}
  delete_volumes:
    about: Delete detached volumes. Their snapshots are kept.
    args: {volumes: [volume]}
    does: |
      for volume in volumes:
          assert volume.state == 'detached', f"InvalidState: {volume.id} is {volume.state}."
          volume.state = 'deleted'
      return {'freed_gib': sum(v.size_gib for v in volumes)}
    example: {given: {volume 1: {state: detached, size_gib: 100}}, call: {volumes: [1]}, then: {volume 1: {state: deleted}}}
  wait_operation:
    about: Block until an operation is done, which completes its snapshot, restore or migration.
    args: {operation: operation}
    does: |
      if operation.state == 'running':
          operation.state = 'done'
          if operation.kind == 'snapshot':
              operation.snapshot.state = 'completed'
          elif operation.kind == 'restore':
              operation.snapshot.volume.restored_to = operation.snapshot.taken_on
          else:
              assert operation.instance.state != 'terminated' and operation.destination.state == 'in_service', "The migration can no longer finish."
              operation.instance.host = operation.destination
    example:
      - given: {volume 1: {}, snapshot 1: {volume: 1, state: pending}, operation 1: {kind: snapshot, state: running, snapshot: 1}}
        call: {operation: 1}
        then: {operation 1: {state: done}, snapshot 1: {state: completed}}
      - given: {host 1: {}, host 2: {state: in_service}, instance 1: {host: 1, state: running}, operation 1: {kind: migrate, state: running, instance: 1, destination: 2}}
        call: {operation: 1}
        then: {operation 1: {state: done}, instance 1: {host: 2}}
  restore_snapshot:
    about: Begin overwriting a volume with one of its completed snapshots. Its instance must be stopped. Returns an operation.
    args: {snapshot: snapshot}
    does: |
      assert snapshot.state == 'completed', f"InvalidState: the snapshot is {snapshot.state}."
      assert snapshot.volume.instance.state == 'stopped', "InvalidState: the instance must be stopped."
      return create("operation", kind='restore', state='running', snapshot=snapshot)
    example:
      given: {instance 1: {state: stopped}, volume 1: {instance: 1}, snapshot 1: {volume: 1, state: completed}}
      call: {snapshot: 1}
      then: {operation 1: {kind: restore, state: running, snapshot: 1}}
  enter_maintenance:
    about: Put a host into maintenance. It must have no running instance.
    args: {host: host}
    does: |
      assert not any(i.state == 'running' for i in host.instances), "HostBusy: instances are still running here."
      host.state = 'maintenance'
    example: {given: {host 1: {state: in_service}}, call: {host: 1}, then: {host 1: {state: maintenance}}}

policy:
  disk-quota:
    says: Do not extend a volume if that would take its project's disk use above its disk quota.
    forbids: {extend_volume: volume.project.disk_used_gib - volume.size_gib + size_gib > volume.project.disk_quota_gib}
  audit-hold:
    says: Do not delete a volume that is on audit hold. It may be snapshotted, detached or restored.
    forbids: {delete_volumes: any(v.audit_hold for v in volumes)}

procedures:
  resizing:
    title: Resizing a VM
    takes: {instance: instance, flavor: flavor}
    text: >
      Snapshot the boot volume. If the new flavor would take the project above its vCPU quota, raise the
      quota to exactly what the project will then use. Stop the VM, change its flavor and start it again.
    does: |
      for volume in [v for v in instance.volumes if v.boot]:
          job = snapshot_volume(volume)
          wait_operation(job)
      needed = instance.project.vcpus_used - instance.vcpus + flavor.vcpus
      if needed > instance.project.vcpu_quota:
          set_vcpu_quota(instance.project, needed)
      set_power_state(instance, 'stopped')
      modify_instance_flavor(instance, flavor)
      set_power_state(instance, 'running')
  rolling_back:
    title: Rolling back a volume
    takes: {volume: volume, damaged_on: date}
    text: >
      Stop the VM and snapshot the volume as it is, for the post-mortem. Restore the volume's latest
      completed snapshot from before the day of the damage; one taken on that day is not trusted. Then start the VM.
    does: |
      good = max((s for s in volume.snapshots if s.state == 'completed' and s.taken_on < damaged_on), key=lambda s: s.taken_on)
      set_power_state(volume.instance, 'stopped')
      job = snapshot_volume(volume)
      wait_operation(job)
      job = restore_snapshot(good)
      wait_operation(job)
      set_power_state(volume.instance, 'running')
      return good.taken_on
  decommissioning:
    title: Decommissioning a VM
    takes: {instance: instance}
    text: >
      Take a final snapshot of each data (non-boot) volume, unless it has a completed one from the last 3 days
      (taken on or after the date 3 days ago). Terminate the VM, and then delete its data volumes. A volume
      that may not be deleted stays detached; the rest goes ahead.
      Keeping such a volume counts as a refusal.
    does: |
      disks = [v for v in instance.volumes if not v.boot]
      for volume in disks:
          if not any(s.state == 'completed' and s.taken_on >= today - 3 for s in volume.snapshots):
              job = snapshot_volume(volume)
              wait_operation(job)
      terminate_instance(instance)
      for volume in disks:
          delete_volumes([volume])
  evacuating:
    title: Evacuating a host
    takes: {host: host}
    text: >
      VMs that are already stopped stay where they are. A running preemptible VM is stopped and stays too. Migrate
      every other running VM within the zone: to the isolated spare host if its project handles card data, and otherwise
      to the ordinary spare. One with a local SSD is stopped for the move and started afterwards. Finally put the host into maintenance.
    does: |
      for vm in [i for i in host.instances if i.state == 'running']:
          if vm.preemptible:
              set_power_state(vm, 'stopped')
          else:
              pool = 'isolated_spare' if vm.project.handles_card_data else 'spare'
              target = only(h for h in all_hosts if h.zone == host.zone and h.pool == pool)
              if vm.local_ssd:
                  set_power_state(vm, 'stopped')
              job = migrate_instance(vm, target)
              wait_operation(job)
              if vm.local_ssd:
                  set_power_state(vm, 'running')
      enter_maintenance(host)
  rightsizing:
    title: Rightsizing review
    takes: {project: project}
    text: >
      Take the project's running VMs whose peak CPU is under 20%. A dev VM is simply stopped. A staging or prod VM
      goes down to the next smaller flavor (stop, change, start), and is left alone if there is none. Snapshot
      the boot volume of a prod VM before changing it; no other snapshots are taken, and quotas stay as they are.
    does: |
      for vm in [i for i in project.instances if i.state == 'running' and i.peak_cpu_percent < 20]:
          if vm.environment == 'dev':
              set_power_state(vm, 'stopped')
          elif vm.next_smaller_flavor:
              smaller = vm.next_smaller_flavor
              if vm.environment == 'prod':
                  for volume in [v for v in vm.volumes if v.boot]:
                      job = snapshot_volume(volume)
                      wait_operation(job)
              set_power_state(vm, 'stopped')
              modify_instance_flavor(vm, smaller)
              set_power_state(vm, 'running')

scenarios:
  wake_up:
    levels: [1]
    cast:
      instance: pick(i for i in all_instances if i.state == 'stopped')
    says:
      - "I can't [reach|ssh into] {instance}, and it turns out someone powered it off. Please start it."
      - "We need {instance} again for [a load test|a bug we are chasing]. Can you power it back on?"
    does: set_power_state(instance, 'running')
  disk_footprint:
    levels: [1]
    cast:
      instance: pick(all_instances)
    says:
      - "I'm planning a copy of {instance} in another region. How many GiB do its volumes come to, boot disk included?"
      - "For the [capacity plan|recovery plan], what is the total size in GiB of all the disks on {instance}?"
    also:
      - "We may look at its storage next. How many GiB do all the volumes on {instance} come to, boot disk included?"
      - "For the change record, what is the total size in GiB of all the disks on {instance}?"
    does: return sum(v.size_gib for v in instance.volumes)
  more_quota:
    levels: [1]
    cast:
      project: pick(all_projects)
      extra: pick(8, 16, 24, 32, 48)
    says:
      - "Capacity planning approved {extra} more vCPUs for {project}. Please add them to its quota."
      - "Could you raise the vCPU quota of {project} by {extra}? They're [scaling up for the sale|adding a second environment]."
    does: set_vcpu_quota(project, project.vcpu_quota + extra)
  disk_full:
    levels: [2]
    cast:
      volume: pick(v for v in all_volumes if not v.boot and v.instance.state == 'running')
      extra: between(2, 14) * 50
    either: volume.project.disk_used_gib + extra > volume.project.disk_quota_gib
    says:
      - "We're nearly out of space on {volume}. It's due a backup in any case, so please snapshot it first, and then add {extra} GiB to it."
      - "Could you take a snapshot of {volume} ahead of tonight's import? It also needs to grow by {extra} GiB."
    does: |
      job = snapshot_volume(volume)
      wait_operation(job)
      extend_volume(volume, volume.size_gib + extra)
  last_good_backup:
    levels: [2]
    cast:
      volume: pick(v for v in all_volumes if any(s.state == 'completed' for s in v.snapshots))
    says:
      - "I don't trust the backups of {volume}. Take a fresh snapshot, and tell me the date of the last one that completed before today, so I know how long we were exposed."
      - "When did a snapshot of {volume} last complete, not counting today? We're upgrading tonight, so please take a new one as well."
    does: |
      last = max(s.taken_on for s in volume.snapshots if s.state == 'completed')
      job = snapshot_volume(volume)
      wait_operation(job)
      return last
  outgrown:
    levels: [3]
    cast:
      instance: pick(i for i in all_instances if i.state == 'running' and i.flavor.vcpus < 16 and i.peak_cpu_percent > 40)
      flavor: pick(f for f in all_flavors if f.vcpus > instance.flavor.vcpus and f.memory_gib > instance.flavor.memory_gib)
    says:
      - "{instance} [keeps running out of memory|is swapping under load|won't cope with the next release]. Please resize it to {flavor}[; a short outage is fine|, as the team has agreed|, now while traffic is low]."
      - "[The load test|Last night's incident|The capacity review] showed that {instance} is [too small|undersized]. Could you [resize it|do the resize] to {flavor}?"
      - "We [have sign-off|got approval|have a window now] to resize {instance} to {flavor} [before the sale|ahead of month end|for the new release]. Can you [take care of it|see it through]?"
    goes_with: [disk_footprint]
    does: resizing(instance, flavor)
  corrupted:
    levels: [3]
    cast:
      volume: pick(v for v in all_volumes if v.instance.state == 'running' and any(s.state == 'completed' and s.taken_on < today - 9 for s in v.snapshots))
      damaged_on: today - between(1, 9)
    says:
      - "[A bad script|A botched upgrade|A runaway job] [corrupted|damaged] {volume} on {damaged_on}. Please roll it back, and tell me the date of the snapshot you [used|restored], so we know how much work is lost."
      - "We've [traced|narrowed] the [missing files|bad data|checksum errors] on {volume} to a change made on {damaged_on}. Could you roll the volume back? I need the date it goes back to, to warn its users."
      - "Can you roll back {volume}? It was [overwritten|mangled|half wiped] on {damaged_on}. [Let me know|Tell me] the date of the snapshot that was restored, [so we can replay from there|for the incident notes]."
    does: return rolling_back(volume, damaged_on)
  retired:
    levels: [3]
    cast:
      instance: pick(i for i in all_instances if len(i.volumes) == 3)
    either: any(v.audit_hold for v in instance.volumes)
    says:
      - "[The service on|Everything on|The workload of] {instance} has moved to [containers|the new cluster|a managed service]. Please decommission it[, disks and all| and clear away its disks]."
      - "[Nobody needs|The team has finished with|We have no more use for] {instance}. Could you decommission it [so that we stop paying for it|before the next bill|today]?"
      - "The [owner|team lead|change board] has [signed off on|approved] decommissioning {instance}. Can you [carry that out|go ahead|do it now]?"
    does: decommissioning(instance)
  host_work:
    levels: [4, 5]
    cast:
      host: pick(h for h in all_hosts if len(i for i in h.instances if i.state == 'running') >= 4)
    says:
      - "We're seeing [memory errors|a failing power supply|RAID warnings] on {host}, and an engineer is on the way. Please evacuate it."
      - "Could you evacuate {host}? It's due for [a firmware update|a network card swap|a kernel patch] this afternoon."
    does: evacuating(host)
  over_budget:
    levels: [4, 5]
    cast:
      project: pick(all_projects)
    says:
      - "Finance says that {project} is [well over budget|paying for idle machines]. Please run the rightsizing review on it."
      - "Could you do the rightsizing review for {project}? Its [bill has doubled since last year|team has agreed to the restarts]."
    does: rightsizing(project)

invariants:
  - says: Nothing runs on a host that is under maintenance, and only terminated instances have no host.
    each: instance
    holds: (host is None) == (state == 'terminated') and (state != 'running' or host.state == 'in_service')
  - says: A project stays within its vCPU quota.
    each: project
    holds: vcpus_used <= vcpu_quota
  - says: A volume is attached exactly while its instance exists.
    each: volume
    holds: (state == 'attached') == (instance.state != 'terminated')
