"""Where a student is along the steps for an edge, whatever grip they have changed to since."""

from dataclasses import dataclass, replace
from functools import lru_cache

from solver.patterns.macro import Library
from solver.patterns.plan import Step, edges_to_place, steps_for_edge
from solver.puzzle.cross import Edge, placed_edges, spot_of, white_edges
from solver.puzzle.cube import Cube
from solver.puzzle.grip import face_names, grip_of, regrip
from solver.puzzle.moves import Move, in_quarters, renamed
from tutor.state.lesson import Lesson


@lru_cache(maxsize=4096)
def arrangement(cube: Cube) -> tuple[str, ...]:
    """The centres beside each white edge's two stickers, which no change of grip alters."""
    return tuple("".join(map(cube.centre, spot_of(cube, edge))) for edge in white_edges(cube))


@dataclass(frozen=True, slots=True)
class Place:
    """A point on the way: these steps are left, and so many quarter turns of the first are done."""

    steps: tuple[Step, ...]
    done: int

    @property
    def edge(self) -> Edge:
        return self.steps[0].edge

    @property
    def turns_left(self) -> int:
        return sum(len(in_quarters(step.turns)) for step in self.steps) - self.done

    def next_turn(self, cube: Cube) -> Move:
        """The next quarter turn, named in the grip that the cube is in."""
        step = self.steps[0]
        return renamed(in_quarters(step.turns), face_names(step.ready, cube))[self.done]

    def steps_from(self, cube: Cube) -> list[Step]:
        """What is left to do, starting from this very cube."""
        steps: list[Step] = []
        for step in self.steps:
            turns = step.turns if steps or not self.done else in_quarters(step.turns)[self.done :]
            steps.append(replace(step, before=cube, regrip=regrip(cube, grip_of(step.ready)), turns=turns))
            cube = steps[-1].after
        return steps


@lru_cache(maxsize=4096)
def _route(anchor: Cube, edge: Edge, library: Library, white_down: bool) -> dict[tuple[str, ...], Place]:
    steps = tuple(steps_for_edge(anchor, edge, library, white_down))
    return {
        arrangement(step.ready.after(in_quarters(step.turns)[:done])): Place(steps[number:], done)
        for number, step in enumerate(steps)
        for done in range(len(in_quarters(step.turns)))
    }


def places(lesson: Lesson, cube: Cube) -> list[Place]:
    """Where this cube lies on the way home of each edge, starting with the edge in hand."""
    attempt, library = lesson.attempt, lesson.library
    edges = sorted(edges_to_place(attempt.anchor, library), key=lambda edge: edge != attempt.edge)
    found = (
        _route(attempt.anchor, edge, library, lesson.white_down).get(arrangement(cube)) for edge in edges
    )
    return [place for place in found if place]


def planned_steps(lesson: Lesson, edge: Edge) -> tuple[Step, ...]:
    """All the steps for an edge, from where the attempt was planned."""
    anchor = lesson.attempt.anchor
    return _route(anchor, edge, lesson.library, lesson.white_down)[arrangement(anchor)].steps


def located(lesson: Lesson) -> tuple[Lesson, Place]:
    """The student's place, with a new plan from their cube if they have left the old one."""
    attempt = lesson.attempt
    if not (found := places(lesson, lesson.cube)):
        still_out = attempt.edge not in placed_edges(lesson.cube)
        lost_some = len(placed_edges(lesson.cube)) < len(placed_edges(attempt.anchor))
        edge = attempt.edge if still_out and not lost_some else None
        lesson = replace(lesson, attempt=replace(attempt, anchor=lesson.cube, edge=edge))
        found = places(lesson, lesson.cube)
    rung = attempt.rung if attempt.edge in (None, found[0].edge) else 0
    return replace(lesson, attempt=replace(lesson.attempt, edge=found[0].edge, rung=rung)), found[0]
