"""Where one student stands in a study, from their family's answers and their own work."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from privacy.study.design import Group, Phase
from privacy.study.work import Work


class StudyStep(str, Enum):
    ASKED = "asked"  # a yes is still needed
    OUT = "out"
    WAITING = "waiting"  # for the teacher to go on
    TEST = "test"
    LEARNING = "learning"
    QUESTIONS = "questions"
    DONE = "done"


@dataclass(frozen=True)
class Answer:
    giver_id: str
    granted: bool
    at: datetime


@dataclass(frozen=True)
class Family:
    student_id: str
    parents: Collection[str]
    answers: Collection[Answer]

    def answer_of(self, giver_id: str) -> bool | None:
        return next((each.granted for each in self.answers if each.giver_id == giver_id), None)

    @property
    def assent(self) -> bool | None:
        return self.answer_of(self.student_id)

    @property
    def consent(self) -> bool | None:
        """One parent's no outweighs another's yes."""
        given = {self.answer_of(parent) for parent in self.parents}
        if False in given or self.refused_by_former_parent:
            return False
        return True if True in given else None

    @property
    def refused_by_former_parent(self) -> bool:
        """Their no stands until a linked parent then says yes."""
        counted = [
            each
            for each in self.answers
            if each.giver_id != self.student_id and each.granted == (each.giver_id in self.parents)
        ]
        return bool(counted) and not max(counted, key=lambda each: each.at).granted


@dataclass(frozen=True)
class Participant:
    family: Family
    phase: Phase
    now: datetime
    order: int | None = None
    group: Group | None = None
    work: Work | None = None
    """None before the first test is begun, and once it is deleted."""
    has_left: bool = False

    @property
    def may_join(self) -> bool:
        """Leaving is final once a test cube has been seen, or it would give a second try."""
        return self.phase.recruits and not self.has_left

    @property
    def step(self) -> StudyStep:
        given = (self.family.assent, self.family.consent)
        if self.has_left or False in given:
            return StudyStep.OUT
        if None in given:
            return StudyStep.ASKED if self.may_join else StudyStep.OUT
        if self.phase is Phase.ASKING:
            return StudyStep.WAITING
        if self.phase is Phase.PRE_TEST:
            return StudyStep.WAITING if self.has_done(Phase.PRE_TEST) else StudyStep.TEST
        if self.group is None or self.work is None:
            return StudyStep.OUT
        if self.phase is Phase.LEARNING:
            return StudyStep.LEARNING
        if self.phase is Phase.ENDED or self.work.answers is not None:
            return StudyStep.DONE
        return StudyStep.QUESTIONS if self.has_done(Phase.POST_TEST) else StudyStep.TEST

    def has_done(self, test: Phase) -> bool:
        return self.work is not None and self.work.has_done(test, self.now)
