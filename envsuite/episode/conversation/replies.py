"""The user's reply to one question, from what they know and in the form that it calls for."""

import re

from . import cues, facts
from .bearing import from_their_words
from .checks import check
from .choices import choose, is_of_scope, scope
from .grammar import is_a_request, restated, stems
from .lines import Line
from .memory import Memory
from .messages import Message
from .offers import take_or_leave
from .questions import Form, Question
from .reminders import about_their_words
from .values import is_same

_OPEN_FORMS = (Form.OPEN, Form.THING, Form.CHOICE, Form.ANY, Form.FAVOUR)
_LEFT_OPEN = (
    "no_preference",
    "cant_choose",
    "nothing_on_that",
    "nothing_special",
    "own_words",
    "plainly",
)
_AGAIN = cues.words(r"once more|too|as well|same|again|last time|as before|like before|also")
_ERRAND = cues.words(
    r"ask|tell|let|pass|remind|bring|contact|come|call|have|get|pop|raise|follow|chase|send"
    r"|forward|notify|inform|speak|talk|check|be \w+ing|handle"
)
_FINE = stems(
    "okay alright fine acceptable comfortable happy problem issue concerns sound work look"
)
_WAIT = cues.words(r"wait|hold|bear|hang|(?:an?|one|two|\d+) (?:\w+ ){0,2}(?:moment|minute|sec)\w*")
_WHO_THEY_ARE = cues.words(
    r"who (?:am i|i'm|i am) (?:speak|talk)ing|your (?:\w+ )?name|who are you|on \S+ behalf",
    r"are you (?-i:[A-Z][a-z]+)|are you (?:her|his|their) \w+"
    r"|are you (?:the|an?)(?! one)",
)
_OWN_NAME = re.compile(r"(?:[Tt]his is|[Mm]y name is|I'm|I am|It's) ([A-Z]\w+(?: [A-Z]\w+)*)")
_TIMING = cues.words(
    r"deadline|(?<!especially )(?<!anything )urgent|rush|hurry|how soon|by when|good time"
    r"|effective|take effect|time by which|take place",
    r"(?:need\w*|have to) (?:\S+ ){0,4}(?:by(?=\?| when)|today|right away|now|immediately)",
    r"do (?:this|it) (?:now|today|during"
    r"|right away)",
)
_URGENT = cues.words(
    r"urgent\w*|effective|(?<!from )today(?=[.?])|before the \w+ shift|by (?:\w+day|tomorrow"
    r"|the end)"
)
_PERSONAL = {
    "yes": cues.words(
        r"^is the \w+ you gave .*\b(?:the one|right|correct)",
        r"we started(?:(?!\bor\b).)* (?:start|beginning) of (?:this|our) \w+(?!.*\bor\b)",
    ),
    "keep_to_it": cues.words(
        r"intentional|deliberate|on purpose|firm(?=,| or|\?)|flexib\w+|\d+ \w+ enough"
    ),
    "no_change": cues.words(
        r"^does \w+ change (?:anything|things|your (?:mind|request))(?= for you|\?)"
    ),
    "my_say": cues.words(
        r"(?:do you have|have you got) (?:the )?authority|are you (?:authori[sz]ed|allowed)"
    ),
    "understood": cues.words(r"^(?:do )?you (?:understand|accept|reali[sz]e)"),
    "fine": cues.words(
        r"how(?:'s| is| are) (?:you(?:r \w+)?(?=\?| doing| today| been)|things|.* going"
        r"|.* your day)"
    ),
    "not_really": cues.words(r"are you (?:\w+ly |very )?(?:worried|concerned|busy|slammed)"),
    "no_expectation": cues.words(r"^(?:were|are|had|did) you expect\w*"),
    "nothing_new": cues.words(r"^(?:have|had|did) you (?!have |want |need )(?:\S+ ){1,3}any\w*"),
    "as_recorded": cues.words(
        r"(?:with|without|before|after|including|excluding) (?:tax|vat)|gross or net"
    ),
}
_RELATIVE = cues.words(r"\w+day|tomorrow|tonight|(?:last|next|this) (?:week|month|quarter|year)")
_WHAT_IF = cues.words(
    r"what if|(?:what|how) (?:\w+ ){0,4}(?:i|me to) (?:do|handle|deal|proceed|treat)",
    r"what should happen",
)


def reply_to(question: Question, message: Message, memory: Memory) -> list[Line]:
    lines = _reply(question, message, memory)
    if memory.is_a_repeat and lines[0].act in (*_LEFT_OPEN, "dont_know", "not_sure_which"):
        lines = _as_before(question, memory, lines)
    return from_their_words(question, message, memory, lines)


def _as_before(question: Question, memory: Memory, lines: list[Line]) -> list[Line]:
    """The request that this one repeats may settle what this one does not."""
    topic = question.topic - memory.names - stems(" ".join(m.said for m in memory.source.records))
    shared = topic & stems(memory.source.text)
    is_of_a_value = re.search(r"(?i)how (?:much|many|long)|^is .*\d", question.body)
    if " or " in question.text and _AGAIN.search(question.text):
        return [Line("as_before")]
    if lines[0].act in ("dont_know", "not_sure_which"):
        sentences = (each.text for each in memory.source.sentences)
        asks = " ".join(each for each in sentences if is_a_request(each) or "also" in each)
        is_again = _AGAIN.search(question.text) and 2 * len(topic & stems(asks)) >= len(topic) > 0
        return [Line("as_before")] if is_of_a_value or is_again else lines
    is_of_a_record = topic & stems(" ".join(m.record[1] for m in memory.source.records))
    if is_of_a_value or is_of_a_record or 2 * len(shared) >= len(topic):
        return [Line("as_before")]
    return [Line("no_new_wish")] if lines[0].act == "no_preference" else lines


def _reply(question: Question, message: Message, memory: Memory) -> list[Line]:
    form, topic = question.form, question.topic
    if stock := about_their_words(question, message, memory) or _stock(question, message, memory):
        return [stock]
    if form not in _OPEN_FORMS and is_of_scope(question):
        return scope(question, memory)
    is_of_the_work = form in (Form.FRAGMENT, Form.ACT, Form.OFFER) and topic & memory.words
    if memory.is_a_repeat and is_of_the_work and _AGAIN.search(question.text):
        return [Line("as_before")]
    match form:
        case Form.CHOICE:
            return choose(question, memory)
        case Form.ACT | Form.OFFER | Form.CONSENT:
            return [take_or_leave(question, memory)]
        case Form.ASSENT if not cues.IS_IT_SO.search(question.text):
            return [_assent(question, message, memory)]
        case Form.CHECK | Form.ASSENT:
            return check(question, message, memory)
        case Form.FAVOUR | Form.THING if _WAIT.match(question.body):
            return [Line("wait")]
        case Form.FAVOUR if re.match(
            r"(?:be )?(?:happy|willing|ok|okay|fine|accept)\b", question.body
        ):
            return [Line("if_must")]
        case Form.FAVOUR:
            return [Line("will_do" if _ERRAND.match(question.body) else "cant_help")]
        case Form.THING:
            return [facts.thing(question.body, memory)]
        case Form.ANY:
            return facts.anything(question, memory)
        case Form.OPEN:
            return facts.answer(question, message.text[question.lead : question.start], memory)
    return facts.yes_or_no(question, message, memory)


def _assent(question: Question, message: Message, memory: Memory) -> Line:
    """To "Is that all right?" where there is no plan. They never agree to another request."""
    rivals = [
        value
        for value in message.values_in(question.start, question.end)
        if any(own.kind == value.kind and not is_same(own, value) for own in memory.values)
    ]
    if rivals or cues.IN_ITS_PLACE.search(question.text):
        return Line("just_that")
    return Line("if_must" if question.topic - _FINE else "thats_fine")


def _stock(question: Question, message: Message, memory: Memory) -> Line | None:
    """To the questions that can be asked of any request, whatever their form."""
    text, lead = question.text, message.text[question.lead : question.start]
    is_about_a_case = re.match(r"(?i)(?:what )?if\b|in case", text) or len(lead.split()) > 3
    if _WHAT_IF.search(text) and (is_about_a_case or not cues.ASKS_WHAT_IS_WANTED.search(text)):
        return Line("by_the_book")
    if cues.ASKS_WHAT_IS_WANTED.search(text):
        whole = f"{memory.gist(set())}." if memory.is_a_chat else " ".join(memory.sentences)
        return Line("repeat", words=whole)
    if question.form not in _OPEN_FORMS and cues.DEFERS.search(text):
        return Line("go_by_that")
    if question.form is Form.ASSENT and cues.STALL.search(lead):
        return Line("carry_on")
    for act, pattern in _PERSONAL.items():
        if pattern.search(text) and not (act == "as_recorded" and "tax" in memory.wording):
            return Line(act)
    if _WHO_THEY_ARE.search(text):
        name = _OWN_NAME.search(memory.request)
        return Line("i_am", fact=name[1]) if name else Line("not_for_me")
    values = message.values_in(question.start, question.end)
    dates = [
        v for v in values if v.kind == "date" and not any(is_same(v, o) for o in memory.values)
    ]
    days = set(_RELATIVE.findall(text.lower())) & set(_RELATIVE.findall(memory.wording.lower()))
    if dates and days and question.form in (Form.CHECK, Form.ASSENT, Form.FACT, Form.FRAGMENT):
        return Line("by_the_calendar")
    is_of_more = question.form is Form.CHOICE or values or is_of_scope(question)
    if _TIMING.search(text) and not (is_of_more or "anything" in text):
        urgent = [each for each in memory.sentences if _URGENT.search(each)]
        return Line("as_said", words=restated(urgent[0])) if urgent else Line("no_deadline")
    return None
