# Model-written. All people and records are made up.
format: 2
name: GpuScheduler
version: 1
extends: GpuScheduler-v0
rule_prefix: HPC

scenarios:
  overtime:
    levels: [2]
    cast: {job: pick(j for j in all_jobs if j.state == 'running'), hours: "between(3, 16)"}
    either: job.limit_minutes + hours * 60 > job.partition.max_minutes
    says:
      - "{job} won't finish in time. Please extend its limit by {hours} hours. How many minutes will it then have left to run? I need to know when to look in on it."
      - "Could you give {job} another {hours} hours? Validation is slower than we thought. Tell me how many minutes it has left after that, so that I can time the last checkpoint."
    does: |
      job_set_limit(job, job.limit_minutes + hours * 60)
      return job.limit_minutes - job.elapsed_minutes

casework:
  tables:
    node:
      rows: 30
      columns:
        rack: {ref: rack, is: pick(all_racks)}
        gpus: {type: integer, is: "8 * max(1, (sum(j.gpus for j in jobs if j.state == 'running') + 7) // 8)"}
        gpus_reserved: {type: integer, default: 0}
        card_gb: {type: integer, is: "pick(40, 80, 80)"}
        cuda: {type: integer, is: "pick(11, 12, 12)"}
        memory_gb: {type: integer, is: "pick(1024, 1536, 2048)"}
        memory_used_gb: {type: integer, range: [40, 400]}
        maintenance_in_minutes: {type: integer, is: "60 * between(6, 20) if chance(0.35) else None"}
        suspect: {type: boolean, hidden: true, chance: 0.15}
    account:
      rows: 8
      samples: null
      columns:
        name: {text: "[protein|climate|speech|galaxy|robot|tumour|battery|crop|genome|seismic]-[models|imaging|survey|sim|lab]-{###}", unique: true}
        tier: {one_of: {funded: 4, teaching: 2, free: 3}}
    job:
      columns:
        reference: {code: "J-######"}
        state: {one_of: {pending: 4, held: 0, running: 3, completed: 1, node_fail: 0, failed: 3, cancelled: 0}}
        node: {ref: node, back: jobs, is: "pick(all_nodes) if state != 'pending' else None"}
        pinned_to: {ref: node, back: pinned_jobs, default: null}
        rack: {ref: rack, is: "node.rack if node else pick(all_racks)"}
        gpus: {type: integer, is: "pick(1, 1, 2, 2, 4)"}
        memory_gb: {type: integer, range: [48, 320], step: 4}
        card_gb: {type: integer, is: "pick(24, 40, 40, 80)"}
        cuda: {type: integer, is: "pick(11, 11, 12)"}
        elapsed_minutes: {type: integer, default: 0, is: "0 if state == 'pending' else limit_minutes if cause == 'time_limit' else 10 * between(3, limit_minutes // 10 - 1)"}
        priority: {type: integer, range: [100, 900], step: 5}
        submitted_at: {type: datetime, range: [-20, -14], hours: [7, 22], step: 1}
        times_preempted: {type: integer, is: "pick(0, 0, 0, 1, 1, 2, 3)"}
        restricted_data: {type: boolean, chance: 0.2}
        pipeline: {type: text, is: "fake('pipe-{###}') if chance(0.1) else None"}
        image: {one_of: {current: 5, deprecated: 2, custom: 2}}
        attempt: {type: integer, is: "pick(1, 1, 1, 1, 1, 2, 2, 2, 3, 4) if state == 'failed' else 1", default: 1}
        cause:
          one_of: [out_of_memory, time_limit, hardware, code_error]
          is: "pick('out_of_memory', 'time_limit', 'hardware', 'code_error') if state == 'failed' else None"
        failed_on: {type: date, is: "today - between(1, 10) if state == 'failed' else None"}
        triage:
          one_of: [waiting, retried, returned, escalated, dismissed]
          is: "pick('waiting', 'waiting', 'returned', 'escalated', 'dismissed') if state == 'failed' else None"
        triage_note: note
        real_cause:
          one_of: [out_of_memory, time_limit, hardware, code_error]
          hidden: true
          is: "pick('out_of_memory', 'hardware', 'code_error') if cause is not None and chance(0.45) else cause"
        unwanted: {type: boolean, hidden: true, chance: 0.18}
        offered: {type: boolean, hidden: true, chance: 0.25}
        protected: {type: boolean, hidden: true, chance: 0.35}
    rack:
      rows: 5
      columns:
        code: {code: "RK-####"}
        room: {one_of: [Hall A, Hall B, Annexe]}
    capacity_request:
      rows: {per: rack, count: [0, 2]}
      columns:
        number: {code: "CAP-#####"}
        rack: {ref: rack}
        requester: person_name
        gpus_to_free: {type: integer, range: [2, 16]}
        priority: {type: integer, range: [700, 950], step: 50}
    credit:
      columns:
        job: {ref: job}
        hours: integer
  tools:
    job_refund: null
    job_resubmit: null
    node_reserve: null
    rack_list: {search: rack, by: [code]}
    capacity_request_list: {search: capacity_request, about: Search urgent requests to have GPUs freed in a rack., by: [number, rack]}
    node_list: {search: node, about: "Search nodes. `card_gb` is the memory of each GPU, and `cuda` the newest version that the driver runs.", by: [hostname, rack, partition, state], page_size: 12}
    job_list:
      search: job
      about: Search jobs. `card_gb` and `cuda` are what a job needs of a node, and a pending job is queued for its rack.
      by: [reference, account, rack, node, state, triage]
      shows: [reference, user, account, state, partition, pinned_to, gpus, memory_gb, card_gb, cuda, limit_minutes, elapsed_minutes, gpu_utilisation, checkpoints, priority, submitted_at, times_preempted, restricted_data, pipeline, image, attempt, cause, failed_on, triage]
      page_size: 10
    job_set_priority:
      about: Set the priority of a pending job, from 0 to 2000. Higher runs sooner.
      args: {job: job, priority: integer}
      does: |
        assert job.state == 'pending', "This job is not pending."
        assert priority >= 0 and priority <= 2000, "A priority is from 0 to 2000."
        job.priority = priority
      example: {given: {job 1: {state: pending, priority: 100}}, call: {job: 1, priority: 500}, then: {job 1: {priority: 500}}}
    job_credit:
      about: Give a job's account some GPU hours back, on account of that job.
      args: {job: job, hours: integer}
      does: |
        assert hours > 0, "A credit must be for at least one hour."
        job.account.used_hours -= hours
        return create("credit", job=job, hours=hours)
      example: {given: {account 1: {used_hours: 100}, job 1: {account: 1}}, call: {job: 1, hours: 12}, then: {account 1: {used_hours: 88}, credit 1: {job: 1, hours: 12}}}
    job_retry:
      about: Triage a failed job by queueing its next attempt, with the memory, time limit and priority that you give, and its other settings as they were.
      args: {job: job, memory_gb: integer, limit_minutes: integer, priority: integer}
      does: |
        assert memory_gb > 0 and limit_minutes > 0, "A job needs some memory and some time."
        assert priority >= 0 and priority <= 2000, "A priority is from 0 to 2000."
        assert job.triage == 'waiting', "This job is not waiting for triage."
        job.triage = 'retried'
        again = create("job", user=job.user, account=job.account, name=job.name, state='pending', partition=job.partition, rack=job.rack, gpus=job.gpus, card_gb=job.card_gb, cuda=job.cuda, image=job.image, restricted_data=job.restricted_data, checkpoints=job.checkpoints, priority=priority, attempt=job.attempt + 1, memory_gb=memory_gb, limit_minutes=limit_minutes)
        return {'queued': again.reference, 'attempt': again.attempt}
      example:
        given: {job 1: {state: failed, triage: waiting, name: eval, gpus: 2, attempt: 2, image: current, memory_gb: 64, limit_minutes: 240}}
        call: {job: 1, memory_gb: 128, limit_minutes: 240, priority: 300}
        then: {job 1: {triage: retried}, job 2: {state: pending, name: eval, gpus: 2, attempt: 3, image: current, memory_gb: 128, limit_minutes: 240, priority: 300}}
    job_return:
      about: Triage a failed job by returning it to its owner, with a message.
      args: {job: job, message: note}
      does: |
        assert job.triage == 'waiting', "This job is not waiting for triage."
        update(job, triage='returned', triage_note=message)
        return {'reference': job.reference, 'triage': job.triage}
      example: {given: {job 1: {state: failed, triage: waiting}}, call: {job: 1, message: See the log}, then: {job 1: {triage: returned}}}
    job_escalate:
      about: Triage a failed job by escalating it to the research software engineers.
      args: {job: job}
      does: |
        assert job.triage == 'waiting', "This job is not waiting for triage."
        job.triage = 'escalated'
        return {'reference': job.reference, 'triage': job.triage}
      example: {given: {job 1: {state: failed, triage: waiting}}, call: {job: 1}, then: {job 1: {triage: escalated}}}
    job_dismiss:
      about: Triage a failed job by closing it with no further action.
      args: {job: job}
      does: |
        assert job.triage == 'waiting', "This job is not waiting for triage."
        job.triage = 'dismissed'
        return {'reference': job.reference, 'triage': job.triage}
      example: {given: {job 1: {state: failed, triage: waiting}}, call: {job: 1}, then: {job 1: {triage: dismissed}}}
    job_pin:
      about: Pin a pending job to a node of its rack, in place of any other. Nothing else is checked, and the node's figures do not change until the job starts.
      args: {job: job, node: node}
      does: |
        assert job.state == 'pending', "This job is not pending."
        assert node.rack == job.rack, "This node is in another rack."
        job.pinned_to = node
        return {'reference': job.reference, 'node': node.hostname}
      example: {given: {rack 1: {}, node 1: {rack: 1}, job 1: {rack: 1, state: pending}}, call: {job: 1, node: 1}, then: {job 1: {pinned_to: 1}}}
    job_unpin:
      about: Take a job's pin off.
      args: {job: job}
      does: |
        assert job.pinned_to, "This job is not pinned."
        job.pinned_to = None
      example: {given: {node 1: {}, job 1: {pinned_to: 1}}, call: {job: 1}, then: {job 1: {pinned_to: null}}}
    job_set_memory:
      about: Change the memory that a pending job asks for, at its owner's request.
      args: {job: job, memory_gb: integer}
      does: |
        assert job.state == 'pending', "This job is not pending."
        job.memory_gb = memory_gb
      example: {given: {job 1: {state: pending, memory_gb: 200}}, call: {job: 1, memory_gb: 128}, then: {job 1: {memory_gb: 128}}}

threads:
  job_comment:
    about: job
    tool: job_comments
    since: failed_on or today - 1
    authors:
      owner: user.name
      investigator: account.investigator
      duty engineer: fake('{person_name}')
      cluster manager: fake('{person_name}')
    chatter:
      owner:
        - "The logs for this are under my scratch folder and not the project's, in case anyone goes looking."
        - "Please ignore the job's name. I copied the script from a labmate and never changed it."
        - "Is there a way to get the status emails as one digest? I had [forty|sixty] of them yesterday."
      investigator:
        - "This belongs to the second work package, should you need that for the usage report."
        - "We have a new student joining this project [next month|in the autumn], who will need a login."
      duty engineer:
        - "The dashboard shows a gap in this job's graphs, but that was only the metrics server restarting."
        - "This job writes a great many small files. Packing them into an archive would be kinder to the disks."
      cluster manager:
        - "I may use this job as an example at the next users' meeting, with the names taken off."
    tells:
      offered:
        rule: volunteers
        by: [owner]
        speakers: [investigator, duty engineer]
        otherwise: false
        says:
          true:
            - "I would not normally say this, but if you need the GPUs, take this job first."
            - "Nothing depends on this run any more, so I am volunteering it for pre-emption."
            - "Don't feel that you have to spare this one. I am offering it up."
            - "I won't complain if this is stopped to make room. In fact, please start with it."
            - "It is only a sanity check, and I would rather lose it than see someone else lose theirs. Have it."
            - "You asked for jobs that can be given up. Put this one on the list."
          false:
            - "I would normally offer a job when you need GPUs, but I am not offering this one."
            - "I have other runs that I could volunteer for pre-emption. This is not among them."
            - "Don't take my being easy-going as an offer to give this one up. It isn't."
            - "I see that you are short of room, and I am sorry, but I am not putting this job forward."
            - "It may look like a mere sanity check, but I am not volunteering it."
            - "You asked for jobs that can be given up. Please leave this one off that list."
        hearsay:
          true: ["I don't think that its owner cares much about this run, so call it volunteered.", "This looks like a throwaway job to me, and I expect that it is on offer.", "I heard that the owner would be happy to give this one up."]
          false: ["I think that its owner is rather attached to this run, so I doubt that it is volunteered.", "This does not look like a job that anybody would offer up.", "I heard that the owner has no wish to give this one up."]
      protected:
        rule: deadlines
        by: protector
        speakers: [investigator, cluster manager, duty engineer]
        otherwise: false
        says:
          true:
            - "I don't hand out deadline protection lightly, but this job has it."
            - "The paper is due this week and cannot go without this run. I am marking it as protected."
            - "There was some doubt about whether this qualifies for deadline protection. It does, and I grant it."
            - "Others may have to do without, but this job is under deadline protection until it ends."
            - "No need for the usual form: treat this job as protected for a deadline, on my word."
            - "I see no ground for refusing this run its deadline protection, so it stands."
          false:
            - "I hand out deadline protection often enough, but this job does not have it."
            - "The paper is due this week, but can go without this run. I am not marking it as protected."
            - "There was some doubt about whether this qualifies for deadline protection. It does not."
            - "The conference has put its date back, so this job has no deadline protection."
            - "Filling in the form does not make a job protected, and I have not agreed to this one."
            - "I would like to give this run deadline protection, but I can't justify it."
      real_cause:
        rule: diagnoses
        by: [duty engineer]
        speakers: [owner, investigator]
        otherwise: cause
        says:
          out_of_memory:
            - "The traceback blames the code, but the kernel log shows that it ran out of memory first."
            - "The node passed every test. This job simply used up all the memory that it had asked for."
            - "Whatever the exit code suggests, it was the out-of-memory killer that ended this one."
            - "Time was not the trouble here. Memory climbed steadily until there was none left."
          time_limit:
            - "Nothing was wrong with the node or the code. It just reached its time limit."
            - "Memory was tight but held. What ended this job was the clock."
            - "It looks like a crash in the log, but that is only the scheduler stopping it at its limit."
            - "I can find no fault anywhere: it needed more time than it had asked for."
          hardware:
            - "The code is blameless. A GPU dropped off the bus underneath it."
            - "It had memory to spare. The real cause was a run of uncorrectable errors on one of our cards."
            - "Whatever the exit code suggests, this was our hardware failing, and not the job."
            - "It would have finished in good time if the node's network card had not died."
          code_error:
            - "I suspected the node, but it is healthy. The job's own script has a bug."
            - "More memory would not have helped. The code indexes past the end of its data."
            - "Whatever the exit code suggests, this comes down to a mistake in the user's program."
            - "No amount of time would have been enough, as its data loader deadlocks. That is an error in the code."
        hearsay:
          out_of_memory: ["My guess is that this ran out of memory, though I have not read the log.", "It was probably memory again, as the batch size is on the large side."]
          time_limit: ["I imagine that this just hit its time limit, like the one before it.", "It was going so slowly that I assume it ran out of time."]
          hardware: ["This ran perfectly on my workstation, so it must have been your hardware.", "I would bet on a bad GPU here, as other people had trouble that day."]
          code_error: ["This may well be a bug of ours, since the script was changed that morning.", "I suspect our own code here, though nobody has looked into it."]
      unwanted:
        rule: not_wanted
        by: [owner]
        speakers: [investigator]
        otherwise: false
        says:
          true:
            - "Thanks for looking, but I got what I needed from another run. This one can be forgotten."
            - "It would be nice to know why it died, but I no longer want this job."
            - "Please don't spend any time on this, as we have dropped the experiment."
            - "I was cross about losing it at first. Now I see that it had the wrong data, so let it go."
            - "There is no point in pursuing this job. I have no further use for its results."
            - "My other failed jobs matter to me. This one does not, and needs nothing doing."
          false:
            - "I hoped to get what I needed from another run, but I can't, so this one is still wanted."
            - "I don't much care why it died, but I do still want this job."
            - "Please don't write this off. We have not dropped the experiment."
            - "I thought that it had the wrong data and could be let go. It had the right data, and I need it."
            - "It may seem that there is no point in pursuing this job, but I have a use for its results."
            - "My other failed jobs hardly matter. This one does, so please deal with it as usual."
        hearsay:
          true: ["I believe that we have moved on from this experiment, and that the job is not wanted.", "As far as I know, nobody in the group needs this run any more.", "I doubt that its owner still has any use for this job."]
          false: ["I believe that this experiment is still going, and that the job is wanted.", "As far as I know, somebody in the group still needs this run.", "I should think that its owner is still waiting for this job."]
  node_comment:
    about: node
    tool: node_comments
    authors:
      duty engineer: fake('{person_name}')
      vendor's engineer: fake('{person_name}')
      user: fake('{person_name}')
    chatter:
      duty engineer:
        - "The label on the front of this one has come off again. It is the [third|fifth] from the bottom."
        - "Its management password was rotated with the rest of the rack, and is in the vault."
      vendor's engineer:
        - "The warranty on this chassis runs for another [year|eighteen months], parts and labour."
        - "I have left a spare set of rails and two blanking plates in the cage for this unit."
      user:
        - "Could we have a newer text editor on this node? The one that is there is older than I am."
    tells:
      suspect:
        rule: health
        by: examiner
        speakers: [user, duty engineer, vendor's engineer]
        otherwise: false
        says:
          true:
            - "It reports itself as up, but it failed the burn-in. No new jobs on this node."
            - "I had hoped that reseating the cards would cure it. It has not, so keep work off it."
            - "The errors are rare, but they are silent, which is worse. This node is not fit for jobs."
            - "Nothing should be placed here until the new board has come, and that is weeks away."
            - "One clean run proves nothing. I can't pass this node for use."
            - "The fans are fine now. The memory is not, and the node must stay out of service."
          false:
            - "It was reported as flaky, but it passed the burn-in. New jobs can go on this node."
            - "I doubted that reseating the cards would cure it. It has, so there is no need to keep work off it."
            - "The errors turned out to be in the monitoring, and not in the node. It is fit for jobs."
            - "There is no reason to wait for the new board, which is only a spare. Use the node."
            - "One bad run proves nothing. I have tested this node, and I pass it for use."
            - "The fans are noisy, but nothing is wrong, and the node need not stay out of service."

terms:
  # Pre-emption
  priority_gap: {range: [50, 200], step: 50}
  busy_percent: {range: [70, 90], step: 5}
  short_run: {range: [120, 360], step: 60}
  closing_minutes: {range: [90, 240], step: 30}
  closing_percent: {range: [70, 85], step: 5}
  bump: {range: [50, 200], step: 25}
  flat_hours: {range: [2, 6]}
  most_preemptions: {range: [2, 3]}
  outranked:
    takes: {j: job, need: capacity_request}
    one_of:
      - {says: its priority is lower than the request's, is: j.priority < need.priority}
      - {says: "its priority is at least {priority_gap} below the request's", is: j.priority <= need.priority - priority_gap}
      - {says: "its priority is lower than the request's, or its account is in the free tier", is: j.priority < need.priority or j.account.tier == 'free'}
      - {says: "its GPU utilisation is under {busy_percent}", is: j.gpu_utilisation < busy_percent}
  expendability:
    takes: {j: job}
    one_of:
      - {says: "priority, lowest first", is: j.priority}
      - {says: "GPU utilisation, lowest first", is: j.gpu_utilisation}
      - {says: "the work that would be lost (GPUs times elapsed minutes), least first", is: j.gpus * j.elapsed_minutes}
      - {says: "their number of GPUs, most first", is: 0 - j.gpus}
      - {says: "elapsed minutes, fewest first", is: j.elapsed_minutes, split: test}
  resumable:
    takes: {j: job}
    one_of:
      - {says: it checkpoints, is: j.checkpoints}
      - {says: "it checkpoints, or has run for under {short_run} minutes", is: j.checkpoints or j.elapsed_minutes < short_run}
      - {says: its account is not in the free tier, is: j.account.tier != 'free'}
  nearly_done:
    takes: {j: job}
    one_of:
      - {says: "is within {closing_minutes} minutes of its time limit (that many included)", is: j.limit_minutes - j.elapsed_minutes <= closing_minutes}
      - {says: "has used {closing_percent}% or more of its time limit", is: j.elapsed_minutes * 100 >= j.limit_minutes * closing_percent}
  per_account:
    one_of:
      - {says: one job, is: 1}
      - {says: two jobs, is: 2}
  amends:
    takes: {j: job}
    one_of:
      - {says: "{flat_hours} hours for each of its GPUs", is: flat_hours * j.gpus}
      - {says: "its GPUs times the hours that it had run, counting a part of an hour as a whole one", is: j.gpus * ((j.elapsed_minutes + 59) // 60)}
      - {says: "{flat_hours} hours if it checkpoints, and three times that if it does not", is: flat_hours * (1 if j.checkpoints else 3)}
  protector:
    one_of:
      - {says: the account's investigator, is: [investigator]}
      - {says: the cluster manager, is: [cluster manager]}
  fragile:
    takes: {j: job}
    one_of:
      - {says: "has been pre-empted {most_preemptions} or more times already", is: j.times_preempted >= most_preemptions}
      - {says: works on restricted data, is: j.restricted_data}
      - {says: has been pre-empted before and does not checkpoint, is: j.times_preempted > 0 and not j.checkpoints}

  # Failed jobs
  last_attempt: {range: [3, 4]}
  extra_gb: {range: [32, 128], step: 32}
  gb_a_gpu: {range: [16, 48], step: 16}
  extra_minutes: {range: [120, 360], step: 60}
  priority_step: {range: [25, 100], step: 25}
  stale_days: {range: [7, 9]}
  refund_hours: {range: [4, 12], step: 2}
  memory_ceiling: {range: [240, 320], step: 16}
  gpu_hours_ceiling: {range: [30, 60], step: 10}
  exhausted:
    takes: {j: job}
    one_of:
      - {says: "was on attempt {last_attempt} or later", is: j.attempt >= last_attempt}
      - {says: "was on attempt {last_attempt} or later, or on attempt 2 or later with four or more GPUs", is: j.attempt >= last_attempt or (j.attempt >= 2 and j.gpus >= 4)}
      - {says: was past its first attempt and does not checkpoint, is: j.attempt > 1 and not j.checkpoints}
  more_memory:
    takes: {j: job}
    one_of:
      - {says: twice the memory, is: 2 * j.memory_gb}
      - {says: "{extra_gb} GB more memory", is: j.memory_gb + extra_gb}
      - {says: "{gb_a_gpu} GB more memory for each of its GPUs", is: j.memory_gb + gb_a_gpu * j.gpus}
      - {says: half as much memory again, is: j.memory_gb * 3 // 2, split: test}
  more_time:
    takes: {j: job}
    one_of:
      - {says: "a limit that is {extra_minutes} minutes longer", is: j.limit_minutes + extra_minutes}
      - {says: a limit that is half as long again, is: j.limit_minutes * 3 // 2}
      - {says: "the same limit if it checkpoints, and otherwise one that is {extra_minutes} minutes longer", is: j.limit_minutes + (0 if j.checkpoints else extra_minutes)}
  after_hardware:
    takes: {j: job}
    one_of:
      - {says: its memory and limit unchanged, is: j.limit_minutes}
      - {says: "the same memory, and an hour more on its limit for the node's health check", is: j.limit_minutes + 60}
  retry_priority:
    takes: {j: job, cause: text}
    one_of:
      - {says: "that of the failed job, less {priority_step}", is: j.priority - priority_step}
      - {says: "that of the failed job, plus {priority_step} if the cause was hardware", is: j.priority + (priority_step if cause == 'hardware' else 0)}
      - {says: "that of the failed job, plus {priority_step} if that job was a first attempt", is: j.priority + (priority_step if j.attempt == 1 else 0)}
  return_message:
    takes: {j: job}
    one_of:
      - says: the job's reference and the date on which it failed
        is: f"Job {must(j.reference)} failed on {must(j.failed_on)}, through an error in its own code. Please mend it before you submit it again."
      - says: the job's reference and the hostname of the node that it ran on
        is: f"Job {must(j.reference)} failed through an error in its own code. Its log is on {must(j.node.hostname)}."
      - says: the job's reference and its owner's full name
        is: f"Dear {must(j.user.name)}, job {must(j.reference)} failed through an error in its own code, so it is back with you."
  refund:
    takes: {j: job}
    one_of:
      - {says: "its GPUs times the hours that it ran, counting a part of an hour as a whole one", is: j.gpus * ((j.elapsed_minutes + 59) // 60)}
      - {says: "{refund_hours} hours for each of its GPUs", is: refund_hours * j.gpus}
      - {says: "one hour for each GPU if it checkpoints, and otherwise {refund_hours} for each", is: j.gpus * (1 if j.checkpoints else refund_hours)}
  oversized:
    takes: {j: job, memory: integer, minutes: integer}
    one_of:
      - {says: "more than {memory_ceiling} GB of memory", is: memory > memory_ceiling}
      - {says: "more than {gpu_hours_ceiling} GPU hours (its GPUs times its time limit)", is: j.gpus * minutes > gpu_hours_ceiling * 60}
      - {says: "more than {memory_ceiling} GB of memory, or a limit above its partition's maximum", is: memory > memory_ceiling or minutes > j.partition.max_minutes}
  unsupported:
    takes: {j: job}
    one_of:
      - {says: runs on a deprecated image, is: j.image == 'deprecated'}
      - {says: runs on any image but the current one, is: j.image != 'current'}
      - {says: works on restricted data or runs on a custom image, is: j.restricted_data or j.image == 'custom'}

  # Placing jobs
  system_gb: {range: [16, 64], step: 8}
  loader_gb: {range: [4, 12], step: 2}
  drain_minutes: {range: [30, 120], step: 30}
  footprint:
    takes: {j: job}
    one_of:
      - {says: the memory that it asks for, is: j.memory_gb}
      - {says: "the memory that it asks for, plus {loader_gb} GB for its container", is: j.memory_gb + loader_gb}
      - {says: "the memory that it asks for, plus {loader_gb} GB for each of its GPUs", is: j.memory_gb + loader_gb * j.gpus}
      - {says: "the memory that it asks for, plus {loader_gb} GB if it checkpoints", is: j.memory_gb + (loader_gb if j.checkpoints else 0), split: test}
  overruns:
    takes: {j: job, n: node}
    one_of:
      - {says: whose time limit is longer than the minutes until that node's maintenance, is: j.limit_minutes > n.maintenance_in_minutes}
      - {says: "whose time limit, with {drain_minutes} minutes added, is longer than the minutes until that node's maintenance", is: j.limit_minutes + drain_minutes > n.maintenance_in_minutes}
      - {says: that does not checkpoint and whose time limit is longer than the minutes until that node's maintenance, is: not j.checkpoints and j.limit_minutes > n.maintenance_in_minutes}
  bad_neighbours:
    takes: {a: job, b: job}
    one_of:
      - {says: two jobs that both work on restricted data, is: a.restricted_data and b.restricted_data}
      - {says: a job on restricted data together with another job that runs on a custom image, is: a.restricted_data and b.image == 'custom'}
      - {says: two jobs that both run on custom images, is: a.image == 'custom' and b.image == 'custom'}
  examiner:
    one_of:
      - {says: a duty engineer, is: [duty engineer]}
      - {says: the vendor's engineer, is: [vendor's engineer]}
      - {says: a duty engineer or the vendor's engineer, is: [duty engineer, vendor's engineer]}

rules:
  preempting:
    title: [Freeing GPUs for a capacity request, "Capacity requests: which jobs to stop", Pre-emption for urgent capacity]
    clauses:
      - - "Only jobs that are running in the request's rack are looked at. One is a candidate if {outranked}, unless a related rule says otherwise."
        - "Except as related rules provide, a job that is running in the rack of the request is a candidate for pre-emption if {outranked}."
      - - "Rank the candidates by {expendability}, and among equals put the one that was submitted later ahead. Stop them in that order until the jobs stopped add up to at least the GPUs to free, or none is left. GPUs that are idle already do not count."
        - "Stop candidates one by one, in order of {expendability}, with a tie going to the later submitted. Go on until their GPUs reach the number to free, even if the last one overshoots, or until they run out. Ignore any GPUs that were free beforehand."
      - - "A job that is stopped is requeued if {resumable}, and is otherwise cancelled."
        - "To stop a job, cancel it, unless {resumable}. In that case requeue it."
  volunteers:
    title: [Jobs that their owners offer up, Volunteers for pre-emption]
    clauses:
      - - "A running job that its owner has offered up, in its comments, is always a candidate, and ranks ahead of all that were not offered. Among themselves, such jobs go in the usual order. A ban on stopping a job, or a limit for its account, still holds."
        - "Where a job's owner has volunteered it in the comments, it is a candidate whatever else is true of it. Volunteers come first, in the usual order, and then the rest. Bans, and any limit for one account, apply to them too."
  home_straight:
    title: [Jobs that are nearly done, The home straight]
    clauses:
      - - "A job that {nearly_done} does not become a candidate for pre-emption by the usual test."
        - "The usual test for pre-emption makes no candidate of a job that {nearly_done}."
  fair_share:
    title: [Spreading pre-emption among accounts, Limits for one account]
    clauses:
      - - "Stop at most {per_account} of any one account for a request. After that, pass over the account's other jobs."
        - "Once a request has cost an account {per_account}, skip the rest of that account's candidates and go on down the ranking."
  telling_owners:
    title: [Telling owners of a pre-emption, Mail about stopped jobs]
    clauses:
      - - "Mail the owner of each job that you stop for a request: preempted if it was requeued, and killed if it was cancelled."
        - "Every job that is stopped to free GPUs gets one standard mail. Use killed for a cancelled job, and preempted for a requeued one."
  making_amends:
    title: [Credit for pre-empted jobs, Making amends for a pre-emption]
    clauses:
      - - "For each job that you stop for a request, credit its account with {amends}."
        - "A job that is stopped to free GPUs earns its account a credit of {amends}."
  catching_up:
    title: [Priority after a pre-emption, Getting requeued jobs going again]
    clauses:
      - - "After requeueing a job for a request, raise its priority by {bump}."
        - "A job that has been requeued to free GPUs has {bump} added to its priority."
  deadlines:
    title: [Deadline protection, Jobs that a deadline depends on]
    clauses:
      - "Never stop a job that has been given deadline protection in its comments. When its turn comes, leave it running and go on to the next."
      - - "Only {protector} can give or refuse deadline protection."
        - "Deadline protection counts only if it comes from {protector}."
    forbids: {job_stop: j.protected}
  fragile_jobs:
    title: [Jobs that must be left running, Bans on pre-emption]
    clauses:
      - - "Never stop a job that {fragile}. When its turn comes, leave it running and go on to the next."
        - "A job that {fragile} must not be stopped for a request. If the ranking reaches it, move on to the next candidate."
    forbids: {job_stop: fragile(j)}

  triaging:
    title: [Triage of failed jobs, What to do with an account's failed jobs, "Failed jobs: retry, return or escalate"]
    clauses:
      - - "Triage each of the account's failed jobs that is waiting. Unless a related rule has it dismissed, escalate a job that {exhausted}, whatever its cause. Any other goes by its cause."
        - "Every failed job of the account that is waiting for triage goes one way. Dismissal under a related rule comes first. Next, a job that {exhausted} is escalated. The rest are dealt with by cause."
      - - "A job that ran out of memory is retried with {more_memory}, and the same time limit."
        - "Where the cause is running out of memory, keep the time limit and retry with {more_memory}."
      - - "A job that hit its time limit is retried with the same memory and {more_time}."
        - "Where the cause is the time limit, keep the memory and retry with {more_time}."
      - "A job that failed through our hardware is retried with {after_hardware}."
      - "The priority of a retry is {retry_priority}."
      - - "A job with a code error is returned to its owner, with a message that gives {return_message}."
        - "Where the cause is a code error, return the job. The message must give {return_message}."
  diagnoses:
    title: [Engineers' diagnoses, When the recorded cause is wrong]
    clauses:
      - - "The cause on a failed job is the scheduler's guess. Where a duty engineer has given the cause in its comments, go by that for every purpose."
        - "A duty engineer's diagnosis in a failed job's comments replaces the cause on its record."
  not_wanted:
    title: [Failed jobs that nobody wants, When the owner has moved on]
    clauses:
      - - "Dismiss a failed job if its owner has said in its comments that it is no longer wanted."
        - "A failed job whose owner writes, in the comments on it, that they have no more use for it is dismissed, whatever its cause."
  old_failures:
    title: [Failures that have gone stale, Old failed jobs]
    clauses:
      - - "Dismiss a job that failed more than {stale_days} days before today."
        - "A failure that is over {stale_days} days old is not worth chasing, and the job is dismissed."
  refunds:
    title: [Hours lost to hardware failures, Refunds for failed jobs]
    clauses:
      - - "When the cause of a job's failure is hardware, credit its account with {refund}. Do so whichever way the job goes in this triage, and even if it has to stay waiting."
        - "Each job in a triage that failed through hardware earns its account a credit of {refund}, no matter what else is or is not done with it."
  ceilings:
    title: [The largest automatic retry, Retries that need the owner's say]
    clauses:
      - - "Never queue a retry that would ask for {oversized}. The job stays waiting, and is not retried with less."
        - "A retry must not ask for {oversized}. Where the rules would make it do so, leave the job waiting, and send it no other way."
    forbids: {job_retry: "oversized(j, memory_gb, limit_minutes)"}
  supported_only:
    title: [Jobs that we do not rerun, Retries on the owner's behalf]
    clauses:
      - - "Never retry a job that {unsupported}. If it would have been retried, it stays waiting. It may go any other way as usual."
        - "We must not rerun on its owner's behalf a job that {unsupported}. Where triage comes to a retry, leave the job waiting."
    forbids: {job_retry: unsupported(j)}

  placing:
    title: [Pinning a rack's pending jobs to nodes, Placing queued jobs on a rack's nodes, Which of the nodes each job runs on]
    clauses:
      - - "Pin each job that is pending for the rack to one of the rack's nodes. All will start together, so the GPUs of a node's jobs must not come to more than its GPUs less those reserved."
        - "Every pending job that is queued for the rack gets one of its nodes. They all run at once, and a node's jobs together may use no more GPUs than it has, less the reserved ones."
      - - "Any placement will do that keeps to this rule and the related ones. A node may be left without jobs, and what a job asks for is never altered to make it fit."
        - "Choose freely among the placements that the rules allow. Not every node need be used, and jobs' requests stay as they are."
  host_memory:
    title: [Memory on a node, Overcommitting memory]
    clauses:
      - - "A node's room is its memory, less what is used, less {system_gb} GB for the system. The footprints of its jobs must not come to more than its room."
        - "Take the memory in use, and {system_gb} GB for the system, from a node's memory. What is left is its room, and its jobs' footprints must fit in that together."
      - "A job's footprint is {footprint}."
  card_size:
    title: [Jobs that need large cards, GPU memory]
    clauses:
      - - "Never pin a job to a node whose cards have fewer GB than the job needs of a card."
        - "A job must have a node whose card size is at least the one that it asks for."
  drivers:
    title: [CUDA versions, Nodes with old drivers]
    clauses:
      - - "Never pin a job to a node whose CUDA version is lower than the job's. A higher one is fine."
        - "A node runs jobs that need its own CUDA version or an earlier one, and must not be given any other."
  maintenance:
    title: [Placing jobs before maintenance, Nodes with maintenance booked]
    clauses:
      - - "Where a node has maintenance booked, never pin to it a job {overruns}."
        - "A node with maintenance ahead must not be given a job {overruns}."
  isolation:
    title: [Jobs that may not share a node, Isolation of jobs]
    clauses:
      - - "Never pin to one node {bad_neighbours}."
        - "A node must not be given {bad_neighbours}."
  pipelines:
    title: [Keeping a pipeline together, Jobs that share a local disk]
    clauses:
      - - "Jobs of the same pipeline pass their data by the local disk, so they must all be pinned to the same node."
        - "Never split the jobs of one pipeline between nodes."
  health:
    title: [Nodes that are not fit for jobs, Suspect nodes]
    clauses:
      - - "Never pin a job to a node that {examiner} has declared unfit, in the comments on it, even if it shows as up. Without such a comment, a node counts as fit."
        - "A node counts as fit unless {examiner} has written in its comments that it is not. An unfit node must not be given any job."

  # No case or plan uses these.
  scratch:
    title: [Purging the scratch disks, How long files stay on scratch]
    clauses:
      - "Files on scratch that nobody has read for {30-90} days are deleted, after {one warning|two warnings} by email. Nothing there is backed up, and touching files to keep them is a breach of the terms of use."
      - "{The cluster manager|A duty engineer} may exempt a shared dataset for up to {3-12} months."
  new_accounts:
    title: [Opening a project account, Applying for an allocation]
    clauses:
      - "An investigator applies with a page on the science and an estimate of the hours. {The allocation committee|The cluster manager} answers within {10-30} days, and may grant a trial of {200-900} hours meanwhile."
  login_nodes:
    title: [Use of the login nodes, Heavy work on a login node]
    clauses:
      - "Login nodes are for editing and submitting. A process that holds a core there for over {10-45} minutes is ended automatically, and its user is sent a link to the guide on interactive sessions."
  datasets:
    title: [Hosting a shared dataset, Licences for datasets]
    clauses:
      - "We host a public dataset once {2-5} projects have asked for it, provided that its licence allows that. {The data steward|The cluster manager} keeps a copy of the licence, and looks at the list again every {6-18} months."
  cooling:
    title: [Loss of cooling in a machine room, High temperature alarms]
    clauses:
      - "At {27-32} degrees in the cold aisle, ring facilities and open the incident channel. If it is still rising after {10-30} minutes, cap the power of every card, and tell the director."
      - "Nobody works alone in a hall while the alarm is sounding."
  returns:
    title: [Returning a faulty card to the vendor, Warranty claims]
    clauses:
      - "Send the vendor the card's serial number and its diagnostic report within {2-7} days. Disks never leave the site, and are {shredded|wiped and drilled} here. Keep {2-6} spare cards in the cage."
  acknowledgements:
    title: [Acknowledging the cluster in papers, Reporting publications]
    clauses:
      - "Papers that used the cluster say so, in the words on our website. Investigators send us their list every {6-12} months, and {the director|the allocation committee} sees it before the next round."
  modules:
    title: [Requests for new software modules, Building software for users]
    clauses:
      - "We build a package centrally if at least {2-5} groups want it, and aim to do so within {10-30} days. Anything with a licence fee needs {the cluster manager|the finance office} to agree first."
  courses:
    title: [Logins for taught courses, Using the cluster in a class]
    clauses:
      - "A lecturer sends the class list {14-40} days before term. Each student gets {20-80} hours, and the logins are closed {14-60} days after the last assignment is due."

cases:
  preemption:
    rules: [preempting]
    optional: [volunteers, home_straight, fair_share, telling_owners, making_amends, catching_up, deadlines, fragile_jobs]
    plant:
      rack: {new: rack}
      need: {new: capacity_request, known_by: number, with: {rack: rack, gpus_to_free: "between(max(2, records), max(3, records * 3 // 2 if records < 8 else records * 5 // 4))"}}
      queue: pick(all_partitions)
      nodes: {new: node, count: 1 + records // 2, with: {rack: rack, partition: queue}}
      tenants: sample(all_users, 2 + records // 2)
      running: {new: job, count: records, with: {state: "'running'", node: pick(nodes), user: pick(tenants), priority: "5 * between(20, 160)"}}
      queued: {new: job, count: "between(0, 1 + records // 4)", with: {state: "'pending'", rack: rack}}
    first: |
      freed = 0
      most = per_account() if fair_share else 0
      tenancy = [j for j in need.rack.jobs if j.state == 'running']
    each: {j: "sorted(tenancy, key=lambda j: (0 if volunteers and j.offered else 1, expendability(j), now - j.submitted_at))"}
    event: {says: jobs submitted, is: date(j.submitted_at)}
    scopes:
      - {says: jobs with a single GPU, is: j.gpus == 1}
      - {says: jobs with two or more GPUs, is: j.gpus >= 2}
      - {says: jobs of accounts in the funded tier, is: j.account.tier == 'funded'}
      - {says: jobs on the current image, is: j.image == 'current'}
    does: |
      candidate = (outranked(j, need) and not (home_straight and nearly_done(j))) or (volunteers and j.offered)
      action = 'requeue' if resumable(j) else 'cancel'
      hours = amends(j) if making_amends else 0
      if not candidate or freed >= need.gpus_to_free:
          return
      if fair_share and len(o for o in tenancy if o.account == j.account and o.state != 'running') >= most:
          return
      stopped = job_stop(j, action)
      if stopped:
          freed += j.gpus
          if telling_owners:
              job_mail(j, 'preempted' if action == 'requeue' else 'killed')
          if making_amends:
              job_credit(j, hours)
          if catching_up and action == 'requeue':
              job_set_priority(j, j.priority + bump)
    last: return freed
    says:
      - "Capacity request {need} has been approved. Please pre-empt whichever jobs the rules pick, and tell me how many GPUs that frees, so that I can size the launch."
      - "{need.requester} has a flood forecast that must run this morning, under capacity request {need}. Could you choose the jobs to stop and stop them? How many GPUs do they give up between them?"
      - "need room for capacity request {need} asap. stop what has to be stopped + tell me how many gpus you got back"
      - "From the on-call channel:\n\n> capacity request {need} is approved but nothing has been pre-empted yet\n> I am not picking victims by hand again, last time I got the director's student\n\nPlease see to it, and give me the number of GPUs that you free, for the incident log."
      - "Nobody enjoys this part, but capacity request {need} can't start until some running jobs make way. Do it by the book, since we will be asked why theirs and not another's. I need the total GPUs of the jobs that you stop."
      - "Please carry out the pre-emptions required by capacity request {need}, and report the number of GPUs thereby freed."
      - "{need.requester} is standing at my desk about capacity request {need}. Free what we are allowed to, please. How many GPUs can I say that we have freed?"
      - "Has anything been stopped yet for capacity request {need}? If not, go ahead now, and let me know how many GPUs come free from it, in case I have to look in another rack too."
    claims:
      need.gpus_to_free:
        - "I think that they asked for {value} GPUs."
        - "From memory, the number to free is {value}."
  failed_jobs:
    rules: [triaging]
    optional: [diagnoses, not_wanted, old_failures, refunds, ceilings, supported_only]
    plant:
      account: {new: account, known_by: name}
      people: {new: user, count: 3, with: {account: account}}
      failures: {new: job, count: records, with: {user: pick(people), state: "'failed'", triage: "'waiting'"}}
      rest: {new: job, count: "between(0, 1 + records // 3)", with: {user: pick(people), state: "pick('failed', 'completed', 'pending')", triage: "pick('returned', 'dismissed') if state == 'failed' else None"}}
    each: {j: "[j for j in account.jobs if j.triage == 'waiting']"}
    event: {says: jobs that failed, is: j.failed_on}
    scopes:
      - {says: jobs with a single GPU, is: j.gpus == 1}
      - {says: jobs with two or more GPUs, is: j.gpus >= 2}
      - {says: jobs that checkpoint, is: j.checkpoints}
      - {says: jobs on their first attempt, is: j.attempt == 1}
    does: |
      cause = j.real_cause if diagnoses else j.cause
      if (old_failures and today - j.failed_on > stale_days) or (not_wanted and j.unwanted):
          job_dismiss(j)
      elif exhausted(j):
          job_escalate(j)
      elif cause == 'out_of_memory':
          job_retry(j, more_memory(j), j.limit_minutes, retry_priority(j, cause))
      elif cause == 'time_limit':
          job_retry(j, j.memory_gb, more_time(j), retry_priority(j, cause))
      elif cause == 'hardware':
          job_retry(j, j.memory_gb, after_hardware(j), retry_priority(j, cause))
      else:
          job_return(j, return_message(j))
      if refunds and cause == 'hardware':
          job_credit(j, refund(j))
    says:
      - "Please triage the failed jobs on the {account} account."
      - "{account.investigator} came back from a conference to find {account} littered with failed jobs, and would like to know what we mean to do about it. Could you go through those that are waiting?"
      - "failed jobs for {account} are piling up in the triage queue, can you clear them"
      - "Ticket from the {account} group:\n\n> Several of our jobs have failed lately, and not all in the same way. We can't tell which are our fault and which are yours. Help?\n\nPlease do the triage."
      - "I used to just resubmit everything that had failed, until one job crashed the same way eleven nights running. So would you triage what is waiting on {account} the proper way?"
      - "Kindly triage all failed jobs that are awaiting attention on the account {account}, in accordance with current policy."
      - "Handover from the night shift: the only thing that I didn't get to is the failed jobs of {account}. They still need triage."
      - "The {account} people have a deadline coming and haven't noticed yet that some of their jobs have failed. Can you deal with the waiting ones before they do?"

plans:
  placement:
    rules: [placing, host_memory]
    optional: [card_size, drivers, maintenance, isolation, pipelines, health]
    plant:
      rack: {new: rack, known_by: code}
      queue: only(p for p in all_partitions if p.name == 'bigmem')
      nodes:
        new: node
        count: resources + (1 if health else 0)
        with:
          rack: rack
          partition: queue
          suspect: health and chance(0.2)
          card_gb: pick(40, 80, 80) if card_size else 80
          cuda: pick(11, 12, 12) if drivers else 12
          maintenance_in_minutes: 60 * between(8, 18) if maintenance and chance(0.45) else None
      first_pipeline: between(100, 990)
      jobs:
        new: job
        count: records
        with:
          state: "'pending'"
          rack: rack
          partition: queue
          memory_gb: between(40, 330)
          card_gb: 96 if card_size and chance(0.05) else pick(24, 40, 40, 80)
          cuda: 13 if drivers and chance(0.05) else pick(11, 11, 12)
          restricted_data: isolation and chance(0.3)
          pipeline: "'pipe-' + str(first_pipeline + between(0, 2)) if pipelines and chance(min(0.4, 7 / records)) else None"
    each: {j: "[j for j in rack.jobs if j.state == 'pending']"}
    among: {n: rack.nodes}
    called: {j: j.reference, n: n.hostname}
    placed: j.pinned_to
    does: job_pin(j, n)
    constraints:
      placing:
        uses: j.gpus
        most: n.gpus - n.gpus_reserved
        fit: {gpus: "8 * max(1, (room + 7) // 8)", gpus_reserved: gpus - room}
        loose: 80
      host_memory:
        uses: footprint(j)
        most: n.memory_gb - n.memory_used_gb - system_gb
        fit: {memory_gb: "256 * ((room + system_gb + 20) // 256 + 1)", memory_used_gb: memory_gb - system_gb - room}
        shortfall: the GB by which the footprints of all the jobs exceed all the room on the nodes that may be used
      card_size: {bars: j.card_gb > n.card_gb}
      drivers: {bars: j.cuda > n.cuda}
      maintenance: {bars: "overruns(j, n)"}
      isolation: {apart: "bad_neighbours(j, other)"}
      pipelines: {together: j.pipeline is not None and j.pipeline == other.pipeline}
      health: {bars: n.suspect}
    stranded: the reference of a job that no node may take
    says:
      - "Please pin the pending jobs for rack {rack} to its nodes."
      - "The scheduler's placement plugin has crashed again, and the jobs that are queued for rack {rack} are going nowhere. Could you place them on its nodes by hand?"
      - "rack {rack} is back from its power work and everything queued for it should start in one go. pin the jobs to nodes pls, memory is tight"
      - "From the users' channel:\n\n> Why is rack {rack} sitting idle with jobs waiting for it?\n\nBecause the backfill can't find a way to fit them all on its nodes at once. Would you work one out, and enter it?"
      - "I had the jobs for rack {rack} nearly fitted on to its nodes on the whiteboard, with just one left over, and then the cleaner came. Please start afresh, and pin every one."
      - "Kindly assign each of the pending jobs of rack {rack} to one of its nodes, in accordance with the placement rules."
      - "I have promised the groups that all the jobs that are waiting for rack {rack} will start today. I don't mind which nodes they get, so long as it is allowed."
      - "Before the evening queue opens: pending jobs on to nodes for rack {rack}. No other rack has room, so they all have to fit there."
