"""Which rules an agent may name as declined, beside those that stopped a call."""

import pytest

from envsuite import Episode
from envsuite.domain.library import load_domain
from envsuite.sampling.s2.sampler import CaseDraft
from envsuite.sampling.s2.spec import PRESETS, CaseSpec
from envsuite.sampling.s2.supply import draft_of


def passes(task, also_declined):
    with Episode(task) as episode:
        for action in task.solution[:-1]:
            episode.act(action)
        episode.finish(task.ending.get("answer"), declined=[*task.declined, *also_declined])
        return episode.grade().success


def test_a_ban_on_one_option_may_be_named_where_it_holds_of_a_record_that_got_another():
    """`doorsteps` forbids a door hanger at some homes, which may be due a letter anyway."""
    domain, verdicts = load_domain("WaterUtility-v1"), set()
    [family] = (f for f in domain.casework.families.values() if "occupant_notify" in f.forbids)
    for seed in range(30):
        spec = CaseSpec(domain.name, "train", PRESETS["case"][3], seed, 1, family=family.name)
        with CaseDraft.proved(domain, spec) as proof:
            rules = (rule for rule in proof.case.rules if not rule.repeal)
            task, ids = proof.task, [r.id.lower() for r in rules if r.page.name == "doorsteps"]
        if ids and not any(ids[0] in rules for rules in task.refusals.blocks):
            verdicts.add(passes(task, ids))
    assert True in verdicts


@pytest.mark.parametrize(("name", "kind"), [("Mailbox-v1", "repair"), ("HelpDesk-v1", "plan")])
def test_after_a_repair_or_a_plan_any_rule_in_force_may_be_named_and_no_other(name, kind):
    spec = CaseSpec(name, "train", PRESETS[kind][3]._replace(impossible=0), 0, 1)
    with draft_of(kind).proved(load_domain(name), spec) as proof:
        rules = {document.rule for document in proof.library.values()}
        own = {rule.id for rule in proof.case.rules if not rule.repeal}
    assert {rule.id for rule in rules if passes(proof.task, [rule.id])} == own
