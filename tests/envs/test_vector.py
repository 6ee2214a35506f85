import gc
import json

import gymnasium as gym
import numpy as np
import pytest

from envsuite import Fault, parse_action
from envsuite.envs.vector import GroupVectorEnv
from envsuite.wrappers import Curriculum, ProgrammaticReward, RubricReward, StepReward
from tests.rollouts.players import CAFE, CUSTOM, Outage, PaysByTheStep


def cafe(groups=2, size=3, **options):
    return GroupVectorEnv(CUSTOM, groups=groups, group_size=size, **CAFE | options)


def solutions(envs):
    return [list(task.solution) for task in envs.get_attr("task")]


def test_a_group_shares_a_task_and_neighbouring_seeds_share_none():
    envs = cafe(4, 3)
    observations, infos = envs.reset(seed=1)
    ids = infos["task_id"].reshape(4, 3)
    assert (ids == ids[:, :1]).all() and len(set(ids.flat)) == 4
    assert observations in envs.observation_space
    following = envs.reset()[1]["task_id"]
    assert not set(ids.flat) & {*following, *envs.reset(seed=2)[1]["task_id"]}
    assert envs.reset(seed=np.int64(1))[0] == observations
    assert list(envs.reset()[1]["task_id"]) == list(following)


def test_listed_seeds_give_what_single_envs_give():
    observations, _ = cafe().reset(seed=np.array([7, 9]))
    single = gym.make(CUSTOM, **CAFE)
    assert observations == (single.reset(seed=7)[0],) * 3 + (single.reset(seed=9)[0],) * 3


def test_a_group_agrees_even_if_its_wrappers_would_not():
    shifts = iter(range(100))

    class Wayward(gym.Wrapper):
        def reset(self, *, seed=None, options=None):
            return self.env.reset(seed=seed + next(shifts), options=options)

    assert len(set(cafe(1, 3, wrappers=[Wayward]).reset(seed=0)[1]["task_id"])) == 1


def test_tasks_by_group_and_by_slot_in_every_form():
    envs = cafe(2, 2)
    tasks = [envs.envs[0].unwrapped.source.draw(seed) for seed in range(4)]
    forms = [tasks[0], tasks[1].id, tasks[2].to_json(), json.loads(tasks[3].to_json())]
    assert list(envs.reset(options={"tasks": forms})[1]["task_id"]) == [t.id for t in tasks]
    ids = envs.reset(seed=[5, 1], options={"tasks": [tasks[3], None]})[1]["task_id"]
    assert list(ids) == [tasks[3].id] * 2 + [tasks[1].id] * 2
    assert set(envs.reset(options={"task": tasks[2]})[1]["task_id"]) == {tasks[2].id}


def test_slots_advance_apart_and_are_paid_once():
    envs = cafe()
    prompts, _ = envs.reset(seed=0)
    plans = solutions(envs)
    for action in plans[0]:
        observations, rewards, terminated, _, infos = envs.step({0: action})
    assert observations[1:] == prompts[1:] and list(rewards) == [1, 0, 0, 0, 0, 0]
    assert list(terminated) == list(~envs.running) == [True] + [False] * 5
    plans[1] = ["No."]
    while envs.running.any():
        _, rewards, terminated, _, infos = envs.step([p.pop(0) if p else None for p in plans])
        assert rewards[0] == 0
    assert terminated.all() and envs.returns.tolist() == [[1, 0, 1], [1, 1, 1]]
    assert list(infos["success"]) == list(envs.returns.flat)


def test_a_whole_group_gets_a_new_task_and_a_part_keeps_its_own():
    envs = cafe()
    prompts, before = envs.reset(seed=0)
    stepped = envs.step([plan[0] for plan in solutions(envs)])[0]
    options = {"reset_mask": np.array([True, True, True, False, True, False])}
    observations, after = envs.reset(options=options)
    assert len(set(after["task_id"][:3]) - set(before["task_id"])) == 1
    assert observations[3:] == (stepped[3], prompts[4], stepped[5]) and "reset_mask" in options
    assert envs.reset(options={"reset_mask": [False, True]})[0][:3] == observations[:3]


def test_branches_carry_the_writes_and_the_wrappers_state_and_then_part():
    envs = cafe(wrappers=[PaysByTheStep])
    envs.reset(seed=0)
    *work, finish = solutions(envs)[0]
    for action in work:
        envs.step({0: action})
    observations, infos = envs.branch(0, [0, 1, 5])
    assert observations[0] == observations[1] == observations[5] != observations[2]
    assert infos["task_id"][5] == infos["task_id"][0]
    envs.step({1: work[-1]})  # pours twice
    infos = envs.step({0: finish, 1: finish, 5: finish})[4]
    assert list(infos["success"][[0, 1, 5]]) == [True, False, True]
    steps = len(work) + 1
    assert envs.returns[0, 0] == envs.returns[1, 2] == 1 + sum(range(steps + 1)) / 64


def test_sampled_actions_fit_their_slots_and_differ_between_branches():
    envs = cafe(1, 6)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    envs.branch(0, range(6))
    actions = envs.action_space.sample()
    assert len(set(actions)) > 2
    assert all(parse_action(*pair).calls for pair in zip(actions, envs.call("tools"), strict=True))


@pytest.mark.parametrize("on_fault", ["raise", "mask"])
def test_a_fault_is_no_reward_and_spares_the_other_slots(on_fault):
    envs = cafe(1, 3, wrappers=[Outage], on_fault=on_fault)
    envs.reset(seed=0)
    *work, finish = solutions(envs)[0]
    for action in work:
        envs.step([action] * 3)
    if on_fault == "raise":
        with pytest.raises(Fault, match="in slot 1"):
            envs.step([finish, "outage", finish])
    _, _, _, truncated, infos = envs.step([finish, "outage", finish])
    np.testing.assert_array_equal(envs.returns, [[1, np.nan, 1]])
    assert list(truncated) == list(~infos["graded"]) == [False, True, False]


def test_info_keeps_fractions_gaps_and_nesting():
    extras = iter([{"score": 0, "more": {"a": 1}}, {"score": 0.75, "why": None}, {}])

    class Tells(gym.Wrapper):
        def reset(self, **options):
            observation, info = self.env.reset(**options)
            return observation, info | next(extras)

    infos = cafe(1, 3, wrappers=[Tells]).reset(seed=0)[1]
    assert list(infos["score"]) == [0, 0.75, 0] and list(infos["_score"]) == [True, True, False]
    assert infos["more"]["a"].tolist() == [1, 0, 0] and list(infos["_why"]) == [False, True, False]
    assert infos["success"].dtype == bool and infos["more"]["a"].dtype == int


@pytest.mark.parametrize(
    ("misuse", "error", "cause"),
    [
        (lambda envs: envs.step(["Done."]), ValueError, "each of the 6 slots"),
        (lambda envs: envs.step("Done.."), ValueError, "each of the 6 slots"),
        (lambda envs: envs.step(["Done."] * 5 + [3]), TypeError, "slot 5: an action is text"),
        (lambda envs: envs.step({0: "Done.", 6: "Done."}), IndexError, "no slot 6"),
        (lambda envs: envs.branch(0, [3, -1]), IndexError, "no slot -1"),
        (lambda envs: envs.reset(seed=[1, 2, 3]), ValueError, "2 groups, but 3 seeds"),
        (lambda envs: envs.reset(options={"tasks": [None] * 3}), ValueError, "tasks needs"),
        (lambda envs: envs.reset(options={"tasks": [None, "{}"]}), ValueError, "not a task"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1]}), TypeError, "not indices"),
        (lambda envs: envs.reset(options={"taks": 1}), ValueError, "did you mean 'task'"),
        (lambda envs: cafe().step([None] * 6), gym.error.ResetNeeded, "reset"),
        (lambda envs: cafe(0), ValueError, "groups must be"),
    ],
)
def test_misuse_is_named_and_changes_nothing(misuse, error, cause):
    envs = cafe()
    observations, _ = envs.reset(seed=0)
    with pytest.raises(error, match=cause):
        misuse(envs)
    assert envs.running.all() and envs.step({})[0] == observations


@pytest.mark.parametrize("wrapper", [Curriculum, ProgrammaticReward, RubricReward, StepReward])
def test_a_branch_earns_what_a_single_wrapped_env_earns(wrapper):
    envs, single = cafe(1, 2, wrappers=[wrapper]), wrapper(gym.make(CUSTOM, **CAFE))
    envs.reset(seed=0)
    task = envs.get_attr("task")[0]
    single.reset(options={"task": task})
    earned = sum(single.step(action)[1] for action in task.solution)
    envs.step({0: task.solution[0]})
    envs.branch(0, 1)
    envs.step({0: "No."})
    for action in task.solution[1:]:
        envs.step({1: action})
    assert envs.returns[0, 1] == earned > envs.returns[0, 0]


@pytest.mark.parametrize("is_on", [True, False])
def test_the_garbage_collector_is_left_as_it_was_even_by_an_error(is_on):
    envs = GroupVectorEnv("envsuite/ToolLibrary-v0", worlds=1, difficulty=1)
    (gc.enable if is_on else gc.disable)()
    try:
        envs.reset(seed=0)
        with pytest.raises(ValueError, match="an action or None"):
            envs.step([])
        assert gc.isenabled() == is_on
    finally:
        gc.enable()
