"""A family's side of a study: saying yes or no, and the student's own tests and answers."""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from privacy.access.retriever import Person, Purpose, Scoped
from privacy.access.viewer import Role
from privacy.clock import utc_now
from privacy.errors import Conflict, Refused
from privacy.storage.database import upsert
from privacy.storage.schema import classes, memberships, studies, study_consents, study_records
from privacy.study import _leaving, _reading, _standing
from privacy.study.design import CUBES_A_TEST, QUESTIONS, SCALE, Phase, next_order
from privacy.study.participant import Participant, StudyStep
from privacy.study.work import CubeAttempt, Work

NO_TEST = "There is no test for you just now."


@dataclass(frozen=True)
class Invitation:
    """One study, as one member of a family sees it."""

    study_id: str
    class_name: str | None
    ends_at: datetime
    participant: Participant
    my_answer: bool | None
    may_agree: bool

    @property
    def waits_for_me(self) -> bool:
        return self.may_agree and self.my_answer is None and self.participant.step is StudyStep.ASKED

    @property
    def is_active(self) -> bool:
        return self.participant.phase is not Phase.ENDED and self.participant.step not in (
            StudyStep.ASKED,
            StudyStep.OUT,
        )


@dataclass(frozen=True)
class OwnTest:
    """A student's own test. It holds no cube that they have not begun."""

    test: Phase
    attempts: list[tuple[str, CubeAttempt]]
    now: datetime


class Participation(Scoped):
    def of(self, student_id: str, now: datetime | None = None) -> tuple[Person, list[Invitation]]:
        self._retriever.require(Role.STUDENT, Role.PARENT)
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.CONSENTS)
            return student, self._invitations(connection, student, now or utc_now())

    def of_my_children(self) -> dict[str, list[Invitation]]:
        self._retriever.require(Role.PARENT)
        with self._transaction() as connection:
            children = self._retriever.students(connection, Purpose.ACCOUNT)
            return {child.id: self._invitations(connection, child, utc_now()) for child in children}

    def mine(self, now: datetime | None = None) -> list[Invitation]:
        """Every page of a student's asks this, so it takes no lock."""
        self._retriever.require(Role.STUDENT)
        with self._store.database.reading() as connection:
            return self._invitations(connection, self._retriever.me(connection), now or utc_now())

    def is_testing(self) -> bool:
        with self._store.database.reading() as connection:
            return _standing.closure(connection, self._viewer.id, utc_now()) == _standing.TESTING

    def answer(self, student_id: str, study_id: str, granted: bool, now: datetime | None = None) -> None:
        """A no also deletes the student's work, and gives them the tutor at once."""
        self._retriever.require(Role.STUDENT, Role.PARENT)
        with self._retriever.between_turns(student_id, Purpose.CONSENTS) as (connection, student):
            _reading.locked(connection, _concerning(student.id))
            now = now or utc_now()
            others = {each.study_id: each for each in self._invitations(connection, student, now)}
            if (invitation := others.pop(study_id, None)) is None:
                raise Conflict("That study is over, so there is nothing to answer.")
            whose = {"study_id": study_id, "student_id": student.id, "giver_id": self._viewer.id}
            if not granted:
                self._store.ledger.add(_leaving.WITHDRAWN, **whose, at=now.isoformat())
                _leaving.withdraw(connection, **whose, at=now)
            elif not invitation.participant.may_join:
                raise Conflict("It is too late to join this study. The tutor is open as usual.")
            elif self._viewer.role is Role.STUDENT and any(map(_holds_the_student, others.values())):
                raise Conflict("You have said yes to another study, and can be in only one at a time.")
            else:
                upsert(connection, study_consents, **whose, granted=True, at=now)
        if not granted:
            self._store.database.scrub()

    def sheet(self, now: datetime | None = None) -> OwnTest:
        with self._at_work(now) as (_, _, study, me):
            return _sheet(study, me)

    def begin_cube(self, test: Phase, number: int, now: datetime | None = None) -> OwnTest:
        """Start the clock. Asking again for a cube that was begun changes nothing."""
        with self._at_work(now) as (connection, student, study, me):
            work = me.work or Work()
            attempts = work.attempts(test)
            is_next = number == len(attempts) < CUBES_A_TEST and all(
                each.is_over(me.now) for each in attempts
            )
            if test is me.phase and is_next:
                if me.order is None:
                    taken = select(study_records.c.cube_order).filter_by(study_id=study.id, left_at=None)
                    me = replace(me, order=next_order(connection.scalars(taken), random.SystemRandom()))
                me = _save(
                    connection, student, study, me, work.with_attempt(test, number, CubeAttempt(me.now))
                )
            return _sheet(study, me)

    def revise_cube(
        self,
        test: Phase,
        number: int,
        change: Callable[[str, CubeAttempt, datetime], CubeAttempt],
        now: datetime | None = None,
    ) -> OwnTest:
        """`change` is given the cube, the attempt at it and the time, unless the attempt is over."""
        with self._at_work(now) as (connection, student, study, me):
            attempts = _sheet(study, me).attempts
            if (
                me.work
                and test is me.phase
                and number == len(attempts) - 1
                and not attempts[number][1].is_over(me.now)
            ):
                work = me.work.with_attempt(test, number, change(*attempts[number], me.now))
                me = _save(connection, student, study, me, work)
            return _sheet(study, me)

    def hand_in(self, answers: Mapping[str, int], now: datetime | None = None) -> None:
        """The last step, after which the tutor is open to both groups. Only the first handing-in counts."""
        if not all(name in QUESTIONS and value in SCALE for name, value in answers.items()):
            raise Refused("Choose one of the answers to each question, or skip it.")
        with self._at_work(now) as (connection, student, study, me):
            if me.step is StudyStep.TEST or me.phase is not Phase.POST_TEST:
                raise Conflict("The questions come after the second test.")
            if me.work and me.step is StudyStep.QUESTIONS:
                _save(connection, student, study, me, replace(me.work, answers=dict(answers)))

    @contextmanager
    def _at_work(self, now: datetime | None) -> Iterator[tuple[Connection, Person, Any, Participant]]:
        self._retriever.require(Role.STUDENT)
        with self._retriever.between_turns(self._viewer.id, Purpose.CONSENTS) as (connection, student):
            found = {study.id: study for study in _reading.locked(connection, _concerning(student.id))}
            active = [
                each for each in self._invitations(connection, student, now or utc_now()) if each.is_active
            ]
            if not active or active[0].participant.phase not in (Phase.PRE_TEST, Phase.POST_TEST):
                raise Conflict(NO_TEST)
            yield connection, student, found[active[0].study_id], active[0].participant

    def _invitations(self, connection: Connection, student: Person, now: datetime) -> list[Invitation]:
        """The studies that are running in the student's classes, and any that still holds their work."""
        found = []
        for study, participant in _studies_of(connection, student, now):
            if participant.work or (participant.phase is not Phase.ENDED and study.is_member):
                family, mine = participant.family, participant.family.answer_of(self._viewer.id)
                may_lift = self._viewer.role is Role.PARENT and family.refused_by_former_parent
                may_agree = participant.may_join and (mine is not True or may_lift)
                found.append(Invitation(study.id, study.name, study.ends_at, participant, mine, may_agree))
        return found


def _export(connection: Connection, student: Person, reader: Role) -> list[dict[str, Any]]:
    """An admin may be the one who runs the study, so only the family's copy has the student's work."""
    return [
        {
            "class": study.name,
            "consents": [
                {
                    "by": "student" if each.giver_id == student.id else "parent",
                    "granted": each.granted,
                    "at": each.at,
                }
                for each in participant.family.answers
            ],
            "has_left": participant.has_left,
            "group": participant.group,
            "work": participant.work.to_json() if participant.work and reader is not Role.ADMIN else None,
        }
        for study, participant in _studies_of(connection, student, utc_now())
        if participant.family.answers
    ]


def _classes_of(student_id: str) -> Any:
    return select(memberships.c.class_id).filter_by(person_id=student_id)


def _concerning(student_id: str) -> ColumnElement:
    answered = select(study_consents.c.study_id).filter_by(student_id=student_id)
    return studies.c.class_id.in_(_classes_of(student_id)) | studies.c.id.in_(answered)


def _studies_of(connection: Connection, student: Person, now: datetime) -> list[tuple[Any, Participant]]:
    is_member = studies.c.class_id.in_(_classes_of(student.id)).label("is_member")
    named = select(studies, classes.c.name, is_member).outerjoin_from(studies, classes)
    found = connection.execute(named.where(_concerning(student.id)).order_by(studies.c.ends_at.desc())).all()
    return [
        (study, _reading.participants(connection, study, [student.key], now)[student.id]) for study in found
    ]


def _holds_the_student(other: Invitation) -> bool:
    return other.is_active or (other.participant.may_join and other.my_answer is True)


def _sheet(study: Any, me: Participant) -> OwnTest:
    if me.work is None or me.order is None:
        return OwnTest(me.phase, [], me.now)
    cubes = study.cubes[me.order if me.phase is Phase.PRE_TEST else 1 - me.order]
    return OwnTest(me.phase, list(zip(cubes, me.work.attempts(me.phase), strict=False)), me.now)


def _save(connection: Connection, student: Person, study: Any, me: Participant, work: Work) -> Participant:
    upsert(
        connection,
        study_records,
        study_id=study.id,
        student_id=student.id,
        cube_order=me.order,
        work=student.key.seal(_reading.SEAL, work.to_json()),
        testing_until=work.testing_until(me.phase, me.now),
        finished=work.answers is not None,
    )
    return replace(me, work=work)
