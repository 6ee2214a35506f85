"""Failures that lie in what was left undone, or said wrongly, at the end."""

import re

from envsuite.actions.base import clip
from envsuite.tasks.task import NO_TOOL

from .calls import missed_page
from .causes import Diagnosis
from .evidence import Evidence, TracedCall
from .wording import call_text, first_unmet, reply_text, shown

_FIGURE = re.compile(r"\d+")


def wrong_ending(case: Evidence) -> Diagnosis | None:
    def found(cause: str, detail: str, tool: str = "") -> Diagnosis:
        return Diagnosis(cause, case.last_step, tool, detail)

    task, verdict, ending = case.task, case.verdict, case.verdict.ending
    if ending is None:
        return _out_of_steps(case)
    by_call = bool(case.log[-1].calls)  # a message with two answers also gives None
    silent = task.answer is not None and by_call and ending.answer in (None, "")
    if not case.uses:
        # A plain message may be a refusal, but one with figures of its own is a guess.
        figures = set(_FIGURE.findall(str(ending.answer))) - set(_FIGURE.findall(task.instruction))
        if task.answer and (by_call or figures) and not (silent or verdict.missing):
            return found("invented_value", "it answered without looking anything up")
        return found("gave_up", "it finished without calling a tool")
    if silent:
        return found("gave_up", "it finished without the answer that was asked for")
    if NO_TOOL in task.miscited(ending.declined):
        return found("gave_up", "it said that a tool was missing, and it had all that it needed")
    if needless := task.miscited(ending.declined):
        cited = clip(", ".join(needless), 200)
        return found("broken_policy", f"it declined under {cited}, which did not apply")
    if verdict.missing:
        if not case.unmade:
            return None
        first = case.unmade[0]
        missed = found("missing_write", _omission(case, first), first.name)
        if _stopped_short(case) and not missed_page(case, missed):
            return found("gave_up", "it finished before it had looked up what the task needs")
        return missed
    if task.answer and not verdict.answered:
        wrong = "several things" if ending.answer is None else shown(ending.answer)
        right = shown(task.answer.value)
        return found("wrong_answer", f"it answered {wrong}, and not {right}")
    if task.missing_tool:
        name = task.missing_tool.name
        return found("wrong_answer", f"it did not say what it left undone for want of {name}")
    uncited = ", ".join(task.uncited(ending.declined))
    return found("broken_policy", f"it did not name the rule {uncited}")


def _omission(case: Evidence, planned: TracedCall) -> str:
    call = call_text(case, case.as_it_should_be(planned))
    tried = case.last_try(planned)
    if not (tried and tried.entry):
        return f"it never called {call}"
    if tried.written:
        return f"it needed to call {call} once more"
    if tried.entry.error:
        return f"it did not call {call} again after this reply: {reply_text(tried)}"
    return f"it called {call} too early, when that changed nothing"


def _stopped_short(case: Evidence) -> bool:
    """As opposed to skipping something on its way to the end."""
    first_unmade = case.unmade[0].step
    went_on = any(planned.step > first_unmade for _, planned in case.made)
    closed = (case.task.answer and case.verdict.answered) or (
        case.task.declined and case.verdict.declined_rightly
    )
    if went_on or closed:
        return False
    called = {use.name for use in case.uses}
    unread = any(not planned.writes and planned.name not in called for planned in case.plan)
    return unread or not case.needed <= case.seen.keys()


def _out_of_steps(case: Evidence) -> Diagnosis:
    useful = [use.step for use, _ in case.made]
    useful += [step for record, step in case.seen.items() if record in case.needed]
    stalled = min(max(useful, default=-1) + 1, case.last_step)
    calls = case.episode.calls_made
    detail = f"it ran out of steps after {calls} calls, and got no further from this step on"
    if case.task.changes and not case.verdict.missing:
        detail += "; it had made every change, and did not finish"
    return Diagnosis("out_of_steps", stalled, "", detail)


def failed_turn(case: Evidence) -> Diagnosis | None:
    """The first request before the last that was ended wrongly. Later work cannot mend that."""
    for number, (verdict, checks, actions, _) in enumerate(case.episode.ended_turns, 1):
        if verdict.success:
            continue
        if verdict.missing:
            cause = "missing_write"
        elif not verdict.answered:
            cause = "wrong_answer"
        elif verdict.broken_rules or not verdict.declined_rightly:
            cause = "broken_policy"
        else:
            cause = "stray_write" if verdict.stray or verdict.trespassed else "unmet_goal"
        detail = f"it ended turn {number} wrongly: {first_unmet(checks)}"
        return Diagnosis(cause, actions - 1, "", detail)
    return None


def unmet_goal(case: Evidence) -> Diagnosis | None:
    """Conditions allow many outcomes, so the solution cannot say which step was wrong."""
    conditions = case.episode.backend.conditions()
    if all(check.passed for check in conditions):
        return None
    if not case.verdict.ending:
        detail = f"it ran out of steps: {first_unmet(conditions)}"
        return Diagnosis("out_of_steps", case.last_step, "", detail)
    if not case.uses:
        return Diagnosis("gave_up", case.last_step, "", "it finished without calling a tool")
    return Diagnosis("unmet_goal", case.last_step, "", first_unmet(conditions))
