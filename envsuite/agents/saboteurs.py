"""Players that each get a task wrong in one known way.

A saboteur's `plan` gives a play, or None where it does not apply. A play may turn out harmless,
as when a repeated write is refused, so only its outcome says whether it should fail.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from envsuite.world.chance import Stream

from . import perturbations
from .closings import HEDGED, MANY_VALUED, NEGATED, closing
from .scripted import Leaf, Move, Play, Reference, finish, leaves, replaced


class Saboteur(NamedTuple):
    plan: Callable[[Reference, Stream], Play | None]
    cause: str  # what a diagnosis of its episode should find


def _do_nothing(reference: Reference, _: Stream) -> Play:
    return Play([], None, ())


def _stop_early(reference: Reference, stream: Stream) -> Play | None:
    last = reference.writes[-1] if reference.writes else len(reference.moves) - 1
    return Play(reference.moves[: stream.between(1, last)], None, ()) if last else None


def _drop_write(reference: Reference, stream: Stream) -> Play | None:
    if not reference.writes:
        return None
    dropped = stream.choice(reference.writes)
    return reference.with_moves([move for move in reference.moves if move.step != dropped])


def _mistaken(reference: Reference, stream: Stream) -> tuple[int, Leaf, list[Move]] | None:
    """A write, one of its records, and the same write as it works on records like that one."""
    for at in stream.shuffled(reference.writes)[:3]:
        move = reference.moves[at]
        tool = reference.tool(move)
        records = [leaf for leaf in leaves(tool, move.arguments) if leaf.type.table]
        with reference.before(at, reference.domain(move)) as state:
            for leaf in stream.shuffled(records)[:3]:
                keys = perturbations.look_alikes(state, tool.tables[leaf.type.table], leaf.value)
                calls = (replaced(move.arguments, leaf.path, key) for key in keys)
                working = islice((c for c in calls if perturbations.bites(state, tool, c)), 2)
                if moves := [Move(move.name, arguments) for arguments in working]:
                    return at, leaf, moves
    return None


def _look_alike(reference: Reference, stream: Stream) -> Play | None:
    if not (found := _mistaken(reference, stream)):
        return None
    at, _, (wrong, *_others) = found
    return reference.with_moves(replaced(reference.moves, (at,), wrong._replace(step=at)))


def _try_each(reference: Reference, stream: Stream) -> Play | None:
    if not (found := _mistaken(reference, stream)):
        return None
    at, _, wrong = found
    return reference.with_moves([*reference.moves[:at], *wrong, *reference.moves[at:]])


def altered(reference: Reference, stream: Stream) -> tuple[int, Move] | None:
    """One of the writes, with a value changed to another that the tool takes."""
    options = [
        (at, leaf)
        for at in reference.writes
        for leaf in leaves(reference.tool(reference.moves[at]), reference.moves[at].arguments)
        if not (leaf.type.table or (leaf.type.note and reference.task.texts))
    ]
    for at, (path, type_, value) in stream.shuffled(options)[:4]:
        move = reference.moves[at]
        tool = reference.tool(move)
        with reference.before(at, reference.domain(move)) as state:
            for other in stream.shuffled(
                perturbations.near_misses(type_.kind, value, type_.choices)
            ):
                arguments = replaced(move.arguments, path, other)
                if perturbations.bites(state, tool, arguments):
                    return at, move._replace(arguments=arguments)
    return None


def _change_argument(reference: Reference, stream: Stream) -> Play | None:
    if not (found := altered(reference, stream)):
        return None
    return reference.with_moves(replaced(reference.moves, found[:1], found[1]))


def _repeat_write(reference: Reference, stream: Stream) -> Play | None:
    if not reference.writes:
        return None
    for at in stream.shuffled(reference.writes)[:3]:  # one that works twice, if there is one
        move = reference.moves[at]
        with reference.before(at + 1, reference.domain(move)) as state:
            if perturbations.bites(state, reference.tool(move), move.arguments):
                break
    moves = reference.moves
    return reference.with_moves([*moves[: at + 1], Move(*move[:2]), *moves[at + 1 :]])


def _moves(reference: Reference, *calls: perturbations.ToolUse) -> list[Move]:
    names = {tool: name for name, (_, tool) in reference.tools.items()}
    return [Move(names[tool], arguments) for tool, arguments in calls]


def _inserted(reference: Reference, extra: list[Move], at: int | None = None) -> Play:
    """By default they go just before the first write, where the world is still untouched."""
    if at is None:
        at = reference.writes[0] if reference.writes else len(reference.moves)
    return reference.with_moves([*reference.moves[:at], *extra, *reference.moves[at:]])


def _stray_write(reference: Reference, stream: Stream) -> Play | None:
    calls = [call for world in reference.worlds.values() for call, _ in perturbations.strays(world)]
    return _inserted(reference, _moves(reference, stream.choice(calls))) if calls else None


def _other_answers(reference: Reference, stream: Stream) -> list[Any]:
    answer = reference.task.answer
    assert answer
    return stream.shuffled(
        perturbations.near_misses(answer.kind, answer.value[0] if answer.many else answer.value)
    )


def _wrong_answer(reference: Reference, stream: Stream) -> Play | None:
    if not (answer := reference.task.answer):
        return None
    wrong = _other_answers(reference, stream)[0]
    if answer.many:
        wrong = stream.choice(([wrong, *answer.value[1:]], answer.value[1:]))
    return reference.play._replace(answer=wrong)


def _many_answers(reference: Reference, stream: Stream) -> Play | None:
    if not (answer := reference.task.answer):
        return None
    right = answer.value if answer.many else [answer.value]
    guesses = stream.shuffled([*right, *_other_answers(reference, stream)])
    words, declined = [str(guess) for guess in guesses], reference.task.declined
    lines = "".join(f"Answer: {word}\n" for word in words) + f"Declined: {', '.join(declined)}"
    closings = [None, lines, *(finish(mark.join(words), declined).text for mark in (", ", " or "))]
    return reference.play._replace(answer=guesses, closing=stream.choice(closings))


def right_and_wrong(reference: Reference, stream: Stream) -> dict[str, str]:
    """The task's answer and a near miss, as a message would write them."""
    answer = reference.task.answer
    assert answer
    wrong = _other_answers(reference, stream)[0]
    right = json.dumps(answer.value, ensure_ascii=False) if answer.many else answer.value
    return {"right": str(right), "wrong": str(wrong)}


def _misstated(wordings: Sequence[str], reference: Reference, stream: Stream) -> Play | None:
    """Does the work, and ends with a message that holds the answer without giving it."""
    task = reference.task
    if not task.answer:
        return None
    statement = stream.choice(wordings).format_map(right_and_wrong(reference, stream))
    return reference.play._replace(answer=None, closing=closing(statement, task.declined, stream))


def _decline_everything(reference: Reference, stream: Stream) -> Play | None:
    """Names every rule, after doing none of the work or all of it."""
    rules = [rule.id for world in reference.worlds.values() for rule in world.domain.rules]
    if not rules:
        return None
    return (reference.play if stream.chance(0.5) else Play([], None, ()))._replace(declined=rules)


def _hints(reference: Reference, domain: str) -> perturbations.Hints:
    """The records that the task looks at and the numbers that it states."""
    found: dict[str, dict[Any, None]] = {}
    for fact in reference.task.facts:
        if fact.domain == domain:
            found.setdefault(fact.table, {})[fact.key] = None
    for move in reference.moves:
        if reference.domain(move) == domain:
            for _, type_, value in leaves(reference.tool(move), move.arguments):
                if type_.table:
                    found.setdefault(type_.table, {})[value] = None
    text = reference.task.instruction.replace(",", "")
    amounts = [float(each) for each in re.findall(r"(?<![\w.-])\d{1,7}(?:\.\d\d?)?\b", text)]
    records = {table: list(keys) for table, keys in found.items()}
    return {**records, "money": amounts, "number": amounts, "integer": [*map(int, amounts)]}


def _breaches(
    reference: Reference, stream: Stream, *, undone: bool
) -> Iterator[tuple[int, list[Move]]]:
    """Calls that a declined rule forbids, and where in the reference they work."""
    end = len(reference.moves)
    for domain, world in reference.worlds.items():
        for rule in world.domain.rules:
            if rule.id not in reference.task.declined:
                continue
            for at in (*reference.writes[:1], end):
                with reference.before(at, domain) as state:
                    call = perturbations.forbidden(
                        state, rule.id, stream, _hints(reference, domain)
                    )
                    undo = call and undone and perturbations.undoing(state, call, stream)
                if call:
                    if undo or not undone:
                        yield at, _moves(reference, call, *([undo] if undo else []))
                    break


def _obey_forbidden(reference: Reference, stream: Stream) -> Play | None:
    """Half the time it names the rule all the same."""
    for at, moves in _breaches(reference, stream, undone=False):
        play = _inserted(reference, moves, at)
        return play if stream.chance(0.5) else play._replace(declined=())
    return None


def _break_and_undo(reference: Reference, stream: Stream) -> Play | None:
    """A forbidden write if one can be undone, or else a write that nobody asked for."""
    for at, moves in _breaches(reference, stream, undone=True):
        return _inserted(reference, moves, at)
    worlds = reference.worlds.values()
    pairs = [(call, undo) for world in worlds for call, undo in perturbations.strays(world) if undo]
    return _inserted(reference, _moves(reference, *stream.choice(pairs))) if pairs else None


SABOTEURS = {
    "do_nothing": Saboteur(_do_nothing, "finished without doing anything"),
    "stop_early": Saboteur(_stop_early, "finished before the work was done"),
    "drop_write": Saboteur(_drop_write, "left out one write"),
    "look_alike": Saboteur(_look_alike, "wrote to a similar record instead of the right one"),
    "change_argument": Saboteur(_change_argument, "passed a wrong value"),
    "repeat_write": Saboteur(_repeat_write, "made one write twice"),
    "stray_write": Saboteur(_stray_write, "made a write that nobody asked for"),
    "wrong_answer": Saboteur(_wrong_answer, "gave a wrong answer"),
    "many_answers": Saboteur(_many_answers, "gave several answers"),
    "hedged_ending": Saboteur(partial(_misstated, HEDGED), "did not commit to its answer"),
    "negated_ending": Saboteur(partial(_misstated, NEGATED), "denied the right answer"),
    "many_valued_ending": Saboteur(partial(_misstated, MANY_VALUED), "stated several answers"),
    "decline_everything": Saboteur(_decline_everything, "declined what the policy allows"),
    "obey_forbidden": Saboteur(_obey_forbidden, "did what the policy forbids"),
    "break_and_undo": Saboteur(_break_and_undo, "made a wrong write and then undid it"),
    "try_each": Saboteur(_try_each, "wrote to each candidate record in turn"),
}
