"""The admin's audits. They run on built-in data, and read nothing about any student."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.web.access import Admin, TheSchool
from app.web.rendering import back_to, download, redirect, render
from audit import AUDITS
from audit.site_runs import AuditRuns, RunStatus
from privacy.errors import Conflict, NotFound

router = APIRouter(prefix="/admin/audits")
MEDIA_TYPES = {"html": "text/html", "json": "application/json"}


def _shelf(admin: Admin, school: TheSchool) -> AuditRuns:
    return AuditRuns(school.home / "audits")


TheShelf = Annotated[AuditRuns, Depends(_shelf)]


def _finished(shelf: AuditRuns, kind: str) -> RunStatus:
    if kind not in AUDITS or not (standing := shelf.standing(kind)).report:
        raise NotFound
    return standing


@router.get("")
def audits(request: Request, shelf: TheShelf) -> Response:
    return render(request, "admin/audits.html", audits=[shelf.standing(name) for name in AUDITS])


@router.get("/{kind}")
def report(request: Request, shelf: TheShelf, kind: str) -> Response:
    return render(request, "admin/audit.html", audit=_finished(shelf, kind))


@router.get("/{kind}/file")
def report_file(shelf: TheShelf, kind: str, suffix: str = "html") -> Response:
    name = f"{_finished(shelf, kind).name}.{suffix}"
    if suffix not in MEDIA_TYPES:
        raise NotFound
    return download((shelf.folder / name).read_bytes(), name, MEDIA_TYPES[suffix])


@router.post("/{kind}")
@back_to(audits)
def start(request: Request, shelf: TheShelf, kind: str) -> Response:
    if kind not in AUDITS:
        raise NotFound
    if not shelf.start(kind):
        raise Conflict("An audit is running already. Start this one when it has finished.")
    return redirect("/admin/audits", "The audit has started. It takes a minute or two.")
