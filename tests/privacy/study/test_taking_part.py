from concurrent.futures import ThreadPoolExecutor

import pytest

from privacy.errors import Conflict, NotFound, Refused
from privacy.study.design import TIME_IN_GROUPS, Group, Phase
from privacy.study.participant import StudyStep
from tests.privacy.study.classroom import SETS, solution

PRE, POST = Phase.PRE_TEST, Phase.POST_TEST


def test_a_student_takes_part_only_with_a_parents_yes_and_their_own(room):
    room.open()
    only_child, only_parent, *others = room.students
    room.answer(only_child, only_child, True)
    room.answer(room.parents[only_parent.id], only_parent, True)
    for student in others[:-1]:
        room.agree(student)
    with pytest.raises(Conflict, match=r"at least 10 .* has 9"):
        room.advance(PRE)
    room.agree(others[-1])
    room.advance(PRE)
    waiting = {each.id: (each.needs_consent, each.needs_assent) for each in room.study.pupils}
    assert (waiting[only_child.id], waiting[only_parent.id]) == ((True, False), (False, True))
    for student in (only_child, only_parent):
        with pytest.raises(Conflict, match="no test"):
            room.begin(student, PRE, 0)
    room.answer(only_parent, only_parent, True)
    assert room.begin(only_parent, PRE, 0).attempts


def test_nobody_answers_for_another_familys_child_and_staff_answer_for_nobody(room, cast):
    room.open()
    one, other, *_ = room.students
    for giver in (other, room.parents[other.id], cast.teacher, cast.admin):
        with pytest.raises(NotFound):
            room.answer(giver, one, True)
    with pytest.raises(Conflict):
        room.answer(cast.cal, cast.cal, True)


def test_a_parents_no_outweighs_a_yes_and_outlives_them_until_a_later_yes(room, school, cast):
    room.open()
    student = room.students[0]
    room.agree(student)
    second = room.new_parent(student)
    room.answer(second, student, False)
    room.answer(room.parents[student.id], student, True)
    assert room.participant(student).step is StudyStep.OUT
    room.answer(second, student, False)
    school.for_viewer(cast.admin).people.remove_adult(second.id)
    assert room.participant(student).step is StudyStep.OUT
    assert room.side_of(room.parents[student.id]).of(student.id)[1][0].may_agree
    room.answer(room.parents[student.id], student, True)
    assert room.participant(student).step is StudyStep.WAITING


def test_a_student_of_two_classes_is_in_one_study_at_a_time(room, school, cast):
    room.open()
    student, admin = room.students[0], school.for_viewer(cast.admin)
    for each in room.students:
        admin.classes.enrol(cast.other_class_id, each.id)
    admin.studies.open(cast.other_class_id, SETS)
    other = admin.studies.of(cast.other_class_id)[1].id
    room.agree(student)
    with pytest.raises(Conflict, match="one at a time"):
        room.side_of(student).answer(student.id, other, True)
    room.answer(student, student, False)
    room.side_of(student).answer(student.id, other, True)


def test_a_repeated_step_changes_nothing_and_none_can_be_skipped_or_undone(room):
    room.reach(Phase.LEARNING)
    before = room.study
    room.open()
    room.advance(Phase.LEARNING)
    for phase in (PRE, Phase.ENDED):
        with pytest.raises(Conflict, match="out of date"):
            room.advance(phase)
    assert room.study == before


def test_a_class_that_starts_together_is_counterbalanced_and_drawn_once(room):
    room.reach(PRE)
    with ThreadPoolExecutor(6) as pool:
        first = list(pool.map(lambda each: room.begin(each, PRE, 0).attempts[0][0], room.students))
        assert sorted(first) == sorted([SETS[0][0], SETS[1][0]] * 6)
        for student in room.students:
            room.sit(student, PRE)
        list(pool.map(lambda _: room.advance(Phase.LEARNING), range(4)))
    room.advance(POST)
    for group in Group:
        assert sorted(room.participant(each).order for each in room.group(group)) == [0, 0, 0, 1, 1, 1]
    for student, cube in zip(room.students, first, strict=True):
        assert {cube, room.begin(student, POST, 0).attempts[0][0]} == {SETS[0][0], SETS[1][0]}


def test_whoever_has_not_finished_the_first_test_is_left_out_and_has_the_tutor(room):
    room.reach(PRE)
    slow, absent, *others = room.students
    for student in others:
        room.sit(student, PRE)
    room.begin(slow, PRE, 0)
    with pytest.raises(Conflict, match="have not finished"):
        room.advance(Phase.LEARNING)
    room.advance(Phase.LEARNING, without_the_rest=True)
    assert [len(room.group(group)) for group in Group] == [5, 5]
    for student in (slow, absent):
        assert (room.participant(student).step, room.closure(student), room.held_of(student)) == (
            StudyStep.OUT,
            None,
            None,
        )


def test_the_server_keeps_the_clock_and_gives_no_second_try(room):
    student = room.reach(PRE).students[0]
    assert room.side_of(student).sheet(room.now).attempts == []
    assert room.begin(student, PRE, 1).attempts == []
    ((cube, attempt),) = room.begin(student, PRE, 0).attempts
    room.wait(seconds=100)
    for number in (0, 1):
        assert room.begin(student, PRE, number).attempts == [(cube, attempt)]
    room.wait(seconds=143)
    assert room.turn(student, PRE, 0, solution(cube)).attempts == [(cube, attempt)]
    assert attempt.seconds == 240
    second, _ = room.begin(student, PRE, 1).attempts[1]
    room.wait(seconds=47)
    _, solved = room.turn(student, PRE, 1, solution(second)).attempts[1]
    assert (solved.edges, solved.seconds) == (4, 47)
    room.answer(student, student, False)
    with pytest.raises(Conflict, match="too late"):
        room.answer(student, student, True)


def test_the_tutor_is_closed_during_a_test_and_opens_for_one_who_walks_away(room):
    student, wanderer, *_ = room.reach(PRE).students
    assert room.closure(student) is None
    for each in (student, wanderer):
        room.begin(each, PRE, 0)
    room.wait(minutes=5)
    assert room.closure(student) == "study_test"
    room.sit(student, PRE)
    assert (room.closure(student), room.closure(wanderer)) == (None, "study_test")
    room.wait(minutes=9)
    assert room.closure(wanderer) is None


def test_the_guide_group_gets_the_tutor_on_finishing_or_when_the_teacher_forgets(room):
    room.reach(POST)
    finishes, forgotten, *_ = room.group(Group.GUIDE)
    assert {room.closure(each) for each in room.group(Group.TUTOR)} == {None}
    with pytest.raises(Conflict, match="after the second test"):
        room.side_of(finishes).hand_in({}, room.now)
    room.sit(finishes, POST)
    with pytest.raises(Refused, match="Choose one"):
        room.side_of(finishes).hand_in({"safety": 6}, room.now)
    assert room.closure(finishes) == "study_guide"
    room.side_of(finishes).hand_in({"safety": 2}, room.now)
    room.side_of(finishes).hand_in({"safety": 5}, room.now)
    assert room.held_of(finishes)["answers"] == {"safety": 2}
    assert (room.closure(finishes), room.closure(forgotten)) == (None, "study_guide")
    room.wait(days=TIME_IN_GROUPS.days)
    assert room.closure(forgotten) is None
    assert room.study.phase is Phase.ENDED


def test_nothing_reaches_a_students_progress(room):
    before = room.staff.classes.register(room.class_id)
    room.reach(Phase.ENDED)
    assert room.staff.classes.register(room.class_id) == before
