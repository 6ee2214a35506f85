"""Writes a domain's folder whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """A scratch folder that becomes `path` if the block succeeds."""
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise FileExistsError(f"{path} already exists; choose another folder")
    # Missing parents are made last, so that a failure leaves none of them behind.
    nearest = next(folder for folder in path.absolute().parents if folder.exists())
    if not nearest.is_dir():
        raise NotADirectoryError(f"{nearest} is a file, so {path} cannot be made")
    with tempfile.TemporaryDirectory(dir=nearest, prefix=f".{path.name}-") as scratch:
        (draft := Path(scratch) / "draft").mkdir()
        yield draft
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path)
