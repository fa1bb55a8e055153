"""Where the lists are in a file's sheets: each one's header, columns and rows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from privacy.errors import Refused
from privacy.identity.names import fold, tidy
from privacy.roster._headings import GUESSED, meaning_of, plain
from privacy.roster._table import DATE, HEADER_WITHIN, Row, Sheet, cell_at
from privacy.roster.choices import NO_COLUMN, Choices, Column, ListLayout, NeedsChoice
from privacy.roster.columns import MEANINGS_SHOWN, Columns, find_columns

NO_HEADER = (
    "No column of names was found. Choose the columns, or put a header such as “Name”, or “First name” "
    "and “Last name”, above the names, and “Class” above the classes."
)
_NOT_STUDENTS = re.compile(r"(staff|teachers?|parents?|guardians?|carers?|contacts?|leavers?)(list)?")


@dataclass(frozen=True)
class Listing:
    sheet: Sheet
    header: Row
    """Numbered 0, with no cells, if there is none."""
    columns: Columns
    rows: list[Row]
    titles: list[Row]
    """The rows above the header."""
    chosen: Mapping[str, int | None]

    def heading(self, meaning: str) -> str:
        return tidy(self.columns.read(self.header[1], meaning))

    def values(self, meaning: str) -> list[str]:
        if meaning not in self.columns.places:
            return []
        return [tidy(self.columns.read(cells, meaning)) for _, cells in self.rows]

    def choices_under(self, header: list[str]) -> dict[str, int | None]:
        """Under a later header, a chosen column is the one with the same heading."""
        places = {fold(cell): place for place, cell in enumerate(header) if cell.strip()}
        return {
            meaning: None if place is None else places[fold(self.heading(meaning))]
            for meaning, place in self.chosen.items()
            if place is None or fold(self.heading(meaning)) in places
        }

    @property
    def layout(self) -> ListLayout:
        return _layout(self.sheet, self.header, self.columns.places)


def find_listings(sheets: list[Sheet], choices: Choices) -> tuple[list[Listing], list[str]]:
    """The lists, and warnings about how they were found."""
    for meaning in choices.columns.keys() - MEANINGS_SHOWN.keys():
        raise Refused(f"A column cannot mean “{meaning}”. Choose from: {', '.join(MEANINGS_SHOWN)}.")
    likely = [each for each in sheets if not _NOT_STUDENTS.fullmatch(plain(each.name))] or sheets
    headers = [(sheet, header) for sheet in likely if (header := _recognised_header(sheet, choices))]
    sheet, header = headers[0] if headers else (likely[0], None)
    warnings = []
    if choices.header_row is not None:
        header = _numbered_header(sheet, choices.header_row)
    elif header is None:
        header = _likely_header(sheet)
        if header[0]:
            warnings.append(f"Row {header[0]} is taken as the header, which is a guess.")
    first = _listing(sheet, header, _chosen_places(sheet, header, choices))
    listings = [first, *(_listing(*each, first.choices_under(each[1][1])) for each in headers[1:])]
    read = [each.sheet.name for each in listings]
    warnings += [
        f"The sheet “{each.name}” does not look like a list of students, so it is not read."
        for each in sheets
        if each.name not in read
    ]
    return listings, warnings


def _recognised_header(sheet: Sheet, choices: Choices) -> Row | None:
    """The first row that names the most columns. A title above it, such as "Students", may name one."""
    named = {fold(each) for each in choices.columns.values() if len(each) > 2 and each != NO_COLUMN}

    def known(row: Row) -> int:
        found = [meant for cell in row[1] if (meant := meaning_of(tidy(cell)))]
        alone = sum(bool(cell.strip()) for cell in row[1]) == 1
        meanings = {meaning for meaning, rank in found if rank < GUESSED or not alone}
        asked = len(named & set(map(fold, row[1])))
        return len(meanings) + asked if asked or meanings & {"full", "name", "first", "last"} else 0

    best = max(sheet.rows[:HEADER_WITHIN], key=known)
    return best if known(best) else None


def _numbered_header(sheet: Sheet, number: int) -> Row:
    if number and number not in dict(sheet.rows):
        raise NeedsChoice(f"Row {number} is empty, so it cannot be the header.", _layout(sheet, (0, []), {}))
    return number, dict(sheet.rows).get(number, [])


def _likely_header(sheet: Sheet) -> Row:
    """The first full row, if it has a known heading or is all words above rows that are not."""
    top = sheet.rows[:HEADER_WITHIN]
    row = max(top, key=lambda each: sum(bool(cell.strip()) for cell in each[1]))

    def has_digit(cells: list[str]) -> bool:
        return any(map(str.isdigit, "".join(cells)))

    if len(_used_places(sheet.rows)) > 1 and (
        any((meant := meaning_of(cell)) and meant[1] < GUESSED for cell in row[1])
        or (not has_digit(row[1]) and has_digit(top[-1][1]))
    ):
        return row
    return 0, []


def _used_places(rows: list[Row]) -> set[int]:
    return {place for _, cells in rows for place, cell in enumerate(cells) if cell.strip()}


def _chosen_places(sheet: Sheet, header: Row, choices: Choices) -> dict[str, int | None]:
    layout = _layout(sheet, header, {})
    places: dict[str, int] = {}
    for place, column in enumerate(layout.columns):
        places |= {column.letter: place, str(place + 1): place}
    by_heading = {fold(column.heading): places[column.letter] for column in reversed(layout.columns)}
    chosen: dict[str, int | None] = {}
    for meaning, said in choices.columns.items():
        found = places.get(said, by_heading.get(fold(said), places.get(said.upper())))
        if said != NO_COLUMN and (found is None or not said):
            known = ", ".join(f"{each.letter} {each.heading}".strip() for each in layout.columns[:30])
            raise NeedsChoice(f"There is no column “{said[:80]}”. The columns are: {known}.", layout)
        if said != NO_COLUMN and found in chosen.values():
            raise NeedsChoice(f"Column {said} is chosen twice. Give each column one meaning.", layout)
        chosen[meaning] = None if said == NO_COLUMN else found
    return chosen


def _listing(sheet: Sheet, header: Row, chosen: Mapping[str, int | None]) -> Listing:
    number, cells = header
    rows = [row for row in sheet.rows if row[0] > number and row[1] != cells]
    used = _used_places(rows)
    headings = [tidy(cell) for cell in cells]
    if not number and len(used) == 1 and not chosen:
        chosen = {"full": min(used)}
    if not number or not sheet.is_text:
        headings += [""] * (max(used, default=0) + 1 - len(headings))
    try:
        columns = find_columns(headings, number, [cells for _, cells in rows], chosen)
    except Refused as refusal:
        raise NeedsChoice(str(refusal), _layout(sheet, header, {})) from None
    if columns is None:
        raise NeedsChoice(f"Row {number or sheet.rows[0][0]}: {NO_HEADER}", _layout(sheet, header, {}))
    return Listing(sheet, header, columns, rows, [row for row in sheet.rows if row[0] < number], chosen)


def _layout(sheet: Sheet, header: Row, places: Mapping[str, int]) -> ListLayout:
    shown = [row for row in sheet.rows[: 3 * HEADER_WITHIN] if row[0] not in sheet.hidden_rows]
    body = [cells for number, cells in shown if number > header[0]]
    columns = [
        Column(
            get_column_letter(place + 1),
            tidy(cell_at(header[1], place))[:80],
            _example(cell_at(header[1], place), [cell_at(cells, place) for cells in body]),
        )
        for place in range(max(map(len, [header[1], *body])))
    ]
    top_rows = {
        number: ", ".join(filter(None, map(_shown, cells[:3])))[:40]
        for number, cells in shown[:HEADER_WITHIN]
    }
    used = {
        meaning: columns[places[meaning]]
        for meaning in MEANINGS_SHOWN
        if places.get(meaning, len(columns)) < len(columns)
    }
    return ListLayout(columns, used, header[0], top_rows, sheet.is_text)


def _example(heading: str, values: list[str]) -> str:
    """Only where there is no heading, since exports hold passwords and medical notes."""
    return "" if heading.strip() else next(filter(None, map(_shown, values)), "")[:30]


def _shown(cell: str) -> str:
    return tidy(cell.removeprefix(DATE))
