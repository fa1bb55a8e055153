"""The pages of a class's study: the teacher's, the student's and a parent's."""

import random
from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from app.routes.lesson import shape
from app.web.access import AsFamily, AsStaff, AsStudent, Posted
from app.web.rendering import back_to, download, redirect, render, templates
from app.web.spreadsheet import XLSX, workbook_of
from audit.study.cubes import matched_sets
from audit.study.report import report_on, sheets_of
from audit.study.statistics import detectable_effect
from explainer.phrasebook import entry, say
from privacy.access.viewer import Role
from privacy.errors import Conflict
from privacy.records import Records
from privacy.records.studies import FEWEST_STUDENTS
from privacy.study import design
from privacy.study.design import QUESTIONS, Group, Phase
from privacy.study.participant import StudyStep
from solver.puzzle.cube import SOLVED
from tutor.display.guide import Chapter, guide
from tutor.display.pictures import white_up_cross

router = APIRouter()
templates.globals["wording"] = entry

_TO_THE_CROSS = ("daisy", "cross", "direct")
_TERMS = {
    "cubes": design.CUBES_A_TEST,
    "minutes": design.TIME_LIMIT.seconds // 60,
    "questions": len(QUESTIONS),
    "days_in_groups": design.TIME_IN_GROUPS.days,
    "days_kept": design.KEPT_AFTER_THE_END.days,
    "fewest": FEWEST_STUDENTS,
}
_LEFT = "Your no is saved. Any results are deleted, and the tutor is open as usual."
_LEFT_BUT_HELD = (
    "Your no is saved, and the tutor is open as usual. The school has placed a legal hold on this record, "
    "so any results are set aside unused, and will be deleted as soon as the hold is lifted."
)


@router.get("/classes/{class_id}/study")
def class_study(request: Request, records: AsStaff, class_id: str) -> Response:
    school_class, study = records.studies.of(class_id)
    ready = sum(pupil.step is StudyStep.WAITING for pupil in study.pupils) if study else 0
    return render(
        request,
        "study/teacher.html",
        school_class=school_class,
        study=study,
        report=report_on(study.totals) if study and study.totals else None,
        detectable=detectable_effect(ready / 2, ready / 2) if ready >= FEWEST_STUDENTS else None,
        terms=_TERMS,
    )


@router.post("/classes/{class_id}/study")
@back_to(class_study)
def advance(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    if (phase := form.choice("phase", Phase)) is Phase.ASKING:
        records.studies.open(class_id, matched_sets(random.Random()))
    else:
        records.studies.advance(class_id, phase, form.ticked("without_the_rest"))
    return redirect(f"/classes/{class_id}/study")


@router.post("/classes/{class_id}/study/delete")
@back_to(class_study)
def delete(request: Request, records: AsStaff, class_id: str, form: Posted) -> Response:
    records.studies.delete(class_id, form["study_id"])
    return redirect(f"/classes/{class_id}/study", "The study is deleted, and everyone has the tutor.")


@router.get("/classes/{class_id}/study.xlsx")
def export(records: AsStaff, class_id: str) -> Response:
    _, study = records.studies.of(class_id)
    if study is None or study.totals is None:
        raise Conflict("There is nothing to download until a study has ended.")
    return download(workbook_of(sheets_of(report_on(study.totals), study.rows)), "study.xlsx", XLSX)


@router.get("/study")
def my_study(request: Request, records: AsStudent) -> Response:
    """Whatever the student has to do now."""
    for invitation in records.participation.mine():
        me = invitation.participant
        if me.step is StudyStep.TEST:
            goal = white_up_cross(SOLVED)
            return render(request, "study/test.html", shape=shape(), goal=goal, test=me.phase, terms=_TERMS)
        if me.step is StudyStep.LEARNING and me.group is Group.GUIDE:
            return render(
                request, "study/guide.html", shape=shape(), chapters=_cross_chapters(), white_down=False
            )
        if me.step is StudyStep.QUESTIONS and me.group:
            it = say(f"study.it.{me.group.value}")
            questions = {name: say(f"study.questions.{name}", it=it) for name in QUESTIONS}
            return render(request, "study/questions.html", questions=questions, scale=entry("study.scale"))
    return about(request, records, records.viewer.id)


@router.post("/study/answers")
@back_to(my_study)
def hand_in(request: Request, records: AsStudent, form: Posted) -> Response:
    records.participation.hand_in({name: form.number(name) for name in QUESTIONS if form[name]})
    return redirect("/study")


@router.get("/students/{student_id}/study")
def about(request: Request, records: AsFamily, student_id: str) -> Response:
    student, invitations = records.participation.of(student_id)
    return render(request, "study/family.html", student=student, invitations=invitations, terms=_TERMS)


@router.post("/students/{student_id}/study")
@back_to(about)
def answer(request: Request, records: AsFamily, student_id: str, form: Posted) -> Response:
    granted = form["answer"] == "yes"
    records.participation.answer(student_id, form["study_id"], granted)
    notice = "Your yes is saved." if granted else _LEFT_BUT_HELD if _is_held(records, student_id) else _LEFT
    return redirect(
        "/study" if records.viewer.role is Role.STUDENT else f"/students/{student_id}/study", notice
    )


def _is_held(records: Records, student_id: str) -> bool:
    _, invitations = records.participation.of(student_id)
    return any(each.participant.has_left and each.participant.work for each in invitations)


def _cross_chapters() -> Sequence[Chapter]:
    return [chapter for chapter in guide(SOLVED, (), white_down=False) if chapter.id in _TO_THE_CROSS]
