"""Giving and withdrawing consent."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person, Purpose, Scoped
from privacy.access.viewer import Role
from privacy.clock import utc_now
from privacy.consent import _answers, _deletion, _retries
from privacy.consent.agreement import Agreement, Promise
from privacy.consent.changes import Change, change_for
from privacy.consent.policy import DataKind, Terms
from privacy.errors import Conflict, Refused
from privacy.safeguarding import _recent
from privacy.storage.schema import consents, lessons, people


@dataclass(frozen=True)
class Permission:
    """Where one kind of a student's data stands."""

    kind: DataKind
    terms: Terms
    policy_version: int
    allowed: bool
    awaits: frozenset[Role]
    refused_by: frozenset[Role]
    my_answer: bool | None
    waits_for_me: bool = False
    """Whether this viewer is asked for a yes, and has not answered."""
    refused_by_former_parent: bool = False
    change: Change | None = None
    has_saved: bool = False
    earlier_promise: Promise | None = None
    """What still applies to the oldest of what is saved, if that is narrower than the terms."""
    deletion_on_hold: bool = False


class Consents(Scoped):
    def of(self, student_id: str) -> list[Permission]:
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.CONSENTS)
            return self._permissions(connection, student)

    def of_my_children(self) -> list[tuple[Person, list[Permission]]]:
        self._retriever.require(Role.PARENT)
        with self._transaction() as connection:
            children = self._retriever.students(connection, Purpose.ACCOUNT)
            return [(child, self._permissions(connection, child)) for child in children]

    def answer(
        self, student_id: str, kind: DataKind, granted: bool, policy_version: int | None = None
    ) -> None:
        """Say yes to the policy version that was read, or no. A no also deletes what was kept."""
        self._retriever.require(Role.STUDENT, Role.PARENT)
        with self._retriever.between_turns(student_id, Purpose.CONSENTS) as (connection, student):
            policy, now = self._store.policy(connection), utc_now()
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
                # First, so that a yes never revives what was due to go before it.
                _deletion.enforce(self._store, connection, now, people.c.id == student.id, kinds=[kind])
                _answers.record(connection, student.id, kind, self._viewer.id, True, policy.version, now)
        if not granted:
            self._store.database.scrub()

    def _permissions(self, connection: Connection, student: Person) -> list[Permission]:
        agreement = self._retriever.agreement(connection, student)
        history, now = agreement.history, agreement.now
        mine = select(consents).filter_by(student_id=student.id, giver_id=self._viewer.id, lifted=False)
        answers = {DataKind(row.kind): row for row in connection.execute(mine)}
        left_behind = _answers.refused_by_former_parent(connection, student.id)
        permissions = []
        for kind, terms in history.latest.terms.items():
            last, since = answers.get(kind), history.in_force(kind, now).terms.since
            my_answer = last.granted if last and (not last.granted or last.policy_version >= since) else None
            asked = my_answer is None and self._viewer.role in agreement.awaits(kind)
            may_lift = my_answer is not False and self._viewer.role is Role.PARENT and kind in left_behind
            waits_for_me = terms.collected and (asked or may_lift)
            saved = _deletion.saved_between(connection, student.id, kind, after=student.overdue.get(kind))
            permissions.append(
                Permission(
                    kind,
                    terms,
                    history.latest.version,
                    kind in agreement.allowed,
                    agreement.awaits(kind),
                    agreement.refused_by(kind),
                    my_answer,
                    waits_for_me,
                    refused_by_former_parent=kind in left_behind,
                    change=change_for(history, kind, last and last.policy_version, waits_for_me, now),
                    has_saved=saved is not None,
                    earlier_promise=_narrower_promise(agreement, kind, saved[0]) if saved else None,
                    deletion_on_hold=kind in student.overdue,
                )
            )
        return permissions


def withdraw(
    connection: Connection, student_id: str, kind: DataKind, giver_id: str, version: int, at: datetime
) -> None:
    _answers.record(connection, student_id, kind, giver_id, False, version, at)
    _deletion.delete(connection, kind, at, people.c.id == student_id)
    if kind.stored:
        _retries.discard(connection, student_id, at)
    if kind is DataKind.TEXT:
        connection.execute(lessons.update().filter_by(student_id=student_id).values(_recent.NONE_KEPT))


def _narrower_promise(agreement: Agreement, kind: DataKind, saved_at: datetime) -> Promise | None:
    promise, terms = agreement.promise_for(kind, saved_at), agreement.history.latest.terms[kind]
    return promise if promise != Promise(terms.keep_days, terms.visible_to) else None
