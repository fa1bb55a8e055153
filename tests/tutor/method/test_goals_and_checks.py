"""Choosing a method and a goal, true cubes, the course's checks, and students' own ideas after the cross."""

import pytest

from solver.patterns.macro import shipped_library
from solver.puzzle.cross import has_cross
from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.geometry import stickers_of
from solver.puzzle.moves import moves_named, written
from solver.puzzle.pieces import is_home, spots_of
from tutor.coaching import games, matching, teaching
from tutor.coaching.lead import lead_of, stage_in_hand
from tutor.conversation import hear_answer, hear_cube, hear_moves, hint, make_moves, request, teach
from tutor.curriculum import course
from tutor.curriculum.lessons import CourseLesson, is_done
from tutor.curriculum.mastery import known
from tutor.ideas.subgoals import reach_painted, reach_spoken
from tutor.language.context import Context
from tutor.language.reading import read_by_rule
from tutor.state import stored

MIXED = "F R' D2 L U B2 R D' F2 L'"
CORNER = "z2 R U' R'"


def with_a_twisted_corner(cube):
    stickers, corner = list(cube.stickers), stickers_of("DFR")
    for here, there in zip(corner, corner[1:] + corner[:1], strict=True):
        stickers[here] = cube.stickers[there]
    return Cube("".join(stickers))


@pytest.mark.parametrize(
    ("said", "stage"),
    [
        ("teach me to solve the whole cube", "yellow_edges"),
        ("ok can we do the corners now", "corners"),
        ("how do i do the second layer", "middle"),
        ("i wanna learn the yellow cross", "yellow_cross"),
        ("teach me the white cross", None),
        ("i dont want to do the corners", "cross"),
        ("how do i turn the whole cube", None),
        ("can i do the yellow side first", None),
    ],
)
def test_a_wish_for_a_later_stage_is_read_exactly(said, stage):
    (part,) = read_by_rule(said, Context())
    assert (part.word if getattr(part, "intent", "") == "learn_stage" else None) == stage


def test_the_direct_cross_is_the_default_and_a_choice_lasts(student):
    ann = student(MIXED)
    assert stage_in_hand(ann(teach).lesson).id == "cross" and not ann.lesson.follows_rules
    ann(request, "daisy")
    ann(request, "scramble")
    assert stage_in_hand(ann(teach).lesson).id == "daisy"
    ann(request, "direct")
    ann(request, "scramble")
    assert stage_in_hand(ann(teach).lesson).id == "cross" and not ann.lesson.follows_rules


def test_a_direct_pattern_is_hinted_and_shown_in_the_grip_of_its_card(student):
    ann = student("U' R' U y")
    assert str([ann(hint) for _ in range(4)][-1].arrow) == "y'"
    assert written(ann(teaching.demonstrate).moves) == "y' U' R U"


def test_the_goal_lasts_until_the_student_asks_for_the_cross(student):
    ann = student(MIXED)
    ann(request, "learn_stage", "the whole cube")
    ann(request, "scramble")
    ann(teaching.demonstrate_all)
    assert ann.cube == ann.cube.solved()
    ann(request, "scramble")
    ann(request, "learn_stage", "teach me the white cross")
    ann(teaching.demonstrate_all)
    assert has_cross(ann.cube) and ann.cube != ann.cube.solved()


def test_after_each_stage_the_next_is_offered(student):
    ann, stages = student(MIXED), []
    ann(teaching.demonstrate_all)
    while ann.cube != ann.cube.solved():
        ann(teach)
        stages.append(stage_in_hand(ann(request, "affirm").lesson).id)
        ann(teaching.demonstrate_all)
    assert stages[:2] == ["corners", "middle"] and len(stages) <= 6


def test_no_shortest_way_is_claimed_after_the_cross(student):
    ann = student(CORNER)
    ann(request, "learn_stage", "the corners")
    assert "only know the shortest way for the cross" in ann(request, "shortest").text
    assert "short" not in ann(hear_moves, "R U R'").text


def test_an_unsolvable_cube_gets_its_cross_and_then_the_reason(student):
    ann = student("")
    ann(hear_cube, with_a_twisted_corner(SOLVED.after(moves_named(MIXED))).stickers)
    assert "cross comes first" in ann(request, "learn_stage", "the whole cube").text
    text = ann(teaching.demonstrate_all).text
    assert has_cross(ann.cube) and "One corner is twisted" in text and "Enter my cube" in text
    assert "twisted" in ann(request, "learn_stage").text and not ann.lesson.is_past_the_cross


@pytest.mark.parametrize("detour", [[], ["scramble", "undo"]])
def test_a_cube_matched_by_its_white_edges_is_not_taken_past_the_cross_unasked(student, detour):
    ann = student(MIXED)
    ann(matching.begin_resync)
    for _ in range(4):
        ann(hear_answer, "it's in place")
    for intent in detour:
        ann(request, intent)
    assert "only the white edges" in ann(request, "learn_stage", "the whole cube").text
    assert not ann(request, "okay").arrow and ann(request, "affirm").arrow


def at_the_check(student):
    ann = student("")
    ann(course.begin, CourseLesson.CORNERS + 1)
    ann(teaching.demonstrate_all)
    assert not is_done(ann.lesson, CourseLesson.CORNERS)
    ann(request, "affirm")
    return ann


def solve(ann):
    for move in teaching.demonstrate_all(ann.lesson).moves:
        ann(make_moves, (move,))


def test_a_check_with_slips_and_undos_marks_only_its_own_lesson_done(student):
    ann = at_the_check(student)
    slip = ann(make_moves, moves_named("D"))
    assert not (slip.text or slip.arrow or ann(games.undo).arrow)
    solve(ann)
    assert [stage for stage in CourseLesson if is_done(ann.lesson, stage)] == [CourseLesson.CORNERS]


@pytest.mark.parametrize("help_", ["hint", "teach", "show_me", "ask_why", "what_next", "ask_patterns"])
def test_help_in_a_check_is_held_back_and_if_taken_ends_it(student, help_):
    ann = at_the_check(student)
    cube, reply = ann.cube, ann(request, help_)
    assert "keeping quiet" in reply.text and not reply.arrow and ann.cube == cube
    assert ann(request, "okay").lesson.game.check
    ann(request, help_)
    assert "just practice" in ann(request, "affirm").text
    solve(ann)
    assert not is_done(ann.lesson, CourseLesson.CORNERS)


def test_mastery_that_was_stored_by_name_follows_the_moves(student):
    released = {**stored.to_json(student("F").lesson), "format": 1, "mastery": {"Swing 3": 0.9}}
    for later in ("style", "memory", "passed"):
        del released[later]
    mastery = stored.from_json(released).mastery
    assert [written(each.moves) for each in shipped_library().macros if known(mastery, each) == 0.9] == [
        "U' R U"
    ]
    assert "Swing 3" not in mastery


def test_an_algorithm_for_corners_is_checked_kept_and_used(student):
    ann = student("z2 R U2 R' U' R U R'")
    assert "all 14 ways" in ann(request, "show_algorithm", "my corner algorithm is R U R' U'").text
    ann(hear_answer, "call it Zoom")
    ann(request, "learn_stage", "the corners")
    assert written(lead_of(ann.lesson).step.rule.algorithm.moves) == "R U R' U'"
    ann(teaching.demonstrate_all)
    assert ann.lesson.game.won and "Zoom: For the white corners" in ann(request, "my_algorithms").text


def test_an_algorithm_that_is_shown_is_learned_without_its_set_up(student):
    ann = student("z2 F U R U' R' F' U y")
    ann(request, "learn_stage", "the yellow cross")
    ann(request, "show_algorithm")
    assert "cases of the top cross" in ann(make_moves, moves_named("U' y' F R U R' U' F'")).text
    assert [(written(each.moves), each.stage) for each in ann.lesson.algorithms] == [
        ("F R U R' U' F'", "yellow_cross")
    ]


def test_an_algorithm_that_breaks_earlier_work_is_refuted_with_a_cube(student):
    reply = student(CORNER)(request, "show_algorithm", "my corner algorithm is R U")
    assert "mixes up the white cross" in reply.text and not reply.lesson.algorithms
    assert has_cross(reply.playback.cube) and not has_cross(reply.playback.cube.after(reply.playback.moves))


@pytest.mark.parametrize(
    ("said", "holds"),
    [
        ("put the white red green corner in place", lambda cube: is_home(cube, "WRG")),
        (
            "get the blue, white and orange corner to the top front left",
            lambda cube: set(spots_of(cube, "WBO")[0]) == set("UFL"),
        ),
        (
            "move white orange green to the top with white facing left",
            lambda cube: spots_of(cube, "WOG")[0][0] == "L",
        ),
    ],
)
def test_a_goal_for_a_corner_is_reached_and_keeps_the_cross(student, said, holds):
    ann = student("z2 R U R' L' U L B U2 B' F U F' R' U R")
    assert not holds(ann.cube) and ann(reach_spoken, said).moves
    assert holds(ann.cube) and has_cross(ann.cube)


def test_a_painted_goal_may_have_corners(student):
    ann, pattern = student(MIXED), list("." * 54)
    for spot in ("UFR", "UF"):
        for sticker in stickers_of(spot):
            pattern[sticker] = SOLVED.stickers[sticker]
    ann(reach_painted, "".join(pattern))
    assert is_home(ann.cube, "WGR") and is_home(ann.cube, "WG")
