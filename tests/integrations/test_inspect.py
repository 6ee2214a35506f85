"""`inspect eval` against a loopback model."""

import subprocess

import pytest

from tests.adapters.cases import CRASH, KILN, QUIET, ROOT, Case, kiln
from tests.integrations.scripted import Player

pytest.importorskip("inspect_ai", reason="Inspect is not installed")

from inspect_ai.log import read_eval_log

from tests.integrations.drivers.inspect import evaluate

pytestmark = pytest.mark.integration


def inspect_eval(task, plays, folder, **arguments):
    """The mean of each reducer."""
    with Player(plays) as player:
        flags = [part for name, value in arguments.items() for part in ("-T", f"{name}={value}")]
        model = ["--model", "openai-api/local/scripted", "--model-base-url", player.url]
        done = subprocess.run(
            ["inspect", "eval", task, *flags, *model, "--log-dir", folder, "--display", "plain"],
            cwd=ROOT,
            env=QUIET | {"LOCAL_API_KEY": "unused"},
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stdout + done.stderr
    (path,) = folder.glob("*.eval")
    scores = read_eval_log(str(path)).results.scores
    return {score.reducer: score.metrics["mean"].value for score in scores}


def test_pass_at_k_counts_successes_whatever_they_were_paid(tmp_path):
    case = Case(KILN, {"difficulty": 2, "split": "test"}, rewards="step,cost", seed=0)
    reference, nothing, _ = case.plays()
    unfinished = [*reference[:-1], "Declined: no-such-rule"]
    plays = [reference, nothing, unfinished]
    paid = [case.in_gymnasium(play).reward for play in plays]
    assert 1 > paid[0] > paid[2] > 0
    settings = {"env": KILN, "difficulty": 2, "rewards": case.rewards, "count": 1, "trials": 3}
    found = inspect_eval("envsuite/tasks", plays, tmp_path, **settings)
    assert found == pytest.approx({"mean": sum(paid) / 3, "pass_at_1": 1 / 3, "pass_at_3": 1})


def test_unreadable_arguments_are_refused_and_not_run_as_none(tmp_path):
    reference = kiln().plays()[0]
    with Player([[{"name": "finish", "arguments": '{"answer": ]'}, *reference]]) as player:
        (sample,) = evaluate(kiln(), player, 1, tmp_path).samples
    assert sample.scores["reward"].value == 1 and "error" in sample.messages[3].text


def test_what_was_done_before_a_limit_is_graded(tmp_path):
    case = Case(KILN, {"difficulty": 2}, rewards="step")
    reference = case.plays()[0]
    with Player([reference]) as player:
        (sample,) = evaluate(case, player, 1, tmp_path, message_limit=2 * len(reference)).samples
    assert sample.limit and 0 < sample.scores["reward"].value <= 0.5


def test_a_fault_fails_the_run(tmp_path):
    with Player([[CRASH]]) as player:
        log = evaluate(kiln(), player, 1, tmp_path)
    assert log.status == "error" and "crash" in log.error.message


def test_the_example_runs(tmp_path):
    reference, nothing, _ = Case(
        "ToolLibrary-v0", {"difficulty": 2, "split": "test"}, seed=0
    ).plays()
    found = inspect_eval(
        "examples/inspect_task.py", [reference, nothing], tmp_path, count=1, trials=2
    )
    assert found == {"mean": 0.5, "pass_at_1": 0.5, "pass_at_2": 1}
