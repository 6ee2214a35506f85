"""Makes one plan task: a problem planted around its solution, and the proof that it is sound."""

from dataclasses import replace
from typing import NamedTuple

from envsuite.domain.cases.load_families import RECORDS
from envsuite.domain.cases.wording import filled, spelt
from envsuite.domain.plans.load import RESOURCES
from envsuite.domain.plans.model import ROOM, PlanFamily
from envsuite.language.schema import Key
from envsuite.language.types import to_agent
from envsuite.sampling.s2.admission import keep_invariants, rule_texts, rulebook_lines, skills_of
from envsuite.sampling.s2.case import Belief, Case
from envsuite.sampling.s2.drafting import Draft
from envsuite.sampling.s2.knowledge_base import Document
from envsuite.sampling.s2.request import write_request
from envsuite.sampling.s2.spec import Dials
from envsuite.solving.parts import Rejected
from envsuite.tasks.answers import Answer
from envsuite.tasks.changes import effect_of
from envsuite.tasks.goals import Goal
from envsuite.tasks.refusals import Refusals
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.world.worlds import PlantedWorld

from .goal import goal_of
from .greedy import ORDERS, greedy_plans
from .layout import Layout, lay_out
from .obstacles import Obstacle, cut_short, only_obstacle
from .packing import Packing
from .problem import Problem
from .reading import PlanPlayer, called, family_of, from_sql, placing

_NOTHING_TO_DO = Goal((), {}, {}, {})


class Proof(NamedTuple):
    """A task with all that it was made from, for those who would test it."""

    task: Task
    case: Case
    problem: Problem
    layout: Layout  # of a task that cannot be done, its twin's
    obstacle: Obstacle | None
    reference: PlanPlayer
    library: dict[Key, Document]
    requested: Belief | None  # what the request remembers wrongly


class PlanDraft(Draft[Proof]):
    @classmethod
    def refuses(cls, dials: Dials, stream: Stream) -> bool:
        return stream.chance(dials.impossible / 100)

    def proof(self, refusing: bool) -> Proof:
        self._impossible = refusing
        case = self.case()
        problem = from_sql(case)
        if problem != self._meant._replace(budget=None):
            raise Rejected("a fit is not exact", "or a constraint goes by the records left out")
        if any(each in problem.resources for each in placing(case, problem.items).values()):
            raise Rejected("already true", "a record has a resource from the start")
        obstacle = only_obstacle(problem) if self._impossible else None
        aim = self._aim(family_of(case))
        request = write_request(
            case, self.scribe, self.spec.split, from_memory=self.dials.level > 1, also=aim
        )
        library = self.library(case)
        world = PlantedWorld(self.world, self.planter.planted())
        player = PlanPlayer(case, self.spec.dials.max_calls * 3 // 4)
        with case.rehearsal():
            if player.study(request.text, {k: d.rule for k, d in library.items()}) != problem:
                raise Rejected("tools and SQL disagree")
            task = self._played(player, request.text, world, obstacle)
        self.check_length(task, player.transcript)
        task.cache.worlds = [world]
        return Proof(
            task, case, self._meant, self._layout, obstacle, player, library, request.belief
        )

    def plant(self, case: Case) -> None:
        """Plants over twice the records that it needs, and takes out those that it does not."""
        family, dials, stream = family_of(case), self.dials, self.stream
        sizes = {RECORDS: 2 * dials.records + 4, RESOURCES: dials.resources}
        self.planter.plant(family, case.terms(), sizes)
        case.roles = self.planter.roles
        pool = from_sql(case)
        barred = pool.pairs("bars")
        ways = {
            "stranded": "stranded" in family.spec
            and any(all((i, r) in barred for r in pool.resources) for i in pool.items),
            "shortfall": any(each.limit.shortfall for each in pool.limits),
        }
        open_ = [way for way, possible in ways.items() if possible and self._impossible]
        if self._impossible and not open_ and _asked(family):
            raise Rejected("no record is stranded")
        # A stranded record is the rarer chance, so it is mostly taken.
        way = open_[0 if stream.chance(0.7) else -1] if open_ else ""
        self._impossible = bool(way)
        self._layout = lay_out(pool, dials, stream, misfit=way == "stranded")
        self._meant = meant = self._layout.problem
        if way == "stranded":
            self._meant = pool.only(meant.items)._replace(limits=meant.limits, budget=meant.budget)
        elif way:
            self._meant = cut_short(meant, stream)
        tables = self.world.domain.tables
        surplus = [item for item in pool.items if item not in meant.items]
        self.planter.take_out(tables[family.subjects.type.element.table], surplus)
        for limit, _, bounds in self._meant.limits:
            for resource, room in bounds.items() if limit.fit else ():
                self.planter.set_cells(resource, limit.fit, case.terms() | {ROOM: room})

    def _aim(self, family: PlanFamily) -> str:
        """What the request says of the cost."""
        if not family.costing or (budget := self._meant.budget) is None:
            return ""
        wordings = family.costing.cheapest if self._layout.cheapest else family.costing.within
        amount = spelt("money", budget, self.world.domain.currency)
        return filled(self.drawer.wording(wordings), self.stream.below, lambda _: amount)

    def _played(
        self, player: PlanPlayer, request: str, world: PlantedWorld, obstacle: Obstacle | None
    ) -> Task:
        case, problem, family = player.case, self._meant, family_of(player.case)
        if obstacle is None:
            player.carry_out(self._layout.plan)
        elif obstacle.stranded is not None:
            player.name(obstacle.stranded)
        effect = effect_of([case.state])
        goal = _NOTHING_TO_DO if obstacle else goal_of(case, problem, effect.changes)
        if player.mentions or any(goal.faults(case.state)):
            raise Rejected("the reference's own plan fails", "or it writes a text")
        keep_invariants(player, world)
        steps, _, facts = player.transcript.outline()
        name, table = self.world.domain.name, family.subjects.type.element.table
        task = Task(
            id=self.spec.id,
            level=self.spec.dials.level,
            kind=family.kind,
            skills=skills_of(player),
            scenarios=(family.name,),
            worlds=(world.recipe,),
            instruction=request,
            program=self._program(case, obstacle),
            steps=tuple(steps),
            facts=tuple(facts),
            changes=tuple(effect.changes),
            scope=frozenset((name, table, item) for item in problem.items),
            fleeting=(),
            quoted=frozenset(),
            answer=None,
            declined=(),
            refusals=Refusals((), case.ids_in_force, {}),  # one that shaped the plan may be named
            traps=() if obstacle else _traps(problem),
            max_calls=self.spec.dials.max_calls,
            goal=goal,
            asked=_asked(family),
        )
        if not (
            set(self.spec.skills) <= set(task.skills)
            and set(self.spec.tools) <= {s.name for s in steps}
        ):
            raise Rejected("not what was asked for")
        return self._refused(task, case, obstacle) if obstacle else task

    def _refused(self, task: Task, case: Case, obstacle: Obstacle) -> Task:
        if obstacle.shortfall:
            each, overrun = obstacle.shortfall
            type_ = dict(each.limit.bounds.type.element.fields)["amount"]
            answer = Answer(type_.kind, to_agent(type_, overrun))
        else:
            assert obstacle.stranded is not None
            answer = Answer("text", called(case, case.family.subject, obstacle.stranded))
        blocking = tuple(sorted(map(case.rule_id, obstacle.rules)))
        others = tuple(map(case.rule_id, (case.rules[0].page.name, *obstacle.others)))
        refusals = Refusals((blocking,), others, rule_texts(case, self.scribe, blocking))
        return replace(task, answer=answer, declined=blocking[:1], refusals=refusals)

    def _program(self, case: Case, obstacle: Obstacle | None) -> str:
        family, lines = family_of(case), rulebook_lines(case)
        if obstacle:
            return "\n".join([*lines, f"# No plan can keep to {' and '.join(obstacle.rules)}."])
        lines.append(f"for {family.subject}, {family.resource} in [  # one of the valid plans")
        for item, resource in sorted(self._layout.plan.items()):
            names = called(case, family.subject, item), called(case, family.resource, resource)
            lines.append(f"    ({item!r}, {resource!r}),  # {', '.join(names)}")
        lines += ["]:", *(f"    {line}" for line in family.spec["does"].strip().splitlines())]
        return "\n".join(lines)


def _asked(family: PlanFamily) -> str:
    """The same for every task of a family, so that it shows neither the rules nor the outcome."""
    ways = (family.spec.get("stranded"), *(limit.shortfall for limit in family.limits))
    if not (proofs := [each for each in ways if each]):
        return ""
    words = f"whichever of these there is: {'; '.join(proofs)}" if proofs[1:] else proofs[0]
    return (
        "If it cannot be done in full, I have to take it further, so change nothing, give the"
        f" rule or rules in the way as declined, and answer with {words}. Give just that value."
        " If it can be done, no answer is needed."
    )


def _traps(problem: Problem) -> tuple[str, ...]:
    passing = {order for order, plan in greedy_plans(Packing(problem)) if problem.allows(plan)}
    return tuple(f"greedy:{order}" for order in ORDERS if order not in passing)
