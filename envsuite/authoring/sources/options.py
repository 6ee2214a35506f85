"""What a user can settle about their files, and what they are told in return."""

import codecs
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Progress = Callable[[str, int, int], None]
"""Called with the step's name, the work done and the work in all, in units of that step."""


def unwatched(step: str, done: int, total: int) -> None:
    pass


class SourceError(ValueError):
    """A source is broken, or can be read in more than one way."""

    def __init__(
        self, source: object, cause: str, *, line: int | None = None, option: str | None = None
    ) -> None:
        where = source if line is None else f"{source}, line {line}"
        super().__init__(f"{where}: {cause}." + (f" Pass {option}." if option else ""))


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field is worked out file by file when left as None."""

    encoding: str | None = None
    delimiter: str | None = None
    header: bool | None = None
    skip_rows: int | None = None
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    null: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if self.encoding is not None:
            try:
                codecs.lookup(self.encoding)
                "a".encode(self.encoding)
            except LookupError:
                raise SourceError("--encoding", f"{self.encoding!r} is no text encoding") from None
        if self.null is not None:
            marks = (self.null,) if isinstance(self.null, str) else tuple(self.null)
            object.__setattr__(self, "null", marks)
        if self.delimiter in ("tab", "\\t"):
            object.__setattr__(self, "delimiter", "\t")
        if self.delimiter is not None and (len(self.delimiter) != 1 or self.delimiter in '"\r\n'):
            raise SourceError("--delimiter", "give one character other than a quote, or `tab`")
        if self.skip_rows is not None and self.skip_rows < 0:
            raise SourceError("--skip-rows", "give zero or more")
        if self.decimal not in (None, ".", ","):
            raise SourceError("--decimal", "give `.` or `,`")
        if self.date_order not in (None, "dmy", "mdy"):
            raise SourceError("--date-order", "give `dmy` or `mdy`")


@dataclass(frozen=True)
class Note:
    """One printable line on what was inferred or left out, or on what deserves a look."""

    kind: Literal["inferred", "left out", "check"]
    about: str
    text: str

    def __str__(self) -> str:
        line = f"{self.about}: {self.text}"
        return "".join(c if c.isprintable() else repr(c)[1:-1] for c in line)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def excerpt(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")
