"""Erasures and withdrawals of consent, kept apart from backups so that a restore cannot undo them."""

import fcntl
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from privacy.errors import StorageError
from privacy.storage.locks import whole_file_lock


class Ledger:
    """An append-only file of random ids and times, with no name in it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, event: str, **details: str) -> None:
        # Each entry starts its own line, so one cut short by a crash cannot swallow the next.
        line = "\n" + json.dumps({"event": event, **details})
        try:
            # On NFS, two machines that append without a lock can write over each other.
            with (
                whole_file_lock(self.path, fcntl.LOCK_EX) as locked,
                os.fdopen(locked, "w", closefd=False) as file,
            ):
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise StorageError(f"Cannot write to {self.path}: {error.strerror}.") from error

    def has_erased(self, person_ids: Iterable[str]) -> bool:
        """Any of them."""
        return not {entry["person_id"] for entry in self.entries("erased")}.isdisjoint(person_ids)

    def entries(self, event: str) -> Iterator[dict[str, Any]]:
        for line in self.path.read_text().splitlines() if self.path.exists() else ():
            try:
                entry = json.loads(line)
            except ValueError:
                continue  # Cut short, so its request failed and was never confirmed to anyone.
            if entry["event"] == event:
                yield entry
