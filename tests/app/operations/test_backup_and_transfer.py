"""A school's records survive a backup taken mid-lesson, and a move to another database."""

import sqlite3
import subprocess
import threading
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import select

from app.cli import main
from privacy import chores
from privacy.errors import StorageError
from privacy.school import School
from privacy.storage.backup import back_up, restore
from privacy.storage.locks import PATIENCE_SECONDS
from privacy.storage.schema import metadata, people
from tests.servers import wait_until

on_sqlite = pytest.mark.parametrize("home", ["sqlite"], indirect=True)


def rows(school):
    with school.store.database.reading() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in metadata.sorted_tables
        }


def test_a_backup_taken_while_serving_restores_one_whole_moment(school, cast, start, ada, meanwhile):
    worker, acknowledged, backed_up = start(), [], threading.Event()

    def talk():
        for number in count():
            last = backed_up.is_set()
            worker.say(ada.token, f"rude {number}").raise_for_status()
            acknowledged.append(f"rude {number}")
            if last:
                return

    talking = meanwhile(talk)
    try:
        wait_until(lambda: len(acknowledged) >= 3)
        before, path = len(acknowledged), back_up(school.store)
    finally:
        backed_up.set()
    talking.result()
    worker.kill()
    restore(school.store, path)
    kept = len(ada.said())
    assert before <= kept < len(acknowledged)
    assert [ada.said()] == ada.reported() == [acknowledged[:kept]]
    assert start().say(school.sessions.start(cast.ada), "rude again").json()["strikes"] == kept + 1


def test_a_restore_is_refused_under_a_server_and_names_the_reports_that_it_loses(
    school, start, ada, monkeypatch, capsys
):
    monkeypatch.setenv("CUBETUTOR_HOME", str(school.home))
    worker, empty = start(), back_up(school.store)
    worker.say(ada.token, "sad today").raise_for_status()
    partial = back_up(school.store)
    worker.say(ada.token, "sad again").raise_for_status()

    def refusal(backup):
        assert main(["restore", str(backup)]) == 1
        return capsys.readouterr().err

    assert "The open report of distress from 2" in refusal(empty)
    assert "The later messages of the open report of distress" in refusal(partial)
    assert refusal(back_up(school.store)).endswith("nothing was changed. Stop it, then try again.\n")
    assert ada.reported() == [["sad today", "sad again"]]
    worker.kill()
    assert main(["restore", str(empty)]) == 0
    printed = capsys.readouterr().out
    assert "The open report of distress" in printed and "Ada" not in printed


@on_sqlite
def test_an_erasure_during_a_backup_keeps_nobody_waiting_and_is_scrubbed_after_it(school, meanwhile):
    leaver, database = school.new_guest("Zed"), school.store.database
    with database.snapshot() as backing_up:
        backing_up.execute(select(people)).all()
        meanwhile(school.for_viewer(leaver).rights.erase, leaver.id).result(PATIENCE_SECONDS / 2)
        school.new_guest("Yan")
    files = list(school.home.glob("school.db*"))

    def is_on_disk():
        return leaver.id.encode() in subprocess.check_output(["cat", *files])  # Closing one would unlock it.

    assert is_on_disk()
    with chores.running(school.store):
        wait_until(lambda: not is_on_disk())


@pytest.mark.parametrize("name", ["what?", "100%3F #1", "année\udce9"])
def test_a_school_and_its_backup_may_be_in_a_folder_of_any_name(tmp_path, name):
    with closing(School.open(tmp_path / name)) as school:
        guest, backup = school.new_guest("Zed"), back_up(school.store, school.home)
        restore(school.store, backup)
    for file in (backup, tmp_path / name / "school.db"):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("SELECT id FROM people").fetchall() == [(guest.id,)]
    assert [path.name for path in tmp_path.iterdir()] == [name]


@on_sqlite
def test_a_backup_that_does_not_open_is_no_success(school, tmp_path, monkeypatch):
    monkeypatch.setattr("privacy.backup.sqlite_url", lambda _: f"sqlite:///{tmp_path}/astray")
    with pytest.raises(StorageError, match="did not open"):
        back_up(school.store, tmp_path / "monday")
    assert not (tmp_path / "monday").exists()


@pytest.fixture
def transfer(school, monkeypatch, capsys):
    monkeypatch.setenv("CUBETUTOR_HOME", str(school.home))

    def run(url):
        school.close()
        return main(["transfer", url]), "".join(capsys.readouterr())

    return run


@on_sqlite
def test_one_command_moves_every_row_and_lessons_carry_on(school, postgres, start, ada, transfer):
    worker = start()
    answers = [worker.say(ada.token, f"rude {number}", f"key {number}").json() for number in range(3)]
    worker.kill()
    before = rows(school)
    assert transfer(postgres.emptied().replace("postgresql:", "postgres:"))[0] == 0
    with closing(School.open(school.home)) as moved:
        assert not moved.store.database.is_sqlite
        assert rows(moved) == before
    assert not list(school.home.glob("school.db*"))
    worker = start()
    assert worker.say(ada.token, "rude 2", "key 2").json() == answers[2]
    assert worker.say(ada.token, "rude again").json()["strikes"] == 4


@on_sqlite
def test_a_school_is_not_moved_from_under_its_server(postgres, start, ada, transfer):
    worker = start()
    code, printed = transfer(postgres.emptied())
    assert code == 1 and "Stop the server" in printed
    assert worker.say(ada.token, "hello").status_code == 200


@on_sqlite
def test_a_move_that_cannot_be_made_says_why_and_changes_nothing(school, cast, postgres, transfer, tmp_path):
    with closing(School.open(tmp_path / "other", postgres.emptied())) as other:
        other.new_guest("Zed")
        ours, theirs = rows(school), rows(other)
        causes = {
            postgres.url: "already holds a school",
            f"postgresql://tutor@/postgres?host={tmp_path}": "cannot be used",
            "school.db": "Give a PostgreSQL database",
        }
        for url, cause in causes.items():
            code, printed = transfer(url)
            assert code == 1 and cause in printed
        with closing(School.open(school.home)) as reopened:
            assert (rows(reopened), rows(other)) == (ours, theirs)
