"""Makes domains from people's data, or with a model. See docs/importing.md and docs/mining.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .importing.folder import Imported, import_data
    from .mining.batch import Mined, mine
    from .mining.sandbox import SandboxError
    from .sources.options import SourceError

__all__ = ["Imported", "Mined", "SandboxError", "SourceError", "import_data", "mine"]

# Imported on first use, so that `envsuite new` and `envsuite check` start without them.
_HOMES = {
    "Imported": "importing.folder",
    "import_data": "importing.folder",
    "Mined": "mining.batch",
    "mine": "mining.batch",
    "SandboxError": "mining.sandbox",
    "SourceError": "sources.options",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
