import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.formats.entry import read_cube
from solver.formats.notation import NotMoves, UnclearMoves, read_moves
from solver.puzzle.cube import SOLVED, CubeError
from solver.puzzle.moves import FACE_TURNS, ROTATIONS, written

seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("F’ U′ R`", "F' U' R'"),
        ("R'2 D2'", "R2 D2"),
        ("(FU')(RU)", "F U' R U"),
        ("f d' l'", "F D' L'"),
        ("R, U; F.", "R U F"),
        ("Ri U prime R3 Ｒ²", "R' U' R' R2"),
        ("(R U)2 (F)'", "R U R U F'"),
        ("[R, U] [F: D]", "R U R' U' F D F'"),
        ("X y' // inspect", "x y'"),
        ("R\u200b\u00a0U", "R U"),
    ],
)
def test_notation_is_read_as_people_type_it(typed, meant):
    assert written(read_moves(typed).moves) == meant


def test_lower_case_is_read_as_single_faces_and_the_student_is_told():
    assert "single faces" in read_moves("f d' l'").notes[0]
    assert read_moves("F D' L' x").notes == ()


@pytest.mark.parametrize(
    ("typed", "top_front_right"),
    [
        ("M", "WBWWBWWBW GWGGWGGWG RRRRRRRRR"),
        ("Rw", "WGGWGGWGG GYYGYYGYY RRRRRRRRR"),
        ("E", "WWWWWWWWW GGGOOOGGG RRRGGGRRR"),
    ],
)
def test_middle_and_wide_turns_move_the_right_layers(typed, top_front_right):
    stickers = SOLVED.after(read_moves(typed).moves).stickers
    assert f"{stickers[:9]} {stickers[18:27]} {stickers[9:18]}" == top_front_right


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("F R 2'", "Did you mean R2'"),
        ("R''", "can't tell"),
        ("(R U", "never closed"),
        ("R U)", "never opened"),
        ("R22", "full circle"),
    ],
)
def test_unclear_notation_gets_a_question(typed, question):
    with pytest.raises(UnclearMoves, match=question):
        read_moves(typed)


def test_a_word_that_is_no_move_is_named():
    with pytest.raises(NotMoves, match='"Q2"'):
        read_moves("R Q2 U")


@pytest.mark.parametrize("typed", ["(" * 9 + "R" + ")" * 9, "(((R U)999)999)999", "R " * 3000])
def test_notation_past_the_limits_is_refused(typed):
    with pytest.raises(UnclearMoves):
        read_moves(typed)


@seeded
@given(st.lists(st.sampled_from(FACE_TURNS + ROTATIONS), max_size=30), st.sampled_from(["", " ", ", "]))
def test_what_is_written_reads_back(moves, gap):
    assert read_moves(gap.join(map(str, moves))).moves == tuple(moves)


@seeded
@given(st.text("URFDLBurfMxyw'23i()[],: *٣") | st.text() | st.text("WYROGB", min_size=54, max_size=54))
def test_any_text_is_a_cube_or_gets_a_reason(text):
    try:
        assert len(read_cube(text).cube.stickers) == 54
    except CubeError as error:
        assert len(str(error).split()) > 3
