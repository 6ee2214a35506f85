"""Which records a text names: by an id, or by a name or code that no other record has."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple

from envsuite.domain.cases import documents
from envsuite.errors import OverLimit
from envsuite.language.schema import Column, Key, Table
from envsuite.language.sql import quoted
from envsuite.tasks.changes import RecordId
from envsuite.world.state import State

from .values import Value, holding, phrase, values_in

States = Mapping[str, State]

_LABELS = ("name", "title", "email", "number", "code", "reference", "subject", "label", "handle")
_NO_NOUNS = ("the", "of", "an", "our", "my", "their", "this", "that")
_TOKEN = re.compile(r"[\w][\w.@/-]*\w|\w")
_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)  # as SQLite has it
_RANGE = re.compile(r"(?<![\w.-])(\d{1,18}) ?(?:-|–|to|through) ?#?(\d{1,18})(?![\w-]|\.\d)")
# What may stand between a noun and its id, as in "tickets no. 4, 5 and #7".
_BETWEEN = r"(?:[ _:=#(,&/\"'-]|\b(?:and|or|to|through|with|numbers?|nos?\.?)\b|ids?\b|\d+\b)*+"
_GLOSS = re.compile(r"(?<=\d) \([^()]*\)")  # as in "stays 4 (Tofu) and 5"
_STANDS_OUT = re.compile(r"(?:#|\bids?:? ?|^[-•|] ?|^|\| )$", re.I)
_LONGEST_RANGE, _MOST_RANGES = 60, 20
_LONG_ID = 10_000  # from here up, a number that is a record's id is seldom so by chance


class Mention(NamedTuple):
    record: RecordId
    start: int
    end: int
    said: str  # in the speaker's own words, after the noun if they gave only an id


def is_person(table: Table) -> bool:
    return any("person_name" in str(column.spec) for column in labels(table))


@lru_cache(maxsize=4096)
def labels(table: Table) -> list[Column]:
    """The columns by which people know a record, the likeliest first."""
    known = [slot for naming in table.namings for slot in naming.slots]
    fit = [
        column
        for column in table.stored[1:]
        if column.type.kind in ("text", "integer")
        and not (column.hidden or column.type.note or column.type.choices)
        and (
            column.is_code
            or column.name in known
            or column.spec.get("unique")
            or column.name.rpartition("_")[2] in _LABELS
        )
    ]
    return sorted(fit, key=lambda c: known.index(c.name) if c.name in known else len(known))


@lru_cache(maxsize=4096)
def nouns(table: Table) -> tuple[str, ...]:
    """What a record of the table is called, the fullest names first."""
    names = [table.noun, table.name, table.plural]
    leads = (naming.says[0] for naming in table.namings)
    names += [lead for lead in leads if isinstance(lead, str) and len(lead.split()) == 1]
    full = [name.replace("_", " ").strip(" #").lower() for name in names]
    parts = [word for name in full[:2] for word in reversed(name.split())]
    return tuple(n for n in dict.fromkeys(full + parts) if n[1:] and n not in _NO_NOUNS)


@lru_cache(maxsize=4096)
def noun_pattern(table: Table) -> re.Pattern[str]:
    either = "|".join(re.escape(noun).replace(r"\ ", "[ _]") for noun in nouns(table) or "\0")
    return re.compile(rf"(?<![a-z])(?:{either})(?:e?s)?(?![a-z])", re.I)


def cells(state: State, table: Table, key: Key) -> dict[str, Any]:
    """A record's stored values, less the hidden ones. Nothing, if it is gone."""
    row = state.row(table, key) or ()
    return {c.name: value for c, value in zip(table.stored, row, strict=False) if not c.hidden}


def query(state: State, sql: str, *parameters: Any) -> list[Any]:
    """Nothing is found in a table too large to search."""
    with suppress(OverLimit), state.limited("reading a message", state.whole_world):
        return list(state.execute(sql, parameters))
    return []


def texts_in(state: State, table: Table, column: Column, text: str) -> list[tuple[Key, str]]:
    """The records whose value in a column occurs in the text, with that value."""
    name, key = quoted(column.stored_as), quoted(table.key.stored_as)
    select = f"SELECT {key}, {name} FROM {quoted(table.name)} WHERE"
    pattern = table.spec.get("ids") if column is table.key else column.spec.get("code")
    is_token = isinstance(pattern, str) and _TOKEN.fullmatch(re.sub("[#?*]", "0", pattern))
    rows = []
    if is_token:  # an index finds these
        rows += query(state, f"{select} {name} IN (SELECT value FROM json_each(?))", _codes(text))
    if not is_token or state.domain.data:  # real data need not follow the pattern of new ids
        sql = f"{select} instr(?, lower({name})) AND length({name}) BETWEEN 1 AND 120"
        rows += query(state, sql, text.translate(_LOWER))
    return sorted({row for row in rows if isinstance(row[1], str)}, key=str)


@lru_cache(maxsize=8)
def _codes(text: str) -> str:
    """As JSON, the words of a text that could be ids."""
    tokens = _TOKEN.findall(text)
    parts = [part for token in tokens for part in (token, *re.split("[/.]", token))]
    return json.dumps(sorted({form for p in parts if p[1:] for form in (p, p.upper(), p.lower())}))


def mentions(text: str, values: Sequence[Value], states: States) -> list[Mention]:
    """In the order in which they stand. A name inside a longer one does not count."""
    numbers = [
        (int(value.meaning), value.start, value.end)
        for value in values
        if value.kind == "number" and value.text.isdigit() and value.meaning < 2**63
    ]
    for span in islice(_RANGE.finditer(text), _MOST_RANGES):
        first, last = int(span[1]), int(span[2])
        if first < last <= first + _LONGEST_RANGE:
            numbers += [(number, *span.span()) for number in range(first, last + 1)]
    found: list[Mention] = []
    claims: dict[tuple[int, int], list[tuple[int, Mention]]] = {}
    for state in states.values():
        for table in state.domain.tables.values():
            if table.name == documents.TABLE:  # a plan cites these, and never changes them
                continue
            found += _by_text(text, state, table)
            for number, rank, mention in _by_number(text, numbers, state, table):
                claims.setdefault((number, mention.start), []).append((rank, mention))
    for rivals in claims.values():
        best = max(rank for rank, _ in rivals)
        found += [mention for rank, mention in rivals if rank == best]
    return outermost(found)


def outermost(found: Iterable[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    for each in sorted(found, key=lambda m: (m.start, -m.end)):
        if not kept or each.end > kept[-1].end or each[1:3] == kept[-1][1:3]:
            kept.append(each)
    return kept


def _by_text(text: str, state: State, table: Table) -> Iterator[Mention]:
    named: list[tuple[Key, str]] = []
    if table.key.type.kind == "text":
        named += texts_in(state, table, table.key, text)
    for column in labels(table):
        if column.type.kind == "text":
            named += _unique(texts_in(state, table, column, text))
    named += _unique(_full_names(state, table, text))
    for key, value in named:
        for match in phrase(value).finditer(text):
            is_a_word = value.isalpha() and match[0] != value and match[0].islower()
            if is_a_word or (
                value.isdigit() and not value[3:] and not _noun_at(text, match.start(), table)
            ):
                continue
            is_code = " " not in value and "@" not in value and not value.isalpha()
            said = f"{_noun_at(text, match.start(), table) or table.noun} {match[0]}"
            record = (state.domain.name, table.name, key)
            yield Mention(record, *match.span(), said if is_code else match[0])


def namesakes(text: str, states: States) -> list[Mention]:
    """Every record that a name in the text may stand for, where several have that name."""
    found = []
    for state in states.values():
        for table in state.domain.tables.values():
            named = [c for c in labels(table) if c.name.rpartition("_")[2] in _LABELS]
            rows = [
                r for c in named if c.type.kind == "text" for r in texts_in(state, table, c, text)
            ]
            rows += _full_names(state, table, text)
            found += [
                Mention((state.domain.name, table.name, key), *match.span(), match[0])
                for key, name in sorted(set(rows) - set(_unique(rows)), key=str)
                for match in phrase(name).finditer(text)
                if " " in name or (match[0] == name and name[0].isupper())
            ]
    return found


def _unique(rows: list[tuple[Key, str]]) -> list[tuple[Key, str]]:
    times = Counter(value.lower() for _, value in rows)
    return [row for row in rows if times[row[1].lower()] == 1 and row[1][2:]]


def _full_names(state: State, table: Table, text: str) -> list[tuple[Key, str]]:
    """Where a table keeps a name in two columns."""
    shown = {c.name.replace("_", "").lower(): c for c in table.stored if not c.hidden}
    if not shown.keys() >= {"firstname", "lastname"}:
        return []
    name = " || ' ' || ".join(quoted(shown[part].stored_as) for part in ("firstname", "lastname"))
    select = f"SELECT {quoted(table.key.stored_as)}, {name} FROM {quoted(table.name)}"
    return query(
        state, f"{select} WHERE instr(?, lower({name})) ORDER BY 1", text.translate(_LOWER)
    )


def _by_number(
    text: str, numbers: Sequence[tuple[int, int, int]], state: State, table: Table
) -> Iterator[tuple[int, int, Mention]]:
    """Each number that may stand for a record of the table, with how likely that is."""
    is_topic = bool(numbers and noun_pattern(table).search(text))
    ranked = []
    for number, start, end in numbers:
        line = text[text.rfind("\n", 0, start) + 1 : start]
        if noun := is_topic and _noun_at(text, start, table):
            ranked.append((number, start, end, 10 + len(noun) + 50 * (noun == table.noun), noun))
        elif number >= _LONG_ID or (is_topic and _stands_out(text, start, table)):
            is_counting = re.match(r" [a-z]", text[end:]) and not line.endswith("#")
            if number >= _LONG_ID or not is_counting:
                ranked.append((number, start, end, is_topic, table.noun))
    for column in (table.key, *labels(table)) if ranked else ():
        if column.type.kind != "integer":
            continue
        name, key = quoted(column.stored_as), quoted(table.key.stored_as)
        sql = (
            f"SELECT {name}, min({key}) FROM {quoted(table.name)} WHERE {name} IN"
            " (SELECT value FROM json_each(?)) GROUP BY 1 HAVING count(*) = 1"
        )
        keys = dict(query(state, sql, json.dumps([each[0] for each in ranked])))
        for number, start, end, rank, noun in ranked:
            if number in keys:
                record = (state.domain.name, table.name, keys[number])
                yield number, rank, Mention(record, start, end, f"{noun} {number}")


def _stands_out(text: str, start: int, table: Table) -> bool:
    """Whether a number stands where an id would. In a table, its column's head must say so."""
    *above, line = text[:start].split("\n")
    rows = list(takewhile(lambda each: each.startswith("|"), reversed(above)))
    if not (rows and line.count("|") > 1 and line.endswith("| ")):
        return bool(_STANDS_OUT.search(line))
    head = "".join(rows[-1].split("|")[line.count("|") :][:1])
    return bool(noun_pattern(table).search(head) or re.search(r"(?i)\bid\b|#|\bno\b", head))


def _noun_at(text: str, start: int, table: Table) -> str:
    """The table's noun, if it leads up to this place."""
    before = text[max(0, start - 400, text.rfind("\n", 0, start) + 1) : start]
    before = _GLOSS.sub("", before)
    last = [*noun_pattern(table).finditer(before)][-1:]
    if not (last and re.fullmatch(_BETWEEN, between := before[last[0].end() :], re.I)):
        return ""
    if re.match(r" ?(?:,|and\b|to\b|or\b|through\b|with (?!id|n))", between):
        return ""  # as in "set the order to 5"
    said = last[0][0].replace("_", " ")
    singular = next((n for n in nouns(table) if said.lower() in (n, f"{n}s", f"{n}es")), said)
    if singular.lower() == table.plural.replace("_", " "):
        return table.noun
    return said if said.isupper() else singular


def hints_at(text: str, states: States, record: RecordId, others: Iterable[RecordId]) -> bool:
    """Whether the text has something of this record's that the other records lack."""
    state = states[record[0]]
    table = state.domain.tables[record[1]]
    rest = [cells(state, table, other[2]) for other in others if other[:2] == record[:2]]
    values, words = values_in(text), {token.lower() for token in _TOKEN.findall(text)}
    for name, value in cells(state, table, record[2]).items():
        type_ = table.key.type if name == table.key.name else table.columns[name].type
        if value in (None, "") or type_.note or any(other.get(name) == value for other in rest):
            continue
        if type_.kind in ("date", "datetime", "money") or (
            name == table.key.name and isinstance(value, int)
        ):
            if holding(values, type_.kind, value / 100 if type_.kind == "money" else value):
                return True
        elif type_.kind == "text" and not type_.choices:
            parts = str(value).lower().split()
            if sum(part in words for part in parts) * 2 >= len(parts) > 0:
                return True
    return False


def follows_from(
    states: States, record: RecordId, named: Iterable[RecordId], among: int, text: str = ""
) -> bool:
    """Whether only so many records belong to those named, as all the lines of an order do.

    A choice in `text` narrows them, as in "her medical certificate".
    """
    state, known = states[record[0]], set(named)
    table = state.domain.tables[record[1]]
    row = cells(state, table, record[2])
    links = [
        column
        for column in table.stored[1:]
        if (record[0], column.type.table, row.get(column.name)) in known
    ]
    chosen = [
        column
        for column in table.stored[1:]
        if [
            each
            for each in column.type.choices or ()
            if phrase(each.replace("_", " ")).search(text)
        ]
        == [row.get(column.name)]
    ]

    def are_enough(columns: list[Column]) -> bool:
        where = " AND ".join(f"{quoted(column.stored_as)} = ?" for column in columns)
        sql = f"SELECT 1 FROM {quoted(table.name)} WHERE {where} LIMIT {among + 1}"
        return len(query(state, sql, *(row[c.name] for c in columns))) in (1, among)

    return bool(links) and (are_enough(links) or are_enough(links + chosen))


def label_of(states: States, record: RecordId) -> str:
    """Words that name the record and no other: its name or code if it has one, or else its id."""
    state = states[record[0]]
    table = state.domain.tables[record[1]]
    row = cells(state, table, record[2])
    for column in labels(table):
        value = row.get(column.name)
        if not isinstance(value, str) or not re.fullmatch(r"\w[\w '@./-]{2,50}", value):
            continue
        if [
            key
            for key, same in texts_in(state, table, column, value)
            if same.lower() == value.lower()
        ] == [record[2]]:
            if is_person(table) and " " in value:
                return value
            return f'{table.noun} "{value}"' if " " in value else f"{table.noun} {value}"
    return f"{table.noun} {record[2]}"
