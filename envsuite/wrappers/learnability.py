"""Which tasks a learner can learn from now, going by its rewards. No framework.

A policy gradient needs rollouts of one task that earn different rewards. So a sort of task is worth
more when its rewards spread, when they have room to rise, and when they have risen of late. It is
worth less when it is long, since the same lesson then costs more actions.

Sorts form a tree: all tasks, a level, a domain at that level, and each scenario and trap there. One
with little evidence takes its parent's figures, so that two failures move almost nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from envsuite.errors import NoTask
from envsuite.rewards.term import Json, check_number
from envsuite.sampling.source import TaskSource
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream

UNIFORM = 0.15  # share of draws, which finds out what has changed and guards against forgetting
# By a sort's depth in the tree: the tasks that it remembers, and how many its parent counts for.
_MEMORY, _PRIOR = (80, 40, 24, 6), (0, 2, 10, 2)
_SLIGHT = 0.005  # any worth below this is alike, so that with nothing to go by the draws are even
_SHARPNESS = 2  # a sort is drawn in proportion to its worth to this power
_CANDIDATES = 3  # tasks drawn for one choice, since only a drawn task shows its scenario and traps
_TRIES = 64  # levels and domains, since a task file may have tasks in few of them
_OPEN_GROUPS = 256


class Evidence(NamedTuple):
    """Running means. Each has a count, in tasks."""

    tasks: float = 0.0
    reward: float = 0.0
    earlier: float = 0.0  # the reward, remembered three times as long
    calls: float = 1.0  # of the reference solution
    pairs: float = 0.0
    spread: float = 0.0  # the gap between two rollouts' rewards

    @property
    def worth(self) -> float:
        progress = max(self.reward - self.earlier, 0)
        return (self.spread * (1 - self.reward) + progress / 2) / self.calls

    def after(
        self, reward: float, calls: int, gap: float | None, weight: float, memory: int
    ) -> "Evidence":
        def moved(mean: float, value: float, count: float) -> float:
            return mean + (value - mean) * min(weight / count, 1)

        tasks, pairs = self.tasks + weight, self.pairs + weight * (gap is not None)
        return Evidence(
            tasks,
            moved(self.reward, reward, min(tasks, memory)),
            moved(self.earlier, reward, min(tasks, 3 * memory)),
            moved(self.calls, calls, tasks),
            pairs,
            self.spread if gap is None else moved(self.spread, gap, min(pairs, memory)),
        )

    def shrunk(self, parent: "Evidence", depth: int) -> "Evidence":
        def blend(own: float, prior: float, count: float) -> float:
            count = min(count, _MEMORY[depth])
            return prior + (own - prior) * count / (count + _PRIOR[depth])

        return self._replace(
            reward=blend(self.reward, parent.reward, self.tasks),
            earlier=blend(self.earlier, parent.earlier, self.tasks),
            calls=blend(self.calls, parent.calls, self.tasks),
            spread=blend(self.spread, parent.spread, self.pairs),
        )


class Learnability:
    def __init__(self) -> None:
        self._sorts: dict[str, Evidence] = {}  # by path, as in "/2/Shop-v0/refund"
        self._last: dict[str, float] = {}  # the latest reward of a group, or of a scenario

    def record(self, task: Task, reward: float, weight: float) -> None:
        """A weight under 1 marks one of a group. A lone episode is set against its scenario's."""
        if weight <= 0:
            return
        reward, leaves = min(max(float(reward), 0.0), 1.0), list(_leaves(task))
        level, domain = task.level, task.worlds[0].domain
        cell = f"/{level}/{domain}"
        peers = task.id if weight < 1 else next(iter(leaves), cell)
        gap = abs(reward - self._last.pop(peers)) if peers in self._last else None
        self._last[peers] = reward
        if len(self._last) > _OPEN_GROUPS:
            del self._last[next(iter(self._last))]
        for path in ("", f"/{level}", cell, *leaves):
            known = self._sorts.get(path, Evidence())
            self._sorts[path] = known.after(
                reward, len(task.steps) + 1, gap, weight, _MEMORY[_depth(path)]
            )

    def estimate(self, level: int, domain: str) -> Evidence:
        return self._below(self._below(self._root, f"/{level}"), f"/{level}/{domain}")

    def draw(
        self, source: TaskSource, stream: Stream, levels: Sequence[int], wishes: Mapping[str, Any]
    ) -> Task:
        """At one of these levels, unless `wishes` for `TaskSource.draw` say otherwise."""
        names = [wishes["domain"]] if "domain" in wishes else source.names(**wishes)
        cells, failure = list(product(levels, names)), None
        uniform = stream.chance(UNIFORM)
        weights = [1.0 if uniform else _weight(self.estimate(*cell)) for cell in cells]
        for _ in range(min(len(cells), _TRIES)):
            at = stream.weighted(range(len(cells)), weights, 1)[0]
            (level, domain), _ = cells.pop(at), weights.pop(at)
            choice = {"domain": domain, "difficulty": level, **wishes}
            try:
                count = 1 if uniform else _CANDIDATES
                tasks = [source.draw(stream.below(2**48), **choice) for _ in range(count)]
            except NoTask as error:
                failure = failure or error
            else:
                return stream.weighted(tasks, [self._weight_of(task) for task in tasks], 1)[0]
        raise failure or NoTask("there is no domain to draw from")

    @property
    def _root(self) -> Evidence:
        return self._sorts.get("", Evidence())

    def _below(self, parent: Evidence, path: str) -> Evidence:
        return self._sorts.get(path, Evidence()).shrunk(parent, _depth(path))

    def _weight_of(self, task: Task) -> float:
        cell = self.estimate(task.level, task.worlds[0].domain)
        weights = [_weight(self._below(cell, path)) for path in _leaves(task)] or [_weight(cell)]
        return sum(weights) / len(weights)

    def state_dict(self) -> Json:
        sorts = {path: list(each) for path, each in self._sorts.items()}
        return {"sorts": sorts, "last": [list(each) for each in self._last.items()]}

    @classmethod
    def from_state_dict(cls, state: Mapping[str, Any]) -> "Learnability":
        loaded = cls()
        loaded._sorts = {path: Evidence(*each) for path, each in state["sorts"].items()}
        loaded._last = dict(state["last"])
        for path, evidence in loaded._sorts.items():
            for name, value in evidence._asdict().items():
                check_number(f"{name} of {path}", value, 0, 1e15 if name[-1] == "s" else 1)
        for name, value in loaded._last.items():
            check_number(name, value, 0, 1)
        return loaded


def _leaves(task: Task) -> Iterator[str]:
    cell = f"/{task.level}/{task.worlds[0].domain}"
    yield from (f"{cell}/{scenario}" for scenario in task.scenarios)
    yield from (f"{cell}/trap {trap}" for trap in task.traps)


def _depth(path: str) -> int:
    return min(path.count("/"), len(_MEMORY) - 1)


def _weight(evidence: Evidence) -> float:
    return max(evidence.worth, _SLIGHT) ** _SHARPNESS
