"""Holds a domain's repairs to a shipped domain's standard."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from envsuite.audit.report import CONSTANT_LIMIT
from envsuite.domain.cases.model import casework_of
from envsuite.domain.model import Domain
from envsuite.domain.repairs.model import Repair
from envsuite.episode import prompt
from envsuite.sampling.s2.repairs.damage import HIDDEN, OFFSETTING, UPSTREAM
from envsuite.sampling.s2.repairs.sampler import RepairDraft, RepairProof
from envsuite.sampling.s2.spec import PRESETS, CaseSpec

from . import tells
from .case_check import unused_terms

SURVEYED = 120  # tasks of each family
_LEVEL, _TWINS = 5, 10


def below_standard(domain: Domain, figures: list[str], size: int = SURVEYED) -> Iterator[str]:
    """How it falls short in coverage, tells and guessing. What it measures goes in `figures`."""
    found: dict[str, list[tells.Example]] = defaultdict(list)
    for family in casework_of(domain).families_of("repair"):
        assert isinstance(family, Repair)
        level = min(filter(family.serves, PRESETS["repair"]), key=lambda each: abs(each - _LEVEL))
        dials, usage = PRESETS["repair"][level], _Usage(family)
        for seed in range(size):
            spec = CaseSpec(domain.name, "test", dials, seed, 1, family=family.name)
            with RepairDraft.proved(domain, spec) as proof:
                usage.add(proof)
                for what, examples in _examples(proof).items():
                    found[what] += examples
        alike = sum(_has_twin(domain, spec._replace(seed=seed)) for seed in range(_TWINS))
        if alike < _TWINS - 1:
            yield f"family {family.name}: only {alike} in {_TWINS} false premises have a true twin"
        # Twins share their answer, so every task shows what a constant reply would have to be.
        passing = max(usage.answers.values()) / size * dials.false_premises / 100
        figures.append(f"{family.name}: the best constant reply passes {passing:.1%} of tasks")
        if passing > CONSTANT_LIMIT:
            yield f"family {family.name}: one answer is too common; choose a figure that varies"
        yield from (f"family {family.name}: {lack}" for lack in usage.lacks())
    yield from tells.problems(found, figures)
    yield from unused_terms(casework_of(domain))


def _has_twin(domain: Domain, spec: CaseSpec) -> bool:
    """Whether the same seed is asked in the same words, with a true premise and a false one."""
    requests = set()
    for percent in (0, 100):
        dials = spec.dials._replace(false_premises=percent)
        with RepairDraft.proved(domain, spec._replace(dials=dials)) as proof:
            requests.add(prompt.request(proof.task))
    return len(requests) == 1


class _Usage:
    """What the tasks of one family have drawn on."""

    def __init__(self, family: Repair) -> None:
        self.family = family
        self.seen: set[str] = set()
        self.answers: Counter[object] = Counter()

    def add(self, proof: RepairProof) -> None:
        damager, solvers = proof.damager, proof.solvers
        self.answers[solvers.answer] += 1
        for incident, _, manner in (*damager.causes, *damager.oddities):
            self.seen |= {incident.name, f"({manner})"}
        reference = sorted(map(repr, solvers.calls))
        routes = proof.routes.items()
        self.seen.update(
            name for name, work in routes if sorted(map(repr, work.calls)) != reference
        )
        for trap, solver in proof.candidates:
            kind = trap.partition(":")[0]
            if trap not in self.seen and kind in ("plug", "oddity", "cover-up"):
                attempt = solver()
                if attempt and (kind != "plug" or solvers.hides_symptom(attempt)):
                    self.seen.add(trap)

    def lacks(self) -> Iterator[str]:
        family, seen = self.family, self.seen
        for kind, incidents in (("cover-up", family.causes), ("oddity", family.oddities)):
            for each in incidents:
                if each.name not in seen:
                    yield f"{each.name} never occurs"
                    continue
                unused = (name for name in each.tempts if f"{kind}:{each.name}/{name}" not in seen)
                yield from (f"{name}, under {each.name}, never changes anything" for name in unused)
        if not any(each.tempts for each in family.oddities):
            yield "no oddity tempts a solver to mend it"
        if not family.plugs:
            yield "it has no plug"
        for name in (name for name in family.plugs if f"plug:{name}" not in seen):
            yield f"the plug {name} never hides the symptom"
        for name in (name for name in family.routes if name not in seen):
            yield f"the route {name} never differs from the reference"
        for manner in (HIDDEN, OFFSETTING, UPSTREAM):
            if f"({manner})" not in seen:
                yield f"no cause is ever {manner}"


def _examples(proof: RepairProof) -> dict[str, list[tells.Example]]:
    """Each among those that look like it and need nothing done."""
    planted = dict(proof.task.worlds[0].planted)
    wrong = {record[1:] for record in proof.task.scope}
    records: list[tells.Example] = []
    for table in sorted({table for table, _ in wrong} & planted.keys()):
        keys = sorted(row[0] for row in planted[table])
        records += [((table, key) in wrong, tells.record_features(key, keys)) for key in keys]
    return {
        "documents": list(tells.documents(proof.library, proof.case.rules)),
        "records": records,
    }
