"""Edges and corners alike. A piece is its colours, and its spot is the faces that they lie on, in order."""

from itertools import permutations

from solver.puzzle.cube import Cube
from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS, STICKERS, stickers_of

PIECE_STICKERS = {
    "".join(faces): stickers_of("".join(faces))
    for slot in (*EDGE_SLOTS, *CORNER_SLOTS)
    for faces in permutations(slot)
}
_SPOTS = {size: [spot for spot in PIECE_STICKERS if len(spot) == size] for size in (2, 3)}


def spots_of(cube: Cube, colours: str) -> list[str]:
    """Where a piece sits. A real cube has it once."""
    return [spot for spot in _SPOTS[len(colours)] if cube.piece(spot) == colours]


def spot_with(sticker: int) -> str:
    """The faces of the centre, edge or corner that a sticker is on."""
    return "".join(face for face, position in STICKERS if position == STICKERS[sticker][1])


def home_of(cube: Cube, colours: str) -> str:
    return "".join(map(cube.face_of, colours))


def is_home(cube: Cube, colours: str) -> bool:
    return cube.piece(home_of(cube, colours)) == colours


def possible_spots(cube: Cube, colours: str) -> list[str]:
    """Its 24 spots. Turning never makes a corner its own mirror image."""
    home = home_of(cube, colours)
    return [spot for spot in _SPOTS[len(home)] if _is_clockwise(spot) == _is_clockwise(home)]


def _is_clockwise(spot: str) -> bool:
    return any(spot in slot * 2 for slot in CORNER_SLOTS)
