"""Choosing the beginner's method, which gathers the white edges round the opposite centre first."""

from dataclasses import replace

from explainer.phrasebook import say
from solver.puzzle.cross import has_cross
from solver.stages.stage import DAISY
from tutor.coaching.coach import watch
from tutor.coaching.games import choices_at_goal, in_game, in_play
from tutor.coaching.lead import stage_in_hand
from tutor.coaching.teaching import demonstrate, hint
from tutor.coaching.teaching import teach as describe
from tutor.method.progress import heart, petals
from tutor.state.lesson import Attempt, Lesson, Reply

# One tutor teaches every stage, and its functions keep their released names here.
__all__ = ["begin", "demonstrate", "describe", "heart", "hint", "is_under_way", "petals", "watch"]


def is_under_way(lesson: Lesson) -> bool:
    return stage_in_hand(lesson) is DAISY


def begin(lesson: Lesson) -> Reply:
    if has_cross(lesson.cube):
        return Reply(lesson, say("teaching.already_done"), choices=choices_at_goal(lesson))
    return Reply(with_method(in_play(lesson), daisy_first=True), say("course.daisy.chosen"))


def with_method(lesson: Lesson, daisy_first: bool) -> Lesson:
    """For this cube, and for those to come."""
    chosen = replace(lesson, style=replace(lesson.style, daisy_first=daisy_first))
    if lesson.is_past_the_cross:
        return in_game(chosen, daisy_first=daisy_first)
    return replace(in_game(chosen, daisy_first=daisy_first), attempt=Attempt(lesson.cube, lesson.cube))
