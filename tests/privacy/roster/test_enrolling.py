import pytest

from privacy.errors import Conflict
from privacy.records.rosters import Upload
from privacy.roster.entries import read_roster


@pytest.fixture
def enrol(school, cast):
    return lambda text, by=cast.admin: school.for_viewer(by).rosters.enrol(read_roster(text.encode()))


@pytest.fixture
def members(school, cast):
    def of(class_name):
        classes = school.for_viewer(cast.admin).classes
        (found,) = (each for each in classes.all() if each.name == class_name)
        return {each.student.id: each.student.name for each in classes.register(found.id).standings}

    return of


def test_importing_again_adds_only_who_is_new(enrol, members):
    assert enrol("Name,Class\nZoë Hart,8C\nYan Li,8C").new == 2
    assert enrol("Surname;Forename;Form;UPN\nHART;Zoe\u0308;8c;1\nLi;Yan;8C;2\nRoy;Uma;8C;3").new == 1
    assert list(members("8C").values()) == ["Uma Roy", "Yan Li", "Zoë Hart"]


def test_namesakes_are_two_students_only_when_their_numbers_differ(enrol, members):
    assert "same name and class as row 2" in enrol("Name,Class\nSam Lee,8D\nSam Lee,8D").skipped[0].reason
    assert [enrol("ID,Name,Class\n1,Sam Lee,8C\n2,Sam Lee,8C").new for _ in range(2)] == [2, 0]
    assert "more than one student" in enrol("Name,Class\nSam Lee,8C").skipped[0].reason
    assert len(members("8C")) == 2


def test_a_number_follows_a_student_through_a_new_name_and_a_second_class(enrol, members):
    assert enrol("UPN,Name,Class\nA1,Zoë Hart,8C\nA1,Zoë Hart,Cube club").new == 1
    enrol("UPN,Name,Class\nA1,Zoë Hart-Jones,8C")
    assert members("8C") == members("Cube club")
    assert list(members("8C").values()) == ["Zoë Hart-Jones"]


def test_an_id_column_that_only_counts_rows_never_merges_two_children(enrol, members):
    enrol("ID,Name,Class\n1,Yan Li,8C\n2,Zoë Hart,8C")
    before = members("8C")
    enrol("ID,Name,Class\n1,Uma Roy,8D")
    enrol("ID,Name,Class\n1,Abe Fox,8C\n2,Yan Li,8C\n3,Zoë Hart,8C")
    assert before.items() < members("8C").items()
    assert list(members("8D").values()) == ["Uma Roy"]


def test_a_teacher_cannot_import_into_another_class_or_take_its_students(cast, enrol, members):
    enrol("UPN,Name,Class\nC1,Cal Marrowby,7B")
    plan = enrol("UPN,Name,Class\nX1,Mole,7B\nC1,Cal Marrowby,7A", by=cast.teacher)
    assert "not one of yours" in plan.skipped[0].reason
    assert list(members("7B")) == [cast.cal.id]
    assert cast.cal.id not in members("7A")


def test_a_previewed_file_opens_only_for_its_teacher_with_its_key_and_goes_with_the_import(school, cast):
    mine, theirs = (school.for_viewer(each).rosters for each in (cast.teacher, cast.other_teacher))
    upload = Upload(b"Name,Class,Password\nYan Li,8C,secret")
    draft_id = mine.keep_draft(read_roster(upload.content), upload)
    assert mine.draft_upload(upload.key) == upload
    for rosters, key in [(theirs, upload.key), (mine, Upload(b"").key), (mine, ""), (mine, "not hex")]:
        with pytest.raises(Conflict):
            rosters.draft_upload(key)
    assert mine.enrol_draft(draft_id).new == 1
    with pytest.raises(Conflict):
        mine.draft_upload(upload.key)
