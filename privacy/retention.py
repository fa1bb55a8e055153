"""Deleting what is past its time. Nothing of a student under legal hold is touched."""

from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import Table, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy import browser_state, erasure
from privacy.consent import _deletion, _retries
from privacy.policy import Kind
from privacy.safeguarding import _recent
from privacy.schema import (
    access_log,
    lessons,
    people,
    reports,
    roster_drafts,
    sessions,
    sign_in_attempts,
    spent_keys,
    strikes,
)
from privacy.settings import Settings
from privacy.store import Store

DAY = timedelta(days=1)
GUEST_LIFE = 30 * DAY
ACCESS_LOG_LIFE = 730 * DAY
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
        for column, life in SHORT_LIVED.items():
            gone["temporary records"] += connection.execute(
                column.table.delete().where(column < now - life)
            ).rowcount
        for person_id in _lapsed_accounts(connection, now):
            erasure.erase(store, connection, person_id, now)
            gone["accounts"] += 1
    _recent.expire(store, now)
    store.database.scrub()
    return +gone


def forget(
    connection: Connection, kind: Kind, before: datetime, student_id: str | None = None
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
