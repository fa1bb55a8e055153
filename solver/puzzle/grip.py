"""How a cube is held: which centre is on top, and which faces the student."""

from functools import lru_cache
from typing import NamedTuple

from solver.puzzle.cube import COLOUR_NAMES, WHITE, Colour, Cube, CubeError
from solver.puzzle.geometry import FACES, OPPOSITE, Face
from solver.puzzle.moves import ROTATIONS, Moves, faces_after


class Grip(NamedTuple):
    up: Colour
    front: Colour


def faces_after_regrip(rotation: Moves) -> dict[Face, Face]:
    """Where whole-cube turns take each face."""
    ends = {face: face for face in FACES}
    for move in rotation:
        ends = {face: faces_after(move)[end] for face, end in ends.items()}
    return ends


def _shortest_rotations() -> dict[tuple[Face, Face], Moves]:
    rotations: list[Moves] = [(), *((a,) for a in ROTATIONS), *((a, b) for a in ROTATIONS for b in ROTATIONS)]
    shortest: dict[tuple[Face, Face], Moves] = {}
    for rotation in rotations:
        start = {end: face for face, end in faces_after_regrip(rotation).items()}
        shortest.setdefault((start["U"], start["F"]), rotation)
    return shortest


# The 24 ways to hold a cube, by the faces that they bring to the top and to the front.
REGRIPS = _shortest_rotations()


def grip_of(cube: Cube) -> Grip:
    return Grip(cube.centre("U"), cube.centre("F"))


def regrip(cube: Cube, grip: Grip) -> Moves:
    """The fewest whole-cube turns that put the cube in a grip."""
    faces = cube.face_of(grip.up), cube.face_of(grip.front)
    if faces not in REGRIPS:
        up, front = COLOUR_NAMES[grip.up], COLOUR_NAMES[grip.front]
        why = (
            f"There is only one {up} centre" if up == front else f"The {up} and {front} centres are opposite"
        )
        raise CubeError(f"{why}, so {up} can't be on top while {front} faces you.")
    return REGRIPS[faces]


def held(cube: Cube, grip: Grip) -> Cube:
    return cube.after(regrip(cube, grip))


def working_grip(cube: Cube, front: Colour, white_down: bool = False) -> Grip:
    """The grip in which macros are done: white up or down, and this centre in front."""
    return Grip(cube.centre(OPPOSITE[cube.face_of(WHITE)]) if white_down else WHITE, front)


@lru_cache(maxsize=256)
def white_up(cube: Cube) -> Cube:
    """The cube with white on top, and the same front if it can stay."""
    front = "F" if cube.face_of(WHITE) not in "FB" else "U"
    return held(cube, Grip(WHITE, cube.centre(front)))


def face_names(before: Cube, after: Cube) -> dict[Face, Face]:
    """What each face of one cube is called in another grip."""
    return {face: after.face_of(before.centre(face)) for face in FACES}
