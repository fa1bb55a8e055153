"""Leaving a study, and deleting what it holds. Under a legal hold a record leaves at once, and goes later."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.storage.database import upsert
from privacy.storage.schema import people, studies, study_consents, study_records
from privacy.storage.store import Store
from privacy.study import _reading
from privacy.study._standing import STANDS
from privacy.study.design import KEPT_AFTER_THE_END, Group
from privacy.study.totals import add_up

WITHDRAWN, DISCARDED = "left study", "deleted study"

_UNHELD = select(people.c.id).where(~people.c.legal_hold)


def withdraw(connection: Connection, study_id: str, student_id: str, giver_id: str, at: datetime) -> None:
    whose = {"study_id": study_id, "student_id": student_id}
    upsert(connection, study_consents, **whose, giver_id=giver_id, granted=False, at=at)
    leave(connection, at, study_records.c.study_id == study_id, study_records.c.student_id == student_id)


def leave(connection: Connection, at: datetime, *which: ColumnElement) -> None:
    staying = study_records.c.left_at.is_(None)
    connection.execute(study_records.update().where(staying, *which).values(left_at=at))
    delete_work(connection, *which)


def delete_work(connection: Connection, *which: ColumnElement) -> None:
    """Of those who have left. The empty row stays, so that nobody gets a second try by joining again."""
    due = study_records.c.left_at.is_not(None) & study_records.c.student_id.in_(_UNHELD)
    blanks = dict.fromkeys(("work", "arm", "cube_order", "testing_until"))
    connection.execute(study_records.update().where(due, *which).values(finished=False, **blanks))


def discard(store: Store, connection: Connection, study_id: str, now: datetime) -> None:
    connection.execute(studies.update().filter_by(id=study_id).values(class_id=None))
    settle(store, connection, now, studies.c.id == study_id)


def end(store: Store, connection: Connection, now: datetime, *which: ColumnElement) -> None:
    """Before a class breaks up, so that those who did both tests still count in its totals."""
    connection.execute(studies.update().where(studies.c.ends_at > now, *which).values(ends_at=now))
    settle(store, connection, now, *which)


def settle(store: Store, connection: Connection, now: datetime, *which: ColumnElement) -> int:
    """Do what time, or someone's leaving, has made due. Returns how many students' records were deleted."""
    deleted = 0
    for study in _reading.locked(connection, *which):
        this, its_records = studies.c.id == study.id, study_records.c.study_id == study.id
        if study.class_id and study.totals is None and now >= study.ends_at:
            # Added up once. Totals that changed when a student left would give away that student's scores.
            drawn = {group: study.drawn[group] for group in Group}
            totals = add_up(drawn, _reading.finishers(store, connection, study))
            connection.execute(studies.update().where(this).values(totals=totals.to_json()))
        if study.class_id and now < study.ends_at + KEPT_AFTER_THE_END:
            leave(connection, now, its_records, ~STANDS)
            continue
        leave(connection, now, its_records)
        gone = {
            table: connection.execute(
                table.delete().filter_by(study_id=study.id).where(table.c.student_id.in_(_UNHELD))
            ).rowcount
            for table in (study_records, study_consents)
        }
        deleted += gone[study_records]
        if study.class_id is None:
            connection.execute(studies.update().where(this).values(totals=None))
            connection.execute(
                studies.delete().where(this, studies.c.id.not_in(select(study_consents.c.study_id)))
            )
    return deleted


def replay(store: Store, connection: Connection, present: set[str]) -> None:
    """Do again each withdrawal and deletion that a backup is too old to know of."""
    known = set(connection.scalars(select(studies.c.id)))
    for entry in store.ledger.entries(WITHDRAWN):
        at = datetime.fromisoformat(entry["at"])
        whose = {name: entry[name] for name in ("study_id", "student_id", "giver_id")}
        answered_at = connection.scalar(select(study_consents.c.at).filter_by(**whose))
        if entry["study_id"] in known and entry["student_id"] in present and (answered_at or at) <= at:
            withdraw(connection, **whose, at=at)
    for entry in store.ledger.entries(DISCARDED):
        discard(store, connection, entry["study_id"], datetime.fromisoformat(entry["at"]))
