"""The real cube that best fits uncertain colours: each piece once, and nothing flipped, twisted or swapped.

Here a colour is the number of the face whose centre has it, and `costs` is 54 stickers by 6 colours.
"""

from dataclasses import dataclass
from itertools import combinations, product

import numpy as np
from scipy.optimize import linear_sum_assignment

from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS, FACES, stickers_of

TAMPERED = 7.0  # the cost of believing that a piece really was flipped, twisted or swapped


@dataclass(frozen=True)
class _Seating:
    cost: float
    pieces: np.ndarray
    turns: np.ndarray


class PieceKind:
    """Edges or corners."""

    def __init__(self, slots: list[str]) -> None:
        self.size = len(slots[0])
        self.stickers = np.array([stickers_of(slot) for slot in slots])
        colours = np.array([[FACES.index(face) for face in slot] for slot in slots])
        self.readings = np.stack([np.roll(colours, turn, axis=1) for turn in range(self.size)], axis=1)

    def table(self, costs: np.ndarray) -> np.ndarray:
        """The cost of each slot holding each piece, turned each way."""
        return costs[self.stickers[:, None, None], self.readings].sum(axis=3)

    def seatings(self, costs: np.ndarray) -> tuple[_Seating, _Seating]:
        """The cheapest even arrangement of the pieces, and the cheapest odd one."""
        table = self.table(costs)
        cheapest = table.min(axis=2)
        slots, best = linear_sum_assignment(cheapest)
        held = cheapest[slots, best]
        extra = cheapest[:, best] + cheapest[:, best].T - held - held[:, None]
        swaps = sorted(combinations(slots, 2), key=extra.__getitem__)[:4]
        other = min((self._turned(table, _swapped(best, *swap)) for swap in swaps), key=lambda s: s.cost)
        is_odd = sum(a > b for a, b in combinations(best, 2)) % 2
        return (other, self._turned(table, best)) if is_odd else (self._turned(table, best), other)

    def _turned(self, table: np.ndarray, pieces: np.ndarray) -> _Seating:
        slots = np.arange(len(pieces))
        options = table[slots, pieces]
        turns, cost = options.argmin(axis=1), options.min(axis=1).sum()
        if turns.sum() % self.size:
            mended = (turns - turns.sum()) % self.size
            extra = options[slots, mended] - options[slots, turns]
            if extra.min() < TAMPERED:
                turns[extra.argmin()] = mended[extra.argmin()]
            cost += min(extra.min(), TAMPERED)
        return _Seating(cost, pieces, turns)


EDGES, CORNERS = PieceKind(EDGE_SLOTS), PieceKind(CORNER_SLOTS)


def best_cube(costs: np.ndarray) -> tuple[float, np.ndarray]:
    """Its cost, and its 54 colours."""
    cost, edges, corners = min(
        (
            (edges.cost + corners.cost + TAMPERED * (edge_parity != corner_parity), edges, corners)
            for (edge_parity, edges), (corner_parity, corners) in product(
                enumerate(EDGES.seatings(costs)), enumerate(CORNERS.seatings(costs))
            )
        ),
        key=lambda option: option[0],
    )
    colours = np.arange(54) // 9
    for kind, seating in ((EDGES, edges), (CORNERS, corners)):
        colours[kind.stickers] = kind.readings[seating.pieces, seating.turns]
    return cost, colours


def _swapped(pieces: np.ndarray, one: int, other: int) -> np.ndarray:
    swapped = pieces.copy()
    swapped[[one, other]] = pieces[[other, one]]
    return swapped
