"""The Gymnasium environment: a thin adapter over the episode."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import gymnasium as gym

from envsuite.actions import MAX_ACTION_CHARS
from envsuite.domain import library
from envsuite.episode import Episode
from envsuite.episode.aids.aids import read_aids
from envsuite.episode.chat import AnyAction, as_text, unplayed
from envsuite.episode.code.functions import Functions
from envsuite.episode.code.interpreter import interpreter_for
from envsuite.episode.fault_guard import UNGRADED_TEXT, FaultGuard
from envsuite.episode.log import error_text
from envsuite.episode.notes import notes_for, with_notes_tool
from envsuite.episode.options import LIVING
from envsuite.episode.toolbox import Toolbox, toolbox_for
from envsuite.errors import unknown
from envsuite.sampling.source import WISHES, DomainSource, TaskSource
from envsuite.tasks.task import Task

from .spaces import ActionText, UnicodeText

MAX_PROMPT = 250_000
_OVER = error_text("This episode is over. Call reset().")
_OPTIONS = ("task", "domain", *WISHES, "aids")
_CHOICES = (*WISHES, "split", "worlds", "span", "turns", "prose", "judged", "trust_code")
_OF_A_FILE = ("task_file", "category")

Info = dict[str, Any]


class ToolEnv(gym.Env[str, str]):
    """Pays 1.0 at the end for full success, and otherwise 0.0.

    Args:
        domains: Domains' ids or paths, or a `TaskSource`. By default, the whole catalogue.
        on_fault: "raise" a `Fault`, or "mask" it by truncating with `info["graded"]` false.
        render_mode: "ansi" has `render` give the episode so far as text.
        **choices: The keywords of `TaskSource`, which choose the tasks, and those of `Episode`,
            which make the world a living one. With `task_file`, it serves a user's own tasks.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 1}  # type: ignore[misc]

    def __init__(
        self,
        domains: Sequence[DomainSource] | TaskSource | None = None,
        *,
        on_fault: str = "raise",
        render_mode: str | None = None,
        **choices: Any,
    ) -> None:
        self.guard = FaultGuard(on_fault)
        self.living = _living({name: choices.pop(name) for name in LIVING if name in choices})
        for name in choices:
            if name not in (*_CHOICES, *_OF_A_FILE):
                known = (*_CHOICES, *_OF_A_FILE, *LIVING, "on_fault", "render_mode")
                raise TypeError(unknown("keyword", name, known))
            if isinstance(domains, TaskSource):
                raise ValueError(f"give {name} to the TaskSource, which chooses the tasks")
        self.source = domains if isinstance(domains, TaskSource) else _source(domains, **choices)
        self.on_fault, self.render_mode = on_fault, render_mode
        self.observation_space = UnicodeText(MAX_PROMPT)
        self.action_space = ActionText(MAX_ACTION_CHARS, self._current_tools)
        self._episode: Episode | None = None
        self._ended = False

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise gym.error.ResetNeeded("call reset() first")
        return self._episode

    @property
    def task(self) -> Task:
        return self.episode.task

    @property
    def messages(self) -> list[dict[str, Any]]:
        return self.episode.messages

    @property
    def transcripts(self) -> list[list[dict[str, Any]]]:
        return self.episode.transcripts

    @property
    def user(self) -> Any:
        return self.living.get("user")

    @property
    def max_calls(self) -> int:
        return self.episode.max_calls

    @property
    def tools(self) -> list[dict[str, Any]]:
        """Of the present episode; before the first, of the first domain."""
        return self._episode.tools if self._episode else list(self._current_tools())

    def _current_tools(self) -> list[dict[str, Any]]:
        if self._episode:
            return self._episode.listed.schemas
        tools = self._first_tools()
        if "memory" in self.living:
            tools = with_notes_tool(Toolbox(tools)).schemas
        if self.living.get("action_mode") == "code":
            tools = Functions.of(Toolbox(tools)).toolbox.schemas
        return tools

    def _first_tools(self) -> list[dict[str, Any]]:
        return toolbox_for((self.source.domain(self.source.sources[0]),)).schemas

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        """Starts an episode, and gives its whole prompt.

        Args:
            seed: Decides the task that is drawn.
            options: A `task` to play, as itself, its id or its JSON; or `domain`, `difficulty`,
                `kind`, `skills`, `tools` and `enrich` for this one draw. `aids` replaces the env's
                own for this one episode.
        """
        if seed is not None:
            super().reset(seed=seed)
        wishes = dict(options or ())
        for name in wishes:
            if name not in _OPTIONS:
                raise ValueError(unknown("reset option", name, _OPTIONS))
        living = self.living
        if (aids := wishes.pop("aids", None)) is not None:
            living = living | {"aids": read_aids(aids)}
        if (pinned := wishes.pop("task", None)) is not None:
            task = self.source.resolve(pinned)
        else:
            # Raw bits, because NumPy promises their stream across versions.
            seed = int(self.np_random.bit_generator.random_raw()) >> 16 if seed is None else seed
            if self._episode and self._ended:
                self._episode.close()  # so that the sampler can use its copy of the world
            task = self.source.draw(seed, **wishes)
        self.close()
        self._episode = Episode(task, trust_code=self.source.trust_code, **living)
        self._ended, self.guard.fault = False, None
        return self._episode.prompt, self._info(self._episode, ())

    def step(self, action: AnyAction) -> tuple[str, float, bool, bool, Info]:
        """Plays one action.

        Args:
            action: A model's text, or an OpenAI assistant message as a dict or as JSON.
        """
        episode = self._episode or self.episode
        action = action if type(action) is str else as_text(action)
        if self._ended or self.guard.fault:
            info = self._info(episode, unplayed(action, _OVER), error=True)
            return _OVER, 0.0, episode.finished, not episode.finished, info
        try:  # which costs less than `with self.guard`
            text, error = episode.act(action)
            finished = episode.backend.ending is not None
            success = finished and episode.grade().success
            truncated = not finished and episode.calls_made >= episode.max_calls
            self._ended = finished or truncated
            info = self._info(episode, episode.results_of(len(episode.log) - 1), error, success)
            text = episode.prompt if episode.notes and episode.cleared else text
            return text, 1.0 if success else 0.0, finished, truncated, info
        except Exception as fault:
            if not self.guard.masks(fault):
                raise
        info = self._info(episode, unplayed(action, UNGRADED_TEXT)) | {"graded": False}
        return UNGRADED_TEXT, 0.0, False, True, info

    def _info(
        self, episode: Episode, results: Sequence[Info], error: bool = False, success: bool = False
    ) -> Info:
        info = {
            "task_id": episode.task.id,
            "error": error,
            "success": success,
            "graded": True,
            "calls_left": episode.max_calls - episode.calls_made,
            "results": tuple(results),
        }
        if episode.notes:
            info["cleared"] = episode.cleared and not self._ended
        if episode.aids or "aids" in self.living:
            info["aids"] = episode.aids.names if episode.aids else ()
        return info

    def render(self) -> Any:
        """With `render_mode="ansi"`, the episode so far as text."""
        if self.render_mode != "ansi":
            return None
        lines = [self.episode.request, ""]
        for exchange in map(self.episode.shown, self.episode.log):
            for (name, arguments), entry in exchange.calls:
                passed = ", ".join(f"{key}={value!r}" for key, value in arguments.items())
                lines += [f"> {name}({passed})", entry.text]
            if not exchange.calls:
                lines += [
                    f"> {exchange.action}",
                    *([exchange.reply.text] if exchange.reply else []),
                ]
        return "\n".join(lines)

    def close(self) -> None:
        if self._episode:
            self._episode.close()
            self._episode = None


def _source(
    domains: Sequence[DomainSource] | None, task_file: Any = None, **choices: Any
) -> TaskSource:
    if task_file is None:
        if choices.pop("category", None) is not None:
            raise ValueError("category chooses among the tasks of a task_file")
        return TaskSource(domains, **choices)
    from envsuite.sampling.task_file.source import on_domains

    return on_domains(task_file, domains, **choices)


def _living(given: dict[str, Any]) -> dict[str, Any]:
    """Checks the keywords now, so that a mistake shows before the first reset."""
    own: dict[str, Any] = {}
    own |= {"action_mode": "code"} if interpreter_for(given.pop("action_mode", None)) else {}
    own |= {"memory": "notes"} if notes_for(given.pop("memory", None)) else {}
    if aids := read_aids(given.pop("aids", None)):
        own["aids"] = aids
    if (style := given.pop("style", None)) is not None:
        from envsuite.episode.styles.options import read_style

        read_style(style)
        own["style"] = style or "varied"
    if isinstance(given.get("user"), Mapping):
        from .model_user import ModelUser

        given["user"] = ModelUser.of(given["user"])
    if given:
        from envsuite.episode.living.options import read_options

        read_options(given)
    return {name: value for name, value in given.items() if value} | own


def custom(path: str | os.PathLike[str] | None = None, **options: Any) -> ToolEnv:
    """`envsuite/Custom-v0`. It reads the domain at once, so that a mistake in it shows at once."""
    if path is None:
        raise ValueError("envsuite/Custom-v0 needs path=, a domain's file or folder")
    env = ToolEnv([os.path.abspath(path)], **options)  # noqa: PTH100
    env.source.domain(env.source.sources[0])
    return env


def newest(domains: Sequence[DomainSource] | None = None, **options: Any) -> ToolEnv:
    """`envsuite/Mixed-v1`: by default, the newest version of every domain."""
    if domains is None:
        seen = (e for e in library.offered() if options.get("split") == "test" or not e.held_out)
        domains = [entry.latest for entry in seen]
    env = ToolEnv(domains, **options)
    env.source.by_organisation = True
    return env


custom.metadata = newest.metadata = ToolEnv.metadata  # type: ignore[attr-defined]
