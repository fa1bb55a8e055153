"""A live lesson: what the screens ask for every few seconds, and the teacher's controls."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, StrictBool

from app.routes.classes import screen
from app.turn.view import closure_of
from app.web.access import AsStaff, Posted, Student, TheSchool, quick_read, records_for
from app.web.form import Form
from app.web.rendering import back_to, redirect, render
from explainer.phrasebook import entry
from privacy.access.viewer import STAFF, Role
from privacy.errors import Refused
from privacy.records import Records
from tutor.curriculum.lessons import CourseLesson

router = APIRouter(prefix="/classes/{class_id}")
api = APIRouter(prefix="/api/v1/classroom")

_Watching = Annotated[Records, records_for(*STAFF, active=False)]


class _Hand(BaseModel):
    up: StrictBool


@api.get("")
async def own_place(
    records: Annotated[Records, records_for(Role.STUDENT, active=False)], school: TheSchool
) -> dict[str, Any]:
    """For polling, so it does not keep the session alive. When `sent` changes, get the lesson again."""
    controls, hand_up = await quick_read(school, records.rooms.own_place)
    return {
        "in_a_class": controls.in_a_class,
        "pause": closure_of("class_paused" if controls.paused else None),
        "sent": controls.sent and controls.sent.id,
        "has_cube": bool(controls.sent and controls.sent.text),
        "hand_up": hand_up,
    }


@api.put("/hand")
def move_hand(hand: _Hand, viewer: Student, school: TheSchool) -> dict[str, Any]:
    """Ask for the teacher's help with the cube. It shows on their class screen, and makes no report."""
    with school.transaction(viewer) as transaction:
        transaction.raise_hand(hand.up)
    return {"hand_up": hand.up}


@router.get("/live")
def live(request: Request, records: _Watching, class_id: str) -> Response:
    return _room(request, "staff/room/live.html", records, class_id)


@router.get("/projector")
def projector(request: Request, records: AsStaff, class_id: str) -> Response:
    return _room(request, "staff/room/projector.html", records, class_id)


@router.get("/projector/live")
def projected(request: Request, records: _Watching, class_id: str) -> Response:
    return _room(request, "staff/room/projected.html", records, class_id)


@router.post("/pause")
def pause(records: AsStaff, class_id: str, form: Posted) -> Response:
    records.rooms.pause(class_id, form.ticked("paused"))
    return redirect(f"/classes/{class_id}{'/projector' if form.ticked('projector') else ''}")


@router.post("/solutions")
def allow_solutions(records: AsStaff, class_id: str, form: Posted) -> Response:
    records.rooms.allow_solutions(class_id, form.ticked("allowed"))
    return redirect(f"/classes/{class_id}")


@router.post("/lesson")
@back_to(screen)
def send_lesson(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    records.rooms.send_lesson(class_id, number := lesson_chosen(form))
    return redirect(
        f"/classes/{class_id}", f"Lesson {number} is on its way. Anyone who is new tries the controls first."
    )


@router.post("/hands")
def lower_hand(records: AsStaff, class_id: str, form: Posted) -> Response:
    records.rooms.lower_hand(class_id, form["student_id"])
    return redirect(f"/classes/{class_id}")


def lesson_chosen(form: Form) -> int:
    if not 1 <= (number := form.number("lesson")) <= len(CourseLesson):
        raise Refused(f"Choose a lesson from 1 to {len(CourseLesson)}.")
    return number


def _room(request: Request, template: str, records: Records, class_id: str) -> Response:
    return render(request, template, room=records.rooms.watch(class_id), mistakes=entry("standing.mistakes"))
