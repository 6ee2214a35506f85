"""Inspect's `eval`, with its OpenAI-compatible provider on a loopback model."""

import math

import inspect_ai
from inspect_ai.model import get_model

from envsuite.adapters.inspect import tasks
from tests.integrations.scripted import Player, play_of

_DROPPED = ("minimum", "maximum", "minLength", "maxLength", "pattern")


def as_sent(schema):
    """The provider drops these keywords, which some servers refuse."""
    if isinstance(schema, dict):
        return {key: as_sent(value) for key, value in schema.items() if key not in _DROPPED}
    return type(schema)(map(as_sent, schema)) if isinstance(schema, list | tuple) else schema


def evaluate(case, player, epochs, folder, **limits):
    task = tasks(
        case.env, count=1, trials=epochs, first_seed=case.seed, rewards=case.rewards, **case.options
    )
    model = get_model("openai-api/local/scripted", base_url=player.url, api_key="unused")
    return inspect_ai.eval(task, model, log_dir=str(folder), display="none", **limits)[0]


def drive(case, plays, folder):
    with Player(plays) as player:
        log = evaluate(case, player, len(plays), folder)
    assert log.status == "success", log.error
    rewards = {play_of(str(each.messages)): each.scores["reward"].value for each in log.samples}
    return [player.seen(n, None if math.isnan(r) else r) for n, r in sorted(rewards.items())]
