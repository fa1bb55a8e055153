"""Running a class's study. Staff see who is waiting on what, and never what one student scored or said."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Purpose, Scoped
from privacy.access.rules import SMALLEST_GROUP
from privacy.clock import utc_now
from privacy.errors import Conflict
from privacy.records.classes import SchoolClass, find_class, members_of
from privacy.storage.columns import new_id
from privacy.storage.database import insert_if_new
from privacy.storage.schema import people, studies, study_records
from privacy.study import _leaving, _reading
from privacy.study.design import TIME_IN_GROUPS, TIME_TO_RECRUIT, Group, Phase, draw_groups
from privacy.study.participant import Participant, StudyStep
from privacy.study.totals import Row, StudyTotals, rows_of

FEWEST_STUDENTS = len(Group) * SMALLEST_GROUP
"""With fewer, nothing could be reported, and some would go without the tutor for nothing."""
OUT_OF_DATE = "That page was out of date, so nothing was changed. This is where the study stands now."


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    step: StudyStep
    group: Group | None
    has_parent: bool
    needs_consent: bool
    needs_assent: bool


@dataclass(frozen=True)
class ClassStudy:
    id: str
    phase: Phase
    ends_at: datetime
    pupils: list[Pupil]
    """Empty once it has ended, so that nobody learns who withdraws from then on."""
    totals: StudyTotals | None
    rows: list[Row]
    """Empty unless they are still exactly those that were added up, so that no two copies can differ."""


class Studies(Scoped):
    def of(self, class_id: str, now: datetime | None = None) -> tuple[SchoolClass, ClassStudy | None]:
        now = now or utc_now()
        with self._transaction() as connection:
            school_class = find_class(self._retriever, connection, class_id)
            if (study := self._settled(connection, class_id, now)) is None:
                return school_class, None
            phase = _reading.phase_of(study, now)
            if phase is not Phase.ENDED:
                pupils = [_pupil(*each) for each in self._participants(connection, study, now)]
                return school_class, ClassStudy(study.id, phase, study.ends_at, pupils, None, [])
            totals, rows = (
                StudyTotals.from_json(study.totals),
                rows_of(_reading.finishers(self._store, connection, study)),
            )
            is_whole = bool(totals.measures) and len(rows) == sum(totals.finished.values())
            return school_class, ClassStudy(
                study.id, phase, study.ends_at, [], totals, rows if is_whole else []
            )

    def open(self, class_id: str, cubes: Sequence[Sequence[str]], now: datetime | None = None) -> None:
        """Ask the class's families. `cubes` has a set for each test."""
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            students = select(people.c.id).filter_by(role="student", erased_at=None)
            size = len(connection.execute(students.where(people.c.id.in_(members_of(class_id)))).all())
            _check_enough(size, "students in the class")
            insert_if_new(
                connection,
                studies,
                id=new_id(),
                class_id=class_id,
                phase=Phase.ASKING.value,
                cubes=cubes,
                drawn=dict.fromkeys(Group, 0),
                ends_at=(now or utc_now()) + TIME_TO_RECRUIT,
            )

    def advance(
        self, class_id: str, to: Phase, without_the_rest: bool = False, now: datetime | None = None
    ) -> None:
        """Go on to the next phase. Asking for the present one does nothing, and there is no way back."""
        now = now or utc_now()
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            study = self._settled(connection, class_id, now)
            phase = study and _reading.phase_of(study, now)
            if phase is to:
                return
            if phase is None or phase.next is not to:
                raise Conflict(OUT_OF_DATE)
            everyone = [participant for _, participant in self._participants(connection, study, now)]
            ready = [each for each in everyone if each.step is StudyStep.WAITING]
            changes: dict[str, Any] = {"phase": to.value}
            if to is Phase.PRE_TEST:
                _check_enough(len(ready), "students with both a parent's yes and their own")
            elif to is Phase.LEARNING:
                _check_enough(len(ready), "students who have done the first test")
                changes |= {"drawn": _draw(connection, study.id, ready, now), "ends_at": now + TIME_IN_GROUPS}
            elif to is Phase.ENDED:
                changes["ends_at"] = now
            if not without_the_rest and any(
                each.step in (StudyStep.TEST, StudyStep.QUESTIONS) for each in everyone
            ):
                raise Conflict(
                    "Some students have not finished. Wait for them, or tick the box to go on without them."
                )
            connection.execute(studies.update().filter_by(id=study.id).values(changes))

    def delete(self, class_id: str, study_id: str) -> None:
        """Stop it, open the tutor to everyone, and delete its report and every student's work."""
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            for study in _reading.locked(connection, studies.c.class_id == class_id):
                if study.id != study_id:
                    raise Conflict(OUT_OF_DATE)
                self._store.ledger.add(_leaving.DISCARDED, study_id=study.id, at=utc_now().isoformat())
                _leaving.discard(self._store, connection, study.id, utc_now())
        self._store.database.scrub()

    def _settled(self, connection: Connection, class_id: str, now: datetime) -> Any:
        _leaving.settle(self._store, connection, now, studies.c.class_id == class_id)
        return next(iter(_reading.locked(connection, studies.c.class_id == class_id)), None)

    def _participants(
        self, connection: Connection, study: Any, now: datetime
    ) -> list[tuple[str, Participant]]:
        members = people.c.id.in_(members_of(study.class_id))
        students = self._retriever.students(connection, Purpose.CONSENTS, members)
        found = _reading.participants(connection, study, [student.key for student in students], now)
        return [(student.name, found[student.id]) for student in students]


def _pupil(name: str, participant: Participant) -> Pupil:
    """Of a student who is out, nothing more: not even who said no."""
    family, step = participant.family, participant.step
    return Pupil(
        family.student_id,
        name,
        step,
        None if step is StudyStep.OUT else participant.group,
        has_parent=bool(family.parents),
        needs_consent=step is StudyStep.ASKED and family.consent is None,
        needs_assent=step is StudyStep.ASKED and family.assent is None,
    )


def _draw(connection: Connection, study_id: str, ready: list[Participant], now: datetime) -> dict[Group, int]:
    """Put those who are ready in groups. Whoever began the first test and did not finish it leaves."""
    groups = draw_groups({each.family.student_id: each.order or 0 for each in ready}, random.SystemRandom())
    its_records = study_records.c.study_id == study_id
    for student_id, group in groups.items():
        connection.execute(
            study_records.update().where(its_records).filter_by(student_id=student_id).values(arm=group.value)
        )
    _leaving.leave(connection, now, its_records, study_records.c.arm.is_(None))
    sizes = Counter(groups.values())
    return {group: sizes[group] for group in Group}


def _check_enough(count: int, who: str) -> None:
    if count < FEWEST_STUDENTS:
        raise Conflict(f"A study needs at least {FEWEST_STUDENTS} {who}. So far it has {count}.")
