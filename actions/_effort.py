"""The time and help that each lesson of the course has taken, and the latest mistake."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from privacy.progress import LessonEffort
from tutor.curriculum.lessons import CourseLesson, is_done
from tutor.state.lesson import Lesson, Reply

_LONGEST_THOUGHT = 300  # seconds between turns; after more, the student was away


@dataclass(frozen=True)
class EffortLog:
    """As it is stored, so its times are text."""

    efforts: dict[str, dict[str, Any]] = field(default_factory=dict)
    at: str = ""
    mistake: str = ""
    mistake_at: str = ""

    def after(self, before: Lesson, reply: Reply, now: datetime) -> "EffortLog":
        efforts, at = dict(self.efforts), now.isoformat()

        def change(stage: int, **changes: Any) -> None:
            efforts[str(stage + 1)] = efforts.get(str(stage + 1), {}) | changes

        if before.stage is not None and not is_done(before, before.stage) and not before.paused:
            was = LessonEffort(**efforts.get(str(before.stage + 1), {}))
            gap = (now - datetime.fromisoformat(self.at or at)).total_seconds()
            seconds = was.seconds + (gap if 0 < gap <= _LONGEST_THOUGHT else 0)
            change(before.stage, seconds=round(seconds, 1), helps=was.helps + reply.is_help)
        for stage in CourseLesson:
            if is_done(reply.lesson, stage) and "is_done" not in efforts.get(str(stage + 1), {}):
                change(stage, is_done=True, done_at="" if is_done(before, stage) else at)
        slipped = {"mistake": reply.mistake, "mistake_at": at} if reply.mistake else {}
        return replace(self, efforts=efforts, at=at, **slipped)
