"""SkyRL-gym: registers an environment, and plays a dataset's row with the reference actions."""

import skyrl_gym

from envsuite.adapters import Suite
from envsuite.adapters.skyrl import register_skyrl, skyrl_rows

suite = Suite("ToolLibrary-v0", difficulty=2, rewards="step")
register_skyrl(suite)  # for training, do this in your entry point's Ray task
(row,) = skyrl_rows(suite, [7])

env = skyrl_gym.make(row["env_class"], extras=row)
messages, _ = env.init(row["prompt"])
print(messages[-1]["content"])
rewards = [env.step(action)["reward"] for action in suite.task(7).solution]
print(rewards, sum(rewards))
env.close()
