"""The shortest way to a goal for any few pieces, by searching from both ends until they meet."""

from collections.abc import Sequence

from solver.puzzle.cube import Cube
from solver.puzzle.moves import QUARTER_TURNS, Moves, merged, sticker_sources, undone
from solver.puzzle.pieces import PIECE_STICKERS, home_of, spots_of
from solver.searching.goal import Goal
from solver.searching.search import GaveUp

_MOST_STATES = 150_000  # at one end; about a fifth of a second
# A state is where the first sticker of each piece lies, and a turn is a table for `bytes.translate`.
_TABLES = {turn: bytes.maketrans(bytes(sticker_sources(turn)), bytes(range(54))) for turn in QUARTER_TURNS}

_Reached = dict[bytes, Moves]


def shortest_way(cube: Cube, goal: Goal, keeping: Sequence[str] = ()) -> Moves:
    """Fewest quarter turns to any of the goal's placements, with the kept pieces at home at the end."""
    ways: list[Moves] = []
    for pieces in dict.fromkeys(tuple(placement) for placement in goal.placements):
        kept = [piece for piece in keeping if set(piece) not in map(set, pieces)]
        ends = [
            _state([home_of(cube, centres) for centres in (*placement.values(), *kept)])
            for placement in goal.placements
            if tuple(placement) == pieces
        ]
        ways.append(_meet(_state([spots_of(cube, piece)[0] for piece in (*pieces, *kept)]), ends))
    shortest = min(ways, key=len)
    return merged(shortest)


def _state(spots: Sequence[str]) -> bytes:
    return bytes(PIECE_STICKERS[spot][0] for spot in spots)


def _meet(start: bytes, ends: Sequence[bytes]) -> Moves:
    onward: _Reached = {start: ()}
    backward: _Reached = dict.fromkeys(ends, ())
    newest = [[start], list(backward)]
    while not (met := onward.keys() & backward.keys()):
        side = int(len(newest[1]) < len(newest[0]))
        if not 0 < len(newest[side]) * len(_TABLES) <= _MOST_STATES:
            raise GaveUp
        newest[side] = _one_turn_further((onward, backward)[side], newest[side])
    return min((onward[state] + undone(backward[state]) for state in sorted(met)), key=len)


def _one_turn_further(reached: _Reached, newest: list[bytes]) -> list[bytes]:
    further = []
    for state in newest:
        for turn, table in _TABLES.items():
            if (after := state.translate(table)) not in reached:
                reached[after] = (*reached[state], turn)
                further.append(after)
    return further
