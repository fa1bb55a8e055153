"""Acts that answer a question about the cube in hand, and change nothing."""

import re
from dataclasses import replace

from explainer.phrasebook import counted, say
from explainer.words import colour_name, edge_names, grip_name, piece_name
from solver.puzzle.cross import has_cross, placed_edges, spot_of, white_edges
from solver.puzzle.cube import WHITE
from solver.puzzle.moves import Moves, length, merged, written
from solver.puzzle.pieces import spots_of
from solver.searching.exact import shortest
from solver.stages.stage import CROSS
from tutor.coaching import daisy, teaching
from tutor.coaching import review as reviewing
from tutor.coaching.asking import offer, steps_aside
from tutor.coaching.games import aiming_for, helped, in_play, told_the_way
from tutor.coaching.lead import (
    done_edges,
    edges_left,
    has_work,
    lead_of,
    piece_meant,
    stage_in_hand,
    working_on,
)
from tutor.dialogue.acts import act, open_question
from tutor.dialogue.prompts import moves_asked
from tutor.language.places import gripped
from tutor.language.spelling import mended
from tutor.method.overview import how_far
from tutor.method.progress import colours_of, pieces
from tutor.method.tasks import Job
from tutor.questions import methods, steps
from tutor.state.commands import Command, Piece
from tutor.state.lesson import Asked, Lesson, Playback, Question, Reply, Subject
from tutor.wording import sentences, tell


def _piece_asked_about(lesson: Lesson, command: Command) -> Piece:
    known = pieces(lesson.cube, stage_in_hand(lesson))
    in_hand = lead_of(lesson).edge if has_work(lesson) else known[0]
    return (
        piece_meant(lesson, command.edge)
        or (lesson.memory.edge if lesson.memory.edge in known else None)
        or in_hand
    )


def _no_such_piece(lesson: Lesson, piece: Piece) -> Reply | None:
    if len(piece) == 1 and piece not in white_edges(lesson.cube):
        return Reply(lesson, say("repairs.edge.not_white", colour=colour_name(piece)))
    if not colours_of(piece):
        return None if has_work(lesson) else Reply(lesson, how_far(lesson))
    is_there = len(spots_of(lesson.cube, colours_of(piece))) == 1
    return None if is_there else Reply(lesson, say("goals.piece_missing", piece=piece_name(piece)))


@act(explains=True)
def locate(lesson: Lesson, command: Command) -> Reply:
    piece = _piece_asked_about(lesson, command)
    if refusal := _no_such_piece(lesson, piece):
        return refusal
    found = teaching.locate(lesson, piece)
    done = say("repairs.edge.done") if piece in done_edges(lesson) else ""
    return replace(found, text=sentences(found.text, done))


@act(aside=True, explains=True)
def show_home(lesson: Lesson, command: Command) -> Reply:
    piece = _piece_asked_about(lesson, command)
    return _no_such_piece(lesson, piece) or teaching.show_home(lesson, piece)


@act(aside=True, explains=True)
def which_edge(lesson: Lesson, command: Command) -> Reply:
    return steps.why_edge(lesson, command.edge)


@act(explains=True)
def why(lesson: Lesson, command: Command) -> Reply:
    return steps.why_step(lesson, command.text)


@act(aside=True, explains=True)
def why_ask(lesson: Lesson, command: Command) -> Reply:
    about = {Asked.QUIZ: "quiz", Asked.TURN: "course", Asked.WHERE_EDGE: "where"}
    return Reply(lesson, say(f"reasons.{about[open_question(lesson).about]}"))


@act()
def what_if(lesson: Lesson, command: Command) -> Reply:
    return steps.try_out(lesson, command.moves, command.text)


@act()
def replay(lesson: Lesson, command: Command) -> Reply:
    """The last turns again, on a copy."""
    cube, subject = lesson.cube, lesson.subject
    was_tried = subject and not subject.edge and lesson.memory.act in ("what_if", "review")
    if moves := subject.moves if subject and was_tried else moves_asked(lesson):
        return Reply(lesson, say("repairs.replay_turn", moves=written(moves)), playback=Playback(cube, moves))
    if lesson.history and lesson.history[-1].moves and not lesson.memory.undone:
        cube, moves = lesson.history[-1].cube, lesson.history[-1].moves
    elif not (moves := lesson.memory.undone):
        return teaching.explain_again(lesson)
    if subject and subject.edge and subject.moves == moves:
        text = tell(lesson, "repairs.replay", edge=piece_name(subject.edge), moves=written(moves))
        return Reply(lesson, text, edge=colours_of(subject.edge), playback=Playback(cube, moves))
    return Reply(lesson, say("repairs.replay_turn", moves=written(moves)), playback=Playback(cube, moves))


@act(explains=True)
def answer_question(lesson: Lesson, command: Command) -> Reply:
    if not command.word:
        return methods.offer_questions(lesson, command.candidates)
    return methods.answer(lesson, command.word, command.text)


@act(explains=True, helps=True, solves=True)
def review(lesson: Lesson, command: Command) -> Reply:
    """The shortest way for this cube or, once its cross is made, for the cube as it started."""
    if command.edge and has_work(lesson) and command.edge in edges_left(lesson):
        return list_moves(working_on(in_play(lesson), command.edge), command)
    cube = lesson.game.start if has_cross(lesson.cube) and lesson.game.won else lesson.cube
    if not (command.word or command.grip) or has_cross(cube):
        return reviewing.review(lesson)
    best = shortest(cube := gripped(cube, command.grip), half_turns=bool(command.word))
    key, count = (
        ("half_turns", counted(len(best), "move"))
        if command.word
        else ("from_here", counted(length(best), "quarter"))
    )
    text = say(f"coach.review.{key}", best=count, moves=written(best), grip=grip_name(cube))
    reply = Reply(replace(told_the_way(lesson), subject=Subject(best) if cube == lesson.cube else None), text)
    if cube != lesson.cube and not has_cross(lesson.cube):
        regrip = Command("set_grip", grip=command.grip, word="solution")
        reply = offer(reply.lesson, sentences(text, say("offers.take_grip")), regrip)
    return replace(reply, playback=Playback(cube, best))


@act(explains=True)
def count_moves(lesson: Lesson, command: Command) -> Reply:
    if has_cross(lesson.cube):
        return review(lesson, command)
    best = shortest(lesson.cube, half_turns=bool(command.word))
    count = counted(len(best), "move") if command.word else counted(length(best), "quarter")
    return Reply(lesson, say("coach.review.count", best=count))


@act(helps=True)
def list_moves(lesson: Lesson, command: Command) -> Reply:
    """The turns that are left, for the student to make. "Done" then applies them all."""
    if not has_work(lesson):
        return teaching.nothing_to_teach(lesson)
    lead = lead_of(helped(in_play(lesson)))
    moves, rest = lead.moves, Moves()
    text = say(
        "repairs.moves_left.edge",
        grip=grip_name(lesson.cube),
        edge=lead.name,
        moves=written(moves),
    )
    to_the_cross = aiming_for(lead.lesson, CROSS.id)
    is_for_all = not command.edge and not lesson.is_past_the_cross
    if is_for_all and (rest := merged(teaching.demonstrate_all(to_the_cross).moves[len(moves) :])):
        text = sentences(text, say("repairs.moves_left.rest", moves=written(rest)))
        lead = replace(lead, lesson=told_the_way(lead.lesson))
    asking = replace(
        lead.lesson, question=Question(Asked.STEP, moves=moves + rest), subject=Subject(moves + rest)
    )
    return Reply(asking, text, edge=lead.colours)


@act(aside=True, explains=True)
def why_edges_moved(lesson: Lesson, command: Command) -> Reply:
    if lesson.asked(Asked.TURN):
        return Reply(lesson, say("reasons.course"))
    if lesson.is_past_the_cross:
        job = lead_of(lesson).tasks[0].job if has_work(lesson) else None
        key = (
            "slip"
            if lesson.asked(Asked.TAKE_BACK) or job is Job.BACK
            else "aside"
            if job is Job.REST
            else "fine"
        )
        return Reply(lesson, tell(lesson, f"method.pieces_moved.{key}"))
    attempt, count = lesson.attempt, len(done_edges(lesson))
    if lesson.asked(Asked.TAKE_BACK) and count < len(done_edges(lesson, attempt.good)):
        return Reply(lesson, say("repairs.edges_moved.slip"))
    of_petals = "daisy|flower|petal|had 4" if lesson.game.daisy_first else "daisy|flower|petal"
    if re.search(of_petals, mended(command.text)) and not daisy.is_under_way(lesson):
        return Reply(lesson, say("repairs.edges_moved.daisy"))
    if has_work(lesson) and not lesson.game.over:
        lead, had = lead_of(lesson), len(done_edges(lesson, attempt.good))
        if count < had and lead.lesson.attempt.anchor == attempt.anchor != lesson.cube:
            when = say("repairs.edges_moved.when", turns=counted(len(merged(lead.turns)), "turn"))
            return Reply(lesson, say("repairs.edges_moved.aside", when=when))
        if count < had:
            return offer(lesson, say("repairs.edges_moved.lost"), Command("lost"))
        if steps_aside(lead):
            return Reply(lesson, say("repairs.edges_moved.will"))
    if daisy.is_under_way(lesson):
        return Reply(lesson, say("repairs.edges_moved.keep_petals", count=count))
    if unmatched := [
        edge for edge in edges_left(lesson) if lesson.cube.centre(spot_of(lesson.cube, edge)[0]) == WHITE
    ]:
        return Reply(lesson, say("repairs.edges_moved.unmatched", edges=edge_names(unmatched)))
    return Reply(lesson, say("repairs.edges_moved.fine", count=len(placed_edges(lesson.cube))))
