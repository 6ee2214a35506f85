"""The flags with which `eval` and `collect` choose their tasks."""

from typing import Annotated, Any

from typer import Option

from envsuite.runs.settings import MIXED, RunSettings

from .options import PAIR


def _flag(about: str, *names: str, **more: Any) -> object:
    return Option(*names, help=about, rich_help_panel="Tasks", **more)


EnvFlag = Annotated[
    str | None, _flag("An env id, its bare name, or a domain's path. All by default.")
]
Tasks = Annotated[
    str | None,
    _flag("How many to draw, 100 by default, or a JSONL file of them.", metavar="N|FILE"),
]
Episodes = Annotated[int | None, _flag("The same as --tasks N.", min=1)]
Limit = Annotated[int | None, _flag("Plays only this many of a file's tasks.", min=1)]
SeedFlag = Annotated[int, _flag("Chooses the tasks.", min=0)]
EvalSplit = Annotated[str | None, _flag("test (the default) or train.")]
CollectSplit = Annotated[str | None, _flag("train (the default) or test.")]
Levels = Annotated[list[int] | None, _flag("Mixed by default. Repeatable.", min=1, max=8)]
Categories = Annotated[list[str] | None, _flag("A category or subcategory. Repeatable.")]
KindFlag = Annotated[
    str | None, _flag("graph, program, case, plan or repair; mixed by default.", "--kind")
]
UserFlag = Annotated[str | None, _flag("chat or scripted, for a user who replies.")]
TurnsFlag = Annotated[int | None, _flag("Requests in one episode.", min=1)]
StyleFlag = Annotated[str | None, _flag("varied draws the protocol for each task.")]
OptionFlags = Annotated[list[str] | None, _flag("For gym.make. Repeatable.", metavar=PAIR)]
Benchmark = Annotated[str | None, _flag("v2 or v1, or a 100-task subset: v2-quick or v1-quick.")]


def settings_of(
    env: str | None,
    tasks: str | None,
    episodes: int | None,
    difficulty: list[int] | None,
    category: list[str] | None,
    options: dict[str, Any],
    **others: Any,
) -> RunSettings:
    if tasks is not None and episodes:
        raise ValueError("give --tasks or --episodes, not both; --limit plays part of a file")
    return RunSettings(
        env or MIXED,
        tasks=episodes or (int(tasks) if tasks and tasks.removeprefix("-").isdecimal() else tasks),
        levels=sorted(set(difficulty or ())),
        categories=sorted(set(category or ())),
        options=options,
        **others,
    )
