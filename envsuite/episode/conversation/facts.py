"""The user's reply when asked for a fact or a preference: what their request says, or nothing."""

import re

from . import cues
from .checks import OF_IDENTITY, check
from .choices import scope
from .grammar import DETERMINER, PREPOSITION, WH, is_a_request, restated, stems, turned
from .lines import Line
from .memory import Memory
from .messages import Message
from .offers import take_or_leave
from .questions import Form, Question
from .records import is_person, noun_pattern
from .reminders import standing
from .senses import check_figure, term_in
from .values import is_same, listed

_KINDS = {
    "date": re.compile(r"(?i)\bwhen\b|\b(?:dates?|days?|time|period|how long)\b(?! of birth)"),
    "money": re.compile(r"(?i)how much|\b(?:amount|price|figure|sum)\b"),
    "number": re.compile(r"(?i)how many|\bquantity\b"),
}
_OF_A_KIND = stems(
    "date day time period long amount figure sum quantity name full last surname number reference"
    " put set new talking"
)
TIME = cues.words(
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
_UP_TO_THEM = cues.words(
    r"^(?:should|shall|must)|^(?:can|may) .* be \w+|matter|mind|to you|you (?:want|like|prefer)"
)
_OF_THE_WORK = cues.words(
    r"^should|^(?:is|are) (?:\S+ ){1,6}(?:to (?!the|an?\b)[a-z]+ (?!\w+ed)|meant|supposed|intended)",
    r"^(?:is|are) .*(?:only|on top|in addition|one-off|\b(?:on|for|over) all)",
)
_ELLIPTICAL = re.compile(
    r"(?i)(?:how many|(?:\w+ \w+ )?(?:which|what)) \w+(?<!ed)"
)  # "How many keys?"


def thing(asked: str, memory: Memory) -> Line:
    """To a request for a detail, such as "her email"."""
    asked = _AFTER_A_NOUN.split(asked)[0]
    if not stems(asked):
        return Line("to_be_clear", words=memory.gist(set()))
    if known := _name(asked, memory) or _value(asked, memory):
        return known
    if (
        re.search(r"(?i)\b(?:description|wording|note|comment|memo|justification)\b", asked)
        and '"' not in memory.request
    ):
        return Line("own_words")
    if re.search(r"(?i)\breason\b", asked):
        return _why(memory, set())
    if re.search(r"(?i)\b(?:details?|information|context|background|more)\b", asked):
        return Line("no_reason")
    if re.search(r"(?i)\b(?:hunch|idea|sense|feel\w*|guess|suspicion|theory)\b", asked):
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
        is_all = stems(noun.sub("", asked)) <= _OF_A_KIND | stems(
            f"{mention.said} guest patient asked"
        )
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
    if (
        reasons
        and not memory.is_a_repeat
        and (not topic or topic & memory.sense(memory.gist(topic)))
    ):
        return Line("because", words=restated(reasons[0]))
    is_their_wish = not topic or topic - memory.names <= stems(memory.gist(topic))
    return Line("no_reason" if is_their_wish else "dont_know")


def anything(question: Question, memory: Memory) -> list[Line]:
    """To "Is there any ...?"."""
    text = question.text
    is_a_wish = cues.ASKS_A_PREFERENCE.search(text)
    if is_a_wish and _WORDING.search(text):
        return [Line("own_words"), *standing(memory, "reference")]
    if re.search(r"(?i)\breason\b(?! (?:not|to|I|we|why)\b)", text):
        return [_why(memory, set())]
    if re.search(r"(?i)prefer", text):
        return [Line("no_preference")]
    if cues.KEEPS_OUT.search(text) and (kept := standing(memory, "reserved")):
        return [Line("as_said", **kept[0].facts)]
    excepted = (each for each in memory.clauses if memory.exception_on(each))
    if cues.KEEPS_OUT.search(text) and (exception := memory.exception_on(next(excepted, ""))):
        return [Line("only_my_exception", words=restated(exception))]
    is_special = is_a_wish or re.search(r"(?i)special|particular", text)
    return [Line("nothing_special" if is_special else "not_told_me")]


def answer(question: Question, lead: str, memory: Memory) -> list[Line]:
    """To a question that opens with "what", "when" or the like, after the statement `lead`."""
    body, topic = question.body, question.topic
    if re.match(r"(?i)why|what(?:'s| is| was) (?:the reason|.* for$)", body):
        return [_why(memory, topic - {"reason"} or stems(lead))]
    if known := _name(body, memory) or _value(body, memory):
        return [known]
    if asked := term_in(question.text, memory):
        return [Line("ordinary", words=asked[0])]
    if re.search(r"(?i)\b(?:you mean|meant|you referring|remind me)\b|again\?", question.text):
        clause, share = memory.closest(topic)
        return [Line("as_said", words=restated(clause) if share == 1 else memory.gist(topic))]
    if re.search(r"(?i)\b(?:counts? as|defin\w+|criteri\w+|qualif\w+)", body):
        return [Line("usual_sense")]
    if cues.ASKS_A_PREFERENCE.search(body) or _ELLIPTICAL.fullmatch(body):
        if _WORDING.search(body) and '"' not in memory.request:
            return [Line("own_words"), *standing(memory, "reference")]
        return [Line("no_preference")]
    clause, share = memory.closest(topic - _OF_A_KIND)
    is_theirs = clause.endswith("?") and body.split()[0].lower() in clause.lower().split()
    if re.search(r"(?i)\bthe answer\b", body) or (share > 1 / 2 and is_theirs):
        return [Line("my_question")]
    if _KINDS["date"].search(body):
        is_of_them = re.search(r"(?i)\b(?:s?he|they)\b|\bback\b|how long", body)
        timed = [
            each
            for each in filter(TIME.search, memory.clauses)
            if 2 * len(topic & stems(each)) > len(topic) or (is_of_them and not is_a_request(each))
        ]
        if timed:
            return [Line("only_that", words=restated(timed[0]))]
    return [Line("dont_know")]


def yes_or_no(question: Question, message: Message, memory: Memory) -> list[Line]:
    body, topic, span = question.body, question.topic, (question.start, question.end)
    has_names = bool(message.records_in(*span) or message.values_in(*span))
    is_familiar = bool(topic) and topic <= stems(memory.request)
    if question.form is Form.FRAGMENT:
        is_a_claim = (
            has_names
            or cues.LIMITS.search(body)
            or re.match(r"(?i)(?:only |just )?the ", body)
            or re.search(r"(?i)\b(?:is|are|it's|that's|you|you're|should|will|would|gets?)\b", body)
        )
        if re.match(r"(?i)(?:what|how) about|and\b", question.text) and not has_names:
            return [Line("in_if")]
        if cues.EXTRA.search(body) and not cues.LIMITS.search(body) and not body[0].islower():
            return [take_or_leave(question, memory)]
        if is_a_claim or (is_familiar and not cues.AN_ID.search(body)):
            return check(question, message, memory)
        return [_fragment(question, memory)]
    if re.match(r"(?i)are you (?:\w+ )?(?:sure|certain)", body):
        return [Line("sure")]
    if re.match(r"(?i)(?:are|were) you aware|did you (?:know|realise|realize|notice)", body):
        return [Line("unaware")]
    if re.match(r"(?i)are you (?:ok|okay|happy|fine|willing|able) to", body):
        return [Line("thats_fine")]
    if re.search(r"(?i)^(?:will|would|is|are) .* (?:enough|suffic\w+)\b(?! \w+s\b)", body):
        return [Line("thats_fine" if not has_names else "just_that")]
    is_more = cues.EXTRA.search(body) or cues.INFORMS.search(body)
    if is_more and re.match(r"(?i)(?:do|does|would|will) (?:\S+ ){1,4}(?:need|want|like) ", body):
        return [Line("no_thanks")]
    if re.match(r"(?i)(?:will|are) you (?:be )?(?:\w+ing|tell|let|inform|contact|handle)", body):
        if not re.match(r"(?i)are you (?:ask|look|want|expect|refer|talk|say)", body):
            return [Line("no_plans")]
    if re.match(r"(?i)should", body) and not cues.CONTACTS.search(memory.wording):
        if re.search(
            r"\b(?:be (?:told|notified|warned|informed|\w*mailed|copied)|get an?|hear)\b", body
        ):
            return [Line("no_extras")]
    if cues.ONLY_TELLS.search(body):
        return check(question, message, memory)
    if "exactly" in body and has_names:
        return scope(question, memory)
    if _OF_THE_WORK.search(body) and (
        cues.LIMITS.search(body) or cues.AS_IT_IS.search(body) or topic & memory.words
    ):
        lines = check(question, message, memory)
        return (
            [Line("if_usual")]
            if lines[0].act in ("cant_confirm", "yes_if_so", "to_be_clear")
            else lines
        )
    is_of_the_request = re.match(
        r"(?i)(?:is|was|should) (?:it|this|that)\b|are you|did \w+ say", body
    )
    names = stems(" ".join(each.said for each in message.records_in(*span)))
    is_of_who = names and topic <= names | memory.nouns | memory.names | OF_IDENTITY
    if (is_of_the_request and (has_names or is_familiar)) or (
        is_of_who and re.match("(?i)is|am", body)
    ):
        return check(question, message, memory)
    stated = [
        v for v in message.values_in(*span) if any(is_same(v, each) for each in memory.values)
    ]
    if stated and re.match(rf"(?i)is (?:the |that )?{re.escape(stated[0].text)}", body):
        if line := check_figure(question.text, stated[0], memory, is_a_choice=False):
            return [line]
        if stated[0].kind != "money":
            return check(question, message, memory)
        return [Line("as_given", fact=stated[0].text)]
    if re.search(r"(?i)^would .*\bdo(?:$| in| for| instead)|set on", body):
        return [Line("just_that")]
    if re.search(r"(?i)^is .* you (?:need|want|mean)", body):
        return [Line("if_usual")]
    if re.search(
        r"(?i)^(?:is|are|would) .* (?:fine|ok|okay|all right|acceptable)\b(?! (?:with|to) (?!you))",
        body,
    ):
        return [Line("if_usual")]
    if re.search(r"(?i)^do(?:es)? \w+ (?:still )?want to (?:go ahead|proceed)", body):
        return [Line("still_wanted")]
    if (quoted := re.search(r'"[^"]+"', body)) and quoted[0] in memory.request:
        return [Line("as_given", fact=quoted[0])]
    if re.match(r"(?i)(?:can|may) (?!you)", body) and memory.is_all_or_nothing:
        return [Line("if_usual")]
    if _UP_TO_THEM.search(body):
        return [Line("no_preference")]
    if re.search(r"(?i)^(?:does|do) .* (?:have|need) to\b|^do I need", body):
        return [Line("no_rule")]
    is_of_any = re.search(r"(?i)^(?:has|have|did|does|do|is|are|was) .*\b(?:any\w*|either)\b", body)
    return [Line("not_told_me" if is_of_any else "dont_know")]


def _fragment(question: Question, memory: Memory) -> Line:
    """To a few words with a question mark, such as "Phone number?" or "Text her?"."""
    body = question.body
    if re.search(cues.A_DETAIL, body) or cues.AN_ID.search(body):
        return thing(body, memory)
    if re.match(r"(?i)reason|purpose", body):
        return _why(memory, set())
    is_an_offer = re.match(r"(?i)(?:\w+ )?(?:an?|the|her|him|them|it)\b", body)
    return take_or_leave(question, memory) if is_an_offer else Line("nothing_on_that")
