"""Deleting what is past its time. Nothing of a student under legal hold is touched."""

import time
from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import Integer, Table, cast, exists, func, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy import erasure
from privacy.policy import Kind
from privacy.safeguarding import _recent
from privacy.schema import (
    access_log,
    answers,
    conversations,
    exchanges,
    games,
    lessons,
    people,
    reports,
    roster_drafts,
    sessions,
    sign_in_attempts,
    strikes,
    unknown_questions,
)
from privacy.settings import Settings
from privacy.store import Store

DAY = timedelta(days=1)
GUEST_LIFE = 30 * DAY
ACCESS_LOG_LIFE = 730 * DAY
ANSWER_LIFE = DAY
SECONDS_FOR_OTHERS = 0.1  # the longest that a writer sleeps before it tries SQLite again
SHORT_LIVED = {
    sessions.c.started_at: DAY,
    sign_in_attempts.c.tried_at: DAY,
    roster_drafts.c.at: timedelta(hours=1),
}


def purge(store: Store, now: datetime) -> Counter[str]:
    """How many records of each sort were deleted."""
    with store.database.writing() as connection:
        gone: Counter[str] = Counter()
        for kind, terms in store.policy(connection).terms.items():
            gone += forget(connection, kind, before=now - terms.keep_days * DAY if terms.collected else now)
        gone += _purge_conduct(connection, store.settings(connection), now)
        for column, life in SHORT_LIVED.items():
            gone["temporary records"] += connection.execute(
                column.table.delete().where(column < now - life)
            ).rowcount
        for person_id in _lapsed_accounts(connection, now):
            erasure.erase(store, connection, person_id, now)
            gone["accounts"] += 1
    _recent.expire(store, now)
    gone["temporary records"] += _purge_answers(store, before=now - ANSWER_LIFE)
    store.database.scrub()
    return +gone


def _purge_answers(store: Store, before: datetime) -> int:
    """There is one for every move, so they go a student at a time, and turns are stored in between."""
    old, count = answers.c.at < before, 0
    with store.database.reading() as connection:
        student_ids = connection.scalars(select(answers.c.student_id).where(old).distinct()).all()
    for student_id in student_ids:
        with store.database.writing() as connection:
            count += connection.execute(answers.delete().filter_by(student_id=student_id).where(old)).rowcount
        time.sleep(SECONDS_FOR_OTHERS)
    return count


def forget(
    connection: Connection, kind: Kind, before: datetime, student_id: str | None = None
) -> Counter[str]:
    """Delete one kind of data up to a time, for one student or for all."""

    def old(column: ColumnElement) -> ColumnElement:
        chosen = (column <= before) & _unheld(column.table)
        return chosen & (column.table.c.student_id == student_id) if student_id else chosen

    def blank(column: ColumnElement, at: ColumnElement) -> int:
        return connection.execute(
            column.table.update().where(old(at), column.is_not(None)).values({column: None})
        ).rowcount

    def delete(at: ColumnElement, *which: ColumnElement) -> int:
        return connection.execute(at.table.delete().where(old(at), *which)).rowcount

    gone: Counter[str] = Counter()
    if kind is Kind.TEXT:
        gone.update(
            messages=blank(exchanges.c.message, exchanges.c.at), questions=delete(unknown_questions.c.at)
        )
    elif kind is Kind.COMMUNICATION:
        gone.update(replies=blank(exchanges.c.reply, exchanges.c.at))
    elif kind is Kind.INTERFACE:
        gone["turn counts"] = blank(games.c.turns, games.c.started_at)
    elif kind is Kind.EXPLANATIONS:
        blank(lessons.c.progress, lessons.c.active_at)
        gone.update(lessons=blank(lessons.c.state, lessons.c.active_at), games=delete(games.c.started_at))
    if gone["games"]:
        _recount_games(connection)
    if gone["messages"] or gone["replies"]:
        delete(exchanges.c.at, exchanges.c.message.is_(None), exchanges.c.reply.is_(None))
        delete(conversations.c.last_at, ~exists().where(exchanges.c.conversation_id == conversations.c.id))
    return gone


def _unheld(table: Table) -> ColumnElement:
    return table.c.student_id.not_in(select(people.c.id).where(people.c.legal_hold))


def _recount_games(connection: Connection) -> None:
    def total(of: ColumnElement) -> ColumnElement:
        return (
            select(func.coalesce(of, 0)).where(games.c.student_id == lessons.c.student_id).scalar_subquery()
        )

    connection.execute(
        lessons.update().values(
            games_played=total(func.count(games.c.id)),
            games_won=total(func.sum(cast(games.c.won, Integer))),
            winning_seconds=total(func.sum(games.c.winning_seconds)),
        )
    )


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
