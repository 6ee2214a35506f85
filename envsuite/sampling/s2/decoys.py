"""Draws the rules that stand in a knowledge base and do not bear on its case."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from envsuite.domain.cases.model import Casework, Family, Provision, RulePage, Wordings
from envsuite.language.templates import Choice, Slot
from envsuite.world.chance import Stream

from .office import load_office
from .rulebook import REPEALED, DrawnRule, Reach, RuleDrawer, reach_of

_AMOUNT_LENGTH = 3


def decoys(
    casework: Casework, family: Family, drawer: RuleDrawer, models: Sequence[RulePage]
) -> Iterator[list[DrawnRule]]:
    """Groups of rules without end, the likest to the case's own first.

    `models` are the case's own pages. A group has as many, and office rules take their shapes.
    """
    stream, office, size = drawer.stream, load_office(), len(models)
    taken = {*family.rules, *family.optional}

    def group(pages: Sequence[RulePage], reach: Reach, site: str = "") -> list[DrawnRule]:
        # Only a case's own rules have revisions for some records, so only its decoys may.
        reach = reach if family.kind == "case" else reach_of(family)
        rules: list[DrawnRule] = []
        for page in pages[:size]:
            repealed = bool(rules and drawer.revisions) and stream.chance(REPEALED)
            rules.append(drawer.rule(page, reach, repealed=repealed))
            rules[-1].title += f" ({site})" if site else ""
        drawer.link(rules)
        return rules

    if drawer.revisions and family.optional:  # on the very same matters, but for someone else
        affiliate = stream.choice(office.affiliates)
        # A repair's procedure says all that is sound, and would stand out by its length alone.
        own = family.rules if family.kind == "repair" else []
        yield group([*own, *stream.shuffled(family.optional)], reach_of(family), affiliate)
    others = [each for each in casework.families.values() if each is not family]
    for other in stream.shuffled(others):
        pages = [
            page for page in (*other.rules, *stream.shuffled(other.optional)) if page not in taken
        ]
        taken.update(pages)
        # A prohibition on one of this case's own tools would seem to apply, listed or not.
        if free := [page for page in pages if family.tools.isdisjoint(page.forbids)]:
            yield group(free, reach_of(other))
    unused = [page for page in casework.rules.values() if page not in taken]
    for pages in _neighbours(unused, size, stream):
        yield group(pages, Reach(family.scopes, office.reach.event))
    site = ""
    while True:
        for pages in _neighbours(office.pages, size, stream):
            yield group(list(map(_shaped_like, pages, models)), office.reach, site)
        site = stream.choice(office.sites)


def _neighbours(pages: Sequence[RulePage], size: int, stream: Stream) -> list[list[RulePage]]:
    """Runs of pages that stand together in their file, and so are on related matters."""
    runs = [stream.shuffled(pages[at : at + size]) for at in range(0, len(pages), size)]
    return stream.shuffled(runs)


@lru_cache(maxsize=8192)
def _shaped_like(page: RulePage, model: RulePage) -> RulePage:
    """The page with its clauses joined and cut and its titles chosen, so that no length tells."""
    left, provisions = {each: _length(each.says, each) for each in page.provisions}, []
    for clause in model.provisions:
        if not left:
            break
        wanted = _length(clause.says, clause)
        joined = next(
            (each for each in left if left[each] <= wanted), min(left, key=left.__getitem__)
        )
        wanted -= left.pop(joined)
        while left and 2 * wanted > left[following := next(iter(left))]:
            joined, wanted = _joined(joined, following), wanted - left.pop(following)
        provisions.append(joined if clause.terms else _settled(joined))
    titles = (min(page.titles, key=lambda own: abs(len(own) - len(each))) for each in model.titles)
    return RulePage(page.name, tuple(titles), tuple(provisions), {})


def _joined(first: Provision, second: Provision) -> Provision:
    says = ((*first.says[0], " ", *second.says[0]),)
    return Provision(says, (*first.shows, *second.shows), first.terms | second.terms)


def _settled(provision: Provision) -> Provision:
    """With no choice left in it, so that nothing ever amends it."""
    terms = {
        name: replace(term, values=term.values[:1], options=term.options[:1])
        for name, term in provision.terms.items()
    }
    return replace(provision, terms=terms)


def _length(wordings: Wordings, provision: Provision) -> int:
    """The mean number of characters that they come to."""
    total = 0
    for part in (part for template in wordings for part in template):
        if isinstance(part, Choice):
            total += _length(part.options, provision)
        elif not isinstance(part, Slot):
            total += len(part)
        elif options := provision.terms[part.source].options:
            total += sum(_length(option.says, provision) for option in options) // len(options)
        else:
            total += _AMOUNT_LENGTH
    return total // len(wordings)
