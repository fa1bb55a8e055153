"""What holds whatever a student says, and however it is misread."""

import json
import random
from dataclasses import replace
from statistics import median

import pytest

from benchmarks.statements import statements
from solver.puzzle.cross import has_cross, spot_of
from solver.puzzle.cube import SOLVED, scramble
from solver.puzzle.moves import FACE_TURNS, ROTATIONS, merged, written
from tutor import conversation
from tutor.coaching import daisy
from tutor.coaching.lead import lead_of
from tutor.coaching.reasons import purpose
from tutor.curriculum import course
from tutor.dialogue import ACTS, act_for, perform, respond
from tutor.dialogue.guard import UndeclaredChange
from tutor.dialogue.rules import rules
from tutor.language.arguments import command_for
from tutor.language.context import Context
from tutor.language.guessing import in_reply_to
from tutor.language.reading import read_by_rule
from tutor.state import stored
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Reply, first_lesson

INTENTS = sorted(intent for intent in rules() if act_for(intent, {}) in ACTS and intent != "use_algorithm")
COMMON = ["teach", "answer", "answer", "done", "hint", "affirm", "course", "resync", "daisy", "slower"]
COMMON += ["learn_stage", "done", "show_me"]
WORDS = [
    "", "the red one", "green", "clockwise", "i turned the top", "white, blue", "yellow, red", "its home",
    "2", "lesson 2", "wait the first one was wrong", "the U", "white blue is on the bottom",
    "what is a petal", "when white faces right on the bottom I do R F'",
    "get white and green next to the yellow centre", "the whole cube", "the corners", "lesson 8", "sune",
    "the white red green corner", "my algorithm is R U R' U'", "the red blue edge", "the yellow cross",
]  # fmt: skip


def new_lesson(rng):
    """Half are at some stage after the cross, and a few of those are in its check."""
    lesson = first_lesson(rng.getrandbits(32), SOLVED.after(scramble(rng, rng.choice([1, 3, 20]))))
    if rng.random() < 0.5:
        return lesson
    lesson = course.begin(lesson, rng.randint(7, 12)).lesson
    return course.begin_check(lesson).lesson if rng.random() < 0.2 else lesson


def any_command(rng, lesson):
    """An intent with words that need not fit it, as when the classifier is wrong."""
    context = Context.of(lesson)
    command = command_for(rng.choice(rng.choice([INTENTS, COMMON])), rng.choice(WORDS), context)
    if command.intent == "make_moves":
        command = replace(command, moves=(rng.choice(FACE_TURNS + ROTATIONS),))
    if command.intent == "set_grip":
        command = replace(command, grip={"U": rng.choice("WYG")})
    return in_reply_to(command, context)


@pytest.mark.parametrize("seed", range(40))
def test_only_an_order_changes_the_cube_and_every_reply_is_new_and_offers_something(seed):
    rng = random.Random(seed)
    lesson, last = new_lesson(rng), ""
    for _ in range(120):
        if rng.random() < 0.1:
            moved = conversation.make_moves(lesson, (rng.choice(FACE_TURNS + ROTATIONS),))
            lesson, last = moved.lesson, moved.text or last
            continue
        command = replace(any_command(rng, lesson), ordered=rng.random() < 0.6)
        reply = respond(lesson, command)
        assert command.ordered or (reply.lesson.cube, reply.moves) == (lesson.cube, ())
        assert reply.text and reply.text != last and "{" not in reply.text and reply.choices
        if reply.lesson.memory.act in ("take_turn", "show_turn") and reply.moves:
            assert not reply.lesson.asked(Asked.TAKE_BACK), "The tutor scolded the turn that it asked for."
        kept = json.dumps(stored.to_json(reply.lesson))
        assert stored.from_json(json.loads(kept)) == reply.lesson
        assert len(command.text) < 16 or reply.lesson.algorithms or command.text not in kept
        lesson, last = reply.lesson, reply.text


@pytest.mark.parametrize("seed", range(10))
def test_every_button_is_read_exactly(seed):
    rng = random.Random(seed)
    lesson = new_lesson(rng)
    for _ in range(80):
        reply = respond(lesson, replace(any_command(rng, lesson), ordered=True))
        lesson = reply.lesson
        for label in reply.choices:
            (command,) = read_by_rule(label, Context.of(lesson))
            assert isinstance(command, Command), label


@pytest.mark.parametrize("opening", ["teach", "daisy"])
def test_doing_as_told_is_never_a_mistake_and_ends_in_the_cross_after_any_slips(opening):
    for seed in range(60):
        rng = random.Random(seed)
        lesson = conversation.request(
            conversation.request(first_lesson(seed), opening).lesson, "slower"
        ).lesson
        for count in range(150):
            if has_cross(lesson.cube):
                break
            if count < 30 and rng.random() < 0.3:
                lesson = respond(lesson, Command("make_moves", True, (rng.choice(FACE_TURNS),))).lesson
                aside = rng.choice(["ask_why", "locate", "edges_moved", "which_edge", "hint", "what_if"])
                lesson = conversation.request(lesson, aside).lesson
            else:
                reply = conversation.request(lesson, "done")
                lesson = reply.lesson
                assert not lesson.asked(Asked.TAKE_BACK) and "knocked" not in reply.text, seed
        assert has_cross(lesson.cube), seed


def test_an_act_cannot_change_the_cube_without_declaring_it():
    lesson = new_lesson(random.Random(0))
    careless = replace(ACTS["hint"], respond=lambda lesson, command: Reply(replace(lesson, cube=SOLVED)))
    with pytest.raises(UndeclaredChange):
        perform(careless, lesson, Command("hint", ordered=True))


@pytest.mark.parametrize("opening", [["slower"], ["daisy", "slower"], ["brief"], ["simpler", "slower"]])
def test_a_student_who_only_says_done_reaches_the_cross_in_few_true_words(opening):
    lengths = []
    for seed in range(40):
        lesson = first_lesson(seed)
        start = real = lesson.cube
        for intent in opening:
            reply = conversation.request(lesson, intent)
            lesson = reply.lesson
        for _ in range(60):
            if has_cross(real):
                break
            assert f"{reply.arrow}" in reply.text or written(lesson.question.moves) in reply.text
            before, real = real, real.after(lesson.question.moves)
            reply = conversation.request(lesson, "done")
            lesson = reply.lesson
            assert lesson.cube == real and "rong" not in reply.text and "knocked" not in reply.text
            assert all(true for _, true in statements(reply.text, [before, real], start))
            lengths.append(len(reply.text.split()))
        assert has_cross(real)
    assert median(lengths) <= 25


@pytest.mark.parametrize("on_the_daisy", [False, True])
def test_the_reason_for_each_turn_is_true_of_the_cube(on_the_daisy):
    for seed in range(60):
        lesson = conversation.request(first_lesson(seed), "daisy" if on_the_daisy else "teach").lesson
        while not has_cross(cube := lesson.cube):
            turns = merged((lead := lead_of(lesson)).turns)
            why, after = purpose(lead), cube.after(turns[:1])
            white, other = map(after.centre, spot_of(after, lead.edge))
            claims = {
                "home, between": (white, other) == ("W", lead.edge),
                "lines the": (white, other) == ("Y", lead.edge),
                "sticker round to": other == lead.edge,
                "beside the white centre": white == "W",
                "makes a petal": lead.edge in daisy.petals(after),
                "to meet it": spot_of(after, lead.edge) == spot_of(cube, lead.edge)
                and cube.centre(lead.turn.letter) == "W",
                "can move it on": len(turns) > 1 and turns[1].letter in spot_of(after, lead.edge),
            }
            assert all(true for words, true in claims.items() if words in why), why
            lesson = conversation.make_moves(lead.lesson, (lead.turn,)).lesson


def test_a_right_answer_is_never_then_called_a_mistake():
    for seed in range(150):
        rng = random.Random(seed)
        lesson = first_lesson(seed)
        for _ in range(12):
            if has_cross(lesson.cube):
                break
            lesson = conversation.request(lesson, rng.choice(["teach", "choose_edge", "teach"])).lesson
            if lesson.asked(Asked.PREDICTION) and rng.random() < 0.7:
                lesson = conversation.request(lesson, "ask_why").lesson
                answer = Command("answer", True, quarters=rng.choice([1, 3]))
                lesson = respond(lesson, answer).lesson
                assert not lesson.asked(Asked.TAKE_BACK), seed
            else:
                lesson = conversation.make_moves(lesson, (rng.choice(FACE_TURNS),)).lesson
