"""What the server holds for one browser, for minutes: a form's answer, a page of cards, half a sign-in.

Each value is found and sealed by a secret that only the browser has. Once the browser forgets that secret,
not even the master key opens the value.
"""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select

from privacy.clock import utc_now
from privacy.storage.database import insert_if_new, upsert
from privacy.storage.keys import DataKey
from privacy.storage.schema import browser_state
from privacy.storage.store import Store

_PURPOSE = "browser state"


class BrowserState:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, secret: str, now: datetime | None = None) -> Any:
        """None if there is no such value, or only a claim to it."""
        live = browser_state.c.expires_at > (now or utc_now())
        with self._store.database.reading() as connection:
            sealed = connection.scalar(
                select(browser_state.c.value).filter_by(id=self._id(secret)).where(live)
            )
        return self._key(secret).open(_PURPOSE, sealed)

    def put(self, values: dict[str, Any], life: timedelta) -> None:
        """Each value under its secret, all or none."""
        with self._store.database.writing() as connection:
            for secret, value in values.items():
                sealed = self._key(secret).seal(_PURPOSE, value)
                upsert(
                    connection, browser_state, id=self._id(secret), value=sealed, expires_at=utc_now() + life
                )

    def claim(self, secret: str, life: timedelta) -> bool:
        """Of all threads and processes, only one is told True, until the claim or its value is gone."""
        this, now = self._id(secret), utc_now()
        with self._store.database.writing() as connection:
            connection.execute(
                browser_state.delete().filter_by(id=this).where(browser_state.c.expires_at <= now)
            )
            return insert_if_new(connection, browser_state, id=this, expires_at=now + life)

    def drop(self, secret: str) -> None:
        with self._store.database.writing() as connection:
            connection.execute(browser_state.delete().filter_by(id=self._id(secret)))

    def _id(self, secret: str) -> str:
        return self._store.index(_PURPOSE, secret)

    def _key(self, secret: str) -> DataKey:
        return DataKey("browser", bytes.fromhex(self._store.index(f"{_PURPOSE} key", secret)))


def expire(store: Store, now: datetime) -> int:
    with store.database.writing() as connection:
        return connection.execute(browser_state.delete().where(browser_state.c.expires_at <= now)).rowcount
