"""How a student is getting on."""

from dataclasses import dataclass, field
from datetime import datetime
from heapq import nlargest
from statistics import fmean
from typing import Any

from privacy.access.retriever import Person

POINTS_FOR_A_WIN = 10
POINTS_FOR_FULL_MASTERY = 100

_SKILLS_COUNTED = 12  # the best, so that trying a second method does not halve a score


@dataclass(frozen=True)
class LessonEffort:
    """What one lesson of the course has taken, until it was done."""

    seconds: float = 0
    helps: int = 0
    is_done: bool = False
    done_at: str = ""
    """Empty also for a lesson that was done before such times were kept."""


@dataclass(frozen=True)
class Progress:
    """What teachers and parents see of a lesson. Its stage, skill and difficulty are ready to display."""

    stage: str = "Not started"
    stuck_on: str | None = None
    mastery: dict[str, float] = field(default_factory=dict)
    skill: str = "beginner"
    lesson: int | None = None
    efforts: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The fields of an `Effort`, by the lesson's number."""
    mistake: str = ""
    """The kind of the latest."""
    mistake_at: str = ""

    @property
    def overall(self) -> float:
        return fmean(nlargest(_SKILLS_COUNTED, self.mastery.values())) if self.mastery else 0.0


@dataclass(frozen=True)
class Totals:
    games_played: int = 0
    games_won: int = 0
    winning_seconds: float = 0.0

    def plus(self, game: Any, times: int = 1) -> "Totals":
        return Totals(
            self.games_played + times,
            self.games_won + times * game.won,
            self.winning_seconds + times * game.winning_seconds,
        )


@dataclass(frozen=True)
class GameRecord:
    started_at: datetime
    finished_at: datetime | None
    won: bool
    turns: int | None

    @property
    def winning_seconds(self) -> float:
        return (self.finished_at - self.started_at).total_seconds() if self.won and self.finished_at else 0.0


@dataclass(frozen=True)
class Summary:
    """The fields of the ALLURE paper's information source."""

    id: str
    name: str
    username: str
    gender: str | None
    games_played: int
    games_won: int
    average_seconds: float | None
    score: int
    skill: str


def summarise(student: Person, totals: Totals, progress: Progress) -> Summary:
    return Summary(
        id=student.id,
        name=student.name,
        username=student.username,
        gender=student.gender or None,
        games_played=totals.games_played,
        games_won=totals.games_won,
        average_seconds=round(totals.winning_seconds / totals.games_won, 1) if totals.games_won else None,
        score=POINTS_FOR_A_WIN * totals.games_won + round(POINTS_FOR_FULL_MASTERY * progress.overall),
        skill=progress.skill,
    )


def read_progress(student: Person, lesson: Any) -> Progress:
    return Progress(**(student.key.open("progress", lesson.progress) or {}))


def read_totals(lesson: Any) -> Totals:
    return Totals(lesson.games_played, lesson.games_won, lesson.winning_seconds)
