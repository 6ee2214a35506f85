"""The user's reply about something that they said for later, or that they put forward as true."""

import re

from . import cues
from .grammar import stems
from .lines import Line
from .memory import Memory, Wish
from .messages import Message
from .questions import Form, Question
from .values import is_same, values_in

_OF_MEMORY = cues.words(
    r"where|how|why|could you have|might you|were you|did you|source|based|makes you|thinking of"
)
_HEARSAY = cues.words(r"hear\w*|see|saw|read|got|get|think\w*|believe|comes? from|version|quot\w+")
_OF_ITS_USE = re.compile(r"(?i)later|bearing|appl|relevan|affect|matter|now|any|this|these")
_OF_THE_WISH = cues.words(
    r"skip|leave|mind|again|you (?:said|mean|gave)|reference|do (?:with|about)"
)
_MARK = re.compile(r"[\w-]*\d[\w,-]*\d|[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_BY_KIND = {
    "in mind": r"ke(?:ep|pt) in mind",
    "reference": r"reference (?:you|in|from)",
    "reserved": r"(?:(?:ask|want|tell)\w* me|told me|said) to (?:skip|leave)",
}


def about_their_words(question: Question, message: Message, memory: Memory) -> Line | None:
    text, story, request = question.text, memory.story, memory.request
    context = message.text[question.lead : question.end]
    is_pointing = re.search(r"(?i)\b(?:that|it|this|her|him|them)\b", text)
    for wish in memory.wishes:
        is_background = question.form is Form.OPEN and not _OF_THE_WISH.search(text)
        if _is_about(wish, context if is_pointing else text) and (wish.term or not is_background):
            return _wish(wish, question, memory)
    if question.form in (Form.ACT, Form.OFFER, Form.CONSENT, Form.ASSENT):
        return None
    is_of_memory = _OF_MEMORY.search(text)
    is_theirs = re.search(r"(?i)your (?:own )?(?:figure|estimate|number|total|count)", text)
    if story.guess and (is_theirs or story.guess in (context if is_of_memory else text)):
        return Line("my_guess")
    is_given = any(is_same(a, b) for a in values_in(text) for b in memory.values)
    if is_given and re.search(r"(?i)comes? from|arrive at|did you get|based on", text):
        return Line("my_figure")
    has_recalled = story.belief or re.search(r"\bI (?:think|believe|remember|recall)", request)
    is_of_belief = (story.belief and story.belief.wrong in context) or _HEARSAY.search(text)
    is_of_them = re.search(r"(?i)\byou\b|\bthat\b", text)
    is_asked = is_of_memory and is_of_belief and is_of_them
    return Line("my_memory") if has_recalled and is_asked else None


def _is_about(wish: Wish, text: str) -> bool:
    if wish.kind == "term":
        is_quoted = any(v.kind != "number" and v.text in text for v in values_in(wish.value))
        is_quoted &= not cues.TAKES_IN.search(text)
        return is_quoted or stems(wish.term) - {"dat", "number"} <= stems(text)
    is_named = any(mark in text for mark in _MARK.findall(wish.value))
    return is_named or bool(re.search(_BY_KIND[wish.kind], text))


def _wish(wish: Wish, question: Question, memory: Memory) -> Line:
    text, form = question.text, question.form
    is_asked_for = form in (Form.OPEN, Form.THING) and not re.search(r"(?i)\bdo\b.* with", text)
    is_in_force = not wish.is_new or (wish.term and wish.term in memory.request)
    is_mistaken = wish.kind == "in mind" and not _OF_THE_WISH.search(text)  # for this request's
    if not (is_in_force or is_asked_for) and (is_mistaken or _OF_ITS_USE.search(text)):
        return Line("for_later")
    if form in (Form.OPEN, Form.THING, Form.CHOICE, Form.ANY):
        return Line("as_said", words=wish.words)
    if wish.kind == "reserved":
        act = "yes_as_said" if cues.KEEPS_OUT.search(text) else "to_be_clear"
        return Line(act, words=wish.words)
    meant = values_in(wish.value)[:1] if wish.kind == "term" else []
    if alike := [(a, b) for a in values_in(text) for b in meant if a.kind == b.kind]:
        is_right = any(is_same(*pair) for pair in alike)
        return Line("yes_as_said" if is_right else "no_as_said", words=wish.words)
    is_named = wish.value.split()[-1].strip('"') in text
    return Line("yes_as_said" if is_named else "to_be_clear", words=wish.words)


def standing(memory: Memory, kind: str) -> list[Line]:
    """A reminder of an earlier wish, where the reply would otherwise seem to take it back."""
    wishes = (wish for wish in memory.wishes if wish.kind == kind and not wish.is_new)
    return [Line("stands", words=wish.words) for wish in wishes]
