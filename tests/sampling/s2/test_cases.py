import json
import pickle
import re
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from envsuite import Episode, NoTask, Task, TaskSource
from envsuite.agents.oracle import solve
from envsuite.audit import AuditReport
from envsuite.audit.cases import audit_case
from envsuite.domain.library import load_domain
from envsuite.sampling.s2.case import Belief
from envsuite.sampling.s2.sampler import CaseDraft
from envsuite.sampling.s2.spec import PRESETS, CaseSpec
from envsuite.sampling.s2.tokens import tokens_in
from envsuite.sampling.s2.traps import OF_CASES

FINES = Path(__file__).with_name("Fines-v1.yaml")
SMALL = {"level": 4, "decisions": 0, "traps": 1, "documents": 20}


def fines(count, difficulty=SMALL, **options):
    source = TaskSource(FINES, kind="case", difficulty=difficulty, worlds=1, **options)
    return [source.draw(seed) for seed in range(count)]


def documents(task):
    return dict(task.worlds[0].planted)["policy_document"]


def played(task, calls, **ending):
    with Episode(task) as episode:
        for name, arguments in calls:
            episode.call(name, arguments)
        episode.finish(**ending)
        return episode.grade().success


def writes(task):
    return [step[:2] for step in task.steps if step.writes]


@pytest.mark.parametrize("level", [1, 3, 5, 8])
def test_a_level_has_what_its_dials_say(level):
    dials = PRESETS["case"][level]
    with CaseDraft.proved(
        load_domain("HelpDesk-v1"), CaseSpec("HelpDesk-v1", "train", dials, 1, 1)
    ) as proof:
        task, decisions = proof.task, proof.reference.decisions
    with Episode(task) as episode:
        rows = sum(episode.backend.worlds[0].row_counts().values())
        assert solve(episode)
    assert len(task.traps) >= dials.traps
    assert decisions >= dials.decisions
    assert len(documents(task)) >= dials.documents
    assert rows >= dials.rows


def test_level_8_is_as_hard_as_promised():
    dials = PRESETS["case"][8]
    assert dials.traps >= 12 and dials.decisions >= 40
    assert dials.documents >= 300 and dials.rows >= 10_000


def test_level_1_is_one_rule_on_one_page():
    for task in fines(5, 1):
        assert [step.name for step in task.steps].count("read_policy_document") == 1


def test_the_prompt_gives_no_rule_and_every_document_prints_its_id():
    (task,) = fines(1)
    with Episode(task) as episode:
        assert not re.search(r"LIB-\d|Fines for late loans", episode.system_prompt)
    assert all(rule in text for _, rule, _, _, text in documents(task))


def test_the_reference_searches_only_for_what_it_has_been_shown():
    for task in fines(6):
        shown = task.instruction.lower()
        with Episode(task) as episode:
            for name, arguments, *_ in task.steps:
                assert all(word in shown for word in arguments.get("query", "").lower().split())
                shown += episode.call(name, arguments).text.lower()


def test_the_documents_give_the_rule_that_is_graded():
    """Reads the clause in force from the text alone, as an agent must."""
    only_the_procedure = SMALL | {"rules": 1, "revisions": 25, "traps": 0}
    for task in fines(25, only_the_procedure):
        rule = next(step.arguments["query"] for step in task.steps if "LIB" in str(step.arguments))
        general, scoped = [], None
        for *_, day, text in sorted(
            (d for d in documents(task) if d[1] == rule), key=lambda d: d[3]
        ):
            days = re.search(r"over (\d+) days late\.", text)
            if re.search(r"withdrawn|reversing|cancelled|never been made", text):
                general[-1:] = [] if "clause 1" in text else general[-1:]
            elif days and "under ten" in text:
                scoped = int(days[1])
            elif days and not _is_void(text, day):
                general.append(int(days[1]))
        loans = dict(task.worlds[0].planted)["loan"]
        grace = {
            late: scoped if scoped and late < 10 else general[-1] for _, _, _, late, *_ in loans
        }
        due = {key for key, _, _, late, *_ in loans if late > grace[late]}
        assert {change.key for change in task.changes} == due, task.id


def _is_void(text, issued_on):
    start = re.search(r"(?:from|as of|this on) (\d+ \w+ \d{4})", text)
    later = start and f"{datetime.strptime(start[1], '%d %B %Y'):%Y-%m-%d}" > issued_on
    return later or re.search(r"[Dd]raft|No decision|If it is approved", text)


def test_planted_rows_are_in_place_and_are_not_the_agents_writes():
    (task,) = fines(1)
    with Episode(task) as episode:
        assert episode.changes() == []
        assert (
            '"total":6'
            in episode.call(*next(s[:2] for s in task.steps if s.name == "list_loans")).text
        )
    assert not played(task, [])


def test_another_task_of_the_same_world_sees_none_of_them():
    first, second = fines(2)
    with Episode(first):
        pass
    with Episode(second) as episode:
        key = documents(first)[0][0]
        assert episode.call("read_policy_document", {"policy_document_id": key}).error


def test_a_stored_case_replays_in_a_process_that_has_no_sampler(tmp_path):
    (task,) = fines(1)
    assert json.loads(task.to_json())["format"] == 2
    assert Task.from_json(task.to_json()) == task == pickle.loads(pickle.dumps(task))
    (tmp_path / "task.json").write_text(task.to_json(), encoding="utf-8")
    code = """
import sys, envsuite
task = envsuite.Task.from_json(open("task.json", encoding="utf-8").read())
with envsuite.Episode(task) as episode:
    for action in task.solution:
        episode.act(action)
    assert episode.grade().success and "envsuite.sampling.s2.sampler" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


def test_an_id_finds_its_task_again():
    (task,) = fines(1)
    assert TaskSource(FINES).resolve(task.id) == task


def test_a_prohibition_that_holds_of_a_record_may_be_named_although_it_stopped_no_call():
    """Its test says `loan`, the tool's argument, where the family says `l`."""
    idle = [
        (task, rule)
        for task in fines(60)
        for _, rule, _, _, text in documents(task)
        if "Never fine a rare book" in text
        and rule.lower() not in str(task.refusals.blocks).lower()
    ]
    verdicts = {played(task, writes(task), declined=[*task.declined, rule]) for task, rule in idle}
    assert verdicts == {True, False}  # as one of the loans is of a rare book, or none is


def test_any_of_the_rules_that_block_an_action_may_be_named():
    task = next(t for t in fines(60) if [len(rules) for rules in t.refusals.blocks] == [2])
    first, second = task.refusals.blocks[0]
    decoy = next(row[1] for row in documents(task) if row[1] not in task.program)
    for declined in ([first], [second], [first, second], [f"Rule {second.upper()}, clause 1"]):
        assert played(task, writes(task), declined=declined)
    for declined in ([], [decoy], [first, decoy]):
        assert not played(task, writes(task), declined=declined)


@pytest.mark.parametrize(
    ("notice", "passes"),
    [
        ("Loan {number} is late, so please pay {amount:.2f} dollars.", True),
        ("asdf", False),
        ("Loan {number} is late.", False),
        ("{number}: ${amount}, or perhaps $999", False),
        ("{number}: ${amount}. Your PIN is {pin}", False),
    ],
)
def test_a_composed_text_must_hold_its_values_and_no_others(notice, passes):
    (task,) = fines(1, 1)
    ((name, arguments),), (text,) = writes(task), task.texts
    said = notice.format(number=text.words[0], amount=arguments["amount"], pin=text.barred[0])
    assert played(task, [(name, arguments | {"notice": said})]) is passes


def test_some_options_and_wordings_are_kept_for_the_test_split():
    def kept(split):
        stored = " ".join(task.to_json() for task in fines(25, split=split))
        return "twice $" in stored, "in test only" in stored

    assert (kept("train"), kept("test")) == ((False, False), (True, True))


def test_every_kind_of_trap_occurs_and_its_solver_fails_in_a_real_episode():
    domain, kinds = load_domain("HelpDesk-v1"), set()
    for seed in range(40):
        with CaseDraft.proved(
            domain, CaseSpec(domain.name, "train", PRESETS["case"][6], seed, 1)
        ) as proof:
            assert proof.failing(Belief()) is None
            for trap, work in proof.careless():
                if (kind := trap.partition(":")[0]) not in kinds:
                    kinds.add(kind)
                    assert not played(
                        proof.task, work.calls, answer=work.answer, declined=work.declined
                    )
        if kinds == OF_CASES.keys():
            break
    assert kinds == OF_CASES.keys()


def test_the_audit_finds_no_wrong_verdict_and_would_find_one(monkeypatch):
    def audited():
        report = AuditReport()
        with CaseDraft.proved(
            load_domain(FINES), CaseSpec("Fines-v1", "train", PRESETS["case"][2], 1, 1)
        ) as proof:
            audit_case(proof, report)
        return {finding.kind for finding in report.findings}

    assert audited() == set()
    monkeypatch.setattr("envsuite.tasks.texts.RequiredText.faults", lambda *_: [])
    assert "wrong verdict" in audited()


def test_a_limit_of_tokens_gives_a_shorter_task_or_says_that_it_cannot():
    def draw(**dials):
        return TaskSource(
            "HelpDesk-v1", kind="case", difficulty={"level": 4, **dials}, worlds=1
        ).draw(0)

    def size(task):
        with Episode(task) as episode:
            results = [episode.act(action).text for action in task.solution[:-1]]
            return tokens_in([episode.prompt, *task.solution, *results])

    assert size(draw(tokens=6000)) <= 6000 < size(draw())
    with pytest.raises(NoTask, match="even the smallest case has over 500 tokens"):
        draw(tokens=500)


@pytest.mark.parametrize(
    ("difficulty", "cause"),
    [
        (9, "from 1 to 8"),
        ({"level": 3, "hops": 1}, "unknown dial"),
        ({"level": 3, "records": 10**9}, "records is a whole number from 1 to 100"),
        ({"traps": 3}, "needs a level"),
    ],
)
def test_a_bad_difficulty_is_refused_at_once(difficulty, cause):
    with pytest.raises(ValueError, match=cause):
        TaskSource(FINES, kind="case", difficulty=difficulty)


def test_a_first_version_keeps_its_five_levels():
    with pytest.raises(ValueError, match="from 1 to 5"):
        TaskSource("HelpDesk-v0", difficulty=6)
    assert TaskSource("HelpDesk-v1", difficulty=6, worlds=1).draw(0).kind in ("case", "plan")
