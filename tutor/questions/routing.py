"""From a question to the method that answers it."""

from collections.abc import Callable

from explainer.matching import SURE_AT, bank, topics_of
from explainer.phrasebook import say
from tutor.language.questions import supposes_moves
from tutor.lesson import Lesson, Reply
from tutor.questions import itself, steps

NEAREST = 3

METHODS: dict[str, Callable[[Lesson, str], Reply]] = {
    "why_step": steps.why_step,
    "why_not": steps.what_if,
    "what_if": steps.what_if,
    "counterfactual": steps.counterfactual,
    "anchor": steps.anchor,
    "importance": steps.importance,
    "term": itself.define,
}


def topic_of(lesson: Lesson, text: str) -> str | None:
    """The topic of a question, unless the match is too weak to trust."""
    if supposes_moves(text, lesson.cube):
        return "what_if"
    topic, chance = topics_of(text)[0]
    return topic if chance >= SURE_AT else None


def answer(lesson: Lesson, topic: str, text: str) -> Reply:
    return METHODS[topic](lesson, text) if topic in METHODS else itself.about(lesson, topic)


def offer_nearest(lesson: Lesson, text: str) -> Reply:
    nearest = tuple(bank()[topic].reference for topic, _ in topics_of(text)[:NEAREST])
    return Reply(lesson, "\n".join([say("questions.unsure"), *nearest]), choices=nearest)
