"""SFT and GRPO for the built-in policy, to be read from top to bottom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from envsuite.episode import Episode
from envsuite.errors import Fault
from envsuite.rollouts.groups import has_signal, is_too_hard
from envsuite.rollouts.head_start import first_actions
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.wrappers import Rewards, Score, Scorer

from .config import Grpo
from .learner import StepReport, reference_calls
from .policy import Candidates, Decision, Pointer, Weights
from .policy.weights import Floats, log_slope

# For groups by turn:
_DISCOUNT = 0.7  # of later gains, for each turn that they lie ahead
_SPREAD = 0.02  # added to a group's deviation, so that a trifle is not scaled up to a lesson
_UNSOLVED = 0.1  # of its gain goes to an ending that fails, since it forfeits the rest
_IDLE_TURNS = 3  # in a row without a gain, after which the episode is dropped
# The reference policy is read this much hotter, which keeps its second choices in play.
_SOFTER = 1.6

Credit = tuple[Decision, float]  # with its advantage
Slope = tuple[Candidates, Floats, bool]


class Trajectory(NamedTuple):
    decisions: list[Decision]
    score: Score
    actions: int


class Trial(NamedTuple):
    """One action, played on a fork of the episode."""

    action: str
    decisions: list[Decision]
    gain: float
    unsolved: bool  # it ended the episode without success


class TaskCredits(NamedTuple):
    """Of one task."""

    task: Task
    groups: list[list[Credit]]
    scores: list[Score]  # of the episodes that were played out
    actions: int = 0  # the policy's own, on forks too
    replayed: int = 0  # the reference's, in all its episodes


def imitate(weights: Weights, tasks: Sequence[Task], rate: float, trust_code: bool) -> float:
    """One SFT step on the reference solutions. Returns the loss a decision before it."""
    losses = []
    for task in tasks:
        slopes: list[Slope] = []
        for choice, taken, *_ in demonstration(weights, task, trust_code):
            # The name-free weights are also trained alone, which is how a new domain meets them.
            for named in (False, True):
                chances = weights.chances(choice, named=named)
                slopes.append((choice, log_slope(chances, taken), named))
            losses.append(-np.log(chances[taken].sum()))
        weights.ascend(slopes, rate)
    return float(np.mean(losses))


def demonstration(weights: Weights, task: Task, trust_code: bool) -> list[Decision]:
    with Episode(task, trust_code=trust_code) as episode:
        agent = Pointer(weights, episode.system_prompt, episode.request, episode.tools)
        observation = ""
        for action in reference_calls(task):
            agent.follow(observation, action)
            observation = episode.act(action).text
    return agent.decisions


def play(
    weights: Weights,
    task: Task,
    rewards: Rewards,
    seeds: Sequence[int],
    temperature: float,
    trust_code: bool = False,
    start: Sequence[str] = (),
    aids: Sequence[str] = (),
) -> list[Trajectory]:
    """A rollout a seed, less any that could not be graded: a fault is never a reward.

    The policy sees the actions of `start` and makes no decision in them, so they are in no loss.
    What they earn is the same throughout the group, and so is in no advantage.
    """
    rollouts = []
    trail: dict[Any, Any] = {}
    for seed in seeds:
        with Episode(task, trust_code=trust_code, aids=aids) as episode, suppress(Fault):
            told = (episode.system_prompt, episode.request, episode.tools)
            agent = Pointer(weights, *told, temperature=temperature, seed=seed, trail=trail)
            for action in start:
                agent.see(action, episode.act(action).text)
            observation = ""
            while not episode.over:
                observation = episode.act(agent.act(observation)).text
            own = len(episode.log) - len(start)
            rollouts.append(Trajectory(agent.decisions, rewards.score(episode), own))
    return rollouts


def advantages(returns: Sequence[float], spread: float = 1e-6) -> Floats:
    """How much better each of a group did than its mean, in standard deviations."""
    scores = np.array(returns, float)
    scores -= scores[0]  # so that equal returns come to exactly nothing
    return (scores - scores.mean()) / (scores.std() + spread)  # type: ignore[no-any-return]


def credits(
    samples: Sequence[Sequence[Decision]], returns: Sequence[float], spread: float = 1e-6
) -> list[Credit]:
    pairs = zip(samples, advantages(returns, spread), strict=True) if samples else ()
    return [(decision, advantage) for decisions, advantage in pairs for decision in decisions]


def by_episode(
    weights: Weights,
    task: Task,
    rewards: Rewards,
    settings: Grpo,
    chance: Stream,
    trust_code: bool,
    start: Sequence[str] = (),
) -> TaskCredits:
    """One group, of whole episodes."""
    seeds = [chance.word() for _ in range(settings.group_size)]
    rollouts = play(
        weights, task, rewards, seeds, settings.temperature, trust_code, start, settings.aids
    )
    scores = [rollout.score for rollout in rollouts]
    decisions = [rollout.decisions for rollout in rollouts]
    group = credits(decisions, [score.reward for score in scores])
    actions = sum(rollout.actions for rollout in rollouts)
    return TaskCredits(task, [group], scores, actions, len(start) * len(rollouts))


def until_signal(
    weights: Weights,
    tasks: Iterable[Task],
    rewards: Rewards,
    settings: Grpo,
    chance: Stream,
    trust_code: bool,
) -> Iterator[TaskCredits]:
    """A group of each task in turn, and of one that is too hard again from part-way."""
    for task in tasks:
        yield (played := by_episode(weights, task, rewards, settings, chance, trust_code))
        if settings.head_start and is_too_hard(played.scores):
            with Episode(task, trust_code=trust_code) as episode:
                start = reference_calls(task)[: len(first_actions(episode, settings.head_start))]
            if start:
                played = by_episode(weights, task, rewards, settings, chance, trust_code, start)
                yield played
        if has_signal(played.scores):
            return


def by_turn(
    weights: Weights, task: Task, rewards: Rewards, settings: Grpo, chance: Stream, trust_code: bool
) -> TaskCredits:
    """A group at each turn, of actions from the same state. The episode goes on from the best."""
    turns: list[tuple[list[Trial], Trial]] = []
    with Episode(task, trust_code=trust_code, aids=settings.aids) as episode, suppress(Fault):
        told = (episode.system_prompt, episode.request, episode.tools)
        agent = Pointer(weights, *told, temperature=settings.temperature, seed=chance.word())
        scorer, idle = Scorer(rewards, episode), 0
        while not episode.over and idle < _IDLE_TURNS:
            trials = _try([agent.propose() for _ in range(settings.group_size)], scorer)
            counts = Counter(trial.action for trial in trials)
            best = max(trials, key=lambda t: (-1e-9 if t.unsolved else t.gain, counts[t.action]))
            turns.append((trials, best))
            agent.see(best.action, episode.act(best.action).text)
            idle = 0 if scorer.step().reward > 0 else idle + 1
        scorer.step(final=True)
        tried = sum(len({trial.action for trial in trials}) for trials, _ in turns)
        return TaskCredits(task, list(_credits_by_turn(turns)), [scorer.total], tried)
    return TaskCredits(task, [], [])


def _try(proposed: list[tuple[str, list[Decision]]], scorer: Scorer) -> list[Trial]:
    found = {}
    for action in dict.fromkeys(action for action, _ in proposed):
        fork = scorer.fork()
        with fork.episode:
            fork.episode.act(action)
            gain, success, *_ = fork.step()
        unsolved = fork.episode.over and not success
        found[action] = (gain * _UNSOLVED if unsolved else gain), unsolved
    return [Trial(action, decisions, *found[action]) for action, decisions in proposed]


def _credits_by_turn(turns: list[tuple[list[Trial], Trial]]) -> Iterator[list[Credit]]:
    """The action that was kept earns what came after it too. The others, by how near they came."""
    ahead = 0.0
    for trials, best in reversed(turns):
        returns = []
        for trial in trials:
            near = max(trial.gain, 0) / best.gain if best.gain > 0 and not trial.unsolved else 0
            returns.append(trial.gain + ahead * (1 if trial.action == best.action else near))
        yield credits([trial.decisions for trial in trials], returns, _SPREAD)
        ahead = _DISCOUNT * (max(best.gain, 0) + ahead)


def clipped(ratio: float, advantage: float, low: float, high: float) -> tuple[float, float]:
    """One decision's term of the objective, and its slope in the log of the new chance."""
    plain, held = ratio * advantage, min(max(ratio, 1 - low), 1 + high) * advantage
    return (plain, plain) if plain <= held else (held, 0.0)


def objective(
    weights: Weights, reference: Weights, credited: Sequence[Credit], settings: Grpo
) -> tuple[float, list[Slope]]:
    """The mean over decisions of the clipped term less the KL term, and the slopes of their sum.

    Adagrad sets the scale of a step, so the slopes are divided by the group's size alone.
    """
    by_choice = defaultdict(list)  # a group's samples share their early choices
    for decision, advantage in credited:
        by_choice[decision.choice].append((decision, advantage))
    total, slopes, heat = 0.0, [], settings.temperature
    for choice, met in by_choice.items():
        chances = weights.chances(choice, temperature=heat)
        slope = np.zeros_like(chances)
        for (_, taken, old_chance, _), advantage in (each for each in met if each[1]):
            ratio = chances[taken].sum() / old_chance
            term, scale = clipped(ratio, advantage, settings.clip_low, settings.clip_high)
            total, slope = total + term, slope + scale * log_slope(chances, taken)
        if pull := settings.kl * len(met):
            anchor = reference.chances(choice, temperature=heat * _SOFTER)
            total -= pull * float(anchor @ np.log(anchor / chances))
            slope += pull * (anchor - chances)
        slopes.append((choice, slope / heat / settings.group_size, True))
    return total / (len(credited) or 1), slopes


def reinforce(
    weights: Weights,
    reference: Weights,
    tasks: Sequence[Task],
    rewards: Rewards,
    settings: Grpo,
    chance: Stream,
    trust_code: bool,
    spares: Iterable[Task] = (),
) -> StepReport:
    """One GRPO step: sample every task, then update on each. All but the first are off-policy."""
    played: list[TaskCredits] = []
    kept, spare = [], iter(spares)
    for task in tasks:
        if settings.group_by == "turn":
            played.append(by_turn(weights, task, rewards, settings, chance, trust_code))
        else:
            tries = chain([task], islice(spare, settings.redraw))
            played += until_signal(weights, tries, rewards, settings, chance, trust_code)
        kept.append(played[-1])
    for each in kept:
        _, slopes = objective(weights, reference, list(chain(*each.groups)), settings)
        weights.ascend(slopes, settings.rate)
    groups = [group for each in kept for group in each.groups]
    whole = [each for each in played if not each.replayed]  # the others say nothing of ability
    counts = {
        "redrawn": len(whole) - len(tasks),
        "head_starts": len(played) - len(whole),
        "replayed": sum(each.replayed for each in played),
    }
    return StepReport(
        [(each.task, each.scores) for each in whole],
        entropy=fmean([decision.entropy for decision, _ in chain(*groups)] or [0.0]),
        no_signal=fmean([not any(advantage for _, advantage in each) for each in groups] or [1]),
        actions=sum(each.actions for each in played),
        counts=counts if settings.redraw or settings.head_start else {},
        aids=settings.aids,
    )
