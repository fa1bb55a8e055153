"""Whom a report reaches, and whom it reaches next if nobody acknowledges it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy import rules
from privacy.columns import new_id
from privacy.schema import outbox, people, reports
from privacy.store import Store
from privacy.viewer import Role


class Told(Enum):
    NOBODY = "nobody"
    TEACHER = "teacher"
    SAFEGUARDING = "safeguarding"
    ADMIN = "admin"


@dataclass(frozen=True)
class Route:
    told: Told
    audience: str
    """Who may open the report: "safeguarding" or "teacher". Where there is no teacher, admins stand in."""
    recipients: list[str]


def route(connection: Connection, student_id: str, concern: str, urgent: bool, about_adult: bool) -> Route:
    # Once the contacts have a student's case, more distress joins it: it may be about the same adult.
    in_hand = select(reports.c.id).filter_by(
        student_id=student_id, concern=concern, audience="safeguarding", status="open"
    )
    if (urgent or about_adult or connection.scalar(in_hand)) and (named := contacts(connection)):
        return Route(Told.SAFEGUARDING, "safeguarding", named[:1])
    if about_adult:
        # The adult may be the teacher or the admin, so the report waits for a contact to be named.
        return Route(Told.NOBODY, "safeguarding", [])
    if teachers := connection.scalars(rules.teachers_of(student_id).distinct()).all():
        return Route(Told.TEACHER, "teacher", teachers)
    admins = connection.scalars(select(people.c.id).where(people.c.role == Role.ADMIN)).all()
    return Route(Told.ADMIN if admins else Told.NOBODY, "teacher", admins)


def notify(connection: Connection, recipients: list[str], report_id: str, reason: str, now: datetime) -> None:
    """Queue a notice in the transaction that stores its report, so that neither exists without the other."""
    for recipient in recipients:
        notice = {"recipient_id": recipient, "report_id": report_id, "reason": reason, "due_at": now}
        connection.execute(outbox.insert(), {"id": new_id(), **notice})


def name_contacts(connection: Connection, person_ids: list[str], now: datetime) -> None:
    """A new first contact is told of the serious reports that are waiting, whose clocks start again."""
    former = contacts(connection)
    connection.execute(people.update().where(people.c.id.in_(former)).values(safeguarding_rank=None))
    for rank, person_id in enumerate(person_ids, 1):
        connection.execute(people.update().filter_by(id=person_id).values(safeguarding_rank=rank))
    if former[:1] != person_ids[:1]:
        for report_id in connection.scalars(select(reports.c.id).where(_SERIOUS_AND_OPEN)).all():
            notify(connection, person_ids[:1], report_id, "urgent", now)
        connection.execute(
            reports.update().where(_SERIOUS_AND_OPEN).values(notified_at=now, escalated_at=None)
        )


def escalate(store: Store, now: datetime) -> int:
    """Pass to the second contact each serious report that nobody has acknowledged in time."""
    with store.database.writing() as connection:
        second = contacts(connection)[1:]
        if not second:
            return 0
        deadline = now - timedelta(minutes=store.settings(connection).escalate_minutes)
        overdue = _SERIOUS_AND_OPEN & reports.c.escalated_at.is_(None) & (reports.c.notified_at <= deadline)
        report_ids = connection.scalars(select(reports.c.id).where(overdue).with_for_update()).all()
        for report_id in report_ids:
            connection.execute(reports.update().where(reports.c.id == report_id).values(escalated_at=now))
            notify(connection, second, report_id, "escalated", now)
        return len(report_ids)


_SERIOUS_AND_OPEN = (reports.c.status == "open") & (reports.c.urgent | reports.c.about_adult)


def contacts(connection: Connection) -> list[str]:
    rank = people.c.safeguarding_rank
    return connection.scalars(select(people.c.id).where(rank.is_not(None)).order_by(rank)).all()
