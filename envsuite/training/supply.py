"""Tasks for training and for measuring it, kept apart."""

from collections.abc import Sequence
from typing import Any

from envsuite.domain import library
from envsuite.envs.registration import make
from envsuite.errors import NoTask
from envsuite.sampling.listed import ListedSource
from envsuite.sampling.source import TaskSource
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.wrappers import Coach

from .config import Config

_DRAWS = 10


def trainable_names() -> list[str]:
    return [entry.name for entry in library.offered() if not entry.held_out]


def training_source(domains: Sequence[str], worlds: int, trust_code: bool) -> TaskSource:
    """Every task that is trained on comes from here: the train split, and nothing held out."""
    source = TaskSource(
        domains or trainable_names(), split="train", worlds=worlds, span=1, trust_code=trust_code
    )
    return _not_held_out(source)


def _not_held_out(source: TaskSource) -> TaskSource:
    for name in source.names():
        if (entry := library.shipped().get(f"{library.unversioned(name)}-v0")) and entry.held_out:
            # A copy is refused too, but not a user's own domain that only shares the name.
            theirs, ours = source.named(name).tools, library.load_domain(entry.path).tools
            if 2 * len(theirs.keys() & ours.keys()) > len(ours):
                raise ValueError(f"{name} is held out: it can be evaluated on but not trained on")
    return source


def unseen_source(domains: Sequence[str], worlds: int, trust_code: bool) -> TaskSource:
    return TaskSource(
        domains or trainable_names(), split="test", worlds=worlds, span=1, trust_code=trust_code
    )


def file_source(config: Config, split: str, trust_code: bool) -> TaskSource:
    """One split of the config's task file."""
    env, options = config.env
    source = make(env, **options, split=split, trust_code=trust_code).get_wrapper_attr("source")
    return _not_held_out(source) if split == "train" else source


def draw(source: TaskSource, stream: Stream, levels: Sequence[int], **wishes: Any) -> Task:
    """At one of the levels. A small domain may not serve them all, and a task file has its own."""
    if isinstance(source, ListedSource):
        return source.draw(stream.below(2**48))
    for _ in range(_DRAWS - 1):
        try:
            return source.draw(stream.below(2**48), difficulty=stream.choice(levels), **wishes)
        except NoTask:
            continue
    return source.draw(stream.below(2**48), difficulty=min(levels), **wishes)


def coached(source: TaskSource, stream: Stream, levels: Sequence[int], coach: Coach) -> Task:
    """The coach's choice, moved to the nearest of the levels."""
    if coach.learnability and not isinstance(source, ListedSource):
        return coach.learnability.draw(source, stream, sorted(set(levels)), {})
    coach.seed(stream.word())
    task = coach.draw(source)
    if task.level in levels or isinstance(source, ListedSource):
        return task
    return draw(source, stream, [min(levels, key=lambda level: abs(level - task.level))])


def exam(source: TaskSource, levels: Sequence[int], tasks: int) -> list[Task]:
    """The same for every seed and stage, so that scores can be compared task by task."""
    if isinstance(source, ListedSource):
        return [source.tasks[id_] for id_ in source.chosen[: tasks * len(levels)]]
    return [
        draw(source, Stream("exam", level, at), [level]) for level in levels for at in range(tasks)
    ]
