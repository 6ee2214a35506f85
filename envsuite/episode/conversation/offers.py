"""The user's reply to an offer that is no plan. It never depends on the solution."""

import re

from . import cues
from .grammar import stems
from .lines import Line
from .memory import Memory
from .plans import names_a_change
from .questions import Form, Question
from .records import States

_OF_AN_ANSWER = stems("amount total figure name number date true correct")
_A_THING = re.compile(r"(?i)(?:an?|any|some|the|more|them|it|that|to see|(?:send|give) you) ")
_A_LOOK = re.compile(r"(?i)look|check|search|find|pull|read|see|calculate|work out")
_A_METHOD = re.compile(
    r"(?i)(?:be )?(?:treat|use|using|go (?:by|with|for)|favou?r|prefer|prioriti[sz]e|base|round"
    r"|count|measure|work|rank|sort|start|aim|try|pick|choose|date|value|spread|just|take .* as)\b"
)
_FOR_LEAVE = cues.words(
    r"(?:can|may) I|am I (?:allowed|permitted|free)|(?:ok|okay|fine|all right) (?:to|if)"
)
_BY_THEMSELVES = re.compile(r"to (?!know|see|hear|have|be|get|receive|go ahead|proceed)")


def take_or_leave(question: Question, memory: Memory) -> Line:
    """A no to a change leaves room for the procedure, which may call for it."""
    body, scene, text = question.body, memory.scene, question.text
    if question.form is Form.CONSENT:
        return Line("no_objection" if "objection" in text else "carry_on")
    is_extra = cues.EXTRA.search(text)
    head = re.split(r" (?:even|first|so|before|if|for|once|when|now|regardless)\b", body)[0]
    topic = memory.topic(head) - _OF_AN_ANSWER
    is_wanted = stems(head) and not memory.foreign(topic)
    is_theirs = is_wanted or re.match(r"(?i)(?:it|them|that|this)\b", body)
    if is_theirs and re.search(r"(?i)(?:^|you |I )still\b", text):
        return Line("still_wanted")
    if is_for_information(question, scene.states):
        is_needed = question.form is Form.ACT or question.topic & memory.words
        if _A_LOOK.match(body) and is_needed and not is_extra:
            return Line("carry_on")
        # "Should I ...?" may ask how the work is to be done, and then a no could mislead.
        if _A_LOOK.match(body) or is_extra or question.form is not Form.ACT:
            return Line("no_thanks")
        return Line("no_preference")
    if is_wanted and re.match("the ", body) and scene.turn.answer and not is_extra:
        is_asked_for = stems(head.split()[-1]) <= memory.words | _OF_AN_ANSWER
        return Line("yes_please" if is_asked_for else "if_needed")
    if is_theirs_to_do(question):
        return Line("not_myself")
    if cues.AS_IT_IS.match(body):
        return leave_be(body, memory)
    if is_a_method(question) and not is_extra:
        return Line("if_usual")
    if scene.is_question:
        is_a_reading = re.match("the |it ", body) and not is_extra and topic & memory.words
        is_a_reading = is_a_reading or re.match("subtract|deduct|add (?:in|up)|net ", body)
        return Line("if_usual" if is_a_reading else "no_thanks")
    if cues.IN_ITS_PLACE.search(text):
        return Line("just_that")
    if memory.is_a_repair and re.match(r"(?:also )?(?:fix|mend|correct|repair)", body):
        return Line("yes_every_fault")
    if _FOR_LEAVE.search(text) and (not is_extra or "as well as" in text):
        return Line("if_allowed")
    if is_extra and memory.is_their_work(body) and not re.search("other|that one|those", body):
        return Line("all_of_it", words=memory.whole)
    is_a_message = cues.CONTACTS.search(body) and not cues.CONTACTS.search(memory.wording)
    is_new = re.match(r"(?:\w+ )?(?:an?|any\w*) ", body) and not is_requested(question, memory)
    is_new = is_new or (is_extra and not memory.topic(body) - memory.nouns & stems(memory.work))
    return Line("no_extras" if is_new or is_a_message else "if_needed")


def leave_be(text: str, memory: Memory) -> Line:
    """To a proposal to leave something as it is, which may be the very thing to be changed."""
    is_another = re.search(r"\b(?:others?|rest|else|itself|themselves)\b", text)
    if memory.is_their_work(text) and not (is_another or cues.AS_IT_IS.search(memory.wording)):
        return Line("to_be_clear", words=memory.gist(stems(text)))
    return Line("leave_be")


def is_a_method(question: Question) -> bool:
    """Whether it asks how the work is to be done, and not whether."""
    return bool(_A_METHOD.match(question.body))


def is_theirs_to_do(question: Question) -> bool:
    """Of "Would you like to ring her first?", which asks no leave for the agent."""
    is_wish = question.form is Form.OFFER and _BY_THEMSELVES.match(question.body)
    return bool(
        is_wish and ("yourself" in question.text or re.search("first|before", question.body))
    )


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
