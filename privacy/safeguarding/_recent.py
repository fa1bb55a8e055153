"""A student's last few messages, held for minutes so that they can be screened together.

They are sealed, shown to nobody and left out of backups. Only those that raise a report outlast that time.
"""

from datetime import datetime, timedelta
from typing import Any

from privacy.access.retriever import Person
from privacy.consent.transcript import SITTING_GAP
from privacy.safeguarding.filing import Line
from privacy.storage.schema import lessons
from privacy.storage.store import Store

MOST_MESSAGES = 4
LONGEST_MESSAGE = 500  # characters, from its end
LIFE = timedelta(minutes=5)
NONE_KEPT = {"recent": None, "recent_at": None}


def read(student: Person, lesson: Any, now: datetime) -> list[Line]:
    stored = student.key.open("recent", lesson.recent) or ()
    lines = [Line(datetime.fromisoformat(at), "student", text) for at, text in stored]
    return [line for line in lines if now - line.at <= LIFE]


def columns(student: Person, lines: list[Line]) -> dict[str, Any]:
    kept = [(line.at.isoformat(), line.text[-LONGEST_MESSAGE:]) for line in lines[-MOST_MESSAGES:]]
    return {"recent": student.key.seal("recent", kept), "recent_at": lines[-1].at} if kept else NONE_KEPT


def expire(store: Store, now: datetime) -> None:
    """Also forgets which adults were spoken of in conversations that have ended."""
    ended = lessons.c.mentions.is_not(None) & (lessons.c.active_at < now - SITTING_GAP)
    with store.database.writing() as connection:
        connection.execute(lessons.update().where(lessons.c.recent_at < now - LIFE).values(NONE_KEPT))
        connection.execute(lessons.update().where(ended).values(mentions=None))
