"""How a student is getting on, in words for them and their teacher."""

from dataclasses import replace
from statistics import fmean

from explainer.phrasebook import say
from explainer.recipe import algorithm_name
from solver.patterns.plan import edges_to_place, first_macro
from tutor.coaching.lead import lead_of
from tutor.curriculum.lessons import CourseLesson
from tutor.curriculum.mastery import MASTERED, algorithm_levels, pattern_levels
from tutor.method.progress import rules_for
from tutor.state.lesson import ONE_MOVE_RUNG, Asked, Lesson

SLIPS_WHEN_STUCK = 3
_TURNS_WHEN_LOST = 20  # on one piece; only the first turn off the way counts as a slip


def stage_name(lesson: Lesson) -> str:
    if lesson.stage is not None:
        return say("standing.stage", number=lesson.stage + 1, title=CourseLesson(lesson.stage).title)
    return say("standing.practising" if lesson.game.begun or lesson.game.number else "standing.not_started")


def stuck_on(lesson: Lesson) -> str | None:
    """The pattern that the student keeps slipping on, or has needed every hint for."""
    attempt = lesson.attempt
    is_lost = attempt.astray and attempt.turns >= _TURNS_WHEN_LOST
    struggling = is_lost or attempt.slips >= SLIPS_WHEN_STUCK or attempt.rung >= ONE_MOVE_RUNG
    if lesson.asked(Asked.TURN):
        return CourseLesson.TURNS.title if struggling else None
    if not struggling or lesson.put_aside or lesson.at_goal:
        return None
    if lesson.follows_rules:
        return _algorithm_in_hand(lesson)
    # From the last good point, since the middle of a macro or a slip says little about the case in hand.
    cube, library = attempt.good, lesson.library
    out_of_place = edges_to_place(cube, library)
    edge = attempt.edge if attempt.edge in out_of_place else next(iter(out_of_place), None)
    macro = first_macro(cube, edge, library) if edge else None
    if macro is None:
        return None
    # The name of a student's own algorithm is their own words, which a teacher may not be allowed to see.
    return say("standing.own_algorithm") if macro in lesson.algorithms else macro.name


def _algorithm_in_hand(lesson: Lesson) -> str | None:
    step = lead_of(replace(lesson, cube=lesson.attempt.anchor)).step if not lesson.game.over else None
    if not step:
        return None
    is_taught = step.rule in rules_for(step.stage).rules
    return algorithm_name(step.stage, step.rule.algorithm) if is_taught else say("standing.own_algorithm")


def skill(lesson: Lesson) -> str:
    """By whichever method they know better."""
    methods = (pattern_levels(lesson.mastery), algorithm_levels(lesson.mastery))
    share = max(fmean(chance >= MASTERED for chance in each.values()) for each in methods)
    return say(
        f"standing.skill.{'expert' if share == 1 else 'intermediate' if share >= 1 / 3 else 'beginner'}"
    )
