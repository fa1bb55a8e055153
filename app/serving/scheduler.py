"""Where turns wait: each student's in the order they came, and everyone's in a queue for work of like cost.

Python runs one thread at a time, so more threads would only make every turn slower. What the queues give is
that a short message never waits for a move, or for a long message to be read: 1,000 emoji take 2.5 s.
"""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from app.serving.limits import Limits
from app.serving.pool import BUSY
from app.serving.rates import Rate
from app.serving.shared_state import SharedState
from app.web.problems import Problem

Result = TypeVar("Result")
Steps = Generator[float, None, Result]
"""A turn that says, before each of its steps, how many seconds that may take."""

TOO_FAST = "That is more than I can keep up with. Please wait a little, then carry on."
STILL_ANSWERING = "I'm still working on what you sent before. Please try again in a moment."

_SENTENCES, SLOW = 0.2, 1.0
_HEAD_START = 10  # A job is passed by cheaper ones that come within this many times its cost.
_GIVE_WAY = 0.012  # About one message's time. At 300 students it takes about two fifths off chat's p95.


class WorkQueue:
    """Threads that take whichever waiting job is due first."""

    def __init__(self, threads: int, most_waiting: int) -> None:
        self._threads, self._most = ThreadPoolExecutor(threads), most_waiting
        self._waiting: dict[Future[Any], tuple[Callable[[], float], Callable[[], Any]]] = {}
        self._choosing, self._unfinished = threading.Condition(), 0

    async def run(self, work: Callable[[], Result], due: Callable[[], float]) -> Result:
        if len(self._waiting) >= self._most:
            raise Problem(503, BUSY, retry_after=2)
        outcome: Future[Result] = Future()
        with self._choosing:
            self._waiting[outcome] = due, work
            self._unfinished += 1
        self._threads.submit(self._run_next)
        return await asyncio.wrap_future(outcome)

    def wait_until_idle(self, seconds: float) -> None:
        with self._choosing:
            self._choosing.wait_for(lambda: not self._unfinished, seconds)

    def _run_next(self) -> None:
        with self._choosing:
            outcome = min(self._waiting, key=lambda each: self._waiting[each][0]())
            _, work = self._waiting.pop(outcome)
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)
        with self._choosing:
            self._unfinished -= 1
            self._choosing.notify_all()


@dataclass
class _Line:
    """One student's turns."""

    front: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: Counter[str] = field(default_factory=Counter)


class Scheduler:
    def __init__(self, limits: Limits, shared: SharedState) -> None:
        self._moves = WorkQueue(limits.move_threads, limits.waiting_moves)
        self._sentences = WorkQueue(limits.message_threads, limits.waiting_messages)
        self._paragraphs = WorkQueue(1, limits.waiting_messages)
        self._pages = WorkQueue(1, limits.waiting_messages)
        self._rate = Rate(limits.turns_a_minute, TOO_FAST, shared)
        self._shared, self._longest_line = shared, limits.waiting_for_one_student
        self._lines: dict[str, _Line] = {}

    async def move(self, student_id: str, work: Callable[[], Result]) -> Result:
        """It gives way to messages for a moment, since the page has shown the move already.

        But if its student has a message waiting behind it, it goes to the front of its queue.
        """

        def in_a_gap() -> Result:
            if not line.waiting["messages"]:
                self._sentences.wait_until_idle(_GIVE_WAY)
            return work()

        async with self._in_line(student_id, "moves") as line:
            came = time.monotonic()
            return await self._moves.run(in_a_gap, lambda: 0 if line.waiting["messages"] else came)

    async def message(self, student_id: str, steps: Steps[Result]) -> Result:
        """Each step is taken in the queue for its cost. Most turns never leave the first."""
        async with self._in_line(student_id, "messages"):
            cost, result = 0.0, None
            while cost is not None:
                queue = self._queue_for(cost)
                cost, result = await queue.run(partial(self._advance, steps, queue), due_for(cost))
            return result

    def _advance(self, steps: Steps[Any], queue: WorkQueue) -> tuple[Any, Any]:
        """The cost of the first step that belongs in another queue, or else None and the result."""
        try:
            while self._queue_for(cost := next(steps)) is queue:
                pass
        except StopIteration as end:
            return None, end.value
        return cost, None

    def _queue_for(self, cost: float) -> WorkQueue:
        return self._sentences if cost <= _SENTENCES else self._paragraphs if cost <= SLOW else self._pages

    @asynccontextmanager
    async def _in_line(self, student_id: str, kind: str) -> AsyncIterator[_Line]:
        """Wait for the student's earlier turns, so that however much they send they occupy one thread.

        Each `kind`, "messages" or "moves", has its own allowance, so no number of moves stops a message.
        """
        await self._rate.spend(f"{kind}:{student_id}")
        line = self._lines.setdefault(student_id, _Line())
        if line.waiting[kind] > self._longest_line:
            raise Problem(429, STILL_ANSWERING, retry_after=1)
        line.waiting[kind] += 1
        try:
            async with self._shared.in_line(student_id), line.front:
                yield line
        finally:
            line.waiting[kind] -= 1
            if not line.waiting.total():
                del self._lines[student_id]


def due_for(cost: float) -> Callable[[], float]:
    """Cheap work goes first, and yet no job waits for ever."""
    return partial(float, time.monotonic() + _HEAD_START * cost)
