"""Reports of abuse and distress."""

from fastapi import APIRouter, Request, Response

from app.access import AsAdult, AsStaff, Posted
from app.rendering import back_to, redirect, render

router = APIRouter(prefix="/reports")


@router.get("")
def all_reports(request: Request, records: AsStaff) -> Response:
    return render(
        request, "staff/reports.html", reports=records.reports.open(), closed=records.reports.closed()
    )


@router.get("/{report_id}")
def report_page(request: Request, records: AsAdult, report_id: str) -> Response:
    return render(request, "staff/report.html", report=records.reports.one(report_id))


@router.post("/{report_id}/acknowledge")
@back_to(report_page)
def acknowledge(request: Request, records: AsStaff, report_id: str, form: Posted) -> Response:
    records.reports.acknowledge(report_id, form.number("seen"))
    return redirect("/classes", "The report is acknowledged.")


@router.post("/{report_id}/dismiss")
@back_to(report_page)
def dismiss(request: Request, records: AsStaff, report_id: str, form: Posted) -> Response:
    records.reports.dismiss(report_id, form.number("seen"))
    return redirect("/classes", "The report is dismissed, and any strike that raised it is taken back.")


@router.post("/{report_id}/share")
@back_to(report_page)
def share(request: Request, records: AsStaff, report_id: str, form: Posted) -> Response:
    records.reports.share_with_parents(report_id, form.ticked("shared"))
    return redirect(f"/reports/{report_id}", "Saved.")
