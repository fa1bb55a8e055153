"""The released `app.turns`, `app.mover` and `app.priority`, as pass-throughs to the scheduler."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

from app.serving.limits import Limits
from app.serving.scheduler import STILL_ANSWERING as STILL_ANSWERING
from app.serving.scheduler import TOO_FAST as TOO_FAST
from app.serving.scheduler import Scheduler
from app.serving.shared_state import SharedState
from app.serving.traffic import CUBES as CUBES
from app.serving.traffic import MESSAGES as MESSAGES
from privacy.school import School

Json = dict[str, Any]
Turn = Callable[[School], Json]


@dataclass
class Lane:
    run: Callable[[Turn], Awaitable[Json]]
    room: int
    inside: int = 0

    @property
    def is_full(self) -> bool:
        return self.inside >= self.room


class Mover:
    """Takes a turn in a thread."""

    def __init__(self, home: Path, most: int) -> None:
        self._home = home

    async def run(self, turn: Callable[[School], Any]) -> Any:
        with closing(School.open(self._home)) as school:
            return await asyncio.to_thread(turn, school)

    async def start(self) -> None:
        """There is no process to start."""

    def close(self) -> None:
        """Nor one to stop."""


class Turns:
    def __init__(self, school: School, limits: Limits, district: SharedState, mover: Mover | None) -> None:
        self._school, self._scheduler = school, Scheduler(limits, district)
        self.messages = self.cubes = self.moves = Lane(partial(self.take, "", None), limits.waiting_moves)

    async def take(self, student_id: str, lane: Lane | None, turn: Turn) -> Json:
        return await self._scheduler.move(student_id, partial(asyncio.to_thread, turn, self._school))


class MessagesFirst:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)
