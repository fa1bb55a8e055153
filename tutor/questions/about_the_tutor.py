"""How the tutor works, how good it is and what made it, from its model card, and what its words mean."""

from collections.abc import Sequence

from explainer.cards import figures
from tutor.coaching.games import choices
from tutor.language.phrases import terms_in
from tutor.state.lesson import Lesson, Reply
from tutor.wording import sentences, tell


def about(lesson: Lesson, topic: str) -> Reply:
    return Reply(lesson, tell(lesson, f"itself.{topic}", card=figures("solver")), choices=choices("about"))


def define(lesson: Lesson, text: str) -> Reply:
    return meanings(lesson, terms_in(text)[:2])


def meanings(lesson: Lesson, terms: Sequence[str]) -> Reply:
    found = [tell(lesson, f"glossary.{term}") for term in terms]
    return Reply(lesson, sentences(*found) or tell(lesson, "pointing.unknown_word"))
