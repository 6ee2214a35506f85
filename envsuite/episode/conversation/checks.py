"""The user's yes or no when the agent checks a name, a value or its reading of the request.

A plain yes is for what their own words bear out. Any other reading is answered by its kind: it
keeps something as it is, takes something in or leaves it out, narrows or widens the request, or
adds a detail. Each of those replies carries its own condition, and so is true of a wrong reading.
"""

import re

from . import cues, senses
from .claims import A_READING, NEGATED, OF_IDENTITY, Claim
from .days import check_days
from .grammar import restated, stems
from .lines import Line
from .memory import IDLE
from .questions import Form, is_of_scope
from .records import noun_pattern
from .reminders import standing
from .values import listed

_AS_IT_STANDS = cues.words(r"currently|right now|at (?:the moment|present)|now (?:on|in|at)|so far")
_OF_WHICH = re.compile(
    r"(?i)\b(?:(?:(?<!it )that|this|it|mean)(?:'s)?|^) ?the\b|\bwho you|mean \S+'s|\bthe one\b"
    r"|^you mean (?-i:[A-Z])"
)
_IS_PAST = cues.words(r"(?:has|have|had|was|were) (?:\w+ )?(?:\w+ed|been)|was \W?\d\S*")
_APART = cues.words(cues.OTHER.pattern, r"rejected|denied|cancell?ed|void\w*|deleted|include an?")
_WIDENING = ("in_if", "in_all", "yes_all")


def check(claim: Claim) -> list[Line]:
    for reply in (_in_its_place, _of_their_words, by_scope, _against, by_extent):
        if line := reply(claim):
            return [line, *standing(claim.memory, "reserved") * (line.act in _WIDENING)]
    return _confirmation(claim)


def _in_its_place(claim: Claim) -> Line | None:
    """The agent has another record than the one they named, to which their request may yet lead."""
    is_beside = claim.known and _AS_IT_STANDS.search(claim.text)  # as the value to be replaced
    is_ranked = senses.ranks_alike(claim.text, claim.memory.wording)  # as "the most viewed" one
    if is_beside or is_ranked or cues.AS_IT_IS.search(claim.text) or is_of_scope(claim.question):
        return None
    settled = {each.record[:2] for each in claim.known}
    for mention in claim.records:
        named = {each.said for each in claim.memory.meant(mention)}
        if len(named) == 1 and mention.record[:2] not in settled:
            return Line("i_named", fact=named.pop())
    return None


def _of_their_words(claim: Claim) -> Line | None:
    """To a check of what they meant by a day, a figure or a word."""
    memory, given = claim.memory, claim.given
    line = check_days(claim.text, memory) or senses.check_moment(claim.text, memory)
    if len(given) == 1:
        line = line or senses.check_figure(claim.whole, given[0], memory)
    if line:  # a right day says nothing of a record that they do not know
        return None if claim.is_a_finding and claim.unknown and line.act == "yes_as_said" else line
    is_a_sum = [each.kind for each in given] == ["money"] and claim.question.form is Form.FACT
    if is_a_sum and claim.foreign:  # "Is the $90 before tax?"
        return Line("as_given", fact=given[0].text)
    is_of_all = memory.is_a_repair and cues.UNIVERSAL.search(claim.text)
    asked = None if is_of_all else senses.term_in(claim.whole, memory)
    is_a_gloss = asked and not (claim.values or any(m.said in asked[1] for m in claim.unknown))
    return senses.check_sense(*asked, memory) if asked and is_a_gloss else None


def by_scope(claim: Claim) -> Line | None:
    """To whether something is taken in, left out or kept as it is."""
    memory, text = claim.memory, claim.whole
    is_of_work = not (claim.is_a_finding or re.match("an? ", claim.question.body))
    if memory.is_a_repair and is_of_work and cues.UNIVERSAL.search(claim.text):
        return Line("yes_every_fault")
    is_kept = cues.AS_IT_IS.search(text)
    is_an_edge = claim.given and re.search("exactly|itself", text)
    is_asked = is_kept or is_an_edge or is_of_scope(claim.question)
    if not is_asked or (cues.LIMITS.search(claim.text) and "include" not in text):
        return None
    if edge := senses.check_edge(claim.question.text, memory):
        return edge
    if memory.wants_it_cheap and re.search(r"charge|fee|carriage|deliver|discount|tax", text):
        return Line("cheapest" if cues.KEEPS_OUT.search(text) else "all_in")
    is_another = re.search(r"\b(?:others?|rest|else|itself|themselves)\b", text)
    is_out = cues.KEEPS_OUT.search(text) or re.search(r"(?:n't|not) (?:be )?(?:count|includ)", text)
    if exception := memory.exception_on(text):
        is_agreed = (is_kept or is_out) and not (is_another or re.search(r"non-|but|except", text))
        return Line("yes_as_said" if is_agreed else "as_i_excepted", words=restated(exception))
    if is_kept and memory.is_their_work(claim.text) and not is_another:
        return Line("to_be_clear", words=memory.gist(stems(text)))
    return Line("leave_be" if is_kept else "out_if") if is_kept or is_out else _taken_in(claim)


def _taken_in(claim: Claim) -> Line:
    """To whether something belongs too. Other records, or void ones, may be outside even "all"."""
    is_apart = claim.unknown or claim.values != claim.given or _APART.search(claim.text)
    return Line("in_all" if claim.memory.takes_all and not is_apart else "in_if")


def _against(claim: Claim) -> Line | None:
    """Where their own words speak against it."""
    memory, gist = claim.memory, claim.memory.gist(claim.topic)
    if senses.is_reversed(claim.text, memory.wording):
        return Line("to_be_clear" if memory.is_a_chat else "no_as_said", words=gist)
    if claim.is_a_finding:
        return None
    kinds = [each.kind for each in claim.values]
    for value in claim.values if not cues.TOTAL.search(claim.text) else ():
        own = [each.text for each in memory.values if each.kind == value.kind]
        is_missed = sum(each.kind == value.kind for each in claim.given) < len(own)
        # More figures than they gave are the records' own, and no mishearing of theirs.
        is_missed &= not (claim.foreign and kinds.count(value.kind) > len(own))
        if value.kind in ("money", "date") and value not in claim.given and is_missed:
            clause = next((each for each in memory.clauses if own[0] in each), "")
            if foreseen := memory.foreseen(claim.text):
                return Line("i_said", words=restated(foreseen))
            if not clause or not (claim.foreign or own[1:]):
                return Line("no_that", fact=listed(own))
            return Line("not_my_value" if claim.foreign else "no_as_said", words=restated(clause))
    is_in_doubt = claim.may_be_astray and not memory.is_overshot_by(claim.text)
    return Line("to_be_clear", words=gist) if is_in_doubt else None


def by_extent(claim: Claim) -> Line | None:
    """To a reading that narrows or widens the request."""
    memory, text = claim.memory, claim.whole
    if claim.is_a_finding:
        return None
    if memory.is_overshot_by(claim.text):
        return Line("not_all", words=memory.gist(claim.topic))
    is_idle = memory.scene.is_question and re.search(r"(?i)\bno(?:thing)? .*chang", text)
    if is_idle or cues.ONLY_TELLS.search(text):
        return Line("yes_only_the_answer" if memory.scene.is_question else "yes_once_done")
    if exception := memory.exception_on(text):
        return Line("as_i_excepted", words=restated(exception))
    limit = next((each for each in claim.text.split(", ") if cues.LIMITS.search(each)), "")
    if limit and not cues.WIDE.search(claim.text):
        is_another = stems(limit) & memory.names or memory.foreign(memory.topic(limit) - {"cover"})
        is_short = memory.is_cut_short_by(text) and not (NEGATED.search(text) or "the only" in text)
        if is_short or (is_another and cues.UNIVERSAL.search(memory.wording)):
            return Line("all_of_it", words=memory.whole)
    is_spared = re.search(r"(?i)\bno |not an? |n't need|needn't", claim.text)
    if limit or (is_spared and not claim.records):
        return Line("yes_if_enough")
    if claim.is_a_paraphrase or claim.unknown or claim.given:
        return None
    if re.search(r"\b(?:too|also|as well)\b", claim.text):
        return _taken_in(claim)
    is_of_time = re.search("when|date|time|period", text) and memory.values
    is_plain = not (claim.values or is_of_time or claim.adds_a_change or "mean both" in text)
    return Line("yes_all") if cues.WIDE.search(claim.text) and is_plain else None


def _confirmation(claim: Claim) -> list[Line]:
    """They vouch only for what they have said themselves."""
    memory, question, text = claim.memory, claim.question, claim.message.text
    if _is_described(claim):
        return [Line("yes_if_so")]
    known = [each for each in claim.known if not (claim.unknown and text[each.end :][:1] == "'")]
    facts = [*{each.record: each.said for each in known}.values()]
    facts += [each.text for each in claim.given if each.kind != "number"]
    if claim.is_a_paraphrase and (len(facts) != 1 or cues.RESTATES.search(claim.text)):
        return [Line("yes")]
    # A strange word or two may only describe a record or a day.
    is_close = len(claim.foreign) < 2 + any(each.kind == "date" for each in claim.given)
    asked = memory.foreign(question.topic - OF_IDENTITY - memory.nouns - IDLE)
    is_close &= not (claim.is_a_finding and question.form is Form.CHECK and asked)
    if is_close and not claim.is_turned and (facts or claim.given):
        if claim.has_only_their_facts:
            return [Line("yes_that", fact=facts[0]) if len(facts) == 1 else Line("yes")]
        if facts:
            return [Line("yes_that", fact=listed(facts)), Line("your_word")]
    if clause := claim.borne_out_by():
        return [Line("yes_as_said", words=restated(clause))]
    said = stems(claim.text) - memory.nouns
    if claim.is_a_finding and claim.has_only_their_facts and said and said <= memory.words:
        return [Line("yes")]
    if claim.unknown or _OF_WHICH.search(question.text) or not (claim.topic or claim.values):
        return [Line("yes_if_so")]
    is_a_reading = A_READING.search(claim.whole) or question.form in (Form.FRAGMENT, Form.FACT)
    is_near = claim.topic & memory.words and claim.has_only_their_facts
    is_a_fact = claim.is_a_finding or _IS_PAST.search(question.body)
    return [Line("if_normal" if (is_a_reading or is_near) and not is_a_fact else "cant_confirm")]


def _is_described(claim: Claim) -> bool:
    """Whether it names a record of a kind that the request speaks of without naming one."""
    memory, states = claim.memory, claim.memory.scene.states
    tables = [table for state in states.values() for table in state.domain.tables.values()]
    asked = {table.name for table in tables if noun_pattern(table).search(claim.question.body)}
    spoken = {table.name for table in tables if noun_pattern(table).search(memory.request)}
    unnamed = (asked or spoken) - {each.record[1] for each in memory.records}
    return any(each.record[1] in unnamed for each in claim.unknown)
