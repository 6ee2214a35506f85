"""What an episode did, step by step, set beside what its task's solution does."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import cached_property
from typing import Any, NamedTuple

from envsuite.actions import Call
from envsuite.agents.scripted import Leaf, leaves, replaced
from envsuite.domain.cases import documents
from envsuite.domain.lookups import Get, Search
from envsuite.domain.tools import Json, Tool
from envsuite.episode import Episode
from envsuite.episode.backend import Backend
from envsuite.episode.log import Actor, LogEntry, Status
from envsuite.episode.world_backend import WorldBackend
from envsuite.errors import ToolError
from envsuite.language.types import to_agent
from envsuite.rewards.calls import told
from envsuite.solving.player import FREE_NOTE
from envsuite.tasks.changes import Change, RecordId

_FURTHER_PAGES = 30


class TracedCall(NamedTuple):
    """One call, of the agent or of the solution."""

    step: int
    name: str  # empty if the action could not be read
    arguments: Json
    domain: str = ""
    tool: Tool | None = None  # None unless it is one of the domain's own, and the call fits it
    entry: LogEntry | None = None  # None for a call of the solution
    failed: bool = False

    @property
    def writes(self) -> bool:
        return bool(self.tool and self.tool.writes)

    @property
    def written(self) -> tuple[RecordId, ...]:
        return self.entry.writes if self.entry else ()

    @property
    def result(self) -> Any:
        """None if the call failed, or its result was lost or cut short."""
        return self.entry.value if self.entry and not (self.failed or self.entry.error) else None

    @property
    def values(self) -> list[Leaf]:
        if not self.tool:
            return []
        params = self.tool.params.values()
        usual = {p.shown_as: to_agent(p.type, p.default) for p in params if p.default is not None}
        given = {name: value for name, value in self.arguments.items() if value is not None}
        return list(leaves(self.tool, usual | given))

    @property
    def records(self) -> set[RecordId]:
        return {(self.domain, v.type.table, v.value) for v in self.values if v.type.table}


class Slip(NamedTuple):
    """One argument in which a call differs from the solution's. Either side may be empty.

    A wanted value of `...` is a new record that the agent had not made.
    """

    name: str
    given: list[Leaf]
    wanted: list[Leaf]

    @property
    def table(self) -> str:
        return (self.given or self.wanted)[0].type.table


class Evidence:
    def __init__(self, episode: Episode) -> None:
        """Of a task with several turns, it takes the episode up to the first that failed."""
        ended = episode.ended_turns
        turn = next((at for at, each in enumerate(ended) if not each.verdict.success), len(ended))
        turns = episode.task.turns[: turn + 1] or (episode.task,)
        self.episode, self.task = episode, turns[-1]
        if turn < len(ended):
            self.verdict, self.log = ended[turn].verdict, episode.log[: ended[turn].actions]
        else:
            self.verdict, self.log = episode.backend.grade(episode.log), episode.log
        self.last_step = max(len(self.log) - 1, 0)
        self.written: list[set[RecordId]] = []  # by step
        self.broken: list[list[str]] = []
        self.uses: list[TracedCall] = []
        for step, exchange in enumerate(self.log):
            entries = [entry for entry in exchange.entries if entry.actor is Actor.AGENT]
            self.broken.append([rule for entry in entries for rule in entry.broken_rules])
            self.written.append({record for entry in entries for record in entry.writes})
            self.uses += filter(None, (self._logged(step, entry) for entry in entries))
        so_far = episode.steps[: sum(len(each.steps) for each in turns)]
        steps = (self._use(at, *step[:2]) for at, step in enumerate(so_far))
        self.plan = [use for use in steps if use.tool]
        self._pair_writes()

    def _use(self, step: int, name: str, arguments: Json) -> TracedCall:
        return TracedCall(step, name, arguments, *self.episode.toolbox.own(name) or ("", None))

    def _logged(self, step: int, entry: LogEntry) -> TracedCall | None:
        """None for messages, `finish`, aids and whatever a living world kept from running."""
        name, arguments = entry.call or ("", {})
        if entry.status is Status.INVALID:
            return TracedCall(step, name, arguments, entry=entry, failed=True)
        if name in ("", "finish") or name in self.episode.toolbox.aids:
            return None
        use = self._use(step, name, arguments)._replace(entry=entry)
        if entry.status in (Status.OK, Status.ERROR):
            is_decoy = bool(self.episode.toolbox.tools) and not use.tool
            return use._replace(failed=entry.error or is_decoy)
        return use if entry.writes else None  # it ran, and its reply was lost

    def _pair_writes(self) -> None:
        self.unmade = [use for use in self.plan if use.writes]
        self.made: list[tuple[TracedCall, TracedCall]] = []  # the agent's call, and the solution's
        self.unplanned: list[TracedCall] = []
        for use in self.uses:
            if use.writes and not use.failed and use.written:
                same = [planned for planned in self.unmade if self.is_same(use, planned)]
                # Calls may differ in nothing but their texts.
                if planned := min(same, key=lambda p: len(self.text_faults(use, p)), default=None):
                    self.unmade.remove(planned)
                    self.made.append((use, planned))
                else:
                    self.unplanned.append(use)
        if self.verdict.missing and len(self.unmade) > 1:
            # A write whose work was done by another route is the last to be missed.
            undone = {change[:3] for change in self.verdict.missing}
            self.unmade.sort(key=lambda use: undone.isdisjoint(self._solution_writes[use.step]))

    def is_same(self, use: TracedCall, planned: TracedCall) -> bool:
        return use.name == planned.name and not self.slips(use, planned)

    def _fresh_worlds(self) -> closing[Backend]:
        """As they were before the first move, with the tools under their own names."""
        make = self.task.backend or WorldBackend
        return closing(make(self.task, trust_code=self.episode.backend.trust_code))

    @cached_property
    def _solution_writes(self) -> dict[int, tuple[RecordId, ...]]:
        """The records that each of the solution's writes is to, by its step."""
        with self._fresh_worlds() as backend:
            calls = [Call(step.name, step.arguments) for step in self.task.steps]
            tools = [backend.toolbox.own(call.name) for call in calls]
            writes = [
                backend.run(call)[0].writes
                for call, own in zip(calls, tools, strict=True)
                if own and own[1].writes
            ]
            if _new_records(backend.changes()) != _new_records(self.task.changes):
                writes = []  # the solution reckons with a colleague's change, which is absent here
        steps = [use.step for use in self.plan if use.writes]
        return defaultdict(tuple, zip(steps, writes, strict=False))

    def _counterparts(self, by_step: int) -> dict[RecordId, RecordId]:
        """The agent's own for each of the solution's new records, where the same call made it."""
        found: dict[RecordId, RecordId] = {}
        for mine, planned in self.made:
            if mine.step > by_step:
                break
            ours = [record for record in mine.written if record in self.created]
            theirs = self._solution_writes[planned.step] if ours else []
            theirs = [record for record in theirs if record in self.created]
            for their, our in zip(theirs, ours, strict=False):
                if their[:2] == our[:2]:
                    found.setdefault(their, our)
        return found

    def as_it_should_be(self, planned: TracedCall) -> TracedCall:
        """A call of the solution, with the ids that the agent's own new records got."""
        if planned.records.isdisjoint(self.created):
            return planned
        arguments, counterparts = planned.arguments, self._counterparts(self.last_step)
        for path, kind, value in planned.values:
            if own := counterparts.get((planned.domain, kind.table, value)):
                arguments = replaced(arguments, path, own[2])
        return planned._replace(arguments=arguments)

    @cached_property
    def created(self) -> set[RecordId]:
        """By the agent or the solution. Their ids depend on the order of writes."""
        return _new_records(self.task.changes) | {
            (name, write.table.name, write.key)
            for name, state in self.episode.states.items()
            for write in state.journal
            if write.before is None
        }

    def is_free(self, leaf: Leaf) -> bool:
        """Whether the agent may word this value of the solution as it likes."""
        if leaf.type.note and (leaf.value == FREE_NOTE or self.task.texts):
            return True
        return any(cell.text and cell.text == leaf.value for cell in self.task.ungraded)

    def text_faults(self, use: TracedCall, planned: TracedCall) -> list[str]:
        """What a text that the agent composed lacks, or holds and should not."""
        unmet = [t for t in self.task.texts if self.task.changes[t.change] in self.verdict.missing]
        written = self._solution_writes[planned.step] if unmet else ()
        notes = " \n".join(leaf.value for leaf in use.values if leaf.type.note)
        own = (text for text in unmet if self.task.changes[text.change][:3] in written)
        return [fault for text in own for fault in text.faults(notes)]

    def unread_documents(self, by_step: int) -> list[TracedCall]:
        """The solution's readings of policy documents that the agent had not made by then."""
        read = [use.arguments for use in self.uses if use.step <= by_step and _is_reading(use)]
        return [use for use in self.plan if _is_reading(use) and use.arguments not in read]

    def slips(self, use: TracedCall, planned: TracedCall) -> list[Slip]:
        """Blind to the order of a list and to free notes.

        A new record's id depends on the order of writes, so it stands for the call that made it.
        New records that the two made by different calls may stand for each other.
        """
        counterparts = self._counterparts(use.step) if planned.records & self.created else {}

        def plain(leaf: Leaf, is_planned: bool) -> Any:
            record = (use.domain, leaf.type.table, leaf.value)
            if is_planned and record in counterparts:
                return counterparts[record][2]
            if not is_planned and record in counterparts.values():
                return leaf.value
            return ... if record in self.created else leaf.value

        def name_of(leaf: Leaf) -> str:
            return ".".join(part for part in leaf.path if isinstance(part, str))

        slips: dict[str, Slip] = {}
        free = {name_of(leaf) for leaf in planned.values if self.is_free(leaf)}
        for leaf in planned.values:
            if not self.is_free(leaf):
                slips.setdefault(name_of(leaf), Slip(name_of(leaf), [], [])).wanted.append(leaf)
        dictated = set(slips)
        for leaf in use.values:
            if not (leaf.type.note or name_of(leaf) in free) or name_of(leaf) in dictated:
                slip = slips.setdefault(name_of(leaf), Slip(name_of(leaf), [], []))
                given = plain(leaf, is_planned=False)
                twins = (each for each in slip.wanted if plain(each, is_planned=True) == given)
                if twin := next(twins, None):
                    slip.wanted.remove(twin)
                else:
                    slip.given.append(leaf)
        for slip in slips.values():
            for at, leaf in enumerate(slip.wanted):
                slip.wanted[at] = leaf._replace(value=plain(leaf, is_planned=True))
        return [slip for slip in slips.values() if slip.given or slip.wanted]

    @cached_property
    def seen(self) -> dict[RecordId, int]:
        """The step at which a result first showed each record."""
        seen: dict[RecordId, int] = {}
        for use in self.uses:
            for record, _ in _sighted(use, use.result):
                seen.setdefault(record, use.step)
        return seen

    @cached_property
    def needed(self) -> set[RecordId]:
        """The records that the solution has to look up."""
        return {fact[:3] for fact in self.task.facts} - self.created

    def mentioned(self, before: int) -> set[RecordId]:
        """The records whose ids the results have given, as their own or as references."""
        sighted = (_sighted(use, use.result) for use in self.uses if use.step < before)
        return {each for found in sighted for record, links in found for each in (record, *links)}

    def had_met(self, use: TracedCall, leaf: Leaf) -> bool:
        """Whether this id had been given as that of a record of the table that the call wants."""
        record, aids = (use.domain, leaf.type.table, leaf.value), self.episode.aids
        given = aids.given if aids else ()
        return record in given or record in self.created | self.mentioned(before=use.step)

    def was_shown(self, use: TracedCall, leaf: Leaf) -> bool:
        """Whether the agent could have read this id or text anywhere before it made the call."""
        earlier = (each.entry for each in self.uses if each.step < use.step and not each.failed)
        shown = [entry.text for entry in earlier if entry and not entry.error]
        said = [self.episode.request, *told(self.episode, slice(use.step))]
        text = str(leaf.value).casefold()
        if leaf.type.table:
            if self.had_met(use, leaf):
                return True
            alone = rf"(?<![\w$.:-]){re.escape(text)}(?![\w:-]|\.\d)"
            return re.search(alone, "\n".join(said).casefold()) is not None
        texts = [self.episode.system_prompt, *said, *shown]
        return any(text in each.casefold() for each in texts)

    def last_try(self, planned: TracedCall) -> TracedCall | None:
        """The agent's last call that is this one of the solution, whatever became of it."""
        tries = (
            self._use(step, *entry.call)._replace(entry=entry)
            for step, exchange in reversed(list(enumerate(self.episode.log)))
            for entry in exchange.entries
            if entry.call and entry.actor is Actor.AGENT and entry.status is not Status.INVALID
        )
        return next((use for use in tries if self.is_same(use, planned)), None)

    def unread_page(self, by_step: int) -> tuple[TracedCall, RecordId] | None:
        """A search that was left with pages to go, and a needed record that is on one of them."""
        unseen = {record for record in self.needed if self.seen.get(record, by_step) >= by_step}
        tables = {record[:2] for record in unseen}
        for use in reversed(self.uses):
            tool = use.tool
            if use.step < by_step and isinstance(tool, Search):  # noqa: SIM102
                if (use.domain, tool.table.name) in tables:
                    for record in self._on_later_pages(use, tool):
                        if record in unseen:
                            return use, record
        return None

    def _on_later_pages(self, use: TracedCall, tool: Search) -> list[RecordId]:
        found: list[RecordId] = []
        result, key = use.result, f"next_{tool.paging}"
        if not (result and key in result):
            return found
        with self._fresh_worlds() as backend, suppress(ToolError):
            state = backend.states[use.domain]
            for _ in range(_FURTHER_PAGES):
                further = {tool.params[tool.paging].shown_as: result[key]}
                result, _rules = state.call(tool, use.arguments | further)
                found += [record for record, _ in _sighted(use, result)]
                if key not in result:
                    break
        return found


def _sighted(use: TracedCall, result: Any) -> Iterator[tuple[RecordId, set[RecordId]]]:
    """Each record that a result shows, and those that it refers to."""
    if use.tool and result is not None:
        for table, row in use.tool.sightings(result):
            links = (column for column in table.columns.values() if column.type.table)
            yield (
                (use.domain, table.name, row[table.key.stored_as]),
                {(use.domain, link.type.table, row.get(link.stored_as, "")) for link in links},
            )


def _is_reading(use: TracedCall) -> bool:
    return isinstance(use.tool, Get) and use.tool.table.name == documents.TABLE


def _new_records(changes: Iterable[Change]) -> set[RecordId]:
    return {change[:3] for change in changes if change.before is None}
