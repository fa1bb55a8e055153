"""The test's cubes, and the judging of a student's moves."""

import random
from collections.abc import Sequence
from datetime import datetime

from privacy.errors import Conflict, Refused
from privacy.study.design import ORDERS
from privacy.study.work import CubeAttempt
from solver.puzzle.cross import placed_edges
from solver.puzzle.cube import SOLVED, Cube, scramble
from solver.puzzle.moves import moves_named
from solver.searching.exact import distance

DISTANCES = (6, 7)
"""Of each test's cubes from the cross, in quarter turns. More than three crosses in four are one of these."""
MOST_MOVES = 2000
_EDGES = 4


def matched_sets(rng: random.Random) -> list[list[str]]:
    """Two sets of cubes, alike cube for cube: no edge in place, and exactly as far from the cross."""
    return [[_cube_at(turns, rng).stickers for turns in DISTANCES] for _ in ORDERS]


def judged(cube: str, attempt: CubeAttempt, now: datetime, moves: Sequence[str]) -> CubeAttempt:
    """`moves` are all that the student has made on this cube, so a late or repeated request adds nothing."""
    known = attempt.moves.split()
    if any(old != new for old, new in zip(known, moves, strict=False)):
        raise Conflict("This cube was turned on another page. Here it is as it stands now.")
    try:
        turns = moves_named(" ".join(moves[len(known) :]))
    except KeyError as error:
        raise Refused("Each move is one turn, such as R, U' or F2.") from error
    state, edges = Cube(cube).after(moves_named(attempt.moves)), attempt.edges
    for turn in turns:
        state = state.after([turn])
        known.append(str(turn))
        if (edges := max(edges, len(placed_edges(state)))) == _EDGES:
            break
    return attempt.after(" ".join(known), edges, edges == _EDGES, now)


def _cube_at(turns: int, rng: random.Random) -> Cube:
    while True:
        cube = SOLVED.after(scramble(rng))
        if distance(cube) == turns and not placed_edges(cube):
            return cube
