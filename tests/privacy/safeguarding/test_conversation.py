"""The conversation is routed, not the line."""

import pytest

from privacy.access.viewer import Role, Viewer
from privacy.errors import Conflict, NotFound
from privacy.safeguarding.routing import Told, escalate
from tests.privacy.safeguarding.talk import said_in

CONTACTS = {"contact", "deputy"}
on_sqlite = pytest.mark.parametrize("home", ["sqlite"], indirect=True)


def test_all_from_the_first_mention_of_an_adult_is_for_the_contacts_alone(
    school, cast, consenting, ada, readers, notified
):
    said = ["I feel so sad and lonely", "it's because of my stepdad", "he comes into my room"]
    assert ada.distress(said[0]) is Told.TEACHER
    assert ada.say(said[1])
    for text in ("one", "two", "three", "four", said[2]):
        ada.say(text)
    teacher = school.for_viewer(cast.teacher).reports
    (theirs,) = teacher.open()
    teacher.acknowledge(theirs.id)
    teacher.share_with_parents(theirs.id, True)
    assert readers("stepdad") == readers("my room") == CONTACTS
    assert notified() == [("contact", "urgent")]
    (report,) = school.for_viewer(cast.contact).reports.open()
    assert report.about_adult and set(said) <= set(said_in(report))


def test_a_mention_before_the_distress_leaves_transcripts_strikes_and_abuse_reports(
    school, cast, consenting, ada, readers
):
    ada.strike("rude one")
    ada.say("my uncle is staying with us")
    ada.strike("rude two")
    assert ada.strike("rude three") is Told.TEACHER
    ada.wait(20)
    assert ada.distress("I am scared") is Told.SAFEGUARDING
    assert ada.strike("rude four") is Told.SAFEGUARDING
    for words in ("uncle", "rude two", "rude three", "scared", "rude four"):
        assert readers(words) == CONTACTS, words
    assert {"teacher", "parent"} <= readers("rude one")
    ada.wait(60)
    with ada.turn("why was I warned") as transaction:
        assert (transaction.strikes, transaction.last_strike_text) == (4, None)
    assert ada.strike("rude five") is Told.TEACHER
    assert readers("rude four") == CONTACTS


def test_without_consent_a_report_holds_the_mention_and_nothing_before_it(school, cast, ada):
    for text in ("hello", "my coach drives me home"):
        ada.say(text)
    ada.distress("I am scared")
    (report,) = school.for_viewer(cast.contact).reports.open()
    assert said_in(report) == ["my coach drives me home", "I am scared"]


def test_a_mention_in_an_earlier_conversation_changes_nothing(consenting, ada, readers):
    ada.say("my mum bought me this cube")
    ada.wait(31)
    assert ada.distress("nobody sits with me") is Told.TEACHER
    assert "parent" in readers("bought me")


@on_sqlite
@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("Ms Ngozi Okafor", "its because of okafor", True),
        ("Ms Ngozi Okafor", "OKAFORS class scares me", True),
        ("Ms Ngozi Okafor", "ngozi did it", True),
        ("Ms Ngozi Okafor", "it was okafur", True),
        ("Ms Ngozi Okafor", "mrsokafor did it", True),
        ("Ms Ngozi Okafor", "its miss o", True),
        ("Seán O'Brien", "its obrien", True),
        ("José Núñez", "nunez shouts at me", True),
        ("Ирина Петрова", "это Петрова", True),
        ("Tom Hill", "its because of hill", True),
        ("Will White", "its mr white", True),
        ("Will White", "will white did it", True),
        ("Will White", "i will never get the White cross", False),
        ("Ms Ngozi Okafor", "ok for now", False),
    ],
)
def test_a_contact_is_known_by_their_name_however_it_is_typed(school, cast, ada, name, text, named):
    people = school.for_viewer(cast.admin).people
    first = Viewer(people.add_staff(Role.TEACHER, name).id, Role.TEACHER, safeguarding=True)
    people.name_contacts(first.id, cast.deputy.id)
    ada.distress("I can't go on", urgent=True)
    ada.say(text)
    assert bool(school.for_viewer(first).reports.open()) is not named
    assert [report.about_adult for report in school.for_viewer(cast.deputy).reports.open()] == [named]


@on_sqlite
@pytest.mark.parametrize("text", ["its because of Mr Teacher", "its okafor", "Pat gets so angry"])
def test_a_teacher_or_parent_named_with_no_title_is_an_adult(school, cast, consenting, ada, readers, text):
    records = school.for_viewer(cast.admin)
    records.classes.enrol(cast.class_id, records.people.add_staff(Role.TEACHER, "Ngozi Okafor").id)
    ada.distress("I feel sad")
    ada.say(text)
    assert readers(text) == CONTACTS


def test_a_named_contact_loses_the_report_its_notice_and_any_sign_of_it(school, cast, ada, notified):
    records = school.for_viewer(cast.contact)
    school.for_viewer(cast.admin).classes.enrol(cast.class_id, cast.contact.id)
    ada.distress("I can't go on", urgent=True)
    (report,) = records.reports.open()
    ada.say("it is Mr Contact")
    assert notified() == [("deputy", "urgent")]
    assert school.for_viewer(cast.deputy).reports.open() and not records.reports.waiting()
    for attempt in (records.reports.one, records.reports.dismiss):
        with pytest.raises(NotFound):
            attempt(report.id)
    assert "safeguarding" not in repr(records.students.overview(cast.ada.id).reads)
    ada.wait(60)
    assert escalate(school.store, ada.now) == 0


def test_my_teacher_means_the_contact_who_teaches_the_student(school, cast, ada, readers):
    school.for_viewer(cast.admin).classes.enrol(cast.class_id, cast.contact.id)
    ada.distress("my teacher hurts me")
    assert readers("hurts me") == {"deputy"}


def test_a_first_name_never_leaves_a_report_with_no_reader(school, cast, ada):
    people = school.for_viewer(cast.admin).people
    only = Viewer(people.add_staff(Role.TEACHER, "Priya Raman").id, Role.TEACHER, safeguarding=True)
    people.name_contacts(only.id)
    assert ada.distress("Priya keeps hitting me") is Told.SAFEGUARDING
    assert school.for_viewer(only).reports.open()


def test_if_every_contact_is_named_the_admins_are_asked_for_another(school, cast, ada, readers, notified):
    assert ada.distress("Mr Contact and Mrs Deputy hurt me") is Told.NOBODY
    admin = school.for_viewer(cast.admin)
    assert (readers("hurt me"), notified()) == (set(), [("admin", "unassigned")])
    assert admin.administration.readiness().unassigned == 1
    admin.people.name_contacts(cast.contact.id, cast.other_teacher.id)
    assert notified() == [("other_teacher", "urgent")]
    assert admin.administration.readiness().unassigned == 0


def test_nothing_joins_a_closed_report_and_what_follows_is_still_read(school, cast, ada, readers):
    ada.distress("I feel sad")
    reports = school.for_viewer(cast.teacher).reports
    (first,) = reports.open()
    reports.acknowledge(first.id)
    reports.share_with_parents(first.id, True)
    ada.say("give me a hint", routine=True)
    assert reports.open() == []
    ada.say("they take my lunch")
    assert reports.one(first.id).messages == first.messages
    assert readers("my lunch") == {"teacher"} | CONTACTS


def test_a_report_cannot_be_closed_over_an_unflagged_message_that_was_not_seen(school, cast, ada):
    ada.distress("I feel sad")
    reports = school.for_viewer(cast.teacher).reports
    (report,) = reports.open()
    ada.say("they take my lunch")
    with pytest.raises(Conflict, match="written more"):
        reports.acknowledge(report.id, report.flagged, report.written)
