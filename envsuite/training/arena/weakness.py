"""Which domains, skills and tools an agent's failures go with."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from envsuite.episode.chat import gist
from envsuite.runs.files import Line

# A cause that points at one skill clears the task's other skills.
_SKILL_OF_CAUSE = {"missed_page": "paging", "broken_policy": "policy"}
_SURE = 2.5  # standard errors, which is high because many domains and skills are compared at once
_OFTEN = 0.25  # a rate of failure that is a weakness even if every other domain shares it


class GradedEpisode(NamedTuple):
    """One graded episode."""

    domain: str
    level: int
    skills: tuple[str, ...]
    tools: frozenset[str]  # of the reference solution
    failed: bool
    cause: str = ""
    tool: str = ""  # that the diagnosis names
    story: str = ""  # for a model that writes the guide

    @classmethod
    def of(cls, line: Line) -> "GradedEpisode":
        tools = frozenset(step["name"] for step in line["task"]["steps"])
        outcome = cls(
            line["domain"], line["level"], tuple(line["skills"]), tools, not line["success"]
        )
        if not (found := line["diagnosis"]):
            return outcome
        steps = line["steps"][: found["step"] + 1][-6:]
        calls = "\n".join(gist(step["action"])[:200] for step in steps)
        story = f"Request: {line['task']['instruction']}\n{calls}\nFault: {found['detail']}"
        return outcome._replace(cause=found["cause"], tool=found["tool"], story=story)


def weak_domains(outcomes: Sequence[GradedEpisode]) -> dict[str, float]:
    """Each domain that clearly fails often, or more than the rest, and its rate. Worst first."""
    failures: dict[str, list[bool]] = {}
    for outcome in outcomes:
        failures.setdefault(outcome.domain, []).append(outcome.failed)
    overall = fmean([each.failed for each in outcomes] or [0])

    def is_weak(name: str) -> bool:
        count = len(failures[name])
        excess = sum(failures[name]) - _OFTEN * count
        often = excess >= _SURE * sqrt(count * _OFTEN * (1 - _OFTEN))
        often |= min(fmean(failures[name]), overall) >= 0.5  # no rare accident, however few tasks
        return often or _clear_correlation(outcomes, lambda each: each.domain == name) > 0

    return _ranked({name: fmean(each) for name, each in failures.items() if is_weak(name)})


def weak_skills(outcomes: Sequence[GradedEpisode]) -> dict[str, float]:
    """By the correlation of needing the skill with failing, where that is clear. Highest first.

    A rate of failure would tie a weak skill with every rarer one that always comes with it.
    """

    def score(skill: str) -> float:
        telling = [each for each in outcomes if _culprit(each) in (skill, "")]
        return _clear_correlation(telling, lambda each: skill in each.skills)

    return _ranked({skill: score(skill) for skill in {s for o in outcomes for s in o.skills}})


def weak_tools(outcomes: Sequence[GradedEpisode]) -> dict[str, float]:
    """Of one domain: the tools that a diagnosis names, scored as skills are."""

    def score(tool: str) -> float:
        return _correlation(outcomes, lambda each: tool in each.tools)

    return _ranked({each.tool: score(each.tool) for each in outcomes if each.tool in each.tools})


def _culprit(outcome: GradedEpisode) -> str:
    skill = _SKILL_OF_CAUSE.get(outcome.cause, "")
    return skill if skill in outcome.skills else ""


def _clear_correlation(
    outcomes: Sequence[GradedEpisode], needs: Callable[[GradedEpisode], bool]
) -> float:
    """0 if chance could explain it with one failure fewer, since a few failures prove little."""
    at = next((at for at, each in enumerate(outcomes) if each.failed and needs(each)), None)
    rest = [each for place, each in enumerate(outcomes) if place != at]
    is_clear = _correlation(rest, needs) * sqrt(len(rest)) >= _SURE
    return _correlation(outcomes, needs) if is_clear else 0.0


def _correlation(
    outcomes: Sequence[GradedEpisode], needs: Callable[[GradedEpisode], bool]
) -> float:
    count, needing = len(outcomes), sum(map(needs, outcomes))
    failed = sum(each.failed for each in outcomes)
    both = sum(each.failed and needs(each) for each in outcomes)
    spread = sqrt(needing * (count - needing) * failed * (count - failed))
    return (count * both - needing * failed) / spread if spread else 0.0


def _ranked(scores: dict[str, float]) -> dict[str, float]:
    worst_first = sorted(scores.items(), key=lambda item: (-item[1], item[0]))
    return {name: round(score, 4) for name, score in worst_first if score > 0}
