"""Giving and withdrawing consent."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.clock import utc_now
from privacy.database import upsert
from privacy.errors import Conflict, Refused
from privacy.policy import Kind, Terms
from privacy.retention import forget
from privacy.retriever import Purpose, Scoped
from privacy.safeguarding import _recent
from privacy.schema import consents, lessons
from privacy.viewer import Role


@dataclass(frozen=True)
class Permission:
    """Where one kind of a student's data stands."""

    kind: Kind
    terms: Terms
    policy_version: int
    allowed: bool
    awaits: frozenset[Role]
    refused_by: frozenset[Role]
    my_answer: bool | None


class Consents(Scoped):
    def of(self, student_id: str) -> list[Permission]:
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.CONSENTS)
            policy, given = self._store.policy(connection), self._retriever.consents(connection, student)
            mine = connection.execute(
                select(consents).filter_by(student_id=student.id, giver_id=self._viewer.id)
            )
            standing = [
                row
                for row in mine
                if not row.granted or row.policy_version >= policy.terms[Kind(row.kind)].since
            ]
        answers = {Kind(row.kind): row.granted for row in standing}
        permissions = []
        for kind, terms in policy.terms.items():
            about = [each for each in given if each.kind is kind]
            refused_by = frozenset(each.by for each in about if not each.granted)
            allowed = policy.allows(kind, about)
            permissions.append(
                Permission(
                    kind, terms, policy.version, allowed, terms.awaits(about), refused_by, answers.get(kind)
                )
            )
        return permissions

    def answer(self, student_id: str, kind: Kind, granted: bool, policy_version: int | None = None) -> None:
        """Say yes to the policy version that was read, or no. A no also deletes what was kept."""
        self._retriever.require(Role.STUDENT, Role.PARENT)
        now = utc_now()
        with self._retriever.between_turns(student_id, Purpose.CONSENTS) as (connection, student):
            policy = self._store.policy(connection)
            if not kind.optional:
                raise Refused(
                    "The tutor needs this to teach, so it cannot be turned off. You can erase it instead."
                )
            if not granted:
                details = {"student_id": student.id, "kind": kind.value, "giver_id": self._viewer.id}
                self._store.ledger.add("withdrawn", at=now.isoformat(), **details)
                withdraw(connection, student.id, kind, self._viewer.id, policy.version, now)
            elif policy_version is not None and policy_version < policy.terms[kind].since:
                raise Conflict("The school has just changed its policy on this. Please read it again first.")
            else:
                _record(
                    connection,
                    student.id,
                    kind,
                    self._viewer.id,
                    granted=True,
                    policy_version=policy.version,
                    at=now,
                )
        if not granted:
            self._store.database.scrub()


def withdraw(
    connection: Connection, student_id: str, kind: Kind, giver_id: str, version: int, at: datetime
) -> None:
    _record(connection, student_id, kind, giver_id, granted=False, policy_version=version, at=at)
    forget(connection, kind, before=at, student_id=student_id)
    if kind is Kind.TEXT:
        connection.execute(lessons.update().filter_by(student_id=student_id).values(_recent.NONE_KEPT))


def _record(connection: Connection, student_id: str, kind: Kind, giver_id: str, **answer: object) -> None:
    upsert(connection, consents, student_id=student_id, kind=kind.value, giver_id=giver_id, **answer)
