"""A form is acted on once, however often a double click or a reload sends it.

Every page gives its forms a random `form_id`. The first POST with that id and those fields runs the route.
Any other waits for it, and gets the same response, cookies included. A route that answers with a page, such
as one of cards, is redirected to a kept copy of it, so that a reload sends nothing again.
"""

import asyncio
import hashlib
import json
import re
import secrets
import time
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from http.cookies import SimpleCookie
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute, request_response
from starlette.datastructures import FormData

from app.serving.guards import LARGER_BODIES
from app.web import cookies
from app.web.access import rules_of
from app.web.form import read_fields
from app.web.rendering import KEPT_FOR, new_form_id, redirect
from privacy.errors import Busy, StorageError
from privacy.identity.browser_state import BrowserState
from privacy.school import School

_Handler = Callable[[Request], Awaitable[Response]]

_REFUSAL_KEPT_FOR = timedelta(seconds=3)
"""A double click on a wrong password is one guess, while a reload after a wait tries again."""
_PATIENCE_SECONDS = 120
_POLL_SECONDS = 0.1
_STILL_WORKING = (
    "That form is still being worked on. Reload this page in a moment: it will not be done twice."
)
_FORM_ID = re.compile(r'(?<=name="form_id" value=")[^"]*')
_PERSON = re.compile(r'data-person="([^"]*)"')


def answer_forms_once(app: FastAPI) -> None:
    for route in app.routes:
        if isinstance(route, APIRoute) and "POST" in route.methods and not route.path.startswith("/api/"):
            route.app = request_response(partial(_once, route, route.get_route_handler()))


def kept_page(school: School, session: str, token: str) -> Response | None:
    """With a new form id, since to send one of its forms now is a new decision.

    A page marks each person whom it names with `data-person`, and is not shown again once one is erased.
    """
    page = school.browser_state.get(f"{session}/page/{token}")
    if not page or school.store.ledger.has_erased(_PERSON.findall(page)):
        return None
    return HTMLResponse(_FORM_ID.sub(new_form_id(), page))


async def _once(route: APIRoute, handle: _Handler, request: Request) -> Response:
    if route.path in LARGER_BODIES:  # Others may come again from someone whom the first click signed out.
        await next(rules_of(route.dependant))(request)
    form = await read_fields(request)
    browser = cookies.browser_secret(request)
    if not browser or not form.get("form_id"):
        return await handle(request)
    submission = _Submission(request, browser, await _fingerprint(request.url.path, form))
    try:
        if earlier := await submission.earlier_response():
            return earlier
    except StorageError:
        return await handle(request)  # What a route can still do in an outage is for the route to say.
    try:
        response = await handle(request)
    except Exception:
        await run_in_threadpool(submission.release)
        raise
    return await run_in_threadpool(submission.keep, response)


async def _fingerprint(path: str, form: FormData) -> str:
    """Of the fields and not the body, since a browser picks a new multipart boundary for each click."""
    fields = []
    for name, value in form.multi_items():
        if isinstance(value, str):
            fields.append((name, value))
        else:
            content = hashlib.sha256()
            while chunk := await value.read(1024 * 1024):
                content.update(chunk)
            await value.seek(0)
            fields.append((name, content.hexdigest()))
    return hashlib.sha256(json.dumps([path, fields]).encode()).hexdigest()


class _Submission:
    def __init__(self, request: Request, browser: str, fingerprint: str) -> None:
        self._state: BrowserState = request.app.state.school.browser_state
        self._session = request.cookies.get(cookies.SESSION)
        self._fingerprint = fingerprint
        self._secret = self._secret_for(browser)

    async def earlier_response(self) -> Response | None:
        """None if this request is the first, and is now the one to answer."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not await run_in_threadpool(self._state.claim, self._secret, KEPT_FOR):
            if stored := await run_in_threadpool(self._state.get, self._secret):
                return _unpacked(stored)
            if time.monotonic() > deadline:
                raise Busy(_STILL_WORKING)
            await asyncio.sleep(_POLL_SECONDS)
        return None

    def release(self) -> None:
        with suppress(StorageError, Busy):
            self._state.drop(self._secret)

    def keep(self, response: Response) -> Response:
        """Returns what to send: the response, or a redirect to its page."""
        new_session = _session_set_by(response)
        session = new_session or self._session
        answer, values = response, dict[str, Any]()
        if session and response.status_code == 200 and isinstance(response, HTMLResponse):
            token = secrets.token_urlsafe(16)
            values[f"{session}/page/{token}"] = bytes(response.body).decode()
            answer = redirect(f"/result/{token}")
            answer.raw_headers += [each for each in response.raw_headers if each[0] == b"set-cookie"]
        values[self._secret] = _packed(answer)
        if new_session:  # The second click may already carry the cookie that the first one earned.
            values[self._secret_for(new_session)] = values[self._secret]
        try:
            self._state.put(values, KEPT_FOR if response.status_code < 400 else _REFUSAL_KEPT_FOR)
        except (StorageError, Busy):
            return response  # The work is done, and its cards must not be lost for want of a copy.
        return answer

    def _secret_for(self, browser: str) -> str:
        return f"{browser}/form/{self._fingerprint}"


def _session_set_by(response: Response) -> str | None:
    for header in response.headers.getlist("set-cookie"):
        if cookie := SimpleCookie(header).get(cookies.SESSION):
            return cookie.value
    return None


def _packed(response: Response) -> dict[str, Any]:
    body = b64encode(response.body).decode()
    return {"status": response.status_code, "headers": response.headers.items(), "body": body}


def _unpacked(stored: dict[str, Any]) -> Response:
    response = Response(b64decode(stored["body"]), stored["status"])
    response.raw_headers = [(name.encode(), value.encode("latin-1")) for name, value in stored["headers"]]
    return response
