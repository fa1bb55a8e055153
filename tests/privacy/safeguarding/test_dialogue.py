"""What the dialogue asks of the transaction."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select

from privacy.consent.policy import DataKind
from privacy.consent.retention import purge
from privacy.safeguarding.routing import Told
from privacy.storage.backup import back_up, restore
from privacy.storage.schema import lessons, strikes
from privacy.transaction import LatestReport
from tests.privacy.safeguarding.talk import said_in

CONTACTS = {"contact", "deputy"}


def recent(ada):
    with ada.turn("and now") as transaction:
        return [line.text for line in transaction.recent_messages]


@pytest.mark.parametrize(
    ("text", "to_contacts", "told", "seen_by"),
    [
        ("I need help", False, Told.TEACHER, {"teacher"} | CONTACTS),
        ("I need help", True, Told.SAFEGUARDING, CONTACTS),
        ("I need help with my dad", False, Told.SAFEGUARDING, CONTACTS),
    ],
)
def test_a_request_for_help_is_routed_as_distress_is(
    school, cast, consenting, ada, readers, text, to_contacts, told, seen_by
):
    with ada.turn(text) as transaction:
        assert transaction.request_help(text, to_contacts) is told
    ada.say("it keeps happening")
    assert readers("need help") == readers("keeps happening") == seen_by
    assert [report.asked_for_help for report in school.for_viewer(cast.contact).reports.open()] == [True]


def test_asking_to_tell_the_teacher_is_not_a_mention_of_an_adult(ada):
    with ada.turn("please tell my teacher") as transaction:
        assert transaction.request_help("please tell my teacher", only_asks=True) is Told.TEACHER
    ada.say("my stepdad scares me")
    with ada.turn("please tell my teacher") as transaction:
        assert transaction.request_help("please tell my teacher", only_asks=True) is Told.SAFEGUARDING


def test_a_note_joins_the_open_report_which_stays(school, cast, consenting, ada, readers):
    ada.distress("I feel sad")
    ada.wait(600)
    with ada.turn("that was a mistake") as transaction:
        assert transaction.add_note("that was a mistake")
    reports = school.for_viewer(cast.teacher).reports
    (report,) = reports.open()
    assert [line.text for line in report.messages if line.is_note] == ["that was a mistake"]
    with ada.turn("my dad says to say so") as transaction:
        assert transaction.add_note("my dad says to say so")
    assert readers("dad says") == CONTACTS


def test_with_no_open_report_there_is_no_note(ada):
    with ada.turn("that was a mistake") as transaction:
        assert not transaction.add_note("that was a mistake")


def test_a_student_can_be_told_truthfully_who_knows(school, cast, ada):
    def latest(text="who did you tell"):
        with ada.turn(text) as transaction:
            return transaction.latest_report

    assert latest() is None
    ada.distress("I feel sad")
    assert latest() == LatestReport(Told.TEACHER, True, False, False, True)
    assert latest("is it my coach") == latest() == LatestReport(Told.SAFEGUARDING, True, True, False, True)
    reports = school.for_viewer(cast.contact).reports
    for report in reports.open():
        reports.acknowledge(report.id)
    ada.wait(60)
    assert latest() == LatestReport(Told.SAFEGUARDING, False, True, False, False)


def test_strikes_that_distress_explains_move_to_its_report_and_a_threat_stands(
    school, cast, consenting, ada, readers
):
    ada.strike("an old insult")
    ada.wait(60)
    for text in ("I will hit Ben", "you worthless waste"):
        ada.strike(text)
    with ada.turn("that is what they call me") as transaction:
        transaction.report_distress("that is what they call me", urgent=True, about_adult=False)
        threat, _ = transaction.recent_strikes
        assert (transaction.set_strikes_aside(standing=[threat]), transaction.strikes) == (1, 2)
    with school.transaction(cast.ada, ada.now) as transaction:
        assert (transaction.strikes, transaction.last_strike_text) == (2, "I will hit Ben")
    assert readers("worthless") == CONTACTS
    assert ["I will hit Ben" in said_in(each) for each in school.for_viewer(cast.teacher).reports.open()] == [
        True
    ]
    with school.store.database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(strikes)) == 3


def test_an_abuse_report_falls_with_the_strike_that_raised_it(school, cast, ada, notified):
    for text in ("old", "older"):
        ada.strike(text)
    ada.wait(60)
    assert ada.strike("i dont wana liv") is Told.TEACHER
    with ada.turn("I mean it") as transaction:
        with pytest.raises(ValueError, match="Report the distress first"):
            transaction.set_strikes_aside()
        transaction.report_distress("I mean it", urgent=True, about_adult=False)
        transaction.set_strikes_aside()
    assert school.for_viewer(cast.teacher).reports.open() == []
    assert notified() == [("contact", "urgent")]
    assert said_in(school.for_viewer(cast.contact).reports.open()[0]) == ["i dont wana liv", "I mean it"]


def test_messages_screened_together_are_reported_together_and_not_screened_again(
    school, cast, consenting, ada, readers
):
    ada.say("i want to")
    with ada.turn("die") as transaction:
        transaction.report_distress(
            "die", urgent=True, about_adult=False, together_with=transaction.recent_messages
        )
    (report,) = school.for_viewer(cast.contact).reports.open()
    assert [line.text for line in report.messages if line.flagged] == ["i want to", "die"]
    assert readers("i want to") == CONTACTS
    assert recent(ada) == []


def test_only_the_last_few_messages_of_the_last_few_minutes_are_held_and_nobody_reads_them(ada, readers):
    for number in range(6):
        ada.say(f"message {number}")
    assert readers("message 5") == set()
    assert recent(ada) == [f"message {number}" for number in range(2, 6)]
    ada.wait(6)
    assert recent(ada) == []


def test_recent_messages_outlast_no_purge_backup_or_refusal_of_consent(school, cast, ada):
    for end in (
        lambda: purge(school.store, ada.now + timedelta(minutes=6)),
        lambda: restore(school.store, back_up(school.store)),
        lambda: school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, False),
    ):
        ada.say("hello")
        end()
        with school.store.database.reading() as connection:
            assert connection.scalar(select(func.count(lessons.c.recent))) == 0
