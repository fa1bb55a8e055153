"""Six faces become a cube, with every sticker that could be wrong marked as doubtful."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from perception._repeats import is_alike, is_copy, refuse_repeats
from perception.colours import Palette, palette_of
from perception.errors import NoCube
from perception.face import Face
from perception.layout import DOUBT, Arrangement, grips, likely_readings
from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.legality import problems
from solver.puzzle.moves import sticker_sources

MOST_REPAIRS = 6  # of clear stickers; with more, the photos and not the odd sticker are at fault
_ODD_STICKERS = 1


@dataclass(frozen=True)
class Scan:
    cube: Cube
    doubtful: list[int]
    notes: list[str]
    """What the student should know about how the photos were read."""


def scan(faces: Sequence[Face]) -> Scan:
    """The cube as it was held, if the photos came in URFDLB order; otherwise white up and green front."""
    if len(faces) != 6:
        raise NoCube(f"I need six photos, one of each face, but I have {len(faces)}.")
    rgb = np.array([face.colours for face in faces], float).reshape(54, 3)
    patchy = np.array([face.patchy for face in faces]).ravel()
    refuse_repeats(rgb, is_copy)
    palette = palette_of(rgb, patchy)
    best, *rivals = likely_readings(palette)

    seen = np.array(list(palette.names))[palette.costs.argmin(axis=1)]
    repaired = _letters(best.cube) != seen[best.sources]
    strain = palette.costs[best.sources, [palette.names.index(letter) for letter in best.cube.stickers]]
    misfits = (strain > DOUBT).sum()
    if misfits > _ODD_STICKERS:  # photos that make a real cube are believed, however alike they look
        refuse_repeats(rgb, is_alike)
    if misfits > MOST_REPAIRS:
        return _as_seen(palette)
    doubtful = repaired | _unclear(palette, patchy)[best.sources]
    for rival in rivals:
        doubtful |= _letters(_held_like(rival.cube, best.cube)) != _letters(best.cube)
    if impossible := problems(best.cube):
        doubtful |= np.arange(54) % 9 != 4  # any piece could be the one at fault
    notes = [*_notes(best, int(repaired.sum())), *impossible]
    return _tidily_held(best, doubtful, notes)


def _letters(cube: Cube) -> np.ndarray:
    return np.array(list(cube.stickers))


def _unclear(palette: Palette, patchy: np.ndarray) -> np.ndarray:
    runner_up = np.sort(palette.costs, axis=1)[:, 1]
    unnamed = np.isin(palette.costs.argmin(axis=1), list(palette.unsure_names))
    return (runner_up < DOUBT / 2) | palette.odd | patchy | unnamed


def _as_seen(palette: Palette) -> Scan:
    stickers = "".join(palette.names[colour] for colour in palette.costs.argmin(axis=1))
    advice = (
        "These photos don't fit together as one cube. Two may show the same face, or a layer was turned "
        "between photos. It is best to take them again."
    )
    return Scan(Cube(stickers), list(range(54)), [advice])


def _held_like(cube: Cube, other: Cube) -> Cube:
    """Turned to have the same top and front, if its colour scheme allows."""
    wanted = (other.centre("U"), other.centre("F"))
    turned = (cube.after(way) for way in grips())
    return next((each for each in turned if (each.centre("U"), each.centre("F")) == wanted), cube)


def _notes(reading: Arrangement, repairs: int) -> list[str]:
    notes = ["Your camera seems to mirror its pictures, so I flipped them back."] if reading.mirrored else []
    if repairs:
        notes.append(
            f"I changed {'one sticker' if repairs == 1 else f'{repairs} stickers'} to make a real cube."
        )
    return notes


def _tidily_held(reading: Arrangement, doubtful: np.ndarray, notes: list[str]) -> Scan:
    cube = reading.cube if reading.in_order else _held_like(reading.cube, SOLVED)
    for move in next(way for way in grips() if reading.cube.after(way) == cube):
        doubtful = doubtful[list(sticker_sources(move))]
    return Scan(cube, np.flatnonzero(doubtful).tolist(), notes)
