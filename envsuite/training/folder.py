"""The folder of a training run or an arena: one writer, one config, and whole files only."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from envsuite.runs.files import differences, replace_file, versioned
from envsuite.runs.stored import stored_tasks
from envsuite.tasks.task import Task

FORMAT = 1
CONFIG, SUMMARY = "config.json", "summary.json"
_LOCK = ".lock"

Json = dict[str, Any]


@contextmanager
def claimed(out: str | os.PathLike[str], config: Mapping[str, Any]) -> Iterator[Path]:
    """Starts a folder, or resumes one that was started with the same config."""
    folder, config = Path(out), json.loads(json.dumps({"format": FORMAT, **config}))
    if folder.is_file():
        raise ValueError(f"{folder} is a file, and a run needs a folder")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / CONFIG).exists() and any(p.name[0] != "." for p in folder.iterdir()):
        raise ValueError(f"{folder} holds other files: use an empty folder")
    try:
        held = FileLock(folder / _LOCK).acquire(timeout=0)
    except Timeout:
        raise ValueError(f"another process is writing to {folder}") from None
    with held:
        if not (folder / CONFIG).exists():
            write_json(folder / CONFIG, config)
        if changes := list(differences(read_json(folder / CONFIG), config)):
            raise ValueError(
                f"{folder} holds a run with different settings ({'; '.join(changes)})."
                " Repeat its settings to resume it, or use another folder."
            )
        yield folder


def write_json(path: Path, data: Mapping[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, [json.dumps({"format": FORMAT, **data}, indent=1).encode(), b"\n"])


def read_json(path: Path) -> Json:
    try:
        return versioned(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path} can't be read: {error}") from None


def write_tasks(path: Path, tasks: Iterable[Task]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, (f"{task.to_json()}\n".encode() for task in tasks))


def read_tasks(path: Path) -> list[Task]:
    return [Task.from_json(line) for line in stored_tasks(path)]
