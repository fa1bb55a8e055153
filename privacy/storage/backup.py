"""Backups. Whatever the school's database, a backup is one SQLite file that holds no master key."""

import fcntl
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Integer, Table, func, select
from sqlalchemy.engine import Connection

from privacy.clock import utc_now
from privacy.consent import erasure
from privacy.consent.policy import DataKind
from privacy.errors import Refused, StorageError
from privacy.records.consents import withdraw
from privacy.safeguarding import _recent, routing
from privacy.storage._losses import reports_lost
from privacy.storage.database import Database
from privacy.storage.environment import sqlite_url
from privacy.storage.locks import whole_file_lock
from privacy.storage.schema import (
    answers,
    browser_state,
    consents,
    data_keys,
    lessons,
    metadata,
    people,
    roster_drafts,
    sessions,
    spent_keys,
)
from privacy.storage.store import SCHOOL, Store
from privacy.study import _leaving

_TEMPORARY = (sessions, answers, spent_keys, roster_drafts, browser_state)
BACKED_UP = [table for table in metadata.sorted_tables if table not in _TEMPORARY]
BATCH = 1000


class Restored(NamedTuple):
    replaced: Path
    erased_again: int


def back_up(store: Store, path: Path | None = None) -> Path:
    """Copy one moment of the database while it is in use, to a new file or into a folder."""
    if path is None:
        path = store.home / "backups"
        path.mkdir(exist_ok=True)
    if path.is_dir():
        path /= f"cubetutor-{utc_now():%Y%m%d-%H%M%S-%f}.backup"
    if path.exists():
        raise Refused(f"{path} already exists. Choose another name, or give a folder, ending in /.")
    with _scratch(path.parent) as draft:
        with closing(_open(draft)) as copy:
            copy.migrate()
            with store.database.snapshot() as source, copy.writing() as target:
                replace_rows(source, target, BACKED_UP)
                target.execute(lessons.update().values(_recent.NONE_KEPT))
                masters = _masters(target)
        if not _is_backup(draft):
            raise StorageError(f"The backup did not open when it was checked, so {path} was not written.")
        draft.replace(path)
    for master_id in masters:
        store.ledger.add("backed up", path=str(path.absolute()), master_id=master_id)
    return path


def holds_anyone(connection: Connection) -> bool:
    return connection.scalar(select(people.c.id).limit(1)) is not None


def restore(store: Store, path: Path, on_loss: Callable[[list[str]], None] | None = None) -> Restored:
    """Replace everything with the backup, in one transaction, having first backed up what is there.

    `on_loss` is told of the open reports that the backup is too old to hold, if there are any. Nothing has
    been changed by then, so it may raise to stop the restore.
    """
    with _checked(store, path) as backup, ExitStack() as alone:
        try:
            alone.enter_context(whole_file_lock(store.serving_lock, fcntl.LOCK_EX | fcntl.LOCK_NB))
        except BlockingIOError:
            raise _still_serving(_lost(store, backup)) from None
        if on_loss and (lost := _lost(store, backup)):
            on_loss(lost)
        replaced = back_up(store)
        with backup.reading() as source, store.database.writing() as target:
            replace_rows(source, target, BACKED_UP)
            with routing.handing_over(target, utc_now()):
                erased = _replay(store, target)
    store.database.scrub()
    store.reload()
    return Restored(replaced, erased)


def rehearse(store: Store, path: Path) -> list[str]:
    """Check that a backup could be restored, and give the open reports that it is too old to hold."""
    with _checked(store, path) as backup:
        return _lost(store, backup)


@contextmanager
def _checked(store: Store, path: Path) -> Iterator[Database]:
    """A copy of a backup that is sound, and whose keys are here, in today's schema."""
    with _scratch(store.home) as draft:
        shutil.copyfile(path, draft)
        if not _is_backup(draft):
            raise Refused(f"{path} is not a Cube Tutor backup, or it is damaged. Nothing was changed.")
        with closing(_open(draft)) as backup:
            backup.migrate()
            with backup.reading() as source:
                _check_keys(store, source)
            yield backup


def _lost(store: Store, backup: Database) -> list[str]:
    with store.database.reading() as present, backup.reading() as source:
        return reports_lost(present, source)


def _still_serving(lost: list[str]) -> Refused:
    refusal = "The server is running, so nothing was changed. Stop it, then try again."
    if lost:
        refusal += " First have staff deal with these, which the backup is too old to hold:"
    return Refused("\n  ".join([refusal, *lost]))


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=folder, prefix=".cubetutor-") as scratch:
        draft = Path(scratch) / "backup"
        draft.touch(mode=0o600)
        yield draft


def _open(path: Path) -> Database:
    return Database(sqlite_url(path), path.parent)


def _masters(connection: Connection) -> list[str]:
    return connection.scalars(select(data_keys.c.master_id).distinct()).all()


def _is_backup(path: Path) -> bool:
    """Opened by its path and not by a URL, so that the check shares no mistake with the writing."""
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(f"SELECT count(*) FROM {data_keys.name}")
            return connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False


def _check_keys(store: Store, source: Connection) -> None:
    if missing := sorted(set(_masters(source)) - set(store.keyring.ids())):
        raise Refused(
            f"This backup needs master key {', '.join(missing)}, which is not in {store.keyring.path}. "
            "On a new machine, start from a folder that holds only master-keys.json and erasures.jsonl. "
            "Nothing was changed."
        )
    if store.stored_key(source, SCHOOL) is None:
        raise Refused("This backup holds no school. Nothing was changed.")


def replace_rows(source: Connection, target: Connection, tables: list[Table]) -> None:
    """Empty the whole target, and fill these tables from the source."""
    for table in reversed(metadata.sorted_tables):
        target.execute(table.delete())
    for table in tables:
        for rows in (
            source.execute(select(table).execution_options(stream_results=True)).mappings().partitions(BATCH)
        ):
            target.execute(table.insert(), [dict(row) for row in rows])
        if target.dialect.name == "postgresql" and "id" in table.c and isinstance(table.c.id.type, Integer):
            sequence = func.pg_get_serial_sequence(table.name, "id")
            target.execute(select(func.setval(sequence, func.coalesce(func.max(table.c.id), 1))))


def _replay(store: Store, connection: Connection) -> int:
    """Do again each erasure and withdrawal of consent that the backup is too old to know of."""
    erased, version = 0, store.policy(connection).version
    present = set(connection.scalars(select(people.c.id).where(people.c.erased_at.is_(None))))
    for entry in store.ledger.entries("withdrawn"):
        at, whose = (
            datetime.fromisoformat(entry["at"]),
            {name: entry[name] for name in ("student_id", "kind", "giver_id")},
        )
        answered_at = connection.scalar(select(consents.c.at).filter_by(**whose))
        if entry["student_id"] in present and (answered_at is None or answered_at < at):
            withdraw(connection, entry["student_id"], DataKind(entry["kind"]), entry["giver_id"], version, at)
    _leaving.replay(store, connection, present)
    for entry in store.ledger.entries("erased"):
        if entry["person_id"] in present:
            erasure.erase(store, connection, entry["person_id"], datetime.fromisoformat(entry["at"]))
            erased += 1
    return erased
