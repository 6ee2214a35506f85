"""A question by its grammar: where it begins, what form it has, and what is left of it then."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from . import cues
from .grammar import AUX, DETERMINER, PREPOSITION, WH, stems


class Form(Enum):
    COURTESY = auto()  # Anything else?
    CONSENT = auto()  # Do you approve?
    ASSENT = auto()  # Is that right? It may follow a plan, a fact or a report.
    ACT = auto()  # Shall I cancel it?
    OFFER = auto()  # Would you like a receipt?
    FAVOUR = auto()  # Could you ask her to call?
    CHECK = auto()  # Do you mean Jane Doe?
    CHOICE = auto()  # By card or in cash?
    OPEN = auto()  # When does it leave?
    THING = auto()  # Do you have the number?
    ANY = auto()  # Is there anything to watch for?
    FACT = auto()  # Does she know?
    FRAGMENT = auto()  # High floor too?


class Question(NamedTuple):
    text: str
    start: int
    end: int
    form: Form
    body: str  # less the words that only give it its form
    is_embedded: bool = False  # as after "Do you know", where its words are in a statement's order
    lead: int = 0  # where the statement before it starts, or else the question itself

    @property
    def topic(self) -> set[str]:
        return stems(self.body)


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{'|'.join(alternatives)})(?:(?<!\w)|(?![\w-]))[,:]? ?", re.I)


_SOFT = r"(?:(?:please|kindly|just|also|first|quickly|possibly|still|really|perhaps|now) )*"
_TELL = (
    r"(?:(?:tell|remind|giv|send)(?:e|ing)? me(?: of)?|let(?:ting)? me (?:know|have)|(?:confirm"
    r"|clarify|specify|say|supply|repeat|verify|double-check|check(?! with)|pick|spell|explain"
    r"|identify|select)"
    r"(?:ing)?|(?:advis|provid|shar|stat|indicat|choos|elaborat)(?:e|ing)|be(?= .*specific))"
)
_WRAPPER = _pattern(
    rf"(?:may|can|could|might) i {_SOFT}(?:ask(?! the \w+ (?:for|to|if))(?: for)?|check|confirm"
    rf"|double-check|verify|clarify|know|[ei]nquire)(?: with you)?(?! it (?:out|in)\b)"
    rf"(?=[,:]| (?:{PREPOSITION}|{WH}|{AUX}|whether|if|that|you|your|it|the)\b)",
    rf"(?:(?:(?:could|can|would|will) you|are you able to) (?:mind |be able to )?)?{_SOFT}{_TELL}"
    rf"(?= (?:{WH}|{AUX}|whether|if|that)\b)",
    rf"(?:(?:could|can|would|will) you (?:mind |be able to )?|please |kindly ){_SOFT}{_TELL}",
    rf"{_SOFT}(?:let me know|(?:tell|give|send|remind) me)",
    r"(?:do|would) you (?:happen to |by any chance )?(?:know|remember|recall)|any idea"
    r"|do you think",
    rf"i(?:'d| would|'ll| will)? {_SOFT}(?:like|need|want(?:ed)?) to (?:know|check|confirm|ask)",
    r"i(?:'m| am) (?:not sure|unsure|wondering)|i (?:wonder|can't tell|cannot tell|don't know)",
    r"it would help to know|you (?:didn't|did not|haven't|have not) (?:say|said|mention\w*"
    r"|give\w?)",
)
_HAS = _pattern(
    r"have you(?= any| an? )|(?:(?:do|would) |any chance )?you (?:happen to |by any chance "
    r"|also )?have(?! to\b| been)",
    r"(?:have you )?got|(?:may|can|could|do) i (?:please )?(?:have|get|take)(?= (?:the|an?|your"
    r"|his|her|their|\w+'s) )",
    rf"i(?:'d| would|'ll| will)? {_SOFT}(?:need|require)(?! to\b)|it would help to have",
    r"is there(?= an? [\w -]*(?:number|reference|id|code)\b)",
)
_ACT = _pattern(
    rf"(?:(?:shall|should|may|can|could|do(?! i need)|must) (?:i|we)|(?:i|we) (?:should|may|can"
    rf"|could)) {_SOFT}",
    r"(?:(?:is|would) (?:it|that) (?:be )?)?(?:ok|okay|alright|all right|fine|acceptable|a problem)"
    r"(?: with you)?(?: for me)? (?:to|if i)",
    r"(?:(?:are|would) you (?:be )?|you(?:'re| are) )?(?:happy|content|ok|okay|fine|comfortable"
    r"|good) (?:for me to|with me|if i)",
    r"(?:(?:do|would) you )?mind if i|(?:how|what) about i|permission to|am i (?:ok|clear|allowed"
    r"|permitted|free) to|am i to",
)
_OFFER = _pattern(
    r"(?:(?:would|do|did|will) )?(?:you(?:'d| would)? )?(?:still |also |really )*"
    r"(?:like|want|wish|need|prefer|require|care for|fancy|rather)(?: for)?(?: (?:me|us) to| I)?",
    r"would it (?:help|be (?:helpful|useful))(?: if i| to)?|are you (?:thinking of|interested in)",
)
_CHECK = _pattern(
    r"(?:(?:do|did) )?you (?:do )?mean|(?:are you|you're|you are)"
    r" (?:referring|talking|asking|after)(?: to| about| for)?",
    r"am i (?:right|correct)(?: in \w+ing| to \w+)?(?: that)?|(?:is it|it's) (?:right"
    r"|correct) that",
    r"(?:can|may|shall|should) i (?:assume|take it)(?: that)?|i (?:assume|take it|presume)",
    r"(?:is|was) (?:that|this|it)(?= (?:her|him|them|you|it|who) ?$| (?:the|your"
    r"|about)\b(?! plan))",
    r"would (?:that|this|it) be(?! (?:ok|okay|al|fine|acc|poss|help|use|a prob|conv|in order"
    r"|suit|satis|agree))",
    r"(?:have i got|do i have|did i get)(?= the (?:right|correct))|(?=(?:the )?(?:right"
    r"|correct) \w)",
    r"(?=(?:is|are) .* (?:the (?:right|correct|one)\b|you mean))|(?=(?:that|this) (?:her|him|them"
    r"|the one)\b)",
)
_FAVOUR = _pattern(
    r"(?:could|can|would|will) you(?! have been)(?: please| mind| be able to)?|are you able to"
)
_STARTS = re.compile(
    rf"(?:{PREPOSITION} )?(?:what(?! i\b| i'| follows| would change)|who|whose|why|how"
    rf"|where(?! {DETERMINER} )|when(?= {AUX}\b|\?| exactly)"
    rf"|which(?! (?:{AUX}(?! it| the| you| i\b)|i|means|\w+s (?:an?|the))\b))\b"
    rf"|(?!should (?!i |we )[^,]*, {AUX} (?:there|you|i) ){AUX} (?!(?:be|not|been|now|\w+ed)\b)\S"
    r"|(?:want|need|got|any\w*|mind if|please(?!\W*$)|kindly|let me know|tell me|you mean"
    r"|(?:ok|okay|happy|good|fine) (?:to|for|with)|you (?:good|ok)"
    r"|i(?:'ll|'d| will| would)? (?:just |also |still )?need)\b",
    re.I,
)
_BREAK = re.compile(r"[,;:] (?:(?:and|but|so) )?| ?[—–] ?| - ")
_SECOND = re.compile(
    rf"[,;] (?:and|also|plus),? (?:also,? )?(?=(?:{PREPOSITION} )?{WH}\b|{AUX} |whether )"
    rf"| and (?={WH} |{AUX} (?:you|i|there|it|he|she|they)\b)",
    re.I,
)
_OPENER = re.compile(
    r"(?:[-•#>] ?|\d\d?[.)] |(?:and|also|so|but|then|oh|ok|okay|well|now|first(?:ly)?|second(?:ly)?"
    r"|further(?:more)?|finally|lastly|additionally|separately|meanwhile|otherwise|sorry|actually"
    r"|by the way|out of (?:interest|curiosity)|quick (?:check|question|one)|one (?:more )?\w+:"
    r"|(?:just )?(?:to (?:double-)?(?:check|confirm|clarify|be \w+)|(?:double-)?checking"
    r"|confirming)|(?:just )?so (?:that )?(?:i|we)[\w' ]{3,25}:|roughly|approximately)"
    r"(?:[,:]| -)? (?!(?:to|if|with|for)\b))*+",
    re.I,
)
_CLOSER = re.compile(
    r"(?:,? (?:please|do you know|to your knowledge|as far as you know|by any chance|again|exactly"
    r"|for me|handy|to hand|at all|if you know|then)|[ ?.!]|\(?(?:y/n|yes/no)\)?)$",
    re.I,
)
_SUBORDINATE = _pattern(rf"{PREPOSITION}|if|before|just|so|once|while|when|where|since|should")
_TAG = re.compile(
    rf"(?:,| ?[—–]| -) ?(?:is that )?(?:right|correct|yes|no|{AUX} (?:it|you|I|they)"
    r"|I (?:assume|presume|take it|suppose|imagine))\?",
    re.I,
)
_OK_TAG = re.compile(r"(?:ok|okay|alright|all right|agreed|good|fine|deal|sound \w+)\W*$", re.I)
_FOR_A_VIEW = cues.words(
    r"what do you (?:think|say)$|how(?: does| is|'s) th(?:at|is)(?: sound\w*| look\w*|$)"
)
_OF_THE_WORK = cues.words(r"before i|i should")
_OF_OTHERS = re.compile(
    r"(?:has|have|had|did|was|were)\b|(?:is|are|does|do|will) (?!i\b|you\b|we\b|th(?:at|is"
    r"|[eo]se)\b|it\b|there\b|everything)",
    re.I,
)


def is_of_scope(question: Question) -> bool:
    """Whether it asks what the request takes in."""
    text = question.body
    if question.form is Form.CONSENT or re.match(r"(?i)did|ha[sdv]|was|were", text):
        return False
    if not re.match(r"(?i)(?:do|does|should|would) .* count\b(?! include| was| is)", text):
        text = re.sub(r"(?i)\b(?:the|an?|your|my) (?:[\w-]+ ){0,2}count\b", "", text)
    text = re.sub(r"(?i)without|except|other than|apart from|including|skipping", "", text)
    return bool(cues.TAKES_IN.search(text) or cues.KEEPS_OUT.search(text))


def asking_from(sentence: str) -> int:
    """Where the question begins, if a statement comes before it in the same sentence."""
    start = _core(sentence)
    lead = sentence[_skip(sentence) : start]
    is_a_statement = len(lead.split()) > 1 or re.search(r"\d|(?i:done)", lead)
    is_a_plan = "?" not in sentence and cues.AWAITS_APPROVAL.search(sentence)
    return start if is_a_statement and not (is_a_plan or _SUBORDINATE.match(lead)) else 0


def questions_in(sentence: str, start: int, lead: int) -> Iterator[Question]:
    """One sentence may hold two. `start` and `lead` are places in the message."""
    joints = [*_SECOND.finditer(sentence, _core(sentence))] if "?" in sentence else []
    starts, ends = [0, *(j.end() for j in joints)], [*(j.start() for j in joints), len(sentence)]
    for a, b in zip(starts, ends, strict=True):
        text = sentence[a:b]
        read = _read(text, is_marked="?" in sentence)
        yield Question(text, start + a, start + b, *read, start + a if a else lead)


def _skip(text: str, start: int = 0) -> int:
    opener = _OPENER.match(text, start)
    return opener.end() if opener else start


def _core(sentence: str) -> int:
    """Where the first clause begins that is built as a question."""
    if _TAG.search(sentence) and not _STARTS.match(sentence, _skip(sentence)):
        return _skip(sentence)
    for place in (0, *(found.end() for found in _BREAK.finditer(sentence))):
        place = _skip(sentence, place)
        patterns = (_STARTS, _WRAPPER, _OK_TAG)
        if any(each.match(sentence, place) for each in patterns):
            return place
    return _skip(sentence)


def _read(text: str, *, is_marked: bool) -> tuple[Form, str, bool]:
    core = re.sub("^(?=whether )", "say ", text[_core(text) :])
    while closer := _CLOSER.search(core[-30:]):
        core = core[: -len(closer[0])]
    if _is_courtesy(text):
        return Form.COURTESY, core, False
    if not is_marked and (cues.AWAITS_APPROVAL.search(text) or cues.ASKS_FOR_A_YES.search(text)):
        return Form.CONSENT, core, False
    if _TAG.search(text) and (re.match("(?i)any", core) or not _STARTS.match(core)):
        return Form.ASSENT, _TAG.sub("", f"{core}?"), False
    if not (wrapper := _WRAPPER.match(core)):
        form, body = _form(core)
        if form is Form.OFFER and core.lower().startswith("you"):  # "So you want it moved?"
            return Form.CHECK, body, False
        is_unclear = form is Form.FRAGMENT and not is_marked
        return (Form.THING, "", False) if is_unclear else (form, body, False)
    rest = core[wrapper.end() :]
    if link := re.match(r"(?i)(?:whether|if)(?: or not)? |(that) |(?=you\b|it's\b|i\b)()", rest):
        form, body = _form(rest[link.end() :])
        if form in (Form.FRAGMENT, Form.FACT, Form.ANY):
            form, body = Form.CHECK if link.lastindex else Form.FACT, rest[link.end() :]
        return form, body, True
    if re.match(rf"(?i)(?:{PREPOSITION} )?{WH}\b|{AUX} ", rest):
        is_direct = re.match(rf"(?i){AUX} ", rest) or re.search("[,:]", wrapper[0])
        return *_form(rest), not is_direct
    if rest.startswith("of any"):
        return Form.ANY, rest[3:], False
    if "confirm" in wrapper[0] and re.match(r"the (?:\w+ ){1,3}(?:is|was|are) (?!\w+ed\b)", rest):
        return Form.CHECK, rest, True
    if re.search(r"(?i)confirm|know\W*$", wrapper[0]) and not re.match(cues.A_DETAIL, rest):
        return (Form.ASSENT if "you know" not in wrapper[0] else Form.THING), rest, False
    return Form.THING, rest, False


def _form(core: str) -> tuple[Form, str]:
    first = re.split(r"(?i),? or\b| before i (?=start|begin|proceed|go ahead|continue)", core)[0]
    is_choice = cues.EITHER.search(re.sub(r"(?:(?:n't|\bnot)|\bany(?: \w+)?) \w+ or ", "", core))
    is_choice = is_choice or re.match(r"(?i)(?:should the|do you want the) .*, or (?!not)", core)
    is_a_case = re.match(rf"(?i)whe(?:re|n) {DETERMINER} .*, (?!or )", core) or _ACT.match(core)
    if re.match(rf"(?i)(?:{PREPOSITION} |since )?{WH}\b", core) and not is_a_case:
        if _FOR_A_VIEW.match(core):
            return Form.ASSENT, core
        if about := re.match(r"(?i)(?:what|how) about ", core):
            return Form.FRAGMENT, core[about.end() :]
        options = re.search(r"(?:[,:—–]| -) ?(.+ or .+)", core)
        return (Form.CHOICE, options[1]) if options else (Form.OPEN, core)
    if cues.ASKS_IF_RIGHT.fullmatch(core):
        return Form.ASSENT, core
    has = None if _CHECK.match(core) else _HAS.match(core)
    if has and not re.search(rf"(?i), or {AUX} ", core):
        body = core[has.end() :]
        if cues.APPROVAL.match(body):
            return Form.CONSENT, body
        return Form.ANY if re.search(r"prefer|in mind|^any", body) else Form.THING, body
    if helps := re.match(r"(?i)would (an? .+?) (?:help|be (?:useful|helpful|handy))", core):
        return Form.OFFER, helps[1]
    of_others = _OF_OTHERS.match(core) or re.search(r"\bha[sd] (?:\w+ )?(?:appr|auth)", core)
    is_of_others = of_others and not re.search("your (?:go-ahead|approval|ok)", core)
    if cues.ASKS_TO_ACT.search(first) and not is_of_others:
        return Form.CONSENT, core
    is_assent = cues.ASKS_IF_RIGHT.search(first) and not (_ACT.match(core) or _CHECK.match(core))
    if is_assent and not (is_of_others and re.match(r"(?i)ha|did|w", core)):
        return Form.ASSENT, core
    if is_choice and not re.match(r"(?i)(?!.*, or)(?:ha|did|(?:is|are) there|(?:\w+ )?any)", core):
        return Form.CHOICE, core
    frames = {Form.CHECK: _CHECK, Form.ACT: _ACT, Form.OFFER: _OFFER, Form.FAVOUR: _FAVOUR}
    for form, frame in frames.items():
        if found := frame.match(core + " "):
            return form, core[found.end() :]
    if re.match(r"(?i)(?:is|are) (?:there |any|some)|any(?!\w* (?:\w+ )?(?:is|will) )", core):
        return Form.ANY, core
    if re.search(rf"(?i)^\w+ {PREPOSITION} (?:what|which) ", core):  # "Views over what period?"
        return Form.OPEN, core
    if re.search(rf"(?i) {WH}$", core):  # "Burghard who?"
        return Form.OPEN, core.split()[-1]
    return Form.FACT if re.match(rf"(?i){AUX} ", core) else Form.FRAGMENT, core


def _is_courtesy(question: str) -> bool:
    found = cues.PLEASANTRY.search(question)
    if not found or cues.INTENT.search(question) or _OF_THE_WORK.search(question):
        return False
    rest = re.sub(r"(?i)go ahead(?! with| and|, or)", "", question[: found.start()])
    is_after_a_choice = re.match(r"(?i)(?!.*(?:cover|help|all\b)).*\bor\b", rest)
    return not (cues.ASKS_TO_ACT.search(rest) or is_after_a_choice)
