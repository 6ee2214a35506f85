"""Scores with intervals, in memory that does not grow with the run.

The task is the unit: trials of one task are alike, so they don't count as more evidence.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import comb, sqrt
from typing import Any

from envsuite.domain.library import Entry, shipped

from .files import FORMAT, Line, Run
from .settings import RunSettings
from .stored import survey

Z = 1.959963984540054  # 95%
GROUPINGS = ("domain", "level", "skill", "trap", "category", "exposure", "kind", "stratum")


def pass_at(trials: int, passed: int, k: int) -> float:
    """The unbiased estimate that at least one of k trials passes."""
    return 1 - comb(trials - passed, k) / comb(trials, k)


def pass_all(trials: int, passed: int, k: int) -> float:
    """The unbiased estimate that all of k trials pass."""
    return comb(passed, k) / comb(trials, k)


def estimate(scores: Mapping[float, int], *, signed: bool = False) -> dict[str, Any]:
    """The mean and its 95% interval, from how many tasks have each score.

    Scores are from 0 to 1, or from -1 to 1 if `signed`. A few imagined tasks at the extremes keep
    the interval honest when there are few real ones, or all agree. On scores of 0 and 1 it is
    the Agresti-Coull interval, and on their differences the Agresti-Min.
    """
    tasks = sum(scores.values())
    if not tasks:
        return {"mean": None, "low": None, "high": None, "tasks": 0}
    mean = sum(score * count for score, count in scores.items()) / tasks
    imagined = [(-1, 0.5), (0, 1), (1, 0.5)] if signed else [(0, Z * Z / 2), (1, Z * Z / 2)]
    padded = [*scores.items(), *imagined]
    size = sum(count for _, count in padded)
    centre = sum(score * count for score, count in padded) / size
    reach = Z * sqrt(sum(count * (score - centre) ** 2 for score, count in padded)) / size
    low = max(min(centre - reach, mean), -1.0 if signed else 0.0)
    high = min(max(centre + reach, mean), 1.0)
    return {"mean": round(mean, 12), "low": round(low, 12), "high": round(high, 12), "tasks": tasks}


def groups_of(line: Line) -> list[tuple[str, str]]:
    """A task across two domains counts in both, as it does under each of its skills."""
    domains = line["domain"].split("+")
    # A domain with a path is a user's, even if a shipped one has its name.
    ours = [world["domain"] for world in line["task"]["worlds"] if not world["path"]]
    entries = [shipped()[name] for name in ours if name in shipped()]
    own = line["task"].get("category")
    categories = [own] if own else sorted({entry.category for entry in entries})
    return [
        *(("domain", name) for name in domains),
        *(("category", name) for name in categories),
        *_strata(line, entries),
        ("level", str(line["level"])),
        *(("skill", name) for name in line["skills"]),
        *(("trap", name) for name in trap_kinds(line)),
    ]


def _strata(line: Line, entries: list[Entry]) -> list[tuple[str, str]]:
    """A benchmark may place a task itself, and its kinds are then also scored by exposure."""
    if stratum := line.get("stratum"):
        kind, exposure = stratum["kind"], stratum["exposure"]
        return [("kind", kind), ("exposure", exposure), ("stratum", f"{kind}, {exposure}")]
    exposure = "held-out" if any(entry.held_out for entry in entries) else "seen"
    return [("kind", line["kind"]), *[("exposure", exposure)] * bool(entries)]


def trap_kinds(line: Line) -> list[str]:
    """A trap's name is its kind, and then perhaps a colon and where it lies."""
    return sorted({name.partition(":")[0] for name in line["task"].get("traps", ())})


@dataclass
class _Task:
    groups: list[tuple[str, str]]
    graded: int = 0
    passed: int = 0
    reward: float = 0.0
    causes: Counter[str] = field(default_factory=Counter)


@dataclass
class _Group:
    outcomes: Counter[tuple[int, int]] = field(default_factory=Counter)  # by (graded, passed)
    reward: float = 0.0  # the sum of its tasks' means
    causes: Counter[str] = field(default_factory=Counter)  # of its failed episodes


class Tally:
    """Takes lines in any order, and holds a task only until its last trial."""

    def __init__(self, settings: RunSettings) -> None:
        self.settings = settings
        self.graded = self.ungraded = self.passed = self.settled_tasks = 0
        self.endings: Counter[str] = Counter()
        self.totals = Counter(prompt=0, completion=0, steps=0, cut_replies=0)
        self.last_error: str | None = None
        self._settled = bytearray(settings.size)
        self._open: dict[int, _Task] = {}
        self._groups: defaultdict[tuple[str, str], _Group] = defaultdict(_Group)

    def progress(self) -> dict[str, Any]:
        return {
            "tasks": self.settings.size,
            "tasks_done": self.settled_tasks,
            "graded": self.graded,
            "passed": self.passed,
            "ungraded": self.ungraded,
            "tokens": self.totals["prompt"] + self.totals["completion"],
            "last_error": self.last_error,
        }

    def add(self, line: Line) -> None:
        self.endings[line["ended"]] += 1
        self.totals.update(line["tokens"])
        if not line["graded"]:
            self.ungraded += 1
            self.last_error = line["error"]
            return
        self.graded += 1
        self.passed += line["success"]
        self.totals.update(steps=len(line["steps"]), cut_replies=line["cut_replies"])
        if self._settled[line["index"]]:  # rescoring made a success of an earlier attempt
            return
        task = self._open.setdefault(line["index"], _Task([("all", ""), *groups_of(line)]))
        task.graded = line["trial"] + 1 if self.settings.sequential else task.graded + 1
        task.passed += line["success"]
        if line["diagnosis"]:
            task.causes[line["diagnosis"]["cause"]] += 1
        if not (self.settings.sequential and line["trial"]):
            task.reward += line["reward"]
        if task.graded == self.settings.trials or (self.settings.sequential and task.passed):
            self.settled_tasks += 1
            self._settled[line["index"]] = True
            self._fold(self._open.pop(line["index"]), self._groups)

    def _fold(self, task: _Task, groups: Mapping[tuple[str, str], _Group]) -> None:
        for name in task.groups:
            groups[name].outcomes[task.graded, task.passed] += 1
            groups[name].causes.update(task.causes)
            groups[name].reward += task.reward / (1 if self.settings.sequential else task.graded)

    def summary(self) -> dict[str, Any]:
        groups: defaultdict[tuple[str, str], _Group] = defaultdict(_Group)
        for name, group in self._groups.items():
            groups[name] = _Group(group.outcomes.copy(), group.reward, group.causes.copy())
        for task in self._open.values():
            self._fold(task, groups)
        settings = self.settings
        return {
            "format": FORMAT,
            "env": settings.env,
            "benchmark": settings.benchmark
            and {"name": settings.benchmark, "hash": survey(settings.stored_tasks())[1]},
            **({"aids": settings.aids} if settings.aids else {}),
            "agent": settings.agent,
            "model": settings.model and settings.model["name"],
            "complete": self.settled_tasks == settings.size,
            "trials": settings.trials,
            "episodes": self.graded + self.ungraded,
            "graded": self.graded,
            "ungraded": self.ungraded,
            "endings": dict(sorted(self.endings.items())),
            "tokens": {name: self.totals[name] for name in ("prompt", "completion")},
            "cut_replies": self.totals["cut_replies"],
            "mean_steps": self.totals["steps"] / self.graded if self.graded else None,
            **self._scores(groups["all", ""]),
            **{
                f"by_{grouping}": {
                    name: self._scores(groups[kind, name])
                    for kind, name in sorted(groups)
                    if kind == grouping
                }
                for grouping in GROUPINGS
            },
        }

    def _scores(self, group: _Group) -> dict[str, Any]:
        def over_tasks(score: Any, k: int) -> dict[str, Any]:
            scores: Counter[float] = Counter()
            for (graded, passed), tasks in sorted(group.outcomes.items()):
                if (value := score(graded, passed, k)) is not None:
                    scores[value] += tasks
            return estimate(scores)

        tasks, ks = group.outcomes.total(), _ks(self.settings.trials)
        scores = {
            "tasks": tasks,
            "mean_reward": round(group.reward / tasks, 9) if tasks else None,
            "causes": dict(sorted(group.causes.items(), key=lambda item: (-item[1], item[0]))),
        }
        if self.settings.sequential:
            # Only first attempts are independent of each other.
            first = {"1": over_tasks(_solved_within, 1)}
            within = {str(k): over_tasks(_solved_within, k) for k in ks}
            return scores | {"pass@k": first, "pass^k": first, "solved_within": within}
        return scores | {
            name: {
                str(k): over_tasks(lambda n, c, k, f=f: f(n, c, k) if n >= k else None, k)
                for k in ks
            }
            for name, f in (("pass@k", pass_at), ("pass^k", pass_all))
        }


def _solved_within(attempts: int, passed: int, k: int) -> float | None:
    """Attempts stop at a success. None if an outage hid the answer."""
    if passed:
        return float(attempts <= k)
    return 0.0 if attempts >= k else None


def _ks(trials: int) -> list[int]:
    """Every k to 10, then round numbers and powers of two."""
    return [k for k in range(1, trials + 1) if k <= 10 or k == trials or _is_round(k)]


def _is_round(k: int) -> bool:
    return k.bit_count() == 1 or str(k).rstrip("0") in ("1", "2", "5")


def summarize(run: Run) -> dict[str, Any]:
    """What `summary.json` holds, worked out from the lines, so an unfinished run has one too."""
    tally = Tally(run.settings)
    for line in run.episodes():
        tally.add(line)
    return tally.summary()
