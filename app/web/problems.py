"""Every refusal and outage: RFC 9457 problem details for the API, a page for people, the helpline on both."""

import asyncio
import traceback
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from app.web import cookies
from app.web.rendering import current_settings, redirect, render, status_of
from privacy.errors import Busy, NotFound, Refused, StorageError
from privacy.identity.sessions import Throttled

OUTAGE = "Cube Tutor cannot reach its records just now, so that was not saved. Please try again in a moment."
HEADINGS = {
    403: "That isn't open to you",
    404: "We couldn't find that",
    429: "Please wait a little",
    500: "Something went wrong",
    503: "Please try again",
}


class Problem(Exception):
    def __init__(self, status: int, detail: str, retry_after: int | None = None, **members: Any) -> None:
        super().__init__(detail)
        self.status = status
        self.members = members
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}

    def __reduce__(self) -> tuple[type, tuple[int, str], dict[str, Any]]:
        """So that it can pass between processes."""
        return Problem, (self.status, str(self)), vars(self)


async def explain(request: Request, error: Exception) -> Response:
    _let_go(error)
    if isinstance(error, Problem) and "Retry-After" in error.headers and _is_api(request):
        # In an overload a refusal must cost less than an answer, so it takes the helpline as last read.
        return _details(error, request.app.state.settings.helpline)
    # Not in the routes' threads, or a refusal would wait behind the very crowd that caused it.
    return await asyncio.to_thread(_explanation, request, error)


def _let_go(error: BaseException | None) -> None:
    """An error's frames form a cycle, which would keep a refused photo until the next full collection."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


def _explanation(request: Request, error: Exception) -> Response:
    problem = _as_problem(error)
    if isinstance(error, StorageError):
        request.app.state.log.error("%s", error)
    if _is_api(request):
        return _details(problem, current_settings(request).helpline)
    if problem.status == 401:
        to_sign_in = redirect("/sign-in", str(problem))
        cookies.remember_wanted(request, to_sign_in)
        return to_sign_in
    heading = HEADINGS.get(problem.status, "That didn't work")
    page = render(request, "problem.html", status=problem.status, heading=heading, detail=str(problem))
    page.headers.update(problem.headers)
    return page


def _is_api(request: Request) -> bool:
    return request.scope["path"].startswith(("/api/", "/healthz"))


def _details(problem: Problem, helpline: str) -> Response:
    title = HTTPStatus(problem.status).phrase
    details = {"type": "about:blank", "title": title, "status": problem.status, "detail": str(problem)}
    body = details | problem.members | {"helpline": helpline}
    challenge = {"WWW-Authenticate": "Bearer"} if problem.status == 401 else {}
    return JSONResponse(body, problem.status, problem.headers | challenge, "application/problem+json")


def handle_problems(app: FastAPI) -> None:
    for kind in (Problem, Refused, NotFound, Busy, StorageError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, explain)


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Refused():
            return Problem(
                status_of(error), str(error), error.seconds if isinstance(error, Throttled) else None
            )
        case NotFound():
            return Problem(404, str(error))
        case Busy():
            return Problem(503, str(error), retry_after=2)
        case StorageError():
            return Problem(503, OUTAGE, retry_after=5)
        case RequestValidationError():
            return Problem(422, " ".join(map(_describe, error.errors())))
        case HTTPException():
            problem = Problem(
                error.status_code,
                "There is nothing at this address." if error.status_code == 404 else error.detail,
            )
            problem.headers |= error.headers or {}
            return problem
    return Problem(500, "Something went wrong on our side. It was not your fault. Please try again.")


def _describe(fault: dict[str, Any]) -> str:
    if "json" in fault["type"]:
        return "The body is not valid JSON."
    field = ".".join(map(str, fault["loc"][1:])) or fault["loc"][0]
    return f"{field}: {fault['msg']}.".encode(errors="replace").decode()
