"""The year's and the study's records, through a new key, a restore and a move to PostgreSQL."""

from contextlib import closing
from datetime import timedelta

import pyotp
import pytest
from sqlalchemy import select

from privacy.clock import utc_now
from privacy.identity.two_step import new_secret
from privacy.school import School
from privacy.storage import rotation, schema
from privacy.storage.backup import back_up, restore
from privacy.storage.transfer import transfer
from privacy.study.design import Phase
from tests.privacy.study.classroom import Classroom

TABLES = ("authenticators", "move_requests", "assignments", "studies", "study_consents", "study_records")


@pytest.fixture
def check(school, cast, enrol):
    """Fills the tables. Gives a function that checks that a school has the same rows, and can use them."""
    room, app = Classroom(school, cast).reach(Phase.ENDED), pyotp.TOTP(new_secret())
    codes = school.two_step.set_up(cast.teacher, app.secret, app.now())
    room.staff.assignments.set(cast.class_id, 2, utc_now().date() + timedelta(days=7))
    enrol("C1001,Cal Marrowby,7B")
    enrol("C1001,Callum Marrowby,7A", by=cast.teacher)
    study, before = room.study, rows(school)
    assert all(before.values()) and study.rows

    def same(school):
        assert rows(school) == before
        teacher = school.for_viewer(cast.teacher)
        assert teacher.studies.of(cast.class_id)[1] == study
        assert [each.listed_name for each in teacher.moves.sent()] == ["Callum Marrowby"]
        school.two_step.check(cast.teacher, app.at(utc_now() + timedelta(seconds=30)))
        school.two_step.check(cast.teacher, codes[0])

    return same


def rows(school):
    with school.store.database.reading() as connection:
        tables = [schema.metadata.tables[name] for name in TABLES]
        return {
            each.name: connection.execute(select(each).order_by(*each.primary_key)).all() for each in tables
        }


def test_they_outlast_the_old_master_key_and_a_restore(school, cast, check):
    (old,) = school.store.keyring.ids()
    rotation.rotate(school.store)
    rotation.drop(school.store, old)
    backup = back_up(school.store)
    admin = school.for_viewer(cast.admin)
    admin.classes.remove(cast.class_id)
    admin.sign_in.reset(cast.teacher.id)
    restore(school.store, backup)
    check(school)


@pytest.mark.parametrize("home", ["sqlite"], indirect=True)
def test_they_move_to_postgresql(school, postgres, check):
    school.close()
    transfer(postgres.emptied(), school.home)
    with closing(School.open(school.home)) as moved:
        assert not moved.store.database.is_sqlite
        check(moved)


def test_an_erased_teacher_leaves_no_secret_and_no_request_even_after_a_restore(school, cast, check):
    backup = back_up(school.store)
    school.for_viewer(cast.admin).people.remove_adult(cast.teacher.id)
    for _ in range(2):
        assert [name for name, left in rows(school).items() if not left] == [
            "authenticators",
            "move_requests",
        ]
        restore(school.store, backup)
