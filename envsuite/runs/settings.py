"""Everything that decides what a run's episodes are."""

import os
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

import gymnasium as gym

from envsuite.domain import library
from envsuite.envs.model_user import ModelUser
from envsuite.episode.aids.aids import read_aids
from envsuite.errors import unknown
from envsuite.wrappers import with_rewards

from .benchmark import BenchmarkEnv, benchmark_tasks, strata
from .recorded_user import RecordedUser
from .stored import stored_tasks

MIXED = "envsuite/Mixed-v0"
NEWEST = "envsuite/Mixed-v1"
CUSTOM = "envsuite/Custom-v0"
BFCL = "envsuite/BfclMultiTurn-v0"


@dataclass(frozen=True)
class RunSettings:
    """Plain JSON, with no key in it. The flags of `envsuite eval` have the same meanings.

    Args:
        env: An env id, its bare name, or a domain's path.
        agent: A built-in agent's name, or "pkg.module:name".
        tasks: How many tasks to draw, or a JSONL file of stored ones.
        limit: How many of the stored tasks are played.
        trials: How many episodes are played of each task.
        seed: Chooses the tasks.
        split: "train" or "test", which is the default where the env draws its own tasks.
        levels: The levels to draw in turn. By default they are mixed.
        categories: The categories or subcategories to draw from.
        options: Keywords for `gym.make`.
        rewards: A reward stack, as `with_rewards` takes it.
        model: The settings of the agent's model, as `Model.of` takes them.
        benchmark: "v1", "v2" or the "-quick" subset of either, in place of `env` and `tasks`.
    """

    env: str = MIXED
    _: KW_ONLY
    agent: str = "oracle"
    tasks: int | str | None = None
    limit: int | None = None
    trials: int = 1
    seed: int = 0
    split: str | None = None
    levels: list[int] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    rewards: list[Any] = field(default_factory=list)
    model: dict[str, Any] | None = None
    benchmark: str | None = None

    def __post_init__(self) -> None:
        for name in ("env", "tasks"):
            if isinstance(path := getattr(self, name), os.PathLike):
                object.__setattr__(self, name, os.fspath(path))
        if not isinstance(self.tasks, int | str | None) or self.tasks == "":
            raise ValueError(f"tasks is a number or the path of a JSONL file, not {self.tasks!r}")
        for name in ("tasks", "limit", "trials"):
            if isinstance(number := getattr(self, name), int) and number < 1:
                raise ValueError(f"{name} must be 1 or more, not {number}")
        if not 0 <= self.seed < 1 << 24:
            raise ValueError(f"the seed must be from 0 to {(1 << 24) - 1}")
        for name in ("levels", "categories"):
            if not isinstance(given := getattr(self, name), list | tuple):
                raise ValueError(f"{name} must be a list, not {given!r}")
        if self.benchmark and (self.tasks or self.options or full_name(self.env) != MIXED):
            raise ValueError("a benchmark brings its own tasks: drop env, option and tasks")
        if self.limit and not self.stored:
            raise ValueError("limit is for stored tasks: give the number to draw as tasks")
        if self.stored and (self.split or self.levels or self.categories):
            raise ValueError(
                "stored tasks are played as they are: drop split, difficulty, category"
            )
        for flag, option, given in (
            ("--split", "split", self.split),
            ("--difficulty", "difficulty", self.levels),
            ("--category", "domains", self.categories),
        ):
            if given and option in self.options:
                raise ValueError(f"give either {flag} or the option {option}, not both")

    @property
    def stored(self) -> str | None:
        """The benchmark or file that the tasks come from, if they are not drawn."""
        return self.tasks if isinstance(self.tasks, str) else self.benchmark

    @property
    def size(self) -> int:
        """How many tasks are played. It is 0 until a run has filled in the default."""
        return self.tasks if isinstance(self.tasks, int) else self.limit or 0

    @property
    def aids(self) -> list[str]:
        """The help that the agent was given, which goes with every score."""
        return list(read_aids(self.options.get("aids")))

    def stored_tasks(self) -> Iterator[Any]:
        return (benchmark_tasks if self.benchmark else stored_tasks)(self.stored or "")

    @property
    def sequential(self) -> bool:
        """Whether a task's trials learn from each other, and so are not independent."""
        return self.agent == "reflexion"


def full_name(env: str) -> str:
    """A registered id, or else an absolute path, so that one environment has one spelling."""
    for name in (env, f"{library.NAMESPACE}/{library.name_of(env)}"):
        if name in gym.registry:
            return name
    if Path(env).exists():
        return os.path.abspath(env)  # noqa: PTH100
    if ":" in env:  # Gymnasium imports the module before the colon
        return env
    if Path(env).suffix in (".yaml", ".yml") or Path(env).is_absolute():
        raise ValueError(f"{env}: no such domain file")
    ours = [name for name in gym.registry if name.startswith(f"{library.NAMESPACE}/")]
    bare = [name.partition("/")[2] for name in ours]
    raise ValueError(unknown("environment", env, ours if "/" in env else bare))


def make_env(
    settings: RunSettings, *, trust_code: bool = False, replaying: bool = False
) -> gym.Env[str, str]:
    """When `replaying`, a simulated user is played from a recording and not by its model."""
    name, options = full_name(settings.env), dict(settings.options)
    if "trust_code" in options:
        raise ValueError("trust_code is never stored with a run: pass --trust-code each time")
    if Path(name).is_absolute():
        name, options["path"] = CUSTOM, name
    if settings.split:
        options["split"] = settings.split
    if draws_tasks(name):
        options.setdefault("split", "test")
        options |= {"trust_code": True} if trust_code else {}
        if isinstance(user := options.get("user"), dict):
            speaker = None if replaying else ModelUser.of(user)
            options["user"] = RecordedUser(speaker, chat=user.get("chat") is True)
    if settings.categories and (name == BFCL or "task_file" in options):
        options["category"] = settings.categories
    elif settings.categories:
        if name not in (MIXED, NEWEST):
            raise ValueError(f"category chooses among the domains of a Mixed env, not of {name}")
        entries = _entries_in(settings.categories, options["split"])
        options["domains"] = sorted({each.id if name == MIXED else each.latest for each in entries})
    try:
        if settings.benchmark and strata(settings.benchmark):
            env: gym.Env[str, str] = BenchmarkEnv(settings.benchmark)
        else:
            env = gym.make(name, **options)
        if not isinstance(env.observation_space, gym.spaces.Text):
            raise ValueError(f"{name} is not an envsuite environment")
        return with_rewards(env, settings.rewards, trust_code=trust_code)
    except (TypeError, ImportError, gym.error.Error) as error:
        raise ValueError(f"can't make {name}: {str(error).partition(' was raised')[0]}") from None


def refuse_imports(settings: RunSettings, trust_code: bool) -> None:
    """For settings that were read from a run, which may be somebody else's."""
    if ":" in settings.env and not (trust_code or Path(settings.env).is_absolute()):
        raise ValueError(f"this run's env, {settings.env}, imports a module: pass --trust-code")
    if (
        not trust_code
        and full_name(settings.env) == BFCL
        and (data := settings.options.get("data"))
    ):
        raise ValueError(f"this run's env imports the code in {data}: pass --trust-code")


def refuse_keys(stored: Any, trust_code: bool) -> None:
    """A run's settings could have any variable sent to any server, as a model's key."""
    if trust_code or not isinstance(stored, dict | list):
        return
    if isinstance(stored, dict) and stored.get("api_key_env"):
        raise ValueError(
            f"this run's settings would send the key in {stored['api_key_env']} to"
            f" {stored.get('base_url') or 'a model'}: pass --trust-code to allow it"
        )
    for each in stored.values() if isinstance(stored, dict) else stored:
        refuse_keys(each, trust_code)


def draws_tasks(name: str) -> bool:
    spec = gym.registry.get(CUSTOM if Path(name).is_absolute() else name.rpartition(":")[2])
    return spec is not None and str(spec.entry_point).startswith("envsuite.")


def _entries_in(categories: list[str], split: str) -> list[library.Entry]:
    members: dict[str, list[library.Entry]] = {}
    for entry in library.offered():
        for name in {entry.category, entry.subcategory, f"{entry.category}/{entry.subcategory}"}:
            members.setdefault(name, []).append(entry)
    for name in categories:
        if name not in members:
            raise ValueError(unknown("category", name, sorted(members)))
    chosen = [e for name in categories for e in members[name] if split == "test" or not e.held_out]
    if not chosen:
        raise ValueError(f"every domain in {', '.join(categories)} is held out of the train split")
    return chosen
