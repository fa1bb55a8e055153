"""What a teacher can say about how a file is read, and what they are shown so that they can say it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from privacy.errors import Refused

NO_COLUMN = "none"


@dataclass(frozen=True)
class Choices:
    columns: Mapping[str, str] = field(default_factory=dict)
    """By meaning: a column's heading, its letter, its number, or `NO_COLUMN`."""
    header_row: int | None = None
    """0 if the file has no header."""


@dataclass(frozen=True)
class Column:
    letter: str
    heading: str
    example: str


@dataclass(frozen=True)
class ListLayout:
    """How the file's first list was read."""

    columns: list[Column] = field(default_factory=list)
    used: dict[str, Column] = field(default_factory=dict)
    header_row: int = 0
    top_rows: dict[int, str] = field(default_factory=dict)
    """How each row that might be the header begins."""
    is_text: bool = True


class NeedsChoice(Refused):
    """The file may be sound, but someone has to say how to read it."""

    def __init__(self, message: str, layout: ListLayout | None = None) -> None:
        super().__init__(message)
        self.layout = layout or ListLayout()
