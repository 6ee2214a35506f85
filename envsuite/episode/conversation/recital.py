"""A plan as the user says it back, in frames that are grammatical whatever the agent wrote.

The frames hold the plan's records, amounts and dates. The agent's own words are used only where
every step is a short, plain order.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import cues
from .grammar import AUX, turned
from .messages import sentence_spans
from .plans import Plan, grouped, names_a_change
from .records import Mention, States
from .values import Value, listed

_ITEM = re.compile(r" *(?:[-•+|]|\d\d?[.)]) *")
_ASIDE = re.compile(r" ?\([^()]*\)")
_AN_ID = re.compile(r" \((?:[a-z]+ )?[A-Za-z_#:-]*\d[\w-]{2,}\)")
_LABEL = re.compile(r"(?i)^[\w' ]{0,20}\b(?:plan|propos\w+)\b[\w' ]{0,30}: (?:to )?")
_JOINT = re.compile(r"[,;] | and ")
# What follows one of these is sure to be a verb.
_LEAD = re.compile(
    r"(?i)\b(?:(?:i|we)(?:'d| would|'m| am)? (?:like|plan|propose|intend|going|ready|about) to"
    r"|(?:i|we)(?:'ll|'d| will| would| can)|(?:shall|should|may|can) i|(?:me|plan is) to) "
    r"(?:(?:also|then|now|just|first|therefore|go ahead and|need to|have to) )*"
)
_ORDER = re.compile(
    r"(?i)(?:then )?(?:ask|assign|book|charge|close|email|end|give|issue|mark|notify|pay|post|put"
    r"|grant|refund|reject|restock|record|request|send|take|text|transfer)\b"
)
_REASON = re.compile(
    r"(?:,? (?:because|since|if you|once you)|, (?:which|so)) (?!.*(?:then|, and) ).*"
)
_OPENS = re.compile(
    r"(?i)(?:(?:so|then|and|ok|okay|now|next|first|to sum up|my|the|[\w' ]{0,25}:"
    r"|(?:provided|assuming|subject to|for) [^,]*),? )*"
)
_NOT_PLAIN = re.compile(
    rf"(?i)[?|;—–→=>]|:(?: |$)| - |\b(?:{AUX}|i|if|or|but|be|not|which|because|since|like|proceed"
    r"|go ahead|propose|suggest|recommend|following|th[eo]se|it through|it up|see"
    r"|^\w+ (?:it|them|that|this|both)"
    r"|(?<!\w )do)\b|\w'(?:ll|d|re|ve)\b"
)
_PASSED_OVER = re.compile(
    r"(?i)\b(?:from|not|than|of the|instead of|was|less|minus|before|since) (?:the )?$"
)
_LONGEST_STEP = 24  # words
_MOST_ORDERS = 6  # that anyone would repeat one by one


class _Step(NamedTuple):
    """A list item, a table's row or a sentence."""

    start: int
    end: int
    is_listed: bool

    def holds(self, found: Mention | Value) -> bool:
        return self.start <= found.start < self.end


def recital(plan: Plan, states: States, request: str) -> str:
    """A noun phrase, such as "your plan to cancel order 7". It has every record that is covered."""
    records = sorted((*plan.records, *plan.namesakes), key=lambda each: each.start)
    steps = _steps(plan, records)
    ahead = [each for each in records if steps and each.start >= steps[0].start] or records
    names = {each.record: each.said for each in reversed(records)}
    records, ahead = (
        [each._replace(said=names[each.record]) for each in some] for some in (records, ahead)
    )
    # Another record of the same kind may be one that the agent only looked at.
    kinds, meant = {each.record[:2] for each in ahead}, {each.said for each in ahead}
    beside = [each for each in records if each.record[:2] in kinds and each.said not in meant]
    records = [each for each in records if each not in beside]
    orders = _orders(plan, steps, states)
    worded = {m.said for m in records if plan.text[m.start : m.end] in " ".join(orders)}
    unsaid = _names([each for each in records if each.said not in worded])
    if orders and all(name.split()[-1] in request for name in unsaid):
        said = "your plan" + f" for {_joined(unsaid)}, which is" * bool(unsaid)
        said += f" to {turned(_joined(orders))}"
    else:
        items = _items(plan, steps, records)
        said = f"what you propose for {_joined(items)}" if items else "that plan"
    amounts = _figures(plan, _Step(0, len(plan.text), False), "money")
    if amounts and not any(each.text in said for each in plan.values if each.kind == "money"):
        said += f", with the {'amounts' if amounts[1:] else amounts[0]} that you mention"
    return said + f", and with what you say about {listed(_names(beside))}" * bool(beside)


def _joined(parts: Sequence[str]) -> str:
    is_nested = parts[1:] and any(" and " in each for each in parts)
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if is_nested else listed(parts)


def _names(records: Sequence[Mention]) -> list[str]:
    return grouped(dict.fromkeys(each.said for each in records))


def _steps(plan: Plan, records: Sequence[Mention]) -> list[_Step]:
    """From where the agent turns to what it will do: its word of intent, or else its list."""
    steps: list[_Step] = []
    for line in re.finditer(".+", plan.kept):
        if item := _ITEM.match(line[0]):
            steps.append(_Step(line.start() + item.end(), line.end(), True))
        else:
            steps += [_Step(*span, False) for span in sentence_spans(plan.kept, *line.span())]
    ahead = [step for step in steps if step.end > plan.begins]
    lists = [at for at, step in enumerate(steps) if step.is_listed]
    is_named = any(s.holds(m) for s in ahead for m in records if "?" not in plan.kept[s[0] : s[1]])
    return steps[lists[0] :] if lists and not (plan.begins and is_named) else ahead


def _orders(plan: Plan, steps: Sequence[_Step], states: States) -> list[str]:
    """The steps in the agent's words, or nothing unless each of them is a plain order."""
    orders: list[str] = []
    for step in steps:
        text = " ".join(plan.kept[step.start : step.end].split())
        text = _ASIDE.sub(lambda aside: aside[0] * _identifies(aside[0], plan), text)
        text = _LABEL.sub("", text)
        asks = text.endswith("?") or cues.REQUEST.search(text)
        is_asking = asks and orders and not cues.EXTRA.search(text)
        if not text or (not step.is_listed and (text.endswith(":") or is_asking)):
            continue
        if lead := _LEAD.match(text, len(_OPENS.findall(text)[0])):
            text = text[lead.end() :]
        elif not _is_an_order(text, states):
            if step.is_listed or cues.INTENT.search(text) or _LEAD.search(text):
                return []
            continue
        order = re.sub(r"[ .,;?!]*(?: and| but)?$", "", _REASON.sub("", text))
        if _NOT_PLAIN.search(order) or ". " in order or len(order.split()) > _LONGEST_STEP:
            return []
        orders += [order[0].lower() + order[1:]] if order else []
    return orders if len(orders) <= _MOST_ORDERS else []


def _identifies(aside: str, plan: Plan) -> bool:
    """Whether words in brackets are an id, or part of a name such as "German (Austria)"."""
    return bool(_AN_ID.fullmatch(aside)) or any(aside in each.said for each in plan.records)


def _is_an_order(text: str, states: States) -> bool:
    """Whether it opens with a verb that changes something, and not with "Refund R-1 is due"."""
    verb = text.partition(" ")[0]
    is_known = _ORDER.match(text) or names_a_change(verb, states, past=False)
    return bool(is_known) and verb.isalpha() and not verb.endswith("ing") and " " in text


def _items(plan: Plan, steps: Sequence[_Step], records: Sequence[Mention]) -> list[str]:
    """Each step's record, with the other records, the amount and the date of that step."""
    details: dict[str, dict[str, None]] = {each.said: {} for each in records}
    pieces = [piece for each in steps for piece in _pieces(plan, each, records)]
    named = {piece: [m for m in records if piece.holds(m)] for piece in pieces}
    times = Counter(n for p in pieces if p.is_listed for n in {m.said for m in named[p]})
    leads, attached = set(), set()
    for piece, own in named.items():
        lead = min(own, key=lambda each: times[each.said], default=None)  # not a shared owner
        others = list(dict.fromkeys(each.said for each in own if lead and each.said != lead.said))
        is_shared = lead and any(m.record[:2] == lead.record[:2] for m in own if m.said in others)
        if not lead or is_shared or (others and not piece.is_listed):
            continue
        figures = (_figures(plan, piece, kind) for kind in ("money", "date"))
        details[lead.said] |= dict.fromkeys(others + [f[0] for f in figures if len(f) == 1])
        leads |= {lead.said} if piece.is_listed else set()
        attached.update(others)
    leads |= {name for name, more in details.items() if more}
    kept = {name: more for name, more in details.items() if name in leads or name not in attached}
    asides = {name: [each for each in more if each not in kept] for name, more in kept.items()}
    return grouped(f"{name} ({', '.join(more)})" if more else name for name, more in asides.items())


def _pieces(plan: Plan, step: _Step, records: Sequence[Mention]) -> Iterator[_Step]:
    """Splits "$20 on order 1 and $30 on order 2", but not "orders 1 and 2, for $50"."""
    text = _masked(plan)
    joints = [*_JOINT.finditer(text, step.start, step.end)]
    starts, ends = (
        [step.start, *(j.end() for j in joints)],
        [*(j.start() for j in joints), step.end],
    )
    pieces = [_Step(a, b, step.is_listed) for a, b in zip(starts, ends, strict=True)]
    named = [piece for piece in pieces if any(map(piece.holds, records))]
    is_even = named[1:] and all(_figures(plan, piece, "money") for piece in named)
    yield from named if is_even else [step]


def _figures(plan: Plan, step: _Step, kind: str) -> list[str]:
    """The amounts or dates of a step, less those in asides and those that it would replace."""
    text = _masked(plan)
    found = [each for each in plan.values if each.kind == kind and step.holds(each)]
    own = [v for v in found if text[v.start] != " " and not _PASSED_OVER.search(text, 0, v.start)]
    if lead := _LEAD.search(text, step.start, step.end):  # what comes before it is the working
        own = [each for each in own if each.start > lead.start()] or own
    is_sole = kind == "money" and len(found) == 1  # as in "order 1 ($20)"
    own = own or [v for v in found if is_sole and not _PASSED_OVER.search(plan.text, 0, v.start)]
    return list({each.meaning: each.text for each in own}.values())


def _masked(plan: Plan) -> str:
    return _ASIDE.sub(lambda aside: " " * len(aside[0]), plan.text)
