"""Which photo is which face, which way up each was taken, and whether the camera mirrors.

There are 720 orders, 4,096 ways to turn six photos and two cameras. Most are ruled out by a bound: the
cost of the colours if every slot may hold whichever real piece suits it best.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product

import numpy as np

from perception.colours import Palette
from perception.pieces import CORNERS, EDGES, best_cube
from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.moves import ROTATIONS, Moves

DOUBT = 4.0  # a reading that costs this little more than the best could be the true one
MOST_TRIED = 400

# What is believed before the colours are seen, as costs.
OUT_OF_ORDER, MIRRORED, FIRST_TURN, EACH_TURN = 5.0, 2.5, 2.5, 0.2
SCHEMES = {SOLVED.centres: 0.0, "WRGBOY": 2.0}  # Western and Japanese
OTHER_SCHEME = 6.0

IN_ORDER = tuple(range(6))
_SQUARE = np.arange(9).reshape(3, 3)
_TURNED = np.array([[np.rot90(s, turn).ravel() for turn in range(4)] for s in (_SQUARE, _SQUARE[:, ::-1])])
_TURNS = np.array(list(product(range(4), repeat=6)))
_TURN_COSTS = FIRST_TURN * _TURNS.any(axis=1) + EACH_TURN * (_TURNS > 0).sum(axis=1)

Order = tuple[int, ...]


@dataclass(frozen=True)
class Arrangement:
    cost: float
    cube: Cube
    sources: np.ndarray
    """For each sticker of the cube, its number in the photos."""
    in_order: bool
    mirrored: bool


def likely_readings(palette: Palette) -> list[Arrangement]:
    """The cheapest reading first, then any that come close to it."""
    readings: list[Arrangement] = []
    limit = np.inf
    for floor, prior, order, mirrored in _layouts(palette):
        if floor > limit or len(readings) >= MOST_TRIED:
            break
        bounds = prior + _TURN_COSTS + _bounds(palette.costs, order, mirrored)
        bounds[_repeats(palette.costs, order)] = np.inf
        for number in np.argsort(bounds)[:24]:
            if bounds[number] > limit:
                break
            sources = (9 * np.array(order)[:, None] + _TURNED[int(mirrored), _TURNS[number]]).ravel()
            cost, colours = best_cube(palette.costs[np.ix_(sources, order)])
            cube = Cube("".join(palette.names[order[colour]] for colour in colours))
            cost += prior + _TURN_COSTS[number]
            readings.append(Arrangement(cost, cube, sources, order == IN_ORDER, mirrored))
            limit = min(limit, cost + DOUBT)
    return sorted((reading for reading in readings if reading.cost <= limit), key=lambda each: each.cost)


@cache
def grips() -> tuple[Moves, ...]:
    """The whole-cube turns that give each of the 24 ways to hold a cube."""
    ways = [(), *product(ROTATIONS), *product(ROTATIONS, repeat=2)]
    return tuple({SOLVED.after(way).centres: way for way in reversed(ways)}.values())


@cache
def _scheme_costs() -> dict[str, float]:
    solved = {Cube("".join(colour * 9 for colour in centres)): cost for centres, cost in SCHEMES.items()}
    return {cube.after(way).centres: cost for cube, cost in solved.items() for way in grips()}


def _layouts(palette: Palette) -> list[tuple[float, float, Order, bool]]:
    """Every order and camera with the least that it could cost and its prior, the most promising first."""
    floors: dict[frozenset, float] = {}
    layouts = []
    for order in permutations(range(6)):
        # Orders with the same opposite faces are turns and reflections of one another, and fit equally well.
        opposites = frozenset(frozenset(order[face::3]) for face in range(3))
        if opposites not in floors:
            floors[opposites] = min(_bounds(palette.costs, order, mirror).min() for mirror in (False, True))
        scheme = _scheme_costs().get("".join(palette.names[photo] for photo in order), OTHER_SCHEME)
        for mirrored in (False, True):
            prior = scheme + OUT_OF_ORDER * (order != IN_ORDER) + MIRRORED * mirrored
            layouts.append((floors[opposites] + prior, prior, order, mirrored))
    return sorted(layouts)


def _bounds(costs: np.ndarray, order: Order, mirrored: bool) -> np.ndarray:
    """For each way to turn the photos, a cost that no real cube can beat."""
    total = np.zeros((4,) * 6)
    for slot in _slot_costs(costs[:, order], order, mirrored):
        total += slot
    return total.ravel()


def _slot_costs(costs: np.ndarray, order: Order, mirrored: bool) -> Iterator[np.ndarray]:
    """For each slot, the cost of its best piece, with an axis for the turn of each photo that shows it."""
    for kind in (EDGES, CORNERS):
        readings = kind.readings.reshape(-1, kind.size)
        for stickers in kind.stickers:
            options = np.zeros(len(readings))
            for side, (face, place) in enumerate(zip(*np.divmod(stickers, 9), strict=True)):
                sources = 9 * order[face] + _TURNED[int(mirrored), :, place]
                shape = [4 if axis == face else 1 for axis in range(6)]
                options = options + costs[sources][:, readings[:, side]].reshape(*shape, -1)
            yield options.min(axis=-1)


def _repeats(costs: np.ndarray, order: Order) -> np.ndarray:
    """The turns that change nothing, since a face looks the same after fewer."""
    faces = costs.argmin(axis=1).reshape(6, 9)[list(order)]
    periods = [next((t for t in (1, 2) if (face[_TURNED[0, t]] == face).all()), 4) for face in faces]
    return (np.array(periods) <= _TURNS).any(axis=1)
