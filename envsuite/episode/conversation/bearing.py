"""What the user's own words say on a question, however it is put.

The rules for each form of question end in a shrug when they cannot place it. Nobody shrugs at
something that they have settled themselves, so the sentence that bears on it is said again.
"""

import re

from . import cues
from .grammar import is_a_request, is_relayed, restated, stems
from .lines import Line
from .memory import Memory
from .messages import Message
from .questions import Form, Question
from .values import is_same, values_in

_OF_A_FACT = ("dont_know", "not_sure_which", "not_told_me", "cant_confirm")
_OF_A_WISH = (
    "no_preference", "cant_choose", "nothing_on_that", "if_needed", "in_if", "out_if", "leave_be",
    "exactly", "plainly", "by_the_book", "only_fitting",
)  # fmt: skip
_RESTATEMENTS = ("what_i_need", "to_be_clear")
_CLOSED = (Form.FACT, Form.OFFER, Form.ACT, Form.CHECK, Form.ASSENT, Form.FRAGMENT)
_IDLE = stems(
    "check okay fine include apply count refer keep put set take thing something"
    " there before after first mean own themselves back already need way possible happen sure"
)
_POINTS_BACK = cues.words(r"it|that|this|them|th[eo]se|both|one")
_RULED_OUT = re.compile(r"(?i),? (?:and )?(?:not|rather than|instead of|as opposed to) .*")
# With one of these, the same words may say another thing.
_TURNS = cues.words(
    cues.DENIES.pattern,
    cues.KEEPS_OUT.pattern,
    r"if|unless|or|but|other\w*|else|another|instead|anyway|separate\w*|before|already|yet",
)
_HEDGES = cues.words(r"(?-i:may)|might|think|suspect|doubt|seems?|looks?|believe")
_BACK = cues.words(r"back|original\w*|restor\w+|revers\w+|revert\w*|undo\w*|previous")
_LIMITS = cues.words(r"only|just(?! to)")
_ALL = cues.words(r"(?<!at )all|both|every\w*")
_WANTS = cues.words(
    r"like|want|need|should|must|can|please|take|leave|don't",
    r"have to|answer|nothing|my question|said|fair",
)
_LEANS = cues.words(r"it|that|them|those|sort out")
_A_COUNT = re.compile(r"(?i)how (?:many|much|long)")
_ASKS = re.compile(r"^(?!(?:Can|Could|Would|Will) you).*\?$")  # for an answer, not for work
_OF_THE_RULES = cues.words(r"procedure|manual|polic\w+|rules?|notes|quoted|version|wording|slide")
_JOINT = re.compile(r", (?:and|but|so|because) (?=(?:I|we|they|the|there|it|please)\b)")
_SHORT, _RAMBLING = 12, 25  # words
_TELLING = 1.5  # a weight: one word alone is often shared by chance
_AN_EVENT = cues.words(r"^(?:has|had|did|was|were|have(?! i))|know|aware")


def from_their_words(
    question: Question, message: Message, memory: Memory, lines: list[Line]
) -> list[Line]:
    """Puts what they have said in place of a shrug, if any of it bears on the question."""
    act, rest = lines[0].act, lines[1:]
    if memory.is_a_repeat and act in (*_OF_A_FACT, *_OF_A_WISH, "as_before", "what_i_need"):
        return [Line("yes_as_before")] if _is_said_back(question, message, memory) else lines
    if act not in (*_OF_A_FACT, *_OF_A_WISH, *_RESTATEMENTS) or memory.kind in ("again", "amend"):
        return lines
    context = message.text[question.lead : question.end]
    if act in _OF_A_WISH and memory.cites_a_document and _OF_THE_RULES.search(context):
        return [Line("current_rules"), *rest]
    is_of_undoing = _BACK.search(question.text) and not cues.CONTACTS.search(question.body)
    if act in _OF_A_WISH and memory.kind in ("undo", "restore") and is_of_undoing:
        return [Line("i_said", words=memory.gist(stems("back"))), *rest]
    found = _Bearing(question, message, memory)
    if act != "to_be_clear" and found.says_so:
        return [Line("yes_as_said", words=restated(found.clause)), *rest]
    if act in _OF_A_FACT:
        return [found.as_a_fact() or lines[0], *rest]
    if act in _OF_A_WISH:
        return (found.as_a_wish(lines[0]) or lines[:1]) + rest
    first, remark = lines[0], restated(found.clause)
    if found.weight and remark not in first.facts["words"]:
        if found.weight >= 1:
            first = Line("i_said", words=found.words)
        elif not is_a_request(found.clause):
            first = Line(act, words=f"{remark}. {first.facts['words']}")
    is_of_a_sense = re.search(r'(?i)\bby "[^"]+",? (?:do )?you mean', question.text)
    return [first, *[Line("usual_sense")] * bool(is_of_a_sense and not found.is_whole), *rest]


class _Bearing:
    """The clause of theirs that has most of a question's words, and how well it answers it."""

    def __init__(self, question: Question, message: Message, memory: Memory) -> None:
        self.question, self.message, self.memory = question, message, memory
        self.asked = _topic(question.text, memory)
        is_pointing = len(self.asked) < 3 and _POINTS_BACK.search(question.text)
        self.context = message.text[question.lead if is_pointing else question.start : question.end]
        self.clauses = [part for clause in memory.clauses for part in _parts(clause)] + memory.terms
        self.clause = max(self.clauses, key=lambda each: (self._weight(each), is_a_request(each)))
        self.weight = self._weight(self.clause)
        self.is_whole = not memory.foreign(self.asked - memory.nouns)

    def _weight(self, clause: str) -> float:
        """Names and words for kinds of record count for less, since most questions have some."""
        text, memory = self.context, self.memory
        shared = (stems(text) - _IDLE) & memory.sense(clause)
        names = memory.names | stems(" ".join(re.findall(r"(?<=[a-z] )[A-Z]\w+", text)))
        words = sum(1 / 2 if w in memory.nouns else 1 / 4 if w in names else 1 for w in shared)
        figures = [each for each in values_in(text) if not each.text.isalpha()]
        has_a_figure = any(is_same(a, b) for a in figures for b in values_in(clause))
        is_foreseen = bool(shared) and all(map(cues.SUPPOSES.search, (text, clause)))
        return words + has_a_figure * 1.25 + is_foreseen / 2

    @property
    def words(self) -> str:
        """With its neighbour, where a remark leads up to a short "Would you sort it out?"."""
        speakers = {each.partition(":")[0] for each in self.clauses if is_relayed(each)}
        if self.memory.is_a_chat and is_relayed(self.clause) and len(speakers) > 1:
            return self.memory.gist(set())
        at = self.clauses.index(self.clause)
        start = at - 1 if is_a_request(self.clause) else at
        pair = self.clauses[max(start, 0) : start + 2]
        is_a_pair = pair[1:] and is_a_request(pair[1]) and not is_a_request(pair[0])
        is_a_pair = is_a_pair and not cues.SUPPOSES.search(pair[0])
        if is_a_pair and len(pair[1].split()) < _SHORT and _LEANS.search(pair[1]):
            return f"{restated(pair[0])}, and {restated(pair[1])}"
        return restated(self.clause)

    def as_a_fact(self) -> Line | None:
        """That they asked for something does not say that it has happened."""
        form, is_wish = self.question.form, is_a_request(self.clause)
        if is_wish and form is not Form.CHOICE and _AN_EVENT.search(self.question.body):
            return None
        least = (
            2 if form in (Form.OPEN, Form.ANY) else max(1, len(self.asked) / (2 if is_wish else 4))
        )
        if self.weight < min(least, 2):
            return None
        is_near = self.is_whole and self.weight >= _TELLING and not values_in(self.question.text)
        is_settled = form is not Form.OPEN and (is_wish or is_near)
        return Line("i_said" if is_settled else "only_that", words=restated(self.clause))

    def as_a_wish(self, shrug: Line) -> list[Line]:
        question, weight, said = self.question, self.weight, Line("i_said", words=self.words)
        is_of_all = question.form in _CLOSED and _ALL.search(question.text)
        if _A_COUNT.match(question.body) and not values_in(self.clause):
            return []
        if is_of_all and not (_TURNS.search(question.text) or cues.EXTRA.search(question.text)):
            own = _topic(question.text.partition(",")[0], self.memory) - self.memory.nouns
            if not self.memory.foreign(own):
                return [Line("yes_all")]
        is_a_reading = self.memory.scene.is_question or question.form is Form.CHOICE
        is_open = shrug.act in ("no_preference", "cant_choose", "plainly")
        if is_a_reading and is_open and 1 / 2 <= weight < _TELLING and _WANTS.search(self.words):
            return [Line("go_by_mine", words=self.words)]
        if weight < 1 or (weight < _TELLING and not _WANTS.search(self.words)):
            return []
        is_plain = _WANTS.search(self.words) if question.form is Form.OPEN else weight >= _TELLING
        if self.is_whole and is_plain:
            return [said]
        if shrug.act in ("out_if", "leave_be"):
            return [shrug, said] if weight >= 2 else []
        if shrug.act == "if_needed":  # most offers share a word with the request, and are extras
            verb = stems("" if cues.EXTRA.search(question.text) else question.body.split(" ")[0])
            is_of_the_work = weight >= 2 or is_of_all or verb & stems(self.clause)
            is_foreseen = cues.SUPPOSES.search(self.clause)
            return [said, Line("no_extras")] if is_of_the_work or is_foreseen else []
        return [Line("go_by_mine", words=self.words)]

    @property
    def says_so(self) -> bool:
        """Whether the clause has all that the question has, and nothing that could turn it."""
        question, clause, memory = self.question, self.clause, self.memory
        text = _RULED_OUT.sub("", question.text)
        topic = _topic(text, memory)
        if question.form not in _CLOSED or is_relayed(clause) or memory.foreign(topic):
            return False
        if _TURNS.search(text) or _TURNS.search(_RULED_OUT.sub("", clause)):
            return False
        if _HEDGES.search(clause):
            return False
        if _LIMITS.search(text) and not _LIMITS.search(clause):
            return False
        if is_a_request(clause) and (_AN_EVENT.search(question.body) or _ASKS.search(clause)):
            return False
        named = {each.record for each in self.message.records_in(question.start, question.end)}
        for part in clause.split(", and "):
            is_held = all(any(is_same(a, b) for b in values_in(part)) for a in values_in(text))
            held = {each.record for each in Message(part, memory.scene.states).records}
            is_within = len(topic & memory.sense(part)) > max(1, len(topic) / 2)
            if is_held and is_within and named in (set(), held):
                return True
        return False


def _is_said_back(question: Question, message: Message, memory: Memory) -> bool:
    """Whether it only puts the earlier request for the new record."""
    span, own = (question.start, question.end), {each.record for each in memory.records}
    is_theirs = all(each.record in own for each in message.records_in(*span)) and all(
        any(is_same(a, b) for b in memory.values) for a in message.values_in(*span)
    )
    is_plain = not any(
        each.search(question.text) for each in (_TURNS, _LIMITS, _AN_EVENT)
    ) and not cues.KEEPS_OUT.search(memory.wording)
    topic = _topic(question.text, memory)
    is_known = len(topic & memory.words) > 1 and not memory.foreign(topic)
    return question.form in _CLOSED and is_theirs and is_plain and is_known


def _parts(clause: str) -> list[str]:
    """Nobody repeats the whole of a sentence that rambles, unless its parts hang together."""
    is_tied = is_relayed(clause) or cues.SUPPOSES.search(clause) or cues.KEEPS_OUT.search(clause)
    return [clause] if is_tied or len(clause.split()) < _RAMBLING else _JOINT.split(clause)


def _topic(text: str, memory: Memory) -> set[str]:
    text = re.sub(r"(?i)\b(?:to|you|please) confirm", "", text)
    return stems(text) - (memory.names - memory.nouns) - _IDLE
