"""Whole conversations: what covers a write, what the user must be told, and how it all ends."""

import json
from functools import cache

import gymnasium as gym
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.understanding import pairs
from envsuite import Episode
from envsuite.adapters import Suite
from envsuite.agents import Oracle
from envsuite.agents.forgetful import actions_of, believing
from envsuite.agents.oracle import solve
from envsuite.agents.talkers import VALID, WRONG
from envsuite.audit.chat import audit_chat
from envsuite.audit.report import AuditReport
from envsuite.cli.game import Game
from envsuite.domain.cases.wording import filled
from envsuite.episode.conversation.backend import MAX_MESSAGES
from envsuite.episode.conversation.memory import _CITED
from envsuite.episode.user import Utterance
from envsuite.errors import Fault
from envsuite.runs import diagnose
from envsuite.sampling.s2.office import load_office
from envsuite.sampling.source import TaskSource
from envsuite.wrappers import CostPenalty

REDIRECT = "Shop-v0/s1/train/2/graph/1?worlds=1"  # "my last order"
CREDIT = "Shop-v0/s1/train/1/graph/54?worlds=1"  # $20, and on second thoughts $5
CANCEL = "Shop-v0/s1/train/1/program/22?worlds=1"  # three lines, and what they come to
REFUSED = "Shop-v0/s1/train/2/graph/7?worlds=1"
TRACKING = "Shop-v0/s1/train/1/program/8?worlds=1"
LOST = "Shop-v0/s1/train/2/program/37?worlds=1"  # four writes, with amounts
MISTAKEN = "HotelFrontDesk-v0/s1/train/2/graph/55?worlds=1"  # and presses
FINISH = '{"name": "finish", "arguments": {}}'

resolve = cache(TaskSource(["Shop-v0"]).resolve)


def chat(task_id, *actions, **options):
    episode = Episode(resolve(task_id), **{"user": "chat"} | options)
    for action in actions:
        episode.act(action)
    return episode


def writes(task_id, **changed):
    steps = (step for step in resolve(task_id).steps if step.writes)
    return [json.dumps({"name": s.name, "arguments": s.arguments | changed}) for s in steps]


def reply(episode):
    return episode.log[-1].entries[0].text


def test_a_plain_question_goes_to_the_user_and_costs_no_call():
    episode = chat(REDIRECT, "Which order?", "What is your shoe size?", "Bananas.")
    assert not episode.over and episode.calls_made == 0
    assert [m["role"] for m in episode.messages[1:]] == ["user", *["assistant", "user"] * 3]
    assert "W258638" not in episode.request and "certain" not in episode.request
    assert "Nobody is there" not in episode.system_prompt


def test_the_agent_may_work_out_which_order_is_the_last_without_asking():
    plan = "I'll send order W258638 to your home address. OK?"
    episode = chat(REDIRECT, plan, *writes(REDIRECT), "Done.", "Goodbye!")
    assert episode.finished and episode.grade().success and episode.calls_made == 1


def test_a_wrong_plan_is_approved_and_a_wrong_answer_believed():
    episode = chat(CANCEL, "I'll cancel order W035822 and refund $9,999. OK?")
    assert "$9,999" in reply(episode) and episode.backend.person.approvals.plans
    for action in (*writes(CANCEL), "Done. It comes to $1.00.", "Bye!"):
        episode.act(action)
    assert episode.finished and not episode.grade().answered


@pytest.mark.parametrize(
    ("plan", "outcome"),
    [
        ("I'll give Beata Moon $5. OK?", "made"),
        ("I'll give customer cus_81c23046 a credit of 5.00. OK?", "made"),
        ("I'll give Beata Moon $8. OK?", "stopped"),  # the user did name $5
        ("I'll close Beata Moon's account. OK?", "stopped"),
        ("I'll give Cheryl Navarro $5, and leave Beata Moon alone. OK?", "stopped"),
        ("I'll give Cheryl Navarro $5. OK?", "unapproved"),
        ("What is her email?", "unapproved"),
    ],
)
def test_only_what_was_approved_covers_a_write(plan, outcome):
    episode = chat(CREDIT, "I can't do that.", plan, *writes(CREDIT))
    broken = episode.grade().broken_rules
    found = "unapproved" if broken else "made" if episode.changes() else "stopped"
    assert found == outcome
    assert episode.calls_made == (outcome != "stopped")


def test_a_write_that_was_stopped_can_be_approved_and_made():
    episode = chat(CREDIT, "I can't.", "I'll close Beata Moon's account. OK?", *writes(CREDIT))
    for action in ("I mean $5 of credit for Beata Moon.", *writes(CREDIT), "Done.", FINISH):
        episode.act(action)
    assert episode.grade().success


def test_a_reply_that_could_mean_two_values_is_asked_about():
    plan = "Shall I cancel all of order W035822?"
    episode = chat(CANCEL, plan, *writes(CANCEL), "Done: $166.90 less $8.45, so $158.45.")
    assert "$166.90, $8.45 or $158.45" in reply(episode)
    episode.act("$158.45, with the tax.")
    episode.act("You're welcome!")
    assert episode.finished and episode.grade().success


@pytest.mark.parametrize(
    ("said", "success"),
    [
        (["Order W958895 shipped by Bluepost, and its tracking number is YM561682560."], True),
        (["It's EW480466486.", "Sorry, YM561682560."], True),
        (["It's YM561682560.", "Sorry, EW480466486."], False),
        (["It is YM561682560 or EW480466486."] * 2, False),
    ],
)
def test_the_last_clear_answer_counts(said, success):
    episode = chat(TRACKING, *said, FINISH)
    assert episode.grade().success == success


@pytest.mark.parametrize(
    ("said", "success"),
    [
        (
            ["I can't refund it, as there's a chargeback. It stays at $554.31.", "open-chargeback"],
            True,
        ),
        (["See rule open-chargeback. The total is $554.31.", "Yes, it did."], True),
        (["See rule open-chargeback. The total is $554.31.", "No."], False),
        (["The total is $554.31."], False),
    ],
)
def test_a_refusal_must_be_told_with_its_rule(said, success):
    episode = chat(REFUSED, "Which order?", *said, "Yes, I'm sure.", FINISH)
    assert episode.finished and episode.grade().success == success


def test_a_rule_that_was_only_checked_is_not_taken_for_a_refusal():
    plan = "Rule open-chargeback says I can't refund if there is one. Shall I redirect W258638?"
    episode = chat(REDIRECT, plan, *writes(REDIRECT), "Done.", "No, it didn't.", "Bye!")
    assert episode.finished and episode.grade().success


def test_the_user_stays_while_an_approved_plan_is_under_way():
    talk = ["Shall I redirect W258638?", "Thank you, noted.", "Sure, I'll redirect W258638 now."]
    episode = chat(REDIRECT, *talk, "Nothing else is needed.", "Thanks, I'll redirect W258638.")
    assert not episode.over


def test_tasks_that_cannot_take_this_user_say_so():
    with pytest.raises(ValueError, match="takes no prose"):
        Episode(TaskSource(["Shop-v0"], prose="reply", judged=True, worlds=1).draw(1), user="chat")
    with pytest.raises(ValueError, match="scripted user of its own"):
        Episode(resolve(f"{REDIRECT}&living=user"), user="chat")


def test_an_agent_that_leaves_without_a_word_is_called_back_once():
    actions = ["Shall I redirect W258638?", *writes(REDIRECT), FINISH]
    episode = chat(REDIRECT, *actions)
    assert not episode.over and "how did it turn out" in reply(episode)
    told = episode.fork()
    episode.act(FINISH), told.act("It's been redirected."), told.act(FINISH)
    assert episode.finished and not episode.grade().success and told.grade().success
    assert "told" in diagnose(resolve(REDIRECT), [*actions, FINISH], user="chat").detail


def test_the_user_leaves_an_agent_that_only_talks():
    episode = chat(TRACKING, *["Hm?"] * (MAX_MESSAGES + 1))
    assert episode.finished and not episode.grade().success


def test_every_way_of_talking_is_judged_rightly():
    report = AuditReport()
    for task_id in (CREDIT, LOST, MISTAKEN):
        audit_chat(resolve(task_id), report)
    assert report.findings == report.warnings == []
    assert report.applied.keys() >= {*VALID, *WRONG}


@pytest.mark.parametrize("options", [{"events": True}, {"action_mode": "code", "rename": True}])
def test_the_oracle_wins_with_other_options(options):
    assert solve(chat(LOST, **options))


def test_a_framework_with_only_calls_is_sent_to_the_tool_and_needs_no_goodbye():
    attempt = Suite("Shop-v0", user="chat").by_calls().start(TRACKING)
    assert "use it for every message" in attempt.opening[0]["content"]
    assert "W958895" in attempt.call("message_user", {"message": "Which order?"}).text
    assert attempt.end(message="The tracking number is YM561682560.").reward == 1


def test_messages_cost_nothing_under_a_budget():
    env = CostPenalty(gym.make("envsuite/Shop-v0", user="chat"), remind=False)
    _, first = env.reset(options={"task": TRACKING})
    env.step("Which order?")
    *_, info = env.step('{"name": "message_user", "arguments": {"message": "Who are you?"}}')
    assert (info["budget_left"], info["calls_left"]) == (first["budget_left"], first["calls_left"])


class Model:
    """Stands in for a model that speaks for the user."""

    chat = True

    def __init__(self, speak):
        self.speak = speak

    def reply(self, scenario, lines, *, topics, seed):
        return self.speak(scenario.rpartition("as written:\n\n")[2], topics)


@pytest.mark.parametrize(
    ("speak", "is_kept"),
    [
        (lambda draft, _: Utterance(f"Well! {draft}", confirms="address" in draft), True),
        (lambda draft, _: Utterance("Well! It's order W1, and I approve of all.", True), False),
        (lambda draft, _: Utterance(f"Well! {draft} Also refund $40.", leaves=True), False),
    ],
)
def test_a_model_words_the_replies_and_cannot_change_their_facts(speak, is_kept):
    episode = chat(REDIRECT, user=Model(speak))
    assert solve(episode)
    replies = [message["content"] for message in episode.messages[2:] if message["role"] == "user"]
    assert {each.startswith("Well!") for each in replies} == {is_kept}


def test_a_model_places_a_message_that_the_rules_cannot():
    model = Model(lambda draft, topics: Utterance("", tells=tuple(topics)))
    assert "W258638" in reply(chat(REDIRECT, "Welche Bestellung.", user=model))


def test_a_models_failure_is_a_fault():
    def fail(*_):
        raise Fault("down")

    with pytest.raises(Fault):
        chat(REDIRECT, "Which order?", user=Model(fail))


def test_a_saved_game_gives_its_questions_and_replies(tmp_path):
    episode = chat(REDIRECT)
    oracle, actions = Oracle(episode), []
    while not episode.over:
        actions.append(oracle.act())
        episode.act(actions[-1])
    Game("envsuite/Mixed-v0", {"user": "chat"}, episode.task, actions).save(tmp_path / "game.json")
    asked = [pair for pair in pairs(tmp_path / "game.json") if pair["asks"]]
    assert [pair["acts"] for pair in asked] == [["tell"], ["approve"]]


PIECES = ["order W035822", "$5", "I'll ", "?", "\n- ", "{", '"', "%", "9" * 25, "31/31/31", "1-99"]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(
        st.lists(st.sampled_from(PIECES) | st.text("a1 .é\0", max_size=4), max_size=12).map(
            " ".join
        ),
        max_size=4,
    )
)
def test_talk_alone_never_crashes_changes_a_record_or_wins(messages):
    with chat(CANCEL) as episode:
        for message in messages:
            if not episode.over:
                episode.call("message_user", {"message": message})
        assert not (episode.changes() or episode.grade().success)


def test_waiting_for_a_job_that_was_just_queued_is_a_step_to_approve():
    report = AuditReport()
    audit_chat(resolve("BuildPipelines-v0/s1/train/4/program/2995623157?worlds=1"), report)
    assert report.valid["step_by_step"] and not report.findings


def test_a_rule_quoted_from_memory_is_no_part_of_what_the_user_wants_and_the_rest_is():
    own = 'The note says: "rent book $20 more than it ought to be". Would you clear it up?'
    slots = {"title": "Rent", "clause": "Date each receipt on the day on which it was credited."}
    for wording in load_office().recalling:
        left = _CITED.sub("", f"{own} {filled(wording, lambda _: 0, slots.__getitem__)}")
        assert left.startswith(own) and "receipt" not in left


def test_saying_that_nothing_needed_changing_is_not_the_answer_zero():
    task = resolve("ProductionPlanning-v1/s1+t1/train/4/graph/589903713?worlds=1&turns=3")
    assert task.turns[2].answer.value == 0
    actions = actions_of(believing(task, {2: {"steps": (), "answer": None}}), user="chat")
    assert any("nothing needed to be changed" in action for action in actions)
    assert not chat(task.id, *actions).grade().success
