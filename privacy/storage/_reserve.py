"""Disk space held back in a file, so that staff can still sign in and read reports when the disk fills."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

MEGABYTE = 2**20
SIZE = 16 * MEGABYTE
FULL_BELOW = 8 * MEGABYTE
STEP = MEGABYTE  # Given back a little at a time, since whatever filled the disk may take it too.


class Reserve:
    """It keeps no state but the file, so every process of a school agrees about it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def is_disk_full(self) -> bool:
        return self._free() < FULL_BELOW

    def make_room(self) -> None:
        """For one small write."""
        with suppress(OSError):  # The write will fail with its own cause.
            while self._free() < STEP and (size := self.path.stat().st_size):
                os.truncate(self.path, max(0, size - STEP))

    def refill(self) -> None:
        with self.path.open("ab") as file:
            while os.fstat(file.fileno()).st_size < SIZE and self._free() >= FULL_BELOW + STEP:
                file.write(os.urandom(STEP))  # Zeros would take no space on a disk that compresses.

    def _free(self) -> int:
        return shutil.disk_usage(self.path.parent).free
