"""Typed answers: what the prompt asks for, and which spellings count as right."""

import json
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

MAX_ANSWER = 20_000

_ASKED = {
    "integer": ("a whole number", "whole numbers"),
    "number": ("a number", "numbers"),
    "money": ("an amount of money, as a number", "amounts of money"),
    "text": ("just the name or value, as the records give it", "names or values, as recorded"),
    "boolean": ("yes or no", "yes or no values"),
    "date": ("a date, as YYYY-MM-DD", "dates, as YYYY-MM-DD"),
    "datetime": ("a date and time, as YYYY-MM-DD HH:MM", "times, as YYYY-MM-DD HH:MM"),
}
_SEPARATORS = (
    r"\n\s*(?:[-*•+–] |\d{1,3}[.)] )?",
    ";(?: and )?",
    ";",
    ", ",
    ",",
    ",? and |, ",
    ", (?:and )?",
    r",\s*\n\s*",
)


class Answer(NamedTuple):
    kind: str
    value: Any  # as the agent would give it
    many: bool = False  # a list, in any order

    @property
    def asked(self) -> str:
        one, many = _ASKED[self.kind]
        return f"a list of {many}, in any order" if self.many else one

    def accepts(self, given: Any, request: str = "") -> bool:
        """Whether `given` states this value and no other.

        Args:
            given: A value, text that states one, or a tuple of statements that must all be right.
            request: The task's request, which may name the unit that the value is in.
        """
        canonical = _load_canonical()
        if isinstance(given, tuple):
            return bool(given) and all(self.accepts(each, request) for each in given)
        if isinstance(given, str) and len(given) > MAX_ANSWER:
            return False
        if self.many:
            wanted = Counter(canonical(self.kind, item) for item in self.value)
            return None not in wanted and any(
                self._are(items, wanted, request) for items in _lists(given)
            )
        if (value := canonical(self.kind, self.value)) is None:
            return False
        if canonical(self.kind, given) == value:
            return True
        from .statements import readings

        if isinstance(listed := _json(given), list):
            return len(listed) == 1 and value in readings(self.kind, listed[0], request)
        return value in readings(self.kind, given, request)

    def _are(self, items: list[Any], wanted: Counter[Any], request: str) -> bool:
        from .statements import readings

        if len(items) != len(self.value):
            return False
        found = (
            next((each for each in readings(self.kind, item, request) if each in wanted), None)
            for item in items
        )
        return Counter(found) == wanted


@cache
def _load_canonical() -> Callable[[str, Any], Any]:
    """Patterns are slow to compile at start-up, and an import is slow to run at each grading."""
    from .spellings import canonical

    return canonical


def _json(given: Any) -> Any:
    try:
        return json.loads(given.strip("`. \n")) if isinstance(given, str) else given
    except (ValueError, RecursionError):
        return None


def _lists(given: Any) -> list[list[Any]]:
    """The ways to read something as a list."""
    if not isinstance(given, str):
        return [given if isinstance(given, list) else [given]]
    from envsuite.actions.remarks import BULLET, is_chatter

    from .spellings import bare, tidy
    from .statements import SUBJECT

    if tidy(given) in ("none", "[]"):
        return [[]]
    if isinstance(parsed := _json(given), list):
        return [parsed]
    lines = given.strip().split("\n")
    while len(lines) > 1 and is_chatter(lines[-1]) and not BULLET.match(lines[-1]):
        lines.pop()
    wholes = [given.strip(), bare(given), "\n".join(lines), tidy(given)]
    if lead_in := SUBJECT.match(given):
        wholes.append(given[lead_in.end() :].strip())
    texts = [text.removeprefix("[").removesuffix("]") for text in wholes]
    lists = [
        re.split(each, f"\n{text}" if each.startswith(r"\n") else text)
        for text in dict.fromkeys(texts)
        for each in _SEPARATORS
    ]
    split = ([item for item in items if item.strip()] for items in lists)
    return [[given], *split, *_with_a_remark(given)]


def _with_a_remark(given: str) -> list[list[Any]]:
    """A JSON list that words follow. They go with its last item, whose reader weighs them."""
    listed, bracket, remark = given.rpartition("]")
    if isinstance(items := _json(listed + bracket), list) and items:
        return [[*items[:-1], f"{items[-1]}{remark}"]]
    return []
