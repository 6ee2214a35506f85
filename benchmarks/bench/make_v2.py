"""Draws envsuite-bench v2. Once released the files never change; a new draw is a new version."""

import lzma
from concurrent.futures import ProcessPoolExecutor
from itertools import count

import envsuite
from envsuite.artefacts.source import ArtefactSource
from envsuite.artefacts.table import ENVS, families_of
from envsuite.domain.library import load_domain
from envsuite.runs.benchmark import FOLDER, Stratum
from envsuite.sampling.s2.spec import PRESETS, CaseSpec
from envsuite.sampling.s2.supply import draft_of
from envsuite.world.chance import Stream

SEEN, TEST_ONLY, HELD_OUT = ALL = ("seen", "test-only", "held-out")
# Tasks, exposures and levels, which are taken in turn. The first tenth of each is the quick subset.
PARTS = {
    "graph": (100, (SEEN, HELD_OUT), (1, 2, 3, 4, 5)),
    "program": (100, (SEEN, HELD_OUT), (1, 2, 3, 4, 5)),
    "case": (240, ALL, (1, 2, 3, 4, 5, 6, 7, 8)),
    "plan": (120, ALL, (2, 4, 6, 8, 1, 3, 5, 7)),
    "repair": (120, ALL, (1, 3, 5, 7, 2, 4, 6, 8)),
    **dict.fromkeys(ENVS, (40, (SEEN, TEST_ONLY), (2, 4, 1, 3, 5))),
    "conversation": (160, (SEEN, HELD_OUT), (1, 2, 3, 4)),
}
OPENINGS = ("graph", "case", "program", "plan", "repair")  # of conversations
MODES = (("chat", 1), ("", 3), ("chat", 3))  # the user and the turns
ATTEMPTS = 12  # in one domain or family, before the next takes its place
FIRST_SEED = 1 << 59  # far from the seeds that `envsuite eval` draws with


def rounds(choices, stream):
    """Every choice comes up once before any comes up again."""
    while True:
        yield from stream.shuffled(choices)


def homes(kind, exposure):
    """The domains, or an environment's families, that a stratum draws on."""
    if kind in ENVS:
        return [n for n, f in families_of(kind).items() if f.test_only == (exposure == TEST_ONLY)]
    entries = (entry for entry in envsuite.list_envs() if kind in entry.kinds)
    return [entry.latest for entry in entries if entry.held_out == (exposure == HELD_OUT)]


def test_only_task(home, kind, level, seed):
    """One in which a clause in force has an option that training never draws."""
    domain = load_domain(home)
    spec = CaseSpec(domain.name, "test", PRESETS[kind][level], seed, worlds=1)
    with draft_of(kind).proved(domain, spec) as proof:
        terms = proof.case.terms()
        rules = (rule for rule in proof.case.rules if not rule.repeal)
        for provision in (each for rule in rules for each in rule.page.provisions):
            for name in provision.shown(terms):
                if terms[name] not in provision.terms[name].values_in("train"):
                    return proof.task
    raise envsuite.NoTask("training could have drawn all its rules")


def draw(home, kind, exposure, level, turns, seed):
    split = "train" if exposure == SEEN else "test"
    if kind in ENVS:
        return ArtefactSource(kind, family=home, split=split).draw(seed, difficulty=level)
    if exposure == TEST_ONLY:
        return test_only_task(home, kind, level, seed)
    source = envsuite.TaskSource([home], split=split, worlds=1, turns=turns, kind=kind)
    return source.draw(seed, difficulty=level)


def stratum_tasks(part, exposure):
    """Each as its stratum, its id and its JSON."""
    size, exposures, levels = PARTS[part]
    stream = Stream("bench-v2", part, exposure)
    seeds = count(FIRST_SEED + (stream.word() << 20))
    kinds = OPENINGS if part == "conversation" else (part,)
    supplies = {kind: rounds(homes(kind, exposure), stream) for kind in kinds}
    drawn = []
    for place in range(size // len(exposures)):
        kind, level = kinds[place % len(kinds)], levels[place % len(levels)]
        user, turns = MODES[place % len(MODES)] if part == "conversation" else ("", 1)
        for home in (home for home in supplies[kind] for _ in range(ATTEMPTS)):
            try:
                task = draw(home, kind, exposure, level, turns, next(seeds))
            except envsuite.NoTask:
                continue
            drawn.append((Stratum(part, exposure, user), task.id, task.to_json()))
            break
    return drawn


def main():
    strata = [(part, each) for part, (_, exposures, _) in PARTS.items() for each in exposures]
    quick, rest = [], []
    with ProcessPoolExecutor() as pool:
        for drawn in pool.map(stratum_tasks, *zip(*strata, strict=True)):
            quick += drawn[: len(drawn) // 10]
            rest += drawn[len(drawn) // 10 :]
    rows = [(*Stratum._fields, "id"), *((*stratum, id_) for stratum, id_, _ in quick + rest)]
    (FOLDER / "v2.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")
    text = "".join(f"{task}\n" for _, _, task in quick + rest)
    (FOLDER / "v2.jsonl.xz").write_bytes(lzma.compress(text.encode()))
    print(f"{len(quick + rest):,} tasks, {len(quick)} of them in the quick subset")


if __name__ == "__main__":
    main()
