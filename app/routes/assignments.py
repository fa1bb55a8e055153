"""Work that a teacher sets, and the plans of the lessons."""

from datetime import date, timedelta, timezone

from fastapi import APIRouter, Request, Response

from app.routes.classes import lesson_options
from app.routes.lesson import shape
from app.routes.room import lesson_chosen
from app.web.access import AsStaff, Posted, Staff
from app.web.rendering import back_to, redirect, render
from explainer.phrasebook import entry
from privacy.errors import Refused
from solver.puzzle.cube import SOLVED
from tutor.curriculum.lessons import CourseLesson
from tutor.display.pictures import lesson_picture

router = APIRouter()


@router.get("/classes/{class_id}/assignments")
def assignments_page(request: Request, records: AsStaff, class_id: str) -> Response:
    return render(
        request,
        "staff/assignments.html",
        assignments=records.assignments.of_class(class_id),
        register=records.classes.register(class_id),
        lessons=lesson_options(),
    )


@router.post("/classes/{class_id}/assignments")
@back_to(assignments_page)
def set_assignment(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    try:
        due = date.fromisoformat(form["due"])
        zone = timezone(timedelta(minutes=int(form["utc_offset"] or 0)))
    except (ValueError, OverflowError) as error:
        raise Refused("Choose the day by which it should be done.") from error
    records.assignments.set(class_id, lesson_chosen(form), due, zone)
    return redirect(f"/classes/{class_id}/assignments", "It is set. Students see it when they open Learn.")


@router.post("/classes/{class_id}/assignments/remove")
@back_to(assignments_page)
def remove_assignment(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    records.assignments.remove(class_id, lesson_chosen(form))
    return redirect(f"/classes/{class_id}/assignments", "It is no longer set. Students keep their progress.")


@router.get("/plans")
def plans(request: Request, viewer: Staff, lesson: str = "") -> Response:
    """Every lesson's, or one's."""
    chosen = [stage for stage in CourseLesson if str(stage + 1) == lesson] or list(CourseLesson)
    shown = [(stage, entry(f"plans.{stage.name.lower()}"), lesson_picture(stage, SOLVED)) for stage in chosen]
    return render(request, "staff/plans.html", plans=shown, lessons=lesson_options(), shape=shape())
