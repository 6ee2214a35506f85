"""The one interface between the training loop and a back end."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Protocol

from envsuite.agents import Agent, Briefing
from envsuite.tasks.task import Task
from envsuite.wrappers import Score


class StepReport(NamedTuple):
    """Of one step. SFT gives only a loss."""

    groups: Sequence[tuple[Task, Sequence[Score]]] = ()  # the graded rollouts of each task
    entropy: float | None = None
    loss: float | None = None
    no_signal: float | None = None  # the share of groups, where they are not those above
    actions: int | None = None
    counts: Mapping[str, int] = {}  # further figures for the log
    aids: Sequence[str] = ()  # that the groups were played with


class Lessons(NamedTuple):
    """The steps that are left of a stage. `done` logs a step, and may call `Learner.save`."""

    steps: range
    tasks: Callable[[int], list[Task]]  # for a step; a curriculum draws on the reports so far
    done: Callable[[int, StepReport], None]
    spares: Callable[[int], Iterable[Task]] = lambda step: ()  # for a step's redraws
    aids: Callable[[], Sequence[str]] = tuple  # to play with now; a curriculum withdraws them


class Learner(Protocol):
    def imitate(self, lessons: Lessons) -> None:
        """SFT on the tasks' reference solutions."""

    def reinforce(self, lessons: Lessons) -> None:
        """GRPO."""

    def agent(self, briefing: Briefing) -> Agent:
        """For one episode of evaluation, greedily."""

    def save(self, folder: Path) -> None:
        """Writes all that a later `load` needs into an empty folder."""

    def load(self, folder: Path) -> None: ...


def reference_calls(task: Task) -> list[str]:
    """The solution with each turn ended by `finish`, since the learners write only calls."""
    return [action for turn in task.turns or [task] for action in replace(turn, reply="").solution]
