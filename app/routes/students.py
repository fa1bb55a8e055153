"""One student's record, as the student, a parent, a teacher and an admin each see it."""

import json

from fastapi import APIRouter, Request, Response
from fastapi.encoders import jsonable_encoder

from app.routes.entrance import HOMES
from app.web.access import (
    AsAdmin,
    AsAdult,
    AsFamily,
    AsFamilyOrAdmin,
    AsParent,
    AsSignedIn,
    AsStaff,
    AsStudent,
    Posted,
)
from app.web.rendering import back_to, download, redirect, render
from privacy.access.viewer import Role
from privacy.consent.policy import DataKind
from privacy.errors import Refused
from privacy.records import Records

OFF_BUT_HELD = (
    "That is now off. The school has placed a legal hold on this record, so what was saved cannot be deleted "
    "yet. It will be deleted as soon as the hold is lifted."
)

router = APIRouter()


def record_page(request: Request, records: Records, student_id: str) -> Response:
    return render(
        request,
        "family/record.html",
        overview=records.students.overview(student_id),
        permissions=records.consents.of(student_id),
        classes=records.classes.all(),
    )


def to_record(records: Records, student_id: str, notice: str) -> Response:
    return redirect("/my-data" if records.viewer.role is Role.STUDENT else f"/students/{student_id}", notice)


@router.get("/my-data")
def my_data(request: Request, records: AsStudent) -> Response:
    return record_page(request, records, records.viewer.id)


@router.get("/children")
def children(request: Request, records: AsParent) -> Response:
    return render(
        request,
        "family/children.html",
        children=records.consents.of_my_children(),
        reports=records.reports.closed(),
        studies=records.participation.of_my_children(),
    )


@router.get("/students/{student_id}")
def student(request: Request, records: AsAdult, student_id: str) -> Response:
    return record_page(request, records, student_id)


@router.get("/students/{student_id}/conversations")
def conversations(request: Request, records: AsSignedIn, student_id: str) -> Response:
    student, found = records.students.conversations(student_id)
    return render(request, "family/conversations.html", student=student, conversations=found)


@router.post("/students/{student_id}/consent")
@back_to(record_page)
def answer_consent(request: Request, records: AsFamily, student_id: str, form: Posted) -> Response:
    kind, granted = form.choice("kind", DataKind), form["answer"] == "yes"
    records.consents.answer(student_id, kind, granted, form.number("policy_version"))
    if granted:
        return to_record(records, student_id, "Your yes is saved.")
    held = any(each.kind is kind and each.deletion_on_hold for each in records.consents.of(student_id))
    return to_record(records, student_id, OFF_BUT_HELD if held else "That is now off.")


@router.get("/students/{student_id}/export")
def export(records: AsFamilyOrAdmin, student_id: str) -> Response:
    copy = json.dumps(jsonable_encoder(records.rights.export(student_id)), indent=2, ensure_ascii=False)
    return download(copy, "cube-tutor-data.json", "application/json")


@router.post("/students/{student_id}/erase")
@back_to(record_page)
def erase(request: Request, records: AsFamilyOrAdmin, student_id: str, form: Posted) -> Response:
    if not form.ticked("sure"):
        raise Refused("Tick the box to show that you are sure.")
    records.rights.erase(student_id)
    return redirect(
        HOMES[records.viewer.role] if records.viewer.id != student_id else "/",
        "The account and its data are erased.",
    )


@router.post("/students/{student_id}/hold")
def set_legal_hold(records: AsAdmin, student_id: str, form: Posted) -> Response:
    held = form.ticked("held")
    records.rights.set_legal_hold(student_id, held)
    lifted = "The legal hold is lifted, and any deletion that waited for it is done."
    return to_record(records, student_id, "The legal hold is in place." if held else lifted)


@router.post("/students/{student_id}/password")
def reset_password(request: Request, records: AsStaff, student_id: str) -> Response:
    return render(
        request,
        "staff/cards.html",
        cards=[records.people.reset_student(student_id)],
        back=f"/students/{student_id}",
    )


@router.post("/students/{student_id}/classes")
def add_to_class(records: AsAdmin, student_id: str, form: Posted) -> Response:
    records.classes.enrol(form["class_id"], student_id)
    return to_record(records, student_id, "Added to the class.")


@router.post("/students/{student_id}/name")
@back_to(record_page)
def correct_name(request: Request, records: AsStaff, student_id: str, form: Posted) -> Response:
    records.people.rename_student(student_id, form["student_name"])
    return redirect(f"/students/{student_id}", "The name is corrected. Their username is the same.")


@router.post("/students/{student_id}/parents")
@back_to(record_page)
def add_parent(request: Request, records: AsStaff, student_id: str, form: Posted) -> Response:
    card = records.people.add_parent(student_id, form["name"])
    return render(request, "staff/cards.html", cards=[card], back=f"/students/{student_id}")


@router.post("/students/{student_id}/parents/link")
@back_to(record_page)
def link_parent(request: Request, records: AsAdmin, student_id: str, form: Posted) -> Response:
    records.people.link_parent(student_id, form["username"])
    return to_record(records, student_id, "The parent is linked.")


@router.post("/students/{student_id}/parents/unlink")
def unlink_parent(records: AsAdmin, student_id: str, form: Posted) -> Response:
    records.people.unlink_parent(student_id, form["parent_id"])
    return to_record(records, student_id, "That parent can no longer see this student.")
