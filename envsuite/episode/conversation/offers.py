"""The user's reply to an offer that is no plan. It never depends on the solution."""

import re

from . import cues
from .checks import by_extent, by_scope
from .claims import Claim
from .grammar import restated, stems
from .lines import Line
from .memory import Memory
from .plans import names_a_change
from .questions import Form, Question
from .records import States
from .senses import check_moment

_OF_AN_ANSWER = stems("amount total figure name number date true correct")
_A_THING = re.compile(r"(?i)(?:an?|any|some|the|more|them|it|that|to see|(?:send|give) you) ")
_A_LOOK = re.compile(r"(?i)look|check|search|find|pull|read|see|calculate|work out")
_A_METHOD = re.compile(
    r"(?i)(?:be )?(?:treat|use|using|go (?:by|with|for)|favou?r|prefer|prioriti[sz]e|base|round"
    r"|measure|work|rank|sort|start|aim|try|pick|choose|value|spread|subtract|deduct"
    r"|(?:take|record|put) .* as)\b"
)
_FOR_LEAVE = cues.words(
    r"(?:can|may) I|am I (?:allowed|permitted|free)|(?:ok\w*|fine|right) (?:to|if)"
)


def take_or_leave(claim: Claim) -> Line:
    """A no to a change leaves room for the procedure, which may call for it."""
    question, memory = claim.question, claim.memory
    body, text, is_extra = question.body, question.text, cues.EXTRA.search(question.text)
    head = re.split(r" (?:even|first|so|before|if|for|once|when|now|regardless)\b", body)[0]
    is_wanted = stems(head) and not memory.foreign(memory.topic(head) - _OF_AN_ANSWER)
    if line := check_moment(text, memory) or by_scope(claim):
        return line
    is_own = re.match("it|th[^e]", body) or 2 * len(claim.foreign) < len(stems(head)) - 1
    is_still = re.search(r"(?i)(?:^|you |I )still\b", text) and (is_wanted or is_own)
    is_anyway = re.fullmatch(r"\w+ (?:it|them|her|him)(?: \w+)? anyway", body)
    if is_still or (is_anyway and not (claim.adds_a_change or cues.CONTACTS.match(body))):
        return Line("still_wanted")
    if is_for_information(question, memory.scene.states):
        is_needed = question.form is Form.ACT or question.topic & memory.words
        if _A_LOOK.match(body) and is_needed and not is_extra:
            return Line("carry_on")
        # "Should I ...?" may ask how the work is to be done, and then a no could mislead.
        return Line("no_preference" if question.form is Form.ACT and not is_extra else "no_thanks")
    is_asked_for = is_wanted and stems(head.split()[-1]) <= memory.words | _OF_AN_ANSWER
    if is_asked_for and re.match("the ", body) and memory.expects_an_answer and not is_extra:
        return Line("yes_please")
    if is_theirs_to_do(question):
        return Line("not_myself")
    if _A_METHOD.match(body) and not is_extra:
        return Line("if_usual")
    is_whole = stems(body.removeprefix("to ").partition(" ")[0]) & memory.words and not is_extra
    is_every = re.match(r"\w+ (?:all|every)", body) and cues.UNIVERSAL.search(memory.wording)
    if (is_whole or is_every or cues.LIMITS.search(body)) and (line := by_extent(claim)):
        return line
    if is_whole and cues.WIDE.search(body) and not (claim.foreign or claim.unknown):
        return Line("yes_all")
    if clause := claim.borne_out_by():
        return Line("yes_as_said", words=restated(clause))
    is_a_reading = re.match("the |it ", body) and question.topic & memory.words and not is_extra
    is_of_the_answer = stems(body) & memory.words & _OF_AN_ANSWER and not cues.CONTACTS.search(body)
    if memory.scene.is_question or (is_a_reading and is_of_the_answer):
        return Line("if_usual" if is_a_reading else "no_thanks")
    if re.search(r"you (?:rather|prefer) the", text) and not claim.records:
        return Line("no_preference")
    if cues.IN_ITS_PLACE.search(cues.RULED_OUT.sub("", text)) or "instead of" in text:
        return Line("just_that")
    if memory.is_a_repair and re.search(r"\b(?:fix|mend|correct|repair)(?:ed)?\b", body):
        return Line("yes_every_fault")
    if _FOR_LEAVE.search(text) and (not is_extra or "as well as" in text):
        return Line("plan_first" if re.search("without (?:check|ask)", body) else "if_allowed")
    is_a_message = cues.CONTACTS.search(body) and not cues.CONTACTS.search(memory.wording)
    said = stems(memory.work) if is_extra else memory.words
    is_a_thing = is_extra or re.match(r"(?:\w+ )?(?:an?|any\w*) ", body)
    is_new = is_a_thing and not (memory.topic(body) - memory.nouns) & said
    return Line("no_extras" if is_new or is_a_message else "if_needed")


def is_theirs_to_do(question: Question) -> bool:
    """Of "Would you like to ring her first?", which asks no leave for the agent."""
    is_own = re.match(r"to (?!know|see|hear|have|be|go).*(?:yourself|first|before)", question.body)
    return question.form is Form.OFFER and bool(is_own)


def is_for_information(question: Question, states: States) -> bool:
    """Whether it offers to look something up or spell it out, and so to change nothing."""
    body = question.body
    found = cues.INFORMS.search(body) if _A_THING.match(body) else cues.INFORMS.match(body)
    found = found or re.search(r"^the [\w ]+ (?:number|id|reference)\b", body)
    is_a_look_up = re.match(r"(?i)check (?:\w+ )?(?:other|whether|if|that|for|the|his|her)", body)
    return bool(found and (is_a_look_up or not names_a_change(found[0].split()[-1], states)))


def is_requested(question: Question, memory: Memory) -> bool:
    """Whether it has a word of the request's, other than the name of a record or of its kind."""
    if cues.CONTACTS.match(question.body) and not cues.CONTACTS.search(memory.wording):
        return False
    names = memory.nouns | memory.names
    verb = stems(question.body.partition(" ")[0])
    return bool((question.topic - names | verb) & memory.words)
