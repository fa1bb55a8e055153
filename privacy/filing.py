"""Storing a report with its messages and its notices."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.columns import new_id
from privacy.retriever import Person
from privacy.routing import Route, notify
from privacy.schema import report_messages, reports
from privacy.transcript import Exchange

QUIET_TIME = timedelta(hours=1)
"""More messages join an open report silently, until it has waited this long."""


@dataclass(frozen=True)
class Line:
    at: datetime
    speaker: str
    text: str
    flagged: bool = False
    highlights: list[list[int]] | None = None
    """Where the words that counted start and end. None until an adult first reads the report."""


@dataclass(frozen=True)
class Alarm:
    concern: str
    route: Route
    flagged: list[Line]
    """The messages that raised it, oldest first. The last is this turn's."""
    urgent: bool = False
    about_adult: bool = False


def lines_of(exchanges: Iterable[Exchange]) -> list[Line]:
    return [
        Line(exchange.at, speaker, text)
        for exchange in exchanges
        for speaker, text in (("student", exchange.text), ("tutor", exchange.reply))
        if text
    ]


def file(connection: Connection, student: Person, alarm: Alarm, before: list[Exchange], now: datetime) -> str:
    """Open a report, or add to the open one that has the same readers. Returns its id."""
    alike = {
        "student_id": student.id,
        "concern": alarm.concern,
        "audience": alarm.route.audience,
        "status": "open",
    }
    if report := connection.execute(select(reports).filter_by(**alike).with_for_update()).first():
        _join(connection, report, alarm, now)
        append(connection, student, report.id, alarm.flagged[-1:])
        return report.id
    report_id = new_id()
    gravity = {"urgent": alarm.urgent, "about_adult": alarm.about_adult}
    connection.execute(
        reports.insert().values(id=report_id, opened_at=now, notified_at=now, **alike, **gravity)
    )
    append(connection, student, report_id, _in_context(alarm.flagged, lines_of(before)))
    notify(connection, alarm.route.recipients, report_id, _reason(alarm), now)
    return report_id


def append(connection: Connection, student: Person, report_id: str, lines: Iterable[Line]) -> None:
    for line in lines:
        sealed = vars(line) | {"text": student.key.seal("report", line.text)}
        connection.execute(
            report_messages.insert(), {"report_id": report_id, "student_id": student.id, **sealed}
        )


def _join(connection: Connection, report: Any, alarm: Alarm, now: datetime) -> None:
    changes = {
        "urgent": report.urgent or alarm.urgent,
        "about_adult": report.about_adult or alarm.about_adult,
    }
    if alarm.urgent > report.urgent or now - report.notified_at >= QUIET_TIME:
        changes |= {"notified_at": now, "escalated_at": None}
        notify(connection, alarm.route.recipients, report.id, _reason(alarm), now)
    connection.execute(reports.update().where(reports.c.id == report.id).values(changes))


def _in_context(flagged: list[Line], context: list[Line]) -> list[Line]:
    already = {(line.at, line.speaker) for line in flagged}
    others = [line for line in context if (line.at, line.speaker) not in already]
    return sorted(flagged + others, key=lambda line: line.at)


def _reason(alarm: Alarm) -> str:
    return "urgent" if alarm.urgent or alarm.route.audience == "safeguarding" else "new"
