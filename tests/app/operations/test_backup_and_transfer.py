"""A school's records survive a backup taken mid-lesson, and a move to another database."""

import threading
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import select

from app.cli import main
from privacy.backup import back_up, restore
from privacy.schema import metadata
from privacy.school import School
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
    assert transfer(postgres.emptied())[0] == 0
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
