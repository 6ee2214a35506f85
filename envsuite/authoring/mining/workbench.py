"""The research agent's tools: search, browse, code and files."""

import inspect
import json
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from .browse import MAX_BYTES, BrowseError, browse
from .job import Json
from .sandbox import Sandbox
from .search import FolderSearch, WebSearch

SHOWN_CHARS = 8_000
_SHOWN_LINKS = 30


class Workbench:
    """Every page that is read goes into `sources`, whatever the model later says of it."""

    def __init__(
        self,
        sandbox: Sandbox,
        search: WebSearch | FolderSearch | None,
        sources: dict[str, Json],
        allow_private: bool,
    ) -> None:
        self._sandbox, self._search, self._sources = sandbox, search, sources
        self._allow_private = allow_private
        offered: list[Callable[..., str]] = [self.search] if search else []
        offered += [self.browse, self.run_python, self.write_file, self.read_file]
        self._tools = {each.__name__: each for each in offered}

    @property
    def tools(self) -> list[Json]:
        return [_schema(each) for each in self._tools.values()]

    def call(self, name: str, arguments: str) -> str:
        """A model's mistake, or a page that fails, is a result that it can recover from."""
        if name not in self._tools:
            return f"Error: there is no tool {name[:60]!r}; there are {', '.join(self._tools)}."
        try:
            given = json.loads(arguments or "{}")
            if not isinstance(given, dict):
                raise ValueError("the arguments must be a JSON object")
            given = {key: value for key, value in given.items() if value is not None}
            if not all(isinstance(value, str) for value in given.values()):
                raise ValueError("every argument is a string")
            inspect.signature(self._tools[name]).bind(**given)
        except (ValueError, TypeError, RecursionError) as error:
            return f"Error: bad arguments for {name}: {error}"
        try:
            return self._tools[name](**given)
        except OSError as error:
            return f"Error: {error.strerror}"
        except (BrowseError, ValueError) as error:
            return f"Error: {error}"

    def search(self, query: str) -> str:
        """Search for pages. Gives titles, URLs and snippets."""
        assert self._search
        hits = self._search.search(query)
        return "\n\n".join(f"{h.title}\n{h.url}\n{h.snippet}" for h in hits) or "Nothing was found."

    def browse(self, url: str, save_as: str = "") -> str:
        """Read a page or a text file. With save_as, also save its whole text at that path."""
        path = self._path(save_as) if save_as else None
        if url.startswith("file:") and isinstance(self._search, FolderSearch):
            page = self._search.read(url, MAX_BYTES)
        else:
            page = browse(url, allow_private=self._allow_private, max_chars=MAX_BYTES)
        content = page.text.encode("utf-8", "replace")
        self._sources[page.url] = {"title": page.title, "sha256": sha256(content).hexdigest()}
        if path:
            _write(path, content)
        parts = [page.title, _start_of(page.text)]
        parts += [f"[only its first {MAX_BYTES:,} bytes could be fetched]"] * page.truncated
        parts += [f"Link: {label} {link}" for label, link in page.links[:_SHOWN_LINKS]]
        return "\n".join(filter(None, parts)) or "The page is empty."

    def run_python(self, code: str) -> str:
        """Run a Python script in your folder, with no network. Gives what it prints."""
        outcome = self._sandbox.run(code)
        ending = f"[exit status {outcome.exit_code}]" * (not outcome.ok)
        if outcome.timed_out:
            ending = f"[stopped after {self._sandbox.limits.seconds:g} seconds]"
        return "\n".join(filter(None, [outcome.stdout, outcome.stderr, ending])) or "No output."

    def write_file(self, path: str, text: str) -> str:
        """Write a text file in your folder, in place of any of that name."""
        _write(self._path(path), text.encode("utf-8", "replace"))
        return f"Wrote {path}."

    def read_file(self, path: str) -> str:
        """Read the start of a file in your folder, or list a folder ("." is your own)."""
        found = self._path(path)
        if found.is_dir():
            names = sorted(each.name + "/" * each.is_dir() for each in found.iterdir())
            return _start_of("\n".join(names)) or "The folder is empty."
        with found.open(encoding="utf-8", errors="replace") as file:
            return _start_of(file.read(SHOWN_CHARS + 1)) or "The file is empty."

    def _path(self, name: str) -> Path:
        path = (self._sandbox.work / name).resolve()
        if not path.is_relative_to(self._sandbox.work):
            raise ValueError("give a relative path inside your folder")
        return path


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _start_of(text: str) -> str:
    return text if len(text) <= SHOWN_CHARS else f"{text[:SHOWN_CHARS]}\n[there is more]"


def _schema(tool: Callable[..., str]) -> Json:
    params = inspect.signature(tool).parameters
    parameters = {
        "type": "object",
        "properties": {name: {"type": "string"} for name in params},
        "required": [name for name, param in params.items() if param.default is param.empty],
    }
    function = {"name": tool.__name__, "description": tool.__doc__, "parameters": parameters}
    return {"type": "function", "function": function}
