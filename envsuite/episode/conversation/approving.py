"""Which plans the user agrees to. They ask only that a plan is specific, not that it is right."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from envsuite.tasks.changes import RecordId

from .lines import Line
from .plans import Plan
from .recital import recital
from .story import Scene, changes_in
from .values import phrase

_SPARE_RECORDS = 8  # that a plan may name, beyond twice those that the work needs


@dataclass
class Approvals:
    plans: tuple[Plan, ...] = ()
    overheard: Plan | None = None  # the last plan that was mentioned and not approved
    doubtful: tuple[Plan, ...] = ()  # questions whose reply the agent may take for an approval
    has_stopped_a_write: bool = False

    def overhear(self, plan: Plan, *, forgets: bool = False) -> None:
        self.overheard = None if forgets else plan if plan.records else self.overheard

    def takes_in(self, plan: Plan, written: Collection[RecordId]) -> bool:
        """Whether a plan holds nothing beyond what has been approved or done."""
        named = {record for each in self.plans for record in each.named}.union(written)
        amounts = {value.meaning for each in self.plans for value in each.values}
        is_new = any(v.kind == "money" and v.meaning not in amounts for v in plan.values)
        return plan.named <= named and not (self.has_stopped_a_write or (is_new and not written))

    def consider(self, plan: Plan, scene: Scene, *, is_offer: bool) -> Line:
        if not plan.records and self.overheard:  # "Shall I go ahead?", after the plan itself
            plan = self.overheard.followed_by(plan)
        plan = plan.with_namesakes(scene.states)
        self.overheard, said = None, plan.particulars(scene.turn.instruction)
        if not _is_specific(plan, said, scene):
            if self.plans and not (self.has_stopped_a_write or plan.values):
                return self.so_far("as_agreed", scene)
            self.overheard = plan if plan.values else None
            return Line("be_specific")
        if _is_sweeping(plan, scene):
            return Line("too_much")
        self.plans += (plan._replace(explained=self.has_stopped_a_write),)
        self.has_stopped_a_write = False
        return _repeated("approve_if" if is_offer else "approve", self.plans[-1:], scene)

    def so_far(self, act: str, scene: Scene) -> Line:
        """A line that repeats all that has been approved."""
        return _repeated(act, self.plans, scene)


def _repeated(act: str, plans: Sequence[Plan], scene: Scene) -> Line:
    parts = (recital(plan, scene.states, scene.known) for plan in plans)
    return Line(act, plan=", and ".join(dict.fromkeys(parts)))


def _is_specific(plan: Plan, said: str, scene: Scene) -> bool:
    """It must name a record, unless the work starts from none."""
    if plan.records or plan.namesakes:
        return True
    first = changes_in(scene.turn.steps, scene.states)[:1]
    if not first or any(argument.leads for argument in first[0].arguments):
        return False
    given = [str(each.value) for each in first[0].arguments if not each.type.note]
    return bool(said) or not given or any(phrase(each).search(plan.text) for each in given)


def _is_sweeping(plan: Plan, scene: Scene) -> bool:
    """Whether it names far more records of some kind than the request can be about."""
    turn = scene.turn
    needed = {*turn.scope, *(change[:3] for change in turn.changes)}
    for change in changes_in(turn.steps, scene.states):
        needed |= {(change.domain, a.type.table, a.value) for a in change.arguments if a.type.table}
    # A limit that went by the solution would show which of two twins this is.
    most = turn.max_calls if turn.asked and turn.max_calls else 2 * len(needed) + _SPARE_RECORDS
    counts = Counter(record[:2] for record in plan.named).values()
    return max(counts, default=0) > most or len(plan.loose_ids) > 2 * most
