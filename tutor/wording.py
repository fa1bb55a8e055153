"""Saying things the way that this student has asked to hear them."""

from dataclasses import replace

from explainer.phrasebook import entry, wordings
from tutor.state.lesson import Lesson, Wording


def tell(lesson: Lesson, key: str, /, **values: object) -> str:
    """A template in the student's wording. If it has several forms, they are used in turn.

    One that speaks only of the cross has another in later.yml, for the stages after it.
    """
    later = f"later.{key.replace('.', '/')}"
    if later.removeprefix("later.") in entry("later") and lesson.is_past_the_cross:
        key = later
    forms = wordings(key, lesson.style.wording.value)
    return forms[lesson.memory.replies % len(forms)].format(**values)


def worded(lesson: Lesson, wording: Wording) -> Lesson:
    return replace(lesson, style=replace(lesson.style, wording=wording))


def sentences(*texts: str) -> str:
    return " ".join(filter(None, texts))
