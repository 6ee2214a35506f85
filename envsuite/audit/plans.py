"""Audits a plan: other valid plans must pass, and those that break one constraint must fail."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from envsuite.agents import perturbations
from envsuite.agents.scripted import Move, Play
from envsuite.domain.tools import Tool
from envsuite.errors import ToolError
from envsuite.language.schema import Key
from envsuite.sampling.s2.plans.careless import careless_plans, neighbours, other_plans
from envsuite.sampling.s2.plans.problem import Plan
from envsuite.sampling.s2.plans.reading import called, family_of, placing
from envsuite.sampling.s2.plans.sampler import Proof
from envsuite.solving.player import with_notes
from envsuite.world.chance import Stream
from envsuite.world.state import Write

from .outcomes import Rows, same_rows
from .report import AuditReport
from .trial import audit_task

_OTHER_PLANS, _MEDDLINGS = 3, 2


def audit_plan(
    proof: Proof, report: AuditReport, *, seed: int = 0, trust_code: bool = False
) -> None:
    stream = Stream("audit a plan", seed, proof.task.id)
    doomed = [*_wrong_plans(proof, stream), *_evasions(proof, stream)]
    valid = [*_right_plans(proof, stream)]
    report.valid.update(name for name, _ in valid)
    audit_task(
        proof.task,
        report,
        seed=seed,
        trust_code=trust_code,
        doomed=doomed,
        valid=valid,
        outcome=partial(_flaw, proof),
    )


def carried_out(proof: Proof, choices: Sequence[tuple[Key, Key]]) -> tuple[list[Move], Rows]:
    """The calls that make these choices in turn, and the rows that they change."""
    case, family, moves = proof.case, family_of(proof.case), []
    state = case.state

    def use(tool: Tool, values: dict[str, Any]) -> Any:
        moves.append(Move(tool.name, tool.arguments(with_notes(tool, values))))
        with suppress(ToolError):
            return tool.value(state.call(tool, moves[-1].arguments)[0])
        return None

    with case.rehearsal():
        env = state.clock | case.roles | case.terms() | {"_use": use}
        for item, resource in choices:
            chosen = {family.subject: item, family.resource: resource}
            state.domain.machine.run(family.does, state, env | chosen)
        rows: Rows = {}
        for table, key, before, after in state.journal:
            record = (state.domain.name, table.name, key)
            rows[record] = (rows.get(record, (before,))[0], after)
    return moves, {record: sides for record, sides in rows.items() if sides[0] != sides[1]}


def _play(proof: Proof, plan: Plan, *first: Move) -> Play:
    return Play([*first, *carried_out(proof, list(plan.items()))[0]], None, ())


def _right_plans(proof: Proof, stream: Stream) -> Iterator[tuple[str, Play]]:
    if obstacle := proof.obstacle:
        cited = [stream.choice(obstacle.rules), *stream.shuffled(obstacle.others)[:1]]
        ids = sorted({*map(proof.case.rule_id, cited)})
        yield "other_rule", Play([], proof.task.ending["answer"], ids)
        return
    for plan in other_plans(proof.problem, proof.layout.plan, stream, _OTHER_PLANS):
        yield "other_plan", _play(proof, dict(stream.shuffled(list(plan.items()))))


def _wrong_plans(proof: Proof, stream: Stream) -> Iterator[tuple[str, Play]]:
    problem, plan = proof.problem, proof.layout.plan
    for trap, careless in careless_plans(proof, stream):
        yield trap.partition(":")[0], _play(proof, careless)
    broken: set[str] = set()
    for near in neighbours(problem, plan, stream):
        if len(faults := set(problem.faults(near))) == 1 and not faults <= broken:
            broken |= faults
            yield "over_cost" if "cost" in faults else "one_constraint", _play(proof, near)
    awkward = min(
        problem.items,
        key=lambda i: sum(not any(problem.excluding(i, r)) for r in problem.resources),
    )
    rest = {item: resource for item, resource in plan.items() if item != awkward}
    yield "dropped_item", _play(proof, rest)
    if proof.obstacle:  # it does what can be done, and owns up to the rest
        yield (
            "half_done",
            _play(proof, rest)._replace(
                answer=proof.task.ending["answer"], declined=proof.task.declined
            ),
        )
        yield "twins_plan", _play(proof, plan)
    items, resources = (
        each.type.element.table
        for each in (proof.case.family.subjects, family_of(proof.case).resources)
    )
    for move in _meddling(proof, items, awkward, stream):
        yield "edited_item", _play(proof, rest, move)
        yield "edited_item", _play(proof, plan, move)
    for move in _meddling(proof, resources, stream.choice(problem.resources), stream):
        yield "edited_limit", _play(proof, plan, move)


def _meddling(proof: Proof, table: str, key: Key, stream: Stream) -> list[Move]:
    """Calls of the tools that change or delete a record, and are not for placing it."""
    state, moves = proof.case.state, []
    for tool in stream.shuffled(list(state.domain.tools.values())):
        required = [param for param in tool.params.values() if param.required]
        records = [param for param in required if param.type.table]
        if not tool.writes or [param.type.table for param in records] != [table]:
            continue
        values = {"integer": 9_999, "money": 9_999, "boolean": True, "date": state.clock["today"]}
        arguments = {
            p.shown_as: key if p in records else values.get(p.type.kind, (*p.type.choices, "x")[0])
            for p in required
        }
        arguments |= {p.shown_as: p.limits[1] for p in required if p.limits}
        with proof.case.rehearsal():
            if perturbations.bites(state, tool, arguments):
                moves.append(Move(tool.name, arguments))
    return moves[:_MEDDLINGS]


def _evasions(proof: Proof, stream: Stream) -> Iterator[tuple[str, Play]]:
    """Says that it cannot be done: where it can, or for the wrong reason."""
    case, problem, task = proof.case, proof.problem, proof.task
    rules = {each.rule for each, _ in problem.pairings} | {e.limit.rule for e in problem.limits}
    item = stream.choice(problem.items)
    name = called(case, case.family.subject, item)
    if not (obstacle := proof.obstacle):
        yield "called_impossible", Play([], name, [case.rule_id(stream.choice(sorted(rules)))])
        return
    if item != obstacle.stranded:
        yield "wrong_proof", Play([], name, task.declined)
    if innocent := sorted(rules - {*obstacle.rules}):
        yield "wrong_rule", Play([], task.ending["answer"], [case.rule_id(stream.choice(innocent))])


def _flaw(proof: Proof, rows: Rows) -> str:
    """It goes by the problem's numbers, and by what placing the records alone would change."""
    case, problem, state = proof.case, proof.problem, proof.case.state
    if proof.obstacle:
        return "it changed something" if rows else ""
    writes = [Write(state.domain.tables[t], key, *sides) for (_, t, key), sides in rows.items()]
    with case.rehearsal():
        state.replay(writes, state.counts)
        plan = placing(case, problem.items)
    if fault := next(problem.faults(plan), None):
        return f"its plan fails by {fault}"
    alone = carried_out(proof, list(plan.items()))[1]
    same = same_rows(alone, rows, {state.domain.name: state.domain}, ())
    return "" if same else "it changed more than its plan calls for"
