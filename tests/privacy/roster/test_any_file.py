"""Whatever is uploaded as a class list gives students or a reason, and never a traceback."""

import csv
import io

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from privacy.access.viewer import OPERATOR
from privacy.errors import Refused
from privacy.roster.entries import read_roster

seeded = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))

HEADINGS = [
    "Name",
    "First name",
    "Last name",
    "Surname",
    "Class",
    "Year",
    "ID",
    "Role",
    "Status",
    "Groups",
    "Leaving date",
    "",
]
AWKWARD = [
    "",
    " ",
    ",",
    "Jr.",
    "Ada, Jr.",
    ", Jr., II",
    "Okafor, Ada",
    '"',
    "a\nb",
    "7A",
    "Total",
    "\u200b",
    "=1+1",
    "Class: 7A",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "shift_jis"]

words = st.sampled_from(AWKWARD + HEADINGS) | st.text(
    st.characters(codec="utf-8", min_codepoint=1), max_size=12
)
plain_names = st.from_regex(r"Z[a-zéñ]{2,8} [A-Z][a-zø]{2,8}", fullmatch=True)


def tables(cells):
    header = st.lists(st.sampled_from(HEADINGS), max_size=3).map(lambda more: ["Name", *more]) | st.lists(
        st.sampled_from(HEADINGS), max_size=4, unique=True
    )
    return st.builds(
        lambda top, rows: [top, *rows], header, st.lists(st.lists(cells, max_size=4), max_size=6)
    )


def as_csv(rows, separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding, "replace")


def as_xlsx(rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(
            [ILLEGAL_CHARACTERS_RE.sub("", cell) if isinstance(cell, str) else cell for cell in row]
        )
    book.save(saved)
    return saved.getvalue()


def damaged(content, place, junk):
    place %= len(content) + 1
    return content[:place] + junk + content[place + len(junk) :]


csv_files = st.builds(as_csv, tables(words), st.sampled_from(",;\t|"), st.sampled_from(ENCODINGS))
xlsx_files = tables(words | st.integers() | st.floats() | st.booleans() | st.dates() | st.times()).map(
    as_xlsx
)
files = csv_files | xlsx_files
any_files = files | st.builds(damaged, files, st.integers(0, 6000), st.binary(min_size=1, max_size=4))


@settings(seeded, max_examples=300)
@given(any_files, st.sampled_from(["", "7A", " "]))
def test_any_table_whole_or_damaged_gives_students_or_a_reason(content, class_name):
    try:
        roster = read_roster(content, class_name)
    except Refused as refusal:
        assert str(refusal)
    else:
        assert roster.entries or roster.skipped
        assert all(entry.name.strip() and entry.class_name.strip() for entry in roster.entries)
        assert all(each.reason for each in roster.skipped)


@settings(seeded, max_examples=60)
@given(csv_files)
def test_whatever_is_read_can_be_enrolled_and_again_adds_nobody(school, content):
    records = school.for_viewer(OPERATOR)

    def enrolled():
        return sum(len(records.classes.register(each.id).standings) for each in records.classes.all())

    try:
        roster = read_roster(content)
    except Refused:
        return
    records.rosters.enrol(roster)
    once = enrolled()
    records.rosters.enrol(roster)
    assert enrolled() == once


@settings(seeded, max_examples=60)
@given(
    st.lists(plain_names, min_size=1, max_size=5), st.sampled_from(",;\t|"), st.sampled_from(ENCODINGS[:5])
)
def test_names_come_back_as_they_were_saved(names, separator, encoding):
    rows = [["Class", "Name"], *(["7A", name] for name in names)]
    for content in (as_csv(rows, separator, encoding), as_xlsx(rows)):
        assert [entry.name for entry in read_roster(content).entries] == names
