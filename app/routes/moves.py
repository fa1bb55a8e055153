"""Changes during the year: renaming a class, moving students, and answering a request for one."""

from fastapi import APIRouter, Request, Response

from app.routes.classes import manage_page
from app.web.access import AsStaff, Posted
from app.web.rendering import back_to, counted, redirect, render

router = APIRouter()


@router.post("/classes/{class_id}/name")
@back_to(manage_page)
def rename(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    records.classes.rename(class_id, form["class_name"])
    return redirect(f"/classes/{class_id}/manage", "The class is renamed.")


@router.post("/classes/{class_id}/students/move")
@back_to(manage_page)
def move(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    # The form offers no class to a teacher who has only this one.
    moved = records.moves.move(class_id, form.all("student"), form["to"] or class_id)
    return redirect(f"/classes/{class_id}/manage", f"Moved {counted(moved, 'student')}.")


@router.post("/classes/{class_id}/students/remove")
@back_to(manage_page)
def take_out(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    moved = records.moves.move(class_id, form.all("student"), None)
    done = f"Took {counted(moved, 'student')} out of the class. No account is erased."
    return redirect(f"/classes/{class_id}/manage", done)


@router.get("/roster/moves")
def requests_page(request: Request, records: AsStaff) -> Response:
    return render(request, "year/moves.html", to_answer=records.moves.to_answer(), sent=records.moves.sent())


@router.post("/roster/moves/approve")
@back_to(requests_page)
def approve(request: Request, records: AsStaff, form: Posted) -> Response:
    records.moves.approve(form["request_id"], form.all("leaving"))
    return redirect("/roster/moves", "The student is in the new class, with the same account.")


@router.post("/roster/moves/decline")
@back_to(requests_page)
def decline(request: Request, records: AsStaff, form: Posted) -> Response:
    records.moves.decline(form["request_id"])
    return redirect("/roster/moves", "The request is declined.")


@router.post("/roster/moves/separate")
@back_to(requests_page)
def separate(request: Request, records: AsStaff, form: Posted) -> Response:
    records.moves.separate(form["request_id"])
    return redirect("/roster/moves", "The other child now has an account of their own.")


@router.post("/roster/moves/withdraw")
def withdraw(records: AsStaff, form: Posted) -> Response:
    records.moves.withdraw(form["request_id"])
    return redirect("/roster/moves", "The request is removed.")
