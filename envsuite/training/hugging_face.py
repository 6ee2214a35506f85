"""A Hugging Face model as a back end, trained by TRL in one process.

TRL wants its tasks in advance. So a stage is cut into legs that end at checkpoints, with a new
trainer for each and one optimizer for all, and a curriculum moves between legs.
"""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import peft
import torch
import transformers
import trl
from datasets import Dataset
from trl.chat_template_utils import get_training_chat_template

from envsuite.adapters import Suite
from envsuite.adapters.trl import grpo_arguments
from envsuite.agents import Agent, Briefing
from envsuite.llm import ContextOverflow
from envsuite.tasks.task import Task
from envsuite.wrappers import Score

from .config import Config
from .folder import Json
from .learner import Lessons, StepReport, reference_calls

NO_LOSS = -100
_OPTIMIZER, _REFERENCE = "optimizer.pt", "reference.pt"
_TEMPLATES = Path(trl.__file__).parent / "chat_templates"


class TrlLearner:
    def __init__(self, config: Config, trust_code: bool = False) -> None:
        self.config, settings = config, config.trl
        _must_have_one_device()
        self._check_settings()
        env, options = config.env
        self._suite = partial(
            Suite,
            env,
            **options,
            rewards=config.grpo.rewards,
            on_fault="mask",
            trust_code=trust_code,
        )
        self.suite = self._suite()
        self.suite.must_keep_transcripts("TRL")
        transformers.set_seed(config.seed)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(settings.model)
        if name := settings.chat_template:
            file = Path(name) if Path(name).is_file() else _TEMPLATES / f"{name}.jinja"
            self.tokenizer.chat_template = file.read_text(encoding="utf-8-sig")
        # It marks the agent's tokens, and does not rewrite earlier turns.
        self.template = get_training_chat_template(self.tokenizer)
        self.model = self._pretrained(settings.model)
        if settings.lora:
            lora = peft.LoraConfig(**{"task_type": "CAUSAL_LM", **settings.lora})
            self.model = peft.get_peft_model(self.model, lora)
        self._optimizer: Any = None
        self._loaded: Path | None = None
        self._reference: Json | None = (
            None  # the trained weights as GRPO began, if it has a KL term
        )

    def _check_settings(self) -> None:
        """TRL would find a mistake only as a stage begins, which may be hours from now."""
        stages = (
            ("sft", self.config.sft.steps, self._sft_settings),
            ("grpo", self.config.grpo.steps, self._grpo_settings),
        )
        for name, steps, make in stages:
            try:
                with TemporaryDirectory() as scratch:
                    if steps:
                        make([0], scratch)
            except (TypeError, ValueError) as error:
                raise ValueError(f"in trl.{name}: {error}") from None

    def _pretrained(self, source: str | Path) -> Any:
        model = transformers.AutoModelForCausalLM.from_pretrained(source, **self.config.trl.load)
        # TRL builds its reference model from this name, and a checkpoint is deleted at the next.
        model.config.name_or_path = self.config.trl.model
        return model.to("cuda") if torch.cuda.is_available() else model

    def imitate(self, lessons: Lessons) -> None:
        self._reference = None
        for steps, tasks in self._legs(lessons, self.config.sft.rate):
            with TemporaryDirectory() as scratch:
                trainer = trl.SFTTrainer(
                    self.model,
                    args=self._sft_settings(steps, scratch),
                    train_dataset=Dataset.from_list([self.demonstration(task) for task in tasks]),
                    processing_class=self.tokenizer,
                    optimizers=(self._optimizer, None),
                )
                _run(trainer, steps, lessons, lambda logs: StepReport(loss=logs["loss"]))

    def demonstration(self, task: Task) -> Json:
        """The reference solution's tokens, with a label only on those that the agent writes."""
        attempt = self.suite.start(task)
        messages, tools = attempt.opening, attempt.tools
        for action in reference_calls(task):
            call = {"type": "function", "function": (made := json.loads(action))}
            messages.append({"role": "assistant", "content": "", "tool_calls": [call]})
            result = attempt.act(action).text
            messages.append({"role": "tool", "name": made["name"], "content": result})
        attempt.end()
        messages.append({"role": "assistant", "content": "Done."})  # TRL asks again after `finish`
        encoded = self.tokenizer.apply_chat_template(
            messages, tools=tools, chat_template=self.template, return_assistant_tokens_mask=True
        )
        pairs = zip(encoded["input_ids"], encoded["assistant_masks"], strict=True)
        labels = [token if own else NO_LOSS for token, own in pairs]
        return {"input_ids": encoded["input_ids"], "labels": labels}

    def reinforce(self, lessons: Lessons) -> None:
        for steps, tasks in self._legs(lessons, self.config.grpo.rate):
            suite = self._suite(aids=aids) if (aids := lessons.aids()) else self.suite
            arguments, scores = grpo_arguments(suite, tasks), _Scores(tasks, aids)
            arguments["reward_funcs"] = [scores.noting(*arguments["reward_funcs"])]
            with TemporaryDirectory() as scratch:
                settings = self._grpo_settings(steps, scratch)
                with self._anchored(settings, arguments) as trainer:
                    _run(trainer, steps, lessons, scores.report)

    @contextmanager
    def _anchored(self, settings: Any, arguments: Json) -> Iterator[Any]:
        """A leg's trainer, whose KL term pulls toward the weights that GRPO began with.

        Left alone, TRL would copy an adapter as it is at this leg, and load a whole model as it
        was before SFT.
        """
        if settings.beta and self._reference is None:
            self._reference = _trained_weights(self.model)
        has_adapter = bool(settings.beta and self.config.trl.lora)
        present = _trained_weights(self.model) if has_adapter else {}
        _assign(self.model, self._reference if has_adapter else {})
        try:
            trainer = trl.GRPOTrainer(
                self.model,
                args=settings,
                processing_class=self.tokenizer,
                optimizers=(self._optimizer, None),
                **arguments,
            )
        finally:
            _assign(self.model, present)
        if trainer.ref_model is not None:
            _assign(trainer.ref_model, self._reference)
        try:
            yield trainer
        finally:
            trainer.ref_model = None  # or the next leg's would be loaded beside it
            trainer.accelerator.free_memory()
            if has_adapter and "ref" in self.model.peft_config:
                self.model.delete_adapter("ref")

    def _sft_settings(self, steps: Sequence[int], folder: str) -> Any:
        usual = self._arguments(steps, self.config.sft.tasks, self.config.trl.sft)
        return trl.SFTConfig(folder, **{"max_length": None} | usual)

    def _grpo_settings(self, steps: Sequence[int], folder: str) -> Any:
        stage = self.config.grpo
        method = {
            "num_generations": stage.group_size,
            "temperature": stage.temperature,
            "epsilon": stage.clip_low,
            "epsilon_high": stage.clip_high,
            "beta": stage.kl,
            "shuffle_dataset": False,
        }
        usual = self._arguments(steps, stage.tasks * stage.group_size, self.config.trl.grpo)
        return trl.GRPOConfig(folder, **method | usual)

    def _legs(self, lessons: Lessons, rate: float) -> Iterator[tuple[list[int], list[Task]]]:
        trained = [each for each in self.model.parameters() if each.requires_grad]
        self._optimizer = torch.optim.AdamW(trained, lr=rate, weight_decay=0.0)
        if lessons.steps.start and self._loaded:
            saved = torch.load(self._loaded / _OPTIMIZER, map_location="cpu", weights_only=True)
            self._optimizer.load_state_dict(saved)
        for _, leg in groupby(lessons.steps, lambda step: step // self.config.checkpoint_every):
            steps = list(leg)
            yield steps, [task for step in steps for task in lessons.tasks(step)]

    def _arguments(self, steps: Sequence[int], episodes: int, own: Json) -> Json:
        at_once = own.get("per_device_train_batch_size", 1)
        if episodes % at_once:
            raise ValueError(
                f"per_device_train_batch_size must divide a step's {episodes} episodes"
            )
        return {
            "max_steps": len(steps),
            "per_device_train_batch_size": at_once,
            "gradient_accumulation_steps": episodes // at_once,
            "lr_scheduler_type": "constant",
            "seed": (self.config.seed * 100_003 + steps[0]) % 2**32,
            "use_cpu": not torch.cuda.is_available(),
            "bf16": torch.cuda.is_available(),
            "logging_steps": 1,
            "disable_tqdm": True,
            "report_to": "none",
            "save_strategy": "no",
            **own,
        }

    def agent(self, briefing: Briefing) -> Agent:
        return _Speaker(self, briefing)

    def save(self, folder: Path) -> None:
        own = {"selected_adapters": ["default"]} if self.config.trl.lora else {}
        self.model.save_pretrained(folder, **own)
        if self._reference:
            torch.save(self._reference, folder / _REFERENCE)
        self.tokenizer.save_pretrained(folder)
        torch.save(self._optimizer.state_dict(), folder / _OPTIMIZER)

    def load(self, folder: Path) -> None:
        if self.config.trl.lora:
            peft.set_peft_model_state_dict(self.model, peft.load_peft_weights(str(folder)))
        else:
            self.model = self._pretrained(folder)
        self._loaded = folder
        saved = folder / _REFERENCE
        self._reference = torch.load(saved, weights_only=True) if saved.exists() else None


def _must_have_one_device() -> None:
    if int(os.environ.get("WORLD_SIZE", "1")) > 1:
        raise ValueError("the trl back end runs in one process: start it without a launcher")
    if (count := torch.cuda.device_count()) > 1:
        raise ValueError(
            f"the trl back end trains on one GPU, and {count} are visible: choose one, as with"
            " CUDA_VISIBLE_DEVICES=0. For several, build a trainer on envsuite.adapters.trl"
        )


def _trained_weights(model: Any) -> Json:
    """Copies, which are kept off the GPU."""
    trained = ((name, each) for name, each in model.named_parameters() if each.requires_grad)
    return {name: each.detach().to("cpu", copy=True) for name, each in trained}


def _assign(model: Any, weights: Json | None) -> None:
    for name, values in (weights or {}).items():
        model.get_parameter(name).data.copy_(values)


def _run(
    trainer: Any, steps: list[int], lessons: Lessons, report: Callable[[Json], StepReport]
) -> None:
    class Reporter(transformers.TrainerCallback):  # type: ignore[misc]
        def on_log(self, _: Any, state: Any, __: Any, logs: Json, **___: Any) -> None:
            if "loss" in logs:
                lessons.done(steps[state.global_step - 1], report(logs))

    trainer.remove_callback(transformers.PrinterCallback)
    trainer.add_callback(Reporter())
    trainer.train()


class _Scores:
    """What the reward function saw since the last report."""

    def __init__(self, tasks: Sequence[Task], aids: Sequence[str]) -> None:
        self._tasks, self._aids = {task.id: task for task in tasks}, aids
        self._groups: dict[str, list[Score]] = {}

    def noting(self, reward: Callable[..., Any]) -> Callable[..., Any]:
        def envsuite(**batch: Any) -> Any:
            rewards = reward(**batch)
            for task_id, environment in zip(batch["task_id"], batch["environments"], strict=True):
                group = self._groups.setdefault(task_id, [])
                if (outcome := environment.attempt.end()).graded:
                    group.append(Score(outcome.reward, outcome.success, outcome.ledger))
            return rewards

        return envsuite

    def report(self, logs: Json) -> StepReport:
        groups, self._groups = self._groups, {}
        scored = [(self._tasks[id_], each) for id_, each in groups.items()]
        return StepReport(scored, logs["entropy"], aids=self._aids)


class _Speaker:
    """Plays an episode greedily, in the template that the model was trained in."""

    def __init__(self, learner: TrlLearner, briefing: Briefing) -> None:
        self._learner, self._tools = learner, briefing.tools
        self.messages = [
            {"role": "system", "content": briefing.system},
            {"role": "user", "content": briefing.request},
        ]

    def act(self, observation: str) -> str:
        model, tokenizer = self._learner.model.eval(), self._learner.tokenizer
        most = self._learner.config.trl.reply_tokens
        if len(self.messages) > 2:
            self.messages.append({"role": "tool", "content": observation})
        prompt = tokenizer.apply_chat_template(
            self.messages,
            tools=self._tools,
            chat_template=self._learner.template,
            add_generation_prompt=True,
            return_tensors="pt",
        ).to(model.device)
        length = prompt["input_ids"].shape[1]
        if length + most > getattr(model.config, "max_position_embeddings", float("inf")):
            raise ContextOverflow(f"{length} tokens leave no room for a reply")
        with torch.no_grad():
            tokens = model.generate(**prompt, max_new_tokens=most, do_sample=False, use_cache=True)
        text: str = tokenizer.decode(tokens[0, length:]).removesuffix(tokenizer.eos_token)
        self.messages.append({"role": "assistant", "content": text})
        return text
