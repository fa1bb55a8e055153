"""A student's rights over their data: a copy of it, and its erasure."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person, Purpose, Scoped
from privacy.access.viewer import Role
from privacy.clock import utc_now
from privacy.consent import _deletion, erasure
from privacy.consent.policy import DataKind
from privacy.errors import Conflict
from privacy.progress import read_progress, read_totals, summarise
from privacy.records import participation
from privacy.records.moves import requests_about
from privacy.records.reports import _with_classes
from privacy.records.students import _conversations, parents_of, reads_about
from privacy.storage.schema import (
    classes,
    consents,
    games,
    lessons,
    memberships,
    people,
    reports,
    strikes,
    study_records,
    unknown_questions,
)
from privacy.study import _leaving

ENTITLED = (Role.STUDENT, Role.PARENT, Role.ADMIN)


class Rights(Scoped):
    def export(self, student_id: str) -> dict[str, Any]:
        """All that is held of the student and open to this viewer, even of a kind that is now off."""
        self._retriever.require(*ENTITLED)
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.EXPORT)
            agreement = self._retriever.agreement(connection, student)
            kinds_at = partial(agreement.downloadable, self._viewer.role)
            questions = _texts(connection, unknown_questions, student, "question")
            enrolled = select(classes.c.name).join(memberships).filter_by(person_id=student.id)
            return {
                "profile": {
                    "id": student.id,
                    "name": student.name,
                    "username": student.username,
                    "gender": student.gender or None,
                    "deletion_on_hold": sorted(student.overdue),
                    "erase_at": student.erase_at,
                },
                "classes": connection.scalars(enrolled).all(),
                "move_requests": list(map(asdict, requests_about(connection, student))),
                "parents": list(parents_of(self._retriever, connection, student).values()),
                "consents": _rows(
                    connection, consents, student, "kind", "granted", "policy_version", "at", "lifted"
                ),
                **self._learning(connection, student, kinds_at),
                "conversations": list(map(asdict, _conversations(connection, student, kinds_at))),
                "unknown_questions": [each for each in questions if DataKind.TEXT in kinds_at(each["at"])],
                "strikes": _strikes(connection, student),
                "studies": participation._export(connection, student, self._viewer.role),
                "reports": self._reports(connection, student),
                "reads": list(map(asdict, reads_about(self._retriever, connection, student))),
            }

    def erase(self, student_id: str) -> None:
        """Gives the same answer whether or not a disclosure is held back, so that asking reveals none."""
        self._retriever.require(*ENTITLED)
        with self._retriever.between_turns(student_id, Purpose.ACCOUNT) as (connection, student):
            if student.legal_hold:
                raise Conflict(
                    "The school must keep this record for now, for legal reasons. Please ask the school."
                )
            self._store.ledger.add("erased", person_id=student.id, at=utc_now().isoformat())
            erasure.erase(self._store, connection, student.id, utc_now())
        self._store.database.scrub()

    def set_legal_hold(self, student_id: str, held: bool) -> None:
        """While it holds, nothing of the student's is deleted. What falls due goes when it is lifted."""
        self._retriever.require(Role.ADMIN)
        with self._retriever.between_turns(student_id, Purpose.ACCOUNT) as (connection, student):
            this = people.c.id == student.id
            connection.execute(people.update().where(this).values(legal_hold=held))
            if not held:
                _deletion.enforce(self._store, connection, utc_now(), this)
                _leaving.delete_work(connection, study_records.c.student_id == student.id)
                connection.execute(people.update().where(this).values(overdue=None))
        self._store.database.scrub()

    def _learning(
        self, connection: Connection, student: Person, kinds_at: Callable[[datetime], set[DataKind]]
    ) -> dict[str, Any]:
        played = _rows(connection, games, student, "started_at", "finished_at", "won", "turns")
        for game in played:
            if DataKind.INTERFACE not in kinds_at(game["started_at"]) or game["turns"] is None:
                del game["turns"]
        if DataKind.EXPLANATIONS not in kinds_at(utc_now()):
            counts = [
                {name: game[name] for name in ("started_at", "turns")} for game in played if "turns" in game
            ]
            return {"progress": None, "games": counts}
        lesson = connection.execute(select(lessons).filter_by(student_id=student.id)).one()
        progress = read_progress(student, lesson)
        section = asdict(summarise(student, read_totals(lesson), progress)) | asdict(progress)
        section["hand_raised_at"] = lesson.hand_raised_at
        if self._viewer.role is Role.STUDENT:
            section["lesson"] = student.key.open("lesson", lesson.state)
        return {"progress": section, "games": played}

    def _reports(self, connection: Connection, student: Person) -> list[dict[str, Any]]:
        found = self._retriever.reports(connection, reports.c.student_id == student.id)
        return list(map(asdict, _with_classes(self._retriever, connection, found)))


def _rows(connection: Connection, table: Any, student: Person, *names: str) -> list[dict[str, Any]]:
    chosen = select(*(table.c[name] for name in names)).where(table.c.student_id == student.id)
    return [dict(row) for row in connection.execute(chosen.order_by(table.c[names[0]])).mappings()]


def _strikes(connection: Connection, student: Person) -> list[dict[str, Any]]:
    """Without those whose words belong to a disclosure."""
    rows = _texts(connection, strikes, student, "strike", "taken_back", "withheld")
    return [row for row in rows if not row.pop("withheld")]


def _texts(
    connection: Connection, table: Any, student: Person, purpose: str, *names: str
) -> list[dict[str, Any]]:
    rows = _rows(connection, table, student, "at", "text", *names)
    return [row | {"text": student.key.open(purpose, row["text"])} for row in rows]
