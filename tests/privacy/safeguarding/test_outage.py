"""A disclosure outlasts a database that cannot be written."""

from contextlib import closing, contextmanager

import pytest

from privacy.clock import utc_now
from privacy.errors import KeptForLater, StorageError
from privacy.safeguarding import outage
from privacy.safeguarding.routing import Told
from privacy.school import School
from privacy.storage import rotation
from tests.privacy.safeguarding.talk import said_in


@pytest.fixture
def unwritable(school):
    def refuse(_connection):
        raise StorageError("The database cannot be used: disk full")

    @contextmanager
    def meanwhile():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(school.store.database, "committing", refuse)
            yield

    return meanwhile


def test_it_is_kept_sealed_and_filed_once_by_any_process_under_any_key(
    school, cast, ada, unwritable, notified
):
    with unwritable(), pytest.raises(KeptForLater):
        ada.distress("my stepdad has a xylophone", urgent=True)
    (path,) = school.home.glob("unfiled/*/*")
    sealed = path.read_bytes()
    assert b"xylophone" not in sealed and path.stat().st_mode & 0o077 == 0
    (old,) = rotation.master_keys(school.store)
    rotation.rotate(school.store)
    rotation.drop(school.store, old.id)
    with closing(School.open(school.home)) as restarted:
        outage.recover(restarted.store, utc_now())
    assert not path.exists()
    path.parent.mkdir()
    path.write_bytes(sealed)  # as if the process had died before deleting it
    outage.recover(school.store, utc_now())
    (report,) = school.for_viewer(cast.contact).reports.open()
    assert (said_in(report), report.urgent, report.about_adult) == (
        ["my stepdad has a xylophone"],
        True,
        True,
    )
    assert notified() == [("contact", "urgent")]


def test_it_is_filed_before_the_students_next_turn_even_from_memory(
    school, cast, consenting, ada, unwritable, readers
):
    (school.home / "unfiled").touch()  # so that no file can be written there
    with unwritable(), pytest.raises(KeptForLater), ada.turn("I need someone") as transaction:
        assert transaction.request_help("I need someone", to_contacts=True) is Told.SAFEGUARDING
    ada.say("it happens at night")
    assert readers("need someone") == readers("at night") == {"contact", "deputy"}


def test_what_follows_a_stored_disclosure_is_kept_and_ordinary_talk_is_not(school, ada, unwritable, readers):
    with unwritable(), pytest.raises(StorageError):
        ada.say("my mum says hello")
    assert school.store.unfiled.students() == set()
    ada.distress("I feel sad")
    with unwritable(), pytest.raises(KeptForLater):
        ada.say("they take my lunch")
    outage.recover(school.store, utc_now())
    assert readers("my lunch") == {"teacher", "contact", "deputy"}


def test_a_contact_who_is_not_named_is_told_once(school, ada, unwritable, mail):
    mail.start()
    with unwritable():
        with pytest.raises(KeptForLater):
            ada.distress("Mr Contact hurts me")
        outage.recover(school.store, utc_now())
        assert [outage.warn(school.store, utc_now()) for _ in range(2)] == [1, 0]
    assert mail.to() == ["deputy@school.test"]


def test_a_damaged_file_stops_no_turn(school, cast, ada):
    folder = school.home / "unfiled" / cast.ada.id
    folder.mkdir(parents=True)
    (folder / "damaged.sealed").write_bytes(b"")
    assert ada.distress("I feel sad") is Told.TEACHER
    assert [path.name for path in folder.iterdir()] == ["damaged.unreadable"]
