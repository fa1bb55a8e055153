"""What a student's teachers have set, as it applies to that student now."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from privacy.storage import statements
from privacy.storage.schema import classes, memberships, studies

LONGEST_PAUSE = timedelta(minutes=20)
"""So that a pause that is forgotten does not last into homework."""
SENT_LESSON_WAITS = timedelta(hours=3)
HAND_STAYS_UP = timedelta(minutes=20)

_CLASSES = (
    select(classes, studies.c.ends_at.label("study_ends_at"))
    .select_from(classes.join(memberships).outerjoin(studies))
    .where(memberships.c.person_id == bindparam("student_id"))
)


class ClassCube(NamedTuple):
    """What was last sent: a cube's stickers, or else a lesson's number."""

    id: str
    text: str
    lesson: int | None = None


@dataclass(frozen=True)
class Controls:
    in_a_class: bool
    paused: bool
    solutions_off: bool
    sent: ClassCube | None
    has_a_study: bool = False
    """Whether any of their classes has. Few do, so few turns need ask what it closes to the student."""


def controls_for(connection: Connection, student_id: str, now: datetime) -> Controls:
    """With several classes, any pause holds, and the latest thing sent is the one."""
    rows = statements.run(connection, _CLASSES, student_id=student_id)
    sending = [
        row for row in rows if row.cube or (row.sent_lesson and now - row.cube_set_at < SENT_LESSON_WAITS)
    ]
    latest = max(sending, key=lambda row: row.cube_set_at, default=None)
    return Controls(
        in_a_class=bool(rows),
        paused=any(row.paused_until and row.paused_until > now for row in rows),
        solutions_off=any(row.solutions_off for row in rows),
        sent=ClassCube(latest.cube_id, latest.cube or "", latest.sent_lesson) if latest else None,
        has_a_study=any(row.study_ends_at and row.study_ends_at > now for row in rows),
    )
