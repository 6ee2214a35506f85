"""Which of an episode's faults is its cause.

A write that did harm comes first, then a failed call that was never put right, and last what
was left undone or said wrongly at the end.
"""

from envsuite.actions.base import clip
from envsuite.episode import Episode

from .calls import FROM_UNREAD_PAGES, failed_call, harmful_write, missed_page, side_effect
from .causes import Diagnosis
from .endings import failed_turn, unmet_goal, wrong_ending
from .evidence import Evidence
from .wording import shown

_FROM_UNREAD_RULES = (*FROM_UNREAD_PAGES, "wrong_tool", "stray_write", "broken_policy")


def cause_of(episode: Episode, *, out_of_context: bool = False) -> Diagnosis | None:
    """None if code finds nothing wrong. The episode must still be open, and is taken to be over."""
    case = Evidence(episode)
    verdict = case.verdict
    found = _earliest(harmful_write(case), failed_turn(case))
    if out_of_context and not found:
        found = Diagnosis("out_of_context", case.last_step, "", "the model's context was full")
    if not (found or verdict.missing):
        found = unmet_goal(case)
    if not found and (verdict.missing or not (verdict.answered and verdict.declined_rightly)):
        # Once nothing is left to do but to end, a look-up that fails has cost it nothing.
        only_the_end = not (verdict.ending or verdict.missing or case.task.answer)
        found = (None if only_the_end else failed_call(case)) or wrong_ending(case)
    if not (found := found or side_effect(case)):
        return None
    found = _with_unread_documents(case, missed_page(case, found) or found)
    return found if verdict.ending else _unfinished(case, found, out_of_context)


def _earliest(*found: Diagnosis | None) -> Diagnosis | None:
    return min(filter(None, found), key=lambda diagnosis: diagnosis.step, default=None)


def _with_unread_documents(case: Evidence, found: Diagnosis) -> Diagnosis:
    if found.cause not in _FROM_UNREAD_RULES or not (unread := case.unread_documents(found.step)):
        return found
    ids = ", ".join(str(key) for use in unread for _, _, key in use.records)
    remark = f"it had not read these policy documents, which the solution reads: {clip(ids, 80)}"
    return found._replace(detail=f"{found.detail}; {remark}")


def _unfinished(case: Evidence, found: Diagnosis, out_of_context: bool) -> Diagnosis:
    """Whatever went wrong first, it says that the episode was cut off, and before what answer."""
    clauses = [found.detail]
    if found.cause not in ("out_of_steps", "out_of_context"):
        clauses.append(f"later it ran out of {'context' if out_of_context else 'steps'}")
    if case.task.answer:
        clauses.append(f"the answer was {shown(case.task.answer.value)}")
    return found._replace(detail="; ".join(clauses))
