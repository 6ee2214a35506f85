"""The official client, over streamable HTTP."""

import asyncio

from mcp import Client

from envsuite.adapters.mcp import ONLY_FINISH, mcp_app
from envsuite.episode.prompt import ENDING
from tests.adapters.cases import Seen
from tests.integrations.servers import running

SPEAKS = False  # MCP has no plain message


async def play_through(client, play):
    tools = {t.name: (t.description, t.input_schema) for t in (await client.list_tools()).tools}
    prompt = (await client.get_prompt("task")).messages[0].content.text
    results = [await client.call_tool(action["name"], action["arguments"]) for action in play]
    texts = [result.content[0].text for result in results[:-1]]
    assert ENDING not in prompt
    reward = results[-1].structured_content["reward"]
    return Seen(prompt.replace(ONLY_FINISH, ENDING), tools, texts, reward)


def drive(case, plays, folder):
    async def one(url, play):
        async with Client(url) as client:
            return await play_through(client, play)

    async def together(url):
        return await asyncio.gather(*(one(url, play) for play in plays))

    with running(mcp_app(case.suite(), task=case.seed)) as url:
        return asyncio.run(together(f"{url}/mcp"))
