"""Lessons to do alone by a date, and how each student has got on with them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import Any

from sqlalchemy import select

from privacy.access.retriever import Scoped
from privacy.clock import utc_now
from privacy.errors import Refused
from privacy.progress import LessonEffort, Progress
from privacy.records.classes import find_class
from privacy.storage.database import upsert
from privacy.storage.schema import assignments, memberships

_FURTHEST_AHEAD = timedelta(days=400)
_SHOWN_AFTER_DUE = timedelta(days=14)


@dataclass(frozen=True)
class Assignment:
    lesson: int
    due: date
    late_from: datetime

    def effort(self, progress: Progress) -> LessonEffort:
        return LessonEffort(**progress.efforts.get(str(self.lesson), {}))

    def count_done(self, progress: Iterable[Progress]) -> int:
        return sum(self.effort(each).is_done for each in progress)

    def status(self, progress: Progress) -> str:
        effort = self.effort(progress)
        if not effort.is_done:
            return (
                "Started"
                if effort.seconds or effort.helps or progress.lesson == self.lesson
                else "Not started"
            )
        is_late = effort.done_at and datetime.fromisoformat(effort.done_at) >= self.late_from
        return "Done late" if is_late else "Done"


class Assignments(Scoped):
    def of_class(self, class_id: str) -> list[Assignment]:
        with self._store.database.reading() as connection:
            find_class(self._retriever, connection, class_id)
        return self._where(assignments.c.class_id == class_id)

    def own(self) -> list[Assignment]:
        """Those of the viewer's classes, until a while after their dates."""
        theirs = select(memberships.c.class_id).filter_by(person_id=self._viewer.id)
        return self._where(
            assignments.c.class_id.in_(theirs), assignments.c.late_from > utc_now() - _SHOWN_AFTER_DUE
        )

    def set(self, class_id: str, lesson: int, due: date, zone: tzinfo = timezone.utc) -> None:
        """It is due by the end of that day in the teacher's zone. Setting a lesson again changes its date."""
        today = utc_now().astimezone(zone).date()
        if due < today:
            raise Refused("That date has passed. Choose today or a later day.")
        if due > today + _FURTHEST_AHEAD:
            raise Refused("That date is more than a year away. Check the year.")
        late_from = datetime.combine(due + timedelta(days=1), time(), zone).astimezone(timezone.utc)
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            upsert(
                connection, assignments, class_id=class_id, lesson=lesson, due=str(due), late_from=late_from
            )

    def remove(self, class_id: str, lesson: int) -> None:
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            connection.execute(assignments.delete().filter_by(class_id=class_id, lesson=lesson))

    def _where(self, *which: Any) -> list[Assignment]:
        chosen = select(assignments).where(*which).order_by(assignments.c.due, assignments.c.lesson)
        with self._store.database.reading() as connection:
            rows = connection.execute(chosen).all()
        return [Assignment(row.lesson, date.fromisoformat(row.due), row.late_from) for row in rows]
