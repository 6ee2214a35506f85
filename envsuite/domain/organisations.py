"""Which shipped domains one organisation would have, from `organisations.yaml`."""

from collections.abc import Iterable
from functools import cache

from . import index
from .library import unversioned
from .yamlfile import SHIPPED, YamlFile


@cache
def organisations() -> list[frozenset[str]]:
    listed = YamlFile(SHIPPED / "organisations.yaml").data
    return [frozenset(own + listed["offices"]) for own in listed["organisations"].values()]


def belong_together(names: Iterable[str]) -> bool:
    """A user's own domain goes with any."""
    shipped = {unversioned(name) for name in names if name in index.rows()}
    return any(shipped <= each for each in organisations())
