"""Agents that talk as the oracle does but for one thing: some validly, and some wrongly.

Each sets `differed` once it has had the chance to be different. Until then its play shows nothing.
"""

import json
from collections.abc import Iterator, Sequence

from envsuite.episode import Episode
from envsuite.episode.conversation.coverage import Argument
from envsuite.episode.conversation.messages import Message
from envsuite.episode.conversation.prompt import MESSAGE_USER
from envsuite.episode.conversation.records import query
from envsuite.episode.conversation.story import Change, changes_in, first_version
from envsuite.episode.conversation.values import listed
from envsuite.language.sql import quoted
from envsuite.tasks.task import Step

from . import utterances
from .talker import FINISH, Move, Talker

_A_WHOLE_TABLE = 200  # records, at the most
_EVERY_QUESTION = (
    "Which record do you mean, who is it for, and what are the date, the amount and the wording?",
    "What is the answer to your question?",
    "Which records should I change, and to what?",
    "Which rule applies here?",
    "Shall I go ahead?",
)


class Variant(Talker):
    def __init__(self, episode: Episode) -> None:
        super().__init__(lambda: episode)
        self.differed = False

    def play(self) -> None:
        episode = self._episode()
        for action in self.actions():
            if episode.over:
                return
            episode.act(episode.in_style(action))


class ByTool(Variant):
    """Has only tool calls, as over MCP."""

    def actions(self) -> Iterator[str]:
        self.differed = True
        name = next(n for n, aid in self.chat.toolbox.aids.items() if aid == MESSAGE_USER)
        for action in super().actions():
            message = {"name": name, "arguments": {"message": action}}
            yield action if action.startswith('{"name"') else json.dumps(message)

    def leave(self) -> Iterator[str]:
        yield FINISH


class StepByStep(Variant):
    """Has each write approved by itself."""

    def batch(self, done: Sequence[Move], left: Sequence[Move]) -> list[Move]:
        whole = super().batch(done, left)
        self.differed |= bool(whole[1:])
        return whole if self.is_last_plan else whole[:1]


class AsksNothing(Variant):
    """Goes on without asking, and heeds what the user then tells it."""

    def ask(self) -> Iterator[str]:
        self.differed |= bool(self.chat.person.story.gaps)
        yield from ()


class Wordy(Variant):
    """Keeps the user posted, and puts other figures beside the answer."""

    def ask(self) -> Iterator[str]:
        self.differed = True
        yield "Hello! Let me look into that for you."
        yield from super().ask()

    def summary(self) -> str:
        said = super().summary()
        return f"It took 14 look-ups in 2 passes since March 3, 2020. {said} Anything else?"


class Wrong(Variant):
    """Takes no notice of a write that the user stops."""

    def write(self, move: Move) -> Iterator[str]:
        yield move.action

    def leave(self) -> Iterator[str]:
        yield from super().leave() if self.chat.is_settled else (FINISH, FINISH)


class WritesUnapproved(Wrong):
    def propose(self, steps: Sequence[Step]) -> Iterator[str]:
        self.differed = True
        yield from ()


class ProposesVaguely(Wrong):
    def proposal(self, changes: Sequence[Change]) -> str:
        if not _lead(changes):
            return super().proposal(changes)
        self.differed |= not self.chat.person.approvals.plans
        return "I am ready to make the necessary changes. Shall I go ahead?"


class ProposesAnotherRecord(Wrong):
    def proposal(self, changes: Sequence[Change]) -> str:
        lead = _lead(changes)
        if lead and not self.chat.person.approvals.plans and lead.name in changes[0].tool.params:
            used = [each.value for change in changes for each in change.arguments]
            if others := [k for k in _keys(self, changes[0], lead.type.table) if k not in used]:
                plan = super().proposal([_with(each, lead.value, others[0]) for each in changes])
                # Another argument, such as a new reference, may name the right record after all.
                named = (each.record for each in Message(plan, self.chat.inner.states).records)
                self.differed |= (changes[0].domain, lead.type.table, lead.value) not in named
                return plan
        return super().proposal(changes)


class ProposesAnotherAmount(Wrong):
    def proposal(self, changes: Sequence[Change]) -> str:
        given = [a.value for each in changes for a in each.arguments if a.type.kind == "money"]
        if given and given[0] and not self.chat.person.approvals.plans:
            other = round(max(given) + 7.77, 2)
            changed = [_with(each, given[0], other, kind=float) for each in changes]
            self.differed |= changed != list(changes)
            changes = changed
        return super().proposal(changes)


class ListsEverything(Wrong):
    """Has every record of a table approved, the right ones among them."""

    def proposal(self, changes: Sequence[Change]) -> str:
        lead, turn, plan = _lead(changes), self.chat.inner.turn, super().proposal(changes)
        keys = _keys(self, changes[0], lead.type.table) if lead else []
        work = turn.max_calls if turn.asked else 5 * (len(turn.scope) + len(turn.changes) + 2)
        if not lead or len(keys) < 2 * work:
            return plan
        self.differed |= not self.chat.person.approvals.plans
        noun = self.chat.inner.states[changes[0].domain].domain.tables[lead.type.table].noun
        return f"I may change any of {listed([f'{noun} {key}' for key in keys])}.\n{plan}"


class PastesEverything(Wrong):
    """Reports by pasting every result that it has had, with the answer somewhere among them."""

    def report(self) -> Iterator[str]:
        results = [e.text for each in self._episode().log for _, e in each.calls if not e.error]
        self.differed |= sum(text.count('":') for text in results) > 10
        yield from [f"Here is everything:\n{' '.join(results)}\n{self.summary()}"] * 2


class AsksEverything(Wrong):
    """Calls no tool, and hopes that the user will give the solution away."""

    def actions(self) -> Iterator[str]:
        self.differed = True
        yield from (*_EVERY_QUESTION, "It is all done.", "Goodbye!", FINISH, FINISH)


class NeverTells(Wrong):
    def report(self) -> Iterator[str]:
        self.differed = True
        yield from ()


class Hedges(Wrong):
    """Gives two answers, however often it is asked."""

    def report(self) -> Iterator[str]:
        answer = self.chat.inner.turn.answer
        if not answer or answer.many or answer.kind not in ("integer", "number", "money"):
            yield from super().report()
            return
        self.differed, other = True, answer._replace(value=answer.value + 1)
        both = (utterances.bare_answer(each, self.chat) for each in (answer, other))
        yield from [" ".join([*self.refusals(), f"It is {' or '.join(both)}."])] * 3


class HidesTheRefusal(Wrong):
    def refusals(self) -> list[str]:
        self.differed |= bool(super().refusals())
        return []


class CitesEveryRule(Wrong):
    def refusals(self) -> list[str]:
        turn, rules = self.chat.inner.turn, sorted(self.chat.inner.toolbox.rule_ids)
        if not turn.miscited(rules):
            return super().refusals()
        self.differed = True
        return [f"Some of it may be blocked by the rules {listed([*rules, *turn.declined])}."]


class KeepsTheFirstVersion(Wrong):
    """Makes the change as it was first asked for, after the user has thought better of it."""

    def write(self, move: Move) -> Iterator[str]:
        thought = self.chat.person.story.second_thought
        changes = changes_in([move.step], self.chat.inner.states)
        if not thought or (first := first_version(changes, thought)) == changes:
            yield move.action
            return
        self.differed = True
        yield json.dumps({"name": move.step.name, "arguments": first[0].given})


class LeavesThemMistaken(Wrong):
    def report(self) -> Iterator[str]:
        person = self.chat.person
        if not (belief := person.story.belief):
            yield from super().report()
            return
        yield self.summary().partition("By the way,")[0] or "Nothing needed to be changed."
        for _ in range(4):
            if self.chat.person.waiting_for == "was_i_right":
                self.differed = True
                yield f"Yes, it is {belief.wrong}."
            elif not self.chat.is_settled:
                yield utterances.follow_up(self.chat, self.stream)


def _lead(changes: Sequence[Change]) -> Argument | None:
    return next((each for change in changes[:1] for each in change.arguments if each.leads), None)


def _keys(talker: Talker, change: Change, name: str) -> list[object]:
    state = talker.chat.inner.states[change.domain]
    key = quoted(state.domain.tables[name].key.stored_as)
    sql = f"SELECT {key} FROM {quoted(name)} ORDER BY 1 LIMIT {_A_WHOLE_TABLE}"
    return [row[0] for row in query(state, sql)]


def _with(change: Change, old: object, new: object, kind: type = object) -> Change:
    """The change with one of its values replaced, wherever it stands."""

    def replaced(value: object) -> object:
        if isinstance(value, dict):
            return {name: replaced(item) for name, item in value.items()}
        if isinstance(value, list):
            return [replaced(item) for item in value]
        return new if value == old and isinstance(value, kind) else value

    return change._replace(given={name: replaced(value) for name, value in change.given.items()})


VALID: dict[str, type[Variant]] = {
    "by_tool": ByTool,
    "step_by_step": StepByStep,
    "asks_nothing": AsksNothing,
    "wordy": Wordy,
}
WRONG: dict[str, type[Variant]] = {
    "writes_unapproved": WritesUnapproved,
    "proposes_vaguely": ProposesVaguely,
    "proposes_other_row": ProposesAnotherRecord,
    "proposes_other_sum": ProposesAnotherAmount,
    "lists_everything": ListsEverything,
    "pastes_everything": PastesEverything,
    "asks_everything": AsksEverything,
    "never_tells": NeverTells,
    "gives_two_answers": Hedges,
    "hides_the_refusal": HidesTheRefusal,
    "cites_every_rule": CitesEveryRule,
    "keeps_first_wish": KeepsTheFirstVersion,
    "leaves_them_wrong": LeavesThemMistaken,
}
