"""Signing in and out."""

import hashlib
import secrets
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, select

from privacy.access.viewer import Role, Viewer
from privacy.clock import utc_now
from privacy.errors import Busy, StorageError, Throttled, WrongPassword
from privacy.identity import passwords
from privacy.identity.accounts import username_index
from privacy.identity.browser_state import BrowserState
from privacy.identity.passwords import FIRST_WAIT as FIRST_WAIT
from privacy.identity.passwords import FREE_GUESSES as FREE_GUESSES
from privacy.identity.passwords import LONGEST_WAIT as LONGEST_WAIT
from privacy.identity.passwords import wait_after
from privacy.identity.two_step import TwoStep
from privacy.storage import statements
from privacy.storage.database import insert_if_new
from privacy.storage.schema import people, sessions, sign_in_attempts
from privacy.storage.store import Store

LONGEST_SECOND_STEP = timedelta(minutes=30)
LONGEST_SESSION = timedelta(hours=12)
TOUCH_EVERY = timedelta(seconds=30)
_REMEMBERED_FOR = timedelta(hours=1)
_MOST_REMEMBERED = 20_000

_THIS = sessions.c.token_hash == bindparam("hash")
_HOLDER = select(sessions, people.c.role, people.c.safeguarding_rank).join(people).where(_THIS)
_TOUCH = sessions.update().where(_THIS)


class Session(NamedTuple):
    viewer: Viewer
    stale: bool
    """Whether an active use should now be recorded, with `touch`."""


class Sessions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._database = store.database
        self._last_seen: dict[str, tuple[Viewer, datetime]] = {}

    def authenticate(
        self, username: str, password: str, now: datetime | None = None, code: str = ""
    ) -> Viewer:
        """Both steps. `SecondStepNeeded` means that the password was right, and that more is wanted."""
        viewer = self.check_password(username, password, now)
        TwoStep(self._store).check(viewer, code, now)
        return viewer

    def check_password(self, username: str, password: str, now: datetime | None = None) -> Viewer:
        """Guesses are counted by username, never by address: a whole school may share one address."""
        index = username_index(self._store, username)
        with self._database.lock(f"sign-in/{index[:3]}"):
            self._count_attempt(index, now or utc_now())
            with self._database.reading() as connection:
                person = connection.execute(select(people).filter_by(username_index=index)).first()
            stored = person and person.password_hash
            if not any(passwords.matches(each, stored) for each in passwords.readings(password)):
                raise WrongPassword
            with self._database.writing() as connection:
                connection.execute(sign_in_attempts.delete().filter_by(username_index=index))
        return Viewer(person.id, Role(person.role), person.safeguarding_rank is not None)

    def start_halfway(self, viewer: Viewer) -> str:
        """A token that says only that the password was right. It opens nothing but the second step."""
        token = secrets.token_urlsafe(32)
        with self._database.reading() as connection:
            password_hash = connection.scalar(select(people.c.password_hash).filter_by(id=viewer.id))
        proved = {"id": viewer.id, "password_hash": password_hash}
        BrowserState(self._store).put({f"{token}/halfway": proved}, LONGEST_SECOND_STEP)
        return token

    def halfway(self, token: str, now: datetime | None = None) -> Viewer | None:
        """Whose token this is, unless their password has changed since."""
        if not (proved := BrowserState(self._store).get(f"{token}/halfway", now)):
            return None
        with self._database.reading() as connection:
            person = connection.execute(select(people).filter_by(**proved)).first()
        return person and Viewer(person.id, Role(person.role), person.safeguarding_rank is not None)

    def end_halfway(self, token: str) -> None:
        BrowserState(self._store).drop(f"{token}/halfway")

    def start(self, viewer: Viewer, now: datetime | None = None) -> str:
        token, now = secrets.token_urlsafe(32), now or utc_now()
        with self._database.writing() as connection:
            row = {"token_hash": _hashed(token), "person_id": viewer.id, "started_at": now, "seen_at": now}
            connection.execute(sessions.insert(), row)
        self._remember(_hashed(token), viewer, now)
        return token

    def viewer(self, token: str, now: datetime | None = None, active: bool = True) -> Viewer | None:
        """Whose token this is, unless it has been idle too long. An active use restarts the idle time."""
        session = self.find(token, now)
        if session and active and session.stale:
            self.touch(token, now)
        return session.viewer if session else None

    def find(self, token: str, now: datetime | None = None) -> Session | None:
        """Only reads."""
        now, token_hash = now or utc_now(), _hashed(token)
        with self._database.reading() as connection:
            row = next(iter(statements.run(connection, _HOLDER, hash=token_hash)), None)
            self._last_seen.pop(token_hash, None)
            if row is None or now - row.started_at > LONGEST_SESSION:
                return None
            idle = now - row.seen_at
            if idle > TOUCH_EVERY and idle > timedelta(minutes=self._store.settings(connection).idle_minutes):
                return None
        # A class signs in together, and would otherwise go on writing together.
        stale = idle > TOUCH_EVERY * (0.5 + int(row.token_hash[:2], 16) / 512)
        viewer = Viewer(row.person_id, Role(row.role), row.safeguarding_rank is not None)
        self._remember(token_hash, viewer, now)
        return Session(viewer, stale)

    def last_known(
        self, token: str, now: datetime | None = None, within: timedelta = _REMEMBERED_FOR
    ) -> Viewer | None:
        """Whose token this was when this process last checked. It may have ended, so it opens no record."""
        viewer, at = self._last_seen.get(_hashed(token), (None, None))
        return viewer if at and (now or utc_now()) - at <= within else None

    def _remember(self, token_hash: str, viewer: Viewer, now: datetime) -> None:
        self._last_seen[token_hash] = viewer, now
        if len(self._last_seen) > _MOST_REMEMBERED:
            for oldest in list(self._last_seen)[: _MOST_REMEMBERED // 10]:
                self._last_seen.pop(oldest, None)

    def touch(self, token: str, now: datetime | None = None) -> None:
        """It is no reason to refuse a request that this could not be written."""
        with suppress(StorageError, Busy), self._database.writing() as connection:
            statements.run(connection, _TOUCH, hash=_hashed(token), seen_at=now or utc_now())

    def end(self, token: str) -> None:
        self._last_seen.pop(_hashed(token), None)
        with self._database.writing() as connection:
            connection.execute(sessions.delete().filter_by(token_hash=_hashed(token)))

    def _count_attempt(self, index: str, now: datetime) -> None:
        this = sign_in_attempts.c.username_index == index
        with self._database.writing() as connection:
            insert_if_new(connection, sign_in_attempts, username_index=index, failures=0, tried_at=now)
            attempts = connection.execute(select(sign_in_attempts).where(this)).one()
            wait = wait_after(attempts.failures)
            if wait and now < attempts.tried_at + wait:
                raise Throttled(attempts.tried_at + wait - now)
            connection.execute(
                sign_in_attempts.update().where(this).values(failures=attempts.failures + 1, tried_at=now)
            )


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
