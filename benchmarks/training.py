"""What training sees: steps of 32 new tasks, 8 rollouts each, on Mixed-v0 with every level.

`python -m benchmarks.training` measures the whole catalogue, and first builds all its worlds.
"""

import json
import sys
from itertools import zip_longest

from envsuite.envs.vector import GroupVectorEnv
from envsuite.world.worlds import world_of

from .scale import resident
from .unit import clock

GROUPS, GROUP_SIZE, STEPS = 32, 8, 5


def rate(envs, seeds):
    """Episodes a CPU second. All slots advance together, as they do under a batched model."""
    start = clock()
    for seed in seeds:
        envs.reset(seed=seed)
        for actions in zip_longest(*(task.solution for task in envs.get_attr("task"))):
            envs.step(actions)
        assert envs.returns.all()
    return len(seeds) * envs.num_envs / (clock() - start)


def first_steps(env_ids=None):
    """In a new process, which has yet to read its domains and build their worlds."""
    envs = GroupVectorEnv(
        "envsuite/Mixed-v0", groups=GROUPS, group_size=GROUP_SIZE, domains=env_ids
    )
    return {"rate": rate(envs, range(STEPS)), "MB": resident() / 1e6}


def later_steps(env_ids=None):
    envs = GroupVectorEnv(
        "envsuite/Mixed-v0", groups=GROUPS, group_size=GROUP_SIZE, domains=env_ids
    )
    source, start = envs.envs[0].unwrapped.source, clock()
    for domain in map(source.domain, source.sources):
        for number in range(source.worlds):
            world_of(domain, 2 * number)  # the train split has the even seeds
    building = clock() - start
    warm_up = STEPS + len(source.sources) // 6  # scripts are compiled on first use
    rate(envs, range(warm_up))
    measured = rate(envs, range(warm_up, warm_up + STEPS))
    return {"rate": measured, "MB": resident() / 1e6, "building": building}


if __name__ == "__main__":
    name, ids, *_ = *sys.argv[1:], "", ""
    measure = first_steps if name == "first_steps" else later_steps
    print(json.dumps(measure(ids.split(",") if ids else None)))
