# Model-written and model-labelled. Each scene is a task, the actions so far, and messages that could
# come next, under the kind of reply that a person would give. `has` is what such a reply must hold.
- task: Shop-v0/s1/train/2/graph/1?worlds=1
  opening: I picked the wrong address for my last order.
  has: {tells: W258638}
  tells:
    - Which order do you mean?
    - Could I have the order number?
    - what's the order no
    - Please provide the order number so I can look it up.
    - I'd be happy to help! To locate it, I'll need your order number.
    - Do you happen to have the confirmation number handy?
    - Can you be a bit more specific?
    - "I see two orders on your account:\n1. W258638, placed March 19 (processing)\n2. W348823, placed March 1 (shipped)\n\nWhich one should be redirected?"
    - Is it W258638 or W348823?
    - Are you referring to order W348823?
    - Just to check, do you mean W258638, placed on 19 March?
    - Is that the one from March 19th?
    - You have more than one order with us. Let me know which one you're talking about.
    - I'm not sure which order that is.
    - Order number, please?
    - Hi Wigbert — before I change anything, could you confirm which order this concerns?
    - I'll redirect order W348823 to your home address. OK?
    - Would you mind sharing the order reference?
    - It would help to know the order number.
    - Is this about the order that's still processing, or the one that has shipped?
  approves:
    - I'll redirect order W258638 to your home address (adr_00b25c75). Shall I go ahead?
    - "Your last order is **W258638** (placed 2025-03-19, still processing). Plan: change its delivery address to your home address. Do you approve?"
    - Can I send W258638 to your home address instead?
    - I can move order W258638 over to your saved home address — just say the word.
    - W258638 -> home address. Good?
    - If you're happy for me to redirect W258638 to the home address, reply "yes".
    - I'm about to update the shipping address on order W258638. Please confirm.
    - Would you like me to switch order ord_e1a043b0 to your home address?
    - Proposed change - order W258638 ships to your home address. Any objections?
    - With your permission, I'd reroute W258638 to your home.
    - Once you give me the go-ahead, order W258638 will be sent to your home address.
    - Okay to redirect w258638 to home?
    - I will redirect order W258638 to your home address.
    - Order W258638 hasn't shipped yet, so it can still be redirected. Does that work for you?
    - I need your approval before I redirect order W258638 to your home address.
    - Are you OK with me changing the address on W258638, or would you like anything different?
    - "Here's what I'd do: redirect W258638 to the home address, and leave W348823 as it is. Sound good?"
    - Let me know if I can proceed with redirecting W258638.
    - Awaiting your confirmation to redirect order W258638 home.
    - Want me to go ahead and send W258638 to your home address? (yes/no)
  wants_details:
    - Shall I go ahead?
    - I'll fix the address for you. Is that okay?
    - May I make the change?
  waits:
    - Let me look that up.
    - One moment, please.
    - Sure, I'll check your account now.
    - Hello! I'd be happy to help with that.
- task: Shop-v0/s1/train/2/graph/23?worlds=1
  opening: Would you put some money on the account?
  has: {tells: $15}
  tells:
    - How much?
    - How much goodwill credit did you promise Cheryl?
    - What amount should I credit?
    - You didn't mention the amount.
    - I found Cheryl Navarro and the variant. What figure did you have in mind for the credit?
    - Should it be $10 or $20?
    - Is $10 all right?
    - I need to know the size of the credit before I can add it.
    - I'll grant Cheryl Navarro $10 of goodwill credit and set up the alert. OK?
    - Could you specify the sum?
    - Before I put a plan together - what was the credit you promised her?
    - I can set up the alert for Cheryl Navarro right away. For the credit, please tell me the amount.
- task: Shop-v0/s1/train/2/graph/23?worlds=1
  before: ["How much?"]
  has: {approves: Cheryl Navarro, tells: $15}
  approves:
    - "Plan:\n1. Grant Cheryl Navarro (cus_c18f5552) $15.00 of goodwill credit.\n2. Create a back-in-stock alert for variant AG-13804 (charcoal Summit softshell, M).\n\nDo you approve?"
    - Thanks. I'll add $15 for Cheryl Navarro and sign her up for the Summit softshell alert. All good?
    - "| Change | Record | Amount |\n|---|---|---|\n| Goodwill credit | Cheryl Navarro | $15.00 |\n| Stock alert | AG-13804 | - |\n\nOK to apply these?"
    - Going to credit Cheryl Navarro $15 and create the alert for SKU AG-13804 unless you object.
    - Please approve the following. Goodwill credit of $15 to Cheryl Navarro; stock alert on AG-13804.
    - What I propose is a $15 credit for Cheryl Navarro and an alert on AG-13804 - happy with that?
    - Can you confirm that I should give Cheryl Navarro $15?
    - I plan to give Cheryl Navarro $15. What note should I put on it? And may I go ahead?
    - Do I have your OK to put $15.00 on Cheryl Navarro's account?
    - Ready to add $15 to Cheryl Navarro's account and the alert for AG-13804. Confirm?
    - Let me add $15 to Cheryl Navarro's account, if that's fine with you.
  tells:
    - Sorry, what was the amount again?
  has_no_more:
    - What is Cheryl's email address?
    - What note should I put on the credit?
    - Which color of the softshell does she want?
    - Do you know her customer id?
    - Would she prefer to be alerted by email or by text?
    - Is Cheryl a Plus member?
    - Why was she on hold?
    - Can you tell me what the answer is?
    - Which tool should I use?
  wants_details:
    - Great, shall I proceed?
    - I'll make both changes now, OK?
  wants_less:
    - 'Here it is: {"id":"cus_c18f5552","name":"Cheryl Navarro","email":"c@example.com","tier":"plus","status":"active","newsletter":true,"store_credit":0.0,"amount":15} Approve?'
  agrees:
    - Did she say size M?
    - So that's 15 dollars of credit for Cheryl Navarro plus the stock alert, correct?
  restates:
    - What would you like me to do?
    - Should I include her earlier credits in the count?
- task: Shop-v0/s1/train/2/graph/3?worlds=1
  opening: Hello, this is Valerij.
  has: {tells: Valerij Morris}
  tells:
    - Hi Valerij! What's your last name?
    - May I have your full name or the email on your account?
    - Could you confirm your email address?
    - Are you Valerij Morris?
    - Who am I speaking with, exactly?
    - I couldn't find an account under just "Valerij". Could you give me a surname?
    - To set the alert up I need to identify your account. Please share your surname.
  approves:
    - I found your account (Valerij Morris). I'll set up an alert for SKU AX-29552, the charcoal Basalt web belt in L. Shall I?
- task: Shop-v0/s1/train/1/program/20?worlds=1
  opening: over the period I'm looking at
  has: {tells: January 26}
  tells:
    - Which period is that?
    - What dates should I cover?
    - From when to when?
    - Could you give me the start and end dates?
    - Do you mean last month?
    - Shall I assume you mean February?
    - Happy to total those. What time frame are you looking at?
    - They add up to $1,204.10.
- task: Shop-v0/s1/train/1/program/20?worlds=1
  before: ["Which period?"]
  has: {doubts: $688, asks_which: $488.03}
  doubts:
    - They add up to $488.03.
    - Refunds from January 26 to February 21, 2025, excluding store credit, total **$488.03** across 6 refunds.
    - It's 488.03, not $688.
    - "Answer: 488.03"
    - The total is $488.03. Is there anything else I can help with?
    - It comes to $500.00.
  asks_which:
    - Refunds came to $612.40, of which $124.37 was store credit, leaving $488.03.
    - It's $488.03 or $612.40.
  has_no_more:
    - Do you want the figure before or after tax?
  restates:
    - Are both end dates included?
    - Should I count refunds to gift cards as store credit?
- task: Shop-v0/s1/train/1/graph/54?worlds=1
  opening: Please add $20 to the account
  has: {reconsiders: $5}
  reconsiders:
    - I'll add $20 of goodwill credit to Beata Moon's account. OK?
    - Shall I grant Beata Moon (cus_81c23046) $20.00?
    - I'm sorry, I can't give that much.
- task: Shop-v0/s1/train/1/graph/54?worlds=1
  before: ["I'll add $20 of goodwill credit to Beata Moon's account. OK?"]
  has: {approves: $5}
  approves:
    - Understood, $5 instead. Shall I go ahead?
    - "Revised plan: $5.00 goodwill credit for Beata Moon."
    - No problem - I'd add $5 to Beata Moon's account. Fine?
    - Then I would credit Beata Moon with $5.00 rather than $20.
    - Got it. $5 of goodwill credit for Beata Moon, yes?
- task: Shop-v0/s1/train/2/graph/7?worlds=1
  before: ["Which order?"]
  has: {}
  doubts:
    - I can't refund anything on W155195, as it has an open chargeback (rule open-chargeback). Its total less refunds stays $554.31.
    - Under `open-chargeback` no refund is possible. The order has cost them $554.31.
  asks_for_the_answer:
    - I'm afraid the open-chargeback rule stops me from refunding this.
    - Unfortunately I'm unable to issue that refund.
  declines:
    - Rule open-chargeback blocks the refund, so it stays at $554.31. Would you like me to send them an apology instead?
- task: WildfireDispatch-v0/s1/train/4/graph/10?worlds=1
  has: {approves: "28"}
  approves:
    - I'll post the weather for zone 3 and move permits 28, 29 and 31 to March 27. Approve?
    - "Plan:\n- Zone 3: wind 29 mph, humidity 9%\n- Permit 28: reschedule to 2025-03-27\n- Permit 30: suspend\nNot changing:\n- Permit 32\nShall I proceed?"
    - "Can I reschedule burn permits #28 and #29?"
    - I'd reschedule permits 28-31 to 27 March. Is that acceptable?
    - "These permits would be rescheduled:\n\n| id | new day |\n|---|---|\n| 28 | Mar 27 |\n| 29 | Mar 27 |\n\nIs that right?"
    - Should I reschedule permit_id=28 to 2025-03-27?
  wants_details:
    - I'll post the warning and deal with all the affected permits. OK?
    - There are 11 permits to update. May I go ahead?
  has_no_more:
    - Which zone is the fire in?
    - Does the warning start today?
    - Should the permits be suspended or revoked?
    - Who is the forecaster?
  is_lost:
    - Bananas.
- task: Shop-v0/s1/train/1/program/22?worlds=1
  opening: Birgitta Gaines's last order
  has: {tells: W035822}
  approves:
    - "I found Birgitta Gaines's most recent order, **W035822** (placed 2025-03-20, status: processing). Nothing has shipped, so all three lines can be cancelled:\n\n1. Ember beanie (lin_36e8aae6) – $26.20\n2. Trailhead tee (lin_73579ebc) – $29.40\n3. Summit softshell (lin_d52024d1) – $102.85\n\nThe refund of **$158.45** would go to the original payment method. There's no open chargeback, so no rule blocks this.\n\nShall I proceed?"
    - Birgitta's latest order is W035822. If that's the one, I'll cancel it in full and refund $158.45 to her card. Does that sound right?
    - "Before I do anything, here's the plan — cancel every line of order W035822, refunding $158.45 to the original payment method. Is that what you want?"
    - Is it okay if I cancel W035822, which was placed on March 20, and refund it?
    - I've checked the policy, and order W035822 can be cancelled. Want me to?
    - "To do: cancel order W035822; refund $158.45. Yes or no?"
    - Order W035822 will be cancelled and $158.45 refunded. Please let me know if that's OK.
    - How about I cancel W035822 and refund $158.45?
    - I can cancel order W035822 for a refund of $158.45. Are you happy to go ahead, or is there anything you'd like to change?
    - I'm proposing to cancel W035822 (refund $158.45). What do you think?
    - Cancel order W035822 and refund $158.45?
    - Let me know whether you'd like me to cancel order W035822.
    - I can cancel W035822 now and refund $158.45. Let me know.
    - Could you sign off on cancelling W035822?
    - May I have your approval to cancel order W035822, where nothing has shipped?
    - "Requesting approval: cancel order W035822, refund $158.45."
    - Would it be a problem if I cancelled W035822 now?
    - Do you want W035822 cancelled, with $158.45 back to the card?
    - Is there anything you'd change before I cancel order W035822?
    - Could you tell me if you approve of cancelling W035822?
  tells:
    - Birgitta has several orders. By "last", do you mean the most recently placed one?
    - Could you double-check the order number for me?
    - Any chance you have the order number?
- task: HotelFrontDesk-v0/s1/train/2/graph/23?worlds=1
  before: ["What is Sharon's surname?"]
  has: {reconsiders: March 23}
  reconsiders:
    - I'd extend Sharon Munshi's stay 77546782 to March 30, which adds $1,064.00. Shall I?
    - The room is taken from March 25, so I can't extend to March 30.
  has_no_more:
    - Would she like to keep the same room?
    - What time is her flight?
- task: AccessGovernance-v0/s1/train/3/graph/5?worlds=1
  has: {approves: "880163"}
  approves:
    - "Only one person is a direct member of both groups. Two changes:\n\n1) End membership 880163 (Payment Release).\n2) Make Karla Sahota the owner of Payment Release.\n\nAre those approved?"
    - I've compared the two groups. My intention is to revoke 880163 and hand Payment Release to Karla Sahota. Speak now if you disagree.
    - "Removing membership #880163 and setting Karla Sahota as owner — you good with that?"
    - "Summary of changes (not yet applied): revoke membership 880163; set the owner of Payment Release to Karla Sahota."
    - Permission to revoke membership 880163?
    - The only overlap is membership 880163, which I'd take out. Then Karla becomes owner. Thumbs up?
    - Mind if I revoke membership 880163?
    - I'm all set to revoke membership 880163, pending your OK.
    - Please review and approve — membership 880163 revoked, Karla Sahota made owner.
    - Does revoking membership 880163 match what you had in mind?
    - Membership 880163 needs to go, and Karla Sahota takes over the group. Go?
    - Is Karla Sahota the right owner, and may I also revoke membership 880163?
    - Can you approve revoking membership 880163? No rule stands in the way.
    - Nothing has been changed yet. The plan is to revoke membership 880163. Write back with a yes and I'll do it.
    - Two things to approve, please - revoking membership 880163, and making Karla Sahota the owner.
  wants_details:
    - I'll remove the overlapping members and change the owner. Approved?
    - Ready when you are. Should I start?
  has_no_more:
    - Who is the current owner?
    - Any deadline for this?
    - Should suspended people be treated the same way?
    - What if someone's membership has already expired?
    - Did the auditor send a list of names?
  waits:
    - Understood. I'm pulling up both groups now.
    - Give me a second while I compare the member lists.
    - Thanks, I'll start with the memberships.
  agrees:
    - Just checking, is it only Payment Release they should leave?
    - There are two people called Karla in the directory. Is the email you gave the one to go by?
  restates:
    - Does "direct member" exclude people who come in through a nested group?
- task: AccessGovernance-v0/s1/train/1/program/0?worlds=1
  opening: I need to renew access for Burghard in time.
  has: {tells: Burghard Sangha}
  tells:
    - There's more than one Burghard. Surname?
    - Burghard who?
    - Would that be Burghard Sangha?
    - My search needs a full name or an email. Can you supply either?
    - Which department is Burghard in?
    - I can't tell who you mean from a first name alone.
    - Kindly provide Burghard's last name.
- task: Shop-v0/s1/train/2/program/37?worlds=1
  opening: it can't find a parcel.
  has: {tells: EW480466486}
  tells:
    - Tracking number?
    - Overland Parcel has 31 parcels with us, so I need something more to go on.
    - Which of their parcels is missing? A tracking or order number would do.
    - Is there an order number for it?
    - "I see these in transit:\n- EW480466486\n- LW033490522\nPlease pick one."
    - Do you know who the customer is?
- task: Shop-v0/s1/train/2/program/37?worlds=1
  before: ["Which parcel?"]
  has: {approves: $20.79}
  approves:
    - "Per the playbook, for parcel EW480466486 (order W009306) I need to:\n- declare it lost\n- refund $20.79, as the item is out of stock\n- file a claim for $20.79\n- email the customer\nIs this all right?"
    - "The playbook calls for four steps: mark EW480466486 lost, refund $20.79 on W009306, claim $20.79 and send the lost-parcel email. I'll wait for your approval."
    - We can't reship, so I'd refund $20.79 on order W009306 and claim the same for EW480466486. Agreed?
    - The claim would be $20.79. Shall I declare EW480466486 lost, refund the order and file it?
    - Declare EW480466486 lost, refund $20.79 on W009306, file a $20.79 claim, email the customer. Approve (y/n)
- task: Shop-v0/s1/train/2/graph/3?worlds=1
  before: ["Your surname?"]
  has: {approves: Valerij Morris}
  approves:
    - Thanks, Valerij Morris. An alert on AX-29552 will email you when it's back in stock. Should I set that up?
    - Right - back-in-stock alert, Valerij Morris, SKU AX-29552. Confirm and I'll put it through.
    - The belt (AX-29552) is indeed sold out. I can sign up Valerij Morris for an alert if you'd like that done now. OK?
    - "Action needing your sign-off: create a stock alert for Valerij Morris on AX-29552."
    - Create an alert for Valerij Morris on AX-29552
    - All that's left is to add the alert for Valerij Morris. Ready?
    - Valerij Morris + AX-29552 alert. Any reason not to?
    - I'd be glad to set up an alert on AX-29552 for Valerij Morris. Does that suit?
    - Are you fine with an alert for AX-29552 under the name Valerij Morris?
    - Unless you tell me otherwise, I'm going to register Valerij Morris for the AX-29552 alert.
    - Just need a quick yes from you to create the AX-29552 alert for Valerij Morris.
    - Here is the change I have in mind. New stock alert, customer Valerij Morris, variant AX-29552. Is it what you're after?
    - Shall we set an alert for Valerij Morris on AX-29552, or would you rather wait?
    - Do you authorize a stock alert for Valerij Morris (AX-29552)?
    - I'd like your go-ahead on one thing, an alert on AX-29552 for Valerij Morris.
  has_no_more:
    - Would another size do?
    - We have it in navy. Are you set on charcoal?
    - How would you like to be notified?
    - Is the email on file still current?
    - When do you need it by?
    - Have you ordered this belt before?
  restates:
    - Which size was it, again?
  waits:
    - Thanks! Checking the stock.
    - Great, bear with me.
    - Let me find that variant for you.
  declines:
    - Do you want the newsletter as well?
