import random

import pytest

from solver.formats.entry import read_cube
from solver.puzzle.cross import cross_of, has_cross, random_cross, with_cross
from solver.puzzle.cube import SOLVED, Cube, CubeError, scramble
from solver.puzzle.grip import REGRIPS, Grip, regrip
from solver.puzzle.legality import ImpossibleCube, problems
from solver.puzzle.moves import FACE_TURNS, ROTATIONS, moves_named, undone, without_rotations, written
from solver.searching.exact import shortest

SOLID = "WWWWWWWWW RRRRRRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB"


def painted(**changes):
    stickers = list(SOLVED.stickers)
    for sticker, colour in changes.items():
        stickers[9 * "URFDLB".index(sticker[0]) + int(sticker[1]) - 1] = colour
    return "".join(stickers)


@pytest.mark.parametrize(
    ("move", "stickers"),
    [
        ("R", "WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB"),
        ("U", "WWWWWWWWW BBBRRRRRR RRRGGGGGG YYYYYYYYY GGGOOOOOO OOOBBBBBB"),
        ("F", "WWWWWWOOO WRRWRRWRR GGGGGGGGG RRRYYYYYY OOYOOYOOY BBBBBBBBB"),
        ("y", "WWWWWWWWW BBBBBBBBB RRRRRRRRR YYYYYYYYY GGGGGGGGG OOOOOOOOO"),
        ("x", "GGGGGGGGG RRRRRRRRR YYYYYYYYY BBBBBBBBB OOOOOOOOO WWWWWWWWW"),
    ],
)
def test_a_move_does_what_it_does_on_a_real_cube(move, stickers):
    assert SOLVED.after(moves_named(move)).stickers == stickers.replace(" ", "")


def test_the_superflip_flips_every_edge_and_nothing_else():
    cube = SOLVED.after(moves_named("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"))
    assert cube.stickers == "WBWOWRWGWRWRGRBRYRGWGOGRGYGYGYOYRYBYOWOBOGOYOBWBRBOBYB"


def test_any_moves_leave_a_legal_cube_and_can_be_undone():
    rng = random.Random(1)
    for _ in range(50):
        moves = tuple(rng.choices(FACE_TURNS + ROTATIONS, k=25))
        cube = SOLVED.after(moves)
        assert problems(cube) == []
        assert cube.after(undone(moves)) == SOLVED
        assert cube.after(regrip(cube, Grip("W", "G"))) == SOLVED.after(without_rotations(moves))


def test_there_are_24_grips():
    assert len({SOLVED.after(rotation) for rotation in REGRIPS.values()}) == 24


def test_placing_the_white_edges_by_hand_keeps_a_cube_solvable():
    rng = random.Random(2)
    for _ in range(50):
        cross = random_cross(rng)
        cube = with_cross(SOLVED.after(scramble(rng)), cross)
        assert (cross_of(cube), problems(cube)) == (cross, [])


def test_a_cube_held_yellow_up_is_solved_in_that_grip():
    entry = read_cube("RRRYYYYYY RRWRRWRRW BBBBBBBBB WWWWWWOOO YOOYOOYOO GGGGGGGGG")
    assert (written(shortest(entry.cube)), entry.warnings) == ("B'", ())


def test_the_japanese_colour_scheme_is_legal():
    entry = read_cube("".join(colour * 9 for colour in "WRGBOY"))
    assert has_cross(entry.cube) and not entry.warnings


@pytest.mark.parametrize(
    "text", [SOLID.lower(), SOLID.replace(" ", ",\n"), "".join(face * 9 for face in "URFDLB")]
)
def test_stickers_are_read_however_they_are_written(text):
    assert read_cube(text).cube == SOLVED


@pytest.mark.parametrize(
    ("stickers", "warning"),
    [
        (painted(U8="G", F2="W"), "One edge is flipped"),
        (painted(U9="R", R1="G", F3="W"), "One corner is twisted"),
        (painted(R2="G", F2="R"), "Two pieces are swapped"),
        (painted(L5="O", L8="R"), "I count 10 red and 8 orange"),
        (painted(R7="G", F9="R"), "mirror image"),
    ],
)
def test_a_cube_whose_white_edges_make_sense_is_taught_with_a_warning(stickers, warning):
    assert warning in " ".join(read_cube(stickers).warnings)


def test_every_reason_is_given_at_once():
    reasons = " ".join(problems(Cube(painted(U8="G", F2="W", U9="R", R1="G", F3="W", B2="O", L2="B"))))
    assert all(word in reasons for word in ("flipped", "twisted", "swapped"))


@pytest.mark.parametrize(
    ("stickers", "reasons"),
    [
        (painted(F2="Y"), ["opposite centres", "white-green edge is missing", "10 yellow and 8 green"]),
        (painted(F2="R"), ["only one white-red edge", "white-green edge is missing"]),
        (painted(F5="W"), ["top and front centres are white"]),
    ],
)
def test_a_cube_with_no_sensible_white_edges_is_refused(stickers, reasons):
    with pytest.raises(ImpossibleCube) as refusal:
        read_cube(stickers)
    assert all(reason in str(refusal.value) for reason in reasons)


@pytest.mark.parametrize(
    ("text", "cause"), [(SOLID[:-1], "53 stickers"), (SOLID[:-1] + "P", 'Sticker 54 is "P"'), (" ", "empty")]
)
def test_bad_stickers_are_named(text, cause):
    with pytest.raises(CubeError, match=cause):
        read_cube(text)
