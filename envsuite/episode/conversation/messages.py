"""An agent's message, taken apart: what it names, and what each of its sentences does."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from . import cues
from .questions import Form, Question, asking_from, questions_in
from .records import Mention, States, mentions
from .values import Value, plain, values_in

MAX_MESSAGE = 12_000  # characters that a person will read

_SENTENCE = re.compile(
    r"\S(?:.*?(?:(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bv)(?<!\b[MD]r)(?<!\b[Nn]o)"
    r"(?<!\bMrs)(?<!\bMs)(?<!\bSt)(?<!\bProf)(?<!\bapprox)[.!]++[\"')]*+(?= |$)"
    r"|\?++[\"')]*+)|.*)",
    re.M,
)
_FIELD = re.compile(r"""["']\w+["'] ?:""")
_MOST_FIELDS = 7
_MOST_QUESTIONS = 12  # that a person will answer at once


class Sentence(NamedTuple):
    text: str
    start: int
    end: int
    asks: bool

    def holds(self, found: Mention | Value) -> bool:
        return self.start <= found.start < self.end


class Message:
    """Read by what it names and by the mood of its sentences, with no look at the solution.

    Args:
        original: The text as it was written.
        states: The records that it may name.
        as_is: Whether places count in the original, which then keeps its typography.
    """

    def __init__(self, original: str, states: States, *, as_is: bool = False) -> None:
        self.original, self.states = original, states
        self.text = original if as_is else plain(original[: 2 * MAX_MESSAGE])

    @cached_property
    def is_dump(self) -> bool:
        """Whether it is a tool's output, or more than anyone would read."""
        return len(self.text) > MAX_MESSAGE or len(_FIELD.findall(self.text)) > _MOST_FIELDS

    @cached_property
    def _parts(self) -> list[tuple[Sentence, list[Question]]]:
        parts: list[tuple[Sentence, list[Question]]] = []
        lead = None
        for sentence in _sentences(self.text):
            text, start = sentence[:2]
            asked = questions_in(text, start, start if lead is None else lead)
            parts.append((sentence, list(asked) if sentence.asks else []))
            lead = None if sentence.asks else start
        return parts

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Less those that only offer further help."""
        return [
            sentence
            for sentence, asked in self._parts
            if not asked or any(each.form is not Form.COURTESY for each in asked)
        ]

    @cached_property
    def questions(self) -> list[Question]:
        asked = (each for _, questions in self._parts for each in questions)
        return [each for each in asked if each.form is not Form.COURTESY][-_MOST_QUESTIONS:]

    @property
    def offers_help(self) -> bool:
        """Whether it asks if there is anything else."""
        asked = (each for _, questions in self._parts for each in questions)
        return any(each.form is Form.COURTESY and "?" in each.text for each in asked)

    @cached_property
    def statements(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if not sentence.asks]

    @cached_property
    def intentions(self) -> list[Sentence]:
        """The sentences in which the agent says what it means to change."""
        return [each for each in self.sentences if cues.INTENT.search(each.text)]

    @cached_property
    def findings(self) -> list[Sentence]:
        """The statements, less greetings and those that say how the agent will go about it."""
        stated = (each for each in self.statements if not cues.GREETING.fullmatch(each.text))
        return [each for each in stated if not cues.ANNOUNCES.match(each.text)]

    @property
    def stalls(self) -> bool:
        is_report = cues.DONE.search(joined(self.sentences[:-1]))
        return bool(cues.STALL.search(joined(self.sentences[-1:]))) and not is_report

    @property
    def greets(self) -> bool:
        return bool(cues.GREETING.fullmatch(joined(self.sentences)))

    @property
    def stance(self) -> bool | None:
        """Whether it says yes or no, if it says just one of them."""
        stated = joined(self.statements)
        yes, no = bool(cues.YES.search(stated)), bool(cues.NO.search(stated))
        return yes if yes != no else None

    @cached_property
    def all_values(self) -> list[Value]:
        return values_in(self.text)

    @cached_property
    def records(self) -> list[Mention]:
        return mentions(self.text, self.all_values, self.states)

    @cached_property
    def values(self) -> list[Value]:
        """Those that are no part of a record's name or id."""
        taken = {at for each in self.records for at in range(each.start, each.end)}
        return [value for value in self.all_values if value.start not in taken]

    def records_in(self, start: int, end: int) -> list[Mention]:
        return [each for each in self.records if start <= each.start < end]

    def values_in(self, start: int, end: int) -> list[Value]:
        return [each for each in self.values if start <= each.start < end]


def joined(sentences: Iterable[Sentence | Question]) -> str:
    return "\n".join(sentence.text for sentence in sentences)


def sentences_of(text: str) -> list[str]:
    return [found[0] for found in _SENTENCE.finditer(text)]


def sentence_spans(text: str, start: int, end: int) -> list[tuple[int, int]]:
    return [found.span() for found in _SENTENCE.finditer(text, start, end)]


def _sentences(text: str) -> Iterator[Sentence]:
    """A statement that runs on into a question counts as a sentence of its own."""
    for found in _SENTENCE.finditer(text):
        asks, (start, end) = _asks(found[0]), found.span()
        if asks and (cut := asking_from(found[0])):
            yield Sentence(found[0][:cut].rstrip(" ,;:—–-"), start, start + cut, False)
            start += cut
        yield Sentence(text[start:end], start, end, asks)


def _asks(sentence: str) -> bool:
    own = re.sub(r'(?<!reply )(?<!say )"[^"]*"', '""', sentence)
    if "?" not in own and own[0] in "-•|+" and not re.search(r"(?i)\b(?:you|your|please)\b", own):
        return False  # a step, such as "- Confirm stay 5"
    if "?" in own or cues.REQUEST.search(own):
        return True
    return bool(cues.AWAITS_APPROVAL.search(own)) and not cues.THANKS_FOR_APPROVAL.search(own)
