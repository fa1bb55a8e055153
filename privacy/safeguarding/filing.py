"""Storing a report with its messages and its notices."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person
from privacy.consent.transcript import Exchange
from privacy.safeguarding import _exclusions
from privacy.safeguarding._mentions import Mentions
from privacy.safeguarding.routing import (
    NOBODY_NAMED,
    Recipients,
    Responsible,
    contacts,
    hand_over,
    notify,
    responsible_for,
)
from privacy.storage.columns import new_id
from privacy.storage.schema import report_messages, reports

QUIET_TIME = timedelta(hours=1)
"""More messages join an open report silently, until it has waited this long."""
IN_ORDER = (report_messages.c.at, report_messages.c.id)
_GRAVITY = ("urgent", "about_adult", "asked_for_help")


@dataclass(frozen=True)
class Line:
    at: datetime
    speaker: str
    text: str
    flagged: bool = False
    highlights: list[list[int]] | None = None
    """Where the words that counted start and end. None until an adult first reads the report."""
    is_note: bool = False
    """What the student asked to add to the report, such as that it was a mistake."""


@dataclass(frozen=True)
class Alarm:
    concern: str
    route: Recipients
    flagged: list[Line]
    """The messages that raised it, oldest first. The last is this turn's."""
    urgent: bool = False
    about_adult: bool = False
    asked_for_help: bool = False
    named: Mentions = NOBODY_NAMED
    earlier: Sequence[Line] = ()
    """Lines that the report must hold, whether it is new or already open."""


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
        report_id, responsible = report.id, _join(connection, report, alarm, now)
        _add_earlier(connection, student, report_id, alarm.earlier)
        append(connection, student, report_id, alarm.flagged[-1:])
    else:
        report_id, responsible = new_id(), None
        gravity = {name: getattr(alarm, name) for name in _GRAVITY}
        connection.execute(
            reports.insert().values(id=report_id, opened_at=now, notified_at=now, **alike, **gravity)
        )
        context = [*alarm.earlier, *lines_of(before)]
        append(connection, student, report_id, _in_context(alarm.flagged, context))
    _exclusions.add(connection, report_id, alarm.named, contacts(connection))
    for person_id, reason in hand_over(connection, report_id, responsible, now).items():
        notify(connection, [person_id], report_id, reason, now)
    return report_id


def lines_in(connection: Connection, student: Person, report_id: str) -> list[Line]:
    rows = connection.execute(select(report_messages).filter_by(report_id=report_id).order_by(*IN_ORDER))
    return [read_line(student, row) for row in rows]


def read_line(student: Person, row: Any) -> Line:
    text, highlights = student.key.open("report", row.text), student.key.open("highlights", row.highlights)
    return Line(row.at, row.speaker, text, row.flagged, highlights, row.is_note)


def append(connection: Connection, student: Person, report_id: str, lines: Iterable[Line]) -> None:
    for line in lines:
        sealed = vars(line) | {"text": student.key.seal("report", line.text)}
        connection.execute(
            report_messages.insert(), {"report_id": report_id, "student_id": student.id, **sealed}
        )


def _join(connection: Connection, report: Any, alarm: Alarm, now: datetime) -> Responsible | None:
    """Returns who already knows of the report, or None if they should all be told again."""
    quiet = alarm.urgent <= report.urgent and now - report.notified_at < QUIET_TIME
    responsible = responsible_for(connection, report) if quiet else None
    gravity = {name: getattr(report, name) or getattr(alarm, name) for name in _GRAVITY}
    connection.execute(reports.update().where(reports.c.id == report.id).values(gravity))
    return responsible


def _add_earlier(connection: Connection, student: Person, report_id: str, lines: Sequence[Line]) -> None:
    held = select(report_messages.c.at, report_messages.c.speaker).filter_by(report_id=report_id)
    already = {(row.at, row.speaker) for row in connection.execute(held)} if lines else set()
    append(connection, student, report_id, _once_each(lines, already))


def _in_context(flagged: list[Line], context: list[Line]) -> list[Line]:
    others = _once_each(context, {(line.at, line.speaker) for line in flagged})
    return sorted(flagged + others, key=lambda line: (line.at, line.speaker != "student"))


def _once_each(lines: Iterable[Line], already: set[tuple[datetime, str]]) -> list[Line]:
    """A line is known by its time and speaker, since its copies differ in what is masked."""
    first: dict[tuple[datetime, str], Line] = {}
    for line in lines:
        first.setdefault((line.at, line.speaker), line)
    return [line for identity, line in first.items() if identity not in already]
