"""What one student has done in a study: their attempts at each test's cubes, and their answers."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from privacy.study.design import CUBES_A_TEST, TIME_LIMIT, Phase

GRACE = timedelta(seconds=2)
"""For a last move that is still on its way."""
LONGEST_REST = timedelta(minutes=10)
"""Between two cubes. After it the tutor opens again, for a student who has walked away from the test."""


@dataclass(frozen=True)
class CubeAttempt:
    started_at: datetime
    moves: str = ""
    edges: int = 0
    """The most that were in place at once, so that time running out in mid-sequence costs nothing."""
    solved_in: float | None = None
    gave_up: bool = False

    @property
    def deadline(self) -> datetime:
        return self.started_at + TIME_LIMIT + GRACE

    @property
    def seconds(self) -> float:
        """An unsolved cube counts as the whole time limit."""
        return TIME_LIMIT.total_seconds() if self.solved_in is None else self.solved_in

    def is_over(self, now: datetime) -> bool:
        return self.solved_in is not None or self.gave_up or now >= self.deadline

    def after(self, moves: str, edges: int, solved: bool, now: datetime) -> "CubeAttempt":
        taken = round(min(now - self.started_at, TIME_LIMIT).total_seconds(), 1)
        return replace(self, moves=moves, edges=edges, solved_in=taken if solved else None)


@dataclass(frozen=True)
class Work:
    tests: Mapping[Phase, tuple[CubeAttempt, ...]] = field(default_factory=dict)
    answers: Mapping[str, int] | None = None
    """None until they are handed in. A question that was skipped is left out."""

    def attempts(self, test: Phase) -> tuple[CubeAttempt, ...]:
        return self.tests.get(test, ())

    def with_attempt(self, test: Phase, number: int, attempt: CubeAttempt) -> "Work":
        return replace(self, tests={**self.tests, test: (*self.attempts(test)[:number], attempt)})

    def has_done(self, test: Phase, now: datetime) -> bool:
        attempts = self.attempts(test)
        return len(attempts) == CUBES_A_TEST and attempts[-1].is_over(now)

    def testing_until(self, test: Phase, now: datetime) -> datetime | None:
        """When the test stops being under way, if the student does nothing more."""
        attempts = self.attempts(test)
        if not attempts or self.has_done(test, now):
            return None
        return attempts[-1].deadline + (LONGEST_REST if len(attempts) < CUBES_A_TEST else timedelta())

    def to_json(self) -> dict[str, Any]:
        tests = {
            test.value: [asdict(each) | {"started_at": each.started_at.isoformat()} for each in attempts]
            for test, attempts in self.tests.items()
        }
        return {"tests": tests, "answers": self.answers}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Work":
        tests = {
            Phase(test): tuple(
                CubeAttempt(**each | {"started_at": datetime.fromisoformat(each["started_at"])})
                for each in attempts
            )
            for test, attempts in stored["tests"].items()
        }
        return cls(tests, stored["answers"])
