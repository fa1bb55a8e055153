"""Holds moves at the door for a moment while any message is being answered.

A student waits for the answer to a message, but the page has already shown their move.
"""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send

MESSAGES, CUBES = "/api/v1/chat", "/api/v1/lesson"
LONGEST_HOLD_SECONDS = 0.15

Sender = tuple[bytes, ...]


class MessagesFirst:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._messages = 0
        self._held: dict[Sender, asyncio.Event] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if path == MESSAGES:
            await self._answer(scope, receive, send)
            return
        if self._messages and path.startswith(CUBES):
            await self._hold(_sender(scope))
        await self._app(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._messages += 1
        try:
            self._release(_sender(scope))  # A student's own earlier moves go first.
            await asyncio.sleep(0)
            await self._app(scope, receive, send)
        finally:
            self._messages -= 1
            while self._held and not self._messages:
                self._release(next(iter(self._held)))

    async def _hold(self, sender: Sender) -> None:
        if sender not in self._held:
            self._held[sender] = asyncio.Event()
            asyncio.get_running_loop().call_later(LONGEST_HOLD_SECONDS, self._release, sender)
        await self._held[sender].wait()

    def _release(self, sender: Sender) -> None:
        if gate := self._held.pop(sender, None):
            gate.set()


def _sender(scope: Scope) -> Sender:
    """Tells one signed-in browser from another, before the work of finding out who it is."""
    return tuple(value for name, value in scope["headers"] if name in (b"authorization", b"cookie"))
