"""`envsuite train` and `envsuite arena` through TRL, with a tiny model on CPU."""

from contextlib import nullcontext
from importlib.util import find_spec
from itertools import pairwise

import pytest

from envsuite import TaskSource
from envsuite.training.arena import run_arena
from envsuite.training.config import Config
from envsuite.training.train import learner_for, train
from tests.training.kit import COUNTER, ROOT, Killed, killed_at, lines

if not find_spec("trl"):
    pytest.skip("TRL is not installed", allow_module_level=True)

from benchmarks.tiny_lm.__main__ import tiny_config
from benchmarks.tiny_lm.model import echoes
from envsuite.adapters import trl as adapter_of_trl

import torch  # isort: skip
import transformers  # isort: skip
import trl  # isort: skip
from trl.trainer.utils import use_adapter  # isort: skip
from safetensors.torch import load_file  # isort: skip

pytestmark = pytest.mark.integration
torch.set_num_threads(1)


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    changes = {"worlds": 2, "checkpoint_every": 2, "sft.steps": 4, "evaluation.tasks": 2}
    changes |= {"domains": [COUNTER], "grpo.steps": 0}
    return tiny_config(tmp_path_factory.mktemp("model"), changes, copying_steps=150)


@pytest.fixture(scope="module")
def warm(config, tmp_path_factory):
    folder = tmp_path_factory.mktemp("warm")
    changes = {"worlds": 16, "sft.steps": 120, "checkpoint_every": 120, "evaluation.tasks": 20}
    return folder, train(config.but(changes | {"trl.reply_tokens": 24}), folder)


def weights(stage, name="model"):
    return load_file(next(stage.glob(f"checkpoint-*/{name}.safetensors")))


def test_sft_has_loss_on_the_agents_tokens_only(config):
    learner, task = learner_for(config), TaskSource([COUNTER], difficulty=1).draw(0)
    labels = learner.demonstration(task)["labels"]
    taught = learner.tokenizer.decode([label for label in labels if label >= 0])
    for mark in ("<tool_call>", "</tool_call>", "<|end|>"):
        taught = taught.replace(mark, "")
    assert taught == "".join(task.solution) + "Done."


def test_a_killed_stage_resumes_to_the_same_weights(config, tmp_path):
    train(config, tmp_path / "whole")
    with pytest.raises(Killed):
        train(config, tmp_path / "cut", watch=killed_at(step=3))
    train(config, tmp_path / "cut")
    losses = [line["loss"] for line in lines(tmp_path / "cut/sft/log.jsonl")]
    assert len(losses) == 4
    assert losses[-1] < losses[0]
    cut, whole = weights(tmp_path / "cut/sft"), weights(tmp_path / "whole/sft")
    assert all(torch.allclose(cut[name], whole[name], atol=1e-6) for name in whole)


def test_grpo_moves_a_lora_adapter_in_the_arena(config, warm, tmp_path):
    folder, _ = warm
    changes = {
        "trl.model": str(next(folder.glob("sft/checkpoint-*"))),
        "trl.lora": {"r": 2, "target_modules": "all-linear"},
        "sft.steps": 0,
        "grpo.temperature": 1.5,  # or the warm model is right every time, which teaches nothing
        "grpo.rewards": "step:invalid_penalty=0.02:format_penalty=0.02",
        "grpo.aids": ["errors"],
        "arena": {"rounds": 1, "tasks": 2, "levels": [1], "targeted": 8},
    }
    run_arena(config.but(changes), tmp_path / "arena")
    stage = tmp_path / "arena/round-0/grpo"
    log = lines(stage / "log.jsonl")
    assert [line["episodes"] for line in log] == [32, 32]
    assert log[0]["aids"] == ["errors"]
    assert all(line["entropy"] > 0 for line in log)
    assert min(line["no_signal"] for line in log) < 1
    saved = [each for name, each in weights(stage, "adapter_model").items() if "lora_B" in name]
    assert any(each.any() for each in saved)  # they start at zero
    resumed = learner_for(config.but(changes | {"start_from": str(stage)})).model
    loaded = [each for name, each in resumed.named_parameters() if "lora_B" in name]
    assert sum(each.abs().sum().item() for each in loaded) == pytest.approx(
        sum(each.abs().sum().item() for each in saved)
    )


def test_the_tiny_model_copies_random_text_before_any_task(config):
    model, batch = learner_for(config).model, echoes(vocabulary=256, length=16)
    wanted = batch["labels"][:, 1:]
    guesses = model(batch["input_ids"]).logits.argmax(-1)[:, :-1]
    assert (guesses == wanted)[wanted >= 0].float().mean() > 0.6  # recurring tokens bar 100%


@pytest.mark.parametrize(
    "text", ['{"name": "Ana Fox", "note": " é"}', '{"a":"","b":" x"}', 'Say "hi", or " hi ".']
)
def test_the_tiny_tokenizer_gives_text_back_unchanged(config, text):
    tokenizer = learner_for(config).tokenizer
    assert tokenizer.decode(tokenizer.encode(text)) == text


def test_sft_teaches_the_tiny_model_tasks_in_unseen_worlds(warm):
    _, scores = warm
    assert scores["before"]["success"]["mean"] == 0
    assert scores["after_sft"]["success"]["low"] > 0.3


@pytest.mark.parametrize(("lora", "sft_steps"), [(False, 1), (True, 1), (True, 0)])
def test_kl_pulls_toward_where_grpo_began_on_every_leg_and_after_resuming(
    config, tmp_path, monkeypatch, lora, sft_steps
):
    """Each leg's reference is asked about one text, as is the policy."""
    asked, text = [], torch.arange(8)[None]

    def noting(trainer):
        model, reference = trainer.model, trainer.ref_model
        with torch.no_grad():
            policy = model(text).logits
            adapter = "ref" if lora and "ref" in model.peft_config else None
            with use_adapter(model, adapter) if lora else nullcontext():
                asked.append((policy, (reference or model)(text).logits))
        transformers.Trainer.train(trainer)

    def by_length(completions, **batch):
        """The model solves nothing yet, and equal rewards would not move it."""
        scored(completions=completions, **batch)
        return [float(len(str(each))) for each in completions]

    scored = adapter_of_trl.envsuite
    monkeypatch.setattr(adapter_of_trl, "envsuite", by_length)
    monkeypatch.setattr(trl.GRPOTrainer, "train", noting)
    changes = {"checkpoint_every": 1, "sft.steps": sft_steps, "evaluation.tasks": 0}
    changes |= {"grpo.steps": 4, "grpo.tasks": 1, "grpo.kl": 0.1, "grpo.rate": 0.01}
    changes |= {"trl.lora": {"r": 2, "target_modules": "all-linear"} if lora else {}}
    config = config.but(changes | {"trl.grpo.max_completion_length": 8})
    with pytest.raises(Killed):
        train(config, tmp_path, watch=killed_at(method="grpo", step=2))
    train(config, tmp_path)
    (began, _), *later = asked
    assert len(later) == 3
    assert all(torch.allclose(reference, began, atol=1e-5) for _, reference in asked)
    assert not any(torch.allclose(b[0], a[0], atol=1e-3) for a, b in pairwise(asked))
    assert not list(tmp_path.glob("grpo/checkpoint-*/ref"))


def test_the_8b_config_generates_a_group_at_a_time_and_takes_one_step(
    config, tmp_path, monkeypatch
):
    budget = Config.read(ROOT / "examples/configs/qwen3-8b.yaml").trl.grpo
    assert budget["generation_kwargs"].keys() == {"max_new_tokens", "prefill_chunk_size"}
    small = {"max_new_tokens": 4, "prefill_chunk_size": 5}
    own = config.trl.grpo | budget | {"generation_kwargs": small, "per_device_train_batch_size": 1}
    read, forward = [], transformers.LlamaModel.forward

    def noting(self, input_ids=None, **keywords):
        if keywords.get("use_cache"):
            read.append(input_ids.shape)
        return forward(self, input_ids, **keywords)

    monkeypatch.setattr(transformers.LlamaModel, "forward", noting)
    changes = {"sft.steps": 0, "evaluation.tasks": 0, "grpo.steps": 1, "grpo.tasks": 3}
    train(config.but(changes | {"trl.grpo": own}), tmp_path)
    assert [max(sizes) for sizes in zip(*read, strict=True)] == [8, 5]
    assert [line["episodes"] for line in lines(tmp_path / "grpo/log.jsonl")] == [24]


@pytest.mark.parametrize(
    ("gpus", "changes", "cause"),
    [
        (2, {}, "CUDA_VISIBLE_DEVICES=0"),
        (0, {"trl.grpo.generation_batch_size": 12}, "in trl.grpo: .*generation_batch_size"),
        (0, {"trl.sft.max_lenght": 1}, "in trl.sft: .*max_lenght"),
    ],
)
def test_what_would_fail_later_is_refused_at_the_start(
    config, tmp_path, monkeypatch, gpus, changes, cause
):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: gpus)
    with pytest.raises(ValueError, match=cause):
        train(config.but({"grpo.steps": 1} | changes), tmp_path / "run")
    assert not (tmp_path / "run").exists()
