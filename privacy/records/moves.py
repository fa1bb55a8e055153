"""Moving students between classes, and the requests by which one teacher asks for another's student.

Whoever asks is shown only what was in their own class list, until the answer is yes.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import Select

from privacy.access import rules
from privacy.access.retriever import Person, Purpose, Retriever, Scoped
from privacy.access.viewer import STAFF, Role
from privacy.clock import utc_now
from privacy.errors import Conflict, Refused
from privacy.identity import accounts
from privacy.identity.enrolment import add_to_class
from privacy.records.classes import SchoolClass, find_class, members_of, visible_classes
from privacy.safeguarding import routing
from privacy.storage.columns import new_id
from privacy.storage.database import insert_if_new
from privacy.storage.keys import DataKey
from privacy.storage.schema import classes, memberships, move_requests, people
from privacy.storage.store import Store

_LISTED_NAME = "listed name"
_WITH_CLASS = (
    select(move_requests, classes.c.name.label("class_name")).join(classes).order_by(move_requests.c.at)
)


@dataclass(frozen=True)
class SentRequest:
    id: str
    listed_name: str
    class_name: str
    declined: bool
    at: datetime


@dataclass(frozen=True)
class MoveRequest(SentRequest):
    """As it is shown to someone who may answer it."""

    student: Person
    asked_by: str
    current_classes: list[SchoolClass]
    """Those of the student's classes that the viewer may take them out of."""


class Moves(Scoped):
    def move(self, class_id: str, student_ids: Collection[str], to_class_id: str | None) -> int:
        """Between two of the viewer's classes, or out of one. Accounts are kept. Returns how many moved."""
        with self._changing_classes() as connection:
            find_class(self._retriever, connection, class_id)
            if (
                to_class_id is not None
                and find_class(self._retriever, connection, to_class_id).id == class_id
            ):
                raise Refused("Choose another class.")
            chosen = people.c.id.in_(student_ids) & people.c.id.in_(members_of(class_id))
            students = self._retriever.students(connection, Purpose.ACCOUNT, chosen)
            if not student_ids:
                raise Refused("Tick at least one student.")
            if len(students) < len(set(student_ids)):
                raise Conflict("Someone you ticked is no longer in this class, so nobody was moved.")
            for student in students:
                connection.execute(memberships.delete().filter_by(class_id=class_id, person_id=student.id))
                if to_class_id is not None:
                    add_to_class(connection, to_class_id, student.id)
        return len(students)

    def waiting(self) -> int:
        """How many requests the viewer may answer. It names nobody, so it is not logged."""
        with self._store.database.reading() as connection:
            return connection.scalar(select(func.count()).select_from(self._answerable().subquery()))

    def to_answer(self) -> list[MoveRequest]:
        with self._transaction() as connection:
            return [self._in_full(connection, row) for row in connection.execute(self._answerable()).all()]

    def sent(self) -> list[SentRequest]:
        with self._store.database.reading() as connection:
            rows = connection.execute(_WITH_CLASS.where(move_requests.c.asked_by == self._viewer.id)).all()
            return [_as_sent(row, _key_of(self._store, connection, row.student_id)) for row in rows]

    def approve(self, request_id: str, leaving: Collection[str] = ()) -> None:
        """The student joins the class that asked, and leaves those of the viewer's that are named."""
        with self._changing_classes() as connection:
            row = self._claim(connection, request_id)
            for each in self._in_full(connection, row).current_classes:
                if each.id in leaving:
                    connection.execute(
                        memberships.delete().filter_by(class_id=each.id, person_id=row.student_id)
                    )
            add_to_class(connection, row.class_id, row.student_id)

    def decline(self, request_id: str) -> None:
        with self._changing_classes() as connection:
            self._claim(connection, request_id)
            connection.execute(move_requests.update().filter_by(id=request_id).values(declined=True))

    def separate(self, request_id: str) -> None:
        """The list means another child, who gets an account in each class for which it asked."""
        with self._changing_classes() as connection:
            row = self._claim(connection, request_id)
            key = _key_of(self._store, connection, row.student_id)
            name = _as_sent(row, key).listed_name
            number = connection.scalar(select(people.c.roster_index).filter_by(id=row.student_id))
            child = accounts.create(self._store, connection, Role.STUDENT, name, roster_index=number)
            same_list = (move_requests.c.student_id == row.student_id) & (
                move_requests.c.asked_by == row.asked_by
            )
            for each in connection.execute(_WITH_CLASS.where(same_list)).all():
                if _as_sent(each, key).listed_name == name:
                    connection.execute(move_requests.delete().filter_by(id=each.id))
                    add_to_class(connection, each.class_id, child.id)

    def withdraw(self, request_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(move_requests.delete().filter_by(id=request_id, asked_by=self._viewer.id))

    @contextmanager
    def _changing_classes(self) -> Iterator[Connection]:
        self._retriever.require(*STAFF)
        with (
            self._store.database.lock("roster"),
            self._transaction() as connection,
            routing.handing_over(connection, utc_now()),
        ):
            yield connection

    def _answerable(self) -> Select:
        self._retriever.require(*STAFF)
        mine = select(people.c.id).where(rules.students_for(self._viewer))
        return _WITH_CLASS.where(move_requests.c.student_id.in_(mine), ~move_requests.c.declined)

    def _claim(self, connection: Connection, request_id: str) -> Any:
        if row := connection.execute(self._answerable().where(move_requests.c.id == request_id)).first():
            return row
        raise Conflict("That request has been answered or withdrawn, or is not yours to answer.")

    def _in_full(self, connection: Connection, row: Any) -> MoveRequest:
        student = self._retriever.student(connection, row.student_id, Purpose.ACCOUNT)
        theirs = classes.c.id.in_(select(memberships.c.class_id).filter_by(person_id=student.id))
        return MoveRequest(
            **vars(_as_sent(row, student.key)),
            student=student,
            asked_by=self._retriever.adult_names(connection, {row.asked_by})[row.asked_by],
            current_classes=visible_classes(self._retriever, connection, theirs),
        )


def ask_for(retriever: Retriever, connection: Connection, student_id: str, name: str, class_id: str) -> None:
    """A request that is waiting, or was declined, is not made again."""
    insert_if_new(
        connection,
        move_requests,
        student_id=student_id,
        class_id=class_id,
        id=new_id(),
        asked_by=retriever.viewer.id,
        listed_name=_key_of(retriever.store, connection, student_id).seal(_LISTED_NAME, name),
        at=utc_now(),
    )


def requests_about(connection: Connection, student: Person) -> list[SentRequest]:
    rows = connection.execute(_WITH_CLASS.where(move_requests.c.student_id == student.id))
    return [_as_sent(row, student.key) for row in rows]


def _key_of(store: Store, connection: Connection, student_id: str) -> DataKey:
    """Only for the name that the asker typed, which is sealed so that it goes with the student's key."""
    key = store.stored_key(connection, student_id)
    assert key is not None
    return key


def _as_sent(row: Any, key: DataKey) -> SentRequest:
    return SentRequest(row.id, key.open(_LISTED_NAME, row.listed_name), row.class_name, row.declined, row.at)
