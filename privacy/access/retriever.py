"""The one way to a person's data.

Everything personal is sealed under its owner's key, and only the retriever hands out that key: for the
people that the viewer's rule selects, and with a line in the access log when an adult reads about a student.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum
from typing import Any, TypeVar, cast

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement, Select

from privacy.access import rules
from privacy.access.viewer import STAFF, Role, Viewer
from privacy.clock import utc_now
from privacy.consent import _answers
from privacy.consent.agreement import Agreement
from privacy.consent.policy import Consent, DataKind
from privacy.errors import NotFound
from privacy.identity.names import could_be_one_person, fold
from privacy.settings import Webhook
from privacy.storage import statements
from privacy.storage.keys import DataKey
from privacy.storage.schema import access_log, data_keys, lessons, people, reports
from privacy.storage.store import Store

Found = TypeVar("Found")

_WATCH_LOGGED_EVERY = timedelta(minutes=30)
_WITH_KEYS = select(people, data_keys).join(data_keys, data_keys.c.owner_id == people.c.id)
_OWN_LESSON = (
    _WITH_KEYS.add_columns(lessons)
    .join(lessons, lessons.c.student_id == people.c.id)
    .where(rules.students_for(Viewer(cast(str, bindparam("viewer_id")), Role.STUDENT)))
)


class Purpose(str, Enum):
    """What was read, as the access log words it."""

    ACCOUNT = "account"
    PROGRESS = "progress"
    CONSENTS = "consents"
    CONVERSATIONS = "conversations"
    QUESTION = "unanswered question"
    REPORT = "report"
    DISCLOSURE = "safeguarding report"
    EXPORT = "export"


@dataclass(frozen=True)
class Person:
    id: str
    role: Role
    name: str
    username: str
    email: str
    gender: str
    is_guest: bool
    has_password: bool
    legal_hold: bool
    safeguarding_rank: int | None
    key: DataKey = field(repr=False)
    webhook: Webhook | None = field(default=None, repr=False)
    overdue: dict[DataKind, datetime] = field(default_factory=dict)
    """For each kind, the time of the newest thing that only a legal hold has kept from deletion."""
    erase_at: datetime | None = None
    """Set for a student who has left the school."""


class Retriever:
    def __init__(self, store: Store, viewer: Viewer) -> None:
        self.store = store
        self.viewer = viewer

    def require(self, *roles: Role) -> None:
        if self.viewer.role not in roles:
            raise NotFound

    def me(self, connection: Connection) -> Person:
        return _only(self._people(connection, people.c.id == self.viewer.id, people.c.erased_at.is_(None)))

    def own_lesson(self, connection: Connection) -> tuple[Person, Any]:
        """The student who is looking, with their row of `lessons`. Every turn starts with this one query."""
        self.require(Role.STUDENT)
        row = _only(statements.run(connection, _OWN_LESSON, viewer_id=self.viewer.id))
        return self._unseal(row), row

    def student(self, connection: Connection, student_id: str, purpose: Purpose) -> Person:
        return _only(self.students(connection, purpose, people.c.id == student_id))

    def students(self, connection: Connection, purpose: Purpose, *which: ColumnElement) -> list[Person]:
        found = self._people(connection, rules.students_for(self.viewer), *which)
        self._log(connection, ((student.id, purpose) for student in found))
        return found

    def watched_students(self, now: datetime, *which: ColumnElement) -> list[Person]:
        """For a live screen, whose reads of a student's progress are logged once in each half hour."""
        lately = select(access_log.c.student_id).filter_by(
            reader_id=self.viewer.id, what=Purpose.PROGRESS.value
        )
        with self.store.database.reading() as connection:
            found = self._people(connection, rules.students_for(self.viewer), *which)
            logged = set(connection.scalars(lately.where(access_log.c.at > now - _WATCH_LOGGED_EVERY)))
        if unlogged := [(student.id, Purpose.PROGRESS) for student in found if student.id not in logged]:
            with self.store.database.writing() as connection:
                self._log(connection, unlogged)
        return found

    @contextmanager
    def between_turns(self, student_id: str, purpose: Purpose) -> Iterator[tuple[Connection, Person]]:
        """A transaction under the student's lock, so that no turn in flight can write after it."""
        database = self.store.database
        with database.reading() as connection:
            _only(self._people(connection, rules.students_for(self.viewer), people.c.id == student_id))
        with database.lock(student_id), database.writing() as connection:
            yield connection, self.student(connection, student_id, purpose)

    def id_of_someone_elses(self, connection: Connection, roster_index: str, name: str) -> str | None:
        """Whoever has this number and a name like this, if not the viewer's. Nothing of theirs is shown."""
        self.require(*STAFF)
        numbered = self._people(
            connection, people.c.roster_index == roster_index, ~rules.students_for(self.viewer)
        )
        alike = [each for each in numbered if could_be_one_person(each.name, name)]
        return max(alike, key=lambda each: fold(each.name) == fold(name)).id if alike else None

    def adult(self, connection: Connection, person_id: str) -> Person:
        return _only(self.adults(connection, people.c.id == person_id))

    def adults(self, connection: Connection, *which: ColumnElement) -> list[Person]:
        return self._people(connection, rules.adults_for(self.viewer), *which)

    def adult_names(self, connection: Connection, ids: set[str] | Select) -> dict[str, str]:
        """The names of the adults that a record mentions, such as who read it."""
        found = self._people(connection, people.c.id.in_(ids), people.c.role != Role.STUDENT)
        return {adult.id: adult.name for adult in found}

    def _adult_name(self, row: Any) -> str:
        """From a row that has the adult's sealed profile and wrapped key."""
        return self.store.keyring.unwrap(row.id, row.master_id, row.wrapped).open("profile", row.profile)[
            "name"
        ]

    def reports(
        self, connection: Connection, *which: ColumnElement, limit: int | None = None
    ) -> list[tuple[Any, Person]]:
        """Reports, newest first, each with its student. A safeguarding contact need not teach them."""
        chosen = select(reports).where(rules.reports_for(self.viewer), *which)
        rows = connection.execute(chosen.order_by(reports.c.opened_at.desc()).limit(limit)).all()
        students = self._people(connection, people.c.id.in_({row.student_id for row in rows}))
        by_id = {student.id: student for student in students}
        purposes = {"abuse": Purpose.REPORT, "distress": Purpose.DISCLOSURE}
        self._log(connection, {(row.student_id, purposes[row.concern]) for row in rows})
        return [(row, by_id[row.student_id]) for row in rows]

    def consents(self, connection: Connection, student: Person) -> list[Consent]:
        return list(_answers.of(connection, student.id))

    def agreement(self, connection: Connection, student: Person, now: datetime | None = None) -> Agreement:
        history, answers = self.store.history(connection), self.consents(connection, student)
        return Agreement(history, tuple(answers), student.overdue, now or utc_now())

    def kinds(self, connection: Connection, student: Person, now: datetime | None = None) -> set[DataKind]:
        """The kinds that may be collected of this student now, and that the policy shows to this viewer."""
        agreement = self.agreement(connection, student, now)
        return {kind for kind in agreement.allowed if agreement.history.latest.shows(kind, self.viewer.role)}

    def _people(self, connection: Connection, *which: ColumnElement) -> list[Person]:
        found = [self._unseal(row) for row in connection.execute(_WITH_KEYS.where(*which))]
        return sorted(found, key=lambda person: (person.name.casefold(), person.username))

    def _unseal(self, row: Any) -> Person:
        key = self.store.keyring.unwrap(row.id, row.master_id, row.wrapped)
        return Person(
            id=row.id,
            role=Role(row.role),
            is_guest=row.is_guest,
            has_password=row.password_hash is not None,
            legal_hold=row.legal_hold,
            safeguarding_rank=row.safeguarding_rank,
            key=key,
            webhook=row.webhook and Webhook.construct(**key.open("webhook", row.webhook)),
            erase_at=row.erase_at,
            overdue=_answers.read_overdue(row.overdue),
            **key.open("profile", row.profile),
        )

    def _log(self, connection: Connection, reads: Iterable[tuple[str, Purpose]]) -> None:
        if self.viewer.role is Role.STUDENT:
            return
        reader = {"reader_id": self.viewer.id, "at": utc_now()}
        if lines := [{"student_id": student_id, "what": what.value, **reader} for student_id, what in reads]:
            connection.execute(access_log.insert(), lines)


def _only(found: list[Found]) -> Found:
    if not found:
        raise NotFound
    return found[0]


class Scoped:
    """A part of the school's records, as one viewer may read and change it."""

    def __init__(self, retriever: Retriever) -> None:
        self._retriever = retriever
        self._viewer = retriever.viewer
        self._store = retriever.store
        # Even a read writes, since the access log is committed before the data is handed over.
        self._transaction = retriever.store.database.writing
