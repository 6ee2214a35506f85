"""Tables and a figure from whatever results a folder holds."""

from collections import defaultdict
from statistics import fmean, stdev

from envsuite.training.folder import CONFIG, read_json

TARGET, SHORTCUT = 0.20, 0.05
_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 9: 2.262, 19: 2.093}  # 95%
ALL = ("1", "2", "3")
# A comparison's rows: a label, an arm and the moment scored, and what it is set against.
COMPARISONS = {
    "GRPO against SFT": [
        ("Warm start", "warm", None),
        ("GRPO by episode", "step", "warm"),
        ("GRPO by turn", "turn", "warm"),
        ("SFT", "sft", "warm"),
    ],
    "Rewards": [
        ("Binary", "binary", None),
        ("Rubric", "rubric", "binary"),
        ("Step", "step", "binary"),
    ],
}
AIMING = {
    "Choosing tasks": [
        ("Warm start", "warm", None),
        ("Uniform", "uniform", "warm"),
        ("Curriculum", "curriculum", "uniform"),
        ("Arena", "arena", "uniform"),
        ("Levels 1 and 2", "easy", "uniform"),
        ("Curriculum, halfway", "curriculum/halfway", "uniform"),
        ("Arena, halfway", "arena/halfway", "uniform"),
    ],
    "Aids, by episode": [
        ("Warm start", "warm", None),
        ("Plain", "episode", "warm"),
        ("Aided", "aided", "episode"),
    ],
}
ABLATION = [
    ("Warm start", "warm", None),
    ("Uniform", "uniform", "warm"),
    ("The three worst domains", "domains", "uniform"),
    ("The levels that failed", "levels", "uniform"),
    ("Enriched worlds", "enriched", "uniform"),
    ("Fewer hints", "unhinted", "uniform"),
]


def interval(values):
    """The mean over seeds, and the reach of Student's 95% interval, erring wide."""
    if len(values) < 2:
        return fmean(values), float("nan")
    quantile = _T[max(freedom for freedom in _T if freedom < len(values))]
    return fmean(values), quantile * stdev(values) / len(values) ** 0.5


def shown(values, sign=""):
    mean, reach = interval(values)
    return f"{100 * mean:{sign}.1f}" + f" ± {100 * reach:.1f}" * (len(values) > 1)


def results(folder):
    """By arm, and then by seed."""
    arms = defaultdict(dict)
    for path in sorted(folder.glob("seed-*/*.json")):
        result = read_json(path)
        arms[result["arm"]][result["seed"]] = result
    return dict(arms)


def scores(arms, name, levels):
    arm, _, moment = name.partition("/")
    by_seed = arms.get(arm, {}).items()
    return {seed: fmean(each[moment or "success"][n] for n in levels) for seed, each in by_seed}


def gains(arms, name, base, levels):
    ours, theirs = scores(arms, name, levels), scores(arms, base, levels)
    return [ours[seed] - theirs[seed] for seed in ours if seed in theirs]


def table(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def comparison(arms, rows, levels):
    labels, lines = {name: label for label, name, _ in rows}, []
    for label, name, base in rows:
        if seeds := len(scores(arms, name, levels)):
            cells = [shown(list(scores(arms, name, [n]).values())) for n in levels]
            gain = gains(arms, name, base, levels) if base else []
            against = f"{shown(gain, '+')} on {labels[base].lower()}" if gain else ""
            lines.append([label, *cells, against, str(seeds)])
    return table(["", *(f"Level {n}" for n in levels), "Mean of levels, paired", "Seeds"], lines)


def learning(arms):
    curves = [each["curve"] for each in arms["warm"].values()]
    points = (f"{shown([curve[at] for curve in curves])} after {at}" for at in curves[0])
    yield f"Warm start, level 1: {', '.join(points)} demonstrations."
    for levels in (["2"], ["3"], ["2", "3"]) if "turn" in arms else ():
        lift, at = gains(arms, "turn", "warm", levels), " and ".join(levels)
        verdict = "met" if fmean(lift) >= TARGET else "missed"
        yield f"GRPO's lift at level {at}: {shown(lift, '+')}. The target of 20 is {verdict}."
    for title, rows in COMPARISONS.items():
        yield f"### {title}\n\n{comparison(arms, rows, ALL)}"
    rows = []
    for arm in (name for name in ("binary", "rubric", "step", "turn") if name in arms):
        found = [each["unearned"] for each in arms[arm].values()]
        counts = [str(sum(each[key] for each in found)) for key in ("failed", "paid", "rivalled")]
        most = max((best["reward"] for each in found for best in each["best"]), default=0)
        silent = fmean(line["no_signal"] for each in arms[arm].values() for line in each["log"])
        actions = fmean(sum(line["actions"] for line in each["log"]) for each in arms[arm].values())
        rows.append([arm, *counts, f"{most:.2f}", f"{silent:.0%}", f"{actions:,.0f}"])
    head = ["Arm", "Failed episodes", "Paid anything", "Paid as much as a success", "Most paid"]
    yield table([*head, "Groups with no signal", "Actions a seed"], rows)


def aiming(arms):
    for title, rows in AIMING.items():
        yield f"### {title}\n\n{comparison(arms, rows, ALL)}"
    every = (*ALL, "4", "5")
    yield f"### All five levels\n\n{comparison(arms, AIMING['Choosing tasks'], every)}"
    for arm in ("episode", "aided"):
        if lift := gains(arms, arm, "warm", ["2"]):
            yield f"Lift at level 2, {arm}: {shown(lift, '+')}."
    rows = []
    for arm in (name for name in arms if name != "warm"):
        runs = arms[arm].values()
        shares = (fmean(x["levels"].get(n, 0) / x["actions"] for x in runs) for n in every)
        counts = (fmean(each[key] for each in runs) for key in ("actions", "replayed"))
        rows.append([arm, *(f"{n:,.0f}" for n in counts), *(f"{share:.0%}" for share in shares)])
    yield table(["Arm", "Actions", "Replayed", *(f"Spent on level {n}" for n in every)], rows)


def ablation(arms):
    yield comparison(arms, ABLATION, ALL)


def transfer_rows(arms):
    counts = sorted(arms, key=int)
    return [(f"{n} domain{'s' * (n != '1')}", n, "1" if n != "1" else None) for n in counts]


def transfer(arms):
    yield comparison(arms, transfer_rows(arms), ("1", "2"))


def shortcuts(arms):
    found = {arm: by_seed[0] for arm, by_seed in arms.items()}
    alone = found.pop("by-domain", {}).get("domains", {})
    levels = next(iter(found.values()))["tasks"]
    rows = [[arm, *(shown([each["success"][n]]) for n in levels)] for arm, each in found.items()]
    yield table(
        ["Request hidden", *(f"Level {n} ({size} tasks)" for n, size in levels.items())], rows
    )
    for arm, each in found.items():
        over = [level for level, share in each["success"].items() if share > SHORTCUT]
        verdict = f"OVER 5% at level {', '.join(over)}" if over else "no level is over 5%"
        passed = [f"- {kind}: {count}" for kind, count in list(each["passed"].items())[:12]]
        yield "\n".join([f"{arm}: {verdict}. What it passed most:", *(passed or ["- nothing"])])
    if alone:
        worst = sorted(alone.values(), key=lambda each: -each["success"])
        over = [each for each in worst if each["success"] > SHORTCUT]
        yield f"A fixed ending passes over 5% of level 1 in {len(over)} of {len(alone)} domains."
        yield "\n".join(f"- {each['success']:.0%}: {'; '.join(each['passed'])}" for each in over)


def plot(panels, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(3.4 * len(panels), 3.6), layout="constrained")
    every = figure.subplots(1, len(panels), squeeze=False)[0]
    for axes, (title, arms, rows, levels) in zip(every, panels, strict=True):
        rows = [row for row in rows if scores(arms, row[1], levels)]
        for at, level in enumerate(levels):
            points = [interval(list(scores(arms, name, [level]).values())) for _, name, _ in rows]
            places = [place + 0.1 * (at - 1) for place in range(len(rows))]
            means, reaches = ([100 * point[n] for point in points] for n in (0, 1))
            axes.errorbar(places, means, reaches, fmt="os^"[at], capsize=3, label=f"level {level}")
        axes.set_xticks(range(len(rows)), [row[0] for row in rows], rotation=25, ha="right")
        axes.set(ylim=(-3, 103), xlim=(-0.5, len(rows) - 0.5))
        axes.set_title(title, fontsize=10)
        axes.grid(axis="y", alpha=0.3)
    every[0].set_ylabel("success on unseen worlds, %")
    every[0].legend(loc="center left")
    figure.savefig(path, dpi=80)


def write(out):
    """Writes report.md and results.png, and returns the report."""
    pieces = ["# Results", "Success in percent, with 95% intervals over seeds."]
    panels = []
    for part in (learning, aiming, ablation, transfer, shortcuts):
        folder = out / part.__name__
        if not (arms := results(folder)):
            if (folder / CONFIG).exists():
                pieces.append(
                    f"## {folder.name.title()}\n\nNo results. Transfer needs held-out domains."
                )
            continue
        plan = read_json(folder / CONFIG)
        minutes = sum(each["cpu_seconds"] for arm in arms.values() for each in arm.values()) / 60
        sizes = f"{len(plan['trainable'])} domains to train on and {len(plan['held_out'])} held out"
        if own := {learning: "core", aiming: "reported", ablation: "tuned"}.get(part):
            sizes = f"on {', '.join(plan[own])}"
        pieces.append(f"## {folder.name.title()}")
        pieces += [f"Scale {plan['scale']:g}, {minutes:.1f} CPU minutes, {sizes}.", *part(arms)]
        if part is learning:
            panels += [(title, arms, rows, ALL) for title, rows in COMPARISONS.items()]
        elif part is aiming:
            panels += [(title, arms, rows[:5], ALL) for title, rows in AIMING.items()]
        elif part is transfer:
            panels.append(("Held-out domains", arms, transfer_rows(arms), ("1", "2")))
    text = "\n\n".join(pieces) + "\n"
    out.mkdir(parents=True, exist_ok=True)
    (out / "report.md").write_text(text, encoding="utf-8")
    if panels:
        plot(panels, out / "results.png")
    return text
