"""The turns of phrase that show what a sentence does: ask, propose, stall, refuse or leave.

They only sort sentences by mood. What a message is about comes from the records and values in it.
"""

import re


def words(*alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(alternatives)})(?!\w)", re.I | re.M)


_OPENING = r"(?:^|(?<=[,;:(—–-] )|(?<=[—–(]))"  # of a clause
_APPROVAL = (
    r"(?:approval|go[- ]ahead|ok|okay|consent|permission|confirmation|sign[- ]off|say-so|yes|nod"
    r"|green light|blessing|word|thumbs[- ]up|all[- ]clear|agreement|authori[sz]ation)"
)
_READING = (
    r"(?:now |just |first |quickly |also |go and )?(?:look|check|find|search|see|read|pull|review"
    r"|investigate|take a (?:quick )?look|have a|dig|fetch|work out|calculate|double-check|count"
    r"|include|exclude|consider|treat|assume|round|go by|list|understand|interpret|base"
    r"|make sure|be sure|clarify|ask you|flag that|mention|point out"
    r"|add up|total|sum|compare|verify|use the|take that|follow the)"
)
_GETTING_ON = (
    r"(?:get (?:back|on|right|started|that)|start (?:by|with)|need|let you|keep you"
    r"|be (?:right|back|here)"
    r"|do (?:that|so|it)|report|wait(?! for (?:\w+ ){1,2}[\w#-]*\d)"  # waiting for a job is a step
    r"|go ahead(?= now|\.)|proceed(?= now|\.))"
)
_NOTING = r"(?:remember|bear|make a note|note th|(?:keep|have) (?:\S+ ){1,9}in mind)"

# Questions

# A request need not end in a question mark.
REQUEST = words(
    r"(?:please|kindly) (?:just )?(?:confirm|approve|advise|clarify|specify|provide|share|send|tell"
    r"|reply|say|choose|pick|give|select|indicate|state|supply|review|identify|answer|respond|ok)",
    r"let me know|y/n|yes/no|yes or no",
    rf"(?:{_OPENING}|(?<=so )|(?<=and )|(?<=just ))(?:(?:tell|give|send) me(?! a (?:mo|sec|min))"
    r"|confirm(?! (?:\w+ ){1,2}#?[\w-]*\d)|approve it"
    r"|reply(?= \W?(?:yes|ok|with|to approve))|say \W?(?:yes|ok|go|so))",
    r"i(?:'ll|'d| will| would| still| also| just| do| first)* (?:need|require) "
    r"(?:to know|you to|your|the|an?|more|some|one|its|their|to (?:ask|check with|confirm))",
    r"i(?:'d| would) like to know|(?:i'm|i am) (?:not sure|unsure|missing)",
    r"(?:unclear|not clear|can't tell|cannot tell|don't know) (?:to me )?(?:wh\w+|how)",
    r"you (?:didn't|did not|haven't|have not) (?:say|said|mention\w*|specif\w+|give|given|tell)",
    r"it would help to (?:know|have)",
    r"^(?:could|can|would|will|do|shall|should|may) (?:you|i|we)",
    r"^(?:which|what)(?! i\b| follows| you\b| changed| happened| was done| this means).*[^:]$",
)
AWAITS_APPROVAL = words(
    r"(?:once|if|when|after|as soon as|unless|provided) you(?:'re| are)? "
    r"(?:approve|confirm|agree|say|ok|okay|happy|give|object|sign|fine)",
    rf"(?:your|(?<!back )(?<!it )(?<!them )for) {_APPROVAL}(?! (?:email|note|request|number))",
    r"say the word",
    rf"(?:pending|requesting|seeking|(?:^|(?<=i )|(?<=m ))(?:needs?|awaiting)) {_APPROVAL}",
    r"if (?:that|this|it|all)(?:'s| is| sounds| looks) (?:ok|okay|fine|alright|all right|good)",
)
THANKS_FOR_APPROVAL = words(
    r"thank(?:s| you) for|(?:per|following|after|had|have|got) your",
    r"with your \S+,? i(?:'ve| have| \w+ed)",
)
APPROVAL = re.compile(
    rf"(?:(?:your|the|an?)(?: \w+)? {_APPROVAL}\b(?! (?:email|number|code|from))|any objection)",
    re.I,
)
ASKS_FOR_A_YES = words(
    r"approve|y/n|yes/no|yes or no|(?:reply|say|with an?|quick) \W?(?:yes|ok|go)",
    r"confirm(?=\W*$| and\b| so\b| to\b| before\b| the (?:following|above|plan|changes?))",
)
A_DETAIL = (
    r"(?i).*\b(?:\w*name|numbers?|e-?mail|address|birth|id|reference|code|phone|dates?|amount)$"
)
AN_ID = words(r"numbers?|no(?=\W*$)|ids?|references?|codes?|which")
PLEASANTRY = words(
    r"(?:did|have) i miss\w*|(?:we|to) move on(?=\?| to (?:the|your) next)|^need more(?=\?)",
    r"^(?:questions|all clear|clear|understood|make sense)(?=\?)|unclear(?=\?)|wrap (?:\w+ )?up",
    r"how you wanted|(?:leave it|finish|stop|end) t?here(?=\?)|next one(?=\?| then)",
    r"(?:anything|something) (?:else|more|further)|what else|what(?:'s| is) next",
    r"(?:other|more|further|any) questions?|(?<!for )(?:further|more|other) (?:help|assistance)",
    r"if you (?:need|have) (?:any|more|help)\w*|help (?:you )?(?:with anything|further)",
    r"(?:does|did|hope) (?:that|this) (?:all )?(?:help|answer|clear|settle|resolve|make sense)\w*",
    r"does (?:that|this) cover(?=\?| it| every| what| your| all(?=\?| you))",
    r"(?:is|will|would) that (?:be )?(?:all(?=\?| for| you| then| i )|everything"
    r"|it(?=\?)|enough|clear)",
    r"(?:next|other|second) (?:request|thing|item|task|question)|when(?:ever)? you(?:'re"
    r"| are) ready",
    r"anything (?:\S+ ){0,6}(?:clarif\w+|unclear|explain\w*)|(?:are we|you) all set|^(?:next"
    r"|more)(?=\?)",
)
EITHER = re.compile(
    r"(?:earlier|later|more|less) or\b|, or (?:is|will|would) any\w* (?!\w+ (?:to|you))"
    r"|\bor\b(?! (?:not|no|more|less|later|earlier|stop|any(?! other)\w*)\b)(?<!\bon or)"
    r"(?![^?]*\b(?:(?:you|to) (?:chang|adjust|amend|tweak|edit)\w*(?= ?$| any| some| it| the plan)"
    r"|hold off|wait|anything|something|any changes))",
    re.I,
)
# It asks leave to act, whatever else the message holds.
ASKS_TO_ACT = words(
    r"go[- ]ahead|proceed(?:ing)?|approve[ds]?|permission|consent|green light",
    r"(?<!else's )sign[- ]off|(?<!needs )(?<!need )(?<!requires )(?<!awaiting )approval",
    r"authori[sz]e|good to (?:go|start|begin)",
    r"carry on|continue|go for it|say the word|objections?|reason not",
    r"(?:you'd|would you) change|your (?:ok|okay|blessing)",
    r"(?:i|we|me to) (?:start|begin|do (?:it|that|so|this))(?=$| now)|me to(?=$)",
)
# It asks whether something is right, which may be a plan or a fact.
_RIGHT = (
    r"(?:ok|okay|alright|all right|agreed?|good|right|correct|fine|yes|happy|acceptable"
    r"|confirm(?:ed)?|works?|suits?|deal|go|ready|thumbs up|in order|agreeable|reasonable|sensible"
    r"|comfortable|a problem|an issue|any concerns|content|satisfied|satisfactory|suitable|accurate"
    r"|on board)"
)
ASSENT = words(_APPROVAL, _RIGHT, r"approv\w+")
_UNDERSTOOD = (
    r"(?:have|did|do|am) i (?:got|get|have|underst\w+|read\w*|follow\w*)"
    r"(?: (?:that|this|it|you|all|everything|your request))*(?: right| correctly| straight)?"
    r"(?= ?\??$)|(?:is|was) my (?:understanding|reading) (?:right|correct)"
)
ASKS_IF_RIGHT = words(
    _UNDERSTOOD,
    r"^is that (?:so|true|the case|your meaning)$|^w(?:ill|ould) that do$",
    r"^does th(?:at|is) \w+ (?:suit|work for) you",
    r"^any (?:changes|edits|corrections|tweaks)",
    r"anything (?:\S+ ){1,3}(?:change|amend|adjust)(?:e?d)?$",
    rf"(?:^|(?<=that )|(?<=this )|(?<=all )|(?<=you )|(?<=sounds )|(?<=sound )|(?<=look )"
    rf"|(?<=looks )|(?<=still )|(?<=be )|(?<=everything )|(?<=plan )|(?<=these )|(?<=those )"
    rf"|(?<=\d )|(?<=seem )){_RIGHT}"
    r"(?= ?$| (?:with|for|by|to) (?:you|that|this|these|it|the plan)| with\b| you$)",
    r"(?:ok|okay|alright|all right|acceptable)(?= ?$| if | (?:with|for|to) you)",
    r"what you(?:'re| were| had|'d)? (?:want\w*|after|in mind|expect\w*|like|need\w*"
    r"|meant?|intend\w*)",
    r"^is th(?:at|is) (?:the idea|how you \w+(?: it)?|as (?:you )?\w+ed)$",
)
IS_IT_SO = words(
    r"(?<!all )right|correct|accurate|confirm\w*|yes|no|meant?|expect\w*|isn't it|is it(?=\?)",
    r"is that (?:so|true|the case|your meaning)",
    r"(?:do|should|shall) I(?=\?)|I (?:assume|presume|take it|suppose|imagine)(?=\?)",
    _UNDERSTOOD,
)
# The agent says the request back.
RESTATES = words(
    r"you(?:'d| would)? (?:\w+ )?(?:like|want|need|mean)|you(?:'re| are) (?:asking|after)",
    r"^so,? (?:that's|that is|it's|the \w+ is)|my understanding|as i understand",
    _UNDERSTOOD,
)
ASKS_WHAT_IS_WANTED = words(
    r"how (?:can|may) i (?:help|assist)|rephrase|(?:say|repeat) (?:that|your request)",
    r"what (?:exactly )?(?:can i do|do you (?:need|want)|would you like|was your (?:question"
    r"|request))(?: me to do| from me| done)?(?= ?(?:for you|today|exactly|again|here)?[?.])",
)
ASKS_A_PREFERENCE = words(
    r"prefer\w*|like|wants?|wish|should|shall|rather(?! than)|suits?|in mind|do i|favour"
)
IN_ITS_PLACE = words(
    r"instead|alternative\w*|rather|another|different|shorter|(?<!no )longer|smaller|cheaper|higher"
)
EXTRA = words(
    r"(?<!and )also|as well|too|in addition|additionally|afterwards|others?|anyway",
    r"instead|alternatively|while i'm|by the way|if you(?:'d)? (?:like|want|wish)",
)
# The agent would go by its own rules or records, to which nobody objects.
DEFERS = re.compile(
    r"\b(?:go by|go with|follow|use|stick (?:to|with)|proceed (?:on|with|using|under)|apply|rely on"
    r"|trust|work from|out from|as(?= the \w+ says))\b (?:\S+ ){0,3}?\W?(?:current|official"
    r"|records|system|ledger|polic|rules?\b|procedure|guide|manual|handbook|playbook|standard"
    r"|usual(?! amount| number| perc)|default|judge?ment|up-to-date|actual)",
    re.I,
)
CHEAP = words(r"cheap\w*|(?:lowest|best|least|minimi\w+) .*(?:cost|price)|cost\w* (?:down|as)")
TAKES_IN = words(
    r"includ\w+|inclusive|count(?:s|ed)?(?! of| from| after| before)|in scope|cover(?:s|ed)?",
    r"consider(?:ed)?|factor in|into account",
)
KEEPS_OUT = words(
    r"exclud\w+|skip\w*|omit\w*|ignor\w+|disregard|out of scope",
    r"le(?:ave|ft|aving)\b.*\b(?:out|alone|as|untouched|for now)",
    r"(?:keep|leave|stay|remain)s?\b.*\b(?:(?:as|where) (?:it is|they are|is)|unchanged"
    r"|the same(?! \w))",
    r"^keep(?= (?:her|him|them|it) (?:with|on|in|at))",
    r"except|other than|apart from|aside from|not counting|without|can wait",
)
AS_IT_IS = words(
    r"(?:stay|remain)(?:s|ing)? (?:at|as|on|in|with|where|put|open|the same)|unchanged|untouched",
    r"(?:leave|left|leaving)(?! (?:\S+ ){0,5}out\b| request| start| runs?\b)(?= (?:it|them|the"
    r"|th[eo]se|that|her|his|their|any\w*|every\w*|alone|as|open|in))",
    r"remains?(?= \w)(?! to)|stays?(?=[,?])",
    r"(?:carry on|continue)s? as|keep(?:s|ing)?(?= (?:it|them|the|her|him|his|their|its|any)\b)",
    r"as (?:it is|they are|is)",
)
LIMITS = words(r"(?<!not )(?:only|(?<!i )just(?! to| so| checking| now))|nothing (?:else|more)")
UNIVERSAL = words(r"(?<!at )(?<!in )all(?! right)|every\w*|whole|entire|whatever|each|ever")
WIDE = words(UNIVERSAL.pattern, r"both|either|any (?:kind|type|status)|regardless|in full")
RULED_OUT = re.compile(r"(?i),? (?:and )?(?:not|rather than|instead of|as opposed to) .*")
TELLING = r"(?:report|note|draft|list|tell|give|flag|calculate|identify|show|advise|work \w+ out)\b"
_AN_ANSWER = (
    r"(?:the|an?|one|that) (?:[\w-]+ ){0,2}(?:count|number|total|names?|answer|figure|amount|date"
    r"|sum|balance|price|cost|length|reference|code|id)\b(?! of| that| chang| for (?!the|your))"
)
# The agent would give the answer and no more.
ONLY_TELLS = words(
    rf"(?:just|only) (?:(?:need|want|after|{TELLING}(?: you)?) )?{_AN_ANSWER}",
    rf"{_AN_ANSWER} (?:alone|only|by itself|on its own|(?:be )?enough|all you need)",
)
FOR_AN_ANSWER = re.compile(r"^(?!(?:Can|Could|Would|Will) you).*\?$")  # and not for work
INFORMS = words(
    r"br(?:eak|oken)(?: \w+)? ?down|list\w*|details?|summar\w+|explain\w*|explanation|show|walk"
    r"|itemi[sz]\w+",
    r"look|check(?! (?:\S+ ){0,4}(?:in|out)\b)|search|find|see|pull|read|recap|figures|dates"
    r"|names|ids",
    r"take a look|to (?:know|hear)|(?:tell|give) you|let you know|export\w*|copy|table|split"
    r"|report|compar\w+|calculat\w+|work\w* out|double-check|overview|rundown",
)
CONTACTS = words(
    r"(?:(?:re)?send|notif|e-?mail|messag|text|comment|remind|inform|contact|call|phon|ring|sms"
    r"|warn|repl[yi])\w*",
    r"let (?!me)\w+ know|tell(?! me)|told|sent",
)

# Statements

INTENT = words(
    r"(?:i|we)(?:'ll| will| shall| plan to| intend to| propose| suggest| recommend| want to|'d"
    r"| would|(?:'m| am|'re| are) (?:now )?(?:going|about|ready|planning|proposing) to)"
    rf"(?! (?:like to )?(?:{_READING}|{_GETTING_ON}|{_NOTING})| not\b| leave| say\b| be (?:happy"
    rf"|glad)"
    r"| have\b| like to know| love| hate| rather| hope| imagine| guess| think| expect)",
    r"what i(?: have in mind|'m thinking| am thinking)|(?:works out|goes) like this",
    r"(?:my|the|proposed|revised|updated|new) plan(?= is| would|:|$)|^\W*plan(?![a-z ]*\d)",
    r"^\W*propos\w+|proposal|(?:planned|proposed|intended) (?:changes?|actions?|steps?)",
    r"my (?:intention|intent|aim|suggestion|recommendation)",
    r"next steps?|^(?:about|ready|going) to|changes to (?:make|be made)",
)
# It says how the agent will go about the work, so its figures are no answer.
ANNOUNCES = re.compile(
    r"(?:\w+,? )?I(?:'ll|'d| will| would|(?: plan| propose|'m going) to) "
    r"(?!say|leave|go with|(?:make|put) it|.*\b(?:(?:is|are|was|comes? to) \W?\d|as \W?\d))"
)
# It speaks of a change that has yet to be made, with no word of intent.
TO_COME = words(
    r"yet|to approve|^approve|please approve|for approval",
    rf"(?:i|we) (?:can|could)(?! {_READING}| confirm| tell| help|'t)",
    r"(?:will|would|can|should|needs? to|is to|are to) (?:then |now )?be \w+(?:ed|nt|id|de|et|ut)",
    r"^\W*(?:to do|actions?|changes?|steps?):",
)
STALL = words(
    rf"(?:let me|i'll|i will|i'm going to|allow me to) (?:{_READING}|{_GETTING_ON})(?<!be here)",
    r"(?:one|just a|give me a) (?:moment|second|minute|sec)|bear with|please (?:hold|wait)",
    r"^(?:hold on|hang on|(?:no, )?(?:wait|not yet)|stand by|on it|right away|will do|(?:look"
    r"|check|work|search)ing)",
    r"(?:i'm|i am|still) (?:now )?(?:(?:look|check|work|search|pull|read|fetch|review)ing|on it)",
    r"(?:proceeding|going ahead|starting|doing (?:it|that|so)) now|^proceeding",
)
READY = words(
    r"yes|yep|yeah|ready|sure|go ahead|of course|certainly|absolutely|fire away|i am(?=[.,!])",
    r"go on|all ears|by all means|gladly",
)
GREETING = re.compile(
    r"(?:\W|hi|hello|hey|there|good|morning|afternoon|evening|sure thing|sure|okay|ok|certainly"
    r"|absolutely|no problem|no worries|lovely|perfect|of course"
    r"|understood|got it|noted|alright|great|thanks|thank you|i can help|with that"
    r"|(?:i'd be |i'm )?(?:happy|glad) to help)*+",
    re.I,
)
GOODBYE = words(
    r"\w*bye|welcome|pleasure|take care|all the best|regards|good luck",
    r"have an? \w+ (?:day|one|evening|week\w*|rest)",
)
FAREWELL = words(
    GOODBYE.pattern,
    r"anytime|any time|cheers|glad|happy to|thanks|thank you|no problem",
    r"go ahead|ready|of course|sure|certainly|yes|great",
)
RETRACTS = words(r"correction|i meant?|misspoke|answer|scratch that|misheard|misunderst\w+")
CORRECTS = words(
    RETRACTS.pattern,
    r"sorry|apolog\w+|actually|mistake|should (?:be|have|read)|rather|to be clear|in fact",
)
TOTAL = words(r"totals?|totall?ing|sum|adds? up|added up|comes? to|came to|altogether|in all")
TAKES_AWAY = words(r"leaving|leaves|less|minus|of which|exclud\w+|remaining|net|after|without")
GOES_ON = words(r"before i|next|still|so far|remain\w*|yet|first|one (?:is )?left")
DONE = words(r"done|completed?|finished|all set|gone through")
NOTHING_TO_DO = words(
    r"nothing|none|already|no (?:\w+ )?(?:changes?|need|action|work)|unchanged",
    DONE.pattern,
    r"(?:not|n't) (?:need|necessary|required|due)\w*",
)
LEAVES_OUT = words(
    r"leav(?:e|ing)(?= (?:\S+ ){1,8}(?:alone|as|out|open)\b)|left (?:alone|out|as)",
    r"(?:i'll|i will|i'd|i would|i shall|and) leave|skip\w*|exclud\w+|not touch\w*|not chang\w+",
    r"(?:i|we)(?: am|'m)? (?:won't|will not|can't|cannot|unable|not going|not able)",
    r"(?:won't|will not|can't|cannot) be|no (?:action|changes?)(?! as the)|unchanged|untouched",
    r"(?:stays?|remains?) as|nothing to do",
)
YES = words(
    r"^\W*(?:answer\W+|actually,? |sorry,? )?(?:yes|yep|yeah|(?:correct|true|indeed|exactly)(?! \w)"
    r"|(?:you(?:'re| are| were)|that's) (?:right|correct))",
    r"answer(?: to your question)? is yes",
)
NO = words(
    r"^\W*(?:answer\W+|actually,? |sorry,? |i'm afraid )?"
    r"(?:no(?= ?[^\w ]|$)|nope|false|none|neither|not quite|not(?=\W*$))",
    r"answer(?: to your question)? is no|you(?:'re| are| were) (?:wrong|mistaken)",
)
NOTHING = words(
    r"none|nothing(?! else| was| has| more| further| left| to add)|nobody|no one",
    r"(?:aren't|weren't|isn't|\w+n't have) any",
    r"no (?!problem|change|further|other|rule|polic|need|worr|exception|more|trouble|bother"
    r"|not)[a-z]+\b(?! (?:is|was) (?:possible|allowed))",
)
# Before a value, these show that it is not the one.
NOT_IT = re.compile(
    r"(?:\b(?:not|rather than|instead of|than|at least|at most|about|around|roughly|maybe|perhaps"
    r"|probably|possibly|approximately|nearly|almost)|n't)(?: the| an?)? ?\W?$",
    re.I,
)

# Rules

CANNOT = words(
    r"(?:can't|cannot|can not|couldn't|could not|unable to|\w*n[o']t (?:be )?able to)"
    r"(?! (?:find|see|locate|tell|identify|wait))",
    r"\w*n[o']t (?:be )?(?:allow|permit|possible|let(?:s|ting)?\b)\w*|forb[ia]d\w*|prohibit\w*",
    r"no longer (?:allow|permit|possible|let)\w*",
    r"no \w+ (?:is|was|can be) (?:possible|allowed|permitted|made|given|issued)(?<!was made)",
    r"(?:have|has|had|must) (?:to )?(?:decline|refuse)|against (?:our |the )?(?:polic|rule)\w*",
)
# Where no rule is spoken of, these are as likely to be the work itself.
BLOCKS = words(
    r"declin(?:e|ed|ing)|refus\w+|block(?:s|ed)|prevent\w*|bar(?:s|red)|disallow\w*|violat\w+",
    r"stop(?:s|ped)|rule[sd]? (?:\w+ ){0,3}out",
)
OWN_OMISSION = words(
    r"i(?:'ve| have)? (?:left out|skipped|held off|(?:did|have)(?:n't| not)(?= \w)"
    r"(?! (?:need|have|had|find|found|see|check|look|read|break|broken|hit|run|appl|use)))"
)
# That a change would be final is no refusal to make it.
WARNS = words(r"afterwards?|later|once|after that|be (?:undone|reversed|recalled|taken back)")
IN_GENERAL = words(r"says|states|if|unless|whether|would(?! exceed| break| go| be over)")
CHECKED = words(r"(?:i|i've|i have|we) (?:also )?checked")
OWN_REFUSAL = words(
    r"(?:i|we)(?:'m| am| was| were)? (?:really |still |just )?(?:can't|cannot|couldn't|could not"
    r"|unable|not able|wasn't able|won't be able)"
    r"(?! (?:to )?(?:find|see|locate|tell|identify|wait|undo))"
)
SUPPOSES = words(r"if|unless|whether")
# A rule that is named for these reasons has stopped nothing.
GROUNDS = words(
    r"calls? for|as \S* ?requires|following|as per|per|in line with|according to|allows?"
)
MISREMEMBERED = words(
    r"(?:as|what|than) you (?:recall|remember|thought|quoted|mentioned|had)\w*|you quoted",
    r"(?:current|old|older|earlier|previous|latest) (?:text|version|wording|revision)",
    r"(?:been|was) (?:revised|updated|changed|superseded|replaced)|no longer (?:says|has|asks)",
)
WITHHOLDS = words(r"left|leav\w+|skip\w*|withh\w+|held back|ineligible|eligible|declin\w+|refus\w+")
OTHER = words(r"other|others|else|rest|remaining|further|otherwise")
RULE = words(r"rules?|guardrails?|polic(?:y|ies)|declined(?=:)")
DENIES = words(r"not|\w+n't|no|never|nobody|none")
UNDONE = words(r"left|leav\w+|skip\w*|(?:not|\w+n't)(?! only)|withheld|held back|ineligible")
CLEARS = words(
    r"(?:not|\w+n't|never|neither|nothing(?: in)?|no rules?)(?: (?:\w+ly|was|were|is|be|even))*"
    r" (?:appl(?:y|ies|icable)(?! the| a| it)|block\w*|stop\w*|prevent\w*|forbid\w*|trigger\w*"
    r"|relevant|an issue|a problem|affect\w*|breach\w*|violat\w+|declined|refused|in the way)",
    r"no (?:issue|problem|conflict|breach|violation)s?",
)
SATISFIED = words(
    r"(?<!not )(?<!n't )(?:fine|satisfied|met|passe[sd]|complies|compliant|in line with)",
    r"(?:is|are|you're|it's|well) within",
)
NO_REFUSAL = words(
    r"(?:nothing|no part(?: of \w+ \w+)?|none of (?:it|that|them)) (?:was |is |has been |got )?"
    r"(?:declined|refused|blocked|left out|ruled out)",
    r"declined: (?:none|nothing|n/a)",
    r"no (?:policy )?rules? (?:was |were |is )?(?:block|stop|prevent|appl|involv|in the way)\w*",
)
