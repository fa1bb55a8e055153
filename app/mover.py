"""A light process that makes students' moves, so that a server uses a second core without more models.

Turns go down a socket and their outcomes come back in the same order. `ProcessPoolExecutor` would pass each
through two more threads, which costs as much as is saved, and would outlive a server that was killed.
"""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from app import logs
from app.chat import CubeChanged, warm_up
from app.pool import BROKEN, BUSY
from app.problems import Problem
from privacy.errors import Busy, KeyReused, NotFound, StorageError
from privacy.school import School
from solver.cube import CubeError
from tutor.pace import NeedsTime, in_a_hurry

EXPECTED = (Busy, CubeChanged, CubeError, KeyReused, NeedsTime, NotFound, StorageError)
SIZE_BYTES = 4
NICENESS = 5  # When the cores are full, messages and refusals matter more.

log = logging.getLogger("cubetutor")


class Mover:
    """Holds `most` turns and refuses any more at once. If its process dies, the next turn starts another."""

    def __init__(self, home: Path, most: int) -> None:
        self._home, self._most = home, most
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._starting = asyncio.Lock()
        self._writer: asyncio.StreamWriter | None = None

    async def run(self, turn: Callable[[School], Any]) -> Any:
        """Take a turn in a hurry. It must pickle, and is given the process's own school."""
        writer = self._writer or await self.start()
        if len(self._waiting) >= self._most:
            raise Problem(503, BUSY, retry_after=1)
        writer.write(pickle.dumps(turn))
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append(outcome)
        return await outcome

    async def start(self) -> asyncio.StreamWriter:
        async with self._starting:
            if self._writer is None:
                ours, theirs = socket.socketpair()
                with theirs:
                    spawn = multiprocessing.get_context("spawn")
                    spawn.Process(target=_serve, args=(theirs, self._home), daemon=True).start()
                reader, self._writer = await asyncio.open_connection(sock=ours)
                self._listening = asyncio.create_task(self._listen(reader))
            return self._writer

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                while True:
                    size = int.from_bytes(await reader.readexactly(SIZE_BYTES), "big")
                    self._settle(pickle.loads(await reader.readexactly(size)))
        finally:
            self.close()
            while self._waiting:
                self._settle(Problem(503, BROKEN, retry_after=1))

    def _settle(self, outcome: Any) -> None:
        waiter = self._waiting.popleft()
        if not waiter.cancelled():
            (waiter.set_exception if isinstance(outcome, Exception) else waiter.set_result)(outcome)


def _serve(server: socket.socket, home: Path) -> None:
    """Take turns until the server hangs up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(NICENESS)
    logs.start_logging()
    school, turns = cache(lambda: School.open(home)), server.makefile("rb")
    with suppress(Busy, StorageError):  # in which case each turn tries again, and says why it cannot
        school()
    warm_up()
    with suppress(EOFError, ConnectionError):
        while True:
            outcome = pickle.dumps(_outcome(pickle.load(turns), school))
            server.sendall(len(outcome).to_bytes(SIZE_BYTES, "big") + outcome)


def _outcome(turn: Callable[[School], Any], school: Callable[[], School]) -> Any:
    try:
        return in_a_hurry(turn, school())
    except EXPECTED as refusal:
        return refusal
    except Exception:
        log.exception("A move could not be made.")
        return RuntimeError()
