"""The audits that the site has run. Each runs in a process of its own, so that lessons never wait for it."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path

from filelock import FileLock, Timeout

from audit import AUDITS
from audit.report import AuditReport

NICENESS = 10
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@dataclass(frozen=True)
class RunStatus:
    name: str
    question: str
    report: AuditReport | None
    finished_at: datetime | None
    progress: str  # empty unless it is running
    failure: str


class AuditRuns:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        self.folder = folder

    def start(self, name: str) -> bool:
        """False if an audit is running already: a school's server has no cores to spare for two."""
        claim = FileLock(self.folder / ".shelf.lock", thread_local=False)
        try:
            claim.acquire(timeout=0.2)
        except Timeout:
            return False
        for audit in AUDITS:
            (self.folder / f"{audit}.progress").unlink(missing_ok=True)
        (self.folder / f"{name}.failure").unlink(missing_ok=True)
        (self.folder / f"{name}.progress").write_text("Starting", encoding="utf-8")
        threading.Thread(target=self._run, args=(name, claim), daemon=True).start()
        return True

    def standing(self, name: str) -> RunStatus:
        saved, progress = self.folder / f"{name}.json", self.folder / f"{name}.progress"
        running = progress.exists() and self._is_busy()
        # Read only now: a run may have ended while we waited for its lock.
        failure = _text(self.folder / f"{name}.failure")
        if not running and progress.exists():
            failure = "It was stopped. Run it again, and it will go on from where it was."
        return RunStatus(
            name,
            AUDITS[name],
            AuditReport.read(saved) if saved.exists() else None,
            datetime.fromtimestamp(saved.stat().st_mtime, timezone.utc) if saved.exists() else None,
            (_text(progress) or "Working") if running else "",
            failure,
        )

    def _run(self, name: str, claim: FileLock) -> None:
        # With -m, an app.py in the working folder would run in our place.
        start = f"import sys; sys.path[:] = {list(map(str, sys.path))!a}; import app.__main__"
        command = [sys.executable, "-I", "-c", start, "audit", name, "--out", str(self.folder)]
        try:
            with subprocess.Popen(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=os.environ | ONE_THREAD
            ) as process:
                with suppress(AttributeError, OSError):  # Windows has no such call
                    os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
                said = process.communicate()[1].decode(errors="replace").strip()
            if process.returncode:
                reason = said.splitlines()[-1] if said and process.returncode > 0 else "It was stopped."
                (self.folder / f"{name}.failure").write_text(reason, encoding="utf-8")
                (self.folder / f"{name}.progress").unlink(missing_ok=True)
        finally:
            claim.release()

    def _is_busy(self) -> bool:
        try:
            with FileLock(self.folder / ".shelf.lock").acquire(timeout=0.1):
                return False
        except Timeout:
            return True


def _text(path: Path) -> str:
    with suppress(FileNotFoundError):
        return path.read_text(encoding="utf-8")
    return ""
