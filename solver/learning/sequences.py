"""Searches for sequences of the right, top and front faces that could serve a stage."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import numpy as np

from solver.puzzle.cross import numbered
from solver.puzzle.geometry import SPOTS
from solver.puzzle.moves import QUARTER_TURNS, Moves, merged, undone
from solver.searching.search import Estimate, search
from solver.stages.stage import Stage
from solver.stages.views import SPOT_OF, Views

HANDY_FACES = "RUF"
_TURNS = [turn for turn in QUARTER_TURNS if turn.letter in HANDY_FACES]


def by_heuristic(stage: Stage, estimate: Estimate) -> set[Moves]:
    """The front's turns on the shortest ways for one edge to get where the stage wants it.

    The heuristic knows only four edges. Any side can be held in front, where a turn is easiest to see.
    """
    targets = numbered(tuple(SPOT_OF[sticker] for sticker in stage.stickers[:, 0]))
    routes = [search(numbered((spot,)), target[None, None], estimate) for spot in SPOTS for target in targets]
    return {(move,) for route in routes for move in merged(route.moves) if move.letter == "F"}


def meeting_in_the_middle(stage: Stage, longest: int) -> Iterator[set[Moves]]:
    """Every sequence that keeps earlier stages: of one or two quarter turns, then three or four, and on.

    If two halves leave the kept stickers in the same places, the first and then the second undone keeps them.
    """
    halves: list[Moves] = [()]
    views = Views.of(stage.kept_colours[None])
    shorter = _by_look(halves, views)
    for _ in range(longest // 2):
        halves, views = _one_turn_longer(halves, views)
        longer = _by_look(halves, views)
        yield {
            merged(first + undone(second))
            for look, firsts in longer.items()
            for first, second in product(firsts, firsts + shorter.get(look, []))
            if first[-1:] != second[-1:]
        }
        shorter = longer


def _one_turn_longer(halves: list[Moves], views: Views) -> tuple[list[Moves], Views]:
    longer, results = [], []
    for turn in _TURNS:
        # A face turns twice running only as a half turn, and that is always spelt clockwise.
        wasteful = [(turn.inverse,), (turn, turn) if turn.quarters == 1 else (turn,)]
        rows = [row for row, half in enumerate(halves) if all(half[-len(end) :] != end for end in wasteful)]
        longer += [(*halves[row], turn) for row in rows]
        results.append(views[np.array(rows, int)].after((turn,)))
    return longer, Views.joined(results)


def _by_look(halves: list[Moves], views: Views) -> dict[bytes, list[Moves]]:
    groups = defaultdict(list)
    for half, colours in zip(halves, views.colours, strict=True):
        groups[colours.tobytes()].append(half)
    return groups
