"""Importing a class list: choose the file, check the preview, say how to read it if need be, confirm."""

import json
from dataclasses import astuple, dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import UploadFile

from app.web.access import AsStaff, Posted
from app.web.form import Form
from app.web.rendering import back_to, counted, redirect, render
from privacy.errors import Refused
from privacy.identity.names import fold
from privacy.records import Records
from privacy.records.rosters import Upload
from privacy.roster.choices import Choices, ListLayout, NeedsChoice
from privacy.roster.columns import MEANINGS_SHOWN
from privacy.roster.encoding import ENCODINGS
from privacy.roster.entries import Roster, read_roster

router = APIRouter(prefix="/roster")


@dataclass(frozen=True)
class _Reading:
    """How the teacher asked for the file to be read. What is empty is left to the reader."""

    class_name: str
    encoding: str
    header_row: str
    columns: dict[str, str]

    @classmethod
    def posted(cls, form: Form) -> "_Reading":
        columns = {meaning: said for meaning in MEANINGS_SHOWN if (said := form[f"column-{meaning}"])}
        header_row = form.number("header_row")
        return cls(form["class_name"], form["encoding"], str(header_row) if header_row >= 0 else "", columns)

    @property
    def summary(self) -> str:
        return json.dumps(astuple(self))

    @property
    def is_adjusted(self) -> bool:
        return bool(self.encoding or self.header_row or self.columns)

    def of(self, content: bytes) -> Roster:
        choices = Choices(self.columns, int(self.header_row) if self.header_row else None)
        return read_roster(content, self.class_name, self.encoding, choices)


@router.get("")
def upload_page(request: Request, records: AsStaff) -> Response:
    return render(request, "staff/roster.html")


def _chosen_file(form: Posted) -> UploadFile | None:
    """FastAPI would read a file parameter before anyone's role is checked."""
    return form.file("file")


@router.post("")
@back_to(upload_page)
def preview(
    request: Request, records: AsStaff, file: Annotated[Any, Depends(_chosen_file)], form: Posted
) -> Response:
    if file is None:
        raise Refused("Choose the file of your class list.")
    return _preview_page(request, records, Upload(file.file.read()), _Reading.posted(form))


@router.post("/preview")
@back_to(upload_page)
def preview_again(request: Request, records: AsStaff, form: Posted) -> Response:
    return _preview_page(
        request, records, records.rosters.draft_upload(form["file_key"]), _Reading.posted(form)
    )


@router.post("/confirm")
@back_to(upload_page)
def confirm(request: Request, records: AsStaff, form: Posted) -> Response:
    if read_again := changed_preview(request, records, form):
        return read_again
    plan = records.rosters.enrol_draft(form["draft_id"])
    cards = " Print their sign-in cards from “Manage class”." if plan.new else ""
    done = f"Added {counted(plan.new, 'student')}.{cards}"
    if plan.asked_for:
        return redirect(
            "/roster/moves", f"{done} Those below already have an account, so they need approval."
        )
    listed = {fold(each.entry.class_name) for each in plan.placements}
    first = next((f"/{each.id}" for each in records.classes.all() if fold(each.name) in listed), "")
    return redirect(f"/classes{first}", done)


def changed_preview(request: Request, records: Records, form: Form) -> Response | None:
    """A new preview, if the form asks for something other than what its page showed."""
    reading = _Reading.posted(form)
    # Back leads to an earlier preview of the same file, whose draft a later one has replaced.
    replaced = form["file_key"] and not records.rosters.has_draft(form["draft_id"])
    if replaced or form["previewed"] not in ("", reading.summary):
        upload = records.rosters.draft_upload(form["file_key"])
        return _preview_page(request, records, upload, reading, changed=True)
    return None


def _preview_page(
    request: Request, records: Records, upload: Upload, reading: _Reading, changed: bool = False
) -> Response:
    try:
        roster = reading.of(upload.content)
        plan = records.rosters.preview(roster)
    except Refused as refusal:
        if not isinstance(refusal, NeedsChoice) and not reading.is_adjusted:
            raise
        request.state.refusal = refusal
        layout = refusal.layout if isinstance(refusal, NeedsChoice) else ListLayout()
        roster, plan = Roster([], [], layout=layout), None
    return render(
        request,
        "staff/roster_preview.html",
        plan=plan,
        draft_id=records.rosters.keep_draft(roster, upload),
        file_key=upload.key,
        reading=reading,
        changed=changed and plan is not None,
        warnings=roster.warnings,
        layout=roster.layout,
        guessed_encoding=roster.guessed_encoding,
        meanings=MEANINGS_SHOWN,
        encodings=ENCODINGS,
    )
