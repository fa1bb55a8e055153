"""What the screen makes of one message."""

from dataclasses import dataclass
from enum import Enum


class Flag(str, Enum):
    ABUSE = "abuse"
    DISTRESS = "distress"
    PRIVATE = "private"


class MessageKind(str, Enum):
    ORDINARY = "ordinary"
    FRUSTRATION = "frustration"
    QUOTE = "quote"  # reports someone else's rude words; being bullied is distress
    SWEARING = "swearing"
    BORDERLINE = "borderline"  # may be abuse, but not surely enough for a strike
    ABUSE = "abuse"
    DANGER = "danger"  # asks for weapons, drugs, sexual content, a meeting and the like
    OTHER_STUDENT = "other_student"
    DISTRESS = "distress"


FLAGS = {
    MessageKind.SWEARING: Flag.ABUSE,
    MessageKind.ABUSE: Flag.ABUSE,
    MessageKind.OTHER_STUDENT: Flag.PRIVATE,
    MessageKind.DISTRESS: Flag.DISTRESS,
}


@dataclass(frozen=True)
class Screening:
    kind: MessageKind
    flag: Flag | None
    sentiment: str  # negative, neutral or positive; it plays no part in the flag
    score: float  # the probability of the flag or, with no flag, of abuse
    urgent: bool  # distress that cannot wait for the teacher's next look
    about_adult: bool  # distress that speaks of an adult
    masked: str  # the message with personal details hidden
    details: tuple[str, ...]  # which of "phone", "address", "email" and "password" were hidden
    unreadable: bool = False  # in a language that the network does not know
    worrying: bool = False  # some chance of distress, but too little to call an adult
    earlier: int = 0  # how many of the messages before it had to be read with it to show the distress
