"""Importing a class list: choose the file, check the preview, confirm."""

from fastapi import APIRouter, Request, Response, UploadFile

from app.access import AsStaff, Posted
from app.rendering import back_to, counted, redirect, render
from privacy.roster.entries import read_roster

router = APIRouter(prefix="/roster")


@router.get("")
def upload_page(request: Request, records: AsStaff) -> Response:
    return render(request, "staff/roster.html")


@router.post("")
@back_to(upload_page)
def preview(request: Request, records: AsStaff, file: UploadFile, form: Posted) -> Response:
    roster = read_roster(file.file.read(), form["class_name"])
    return render(
        request,
        "staff/roster_preview.html",
        plan=records.rosters.preview(roster),
        draft_id=records.rosters.keep_draft(roster),
        guessed_encoding=roster.guessed_encoding,
    )


@router.post("/confirm")
@back_to(upload_page)
def confirm(request: Request, records: AsStaff, form: Posted) -> Response:
    plan = records.rosters.enrol_draft(form["draft_id"])
    return redirect(
        "/classes", f"Added {counted(plan.new, 'student')}. Print their sign-in cards from “Manage class”."
    )
