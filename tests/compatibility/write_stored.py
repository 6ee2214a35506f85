"""Writes one stored file of each kind into stored/, as a user of this release would.

    python -m tests.compatibility.write_stored

It writes the present version's folder. Never run it for a version that is already out.
"""

import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir, suppress
from pathlib import Path

import gymnasium as gym

import envsuite
from envsuite.training import train
from envsuite.wrappers import Coach

DOMAIN = "Kiosk-v0.yaml"
KIOSK = """\
format: 1
name: Kiosk
role: You keep the tabs at a kiosk.
tables:
  guest:
    rows: 12
    known_by: ["{name}"]
    columns:
      name: {text: "[Ana|Ben|Cleo|Dev|Zoë] [Abara|Brandt|Cruz|Dahl|Endo]", unique: true}
      cups: {type: integer, range: [0, 9]}
tools:
  find_guests: {search: guest, by: [name]}
  pour:
    about: Pour cups for a guest.
    args: {guest: guest, cups: integer}
    does: |
      assert cups > 0, "Pour at least one cup."
      guest.cups += cups
    example:
      given: {guest 1: {cups: 2}}
      call: {guest: 1, cups: 3}
      then: {guest 1: {cups: 5}}
scenarios:
  round:
    levels: [1]
    cast: {guest: pick(all_guests), cups: "between(2, 6)"}
    says: ["Pour {cups} cups for {guest}."]
    does: pour(guest, cups)
"""
EXTENDED = f"""\
format: 2
name: Kiosk
version: 1
extends: {DOMAIN}
pools:
  plate: {{faker: bothify, with: {{text: "??-####"}}, size: 20}}
tables:
  guest:
    columns:
      car: plate
"""
NEW_TASKS = {  # by name: an env and its options
    "case": ("HelpDesk-v1", {"kind": "case", "difficulty": 2}),
    "plan": ("HelpDesk-v1", {"kind": "plan", "difficulty": 1}),
    "repair": ("Shop-v1", {"kind": "repair", "difficulty": 1}),
    "turns": ("HelpDesk-v1", {"kind": "graph", "difficulty": 1, "turns": 2}),
    **{
        env: (f"{env}-v0", {"difficulty": 1})
        for env in ("Files", "Pages", "SqlConsole", "Repository")
    },
}
NEW_RUNS = {
    "chat": ("--user", "chat", "--option", "turns=2", "--option", "memory=notes"),
    "style": ("--option", "style=varied", "--option", "aids=all"),
    "code": ("--option", "action_mode=code"),
}
CONFIG = f"""\
format: 1
domains: [{DOMAIN}]
worlds: 1
checkpoint_every: 1
sft: {{steps: 1, tasks: 1}}
grpo: {{steps: 2, tasks: 1, group_size: 2, levels: [1], rewards: step, curriculum: level}}
evaluation: {{tasks: 1, levels: [1]}}
arena: {{rounds: 1, tasks: 1, levels: [1], targeted: 2}}
"""
PLANTS = "Fern Ivy Aloe Basil Thyme Sage Mint Rose Lily Iris Poppy Daisy".split()  # noqa: SIM905


def command(*arguments):
    subprocess.run([sys.executable, "-m", "envsuite", *arguments], check=True, stdout=sys.stderr)


def stop_in_grpo(line):
    if line.get("method") == "grpo":
        raise KeyboardInterrupt


def write_all():
    Path(DOMAIN).write_text(KIOSK, encoding="utf-8")
    Path("config.yaml").write_text(CONFIG, encoding="utf-8")
    rows = "".join(f"{n},{name},{3 + n * 7 % 23}\n" for n, name in enumerate(PLANTS, 1))
    Path("plants.csv").write_text(f"id,name,stock\n{rows}", encoding="utf-8")
    command("import", "plants.csv", "--out", "Nursery")
    Path("plants.csv").unlink()

    for name, domain in (("imported-task.json", "Nursery"), ("task.json", DOMAIN)):
        task = envsuite.TaskSource([domain], worlds=1).draw(0, difficulty=1)
        Path(name).write_text(task.to_json(), encoding="utf-8")
    command("play", DOMAIN, "--task", task.id, "--save", "game.json", "-a", task.solution[0])
    coach = Coach()
    coach.seed(0)
    coach.record(task, success=True)
    coach.save("curriculum.json")

    # As an option the domain's path stays relative, so the folder can be moved.
    tasks = ["--option", f'domains=["{DOMAIN}"]', "--tasks", "2", "--difficulty", "1"]
    command("eval", *tasks, "--agent", "oracle", "--reward", "step", "--out", "run")
    with suppress(KeyboardInterrupt):
        train("config.yaml", "training", watch=stop_in_grpo)
    command("arena", "config.yaml", "--agent", "noop", "--out", "arena")


def write_format_2():
    """What release 0.2 added."""
    Path("Kiosk-v1.yaml").write_text(EXTENDED, encoding="utf-8")
    command("check", "Kiosk-v1.yaml", "--tasks", "2")
    tasks = {"extended": envsuite.TaskSource(["Kiosk-v1.yaml"], worlds=1).draw(0, difficulty=1)}
    for name, (env, options) in NEW_TASKS.items():
        tasks[name] = gym.make(f"envsuite/{env}", **options).unwrapped.source.draw(0)
    Path("tasks").mkdir()
    for name, task in tasks.items():
        Path(f"tasks/{name}.json").write_text(task.to_json(), encoding="utf-8")
    command("collect", "tasks", "run", "--allow-test", "--out", "task-file.jsonl")
    for name, options in NEW_RUNS.items():
        one = ("--env", "ToolLibrary-v0", "--tasks", "1", "--difficulty", "1")
        command("eval", *one, *options, "--agent", "oracle", "--out", f"runs/{name}")


if __name__ == "__main__":
    stored = Path(__file__).resolve().with_name("stored") / envsuite.__version__
    with tempfile.TemporaryDirectory(prefix="envsuite-") as scratch, chdir(scratch):
        write_all()
        write_format_2()
        shutil.rmtree(stored, ignore_errors=True)
        shutil.copytree(scratch, stored, ignore=shutil.ignore_patterns(".*"))
    print(f"Wrote {stored}")
