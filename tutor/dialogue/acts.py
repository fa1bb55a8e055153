"""An act is one function from a lesson and a command to a reply, and what it declares about itself."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Question, Reply

Respond = Callable[[Lesson, Command], Reply]


@dataclass(frozen=True)
class Act:
    name: str  # Rasa knows it as action_<name>
    respond: Respond
    changes_cube: bool = False  # and then only on a clear order
    ends_pause: bool = False  # after distress, and then only if the words ask to go on
    aside: bool = False  # it leaves the open question open, and the reply comes back to it
    explains: bool = False  # it can be said again, or more simply
    slow: bool = False  # it may take a second, so a server keeps it apart from quick turns
    shows: bool = False  # its turns are the tutor's, for the student to watch
    helps: bool = False  # it counts as help asked for
    solves: bool = False  # it gives a whole solution, which a teacher may have turned off


ACTS: dict[str, Act] = {}


def act(
    *,
    changes_cube: bool = False,
    ends_pause: bool = False,
    aside: bool = False,
    explains: bool = False,
    slow: bool = False,
    shows: bool = False,
    helps: bool = False,
    solves: bool = False,
) -> Callable[[Respond], Respond]:
    def declare(respond: Respond) -> Respond:
        name = respond.__name__
        ACTS[name] = Act(name, respond, changes_cube, ends_pause, aside, explains, slow, shows, helps, solves)
        return respond

    return declare


def open_question(lesson: Lesson) -> Question:
    """For an act whose rule has a condition on the question."""
    assert lesson.question, "The rule for this act needs a condition on `asked`."
    return lesson.question
