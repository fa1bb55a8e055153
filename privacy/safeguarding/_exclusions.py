"""The adults who may not read a report, because its conversation names them."""

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.safeguarding._mentions import Mentions
from privacy.storage.schema import people, report_exclusions


def of(connection: Connection, report_id: str | None) -> Mentions:
    rows = connection.execute(select(report_exclusions).filter_by(report_id=report_id)).all()
    return Mentions(
        certain=frozenset(row.person_id for row in rows if row.certain),
        doubtful=frozenset(row.person_id for row in rows if not row.certain),
    )


def add(connection: Connection, report_id: str, mentions: Mentions, contacts: list[str]) -> None:
    mentions |= of(connection, report_id)
    excluded = (mentions.certain | mentions.doubtful).difference(mentions.unnamed(contacts))
    connection.execute(report_exclusions.delete().filter_by(report_id=report_id))
    for person_id in connection.scalars(select(people.c.id).where(people.c.id.in_(excluded))).all():
        row = {"report_id": report_id, "person_id": person_id, "certain": person_id in mentions.certain}
        connection.execute(report_exclusions.insert(), row)
