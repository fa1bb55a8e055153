"""What one row of a class list comes to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RosterEntry:
    row: int
    name: str
    class_name: str
    number: str = ""
    """The school's own identifier. Only its keyed hash is kept, to know the student on the next import."""


@dataclass(frozen=True)
class Skipped:
    row: int
    reason: str


class Unclear(Exception):
    """A row is left out, for this reason."""
