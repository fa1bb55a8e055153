"""The JSON API for accounts and records."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, StrictBool, StrictStr

from app.routes.entrance import admit_guest
from app.web.access import (
    PUBLIC,
    AsAdult,
    AsFamily,
    AsFamilyOrAdmin,
    AsSignedIn,
    AsStaff,
    SignedIn,
    TheSchool,
    records_for,
)
from app.web.problems import Problem
from privacy.access.viewer import STAFF
from privacy.consent.policy import DataKind
from privacy.identity.two_step import CodeNeeded, SecondStepNeeded
from privacy.records import Records

router = APIRouter()

Json = dict[str, Any]


class Credentials(BaseModel):
    username: StrictStr
    password: StrictStr
    code: StrictStr = ""


class Guest(BaseModel):
    nickname: StrictStr


class ConsentAnswer(BaseModel):
    granted: StrictBool
    policy_version: int | None = None


@router.get("/healthz", dependencies=[PUBLIC])
def health(school: TheSchool) -> Json:
    """503 if the database cannot be read, or the disk is full."""
    school.settings()
    school.store.database.check_health()
    return {"status": "ok"}


@router.post("/api/v1/session", dependencies=[PUBLIC])
def sign_in(credentials: Credentials, school: TheSchool) -> Json:
    """A token for `Authorization: Bearer`. It lapses when idle, as a browser's session does."""
    try:
        viewer = school.sessions.authenticate(
            credentials.username, credentials.password, code=credentials.code
        )
    except SecondStepNeeded as needed:
        raise Problem(
            401, str(needed), two_step="code" if isinstance(needed, CodeNeeded) else "set-up"
        ) from None
    return {"token": school.sessions.start(viewer), "id": viewer.id, "role": viewer.role}


@router.get("/api/v1/session")
def who_am_i(viewer: SignedIn) -> Json:
    return asdict(viewer)


@router.delete("/api/v1/session", status_code=204, response_class=Response)
def sign_out(request: Request, viewer: SignedIn, school: TheSchool) -> None:
    school.sessions.end(request.state.token)


@router.post("/api/v1/guests", status_code=201, dependencies=[PUBLIC])
def start_as_guest(guest: Guest, school: TheSchool) -> Json:
    viewer = admit_guest(school, guest.nickname)
    return {"token": school.sessions.start(viewer), "id": viewer.id, "role": viewer.role}


@router.get("/api/v1/students/{student_id}/summary")
def summary(records: AsSignedIn, student_id: str) -> Json:
    return asdict(records.students.summary(student_id))


@router.get("/api/v1/students/{student_id}/export")
def export(records: AsFamilyOrAdmin, student_id: str) -> Json:
    return records.rights.export(student_id)


@router.delete("/api/v1/students/{student_id}", status_code=204, response_class=Response)
def erase(records: AsFamilyOrAdmin, student_id: str) -> None:
    """409 under a legal hold. Disclosures are kept, and the answer does not say whether any exist."""
    records.rights.erase(student_id)


@router.get("/api/v1/students/{student_id}/consents")
def consents(records: AsSignedIn, student_id: str) -> list[Json]:
    return [asdict(permission) for permission in records.consents.of(student_id)]


@router.put("/api/v1/students/{student_id}/consents/{kind}", status_code=204, response_class=Response)
def answer_consent(records: AsFamily, student_id: str, kind: DataKind, answer: ConsentAnswer) -> None:
    records.consents.answer(student_id, kind, answer.granted, answer.policy_version)


@router.get("/api/v1/classes")
def classes(records: AsStaff) -> list[Json]:
    return [asdict(each) for each in records.classes.all()]


@router.get("/api/v1/classes/{class_id}/summary")
def class_summary(records: AsStaff, class_id: str) -> Json:
    """Averages, leaving out any that rests on fewer than five students."""
    return asdict(records.classes.register(class_id).aggregate)


@router.get("/api/v1/reports")
def reports(records: AsAdult) -> list[Json]:
    """The open reports, gravest first, and then the most recent closed ones."""
    return [asdict(report) for report in records.reports.open() + records.reports.closed()]


@router.get("/api/v1/reports/waiting")
def waiting(records: Annotated[Records, records_for(*STAFF, active=False)]) -> Json:
    """For polling: it names nobody, and does not keep the session alive."""
    flagged = records.reports.waiting()
    return {"messages": sum(flagged.values()), "reports": flagged}


@router.get("/api/v1/reports/{report_id}")
def report(records: AsAdult, report_id: str) -> Json:
    return asdict(records.reports.one(report_id))


@router.post("/api/v1/reports/{report_id}/acknowledge", status_code=204, response_class=Response)
def acknowledge(records: AsStaff, report_id: str) -> None:
    records.reports.acknowledge(report_id)


@router.post("/api/v1/reports/{report_id}/dismiss", status_code=204, response_class=Response)
def dismiss(records: AsStaff, report_id: str) -> None:
    records.reports.dismiss(report_id)
