"""Draws envsuite-bench v1. Once released the file never changes; a new draw is a new version."""

import lzma
from itertools import count, cycle

import envsuite
from envsuite.runs.benchmark import FOLDER
from envsuite.world.chance import Stream

TASKS_BY_LEVEL = {1: 5, 2: 7, 3: 12, 4: 13, 5: 13}  # in each category
HELD_OUT_EVERY = 5
ATTEMPTS = 6  # at a scenario that the domain has not had at that level
FIRST_SEED = 1 << 60  # far from the seeds that `envsuite eval` draws with


def draw(entry, level, place, earlier):
    """A task that repeats no earlier one's request or work, and if it can, no scenario."""
    source = envsuite.TaskSource([entry.id], split="test", difficulty=level)
    own = [task for each, task in earlier if each == entry]
    for attempt in count():
        task = source.draw(FIRST_SEED + 100 * place + attempt)
        repeat = any(t.instruction == task.instruction or t.steps == task.steps for t in own)
        alike = any((t.level, t.scenarios[0]) == (level, task.scenarios[0]) for t in own)
        if not repeat and (attempt >= ATTEMPTS or not alike):
            return task
    raise AssertionError


def draw_category(entries, stream):
    seen = cycle(stream.shuffled([entry for entry in entries if not entry.held_out]))
    held_out = next(entry for entry in entries if entry.held_out)
    levels = [level for level, tasks in TASKS_BY_LEVEL.items() for _ in range(tasks)]
    drawn = []
    for place, level in enumerate(levels, stream.below(HELD_OUT_EVERY)):
        entry = held_out if place % HELD_OUT_EVERY == 0 else next(seen)
        drawn.append((entry, draw(entry, level, place, drawn)))
    return drawn


def quick_subset(drawn, held_out_level):
    """One task of each level, each from another domain."""
    chosen = {}
    for level in TASKS_BY_LEVEL:
        entry, task = next(
            (entry, task)
            for entry, task in drawn
            if task.level == level
            and entry.held_out == (level == held_out_level)
            and entry not in chosen
        )
        chosen[entry] = task
    return list(chosen.values())


def main():
    entries, quick, rest = envsuite.list_envs(), [], []
    categories = sorted({entry.category for entry in entries})
    for category, held_out_level in zip(categories, cycle(TASKS_BY_LEVEL), strict=False):
        members = [entry for entry in entries if entry.category == category]
        drawn = draw_category(members, Stream("bench-v1", category))
        quick += (few := quick_subset(drawn, held_out_level))
        rest += [task for _, task in drawn if not any(task is each for each in few)]
    FOLDER.mkdir(exist_ok=True)
    text = "".join(f"{task.to_json()}\n" for task in quick + rest)
    (FOLDER / "v1.jsonl.xz").write_bytes(lzma.compress(text.encode()))
    calls = sum(len(task.steps) for task in quick + rest) / len(quick + rest)
    print(f"{len(quick + rest):,} tasks, {calls:.1f} reference calls on average before `finish`")


if __name__ == "__main__":
    main()
