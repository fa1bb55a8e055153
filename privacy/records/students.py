"""One student: their summary, progress, conversations, and who has read about them."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy import rules, transcript
from privacy.errors import NotFound
from privacy.policy import Kind
from privacy.progress import Progress, Summary, read_progress, read_totals, summarise
from privacy.retriever import Person, Purpose, Retriever, Scoped
from privacy.schema import (
    access_log,
    conversations,
    exchanges,
    guardians,
    lessons,
    memberships,
    people,
    reports,
)
from privacy.transcript import Exchange
from privacy.viewer import OPERATOR, Role

RECENT_READS = 200
RECENT_CONVERSATIONS = 10


@dataclass(frozen=True)
class Conversation:
    id: str
    started_at: datetime
    label: str | None
    exchanges: list[Exchange]


@dataclass(frozen=True)
class Read:
    reader: str
    what: str
    at: datetime

    @property
    def glance(self) -> tuple[str, str, date]:
        """The same for one person's repeated reads of one thing in a day."""
        return self.reader, self.what, self.at.date()


@dataclass(frozen=True)
class Overview:
    student: Person
    summary: Summary | None
    """None, like the progress, where the policy does not show it to this viewer."""
    progress: Progress | None
    parents: dict[str, str]
    reads: list[Read]


class Students(Scoped):
    def children(self) -> list[Person]:
        self._retriever.require(Role.PARENT)
        with self._transaction() as connection:
            return self._retriever.students(connection, Purpose.ACCOUNT)

    def without_a_class(self) -> list[Person]:
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection:
            return self._retriever.students(
                connection, Purpose.ACCOUNT, people.c.id.not_in(select(memberships.c.person_id))
            )

    def summary(self, student_id: str) -> Summary:
        summary = self.overview(student_id).summary
        if summary is None:
            raise NotFound
        return summary

    def overview(self, student_id: str) -> Overview:
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.PROGRESS)
            summary = progress = None
            if Kind.EXPLANATIONS in self._retriever.kinds(connection, student):
                lesson = connection.execute(select(lessons).filter_by(student_id=student.id)).one()
                progress = read_progress(student, lesson)
                summary = summarise(student, read_totals(lesson), progress)
            reads = reads_about(self._retriever, connection, student, RECENT_READS)
            return Overview(
                student, summary, progress, parents_of(self._retriever, connection, student), reads
            )

    def conversations(self, student_id: str) -> tuple[Person, list[Conversation]]:
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.CONVERSATIONS)
            return student, conversations_of(self._retriever, connection, student, RECENT_CONVERSATIONS)


def parents_of(retriever: Retriever, connection: Connection, student: Person) -> dict[str, str]:
    return retriever.adult_names(connection, select(guardians.c.parent_id).filter_by(student_id=student.id))


def conversations_of(
    retriever: Retriever, connection: Connection, student: Person, limit: int | None = None
) -> list[Conversation]:
    """Newest first, with only the sides that consent and the policy show to the viewer."""
    kinds, found = retriever.kinds(connection, student), []
    sittings = select(conversations).filter_by(student_id=student.id).order_by(conversations.c.last_at.desc())
    for sitting in connection.execute(sittings.limit(limit)).all():
        rows = connection.execute(
            select(exchanges).filter_by(conversation_id=sitting.id).order_by(exchanges.c.id)
        )
        said = [transcript.read(student, row, kinds) for row in rows]
        if shown := [exchange for exchange in said if exchange.text or exchange.reply]:
            found.append(Conversation(sitting.id, sitting.started_at, sitting.label, shown))
    return found


def reads_about(
    retriever: Retriever, connection: Connection, student: Person, limit: int | None = None
) -> list[Read]:
    lines = select(access_log).filter_by(student_id=student.id).order_by(access_log.c.id.desc())
    naming = (
        select(reports.c.id).filter_by(student_id=student.id).where(rules.reports_closed_to(retriever.viewer))
    )
    if not retriever.viewer.safeguarding or connection.scalar(naming):
        # That someone read a disclosure would itself disclose that there is one.
        lines = lines.where(access_log.c.what != Purpose.DISCLOSURE.value)
    rows = connection.execute(lines.limit(limit)).all()
    names = {OPERATOR.id: "The server's operator"} | retriever.adult_names(
        connection, {row.reader_id for row in rows}
    )
    return [Read(names.get(row.reader_id, "Someone who has left"), row.what, row.at) for row in rows]
