"""The student's pages: the lesson, their progress, the guide and the timer."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response

from actions.open_lesson import OpenLesson
from actions.talk import duration
from app.web.access import SignedIn, Student, TheSchool
from app.web.rendering import redirect, render
from explainer.phrasebook import entry, say
from explainer.recipe import algorithm_name
from privacy.access.viewer import Role
from solver.patterns.macro import shipped_library
from solver.puzzle.cube import SOLVED
from solver.puzzle.geometry import NORMAL, STICKERS
from solver.puzzle.moves import FACE_TURNS, ROTATION_FOLLOWS, ROTATIONS, sticker_sources, written
from tutor.curriculum.cards import card
from tutor.curriculum.lessons import CourseLesson
from tutor.curriculum.mastery import MASTERED, known, known_algorithm, taught_algorithms
from tutor.display.course_map import course_map
from tutor.display.guide import guide
from tutor.state.lesson import first_lesson

router = APIRouter()


@cache
def shape() -> dict[str, Any]:
    """The cube's geometry and words, so that the page has no second copy that could disagree."""
    moves = {
        str(move): {
            "axis": NORMAL[ROTATION_FOLLOWS.get(move.letter, move.letter)],
            "quarters": move.quarters,
            "whole": move.is_rotation,
            "sources": sticker_sources(move),
        }
        for move in FACE_TURNS + ROTATIONS
    }
    words = {name: entry(f"words.{name}") for name in ("colours", "positions", "directions")}
    return {"stickers": STICKERS, "normals": NORMAL, "moves": moves, "solved": SOLVED.stickers, **words}


@router.get("/learn")
def learn(request: Request, viewer: Student) -> Response:
    return render(request, "lesson/learn.html", shape=shape(), titles=[stage.title for stage in CourseLesson])


@router.get("/progress")
def progress(request: Request, viewer: Student, school: TheSchool) -> Response:
    if school.for_viewer(viewer).participation.is_testing():
        return redirect("/study", say("closed.study_test.text"))
    with school.transaction(viewer) as transaction:
        lesson, summary = OpenLesson(transaction).lesson, transaction.summary()
    skills = [
        (algorithm_name(*each), written(each[1].moves), known_algorithm(lesson.mastery, *each))
        for each in taught_algorithms()
    ]
    patterns = [
        (macro.name, card(macro, lesson.white_down).moves, known(lesson.mastery, macro))
        for macro in shipped_library().macros
    ]
    return render(
        request,
        "lesson/progress.html",
        summary=summary,
        average=duration(summary.average_seconds),
        shape=shape(),
        course_map=course_map(lesson),
        due={each.lesson: each.due for each in reversed(school.for_viewer(viewer).assignments.own())},
        skills=skills,
        patterns=patterns,
        mastered_at=MASTERED,
        own=[card(macro, lesson.white_down) for macro in lesson.algorithms],
    )


@router.get("/cards")
def cards(
    request: Request, viewer: SignedIn, school: TheSchool, white: str = "", method: str = ""
) -> Response:
    lesson = first_lesson(0, SOLVED)
    if viewer.role is Role.STUDENT:
        if school.for_viewer(viewer).participation.is_testing():
            return redirect("/study", say("closed.study_test.text"))
        with school.transaction(viewer) as transaction:
            lesson = OpenLesson(transaction).lesson
    white_down = white == "down" if white else lesson.white_down
    chapters = guide(lesson.cube, lesson.algorithms, white_down, method)
    return render(request, "lesson/guide.html", shape=shape(), chapters=chapters, white_down=white_down)


@router.get("/timer")
def timer(request: Request, viewer: Student) -> Response:
    return render(request, "lesson/timer.html", shape=shape(), goals=entry("prompts.timed"))
