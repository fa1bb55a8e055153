"""Reading one list, row by row: who is a student, in which class, and what had to be assumed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from privacy.identity.names import LONGEST_CLASS_NAME, fold, tidy
from privacy.roster._bundle import NOT_ENROLLED
from privacy.roster._entry import RosterEntry, Skipped, Unclear
from privacy.roster._headings import GUESSED, meaning_of, plain
from privacy.roster._lists import Listing
from privacy.roster._names import whole_name
from privacy.roster._status import (
    has_left,
    is_current,
    is_off,
    is_student,
    powerschool_status,
    uses_powerschool_codes,
)
from privacy.roster._table import DATE
from privacy.roster.choices import NeedsChoice
from privacy.roster.columns import find_columns

NO_CLASS = "Unassigned"
_TITLE = re.compile(
    r"\b(class|list|roster|register|school|academy|students|pupils)\b|\b(year|grade|form) \d|\d{4}|:",
    re.IGNORECASE,
)
_SWALLOWED_ROWS = re.compile(r"\n[^\n]*[\n,;\t|]")
"""One line break is wrapped text. Another, or a separator after it, is later rows run into the cell."""
_SECTION = re.compile(r"\d+\. \D")
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+")
_SEVERAL_CLASSES = re.compile(r"\s*[,;]\s*(?:and )?| and ")
_PLURAL_HEADINGS = ("groups", "classes", "sections", "forms", "groupes", "gruppen", "grupos")
_NO_GROUP = {"no groups", "no group", "none", "n/a", "-"}
_ONEROSTER_USERS = {
    "enableduser",
    "agentsourcedids",
    "primaryorgsourcedid",
    "usermasteridentifier",
    "username",
}
_NO_ROLES = (
    "This OneRoster file has no roles, so it does not say who is a student and who is a teacher or a parent."
)


class RowReader:
    def __init__(self, listing: Listing, class_name: str, sheet_name: str, today: date) -> None:
        """A row that names no class takes `class_name`, or failing that `sheet_name`."""
        self._listing, self._columns, self._today = listing, listing.columns, today
        self._class_name, self._sheet_name, self._titled_class = class_name, sheet_name, ""
        self._powerschool = uses_powerschool_codes(
            listing.heading("status"), {each.removesuffix(".0") for each in listing.values("status")}
        )
        self._classes = set(listing.values("class"))
        self._plural = plain(listing.heading("class")).endswith(_PLURAL_HEADINGS)
        self._mostly_numbered = 2 * sum(map(bool, listing.values("number"))) >= len(listing.rows)
        self._students_by_grade = _lacks_roles(listing)
        if self._students_by_grade and not any(listing.values("year")):
            raise NeedsChoice(
                f"{_NO_ROLES} Choose the whole zip, with its roles.csv. If everyone in it is a student, "
                "set the role column to none.",
                listing.layout,
            )
        self.doubts: dict[str, list[int]] = defaultdict(list)
        """Each thing that was assumed, with the rows that it was assumed of."""

    def read(self) -> Iterator[RosterEntry | Skipped]:
        for _, cells in self._listing.titles:
            self._note_class_title(cells)
        for place, (row, cells) in enumerate(self._listing.rows):
            doubts: list[str] = []
            try:
                self._check_is_a_person(place, row, cells)
                yield from self._entries(row, self._aligned(cells), doubts)
            except Unclear as reason:
                yield Skipped(row, str(reason))
            else:
                for doubt in doubts:
                    self.doubts[doubt].append(row)

    def _check_is_a_person(self, place: int, row: int, cells: list[str]) -> None:
        if row in self._listing.sheet.hidden_rows:
            self.doubts[
                "Rows that are hidden in the spreadsheet are left out. Unhide them to import them"
            ].append(row)
            raise Unclear("It is hidden in the spreadsheet.")
        texts = [text for cell in cells if (text := cell.strip())]
        unheaded_top = not self._listing.header[0] and place < 3 and len(texts) == 1
        if (
            ((len(texts) == 1 or "class" not in self._columns.places) and self._note_class_title(cells))
            or (unheaded_top and _TITLE.search(texts[0]))
            or (len(texts) == 1 and self._columns.width > 2 and _SECTION.match(texts[0]))
        ):
            raise Unclear("It looks like a title, not a name.")
        names = [text for part in ("full", "first", "last") if (text := self._columns.read(cells, part))]
        if names and all(_is_name_heading(text) for text in names):
            chosen = self._listing.choices_under(cells)
            self._columns = find_columns(list(map(tidy, cells)), row, chosen=chosen) or self._columns
            raise Unclear("It looks like another header, not a name.")

    def _note_class_title(self, cells: list[str]) -> bool:
        """Reports list one class after another, each under a line such as "Reg Group: 8K"."""
        first, *others = [cell for cell in cells if cell.strip()] or [""]
        label, colon, name = tidy(first).partition(":")
        name = name or tidy("".join(others[:1]))
        if not (colon and name and ":" not in name and (meant := meaning_of(label)) and meant[0] == "class"):
            return False
        self._titled_class = name.strip() if meant[1] < GUESSED else self._titled_class
        return True

    def _aligned(self, cells: list[str]) -> list[str]:
        columns = self._columns
        if any(_SWALLOWED_ROWS.search(columns.read(cells, meaning).strip()) for meaning in columns.places):
            raise Unclear("A cell runs over several lines. Is there a quotation mark that never closes?")
        if not "".join(cells[columns.width :]).strip():
            return cells
        if columns.width == 1 and len(cells) == 2:
            return [", ".join(cells)]
        raise Unclear("It has more cells than the header. A name with a comma in it needs quotation marks.")

    def _cell(self, cells: list[str], meaning: str) -> str:
        if not (text := self._columns.read(cells, meaning)):
            return ""
        if text.startswith(DATE) and meaning in ("full", "first", "last", "class", "year"):
            raise Unclear(
                "The spreadsheet has turned a name or class into a date. Format that column as text."
            )
        text = "" if text == NOT_ENROLLED else tidy(text.removeprefix(DATE))
        return text if meaning == "class" else text.removesuffix(".0")  # A class may be called 7.0.

    def _entries(self, row: int, cells: list[str], doubts: list[str]) -> list[RosterEntry]:
        self._check_role(cells, doubts)
        self._check_status(cells, doubts)
        number = self._cell(cells, "number")
        name = self._name(cells, number, doubts)
        if _ROUNDED_NUMBER.fullmatch(number):
            doubts.append("A spreadsheet has rounded some student IDs, as in 1.2E+11, so they are not used")
            number = ""
        classes = self._class_names(cells, doubts)
        if max(map(len, classes)) > LONGEST_CLASS_NAME:
            raise Unclear(f"The class name is longer than {LONGEST_CLASS_NAME} characters.")
        return [RosterEntry(row, name, class_name, number) for class_name in classes]

    def _check_role(self, cells: list[str], doubts: list[str]) -> None:
        role = self._cell(cells, "role")
        if (student := is_student(role)) is False:
            raise Unclear(f"The role is “{role[:40]}”, not student.")
        if student is None:
            doubts.append(f"The role “{role[:40]}” is taken to mean a student, but an adult can have it too")
        elif not role and "role" in self._columns.places:
            doubts.append("Someone with no role is taken to be a student")
        if self._students_by_grade:
            if not re.fullmatch(r"[^,]+", self._cell(cells, "year")):
                raise Unclear("It has no role and no single grade, so it may be a teacher or a parent.")
            doubts.append(
                f"{_NO_ROLES} The whole zip, with its roles.csv, does. "
                "Those with a grade are taken to be students"
            )

    def _check_status(self, cells: list[str], doubts: list[str]) -> None:
        status, leaving = self._cell(cells, "status"), self._cell(cells, "left")
        if self._powerschool and (meaning := powerschool_status(status)):
            raise Unclear(f"Its status is {status}, which in PowerSchool means {meaning}.")
        if self._powerschool and status == "0":
            return  # PowerSchool gives every student an exit date: the last day of the school year.
        current, left = is_current(status), has_left(leaving, self._today)
        if current is False:
            raise Unclear(f"It is marked as having left, or not yet started: “{status[:40]}”.")
        if left or is_off(self._cell(cells, "enabled")):
            raise Unclear("It is marked as having left.")
        if current is None:
            doubts.append(
                f"The status “{status[:40]}” is not known, and is taken to mean still at the school"
            )
        if left is None:
            doubts.append("A leaving date is unclear, so the student is taken to be still at the school")

    def _name(self, cells: list[str], number: str, doubts: list[str]) -> str:
        first, last, full = (self._cell(cells, part) for part in ("first", "last", "full"))
        name = whole_name(first, last, full)
        if {"first", "last"} <= self._columns.places.keys() and not (first and last) and not full:
            if self._mostly_numbered and not number and not self._cell(cells, "class"):
                raise Unclear(f"“{name}” has half a name and no ID, so it does not look like a student.")
            doubts.append("Only half a name is given")
        return name

    def _class_names(self, cells: list[str], doubts: list[str]) -> list[str]:
        written = self._cell(cells, "class")
        if not written or (self._plural and fold(written) in _NO_GROUP):
            return [self._class_name or self._assumed_class(cells, doubts)]
        parts = list(dict.fromkeys(filter(None, _SEVERAL_CLASSES.split(written))))
        listed = self._plural and " and " not in written
        if len(parts) > 1 and (listed or self._classes.issuperset(parts)):
            doubts.append("A cell that lists several classes puts the student in each")
            return parts
        return [written]

    def _assumed_class(self, cells: list[str], doubts: list[str]) -> str:
        if self._titled_class:
            doubts.append("Classes are taken from the titles above the names")
            return self._titled_class
        if self._sheet_name:
            doubts.append("The sheet's name is taken as the class")
            return self._sheet_name
        if "class" in self._columns.places and self._columns.read(cells, "class") != NOT_ENROLLED:
            raise Unclear("Its class is empty. Fill it in, or give a class for rows that have none.")
        if year := self._cell(cells, "year"):
            doubts.append(f"No class was found, so “{self._listing.heading('year')}” is taken as the class")
            return year
        doubts.append(
            f"No class was found, so students go in “{NO_CLASS}”. Choose its column, or give a class"
        )
        return NO_CLASS


def _is_name_heading(text: str) -> bool:
    """Only the longer spellings, since Adi, Imie and Given are names."""
    return (
        text.strip().lower().endswith("name")
        and (meant := meaning_of(text)) is not None
        and meant[1] < GUESSED
    )


def _lacks_roles(listing: Listing) -> bool:
    """OneRoster 1.2 lists students, staff and parents together, and keeps their roles in another file."""
    headings = set(map(plain, listing.header[1]))
    is_users = "sourcedid" in headings and bool(headings & _ONEROSTER_USERS)
    return is_users and "role" not in listing.chosen and not any(listing.values("role"))
