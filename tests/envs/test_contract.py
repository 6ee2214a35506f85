"""What every env, kind and option must pass. A new one is a line in `SETTINGS`."""

import copy
import pickle
from functools import partial

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

import envsuite
from envsuite import Episode, GroupVectorEnv
from envsuite.adapters import Suite
from envsuite.agents import Oracle
from envsuite.runs import RunSettings, diagnose, evaluate
from envsuite.runs.files import Run
from envsuite.runs.replay import replay
from envsuite.wrappers import CostPenalty, Curriculum, ProgrammaticReward, RubricReward, StepReward

CASE = {"kind": "case", "difficulty": 3, "worlds": 1}
NOISE = {"tool_faults": 0.2, "distractor_tools": 5, "rename": True}
ALL_THREE = {"user": "chat", "turns": 2, "style": "varied"}
SETTINGS = {
    "case": ("envsuite/HelpDesk-v1", CASE),
    "plan": ("envsuite/AirlineReservations-v1", CASE | {"kind": "plan"}),
    "repair": ("envsuite/WaterUtility-v1", CASE | {"kind": "repair"}),
    "case in noise": ("envsuite/HelpDesk-v1", CASE | NOISE),
    "style": ("envsuite/Shop-v0", {"style": {"missing_tool": 1}, "difficulty": 3, "worlds": 1}),
    "chat": ("envsuite/Shop-v0", {"user": "chat", "difficulty": 3, "worlds": 1}),
    "turns": ("envsuite/Shop-v0", {"turns": 3, "memory": "notes", "difficulty": 2, "worlds": 1}),
    "chat in turns and style": ("envsuite/Shop-v0", ALL_THREE | {"difficulty": 1, "worlds": 1}),
    "code": ("envsuite/Shop-v0", {"action_mode": "code", "difficulty": 3, "worlds": 1}),
    "code in chat, turns and style": (
        "envsuite/Shop-v0",
        ALL_THREE | {"action_mode": "code", "difficulty": 1, "worlds": 1},
    ),
    "aids": ("envsuite/Shop-v0", {"aids": "all", "difficulty": 2, "worlds": 1}),
    "aids with the rest": (
        "envsuite/Shop-v0",
        ALL_THREE | {"aids": "all", "action_mode": "code", "difficulty": 1, "worlds": 1},
    ),
    "files": ("envsuite/Files-v0", {"difficulty": 2}),
    "pages": ("envsuite/Pages-v0", {"difficulty": 1}),
    "sql": ("envsuite/SqlConsole-v0", {"difficulty": 1, "world": "Brewery-v0"}),
    "repository": ("envsuite/Repository-v0", {"difficulty": 1}),
}
FINISH = '{"name": "finish", "arguments": {}}'


@pytest.fixture(params=SETTINGS)
def setting(request):
    return SETTINGS[request.param]


@pytest.fixture
def make(setting):
    return partial(gym.make, setting[0], **setting[1])


def solved(env, seed=0):
    """The oracle's actions, and their return."""
    env.reset(seed=seed)
    oracle, actions, total, over = Oracle(env.unwrapped.episode), [], 0, False
    while not over:
        actions.append(oracle.act())
        _, reward, terminated, truncated, _ = env.step(actions[-1])
        total, over = total + reward, terminated or truncated
    return actions, total


def test_it_is_a_gymnasium_env(make):
    check_env(make().unwrapped, skip_render_check=True)


@pytest.mark.parametrize("vector", ["sync", "async", "group"])
def test_it_is_solved_in_a_vector(make, setting, vector):
    env = make()
    actions, _ = solved(env)
    if vector == "group":
        envs = GroupVectorEnv(setting[0], groups=1, group_size=2, **setting[1])
    else:
        envs = gym.make_vec(setting[0], 2, vector, **setting[1])
    envs.reset(seed=0, options={"task": env.unwrapped.task.id})
    for action in actions:
        _, rewards, *_ = envs.step((action, action))
    envs.close()
    assert list(rewards) == [1, 1]


@pytest.mark.parametrize(
    "fork", [Episode.fork, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_fork_goes_on_as_its_original_does(make, fork):
    env = make()
    actions, _ = solved(env)
    env.reset(seed=0)
    episode = env.unwrapped.episode
    for action in actions[:-2]:
        episode.act(action)
    twin = fork(episode)
    assert [twin.act(a) for a in actions[-2:]] == [episode.act(a) for a in actions[-2:]]
    assert twin.grade().success


@pytest.mark.parametrize(
    "wrapper",
    [
        partial(ProgrammaticReward, partial=True),
        RubricReward,
        StepReward,
        partial(CostPenalty, weight=0),
    ],
)
def test_a_reward_pays_the_oracle_in_full_and_nothing_for_nothing(make, wrapper):
    env = wrapper(make())
    assert solved(env)[1] == pytest.approx(1)
    env.reset(seed=0)
    assert env.step(FINISH)[1] <= 0


def test_a_run_is_scored_diagnosed_and_replayed(make, setting, tmp_path):
    name, options = setting
    summary = evaluate(RunSettings(name, agent="oracle", tasks=2, options=options), tmp_path)
    assert summary["mean_reward"] == 1
    assert replay(Run(tmp_path)).differences == []
    env = make()
    actions, _ = solved(env)
    task, living = env.unwrapped.task, env.unwrapped.living
    assert diagnose(task, actions, **living) is None
    assert diagnose(task, [FINISH], **living).cause


def test_an_adapter_plays_it(make, setting):
    attempt = Suite(setting[0], **setting[1]).start(0)
    oracle = Oracle(attempt.episode)
    while not attempt.over:
        attempt.act(oracle.act())
    assert attempt.end().reward == 1


def test_a_curriculum_climbs_through_all_its_levels_and_resumes_there():
    env = Curriculum(gym.make("envsuite/HelpDesk-v1", kind="case", worlds=1), pace=2)
    levels = []
    while 8 not in levels and len(levels) < 15:
        solved(env, seed=None if levels else 0)
        levels.append(env.unwrapped.task.level)
    resumed = Curriculum(gym.make("envsuite/HelpDesk-v1", kind="case"))
    resumed.load_state_dict(env.state_dict())
    assert (min(levels), max(levels), resumed.coach.level("HelpDesk-v1")) == (1, 8, 8)


def test_the_catalogue_has_one_entry_a_domain_and_mixed_v0_keeps_to_format_1():
    entries = {entry.id: entry for entry in envsuite.list_envs()}
    desk = entries["envsuite/HelpDesk-v0"]
    assert (desk.latest, desk.kinds) == (
        "envsuite/HelpDesk-v1",
        ("graph", "program", "case", "plan"),
    )
    assert desk.latest not in entries
    old, new = (gym.make(f"envsuite/Mixed-v{n}").unwrapped.source.sources for n in (0, 1))
    assert set(old) == {entry.id for entry in entries.values() if not entry.held_out}
    assert set(new) == {entry.latest for entry in entries.values() if not entry.held_out}


def test_a_curriculum_over_every_domain_finds_the_few_that_have_cases():
    env = Curriculum(gym.make("envsuite/Mixed-v1", kind="case", worlds=1))
    assert all("/case/" in env.reset(seed=seed)[1]["task_id"] for seed in range(4))
