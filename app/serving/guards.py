"""What surrounds every request: security headers, bounds on its body, and a last resort for faults."""

import asyncio
import re
import time
import traceback

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.serving.limits import Limits
from app.serving.pool import BUSY
from app.serving.traffic import MESSAGES
from app.web.problems import explain
from perception.photo import LARGEST_PHOTO
from perception.voice import LARGEST_RECORDING

KILOBYTE, MEGABYTE = 1024, 1024 * 1024
LARGEST_BODY = 256 * KILOBYTE
LARGER_BODIES = {
    "/roster": 20 * MEGABYTE,
    "/api/v1/scan/face": LARGEST_PHOTO,
    "/api/v1/transcribe": LARGEST_RECORDING,
}
FORM_OVERHEAD = 4 * KILOBYTE
_SLOWEST = 10 * KILOBYTE  # a second, over a whole body
_MOST_RANGES = 10
_HANG_UP = {"Connection": "close"}
_HOST = re.compile(r"[\w.\-]*(?::\d{0,5})?|\[[\da-fA-F:.]+\](?::\d{0,5})?", re.ASCII)

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(self), geolocation=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_RAW_SECURITY_HEADERS = MutableHeaders(SECURITY_HEADERS).raw


class HeadAsGet:
    """FastAPI routes no HEAD. The server, which keeps the first scope, leaves out the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits | None = None) -> None:
        self._app, self._limits = app, limits or Limits()
        self._uploads: set[_Body] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, started = Request(scope), False

        async def send_secured(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                _secure(MutableHeaders(scope=message), request)
            await send(message)

        body = _Body(request, receive, self._limits, self._uploads)
        try:
            _check_host(scope)
            _check_ranges(scope)
            await self._app(scope, body.opened(), send_secured)
        except Exception as fault:
            if not isinstance(fault, HTTPException | ClientDisconnect):
                # An exception's message may quote a student, so only its type and its frames are logged.
                frames = "".join(traceback.format_tb(fault.__traceback__))
                request.app.state.log.error("%s\n%s", type(fault).__name__, frames)
            if not started:
                response = await explain(request, fault)
                await response(scope, receive, send_secured)
        finally:
            self._uploads.discard(body)


def _check_host(scope: Scope) -> None:
    """Starlette builds a request's URL from this header, so one that holds a path would change the path."""
    hosts = [each for each in scope["headers"] if each[0] == b"host"]
    if not all(_HOST.fullmatch(value.decode("latin-1")) for _, value in hosts):
        scope["headers"] = [each for each in scope["headers"] if each not in hosts]
        raise HTTPException(400, "The Host header should hold a name and a port, and nothing more.")


def _check_ranges(scope: Scope) -> None:
    """Starlette takes half a second over 2,000 ranges of one file. Browsers ask for one."""
    if any(name == b"range" and value.count(b",") >= _MOST_RANGES for name, value in scope["headers"]):
        raise HTTPException(400, f"The Range header may ask for {_MOST_RANGES} parts at most.")


def _secure(headers: MutableHeaders, request: Request) -> None:
    headers.raw.extend(_RAW_SECURITY_HEADERS)
    # On a shared device, Back must not bring up the last person's page.
    is_static = request.scope["path"].startswith("/static/")
    headers.setdefault("Cache-Control", "no-cache" if is_static else "no-store")
    if request.scope["scheme"] == "https":
        headers["Strict-Transport-Security"] = "max-age=31536000"


class _Body:
    """A request's body as it arrives, which must be neither too large nor too slow."""

    def __init__(self, request: Request, receive: Receive, limits: Limits, uploads: set["_Body"]) -> None:
        self._request, self._receive, self._limits, self._uploads = request, receive, limits, uploads
        self._size, self._waited, self._is_whole = 0, 0.0, False

    def opened(self) -> Receive:
        declared = self._request.headers.get("content-length", "")
        self._check_size(int(declared) if declared.isdecimal() else 0)
        return self._next_part

    async def _next_part(self) -> Message:
        if self._is_whole:
            return await self._receive()
        began, patience = time.monotonic(), self._limits.seconds_to_send
        try:
            left = min(patience, patience + self._size / _SLOWEST - self._waited)
            message = await asyncio.wait_for(self._receive(), left)
        except asyncio.TimeoutError:
            raise HTTPException(408, "That took too long to arrive. Please try again.", _HANG_UP) from None
        self._waited += time.monotonic() - began
        self._size += len(message.get("body", b""))
        self._is_whole = not message.get("more_body")
        self._check_size(self._size)
        if self._size > LARGEST_BODY and self._request.scope["path"] in LARGER_BODIES:
            self._uploads.add(self)
            if sum(each._size for each in self._uploads) > self._limits.upload_megabytes * MEGABYTE:
                self._uploads.discard(self)
                raise HTTPException(503, BUSY, {"Retry-After": "2"})
        return message

    def _check_size(self, size: int) -> None:
        path = self._request.scope["path"]
        if (self._request.method, path) == ("POST", MESSAGES):
            return  # Its route stops reading at the limit, and screens what it has.
        if size > (limit := LARGER_BODIES.get(path, LARGEST_BODY)) + FORM_OVERHEAD:
            most = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // KILOBYTE} kB"
            raise HTTPException(413, f"That is too large. The most that can be sent here is {most}.")
