"""Scripted play: a variation on a task's reference solution, and how it is carried out."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from envsuite.domain.tools import Json, Tool
from envsuite.episode.episode import Episode, Result
from envsuite.language.types import Type, shown_name
from envsuite.tasks.task import Task
from envsuite.world.state import State, Write
from envsuite.world.worlds import World, world_from

Path = tuple[str | int, ...]


class Move(NamedTuple):
    name: str
    arguments: Json
    step: int | None = None  # the reference step that it stands for

    @property
    def text(self) -> str:
        return json.dumps({"name": self.name, "arguments": self.arguments}, ensure_ascii=False)


class Play(NamedTuple):
    """`answer` and `declined` are what the player means, however `closing` spells them."""

    moves: list[Move]
    answer: Any
    declined: Sequence[str]
    closing: str | None = None  # the last action, if it is not a plain `finish`
    batch: int = 1  # calls to an action
    flaw: str | None = None  # what only its maker can tell is wrong with it, such as a text, or ""


class Leaf(NamedTuple):
    """One plain value among a call's arguments."""

    path: Path
    type: Type
    value: Any


def leaves(tool: Tool, arguments: Json) -> Iterator[Leaf]:
    for param in tool.params.values():
        yield from _leaves((param.shown_as,), param.type, arguments.get(param.shown_as))


def _leaves(path: Path, type_: Type, value: Any) -> Iterator[Leaf]:
    if isinstance(value, list):
        for at, item in enumerate(value):
            yield from _leaves((*path, at), type_.element, item)
    elif isinstance(value, dict):
        for name, field in type_.fields:
            shown = shown_name(name, field)
            yield from _leaves((*path, shown), field, value.get(shown))
    elif value is not None:
        yield Leaf(path, type_, value)


def replaced(container: Any, path: Path, value: Any) -> Any:
    """A copy with another value at `path`."""
    if not path:
        return value
    copy = container.copy()
    copy[path[0]] = replaced(container[path[0]], path[1:], value) if path[1:] else value
    return copy


def finish(answer: Any, declined: Sequence[str]) -> Move:
    given = {"answer": answer, "declined": list(declined) or None}
    return Move("finish", {name: value for name, value in given.items() if value is not None})


class Reference:
    """A task's solution, played once, with what each step showed and wrote."""

    def __init__(self, task: Task, *, trust_code: bool = False) -> None:
        self.task = task
        self.worlds: dict[str, World] = {
            recipe.domain: world_from(recipe, trust_code=trust_code) for recipe in task.worlds
        }
        self.moves = [Move(step.name, step.arguments, at) for at, step in enumerate(task.steps)]
        self.writes = [at for at, step in enumerate(task.steps) if step.writes]
        self.play = Play(self.moves, task.answer and task.answer.value, task.declined)
        self.results: list[Result] = []
        self._written: list[tuple[list[Write], dict[str, int]]] = []
        with Episode(task, trust_code=trust_code) as episode:
            self.tools, self.prompt = episode.toolbox.tools, episode.system_prompt
            for move in self.moves:
                state = episode.states[self.tools[move.name][0]]
                mark = len(state.journal)
                self.results.append(episode.call(move.name, move.arguments))
                self._written.append((state.journal[mark:], state.counts))

    def tool(self, move: Move) -> Tool:
        return self.tools[move.name][1]

    def domain(self, move: Move) -> str:
        return self.tools[move.name][0]

    def written(self, step: int) -> list[Write]:
        return self._written[step][0]

    def created(self, step: int) -> list[Write]:
        return [write for write in self.written(step) if write.before is None]

    def with_moves(self, moves: list[Move]) -> Play:
        return self.play._replace(moves=moves)

    @contextmanager
    def before(self, step: int, domain: str) -> Iterator[State]:
        """A scratch copy of one world, as the reference has left it on reaching `step`."""
        state = self.worlds[domain].open()
        try:
            for move, (journal, counts) in zip(self.moves[:step], self._written, strict=False):
                if self.domain(move) == domain:
                    state.replay(journal, counts)
            yield state
        finally:
            self.worlds[domain].release(state)


def script(play: Play, reference: Reference, episode: Episode) -> Iterator[tuple[str, list[Move]]]:
    """Each action's text and calls. Play one before asking for the next.

    Records that the play creates may get other ids and codes than in the reference, and later
    calls are changed to match.
    """
    renamed: dict[tuple[str, str, Any], Any] = {}
    moves = [*play.moves, *([] if play.closing else [finish(play.answer, play.declined)])]
    for start in range(0, len(moves), play.batch):
        batch = [_rebound(move, reference, renamed) for move in moves[start : start + play.batch]]
        if episode.over:
            return
        if batch[1:]:
            yield "\n".join(f"<tool_call>{move.text}</tool_call>" for move in batch), batch
        elif (step := batch[0].step) is None or not (expected := reference.created(step)):
            yield batch[0].text, batch
        else:
            domain = reference.domain(batch[0])
            mark = len(episode.states[domain].journal)
            yield batch[0].text, batch
            made = [w for w in episode.states[domain].journal[mark:] if w.before is None]
            renamed |= {(domain, *old): new for old, new in _renamings(expected, made)}
    if play.closing and not episode.over:
        yield play.closing, []


def perform(play: Play, reference: Reference, episode: Episode) -> list[str]:
    """Plays to the end. Gives the actions, which replay in any fresh episode of the task."""
    actions = []
    for text, _ in script(play, reference, episode):
        episode.act(text)
        actions.append(text)
    return actions


def _renamings(expected: list[Write], made: list[Write]) -> Iterator[tuple[tuple[str, Any], Any]]:
    for old in expected:
        new = next((write for write in made if write.table is old.table), None)
        if new and new.after and old.after:
            made.remove(new)
            if new.key != old.key:
                yield (old.table.name, old.key), new.key
                for column, was, now in zip(old.table.stored, old.after, new.after, strict=True):
                    if column.is_code:
                        yield ("", was), now


def _rebound(move: Move, reference: Reference, renamed: dict[tuple[str, str, Any], Any]) -> Move:
    if not renamed or move.name not in reference.tools:
        return move
    arguments, domain = move.arguments, reference.domain(move)
    for path, type_, value in leaves(reference.tool(move), arguments):
        if (name := (domain, type_.table, value)) in renamed:
            arguments = replaced(arguments, path, renamed[name])
    return move._replace(arguments=arguments)
