"""How squarely a grid faces the camera, and whether its stickers lie in one plane."""

import cv2
import numpy as np

from perception.grids import CELLS, placed
from perception.patches import Patch

# A grid across an edge has two columns on one face and one on the next. Turned by any angle a, its
# width is (2 cos a + sin a) / 3 of a face's, which is at most 0.75.
LEAST_SQUARENESS = 0.8
FEWEST_STICKERS = 8
OFF_CENTRE, OUT_OF_LINE = 0.2, 0.02  # in cells


def is_slanted(grid: np.ndarray) -> bool:
    """Whether it is foreshortened enough that it might lie across two faces."""
    left, right, above, below = placed(grid, np.array([(-1, 0), (1, 0), (0, -1), (0, 1)]))
    longest, shortest = np.linalg.svd([right - left, below - above], compute_uv=False)
    return bool(shortest < LEAST_SQUARENESS * longest)


def flattened(grid: np.ndarray, patches: list[Patch]) -> np.ndarray | None:
    """The grid through the very centres of its stickers, or None if no one plane is seen to hold them."""
    centres = np.array([patch.centre for patch in patches])
    apart = np.abs(placed(np.linalg.inv(grid), centres)[:, None] - CELLS).max(axis=2)
    found = apart.min(axis=0) < OFF_CENTRE
    if found.sum() < FEWEST_STICKERS:
        return None
    cells, stickers = CELLS[found], centres[apart.argmin(axis=0)[found]]
    flat = cv2.findHomography(cells, stickers)[0]
    return flat if np.abs(placed(np.linalg.inv(flat), stickers) - cells).max() < OUT_OF_LINE else None
