"""`envsuite list`."""

from typing import Annotated

import typer

from envsuite.artefacts.table import ENVS
from envsuite.domain.library import Entry
from envsuite.domain.model import SECTIONS
from envsuite.envs.registration import list_envs
from envsuite.errors import unknown


def _place(entry: Entry) -> tuple[str, str]:
    return entry.category, entry.subcategory


def _text(entry: Entry) -> str:
    return " ".join([entry.name, *_place(entry), entry.path.read_text(encoding="utf-8")]).casefold()


def list_(
    words: Annotated[
        list[str] | None, typer.Argument(help="Words that a domain must hold.")
    ] = None,
    category: Annotated[str, typer.Option(help="A category or subcategory.")] = "",
    held_out: Annotated[
        bool | None, typer.Option("--held-out/--seen", help="Only held-out domains, or the others.")
    ] = None,
) -> None:
    """List the shipped environments."""
    categories = sorted({name for entry in list_envs() for name in _place(entry)})
    if category not in ("", *categories):
        raise ValueError(unknown("category", category, categories))
    entries = [
        entry
        for entry in list_envs()
        if category in ("", entry.category, entry.subcategory)
        and held_out in (None, entry.held_out)
    ]
    for word in words or ():
        entries = [entry for entry in entries if word.casefold() in _text(entry)]
    others = {  # which have no domain, and so no category
        f"envsuite/{name}": each.about
        for name, each in ENVS.items()
        if not category
        and held_out is None
        and all(word.casefold() in f"{name} {each.about}".casefold() for word in words or ())
    }
    if not (entries or others):
        raise ValueError("no environment matches; `envsuite list` shows them all")
    width = max(map(len, [*(entry.id for entry in entries), *others]))
    for entry in sorted(entries, key=_place):
        mark = "  (held out)" * entry.held_out
        if entry.latest != entry.id:
            added = " and ".join(kind for kind in entry.kinds if kind in SECTIONS)
            mark += f"  (latest: {entry.latest}, with {added} tasks)"
        print(f"{entry.id:{width}}  {entry.category}/{entry.subcategory}{mark}")
    for name, about in others.items():
        print(f"{name:{width}}  no domain: {about}")
