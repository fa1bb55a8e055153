"""Many cubes at once, as a student sees them. One cube is a batch of one, so plans and proofs share code.

A sticker's colour is the number of the face whose centre it matches, or BLANK where it does not matter.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache

import numpy as np

from solver.puzzle.cube import Cube
from solver.puzzle.geometry import CENTRE, CORNER_SLOTS, EDGE_SLOTS, FACES, stickers_of
from solver.puzzle.grip import faces_after_regrip
from solver.puzzle.moves import Move, Moves, sticker_sources

BLANK = len(FACES)
YELLOW, WHITE = FACES.index("U"), FACES.index("D")
FACE_OF = np.arange(54) // 9
NO_FOCUS = CENTRE["U"]

# For each sticker, the faces of its piece, starting with its own.
SPOT_OF = {
    stickers_of(slot)[at]: slot[at:] + slot[:at]
    for slot in (*FACES, *EDGE_SLOTS, *CORNER_SLOTS)
    for at in range(len(slot))
}
# For each sticker, the three of its piece, starting with itself. An edge's come round again.
PIECE_OF = np.array([(stickers_of(SPOT_OF[sticker]) * 3)[:3] for sticker in range(54)])


@dataclass(frozen=True)
class Views:
    """A row for each cube."""

    colours: np.ndarray
    focus: np.ndarray  # where one sticker of the piece in hand is: the white one, if it has one
    source: np.ndarray  # the row that it had at first
    top: np.ndarray  # the clockwise quarters of the top (U) that have set it up since
    grip: np.ndarray  # and those of the whole cube (y)

    @classmethod
    def of(cls, colours: np.ndarray, focus: np.ndarray | int = NO_FOCUS) -> "Views":
        rows, unturned = np.arange(len(colours)), np.zeros(len(colours), np.uint8)
        return cls(colours.astype(np.uint8), unturned + np.uint8(focus), rows, unturned, unturned)

    @classmethod
    def of_cube(cls, cube: Cube, focus: int = NO_FOCUS) -> "Views":
        return cls.of(np.array([list(map(cube.centres.index, cube.stickers))]), focus)

    @classmethod
    def joined(cls, batches: Sequence["Views"]) -> "Views":
        return cls(
            *(np.concatenate([getattr(each, field.name) for each in batches]) for field in fields(cls))
        )

    def __len__(self) -> int:
        return len(self.colours)

    def __getitem__(self, rows: np.ndarray) -> "Views":
        return Views(*(getattr(self, field.name)[rows] for field in fields(self)))

    def after(self, moves: Moves) -> "Views":
        sources, ends, recolouring = _effect(moves)
        return replace(self, colours=recolouring[self.colours[:, sources]], focus=ends[self.focus])

    def set_up(self, move: Move) -> "Views":
        """After a turn of the top or of the whole cube, which is counted."""
        if move.is_rotation:
            return replace(self.after((move,)), grip=(self.grip + move.quarters) % 4)
        return replace(self.after((move,)), top=(self.top + move.quarters) % 4)

    def at(self, stickers: np.ndarray) -> np.ndarray:
        """The colours of some stickers, given as a row for each cube."""
        return np.take_along_axis(self.colours, stickers, axis=1)

    def keys(self) -> np.ndarray:
        """Equal for rows that look the same, and sortable."""
        return np.ascontiguousarray(np.column_stack([self.colours, self.focus])).view("V55").ravel()

    def distinct(self) -> "Views":
        """Each look once, in the order of the keys, as a fresh batch."""
        rows = np.unique(self.keys(), return_index=True)[1]
        return Views.of(self.colours[rows], self.focus[rows])


@cache
def _effect(moves: Moves) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Where each sticker comes from, where each goes, and what each colour is called afterwards."""
    sources = np.arange(54)
    for move in moves:
        sources = sources[list(sticker_sources(move))]
    faces = faces_after_regrip(tuple(move for move in moves if move.is_rotation))
    recolouring = [*(FACES.index(faces[face]) for face in FACES), BLANK]
    return sources, np.argsort(sources).astype(np.uint8), np.array(recolouring, np.uint8)
