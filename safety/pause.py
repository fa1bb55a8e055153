"""After distress the lesson waits, and nothing said meanwhile can be a strike."""

from enum import Enum

from safety.screening import MessageKind


class Pause(Enum):
    NONE = "the lesson is under way"
    BEGINS = "this message is distress"
    HOLDS = "the student has not chosen to go on"
    ENDS = "they have"


def pause_at(paused: bool, kind: MessageKind, chooses_to_go_on: bool) -> Pause:
    """What one message does to the pause."""
    if kind is MessageKind.DISTRESS:
        return Pause.BEGINS
    if not paused:
        return Pause.NONE
    return Pause.ENDS if chooses_to_go_on else Pause.HOLDS
