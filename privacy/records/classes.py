"""Classes: who is in them, how they are getting on, and the cube set for them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access import rules
from privacy.access.retriever import Person, Purpose, Retriever, Scoped
from privacy.access.rules import SMALLEST_GROUP as SMALLEST_GROUP
from privacy.access.viewer import STAFF, Role
from privacy.clock import utc_now
from privacy.consent.policy import DataKind
from privacy.errors import Conflict, NotFound
from privacy.identity import passwords
from privacy.identity.enrolment import add_to_class
from privacy.identity.names import LONGEST_CLASS_NAME, checked_name, fold
from privacy.progress import Progress, Summary, read_progress, read_totals, summarise
from privacy.safeguarding import routing
from privacy.storage.columns import new_id
from privacy.storage.schema import classes, lessons, memberships, people


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: str
    code: str | None
    cube: str | None


@dataclass(frozen=True)
class RegisterEntry:
    student: Person
    summary: Summary | None
    progress: Progress | None
    active_at: datetime | None


@dataclass(frozen=True)
class Aggregate:
    """Figures for a class. One that rests on a small group is left out."""

    students: int
    average_score: float | None
    mastery: dict[str, float]


@dataclass(frozen=True)
class Register:
    school_class: SchoolClass
    teachers: dict[str, str]
    standings: list[RegisterEntry]

    @property
    def stuck(self) -> list[RegisterEntry]:
        return [each for each in self.standings if each.progress and each.progress.stuck_on]

    @property
    def aggregate(self) -> Aggregate:
        scores = [each.summary.score for each in self.standings if each.summary and each.summary.games_played]
        levels = defaultdict(list)
        for progress in filter(None, (each.progress for each in self.standings)):
            for pattern, level in progress.mastery.items():
                levels[pattern].append(level)
        means = {pattern: mean for pattern, each in levels.items() if (mean := _group_mean(each)) is not None}
        return Aggregate(len(self.standings), _group_mean(scores), means)


class Classes(Scoped):
    def all(self) -> list[SchoolClass]:
        with self._store.database.reading() as connection:
            return visible_classes(self._retriever, connection)

    def register(self, class_id: str) -> Register:
        with self._transaction() as connection:
            school_class = find_class(self._retriever, connection, class_id)
            members = members_of(class_id)
            students = self._retriever.students(connection, Purpose.PROGRESS, people.c.id.in_(members))
            shown = self._store.policy(connection).shows(DataKind.EXPLANATIONS, self._viewer.role)
            rows = (
                connection.execute(select(lessons).where(lessons.c.student_id.in_(members))) if shown else ()
            )
            by_student = {row.student_id: row for row in rows}
            teachers = self._retriever.adult_names(connection, members)
            return Register(
                school_class, teachers, [standing_of(each, by_student.get(each.id)) for each in students]
            )

    def create(self, name: str) -> str:
        with self._transaction() as connection:
            return found_class(self._retriever, connection, name)

    def rename(self, class_id: str, name: str) -> None:
        with self._store.database.lock("roster"), self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            name = _free_name(connection, name, class_id)
            connection.execute(
                classes.update().filter_by(id=class_id).values(name=name, folded_name=fold(name))
            )

    def set_cube(self, class_id: str, stickers: str | None) -> None:
        sent = {"cube": stickers, "sent_lesson": None, "cube_id": stickers and new_id()}
        self._change(class_id, cube_set_at=utc_now(), **sent)

    def set_open(self, class_id: str, is_open: bool) -> None:
        """Give the class a new code, or take its code away so that nobody else can join."""
        self._change(class_id, code=_new_code() if is_open else None)

    def enrol(self, class_id: str, person_id: str) -> None:
        """Add a teacher or a student who already has an account."""
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection, routing.handing_over(connection, utc_now()):
            find_class(self._retriever, connection, class_id)
            present = (
                (people.c.id == person_id) & people.c.erased_at.is_(None) & (people.c.role != Role.PARENT)
            )
            if not connection.scalar(select(people.c.id).where(present)):
                raise NotFound
            add_to_class(connection, class_id, person_id)

    def unenrol(self, class_id: str, person_id: str) -> None:
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection, routing.handing_over(connection, utc_now()):
            find_class(self._retriever, connection, class_id)
            connection.execute(memberships.delete().filter_by(class_id=class_id, person_id=person_id))

    def remove(self, class_id: str) -> None:
        """Its students keep their accounts, and their open reports pass to the admins."""
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection, routing.handing_over(connection, utc_now()):
            find_class(self._retriever, connection, class_id)
            connection.execute(classes.delete().filter_by(id=class_id))

    def _change(self, class_id: str, **changes: Any) -> None:
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            connection.execute(classes.update().filter_by(id=class_id).values(changes))


def members_of(class_id: str) -> Any:
    return select(memberships.c.person_id).filter_by(class_id=class_id)


def visible_classes(retriever: Retriever, connection: Connection, *which: Any) -> list[SchoolClass]:
    rows = connection.execute(select(classes).where(rules.classes_for(retriever.viewer), *which))
    return sorted(
        (SchoolClass(row.id, row.name, row.code, row.cube) for row in rows), key=lambda each: fold(each.name)
    )


def find_class(retriever: Retriever, connection: Connection, class_id: str) -> SchoolClass:
    for school_class in visible_classes(retriever, connection, classes.c.id == class_id):
        return school_class
    raise NotFound


def found_class(retriever: Retriever, connection: Connection, name: str) -> str:
    """A teacher who makes a class teaches it."""
    retriever.require(*STAFF)
    class_id = new_id()
    name = _free_name(connection, name, class_id)
    connection.execute(
        classes.insert().values(id=class_id, name=name, folded_name=fold(name), code=_new_code())
    )
    if retriever.viewer.role is Role.TEACHER:
        connection.execute(memberships.insert().values(class_id=class_id, person_id=retriever.viewer.id))
    return class_id


def _free_name(connection: Connection, typed: str, class_id: str) -> str:
    name = checked_name(typed, "class name", LONGEST_CLASS_NAME)
    if connection.scalar(select(classes.c.id).filter_by(folded_name=fold(name))) not in (None, class_id):
        raise Conflict(f"There is already a class called “{name}”.")
    return name


def _new_code() -> str:
    return passwords.random_code(2).upper()


def standing_of(student: Person, lesson: Any) -> RegisterEntry:
    if lesson is None:
        return RegisterEntry(student, None, None, None)
    progress = read_progress(student, lesson)
    return RegisterEntry(
        student,
        summarise(student, read_totals(lesson), progress),
        progress,
        lesson.progress and lesson.active_at,
    )


def _group_mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 2) if len(values) >= SMALLEST_GROUP else None
