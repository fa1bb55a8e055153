"""One student: their summary, progress, conversations, and who has read about them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import func, select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import Select

from privacy.access import rules
from privacy.access.retriever import Person, Purpose, Retriever, Scoped
from privacy.access.viewer import OPERATOR, Role
from privacy.consent import transcript
from privacy.consent.policy import DataKind
from privacy.consent.transcript import Exchange
from privacy.errors import NotFound
from privacy.progress import Progress, Summary, read_progress, read_totals, summarise
from privacy.storage.schema import (
    access_log,
    conversations,
    exchanges,
    guardians,
    lessons,
    memberships,
    people,
    reports,
)


@dataclass(frozen=True)
class SavedConversation:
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
class RepeatedRead(Read):
    """One adult's reads of one thing. `at` is the time of the last."""

    times: int
    first_at: datetime


@dataclass(frozen=True)
class Overview:
    student: Person
    summary: Summary | None
    """None, like the progress, where the policy does not show it to this viewer."""
    progress: Progress | None
    parents: dict[str, str]
    reads: list[RepeatedRead]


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
            if DataKind.EXPLANATIONS in self._retriever.kinds(connection, student):
                lesson = connection.execute(select(lessons).filter_by(student_id=student.id)).one()
                progress = read_progress(student, lesson)
                summary = summarise(student, read_totals(lesson), progress)
            reads = _repeated_reads(self._retriever, connection, student)
            return Overview(
                student, summary, progress, parents_of(self._retriever, connection, student), reads
            )

    def conversations(self, student_id: str) -> tuple[Person, list[SavedConversation]]:
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.CONVERSATIONS)
            return student, conversations_of(self._retriever, connection, student)


def parents_of(retriever: Retriever, connection: Connection, student: Person) -> dict[str, str]:
    return retriever.adult_names(connection, select(guardians.c.parent_id).filter_by(student_id=student.id))


def conversations_of(
    retriever: Retriever, connection: Connection, student: Person, limit: int | None = None
) -> list[SavedConversation]:
    """Newest first, with only the sides that the family's agreement shows to the viewer."""
    agreement, role = retriever.agreement(connection, student), retriever.viewer.role
    return _conversations(connection, student, lambda at: agreement.shown(role, at))[:limit]


def _conversations(
    connection: Connection, student: Person, kinds_at: Callable[[datetime], set[DataKind]]
) -> list[SavedConversation]:
    said = defaultdict(list)
    for row in connection.execute(
        select(exchanges).filter_by(student_id=student.id).order_by(exchanges.c.id)
    ):
        exchange = transcript.read(student, row, kinds_at(row.at))
        if exchange.text or exchange.reply:
            said[row.conversation_id].append(exchange)
    sittings = select(conversations).filter_by(student_id=student.id).order_by(conversations.c.last_at.desc())
    return [
        SavedConversation(sitting.id, sitting.started_at, sitting.label, said[sitting.id])
        for sitting in connection.execute(sittings)
        if sitting.id in said
    ]


def reads_about(
    retriever: Retriever, connection: Connection, student: Person, limit: int | None = None
) -> list[Read]:
    lines = _log_of(retriever, connection, student).order_by(access_log.c.id.desc())
    rows = connection.execute(lines.limit(limit)).all()
    names = _readers(retriever, connection, {row.reader_id for row in rows})
    return [Read(names[row.reader_id], row.what, row.at) for row in rows]


def _repeated_reads(retriever: Retriever, connection: Connection, student: Person) -> list[RepeatedRead]:
    """The whole log, counted and never cut short, so that no number of later reads can hide one."""
    log = _log_of(retriever, connection, student).subquery()
    counted = select(log.c.reader_id, log.c.what, func.max(log.c.at), func.count(), func.min(log.c.at))
    rows = connection.execute(
        counted.group_by(log.c.reader_id, log.c.what).order_by(func.max(log.c.id).desc())
    ).all()
    names = _readers(retriever, connection, {row.reader_id for row in rows})
    return [RepeatedRead(names[reader_id], *read) for reader_id, *read in rows]


def _log_of(retriever: Retriever, connection: Connection, student: Person) -> Select:
    lines = select(access_log).filter_by(student_id=student.id)
    naming = (
        select(reports.c.id).filter_by(student_id=student.id).where(rules.reports_closed_to(retriever.viewer))
    )
    if not retriever.viewer.safeguarding or connection.scalar(naming):
        # That someone read a disclosure would itself disclose that there is one.
        return lines.where(access_log.c.what != Purpose.DISCLOSURE.value)
    return lines


def _readers(retriever: Retriever, connection: Connection, ids: set[str]) -> dict[str, str]:
    names = {OPERATOR.id: "The server's operator"} | retriever.adult_names(connection, ids)
    return {each: names.get(each, "Someone who has left") for each in ids}
