"""Why a photo or a recording could not be used. Each message is written for the student."""

from collections.abc import Sequence


class Unreadable(ValueError):
    """The file is not a photo or a recording that we can open."""


class TooLarge(Unreadable):
    """The file was refused before it was decoded."""


class NoCube(Unreadable):
    """The photos do not show the faces of a cube."""

    def __init__(self, message: str = "", retake: Sequence[int] = ()) -> None:
        """`retake` holds the positions, from 0, of the photos at fault in a set."""
        super().__init__(message)
        self.retake = list(retake)


class VoiceUnavailable(RuntimeError):
    """The `voice` extra is not installed."""
