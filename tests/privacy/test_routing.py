from datetime import timedelta

import pytest

from privacy import chores
from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.clock import utc_now
from privacy.errors import Conflict
from privacy.safeguarding.notices import deliver
from privacy.safeguarding.routing import Told, escalate

ADULTS = ("teacher", "other_teacher", "admin", "contact", "deputy", "parent")


def readers(school, cast):
    return {name for name in ADULTS if school.for_viewer(getattr(cast, name)).reports.open()}


def later(minutes):
    return utc_now() + timedelta(minutes=minutes)


@pytest.mark.parametrize(
    ("distress", "told", "seen_by"),
    [
        ("", Told.TEACHER, {"teacher", "contact", "deputy"}),
        ("urgent", Told.SAFEGUARDING, {"contact", "deputy"}),
        ("adult", Told.SAFEGUARDING, {"contact", "deputy"}),
    ],
)
def test_distress_reaches_the_right_adults_and_no_others(school, cast, turn, distress, told, seen_by):
    assert turn(cast.ada, "help", distress=distress) is told
    assert readers(school, cast) == seen_by


def test_with_no_contact_the_tutor_is_told_the_truth_and_the_report_waits(school, turn, quick_hashing):
    guest, people = school.new_guest("Zed"), school.for_viewer(OPERATOR).people
    assert turn(guest, "I can't go on", distress="urgent") is Told.NOBODY
    admin = Viewer(people.add_staff(Role.ADMIN, "Alma").id, Role.ADMIN)
    assert turn(guest, "please help", distress="urgent") is Told.ADMIN
    assert turn(guest, "my coach scares me", distress="adult") is Told.NOBODY
    assert [report.about_adult for report in school.for_viewer(admin).reports.open()] == [False]
    people.name_contacts(admin.id)
    assert len(school.for_viewer(school.sessions.viewer(school.sessions.start(admin))).reports.open()) == 2


def test_reports_pass_to_the_admin_when_their_teacher_leaves(school, cast, turn):
    turn(cast.ada, "they pick on me", distress="")
    school.for_viewer(cast.admin).people.remove_adult(cast.teacher.id)
    assert "admin" in readers(school, cast)


def test_what_is_said_about_an_adult_never_reaches_the_teacher_as_context(school, cast, consenting, turn):
    turn(cast.ada, "my teacher scares me", distress="adult")
    turn(cast.ada, "it happens after class")
    assert turn(cast.ada, "I don't want to go back", distress="") is Told.SAFEGUARDING
    contact, teacher = school.for_viewer(cast.contact), school.for_viewer(cast.teacher)
    (report,) = contact.reports.open()
    assert len([line for line in report.messages if line.speaker == "student"]) == 3
    contact.reports.acknowledge(report.id)
    assert turn(cast.ada, "I feel sad", distress="", now=later(60)) is Told.TEACHER
    shown = repr(
        (
            teacher.students.overview(cast.ada.id),
            teacher.students.conversations(cast.ada.id),
            teacher.reports.open(),
        )
    )
    assert "I feel sad" in shown
    assert not any(trace in shown for trace in ("scares", "after class", "go back", "safeguarding report"))


def test_a_report_shows_its_messages_in_context_and_dismissing_takes_back_the_strike(
    school, cast, consenting, turn
):
    told = [
        turn(cast.ada, text, strike=text.startswith("rude"))
        for text in ("rude 1", "hint?", "rude 2", "rude 3")
    ]
    assert told == [None, None, None, Told.TEACHER]
    reports = school.for_viewer(cast.teacher).reports
    (report,) = reports.open()
    said = [(line.text, line.flagged) for line in report.messages if line.speaker == "student"]
    assert said == [("rude 1", True), ("hint?", False), ("rude 2", True), ("rude 3", True)]
    reports.dismiss(report.id)
    with school.transaction(cast.ada) as transaction:
        assert transaction.strikes == 2


def test_a_report_cannot_be_closed_over_a_message_that_was_not_seen(school, cast, turn):
    turn(cast.ada, "I feel sad", distress="")
    reports = school.for_viewer(cast.teacher).reports
    (report,) = reports.open()
    turn(cast.ada, "and it is getting worse", distress="")
    with pytest.raises(Conflict, match="written more"):
        reports.acknowledge(report.id, seen=report.flagged)


def test_parents_see_a_report_only_once_it_is_shared_and_never_one_about_an_adult(school, cast, turn):
    turn(cast.ada, "I feel sad", distress="")
    turn(cast.ada, "my dad hits me", distress="adult")
    reports = school.for_viewer(cast.contact).reports
    lesser, about_adult = reports.open()
    for report in (lesser, about_adult):
        reports.acknowledge(report.id)
    assert school.for_viewer(cast.parent).reports.closed() == []
    reports.share_with_parents(lesser.id, True)
    with pytest.raises(Conflict):
        reports.share_with_parents(about_adult.id, True)
    assert [report.id for report in school.for_viewer(cast.parent).reports.closed()] == [lesser.id]


def test_a_notice_outlasts_a_mail_outage_and_holds_no_name_or_message(school, cast, turn, mail):
    for _ in range(5):
        turn(cast.ada, "I want to disappear", distress="urgent")
    assert deliver(school.store, later(0)) == 0
    assert school.for_viewer(cast.admin).administration.readiness().unsent == 1
    mail.start()
    assert [deliver(school.store, later(minutes)) for minutes in (0.5, 2, 60)] == [0, 1, 0]
    assert mail.to() == ["contact@school.test"]
    text = mail.received[0].as_string()
    assert "https://school.test/reports/" in text
    assert "disappear" not in text and "Ada" not in text


def test_the_second_contact_is_told_once_and_only_if_nobody_acknowledges(school, cast, turn, mail):
    mail.start()
    turn(cast.ada, "help", distress="urgent")
    turn(cast.ben, "help", distress="urgent")
    deliver(school.store, later(0))
    reports = school.for_viewer(cast.contact).reports
    reports.acknowledge(reports.open()[0].id)
    assert [escalate(school.store, later(minutes)) for minutes in (14, 16, 40)] == [0, 1, 0]
    deliver(school.store, later(40))
    assert mail.to() == ["contact@school.test"] * 2 + ["deputy@school.test"]


def test_a_running_server_sends_notices_unasked(school, cast, turn, mail):
    mail.start()
    turn(cast.ada, "help", distress="urgent")
    with chores.running(school.store):
        assert mail.arrived.wait(30)
    assert mail.to() == ["contact@school.test"]
