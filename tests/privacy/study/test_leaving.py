from datetime import timedelta

import pytest
from sqlalchemy import func, select

from privacy.consent.retention import purge
from privacy.storage import rotation
from privacy.storage.backup import back_up, restore
from privacy.storage.schema import studies, study_consents, study_records
from privacy.study.design import Group, Phase
from privacy.study.totals import Row

WAYS_OUT = {
    "the student says no": lambda room, admin, who: room.answer(who, who, False),
    "the parent says no": lambda room, admin, who: room.answer(room.parents[who.id], who, False),
    "another parent says no": lambda room, admin, who: room.answer(room.new_parent(who), who, False),
    "the parent is unlinked": lambda room, admin, who: admin.people.unlink_parent(
        who.id, room.parents[who.id].id
    ),
    "the parent is erased": lambda room, admin, who: admin.people.remove_adult(room.parents[who.id].id),
    "the student leaves the class": lambda room, admin, who: admin.classes.unenrol(room.class_id, who.id),
    "the student is moved": lambda room, admin, who: admin.moves.move(
        room.class_id, [who.id], room.cast.other_class_id
    ),
    "the class moves up": lambda room, admin, who: admin.rollover.carry_out(
        {room.class_id: "8A"}, admin.rollover.preview({room.class_id: "8A"}).digest
    ),
    "the class is removed": lambda room, admin, who: admin.classes.remove(room.class_id),
    "the study is deleted": lambda room, admin, who: room.staff.studies.delete(room.class_id, room.study_id),
}


def counts(school):
    with school.store.database.reading() as connection:
        tables = (studies, study_consents, study_records)
        return [connection.scalar(select(func.count()).select_from(table)) for table in tables]


@pytest.mark.parametrize("way", WAYS_OUT)
def test_any_way_out_opens_the_tutor_and_deletes_the_work_once_no_hold_forbids_it(room, school, cast, way):
    free, held, *_ = room.reach(Phase.LEARNING).group(Group.GUIDE)
    admin = school.for_viewer(cast.admin)
    admin.rights.set_legal_hold(held.id, True)
    assert room.closure(free) == "study_guide" and room.held_of(free)
    for student in (free,) if way.startswith(("the class", "the study")) else (free, held):
        WAYS_OUT[way](room, admin, student)
    assert (room.closure(free), room.closure(held)) == (None, None)
    if not way.endswith(("says no", "deleted")):
        purge(school.store, room.now)
    assert room.held_of(free) is None and room.held_of(held)
    admin.rights.set_legal_hold(held.id, False)
    assert room.held_of(held) is None


def test_an_erased_student_is_counted_as_lost(room, school, cast):
    room.reach(Phase.POST_TEST).finish()
    student = room.group(Group.GUIDE)[0]
    school.for_viewer(cast.admin).rights.erase(student.id)
    room.advance(Phase.ENDED)
    assert room.study.totals.finished == {"tutor": 6, "guide": 5}
    assert counts(school) == [1, 22, 11]


def test_a_student_stays_while_another_parents_yes_stands(room, school, cast):
    student = room.reach(Phase.PRE_TEST).students[0]
    room.sit(student, Phase.PRE_TEST)
    room.answer(room.new_parent(student), student, True)
    school.for_viewer(cast.admin).people.remove_adult(room.parents[student.id].id)
    purge(school.store, room.now)
    assert room.held_of(student)


def test_a_restore_undoes_no_withdrawal_and_no_deletion(room, school):
    leaves, stays, *_ = room.reach(Phase.LEARNING).group(Group.GUIDE)
    backup = back_up(school.store)
    room.answer(room.parents[leaves.id], leaves, False)
    rotation.rotate(school.store)
    restore(school.store, backup)
    assert (room.held_of(leaves), room.closure(leaves)) == (None, None)
    assert room.held_of(stays) and room.closure(stays) == "study_guide"
    room.staff.studies.delete(room.class_id, room.study_id)
    restore(school.store, backup)
    assert counts(school) == [0, 0, 0]


def test_a_restore_keeps_a_yes_that_came_after_a_no(room, school):
    room.open()
    student = room.students[0]
    room.answer(student, student, False)
    room.agree(student)
    restore(school.store, back_up(school.store))
    assert room.participant(student).family.assent is True


def test_the_totals_are_those_of_the_scripted_class_and_hide_a_unanimous_answer(room):
    study = room.reach(Phase.ENDED).study
    edges, seconds = (study.totals.measures[name] for name in ("edges", "seconds"))
    assert [edges[group].mean for group in Group] == pytest.approx([10 / 3, 2 / 3])
    assert [seconds[group].mean for group in Group] == pytest.approx([65, 205])
    assert [seconds[group].mean_before for group in Group] == [240, 240]
    assert "enjoyment" in study.totals.measures and "safety" not in study.totals.measures
    guide = [Row(Group.GUIDE, 0, 0, 0, 0)] * 4 + [Row(Group.GUIDE, 0, 2, 0, 1)] * 2
    assert study.rows == guide + [Row(Group.TUTOR, 0, 2, 0, 1)] * 2 + [Row(Group.TUTOR, 0, 4, 0, 2)] * 4


def test_staff_get_no_figure_before_the_end_and_none_that_changes_after_it(room, school, cast):
    room.reach(Phase.POST_TEST).finish()
    assert (room.study.totals, room.study.rows) == (None, [])
    room.advance(Phase.ENDED)
    before, student = room.study, room.students[0]
    assert school.for_viewer(cast.admin).rights.export(student.id)["studies"][0]["work"] is None
    room.answer(student, student, False)
    assert room.held_of(student) is None
    assert (room.study.totals, room.study.rows, room.study.pupils) == (before.totals, [], [])


def test_a_group_of_four_is_suppressed_and_the_lost_are_counted(room, school, cast):
    room.reach(Phase.POST_TEST).finish()
    withdrawn, held, *_ = room.group(Group.GUIDE)
    school.for_viewer(cast.admin).rights.set_legal_hold(held.id, True)
    for student in (withdrawn, held):
        room.answer(student, student, False)
    room.advance(Phase.ENDED)
    totals = room.study.totals
    assert (totals.drawn, totals.finished) == ({"tutor": 6, "guide": 6}, {"tutor": 6, "guide": 4})
    assert (totals.measures, room.study.rows) == ({}, [])


def test_records_go_after_ninety_days_and_an_unread_report_stays(room, school):
    room.reach(Phase.ENDED)
    purge(school.store, room.now + timedelta(days=89))
    assert counts(school) == [1, 24, 12]
    assert purge(school.store, room.wait(days=90))["study records"] == 12
    assert counts(school) == [1, 0, 0]
    assert room.study.totals.finished == {"tutor": 6, "guide": 6}
