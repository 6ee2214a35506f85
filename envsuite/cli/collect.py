"""`envsuite collect`."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from envsuite.domain.errors import unknown
from envsuite.runs.collecting import Choice
from envsuite.runs.collecting import collect as collect_rows
from envsuite.runs.files import Run
from envsuite.runs.settings import MIXED, RunSettings

from .options import PAIR, TrustCode, pairs

_FRESH, _RUNS = "Fresh tasks, with no run", "From runs"
_DROPS = ("always", "never")

Texts = list[str] | None


def _fresh(about: str, **more: Any) -> object:
    return Option(help=about, rich_help_panel=_FRESH, **more)


def _of_runs(about: str, *flag: str) -> object:
    return Option(*flag, help=about, rich_help_panel=_RUNS)


def collect(
    kind: Annotated[str, Argument(help="sft, preference or prompts.")],
    out: Annotated[Path, Option(help="A .jsonl or .parquet file.")],
    runs: Annotated[
        list[Path] | None, Argument(help="Runs' folders. With none, the oracle plays fresh tasks.")
    ] = None,
    per_task: Annotated[int, Option(min=1, help="The most rows from one task.")] = 1,
    text_arguments: Annotated[
        bool, Option("--text-arguments", help="Write a call's arguments as text, as OpenAI does.")
    ] = False,
    env: Annotated[str | None, _fresh("An env id, a bare name or a domain's path.")] = None,
    episodes: Annotated[
        int | None, _fresh("How many tasks: 100, or all of --tasks.", min=1)
    ] = None,
    seed: Annotated[int, _fresh("Chooses the tasks.")] = 0,
    split: Annotated[str | None, _fresh("train (the default) or test.")] = None,
    level: Annotated[list[int] | None, _fresh("Repeatable.", min=1, max=5)] = None,
    category: Annotated[Texts, _fresh("A category or subcategory. Repeatable.")] = None,
    tasks: Annotated[Path | None, _fresh("A JSONL file of stored tasks to play.")] = None,
    option: Annotated[Texts, _fresh("For gym.make. Repeatable.", metavar=PAIR)] = None,
    solved: Annotated[str | None, _of_runs("Keep tasks solved this often, such as 2/5.")] = None,
    drop: Annotated[Texts, _of_runs("Drop tasks solved `always` or `never`. Repeatable.")] = None,
    min_reward: Annotated[float | None, _of_runs("Counts as good, in place of success.")] = None,
    oracle: Annotated[bool, _of_runs("The oracle plays the good episodes.", "--oracle")] = False,
    verbatim: Annotated[bool, _of_runs("Keep the model's own words.", "--verbatim")] = False,
    allow_test: Annotated[bool, _of_runs("Take test tasks too.", "--allow-test")] = False,
    trust_code: TrustCode = False,
) -> None:
    """Write training data: SFT conversations, preference pairs or RL prompts."""
    drops = {name for each in drop or () for name in each.split(",")}
    for name in drops.difference(_DROPS):
        raise ValueError(unknown("--drop", name, _DROPS))
    share = re.fullmatch(r"(\d{1,6})/(\d{1,6})", solved or "")
    if solved is not None and not share:
        raise ValueError(f"--solved is a share such as 2/5, not {solved!r}")
    choice = Choice(
        solved=(int(share[1]), int(share[2])) if share else None,
        drop_always="always" in drops,
        drop_never="never" in drops,
        min_reward=min_reward,
        per_task=per_task,
        oracle=oracle,
        verbatim=verbatim,
        text_arguments=text_arguments,
        allow_test=allow_test,
    )
    fresh = RunSettings(
        env=env or MIXED,
        episodes=episodes,
        seed=seed,
        split=split,
        levels=sorted(set(level or ())),
        categories=sorted(set(category or ())),
        options=pairs(option),
        tasks=str(tasks) if tasks else None,
    )
    if runs and (env or fresh != RunSettings()):
        raise ValueError("a run has its own tasks: drop the flags that draw fresh ones, or the run")
    source = [Run(folder) for folder in runs] if runs else fresh
    result = collect_rows(kind, source, out, choice, trust_code=trust_code)
    print(f"{result.rows:,} rows from {result.tasks:,} tasks written to {out}")
    if result.left_out:
        print(f"tasks left out: {result.reasons}")
