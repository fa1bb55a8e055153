"""Whose record in a study still stands, and what that closes to them."""

from datetime import datetime

from sqlalchemy import bindparam, exists, select
from sqlalchemy.engine import Connection

from privacy.storage import statements
from privacy.storage.schema import guardians, memberships, studies, study_consents, study_records
from privacy.study.design import Group

TESTING, GUIDE_ONLY = "study_test", "study_guide"

_records, _consents, _study = study_records.c, study_consents.alias("given"), studies.alias("study")

# Asked of the tables as they are now, so that it holds however a student or a parent came to leave.
STANDS = (
    _records.left_at.is_(None)
    & exists().where(
        _study.c.id == _records.study_id,
        memberships.c.class_id == _study.c.class_id,
        memberships.c.person_id == _records.student_id,
    )
    & exists().where(
        _consents.c.study_id == _records.study_id,
        _consents.c.student_id == _records.student_id,
        _consents.c.granted,
        guardians.c.student_id == _records.student_id,
        guardians.c.parent_id == _consents.c.giver_id,
    )
)
_RUNNING = (
    select(_records.testing_until, _records.arm, _records.finished)
    .join_from(study_records, studies)
    .where(_records.student_id == bindparam("me"), studies.c.ends_at > bindparam("now"), STANDS)
)


def closure(connection: Connection, student_id: str, now: datetime) -> str | None:
    """Why a study closes the tutor to this student now, if one does."""
    for record in statements.run(connection, _RUNNING, me=student_id, now=now):
        if record.testing_until and now < record.testing_until:
            return TESTING
        if record.arm == Group.GUIDE and not record.finished:
            return GUIDE_ONLY
    return None
