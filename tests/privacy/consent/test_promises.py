"""One history for each promise, on both databases."""

from dataclasses import replace

import pytest

from privacy import chores
from privacy.access.viewer import Role, Viewer
from privacy.consent.policy import Basis, DataKind
from privacy.consent.retention import purge
from privacy.storage.backup import back_up, restore
from tests.privacy.consent.family import chat, downloaded, replies_for_retries, shown, stored

UNASKED = {"basis": Basis.PUBLIC_TASK, "consent_from": frozenset()}


def texts(things):
    return sorted(number for kind, number in things if kind is DataKind.TEXT)


def publish(school, cast, **changes):
    terms = replace(school.policy().terms[DataKind.TEXT], **changes)
    school.for_viewer(cast.admin).administration.publish_policy({DataKind.TEXT: terms}, "For research")


def answer(school, giver, student, granted):
    school.for_viewer(giver).consents.answer(student.id, DataKind.TEXT, granted)


def told(school, viewer, student):
    return next(
        each for each in school.for_viewer(viewer).consents.of(student.id) if each.kind is DataKind.TEXT
    )


def new_parent(school, cast, student):
    return Viewer(school.for_viewer(cast.admin).people.add_parent(student.id, "Sam").id, Role.PARENT)


@pytest.fixture
def after(school, clock):
    def days_pass(days):
        clock.wait(days=days)
        purge(school.store, clock.now())

    return days_pass


def test_a_longer_time_applies_only_to_the_family_that_agrees_to_it(school, cast, after):
    other = new_parent(school, cast, cast.ben)
    for parent, student in ((cast.parent, cast.ada), (other, cast.ben)):
        answer(school, parent, student, True)
        chat(school, student, 1)
    publish(school, cast, keep_days=3650)
    answer(school, other, cast.ben, True)
    after(89)
    assert told(school, cast.parent, cast.ada).earlier_promise.keep_days == 90
    assert (
        texts(shown(school, cast.parent, cast.ada)) == texts(downloaded(school, cast.parent, cast.ada)) == [1]
    )
    assert texts(shown(school, cast.teacher, cast.ada)) == []
    after(1)
    assert (texts(stored(school, cast.ada)), texts(stored(school, cast.ben))) == ([], [1])


def test_dropping_consent_waits_for_its_notice_and_a_no_stands(school, cast, after):
    answer(school, cast.parent, cast.ada, True)
    answer(school, cast.cal, cast.cal, False)
    publish(school, cast, keep_days=200, **UNASKED)
    assert told(school, cast.ben, cast.ben).change.under_notice
    students = (cast.ada, cast.ben, cast.cal)
    for number, days in ((1, 13), (2, 1)):
        after(days)
        for student in students:
            chat(school, student, number)
    assert [texts(stored(school, each)) for each in students] == [[1, 2], [2], []]
    after(91)
    assert texts(stored(school, cast.ada)) == [2]


def test_a_second_version_cannot_cut_a_notice_short(school, cast, after):
    publish(school, cast, **UNASKED)
    ends = school.under_notice()
    after(5)
    publish(school, cast, keep_days=60)
    assert school.under_notice() == ends
    publish(school, cast, collected=False)
    publish(school, cast, collected=True)
    after(13)
    assert not told(school, cast.ben, cast.ben).allowed
    after(1)
    assert told(school, cast.ben, cast.ben).allowed


@pytest.mark.parametrize("restored", [False, True])
def test_a_no_under_a_hold_hides_at_once_and_deletes_when_it_is_lifted(school, cast, consenting, restored):
    rights = school.for_viewer(cast.admin).rights
    chat(school, cast.ada, 1)
    rights.set_legal_hold(cast.ada.id, True)
    backup = back_up(school.store)
    answer(school, cast.parent, cast.ada, False)
    if restored:
        restore(school.store, backup)
    answer(school, cast.parent, cast.ada, True)
    chat(school, cast.ada, 2)
    assert told(school, cast.parent, cast.ada).deletion_on_hold
    assert texts(shown(school, cast.teacher, cast.ada)) == [2]
    assert texts(downloaded(school, cast.admin, cast.ada)) == [1, 2]
    rights.set_legal_hold(cast.ada.id, False)
    assert texts(stored(school, cast.ada)) == [2]
    assert not told(school, cast.parent, cast.ada).deletion_on_hold


def test_what_only_a_hold_keeps_is_not_added_to_a_report(school, cast, consenting, turn):
    school.for_viewer(cast.admin).rights.set_legal_hold(cast.ada.id, True)
    for text, granted in (("withdrawn", False), ("unkept", True)):
        turn(cast.ada, text)
        answer(school, cast.parent, cast.ada, granted)
    turn(cast.ada, "agreed")
    turn(cast.ada, "I feel sad", distress="")
    (report,) = school.for_viewer(cast.teacher).reports.open()
    assert [line.text for line in report.messages if line.speaker == "student"] == ["agreed", "I feel sad"]


def test_a_game_played_on_after_a_no_keeps_its_held_count(school, cast, consenting):
    started = chat(school, cast.ada, 1)
    school.for_viewer(cast.admin).rights.set_legal_hold(cast.ada.id, True)
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.INTERFACE, False)
    with school.transaction(cast.ada) as transaction:
        transaction.record_game("1", started, turns=7)
    assert {turns for kind, turns in stored(school, cast.ada) if kind is DataKind.INTERFACE} == {1}


def test_no_answer_version_or_hold_touches_a_disclosure(school, cast, consenting, turn, after):
    turn(cast.ada, "my dad hits me", distress="adult")
    rights, reports = school.for_viewer(cast.admin).rights, school.for_viewer(cast.contact).reports
    before = [line.text for line in reports.open()[0].messages]
    rights.set_legal_hold(cast.ada.id, True)
    for kind in (DataKind.TEXT, DataKind.COMMUNICATION):
        school.for_viewer(cast.parent).consents.answer(cast.ada.id, kind, False)
    for viewer in (cast.ada, cast.parent, cast.admin):
        records = school.for_viewer(viewer)
        given = repr((records.rights.export(cast.ada.id), records.students.overview(cast.ada.id).reads))
        assert "hits me" not in given and "safeguarding report" not in given
    rights.set_legal_hold(cast.ada.id, False)
    publish(school, cast, collected=False)
    after(400)
    turn(cast.ada, "he did it again", distress="adult")
    after_all = [line.text for line in reports.open()[0].messages]
    assert after_all[: len(before)] == before and "he did it again" in after_all


def test_a_reply_goes_with_a_no_and_a_running_server_expires_the_rest(school, cast, clock):
    for student in (cast.ada, cast.ben):
        chat(school, student, 1)
    answer(school, cast.parent, cast.ada, False)
    assert (replies_for_retries(school, cast.ada), replies_for_retries(school, cast.ben)) == (set(), {1})
    clock.wait(minutes=11)
    for chore, seconds in chores.SECONDS_BETWEEN.items():
        if seconds <= 60:
            chore(school.store, clock.now())
    assert replies_for_retries(school, cast.ben) == set()


@pytest.mark.parametrize("erased", [True, False])
def test_a_former_parents_no_stands_until_a_linked_parent_says_yes(school, cast, erased):
    other, people = new_parent(school, cast, cast.ada), school.for_viewer(cast.admin).people
    answer(school, cast.parent, cast.ada, False)
    answer(school, other, cast.ada, True)
    if erased:
        people.remove_adult(cast.parent.id)
    else:
        people.unlink_parent(cast.ada.id, cast.parent.id)
    answer(school, cast.ada, cast.ada, True)
    permission = told(school, other, cast.ada)
    assert (permission.allowed, permission.refused_by_former_parent, permission.waits_for_me) == (
        False,
        True,
        True,
    )
    answer(school, other, cast.ada, True)
    chat(school, cast.ada, 1)
    restore(school.store, back_up(school.store))
    assert told(school, other, cast.ada).allowed and texts(stored(school, cast.ada)) == [1]


def test_a_change_is_news_until_it_is_answered(school, cast, consenting, after):
    assert told(school, cast.parent, cast.ada).change is None
    publish(school, cast, keep_days=200)
    publish(school, cast, keep_days=3650)
    after(400)
    permission = told(school, cast.parent, cast.ada)
    assert (permission.waits_for_me, permission.change.before.keep_days) == (True, 90)
    assert told(school, cast.ada, cast.ada).change is None
    answer(school, cast.parent, cast.ada, True)
    permission = told(school, cast.parent, cast.ada)
    assert (permission.waits_for_me, permission.change) == (False, None)


def test_no_number_of_later_reads_hides_one(school, cast):
    teacher = school.for_viewer(cast.teacher)
    teacher.students.conversations(cast.ada.id)
    for _ in range(201):
        teacher.classes.register(cast.class_id)
    reads = school.for_viewer(cast.ada).students.overview(cast.ada.id).reads
    assert [(read.what, read.times) for read in reads if read.reader == "Teacher"] == [
        ("progress", 201),
        ("conversations", 1),
    ]
    assert reads[0].first_at < reads[0].at


def test_a_nickname_with_a_password_from_staff_is_kept(school, cast, after):
    admin, kept = school.for_viewer(cast.admin), school.new_guest("Kept")
    school.new_guest("Gone")
    admin.people.reset_student(kept.id)
    after(31)
    assert [each.name for each in admin.students.without_a_class()] == ["Kept"]


def test_every_saved_conversation_is_shown(school, cast, consenting, clock):
    for number in range(12):
        chat(school, cast.ada, number)
        clock.wait(hours=1)
    _, conversations = school.for_viewer(cast.parent).students.conversations(cast.ada.id)
    assert [int(each.exchanges[0].text) for each in conversations] == list(range(11, -1, -1))
