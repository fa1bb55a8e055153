"""A student's conversations: what was said in one sitting, as far as consent lets it be kept."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person
from privacy.consent.agreement import overdue_at
from privacy.consent.policy import DataKind
from privacy.storage import statements
from privacy.storage.columns import new_id
from privacy.storage.schema import conversations, exchanges

SITTING_GAP = timedelta(minutes=30)

_SITTING = (
    select(conversations.c.id)
    .where(
        conversations.c.student_id == bindparam("student_id"), conversations.c.last_at > bindparam("since")
    )
    .limit(1)
)
_KEEP = exchanges.insert()
_CONTINUE = conversations.update().where(conversations.c.id == bindparam("sitting"))


@dataclass(frozen=True)
class Exchange:
    at: datetime
    text: str | None
    reply: str | None
    intent: str | None = None
    flag: str | None = None


def keep(connection: Connection, student: Person, exchange: Exchange, kinds: set[DataKind]) -> None:
    sealed = {}
    if DataKind.TEXT in kinds:
        message = {"text": exchange.text, "intent": exchange.intent, "flag": exchange.flag}
        sealed["message"] = student.key.seal("message", message)
    if DataKind.COMMUNICATION in kinds:
        sealed["reply"] = student.key.seal("reply", exchange.reply)
    if sealed:
        place = {"conversation_id": _continue_sitting(connection, student, exchange.at), "at": exchange.at}
        statements.run(connection, _KEEP, student_id=student.id, **place, **sealed)


def read(student: Person, row: Any, kinds: set[DataKind]) -> Exchange:
    message = student.key.open("message", row.message) if DataKind.TEXT in kinds else None
    reply = student.key.open("reply", row.reply) if DataKind.COMMUNICATION in kinds else None
    return Exchange(at=row.at, reply=reply, **(message or {"text": None}))


def latest(
    connection: Connection, student: Person, kinds: set[DataKind], now: datetime, count: int
) -> list[Exchange]:
    """The last few exchanges of the present sitting, oldest first."""
    in_sitting = select(exchanges).where(exchanges.c.conversation_id == _sitting(connection, student, now))
    rows = connection.execute(in_sitting.order_by(exchanges.c.id.desc()).limit(count)).all()
    return [read(student, row, kinds - overdue_at(student.overdue, row.at)) for row in reversed(rows)]


def _sitting(connection: Connection, student: Person, now: datetime) -> str | None:
    rows = statements.run(connection, _SITTING, student_id=student.id, since=now - SITTING_GAP)
    return rows[0].id if rows else None


def _continue_sitting(connection: Connection, student: Person, now: datetime) -> str:
    if sitting := _sitting(connection, student, now):
        statements.run(connection, _CONTINUE, sitting=sitting, last_at=now)
        return sitting
    sitting = new_id()
    connection.execute(
        conversations.insert().values(id=sitting, student_id=student.id, started_at=now, last_at=now)
    )
    return sitting
