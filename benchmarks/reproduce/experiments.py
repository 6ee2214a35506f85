"""Each part yields its arms for one seed: a name, and a function that gives the result."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial

from envsuite import TaskSource
from envsuite.domain import library
from envsuite.training import supply
from envsuite.training.stages import figures
from envsuite.training.train import learner_for
from envsuite.world.chance import Stream

from .aiming import ablation, aiming
from .kit import (
    BY_EPISODE,
    BY_TURN,
    GRPO_STEP,
    SFT_STEP,
    WORLDS,
    config_for,
    exam,
    passed,
    study,
    success,
)

CORE = ("ToolLibrary-v0", "CodeHost-v0", "Shop-v0", "DocWorkspace-v0", "Ledger-v0")
COUNTS = (1, 10, 30, 100)
LEVELS = (1, 2, 3)
_PLATEAU_POINTS = 4


def plan(scale):
    def scaled(full, unit, least=1):
        return unit * max(round(full * scale / unit), least)

    measuring = scale >= 0.05  # below that it is only a trial of the scripts
    mixed = Stream("aiming").shuffled(supply.trainable_names())
    return {
        "scale": scale,
        # Fewer on a small budget, so that each scenario is still met several times.
        "core": CORE if scale >= 0.5 else CORE[:2],
        "warm_start": scaled(1280, SFT_STEP * _PLATEAU_POINTS, 5 if measuring else 1),
        "episodes": scaled(2560, 2 * GRPO_STEP),  # of every arm that follows the warm start
        "exam": scaled(200, 10, 5 if measuring else 1),  # tasks a level
        "transfer_sft": scaled(2048, SFT_STEP),
        "transfer_grpo": scaled(512, GRPO_STEP),
        "hidden": scaled(96, 8),  # demonstrations a domain, and as many rollouts
        "reported": mixed[:20],
        "tuned": mixed[20:28],  # the only ones on which the aiming part's settings were chosen
        "demonstrations": scaled(160, SFT_STEP),  # a domain, in the parts that count actions
        "actions": scaled(2500, 10),  # likewise
        "trainable": supply.trainable_names(),
        "held_out": [entry.name for entry in library.catalogue() if entry.held_out],
    }


def learning(plan, seed, folder):
    """The warm start, and five arms that go on from it with the same number of episodes."""
    core = tuple(plan["core"])
    tasks, episodes = partial(exam, core, LEVELS, plan["exam"]), plan["episodes"]
    checkpoint = folder / "warm"

    def warm():
        learner, curve = learner_for(config_for(core, seed)), {}
        leg = plan["warm_start"] // SFT_STEP // _PLATEAU_POINTS
        for start in range(0, leg * _PLATEAU_POINTS, leg):
            study(learner, "sft", range(start, start + leg))
            curve[(start + leg) * SFT_STEP] = success(learner, tasks()[: plan["exam"]])["1"]
        checkpoint.mkdir(parents=True, exist_ok=True)
        learner.save(checkpoint)
        (checkpoint / "state.json").write_text('{"format": 1}')
        return {"curve": curve, "success": success(learner, tasks())}

    def warmed(**changes):
        return replace(config_for(core, seed, **changes), start_from=str(checkpoint))

    def more_sft():
        learner, first = (
            learner_for(warmed(sft_levels=BY_TURN["grpo_levels"])),
            plan["warm_start"] // SFT_STEP,
        )
        study(learner, "sft", range(first, first + episodes // SFT_STEP))
        return {"success": success(learner, tasks())}

    def reinforced(settings):
        learner = learner_for(warmed(**settings))
        steps = episodes if settings is BY_TURN else episodes // GRPO_STEP
        reports = study(learner, "grpo", range(steps))
        result = {"log": [figures(each) for each in reports], "unearned": unearned(reports)}
        return result | {"success": success(learner, tasks())}

    yield "warm", warm
    yield "turn", partial(reinforced, BY_TURN)
    yield "sft", more_sft
    for arm, rewards in (("binary", None), ("rubric", "rubric"), ("step", "step")):
        yield arm, partial(reinforced, BY_EPISODE | {"grpo_rewards": rewards})


def unearned(reports):
    """Searches every training episode for reward without success."""
    groups = [group for report in reports for group in report.groups]
    failed = [(score, task) for task, scores in groups for score in scores if not score.success]
    best = sorted(failed, key=lambda each: -each[0].reward)[:3]
    return {
        "failed": len(failed),
        "paid": sum(score.reward > 0 for score, _ in failed),
        "rivalled": sum(
            not score.success and any(won.success and won.reward <= score.reward for won in scores)
            for _, scores in groups
            for score in scores
        ),
        "best": [{"task": task.id, "reward": s.reward, "ledger": s.ledger} for s, task in best],
    }


def transfer(plan, seed, folder):
    """The same episodes, spread over more and more domains."""
    domains = Stream("domains", seed).shuffled(plan["trainable"])

    def trained_on(count):
        levels = {"sft_levels": [1, 2], "grpo_levels": [1, 2]}
        learner = learner_for(config_for(domains[:count], seed, WORLDS // 2, **levels))
        study(learner, "sft", range(plan["transfer_sft"] // SFT_STEP))
        study(learner, "grpo", range(plan["transfer_grpo"] // GRPO_STEP))
        tasks = exam(tuple(plan["held_out"]), (1, 2), 2 * plan["exam"], WORLDS // 2)
        return {"domains": domains[:count], "success": success(learner, tasks)}

    for count in sorted({min(count, len(domains)) for count in COUNTS}) if plan["held_out"] else ():
        yield str(count), partial(trained_on, count)


def hidden(task):
    """The prompt still has the policy, the tools and the type of answer that is wanted."""
    return replace(task, instruction="")


def shortcuts(plan, seed, folder):
    """Two ways to pass with the request hidden: a trained policy, and one fixed ending."""
    domains, levels = tuple(plan["trainable"]), (1, 2, 3, 4, 5)
    episodes = plan["hidden"] * len(domains)
    tasks = partial(exam, domains, levels, max(episodes // 4, plan["exam"]), WORLDS // 2)
    config = config_for(domains, seed, WORLDS // 2, sft_levels=[1, 1, 2, 3], grpo_levels=[1, 1, 2])

    def policy():
        learner = learner_for(config)
        study(learner, "sft", range(episodes // SFT_STEP + 1), shown=hidden)
        study(learner, "grpo", range(episodes // GRPO_STEP + 1), shown=hidden)
        return tally(tasks(), lambda task: passed(learner, hidden(task)))

    def fixed_ending():
        passes = ending_guesser(domains, config.worlds, [1, 1, 2, 3], 2 * episodes)
        return tally(tasks(), passes)

    def by_domain():
        """A shortcut in one domain is lost in the mean over all, so each is also tried alone."""
        found = {}
        for name in (*domains, *plan["held_out"]):
            each = tally(exam((name,), (1,), 100), ending_guesser([name], WORLDS, [1], 100))
            found[name] = {"success": each["success"]["1"], "passed": each["passed"]}
        return {"domains": found}

    yield "policy", policy
    yield "fixed-ending", fixed_ending
    yield "by-domain", by_domain


def ending_guesser(domains, worlds, levels, draws):
    """Calls nothing, and ends as the train split most often does for this type of answer."""

    def seen(task):
        return task.worlds[0].domain, task.answer and task.answer.asked

    source, endings = TaskSource(domains, worlds=worlds, span=1), defaultdict(Counter)
    for at in range(draws):
        if not (task := supply.draw(source, Stream("endings", at), levels)).changes:
            endings[seen(task)][json.dumps(task.ending)] += 1
    best = {key: json.loads(each.most_common(1)[0][0]) for key, each in endings.items()}
    return lambda task: not task.changes and best.get(seen(task)) == task.ending


def tally(tasks, passes):
    won = [task for task in tasks if passes(task)]
    levels, wins = Counter(task.level for task in tasks), Counter(task.level for task in won)
    kinds = Counter(
        f"{task.worlds[0].domain} {'+'.join(task.scenarios)}, level {task.level}"
        + ", all declined" * bool(task.declined and not task.changes)
        for task in won
    )
    return {
        "tasks": {str(level): count for level, count in levels.items()},
        "success": {str(level): wins[level] / count for level, count in levels.items()},
        "passed": dict(kinds.most_common()),
        "ids": [task.id for task in won],
    }


# The longest jobs come first.
PARTS = {part.__name__: part for part in (aiming, shortcuts, learning, ablation, transfer)}
