"""One student's turn: their lesson is loaded, the tutor replies, and what changed is stored."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from datetime import datetime
from functools import cache

from explainer.phrasebook import say
from privacy.desk import Desk
from privacy.errors import NotFound
from privacy.progress import Progress
from privacy.school import School
from privacy.viewer import Viewer
from solver.cube import CubeError
from solver.entry import read_cube
from solver.moves import length
from tutor import standing, stored
from tutor.games import choices, new_game
from tutor.lesson import Lesson, Reply, first_lesson
from tutor.mastery import levels

_current: ContextVar["Sitting | None"] = ContextVar("sitting", default=None)


class Sitting:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        state = desk.lesson or {}
        self.is_first = not state
        self.lesson = stored.from_json(state["lesson"]) if state else first_lesson(secrets.randbits(48))
        self._kept = self.lesson if state else None
        self._class_cube = state.get("class_cube")
        self._game_began = datetime.fromisoformat(state["game_began"]) if state.get("game_began") else None
        self.reply = Reply(self.lesson)
        self.reported = False
        self.about_the_cube = False  # the message was understood, and as nothing else
        self.for_the_record: str | None = None  # what a transcript keeps, if not the whole reply

    @property
    def seconds_played(self) -> float | None:
        """Since this game began, if it has."""
        return (self.desk.now - self._game_began).total_seconds() if self._game_began else None

    def take_class_cube(self) -> str:
        """Switch to a cube that the teacher has newly set, and say so."""
        given = self.desk.class_cube
        if not given or given.id == self._class_cube or self.lesson.paused or self.desk.closed_because:
            return ""
        self._class_cube = given.id
        self.keep(Reply(new_game(self.lesson, read_cube(given.text).cube)))
        return say("chat.class_cube")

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
        self._record_game(reply.lesson)
        self.lesson, self.reply = reply.lesson, reply
        if self.lesson != self._kept:
            began = self._game_began and self._game_began.isoformat()
            state = {
                "lesson": stored.to_json(self.lesson),
                "class_cube": self._class_cube,
                "game_began": began,
            }
            self.desk.save_lesson(state, _progress(self.lesson))
            self._kept = self.lesson
        return reply

    def _record_game(self, lesson: Lesson) -> None:
        was, game, now = self.lesson.game, lesson.game, self.desk.now
        if game.number != was.number:
            self._game_began = None
        is_new = game.number > self.lesson.newest_game
        newly_won = game.won and (is_new or (game.number == was.number and not was.won))
        newly_begun = game.begun and self._game_began is None and not game.won
        if (newly_begun or newly_won) and not game.reopened:
            self._game_began = self._game_began or now
            finished = now if game.won else None
            self.desk.record_game(
                f"{lesson.seed}-{game.number}", self._game_began, finished, game.won, length(game.moves)
            )


def _progress(lesson: Lesson) -> Progress:
    # Until a student has tried a pattern there is only the prior, which is no finding about them.
    mastery = {name: round(chance, 3) for name, chance in levels(lesson.mastery).items() if lesson.mastery}
    return Progress(standing.stage_name(lesson), standing.stuck_on(lesson), mastery, standing.skill(lesson))


@contextmanager
def seated(sitting: Sitting) -> Iterator[None]:
    """Let the actions that Rasa runs in this thread share the caller's sitting, and so its transaction."""
    token = _current.set(sitting)
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def sitting_of(student_id: str) -> Iterator[Sitting]:
    """The sitting under way or, in a separate action server, one for this action alone."""
    if sitting := _current.get():
        yield sitting
    else:
        with _school().desk(_student(student_id)) as desk:
            yield Sitting(desk)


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
