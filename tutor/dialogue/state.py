"""The lesson as the slots that the rules' conditions read."""

from solver.cross import has_cross
from tutor.asking import without_offer
from tutor.lesson import Asked, Lesson
from tutor.stages import has_next_stage

# Questions that the rules treat alike.
_ALIKE = {Asked.TAKE_BACK: "step", Asked.WHITE_OUTWARDS: "about_rule", Asked.OWN_CENTRE: "about_rule"}


def slots_of(lesson: Lesson) -> dict[str, str]:
    """While a question is open, `doing` is "answering", so a rule needs only one of the two."""
    style = lesson.style
    question = without_offer(lesson).question
    return {
        "asked": _ALIKE.get(question.about, question.about.value) if question else "nothing",
        "doing": "answering" if question else _doing(lesson),
        "pace": "one_turn" if style.one_turn else "real_cube" if style.real_cube else "usual",
    }


def _doing(lesson: Lesson) -> str:
    if lesson.put_aside:
        return "example"
    if has_next_stage(lesson):
        return "lesson_done"
    return "solved" if has_cross(lesson.cube) else "playing"
