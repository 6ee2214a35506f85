"""The standard's check for scenarios that can be passed without the request."""

import pytest

from envsuite.authoring.standard import too_predictable
from tests.depot import depot

ANY_CRATE = "pick(c for c in all_crates if c.bay.name != 'North')"


def faults_of_asking(folder, subject, answer, *edits, levels="[1]"):
    question = f"""\
  asking:
    levels: {levels}
    cast:
      subject: pick({subject})
    says: ["Tell me about {{subject}}."]
    does: return {answer}
"""
    return list(too_predictable(depot(folder, *edits, more=question)))


def test_many_subjects_and_many_answers_pass(tmp_path):
    assert faults_of_asking(tmp_path, "all_crates", "subject.fee") == []


def test_a_write_with_one_possible_target_fails(tmp_path):
    one = "pick(c for c in all_crates if c == first(d for d in all_crates if d.bay.name == 'East'))"
    [fault] = too_predictable(depot(tmp_path, ANY_CRATE, one))
    assert fault.startswith("scenario moving: 100% of its tasks in a world end the same way")


def test_an_answer_that_ignores_its_subject_fails(tmp_path):
    heavy = "sum(c.fee for c in all_crates if c.weight > 70)"
    [fault] = faults_of_asking(tmp_path, "all_crates", heavy)
    assert fault.startswith("scenario asking: 100% of its tasks in a world end the same way")


def test_a_price_list_that_every_world_shares_fails(tmp_path):
    few_fees = ("range: [20, 900]", "range: [100, 400], step: 100")
    [fault] = faults_of_asking(tmp_path, "all_crates", "subject.fee", *few_fees)
    assert fault.startswith("scenario asking: the reply ")


@pytest.mark.parametrize(("days", "fails"), [("[1, 4]", True), ("[1, 200]", False)])
def test_a_date_counts_by_its_distance_from_today(tmp_path, days, fails):
    faults = faults_of_asking(tmp_path, "all_crates", "subject.due_on", "[-20, 20]", days)
    assert ["the reply today+" in fault for fault in faults] == [True] * fails


def test_an_answer_that_is_common_in_one_world_only_passes(tmp_path):
    assert faults_of_asking(tmp_path, "all_bays", "sum(c.fee for c in subject.crates)") == []


def test_a_scenario_that_opens_no_task_passes(tmp_path):
    assert faults_of_asking(tmp_path, "all_crates", "subject.fee", levels="[]") == []
    assert faults_of_asking(tmp_path, "c for c in all_crates if c.weight > 90", "subject.fee") == []
