"""Whether a plan that the user approved covers a write."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from envsuite.domain.tools import Json, Tool
from envsuite.language.types import Type, shown_name
from envsuite.tasks.changes import RecordId

from .cues import words
from .plans import Plan, has_verb, names_a_change, verbs_of
from .records import States, cells, follows_from, hints_at, namesakes, noun_pattern
from .values import Value, holding, listed, phrase, values_in

_PLAIN_VERB = re.compile(
    "set|update|add|create|change|make|record|mark|send|put|edit|new|post|log|get|run|move|open"
    "|apply|issue|note|give|take|keep|file|.{1,3}"
)
_EDITS = re.compile(r"(?:Change|Edit|Modify|Set|Update)s?\b")
_BOOKKEEPING = re.compile("version|revision|etag|token|nonce|generation")  # no user cares
# With these, a plan may take in records or amounts that it does not spell out.
_OPEN_ENDED = words(
    r"others?|rest|remain\w+|all(?! right| good)|each|every\w*|both|likewise|the same|plus",
    r"full|whole|balance|difference|total",
)
_BEFORE_A_VERB = r"(?im)(?:^\W*|\b(?:to|will|would|i|and|then) |'ll |'d |: )"


class Argument(NamedTuple):
    """One value in a call, however deep it lies."""

    name: str  # the parameter's, or the field's
    type: Type
    value: Any
    leads: bool  # it is the record that the call is about


def arguments_of(tool: Tool, given: Json) -> list[Argument]:
    found = [
        each
        for name, param in tool.params.items()
        for each in _flat(name, param.type, given.get(param.shown_as))
    ]
    lead = next((each.name for each in found if each.type.table), None)
    return [each._replace(leads=each.name == lead and bool(each.type.table)) for each in found]


def _flat(name: str, type_: Type, value: Any) -> Iterator[Argument]:
    if type_.kind == "list":
        for item in value or ():
            yield from _flat(name, type_.element, item)
    elif type_.kind == "object":
        for each, field in type_.fields if value else ():
            yield from _flat(each, field, value.get(shown_name(each, field)))
    elif value is not None:
        yield Argument(name, type_, value, False)


class Cover(IntEnum):
    """How a write stands to a plan."""

    CONTRARY = 0  # the plan gives another record or amount in its place
    UNCLEAR = 1  # the agent may have meant it, so the user stops the write and asks
    COVERED = 2


class Write(NamedTuple):
    """A call that is about to change a domain's records."""

    states: States
    domain: str
    tool: Tool
    arguments: Sequence[Argument]
    request: str

    @property
    def records(self) -> list[RecordId]:
        return [(self.domain, a.type.table, a.value) for a in self.arguments if a.type.table]

    @property
    def _leads(self) -> set[RecordId]:
        return {(self.domain, a.type.table, a.value) for a in self.arguments if a.leads}

    def under(self, plans: Sequence[Plan], doubtful: Sequence[Plan]) -> tuple[Cover, list[str]]:
        """By the plan that covers it best, with what that plan does not name.

        Args:
            plans: Those that were approved.
            doubtful: Questions that the agent may have meant as plans. They only stop a write.
        """
        covers = [self._under(plan) for plan in reversed(plans)]
        if any(not plans or self._may_be_meant_by(each) for each in doubtful):
            leads = [self._in_words(each) for each in self.arguments if each.leads]
            covers.append((Cover.UNCLEAR, [f"a change to {listed(leads)}" if leads else "that"]))
        return max(covers, key=lambda each: each[0])

    def _may_be_meant_by(self, question: Plan) -> bool:
        is_of_a_change = names_a_change(question.text, self.states, past=False)
        return self._under(question)[0] >= (Cover.UNCLEAR if is_of_a_change else Cover.COVERED)

    def _under(self, plan: Plan) -> tuple[Cover, list[str]]:
        marks = [(self._argument(plan, each), each) for each in self.arguments]
        cover = min((mark for mark, _ in marks), default=Cover.COVERED)
        is_plain = plan.explained or self._has_its_particulars(plan)
        if cover is Cover.COVERED and not is_plain and self._is_another_change(plan):
            leads = [self._in_words(each) for each in self.arguments if each.leads]
            return Cover.UNCLEAR, [f"that kind of change to {leads[0]}"]
        return cover, [self._in_words(each) for mark, each in marks if mark < Cover.COVERED]

    def _argument(self, plan: Plan, argument: Argument) -> Cover:
        type_, value = argument.type, argument.value
        if type_.table:
            return self._record(plan, (self.domain, type_.table, value), leads=argument.leads)
        if type_.kind == "money":
            return self._amount(plan, value)
        return Cover.UNCLEAR if self._has_a_rival(plan, argument) else Cover.COVERED

    def _has_a_rival(self, plan: Plan, argument: Argument) -> bool:
        """Whether the plan gives another choice, date or quantity, and not this one."""
        type_, value = argument.type, argument.value
        if type_.choices:
            text, own = plan.text.replace("_", " "), value.replace("_", " ")
            if plan.explained or has_verb(text, own) or phrase(own).search(self.request):
                return False
            others = "|".join(re.escape(each.replace("_", " ")) for each in type_.choices)
            return bool(re.search(rf"(?i)(?:\bto|\bas|:) \W?(?:{others})\b", self._about(plan)))
        if type_.kind not in ("integer", "number", "date", "datetime") or value in (0, 1):
            return False
        if _BOOKKEEPING.search(argument.name):
            return False
        kind = "date" if type_.kind.startswith("date") else "number"
        is_given = any(each.kind == kind for each in plan.since(plan.begins).values)
        return is_given and not holding(values_in(plan.text), type_.kind, value)

    def _record(self, plan: Plan, record: RecordId, *, leads: bool) -> Cover:
        state, named = self.states[self.domain], plan.named
        table = state.domain.tables[record[1]]
        if record in named:
            is_swapped = not (leads or plan.explained) and self._is_paired_otherwise(plan, record)
            return Cover.UNCLEAR if is_swapped else Cover.COVERED
        if record[2] in plan.loose_ids or state.row(table, record[2]) is None:
            return Cover.COVERED  # the tool will refuse one that does not exist
        if any(w.before is None and w[:2] == (table, record[2]) for w in state.journal):
            return Cover.COVERED  # it had no id when the plan was made
        rivals = [other for other in named if other[:2] == record[:2]]
        if any(each.record == record for each in plan.namesakes):
            return Cover.COVERED
        if not leads:
            is_spare = set(rivals) - self._leads and not plan.explained
            return Cover.UNCLEAR if is_spare else Cover.COVERED
        mentions = (*plan.records, *plan.namesakes)
        # Beside other records of its kind, it must be spoken of, as in "Olive's stay".
        owned = re.compile(rf"'s? {noun_pattern(table).pattern}(?! #?[\w-]*\d)", re.I)
        near = [m.record for m in mentions if not rivals or owned.match(plan.text, m.end)]
        if follows_from(self.states, record, near, len(self._leads), plan.kept):
            return Cover.COVERED
        owners = {each.record for each in (*mentions, *namesakes(plan.text, self.states))}
        row = cells(state, table, record[2])
        links = {(self.domain, c.type.table, row.get(c.name)) for c in table.stored[1:]}
        is_hinted = owners & {record, *links} or hints_at(plan.text, self.states, record, rivals)
        is_open = is_hinted or not rivals or _OPEN_ENDED.search(plan.kept)
        return Cover.UNCLEAR if is_open else Cover.CONTRARY

    def _is_paired_otherwise(self, plan: Plan, record: RecordId) -> bool:
        """Whether the lines about this call's record have another of that kind, and not it."""
        own = self._leads
        lines = [plan.line_at(mention.start) for mention in plan.records if mention.record in own]
        near = {m.record for m in plan.records if any(m.start in line for line in lines)} - own
        return record not in near and any(other[:2] == record[:2] for other in near)

    def _amount(self, plan: Plan, amount: float) -> Cover:
        if places := holding(plan.values, "money", amount):
            is_anothers = all(self._is_anothers(plan, place) for place in places)
            return Cover.UNCLEAR if is_anothers and not plan.explained else Cover.COVERED
        has_others = any(value.kind == "money" for value in plan.since(plan.begins).values)
        if not amount or holding(values_in(self.request), "money", amount):
            return Cover.UNCLEAR if amount and has_others else Cover.COVERED
        is_hinted = holding(values_in(plan.text), "money", amount) or _OPEN_ENDED.search(plan.kept)
        is_shared = len(plan.named) > sum(value.kind == "money" for value in plan.values) and any(
            other[:2] == own[:2] for own in self._leads for other in plan.named - self._leads
        )
        return Cover.CONTRARY if has_others and not (is_hinted or is_shared) else Cover.UNCLEAR

    def _is_anothers(self, plan: Plan, amount: Value) -> bool:
        """Whether the amount's line is about other records than this call's."""
        line, own = plan.line_at(amount.start), self._leads
        tables = {record[:2] for record in own}
        near = {m.record for m in plan.records if m.start in line and m.record[:2] in tables}
        return bool(near) and near.isdisjoint(own) and own <= plan.named

    def _about(self, plan: Plan) -> str:
        """The lines that name this call's record."""
        lines = (plan.line_at(m.start) for m in plan.records if m.record in self._leads)
        return "\n".join(plan.text[line.start : line.stop] for line in lines)

    def _has_its_particulars(self, plan: Plan) -> bool:
        """Whether it names this call's amounts and other records, which say more than a verb."""
        named = [
            (self.domain, each.type.table, each.value) in plan.named
            if each.type.table
            else bool(holding(plan.values, "money", each.value))
            for each in self.arguments
            if not each.leads and (each.type.table or each.type.kind == "money")
        ]
        return bool(named) and all(named)

    def _is_another_change(self, plan: Plan) -> bool:
        """Whether the plan would use another tool on this record, and has no word for this one."""
        domain, about = self.states[self.domain].domain, self._about(plan)
        tables = {record[1] for record in self._leads}
        named = [word.lower() for word in re.findall(r"[A-Z]?[a-z]{3,}", self.tool.name)]
        own = [word for word in named if word.removesuffix("s") not in " ".join(tables)]
        if _EDITS.match(self.tool.about):  # people say "archive it" for an edit of its folder
            given = [each for each in self.arguments if not (each.leads or each.type.note)]
            own += [each.value if each.type.choices else each.name for each in given]
        if any(has_verb(plan.text, word) for word in own + verbs_of(self.tool, domain)):
            return False
        return any(
            re.search(rf"{_BEFORE_A_VERB}{verb}\b", about)
            for tool in domain.tools.values()
            if tool.writes
            and any((p.type.item or p.type).table in tables for p in tool.params.values())
            for verb in verbs_of(tool, domain)
            if not _PLAIN_VERB.fullmatch(verb)
        )

    def _in_words(self, argument: Argument) -> str:
        domain = self.states[self.domain].domain
        if argument.type.table:
            return f"{domain.tables[argument.type.table].noun} {argument.value}"
        if argument.type.kind == "money":
            return f"{domain.currency}{argument.value:,.2f}"
        return f"{argument.name} {argument.value}".replace("_", " ")
