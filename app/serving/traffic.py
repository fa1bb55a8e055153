"""Counting requests: each is timed, and those past the limit are turned away before any work is done."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.serving import metrics
from app.web.problems import Problem, explain

CROWDED = "Cube Tutor is very busy just now. Please try again in a moment."
MESSAGES, CUBES = "/api/v1/chat", "/api/v1/lesson"
MOVES = f"{CUBES}/moves"
NEVER_CROWDED_OUT = (MESSAGES, CUBES, "/static/")
"""Turns have queues of their own, so that no crowd elsewhere keeps a child's message from being read."""

log = logging.getLogger("cubetutor")


class ConcurrencyLimit:
    """For the one `path`, or else for all but turns and static files.

    A request is not counted while it waits for its body, or half-sent ones could take every place.
    """

    def __init__(self, app: ASGIApp, most: int, path: str | None = None) -> None:
        self._app, self._most, self._path, self._inside = app, most, path, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_uncounted() -> Message:
            with self._counting(-1):
                return await receive()

        if scope["type"] != "http" or not self._covers(scope["path"]):
            await self._app(scope, receive, send)
        elif self._inside >= self._most:
            refusal = await explain(Request(scope), Problem(503, CROWDED, retry_after=2))
            await refusal(scope, receive, send)
        else:
            with self._counting(1):
                await self._app(scope, receive_uncounted, send)

    def _covers(self, path: str) -> bool:
        return path == self._path if self._path else not path.startswith(NEVER_CROWDED_OUT)

    @contextmanager
    def _counting(self, change: int) -> Iterator[None]:
        self._inside += change
        try:
            yield
        finally:
            self._inside -= change


class Stopwatch:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def send_timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                _record(scope, message["status"], time.perf_counter() - began)
            await send(message)

        await self._app(scope, receive, send_timed)


def _record(scope: Scope, status: int, seconds: float) -> None:
    # The pattern stands for the path, which may hold an id or the set-up link.
    matched = scope.get("route")
    route = f"{min(matched.methods)} {matched.path}" if matched else "other"
    metrics.REQUEST_SECONDS.labels(route, status).observe(seconds)
    level = logging.WARNING if status == 429 or status >= 500 else logging.INFO
    log.log(level, "request", extra={"route": route, "status": status, "milliseconds": round(1000 * seconds)})
