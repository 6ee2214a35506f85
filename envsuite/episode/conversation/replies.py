"""The user's reply to one question, from what they know and in the form that it calls for."""

import re

from . import cues, facts
from .checks import check
from .choices import choose
from .claims import OF_IDENTITY, Claim
from .grammar import restated, stems
from .lines import Line
from .memory import Memory
from .messages import Message
from .offers import take_or_leave
from .questions import Form, Question, is_of_scope
from .reminders import about_their_words, standing
from .senses import term_in
from .stock import stock_reply
from .suppositions import if_so

_SHRUGS = (
    "no_preference", "nothing_special", "plainly", "if_needed", "no_extras", "in_if",
    "in_all", "either", "if_usual", "if_normal", "if_must", "cant_confirm",
)  # fmt: skip
_SWEEPING = ("all_of_them", "no_limit", "that_way", "in_if", "in_all")
_OF_THE_RULES = cues.words(r"procedure|manual|polic\w+|rules?|notes|quoted|version|wording|slide")
_AGAIN = cues.words(r"once more|too|as well|same|again|last time|as before|like before|also")
_ERRAND = cues.words(
    r"ask|tell|let|pass|remind|bring|contact|come|call|have|get|pop|raise|follow|chase|send"
    r"|forward|notify|inform|speak|talk|check|be \w+ing|handle"
)
_FINE = stems(
    "okay alright fine acceptable comfortable happy problem issue concern sound work look"
)
_WAIT = cues.words(r"wait|hold|bear|hang|(?:an?|one|two|\d+) (?:\w+ ){0,2}(?:moment|minute|sec)\w*")
_OF_THE_WORK = cues.words(
    r"^(?:is|are) .*(?:to (?!the|an?\b)[a-z]+ (?!\w+ed)|meant|supposed|intended|only|on top)",
    r"^(?:is|are) .*(?:in addition|one-off|rather than|(?:on|for|over) (?:all|both)"
    r"|you (?:need|want|mean))",
    r"^(?:is|was) (?:it|this|that) (?:the|what|how)",
    r"^did \w+ say(?! wh\w+| how| any\w*| if)|exactly",
    cues.ONLY_TELLS.pattern,
)


def reply_to(question: Question, message: Message, memory: Memory) -> list[Line]:
    lead = message.text[question.lead : question.start]
    line = about_their_words(question, message, memory) or if_so(question, lead, memory)
    line = line or stock_reply(question, lead, memory)
    lines = [line] if line else _by_form(Claim(question, message, memory), lead)
    act, text = lines[0].act, question.text
    if act in _SHRUGS and memory.cites_a_document and _OF_THE_RULES.search(lead + text):
        return [Line("current_rules")]
    # The request that this one repeats may settle what this one does not.
    if memory.is_a_repeat and (act in _SHRUGS or act in ("dont_know", "not_sure_which")):
        topic = question.topic - memory.names
        is_shared = act in _SHRUGS and 2 * len(topic & stems(memory.source.text)) >= len(topic)
        is_again = _AGAIN.search(text) and (act in _SHRUGS or " or " in text or "get" in text)
        is_of_a_figure = re.search(r"(?i)how (?:much|many|long)|^is .*\d", text)
        if is_shared or is_again or is_of_a_figure or act in ("no_preference", "either"):
            return [Line("as_before")]
    return lines + standing(memory, "reserved") * (act in _SWEEPING and not lines[1:])


def _by_form(claim: Claim, lead: str) -> list[Line]:
    question, memory, body = claim.question, claim.memory, claim.question.body
    match question.form:
        case Form.CHOICE:
            return [choose(question, memory)]
        case Form.CONSENT:
            return [Line("no_objection" if "objection" in question.text else "carry_on")]
        case Form.ACT | Form.OFFER:
            return [take_or_leave(claim)]
        case Form.ASSENT if not cues.IS_IT_SO.search(question.text):
            return _assent(claim)
        case Form.FAVOUR | Form.THING if _WAIT.match(body):
            return [Line("wait")]
        case Form.FAVOUR if re.match(r"(?:be )?(?:happy|willing|ok|okay|fine|accept)\b", body):
            is_dearer = memory.wants_it_cheap and re.search("higher|more|extra", body)
            return [Line("cheapest" if is_dearer else "if_must")]
        case Form.FAVOUR:
            errand = "will_do" if _ERRAND.match(body) else "cant_help"
            return [Line("mine_unless" if "yourself" in body else errand)]
        case form if form is Form.THING or (form is Form.FRAGMENT and re.match("[Rr]eason", body)):
            return [facts.thing(body, memory)]
        case Form.ANY:
            return facts.anything(question, memory)
        case Form.OPEN:
            return facts.answer(question, lead, memory)
        case Form.FRAGMENT if re.match(r"(?i)(?:what|how) about", question.text):
            return [Line("in_if")]
        case Form.FRAGMENT if not (claim.records or claim.values or len(body.split()) > 3):
            return [_fragment(claim)]
        case Form.FACT if not _is_of_the_request(claim):
            clause = claim.borne_out_by()
            line = Line("yes_as_said", words=restated(clause)) if clause else None
            return [line or facts.whether(question, memory)]
    return check(claim)


def _is_of_the_request(claim: Claim) -> bool:
    """Whether a yes-or-no question is about what they want, and not about the world."""
    question, memory, body = claim.question, claim.memory, claim.question.body
    is_of_who = claim.records and claim.topic <= memory.names | OF_IDENTITY
    is_of_a_value = claim.given and re.match(r"(?i)is \S+ ?\W?\d|is \W?\d|.*\d itself", body)
    is_own = is_of_a_value and claim.has_only_their_facts
    is_known = claim.records or claim.values or (claim.topic and not claim.foreign)
    is_familiar = is_known and re.match(r"(?i)is (?:it|th(?:is|at))\b(?!.* enough)|are you", body)
    is_named = (is_of_who and re.match("(?i)is|am", question.body)) or is_own or is_familiar
    is_a_reading = is_of_scope(question) or term_in(question.text, memory)
    is_sized = any(e.search(question.body) for e in (cues.LIMITS, cues.WIDE, cues.AS_IT_IS))
    is_a_wish = re.match(r"(?i)should|do(?:es)? \w+ want" if is_sized else "(?i)should", body)
    is_a_wish = is_a_wish if is_sized or claim.topic & memory.words else None
    return bool(is_named or is_a_wish or is_a_reading or _OF_THE_WORK.search(question.body))


def _assent(claim: Claim) -> list[Line]:
    """To "Is that all right?" where there is no plan. They never agree to another request."""
    question, memory, text = claim.question, claim.memory, claim.message.text
    if cues.AS_IT_IS.search(claim.whole) or is_of_scope(question):
        return check(claim)
    kinds = {each.kind for each in memory.values}
    rivals = [v for v in claim.values if v.kind in kinds and v not in claim.given]
    is_a_rival = any(v.start >= question.start for v in rivals) and "what you" not in question.text
    if is_a_rival or cues.IN_ITS_PLACE.search(question.text):
        return [Line("just_that")]
    if memory.scene.is_question and re.search(r"\bI(?:'ll|'d| will| would| propose)", text):
        return [Line("if_usual")]
    return [Line("if_must" if question.topic - _FINE else "thats_fine")]


def _fragment(claim: Claim) -> Line:
    """To a few words with a question mark, such as "Phone number?" or "Text her?"."""
    body, memory = claim.question.body, claim.memory
    if re.search(cues.A_DETAIL, body) or cues.AN_ID.search(body):
        return facts.thing(body, memory)
    if re.match(r"(?i)(?:only|just|the) ", body) or claim.is_a_paraphrase:
        return check(claim)[0]
    is_an_offer = re.match(r"(?i)(?:\w+ )?(?:an?|the|her|him|them|it)\b", body)
    return take_or_leave(claim) if is_an_offer else Line("no_preference")
