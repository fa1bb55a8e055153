"""Staff's second step of signing in: a code from an authenticator app (RFC 6238), or a recovery code."""

import re
from datetime import datetime, timedelta
from typing import Any

import pyotp
from pyotp.exceptions import OTPVerificationError
from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.viewer import STAFF, Viewer
from privacy.clock import utc_now
from privacy.errors import Refused, Throttled, WrongPassword
from privacy.identity import passwords
from privacy.storage.database import upsert
from privacy.storage.schema import authenticators, people, sessions
from privacy.storage.store import Store

RECOVERY_CODES = 10
WAIVER = timedelta(days=1)
"""How long someone with no phone can sign in by password alone, once an admin has allowed it."""
LONGEST_WAIT = timedelta(hours=1)
_RECOVERY_GROUPS = 3
_RECOVERY_LENGTH = 4 * _RECOVERY_GROUPS
_SECRET = "authenticator"
_CHECK_THE_CLOCK = "Type the six digits that your app shows now. If that fails, check your phone's clock."


class SecondStepNeeded(WrongPassword):
    """The password was right, and is not enough."""

    def __init__(self, viewer: Viewer, message: str) -> None:
        super().__init__(message)
        self.viewer = viewer


class CodeNeeded(SecondStepNeeded):
    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer, "Give the code from your authenticator app, or a recovery code.")


class SetUpNeeded(SecondStepNeeded):
    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer, "Your school requires two-step sign-in. Sign in on the site to set it up.")


def new_secret() -> str:
    return pyotp.random_base32()


def app_link(secret: str, username: str, school_name: str) -> str:
    """What the QR code says. Apps take a colon to end the issuer's name."""
    issuer = f"Cube Tutor {school_name}".strip().replace(":", " ")
    return pyotp.TOTP(secret).provisioning_uri(username.replace(":", " "), issuer_name=issuer)


class TwoStep:
    """For someone whose password has just been checked."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def check(self, viewer: Viewer, code: str = "", now: datetime | None = None) -> None:
        """Returns only if they may now have a session."""
        if viewer.role not in STAFF:
            return
        now, typed = now or utc_now(), _as_stored(code)
        with self._store.database.lock(f"two-step/{viewer.id}"), self._store.database.writing() as connection:
            row = connection.execute(select(authenticators).filter_by(person_id=viewer.id)).first()
            if row is None:
                if self._is_required_of(connection, viewer, now):
                    raise SetUpNeeded(viewer)
                return
            if not typed:
                raise CodeNeeded(viewer)
            if len(typed) == _RECOVERY_LENGTH:
                self._spend_recovery_code(connection, row, typed)
                return
            is_right = self._try_app_code(connection, row, typed, now)
        if not is_right:  # Only now, so that the miss is committed.
            raise WrongPassword(f"That code is not right. {_CHECK_THE_CLOCK}")

    def set_up(self, viewer: Viewer, secret: str, code: str, now: datetime | None = None) -> list[str]:
        """Replaces any earlier phone, and signs them out everywhere. Returns their recovery codes."""
        now = now or utc_now()
        if (step := _step_of(secret, _as_stored(code), now)) is None:
            raise Refused(f"That code is not right, so nothing has changed. {_CHECK_THE_CLOCK}")
        with self._store.database.writing() as connection:
            key = self._store.stored_key(connection, viewer.id)
            assert key is not None
            fresh = {"last_step": step, "recovery_hashes": [], "failures": 0, "tried_at": now}
            upsert(connection, authenticators, person_id=viewer.id, secret=key.seal(_SECRET, secret), **fresh)
            connection.execute(people.update().filter_by(id=viewer.id).values(two_step_waived_until=None))
            connection.execute(sessions.delete().filter_by(person_id=viewer.id))
            return issue_recovery_codes(self._store, connection, viewer.id)

    def _is_required_of(self, connection: Connection, viewer: Viewer, now: datetime) -> bool:
        waived_until = connection.scalar(select(people.c.two_step_waived_until).filter_by(id=viewer.id))
        is_waived = waived_until is not None and now < waived_until
        return self._store.sign_in_rules(connection).two_step_required and not is_waived

    def _spend_recovery_code(self, connection: Connection, row: Any, typed: str) -> None:
        """Too long to guess, so there is no wait, and someone else's guesses cannot lock the owner out."""
        spent = _hashed(self._store, row.person_id, typed)
        if spent not in row.recovery_hashes:
            raise WrongPassword("That recovery code is not right, or has been used.")
        left = [each for each in row.recovery_hashes if each != spent]
        _update(connection, row.person_id, recovery_hashes=left, failures=0)

    def _try_app_code(self, connection: Connection, row: Any, typed: str, now: datetime) -> bool:
        wait = passwords.wait_after(row.failures, LONGEST_WAIT)
        if wait and now < row.tried_at + wait:
            raise Throttled(row.tried_at + wait - now, "codes", "use a recovery code")
        key = self._store.stored_key(connection, row.person_id)
        assert key is not None
        step = _step_of(key.open(_SECRET, row.secret), typed, now)
        if step is None:
            _update(connection, row.person_id, failures=row.failures + 1, tried_at=now)
            return False
        if step <= row.last_step:
            raise WrongPassword("That code has been used. Wait for your app to show the next one.")
        _update(connection, row.person_id, last_step=step, failures=0)
        return True


def issue_recovery_codes(store: Store, connection: Connection, person_id: str) -> list[str]:
    codes = [passwords.random_code(_RECOVERY_GROUPS) for _ in range(RECOVERY_CODES)]
    hashes = [_hashed(store, person_id, _as_stored(code)) for code in codes]
    _update(connection, person_id, recovery_hashes=hashes)
    return codes


def _update(connection: Connection, person_id: str, **changes: Any) -> None:
    connection.execute(authenticators.update().filter_by(person_id=person_id).values(changes))


def _step_of(secret: str, typed: str, now: datetime) -> int | None:
    """The half minute that the code is for. A phone's clock may be one early or late."""
    try:
        return pyotp.TOTP(secret).verify_and_get_timecode(typed, for_time=now, valid_window=1)
    except OTPVerificationError:
        return None


def _as_stored(code: str) -> str:
    return re.sub(r"[\W_]", "", code).lower()


def _hashed(store: Store, person_id: str, code: str) -> str:
    return store.index("recovery code", f"{person_id}/{code}")
