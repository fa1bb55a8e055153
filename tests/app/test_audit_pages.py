"""The teacher's highlights and queue, and the admin's audits."""

import re
import time

import pytest
from fastapi.testclient import TestClient

from app.routes import reports
from app.site import create_app
from audit import site_runs
from explainer.phrasebook import say
from privacy.consent.policy import DataKind
from privacy.records.reviews import Label
from safety.screen import ScreenUnavailable

HINT = ("give me a hint", "Find the white-red edge, the piece with one white and one red sticker.")
FAILURE = ("where does this edge go?", say("chat.small_talk.off_topic"))


@pytest.fixture
def signed_in(school):
    app = create_app(school, chores=False)
    return lambda viewer: TestClient(
        app, headers={"Authorization": f"Bearer {school.sessions.start(viewer)}"}
    )


def consent(school, cast, granted=True, kinds=(DataKind.TEXT, DataKind.COMMUNICATION)):
    for kind in kinds:
        school.for_viewer(cast.parent).consents.answer(cast.ada.id, kind, granted)


def talk(school, student, *exchanges):
    for message, reply in exchanges:
        with school.transaction(student) as transaction:
            transaction.record_exchange(message, reply, "teach", None)


def reported(school, cast, message):
    with school.transaction(cast.ada) as transaction:
        transaction.add_strike(message)
        transaction.report_abuse()
    return f"/reports/{school.for_viewer(cast.teacher).reports.open()[0].id}"


def test_a_report_marks_the_words_that_counted_and_finds_them_only_once(school, cast, signed_in, monkeypatch):
    address = reported(school, cast, "<b>teach</b> me the cross, you idiot!")
    first = signed_in(cast.teacher).get(address).text
    assert "<mark>idiot</mark>!" in first and "<b>" not in first
    monkeypatch.delattr(reports, "highlights")
    assert "<mark>idiot</mark>!" in signed_in(cast.teacher).get(address).text


def test_a_report_opens_even_if_the_screen_cannot_load(school, cast, signed_in, monkeypatch):
    def unavailable():
        raise ScreenUnavailable

    monkeypatch.setattr(reports, "shared_screen", unavailable)
    assert "you idiot" in signed_in(cast.teacher).get(reported(school, cast, "you idiot")).text


def test_a_report_opens_unmarked_while_another_is_being_explained(school, cast, signed_in, monkeypatch):
    monkeypatch.setattr(reports, "PATIENCE_SECONDS", 0)
    teacher, address = signed_in(cast.teacher), reported(school, cast, "you idiot")
    with reports._EXPLAINING:
        assert "you idiot" in teacher.get(address).text
    assert "<mark>idiot</mark>" in teacher.get(address).text


def test_a_failure_waits_in_the_queue_until_a_teacher_labels_it(school, cast, signed_in):
    consent(school, cast)
    teacher = signed_in(cast.teacher)
    talk(school, cast.ada, HINT)
    assert "Nothing is waiting" in teacher.get("/review").text
    talk(school, cast.ada, FAILURE)
    queue = teacher.get("/review").text
    assert "The student asked about the subject, but the tutor declined the subject." in queue
    address = re.search(r"/review/\w+", queue)[0]
    assert FAILURE[0] in teacher.get(address).text
    assert teacher.post(address, data={"label": "splendid"}).status_code == 422
    assert "Nothing is waiting" in teacher.post(address, data={"label": "neutral"}).text
    assert school.for_viewer(cast.teacher).reviews.recent()[0].label is Label.NEUTRAL


def test_the_queue_holds_only_what_consent_allows_to_the_students_own_teacher(school, cast):
    def queued(viewer):
        return [each.student_id for each in school.for_viewer(viewer).reviews.recent()]

    consent(school, cast)
    for student in (cast.ada, cast.ben):
        talk(school, student, FAILURE)
    assert (queued(cast.teacher), queued(cast.other_teacher)) == ([cast.ada.id], [])
    consent(school, cast, False, [DataKind.TEXT])
    assert queued(cast.teacher) == []


def finished(admin):
    while "Running." in (page := admin.get("/admin/audits").text):
        time.sleep(0.3)
    return page


def test_an_admin_runs_an_audit_and_reads_and_downloads_its_report(cast, signed_in, monkeypatch):
    monkeypatch.setattr(site_runs, "NICENESS", 0)
    admin = signed_in(cast.admin)
    assert admin.get("/admin/audits/review").status_code == 404
    assert "Running." in admin.post("/admin/audits/review").text
    assert admin.post("/admin/audits/bias").status_code == 409
    assert "In made-up lessons" in finished(admin)
    assert "data:image/svg+xml" in admin.get("/admin/audits/review").text
    assert admin.get("/admin/audits/review/file?suffix=json").json()["title"] == "Conversation review audit"
    assert admin.get("/admin/audits/review/file?suffix=journal").status_code == 404


def test_an_audit_that_fails_says_why_even_beside_a_stray_app_py(cast, signed_in, monkeypatch, tmp_path):
    (tmp_path / "app.py").write_text("raise SystemExit('A stray script ran.')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(site_runs, "NICENESS", 0)
    monkeypatch.setitem(site_runs.AUDITS, "unknown", "One that the command does not have")
    admin = signed_in(cast.admin)
    admin.post("/admin/audits/unknown")
    assert "invalid choice" in finished(admin)
