"""The conversations that a teacher may review, and the labels that teachers give them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum

from sqlalchemy import select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.access import rules
from privacy.access.retriever import Purpose, Scoped
from privacy.access.viewer import STAFF
from privacy.clock import utc_now
from privacy.consent import transcript
from privacy.consent.policy import DataKind
from privacy.consent.transcript import Exchange
from privacy.errors import NotFound
from privacy.storage.schema import conversations, exchanges, people

RECENT = timedelta(days=30)
MOST_CONVERSATIONS = 200
BOTH_SIDES = {DataKind.TEXT, DataKind.COMMUNICATION}


class Label(str, Enum):
    """How well the tutor replied, in the three classes of the dialogue-act paper."""

    APPROPRIATE = "appropriate"
    NEUTRAL = "neutral"
    INAPPROPRIATE = "inappropriate"


@dataclass(frozen=True)
class Reviewable:
    id: str
    student_id: str
    student_name: str
    started_at: datetime
    label: Label | None  # a teacher's
    exchanges: list[Exchange]


class Reviews(Scoped):
    """A reply can be judged only beside its message, so both sides need consent and the policy's leave."""

    def recent(self) -> list[Reviewable]:
        with self._transaction() as connection:
            return self._find(connection, conversations.c.last_at > utc_now() - RECENT)

    def one(self, conversation_id: str) -> Reviewable:
        with self._transaction() as connection:
            return self._one(connection, conversation_id)

    def label(self, conversation_id: str, label: Label) -> None:
        with self._transaction() as connection:
            self._one(connection, conversation_id)
            judged = {"label": label.value, "labelled_by": self._viewer.id}
            connection.execute(conversations.update().filter_by(id=conversation_id).values(judged))

    def _one(self, connection: Connection, conversation_id: str) -> Reviewable:
        for found in self._find(connection, conversations.c.id == conversation_id):
            return found
        raise NotFound

    def _find(self, connection: Connection, which: ColumnElement) -> list[Reviewable]:
        """Newest first."""
        self._retriever.require(*STAFF)
        theirs = conversations.c.student_id.in_(select(people.c.id).where(rules.students_for(self._viewer)))
        newest = select(conversations).where(theirs, which).order_by(conversations.c.last_at.desc())
        sittings = connection.execute(newest.limit(MOST_CONVERSATIONS)).all()
        speakers = people.c.id.in_({sitting.student_id for sitting in sittings})
        students = {
            student.id: (student, self._retriever.agreement(connection, student))
            for student in self._retriever.students(connection, Purpose.CONVERSATIONS, speakers)
        }
        found = []
        for sitting in sittings:
            if sitting.student_id in students:
                student, agreement = students[sitting.student_id]
                rows = select(exchanges).filter_by(conversation_id=sitting.id).order_by(exchanges.c.id)
                said = [
                    transcript.read(student, row, BOTH_SIDES)
                    for row in connection.execute(rows)
                    if agreement.shown(self._viewer.role, row.at) >= BOTH_SIDES
                ]
                if whole := [each for each in said if each.text is not None and each.reply]:
                    label = Label(sitting.label) if sitting.label else None
                    found.append(
                        Reviewable(sitting.id, student.id, student.name, sitting.started_at, label, whole)
                    )
        return found
