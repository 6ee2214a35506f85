"""What `envsuite train` and `envsuite arena` are told. docs/training.md lists the settings."""

import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar

from envsuite.domain.yamlfile import YamlFile
from envsuite.episode.aids.aids import read_aids
from envsuite.errors import unknown
from envsuite.rollouts.head_start import read_share
from envsuite.sampling.s1.difficulty import LEVELS
from envsuite.sampling.sampler import WORLDS
from envsuite.storage import check_format
from envsuite.wrappers.coach import SAMPLINGS

FORMAT = 1
BACKENDS = ("builtin", "trl")
GROUPINGS = ("episode", "turn")
AIMS = ("learnable", "failure")

# Folders written by 0.1 lack these.
_SINCE_RELEASE = {"grpo": ("redraw", "head_start", "aids"), "arena": ("aim",)}
_SORTS = {
    int: "a whole number",
    float: "a number",
    str: "text",
    list: 'a list, such as ["a", "b"]',
    dict: "a mapping",
}

T = TypeVar("T")


def _at_least(least: float, settings: object, *names: str) -> None:
    for name in names:
        if not least <= getattr(settings, name) < float("inf"):
            raise ValueError(f"{name} must be {least:g} or more, not {getattr(settings, name)}")


def _check_levels(levels: list[int]) -> None:
    if not levels or not all(type(level) is int and level in LEVELS for level in levels):
        raise ValueError(f"levels must list numbers from 1 to 5, not {levels}")


@dataclass(frozen=True)
class Sft:
    steps: int = 50
    tasks: int = 16  # a step
    levels: list[int] = field(default_factory=lambda: [1])
    rate: float = 0.15

    def __post_init__(self) -> None:
        _at_least(0, self, "steps", "rate")
        _at_least(1, self, "tasks")
        _check_levels(self.levels)


@dataclass(frozen=True)
class Grpo(Sft):
    tasks: int = 8
    levels: list[int] = field(default_factory=lambda: [1, 2, 3])
    rate: float = 0.3
    group_size: int = 8
    group_by: str = "episode"
    rewards: Any = None  # a stack, as `Rewards` takes it
    curriculum: str = ""
    temperature: float = 1.0
    clip_low: float = 0.2
    clip_high: float = 0.28
    kl: float = 0.0
    redraw: int = 0  # groups in a row that may be dropped for having no signal
    head_start: float = 0.0  # the share of the reference after which a failed group tries again
    aids: list[str] = field(default_factory=list)  # a curriculum withdraws them from first to last

    def __post_init__(self) -> None:
        super().__post_init__()
        _at_least(2, self, "group_size")
        _at_least(0, self, "clip_low", "clip_high", "kl", "redraw")
        read_share(self.head_start)
        read_aids(self.aids)
        _at_least(0.01, self, "temperature")
        if self.group_by not in GROUPINGS:
            raise ValueError(unknown("group_by", self.group_by, GROUPINGS))
        if self.curriculum not in ("", *SAMPLINGS):
            raise ValueError(unknown("curriculum", self.curriculum, SAMPLINGS))


@dataclass(frozen=True)
class Evaluation:
    tasks: int = 100  # a level
    levels: list[int] = field(default_factory=lambda: [1, 2, 3])
    domains: list[str] = field(default_factory=list)  # by default, those trained on

    def __post_init__(self) -> None:
        _at_least(0, self, "tasks")
        _check_levels(self.levels)


@dataclass(frozen=True)
class Arena:
    rounds: int = 2
    per_category: int = 5  # domains sampled
    tasks: int = 12  # evaluated in each
    levels: list[int] = field(default_factory=lambda: [1, 2, 3])
    weak: int = 10  # most domains that get a guide
    targeted: int = 256  # tasks made a round
    aim: str = ""  # by default "learnable" where the arena trains, and else "failure"

    def __post_init__(self) -> None:
        _at_least(1, self, "rounds", "per_category", "tasks", "weak", "targeted")
        _check_levels(self.levels)
        if self.aim not in ("", *AIMS):
            raise ValueError(unknown("aim", self.aim, AIMS))


@dataclass(frozen=True)
class Trl:
    model: str = ""  # a name on the Hugging Face Hub, or a folder
    chat_template: str = ""  # a file, or the name of one that TRL ships
    lora: dict[str, Any] = field(default_factory=dict)  # for peft's LoraConfig
    load: dict[str, Any] = field(default_factory=dict)  # for from_pretrained
    sft: dict[str, Any] = field(default_factory=dict)  # for SFTConfig
    grpo: dict[str, Any] = field(default_factory=dict)  # for GRPOConfig
    reply_tokens: int = 512  # of one turn in evaluation


@dataclass(frozen=True)
class Config:
    backend: str = "builtin"
    seed: int = 0
    domains: list[str] = field(default_factory=list)  # by default, all that are not held out
    task_file: str | None = None  # a user's own tasks, in place of drawn ones
    tools: dict[str, Any] | None = None  # the keywords of Tools-v0, in place of domains
    worlds: int = WORLDS
    start_from: str = ""  # a checkpoint's folder
    checkpoint_every: int = 25
    sft: Sft = field(default_factory=Sft)
    grpo: Grpo = field(default_factory=Grpo)
    evaluation: Evaluation = field(default_factory=Evaluation)
    arena: Arena = field(default_factory=Arena)
    trl: Trl = field(default_factory=Trl)

    def __post_init__(self) -> None:
        _at_least(0, self, "seed")
        _at_least(1, self, "worlds", "checkpoint_every")
        if self.backend not in BACKENDS:
            raise ValueError(unknown("backend", self.backend, BACKENDS))
        if (self.backend == "trl") != bool(self.trl.model):
            raise ValueError("backend: trl and trl.model go together")
        if self.backend == "trl" and self.grpo.group_by == "turn":
            raise ValueError("grpo.group_by: turn needs the built-in policy")
        by_episode = self.backend == "builtin" and self.grpo.group_by == "episode"
        if (self.grpo.redraw or self.grpo.head_start) and not by_episode:
            raise ValueError(
                "grpo.redraw and grpo.head_start need the built-in policy and group_by: episode"
            )
        if not (isinstance(self.task_file, str | None) and isinstance(self.tools, dict | None)):
            raise ValueError("task_file is a path, and tools a mapping of Tools-v0's keywords")
        if self.tools and (self.domains or not self.task_file):
            raise ValueError("tools needs a task_file, and takes the place of domains")
        if self.task_file and self.evaluation.domains:
            raise ValueError("a task_file's own test split is evaluated: drop evaluation.domains")
        if not all(isinstance(each, str) for each in self.domains + self.evaluation.domains):
            raise ValueError("domains must list env ids or paths")

    @property
    def env(self) -> tuple[str, dict[str, Any]]:
        """The environment whose tasks it trains on, and its keywords."""
        file = {"task_file": self.task_file} if self.task_file else {}
        if self.tools:
            return "Tools-v0", self.tools | file
        return "Mixed-v0", {"domains": self.domains or None, **file}

    def stored(self) -> dict[str, Any]:
        """As its folder keeps it. A newer setting that is off is left out, so old runs resume."""
        data = asdict(self)
        for section, newer in _SINCE_RELEASE.items():
            data[section] = {n: v for n, v in data[section].items() if v or n not in newer}
        return data

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Config":
        data = YamlFile(Path(path)).data
        try:
            if not isinstance(data, dict) or not isinstance(
                version := data.pop("format", None), int
            ):
                raise ValueError(f"a config starts with `format: {FORMAT}`")
            check_format(version, FORMAT)
            return _built(cls, data)
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    def but(self, changes: Mapping[str, Any]) -> "Config":
        """A copy with other settings, named as in `grpo.steps`."""
        data = asdict(self)
        for name, value in changes.items():
            *sections, last = name.split(".")
            within = data
            for section in sections:
                if not isinstance(within := within.setdefault(section, {}), dict):
                    raise ValueError(f"{section} has no settings inside it")
            within[last] = value
        return _built(Config, data)


def _built(kind: type[T], data: Any) -> T:
    if not isinstance(data, dict):
        raise ValueError(f"expected settings, not {data!r}")
    usual: Any = kind()
    known, given = [each.name for each in fields(usual)], {}
    for name, value in data.items():
        if name not in known:
            raise ValueError(unknown("setting", name, known))
        default = getattr(usual, name)
        if is_dataclass(default):
            try:
                value = _built(type(default), value)
            except ValueError as error:
                raise ValueError(f"in {name}: {error}") from None
        elif isinstance(default, float) and type(value) in (int, float, str):
            try:
                value = float(value)  # YAML reads 1e-6 as text
            except ValueError:
                raise ValueError(f"{name} must be a number, not {value!r}") from None
        elif default is not None and type(value) is not type(default):
            raise ValueError(f"{name} must be {_SORTS[type(default)]}, not {value!r}")
        given[name] = value
    return kind(**given)
