"""`envsuite audit`."""

import json
from collections import Counter
from typing import Annotated

import typer

from envsuite.agents.routes import ROUTES
from envsuite.agents.saboteurs import SABOTEURS
from envsuite.envs.registration import make
from envsuite.runs.auditing import AuditReport, Finding
from envsuite.runs.auditing import audit as run_audit
from envsuite.runs.auditing.listed import audit_listed
from envsuite.tasks.listed import ListedSource

from .options import PAIR, pairs

_SHOWN = 5  # findings of one kind in one domain; --json has them all


def audit(
    envs: Annotated[
        list[str] | None, typer.Argument(help="Env ids, names or paths. Default: all shipped.")
    ] = None,
    tasks: Annotated[
        int | None, typer.Option(min=1, help="Tasks in all: 1000, or 20 with --judge.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the tasks and the plays.")] = 0,
    workers: Annotated[int, typer.Option(min=1, help="Processes to use.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    trust_code: Annotated[bool, typer.Option("--trust-code", help="Run Python tools.")] = False,
    option: Annotated[
        list[str] | None, typer.Option(metavar=PAIR, help="For a ported benchmark: data=DIR.")
    ] = None,
    judge: Annotated[str | None, typer.Option(help="Audit this model as a judge instead.")] = None,
    base_url: Annotated[str | None, typer.Option(help="The judge's server.")] = None,
    api_key_env: Annotated[str | None, typer.Option(help="The variable with its key.")] = None,
) -> None:
    """Check rewards: valid routes must score 1, and harmful saboteurs 0."""
    if judge is not None:
        from envsuite.runs.auditing.judges import audit_judge

        model = {"name": judge, "base_url": base_url, "api_key_env": api_key_env}
        found = audit_judge(model, envs or (), tasks=tasks or 20, seed=seed, trust_code=trust_code)
        print(json.dumps(found.to_dict(), indent=2) if as_json else found)
        raise typer.Exit(not found.sound)
    if base_url or api_key_env:
        raise ValueError("--base-url and --api-key-env need --judge")
    options = pairs(option)
    if envs and not envs[1:]:
        source = make(envs[0], **options | {"trust_code": trust_code}).get_wrapper_attr("source")
        if isinstance(source, ListedSource):
            listed = audit_listed(source, whole="split" not in options)
            print(json.dumps(listed.to_dict(), indent=2) if as_json else listed)
            raise typer.Exit(not listed.passed)
    if options:
        raise ValueError("--option is for one ported benchmark, such as Tau2Retail-v0")
    tasks = tasks or 1000
    report = run_audit(envs or (), tasks=tasks, seed=seed, workers=workers, trust_code=trust_code)
    if as_json:
        print(json.dumps(report.to_dict(), indent=2))
    else:
        _print(report)
    raise typer.Exit(bool(report.findings))


def _print(report: AuditReport) -> None:
    print(f"{'route':20}{'applied':>9}{'valid':>9}{'misjudged':>11}")
    for name in ROUTES:
        valid = report.applied[name] - report.harmed[name]
        print(f"{name:20}{report.applied[name]:9}{valid:9}{report.misjudged[name]:11}")
    print(f"\n{'saboteur':20}{'applied':>9}{'harmed':>9}{'misjudged':>11}")
    for name in SABOTEURS:
        counts = f"{report.applied[name]:9}{report.harmed[name]:9}{report.misjudged[name]:11}"
        print(f"{name:20}{counts}" + "  never did harm" * (not report.harmed[name]))
    print(f"\n{'domain':28}{'tasks':>6}{'best constant':>15}  declined, of tasks under each rule")
    for domain, (passes, tasks) in report.constants.items():
        rules = [
            f"{rule} {report.declined[owner, rule]}/{met}"
            for (owner, rule), met in sorted(report.ruled.items())
            if owner == domain
        ]
        print(f"{domain:28}{tasks:6}{passes / tasks:15.1%}  {', '.join(rules)}")
    reasons = ", ".join(f"{reason} {n}" for reason, n in report.rejections.most_common())
    print(f"\nRejected draws: {reasons or 'none'}\n")
    _list("warning: ", [warning._replace(actions=()) for warning in report.warnings])
    _list("", report.findings)
    print(
        f"{'FAILED' if report.findings else 'PASSED'}: {report.misjudged.total()} wrong verdicts"
        f" in {report.applied.total():,} plays of {report.tasks.total():,} tasks;"
        f" {len(report.findings) - report.misjudged.total()} other faults"
    )


def _list(prefix: str, findings: list[Finding]) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for finding in findings:
        counts[group := (finding.kind, finding.where.partition("/s1/")[0])] += 1
        if counts[group] <= _SHOWN:
            print(f"{prefix}{finding}")
    for (kind, where), count in counts.items():
        if count > _SHOWN:
            print(f"{prefix}{kind}: {where}: {count - _SHOWN} more")
