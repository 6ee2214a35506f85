"""An endless, seeded supply of tasks over one domain or many."""

import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, SupportsIndex

from envsuite.domain import library
from envsuite.domain.model import SCENARIO_KINDS, Domain
from envsuite.domain.organisations import belong_together
from envsuite.errors import NoTask, unknown
from envsuite.tasks.prose import PROSE
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.world.worlds import enrichment

from .s1.difficulty import Difficulty
from .sampler import KNOWN_TASKS, SPLITS, WORLDS, Sampler, Wishes
from .samplers import KINDS, sampler_for
from .skills import SKILLS
from .t1.supply import read_turns, with_turns, without_turns

WISHES = ("difficulty", "kind", "skills", "tools", "enrich")  # which one draw may override

_OPENINGS = 8  # tasks that one draw tries to go on from
_OTHER_SEEDS = 1 << 60  # beyond those of any run

DomainSource = str | os.PathLike[str]

_parse_json = lru_cache(maxsize=KNOWN_TASKS // 8)(Task.from_json)


def _names(value: str | Sequence[str] | None) -> tuple[str, ...]:
    return tuple(sorted([value] if isinstance(value, str) else value or ()))


class TaskSource:
    """Domains are env ids or paths, and are read only when a task needs them.

    Args:
        domains: By default every shipped one, less the held-out ones on the train split.
        difficulty: A level, or a mapping of `level` and other attributes. Mixed by default.
        kind: `"graph"`, `"program"`, `"case"`, `"plan"` or `"repair"`. By default, any of them.
        split: `"train"` or `"test"`, which share no world.
        worlds: How many worlds a domain has in the split.
        skills: Skills that every task must need.
        tools: Tools that every task's solution must call.
        span: How many domains one task uses: by default one, and now and then more.
        turns: How many requests a task makes, up to 8. Later ones rest on earlier ones.
        enrich: Steps that make the worlds harder.
        prose: `"reply"` or `"summary"`, for tasks that end in one. Only a judge can pass those.
        judged: Whether there is such a judge. No task in prose is given out until there is.
        trust_code: Whether a domain's Python tools may run.
    """

    turns = 1
    by_skill = True  # whether a draw can ask for skills
    by_organisation = False  # whether a task joins only domains that one organisation would have

    def __init__(
        self,
        domains: Sequence[DomainSource] | None = None,
        *,
        difficulty: int | Difficulty | Mapping[str, Any] | None = None,
        kind: str | None = None,
        split: str = "train",
        worlds: int = WORLDS,
        skills: str | Sequence[str] | None = None,
        tools: str | Sequence[str] | None = None,
        span: int | None = None,
        turns: int = 1,
        enrich: str | Sequence[str] | None = None,
        prose: str | None = None,
        judged: bool = False,
        trust_code: bool = False,
    ) -> None:
        if prose not in (None, *PROSE):
            raise ValueError(unknown("prose", prose, PROSE))
        if split not in SPLITS:
            raise ValueError(unknown("split", split, SPLITS))
        if type(worlds) is not int or worlds < 1:
            raise ValueError(f"worlds must be a whole number from 1 up, not {worlds!r}")
        if domains is None:
            domains = [e.id for e in library.offered() if split == "test" or not e.held_out]
        if isinstance(domains, str | os.PathLike):
            domains = [domains]
        if not domains:
            raise ValueError("domains is empty; give env ids or paths, or leave it out for all")
        if span not in (None, 1, 2, 3) or len(domains) < (span or 1):
            raise ValueError(f"span is 1 to 3 and needs as many domains; there are {len(domains)}")
        self.turns = read_turns(turns)
        if turns > 1:
            if prose or span not in (None, 1) or "cross-domain" in _names(skills):
                raise ValueError("several turns take one domain, and neither `span` nor `prose`")
            span = 1
        self.sources = [each if isinstance(each, str) else Path(each) for each in domains]
        for each in self.sources:
            library.must_exist(each)
        self.split, self.worlds, self.span, self.trust_code = split, worlds, span, trust_code
        self.wishes = _wishes(
            difficulty=difficulty, kind=kind, skills=skills, tools=tools, enrich=enrich
        )
        self.prose, self.judged = prose or "", judged
        self._loaded: dict[str | Path, Domain] = {}
        if self.sources[1:]:
            self._refuse_namesakes()
        self._kinds = self.kinds()
        self._offers = self._offers_for(self.wishes, None)

    def _refuse_namesakes(self) -> None:
        """A task's id, a curriculum and a run's scores tell domains apart by name alone."""
        by_title: dict[str, list[str | Path]] = {}
        for each in dict.fromkeys(self.sources):
            title = library.title_of(each) or library.unversioned(self.domain(each).name)
            by_title.setdefault(title, []).append(each)
        first: dict[str, Domain] = {}
        for each in (each for alike in by_title.values() if alike[1:] for each in alike):
            domain = self.domain(each)
            other = first.setdefault(domain.name, domain)
            if (other.digest, other.data) != (domain.digest, domain.data):
                raise ValueError(
                    f"two different domains are named {domain.name}: {other.path} and"
                    f" {domain.path}. Change `name` in one of them"
                )

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_loaded": {}}

    def domain(self, source: str | Path) -> Domain:
        if source not in self._loaded:
            self._loaded[source] = library.load_domain(source, trust_code=self.trust_code)
        return self._loaded[source]

    def names(self, **wishes: Any) -> list[str]:
        """Of its domains that serve its `kind` and `difficulty`, or those among `wishes`.

        Only those given by a path are read.
        """
        offers = self._offers_for(self.wishes | wishes, None) if wishes else self._offers
        return [
            library.name_of(each) or self.domain(each).name
            for each in self.serving(*(kind for sampler, _ in offers for kind in sampler.kinds))
        ]

    def may_join(self, domains: Sequence[Domain], other: str | Path) -> bool:
        """Whether one task may span these and that one, which is not read to find out."""
        if not self.by_organisation:
            return True
        return belong_together([*(each.name for each in domains), library.name_of(other)])

    def serving(self, *kinds: str) -> list[str | Path]:
        """Its domains that serve any of these kinds of task."""
        if set(kinds) & set(SCENARIO_KINDS):
            return self.sources
        return [s for s in self.sources if set(kinds) & set(library.kinds_of(s, self.domain))]

    def named(self, name: str) -> Domain:
        """The domain of this name or env id: one of this source's own, or else a known one."""
        if name not in self._loaded:
            bare = library.name_of(name) or name
            own = (self.domain(each) for each in self.sources if not library.entry_of(each))
            found = next((domain for domain in own if domain.name == bare), None)
            self._loaded[name] = found or library.load_domain(name, trust_code=self.trust_code)
        return self._loaded[name]

    def kinds(self, domain: str | None = None) -> list[str]:
        """The kinds of task that the named domain serves, or else any of this source's."""
        if domain:
            return list(self.named(domain).kinds)
        served = {kind for each in self.sources for kind in library.kinds_of(each, self.domain)}
        return [kind for kind in KINDS if kind in served]

    @property
    def level(self) -> int | None:
        """The level that this source was asked for, if any."""
        difficulty = self._offers[0][1].get("difficulty")
        return difficulty.level if difficulty else None

    def levels(self, domain: str | None = None, kind: str | None = None) -> range:
        """The levels at which a draw with this `domain` and `kind` can ask for a task."""
        kind = kind or self.wishes.get("kind")
        kinds = [kind] if kind in KINDS else self.kinds(domain) if domain else self._kinds
        return max((KINDS[each].levels for each in kinds), key=len)

    def draw(self, seed: int, *, domain: str | None = None, **wishes: Any) -> Task:
        """The task for a seed.

        Args:
            seed: Any whole number. The same one gives the same task.
            domain: The name of a domain. By default it is any of this source's.
            **wishes: Override `difficulty`, `kind`, `skills`, `tools` and `enrich` for this draw.
        """
        if not isinstance(seed, SupportsIndex):
            raise TypeError(f"a seed is a whole number, not {seed!r:.80}")
        for name in wishes.keys() - WISHES:
            raise TypeError(unknown("keyword", name, ("domain", *WISHES)))
        offers = self._offers
        if domain or wishes:
            offers = self._offers_for(self.wishes | _wishes(**wishes), domain)
        if self.turns == 1:
            return self._draw(int(seed), domain, offers)
        for attempt in range(_OPENINGS):
            opening = self._draw(int(seed) + attempt * _OTHER_SEEDS, domain, offers)
            try:
                return with_turns(opening, self.turns, trust_code=self.trust_code)
            except NoTask as error:
                failure = error
        raise failure

    def _draw(self, seed: int, domain: str | None, offers: list[tuple[Sampler, Wishes]]) -> Task:
        if offers[1:]:
            offers = Stream("sampler", seed).shuffled(offers)
        failure = None
        for sampler, checked in offers:
            try:
                return self._gradable(sampler.draw(self, seed, domain, checked))
            except NoTask as error:
                failure = failure or error
        raise failure or NoTask("there is no domain to draw from")

    def _offers_for(self, wishes: Wishes, domain: str | None) -> list[tuple[Sampler, Wishes]]:
        """The samplers that serve these wishes, each with the difficulty in its own form."""
        kinds = self.kinds(domain) if domain else self._kinds
        if (kind := wishes.get("kind")) and kind not in kinds:
            raise NoTask(
                f"there are no {kind} tasks here, only {', '.join(kinds[:-1])} and {kinds[-1]}"
                " tasks. Mixed-v1 has every kind, and each entry of envsuite.list_envs() has the"
                " id of its `latest` version, and its `kinds`"
            )
        offers: list[tuple[Sampler, Wishes]] = []
        refusal = None
        for sampler in dict.fromkeys(KINDS[each] for each in ([kind] if kind else kinds)):
            checked = dict(wishes)
            try:
                if "difficulty" in wishes:
                    checked["difficulty"] = sampler.read_difficulty(wishes["difficulty"])
                offers.append((sampler, checked))
            except ValueError as error:
                refusal = error
        if refusal and not offers:
            raise refusal
        return offers

    def resolve(self, task: Task | str | Mapping[str, Any]) -> Task:
        """Finds a task again.

        Args:
            task: A task, its id, or its JSON as text or parsed.
        """
        if isinstance(task, str) and not task.lstrip().startswith("{"):
            task_id, turns = without_turns(task)
            opening = sampler_for(task_id).resolve(task_id, self._spelt)
            return self._gradable(with_turns(opening, turns, trust_code=self.trust_code))
        if not isinstance(task, Task):
            task = _parse_json(task) if isinstance(task, str) else Task.from_json(task)
        if task.cache.worlds is None and any(recipe.path for recipe in task.worlds):
            for source in self.sources:  # a moved folder is found by its content once it is loaded
                if not library.entry_of(source):
                    self.domain(source)
        return self._gradable(task)

    def _spelt(self, name: str) -> Domain:
        domain = self.named(name)
        if name != domain.name:  # the id seeds the task, so it has one spelling
            raise ValueError(f"in a task's id, write {domain.name} and not {name}")
        return domain

    def _gradable(self, task: Task) -> Task:
        if task.prose and not self.judged:
            raise ValueError(
                "a task that ends in prose needs a judge: use RubricReward(env, judge=...),"
                " or TaskSource(judged=True) if you score it with one yourself"
            )
        return task


def _wishes(
    difficulty: int | Difficulty | Mapping[str, Any] | None = None,
    kind: str | None = None,
    skills: str | Sequence[str] | None = None,
    tools: str | Sequence[str] | None = None,
    enrich: str | Sequence[str] | None = None,
) -> dict[str, Any]:
    if kind not in (None, *KINDS):
        raise ValueError(unknown("kind", kind, KINDS))
    for skill in _names(skills):
        if skill not in SKILLS:
            raise ValueError(unknown("skill", skill, SKILLS))
    given: dict[str, Any] = {
        "kind": kind,
        "skills": _names(skills),
        "tools": _names(tools),
        "enrich": enrichment(enrich),
    }
    wishes = {name: value for name, value in given.items() if value}
    return wishes if difficulty is None else wishes | {"difficulty": difficulty}
