"""The days that the user meant by "tomorrow" or "last month", which they work out from today."""

import re
from datetime import date, timedelta

from .lines import Line
from .memory import Memory
from .values import in_full, is_same, values_in

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NEAR = {
    "two weeks ago today": -14, "a week ago today": -7, "yesterday": -1, "tomorrow": 1,
    "a week from today": 7, "two weeks from today": 14,
}  # fmt: skip
_DAY = re.compile(rf"(?i)\b(?:{'|'.join(_NEAR)}|this (coming|past) ({'|'.join(_WEEKDAYS)}))\b")
_WEEK = re.compile(r"(?i)\b(?:week|w/c) (?:of|from|(?:that )?(?:start|begin|commenc)\w*)(?: on)? $")
_MONTH = re.compile(r"(?i)\b(last|this|next) month\b")
_MONTHS = re.compile(rf"\b(?:{'|'.join(in_full(f'2000-{m:02}-01')[:-8] for m in range(1, 13))})\b")
_RELATIVE = re.compile(r"\w+day|tonight|(?:last|next|this) (?:week|month|quarter|year)")
_FIRST_OF_TWO = re.compile(r"\b(\d\d?)(?:st|nd|rd|th)? ?(?:to|-|–|through) ?(?:\w+day )?$")


def check_days(claim: str, memory: Memory) -> Line | None:
    """To a check of such days. The reply spells them out, so that a yes cannot mislead."""
    today = date.fromisoformat(next(iter(memory.scene.states.values())).clock["today"])
    if (month := _MONTH.search(memory.said.text)) and (named := _MONTHS.findall(claim)):
        step = ("last", "this", "next").index(month[1].lower()) - 1
        name, _, year = in_full(str(today.replace(day=15) + timedelta(30 * step))).split()
        is_right = {*named} == {name} and {*re.findall(r"\b20\d\d\b", claim)} <= {year}
        if month[0].lower() in claim.lower() or (is_right and "mean" in claim):
            words = f"{month[0].lower()} is {name} {year}"
            return Line("yes_as_said" if is_right else "no_as_said", words=words)
    spans, claimed = _spans(memory, today), [v for v in values_in(claim) if v.kind == "date"]
    if not (spans and claimed):
        shared = {*_RELATIVE.findall(claim.lower())} & {*_RELATIVE.findall(memory.wording.lower())}
        is_new = any(not any(is_same(a, b) for b in memory.values) for a in claimed)
        return Line("by_the_calendar") if shared and is_new else None
    spoken = {words: days for words, days in spans.items() if words.lower() in claim.lower()}
    met = {w: days for w, days in spans.items() if any(v.is_day(d) for v in claimed for d in days)}
    days = [day for each in (spoken or met).values() for day in each]
    news = [v for v in claimed if not any(is_same(v, own) for own in memory.values)]
    is_right = bool(days) and all(any(map(value.is_day, days)) for value in news)
    is_right &= spoken.keys() <= met.keys()
    if first := _FIRST_OF_TWO.search(claim[: claimed[0].start]):
        is_right &= any(int(day[-2:]) == int(first[1]) for day in days)
    if not (meant := spoken or met or (spans if re.search("mean|take it|week", claim) else {})):
        return None
    said = (f"{words} is {' to '.join(map(in_full, each))}" for words, each in meant.items())
    act = "yes_as_said" if is_right else "no_as_said" if spoken and not met else "to_be_clear"
    return Line(act, words=", and ".join(said))


def _spans(memory: Memory, today: date) -> dict[str, list[str]]:
    """Their words for each, with its day, or with the first and last days of its week."""
    text, spans = memory.said.text, {}
    starts = [(found.start(), found[0], _day(found, today)) for found in _DAY.finditer(text)]
    for value in memory.said.values:
        if value.kind == "date" and _WEEK.search(text, 0, value.start):
            near = (today + timedelta(at) for at in range(-180, 185))
            starts += [(value.start, value.text, day) for day in near if value.is_day(str(day))]
    for start, words, day in starts:
        if _WEEK.search(text, 0, start):
            spans["that week"] = [str(day), str(day + timedelta(6))]
        else:
            spans[words[0].lower() + words[1:]] = [str(day)]
    return spans


def _day(found: re.Match[str], today: date) -> date:
    if not found[1]:
        return today + timedelta(_NEAR[found[0].lower()])
    way = 1 if found[1].lower() == "coming" else -1
    apart = way * (_WEEKDAYS.index(found[2].lower()) - today.weekday()) % 7 or 7
    return today + timedelta(way * apart)
