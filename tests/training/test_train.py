import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from envsuite.cli import app
from envsuite.domain import library
from envsuite.training import supply
from envsuite.training.config import Config
from envsuite.training.folder import read_json, read_tasks
from envsuite.training.policy import Weights
from envsuite.training.train import batches, train
from envsuite.wrappers import Coach
from tests.training.kit import COUNTER, ROOT, SMALL, Killed, killed_at, lines


def test_the_command_learns_logs_and_keeps_checkpoints(tmp_path):
    config = tmp_path / "config.yaml"
    text = "format: 1\ndomains: [Shop-v0]\nworlds: 2\nsft: {steps: 2, rate: 1e-1}\n"
    text += "grpo: {levels: [1], tasks: 2}\nevaluation: {tasks: 8, levels: [1]}\n"
    config.write_text(text, encoding="utf-8-sig", newline="\r\n")
    out = tmp_path / "run"
    arguments = ["train", str(config), "--out", str(out), "--env", COUNTER]
    arguments += ["--set", "grpo.steps=2"]
    printed = CliRunner().invoke(app(["train"]), arguments, catch_exceptions=False).stdout
    assert "after grpo  level 1 100%" in printed
    summary = json.loads((out / "summary.json").read_text())
    means = [summary[when]["success"]["mean"] for when in ("before", "after_sft", "after_grpo")]
    assert means == [0, 1, 1]
    log = lines(out / "grpo/log.jsonl")
    assert [(line["step"], line["episodes"]) for line in log] == [(1, 16), (2, 16)]
    assert all(line["entropy"] > 0 and line["reward"] > 0 and "no_signal" in line for line in log)
    assert all(t.id.startswith("Counter-v0/s1/test/") for t in read_tasks(out / "exam.jsonl"))


@pytest.mark.parametrize("group_by", ["episode", "turn"])
def test_a_killed_run_resumes_to_the_same_weights(tmp_path, group_by):
    config = SMALL.but({"grpo.curriculum": "boundary", "sft.rate": 0.02, "evaluation.tasks": 2})
    config = config.but({"grpo.group_by": group_by, "grpo.kl": 0.1})
    whole = train(config, tmp_path / "whole")
    for method in ("sft", "grpo"):
        with pytest.raises(Killed):
            train(config, tmp_path / "cut", watch=killed_at(method=method, step=3))
    assert train(config, tmp_path / "cut") == whole
    for name in ("sft/log.jsonl", "grpo/log.jsonl", "grpo/checkpoint-0000004/state.json"):
        assert (tmp_path / "cut" / name).read_text() == (tmp_path / "whole" / name).read_text()
    warm, cut, uncut = (
        Weights.load(next((tmp_path / stage).glob("checkpoint-*/weights.npz"))).table
        for stage in ("cut/sft", "cut/grpo", "whole/grpo")
    )
    assert np.array_equal(cut, uncut)
    assert not np.array_equal(cut, warm)
    with pytest.raises(ValueError, match="seed was 0, now 1"):
        train(config.but({"seed": 1}), tmp_path / "cut")


def test_held_out_domains_are_refused_however_they_are_named(tmp_path, monkeypatch):
    entry = library.shipped()["ToolLibrary-v0"]
    monkeypatch.setitem(library.shipped(), entry.name, entry._replace(held_out=True))
    assert entry.name not in supply.trainable_names()
    copy = shutil.copy(entry.path, tmp_path)
    for name in (entry.name, entry.id, copy):
        with pytest.raises(ValueError, match="held out"):
            train(SMALL.but({"domains": [COUNTER, name]}), tmp_path / "run")
    assert not (tmp_path / "run").exists()
    namesake = tmp_path / "ToolLibrary-v0.yaml"
    namesake.write_text((ROOT / COUNTER).read_text().replace("Counter", "ToolLibrary"))
    assert supply.training_source([str(namesake)], 1, False).names() == [entry.name]


def test_a_curriculum_follows_the_coach_within_the_levels_and_the_train_split():
    source, stage = supply.training_source(["ToolLibrary-v0"], 1, False), Config().grpo
    for start, level in ((1, 1), (5, 3)):
        tasks = batches(source, stage, ["test"], Coach(start=start))(0)
        assert {(task.id.split("/")[2], task.level) for task in tasks} == {("train", level)}


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "summary.json").write_text("mine")
    with pytest.raises(ValueError, match="holds other files"):
        train(SMALL, tmp_path)
    with pytest.raises(ValueError, match="is a file"):
        train(SMALL, tmp_path / "summary.json")
    assert [path.name for path in tmp_path.iterdir()] == ["summary.json"]


def test_a_newer_checkpoint_is_no_place_to_start_from(tmp_path):
    (tmp_path / "state.json").write_text('{"format": 2}')
    with pytest.raises(ValueError, match="needs a newer release"):
        train({"domains": [COUNTER], "start_from": str(tmp_path)}, tmp_path / "run")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seed: 1", "starts with `format: 1`"),
        ("format: 2", "newer release"),
        ("format: 1\ngrpo: {step: 1}", "in grpo: .*steps"),
        ("format: 1\ngrpo: {group_size: 1}", "group_size must be 2 or more"),
        ("format: 1\ngrpo: {rate: nan}", "rate must be 0 or more"),
        ("format: 1\nsft: {levels: [6]}", "levels must list"),
        ("format: 1\nsft: 3", "in sft: expected settings"),
        ("format: 1\ngrpo: {group_by: step}", "group_by"),
        ("format: 1\nbackend: trl\ntrl: {model: m}\ngrpo: {group_by: turn}", "built-in policy"),
        ("format: 1\ngrpo: {head_start: 2}", "head_start must be a number from 0 to 1"),
        ("format: 1\ngrpo: {redraw: 1, group_by: turn}", "group_by: episode"),
        ("format: 1\ndomains: Shop-v0", "domains must be a list"),
        ("format: 1\nbackend: trl", "trl.model"),
    ],
)
def test_a_bad_config_names_its_fault(tmp_path, text, cause):
    (tmp_path / "c.yaml").write_text(text)
    with pytest.raises(ValueError, match=cause):
        Config.read(tmp_path / "c.yaml")


def test_the_shipped_configs_load():
    paper = Config.read(ROOT / "examples/configs/qwen3-8b.yaml").grpo
    assert (paper.tasks, paper.group_size, paper.clip_low, paper.clip_high) == (32, 8, 0.2, 0.28)
    assert set(Config.read(ROOT / "examples/configs/builtin.yaml").domains) <= set(
        supply.trainable_names()
    )
    assert Config.read(ROOT / "benchmarks/tiny_lm/config.yaml").backend == "trl"


def test_redraws_and_head_starts_are_logged_and_resume_alike(tmp_path):
    changes = {"sft.steps": 0, "grpo.rewards": None, "grpo.group_size": 2, "evaluation.tasks": 2}
    config = SMALL.but(
        changes | {"grpo.redraw": 2, "grpo.head_start": 0.5, "grpo.curriculum": "level"}
    )
    train(config, tmp_path / "whole")
    with pytest.raises(Killed):
        train(config, tmp_path / "cut", watch=killed_at(step=3))
    train(config, tmp_path / "cut")
    log = lines(tmp_path / "whole/grpo/log.jsonl")
    assert log == lines(tmp_path / "cut/grpo/log.jsonl")
    assert any(line["redrawn"] for line in log) and any(line["head_starts"] for line in log)
    for line in log:
        assert line["redrawn"] <= 4 and line["episodes"] == 2 * (2 + line["redrawn"])
        assert line["replayed"] == 2 * line["head_starts"]  # one action of three, in each rollout


def test_a_learnable_curriculum_withdraws_aids_and_resumes_alike(tmp_path):
    aids = ["tools", "errors"]
    changes = {"grpo.aids": aids, "grpo.curriculum": "learnable", "grpo.temperature": 0.1}
    config = SMALL.but(changes | {"sft.steps": 8, "grpo.steps": 6, "grpo.tasks": 4})
    train(config, tmp_path / "whole")
    with pytest.raises(Killed):
        train(config, tmp_path / "cut", watch=killed_at(method="grpo", step=3))
    train(config, tmp_path / "cut")
    log = lines(tmp_path / "whole/grpo/log.jsonl")
    assert log == lines(tmp_path / "cut/grpo/log.jsonl")
    assert log[0]["aids"] == aids and len(log[-1].get("aids", ())) < 2
    assert "aids" not in read_json(tmp_path / "whole/eval/after_grpo/summary.json")
