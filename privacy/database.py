"""Connections, transactions, locks and migrations, on SQLite or PostgreSQL."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import filelock
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Table, create_engine, event, exc, func, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.pool import QueuePool

from privacy.errors import Busy, StorageError

PATIENCE_SECONDS = 30
STILL_BUSY = "The last request is still being worked on. Try again in a moment."
LOCK_NOT_AVAILABLE = "55P03"


class Database:
    def __init__(self, url: str, lock_folder: Path) -> None:
        self.is_sqlite = url.startswith("sqlite")
        self._lock_folder = lock_folder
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
        except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
            raise
        except (exc.DatabaseError, exc.InterfaceError) as error:
            raise StorageError(f"The database cannot be used: {str(error.orig).strip()}") from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, committed on leaving."""
        with self.reading() as connection, connection.begin():
            if self.is_sqlite:
                # A transaction that starts as a reader fails, rather than waits, if another writes first.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see the same moment, while others go on writing."""
        start = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        with self.reading() as connection, connection.begin():
            connection.exec_driver_sql(start)
            yield connection

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Keep out every other thread and process that asks for this name. No transaction stays open."""
        number = int.from_bytes(hashlib.sha256(name.encode()).digest()[:7], "big")
        with self._file_lock(number) if self.is_sqlite else self._advisory_lock(number):
            yield

    @contextmanager
    def _file_lock(self, number: int) -> Iterator[None]:
        lock = filelock.FileLock(self._lock_folder / f"{number:x}")
        try:
            lock.acquire(timeout=PATIENCE_SECONDS, poll_interval=0.005)
        except filelock.Timeout:
            raise Busy(STILL_BUSY) from None
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _advisory_lock(self, number: int) -> Iterator[None]:
        with self.reading() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            try:
                connection.execute(select(func.pg_advisory_lock(number)))
            except exc.OperationalError as error:
                if error.orig.pgcode == LOCK_NOT_AVAILABLE:
                    raise Busy(STILL_BUSY) from None
                raise
            try:
                yield
            finally:
                connection.execute(select(func.pg_advisory_unlock(number)))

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
        """Leave no deleted row behind in SQLite's write-ahead log."""
        if self.is_sqlite:
            with self.reading() as connection:
                connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))


def upsert(connection: Connection, table: Table, **row: Any) -> None:
    insert = _insert(connection, table).values(row)
    connection.execute(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=row))


def insert_if_new(connection: Connection, table: Table, **row: Any) -> None:
    connection.execute(_insert(connection, table).on_conflict_do_nothing(), row)


def _insert(connection: Connection, table: Table) -> Any:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _engine(url: str, **options: Any) -> Engine:
    # The pool has no ceiling: a turn holds one connection for its lock and needs another to finish.
    return create_engine(
        url, future=True, hide_parameters=True, poolclass=QueuePool, pool_size=10, max_overflow=-1, **options
    )


def _postgres_engine(url: str) -> Engine:
    arguments = {"connect_timeout": 5, "options": f"-c lock_timeout={PATIENCE_SECONDS}s"}
    return _engine(url, pool_pre_ping=True, connect_args=arguments)


def _sqlite_engine(url: str) -> Engine:
    arguments = {"check_same_thread": False, "timeout": PATIENCE_SECONDS, "isolation_level": None}
    engine = _engine(url, connect_args=arguments)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
