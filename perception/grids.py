"""Guesses at where a face's three by three grid lies.

A *grid* is a 3 by 3 matrix that takes (column, row), with the centre sticker at (0, 0), into the photo.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product

import cv2
import numpy as np

from perception.patches import Patch

CELLS = np.array([(column, row) for row in (-1, 0, 1) for column in (-1, 0, 1)], float)
MOST_LONE_PATCHES = 14


@dataclass(frozen=True)
class Guess:
    grid: np.ndarray
    inside: int
    """How many of its nine cells hold a patch."""
    outside: int = 0
    """How many patches carry the pattern on around it, as on a keyboard or a tiled wall."""


def placed(grid: np.ndarray, points: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(float), grid)[0]


def from_lattices(patches: list[Patch]) -> Iterator[Guess]:
    """Grids through patches of one size that stand in rows and columns."""
    centres, sides = np.array([p.centre for p in patches]), np.array([p.side for p in patches])
    seen = set()
    for patch in patches:
        alike = np.flatnonzero((sides > patch.side / 1.5) & (sides < patch.side * 1.5))
        for steps in _steps(centres[alike] - patch.centre, patch.side):
            exact = (centres[alike] - patch.centre) @ np.linalg.inv(steps)
            cells = exact.round()
            in_line = np.abs(exact - cells).max(axis=1) < 0.28
            for middle in CELLS:
                reach = np.abs(cells - middle).max(axis=1)
                inside = in_line & (reach <= 1)
                members, local = alike[inside], cells[inside] - middle
                if len(members) < 3:
                    continue
                name = (tuple(members), tuple(np.abs(local).sum(axis=1)))
                if name not in seen and np.linalg.matrix_rank(local - local[0]) == 2:
                    seen.add(name)
                    yield Guess(
                        _fitted(local, centres[members]),
                        len(set(map(tuple, local))),
                        int((in_line & (reach == 2)).sum()),
                    )


def from_lone_patches(patches: list[Patch]) -> Iterator[Guess]:
    """For a stickerless cube, whose like colours run together: a patch is a face, or a square block of it."""
    for patch in sorted(patches, key=lambda each: -each.side * each.fill**6)[:MOST_LONE_PATCHES]:
        first, second, _, last = patch.corners
        edges = np.array([second - first, last - first])
        for cells_across, margin in ((3, -2), (2, 3), (1, 3)):
            steps = edges * (1 + margin / patch.side) / cells_across
            spare = (3 - cells_across) / 2
            for shift in product(np.arange(-spare, spare + 1), repeat=2):
                yield Guess(_fitted(CELLS, patch.corners.mean(axis=0) + (CELLS + shift) @ steps), 0)


def nudges() -> Iterator[np.ndarray]:
    """Small changes to a grid's place, size, slant and perspective."""
    sizes = {
        (0, 2): 0.1,
        (1, 2): 0.1,
        (0, 0): 0.07,
        (1, 1): 0.07,
        (0, 1): 0.07,
        (1, 0): 0.07,
        (2, 0): 0.03,
        (2, 1): 0.03,
    }
    for _, (entry, size), sign in product(range(2), sizes.items(), (1, -1)):
        nudge = np.eye(3)
        nudge[entry] += sign * size
        yield nudge


def upright(grid: np.ndarray) -> np.ndarray:
    """The same cells, numbered as they are read in the photo: rightwards, then downwards."""

    def rightness(candidate: np.ndarray) -> float:
        centre, right, below = placed(candidate, np.array([(0, 0), (1, 0), (0, 1)]))
        return (right - centre)[0] + (below - centre)[1]

    axes = [np.eye(3)[list(order)] for order in ((0, 1, 2), (1, 0, 2))]
    signs = [np.diag((x, y, 1.0)) for x in (1, -1) for y in (1, -1)]
    return max((grid @ swap @ sign for swap in axes for sign in signs), key=rightness)


def _steps(offsets: np.ndarray, side: float) -> Iterator[np.ndarray]:
    """Pairs of ways to a neighbour that could be one column and one row."""
    lengths = np.hypot(*offsets.T)
    near = [n for n in np.argsort(lengths) if 0.85 * side < lengths[n] < 2 * side][:6]
    for one, other in permutations(near, 2):
        (ax, ay), (bx, by) = offsets[one], offsets[other]
        area = ax * by - ay * bx
        is_square = 0.68 < lengths[one] / lengths[other] < 1.47 and area > 0.9 * lengths[one] * lengths[other]
        if is_square and area < 3 * side**2:
            yield offsets[[one, other]]


def _fitted(cells: np.ndarray, points: np.ndarray) -> np.ndarray:
    """With perspective, if there are points enough to tell it from noise."""
    if len(set(map(tuple, cells))) >= 7 and (grid := cv2.findHomography(cells, points)[0]) is not None:
        return grid
    affine = np.linalg.lstsq(np.c_[cells, np.ones(len(cells))], points, rcond=None)[0]
    return np.vstack([affine.T, (0, 0, 1)])
