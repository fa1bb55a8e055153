"""The adults who may not read a report, because its conversation names them."""

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from privacy.safeguarding._mentions import Mentions
from privacy.storage import statements
from privacy.storage.schema import people, report_exclusions

_OF_REPORT = select(report_exclusions).filter_by(report_id=bindparam("report_id"))


def of(connection: Connection, report_id: str | None) -> Mentions:
    rows = statements.run(connection, _OF_REPORT, report_id=report_id) if report_id else []
    return Mentions(
        certain=frozenset(row.person_id for row in rows if row.certain),
        doubtful=frozenset(row.person_id for row in rows if not row.certain),
    )


def add(connection: Connection, report_id: str, mentions: Mentions, contacts: list[str]) -> None:
    mentions |= of(connection, report_id)
    if not (mentions.certain or mentions.doubtful):
        return
    excluded = (mentions.certain | mentions.doubtful).difference(mentions.unnamed(contacts))
    connection.execute(report_exclusions.delete().filter_by(report_id=report_id))
    for person_id in connection.scalars(select(people.c.id).where(people.c.id.in_(excluded))).all():
        row = {"report_id": report_id, "person_id": person_id, "certain": person_id in mentions.certain}
        connection.execute(report_exclusions.insert(), row)
