"""Words the request of a case, with what its writer remembers, rightly or not."""

import re
from datetime import date
from typing import Any, NamedTuple

from envsuite.domain.cases.model import Claim, Terms
from envsuite.domain.cases.wording import MONTHS, filled, spelt
from envsuite.language.schema import Column, Key
from envsuite.language.sql import quoted
from envsuite.world.chance import Stream
from envsuite.world.threads import worded

from .case import Belief, Case
from .knowledge_base import Scribe
from .office import load_office
from .rulebook import standing

_CLAIMING = 0.6  # share of the requests above level 1 that say something from memory
_OF_A_RULE = 0.4  # share of those that quote a rule, and not a record
_LONGEST_QUOTE = 240
_NEIGHBOURS = 50
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NEAR = {-14: "two weeks ago today", -7: "a week ago today", -1: "yesterday", 0: "today"}
_NEAR |= {1: "tomorrow", 7: "a week from today", 14: "two weeks from today"}
_NEEDLESS_ON = re.compile(rf"\bon (?=(?:{'|'.join(_NEAR.values())}|this coming|this past)\b)")


class Request(NamedTuple):
    text: str
    belief: Belief | None  # of someone who takes its word, where that is wrong


def write_request(
    case: Case, scribe: Scribe, split: str, *, from_memory: bool, also: str = ""
) -> Request:
    """`also` is a sentence to follow the family's own words."""
    family, state, stream = case.family, case.state, scribe.stream
    env = state.clock | case.roles

    def slot(source: str) -> str:
        if source not in family.slots:
            return scribe.term(source, family.wishes, case.wishes)
        expr = family.slots[source]
        value = state.domain.machine.evaluate(expr, state, env)
        if expr.type.kind == "date":
            return spoken_date(value, state.clock["today"], stream)
        return spelt(expr.type.kind, value, state.domain.currency)

    text = _NEEDLESS_ON.sub("", filled(scribe.drawer.wording(family.says), stream.below, slot))
    text += also and f"{_gap(text) or ' '}{also}"
    if not (from_memory and stream.chance(_CLAIMING)):
        return Request(text, None)
    if stream.chance(_OF_A_RULE):
        remark = _about_a_rule(case, scribe)
    elif family.claims:
        remark = _about_a_record(case, stream.choice(family.claims), stream, split)
    else:
        return Request(text, None)
    gap = _gap(text) or ("\n\n" if stream.chance(0.4) else " ")
    return Request(f"{text}{gap}{remark.text}".strip(), remark.belief)


def _gap(text: str) -> str:
    """A blank line, where more cannot simply run on."""
    return "\n\n" if "\n" in text or text[-1] not in ".?!" else ""


def _about_a_record(case: Case, claim: Claim, stream: Stream, split: str) -> Request:
    column, key = claim.column, case.roles[claim.role]
    table = case.state.domain.tables[column.table]
    row = case.state.row(table, key)
    assert row
    true = row[table.position[column.name]]
    said = true if stream.chance(0.4) else _misremembered(case, claim, stream)
    if said is None:
        return Request("", None)
    cells: tuple[tuple[Column, Key, Any], ...] = ((column, key, said),)
    text = worded(claim.says, column.type.kind, said, case.state, stream, split)
    return Request(text, Belief(cells=cells) if said != true else None)


def _misremembered(case: Case, claim: Claim, stream: Stream) -> Any:
    """Any of the column's values, or else that of some other record."""
    if None not in claim.says:
        return stream.choice(list(claim.says))
    table, column = quoted(claim.column.table), quoted(claim.column.stored_as)
    sql = f"SELECT {column} FROM {table} ORDER BY rowid LIMIT {_NEIGHBOURS}"
    return stream.choice(case.state.execute(sql).fetchall())[0]


def _about_a_rule(case: Case, scribe: Scribe) -> Request:
    stream = scribe.stream
    rule = stream.choice([rule for rule in case.rules if not rule.repeal])
    provisions = [each for each in rule.page.provisions if each.terms] or rule.page.provisions
    provision = stream.choice(provisions)
    true = standing(rule, provision)
    said: Terms = (not stream.chance(0.4) and scribe.drawer.varied(provision, true)) or true
    clause = scribe.clause(provision, said)
    if len(clause) > _LONGEST_QUOTE:
        return Request("", None)
    slots = {"title": rule.title, "clause": clause.replace('"', "'")}
    text = filled(scribe.drawer.wording(load_office().recalling), stream.below, slots.__getitem__)
    return Request(text, Belief(terms=said) if said != true else None)


def spoken_date(value: str, today: str, stream: Stream) -> str:
    """A date as people say it, in a way that has one reading."""
    day = date.fromisoformat(value)
    days = (day - date.fromisoformat(today)).days
    weekday, month = _WEEKDAYS[day.weekday()], MONTHS[day.month - 1]
    if abs(days) > 100:
        return spelt("date", value, "")
    if days in _NEAR and stream.chance(0.8):
        return _NEAR[days]
    if abs(days) < 6 and stream.chance(0.6):
        return f"this {'coming' if days > 0 else 'past'} {weekday}" if days else "today"
    forms = [f"{day.day} {month}", f"{month} {day.day}", f"{weekday} {day.day} {month[:3]}"]
    return stream.choice(forms)
