"""Acts that name, list, rename and delete a student's own algorithms."""

from dataclasses import replace

from explainer.phrasebook import say
from solver.patterns.macro import Macro
from tutor.coaching.asking import offer
from tutor.dialogue.acts import act, open_question
from tutor.dialogue.prompts import reminded
from tutor.ideas import verdict
from tutor.language.names import name_said, new_name_said
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply

_MOST_BUTTONS = 4


@act()
def name_algorithm(lesson: Lesson, command: Command) -> Reply:
    name = name_said(command.text) or command.text
    if algorithm := _called(lesson, *open_question(lesson).answers):
        return verdict.renamed_to(lesson, algorithm, name)
    return verdict.name_last(lesson, name)


@act(explains=True)
def list_algorithms(lesson: Lesson, command: Command) -> Reply:
    return verdict.list_algorithms(lesson)


@act()
def rename_algorithm(lesson: Lesson, command: Command) -> Reply:
    if not (algorithm := _called(lesson, command.word)):
        return _which(lesson, "rename")
    if name := new_name_said(command.text, algorithm.name):
        return verdict.renamed_to(lesson, algorithm, name)
    return verdict.asked_to_name(lesson, algorithm, say("algorithms.ask_new_name", name=algorithm.name))


@act()
def delete_algorithm(lesson: Lesson, command: Command) -> Reply:
    """Only after a yes, since undo cannot bring it back."""
    if not (algorithm := _called(lesson, command.word)):
        return _which(lesson, "delete")
    if not command.ordered:
        return offer(lesson, say("algorithms.ask_delete", name=algorithm.name), command)
    others = tuple(each for each in lesson.algorithms if each != algorithm)
    question = asked.beneath if (asked := lesson.asked(Asked.NAME)) else lesson.question
    deleted = replace(lesson, algorithms=others, question=question)
    return reminded(Reply(deleted, say("algorithms.deleted", name=algorithm.name)))


def _called(lesson: Lesson, name: str = "") -> Macro | None:
    return next((each for each in lesson.algorithms if each.name == name), None)


def _which(lesson: Lesson, deed: str) -> Reply:
    if not lesson.algorithms:
        return verdict.list_algorithms(lesson)
    buttons = [say(f"algorithms.{deed}", name=each.name) for each in lesson.algorithms[-_MOST_BUTTONS:]]
    return Reply(lesson, say("algorithms.which"), choices=tuple(buttons))
