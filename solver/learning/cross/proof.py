"""Follows a method on many crosses at once, which is fast enough to check all 190,080."""

from collections.abc import Mapping

import numpy as np

from solver.patterns.macro import Library, chain_moves
from solver.patterns.precondition import OTHER_SIDES, SITUATIONS, Situation
from solver.puzzle.cross import SOLVED_CROSS, numbered
from solver.puzzle.geometry import SPOT_NUMBER, SPOTS
from solver.puzzle.moves import Move, Moves, carried, length

_NO_WAY = 1000


class Disproved(AssertionError):
    """The method leaves a cross unsolved, or knocks a placed edge out."""


def _permutation(moves: Moves) -> np.ndarray:
    return numbered(tuple(carried(spot, moves) for spot in SPOTS))


_REGRIPS = np.array([_permutation((Move("y"),) * quarters) for quarters in range(4)])


def library_lengths(library: Library, crosses: np.ndarray) -> np.ndarray:
    """The quarter turns that a library takes on each cross."""
    chains = {situation: library.chain(situation) for situation in SITUATIONS}
    return lengths({situation: chain_moves(chain) for situation, chain in chains.items() if chain}, crosses)


def lengths(ways_home: Mapping[Situation, Moves], crosses: np.ndarray) -> np.ndarray:
    """The quarter turns that each cross takes, placing the cheapest edge each time, as `plan` does."""
    costs, effects = np.full((24, 8), _NO_WAY), np.tile(np.arange(24), (24, 8, 1))
    for situation, moves in ways_home.items():
        at = SPOT_NUMBER[situation.spot], sum(1 << OTHER_SIDES.index(side) for side in situation.placed)
        costs[at], effects[at] = length(moves), _permutation(moves)

    totals, rows = np.zeros(len(crosses), int), np.arange(len(crosses))
    for _ in SOLVED_CROSS:
        # views[cross, k] is that cross after k turns of y, when its k-th edge belongs in front.
        views = np.stack([_REGRIPS[k][np.roll(crosses, -k, axis=1)] for k in range(4)], axis=1)
        spots, placed = views[:, :, 0], views == numbered(SOLVED_CROSS)
        beside = placed[:, :, 1:] @ (1, 2, 4)
        edge = rows, np.where(placed[:, :, 0], _NO_WAY + 1, costs[spots, beside]).argmin(axis=1)
        key = spots[edge], beside[edge]
        totals += np.where(placed[edge][:, 0], 0, costs[key])
        crosses = effects[key[0][:, None], key[1][:, None], views[edge]]
        now_placed = crosses == numbered(SOLVED_CROSS)
        if (failed := ~now_placed[:, 0] | (placed[edge] & ~now_placed).any(axis=1)).any():
            raise Disproved(f"The method fails on {failed.sum()} crosses, as at {SPOTS[key[0][failed][0]]}.")
    return totals
