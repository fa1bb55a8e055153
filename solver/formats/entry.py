"""A cube as people enter it: a scramble, or its 54 stickers."""

from dataclasses import dataclass

from solver.formats.notation import MOST_CHARACTERS, UnclearMoves
from solver.formats.scrambles import LINK, read_scramble
from solver.formats.stickers import are_stickers, read_stickers
from solver.puzzle.cube import SOLVED, Cube, CubeError
from solver.puzzle.legality import check


@dataclass(frozen=True)
class Entry:
    """A cube whose cross can be made, and what its owner should know about it."""

    cube: Cube
    warnings: tuple[str, ...]


def read_cube(text: str) -> Entry:
    """Read stickers in any usual layout, or a scramble done with white up and green in front."""
    if not text.strip():
        raise CubeError("That is empty. Give a scramble such as R U F', or the 54 sticker letters.")
    if len(text) > MOST_CHARACTERS:
        raise UnclearMoves(f"That is too long for me. I can read {MOST_CHARACTERS} characters of moves.")
    if _is_stickers(text):
        cube, notes = read_stickers(text)
        return Entry(cube, (*notes, *check(cube)))
    reading = read_scramble(text)
    if not reading.moves:
        raise CubeError("I see no moves there. Give a scramble such as R U F', or the 54 sticker letters.")
    return Entry(SOLVED.after(reading.moves), reading.notes)


def sticker_letters(text: str) -> str | None:
    """The 54 colours in URFDLB order, or None if the text is not meant as stickers."""
    return read_stickers(text)[0].stickers if _is_stickers(text) else None


def _is_stickers(text: str) -> bool:
    return len(text) <= MOST_CHARACTERS and not LINK.search(text) and are_stickers(text)
