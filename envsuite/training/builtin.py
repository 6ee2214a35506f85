"""The built-in policy as a back end."""

from dataclasses import replace
from pathlib import Path

from envsuite.agents import Agent, Briefing
from envsuite.world.chance import Stream
from envsuite.wrappers import Rewards

from . import grpo
from .config import Config
from .learner import Lessons, StepReport
from .policy import Pointer, Weights

_WEIGHTS, _REFERENCE = "weights.npz", "reference.npz"
_KEPT = 0.3  # of Adagrad's sums as GRPO begins, or the warm start's habits could hardly change


class BuiltinLearner:
    def __init__(self, config: Config, trust_code: bool = False) -> None:
        self.config, self._trust_code = config, trust_code
        self.rewards = Rewards(config.grpo.rewards, trust_code=trust_code)
        if config.grpo.group_by == "turn" and not any(term.dense for term in self.rewards.terms):
            raise ValueError("grpo.group_by: turn needs grpo.rewards to include step")
        self.weights = Weights()
        self._reference: Weights | None = None  # the weights that GRPO began with

    def imitate(self, lessons: Lessons) -> None:
        self._reference = None
        for step in lessons.steps:
            tasks = lessons.tasks(step)
            loss = grpo.imitate(self.weights, tasks, self.config.sft.rate, self._trust_code)
            lessons.done(step, StepReport(loss=loss))

    def reinforce(self, lessons: Lessons) -> None:
        if self._reference is None:
            self._reference = self.weights.copy()
            self.weights.squares *= _KEPT
        policies = (self.weights, self._reference)
        for step in lessons.steps:
            settings = replace(self.config.grpo, aids=list(lessons.aids()))
            tasks = lessons.tasks(step)
            chance = Stream("rollouts", self.config.seed, step, tasks[0].id)
            spares = lessons.spares(step) if settings.redraw else ()
            report = grpo.reinforce(
                *policies, tasks, self.rewards, settings, chance, self._trust_code, spares
            )
            lessons.done(step, report)

    def agent(self, briefing: Briefing) -> Agent:
        return Pointer(self.weights, briefing.system, briefing.request, briefing.tools)

    def save(self, folder: Path) -> None:
        self.weights.save(folder / _WEIGHTS)
        if self._reference:
            self._reference.save(folder / _REFERENCE)

    def load(self, folder: Path) -> None:
        self.weights = Weights.load(folder / _WEIGHTS)
        saved = folder / _REFERENCE
        self._reference = Weights.load(saved) if saved.exists() else None
