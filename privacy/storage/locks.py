"""Locks by name, which hold across threads and processes and are let go when their holder dies."""

import fcntl
import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import exc, text
from sqlalchemy.engine import Connection

from privacy.errors import Busy, StorageError

PATIENCE_SECONDS = 30
POLL_SECONDS = 0.002
STILL_BUSY = "The last request is still being worked on. Try again in a moment."
LOCK_NOT_AVAILABLE = "55P03"

# Set in each transaction, since PgBouncer refuses options at connection and shares a session among clients.
BEGIN = f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{PATIENCE_SECONDS}s'"
_BEGIN_LOCKED = text(f"{BEGIN}; SELECT pg_advisory_xact_lock(:number)")


def number_of(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:7], "big")


@contextmanager
def file_lock(folder: Path, name: str) -> Iterator[None]:
    """For the processes of one machine. Every turn takes one, and `filelock` costs many times as much."""
    try:
        file = os.open(f"{folder}/{number_of(name):x}", os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise StorageError(f"Cannot make a lock in {folder}: {error.strerror}.") from error
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not _took(file):
            if time.monotonic() > deadline:
                raise Busy(STILL_BUSY)
            time.sleep(POLL_SECONDS)
        yield
    finally:
        os.close(file)


@contextmanager
def whole_file_lock(path: Path, how: int) -> Iterator[int]:
    """`how` is flock's. The file is open to read and to append, since NFS needs that for either kind."""
    file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)
    try:
        fcntl.flock(file, how)
        yield file
    finally:
        os.close(file)


def _took(file: int) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def lock_transaction(connection: Connection, name: str) -> None:
    """On PostgreSQL. The lock ends with the transaction, so nothing can be committed once it is lost."""
    try:
        connection.execute(_BEGIN_LOCKED, {"number": number_of(name)})
    except exc.OperationalError as error:
        if error.orig.pgcode == LOCK_NOT_AVAILABLE:
            raise Busy(STILL_BUSY) from None
        raise
