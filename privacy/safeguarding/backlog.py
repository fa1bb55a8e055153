"""What is waiting for an adult, as counts that name nobody."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select

from privacy.storage.schema import outbox, reports
from privacy.storage.store import Store


class Backlog(NamedTuple):
    unsent_notices: int
    oldest_urgent_seconds: float


def backlog(store: Store, now: datetime) -> Backlog:
    urgent = select(func.min(reports.c.opened_at)).where(reports.c.status == "open", reports.c.urgent)
    with store.database.reading() as connection:
        unsent, oldest = (
            connection.scalar(select(func.count()).select_from(outbox)),
            connection.scalar(urgent),
        )
    return Backlog(unsent, (now - (oldest or now)).total_seconds())
