"""What a turn tells the page, beside its words."""

import pytest

from app.turn import cube as turns
from solver.puzzle.cube import SOLVED
from solver.puzzle.moves import moves_named


@pytest.mark.parametrize("text", ["scramble", "give me a drill", *(f"lesson {n}" for n in (3, 4, 8, 11, 13))])
def test_a_cube_that_the_tutor_draws_comes_with_its_scramble(chat, cast, text):
    answer = chat.say(cast.ada, text)
    assert SOLVED.after(moves_named(" ".join(answer["scramble"]))).stickers == answer["cube"]
    assert chat.say(cast.ada, "hint")["scramble"] is None


def test_a_cube_that_the_student_enters_or_turns_has_none(chat, school, cast):
    assert chat.say(cast.ada, "my scramble is R U F")["scramble"] is None
    assert turns.turn_cube(school, cast.ada, ["D"], None)["scramble"] is None


def test_the_tutors_moves_are_shown_and_the_students_are_not(chat, cast):
    chat.say(cast.ada, "my scramble is R U F' D2 L B")
    own, shown = (chat.say(cast.ada, text) for text in ("D", "show me"))
    assert (own["shown"], shown["shown"], shown["prompt"]["mode"]) == (False, True, "shown")
    assert not chat.say(cast.ada, "solve it")["milestone"]
