import json
import re

import gymnasium as gym
import pytest
from gymnasium.envs.registration import EnvSpec

from envsuite import Episode, Fault
from envsuite.wrappers import (
    Check,
    CostPenalty,
    Criterion,
    Curriculum,
    ProgrammaticReward,
    Rewards,
    RubricReward,
    Scorer,
    StepReward,
    with_rewards,
)
from tests.wrappers.kit import (
    FINISH,
    FULL,
    GARBLED,
    call,
    is_quick,
    make,
    play,
    shape,
    tasks,
    total,
    writes,
)


@pytest.fixture
def job(two_crates):
    """A task, its two moves, and a write to another record."""
    env = two_crates()
    env.reset(seed=0)
    task = env.unwrapped.task
    other = next(key for key in range(1, 9) if key not in [c.key for c in task.changes])
    home = json.loads(env.step(call("get_crate", crate_id=other))[0])["bay_id"]
    stray = call("move", crate_id=other, bay_id=1 + (home == 1))
    return task, [task.solution[at] for at in writes(task)], stray


@pytest.mark.parametrize(
    ("stack", "half", "with_stray"),
    [
        ("programmatic", 0, 0),
        ("programmatic:partial", 0.25, 0.5 * 2 / 3 / 2),
        ("rubric", 0.25, 0),
        ("rubric:all", 0, 0),
    ],
)
def test_partial_credit_and_collateral_writes(two_crates, job, stack, half, with_stray):
    env, (task, moves, stray) = with_rewards(two_crates(), stack), job
    assert total(env, task, [moves[0], FINISH]) == half
    assert total(env, task, [*moves, stray, FINISH]) == pytest.approx(with_stray)


def test_each_check_says_what_it_expected_and_found(two_crates, job):
    task, moves, _ = job
    _, infos = play(RubricReward(ProgrammaticReward(two_crates())), task, [moves[0], FINISH])
    (failed,) = [check for check in infos[-1]["checks"] if not check["passed"]]
    assert re.fullmatch(rf"crate {task.changes[1].key}: bay \d -> 1", failed["expected"])
    assert failed["found"] == "no change"


def test_weights_shift_the_mean():
    task = next(task for task in tasks() if task.changes and task.answer and not task.declined)
    changes, actions = len(task.changes), [*task.solution[:-1], FINISH]
    for weight in (2, 10):
        earned = total(RubricReward(make(), weights={"answer": weight}), task, actions)
        assert earned == pytest.approx(0.5 * changes / (changes + weight))


def test_a_verifier_can_deny_success_but_not_grant_it(two_crates, job):
    task, moves, _ = job
    strict = ProgrammaticReward(two_crates(), verifier=lambda _: Check("", False, "this", "that"))
    rewards, infos = play(strict, task, [*moves, FINISH])
    assert (sum(rewards), infos[-1]["success"]) == (0, False)
    assert infos[-1]["checks"][-1]["found"] == "that"
    assert (
        total(
            ProgrammaticReward(two_crates(), partial=True, verifier=lambda _: True), task, [FINISH]
        )
        == 0
    )


@pytest.mark.parametrize("verifier", [lambda _: None, lambda _: [], lambda _: 1, lambda _: 1 / 0])
def test_a_broken_verifier_is_a_fault(two_crates, job, verifier):
    task, moves, _ = job
    with pytest.raises(Fault):
        play(ProgrammaticReward(two_crates(), verifier=verifier), task, [*moves, FINISH])
    env = StepReward(ProgrammaticReward(two_crates(on_fault="mask"), verifier=verifier))
    _, infos = play(env, task, moves)
    _, reward, terminated, truncated, info = env.step(FINISH)
    assert (reward, terminated, truncated) == (0, False, True)
    assert (info["graded"], info["success"], shape(info)) == (False, False, shape(infos[0]))


@pytest.mark.parametrize(
    ("mode", "must_pass", "earned"), [("mean", False, 0.9625), ("mean", True, 0), ("all", False, 0)]
)
def test_own_criteria(two_crates, job, mode, must_pass, earned):
    task, moves, _ = job
    met = Criterion("met", weight=3, check=lambda _: True)
    missed = Criterion("missed", must_pass=must_pass, check=lambda _: False)
    rewards, infos = play(
        RubricReward(two_crates(), mode=mode, criteria=[met, missed]), task, [*moves, FINISH]
    )
    assert (sum(rewards), infos[-1]["success"]) == (pytest.approx(earned), bool(earned))


def test_the_budget_is_shown_and_charged_only_on_success(two_crates, job):
    task, moves, _ = job
    env = CostPenalty(two_crates(), budget=20, prices={"move": 4}, weight=0.2)
    prompt, info = env.reset(options={"task": task})
    assert "budget is 20" in prompt and "move 4" in prompt and info["budget_left"] == 20
    assert "budget is 20" in env.messages[1]["content"]
    assert env.step(moves[0])[0].endswith("[Budget left: 16]")
    refusal = env.step(GARBLED)[0]
    assert env.messages[3]["content"].endswith("[Budget left: 16]")
    assert env.messages[5]["content"] == refusal == Curriculum(env).messages[5]["content"]
    assert total(env, task, [GARBLED, call("nope"), *moves, FINISH]) == pytest.approx(0.9)
    assert total(env, task, [*moves, FINISH]) == pytest.approx(0.92)
    assert total(env, task, [*moves * 4, FINISH]) == pytest.approx(0.8)
    assert total(env, task, [moves[0], FINISH]) == 0


def test_tokens_and_renamed_tools_have_prices(two_crates, job):
    task, moves, _ = job
    env = CostPenalty(
        two_crates(), budget=10, call_price=0, token_price=1, count_tokens=lambda _: 5000
    )
    assert total(env, task, [*moves, FINISH]) == pytest.approx(0.95)
    env = CostPenalty(two_crates(rename=True), budget=10, call_price=0, prices={"move": 1})
    env.reset(options={"task": task})
    assert total(env, task, env.unwrapped.episode.solution) == pytest.approx(0.98)


def test_a_time_limit_settles_the_episode(two_crates, job):
    task, moves, _ = job
    earned = total(RubricReward(two_crates(max_episode_steps=1)), task, moves)
    assert earned == pytest.approx(0.5 / 3)  # one move, of two moves and a finish


def test_structured_calls_score_as_text_does():
    for task in tasks()[:9]:
        with Episode(task) as episode:
            scorer, rewards = Scorer(Rewards(FULL), episode), []
            for action in task.solution:
                episode.call(**json.loads(action))
                rewards.append(scorer.step().reward)
        assert rewards == play(with_rewards(make(), FULL), task, task.solution)[0]


def test_a_stack_survives_its_spec_and_json():
    env = RubricReward(
        StepReward(make(), format_penalty=0.01), criteria=[Criterion("quick", check=is_quick)]
    )
    env = CostPenalty(
        Curriculum(ProgrammaticReward(env, partial=True, verifier=is_quick)), prices={"get_item": 2}
    )
    task, actions = tasks()[4], [GARBLED, *tasks()[4].solution]
    for twin in (gym.make(env.spec), gym.make(EnvSpec.from_json(env.spec.to_json()))):
        assert str(twin) == str(env)
        assert play(twin, task, actions) == play(env, task, actions)
    text = json.dumps(env.rewards.settings)
    assert Rewards(text, trust_code=True).settings == env.rewards.settings
    with pytest.raises(ValueError, match="trust_code"):
        Rewards(text)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vectors(mode):
    task = tasks()[1]
    envs = gym.make_vec(with_rewards(make(), FULL).spec, 2, vectorization_mode=mode)
    envs.reset(options={"task": task})
    steps = [envs.step((action, action)) for action in task.solution]
    envs.close()
    rewards, _ = play(with_rewards(make(), FULL), task, task.solution)
    assert [step[1][1] for step in steps] == rewards
    assert [
        sum(step[4]["ledger"][k][0] for k in step[4]["ledger"] if k[0] != "_") for step in steps
    ] == rewards


@pytest.mark.parametrize(
    ("stack", "cause"),
    [
        ("rubrik", "did you mean 'rubric'"),
        ("step:partial", "unknown setting of step"),
        ("programmatic:partial=no", "true or false"),
        ("cost:weight=0.9", "from 0 to 0.2"),
        ("cost:budget=NaN", "budget must be"),
        ("step:format_penalty=-1", "format_penalty"),
        ("[{", "not valid JSON"),
        ({"name": "rubric", "criteria": ["Is polite."]}, "needs a `check` or a judge"),
        ({"name": "rubric", "criteria": [{"txt": "x"}]}, "bad settings"),
        ({"name": "programmatic", "verifier": "tests.wrappers.kit:nope"}, "cannot find"),
        (7, "names or settings"),
    ],
)
def test_a_bad_stack_is_refused_with_its_cause(stack, cause):
    with pytest.raises(ValueError, match=cause):
        Rewards(stack, trust_code=True)
