"""The API of a study's test. Every request is safe to repeat, and is answered with the test as it stands."""

from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, conint, conlist, constr

from app.web.access import AsStudent
from audit.study.cubes import MOST_MOVES, judged
from privacy.records.participation import OwnTest
from privacy.study.design import CUBES_A_TEST, TIME_LIMIT, Phase
from privacy.study.work import CubeAttempt

router = APIRouter(prefix="/api/v1/study/test")

Json = dict[str, Any]


class _TestCube(BaseModel):
    test: Phase
    number: conint(strict=True, ge=0, lt=CUBES_A_TEST)  # type: ignore[valid-type]


class _TestMoves(_TestCube):
    moves: conlist(constr(strict=True, regex=r"^\S{1,2}$"), max_items=MOST_MOVES)  # type: ignore[valid-type]


@router.get("")
def read_test(records: AsStudent) -> Json:
    """409 unless the student is in a study whose test is open."""
    return _view(records.participation.sheet())


@router.post("/begin")
def begin_cube(cube: _TestCube, records: AsStudent) -> Json:
    """Show the next cube and start its clock."""
    return _view(records.participation.begin_cube(cube.test, cube.number))


@router.post("/moves")
def turn_test_cube(made: _TestMoves, records: AsStudent) -> Json:
    """Takes every move made on this cube so far. 409 if they differ from those that are stored."""
    return _view(records.participation.revise_cube(made.test, made.number, partial(judged, moves=made.moves)))


@router.post("/give-up")
def give_up(cube: _TestCube, records: AsStudent) -> Json:
    return _view(
        records.participation.revise_cube(
            cube.test, cube.number, lambda _, attempt, now: replace(attempt, gave_up=True)
        )
    )


def _view(sheet: OwnTest) -> Json:
    view: Json = {"test": sheet.test, "cubes": CUBES_A_TEST, "most_moves": MOST_MOVES, "attempt": None}
    if sheet.attempts:
        cube, attempt = sheet.attempts[-1]
        view["attempt"] = {
            "number": len(sheet.attempts) - 1,
            "started_at": attempt.started_at,
            "cube": cube,
            "moves": attempt.moves.split(),
            "seconds_left": max(0, (attempt.started_at + TIME_LIMIT - sheet.now).total_seconds()),
            "ending": _ending(attempt) if attempt.is_over(sheet.now) else None,
        }
    return view


def _ending(attempt: CubeAttempt) -> str:
    return "solved" if attempt.solved_in is not None else "gave_up" if attempt.gave_up else "out_of_time"
