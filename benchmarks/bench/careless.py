"""Audits each task of envsuite-bench v2, and prints every careless solver's score on its kind.

    python -m benchmarks.bench.careless [v2-quick]

A solver with several versions, such as one for each amendment that it could skip, passes a task
only if they all do. It exits with 1 if the audit finds anything.
"""

import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor

from envsuite import TaskSource
from envsuite.agents.saboteurs import SABOTEURS
from envsuite.artefacts.sampler import Spec, drafted
from envsuite.artefacts.table import ENVS
from envsuite.audit import AuditReport, audit_task
from envsuite.audit.artefacts import audit_draft
from envsuite.audit.cases import HEEDLESS
from envsuite.audit.chat import audit_chat
from envsuite.audit.conversations import audit_under
from envsuite.audit.planted import AUDITS
from envsuite.domain.library import load_domain
from envsuite.runs.benchmark import strata
from envsuite.sampling.s2.spec import CaseSpec
from envsuite.sampling.s2.supply import draft_of
from envsuite.sampling.s2.traps import TRAPS
from envsuite.sampling.t1.supply import proved, without_turns
from envsuite.world.chance import Stream


def audited(task_id, stratum):
    """The task's report, and the CPU seconds that it took."""
    report, start = AuditReport(), time.process_time()
    if stratum.kind in ENVS:
        audit_draft(*drafted(Spec.parse(task_id)), report, Stream("audit", task_id))
    elif stratum.kind in AUDITS:
        spec = CaseSpec.parse(task_id)
        with draft_of(stratum.kind).proved(load_domain(spec.domain), spec) as proof:
            AUDITS[stratum.kind](proof, report)
    else:
        opening, turns = without_turns(task_id)
        task = TaskSource().resolve(opening)
        if turns > 1:
            audit_under(proved(task, turns), {"user": stratum.user} if stratum.user else {}, report)
        elif stratum.user:
            audit_chat(task, report)
        else:
            audit_task(task, report)
    return report, time.process_time() - start


def failing(kind, report):
    """Only s2 has careless solvers besides its saboteurs. Elsewhere each wrong play is one."""
    names = (
        {*TRAPS, HEEDLESS}
        if kind in AUDITS
        else SABOTEURS
        if kind in ("graph", "program")
        else None
    )
    return [name for name in +report.harmed if names is None or name in names]


def main(name="v2"):
    tasks, whole, seconds = strata(name), AuditReport(), 0.0
    sizes, failed = Counter(each.kind for each in tasks.values()), defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        results = pool.map(audited, tasks, tasks.values(), chunksize=10)
        for stratum, (report, spent) in zip(tasks.values(), results, strict=True):
            failed[stratum.kind].update(failing(stratum.kind, report))
            whole.add(report)
            seconds += spent
    print("| Kind | Each solver's score, in percent |\n|---|---|")
    for kind, size in sizes.items():
        by_score = defaultdict(list)
        for solver, times in sorted(failed[kind].items()):
            by_score[100 * (size - times) // size].append(f"`{solver}`")
        cells = (f"{', '.join(solvers)} {score}" for score, solvers in sorted(by_score.items()))
        print(f"| {kind} | {'; '.join(cells)} |")
    plays = whole.applied.total() + whole.styled.total()
    print(f"\n{plays:,} plays in {seconds / 60:.1f} CPU minutes", *whole.findings, sep="\n")
    return bool(whole.findings)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
