"""Acts for the student's turns: making them, guessing them and reporting them."""

import re
from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import direction_name, face_name, grip_name, turn_names
from solver.puzzle.moves import Move, merged, written
from solver.searching.exact import distance
from tutor.coaching import matching, moving, teaching
from tutor.coaching.asking import ask_turn, offer
from tutor.coaching.games import recent_moves
from tutor.coaching.lead import has_work, lead_of
from tutor.coaching.matching import with_real_cube
from tutor.coaching.reasons import instead
from tutor.dialogue import learning
from tutor.dialogue.acts import act, open_question
from tutor.dialogue.confessions import corrected
from tutor.dialogue.prompts import ask_again, moves_asked
from tutor.ideas import told
from tutor.language.answers import tells_of_a_slip
from tutor.method.tasks import Job
from tutor.questions import steps
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Question, Reply
from tutor.wording import sentences, tell

LONGEST_PLAIN_ANSWER = 7  # words; a longer one may only mention a face, and gets no verdict
_NO_ANSWER = re.compile(r"\b(?:where|what|why|my|understand)\b")
_SPEAK_OF_MOVES = ("what_if", "review", "list_moves", "hear_turn", "explain_notation", "clarify")


@act(changes_cube=True, ends_pause=True)
def make_moves(lesson: Lesson, command: Command) -> Reply:
    if reply := corrected(lesson, command):
        return reply
    if not command.moves:
        return Reply(lesson, sentences(*command.notes) or say("chat.no_moves"))
    held = matching.declare_grip(lesson, command.grip) if command.grip else Reply(lesson)
    lesson = held.lesson
    echo = sentences(*command.notes, moving.echo(lesson, command.moves))
    reply = moving.make_moves(lesson, command.moves)
    if not reply.text and has_work(reply.lesson) and _helped(lesson, reply.lesson):
        echo = sentences(echo, tell(lesson, "coach.helps"))
    return held.then(reply.after(echo))


def _helped(before: Lesson, after: Lesson) -> bool:
    """Whether a turn that the coach let pass without a word was a step forward."""
    playing = not (before.game.over or before.draft or after.attempt.astray)
    if before.follows_rules or before.game.check:
        return playing and not before.game.check and lead_of(after).tasks[0].job is Job.REST
    return playing and (distance(after.cube) < distance(before.cube) or bool(after.attempt.edge))


@act(changes_cube=True)
def turn_on_screen(lesson: Lesson, command: Command) -> Reply:
    return moving.make_moves(lesson, command.moves)


@act(changes_cube=True)
def take_turn(lesson: Lesson, command: Command) -> Reply:
    """The student has made the turn that was asked for, on a cube of their own."""
    moves = moves_asked(lesson)
    is_a_regrip = all(move.is_rotation for move in moves)  # "done" is also how it is made on screen
    if lesson.memory.act == "turn_on_screen" and not is_a_regrip:  # it is about that turn, and not the next
        return ask_again(lesson).after(say("repairs.seen_on_screen"))
    reply = moving.make_moves(lesson if is_a_regrip else with_real_cube(lesson), moves, tell_next=True)
    if is_a_regrip:
        return reply.after(say("teaching.regripped", grip=grip_name(reply.lesson.cube)))
    has_news = "\n" in reply.text
    return reply.after(
        say("teaching.you_turned" if has_news else "teaching.turned_too", turns=written(moves))
    )


@act(changes_cube=True, ends_pause=True, shows=True, helps=True)
def show_turn(lesson: Lesson, command: Command) -> Reply:
    moves = moves_asked(lesson)
    said = say(
        "teaching.i_turned", turns=turn_names(lesson.cube, moves) if len(moves) == 1 else written(moves)
    )
    return moving.make_moves(lesson, moves, tell_next=True).after(said)


@act(changes_cube=True)
def check_face(lesson: Lesson, command: Command) -> Reply:
    if (
        command.face is None
        and command.quarters
        and lesson.memory.act == "check_direction"
        and recent_moves(lesson)
    ):
        return ask_again(lesson).after(say("repairs.already_turned", moves=written(lesson.history[-1].moves)))
    if command.face is None:
        return ask_again(lesson).after(tell(lesson, "repairs.unclear.nothing"))
    if command.word == "made":
        return hear_turn(lesson, command)
    reply = teaching.check_prediction(lesson, command.face)
    if command.quarters and command.face == lead_of(lesson).turn.letter:
        return check_direction(reply.lesson, command)
    return reply


@act(changes_cube=True)
def check_direction(lesson: Lesson, command: Command) -> Reply:
    if reply := corrected(lesson, command):
        return reply
    lead = lead_of(lesson)
    face, cube = lead.turn.letter, lesson.cube
    if command.face not in (None, face):
        return check_face(replace(lesson, question=Question(Asked.PREDICTION)), command)
    if command.quarters is None:
        return Reply(lesson, say("teaching.direction.unclear", face=face_name(cube, face)))
    turn, is_half = Move(face, command.quarters), merged(lead.turns[:2]) == (Move(face, 2),)
    if is_half and turn == lead.turn.inverse:
        return ask_turn(lead).after(say("teaching.direction.either_way"))
    if turn == lead.turn or is_half:
        said = say("teaching.direction.right", direction=direction_name(turn), notation=turn)
        return moving.make_moves(lesson, (turn,), tell_next=is_half and turn.quarters != 2).after(said)
    if command.word == "made":
        return make_moves(lesson, replace(command, moves=(turn,)))
    also_works = (
        lead.place
        and turn.quarters != 2
        and distance(cube.after([turn])) <= distance(cube.after([lead.turn]))
    )
    if also_works:
        return ask_turn(lead).after(say("teaching.direction.also_works"))
    why = tell(
        lesson,
        f"teaching.direction.{'too_far' if turn.quarters == 2 else 'wrong'}",
        instead=instead(lead, turn),
    )
    return ask_turn(lead).after(why)


@act(changes_cube=True)
def check_turn(lesson: Lesson, command: Command) -> Reply:
    """The student names a face or a direction, though they have been told the turn."""
    if reply := corrected(lesson, command):
        return reply
    wanted = moves_asked(lesson)[0]
    same_way = command.quarters in (None, wanted.quarters)
    agrees = command.face in (None, wanted.letter) and same_way
    has_made_it = command.word == "made" or (command.quarters and command.word != "guess")
    if agrees and has_made_it and (command.face or command.quarters) and len(moves_asked(lesson)) > 1:
        return make_moves(lesson, replace(command, moves=(wanted,)))  # only the first of several
    if command.word == "made" and tells_of_a_slip(command.text):
        return offer(with_real_cube(lesson), say("repairs.mistake.real_cube"), Command("resync"))
    if command.word == "made":
        return (
            take_turn(lesson, command)
            if agrees
            else hear_turn(lesson, replace(command, face=command.face or wanted.letter))
        )
    if agrees and command.quarters and command.word != "guess":
        return take_turn(lesson, command)
    is_short = len(command.text.split()) <= LONGEST_PLAIN_ANSWER and not _NO_ANSWER.search(
        command.text.lower()
    )
    is_plain = (command.face or command.quarters) and is_short
    verdict = tell(lesson, f"repairs.check.{'agrees' if agrees else 'differs'}") if is_plain else ""
    return ask_again(lesson).after(verdict)


@act(changes_cube=True)
def hear_turn(lesson: Lesson, command: Command) -> Reply:
    """The student tells of a turn in words. If they leave out which way, they are asked."""
    if reply := corrected(lesson, command):
        return reply
    if command.face and command.quarters:
        turn = (Move(command.face, command.quarters),)
        if command.word == "guess":
            return steps.try_out(lesson, turn, "")
        return make_moves(lesson, replace(command, moves=turn))
    if command.face and command.word == "made":
        return ask_again(
            replace(lesson, question=Question(Asked.WHICH_WAY, (command.face,), beneath=lesson.question))
        )
    if command.face and has_work(lesson) and not lesson.follows_rules:
        return teaching.check_prediction(lesson, command.face)
    return ask_again(lesson).after(tell(lesson, "repairs.unclear.nothing"))


@act(changes_cube=True, shows=True)
def do_that(lesson: Lesson, command: Command) -> Reply:
    """Make the moves that were just spoken of."""
    subject = lesson.subject
    moves = (
        subject.moves
        if subject and not subject.edge and lesson.memory.act in _SPEAK_OF_MOVES
        else moves_asked(lesson)
    )
    if not moves:
        if re.search(r"\b(?:you|u|me)\b", command.text.lower()):
            return learning.demonstrate(lesson, command)
        return offer(lesson, say("offers.demonstrate"), Command("show_me"))
    made = moving.make_moves(replace(lesson, subject=None), moves, tell_next=moves == moves_asked(lesson))
    return made.after(say("teaching.i_turned", turns=written(moves)))


@act(changes_cube=True)
def hear_way(lesson: Lesson, command: Command) -> Reply:
    question = open_question(lesson)
    if command.quarters is None:
        return ask_again(lesson)
    turn = Move(command.face or question.answers[0], command.quarters)
    return make_moves(replace(lesson, question=question.beneath), replace(command, moves=(turn,)))


@act()
def ask_what_turned(lesson: Lesson, command: Command) -> Reply:
    """They say that they have turned, and no turn was named."""
    if lesson.memory.act == "turn_on_screen":
        return ask_again(lesson).after(say("repairs.seen_on_screen"))
    if question := lesson.asked(Asked.DIRECTION):
        return ask_again(
            replace(lesson, question=Question(Asked.WHICH_WAY, question.answers, beneath=question))
        )
    if lesson.memory.act == "ask_what_turned":
        return ask_turn(lead_of(lesson)).after(say("repairs.no_turn_named"))
    return Reply(lesson, say("repairs.which_turn"))


@act(changes_cube=True, slow=True)
def hear_rules_moves(lesson: Lesson, command: Command) -> Reply:
    if not command.moves or not lesson.draft:
        return make_moves(lesson, command)
    return told.hear_moves(lesson, lesson.draft, open_question(lesson), command.moves)


@act(changes_cube=True)
def take_grip(lesson: Lesson, command: Command) -> Reply:
    held = matching.declare_grip(lesson, command.grip)
    if held.lesson.asked(Asked.TURN):
        return held.then(ask_again(held.lesson))
    return moving.carry_on(lesson, held) if held.moves else held
