"""What can go wrong. Every message is written for the person who will read it."""

import math
from datetime import timedelta


class Refused(Exception):
    """The request cannot be done as it stands; the message says what to change."""


class Conflict(Refused):
    """The request is sound, but the state of the record forbids it."""


class KeyReused(Refused):
    """An idempotency key came again with a different request."""


class Undelivered(Refused):
    """A notice did not reach the mail server or the webhook."""


class WrongPassword(Refused):
    def __init__(
        self, message: str = "That username and password don't match. Check them and try again."
    ) -> None:
        super().__init__(message)


class Throttled(Refused):
    def __init__(
        self, wait: timedelta, guesses: str = "passwords", remedy: str = "ask your teacher for a new password"
    ) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        length = (
            f"{self.seconds} seconds" if self.seconds < 120 else f"{math.ceil(self.seconds / 60)} minutes"
        )
        super().__init__(f"Too many wrong {guesses}. Wait {length}, or {remedy}.")


class NotFound(Exception):
    """The record does not exist, or is not the viewer's. Nobody is told which."""

    def __init__(self) -> None:
        super().__init__("There is no such record, or it is not yours to see.")

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """So that it can pass between processes."""
        return NotFound, ()


class Busy(Exception):
    """Something else holds the record; trying again soon will work."""


class StorageError(Exception):
    """The database or the keys cannot be used."""


class KeptForLater(StorageError):
    """The turn was not stored, but its message belongs to a report and will be filed on recovery."""
