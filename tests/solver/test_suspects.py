from random import Random

import pytest

from solver.puzzle.cube import COLOURS, SOLVED, Cube, scramble
from solver.puzzle.legality import problems
from solver.puzzle.suspects import mends, suspects

CUBE = SOLVED.after(scramble(Random(3)))


def painted(changes):
    return Cube("".join(changes.get(at, colour) for at, colour in enumerate(CUBE.stickers)))


def test_a_real_cube_has_no_suspects():
    assert (suspects(CUBE), mends(CUBE)) == ([], [])


@pytest.mark.parametrize("sticker", range(54))
def test_any_one_wrong_sticker_is_a_suspect_and_a_mend_restores_the_cube(sticker):
    wrong = painted({sticker: Random(sticker).choice([c for c in COLOURS if c != CUBE.stickers[sticker]])})
    assert sticker in suspects(wrong)
    assert CUBE in [mend.cube for mend in mends(wrong)]
    assert not any(problems(mend.cube) for mend in mends(wrong))


def test_a_face_that_was_painted_upside_down_is_found():
    wrong = painted({27 + at: CUBE.stickers[35 - at] for at in range(9)})
    assert [str(mend.face_turn) for mend in mends(wrong) if mend.cube == CUBE] == ["D2"]
