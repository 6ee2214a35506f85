"""A warm start, then GRPO, with an evaluation on unseen worlds before, between and after."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from envsuite.agents import Agent, Briefing
from envsuite.runs.evaluation import evaluate
from envsuite.runs.settings import RunSettings
from envsuite.sampling.listed import ListedSource
from envsuite.sampling.source import TaskSource
from envsuite.tasks.task import Task
from envsuite.world.chance import Stream
from envsuite.wrappers import Coach

from . import supply
from .builtin import BuiltinLearner
from .config import Config, Sft
from .folder import CONFIG, SUMMARY, Json, claimed, read_json, write_json, write_tasks
from .learner import Learner
from .stages import Watch, checkpoint_in, run_stage

ConfigSource = Config | Mapping[str, Any] | str | os.PathLike[str]


def train(
    config: ConfigSource,
    out: str | os.PathLike[str],
    *,
    trust_code: bool = False,
    watch: Watch = lambda line: None,
) -> Json:
    """Starts or resumes a training run, and returns its summary.

    Args:
        config: A YAML file, or a dict of its settings.
        out: The run's folder.
        trust_code: Whether Python code that a domain or the settings name may run.
        watch: Is given each line of the logs, and each evaluation's scores.
    """
    config = pinned(config, Path(out))
    tested = config.evaluation
    if config.task_file:
        source = supply.file_source(config, "train", trust_code)
        unseen = supply.file_source(config, "test", trust_code) if tested.tasks else source
    else:
        source = supply.training_source(config.domains, config.worlds, trust_code)
        unseen = supply.unseen_source(tested.domains or config.domains, config.worlds, trust_code)
    unseen.names()  # so that a broken domain fails before there is a folder
    learner = learner_for(config, trust_code)
    digest = {"tasks": source.digest} if isinstance(source, ListedSource) else {}
    with claimed(out, config.stored() | digest) as folder:
        if tested.tasks and not (folder / "exam.jsonl").exists():
            write_tasks(folder / "exam.jsonl", supply.exam(unseen, tested.levels, tested.tasks))
        scores: Json = {}

        def measure(name: str) -> None:
            if tested.tasks:
                settings = RunSettings(agent=config.backend, tasks=str(folder / "exam.jsonl"))
                if config.task_file:
                    settings = replace(settings, env=config.env[0], options=config.env[1])
                summary = examine(settings, unseen, folder / "eval" / name, learner.agent)
                scores[name] = successes(summary)
                watch({"evaluated": name, **scores[name]})

        measure("before")
        if config.sft.steps:
            warm_start(learner, config, source, folder / "sft", watch)
            measure("after_sft")
        if (grpo := config.grpo).steps:
            coach = Coach(sampling=grpo.curriculum, aids=grpo.aids) if grpo.curriculum else None
            tasks = batches(source, grpo, ("grpo", config.seed), coach)
            every = config.checkpoint_every
            run_stage(
                learner,
                "grpo",
                folder / "grpo",
                grpo.steps,
                tasks,
                every=every,
                spares=spare_tasks(source, grpo, ("spare", config.seed), coach),
                aids=grpo.aids,
                coach=coach,
                watch=watch,
            )
            measure("after_grpo")
        write_json(folder / SUMMARY, scores)
    return scores


def pinned(config: ConfigSource, folder: Path) -> Config:
    """With its domains spelt out, so that a run resumes alike after the catalogue has grown."""
    if not isinstance(config, Config):
        config = Config().but(config) if isinstance(config, Mapping) else Config.read(config)
    if config.domains or config.task_file:
        return config
    earlier = read_json(folder / CONFIG).get("domains") if (folder / CONFIG).exists() else None
    return replace(config, domains=earlier or supply.trainable_names())


def learner_for(config: Config, trust_code: bool = False) -> Learner:
    learner: Learner
    if config.backend == "builtin":
        learner = BuiltinLearner(config, trust_code)
    else:
        try:
            from .hugging_face import TrlLearner
        except ImportError as error:
            raise ValueError(
                f"this needs an extra: pip install 'envsuite[trl]' ({error})"
            ) from None
        learner = TrlLearner(config, trust_code)
    if config.start_from:
        learner.load(checkpoint_in(Path(config.start_from)))
    return learner


def warm_start(
    learner: Learner, config: Config, source: TaskSource, folder: Path, watch: Watch
) -> None:
    tasks, every = batches(source, config.sft, ("sft", config.seed)), config.checkpoint_every
    run_stage(learner, "sft", folder, config.sft.steps, tasks, every=every, watch=watch)


def batches(
    source: TaskSource, stage: Sft, name: Sequence[object], coach: Coach | None = None
) -> Callable[[int], list[Task]]:
    """A step's tasks depend on its number and the coach alone, so a resumed run draws the same."""

    def tasks(step: int) -> list[Task]:
        stream = Stream(*name, step)
        if coach:
            return [supply.coached(source, stream, stage.levels, coach) for _ in range(stage.tasks)]
        return [supply.draw(source, stream, stage.levels) for _ in range(stage.tasks)]

    return tasks


def spare_tasks(
    source: TaskSource, stage: Sft, name: Sequence[object], coach: Coach | None = None
) -> Callable[[int], Iterator[Task]]:
    """A step's tasks for redraws: without end, drawn as its own are, and only when asked for."""

    def tasks(step: int) -> Iterator[Task]:
        one = batches(source, replace(stage, tasks=1), (*name, step), coach)
        return (one(number)[0] for number in count())

    return tasks


def examine(
    settings: RunSettings,
    source: TaskSource,
    folder: Path,
    agent: Callable[[Briefing], Agent] | None,
) -> Json:
    """An ordinary run of `envsuite eval` on stored tasks, so `report` and `replay` read it."""
    domains = {"domains": [str(each) for each in source.sources]}
    settings = replace(settings, options=settings.options or domains)
    summary = evaluate(settings, folder, trust_code=source.trust_code, agent=agent)
    if not summary["complete"]:
        raise ValueError(
            f"{summary['ungraded']} episodes in {folder} could not be graded; their `error` says"
            " why. The same command retries them."
        )
    return summary


def successes(summary: Json) -> Json:
    by_level = {level: each["pass@k"]["1"] for level, each in summary["by_level"].items()}
    return {"success": summary["pass@k"]["1"], "by_level": by_level}
