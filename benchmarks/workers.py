"""Episodes a second on two worker processes, over the same on one. The target is 1.7."""

import time
from statistics import median

from envsuite import list_envs
from envsuite.runs import ProcessPool, rollouts

TARGET = 1.7
GROUP_SIZE = 8
DOMAINS = 4


def oracle(turn):
    return turn.env.unwrapped.task.solution[turn.number]


def episodes_a_second(pool, seeds):
    """By the wall clock, with the sampling of new tasks and the way back to this process."""
    domains = [entry.id for entry in list_envs()[:DOMAINS]]
    options = {"domains": domains, "difficulty": 3, "span": 1, "worlds": 4}
    start = time.perf_counter()
    groups = rollouts("envsuite/Mixed-v0", oracle, seeds, group_size=GROUP_SIZE, on=pool, **options)
    solved = sum(rollout.success for group in groups for rollout in group)
    assert solved == len(seeds) * GROUP_SIZE
    return solved / (time.perf_counter() - start)


def measure(tasks=200, rounds=5):
    """For each round, the rates of one worker and of two, on the same fresh seeds."""
    with ProcessPool(1) as one, ProcessPool(2) as two:
        rates = [
            [episodes_a_second(pool, range(at * tasks, (at + 1) * tasks)) for pool in (one, two)]
            for at in range(rounds + 1)
        ]
    return rates[1:]  # the first round starts the workers and builds their worlds


def two_workers_against_one(tasks=200, rounds=5):
    return median(two / one for one, two in measure(tasks, rounds))


if __name__ == "__main__":
    ratio = two_workers_against_one()
    print(f"two workers play {ratio:.2f} times the episodes of one; the target is {TARGET}")
    raise SystemExit(ratio < TARGET)
