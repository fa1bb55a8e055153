"""The true distance of all 190,080 crosses from solved, by breadth-first search.

It judges the learned solver and backs every claim that something is "shortest". Nothing is trained on it.
"""

from functools import cache

import numpy as np

from solver.cross import SOLVED_CROSS, TURN_TABLE, Cross, cross_of, numbered
from solver.cube import Cube
from solver.geometry import SPOTS
from solver.grip import face_names, white_up
from solver.moves import FACE_TURNS, QUARTER_TURNS, Move, Moves, carried, merged, renamed

NO_SUCH_CROSS = -1


@cache
def distances(half_turns_count_one: bool = False) -> np.ndarray:
    """Turns from solved, indexed by the four spot numbers of a cross."""
    turns = TURN_TABLE
    if half_turns_count_one:
        turns = np.array([numbered(tuple(carried(spot, [turn]) for spot in SPOTS)) for turn in FACE_TURNS])
    table = np.full((24,) * 4, NO_SUCH_CROSS, np.int8)
    frontier, depth = numbered(SOLVED_CROSS)[None], 0
    table[tuple(frontier.T)] = depth
    while len(frontier):
        depth += 1
        for turn in turns:
            reached = tuple(turn[frontier].T)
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


def shortest(cube: Cube) -> Moves:
    """One shortest way to the cross, in the grip that the cube is in."""
    cross = cross_of(cube)
    turns: list[Move] = []
    while cross != SOLVED_CROSS:
        options = {turn: tuple(carried(spot, [turn]) for spot in cross) for turn in QUARTER_TURNS}
        turn, cross = min(options.items(), key=lambda option: cross_distance(option[1]))
        turns.append(turn)
    return merged(renamed(turns, face_names(white_up(cube), cube)))
