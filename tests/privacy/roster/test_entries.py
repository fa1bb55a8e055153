import io
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from privacy.errors import Refused
from privacy.roster.entries import read_roster

TWO = [("Zoë O'Neil", "7A"), ("José Núñez", "7B")]
PLAIN = "Name,Class\nZoë O'Neil,7A\nJosé Núñez,7B\n"


def students(content, **options):
    roster = read_roster(content.encode() if isinstance(content, str) else content, **options)
    return [(entry.name, entry.class_name) for entry in roster.entries]


def xlsx(**sheets):
    book, saved = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_unicode_encoding_and_separator(encoding, separator):
    assert students(PLAIN.replace(",", separator).encode(encoding)) == TWO


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Inès Roux", "Hélène Lefèvre", "Loïc Moreau"], "cp1252"),
        (["Jiří Novák", "Tomáš Dvořák"], "cp1250"),
        (["Łukasz Wójcik", "Michał Żak"], "cp1250"),
        (["Иван Петров", "Мария Соколова"], "cp1251"),
        (["山田 太郎", "佐藤 花子", "鈴木 さくら"], "cp932"),
    ],
)
def test_other_alphabets_in_their_old_encodings(names, encoding):
    content = "Name,Class\n" + "".join(f"{name},7A\n" for name in names)
    assert students(content.encode(encoding)) == [(name, "7A") for name in names]
    (warning,) = read_roster(content.encode(encoding)).warnings
    assert "encoding is a guess" in warning and names[0] in warning


@pytest.mark.parametrize(("name", "encoding"), [("Inès", "cp1252"), ("Jiří", "cp1250")])
def test_a_lone_accented_name_is_quoted_as_it_was_read(name, encoding):
    """Inès and Inčs are the same bytes, so only the teacher can tell."""
    content = f"First name,Last name,Class\n{name},Roux,7A\nTom,Hart,7A".encode(encoding)
    roster = read_roster(content)
    assert f"If “{roster.entries[0].name}” looks wrong" in roster.warnings[0]
    assert students(content, encoding=encoding)[0] == (f"{name} Roux", "7A")


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_an_encoding_that_may_be_guessed_wrongly_is_warned_of_and_can_be_given(encoding):
    """Two names are too few to tell one Latin encoding from another."""
    content = PLAIN.encode(encoding)
    assert "choose another encoding" in read_roster(content).warnings[0]
    assert students(content, encoding=encoding) == TWO
    assert read_roster(content, encoding=encoding).warnings == []


@pytest.mark.parametrize(
    ("encoding", "cause"), [("utf-8", "not valid"), ("klingon", "no encoding"), ("zip", "no encoding")]
)
def test_a_wrong_encoding_is_refused(encoding, cause):
    with pytest.raises(Refused, match=cause):
        read_roster(PLAIN.encode("cp1252"), encoding=encoding)


@pytest.mark.parametrize(
    "content",
    [
        "Students\nHill School, spring term\n\n" + PLAIN.replace("\n", "\r\n,\r\n"),
        "sep=;\r" + PLAIN.replace(",", ";").replace("\n", "\r"),
        "Reg Group,Legal Surname,Legal Forename,Parent name\n7A,O'Neil,Zoë,Pat\n7B,Núñez,José,Ana\n",
        " STUDENT_NAME ;Homeroom\nO'Neil, Zoë;7A\n Núñez,  José ;7B\nTotal: 2;\n",
        "Name;Vorname;Klasse\nO'Neil;Zoë;7A\nName;Vorname;Klasse\nNúñez;José;7B\n",
        "Name,Surname,Year,Form\nZoë,O'Neil,7,7A\nJosé,Núñez,7,7B\n",
        xlsx(
            Notes=[["Ask the office"]],
            List=[["Spring"], [], [None, "Pupil", "Class"], *([None, *row] for row in TWO)],
        ),
        'Name,Class\n"Zoë\nO\'Neil",7A\nJosé Núñez,7B',
        xlsx(**{class_name: [["Name"], [name]] for name, class_name in TWO}),
    ],
    ids=range(9),
)
def test_lists_as_schools_save_them(content):
    assert students(content) == TWO


@pytest.mark.parametrize(
    "content",
    ["Zoë O'Neil\nJosé Núñez", "Class list\nZoë O'Neil\nJosé Núñez", "Name\nO'Neil, Zoë\nNúñez, José"],
)
def test_one_column_only(content):
    assert students(content, class_name="8C") == [(name, "8C") for name, _ in TWO]


def test_oneroster_gives_its_current_students_and_nothing_else_about_them():
    roster = read_roster(
        b"sourcedId,status,enabledUser,role,username,givenName,familyName,email,phone,grades,password\n"
        b"u1,active,true,student,ada1,Ada,Okafor,a@x.test,555,07,secret\n"
        b"u2,active,true,teacher,tee,Tom,Silva,t@x.test,555,,secret\n"
        b"u3,tobedeleted,true,student,old,Olga,Old,o@x.test,555,07,secret\n"
    )
    assert [tuple(vars(entry).values()) for entry in roster.entries] == [(2, "Ada Okafor", "07", "u1")]
    assert [skipped.row for skipped in roster.skipped] == [3, 4]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Name,Class\n\n,7A", "no name"),
        (b"Name,Class\n\nAda,", "class is empty"),
        (b"Name,Class\n\nOkafor, Ada,7A", "more cells"),
        (b'Name,Class\n\n"Ada,7A\nBen,7A', "never closes"),
        (xlsx(List=[["Name", "Class"], [], ["Ada", date(2024, 7, 1)]]), "date"),
    ],
    ids=range(5),
)
def test_an_unclear_row_is_named_with_its_cause(content, cause):
    roster = read_roster(content)
    assert roster.entries == []
    assert [(skipped.row, cause in skipped.reason) for skipped in roster.skipped] == [(3, True)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Ada,7A\nBen,7B", "No column of names"),
        (lambda: b"Name,Name\nAda,Ben", "two columns"),
        (lambda: b"PK\x03\x04 cut short", "cannot be read"),
        (lambda: b"Name\n" + b"Ada\n" * 50_001, "50,000 rows"),
        (lambda: b"x" * (20 * 1024 * 1024 + 1), "20 MB"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        read_roster(make())


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from([b"", b"Name,Class\n", b"sep=", b"\xff\xfe"]),
    st.binary(max_size=60) | st.text(',;"\n\r Ada').map(str.encode),
)
def test_any_bytes_give_students_or_a_reason(start, rest):
    try:
        roster = read_roster(start + rest)
    except Refused as refusal:
        assert str(refusal)
    else:
        assert all(entry.name and entry.class_name for entry in roster.entries)
