"""What a case, a plan or a repair costs at each level: CPU time to make, and tokens to play.

    python -m benchmarks.planted [KIND ...] [--tasks N] [--tokenizer FILE]

The tokenizer, a tokenizer.json, needs the package `tokenizers<1`.
"""

import argparse
import time
from statistics import median

from envsuite import Episode
from envsuite.domain.library import load_domain
from envsuite.sampling.s2.spec import PRESETS, CaseSpec
from envsuite.sampling.s2.supply import draft_of
from envsuite.sampling.s2.tokens import tokens_in

TARGET_LEVEL, TARGET_MS = 5, {"case": 50, "plan": 100, "repair": 100}
DOMAINS = {  # a fixed few, so that the run does not grow with the catalogue
    "case": ("HelpDesk", "Mailbox", "ExpenseClaims", "Shop", "InsuranceClaims", "VirtualMachines"),
    "plan": ("CourierDispatch", "ShiftRoster", "AirlineReservations", "ProductionPlanning"),
    "repair": ("PropertyManager", "WaterUtility", "Brewery", "AccessGovernance"),
}
COLUMNS = ("CPU ms", "calls", "estimate", "tokens", "most tokens", "most/estimate", "declining")


def measured(domain, dials, seed, count):
    start = time.process_time()
    with draft_of(dials.kind).proved(
        domain, CaseSpec(domain.name, "train", dials, seed, 1)
    ) as proof:
        seconds, task = time.process_time() - start, proof.task
    with Episode(task) as episode:
        texts = [episode.prompt, *task.solution, *(episode.act(a).text for a in task.solution)]
    return (1000 * seconds, len(task.steps), tokens_in(texts), count(texts)), bool(task.declined)


def table(kind, tasks, count):
    """Prints the medians, and says whether the target is met."""
    domains = [load_domain(f"{name}-v1") for name in DOMAINS[kind]]
    print(f"{kind:6}", *(f"{name:>13}" for name in COLUMNS))
    met = True
    for level, dials in PRESETS[kind].items():
        for domain in domains:  # builds the world, which tasks share
            measured(domain, dials, -1, tokens_in)
        found = [measured(d, dials, seed, count) for d in domains for seed in range(tasks)]
        rows = [row for row, _ in found]
        medians = [median(column) for column in zip(*rows, strict=True)]
        cells = [f"{value:,.0f}" for value in (*medians, max(row[-1] for row in rows))]
        cells += [f"{max(row[-1] / row[-2] for row in rows):.2f}"]
        cells += [f"{sum(declines for _, declines in found) / len(found):.0%}"]
        print(f"{level:6}", *(f"{cell:>13}" for cell in cells), flush=True)
        met &= level != TARGET_LEVEL or medians[0] < TARGET_MS[kind]
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(PRESETS), metavar="KIND")
    parser.add_argument("--tasks", type=int, default=10, help="of each domain at each level")
    parser.add_argument("--tokenizer")
    arguments = parser.parse_args()
    count = tokens_in
    if arguments.tokenizer:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(arguments.tokenizer)

        def count(texts):
            return sum(len(tokenizer.encode(text).ids) for text in texts)

    met = [table(kind, arguments.tasks, count) for kind in arguments.kinds]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
