"""Makes one repair: a sound situation, its damage, and the proof that tools can mend it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from envsuite.domain.repairs.model import RIGHT, Repair
from envsuite.language.schema import Key
from envsuite.sampling.s2.admission import answer_of, keep_invariants, program_of, skills_of
from envsuite.sampling.s2.careless import beliefs
from envsuite.sampling.s2.case import Belief, Case, Work
from envsuite.sampling.s2.drafting import Draft
from envsuite.sampling.s2.knowledge_base import Document
from envsuite.sampling.s2.reference import CasePlayer
from envsuite.sampling.s2.request import write_request
from envsuite.sampling.s2.spec import Dials
from envsuite.solving.parts import Rejected
from envsuite.tasks.changes import effect_of
from envsuite.tasks.refusals import Refusals
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.world.worlds import PlantedWorld

from .damage import PLAIN, Damager
from .mender import Mender
from .solvers import Attempt, Solver, Solvers

UNMENDED = "the work does not mend it"
_ASKED = (
    "Answer with {}. Mend every fault as the rules say, and leave alone what they allow."
    " If the records are in fact right, change nothing, and answer from them as they stand."
)


class RepairProof(NamedTuple):
    """A task with all that it was made from, for those who would test it."""

    task: Task
    case: Case
    damager: Damager
    reference: CasePlayer
    library: dict[Key, Document]
    routes: dict[str, Work]  # other right ways
    solvers: Solvers
    candidates: list[tuple[str, Solver]]  # careless solvers, by trap

    def careless(self) -> Iterator[tuple[str, Attempt]]:
        """Every careless solver that does other than the reference."""
        return ((trap, attempt) for trap, solver in self.candidates if (attempt := solver()))


class RepairDraft(Draft[RepairProof]):
    @classmethod
    def refuses(cls, dials: Dials, stream: Stream) -> bool:
        return stream.below(100) < dials.false_premises

    def proof(self, refusing: bool) -> RepairProof:
        assert isinstance(self.family, Repair)
        self.planter = damager = Damager(self.planter, self.family, self.dials, refusing)
        case, dials = self.case(), self.dials
        request = write_request(case, self.scribe, self.spec.split, from_memory=dials.level > 1)
        library = self.library(case)
        world = PlantedWorld(self.world, damager.planted(), damager.removed())
        routes = {"backwards": case.work(backwards=True)}
        routes |= {name: case.work(Belief(terms={name: 1})) for name in self.family.routes}
        player = Mender(case, self.spec.dials.max_calls * 3 // 4)
        task = self._task(player, damager, request.text, library, routes, world)
        solvers = Solvers(task, case, damager, player)
        if not solvers.passes(Attempt(*routes["backwards"][:2])):
            raise Rejected("tools and SQL disagree", _history(damager))
        self.check_length(task, player.transcript)
        forgetful = self.new_drawer(Stream("another task", self.spec.id))
        mistaken = [*beliefs(case, player, library, forgetful, request.belief)]
        candidates = self.stream.shuffled([*solvers.careless(mistaken)])
        proof = RepairProof(task, case, damager, player, library, routes, solvers, candidates)
        failing = (trap for trap, attempt in proof.careless() if not solvers.passes(attempt))
        traps = sorted(islice(failing, dials.traps))
        # Most traps need something to mend, and a false premise is to be drawn as its twin is.
        if len(traps) < dials.traps and not refusing:
            raise Rejected("too few traps")
        task = replace(task, traps=tuple(traps))
        task.cache.worlds = [world]
        return proof._replace(task=task)

    def _task(
        self,
        player: CasePlayer,
        damager: Damager,
        request: str,
        library: dict[Key, Document],
        routes: dict[str, Work],
        world: PlantedWorld,
    ) -> Task:
        case, state, spec, baseline = player.case, player.state, self.spec, damager.baseline
        goal = baseline.goal(false_premise=damager.false_premise)
        with case.rehearsal():
            figure = player.solve(request, {key: each.rule for key, each in library.items()})
            effect = effect_of([state])
            if figure != case.roles[RIGHT] or baseline.faults(baseline.read()):
                raise Rejected(UNMENDED, _history(damager))
            keep_invariants(player, world)
        if damager.false_premise and effect.touched.union(
            *(w.effect.touched for w in routes.values())
        ):
            raise Rejected(UNMENDED, f"it changes what is sound: {_history(damager)}")
        steps, _, facts = player.transcript.outline()
        created = {change[:3] for change in effect.changes if change.before is None}
        answer, skills = answer_of(case.family, figure), skills_of(player)
        assert answer
        if not (set(spec.skills) <= set(skills) and set(spec.tools) <= {s.name for s in steps}):
            raise Rejected("not what was asked for")
        return Task(
            id=spec.id,
            level=spec.dials.level,
            kind=spec.dials.kind,
            skills=skills,
            scenarios=(case.family.name,),
            worlds=(world.recipe,),
            instruction=request,
            program=_program(case, damager),
            steps=tuple(steps),
            facts=tuple(fact for fact in facts if fact[:3] not in created),
            changes=tuple(effect.changes),
            scope=frozenset(effect.touched.union(*(w.effect.touched for w in routes.values()))),
            fleeting=tuple(sorted(effect.fleeting.elements())),
            quoted=frozenset(),
            answer=answer,
            declined=(),
            refusals=Refusals((), case.ids_in_force, {}),  # one that spares a record may be named
            max_calls=spec.dials.max_calls,
            goal=goal,
            asked=_ASKED.format(answer.asked),
        )


def _history(damager: Damager) -> str:
    return ", ".join(sorted({each.incident.name for each in damager.causes + damager.oddities}))


def _program(case: Case, damager: Damager) -> str:
    """What was planted, and then the work."""
    lines = ["# The premise is false: nothing is wrong."] * damager.false_premise
    for incident, names, manner in (*damager.causes, *damager.oddities):
        what = "Cause" if incident in damager.repair.causes else "Oddity"
        how = f" ({manner})" * (manner != PLAIN)
        table = case.state.domain.tables[incident.candidates.type.element.table]
        lines.append(f"# {what}{how}, on {table.noun} {names[incident.subject]}: {incident.about}")
    lines += [f"{name} = False  # or else it {how}" for name, how in damager.repair.routes.items()]
    figure = str(case.family.spec["symptom"]["figure"]).strip()
    return "\n".join([*lines, program_of(case), f"return {figure}"])
