"""Sampler s1 as a source sees it: which task a seed gives, and which an id names."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, product
from typing import TYPE_CHECKING

from envsuite.domain.library import may_accept
from envsuite.domain.model import Domain
from envsuite.errors import NoTask, unknown
from envsuite.sampling.sampler import KNOWN_TASKS, Sampler, Wishes
from envsuite.tasks.prose import with_prose, without_prose
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream

from .difficulty import LEVELS, Difficulty, read_difficulty
from .sampler import given_by, givers, openers, receivers, sample
from .spec import KINDS, SAMPLER, Spec

if TYPE_CHECKING:
    from envsuite.sampling.source import TaskSource

_CHOICES = 120  # of domain, level and kind, where those are left open
_CROSS_DOMAIN_SHARE, _THIRD_DOMAIN_SHARE = 0.1, 0.2
_NOTHING_SHARED = (
    "these domains share no such task: an answer in one must fill an `accepts` in another,"
    " and the level must allow three calls for each domain"
)

_parse_id = lru_cache(maxsize=KNOWN_TASKS)(Spec.parse)


@lru_cache(maxsize=KNOWN_TASKS)
def _task(domains: tuple[Domain, ...], spec: Spec) -> Task:
    if spec.prose:
        return with_prose(_task(domains, spec._replace(prose="")), domains, spec.prose)
    return sample(domains, spec)


def draw(source: "TaskSource", seed: int, domain: str | None, wishes: Wishes) -> Task:
    choices = _Choices(source, seed, domain, wishes)
    failure, tried = None, set()
    for domains, spec in chain(choices.at_random(), islice(choices.in_turn(), _CHOICES)):
        if spec not in tried:
            tried.add(spec)
            try:
                return _task(domains, spec)
            except NoTask as error:
                failure = failure or error
    raise failure or choices.lacking or NoTask(_NOTHING_SHARED)


_Choice = tuple[tuple[Domain, ...], Spec]


class _Choices:
    """The domains, levels and kinds that one draw tries, where its wishes leave them open."""

    def __init__(self, source: "TaskSource", seed: int, domain: str | None, wishes: Wishes) -> None:
        self.source, self.seed, self.wishes = source, seed, wishes
        self.home = source.named(domain) if domain else None
        self.skills, self.tools = wishes.get("skills", ()), wishes.get("tools", ())
        self.stream = Stream("draw", seed)
        self.lacking: NoTask | None = None  # names the first wanted tool that a domain had not

    def at_random(self) -> Iterator[_Choice]:
        source, stream = self.source, self.stream
        for _ in range(_CHOICES):
            span = source.span or 1
            if source.span is None and source.sources[1:]:
                span += "cross-domain" in self.skills or stream.chance(_CROSS_DOMAIN_SHARE)
                span += span == 2 and len(source.sources) > 2 and stream.chance(_THIRD_DOMAIN_SHARE)
            home = self.home or source.domain(stream.choice(source.sources))
            difficulty = self.wishes.get("difficulty") or Difficulty.preset(stream.choice(LEVELS))
            kind = self.wishes.get("kind") or stream.choice(KINDS)
            if choice := self._choice(home, difficulty, kind, span):
                yield choice

    def in_turn(self) -> Iterator[_Choice]:
        """Every choice that some scenario serves, since chance can miss the few that there are."""
        source, wishes = self.source, self.wishes
        span = source.span or (2 if "cross-domain" in self.skills else 1)
        homes = [self.home] if self.home else map(source.domain, source.sources)
        levels = (
            [wishes["difficulty"]] if "difficulty" in wishes else map(Difficulty.preset, LEVELS)
        )
        kinds = [wishes["kind"]] if "kind" in wishes else KINDS
        for home, difficulty, kind in self.stream.shuffled(list(product(homes, levels, kinds))):
            if (choice := self._choice(home, difficulty, kind, span)) and openers(home, choice[1]):
                yield choice

    def _choice(self, home: Domain, level: Difficulty, kind: str, span: int) -> _Choice | None:
        source = self.source
        domains = company(source, home, level, span, self.stream) if span > 1 else [home]
        if len(domains) < span:
            return None
        if span == 1 and (absent := [tool for tool in self.tools if tool not in home.tools]):
            if not self.lacking:
                self.lacking = NoTask(unknown(f"tool of {home.name}", absent[0], home.tools))
            return None
        names = tuple(each.name for each in domains)
        spec = Spec(names, source.split, level, kind, self.seed, source.worlds)
        enrich = self.wishes.get("enrich", ())
        spec = spec._replace(
            skills=self.skills, tools=self.tools, enrich=enrich, prose=source.prose
        )
        return tuple(domains), spec


def company(
    source: "TaskSource", home: Domain, level: Difficulty, span: int, stream: Stream
) -> list[Domain]:
    """`home`, and others that can take over one of its answers."""
    for giver in stream.shuffled(givers(home, level, span)):
        answers, order = given_by(giver), stream.shuffled(source.sources)
        found = [home]
        for each in order:
            if not (may_accept(each, answers) and source.may_join(found, each)):
                continue
            if (other := source.domain(each)) is not home and receivers(other, giver):
                found.append(other)
            if len(found) == span:
                return found
    return [home]


def resolve(task_id: str, named: Callable[[str], Domain]) -> Task:
    spec = _parse_id(task_id)
    return _task(tuple(map(named, spec.domains)), spec)


def twist(task: Task, domains: tuple[Domain, ...], options: Sequence[str]) -> Task:
    """The task with these options. One that no sampler made as it stands is left as it is."""
    if task.twists:
        return task
    if task.prose:
        return with_prose(twist(without_prose(task), domains, options), domains, task.prose.kind)
    try:
        living = _task(domains, _parse_id(task.id)._replace(living=tuple(options)))
    except ValueError:
        return task
    return living if living.cache.plain == task else task


S1 = Sampler(SAMPLER, KINDS, LEVELS, read_difficulty, draw, resolve, twist)
