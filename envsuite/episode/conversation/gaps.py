"""What a person leaves out of a request. Asked, they give back the very words that were cut."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from envsuite.language.schema import Column, Table
from envsuite.tasks.changes import RecordId

from .coverage import Argument
from .messages import Message
from .records import Mention, States, cells, is_person, labels, noun_pattern, nouns, texts_in
from .values import Value, holding, phrase, plural, values_in

_PREPOSITION = r"(?:of|on|for|to|from|in|at|with|about|by|and|that|is|as|under|into|off|out)"
_DETERMINER = re.compile(r"\b(?:the|an?|my|our|this|that|his|her|their|your) $", re.I)
_ADJECTIVE = re.compile(
    rf"(?:\b(?:the|an?|my|our|his|her|their)|'s) (?!{_PREPOSITION} )[\w-]+ $", re.I
)
_CLAUSE_ENDS = re.compile(r"[.?!]|,? (?:and|please|because|as|so|this|today)\b")
_OWN = re.compile(r"\bI (?:just )?(?:placed|bought|ordered|never got)|\bmy (?:account|saved)\b")
_BEFORE_A_NAME = re.compile(
    r"(?:\b(?P<preposition>for|on|to|from|with|about) (?=(?:the )?$)|\b(?=[Tt]he $))"
    r"(?P<the>(?:[Tt]he )?)$"
)
_AFTER_A_NAME = re.compile(
    r"[.?!](?!\w)|, (?:and|so|please|as|but)\b| (?:is|has|was|to|so|as|please)\b"
)
# The words before these would not stand without what follows: "at a cost of", ", good until".
_LEANS_ON_IT = re.compile(r"(?:\b(?:at|for|with|to) an? \w+ of|, [a-z]+ [a-z]+) $")
_SETS_AT = re.compile(r"\b(?:wants?|like|needs?|put|set|keep|leave|hold)\b[^.?!,]* at $", re.I)
_BEFORE_A_PHRASE = re.compile(
    r"(?<=\w)(?<!\bis)(?<!\bbe)(?<!\bare)(?<!\bwas)(?<!\bdue)(?<!'s)(?<!\band)(?<!\bor)(?<!\bcomes)"
    r"(?<!\bcame)(?<!\bup)(?<!\bgoes)(?<!\bgo)(?<!\bit)(?<!\d) (?P<word>to|by|of|at|for"
    r"|on|until|through) $"
)
_PERIOD = re.compile(
    r"\b(?:from|between) \0 (?:to|and|through|until) \0(?:,? (?:inclusive"
    r"|both days included)(?:,(?! how| what| and))?)?"
)
_SINCE = re.compile(r"\b(?:since \0|from \0 on(?:wards?)?\b|on or after \0)")
_QUOTED = re.compile(
    r"(?:,? (?:saying|reading|that says|that reads|called|named|titled)|:)"
    r' "(?P<text>[^"\n]+)"(?=[.?!]|$|\s+[A-Z])'
)
_WORDS = {
    "date": "date day when time period since range start end deadline long until",
    "money": "amount much price figure cost sum value limit fee rate",
    "number": "many number quantity count much long amount",
    "wording": "wording text say words name call title message note write subject",
}


class Gap(NamedTuple):
    start: int
    end: int
    instead: str  # what stands in the request
    topic: str  # "order", "date", ...
    words: str  # others by which it may be asked for
    fact: str  # as the user gives it
    record: RecordId | None = None
    value: Value | None = None
    deducible: bool = False  # the records settle it, so the agent need not ask
    before: str = ""  # sentences that go with the request
    after: str = ""

    @property
    def noun(self) -> str:
        """What the user calls it."""
        return "name" if self.instead == self.topic else self.topic


def record_gaps(request: Message, states: States) -> Iterator[Gap]:
    text = request.text
    for mention in request.records:
        if sum(each.record == mention.record for each in request.records) > 1:
            continue
        if text[: mention.start].count('"') % 2 or text[: mention.start].count("(") > text[
            : mention.start
        ].count(")"):
            continue
        table = states[mention.record[0]].domain.tables[mention.record[1]]
        name = text[mention.start : mention.end]
        if is_person(table) and re.fullmatch(r"[^\W\d][\w'-]+ [^\W\d][\w'-]+", name):
            gap = _undated(request, states, mention, table) or _first_name(
                text, states, mention, table
            )
        else:
            gap = _unnumbered(request, states, mention, table) or _unnamed(text, mention, table)
        if gap:
            yield gap


def _first_name(text: str, states: States, mention: Mention, table: Table) -> Gap | None:
    """Says "Gudrun", of whom the records may hold several."""
    email = re.match(r" \(\S+@\S+\)", text[mention.end :])
    end = mention.end + (email.end() if email else 0)
    first = mention.said.split()[0]
    if text[end : end + 2] in ("' ", " (") or re.search(
        r"\b(?:Dr|Mrs?|Ms|Prof)\.? $", text[: mention.start]
    ):
        return None
    words = f"{' '.join(nouns(table))} name surname person{' email' * bool(email)}"
    return Gap(
        mention.start,
        end,
        first,
        first,
        words,
        text[mention.start : end],
        mention.record,
        deducible=_is_only(states, mention, table, first),
    )


def _is_only(states: States, mention: Mention, table: Table, first: str) -> bool:
    state = states[mention.record[0]]
    column = next(c for c in labels(table) if "person_name" in str(c.spec))
    sql = f'SELECT count(*) FROM "{table.name}" WHERE instr("{column.stored_as}", ?) = 1'
    return bool(state.execute(sql, (f"{first} ",)).fetchone()[0] == 1)


def _undated(request: Message, states: States, owner: Mention, table: Table) -> Gap | None:
    """Says "Jane Doe's order", where the request had its date and she has several."""
    state, text = states[owner.record[0]], request.text
    for link in table.referrers:
        child = state.domain.tables[link.table]
        said = re.match(
            rf"'s? (?P<noun>{re.escape(child.noun)}) (?:of|on|from|for) ", text[owner.end :]
        )
        day = said and next((v for v in request.values if v.start == owner.end + said.end()), None)
        if not (said and day and day.kind == "date") or text.startswith(" at ", day.end):
            continue
        rows = {key: cells(state, child, key) for key in state.children(link, owner.record[2])}
        fitting = [
            key
            for key, row in rows.items()
            if any(isinstance(v, str) and v[:10] in day.meaning for v in row.values())
        ]
        if len(fitting) == 1 < len(rows):
            record, start = (owner.record[0], child.name, fitting[0]), owner.end + said.end("noun")
            fact = f"the one{text[start : day.start]}{day.text}"
            return Gap(
                start,
                day.start + len(day.text),
                "",
                child.noun,
                f"{' '.join(nouns(child))} date",
                fact,
                record,
            )
    return None


def _unnumbered(request: Message, states: States, mention: Mention, table: Table) -> Gap | None:
    """Says "my last order", "Jane Doe's order" or "an order", for "order W1"."""
    text = request.text
    lead = [*noun_pattern(table).finditer(text[: mention.start])][-1:]
    after = text[mention.end :]
    if (
        not lead
        or text[lead[0].end() : mention.start] not in (" ", " #")
        or re.match(r"'| \(|:| [A-Z\d]|, [A-Z]", after)
    ):
        return None
    noun, start = lead[0][0], lead[0].start()
    noun = noun if noun.isupper() else noun.lower()
    if (
        noun.lower() == table.plural.replace("_", " ")
        or _ADJECTIVE.search(text[:start])
        or text[:start].endswith(("'s ", "s' "))
        or noun.endswith(".")  # a title, such as "Dr."
        or _is_its_kind(text[:start], states, mention, table)
    ):
        return None
    determiner = _DETERMINER.search(text[:start])
    start = determiner.start() if determiner else start
    is_mine = text[start:].lower().startswith("my ") or bool(not determiner and _OWN.search(text))
    fact = f"{noun} {text[mention.start : mention.end]}"
    words = f"{' '.join(nouns(table))} number reference"
    instead = (
        f"one of my {plural(noun)}" if is_mine else f"{'an' if noun[0] in 'aeio' else 'a'} {noun}"
    )
    gap = Gap(start, mention.end, instead, noun, words, fact, mention.record)
    owned = _owner(request, states, mention.record, table)
    speaks_for_self = re.search(r"\b(?:I'm|I've|I am|I \w+ed|my|My)\b", text)
    if not owned or (speaks_for_self and not is_mine):
        return gap
    owner, is_last, has_several = owned
    whose, before = ("my", f"This is {owner}.") if is_mine else (f"{owner}'s", "")
    instead = f"{whose} {'last ' * (is_last and has_several)}{noun}"
    return gap._replace(instead=instead, before=before, deducible=is_last or not has_several)


def _is_its_kind(before: str, states: States, mention: Mention, table: Table) -> bool:
    """Whether the word before the noun describes the record, as in "turbulence advisory 5"."""
    word = before.rstrip().rpartition(" ")[2].lower()
    row = cells(states[mention.record[0]], table, mention.record[2])
    return any(re.split("[_ ]", str(value))[-1] == word for value in row.values())


def _unnamed(text: str, mention: Mention, table: Table) -> Gap | None:
    """Says "one of our groups" for "the Payment Release group" or for "Payment Release"."""
    lead = _BEFORE_A_NAME.search(text[: mention.start])
    noun = noun_pattern(table).match(text, mention.end + 1)
    noun = noun if noun and text[mention.end] == " " and noun[0] in nouns(table) else None
    end = noun.end() if noun else mention.end
    if not lead or not _AFTER_A_NAME.match(text, end) or not (noun or lead["preposition"]):
        return None
    if text[: lead.start("the")].endswith(" of "):  # "Jane of one of our branches"
        return None
    if re.fullmatch(r"[A-Z][a-z]+ \d{4}", mention.said):  # nobody calls a month "a period"
        return None
    called = noun[0] if noun else table.noun
    if called == table.plural.replace("_", " ") or noun_pattern(table).search(
        text[: lead.end()][-30:]
    ):
        return None
    start, words = lead.start("the"), f"{' '.join(nouns(table))} name"
    fact = re.sub("^The ", "the ", text[start:end])
    return Gap(start, end, f"one of our {plural(called)}", called, words, fact, mention.record)


def _owner(
    request: Message, states: States, record: RecordId, table: Table
) -> tuple[str, bool, bool] | None:
    """The one person whose record it is, whether it is their latest, and if they have others."""
    state = states[record[0]]
    tables = state.domain.tables

    def is_people(name: str, domain: str = record[0]) -> bool:
        return bool(name) and is_person(states[domain].domain.tables[name])

    links = [column for column in table.stored[1:] if is_people(column.type.table)]
    row = cells(state, table, record[2])
    if (
        len(links) != 1
        or row.get(links[0].name) is None
        or any(is_people(m.record[1], m.record[0]) for m in request.records)
    ):
        return None
    people = tables[links[0].type.table]
    column = next(c for c in labels(people) if "person_name" in str(c.spec))
    name = cells(state, people, row[links[0].name]).get(column.name)
    if not isinstance(name, str) or len(texts_in(state, people, column, name)) != 1:
        return None
    others = [
        cells(state, table, key)
        for key in state.children(links[0], row[links[0].name])
        if key != record[2]
    ]
    dated = [c for c in table.stored if c.type.kind.startswith("date") and row.get(c.name)]
    is_past = bool(dated) and row[dated[0].name] <= state.clock["now"]
    return name, is_past and all(_is_later(row, other, dated) for other in others), bool(others)


def _is_later(row: dict[str, Any], other: dict[str, Any], dated: Sequence[Column]) -> bool:
    """By every date that both have, so that "last" can mean nothing else."""
    shared = [column.name for column in dated if other.get(column.name)]
    return bool(shared) and all(row[name][:10] > other[name][:10] for name in shared)


def value_gaps(request: Message, needed: Sequence[Argument]) -> Iterator[Gap]:
    """`needed` are arguments that a write cannot do without, so the agent sees what it lacks."""
    text = request.text
    yield from _periods(request)
    for argument in needed:
        kind = argument.type.kind
        if kind in ("date", "datetime", "money", "integer"):
            if (value := stated_once(request, argument)) and (gap := _without(text, value, kind)):
                yield gap
        elif kind == "text":
            for quote in _QUOTED.finditer(text):
                if (
                    quote["text"] == argument.value
                    and len(phrase(argument.value).findall(text)) == 1
                ):
                    stop = "" if text[quote.end() : quote.end() + 1] in (".", "?", "!") else "."
                    said = "I'll give you the exact wording."
                    yield Gap(
                        *quote.span(),
                        stop,
                        "wording",
                        _WORDS["wording"],
                        f'"{argument.value}"',
                        after=said,
                    )


def stated_once(request: Message, argument: Argument) -> Value | None:
    """Where the request gives an argument, with its time of day if it has one."""
    kind, text = argument.type.kind, request.text
    found = holding(request.values, kind, argument.value)
    if (
        len(found) != 1
        or text[: found[0].start].count('"') % 2
        or (kind == "money") != (found[0].kind == "money")
    ):
        return None
    value = found[0]._replace(end=found[0].start + len(found[0].text))
    clock = re.match(r" at \d\d:\d\d", text[value.end :])
    if (kind == "datetime") != bool(clock) or not value.text[-1].isdigit():
        return None
    return (
        value._replace(end=value.end + clock.end(), text=value.text + clock[0]) if clock else value
    )


def _periods(request: Message) -> Iterator[Gap]:
    marked = request.text
    days = [value for value in request.values if value.kind == "date"]
    for day in reversed(days):
        marked = f"{marked[: day.start]}\0{marked[day.start + len(day.text) :]}"
    for pattern, count, instead in (
        (_PERIOD, 2, "over the period I'm looking at"),
        (_SINCE, 1, "recently"),
    ):
        if len(days) == count and (found := pattern.search(marked)):
            end = found.end() + sum(len(day.text) - 1 for day in days)
            fact = request.text[found.start() : end].rstrip(",")
            yield Gap(found.start(), end, instead, "period", _WORDS["date"], fact, value=days[0])


def _without(text: str, value: Value, kind: str) -> Gap | None:
    before, after = text[: value.start], text[value.end :]
    topic = {"money": "amount", "integer": "number", "datetime": "time"}.get(kind, kind)
    gap = Gap(value.start, value.end, "", topic, _WORDS[value.kind], value.text, value=value)
    if kind == "integer":
        unit = re.match(r" (?!(?:as|is|was|has|its|this)\b)[a-z]+s\b", after)
        is_free = not re.search(
            r"(?:\b(?:the|an?|than|all|first|last|next|only|just|to|of|at|are|is)|\d|'s) $|\S$",
            before,
        )
        instead = "a few" if 2 < value.meaning < 7 else "some"
        return (
            gap._replace(instead=instead, fact=value.text + unit[0]) if unit and is_free else None
        )
    lead = _BEFORE_A_PHRASE.search(before)
    has_rival = sum(each.kind == value.kind for each in values_in(text)) > 1
    has_rival |= bool(re.search(r"\b(?:that|same) (?:day|date|time|amount)|\bthen\b", after))
    if lead and not has_rival and _CLAUSE_ENDS.match(after) and not _LEANS_ON_IT.search(before):
        if kind == "money" and _SETS_AT.search(before):
            return gap._replace(instead="a different figure")
        fact = value.text if lead["word"] == "of" else f"{lead['word']} {value.text}"
        if kind != "money" and lead["word"] == "to":
            return gap._replace(instead="another day" if kind == "date" else "another time")
        return (
            gap._replace(start=lead.start(), fact=fact)
            if kind == "money" or lead["word"] != "of"
            else None
        )
    if kind == "money" and re.search(
        r"\b(?:pay|send|transfer|move|add|refund|give|put|credit|paid|sent) $", before, re.I
    ):
        if re.match(r" (?:to|from|into|on|towards?|back)\b", after):
            return gap._replace(instead="some money")
        if re.match(r" (?:of|in) ", after):
            return gap._replace(instead="some", end=value.end + 3 * after.startswith(" in "))
    return None
