"""`envsuite serve --mcp` with the official client, and the rules of its HTTP server."""

import asyncio
import json
import subprocess
import sys

import pytest

from tests.adapters.cases import CRASH, EXAMPLES, KILN, kiln
from tests.integrations.servers import ENVSUITE, TOKEN, Watched, command, eventually, running

mcp = pytest.importorskip("mcp", reason="the MCP SDK is not installed")

import httpx2  # noqa: E402
from mcp.client.streamable_http import streamable_http_client  # noqa: E402

from envsuite.adapters import Limits  # noqa: E402
from envsuite.adapters.mcp import mcp_app  # noqa: E402
from tests.integrations.drivers.mcp import play_through  # noqa: E402

pytestmark = pytest.mark.integration

SERVED = [KILN, "--mcp", "--seed", "1", "--difficulty", "2"]
HELLO = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}


def post(url, method="initialize", params=HELLO, **headers):
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    headers |= {"Accept": "application/json, text/event-stream"}
    return httpx2.post(url, json=body, headers=headers, trust_env=False, timeout=60)


def joining(url):
    """A client that has begun its episode, and will go away without a word."""
    headers = {"Mcp-Session-Id": post(url).headers["mcp-session-id"]}
    assert post(url, "tools/list", {}, **headers).json()["result"]["tools"]
    return headers


def played(server, play, **options):
    async def run():
        async with mcp.Client(server, **options) as client:
            return await play_through(client, play)

    return asyncio.run(run())


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_solves_a_task_over_stdio(mode):
    server = mcp.StdioServerParameters(command=ENVSUITE[0], args=[*ENVSUITE[1:], "serve", *SERVED])
    reference = kiln().plays()[0]
    seen = played(server, reference, mode=mode)
    assert seen == kiln().in_gymnasium(reference) and seen.reward == 1


def test_the_command_serves_http_on_loopback_and_asks_for_its_token():
    with command(*SERVED, "--http", ENVSUITE_TOKEN=TOKEN) as url:
        assert post(url).status_code == post(url, Authorization="Bearer no").status_code == 401
        http = httpx2.AsyncClient(headers={"Authorization": f"Bearer {TOKEN}"}, timeout=60)
        assert played(streamable_http_client(url, http_client=http), kiln().plays()[0]).reward == 1


def test_origin_host_and_size_are_checked():
    limits = Limits(allow_origins=["https://lab.example"], max_request_bytes=2000)
    with running(mcp_app(Watched(), task=1, limits=limits)) as base:
        url = f"{base}/mcp"
        assert post(url, Origin="https://lab.example").status_code == 200
        assert post(url, Origin="https://other.example").status_code == 403
        assert post(url, Host="other.example").status_code == 403
        assert post(url, params=HELLO | {"padding": "x" * 2000}).status_code == 413


def test_live_episodes_are_capped_and_leaving_makes_room():
    suite = Watched()
    with running(mcp_app(suite, task=1, limits=Limits(max_episodes=2))) as base:
        first, _ = joining(url := f"{base}/mcp"), joining(url)
        assert (post(url).status_code, suite.live) == (503, 2)
        httpx2.delete(url, headers=first, trust_env=False)
        eventually(lambda: suite.live == 1)
        joining(url)


def test_an_abandoned_episode_is_freed_and_never_silently_begun_again():
    suite = Watched()
    with running(mcp_app(suite, task=1, limits=Limits(max_episodes=1, idle_seconds=2))) as base:
        gone = joining(url := f"{base}/mcp")
        assert httpx2.get(url, headers=gone, trust_env=False).status_code == 405
        eventually(lambda: len(suite.attempts) == 1 and not suite.live)
        assert post(url, "tools/list", {}, **gone).status_code == 404
        joining(url)


def test_a_client_reads_neither_a_solution_nor_another_clients_state():
    suite, reference = Watched(), kiln().plays()[0]
    look = {"kiln_id": suite.task(1).changes[0].key}

    async def run(url):
        async with mcp.Client(url) as worker, mcp.Client(url) as other:
            before = await other.call_tool("get_reward", look)
            for action in reference[:-1]:
                await worker.call_tool(**action)
            assert await other.call_tool("get_reward", look) == before
            assert await worker.call_tool("get_reward", look) != before and not before.is_error
            with pytest.raises(mcp.MCPError):
                await other.list_resources()
            told = [await other.list_prompts(), await other.get_prompt("task")]
            told += [await other.list_tools(), await other.call_tool("finish", {})]
            again = await other.call_tool(**reference[1])
            assert again.is_error and again.structured_content == told[-1].structured_content
            return told

    with running(mcp_app(suite, task=1)) as base:
        told = asyncio.run(run(f"{base}/mcp"))
    failed = {"reward": 0, "success": False, "graded": True, "ledger": {"outcome": 0}}
    assert told[-1].structured_content == failed
    assert suite.task(1).id not in str(told) and "self_id=" not in str(told)


def test_the_url_chooses_a_seed_and_nothing_else():
    with running(mcp_app(Watched())) as base:
        case = kiln()
        case.seed = 5
        assert played(f"{base}/mcp?seed=5", case.plays()[0]).reward == 1
        url = f"{base}/mcp?seed={case.suite().task(5).id}"
        headers = {"Mcp-Session-Id": post(url).headers["mcp-session-id"]}
        assert "a seed is" in post(url, "tools/list", {}, **headers).json()["error"]["message"]


def test_a_fault_is_a_protocol_error_without_details_or_a_reward():
    with running(mcp_app(Watched(), task=1)) as base:
        headers = joining(url := f"{base}/mcp")
        for call in (CRASH, {"name": "finish", "arguments": {}}):
            reply = post(url, "tools/call", call, **headers).json()
            assert "not graded" in reply["error"]["message"] and "crash" not in json.dumps(reply)


def test_the_example_runs():
    done = subprocess.run(
        [sys.executable, EXAMPLES / "mcp_client.py"], capture_output=True, text=True, check=True
    )
    assert "'reward': 0.0" in done.stdout and "'find_members'" in done.stdout
    assert json.loads(done.stderr)["task_id"].startswith("ToolLibrary-v0/")
