"""The dialogue from plain Python, a function for each request. Each goes by the same rules as a message."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import colour_name
from solver.puzzle.cube import CubeError
from solver.puzzle.geometry import CENTRE
from solver.puzzle.moves import Moves
from solver.puzzle.pieces import spot_with
from tutor.dialogue import ACTS, act_for, perform, remembered, respond, slots_of
from tutor.language.arguments import command_for
from tutor.language.context import Context
from tutor.language.guessing import in_reply_to
from tutor.language.moves import cube_said
from tutor.language.places import grip_said
from tutor.language.reading import read_moves_made
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply


def request(lesson: Lesson, intent: str, text: str = "") -> Reply:
    """Carry out a request whose intent is known, taking its arguments from the text."""
    if hear := {"make_moves": hear_moves, "set_cube": hear_cube, "set_grip": hear_grip}.get(intent):
        return hear(lesson, text)
    context = Context.of(lesson)
    return respond(lesson, in_reply_to(replace(command_for(intent, text, context), ordered=True), context))


def make_moves(lesson: Lesson, moves: Moves) -> Reply:
    """Moves made on the page."""
    return remembered(perform(ACTS["turn_on_screen"], lesson, Command("make_moves", True, moves)))


def tap(lesson: Lesson, sticker: int) -> Reply:
    """A sticker pressed on the page. A centre is an answer, where a face or a colour is asked for."""
    if (face := spot_with(sticker)) in CENTRE:
        if lesson.asked(Asked.PREDICTION):
            return remembered(perform(ACTS["check_face"], lesson, Command("answer", face=face)))
        if (quiz := lesson.asked(Asked.QUIZ)) and quiz.answers:
            answer = Command("answer", text=colour_name(lesson.cube.centre(face)))
            return remembered(perform(ACTS["answer_quiz"], lesson, answer))
    return remembered(perform(ACTS["name_piece"], lesson, Command("locate", number=sticker)))


def hear_moves(lesson: Lesson, text: str) -> Reply:
    command = read_moves_made(text, Context.of(lesson))
    if not command or not command.moves:
        raise CubeError(command.notes[0] if command else say("chat.no_moves"))
    return respond(lesson, command)


def hear_cube(lesson: Lesson, text: str) -> Reply:
    return _or_raise(lesson, Command("set_cube", True, cube=cube_said(text) or text))


def hear_grip(lesson: Lesson, text: str) -> Reply:
    grip = grip_said(text)
    return _or_raise(lesson, Command("set_grip" if grip else "ask_grip", True, grip=grip))


def hear_answer(lesson: Lesson, text: str) -> Reply:
    return request(lesson, "answer", text)


def hear_yes_or_no(lesson: Lesson, yes: bool) -> Reply:
    return request(lesson, "affirm" if yes else "deny")


def teach(lesson: Lesson) -> Reply:
    return request(lesson, "teach")


def go_on(lesson: Lesson) -> Reply:
    return request(lesson, "next_step")


def hint(lesson: Lesson) -> Reply:
    return request(lesson, "hint")


def confused(lesson: Lesson) -> Reply:
    return request(lesson, "confused")


def finished(lesson: Lesson) -> Reply:
    return request(lesson, "finished")


def start_stage(lesson: Lesson, text: str) -> Reply:
    return request(lesson, "course", text)


def start_drill(lesson: Lesson, text: str) -> Reply:
    return request(lesson, "drill", text)


def list_patterns(lesson: Lesson, text: str) -> Reply:
    return request(lesson, "ask_patterns", text)


def _or_raise(lesson: Lesson, command: Command) -> Reply:
    """The guard would turn a `CubeError` into a reply."""
    return ACTS[act_for(command.intent, slots_of(lesson))].respond(lesson, command)
