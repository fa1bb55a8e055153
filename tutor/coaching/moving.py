"""The student's own turns, whether made on screen, typed, or reported from a real cube."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import grip_name, turn_names
from solver.puzzle.moves import Moves, length, written
from tutor.coaching import coach
from tutor.coaching.asking import is_told_turns, lead_on
from tutor.coaching.games import choices
from tutor.coaching.lead import done_edges, has_work, lead_of, stage_in_hand
from tutor.curriculum import course
from tutor.ideas import shown
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, Asked, Lesson, Reply, Wording
from tutor.wording import sentences, tell

MOST_TURNS_SPELLED_OUT = 2


def make_moves(lesson: Lesson, moves: Moves, tell_next: bool = False) -> Reply:
    """The student's moves, as practice, a demonstration or play. Those on screen come here without Rasa."""
    if question := lesson.asked(Asked.WHICH_WAY):
        lesson = replace(lesson, question=question.beneath)
    if question := lesson.asked(Asked.TURN):
        return course.check_turn(lesson, question, moves)
    if lesson.draft and lesson.asked(Asked.DEMONSTRATION, Asked.WOULD_USE):
        return shown.watch(lesson, lesson.draft, moves)
    if lesson.put_aside:
        return Reply(replace(lesson, cube=lesson.cube.after(moves)), moves=moves, choices=choices("example"))
    return carry_on(lesson, coach.watch(lesson, moves), tell_next)


def carry_on(before: Lesson, reply: Reply, tell_next: bool = False) -> Reply:
    """After a move, the next question for a student who was being led. Others are left to play."""
    lesson = reply.lesson
    was_led = before.asked(*ABOUT_THE_NEXT_TURN) or is_told_turns(lesson) or tell_next
    if not was_led or lesson.question or lesson.game.over or lesson.game.check or not has_work(lesson):
        return reply
    lead = lead_of(lesson)
    new_edge = lead.edge != before.attempt.edge or lead.stage is not stage_in_hand(before)
    finished_one = len(done_edges(lesson)) > len(done_edges(before)) and new_edge
    told = tell_next or lesson.follows_rules or bool(before.asked(Asked.STEP) and not finished_one)
    helps = length(reply.moves) and not reply.text and not lesson.attempt.astray
    praise = (
        tell(lesson, "coach.helps")
        if helps and not (told or is_told_turns(lesson) or before.asked(Asked.DIRECTION))
        else ""
    )
    if (
        helps
        and not (before.asked(Asked.STEP) or lesson.follows_rules)
        and len(done_edges(lesson)) < len(done_edges(before))
    ):
        praise = sentences(praise, say("coach.aside"))
    return reply.then(lead_on(lead, new_edge, told, follows_one=bool(length(reply.moves))).after(praise))


def echo(lesson: Lesson, moves: Moves) -> str:
    """Typed moves are said back by colour, in case the grips differ."""
    if any(move.is_rotation for move in moves):
        return say("teaching.moves_and_grip", moves=written(moves), grip=grip_name(lesson.cube.after(moves)))
    spelled_out = len(moves) <= MOST_TURNS_SPELLED_OUT and lesson.style.wording is not Wording.MOVES
    return say("teaching.you_turned", turns=turn_names(lesson.cube, moves) if spelled_out else written(moves))
