import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.formats.notation import UnclearMoves
from solver.puzzle.cube import SOLVED
from solver.puzzle.moves import written
from tutor.language.moves import moves_said
from tutor.language.places import grip_said
from tutor.language.recognise import recognise
from tutor.state.lesson import Asked


@pytest.mark.parametrize(
    ("said", "moves"),
    [
        ("F’ U′ R`", "F' U' R'"),
        ("(FU')(RU)", "F U' R U"),
        ("f d' l'", "F D' L'"),
        ("FUR", "F U R"),
        ("ok I just did R then U', what now?", "R U'"),
        ("i did r prime by mistake", "R'"),
        ("do y", "y"),
        ("turn the top clockwise", "U"),
        ("I turned the red face counter-clockwise and then the bottom twice", "R' D2"),
    ],
)
def test_moves_are_found_in_a_sentence(said, moves):
    assert written(moves_said(said, SOLVED).moves) == moves


@pytest.mark.parametrize("said", ["F R 2'", "I did R Q"])
def test_unclear_moves_are_not_half_made(said):
    with pytest.raises(UnclearMoves):
        moves_said(said, SOLVED)


@pytest.mark.parametrize(
    "said",
    [
        "dull",
        "b" + "o" * 5000 + "m",
        "USE",
        "xD",
        "y",
        "I'd",
        "did u see that",
        "do u like cubes",
        "I did it",
        "2",
        "u r funny",
        "I",
        "...",
        "me",
        "make a daisy",
        "where is the white and green edge",
        "what do I do when white is on the bottom",
    ],
)
def test_ordinary_talk_is_left_to_the_classifier(said):
    assert recognise(said, None) is None


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("my scramble is R U F2", "set_cube"),
        ("here it is WWWWWWWWW RRRRRRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB", "set_cube"),
        ("can you get white and green next to the yellow centre first", "subgoal"),
        ("when white faces me on the bottom I do D R F' R'", "tell_algorithm"),
        ("yellow up, green front", "set_grip"),
        ("why not R", "ask_why"),
        ("what if I do F2?", "ask_why"),
        ("and L'?", "ask_why"),
        ("   ", "silence"),
    ],
)
def test_exact_messages_are_recognised(said, intent):
    assert recognise(said, None) == intent


@pytest.mark.parametrize(
    "said",
    [
        "Held yellow up and green front",
        "I'm holding it with yellow on top and the green centre facing me",
        "top is yellow, front is green",
    ],
)
def test_a_grip_is_read(said):
    assert grip_said(said) == {"U": "Y", "F": "G"}


def test_a_request_is_not_taken_for_a_name():
    assert [recognise(said, Asked.NAME) for said in ("Sledge", "next step", "R U")] == [
        "answer",
        None,
        "make_moves",
    ]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.text()
    | st.lists(
        st.sampled_from(
            [
                "I",
                "did",
                "when",
                "white",
                "green",
                "do",
                "R",
                "U'",
                "(",
                "2",
                "on",
                "top",
                "get",
                "and",
                "edge",
                "scramble",
            ]
        )
    ).map(" ".join)
)
def test_no_text_breaks_the_recogniser(text):
    assert all(isinstance(recognise(text, asked), str | None) for asked in (None, *Asked))
