"""Where turns wait: each student's in the order they came, and everyone's in a queue for work of like cost.

Python runs one thread at a time, so more threads would only make every turn slower. What the queues give is
that a short message never waits for a move, or for a long message to be read: 1,000 emoji take 2.5 s.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Generator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from app.serving._work_queue import Due, WorkQueue
from app.serving.limits import Limits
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
_MOVES_IN_HAND = 3  # More than one, so that their process does not wait between them for a busy server.


@dataclass
class _Line:
    """One student's turns."""

    front: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: Counter[str] = field(default_factory=Counter)


class Scheduler:
    def __init__(self, limits: Limits, shared: SharedState) -> None:
        self._moves = WorkQueue(max(_MOVES_IN_HAND, limits.move_threads), limits.waiting_moves)
        self._sentences = WorkQueue(limits.message_threads, limits.waiting_messages)
        self._paragraphs = WorkQueue(1, limits.waiting_messages)
        self._pages = WorkQueue(1, limits.waiting_messages)
        self._rate = Rate(limits.turns_a_minute, TOO_FAST, shared)
        self._shared, self._longest_line = shared, limits.waiting_for_one_student
        self._lines: dict[str, _Line] = {}

    async def move(self, student_id: str, start: Callable[[], Awaitable[Result]]) -> Result:
        """If its student has a message waiting behind it, it goes to the front of its queue."""
        async with self._in_line(student_id, "moves") as line:
            came = time.monotonic()
            return await self._moves.admit(start, lambda: 0 if line.waiting.get("messages") else came)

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


def due_for(cost: float) -> Due:
    """Cheap work goes first, and yet no job waits for ever."""
    return partial(float, time.monotonic() + _HEAD_START * cost)
