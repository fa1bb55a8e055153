"""A bounded queue that is served in order of when each job is due."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from app.serving.pool import BUSY
from app.web.problems import Problem

Result = TypeVar("Result")
Due = Callable[[], float]
"""Asked each time that a place comes free, since a job may become urgent while it waits."""


class WorkQueue:
    def __init__(self, places: int, most_waiting: int) -> None:
        self._free, self._most = places, most_waiting
        self._waiting: dict[asyncio.Future[None], Due] = {}
        self._threads = ThreadPoolExecutor(places)

    async def run(self, work: Callable[[], Result], due: Due) -> Result:
        """In one of the queue's own threads."""
        return await self.admit(partial(asyncio.get_running_loop().run_in_executor, self._threads, work), due)

    async def admit(self, start: Callable[[], Awaitable[Result]], due: Due) -> Result:
        if self._free:
            self._free -= 1
        else:
            await self._wait(due)
        try:
            return await start()
        finally:
            self._hand_on()

    async def _wait(self, due: Due) -> None:
        if len(self._waiting) >= self._most:
            raise Problem(503, BUSY, retry_after=2)
        place = asyncio.get_running_loop().create_future()
        self._waiting[place] = due
        try:
            await asyncio.shield(place)
        except asyncio.CancelledError:
            if not self._waiting.pop(place, None):  # It had just been given a place.
                self._hand_on()
            raise

    def _hand_on(self) -> None:
        if self._waiting:
            first = min(self._waiting, key=lambda each: self._waiting[each]())
            del self._waiting[first]
            first.set_result(None)
        else:
            self._free += 1
