"""The dates, times, amounts and numbers in a message, and how a person writes them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from envsuite.tasks.spellings import NUMBER_WORDS
from envsuite.tasks.texts import DATES, meanings_of

_MARKS = str.maketrans("‐‑‒−‘’“”？", "----''\"\"?", "*`\\\0\u200b\ufe0f")
_CURRENCY = r"(?:usd|eur|gbp|jpy|inr|cad|aud|nzd|chf|sek|nok|dkk|kr)"
_TIME = re.compile(
    r"(?<![\d:.])(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::\d\d)?(?!\d)|(?= ?[ap]\.?m\b))"
    r"(?: ?(?P<half>[ap])\.?m\b)?",
    re.I,
)
_NUMBER = re.compile(
    rf"(?P<minus>(?<![\w-])-)?(?:(?P<before>(?:\b[A-Z]{{1,2}})?[$€£¥₹]|\b{_CURRENCY}) ?(?P<late>-)?"
    r"|(?<![\w./@])(?<!\w-))(?P<digits>\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,20}(?:\.\d{1,12})?)"
    rf"(?: ?(?P<after>€|(?:{_CURRENCY}|dollars?|euros?)\b)|%|(?:[kmgt]?b|k?g|[kcm]?m|m?s|h|x)\b)?"
    r"(?![\w@]|[-./]\d)",
    re.I,
)
_WORD = re.compile(
    r"(?<!the )(?<!this )(?<!that )(?<!which )(?<!each )(?<!no )(?<![\w-])"
    rf"({'|'.join(sorted(NUMBER_WORDS, key=len, reverse=True))})(?![\w-])"
    r"(?<!\bone(?= of| moment| more| last| thing| sec))",
    re.I,
)
_MONTHS = "January February March April May June July August September October November December"
_STAR = re.compile(r"(?m)^[ \t]*\* ")
_ITEM_NUMBER = re.compile(r"(?m)^[ \t]*\(?\d\d?[.)] (?=\S)")


class Value(NamedTuple):
    kind: str  # "date", "time", "money" or "number"
    meaning: Any  # a date's is all that it can mean, as YYYY-MM-DD or MM-DD; a time's is HH:MM
    start: int
    end: int
    text: str

    def is_day(self, day: str) -> bool:
        return self.kind == "date" and not self.meaning.isdisjoint([day[:10], day[5:10]])


def plain(message: str) -> str:
    """Without typography or emphasis. Numbered items become bullets, so that they count nothing."""
    text = _STAR.sub("- ", unicodedata.normalize("NFKC", message)).translate(_MARKS)
    text = text.encode(errors="replace").decode()
    text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    return _ITEM_NUMBER.sub(lambda item: "- " if "\n" in text else item[0], text).strip()


def values_in(text: str) -> list[Value]:
    """In the order in which they stand."""
    found: list[Value] = []

    def take(kind: str, meaning: Any, match: re.Match[str]) -> str:
        found.append(Value(kind, meaning, *match.span(), match[0].rstrip(".")))
        return " " * len(match[0])

    for pattern in DATES if re.search(r"\d", text) else ():
        text = pattern.sub(lambda m: take("date", frozenset(meanings_of(m)), m), text)
    text = _TIME.sub(lambda m: take("time", _clock(m), m), text)
    for match in _NUMBER.finditer(text):
        sign = "-" if match["minus"] or match["late"] else ""
        kind = "money" if match["before"] or match["after"] else "number"
        take(kind, Decimal(sign + match["digits"].replace(",", "")), match)
    for match in _WORD.finditer(text):
        if (number := NUMBER_WORDS.get(match[1].lower())) is not None:
            take("number", Decimal(number), match)
    return sorted(found, key=lambda value: value.start)


def _clock(match: re.Match[str]) -> str:
    hour = int(match["hour"])
    hour = hour % 12 + 12 * (match["half"] in "pP") if match["half"] else hour
    return f"{hour:02}:{match['minute'] or '00'}"


def holding(values: Iterable[Value], kind: str, given: Any) -> list[Value]:
    """Those of the values that say `given`, which is as a tool takes it."""
    if kind in ("date", "datetime"):
        return [value for value in values if value.is_day(str(given))]
    number = Decimal(str(given))
    kinds = ("money", "number") if kind in ("money", "number") else ("number",)
    return [v for v in values if v.kind in kinds and abs(v.meaning) == abs(number)]


def is_same(one: Value, other: Value) -> bool:
    """A day with no year is that day of any year, and a bare number may be an amount."""
    if "date" not in (one.kind, other.kind):
        return bool(one.meaning == other.meaning)
    pairs = ((a, b) for a in one.meaning for b in other.meaning) if one.kind == other.kind else ()
    return any(a.endswith(b) or b.endswith(a) for a, b in pairs)


@lru_cache(maxsize=2048)
def phrase(words: str) -> re.Pattern[str]:
    """These words and no part of a longer one, however they are joined."""
    joined = "[-_ ]".join(map(re.escape, re.split("[-_ ]", words)))
    return re.compile(rf"(?<![\w@])(?<!\w[-.]){joined}(?![\w@]|[-.]\w)", re.I)


def listed(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def in_full(moment: str) -> str:
    """A date as a request has it, with its time of day if it has one."""
    day, clock = date.fromisoformat(moment[:10]), moment[11:16]
    return f"{_MONTHS.split()[day.month - 1]} {day.day}, {day.year}{f' at {clock}' * bool(clock)}"


def plural(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", noun)) + "s"
