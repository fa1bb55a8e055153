"""Hints, mistakes and mastery, in every stage."""

import random

import pytest

from benchmarks.whole_cube_students import WAYS, Student
from solver.formats.entry import read_cube
from solver.puzzle.cube import SOLVED
from solver.puzzle.moves import Move, moves_named, written
from solver.stages.stage import STAGES
from tutor.coaching import games, teaching
from tutor.coaching.lead import lead_of, stage_in_hand
from tutor.conversation import hear_cube, hint, make_moves, request
from tutor.curriculum.mastery import KNOWN_AT_FIRST, algorithm_levels, levels, mastered
from tutor.curriculum.standing import stuck_on
from tutor.method.practice import cube_for
from tutor.state.lesson import Asked, first_lesson

CORNER = "z2 R U' R'"  # R U R' brings its last corner home
EDGE = "z2 F' U' F U R U R' U'"  # U R U' R' U' F' U F brings its last middle edge home
SUNE = "z2 R U2 R' U' R U' R'"


def whole(student, cube, led=False):
    ann = student(cube)
    ann(request, "learn_stage", "the whole cube")
    if not led:
        ann.lesson = games.restart(ann.lesson).lesson
    return ann


def follow_hints(lesson, most=600):
    for _ in range(most):
        if lesson.at_goal:
            return lesson
        reply = hint(lesson)
        lesson = reply.lesson
        if reply.arrow:
            lesson = make_moves(lesson, (reply.arrow,)).lesson
            assert not lesson.asked(Asked.TAKE_BACK), "The tutor scolded the turn that it asked for."
    raise AssertionError("The hints never end.")


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("seed", "slip_rate"), [(0, 0), (1, 0.1), (2, 0.25), (3, 0.25)])
def test_a_student_who_slips_solves_the_cube_and_hears_nothing_false(way, seed, slip_rate):
    student = Student(seed, slip_rate)
    assert WAYS[way](student) and not student.false
    assert student.checked > 30 or way == "recipe"


def test_hints_end_on_the_daisy_that_once_went_round_in_circles():
    cube = read_cube("YYRWYOBBOWWBGOBWWRORGYGRROBGYOYWGYBGRRYGRBGRWWGBOBOYWO").cube
    assert follow_hints(request(first_lesson(0, cube), "daisy").lesson, most=60).game.won


@pytest.mark.parametrize("stage", STAGES[2:], ids=lambda stage: stage.id)
def test_hints_end_from_the_middle_of_an_algorithm_that_the_tutor_did_not_see_begun(stage):
    rng = random.Random(stage.id)
    lesson = request(first_lesson(0, cube_for(stage, SOLVED, rng)), "learn_stage", "the whole cube").lesson
    moves = lead_of(lesson).moves
    midway = lesson.cube.after(moves[: len(moves) - 2])
    fresh = request(first_lesson(0, midway), "learn_stage", "the whole cube").lesson
    end = follow_hints(fresh).cube
    assert end == end.solved()


def test_each_hint_gives_a_little_more(student):
    ann = whole(student, f"{CORNER} U")
    piece, home, rule, turn = (ann(hint) for _ in range(4))
    assert "corner is lit up at the top-front-left" in piece.text and "bottom-front-right" in home.text
    assert "until the corner is above its home" in rule.text and "clockwise" not in rule.text
    assert not (piece.arrow or home.arrow or rule.arrow) and str(turn.arrow) == "U'"


@pytest.mark.parametrize(
    ("cube", "did", "named"),
    [
        (CORNER, "R U'", "goes the other way"),
        (CORNER, "R U2", "only a quarter turn"),
        (CORNER, "R F", "another face"),
        (f"{CORNER} U", "R", "Too soon"),
        (f"{CORNER} y", "R", "wrong grip"),
        (SUNE, "D", "mixed up the white cross"),
    ],
)
def test_a_mistake_is_named_and_the_advice_mends_it(student, cube, did, named):
    ann = whole(student, cube)
    *right, wrong = moves_named(did)
    ann(make_moves, tuple(right))
    before, reply = ann.cube, ann(make_moves, (wrong,))
    assert named in reply.text and reply.arrow == wrong.inverse
    assert "back on track" in ann(make_moves, (reply.arrow,)).text and ann.cube == before


@pytest.mark.parametrize(
    ("cube", "way"),
    [
        (CORNER, "U U U U y F U F'"),
        (f"{EDGE} U", "U2 U U R U' R' U' F' U F"),
        (SUNE, "R U R' U R U' U' R'"),
    ],
)
def test_a_rule_may_be_followed_in_any_grip_with_any_turns_of_the_top(student, cube, way):
    ann = whole(student, cube)
    *midway, last = (ann(make_moves, (move,)).text for move in moves_named(way))
    assert not any(midway) and "The cube is solved! You did it on your own" in last


def test_hints_lead_back_from_a_wreck_and_do_not_start_again_from_the_cross(student):
    ann = whole(student, SUNE)
    for move in moves_named("R U D L' B"):
        ann(make_moves, (move,))
    assert stage_in_hand(ann.lesson).id == "yellow_face" and written(lead_of(ann.lesson).moves) == "B' L D'"


def test_lost_in_an_algorithm_goes_back_to_its_start(student):
    ann = whole(student, SUNE)
    start = ann.cube
    ann(make_moves, moves_named("R U R'"))
    assert "start of this algorithm" in ann(teaching.go_back).text and ann.cube == start


def test_an_undone_demonstration_is_taught_afresh(student):
    ann = whole(student, f"{SUNE} {CORNER[3:]}")
    first = ann(teaching.demonstrate).moves
    ann(games.undo)
    assert lead_of(ann.lesson).moves == first and lead_of(ann.lesson).step


@pytest.mark.parametrize("aid", [None, "hint", "ask_why", "which_pattern"])
def test_only_unaided_work_raises_an_algorithms_mastery(student, aid):
    ann = whole(student, SUNE)
    if aid:
        ann(request, aid)
    ann(make_moves, moves_named("R U R' U R U2 R'"))
    assert (levels(ann.lesson.mastery)["Sune"] > KNOWN_AT_FIRST) == (aid is None)


def test_drills_of_each_stage_lead_a_careful_student_to_master_every_algorithm(student):
    ann = student("")
    for name in [
        "daisy",
        "corners",
        "middle edges",
        "yellow cross",
        "the yellow face",
        "last corners",
        "last edges",
    ]:
        for _ in range(4):
            ann(request, "drill", f"drill {name}")
            for move in teaching.demonstrate_all(ann.lesson).moves:
                ann(make_moves, (move,))
    assert set(mastered(ann.lesson.mastery)) == set(algorithm_levels({}))


def test_a_student_who_keeps_slipping_shows_as_stuck_on_the_algorithm(student):
    ann = whole(student, SUNE)
    for _ in range(3):
        ann(make_moves, moves_named("D"))
        ann(make_moves, moves_named("D'"))
    assert stuck_on(ann.lesson) == "Sune"


def test_one_slip_on_a_real_cube_is_found_and_costs_no_stage(student):
    ann = whole(student, f"{SUNE} {SUNE[3:]}", led=True)
    while len(ann.lesson.question.moves) < 7:
        ann(request, "done")
    told, start = ann.lesson.question.moves, ann.cube
    ann(request, "done")
    real = start.after((*told[:2], Move("L"), *told[3:]))
    assert "in place of" in ann(hear_cube, real.stickers).text and ann.cube == real
    assert stage_in_hand(ann.lesson).id == "yellow_face" and follow_hints(ann.lesson, most=120).game.won


@pytest.mark.parametrize("together", [True, False])
def test_another_algorithm_that_keeps_everything_is_not_called_a_wreck(student, together):
    ann, t_perm = whole(student, SUNE), moves_named("R U R' U' R' F R2 U' R' U' R U R' F'")
    *_, last = (ann(make_moves, moves) for moves in ([t_perm] if together else [(move,) for move in t_perm]))
    assert "all back" in last.text and "mixed up" not in last.text and not ann.lesson.asked(Asked.TAKE_BACK)
