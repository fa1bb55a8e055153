"""A school in the first schema is migrated on either database, and its backups still restore."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, select

from privacy.access.viewer import OPERATOR, Role, Viewer
from privacy.safeguarding.routing import Told
from privacy.school import School
from privacy.storage import environment
from privacy.storage.backup import restore
from privacy.storage.database import Database
from privacy.storage.schema import metadata

STORED = Path(__file__).parents[1] / "app" / "stored" / "schema-0001-lesson-1"
SOON_AFTER = datetime(2026, 1, 12, 9, tzinfo=timezone.utc) + timedelta(minutes=1)


@pytest.fixture
def school(home, tmp_path):
    """The stored school, as the first release left it in this database, opened by today's."""
    home.mkdir()
    shutil.copy(STORED / "master-keys.json", home)
    stored = Database(f"sqlite:///{shutil.copy(STORED / 'school.db', tmp_path)}", tmp_path)
    with (
        closing(stored),
        closing(Database(environment.database_url(home), tmp_path)) as database,
        stored.reading() as source,
        database.writing() as target,
    ):
        config, tables = Config(attributes={"connection": target}), MetaData()
        config.set_main_option("script_location", "privacy:migrations")
        command.upgrade(config, "0001")
        tables.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            for row in source.execute(select(table)).mappings():
                numbered = isinstance(row.get("id"), int)  # left to the database, so that its sequence moves
                target.execute(table.insert(), {k: v for k, v in row.items() if not (numbered and k == "id")})
    with closing(School.open(home)) as school:
        yield school


def ada_and_her_teacher(school):
    classes = school.for_viewer(OPERATOR).classes
    register = classes.register(classes.all()[0].id)
    return school.student_viewer(register.standings[0].student.id), Viewer(*register.teachers, Role.TEACHER)


def test_a_conversation_under_way_is_routed_by_todays_rules(school):
    with school.store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    ada, teacher = ada_and_her_teacher(school)
    for text in ("they hide my bag", "okafor lets them"):
        with school.transaction(ada, SOON_AFTER) as transaction:
            assert (transaction.strikes, transaction.latest_report.told) == (1, Told.TEACHER)
            transaction.record_exchange(text, "", None, None)
    (report,) = school.for_viewer(teacher).reports.open()
    assert [line.text for line in report.messages][-2:] == ["Nobody will sit with me.", "they hide my bag"]


def test_a_nickname_that_already_has_a_password_is_no_longer_a_guest(school, tmp_path):
    ada, _ = ada_and_her_teacher(school)
    backup = shutil.copy(STORED / "school.db", tmp_path / "guest.backup")
    with closing(sqlite3.connect(backup)) as old, old:
        old.execute("UPDATE people SET is_guest = 1 WHERE id = ?", [ada.id])
    restore(school.store, backup)
    assert not school.for_viewer(ada).account.details().is_guest


def test_a_backup_in_the_first_schema_restores_and_its_ledger_is_replayed(school, tmp_path):
    ada, teacher = ada_and_her_teacher(school)
    school.for_viewer(OPERATOR).rights.erase(ada.id)
    assert restore(school.store, STORED / "school.db").erased_again == 1
    assert [report.student_username for report in school.for_viewer(teacher).reports.open()] == [""]
