"""The student's pages: the lesson, their progress, and the cards."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response

from actions.sitting import Sitting
from actions.talk import duration
from app.access import SignedIn, Student, TheSchool
from app.rendering import render
from explainer.phrasebook import entry
from explainer.recipe import algorithm_name
from privacy.viewer import Role
from solver.geometry import NORMAL, STICKERS
from solver.macro import Macro, shipped_library
from solver.moves import FACE_TURNS, ROTATION_FOLLOWS, ROTATIONS, sticker_sources, written
from solver.stages.stage import STAGES
from tutor.cards import card, sheet
from tutor.mastery import MASTERED, known, known_algorithm, taught_algorithms
from tutor.stages import Stage, is_done

router = APIRouter()


@cache
def _shape() -> dict[str, Any]:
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
    return {"stickers": STICKERS, "normals": NORMAL, "moves": moves, **words}


@router.get("/learn")
def learn(request: Request, viewer: Student) -> Response:
    return render(request, "lesson/learn.html", shape=_shape())


@router.get("/progress")
def progress(request: Request, viewer: Student, school: TheSchool) -> Response:
    with school.desk(viewer) as desk:
        lesson, summary = Sitting(desk).lesson, desk.summary()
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
        stages=[(stage.title, is_done(lesson, stage)) for stage in Stage],
        skills=skills,
        patterns=patterns,
        mastered_at=MASTERED,
        own=[card(macro, lesson.white_down) for macro in lesson.algorithms],
    )


@router.get("/cards")
def cards(
    request: Request, viewer: SignedIn, school: TheSchool, white: str = "", method: str = ""
) -> Response:
    own: tuple[Macro, ...] = ()
    white_down, daisy_first = white == "down", method == "beginner"
    if viewer.role is Role.STUDENT:
        with school.desk(viewer) as desk:
            lesson = Sitting(desk).lesson
        own, white_down = lesson.algorithms, white_down if white else lesson.white_down
        daisy_first = daisy_first if method or white else lesson.style.daisy_first
    return render(
        request,
        "lesson/cards.html",
        cards=[] if daisy_first else [card(macro, white_down) for macro in shipped_library().macros],
        sheets=[sheet(stage) for stage in STAGES if daisy_first or stage.keeps],
        own=[card(macro, white_down) for macro in own],
        white_down=white_down,
    )
