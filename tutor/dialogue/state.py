"""The lesson as the slots that the rules' conditions read."""

from tutor.coaching.asking import without_offer
from tutor.curriculum.lessons import has_next_stage, is_check_due
from tutor.state.lesson import Asked, Lesson, Question

# Questions that the rules treat alike.
_ALIKE = {Asked.TAKE_BACK: "step", Asked.WHITE_OUTWARDS: "about_rule", Asked.OWN_CENTRE: "about_rule"}


def slots_of(lesson: Lesson) -> dict[str, str]:
    """While a question is open, `doing` is "answering", so a rule needs only one of the two."""
    style = lesson.style
    question = without_offer(lesson).question
    return {
        "asked": _asked(question),
        "doing": "answering" if question else _doing(lesson),
        "pace": "one_turn" if style.one_turn else "real_cube" if style.real_cube else "usual",
        "method": "rules" if lesson.follows_rules else "patterns",
        "stage": "later" if lesson.is_past_the_cross else "cross",
    }


def _asked(question: Question | None) -> str:
    if not question:
        return "nothing"
    if question.about is Asked.STEP and all(move.is_rotation for move in question.moves):
        return "regrip"
    return _ALIKE.get(question.about, question.about.value)


def _doing(lesson: Lesson) -> str:
    if lesson.put_aside:
        return "example"
    if has_next_stage(lesson):
        return "lesson_done"
    if lesson.at_goal:
        return "check_due" if is_check_due(lesson) else "solved"
    return "check" if lesson.game.in_check else "playing"
