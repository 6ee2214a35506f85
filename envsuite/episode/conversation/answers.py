"""The values in a message that could answer the user's question.

The expected answer decides what kind of value to listen for, and never which one was meant.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from envsuite.actions.endings import has_label, read_ending
from envsuite.language.sql import quoted
from envsuite.tasks.answers import Answer

from . import cues
from .grammar import stems
from .messages import Message, Sentence, joined
from .records import Mention, States, outermost, query, texts_in
from .values import Value, is_same, listed, phrase, plain, values_in

_A_BARE_VALUE = 12  # words
_HALF_A_YEAR = 170  # days
_NO_WORK = re.compile(r"(?i)nothing (?:need\w+ )?to (?:be )?(?:do|done|changed?)\b")  # is no zero
_FIGURES = ("integer", "number", "money")
_OF_AN_ID = cues.words(r"ids?|numbers?(?! of)|reference|which")
_IT_IS = r"(?i)^\W*(?:(?:it|that)(?:'s| is| would be) )?"
_OF_AN_ANSWER = stems(
    "answer total sum comes altogether count figure number amount value result apologies correction"
    " meant mistake misspoke clear yes yep yeah nope none nothing nobody true false left found"
)
_OF_THE_TALK = re.compile(
    r"(?: \w+){0,2}? (question|quer|thing|point|note|caveat|clarification|remark|option|update"
    r"|check|reminder|correction|issue|problem|concern|way)(?:y|ies|s)?\b"
)
_ECHOES = cues.words(r"did|does|has|was|were|\w+n't|it is|i have|they (?:are|do)|^no(?=\W*$)")
_NO_COUNT = re.compile(r"(?i)\b(?:the \w+ #|(?:her|his|its|their|your) # \w|# (?:figure|total)\b)")
_A_FEW = 20  # an agent counts its own questions and steps with no more
_FORMS = {
    "integer": "just the number",
    "number": "just the number",
    "money": "just the amount",
    "text": "just that, exactly as your records have it",
    "boolean": "a yes or a no",
    "date": "the date, with the year",
    "datetime": "the date, with the year, and the time",
}


class Reading(NamedTuple):
    value: Any  # a tuple holds ways to read one bare reply, any of which may be the right one
    said: str

    def is_same(self, other: "Reading") -> bool:
        return self.said == other.said or self.value == other.value

    def given(self, answer: Answer | None, request: str) -> Any:
        """What goes to grading."""
        if not isinstance(self.value, tuple):
            return self.value
        right = (each for each in self.value if answer and answer.accepts(each, request))
        return next(right, self.value[0])


def _is_an_article(text: str, one: Value) -> bool:
    """As in "in one lot"."""
    return bool(re.search(r"\b(?:in|on|at|from) $", text[: one.start]))


def _is_called_a_total(text: str, value: Value) -> bool:
    before = re.split(r"[.;,(\n\d] ?(?=\D*$)", text[max(0, value.start - 80) : value.start])[-1]
    after = re.match(r"(?: \w+)? (?:in total|in all|altogether)", text[value.end :])
    is_denied = cues.NOT_IT.search(before)
    cue = cues.TOTAL.search(re.sub(r"in total:|in all:|altogether:", "", before))
    return bool(after or cue) and not is_denied


class Listener:
    def __init__(self, answer: Answer, request: str, states: States) -> None:
        self.answer, self.request, self.states = answer, plain(request), states
        self._topic = stems(self.request) - _OF_AN_ANSWER

    @property
    def form(self) -> str:
        """How the user asks for the answer when they have not caught it."""
        return "just the list" if self.answer.many else _FORMS[self.answer.kind]

    def readings(self, message: Message, *, asked: bool) -> list[Reading]:
        """One, if the message is clear. `asked` says that it replies to a request for the value."""
        stated = has_label(message.original) and read_ending(message.original).answer
        if isinstance(stated, str):
            message, asked = Message(stated, self.states), True
        found = self._in(message, message.statements, asked=asked)
        if self.answer.many:
            found = self._as_list(message, found, asked=asked)
        elif found[1:]:
            found = self._singled_out(message, asked=asked) or found
        elif found and not asked and self._is_by_the_way(message, found[0]):
            found = []
        most = _A_BARE_VALUE * (4 if self.answer.many else 1)
        is_bare = asked and message.statements and len(message.text.split()) <= most
        is_bare = is_bare and not (message.greets or message.stance or message.questions)
        if not found and is_bare and self.answer.kind == "text":
            bare = message.text if self.answer.many else message.statements[0].text
            bare = re.sub(_IT_IS.replace(r"\W*", ""), "", bare)
            return [Reading((bare, message.original), bare.rstrip("."))]
        return found

    def revised(self, earlier: Reading, message: Message) -> list[Reading]:
        """The answer after a later message, or each value that it may now be."""
        found = self.readings(message, asked=False)
        others = [each for each in found if not each.is_same(earlier)]
        if not others or (others != found and not cues.CORRECTS.search(message.text)):
            return [earlier]
        sentence, rest = self._context(message, others[0])
        is_a_figure = self.answer.kind != "boolean" and others[0].said != "none"
        is_corrected = cues.CORRECTS.search(sentence) and rest <= self._topic
        is_plain = is_corrected or (is_a_figure and not rest)
        is_denied = re.search(rf"(?i)\bnot {re.escape(earlier.said)}", message.text)
        if not found[1:] and (is_plain or is_denied):
            return others
        opening = cues.GREETING.match(sentence)
        is_polite = cues.FAREWELL.search(sentence, opening.end() if opening else 0)
        is_a_remark = is_polite or cues.GOODBYE.search(message.text) or not is_a_figure
        is_an_echo = self.answer.kind == "boolean" and _ECHOES.search(sentence)
        is_meant = not is_a_remark or rest & self._topic or is_an_echo
        return [earlier, *others] if is_meant else [earlier]

    def _context(self, message: Message, reading: Reading) -> tuple[str, set[str]]:
        """The sentence that gives a value, and the words in it that say what the value is of."""
        cue = phrase(reading.said)
        if isinstance(reading.value, bool):
            cue = cues.YES if reading.value else cues.NO
        elif reading.said == "none":
            cue = cues.NOTHING
        sentence = next((s.text for s in message.statements if cue.search(s.text)), message.text)
        return sentence, stems(phrase(reading.said).sub(" ", sentence)) - _OF_AN_ANSWER

    def _is_by_the_way(self, message: Message, reading: Reading) -> bool:
        """Whether a yes, a no or a small count is about something else than the request."""
        sentence, rest = self._context(message, reading)
        is_a_count = self.answer.kind in _FIGURES and reading.said.isalnum()
        is_everyday = self.answer.kind == "boolean" or (
            is_a_count and float(reading.value) <= _A_FEW
        )
        is_marked = cues.TOTAL.search(sentence) or "answer" in sentence.lower()
        return is_everyday and bool(rest) and not (is_marked or rest & self._topic)

    def _singled_out(self, message: Message, *, asked: bool) -> list[Reading]:
        """The one value in a sentence that says it is the answer, or opens a reply."""
        marked = [s for s in message.statements if re.search(r"(?i)\banswer|your question", s.text)]
        found = self._in(message, marked or message.statements[:asked], asked=asked)
        if len(found) == 1 or (found := self._totals(message, asked=asked)):
            return found
        found = self._in(message, marked or message.statements[:asked], asked=asked)
        if len(news := self._as_it_was(message) or self._beside_the_request(message)) == 1:
            return news
        # "12, of which 3 are late", and not "12 or 3" or "12, 3".
        aside = r"\.?(?: [a-z]+)?(?: \(| ?[—–-] |[,;] (?!or\b|and\b)[a-z])"
        opens = (e for e in found if re.match(_IT_IS + re.escape(e.said) + aside, message.text))
        return list(opens) if asked else []

    def _as_it_was(self, message: Message) -> list[Reading]:
        """Of an old value and a new one, the old, if that is what was asked for."""
        if not re.search(r"(?i)what was .* (?:before you|when we started)", self.request):
            return []
        found, text = self._in(message, message.statements, asked=False), message.text
        old = [e for e in found if re.search(rf"\b(?:was|were|from) \W?{re.escape(e.said)}", text)]
        is_new = r"\b(?:now|to|is|it's|I|I've) \W?{}"
        rest = (re.search(is_new.format(re.escape(e.said)), text) for e in found if e not in old)
        return old if all(rest) else []

    def _beside_the_request(self, message: Message) -> list[Reading]:
        """The figures that are stated, if every other one only repeats the request's own."""
        given = values_in(self.request)
        own = {v.text for v in message.values if any(is_same(v, each) for each in given)}
        found = self._in(message, message.statements, asked=False)
        news = [each for each in found if each.said not in own or message.text.count(each.said) > 1]
        if any(re.search(rf"\b(?:is|are) {re.escape(each)}", message.text) for each in own):
            return []
        stated = (
            rf"\b(?:is|are|now|still|at|to|on) {re.escape(each.said)}(?! or\b)" for each in news
        )
        is_stated = all(re.search(each, message.text) for each in stated)
        return news if self.answer.kind in (*_FIGURES, "date") and is_stated else []

    def _totals(self, message: Message, *, asked: bool) -> list[Reading]:
        """The figure that is called a total, where one was asked for or the others make it up."""
        stated = joined(message.statements)
        if self.answer.kind not in _FIGURES or cues.TAKES_AWAY.search(stated):
            return []
        text = message.text
        figures = [
            v
            for v in self._figures(message, asked)
            if not cues.NOT_IT.search(text[: v.start][-24:])
        ]
        called = [v for v in figures if _is_called_a_total(message.text, v)]
        whole = [
            v for v in figures if figures[2:] and 2 * v.meaning == sum(f.meaning for f in figures)
        ]
        is_wanted = cues.TOTAL.search(self.request)
        found = (called or whole) if is_wanted else [v for v in whole if v in called]
        if not found and whole[:1] == figures[:1] != []:  # "We charged $12: $9 and $3"
            is_explained = re.search(r"[:(—–]", text[whole[0].end : figures[1].start])
            lead = re.split(r"[.!\n] ?", text[: whole[0].start])[-1]
            found = whole if is_explained and stems(lead) & stems(self.request) else []
        is_hedged = any(re.match(r",? or\b", message.text[v.end :]) for v in figures)
        if len({value.meaning for value in found}) != 1 or is_hedged:
            return []
        return [Reading(f"{found[0].meaning.normalize():f}", found[0].text)]

    def _in(self, message: Message, sentences: Sequence[Sentence], *, asked: bool) -> list[Reading]:
        kind, text = self.answer.kind, message.text
        if kind == "boolean":
            stance = None if message.stalls else message.stance
            return [] if stance is None else [Reading(stance, "a yes" if stance else "a no")]
        if kind == "text":
            values = self._names(message)
        else:
            values = self._figures(message, asked) if kind in _FIGURES else self._days(message)
        found: dict[Any, Reading] = {}
        for value in values:
            is_denied = cues.NOT_IT.search(text[max(0, value.start - 24) : value.start])
            if any(each.holds(value) for each in sentences) and not is_denied:
                meaning = value.meaning
                given = meaning if isinstance(meaning, str) else f"{meaning.normalize():f}"
                found.setdefault(meaning, Reading(given, value.text))
        if kind in _FIGURES and not self.answer.many and self._says_none(sentences):
            found.setdefault(0, Reading("0", "none"))
        if kind == "text" and len(found) == 1 and not asked and len(text.split()) > 4:
            (only,) = found.values()
            if phrase(only.said).search(self.request):  # it may only repeat the question
                return []
        return list(found.values())

    def _says_none(self, sentences: Sequence[Sentence]) -> bool:
        for sentence in sentences:
            none = cues.NOTHING.search(sentence.text)
            if none and _NO_WORK.match(sentence.text, none.start()):
                continue
            if none and not cues.NOT_IT.search(sentence.text[: none.start()]):
                is_bare = stems(sentence.text) <= _OF_AN_ANSWER
                if is_bare or self._topic & stems(sentence.text[none.start() :][:40]):
                    return True
        return False

    def _figures(self, message: Message, asked: bool) -> list[Value]:
        kind, text = self.answer.kind, message.text
        wants_id = kind == "integer" and _OF_AN_ID.search(self.request)
        is_bare = asked and len(text.split()) < 4
        values = [
            value
            for value in (message.all_values if wants_id or is_bare else message.values)
            if value.kind in (("number",) if kind == "integer" else ("number", "money"))
            and (is_bare or not self._is_echo(text, value))
            and not self._counts_the_talk(text, value)
        ]
        if any(value.text[-1].isdigit() for value in values):  # beside which "one" seldom counts
            values = [v for v in values if v.text.lower() != "one" or not _is_an_article(text, v)]
        amounts = [v for v in values if v.kind == "money" or re.search(r"\.\d\d$", v.text)]
        return amounts if amounts and kind == "money" else values

    def _counts_the_talk(self, text: str, value: Value) -> bool:
        """As in "Two questions first", or else it counts nothing, as in "the current one"."""
        if value.text == "one" and _NO_COUNT.search(text[: value.start] + "#" + text[value.end :]):
            return True
        counted = _OF_THE_TALK.match(text, value.end)
        is_few = value.kind == "number" and value.meaning <= _A_FEW
        return bool(is_few and counted and counted[1] not in self.request.lower())

    def _is_echo(self, text: str, value: Value) -> bool:
        """Whether it is the request's own figure between the same words, or a quoted rule's."""
        line = text[text.rfind("\n", 0, value.start) + 1 : value.start]
        before, after = re.search(r"[A-Za-z]+ #?$", line), re.match(" [A-Za-z]+", text[value.end :])
        if before and line.count('"') % 2:
            return True
        return bool(before and after and before[0] + value.text + after[0] in self.request)

    def _days(self, message: Message) -> list[Value]:
        days = [value for value in message.values if value.kind == "date"]
        times = [value for value in message.values if value.kind == "time"]
        found = []
        for day in days:
            for meaning in sorted(filter(None, map(self._with_year, day.meaning))):
                if self.answer.kind == "date":
                    found.append(day._replace(meaning=meaning))
                    continue
                for time in (t for t in times if not days[1:] or 0 <= t.start - day.end <= 6):
                    moment, said = f"{meaning} {time.meaning}", f"{day.text} at {time.text}"
                    found.append(day._replace(meaning=moment, text=said))
        return found

    def _with_year(self, day: str) -> str:
        """A day with no year is the nearest one, unless the question is about another year."""
        if len(day) > len("MM-DD"):
            return day
        if self.answer.many:
            return ""
        today = date.fromisoformat(next(iter(self.states.values())).clock["now"][:10])
        if abs((date.fromisoformat(self.answer.value[:10]) - today).days) > _HALF_A_YEAR:
            return ""
        months = int(day[:2]) - today.month
        return f"{today.year + (months < -6) - (months > 6)}-{day}"

    def _names(self, message: Message) -> list[Value]:
        spans = [
            Mention(("", "", name), *match.span(), match[0])
            for name in set(self._namesakes(message.text))
            for match in phrase(name).finditer(message.text)
            if name[2:] or match[0] == name
        ]
        # Of two names for the same words, the one that is spelt so comes first.
        spans.sort(key=lambda each: (each.record[2] != each.said, each.record))
        kept = {each[1:3]: each for each in reversed(outermost(spans))}
        return [Value("text", each.record[2], *each[1:]) for each in reversed(kept.values())]

    def _namesakes(self, text: str) -> Iterator[str]:
        """The values in the text that belong to a column of the kind that the answer is from."""
        samples = self.answer.value[:1] if self.answer.many else [self.answer.value]
        tables = [(s, table) for s in self.states.values() for table in s.domain.tables.values()]
        for state, table in tables if samples else ():
            for column in (table.key, *table.columns.values()):
                if column.type.kind != "text" or column.hidden:
                    continue
                if samples[0] in column.type.choices:
                    yield from column.type.choices
                elif column in table.stored and not column.type.choices:
                    sql = f"SELECT 1 FROM {quoted(table.name)} WHERE {quoted(column.stored_as)} = ?"
                    if query(state, f"{sql} LIMIT 1", samples[0]):
                        yield from (name for _, name in texts_in(state, table, column, text))

    def _as_list(self, message: Message, items: list[Reading], *, asked: bool) -> list[Reading]:
        """A list is clear if its items stand together, with nothing said against any of them."""
        if not items:
            return [Reading([], "none")] if self._says_none(message.statements) else []
        about = [s for s in message.statements if any(each.said in s.text for each in items)]
        is_together = not about[1:] or all(sentence.text[0] in "-•" for sentence in about)
        is_echo = any(phrase(each.said).search(self.request) for each in items)
        if cues.UNDONE.search(joined(about)) or not (asked or (is_together and not is_echo)):
            return []
        values = [each.value for each in items]
        ways = (values, message.original) if asked else values  # the text keeps what repeats
        return [Reading(ways, listed([each.said for each in items]))]
