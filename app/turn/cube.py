"""A turn with no words: moves, a button, an entered cube or an opened page. Rasa has no part in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from actions.open_lesson import OpenLesson
from app.turn.view import closure_of, scramble_of, view_of
from app.web.rendering import day
from explainer.phrasebook import say
from privacy.access.viewer import Viewer
from privacy.classroom.assignments import Assignment
from privacy.school import School
from solver.formats.entry import read_cube
from solver.formats.notation import read_moves
from solver.puzzle.moves import Move
from tutor.coaching.asking import without_offer
from tutor.conversation import make_moves
from tutor.curriculum.lessons import CourseLesson, is_done
from tutor.dialogue.prompts import in_the_same_place, pointed
from tutor.method.true_cube import take_cube
from tutor.state.lesson import Lesson, Reply, paragraphs


class CubeChanged(Exception):
    """Moves were made on a cube that is no longer the student's, as in a second tab."""

    def __init__(self, view: dict[str, Any]) -> None:
        super().__init__(say("chat.cube_changed"))
        self.view = view

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        """So that it can pass between processes."""
        return CubeChanged, (self.view,)


def act(
    school: School,
    viewer: Viewer,
    tutor: Callable[[Lesson], Reply],
    key: str | None = None,
    request: str = "",
    is_entered: bool = False,
    solves: bool = False,
) -> dict[str, Any]:
    with school.transaction(viewer, idempotency_key=key, request=f"\0{request}") as transaction:
        if transaction.replay is not None:
            return transaction.replay
        sitting = OpenLesson(transaction)
        before = sitting.lesson
        if transaction.closed_because:
            return view_of(Reply(before)) | {"closed": closure_of(transaction.closed_because)}
        if news := sitting.take_class_cube():  # and what was meant for the old cube is not done to it
            reply = Reply(sitting.lesson, news)
        else:
            reply = (
                sitting.without_solutions()
                if solves and transaction.controls.solutions_off
                else tutor(before)
            )
        reply = pointed(reply)
        view = view_of(
            sitting.keep(replace(reply, text="") if reply.lesson.paused else reply),
            before,
            is_entered and not news,
        )
        transaction.answer(view)
        return view


def turn_cube(
    school: School, viewer: Viewer, moves: Sequence[Move | str], seen: str | None, key: str | None = None
) -> dict[str, Any]:
    turns = read_moves(" ".join(map(str, moves))).moves

    def turn(lesson: Lesson) -> Reply:
        if seen is not None and seen != lesson.cube.stickers:
            raise CubeChanged(view_of(Reply(lesson)))
        return make_moves(lesson, turns)

    return act(school, viewer, turn, key, " ".join(map(str, turns)))


def enter_cube(school: School, viewer: Viewer, text: str, key: str | None = None) -> dict[str, Any]:
    tutor = partial(take_cube, entered=read_cube(text))
    return act(school, viewer, tutor, key, f"cube {text}", is_entered=True)


def resume(school: School, viewer: Viewer) -> dict[str, Any]:
    """The lesson as it stands, for a page that has just opened."""
    set_work = school.for_viewer(viewer).assignments.own()
    with school.transaction(viewer) as transaction:
        sitting = OpenLesson(transaction)
        before, news = sitting.lesson, sitting.take_class_cube()
        lesson, closed = without_offer(sitting.lesson), transaction.closed_because
        if lesson.paused:
            reply = Reply(lesson, f"{transaction.settings.helpline}\n{say('care.distress.wait')}")
        elif closed:
            reply = Reply(lesson, say(f"closed.{closed}.reply"))
        elif news:
            reply = Reply(lesson, news)
        else:
            reply = Reply(
                lesson,
                say("chat.welcome" if sitting.is_first else "chat.welcome_back", name=transaction.nickname),
            )
            reply = _with_work_due(reply if lesson.is_untouched else in_the_same_place(reply), set_work)
        view = view_of(sitting.keep(pointed(reply)), before) | {"closed": closure_of(closed)}
    if lesson.is_untouched:
        view["scramble"] = scramble_of(lesson.cube)
    return view | {"is_new": before.is_untouched and not (lesson.memory.replies or lesson.paused or closed)}


def _with_work_due(reply: Reply, set_work: list[Assignment]) -> Reply:
    """Only the first that is still to do, and not to a student who is doing it."""
    due = next((each for each in set_work if not is_done(reply.lesson, each.lesson - 1)), None)
    if not due or reply.lesson.stage == due.lesson - 1:
        return reply
    line = say(
        "classroom.set_work", number=due.lesson, title=CourseLesson(due.lesson - 1).title, date=day(due.due)
    )
    greeting, _, rest = reply.text.partition("\n")
    buttons = (say("classroom.open_lesson", number=due.lesson), *pointed(reply).choices)
    return replace(reply, text=paragraphs(greeting, line, rest), choices=buttons)


def scramble_now(school: School, viewer: Viewer) -> dict[str, Any]:
    """For the cube as it stands, so that a real one can join in at any point."""
    with school.transaction(viewer) as transaction:
        cube = OpenLesson(transaction).lesson.cube
    return {"cube": cube.stickers, "scramble": scramble_of(cube)}
