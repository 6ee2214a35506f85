"""A vector env for GRPO: groups of episodes on one task, which advance apart and can branch."""

import copy
import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from envsuite.episode.chat import AnyAction, as_text
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream

from .garbage import collector_paused

Env = gym.Env[str, str]
EnvSource = str | EnvSpec | Callable[..., Env]
Wrappers = Sequence[Callable[[Env], Env]]
Info = dict[str, Any]
Texts = tuple[str, ...]
Actions = Sequence[AnyAction | None] | Mapping[int, AnyAction]
Flags = NDArray[np.bool_]


def env_maker(source: EnvSource, wrappers: Wrappers, options: Info) -> Callable[[], Env]:
    """Makes wrapped envs, also in a process that has another folder and has registered nothing."""
    if isinstance(source, str):
        source = gym.spec(source.removeprefix("envsuite:"))
    if not (isinstance(source, EnvSpec) or callable(source)):
        raise TypeError(f"env is an id, a spec or a function that makes an env, not {source!r}")
    for name in ("path", "task_file", "database", "folder"):
        if isinstance(options.get(name), str | os.PathLike):
            options = options | {name: os.path.abspath(options[name])}  # noqa: PTH100
    wrappers = tuple(wrappers)

    def make() -> Env:
        env = gym.make(source, **options) if isinstance(source, EnvSpec) else source(**options)
        for wrapper in wrappers:
            env = wrapper(env)
        return env

    return make


def derived_seed(*parts: int | str) -> int:
    """Unlike seed plus index, it lets neighbouring seeds share nothing."""
    return Stream("rollout", *parts).below(2**48)


def at_least_one(name: str, value: int) -> int:
    if not isinstance(value, int | np.integer) or value < 1:
        raise ValueError(f"{name} must be a whole number from 1 up, not {value!r}")
    return int(value)


def task_of(env: Env) -> Task:
    return env.get_wrapper_attr("task")  # type: ignore[no-any-return]


@dataclass
class _Slot:
    env: Env
    observation: str = ""
    info: Info = field(default_factory=dict)
    earned: float = 0.0
    terminated: bool = False
    truncated: bool = False
    running: bool = False

    def reset(self, seed: int, options: Info) -> None:
        self.observation, self.info = self.env.reset(seed=seed, options=options)
        self.earned, self.terminated, self.truncated, self.running = 0.0, False, False, True

    def step(self, action: str) -> float:
        try:
            self.observation, reward, self.terminated, self.truncated, self.info = self.env.step(
                action
            )
        except BaseException:
            self.truncated, self.running, self.earned = True, False, np.nan
            self.info = self.info | {"graded": False}
            raise
        self.running = not (self.terminated or self.truncated)
        self.earned += float(reward) if self.info.get("graded", True) else np.nan
        return float(reward)


class GroupVectorEnv(VectorEnv[Any, Any, Any]):
    """`groups` tasks at once, each played in `group_size` neighbouring slots of one process.

    Nothing resets by itself. A slot that has ended, or is given no action, keeps its last
    observation, flags and info, and earns 0.

    Args:
        env: An env id, its spec, or a function that makes an env.
        groups: How many tasks are played at once.
        group_size: How many slots play each task.
        wrappers: Functions that wrap each env, innermost first.
        **options: Keywords for `gym.make`.
    """

    def __init__(
        self,
        env: EnvSource,
        *,
        groups: int = 1,
        group_size: int = 1,
        wrappers: Wrappers = (),
        **options: Any,
    ) -> None:
        self.groups = at_least_one("groups", groups)
        self.group_size = at_least_one("group_size", group_size)
        self.num_envs = self.groups * self.group_size
        make = env_maker(env, wrappers, options)
        self._slots = [_Slot(make()) for _ in range(self.num_envs)]
        first = self._slots[0].env
        self.metadata = {**first.metadata, "autoreset_mode": AutoresetMode.DISABLED}
        self.render_mode = first.render_mode
        self.single_observation_space = first.observation_space
        self.single_action_space = first.action_space
        self.observation_space = batch_space(first.observation_space, self.num_envs)
        self._gather_action_spaces()

    def _gather_action_spaces(self) -> None:
        # The slots' own spaces, so that each samples the tools of its own domain.
        self.action_space = gym.spaces.Tuple(slot.env.action_space for slot in self._slots)

    @property
    def envs(self) -> list[Env]:
        return [slot.env for slot in self._slots]

    @property
    def running(self) -> Flags:
        """Which slots await an action."""
        return np.array([slot.running for slot in self._slots])

    @property
    def returns(self) -> NDArray[np.float64]:
        """The rewards so far, one row a group; NaN for an episode that is not graded."""
        return np.array([slot.earned for slot in self._slots]).reshape(self.groups, -1)

    @collector_paused()
    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Texts, Info]:
        """Starts episodes. A group that is reset only in part keeps its task.

        Args:
            seed: One number, or one for each group.
            options: `tasks` and `reset_mask`, each with an entry for every group or every slot,
                where a task of None is drawn. Other options go to the envs.
        """
        wishes = dict(options or ())
        mask = self._by_slot("reset_mask", wishes.pop("reset_mask", None), True)
        if not all(isinstance(flag, bool | np.bool_) for flag in mask):
            raise TypeError("reset_mask holds true or false for each group or slot, not indices")
        if not (all(mask) or all(slot.info for slot in self._slots)):
            raise gym.error.ResetNeeded("the first reset() must reset every slot")
        tasks = self._by_slot("tasks", wishes.pop("tasks", None), wishes.pop("task", None))
        resolve = self._slots[0].env.get_wrapper_attr("source").resolve
        tasks = [None if task is None else resolve(task) for task in tasks]  # before any is lost
        for group, group_seed in enumerate(self._seeds(seed)):
            members = range(group * self.group_size, (group + 1) * self.group_size)
            whole, drawn = all(mask[at] for at in members), None
            for at in filter(mask.__getitem__, members):
                slot, task = self._slots[at], tasks[at]
                if task is None:
                    task = drawn if whole else task_of(slot.env)
                slot.reset(group_seed, dict(wishes) if task is None else wishes | {"task": task})
                if task is None:  # pinned for the others, whose wrappers might choose otherwise
                    drawn = task_of(slot.env)
        return self._observations(), self._infos()

    def _seeds(self, seed: int | Sequence[int] | None) -> list[int]:
        if isinstance(seed, Iterable):
            if len(seed) != self.groups:
                raise ValueError(f"there are {self.groups} groups, but {len(seed)} seeds")
            seeds = [operator.index(each) for each in seed]
            super().reset(seed=derived_seed(*seeds))
            return seeds
        super().reset(seed=None if seed is None else operator.index(seed))
        base = int(self.np_random.bit_generator.random_raw())
        return [derived_seed(base, group) for group in range(self.groups)]

    def _by_slot(self, name: str, values: Sequence[Any] | None, default: Any) -> list[Any]:
        if values is None:
            return [default] * self.num_envs
        if isinstance(values, str) or len(values) not in (self.groups, self.num_envs):
            raise ValueError(
                f"{name} needs an entry for each of the {self.groups} groups"
                f" or each of the {self.num_envs} slots"
            )
        return [value for value in values for _ in range(self.num_envs // len(values))]

    @collector_paused()
    def step(self, actions: Actions) -> tuple[Texts, NDArray[np.float64], Flags, Flags, Info]:
        """If an env raises, the other slots still take their steps, and `returns` counts them.

        Args:
            actions: An action or None for every slot, or a mapping of some slots to their actions.
        """
        rewards, failure = np.zeros(self.num_envs), None
        for at, action in self._due(actions):
            try:
                rewards[at] = self._slots[at].step(action)
            except Exception as error:
                error.add_note(f"in slot {at}")
                failure = failure or error
        if failure:
            raise failure
        terminated = np.array([slot.terminated for slot in self._slots], dtype=np.bool_)
        truncated = np.array([slot.truncated for slot in self._slots], dtype=np.bool_)
        return self._observations(), rewards, terminated, truncated, self._infos()

    def _due(self, actions: Actions) -> list[tuple[int, str]]:
        """Checks every action before any is played."""
        if not isinstance(actions, Mapping) and (
            isinstance(actions, str) or len(actions) != self.num_envs
        ):
            raise ValueError(f"step needs an action or None for each of the {self.num_envs} slots")
        self._slot(0)  # raises before the first reset
        due = []
        for at, action in actions.items() if isinstance(actions, Mapping) else enumerate(actions):
            if action is None:
                continue
            try:
                text = as_text(action)
            except TypeError as error:
                raise TypeError(f"slot {at}: {error}") from None
            if self._slot(at).running:
                due.append((at, text))
        return due

    def branch(self, source: int, targets: int | Iterable[int]) -> tuple[Texts, Info]:
        """Replaces some slots with independent copies of another, wrappers and all.

        Args:
            source: The slot to copy.
            targets: The slot or slots to replace.
        """
        original = self._slot(source)
        places = targets if isinstance(targets, Iterable) else [targets]
        copies = {at: copy.deepcopy(original) for at in places if self._slot(at) is not original}
        for at, twin in copies.items():
            self._slots[at].env.close()
            self._slots[at] = twin
            # Or else every branch would sample the same actions.
            twin.env.action_space.seed(int(original.env.action_space.np_random.integers(2**63)))
        self._gather_action_spaces()
        return self._observations(), self._infos()

    def _slot(self, at: int) -> _Slot:
        if not 0 <= operator.index(at) < self.num_envs:
            raise IndexError(f"there is no slot {at}; they run from 0 to {self.num_envs - 1}")
        if not self._slots[at].info:
            raise gym.error.ResetNeeded("call reset() first")
        return self._slots[at]

    def _observations(self) -> Texts:
        return tuple([slot.observation for slot in self._slots])

    def _infos(self) -> Info:
        return _batched([slot.info for slot in self._slots])

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Calls a method of every env, or reads an attribute, as the stock vectors do.

        Args:
            name: The method or attribute.
            *args: The method's arguments.
            **kwargs: Its keywords.
        """
        found = [env.get_wrapper_attr(name) for env in self.envs]
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """Reads an attribute of every env.

        Args:
            name: The attribute.
        """
        return tuple(env.get_wrapper_attr(name) for env in self.envs)

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def close_extras(self, **kwargs: Any) -> None:
        for slot in getattr(self, "_slots", ()):
            slot.env.close()
            slot.running = False


def _batched(infos: Sequence[Info]) -> Info:
    """Gymnasium's layout, but typed by all values: the stock way turns 0 and 0.75 into 0 and 0."""
    batch: Info = {}
    for key in dict.fromkeys(chain.from_iterable(infos)):
        try:
            values = list(map(operator.itemgetter(key), infos))
        except KeyError:
            values = [info[key] for info in infos if key in info]
        everywhere = len(values) == len(infos)
        kinds = set(map(type, values))
        numeric = all(issubclass(kind, int | float | np.number | np.bool_) for kind in kinds)
        if not everywhere:
            gap: Any = {} if kinds == {dict} else False if numeric else None
            values = [info.get(key, gap) for info in infos]
        if kinds == {dict}:
            batch[key] = _batched(values)
        else:
            batch[key] = np.array(values) if numeric else np.fromiter(values, object, len(infos))
        batch[f"_{key}"] = (
            np.ones(len(infos), np.bool_) if everywhere else np.array([key in i for i in infos])
        )
    return batch
