"""Scores as the commands print them."""

from typing import Any

_LONGEST_LIST = 12
_EXPOSURES = ("seen", "test-only", "held-out")


def counted(number: int, noun: str, width: int = 1) -> str:
    return f"{number:{width},} {noun}{'s' * (number != 1)}"


def interval(estimate: dict[str, Any], sign: str = "") -> str:
    if not estimate["tasks"]:
        return "-"
    mean, low, high = (f"{estimate[name]:{sign}.1%}" for name in ("mean", "low", "high"))
    return f"{mean:>7} [{low}, {high}]"


def print_summary(summary: dict[str, Any]) -> None:
    graded, tasks = counted(summary["graded"], "graded episode"), counted(summary["tasks"], "task")
    print(f"{graded} of {tasks}; 95% intervals")
    if aids := summary.get("aids"):
        print(f"with aids ({', '.join(aids)}), so not comparable with scores without them")
    if benchmark := summary["benchmark"]:
        print(f"envsuite-bench {benchmark['name']}, content hash {benchmark['hash']}")
    for k, estimate in summary["pass@k"].items():
        every = f"{'pass^' + k:8}{interval(summary['pass^k'][k])}" if k != "1" else ""
        print(f"{'pass@' + k:8}{interval(estimate):28}{every}".rstrip())
    for k, estimate in summary.get("solved_within", {}).items():
        print(f"solved by attempt {k}, with notes: {interval(estimate)}")
    # Within one domain, the categories are a task file's or a benchmark's own.
    last = "domain" if len(summary["by_domain"]) > 1 else "category"
    for grouping in ("kind", "exposure", "level", last):
        groups = summary[f"by_{grouping}"]
        ported = grouping == "category" and not summary["by_exposure"]
        if (1 if ported else 2) <= len(groups) <= _LONGEST_LIST:
            names = {name: f"level {name}" if grouping == "level" else name for name in groups}
            for name, group in groups.items():
                shown = f"{names[name]:{max(map(len, names.values()))}}"
                score = interval(group["pass@k"]["1"])
                print(f"  {shown} {score:26}{counted(group['tasks'], 'task', 6)}")
    if summary["by_stratum"]:
        _print_strata(summary)
    if summary["graded"]:
        print(f"mean reward {summary['mean_reward']:.3f}, mean steps {summary['mean_steps']:.1f}")
    print("ended:", ", ".join(f"{count:,} {how}" for how, count in summary["endings"].items()))
    if summary["causes"]:
        print("failed:", ", ".join(f"{n:,} {cause}" for cause, n in summary["causes"].items()))
    if any((tokens := summary["tokens"]).values()):
        print(f"tokens: {tokens['prompt']:,} prompt, {tokens['completion']:,} completion")
    if summary["cut_replies"]:
        print(f"warning: the token limit cut {summary['cut_replies']:,} of the model's replies")


def _print_strata(summary: dict[str, Any]) -> None:
    """Not every kind has every exposure, so exposures compare fairly only within a kind."""
    print(f"  {'pass@1 (tasks)':14}{''.join(f'{name:>14}' for name in _EXPOSURES)}")
    for kind in summary["by_kind"]:
        groups = (summary["by_stratum"].get(f"{kind}, {name}") for name in _EXPOSURES)
        scores = (group and group["pass@k"]["1"] for group in groups)
        cells = (f"{s['mean']:.0%} ({s['tasks']})" if s and s["tasks"] else "-" for s in scores)
        print(f"  {kind:14}{''.join(f'{cell:>14}' for cell in cells)}")
