"""Pages from templates, and the round trip of a form."""

import inspect
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import wraps
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.web import cookies
from privacy.access.viewer import Role
from privacy.errors import Conflict, NotFound, Refused, StorageError
from privacy.identity.sessions import Throttled, WrongPassword
from privacy.records import Records
from privacy.settings import Settings

NOTICE = "cubetutor_notice"
KEPT_FOR = timedelta(minutes=15)
"""How long the answer to a form can be had again."""

Handler = Callable[..., Response]


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "–"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def moment(time: datetime) -> str:
    """In UTC; the page's script rewrites it in the reader's own time."""
    return f"{time.day} {time:%b %Y, %H:%M} UTC"


def day(when: date) -> str:
    return f"{when:%A} {when.day} {when:%B}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def pairs(things: Iterable[object], value: str, label: str) -> list[tuple[str, str]]:
    """The options of a drop-down list."""
    return [(getattr(thing, value), getattr(thing, label)) for thing in things]


templates = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters |= {"duration": duration, "moment": moment, "day": day, "counted": counted, "pairs": pairs}
templates.globals["kept_minutes"] = KEPT_FOR // timedelta(minutes=1)


def new_form_id() -> str:
    return secrets.token_hex(32)


def current_settings(request: Request) -> Settings:
    """During an outage, the last settings seen: the helpline must be shown whatever else has failed."""
    with suppress(StorageError):
        request.app.state.settings = request.app.state.school.settings()
    return request.app.state.settings


def _of_a_student(request: Request, read: Callable[[Records], Any], otherwise: Any) -> Any:
    """For the frame of every page, which must still be shown in an outage."""
    viewer = getattr(request.state, "viewer", None)
    if viewer and viewer.role is Role.STUDENT:
        with suppress(StorageError, NotFound):
            return read(request.app.state.school.for_viewer(viewer))
    return otherwise


def render(request: Request, template: str, status: int = 200, **values: Any) -> Response:
    refusal = getattr(request.state, "refusal", None)
    shell = {
        "path": request.url.path,
        "site_url": str(request.base_url).rstrip("/"),
        "viewer": getattr(request.state, "viewer", None),
        "settings": current_settings(request),
        "own_studies": _of_a_student(request, lambda own: own.participation.mine(), []),
        "has_no_way_back": _of_a_student(request, lambda own: not own.account.details().has_password, False),
        "csrf_token": cookies.csrf_token(request),
        "form_id": new_form_id(),
        "notice": unquote(request.cookies.get(NOTICE, "")),
        "refusal": refusal,
        "posted": request.state.form if refusal or hasattr(request.state, "refill") else None,
    }
    page = HTMLResponse(
        templates.get_template(template).render(shell | values), status_of(refusal) if refusal else status
    )
    if hasattr(request.state, "new_visitor"):
        cookies.set_secret(request, page, cookies.VISITOR, request.state.new_visitor)
    if shell["notice"]:
        page.delete_cookie(NOTICE)
    return page


def redirect(path: str, notice: str = "") -> Response:
    """Go to a page, which shows the notice once. The notice travels in a cookie, so it names no student."""
    response = RedirectResponse(path, 303)
    if notice:
        response.set_cookie(NOTICE, quote(notice), max_age=60, httponly=True, samesite="lax")
    return response


def download(content: str | bytes, filename: str, media_type: str) -> Response:
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{filename}"'}
    )


def back_to(page: Handler) -> Callable[[Handler], Handler]:
    """When a form is refused, show its page again with the reason and with everything that was typed."""

    def decorate(submit: Handler) -> Handler:
        @wraps(submit)
        def attempt(**arguments: Any) -> Response:
            try:
                return submit(**arguments)
            except Refused as refusal:
                arguments["request"].state.refusal = refusal
                return page(
                    **{
                        name: arguments[name]
                        for name in inspect.signature(page).parameters.keys() & arguments
                    }
                )

        return attempt

    return decorate


def status_of(refusal: Refused) -> int:
    if isinstance(refusal, WrongPassword):
        return 401
    return {Conflict: 409, Throttled: 429}.get(type(refusal), 422)
