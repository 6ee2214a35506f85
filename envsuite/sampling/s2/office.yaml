# Model-written. The forms of every document, and rules that any organisation might have.
# A task's id depends on this file, so it never changes once it is released.
recalling:  # each says where the words are from, so that none reads as an instruction
  - 'Last time I did this I copied out one line of the rules, [in case it helps|for what it''s worth]: "{clause}"'
  - 'My [old |own |]notes have this from the "{title}" page, [if it saves you a look|though they go back a bit]: "{clause}"'
  - 'I [asked around|asked a colleague], and was sent this bit of the policy: "{clause}" [No idea how old it is|I haven''t checked it].'
  - 'There''s a printout of the rules [by my desk|in our folder|on the wall here] with this [underlined|highlighted]: "{clause}"'
  - 'I [think|believe] the rules still say "{clause}" [Don''t hold me to it|But you can see them and I can''t].'
  - 'One thing from my copy of "{title}", which [may not be the latest|I saved a while ago]: "{clause}"'
  - 'The [training|induction] slides [had|quoted] this rule, by the way: "{clause}"'
  - 'The handover notes that I [inherited|was left] quote the policy as "{clause}" [Make of that what you will|I assume that''s still so].'
  - '(The version of the rule that I have says "{clause}")'
  - 'This came up [the other week|last month], and someone pasted this from the rules into our chat: "{clause}"'
  - 'If it helps, I [dug|fished] this rule out of an old email: "{clause}"'
  - 'PS I have this [pinned|saved] from the "{title}" page: "{clause}" [It may have moved on since|Can''t say when I last looked].'
  - 'The rule that [always catches me out|I keep forgetting] is this one, going by my notes: "{clause}"'
  - 'Our team checklist quotes the policy like this, [though nobody has updated it lately|assuming it''s up to date]: "{clause}"'
  - 'I had a quick look at a saved copy of the rules, and got as far as "{clause}"'
  - 'When I was shown how to do this, the wording of the rule was "{clause}" [That was a while ago|Things may have changed].'
  - 'For background, here''s a rule that I noted down [last year|in the spring|at the last review]: "{clause}"'
  - 'My predecessor left me a page of the rules with one bit circled: "{clause}"'
  - 'I''m going from an old PDF of "{title}" here, but it says "{clause}"'
  - 'Somebody quoted the policy at me [yesterday|this morning]: "{clause}" [I took their word for it|They may be right].'
  - 'FYI, our crib sheet gives one of the rules as "{clause}"'
  - 'The only part of the policy that I have to hand is this: "{clause}" [It''s from my notebook, so no promises|It could be out of date].'
  - 'I kept this rule from the last time we were audited: "{clause}"'
  - 'Go by whatever the rules say now. In my notes, which are old, one of them is "{clause}"'
forms:
  notice:
    titles:
      - "{id}: notice"
      - "Policy bulletin on {id}"
      - "Notice to staff, {id}"
      - "Circular on rule {id}"
      - "{title} (notice)"
      - "Memo on {id}"
      - "{title} (update)"
      - "{id}, for your attention"
    texts:  # a last line for any document
      - "Questions go to [your manager|the policy owner|the operations office]."
      - "[Mentioned|Discussed|Noted] at the [monthly|quarterly|weekly] [operations|management|planning] meeting."
      - "Please [tell|brief] [new starters|part-time staff|anyone who was away]."
      - "Printed copies [may be out of date|are not controlled]."
      - "Next review in [six|twelve|eighteen] months."
      - "Owner: [Operations|Compliance|Finance|the department head]."
      - "Thank you to [everyone who sent comments|the working group]."
      - "For internal use [only|and not to be forwarded]."
      - "If anything here is unclear, [send a note to Operations|write to the policy owner], and we will try to word it better at the next review."
      - "Team leads should [mention this at their next meeting|check that their checklists agree with it], and tell us of any difficulty."
      - "This text was prepared with [Finance|Compliance|the legal team], and has been [read by the auditors|shown to the staff council]."
      - "A large-print version, and a translation where one is needed, can be had from [reception|the people team] within a few days."
  page:
    titles: ["{title}"]
    texts:
      - "Rule {id}.\n{clauses}"
      - "This is rule {id}.\n{clauses}"
      - "{id}, {title}\n{clauses}"
      - "Reference {id}.\n{clauses}"
  amendment:
    titles: ["Amendment to {id}", "{title}: amendment", "Change to {id}"]
    texts:
      - "Clause {n} of rule {id} now reads:\n{clause}"
      - "With effect from {date}, clause {n} of {id} is replaced by the following.\n{clause}"
      - "After [a review|an audit|comments from staff], we are changing {id}. From the date of this notice its clause {n} is:\n{clause}"
      - "Strike out clause {n} of {id}, and read this in its place:\n{clause}"
      - "A change to {id} has been approved and applies at once. Clause {n} becomes:\n{clause}"
      - "{id} is amended as of {date}. The new text of clause {n} follows.\n{clause}"
      - "Rule {id} has a new clause {n}, in force from {date}:\n{clause}"
      - "Please note that from {date}, clause {n} of {id} reads:\n{clause}"
  correction:
    titles: ["Correction to {id}", "{title}: erratum"]
    texts:
      - "The notice of {earlier} misprinted clause {n} of {id}. It should have read:\n{clause}"
      - "There was an error in our amendment of {earlier} to {id}. The correct text of clause {n} is:\n{clause}"
      - "We circulated the wrong version of clause {n} of {id} on {earlier}. This is the one that was agreed:\n{clause}"
      - "Erratum for {id}. Disregard the wording of clause {n} that was issued on {earlier}, and use this:\n{clause}"
  withdrawal:
    titles: ["Amendment to {id} withdrawn", "{title}: withdrawal of an amendment"]
    texts:
      - "The amendment of {earlier} to clause {n} of {id} is withdrawn. The clause reads as it did before that amendment."
      - "We are reversing the change that was made to clause {n} of {id} on {earlier}. [It caused more work than it saved|It did not have the effect that we hoped for|Several teams objected to it], so the wording that it replaced applies again."
      - "The notice of {earlier} on clause {n} of {id} was issued without the approval that it needed, and is cancelled. Apply the clause as it stood before then."
      - "Please treat the amendment to clause {n} of {id} dated {earlier} as if it had never been made. [We may return to the matter next year|No other clause is affected]."
  repeal:
    titles: ["{id} withdrawn", "{title}: withdrawal"]
    texts:
      - "Rule {id} is withdrawn in full from the date of this notice. Nothing replaces it, and references to it on other pages can be ignored."
      - "After [a review|an audit|comments from staff], {id} ({title}) no longer applies to any case. Its page is kept only for the record."
      - "We have retired {id} with immediate effect. None of its clauses is to be applied, whatever the date of the case."
      - "{id} is revoked, with all its amendments. Work as if there were no such rule."
  draft:
    titles: ["Proposed change to {id}", "{title}: for comment"]
    texts:
      - "Draft for comment, not yet approved. Clause {n} of {id} would read:\n{clause}"
      - "The working group proposes this text for clause {n} of {id}:\n{clause}\nNo decision has been taken."
      - "Clause {n} of rule {id}, new wording:\n{clause}\nThis is a draft, and [still awaits sign-off|has not been adopted]."
      - "We are consulting on a change to {id}. If it is approved, clause {n} will become:\n{clause}"
      - "The new text of clause {n} of {id} follows.\n{clause}\nDo not apply it: it is a draft, sent round for comment."
  future:
    titles: ["Amendment to {id}", "{title}: amendment", "Change to {id}"]
    texts:
      - "With effect from {date}, clause {n} of {id} is replaced by the following.\n{clause}"
      - "Rule {id} has a new clause {n}, in force from {date}:\n{clause}"
      - "Clause {n} of rule {id} is replaced by:\n{clause}\nStart to apply this on {date}, and not before."
      - "{id} is amended as of {date}. The new text of clause {n} follows.\n{clause}"
  scope:
    titles: ["Variation of {id}", "{title}: special terms"]
    texts:
      - "For {scope} only, clause {n} of {id} reads instead:\n{clause}"
      - "Clause {n} of rule {id} is replaced by:\n{clause}\nThis change applies to {scope}, and to no others."
      - "From now on, for {scope}, this text takes the place of clause {n} of {id}:\n{clause}\nFor all others nothing changes."
      - "A special arrangement under {id} covers {scope}. For them, and only them, clause {n} is replaced by:\n{clause}"
  date:
    titles: ["Amendment to {id}", "{title}: amendment", "Change to {id}"]
    texts:
      - "For {scope} on or after {date}, clause {n} of {id} reads:\n{clause}\nEarlier ones keep the previous wording."
      - "Clause {n} of rule {id} is replaced by:\n{clause}\nThis change does not apply to {scope} before {date}, which keep the earlier wording."
      - "{id} changes for {scope} on {date} or later, and for no earlier ones. For those, clause {n} is:\n{clause}"
      - "Under {id}, {scope} before {date} stay under the old clause {n}. All others come under this one:\n{clause}"

event: requests made
scopes: [part-time staff, contractors, staff in their first year, staff on night shifts, remote workers, managers, apprentices, staff at head office]
affiliates: [partner firms only, the overseas subsidiary only, our sister company only, franchisees only]
sites: [north office, south office, head office, the annexe, overseas staff, contractors, the depot, night shift]

# Neighbours are on related matters, and are what a page lists under "See also". A task joins and
# drops the last of a page's clauses, to give it the shape of one of the case's own.
rules:
  annual_leave:
    title: [Booking annual leave, Requests for annual leave, "Annual leave: booking it and carrying it over"]
    clauses:
      - "Ask for leave at least {5-20} days ahead. A request for more than {6-15} days in a row goes to {your manager's manager|the head of department|the people team}."
      - "Up to {3-8} unused days carry over into the next year, {and lapse at the end of March|if your manager agrees in writing|and must be taken first}."
      - "Where two people in a team ask for the same week, it goes to {whoever asked first|whoever did not have it last year|the one with school-age children}."
      - "Leave that has been approved can be cancelled by us only with {10-30} days of notice, and we then refund any booking that cannot be moved."
      - "A public holiday that falls within a spell of leave is not counted against it, and nor is a day of illness for which there is a doctor's note."
      - "Nobody may take more than {2-4} weeks at a stretch between {June and August|November and January|March and May}."
      - "Half days count as {4-5} hours each."
      - "The leave year starts in {January|April|July}."
  sickness:
    title: [Reporting sickness, Absence through illness, "Sickness: who to tell, and when a note is needed"]
    clauses:
      - "Tell {your manager|the duty manager|the people team} within {30-90} minutes of the time when you were due to start, {by telephone|by telephone or text|through the absence form}."
      - "An absence of more than {3-7} days needs a doctor's note, unless {it follows an accident at work|a hospital has written to us already|your manager waives it}."
      - "On your first day back, your manager holds a short conversation with you and records {the reason in general terms|only the dates|whether any change to your work would help}."
      - "After {3-5} separate absences in twelve months, the people team arranges a review, which is not a disciplinary meeting."
      - "Full pay continues for the first {4-12} weeks of an absence and half pay for as long again, counted over any period of twelve months."
      - "Routine medical appointments are not sickness, and should be made at the start or the end of the day where that is possible."
      - "Ring again every {2-4} days while you are off."
      - "Sick days are recorded in {hours|half days|whole days}."
  overtime:
    title: [Approving overtime, Overtime and time off in lieu, "Overtime: what counts and how it is made up"]
    clauses:
      - "Overtime counts only if {your manager|the duty manager|a head of department} agreed to it beforehand, and only from {15-60} minutes up. It is {paid at time and a half|taken as time off within two months|paid at the usual rate}."
      - "Nobody may work more than {8-16} hours of overtime in one week, or start again less than eleven hours after finishing."
      - "Work on a public holiday counts double, whether it is paid or taken as time off, provided that it lasted at least {2-4} hours."
      - "Time off that has been earned and not taken within {60-120} days is {paid at the usual rate|lost|added to annual leave}."
      - "Travel counts as overtime only for the part that is longer than your usual journey to work, and never for a course that you chose yourself."
      - "Put it on the timesheet for the week in which it was worked."
      - "The meal allowance for a late evening is {$10-25}."
      - "A week of standby is worth {$40-120}."
  home_working:
    title: [Working from home, Remote working days, "Working from home: days, equipment and costs"]
    clauses:
      - "You may work from home on up to {2-4} days a week, except where {your team has agreed a common office day|you are in your probation|you are on the front desk rota}."
      - "We pay up to {$50-300} towards a desk or a chair, once every {2-5} years, against a receipt."
      - "You must be reachable by phone between {ten and four|nine and three|half past nine and half past three}, and able to come in the next day if you are asked."
      - "Working from another country needs the agreement of the people team, and is limited to {10-30} days in a calendar year for reasons of tax."
      - "Heating, light and broadband are not paid for, except where {your contract names your home as your place of work|the office is closed for over a week|a doctor has advised you to stay at home}."
      - "Home days are agreed {monthly|quarterly|once a year}."
      - "A second screen is lent for {6-24} months."
  parental_leave:
    title: [Parental leave, Leave for new parents, "Leave for new parents: notice, pay and return"]
    clauses:
      - "Give notice at least {8-15} weeks before the leave is to start. Full pay continues for {6-20} weeks {for anyone with a year's service|whatever the length of service|if you return for six months afterwards}."
      - "The leave may be split into as many as {2-4} blocks, each of at least a week, all of which end before the child's second birthday."
      - "Up to {5-10} days may be worked during it to keep in touch, and each is paid in full without shortening the leave."
      - "A request to come back part-time is answered in writing within {14-45} days, and can be refused only by {a head of department|a director|the people team}, who must give reasons."
      - "Annual leave goes on building up throughout, and the same terms apply to adoption from the date of the placement."
      - "A partner gets {2-6} weeks on full pay."
      - "Up to {4-8} antenatal visits are paid."
  bereavement:
    title: [Compassionate leave, "Time off after a death in the family"]
    clauses:
      - "Up to {3-10} days of paid leave are given on the death of {a close relative|anyone in your household|a relative or a close friend}. No proof is asked for."
      - "Further days are {unpaid|at your manager's discretion|taken from annual leave}, and are recorded under their own code."
      - "Where the funeral is abroad, add up to {2-5} days for the journey, which need not follow straight on from the others."
      - "Tell your manager in whatever way is easiest, and say whether colleagues may be told. Somebody else can do this for you."
      - "The counselling line is open to you and your household for {6-12} sessions, and we are never told who has used it."
      - "The days may be spread over {3-12} months."
      - "We send flowers worth {$30-60}."
  jury_service:
    title: [Jury service and public duties, "Time off for juries, councils and the reserves"]
    clauses:
      - "Send the summons to {the people team|payroll|your manager} within {2-7} days of getting it. We make up your pay for the first {10-20} days, less what the court pays you."
      - "On any day when the court releases you before {noon|one o'clock|eleven}, come in or work from home for the rest of it."
      - "We ask the court to put off your service only where {two people from one team are called at once|it falls in the week of the year's end|no cover can be found}, and only with your agreement."
      - "School governors, magistrates and councillors may take up to {5-15} paid days a year for their duties, with a week's notice of each."
      - "Reservists get their annual camp as additional leave, and should give the dates to their manager as soon as they know them."
      - "Court expenses are yours to keep, up to {$20-60} a day."
      - "A witness gets {1-3} paid days."
  timesheets:
    title: [Submitting timesheets, Timesheet deadlines, "Timesheets: deadlines, rounding and corrections"]
    clauses:
      - "Submit each week's hours by {noon on Monday|the end of Friday|Tuesday morning}. Round each entry to the nearest {5-30} minutes."
      - "A timesheet that is more than {3-10} days late {is paid in the following month|needs a reason in writing|goes to the head of department}."
      - "Time that belongs to no project goes under {the team's general code|training or administration|the code of the nearest project}, and should stay below {10-25}% of the week."
      - "A manager approves or returns each sheet within {2-4} working days, and may not approve their own or that of a relative."
      - "To correct a week that has been approved, enter the difference in the current week with a note, and do not ask for the old one to be unlocked."
      - "Before going on leave, submit the sheets for the whole absence."
      - "Breaks of under {10-20} minutes are not entered."
      - "A standard day is {7-8} hours."
  probation:
    title: [Probation reviews, "Probation: reviews, extension and confirmation"]
    clauses:
      - "Hold a first review after {4-8} weeks, and the last one at least {7-21} days before probation ends. Record both {in the personnel file|on the review form|in a letter to the employee}."
      - "Probation can be extended once, by up to {2-4} months, where {absence has cut it short|a named goal has not been met|the role has changed}."
      - "Goals are agreed in writing during the first {5-15} working days, and there should be no more than five of them."
      - "Either side may end the employment during probation with {1-3} weeks of notice, but a manager must first speak to the people team."
      - "If the last review is missed and no extension has been given in writing, the employee is confirmed in the post on the day when probation was due to end."
      - "Probation lasts {3-6} months."
      - "A mentor is named within {3-10} days."
  referrals:
    title: [Bonus for recommending a new colleague, "Recommending someone for a vacancy"]
    clauses:
      - "Whoever recommends a successful candidate gets {$200-900} once that person has stayed {3-9} months. Nobody gets it who {took part in the interviews|works in recruitment|will manage the newcomer}."
      - "The name must reach recruitment before the candidate applies, and a recommendation lapses after {4-12} months."
      - "Where two people recommend the same candidate, the bonus {is split between them|goes to the earlier one|is given to a charity that they choose}."
      - "It is doubled for a post that has been open for more than {60-120} days, and is not paid for a former employee, an intern or an agency worker."
      - "Both people must still be employed, and not under notice, on the day when it falls due. It is paid with salary and taxed in the usual way."
      - "One person may earn {2-5} such bonuses a year."
      - "A fixed-term hire counts for {half|a third|a quarter}."
  training_budget:
    title: [Paying for courses, The training budget, "Courses, books and examinations: what we pay for"]
    clauses:
      - "Each employee may spend up to {$300-1200} a year on courses and books. Anything above {$100-250} needs {a manager's approval|a short written case|two quotations} first."
      - "Someone who leaves within {6-18} months of a paid qualification repays {half of its cost|its cost in proportion|the examination fee alone}."
      - "What is not spent by the end of the year {is lost|goes to the team's common fund|carries over once}, and it cannot be passed to a colleague."
      - "Study leave is {2-5} days for each examination, for the first attempt only, with the day of the examination on top of that."
      - "Training that the law or a customer requires of you comes from the department's budget, and does not count against your own."
      - "One professional subscription is paid, up to {$100-300}."
      - "Apply {2-6} weeks before a course starts."
  leavers:
    title: [When an employee leaves, Checklist for leavers, "Leavers: equipment, final pay and references"]
    clauses:
      - "Collect keys, passes and equipment {on the last day|the day before the last|within a week of the last day}. Anything missing that is worth over {$25-150} is reported to finance."
      - "Offer an exit interview with {the people team|a manager from another team|the head of department}, and keep its notes for {12-36} months."
      - "Unused leave is {paid with the final salary|taken during the notice period where possible|paid up to ten days}, and leave that was taken in advance is deducted."
      - "Only the people team gives references. They confirm the dates and the job title within {3-10} working days, and say nothing of performance."
      - "The manager agrees a written handover in the first week of the notice, and names who takes over each regular duty and each outside contact."
      - "Accounts are closed within {4-48} hours."
      - "Post is sent on for {1-3} months."
  grievances:
    title: [Raising a grievance, "Grievances: meetings, decisions and appeals"]
    clauses:
      - "Put it in writing to {your manager|the people team|any director}, who must arrange a meeting within {5-15} working days. You may bring {a colleague|a colleague or a union representative|anyone you choose}."
      - "An appeal must be made within {5-20} days of the decision."
      - "It is heard by someone who has had no part in the matter and is {at least one grade above the first decider|from another department|a director}, and their decision is final."
      - "Both sides get the notes of each meeting within {3-8} days, and may add their own comments but not alter them."
      - "Either side can ask for mediation at any point, which stops the clock for up to {14-45} days. Nothing that is said in it may be used afterwards."
      - "Nobody is to be treated worse for having raised a grievance in good faith."
      - "Raise it within {2-6} months of the event."
      - "The file is kept for {2-6} years."
  gifts:
    title: [Gifts and hospitality, "Gifts and hospitality: what may be accepted"]
    clauses:
      - "Enter in the register any gift worth more than {$15-75}, within {3-14} days. Never accept {cash or vouchers|anything during a tender|travel or accommodation}, whatever it is worth."
      - "Food and drink that arrive for a whole team are shared out, and need no entry unless they come from the same firm more than {2-4} times in a year."
      - "An invitation to a match, a show or a dinner needs the agreement of {your manager|the compliance officer|a director} beforehand, and the host must be there too."
      - "Something that cannot be refused without giving offence is {raffled for charity|put on display in reception|handed to the compliance officer}, and the giver is thanked and told so."
      - "The same limits apply to what we give, and nothing at all may be given to a public official."
      - "Pens and diaries under {$5-15} need no entry."
      - "The register is read {monthly|quarterly|yearly}."
  conflicts:
    title: [Declaring an outside interest, "Outside interests: declaring them and standing aside"]
    clauses:
      - "Declare any holding of over {2-10}% in a supplier or a competitor, and any {paid work elsewhere|directorship|close relative who works for one}. Renew the declaration every {6-24} months."
      - "Do not take part in a decision that such an interest touches. Hand it to {your manager|a colleague of the same grade|the compliance officer}."
      - "Shares that are held through a fund or a pension, over which you have no say, need not be declared, whatever their value."
      - "A new interest is declared within {7-30} days of arising, without waiting for the renewal, and a nil return is required from all who approve spending."
      - "The register is seen only by the compliance officer and the auditors, and an entry is removed {2-6} years after the interest has ended."
      - "New staff declare within {14-30} days."
      - "A relative means {a partner or child|anyone at your address}."
  speaking_up:
    title: [Reporting wrongdoing in confidence, "Speaking up: how a confidential report is handled"]
    clauses:
      - "A report can go to {the compliance officer|any director|the outside helpline} without a name. It is acknowledged within {2-7} days, and an outcome is given within {30-90} days."
      - "The person who looks into it must not work for anyone whom it names, and keeps the papers apart from the personnel files."
      - "The reporter's identity is given to nobody without their consent, except where {a court orders it|someone's safety is at risk|the law requires it}, and they are told first."
      - "A report that turns out to be mistaken has no consequences for whoever made it, unless they knew at the time that it was false."
      - "The board gets a summary with no names every {3-12} months, which shows how many reports are open and how long each has been so."
      - "The helpline answers from {7-9} in the morning."
      - "Papers are kept for {5-10} years."
  passwords:
    title: [Passwords and sign-in, Choosing a password, "Passwords, second factors and locked accounts"]
    clauses:
      - "A password has at least {10-16} characters, and is kept {in the company's password manager|nowhere in writing|apart from any private one}."
      - "An account locks after {3-10} failed attempts. {The service desk|Your manager|A second factor} can unlock it, once your identity has been checked."
      - "A second factor is required {for every sign-in from outside the office|for all systems that hold personal data|once a day on each device}, and a text message does not count as one."
      - "There is no need to change a password by the calendar, but it must be changed within {2-24} hours of any sign that someone else has seen it."
      - "Shared accounts are allowed only where a system offers nothing else, and each has a named owner who reviews its users every {30-120} days."
      - "A session ends after {8-12} hours."
      - "A reset link lasts {15-60} minutes."
  lost_devices:
    title: [Lost or stolen laptops and phones, "What to do when a laptop or a phone goes missing"]
    clauses:
      - "Report the loss within {2-24} hours, so that the device can be wiped. Where {it was stolen|it held personal data|it was lost abroad}, tell the police too and pass on their reference."
      - "A loan device is ready within {1-3} working days, and is set up from your last backup. Anything that was kept only on the lost one is gone."
      - "If the device turns up again, do not switch it on. Take it to the service desk, which rebuilds it before it is used."
      - "Nobody is charged for a first loss. For a second within {12-36} months, {the department pays for the replacement|your manager is asked to look into it|an older model is issued}."
      - "Every device has a PIN of {6-8} digits."
      - "The insurer is told within {7-28} days."
  software:
    title: [Installing software, "Software: the approved list and new requests"]
    clauses:
      - "Install only what is on the approved list. A request for anything else is answered within {3-15} working days, and needs {a named owner|a check of its licence|a security review} if it costs over {$50-400} a year."
      - "Browser extensions and online services that ask for your work sign-in count as software, even when they are free."
      - "A trial may run for up to {14-45} days on made-up data alone, after which it is either approved or removed."
      - "Updates install by themselves, and can be put off {2-5} times. A machine that is more than {14-45} days behind is kept off the network until it has caught up."
      - "A licence that has not been used for {60-180} days is taken back without notice and given to the next person on the waiting list."
      - "The list is revised every {3-6} months."
      - "Admin rights are lent for {1-8} hours."
  screens:
    title: [Clear desks and locked screens, "Leaving your desk: screens, papers and whiteboards"]
    clauses:
      - "Screens lock after {3-15} idle minutes. At the end of the day, put papers {in a locked drawer|in the shredding bin|back in the file room}."
      - "After {2-4} lapses in a year, {your manager is told|you repeat the security course|the matter goes on your file}."
      - "Wipe whiteboards when a meeting ends, and collect what you print at once. Anything left at a printer overnight is shredded unread."
      - "On trains and in other public places use a privacy filter, and do not discuss {customers by name|salaries or contracts|anything unannounced} on the phone."
      - "The office manager walks round after hours every {2-8} weeks, and leaves a card on each desk where something was found."
      - "Lockers are emptied every {3-12} months."
      - "Drawer keys are kept {on you|at reception|in the key safe}."
  phishing:
    title: [Suspicious links and attachments, "Suspicious email: spotting it and reporting it"]
    clauses:
      - "Use the report button, and do not {reply to the sender|pass it on to colleagues|open it on a private device}. If you have typed a password, change it within {10-60} minutes and ring the service desk."
      - "Treat any message that asks for {a change of bank details|gift cards or an urgent transfer|a code from your phone} as false until you have rung the sender on a number that you already had."
      - "We send a test message every {4-12} weeks. Someone who follows the link in {2-4} of them in a row is booked on a short course, and nothing else happens."
      - "The service desk answers each report within {2-8} working hours, and removes the same message from everyone else's inbox if it proves to be harmful."
      - "Nobody is blamed for a false alarm."
      - "Blocked mail is held for {7-30} days."
      - "The course is repeated every {12-24} months."
  removable_media:
    title: [Memory sticks and outside drives, "Memory sticks, outside drives and large transfers"]
    clauses:
      - "Use only encrypted drives that the service desk has issued. One is lent for up to {7-60} days, and is {wiped on its return|signed for by a manager|never taken abroad}."
      - "A drive that you have found or been given, even at a trade fair, must not be plugged in. Hand it to the service desk, which reads it on a machine kept for that."
      - "For files of over {20-200} megabytes use the transfer service, with a link that expires in {3-14} days, and send the password by another route."
      - "A drive that is overdue is reported to your manager after {5-15} days, and is treated as lost after twice as long."
      - "Old drives are destroyed and never sold."
      - "No drive may hold over {16-64} gigabytes."
      - "Drives are counted {monthly|each quarter|twice a year}."
  backups:
    title: [Testing the backups, "Backups: how often they are tested, and by whom"]
    clauses:
      - "Restore one system from its backup every {2-8} weeks, choosing {the one that was tested longest ago|one at random|the one that has changed most}. Note how long it took."
      - "Where a restore takes more than {2-12} hours or fails, {open an incident|tell the system's owner the same day|repeat it within a week}."
      - "The test is done by someone other than whoever set the backup up, working only from the written instructions, which they then correct."
      - "One copy of everything is kept {at another site|with another provider|offline}, and nobody who can delete the original may delete that copy."
      - "Restored data is removed from the test machine within {2-10} days, and is never used for development or for demonstrations."
      - "Daily copies are kept for {14-60} days."
      - "Monthly copies are kept for {1-7} years."
  guest_network:
    title: [Wireless access for guests, "Guests on the wireless network"]
    clauses:
      - "A guest's code lasts {4-48} hours and is issued by {reception|the host|the service desk}. It must not be used for {company laptops|card terminals|printers or cameras}."
      - "Someone who works here for more than {5-20} days running is no guest, and needs an account of their own, for which their host applies."
      - "For an event, one code can cover up to {20-150} people. Ask for it {2-5} days ahead, and do not print it in anything that is sent out."
      - "Each guest's speed is limited, and we keep a record of when each code was used, but not of what was visited, for {30-180} days."
      - "Staff may use it for their private phones, with a code that is renewed each quarter."
      - "One code serves {2-4} devices."
      - "The network is off after {eight|nine|ten} at night."
  visitors:
    title: [Signing in visitors, Receiving visitors, "Visitors: notice, badges and escorts"]
    clauses:
      - "Tell reception at least {2-24} hours ahead. A visitor wears a badge and is {escorted at all times|escorted outside the meeting rooms|met by the host in person}."
      - "A group of more than {5-15} needs {a safety briefing|the office manager's agreement|a second host}."
      - "Someone who arrives unannounced waits in reception until their host comes down, and is asked to make an appointment if that takes over {10-30} minutes."
      - "Children may come in only {for a short visit with a parent|on the family day|with the office manager's agreement}, and never into the stores or the plant room."
      - "The host sees that the badge is handed back and the visitor signed out, since the list is what the fire wardens go by."
      - "Visiting hours end at {five|half past five|six}."
      - "The list is kept for {30-90} days."
  parking:
    title: [Staff parking, Using the car park, "The car park: permits, visitors and charging points"]
    clauses:
      - "Spaces go first to {those with a disability|those who share a car|those who start before seven}, and the rest by a draw every {3-12} months. A permit costs {$10-60} a month."
      - "A permit that goes unused for {15-45} working days in a row, other than through leave or illness, passes to the next person on the list."
      - "Keep the {2-6} bays by the entrance free for visitors, who are booked in through reception with their registration number."
      - "An electric car may stay on a charger for {3-5} hours, and must then be moved even if it is not full."
      - "Vehicles are left at their owners' risk, and none may stay overnight unless security has been told, or for more than {3-10} nights in any case."
      - "The speed limit is {5-15} miles an hour."
      - "Bicycles park {free|in the cage|behind the annexe}."
  meeting_rooms:
    title: [Reserving meeting rooms, "Meeting rooms: reservations, catering and clearing up"]
    clauses:
      - "A room can be reserved up to {14-90} days ahead, for at most {2-6} hours. It is released if nobody has arrived after {5-20} minutes."
      - "Catering for more than {6-20} people is ordered {through reception|two days ahead|against a cost centre}."
      - "A reservation that repeats ends by itself after {8-26} weeks, and has to be made again if it is still wanted."
      - "A meeting with outside guests can displace an internal one with {2-5} days of notice, provided that reception finds it another room."
      - "Leave the room as you would wish to find it, with the furniture put back, and report a fault with the screen before the next people discover it."
      - "The boardroom needs at least {6-10} people."
      - "Phone booths are for {20-45} minutes at most."
  fire_drills:
    title: [Fire drills and evacuation, "Fire: drills, wardens and the assembly point"]
    clauses:
      - "Hold a drill every {3-12} months, {without warning|on a different weekday each time|with the landlord present}. If the building is not clear in {3-8} minutes, repeat it within a month."
      - "Each floor has {2-4} wardens, who {check the washrooms|carry the visitors' list|report at the assembly point}."
      - "Anyone who would need help to leave has a personal plan, which is agreed in their first week and tried out at {every drill|one drill a year|a quiet time of their choosing}."
      - "The alarm is tested each week for under {20-60} seconds. If it rings for longer than that, leave by the nearest stairs without collecting anything."
      - "Nobody goes back inside until the senior warden says so, even if the alarm has stopped."
      - "Extinguishers are checked every {6-12} months."
      - "Wardens retrain every {2-3} years."
  first_aid:
    title: [First aid and the accident book, "First aiders, kits and the recording of accidents"]
    clauses:
      - "Enter every injury, however slight, within {12-72} hours. Tell {the safety officer|the insurer|a director} at once where someone {goes to hospital|is off for more than three days|who is not an employee is hurt}."
      - "There is one trained first aider for every {20-50} people on each shift, and their names are posted beside each kit."
      - "Kits are checked every {4-12} weeks against the list in the lid, and hold no tablets or medicines of any kind."
      - "A near miss is entered in the same book, and the safety officer looks into it within {3-10} days as if someone had been hurt."
      - "Each completed page is torn out and locked away, since it holds personal details, and is kept for {3-7} years."
      - "A certificate lasts {2-3} years."
      - "A first aider is paid {$10-30} a month."
  lone_working:
    title: [Working alone out of hours, "Being alone in the building at night or at weekends"]
    clauses:
      - "Anyone alone in the building after {seven|eight|nine} in the evening rings the security desk every {30-120} minutes, and does not {use a ladder|let anyone in|go to the basement}."
      - "Sign the out-of-hours book on arriving and on leaving, and say which floor you are on and when you expect to go."
      - "If a call is more than {10-30} minutes late, security rings your mobile, and then comes to look for you."
      - "Nobody may work alone {in their first three months|for more than four hours|on two nights running}, or against a doctor's advice."
      - "A taxi home is paid for after {nine|ten|eleven} at night, up to {$20-60}, if your manager had asked you to stay."
      - "Weekend access needs {1-3} days of notice."
      - "The lift is not used after {seven|eight|nine}."
  keys:
    title: [Keys and door passes, "Keys and passes: issue, loss and return"]
    clauses:
      - "A lost pass is cancelled the same day, and a second replacement in a year costs {$5-30}."
      - "Master keys are signed out by {the office manager|security|a director} for no more than {4-24} hours, and counted every {7-30} days."
      - "Someone who has left their pass at home gets a day pass from reception, up to {3-6} times a quarter, and hands it back before leaving."
      - "Never lend a pass or hold a locked door for someone whom you do not know. Take them to reception, however senior they seem."
      - "Where a master key is missing for more than {12-48} hours, the locks that it opens are changed, at the cost of the department that had signed for it."
      - "A pass that is unused for {30-90} days expires."
      - "Photographs are renewed every {3-5} years."
  post_room:
    title: [Parcels and private post, "The post room: collections, couriers and private parcels"]
    clauses:
      - "Private parcels of up to {5-20} kilos may be delivered here at your own risk. One that is not collected in {5-21} days is {sent back|moved to the basement|given to charity}."
      - "Outgoing post must be in the tray by {three|half past three|four} o'clock to leave that day, with a cost centre written on anything that is to be tracked."
      - "A courier is booked only where {the post would arrive too late|the contents are worth more than the post will insure|a signature is needed the same day}, and a job of over {$30-120} needs a manager's name."
      - "All business post is opened and scanned, unless it is marked as personal or is addressed to the people team."
      - "Do not move a package that leaks, smells or has wires showing. Leave the room and ring security."
      - "Post is taken round {once|twice|three times} a day."
      - "Stamps are sold {at cost|on Fridays|by the book}."
  purchasing:
    title: [Buying office supplies, Small purchases, "Small purchases: suppliers, quotations and receipts"]
    clauses:
      - "Order from the preferred supplier unless {another is a fifth cheaper|it cannot deliver in time|the item is not in its catalogue}. Orders under {$25-100} are gathered and placed weekly."
      - "Above {$500-2500}, get {2-4} quotations and keep them with the order."
      - "An order must not be split to keep it under a limit, and orders to one supplier within {7-30} days count as one."
      - "Whoever receives the goods checks them against the delivery note the same day, and should not be the person who placed the order."
      - "Something that was bought without an order is paid for only if {it was an emergency|a head of department signs for it afterwards|it cost less than the weekly minimum}."
      - "An order lapses after {60-120} days."
      - "Stock is counted every {3-6} months."
  new_suppliers:
    title: [Taking on a new supplier, "New suppliers: checks before the first order"]
    clauses:
      - "Before the first order, check {their registration and insurance|two trade references|their latest accounts}. Confirm their bank details by ringing a number that you found yourself."
      - "A supplier with whom we spend over {$2000-9000} a year is reviewed every {12-36} months."
      - "One who will see personal data must also sign our terms for processors, and answer the security questions, before any is sent."
      - "Our usual terms are {30-60} days from the invoice. Paying in advance needs {the finance manager's agreement|a bank guarantee|a director's signature}."
      - "A supplier from whom we have bought nothing for {18-36} months is closed in the ledger, and has to be checked afresh."
      - "The checks take up to {5-10} working days."
      - "Insurance must run for {6-12} more months."
  petty_cash:
    title: [Petty cash, "Petty cash: the float, vouchers and counting"]
    clauses:
      - "The float is {$100-400}, and no single payment from it may exceed {$15-60}. Two people count it {every Friday|at each month's end|whenever it changes hands}, and both sign the sheet."
      - "Every payment needs a receipt and a voucher, which is signed by the person paid and by {the cashier|their manager|the office manager}."
      - "It is never used for wages, loans or anything for which we have an account with the supplier, and private cheques are not cashed from it."
      - "A difference of more than {$5-25} at a count is reported to finance that day, and is not made up from anyone's pocket."
      - "Ask for the float to be topped up when it falls below {20-40}% of its full amount, and send the vouchers with the request."
      - "An advance is accounted for within {2-5} days."
      - "The tin is kept {in the safe|in a locked drawer}."
  company_phones:
    title: [Company mobile phones, "Company phones: who gets one, and what we pay"]
    clauses:
      - "A handset is replaced after {24-48} months, or sooner if {it no longer gets security updates|a repair would cost more than half its value|the job needs it}."
      - "Private use above {$5-30} in a month is {taken from pay|raised with your manager|invoiced each quarter}."
      - "One is issued to people who {are on a call-out rota|spend most of the week away from a desk|deal with customers out of hours}, and is handed back when that is no longer so."
      - "Ask for roaming at least {2-7} days before a trip. Charges that were run up abroad without it are treated as private use."
      - "A leaver may keep their number if they ask before their last week, but not the handset, which is wiped and issued again."
      - "The data allowance is {5-30} gigabytes a month."
      - "A case and a charger are {issued|paid for|lent}."
  furniture:
    title: [Disposing of old furniture, "Old furniture and equipment: offering it on and scrapping it"]
    clauses:
      - "Offer it {to other sites|to staff|to a local charity} for {7-30} days first. Anything that cost over {$150-900} must be taken off the asset register before it leaves."
      - "Staff pay {$5-40} for an item, which goes to the year's charity, and take it away themselves within {5-14} days, as it stands."
      - "Nothing with a plug is passed on unless it has been tested in the last {12-24} months, and nothing that can store data is passed on at all."
      - "Whatever is left goes to a licensed carrier, whose transfer note the office manager keeps for {2-5} years."
      - "Upholstered chairs that have lost their fire label cannot be given away, and must be scrapped."
      - "Chairs are replaced after {7-12} years."
      - "The store is cleared every {3-6} months."
  budgets:
    title: [Moving money between budgets, "Budgets: transfers, overspending and the year's end"]
    clauses:
      - "A budget holder may move up to {5-20}% of a line, or {$500-4000} if that is less. Nothing may be moved {into or out of salaries|in the last month of the year|from capital to running costs}."
      - "Tell finance of each transfer within {3-10} days, with one sentence on why, so that the monthly figures compare like with like."
      - "A line that is expected to end the year more than {5-15}% over is raised with {the finance manager|the head of department|a director} as soon as that is known."
      - "Money that is unspent at the end of the year does not carry over, unless an order had been placed and the goods are merely late."
      - "Income that was not in the plan does not add to what a department may spend."
      - "Forecasts are due by day {3-8} of the month."
      - "The reserve is {2-5}% of each budget."
  signing:
    title: [Who may sign for the company, "Signing agreements: who may, and up to what limit"]
    clauses:
      - "A head of department may sign agreements that run for up to {12-36} months. Longer ones, and any that {renew by themselves|give a guarantee|fall under foreign law}, need {a director|two directors|the company secretary}."
      - "Send the signed copy to the register within {2-10} days."
      - "The value of an agreement is all that could be paid over its whole term, and above {$5000-25000} it is read by our lawyers first."
      - "Clicking to accept terms online is signing, and so is an email that says that we agree."
      - "Someone who is away may hand their authority to one named deputy, in writing, for up to {14-45} days, and the deputy cannot hand it on."
      - "Originals are kept for {6-12} years."
      - "A deed needs {one witness|two witnesses|the seal}."
  donations:
    title: [Charity and volunteering, "Charity: matched giving, volunteering and collections"]
    clauses:
      - "We match what staff raise, up to {$100-750} a person each year. Everyone may also take {2-5} paid days to volunteer, {though not for a political party|with a week's notice|singly or as a team}."
      - "The charity must be registered, and we pay it directly within {20-60} days of seeing proof of what was raised."
      - "Staff choose a charity of the year by a vote each {January|April|September}, and the same one cannot be chosen twice running."
      - "Collections in the office are limited to {2-6} a quarter. No list is kept of who gave, and managers do not ask their own teams."
      - "Requests from outside for sponsorship go to the communications office, which answers all of them, and agrees to few."
      - "Giving through payroll starts at {$5-10} a month."
      - "A team may volunteer {once|twice} a year."
  press:
    title: [Enquiries from journalists, "Journalists, talks and articles: who may speak for us"]
    clauses:
      - "Take the caller's name and deadline, make no comment, and tell {the communications office|a director|the duty manager} within {15-90} minutes."
      - "A talk or an article that names us is shown to them {5-15} days ahead."
      - "Nothing is ever off the record, and that includes confirming that someone works here or that a firm is our customer."
      - "A written statement is approved by {two directors|the managing director|the head of the department concerned}, and staff are sent it at least {15-60} minutes before it goes out."
      - "Filming or photography on our premises needs {3-10} days of notice, and anyone who may appear in it is asked first."
      - "Spokespeople are trained every {12-24} months."
      - "Cuttings are kept for {1-5} years."
  social_media:
    title: [Private use of social media, "Social media: private accounts and our own"]
    clauses:
      - "Say that your views are your own, and never post {pictures of screens or papers|about a named customer|figures that we have not published}. Take a post down within {2-24} hours of being asked."
      - "Only {the communications office|two named people in each department|those who have done the course} may post from the company's accounts, and a second person reads each post first."
      - "Do not answer a complaint about us from a private account, however unfair it is. Send the link on, and it will be answered within {2-12} working hours."
      - "Managers do not ask to follow their staff, and we do not look at a candidate's private accounts."
      - "A colleague's picture is posted only with their agreement, which they can take back."
      - "Our accounts are checked {2-4} times a day."
      - "Their passwords change every {60-120} days."
  logo:
    title: [Using the name and logo, "The name and the logo: files, sizes and partners"]
    clauses:
      - "Use the files in the brand folder, no smaller than {12-30} millimetres across. A partner may use them {with written leave|for one campaign at a time|only beside its own}."
      - "Old stationery may be used up for {3-12} months after a change."
      - "Do not stretch it, recolour it or put it on a photograph, and leave a clear space around it of at least {20-50}% of its height."
      - "A department or a project does not get a logo of its own, unless {it will last over two years|it is run jointly with a partner|the board has agreed}."
      - "Send a proof of any printed run of more than {100-900} copies to the communications office, which answers within {2-5} days."
      - "Business cards are ordered {100-250} at a time."
      - "The templates are reissued {yearly|each spring}."
  minutes:
    title: [Minutes of management meetings, "Management meetings: papers, minutes and actions"]
    clauses:
      - "Circulate the minutes within {2-7} working days, with {an owner and a date for each action|decisions alone|any dissent recorded}. They stand as agreed if nobody objects in {3-10} days."
      - "Papers go out {2-5} days beforehand and have at most {2-6} pages. One that comes late is put off to the next meeting, unless the chair rules that it cannot wait."
      - "A decision needs {half|two thirds|three} of the members to be present, and anyone with an interest in it leaves the room, which is noted."
      - "An action that has been carried over {2-4} times is either dropped or given to someone else."
      - "Items on named employees are minuted apart, and seen only by those who were there."
      - "A meeting lasts at most {60-120} minutes."
      - "The chair changes every {3-12} months."
  paper_archive:
    title: [The paper archive, "The paper archive: boxing, recall and shredding"]
    clauses:
      - "Box files that nobody has opened for {12-36} months, and mark each box with {its date of destruction|its owner and contents|a number from the register}. A recalled box arrives within {2-5} days."
      - "Shredding is witnessed by {the office manager|the file's owner|two employees}, who keep the certificate."
      - "Take out clips, plastic sleeves and duplicates first, and do not let a box weigh more than {8-15} kilos."
      - "A box that has been recalled goes back within {14-60} days, and whatever was taken from it is listed on the card in its lid."
      - "Each owner is sent a list of their boxes once a year, and has {20-45} days to object before those that are due are destroyed."
      - "An urgent recall costs {$15-45}."
      - "Boxes are collected {weekly|fortnightly|monthly}."
  bad_weather:
    title: [Snow, floods and transport strikes, "Bad weather and strikes: opening, travel and pay"]
    clauses:
      - "The duty manager decides by {six|seven|half past seven} whether the building opens. Someone whose journey would take over {60-150} minutes may {work from home|take the day as leave|make up the hours within a month}."
      - "The decision goes out by text and on the staff line. If you have heard nothing by {half past seven|eight|a quarter past eight}, assume that the building is open."
      - "When we close it, everyone is paid as usual, and those who can work from home do so."
      - "A parent whose child's school is shut may take up to {2-4} paid days a year for that, and should ring their manager before nine."
      - "Nobody is expected to drive against police advice, and a hotel is paid for, up to {$80-180}, for anyone who cannot get home."
      - "Paths are gritted below {1-3} degrees."
      - "The phone tree is tested every {6-12} months."
  staff_events:
    title: [Team lunches and celebrations, "Team lunches, leaving presents and the yearly party"]
    clauses:
      - "A team may spend {$15-60} a head, up to {2-6} times a year. The most senior person present pays, and {lists who came|claims it within a month|keeps alcohol off the bill}."
      - "Choose a time and a place that everyone in the team can manage, and do not hold it against anyone who stays away."
      - "We give {$20-80} towards a present for someone who leaves after {2-5} years or more, and flowers for a birth, a wedding or a long illness."
      - "Partners are invited to the yearly party {at their own cost|every second year|if there is room}, and agency staff who have been here a month are invited to everything."
      - "The usual standards of conduct apply at all of these."
      - "A tip of up to {10-15}% may be added."
      - "Book the party by {August|September|October}."
  recycling:
    title: [Waste and recycling in the office, "Waste, recycling and saving energy in the office"]
    clauses:
      - "Batteries, toner and lamps go to {the post room|the marked cage|the office manager}, and never in a bin. They are collected every {2-12} weeks."
      - "Printers default to both sides, and a job of over {50-300} pages {needs a cost centre|goes to the print shop|waits until the evening}."
      - "There are no bins at desks. Use the sorting points on each floor, since one cup of coffee spoils a whole sack of paper."
      - "The heating is set to {19-22} degrees and goes off at {six|seven|eight} in the evening, and private heaters are not allowed."
      - "The office manager posts the weight of each kind of waste every {3-6} months, beside the figure for the year before."
      - "Lights go off after {10-30} idle minutes."
      - "Fridges are cleared every {Friday|second Friday|month}."
