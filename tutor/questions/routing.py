"""From a question about the tutor to its topic in the question bank."""

from dataclasses import replace

from explainer.matching import SURE_AT, bank, topics_of
from tutor.language.arguments import command_for
from tutor.language.context import Context
from tutor.language.questions import supposes_moves
from tutor.questions.methods import METHODS, answer, offer_questions
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply

__all__ = ["METHODS", "answer", "offer_nearest", "topic_of", "with_topic"]

NEAREST = 3


def with_topic(command: Command, context: Context) -> Command:
    """The command with its topic or, if the match is too weak to trust, with the nearest questions."""
    ranked = topics_of(command.text)
    topic, chance = ranked[0]
    if chance < SURE_AT:
        return replace(command, candidates=tuple(bank()[each].reference for each, _ in ranked[:NEAREST]))
    intent = bank()[topic].intent
    return (
        replace(command, word=topic)
        if intent == command.intent
        else command_for(intent, command.text, context)
    )


def topic_of(lesson: Lesson, text: str) -> str | None:
    """The topic of a question, unless the match is too weak to trust."""
    if supposes_moves(text, lesson.cube):
        return "what_if"
    topic, chance = topics_of(text)[0]
    return topic if chance >= SURE_AT else None


def offer_nearest(lesson: Lesson, text: str) -> Reply:
    return offer_questions(lesson, tuple(bank()[topic].reference for topic, _ in topics_of(text)[:NEAREST]))
