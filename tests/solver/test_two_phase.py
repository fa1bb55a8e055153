from random import Random
from statistics import fmean

import pytest

from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.moves import FACE_TURNS, ROTATIONS, without_rotations
from solver.searching import two_phase
from solver.searching.two_phase import scramble_for


def test_a_scramble_makes_its_cube_in_its_grip_in_few_turns():
    rng, lengths = Random(1), []
    for _ in range(25):
        cube = SOLVED.after([*rng.choices(FACE_TURNS, k=60), *rng.choices(ROTATIONS, k=2)])
        scramble = scramble_for(cube)
        assert SOLVED.after(scramble) == cube
        lengths.append(len(without_rotations(scramble)))
    assert fmean(lengths) < 25


def test_a_cube_that_is_nearly_solved_has_a_scramble_to_match():
    assert scramble_for(SOLVED) == ()
    assert [scramble_for(SOLVED.after([turn])) for turn in FACE_TURNS] == [(turn,) for turn in FACE_TURNS]


def test_a_cube_that_no_turns_make_has_none():
    flipped = list(SOLVED.stickers)
    flipped[7], flipped[19] = flipped[19], flipped[7]
    assert scramble_for(Cube("".join(flipped))) is None


@pytest.mark.parametrize(
    "stickers",
    [
        "YGGWWGYBOWWRYRRRGBRWGRGOOYGBBYRYYYRWOOBBOGOBWWOGWBORYB",
        "BOORWRGRWBBWYROWGYOYRYGOGWGYBRGYOYBBOWWGOGRROBBYWBWRYG",
        "BWWRWYOWBYRRORRRBYGGRGGYWYGRGYRYYGOOWGYOOOWWGBBOBBWBBO",
    ],
)
def test_a_cube_whose_shortest_opening_leads_nowhere_takes_little_more_search(stickers, monkeypatch):
    looked_at, choose = [], two_phase._Phase._most_promising

    def counted(phase, states):
        looked_at.append(states.shape[1])
        assert sum(looked_at) < 2_000_000
        return choose(phase, states)

    monkeypatch.setattr(two_phase._Phase, "_most_promising", counted)
    cube = Cube(stickers)
    assert SOLVED.after(scramble_for(cube)) == cube and looked_at
