"""Deleting what a family's agreement no longer covers. Under a legal hold it is marked as overdue instead."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Integer, cast, exists, func, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.consent import _answers
from privacy.consent.policy import DataKind
from privacy.storage.schema import conversations, exchanges, games, lessons, people, unknown_questions
from privacy.storage.store import Store

STUDENTS_AT_ONCE = 500  # a statement may have only so many parameters
_STORED = tuple(kind for kind in DataKind if kind.stored)
# Where each optional kind is stored, with the time at which it was saved.
_PLACES = {
    DataKind.TEXT: [
        (exchanges.c.message, exchanges.c.at),
        (unknown_questions.c.text, unknown_questions.c.at),
    ],
    DataKind.COMMUNICATION: [(exchanges.c.reply, exchanges.c.at)],
    DataKind.INTERFACE: [(games.c.turns, games.c.started_at)],
}


def enforce(
    store: Store,
    connection: Connection,
    now: datetime,
    *which: ColumnElement,
    kinds: Collection[DataKind] = _STORED,
) -> Counter[str]:
    """Bring what is stored of these students into line with what their families agreed to."""
    due: dict[tuple[DataKind, datetime], list[str]] = defaultdict(list)
    for agreement, student_ids in _answers.agreements(store, connection, now, *which):
        for kind in kinds:
            due[kind, agreement.delete_up_to(kind)] += student_ids
    gone: Counter[str] = Counter()
    for (kind, up_to), student_ids in due.items():
        for start in range(0, len(student_ids), STUDENTS_AT_ONCE):
            gone += delete(
                connection, kind, up_to, people.c.id.in_(student_ids[start : start + STUDENTS_AT_ONCE])
            )
    return gone


def delete(connection: Connection, kind: DataKind, up_to: datetime, *which: ColumnElement) -> Counter[str]:
    """Delete one kind of these students' data up to a time, or mark it if a legal hold forbids that."""
    if kind in _PLACES:
        _mark_overdue(connection, kind, up_to, *which)
    free = select(people.c.id).where(~people.c.legal_hold, *which)

    def old(at: ColumnElement) -> ColumnElement:
        return (at <= up_to) & at.table.c.student_id.in_(free)

    def blank(column: ColumnElement, at: ColumnElement) -> int:
        return connection.execute(
            column.table.update().where(old(at), column.is_not(None)).values({column: None})
        ).rowcount

    def remove(at: ColumnElement, *also: ColumnElement) -> int:
        return connection.execute(at.table.delete().where(old(at), *also)).rowcount

    gone: Counter[str] = Counter()
    if kind is DataKind.TEXT:
        gone.update(
            messages=blank(exchanges.c.message, exchanges.c.at), questions=remove(unknown_questions.c.at)
        )
    elif kind is DataKind.COMMUNICATION:
        gone.update(replies=blank(exchanges.c.reply, exchanges.c.at))
    elif kind is DataKind.INTERFACE:
        gone["turn counts"] = blank(games.c.turns, games.c.started_at)
    elif kind is DataKind.EXPLANATIONS:
        blank(lessons.c.progress, lessons.c.active_at)
        blank(lessons.c.hand_raised_at, lessons.c.active_at)
        gone.update(lessons=blank(lessons.c.state, lessons.c.active_at), games=remove(games.c.started_at))
    if gone["games"]:
        _recount_games(connection, lessons.c.student_id.in_(free))
    if gone["messages"] or gone["replies"]:
        remove(exchanges.c.at, exchanges.c.message.is_(None), exchanges.c.reply.is_(None))
        remove(conversations.c.started_at, ~exists().where(exchanges.c.conversation_id == conversations.c.id))
    return gone


def saved_between(
    connection: Connection,
    student_id: str,
    kind: DataKind,
    after: datetime | None = None,
    up_to: datetime | None = None,
) -> tuple[datetime, datetime] | None:
    """When the oldest and the newest of what is stored of an optional kind were saved."""
    times: list[datetime] = []
    for column, at in _PLACES.get(kind, ()):
        held = select(func.min(at), func.max(at)).where(
            at.table.c.student_id == student_id, column.is_not(None)
        )
        held = held.where(at > after) if after else held
        held = held.where(at <= up_to) if up_to else held
        times += filter(None, connection.execute(held).one())
    return (min(times), max(times)) if times else None


def _mark_overdue(connection: Connection, kind: DataKind, up_to: datetime, *which: ColumnElement) -> None:
    held = select(people.c.id, people.c.overdue).where(people.c.legal_hold, *which)
    # Not a plain FOR UPDATE, which on PostgreSQL would stop a turn from adding rows that refer to them.
    for row in connection.execute(held.with_for_update(key_share=True)).all():
        marked = _answers.read_overdue(row.overdue).get(kind)
        if saved := saved_between(connection, row.id, kind, marked, up_to):
            overdue = (row.overdue or {}) | {kind.value: saved[1].isoformat()}
            connection.execute(people.update().filter_by(id=row.id).values(overdue=overdue))


def _recount_games(connection: Connection, which: ColumnElement) -> None:
    def total(of: ColumnElement) -> ColumnElement:
        return (
            select(func.coalesce(of, 0)).where(games.c.student_id == lessons.c.student_id).scalar_subquery()
        )

    connection.execute(
        lessons.update()
        .where(which)
        .values(
            games_played=total(func.count(games.c.id)),
            games_won=total(func.sum(cast(games.c.won, Integer))),
            winning_seconds=total(func.sum(games.c.winning_seconds)),
        )
    )
