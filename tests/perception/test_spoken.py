import pytest

from perception.spoken import as_spoken, as_written


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("Are too.", "R2"),
        ("R prime, you, eff two", "R' U F2"),
        ("I did RU2 and then be prime.", "I did R U2 B'"),
        ("Right inverted.", "R'"),
        ("Why did you do are prime?", "Why did you do R'?"),
        ("Turn the top counter clockwise.", "Turn the top counterclockwise."),
        (" ...", ""),
    ],
)
def test_spoken_moves_become_notation(heard, written):
    assert as_written(heard) == written


@pytest.mark.parametrize(
    "heard", ["Why?", "Are you there?", "Right.", "I want to be left alone.", "Turn the top clockwise."]
)
def test_ordinary_words_are_left_alone(heard):
    assert as_written(heard) == heard


def test_notation_is_said_as_a_cuber_says_it():
    assert as_spoken("I'd do R' U2 y. Done?") == "I'd do ar prime, you two, why. Done?"
