"""`envsuite train`."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from envsuite.llm import ModelError
from envsuite.training import train as run_training
from envsuite.training.config import Config

from .options import PAIR, TrustCode, pairs

_LOG_SECONDS = 5

Out = Annotated[Path, Option(help="The run's folder. The same command resumes it.")]
Envs = Annotated[
    list[str] | None,
    Option(help="An env id, its bare name, or a domain's path. All by default. Repeatable."),
]
Changes = Annotated[
    list[str] | None,
    Option("--set", metavar=PAIR, help="Changes a setting, as in grpo.steps=100. Repeatable."),
]


def train(
    out: Out,
    config: Annotated[
        Path | None, Argument(help="A YAML file. By default, the built-in policy on all domains.")
    ] = None,
    env: Envs = None,
    changes: Changes = None,
    trust_code: TrustCode = False,
) -> None:
    """Train with SFT and then GRPO, and measure success on unseen worlds."""
    settings = Config.read(config) if config else Config()
    settings = settings.but(({"domains": env} if env else {}) | pairs(changes))
    with resumable():
        run_training(settings, out, trust_code=trust_code, watch=Display().show)
    print(f"Written to {out}")


@contextmanager
def resumable() -> Iterator[None]:
    try:
        yield
    except (ImportError, ModelError) as error:
        raise ValueError(str(error)) from None
    except KeyboardInterrupt:
        print("Stopped. The same command resumes the run.", file=sys.stderr)
        raise typer.Exit(130) from None


class Display:
    """Results go to standard output, and a step now and then to standard error."""

    def __init__(self) -> None:
        self._logged = time.monotonic()

    def show(self, line: dict[str, Any]) -> None:
        if "by_level" in line:
            levels = (
                f"level {level} {each['mean']:.0%} ({each['low']:.0%} to {each['high']:.0%})"
                for level, each in line["by_level"].items()
            )
            when = line.get("evaluated") or f"round {line['round']}"
            print(f"{when.replace('_', ' '):<11} {', '.join(levels)}", flush=True)
            for label, key in (("domains", "weak_envs"), ("skills", "weak_skills")):
                if key in line:
                    named = ", ".join(line[key][:5]) or "none is clearly weak"
                    print(f"  weakest {label}: {named}", flush=True)
        elif line["step"] == line["steps"] or time.monotonic() - self._logged > _LOG_SECONDS:
            self._logged = time.monotonic()
            figures = (
                f"{name.replace('_', ' ')} {line[name]:.3f}"
                for name in ("loss", "reward", "success", "entropy", "no_signal")
                if line.get(name) is not None
            )
            step = f"{line['method']} {line['step']}/{line['steps']}"
            print(f"  {step}: {', '.join(figures)}", file=sys.stderr)
