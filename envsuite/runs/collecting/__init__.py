"""Training data from runs or from the oracle: conversations, preference pairs and prompts."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from envsuite.domain.errors import unknown
from envsuite.runs.files import EPISODES, Run
from envsuite.runs.settings import RunSettings

from .choosing import Choice
from .rows import KINDS, Row, rows_of
from .sources import drawn, recorded
from .tables import write_rows

__all__ = ["KINDS", "Choice", "Collected", "collect"]


@dataclass
class Collected:
    rows: int = 0
    tasks: int = 0  # that gave at least one row
    left_out: Counter[str] = field(default_factory=Counter)  # tasks, by the reason

    @property
    def reasons(self) -> str:
        return "; ".join(f"{count:,} {reason}" for reason, count in self.left_out.most_common())


def collect(
    kind: str,
    source: RunSettings | Sequence[Run],
    out: str | os.PathLike[str],
    choice: Choice | None = None,
    *,
    trust_code: bool = False,
) -> Collected:
    """Writes `out`, a .jsonl or .parquet file, whole or not at all.

    `source` is some runs, or settings for fresh tasks, which the oracle plays.
    """
    if kind not in KINDS:
        raise ValueError(unknown("kind of data", kind, KINDS))
    choice, result = choice or Choice(), Collected()
    choice.check(kind, from_runs=not isinstance(source, RunSettings))
    if isinstance(source, RunSettings):
        groups = drawn(source, kind, choice, trust_code)
    else:
        if Path(out).resolve() in {(run.folder / EPISODES).resolve() for run in source}:
            raise ValueError(f"{out} is a run's own file; write to another")
        groups = recorded(source, kind, choice, trust_code)

    def rows() -> Iterator[Row]:
        for group in groups:
            made = group if isinstance(group, str) else rows_of(kind, group, choice)
            if isinstance(made, str):
                result.left_out[made] += 1
            else:
                result.rows, result.tasks = result.rows + len(made), result.tasks + 1
                yield from made
        if not result.rows:
            raise ValueError(f"nothing to write. Tasks left out: {result.reasons or 'none'}")

    write_rows(rows(), Path(out))
    return result
