import pytest

from solver.puzzle.geometry import CENTRE
from tutor import conversation
from tutor.coaching.lead import lead_of
from tutor.language.stages import stage_named
from tutor.state.lesson import Asked

MIXED, CROSS_DONE = "R U F' D2 L B", "R' D R D' L D L'"


@pytest.mark.parametrize(
    ("scramble", "number", "stays"),
    [
        (MIXED, 4, True),
        (MIXED, 5, True),
        (MIXED, 13, True),
        (CROSS_DONE, 7, True),
        (MIXED, 7, False),
        (CROSS_DONE, 4, False),
        (MIXED, 1, False),
    ],
)
def test_a_lesson_uses_an_entered_cube_if_it_can_and_else_keeps_it(student, scramble, number, stays):
    ada = student("")
    own = ada(conversation.hear_cube, scramble).lesson.cube
    reply = ada(conversation.start_stage, f"lesson {number}")
    assert (ada.cube == own, ada.lesson.stage, "Undo" in reply.text) == (stays, number - 1, not stays)
    if not stays:
        assert ada(conversation.request, "undo").lesson.cube == own


def test_tapping_a_centre_answers_which_face(student):
    ada = student("F2")
    assert ada(conversation.teach).lesson.asked(Asked.PREDICTION)
    ada(conversation.tap, CENTRE[lead_of(ada.lesson).turn.letter])
    assert ada.lesson.asked(Asked.DIRECTION)


@pytest.mark.parametrize("known", ["i can do 2 layers", "I already know the white corners,"])
def test_a_stage_that_is_known_is_not_the_one_asked_for(known):
    assert stage_named(f"{known} teach me the yellow face") == "yellow_face"
    assert stage_named(f"{known} teach me") in ("middle", "corners")
    assert stage_named(f"{known} show me the white cross") == "cross"
