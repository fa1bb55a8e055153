"""The student's pages: the lesson, their progress, and the cards."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response

from actions.sitting import Sitting
from actions.talk import duration
from app.access import SignedIn, Student, TheSchool
from app.rendering import render
from explainer.phrasebook import entry
from privacy.viewer import Role
from solver.geometry import NORMAL, STICKERS
from solver.macro import Macro, shipped_library
from solver.moves import FACE_TURNS, ROTATION_FOLLOWS, ROTATIONS, sticker_sources
from tutor.cards import card
from tutor.mastery import MASTERED, levels
from tutor.stages import Stage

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
    chances = levels(lesson.mastery)
    patterns = [(card(macro, lesson.white_down), chances[macro.name]) for macro in shipped_library().macros]
    return render(
        request,
        "lesson/progress.html",
        summary=summary,
        average=duration(summary.average_seconds),
        stages=[(stage.title, stage < lesson.stages_done) for stage in Stage],
        patterns=patterns,
        mastered_at=MASTERED,
        own=[card(macro, lesson.white_down) for macro in lesson.algorithms],
    )


@router.get("/cards")
def cards(request: Request, viewer: SignedIn, school: TheSchool, white: str = "") -> Response:
    own: tuple[Macro, ...] = ()
    white_down = white == "down"
    if viewer.role is Role.STUDENT:
        with school.desk(viewer) as desk:
            lesson = Sitting(desk).lesson
        own, white_down = lesson.algorithms, white_down if white else lesson.white_down
    shown = [card(macro, white_down) for macro in (*shipped_library().macros, *own)]
    return render(request, "lesson/cards.html", cards=shown, white_down=white_down)
