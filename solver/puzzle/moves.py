"""Turns of one face, and turns of the whole cube."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from solver.puzzle.geometry import (
    FACE_TOWARDS,
    FACES,
    NORMAL,
    SPOTS,
    STICKER_AT,
    STICKERS,
    Face,
    Spot,
    dot,
    quarter_turned,
)

ROTATION_FOLLOWS = {"x": "R", "y": "U", "z": "F"}
_SUFFIX = {1: "", 2: "2", 3: "'"}


class Move(NamedTuple):
    """One, two or three clockwise quarters of a face (URFDLB) or of the whole cube (xyz)."""

    letter: str
    quarters: int = 1

    def __str__(self) -> str:
        return self.letter + _SUFFIX[self.quarters]

    @property
    def is_rotation(self) -> bool:
        return self.letter in ROTATION_FOLLOWS

    @property
    def inverse(self) -> "Move":
        return Move(self.letter, 4 - self.quarters)

    @property
    def cost(self) -> int:
        """Its length in quarter turns. Changing grip is free."""
        return 0 if self.is_rotation else min(self.quarters, 4 - self.quarters)


Moves: TypeAlias = tuple[Move, ...]

QUARTER_TURNS = [Move(face, quarters) for face in FACES for quarters in (1, 3)]
FACE_TURNS = [Move(face, quarters) for face in FACES for quarters in (1, 3, 2)]
ROTATIONS = [Move(axis, quarters) for axis in "yxz" for quarters in (1, 3, 2)]
_NAMED = {str(move): move for move in FACE_TURNS + ROTATIONS}


@lru_cache(maxsize=256)
def moves_named(names: str) -> Moves:
    """Moves from tidy notation, as `written` gives it. What people type goes to `notation`."""
    return tuple(_NAMED[name] for name in names.split())


def written(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def length(moves: Iterable[Move]) -> int:
    """How many quarter turns the moves take."""
    return sum(move.cost for move in moves)


def undone(moves: Moves) -> Moves:
    return tuple(move.inverse for move in reversed(moves))


def merged(moves: Iterable[Move]) -> Moves:
    """The same moves with neighbours of one face joined: R R is R2, and R R' is nothing."""
    kept: list[Move] = []
    for move in moves:
        quarters = move.quarters
        if kept and kept[-1].letter == move.letter:
            quarters = (quarters + kept.pop().quarters) % 4
        if quarters:
            kept.append(Move(move.letter, quarters))
    return tuple(kept)


def in_quarters(moves: Iterable[Move]) -> Moves:
    """The same moves with each half turn of a face spelled as two quarters."""
    return tuple(part for move in moves for part in ([Move(move.letter)] * 2 if move.cost == 2 else [move]))


def renamed(moves: Iterable[Move], names: Mapping[Face, Face]) -> Moves:
    """The same face turns, for someone who calls the faces by other names."""
    return tuple(Move(names[move.letter], move.quarters) for move in moves)


@cache
def faces_after(move: Move) -> dict[Face, Face]:
    """Where a sticker that this move carries ends up, by the face that it starts on."""
    axis = ROTATION_FOLLOWS.get(move.letter, move.letter)
    ends = dict(NORMAL)
    for _ in range(move.quarters):
        ends = {face: quarter_turned(normal, axis) for face, normal in ends.items()}
    return {face: FACE_TOWARDS[normal] for face, normal in ends.items()}


@cache
def sticker_sources(move: Move) -> tuple[int, ...]:
    """For each sticker after the move, the sticker that it came from."""
    axis = ROTATION_FOLLOWS.get(move.letter, move.letter)
    sources = list(range(54))
    for number, (face, position) in enumerate(STICKERS):
        if move.is_rotation or dot(position, NORMAL[axis]) == 1:
            for _ in range(move.quarters):
                position = quarter_turned(position, axis)
            sources[STICKER_AT[faces_after(move)[face], position]] = number
    return tuple(sources)


@cache
def _spots_after(move: Move) -> dict[Spot, Spot]:
    to = faces_after(move)
    return {spot: to[spot[0]] + to[spot[1]] for spot in SPOTS if move.is_rotation or move.letter in spot}


def carried(spot: Spot, moves: Iterable[Move]) -> Spot:
    """Where the moves take an edge."""
    for move in moves:
        spot = _spots_after(move).get(spot, spot)
    return spot


def without_rotations(moves: Iterable[Move]) -> Moves:
    """The same face turns, named as if the grip had never changed."""
    first_name = {face: face for face in FACES}
    turns = []
    for move in moves:
        if move.is_rotation:
            first_name = {faces_after(move)[face]: name for face, name in first_name.items()}
        else:
            turns.append(Move(first_name[move.letter], move.quarters))
    return tuple(turns)
