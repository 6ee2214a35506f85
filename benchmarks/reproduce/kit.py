"""Settings and steps that the experiments share."""

from collections import defaultdict
from functools import cache

from envsuite.training import grpo, supply
from envsuite.training.config import Config
from envsuite.training.learner import Lessons
from envsuite.training.train import batches
from envsuite.wrappers import Rewards

WORLDS = 4  # a split, in the core domains; the parts that cross the catalogue use half
SFT_STEP, TASKS, GROUP = 16, 8, 8
GRPO_STEP = TASKS * GROUP
BY_EPISODE = {"grpo_levels": [1, 2, 2, 3, 3], "grpo_kl": 0.06, "grpo_temperature": 1.3}
BY_TURN = BY_EPISODE | {
    "grpo_group_by": "turn",
    "grpo_tasks": 1,  # each gives several groups
    "grpo_group_size": 16,
    "grpo_temperature": 1.5,
    "grpo_rate": 0.5,
}


def config_for(domains, seed, worlds=WORLDS, **changes):
    usual = {
        "sft.tasks": SFT_STEP,
        "grpo.tasks": TASKS,
        "grpo.group_size": GROUP,
        "grpo.rewards": "step",
    }
    named = {name.replace("_", ".", 1): value for name, value in changes.items()}
    config = Config(seed=seed, domains=list(domains), worlds=worlds, checkpoint_every=500)
    return config.but(usual | named)


@cache
def exam(domains, levels, tasks, worlds=WORLDS):
    return supply.exam(supply.unseen_source(domains, worlds, False), levels, tasks)


def passed(learner, task):
    [rollout] = grpo.play(learner.weights, task, Rewards(), [0], temperature=0)
    return rollout.score.success


def success(learner, tasks):
    by_level = defaultdict(list)
    for task in tasks:
        by_level[str(task.level)].append(passed(learner, task))
    return {level: sum(each) / len(each) for level, each in by_level.items()}


def study(learner, method, steps, *, shown=lambda task: task):
    """Takes these steps of a stage, and returns their reports."""
    config, reports = learner.config, []
    source = supply.training_source(config.domains, config.worlds, False)
    tasks = batches(source, getattr(config, method), (method, config.seed))
    learn = learner.imitate if method == "sft" else learner.reinforce
    learn(
        Lessons(
            steps,
            lambda step: [shown(task) for task in tasks(step)],
            lambda _, r: reports.append(r),
        )
    )
    return reports
