"""What an audit found."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from math import exp, lgamma, log
from typing import Any, NamedTuple

from envsuite.agents.routes import ROUTES
from envsuite.agents.saboteurs import SABOTEURS

FORMAT = 1
CONSTANT_LIMIT = 0.02
_FALSE_ALARMS = 0.001  # the chance of blaming a domain that is within the limit


class Finding(NamedTuple):
    kind: str
    where: str  # a task's id, or a domain's name
    detail: str
    actions: tuple[str, ...] = ()  # which reproduce it in a fresh episode of the task

    def __str__(self) -> str:
        return "\n    ".join([f"{self.kind}: {self.where}: {self.detail}", *self.actions])


class Constant(NamedTuple):
    """The one reply, with no call before it, that passes most of a domain's tasks."""

    passes: int
    tasks: int

    @property
    def too_good(self) -> bool:
        """Whether the sample shows it to be over the limit, rather than lucky.

        At most 1 / limit replies can each pass that share of tasks, so any of them may be the
        lucky one. Rarer replies add less chance than that.
        """
        n, p = self.tasks, CONSTANT_LIMIT
        tail = sum(
            exp(
                lgamma(n + 1)
                - lgamma(k + 1)
                - lgamma(n - k + 1)
                + k * log(p / (1 - p))
                + n * log(1 - p)
            )
            for k in range(self.passes, n + 1)
        )
        return tail / p < _FALSE_ALARMS


@dataclass
class AuditReport:
    findings: list[Finding] = field(default_factory=list)  # any of these fails the audit
    warnings: list[Finding] = field(default_factory=list)
    tasks: Counter[str] = field(default_factory=Counter)  # by domain
    applied: Counter[str] = field(default_factory=Counter)  # by route or saboteur
    harmed: Counter[str] = field(default_factory=Counter)
    misjudged: Counter[str] = field(default_factory=Counter)
    replies: Counter[tuple[str, Hashable]] = field(default_factory=Counter)  # that need no write
    ruled: Counter[tuple[str, str]] = field(default_factory=Counter)  # tasks that a rule bears on
    declined: Counter[tuple[str, str]] = field(default_factory=Counter)
    rejections: Counter[str] = field(default_factory=Counter)

    def add(self, other: "AuditReport") -> None:
        for name, value in vars(other).items():
            vars(self)[name] += value

    @property
    def constants(self) -> dict[str, Constant]:
        best: dict[str, int] = defaultdict(int)
        for (domain, _), passes in self.replies.items():
            best[domain] = max(best[domain], passes)
        return {domain: Constant(best[domain], tasks) for domain, tasks in self.tasks.items()}

    def to_dict(self) -> dict[str, Any]:
        def plays(name: str) -> dict[str, int]:
            counts = {"applied": self.applied, "harmed": self.harmed, "misjudged": self.misjudged}
            return {what: counter[name] for what, counter in counts.items()}

        def rules(domain: str) -> dict[str, dict[str, int]]:
            return {
                rule: {"tasks": tasks, "declined": self.declined[domain, rule]}
                for (owner, rule), tasks in sorted(self.ruled.items())
                if owner == domain
            }

        return {
            "format": FORMAT,
            "passed": not self.findings,
            "tasks": self.tasks.total(),
            "plays": self.applied.total(),
            "wrong_verdicts": self.misjudged.total(),
            "routes": {name: plays(name) for name in ROUTES},
            "saboteurs": {name: plays(name) for name in SABOTEURS},
            "domains": {
                name: {"tasks": tasks, "best_constant_passes": passes, "rules": rules(name)}
                for name, (passes, tasks) in self.constants.items()
            },
            "rejections": dict(self.rejections.most_common()),
            "findings": [finding._asdict() for finding in self.findings],
            "warnings": [warning._asdict() for warning in self.warnings],
        }
