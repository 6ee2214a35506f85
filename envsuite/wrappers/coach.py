"""Estimates a learner's ability from its successes, and picks tasks to suit. No framework.

Ability is the level that the learner solves half the time. It is a sum of three parts: overall,
for the domain, and for the skill in that domain. So a domain or skill that is new starts from
what the others have shown.

Aids are rungs below the first level. Success with them says nothing of ability without them, so it
withdraws them one by one, and only then moves the level.
"""

import json
import math
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from envsuite.domain import library
from envsuite.domain.model import SECTIONS, Domain, per_domain
from envsuite.episode.aids.aids import read_aids
from envsuite.errors import NoTask, unknown
from envsuite.rewards.term import Json, check_number
from envsuite.sampling.s1.sampler import scenarios_of
from envsuite.sampling.samplers import KINDS
from envsuite.sampling.skills import INCIDENTAL, traits
from envsuite.sampling.source import TaskSource
from envsuite.storage import check_format, write_json
from envsuite.tasks.task import LEVELS, Task
from envsuite.world.chance import Stream

from .learnability import Learnability

FORMAT = 1
SAMPLINGS = ("level", "boundary", "learnable")
LOWEST = min(LEVELS)
_SCENARIO_LEVELS = KINDS["graph"].levels  # which every domain serves

_SLOPE = 2.0  # log odds of success lost with each level
_OVERALL, _DOMAIN, _SKILL = 0.2, 0.5, 0.3  # shares of each correction
_FOCUSED = 0.5  # share of tasks that are drawn for one skill
_EXPLORING = 0.02  # keeps mastered and hopeless domains in sight
_DOMAINS_TRIED = 8


class Coach:
    """The curriculum itself, which picks each task from the outcomes so far.

    Args:
        sampling: `"level"` takes every domain alike, at the level nearest to the target.
            `"boundary"` favours the domains, skills and levels whose rate is nearest to it.
            `"learnable"` favours the levels, domains, scenarios and traps whose rewards differ
            within a group, and have room to rise.
        target: The rate of success to aim for.
        start: The first level.
        pace: How far one surprising outcome moves the estimates, in levels.
        aids: Those to start with, as `Episode` takes them. They are withdrawn from first to last.
    """

    def __init__(
        self,
        *,
        sampling: str = "level",
        target: float = 0.5,
        start: float = 1,
        pace: float = 0.3,
        aids: str | Sequence[str] | None = None,
    ) -> None:
        if sampling not in SAMPLINGS:
            raise ValueError(unknown("sampling", sampling, SAMPLINGS))
        check_number("target", target, 0.05, 0.95)
        check_number("start", start, LOWEST, max(LEVELS))
        check_number("pace", pace, 0, 2)
        self.sampling, self.target, self.pace = sampling, target, pace
        self._margin = math.log(target / (1 - target)) / _SLOPE  # of ability over the right level
        self._overall = start + self._margin
        self._highest = max(*_SCENARIO_LEVELS, math.ceil(start))  # until a source has more
        self._domains: dict[str, float] = {}
        self._skills: dict[str, dict[str, float]] = {}
        self._seed, self._drawn = secrets.randbits(48), 0
        self._aids = read_aids(aids)
        self._need = float(len(self._aids))  # how many aids the learner needs, from -1 up
        self.learnability = Learnability() if sampling == "learnable" else None
        self.episodes = 0

    @property
    def aids(self) -> tuple[str, ...]:
        """Those to give with the next task."""
        return self._aids[len(self._aids) - max(math.ceil(self._need), 0) :]

    def ability(self, domain: str | None = None, *skills: str) -> float:
        """The level that the learner solves half the time.

        Args:
            domain: A domain's name or env id. Without one, the estimate is for all domains.
            *skills: Skills that the task needs.
        """
        name = domain or ""
        if name and name not in self._domains:
            name = library.name_of(name) or name
        parts = [self._skills.get(name, {}).get(skill, 0.0) for skill in skills]
        return self._overall + self._domains.get(name, 0.0) + sum(parts) / (len(parts) or 1)

    def level(self, domain: str | None = None, *skills: str) -> int:
        """The level at which the learner's rate of success is nearest to the target.

        Args:
            domain: A domain's name or env id. Without one, the estimate is for all domains.
            *skills: Skills that the task needs.
        """
        return min(max(round(self.ability(domain, *skills) - self._margin), LOWEST), self._highest)

    def record(
        self,
        task: Task,
        success: bool,
        *,
        weight: float = 1.0,
        aids: Sequence[str] | None = None,
        reward: float | None = None,
    ) -> None:
        """Moves the estimates by how much the outcome was a surprise.

        Args:
            task: The task that was played.
            success: Whether the learner solved it.
            weight: How much this episode counts, such as 1/8 for one of a group of eight.
            aids: Those that it was played with. By default, the coach's present ones.
            reward: The episode's return, for `"learnable"`. By default, 1 for a success or else 0.
        """
        if self.learnability:
            self.learnability.record(task, bool(success) if reward is None else reward, weight)
        domain, aided = task.worlds[0].domain, bool(self.aids if aids is None else aids)
        has_every_aid = self._need == len(self._aids)
        # Failure at a level that can still be lowered is no reason for more aids.
        if self._aids and (success or task.level <= (self.level(domain) if aided else LOWEST)):
            need = self._need + self.pace * weight * (self.target - bool(success))
            self._need = min(max(need, -1), len(self._aids))
        self.episodes += 1
        if aided and (success or not has_every_aid):
            return
        # A planted task has nearly every skill, so its outcome says nothing of any one.
        skills = [
            each for each in task.skills if each not in INCIDENTAL and task.kind not in SECTIONS
        ]
        ability = self.ability(domain, *skills)
        move = self.pace * weight * (bool(success) - _chance(ability, task.level))
        self._highest = max(self._highest, task.level)
        # An estimate that ran far past the last level would be slow to come back.
        if not LOWEST - 1 < ability - self._margin + move < self._highest + 1 and (
            (move > 0) == (ability - self._margin > self._highest)
        ):
            return
        self._overall += _OVERALL * move
        self._domains[domain] = self._domains.get(domain, 0.0) + _DOMAIN * move
        for skill in skills:
            known = self._skills.setdefault(domain, {})
            known[skill] = known.get(skill, 0.0) + _SKILL * move

    def seed(self, seed: int) -> None:
        """Starts its stream of tasks again.

        Args:
            seed: Chooses the stream.
        """
        self._seed, self._drawn = seed, 0

    def draw(self, source: TaskSource, **wishes: Any) -> Task:
        """The next task.

        Args:
            source: Where tasks come from.
            **wishes: Those of `TaskSource.draw`. They outrank the coach's own choices.
        """
        stream = Stream("coach", self._seed, self._drawn)
        self._drawn += 1
        wishes = {name: wish for name, wish in wishes.items() if wish is not None}
        self._highest = max(self._highest, *source.levels(kind=wishes.get("kind")))
        if self.learnability:
            levels = source.levels(wishes.get("domain"), wishes.get("kind"))
            return self.learnability.draw(source, stream, levels, wishes)
        seed, failure = stream.below(2**48), None
        for choice in self._choices(source, stream, wishes):
            try:
                return source.draw(seed, **choice | wishes)
            except NoTask as error:
                failure = failure or error
        raise failure or NoTask("there is no domain to draw from")

    def _choices(self, source: TaskSource, stream: Stream, wishes: Json) -> Iterator[Json]:
        """The first choice, then the nearest others, for domains that cannot serve it."""
        names = [wishes["domain"]] if "domain" in wishes else source.names(**wishes)
        fixed = wishes.get("skills") or source.wishes.get("skills", ())
        fixed = [fixed] if isinstance(fixed, str) else fixed
        for _ in range(min(len(names), _DOMAINS_TRIED)):
            name = self._pick(stream, names, [self._worth(each, *fixed) for each in names])
            names.remove(name)
            if "difficulty" in wishes:
                yield {"domain": name}
                continue
            levels = source.levels(name, wishes.get("kind"))
            planted = (wishes.get("kind") or source.wishes.get("kind")) in SECTIONS
            skilled = source.by_skill and not planted
            served = _skill_levels(source.named(name)) if skilled else {}
            if served and not fixed and stream.chance(_FOCUSED):
                skill = self._pick(stream, list(served), [self._worth(name, s) for s in served])
                level = self._pick_level(stream, name, skill)
                if level in served[skill]:
                    yield {"domain": name, "difficulty": level, "skills": [skill]}
            level = self._pick_level(stream, name, *fixed)
            for each in sorted(levels, key=lambda each: abs(each - level)):
                yield {"domain": name, "difficulty": each}

    def _pick_level(self, stream: Stream, domain: str, *skills: str) -> int:
        if self.sampling == "level":
            return self.level(domain, *skills)
        ability = min(max(self.ability(domain, *skills), LOWEST - 1), self._highest + 1)
        levels = range(LOWEST, self._highest + 1)
        return self._pick(stream, levels, [self._signal(ability, n) for n in levels])  # type: ignore[no-any-return]

    def _worth(self, domain: str, *skills: str) -> float:
        if self.sampling == "level":
            return 1.0
        ability, level = self.ability(domain, *skills), self.level(domain, *skills)
        return self._signal(ability, level) + _EXPLORING

    def _signal(self, ability: float, level: int) -> float:
        """1 where the rate of success is the target, and falling fast on both sides."""
        chance = _chance(ability - self._margin, level)
        return (4 * chance * (1 - chance)) ** 2

    @staticmethod
    def _pick(stream: Stream, options: Sequence[Any], weights: list[float]) -> Any:
        return stream.weighted(options, [1 + round(weight * 10_000) for weight in weights], 1)[0]

    def state_dict(self) -> Json:
        """Plain JSON: what it has learned, and where it is in its stream of tasks."""
        return {
            "format": FORMAT,
            "overall": self._overall,
            "domains": dict(self._domains),
            "skills": {domain: dict(skills) for domain, skills in self._skills.items()},
            "episodes": self.episodes,
            "seed": self._seed,
            "drawn": self._drawn,
            **({"highest": self._highest} if self._highest not in _SCENARIO_LEVELS else {}),
            **({"need": self._need} if self._aids else {}),
            **({"learnability": self.learnability.state_dict()} if self.learnability else {}),
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Goes on from a saved state.

        Args:
            state: What `state_dict` gave.
        """
        try:
            check_format(state["format"], FORMAT)
            overall = _numbers({"overall": state["overall"]})["overall"]
            domains = _numbers(state["domains"])
            skills = {domain: _numbers(each) for domain, each in state["skills"].items()}
            counts = [int(state[name]) for name in ("episodes", "seed", "drawn")]
            highest = int(state.get("highest", max(_SCENARIO_LEVELS)))
            need = _numbers({"need": state.get("need", len(self._aids))})["need"]
            learned = state.get("learnability")
            learnability = Learnability.from_state_dict(learned) if learned else Learnability()
        except KeyError as error:
            raise ValueError(f"not a curriculum's state: it has no {error}") from None
        except (TypeError, ValueError, AttributeError, OverflowError) as error:
            raise ValueError(f"not a curriculum's state: {error}") from None
        self._overall, self._domains, self._skills = overall, domains, skills
        self.episodes, self._seed, self._drawn = counts
        self._highest = min(highest, max(LEVELS))
        self._need = min(need, len(self._aids))
        self.learnability = self.learnability and learnability

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes what it has learned, and its place in its stream of tasks.

        Args:
            path: A JSON file, which is replaced whole.
        """
        write_json(Path(path), self.state_dict())

    def load(self, path: str | os.PathLike[str]) -> None:
        """Goes on from a saved file.

        Args:
            path: A file that `save` wrote.
        """
        try:
            self.load_state_dict(json.loads(Path(path).read_bytes()))
        except (ValueError, RecursionError) as error:
            raise ValueError(f"{os.fspath(path)}: {error}") from None


def _chance(ability: float, level: int) -> float:
    return (1 + math.tanh(_SLOPE * (ability - level) / 2)) / 2


def _numbers(values: Mapping[str, Any]) -> dict[str, float]:
    for name, value in values.items():
        check_number(name, value, -1000, 1000)
    return dict(values)


@per_domain
def _skill_levels(domain: Domain) -> dict[str, set[int]]:
    levels: dict[str, set[int]] = {}
    for scenario in scenarios_of(domain).values():
        for skill in sorted(traits(scenario).skills - INCIDENTAL):
            levels.setdefault(skill, set()).update(scenario.spec["levels"])
    return levels
