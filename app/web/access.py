"""Who may call a route. A route declares its rule by the type of a parameter, such as `viewer: Student`.

This decides only which roles may knock. Which records they then get is decided by `privacy.rules`.
"""

import hmac
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.dependencies.models import Dependant
from fastapi.security import HTTPBearer
from fastapi.security.base import SecurityBase

from app.web import cookies
from app.web.form import Form, read_fields
from app.web.problems import Problem
from privacy.access.viewer import STAFF, Role, Viewer
from privacy.records import Records
from privacy.school import School

Found = TypeVar("Found")

BEARER = HTTPBearer(auto_error=False)
SIGN_UPS = ("/guests", "/join", "/api/v1/guests")
FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")
_PRESUMED_FOR = timedelta(minutes=1)


@dataclass(frozen=True)
class Access(SecurityBase):
    """Only these roles, signed in by cookie or by bearer token."""

    roles: tuple[Role, ...]
    active: bool = True
    """False for a page's own polling, which must not keep an unattended device signed in."""

    model, scheme_name = BEARER.model, BEARER.scheme_name  # for /openapi.json

    async def __call__(self, request: Request) -> Viewer:
        bearer = await BEARER(request)
        request.state.token = token = bearer.credentials if bearer else request.cookies.get(cookies.SESSION)
        request.state.viewer = viewer = await self._viewer(request, token) if token else None
        if viewer is None:
            raise _signed_out(had_cookie=cookies.SESSION in request.cookies)
        if viewer.role not in self.roles:
            raise Problem(403, f"That is not open to {viewer.role.value} accounts.")
        await _read_form(request, check_csrf=bearer is None)
        return viewer

    async def _viewer(self, request: Request, token: str) -> Viewer | None:
        return await _holder(request.app.state.school, token, self.active)


class _RecentAccess(Access):
    async def _viewer(self, request: Request, token: str) -> Viewer | None:
        recent = request.app.state.school.sessions.last_known(token, within=_PRESUMED_FOR)
        return recent or await super()._viewer(request, token)


@dataclass(frozen=True)
class Presumed:
    """A student who was signed in a moment ago. That earns a place in line, and opens no record.

    Moves are most of all requests. Looking up each one's session before it is queued, in the process that
    reads messages, makes chat's p95 half as long again with 300 students on PostgreSQL.
    """

    id: str
    token: str = field(repr=False)
    had_cookie: bool

    def confirmed(self, turn: Callable[[School, Viewer], Found], school: School) -> Found:
        """Take the turn, if they are signed in still."""
        if (viewer := school.sessions.viewer(self.token)) is None:
            raise _signed_out(self.had_cookie)
        return turn(school, viewer)


async def _presumed(
    request: Request, viewer: Annotated[Viewer, Depends(_RecentAccess((Role.STUDENT,)))]
) -> Presumed:
    return Presumed(viewer.id, request.state.token, cookies.SESSION in request.cookies)


def _signed_out(had_cookie: bool) -> Problem:
    return Problem(
        401, "You were signed out to keep your account safe." if had_cookie else "Please sign in first."
    )


async def anyone(request: Request) -> None:
    """The rule of a public route. The public API uses no cookie, so it needs no CSRF token."""
    if request.method == "POST" and request.scope["path"] in SIGN_UPS:
        address = request.client.host if request.client else ""
        await request.app.state.sign_ups.spend(request.app.state.school.store.index("address", address))
    if not request.scope["path"].startswith("/api/"):
        await _identify(request)
        # To sign out with no session changes nothing, and is what a second click or a second tab does.
        signed_out_already = request.scope["path"] == "/sign-out" and not request.state.token
        await _read_form(request, check_csrf=not signed_out_already)


async def last_known_student(request: Request) -> Viewer | None:
    """Who sent this, as far as can be told with no database."""
    bearer = await BEARER(request)
    token = bearer.credentials if bearer else request.cookies.get(cookies.SESSION)
    viewer = request.app.state.school.sessions.last_known(token) if token else None
    if viewer is None or viewer.role is not Role.STUDENT:
        return None
    await _read_form(request, check_csrf=bearer is None)
    return viewer


async def the_school(request: Request) -> School:
    return request.app.state.school


async def posted_form(request: Request) -> Form:
    return Form(await read_fields(request))


def records_for(*roles: Role, active: bool = True) -> Any:
    async def records(
        viewer: Annotated[Viewer, Depends(Access(roles, active))], school: TheSchool
    ) -> Records:
        return school.for_viewer(viewer)

    return Depends(records)


def rules_of(dependant: Dependant) -> Iterator[Any]:
    """The access rules that a route depends on, however deeply."""
    if isinstance(dependant.call, Access) or dependant.call is anyone:
        yield dependant.call
    for inner in dependant.dependencies:
        yield from rules_of(inner)


async def _identify(request: Request) -> None:
    request.state.token = token = request.cookies.get(cookies.SESSION)
    request.state.viewer = await _holder(request.app.state.school, token, active=True) if token else None


async def quick_read(school: School, read: Callable[[], Found]) -> Found:
    """Reading SQLite waits for nobody, and costs less than handing the work to a thread."""
    return read() if school.store.database.is_sqlite else await run_in_threadpool(read)


async def _holder(school: School, token: str, active: bool) -> Viewer | None:
    session = await quick_read(school, partial(school.sessions.find, token))
    if session and active and session.stale:
        await run_in_threadpool(school.sessions.touch, token)
    return session.viewer if session else None


async def _read_form(request: Request, check_csrf: bool) -> None:
    if request.method in ("GET", "HEAD"):
        return
    request.state.form = Form(await read_fields(request))
    if check_csrf:
        sent = request.headers.get("x-csrf-token") or request.state.form["csrf_token"]
        if not hmac.compare_digest(sent.encode(errors="replace"), cookies.csrf_token(request).encode()):
            raise Problem(
                403, "That page was out of date, or cookies are off. Go back, reload it and try again."
            )


PUBLIC = Depends(anyone)
TheSchool = Annotated[School, Depends(the_school)]
Posted = Annotated[Form, Depends(posted_form)]
Student = Annotated[Viewer, Depends(Access((Role.STUDENT,)))]
PresumedStudent = Annotated[Presumed, Depends(_presumed)]
Staff = Annotated[Viewer, Depends(Access(STAFF))]
Admin = Annotated[Viewer, Depends(Access((Role.ADMIN,)))]
SignedIn = Annotated[Viewer, Depends(Access(tuple(Role)))]

# The same rules, for a route that wants the records as its viewer may see them.
AsStudent = Annotated[Records, records_for(Role.STUDENT)]
AsParent = Annotated[Records, records_for(Role.PARENT)]
AsFamily = Annotated[Records, records_for(Role.STUDENT, Role.PARENT)]
AsFamilyOrAdmin = Annotated[Records, records_for(Role.STUDENT, Role.PARENT, Role.ADMIN)]
AsAdult = Annotated[Records, records_for(Role.PARENT, *STAFF)]
AsStaff = Annotated[Records, records_for(*STAFF)]
AsAdmin = Annotated[Records, records_for(Role.ADMIN)]
AsSignedIn = Annotated[Records, records_for(*Role)]
