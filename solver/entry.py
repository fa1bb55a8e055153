"""A cube as people enter it: a scramble, or its 54 stickers."""

import re
from dataclasses import dataclass

from solver.cube import COLOURS, SOLVED, Cube, CubeError
from solver.geometry import FACES
from solver.legality import check
from solver.notation import MOST_CHARACTERS, read_moves, tidied

_BY_FACE_LETTER = str.maketrans(FACES, SOLVED.centres)
_FEWEST_TO_BE_STICKERS = 9


@dataclass(frozen=True)
class Entry:
    """A cube whose cross can be made, and what its owner should know about it."""

    cube: Cube
    warnings: tuple[str, ...]


def read_cube(text: str) -> Entry:
    """Read stickers in URFDLB face order, or a scramble done with white up and green in front."""
    if not text.strip():
        raise CubeError("That is empty. Give a scramble such as R U F', or the 54 sticker letters.")
    if (stickers := sticker_letters(text)) is not None:
        cube = Cube(stickers)
        return Entry(cube, tuple(check(cube)))
    reading = read_moves(text)
    if not reading.moves:
        raise CubeError("I see no moves there. Give a scramble such as R U F', or the 54 sticker letters.")
    return Entry(SOLVED.after(reading.moves), reading.notes)


def sticker_letters(text: str) -> str | None:
    """The 54 colours, or None if the text is not meant as stickers."""
    if len(text) > MOST_CHARACTERS:
        return None
    plain = tidied(text)
    letters = re.sub(r"""[\s,;/|"“”\[\]-]""", "", plain).upper()
    if len(letters) == 54 and letters[4::9] == FACES and set(letters) == set(FACES):
        return letters.translate(_BY_FACE_LETTER)  # as cube-solving programs write them
    strays = [letter for letter in letters if letter not in COLOURS]
    # R, B and y are moves too, and so is the w of Rw.
    only_colours = re.search(r"[OGog]|W|(?<![RB])w", plain) or (len(letters) == 54 and not strays)
    if not only_colours or len(letters) < _FEWEST_TO_BE_STICKERS or len(strays) > len(letters) / 5:
        return None
    if strays:
        place = letters.index(strays[0]) + 1
        raise CubeError(f'Sticker {place} is "{strays[0]}", which is no colour. Use W, Y, R, O, G and B.')
    if len(letters) != 54:
        raise CubeError(f"I count {len(letters)} stickers, but a cube has 54: nine on each of six faces.")
    return letters
