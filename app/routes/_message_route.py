"""A turn has a deadline. A message is screened even if it misses that, is too large, or finds no database."""

import asyncio
import json
import re
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.types import Message

from app.serving.guards import FORM_OVERHEAD, LARGEST_BODY
from app.serving.scheduler import due_for
from app.turn import safeguarding
from app.web.access import last_known_student
from app.web.problems import Problem
from privacy.errors import Busy, KeptForLater, StorageError
from safety.cost import seconds_to_screen

KEPT = (
    "Cube Tutor cannot reach its records just now, so the lesson was not saved. I have kept your message, "
    "and I am trying to pass it to an adult at your school. Please don't wait: tell an adult near you now."
)
_TOO_SLOW = "That is taking me too long. Please try again in a moment."
_START_OF_TEXT = re.compile(r'"text"\s*:\s*"((?:[^"\\]+|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])*)')

Handler = Callable[[Request], Coroutine[Any, Any, Response]]


class TurnRoute(APIRoute):
    def get_route_handler(self) -> Handler:
        answer = super().get_route_handler()

        async def answer_in_time(request: Request) -> Response:
            try:
                return await asyncio.wait_for(answer(request), request.app.state.limits.seconds_for_a_turn)
            except asyncio.TimeoutError:
                raise Busy(_TOO_SLOW) from None

        return answer_in_time


class MessageRoute(TurnRoute):
    def get_route_handler(self) -> Handler:
        answer = super().get_route_handler()

        async def answer_or_keep(request: Request) -> Response:
            request = await _with_bounded_body(request)
            try:
                return await answer(request)
            except (StorageError, Busy) as error:
                if not (isinstance(error, KeptForLater) or await _kept(request)):
                    raise
                request.app.state.log.error("%s", error)
                raise Problem(503, KEPT, retry_after=5, kept=True) from error

        return answer_or_keep


async def _with_bounded_body(request: Request) -> Request:
    """A body past the limit is read no further, and stands for the message that it starts with."""
    body, most = bytearray(), LARGEST_BODY + FORM_OVERHEAD
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            break
    request.state.cut_short = len(body) > most
    whole = _completed(bytes(body[:most])) if request.state.cut_short else bytes(body)

    async def receive() -> Message:
        return {"type": "http.request", "body": whole}

    return Request(request.scope, receive)


def _completed(start: bytes) -> bytes:
    found = _START_OF_TEXT.search(start.decode(errors="ignore"))
    return json.dumps({"text": json.loads(f'"{found[1]}"', strict=False) if found else ""}).encode()


async def _kept(request: Request) -> bool:
    state = request.app.state
    with suppress(ValueError, KeyError, TypeError, Problem):
        text, student = (await request.json())["text"], await last_known_student(request)
        if student and isinstance(text, str):
            text = safeguarding.both_ends(text, state.limits.message_characters)
            key = request.headers.get("Idempotency-Key")
            keep = partial(safeguarding.keep_through_outage, state.school, student, text, key)
            return await state.outage_screening.run(keep, due_for(seconds_to_screen(text)))
    return False
