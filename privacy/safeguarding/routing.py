"""Whom a report reaches, and whom it reaches next if nobody acknowledges it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access import rules
from privacy.access.viewer import Role
from privacy.safeguarding import _exclusions
from privacy.safeguarding._mentions import Mentions
from privacy.storage.columns import new_id
from privacy.storage.schema import outbox, people, reports
from privacy.storage.store import Store


class Told(Enum):
    NOBODY = "nobody"
    TEACHER = "teacher"
    SAFEGUARDING = "safeguarding"
    ADMIN = "admin"


@dataclass(frozen=True)
class Recipients:
    told: Told
    audience: str
    """Who may open the report: "safeguarding" or "teacher". Where there is no teacher, admins stand in."""
    recipients: list[str]


NOBODY_NAMED = Mentions()

_RANK = people.c.safeguarding_rank
_CONTACTS = select(people.c.id).where(_RANK.is_not(None)).order_by(_RANK)


def route(
    connection: Connection,
    student_id: str,
    concern: str,
    urgent: bool,
    about_adult: bool,
    named: Mentions = NOBODY_NAMED,
) -> Recipients:
    # Once the contacts have a student's case, more distress joins it: it may be about the same adult.
    in_hand = connection.scalar(
        select(reports.c.id).filter_by(
            student_id=student_id, concern=concern, audience="safeguarding", status="open"
        )
    )
    if about_adult or ((urgent or in_hand) and contacts(connection)):
        return _to_contacts(connection, named | _exclusions.of(connection, in_hand))
    return _to_teachers(connection, student_id)


def _to_contacts(connection: Connection, named: Mentions) -> Recipients:
    # The adult may be the teacher or the admin, so with no contact to read it the report waits for one.
    first = named.unnamed(contacts(connection))[:1]
    return Recipients(Told.SAFEGUARDING if first else Told.NOBODY, "safeguarding", first)


def _to_teachers(connection: Connection, student_id: str) -> Recipients:
    if teachers := connection.scalars(rules.teachers_of(student_id).distinct()).all():
        return Recipients(Told.TEACHER, "teacher", teachers)
    admins = _admins(connection)
    return Recipients(Told.ADMIN if admins else Told.NOBODY, "teacher", admins)


def _admins(connection: Connection) -> list[str]:
    return connection.scalars(select(people.c.id).where(people.c.role == Role.ADMIN)).all()


def _readers(connection: Connection, report_id: str) -> list[str]:
    """The contacts who may read a report, in order."""
    named = _exclusions.of(connection, report_id)
    return [each for each in contacts(connection) if each not in named.certain | named.doubtful]


@dataclass(frozen=True)
class Responsible:
    """Who should know of a stored report, as the school now stands."""

    told: Told
    reasons: dict[str, str]
    """For each person, the wording of their notice."""
    first_contact: str | None = None


def responsible_for(connection: Connection, report: Any) -> Responsible:
    readers = _readers(connection, report.id) if report.urgent or report.audience == "safeguarding" else []
    reasons = dict(
        zip(readers, ("urgent", "escalated") if report.escalated_at else ("urgent",), strict=False)
    )
    first = next(iter(readers), None)
    if report.audience == "teacher":
        way = _to_teachers(connection, report.student_id)
        staff = dict.fromkeys(way.recipients, "urgent" if report.urgent else "new")
        return Responsible(way.told, reasons | staff, first)
    if readers:
        return Responsible(Told.SAFEGUARDING, reasons, first)
    # The admins cannot read it, but they can name a contact who may.
    admins = _exclusions.of(connection, report.id).unnamed(_admins(connection))
    return Responsible(Told.NOBODY, dict.fromkeys(admins, "unassigned"))


def hand_over(
    connection: Connection, report_id: str, before: Responsible | None, now: datetime
) -> dict[str, str]:
    """Bring a report up to date with who is responsible for it. Returns whom to notify, and why.

    With no `before`, that is everyone responsible. A new first contact gets the full time to acknowledge.
    """
    this = reports.c.id == report_id
    after = responsible_for(connection, connection.execute(select(reports).where(this)).one())
    if before and after == before:
        return {}
    if before is None or after.first_contact != before.first_contact:
        connection.execute(reports.update().where(this).values(notified_at=now, escalated_at=None))
        after = responsible_for(connection, connection.execute(select(reports).where(this)).one())
    connection.execute(reports.update().where(this).values(told=after.told.value))
    known = before.reasons if before else {}
    due = {person: reason for person, reason in after.reasons.items() if known.get(person) != reason}
    stale = outbox.c.recipient_id.not_in(after.reasons.keys() - due.keys())
    connection.execute(outbox.delete().filter_by(report_id=report_id).where(stale))
    return due


@contextmanager
def handing_over(connection: Connection, now: datetime) -> Iterator[None]:
    """Around any change of staff or classes: whoever gains an open report by it is told."""
    waiting = select(reports).filter_by(status="open").order_by(reports.c.id)
    before = {each.id: responsible_for(connection, each) for each in connection.execute(waiting).all()}
    yield
    for report in connection.execute(waiting.with_for_update()).all():
        if report.id in before:
            for person_id, reason in hand_over(connection, report.id, before[report.id], now).items():
                notify(connection, [person_id], report.id, reason, now)


def notify(connection: Connection, recipients: list[str], report_id: str, reason: str, now: datetime) -> None:
    """Queue a notice in the transaction that stores its report, so that neither exists without the other."""
    for recipient in recipients:
        notice = {"recipient_id": recipient, "report_id": report_id, "reason": reason, "due_at": now}
        connection.execute(outbox.insert(), {"id": new_id(), **notice})


def name_contacts(connection: Connection, person_ids: list[str], now: datetime) -> None:
    """A new first contact is told of the serious reports that are waiting, whose clocks start again."""
    with handing_over(connection, now):
        former = contacts(connection)
        connection.execute(people.update().where(people.c.id.in_(former)).values(safeguarding_rank=None))
        for rank, person_id in enumerate(person_ids, 1):
            connection.execute(people.update().filter_by(id=person_id).values(safeguarding_rank=rank))


def escalate(store: Store, now: datetime) -> int:
    """Pass to the second contact each serious report that nobody has acknowledged in time."""
    escalated = 0
    with store.database.writing() as connection:
        deadline = now - timedelta(minutes=store.settings(connection).escalate_minutes)
        overdue = _SERIOUS_AND_OPEN & reports.c.escalated_at.is_(None) & (reports.c.notified_at <= deadline)
        in_order = select(reports.c.id).where(overdue).order_by(reports.c.id)
        for report_id in connection.scalars(in_order.with_for_update()).all():
            if second := _readers(connection, report_id)[1:]:
                connection.execute(reports.update().filter_by(id=report_id).values(escalated_at=now))
                notify(connection, second, report_id, "escalated", now)
                escalated += 1
    return escalated


_SERIOUS_AND_OPEN = (reports.c.status == "open") & (reports.c.urgent | (reports.c.audience == "safeguarding"))


def contacts(connection: Connection) -> list[str]:
    return connection.scalars(_CONTACTS).all()
