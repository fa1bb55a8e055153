"""The true distance of all 190,080 crosses from solved, by breadth-first search.

It judges the learned solver and backs every claim that something is "shortest". Nothing is trained on it.
"""

from collections.abc import Collection
from functools import cache

import numpy as np

from solver.puzzle.cross import SOLVED_CROSS, Cross, Edge, cross_of, home_of, numbered, spot_of
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import SPOTS
from solver.puzzle.grip import face_names, white_up
from solver.puzzle.moves import FACE_TURNS, QUARTER_TURNS, Move, Moves, carried, merged, renamed

NO_SUCH_CROSS = -1


@cache
def distances(homes: Cross = SOLVED_CROSS, turns: Moves = tuple(QUARTER_TURNS)) -> np.ndarray:
    """How many of these turns bring some edges to their homes, indexed by the edges' spot numbers."""
    effects = np.array([numbered(tuple(carried(spot, [turn]) for spot in SPOTS)) for turn in turns])
    table = np.full((24,) * len(homes), NO_SUCH_CROSS, np.int8)
    frontier, depth = numbered(homes)[None], 0
    table[tuple(frontier.T)] = depth
    while len(frontier):
        depth += 1
        for effect in effects:
            reached = tuple(effect[frontier].T)
            table[reached] = np.where(table[reached] == NO_SUCH_CROSS, depth, table[reached])
        frontier = np.argwhere(table == depth)
    return table


def every_cross() -> np.ndarray:
    """A row of four spot numbers for each cross."""
    return np.argwhere(distances() != NO_SUCH_CROSS)


def cross_distance(cross: Cross) -> int:
    return int(distances()[tuple(numbered(cross))])


def distance(cube: Cube) -> int:
    """The fewest quarter turns that make the white cross."""
    return cross_distance(cross_of(cube))


def distance_to_place(cube: Cube, edges: Collection[Edge]) -> int:
    """The fewest quarter turns that leave these edges in place, whatever becomes of the others."""
    if len(edges) == 4:
        return distance(cube)
    upright = white_up(cube)
    homes, spots = zip(
        *sorted((home_of(upright, edge), spot_of(upright, edge)) for edge in edges), strict=True
    )
    return int(distances(homes)[tuple(numbered(spots))])


def shortest(cube: Cube, half_turns: bool = False) -> Moves:
    """One shortest way to the cross, in the grip that the cube is in. A half turn may count as one move."""
    allowed = tuple(FACE_TURNS if half_turns else QUARTER_TURNS)
    cross, table = cross_of(cube), distances(SOLVED_CROSS, allowed) if half_turns else distances()
    turns: list[Move] = []
    while cross != SOLVED_CROSS:
        options = {turn: tuple(carried(spot, [turn]) for spot in cross) for turn in allowed}
        turn, cross = min(options.items(), key=lambda option: table[tuple(numbered(option[1]))])
        turns.append(turn)
    return merged(renamed(turns, face_names(white_up(cube), cube)))
