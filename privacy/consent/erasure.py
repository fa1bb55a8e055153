"""Erasing a person, by what each table declares in the schema."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Purpose
from privacy.consent import _answers
from privacy.storage.schema import Erasure, access_log, metadata, people, reports
from privacy.storage.store import Store


def erase(store: Store, connection: Connection, person_id: str, now: datetime) -> None:
    """Delete all that is theirs, and their key. A disclosure stays, with a name and a key to read it by."""
    disclosed = connection.scalar(select(reports.c.id).filter_by(student_id=person_id, concern="distress"))
    doomed = {Erasure.DELETED} if disclosed else {Erasure.DELETED, Erasure.HELD}
    _answers.parent_leaves(connection, person_id)
    for table in reversed(metadata.sorted_tables):
        handling = table.info["handling"]
        if handling.erasure in doomed:
            connection.execute(table.delete().where(table.c[handling.owner] == person_id))
    if disclosed:
        _keep_only_disclosures(store, connection, person_id, now)


def _keep_only_disclosures(store: Store, connection: Connection, student_id: str, now: datetime) -> None:
    connection.execute(
        reports.delete().where(reports.c.student_id == student_id, reports.c.concern != "distress")
    )
    other_reads = access_log.c.what != Purpose.DISCLOSURE.value
    connection.execute(access_log.delete().where(access_log.c.student_id == student_id, other_reads))
    key = store.stored_key(connection, student_id)
    assert key is not None
    name = key.open("profile", connection.scalar(select(people.c.profile).filter_by(id=student_id)))["name"]
    profile = key.seal("profile", {"name": name, "username": "", "email": "", "gender": ""})
    blanks = dict.fromkeys(("username_index", "roster_index", "password_hash"))
    connection.execute(
        people.update().filter_by(id=student_id).values(profile=profile, erased_at=now, **blanks)
    )
