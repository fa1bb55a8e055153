"""A study's rows, read into plain values."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.storage.keys import DataKey
from privacy.storage.schema import guardians, studies, study_consents, study_records
from privacy.storage.store import Store
from privacy.study._standing import STANDS
from privacy.study.design import Group, Phase
from privacy.study.participant import Answer, Family, Participant
from privacy.study.work import Work

SEAL = "study"


def locked(connection: Connection, *which: ColumnElement) -> list[Any]:
    """Studies, which nobody else can change until this transaction ends."""
    chosen = select(studies).where(*which).order_by(studies.c.id)
    return connection.execute(chosen.with_for_update(key_share=True)).all()


def phase_of(study: Any, now: datetime) -> Phase:
    return Phase.ENDED if now >= study.ends_at else Phase(study.phase)


def participants(
    connection: Connection, study: Any, keys: Sequence[DataKey], now: datetime
) -> dict[str, Participant]:
    """The owners of these keys, by their ids."""
    ids = [key.owner_id for key in keys]
    parents, answers = defaultdict(list), defaultdict(list)
    for row in connection.execute(select(guardians).where(guardians.c.student_id.in_(ids))):
        parents[row.student_id].append(row.parent_id)
    given = select(study_consents).filter_by(study_id=study.id).where(study_consents.c.student_id.in_(ids))
    for row in connection.execute(given):
        answers[row.student_id].append(Answer(row.giver_id, row.granted, row.at))
    stored = select(study_records).filter_by(study_id=study.id).where(study_records.c.student_id.in_(ids))
    records = {row.student_id: row for row in connection.execute(stored.add_columns(STANDS.label("stands")))}

    def read(key: DataKey) -> Participant:
        family = Family(key.owner_id, parents[key.owner_id], answers[key.owner_id])
        if (record := records.get(key.owner_id)) is None:
            return Participant(family, phase_of(study, now), now)
        group, work = record.arm and Group(record.arm), record.work and _work(key, record.work)
        return Participant(
            family, phase_of(study, now), now, record.cube_order, group, work, not record.stands
        )

    return {key.owner_id: read(key) for key in keys}


def finishers(store: Store, connection: Connection, study: Any) -> Mapping[Group, Sequence[Work]]:
    """The work of those who did both tests before the end, with nothing to say whose it is."""
    found: dict[Group, list[Work]] = {group: [] for group in Group}
    drawn = select(study_records).filter_by(study_id=study.id).where(study_records.c.arm.is_not(None), STANDS)
    for record in connection.execute(drawn).all():
        key = store.stored_key(connection, record.student_id)
        if key and (work := _work(key, record.work)).has_done(Phase.POST_TEST, study.ends_at):
            found[Group(record.arm)].append(work)
    return found


def _work(key: DataKey, sealed: bytes) -> Work:
    return Work.from_json(key.open(SEAL, sealed))
