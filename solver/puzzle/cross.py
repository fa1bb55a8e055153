"""The four white edges, which are all that the white cross depends on.

An edge is named by its other colour. It is *placed* when both its stickers match the centres beside them.
"""

import random
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from solver.puzzle.cube import WHITE, Colour, Cube
from solver.puzzle.geometry import EDGE_SLOTS, OPPOSITE, SIDES, SPOT_NUMBER, SPOT_STICKERS, SPOTS, Spot
from solver.puzzle.grip import white_up
from solver.puzzle.legality import parity_problems
from solver.puzzle.moves import QUARTER_TURNS, carried

Edge: TypeAlias = Colour
# With white up: the spots of the edges that belong at the front, right, back and left.
Cross: TypeAlias = tuple[Spot, ...]

SOLVED_CROSS: Cross = tuple("U" + side for side in SIDES)

# TURN_TABLE[turn, spot] is where a quarter turn takes an edge, by number, for work on whole arrays.
TURN_TABLE = np.array([[SPOT_NUMBER[carried(spot, [turn])] for spot in SPOTS] for turn in QUARTER_TURNS])


def white_edges(cube: Cube) -> list[Edge]:
    """The four edges, in an order that does not depend on the grip."""
    beneath = cube.centre(OPPOSITE[cube.face_of(WHITE)])
    return [colour for colour in "GRBOY" if colour != beneath]


@lru_cache(maxsize=4096)
def spot_of(cube: Cube, edge: Edge) -> Spot:
    """The faces that the edge's white sticker and its other sticker are on."""
    return cube.spots_of(WHITE + edge)[0]


def home_of(cube: Cube, edge: Edge) -> Spot:
    return cube.face_of(WHITE) + cube.face_of(edge)


def placed_edges(cube: Cube) -> list[Edge]:
    return list(_placed_edges(cube))


@lru_cache(maxsize=4096)  # judging a turn asks this many times, of the few cubes that each student has
def _placed_edges(cube: Cube) -> list[Edge]:
    stickers, white = cube.stickers, cube.face_of(WHITE)
    homes = ((edge, SPOT_STICKERS[white + cube.face_of(edge)]) for edge in white_edges(cube))
    return [edge for edge, (first, second) in homes if stickers[first] == WHITE and stickers[second] == edge]


def has_cross(cube: Cube) -> bool:
    return len(placed_edges(cube)) == 4


def cross_of(cube: Cube) -> Cross:
    upright = white_up(cube)
    return tuple(spot_of(upright, upright.centre(side)) for side in SIDES)


def numbered(cross: Cross) -> np.ndarray:
    return np.array([SPOT_NUMBER[spot] for spot in cross])


def random_cross(rng: random.Random) -> Cross:
    """One of the 190,080 arrangements, each as likely as any other."""
    return tuple(rng.choice([slot, slot[::-1]]) for slot in rng.sample(EDGE_SLOTS, 4))


def with_edges_at(cube: Cube, spots: dict[Edge, Spot]) -> Cube:
    """A cube like this one, and as solvable, with the four white edges at these spots."""
    stickers = list(cube.stickers)

    def swap(one: Spot, other: Spot) -> None:
        (a, b), (c, d) = SPOT_STICKERS[one], SPOT_STICKERS[other]
        stickers[a], stickers[b], stickers[c], stickers[d] = (
            stickers[c],
            stickers[d],
            stickers[a],
            stickers[b],
        )

    for edge, spot in spots.items():
        swap(spot_of(Cube("".join(stickers)), edge), spot)
    # Moving pieces by hand can leave a cube that no turns reach. Two spare edges make up for it.
    one, other, *_ = (slot for slot in EDGE_SLOTS if not {slot, slot[::-1]} & set(spots.values()))
    flipped, swapped = parity_problems(Cube("".join(stickers)))
    if flipped:
        swap(one, one[::-1])
    if swapped:
        swap(one, other)
    return Cube("".join(stickers))


def with_cross(cube: Cube, cross: Cross) -> Cube:
    """A cube like this one, held white up, with its white edges arranged like this."""
    upright = white_up(cube)
    return with_edges_at(
        upright, {upright.centre(side): spot for side, spot in zip(SIDES, cross, strict=True)}
    )
