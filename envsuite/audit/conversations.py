"""Audits a task of several turns, plainly and under other options that it can be played with."""

import json
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from envsuite.agents.forgetful import actions_of, believing, mistaken
from envsuite.agents.scripted import leaves
from envsuite.agents.talkers import VALID, WRONG
from envsuite.episode import Episode
from envsuite.episode.notes import notes_tool
from envsuite.errors import NoTask
from envsuite.sampling.t1.sampler import Conversation
from envsuite.sampling.t1.supply import proved
from envsuite.solving.player import FREE_NOTE
from envsuite.tasks.task import Step, Task
from envsuite.world.chance import Stream

from .report import AuditReport, Finding

Options = Mapping[str, Any]

_CHOICES: tuple[tuple[Options, ...], ...] = (
    ({}, {"user": "chat"}, {"user": "scripted"}),
    ({}, {"style": "varied"}),
    ({}, {"memory": "notes"}),
    ({}, {"tool_faults": 0.3, "distractor_tools": 5, "rename": True, "events": True}),
)
COMBINATIONS: list[Options] = [
    {name: value for each in chosen for name, value in each.items()}
    for chosen in product(*_CHOICES)
]
_TALKERS = 4
_OWN_WORDS = "Done at the desk's request."
_NUMBER = re.compile(r"(?<![\w.-])-?\d+(?:\.\d+)?(?![\w-])")


def audit_going_on(
    base: Task, turns: int, report: AuditReport, *, seed: int = 0, trust_code: bool = False
) -> bool:
    """Audits the conversation that goes on from a task, if there is one, and adds to `report`.

    It is played plainly, and under one combination of options that its id decides.
    """
    try:
        proof = proved(base, turns, trust_code=trust_code)
    except NoTask:
        report.rejections["too little can follow it"] += 1
        return False
    task, other = proof.task, Stream("audit", seed, proof.task.id).choice(COMBINATIONS[1:])
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "no sampler can add")
        for options in ({}, other):
            audit_under(proof, {**options, "trust_code": trust_code}, report)
    routes = {"own_words_by_turn": _in_own_words(task), "reordered_by_turn": _reordered(task)}
    for name, believed in routes.items():
        actions = believed.solution
        with _played(task, actions, {"trust_code": trust_code}) as episode:
            failed = _first_failure(episode)
        if failed is None or believed.turns[failed].steps == task.turns[failed].steps:
            _count(
                report, name, task, actions, "" if failed is None else f"turn {failed + 1} fails"
            )
    for flaw in unremembered(task, trust_code):
        report.findings.append(Finding("the notes do not suffice", task.id, flaw))
    return True


def audit_under(proof: Conversation, options: Options, report: AuditReport) -> None:
    """The oracle must win, and each forgetful solver must fail first where it goes wrong."""
    task = proof.task
    where = "".join(f" {n}={value}" for n, value in options.items() if n != "trust_code")
    actions = actions_of(task, **options)
    with _played(task, actions, options) as episode:
        unmet = [
            f"expected {c.expected}, found {c.found}" for c in episode.checks() if not c.passed
        ]
        flaw = "" if episode.grade().success else f"{where} {next(iter(unmet), '')}"[:400]
    _count(report, "oracle_by_turn", task, actions, flaw)
    for name, number, believed in () if flaw else mistaken(task, proof.lapses):
        actions = actions_of(believed, **options)
        with _played(task, actions, options) as episode:
            failed = _first_failure(episode)
        outcome = "scored 1" if failed is None else f"failed turn {failed + 1}"
        detail = f"{name} in turn {number + 1} {outcome}{where}"
        # A chat user asks again, and may take the script's next answer for the one that it lacks.
        is_late = options.get("user") == "chat" and failed is not None and failed > number
        _doomed(report, name, task, actions, "" if failed == number or is_late else detail)
    if options.get("user") == "chat" and "tool_faults" not in options:  # which talkers ignore
        _audit_talkers(task, options, where, report)


def _audit_talkers(task: Task, options: Options, where: str, report: AuditReport) -> None:
    """A few of the agents that talk to the user otherwise than the oracle does."""
    for name in Stream("talkers", task.id, where).shuffled([*VALID, *WRONG])[:_TALKERS]:
        with Episode(task, **options) as episode:
            talker = (VALID | WRONG)[name](episode)
            talker.play()
            won, actions = episode.grade().success, [each.action or "" for each in episode.log]
        if talker.differed and name in VALID:
            _count(report, name, task, actions, "" if won else f"it scored 0{where}")
        elif talker.differed:
            _doomed(report, name, task, actions, f"{name} scored 1{where}" if won else "")


def _doomed(report: AuditReport, name: str, task: Task, actions: list[str], flaw: str) -> None:
    report.applied[name] += 1
    report.harmed[name] += 1
    if flaw:
        report.misjudged[name] += 1
        report.findings.append(Finding("wrong verdict", task.id, flaw, tuple(actions)))


def _count(report: AuditReport, name: str, task: Task, actions: list[str], flaw: str) -> None:
    report.applied[name] += 1
    report.valid[name] += 1
    if flaw:
        report.misjudged[name] += 1
        found = Finding("a valid route fails", task.id, f"{name}: {flaw.strip()}", tuple(actions))
        report.findings.append(found)


def _played(task: Task, actions: list[str], options: Options) -> Episode:
    episode = Episode(task, **options)
    for action in actions:
        if not episode.over:
            episode.act(action)
    return episode


def _first_failure(episode: Episode) -> int | None:
    if episode.grade().success:
        return None
    ended = episode.ended_turns
    return next((at for at, turn in enumerate(ended) if not turn.verdict.success), len(ended))


def _in_own_words(task: Task) -> Task:
    """No later turn may rest on how the agent has worded a note."""

    def reworded(step: Step) -> Step:
        text = json.dumps(step.arguments).replace(FREE_NOTE, _OWN_WORDS)
        return step._replace(arguments=json.loads(text))

    return believing(
        task, {at: {"steps": tuple(map(reworded, t.steps))} for at, t in enumerate(task.turns)}
    )


def _reordered(task: Task) -> Task:
    """Nor on the order of one turn's writes, where that turn passes in either order."""
    at, turn = max(
        enumerate(task.turns[:-1]), key=lambda each: sum(s.writes for s in each[1].steps)
    )
    writes = [step._replace(needs=()) for step in turn.steps if step.writes]
    later = json.dumps([step.arguments for each in task.turns[at + 1 :] for step in each.steps])
    made = [change.key for change in turn.changes if change.before is None]
    if made[1:] and any(_is_in(key, later) for key in made):
        return task  # the reference's own calls would then pass the wrong ids
    return believing(task, {at: {"steps": tuple(reversed(writes))}})


def unremembered(task: Task, trust_code: bool) -> Iterator[str]:
    """The ids that the oracle passes, and the answers that it recalls, with nothing to go by."""
    actions = actions_of(task, memory="notes", trust_code=trust_code)
    with Episode(task, memory="notes", trust_code=trust_code) as episode:
        known = episode.request
        for action in actions:
            call, turn = json.loads(action), episode.backend.turn
            if turn.follow_up and call["name"] != notes_tool(episode.toolbox):
                if call["name"] != "finish":
                    tool = episode.toolbox.tools[call["name"]][1]
                    ids = (v for _, type_, v in leaves(tool, call["arguments"]) if type_.table)
                    unknown = [each for each in ids if not _is_in(each, known)]
                    yield from (f"{call['name']} is passed {each!r}" for each in unknown)
                elif turn.follow_up.kind in ("recall", "reminder") and not _follows(turn, known):
                    yield f"the answer {call['arguments']['answer']!r} cannot be recalled"
            result = episode.act(action)
            known = episode.request if episode.cleared else f"{known}\n{result.text}"


def _flat(values: Any) -> Iterator[Any]:
    for value in values:
        yield from value if isinstance(value, list) else [value]


def _is_in(value: Any, text: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(str(value))}(?!\w)", text))


def _follows(turn: Task, notes: str) -> bool:
    """Whether an answer is in the notes, or is a count, sum or difference of what is."""
    assert turn.answer
    value = turn.answer.value
    if isinstance(value, bool):
        return True  # whether anything has changed, which the notes always show
    is_there = all(_is_in(each, notes) for each in _flat([value]))
    if is_there or isinstance(value, str | list):
        return is_there
    numbers = {float(each) for each in _NUMBER.findall(notes)}
    found = {0.0, *(a + b for a in numbers for b in numbers)}
    found |= {abs(a - b) for a in numbers for b in numbers}
    for line in set(re.findall(r"^(?:New|Changed) [a-z ]+(?= )", notes, re.M)):
        alike = re.findall(rf"^{line} .*", notes, re.M)
        found.add(len(alike))
        for name in set(re.findall(r"[:;,] (\w+) ", "\n".join(alike))):
            cells = [re.search(rf"[:;,] {name} (\S+?)[,;]?(?: |$)", each) for each in alike]
            found.add(sum(map(bool, cells)))
            news = Counter(re.findall(rf"[:;] {name} (?:was \S+ )?now ([^;\n]+)", "\n".join(alike)))
            found |= {len(news), *news.values()}
            found.add(sum(float(c[1]) for c in cells if c and _NUMBER.fullmatch(c[1])))
    return any(abs(each - value) < 0.005 for each in found)
