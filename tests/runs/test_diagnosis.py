import json
from collections import Counter
from dataclasses import replace

import gymnasium as gym
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.blunders import BLUNDERS
from benchmarks.diagnosis import cases
from envsuite.agents import Briefing, Oracle
from envsuite.agents.baselines import RandomCalls
from envsuite.episode import Backend, Episode, Toolbox, succeeded
from envsuite.runs.diagnosis import CAUSES, diagnose
from envsuite.runs.evaluation import evaluate
from envsuite.sampling.source import TaskSource
from envsuite.tasks.answers import Answer
from envsuite.wrappers import Check

from .tabs import TABS, Garbled, Moody, lines, tabs

FINISH = '{"name": "finish", "arguments": {}}'


def call(name, /, **arguments):
    return json.dumps({"name": name, "arguments": arguments})


@pytest.fixture(scope="module")
def pair():
    """Two look-ups and two writes."""
    return TaskSource([TABS], difficulty=2, kind="graph", worlds=1).draw(0)


@pytest.fixture(scope="module")
def library():
    source = TaskSource(["ToolLibrary-v0"], worlds=1)
    paged = source.draw(0, skills="paging", difficulty=4)
    return [paged, *(source.draw(seed) for seed in range(14))]


def test_saboteurs_get_the_cause_that_they_were_built_to_have(library):
    played = list(cases(library))
    right = Counter(case.cause for case in played if case.found.cause == case.cause)
    for cause, count in Counter(case.cause for case in played).items():
        assert right[cause] >= 0.75 * count, cause
    assert right.total() >= 0.93 * len(played)
    others = {"out_of_context", "unmet_goal"}
    assert set(right) == {blunder.cause for blunder in BLUNDERS.values()} == set(CAUSES) - others
    steps = [case.found.step == case.step for case in played if case.step is not None]
    assert sum(steps) >= 0.93 * len(steps)
    named = [case.named for case in played if case.named is not None]
    assert sum(named) >= 0.95 * len(named) > 0
    assert [case.found for case in played if not case.true] == []


@pytest.fixture(scope="module")
def journals():
    """Five journals are each drafted and posted. The first gets the id 9205."""
    return TaskSource(["Ledger-v0"]).resolve("Ledger-v0/s1/test/4/graph/36?worlds=2")


def failed_checks(task, actions):
    with Episode(task) as episode:
        for action in actions:
            episode.act(action)
        return [check for check in episode.checks() if not check.passed]


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4), (3, 4, 0, 2, 1)])
@pytest.mark.parametrize("unposted", [9205, 9207])
def test_a_missing_write_names_the_agents_own_new_record(journals, order, unposted):
    drafts = [action for action in journals.solution if "draft_journal" in action]
    posts = [call("post_journal", entry_id=id_) for id_ in range(9205, 9210) if id_ != unposted]
    reads = [a for a, s in zip(journals.solution, journals.steps, strict=False) if not s.writes]
    actions = [*reads, *(drafts[at] for at in order), *posts, FINISH]
    assert diagnose(journals, actions) == (
        "missing_write",
        len(actions) - 1,
        "post_journal",
        f"it never called post_journal(entry_id={unposted})",
    )
    remarks = [check.found.rpartition(" (")[2] for check in failed_checks(journals, actions)]
    follows = f"right in itself, but entry {unposted} is not as expected)"
    assert remarks == ["differs in status)", follows, follows]


def test_a_call_that_failed_for_want_of_an_earlier_one_is_not_the_cause(journals):
    first = next(action for action in journals.solution if "draft_journal" in action)
    actions = [action for action in journals.solution if action != first]
    found = diagnose(journals, actions)
    assert (found.cause, found.tool) == ("missing_write", "draft_journal")
    assert "828.36" in found.detail and "As requested" not in found.detail


def test_a_check_says_how_a_change_differs():
    task = TaskSource(["CodeHost-v0"]).resolve("CodeHost-v0/s1/test/4/graph/56?worlds=2")
    actions = [action for action in task.solution if "releases_publish" not in action]
    release, *pulls = failed_checks(task, actions)
    assert release.found.endswith("(differs in state, published_on)")
    remark = "(right in itself, but release 5508 is not as expected)"
    assert [check.found for check in pulls] == [f"{check.expected} {remark}" for check in pulls]


def test_a_call_that_a_fault_stopped_is_not_said_never_to_have_been_made(library):
    details = []
    for task in library:
        if found := diagnose(task, task.solution, tool_faults=0.5):
            details += [found.detail] if found.cause == "missing_write" else []
    assert details and all(" again after this reply: " in detail for detail in details)


@pytest.mark.parametrize("blunder", [[], [call("no_such_tool")] * 200])
def test_running_out_of_steps_is_said_with_the_answer(library, blunder):
    task = next(t for t in library if t.answer and not t.changes)
    actions = blunder or [task.solution[0]] * 200
    detail = diagnose(task, actions).detail
    assert "ran out of steps" in detail
    assert detail.endswith(f"the answer was {task.answer.value!r}")
    (unfinished,) = failed_checks(task, actions[:3])
    assert repr(task.answer.value) in unfinished.expected


def test_a_bad_look_up_after_all_the_work_is_not_why_it_never_finished(pair):
    found = diagnose(pair, [*pair.solution[:-1], *[call("no_such_tool")] * 200])
    assert (found.cause, found.step) == ("out_of_steps", len(pair.solution) - 1)
    assert "it had made every change" in found.detail


def test_the_id_of_another_sort_of_record_is_a_bad_argument():
    task = TaskSource(["HelpDesk-v0"]).resolve("HelpDesk-v0/s1/test/1/program/0")
    search = call("ticket_search", organization_id=task.steps[1].arguments["problem_id"])
    assert diagnose(task, [search, FINISH], aids="ids").cause == "bad_argument"


def test_a_solution_has_no_diagnosis(library):
    assert [diagnose(task, task.solution) for task in library] == [None] * len(library)


def test_each_mistake_on_one_small_task(pair):
    reads = [a for a, step in zip(pair.solution, pair.steps, strict=False) if not step.writes]
    first, second = (step.arguments for step in pair.steps if step.writes)
    guests = (first["guest_id"], second["guest_id"])
    near, far = (next(g for g in span if g not in guests) for span in (range(1, 11), range(21, 31)))
    one, two, listing = call("pour", **first), call("pour", **second), call("find_guests")
    for actions, cause, step in [
        ([one], "missing_write", 3),
        ([one, call("pour", **second | {"cups": 9})], "bad_argument", 3),
        ([one, call("pour", **second | {"cups": "many"})], "bad_argument", 3),
        ([one, '<tool_call>{"name": "pour", "arguments": {"guest_id": '], "bad_argument", 3),
        ([one, call("brew", **second)], "wrong_tool", 3),
        ([listing, one, call("pour", guest_id=near, cups=2)], "wrong_record", 4),
        ([one, call("pour", guest_id=far, cups=2)], "invented_value", 3),
        ([one, one, two], "stray_write", 3),
        ([f"[{one}, {two}, {two}]"], "stray_write", 2),
        ([one, *[listing] * 200], "out_of_steps", 3),
        # A mistake that was put right is not the cause.
        (
            [call("pour", **first | {"cups": "many"}), call("brew", **first), one],
            "missing_write",
            5,
        ),
    ]:
        assert diagnose(pair, [*reads, *actions, FINISH])[:2] == (cause, step), actions
    assert diagnose(pair, ["I can't help with that."])[:2] == ("gave_up", 0)
    assert diagnose(pair, [])[:2] == ("out_of_steps", 0)


def test_a_record_on_a_page_that_was_never_read():
    source = TaskSource([TABS], difficulty=1, kind="graph", worlds=1)
    task = next(t for t in map(source.draw, range(20)) if t.steps[-1].arguments["guest_id"] > 10)
    pour = call("pour", **task.steps[-1].arguments | {"guest_id": 1})
    found = diagnose(task, [call("find_guests"), pour, FINISH])
    assert found[:3] == ("missed_page", 0, "find_guests")
    every_page = [call("find_guests", page=page) for page in (1, 2, 3)]
    assert diagnose(task, [*every_page, pour, FINISH])[:3] == ("wrong_record", 3, "pour")


def test_a_figure_from_nowhere_is_invented_and_a_refusal_is_not():
    source = TaskSource(["ToolLibrary-v0"], difficulty=1, worlds=1)
    task = next(t for t in map(source.draw, range(40)) if t.answer and not t.changes)
    assert diagnose(task, ["The records put it at 987654."]).cause == "invented_value"
    assert diagnose(task, ["I have no way to find that out."]).cause == "gave_up"


class Dial(Backend):
    toolbox = Toolbox(
        [
            {"type": "function", "function": {"name": "up", "parameters": {"type": "object"}}},
            Toolbox.FINISH,
        ]
    )
    system_prompt, level = "You turn a dial.", 0

    def run(self, call):
        self.level += 1
        return [succeeded(call, {"level": self.level})]

    def conditions(self):
        return [Check("goal", self.level >= 2, "a level of 2 or more", f"level {self.level}")]


def test_a_task_with_conditions_is_diagnosed_by_them():
    task = Dial.make_task("up", "Turn it up.", [{"name": "up", "arguments": {}}] * 2)
    task = replace(task, answer=Answer("integer", 2))
    up, unmet = call("up"), 'it fails "a level of 2 or more": level 1'
    assert diagnose(task, [up, "Answer: 2"]) == ("unmet_goal", 1, "", unmet)
    assert diagnose(task, [up]).detail == f"it ran out of steps: {unmet}; the answer was 2"
    assert diagnose(task, ["Answer: 2"]).cause == "gave_up"
    assert diagnose(task, [up, up, up, "Answer: 3"])[:2] == ("wrong_answer", 3)


def test_a_turn_that_was_ended_wrongly_is_the_cause_though_later_work_mends_it():
    pours = [{"name": "pour", "arguments": {"guest_id": n, "cups": 1}} for n in (4, 6)]
    turns = [{"request": f"A cup for guest {4 + 2 * at}.", "calls": [pours[at]]} for at in (0, 1)]
    with gym.make("envsuite/Custom-v0", path=TABS, task_file=[{"turns": turns}]) as env:
        env.reset(seed=0)
        task = env.unwrapped.task
    found = diagnose(task, [call("find_guests"), "Done.", *map(json.dumps, pours), "Done."])
    assert found[:2] == ("missing_write", 1)
    assert found.detail.startswith("it ended turn 1 wrongly: expected guest 4: cups")


LIVING = {"user": "scripted", "tool_faults": 0.4, "rename": True, "distractor_tools": 3}


def test_faults_and_disguises_are_not_the_agents_mistakes(library):
    for task in library[:6]:
        with Episode(task, **LIVING) as episode:
            player, actions, observation = Oracle(episode), [], None
            while not episode.over:
                actions.append(player.act(observation))
                observation = episode.act(actions[-1]).text
        assert diagnose(task, actions, **LIVING) is None
        needless = call("finish", **episode.task.ending | {"declined": ["no-such-rule"]})
        found = diagnose(task, [*actions[:-1], needless], **LIVING)
        assert found[:2] == ("broken_policy", len(actions) - 1)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.sampled_from([{}, LIVING | {"events": True}]), st.data())
def test_every_failure_gets_a_cause_and_one_of_its_steps(library, seed, living, data):
    task = library[seed % 5]
    with Episode(task, **living) as episode:
        stray = RandomCalls(Briefing("", "", episode.tools, seed))
        pool = [*episode.solution, *(stray.act("") for _ in range(8)), "{", "Answer: 3"]
        actions = []
        for action in data.draw(st.lists(st.sampled_from(pool), min_size=1, max_size=12)):
            if not episode.over:
                episode.act(action)
                actions.append(action)
        success = episode.grade().success
    found = diagnose(task, actions, **living)
    assert success if found is None else found.cause in CAUSES and 0 <= found.step < len(actions)


@pytest.mark.parametrize("agent", [Moody, Garbled, "random"])
def test_a_run_stores_and_counts_the_causes(tmp_path, agent):
    summary = evaluate(tabs(agent, trials=2), tmp_path)
    assert all((line["diagnosis"] is None) == line["success"] for line in lines(tmp_path))
    counted = Counter(x["diagnosis"]["cause"] for x in lines(tmp_path) if not x["success"])
    assert counted and summary["causes"] == summary["by_level"]["1"]["causes"] == counted
