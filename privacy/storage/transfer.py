"""Moving a school from SQLite to PostgreSQL."""

import os
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.engine import Connection

from privacy.errors import Refused, StorageError
from privacy.school import School
from privacy.storage import backup, environment
from privacy.storage.database import Database
from privacy.storage.environment import SQLITE_FILE, URL_FILE
from privacy.storage.schema import metadata


class Transferred(NamedTuple):
    rows: int
    backup: Path


def transfer(url: str, home: Path | None = None) -> Transferred:
    """Copy every row in one transaction, and leave the data folder pointing at the new database."""
    home = environment.home_folder(home)
    if not url.startswith(("postgresql", "postgres:")):
        raise Refused("Give a PostgreSQL database, as postgresql://user@host/name.")
    if not (home / SQLITE_FILE).exists():
        if (home / URL_FILE).exists():
            raise Refused(f"This school is already on PostgreSQL, at the address in {home / URL_FILE}.")
        raise Refused(f"There is no SQLite database to move: {home / SQLITE_FILE} does not exist.")
    with (
        closing(School.open(home, environment.sqlite_url(home / SQLITE_FILE))) as school,
        closing(Database(url, home / "locks")) as postgres,
    ):
        postgres.migrate()
        kept = backup.back_up(school.store)
        with school.store.database.alone() as source:
            with postgres.writing() as target:
                rows = _fill(source, target)
            _write_privately(home / URL_FILE, url)
    # A copy left behind would keep whatever is erased from now on. The backup's erasures are replayed.
    (home / SQLITE_FILE).unlink()
    return Transferred(rows, kept)


def _fill(source: Connection, target: Connection) -> int:
    if backup.holds_anyone(target):
        raise Refused("That database already holds a school. Give an empty one. Nothing was moved.")
    backup.replace_rows(source, target, metadata.sorted_tables)
    if (rows := _count(source)) != _count(target):
        raise StorageError("The copy does not have as many rows as the original. Nothing was moved.")
    return sum(rows)


def _count(connection: Connection) -> list[int]:
    return [connection.scalar(select(func.count()).select_from(table)) for table in metadata.sorted_tables]


def _write_privately(path: Path, text: str) -> None:
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
