"""Zips of linked tables, and workbooks: what is hidden in them, and how large they may be."""

import io
import random
import struct
import tracemalloc
import zipfile
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from privacy.errors import Refused
from privacy.roster.choices import Choices
from privacy.roster.entries import read_roster

TWO = [("Ada Okafor", "7A"), ("Yan Li", "7B")]
SHEET = "xl/worksheets/sheet1.xml"
ONEROSTER = {
    "users.csv": "sourcedId,enabledUser,givenName,familyName,grades\n"
    "a,true,Ada,Okafor,07\ny,true,Yan,Li,07\nt,true,Tom,Fox,07\np,true,Pat,Okafor,\no,true,Olga,Old,07",
    "roles.csv": "sourcedId,userSourcedId,roleType,role\n"
    "1,a,primary,student\n2,y,secondary,aide\n3,y,primary,student\n4,t,primary,teacher\n5,p,primary,parent\n"
    "6,o,primary,student",
    "classes.csv": "sourcedId,status,title,classCode\nc1,,7A,\nc2,,7B,\nc3,tobedeleted,6A,",
    "enrollments.csv": "classSourcedId,userSourcedId,role,endDate\n"
    "c1,a,student,\nc3,a,student,\nc2,y,student,2027-07-20\nc1,y,student,2026-09-30\nc1,t,teacher,\n"
    "c1,o,student,2026-07-20",
}
BUNDLES = {
    "OneRoster 1.2": ONEROSTER,
    "in a folder": {f"Export/{name.title()}": text for name, text in ONEROSTER.items()}
    | {"__MACOSX/Export/._users.csv": "\0"},
    "roles only in enrolments": {name: text for name, text in ONEROSTER.items() if name != "roles.csv"},
    "Clever": {
        "students.csv": "School_id,Student_id,Last_name,First_name,Grade\ns,1,Okafor,Ada,7\ns,2,Li,Yan,7",
        "teachers.csv": "Teacher_id,First_name,Last_name\n1,Tom,Fox",
        "sections.csv": "Section_id,Teacher_id,Name\nx,1,7A\ny,1,7B",
        "enrollments.csv": "School_id,Section_id,Student_id\ns,x,1\ns,y,2",
    },
    "Apple": {
        "students.csv": "person_id,first_name,last_name\n1,Ada,Okafor\n2,Yan,Li",
        "classes.csv": "class_id,class_number\nx,7A\ny,7B",
        "rosters.csv": "roster_id,class_id,student_id\nr1,x,1\nr2,y,2",
    },
    "School Data Sync": {
        "Student.csv": "SIS ID,School SIS ID,First Name,Last Name\n1,s,Ada,Okafor\n2,s,Yan,Li",
        "Section.csv": "SIS ID,Section Name\nx,7A\ny,7B",
        "StudentEnrollment.csv": "Section SIS ID,SIS ID\nx,1\ny,2",
    },
    "one list": {"year 7.csv": "Name,Class\nAda Okafor,7A\nYan Li,7B"},
}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def read(content, **options):
    return read_roster(content, today=date(2026, 10, 5), **options)


def students(roster):
    return [(entry.name, entry.class_name) for entry in roster.entries]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def padded(part, before, padding):
    """With a picture's worth of noise, so that its packed size gives nothing away."""
    with zipfile.ZipFile(io.BytesIO(saved(workbook(["Name", "Class"], *TWO)))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files[part] = files[part].replace(before, padding + before)
    return zipped(files | {"xl/media/image1.png": random.Random(1).randbytes(300_000)})


@pytest.mark.parametrize("kind", BUNDLES)
def test_a_zip_gives_its_current_students_in_their_current_classes(kind):
    roster = read(zipped(BUNDLES[kind]))
    assert (students(roster), roster.warnings) == (TWO, [])


def test_classes_that_share_a_title_stay_apart_and_a_student_in_none_is_kept():
    roster = read(
        zipped(
            ONEROSTER
            | {
                "classes.csv": "sourcedId,title,classCode\nc1,Maths,M1\nc2,Maths,M2",
                "enrollments.csv": "classSourcedId,userSourcedId\nc1,a\nc2,y",
            }
        )
    )
    assert [entry.class_name for entry in roster.entries] == ["Maths (M1)", "Maths (M2)", "07"]
    assert len(roster.warnings) == 2


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(list(ONEROSTER)), st.integers(0, 900), st.binary(max_size=4), st.booleans())
def test_a_damaged_zip_gives_students_or_a_reason(name, place, junk, inside):
    if inside:
        content = zipped(ONEROSTER | {name: ONEROSTER[name].encode()[: place % 150] + junk})
    else:
        content = zipped(ONEROSTER)[:place] + junk + zipped(ONEROSTER)[place + len(junk) :]
    try:
        roster = read(content)
    except Refused as refusal:
        assert str(refusal)
    else:
        assert roster.entries or roster.skipped


def test_hidden_rows_and_sheets_and_a_sheet_of_staff_are_not_students():
    book = workbook(
        ["Name", "Class", "Leaving date"],
        TWO[0],
        ["Hal Hidden", "7A"],
        TWO[1],
        ["Olga Old", "7A", date(2026, 7, 1)],
    )
    book.active.row_dimensions[3].hidden = True
    for name in ("Staff", "Last year"):
        book.create_sheet(name).append(["Name"])
        book[name].append(["Tom Fox"])
    book["Last year"].sheet_state = "hidden"
    roster = read(saved(book))
    assert students(roster) == TWO
    assert [(each.row, "hidden" in each.reason) for each in roster.skipped] == [(3, True), (5, False)]
    assert all(word in " ".join(roster.warnings) for word in ("Last year", "Staff", "(row 3)"))


def test_a_chosen_column_is_followed_by_its_heading_to_the_other_sheets():
    book = workbook(["Name", "Room"], TWO[0])
    for row in (["Room", "Name"], TWO[1][::-1]):
        (book["Two"] if "Two" in book else book.create_sheet("Two")).append(row)
    assert students(read(saved(book), choices=Choices({"class": "B"}))) == TWO


def test_formatted_empty_cells_under_a_list_do_no_harm():
    assert (
        students(read(padded(SHEET, b"</sheetData>", (b"<row>" + b'<c s="0"/>' * 50 + b"</row>") * 1000)))
        == TWO
    )


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (
            lambda: padded(SHEET, b"</sheetData>", b"<row>" + b"<c/>" * 4_000_000 + b"</row>"),
            "too many cells",
        ),
        (
            lambda: padded(SHEET, b"</sheetData>", (b"<row>" + b"<c/>" * 1000 + b"</row>") * 4000),
            "too many cells",
        ),
        (
            lambda: padded(SHEET, b"</sheetData>", b'<row r="999999999"><c><v>1</v></c></row>'),
            "too many cells",
        ),
        (lambda: padded("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 1_000_000), "too many cells"),
        (lambda: padded(SHEET, b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]>'), "cannot be read"),
        (lambda: zipped({"users.csv": b"," * 10_000_000}), "too large once unpacked"),
        (lambda: zipped({f"{number}.txt": "" for number in range(1001)}), "1,000 files"),
        (lambda: zipped(ONEROSTER, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"7a.csv": "", "7b.csv": ""}), "no users.csv"),
        (lambda: zipped(ONEROSTER | {"old/users.csv": ""}), "more than one users.csv"),
        (lambda: zipped(ONEROSTER | {"enrollments.csv": "a,b\n1,2"}), "enrollments.csv has no column"),
    ],
)
def test_an_archive_that_cannot_be_used_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        read(make())


def test_a_zip_that_understates_its_size_is_not_unpacked_beyond_it():
    content = zipped({"users.csv": b"," * 50_000_000})
    content = content.replace(struct.pack("<I", 50_000_000), struct.pack("<I", 100))
    tracemalloc.start()
    with suppress(Refused):
        read(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5_000_000


def test_a_failed_export_is_said_to_be_empty_and_not_missing():
    with pytest.raises(Refused, match=r"users\.csv is empty"):
        read(zipped(ONEROSTER | {"users.csv": ""}))
