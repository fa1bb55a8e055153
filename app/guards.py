"""What surrounds every request: security headers, a limit on its size, and a last resort for faults."""

import traceback

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.priority import MESSAGES
from app.problems import explain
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


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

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

        try:
            await self._app(scope, _limited(request, receive), send_secured)
        except Exception as fault:
            if not isinstance(fault, HTTPException | ClientDisconnect):
                # An exception's message may quote a student, so only its type and its frames are logged.
                frames = "".join(traceback.format_tb(fault.__traceback__))
                request.app.state.log.error("%s\n%s", type(fault).__name__, frames)
            if not started:
                response = await explain(request, fault)
                await response(scope, receive, send_secured)


def _secure(headers: MutableHeaders, request: Request) -> None:
    headers.raw.extend(_RAW_SECURITY_HEADERS)
    # On a shared device, Back must not bring up the last person's page.
    is_static = request.scope["path"].startswith("/static/")
    headers.setdefault("Cache-Control", "no-cache" if is_static else "no-store")
    if request.scope["scheme"] == "https":
        headers["Strict-Transport-Security"] = "max-age=31536000"


def _limited(request: Request, receive: Receive) -> Receive:
    """Refuse a large body by its declared length, or else as soon as too much has arrived."""
    if (request.method, request.scope["path"]) == ("POST", MESSAGES):
        return receive  # Its route stops reading at the limit, and screens what it has.
    limit, received = LARGER_BODIES.get(request.scope["path"], LARGEST_BODY), 0
    declared = request.headers.get("content-length", "")

    def check(size: int) -> None:
        if size > limit + FORM_OVERHEAD:
            most = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // KILOBYTE} kB"
            raise HTTPException(413, f"That is too large. The most that can be sent here is {most}.")

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    check(int(declared) if declared.isdecimal() else 0)
    return receive_within_limit
