"""PostgreSQL as schools have it: by any form of URL, behind PgBouncer, slow, and frozen."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import create_engine
from sqlalchemy.pool import NullPool

from privacy.errors import StorageError
from privacy.progress import Progress
from privacy.school import School
from privacy.storage import _postgres
from privacy.storage.backup import back_up, restore
from privacy.storage.database import Database
from privacy.storage.locks import PATIENCE_SECONDS, lock_transaction
from tests.servers import wait_until


@pytest.fixture(params=["direct", "through PgBouncer"])
def url(request, postgres):
    with ExitStack() as running:
        direct = postgres.emptied()
        yield direct if request.param == "direct" else running.enter_context(postgres.behind_pgbouncer())


@pytest.fixture
def database(url, tmp_path):
    with closing(Database(url, tmp_path)) as database:
        yield database


def ask(database, statement="SELECT 1"):
    with database.reading() as connection:
        return connection.exec_driver_sql(statement).scalar()


def test_a_url_may_start_with_postgres_and_carry_its_own_options(postgres, tmp_path):
    url = postgres.url.replace("postgresql:", "postgres:") + "&options=-c%20search_path%3Dtutor"
    with closing(Database(url, tmp_path)) as database:
        assert ask(database, "SHOW search_path") == "tutor"


def test_turns_at_once_all_count_and_come_back_from_a_backup(url, tmp_path):
    with closing(School.open(tmp_path, url)) as school, ThreadPoolExecutor(4) as threads:
        guest = school.new_guest("Zed")

        def count(_):
            with school.transaction(guest) as transaction:
                transaction.save_lesson({"count": (transaction.lesson or {}).get("count", 0) + 1}, Progress())

        list(threads.map(count, range(20)))
        restore(school.store, back_up(school.store))
        with school.transaction(guest) as transaction:
            assert transaction.lesson == {"count": 20}


def test_each_wait_for_a_lock_is_limited_and_no_setting_is_left_to_a_poolers_other_clients(database):
    for transaction in (database.lock("name"), database.writing()):
        with transaction as connection:
            assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == f"{PATIENCE_SECONDS}s"
    assert ask(database, "SHOW lock_timeout") == "0"


def test_a_slow_statement_is_waited_for(database):
    seconds = _postgres.QUIET_SECONDS + _postgres.ANSWER_SECONDS + 0.5
    assert ask(database, f"SELECT 'done' FROM pg_sleep({seconds})") == "done"


def test_a_frozen_server_is_a_storage_error_until_it_thaws(postgres, url, database, tmp_path):
    def commit():
        with pytest.raises(StorageError, match="does not answer"):
            transaction.close()

    def is_back():
        return not threads.submit(ask, database).exception()

    with ThreadPoolExecutor(3) as threads, ExitStack() as transaction:
        transaction.enter_context(database.writing())
        ask(database)  # which leaves a connection in the pool
        with postgres.frozen():
            committing = threads.submit(commit)
            for asking in [threads.submit(ask, each) for each in (database, Database(url, tmp_path))]:
                assert isinstance(asking.exception(PATIENCE_SECONDS), StorageError)
            committing.result(PATIENCE_SECONDS)
        wait_until(is_back)


def test_a_connection_that_the_server_has_closed_is_replaced_unseen(postgres, tmp_path):
    with (
        closing(Database(postgres.url, tmp_path)) as database,
        closing(Database(postgres.url, tmp_path)) as admin,
    ):
        first = ask(database, "SELECT pg_backend_pid()")
        assert ask(admin, f"SELECT pg_terminate_backend({first}, 5000)")
        assert ask(database, "SELECT pg_backend_pid()") != first


@pytest.mark.parametrize("opened_by", ["writing", "lock"])
def test_a_transaction_that_fails_leaves_nothing_even_after_a_snapshot(database, opened_by):
    with database.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE counts (n integer)")
    with database.snapshot() as frozen:
        assert frozen.exec_driver_sql("SELECT count(*) FROM counts").scalar() == 0
        with database.writing() as connection:
            connection.exec_driver_sql("INSERT INTO counts VALUES (1)")
        assert frozen.exec_driver_sql("SELECT count(*) FROM counts").scalar() == 0
    transaction = database.writing() if opened_by == "writing" else database.lock("name")
    with pytest.raises(ZeroDivisionError), transaction as connection:
        connection.exec_driver_sql("INSERT INTO counts VALUES (2)")
        connection.exec_driver_sql(f"INSERT INTO counts VALUES ({1 / 0})")
    assert ask(database, "SELECT sum(n) FROM counts") == 1


def test_a_servers_stricter_default_does_not_hide_what_was_written_before_a_lock_was_won(postgres, tmp_path):
    url = postgres.url + "&options=-c%20default_transaction_isolation%3Dserializable"
    with closing(Database(url, tmp_path)) as database, database.lock("name") as connection:
        assert connection.exec_driver_sql("SHOW transaction_isolation").scalar() == "read committed"


def test_a_lock_may_be_taken_in_a_transaction_that_has_begun_on_anyones_connection(postgres):
    engine = create_engine(postgres.url, future=True, poolclass=NullPool)
    with engine.connect() as connection:
        began = connection.exec_driver_sql("SELECT txid_current()").scalar()
        lock_transaction(connection, "name")
        mine = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()"
        assert connection.exec_driver_sql(mine).scalar() == 1
        assert connection.exec_driver_sql("SELECT txid_current()").scalar() == began
