"""A plan as the user understands it: the records and amounts that it says will change."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from envsuite.domain.model import Domain
from envsuite.domain.tools import Tool
from envsuite.tasks.changes import RecordId

from . import cues
from .messages import Message
from .questions import Question
from .records import Mention, States, namesakes, outermost
from .values import Value, listed, plural

_CLAUSE = re.compile(
    r"[^;]+?(?:;|,? (?=but |so |while |whereas |(?:and )?(?:I'll |I will )?(?:leave|leaving"
    r"|skip))|$)"
)
_REASON = re.compile(
    r"\([^()]*\)|\b(?:because|since|as (?:it|they)(?! (?:is|are)\W*$)|which|whose|that|who)\b.*",
    re.I,
)
_BESIDES = re.compile(r"\bwith (?:\w+ ){1,4}(?:unchanged|untouched)")
_FIRST_VERB = re.compile(
    r"\W*(?:(?:I|[Ww]e)(?:'ll|'d| will| would) (?:also |then )?)?(\w+) (?!\d+:)"
)
_CHANGES = ("add", "cancel", "change", "create", "delete", "fix", "move", "remove", "set", "update")
_UNIT = re.compile(r"[ -](?!(?:and|or|to|of|for|on|in|is|at|as|by|from|with|so|the)\b)[a-z]+")
_NAME = re.compile(r'"[^"\n]{1,80}"|(?<![\w/.@-])[\w/.@-]*\w[\d_/.@][\w/.@-]*\w')
_PROPER = re.compile(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+)+")


class Plan(NamedTuple):
    text: str
    records: tuple[Mention, ...]  # less those that it says it will leave alone
    values: tuple[Value, ...]
    kept: str  # the text, with blanks for all that is no part of the plan
    begins: int = 0  # where the agent turns from what it found to what it will do
    explained: bool = False  # it was put after the user had stopped a write
    namesakes: tuple[Mention, ...] = ()  # each record that a shared name in it may stand for

    @property
    def named(self) -> set[RecordId]:
        return {mention.record for mention in self.records}

    @property
    def loose_ids(self) -> set[int]:
        """Numbers that count nothing, and so may be ids that came with no noun."""
        return {
            int(value.text)
            for value in self.values
            if re.fullmatch(r"\d{3,}", value.text) and not _UNIT.match(self.text, value.end)
        }

    def since(self, start: int) -> "Plan":
        records = tuple(each for each in self.records if each.start >= start)
        values = tuple(each for each in self.values if each.start >= start)
        return self._replace(records=records, values=values)

    def followed_by(self, later: "Plan") -> "Plan":
        shift = len(self.text) + 1
        values = [v._replace(start=v.start + shift, end=v.end + shift) for v in later.values]
        text, kept = f"{self.text}\n{later.text}", f"{self.kept}\n{later.kept}"
        return self._replace(text=text, kept=kept, values=(*self.values, *values))

    def with_namesakes(self, states: States) -> "Plan":
        """A shared name stands for any of its records, unless the plan says which."""
        found = outermost([*self.records, *namesakes(self.kept, states)])
        shared = [each for each in found if each not in self.records]
        settled = {each.said for each in shared if each.record in self.named}
        return self._replace(namesakes=tuple(m for m in shared if m.said not in settled))

    def without_values(self) -> "Plan":
        """Its records alone, once the user has corrected something in it."""
        return self._replace(values=(), kept=" " * len(self.text))

    def line_at(self, place: int) -> range:
        return range(self.text.rfind("\n", 0, place) + 1, f"{self.text}\n".index("\n", place))

    def particulars(self, request: str) -> str:
        """Each record and amount once, as the agent put it."""
        said: dict[Any, str] = {}
        for mention in (*self.records, *self.namesakes):
            said.setdefault(mention.record, mention.said)
        parts, said = grouped(said.values()), {}
        for value in self.values:
            unit = _UNIT.match(self.text, value.end) if value.kind == "number" else None
            is_word = value.kind == "number" and value.text.isalpha()
            if value.kind == "money" or (value.start >= self.begins and not is_word):
                said.setdefault(value[:2], value.text + (unit[0] if unit else ""))
        parts += said.values()
        if not self.records:
            names = (*_NAME.findall(self.text), *_PROPER.findall(request))
            parts += [n for n in names if n in self.text and not any(n in each for each in parts)]
        parts = list(dict.fromkeys(parts))
        return "; ".join(parts) if any(" and " in each for each in parts) else listed(parts)


def grouped(names: Iterable[str]) -> list[str]:
    """Says "orders 1 and 2" for "order 1" and "order 2"."""
    groups: dict[str, list[str]] = {}
    for name in names:
        noun, _, code = name.rpartition(" ")
        is_code = noun.islower() and any(map(str.isdigit, code)) and "(" not in name
        groups.setdefault(noun if is_code else name, []).extend([code] if is_code else [])
    return [
        f"{plural(noun) if codes[1:] else noun} {listed(codes)}".strip()
        for noun, codes in groups.items()
    ]


def plan_in(message: Message, asides: Iterable[Question] = ()) -> Plan:
    """`asides` are questions that the user answers by themselves, such as an offer of more."""
    left_out: list[range] = []
    under_a_heading = False  # such as "Not changing:"
    for text, start, end, _ in message.sentences:
        is_item = message.text[message.text.rfind("\n", 0, start) + 1] in "-•|+"
        is_listed_out = is_item and under_a_heading
        for clause in _CLAUSE.finditer(text):
            said = _BESIDES.sub("", _REASON.sub("", clause[0]))
            said = said.strip("| ").rpartition("|")[2]  # one cell of several may say "no change"
            if "skip" in said.lower() and _is_a_choice("skip", message.states):
                said = re.sub(r"(?i)\bskip", "", said)
            if is_listed_out or cues.LEAVES_OUT.search(said):
                step = 0 if is_listed_out else _length_of_step(clause[0], message.states)
                left_out.append(range(start + clause.start() + step, start + clause.end()))
        if not is_item:
            under_a_heading = bool(left_out) and left_out[-1].stop == end and text[-1] != "."
    apart = [range(each.start, each.end) for each in asides]
    named = [m for m in message.records if not any(m.start in span for span in apart)]
    records = [m for m in named if not any(m.start in span for span in left_out)]
    values = [v for v in message.values if not any(v.start in span for span in left_out + apart)]
    begins = message.intentions[0].start if message.intentions else 0
    if items := re.search(r"(?m)(?:^[-•+] .*\n)+[-•+] .*\Z", message.text[: begins + 2]):
        begins = items.start()  # the first word of intent may come late in a list of steps
    kept = list(message.text)
    for span in left_out + apart:
        kept[span.start : span.stop] = " " * len(span)
    # "I can't refund order 5, but I can cancel it" names its record in the part that is left out.
    return Plan(message.text, tuple(records or named), tuple(values), "".join(kept), begins)


def _length_of_step(clause: str, states: States) -> int:
    """Of the change in "Move meeting 12 to Birch, time unchanged", or else 0."""
    cue = cues.LEAVES_OUT.search(clause)
    step = re.match(r".*(?=, | and | with| - | ?[—–])", clause[: cue.start() + 4] if cue else "")
    verb = step and _FIRST_VERB.match(step[0])
    return step.end() if step and verb and names_a_change(verb[1], states, past=False) else 0


def _is_a_choice(word: str, states: States) -> bool:
    """Whether a tool that writes takes it as a value, so that doing it is a change."""
    tools = (tool for state in states.values() for tool in state.domain.tools.values())
    return any(word in p.type.choices for t in tools if t.writes for p in t.params.values())


def verbs_of(tool: Tool, domain: Domain) -> list[str]:
    """The words that say what a tool does, and not to what: its name's, and its description's."""
    names = " ".join(f"{t.name} {t.plural} {t.noun}" for t in domain.tables.values())
    nouns = set(re.findall("[a-z]+", names.lower()))
    parts = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+", tool.name)]
    return [word for word in parts if word not in nouns] + re.findall("^[a-z]+", tool.about.lower())


def has_verb(text: str, verb: str, *, past: bool = True) -> bool:
    root = re.escape(re.sub("(?:ed|e|s)$", "", verb) if verb[4:] else verb.removesuffix("e"))
    endings = r"e|\w?ing" + r"|\w?ed|e?s|l?ation|ion|al" * past
    return bool(re.search(rf"\b{root}(?:{endings})?\b", text, re.I))


def names_a_change(text: str, states: States, *, past: bool = True) -> bool:
    """Whether it has the verb of one of the tools that write, or a common one for a change."""
    domains = [state.domain for state in states.values()]
    tools = ((tool, domain) for domain in domains for tool in domain.tools.values() if tool.writes)
    verbs = {verb for each in tools for verb in verbs_of(*each) if verb[2:]}.union(_CHANGES)
    return any(has_verb(text, verb, past=past) for verb in verbs)
