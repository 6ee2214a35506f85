"""The rows of each kind of data set, in the conversational forms that TRL reads."""

import json
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from typing import Any

import orjson

from envsuite.episode.episode import LIVING
from envsuite.runs.files import Line

from .choosing import Choice
from .sources import Group

FORMAT = 1
KINDS = ("sft", "preference", "prompts")

Row = dict[str, Any]
Messages = list[dict[str, Any]]


def rows_of(kind: str, group: Group, choice: Choice) -> list[Row] | str:
    """One task's rows, or why it has none."""
    first = group.first
    about = {"format": FORMAT} | {n: first[n] for n in ("task_id", "domain", "level", "skills")}
    if kind == "prompts":
        living = {name: value for name, value in group.options.items() if name in LIVING}
        row = {
            "prompt": first["messages"][:2],
            "tools": group.tools,
            "task": json.dumps(first["task"], ensure_ascii=False),
            "options": json.dumps(living),
            "solved": group.solved,
            "trials": group.trials,
        }
        return [row | about]
    good = list(islice(_distinct(group.good, choice), choice.per_task))
    if not good:
        return "with no good episode"
    if kind == "sft":
        return [
            {"messages": said, "tools": _tools(group, said), "reward": line["reward"]} | about
            for line, said in good
        ]
    pairs = (_pair(group, *each) for each in zip(cycle(good), _distinct(group.bad, choice)))
    rows = [pair | about for pair in islice(filter(None, pairs), choice.per_task)]
    return rows or "with no failure to set against a good episode"


def _tools(group: Group, messages: Messages) -> list[dict[str, Any]]:
    """A text agent's prompt lists the tools already, and has no system message."""
    return group.tools if messages[0]["role"] == "system" else []


def _pair(group: Group, good: tuple[Line, Messages], bad: tuple[Line, Messages]) -> Row | None:
    """The prompt runs to where the two part, so that both go on with the assistant's turn."""
    (better, chosen), (worse, rejected) = good, bad
    shared = next(
        (at for at, (a, b) in enumerate(zip(chosen, rejected, strict=False)) if a != b), 0
    )
    if not shared or {chosen[shared]["role"], rejected[shared]["role"]} != {"assistant"}:
        return None
    return {
        "prompt": chosen[:shared],
        "chosen": chosen[shared:],
        "rejected": rejected[shared:],
        "tools": _tools(group, chosen),
        "chosen_reward": better["reward"],
        "rejected_reward": worse["reward"],
        "cause": worse["diagnosis"]["cause"],
    }


def _distinct(lines: Iterable[Line], choice: Choice) -> Iterator[tuple[Line, Messages]]:
    seen = set()
    for line in lines:
        try:
            said = _conversation(line["conversation" if choice.verbatim else "messages"], choice)
            text = orjson.dumps(said)
        except (TypeError, ValueError, KeyError, AttributeError):
            continue  # Arrow holds no half character or huge number; an agent's may not be chat
        if said and text not in seen:
            seen.add(text)
            yield line, said


def _conversation(messages: Messages, choice: Choice) -> Messages:
    """It ends with the assistant. Calls get ids by their place, so equal episodes are equal."""
    ids: dict[str, str] = {}
    said: Messages = []
    for message in messages:
        kept = {"role": message["role"], "content": message.get("content") or ""}
        if calls := message.get("tool_calls"):
            kept["tool_calls"] = []
            for at, call in enumerate(calls):
                ids[call["id"]] = f"call{len(said):03}{at:02}"  # nine characters, as Mistral needs
                name, arguments = call["function"]["name"], call["function"]["arguments"]
                parsed = json.loads(arguments)
                orjson.dumps(parsed)  # raises, so both forms leave out the same episodes
                function = {
                    "name": name,
                    "arguments": arguments if choice.text_arguments else parsed,
                }
                kept["tool_calls"] += [
                    {"id": ids[call["id"]], "type": "function", "function": function}
                ]
        if "tool_call_id" in message:
            kept["tool_call_id"] = ids[message["tool_call_id"]]
        if "name" in message:
            kept["name"] = message["name"]
        said.append(kept)
    while said and said[-1]["role"] != "assistant":
        said.pop()
    return said
