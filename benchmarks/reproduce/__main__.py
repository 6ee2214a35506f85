"""Runs the experiments, or the ones that are missing from the folder, and reports on them."""

import argparse
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # before NumPy is imported

from envsuite.training.folder import CONFIG, claimed, read_json, write_json

from . import experiments, report


def run_seed(name, plan, seed, folder):
    for arm, work in experiments.PARTS[name](plan, seed, folder / f"seed-{seed}"):
        if not (path := folder / f"seed-{seed}" / f"{arm}.json").exists():
            started = time.process_time()
            result = work()
            seconds = round(time.process_time() - started, 1)
            write_json(path, {"arm": arm, "seed": seed, "cpu_seconds": seconds, **result})
            print(f"{name}, seed {seed}, {arm}: {seconds} CPU seconds", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("results"))
    parser.add_argument("--scale", type=float, default=1.0, help="of the episode budgets")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--jobs", type=int, default=2, help="processes")
    usual = [name for name in experiments.PARTS if name != "ablation"]
    parser.add_argument("--only", nargs="*", choices=experiments.PARTS, default=usual)
    given = parser.parse_args()
    if not (0 < given.scale <= 100 and given.seeds > 0 and given.jobs > 0):
        parser.error("--scale must be above 0 and at most 100, and --seeds and --jobs 1 or more")
    with ProcessPoolExecutor(given.jobs) as pool:
        running = []
        for name in given.only:
            folder, plan = given.out / name, experiments.plan(given.scale)
            if (folder / CONFIG).exists():  # it keeps its domains when the catalogue grows
                stored = read_json(folder / CONFIG)
                plan |= {
                    key: stored.get(key) for key in ("trainable", "held_out", "reported", "tuned")
                }
            with claimed(folder, plan):
                seeds = range(1 if name == "shortcuts" else given.seeds)
                running += [pool.submit(run_seed, name, plan, seed, folder) for seed in seeds]
        for each in running:
            each.result()
    print(report.write(given.out))


if __name__ == "__main__":
    try:
        main()
    except ValueError as error:
        sys.exit(f"error: {error}")
