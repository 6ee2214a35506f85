"""Finds wrong calls that a world will accept, by trying them on a scratch copy."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any

from envsuite.domain.tools import Json, Tool
from envsuite.errors import ToolError
from envsuite.language.schema import Key, Row, Table
from envsuite.language.sql import quoted
from envsuite.language.types import Type, shown_name, to_agent
from envsuite.world.chance import Stream
from envsuite.world.state import State, Write
from envsuite.world.worlds import World

ToolUse = tuple[Tool, Json]
Hints = Mapping[str, Sequence[Any]]  # values to choose from, by table, kind or `.argument`

_NEARBY = 5000  # rows searched for a look-alike, so that a large table stays quick
_STRAYS_A_TOOL = 2
_TRIES = 25


def attempt(state: State, tool: Tool, arguments: Json) -> tuple[list[Write], list[str]] | None:
    """What a call would write and which rules it would break; None if it is refused."""
    for param in tool.params.values():  # which the reader of an action would check
        value = arguments.get(param.shown_as)
        if param.limits and value is not None and not param.limits[0] <= value <= param.limits[1]:
            return None
    mark, counts = len(state.journal), state.counts
    try:
        _, broken = state.call(tool, arguments)
    except ToolError:
        return None
    written = state.journal[mark:]
    state.undo(mark, counts)
    return written, broken


def bites(state: State, tool: Tool, arguments: Json) -> bool:
    return bool((tried := attempt(state, tool, arguments)) and tried[0])


def look_alikes(state: State, table: Table, key: Key) -> list[Key]:
    """The records that share most with this one, its name above all."""
    row = state.row(table, key)
    if row is None:
        return []
    shared = [
        f"({quoted(column.stored_as)} IS ?) * {3 if _names(column.type) else 1}"
        for column in table.stored[1:]
    ]
    name = quoted(table.key.stored_as)
    sql = (
        f"SELECT {name} FROM (SELECT * FROM {quoted(table.name)} LIMIT {_NEARBY})"
        f" WHERE {name} != ? ORDER BY {' + '.join(shared) or 1} DESC, 1 LIMIT 8"
    )
    return [found for (found,) in state.execute(sql, row)]


def _names(type_: Type) -> bool:
    return type_.kind == "text" and not type_.note


def near_misses(kind: str, value: Any, choices: Sequence[str] = ()) -> list[Any]:
    """Other values of the same kind, as close as a careless player would get."""
    match kind:
        case "boolean":
            return [not value]
        case "integer":
            return [value + 1, value - 1, *([-value, value * 10] if value else [])]
        case "money" | "number":
            steps = (0.01, -0.01, 1, *([-2 * value, 99 * value] if value else []))
            return [round(value + step, 6) for step in steps]
        case "date":
            return [str(date.fromisoformat(value) + timedelta(days)) for days in (1, -1, 365)]
        case "datetime":
            moment = datetime.fromisoformat(value)
            return [str(moment + timedelta(minutes=m))[:16] for m in (1, -60, 720, 1440)]
    if choices:
        return [choice for choice in choices if choice != value]
    other = "7" if value[-1:] != "7" else "8"
    return [value[:-1] + other, f"{value} 2", f"not {value}", *value.split()[:-1][:1]]


def invented(state: State, tool: Tool, stream: Stream, hints: Hints) -> Json:
    """Arguments of the right types, from `hints` where it has some."""
    arguments = {}
    for param in tool.params.values():
        if param.required or stream.chance(0.5):
            named = hints.get(f".{param.shown_as}")
            value = stream.choice(named) if named else _value(state, param.type, stream, hints)
            if param.limits:
                value = type(value)(min(max(value, param.limits[0]), param.limits[1]))
            arguments[param.shown_as] = value
    return arguments


def _value(state: State, type_: Type, stream: Stream, hints: Hints) -> Any:
    hinted = hints.get(type_.table or type_.kind, ())
    if type_.choices:
        return stream.choice([each for each in hinted if each in type_.choices] or type_.choices)
    if hinted:
        return stream.choice(hinted)
    match type_.kind:
        case "record":
            table = state.domain.tables[type_.table]
            sql = f"SELECT {quoted(table.key.stored_as)} FROM {quoted(table.name)} LIMIT 200"
            absent = 0 if table.key.type.kind == "integer" else "none"
            return stream.choice(state.execute(sql).fetchall() or [(absent,)])[0]
        case "list":
            return [_value(state, type_.element, stream, hints)]
        case "object":
            return {shown_name(n, t): _value(state, t, stream, hints) for n, t in type_.fields}
        case "text":
            return stream.choice(("Quayside", "555-0142", "spare@example.com"))
        case "boolean":
            return stream.chance(0.5)
        case "date" | "datetime":
            day = date.fromisoformat(state.clock["today"]) + timedelta(stream.between(-3, 20))
            return f"{day} {stream.between(10, 16)}:00" if type_.kind == "datetime" else str(day)
    return stream.choice((1, 2, 5, 30, 400, 6000))


def undoing(state: State, call: ToolUse, stream: Stream) -> ToolUse | None:
    """A second call that puts back all that `call` changes."""
    start, counts = len(state.journal), state.counts
    state.call(*call)
    written = state.journal[start:]
    unnamed = _former_values(written)
    hints = {**unnamed, **_former_arguments(call[0], written)}
    tables = {write.table.name for write in written}
    tools = [tool for tool in state.domain.tools.values() if tool.writes and _takes(tool, tables)]
    try:
        for tool in [call[0]] * 6 + tools * 3:
            arguments = invented(state, tool, stream, hints if tool is call[0] else unnamed)
            if tool is call[0]:
                kept = (n for n in call[1] if stream.chance(0.4))
                arguments |= {name: call[1][name] for name in kept}
            if (tried := attempt(state, tool, arguments)) and _cancel_out(written + tried[0]):
                return tool, arguments
        return None
    finally:
        state.undo(start, counts)


def _takes(tool: Tool, tables: set[str]) -> bool:
    return any((p.type.item or p.type).table in tables for p in tool.params.values())


def _former_values(written: list[Write]) -> Hints:
    hints: dict[str, list[Any]] = {}
    for table, key, before, after in written:
        hints.setdefault(table.name, []).append(key)
        for at, column in enumerate(table.stored):
            was, now = (row[at] if row else None for row in (before, after))
            if was is not None and was != now and at:
                kind = column.type.table or column.type.kind
                hints.setdefault(kind, []).append(to_agent(column.type, was))
                if kind in ("integer", "money") and now is not None:
                    hints[kind].append(to_agent(column.type, was - now))
    return hints


def _former_arguments(tool: Tool, written: list[Write]) -> Hints:
    """For a tool that sets columns to its arguments of the same name."""
    return {
        f".{param.shown_as}": [to_agent(param.type, before[table.position[name]])]
        for table, _, before, _ in written
        for name, param in tool.params.items()
        if before
        and name in table.position
        and table.stored[table.position[name]].type == param.type
        if before[table.position[name]] is not None
    }


def _cancel_out(journal: list[Write]) -> bool:
    def cells(table: Table, row: Row | None) -> Any:
        return row and [v for c, v in zip(table.stored, row, strict=True) if not c.type.note]

    first = {write[:2]: write.before for write in reversed(journal)}
    last = {write[:2]: write.after for write in journal}
    return all(
        cells(record[0], row) == cells(record[0], last[record]) for record, row in first.items()
    )


def strays(world: World) -> list[tuple[ToolUse, ToolUse | None]]:
    """Writes that work in the untouched world, each with a call that undoes it if one is found."""
    if "strays" not in world.memo:
        state, stream = world.open(), Stream("strays", world.seed)
        try:
            calls = [
                call
                for tool in world.domain.tools.values()
                if tool.writes
                for call in _working(state, tool, stream)
            ]
            world.memo["strays"] = [(call, undoing(state, call, stream)) for call in calls]
        finally:
            world.release(state)
    return world.memo["strays"]  # type: ignore[no-any-return]


def _working(state: State, tool: Tool, stream: Stream) -> Iterator[ToolUse]:
    for _ in range(_STRAYS_A_TOOL):
        guesses = (invented(state, tool, stream, {}) for _ in range(4))
        if arguments := next((each for each in guesses if bites(state, tool, each)), None):
            yield tool, arguments


def forbidden(state: State, rule: str, stream: Stream, hints: Hints) -> ToolUse | None:
    """A call that works, and that this rule forbids."""
    tools = [t for t in state.domain.tools.values() if any(r.id == rule for r in t.rules)]
    for turn in range(2 * _TRIES if tools else 0):
        tool = stream.choice(tools)
        given = hints if turn < _TRIES else {k: v for k, v in hints.items() if stream.chance(0.6)}
        arguments = invented(state, tool, stream, given)
        if (tried := attempt(state, tool, arguments)) and rule in tried[1]:
            return tool, arguments
    return None
