import pytest

from solver.formats.entry import read_cube
from solver.puzzle.cube import CubeError
from tests.solver.test_entry import CUBE, MOVES, SCRAMBLE_FORMS, STICKER_FORMS, face_letters
from tutor.language.cubes import find_cube


@pytest.mark.parametrize("form", STICKER_FORMS)
@pytest.mark.parametrize(
    ("message", "rest"),
    [
        ("{}", ""),
        ('my cube is "{}" can you help', "my cube is, can you help"),
        ("white up green front\n{}\nteach me", "white up green front, teach me"),
    ],
)
def test_stickers_are_found_among_other_words(form, message, rest):
    found = find_cube(message.format(STICKER_FORMS[form](CUBE)))
    assert (read_cube(found.cube).cube, found.rest) == (CUBE, rest)


@pytest.mark.parametrize("text", SCRAMBLE_FORMS)
def test_what_a_program_hands_out_is_a_cube(text):
    found = find_cube(text)
    assert (read_cube(found.cube).cube, found.rest) == (CUBE, "")


@pytest.mark.parametrize(
    ("message", "rest"),
    [
        ("My scramble is {}.", ""),
        ("i scrambled it with {} u got that?", "i, u got that?"),
        ("my timer says “{}”, teach me", "teach me"),
        ("the timer says '{}'", ""),
        ("yellow on top, please solve this one: {}", "yellow on top, please solve this one"),
        ("how do i solve this {}", "how do i solve this"),
        ("whats the best cross for {}?", "whats the best cross for"),
        ("scramble: {} and my solution is R U", "and my solution is R U"),
        ("here is my scramble {}. Then I did F", "Then I did F"),
    ],
)
def test_marked_moves_are_a_cube(message, rest):
    found = find_cube(message.format(MOVES))
    assert (read_cube(found.cube).cube, found.rest) == (CUBE, rest)


@pytest.mark.parametrize(
    "message",
    [
        MOVES,
        "I did R U",
        "I did R U F (3 moves)",
        "what if I do R U",
        "what if my scramble is R U",
        "is my solution good: R U",
        "does this solve the cross: R U",
        "can I solve it with R U",
        "solve the cross with this: R U",
        "try this: R U",
        "my cube is dull",
        "scramble it u silly robot",
        "1. R",
        "what about the cross on U",
        "grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrooow",
        "white red, white blue, white green, white orange",
        "see https://example.org/?page=2",
    ],
)
def test_other_messages_give_no_cube(message):
    assert find_cube(message) is None


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (f"solve {face_letters(CUBE)[:-1]} please", "53 stickers"),
        (f"is this ok {CUBE.stickers[:45]}", "45 stickers"),
        ("my scramble is R U Q F2", '"Q" is not a move'),
        ("my scramble is R Fq D", '"Fq" is not a move'),
        ("my scramble is F R 2'", "Did you mean"),
        (f"1. 9.81 {MOVES} 2. 10.02 {MOVES}", "2 scrambles"),
    ],
)
def test_a_faulty_cube_is_found_so_that_its_fault_can_be_named(message, cause):
    with pytest.raises(CubeError, match=cause):
        read_cube(find_cube(message).cube)
