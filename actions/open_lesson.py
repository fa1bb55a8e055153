"""One student's turn: their lesson is loaded, the tutor replies, and what changed is stored."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from datetime import datetime
from functools import cache

from actions._effort import EffortLog
from explainer.phrasebook import entry, say
from privacy.access.viewer import Viewer
from privacy.errors import NotFound
from privacy.progress import Progress
from privacy.school import School
from privacy.transaction import StudentTransaction
from solver.formats.entry import read_cube
from solver.puzzle.cube import CubeError
from solver.puzzle.moves import length
from tutor.coaching.games import choices, new_game
from tutor.curriculum import course, standing
from tutor.curriculum.lessons import is_done
from tutor.curriculum.mastery import levels
from tutor.state import stored
from tutor.state.lesson import Lesson, Reply, first_lesson, paragraphs

_current: ContextVar["OpenLesson | None"] = ContextVar("sitting", default=None)


class OpenLesson:
    def __init__(self, desk: StudentTransaction) -> None:
        self.transaction = desk
        state = desk.lesson or {}
        self.is_first = not state
        self.lesson = stored.from_json(state["lesson"]) if state else first_lesson(secrets.randbits(48))
        self._kept = self.lesson if "tally" in state else None
        self._last = self.lesson  # as it was last kept, since an action may change `lesson` on its way
        self._tally = EffortLog(**state.get("tally", {}))
        self._class_cube = state.get("class_cube")
        self._game_began = datetime.fromisoformat(state["game_began"]) if state.get("game_began") else None
        self.reply = Reply(self.lesson)
        self.reported = False
        self.about_the_cube = False  # the message was understood, and as nothing else
        self.for_the_record: str | None = None  # what a transcript keeps, if not the whole reply

    @property
    def seconds_played(self) -> float | None:
        """Since this game began, if it has."""
        return (self.transaction.now - self._game_began).total_seconds() if self._game_began else None

    def take_class_cube(self) -> str:
        """Switch to a cube or a lesson that the teacher has newly sent, and say so."""
        given, lesson = self.transaction.class_cube, self.lesson
        if not given or given.id == self._class_cube or lesson.paused or self.transaction.closed_because:
            return ""
        self._class_cube, self._kept = given.id, None
        if given.lesson and lesson.stage == given.lesson - 1 and not is_done(lesson, given.lesson - 1):
            return self.keep(Reply(lesson)).text
        return self.keep(self.class_work(say("classroom.cube")) or Reply(lesson)).text

    def class_work(self, of_a_cube: str) -> Reply | None:
        """What the teacher has sent, from its start."""
        if not (given := self.transaction.class_cube):
            return None
        if given.lesson:
            return course.begin(self.lesson, given.lesson).after(say("classroom.lesson"))
        return Reply(new_game(self.lesson, read_cube(given.text).cube), of_a_cube)

    def without_solutions(self) -> Reply:
        return Reply(
            self.lesson, say("classroom.no_solutions"), choices=tuple(entry("classroom.without_solutions"))
        )

    def ask(self, tutor: Callable[[Lesson], Reply]) -> Reply:
        """The tutor's reply. If it could not read a cube or moves, the reason, and nothing changes."""
        try:
            return tutor(self.lesson)
        except CubeError as error:
            return Reply(self.lesson, str(error))

    def keep(self, reply: Reply) -> Reply:
        """Make this the reply of the turn, and store its lesson."""
        if reply.lesson.paused:
            reply = replace(reply, choices=choices("paused"))
        if self._leaves_the_class_cube(reply.lesson):
            reply = replace(reply, text=paragraphs(reply.text, say("classroom.way_back")))
        self._record_game(reply.lesson)
        self._tally = self._tally.after(self._last, reply, self.transaction.now)
        self._last = reply.lesson
        self.lesson, self.reply = reply.lesson, reply
        if self.lesson != self._kept:
            began = self._game_began and self._game_began.isoformat()
            state = {
                "lesson": stored.to_json(self.lesson),
                "class_cube": self._class_cube,
                "game_began": began,
                "tally": vars(self._tally),
            }
            self.transaction.save_lesson(state, _progress(self.lesson, self._tally))
            self._kept = self.lesson
        return reply

    def _leaves_the_class_cube(self, lesson: Lesson) -> bool:
        was = self._last.game
        if lesson.game.start == was.start or was.won or not (given := self.transaction.class_cube):
            return False
        return given.id == self._class_cube and given.text == was.start.stickers

    def _record_game(self, lesson: Lesson) -> None:
        was, game, now = self.lesson.game, lesson.game, self.transaction.now
        if game.number != was.number:
            self._game_began = None
        is_new = game.number > self.lesson.newest_game
        newly_won = game.won and (is_new or (game.number == was.number and not was.won))
        newly_begun = game.begun and self._game_began is None and not game.won
        if (newly_begun or newly_won) and not game.reopened:
            self._game_began = self._game_began or now
            finished = now if game.won else None
            self.transaction.record_game(
                f"{lesson.seed}-{game.number}", self._game_began, finished, game.won, length(game.moves)
            )


def _progress(lesson: Lesson, tally: EffortLog) -> Progress:
    # Until a student has tried a pattern there is only the prior, which is no finding about them.
    mastery = {name: round(chance, 3) for name, chance in levels(lesson.mastery).items() if lesson.mastery}
    return Progress(
        standing.stage_name(lesson),
        standing.stuck_on(lesson),
        mastery,
        standing.skill(lesson),
        None if lesson.stage is None else lesson.stage + 1,
        tally.efforts,
        tally.mistake,
        tally.mistake_at,
    )


@contextmanager
def seated(sitting: OpenLesson) -> Iterator[None]:
    """Let the actions that Rasa runs in this thread share the caller's sitting, and so its transaction."""
    token = _current.set(sitting)
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def sitting_of(student_id: str) -> Iterator[OpenLesson]:
    """The one under way or, in a separate action server, one for this action alone."""
    if sitting := _current.get():
        yield sitting
    else:
        with _school().transaction(_student(student_id)) as transaction:
            yield OpenLesson(transaction)


@cache
def _school() -> School:
    return School.open()


@cache
def _student(sender_id: str) -> Viewer:
    """A sender who is no student, as `rasa shell` is not, plays as a guest."""
    try:
        return _school().student_viewer(sender_id)
    except NotFound:
        return _school().new_guest("Guest")
