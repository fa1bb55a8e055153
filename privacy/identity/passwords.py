"""Making, hashing and checking passwords."""

import re
import secrets
import threading
import unicodedata
from contextlib import suppress
from datetime import timedelta
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from privacy.access.viewer import Role
from privacy.errors import Refused

# OWASP's Argon2id profile, which is light enough for a class to sign in together on two cores.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_at_once = threading.BoundedSemaphore(4)

EASY_TO_COPY = "abcdefghjkmnpqrstuvwxyz23456789"
LONGEST = 200
FREE_GUESSES = 5
FIRST_WAIT = timedelta(seconds=30)
LONGEST_WAIT = timedelta(minutes=15)


def random_code(groups: int) -> str:
    """Groups of four characters, none of which looks like another on a printed card."""
    return "-".join("".join(secrets.choice(EASY_TO_COPY) for _ in range(4)) for _ in range(groups))


def generate(role: Role) -> str:
    return random_code(2 if role is Role.STUDENT else 4)


def readings(typed: str) -> list[str]:
    """What was typed and, if it is a student's card copied with capitals or no hyphen, what the card says."""
    copied = re.fullmatch(rf" *([{EASY_TO_COPY}]{{4}})[ -]*([{EASY_TO_COPY}]{{4}}) *", typed.lower())
    return list(dict.fromkeys([typed, "-".join(copied.groups()) if copied else typed]))


def check_choice(password: str, role: Role) -> None:
    shortest = 8 if role is Role.STUDENT else 12
    if not shortest <= len(password) <= LONGEST:
        raise Refused(
            f"Choose a password of {shortest} to {LONGEST} characters. A few words make a good one."
        )
    if len(set(password)) < 4 or password.casefold() in "password1234567890123 qwertyuiop abcdefghijklmnop":
        raise Refused("That password is too easy to guess. A few words make a good one.")


def wait_after(failures: int, longest: timedelta = LONGEST_WAIT) -> timedelta:
    if failures < FREE_GUESSES:
        return timedelta()
    return min(longest, FIRST_WAIT * 2 ** min(failures - FREE_GUESSES, 10))


def hashed(password: str) -> str:
    with _at_once:
        return _hasher.hash(_as_bytes(password))


def matches(password: str, password_hash: str | None) -> bool:
    """Takes as long when there is no hash, so that timing does not tell which usernames exist."""
    against = password_hash or _decoy()
    with _at_once, suppress(VerifyMismatchError):
        return _hasher.verify(against, _as_bytes(password))
    return False


@cache
def _decoy() -> str:
    return hashed(secrets.token_hex())


def _as_bytes(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
