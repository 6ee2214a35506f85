"""`envsuite check`."""

from pathlib import Path
from typing import Annotated

import typer

from envsuite.authoring.check import check as check_domain
from envsuite.authoring.freezing import freeze_pools
from envsuite.authoring.standard import (
    too_alike,
    too_guessable,
    too_predictable,
    too_repetitive,
    too_small,
)
from envsuite.authoring.standards import STANDARDS
from envsuite.domain.library import load_domain, name_of
from envsuite.domain.pools import pools_file
from envsuite.domain.yamlfile import domain_file

from .check_tasks import check_tasks
from .options import Env, EnvOptions, TrustCode, pairs


def check(
    env: Env,
    scenario: Annotated[str, typer.Option(help="Check this scenario or family alone.")] = "",
    tasks: Annotated[int, typer.Option(min=1, help="Tasks drawn a scenario and level.")] = 12,
    requests: Annotated[
        int, typer.Option(min=0, help="Requests printed a scenario and level.")
    ] = 1,
    strict: Annotated[
        bool, typer.Option("--strict", help="Hold it to a shipped domain's standard.")
    ] = False,
    kind: Annotated[str, typer.Option(help="Check this kind of task alone, such as case.")] = "",
    task_file: Annotated[
        Path | None, typer.Option(help="Check this file of tasks, on the env's tools.")
    ] = None,
    option: EnvOptions = None,
    trust_code: TrustCode = False,
) -> None:
    """Check a domain, and print sample requests to read. Or check a file of tasks."""
    options = pairs(option)
    if given := options.pop("task_file", task_file):
        check_tasks(env, given, options, strict=strict, trust_code=trust_code)
    if options or env.endswith(".jsonl") or name_of(env) == "Tools-v0":
        raise ValueError("a file of tasks is checked with: envsuite check ENV --task-file FILE")
    if (path := domain_file(env)).is_file() and (drawn := freeze_pools(path)):
        print(
            f"Drew the pools {', '.join(drawn)} into {pools_file(path)}; keep it with the domain."
        )
    domain = load_domain(env, trust_code=trust_code)
    report = check_domain(domain, size=tasks, only=scenario, kind=kind)
    for served, standard in STANDARDS.items() if strict and not report.problems else ():
        if served in domain.kinds and kind in ("", served):
            report.problems += standard(domain, report.cases.figures)
    if strict and kind not in STANDARDS:
        report.problems += [*report.warnings, *too_small(domain)]
        for slow in (too_repetitive, too_guessable, too_predictable, too_alike):
            report.problems = report.problems or list(slow(domain))
        report.warnings.clear()
    print(f"{domain.name}: {len(domain.tools)} tools")
    if report.rows:
        print("Rows:", ", ".join(f"{table} {rows}" for table, rows in report.rows.items()), "\n")
    for each in (*report.scenarios, *report.cases.families):
        declining = f", {each.declining:.0%} decline" * bool(each.declining)
        print(f"{each.name}, level {each.level}: {each.calls:.1f} calls{declining},", end=" ")
        print(f"{each.admitted:.0%} admitted" + f" [{each.causes}]" * (each.admitted < 0.7))
        for task in each.tasks[:requests]:
            answer = f"  => {task.answer.value}" if task.answer else ""
            print("    " + task.instruction.replace("\n\n", " / ") + answer)
    print()
    for each in (each for each in report.levels if each.tasks):  # the others get a warning
        print(
            f"level {each.level} {each.name:8}{each.calls:5.1f} calls {each.tools:4.1f} tools"
            f"  depth {each.depth:3.1f}  {each.admitted:4.0%} admitted"
        )
    for figure in report.cases.figures:
        print(figure)
    for label, lines in (("warning", report.warnings), ("problem", report.problems)):
        for line in lines:
            print(f"{label}: {line}")
    print("FAILED" if report.problems else "PASSED")
    raise typer.Exit(bool(report.problems))
