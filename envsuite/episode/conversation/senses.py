"""What the user meant by a word, a figure or a limit of their own."""

import re
from typing import NamedTuple

from . import cues
from .grammar import restated, stems
from .lines import Line
from .memory import IDLE, Memory
from .values import Value, is_same, values_in

_TERM = r"""["']?(?P<term>[\w$£€][^"?,:]{1,45}?),?["']?"""
_GLOSSES = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"\b(?:by|when you (?:say|said|ask for|wrote)) {_TERM},? "
        r"(?:I \w+ (?:it |that )?|do |did )?"
        r"(?:you(?: mean|'re| are| want)|(?:does that|should I|shall I|is that|are you)\b)",
        rf"\bI(?:'m|'ve| am|'ll|'d)? (?:read|tak|interpret|underst|treat)\w* {_TERM}"
        r" (?:to mean|as)\b",
        rf"\b(?:should|shall|can) I (?:read|take|interpret) {_TERM} (?:to mean|as)\b",
        rf"(?:\b(?:does|do|should|would) |^|, ){_TERM} (?:here )?(?:means?|refers? to)\b",
        rf"^{_TERM},? as in\b",
        rf"\bby {_TERM},? I underst\w+",
        rf"^{_TERM} (?:meaning|being)\b",
        rf"\bmean by {_TERM}(?=[?,:])",
        r"""\b(?:is|does|should) ["'](?P<term>[^"']{2,45})["'] """,
    )
]
_HIGH = r"highest|largest|biggest|greatest|dearest|most (?!recent)\w+|top|maximum"
_LOW = r"lowest|smallest|cheapest|least|fewest|minimum"
_EARLY, _LATE = r"oldest|earliest|first|longest ago", r"newest|latest|most recent(?:ly)?|last"
_PART = r"(?<!not )(?<!than )(?:only|just)"
_RANKING = re.compile(rf"\b(?:({_LOW})|most|highest|largest|biggest|greatest) (?!recent)([a-z]+)")
_OPPOSITES = (
    ("oldest|earliest", "newest|latest|most recent"), ("check\\w* in", "check\\w* out"),
    ("highest|largest|biggest|dearest", "lowest|smallest|cheapest"),
    ("rais\\w+|increas\\w+", "lower\\w*|reduc\\w+|decreas\\w+"), ("add(?! up)", "remov\\w+"),
)  # fmt: skip
_POLES = {"before": "after", "after": "before", "first": "last", "last": "first"}
_WAY = re.compile(
    r"\bfrom (?:the |her |his |their )?(\w+)\b.{0,20}? to (?:the|her|his|their)? ?(\w+)"
)
_STRICT = r"(?<!no )(?<!not )(?<!or )\b(?:under|over|above|below|\w+ than|before|after) "
_LOOSE = r"(?:at least|at most|up to(?! and)|no \w+ than) "
_MOMENT = re.compile(
    r"^(?!(?:Shall|Should|Can|May) I |Would you like to).*\b(?:(?P<after>after|includes? th\w+ new)"
    r"|before)(?: (?:I|my|the (?:(?:change|correction)s?|extra|new|payment)|this)\b"
    r"|(?<=new) )"
)
_AFTERWARDS = cues.words(r"afterwards|after that|(?:once|when) you|then(?=[?.]| due)|ends? up")
_BEFOREHAND = cues.words(r"so far|as things stand|had been|before you")
_INCLUSIVE = cues.words(r"through|inclusive|including|included|on or (?:before|after)")
_AGAINST = cues.words(cues.KEEPS_OUT.pattern, cues.DENIES.pattern)
_ADDS = cues.words(r"on top|in addition|additional|more|extra|an increase")


class _Sense(NamedTuple):
    term: str
    words: str  # the user's own gloss
    agrees: str
    denies: str


_SENSES = (
    _Sense("dearest|priciest|most expensive", "the highest price", _HIGH, _LOW),
    _Sense(
        "cheapest|least expensive|(?:best|lowest) .*(?:price|cost)", "the lowest cost", _LOW, _HIGH
    ),
    _Sense("biggest|largest|highest", "the one with the highest figure", _HIGH, _LOW),
    _Sense("smallest|lowest", "the one with the lowest figure", _LOW, _HIGH),
    _Sense("earliest|oldest|first", "the one with the earliest date", _EARLY, _LATE),
    _Sense(
        "latest|newest|most recent|last one|^last$", "the one with the latest date", _LATE, _EARLY
    ),
    _Sense("net", "what remains after the outgoings", r"minus|less|subtract\w*", "gross|plus"),
    _Sense("whole|entire|end to end|in all|in full", "all of it", r"all|every\w*|full", _PART),
)


def term_in(text: str, memory: Memory) -> tuple[str, str] | None:
    """The words of theirs that a question asks about, and what it goes on to say of them."""
    for found in (each for pattern in _GLOSSES for each in pattern.finditer(text)):
        term = re.sub(r"(?i)^(?:to|does|do|should|would|and|so) ", "", found["term"])
        is_theirs = 2 * len(stems(term) & memory.words) > len(stems(term))
        if is_theirs and len(term.split()) < 7 and not re.search(r"(?i)\b(?:your?|I)\b", term):
            return term, text[found.end() :]
    return None


def ranks_alike(text: str, request: str) -> bool | None:
    """Whether "the lowest health" is their "least healthy". None, for another measure."""
    ours, theirs = (
        {word[:5]: bool(low) for low, word in _RANKING.findall(each)} for each in (request, text)
    )
    shared = ours.keys() & theirs.keys()
    return all(ours[each] == theirs[each] for each in shared) if shared else None


def is_reversed(text: str, request: str) -> bool:
    """Whether it has the request's own words the wrong way round."""
    for one, other in (*_OPPOSITES, *(pair[::-1] for pair in _OPPOSITES)):
        says, asked = cues.words(one).search, cues.words(other).search
        if says(text) and asked(request) and not (says(request) or asked(text)):
            return True
    poles = re.findall(rf"\b({'|'.join(_POLES)}) ((?:the )?\w+)", text)
    is_turned = any(f"{_POLES[a]} {b}" in request and f"{a} {b}" not in request for a, b in poles)
    is_back = (way := _WAY.search(text)) and f"from {way[2]} to {way[1]}" in request
    return bool(is_turned or is_back) or ranks_alike(text, request) is False


def check_moment(text: str, memory: Memory) -> Line | None:
    """To whether the figure that they asked for is the one from before the work, or after it."""
    asked = _MOMENT.search(text)
    is_after = bool(memory.is_a_repair or _AFTERWARDS.search(memory.wording))
    is_before = bool(_BEFOREHAND.search(memory.wording)) and not memory.is_a_repair
    is_idle = memory.scene.is_question
    if not (asked and memory.expects_an_answer and is_after != is_before) or is_idle:
        return None
    words = f"I mean as it stands {'once the work is done' if is_after else 'before any change'}"
    return Line("yes_as_said" if bool(asked["after"]) == is_after else "no_as_said", words=words)


def check_edge(text: str, memory: Memory) -> Line | None:
    """To whether a limit that they gave is itself included."""
    said = memory.said
    limits = [own for own in said.values if any(is_same(own, each) for each in values_in(text))]
    for limit in limits:
        own = re.escape(limit.text)
        if re.search(rf"{_STRICT}(?:\w+day )?\W?\d", text) and "exactly" not in text:
            return Line("to_be_clear", words=memory.gist(stems(text)))  # it is of one side
        if found := re.search(
            rf"{_LOOSE}{own}|{own}(?: [a-z]+){{0,2}} or (?:more|less|\w+er)\b", said.text
        ):
            return Line("counts_too", words=found[0], fact=limit.text)
        if found := re.search(_STRICT + own, said.text):
            return Line("strictly", words=found[0], fact=limit.text)
    is_an_edge = re.search(r"(?:first|last|both|end|start|final) .*\b(?:day|date)|inclusive", text)
    is_of_a_day = is_an_edge or any(each.kind == "date" for each in limits)
    if not (is_of_a_day and _INCLUSIVE.search(memory.wording)):
        return None
    is_in = (cues.TAKES_IN.search(text) or "itself" in text) and not _AGAINST.search(text)
    return Line("inclusive") if is_in else Line("as_said", words="the dates I gave are inclusive")


def check_figure(
    text: str, value: Value, memory: Memory, *, is_a_choice: bool = False
) -> Line | None:
    """To whether a figure of theirs is added to the old one, or takes its place."""
    said = memory.said
    before = [said.text[: own.start] for own in said.values if is_same(own, value)]
    is_added = any(re.search(r"(?i)\b(?:add|another|extra|by) $", each) for each in before)
    is_set = any(re.search(r"\b(?:to|at) $", each) for each in before)
    claim = text if is_a_choice else cues.RULED_OUT.sub("", text)
    sets = re.search(rf"\b(?:be|to|at|is) {re.escape(value.text)}|in (?:total|all)|the new", claim)
    is_at_issue = _ADDS.search(text) or (sets and is_added)
    if is_added == is_set or value.kind in ("date", "time") or not is_at_issue:
        return None
    adds = bool(_ADDS.search(claim))
    words = f"{value.text} is {'on top of what is there now' if is_added else 'the new figure'}"
    act = "as_said" if is_a_choice else "yes_as_said" if adds == is_added else "no_as_said"
    return Line(act, words=words)


def check_sense(term: str, gloss: str, memory: Memory) -> Line:
    """They say yes only to a gloss in their own words, or in the dictionary's."""
    gloss = cues.RULED_OUT.sub("", gloss)
    is_plain = not memory.foreign(stems(gloss) - memory.nouns - IDLE)
    if (is_alike := ranks_alike(gloss, term)) is not None:
        return Line("yes_that_sense" if is_alike else "no_the_reverse", words=term)
    for sense in (each for each in _SENSES if cues.words(each.term).search(term)):
        agrees, denies = (cues.words(each).search(gloss) for each in sense[2:])
        if bool(agrees) != bool(denies):
            words = f'by "{term}" I mean {sense.words}'
            act = "no_as_said" if denies else "yes_as_said" if is_plain else "yes_in_short"
            return Line(act, words=words)
    is_turned = _RANKING.search(gloss) or cues.DENIES.search(gloss) or cues.KEEPS_OUT.search(gloss)
    is_sure = is_plain and stems(term) & stems(gloss) and not is_turned
    if not is_sure and (exception := memory.exception_on(term)):
        return Line("as_i_excepted", words=restated(exception))
    return Line("yes_that_sense" if is_sure else "ordinary_if", words=term)
