"""Repairs: every right way passes, plugs and meddling fail, and only the data tells twins apart."""

from pathlib import Path

import gymnasium as gym
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from envsuite.audit import AuditReport
from envsuite.audit.repairs import audit_repair
from envsuite.authoring.case_check import check_cases
from envsuite.authoring.repair_check import below_standard
from envsuite.domain.library import load_domain
from envsuite.episode import Episode, prompt
from envsuite.errors import DomainError
from envsuite.sampling.s2.repairs.damage import HIDDEN, OFFSETTING, UPSTREAM
from envsuite.sampling.s2.repairs.sampler import RepairDraft
from envsuite.sampling.s2.spec import PRESETS, CaseSpec
from envsuite.tasks.task import Task
from envsuite.wrappers import ProgrammaticReward, StepReward

RENT, WATER = "PropertyManager-v1", "WaterUtility-v1"
DOMAINS = [RENT, WATER, "Brewery-v1", "AccessGovernance-v1"]
METERS = Path(__file__).with_name("Meters-v1.yaml")


def proved(name, level, seed, **dials):
    domain = load_domain(name)
    dials = PRESETS["repair"][level]._replace(**{"false_premises": 0, "rows": 0, **dials})
    return RepairDraft.proved(domain, CaseSpec(domain.name, "train", dials, seed, 1))


def passes(task, calls, answer):
    with Episode(task) as episode:
        for name, arguments in calls:
            episode.call(name, arguments)
        episode.call("finish", {"answer": answer})
        return episode.grade().success


def changed(tmp_path, *edits):
    text = METERS.read_text()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / METERS.name).write_text(text)
    return load_domain(tmp_path / METERS.name)


@pytest.mark.parametrize("name", DOMAINS)
def test_the_audit_finds_no_wrong_verdict_under_a_true_premise_or_a_false_one(name):
    report = AuditReport()
    for percent in (100, 0):
        with proved(name, 5, 1, false_premises=percent) as proof:
            audit_repair(proof, report)
    traps = proof.task.traps
    assert len(traps) == PRESETS["repair"][5].traps
    assert [str(finding) for finding in report.findings] == []
    assert all(report.harmed[each] for each in ("plug", "oddity", "denial", "first-cause"))


@pytest.mark.parametrize("name", DOMAINS)
def test_twins_are_asked_alike_and_each_fails_the_others_ending(name):
    with proved(name, 3, 2) as proof:
        true, mending = proof.task, proof.solvers.calls
    with proved(name, 3, 2, false_premises=100) as proof:
        false = proof.task
    assert prompt.request(true) == prompt.request(false)
    answer = true.answer.value
    assert passes(true, mending, answer) and not passes(true, [], answer)
    assert passes(false, [], answer) and not passes(false, [], None)
    assert (false.changes, false.scope, false.goal.creates) == ((), frozenset(), ())


def test_a_plug_hides_the_symptom_and_fails():
    with proved(RENT, 3, 0) as proof:
        plug = dict(proof.careless())["plug:adjustment"]
        assert proof.solvers.hides_symptom(plug)
    assert not passes(proof.task, *plug)


def test_ways_that_end_in_other_records_all_pass():
    with proved(RENT, 6, 0) as proof:
        ways = [proof.solvers.calls, *(work.calls for work in proof.routes.values())]
    assert len({frozenset(name for name, _ in calls) for calls in ways}) > 1
    assert all(passes(proof.task, calls, proof.task.answer.value) for calls in ways)


def test_offsetting_causes_fail_whoever_stops_when_the_figure_is_right():
    stopped = 0
    for seed in range(4):
        with proved(WATER, 4, seed) as proof:
            if attempt := dict(proof.candidates)["symptom-only"]():
                assert proof.solvers.hides_symptom(attempt) and not passes(proof.task, *attempt)
                stopped += 1
    assert stopped


@pytest.mark.parametrize("name", DOMAINS)
def test_causes_interact_as_the_dials_say(name):
    with proved(name, 5, 1, upstream=100, traps=0) as proof:
        manners = [each.manner for each in proof.damager.causes]
    assert len(manners) >= 4 and {HIDDEN, OFFSETTING, UPSTREAM} <= set(manners)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.data())
def test_damage_to_the_worlds_own_rows_is_stored_and_needs_all_its_mending(seed, data):
    with proved(METERS, 3, seed, traps=1) as proof:
        task, calls = Task.from_json(proof.task.to_json()), proof.solvers.calls
    assert task == proof.task and task.worlds[0].removed
    assert passes(task, data.draw(st.permutations(calls)), task.answer.value)
    left_out = data.draw(st.sampled_from(calls))
    assert not passes(task, [call for call in calls if call is not left_out], task.answer.value)


def test_a_failed_condition_says_what_it_wanted_and_found():
    with proved(METERS, 1, 0) as proof, Episode(proof.task) as episode:
        (failed,) = [check for check in episode.backend.conditions() if not check.passed]
    assert failed.kind == "goal" and "charges rightly: tariffs $" in failed.expected
    assert failed.found.startswith("tariffs not as they should be")


@pytest.mark.parametrize("percent", [0, 100])
def test_partial_and_step_rewards_pay_for_mending_and_not_for_what_was_sound(percent):
    def total(wrapper, actions):
        dials = {"level": 4, "false_premises": percent}
        env = wrapper(gym.make(f"envsuite/{WATER}", kind="repair", difficulty=dials, worlds=1))
        env.reset(seed=0)
        return sum(env.step(action)[1] for action in actions(env.unwrapped.task))

    def first_half(task):
        writes = [at for at, step in enumerate(task.steps) if step.writes]
        return [*task.solution[: writes[-1]], "I give up."]

    for wrapper in (lambda env: ProgrammaticReward(env, partial=True), StepReward):
        assert total(wrapper, lambda task: task.solution) == pytest.approx(1)
        assert total(wrapper, lambda task: ["I give up."]) <= 0
        assert percent or 0 < total(wrapper, first_half) < 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    creates: {tariff: tariff.meter.street == road}\n", "", "say which under `creates`"),
        ("figure: road.takings", "figure: road.meters", "expected an amount"),
        ("{gap} out", "{right} out", "is the answer"),
        ("    plugs:", "    last: return 1\n    plugs:", "`last` returns nothing"),
        ("    plugs:", "    routes: {swaps: does so}\n    plugs:", "never asks whether"),
        ("      wiped:\n", "      wiped:\n        over: [mistiped]\n", "mistyped"),
        ("      wiped:\n", "      free:\n", "both have this name"),
    ],
)
def test_a_mistake_in_a_repair_is_named(tmp_path, old, new, message):
    with pytest.raises(DomainError, match=message):
        changed(tmp_path, (old, new))


def test_the_check_catches_a_cause_that_the_work_does_not_mend(tmp_path):
    domain = changed(tmp_path, ("add_tariff(meter, due)", "pass"))
    problems = check_cases(domain, 4, kind="repair").problems
    assert any("the work does not mend it" in each and "wiped" in each for each in problems)


def test_the_audit_catches_a_condition_that_leaves_something_out(tmp_path):
    domain = changed(
        tmp_path,
        ('"[t.hourly for t in meter.tariffs]"', "sum(t.hourly for t in meter.tariffs) // money(1)"),
        ("money(between(5, 95) / 100)", "2"),
    )
    report = AuditReport()
    for seed in range(3):
        with proved(domain.path, 1, seed) as proof:
            audit_repair(proof, report)
    assert any("scored 1, but" in finding.detail for finding in report.findings)


def test_the_standard_names_what_a_family_lacks(tmp_path):
    domain = changed(
        tmp_path,
        ("      wiped:\n", "      wiped:\n        where: meter.id < 0\n"),
        ("    rules: [tariffs]\n", "    rules: [tariffs]\n    levels: [1, 2]\n"),
    )
    lacks = list(below_standard(domain, [], size=8))
    assert "family street_tariffs: wiped never occurs" in lacks
    assert "family street_tariffs: no cause is ever upstream" in lacks


def test_the_audit_takes_no_harmless_call_for_a_saboteur():
    """Here one would give a receipt the values that it has, and set only its flag `retyped`."""
    spec, report = CaseSpec.parse(f"{RENT}/s2/train/7/repair/2533590695?worlds=2"), AuditReport()
    with RepairDraft.proved(load_domain(RENT), spec) as proof:
        audit_repair(proof, report, seed=80048)
    assert report.harmed["afterthought"] == report.applied["afterthought"] > 0
