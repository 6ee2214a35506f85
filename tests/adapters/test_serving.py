"""The servers' shared rules, on the ASGI interface. No socket is opened."""

import asyncio
import socket
import sys

import pytest

from envsuite.adapters import serving
from envsuite.adapters.serving import Guard, Limits
from envsuite.cli.serve import serve
from tests.adapters.cases import KILN, kiln

TOKEN = "a-token-for-these-tests"
SIGNED = f"Bearer {TOKEN}"
ELSEWHERE = "192.0.2.1"  # only ever a label in a scope


def exchange(limits=None, incoming=(), kind="http", address="127.0.0.1", **headers):
    """What the app behind the guard received, and what the guard itself sent."""
    received, sent, queue = [], [], list(incoming or [{"type": "http.request"}])
    headers = {"host": "127.0.0.1:8000"} | headers
    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]

    async def app(scope, receive, send):
        received.append(await receive())

    async def receive():
        return queue.pop(0) if queue and queue[0] else await asyncio.Future()

    async def send(message):
        sent.append(message)

    scope = {"type": kind, "headers": pairs, "server": (address, 8000)}
    asyncio.run(Guard(app, limits or Limits())(scope, receive, send))
    return received, sent


def status(*arguments, **keywords):
    received, sent = exchange(*arguments, **keywords)
    assert bool(received) != bool(sent)
    return sent[0]["status"] if sent else 200


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        ("http://localhost:6274", 200),
        ("http://[::1]:3000", 200),
        ("https://lab.example", 200),
        ("https://lab.example.org", 403),
        ("http://localhost.example", 403),
        ("http://127.0.0.1.example", 403),
        ("http://[", 403),
        ("null", 403),
        ("", 403),
    ],
)
def test_origin_is_checked_with_or_without_a_token(origin, expected):
    for token in (None, TOKEN):
        limits = Limits(token=token, allow_origins=["https://lab.example"])
        assert status(limits, origin=origin, authorization=SIGNED) == expected


def test_without_a_token_only_loopback_is_answered():
    assert status() == status(host="localhost") == status(address="::1", host="[::1]:80") == 200
    assert status(host="other.example") == status(address=ELSEWHERE) == 403


def test_a_token_is_needed_everywhere_once_it_is_set():
    limits = Limits(token=TOKEN)
    assert status(limits, address=ELSEWHERE, host="lab.example", authorization=SIGNED) == 200
    assert status(limits) == 401
    for wrong in ("", "Bearer ", SIGNED[:-1], f"{SIGNED}é", TOKEN):
        assert status(limits, authorization=wrong) == 401
    assert exchange(limits, kind="websocket") == ([], [{"type": "websocket.close"}])
    assert TOKEN not in repr(limits)


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", ELSEWHERE, "lab.example"])
def test_another_address_is_refused_without_a_token(host, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it would bind"))
    with pytest.raises(ValueError, match="needs a token"):
        serving.listen(host, 0, Limits())


def test_a_body_is_counted_as_it_arrives():
    limits = Limits(max_request_bytes=10, idle_seconds=0.05)
    more = {"type": "http.request", "body": b"12345", "more_body": True}
    received, _ = exchange(limits, [more, more | {"more_body": False}])
    assert received[0]["body"] == b"1234512345"
    assert status(limits, [more] * 3) == 413
    assert status(limits, [more]) == 408


@pytest.mark.parametrize(
    ("message", "code"), [({"type": "websocket.receive", "text": "é" * 6}, 1009), (None, 1001)]
)
def test_a_websocket_is_closed_when_idle_or_sent_too_much(message, code):
    limits = Limits(max_request_bytes=10, idle_seconds=0.05)
    received, sent = exchange(limits, [message], "websocket")
    assert received == [{"type": "websocket.disconnect", "code": code}] and sent[0]["code"] == code


@pytest.mark.parametrize("seed", [-1, 2**63, True, 1.0, "Shop-v0/s1/train/1/graph/1", {}])
def test_a_client_names_a_seed_and_nothing_else(seed):
    with pytest.raises(ValueError, match="a seed is"):
        serving.start(kiln().suite(), None, seed)


@pytest.mark.parametrize(
    "settings",
    [
        {"token": "short"},
        {"idle_seconds": float("nan")},
        {"max_episodes": 0},
        {"allow_origins": "*"},
    ],
)
def test_bad_limits_are_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        Limits(**settings)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "one of --mcp and --openenv"),
        ({"mcp": True, "port": 0}, "need --http"),
        ({"mcp": True, "seed": 1, "task": "x"}, "one of --seed and --task"),
        ({"mcp": True, "reward": ["stepp"]}, "did you mean 'step'"),
        ({"openenv": True, "difficulty": 2}, r"pip install 'envsuite\[openenv\]'"),
    ],
)
def test_the_command_names_a_mistake(options, cause, monkeypatch):
    monkeypatch.setitem(sys.modules, "openenv", None)
    with pytest.raises(ValueError, match=cause):
        serve(KILN, **options)
