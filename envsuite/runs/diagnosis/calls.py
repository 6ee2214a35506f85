"""Failures that lie in a call: a write that did harm, or a call that failed."""

from difflib import SequenceMatcher

from envsuite.actions.base import clip
from envsuite.agents.scripted import Leaf
from envsuite.domain.lookups import Search

from .causes import Diagnosis
from .evidence import Evidence, Slip, TracedCall
from .wording import call_text, reply_text, shown

FROM_UNREAD_PAGES = ("wrong_record", "bad_argument", "missing_write", "wrong_answer")
_MISCOPIED = 0.6  # text at least this like the right text was copied badly, and not made up


def missed_page(case: Evidence, symptom: Diagnosis) -> Diagnosis | None:
    if symptom.cause not in FROM_UNREAD_PAGES:
        return None
    if symptom.cause == "missing_write" and case.unmade:
        records = case.unmade[0].records - case.created
        if records and records <= case.mentioned(before=symptom.step):
            return None  # it knew enough to make that write
    if not (page := case.unread_page(symptom.step)):
        return None
    search, (_, table, key) = page
    detail = f"{table} {key} was on a later page of {search.name}, so {symptom.detail}"
    return Diagnosis("missed_page", search.step, search.name, detail)


def harmful_write(case: Evidence) -> Diagnosis | None:
    """The first write that breaks a rule that the task tests, or spoils a record."""
    verdict = case.verdict
    spoiled = {change[:3] for change in verdict.stray} | set(verdict.trespassed)
    # Of two new records that are alike, either may be the one too many.
    spoiled_tables = {record[:2] for record in spoiled}
    spoiled |= {record for record in case.created if record[:2] in spoiled_tables}
    stated = {rule.id for domain in case.episode.toolbox.domains.values() for rule in domain.rules}
    for step, (written, broken) in enumerate(zip(case.written, case.broken, strict=True)):
        unplanned = [use for use in case.unplanned if use.step == step]
        for rule in broken:
            if rule in case.task.declined or rule not in stated:
                return _breach(case, step, rule)
        if unplanned and (broken or written & spoiled or not verdict.linked):
            culprit = next(
                (use for use in unplanned if spoiled & {*use.records, *use.written}), unplanned[0]
            )
            return _wrong_write(case, culprit)
        for use, planned in case.made:
            if use.step == step and (faults := case.text_faults(use, planned)):
                detail = f"{use.name} got a wrong text: {clip(', and '.join(faults), 200)}"
                return Diagnosis("bad_argument", step, use.name, detail)
    return None


def _breach(case: Evidence, step: int, rule: str) -> Diagnosis:
    calls = case.episode.log[step].calls
    name = next((call.name for call, entry in calls if rule in entry.broken_rules), "")
    return Diagnosis("broken_policy", step, name, f"{name or 'a call'} broke the rule {rule}")


def _wrong_write(case: Evidence, use: TracedCall) -> Diagnosis:
    slips, other_tool = _nearest(case, use, case.unmade), _other_tool(case, use)
    # In a loop the same tool is often due on another record, which need not have been mixed up with
    # this one: this one may need another tool, or be for a case's rules to decide.
    is_ruled = bool(case.task.refusals and use.records & case.needed)
    is_elsewhere = any(slip.table for slip in slips) and not any(
        use.records & planned.records for planned in case.unmade if planned.name == use.name
    )
    if slips and not (is_elsewhere and (other_tool or is_ruled)):
        return _misargued(case, use, slips)
    if other_tool:
        return other_tool
    made = [planned for _, planned in case.made if planned.name == use.name]
    if any(not case.slips(use, planned) for planned in made):
        return Diagnosis("stray_write", use.step, use.name, f"it repeated {call_text(case, use)}")
    if is_ruled:  # no tool reports a breach of a case's rules
        ending = case.verdict.ending
        unheeded = case.task.uncited(ending.declined if ending else ())
        detail = f"the rules do not call for {call_text(case, use)}"
        return Diagnosis("broken_policy" if unheeded else "stray_write", use.step, use.name, detail)
    for mine, planned in case.made:  # perhaps a first try, which was then put right
        if mine.step > use.step and len(slips := _nearest(case, use, [planned])) == 1:  # noqa: SIM102
            if (found := _misargued(case, use, slips)).cause != "invented_value":
                return found
    return Diagnosis("stray_write", use.step, use.name, f"nobody asked for {call_text(case, use)}")


def _other_tool(case: Evidence, use: TracedCall) -> Diagnosis | None:
    for planned in case.unmade:
        records = (own := case.as_it_should_be(planned)).records
        if planned.name != use.name and (use.records & records or not (use.records or records)):
            detail = f"it called {call_text(case, use)} where {call_text(case, own)} was needed"
            return Diagnosis("wrong_tool", use.step, use.name, detail)
    return None


def _nearest(case: Evidence, use: TracedCall, planned: list[TracedCall]) -> list[Slip]:
    """How a call differs from the likest of these calls of the same tool."""
    each = [case.slips(use, other) for other in planned if other.name == use.name]
    return min(each, key=lambda slips: (len(slips), any(s.table for s in slips)), default=[])


def _misargued(case: Evidence, use: TracedCall, slips: list[Slip]) -> Diagnosis:
    def found(cause: str, slip: Slip, remark: str = "") -> Diagnosis:
        given, wanted = (", ".join(shown(v.value) for v in side) for side in slip[1:])
        passed = f"got {slip.name} {given}{remark}" if given else f"lacked {slip.name} {wanted}"
        instead = f", and not {wanted}" if given and wanted else ""
        return Diagnosis(cause, use.step, use.name, f"{use.name} {passed}{instead}")

    for slip in slips:
        if any(_invented(case, use, leaf, slip.wanted) for leaf in slip.given):
            return found("invented_value", slip, ", which nothing had shown")
    for slip in slips:
        if slip.table and any(case.had_met(use, leaf) for leaf in slip.given):
            return found("wrong_record", slip)
    return found("bad_argument", next((slip for slip in slips if slip.given), slips[0]))


def _invented(case: Evidence, use: TracedCall, leaf: Leaf, wanted: list[Leaf]) -> bool:
    """Numbers and dates can be computed, so only ids and text count."""
    if not leaf.type.table:
        if leaf.type.kind != "text" or leaf.type.choices or leaf.type.note:
            return False
        for right in wanted:
            text = leaf.value[: 3 * len(right.value) + 10]
            if SequenceMatcher(None, text, right.value).ratio() >= _MISCOPIED:
                return False
    return not case.was_shown(use, leaf)


def failed_call(case: Evidence) -> Diagnosis | None:
    """The first call that failed or found nothing, if the agent never got past it."""
    fruitless = [use for use in case.uses if use.failed or _found_nothing(case, use)]
    worked = [use for use in case.uses if use not in fruitless]
    for use in fruitless:
        later = [other for other in worked if other.step > use.step]
        unmade = [planned for planned in case.unmade if _aims_at(case, use, planned)]
        unmade = [planned for planned in unmade if not _retried(case, use, planned, later)]
        if (unmade or not later) and (found := _miscalled(case, use, unmade or case.plan)):
            return found
    return None


def _retried(case: Evidence, use: TracedCall, unmade: TracedCall, later: list[TracedCall]) -> bool:
    """Whether a failed call was more likely a first try at a later one than a try at `unmade`.

    In a loop they may be equally alike, and then its place among the other writes decides.
    """
    tries = [_overlap(use, other) for other in later if _aims_at(case, use, other)]
    if (lead := max(tries, default=-1) - _overlap(use, unmade)) != 0:
        return lead > 0
    return any((mine.step < use.step) != (right.step < unmade.step) for mine, right in case.made)


def _aims_at(case: Evidence, use: TracedCall, other: TracedCall) -> bool:
    if use.tool or use.name in {planned.name for planned in case.plan}:
        return use.name == other.name
    return _overlap(use, other) > 0


def _overlap(use: TracedCall, other: TracedCall) -> int:
    """How many values two calls share, under whatever names."""
    return sum(value in use.arguments.values() for value in other.arguments.values())


def _found_nothing(case: Evidence, use: TracedCall) -> bool:
    if not isinstance(use.tool, Search) or (use.result or {}).get("total") != 0:
        return False
    return all(case.slips(use, planned) for planned in case.plan if planned.name == use.name)


def _miscalled(case: Evidence, use: TracedCall, planned: list[TracedCall]) -> Diagnosis | None:
    def found(cause: str, detail: str) -> Diagnosis:
        return Diagnosis(cause, use.step, clip(use.name), detail)

    reply = reply_text(use)
    own = {each.name for each in case.plan} | {"", "finish"}
    if not use.tool:
        if use.name in own:
            return found("bad_argument", f"the call was refused: {reply}")
        exists = any(tool["function"]["name"] == use.name for tool in case.episode.tools)
        fault = "the task has no use for" if exists else "is not one of its tools"
        return found("wrong_tool", f"it called {clip(use.name)}, which {fault}")
    if any(each.name == use.name for each in planned):
        slips = _nearest(case, use, planned)
        return _misargued(case, use, slips) if slips else None  # else an earlier step is to blame
    for leaf in use.values:
        if _invented(case, use, leaf, []):
            passed = f"{use.name} got {leaf.path[0]} {shown(leaf.value)}"
            return found("invented_value", f"{passed}, which nothing had shown")
    return found("wrong_tool", f"it called {use.name}, which the task has no use for: {reply}")


def side_effect(case: Evidence) -> Diagnosis | None:
    """What is left when each call is one of the solution's, but their order is not."""
    verdict = case.verdict
    for step, broken in enumerate(case.broken):
        if broken:
            return _breach(case, step, broken[0])
    spoiled = {change[:3] for change in verdict.stray} | set(verdict.trespassed)
    if spoiled or not verdict.linked:
        steps = [step for step, written in enumerate(case.written) if written & spoiled]
        step = steps[0] if steps else case.last_step
        name = next((use.name for use in case.uses if use.step == step and use.writes), "")
        return Diagnosis("stray_write", step, name, "its writes gave another outcome in this order")
    if verdict.missing:
        change = verdict.missing[0]
        wanted = change.describe(case.episode.toolbox.domains[change.domain])
        return Diagnosis("missing_write", case.last_step, "", f"this was not done: {wanted}")
    return None
