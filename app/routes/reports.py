"""Reports of abuse and distress."""

import threading

from fastapi import APIRouter, Request, Response

from app.web.access import AsAdult, AsStaff, Posted
from app.web.form import Form
from app.web.rendering import back_to, redirect, render
from explainer.attribution.rationale import Span, pieces
from safety.screen import ScreenUnavailable, shared_screen
from safety.words import highlights

router = APIRouter(prefix="/reports")

PATIENCE_SECONDS = 3
_EXPLAINING = threading.Lock()  # it takes a core, and lessons need the rest


def _words_that_counted(concern: str, text: str) -> list[Span]:
    if not _EXPLAINING.acquire(timeout=PATIENCE_SECONDS):
        raise TimeoutError
    try:
        screen = shared_screen()
        return highlights(screen.distress_scores if concern == "distress" else screen.abuse_scores, text)
    finally:
        _EXPLAINING.release()


def _written(form: Form) -> int | None:
    return form.number("written") if form["written"] else None


@router.get("")
def all_reports(request: Request, records: AsStaff) -> Response:
    return render(
        request, "staff/reports.html", reports=records.reports.open(), closed=records.reports.closed()
    )


@router.get("/{report_id}")
def report_page(request: Request, records: AsAdult, report_id: str) -> Response:
    try:
        report = records.reports.highlighted(report_id, _words_that_counted)
    except (
        ScreenUnavailable,
        TimeoutError,
    ):  # a child's report must reach its reader whatever else has failed
        report = records.reports.one(report_id)
    return render(request, "staff/report.html", report=report, pieces=pieces)


@router.post("/{report_id}/acknowledge")
@back_to(report_page)
def acknowledge(request: Request, records: AsStaff, report_id: str, form: Posted) -> Response:
    records.reports.acknowledge(report_id, form.number("seen"), _written(form))
    return redirect("/classes", "The report is acknowledged.")


@router.post("/{report_id}/dismiss")
@back_to(report_page)
def dismiss(request: Request, records: AsStaff, report_id: str, form: Posted) -> Response:
    records.reports.dismiss(report_id, form.number("seen"), _written(form), form["was"] or None)
    return redirect("/classes", "The report is dismissed, and any strike that raised it is taken back.")


@router.post("/{report_id}/share")
@back_to(report_page)
def share(request: Request, records: AsStaff, report_id: str, form: Posted) -> Response:
    records.reports.share_with_parents(report_id, form.ticked("shared"))
    return redirect(f"/reports/{report_id}", "Saved.")
