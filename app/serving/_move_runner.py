"""Where turns with no words are taken: in a thread or, once the school is busy, in a process of their own.

A busy school sends ten moves for each message, and in one process they all share one interpreter. On
PostgreSQL and two cores, the second process takes the limit from 150 students to 250. It costs about 170 MB,
which a school with a class or two at a time is spared.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from app.serving import logs
from app.serving._processes import end_with_parent, release_freed_memory
from app.serving.limits import Limits
from app.serving.pool import BROKEN
from app.turn._warm_up import warm_up
from app.turn.cube import CubeChanged
from app.web.problems import Problem
from privacy.errors import Busy, NotFound, Refused, StorageError
from privacy.school import School
from solver.puzzle.cube import CubeError

Result = TypeVar("Result")

_BUSY_FOR_SECONDS = 3
DEADLINE_SECONDS = 5  # A frozen PostgreSQL is given up on sooner.
_NICENESS = 10  # When the cores are full, messages matter more.
_EXPECTED = (Busy, CubeChanged, CubeError, NotFound, Problem, Refused, StorageError)

log = logging.getLogger("cubetutor")


class MoveRunner:
    def __init__(self, school: School, limits: Limits, may_use_process: bool) -> None:
        self._school, self._may_use_process = school, may_use_process
        self._threads = ThreadPoolExecutor(limits.move_threads)
        self._busy_at = limits.busy_moves_a_second * _BUSY_FOR_SECONDS
        self._latest: deque[float] = deque()
        self._process: _Process | None = None

    async def run(self, turn: Callable[[School], Result]) -> Result:
        """`turn` must pickle. The thread takes it while there is no process, or one that is still loading."""
        if self._process and self._process.has_ended:
            log.error("Moves are back in this process, since the one with id %d has ended.", self._process.id)
            self._process = None
        if not self._process and self._may_use_process and self._is_busy():
            self._start_process()
        if self._process and self._process.is_ready:
            return await self._process.run(turn)
        return await asyncio.wrap_future(self._threads.submit(turn, self._school))

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def _is_busy(self) -> bool:
        self._latest.append(now := time.monotonic())
        while self._latest[0] < now - _BUSY_FOR_SECONDS:
            self._latest.popleft()
        return len(self._latest) >= self._busy_at

    def _start_process(self) -> None:
        self._latest.clear()
        try:
            self._process = _Process(self._school)
            log.warning(
                "The school is busy, so moves get a process of their own, with id %d.", self._process.id
            )
        except OSError as error:
            log.error("The process for moves cannot start, so they stay in this one: %s.", error.strerror)


class _Process:
    """Python 3.10 has no public way to kill an executor's process, or to ask whether it has died."""

    def __init__(self, school: School) -> None:
        self._open_school = partial(_opened_once, school.home, school.store.database.url)
        self._executor = ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _prepare, (self._open_school,)
        )
        self._loading = self._executor.submit(os.getpid)
        (self._child,) = self._executor._processes.values()
        self.id, self._is_killed = self._child.pid, False

    @property
    def is_ready(self) -> bool:
        return self._loading.done()

    @property
    def has_ended(self) -> bool:
        return self._is_killed or bool(self._executor._broken)

    async def run(self, turn: Callable[[School], Result]) -> Result:
        try:
            job = self._executor.submit(_take, turn, self._open_school)
            asyncio.get_running_loop().call_later(DEADLINE_SECONDS, self._kill_unless_done, job)
            return await asyncio.wrap_future(job)
        except BrokenExecutor as error:
            raise Problem(503, BROKEN, retry_after=1) from error

    def close(self) -> None:
        self._kill()
        self._executor.shutdown()

    def _kill_unless_done(self, job: Future[Any]) -> None:
        if not job.done() and not self.has_ended:
            log.error("The process for moves gave no answer in %d seconds, and is killed.", DEADLINE_SECONDS)
            self._kill()

    def _kill(self) -> None:
        """This frees any lock that it froze with. Each turn is stored whole or not at all."""
        self._is_killed = True
        self._child.kill()


# What follows runs in the process.


@cache
def _opened_once(home: Path, database_url: str) -> School:
    return School.open(home, database_url)


def _prepare(open_school: Callable[[], School]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends it, once the turns in hand are answered.
    end_with_parent()
    logs.start_logging()
    open_school()
    warm_up()
    release_freed_memory()
    os.nice(_NICENESS)


def _take(turn: Callable[[School], Result], open_school: Callable[[], School]) -> Result:
    try:
        return turn(open_school())
    except _EXPECTED:
        raise
    except Exception:
        log.exception("A move could not be made.")  # Its frames would not reach the server's log.
        raise RuntimeError from None
