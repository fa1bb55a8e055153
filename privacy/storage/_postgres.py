"""Connections to PostgreSQL that make few round trips, and give up on a server that has stopped answering.

As on SQLite, there is no transaction until a statement begins one. psycopg2's own would add a round trip
before and after every read.

libpq has no timeout for an answer, and a frozen server enforces none of its own. Nor is silence enough to go
by, since a statement may wait for a lock. So after a silence, a second connection asks for a sign of life.
"""

import select
import time
from contextlib import closing
from typing import Any

import psycopg2
from psycopg2.extensions import POLL_OK, POLL_READ, TRANSACTION_STATUS_IDLE, set_wait_callback
from sqlalchemy.exc import DisconnectionError

QUIET_SECONDS = 1
ANSWER_SECONDS = 3
RETRY_SECONDS = 2  # One request may use the database several times, and should wait only once.
TRUSTED_SECONDS = 1  # after a connection's last use
NO_ANSWER = "PostgreSQL does not answer."


class Connector:
    def __init__(self) -> None:
        self._retry_at = 0.0
        set_wait_callback(_wait)

    def connect(self, _dialect: object, _record: object, _arguments: object, options: dict[str, Any]) -> Any:
        """For SQLAlchemy's `do_connect` event."""
        if time.monotonic() < self._retry_at:
            raise psycopg2.OperationalError(NO_ANSWER)
        return psycopg2.connect(connection_factory=lambda dsn: _Connection(dsn, self), **options)

    def give_up(self) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        raise psycopg2.OperationalError(NO_ANSWER)


class _Connection(psycopg2.extensions.connection):
    def __init__(self, dsn: str, connector: Connector) -> None:
        self.address, self.connector, self.is_open = dsn, connector, False
        super().__init__(dsn)
        self.is_open, self.autocommit, self.used_at = True, True, time.monotonic()

    @property
    def in_transaction(self) -> bool:
        return self.get_transaction_status() != TRANSACTION_STATUS_IDLE

    def commit(self) -> None:
        if self.in_transaction:
            self.run("COMMIT")

    def rollback(self) -> None:
        if self.in_transaction:
            self.run("ROLLBACK")

    def run(self, statement: str) -> None:
        with self.cursor() as cursor:
            cursor.execute(statement)


def check(connection: _Connection, _record: object, _proxy: object) -> None:
    """For SQLAlchemy's `checkout` event. Its own `pool_pre_ping` would cost every use a round trip."""
    has_hung_up = _is_ready(connection, select.POLLIN, 0)  # A server has nothing else to say unasked.
    if has_hung_up or time.monotonic() > connection.used_at + TRUSTED_SECONDS:
        try:
            connection.run("SELECT 1")
        except psycopg2.Error as error:
            raise DisconnectionError from error
    connection.used_at = time.monotonic()


def _wait(connection: Any) -> None:
    """psycopg2 calls this in place of blocking, and closes the connection if it raises."""
    if not isinstance(connection, _Connection):  # It has one callback for the whole process.
        _finishes(connection, None)
    elif not connection.is_open:
        if not _finishes(connection, _patience(connection)):
            connection.connector.give_up()
    else:
        while not _finishes(connection, QUIET_SECONDS):
            if not _is_alive(connection.address):
                connection.connector.give_up()


def _is_alive(address: str) -> bool:
    """By a statement, since a pooler answers a mere connection itself."""
    with closing(psycopg2.connect(address, async_=True)) as probe:
        if not _finishes(probe, _patience(probe)):
            return False
        with probe.cursor() as cursor:
            cursor.execute("SELECT 1")
            return _finishes(probe, _patience(probe))


def _patience(connection: Any) -> int:
    return int(connection.get_dsn_parameters().get("connect_timeout", 0)) or ANSWER_SECONDS


def _finishes(connection: Any, seconds: float | None) -> bool:
    """False if the server is silent for this long."""
    while (state := connection.poll()) != POLL_OK:
        if not _is_ready(connection, select.POLLIN if state == POLL_READ else select.POLLOUT, seconds):
            return False
    return True


def _is_ready(connection: Any, event: int, seconds: float | None) -> bool:
    socket = select.poll()
    socket.register(connection, event)
    return bool(socket.poll(seconds and seconds * 1000))
