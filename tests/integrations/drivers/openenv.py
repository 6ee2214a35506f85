"""OpenEnv's own client, over WebSocket."""

import asyncio

from openenv.core import GenericEnvClient

from envsuite.adapters.openenv import openenv_app
from tests.adapters.cases import Seen, by_name, joined, without_tools
from tests.integrations.servers import running


def drive(case, plays, folder):
    async def one(url, play):
        async with GenericEnvClient(url) as client:
            first = (await client.reset(seed=case.seed)).observation
            steps = [await client.step({"text": a} if isinstance(a, str) else a) for a in play]
        assert without_tools(first["text"]) == joined(first["messages"]) and steps[-1].done
        reward = sum(step.reward for step in steps) if steps[-1].observation["graded"] else None
        results = [step.observation["text"] for step in steps[:-1]]
        return Seen(joined(first["messages"]), by_name(first["tools"]), results, reward)

    async def together(url):
        return await asyncio.gather(*(one(url, play) for play in plays))

    with running(openenv_app(case.suite())) as url:
        return asyncio.run(together(url))
