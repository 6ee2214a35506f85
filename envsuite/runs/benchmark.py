"""envsuite-bench: frozen lists of tasks that ship with the package."""

import json
import lzma
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from envsuite.domain.yamlfile import SHIPPED
from envsuite.envs.env import Info, ToolEnv
from envsuite.errors import unknown

FOLDER = SHIPPED / "benchmarks"
# A quick subset is the start of its version's file.
BENCHMARKS = {"v1": 1000, "v1-quick": 100, "v2": 1000, "v2-quick": 100}


class Stratum(NamedTuple):
    """Where a task of version 2 is scored, and how it is played."""

    kind: str
    exposure: str  # "seen", "test-only" or "held-out"
    user: str  # "chat", or empty for none


def _version(name: str) -> str:
    if name not in BENCHMARKS:
        raise ValueError(unknown("benchmark", name, BENCHMARKS))
    return name.removesuffix("-quick")


def benchmark_tasks(name: str) -> Iterator[dict[str, Any]]:
    """Each as its parsed JSON."""
    with lzma.open(FOLDER / f"{_version(name)}.jsonl.xz") as lines:
        yield from map(json.loads, islice(lines, BENCHMARKS[name]))


@cache
def strata(name: str) -> dict[str, Stratum]:
    """By task id. Version 1 has none."""
    if _version(name) == "v1":
        return {}
    lines = (FOLDER / f"{_version(name)}.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines[1 : 1 + BENCHMARKS[name]])
    return {task_id: Stratum(kind, exposure, user) for kind, exposure, user, task_id in rows}


class BenchmarkEnv(ToolEnv):
    """Plays each of a benchmark's tasks with the user that its stratum calls for."""

    def __init__(self, name: str) -> None:
        super().__init__(split="test")
        self.strata = strata(name)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        task = self.source.resolve((options or {})["task"])
        user = self.strata[task.id].user
        self.living = {"user": user} if user else {}
        return super().reset(seed=seed, options={"task": task})
