"""Where turns wait: each student's in the order they came, and everyone's in two short queues.

Python runs one thread at a time, so more threads would only make every turn slower. Messages and moves
have their own, so that neither waits behind a crowd of the other.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from app.district import District
from app.limits import Limits
from app.pool import Pool
from app.problems import Problem
from app.rates import Rate

Result = TypeVar("Result")

TOO_FAST = "That is more than I can keep up with. Please wait a little, then carry on."
STILL_ANSWERING = "I'm still working on what you sent before. Please try again in a moment."


@dataclass
class _Line:
    front: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Turns:
    def __init__(self, limits: Limits, district: District) -> None:
        self.messages = Pool(limits.message_threads, limits.waiting_messages, retry_after=2)
        self.moves = Pool(limits.move_threads, limits.waiting_moves, retry_after=1)
        self._district = district
        self._rate = Rate(limits.turns_a_minute, TOO_FAST, district)
        self._longest_line = limits.waiting_for_one_student
        self._lines: dict[str, _Line] = {}

    async def take(self, student_id: str, pool: Pool, turn: Callable[[], Result]) -> Result:
        """However much one student sends, they occupy one thread."""
        await self._rate.spend(student_id)
        async with self._in_line(student_id):
            return await pool.run(turn)

    @asynccontextmanager
    async def _in_line(self, student_id: str) -> AsyncIterator[None]:
        line = self._lines.setdefault(student_id, _Line())
        if line.length > self._longest_line:
            raise Problem(429, STILL_ANSWERING, retry_after=1)
        line.length += 1
        try:
            async with self._district.in_line(student_id), line.front:
                yield
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[student_id]
