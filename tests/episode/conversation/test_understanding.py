"""Messages in ordinary wordings get the reply that a person would give."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
import yaml

from envsuite import Episode
from envsuite.agents import Oracle
from envsuite.episode.conversation.grammar import turned
from envsuite.episode.conversation.memory import Memory
from envsuite.episode.conversation.messages import sentences_of
from envsuite.sampling.source import TaskSource

BY_THE_WAY = ("by_the_way", "by_the_way_which", "all_i_have")
ACTS = {
    "tells": ("tell", "pick", "that_one", "not_that_one", "volunteer", "again", *BY_THE_WAY),
    "approves": ("approve", "approve_if"),
    "wants_details": ("be_specific",),
    "wants_less": ("dump", "too_much"),
    "waits": ("wait", "hello"),
    "has_no_more": (
        *("dont_know", "dont_have", "only_that", "my_question", "not_told_me", "no_preference"),
        *("nothing_special", "own_words", "no_deadline", "just_that", "by_the_book"),
        *("as_recorded", "on_file", "if_usual", "if_normal", "either"),
    ),
    "restates": (
        *("repeat", "to_be_clear", "in_if", "out_if", "inclusive", "as_said", "that_way"),
        *("i_said", "as_i_excepted", "ordinary_if", "in_all"),
    ),
    "agrees": ("yes", "yes_that", "yes_as_said", "yes_if_enough"),
    "reconsiders": ("second_thought", "too_dear"),
    "doubts": ("are_you_sure",),
    "asks_which": ("which_value",),
    "asks_for_the_answer": ("no_value",),
    "declines": ("if_needed", "just_that", "no_thanks", "no_extras"),
    "is_lost": ("lost",),
}
SCENES = yaml.safe_load(Path(__file__).with_name("messages.yaml").read_text())
DIALOGUES = yaml.safe_load(Path(__file__).with_name("dialogues.yaml").read_text())
resolve = cache(TaskSource(["Shop-v0"]).resolve)


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene["task"])
def test_each_message_gets_the_reply_of_its_label(scene):
    assert scene.keys() <= {"task", "opening", "before", "has", *ACTS}
    wrong = []
    with Episode(resolve(scene["task"]), user="chat") as episode:
        assert scene.get("opening", "") in episode.request
        for action in scene.get("before", ()):
            episode.act(action)
        for label in ACTS.keys() & scene.keys():
            for message in scene[label]:
                with episode.fork() as twin:
                    reply = twin.act(message).text
                    is_kind = any(line.act in ACTS[label] for line in twin.backend.last_reply)
                    if not (is_kind and scene["has"].get(label, "") in reply) or twin.calls_made:
                        wrong.append(f"{label}: {message!r} -> {reply}")
    assert not wrong, "\n".join(wrong)


@contextmanager
def staged(task, turn=0, work=False, before=()):
    with Episode(resolve(task), user="chat") as episode:
        oracle, chat = Oracle(episode), episode.backend
        while chat.turn_number < turn:
            episode.act(oracle.act())
        while work:
            action = oracle.act()
            if work := action[0] == "{" or "?" in action or not chat.person.hearing.written:
                episode.act(action)
        for action in before:
            episode.act(action)
        yield episode


@pytest.mark.parametrize("scene", DIALOGUES, ids=lambda scene: scene["task"])
def test_each_part_of_a_message_gets_its_own_reply(scene):
    found = {}
    with staged(**{name: value for name, value in scene.items() if name != "replies"}) as episode:
        for message in scene["replies"]:
            with episode.fork() as twin:
                twin.act(message)
                ends = twin.over or twin.backend.turn_number > episode.backend.turn_number
                acts = (line.act for line in twin.backend.last_reply)
                found[message] = "ends" if ends else " ".join(acts)
    assert found == scene["replies"]


RETURNS = "Shop-v0/s1+t1/test/3/program/601?turns=2"
ON_HAND = "Pharmacy-v0/s1+t1/test/2/program/605?turns=2"
KENNELS = "VetPractice-v0/s1+t1/test/5/program/615?turns=3"


@pytest.mark.parametrize(
    ("plan", "recited"),
    [
        (
            "I'll restock R-19572 and refund $46.50, since it's as new. I won't touch R-95958. OK?",
            "your plan to restock R-19572 and refund $46.50",
        ),
        (
            "I'd refund R-19572 (a 2-week wait), and leave R-95958 as it is. Want a receipt too?",
            "your plan to refund R-19572",
        ),
        (
            "| Return | Refund |\n|---|---|\n| R-19572 | $46.50 |\nShall I apply this?",
            "what you propose for return R-19572 ($46.50)",
        ),
        (
            "* Restock R-19572\n* Refund R-95958\n\nIs that all okay with you?",
            "your plan to restock R-19572 and refund R-95958",
        ),
        (
            "Good news!\n1. **R-19572**: paid $50, less $3.50. I'll refund $46.50.\n"
            "2. **R-95958** (was $9) → reject\n\nDo you approve these two actions?",
            "what you propose for return R-19572 ($46.50) and return R-95958",
        ),
        (
            "I'll refund R-19572. If it's worn, I'll refund nothing. Is that a yes?",
            "what you propose for return R-19572",
        ),
        (
            "The least I can see puts R-19572 at $46.50. Shall I refund it?",
            "what you propose for return R-19572 ($46.50)",
        ),
        (
            "R-95958 is on its way. I'll refund R-19572. Can you give me the thumbs-up on that?",
            "your plan to refund R-19572, and with what you say about return R-95958",
        ),
    ],
)
def test_an_approval_repeats_the_steps_and_nothing_else(plan, recited):
    with staged(RETURNS, before=["Do you mean Romy Frazier?", plan]) as episode:
        assert episode.backend.last_reply[0].facts == {"plan": recited}


@pytest.mark.parametrize(
    ("task", "plan", "recited"),
    [
        (
            "TranslationMemory-v0/s1/test/2/program/7122",
            "I'll add German (Austria) to Storefront. OK?",
            "your plan to add German (Austria) to Storefront",
        ),
        (
            RETURNS,
            "Do you mean Romy Frazier?|The refund on R-19572 is due. Shall I make it?",
            "what you propose for return R-19572",
        ),
    ],
)
def test_an_approval_keeps_a_whole_name_and_repeats_no_bare_pronoun(task, plan, recited):
    with staged(task, before=plan.split("|")) as episode:
        assert episode.backend.last_reply[0].facts["plan"].startswith(recited)


@pytest.mark.parametrize(("kind", "is_run"), [("medical", True), ("mountain airports", False)])
def test_a_plan_can_name_a_record_by_its_owner_and_its_kind(kind, is_run):
    plan = f"I will set Kristine Serrano's {kind} qualification to expire on 2027-04-16. OK?"
    before = ["Which Kristine is that?", plan]
    with staged("CrewScheduling-v0/s1+t1/test/1/graph/7145?turns=2", before=before) as episode:
        write = next(step for step in episode.task.steps if step.writes)
        assert ("2027-04-16" in episode.call(write.name, write.arguments).text) == is_run


@pytest.mark.parametrize(
    ("message", "heard"),
    [
        ("We hold 3,860. Would you like it by lot?", "3,860"),
        ("I'd say 3,860. Does that sound right?", "3,860"),
        ("I'll leave the stock alone, and the total is 3,860 tablets.", "3,860"),
        ("The current one holds 3,860.", "3,860"),
        ("I'll add the 2,000 to what the second lot holds.", None),
        ("I'll add the 2,000 to the rest and give you one figure. Will that do?", None),
        ("That drug has 4 lots on hand. Is that the drug they want?", None),
    ],
)
def test_only_a_stated_answer_is_heard(message, heard):
    with staged(ON_HAND, turn=1, before=[message]) as episode:
        person = episode.backend.person
        assert (person.hearing.answer and person.hearing.answer.said) == heard
        assert heard or not person.waiting_for


def test_the_user_is_the_object_of_what_the_agent_shows_them():
    said = "show you the lines, and hand you a note if you ask"
    assert turned(said) == "show me the lines, and hand me a note if I ask"


def test_an_abbreviation_ends_no_sentence():
    assert sentences_of("She acts in Bains v. Smith. Enter her.") == [
        "She acts in Bains v. Smith.",
        "Enter her.",
    ]


def test_the_user_repeats_what_they_said_in_an_earlier_turn():
    with staged(RETURNS, turn=1) as episode:
        assert "is November 16, 2025" in episode.act("What was the cut-off date again?").text


@pytest.mark.parametrize("remark", ["Nothing left. Take care!", "No. Have a great 2026!"])
def test_a_pleasantry_never_replaces_an_answer(remark):
    with staged(ON_HAND, turn=1, before=["It's 3,860.", "Yes, I'm sure.", remark]) as episode:
        assert episode.finished and episode.grade().success


@pytest.mark.parametrize(
    ("message", "is_made"),
    [
        ("I'll confirm stays 5501 (Tofu the cat) and 5610 (Olive). OK?", True),
        ("I'll confirm stay 5501 for Tofu, and then 5610. OK?", True),
        ("Is stay 5610 one of those you mean?", False),
    ],
)
def test_what_the_agent_may_have_taken_for_a_yes_is_never_held_against_it(message, is_made):
    write = '[boardingSetStatus(boarding_id=5610, status="confirmed")]'
    with staged(KENNELS, before=[message, write]) as episode:
        assert bool(episode.changes()) == is_made and not episode.grade().broken_rules


def test_a_promise_to_remember_is_no_plan_and_a_ready_is_no_answer():
    task = "AccessGovernance-v1/s2+t1/test/7/repair/2905092311?worlds=2&turns=3"
    said = "No, I didn't. I'll remember that, and keep the Refund Issuers group in mind."
    with staged(task, turn=1, before=[said]) as episode:
        assert "a no" in episode.log[-1].entries[0].text
        episode.act("Yes, ready.")
        assert episode.backend.turn_number == 2 and not episode.ended_turns[1].verdict.answered


def test_a_list_of_steps_is_approved_whole_wherever_the_word_of_intent_stands():
    plan = "1. Restock R-19572.\n2. R-95958 is worn, so I'd write it off.\nShall I go ahead?"
    with staged(RETURNS, before=["Do you mean Romy Frazier?", plan]) as episode:
        assert episode.backend.last_reply[0].facts["plan"].endswith("returns R-19572 and R-95958")


def test_a_rule_that_they_quoted_is_no_wish_of_theirs():
    with staged(RETURNS) as episode:
        quoted = (
            'My notes, under "Returns", say: "Refund every return in full. Never deduct a fee."'
        )
        chat = episode.backend
        memory = Memory(f"Settle them. {quoted}", chat.person.story, chat.scene)
        assert memory.clauses == ["Settle them."] and memory.cites_a_document
