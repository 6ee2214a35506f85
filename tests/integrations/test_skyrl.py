"""What SkyRL-gym adds to the conformance test: turn limits, metrics and the example."""

import runpy

import pytest

from tests.adapters.cases import EXAMPLES, KILN

skyrl_gym = pytest.importorskip("skyrl_gym", reason="SkyRL-gym is not installed")

from envsuite.adapters import Suite  # noqa: E402
from envsuite.adapters.skyrl import register_skyrl  # noqa: E402

pytestmark = pytest.mark.integration


def test_max_turns_cuts_an_episode_short_and_pays_what_was_done():
    suite = Suite(KILN, difficulty=2, rewards="programmatic:partial")
    register_skyrl(suite, env_class="cut")
    *work, _ = suite.task(1).solution
    env = skyrl_gym.make("cut", extras={"task": 1, "max_turns": len(work)})
    *_, last = (env.step(action) for action in work)
    assert last["done"] and 0 < last["reward"] <= 0.5 and env.get_metrics()["success"] == 0
    assert env.step("Done.")["reward"] == 0
    with pytest.raises(ValueError, match='needs a "task"'):
        skyrl_gym.make("cut")


def test_the_example_is_paid_step_by_step():
    rewards = runpy.run_path(EXAMPLES / "skyrl_env.py")["rewards"]
    assert sum(rewards) == 1 and sum(map(bool, rewards)) > 1
