"""The curriculum, the arena and the aids against uniform training, at equal numbers of actions."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from envsuite.errors import NoTask
from envsuite.training import supply
from envsuite.training.arena.rounds import Rounds
from envsuite.training.arena.tasks import harder
from envsuite.training.learner import Lessons
from envsuite.training.stages import figures, teach
from envsuite.training.train import batches, learner_for, spare_tasks
from envsuite.world.chance import Stream
from envsuite.wrappers import Coach

from .kit import BY_EPISODE, BY_TURN, SFT_STEP, WORLDS, config_for, exam, passed, study, success

LEVELS = [1, 2, 3, 4, 5]
TURNS = BY_TURN | {"grpo_levels": LEVELS, "grpo_rate": 2.0}
EPISODES = BY_EPISODE | {"grpo_levels": [1, 2, 2, 2], "grpo_tasks": 1, "grpo_rate": 1.2}
AIDS = {"grpo_aids": ["tools"], "grpo_redraw": 3, "grpo_head_start": 0.5}
_ROUND = 12  # tasks that the arena trains on in a round, for each domain


class Spent(Exception):
    pass


class Budget:
    """Stops training once its actions are spent, and scores the policy there and halfway."""

    def __init__(self, actions, score):
        self._actions, self._score = actions, score
        self.result = {"actions": 0, "replayed": 0, "levels": Counter()}

    def __call__(self, line):
        """Takes a step's line of the log, or an arena's evaluation."""
        result = self.result
        result["actions"] += line["actions"]
        result["replayed"] += line.get("replayed", 0)
        result["levels"][f"{line.get('level') or 0:.0f}"] += line["actions"]
        if result["actions"] >= self._actions / 2 and "halfway" not in result:
            result["halfway"] = self._score()
        if result["actions"] >= self._actions:
            result["success"] = self._score()
            raise Spent


class Arms:
    """One seed's warm start, and the ways to go on from it."""

    def __init__(self, domains, levels, plan, seed, folder):
        self.levels = tuple(levels)  # of the exam
        self.domains, self.plan, self.seed, self.folder = tuple(domains), plan, seed, folder
        self.source = supply.training_source(domains, WORLDS // 2, False)

    def score(self, learner):
        return success(learner, exam(self.domains, self.levels, self.plan["exam"], WORLDS // 2))

    def warm(self):
        learner = learner_for(config_for(self.domains, self.seed, WORLDS // 2))
        study(learner, "sft", range(self.plan["demonstrations"] * len(self.domains) // SFT_STEP))
        (self.folder / "warm").mkdir(parents=True, exist_ok=True)
        learner.save(self.folder / "warm")
        (self.folder / "warm" / "state.json").write_text('{"format": 1}')
        return {"success": self.score(learner)}

    def warmed(self, settings):
        config = config_for(self.domains, self.seed, WORLDS // 2, sft_steps=0, **settings)
        learner = learner_for(replace(config, start_from=str(self.folder / "warm")))
        actions = self.plan["actions"] * len(self.domains)
        return learner, Budget(actions, partial(self.score, learner))

    def trained(self, settings, sampling=None, draw=None):
        learner, budget = self.warmed(settings)
        stage, coach = learner.config.grpo, sampling and Coach(sampling=sampling)

        def done(_, report):
            if coach:
                teach(coach, report)
            budget(figures(report))

        tasks = batches(self.source, stage, ("grpo", self.seed), coach)
        if draw:
            tasks = lambda step: [draw(Stream("grpo", self.seed, step))]  # noqa: E731
        spares = spare_tasks(self.source, stage, ("spare", self.seed), coach)
        with suppress(Spent):
            learner.reinforce(Lessons(range(10**9), tasks, done, spares, lambda: stage.aids))
        return budget.result

    def arena(self):
        size = {"arena_tasks": len(LEVELS), "arena_targeted": _ROUND * len(self.domains)}
        learner, budget = self.warmed(TURNS | size | {"arena_levels": LEVELS})
        unseen = supply.unseen_source(self.domains, WORLDS // 2, False)
        rounds = Rounds(learner.config, self.source, unseen, learner, "builtin", None, None, budget)
        with suppress(Spent), TemporaryDirectory() as scratch:
            for number in count():
                rounds.play(number, Path(scratch, f"round-{number}"))
        return budget.result


def aiming(plan, seed, folder):
    arms = Arms(plan["reported"], LEVELS, plan, seed, folder)
    yield "warm", arms.warm
    yield "uniform", partial(arms.trained, TURNS)
    yield "curriculum", partial(arms.trained, TURNS, "learnable")
    yield "arena", arms.arena
    yield "easy", partial(arms.trained, TURNS | {"grpo_levels": [1, 2]})
    yield "episode", partial(arms.trained, EPISODES)
    yield "aided", partial(arms.trained, EPISODES | AIDS)


def ablation(plan, seed, folder):
    """Uniform training at levels 1 to 3, with one habit of `aim: failure` added at a time."""
    levels = [1, 2, 3]
    arms = Arms(plan["tuned"], levels, plan, seed, folder)

    def habit(wishes):
        learner, _ = arms.warmed(TURNS)
        unseen, stream = supply.unseen_source(arms.domains, WORLDS // 2, False), Stream("try", seed)
        tried = [supply.draw(unseen, stream, levels) for _ in range(12 * len(arms.domains))]
        failed = [task for task in tried if not passed(learner, task)]

        def draw(stream):
            while True:
                with suppress(NoTask):
                    chosen = {"difficulty": stream.choice(levels)}
                    chosen |= wishes(stream, chosen["difficulty"], failed)
                    return arms.source.draw(stream.below(2**48), **chosen)

        return arms.trained(TURNS, draw=draw)

    def worst_domains(stream, level, failed):
        worst = Counter(task.worlds[0].domain for task in failed).most_common(3)
        return {"domain": stream.choice(worst)[0]}

    yield "warm", arms.warm
    yield "uniform", partial(habit, lambda *_: {})
    yield "domains", partial(habit, worst_domains)
    yield "levels", partial(habit, lambda s, _, failed: {"difficulty": s.choice(failed).level})
    yield "enriched", partial(habit, lambda *_: {"enrich": ["look-alikes", "edges"]})
    yield "unhinted", partial(habit, lambda _, level, __: {"difficulty": harder(level)})
