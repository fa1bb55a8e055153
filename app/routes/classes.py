"""The teacher's screen, and running a class."""

from random import Random

from fastapi import APIRouter, Request, Response

from app.web.access import AsAdmin, AsStaff, Posted
from app.web.rendering import back_to, download, redirect, render
from app.web.spreadsheet import XLSX, workbook
from explainer.phrasebook import entry
from privacy.access.viewer import Role
from privacy.classroom.assignments import Assignment
from privacy.errors import Refused
from privacy.progress import Progress
from privacy.records import Records
from solver.formats.entry import Entry, read_cube
from solver.puzzle.cube import SOLVED, CubeError, scramble
from tutor.curriculum.lessons import CourseLesson

router = APIRouter(prefix="/classes")


def lesson_options() -> list[tuple[str, str]]:
    return [(str(stage + 1), f"{stage + 1}. {stage.title}") for stage in CourseLesson]


def screen(request: Request, records: Records, class_id: str | None = None) -> Response:
    classes = records.classes.all()
    class_id = class_id or next((each.id for each in classes), None)
    return render(
        request,
        "staff/screen.html",
        room=records.rooms.watch(class_id) if class_id else None,
        mistakes=entry("standing.mistakes"),
        lessons=lesson_options(),
        classes=classes,
        reports=records.reports.open(),
        moves=records.moves.waiting(),
        readiness=records.administration.readiness() if records.viewer.role is Role.ADMIN else None,
    )


@router.get("")
def first_class(request: Request, records: AsStaff) -> Response:
    return screen(request, records)


@router.get("/new")
def new_class_page(request: Request, records: AsStaff) -> Response:
    return render(request, "staff/new_class.html")


@router.post("/new")
@back_to(new_class_page)
def create_class(request: Request, records: AsStaff, form: Posted) -> Response:
    return redirect(
        f"/classes/{records.classes.create(form['name'])}/manage", "The class is ready for its students."
    )


@router.get("/{class_id}")
def one_class(request: Request, records: AsStaff, class_id: str) -> Response:
    return screen(request, records, class_id)


@router.post("/{class_id}/cube")
@back_to(screen)
def set_cube(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    try:
        given = read_cube(form["cube"]) if form["cube"].strip() else None
    except CubeError as error:
        raise Refused(str(error)) from error
    if form.ticked("mixed"):
        given = Entry(SOLVED.after(scramble(Random())), ())
    records.classes.set_cube(class_id, given.cube.stickers if given else None)
    done = (
        " ".join(["The class has its cube.", *given.warnings])
        if given
        else "Students now choose their own cubes."
    )
    return redirect(f"/classes/{class_id}", done)


@router.get("/{class_id}/progress.xlsx")
def progress_sheet(records: AsStaff, class_id: str) -> Response:
    assignments = records.assignments.of_class(class_id)
    header = (
        "Name",
        "Username",
        "Stage",
        "Stuck on",
        "Skill",
        "Games played",
        "Games won",
        "Average seconds",
        "Score",
        *(heading for each in assignments for heading in _headings(each)),
    )
    rows = [
        (
            summary.name,
            summary.username,
            progress.stage,
            progress.stuck_on,
            summary.skill,
            summary.games_played,
            summary.games_won,
            summary.average_seconds,
            summary.score,
            *(cell for each in assignments for cell in _marks(each, progress)),
        )
        for standing in records.classes.register(class_id).standings
        if (summary := standing.summary) and (progress := standing.progress)
    ]
    return download(workbook([header, *rows]), "class-progress.xlsx", XLSX)


def _headings(assignment: Assignment) -> tuple[str, ...]:
    name = f"Lesson {assignment.lesson}"
    return f"{name}, due {assignment.due}", f"{name} minutes", f"{name} help asked for"


def _marks(assignment: Assignment, progress: Progress) -> tuple[str, float, int]:
    effort = assignment.effort(progress)
    return assignment.status(progress), round(effort.seconds / 60, 1), effort.helps


@router.get("/{class_id}/manage")
def manage_page(request: Request, records: AsStaff, class_id: str) -> Response:
    staff = [adult for adult in records.people.adults() if adult.role is not Role.PARENT]
    register, classes = records.classes.register(class_id), records.classes.all()
    return render(request, "staff/manage.html", register=register, staff=staff, classes=classes)


@router.post("/{class_id}/code")
def set_code(records: AsStaff, class_id: str, form: Posted) -> Response:
    records.classes.set_open(class_id, form.ticked("open"))
    return redirect(f"/classes/{class_id}/manage", "The old code no longer works.")


@router.post("/{class_id}/cards")
@back_to(manage_page)
def print_cards(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    cards = records.people.class_cards(class_id, everyone=form.ticked("everyone"))
    if not cards:
        raise Refused("Nobody in this class needs a card.")
    return render(request, "staff/cards.html", cards=cards, back=f"/classes/{class_id}/manage")


@router.post("/{class_id}/students")
@back_to(manage_page)
def add_student(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    card = records.people.add_student(class_id, form["name"])
    return render(request, "staff/cards.html", cards=[card], back=f"/classes/{class_id}/manage")


@router.post("/{class_id}/enrol")
def enrol(records: AsAdmin, class_id: str, form: Posted) -> Response:
    records.classes.enrol(class_id, form["person_id"])
    return redirect(f"/classes/{class_id}/manage", "Added to the class.")


@router.post("/{class_id}/unenrol")
def unenrol(records: AsAdmin, class_id: str, form: Posted) -> Response:
    records.classes.unenrol(class_id, form["person_id"])
    return redirect(f"/classes/{class_id}/manage", "Taken out of the class. The account is kept.")


@router.post("/{class_id}/remove")
def remove(records: AsAdmin, class_id: str) -> Response:
    records.classes.remove(class_id)
    return redirect("/classes", "The class is removed. Its students keep their accounts.")
