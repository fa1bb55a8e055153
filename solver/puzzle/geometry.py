"""Where everything is on a cube, derived from its shape.

A *face* is one of URFDLB: up, right, front, down, left, back. A *sticker* is numbered 0 to 53, face by
face in that order and row by row. A *spot* is one of the 24 ways for an edge to sit: "FD" has the
edge's first sticker on the front face and its second on the bottom face.
"""

from functools import cache
from itertools import combinations
from typing import TypeAlias

Face: TypeAlias = str
Spot: TypeAlias = str
Vector: TypeAlias = tuple[int, int, int]

FACES = "URFDLB"
SIDES = "FRBL"
OPPOSITE = dict(zip(FACES, "DLBURF", strict=True))
NORMAL: dict[Face, Vector] = {
    "U": (0, 1, 0), "R": (1, 0, 0), "F": (0, 0, 1), "D": (0, -1, 0), "L": (-1, 0, 0), "B": (0, 0, -1),
}  # fmt: skip
FACE_TOWARDS = {normal: face for face, normal in NORMAL.items()}

# The faces that lie to the right of, and below, each face when it is drawn on the flat net.
_RIGHT_AND_BELOW = {"U": "RF", "R": "BD", "F": "RD", "D": "RB", "L": "FD", "B": "LD"}


def dot(a: Vector, b: Vector) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def _weighted_sum(*terms: tuple[int, Vector]) -> Vector:
    x, y, z = (sum(weight * vector[axis] for weight, vector in terms) for axis in range(3))
    return (x, y, z)


def quarter_turned(vector: Vector, face: Face) -> Vector:
    """A vector after a quarter turn that is clockwise as seen from a face."""
    axis = NORMAL[face]
    return _weighted_sum((dot(axis, vector), axis), (1, cross(vector, axis)))


def _piece_position(face: Face, row: int, column: int) -> Vector:
    right, below = _RIGHT_AND_BELOW[face]
    return _weighted_sum((1, NORMAL[face]), (column - 1, NORMAL[right]), (row - 1, NORMAL[below]))


STICKERS = [(face, _piece_position(face, row, col)) for face in FACES for row in range(3) for col in range(3)]
STICKER_AT = {sticker: number for number, sticker in enumerate(STICKERS)}


@cache
def stickers_of(faces: str) -> tuple[int, ...]:
    """The stickers of the centre, edge or corner between these faces, in the same order."""
    position = _weighted_sum(*((1, NORMAL[face]) for face in faces))
    return tuple(STICKER_AT[face, position] for face in faces)


def _clockwise(first: Face, second: Face, third: Face) -> str:
    is_clockwise = cross(NORMAL[first], NORMAL[second]) != NORMAL[third]
    return first + second + third if is_clockwise else first + third + second


CENTRE = {face: stickers_of(face)[0] for face in FACES}
SPOTS: list[Spot] = [a + b for a in FACES for b in FACES if b not in (a, OPPOSITE[a])]
SPOT_NUMBER = {spot: number for number, spot in enumerate(SPOTS)}
SPOT_STICKERS = {spot: stickers_of(spot) for spot in SPOTS}

# Each slot starts with its U or D face, or failing that its F or B face: flip and twist count from there.
EDGE_SLOTS = [a + b for a, b in combinations("UDFBRL", 2) if b != OPPOSITE[a]]
CORNER_SLOTS = [_clockwise(a, b, c) for a in "UD" for b in "FB" for c in "RL"]
