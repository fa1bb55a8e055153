"""Connections, transactions, locks and migrations, on SQLite or PostgreSQL."""

import threading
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

from privacy import prepared
from privacy.environment import secret
from privacy.errors import Busy, Refused, StorageError
from privacy.locks import PATIENCE_SECONDS, STILL_BUSY, file_lock, lock_transaction

DIALECTS = {"sqlite": sqlite, "postgresql": postgresql}
_OUR_FAULTS = (exc.IntegrityError, exc.ProgrammingError, exc.DataError)


def as_storage_error(error: Exception) -> StorageError | None:
    """For a failure of the database itself, such as a full disk, and not of a statement."""
    if isinstance(error, exc.DatabaseError | exc.InterfaceError) and not isinstance(error, _OUR_FAULTS):
        return StorageError(f"The database cannot be used: {str(error.orig).strip()}")
    return None


class Database:
    def __init__(self, url: str, lock_folder: Path) -> None:
        self.is_sqlite = url.startswith("sqlite")
        self._lock_folder = lock_folder
        self._sqlite_writer = threading.Lock()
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
                raise failure from error
            raise

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, committed on leaving."""
        with self.reading() as connection, self.committing(connection):
            yield connection

    @contextmanager
    def committing(self, connection: Connection) -> Iterator[None]:
        """Write on a connection that is already open, and commit on leaving."""
        if not self.is_sqlite:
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
        with self.reading() as connection, connection.begin():
            connection.exec_driver_sql(start)
            yield connection

    @contextmanager
    def lock(self, name: str) -> Iterator[Connection]:
        """Keep out every other thread and process that asks for this name, until leaving or committing."""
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
    prepared.run(connection, _upsert(connection.dialect.name, table, tuple(row)), **row)


def insert_if_new(connection: Connection, table: Table, **row: Any) -> bool:
    insert = _insert(connection.dialect.name, table).on_conflict_do_nothing()
    return connection.execute(insert, row).rowcount == 1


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
    arguments = {"connect_timeout": 5, "options": f"-c lock_timeout={PATIENCE_SECONDS}s"}
    if password := secret("CUBETUTOR_DATABASE_PASSWORD_FILE"):
        arguments["password"] = password
    return _engine(url, pool_pre_ping=True, isolation_level="READ COMMITTED", connect_args=arguments)


def _sqlite_engine(url: str) -> Engine:
    arguments = {"check_same_thread": False, "timeout": PATIENCE_SECONDS, "isolation_level": None}
    engine = _engine(url, connect_args=arguments)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
