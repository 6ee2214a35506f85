from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsuite.runs.compare import sign_test
from envsuite.runs.metrics import Tally, estimate, pass_all, pass_at
from envsuite.runs.settings import RunSettings


@given(st.lists(st.booleans(), min_size=1, max_size=8), st.data())
def test_estimates_are_the_mean_over_every_choice_of_k_trials(trials, data):
    k = data.draw(st.integers(1, len(trials)))
    for estimator, rule in ((pass_at, any), (pass_all, all)):
        counted = mean(map(rule, combinations(trials, k)))
        assert estimator(len(trials), sum(trials), k) == pytest.approx(counted)


@pytest.mark.parametrize(("tasks", "trials"), [(10, 1), (30, 8), (100, 4)])
@pytest.mark.parametrize(("a", "b"), [(0.2, 0.2), (0.1, 2), (5, 1)])
def test_intervals_cover_the_truth_when_tasks_differ_in_difficulty(tasks, trials, a, b):
    rng, plain, paired = Random(0), 0, 0

    def rate(chance):
        return sum(rng.random() < chance for _ in range(trials)) / trials

    for _ in range(200):
        chances = [rng.betavariate(a, b) for _ in range(tasks)]
        found = estimate(Counter(map(rate, chances)))
        plain += found["low"] <= a / (a + b) <= found["high"]
        found = estimate(Counter(rate(c / 2) - rate(c) for c in chances), signed=True)
        paired += found["low"] <= -a / (a + b) / 2 <= found["high"]
    assert min(plain, paired) >= 182  # 95% of 200, less 2.6 standard errors


def test_known_values():
    found = estimate({1: 50, 0: 50})
    assert (found["low"], found["high"]) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert [sign_test(*counts) for counts in [(0, 0), (5, 0), (2, 8)]] == pytest.approx(
        [1, 2 / 32, 112 / 1024]
    )
    assert sign_test(50_310, 49_690) == pytest.approx(0.05, abs=0.001)


def line(index, trial, success, domain="A"):
    return {
        **{"index": index, "trial": trial, "domain": domain, "level": 1, "skills": ["paging"]},
        "kind": "graph",
        **{"graded": success is not None, "success": success, "reward": success, "error": None},
        **{"ended": "finished", "steps": [], "tokens": {}, "cut_replies": 0, "diagnosis": None},
        "task": {"worlds": [{"domain": name, "path": name} for name in domain.split("+")]},
    }


@given(st.permutations(range(6)))
def test_tasks_weigh_the_same_however_many_trials_were_graded(order):
    lines = [line(0, trial, success, "A+B") for trial, success in enumerate([True, None, None])]
    lines += [line(1, trial, success) for trial, success in enumerate([True, False, False])]
    tally = Tally(RunSettings(tasks=2, trials=3))
    for at in order:
        tally.add(lines[at])
        summary = tally.summary()
    found = [(each["mean"], each["tasks"]) for each in summary["pass@k"].values()]
    assert found == [(pytest.approx(2 / 3), 2), (pytest.approx(2 / 3), 1), (1, 1)]
    assert summary["mean_reward"] == pytest.approx(2 / 3)
    assert {name: group["tasks"] for name, group in summary["by_domain"].items()} == {
        "A": 2,
        "B": 1,
    }
    assert (summary["ungraded"], summary["complete"]) == (2, False)


def test_attempts_after_a_success_count_for_nothing():
    tally = Tally(RunSettings(agent="reflexion", tasks=1, trials=3))
    for trial, success in enumerate([False, True, True]):
        tally.add(line(0, trial, success))
    found = [(each["mean"], each["tasks"]) for each in tally.summary()["solved_within"].values()]
    assert found == [(0, 1), (1, 1), (1, 1)]
