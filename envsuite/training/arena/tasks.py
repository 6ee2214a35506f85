"""A round's two sets of tasks: fresh ones to be evaluated on, and targeted ones to train on."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import chain, islice
from math import ceil
from typing import Any

from envsuite.domain import library
from envsuite.errors import NoTask
from envsuite.sampling.s1.difficulty import Difficulty
from envsuite.sampling.source import TaskSource
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.wrappers.learnability import Learnability

from ..config import Arena
from .guides import Guide

UNAIMED = 0.15  # share of the targeted set that is drawn from all domains, against forgetting
_SHARPNESS = 6  # an aim's weight is its score to this power, so the worst gets most of the tasks
_TRIES = 6
_GUIDED = 0.3  # share of a weak domain's learnable tasks that its guide chooses
_MASTERED = 0.9  # a mean reward at which only a harder world has anything to teach
_USED_UP = "these domains have no unused task left; give them more `worlds`"

Wishes = dict[str, Any]


class TaskMaker:
    """Never gives out a request on a world twice, whatever the task's id."""

    def __init__(self) -> None:
        self._used: set[bytes] = set()
        self._hopeless: set[str] = set()

    def note(self, tasks: Iterable[Task]) -> None:
        self._used.update(map(_mark, tasks))
        self._hopeless.clear()  # a resumed run must draw as an unbroken one does

    def fresh(self, source: TaskSource, stream: Stream, settings: Arena) -> list[Task]:
        levels = settings.levels
        tasks: list[Task] = []
        for domain in sampled(source, stream, settings.per_category):
            for at in range(settings.tasks):
                nearest = sorted(levels, key=lambda level: abs(level - levels[at % len(levels)]))
                wishes = ({"domain": domain, "difficulty": level} for level in nearest)
                tasks += islice(self._new(source, stream, wishes), 1)
        if not tasks:
            raise NoTask(f"these domains have no unused task at levels {levels}")
        return tasks

    def targeted(
        self,
        source: TaskSource,
        stream: Stream,
        settings: Arena,
        guides: Sequence[Guide],
        weakest: str,
        share: float,
    ) -> list[Task]:
        """The `weakest` skill gets at least twice the `share` that it had, if it can be served."""
        tasks: list[Task] = []
        quota = ceil(2 * share * settings.targeted)
        for left in range(settings.targeted, 0, -1):
            wishes: list[Wishes] = [{"difficulty": n} for n in stream.shuffled(settings.levels)]
            if guides and not stream.chance(UNAIMED):
                guide = stream.weighted(guides, [each.failure**2 for each in guides], 1)[0]
                wishes = [*_wishes(guide, _aims(guide, stream), stream), *wishes]
            for guide in stream.shuffled(guides) if left <= quota else ():
                wishes = [*_wishes(guide, [{"skills": [weakest]}], stream), *wishes]
            for task in islice(self._new(source, stream, wishes), 1):
                tasks.append(task)
                quota -= weakest in task.skills
        if not tasks:
            raise NoTask(_USED_UP)
        return stream.shuffled(tasks)

    def learnable(
        self,
        source: TaskSource,
        stream: Stream,
        settings: Arena,
        guides: Sequence[Guide],
        learnability: Learnability,
    ) -> list[Task]:
        """The levels and domains are those that can be learned. Guides work within them."""
        tasks: list[Task] = []
        by_domain, levels = {guide.domain: guide for guide in guides}, sorted(set(settings.levels))
        for _ in range(_TRIES * settings.targeted):
            task = learnability.draw(source, stream, levels, {})
            domain, wishes = task.worlds[0].domain, []
            if (guide := by_domain.get(domain)) and stream.chance(_GUIDED):
                where: Wishes = {"domain": domain, "difficulty": task.level}
                if learnability.estimate(task.level, domain).reward > _MASTERED:
                    where |= {"enrich": guide.enrich, "difficulty": harder(task.level)}
                wishes = [where | aim for aim in _aims(guide, stream)]
            tasks += islice(chain(self._new(source, stream, wishes), self._unused([task])), 1)
            if len(tasks) == settings.targeted:
                break
        if not tasks:
            raise NoTask(_USED_UP)
        return tasks

    def _new(self, source: TaskSource, stream: Stream, wishes: Iterable[Wishes]) -> Iterator[Task]:
        """Unused tasks, for the first wishes that can be met."""
        for wish in wishes:
            for _ in range(0 if repr(wish) in self._hopeless else _TRIES):
                try:
                    task = source.draw(stream.below(2**48), **wish)
                except NoTask:
                    self._hopeless.add(repr(wish))
                    break
                yield from self._unused([task])

    def _unused(self, tasks: Iterable[Task]) -> Iterator[Task]:
        for task in tasks:
            if (mark := _mark(task)) not in self._used:
                self._used.add(mark)
                yield task


def sampled(source: TaskSource, stream: Stream, per_category: int) -> list[str]:
    categories: dict[str, list[str]] = {}
    for name in source.names():
        entry = library.entry_of(name)
        category = entry.category if entry else source.named(name).spec.get("category", "")
        categories.setdefault(category.partition("/")[0], []).append(name)
    return sorted(n for names in categories.values() for n in stream.shuffled(names)[:per_category])


def _aims(guide: Guide, stream: Stream) -> list[Wishes]:
    """One by weight; then, if that cannot be met, the others, and the domain alone."""
    scored = [({"skills": [name]}, score) for name, score in guide.skills.items()]
    scored += [({"tools": [name]}, score) for name, score in guide.tools.items()]
    aims = [aim for aim, _ in scored]
    first = stream.weighted(aims, [score**_SHARPNESS for _, score in scored], 1) if aims else []
    return [*first, *aims, {}]


def _wishes(guide: Guide, aims: Sequence[Wishes], stream: Stream) -> list[Wishes]:
    where, levels = {"domain": guide.domain, "enrich": guide.enrich}, stream.shuffled(guide.levels)
    return [where | aim | {"difficulty": harder(level)} for aim in aims for level in levels]


def harder(level: int) -> Difficulty:
    """More look-alikes, and fewer requests that name their procedure."""
    usual = Difficulty.preset(level)
    return usual._replace(
        distractors=round(usual.distractors + 0.2, 2), explicit=round(usual.explicit / 2, 2)
    )


def _mark(task: Task) -> bytes:
    worlds = [(recipe.domain, recipe.seed) for recipe in task.worlds]
    return blake2b(ascii((worlds, task.instruction)).encode(), digest_size=12).digest()
