import random
from itertools import combinations

import numpy as np
import pytest

from solver.puzzle.cross import SOLVED_CROSS, has_cross, numbered, random_cross, white_edges, with_cross
from solver.puzzle.cube import SOLVED, scramble
from solver.puzzle.geometry import SPOTS
from solver.puzzle.grip import REGRIPS
from solver.puzzle.moves import FACE_TURNS, length
from solver.searching.exact import NO_SUCH_CROSS, distance, distance_to_place, distances
from solver.searching.goal import daisy, edges_placed
from solver.searching.heuristic import Heuristic
from solver.searching.search import Effort, GaveUp, reach, solve_cross


def histogram(table):
    return np.bincount(table[table != NO_SUCH_CROSS]).tolist()


def test_the_exact_table_has_the_known_distances():
    assert histogram(distances()) == [1, 10, 73, 500, 3078, 15528, 57180, 91654, 21849, 207]
    assert histogram(distances(turns=tuple(FACE_TURNS))) == [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]


def test_the_learned_solver_is_optimal_in_any_grip():
    rng = random.Random(3)
    cubes = [
        with_cross(SOLVED, random_cross(rng)).after(rng.choice(list(REGRIPS.values()))) for _ in range(400)
    ]
    solutions = [solve_cross(cube) for cube in cubes]
    assert all(has_cross(cube.after(moves)) for cube, moves in zip(cubes, solutions, strict=True))
    assert sum(length(moves) > distance(cube) for cube, moves in zip(cubes, solutions, strict=True)) <= 2


def test_one_network_serves_every_subset_of_the_edges_and_the_daisy():
    rng = random.Random(4)
    for edges in (subset for size in (1, 2, 3) for subset in combinations(white_edges(SOLVED), size)):
        cube = SOLVED.after(scramble(rng))
        moves = reach(cube, edges_placed(edges))
        assert edges_placed(edges).reached(cube.after(moves))
        assert length(moves) == distance_to_place(cube, edges)
    bottom = cube.after(reach(cube, daisy(cube))).stickers[27:36]
    assert bottom[1::2] == "WWWW"


def test_the_search_gives_up_when_its_budget_is_spent():
    cube = with_cross(SOLVED, tuple(SPOTS[spot] for spot in np.argwhere(distances() == 9)[0]))
    with pytest.raises(GaveUp):
        reach(cube, edges_placed(white_edges(cube)), Effort(batch=1, most_expansions=3))


def test_value_iteration_learns_distances_that_it_was_never_shown(tmp_path):
    from solver.learning.cross.training import Schedule, train

    train(0, Schedule(rounds=25, states_per_round=4000, batch=200, widths=(64, 32))).save(
        tmp_path / "net.npz"
    )
    estimate = Heuristic.load(tmp_path / "net.npz")
    means = [
        estimate(np.argwhere(distances() == turns), numbered(SOLVED_CROSS)[None]).mean() for turns in range(6)
    ]
    assert means == sorted(means) and means[0] == 0 and means[5] > means[1] + 2
