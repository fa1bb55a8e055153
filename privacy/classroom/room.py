"""A class as it is this minute. Nothing here depends on a report, so all but the names can be projected."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, select

from privacy.access.retriever import Scoped
from privacy.access.viewer import Role
from privacy.classroom.controls import HAND_STAYS_UP, LONGEST_PAUSE, SENT_LESSON_WAITS, Controls, controls_for
from privacy.clock import utc_now
from privacy.consent.policy import DataKind
from privacy.records.classes import Register, RegisterEntry, find_class, members_of, standing_of
from privacy.storage import statements
from privacy.storage.columns import new_id
from privacy.storage.schema import classes, lessons, people

PRESENT_FOR = timedelta(minutes=10)
MISTAKES_FROM = timedelta(minutes=5)

_HAND = select(lessons.c.hand_raised_at).filter_by(student_id=bindparam("student_id"))
_WITHOUT_STATE = select(
    *(column for column in lessons.c if column.name not in ("state", "recent", "mentions"))
)


@dataclass(frozen=True)
class Room:
    register: Register
    hands: list[RegisterEntry]
    """The longest wait first."""
    paused_until: datetime | None
    solutions_off: bool
    sent_lesson: int | None
    now: datetime

    @property
    def present(self) -> list[RegisterEntry]:
        standings = self.register.standings
        return [each for each in standings if each.active_at and self.now - each.active_at < PRESENT_FOR]

    @property
    def stuck(self) -> list[RegisterEntry]:
        return [each for each in self.present if each.progress and each.progress.stuck_on]

    @property
    def stuck_on(self) -> list[tuple[str, int]]:
        return _ranked(Counter(each.progress.stuck_on or "" for each in self.stuck if each.progress))

    @property
    def stages(self) -> dict[str, list[RegisterEntry]]:
        """Those who are here, by what they are working on, in the order of the course."""
        working = [(each.progress, each) for each in self.present if each.progress]
        found: dict[str, list[RegisterEntry]] = {}
        for progress, each in sorted(working, key=lambda pair: (pair[0].lesson or 0, pair[0].stage)):
            found.setdefault(progress.stage, []).append(each)
        return found

    @property
    def commonest_mistake(self) -> tuple[str, int] | None:
        """Its kind, and how many students it was the latest mistake of."""
        latest = Counter(
            progress.mistake
            for each in self.present
            if (progress := each.progress)
            and progress.mistake
            and self.now - datetime.fromisoformat(progress.mistake_at) < MISTAKES_FROM
        )
        return next(iter(_ranked(latest)), None)


class Rooms(Scoped):
    def watch(self, class_id: str, now: datetime | None = None) -> Room:
        """For a screen that asks every few seconds, so it seldom writes."""
        now, members = now or utc_now(), members_of(class_id)
        with self._store.database.reading() as connection:
            school_class = find_class(self._retriever, connection, class_id)
            row = connection.execute(select(classes).filter_by(id=class_id)).one()
            shown = self._store.policy(connection).shows(DataKind.EXPLANATIONS, self._viewer.role)
            theirs = connection.execute(_WITHOUT_STATE.where(lessons.c.student_id.in_(members)))
            rows = {each.student_id: each for each in theirs}
        students = self._retriever.watched_students(now, people.c.id.in_(members))
        standings = {each.id: standing_of(each, rows.get(each.id) if shown else None) for each in students}
        raised = sorted((each.hand_raised_at, id_) for id_, each in rows.items() if _is_up(each, now))
        return Room(
            Register(school_class, {}, list(standings.values())),
            [standings[id_] for _, id_ in raised if id_ in standings],
            row.paused_until if row.paused_until and row.paused_until > now else None,
            row.solutions_off,
            row.sent_lesson if row.sent_lesson and now - row.cube_set_at < SENT_LESSON_WAITS else None,
            now,
        )

    def pause(self, class_id: str, paused: bool = True) -> None:
        self._change(class_id, paused_until=utc_now() + LONGEST_PAUSE if paused else None)

    def allow_solutions(self, class_id: str, allowed: bool) -> None:
        self._change(class_id, solutions_off=not allowed)

    def send_lesson(self, class_id: str, number: int) -> None:
        self._change(class_id, sent_lesson=number, cube=None, cube_id=new_id(), cube_set_at=utc_now())

    def lower_hand(self, class_id: str, student_id: str) -> None:
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            theirs = lessons.update().filter_by(student_id=student_id)
            connection.execute(
                theirs.where(lessons.c.student_id.in_(members_of(class_id))).values(hand_raised_at=None)
            )

    def own_place(self) -> tuple[Controls, bool]:
        """What is set for the student who is looking, and whether their hand is up. It takes no lock."""
        self._retriever.require(Role.STUDENT)
        now = utc_now()
        with self._store.database.reading() as connection:
            rows = statements.run(connection, _HAND, student_id=self._viewer.id)
            return controls_for(connection, self._viewer.id, now), any(_is_up(row, now) for row in rows)

    def _change(self, class_id: str, **changes: Any) -> None:
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            connection.execute(classes.update().filter_by(id=class_id).values(changes))


def _is_up(lesson: Any, now: datetime) -> bool:
    return bool(lesson.hand_raised_at and now - lesson.hand_raised_at < HAND_STAYS_UP)


def _ranked(counts: Counter[str]) -> list[tuple[str, int]]:
    """Ties go by the alphabet, since the order of the register would say who is counted."""
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
