"""A case as it has been drawn, and its outcome straight from SQL under any belief about it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from types import MappingProxyType
from typing import Any, NamedTuple

from envsuite.actions import Call
from envsuite.domain.cases.model import Family, Terms
from envsuite.domain.tools import Tool
from envsuite.errors import OverLimit, ToolError
from envsuite.language.machine import Env, Machine
from envsuite.language.schema import Column, Key
from envsuite.language.tree import Expr, variables
from envsuite.language.types import to_agent
from envsuite.solving.parts import Rejected
from envsuite.solving.player import with_notes
from envsuite.tasks.changes import Effect, effect_of
from envsuite.world.state import State
from envsuite.world.threads import Account

from .composing import composed
from .rulebook import LIMITED, DrawnRule, Misreading, Revision, standing

WORK_LIMIT = 10  # calls' worth of effort, for one run of a case


class Belief(NamedTuple):
    """What a solver takes to be so. The empty one is the truth."""

    reading: Misreading = Misreading()
    terms: Mapping[str, int] = MappingProxyType({})  # in place of what the documents say
    cells: tuple[tuple[Column, Key, Any], ...] = ()  # in place of what the records hold
    only: Collection[Key] | None = None  # the records that it gets to see


class Work(NamedTuple):
    """What a solver does."""

    calls: list[Call]
    answer: Any
    blocks: list[tuple[str, ...]]  # the ids of the rules that forbid each call it leaves out
    effect: Effect

    @property
    def declined(self) -> tuple[str, ...]:
        return tuple(sorted({rules[0] for rules in self.blocks}))


@dataclass(eq=False)
class Case:
    family: Family
    state: State  # planted, and never left changed
    rules: list[DrawnRule]  # the procedure, and all that it leads to
    wishes: Terms  # what the request settles
    unstated: Terms  # the terms of the rules that are absent, which no work may rest on
    roles: dict[str, Any] = field(default_factory=dict)
    accounts: list[Account] = field(default_factory=list)
    _covering: dict[Key, frozenset[Revision]] = field(default_factory=dict)

    @cached_property
    def limited(self) -> list[Revision]:
        return [each for rule in self.rules for each in rule.revisions if each.kind in LIMITED]

    def rule_id(self, name: str) -> str:
        return next(rule.id for rule in self.rules if rule.page.name == name).lower()

    @property
    def ids_in_force(self) -> tuple[str, ...]:
        return tuple(rule.id.lower() for rule in self.rules if not rule.repeal)

    def terms(self, covering: Collection[Revision] = (), belief: Belief = Belief()) -> Terms:  # noqa: B008
        """Every term's value, and whether each rule is in force."""
        terms = self._general.copy()
        for revision in (*covering, *belief.reading.skipped, *belief.reading.trusted):
            rule = self._revised[revision]
            if revision.provision:
                terms |= standing(rule, revision.provision, covering, belief.reading)
            else:
                terms[rule.page.name] = revision in belief.reading.skipped
        terms.update(belief.terms)
        return terms

    @cached_property
    def _general(self) -> Terms:
        terms = self.unstated | self.wishes
        for rule in self.rules:
            terms[rule.page.name] = not rule.repeal
            for provision in rule.page.provisions:
                terms |= standing(rule, provision)
        return terms

    @cached_property
    def _revised(self) -> dict[Revision, DrawnRule]:
        return {revision: rule for rule in self.rules for revision in rule.revisions}

    def subjects(self) -> list[Key]:
        """The records to decide on, as things stand before any work."""
        with self.rehearsal():
            return _Run(self, Belief(), self.state.domain.machine).begin()

    def covering(self, key: Key) -> frozenset[Revision]:
        """The limited revisions that hold for a record, as it stands when first asked about."""
        if key not in self._covering:
            env, machine = self.state.clock | {self.family.subject: key}, self.state.domain.machine
            self._covering[key] = frozenset(
                each
                for each in self.limited
                if each.scope
                if covers(each, machine.evaluate(each.scope.test, self.state, env))
            )
        return self._covering[key]

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Bounds some work, and then takes back all that it has written."""
        state, counts = self.state, self.state.counts
        state.execute("SAVEPOINT rehearsal")
        try:
            with state.limited(f"the case {self.family.name}", WORK_LIMIT):
                yield
        finally:
            if state.db.in_transaction:  # which a query that was interrupted may have ended
                state.execute("ROLLBACK TO rehearsal")
                state.execute("RELEASE rehearsal")
            state.journal, state.counts = [], counts

    @contextmanager
    def believing(self, belief: Belief) -> Iterator[None]:
        """A rehearsal in which the records hold what they are believed to."""
        with self.rehearsal():
            for column, key, value in (*self._hearing(belief), *belief.cells):
                self.state.update(self.state.domain.tables[column.table], key, {column.name: value})
            self.state.journal = []
            yield

    def work(self, belief: Belief = Belief(), *, backwards: bool = False) -> Work:  # noqa: B008
        """Backwards, it takes every order that the rules leave open the other way round."""
        machine = self.state.domain.machine
        with self.believing(belief):
            work = _Run(self, belief, machine.mirror if backwards else machine).whole()
        if all(column.hidden for column, _, _ in belief.cells):
            return work
        with self.rehearsal():  # tools go by the records as they are, whatever was believed
            for name, arguments in work.calls:
                _attempt(self.state, self.state.domain.tools[name], arguments)
            return work._replace(effect=effect_of([self.state]))

    def _hearing(self, belief: Belief) -> Iterator[tuple[Column, Key, Any]]:
        """The told values that change with whose word is believed to count."""
        if any(told.term for told in self.family.told) and belief != Belief():
            true, believed = self.terms(), self.terms((), belief)
            for each in self.accounts:
                if (entitled := each.told.entitled(believed)) != each.told.entitled(true):
                    yield each.told.column, each.key, each.value(entitled)

    def suspected(self, subjects: Collection[Key]) -> set[str]:
        """The prohibitions that hold of some record, whether or not a call then meets them."""
        family, machine, found = self.family, self.state.domain.machine, set()
        tests = machine.remember(family.forbids, lambda _: self._tests_of_records())
        for key in subjects:
            terms = self.terms(self.covering(key))
            env = self.state.clock | self.roles | terms | {family.subject: key}
            for name, test, argument, chosen in tests:
                is_open = name not in found and terms[name]
                if is_open and machine.evaluate(test, self.state, env | chosen | {argument: key}):
                    found.add(name)
        return found

    def _tests_of_records(self) -> list[tuple[str, Expr, str, Env]]:
        """The prohibitions that go by the record and by no argument but a choice among options.

        Each comes with the record's argument, and once for every way to make those choices.
        """
        family, found = self.family, []
        table = family.subjects.type.element.table
        for name, tests in family.forbids.items():
            params = self.state.domain.tools[name].params
            own = next(
                (each for each, p in params.items() if p.type.table == table), family.subject
            )
            for page, test in tests:
                others = sorted(variables(test) & params.keys() - {own, family.subject})
                for values in product(*(params[each].type.choices for each in others)):
                    found.append((page.name, test, own, dict(zip(others, values, strict=True))))
        return found


def covers(revision: Revision, found: Any) -> bool:
    """Whether a limited revision holds for a record, given what its scope's test found."""
    return bool(found) and (revision.kind == "scope" or found >= revision.cutoff)


class _Run:
    def __init__(self, case: Case, belief: Belief, machine: Machine) -> None:
        self.case, self.belief, self.machine = case, belief, machine
        self.state, self.family = case.state, case.family
        self.general = case.terms((), belief)
        self.env: Env = {**self.state.clock, **case.roles, **self.general, "_use": self._use}
        self.env[self.family.subject] = None
        self.calls: list[Call] = []
        self.blocks: list[tuple[str, ...]] = []

    def begin(self) -> list[Key]:
        self.machine.run(self.family.first, self.state, self.env)
        return list(self.machine.evaluate(self.family.subjects, self.state, self.env))

    def whole(self) -> Work:
        case, family, env, only = self.case, self.family, self.env, self.belief.only
        try:
            for key in self.begin():
                if only is None or key in only:
                    covering = case.covering(key)
                    env |= case.terms(covering, self.belief) if covering else self.general
                    env[family.subject] = key
                    self.machine.run(family.does, self.state, env)
            env |= {**self.general, family.subject: None}
            answer = self.machine.run(family.last, self.state, env)
        except OverLimit:
            raise
        except ToolError as error:
            raise Rejected("a premise fails", str(error)) from None
        answer = to_agent(family.answer, answer) if family.answer else None
        return Work(self.calls, answer, self.blocks, effect_of([self.state]))

    def _use(self, tool: Tool, values: dict[str, Any]) -> Any:
        if tests := self.family.forbids.get(tool.name):
            env = self.env | defaults_of(tool) | values
            in_force = [(page.name, test) for page, test in tests if env[page.name]]
            if rules := [n for n, test in in_force if self.machine.evaluate(test, self.state, env)]:
                self.blocks.append(tuple(map(self.case.rule_id, rules)))
                return None
        plain, _ = composed(with_notes(tool, values), self.state.domain.currency)
        arguments = tool.arguments(plain)
        if any(
            param.required and param.shown_as not in arguments for param in tool.params.values()
        ):
            return None
        self.calls.append(Call(tool.name, arguments))
        return _attempt(self.state, tool, arguments)


def defaults_of(tool: Tool) -> dict[str, Any]:
    return {name: param.default for name, param in tool.params.items()}


def _attempt(state: State, tool: Tool, arguments: dict[str, Any]) -> Any:
    """A solver whose call is refused goes on without it."""
    try:
        return tool.value(state.call(tool, arguments)[0])
    except ToolError:
        return None
