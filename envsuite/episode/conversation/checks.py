"""The user's yes or no when the agent checks a name, a value or its reading of the request.

A plain yes is for what their own words bear out. Any other reading is answered by its kind: it
leaves something as it is, narrows the request, widens it, or adds a detail. Each of those replies
carries its own condition, so that it stays true if the reading is wrong.
"""

import re
from functools import cached_property

from . import cues
from .days import check_days
from .grammar import is_a_request, is_relayed, restated, stems
from .lines import Line
from .memory import IDLE, Memory
from .messages import Message
from .offers import leave_be
from .plans import names_a_change
from .questions import Form, Question
from .records import Mention, noun_pattern
from .senses import check_figure, check_sense, ranks_alike, term_in
from .values import is_same, listed, values_in

_DENIED = re.compile(r",? (?:and )?(?:not|rather than|instead of|as opposed to) |, \w+n't \w+\?")
OF_IDENTITY = stems(
    "person customer passenger patient guest client account record found referring talking named"
    " speaking name thing same request figure amount date day check confirm mind period end start"
    " duration length understanding match expecting"
)
_POINTING = cues.words(
    r"(?:is|was|does) (?:that|this)(?= the| her| him| them| who| what| \w+ sound| match| how)",
    r"^(?:right|correct) \w+",
)
_A_READING = cues.words(
    r"means?|meant|wants?|like|need|should|must|tak(?:e|ing) (?:it|th\w+)|assum\w+|presum\w+|read(?:ing)?|I(?:'d|'ll)",
    r"underst\w+|(?:is|are) to|to be|am I right|count(?:s|ed)?|^so|you after",
)
_AS_IT_STANDS = cues.words(r"currently|right now|at (?:the moment|present)|now (?:on|in|at)|so far")
_GLOSS = re.compile(r" \([^()]*\)")
_TURNING = cues.words(r"(?!request|guest|interest)\w{3,}est|most|least|total|each|half|net|gross")
_NEGATED = re.compile(
    rf"(?<!that )(?<!who )(?:{cues.DENIES.pattern}|\bwithout\b)(?! just| only)[^.,;?]*", re.I
)
# With one of these, the same words may say another thing.
_TURNS = cues.words(
    cues.DENIES.pattern,
    cues.KEEPS_OUT.pattern,
    r"if|unless|or|but|other\w*|else|another|instead|anyway|separate\w*|before|already|yet|stays?",
)
_HEDGES = cues.words(r"(?-i:may)|might|think|suspect|doubt|seems?|looks?|believe")
_OPPOSITES = (
    ("oldest|earliest", "newest|latest|most recent"), ("check\\w* in", "check\\w* out"),
    ("highest|largest|biggest|dearest", "lowest|smallest|cheapest"),
    ("rais\\w+|increas\\w+", "lower\\w*|reduc\\w+|decreas\\w+"), ("add(?! up)", "remov\\w+"),
)  # fmt: skip
_POLES = {"before": "after", "first": "last"}  # opposite before the same word
_WAY = re.compile(
    r"\bfrom (?:the |her |his |their )?(\w+)\b.{0,20}? to (?:the |her |his |their )?(\w+)"
)


def check(question: Question, message: Message, memory: Memory) -> list[Line]:
    claim = _Claim(question, message, memory)
    line = claim.correction() or claim.by_its_kind()
    return [line] if line else claim.confirmation()


def in_their_words(question: Question, message: Message, memory: Memory) -> list[Line]:
    """A yes, if a clause of theirs has all that the question has and nothing that could turn it."""
    text, span = cues.RULED_OUT.sub("", question.text), (question.start, question.end)
    topic, is_of_an_event = memory.topic(text), cues.AN_EVENT.search(question.body)
    if memory.foreign(topic) or _TURNS.search(text):
        return []
    named = {each.record for each in message.records_in(*span)}
    if memory.is_a_repeat:
        is_theirs = named <= {each.record for each in memory.records} and all(
            any(is_same(a, b) for b in memory.values) for a in message.values_in(*span)
        )
        is_turned = cues.LIMITS.search(text) or cues.KEEPS_OUT.search(memory.wording)
        is_said = is_theirs and len(topic & memory.words) > 1 and not (is_turned or is_of_an_event)
        return [Line("yes_as_before")] * is_said
    for clause in memory.clauses if memory.kind != "amend" else ():
        is_unsure = _HEDGES.search(clause) or _TURNS.search(cues.RULED_OUT.sub("", clause))
        is_resized = any(e.search(text) and not e.search(clause) for e in (cues.LIMITS, cues.WIDE))
        # That they asked for something does not say that it has happened.
        is_open = is_a_request(clause) and (is_of_an_event or cues.FOR_AN_ANSWER.search(clause))
        if is_unsure or is_resized or is_open or is_relayed(clause):
            continue
        for part in clause.split(", and "):
            is_held = all(any(is_same(a, b) for b in values_in(part)) for a in values_in(text))
            is_within = len(topic & memory.sense(part)) > max(1, len(topic) / 2)
            if is_held and is_within and named <= _records_in(part, memory):
                return [Line("yes_as_said", words=restated(clause))]
    return []


def _records_in(text: str, memory: Memory) -> set[object]:
    return {each.record for each in Message(text, memory.scene.states).records}


class _Claim:
    """What the agent puts forward, in the question or else in the statement before it."""

    def __init__(self, question: Question, message: Message, memory: Memory) -> None:
        self.question, self.message, self.memory = question, message, memory
        self.states, denied = memory.scene.states, _DENIED.search(question.text)
        start, end = question.start, question.start + denied.start() if denied else question.end
        tables = [table for state in self.states.values() for table in state.domain.tables.values()]
        self.kinds = {table.name for table in tables if noun_pattern(table).search(question.body)}
        body = _DENIED.split(question.body)[0]
        topic = stems(body) - OF_IDENTITY - memory.nouns
        is_bare = not (message.records_in(start, end) or message.values_in(start, end))
        is_pointing = bool(_POINTING.search(question.text)) or not (
            topic or "mean" in question.text
        )
        is_pointing |= question.form is Form.ASSENT and bool(cues.ASKS_IF_RIGHT.search(body))
        self.is_in_the_lead = is_bare and is_pointing and question.lead < start
        self.whole = question.text  # with what it rules out
        if self.is_in_the_lead:
            start, topic = question.lead, set()
            self.whole = message.text[start : question.start]
            if cues.RESTATES.search(self.whole) or _A_READING.search(self.whole):
                # It is the request said back, so every word of it counts.
                denied = _DENIED.search(self.whole)
                end = start + denied.start() if denied else question.start
                self.is_in_the_lead = False
                topic = stems(message.text[start:end]) - OF_IDENTITY - memory.nouns
        self.text, self.records = message.text[start:end], message.records_in(start, end)
        self.values = [each for each in message.values_in(start, end) if each.text.lower() != "one"]
        names = [each.said for each in self.records] + [each.text for each in self.values]
        glosses = (_GLOSS.match(message.text, each.end) for each in self.records)
        self.glosses = [each[0] for each in glosses if each]  # which only the records can bear out
        self.topic = topic - stems(" ".join(names + self.glosses))
        self.known = [m for m in self.records if m.record in {e.record for e in memory.meant(m)}]
        self.unknown = [m for m in self.records if m.start not in {e.start for e in self.known}]
        familiar = memory.values + memory.recent_values
        self.given = [each for each in self.values if any(is_same(each, v) for v in familiar)]

    def correction(self) -> Line | None:
        """Where their own words settle it, or speak against it."""
        memory, topic = self.memory, self.topic
        if named := self._in_its_place():
            return Line("i_named", fact=named)
        if line := check_days(self.text, memory):
            return line
        for value in self.given[: len(self.given) == 1]:
            if line := check_figure(self.whole, value, memory, is_a_choice=False):
                return line
        if memory.is_a_repair and cues.WIDE.search(self.text) and not self.is_in_the_lead:
            return Line("yes_every_fault")
        asked = term_in(self.whole, memory)
        if asked and not (self.values or any(m.said in asked[1] for m in self.unknown)):
            return check_sense(*asked, memory)
        if _is_reversed(self.text, memory.wording):
            act = "to_be_clear" if memory.is_a_chat else "no_as_said"
            return Line(act, words=memory.gist(topic))
        if self.is_in_the_lead:
            return None
        if memory.is_overshot_by(self.text):
            return Line("not_all", words=memory.gist(topic))
        if own := self._rivals():
            if foreseen := memory.foreseen(self.text):
                return Line("i_said", words=restated(foreseen))
            clause = next((each for each in memory.clauses if own[0] in each), "")
            if not clause or (topic <= memory.words and not own[1:]):
                return Line("no_that", fact=listed(own))
            return Line(
                "no_as_said" if topic <= memory.words else "not_my_value", words=restated(clause)
            )
        return Line("to_be_clear", words=memory.gist(topic)) if self._may_be_astray else None

    def by_its_kind(self) -> Line | None:
        """To a reading that keeps something as it is, or narrows or widens the request."""
        memory, text = self.memory, self.whole
        if self.is_in_the_lead and not cues.AS_IT_IS.search(text):
            return None
        if exception := memory.exception_on(text):
            return Line("as_i_excepted", words=restated(exception))
        is_limiting, is_wide = cues.LIMITS.search(self.text), cues.WIDE.search(self.text)
        if is_limiting and not is_wide and cues.UNIVERSAL.search(memory.wording):
            limit = next(each for each in self.text.split(", ") if cues.LIMITS.search(each))
            is_another_limit = stems(limit) & memory.names or memory.foreign(memory.topic(limit))
            if is_another_limit and not cues.ONLY_TELLS.search(text):
                return Line("to_be_clear", words=memory.gist(self.topic))
        if cues.AS_IT_IS.search(text) and not is_limiting:
            return leave_be(self.text, memory)
        if cues.ONLY_TELLS.search(text):
            return Line("yes_only_the_answer" if memory.scene.is_question else "yes_once_done")
        is_said = self._is_a_paraphrase and not self.unknown
        is_exclusive = is_limiting and not (_NEGATED.search(text) or "the only" in text)
        if is_exclusive and memory.is_cut_short_by(text):
            return Line("all_of_it", words=memory.whole)
        if is_limiting:
            return Line("yes_if_enough")
        if _NEGATED.search(self.text) and not (is_said or self.records):
            is_an_extra = re.search(r"(?i)\bno |not an? |without|need", self.text)
            return Line("yes_if_enough" if is_an_extra else "if_usual")
        if re.search(r"\b(?:too|also|as well)\b", self.text) and not (self.given or is_said):
            is_own = self.topic and not memory.foreign(self.topic) and "one" not in self.text
            return None if is_own else Line("in_if")
        if is_wide and not (is_said or self.unknown):
            is_dated = any(each.kind == "date" for each in memory.values)
            is_beyond = self.values or (is_dated and re.search("when|date|time|period", text))
            is_more = names_a_change(" ".join(self._strange), self.states)
            return Line("if_usual" if is_beyond or is_more else "yes_all")
        return None

    def confirmation(self) -> list[Line]:
        memory, topic, unknown = self.memory, self.topic, self.unknown
        is_all_known = not (unknown or self.glosses) and len(self.given) == len(self.values)
        if memory.own_work and re.search(r"\bI(?:'ve)? (?:just )?[a-z]+\b|^[Tt]he ", self.text):
            return [Line("yes_if_that", words=memory.own_work)]
        if any(self._is_described(each) for each in unknown):
            return [Line("yes_if_so")]
        known = [m for m in self.known if not (unknown and self.message.text[m.end :][:1] == "'")]
        facts = [*{each.record: each.said for each in known}.values()]
        facts += [each.text for each in self.given if each.kind != "number"]
        # One strange word may describe a record, but in a restatement it may turn the sense.
        is_of_the_work = topic & memory.words or self.given
        turning = stems(" ".join(_TURNING.findall(self.text))) if is_of_the_work else set()
        rankings = re.findall(r"\b(?:most|least|fewest) (?!recent)\w+", self.text)
        is_turned = bool(memory.foreign(turning & topic))
        is_turned |= any(not ranks_alike(each, memory.wording) for each in rankings)
        is_dated = any(each.kind == "date" for each in self.given)
        is_close = len(memory.foreign(topic - IDLE)) < 2 + is_dated
        is_restated = self._is_a_paraphrase and cues.RESTATES.search(self.text)
        if is_restated and is_all_known and not is_turned:
            return [Line("yes")]
        if is_close and not is_turned and is_all_known and (facts or self.given):
            return [Line("yes_that", fact=facts[0]) if len(facts) == 1 else Line("yes")]
        if is_close and not is_turned and facts:
            return [Line("yes_that", fact=listed(facts)), Line("your_word")]
        if is_turned and (facts or self.given):
            return [Line("to_be_clear", words=memory.gist(stems(self.text)))]
        if self.is_in_the_lead:
            topic = stems(self.text) - OF_IDENTITY - memory.nouns
        elif " what you" in self.text:
            topic = stems(self.text) - OF_IDENTITY
        is_said = topic and (topic <= memory.words or self._is_a_paraphrase)
        if is_said and is_all_known and not (is_turned or cues.KEEPS_OUT.search(memory.wording)):
            return [Line("yes")]
        if said := in_their_words(self.question, self.message, memory):
            return said
        is_of_which = re.search(
            r"(?i)\b(?:(?:that|this|it|mean)(?:'s)?|^) ?the\b|\bwho you|mean \S+'s|\bthe one\b",
            self.question.text,
        )
        if unknown or (is_of_which and "take it" not in self.whole) or not (topic or self.values or "one" in self.text):
            return [Line("yes_if_so")]
        is_past = re.search(
            r"\b(?:has|have|had|was|were) (?:\w+ )?(?:\w+ed|been)\b", self.question.body
        )
        is_a_reading = _A_READING.search(self.whole) and not (self.is_in_the_lead or is_past)
        is_a_reading = is_a_reading or (
            topic & memory.words and self.values == self.given and not is_past
        )
        return [Line("if_usual" if is_a_reading else "cant_confirm")]

    @property
    def _strange(self) -> list[str]:
        """The words that it affirms, and that they never said."""
        foreign = self.memory.foreign(self.topic)
        return [w for w in re.findall("[a-z]+", _NEGATED.sub("", self.text)) if stems(w) & foreign]

    @property
    def _is_a_paraphrase(self) -> bool:
        """Whether it says a good part of the request back, and nothing else."""
        topic, memory = self.topic, self.memory
        is_own = len(topic & memory.words) > 1 and not memory.foreign(topic)
        is_limited = cues.LIMITS.search(self.text) or cues.KEEPS_OUT.search(memory.wording)
        return is_own and not is_limited

    def _is_described(self, mention: Mention) -> bool:
        """Whether the request speaks of such a record without naming it."""
        domain, name, _ = mention.record
        is_spoken_of = noun_pattern(self.states[domain].domain.tables[name]).search(
            self.memory.request
        )
        is_named = any(each.record[1] == name for each in self.memory.records)
        is_at_issue = name in self.kinds or (is_spoken_of and not self.kinds)
        return bool(is_at_issue) and not is_named

    def _in_its_place(self) -> str:
        """The record that they named, if the agent has only another of that kind.

        They cannot say that the other is wrong, since their request may lead to it.
        """
        if self.known and _AS_IT_STANDS.search(self.text):
            return ""  # it has the old value beside the record that is to change
        settled = {each.record[:2] for each in self.known}
        for mention in self.records if not cues.AS_IT_IS.search(self.text) else ():
            named = {each.said for each in self.memory.meant(mention)}
            if len(named) == 1 and mention.record[:2] not in settled:
                return named.pop()
        return ""

    def _rivals(self) -> list[str]:
        """The dates or amounts that they gave, if the agent has another in their place."""
        is_another = cues.TOTAL.search(self.text) or cues.AS_IT_IS.search(self.text)
        for value in self.values if not is_another else ():
            own = [each.text for each in self.memory.values if each.kind == value.kind]
            is_missed = sum(each.kind == value.kind for each in self.given) < len(own)
            if value.kind in ("money", "date") and value not in self.given and is_missed:
                return own
        return []

    @cached_property
    def _may_be_astray(self) -> bool:
        """Whether it has the request's names and values, but perhaps not in their places."""
        memory, affirmed = self.memory, _NEGATED.sub("", self.text)
        words = re.findall("[a-z]+", affirmed)
        kinds = {each.record[:2] for each in self.known}
        alike = {each.record for each in memory.records if each.record[:2] in kinds}
        is_part = self.topic and not alike <= {each.record for each in self.known}
        is_one_of_several = any(
            sum(v.kind == each.kind for v in memory.values)
            > sum(v.kind == each.kind for v in self.given)
            for each in self.given
            if each.kind != "number"
        )
        ruled_out = stems(" ".join(_NEGATED.findall(memory.wording)))
        wanted = stems(_NEGATED.sub("", memory.wording))
        denied = (each.partition(" ")[2] for each in _NEGATED.findall(self.whole))
        is_contrary = any(memory.is_their_work(e) and not stems(e) & ruled_out for e in denied)
        is_contrary &= not memory.foreign(memory.topic(affirmed) - memory.nouns - OF_IDENTITY)
        is_contrary |= bool(memory.topic(affirmed) & ruled_out - wanted) and affirmed == self.text
        deeds = " ".join(words if is_part else self._strange if self.known else ())
        if memory.scene.is_question:  # they have asked for no change at all
            deeds = affirmed.partition(" me to ")[2]
        return is_contrary or is_one_of_several or names_a_change(deeds, self.states)


def _is_reversed(text: str, request: str) -> bool:
    """Whether it has the request's own words the wrong way round."""
    for one, other in (*_OPPOSITES, *(pair[::-1] for pair in _OPPOSITES)):
        says, asked = cues.words(one).search, cues.words(other).search
        if says(text) and asked(request) and not (says(request) or asked(text)):
            return True
    for one, other in (*_POLES.items(), *(pair[::-1] for pair in _POLES.items())):
        for rest in re.findall(rf"\b{one} ((?:the )?\w+)", text):
            if f"{other} {rest}" in request and f"{one} {rest}" not in request:
                return True
    if ranks_alike(text, request) is False:
        return True
    way = _WAY.search(text)
    return bool(way and way[1] != way[2] and f"from {way[2]} to {way[1]}" in request)
