"""A new school year: say where each class goes or bring next year's list, check the preview, confirm."""

from fastapi import APIRouter, Request, Response

from app.routes.rosters import changed_preview
from app.web.access import AsAdmin, Posted
from app.web.form import Form
from app.web.rendering import back_to, counted, redirect, render
from privacy.errors import Refused
from privacy.records import Records
from privacy.records.rollover import FEWEST_LEAVER_DAYS, LEAVER_DAYS, MOST_LEAVER_DAYS, NextYear

router = APIRouter(prefix="/admin/year")

_CHOICES = ("draft_id", "to-", "leaves-")


def _next_year(records: Records, form: Form) -> NextYear:
    if form["draft_id"]:
        return records.rosters.draft_entries(form["draft_id"])
    for each in records.classes.all():
        if form.ticked(f"leaves-{each.id}") and form[f"to-{each.id}"].strip() not in ("", each.name):
            raise Refused(
                f"{each.name} is ticked as leaving, and also has a next class. Choose one or the other."
            )
    return {
        each.id: None if form.ticked(f"leaves-{each.id}") else form[f"to-{each.id}"].strip() or each.name
        for each in records.classes.all()
    }


@router.get("")
def year_page(request: Request, records: AsAdmin) -> Response:
    return render(
        request, "year/start.html", classes=records.classes.all(), last_done=records.rollover.last_done()
    )


@router.post("")
def change_the_plan(request: Request, records: AsAdmin, form: Posted) -> Response:
    request.state.refill = True
    return year_page(request, records)


@router.post("/preview")
@back_to(year_page)
def preview(request: Request, records: AsAdmin, form: Posted) -> Response:
    if form["draft_id"] and (read_again := changed_preview(request, records, form)):
        return read_again
    plan = records.rollover.preview(_next_year(records, form))
    return render(
        request,
        "year/preview.html",
        plan=plan,
        next_classes=records.rollover.classes_after(plan),
        ended_studies=records.rollover.studies_ended_by(plan),
        choices={name: form[name] for name in form.names() if name.startswith(_CHOICES) and form[name]},
        last_done=records.rollover.last_done(),
        days=(FEWEST_LEAVER_DAYS, LEAVER_DAYS, MOST_LEAVER_DAYS),
    )


@router.post("/confirm")
@back_to(preview)
def confirm(request: Request, records: AsAdmin, form: Posted) -> Response:
    plan = records.rollover.carry_out(
        _next_year(records, form), form["digest"], form.number("leaver_days"), form.all("stays")
    )
    records.rosters.drop_draft(form["draft_id"])
    counts = ((plan.movers, "mover"), (plan.leavers, "leaver"), (plan.newcomers, "new student"))
    done = ", ".join(counted(len(students), noun) for students, noun in counts)
    return redirect("/classes", f"The new year has started: {done}. Check that every class has its teacher.")
