"""The user's reply when asked for a fact or a preference: what their request says, or nothing."""

import re

from . import cues
from .grammar import DETERMINER, PREPOSITION, WH, is_a_request, restated, stems, turned
from .lines import Line
from .memory import Memory
from .questions import Question
from .records import is_person, noun_pattern
from .reminders import standing
from .senses import term_in
from .values import listed

_KINDS = {
    "date": re.compile(r"(?i)\bwhen\b|\b(?:dates?|days?|time|period|how long)\b(?! of birth)"),
    "money": re.compile(r"(?i)how much|\b(?:amount|price|figure|sum)\b"),
    "number": re.compile(r"(?i)how many|\bquantity\b"),
}
_OF_A_KIND = stems(
    "date day time period long amount figure sum quantity name full last surname number reference"
    " put set new talking"
)
_TIME = cues.words(
    r"(?:day|week|month|year|night|hour)s?|to(?:day|morrow|night)|this \w+ing(?:'s)?|later|soon"
)
_DURATION = re.compile(r"\b\d+ (?:minute|hour|day|night|week|month|year)s?\b")
_PERIOD = re.compile(r"\b(?:from|between) (?:[^.?]*?\d{4}){2}")
_WORDING = cues.words(r"wording|notes?|comments?|messages?|memo|say|reason|description")
_AFTER_A_NOUN = re.compile(r" (?:so|for (?:it|that|this|me)|to|before|that|you|on file|if)\b|[,;(]")
_GROUNDS = re.compile(r"(.+), so (?:please|(?:can|could|would) you)\b")
_BECAUSE = re.compile(
    r"(?:, as(?! we| I)|, since|,? because) ((?:they|we|s?he|it|the|their|I)\b[^.?;]*)"
)
# As in "How many keys?".
_ELLIPTICAL = re.compile(r"(?i)(?:how many|(?:\w+ \w+ )?(?:which|what)) \w+(?<!ed)")


def thing(asked: str, memory: Memory) -> Line:
    """To a request for a detail, such as "her email"."""
    asked = _AFTER_A_NOUN.split(asked)[0]
    if not stems(asked):
        return Line("to_be_clear", words=memory.gist(set()))
    if known := _name(asked, memory) or _value(asked, memory):
        return known
    is_text = re.search(r"(?i)\b(?:description|wording|note|comment|memo|justification)\b", asked)
    if is_text and '"' not in memory.request:
        return Line("own_words")
    if re.search(r"(?i)\breason\b", asked):
        return _why(memory, set())
    if re.search(r"(?i)\b(?:details?|information|context|background|more)\b", asked):
        return Line("no_reason")
    if re.search(r"(?i)\b(?:favou?rite|hunch|idea|sense|feel\w*|guess|suspicion|theory)\b", asked):
        return Line("dont_know")
    if re.match(r"(?i)your\b", asked):
        return Line("on_file")
    is_proper = re.match(r"[\w ]+'s |[A-Z]{2}", asked)
    noun = asked if is_proper else asked[0].lower() + asked[1:]
    noun = noun if re.match(rf"{DETERMINER}\b|[\w ]+'s ", noun) else f"the {noun}"
    is_a_name = len(noun.split()) < 7 and not re.match(rf"the {PREPOSITION} ", noun)
    return Line("dont_have", words=turned(noun).replace(" and ", " or ") if is_a_name else "that")


def _name(asked: str, memory: Memory) -> Line | None:
    """An address, a name or a record's number that the request itself gives."""
    said, found = memory.said, {}
    emails = re.findall(r"[\w.+-]+@[\w.-]+\w", said.text)
    if re.search(r"(?i)e-?mail", asked) and len(emails) == 1:
        return Line("it_is", fact=emails[0])
    for mention in memory.records:
        table = memory.scene.states[mention.record[0]].domain.tables[mention.record[1]]
        noun = noun_pattern(table)
        is_numbered = re.search(r"\d", mention.said) or "which" in asked.lower()
        is_owner = f"{mention.said}'" in memory.wording
        is_which = noun.search(asked) and cues.AN_ID.search(asked) and is_numbered and not is_owner
        is_who = is_person(table) and re.search(r"(?i)name\b|^who is (?:it|this) for", asked)
        own = stems(f"{mention.said} guest patient asked")
        is_all = stems(noun.sub("", asked)) <= _OF_A_KIND | own
        if (is_which or is_who) and is_all:
            found[mention.record] = mention.said
    return Line("it_is", fact=listed([*found.values()])) if found else None


def _value(asked: str, memory: Memory) -> Line | None:
    """A date, an amount or a quantity that the request itself gives."""
    spans = _DURATION.findall(memory.said.text) or _DURATION.findall(memory.wording)
    clause = next((each for each in memory.clauses if spans and spans[0] in each), "?")
    if re.search(r"(?i)how long (?:should|do you)|duration", asked) and len(spans) == 1:
        return Line("as_said", words=spans[0] if is_a_request(clause) else restated(clause))
    kind = next((kind for kind, pattern in _KINDS.items() if pattern.search(asked)), "")
    values, topic = [v for v in memory.said.values if v.kind == kind], stems(asked) - _OF_A_KIND
    if not values or (re.search(r"(?i)what time", asked) and ":" not in memory.said.text):
        return None
    clause = next((each for each in memory.clauses if values[0].text in each), "")
    is_their_question = kind != "date" and re.match(rf"(?i)(?:.*: )?{WH}.*\?", clause)
    if is_their_question or not (clause and topic <= stems(clause)):
        return None
    if kind == "date" and (period := _PERIOD.search(clause)):
        return Line("as_said", words=period[0])
    if values[1:] or (kind == "date" and topic):
        return Line("to_be_clear", words=restated(clause))
    return Line("it_is", fact=values[0].text)


def _why(memory: Memory, topic: set[str]) -> Line:
    """They give the background to their request, unless it is that which is being asked about."""
    if memory.kind in ("undo", "restore"):
        return Line("changed_my_mind", words=memory.gist(topic))
    first = next((at for at, each in enumerate(memory.clauses) if is_a_request(each)), 0)
    reasons = [found[1] for each in memory.clauses if (found := _BECAUSE.search(each))]
    reasons += [
        clause
        for clause in memory.clauses
        if not (is_a_request(clause) or re.search("like to|need|want|can ", clause))
        and len(clause.split()) > 3
        and (memory.clauses.index(clause) < first or f"; {clause}" in memory.said.text)
        and not (topic and topic <= stems(clause))
    ]
    reasons += [found[1] for each in memory.clauses if (found := _GROUNDS.match(each))]
    is_of_it = not topic or topic & memory.sense(memory.gist(topic))
    if reasons and is_of_it and not memory.is_a_repeat:
        return Line("because", words=restated(reasons[0]))
    is_their_wish = not topic or topic - memory.names <= stems(memory.gist(topic))
    return Line("no_reason" if is_their_wish else "dont_know")


def anything(question: Question, memory: Memory) -> list[Line]:
    """To "Is there any ...?"."""
    text = question.text
    is_a_wish = cues.ASKS_A_PREFERENCE.search(text)
    if is_a_wish and _WORDING.search(text):
        return [Line("own_words"), *standing(memory, "reference")]
    if re.search(r"(?i)\breason\b(?! (?:not|to|I|we|why|\w+ was)\b)", text):
        return [_why(memory, set())]
    if re.search(r"(?i)prefer", text):
        return [Line("no_preference")]
    if cues.KEEPS_OUT.search(text) and (kept := standing(memory, "reserved")):
        return [Line("as_said", **kept[0].facts)]
    excepted = filter(None, map(memory.exception_on, memory.clauses))
    if cues.KEEPS_OUT.search(text) and (exception := next(excepted, "")):
        return [Line("as_i_excepted", words=restated(exception))]
    is_special = is_a_wish or re.search(r"(?i)special|particular", text)
    return [Line("nothing_special" if is_special else "not_told_me")]


def answer(question: Question, lead: str, memory: Memory) -> list[Line]:
    """To a question that opens with "what", "when" or the like, after the statement `lead`."""
    body, topic = question.body, question.topic - stems("time")
    if re.match(r"(?i)why|what(?:'s| is| was) (?:the reason|.* for$)", body):
        return [_why(memory, topic - {"reason"} or stems(lead))]
    if known := _name(body, memory) or _value(body, memory):
        return [known]
    if asked := term_in(question.text, memory):
        return [Line("ordinary", words=asked[0])]
    if re.search(r"(?i)\b(?:you mean|meant|you referring|remind me)\b|again\?", question.text):
        clause = memory.bearing_on(body)
        return [Line("as_said", words=restated(clause) if clause else memory.gist(topic))]
    if re.search(r"(?i)\b(?:counts? as|defin\w+|criteri\w+|qualif\w+|can I tell)", body):
        return [Line("usual_sense")]
    clause = "" if memory.is_a_repeat else memory.bearing_on(body)
    if cues.ASKS_A_PREFERENCE.search(body) or _ELLIPTICAL.fullmatch(body):
        if _WORDING.search(body) and '"' not in memory.request:
            return [Line("own_words"), *standing(memory, "reference")]
        is_settled = clause and not re.match("(?i)how m", body)
        return [Line("i_said", words=restated(clause)) if is_settled else Line("no_preference")]
    is_theirs = clause.endswith("?") and body.split()[0].lower() in clause.lower().split()
    if is_theirs or re.search(r"(?i)\bthe answer\b", body):
        return [Line("my_question")]
    is_of_them = re.search(r"(?i)\b(?:s?he|they)\b|\bback\b", body)
    timed = [each for each in _remarks(memory) if _TIME.search(each)]
    timed = [each for each in timed if is_of_them or 2 * len(topic & stems(each)) >= len(topic)]
    near = [e for e in _remarks(memory) if len(topic & stems(e)) > 2 and "When" not in body]
    told = timed if timed and _KINDS["date"].search(body) else near
    return [Line("only_that", words=restated(told[0])) if told else Line("dont_know")]


def whether(question: Question, memory: Memory) -> Line:
    """To a yes-or-no question about the world, of which they know only what they have said."""
    topic = memory.topic(question.body)
    if re.match("(?i)should", question.body):
        return Line("no_extras" if cues.EXTRA.search(question.body) else "no_preference")
    if known := [each for each in _remarks(memory) if topic and topic <= memory.sense(each)]:
        return Line("only_that", words=restated(known[0]))
    is_of_any = re.search(r"\b(?:any\w*|either)\b", question.body)
    return Line("not_told_me" if is_of_any else "dont_know")


def _remarks(memory: Memory) -> list[str]:
    """The background that they gave, and not what they asked for."""
    parts = (re.split(r", so (?:I|please|can|could|would|let|tell|wh)", c) for c in memory.clauses)
    return [each[0] for each in parts if each[0] and not is_a_request(each[0])]
