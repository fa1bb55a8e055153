import random
from datetime import timedelta

import pytest

from audit.study.cubes import judged, matched_sets
from privacy.clock import utc_now
from privacy.errors import Conflict, Refused
from privacy.study.work import CubeAttempt
from solver.puzzle.cross import placed_edges
from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.moves import moves_named
from solver.searching.exact import distance

START = utc_now()


def judge(moves, attempt=None, seconds=10):
    cube = SOLVED.after(moves_named("F R B L")).stickers
    return judged(cube, attempt or CubeAttempt(START), START + timedelta(seconds=seconds), moves.split())


@pytest.mark.parametrize("seed", range(10))
def test_the_two_sets_are_different_cubes_exactly_as_far_from_the_cross(seed):
    sets = [[Cube(each) for each in cubes] for cubes in matched_sets(random.Random(seed))]
    assert [[(distance(cube), placed_edges(cube)) for cube in cubes] for cubes in sets] == [
        [(6, []), (7, [])]
    ] * 2
    assert len({*sets[0], *sets[1]}) == 4


def test_the_score_is_the_most_edges_ever_in_place_at_once():
    attempt = judge("L' B' U")
    assert (attempt.edges, attempt.solved_in, attempt.seconds) == (2, None, 240)


def test_the_clock_stops_at_the_cross_in_any_grip():
    attempt = judge("L' B' R' y L' U", seconds=61.26)
    assert (attempt.moves, attempt.edges, attempt.seconds) == ("L' B' R' y L'", 4, 61.3)


def test_moves_sent_again_or_late_add_nothing_and_a_different_history_is_refused():
    attempt = judge("L' B'")
    assert judge("L' B'", attempt) == judge("L'", attempt) == attempt
    with pytest.raises(Conflict):
        judge("L' U R", attempt)
    with pytest.raises(Refused, match="one turn"):
        judge("L' B' Q", attempt)
