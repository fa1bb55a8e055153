"""Why a photo or a recording could not be used. Each message is written for the student."""


class Unreadable(ValueError):
    """The file is not a photo or a recording that we can open."""


class TooLarge(Unreadable):
    """The file was refused before it was decoded."""


class NoCube(Unreadable):
    """The photos do not show the faces of a cube."""


class VoiceUnavailable(RuntimeError):
    """The `voice` extra is not installed."""
