from datetime import timedelta

import pytest

from privacy.clock import utc_now
from privacy.consent.retention import purge
from privacy.errors import Conflict, NotFound, Refused
from privacy.roster.entries import read_roster


@pytest.fixture
def asked(school, cast, enrol):
    """7A's teacher has imported Cal, who is in 7B."""
    enrol("C1001,Cal Marrowby,7B")
    for _ in range(2):
        plan = enrol("C1001,Callum Marrowby,7A", by=cast.teacher)
        assert (plan.new, len(plan.asked_for)) == (0, 1)
    (request,) = school.for_viewer(cast.teacher).moves.sent()
    return request


@pytest.mark.parametrize("approver", ["other_teacher", "admin"])
@pytest.mark.parametrize("leaves", [True, False])
def test_another_teachers_student_joins_only_on_approval(school, cast, asked, seats, turn, approver, leaves):
    turn(cast.cal, "I feel sad", distress="")
    asker, moves = school.for_viewer(cast.teacher), school.for_viewer(getattr(cast, approver)).moves
    assert seats() == {"7A": {cast.ada.id, cast.ben.id}, "7B": {cast.cal.id}}
    assert asker.moves.to_answer() == asker.reports.open() == []
    assert asked.listed_name == "Callum Marrowby" and cast.cal.id not in repr(asked)
    for stranger in (cast.teacher, cast.contact):
        with pytest.raises(Conflict):
            school.for_viewer(stranger).moves.approve(asked.id)
    moves.approve(asked.id, [cast.other_class_id] * leaves)
    assert cast.cal.id in seats()["7A"] and ("7B" in seats()) != leaves
    assert len(asker.reports.open()) == 1 and (asker.moves.sent(), moves.waiting()) == ([], 0)


def test_a_guessed_number_is_answered_like_one_that_nobody_has(school, cast, enrol):
    enrol("C1001,Cal Marrowby,7B")
    rosters = school.for_viewer(cast.teacher).rosters
    for name in ("Cal Marrowby", "Wild Guess"):
        previews = [
            repr(rosters.preview(read_roster(f"UPN,Name,Class\n{number},{name},7A".encode()))).replace(
                number, ""
            )
            for number in ("C1001", "X9999")
        ]
        assert previews[0] == previews[1]
    plan = enrol("C1001,Wild Guess,7A", "X9999,Other Try,7A", by=cast.teacher)
    assert (plan.new, plan.skipped, plan.asked_for) == (2, [], [])


def test_a_no_is_not_asked_again_until_it_is_cleared(school, cast, asked, enrol):
    theirs, mine = school.for_viewer(cast.other_teacher).moves, school.for_viewer(cast.teacher).moves
    theirs.decline(asked.id)
    theirs.withdraw(asked.id)
    enrol("C1001,Cal Marrowby,7A", by=cast.teacher)
    assert theirs.waiting() == 0 and mine.sent()[0].declined
    mine.withdraw(asked.id)
    enrol("C1001,Cal Marrowby,7A", by=cast.teacher)
    assert theirs.waiting() == 1
    assert purge(school.store, utc_now() + timedelta(days=61))["requests to move"] == 1


def test_another_child_with_that_number_gets_an_account_of_their_own(school, cast, asked, enrol, seats):
    enrol("C1001,Callum Marrowby,Club", by=cast.teacher)
    school.for_viewer(cast.other_teacher).moves.separate(asked.id)
    (callum,) = seats()["Club"]
    assert callum in seats()["7A"] and seats()["7B"] == {cast.cal.id} != {callum}
    assert enrol("C1001,Callum Marrowby,7A", by=cast.teacher).already_here == 1


def test_an_admins_import_makes_no_duplicate_of_a_name_spelled_another_way(cast, enrol, seats):
    enrol("C1001,Cal Marrowby,7B")
    assert "similar name" in enrol("C1001,Callum Marrowby,8B").skipped[0].reason
    assert enrol("C1001,Cál Marrowby-Fox,8B").new == 0 and seats()["8B"] == {cast.cal.id}


def test_a_teacher_moves_and_removes_only_within_their_own_classes(school, cast, seats, turn):
    turn(cast.ben, "I feel sad", distress="")
    records = school.for_viewer(cast.teacher)
    club, before = records.classes.create("Club"), seats()
    for source, students, target, error in [
        (cast.class_id, [cast.ada.id], cast.other_class_id, NotFound),
        (cast.other_class_id, [cast.cal.id], club, NotFound),
        (cast.class_id, [cast.ada.id, cast.cal.id], club, Conflict),
        (cast.class_id, [cast.teacher.id], None, Conflict),
        (cast.class_id, [], club, Refused),
    ]:
        with pytest.raises(error):
            records.moves.move(source, students, target)
    assert seats() == before
    records.moves.move(cast.class_id, [cast.ada.id], club)
    records.moves.move(cast.class_id, [cast.ben.id], None)
    assert seats() == {"7B": {cast.cal.id}, "Club": {cast.ada.id}}
    assert [each.student_id for each in school.for_viewer(cast.admin).reports.open()] == [cast.ben.id]


def test_a_class_is_renamed_to_any_name_that_no_other_has(school, cast, seats):
    classes = school.for_viewer(cast.teacher).classes
    for name, cause in [("7b", "already a class"), (" ", "type a class name")]:
        with pytest.raises(Refused, match=cause):
            classes.rename(cast.class_id, name)
    classes.rename(cast.class_id, "7a")
    classes.rename(cast.class_id, "8A")
    assert seats()["8A"] == {cast.ada.id, cast.ben.id} and classes.create("7A")
