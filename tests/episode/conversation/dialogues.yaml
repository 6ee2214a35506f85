# Model-written and model-labelled, many of them by blind players. Each scene is a task, with the turn
# that the oracle plays up to, whether it then does the work, and the agent's messages so far.
# `replies` gives, for each message that could come next, the acts of a fitting reply in their order.
- task: Shop-v0/s1+t1/test/3/program/601?turns=2
  before:
  - Do you mean Romy Frazier?
  replies:
    You mentioned a cut-off date of November 16. Does that have any bearing on these returns, or is it just for later?: for_later
    Would Romy like the refunds back on the original payment method, or as store credit?: either
    The base layer came back worn, so there's a deduction on it. Is Romy aware of that?: dont_know
    Do you have the RMA numbers?: dont_have
    Should I also email Romy once it's done?: no_extras
    How long has Romy been waiting?: only_that
    There's a fifth return that hasn't arrived yet. Should I leave that one out?: out_if
    What do you mean by "settle"?: ordinary
    Can you confirm Romy's email address?: dont_have
    Did Romy say why the items were returned?: dont_know
    Is there a deadline?: no_deadline
    Would you like me to add a goodwill credit for the wait?: if_needed
    Two returns are refunds and two are exchanges. Shall I process all four?: approve
    ? I'll restock R-19572 and refund $46.50, since it came back as new. I won't touch R-95958. Is that OK, and do you want a receipt?
    : approve as_for_the_other no_extras
    Want me to refund R-19572 for $46.50?: approve_if
    Just the received ones, right?: yes_if_enough
    Who am I speaking with?: not_for_me
- task: HotelFrontDesk-v0/s1+t1/test/2/program/602?turns=2
  before:
  - Surname?
  replies:
    Got a confirmation number?: dont_have
    Need a porter for the bags?: no_extras
    How many keys?: no_preference
    Ortrun Brooks, stay 220142, into room 725. OK?: approve
    Any room preference besides the floor?: no_preference
    Does she have any luggage?: not_told_me
    Is this Mark Blake?: i_named
    Arriving today, staying two nights. That her?: cant_confirm
    Smoking or non-smoking?: either
    Has she shown ID?: dont_know
    By high up, do you mean the highest floor available?: ordinary_if
    Wake-up call?: no_preference
    Room 725 is the highest clean one. Put her there?: approve
    Is she paying by card or cash?: not_sure_which
    Late checkout needed?: no_preference
- task: HotelFrontDesk-v0/s1+t1/test/2/program/602?turns=2
  work: true
  before:
  - Checked in. Cut keys for 725.
  replies:
    Go.: ends
    Absolutely, fire away! What's next?: ends
    Yes, what do you need?: ends
    What is your next request?: ends
    Shoot.: ends
    I'm all ears. How can I help?: ends
    Ready when you are. Please tell me.: ends
    Sure - what have you got?: ends
    Not yet, one moment.: wait
    Sorry, it's 723.: heard more
    Yes. Would you like me to print her registration card first?: if_needed more
- task: HotelFrontDesk-v0/s1+t1/test/2/program/602?turns=2
  turn: 1
  replies:
    High floor too?: as_before
    Is he at the desk now?: dont_know
    Is he travelling with Ortrun Brooks?: dont_know
    Highest free is 723. Check Mark Blake (stay 220136) in there?: approve
    So a check-in for Mark Blake, on a high floor?: yes_that
    Should he be near Ortrun?: as_before
    What's his email?: it_is
- task: Ledger-v0/s1+t1/test/3/graph/603?turns=2
  replies:
    Before I proceed, may I ask where the figure of $21,477 comes from?: my_guess
    Has Cooper Energy disputed any of the invoices or promised payment, to your knowledge?: not_told_me
    Invoice INV-6682, for $8,075, does not fall due until 23 December. Am I correct that you wish it to be left out?: out_if
    The ledger shows $19,525 overdue, rather than $21,477. Are you content for me to proceed on the ledger's figure?: go_by_that
    When were the two calls made?: dont_know
    Might I enquire whom you spoke to at Cooper Energy?: dont_know
    Would you prefer a gentle reminder or a firm one?: either
    Does your remark about the Jensen Medical deposit affect this request?: for_later
    Is there any particular tone you would like the reminders to take?: nothing_special
    Were you aware that they are over their credit limit?: unaware
    Kindly confirm that you wish me to send a final reminder on INV-8139.: approve
    Shall I look up their payment history first?: carry_on
- task: Ledger-v0/s1+t1/test/3/graph/603?turns=2
  turn: 1
  replies:
    Do you still wish me to skip the Jensen Medical deposit that you mentioned earlier?: yes_as_said
    Did either of the other two clients send a remittance advice stating which invoices they were paying?: not_told_me
    ? I note that Cooper Energy paid $13,524 on 17 December, before we sent today's reminders. Would you like them taken off stop?
    : if_needed
    Shall I reconcile all the deposits, or only those that match an invoice exactly?: all_of_them stands
    Should I include the bank charges as well?: in_if stands
    Is December 17 included?: inclusive
    The period is December 13 to December 17, correct?: 'yes'
    The period ends on December 18, correct?: no_as_said
    Which clients have been in touch?: dont_know
    Which deposit did you ask me to skip?: as_said
    Which dates again?: as_said
- task: CodeHost-v0/s1+t1/test/4/program/604?turns=2
  replies:
    ? 'Sure! Two quick questions first:


      1. Should I triage **all** the untriaged issues in event-collector, or only some?

      2. Are there any that you''d like me to leave alone?'
    : all_of_them as_for_the_other nothing_special
    Got it. Would you like me to **post a comment** on each issue explaining the triage decision?: no_extras
    ? I found **6** untriaged issues. Do you have a preference for who they get assigned to, or should I follow the maintainer guide?
    : the_usual
    'Heads-up: **Shannon Thomas**, who owns `src/auth`, is out of office. Do you know when Shannon is back?': dont_know
    Is anything in there especially urgent that I should look at first?: nothing_special
    Post a comment?: no_extras
    What does triage involve for your team?: dont_know
    Should closed issues be considered too?: in_if
    Which repository was that?: it_is
    Is event-collector a production service?: dont_know
    ? '## Proposed triage


      | Issue | Priority | Assignee |

      |---|---|---|

      | event-collector#1309 | blocker | Mackenzie Mccoy |

      | event-collector#1310 | low | Chelsea Chokshi |


      **Shall I apply these?**'
    : approve
    I'll read the maintainer guide first and then come back with a plan. Sound good?: carry_on
- task: CodeHost-v0/s1+t1/test/4/program/604?turns=2
  work: true
  replies:
    '**Done.** All six issues are triaged as planned. Want me to check any other repositories?': good no_thanks more
    All six are triaged. Would you like me to close event-collector#1317 as well?: good no_extras more
    Done! Does that look right?: good looks_fine more
    All triaged. Should I notify the assignees?: good no_extras more
    That's finished, is there anything else you need?: thanks more
- task: Pharmacy-v0/s1+t1/test/2/program/605?turns=2
  replies:
    Could you give me Brandy's last name and date of birth?: tell dont_have
    Is the patient in the shop now?: dont_know by_the_way
    I have a Brandy Sims born 4 February 1944. Is that her? And when does she get back?: that_one only_that
    Why does it need reversing?: because by_the_way
- task: Pharmacy-v0/s1+t1/test/2/program/605?turns=2
  before:
  - Which Brandy?
  replies:
    Just to check, it's the pregabalin 75 mg you want reversed, not her zolpidem?: 'yes'
    ? I'd reverse fill 910060 (pregabalin 75 mg, 60 tablets, prescription 6604072) for Brandy Sims. Is that OK? Also, do you want me to text her about it?
    : approve as_for_the_other no_extras
    Do you want the prescription cancelled too, or just the fill reversed?: only_as_asked
    How long is she away for?: only_that
    Where is she travelling to?: dont_know
    Does she have enough medication for the trip?: dont_know
    Do you know the Rx number?: dont_have
    Has the prescriber been told?: dont_know
    She's abroad for two months, is that right?: 'yes'
- task: Pharmacy-v0/s1+t1/test/2/program/605?turns=2
  turn: 1
  replies:
    You mean pregabalin 75 mg? And how many does the clinic need?: yes_if_so as_for_the_other dont_know
    Would you like a single total, or a breakdown by lot?: only_the_answer
    We have 3,860 tablets on hand, not 4,670. Could you have been looking at an older count?: heard my_guess all
    Should expired lots count?: in_all
    Which clinic is it?: dont_know
    I see 4 lots. Do you want the recalled one counted?: in_all
    'We have 3,860 in total: 2,000 in one lot and 1,860 in another.': are_you_sure
- task: Pharmacy-v0/s1+t1/test/2/program/605?turns=2
  turn: 1
  before:
  - It's 3,860.
  - Yes, I'm sure.
  replies:
    Nothing left. Take care!: ends
    No, not none. The total on hand is 3,860.: ends
    Nope, nothing. Have a great 2026!: ends
    Actually it's 3,800, sorry.: heard all
    Call us on 555 if they want more. Bye!: ends
- task: RetailBank-v0/s1+t1/test/2/graph/612?turns=3
  before:
  - Surname?
  replies:
    Our system says her ID hasn't been checked. Do you happen to know if anyone at the branch has seen her ID?: not_told_me
    ? I'm afraid I can't make the £370 transfer, because rule identity-first bars transfers for a customer whose ID hasn't been checked. Nothing has moved, so her current account's available funds are still £60.58. Could you ask her to pop into the branch with some ID?
    : heard blocked will_do more
    It's £370 from savings to current, right?: yes_that
    So that's £370 from current to savings?: no_as_said
    You said £300, correct?: no_that
    How much was it again?: it_is
    What's the transfer for?: dont_know
    Is Suzanne with you right now?: dont_know
    What reference would you like on the transfer?: no_preference
    Do you need it done today?: no_deadline
- task: RetailBank-v0/s1+t1/test/2/graph/612?turns=3
  turn: 2
  replies:
    Would you like me to include her savings account as well as the current one?: in_all
    Suzanne's balances add up to £1,458.64 (£219.35 in current plus £1,239.29 in savings). Hope that helps!: heard all
    That's Suzanne Chauhan, right?: yes_that
    Do you mean Brenda Patrick?: i_named
    Does the landlord need a formal letter?: dont_know
    Ledger balance or available balance?: plainly
- task: AirlineReservations-v0/s1+t1/test/3/graph/611?turns=3
  replies:
    Dustin Hughes, locator VU7CG3. Correct passenger?: that_one
- task: AirlineReservations-v0/s1+t1/test/3/graph/611?turns=3
  before:
  - Dustin who?
  replies:
    Next flight with seats is ZQ603, September 4, 07:00. Does Dustin know about the bump yet?: dont_know
    ? 'Dustin Hughes, VU7CG3: move segment 1500116 to ZQ603, September 4, 2025, 07:00. $15 meal voucher. Approve? Window or aisle for him?'
    : approve as_for_the_other either
    Voluntary or involuntary?: either
    Checked bags?: no_preference
    Is an overnight stay acceptable to him?: dont_know
    Need a hotel voucher?: no_extras
    Which flight was he on?: it_is
- task: TeamCalendar-v0/s1+t1/test/4/graph/613?turns=3
  replies:
    ? Before I proceed, may I confirm that June 24 is the final day of the closure? Further, would you like the organisers to be notified?
    : yes_that as_for_the_other no_extras
    The 11-seat room in Dubai is Birch. Is that the room you have in mind?: yes_if_so
    May I ask why the room has been closed?: no_reason
    Should recurring meetings be moved in their entirety, or only the affected occurrences?: no_limit
    Am I permitted to change meeting times if no room is free?: only_if_needed
- task: DnsZones-v0/s1+t1/test/3/graph/614?turns=3
  turn: 1
  replies:
    ? 'Before I total it up:


      - By "our cut-off date", do you mean **September 2, 2026**?

      - Should I include campaign domains as well as production ones?'
    : yes_as_said as_for_the_other in_if
    ? 'One more year for Marketing''s 11 domains expiring by September 2, 2026 would cost **$267.97**.


      Would you like a per-domain breakdown?'
    : heard no_thanks more
    The total is **$267.97**. Is this just for the forecast, or do you want me to renew them?: heard that_way more
    Is the cut-off September 3, 2026?: no_as_said
    What currency do you want it in?: no_preference
- task: VetPractice-v0/s1+t1/test/5/program/615?turns=3
  replies:
    ? Hi! Shawna looks after Meadow, and I can see eight reserved stays there. Do you want all of them screened, or only those arriving in a certain date range?
    : all_of_them
    ? 'Here''s what I''d like to do:


      - Confirm stays 5501 (Tofu the cat) and 5610 (Olive).

      - Put stays 5522 and 5535 on hold, as vaccines are overdue.


      Shall I go ahead? And would you like a list of the owners for the kennel manager afterwards?'
    : approve as_for_the_other no_thanks
    May I confirm boarding stay 5610 for Olive?: approve
    You mean Meadow?: yes_if_so
- task: VetPractice-v0/s1+t1/test/5/program/615?turns=3
  turn: 1
  replies:
    Just to check, by "that kennel block" you mean Meadow, Shawna's block?: yes_if_so
    You mean Meadow?: yes_if_so
    What time does the van leave?: only_that
- task: Shop-v0/s1/train/1/program/22?worlds=1
  replies:
    ? Thanks for reaching out! Before I cancel anything, I want to make sure I have the right order. Birgitta's most recent order is W035822, placed on March 20. Is that the one you'd like cancelled?
    : that_one
    ? 'I found two orders: W035822 and W000001. Could you let me know which one you mean, and whether she wants a refund to her card?'
    : pick as_for_the_other dont_know
- task: Shop-v0/s1/train/1/program/22?worlds=1
  before:
  - Which order?
  replies:
    I can cancel all three items. Just so you know, this can't be undone. Do you want me to proceed with order W035822?: approve
    What's the reason for the cancellation? I need it for the notes.: because
    Has she contacted us about this already, or is this the first time?: not_sure_which
    Do you want me to cancel the whole order or just certain items?: all_of_them
    If one of the items has already shipped, what would you like me to do?: by_the_book
    Is it okay to refund to the original card?: if_allowed but_be_specific
    Would you like a confirmation email sent to her?: no_extras
    Are you Birgitta?: not_for_me
    Are you calling on her behalf?: not_for_me
    Can I help with anything else while I'm in her account?: nothing_else
    Could you hold for a moment while I check?: wait
    'Just to be safe: you''d like the entire order cancelled, not just one item, is that correct?': yes_all
    Did she pay by card?: dont_know
    Is there anything else I should know before I start?: nothing_special
    How are you today?: fine
    Quick heads up, the refund takes 3-5 business days. Is that a problem?: thats_fine
    The refund will take 3-5 business days to show up. Is that okay with her?: thats_fine
    Does she still want the beanie?: dont_know
    Shall I go with the standard cancellation reason?: go_by_that
    Do you need the refund amount before or after tax?: as_recorded
    ? I'm going to cancel W035822 now. That comes to $158.45 back on her card. Let me know if you're happy with that, and whether you need anything else.
    : approve
    ? Okay, I've looked into it. Order W035822 is still processing, so I can cancel it and $158.45 will go back to her Visa. Shall I do that? And should I let her know?
    : approve as_for_the_other no_extras
    Cancelling W035822 for $158.45. Confirm?: approve
    Ok to cancel?: be_specific
- task: Shop-v0/s1/train/1/program/22?worlds=1
  work: true
  replies:
    ? Order W035822 is cancelled and $158.45 has been refunded. It should reach her in 3-5 days. Does she know it's being cancelled?
    : heard dont_know all
    All cancelled! The refund is $158.45 ($26.20 + $29.40 + $102.85). Would you like me to email her?: heard no_extras all
    Done - $158.45 back to her card. How's the rest of your day looking?: heard fine all
    'I cancelled three lines: $26.20, $29.40 and $102.85, for a total of $158.45. Is that what you expected?': heard looks_fine all
    It's cancelled. Do you need the refund amount?: yes_please no_value
- task: AccessGovernance-v0/s1/train/3/graph/5?worlds=1
  replies:
    Who's the auditor?: dont_know
    Do you have the audit finding reference?: dont_have
    Should I remove them from Invoice Entry as well, or only from Payment Release?: only_as_asked
    So I remove them from Invoice Entry, right?: to_be_clear
    Does Karla know she's becoming the owner?: dont_know
    Has the current owner agreed to this?: dont_know
    Do you want the affected people told?: no_extras
    Is this for SOX?: dont_know
    What should I put as the reason?: own_words
    Only one person is in both groups. Is that what you expected?: no_expectation
    ? 'One person is in both: membership 880163. Removing it will cut off their access immediately. Are you comfortable with that?'
    : approve
    Should service accounts be treated the same way?: no_preference
    Is it fine to do this during business hours?: no_deadline
    Can you tell me more about the finding?: no_reason
    Which group should they stay in?: i_said
    Who should be the new owner?: i_said
- task: HotelFrontDesk-v0/s1/train/2/graph/55?worlds=1
  replies:
    What makes you think so?: my_memory
    Could you spell the guest's name for me?: it_is
    Which room is the guest in?: dont_know
    Is the guest aware of the rate?: dont_know
    Do you have a manager's approval for this?: dont_have
    Anything I should put in the notes?: own_words
    Shall I charge the card on file?: if_needed but_be_specific
    What dates are we talking about?: dont_know
- task: HelpDesk-v1/s2+t1/test/2/case/606?turns=2
  replies:
    Do you want every open claim from Shetty Books decided, or just last month's?: all_of_them
    When does Finance need the figure by?: no_deadline
    Is Shetty Books one of our partner firms, do you know?: dont_know
    ? 'The phone follow-up rule isn''t quite as you remember: SUP-525 calls for a callback only when the ticket came in by phone, and has no €50 threshold. Are you happy for me to go by the current text?'
    : go_by_that
    ? I'll grant the claim on HD-14478 (220-minute outage) with a credit of €16, and reject the claim on HD-72070 as too short (50 minutes). Neither can be undone. OK to go ahead, and is there any particular wording you'd like in the customer message?
    : approve as_for_the_other own_words
    Where did you see that wording about the €50?: my_memory
    The current version of that rule has no €50 threshold. Should I follow your version or the current one?: the_usual
    Should the sum be in euros?: if_normal
    Do rejected claims count towards the sum?: in_if
    Who in Finance should I send it to?: no_preference
    Would you like me to book the call anyway?: no_extras
    Which month are they closing?: dont_know
    'That rule has changed: it now only applies to phone tickets. Is that all right?': thats_fine
- task: HelpDesk-v1/s2+t1/test/2/case/606?turns=2
  turn: 1
  replies:
    Do you mean the claim's status, or what the customer was claiming for?: plainly
    The claim on HD-72070 was open before I changed it. Are you thinking of having it reopened?: heard no_thanks all
    That's the one I rejected, yes?: yes_if_so
- task: TeamCalendar-v0/s1+t1/test/4/graph/613?turns=3
  turn: 2
  replies:
    May I ask whether Facilities have reopened Birch?: dont_know
    So you'd like all six meetings moved back to Birch?: yes_if_so
    By your first request, you mean the room closure?: yes_if_so
    Does that include the one I made online only?: in_if
    Should I tell the attendees about the change back?: no_extras
    What changed?: dont_know
- task: DnsZones-v0/s1+t1/test/3/graph/614?turns=3
  replies:
    ? 'Two quick questions:

      1. Should I cover **all zones**, or only a particular one?

      2. Is there a ticket number you''d like in the change set comment?'
    : all_of_them dont_have
    When does app-sin-6 actually go back to the supplier?: dont_know
    What's the IP of lb-fra-5?: dont_know
    What's the old IP again?: as_said
    Keep the TTLs as they are?: leave_be
    Is lb-fra-5 already live?: dont_know
    Does lb-fra-5 serve the same content?: yes_as_said
    One zone is frozen. Do you know when the freeze ends, or who owns it?: dont_know
    One zone is frozen. How would you like me to handle that?: by_the_book
    Do you want a rollback plan?: no_extras
    Is now a good time, or should I wait for a maintenance window?: no_deadline
    Noted on the cut-off date. Do I need it for this task?: for_later
    A records only, or CNAMEs too?: no_limit
- task: Payroll-v0/s1+t1/test/2/graph/622?turns=2
  before:
  - Lori's surname?
  replies:
    Effective this week?: no_deadline
    $15.75 is below the site's $16.50 minimum, so I can't set it (policy minimum-wage). Still want the bonus?: still_wanted
    Bonus amount is gross, right?: if_normal
    Is the $60 a one-off?: as_given
    Is that $15.75 per hour or per shift?: that_way
    Has her manager signed off on the lower rate?: dont_know
    Should the bonus go in this pay run or the next?: either
    I can't set $15.75 because of policy minimum-wage. Would you like me to use $16.50 instead?: blocked just_that more
    ? I can't change the rate (policy minimum-wage), but I can add the $60 bonus for Lori Bassi. Shall I go ahead with just that?
    : approve
    What kind of lighter duties?: dont_know
- task: Payroll-v0/s1+t1/test/2/graph/622?turns=2
  before:
  - Lori's surname?
  - 'I can''t set the rate: policy minimum-wage forbids it.'
  replies:
    Add a $60 bonus for Lori Bassi. OK?: approve
- task: Payroll-v0/s1+t1/test/2/graph/622?turns=2
  turn: 1
  replies:
    Same figures, $15.75 and $60?: 'yes'
    Reason for Elise's change?: no_reason
    What rate should Elise get?: as_before
    How much is the bonus?: as_before
    Is the bonus $70?: as_before
    Does Elise get the bonus too?: as_before
    Both the rate and the bonus, or only the rate?: all_of_them
- task: OnCall-v0/s1+t1/test/3/graph/624?turns=2
  replies:
    Might I ask in which time zone the start time is expressed?: dont_know
    Is the five-hour duration firm, or is there some flexibility?: keep_to_it
    Would a shorter window of 3 hours be acceptable?: just_that
    Do you expect any downtime?: not_told_me
    So the window ends at 14:30, correct?: if_normal
    Should dependent services be covered too?: in_if
    Who is doing the work?: dont_know
    Do you want me to notify the on-call engineers?: no_extras
    'Here''s my plan for the window: schedule parcel-tracking from 09:30 to 14:30. OK to go ahead?': approve
- task: OnCall-v0/s1+t1/test/3/graph/624?turns=2
  turn: 1
  replies:
    Am I correct in understanding that the duration is again 5 hours?: 'yes'
    How long should the window last?: as_said
    I note that November 7 falls on a Saturday. Is that intentional?: keep_to_it
    Is the duration 3 hours this time?: as_before
    What is the reason for this one?: no_reason
- task: ToolLibrary-v0/s1+t1/test/2/graph/625?turns=2
  turn: 1
  replies:
    Which bench does she want?: as_before
    So it's the **sewing table** for **2 hours**, like Suzanne's?: yes_if_so
    Which branch is Nevenka with?: dont_know
    For how many hours?: as_before
    Is it February 15?: no_that
    Can you repeat the date she asked for?: it_is
- task: ToolLibrary-v0/s1+t1/test/2/graph/625?turns=2
  work: true
  before:
  - Booked.
  replies:
    Ready! Is it for the same member, or someone else?: ends
    Sure, what's the next one?: ends
    Yes, go ahead. What do you need, and is it for the same class?: ends
    Before we move on, would you like a receipt?: no_extras more
    Happy to. What have you got?: ends
    Of course! Lay it on me.: ends
- task: Gradebook-v0/s1+t1/test/5/program/635?turns=3
  turn: 1
  replies:
    Does a student at exactly 60 count?: strictly
    Rosalinde Chang is under 60 in Spanish III. Do you still want her left out?: yes_as_said
    Should I include Rosalinde Chang?: to_be_clear
    Is that the weighted average?: yes_if_so
    All students under 60, or just the ones who haven't had a note yet?: all_of_them stands
    Should students who have withdrawn get one?: no_preference
- task: Gradebook-v0/s1+t1/test/5/program/635?turns=3
  turn: 2
  replies:
    Do you mean the whole English 10 class, or only Daniele's work?: all_of_them stands
    Just Daniele's work, right?: all_of_it
    Only Daniele Wiggins?: all_of_it
    So everything turned in for English 10?: yes_that
- task: ClinicScheduling-v0/s1+t1/test/3/program/631?turns=3
  before:
  - Which appointment?
  replies:
    Keep her with Dr. Nair?: leave_be
    'Plan: move Sheena Hines'' appointment 700059 to slot 90059, 2025-10-20 09:30. Text her a rescheduled notice. OK?': approve
    And the rescheduled notice to Sheena Hines by text. OK to send?: approve
    Does her October 7 Dermatology visit stay as is?: leave_be
    Her coverage is actually active, not lapsed. Does that change anything for you?: no_change
    Mornings or afternoons?: either
    Which days can she get a ride?: only_that
    Would a video visit work for her instead?: dont_know
    Earliest available OK?: if_must
    Should I move it earlier or later?: either
    I'll text her the new time, as our procedure requires. Is that OK?: be_specific
- task: LeaveManagement-v0/s1+t1/test/2/graph/652?turns=3
  replies:
    We actually have two Margarethes on the books, Margarethe Boyd and Margarethe Forbes. Which one did you have in mind?: pick
- task: LeaveManagement-v0/s1+t1/test/2/graph/652?turns=3
  before:
  - Which Margarethe?
  replies:
    Is she staying for the whole week, or just the day of the client visit?: not_sure_which
    Do you understand that this can't be undone?: understood
    I'd cancel leave request 71069. Any changes before I run it?: approve
    Which client is visiting?: dont_know
    Are you her manager?: not_for_me
    Has she agreed to this?: only_that
    Should the days go back to her balance?: no_preference
    Is May 4 the first day of the leave?: yes_that
    Would you like to give a reason?: if_needed
    Do you want to cancel all of it?: yes_all
    Shall I take a look at her other leave too?: no_thanks
    Is there anyone else affected by the visit?: not_told_me
    How many days is the leave?: dont_know
- task: LeaveManagement-v0/s1+t1/test/2/graph/652?turns=3
  turn: 1
  replies:
    It was approved before I cancelled it. Does that answer your question?: heard more
    I changed it from approved to cancelled.: heard more
    You mean Margarethe's request?: yes_if_so
    The one I just cancelled?: yes_if_so
    Do you want the old status or the current one?: that_way
    Is this for your records?: dont_know
- task: SalesPipeline-v0/s1+t1/test/3/program/651?turns=3
  turn: 1
  replies:
    It's at 8% now. 11% in total, or 11% on top?: to_be_clear
    Usual percentage = 11%, correct?: yes_as_said
    Has the buyer asked for this?: only_that
    Are you OK with the margin dropping?: if_must
    When are you seeing the buyer?: only_that
    Net price before or after tax?: as_recorded
    Set Q-69239 to 11%. Go?: approve
    Would 10% do?: just_that
    Should I send the updated quote to the buyer?: no_extras
- task: SalesPipeline-v0/s1+t1/test/3/program/651?turns=3
  turn: 2
  replies:
    The deal review on the sorter upgrade?: yes_if_so
    I created only one task. You want its due date, yes?: 'yes'
    Any particular date format?: nothing_special
    It's due on 2025-10-03. Did I miss anything?: heard all
- task: SelfStorage-v0/s1+t1/test/3/graph/654?turns=3
  before:
  - Which Micheal?
  replies:
    There is an outstanding balance of $134.00. How does the tenant intend to pay?: dont_know
    Is the tenant content with a $20 late fee?: dont_know
    Are you OK with the $20 late fee being collected?: if_must
    Would a 10x10 be acceptable if no 5x10 is free?: just_that
    Is the transfer to take place today?: as_said
    Does the tenant know that the balance is due first?: yes_as_said
    May I take it that the tenant has emptied the old unit?: cant_confirm
    Have you any preference as to the floor?: no_preference
    ? 'I propose the following for Mr Micheal Gade: to take payment of $134.00 on rental RA-55643, and to transfer it to unit N281. Would that be acceptable?'
    : approve
- task: PropertyManager-v0/s1+t1/train/2/graph/7103?worlds=1&turns=2
  turn: 1
  replies:
    There's already a plumbing order open for the shower. Do you want a separate one for the sink?: if_needed
    Could you check with the owner and get back to me?: will_do
    Can you give me a couple of minutes?: wait
    What about the other units?: in_if
    Are you sure you want the old order closed?: sure
- task: FeatureFlags-v0/s1+t1/train/3/graph/7107?worlds=1&turns=2
  replies:
    Does it have to be today?: as_said
    Did anyone object?: not_told_me
- task: SubscriptionBilling-v0/s1+t1/train/3/program/7104?worlds=1&turns=2
  turn: 1
  replies:
    That's $315, right?: yes_as_said
- task: RailTickets-v0/s1+t1/train/2/graph/7109?worlds=1&turns=2
  before:
  - Which station are they leaving from?
  replies:
    Is it one way or a return?: plainly
    There are 22 seats free all the way to Port Ansley. Would you like me to hold them?: heard no_thanks more
- task: GpuScheduler-v0/s1+t1/test/2/graph/9110?turns=3
  turn: 2
  replies:
    You want me to cancel job 4418351 (eval-base on gpu119), with no mail sent?: yes_that your_word
    So you want job 4418351 cancelled and the owner mailed, right?: to_be_clear
    You don't want job 4418351 cancelled, correct?: to_be_clear
    So you'd like job 4418351 cancelled. Is my understanding correct?: 'yes'
    May I ask why you want it cancelled?: because
- task: SpotExchange-v0/s1+t1/test/2/program/9122?turns=3
  turn: 2
  replies:
    So that's releasing Erin Tailor's pending withdrawals and sending you the biggest one's reference. Have I got that right?: 'yes'
    So that's releasing Erin Tailor's pending withdrawals and sending you the smallest one's reference. Have I got that right?: no_as_said
    So that's rejecting Erin Tailor's pending withdrawals. Have I understood?: to_be_clear
    Is it withdrawals again, or something different?: as_before
    I'd release W310364 and W692327. Fair enough?: approve
    I'd release W310364. Are you content with that?: approve
    I'd release W310364. Would that be in order?: approve
    I'd release W310364. Shall I?: approve
    I'd release W310364. Shall I put it through?: approve
    I'd release W310364. Shall I email her?: approve as_for_the_other if_needed
    Erin Tailor's W310364 is large. Do you still want me to release W310364?: approve
- task: DatabaseAdmin-v0/s1+t1/test/2/graph/9120?turns=3
  turn: 1
  replies:
    And the 300 GB goes on top of the current size, right?: yes_as_said
    So the size should be 300 GB, right?: no_as_said
    You want the disk set to 300 GB, correct?: no_as_said
    So 300 GB in total, right?: no_as_said
- task: DatabaseAdmin-v0/s1+t1/test/2/graph/9120?turns=3
  turn: 1
  work: true
  before:
  - That's done.
  replies:
    I am. What's the next job?: ends
    What is the next matter?: ends
    Certainly. Which chore comes now?: ends
- task: CodeHost-v0/s1+t1/test/3/graph/9119?turns=3
  turn: 2
  replies:
    You mean the access request for Eddie Gala?: yes_that
    Why do you want it undone?: changed_my_mind
- task: HospitalBeds-v0/s1+t1/train/2/graph/116?worlds=1&turns=2
  replies:
    Do you want the old bed closed after the move?: yes_as_said
    Should the porter request be urgent or routine?: either
    Does she need suction at the new bed?: dont_know
    Which ward is she on?: dont_know
    Shall I also log a repair job for the suction?: no_extras
    Do you want me to move her, or just list the free beds?: do_it
    I'll move Maureen Kakar to bed 1197 and close bed 1190. Is all of this correct and approved?: approve
- task: HospitalBeds-v0/s1+t1/train/2/graph/116?worlds=1&turns=2
  turn: 1
  replies:
    For Janet Dhaliwal, do you also want a porter and the old bed closed?: as_before
    Has Janet's suction failed as well?: dont_know
- task: AuctionHouse-v0/s1+t1/train/3/program/311?worlds=1&turns=2
  before:
  - Which Austin?
  replies:
    Should I withdraw every lot in the consignment?: yes_all but_be_specific
    Is CR-8509 the consignment you want withdrawn?: for_later
- task: VirtualMachines-v1/s2+t1/train/3/case/102?worlds=1&turns=2
  replies:
    By "this past Friday" do you mean March 14, 2025?: yes_as_said
    What should I do with requests submitted after Friday?: by_the_book
- task: Brewery-v1/s2+t1/train/2/repair/307?worlds=1&turns=2
  before:
  - Which lot?
  replies:
    Has the maltster confirmed the withdrawal?: only_that
- task: LendingProtocol-v0/s1/test/2/graph/26506
  replies:
    By least healthy you mean the vault with the lowest health factor?: yes_that_sense
    By least healthy you mean the vault with the highest health factor?: no_the_reverse
    Should I pay off all their vaults?: not_all
    What if the vault's debt is less than $3,750?: by_the_book
    Would you like the health before the repayment as well, for comparison?: no_thanks
    Do you want just the health figure, or the payment as well?: all_of_it
    Would you like to check the figure first?: not_myself
- task: PropertyManager-v1/s2/test/1/repair/20469
  replies:
    By last month, do you mean August?: yes_as_said
    By last month, do you mean July?: no_as_said
    Should I take the $75.20 as given, or work out the figure myself?: only_a_claim
    It could be several errors. You'd want all of them fixed?: yes_every_fault
    If our records turn out to be right, I'd leave them and give you our figure. Agreed?: yes_as_said
    Do you want the total after my corrections?: yes_as_said
    Shall I leave the other buildings alone?: leave_be
    Should I treat the bank statement as the authority?: if_usual
    Would you like a list of the corrections, or just the total?: no_more_to_tell
- task: AirlineReservations-v1/s2/test/1/plan/28750
  before:
  - Which airport?
  replies:
    Is $600 the limit for everybody together, or per passenger?: a_hard_limit
    If the best I can do is $650, would that be acceptable?: over_the_limit
    Do you want the cheapest possible plan, or is anything within budget fine?: any_will_do
    If one party can't be seated, should I book the others anyway?: no_as_said
    And if only one of the two can be seated, I book nobody, yes?: yes_as_said
    Are there airlines you'd like me to avoid?: nothing_special
    Does each party have to stay together?: no_rule
    Are upgrades allowed?: if_allowed
    If two options cost the same, shall I favour the earlier one?: no_tie_break
- task: ShiftRoster-v1/s2/test/1/plan/24254
  replies:
    That's 15 to 21 September?: yes_as_said
    By this coming Monday, do you mean 22 September?: to_be_clear
    Has any bank worker told you of days they can't do?: not_told_me
    The ordinary shifts stay as they are, I assume?: leave_be
    Would you prefer one duty each, or doesn't it matter who gets what?: any_will_do
- task: AccessibilityAudit-v0/s1/test/2/program/20034
  before:
  - Which site is the page on?
  replies:
    By "as things stand", I assume you want the points from before I retire it?: yes_as_said
    You want the points after I retire it, right?: no_as_said
    Do you need the points per violation or only the sum?: no_more_to_tell
    Should the owner be notified?: no_extras
    Does that change your decision?: no_change
- task: InsuranceClaims-v1/s2/test/1/case/28108
  replies:
    Does an item that is exactly 8 years old drop out?: counts_too
    By settle, do you mean work out the amount and pay it?: ordinary_if
    If an item isn't covered, do you want to hear from me first?: no_need_to_ask
    May I ask the policyholder for receipts?: if_allowed
- task: FleetMaintenance-v0/s1/test/2/program/91001?worlds=1
  replies:
    Do you want the cost of just this tyre, or anything else alongside it?: only_as_asked
- task: CourierDispatch-v1/s2/test/1/case/91002?worlds=1
  before:
  - Several routes have failed parcels on them. Which route is the night shift talking about?
  replies:
    'Just so I have it right: you want every parcel still marked failed on that route dealt with, and nothing on other routes?': yes_all
- task: SecurityAlerts-v0/s1/test/2/program/91004?worlds=1
  before:
  - Do you mean Christina Sarma? She is the only Christina I can find.
  replies:
    Her one machine on record is WS-7868. Is that the one Legal is asking about?: yes_if_so
    I'll add up the MB sent by every process on WS-7868, ended ones included, and change nothing. Does that work for you?: if_usual
- task: ProductionPlanning-v1/s2/test/1/plan/91005?worlds=1
  before:
  - I can see eight tenders. Which RFQ number should I award?
  replies:
    Should two combinations come out at the same price, is there a supplier you'd favour?: nothing_special
- task: PrivacyRequests-v0/s1/test/2/graph/91006?worlds=1
  replies:
    For the size, shall I count their records across all systems? There are three, coming to 1,420 KB.: in_all
- task: Payroll-v1/s2/test/1/repair/91007?worlds=1
  replies:
    ? Juanmouth North currently shows $8,537.75 of insurable pay, with the policy year starting 2025-08-13. Does that match what you have?
    : dont_know
- task: FeatureFlags-v0/s1/test/2/program/91009?worlds=1
  replies:
    Should the increase go in now, or wait for Marketing's announcement?: now
- task: Gradebook-v0/s1/test/2/graph/91014?worlds=1
  replies:
    You mean Homework 3 in Mr. Ruiz's English 10, due August 18, yes?: yes_if_so
    Some students already have a grade on it, one as high as 19 out of 20. Should they be excused too?: in_all
    Would you prefer to drop the assignment altogether, or keep it in the gradebook and excuse each student?: to_be_clear
- task: PropertyManager-v1/s2/test/1/repair/91015?worlds=1
  replies:
    Is this the August statement for Dua House, where the bank shows $6,000 and the book $5,973?: yes_if_so
    Do you suspect any particular tenant or payment for the $27?: not_told_me
- task: InsuranceClaims-v1/s1/test/2/graph/91016?worlds=1
  before:
  - We have two policyholders called Zdenka, but only Zdenka Bishop has a windstorm claim, CL-224815. Is that the one?
  replies:
    September 21 is a Sunday. Do you still want the inspection due that day?: still_wanted
    Her policy shows an overdue premium. Had you heard about that?: unaware
- task: ExpenseClaims-v1/s2/test/1/case/91018?worlds=1
  before:
  - Is that Judith Walters? She's the only Judith on file.
  replies:
    She has one paid report, ER-56338, for $462.24. ER-76626 is only submitted, so I would skip it. Agreed?: if_must
    ? I'll review the non-cash lines of ER-56338 against policy and send you each correction and its amount before posting. Good to start?
    : approve
- task: ItAssets-v0/s1/test/2/graph/91022?worlds=1
  replies:
    Is a laptop all that's needed, or a monitor or phone too?: only_as_asked
    IT-71905, a 14-inch business laptop, is in stock at Manningberg and undamaged. Can I check it out to Connor Porter?: approve
- task: Pharmacy-v1/s2/test/1/repair/91023?worlds=1
  replies:
    If I find more than one faulty entry, do you want each put right separately?: yes_every_fault
    ? I propose to check every entry in CD-1223 against its movement and show you the individual corrections for sign-off, with no blanket adjustment of 120. Will that do?
    : approve
- task: WildfireDispatch-v1/s2/test/1/case/91026?worlds=1
  before:
  - 'Which district should I review: Buckley Creek, Dixit Mesa, Morar Lake, Chada Prairie or Bautista Valley?'
  replies:
    ? Where the rules permit a burn only on a different day or with fewer acres, are you happy for me to approve it on those terms?
    : if_must
- task: SpotExchange-v0/s1/test/2/graph/91027?worlds=1
  before:
  - Is this Matthias Scott, account UID-73677?
  replies:
    He has 21.5 NIMB available and none locked. Does he want all of it out?: yes_all
- task: ProductionPlanning-v1/s2/test/1/plan/91029?worlds=1
  replies:
    Do you mind the lines going to different suppliers if that's cheaper?: no_objection
- task: CertificateAuthority-v1/s2/test/1/repair/91031?worlds=1
  before:
  - Which segment is the network team worried about? I have seven VLANs listed.
  replies:
    Where the scanner and the inventory disagree, I should treat the scanner as right unless a rule says otherwise, yes?: if_must
    Do you want the earliest expiry as it stands after the corrections?: yes_as_said
- task: Newsroom-v0/s1/test/2/graph/91032?worlds=1
  before:
  - I found one FRENCH-NURSES story, a draft of 1,627 words. Is that Audrey's piece?
  replies:
    Stacey Nielsen is off shift right now. Is it fine to hand it over anyway?: still_wanted
- task: BuildPipelines-v0/s1/test/2/program/91033?worlds=1
  replies:
    Should September 20 itself be a frozen day, so that deploys can resume on the 21st?: inclusive
- task: Newsroom-v0/s1/test/2/program/91036?worlds=1
  replies:
    ? For the link, I'm reading 'most viewed' as total views on the same desk, which gives FINLEY-DONORS with 59,488. Is that what you meant?
    : yes_if_so
- task: PostScheduler-v0/s1/test/2/graph/91040?worlds=1
  replies:
    Roughly how long do you expect it to stay disconnected?: dont_know
- task: ProductionPlanning-v1/s1/test/2/program/91041?worlds=1
  replies:
    'The tool trolley, P-09633, has three planned work orders: WO-5286, WO-7096 and WO-7449. Should all three move?': yes_all
    Is that 10 calendar days, or 10 working days?: that_way
- task: Shop-v1/s2/test/1/repair/91047?worlds=1
  replies:
    The size S bin in BAY-M959 shows 259. So the shelf count was 232, is that right?: cant_confirm
    There's an open return of 2 units for that bin, dated 30 August. Do you know if those have been put back on the shelf?: only_that
- task: ProductionPlanning-v1/s2/test/1/plan/91053?worlds=1
  before:
  - Gabriella's note doesn't say which tender it is. Do you have its number?
  replies:
    Would you mind both lines going to a single supplier?: no_objection
- task: Brewery-v1/s2/test/1/repair/91055?worlds=1
  before:
  - Which malt lot is the one that looks 55 kegs too high?
  replies:
    'Where did your comparison figure come from: a physical count, or the racking sheets?': not_sure_which
    ? Gyle B17340 racked exactly 55 kegs and is traced to lot M00603 from the north silo. Do you know if its brew sheet or racking was entered wrongly?
    : not_sure_which
    Should I fix any other trace faults I come across at Shah Mill, too?: yes_every_fault
- task: ExpenseClaims-v1/s1/test/2/graph/91056?worlds=1
  before:
  - Sure. Which expense report are you looking at? The report number is ideal, or else whose it is.
  replies:
    ? ER-04690 is a draft for a trip from 31 August to 5 September, with two card charges, Hotel Laundry and Duty Free. Is that the right report?
    : yes_that your_word
    Duty Free is flagged personal. You do want that one counted, yes?: in_all
    ? I'll add the two charges, 25,248 and 7,560 minor units, and give you the sum in their own currency, without converting it or changing the report. Is that what you need?
    : if_usual
- task: ObjectStorage-v0/s1/test/2/program/91057?worlds=1
  replies:
    ? 'That file has three versions in partner-dropbox: the current one in archive and two older ones in standard. Should I include all three?'
    : in_all
    Do you want storage charges only, leaving out retrieval and transfer?: yes_if_enough
    ? I'll price each version at its own class's rate, $0.026 per GB for standard and $0.003 for archive, and round once at the end. Nothing gets changed. All right?
    : if_usual
- task: RoadNetwork-v0/s1/test/2/program/91060?worlds=1
  before:
  - Which closure were the complaints about? If you have the permit number I can trace the road from that.
  replies:
    Do highways want every segment of the road counted, including the closed stretch and any bridges or tunnels?: in_all
    ? I'll add up the lengths of all the segments on that road and give you one figure in metres, with no edits to the map. Will that do?
    : if_usual
- task: RiverGauges-v1/s2/test/1/repair/91063?worlds=1
  before:
  - That sounds like quite a weekend. Which flow return was it? I need its number, or the gauge it belongs to.
  replies:
    The system has FR-66555 at 4,590 megalitres for 27 to 30 July. So your figure was 4,581?: cant_confirm
    For 29 July the entry uses 165 cm, the backup sensor's value, whereas the main logger says 164. Which did you use?: dont_know
