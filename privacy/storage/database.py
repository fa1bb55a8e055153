"""Connections, transactions, locks and migrations, on SQLite or PostgreSQL."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Table, bindparam, create_engine, event, exc, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.pool import QueuePool
from sqlalchemy.sql import Executable

from privacy.errors import Busy, Refused, StorageError
from privacy.storage import _postgres, statements
from privacy.storage._reserve import Reserve
from privacy.storage.environment import secret
from privacy.storage.locks import BEGIN, PATIENCE_SECONDS, STILL_BUSY, file_lock, lock_transaction

DIALECTS = {"sqlite": sqlite, "postgresql": postgresql}
_OUR_FAULTS = (exc.IntegrityError, exc.ProgrammingError, exc.DataError)
_NO_ROOM = re.compile("disk is full|disk I/O error|No space left")
_UNHEALTHY_SECONDS = 30  # after a write that failed for want of room
_SCRUB_MILLISECONDS = 100  # Every writer waits while a scrub does.


def as_storage_error(error: Exception) -> StorageError | None:
    """For a failure of the database itself, such as a full disk, and not of a statement."""
    if isinstance(error, exc.DatabaseError | exc.InterfaceError) and not isinstance(error, _OUR_FAULTS):
        return StorageError(f"The database cannot be used: {str(error.orig).strip()}")
    return None


class Database:
    def __init__(self, url: str, lock_folder: Path, reserve: Path | None = None) -> None:
        self.url, self.is_sqlite = url, url.startswith("sqlite")
        self._lock_folder = lock_folder
        self._sqlite_writer = threading.Lock()
        self.reserve = Reserve(reserve or lock_folder / "reserve")
        self._unhealthy_until = 0.0
        try:
            self._engine = _sqlite_engine(url) if self.is_sqlite else _postgres_engine(url)
        except (exc.ArgumentError, ValueError) as error:
            raise StorageError("The database URL should look like postgresql://user@host/name.") from error

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except exc.DBAPIError as error:
            if failure := as_storage_error(error):
                if _NO_ROOM.search(str(failure)):
                    self._unhealthy_until = time.monotonic() + _UNHEALTHY_SECONDS
                raise failure from error
            raise

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, committed on leaving."""
        self.reserve.make_room()
        with self.reading() as connection, self.committing(connection):
            yield connection

    @contextmanager
    def committing(self, connection: Connection) -> Iterator[None]:
        """Write on a connection that is already open, and commit on leaving."""
        if not self.is_sqlite:
            if not connection.connection.in_transaction:  # as it is under a lock
                connection.exec_driver_sql(BEGIN)
            yield
            connection.commit()
            return
        # SQLite has one writer, and makes the others sleep and retry. Threads that queue here wake at once.
        if not self._sqlite_writer.acquire(timeout=PATIENCE_SECONDS):
            raise Busy(STILL_BUSY)
        try:
            # A transaction that starts as a reader fails, rather than waits, if another writes first.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
            connection.commit()
        finally:
            connection.rollback()
            self._sqlite_writer.release()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see the same moment, while others go on writing."""
        start = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        with self.reading() as connection:
            if not self.is_sqlite:  # psycopg2 streams rows only in a transaction of its own making
                connection.connection.dbapi_connection.autocommit = False
                connection.detach()
            connection.exec_driver_sql(start)
            yield connection

    @contextmanager
    def lock(self, name: str) -> Iterator[Connection]:
        """Keep out every other thread and process that asks for this name, until leaving or committing."""
        self.reserve.make_room()
        if self.is_sqlite:
            with file_lock(self._lock_folder, name), self.reading() as connection:
                yield connection
        else:
            with self.reading() as connection:
                lock_transaction(connection, name)
                yield connection

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """On SQLite: sole use of the file, which is refused if any other program has it open."""
        self.close()
        try:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA busy_timeout=1000")
                connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE")
                try:
                    connection.exec_driver_sql("BEGIN EXCLUSIVE")
                except exc.OperationalError:
                    raise Refused("The database is in use. Stop the server, then try again.") from None
                yield connection
        finally:
            self.close()

    def require_room(self) -> None:
        """For a write that can be refused, so that the last of the disk is left to those that cannot."""
        if self.is_sqlite and self.reserve.is_disk_full():
            raise StorageError("The disk is full. What is left is kept for sign-in and reports.")

    def check_health(self) -> None:
        """PostgreSQL's disk, or a quota, is known to be full only from a write that failed."""
        if self.reserve.is_disk_full() or time.monotonic() < self._unhealthy_until:
            raise StorageError("The disk is full.")

    def migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "privacy:migrations")
        with self.lock("migrations"), self.writing() as connection:
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageError(f"This database is from a newer Cube Tutor. {error}") from error

    def scrub(self) -> None:
        """Leave no deleted row behind in SQLite's write-ahead log. A backup puts this off until next time."""
        if self.is_sqlite:
            with self.reading() as connection:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_SCRUB_MILLISECONDS}")
                try:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout={1000 * PATIENCE_SECONDS}")


def upsert(connection: Connection, table: Table, **row: Any) -> None:
    statements.run(connection, _upsert(connection.dialect.name, table, tuple(row)), **row)


def insert_if_new(connection: Connection, table: Table, **row: Any) -> bool:
    insert = _insert(connection.dialect.name, table).on_conflict_do_nothing()
    return connection.execute(insert, row).rowcount == 1


def insert_those_new(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        connection.execute(_insert(connection.dialect.name, table).on_conflict_do_nothing(), rows)


@cache
def _upsert(dialect: str, table: Table, names: tuple[str, ...]) -> Executable:
    """As text, since SQLAlchemy 1.4 would compile a dialect's own INSERT again at each use."""
    insert = _insert(dialect, table).values({name: bindparam(name) for name in names})
    statement = insert.on_conflict_do_update(
        index_elements=list(table.primary_key), set_={name: insert.excluded[name] for name in names}
    )
    compiled = statement.compile(dialect=DIALECTS[dialect].dialect(paramstyle="named"))
    return text(str(compiled)).bindparams(*(bindparam(name, type_=table.c[name].type) for name in names))


def _insert(dialect: str, table: Table) -> Any:
    return DIALECTS[dialect].insert(table)


def _engine(url: str, **options: Any) -> Engine:
    # The pool has no ceiling: whoever holds one connection for a lock may need another to finish.
    # The one used last is used next, since its cache is warm.
    pool = {"poolclass": QueuePool, "pool_size": 10, "max_overflow": -1, "pool_use_lifo": True}
    return create_engine(url, future=True, hide_parameters=True, **pool, **options)


def _postgres_engine(url: str) -> Engine:
    password = secret("CUBETUTOR_DATABASE_PASSWORD_FILE")
    engine = _engine(
        re.sub("^postgres:", "postgresql:", url),  # libpq takes either, and SQLAlchemy only the longer
        connect_args={"password": password} if password else {},
    )
    event.listen(engine, "do_connect", _postgres.Connector().connect)
    event.listen(engine, "checkout", _postgres.check)
    return engine


def _sqlite_engine(url: str) -> Engine:
    arguments = {"check_same_thread": False, "timeout": PATIENCE_SECONDS, "isolation_level": None}
    engine = _engine(url, connect_args=arguments)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
