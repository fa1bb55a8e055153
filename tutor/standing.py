"""How a student is getting on, in words for them and their teacher."""

from explainer.phrasebook import say
from solver.cross import has_cross
from tutor.lesson import Lesson
from tutor.mastery import levels, mastered
from tutor.route import located
from tutor.stages import Stage

SLIPS_WHEN_STUCK = 3
HINTS_WHEN_STUCK = 4


def stage_name(lesson: Lesson) -> str:
    if lesson.stage is not None:
        return say("standing.stage", number=lesson.stage + 1, title=Stage(lesson.stage).title)
    return say("standing.practising" if lesson.game.begun or lesson.game.number else "standing.not_started")


def stuck_on(lesson: Lesson) -> str | None:
    """The pattern that the student keeps slipping on, or has needed every hint for."""
    attempt = lesson.attempt
    struggling = attempt.slips >= SLIPS_WHEN_STUCK or attempt.rung >= HINTS_WHEN_STUCK
    if not struggling or lesson.put_aside or has_cross(lesson.cube):
        return None
    return located(lesson)[1].steps[0].macro.name


def skill(lesson: Lesson) -> str:
    share = len(mastered(lesson.mastery)) / len(levels(lesson.mastery))
    return say(
        f"standing.skill.{'expert' if share == 1 else 'intermediate' if share >= 1 / 3 else 'beginner'}"
    )
