# Model-written. All people and records are made up.
format: 2
name: JournalReview
version: 1
extends: JournalReview-v0
rule_prefix: EDT

scenarios:
  extra_opinion:
    levels: [2]
    cast:
      manuscript: pick(m for m in all_manuscripts if m.status == 'in_review' and any(a.status == 'pending' for a in m.assignments))
      referee: pick(r for r in all_researchers if r != manuscript.author and not any(a.referee == r for a in manuscript.assignments))
    either: referee.institution == manuscript.author.institution
    says:
      - "{manuscript} needs [a statistician's eye|someone who knows the species]. Please invite {referee}. How many reports will we then be waiting for on it? I owe the author an update."
      - "I'd like {referee} to referee {manuscript} as well. Can you invite them, and tell me how many reports that leaves pending on it, so that I know when I have them all?"
    does: |
      invite_referee(manuscript, referee)
      return len(a for a in manuscript.assignments if a.status == 'pending')
    goes_with: [more_time]

casework:
  tables:
    researcher:
      rows: 180
      columns:
        name: {text: "{first_name} {last_name}", unique: true}
        reviews: {type: boolean, hidden: true, chance: 0.65}
    manuscript:
      columns:
        author: {ref: researcher, back: manuscripts, is: pick(r for r in all_researchers if not r.reviews)}
        co_author: {ref: researcher, back: co_authored, is: pick(r for r in all_researchers if not r.reviews and r != author)}
        article_type: {one_of: {research: 5, review: 2, short_note: 3}}
        pages: {type: integer, is: "between(4, 8) if article_type == 'short_note' else between(9, 26)"}
        society_member: {type: boolean, chance: 0.45}
        externally_funded: {type: boolean, chance: 0.55}
        data_archived: {type: boolean, chance: 0.65}
        verdict:
          one_of: [accept, minor, major, reject]
          is: "'major' if status == 'major_revision' else pick('accept', 'accept', 'minor', 'major', 'reject') if all_in and chance(0.6) else None"
        verdict_on: {type: date, is: "today - between(3, 12) if verdict is not None else None"}
        last_verdict:
          one_of: [accept, minor, major, reject]
          hidden: true
          is: "pick('accept', 'minor', 'major', 'reject') if verdict is not None and status == 'in_review' and chance(0.5) else verdict"
        redirected: {type: boolean, hidden: true, chance: 0.4}
    assignment:
      columns:
        referee: {ref: researcher, is: pick(r for r in all_researchers if r.reviews and r.institution != manuscript.author.institution)}
        referee_name: {type: text, computed: referee.name}
        signs: {type: boolean, hidden: true, is: "chance(0.4) if status == 'submitted' else None"}
    letter:
      columns:
        kind: {one_of: [decision, correction_request, notice, release, thanks]}
        body: note
    special_issue:
      rows: 6
      columns:
        code: {code: "SI-####"}
        theme: {text: "[Rewilding|Restoration|Invasions|Heatwaves|Monitoring|Connectivity] in [a changing climate|crowded landscapes|practice|the long term]"}
        lead_editor: person_name
        closed_on: {type: date, range: [-20, -14]}
    guest_editor:
      rows: {per: special_issue, count: [3, 5]}
      columns:
        special_issue: {ref: special_issue}
        name: {text: "{first_name} {last_name}"}
        institution: {one_of: [Northmere University, Calder Institute, Ardley College, Tarn Valley University, Fenwick University, Orrin Field Centre, University of Saltby]}
        papers_handled_before: {type: integer, range: [0, 30]}
        statistician: {type: boolean, chance: 0.6}
        page_limit: {type: integer, range: [150, 320], step: 10}
        pages_in_hand: {type: integer, range: [10, 90]}
        most_new_papers: {type: integer, range: [2, 6]}
        stood_down: {type: boolean, hidden: true, chance: 0.15}
    submission:
      rows: {per: special_issue, count: [6, 10]}
      columns:
        number: {code: "SUB-#####"}
        special_issue: {ref: special_issue}
        author: {text: "{first_name} {last_name}"}
        institution: {one_of: [Northmere University, Calder Institute, University of Westhaven, Lowick Marine Station, Ardley College, Tarn Valley University]}
        article_type: {one_of: {research: 5, review: 2, short_note: 3}}
        habitat: {one_of: [marine, freshwater, woodland, farmland]}
        method: {one_of: {field_survey: 4, experiment: 3, modelling: 2, meta_analysis: 1}}
        words: {type: integer, is: "10 * between(200, 520) if article_type == 'short_note' else 10 * between(450, 980)"}
        figures: {type: integer, range: [1, 10]}
        pages: {type: integer, is: "words // 250 + figures + between(0, 45)"}
        similarity_percent: {type: integer, is: "between(20, 45) if chance(0.35) else between(2, 19)"}
        vertebrates: {type: boolean, chance: 0.55}
        ethics_statement: {type: boolean, chance: 0.55}
        data_statement: {type: boolean, chance: 0.7}
        invited: {type: boolean, chance: 0.35}
        unpaid_charges: {type: money, is: "money(50 * between(2, 30) if chance(0.4) else 0)"}
        received_on: {type: date, is: "special_issue.closed_on + (between(1, 9) if chance(0.3) else 0 - between(0, 20))"}
        rejected_before_on: {type: date, is: "received_on - between(30, 300) if chance(0.35) else None"}
        companion_set: {type: text, is: "fake('CS-{###}') if chance(0.1) else None"}
        stage: {one_of: {new: 3, passed: 5, returned: 1, transferred: 1, rejected: 1, referred: 1}}
        track: {one_of: [standard, fast], is: "pick('standard', 'standard', 'fast') if stage == 'passed' else None"}
        transferred_to: {one_of: [Aquatic Systems, Ecology in Practice, Ecological Notes], is: "'Ecology in Practice' if stage == 'transferred' else None"}
        rejected_as: {one_of: [late, too_soon], is: "'late' if stage == 'rejected' else None"}
        guest_editor: {ref: guest_editor, is: "pick(special_issue.guest_editors) if stage == 'passed' and chance(0.6) else None"}
        off_topic: {type: boolean, hidden: true, chance: 0.3}
        overlap_cleared: {type: boolean, hidden: true, chance: 0.45}
    send_back:
      columns:
        submission: {ref: submission}
        too_long: boolean
        lacks_statement: boolean
        due_on: date
  tools:
    issue_decision: null
    find_papers: null
    get_paper: null
    find_citations: null
    publish_notice: null
    request_correction: null
    find_manuscripts: {search: manuscript, about: "Search manuscripts. A verdict is what the handling editor has recorded, and the status changes only when its letter is sent.", by: [number, editor, status], page_size: 8}
    send_decision:
      about: Send the decision letter on a manuscript in review to one researcher, which sets its status. This cannot be undone.
      args: {manuscript: manuscript, decision: {one_of: [accept, minor, major, reject]}, recipient: researcher, letter: note}
      does: |
        assert manuscript.status == 'in_review', "This manuscript is not in review."
        assert not any(a.status == 'pending' for a in manuscript.assignments), "A report is still pending."
        manuscript.status = 'accepted' if decision == 'accept' else 'rejected' if decision == 'reject' else 'minor_revision' if decision == 'minor' else 'major_revision'
        create("letter", to=recipient, kind='decision', manuscript=manuscript, body=letter)
        return {'number': manuscript.number, 'status': manuscript.status}
      example:
        given: {researcher 1: {}, manuscript 1: {status: in_review}}
        call: {manuscript: 1, decision: minor, recipient: 1, letter: Please revise}
        then: {manuscript 1: {status: minor_revision}, letter 1: {to: 1, kind: decision, manuscript: 1}}
    thank_referee:
      about: Send a letter of thanks to the referee of a submitted report.
      args: {assignment: assignment, letter: note}
      does: |
        assert assignment.status == 'submitted', "No report was submitted."
        create("letter", to=assignment.referee, kind='thanks', manuscript=assignment.manuscript, body=letter)
        return {'sent': True}
      example:
        given: {researcher 1: {}, manuscript 1: {}, assignment 1: {manuscript: 1, referee: 1, status: submitted, recommendation: minor}}
        call: {assignment: 1, letter: Thank you}
        then: {letter 1: {to: 1, kind: thanks, manuscript: 1}}
    find_special_issues: {search: special_issue, by: [code, theme]}
    find_guest_editors: {search: guest_editor, by: [special_issue, name], page_size: 12}
    find_submissions: {search: submission, about: Search the submissions to special issues. Their pages include figures and supplements., by: [number, special_issue, stage], page_size: 10}
    pass_submission:
      about: Pass a new submission as screened, on the standard or the fast track. It does not get an editor yet.
      args: {submission: submission, track: submission.track}
      does: |
        assert submission.stage == 'new', "This submission has been screened."
        update(submission, stage='passed', track=track)
        return {'number': submission.number, 'stage': submission.stage}
      example: {given: {submission 1: {stage: new}}, call: {submission: 1, track: fast}, then: {submission 1: {stage: passed, track: fast}}}
    return_submission:
      about: Return a new submission to its author, with the faults to mend and the day by which it is due back.
      args: {submission: submission, too_long: boolean, lacks_statement: boolean, due_on: date}
      does: |
        assert submission.stage == 'new', "This submission has been screened."
        submission.stage = 'returned'
        create("send_back", submission=submission, too_long=too_long, lacks_statement=lacks_statement, due_on=due_on)
        return {'number': submission.number, 'stage': submission.stage}
      example:
        given: {submission 1: {stage: new}}
        call: {submission: 1, too_long: true, lacks_statement: false, due_on: 2025-03-24}
        then: {submission 1: {stage: returned}, send_back 1: {submission: 1, too_long: true, lacks_statement: false, due_on: 2025-03-24}}
    transfer_submission:
      about: Transfer a new submission to a sister journal.
      args: {submission: submission, journal: submission.transferred_to}
      does: |
        assert submission.stage == 'new', "This submission has been screened."
        update(submission, stage='transferred', transferred_to=journal)
        return {'number': submission.number, 'stage': submission.stage}
      example: {given: {submission 1: {stage: new}}, call: {submission: 1, journal: Ecological Notes}, then: {submission 1: {stage: transferred, transferred_to: Ecological Notes}}}
    reject_submission:
      about: Reject a new submission without review. Its author gets the standard letter for the reason.
      args: {submission: submission, reason: submission.rejected_as}
      does: |
        assert submission.stage == 'new', "This submission has been screened."
        update(submission, stage='rejected', rejected_as=reason)
        return {'number': submission.number, 'stage': submission.stage}
      example: {given: {submission 1: {stage: new}}, call: {submission: 1, reason: late}, then: {submission 1: {stage: rejected, rejected_as: late}}}
    refer_submission:
      about: Refer a new submission to the research integrity team.
      args: {submission: submission}
      does: |
        assert submission.stage == 'new', "This submission has been screened."
        submission.stage = 'referred'
        return {'number': submission.number, 'stage': submission.stage}
      example: {given: {submission 1: {stage: new}}, call: {submission: 1}, then: {submission 1: {stage: referred}}}
    allocate_submission:
      about: Give a passed submission to one of its issue's guest editors, in place of any other. Nothing else is checked, and pages in hand do not change.
      args: {submission: submission, guest_editor: guest_editor}
      does: |
        assert submission.stage == 'passed', "This submission has not passed screening."
        assert guest_editor.special_issue == submission.special_issue, "This editor serves another issue."
        submission.guest_editor = guest_editor
        return {'number': submission.number, 'editor': guest_editor.name}
      example:
        given: {special_issue 1: {}, guest_editor 1: {special_issue: 1}, submission 1: {special_issue: 1, stage: passed}}
        call: {submission: 1, guest_editor: 1}
        then: {submission 1: {guest_editor: 1}}
    unallocate_submission:
      about: Take a submission back from its guest editor.
      args: {submission: submission}
      does: |
        assert submission.guest_editor, "This submission has no editor."
        submission.guest_editor = None
      example: {given: {guest_editor 1: {}, submission 1: {guest_editor: 1}}, call: {submission: 1}, then: {submission 1: {guest_editor: null}}}
    set_page_limit:
      about: Record a new page limit that a guest editor has agreed to.
      args: {guest_editor: guest_editor, page_limit: integer}
      does: guest_editor.page_limit = page_limit
      example: {given: {guest_editor 1: {page_limit: 200}}, call: {guest_editor: 1, page_limit: 240}, then: {guest_editor 1: {page_limit: 240}}}

threads:
  manuscript_message:
    about: manuscript
    tool: read_manuscript_messages
    since: verdict_on or today - 14
    authors:
      author: author.name
      co-author: co_author.name
      handling editor: editor.name
      editorial office: fake('{person_name}')
    chatter:
      author:
        - "I have uploaded a sharper copy of figure [2|3], as the first one lost its scale bar. Nothing else has changed."
        - "Could my ORCID be added to the record? I forgot it on the form, and my funder is strict about that."
        - "We hope to show some of this on a poster in the [spring|autumn], and trust that the journal will not mind."
      co-author:
        - "My surname is spelt correctly on the title page, but not in the running head of the PDF."
        - "We have a rather good photograph from the field site, should you ever be short of a cover."
      handling editor:
        - "Finding referees for this took [nine|eleven] invitations, which may be worth a line in the annual report."
        - "The supplement would not open on my tablet, but I managed to read it on the office machine."
        - "When the board next meets, remind me to raise how many papers we are getting on this group."
      editorial office:
        - "The files were converted again after the system upgrade, and the line numbers have survived it."
        - "The keywords on this were entered in capitals, so I have tidied them to match the house style."
    tells:
      last_verdict:
        rule: second_thoughts
        by: [handling editor]
        speakers: [editorial office]
        otherwise: verdict
        says:
          accept:
            - "I toyed with asking for another revision, but there is nothing left worth asking. Accept it."
            - "The objections do not stand up on a second reading. My verdict is that we take it as it is."
            - "No need to send this round again, not even for small things. It is accepted."
            - "I came close to turning this down, and I am glad that I did not. Please make it an acceptance."
            - "Whatever the form says, I want this published without further changes."
          minor:
            - "I can't accept it quite yet, but what is left is small. Make it a minor revision."
            - "Calling this a major revision would frighten them for nothing. It is a minor one."
            - "Rejection would be absurd for a few loose sentences. My verdict is minor revision."
            - "No new analysis is needed, only some tidying, so the letter should ask for a minor revision."
            - "Whatever the form says, I have settled on minor revision for this."
          major:
            - "I would love to call the changes minor, but the models need refitting. Major revision."
            - "It is not a rejection, though it is not far off. Please ask for a major revision."
            - "We can't accept this without a good deal more work, so my verdict is major revision."
            - "There is a decent paper in here somewhere, and a major revision is the way to find it."
            - "Whatever the form says, I have settled on major revision for this."
          reject:
            - "No revision, however major, can make up for having no controls. I am rejecting it."
            - "I wish that I could accept this, as it is nicely written, but the answer is a rejection."
            - "The flaw looked minor until I worked it through. We must turn the paper down for good."
            - "Inviting a revision would only waste their year. My verdict is to reject."
            - "Whatever the form says, we are not publishing this, and I don't want to see it again."
        hearsay:
          accept: ["From the way that the editor spoke of it at lunch, I expect this to be accepted.", "With reports like these, I should think that it is a straight acceptance."]
          minor: ["I have pencilled this in as a minor revision, going by the tone of the reports.", "Somebody on the board thought that this would end up as a minor revision."]
          major: ["The reports are so long that I take this to be a major revision.", "I heard in the corridor that this one is heading for a major revision."]
          reject: ["I would be surprised if this were anything but a rejection, having skimmed the reports.", "The word in the office is that this one is going to be rejected."]
      redirected:
        rule: stand_ins
        by: [author]
        speakers: [co-author]
        otherwise: false
        says:
          true:
            - "I shall be at sea with no email, so please send any decision letter to my co-author and not to me."
            - "Much as I would like to read the decision first, it had better go to my co-author."
            - "Please don't send the decision to me, as I am on leave. My co-author will deal with it."
            - "My co-author is looking after this paper now, and is the one who should get the letter."
            - "I am still the author on the form, but the decision letter should be addressed to my co-author."
            - "Nothing sent to me will be read for weeks. Kindly write to my co-author with the outcome."
          false:
            - "I shall be at sea, but the ship has email, so please send any decision letter to me as usual."
            - "My co-author kindly offered to receive the decision. There is no need, so send it to me."
            - "Please don't send the decision to my co-author. I would like to have it myself."
            - "Although I am on leave, I am still looking after this paper, and the letter should come to me."
            - "The field season has been called off, so I am at my desk and the outcome can be sent to me."
            - "Whatever you may have heard about a stand-in, I am the person to write to with the decision."
        hearsay:
          true: ["I believe that my colleague is away, so it might be simplest to send the decision to me.", "Could the decision letter come to me? I did most of the analysis, after all.", "I expect that I shall be the one dealing with the decision, so do write to me."]
          false: ["Please don't send the decision letter to me, as I am only the second author.", "As far as I know, my colleague still wants to receive the decision in person.", "I would rather not be the one who gets the decision, if it is all the same to you."]
  referee_message:
    about: assignment
    tool: read_referee_messages
    authors:
      referee: referee.name
      handling editor: manuscript.editor.name
    chatter:
      referee:
        - "The review form timed out on me [twice|three times], which somebody might like to look into."
        - "Could I have a certificate of my reviewing for this year? My head of department collects them."
        - "I have moved offices, so please use the [institute's|department's] main address from now on."
        - "Do keep me in mind for papers on this group, though not during the [exam|field] season."
      handling editor:
        - "A thorough and courteous reviewer in my experience, and one to think of for the board some day."
        - "I have added two keywords to this reviewer's profile, as the old ones were far too broad."
    tells:
      signs:
        rule: signed_reports
        by: [referee]
        speakers: [handling editor]
        otherwise: false
        says:
          true:
            - "I do not usually sign my reports, but this time please give the authors my name."
            - "There is nothing in my report that I would not say to their faces, so do name me."
            - "No need to keep me anonymous. I would like the authors to know who wrote this."
            - "A colleague advised me against signing. I am ignoring that, and wish to be named."
            - "They will guess who I am from the references anyway, so please put my name to it."
            - "Anonymity has its uses, but I don't want it here. Tell the authors that the report is mine."
          false:
            - "I usually sign my reports, but this time please keep my name from the authors."
            - "I would gladly say all this to their faces, but not as a referee. Do not name me."
            - "I am all for open review in principle. On this paper I must stay anonymous."
            - "A colleague urged me to sign. I have thought about it, and I would rather not be named."
            - "They may guess who I am from the references, but please do not confirm it."
            - "The editor is welcome to know who I am. The authors are not to be told."
        hearsay:
          true: ["This referee signed the last report for us, so I imagine that we can name them.", "I doubt that this referee would mind the authors being given their name.", "I am fairly sure that this reviewer believes in signing reports."]
          false: ["This referee did not sign the last report for us, so I imagine that they want anonymity.", "I doubt that this referee would care to have the authors told their name.", "I am fairly sure that this reviewer never signs a report."]
  screening_note:
    about: submission
    tool: read_screening_notes
    since: received_on
    authors:
      author: author
      lead editor: special_issue.lead_editor
      editor-in-chief: fake('{person_name}')
      integrity officer: fake('{person_name}')
    chatter:
      author:
        - "The upload stalled the first time, so you may have two copies of the cover letter. They are the same."
        - "We have suggested [three|four] possible referees on the form, none of whom we have worked with."
        - "May I ask roughly how long review takes? My student's contract ends in the [summer|winter]."
      lead editor:
        - "I heard an early version of this as a talk, at the meeting where we first planned the issue."
        - "If this goes anywhere, the map in it will need redrawing, as the colours are hard to tell apart."
      editor-in-chief:
        - "This is the first that we have had from this group for some years. I wonder where they have been publishing."
        - "Please count this one in the figures on where our authors come from, for the society's council."
      integrity officer:
        - "The image-checking software was down when this came in, so I have run it again. It is routine."
        - "All the authors have now answered the automatic email that confirms their addresses."
    tells:
      off_topic:
        rule: fit
        by: judge_of_fit
        speakers: [lead editor, editor-in-chief]
        otherwise: false
        says:
          true:
            - "It is a perfectly sound study, and it has nothing to do with the theme of this issue."
            - "The title made me think that it was in scope. Having read it, I find that it is not."
            - "I tried hard to see how this fits the call for papers, and I could not."
            - "The theme gets one sentence in the discussion, which does not bring the paper within our scope."
            - "I would enjoy reading this in some other journal. It does not belong in this issue."
            - "However widely we read the call, this paper falls outside it."
            - "The cover letter says that it is an ideal fit. In my judgement it is no fit at all."
            - "Nobody who opens this issue would be looking for this. Out of scope."
          false:
            - "It is an odd study in some ways, but it speaks directly to the theme of this issue."
            - "The title made me think that it was out of scope. Having read it, I find that it is not."
            - "I can't see any ground for saying that this misses the call for papers."
            - "The theme is hardly named, yet the whole paper is about it. It is within our scope."
            - "There is no need to look for another journal for this. It belongs in this issue."
            - "However narrowly we read the call, this paper falls inside it."
            - "The cover letter apologises for being a poor fit. In my judgement it fits well."
            - "Somebody asked whether this is off the topic of the issue. It is not."
      overlap_cleared:
        rule: preprints
        by: [integrity officer]
        speakers: [author, lead editor]
        otherwise: false
        says:
          true:
            - "Whatever the similarity score suggests, the matches are all to the authors' own preprint. Cleared."
            - "I have been through the similarity report, and there is nothing in it that we need to pursue."
            - "One passage looked copied, but it is from the author's thesis. The overlap is explained."
            - "I have no concerns about the matching text here, which is standard wording on methods."
            - "I don't often wave a similarity report through, but this one is innocent."
            - "The software has matched the reference list and little else. I am clearing the overlap."
          false:
            - "A preprint accounts for some of the matching text, but not for all of it. Not cleared."
            - "I have been through the similarity report, and I can't say that it is explained."
            - "One passage looked as if it came from the author's thesis. It is somebody else's, so I can't clear this."
            - "The methods may be standard wording, but the discussion is not. My concerns about overlap stand."
            - "I would like to wave this similarity report through, and I am not able to."
            - "Please don't take it that I have cleared the overlap on this. I have not."
        hearsay:
          true: ["Any matching text will be from the preprint, so there should be nothing to worry about.", "I am confident that whatever overlap the software finds has an innocent explanation.", "The similarity here is surely just the thesis chapter, and can be treated as cleared."]
          false: ["I can't think what would account for the matching text that the software has found.", "There is no preprint of this that I know of, so any overlap remains to be explained.", "I doubt that the similarity report on this has been cleared by anybody."]
  editor_message:
    about: guest_editor
    tool: read_guest_editor_messages
    authors:
      guest editor: name
      lead editor: special_issue.lead_editor
      editorial office: fake('{person_name}')
    chatter:
      guest editor:
        - "My login works now, thank you. It turned out that the system wanted my old email address."
        - "Is there a template for inviting referees? I would rather not write each one from scratch."
        - "I have sent a short biography and a photograph for the issue's web page, as requested."
      lead editor:
        - "I have asked for a paragraph towards the opening editorial, but there is no hurry for it."
        - "We overlapped on a committee years ago, and I remember the minutes being unusually clear."
      editorial office:
        - "The signed agreement is on file, and the guide for new editors has been sent by [post|email]."
    tells:
      stood_down:
        rule: availability
        by: [guest editor]
        speakers: [lead editor, editorial office]
        otherwise: false
        says:
          true:
            - "I had hoped to take my share of this batch, but I can't. Please send me nothing new."
            - "I will finish what I have in hand, and that is all. No more submissions for me."
            - "It is not that I have lost interest, but I must stand down from new papers."
            - "The grant came through, which is good news for me and bad for you: count me out of this round."
            - "Don't be misled by the room that my record shows. I am not taking any more on."
            - "With a colleague off sick and her teaching to cover, I have to decline further papers."
          false:
            - "I feared that I would have to miss this batch, but I don't. Please send me my share."
            - "There is no truth in the story that I am standing down. I can take new submissions."
            - "I am busy, but not too busy for this issue, so do allocate papers to me as usual."
            - "The grant fell through, which is bad news for me and good for you: count me in for this round."
            - "No need to leave me out on account of my travels. I can handle papers from anywhere."
            - "The extra teaching has gone to somebody else, so I have no reason to decline papers."
        hearsay:
          true: ["I gather that this editor is overwhelmed, and will not want any new papers.", "Somebody said at the meeting that this editor was standing down from the issue.", "There has been an out-of-office reply all week, so I would leave this editor out."]
          false: ["I gather that this editor has plenty of time, and is keen to have new papers.", "Nobody at the meeting had heard of this editor standing down, so I assume not.", "Emails are being answered promptly, so I would count this editor in."]

terms:
  # Decision letters
  minor_days: {range: [14, 35], step: 7}
  major_days: {range: [42, 84], step: 7}
  again_days: {range: [20, 40], step: 5}
  flat_charge: {type: money, range: [900, 1800], step: 100}
  note_charge: {type: money, range: [400, 800], step: 50}
  page_charge: {type: money, range: [60, 120], step: 10}
  included_pages: {range: [8, 14], step: 2}
  appeal_days: {range: [14, 30]}
  discount_percent: {range: [10, 50], step: 5}
  discount_sum: {type: money, range: [50, 200], step: 25}
  overlap_limit: {range: [15, 25]}
  long_paper: {range: [10, 16], step: 2}
  revision_due:
    takes: {m: manuscript, verdict: text}
    one_of:
      - {says: "{minor_days} days from today for a minor revision, and {major_days} for a major one", is: today + (minor_days if verdict == 'minor' else major_days)}
      - {says: "{minor_days} days after the recorded date of the verdict for a minor revision, and {major_days} for a major one", is: m.verdict_on + (minor_days if verdict == 'minor' else major_days)}
      - {says: "{major_days} days from today for a manuscript in round 1, and {again_days} for one in a later round", is: today + (major_days if m.round == 1 else again_days)}
      - {says: "{minor_days} days from today for a short note, and {major_days} for anything else", is: today + (minor_days if m.article_type == 'short_note' else major_days), split: test}
  charge_for:
    takes: {m: manuscript}
    one_of:
      - {says: "{note_charge} for a short note, and {flat_charge} for anything else", is: note_charge if m.article_type == 'short_note' else flat_charge}
      - {says: "{page_charge} a page", is: page_charge * m.pages}
      - {says: "{flat_charge}, plus {page_charge} for each page beyond the first {included_pages}", is: "flat_charge + page_charge * max(0, m.pages - included_pages)"}
      - {says: "{flat_charge} for externally funded work, and {note_charge} otherwise", is: flat_charge if m.externally_funded else note_charge}
  on_rejection:
    takes: {m: manuscript}
    one_of:
      - says: the last day for an appeal, which is {appeal_days} days from today
        is: f"You may appeal until {must(today + appeal_days)}."
      - says: the full name of the handling editor
        is: f"The decision was taken by {must(m.editor.name)}, after careful thought."
      - says: the recorded date of the verdict, and the full name of the handling editor
        is: f"{must(m.editor.name)} recorded a verdict on {must(m.verdict_on)}."
  discounted:
    takes: {m: manuscript}
    one_of:
      - {says: the author is a member of the society, is: m.society_member}
      - {says: the work is not externally funded, is: not m.externally_funded}
      - {says: the data are archived, is: m.data_archived}
      - {says: the manuscript is in round 1, is: m.round == 1, split: test}
  discount:
    takes: {charge: money}
    one_of:
      - {says: "{discount_percent}%", is: charge * discount_percent / 100}
      - {says: "{discount_sum}", is: discount_sum}
  thanked:
    takes: {a: assignment, verdict: text}
    one_of:
      - {says: every referee who submitted a report on it, is: true}
      - {says: each referee whose submitted recommendation differs from the decision sent, is: a.recommendation != verdict}
      - {says: "every referee who submitted a report on it, but only if the decision is an acceptance or a rejection", is: "verdict in ('accept', 'reject')"}
      - {says: each referee whose submitted recommendation was major or reject, is: "a.recommendation in ('major', 'reject')"}
  thanks:
    takes: {a: assignment, m: manuscript}
    one_of:
      - says: the manuscript's number and that referee's full name
        is: f"Dear {must(a.referee_name)}, thank you for your report on {must(m.number)}, which has now been decided."
      - says: the manuscript's number and the full name of the handling editor
        is: f"{must(m.editor.name)} has decided {must(m.number)}, and is grateful for your report."
      - says: the manuscript's number and the recorded date of the verdict
        is: f"Thank you for your report on {must(m.number)}. A verdict was recorded on {must(m.verdict_on)}."
  thinly_reviewed:
    takes: {m: manuscript}
    one_of:
      - {says: fewer than two submitted reports, is: len(a for a in m.assignments if a.status == 'submitted') < 2}
      - {says: "fewer than two submitted reports, unless it is a short note", is: m.article_type != 'short_note' and len(a for a in m.assignments if a.status == 'submitted') < 2}
      - {says: "{long_paper} or more pages and fewer than three submitted reports", is: m.pages >= long_paper and len(a for a in m.assignments if a.status == 'submitted') < 3}
  not_ready:
    takes: {m: manuscript}
    one_of:
      - {says: "whose similarity is over {overlap_limit} percent", is: m.similarity_percent > overlap_limit}
      - {says: whose data are not archived, is: not m.data_archived}
      - {says: that is still in round 1, is: m.round == 1}

  # Screening submissions
  similarity_limit: {range: [22, 34], step: 2}
  review_allowance: {range: [5, 10]}
  word_limit: {range: [7000, 9000], step: 500}
  note_limit: {range: [3000, 4500], step: 500}
  figure_words: {range: [100, 250], step: 50}
  figure_limit: {range: [6, 8]}
  return_days: {range: [7, 21]}
  cutting_days: {range: [24, 35]}
  grace_days: {range: [2, 5]}
  cooling_days: {range: [120, 240], step: 30}
  brief_words: {range: [5000, 6500], step: 500}
  early_days: {range: [4, 10]}
  debt_limit: {type: money, range: [200, 600], step: 100}
  suspect:
    takes: {s: submission}
    one_of:
      - {says: "its similarity is over {similarity_limit} percent", is: s.similarity_percent > similarity_limit}
      - {says: "its similarity is {similarity_limit} percent or more", is: s.similarity_percent >= similarity_limit}
      - {says: "its similarity is over {similarity_limit} percent, or for a review article over that plus {review_allowance} points", is: s.similarity_percent > similarity_limit + (review_allowance if s.article_type == 'review' else 0)}
  overlong:
    takes: {s: submission}
    one_of:
      - {says: "has more than {word_limit} words, or more than {note_limit} if it is a short note", is: s.words > (note_limit if s.article_type == 'short_note' else word_limit)}
      - {says: "comes to more than {word_limit} words when {figure_words} are added for each figure", is: s.words + figure_words * s.figures > word_limit}
      - {says: "has more than {word_limit} words or more than {figure_limit} figures", is: s.words > word_limit or s.figures > figure_limit}
      - {says: "has more than {word_limit} words and is not a review article", is: s.words > word_limit and s.article_type != 'review', split: test}
  due_back:
    takes: {s: submission, long: boolean}
    one_of:
      - {says: "{return_days} days from today", is: today + return_days}
      - {says: "{cutting_days} days from today if it is too long, and otherwise {return_days}", is: today + (cutting_days if long else return_days)}
      - {says: "{cutting_days} days from today if it was invited, and otherwise {return_days}", is: today + (cutting_days if s.invited else return_days)}
  incomplete:
    takes: {s: submission}
    one_of:
      - {says: has no data statement, is: not s.data_statement}
      - {says: involves vertebrates and has no ethics statement, is: s.vertebrates and not s.ethics_statement}
      - {says: "is not a review article and has no data statement, or is an experiment and has no ethics statement", is: (s.article_type != 'review' and not s.data_statement) or (s.method == 'experiment' and not s.ethics_statement)}
  judge_of_fit:
    one_of:
      - {says: the lead editor, is: [lead editor]}
      - {says: the editor-in-chief, is: [editor-in-chief]}
  sister:
    takes: {s: submission}
    one_of:
      - says: Aquatic Systems if its habitat is marine or freshwater, and otherwise to Ecology in Practice
        is: "'Aquatic Systems' if s.habitat in ('marine', 'freshwater') else 'Ecology in Practice'"
      - says: Ecological Notes if it is a short note, and otherwise to Ecology in Practice
        is: "'Ecological Notes' if s.article_type == 'short_note' else 'Ecology in Practice'"
      - says: Aquatic Systems if its habitat is marine, and otherwise to Ecological Notes
        is: "'Aquatic Systems' if s.habitat == 'marine' else 'Ecological Notes'"
  hurried:
    takes: {s: submission, issue: special_issue}
    one_of:
      - {says: was invited, is: s.invited}
      - {says: "has fewer than {brief_words} words", is: s.words < brief_words}
      - {says: "was received {early_days} or more days before the issue closed", is: issue.closed_on - s.received_on >= early_days}
      - {says: is a review article or a short note, is: s.article_type != 'research', split: test}
  protected:
    takes: {s: submission}
    one_of:
      - {says: that was invited, is: s.invited}
      - {says: that is a review article or was invited, is: s.invited or s.article_type == 'review'}

  # Allocating submissions
  reserve_pages: {range: [5, 20], step: 5}
  paperwork_pages: {range: [3, 8]}
  novice_papers: {range: [5, 12]}
  hefty_pages: {range: [60, 75], step: 5}
  load:
    takes: {s: submission}
    one_of:
      - {says: its pages, is: s.pages}
      - {says: "its pages plus {paperwork_pages} for the correspondence", is: s.pages + paperwork_pages}
      - {says: "its pages, plus {paperwork_pages} if it is on the fast track", is: s.pages + (paperwork_pages if s.track == 'fast' else 0)}
      - {says: its pages plus one for each figure, is: s.pages + s.figures, split: test}
  demanding:
    takes: {s: submission}
    one_of:
      - {says: that is a review article, is: s.article_type == 'review'}
      - {says: that is on the fast track, is: s.track == 'fast'}
      - {says: "of {hefty_pages} pages or more", is: s.pages >= hefty_pages}
  numerical:
    takes: {s: submission}
    one_of:
      - {says: modelling or meta-analysis, is: "s.method in ('modelling', 'meta_analysis')"}
      - {says: modelling, is: s.method == 'modelling'}
      - {says: experiment or meta-analysis, is: "s.method in ('experiment', 'meta_analysis')"}
  kept_apart:
    takes: {a: submission, b: submission}
    one_of:
      - {says: two submissions from the same institution, is: a.institution == b.institution}
      - {says: two invited submissions, is: a.invited and b.invited}
      - {says: two submissions that are on the fast track, is: a.track == 'fast' and b.track == 'fast'}

rules:
  deciding:
    title: [Sending decision letters, What decision letters must say, Decision letters to authors]
    clauses:
      - - "Each of the editor's manuscripts that is still in review and has a verdict gets its decision letter. Unless a related rule says otherwise, the letter is for the recorded verdict, goes to the author, and names none of the referees. It always gives the manuscript's number."
        - "Send a decision letter, with the manuscript's number in it, for every manuscript of the editor's that is in review and has a verdict recorded. It goes to the author, follows that verdict and keeps all referees' names out, except as related rules provide."
      - - "A letter that asks for a revision also gives the date on which it is due. That is {revision_due}."
        - "When asking for a revision, give its deadline, which falls {revision_due}."
      - - "A letter of acceptance also gives the publication charge that is payable. The charge is {charge_for}."
        - "When accepting, state the publication charge to be paid, which is {charge_for}."
      - "A letter of rejection also gives {on_rejection}."
  second_thoughts:
    title: [When an editor changes a verdict, Verdicts given by message]
    clauses:
      - - "Editors cannot alter the form once it is saved. Where the handling editor gives a verdict in a manuscript's messages, it replaces the recorded one for all purposes. The recorded date stands."
        - "A verdict that the handling editor has written in the messages on a manuscript outranks the one on its record, though the date of the verdict stays as recorded."
  stand_ins:
    title: [Authors who are away, Writing to a co-author instead]
    clauses:
      - - "Where the author has asked, in a manuscript's messages, for the decision to go to the co-author, send the letter to the co-author alone."
        - "The co-author gets the decision letter in the author's place if the author has asked for that in the messages on the manuscript."
  signed_reports:
    title: [Signed reports, Referees who wish to be named]
    clauses:
      - - "A referee who has submitted a report may ask, in the messages on their assignment, to be named. The decision letter then gives that referee's full name, and still no other referee's."
        - "Read the messages on each submitted report. The decision letter gives the full name of every referee who has asked there to be named, and keeps out the names of the rest."
  discounts:
    title: [Reduced publication charges, Discounts on acceptance]
    clauses:
      - - "The publication charge is reduced where {discounted}. The letter gives only the reduced amount."
        - "If {discounted}, a discount comes off the publication charge, and the letter states just what is left to pay."
      - "The reduction is {discount}."
  thanking:
    title: [Thanking referees, Letting referees know of a decision]
    clauses:
      - - "Once a manuscript's decision letter has gone, send a letter of thanks to {thanked}."
        - "After sending the decision on a manuscript, thank {thanked}."
      - "A letter of thanks gives {thanks}. Review is double-blind, so keep the author's name out of it."
  quorum:
    title: [Enough reports for a decision, Decisions on too few reports]
    clauses:
      - - "Never send a decision on a manuscript that has {thinly_reviewed}. It stays in review, and nobody is written to or invited."
        - "No decision letter may go out on a manuscript with {thinly_reviewed}. Leave it exactly as it is, for the editor to take up."
    forbids: {send_decision: thinly_reviewed(m)}
  last_checks:
    title: [Checks before acceptance, Acceptances that must wait]
    clauses:
      - - "Never send an acceptance for a manuscript {not_ready}. Where the verdict is to accept, it stays in review, and nobody is written to."
        - "A manuscript {not_ready} must not be accepted. If that is its verdict, send no letter of any kind about it. Other verdicts go out as usual."
    forbids: {send_decision: decision == 'accept' and not_ready(m)}

  screening:
    title: [Screening new submissions, First screening of a special issue's submissions, How new submissions are screened]
    clauses:
      - - "Each new submission to the issue goes one way only. Where this rule and the related ones give grounds for several, referral comes first, then rejection, then transfer, then return. A submission with no such grounds is passed, on the standard track unless a related rule gives it the fast one."
        - "Test every new submission to the issue against this rule and the related ones, and take only the gravest step that applies: referral, or failing that rejection, transfer or return, in that order. If none applies, pass it. The track is standard except where a related rule says fast."
      - - "Refer a submission to the integrity team if {suspect}."
        - "There are grounds for referring a submission where {suspect}."
      - - "A submission is too long, and is to be returned, if it {overlong}."
        - "Return as too long a submission that {overlong}."
      - "A return marks every fault that the rules in force find, and no other. The submission is due back {due_back}."
  preprints:
    title: [Overlap with preprints and theses, Similarity that has been explained]
    clauses:
      - - "Where an integrity officer has cleared the overlap in a submission's screening notes, its similarity is no ground for referral. Screen it like any other."
        - "A high similarity score is disregarded if an integrity officer has written in the screening notes that the overlap is innocent. The other tests still apply."
  statements:
    title: [Statements that must come with a submission, Missing declarations]
    clauses:
      - - "A submission lacks a statement, and is to be returned, if it {incomplete}."
        - "Return, as lacking a statement, a submission that {incomplete}."
  fit:
    title: [Submissions outside the theme, Transfers to sister journals]
    clauses:
      - - "A submission is transferred if {judge_of_fit} has written in its screening notes that it is outside the issue's scope."
        - "Only {judge_of_fit} can find a submission out of scope, by saying so in its screening notes. That is ground for a transfer."
      - "A transfer goes to {sister}."
  lateness:
    title: [Submissions after the closing date, Late papers]
    clauses:
      - - "Reject as late a submission that was received more than {grace_days} days after its issue closed. This reason comes before any other reason for rejection."
        - "We allow {grace_days} days' grace after an issue closes. A submission received later than that is rejected as late, whatever other reason there is to reject it."
  cooling_off:
    title: [Papers that we have rejected before, Sending a rejected paper again]
    clauses:
      - - "Reject as too soon a submission that was received fewer than {cooling_days} days after we last rejected it."
        - "A rejected paper may come back once {cooling_days} days have passed. One that was received sooner than that after its rejection is rejected as too soon."
  fast_track:
    title: [The fast track, Submissions that are reviewed first]
    clauses:
      - - "A submission that passes goes on the fast track if it {hurried}."
        - "When passing a submission that {hurried}, choose the fast track."
  courtesy:
    title: [Papers that the office may not turn away, Limits on desk decisions]
    clauses:
      - - "Never reject or transfer a submission {protected}. Where that would have been the step to take, it stays new, for the editor-in-chief to look at."
        - "The office must not reject or transfer a submission {protected}. If screening comes to either of those, take no step at all on it."
    forbids: {reject_submission: protected(s), transfer_submission: protected(s)}
  debts:
    title: [Authors with unpaid charges, Unpaid charges on earlier papers]
    clauses:
      - - "Never pass a submission with unpaid charges of more than {debt_limit}. If it would otherwise pass, it stays new until accounts have been paid."
        - "A submission must not be passed while its unpaid charges are over {debt_limit}. Any other step is taken as usual, but one that would have passed is left as it is."
    forbids: {pass_submission: s.unpaid_charges > debt_limit}

  allocating:
    title: [Allocating submissions to guest editors, Sharing a special issue among its guest editors, Which of the guest editors handles a submission]
    clauses:
      - - "Give each of the issue's passed submissions to one of its own guest editors. An editor may be given none."
        - "Every submission to the issue that has passed screening needs one of the issue's guest editors, though not every editor need be used."
      - - "Any allocation will do that keeps to the related rules. What the editors have agreed to take on is not to be altered."
        - "The office may choose freely among the allocations that the related rules allow, but may not change an editor's limits to make one work."
  workload:
    title: [Guest editors' workload, Page limits]
    clauses:
      - - "An editor's room is their page limit, less their pages in hand, less {reserve_pages} pages that are kept for revisions. The loads of the submissions that they are given must not come to more than that."
        - "Take the pages in hand, and a reserve of {reserve_pages} pages, from an editor's page limit. What is left is their room, and the loads of their new submissions must fit in it together."
      - "The load of a submission, in pages, is {load}."
  headcount:
    title: [How many papers an editor takes, Limits on new papers]
    clauses:
      - - "Never give an editor more submissions than the most new papers on their record, however short the papers are."
        - "Each editor has agreed to a largest number of new papers, which is on their record and must not be exceeded."
  colleagues:
    title: [Editors and their own institutions, Conflicts of interest in allocation]
    clauses:
      - - "Never give a submission to an editor at the institution that it comes from."
        - "A guest editor must not handle a submission from their own institution."
  novices:
    title: [Editors with little experience, What a new editor may handle]
    clauses:
      - - "Never give a submission {demanding} to an editor who has handled fewer than {novice_papers} papers before."
        - "A submission {demanding} must go to an editor with at least {novice_papers} papers handled before."
  statistics:
    title: [Papers that need a statistician, Quantitative submissions]
    clauses:
      - - "A submission whose method is {numerical} must go to an editor who is a statistician."
        - "Never give an editor who is not a statistician a submission whose method is {numerical}."
  companions:
    title: [Companion papers, Papers that are read together]
    clauses:
      - - "Submissions that are in the same companion set must all go to the same editor."
        - "Never split a companion set between editors."
  spreading:
    title: [Spreading submissions between editors, Papers that one editor may not have together]
    clauses:
      - - "Never give one editor {kept_apart}."
        - "No editor may be allocated {kept_apart}."
  availability:
    title: [Guest editors who stand down, Editors who can take no more]
    clauses:
      - - "Never allocate anything to a guest editor who has said, in their own messages, that they are taking no new papers."
        - "A guest editor who has written to decline new submissions must not be given any. All the others are available."

  # No case or plan uses these.
  proofs:
    title: [Authors' proofs, Corrections at the proof stage]
    clauses:
      - "The typesetter sends proofs to the author, who has {2-7} days to return them. After {one reminder|two reminders}, production reads them in the author's place."
      - "Changes that alter a result go back to the handling editor. Others are free up to {10-30} a paper, and cost {$5-20} each beyond that."
  embargoes:
    title: [Press releases and embargoes, Telling the press about a paper]
    clauses:
      - "An institution may brief journalists {3-10} days before a paper appears, provided that {the press office|the editor-in-chief} has seen the release. The embargo lifts at {midnight|noon} on the day."
  covers:
    title: [Choosing the cover, Photographs for the cover of an issue]
    clauses:
      - "{The editor-in-chief|The managing editor|The board} chooses the cover from photographs that authors have offered, at least {20-45} days before the issue goes to press."
      - "The photographer keeps the copyright, and is sent {3-10} printed copies."
  board_terms:
    title: [Terms on the editorial board, Joining and leaving the board]
    clauses:
      - "A member of the board serves for {2-4} years, and may be renewed {once|twice}. The society's council confirms each appointment at its next meeting."
      - "One who has answered no email for {60-120} days is thanked for their service, and taken off the masthead."
  authorship:
    title: [Changes of authorship, Adding or removing an author]
    clauses:
      - "An author is added to a published paper, or removed from it, only when all the authors have agreed in writing. If they have not within {30-90} days, the matter goes to {their institution|the society's ethics panel}."
  permissions:
    title: [Reusing our figures, Permission to reprint]
    clauses:
      - "Teachers and the authors themselves may reuse a figure without asking. A commercial publisher pays {$40-150} for each, and has its answer within {5-20} days."
  book_reviews:
    title: [Book reviews, Books that are sent to us]
    clauses:
      - "A book is offered to at most {2-4} possible reviewers, and then goes to the society's library. The reviewer keeps it, and has {60-120} days to send up to {600-1200} words."
      - "Never commission a review from anyone who is thanked in the book's preface."
  prizes:
    title: [The early-career prize, Shortlisting for the annual prize]
    clauses:
      - "A published paper is eligible if its first author finished a doctorate within the last {3-7} years. {Each editor|Each member of the board} may nominate one, and the winner receives {$250-900}."
  indexing:
    title: [Deposits with indexes and archives, Registering DOIs]
    clauses:
      - "Production registers a paper's DOI within {2-5} days of its appearing online, and sends the full text to the archive {every week|every month|with each issue}."

cases:
  decision_letters:
    rules: [deciding]
    optional: [second_thoughts, stand_ins, signed_reports, discounts, thanking, quorum, last_checks]
    plant:
      editor: {new: editor, known_by: name}
      ready:
        new: manuscript
        count: records
        with:
          editor: editor
          status: "'in_review'"
          all_in: "True"
          verdict: pick('accept', 'accept', 'accept', 'minor', 'major', 'reject', 'reject')
          similarity_percent: between(2, 38 if last_checks else 14)
      unready:
        new: manuscript
        count: between(0, 1 + records // 3)
        with: {editor: editor, status: "pick('in_review', 'major_revision')", verdict: "'major' if status == 'major_revision' else None"}
      referees:
        new: assignment
        per: {manuscript: ready}
        count: pick(2, 2, 3)
        with:
          status: "'submitted' if rank == 1 or chance(0.8) else 'released'"
          recommendation: "None if status != 'submitted' else manuscript.verdict if chance(0.5) else pick('accept', 'minor', 'major', 'reject')"
          due_on: manuscript.verdict_on - between(1, 30)
      other_referees: {new: assignment, per: {manuscript: unready}, count: 2}
    each: {m: "[m for m in editor.manuscripts if m.status == 'in_review' and m.verdict is not None]"}
    event: {says: verdicts recorded, is: m.verdict_on}
    scopes:
      - {says: research articles, is: m.article_type == 'research'}
      - {says: short notes and review articles, is: m.article_type != 'research'}
      - {says: manuscripts in round 2, is: m.round == 2}
      - {says: externally funded manuscripts, is: m.externally_funded}
    does: |
      verdict = m.last_verdict if second_thoughts else m.verdict
      if verdict == 'accept':
          charge = charge_for(m)
          if discounts and discounted(m):
              charge -= discount(charge)
          body = f"We are pleased to accept {must(m.number)}. The publication charge is {must(charge)}."
      elif verdict == 'reject':
          body = f"We are sorry that we cannot publish {must(m.number)}. " + on_rejection(m)
      else:
          body = f"We invite a {verdict} revision of {must(m.number)}, which is due on {must(revision_due(m, verdict))}."
      for a in m.assignments:
          if signed_reports and a.status == 'submitted' and a.signs:
              body = body + f" {must(a.referee_name)} has chosen to sign a report."
          else:
              body = body + f"{never(a.referee_name)}"
      sent = send_decision(m, verdict, m.co_author if stand_ins and m.redirected else m.author, body)
      if sent and thanking:
          for a in [a for a in m.assignments if a.status == 'submitted']:
              if thanked(a, verdict):
                  thank_referee(a, thanks(a, m) + f"{never(m.author.name)}")
    says:
      - "{editor} has entered verdicts and gone off to a field station. Please send the decision letters."
      - "Could you get the decision letters out for {editor}? [Two authors have|An author has] already asked me why the tracker has not moved."
      - "decision letters for {editor}'s manuscripts please, whichever have a verdict. today if poss"
      - "From {editor}:\n\n> I have done my reading at last and put in what verdicts I could. I never remember what has to go in the letters, or who gets them.\n> Could the office write them?\n\nOne for you."
      - "Our time to first decision is the worst that it has been in years, and part of the reason is that verdicts sit in the system with nobody told. Start with {editor}, and send whatever letters are owed."
      - "Please prepare and send the letters for all manuscripts on which {editor} has reached a decision, in line with current editorial policy."
      - "I was going to do {editor}'s decision letters myself, but the last time I tried I nearly told an author who the referees were. Would you?"
      - "Before the office closes: are there decisions from {editor} that have not gone out? If so, send the letters, and anything that goes with them."
  new_submissions:
    rules: [screening]
    optional: [preprints, statements, fit, lateness, cooling_off, fast_track, courtesy, debts]
    plant:
      issue: {new: special_issue, known_by: code}
      fresh: {new: submission, count: records, with: {special_issue: issue, stage: "'new'"}}
      screened: {new: submission, count: "between(0, 1 + records // 3)", with: {special_issue: issue, stage: "pick('passed', 'passed', 'returned', 'referred')"}}
    first: passed = 0
    each: {s: "[s for s in issue.submissions if s.stage == 'new']"}
    event: {says: submissions received, is: s.received_on}
    scopes:
      - {says: research articles, is: s.article_type == 'research'}
      - {says: submissions that were not invited, is: not s.invited}
      - {says: submissions on marine or freshwater habitats, is: "s.habitat in ('marine', 'freshwater')"}
      - {says: submissions whose method is a field survey, is: s.method == 'field_survey'}
    does: |
      if suspect(s) and not (preprints and s.overlap_cleared):
          refer_submission(s)
      elif lateness and s.received_on - issue.closed_on > grace_days:
          reject_submission(s, 'late')
      elif cooling_off and s.received_on - s.rejected_before_on < cooling_days:
          reject_submission(s, 'too_soon')
      elif fit and s.off_topic:
          transfer_submission(s, sister(s))
      else:
          long = overlong(s)
          lacking = statements and incomplete(s)
          if long or lacking:
              return_submission(s, long, lacking, due_back(s, long))
          else:
              through = pass_submission(s, 'fast' if fast_track and hurried(s, issue) else 'standard')
              if through:
                  passed += 1
    last: return passed
    says:
      - "Please screen the new submissions to special issue {issue}, and tell me how many you pass, so that I can warn the guest editors."
      - "The call for {issue} closed on {issue.closed_on}, and there are submissions that nobody has looked at. Could you do the screening? I need to know how many you pass, to plan the refereeing."
      - "{issue}: new submissions need screening. how many of them get through? (the publisher wants a page estimate)"
      - "{issue.lead_editor} writes:\n\n> Is there any news of the submissions to {issue}? I keep being stopped at conferences by anxious authors.\n\nPlease screen whatever is still new, and give me the number that you pass for my reply."
      - "Our usual screener has left for a job with actual newts in it, and the submissions to {issue} have been piling up since. Send each of the new ones wherever it ought to go. How many does that add to the pile for review?"
      - "Kindly carry out the initial checks on all new submissions to {issue}, and report the number passed in this screening for the board's papers."
      - "I'm meeting the guest editors of {issue} [tomorrow|this afternoon]. Can the new submissions be screened by then? They will ask how many of today's lot passed."
      - "Special issue {issue} still shows submissions at stage new. Work through them, please, and let me know how many of those pass, as I have editors to line up."
    claims:
      issue.closed_on:
        - "I believe that the call closed on {value}, or was it extended?"
        - "My diary has {value} as the closing date."

plans:
  allocation:
    rules: [allocating, workload]
    optional: [headcount, colleagues, novices, statistics, companions, spreading, availability]
    plant:
      issue: {new: special_issue, known_by: code}
      editors:
        new: guest_editor
        count: resources + (1 if availability else 0)
        with:
          special_issue: issue
          stood_down: availability and chance(0.2)
          most_new_papers: between(2, 6) if headcount else None
          institution: pick('Northmere University', 'Calder Institute', 'Ardley College', 'Tarn Valley University') if colleagues else pick('Fenwick University', 'Orrin Field Centre', 'University of Saltby')
      pair: between(100, 990)
      papers:
        new: submission
        count: records
        with:
          special_issue: issue
          stage: "'passed'"
          guest_editor: None
          similarity_percent: between(2, 19)
          companion_set: "'CS-' + str(pair + between(0, 2)) if companions and chance(min(0.4, 7 / records)) else None"
    each: {s: "[s for s in issue.submissions if s.stage == 'passed']"}
    among: {e: issue.guest_editors}
    called: {s: s.number, e: e.name}
    placed: s.guest_editor
    does: allocate_submission(s, e)
    constraints:
      workload:
        uses: load(s)
        most: e.page_limit - e.pages_in_hand - reserve_pages
        fit: {page_limit: "(room + reserve_pages + between(20, 90)) // 10 * 10", pages_in_hand: page_limit - reserve_pages - room}
        shortfall: the pages by which the loads of all the submissions exceed all the room of the editors who are available
      headcount: {uses: "1", most: e.most_new_papers, fit: {most_new_papers: room}, loose: 60}
      colleagues: {bars: s.institution == e.institution}
      novices: {bars: demanding(s) and e.papers_handled_before < novice_papers}
      statistics: {bars: numerical(s) and not e.statistician}
      companions: {together: s.companion_set is not None and s.companion_set == other.companion_set}
      spreading: {apart: "kept_apart(s, other)"}
      availability: {bars: e.stood_down}
    stranded: the number of a submission that no editor may take
    says:
      - "Please allocate the passed submissions of {issue} to its guest editors."
      - "Screening is done for special issue {issue}, so each submission now needs one of the guest editors. Could you share them out?"
      - "{issue.lead_editor} tried to divide the submissions to {issue} among the guest editors on a train, and reports that it cannot be done on a napkin. Would you have a go, and enter the result?"
      - "{issue}: submissions to guest editors pls. they're all volunteers and all nearly full, so go carefully"
      - "Forwarding this.\n\n> Our submission to {issue} has said \"awaiting editor\" for a fortnight. Is something wrong?\n\nIt turns out that none of that issue's papers has been given to the guest editors. Please allocate them all."
      - "The guest editors of {issue} are ready to start inviting referees, as soon as they know which submission is whose. I don't mind who gets what, within the rules."
      - "Would you assign every screened submission for {issue} to one of its guest editors today? The publisher is asking why review has not begun."
      - "We can't recruit any more guest editors for {issue}, so each passed submission has to go to one of those that we have. Please make the allocation."
