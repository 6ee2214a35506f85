"""Audits a repair: its other right ways must pass, and its plugs and careless solvers must fail."""

from collections.abc import Sequence
from functools import partial

from envsuite.actions import Call
from envsuite.agents import perturbations
from envsuite.agents.scripted import Move, Play, leaves, replaced
from envsuite.domain.repairs.model import ANY_RECORD, SEEN
from envsuite.domain.tools import Json, Tool
from envsuite.language.types import to_agent
from envsuite.sampling.s2.case import Belief
from envsuite.sampling.s2.repairs.sampler import RepairProof
from envsuite.sampling.s2.repairs.solvers import SURE_TRAPS
from envsuite.solving.parts import Rejected
from envsuite.tasks.changes import Change
from envsuite.world.chance import Stream
from envsuite.world.state import State, Write

from .outcomes import Rows
from .report import AuditReport
from .trial import audit_task

_AFTERTHOUGHTS = 3


def audit_repair(
    proof: RepairProof, report: AuditReport, *, seed: int = 0, trust_code: bool = False
) -> None:
    task, solvers = proof.task, proof.solvers
    stream = Stream("audit a repair", seed, task.id)
    attempts = [*proof.careless(), *((n, a) for n, s in solvers.plugs_the_rest() if (a := s()))]
    doomed, valid = [], []
    for trap, attempt in attempts:
        if (kind := trap.partition(":")[0]) in SURE_TRAPS or not solvers.passes(attempt):
            doomed.append((kind, _play(*attempt)))
        else:
            valid.append(("harmless_misreading", _play(*attempt)))
    doomed += [("afterthought", play) for play in _afterthoughts(proof, stream)]
    if (seen := proof.case.roles[SEEN]) is not None:
        claimed = to_agent(proof.damager.repair.symptom.figure.type, seen)
        doomed.append(("stale_answer", _play(solvers.calls, claimed)))
    valid += [
        ("backwards" if name == "backwards" else "other_way", _play(work.calls, work.answer))
        for name, work in proof.routes.items()
        if work.calls != solvers.calls
    ]
    report.valid.update(name for name, _ in valid)
    outcome = partial(_flaw, proof)
    audit_task(
        task, report, seed=seed, trust_code=trust_code, doomed=doomed, valid=valid, outcome=outcome
    )


def _play(calls: Sequence[Call], answer: object) -> Play:
    return Play([Move(name, arguments) for name, arguments in calls], answer, ())


def _afterthoughts(proof: RepairProof, stream: Stream) -> list[Play]:
    """The whole repair, and then a call of any right way with one value changed.

    It falls on records that may be written to, so only the goal's conditions can catch it.
    """
    state, solvers = proof.case.state, proof.solvers
    known = [*solvers.calls, *(call for work in proof.routes.values() for call in work.calls)]
    found: list[Play] = []
    with proof.case.rehearsal():
        for name, arguments in solvers.calls:
            state.call(state.domain.tools[name], arguments)
        for name, arguments in stream.shuffled(known)[: 2 * _AFTERTHOUGHTS]:
            tool = state.domain.tools[name]
            for path, type_, value in stream.shuffled(list(leaves(tool, arguments)))[:2]:
                if type_.table:
                    others = perturbations.look_alikes(state, tool.tables[type_.table], value)
                else:
                    others = perturbations.near_misses(type_.kind, value, type_.choices)
                changed = (replaced(arguments, path, other) for other in others[:4])
                biting = (each for each in changed if _spoils(state, tool, each))
                if not type_.note and (wrong := next(biting, None)):
                    play = _play([*solvers.calls, Call(name, wrong)], solvers.answer)
                    found.append(play._replace(flaw=_stray_value(proof, tool, wrong)))
    return found[:_AFTERTHOUGHTS]


def _stray_value(proof: RepairProof, tool: Tool, arguments: Json) -> str | None:
    """A wrong value can take a record out of the procedure's sight, and so out of `_flaw`'s."""
    right = _right_cells(proof)
    writes = (perturbations.attempt(proof.case.state, tool, arguments) or ([], []))[0]
    for table, key, before, after in writes:
        for column, was, now in zip(table.stored, before or (), after or (), strict=False):
            is_a_value = not column.type.note and column.type.kind != "boolean"
            if is_a_value and was != now and (table.name, key, column.name, now) not in right:
                return f"no right way gives {table.noun} {key} that {column.name}"
    return None


def _right_changes(proof: RepairProof) -> list[Change]:
    """Of the reference and of every other right way."""
    return [*proof.task.changes, *(c for way in proof.routes.values() for c in way.effect.changes)]


def _right_cells(proof: RepairProof) -> set[tuple[object, ...]]:
    """Each as its table, key, column and value."""
    return {(*c[1:3], *cell) for c in _right_changes(proof) for cell in (c.after or {}).items()}


def _spoils(state: State, tool: Tool, arguments: Json) -> bool:
    """A call that gives a record the values that it has may set a flag, and do no harm."""
    writes = (perturbations.attempt(state, tool, arguments) or ([], []))[0]
    given = {type_.kind for _, type_, _ in leaves(tool, arguments) if not type_.note}
    changed = {
        column.type.kind
        for table, _, before, after in writes
        for at, column in enumerate(table.stored)
        if not (before and after) or before[at] != after[at]
    }
    is_bookkeeping = changed == {"boolean"} and given != {"record"} and "boolean" not in given
    return bool(changed) and not is_bookkeeping


def _flaw(proof: RepairProof, rows: Rows) -> str:
    """It goes by the family's work, and not by the goal.

    A state is right if no route finds anything left to mend, and one would without any one change.
    """
    tables, repair = proof.case.state.domain.tables, proof.damager.repair
    writes = [Write(tables[table], key, *sides) for (_, table, key), sides in rows.items()]
    if _needs_work(proof, writes):
        return "something is left to mend"
    known = {change[1:3] for change in _right_changes(proof) if change.before}
    right, new = _right_cells(proof), {(w.table.name, w.key) for w in writes if not w.before}
    for table, key, before, after in (write for write in writes if write.before and write.after):
        for column, was, now in zip(table.stored, before or (), after or (), strict=True):
            mendable = column.type.note or column.name in repair.updates.get(table.name, ())
            if was != now and not mendable:
                return f"it altered the evidence in {table.noun} {key}"
            # A wrong link can take a record out of the procedure's sight.
            is_relinked = was != now and (column.type.table, now) not in new and column.type.table
            if is_relinked and (table.name, key, column.name, now) not in right:
                return f"no right way gives {table.noun} {key} that {column.name}"
    for write in writes:
        logged = write.before is None and repair.creates.get(write.table.name) == ANY_RECORD
        excused = (logged and proof.damager.causes) or (write.table.name, write.key) in known
        if not (excused or _needs_work(proof, [each for each in writes if each is not write])):
            return f"nothing called for the change to {write.table.noun} {write.key}"
    return ""


def _needs_work(proof: RepairProof, writes: Sequence[Write]) -> bool:
    state = proof.case.state
    with proof.case.rehearsal():
        # Deletions first, since a new record may take a unique value that an old one had.
        state.replay(sorted(writes, key=lambda write: write.after is not None), _beyond(proof))
        ways = [Belief(), *(Belief(terms={name: 1}) for name in proof.damager.repair.routes)]
        try:
            return any(proof.case.work(way).calls for way in ways)
        except Rejected:
            return True


def _beyond(proof: RepairProof) -> dict[str, int]:
    """Counts of ids that leave room for all that a play has created."""
    return {name: count + proof.task.max_calls for name, count in proof.case.state.counts.items()}
