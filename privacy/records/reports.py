"""Reading a report and dealing with it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.engine import Connection

from privacy.access import rules
from privacy.access.retriever import Person, Retriever, Scoped
from privacy.access.viewer import STAFF
from privacy.clock import utc_now
from privacy.errors import Conflict, NotFound
from privacy.safeguarding.filing import IN_ORDER, Line, read_line
from privacy.storage.schema import classes, memberships, outbox, report_messages, reports, strikes

RECENTLY_CLOSED = 50
HIGHLIGHTED_AT_ONCE = 6  # messages, so that a long report still opens quickly

Highlighter = Callable[[str, str], list[tuple[int, int]]]  # from a concern and a message


@dataclass(frozen=True)
class Report:
    id: str
    student_id: str
    student_name: str
    concern: str
    urgent: bool
    about_adult: bool
    status: str
    shared_with_parents: bool
    opened_at: datetime
    escalated_at: datetime | None
    closed_at: datetime | None
    messages: list[Line]
    asked_for_help: bool = False
    student_username: str = ""
    classes: list[str] = field(default_factory=list)
    teachers: list[str] = field(default_factory=list)

    @property
    def flagged(self) -> int:
        return sum(line.flagged for line in self.messages)

    @property
    def written(self) -> int:
        """How many of its messages are the student's, flagged or not."""
        return sum(line.speaker == "student" for line in self.messages)


class Reports(Scoped):
    def open(self) -> list[Report]:
        """The gravest first, and of those the one that has waited longest."""
        found = self._find(reports.c.status == "open")
        return sorted(found, key=lambda each: (not each.urgent, each.concern != "distress", each.opened_at))

    def closed(self) -> list[Report]:
        return self._find(reports.c.status != "open", limit=RECENTLY_CLOSED)

    def one(self, report_id: str) -> Report:
        for report in self._find(reports.c.id == report_id):
            return report
        raise NotFound

    def highlighted(self, report_id: str, highlighter: Highlighter) -> Report:
        """A report with the words that counted. They are found once, while no student waits on a lock."""
        with self._transaction() as connection:
            found = self._retriever.reports(connection, reports.c.id == report_id)
            if not found:
                raise NotFound
            (report,), ((_, student),) = _with_classes(self._retriever, connection, found), found
            its = select(report_messages.c.id).filter_by(report_id=report_id).order_by(*IN_ORDER)
            ids = connection.scalars(its).all()
        lines = report.messages
        waiting = [at for at, line in enumerate(lines) if line.flagged and line.highlights is None]
        for at in waiting[-HIGHLIGHTED_AT_ONCE:]:
            spans = [list(span) for span in highlighter(report.concern, lines[at].text)]
            lines[at], sealed = replace(lines[at], highlights=spans), student.key.seal("highlights", spans)
            with self._transaction() as connection:
                connection.execute(report_messages.update().filter_by(id=ids[at]).values(highlights=sealed))
        return report

    def waiting_messages(self) -> int:
        """How many flagged messages the viewer's open reports hold. It names nobody, so it is not logged."""
        return sum(self.waiting().values())

    def waiting(self) -> dict[str, int]:
        """The same for each open report, by its id."""
        mine = select(reports.c.id).where(rules.reports_for(self._viewer), reports.c.status == "open")
        report_id = report_messages.c.report_id
        flagged = select(report_id, func.count()).where(report_id.in_(mine), report_messages.c.flagged)
        with self._store.database.reading() as connection:
            return dict(connection.execute(flagged.group_by(report_id)).all())

    def acknowledge(self, report_id: str, seen: int | None = None, written: int | None = None) -> None:
        with self._transaction() as connection:
            self._close(connection, report_id, "acknowledged", "open", seen, written)

    def dismiss(
        self, report_id: str, seen: int | None = None, written: int | None = None, was: str | None = None
    ) -> None:
        """The screen was wrong, so the strikes that raised the report are taken back."""
        with self._transaction() as connection:
            self._close(connection, report_id, "dismissed", was, seen, written)
            connection.execute(strikes.update().filter_by(report_id=report_id).values(taken_back=True))

    def share_with_parents(self, report_id: str, shared: bool) -> None:
        with self._transaction() as connection:
            report = self._claim(connection, report_id)
            if shared and report.about_adult:
                raise Conflict("This report is about an adult, so it stays with the safeguarding contacts.")
            if shared and report.status == "open":
                raise Conflict(
                    "Acknowledge the report first. While it is open, new messages are added to it."
                )
            connection.execute(reports.update().filter_by(id=report_id).values(shared_with_parents=shared))

    def _find(self, *which: Any, limit: int | None = None) -> list[Report]:
        with self._transaction() as connection:
            found = self._retriever.reports(connection, *which, limit=limit)
            return _with_classes(self._retriever, connection, found)

    def _claim(self, connection: Connection, report_id: str) -> Any:
        self._retriever.require(*STAFF)
        mine = select(reports).where(rules.reports_for(self._viewer), reports.c.id == report_id)
        if report := connection.execute(mine.with_for_update(of=reports)).first():
            return report
        raise NotFound

    def _close(
        self,
        connection: Connection,
        report_id: str,
        status: str,
        was: str | None,
        seen: int | None,
        written: int | None,
    ) -> None:
        """The reader's screen showed the status `was`, `seen` flagged messages and `written` in all."""
        report = self._claim(connection, report_id)
        if report.status == status:
            return
        if was not in (None, report.status):
            raise Conflict(f"This report has already been {report.status}, so nothing was changed.")
        its = select(func.count()).where(report_messages.c.report_id == report_id)
        for shown, which in (
            (seen, report_messages.c.flagged),
            (written, report_messages.c.speaker == "student"),
        ):
            if shown is not None and connection.scalar(its.where(which)) > shown:
                raise Conflict(
                    "The student has written more since you opened this report. Please read it first."
                )
        closing = {"status": status, "closed_at": utc_now(), "closed_by": self._viewer.id}
        connection.execute(reports.update().filter_by(id=report_id).values(closing))
        connection.execute(outbox.delete().filter_by(report_id=report_id))


def read_reports(connection: Connection, found: list[tuple[Any, Person]]) -> list[Report]:
    students = {row.id: student for row, student in found}
    lines: dict[str, list[Line]] = {report_id: [] for report_id in students}
    messages = select(report_messages).where(report_messages.c.report_id.in_(list(students)))
    for row in connection.execute(messages.order_by(*IN_ORDER)):
        lines[row.report_id].append(read_line(students[row.report_id], row))
    stored = Report.__dataclass_fields__.keys() & reports.c.keys()
    return [
        Report(
            student_name=student.name,
            student_username=student.username,
            messages=lines[row.id],
            **{name: getattr(row, name) for name in stored},
        )
        for row, student in found
    ]


def _with_classes(
    retriever: Retriever, connection: Connection, found: list[tuple[Any, Person]]
) -> list[Report]:
    """Enough to find the student in a school that has two of that name."""
    places = {}
    for student_id in {student.id for _, student in found}:
        enrolled = select(classes.c.name).join(memberships).filter_by(person_id=student_id)
        teachers = retriever.adult_names(connection, rules.teachers_of(student_id))
        places[student_id] = sorted(connection.scalars(enrolled)), list(teachers.values())
    return [
        replace(report, classes=places[report.student_id][0], teachers=places[report.student_id][1])
        for report in read_reports(connection, found)
    ]
