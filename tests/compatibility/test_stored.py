"""Files that each release wrote, by write_stored.py, still open and work."""

import json
import shutil
from pathlib import Path

import gymnasium as gym
import pytest
from typer.testing import CliRunner

from envsuite import Episode, Task, TaskSource
from envsuite.cli import app
from envsuite.runs import Run, evaluate, files
from envsuite.sampling.s1.derived.memory import recall
from envsuite.training import run_arena, train
from envsuite.wrappers import Coach

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())
KIOSK = "Kiosk-v0.yaml"


@pytest.fixture(autouse=True, params=RELEASES, ids=lambda folder: folder.name)
def in_a_later_release(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(request.param, tmp_path / "stored"))
    monkeypatch.setattr(files, "_release", lambda: "99.0")
    for domain in (KIOSK, "Nursery"):  # they have moved, and are found by content once loaded
        gym.make("envsuite/Custom-v0", path=domain)


def command(*arguments):
    result = CliRunner().invoke(app([arguments[0]]), arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def read(path):
    return json.loads(Path(path).read_bytes())


def passes(task, actions):
    with Episode(task) as episode:
        for action in actions:
            episode.act(action)
        return episode.grade().success


@pytest.mark.parametrize(
    ("domain", "file"), [(KIOSK, "task.json"), ("Nursery", "imported-task.json")]
)
def test_a_task_is_graded_and_its_id_gives_it_again(domain, file):
    task = Task.from_json(Path(file).read_bytes())
    assert passes(task, task.solution)
    assert not passes(task, ['{"name": "finish", "arguments": {}}'])
    again = TaskSource([domain]).resolve(task.id)
    assert (again.instruction, again.solution) == (task.instruction, task.solution)


def test_an_imported_domain_s_scenarios_are_not_derived_again():
    scenarios = recall(TaskSource(["Nursery"]).domain("Nursery"))
    assert list(scenarios) == list(read("Nursery/derived.json")["scenarios"]) != []


def test_a_saved_game_is_played_to_its_end():
    saved = read("game.json")
    first, *rest = Task.from_json(saved["task"]).solution
    assert saved["actions"] == [first]
    printed = [command("play", "--save", "game.json", "-a", action) for action in rest]
    assert "Reward: 1.0" in printed[-1]


def test_a_curriculum_remembers():
    (coach := Coach()).load("curriculum.json")
    assert coach.episodes == 1 and coach.ability("Kiosk-v0") > Coach().ability()
    assert coach.draw(TaskSource([KIOSK])).level == 1


def test_a_run_is_replayed_reported_and_collected():
    assert "2 of 2 episodes reproduced exactly" in command("replay", "run")
    command("report", "run")
    assert Path("run/report.html").stat().st_size
    command("collect", "sft", "run", "--allow-test", "--out", "sft.jsonl")
    assert len(Path("sft.jsonl").read_bytes().splitlines()) == 2


def test_a_run_is_resumed_by_another_release_only_if_nothing_is_left_to_play():
    settings, scores = Run("run").settings, read("run/summary.json")["pass@k"]
    assert evaluate(settings, "run")["pass@k"] == scores
    Path("run/summary.json").unlink()
    with pytest.raises(ValueError, match=r"envsuite was .*, now '99\.0'"):
        evaluate(settings, "run")


def test_a_stopped_training_run_goes_on_from_its_checkpoint():
    log, told = Path("training/grpo/log.jsonl").read_bytes(), []
    summary = train("config.yaml", "training", watch=told.append)
    assert [(line["method"], line["step"]) for line in told if "step" in line] == [("grpo", 2)]
    assert list(summary) == ["before", "after_sft", "after_grpo"]
    assert Path("training/grpo/log.jsonl").read_bytes().startswith(log)
    assert Path("training/grpo/checkpoint-0000002/weights.npz").is_file()


def test_a_checkpoint_starts_another_run():
    config = {"domains": [KIOSK], "worlds": 1, "start_from": "training/sft"}
    config |= {"sft": {"steps": 1}, "grpo": {"steps": 0}, "evaluation": {"tasks": 0}}
    train(config, "next")
    assert read("next/sft/checkpoint-0000001/state.json")["step"] == 1


def test_an_arena_takes_another_round():
    [before] = read("arena/summary.json")["rounds"]
    assert run_arena("config.yaml", "arena", agent="noop")["rounds"][0].items() >= before.items()
    command("arena", "config.yaml", "--agent", "noop", "--rounds", "2", "--out", "arena")
    first, second = read("arena/summary.json")["rounds"]
    assert first["weak_envs"] == second["weak_envs"] == ["Kiosk-v0"]
    for line in Path("arena/round-0/targeted.jsonl").read_bytes().splitlines():
        task = Task.from_json(line)
        assert passes(task, task.solution)


def since_format_2():
    if not Path("tasks").exists():
        pytest.skip("this release had no such files")
    gym.make("envsuite/Custom-v0", path="Kiosk-v1.yaml")


def test_each_sort_of_task_in_format_2_is_graded():
    since_format_2()
    tasks = [Task.from_json(path.read_bytes()) for path in Path("tasks").iterdir()]
    assert {task.kind for task in tasks} >= {"case", "plan", "repair", "artefact"}
    for task in tasks:
        assert passes(task, task.solution), task
        assert not passes(task, ['{"name": "finish", "arguments": {}}']), task


def test_a_task_file_is_played():
    since_format_2()
    env = gym.make("envsuite/Custom-v0", path=KIOSK, task_file="task-file.jsonl", split="test")
    env.reset(seed=0)
    assert [env.step(action)[1] for action in env.unwrapped.task.solution][-1] == 1


@pytest.mark.parametrize("name", ["chat", "style", "code"])
def test_a_run_with_an_option_of_format_2_is_replayed(name):
    since_format_2()
    assert "1 of 1 episodes reproduced exactly" in command("replay", f"runs/{name}")


def test_the_stored_files_are_small():
    assert sum(path.stat().st_size for path in Path().rglob("*") if path.is_file()) < 500_000
