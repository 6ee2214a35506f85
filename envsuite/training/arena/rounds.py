"""The arena's loop. Each part of a round is a file, and is done only if the file is missing."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from envsuite.agents.named import NEED_A_MODEL, maker_for
from envsuite.llm import Model
from envsuite.runs.files import Run
from envsuite.runs.settings import RunSettings
from envsuite.sampling.source import TaskSource
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.wrappers import Coach
from envsuite.wrappers.learnability import Learnability

from .. import supply
from ..config import Config
from ..folder import SUMMARY, Json, claimed, read_json, read_tasks, write_json, write_tasks
from ..learner import Learner
from ..stages import Watch, run_stage
from ..train import ConfigSource, examine, learner_for, pinned, successes, warm_start
from .guides import Guide, guide_by_model, guide_by_rule
from .tasks import TaskMaker
from .weakness import GradedEpisode, weak_domains, weak_skills

QUICK = Config(domains=["CodeHost-v0", "Shop-v0", "ToolLibrary-v0"], worlds=2).but(
    {
        "sft.steps": 12,
        "grpo.rewards": "step",
        "arena.tasks": 16,
        "arena.levels": [1, 2],
        "arena.weak": 2,
        "arena.targeted": 40,
    }
)


def run_arena(
    config: ConfigSource,
    out: str | os.PathLike[str],
    *,
    agent: str | None = None,
    model: Mapping[str, Any] | None = None,
    guide_model: Mapping[str, Any] | None = None,
    trust_code: bool = False,
    watch: Watch = lambda line: None,
) -> Json:
    """Starts or resumes an arena, and returns its summary.

    Args:
        config: A YAML file, or a dict of its settings.
        out: The run's folder.
        agent: An agent, named as `envsuite eval` takes it. Nothing is then trained, and each
            round's targeted tasks are left for another trainer.
        model: The settings of that agent's model, as `Model.of` takes them.
        guide_model: The settings of a model that writes the guides, in place of rules.
        trust_code: Whether Python code that a domain or the settings name may run.
        watch: Is given each line of the logs, and each evaluation's scores.
    """
    config = pinned(config, Path(out))
    if config.task_file:
        raise ValueError(
            "an arena makes new tasks where a policy is weak, so it takes no task_file"
        )
    if model and not agent:
        agent = "tools"
    if agent in NEED_A_MODEL and not model:
        raise ValueError(f"the agent {agent} needs --model, and usually --base-url")
    if agent:
        maker_for(agent)  # so that a bad name fails before there is a folder
    rounds = Rounds(
        config,
        supply.training_source(config.domains, config.worlds, trust_code),
        supply.unseen_source(config.domains, config.worlds, trust_code),
        None if agent else learner_for(config, trust_code),
        agent or config.backend,
        dict(model) if model else None,
        Model.of(guide_model) if guide_model else None,
        watch,
    )
    identity: Json = config.stored() | {"agent": agent}
    identity |= {"models": [each and each["name"] for each in (model, guide_model)]}
    del identity["arena"]["rounds"]  # more may be added to a finished arena
    with claimed(out, identity) as folder:
        if rounds.learner and config.sft.steps:
            warm_start(rounds.learner, config, rounds.source, folder / "sft", watch)
        played: list[Json] = []
        for number in range(config.arena.rounds):
            played.append(rounds.play(number, folder / f"round-{number}"))
            write_json(folder / SUMMARY, {"rounds": played})
    return {"rounds": played}


@dataclass
class Rounds:
    config: Config
    source: TaskSource
    unseen: TaskSource
    learner: Learner | None
    agent: str
    model: Json | None
    guide_model: Model | None
    watch: Watch
    maker: TaskMaker = field(default_factory=TaskMaker)
    enriched: dict[str, list[str]] = field(default_factory=dict)  # steps so far, by domain
    coach: Coach = field(init=False)  # hears of every evaluation, and of every group trained on

    def __post_init__(self) -> None:
        self.coach = Coach(sampling="learnable", aids=self.config.grpo.aids)

    def play(self, number: int, folder: Path) -> Json:
        settings, seed = self.config.arena, self.config.seed
        fresh = self._kept(
            folder / "tasks.jsonl",
            lambda: self.maker.fresh(self.unseen, Stream("fresh", seed, number), settings),
        )
        run = RunSettings(agent=self.agent, model=self.model, tasks=str(folder / "tasks.jsonl"))
        agent = self.learner.agent if self.learner else None
        scores = examine(run, self.unseen, folder / "eval", agent)
        lines = sorted(
            (line for line in Run(folder / "eval").episodes() if line["graded"]),
            key=lambda line: line["index"],
        )
        for line in lines:
            self._learnability.record(fresh[line["index"]], line["success"], 1)
        if not (folder / "guides.json").exists():
            write_json(folder / "guides.json", self._diagnose(list(map(GradedEpisode.of, lines))))
        found = read_json(folder / "guides.json")
        guides = [Guide(**each) for each in found["guides"]]
        self.enriched |= {guide.domain: guide.enrich for guide in guides}
        weakest = next(iter(found["skills"]), "")
        targeted = self._kept(
            folder / "targeted.jsonl", lambda: self._aimed(number, fresh, guides, weakest)
        )
        measured = successes(scores)
        summary = {
            "round": number,
            "success": measured["success"]["mean"],
            "interval": [measured["success"]["low"], measured["success"]["high"]],
            "by_level": measured["by_level"],
            "tasks": scores["tasks"],
            "actions": sum(len(line["steps"]) for line in lines),
            "causes": scores["causes"],
            "weak_envs": [guide.domain for guide in guides],
            "weak_skills": list(found["skills"]),
            "targeted": _makeup(targeted),
        }
        self.watch(summary)
        if self.learner:
            self._train(self.learner, targeted, folder / "grpo")
        return summary

    @property
    def _learnability(self) -> Learnability:
        return cast(Learnability, self.coach.learnability)

    def _aimed(
        self, number: int, fresh: list[Task], guides: list[Guide], weakest: str
    ) -> list[Task]:
        settings, stream = self.config.arena, Stream("targeted", self.config.seed, number)
        # Without training there are no groups of rollouts, which tell most of what can be learned.
        if settings.aim == "learnable" or (self.learner and not settings.aim):
            return self.maker.learnable(self.source, stream, settings, guides, self._learnability)
        share = sum(weakest in task.skills for task in fresh) / len(fresh)
        return self.maker.targeted(self.source, stream, settings, guides, weakest, share)

    def _kept(self, path: Path, make: Callable[[], list[Task]]) -> list[Task]:
        if not path.exists():
            write_tasks(path, make())
        self.maker.note(tasks := read_tasks(path))
        return tasks

    def _diagnose(self, outcomes: list[GradedEpisode]) -> Json:
        domains, skills = weak_domains(outcomes), weak_skills(outcomes)
        # A skill can be clearly weak while no one domain is.
        lacking = Counter(x.domain for x in outcomes if x.failed and skills.keys() & x.skills)
        guides = []
        for name in list(domains | dict(lacking.most_common()))[: self.config.arena.weak]:
            own = [outcome for outcome in outcomes if outcome.domain == name]
            enriched = self.enriched.get(name, [])
            guide = guide_by_rule(own, skills, enriched)
            if self.guide_model:
                guide = guide_by_model(
                    self.guide_model, self.source.named(name), own, guide, enriched
                )
            guides.append(guide._asdict())
        return {"domains": domains, "skills": skills, "guides": guides}

    def _train(self, learner: Learner, tasks: list[Task], folder: Path) -> None:
        size, every = self.config.grpo.tasks, self.config.checkpoint_every

        def batch(step: int) -> list[Task]:
            return [tasks[(step * size + at) % len(tasks)] for at in range(size)]

        def spares(step: int) -> list[Task]:
            return Stream("spare", self.config.seed, step).shuffled(tasks)

        steps = -(-len(tasks) // size)
        run_stage(
            learner,
            "grpo",
            folder,
            steps,
            batch,
            every=every,
            spares=spares,
            coach=self.coach,
            watch=self.watch,
        )


def _makeup(tasks: Sequence[Task]) -> Json:
    return {
        "tasks": len(tasks),
        "domains": dict(Counter(task.worlds[0].domain for task in tasks).most_common()),
        "skills": dict(Counter(skill for task in tasks for skill in task.skills).most_common()),
    }
