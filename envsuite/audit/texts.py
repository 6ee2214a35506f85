"""Says whether composed texts hold their values, where they are spelt as the reference does."""

import re
from collections.abc import Mapping

from envsuite.domain.cases.wording import spelt
from envsuite.domain.model import Domain
from envsuite.tasks.task import Task

from .outcomes import Rows

_DATE = re.compile(r"\b\d\d? [A-Z][a-z]+ \d{4}\b")


def has_wrong_text(task: Task, rows: Rows, domains: Mapping[str, Domain]) -> bool:
    for text in task.texts:
        wanted = task.changes[text.change]
        domain = domains[wanted.domain]
        table, cells = domain.tables[wanted.table], wanted.after or {}
        values = [spelt("money", cents, domain.currency) for cents in text.amounts]
        values += [*(spelt("date", day, "") for day in text.dates), *text.words]
        # A new record is known by the older ones that it refers to, and by its options.
        links = {
            table.position[name]: value
            for name, value in cells.items()
            if (parent := table.columns[name].type.table) or table.columns[name].type.choices
            if not any(c[1:3] == (parent, value) and c.before is None for c in task.changes)
        }
        notes = [
            " ".join(after[at] or "" for at, each in enumerate(table.stored) if each.type.note)
            for (_, name, key), (before, after) in rows.items()
            if name == table.name and after and all(after[at] == v for at, v in links.items())
            if (key == wanted.key if wanted.before else before is None)
        ]
        if text.dates:  # which leave room for no other but today's
            allowed = {*values, spelt("date", text.today, "")}
            notes = [note for note in notes if allowed.issuperset(_DATE.findall(note))]
        if not any(_gives(note, values, text.barred) for note in notes):
            return True
    return False


def _gives(note: str, values: list[str], barred: tuple[str, ...]) -> bool:
    def has(value: str) -> bool:
        return bool(re.search(rf"(?<![\w.]){re.escape(value)}(?!\w|[.,]\d)", note, re.I))

    return all(map(has, values)) and not any(map(has, barred))
