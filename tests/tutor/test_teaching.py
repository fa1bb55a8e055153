import random

import pytest

from solver.patterns.macro import shipped_library
from solver.puzzle.cross import has_cross, placed_edges
from solver.puzzle.cube import SOLVED, CubeError, scramble
from solver.puzzle.moves import FACE_TURNS, ROTATIONS, moves_named, written
from solver.searching.exact import distance, shortest
from tutor.coaching import daisy, games, matching, teaching
from tutor.coaching.route import arrangement, located
from tutor.conversation import (
    finished,
    go_on,
    hear_answer,
    hear_grip,
    hear_moves,
    hint,
    make_moves,
    start_drill,
    start_stage,
    teach,
)
from tutor.curriculum.lessons import CourseLesson
from tutor.curriculum.mastery import KNOWN_AT_FIRST, levels, mastered, traced
from tutor.curriculum.standing import stuck_on
from tutor.language.recognise import recognise
from tutor.questions.steps import why_step


def why(lesson):
    return why_step(lesson, "why?")


NEEDS_A_SWING = "U' R' U"  # undone by U' R U, which moves three placed edges aside


def test_each_hint_goes_one_rung_further_and_none_turns_the_cube(student):
    ann = student(NEEDS_A_SWING)
    piece, home, aim, move, again = replies = [ann(hint) for _ in range(5)]
    assert "Find the white-green edge" in piece.text and "top-front" in home.text and "home round" in aim.text
    assert str(move.arrow) == str(again.arrow) == "U'" and move.text != again.text
    assert not any(reply.moves for reply in replies)


def test_the_student_is_asked_to_predict_and_the_guess_is_checked(student):
    ann = student("F")
    assert "Which face" in ann(teach).text
    assert "doesn't move" in ann(hear_answer, "the left one").text
    assert ann(hear_answer, "green").text.startswith("Yes")


@pytest.mark.parametrize(
    ("cube", "did", "named"),
    [
        ("F", "F", "wrong direction"),
        ("F", "D", "Wrong face"),
        ("F", "F2", "too far"),
        ("F", "L", "knocked the white-orange edge out"),
        (NEEDS_A_SWING, "F'", "flipped"),
        ("U R", "R'", None),
        ("U F", "F' U", "0 of 4 sides match"),
    ],
)
def test_mistakes_get_their_name(student, cube, did, named):
    text = student(cube)(make_moves, moves_named(did)).text
    assert named in text if named else "rong" not in text


@pytest.mark.parametrize(
    ("cube", "way"), [(NEEDS_A_SWING, "U' R U"), ("R F R' D'", "D R F' R'"), (NEEDS_A_SWING, "z2 D' L D")]
)
def test_an_edge_moved_aside_in_the_middle_of_a_macro_is_no_mistake(student, cube, way):
    ann = student(cube)
    *midway, last = (ann(make_moves, (move,)).text for move in moves_named(way))
    assert not any(midway) and "on your own" in last


def test_help_in_the_middle_of_a_macro_finishes_that_macro(student):
    ann = student(NEEDS_A_SWING)
    ann(make_moves, moves_named("U' y"))
    assert written(ann(go_on).moves) == "F U" and has_cross(ann.cube)


def test_the_advice_for_taking_a_mistake_back_works(student):
    ann = student(NEEDS_A_SWING)
    before = arrangement(ann.cube)
    advice = ann(hear_moves, "I did L y B").text.rpartition("To take it back, do ")[2].rstrip(".")
    assert "back on track" in ann(hear_moves, advice).text and arrangement(ann.cube) == before


def test_i_finished_is_checked_against_the_cube(student):
    ann = student("")
    assert ann(finished).text.startswith("Yes")
    ann(hear_moves, "U")
    assert "The cross is white, but 0 of 4 sides match their centres" in ann(finished).text


@pytest.mark.parametrize("wandering", ["L", "L B D' R2 U L B' U' R D2 L' U R"])
def test_lost_returns_to_the_last_good_point(student, wandering):
    ann = student(NEEDS_A_SWING)
    ann(make_moves, moves_named(wandering))
    ann(teaching.go_back)
    assert len(placed_edges(ann.cube)) == 3


def test_the_tutor_goes_on_from_any_moves_and_requests(student):
    rng = random.Random(6)
    for _ in range(25):
        ann = student(written(scramble(rng)))
        for _ in range(25):
            if rng.random() < 0.6:
                ann(make_moves, tuple(rng.choices(FACE_TURNS + ROTATIONS, k=rng.choice([1, 1, 3, 50]))))
            else:
                ann(
                    rng.choice(
                        [
                            hint,
                            go_on,
                            teach,
                            games.undo,
                            teaching.go_back,
                            why,
                            finished,
                            daisy.begin,
                        ]
                    )
                )
        ann(teaching.demonstrate_all)
        assert has_cross(ann.cube)


def test_a_solve_is_compared_with_the_shortest(student):
    ann = student("F")
    reply = ann(make_moves, moves_named("D F' D'"))
    assert "3 quarter turns. The shortest way takes 1: F'" in reply.text and "at turn 1" in reply.text
    assert has_cross(reply.playback.cube.after(reply.playback.moves))


def test_knowledge_tracing_matches_a_worked_example():
    # 0.09 / (0.09 + 0.18) = 1/3, and 1/3 + 2/3 * 0.15 = 13/30
    assert traced(0.1, right=True) == pytest.approx(13 / 30)


@pytest.mark.parametrize("aid", [hint, why, None])
def test_only_unaided_work_raises_mastery(student, aid):
    ann = student("F")
    if aid:
        ann(aid)
    ann(make_moves, moves_named("F'"))
    assert (max(levels(ann.lesson.mastery).values()) > KNOWN_AT_FIRST) == (aid is None)


def test_drills_lead_a_careful_student_to_master_every_macro(student):
    ann = student("")
    for _ in range(45):
        ann(start_drill, "give me a drill")
        steps = located(ann.lesson)[1].steps
        ann(make_moves, tuple(move for step in steps for move in step.moves))
    assert len(mastered(ann.lesson.mastery)) == len(shipped_library().macros)


@pytest.mark.parametrize("turns", [1, 4, 9])
def test_a_drill_has_the_length_that_was_asked_for(student, turns):
    assert distance(student("")(start_drill, f"give me a {turns} move cross").lesson.cube) == turns


def test_a_drill_has_the_case_that_was_asked_for(student):
    assert student("")(start_drill, "practise flipped edges").lesson.cube.piece("FU") == "WG"
    assert located(student("")(start_drill, "drill swing 2").lesson)[1].steps[0].macro.name == "Swing 2"


def test_a_student_who_keeps_slipping_shows_as_stuck(student):
    ann = student("F")
    assert stuck_on(ann.lesson) is None
    for _ in range(3):
        ann(make_moves, moves_named("D"))
    assert stuck_on(ann.lesson) == "Wheel 2"


def test_the_course_can_be_followed_from_first_to_last(student):
    ann = student("R U")
    ann(start_stage, "I've never held a cube")
    assert "Not quite" in ann(hear_answer, "three").text
    for answer in ("2", "yellow", "red"):
        ann(hear_answer, answer)
    ann(go_on)
    assert "wrong direction" in ann(hear_moves, "F'").text
    for move in ("F", "R'", "U", "D'", "L", "L"):
        ann(hear_moves, move)
    assert ann.lesson.stages_done == 2
    for number in range(3, len(CourseLesson) + 1):
        assert ann(go_on).text.startswith(f"Lesson {number} of")
        if ann.lesson.stage == CourseLesson.SHORTER:
            assert distance(ann.cube) == 4
            assert "finishes lesson 6" in ann(make_moves, shortest(ann.cube)).text
            continue
        assert "on your own" in ann(teaching.demonstrate_all).text and ann.lesson.stages_done == number - 1
        assert not ann(go_on).arrow and ann.lesson.game.check
        replies = [ann(make_moves, (move,)) for move in teaching.demonstrate_all(ann.lesson).moves]
        assert not any(reply.arrow or reply.text for reply in replies[:-1])
        assert ann.lesson.stages_done == number
    assert "finishes the course" in replies[-1].text and ann.cube == ann.cube.solved()


def test_a_move_is_read_in_the_grip_that_the_student_declared(student):
    ann = student("")
    ann(hear_grip, "I'm holding it yellow up and green front")
    assert "orange right face clockwise" in ann(hear_moves, "I did R").text
    assert "O" not in placed_edges(ann.cube)
    assert ann(go_on).lesson.cube.centre("D") == "W"


@pytest.mark.parametrize(
    "said", ['Held yellow up and green front: "I did R"', "I did R with yellow on top and green facing me"]
)
def test_a_grip_and_a_move_can_come_in_one_message(student, said):
    assert recognise(said, None) == "make_moves"
    assert "orange right face clockwise" in student("")(hear_moves, said).text


def test_an_impossible_grip_is_explained(student):
    with pytest.raises(CubeError, match="opposite"):
        student("")(hear_grip, "white on top and yellow facing me")


def test_four_answers_bring_the_screen_into_step_with_a_real_cube(student):
    ann, real = student("R U"), SOLVED.after(moves_named("F D' L2"))
    ann(matching.begin_resync)
    assert "side by side" in ann(hear_answer, "red, orange").text
    ann(hear_answer, "white is on red and green is on green")
    assert "only one edge" in ann(hear_answer, "front right").text
    for answer in ("it's in place", "top, back", "the white-orange edge is at yellow and orange"):
        ann(hear_answer, answer)
    assert arrangement(ann.cube) == arrangement(real)
