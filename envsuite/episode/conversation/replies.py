"""The user's reply to one question, from what they know and in the form that it calls for."""

import re

from . import cues, facts
from .checks import check, in_their_words
from .choices import choose, is_of_scope, scope
from .days import check_days
from .grammar import is_a_request, restated, stems
from .lines import Line
from .memory import Memory
from .messages import Message
from .offers import is_a_method, is_for_information, take_or_leave
from .questions import Form, Question
from .reminders import about_their_words
from .senses import term_in
from .suppositions import if_so
from .values import is_same, values_in

_OPEN_FORMS = (Form.OPEN, Form.THING, Form.CHOICE, Form.ANY, Form.FAVOUR)
_LEFT_OPEN = (
    "no_preference",
    "cant_choose",
    "nothing_on_that",
    "nothing_special",
    "own_words",
    "plainly",
)
_SHRUGS = (
    "dont_know", "not_told_me", "no_preference", "nothing_on_that", "if_needed", "no_extras",
    "in_if", "if_usual", "if_must", "as_before",
)  # fmt: skip
_OF_THE_RULES = cues.words(r"procedure|manual|polic\w+|rules?|notes|quoted|version|wording|slide")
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
    r"|effective|take effect|by which|take place",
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
        r"intentional|deliberate|on purpose|(?<=is that )(?:intended|expected)|firm(?=,| or|\?)|flexib\w+|\d+ \w+ enough"
    ),
    "no_change": cues.words(
        r"^(?:does|would|will) \w+ (?:change|alter|affect) (?:anything|things|your \w+|what you)",
        r"^does \w+ make (?:an?|any) difference",
    ),
    "my_say": cues.words(
        r"(?:do you have|have you got) (?:the )?authority|are you (?:authori[sz]ed|allowed)"
    ),
    "understood": cues.words(r"^(?:do )?you (?:understand|accept|reali[sz]e)|^is that understood"),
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
    r"(?:what|how) (?:\w+ ){0,4}(?:i|me to) (?:do|handle|deal|proceed|treat)|what should happen"
)


def reply_to(question: Question, message: Message, memory: Memory) -> list[Line]:
    lines = _reply(question, message, memory)
    if memory.is_a_repeat and lines[0].act in (*_LEFT_OPEN, "dont_know", "not_sure_which"):
        lines = _as_before(question, memory, lines)
    if lines[0].act not in _SHRUGS:
        return lines
    # Nobody shrugs at something that they have settled themselves.
    context = message.text[question.lead : question.end]
    if memory.cites_a_document and _OF_THE_RULES.search(context) and lines[0].act != "dont_know":
        return [Line("current_rules")]
    if question.form not in _OPEN_FORMS and (said := in_their_words(question, message, memory)):
        return said + lines[1:]
    clause = "" if memory.is_a_repeat else memory.bearing_on(question.body)
    if clause and lines[0].act == "no_preference" and question.form is Form.OPEN:
        is_a_count = re.match("(?i)how m", question.body)
        return lines if is_a_count else [Line("i_said", words=restated(clause))]
    remark = re.split(r", so (?:I|please|can|could|would|let|tell|wh)", clause)[0]
    is_of_it = question.form is not Form.OPEN or facts.TIME.search(remark)
    if lines[0].act == "dont_know" and remark and is_of_it and not is_a_request(remark):
        is_whole = memory.topic(question.body) <= memory.sense(remark)
        return [Line("only_that", words=restated(remark))] if is_whole else lines
    return lines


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
    is_a_gloss = term_in(message.text[question.lead : question.end], memory)
    is_a_reading = form in (Form.CHECK, Form.ASSENT) and cues.LIMITS.search(question.text)
    is_whole = cues.WIDE.search(question.body) and memory.is_their_work(question.body.split()[0])
    is_whole = is_whole and not cues.EXTRA.search(question.text)
    if form in (Form.ACT, Form.OFFER) and (is_whole or cues.LIMITS.search(question.body)):
        is_other = is_for_information(question, memory.scene.states) or is_a_method(question)
        if not (is_other or is_of_scope(question)):
            return check(question, message, memory)
    if (
        form in (Form.FACT, Form.FRAGMENT, Form.CHECK)
        and is_a_gloss
        and re.search("mean|as in", question.text)
    ):
        return check(question, message, memory)
    if form not in _OPEN_FORMS and is_of_scope(question) and not is_a_reading:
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
        case Form.FAVOUR if memory.wants_it_cheap and re.search("higher|more|extra", question.body):
            return [Line("cheapest")]
        case Form.FAVOUR if re.match(
            r"(?:be )?(?:happy|willing|ok|okay|fine|accept)\b", question.body
        ):
            return [Line("if_must")]
        case Form.FAVOUR if "yourself" in question.body:
            return [Line("mine_unless")]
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
    context = message.text[question.start if question.topic - _FINE else question.lead :]
    if memory.exception_on(question.text) or cues.AS_IT_IS.search(context):
        return check(question, message, memory)[0]
    rivals = [
        value
        for value in message.values_in(question.start, question.end)
        if any(own.kind == value.kind and not is_same(own, value) for own in memory.values)
    ]
    if rivals or cues.IN_ITS_PLACE.search(question.text):
        return Line("just_that")
    if memory.scene.is_question and re.search(r"\bI(?:'ll|'d| will| would| propose)", message.text):
        return Line("if_usual")
    return Line("if_must" if question.topic - _FINE else "thats_fine")


def _budget(text: str, memory: Memory) -> Line | None:
    """To a question about how much may be spent, where the work is all or nothing."""
    own, named = (
        [v for v in each if v.kind == "money"] for each in (memory.values, values_in(text))
    )
    is_of_it = named or re.search(r"(?i)budget|spend|ceiling|\bcap\b", text)
    is_of_more = cues.CHEAP.search(text) or re.search("can't|cannot|nothing", text)
    if not (memory.is_all_or_nothing and len(own) == 1 and is_of_it) or is_of_more:
        return None
    is_over = any(each.meaning > own[0].meaning for each in named)
    return Line("over_the_limit" if is_over else "a_hard_limit", fact=own[0].text)


def _stock(question: Question, message: Message, memory: Memory) -> Line | None:
    """To the questions that can be asked of any request, whatever their form."""
    text, lead = question.text, message.text[question.lead : question.start]
    if line := _budget(text, memory) or if_so(question, lead, memory):
        return line
    if _WHAT_IF.search(text) and (lead.count(" ") > 3 or not cues.ASKS_WHAT_IS_WANTED.search(text)):
        return Line("by_the_book")
    if cues.ASKS_WHAT_IS_WANTED.search(text):
        whole = f"{memory.gist(set())}." if memory.is_a_chat else " ".join(memory.sentences)
        return Line("repeat", words=whole)
    if question.form not in _OPEN_FORMS and cues.DEFERS.search(text):
        return Line("go_by_that")
    if question.form is Form.ASSENT and cues.STALL.search(lead) and "right?" not in text:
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
        return check_days(text, memory) or Line("by_the_calendar")
    is_of_more = question.form is Form.CHOICE or "rather" in text or values or is_of_scope(question)
    if _TIMING.search(text) and not (is_of_more or "anything" in text):
        urgent = [each for each in memory.sentences if _URGENT.search(each)]
        return Line("as_said", words=restated(urgent[0])) if urgent else Line("no_deadline")
    return None
