"""What rules may say. A literal is something that a student can see; "it" is the piece in hand."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple, TypeAlias

import numpy as np

from solver.puzzle.geometry import FACES, SIDES, stickers_of
from solver.puzzle.moves import Move
from solver.stages.views import FACE_OF, PIECE_OF, SPOT_OF, WHITE, YELLOW, Views


class Part(Enum):
    """What a rule does with some literals. It tests them, or it sets the cube up until they hold."""

    IF = "if"
    TURN_UNTIL = "turn_until"
    HOLD = "hold"
    CHECK = "check"  # a test of the cube as it has been set up

    @property
    def set_ups(self) -> list[Move]:
        """The moves that may make its literals hold, shortest first."""
        letter = {Part.TURN_UNTIL: "U", Part.HOLD: "y"}.get(self)
        return [Move(letter, quarters) for quarters in (1, 3, 2)] if letter else []


class Literal(NamedTuple):
    predicate: str
    argument: str = ""  # a face, some faces or a number

    def __str__(self) -> str:
        return f"{self.predicate}({self.argument})" if self.argument else self.predicate

    def holds(self, views: Views) -> np.ndarray:
        return _PREDICATES[self.predicate](views, self.argument)


# The parts of a rule in the order that they are read, with the literals that each may have.
Vocabulary: TypeAlias = tuple[tuple[Part, tuple[Literal, ...]], ...]


def literals(predicate: str, *arguments: object) -> tuple[Literal, ...]:
    """The predicate with each argument in turn, or alone."""
    return tuple(Literal(predicate, str(argument)) for argument in arguments or [""])


def _spot_is(views: Views, test: Callable[[str], bool]) -> np.ndarray:
    return np.array([test(SPOT_OF[sticker]) for sticker in range(54)])[views.focus]


def _layer(spot: str) -> str:
    return "top" if "U" in spot else "bottom" if "D" in spot else "middle"


def _colour(views: Views, spot: str) -> np.ndarray:
    """The colour on the first of these faces, of the piece that lies between them."""
    return views.colours[:, stickers_of(spot)[0]]


def _side_matches(views: Views, _: str) -> np.ndarray:
    stickers = PIECE_OF[views.focus]
    return ((views.at(stickers) == FACE_OF[stickers]) & (FACE_OF[stickers] != YELLOW)).any(axis=1)


def _top_matches(views: Views, face: str) -> np.ndarray:
    stickers = PIECE_OF[views.focus]
    return ((views.at(stickers) == FACES.index(face)) & (FACE_OF[stickers] == YELLOW)).any(axis=1)


def _above_home(views: Views, _: str) -> np.ndarray:
    stickers = PIECE_OF[views.focus]
    beneath = np.where(FACE_OF[stickers] == YELLOW, WHITE, FACE_OF[stickers])
    is_between = (np.sort(views.at(stickers)) == np.sort(beneath)).all(axis=1)
    return is_between & (FACE_OF[stickers] == YELLOW).any(axis=1)


def _edge_shape(views: Views, shape: str) -> np.ndarray:
    front, right, back, left = yellow = np.array([_colour(views, "U" + side) == YELLOW for side in SIDES])
    is_straight = (front & back) | (right & left)
    return (
        ~yellow.any(axis=0)
        if shape == "dot"
        else (yellow.sum(axis=0) == 2) & (is_straight == (shape == "line"))
    )


def _corners_up(views: Views, count: str) -> np.ndarray:
    return _number_is(count, [_colour(views, spot) == YELLOW for spot in ("UFR", "URB", "UBL", "ULF")])


def _number_is(count: str, facts: list[np.ndarray]) -> np.ndarray:
    return np.sum(facts, axis=0) == int(count)


def _top_row(views: Views, side: str) -> np.ndarray:
    start = 9 * FACES.index(side)
    return views.colours[:, start : start + 3].T


def _has_pair(views: Views, side: str) -> np.ndarray:
    left, _, right = _top_row(views, side)
    return left == right


def _is_finished(views: Views, side: str) -> np.ndarray:
    return (_top_row(views, side) == FACES.index(side)).all(axis=0)


_PREDICATES: dict[str, Callable[[Views, str], np.ndarray]] = {
    "in_layer": lambda views, layer: _spot_is(views, lambda spot: _layer(spot) == layer),
    "not_in_layer": lambda views, layer: _spot_is(views, lambda spot: _layer(spot) != layer),
    "at": lambda views, faces: _spot_is(views, lambda spot: set(faces) <= set(spot)),
    "white_faces": lambda views, face: _spot_is(views, lambda spot: spot[0] == face),
    "white_sideways": lambda views, _: _spot_is(views, lambda spot: spot[0] in SIDES),
    "colour_faces": lambda views, face: _spot_is(views, lambda spot: spot[1:] == face),
    "side_matches": _side_matches,
    "top_matches": _top_matches,
    "above_home": _above_home,
    "no_petal": lambda views, side: _colour(views, "U" + side) != WHITE,
    "edge_shape": _edge_shape,
    "yellow_edge": lambda views, side: _colour(views, "U" + side) == YELLOW,
    "no_yellow_edge": lambda views, side: _colour(views, "U" + side) != YELLOW,
    "corners_up": _corners_up,
    "corner_yellow": lambda views, spot: _colour(views, spot) == YELLOW,
    "pair": _has_pair,
    "pairs": lambda views, count: _number_is(count, [_has_pair(views, side) for side in SIDES]),
    "corners_match": lambda views, _: np.all(
        [_top_row(views, side)[::2] == FACES.index(side) for side in SIDES], axis=(0, 1)
    ),
    "finished": _is_finished,
    "finished_sides": lambda views, count: _number_is(count, [_is_finished(views, side) for side in SIDES]),
}
