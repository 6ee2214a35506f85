"""One verdict on a domain, for its author."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from envsuite.audit import AuditReport, Finding, audit_task
from envsuite.domain.model import SECTIONS, Domain
from envsuite.domain.tools import Tool
from envsuite.errors import DomainError, unknown
from envsuite.sampling.s1.difficulty import Difficulty
from envsuite.sampling.s1.sampler import scenarios_of
from envsuite.sampling.skills import traits
from envsuite.tasks.task import Task
from envsuite.world.examples import run_examples
from envsuite.world.worlds import world_of

from .case_check import CaseReport, check_cases
from .probing import probe
from .survey import WORLDS, Sampled, by_level, by_scenario
from .unsaid import unsaid_numbers

_LEAST_ADMITTED = 0.15
_AUDITED_WRITES = 15  # for each of `size`; an audit's time goes by the writes that it replays
_BUGS = ("unreachable", "an invariant breaks", "unsaid text", "free text is graded")


@dataclass
class CheckReport:
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    rows: dict[str, int] = field(default_factory=dict)
    scenarios: list[Sampled] = field(default_factory=list)
    levels: list[Sampled] = field(default_factory=list)
    cases: CaseReport = field(default_factory=CaseReport)


def check(domain: Domain, *, size: int = 12, only: str = "", kind: str = "") -> CheckReport:
    """Draws `size` tasks for each level of each scenario and family, or of the one named `only`.

    `kind` limits it to the scenarios, or to the families of one of s2's kinds.
    """
    families = domain.casework.families if domain.casework else {}
    if kind and kind not in domain.kinds:
        raise ValueError(unknown(f"kind of task of {domain.name}", kind, domain.kinds))
    if only and only not in families and only not in scenarios_of(domain):
        raise ValueError(unknown("scenario", only, [*scenarios_of(domain), *families]))
    report = CheckReport()
    tested = [(domain, tool) for tool in domain.tools.values()]
    if cased := domain.casework and domain.casework.domain:
        own = domain.spec.get("casework", {}).get("tools", {})
        tested += [(cased, tool) for tool in cased.tools.values() if tool.name in own]
    for home, tool in tested:
        try:
            run_examples(home, tool)
        except DomainError as error:
            report.problems.append(str(error))
    if families and kind in ("", *SECTIONS) and only in ("", *families):
        try:
            report.cases = check_cases(domain, size, only, kind)
        except DomainError as error:
            report.problems.append(str(error))
        report.problems += [*report.cases.problems, *_one_of_each(report.cases.audit.findings)]
    if kind in SECTIONS or only in families:
        return report
    try:
        worlds = [world_of(domain, 2 * at) for at in range(WORLDS)]
    except DomainError as error:
        report.problems.append(str(error))
        return report
    report.rows = worlds[0].row_counts()
    for scenario in scenarios_of(domain).values():
        if only in ("", scenario.name):
            report.scenarios += by_scenario(domain, scenario, size)
    report.problems += _scenario_problems(report.scenarios)
    audited = _audit(report.scenarios, _AUDITED_WRITES * size)
    report.problems += _one_of_each(audited.findings)
    report.warnings += _one_of_each([each._replace(actions=()) for each in audited.warnings])
    if not only:
        report.problems += probe(worlds[0], 150 * size)
        report.levels = by_level(domain, 2 * size)
        report.warnings += [each.failure for each in report.levels if each.failure]
        report.warnings += _too_easy(report.levels)
        report.warnings += _imbalances(domain, report)
        if not (kind and families):  # whose tasks were not drawn, and may use the rest
            report.warnings += _unused(domain, report)
        report.warnings += _raw_values(domain, report)
        report.warnings += dict.fromkeys(unsaid_numbers(domain))
        if not any(each.tasks for each in report.levels):
            report.problems.append("the domain gives no task at any level")
    return report


def _scenario_problems(surveyed: list[Sampled]) -> Iterator[str]:
    for each in surveyed:
        where = f"scenario {each.name} at level {each.level}"
        if each.failure or each.admitted < _LEAST_ADMITTED:
            yield f"{where}: {each.admitted:.0%} of draws are admitted: {each.causes}"
        bugs = {reason: detail for _, reason, detail in each.rejections if reason in _BUGS}
        for reason, detail in bugs.items():
            yield f"{where}: {reason}: {detail}"


def _audit(surveyed: list[Sampled], writes: int) -> AuditReport:
    """One task of each scenario, the shortest first, and then more while the budget lasts."""
    by_name: dict[str, list[Task]] = {}
    for each in surveyed:
        by_name.setdefault(each.name, []).extend(each.tasks)
    audited = AuditReport()
    for tasks in zip_longest(*by_name.values()):
        for task in sorted(filter(None, tasks), key=lambda task: len(task.steps)):
            if writes <= 0:
                return audited
            writes -= 2 + sum(step.writes for step in task.steps)
            audit_task(task, audited)
    return audited


def _one_of_each(findings: list[Finding]) -> list[str]:
    """Of each kind in each scenario, which a task's id names after its `?`."""
    kinds = {(each.kind, each.where.partition("?")[2]): each for each in reversed(findings)}
    return [f"audit: {finding}" for finding in kinds.values()]


def _too_easy(levels: list[Sampled]) -> Iterator[str]:
    for each in levels:
        wanted = {"calls": Difficulty.preset(each.level).calls} if each.level > 2 else {}
        wanted |= {"tools": 6, "depth": 5} if each.level == 5 else {}
        for what, least in wanted.items():
            if each.tasks and (mean := getattr(each, what)) < least:
                yield f"level {each.level} {each.name} tasks average {what} {mean:.2f}, not {least}"


def _imbalances(domain: Domain, report: CheckReport) -> Iterator[str]:
    """A rule that nearly always applies, or nearly never, can be learnt without looking."""
    for scenario in scenarios_of(domain).values():
        tasks = [t for each in report.scenarios if each.name == scenario.name for t in each.tasks]
        rules = {rule.id for tool in traits(scenario).tools for rule in tool.rules}
        declining = [task for task in tasks if rules.intersection(task.declined)]
        if len(tasks) > 10 and len(declining) > 0.85 * len(tasks):
            yield f"scenario {scenario.name} nearly always declines; balance it with `either`"
    tasks = [task for each in report.scenarios for task in each.tasks]
    for rule in domain.rules:
        if not any(rule.id in task.declined for task in tasks):
            yield f"no task runs into the rule {rule.id}; give a scenario an `either` for it"


def _raw_values(domain: Domain, report: CheckReport) -> Iterator[str]:
    """Nobody writes "short_video" in a message, unless they quote it."""
    columns = [column for table in domain.tables.values() for column in table.columns.values()]
    raw = {choice for column in columns for choice in column.type.choices or () if "_" in choice}
    for each in report.scenarios:
        said = re.sub(r'"[^"]*"', "", " ".join(task.instruction for task in each.tasks))
        if shown := raw.intersection(re.findall(r"[\w@./-]*\w", said)):
            yield f"scenario {each.name} says {min(shown)}; give the role `words`"


def _unused(domain: Domain, report: CheckReport) -> Iterator[str]:
    tasks = [task for each in report.scenarios + report.levels for task in each.tasks]
    used = {step.name for task in tasks for step in task.steps}
    families = domain.casework.families.values() if domain.casework else ()
    used = used.union(*(family.tools for family in families))
    cases = [task for each in report.cases.families for task in each.tasks]
    used |= {step.name for task in cases for step in task.steps}
    planted = {table for task in cases for table, *_ in task.worlds[0].planted}

    def tempts(tool: Tool) -> bool:
        """A wrong way to deal with a case's records is there for the agent to leave alone."""
        return tool.writes and any(
            (p.type.item or p.type).table in planted for p in tool.params.values()
        )

    if unused := [
        name for name, tool in domain.tools.items() if not (name in used or tempts(tool))
    ]:
        yield f"no sampled task uses: {', '.join(unused)}"
