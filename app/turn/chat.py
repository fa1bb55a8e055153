"""A student's turn, from their message or their moves to what the page and the API are given."""

import gc
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from threadpoolctl import threadpool_limits

from actions.base import setting_of
from actions.open_lesson import OpenLesson, seated
from app.serving.scheduler import SLOW, Steps
from app.turn import safeguarding
from app.turn.view import closure_of, scramble_of, view_of
from app.web.problems import Problem
from app.web.rendering import day
from explainer.phrasebook import say
from privacy.access.viewer import Viewer
from privacy.classroom.assignments import Assignment
from privacy.school import School
from safety.cost import seconds_to_screen
from safety.together import longest_reading
from solver.formats.notation import read_moves
from solver.puzzle.cube import SOLVED
from solver.puzzle.moves import Move
from solver.searching.exact import distances
from solver.searching.two_phase import scramble_for
from tutor.coaching.asking import without_offer
from tutor.conversation import make_moves
from tutor.curriculum.lessons import CourseLesson, is_done
from tutor.dialogue.prompts import in_the_same_place, pointed
from tutor.state.lesson import Lesson, Reply, paragraphs

if TYPE_CHECKING:
    from rasa_bot.assistant import Assistant, Parsed


class CubeChanged(Exception):
    """Moves were made on a cube that is no longer the student's, as in a second tab."""

    def __init__(self, view: dict[str, Any]) -> None:
        super().__init__(say("chat.cube_changed"))
        self.view = view


def load_assistant() -> "Assistant":
    with warnings.catch_warnings(record=True):  # Rasa's pinned dependencies have much to say as they load
        from rasa_bot.assistant import Assistant

        return Assistant()


def warm_up() -> None:
    """Do now what the first student would otherwise wait for, and fit this process for serving many."""
    distances()
    threadpool_limits(1, "blas")  # its idle threads spin, on cores that other students need
    # What is loaded by now never dies, and what the solver caches seldom does. Each full collection would
    # stop every student to look at it all.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2000, 5, 200)


class Chat:
    def __init__(self, school: School, assistant: "Assistant") -> None:
        self._school = school
        self._assistant = assistant

    @classmethod
    def load(cls, school: School) -> "Chat":
        from explainer.matching import matcher  # not above, since most commands have no need of scikit-learn

        matcher()
        scramble_for(SOLVED)
        assistant = load_assistant()
        warm_up()
        return cls(school, assistant)

    def steps(
        self, viewer: Viewer, text: str, key: str | None, cut_to: int | None = None
    ) -> Steps[dict[str, Any]]:
        """`say`, for a server. The message is understood with no lock, and so each cost is known beforehand.

        One that was `cut_to` a length is answered only if it shows distress.
        """
        with self._school.read_only_transaction(viewer) as transaction:
            setting = setting_of(OpenLesson(transaction))
        yield seconds_to_screen(longest_reading(setting["recent"], text))
        parsed = self._assistant.parse(safeguarding.storable(text), setting)
        if cut_to and not parsed.is_distress:
            raise Problem(
                413, f"That message is too long. Please send it in parts of up to {cut_to:,} characters."
            )
        if parsed.is_slow:
            yield SLOW
        return self.say(viewer, text, key, parsed)

    def say(
        self, viewer: Viewer, text: str, key: str | None = None, parsed: "Parsed | None" = None
    ) -> dict[str, Any]:
        """Answer a message. All that it changes is stored together, or not at all."""
        text = safeguarding.storable(text)
        with self._school.transaction(viewer, idempotency_key=key, request=text) as transaction:
            if transaction.replay is not None:
                return transaction.replay
            safeguarding.hear(transaction, text)
            sitting = OpenLesson(transaction)
            before = sitting.lesson
            with seated(sitting):
                understood = self._assistant.handle(viewer.id, text, {}, parsed)
            flag = understood.flag
            if understood.intent == "other_student":
                flag = "private"
            elif flag == "abuse" and understood.intent != "abuse":  # swearing that the school lets pass
                flag = None
            kept = sitting.for_the_record or sitting.reply.text
            routine = sitting.about_the_cube and not sitting.lesson.paused
            transaction.record_exchange(understood.masked, kept, understood.intent, flag, routine)
            result: dict[str, Any] = {
                "intent": understood.intent,
                "sentiment": understood.sentiment,
                "flag": flag,
                "strikes": transaction.strikes,
                "reported": sitting.reported or transaction.reported,
            }
            view = view_of(sitting.reply, before, is_entered=understood.intent == "set_cube")
            result = {
                "text": view.pop("text"),
                **result,
                **view,
                "closed": closure_of(transaction.closed_because),
            }
            transaction.answer(result)
            return result


def act(
    school: School,
    viewer: Viewer,
    tutor: Callable[[Lesson], Reply],
    key: str | None = None,
    request: str = "",
    is_entered: bool = False,
    solves: bool = False,
) -> dict[str, Any]:
    """Do something to the cube. No words are involved, so Rasa is not."""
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
