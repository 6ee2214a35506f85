"""What released task ids give, as an append-only list in pins.jsonl.

    python -m tests.compatibility.pins

adds the cases that have no pin yet, and never rewrites one. A pin holds the id that an env, its
options and a seed give, and hashes of the task's released fields, the prompt with its tools, and
the observations of the reference. Where a release gave a wrong result, corrected.jsonl holds the
right one and the reason. Only public names are used here, so that any release can make pins.
"""

import json
import lzma
from functools import cache
from hashlib import sha256
from pathlib import Path

import gymnasium as gym

import envsuite
from envsuite.agents import Oracle

PINS = Path(__file__).with_name("pins.jsonl")
CORRECTED = Path(__file__).with_name("corrected.jsonl")
BENCHMARK = Path(__file__).parents[2] / "envs_data" / "benchmarks" / "v1.jsonl.xz"

FORMAT_1 = (
    "format", "id", "level", "kind", "skills", "scenarios", "worlds", "instruction", "program",
    "steps", "facts", "changes", "scope", "fleeting", "quoted", "answer", "declined", "twists",
    "prose",
)  # fmt: skip
FORMAT_2 = (
    "turns", "ungraded", "reply", "category", "texts", "refusals", "traps", "max_calls", "goal",
    "asked", "follow_up", "recap", "aside", "missing_tool", "artefacts",
)  # fmt: skip
FLAGSHIPS = ["ToolLibrary-v0", "Shop-v0", "Ledger-v0", "CodeHost-v0", "DocWorkspace-v0"]
ENRICHMENTS = ["rows", "look-alikes", "history", "edges"]
LIVING = {"user": "scripted", "events": True}
NOISE = {"tool_faults": 0.3, "distractor_tools": 6, "rename": True}
LATER_OPTIONS = [
    {"user": "chat"},
    {"turns": 4},
    {"turns": 2, "memory": "notes"},
    {"style": "varied"},
    {"style": "varied", "split": "test"},
    {"aids": "all"},
]
ARTEFACTS = ["Files-v0", "Pages-v0", "SqlConsole-v0", "Repository-v0"]


def by_seed(env, seed, **options):
    return {"env": env, "options": options, "seed": seed}


def by_id(task_id):
    return {"env": "Mixed-v0", "options": {}, "task": task_id}


def benchmark_cases(start, stop, step):
    with lzma.open(BENCHMARK) as lines:
        return [by_id(json.loads(line)["id"]) for line in list(lines)[start:stop:step]]


def every_form():
    """Each form of id, on a few domains. `make test` checks these."""
    for at, env in enumerate(FLAGSHIPS):
        yield from (by_seed(env, seed) for seed in range(3))
        yield by_seed(env, 3, split="test")
        for level in range(1, 6):
            yield by_seed(env, level, difficulty=level, worlds=1, kind="graph")
            yield by_seed(env, level, difficulty=level, worlds=1, kind="program")
        for seed in range(3):
            yield by_seed(env, seed, difficulty=1 + seed, worlds=1, user="scripted")
            yield by_seed(env, seed, difficulty=1 + seed, worlds=1, events=True)
        yield by_seed(env, 4, difficulty=2 + at % 3, worlds=1, **LIVING)
        yield by_seed(env, 5, difficulty=2, worlds=1, **NOISE)
        yield by_seed(env, 6, difficulty=2, worlds=1, **LIVING, **NOISE)
        yield by_seed(env, 7, worlds=1, prose=["reply", "summary"][at % 2], judged=True)
        yield by_seed(env, 8, worlds=1, difficulty={"level": 3, "hops": 0, "explicit": 1})
        yield by_seed(env, 9, worlds=1, skills=["procedure", "loop"])
        yield by_seed(env, 9, worlds=1, skills="policy")
    for step in ENRICHMENTS:
        yield from (by_seed(env, 0, worlds=1, enrich=step) for env in FLAGSHIPS[:2])
    yield by_seed("ToolLibrary-v0", 1, worlds=1, difficulty=2, enrich=ENRICHMENTS, **LIVING)
    yield by_seed("ToolLibrary-v0", 2, worlds=1, difficulty=2, prose="reply", judged=True, **LIVING)
    yield from (by_seed("ToolLibrary-v0", seed, worlds=1, tools="renew_loan") for seed in range(2))
    mixed = {"domains": FLAGSHIPS, "worlds": 1}  # named, since the catalogue may grow
    yield from (by_seed("Mixed-v0", seed, **mixed) for seed in range(6))
    yield from (by_seed("Mixed-v0", seed, span=2, **mixed) for seed in range(8))
    three = {"domains": ["Shop-v0", "Payroll-v0", "Spreadsheets-v0", "Ledger-v0"], "worlds": 1}
    yield from (by_seed("Mixed-v0", seed, span=3, **three) for seed in range(3))
    yield by_seed("Mixed-v0", 0, span=2, difficulty=3, **mixed, **LIVING)
    yield from benchmark_cases(0, 100, 11)


def every_later_form():
    """The samplers s2, t1 and a1, and the options of release 0.2. `make test` checks these too."""
    for kind, env in (("case", "HelpDesk-v1"), ("plan", "HelpDesk-v1"), ("repair", "Shop-v1")):
        own = {"kind": kind, "worlds": 1}
        yield by_seed(env, 0, difficulty=1, **own)
        yield by_seed(env, 1, difficulty=3, split="test", **own)
        yield by_seed(env, 2, difficulty={"level": 3, "records": 6}, **own)
        yield by_seed(env, 3, difficulty=2, turns=3, user="chat", style="varied", **own)
    yield by_seed("HelpDesk-v1", 4, kind="case", difficulty=2, worlds=1, prose="reply", judged=True)
    yield by_seed("HelpDesk-v1", 5, kind="case", difficulty=2, worlds=1, tools="ticket_close")
    yield from (
        by_seed("Mixed-v1", seed, domains=["HelpDesk-v1", "Shop-v1"], difficulty=2, worlds=1)
        for seed in range(4)
    )
    for seed, option in enumerate(LATER_OPTIONS):
        yield by_seed("ToolLibrary-v0", seed, difficulty=2, worlds=1, **option)
    yield from (by_seed(env, 0, difficulty=2) for env in ARTEFACTS)


def once_wrong():
    """Cases that release 0.1.0 got wrong. `make test` checks these too."""
    yield by_id("WaterUtility-v0/s1/train/4/graph/1?living=events")
    yield by_id("Payroll-v0/s1/train/4/graph/2?enrich=look-alikes")
    yield by_id("SecretsVault-v0/s1/train/1/program/0?worlds=1&living=events")
    yield by_seed("Shop-v0", 3, difficulty=2, user="scripted")
    for env in ("CarRental-v0", "CustomsBroker-v0", "GpuScheduler-v0", "HotelFrontDesk-v0"):
        yield by_seed(env, 4, worlds=1, enrich="rows")


def catalogue_cases(env):
    """A task of each level, and a world of each split. The catalogue's test checks these."""
    for level in range(1, 6):
        yield by_seed(env, 0, difficulty=level, split="test" if level == 1 else "train", worlds=1)


def later_cases(entry):
    """A task of each kind in a domain's later version, at two levels."""
    env = entry.latest.removeprefix("envsuite/")
    for kind in entry.kinds if entry.latest != entry.id else ():
        yield from (by_seed(env, at, difficulty=at, kind=kind, worlds=1) for at in (1, 3))


def every_domain():
    """The long list, which the integration tests check."""
    for at, entry in enumerate(envsuite.list_envs()):
        env = entry.id.removeprefix("envsuite/")
        yield from catalogue_cases(env)
        yield by_seed(env, 1)
        yield by_seed(env, 2, worlds=1, difficulty=1 + at % 3, user="scripted")
        yield by_seed(env, 3, worlds=1, difficulty=1 + at % 4, **LIVING)
        yield by_seed(env, 4, worlds=1, enrich=ENRICHMENTS[at % 4])
        yield from later_cases(entry)
    yield from benchmark_cases(100, 1000, 15)
    for env in ARTEFACTS:
        yield from (by_seed(env, at, difficulty=1 + at % 5, split="test") for at in range(20))


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


def fields_of(task):
    stored = json.loads(task.to_json())
    names = FORMAT_1 + FORMAT_2 * (stored["format"] > 1)
    return digest({name: stored[name] for name in names if name in stored})


def observe(case):
    """What this release gives for a case."""
    with gym.make(f"envsuite/{case['env']}", disable_env_checker=True, **case["options"]) as env:
        options = {"task": case["task"]} if "task" in case else None
        try:
            prompt, info = env.reset(seed=case.get("seed"), options=options)
        except (envsuite.DomainError, envsuite.NoTask) as error:
            return {"raises": type(error).__name__}
        task, tools = env.unwrapped.task, env.unwrapped.tools
        oracle, observations, over = Oracle(env.unwrapped.episode), [prompt], False
        while not over:
            observation, reward, terminated, truncated, _ = env.step(oracle.act(observations[-1]))
            observations.append(observation)
            over = terminated or truncated
    return {
        "id": info["task_id"],
        "fields": fields_of(task),
        "prompt": digest([prompt, tools]),
        "observations": digest(observations[1:]),
        "reward": reward,
    }


def key(case):
    return json.dumps(case, sort_keys=True)


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@cache
def expected():
    """What each case must give, by its key."""
    return {key(line["case"]): line["gives"] for line in read(PINS) + read(CORRECTED)}


def add(cases):
    pinned = set(expected())
    with PINS.open("a", encoding="utf-8") as file:
        for case in cases:
            if key(case) not in pinned:
                pinned.add(key(case))
                print(json.dumps({"case": case, "gives": observe(case)}), file=file, flush=True)


if __name__ == "__main__":
    add([*every_form(), *every_later_form(), *once_wrong(), *every_domain()])
