"""Disclosures that wait for the database: sealed files in the data folder, or memory if the disk is full."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path

from privacy.errors import StorageError
from privacy.storage.keys import DataKey

MOST_FOR_ONE_STUDENT = 100

log = logging.getLogger("cubetutor")


@dataclass(frozen=True)
class Unfiled:
    student_id: str
    id: str
    """The same for each retry of one request."""
    at: datetime
    text: str
    raises_report: bool
    """False for what is said after a disclosure."""
    urgent: bool = False
    mentions_adult: bool = False
    to_contacts: bool = False
    asked_for_help: bool = False
    earlier: list[tuple[str, str]] = field(default_factory=list)
    """The time and text of each message that is part of it."""


class UnfiledMessages:
    def __init__(self, folder: Path, key: DataKey) -> None:
        self._folder, self._key = folder, key
        self._in_memory: dict[tuple[str, str], Unfiled] = {}
        self._lock = threading.Lock()

    def keep(self, message: Unfiled) -> bool:
        """False if the student has too many waiting. A retry is kept once."""
        with self._lock:
            waiting = self.of(message.student_id)
            if any(each.id == message.id for each in waiting):
                return True
            if len(waiting) >= MOST_FOR_ONE_STUDENT:
                return False
            try:
                self._write(message)
            except OSError as error:
                log.error("A disclosure is held only in memory: %s.", error.strerror)
                self._in_memory[message.student_id, message.id] = message
            return True

    def students(self) -> set[str]:
        on_disk = {path.parent.name for path in self._folder.glob("*/*.sealed")}
        return on_disk | {student_id for student_id, _ in list(self._in_memory)}

    def of(self, student_id: str) -> list[Unfiled]:
        """Oldest first."""
        in_memory = [each for each in list(self._in_memory.values()) if each.student_id == student_id]
        return sorted([*in_memory, *self._read(student_id)], key=lambda each: each.at)

    def discard(self, message: Unfiled) -> None:
        self._in_memory.pop((message.student_id, message.id), None)
        with suppress(OSError):  # If it stays, it is known to be filed the next time that it is read.
            self._path(message).unlink()
            self._path(message).parent.rmdir()

    def _path(self, message: Unfiled) -> Path:
        return self._folder / message.student_id / f"{message.id}.sealed"

    def _write(self, message: Unfiled) -> None:
        path = self._path(message)
        self._folder.mkdir(mode=0o700, exist_ok=True)
        path.parent.mkdir(mode=0o700, exist_ok=True)
        draft = path.with_suffix(".new")
        try:
            with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
                file.write(self._key.seal("unfiled", asdict(message) | {"at": message.at.isoformat()}))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _read(self, student_id: str) -> Iterator[Unfiled]:
        if not os.access(f"{self._folder}/{student_id}", os.F_OK):  # Every turn asks, so this must be cheap.
            return
        for path in (self._folder / student_id).glob("*.sealed"):
            try:
                stored = self._key.open("unfiled", path.read_bytes())
                yield Unfiled(**stored | {"at": datetime.fromisoformat(stored["at"])})
            except FileNotFoundError:
                continue  # Another worker has just filed it.
            except OSError as error:
                log.error("A disclosure in %s cannot be read just now: %s.", self._folder, error.strerror)
            except (StorageError, TypeError, ValueError):
                log.error("A disclosure in %s is damaged, and has been renamed.", self._folder)
                with suppress(OSError):
                    path.rename(path.with_suffix(".unreadable"))
