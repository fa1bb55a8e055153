"""Every way that a stage's pieces can lie when it starts."""

from functools import cache
from itertools import combinations, permutations, product

import numpy as np

from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS, stickers_of
from solver.stages.stage import YELLOW_CROSS, YELLOW_FACE, Aim, Focus, Stage
from solver.stages.views import BLANK, FACE_OF, YELLOW, Views


def every_state(stage: Stage) -> Views:
    """Piece by piece, the focus is on the first. The other three are the same states in another grip."""
    if stage.focus is Focus.LAYER:
        states = _last_layers()
    else:
        slots = EDGE_SLOTS if len(stage.pieces[0]) == 2 else CORNER_SLOTS
        free = [slot for slot in slots if stage.kept_colours[stickers_of(slot)[0]] == BLANK]
        stickers = _arrangements(free)[0]
        states = Views.of(_painted(stage, stage.pieces, stickers), stickers[:, 0])
    return states[stage.can_start(states)]


@cache
def last_cases(stage: Stage) -> Views:
    """The states that look different to a student with only one piece, or this layer, left to do."""
    states = every_state(stage)
    states = states[~stage.focus_is_done(states)]
    if stage.focus is Focus.PIECE:
        return states[stage.done(states).sum(axis=1) == len(stage.pieces) - 1].distinct()
    own = np.isin(np.arange(54), [stickers_of(piece) for piece in stage.pieces])
    matters = own & (states.colours == YELLOW) if stage.aim is Aim.ORIENT else own
    return Views.of(np.where(matters, states.colours, stage.kept_colours)).distinct()


@cache
def _last_layers() -> Views:
    """Turning can neither flip one edge, nor twist one corner, nor swap just two pieces."""
    edges, corners = YELLOW_CROSS.pieces, YELLOW_FACE.pieces
    edge_stickers, edge_swaps, flips = _arrangements(list(edges))
    corner_stickers, corner_swaps, twists = _arrangements(list(corners))
    legal = (flips % 2 == 0)[:, None] & (twists % 3 == 0) & ((edge_swaps[:, None] + corner_swaps) % 2 == 0)
    edge_rows, corner_rows = np.nonzero(legal)
    stickers = np.hstack([edge_stickers[edge_rows], corner_stickers[corner_rows]])
    return Views.of(_painted(YELLOW_CROSS, edges + corners, stickers))


def _arrangements(slots: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each way to put four pieces in these slots: where their stickers lie, the swaps and the twists."""
    sides = len(slots[0])
    spots = np.array([[np.roll(stickers_of(slot), -twist) for twist in range(sides)] for slot in slots])
    places = np.array(list(permutations(range(len(slots)), 4)))
    twists = np.array(list(product(range(sides), repeat=4)))
    swaps = np.sum([places[:, first] > places[:, second] for first, second in combinations(range(4), 2)], 0)
    stickers = spots[places[:, None], twists].reshape(-1, 4 * sides)
    return stickers, np.repeat(swaps, len(twists)), np.tile(twists.sum(axis=1), len(places))


def _painted(stage: Stage, pieces: tuple[str, ...], stickers: np.ndarray) -> np.ndarray:
    colours = np.tile(stage.kept_colours.astype(np.uint8), (len(stickers), 1))
    homes = [sticker for piece in pieces for sticker in stickers_of(piece)]
    np.put_along_axis(colours, stickers, FACE_OF[homes], axis=1)
    return colours
