"""Where a student is among a stage's rules.

Between algorithms the rules are read afresh from the cube, and the attempt's anchor moves with it. During one
the anchor stays behind, since the cube alone would look like a wreck.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from solver.puzzle.cross import white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import OPPOSITE
from solver.puzzle.grip import Grip, held
from solver.puzzle.moves import Move, Moves, merged, undone, without_rotations
from solver.stages.borrowed import forms_of
from solver.stages.plan import StageStep, has_reached, stage_at, steps_begun_on
from solver.stages.rules import Algorithm
from solver.stages.stage import Stage
from tutor.method.progress import colours_of, ground, left, rules_for
from tutor.state.commands import Piece
from tutor.state.lesson import Lesson

_TURNS_REMEMBERED = 80
_WORTH_UNDOING = 4  # turns, for each stage so far; beyond that it is quicker to go on from the wreck


@dataclass(frozen=True, slots=True)
class Point:
    """Part of the way through an algorithm, or at its end."""

    piece: Piece
    step: StageStep
    turns_left: Moves  # in the grip that the step is ready in


@dataclass(frozen=True, slots=True)
class Found:
    """A cube that the rules account for. With no point, it is the anchor, with its top perhaps turned."""

    anchor: Cube
    point: Point | None = None


def own_algorithms(lesson: Lesson, stage: Stage) -> tuple[Algorithm, ...]:
    own = [macro.moves for macro in lesson.algorithms if macro.stage == stage.id]
    return tuple(form for moves in own for form in forms_of(moves, stage))


def found(lesson: Lesson, cube: Cube) -> Found | None:
    """The piece in hand comes first, since a turn of the top may set it up or begin another's algorithm."""
    anchor, look = lesson.attempt.anchor, _look(cube)
    stage = stage_at(anchor)
    if look == _look(anchor) or not stage or has_reached(anchor, lesson.game.goal):
        return Found(cube) if look == _look(anchor) else None
    own, in_hand, to_do = own_algorithms(lesson, stage), lesson.attempt.edge, left(anchor, stage)
    if in_hand in to_do and (point := _points(_look(anchor), in_hand, own).get(look)):
        return Found(anchor, point)
    if look in (turned := _with_top_turned(_look(anchor))):
        return Found(cube)
    points = ((start, _points(start, piece, own).get(look)) for start in turned for piece in to_do)
    return next((Found(start, point) for start, point in points if point), None)


def located(lesson: Lesson) -> tuple[Lesson, Point | None, Moves]:
    """The lesson, anchored afresh unless an algorithm is under way or there are turns to take back."""
    cube, attempt = lesson.cube, lesson.attempt
    place = found(lesson, cube)
    if place and place.point and place.point.turns_left:
        return with_anchor(lesson, place.anchor, place.point.piece), place.point, ()
    has_lost_ground = ground(cube) < ground(attempt.anchor) and not has_reached(
        attempt.anchor, lesson.game.goal
    )
    if not place and has_lost_ground and (back := _way_back(lesson)):
        return lesson, None, back
    return with_anchor(lesson, cube, attempt.edge), None, ()


def with_anchor(lesson: Lesson, anchor: Cube, piece: Piece | None) -> Lesson:
    stage = stage_at(anchor)
    piece = piece if stage and piece in left(anchor, stage) else None
    rung = lesson.attempt.rung if lesson.attempt.edge in (None, piece) else 0
    return replace(lesson, attempt=replace(lesson.attempt, anchor=anchor, good=anchor, edge=piece, rung=rung))


def _way_back(lesson: Lesson) -> Moves:
    made, most = (
        lesson.game.moves[-_TURNS_REMEMBERED:],
        _WORTH_UNDOING * (ground(lesson.attempt.anchor)[0] + 1),
    )
    cube = lesson.cube
    for count, move in enumerate(reversed(made), 1):
        if found(lesson, cube := cube.after([move.inverse])):
            back = merged(without_rotations(undone(made[-count:])))
            return back if len(back) <= most else ()
    return ()


@lru_cache(maxsize=4096)
def _look(cube: Cube) -> Cube:
    """The same for every grip."""
    return held(cube, Grip(WHITE, white_edges(cube)[0]))


@lru_cache(maxsize=1024)
def _with_top_turned(look: Cube) -> tuple[Cube, ...]:
    top = OPPOSITE[look.face_of(WHITE)]
    return (look, *(look.after([Move(top, quarters)]) for quarters in (1, 3, 2)))


@lru_cache(maxsize=2048)
def _points(anchor: Cube, piece: Piece, own: tuple[Algorithm, ...]) -> dict[Cube, Point]:
    stage = stage_at(anchor)
    if not stage or piece not in left(anchor, stage):
        return {}
    points: dict[Cube, Point] = {}
    for step in steps_begun_on(anchor, rules_for(stage), colours_of(piece), own):
        cube = step.ready
        for number, turn in enumerate(step.turns, 1):
            rest = step.turns[number:]
            for half in [Move(turn.letter, way) for way in (1, 3) if turn.quarters == 2]:
                points.setdefault(_look(cube.after([half])), Point(piece, step, (half, *rest)))
            points.setdefault(_look(cube := cube.after([turn])), Point(piece, step, rest))
    return points
