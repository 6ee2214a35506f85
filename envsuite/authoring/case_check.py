"""Checks a domain's casework for its author, and holds it to a shipped domain's standard."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import fmean

from envsuite.audit import AuditReport
from envsuite.audit.planted import AUDITS
from envsuite.domain import library
from envsuite.domain.cases.model import Casework, Family, casework_of
from envsuite.domain.model import Domain
from envsuite.errors import NoTask
from envsuite.language.tree import If, Logic, Use, Var, nodes
from envsuite.sampling.s2.case import Belief
from envsuite.sampling.s2.drafting import families_for
from envsuite.sampling.s2.sampler import CaseDraft, Proof
from envsuite.sampling.s2.spec import PRESETS, CaseSpec
from envsuite.sampling.s2.supply import draft_of
from envsuite.sampling.sampler import Rejections

from . import tells
from .survey import Sampled

_LEVELS = (1, 3, 5, 8)
_LEAST_ADMITTED = 0.3
_BUGS = (
    "unreachable",
    "an invariant breaks",
    "an unstated term",
    "free text",
    "ungraded write",
    "missing argument",
    "a tool refused",
    "the reference's own text fails",
    "the work does not mend it",
)
RULEBOOK_TASKS, LEAST_RULEBOOKS = 1000, 500
_SURVEYED = 120  # tasks of each family, for tells and for what never occurs


@dataclass
class CaseReport:
    problems: list[str] = field(default_factory=list)
    families: list[Sampled] = field(default_factory=list)
    audit: AuditReport = field(default_factory=AuditReport)
    figures: list[str] = field(default_factory=list)


def check_cases(domain: Domain, size: int, only: str = "", kind: str = "") -> CaseReport:
    """Draws `size` tasks of each family at some levels, and audits the first at each."""
    report, casework = CaseReport(), casework_of(domain)
    for each in (each for each in domain.kinds if each in PRESETS and kind in ("", each)):
        specs = [CaseSpec(domain.name, "train", dials, 0, 1) for dials in PRESETS[each].values()]
        unserved = (spec.dials.level for spec in specs if not families_for(casework, spec))
        if library.is_shipped(domain):
            report.problems += [f"no family of {each} serves level {level}" for level in unserved]
        first = len(report.families)
        for family in casework.families_of(each):
            for spec in (spec._replace(family=family.name) for spec in specs):
                wanted = only in ("", family.name) and spec.dials.level in _LEVELS
                if wanted and families_for(casework, spec):
                    report.families.append(_sampled(domain, spec, size, report))
        report.problems += _shortfalls(report.families[first:], over_data=bool(domain.data))
    return report


def _shortfalls(sampled: list[Sampled], *, over_data: bool) -> Iterator[str]:
    """Real records cannot be fitted to a family, so there it is enough that one serves a level."""
    served = {each.level for each in sampled if not each.failure} if over_data else set()
    for each in sampled:
        if each.level not in served and (each.failure or each.admitted < _LEAST_ADMITTED):
            admitted = f"{each.admitted:.0%} of draws are admitted: {each.causes}"
            yield f"family {each.name} at level {each.level}: {admitted}"


def _sampled(domain: Domain, spec: CaseSpec, size: int, report: CaseReport) -> Sampled:
    each = Sampled(spec.family, spec.dials.level, [], Rejections(), "")
    kind = spec.dials.kind
    for seed in range(size):
        try:
            with draft_of(kind).proved(domain, spec._replace(seed=seed), each.rejections) as proof:
                each.tasks.append(proof.task)
                if not seed:
                    AUDITS[kind](proof, report.audit, trust_code=True)  # it is loaded already
        except NoTask as error:
            each = each._replace(failure=str(error))
            break
    where = f"family {each.name} at level {each.level}"
    bugs = {reason: detail for _, reason, detail in each.rejections if reason in _BUGS}
    report.problems += [f"{where}: {reason}: {detail}" for reason, detail in bugs.items()]
    return each


def below_standard(domain: Domain, figures: list[str]) -> Iterator[str]:
    """How it falls short in variety, tells and coverage. What it measures goes in `figures`."""
    found: dict[str, list[tells.Example]] = defaultdict(list)
    usage = {family: _Usage() for family in casework_of(domain).families_of("case")}
    for seed in range(_SURVEYED):
        for family, used in usage.items():
            level = max(level for level in range(1, 7) if family.serves(level) or level == 1)
            spec = CaseSpec(
                domain.name, "test", PRESETS["case"][level], seed, 1, family=family.name
            )
            with CaseDraft.proved(domain, spec) as proof:
                used.add(proof)
                for what, examples in tells.examples(proof).items():
                    found[what] += examples
    for family, used in usage.items():
        yield from [f"family {family.name}: {lack}" for lack in used.lacks(family)]
    yield from tells.problems(found, figures)
    rulebooks, refusing = _variety(domain)
    figures.append(f"level 3: {rulebooks} distinct rulebooks in {len(refusing):,} tasks")
    figures.append(f"level 3: {fmean(refusing):.0%} of tasks refuse something")
    if rulebooks < LEAST_RULEBOOKS:
        yield f"under {LEAST_RULEBOOKS} distinct rulebooks; add options or rules"
    if fmean(refusing) < 1 / 3:
        yield "under a third of tasks refuse anything; add a prohibition"
    yield from unused_terms(casework_of(domain))


def _variety(domain: Domain) -> tuple[int, list[bool]]:
    """The distinct rulebooks at level 3, until there are enough, and whether each task refuses."""
    rulebooks: set[frozenset[tuple[str, int]]] = set()
    refusing: list[bool] = []
    while len(rulebooks) < LEAST_RULEBOOKS and len(refusing) < RULEBOOK_TASKS:
        with CaseDraft.proved(
            domain, CaseSpec(domain.name, "train", PRESETS["case"][3], len(refusing), 1)
        ) as proof:
            rulebooks.add(frozenset(_bearing(proof)))
            refusing.append(bool(proof.task.declined))
    return len(rulebooks), refusing


def _bearing(proof: Proof) -> Iterator[tuple[str, int]]:
    """The choices in the clauses that bear on the outcome. Every amount counts as the same."""
    terms = proof.case.terms()
    for provision in (
        p for rule in proof.case.rules if not rule.repeal for p in rule.page.provisions
    ):
        shown = [provision.terms[name] for name in provision.shown(terms)]
        others = (
            {term.name: value}
            for term in shown
            for value in (term.values if term.options else (term.values[0], term.values[-1]))
        )
        if any(proof.failing(Belief(terms=other)) for other in others):
            yield from ((term.name, terms[term.name] if term.options else 0) for term in shown)


class _Usage:
    """What the tasks of one family have drawn on."""

    def __init__(self) -> None:
        self.options: set[tuple[str, int]] = set()
        self.blocks: set[int] = set()
        self.blocking: set[str] = set()
        self.traps: Counter[str] = Counter()

    def add(self, proof: Proof) -> None:
        case, reference = proof.case, proof.reference
        for key, read in reference.read.items():
            terms = case.terms(() if key is None else case.covering(key))
            self.options.update((name, terms[name]) for name in read & terms.keys())
        self.blocks |= reference.played
        ids = {rule for rules in reference.blocks for rule in rules}
        self.blocking.update(rule.page.name for rule in case.rules if rule.id.lower() in ids)
        self.traps.update(trap.partition(":")[0] for trap in proof.task.traps)

    def lacks(self, family: Family) -> Iterator[str]:
        pages = (*family.rules, *family.optional)
        for term in (t for page in pages for each in page.provisions for t in each.terms.values()):
            for at in range(len(term.options)) if term.name.isidentifier() else ():
                if (term.name, at) not in self.options:
                    yield f"no task uses option {at + 1} of {term.name}"
        for branch in nodes((family.first, family.does, family.last)):
            if isinstance(branch, If) and not _is_choice(branch):
                for block in (branch.then, branch.otherwise):
                    if block and id(block) not in self.blocks:
                        calls = [each.tool.name for each in nodes(block) if isinstance(each, Use)]
                        yield f"no task takes the branch that calls {', '.join(calls) or 'no tool'}"
        for page in dict.fromkeys(page for tests in family.forbids.values() for page, _ in tests):
            if page.name not in self.blocking:
                yield f"the rule {page.name} never forbids anything"
        if family.told and not self.traps.keys() & {"prose", "stale"}:
            yield "its messages never change an outcome"


def _is_choice(branch: If) -> bool:
    """Whether it picks an option of a term, which is counted apart."""
    match branch.condition:
        case Logic(_, "is", (Var(), _)):
            return not branch.otherwise or isinstance(branch.otherwise[0], If)
    return False


def unused_terms(casework: Casework) -> Iterable[str]:
    provisions = [each for page in casework.rules.values() for each in page.provisions]
    provisions += [family.wishes for family in casework.families.values()]
    shown = {name for provision in provisions for name in provision.terms}
    return [
        f"no rule or request shows the term {name}" for name in casework.terms if name not in shown
    ]
