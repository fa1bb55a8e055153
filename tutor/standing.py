"""How a student is getting on, in words for them and their teacher."""

from explainer.phrasebook import say
from solver.cross import has_cross
from solver.plan import edges_to_place, first_macro
from tutor.coach import ONE_MOVE_RUNG
from tutor.lesson import Lesson
from tutor.mastery import levels, mastered
from tutor.stages import Stage

SLIPS_WHEN_STUCK = 3


def stage_name(lesson: Lesson) -> str:
    if lesson.stage is not None:
        return say("standing.stage", number=lesson.stage + 1, title=Stage(lesson.stage).title)
    return say("standing.practising" if lesson.game.begun or lesson.game.number else "standing.not_started")


def stuck_on(lesson: Lesson) -> str | None:
    """The pattern that the student keeps slipping on, or has needed every hint for."""
    attempt = lesson.attempt
    struggling = attempt.slips >= SLIPS_WHEN_STUCK or attempt.rung >= ONE_MOVE_RUNG
    if not struggling or lesson.put_aside or has_cross(lesson.cube):
        return None
    # From the last good point, since the middle of a macro or a slip says little about the case in hand.
    cube, library = attempt.good, lesson.library
    out_of_place = edges_to_place(cube, library)
    edge = attempt.edge if attempt.edge in out_of_place else next(iter(out_of_place), None)
    macro = first_macro(cube, edge, library) if edge else None
    if macro is None:
        return None
    # The name of a student's own algorithm is their own words, which a teacher may not be allowed to see.
    return say("standing.own_algorithm") if macro in lesson.algorithms else macro.name


def skill(lesson: Lesson) -> str:
    share = len(mastered(lesson.mastery)) / len(levels(lesson.mastery))
    return say(
        f"standing.skill.{'expert' if share == 1 else 'intermediate' if share >= 1 / 3 else 'beginner'}"
    )
