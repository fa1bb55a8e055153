"""Deleting what is past its time. Nothing of a student under legal hold is touched."""

from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import Table, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.consent import _deletion, _retries, erasure
from privacy.consent.policy import DataKind
from privacy.identity import browser_state
from privacy.safeguarding import _recent
from privacy.settings import Settings
from privacy.storage.schema import (
    access_log,
    guardians,
    lessons,
    move_requests,
    people,
    reports,
    roster_drafts,
    sessions,
    sign_in_attempts,
    spent_keys,
    strikes,
)
from privacy.storage.store import Store
from privacy.study import _leaving

DAY = timedelta(days=1)
GUEST_LIFE = 30 * DAY
ACCESS_LOG_LIFE = 730 * DAY
MOVE_REQUEST_LIFE = 60 * DAY
ANSWER_LIFE = _retries.LIFE
SHORT_LIVED = {
    sessions.c.started_at: DAY,
    sign_in_attempts.c.tried_at: DAY,
    spent_keys.c.at: DAY,
    roster_drafts.c.at: timedelta(hours=1),
}


def purge(store: Store, now: datetime) -> Counter[str]:
    """How many records of each sort were deleted."""
    gone = Counter({"temporary records": _retries.expire(store, now) + browser_state.expire(store, now)})
    with store.database.writing() as connection:
        gone += _deletion.enforce(store, connection, now)
        gone += _purge_conduct(connection, store.settings(connection), now)
        gone["study records"] = _leaving.settle(store, connection, now)
        for column, life in SHORT_LIVED.items():
            gone["temporary records"] += connection.execute(
                column.table.delete().where(column < now - life)
            ).rowcount
        for person_id in _lapsed_accounts(connection, now):
            erasure.erase(store, connection, person_id, now)
            gone["accounts"] += 1
    gone["accounts"] += _erase_leavers(store, now)
    _recent.expire(store, now)
    store.database.scrub()
    return +gone


def forget(
    connection: Connection, kind: DataKind, before: datetime, student_id: str | None = None
) -> Counter[str]:
    """Delete one kind of data up to a time, for one student or for all."""
    return _deletion.delete(connection, kind, before, *([people.c.id == student_id] if student_id else []))


def _unheld(table: Table) -> ColumnElement:
    return table.c.student_id.not_in(select(people.c.id).where(people.c.legal_hold))


def _purge_conduct(connection: Connection, settings: Settings, now: datetime) -> Counter[str]:
    """An open report is never purged, however old."""
    usual, disclosure = now - settings.report_days * DAY, now - settings.disclosure_days * DAY
    expired = [
        ("strikes", strikes, strikes.c.at < usual),
        ("reports", reports, (reports.c.concern == "abuse") & (reports.c.closed_at < usual)),
        ("disclosures", reports, (reports.c.concern == "distress") & (reports.c.closed_at < disclosure)),
        ("requests to move", move_requests, move_requests.c.at < now - MOVE_REQUEST_LIFE),
        ("access log lines", access_log, access_log.c.at < now - ACCESS_LOG_LIFE),
    ]
    return Counter(
        {
            name: connection.execute(table.delete().where(old, _unheld(table))).rowcount
            for name, table, old in expired
        }
    )


def _lapsed_accounts(connection: Connection, now: datetime) -> list[str]:
    """Guests who have not come back, and erased students whose last disclosure has now expired."""
    away = people.c.is_guest & people.c.id.in_(
        select(lessons.c.student_id).where(lessons.c.active_at < now - GUEST_LIFE)
    )
    unneeded = people.c.erased_at.is_not(None) & people.c.id.not_in(select(reports.c.student_id))
    waiting = people.c.id.in_(select(reports.c.student_id).filter_by(status="open"))
    return connection.scalars(
        select(people.c.id).where(away | unneeded, ~waiting, ~people.c.legal_hold)
    ).all()


def _erase_leavers(store: Store, now: datetime) -> int:
    """And each parent who then has no child. A whole year falls due at once, so each has a transaction.

    Erasure keeps a disclosure, so an open one does not delay it. A delay would also tell that there is one.
    """
    unread = select(reports.c.student_id).filter_by(status="open", concern="abuse")
    due = select(people.c.id).where(
        people.c.erase_at <= now,
        people.c.erased_at.is_(None),
        ~people.c.legal_hold,
        people.c.id.not_in(unread),
    )
    with store.database.reading() as connection:
        student_ids = connection.scalars(due).all()
    erased = 0
    for student_id in student_ids:
        with store.database.lock(student_id), store.database.writing() as connection:
            if not connection.scalar(due.where(people.c.id == student_id).with_for_update(of=people)):
                continue
            parents = select(guardians.c.parent_id)
            with_others = guardians.c.parent_id.in_(
                parents.where(guardians.c.student_id != student_id).correlate(None)
            )
            theirs = connection.scalars(parents.filter_by(student_id=student_id).where(~with_others)).all()
            for person_id in (student_id, *theirs):
                store.ledger.add("erased", person_id=person_id, at=now.isoformat())
                erasure.erase(store, connection, person_id, now)
                erased += 1
    return erased
