"""The API of the timer. Times are kept with the lesson, so they are sealed, exported and erased with it."""

import random
from collections.abc import Callable
from dataclasses import asdict
from enum import Enum
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, conint

from actions.open_lesson import OpenLesson
from app.routes.lesson_api import Key
from app.turn.view import scramble_of
from app.web.access import Student, TheSchool
from privacy.access.viewer import Viewer
from privacy.school import School
from solver.puzzle.cube import SOLVED, scramble
from tutor.state.lesson import Lesson, Reply
from tutor.state.times import GOALS, with_time, without_time

router = APIRouter(prefix="/api/v1/times")

_AN_HOUR = 3_600_000
_WELL_MIXED = 60  # random turns; the student is given a shorter way to the same cube
_Goal = Enum("_Goal", {goal: goal for goal in GOALS}, type=str)  # type: ignore[misc]


class _Time(BaseModel):
    goal: _Goal
    milliseconds: conint(strict=True, gt=0, le=_AN_HOUR)  # type: ignore[valid-type]


@router.get("")
def list_times(viewer: Student, school: TheSchool) -> dict[str, Any]:
    """The student's own times, oldest first, and a scramble for the next."""
    return _after(school, viewer, lambda lesson: lesson)


@router.post("")
def add_time(time: _Time, viewer: Student, school: TheSchool, key: Key = None) -> dict[str, Any]:
    return _after(school, viewer, lambda lesson: with_time(lesson, time.goal.value, time.milliseconds), key)


@router.delete("/{number}")
def delete_time(number: int, viewer: Student, school: TheSchool) -> dict[str, Any]:
    return _after(school, viewer, lambda lesson: without_time(lesson, number))


def _after(
    school: School, viewer: Viewer, change: Callable[[Lesson], Lesson], key: str | None = None
) -> dict[str, Any]:
    with school.transaction(viewer, idempotency_key=key, request="\0time") as transaction:
        sitting = OpenLesson(transaction)
        if transaction.replay is None and (changed := change(sitting.lesson)) != sitting.lesson:
            sitting.keep(Reply(changed))
            transaction.answer({"timed": True})
    times = list(map(asdict, sitting.lesson.times))
    return {"times": times, "scramble": scramble_of(SOLVED.after(scramble(random.Random(), _WELL_MIXED)))}
