"""Writes rules and their histories as the documents of a knowledge base."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from envsuite.domain.cases.model import (
    Provision,
    Terms,
    Wordings,
)
from envsuite.domain.cases.wording import filled, spelt
from envsuite.language.functions import add_days

from .office import load_office
from .rulebook import DrawnRule, Revision, RuleDrawer

_ONE_OF_A_UNIT = re.compile(
    r"((?<![\w.,/-])1 (?:[a-z]+ )?(?:minute|hour|day|night|week|month|year|point|time|unit))s\b"
)


class Document(NamedTuple):
    rule: DrawnRule
    revision: Revision | None  # None for the rule's page
    title: str
    issued_on: str
    text: str


class Scribe:
    """Puts terms into words. A clause keeps its phrasing, so versions differ in substance."""

    def __init__(self, drawer: RuleDrawer, today: str, currency: str) -> None:
        self.drawer, self.stream, self.currency = drawer, drawer.stream, currency
        self.today = date.fromisoformat(today)
        self._phrasings: dict[int, str] = {}

    def clause(self, provision: Provision, terms: Terms) -> str:
        text = self.words(provision.says, provision, terms)
        text = _ONE_OF_A_UNIT.sub(r"\1", text)
        return text[:1].upper() + text[1:]

    def words(self, wordings: Wordings, provision: Provision, terms: Terms) -> str:
        if id(wordings) not in self._phrasings:
            template = self.drawer.wording(wordings)
            self._phrasings[id(wordings)] = filled(template, self.stream.below, "\0{}\0".format)
        parts = self._phrasings[id(wordings)].split("\0")
        parts[1::2] = [self.term(name, provision, terms) for name in parts[1::2]]
        return "".join(parts)

    def term(self, name: str, provision: Provision, terms: Terms) -> str:
        term, value = provision.terms[name], terms[name]
        if term.options:
            return self.words(term.options[value].says, provision, terms)
        return spelt(term.type.kind, value, self.currency)

    def documents(self, rule: DrawnRule) -> Iterator[Document]:
        stream, provisions = self.stream, rule.page.provisions
        ages: set[int] = set()
        while len(ages) <= len(rule.revisions):
            ages.add(stream.between(3, 700))
        first, *later = (self.day(-age) for age in sorted(ages, reverse=True))
        clauses = (f"{n}. {self.clause(p, rule.terms[p])}" for n, p in enumerate(provisions, 1))
        related = "; ".join(f"{other.id} ({other.title})" for other in rule.see_also)
        slots = {"id": rule.id, "title": rule.title, "clauses": "\n".join(clauses)}
        page = self._document(rule, None, first, slots)
        yield page._replace(text=f"{page.text}\nSee also: {related}.") if related else page
        amended: dict[Provision, str] = {}
        for revision, issued_on in zip(rule.revisions, later, strict=True):
            if provision := revision.provision:
                slots["n"] = str(provisions.index(provision) + 1)
                slots["clause"] = self.clause(provision, revision.terms)
                slots["earlier"] = amended.get(provision, "")
                amended[provision] = spelt("date", issued_on, "")
            slots["scope"] = revision.scope.says if revision.scope else ""
            if revision.kind in ("date", "future", "amendment"):
                effective = self._takes_effect(revision, issued_on)
                slots["date"] = spelt("date", effective, "")
                if revision.kind == "date":  # announced shortly before
                    notice = add_days(min(effective, self.day(0)), -stream.between(3, 40))
                    issued_on = max(issued_on, notice)
            yield self._document(rule, revision, issued_on, slots)

    def _takes_effect(self, revision: Revision, issued_on: str) -> str:
        if revision.kind == "date":
            return revision.cutoff or self.day(self.stream.between(-45, 10))
        return self.day(self.stream.between(2, 150)) if revision.kind == "future" else issued_on

    def day(self, days: int) -> str:
        return (self.today + timedelta(days)).isoformat()

    def _document(
        self, rule: DrawnRule, revision: Revision | None, issued_on: str, slots: dict[str, str]
    ) -> Document:
        forms, kind = load_office().forms, revision.kind if revision else "page"
        # Most notices have a title that says nothing of their kind, so that they must be read.
        titled = "notice" if revision and self.stream.chance(0.7) else kind
        title, text = (
            filled(self.drawer.wording(wordings), self.stream.below, slots.__getitem__)
            for wordings in (forms[titled]["titles"], forms[kind]["texts"])
        )
        if self.stream.chance(0.6):
            closing = self.drawer.wording(forms["notice"]["texts"])
            text += f"\n{filled(closing, self.stream.below, str)}"
        return Document(rule, revision, title, issued_on, text)
