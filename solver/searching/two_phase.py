"""A short scramble for any cube, by Kociemba's two phases, each done as a beam search.

The first phase orients every piece and gathers the middle edges in their layer. The second finishes with the
turns that keep that so. A *coordinate* numbers the states of one aspect of a cube, from 0 for solved.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np

from solver.puzzle.cross import white_edges
from solver.puzzle.cube import SOLVED, WHITE, Cube
from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS
from solver.puzzle.grip import Grip, grip_of, held, regrip
from solver.puzzle.legality import order_and_twist, problems
from solver.puzzle.moves import FACE_TURNS, Move, Moves, merged, undone

_BEAM = 512
_LONGEST_PHASE = 16
_LEAD_IN = 3  # turns; the first phase would often just undo fewer
_TOP, _TOP_AND_BOTTOM = 4, 8  # slots are listed top first, then bottom, then middle
_KEEP_ORIENTED = [turn for turn in FACE_TURNS if turn.letter in "UD" or turn.quarters == 2]


def scramble_for(cube: Cube) -> Moves | None:
    """From solved with white up and green front, to the cube in its grip. None if no turns can make it."""
    if problems(cube):
        return None
    sides = white_edges(cube)
    upright = held(cube, Grip(WHITE, "G" if "G" in sides else sides[0]))
    return undone(_solution(upright)) + regrip(upright, grip_of(cube))


@lru_cache(maxsize=512)
def _solution(cube: Cube) -> Moves:
    """A beam misses one time in four, and is then tried from a few turns away.

    A wider one would start from the same opening, and take seconds over one cube in a few thousand.
    """
    first, second = _phases()
    rng = Random(0)
    lead_in: Moves = ()
    while True:
        openings = [lead_in + way for _, way in first.ways([cube.after(lead_in)])]
        if openings and (endings := second.ways([cube.after(way) for way in openings])):
            return min((merged(openings[start] + way) for start, way in endings), key=len)
        lead_in = tuple(rng.sample(FACE_TURNS, _LEAD_IN))


class _Aspect(NamedTuple):
    """A label for the piece in each slot or, if there is none, how each piece is twisted."""

    slots: list[str]
    label: Callable[[np.ndarray], np.ndarray] | None = None

    def of(self, cube: Cube) -> np.ndarray:
        order, twist = np.array(order_and_twist(cube, self.slots))
        return np.array([self.label(order) if self.label else twist], np.int64)

    def after(self, states: np.ndarray, turn: Move) -> np.ndarray:
        order, twist = order_and_twist(SOLVED.after([turn]), self.slots)
        return states[:, order] if self.label else (states[:, order] + twist) % len(self.slots[0])


class _Coordinate:
    def __init__(self, aspect: _Aspect, turns: Sequence[Move]) -> None:
        states = newest = aspect.of(SOLVED)
        while len(newest):
            reached = np.concatenate([aspect.after(newest, turn) for turn in turns])
            keys, rows = np.unique(_keys(reached), return_index=True)
            newest = reached[rows[~np.isin(keys, _keys(states))]]
            states = np.concatenate([states, newest])
        self._aspect, self._order = aspect, np.argsort(_keys(states)).astype(np.int32)
        self._sorted_keys = _keys(states)[self._order]
        self.after = np.stack([self._numbers(aspect.after(states, turn)) for turn in turns], axis=1)

    def of(self, cube: Cube) -> int:
        return int(self._numbers(self._aspect.of(cube))[0])

    def _numbers(self, states: np.ndarray) -> np.ndarray:
        return self._order[np.searchsorted(self._sorted_keys, _keys(states))]


class _Phase:
    """`pairs` are the coordinates whose exact distance, taken two at a time, guides the search."""

    def __init__(self, turns: list[Move], aspects: list[_Aspect], pairs: list[tuple[int, int]]) -> None:
        self._turns = turns
        self._coordinates = [_Coordinate(aspect, turns) for aspect in aspects]
        self._bounds = {(a, b): _distances(self._coordinates[a], self._coordinates[b]) for a, b in pairs}

    def ways(self, cubes: Sequence[Cube]) -> list[tuple[int, Moves]]:
        """The shortest ways that the beam finds, each with the number of the cube that it starts from."""
        states = np.array([[each.of(cube) for cube in cubes] for each in self._coordinates], np.int32)
        trail: list[np.ndarray] = []
        while not len(ends := np.flatnonzero(~states.any(axis=0))) and len(trail) < _LONGEST_PHASE:
            turned = zip(self._coordinates, states, strict=True)
            states = np.array([coordinate.after[values].ravel() for coordinate, values in turned])
            trail.append(self._most_promising(states))
            states = states[:, trail[-1]]
        return [self._traced(int(end), trail) for end in ends]

    def _most_promising(self, states: np.ndarray) -> np.ndarray:
        bounds = np.array([table[states[a], states[b]] for (a, b), table in self._bounds.items()], np.int16)
        best = np.argsort(bounds.sum(axis=0, dtype=np.int16) + bounds.max(axis=0), kind="stable")[: 3 * _BEAM]
        sizes = [len(coordinate.after) for coordinate in self._coordinates]
        distinct = np.unique(np.ravel_multi_index(tuple(states[:, best]), sizes), return_index=True)[1]
        return best[np.sort(distinct)[:_BEAM]]

    def _traced(self, row: int, trail: list[np.ndarray]) -> tuple[int, Moves]:
        way: Moves = ()
        for kept in reversed(trail):
            row, turn = divmod(int(kept[row]), len(self._turns))
            way = (self._turns[turn], *way)
        return row, way


def _keys(states: np.ndarray) -> np.ndarray:
    return states @ 16 ** np.arange(states.shape[1])


def _distances(one: _Coordinate, other: _Coordinate) -> np.ndarray:
    distances = np.full((len(one.after), len(other.after)), -1, np.int8)
    distances[0, 0] = 0
    for depth in count(1):
        rows, columns = np.nonzero(distances == depth - 1)
        if not len(rows):
            break
        reached = np.zeros(distances.shape, bool)
        for turn in range(one.after.shape[1]):
            reached[one.after[rows, turn], other.after[columns, turn]] = True
        distances[reached & (distances < 0)] = depth
    return distances


@cache
def _phases() -> tuple[_Phase, _Phase]:
    twists, flips = _Aspect(CORNER_SLOTS), _Aspect(EDGE_SLOTS)
    in_the_middle = _Aspect(EDGE_SLOTS, lambda order: order >= _TOP_AND_BOTTOM)
    corners = _Aspect(CORNER_SLOTS, lambda order: order)
    edges = _Aspect(EDGE_SLOTS, lambda order: order * (order < _TOP_AND_BOTTOM))
    middle = _Aspect(EDGE_SLOTS, lambda order: order * (order >= _TOP_AND_BOTTOM))
    top_corners = _Aspect(CORNER_SLOTS, lambda order: order < _TOP)
    return (
        _Phase(FACE_TURNS, [twists, flips, in_the_middle], [(0, 2), (1, 2)]),
        _Phase(_KEEP_ORIENTED, [corners, edges, middle, top_corners], [(0, 2), (1, 2), (1, 3)]),
    )
