"""Goals that say where some pieces should be, and nothing about the rest of the cube."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import TypeAlias

import numpy as np

from solver.puzzle.cross import white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import OPPOSITE, SPOT_NUMBER

ANYWHERE = 24

# A piece's colours, and the colours of the centres that those stickers should lie beside.
# {"WG": "YG"} puts the white sticker by the yellow centre and the green by the green, in any grip.
Placement: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Goal:
    """Reached when the cube fits any one of the placements."""

    placements: Sequence[Placement]

    @property
    def edges(self) -> list[str]:
        return sorted({edge for placement in self.placements for edge in placement})

    def reached(self, cube: Cube) -> bool:
        return any(
            all(cube.piece(_spot(cube, centres)) == edge for edge, centres in placement.items())
            for placement in self.placements
        )

    def start(self, cube: Cube) -> np.ndarray:
        """The spot numbers that the goal's edges have now."""
        return np.array([SPOT_NUMBER[cube.spots_of(edge)[0]] for edge in self.edges], int)

    def targets(self, cube: Cube) -> np.ndarray:
        """A row of wanted spot numbers for each placement, in the cube's grip."""
        edges = self.edges
        rows = [
            [SPOT_NUMBER[_spot(cube, placement[edge])] if edge in placement else ANYWHERE for edge in edges]
            for placement in self.placements
        ]
        return np.array(rows, int)


def _spot(cube: Cube, centres: str) -> str:
    return "".join(map(cube.face_of, centres))


def edges_placed(edges: Sequence[str]) -> Goal:
    return Goal([{WHITE + edge: WHITE + edge for edge in edges}])


def white_cross(cube: Cube) -> Goal:
    return edges_placed(white_edges(cube))


def daisy(cube: Cube) -> Goal:
    """The four white stickers around the centre opposite white, in any order."""
    edges, heart = white_edges(cube), cube.centre(OPPOSITE[cube.face_of(WHITE)])
    return Goal(
        [
            {WHITE + edge: heart + side for edge, side in zip(edges, order, strict=True)}
            for order in permutations(edges)
        ]
    )
