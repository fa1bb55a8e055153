"""The method that answers each topic of the question bank."""

from collections.abc import Callable

from explainer.phrasebook import say
from tutor.lesson import Lesson, Reply, paragraphs
from tutor.questions import itself, steps

METHODS: dict[str, Callable[[Lesson, str], Reply]] = {
    "why_step": steps.why_step,
    "why_not": steps.what_if,
    "what_if": steps.what_if,
    "counterfactual": steps.counterfactual,
    "anchor": steps.anchor,
    "importance": steps.importance,
    "term": itself.define,
}


def answer(lesson: Lesson, topic: str, text: str) -> Reply:
    return METHODS[topic](lesson, text) if topic in METHODS else itself.about(lesson, topic)


def offer_questions(lesson: Lesson, questions: tuple[str, ...]) -> Reply:
    return Reply(lesson, paragraphs(say("questions.unsure"), *questions), choices=questions)
