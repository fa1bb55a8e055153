"""A sheet of rows, whatever kind of file it came from, and the limits on its size."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from privacy.errors import Refused

MOST_ROWS = 50_000
MOST_BYTES = 20 * 1024 * 1024
MOST_COLUMNS = 200
LONGEST_CELL = 300
HEADER_WITHIN = 30
TOO_MANY_ROWS = f"The list has more than {MOST_ROWS:,} rows. Split it into smaller files."
DATE = "\0date"
"""Starts a cell that the spreadsheet turned into a date, as it does to a class called 7-1."""

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]
    """Those that are not empty, each with the number that a spreadsheet shows beside it."""
    guessed_encoding: str | None = None
    hidden_rows: frozenset[int] = frozenset()
    warnings: tuple[str, ...] = ()
    is_text: bool = True
    """False in a workbook, which has no encoding to choose."""


def filled(rows: Iterable[Iterable[str]]) -> list[Row]:
    cut = ([cell[:LONGEST_CELL] for cell in islice(cells, MOST_COLUMNS)] for cells in rows)
    numbered = ((number, cells) for number, cells in enumerate(cut, 1) if "".join(cells).strip())
    kept = list(islice(numbered, MOST_ROWS + HEADER_WITHIN + 1))
    if len(kept) > MOST_ROWS + HEADER_WITHIN:
        raise Refused(TOO_MANY_ROWS)
    return kept


def cell_at(cells: list[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""
