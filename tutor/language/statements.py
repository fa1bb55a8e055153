"""What can be claimed of one cube, and whether it is so.

Words can have several readings, so a statement has a *set* of truth values. It is decided if there is one.
"""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from typing import TypeAlias

from solver.puzzle.cross import Edge, placed_edges
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import Spot
from solver.puzzle.moves import Moves
from solver.searching.exact import distance, distance_to_place
from tutor.language.locations import Location


@dataclass(frozen=True)
class Scene:
    """The student's cube, and the moves that a statement supposes."""

    start: Cube
    moves: Moves = ()

    @property
    def cube(self) -> Cube:
        return self.start.after(self.moves)


class State(Enum):
    PLACED = auto()
    FLIPPED = auto()  # in its own slot, the wrong way round
    IN_SLOT = auto()  # either way round
    NEWLY_PLACED = auto()
    KEPT = auto()
    KNOCKED_OUT = auto()
    MOVED = auto()


@dataclass(frozen=True)
class Tally:
    """How many of some edges meet a condition. "Both", "neither" and "at least two" are all counts."""

    edges: tuple[str, ...]  # the two colours of each
    condition: State | Location
    counts: frozenset[int]

    def meeting(self, scene: Scene) -> list[str]:
        return [edge for edge in self.edges if _meets(edge, self.condition, scene)]

    def truths(self, scene: Scene) -> set[bool]:
        return {len(self.meeting(scene)) in self.counts}


@dataclass(frozen=True)
class Distance:
    """How many quarter turns it takes to place one white edge, or else the whole cross."""

    counts: frozenset[int]
    edge: Edge | None = None

    def turns(self, scene: Scene) -> int:
        return distance_to_place(scene.cube, [self.edge]) if self.edge else distance(scene.cube)

    def truths(self, scene: Scene) -> set[bool]:
        lengths = {self.turns(scene)}
        if self.edge:  # the student may mean to keep the edges that are in place
            lengths.add(distance_to_place(scene.cube, {self.edge, *placed_edges(scene.cube)}))
        return {turns in self.counts for turns in lengths}


@dataclass(frozen=True)
class After:
    moves: Moves
    statement: "Statement"

    def scene(self, scene: Scene) -> Scene:
        return Scene(scene.start, scene.moves + self.moves)

    def truths(self, scene: Scene) -> set[bool]:
        return self.statement.truths(self.scene(scene))


@dataclass(frozen=True)
class Not:
    statement: "Statement"

    def truths(self, scene: Scene) -> set[bool]:
        return {not truth for truth in self.statement.truths(scene)}


@dataclass(frozen=True)
class Joined:
    """Statements joined by "and", or by "or"."""

    parts: tuple["Statement", ...]
    needs_all: bool = True

    def truths(self, scene: Scene) -> set[bool]:
        return set(map(all if self.needs_all else any, product(*(part.truths(scene) for part in self.parts))))


@dataclass(frozen=True)
class Ambiguous:
    """Words that may mean any one of several statements."""

    readings: tuple["Statement", ...]

    def truths(self, scene: Scene) -> set[bool]:
        return {truth for reading in self.readings for truth in reading.truths(scene)}


Statement: TypeAlias = Tally | Distance | After | Not | Joined | Ambiguous


def is_placed(edge: str, cube: Cube) -> bool:
    return _centres_beside(edge, cube) == edge


def _centres_beside(edge: str, cube: Cube) -> Spot:
    return "".join(map(cube.centre, cube.spots_of(edge)[0]))


def _meets(edge: str, condition: State | Location, scene: Scene) -> bool:
    cube = scene.cube
    if isinstance(condition, Location):
        return cube.spots_of(edge)[0] in condition.spots(cube, edge)
    before, now = _centres_beside(edge, scene.start), _centres_beside(edge, cube)
    return {
        State.PLACED: now == edge,
        State.FLIPPED: now == edge[::-1],
        State.IN_SLOT: set(now) == set(edge),
        State.NEWLY_PLACED: before != now == edge,
        State.KEPT: before == now == edge,
        State.KNOCKED_OUT: before == edge != now,
        State.MOVED: before != now,
    }[condition]
