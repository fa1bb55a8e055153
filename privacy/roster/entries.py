"""The students that a class list names, and the rows that name nobody."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from privacy.errors import Refused
from privacy.names import LONGEST_CLASS_NAME, LONGEST_NAME, fold, tidy
from privacy.roster.columns import Columns, find_columns
from privacy.roster.sheets import DATE, HEADER_WITHIN, MOST_ROWS, TOO_MANY_ROWS, Row, Sheet, read_sheets

NO_CLASS = "Unassigned"
NOT_A_NAME = re.compile(
    r"^(grand |sub)?totals?\b|^(count|number of|printed|generated|exported|created|source|notes?|end of)\b"
    r"|^page \d|^\d+ (students|pupils|rows|records)|^#|^(n/a|null|none|tb[acd])$",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"\b(class|list|roster|register|school|academy|students|pupils)\b|\b(year|grade|form) \d|\d{4}|:",
    re.IGNORECASE,
)
SWALLOWED_ROWS = re.compile(r"\n[^\n]*[\n,;\t|]")
"""One line break is wrapped text. Another, or a separator after it, is later rows run into the cell."""
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
LEFT = {"tobedeleted", "inactive", "left", "leaver", "withdrawn", "deleted"}
STUDENT_ROLES = {"", "student", "pupil", "learner"}
NO_HEADER = (
    "No column of names was found. Put a header such as “Name”, or “First name” and “Last name”, "
    "above the names, and “Class” above the classes."
)


@dataclass(frozen=True)
class Entry:
    row: int
    name: str
    class_name: str
    number: str = ""
    """The school's own identifier. Only its keyed hash is kept, to know the student on the next import."""


@dataclass(frozen=True)
class Skipped:
    row: int
    reason: str


@dataclass(frozen=True)
class Roster:
    entries: list[Entry]
    skipped: list[Skipped]
    guessed_encoding: str | None = None


class Unclear(Exception):
    """A row is left out, for this reason."""


def read_roster(content: bytes, class_name: str = "", encoding: str | None = None) -> Roster:
    """`class_name` is for the rows that name no class."""
    sheets = [sheet for sheet in read_sheets(content, encoding) if sheet.rows]
    if not sheets:
        raise Refused("The file is empty.")
    tables = [(sheet, *found) for sheet in sheets if (found := _header(sheet))] or [
        (sheets[0], *_bare_names(sheets[0]))
    ]
    if sum(len(rows) for _, _, rows in tables) > MOST_ROWS:
        raise Refused(TOO_MANY_ROWS)
    entries, skipped = [], []
    for sheet, columns, rows in tables:
        several = len(tables) > 1
        for result in _read_rows(columns, rows, tidy(class_name) or (sheet.name if several else "")):
            if isinstance(result, Entry):
                entries.append(result)
            else:
                skipped.append(
                    Skipped(result.row, f"Sheet “{sheet.name}”: {result.reason}") if several else result
                )
    if not entries and not skipped:
        raise Refused("The file has a header but no students under it.")
    return Roster(entries, skipped, sheets[0].guessed_encoding)


def _header(sheet: Sheet) -> tuple[Columns, list[Row]] | None:
    """The first row that names the most columns. A title above it, such as "Students", may name one."""
    found = [
        (columns, place)
        for place, (number, cells) in enumerate(sheet.rows[:HEADER_WITHIN])
        if (columns := find_columns([tidy(cell) for cell in cells], number))
    ]
    if not found:
        return None
    columns, place = max(found, key=lambda each: len(each[0].places))
    header = sheet.rows[place][1]
    return columns, [row for row in sheet.rows[place + 1 :] if row[1] != header]


def _bare_names(sheet: Sheet) -> tuple[Columns, list[Row]]:
    """With no header, only a single column can be understood."""
    used = {place for _, cells in sheet.rows for place, cell in enumerate(cells) if cell.strip()}
    if len(used) > 1:
        raise Refused(f"Row {sheet.rows[0][0]}: {NO_HEADER}")
    place = used.pop()
    return Columns({"full": place, "unheaded": place}, place + 1), sheet.rows


def _read_rows(columns: Columns, rows: list[Row], class_name: str) -> Iterator[Entry | Skipped]:
    for place, (number, cells) in enumerate(rows):
        try:
            if "unheaded" in columns.places and place < 3 and TITLE.search(columns.read(cells, "full")):
                raise Unclear("It looks like a title, not a name.")
            yield _entry(number, _aligned(cells, columns), columns, class_name)
        except Unclear as reason:
            yield Skipped(number, str(reason))


def _aligned(cells: list[str], columns: Columns) -> list[str]:
    if any(SWALLOWED_ROWS.search(columns.read(cells, meaning).strip()) for meaning in columns.places):
        raise Unclear("A cell runs over several lines. Is there a quotation mark that never closes?")
    if not "".join(cells[columns.width :]).strip():
        return cells
    if columns.width == 1 and len(cells) == 2:
        return [", ".join(cells)]
    raise Unclear("It has more cells than the header. A name with a comma in it needs quotation marks.")


def _entry(row: int, cells: list[str], columns: Columns, default_class: str) -> Entry:
    def cell(meaning: str) -> str:
        text = columns.read(cells, meaning)
        if text == DATE and meaning != "number":
            raise Unclear(
                "The spreadsheet has turned a name or class into a date. Format that column as text."
            )
        return tidy(text)

    if fold(cell("role")) not in STUDENT_ROLES:
        raise Unclear(f"The role is “{cell('role')[:40]}”, not student.")
    if fold(cell("status")) in LEFT or fold(cell("enabled")) in ("false", "no", "0"):
        raise Unclear("It is marked as having left.")
    first, last = cell("first"), cell("last")
    name = f"{first} {last}" if first and last else _first_name_first(cell("full")) or first or last
    _check_name(name)
    class_name = cell("class") or default_class
    if not class_name and "class" in columns.places:
        raise Unclear("Its class is empty. Fill it in, or give a class for rows that have none.")
    class_name = class_name or cell("year") or NO_CLASS
    if len(class_name) > LONGEST_CLASS_NAME:
        raise Unclear(f"The class name is longer than {LONGEST_CLASS_NAME} characters.")
    return Entry(row, name, class_name, cell("number").removesuffix(".0"))


def _check_name(name: str) -> None:
    if not name:
        raise Unclear("It has no name.")
    if len(name) > LONGEST_NAME:
        raise Unclear(f"The name is longer than {LONGEST_NAME} characters.")
    if "\ufffd" in name:
        raise Unclear(
            f"“{name}” lost a letter when the file was saved. Export it again as “CSV UTF-8” or XLSX."
        )
    if NOT_A_NAME.search(name) or not any(map(str.isalpha, name)):
        raise Unclear(f"“{name}” does not look like a student's name.")


def _first_name_first(name: str) -> str:
    """Turn "Okafor, Ada" round, but not "Ada Okafor, Jr."."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) > 2:
        raise Unclear(f"“{name[:LONGEST_NAME]}” has too many commas to tell the first name from the last.")
    return " ".join(names[::-1] + suffixes)
