"""A bounded pool for slow work, such as photos and speech, so that it never holds up a lesson."""

import asyncio
import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any, TypeVar

from app.web.problems import Problem

Result = TypeVar("Result")

BUSY = "Lots of people are doing that just now. Please try again in a moment."
BROKEN = "That stopped working for a moment. Please try again."


class Pool:
    """Holds `workers` jobs at work and `waiting` more. Any further job is refused at once."""

    def __init__(self, workers: int, waiting: int, retry_after: int, isolated: bool = False) -> None:
        """`isolated` work runs in its own processes, so its function and arguments must pickle."""
        self._workers, self._retry_after, self._isolated = workers, retry_after, isolated
        self._places = threading.BoundedSemaphore(workers + waiting)
        self._executor = self._new_executor()

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        if not self._places.acquire(blocking=False):
            raise Problem(503, BUSY, retry_after=self._retry_after)
        executor, job = self._executor, None
        try:
            job = executor.submit(work, *arguments)
            # A job keeps its place until it ends, even if whoever asked for it has gone.
            job.add_done_callback(lambda _: self._places.release())
            return await asyncio.wrap_future(job)
        except BrokenExecutor as error:  # a worker died, perhaps for lack of memory
            if executor is self._executor:
                self._executor = self._new_executor()
            raise Problem(503, BROKEN, retry_after=self._retry_after) from error
        finally:
            if job is None:
                self._places.release()

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _new_executor(self) -> Executor:
        """Neither kind starts a worker before its first job."""
        if self._isolated:
            return ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"))
        return ThreadPoolExecutor(self._workers)
