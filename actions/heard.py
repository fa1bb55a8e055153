"""A message as an action is given it."""

import re
from dataclasses import dataclass, replace
from typing import Any

from rasa_sdk import Tracker

from safety.screening import MessageKind
from tutor.dialogue import ACTS, act_for
from tutor.language.arguments import command_for
from tutor.language.context import Context
from tutor.language.orders import says_go_on
from tutor.language.reading import LONGEST_SENTENCE
from tutor.state.commands import Command

# "u", "r u" and "y" are notation too, and so is a slip of the hand.
_STRAY_LETTERS = re.compile(r"[ur\W]*|\W*(?:[a-z][\s.,?!]*){1,3}", re.IGNORECASE)
_PRIMED = re.compile(r"[UDLRFB]['’]")
_TEACHER = re.compile(r"teachers?", re.IGNORECASE)


def asks_for_lesson(text: str) -> bool:
    """The word "teacher" is no request to teach."""
    return says_go_on(_TEACHER.sub("", text))


@dataclass(frozen=True)
class Heard:
    """A message, after Rasa's pipeline has read it."""

    intent: str
    confidence: float
    exact: str  # only a safeguarding report may keep this
    text: str  # with personal details masked
    kind: MessageKind
    urgent: bool
    about_adult: bool
    details: tuple[str, ...]
    commands: tuple[Command, ...] = ()
    number: int = 0  # of the command in hand
    earlier: int = 0  # how many recent messages show the distress together with this one
    unreadable: bool = False

    @property
    def command(self) -> Command:
        """If the pipeline made none, as a stock one would not, the intent is given its arguments now."""
        if not self.commands:
            return command_for(self.intent, self.text[:LONGEST_SENTENCE], Context(), self.confidence > 0.9)
        command = self.commands[self.number]
        return replace(command, text=self.text[:LONGEST_SENTENCE]) if self.details else command

    @property
    def is_last(self) -> bool:
        return self.number >= len(self.commands) - 1

    @property
    def chooses_to_go_on(self) -> bool:
        """A classifier's guess is not enough to end the pause after distress: the words must say so too."""
        act = ACTS.get(act_for(self.intent, {}))
        is_stray = _STRAY_LETTERS.fullmatch(self.text) and not _PRIMED.search(self.text)
        on_the_cube = self.intent in ("set_cube", "make_moves") and not is_stray
        return bool(act and act.ends_pause) and (on_the_cube or asks_for_lesson(self.text))

    @classmethod
    def of(cls, tracker: Tracker) -> "Heard":
        message: dict[str, Any] = tracker.latest_message
        exact = message.get("said") or (message.get("metadata") or {}).get("said", message["text"])
        screening = message.get("screening", {})
        return cls(
            intent=message["intent"]["name"],
            confidence=message["intent"]["confidence"],
            exact=exact,
            text=screening.get("masked", exact),
            kind=MessageKind(screening.get("kind", MessageKind.ORDINARY)),
            urgent=screening.get("urgent", False),
            about_adult=screening.get("about_adult", False),
            details=tuple(screening.get("details", ())),
            commands=tuple(map(Command.from_json, message.get("commands", ()))),
            number=message.get("command_number", 0),
            earlier=screening.get("earlier", 0),
            unreadable=screening.get("unreadable", False),
        )
