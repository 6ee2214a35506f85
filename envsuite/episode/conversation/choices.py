"""The user's reply to "this or that?".

A wrong pick would mislead the agent, so they pick only what their request plainly states.
"""

import re

from . import cues
from .grammar import AUX, DETERMINER, PREPOSITION, lowered, stems, turned
from .lines import Line
from .memory import Memory
from .plans import names_a_change
from .questions import Question, is_of_scope
from .senses import check_figure, term_in
from .values import is_same, values_in

_FRAME = re.compile(
    r"(?i)(?:(?:(?:would|do|did) )?you(?:'d| would)? (?:like|want|prefer|rather|mean|wish|need)"
    rf"(?: me to| I)?|want(?: me to)?|(?:should|shall|do|can) i|am i to|{AUX} (?:it|this|that)"
    r"(?: be| about)?) "
)
_ONLY = cues.words(
    r"only|just|merely|some|particular|specific|certain|subset|enough|alone|strictly|all that",
    r"(?:single|one)(?= total| figure| number| sum)",
)
_FOR_INFORMATION = cues.words(cues.INFORMS.pattern, r"[ei]nquiry|information|quote|question|both")
_A_FACT = re.compile(r"(?i:did|was|were|has|have|had)\b|(?i:is|are|will|does) (?!it |this |that )")
_WHATEVER = cues.words(
    r"(?:does|do)(?:n't)? (?:it|you) (?:not )?(?:matter|mind|care)|no preference|(?:up|it) to me",
    r"(?:is|will|would|are) (?:any\w*|whichever|either) .*(?:fine|ok|okay|do|acceptable|enough)",
    r"I (?:just )?(?:pick|choose|decide)|my judge?ment|all that matters|is there a particular",
)
_NOW = cues.words(r"now|today|immediately|(?:right|straight) away|at once")
_LATER = cues.words(r"end|until|after|when|once|later|next|from|tomorrow|(?!to)\w+day")
_HINGES = cues.words(
    r"no|before|after\w*|with|without|from|keep|leave|I",
    *(each.pattern for each in (cues.DENIES, cues.TAKES_IN, cues.KEEPS_OUT)),
)


def choose(question: Question, memory: Memory) -> Line:
    options, text = _options(question.body), question.text
    is_of_a_word = re.search(r"(?i)\bmean|referring|thinking of|\bcover", text)
    is_a_wish = cues.ASKS_A_PREFERENCE.search(text) or re.search("need|[Mm]ay|enough|after a", text)
    is_past = not is_of_a_word and re.search(r"\b(?:did|was|were) (?!you |it )", text)
    is_of_meaning = is_of_a_word or (is_of_scope(question) and not is_past)
    is_a_fact = (is_past or _A_FACT.match(question.body)) and not (is_a_wish or is_of_meaning)
    if "calendar day" in text and not re.search("working|business", memory.wording):
        return Line("that_way", words="calendar days")
    if memory.is_all_or_nothing and cues.CHEAP.search(text):
        return Line("cheapest" if memory.wants_it_cheap else "any_will_do")
    if _WHATEVER.search(text) and not memory.picks_one:
        return Line("any_will_do")
    asked = term_in(text, memory)
    narrow = [each for each in options if _ONLY.search(each)]
    broad = " ".join(each for each in options if each not in narrow)
    is_of_reach = narrow and broad and (not is_a_fact or cues.ONLY_TELLS.search(text))
    if is_of_reach and (line := _how_much(broad, narrow[0], memory)):
        return Line("ordinary", words=asked[0]) if asked and line.act == "no_limit" else line
    if line := _picked(options, question, memory):
        return line
    if is_a_fact:
        return Line("no_plans" if re.match(r"\w+ you \w+", question.body) else "not_sure_which")
    values = values_in(question.body)
    if own := [each for each in values if any(is_same(each, v) for v in memory.values)]:
        if memory.is_a_repair and own[0].kind != "date":
            return Line("only_a_claim")
        if line := check_figure(text, own[0], memory, is_a_choice=True):
            return line
        if own[0].kind != "number" or re.search("top|total|%", text):
            is_alone = len(values) == 1 and not is_of_meaning
            return Line("keep_to", fact=own[0].text) if is_alone else _said(question.topic, memory)
    if asked:
        return Line("ordinary", words=asked[0])
    if line := None if memory.is_a_repeat else _beside_their_work(options, memory):
        return line
    if is_of_meaning or (memory.scene.is_question and question.topic & memory.words):
        return Line("plainly")
    is_timed = _LATER.search(memory.wording) or any(each.kind == "date" for each in memory.values)
    if sum(bool(_NOW.search(each)) for each in options) == 1 and not is_timed:
        return Line("now")
    is_a_state = not is_a_wish and re.match(r"(?i)(?:is|are)\b", question.body)
    return Line("not_sure_which" if is_a_state else "either")


def _beside_their_work(options: list[str], memory: Memory) -> Line | None:
    """Where one option is what they asked for, or is to do nothing about another matter."""
    verbs = [w for w in re.findall(r"\w+", memory.work) if names_a_change(w, memory.scene.states)]
    own = [each for each in options if stems(each) & stems(" ".join(verbs)) - memory.nouns]
    if options[-1].startswith("leave ") and not memory.topic(options[0]) & memory.words:
        return Line("only_as_asked")
    if sum(bool(re.search(r"\b(?:another|instead)\b", each)) for each in options) == 1:
        return Line("keep_to_it")
    return _said(stems(own[0]), memory) if own == options[-1:] else None


def _said(topic: set[str], memory: Memory) -> Line:
    return Line("to_be_clear", words=memory.gist(topic))


def _how_much(broad: str, narrow: str, memory: Memory) -> Line | None:
    """To "all of them, or only some?" and to "only this, or that too?"."""
    scene, is_more = memory.scene, _FOR_INFORMATION.search(f"{broad} {narrow}")
    only_tells = memory.expects_an_answer and cues.ONLY_TELLS.search(narrow)
    if scene.is_question and (only_tells or is_more):
        return Line("only_the_answer")
    if memory.is_their_work(broad) and (only_tells or cues.EXTRA.search(broad)):
        return Line("all_of_it", words=memory.whole)
    if only_tells:
        return Line("no_more_to_tell")
    if memory.is_a_repair and "count" not in broad:
        return Line("every_fault")
    if not scene.is_question and re.search(rf"(?:just|only) (?:to )?{cues.TELLING}", narrow):
        return Line("do_it")
    limit = memory.topic(narrow) - stems(broad) - memory.nouns
    if memory.exception_on(f"{broad} {narrow}") or memory.is_overshot_by(broad):
        return _said(stems(narrow), memory)
    if cues.WIDE.search(broad):
        is_theirs = limit and limit <= stems(memory.work) and not cues.UNIVERSAL.search(memory.work)
        return _said(limit, memory) if is_theirs else Line("all_of_them")
    is_a_thing = broad.startswith("anything") or ("enough" in narrow and broad.startswith("a "))
    if cues.EXTRA.search(broad) or is_more or is_a_thing:
        is_met = (stems(narrow) - memory.nouns) & memory.words or re.match("an? |anyth", broad)
        return Line("only_as_asked" if is_met else "no_limit")
    is_own = limit and limit <= memory.words
    return Line("no_limit") if re.match("only|just", narrow) and not is_own else None


def _picked(options: list[str], question: Question, memory: Memory) -> Line | None:
    """The option that their request states, or else the one that goes by the rules."""
    stated = [each for each in options if _is_stated(each, options, memory)]
    is_delicate = _HINGES.search(" ".join(options)) or cues.KEEPS_OUT.search(memory.wording)
    if len(stated) == 1 and not (is_delicate or re.match(f"(?i){AUX} ", stated[0])):
        return Line("that_way", words=turned(lowered(stated[0])))
    old = [each for each in options if re.match(r"the (?:old|previous|original) ", each)]
    if len(old) == 1 and re.search(r"[Ww]hat was .* before you", memory.wording):
        return Line("that_way", words=old[0])
    verb = "use " * bool(re.search(r"(?i)\b(?:follow|use|go by|go with|apply)\b", question.body))
    usual = [o for o in options if cues.DEFERS.search(verb + o) or re.match("go ahead|proceed", o)]
    return Line("the_usual") if len(usual) == 1 and not stated else None


def _options(body: str) -> list[str]:
    """The first runs on from the question's own words, so it is cut to match the second."""
    parts = re.split(r", or (?:else )?" if ", or " in body else r" (?<!\bon )or (?:else )?", body)
    first, *others = (e[frame.end() :] if (frame := _FRAME.match(e)) else e for e in parts)
    kinds = (PREPOSITION, DETERMINER) if others and not _FRAME.match(parts[-1]) else ()
    kind = next((each for each in kinds if re.match(rf"{each} ", others[0])), "")
    starts = [found.start() for found in re.finditer(rf"\b{kind} ", first)] if kind else []
    return [first[starts[-1] :] if starts and not _ONLY.search(first) else first, *others]


def _is_stated(option: str, options: list[str], memory: Memory) -> bool:
    """Whether the request has all that sets it apart, and lacks something of the other options."""
    rest = " ".join(each for each in options if each != option)
    figures = [each for each in re.findall(r"\w*\d[\w-]*", option) if each not in rest]
    if figures and (re.search(r"\d", rest) or not memory.is_a_repair):
        return all(re.search(rf"\b{each}\b", memory.said.text) for each in figures)
    own, others = stems(option) - stems(rest), stems(rest) - stems(option)
    # One word is no sign where it is part of another phrase, as "way" is in "one way".
    words = re.split(rf"(?i)\b(?:per|just|only|{PREPOSITION}|{DETERMINER}) ", option)[-1]
    is_telling = len(own) > 1 or words.lower() in memory.wording.lower()
    is_said = own - memory.nouns - memory.names and own <= memory.words
    return bool(is_said and is_telling and not figures and not others <= memory.words)
