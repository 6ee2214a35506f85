"""The user's reply to "If that happens, what then?", and to whether their budget can stretch."""

import re

from . import cues
from .grammar import AUX, WH, restated
from .lines import Line
from .memory import Memory
from .questions import Form, Question
from .values import values_in

_CONDITION = re.compile(
    rf"(?i)^(?:and |but |so )?(?:what )?(?:if(?! you| so\b| that's)|in case"
    rf"|in the event|suppos\w+|whe(?:re|n)(?! {AUX}"
    r"| you (?:say|said|ask)| exactly)|should(?= [^,?]* (?:turn out|prove)))\b(?:[^,?.]|\.(?! ))*"
    r"|(?<!even)(?<!know)(?<!me)(?<!mind)(?<!ask)(?<!check)(?<!confirm) if (?!I \w+ (?:it|the|that)"
    r"|you\b|so\b|any\b)[^,?]*"
)
_FALLS_SHORT = cues.words(
    r"can't|cannot|not (?:all|every\w*|enough|possible)|only (?:one|some|part)|impossible|short",
    r"(?:is|are|do|does|wo)n't (?:\w+ )?(?:fit|enough|room|possible|work|all)",
    r"over|exceeds?|no|nowhere",
)
_HOLDS_BACK = cues.words(r"nothing|nobody|none|leave|stop|hold off|un\w+ed|not \w+ any\w*")
_GOES_ON = cues.words(r"still|anyway|the (?:rest|others?)|remain\w+|as (?:many|much) as|partial\w*")
_MENDS = cues.words(r"(?:mend|fix|correct|repair)(?:ed|ing)?|put (?:\w+ )?right")
_TELLS = cues.words(
    r"(?:tell|to|warn|notify) you|let you know|to (?:know|hear)|be told|flag|report"
)
_CONSULTS = cues.words(r"(?:back to|with|ask) you|hear from me|yourself|you first")
_FOR_A_RULING = re.compile(r"(?i)\bI\b|me to|what if|accept|ok")
_A_TIE = cues.words(r"ties?|tied|equal\w*|the same")


def supposed(question: Question, lead: str) -> str:
    """The question, or else the statement that it asks about, if either has a condition."""
    is_a_tag = question.form in (Form.ASSENT, Form.CONSENT) and len(question.topic) < 3
    is_carried = is_a_tag or "that case" in question.text or lead.startswith("Suppos")
    if is_carried and _CONDITION.match(lead):
        return f"{lead} {question.text}"
    return question.text if _CONDITION.search(question.text) else ""


def if_so(question: Question, lead: str, memory: Memory) -> Line | None:
    """Nothing, if the question supposes nothing, or asks for a fact."""
    if line := _budget(question.text, memory):
        return line
    text, form = supposed(question, lead), question.form
    found = _CONDITION.search(text)
    is_a_wish = cues.ASKS_A_PREFERENCE.search(text) or _FOR_A_RULING.search(text)
    if not (found and is_a_wish) or form in (Form.ANY, Form.THING, Form.FAVOUR):
        return None
    condition, then = found[0], text.replace(found[0], "")
    is_closed = form not in (Form.OPEN, Form.CHOICE) and not re.match(rf"(?i)\W*{WH}", then)
    if foreseen := memory.foreseen(condition):
        return Line("i_said", words=restated(foreseen))
    if memory.is_all_or_nothing and _FALLS_SHORT.search(condition):
        words = "if it can't be done in full, change nothing and tell me what's in the way"
        stops, goes_on = bool(_HOLDS_BACK.search(then)), bool(_GOES_ON.search(then))
        if is_closed and stops != goes_on:
            return Line("yes_as_said" if stops else "no_as_said", words=words)
        return Line("rules_or_nothing", words=words)
    if memory.is_a_repair and is_closed and _HOLDS_BACK.search(then):
        if re.search(r"(?<!not )(?<!n't )\b(?:right|correct|nothing|no \w+)\b", condition):
            return Line("yes_as_said", words="if the records are right, leave them as they stand")
        return Line("every_fault")
    if memory.is_a_repair and (_MENDS.search(then) or cues.EXTRA.search(then) or "change" in then):
        return Line("yes_every_fault" if is_closed else "every_fault")
    if _A_TIE.search(condition):
        return Line("no_tie_break")
    if re.search(r"\bstill\b", then) and not memory.scene.is_question:
        return Line("still_wanted" if is_closed else "as_far_as_allowed")
    if _CONSULTS.search(then):
        return Line("no_need_to_ask")
    if is_closed and _TELLS.search(then):
        return Line("do_tell")
    is_leaving = is_closed and (cues.AS_IT_IS.search(then) or cues.KEEPS_OUT.search(then))
    if memory.scene.is_question or cues.ONLY_TELLS.search(then) or is_leaving:
        return None
    if not is_closed:
        return Line("by_the_book")
    is_unnamed = any(each not in memory.wording for each in re.findall(r"\S*\d\w*", then))
    if is_unnamed or cues.IN_ITS_PLACE.search(then):
        return Line("just_that")
    is_a_change = form in (Form.OFFER, Form.ACT) and "prefer" not in then
    return Line("only_if_needed" if is_a_change else "if_must")


def _budget(text: str, memory: Memory) -> Line | None:
    """To a question about how much may be spent, where the work is all or nothing."""
    own = [each for each in memory.values if each.kind == "money"]
    named = [each for each in values_in(text) if each.kind == "money"]
    is_of_it = named or re.search(r"(?i)budget|spend|ceiling|\bcap\b", text)
    is_of_more = cues.CHEAP.search(text) or re.search("can't|cannot|nothing", text)
    if not (memory.is_all_or_nothing and len(own) == 1 and is_of_it) or is_of_more:
        return None
    is_over = any(each.meaning > own[0].meaning for each in named)
    return Line("over_the_limit" if is_over else "a_hard_limit", fact=own[0].text)
