"""SkyRL-gym's own `make`, `init` and `step`."""

import json
from uuid import uuid4

import skyrl_gym

from envsuite.adapters.skyrl import register_skyrl, skyrl_rows
from tests.adapters.cases import Seen, as_text

MASKS = False


def drive(case, plays, folder):
    suite, name = case.suite(), f"envsuite{uuid4().hex}"
    register_skyrl(suite, env_class=name)
    (row,) = skyrl_rows(suite, [case.seed], env_class=name)
    return [_play(row, play) for play in plays]


def _play(row, play):
    env = skyrl_gym.make(row["env_class"], env_config={}, extras=row)
    (system, request), _ = env.init(row["prompt"])
    assert [system, request] == row["prompt"]
    steps = [env.step(as_text(action)) for action in play]
    env.close()
    assert [step["done"] for step in steps] == [False] * (len(play) - 1) + [True]
    policy, listed = system["content"].split("\n\n# Tools\n")
    unsaid = {"type": "object", "properties": {}, "required": [], "additionalProperties": False}
    tools = {
        tool["name"]: (tool["description"], unsaid | tool["parameters"])
        for tool in map(json.loads, listed.split("\n")[1:])
    }
    results = [step["observations"][0]["content"] for step in steps[:-1]]
    reward = sum(step["reward"] for step in steps)
    return Seen(f"{policy}\n\n{request['content']}", tools, results, reward)
