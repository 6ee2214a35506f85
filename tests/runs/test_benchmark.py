"""envsuite-bench: what it holds, and that it scores as promised."""

from collections import Counter
from hashlib import sha256
from statistics import fmean

import pytest

from envsuite.domain.library import load_domain, shipped
from envsuite.runs import Run
from envsuite.runs.benchmark import FOLDER, benchmark_tasks, strata
from envsuite.runs.evaluation import evaluate
from envsuite.runs.replay import replay
from envsuite.runs.settings import RunSettings, make_env
from envsuite.runs.stored import survey

HASHES = {"v1": "f3ecbfa2083e847e", "v1-quick": "02ffa63752edb6d2"}
HASHES |= {"v2": "fa5e9d2f4337e967", "v2-quick": "b7f9bcf8587ded01"}


def v1_strata(name):
    tasks = benchmark_tasks(name)
    return Counter((shipped()[t["worlds"][0]["domain"]].category, t["level"]) for t in tasks)


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("v1", 1000),
        ("v1-quick", 100),
        pytest.param("v2", 1000, marks=pytest.mark.integration),
        ("v2-quick", 100),
    ],
)
def test_it_is_frozen(name, size):
    assert survey(benchmark_tasks(name)) == (size, HASHES[name])


def test_it_is_stratified_long_and_from_test_worlds():
    assert set(v1_strata("v1-quick").values()) == {1}
    assert Counter(v1_strata("v1").values()) == {5: 20, 7: 20, 12: 20, 13: 40}
    tasks = list(benchmark_tasks("v1"))
    assert fmean(len(task["steps"]) for task in tasks) >= 15
    assert all(world["seed"] % 2 for task in tasks for world in task["worlds"])
    assert len({task["instruction"] for task in tasks}) == len(tasks)


@pytest.mark.parametrize("name", ["v1-quick", pytest.param("v1", marks=pytest.mark.integration)])
def test_the_oracle_scores_all_and_doing_nothing_none(name, tmp_path):
    for agent, score in (("oracle", 1), ("noop", 0)):
        summary = evaluate(RunSettings(agent=agent, benchmark=name), tmp_path / agent)
        assert summary["complete"] and summary["benchmark"] == {"name": name, "hash": HASHES[name]}
        scores = {k: v["pass@k"]["1"]["mean"] for k, v in summary["by_exposure"].items()}
        assert scores == {"held-out": score, "seen": score}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"benchmark": "v3"}, "v1"),
        ({"benchmark": "v1", "limit": 10}, "scored whole"),
        ({"benchmark": "v1", "env": "Shop-v0"}, "its own tasks"),
        ({"benchmark": "v1", "levels": [1]}, "as they are"),
    ],
)
def test_it_cannot_be_narrowed(settings, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        evaluate(RunSettings(**settings), tmp_path / "run")


def test_v2_s_strata_are_frozen_and_its_quick_subset_has_a_tenth_of_each():
    assert sha256((FOLDER / "v2.tsv").read_bytes()).hexdigest()[:16] == "a334b515a73f99e4"
    whole, quick = (Counter(each[:2] for each in strata(n).values()) for n in ("v2", "v2-quick"))
    assert whole == {stratum: 10 * tasks for stratum, tasks in quick.items()}
    assert whole.total() == 1000 and len({kind for kind, _ in whole}) == 10


def test_v2_s_exposures_are_what_they_say():
    for task_id, stratum in strata("v2").items():
        name, _, split, *_ = task_id.split("/")
        is_held_out = name in shipped() and shipped()[name].held_out
        assert is_held_out == (stratum.exposure == "held-out"), task_id
        assert (split == "train") == (stratum.exposure == "seen"), task_id


def test_only_a_task_whose_stratum_says_so_has_the_chat_user():
    tasks = {task["id"]: task for task in benchmark_tasks("v2-quick")}
    assert list(tasks) == list(strata("v2-quick"))
    with make_env(RunSettings(benchmark="v2-quick")) as env:
        for user in ("chat", ""):
            task_id = next(id_ for id_, each in strata("v2-quick").items() if each.user == user)
            env.reset(options={"task": tasks[task_id]})
            assert env.step("What exactly do you need?")[2] == (not user)


@pytest.mark.integration
def test_v2_s_tasks_are_of_the_domains_that_ship():
    worlds = {(w["domain"], w["digest"]) for task in benchmark_tasks("v2") for w in task["worlds"]}
    ours = {name: digest for name, digest in worlds if name in shipped()}
    assert len(ours) > 60
    assert ours == {name: load_domain(name).digest for name in ours}


@pytest.mark.integration
def test_on_v2_the_oracle_scores_all_and_doing_nothing_none_in_each_stratum(tmp_path):
    for agent, score in (("oracle", 1), ("noop", 0)):
        summary = evaluate(RunSettings(agent=agent, benchmark="v2-quick"), tmp_path / agent)
        scores = [group["pass@k"]["1"]["mean"] for group in summary["by_stratum"].values()]
        assert summary["complete"] and scores == [score] * 23
        assert list(summary["by_exposure"]) == ["held-out", "seen", "test-only"]
    assert replay(Run(tmp_path / "oracle")).differences == []
