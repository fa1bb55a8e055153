"""Where turns wait: each student's in the order they came, and everyone's in a short queue for each kind.

Python runs one thread at a time, so more threads would only make every turn slower. Messages, moves and
each kind of slow work have their own, so that none waits behind a crowd of another.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from app.district import District
from app.limits import Limits
from app.mover import Mover
from app.pool import Pool
from app.problems import Problem
from app.rates import Rate
from privacy.school import School
from tutor.pace import NeedsTime, Slow, in_a_hurry

Json = dict[str, Any]
Turn = Callable[[School], Json]

TOO_FAST = "That is more than I can keep up with. Please wait a little, then carry on."
STILL_ANSWERING = "I'm still working on what you sent before. Please try again in a moment."
WAITING_FOR = {Slow.REASONING: 60, Slow.CLAIM: 8, Slow.LONG_MESSAGE: 60, Slow.PAGES: 30}


@dataclass
class Lane:
    """How turns of one kind are taken, and how many of them may wait."""

    run: Callable[[Turn], Awaitable[Json]]
    room: int
    inside: int = 0

    @property
    def is_full(self) -> bool:
        return self.inside >= self.room


@dataclass
class _Line:
    front: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0
    messages: int = 0


class Turns:
    def __init__(self, school: School, limits: Limits, district: District, mover: Mover | None) -> None:
        self._school, self._district = school, district
        self.messages = self._threads(limits.message_threads, limits.waiting_messages, retry_after=2)
        self.cubes = self._threads(limits.move_threads, limits.waiting_moves, retry_after=1)
        self.moves = Lane(mover.run, limits.waiting_moves) if mover else self.cubes
        self._slow = {work: Pool(1, waiting, retry_after=5) for work, waiting in WAITING_FOR.items()}
        self._rate = Rate(limits.turns_a_minute, TOO_FAST, district)
        self._message_rate = Rate(limits.turns_a_minute, TOO_FAST, district)
        self._longest_line = limits.waiting_for_one_student
        self._lines: dict[str, _Line] = {}

    async def take(self, student_id: str, lane: Lane, turn: Turn, is_message: bool = False) -> Json:
        """However much one student sends, they occupy one thread."""
        if is_message:  # Messages have an allowance of their own, which no number of moves can spend.
            await self._message_rate.spend(f"messages:{student_id}")
        else:
            await self._rate.spend(student_id)
        async with self._in_line(student_id, lane, is_message):
            try:
                return await lane.run(turn)
            except NeedsTime as stopped:
                return await self._slow[stopped.args[0]].run(turn, self._school)

    def _threads(self, count: int, waiting: int, retry_after: int) -> Lane:
        pool = Pool(count, waiting, retry_after)
        return Lane(lambda turn: pool.run(in_a_hurry, turn, self._school), count + waiting)

    @asynccontextmanager
    async def _in_line(self, student_id: str, lane: Lane, is_message: bool) -> AsyncIterator[None]:
        line = self._lines.setdefault(student_id, _Line())
        # In a crowd, those who already have a turn waiting are refused first.
        ahead = line.messages if is_message else line.length
        if ahead > self._longest_line or (ahead and lane.is_full):
            raise Problem(429, STILL_ANSWERING, retry_after=1)
        line.length += 1
        line.messages += is_message
        lane.inside += 1
        try:
            async with self._district.in_line(student_id), line.front:
                yield
        finally:
            line.length -= 1
            line.messages -= is_message
            lane.inside -= 1
            if not line.length:
                del self._lines[student_id]
