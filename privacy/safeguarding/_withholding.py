"""Taking earlier lines out of every place where others could read them, once they belong to a disclosure."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import exists, false, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.access.retriever import Person
from privacy.consent import transcript
from privacy.consent.policy import DataKind
from privacy.safeguarding.filing import Line, lines_of
from privacy.storage.schema import (
    conversations,
    exchanges,
    outbox,
    report_messages,
    reports,
    strikes,
    unknown_questions,
)


def take(
    connection: Connection,
    student: Person,
    times: Collection[datetime],
    since: datetime | None,
    now: datetime,
) -> list[Line]:
    """Remove what was said at these times, or from `since` on, and return it for the disclosure to hold."""

    def chosen(at: ColumnElement) -> ColumnElement:
        return (at.table.c.student_id == student.id) & (at.in_(times) | (at >= since if since else false()))

    struck = connection.execute(select(strikes).where(chosen(strikes.c.at), ~strikes.c.withheld)).all()
    connection.execute(strikes.update().where(chosen(strikes.c.at)).values(withheld=True))
    connection.execute(unknown_questions.delete().where(chosen(unknown_questions.c.at)))
    return [
        *(Line(row.at, "student", student.key.open("strike", row.text), flagged=True) for row in struck),
        *_from_abuse_reports(connection, student, chosen(report_messages.c.at), now),
        *_from_transcripts(connection, student, chosen(exchanges.c.at)),
    ]


def _from_transcripts(connection: Connection, student: Person, chosen: ColumnElement) -> list[Line]:
    rows = connection.execute(select(exchanges).where(chosen).order_by(exchanges.c.id)).all()
    connection.execute(exchanges.delete().where(chosen))
    emptied = ~exists().where(exchanges.c.conversation_id == conversations.c.id)
    connection.execute(conversations.delete().filter_by(student_id=student.id).where(emptied))
    return lines_of(transcript.read(student, row, {DataKind.TEXT, DataKind.COMMUNICATION}) for row in rows)


def _from_abuse_reports(
    connection: Connection, student: Person, chosen: ColumnElement, now: datetime
) -> list[Line]:
    theirs = select(reports.c.id).filter_by(student_id=student.id, concern="abuse")
    chosen &= report_messages.c.report_id.in_(theirs)
    rows = connection.execute(select(report_messages).where(chosen).order_by(report_messages.c.id)).all()
    connection.execute(report_messages.delete().where(chosen))
    for report_id in {row.report_id for row in rows}:
        if not connection.scalar(select(report_messages.c.id).filter_by(report_id=report_id, flagged=True)):
            _dismiss(connection, report_id, now)
    return [Line(row.at, row.speaker, student.key.open("report", row.text), row.flagged) for row in rows]


def set_aside(
    connection: Connection, student: Person, times: Collection[datetime], others_stand: bool, now: datetime
) -> None:
    """Take back the strikes of these times, and with them a report that no other recent strike supports."""
    these = (strikes.c.student_id == student.id) & strikes.c.at.in_(times)
    connection.execute(strikes.update().where(these).values(taken_back=True))
    raised = select(strikes.c.report_id).where(these, strikes.c.report_id.is_not(None)).distinct()
    for report_id in () if others_stand else connection.scalars(raised).all():
        if not connection.scalar(select(strikes.c.id).filter_by(report_id=report_id, taken_back=False)):
            _dismiss(connection, report_id, now)


def _dismiss(connection: Connection, report_id: str, now: datetime) -> None:
    still_open = reports.update().filter_by(id=report_id, status="open")
    connection.execute(still_open.values(status="dismissed", closed_at=now))
    connection.execute(outbox.delete().filter_by(report_id=report_id))
