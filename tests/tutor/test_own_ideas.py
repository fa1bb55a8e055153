import re

import pytest

from solver.patterns.precondition import situation_of
from solver.puzzle.cross import has_cross, placed_edges, spot_of
from solver.puzzle.cube import CubeError
from solver.puzzle.moves import moves_named, written
from tutor.conversation import finished, go_on, hear_answer, hear_grip, hear_moves, hear_yes_or_no, make_moves
from tutor.ideas import shown, told
from tutor.ideas.subgoals import reach_painted, reach_spoken
from tutor.ideas.verdict import works
from tutor.state.lesson import Asked

MIXED = "R U F' D2 L B' R2 D F L'"


def pattern(**stickers):
    painted = ["."] * 54
    for name, colour in stickers.items():
        painted[9 * "URFDLB".index(name[0]) + int(name[1]) - 1] = colour
    return "".join(painted)


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("get white and green next to the yellow centre first", {"WG": "D."}),
        ("put the blue-white edge in place", {"WB": "UB"}),
        ("move white red and white orange to the bottom", {"WR": "D.", "WO": "D."}),
        ("put white-green between the red and blue centres", {"WG": "RB|BR"}),
        ("get white-red so that white is facing me and red is on the left", {"WR": "FL"}),
        ("bring the red and blue edge to the top", {"RB": "U."}),
    ],
)
def test_a_spoken_goal_is_reached(student, said, wanted):
    ann = student(MIXED)
    ann(reach_spoken, said)
    assert all(re.fullmatch(spot, ann.cube.spots_of(edge)[0]) for edge, spot in wanted.items())


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("put the white and yellow edge on top", "opposite centres"),
        ("put white-green between the red and orange centres", "side by side"),
        ("move the white centre next to the yellow centre", "never change places"),
        ("put white-green and white-red at the top front", "only one edge"),
    ],
)
def test_a_spoken_goal_that_no_cube_fits_is_explained(student, said, why):
    reply = student(MIXED)(reach_spoken, said)
    assert why in reply.text and not reply.moves


@pytest.mark.parametrize(
    "painted",
    [
        pattern(D2="W", D4="W", D6="W", D8="W"),
        pattern(F6="W", R4="B", U2="G"),
        pattern(U2="R", F2="Y", L6="O", D8="B"),
    ],
)
def test_a_painted_goal_is_reached(student, painted):
    ann = student(MIXED)
    ann(reach_painted, painted)
    assert all(wanted in (".", colour) for wanted, colour in zip(painted, ann.cube.stickers, strict=True))


@pytest.mark.parametrize(
    ("painted", "why"),
    [
        (pattern(U2="W", U4="W", U6="W", U8="W", D2="W"), "only 4"),
        (pattern(U8="W", F2="Y"), "opposite centres"),
        (pattern(U8="W", F2="G", D2="G", F8="W"), "only one white-green edge"),
        (pattern(U5="R", U2="W"), "never moves a centre"),
        (pattern(U9="W", R1="G", F3="R"), "fixed order"),
    ],
)
def test_a_painted_goal_that_cannot_be_reached_is_explained(student, painted, why):
    with pytest.raises(CubeError, match=why):
        student(MIXED)(reach_painted, painted)


def test_an_algorithm_that_is_shown_is_induced_named_and_then_used(student):
    ann = student("R F R' D'")
    ann(shown.begin)
    reply = ann(make_moves, moves_named("D R F' R'"))
    asked = 0
    while ann.lesson.question.about is Asked.WOULD_USE:
        asked += 1
        reply = ann(
            hear_yes_or_no, works(moves_named("D R F' R'"), situation_of(ann.cube, ann.cube.centre("F")))
        )
    assert 1 <= asked <= 6 and "works every time" in reply.text
    assert "white sticker is on the front face and the other sticker is on the bottom face" in reply.text
    ann(hear_answer, "call it the {Elevator}")

    ann(make_moves, moves_named("B R B' D'"))  # the same case, for the red edge
    reply = ann(go_on)
    assert (
        "I used the {Elevator}" in reply.text
        and written(reply.moves) == "y D R F' R'"
        and has_cross(ann.cube)
    )


def test_a_student_who_would_use_their_moves_anywhere_gets_a_counterexample(student):
    ann = student("F2")
    ann(shown.begin)
    ann(make_moves, moves_named("F2"))
    reply = ann(hear_yes_or_no, True)
    after = reply.playback.cube.after(reply.playback.moves)
    assert "fails on the cube on screen" in reply.text and reply.playback.cube == ann.cube
    assert "G" not in placed_edges(after) and not ann.lesson.algorithms
    ann(go_on)
    assert has_cross(ann.cube)  # their own cube is back


def test_moves_that_place_nothing_teach_nothing(student):
    ann = student("F2")
    ann(shown.begin)
    ann(make_moves, moves_named("D"))
    assert "can't learn" in ann(finished).text


@pytest.mark.parametrize(
    ("said", "answers"),
    [
        ("when white faces me on the bottom I do F' U' R U", [True]),
        ("If white is on the bottom I do F2", [True, True]),
        ("I do F2 when the white sticker is facing down and the edge is under its centre", []),
        ("when the white sticker is on the right face and the other colour faces me, do F'", [True]),
        ("when white faces right on the bottom I do D' F' R F", [False]),
    ],
)
def test_an_algorithm_in_words_is_clarified_checked_and_kept(student, said, answers):
    ann = student(MIXED)
    reply = ann(told.hear_rule, said)
    for answer in answers:
        assert "One question" in reply.text
        reply = ann(hear_yes_or_no, answer)
    assert "190,080" in reply.text and len(ann.lesson.algorithms) == 1


def test_a_rule_with_no_moves_gets_asked_for_them(student):
    ann = student(MIXED)
    assert "Which moves" in ann(told.hear_rule, "when white faces me on the bottom I do...").text
    ann(hear_moves, "D R F' R'")
    assert "works every time" in ann(hear_yes_or_no, True).text


def test_a_rule_in_words_is_read_in_a_white_down_grip(student):
    ann = student(MIXED)
    ann(hear_grip, "white down")
    ann(told.hear_rule, "when white faces up and the edge is above its centre I do F2")
    assert written(ann.lesson.algorithms[0].moves) == "F2"


def test_a_rule_that_knocks_an_edge_out_is_refuted_and_a_narrower_one_offered(student):
    ann = student(MIXED)
    ann(told.hear_rule, "when white faces right on the bottom I do R F'")
    reply = ann(hear_yes_or_no, True)
    assert "knocked the white-red edge" in reply.text and spot_of(ann.cube, "G") == "RD"
    assert "works every time" in ann(hear_yes_or_no, True).text
