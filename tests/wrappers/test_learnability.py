import json
from collections import Counter
from dataclasses import replace

import gymnasium as gym
import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsuite import GroupVectorEnv, TaskSource
from envsuite.world.chance import Stream
from envsuite.wrappers import Coach, Curriculum, StepReward, VectorCurriculum
from envsuite.wrappers.learnability import Learnability
from tests.training.kit import COUNTER

ENV = "ToolLibrary-v0"
SOURCE = TaskSource([ENV], worlds=1)
TASK = TaskSource([COUNTER], difficulty=1).draw(0)


def taught(chance, tasks, size=4, **wishes):
    """The later half of the tasks that a learner with these chances of success is given."""
    coach, coins, drawn = Coach(sampling="learnable"), Stream("coins"), []
    coach.seed(0)
    for _ in range(tasks):
        drawn.append(task := coach.draw(SOURCE, **wishes))
        for _ in range(size):
            coach.record(task, coins.chance(chance(task)), weight=1 / size)
    return drawn[tasks // 2 :]


@pytest.mark.parametrize("size", [1, 4])
def test_it_favours_the_level_whose_rollouts_differ_and_keeps_a_uniform_share(size):
    def chance(task):
        return {1: 1, 2: 0.5}.get(task.level, 0)

    levels = Counter(task.level for task in taught(chance, 120, size))
    assert levels[2] > 36 and len(levels) > 2  # of 60, where even draws give 12


def test_it_favours_the_scenario_that_can_be_learned():
    usual = Counter(SOURCE.draw(seed, difficulty=1).scenarios[0] for seed in range(100))
    [(scenario, count)] = usual.most_common(1)

    def chance(task):
        return 0.5 * (scenario in task.scenarios)

    share = sum(scenario in task.scenarios for task in taught(chance, 200, difficulty=1)) / 100
    assert share > 1.5 * count / 100


def test_a_trap_that_can_be_learned_outweighs_one_that_cannot():
    known, (near, far) = Learnability(), (replace(TASK, traps=(name,)) for name in "ab")
    for at in range(40):
        known.record(replace(near, id="near"), at % 2, 0.25)
        known.record(replace(far, id="far"), 0, 0.25)
    assert known._weight_of(near) > 1.5 * known._weight_of(far)


def test_a_rise_in_reward_counts_even_if_no_group_has_a_spread():
    def worth(rewards):
        known = Learnability()
        for at, reward in enumerate(rewards):
            for _ in range(2):
                known.record(replace(TASK, id=str(at)), reward, 0.5)
        return known.estimate(1, "Counter-v0").worth

    assert worth([0.1] * 20 + [0.5] * 10) > worth([0.5] * 30) == 0


@given(st.lists(st.tuples(st.floats(-2, 2), st.sampled_from([0, 0.125, 1, 3])), max_size=30))
def test_any_outcomes_leave_a_state_that_loads_and_draws_alike(outcomes):
    coach, twin = Coach(sampling="learnable"), Coach(sampling="learnable")
    for reward, weight in outcomes:
        coach.record(TASK, reward > 1, weight=weight, reward=reward)
    twin.load_state_dict(json.loads(json.dumps(coach.state_dict())))
    assert twin.state_dict() == coach.state_dict()
    assert twin.draw(SOURCE, difficulty=1).id == coach.draw(SOURCE, difficulty=1).id


def test_a_damaged_state_is_refused_and_changes_nothing():
    (coach := Coach(sampling="learnable")).record(TASK, True)
    state = coach.state_dict()
    damaged = state | {"learnability": {"sorts": {"/1": [1, "high"]}, "last": []}}
    with pytest.raises(ValueError, match="not a curriculum's state"):
        coach.load_state_dict(damaged)
    assert coach.state_dict() == state


def test_the_wrappers_pass_on_partial_credit():
    options = {"difficulty": 2}
    env = Curriculum(StepReward(gym.make(f"envsuite/{ENV}", worlds=1)), sampling="learnable")
    env.reset(seed=0, options=options)
    actions = [env.unwrapped.task.solution[0], "I give up."]
    earned = sum(env.step(action)[1] for action in actions)
    groups = GroupVectorEnv(
        f"envsuite/{ENV}", groups=1, group_size=2, worlds=1, wrappers=[StepReward]
    )
    envs = VectorCurriculum(groups, sampling="learnable")
    envs.reset(seed=0, options=options)
    for action in actions:
        envs.step([action] * 2)
    for coach in (env.coach, envs.coach):
        assert 0 < coach.learnability.estimate(2, ENV).reward == pytest.approx(earned)
