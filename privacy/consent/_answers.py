"""Each family's answers, as they are stored.

A parent who leaves takes their yes with them. Their no stands until a linked parent says yes.
"""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.access.viewer import Role
from privacy.consent.agreement import Agreement
from privacy.consent.policy import Consent, DataKind
from privacy.storage import statements
from privacy.storage.database import upsert
from privacy.storage.schema import consents, guardians, people, study_consents
from privacy.storage.store import Store

_STANDING = select(consents).where(~consents.c.lifted)
_OF_STUDENT = _STANDING.where(consents.c.student_id == bindparam("student_id"))


def of(connection: Connection, student_id: str) -> tuple[Consent, ...]:
    return tuple(map(_read, statements.run(connection, _OF_STUDENT, student_id=student_id)))


def agreements(
    store: Store, connection: Connection, now: datetime, *which: ColumnElement
) -> list[tuple[Agreement, list[str]]]:
    """Each distinct agreement among these students, with the ids of those who have it."""
    students = select(people.c.id).where(people.c.role == Role.STUDENT, *which)
    given, alike = defaultdict(set), defaultdict(list)
    for row in connection.execute(_STANDING.where(consents.c.student_id.in_(students))):
        given[row.student_id].add(_read(row))
    for row in connection.execute(students.add_columns(people.c.overdue)):
        alike[frozenset(given[row.id]), frozenset(read_overdue(row.overdue).items())].append(row.id)
    history = store.history(connection)
    return [
        (Agreement(history, tuple(answers), dict(overdue), now), ids)
        for (answers, overdue), ids in alike.items()
    ]


def record(
    connection: Connection,
    student_id: str,
    kind: DataKind,
    giver_id: str,
    granted: bool,
    version: int,
    at: datetime,
) -> None:
    answer = {"granted": granted, "policy_version": version, "at": at, "lifted": False}
    upsert(connection, consents, student_id=student_id, kind=kind.value, giver_id=giver_id, **answer)
    if granted and giver_id != student_id:
        # Marked and not deleted, or a restore would take it for a no that the backup had missed.
        left = consents.update().filter_by(kind=kind.value).where(_left_behind(student_id))
        connection.execute(left.values(lifted=True))


def refused_by_former_parent(connection: Connection, student_id: str) -> set[DataKind]:
    left = select(consents.c.kind).where(_left_behind(student_id), ~consents.c.lifted)
    return set(map(DataKind, connection.scalars(left)))


def parent_leaves(connection: Connection, parent_id: str, **which: str) -> None:
    for table in (consents, study_consents):
        connection.execute(table.delete().filter_by(giver_id=parent_id, granted=True, **which))


def read_overdue(stored: Mapping[str, str] | None) -> dict[DataKind, datetime]:
    return {DataKind(kind): datetime.fromisoformat(at) for kind, at in (stored or {}).items()}


def _left_behind(student_id: str) -> ColumnElement:
    linked = select(guardians.c.parent_id).filter_by(student_id=student_id)
    theirs = (consents.c.student_id == student_id) & ~consents.c.granted
    return theirs & (consents.c.giver_id != student_id) & consents.c.giver_id.not_in(linked)


def _read(row: Any) -> Consent:
    by = Role.STUDENT if row.giver_id == row.student_id else Role.PARENT
    return Consent(DataKind(row.kind), by, row.granted, row.policy_version)
