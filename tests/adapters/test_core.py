"""The part that adapters share, and what the package promises of all of them."""

import json
import subprocess
import sys
import tomllib

import pytest

from envsuite import Fault
from envsuite.adapters import Suite
from tests.adapters.cases import CRASH, EXAMPLES, KILN, ROOT, Case, as_text, kiln
from tests.model_server import ModelServer, status


@pytest.mark.parametrize("rewards", [None, "step:invalid_penalty=0.02,cost", "rubric"])
def test_each_step_is_paid_as_in_gymnasium(rewards):
    case = Case(KILN, {"difficulty": 2}, rewards)
    for play in case.plays():
        attempt = case.suite().start(case.seed)
        steps = [(attempt.act(as_text(action)).text, attempt.collect()) for action in play]
        for done in range(1, len(play) + 1):
            expected = case.in_gymnasium(play[:done])
            assert sum(reward for _, reward in steps[:done]) == expected.reward
        assert [text for text, _ in steps[:-1]] == expected.results
        assert attempt.end().reward == expected.reward and not attempt.episode.states


def test_a_task_goes_by_its_seed_id_or_json():
    suite = kiln().suite()
    task = suite.task(3)
    assert [suite.task(name) for name in (task, task.id, task.to_json())] == [task] * 3


def test_nothing_after_the_end_changes_the_grade():
    suite = kiln().suite()
    attempt = suite.start(1)
    attempt.call("finish", {})
    assert all(attempt.act(action).error for action in suite.task(1).solution)
    assert attempt.end(message="Done.").reward == 0


def test_right_work_without_an_ending_is_no_success():
    suite = kiln().suite()
    for message, reward in ((None, 0), ("", 0), ("Done.", 1)):
        attempt = suite.start(1)
        for action in suite.task(1).solution[:-1]:
            attempt.act(action)
        assert attempt.end(message=message).reward == reward


def test_a_swallowed_fault_is_raised_again_or_masked():
    attempt = kiln().suite().start(1)
    for move in (lambda: attempt.call(**CRASH), attempt.collect, attempt.end):
        with pytest.raises(Fault, match="crash"):
            move()
    masked = kiln(on_fault="mask").suite().start(1)
    assert "not graded" in json.loads(masked.call(**CRASH).text)["error"]
    assert masked.collect() is None and masked.end()[:3] == (None, False, False)


def test_a_judge_is_asked_only_at_the_end_and_its_outage_is_no_reward():
    with ModelServer(status(503)) as server:
        rubric = {"name": "rubric", "judge": server.model(retries=0)}
        suite = Suite(KILN, difficulty=2, prose="reply", on_fault="mask", rewards=rubric)
        attempt = suite.start(1)
        for action in suite.task(1).solution:
            attempt.act(action)
        assert attempt.over and not server.requests
        assert attempt.end().reward is None and server.requests


def test_an_attempt_that_was_given_up_has_no_grade():
    attempt = kiln().suite().start(1)
    attempt.close()
    with pytest.raises(RuntimeError, match="given up"):
        attempt.end()


def test_a_reward_that_imports_code_needs_trust():
    with pytest.raises(ValueError, match="trust_code"):
        Suite(KILN, rewards={"name": "programmatic", "verifier": "json:loads"})


def test_importing_envsuite_loads_no_framework():
    # Watches for attempts, since this venv has none of them to load.
    code = """if True:
        import sys
        class Watch:
            def find_spec(name, *_):
                print(name.partition(".")[0])
        sys.meta_path.insert(0, Watch)
        import envsuite, envsuite.adapters, envsuite.cli.serve
    """
    tried = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    frameworks = "trl torch datasets mcp openenv verifiers inspect_ai skyrl_gym verl ray uvicorn"
    assert "gymnasium" in tried and not set(tried) & set(frameworks.split())


def test_each_framework_has_an_extra_and_a_short_example_that_a_test_runs():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    assert "all" not in extras
    for name in ("trl", "mcp", "openenv", "verifiers", "inspect", "skyrl", "verl"):
        test = (ROOT / f"tests/integrations/test_{name}.py").read_text()
        (example,) = (path for path in EXAMPLES.glob(f"*{name}*") if path.name in test)
        assert name in extras and len(example.read_text().splitlines()) < 30
