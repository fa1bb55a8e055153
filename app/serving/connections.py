"""A deadline for a request's headers. Uvicorn has none, so half-sent ones would use up every socket."""

import asyncio
from functools import cache

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.serving.limits import Limits


@cache
def _seconds_to_send() -> int:
    return Limits.from_environment().seconds_to_send


class Connection(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_headers()

    def data_received(self, data: bytes) -> None:
        if self.cycle and self.cycle.response_complete:  # Any byte stops uvicorn's own wait between requests.
            self._expect_headers()
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._cancel_deadline()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        if self.cycle.response_complete:  # It was refused before its body came, and is now merely idle.
            self._cancel_deadline()
            self.timeout_keep_alive_task = self.loop.call_later(
                self.timeout_keep_alive, self.timeout_keep_alive_handler
            )

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None

    def _expect_headers(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(_seconds_to_send(), self.transport.close)
