"""The user's reply to "this or that?" and to "does it include that?".

A wrong pick would mislead the agent, so they pick only what their request plainly states.
"""

import re

from . import cues
from .grammar import AUX, DETERMINER, PREPOSITION, lowered, restated, stems, turned
from .lines import Line
from .memory import Memory
from .offers import leave_be
from .questions import Form, Question
from .reminders import standing
from .senses import check_figure, term_in
from .values import is_same, values_in

_FRAME = re.compile(
    r"(?i)(?:(?:would|do|did) you (?:like|want|prefer|rather|mean|wish|need)(?: me to| I)?"
    r"|you(?:'d| would)? (?:like|want|prefer|mean)(?: me to)?|want(?: me to)?"
    rf"|(?:should|shall|do|can) i|am i to|{AUX} (?:it|this|that)(?: be| about)?) "
)
_ONLY = cues.words(
    r"only|just|merely|some|particular|specific|certain|subset|enough|alone",
    r"single(?= total| figure| number| sum)",
)
_FOR_INFORMATION = cues.words(r"[ei]nquiry|information|quote|question|(?:gave|give) it in|both")
_A_FACT = re.compile(r"(?i:did|was|were|has|have|had)\b|(?i:is|are|will|does) (?!it |this |that )")
_WHATEVER = cues.words(
    r"(?:does|do)(?:n't)? (?:it|you) (?:not )?(?:matter|mind|care)|no preference|(?:up|it) to me",
    r"(?:is|will|would|are) (?:any\w*|whichever|either) .*(?:fine|ok|okay|do|acceptable|enough)",
    r"I (?:just )?(?:pick|choose|decide)|my judge?ment|all that matters|is there a particular",
)
_NOW = cues.words(r"now|today|immediately|(?:right|straight) away|at once")
_LATER = cues.words(r"end|until|after|when|once|later|next|from|tomorrow|\w+day")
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
_A_COUNT = re.compile(r"(?i)\b(?:the|an?|your|my) (?:[\w-]+ ){0,2}count\b")
_ATTRIBUTE = re.compile(r"(?i)what (?:was|is) (the [\w\" ]+? of [^?]{1,80})\?")
_COUNTED = re.compile(rf"(?i)how many ((?:(?!{AUX} |of )[a-z]+ ){{1,3}})(?={AUX} )")
_SWEEPING = ("all_of_them", "all_of_those", "to_be_clear", "that_way", "no_limit")
_LONGEST_OPTION = 10  # words that they would say back


def choose(question: Question, memory: Memory) -> list[Line]:
    options, topic, text = _options(question.body), question.topic, question.text
    is_a_wish = cues.ASKS_A_PREFERENCE.search(text) or re.search(r"(?i)\b(?:need|may|enough)", text)
    is_of_meaning = re.search(r"(?i)\bmean|referring|thinking of|you after", text) or is_of_scope(
        question
    )
    if line := _by_their_aim(options, text, memory):
        return [line]
    narrow = [each for each in options if _ONLY.search(each)]
    others = " ".join(each for each in options if each not in narrow)
    if not narrow and any(re.search(r"(?:cover|include) (?:all|every)", o) for o in options[1:]):
        narrow, others = options[:1], options[1]
        is_of_meaning = True
    is_a_fact = _A_FACT.match(question.body) and not (is_a_wish or is_of_meaning)
    is_a_fact = is_a_fact and not cues.ONLY_TELLS.search(text)
    if narrow and others and not is_a_fact and (line := _how_much(others, narrow[0], memory)):
        return [line, *standing(memory, "reserved") * (line.act in _SWEEPING)]
    stated = [each for each in options if _is_stated(each, options, memory)]
    is_delicate = _HINGES.search(" ".join(options)) or cues.KEEPS_OUT.search(memory.wording)
    verb = "use " * bool(re.search(r"(?i)\b(?:follow|use|go by|go with|apply)\b", question.body))
    usual = [o for o in options if cues.DEFERS.search(verb + o) or re.match("go ahead|proceed", o)]
    if len(stated) == 1 and not is_delicate and _can_be_said_back(stated[0]):
        return [Line("that_way", words=turned(lowered(stated[0])))]
    if len(usual) == 1 and not stated:
        is_plain = _can_be_said_back(usual[0])
        return [
            Line("that_way", words=turned(lowered(usual[0]))) if is_plain else Line("the_usual")
        ]
    limits = [*memory.values, *(v for wish in memory.wishes for v in values_in(wish.value))]
    if is_a_fact:
        return [Line("no_plans" if re.match(r"\w+ you \w+", question.body) else "not_sure_which")]
    if own := [a for a in values_in(question.body) if any(is_same(a, b) for b in limits)]:
        if memory.is_a_repair and own[0].kind != "date":
            return [Line("only_a_claim")]
        if line := check_figure(text, own[0], memory, is_a_choice=True):
            return [line]
        if len(values_in(question.body)) == 1 and not is_of_meaning:
            return [Line("keep_to", fact=own[0].text)]
        if len(own) > 1 and is_same(*own[:2]) and not re.search("top|total", text):
            return [Line("plainly")]
        return [Line("to_be_clear", words=memory.gist(topic))]
    if asked := term_in(text, memory):
        return [Line("ordinary", words=asked[0])]
    if len(stated) == 1 and (clause := memory.bearing_on(stated[0])):
        return [Line("i_said", words=restated(clause))]
    is_timed = _LATER.search(memory.wording) or any(each.kind == "date" for each in memory.values)
    if sum(bool(_NOW.search(each)) for each in options) == 1 and not is_timed:
        return [Line("plainly" if memory.scene.is_question else "now")]
    if is_of_meaning or (memory.scene.is_question and topic & memory.words):
        found = _COUNTED.search(memory.request) or _ATTRIBUTE.search(memory.request)
        return [Line("just_these", words=found[1].strip()) if found else Line("plainly")]
    if not is_a_wish and re.match(r"(?i)(?:is|are)\b", question.body):
        return [Line("not_sure_which")]
    return [Line("no_preference" if is_a_wish else "cant_choose")]


def _by_their_aim(options: list[str], text: str, memory: Memory) -> Line | None:
    """Where the choice is about what they want of the work as a whole."""
    if memory.is_all_or_nothing and any(map(cues.CHEAP.search, options)):
        return Line("cheapest" if memory.wants_it_cheap else "any_will_do")
    if _WHATEVER.search(text) and not memory.picks_one:
        return Line("any_will_do")
    if memory.is_a_repair and re.search(r"(?i)\b(?:fix|mend|correct|fault|error|wrong)", text):
        is_of_reach = _ONLY.search(text) and not cues.INFORMS.match(options[0])
        return Line("every_fault") if is_of_reach and "total" not in text else None
    return None


def _how_much(broad: str, narrow: str, memory: Memory) -> Line | None:
    """To "all of them, or only some?" and to "only this, or that too?"."""
    wording, is_question = memory.wording, memory.scene.is_question
    if not is_question and re.search(rf"(?:just|only) (?:to )?{cues.TELLING}", narrow):
        is_work = stems(broad.split()[0]) & memory.words or not memory.scene.turn.answer
        is_the_answer = cues.ONLY_TELLS.search(narrow) and not is_work
        return Line("no_more_to_tell" if is_the_answer else "do_it")
    is_more = cues.INFORMS.search(broad) or _FOR_INFORMATION.search(f"{broad} {narrow}")
    if memory.scene.turn.answer or memory.scene.turn.asked:
        if cues.ONLY_TELLS.search(narrow) or (is_question and is_more):
            if memory.is_their_work(broad) and not is_more:
                return Line("all_of_it", words=memory.whole)
            return Line("only_the_answer" if is_question else "no_more_to_tell")
    limit = memory.topic(narrow) - stems(broad) - memory.nouns
    extra = memory.topic(broad) - stems(narrow) - memory.nouns
    if exception := memory.exception_on(f"{broad} {narrow}"):
        return Line("to_be_clear", words=restated(exception))
    noun = re.search(r"(?:whole|entire) .*?(\w+)$", re.split(f" {PREPOSITION} | \\w+ed$", broad)[0])
    if noun and re.search(rf"\b(?:whole|entire) {noun[1]}|\ball of it\b", wording):
        return Line("that_way", words=turned(lowered(broad)))
    is_their_limit = limit and limit <= memory.words and _can_be_said_back(narrow)
    if cues.WIDE.search(broad):
        is_limited = limit and limit <= stems(memory.work) and not cues.UNIVERSAL.search(wording)
        if is_limited or memory.is_overshot_by(broad):
            return Line("to_be_clear", words=memory.gist(limit))
        group = "" if limit & memory.words or memory.values else memory.group(stems(broad + narrow))
        return Line("all_of_those", words=group) if group else Line("all_of_them")
    if extra and extra <= stems(memory.work) and cues.EXTRA.search(broad):
        return Line("all_of_it", words=memory.whole)
    if cues.EXTRA.search(broad) or is_more:
        is_theirs = is_their_limit or (stems(narrow) - memory.nouns) & memory.words
        return Line("only_as_asked" if is_theirs else "no_limit")
    return Line("no_limit") if re.match("only|just", narrow) and not is_their_limit else None


def _options(body: str) -> list[str]:
    """The first runs on from the question's own words, so it is cut to match the second."""
    joint = r", or (?:else )?" if ", or " in body else r"(?i) (?<!\bon )or (?:else )?"
    first, *others = (_unframed(each) for each in re.split(joint, body))
    if not others or _FRAME.match(re.split(joint, body)[-1]):
        return [first, *others]
    kind = next((k for k in (PREPOSITION, DETERMINER) if re.match(rf"{k} ", others[0])), "")
    starts = [found.start() for found in re.finditer(rf"\b{kind} ", first)] if kind else []
    if starts and not _ONLY.search(first):
        first = first[starts[-1] :]
    elif len(others[0].split()) == 1 and ", or " not in body:
        first = first.rpartition(" ")[2]
    return [first, *others]


def _unframed(option: str) -> str:
    frame = _FRAME.match(option)
    return option[frame.end() :] if frame else option


def _can_be_said_back(option: str) -> bool:
    return len(option.split()) <= _LONGEST_OPTION and not re.search(rf"(?i)^{AUX} |\bI\b", option)


def _is_stated(option: str, options: list[str], memory: Memory) -> bool:
    """Whether the request has all that sets it apart from the other options."""
    rest = " ".join(each for each in options if each != option)
    own, values = stems(option) - stems(rest), [v for v in values_in(option) if v.text not in rest]
    codes = [code for code in re.findall(r"\b[A-Za-z]+[-_]?\d[\w-]*", option) if code not in rest]
    if any(each not in memory.wording for each in re.findall(r"\d+", option)) and not values:
        return False
    if (values or codes) and re.search(r"\d", rest):
        has_values = all(any(is_same(v, other) for other in memory.values) for v in values)
        return has_values and all(code in memory.said.text for code in codes)
    # One word is no sign where it is part of another phrase, as "way" is in "one way".
    words = re.split(rf"(?i)\b(?:per|just|only|{PREPOSITION}|{DETERMINER}) ", option)[-1]
    is_telling = len(own) > 1 or " " not in words or words.lower() in memory.wording.lower()
    is_telling &= all(any(is_same(v, other) for other in memory.values) for v in values)
    is_said = own - memory.nouns - memory.names and own <= memory.words
    is_rivalled = stems(rest) - stems(option) <= memory.words or "after" in rest
    return bool(is_said and is_telling and not is_rivalled)


def is_of_scope(question: Question) -> bool:
    """Whether it asks what the request takes in."""
    text = question.body
    if question.form is Form.CONSENT or re.match(r"(?i)did|ha[sdv]|was|were", text):
        return False
    if not re.match(r"(?i)(?:do|does|should|would) .* count\b(?! include)", text):
        text = _A_COUNT.sub("", text)
    text = re.sub(r"(?i)without|except|other than|apart from|including", "", text)
    return bool(cues.TAKES_IN.search(text) or cues.KEEPS_OUT.search(text))


def scope(question: Question, memory: Memory) -> list[Line]:
    text, topic = question.body, question.topic
    if not memory.is_a_chat and (edge := _at_the_edge(text, memory)):
        return [edge]
    if memory.wants_it_cheap and re.search(r"charge|fee|carriage|deliver|discount|tax", text):
        return [Line("cheapest" if cues.KEEPS_OUT.search(text) else "all_in")]
    for value in memory.values:  # "Does the $90 include tax?"
        if value.kind == "money" and re.match(rf"\w+ (?:the |that )?{re.escape(value.text)}", text):
            return [Line("as_given", fact=value.text)]
    if exception := memory.exception_on(text):
        return [Line("as_i_excepted", words=restated(exception))]
    group = memory.group(topic)
    if cues.AS_IT_IS.search(text):
        return [leave_be(text, memory)]
    if cues.KEEPS_OUT.search(text):
        return [Line("only_those", words=group) if group else Line("out_if")]
    if re.search(r"(?<!not )\b(?:only|just) (?:the|those|ones)\b", text):
        work = memory.own_work
        return [Line("just_these", words=work) if work else Line("only_fitting")]
    if re.search(r"\b(?:once|twice|separately|as one)\b", text):
        return [Line("if_usual")]  # it asks how to count, not what
    if memory.is_a_repair and cues.WIDE.search(text):
        return [Line("yes_every_fault")]
    line = Line("one_of_those", words=group) if group else Line("in_if")
    return [line, *standing(memory, "reserved")]


def _at_the_edge(text: str, memory: Memory) -> Line | None:
    """Whether a limit that they gave is itself included."""
    said = memory.said
    limits = [own for own in said.values if any(is_same(own, each) for each in values_in(text))]
    for limit in limits:
        before, after = said.text[: limit.start], said.text[limit.end :]
        if re.search(rf"{_STRICT} (?:\w+day )?{re.escape(limit.text.split()[0])}", text):
            if "exactly" not in text:  # it asks about what lies on one side
                return Line("to_be_clear", words=memory.gist(stems(text)))
        if strict := re.search(rf"{_STRICT} $", before):
            return Line("strictly", words=strict[0] + limit.text, fact=limit.text)
        if lead := re.search(r"(?:at least|at most|up to|no (?:more|less|later) than) $", before):
            return Line("counts_too", words=lead[0] + limit.text, fact=limit.text)
        if tail := re.match(
            r"(?: [a-z]+){0,2} or (?:more|less|fewer|over|under|[a-z]+er)\b", after
        ):
            return Line("counts_too", words=limit.text + tail[0], fact=limit.text)
    is_an_edge = _EDGES.search(text) or any(each.kind == "date" for each in limits)
    return Line("inclusive") if is_an_edge and _INCLUSIVE.search(memory.wording) else None
