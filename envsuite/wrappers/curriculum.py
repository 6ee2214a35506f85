"""The curriculum wrappers: thin adapters over a `Coach`."""

import math
import os
from collections import deque
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv, VectorEnv, VectorWrapper
from numpy.typing import NDArray

from envsuite.envs.env import _OPTIONS
from envsuite.envs.vector import GroupVectorEnv
from envsuite.episode.aids.aids import read_aids
from envsuite.episode.chat import AnyAction, as_text
from envsuite.errors import unknown
from envsuite.rewards.term import Json
from envsuite.sampling.source import TaskSource
from envsuite.tasks.task import Task

from .coach import Coach
from .rewards import Env, Stacked, StepResult

Mask = NDArray[np.bool_]


class _Lesson(NamedTuple):
    task: Task
    aids: tuple[str, ...]


class _Coached:
    coach: Coach

    def state_dict(self) -> Json:
        return self.coach.state_dict()

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Goes on from a saved state.

        Args:
            state: What `state_dict` gave.
        """
        self.coach.load_state_dict(state)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes what it has learned, and its place in its stream of tasks.

        Args:
            path: A JSON file, which is replaced whole.
        """
        self.coach.save(path)

    def load(self, path: str | os.PathLike[str]) -> None:
        """A `reset` without a seed then goes on with the tasks that would have come next.

        Args:
            path: A file that `save` wrote.
        """
        self.coach.load(path)

    def _choose(self, source: TaskSource, options: Json) -> _Lesson:
        for name in options:
            if name not in _OPTIONS:
                raise ValueError(unknown("reset option", name, _OPTIONS))
        wishes = dict(options)
        aids = self.coach.aids if (given := wishes.pop("aids", None)) is None else read_aids(given)
        if wishes.get("task") is not None:
            return _Lesson(source.resolve(wishes["task"]), aids)
        return _Lesson(self.coach.draw(source, **wishes), aids)


def _first_level(source: TaskSource, start: float | None) -> float:
    return (source.level or 1) if start is None else start


class Curriculum(Stacked, _Coached):
    """Moves the difficulty of each domain and skill with the rate of success.

    Args:
        env: An envsuite environment. If it has `aids`, they are withdrawn as the learner improves.
        sampling: How tasks are chosen, as `Coach` takes it.
        target: The rate of success to aim for.
        start: The first level. By default it is the environment's own `difficulty`, or else 1.
        pace: How far one result moves the estimate of ability.
    """

    def __init__(
        self,
        env: Env,
        *,
        sampling: str = "level",
        target: float = 0.5,
        start: float | None = None,
        pace: float = 0.3,
    ) -> None:
        super().__init__(
            env, {"sampling": sampling, "target": target, "start": start, "pace": pace}
        )
        first, aids = _first_level(self._base.source, start), self._base.living.get("aids")
        self.coach = Coach(sampling=sampling, target=target, start=first, pace=pace, aids=aids)
        self._recorded, self._earned = False, 0.0

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[str, Json]:
        if seed is not None:
            self.coach.seed(seed)
        lesson = self._choose(self._base.source, options or {})
        text, info = super().reset(seed=seed, options=lesson._asdict())
        self._recorded, self._earned = False, 0.0
        return text, info | {"level": lesson.task.level}

    def step(self, action: AnyAction) -> StepResult:
        action = as_text(action)
        recorded, self._recorded = self._recorded, True  # an episode that raises is left out
        text, reward, terminated, truncated, info = super().step(action)
        self._recorded = recorded or terminated or truncated
        self._earned += float(reward)
        if self._recorded and not recorded and info["graded"]:
            aids = info.get("aids", ())
            self.coach.record(self._base.task, info["success"], aids=aids, reward=self._earned)
        return text, reward, terminated, truncated, info | {"level": self._base.task.level}


class VectorCurriculum(VectorWrapper, _Coached):
    """One curriculum in the parent of a vector environment, which picks one task for a group.

    A group's members play the same tasks in order, each at its own speed, under any autoreset mode.

    Args:
        env: A sync, async or group vector of envsuite environments.
        group_size: How many neighbouring environments make a group. By default it is a
            `GroupVectorEnv`'s own, or else all of them.
        sampling: How tasks are chosen, as `Coach` takes it.
        target: The rate of success to aim for.
        start: The first level. By default it is the environment's own `difficulty`, or else 1.
        pace: How far one result moves the estimate of ability.
    """

    def __init__(
        self,
        env: VectorEnv[Any, Any, Any],
        *,
        group_size: int | None = None,
        sampling: str = "level",
        target: float = 0.5,
        start: float | None = None,
        pace: float = 0.3,
    ) -> None:
        super().__init__(env)
        if not isinstance(inner := env.unwrapped, SyncVectorEnv | AsyncVectorEnv | GroupVectorEnv):
            raise TypeError(f"VectorCurriculum wraps a sync, async or group vector, not {env!r}")
        self._groups = inner if isinstance(inner, GroupVectorEnv) else None
        size = getattr(inner, "group_size", self.num_envs) if group_size is None else group_size
        if type(size) is not int or size < 1 or self.num_envs % size:
            raise ValueError(f"group_size must divide the {self.num_envs} environments: {size!r}")
        self.group_size = size
        self._sources: tuple[TaskSource, ...] = inner.get_attr("source")[::size]
        self._mode = AutoresetMode(getattr(inner, "autoreset_mode", AutoresetMode.DISABLED))
        first, aids = _first_level(self._sources[0], start), inner.get_attr("living")[0].get("aids")
        self.coach = Coach(sampling=sampling, target=target, start=first, pace=pace, aids=aids)
        self._playing: dict[int, Task] = {}
        self._waiting: list[deque[_Lesson]] = [deque() for _ in range(self.num_envs)]
        self._ended: Mask = np.zeros(self.num_envs, dtype=bool)
        self._earned = np.zeros(self.num_envs)

    def reset(self, *, seed: Any = None, options: Json | None = None) -> tuple[Any, Json]:
        """`options` hold for these episodes alone. With a `reset_mask`, a member that is behind
        its group goes on to the group's next task.
        """
        options = dict(options or {})
        mask = options.pop("reset_mask", None)
        if (first := next(iter(seed), None) if isinstance(seed, list) else seed) is not None:
            self.coach.seed(first)
        if mask is None:
            mask = np.ones(self.num_envs, dtype=bool)
            for waiting in self._waiting:
                waiting.clear()
        elif np.shape(mask) == (self.num_envs // self.group_size,):
            mask = np.repeat(mask, self.group_size)
        if np.shape(mask) != (self.num_envs,) or np.asarray(mask).dtype != bool or not np.any(mask):
            raise ValueError(
                "reset_mask needs a boolean for each group or member, at least one true"
            )
        self._ended = self._ended & ~np.asarray(mask, dtype=bool)
        return self._start(mask, {}, seed, options)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Json]:
        # A group's slot keeps its flags once it has ended, and may be a branch of another.
        running = self._groups.running if self._groups else True
        observations, rewards, terminations, truncations, info = self.env.step(actions)
        ended = np.logical_or(terminations, truncations) & running
        self._earned += rewards
        if self._groups:
            self._playing = dict(enumerate(self._groups.get_attr("task")))
        same_step = self._mode == AutoresetMode.SAME_STEP
        for member in np.flatnonzero(ended).tolist():
            final = info["final_info"] if same_step else info
            if final["graded"][member]:
                # Rollouts of one task tell less than as many different tasks would.
                weight = 1 / math.sqrt(self.group_size)
                task, success = self._playing[member], final["success"][member]
                aids = final["aids"][member] if "aids" in final else None
                earned = float(self._earned[member])
                self.coach.record(task, success, weight=weight, aids=aids or (), reward=earned)
        # Autoreset takes no options, so the tasks that it has just drawn are replaced.
        fresh, self._ended = ended if same_step else self._ended, ended
        if fresh.any() and self._mode != AutoresetMode.DISABLED:
            observations, info = self._start(fresh, info, None, {})
        return observations, rewards, terminations, truncations, info

    def _start(self, members: Mask, info: Json, seed: Any, options: Json) -> tuple[Any, Json]:
        starting: dict[_Lesson, Mask] = {}
        self._earned[np.flatnonzero(members)] = 0
        for member in np.flatnonzero(members).tolist():
            group = member // self.group_size
            if not self._waiting[member]:
                lesson = self._choose(self._sources[group], options)
                for waiting in self._waiting[group * self.group_size :][: self.group_size]:
                    waiting.append(lesson)
            lesson = self._waiting[member].popleft()
            self._playing[member] = lesson.task
            starting.setdefault(lesson, np.zeros(self.num_envs, dtype=bool))[member] = True
        if self._groups:
            tasks = [self._playing.get(member) for member in range(self.num_envs)]
            for aids in dict.fromkeys(lesson.aids for lesson in starting):
                mask = np.any([each for lesson, each in starting.items() if lesson.aids == aids], 0)
                chosen = {"tasks": tasks, "aids": aids, "reset_mask": list(mask)}
                observations, info = self.env.reset(seed=seed, options=chosen)
            return observations, info
        for lesson, mask in starting.items():
            observations, new = self.env.reset(
                seed=seed, options={**lesson._asdict(), "reset_mask": mask}
            )
            _merge(info, new, mask)
        return observations, info


def _merge(info: Json, new: Json, mask: Mask) -> None:
    for key, values in new.items():
        if key not in info:
            info[key] = values
        elif isinstance(values, dict):
            _merge(info[key], values, mask)
        else:
            info[key][mask] = values[mask]
