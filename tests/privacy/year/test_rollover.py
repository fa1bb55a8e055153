from datetime import timedelta

import pytest
from sqlalchemy import select

from privacy.classroom.controls import Controls
from privacy.clock import utc_now
from privacy.consent.retention import purge
from privacy.errors import Conflict, NotFound, Refused
from privacy.roster.entries import RosterEntry
from privacy.storage.backup import back_up, restore
from privacy.storage.schema import outbox
from privacy.study.design import Group, Phase
from tests.privacy.study.classroom import Classroom


@pytest.fixture
def admin(school, cast):
    return school.for_viewer(cast.admin)


@pytest.fixture
def roll(admin):
    return lambda plan, **options: admin.rollover.carry_out(
        plan, admin.rollover.preview(plan).digest, **options
    )


def names(changes):
    return [each.student.name for each in changes]


def still_here(school, admin, days):
    purge(school.store, utc_now() + timedelta(days=days))
    parents = [each for each in admin.people.adults() if each.role == "parent"]
    return [each.name.split()[0] for each in admin.students.without_a_class() + parents]


def test_classes_move_up_together_and_only_as_previewed(cast, admin, seats):
    next_year, before = {cast.class_id: "7b", cast.other_class_id: "9B"}, seats()
    plan = admin.rollover.preview(next_year)
    assert [
        (each.name, each.students, each.is_new, each.teachers) for each in admin.rollover.classes_after(plan)
    ] == [
        ("7b", 2, False, ["Other_Teacher"]),
        ("9B", 1, True, []),
    ]
    with pytest.raises(Refused, match="days"):
        admin.rollover.carry_out(next_year, plan.digest, leaver_days=0)
    assert (seats(), admin.rollover.last_done()) == (before, None)
    admin.rollover.carry_out(next_year, plan.digest)
    with pytest.raises(Conflict):
        admin.rollover.carry_out(next_year, plan.digest)
    assert seats() == {"7B": before["7A"], "9B": before["7B"]} and admin.rollover.last_done()
    assert [each.name for each in admin.classes.all() if each.code] == ["9B"]


def test_a_class_that_is_left_starts_afresh_and_one_made_ready_keeps_its_work(school, cast, admin, roll):
    ready = admin.classes.create("8A")
    for class_id in (cast.class_id, ready):
        admin.assignments.set(class_id, 2, utc_now().date() + timedelta(days=7))
        admin.rooms.send_lesson(class_id, 3)
        admin.rooms.pause(class_id)
        admin.rooms.allow_solutions(class_id, False)
    roll({cast.class_id: "8A"})
    admin.classes.enrol(cast.class_id, cast.cal.id)
    cal, ada = school.for_viewer(cast.cal), school.for_viewer(cast.ada)
    assert (cal.rooms.own_place()[0], cal.assignments.own()) == (Controls(True, False, False, None), [])
    assert ada.rooms.own_place()[0].sent.lesson == 3 and len(ada.assignments.own()) == 1


def test_a_request_for_last_years_class_cannot_be_approved_into_this_years(cast, admin, roll, enrol):
    enrol("C1001,Cal Marrowby,7B")
    enrol("C1001,Cal Marrowby,7A", by=cast.teacher)
    (request,) = admin.moves.to_answer()
    roll({cast.class_id: "8A", cast.other_class_id: "8B"})
    with pytest.raises(Conflict):
        admin.moves.approve(request.id)


def test_a_running_study_is_added_up_before_its_class_breaks_up(school, cast, admin, roll):
    room = Classroom(school, cast).reach(Phase.POST_TEST)
    room.finish()
    assert admin.rollover.studies_ended_by(admin.rollover.preview({cast.other_class_id: "8B"})) == []
    next_year = {cast.class_id: "8A", cast.other_class_id: "7A"}
    assert admin.rollover.studies_ended_by(admin.rollover.preview(next_year)) == ["7A"]
    roll(next_year)
    _, study = room.staff.studies.of(cast.class_id)
    assert (study.phase, study.totals.finished) == (Phase.ENDED, dict.fromkeys(Group, 6))
    assert room.held_of(room.students[0]) is None and room.side_of(cast.cal).mine() == []


def test_only_an_admin_can(school, cast):
    with pytest.raises(NotFound):
        school.for_viewer(cast.teacher).rollover.preview({cast.class_id: None})


def test_whoever_gains_an_open_report_is_told_and_contacts_keep_theirs(school, cast, roll, turn):
    for student in (cast.ada, cast.cal):
        turn(student, "I feel sad", distress="")
    turn(cast.ben, "my dad hits me", distress="adult")
    roll({cast.class_id: "7B", cast.other_class_id: None})
    for reader, students in {
        cast.teacher: set(),
        cast.other_teacher: {cast.ada.id},
        cast.admin: {cast.cal.id},
        cast.contact: {cast.ada.id, cast.ben.id, cast.cal.id},
    }.items():
        assert {each.student_id for each in school.for_viewer(reader).reports.open()} == students
    with school.store.database.reading() as connection:
        told = set(connection.scalars(select(outbox.c.recipient_id)))
    assert told == {cast.other_teacher.id, cast.admin.id, cast.contact.id}


def test_leavers_and_their_parents_are_erased_in_time_and_stay_erased(school, cast, admin, roll, turn):
    admin.people.link_parent(cast.cal.id, admin.people.add_parent(cast.ben.id, "Sib Parent").username)
    turn(cast.ada, "my dad hits me", distress="adult")
    backup = back_up(school.store)
    roll({cast.class_id: None}, leaver_days=30)
    assert school.for_viewer(cast.parent).rights.export(cast.ada.id)["profile"]["erase_at"]
    assert still_here(school, admin, 29) == ["Ada", "Ben", "Pat", "Sib"]
    assert still_here(school, admin, 31) == ["Sib"]
    assert [each.student_name for each in school.for_viewer(cast.contact).reports.open()] == [
        "Ada Quillfeather"
    ]
    assert restore(school.store, backup).erased_again == 3


def test_a_hold_or_an_open_report_of_abuse_delays_the_erasure(school, cast, admin, roll, turn):
    admin.rights.set_legal_hold(cast.ada.id, True)
    for _ in range(3):
        turn(cast.ben, "rude", strike=True)
    roll({cast.class_id: None})
    assert still_here(school, admin, 91) == ["Ada", "Ben", "Pat"]
    admin.rights.set_legal_hold(cast.ada.id, False)
    admin.reports.acknowledge(admin.reports.open()[0].id)
    assert still_here(school, admin, 91) == []


def test_a_leaver_who_is_spared_or_comes_back_is_kept(school, cast, admin, roll, enrol, seats):
    enrol("A1001,Ada Quillfeather,7A")
    roll({cast.class_id: None, cast.other_class_id: None}, spared=[cast.cal.id])
    assert seats() == {"7B": {cast.cal.id}}
    enrol("A1001,Ada Quillfeather,8A")
    admin.classes.enrol(cast.class_id, cast.ben.id)
    admin.moves.move(cast.class_id, [cast.ben.id], None)
    assert still_here(school, admin, 91) == ["Ben", "Pat"] and seats()["8A"] == {cast.ada.id}


def test_a_class_that_leaves_leaves_its_clubs(cast, admin, roll, seats):
    club = admin.classes.create("Club")
    for student in (cast.ada, cast.cal):
        admin.classes.enrol(club, student.id)
    roll({cast.class_id: None, cast.other_class_id: "8B"})
    assert seats() == {"8B": {cast.cal.id}, "Club": {cast.cal.id}}


def test_next_years_list_tells_movers_from_leavers_and_namesakes(school, cast, admin, roll, enrol, seats):
    enrol("S1,Sam Lee,7A", "Z1,Zoë Hart,7A", "T1,Tom Fox,7B", ",Jo King,7A", ",Jo King,7B")
    guest = school.new_guest("Yan Li")
    rows = [
        ("Sam Lee", "7A", "S2"),
        ("Zoe Hart-Jones", "8A", "Z1"),
        ("Zoe Hart-Jones", "Club", "Z1"),
        ("Thomas Fox", "8B", "T1"),
        ("Ada Quillfeather", "8A", "A1"),
        ("Cal Marrowby", "7B", ""),
        ("Jo King", "8A", ""),
        ("Yan Li", "7A", ""),
    ]
    entries = [RosterEntry(row, *each) for row, each in enumerate(rows, 2)]
    plan = roll(entries)
    assert names(plan.movers) == ["Ada Quillfeather", "Zoë Hart"]
    assert names(plan.leavers) == ["Ben Thistlewood", "Sam Lee"]
    assert [each.name for each in plan.newcomers] == ["Sam Lee", "Yan Li"]
    assert [each.row for each in plan.unclear] == [5, 8]
    assert {name: len(ids) for name, ids in seats().items()} == {"7A": 3, "7B": 3, "8A": 2, "Club": 1}
    assert guest.id not in seats()["7A"]
    again = admin.rollover.preview(entries)
    assert again.movers == again.leavers == again.newcomers == []
