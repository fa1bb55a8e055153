"""A student picks up on what the tutor has just said."""

import random
import re

import pytest

from explainer.words import colour_name, direction_name, edge_name, feel_of
from solver.puzzle.cross import has_cross, placed_edges, spot_of, white_edges
from solver.puzzle.geometry import FACES
from solver.puzzle.moves import Move, moves_named
from solver.searching.exact import distance, shortest
from tutor import conversation
from tutor.coaching.lead import lead_of
from tutor.dialogue import respond
from tutor.language.context import Context
from tutor.language.reading import read_by_rule
from tutor.state.lesson import Asked, first_lesson

request = conversation.request


def told_a_quarter_turn(seed):
    lesson = request(first_lesson(seed), "slower").lesson
    while lesson.question.moves[0].quarters == 2:
        lesson = request(lesson, "done").lesson
    return lesson, lesson.question.moves[0]


@pytest.mark.parametrize("seed", range(25))
def test_a_turn_said_back_as_a_question_is_judged_and_not_made(seed):
    lesson, turn = told_a_quarter_turn(seed)
    back, colour = Move(turn.letter, 4 - turn.quarters), colour_name(lesson.cube.centre(turn.letter))
    other = colour_name(lesson.cube.centre(next(face for face in FACES if face != turn.letter)))
    verdicts = {
        f"so {feel_of(turn)}?".replace("your ", "the "): "Yes",
        f"so {feel_of(back)}?".replace("your ", "the "): "Not quite",
        f"the {colour} side {direction_name(turn)}?": "Yes",
        f"the {colour} side {direction_name(back)}?": "Not quite",
        f"just the {other} one yeah?": "No",
        "so twice?": "No",
        f"not the {colour} one?": "Turn only",
    }
    for question, verdict in verdicts.items():
        reply = request(lesson, "check_turn_asked", question)
        assert reply.text.startswith(verdict) and f"({turn})" in reply.text, question
        assert reply.lesson.cube == lesson.cube


@pytest.mark.parametrize(
    "text", ["top row go left, is same as clock?", "green clockwise, is that what you mean"]
)
def test_a_turn_described_inside_a_question_is_left_for_the_encoder(text):
    assert read_by_rule(text, Context.of(told_a_quarter_turn(0)[0])) == [text]


@pytest.mark.parametrize("seed", range(25))
def test_what_is_said_of_a_wrong_guess_is_true(seed):
    lesson = request(first_lesson(seed), "teach").lesson
    lead, cube = lead_of(lesson), lesson.cube
    for face in set(FACES) - {lead.turn.letter}:
        guessed = request(lesson, "answer", colour_name(cube.centre(face))).lesson
        text = request(guessed, "why_not_mine", "whats wrong with that").text
        helps = any(distance(cube.after([Move(face, way)])) < distance(cube) for way in (1, 3))
        assert ("Nothing is wrong" in text) == helps
        assert ("leaves it where it is" in text) == (not helps and face not in spot_of(cube, lead.edge))


@pytest.mark.parametrize("seed", range(25))
def test_a_solution_is_explained_by_when_each_edge_stays_home(seed):
    lesson = request(first_lesson(seed), "shortest").lesson
    cube, moves = lesson.cube, shortest(lesson.cube)
    arrivals = re.findall(
        r"Turn (\d+) \((.+?)\) brings the (.+?) home", request(lesson, "explain_solution").text
    )
    assert int(arrivals[-1][0]) == len(moves)
    for number, move, names in arrivals:
        named = {edge for edge in white_edges(cube) if colour_name(edge) in names}
        assert moves_named(move) == moves[int(number) - 1 : int(number)]
        assert all(
            named <= set(placed_edges(cube.after(moves[:at]))) for at in range(int(number), len(moves) + 1)
        )


@pytest.mark.parametrize("seed", range(15))
def test_why_after_a_turn_gives_the_reason_that_was_given_before_it(seed):
    lesson, _ = told_a_quarter_turn(seed)
    reason = request(lesson, "ask_why").text.partition("because that")[2]
    turned = request(lesson, "done").lesson
    by_luck = set(placed_edges(turned.cube)) - {*placed_edges(lesson.cube), lead_of(lesson).edge}
    assert reason and (edge_name(min(by_luck)) if by_luck else reason) in request(turned, "why_last").text


@pytest.mark.parametrize("change", [["next_step"], ["next_step", "undo"]])
def test_a_real_cube_can_follow_the_last_change_on_screen(change):
    lesson = first_lesson(3)
    for intent in change:
        real, lesson = lesson.cube, request(lesson, intent).lesson
    moves = re.search(r"do (.+?)\. Then", request(lesson, "on_real_cube").text)[1]
    assert real.after(moves_named(moves)) == lesson.cube


def test_a_student_may_keep_a_turn_that_the_tutor_disliked():
    lesson, turn = told_a_quarter_turn(1)
    slipped = conversation.make_moves(lesson, (Move(turn.letter, 4 - turn.quarters),)).lesson
    assert slipped.asked(Asked.TAKE_BACK)
    lesson = request(request(slipped, "keep_my_turn").lesson, "teach").lesson
    assert lesson.cube == slipped.cube
    for _ in range(40):
        lesson = request(lesson, "done").lesson
    assert has_cross(lesson.cube)


def test_finished_is_the_turn_unless_it_names_the_cross():
    lesson, turn = told_a_quarter_turn(2)
    assert request(lesson, "finished", "phew finished it").moves == (turn,)
    assert request(lesson, "finished", "i finished the cross").text.startswith("Not quite yet")


class RealCube:
    """Matches the screen to a real cube, by messages that rules read."""

    def __init__(self, seed):
        self.real, self.lesson = first_lesson(seed + 100).cube, request(first_lesson(seed), "resync").lesson

    def say(self, text):
        (command,) = read_by_rule(text, Context.of(self.lesson))
        reply = respond(self.lesson, command)
        self.lesson = reply.lesson
        return reply.text

    def place(self, edge, wording):
        white, other = (colour_name(self.real.centre(face)) for face in spot_of(self.real, edge))
        return wording.format(white=white, other=other, own=colour_name(edge), edge=edge_name(edge))

    def matches(self):
        return all(
            spot_of(self.real, edge) == spot_of(self.lesson.cube, edge) for edge in white_edges(self.real)
        )


WORDINGS = [
    "{own} is by {other} and white is by {white}",
    "white is next to {white} and {own} is next to {other}",
    "white on {white} and {own} on {other}",
    "{white} then {other}",
]


@pytest.mark.parametrize("seed", range(40))
def test_a_real_cube_is_matched_and_each_answer_is_said_back(seed):
    student, rng = RealCube(seed), random.Random(seed)
    for edge in white_edges(student.real):
        said_back = student.say(student.place(edge, rng.choice(WORDINGS)))
        assert student.place(edge, "white by {white}, {own} by {other}") in said_back
    assert student.matches()


@pytest.mark.parametrize(
    "messages",
    [
        ["no. the {edge} has white on {white} and {own} on {other}"],
        ["the {own} ones wrong", WORDINGS[0]],
        ["My cube looks different", "all of them again?? only the {own} one is wrong", WORDINGS[1]],
    ],
)
def test_one_edge_can_be_corrected_after_the_match(messages):
    student = RealCube(0)
    first, *others = white_edges(student.real)
    student.say(student.place(first, "{other} then {white}"))
    for edge in others:
        student.say(student.place(edge, WORDINGS[3]))
    assert not student.matches()
    for message in messages:
        student.say(student.place(first, message))
    assert student.matches() and not student.lesson.question
