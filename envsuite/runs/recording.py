"""One episode, stepped through Gymnasium and written down as a line."""

import time
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, Self, cast

import gymnasium as gym
import orjson

from envsuite.episode.log import Actor
from envsuite.rollouts.play import Policy, Rollout, Turn, advance, play_out

from .benchmark import BenchmarkEnv
from .diagnosis import Diagnosis, cause_of
from .files import FORMAT, Line
from .recorded_user import RecordedUser


def digest_of(text: str) -> str:
    return sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]


class Recording:
    """Resets the environment, then passes steps on to it."""

    def __init__(
        self,
        env: gym.Env[str, str],
        seed: int,
        options: Mapping[str, Any],
        said: Sequence[Line] = (),
    ) -> None:
        """`said` is what a recorded user is to say again. A user may speak during the reset."""
        self._started = time.perf_counter()
        self.core = cast(Any, env.unwrapped)
        self.user = self.core.user if isinstance(self.core.user, RecordedUser) else RecordedUser()
        self.user.said = list(said)
        self.prompt, info = env.reset(seed=seed, options=dict(options) or None)
        self.tools: list[dict[str, Any]] = self.core.tools
        self._rollout = Rollout(self.core.task, 0, 0, seed, [self.prompt], info)
        self._turn = Turn(env, self._rollout)
        self.ended: str | None = None
        self.error: str | None = None

    @classmethod
    def again(cls, env: gym.Env[str, str], line: Line) -> Self:
        """At the start of a recorded episode. Its user and its programs will do as they did."""
        recording = cls(env, line["seed"], {"task": line["task"]}, line["user_said"])
        if interpreter := recording.core.episode.interpreter:
            interpreter.expect(line["programs"])
        return recording

    @property
    def messages(self) -> list[dict[str, Any]]:
        """With `memory="notes"`, each transcript in turn. Each has its own system message."""
        if not self.core.episode.notes:
            return self._turn.messages
        return [each for said in self._turn.env.get_wrapper_attr("transcripts") for each in said]

    @property
    def success(self) -> bool:
        return self._rollout.success

    @property
    def steps(self) -> list[dict[str, Any]]:
        rollout = self._rollout
        taken = zip(
            rollout.actions,
            rollout.observations[1:],
            rollout.rewards,
            self._turn.infos,
            strict=True,
        )
        steps = [
            {"action": action, "observation": text, "reward": reward, "error": bool(info["error"])}
            for action, text, reward, info in taken
        ]
        for step, exchange in zip(steps, self.core.episode.log, strict=False):
            if any(entry.nested for entry in exchange.entries):  # which no message shows
                made = (entry for entry in exchange.entries if entry.actor is Actor.AGENT)
                step["calls"] = [e.call._asdict() | {"result": e.text} for e in made if e.call]
        return steps

    def play(self, policy: Policy) -> None:
        play_out(self._turn, policy)
        self._note_the_end()

    def step(self, action: str) -> None:
        if not advance(self._turn, action):
            self._note_the_end()

    def _note_the_end(self) -> None:
        if self._rollout.graded:
            self.ended = "finished" if self._rollout.terminated else "out_of_steps"
        else:
            self.abandon("the environment or its judge failed")

    def _ledger(self) -> dict[str, float]:
        ledgers = [info.get("ledger", {}) for info in self._turn.infos]
        names = dict.fromkeys(name for ledger in ledgers for name in ledger)
        return {name: sum(ledger.get(name, 0.0) for ledger in ledgers) for name in names}

    def abandon(self, error: str) -> None:
        """For a failure that says nothing about the agent's skill."""
        self.ended, self.error = "error", error

    def _checks(self) -> list[dict[str, Any]]:
        """The episode's own, then those that wrappers added."""
        own = [check._asdict() for check in self.core.episode.checks()]
        return own + [check for check in self._rollout.info.get("checks", ()) if check not in own]

    def _diagnosis(self, checks: list[dict[str, Any]]) -> dict[str, Any]:
        if found := cause_of(self.core.episode, out_of_context=self.ended == "out_of_context"):
            return found._asdict()
        # Code passes it, so a judge or a wrapper's own check has failed it.
        unmet = (f"expected {c['expected']}, found {c['found']}" for c in checks if not c["passed"])
        detail = f"a reward's own check failed it: {'; '.join(unmet)}".removesuffix(": ")
        return Diagnosis("wrong_answer", len(self.steps) - 1, "", detail)._asdict()

    def line(self, index: int, trial: int) -> Line:
        task, episode, graded = self.core.task, self.core.episode, self.error is None
        failed = graded and self.ended is not None and not self.success
        checks = self._checks() if graded else []
        stratum = self.core.strata[task.id] if isinstance(self.core, BenchmarkEnv) else None
        return {
            "format": FORMAT,
            "corrections": 1,  # rounds of them that its results include; see corrections.py
            "index": index,
            "trial": trial,
            "task_id": task.id,
            "domain": "+".join(recipe.domain for recipe in task.worlds),
            "level": task.level,
            "kind": task.kind,
            **({"stratum": stratum._asdict()} if stratum else {}),
            "skills": list(task.skills),
            "graded": graded,
            "success": self.success if graded else None,
            "reward": sum(self._rollout.rewards, 0.0) if graded else None,
            "ledger": self._ledger() if graded else {},
            "ended": self.ended,
            "error": self.error,
            "diagnosis": self._diagnosis(checks) if failed else None,
            "retried": [],
            "tokens": {"prompt": 0, "completion": 0},
            "cut_replies": 0,
            "seconds": round(time.perf_counter() - self._started, 4),
            "seed": self._rollout.seed,
            "prompt_digest": digest_of(self.prompt),
            "tools_id": None,
            "steps": self.steps,
            "checks": checks,
            "expected_changes": [change._asdict() for change in task.changes],
            "changes": [change._asdict() for change in episode.changes()] if graded else [],
            "messages": self.messages,
            "conversation": None,
            "notes": [],
            "user_said": self.user.said,
            **({"programs": episode.interpreter.record} if episode.interpreter else {}),
            "task": orjson.loads(task.to_json()),
        }
