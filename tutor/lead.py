"""The edge in hand and the turns that it needs, on the daisy route or the direct one."""

from dataclasses import dataclass, replace

from solver.cross import Edge, has_cross, placed_edges, white_edges
from solver.cube import Cube
from solver.grip import face_names
from solver.moves import Move, Moves, in_quarters, renamed
from tutor import daisy
from tutor.lesson import Attempt, Lesson
from tutor.route import Place, located


@dataclass(frozen=True)
class Lead:
    lesson: Lesson  # with the plan that this follows
    edge: Edge
    turns: Moves  # the quarter turns that are left, in the grip that the cube is in
    place: Place | None  # among the patterns, so not on the daisy

    @property
    def turn(self) -> Move:
        return self.turns[0]


def has_work(lesson: Lesson) -> bool:
    """Whether the student's own cube is on screen, with an edge still to place."""
    return not lesson.put_aside and not has_cross(lesson.cube)


def lead_of(lesson: Lesson) -> Lead:
    """Only for a cube that has no cross yet."""
    if lesson.put_aside or lesson.game.over:  # the attempt on record is for some other cube
        fresh = replace(
            lesson,
            attempt=Attempt(lesson.cube, lesson.cube),
            game=replace(lesson.game, daisy_first=False),
        )
        return replace(_by_patterns(fresh), lesson=lesson)
    if daisy.is_under_way(lesson):
        return Lead(*daisy.next_petal(lesson), None)
    return _by_patterns(replace(lesson, game=replace(lesson.game, daisy_first=False)))


def done_edges(lesson: Lesson, cube: Cube | None = None) -> list[Edge]:
    """The petals while a daisy is being made, and otherwise the edges in place."""
    return (daisy.petals if daisy.is_under_way(lesson) else placed_edges)(cube or lesson.cube)


def edges_left(lesson: Lesson) -> list[Edge]:
    return [edge for edge in white_edges(lesson.cube) if edge not in done_edges(lesson)]


def working_on(lesson: Lesson, edge: Edge) -> Lesson:
    """The lesson with this edge in hand."""
    if edge == lesson.attempt.edge:
        return lesson
    return replace(lesson, attempt=replace(lesson.attempt, anchor=lesson.cube, edge=edge, rung=0))


def _by_patterns(lesson: Lesson) -> Lead:
    lesson, place = located(lesson)
    placed, attempt = set(placed_edges(lesson.cube)), lesson.attempt
    if placed > set(placed_edges(attempt.anchor)):  # one came home by luck, and the plan knows nothing of it
        lesson, place = located(
            replace(lesson, attempt=replace(attempt, anchor=lesson.cube, good=lesson.cube))
        )
    turns = [
        turn
        for step in place.steps
        for turn in renamed(in_quarters(step.turns), face_names(step.ready, lesson.cube))
    ]
    return Lead(lesson, place.edge, tuple(turns[place.done :]), place)
