"""One student's turn as a unit of work: read as needed, buffer the writes, commit them together."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from privacy import filing, prepared, transcript
from privacy.clock import utc_now
from privacy.columns import new_id
from privacy.database import upsert
from privacy.filing import Alarm, Line
from privacy.policy import Kind
from privacy.progress import Game, Progress, Summary, Totals, read_progress, read_totals, summarise
from privacy.retriever import Retriever
from privacy.routing import Told, route
from privacy.schema import answers, classes, games, lessons, memberships, strikes, unknown_questions
from privacy.settings import Settings
from privacy.transcript import SITTING_GAP, Exchange

EXCHANGES_BEFORE = 5
EXCHANGES_AFTER = 3
"""What is said just after a disclosure often belongs to it, so it goes in the report and nowhere else."""

# Building a statement costs several times what running it does, so those of every turn are built once.
_ME = bindparam("me")
_ANSWER = select(answers.c.result).filter_by(student_id=_ME, key_hash=bindparam("key_hash"))
_GAME = select(games).filter_by(student_id=_ME, id=bindparam("game_id"))
_SAVE_LESSON = lessons.update().filter_by(student_id=_ME)
_CLASS_CUBES = (
    select(classes.c.cube_id, classes.c.cube)
    .join(memberships)
    .where(memberships.c.person_id == _ME, classes.c.cube.is_not(None))
    .order_by(classes.c.cube_set_at.desc())
)
_STRIKES = (
    select(strikes)
    .filter_by(student_id=_ME, taken_back=False)
    .where(strikes.c.at > bindparam("since"))
    .order_by(strikes.c.at, strikes.c.id)
)


class ClassCube(NamedTuple):
    id: str
    text: str


@contextmanager
def open_desk(retriever: Retriever, now: datetime | None, idempotency_key: str | None) -> Iterator["Desk"]:
    with retriever.store.database.lock(retriever.viewer.id) as connection:
        # The clock is read under the lock, so that the times of a student's turns follow their order.
        desk = Desk(retriever, connection, now or utc_now(), idempotency_key)
        yield desk
        desk._commit()


class Desk:
    def __init__(
        self, retriever: Retriever, connection: Connection, now: datetime, idempotency_key: str | None
    ) -> None:
        self.now = now
        self._retriever = retriever
        self._connection = connection
        self._key_hash = (
            idempotency_key and hashlib.sha256(idempotency_key.encode(errors="replace")).hexdigest()
        )
        self._student, self._stored = retriever.own_lesson(connection)
        self.nickname = self._student.name
        self.lesson: dict[str, Any] | None = self._student.key.open("lesson", self._stored.state)
        self._lesson_changes: dict[str, Any] = {}
        self._games: dict[str, Game] = {}
        self._exchanges: list[Exchange] = []
        self._new_strikes: list[Line] = []
        self._alarms: list[Alarm] = []
        self._questions: list[str] = []
        self._answer: bytes | None = None

    @cached_property
    def settings(self) -> Settings:
        return self._retriever.store.settings(self._connection)

    def allows(self, kind: Kind) -> bool:
        return Kind(kind) in self._kinds

    @cached_property
    def replay(self) -> dict[str, Any] | None:
        """The answer already given under this idempotency key."""
        if not self._key_hash:
            return None
        rows = self._read(_ANSWER, key_hash=self._key_hash)
        return self._student.key.open("answer", rows[0].result) if rows else None

    def answer(self, result: dict[str, Any]) -> None:
        if self._key_hash:
            self._answer = self._student.key.seal("answer", result)

    def save_lesson(self, state: dict[str, Any] | None, progress: Progress) -> None:
        self.lesson, self._progress = state, progress
        self._lesson_changes["state"] = self._student.key.seal("lesson", state)
        self._lesson_changes["progress"] = self._student.key.seal("progress", vars(progress))

    def record_game(
        self,
        game_id: str,
        started_at: datetime,
        finished_at: datetime | None = None,
        won: bool = False,
        turns: int = 0,
    ) -> None:
        self._games[game_id] = Game(started_at, finished_at, won, turns)

    def summary(self) -> Summary:
        return summarise(self._student, self._totals(), self._progress)

    @cached_property
    def class_cube(self) -> ClassCube | None:
        rows = self._read(_CLASS_CUBES)
        return ClassCube(*rows[0]) if rows else None

    def record_exchange(self, text: str, reply: str, intent: str | None, flag: str | None) -> None:
        self._exchanges.append(Exchange(self.now, text, reply, intent, flag))

    def keep_unknown_question(self, text: str) -> None:
        self._questions.append(text)

    @property
    def strikes(self) -> int:
        return len(self._active_strikes)

    @property
    def last_strike_text(self) -> str | None:
        return self._active_strikes[-1].text if self._active_strikes else None

    def add_strike(self, text: str) -> int:
        strike = Line(self.now, "student", text, flagged=True)
        self._active_strikes.append(strike)
        self._new_strikes.append(strike)
        return self.strikes

    def report_abuse(self) -> Told:
        return self._raise("abuse", self._active_strikes[-self.settings.strike_limit :])

    def report_distress(self, exact_text: str, urgent: bool, about_adult: bool) -> Told:
        return self._raise(
            "distress", [Line(self.now, "student", exact_text, flagged=True)], urgent, about_adult
        )

    def _raise(
        self, concern: str, flagged: list[Line], urgent: bool = False, about_adult: bool = False
    ) -> Told:
        way = route(self._connection, self._student.id, concern, urgent, about_adult)
        self._alarms.append(Alarm(concern, way, flagged, urgent, about_adult))
        return way.told

    @cached_property
    def _progress(self) -> Progress:
        return read_progress(self._student, self._stored)

    @cached_property
    def _kinds(self) -> set[Kind]:
        return self._retriever.kinds(self._connection, self._student)

    @cached_property
    def _active_strikes(self) -> list[Line]:
        rows = self._read(_STRIKES, since=self.now - timedelta(hours=self.settings.strike_hours))
        return [
            Line(row.at, "student", self._student.key.open("strike", row.text), flagged=True) for row in rows
        ]

    def _read(self, query: Any, **values: Any) -> list[Any]:
        return prepared.run(self._connection, query, me=self._student.id, **values)

    def _totals(self) -> Totals:
        totals = read_totals(self._stored)
        for game_id, game in self._games.items():
            for earlier in self._read(_GAME, game_id=game_id):
                totals = totals.plus(earlier, times=-1)
            totals = totals.plus(game)
        return totals

    def _commit(self) -> None:
        buffers = (self._games, self._exchanges, self._new_strikes, self._alarms, self._questions)
        if not (self._lesson_changes or self._answer or any(buffers)):
            return
        if self.now - self._stored.active_at > SITTING_GAP:
            self._lesson_changes["follow_ups_left"] = 0
        student_id, connection = self._student.id, self._connection
        with self._retriever.store.database.committing(connection):
            self._write_games(connection)
            self._write_conduct(connection)
            self._write_talk(connection)
            if self._answer:
                upsert(
                    connection,
                    answers,
                    student_id=student_id,
                    key_hash=self._key_hash,
                    result=self._answer,
                    at=self.now,
                )
            prepared.run(connection, _SAVE_LESSON, me=student_id, active_at=self.now, **self._lesson_changes)

    def _write_games(self, connection: Connection) -> None:
        if self._games:
            self._lesson_changes |= asdict(self._totals())
        for game_id, game in self._games.items():
            kept = asdict(game if self.allows(Kind.INTERFACE) else replace(game, turns=None))
            upsert(
                connection,
                games,
                student_id=self._student.id,
                id=game_id,
                winning_seconds=game.winning_seconds,
                **kept,
            )

    def _write_conduct(self, connection: Connection) -> None:
        filed = {}
        for alarm in self._alarms:
            before = transcript.latest(connection, self._student, self._kinds, self.now, EXCHANGES_BEFORE)
            filed[alarm.concern] = filing.file(connection, self._student, alarm, before, self.now)
            replies = [replace(exchange, text=None) for exchange in self._exchanges]
            filing.append(connection, self._student, filed[alarm.concern], filing.lines_of(replies))
        if "distress" in filed:
            self._lesson_changes |= {"disclosure_id": filed["distress"], "follow_ups_left": EXCHANGES_AFTER}
        for strike in self._new_strikes:
            row = {"text": self._student.key.seal("strike", strike.text), "report_id": filed.get("abuse")}
            connection.execute(strikes.insert(), {"student_id": self._student.id, "at": self.now, **row})

    def _write_talk(self, connection: Connection) -> None:
        if any(alarm.concern == "distress" for alarm in self._alarms):
            return
        follow_ups_left = self._lesson_changes.get("follow_ups_left", self._stored.follow_ups_left)
        if self._exchanges and follow_ups_left:
            filing.append(
                connection, self._student, self._stored.disclosure_id, filing.lines_of(self._exchanges)
            )
            self._lesson_changes["follow_ups_left"] = follow_ups_left - 1
            return
        for exchange in self._exchanges:
            if exchange.flag != "distress":
                transcript.keep(connection, self._student, exchange, self._kinds)
        for question in self._questions if self._questions and self.allows(Kind.TEXT) else ():
            row = {"id": new_id(), "text": self._student.key.seal("question", question), "at": self.now}
            connection.execute(unknown_questions.insert(), {"student_id": self._student.id, **row})
