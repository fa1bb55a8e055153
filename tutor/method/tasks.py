"""The way for a piece, cut into the things that a student is asked to do."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from solver.puzzle.cube import Cube
from solver.puzzle.grip import grip_of, held, regrip
from solver.puzzle.moves import Moves, length
from solver.stages.plan import StageStep, steps_for, yellow_up
from solver.stages.rules import Algorithm
from solver.stages.stage import Focus, Stage
from solver.stages.vocabulary import Part
from tutor.method.following import Point
from tutor.method.progress import colours_of, left, rules_for
from tutor.state.commands import Piece


class Job(Enum):
    GRIP = "grip"  # the whole cube, to the grip that the next turns are named for
    HOLD = "hold"  # the whole cube, until a rule's condition holds
    TOP = "top"  # the top, likewise
    ALGORITHM = "algorithm"
    REST = "rest"  # of an algorithm that has been begun
    BACK = "back"  # turns that undo a mistake
    PATTERN = "pattern"  # the direct method's turns


@dataclass(frozen=True, slots=True)
class Task:
    job: Job
    moves: Moves  # in the grip that the tasks before it leave
    step: StageStep | None = None


def easiest(cube: Cube, stage: Stage, own: tuple[Algorithm, ...]) -> Piece:
    return min(left(cube, stage), key=lambda piece: turns_needed(cube, stage, piece, own))


def turns_needed(cube: Cube, stage: Stage, piece: Piece, own: tuple[Algorithm, ...]) -> int:
    return sum(length(step.moves) for step in steps_left(cube, stage, piece, own))


@lru_cache(maxsize=2048)
def steps_left(cube: Cube, stage: Stage, piece: Piece, own: tuple[Algorithm, ...]) -> tuple[StageStep, ...]:
    return tuple(steps_for(cube, rules_for(stage), colours_of(piece), own))


def tasks_for(cube: Cube, stage: Stage, piece: Piece, own: tuple[Algorithm, ...]) -> Iterator[Task]:
    """Until the piece is done. A whole layer is taken one algorithm at a time."""
    for step in steps_left(cube, stage, piece, own)[: 1 if stage.focus is Focus.LAYER else None]:
        upright = yellow_up(step.before)
        if upright != step.before and (not step.top or stage.set_ups[0] is Part.HOLD):
            upright = held(upright, grip_of(step.ready))  # one change of grip, and not two running
        set_ups = {
            Part.TURN_UNTIL: Task(Job.TOP, step.top, step),
            Part.HOLD: Task(Job.HOLD, regrip(upright, grip_of(step.ready)), step),
        }
        tasks = (
            Task(Job.GRIP, regrip(step.before, grip_of(upright)), step),
            *(set_ups[part] for part in stage.set_ups),
            Task(Job.ALGORITHM, step.turns, step),
        )
        yield from (task for task in tasks if task.moves)


def tasks_from(cube: Cube, point: Point, own: tuple[Algorithm, ...]) -> Iterator[Task]:
    step = point.step
    if moves := regrip(cube, grip_of(step.ready)):
        yield Task(Job.GRIP, moves, step)
    yield Task(Job.REST, point.turns_left, step)
    if step.stage.focus is Focus.PIECE:
        yield from tasks_for(step.after, step.stage, point.piece, own)
