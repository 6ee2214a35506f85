"""One stage of training in a folder of its own, with its log and its latest checkpoint."""

import json
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean

from envsuite.storage import new_folder, write_file
from envsuite.tasks.task import Task
from envsuite.wrappers import Coach

from .folder import FORMAT, Json, read_json, write_json
from .learner import Learner, Lessons, StepReport

LOG, STATE = "log.jsonl", "state.json"

Watch = Callable[[Json], None]  # told each line of a log, and each evaluation


def checkpoint_in(folder: Path) -> Path:
    """The latest in a stage's folder, or the folder itself if it is one."""
    found = [folder] if (folder / STATE).is_file() else sorted(folder.glob("checkpoint-*"))
    if not found:
        raise ValueError(f"{folder} holds no checkpoint: name a stage's folder, such as RUN/sft")
    read_json(found[-1] / STATE)  # refuses a newer format
    return found[-1]


def run_stage(
    learner: Learner,
    method: str,
    folder: Path,
    steps: int,
    tasks: Callable[[int], list[Task]],
    *,
    every: int,
    spares: Callable[[int], Iterable[Task]] = lambda step: (),
    aids: Sequence[str] = (),
    coach: Coach | None = None,
    watch: Watch = lambda line: None,
) -> None:
    """Leaves the learner as it is after the last step, whether or not any were left to take."""
    folder.mkdir(parents=True, exist_ok=True)
    start = _resume(learner, folder, coach)

    def given() -> Sequence[str]:
        return coach.aids if coach else aids

    with (folder / LOG).open("a", encoding="utf-8") as log:

        def done(step: int, report: StepReport) -> None:
            if coach:
                teach(coach, report)
            line = {"format": FORMAT, "method": method, "step": step + 1, **figures(report)}
            print(json.dumps(line), file=log, flush=True)
            if (step + 1) % every == 0 or step + 1 == steps:
                _checkpoint(learner, folder, step + 1, coach)
            watch(line | {"steps": steps})

        if start < steps:
            learn = learner.imitate if method == "sft" else learner.reinforce
            learn(Lessons(range(start, steps), tasks, done, spares, given))


def teach(coach: Coach, report: StepReport) -> None:
    """A group counts as one task, since its rollouts are alike."""
    for task, scores in report.groups:
        for score in scores:
            coach.record(
                task, score.success, weight=1 / len(scores), aids=report.aids, reward=score.reward
            )


def figures(report: StepReport) -> Json:
    if report.loss is not None:
        return {"loss": report.loss}
    scores = [score for _, group in report.groups for score in group]

    def mean(values: Sequence[float]) -> float | None:
        return fmean(values) if values else None

    alike = mean([len({score.reward for score in group}) < 2 for _, group in report.groups])
    return {
        "reward": mean([score.reward for score in scores]),
        "success": mean([score.success for score in scores]),
        "entropy": report.entropy,
        "no_signal": alike if report.no_signal is None else report.no_signal,
        "level": mean([task.level for task, _ in report.groups]),
        "episodes": len(scores),
        "actions": report.actions,
        **report.counts,
        **({"aids": list(report.aids)} if report.aids else {}),
    }


def _resume(learner: Learner, folder: Path, coach: Coach | None) -> int:
    step = 0
    if any(folder.glob("checkpoint-*")):
        state = read_json((checkpoint := checkpoint_in(folder)) / STATE)
        learner.load(checkpoint)
        if coach and state["coach"]:  # an arena of 0.1 had none
            coach.load_state_dict(state["coach"])
        step = state["step"]
    if (log := folder / LOG).exists():  # steps after the checkpoint are taken again
        write_file(log, log.read_bytes().splitlines(keepends=True)[:step])
    return step


def _checkpoint(learner: Learner, folder: Path, step: int, coach: Coach | None) -> None:
    older = list(folder.glob("checkpoint-*"))
    with new_folder(folder / f"checkpoint-{step:07}", exclusive=True) as draft:
        learner.save(draft)
        write_json(draft / STATE, {"step": step, "coach": coach and coach.state_dict()})
    for each in older:
        shutil.rmtree(each)
