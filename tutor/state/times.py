"""A student's own times on a real cube."""

from dataclasses import replace

from solver.stages.stage import CORNERS, CROSS, STAGES
from tutor.state.lesson import Lesson, TimedSolve

GOALS = (CROSS.id, CORNERS.id, STAGES[-1].id)
MOST_KEPT = 50  # for each goal


def with_time(lesson: Lesson, goal: str, milliseconds: int) -> Lesson:
    """Once there are too many, the oldest goes, unless it is the best."""
    number = max((solve.number for solve in lesson.times), default=0) + 1
    lesson = replace(lesson, times=(*lesson.times, TimedSolve(number, goal, milliseconds)))
    alike = [solve for solve in lesson.times if solve.goal == goal]
    if len(alike) <= MOST_KEPT:
        return lesson
    best = min(alike, key=lambda solve: solve.milliseconds)
    return without_time(lesson, next(solve.number for solve in alike if solve != best))


def without_time(lesson: Lesson, number: int) -> Lesson:
    return replace(lesson, times=tuple(solve for solve in lesson.times if solve.number != number))
