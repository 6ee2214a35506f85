"""The user's reply to an offer that is no plan. It never depends on the solution."""

import re

from . import cues
from .grammar import stems
from .lines import Line
from .memory import Memory
from .plans import names_a_change
from .questions import Form, Question
from .records import States

_OF_AN_ANSWER = stems("amount total figure")
_A_THING = re.compile(r"(?i)(?:an?|any|some|the|more|them|it|that|to see|(?:send|give) you) ")


def take_or_leave(question: Question, memory: Memory) -> Line:
    """A flat no is kept for offers that change nothing, since a procedure may call for others."""
    body, scene = question.body, memory.scene
    is_extra = cues.EXTRA.search(question.text)
    if question.form is Form.CONSENT:
        return Line("carry_on")
    is_wanted = question.topic and question.topic - _OF_AN_ANSWER <= memory.words
    if is_for_information(question, scene.states):
        is_a_look = re.match(r"(?i)look|check|search|find|pull|read|see|calculate|work out", body)
        is_needed = question.form is Form.ACT or question.topic & memory.words
        if is_a_look and is_needed and not is_extra:
            return Line("carry_on")
        # "Should I ...?" may ask how the work is to be done, and then a no could mislead.
        if is_a_look or is_extra or question.form is not Form.ACT:
            return Line("no_thanks")
        return Line("no_preference")
    if (
        is_wanted
        and question.topic & _OF_AN_ANSWER
        and re.match("the ", body)
        and scene.turn.answer
    ):
        return Line("yes_please")
    is_theirs = is_wanted or re.match(r"(?i)(?:it|them|that|this)\b", body)
    if is_theirs and re.search(r"(?i)\bstill\b", question.text):
        return Line("still_wanted")
    is_a_reading = question.form is Form.OFFER and re.match("the |it ", body) and not is_extra
    if scene.is_question and (is_wanted or (is_a_reading and question.topic & memory.words)):
        return Line("what_i_need", words=memory.gist(question.topic))
    if cues.IN_ITS_PLACE.search(question.text) and not scene.is_question:
        return Line("just_that")
    return Line("no_thanks" if scene.is_question else "if_needed")


def is_for_information(question: Question, states: States) -> bool:
    """Whether it offers to look something up or spell it out, and so to change nothing."""
    body = question.body
    found = cues.INFORMS.search(body) if _A_THING.match(body) else cues.INFORMS.match(body)
    found = found or re.search(r"^the [\w ]+ (?:number|id|reference)\b", body)
    is_a_look_up = re.match(
        r"(?i)check (?:\w+ )?(?:other|whether|if|that|for|the|their|his|her)", body
    )
    return bool(found and (is_a_look_up or not names_a_change(found[0].split()[-1], states)))


def is_requested(question: Question, memory: Memory) -> bool:
    """Whether it has a word of the request's, other than the name of a record or of its kind."""
    if cues.CONTACTS.match(question.body) and not cues.CONTACTS.search(memory.wording):
        return False
    names = memory.nouns | memory.names
    verb = stems(question.body.partition(" ")[0])
    return bool((question.topic - names | verb) & memory.words)
