"""A cube is 54 coloured stickers, as it is held now."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import TypeAlias

from solver.puzzle.geometry import CENTRE, FACES, SPOT_STICKERS, Face, Spot, stickers_of
from solver.puzzle.moves import FACE_TURNS, Move, Moves, sticker_sources

Colour: TypeAlias = str

WHITE = "W"
COLOUR_NAMES = {"W": "white", "Y": "yellow", "R": "red", "O": "orange", "G": "green", "B": "blue"}
COLOURS = "".join(COLOUR_NAMES)
SCRAMBLE_LENGTH = 20


class CubeError(ValueError):
    """What someone entered is not a cube or not moves. The message is written for them."""


@dataclass(frozen=True, slots=True)
class Cube:
    """Stickers as letters of WYROGB, in URFDLB face order. Its centres define its colour scheme."""

    stickers: str

    def __post_init__(self) -> None:
        if len(self.stickers) != 54 or self.stickers.strip(COLOURS):
            raise CubeError("A cube is 54 stickers, each one of W, Y, R, O, G and B.")

    def after(self, moves: Iterable[Move]) -> "Cube":
        stickers = self.stickers
        for move in moves:
            stickers = "".join(_shuffle(move)(stickers))
        return Cube(stickers)

    def centre(self, face: Face) -> Colour:
        return self.stickers[CENTRE[face]]

    @property
    def centres(self) -> str:
        return self.stickers[4::9]

    def face_of(self, colour: Colour) -> Face:
        """The face whose centre has this colour."""
        return FACES[self.centres.index(colour)]

    def piece(self, faces: str) -> str:
        """The colours of the piece between these faces, in the same order."""
        return "".join(self.stickers[sticker] for sticker in SPOT_STICKERS.get(faces) or stickers_of(faces))

    def spots_of(self, colours: str) -> list[Spot]:
        """Where an edge with these two colours sits. A real cube has it once."""
        stickers, (one, other) = self.stickers, colours
        return [spot for spot, (a, b) in SPOT_STICKERS.items() if stickers[a] == one and stickers[b] == other]

    def solved(self) -> "Cube":
        """This cube with every face the colour of its centre."""
        return Cube("".join(centre * 9 for centre in self.centres))


@cache
def _shuffle(move: Move) -> Callable[[str], tuple[Colour, ...]]:
    return itemgetter(*sticker_sources(move))


SOLVED = Cube("".join(colour * 9 for colour in "WRGYOB"))


def scramble(rng: random.Random, turns: int = SCRAMBLE_LENGTH) -> Moves:
    """Random face turns, never of one face twice running."""
    moves: list[Move] = []
    while len(moves) < turns:
        move = rng.choice(FACE_TURNS)
        if not moves or move.letter != moves[-1].letter:
            moves.append(move)
    return tuple(moves)
