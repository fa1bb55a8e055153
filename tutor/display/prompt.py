"""The instruction that sits with the cube. It comes from the lesson, so no aside or reload can lose it."""

import re
from dataclasses import dataclass
from enum import Enum

from explainer.phrasebook import counted, say
from explainer.words import direction_name, face_name, grip_name, piece_name
from solver.puzzle.moves import Moves, length, merged, without_rotations
from solver.stages.stage import DAISY, STAGE_CALLED
from tutor.coaching.asking import without_offer
from tutor.coaching.lead import stage_in_hand
from tutor.curriculum.lessons import CourseLesson, is_check_due, is_done
from tutor.dialogue.prompts import ask_again, moves_asked
from tutor.display.pictures import is_before_the_cross
from tutor.method.describing import about, aim_of
from tutor.method.progress import colours_of
from tutor.state.lesson import Asked, Lesson, Reply

_LONGEST = 80  # characters, which fill two lines on a phone
_ENDS_A_GAME = ("course", "check")  # what is offered when one is won


class Mode(str, Enum):
    TURN = "turn"  # the student is to make the moves
    TAKE_BACK = "take_back"  # likewise, to undo a slip
    QUESTION = "question"
    FREE = "free"  # the student goes their own way
    SHOWN = "shown"  # the tutor has made the moves, or put up an example
    FINISHED = "finished"
    PAUSED = "paused"


@dataclass(frozen=True)
class Prompt:
    mode: Mode
    label: str
    text: str
    moves: Moves = ()


def prompt_for(reply: Reply) -> Prompt:
    lesson = reply.lesson
    if lesson.paused:
        return _worded(Mode.PAUSED, "paused")
    if _is_finished(lesson):
        return _finished(reply)
    if moves := moves_asked(lesson):
        return _turn(lesson, moves)
    if lesson.asked(Asked.DEMONSTRATION):
        return _worded(Mode.FREE, "showing")
    if lesson.question:
        label = say("prompts.which_face" if lesson.asked(Asked.PREDICTION) else "prompts.question")
        return Prompt(Mode.QUESTION, label, _question(reply))
    if lesson.put_aside:
        return _worded(Mode.SHOWN, "example")
    if reply.shown:
        return _worded(Mode.SHOWN, "shown_real" if lesson.style.real_cube else "shown")
    if lesson.at_goal:
        return _worded(Mode.FREE, "idle")
    if lesson.is_untouched:
        return _worded(Mode.FREE, "welcome")
    aim = about(lesson, DAISY, "aim") if stage_in_hand(lesson) is DAISY else aim_of(lesson)
    return _worded(Mode.FREE, "check" if lesson.game.in_check else "free", aim=aim)


def _worded(mode: Mode, key: str, **values: object) -> Prompt:
    return Prompt(mode, say(f"prompts.{key}.label", **values), say(f"prompts.{key}.text", **values))


def _turn(lesson: Lesson, moves: Moves) -> Prompt:
    cube, first, piece = lesson.cube, moves[0], lesson.attempt.edge
    is_regrip = all(move.is_rotation for move in moves)
    if is_regrip:
        text = say("prompts.turn.regrip", grip=grip_name(cube.after(moves)))
    elif len(moves) > 1:
        text = say("prompts.turn.several")
    else:
        text = say("prompts.turn.one", face=face_name(cube, first.letter), direction=direction_name(first))
    if lesson.asked(Asked.TAKE_BACK):
        return Prompt(Mode.TAKE_BACK, say("prompts.turn.take_back"), text, moves)
    if is_regrip:
        label = say("prompts.turn.whole_cube")
    elif piece and colours_of(piece) and lesson.asked(Asked.STEP):
        label = say("prompts.turn.for_piece", piece=piece_name(piece))
    else:
        label = say("prompts.turn.label")
    return Prompt(Mode.TURN, label, text, moves)


def _question(reply: Reply) -> str:
    """In the reply's own words if it has just asked, or else as a reminder would put it."""
    lesson = reply.lesson
    is_in_reply = lesson.asked(Asked.OFFER) or "?" in reply.text.rpartition("\n")[2]
    lines = (reply if is_in_reply else ask_again(lesson, in_brief=True)).text.split("\n")
    last = next((line for line in reversed(lines) if line.endswith("?") and is_in_reply), lines[-1])
    if len(last) <= _LONGEST:
        return last or say("prompts.pick")
    sentences = re.split(r"(?<=[.!?]) (?=[A-Z])", last)
    return next((each for each in reversed(sentences) if each.endswith("?")), sentences[-1])


def _is_finished(lesson: Lesson) -> bool:
    offered = lesson.asked(Asked.OFFER)
    if without_offer(lesson).question or (offered and offered.offers[0].intent not in _ENDS_A_GAME):
        return False
    if is_before_the_cross(lesson):
        return is_done(lesson, lesson.stage or 0)
    return lesson.game.won and lesson.at_goal and not lesson.put_aside


def _finished(reply: Reply) -> Prompt:
    """Praise for what was done, and only for what the student did."""
    lesson, game = reply.lesson, reply.lesson.game
    stage = None if lesson.stage is None else CourseLesson(lesson.stage)
    if stage is not None and is_done(lesson, stage) and (is_before_the_cross(lesson) or not game.helped):
        return _worded(Mode.FINISHED, "lesson_done", number=stage + 1, skill=stage.skill)
    if lesson.memory.changed_by in ("demonstrate", "solve_all") or reply.shown:
        mode, key = Mode.SHOWN, "by_the_tutor"
    else:
        mode, key = (
            Mode.FINISHED,
            "check_due" if is_check_due(lesson) else "helped" if game.helped else "alone",
        )
    turns = counted(length(merged(without_rotations(game.moves))), "quarter")
    return _worded(mode, key, reached=about(lesson, STAGE_CALLED[game.goal], "reached"), turns=turns)
