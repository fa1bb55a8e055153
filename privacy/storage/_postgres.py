"""Connections to PostgreSQL that give up on a server that has stopped answering.

libpq has no timeout for an answer, and a frozen server enforces none of its own. Nor is silence enough to go
by, since a statement may wait for a lock. So after a silence, a second connection asks for a sign of life.
"""

import select
import time
from contextlib import closing
from typing import Any

import psycopg2
from psycopg2.extensions import POLL_OK, POLL_READ, set_wait_callback

QUIET_SECONDS = 1
ANSWER_SECONDS = 3
RETRY_SECONDS = 2  # One request may use the database several times, and should wait only once.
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
        self.is_open = True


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
        socket = select.poll()
        socket.register(connection, select.POLLIN if state == POLL_READ else select.POLLOUT)
        if not socket.poll(seconds and seconds * 1000):
            return False
    return True
