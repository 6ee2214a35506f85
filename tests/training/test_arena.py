import json

import pytest
from typer.testing import CliRunner

from envsuite import TaskSource
from envsuite.cli import app
from envsuite.domain import library
from envsuite.training import supply
from envsuite.training.arena import QUICK, run_arena
from envsuite.training.arena.tasks import sampled
from envsuite.training.arena.weakness import GradedEpisode, weak_domains, weak_skills
from envsuite.training.config import AIMS, Config
from envsuite.training.folder import read_json, read_tasks
from envsuite.world.chance import Stream
from tests.model_server import ModelServer
from tests.training.kit import COUNTER, SMALL, Killed, Planted, killed_at

ONE_ROUND = {"rounds": 1, "tasks": 30, "levels": [1, 2], "targeted": 30}


def planted(tmp_path, monkeypatch, spoil, domains, **arena):
    for name, value in {"folder": tmp_path, "spoil": spoil, "tasks": None}.items():
        monkeypatch.setattr(Planted, name, value)
    config = Config(domains=domains, worlds=1).but({"arena": ONE_ROUND | arena})
    [summary] = run_arena(config, tmp_path, agent="tests.training.kit:Planted")["rounds"]
    return summary, *(read_tasks(tmp_path / f"round-0/{n}.jsonl") for n in ("tasks", "targeted"))


def share(tasks, has):
    return sum(map(has, tasks)) / len(tasks)


@pytest.mark.parametrize(("skill", "levels"), [("loop", [1, 2, 3]), ("superlative", [1, 2])])
def test_a_planted_skill_is_ranked_first_and_its_share_doubles(
    tmp_path, monkeypatch, skill, levels
):
    def weak(task):
        return skill in task.skills

    def spoil(task):
        return task.solution[:1] if weak(task) else task.solution

    summary, before, after = planted(
        tmp_path, monkeypatch, spoil, ["ToolLibrary-v0"], levels=levels
    )
    assert summary["weak_skills"][0] == skill
    assert summary["success"] == pytest.approx(1 - share(before, weak))
    assert share(after, weak) >= 2 * share(before, weak) > 0
    aimed = [task for task in after if task.worlds[0].enrich]
    assert len(aimed) > len(after) / 2
    assert all("distractors=" in task.id for task in aimed)


def test_a_planted_domain_is_ranked_first_and_its_share_doubles(tmp_path, monkeypatch):
    def weak(task):
        return task.worlds[0].domain == "Counter-v0"

    def spoil(task):
        return [] if weak(task) else task.solution

    domains = [
        "ToolLibrary-v0",
        COUNTER,
        COUNTER.replace("benchmarks/tiny_lm/Counter", "tests/rollouts/Cafe"),
    ]
    summary, before, after = planted(tmp_path, monkeypatch, spoil, domains, tasks=4, levels=[1])
    assert summary["weak_envs"] == ["Counter-v0"]
    assert share(after, weak) >= 2 * share(before, weak) > 0


def test_a_diagnosis_tells_apart_skills_that_come_together():
    def outcome(skills, cause=""):
        return GradedEpisode("D", 2, skills, frozenset(), bool(cause), cause)

    both = [outcome(("loop", "paging"), "missed_page")] * 6
    assert weak_skills([*both, *[outcome(("lookup",))] * 3]) == {"paging": 1.0}


def episodes(domain, failed, count):
    skills = [("loop",) if at % 2 else () for at in range(count)]
    return [GradedEpisode(domain, 1, s, frozenset(), at < failed) for at, s in enumerate(skills)]


@pytest.mark.parametrize(("failed", "weak"), [(0, []), (2, []), (3, []), (6, ["A"]), (16, ["A"])])
def test_a_domain_is_weak_only_if_chance_would_not_explain_its_failures(failed, weak):
    outcomes = episodes("A", failed, 16) + episodes("B", 0, 16) + episodes("C", 0, 16)
    assert (list(weak_domains(outcomes)), weak_skills(outcomes)) == (weak, {})


@pytest.mark.parametrize("aim", AIMS)
def test_two_failures_leave_the_arena_near_uniform(tmp_path, monkeypatch, aim):
    failures = iter([[], []])

    def spoil(task):
        return next(failures, task.solution)

    domains = ["ToolLibrary-v0", "Shop-v0", "Ledger-v0"]
    size = {"tasks": 16, "levels": [1], "targeted": 60, "aim": aim}
    summary, _, _ = planted(tmp_path, monkeypatch, spoil, domains, **size)
    assert summary["success"] == pytest.approx(46 / 48)
    assert summary["weak_envs"] == summary["weak_skills"] == []
    assert max(summary["targeted"]["domains"].values()) < 33


def test_aimed_at_what_can_be_learned_it_leaves_the_hopeless_and_the_mastered(
    tmp_path, monkeypatch
):
    coins = Stream("coins")

    def spoil(task):
        return task.solution if coins.chance({1: 1, 2: 0.5, 3: 0}[task.level]) else []

    size = {"tasks": 48, "levels": [1, 2, 3], "targeted": 40, "aim": "learnable"}
    _, _, after = planted(tmp_path, monkeypatch, spoil, ["ToolLibrary-v0"], **size)
    assert share(after, lambda task: task.level == 2) > 0.7


def test_a_killed_arena_resumes_to_the_same_files_and_uses_no_task_twice(tmp_path):
    config = SMALL.but({"sft.steps": 1, "sft.tasks": 1, "sft.rate": 0.02})
    whole = run_arena(config, tmp_path / "whole")
    for moment in ({"round": 0}, {"method": "grpo", "step": 3}, {"round": 1}):
        with pytest.raises(Killed):
            run_arena(config, tmp_path / "cut", watch=killed_at(**moment))
    assert run_arena(config, tmp_path / "cut") == whole
    assert 0 < whole["rounds"][0]["success"] < 1
    for name in ("tasks.jsonl", "guides.json", "targeted.jsonl", "grpo/log.jsonl"):
        cut, uncut = ((tmp_path / run / "round-1" / name).read_text() for run in ("cut", "whole"))
        assert cut == uncut
    seen = []
    for name, split in (("tasks", "test"), ("targeted", "train")):
        tasks = [t for path in tmp_path.glob(f"cut/round-*/{name}.jsonl") for t in read_tasks(path)]
        assert {task.id.split("/")[2] for task in tasks} == {split}
        seen += [(task.worlds[0].seed, task.instruction) for task in tasks]
    assert len(set(seen)) == len(seen) == 24


def test_a_served_model_is_evaluated_and_another_writes_the_guide(tmp_path):
    guide = {"advice": "Pour more.", "skills": ["flying"], "tools": ["pour", 7], "enrich": ["rows"]}
    asked = []

    def reply(request):
        if request.body["model"] == "pupil":
            return "I would rather not."
        asked.append(request.last)
        return f"```json\n{json.dumps(guide)}\n```"

    with ModelServer(reply) as server:
        arguments = ["arena", "--out", str(tmp_path), "--env", COUNTER, "--rounds", "1"]
        arguments += ["--model", "pupil", "--guide-model", "tutor"]
        arguments += ["--base-url", server.model().base_url, "--set", "worlds=1"]
        arguments += ["--set", 'arena={"rounds": 1, "tasks": 4, "levels": [1], "targeted": 20}']
        printed = CliRunner().invoke(app(["arena"]), arguments, catch_exceptions=False).stdout
    assert "round-0/targeted.jsonl" in printed
    assert read_json(tmp_path / "summary.json")["rounds"][0]["success"] == 0
    assert asked[0].count("I would rather not.") == 4
    [written] = read_json(tmp_path / "round-0/guides.json")["guides"]
    assert (written["advice"], written["skills"], written["tools"]) == (
        "Pour more.",
        {},
        {"pour": 1},
    )
    targeted = read_tasks(tmp_path / "round-0/targeted.jsonl")
    assert share(targeted, lambda task: task.steps[-1].name == "pour") > 0.75
    assert not list(tmp_path.glob("**/checkpoint-*"))


def test_k_domains_are_sampled_from_each_category_and_none_is_held_out():
    names = sampled(TaskSource(supply.trainable_names()), Stream(0), 1)
    entries = [library.shipped()[name] for name in names]
    categories = {entry.category for entry in library.shipped().values() if not entry.held_out}
    assert sorted(entry.category for entry in entries) == sorted(categories)
    assert not any(entry.held_out for entry in entries)
    assert set(QUICK.domains) <= set(supply.trainable_names())
