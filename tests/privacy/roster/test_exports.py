"""Model-written lists in the shapes that school systems export."""

from datetime import date

import pytest

from privacy.errors import Refused
from privacy.roster.choices import Choices, NeedsChoice
from privacy.roster.entries import read_roster

TWO = [("Ada Okafor", "7A"), ("Yan Li", "7B")]
USERS = "sourcedId,enabledUser,username,givenName,familyName,agentSourcedIds,grades\n"


def read(text, class_name="", header_row=None, **columns):
    choices = Choices({meaning.rstrip("_"): column for meaning, column in columns.items()}, header_row)
    return read_roster(text.encode(), class_name, None, choices, date(2026, 10, 5))


def students(roster):
    return [(entry.name, entry.class_name) for entry in roster.entries]


EXPORTS = {
    "SIMS": "Pupil Surname,Pupil Forename,Reg,Adno,Date of leaving\n"
    "Okafor,Ada,7A,001,\nLi,Yan,7B,002,20/07/2027\nOld,Olga,7B,003,17 July 2026\nMales: 1,Females: 1",
    "Arbor": "Arbor Student ID,Legal First Name,Legal Last Name,Year group(s) this academic year,"
    "Registration form(s) this academic year,Guardian last name\n"
    "1,Ada,Okafor,Year 7,7A,Roy\n2,Yan,Li,Year 7,7B,Fox",
    "Bromcom": "Admission Number,Preferred First Name,Last Name,Tutor Group,Tutor Name,Status\n"
    "1,Ada,Okafor,7A,Mr Fox,On Roll\n2,Yan,Li,7B,Ms Roy,On Roll\n3,Olga,Old,7B,Ms Roy,Off Roll",
    "PowerSchool": "STUDENTS.LastFirst\tSTUDENTS.Home_Room\tSTUDENTS.Enroll_Status\tExitDate\n"
    "Okafor, Ada\t7A\t0\t06/20/2026\nLi, Yan\t7B\t0\t\n"
    "Old, Olga\t7B\t1\t\nNew, Ned\t7B\t-1\t\nGone, Gil\t7B\t3\t",
    "Google Classroom": "Last Name,First Name,Email Address,Class,Quiz\nDate,,,,3 Oct\nPoints,,,,25\n"
    "Class average,,,,20\nHomework,,,,1\nOkafor,Ada,a@x.test,7A,21\nLi,Yan,y@x.test,7B,19",
    "Canvas": "Student,ID,SIS User ID,Section,Class test (12),Current Grade\n    Points Possible,,,,25,\n"
    '"Okafor, Ada",1,s1,7A,20,B\n"Li, Yan",2,s2,7B,21,A\n"Student, Test",3,,7A and 7B,,',
    "Moodle": "First name,Last name,Email address,Roles,Groups,Status\n"
    "Ada,Okafor,a@x.test,Student,7A,Active\n"
    "Yan,Li,y@x.test,Student,7B,Active\nTom,Fox,t@x.test,Non-editing teacher,7A,Active\n"
    "Olga,Old,o@x.test,Student,7A,Suspended",
    "codes saved as decimals": "Name,Class,Enrollment Status,Active\n"
    "Ada Okafor,7A,0.0,1.0\nYan Li,7B,0.0,1.0\nOlga Old,7B,2.0,1.0\nGil Gone,7B,,0.0",
    "brackets": "Name (last),Name (first),Surname (parent),Pupil's Class\nOkafor,Ada,Roy,7A\nLi,Yan,Fox,7B",
    "French": "Nom de famille*;Premier prénom*;Deuxième prénom;Division*\nOkafor;Ada;Eve;7A\nLi;Yan;;7B",
    "whole name beside surname": "Name,Surname,Class\nAda Okafor,Okafor,7A\nYan Li,Li,7B",
    "first name under Pupil": "Pupil,Surname,Class\nAda,Okafor,7A\nYan,Li,7B",
}


@pytest.mark.parametrize("system", EXPORTS)
def test_an_export_gives_its_current_students_with_nothing_guessed(system):
    roster = read(EXPORTS[system])
    assert (students(roster), roster.warnings) == (TWO, [])


def test_a_teams_attendance_report_leaves_out_the_organiser_in_both_of_its_tables():
    roster = read(
        "1. Summary\nMeeting title\tCubes\n\n2. Participants\n"
        "Name\tFirst Join\tEmail\tParticipant ID (UPN)\tRole\n"
        "Tom Fox\t9:00\tt@x.test\tt@x.test\tOrganizer\nYan Li\t9:01\ty@x.test\ty@x.test\tAttendee\n\n"
        "3. In-Meeting Activities\nName\tJoin Time\tEmail\tRole\nTom Fox\t9:00\tt@x.test\tOrganizer\n",
        "7B",
    )
    assert students(roster) == [("Yan Li", "7B")]
    assert "an adult can have it too" in roster.warnings[0]


def test_a_report_with_a_title_for_each_class():
    roster = read("Reg Group: 7A\nSurname,Forename\nOkafor,Ada\n\nReg Group:,7B\nSurname,Forename\nLi,Yan")
    assert students(roster) == TWO


def test_children_whose_names_are_also_labels_are_students():
    names = ["Max", "Mark Page", "Min Li", "Masamune Date", "Max Marks", "Adi"]
    assert [entry.name for entry in read("\n".join(names)).entries] == names


def test_an_empty_column_never_hides_the_one_that_tells_namesakes_apart():
    roster = read("UPN,person_id,Name,Form,Homeroom\n,p1,Yan Li,,7B\n,p2,Yan Li,,7B")
    assert [(entry.number, entry.class_name) for entry in roster.entries] == [("p1", "7B"), ("p2", "7B")]


def test_a_cell_of_several_groups_is_split_but_a_class_with_and_in_its_name_is_not():
    roster = read('Name,Groups\nAda Okafor,"7A, Chess"\nYan Li,Art and Design')
    assert [entry.class_name for entry in roster.entries] == ["7A", "Chess", "Art and Design"]


def test_oneroster_users_with_no_roles_are_never_all_taken_for_students():
    roster = read(USERS + 'a,true,a,Ada,Okafor,c,07\nb,true,t,Tom,Fox,,"07,08"\nc,true,p,Pat,Okafor,a,')
    assert students(roster) == [("Ada Okafor", "07")]
    assert "roles.csv" in roster.warnings[0]
    with pytest.raises(NeedsChoice, match=r"roles\.csv"):
        read(USERS + "a,true,a,Ada,Okafor,,")
    assert students(read(USERS + "a,true,a,Ada,Okafor,,", "7A", role="none")) == TWO[:1]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Called,Surname,Class\nAda,Okafor,7A", "Only surnames"),
        ("Forename,Kin,Class\nAda,Okafor,7A", "Only first names"),
        ("Name,Kin,Class\nAda,Okafor,7A", "half a name"),
        ("Forename,Surname,Class\nAda,,7A", "half a name is given (row 2)"),
        ("Forename,Surname on passport,Class\nAda,Okafor,7A", "which is a guess"),
        ("Surname Forename,Class\nOkafor Ada,7A", "surname seems to come first"),
        ("Name,House\nAda Okafor,Oak", "Unassigned"),
        ("Name,Year\nAda Okafor,7", "“Year” is taken as the class"),
        ("Name,Reg,Class\nAda Okafor,7A,7x/Ma", "“Reg” may be the class"),
        ("Name,Class\nAda Okafor,07-Jan", "into a date"),
        ("Name,Class,Status\nAda Okafor,7A,1", "status “1” is not known"),
        ("Name,Class,Leaving date\nAda Okafor,7A,01/12/2026", "leaving date is unclear"),
        ("Name,Class,UPN\nAda Okafor,7A,1.23E+11", "rounded"),
        ("Name,Class\nZoÃ« Hart,7A", "damaged"),
        ("Name,Class\nJi?í Novák,7A", "damaged"),
        ("Teacher_id,Name,Class\nt1,Tom Fox,7A", "list of staff"),
    ],
)
def test_what_is_doubtful_is_kept_and_warned_of(text, doubt):
    roster = read(text)
    (warning,) = roster.warnings
    assert doubt in warning and len(roster.entries) == 1


@pytest.mark.parametrize(
    "page",
    [
        "<!DOCTYPE html>\n<title>Sign in</title>\nAda Okafor",
        "\ufeff  <table><tr><td>Name</td></tr></table>",
        '<?xml version="1.0"?>\n<Workbook/>',
        "MIME-Version: 1.0\n\n<html>",
    ],
)
def test_a_saved_web_page_is_refused(page):
    with pytest.raises(Refused, match="web page"):
        read(page)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Okafor,Ada,7A\nLi,Yan,7B", {"last": "A", "first": "2", "class_": "c"}),
        (
            "Spring\nKin,Called,Room\nOkafor,Ada,7A\nLi,Yan,7B",
            {"last": "kin", "first": "Called", "class_": "Room"},
        ),
        ("Kin,Called,Room\nOkafor,Ada,7A\nLi,Yan,7B", {"last": "A", "first": "B", "class_": "C"}),
        ("1,2,3\nOkafor,Ada,7A\nLi,Yan,7B", {"last": "A", "first": "B", "class_": "C", "header_row": 1}),
        ("Forename,Surname,Class\nOkafor,Ada,7A\nLi,Yan,7B", {"last": "Forename", "first": "Surname"}),
        ("Name,Name,Class\nAda,Okafor,7A\nYan,Li,7B", {"last": "B"}),
        ("Forename,Surname,Known,Class\nA,O,Ada Okafor,7A\nY,L,Yan Li,7B", {"full": "Known"}),
        ("Name,Class,Status\nAda Okafor,7A,Left\nYan Li,7B,", {"status": "none"}),
    ],
)
def test_chosen_columns_overrule_the_headings(text, choices):
    assert students(read(text, **choices)) == TWO


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"first": "Z"}, "no column “Z”"),
        ({"first": "A", "last": "A"}, "twice"),
        ({"header_row": 9}, "Row 9 is empty"),
    ],
)
def test_a_choice_that_cannot_be_followed_is_refused_with_the_columns_to_choose_from(choices, cause):
    with pytest.raises(NeedsChoice, match=cause) as refusal:
        read("Name,Class\nAda Okafor,7A", **choices)
    assert [column.letter for column in refusal.value.layout.columns] == ["A", "B"]


def test_a_leaving_date_that_lost_its_format_is_still_a_date():
    roster = read_roster(b"Name,Leaving date\nUma Roy,45492\nAbe Fox,48032.5", "7A", today=date(2026, 10, 5))
    assert ([each.name for each in roster.entries], roster.warnings) == (["Abe Fox"], [])


@pytest.mark.parametrize("name", ["<b>Sam Lee</b>", "Sam&nbsp;Lee", "**Sam Lee**"])
def test_formatting_left_in_a_name_is_warned_of(name):
    (warning,) = read_roster(f'Name,Class\n"{name}",8C\nAbe Fox,8C'.encode()).warnings
    assert "formatting codes" in warning and "row 2" in warning
