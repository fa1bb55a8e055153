"""Gives each message a head start on the moves that come after it.

A student waits for the answer to a message, but the page has already shown their move.
"""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send

MESSAGES, CUBES = "/api/v1/chat", "/api/v1/lesson"
HEAD_START_SECONDS = 0.06


class MessagesFirst:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._gate = asyncio.Event()
        self._gate.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path == MESSAGES:
            await self._with_head_start(scope, receive, send)
            return
        if path.startswith(CUBES):
            await self._gate.wait()
        await self._app(scope, receive, send)

    async def _with_head_start(self, scope: Scope, receive: Receive, send: Send) -> None:
        earlier, gate = self._gate, asyncio.Event()
        self._gate = gate
        timer = asyncio.get_running_loop().call_later(HEAD_START_SECONDS, gate.set)
        try:
            earlier.set()  # Moves that came before it go before it, since one may be this student's.
            await asyncio.sleep(0)
            await self._app(scope, receive, send)
        finally:
            timer.cancel()
            gate.set()
