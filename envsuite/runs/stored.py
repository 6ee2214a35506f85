"""A fixed list of tasks in a JSONL file, read one at a time."""

import codecs
import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from envsuite.tasks.task import Task

MAX_LINE_CHARS = 1 << 25


def stored_tasks(path: str | Path) -> Iterator[Any]:
    """A line is a task's JSON, an id as a JSON string, or an object with `task` or `task_id`."""
    if not Path(path).is_file():
        raise ValueError(f"{path} is neither a number of tasks nor a file of them")
    with Path(path).open("rb") as file:
        wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    number, empty = 0, True
    with Path(path).open(encoding="utf-16" if wide else "utf-8-sig") as lines:
        try:
            while text := lines.readline(MAX_LINE_CHARS):
                number += 1
                if len(text) == MAX_LINE_CHARS:
                    raise ValueError(f"it is longer than {MAX_LINE_CHARS:,} characters")
                if text.strip():
                    empty = False
                    yield _task_in(json.loads(text))
        except UnicodeError:
            raise ValueError(f"{path} is not UTF-8 text") from None
        except (ValueError, RecursionError) as error:
            raise ValueError(f"{path}, line {number}: not a stored task: {error}") from None
    if empty:
        raise ValueError(f"{path} holds no tasks")


def _task_in(line: Any) -> Any:
    if isinstance(line, dict):
        line = line.get("task") or line.get("task_id") or line
    if isinstance(line, str) and line.lstrip().startswith("{"):
        line = json.loads(line)
    if not isinstance(line, str | dict):
        raise ValueError("expected an object or an id")
    if isinstance(line, dict):
        Task.from_json(line)  # so that a bad line is found before any tokens are spent
    return line


def survey(tasks: Iterable[Any]) -> tuple[int, str]:
    """How many tasks there are, and a digest of them that ignores how the file was saved."""
    count, digest = 0, sha256()
    for task in tasks:
        count += 1
        digest.update(json.dumps(task, sort_keys=True).encode())
    return count, digest.hexdigest()[:16]
