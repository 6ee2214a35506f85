"""The user's reply to "this or that?" and to "does it include that?".

A wrong pick would mislead the agent, so they pick only what their request plainly states.
"""

import re

from . import cues
from .grammar import AUX, DETERMINER, PREPOSITION, lowered, restated, stems, turned
from .lines import Line
from .memory import Memory
from .questions import Form, Question
from .reminders import standing
from .values import is_same, values_in

_FRAME = re.compile(
    r"(?i)(?:(?:would|do|did) you (?:like|want|prefer|rather|mean|wish|need)(?: me to)?"
    r"|you(?:'d| would)? (?:like|want|prefer|mean)(?: me to)?|want(?: me to)?"
    rf"|(?:should|shall|do|can) i|{AUX} (?:it|this|that)(?: be| about)?) "
)
_ALL = cues.words(r"all|every\w*|both")
_WHOLE = cues.words(r"whole|entire\w*|in full")
_ONLY = cues.words(r"only|just|merely|some|particular|specific|certain|subset|enough|single")
_FOR_INFORMATION = cues.words(r"[ei]nquiry|information|quote|question|(?:gave|give) it in")
_THE_ANSWER = cues.words(
    r"(?:just|only) (?:the|a) (?:count|number|total|names?|answer|figure|amount|date)$"
)
_ONLY_TO_TELL = cues.words(
    r"(?:just|only) (?:to )?(?:report|list|tell|flag|calculate|identify|show|advise|work \w+ out)"
)
_HINGES = cues.words(
    r"not|no|before|after|with|without|from|keep|leave",
    cues.TAKES_IN.pattern,
    cues.KEEPS_OUT.pattern,
)
_EDGES = cues.words(r"(?:first|last|both|end|start|final|boundary)\b.*\b(?:day|date)s?|inclusive")
_INCLUSIVE = cues.words(r"through|inclusive|including|included|on or (?:before|after)")
_STRICT = (
    r"(?<!no )(?<!not )(?<!or )\b(?:under|over|above|below|(?:more|less|fewer) than|before|after)"
)
_AS_IT_IS = cues.words(
    r"as (?:it is|they are|is)|where (?:it is|they are)|unchanged|untouched|the same|^keep"
)
_A_COUNT = re.compile(r"(?i)\b(?:the|an?|your|my) (?:[\w-]+ ){0,2}count\b")
_ATTRIBUTE = re.compile(r"(?i)what (?:was|is) (the [\w\" ]+? of [^?]{1,80})\?")
_COUNTED = re.compile(rf"(?i)how many ((?:(?!{AUX} |of )[a-z]+ ){{1,3}})(?={AUX} )")


def choose(question: Question, memory: Memory) -> list[Line]:
    options, topic, text = _options(question.body), question.topic, question.text
    narrow = [each for each in options if _ONLY.search(each)]
    others = " ".join(each for each in options if each not in narrow)
    is_a_wish = cues.ASKS_A_PREFERENCE.search(text)
    if not is_a_wish and re.match(rf"(?i:{AUX}) (?:s?he|they|[A-Z][a-z]+) ", question.body):
        return [Line("not_sure_which")]
    is_of_form = cues.INFORMS.search(others) or _FOR_INFORMATION.search(text)
    is_of_form = is_of_form or _THE_ANSWER.search(" ".join(narrow))
    if narrow and is_of_form and memory.scene.is_question:
        return [Line("only_the_answer")]
    if not memory.scene.is_question and any(map(_ONLY_TO_TELL.search, narrow)):
        return [Line("do_it")]
    if narrow and (_ALL.search(others) or _WHOLE.search(others) or cues.EXTRA.search(others)):
        return _how_much(others, narrow[0], topic, memory)
    stated = [each for each in options if _is_stated(each, options, memory)]
    is_delicate = _HINGES.search(" ".join(options)) or cues.KEEPS_OUT.search(memory.wording)
    verb = "use " * bool(re.search(r"(?i)\b(?:follow|use|go by|go with|apply)\b", question.body))
    usual = [o for o in options if cues.DEFERS.search(verb + o) or re.match("go ahead|proceed", o)]
    if len(picked := stated if stated and not is_delicate else usual) == 1:
        is_a_question = re.match(f"{AUX} ", picked[0])
        return [
            Line("go_by_that")
            if is_a_question
            else Line("that_way", words=turned(lowered(picked[0])))
        ]
    limits = [*memory.values, *(v for wish in memory.wishes for v in values_in(wish.value))]
    if stated or any(is_same(a, b) for a in values_in(question.body) for b in limits):
        return [Line("to_be_clear", words=memory.gist(topic))]
    is_of_meaning = re.search(r"(?i)\bmean|referring", text) or is_of_scope(question)
    if is_of_meaning or (memory.scene.is_question and topic & memory.words):
        return [_meant(memory)]
    if not is_a_wish and re.match(r"(?i)(?:is|are|was|were|did|has|have)\b", question.body):
        return [Line("not_sure_which")]
    return [Line("no_preference" if is_a_wish else "cant_choose")]


def _meant(memory: Memory) -> Line:
    """To a choice between two readings of their question, of which it states neither."""
    asked = _COUNTED.search(memory.request) or _ATTRIBUTE.search(memory.request)
    return Line("just_these", words=asked[1].strip()) if asked else Line("plainly")


def _how_much(broad: str, narrow: str, topic: set[str], memory: Memory) -> list[Line]:
    """To "all of them, or only some?" and to "only this, or that too?"."""
    wording, kept = memory.wording, standing(memory, "reserved")
    if cues.KEEPS_OUT.search(wording) or re.search(r"\b(?:only|Only)\b", wording):
        return [Line("to_be_clear", words=memory.gist(topic)), *kept]
    noun = re.search(r"(?:whole|entire) .*?(\w+)$", re.split(f" {PREPOSITION} | \\w+ed$", broad)[0])
    if noun and re.search(rf"\b(?:whole|entire) {noun[1]}|\ball of it\b", wording):
        return [Line("that_way", words=turned(lowered(broad))), *kept]
    limit = stems(narrow) - stems(broad) - memory.nouns - memory.names
    if cues.EXTRA.search(broad) and not _ALL.search(broad):
        extra = stems(broad) - stems(narrow) - memory.nouns
        is_said = limit and limit <= memory.words and extra and not extra & memory.words
        if stems(narrow) & memory.names and not memory.is_a_repeat:
            return [Line("to_be_clear", words=memory.gist(topic)), *kept]
        return [Line("only_as_asked" if is_said else "exactly"), *kept]
    if not _ALL.search(broad):
        return [Line("exactly"), *kept]
    group = "" if limit & memory.words or memory.values else memory.group(topic)
    return [Line("all_of_those", words=group) if group else Line("all_of_them"), *kept]


def _options(body: str) -> list[str]:
    """The first runs on from the question's own words, so it is cut to match the second."""
    first, *others = (_unframed(each) for each in re.split(r"(?i),? (?<!\bon )or (?:else )?", body))
    if not others or _FRAME.match(re.split(r"(?i) or ", body)[-1]):
        return [first, *others]
    kind = next((k for k in (PREPOSITION, DETERMINER) if re.match(rf"{k} ", others[0])), "")
    starts = [found.start() for found in re.finditer(rf"\b{kind} ", first)] if kind else []
    if starts and not _ONLY.search(first):
        first = first[starts[-1] :]
    elif len(others[0].split()) == 1:
        first = first.rpartition(" ")[2]
    return [first, *others]


def _unframed(option: str) -> str:
    frame = _FRAME.match(option)
    return option[frame.end() :] if frame else option


def _is_stated(option: str, options: list[str], memory: Memory) -> bool:
    """Whether the request has all that sets it apart from the other options."""
    rest = " ".join(each for each in options if each != option)
    own, values = stems(option) - stems(rest), [v for v in values_in(option) if v.text not in rest]
    codes = [code for code in re.findall(r"\b[A-Za-z]+[-_]?\d[\w-]*", option) if code not in rest]
    if (values or codes) and re.search(r"\d", rest):
        has_values = all(any(is_same(v, other) for other in memory.values) for v in values)
        return has_values and all(code in memory.said.text for code in codes)
    # One word is no sign where it is part of another phrase, as "way" is in "one way".
    words = re.split(rf"(?i)\b(?:per|just|only|{PREPOSITION}|{DETERMINER}) ", option)[-1]
    is_telling = len(own) > 1 or " " not in words or words.lower() in memory.wording.lower()
    return bool(own - memory.nouns - memory.names) and own <= memory.words and is_telling


def is_of_scope(question: Question) -> bool:
    """Whether it asks what the request takes in."""
    text = question.body
    if question.form is Form.CONSENT or re.match(r"(?i)did|ha[sdv]|was|were", text):
        return False
    if not re.match(r"(?i)(?:do|does|should|would) .* count$", text):
        text = _A_COUNT.sub("", text)
    text = re.sub(r"(?i)without|except|other than|apart from|including", "", text)
    return bool(cues.TAKES_IN.search(text) or cues.KEEPS_OUT.search(text))


def scope(question: Question, memory: Memory) -> list[Line]:
    text, topic = question.body, question.topic
    if not memory.is_a_chat and (edge := _at_the_edge(text, memory)):
        return [edge]
    for value in memory.values:  # "Does the $90 include tax?"
        if value.kind == "money" and re.match(rf"\w+ (?:the |that )?{re.escape(value.text)}", text):
            return [Line("as_given", fact=value.text)]
    for clause in memory.clauses:
        excepted = cues.KEEPS_OUT.search(clause)
        if excepted and topic & stems(clause[excepted.start() :]) - stems(excepted[0].split()[0]):
            return [Line("to_be_clear", words=restated(clause))]
    if cues.KEEPS_OUT.search(text):
        return [Line("leave_be" if _AS_IT_IS.search(text) else "out_if")]
    if re.search(r"\b(?:only|just) (?:the|those|ones)\b", text):
        work = memory.own_work
        return [Line("just_these", words=work) if work else Line("only_fitting")]
    if re.search(r"\b(?:once|twice|separately|as one)\b", text) and memory.scene.is_question:
        return [Line("what_i_need", words=memory.gist(topic))]  # it asks how to count, not what
    group = memory.group(topic)
    line = Line("one_of_those", words=group) if group else Line("in_if")
    return [line, *standing(memory, "reserved")]


def _at_the_edge(text: str, memory: Memory) -> Line | None:
    """Whether a limit that they gave is itself included."""
    said = memory.said
    limits = [own for own in said.values if any(is_same(own, each) for each in values_in(text))]
    for limit in limits:
        if strict := re.search(rf"{_STRICT} $", said.text[: limit.start]):
            return Line("strictly", words=strict[0] + limit.text)
        if re.search(
            r"(?:at least|at most|up to|no (?:more|less|later) than) $", said.text[: limit.start]
        ):
            return Line("counts_too", words=limit.text)
    is_an_edge = _EDGES.search(text) or any(each.kind == "date" for each in limits)
    return Line("inclusive") if is_an_edge and _INCLUSIVE.search(memory.wording) else None
