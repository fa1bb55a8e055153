"""The method that answers each topic of the question bank."""

from collections.abc import Callable

from explainer.phrasebook import say
from tutor.questions import about_the_tutor, steps
from tutor.state.lesson import Lesson, Reply, paragraphs

METHODS: dict[str, Callable[[Lesson, str], Reply]] = {
    "why_step": steps.why_step,
    "why_not": steps.what_if,
    "what_if": steps.what_if,
    "counterfactual": steps.counterfactual,
    "anchor": steps.anchor,
    "importance": steps.importance,
    "term": about_the_tutor.define,
}


def answer(lesson: Lesson, topic: str, text: str) -> Reply:
    return METHODS[topic](lesson, text) if topic in METHODS else about_the_tutor.about(lesson, topic)


def offer_questions(lesson: Lesson, questions: tuple[str, ...]) -> Reply:
    return Reply(lesson, paragraphs(say("questions.unsure"), *questions), choices=questions)
