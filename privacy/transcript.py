"""A student's conversations: what was said in one sitting, as far as consent lets it be kept."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from privacy import prepared
from privacy.columns import new_id
from privacy.consent.agreement import overdue_at
from privacy.policy import Kind
from privacy.retriever import Person
from privacy.schema import conversations, exchanges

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


def keep(connection: Connection, student: Person, exchange: Exchange, kinds: set[Kind]) -> None:
    sealed = {}
    if Kind.TEXT in kinds:
        message = {"text": exchange.text, "intent": exchange.intent, "flag": exchange.flag}
        sealed["message"] = student.key.seal("message", message)
    if Kind.COMMUNICATION in kinds:
        sealed["reply"] = student.key.seal("reply", exchange.reply)
    if sealed:
        place = {"conversation_id": _continue_sitting(connection, student, exchange.at), "at": exchange.at}
        prepared.run(connection, _KEEP, student_id=student.id, **place, **sealed)


def read(student: Person, row: Any, kinds: set[Kind]) -> Exchange:
    message = student.key.open("message", row.message) if Kind.TEXT in kinds else None
    reply = student.key.open("reply", row.reply) if Kind.COMMUNICATION in kinds else None
    return Exchange(at=row.at, reply=reply, **(message or {"text": None}))


def latest(
    connection: Connection, student: Person, kinds: set[Kind], now: datetime, count: int
) -> list[Exchange]:
    """The last few exchanges of the present sitting, oldest first."""
    in_sitting = select(exchanges).where(exchanges.c.conversation_id == _sitting(connection, student, now))
    rows = connection.execute(in_sitting.order_by(exchanges.c.id.desc()).limit(count)).all()
    return [read(student, row, kinds - overdue_at(student.overdue, row.at)) for row in reversed(rows)]


def _sitting(connection: Connection, student: Person, now: datetime) -> str | None:
    rows = prepared.run(connection, _SITTING, student_id=student.id, since=now - SITTING_GAP)
    return rows[0].id if rows else None


def _continue_sitting(connection: Connection, student: Person, now: datetime) -> str:
    if sitting := _sitting(connection, student, now):
        prepared.run(connection, _CONTINUE, sitting=sitting, last_at=now)
        return sitting
    sitting = new_id()
    connection.execute(
        conversations.insert().values(id=sitting, student_id=student.id, started_at=now, last_at=now)
    )
    return sitting
