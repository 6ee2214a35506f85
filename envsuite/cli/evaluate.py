"""`envsuite eval`."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
from typer import Option

from envsuite.llm import ModelError
from envsuite.runs.evaluation import evaluate as run_evaluation
from envsuite.runs.metrics import Tally
from envsuite.runs.settings import MIXED, RunSettings

from .options import PAIR, ApiKeyEnv, BaseUrl, Params, Timeout, pairs
from .scores import print_summary

_LOG_SECONDS = 10

Texts = list[str] | None


def evaluate(
    out: Annotated[Path, Option(help="The run's folder. The same command resumes it.")],
    agent: Annotated[
        str, Option(help="oracle, noop, random, tools, react, reflexion or pkg.module:name.")
    ],
    env: Annotated[str, Option(help="An env id, a bare name or a domain's path.")] = MIXED,
    episodes: Annotated[
        int | None, Option(min=1, help="How many tasks: 100, or all of --tasks.")
    ] = None,
    trials: Annotated[
        int | None, Option(min=1, help="Episodes a task: 1, or up to 3 for reflexion.")
    ] = None,
    seed: Annotated[int, Option(help="Chooses the tasks.")] = 0,
    split: Annotated[str | None, Option(help="test (the default) or train.")] = None,
    level: Annotated[list[int] | None, Option(min=1, max=5, help="Repeatable.")] = None,
    category: Annotated[Texts, Option(help="A category or subcategory. Repeatable.")] = None,
    tasks: Annotated[Path | None, Option(help="A JSONL file of stored tasks to play.")] = None,
    benchmark: Annotated[str | None, Option(help="v1, or its 100-task subset v1-quick.")] = None,
    option: Annotated[Texts, Option(metavar=PAIR, help="For gym.make. Repeatable.")] = None,
    reward: Annotated[
        Texts, Option(help="A reward stack, such as step,programmatic:partial.")
    ] = None,
    model: Annotated[str | None, Option(help="The model's name on its server.")] = None,
    base_url: BaseUrl = None,
    api_key_env: ApiKeyEnv = None,
    param: Params = None,
    concurrency: Annotated[
        int | None, Option(min=1, help="Episodes at once: 16 with a model, or else 1.")
    ] = None,
    timeout: Timeout = 300,
    retries: Annotated[int, Option(min=0, help="Further tries of a failed request.")] = 5,
    trust_code: Annotated[
        bool, Option("--trust-code", help="Run a domain's or a reward's Python.")
    ] = False,
) -> None:
    """Evaluate an agent, and write its episodes and scores to a folder."""
    if not model and (base_url or api_key_env or param):
        raise ValueError("--base-url, --api-key-env and --param need --model")
    client = {
        "name": model,
        "base_url": base_url,
        "api_key_env": api_key_env,
        "params": pairs(param),
        "concurrency": concurrency or 16,
        "timeout": timeout,
        "retries": retries,
    }
    settings = RunSettings(
        env=env,
        agent=agent,
        episodes=episodes,
        trials=trials or (3 if agent == "reflexion" else 1),
        seed=seed,
        split=split,
        levels=sorted(set(level or ())),
        categories=sorted(set(category or ())),
        options=pairs(option),
        rewards=reward or [],
        tasks=str(tasks) if tasks else None,
        benchmark=benchmark,
        model=client if model else None,
    )
    display = _Display()
    try:
        with display.bar:
            summary = run_evaluation(
                settings, out, concurrency=concurrency, trust_code=trust_code, watch=display.show
            )
    except (ImportError, ModelError) as error:
        raise ValueError(str(error)) from None
    except KeyboardInterrupt:
        print("Stopped. The same command resumes the run.", file=sys.stderr)
        raise typer.Exit(130) from None
    print_summary(summary)
    print(f"Written to {out}")
    if not summary["complete"]:
        raise ValueError(
            f"the run is not complete. Episodes that could not be graded: {summary['ungraded']:,}."
            f" They are in no score, and the same command retries them.\n{display.last_error}"
        )


class _Display:
    """A bar on a terminal, and a line now and then in a log."""

    def __init__(self) -> None:
        console = Console(stderr=True)
        self.bar = Progress(
            BarColumn(),
            TextColumn("{task.description}"),
            TimeRemainingColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        self._row = self.bar.add_task("starting", total=None)
        self._logged = -float("inf")
        self.last_error: str | None = None

    def show(self, tally: Tally) -> None:
        self.last_error, total = tally.last_error, tally.settings.episodes
        score = f"{tally.passed / tally.graded:.1%}" if tally.graded else "-"
        status = (
            f"{tally.settled_tasks:,}/{total:,} tasks, {score} of {tally.graded:,} episodes passed,"
            f" {tally.tokens:,} tokens" + f", {tally.ungraded:,} ungraded" * bool(tally.ungraded)
        )
        self.bar.update(self._row, description=status, completed=tally.settled_tasks, total=total)
        if self.bar.disable and time.monotonic() - self._logged > _LOG_SECONDS:
            self._logged = time.monotonic()
            print(status, file=sys.stderr)
