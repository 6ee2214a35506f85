"""Names a new domain."""

import re
from pathlib import Path

from .sources.naming import identifier


def domain_name(folder: Path, name: str | None) -> str:
    """The name that was given, or else the folder's."""
    name = name or identifier(folder.resolve().name, "data").title().replace("_", "")[:60]
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]{0,59}", name):
        raise ValueError("--name: give up to 60 letters and digits, starting with a letter")
    return name
