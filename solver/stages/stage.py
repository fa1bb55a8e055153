"""The stages' goals and vocabularies, which are all of the method that is written and not learned."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np

from solver.puzzle.geometry import CENTRE, CORNER_SLOTS, EDGE_SLOTS, SIDES, stickers_of
from solver.stages.views import BLANK, FACE_OF, PIECE_OF, WHITE, Views
from solver.stages.vocabulary import Part, Vocabulary, literals


class Aim(Enum):
    PLACE = "every sticker matches its centre"
    ORIENT = "yellow is on top"
    PETAL = "white is on top"


class Focus(Enum):
    PIECE = "one piece at a time"
    LAYER = "all four at once"


@dataclass(frozen=True, eq=False)
class Stage:
    id: str  # the key for its rules and its wording
    pieces: tuple[str, ...]  # four edges or four corners, each named by its home
    aim: Aim
    focus: Focus
    vocabulary: Vocabulary
    keeps: tuple["Stage", ...] = ()  # what every macro leaves as it was
    uses_up: "Stage | None" = None  # an earlier stage of the same pieces, which it takes apart

    @cached_property
    def stickers(self) -> np.ndarray:
        """A row for each of its four places, with the stickers that must be right."""
        if self.aim is Aim.PLACE:
            return np.array([stickers_of(piece) for piece in self.pieces])
        return np.array([stickers_of("U" + piece[1:])[:1] for piece in self.pieces])

    @property
    def set_ups(self) -> list[Part]:
        """Turning the top and changing grip, in the order that its rules have them."""
        own = [part for part, _ in self.vocabulary if part.set_ups]
        return list(dict.fromkeys([*own, Part.TURN_UNTIL, Part.HOLD]))

    def done(self, views: Views) -> np.ndarray:
        """For each cube and each of the four places, whether it is right."""
        wanted = WHITE if self.aim is Aim.PETAL else FACE_OF[self.stickers]
        return (views.colours[:, self.stickers] == wanted).all(axis=2)

    def is_reached(self, views: Views) -> np.ndarray:
        return self.done(views).all(axis=1)

    def can_start(self, views: Views) -> np.ndarray:
        ready = np.ones(len(views), bool)
        for earlier in self.keeps:
            ready &= earlier.is_reached(views)
        if self.uses_up:
            ready &= self.uses_up.done(views).sum(axis=1) + self.done(views).sum(axis=1) == len(self.pieces)
        return ready

    def focus_is_done(self, views: Views) -> np.ndarray:
        """Whether the piece in hand is right, or else the whole layer."""
        if self.focus is Focus.LAYER:
            return self.is_reached(views)
        is_there = (PIECE_OF[views.focus][:, None] == self.stickers[:, :1]).any(axis=2)
        return (is_there & self.done(views)).any(axis=1)

    def is_harmless(self, before: Views, after: Views) -> np.ndarray:
        """Whether earlier stages still stand and, piece by piece, none that was right has been lost."""
        if self.focus is Focus.LAYER:
            return self.can_start(after)
        had, has = (self.done(views).sum(axis=1) - self.focus_is_done(views) for views in (before, after))
        return self.can_start(after) & (has >= had)

    @cached_property
    def kept_colours(self) -> np.ndarray:
        """A solved cube that shows only its centres and what this stage keeps."""
        shown = np.concatenate([list(CENTRE.values()), *(earlier.stickers.ravel() for earlier in self.keeps)])
        return np.where(np.isin(np.arange(54), shown), FACE_OF, BLANK)


def _layer(slots: list[str], face: str) -> tuple[str, ...]:
    return tuple(slot for slot in slots if slot[0] in face)


_IN_A_LAYER = literals("in_layer", "top", "middle", "bottom")
_TOP_CORNER_SPOTS = [slot[at:] + slot[:at] for slot in _layer(CORNER_SLOTS, "U") for at in range(3)]

DAISY = Stage(
    "daisy",
    _layer(EDGE_SLOTS, "D"),
    Aim.PETAL,
    Focus.PIECE,
    (
        (Part.IF, literals("white_sideways") + _IN_A_LAYER + literals("not_in_layer", "middle")),
        (Part.HOLD, literals("white_faces", *SIDES) + literals("colour_faces", *SIDES)),
        (Part.TURN_UNTIL, literals("no_petal", *SIDES)),
    ),
)
CROSS = Stage(
    "cross",
    DAISY.pieces,
    Aim.PLACE,
    Focus.PIECE,
    ((Part.TURN_UNTIL, literals("side_matches")), (Part.HOLD, literals("at", *SIDES))),
    uses_up=DAISY,
)
CORNERS = Stage(
    "corners",
    _layer(CORNER_SLOTS, "D"),
    Aim.PLACE,
    Focus.PIECE,
    (
        (Part.IF, literals("in_layer", "top", "bottom") + literals("white_sideways")),
        (Part.TURN_UNTIL, literals("above_home")),
        (Part.HOLD, literals("at", "FR", "FL")),
        (Part.CHECK, literals("white_faces", *"FRLU")),
    ),
    keeps=(CROSS,),
)
MIDDLE = Stage(
    "middle",
    _layer(EDGE_SLOTS, "FB"),
    Aim.PLACE,
    Focus.PIECE,
    (
        (Part.IF, literals("in_layer", "top", "middle")),
        (Part.TURN_UNTIL, literals("side_matches")),
        (Part.HOLD, literals("at", "F", "R", "FR")),
        (Part.CHECK, literals("top_matches", *SIDES)),
    ),
    keeps=(CROSS, CORNERS),
)
YELLOW_CROSS = Stage(
    "yellow_cross",
    _layer(EDGE_SLOTS, "U"),
    Aim.ORIENT,
    Focus.LAYER,
    (
        (Part.IF, literals("edge_shape", "dot", "hook", "line")),
        (Part.HOLD, literals("yellow_edge", *SIDES) + literals("no_yellow_edge", *SIDES)),
    ),
    keeps=(*MIDDLE.keeps, MIDDLE),
)
YELLOW_FACE = Stage(
    "yellow_face",
    _layer(CORNER_SLOTS, "U"),
    Aim.ORIENT,
    Focus.LAYER,
    ((Part.IF, literals("corners_up", 0, 1, 2)), (Part.HOLD, literals("corner_yellow", *_TOP_CORNER_SPOTS))),
    keeps=(*YELLOW_CROSS.keeps, YELLOW_CROSS),
)
YELLOW_CORNERS = Stage(
    "yellow_corners",
    YELLOW_FACE.pieces,
    Aim.PLACE,
    Focus.LAYER,
    (
        (Part.IF, literals("pairs", 0, 1, 4)),
        (Part.TURN_UNTIL, literals("corners_match")),
        (Part.HOLD, literals("pair", *SIDES)),
    ),
    keeps=(*YELLOW_FACE.keeps, YELLOW_FACE),
)
YELLOW_EDGES = Stage(
    "yellow_edges",
    YELLOW_CROSS.pieces,
    Aim.PLACE,
    Focus.LAYER,
    ((Part.IF, literals("finished_sides", 0, 1)), (Part.HOLD, literals("finished", *SIDES))),
    keeps=(*YELLOW_CORNERS.keeps, YELLOW_CORNERS),
)

STAGES = (DAISY, CROSS, CORNERS, MIDDLE, YELLOW_CROSS, YELLOW_FACE, YELLOW_CORNERS, YELLOW_EDGES)
STAGE_CALLED = {stage.id: stage for stage in STAGES}


def furthest(*stage_ids: str) -> str:
    return max(stage_ids, key=list(STAGE_CALLED).index)
