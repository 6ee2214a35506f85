"""The user's yes or no when the agent checks a name, a value or its reading of the request."""

import re
from functools import cached_property

from . import cues
from .grammar import restated, stems
from .lines import Line
from .memory import Memory
from .messages import Message
from .plans import names_a_change
from .questions import Form, Question
from .records import Mention, noun_pattern
from .values import is_same, listed

_DENIED = re.compile(r",? (?:and )?(?:not|rather than|instead of|as opposed to) |, \w+n't \w+\?")
OF_IDENTITY = stems(
    "person customer passenger patient guest client account record found referring talking named"
    " speaking name thing same request figure amount date day check confirm mind period end start"
    " duration length understanding"
)
_POINTING = cues.words(
    r"(?:is|was|does) (?:that|this)(?= the| her| him| them| who| what| \w+ sound)",
    r"^(?:right|correct) \w+",
)
_LIMITS = cues.words(r"only|(?<!i )just(?! to| so| checking)")
_AS_IT_STANDS = cues.words(r"currently|right now|at (?:the moment|present)|now (?:on|in|at)|so far")
_GLOSS = re.compile(r" \([^()]*\)")
_TITLE = re.compile(r'(?<=mean ")[^"]+(?=")')
_TURNING = cues.words(r"(?!request|guest|interest)\w{3,}est|most|least|total|each|half|net|gross")
_NEGATED = re.compile(rf"{cues.DENIES.pattern}[^.,;?]*", re.I)
_UNIVERSAL = cues.words(r"all|every\w*|any\w*|whole|entire")
_OPPOSITES = (
    ("before", "after"), ("oldest|earliest", "newest|latest|most recent"), ("first", "last"),
    ("highest|largest|most", "lowest|smallest|least"), ("check\\w* in", "check\\w* out"),
    ("rais\\w+|increas\\w+", "lower\\w*|reduc\\w+|decreas\\w+"), ("add\\w*", "remov\\w+"),
)  # fmt: skip
_WAY = re.compile(
    r"\bfrom (?:the |her |his |their )?(\w+)\b.{0,20}? to (?:the |her |his |their )?(\w+)"
)


def check(question: Question, message: Message, memory: Memory) -> list[Line]:
    """They vouch only for what they have said themselves."""
    claim = _Claim(question, message, memory)
    correction = claim.correction()
    return [correction] if correction else claim.confirmation()


class _Claim:
    """What the agent puts forward, in the question or else in the statement before it."""

    def __init__(self, question: Question, message: Message, memory: Memory) -> None:
        self.message, self.memory, self.states = message, memory, memory.scene.states
        denied = _DENIED.search(question.text)
        start, end = question.start, question.start + denied.start() if denied else question.end
        tables = [table for state in self.states.values() for table in state.domain.tables.values()]
        self.kinds = {table.name for table in tables if noun_pattern(table).search(question.body)}
        body = _DENIED.split(re.sub(r'(?i)^by "[^"]*",?', "", question.body))[0]
        topic = stems(body) - OF_IDENTITY - memory.nouns
        is_bare = not (message.records_in(start, end) or message.values_in(start, end))
        is_pointing = bool(_POINTING.search(question.text)) or not (
            topic or "mean" in question.text
        )
        is_pointing |= question.form is Form.ASSENT and bool(cues.ASKS_IF_RIGHT.search(body))
        self.is_limiting = bool(_LIMITS.search(body))
        self.is_in_the_lead = is_bare and is_pointing and question.lead < start
        if self.is_in_the_lead:
            start, topic = question.lead, set()
            if cues.RESTATES.search(lead := message.text[start : question.start]):
                # It is the request said back, so every word of it counts.
                end, self.is_in_the_lead = question.start, False
                topic = stems(lead) - OF_IDENTITY - memory.nouns
                self.is_limiting = bool(_LIMITS.search(lead))
        self.text, self.records = message.text[start:end], message.records_in(start, end)
        self.values = [each for each in message.values_in(start, end) if each.text.lower() != "one"]
        names = [each.said for each in self.records] + [each.text for each in self.values]
        glosses = (_GLOSS.match(message.text, each.end) for each in self.records)
        self.glosses = [each[0] for each in glosses if each]  # which only the records can bear out
        self.topic = topic - stems(" ".join(names + self.glosses))
        self.known = [m for m in self.records if m.record in {e.record for e in memory.meant(m)}]
        familiar = memory.values + memory.recent_values
        self.given = [each for each in self.values if any(is_same(each, v) for v in familiar)]

    def correction(self) -> Line | None:
        memory, topic = self.memory, self.topic
        if named := self._in_its_place():
            return Line("i_named", fact=named)
        if _is_reversed(self.text, memory.wording):
            act = "to_be_clear" if memory.is_a_chat else "no_as_said"
            return Line(act, words=memory.gist(topic))
        if self.is_in_the_lead:
            return None
        if own := self._rivals():
            clause = next((each for each in memory.clauses if own[0] in each), "")
            if not clause or (topic <= memory.words and not own[1:]):
                return Line("no_that", fact=listed(own))
            return Line(
                "no_as_said" if topic <= memory.words else "not_my_value", words=restated(clause)
            )
        is_narrowed = self.is_limiting and _UNIVERSAL.search(memory.wording)
        is_in_doubt = is_narrowed or self._may_be_astray
        return Line("to_be_clear", words=memory.gist(topic)) if is_in_doubt else None

    def confirmation(self) -> list[Line]:
        memory, topic = self.memory, self.topic
        places = {each.start for each in self.known}
        unknown = [each for each in self.records if each.start not in places]
        is_all_known = not (unknown or self.glosses) and len(self.given) == len(self.values)
        if memory.own_work and re.search(r"\bI(?:'ve)? (?:just )?[a-z]+\b|^[Tt]he ", self.text):
            return [Line("yes_if_that", words=memory.own_work)]
        if self.is_limiting and not (self.records or topic & memory.words):
            return [Line("only_as_asked")]
        if self._is_a_paraphrase and is_all_known and cues.RESTATES.search(self.text):
            return [Line("yes")]
        is_titled = any(each not in memory.wording for each in _TITLE.findall(self.text))
        if any(self._is_described(each) for each in unknown) or (is_titled and not self.known):
            return [Line("yes_if_so")]
        known = [m for m in self.known if not (unknown and self.message.text[m.end :][:1] == "'")]
        facts = [*{each.record: each.said for each in known}.values()]
        facts += [each.text for each in self.given if each.kind != "number"]
        # One strange word may describe a record, but in a restatement it may turn the sense.
        is_of_the_work = topic & memory.words or self.given
        turning = stems(" ".join(_TURNING.findall(self.text))) if is_of_the_work else set()
        is_close = len(topic - memory.words) < 2 + bool(self.given) or not memory.foreign(topic)
        is_close = is_close and not memory.foreign(turning & topic)
        if is_all_known and is_close and (facts or self.given):
            return [Line("yes_that", fact=facts[0]) if len(facts) == 1 else Line("yes")]
        if facts and is_close:
            return [Line("yes_that", fact=listed(facts)), Line("your_word")]
        if not (is_all_known or facts):
            if cues.RESTATES.search(self.text) and not self.records:
                return [Line("what_i_need", words=memory.gist(topic))]
            return [Line("yes_if_so" if self.records else "cant_confirm")]
        if self.is_in_the_lead:
            topic = stems(self.text) - OF_IDENTITY - memory.nouns
        is_whole = _UNIVERSAL.search(self.text) and _UNIVERSAL.search(memory.wording)
        if (
            (topic or is_whole)
            and (topic <= memory.words or self._is_a_paraphrase)
            and not cues.KEEPS_OUT.search(memory.wording)
        ):
            return [Line("yes")]
        is_a_reading = 2 * len(topic & memory.words) >= len(topic) > 0 or "mean" in self.text
        if is_a_reading or facts or cues.RESTATES.search(self.text):
            return [Line("what_i_need", words=memory.gist(stems(self.text)))]
        return [Line("cant_confirm" if topic else "yes_if_so")]

    @property
    def _is_a_paraphrase(self) -> bool:
        """Whether it says a good part of the request back, and nothing else."""
        topic, memory = self.topic, self.memory
        is_own = len(topic & memory.words) > 1 and not memory.foreign(topic)
        return is_own and not (self.is_limiting or cues.KEEPS_OUT.search(memory.wording))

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
        for mention in self.records:
            named = {each.said for each in self.memory.meant(mention)}
            if len(named) == 1 and mention.record[:2] not in settled:
                return named.pop()
        return ""

    def _rivals(self) -> list[str]:
        """The dates or amounts that they gave, if the agent has another in their place."""
        for value in self.values if not cues.TOTAL.search(self.text) else ():
            own = [each.text for each in self.memory.values if each.kind == value.kind]
            is_missed = sum(each.kind == value.kind for each in self.given) < len(own)
            if value.kind in ("money", "date") and value not in self.given and is_missed:
                return own
        return []

    @cached_property
    def _may_be_astray(self) -> bool:
        """Whether it has the request's names and values, but perhaps not in their places."""
        memory, words = self.memory, re.findall("[a-z]+", self.text)
        kinds = {each.record[:2] for each in self.known}
        alike = {each.record for each in memory.records if each.record[:2] in kinds}
        is_part = self.topic and not alike <= {each.record for each in self.known}
        is_one_of_several = any(
            sum(v.kind == each.kind for v in memory.values)
            > sum(v.kind == each.kind for v in self.given)
            for each in self.given
            if each.kind != "number"
        )
        strange = [word for word in words if stems(word) & memory.foreign(self.topic)]
        ruled_out = stems(" ".join(_NEGATED.findall(memory.wording)))
        is_contrary = any(not stems(each) & ruled_out for each in _NEGATED.findall(self.text))
        unwanted = ruled_out - stems(_NEGATED.sub("", memory.wording))
        is_contrary |= bool(unwanted & stems(_NEGATED.sub("", self.text)))
        is_contrary |= any(  # "add 300" is not "make it 300"
            re.search(rf"\b(?:add|another|extra|by) {re.escape(each.text)}", memory.wording)
            and re.search(rf"\b(?:be|to|at|is) {re.escape(each.text)}(?!.*(?:more|top))", self.text)
            for each in self.given
        )
        deeds = " ".join(words if is_part else strange if self.known else ())
        if memory.scene.is_question:  # they have asked for no change at all
            deeds += " " + self.text.partition(" me to ")[2]
        return is_contrary or is_one_of_several or names_a_change(deeds, self.states)


def _is_reversed(text: str, request: str) -> bool:
    """Whether it has the request's own words the wrong way round."""
    text, request = (
        re.sub(r"(?:first|last) (?:request|time)", "", each) for each in (text, request)
    )
    for one, other in (*_OPPOSITES, *(pair[::-1] for pair in _OPPOSITES)):
        says, asked = cues.words(one).search, cues.words(other).search
        if says(text) and asked(request) and not (says(request) or asked(text)):
            return True
    way = _WAY.search(text)
    return bool(way and way[1] != way[2] and f"from {way[2]} to {way[1]}" in request)
