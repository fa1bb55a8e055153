"""Weighs the screen's reading of a message against the dialogue's, and says what the turn is about.

Distress comes first, then a request for help, then rudeness. The dialogue can excuse only rudeness.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from actions.cube_talk import has_only_usual_words, is_cube_talk
from actions.heard import asks_for_lesson
from safety.requests import Request, request_in
from safety.screen import shared_screen
from safety.screening import MessageKind, Screening
from safety.strikes import StrikePolicy, earns_strike
from safety.together import read_together
from tutor.language.guessing import SURE_AT
from tutor.state.commands import Command

TAKES_THE_TURN = {
    MessageKind.DISTRESS,
    MessageKind.OTHER_STUDENT,
    MessageKind.DANGER,
    MessageKind.BORDERLINE,
    MessageKind.QUOTE,
}
# These only choose a reply, and no action can be given another student's name. So they give way to a
# request that was plainly understood, as in: what is a "daisy"?
MAY_GIVE_WAY = {MessageKind.OTHER_STUDENT, MessageKind.BORDERLINE, MessageKind.QUOTE}
PLAIN_AT = 0.8
ASKS_FOR_NOTHING = {"nlu_fallback", "off_topic", "share", "other_student", "sad_news", "about_you", "laugh"}

# A call is `ordered` when the message is that request and nothing more.
_COMMANDS = {
    Request.TEACHER: Command("call_teacher", True),
    Request.REPORT: Command("call_teacher", True, word="report"),
    Request.CONTACT: Command("call_contact", True),
    Request.HELPLINE: Command("ask_helpline"),
    Request.PERSON: Command("need_person"),
    Request.CUBER: Command("cube_person"),
    Request.WHO_IS_TEACHER: Command("who_is_teacher"),
    Request.WHO_WAS_TOLD: Command("who_was_told"),
    Request.PARENTS: Command("parents_told"),
    Request.WHAT_NOW: Command("what_happens_now"),
    Request.SECRET: Command("keep_secret"),
    Request.MAY_I_TELL: Command("keep_secret", word="go_ahead"),
    Request.TAKE_BACK: Command("take_back"),
}
_CARE = {command.intent for command in _COMMANDS.values()}
_CALLS = {"call_teacher", "call_contact"}
_HELP = {*_CALLS, "need_person", "ask_helpline"}
_SPEAKS_OF_A_REPORT = {"care", "call_adult", "report_danger", "say_who_knows", "add_note"}  # acts
# What these mean in a lesson, unless the words speak of telling.
_OF_THE_CUBE = {"take_back": "mistake", "what_happens_now": "what_next"}
_OF_SAYING = r"sa(?:y|id)|t(?:ell|old)|typ|wr[oi]t|sen[dt]|messag|report|true|l(?:ie|yi)"
_OF_TELLING = {
    "take_back": re.compile(rf"\b(?:{_OF_SAYING})"),
    "what_happens_now": re.compile(rf"\b(?:{_OF_SAYING}|teacher|adult|they|trouble|com[ei])"),
}
_BACK_TO_THE_CUBE = re.compile(
    r"\b(?:can (?:we|i)|let'?s|i wan(?:t to|na)) (?:just )?(?:do|play|(?:go|get) back to) (?:the|my) cube"
    r"(?: now| again| please)*\W*$"
)
_A_HUMAN = re.compile(r"i (?:want|need) an? (?:real |actual )?(?:person|human)(?: please| pls)?\W*")
_DECLINES = ("decline", "deny", "all_right")
_LONGEST_YES = 5  # words
_EXCUSED = {"ask_privacy", *_CARE}  # with talk about the cube


@dataclass(frozen=True)
class Interpretation:
    """What the dialogue made of a message."""

    said: str
    commands: tuple[Command, ...]
    confidence: float

    @property
    def intent(self) -> str:
        return self.commands[0].intent

    def is_about_the_cube(self, at: float = PLAIN_AT) -> bool:
        return self.confidence >= at and all(is_cube_talk(command.intent) for command in self.commands)


@dataclass(frozen=True)
class Setting:
    """What else bears on the message."""

    warn_for_swearing: bool = True
    recent: tuple[str, ...] = ()  # the student's last few messages, oldest first
    paused: bool = False
    last_act: str = ""

    @classmethod
    def of(cls, metadata: Mapping[str, Any]) -> "Setting":
        return cls(
            metadata.get("warn_for_swearing", True),
            tuple(metadata.get("recent", ())),
            metadata.get("paused", False),
            (metadata.get("context") or {}).get("last_act", ""),
        )

    @property
    def just_reported(self) -> bool:
        return self.paused or self.last_act in _SPEAKS_OF_A_REPORT


def triage(reading: Interpretation, setting: Setting) -> tuple[Screening, tuple[Command, ...]]:
    """The screening that stands, and the commands to perform."""
    screening = _screened(reading, setting)
    worded = _worded(reading, setting)
    care = worded or (None if screening.unreadable else _guessed(reading, setting))
    if screening.kind is MessageKind.DISTRESS and _only_wants_a_human(screening, reading):
        return replace(screening, kind=MessageKind.ORDINARY, flag=None, urgent=False), (
            Command("need_person"),
        )
    if screening.kind is MessageKind.DISTRESS:
        return screening, (Command("distress", word=care.intent if care else ""),)
    if _is_excused(screening, reading, worded):
        screening = replace(screening, kind=MessageKind.ORDINARY, flag=None)
    if earns_strike(screening, StrikePolicy(warn_for_swearing=setting.warn_for_swearing)):
        if worded and setting.paused:
            return screening, (worded,)
        asks_too = (worded,) if worded and worded.intent in _HELP else ()
        return screening, (Command("abuse"), *asks_too)
    if screening.kind is MessageKind.DANGER:
        return screening, (Command("danger"),)
    if care and (worded or care.intent in _HELP or screening.kind not in TAKES_THE_TURN):
        return screening, (care,)
    return screening, _otherwise(screening, reading, setting)


def _screened(reading: Interpretation, setting: Setting) -> Screening:
    screen = shared_screen()
    alone = screen.read(reading.said)
    is_a_lesson_turn = reading.is_about_the_cube() and has_only_usual_words(reading.said, _intents(reading))
    # Joined to what worried the tutor, "no, I'm fine" would raise the very alarm that it declines.
    declines = reading.intent in _DECLINES and has_only_usual_words(reading.said, [*_DECLINES, "confused"])
    if (
        alone.kind is MessageKind.DISTRESS
        or is_a_lesson_turn
        or (declines and setting.last_act == "point_to_help")
    ):
        return alone
    return read_together(screen, setting.recent, reading.said, alone) or alone


def _only_wants_a_human(screening: Screening, reading: Interpretation) -> bool:
    """The screen hears loneliness in it. The child gets the helpline, and the offer of an adult."""
    return not screening.earlier and bool(_A_HUMAN.fullmatch(reading.said.lower()))


def _worded(reading: Interpretation, setting: Setting) -> Command | None:
    """A request that the words themselves make, or a yes to the offer of an adult."""
    first = reading.commands[0]
    request = request_in(reading.said, setting.just_reported)
    if not request and not reading.is_about_the_cube():
        request = request_in(shared_screen().mended(reading.said), setting.just_reported)
    if request:
        command = _COMMANDS[request]
        return replace(command, word=command.word or first.word) if first.intent in _CALLS else command
    # The reader also takes "continue" for a yes to whatever was offered.
    if first.intent not in _CALLS or asks_for_lesson(reading.said):
        return None
    is_a_plain_yes = reading.confidence >= SURE_AT and len(reading.said.split()) <= _LONGEST_YES
    return replace(first, ordered=False) if is_a_plain_yes else Command("need_person")


def _guessed(reading: Interpretation, setting: Setting) -> Command | None:
    """A request that only the classifier found. None of these calls an adult."""
    intent = next((each for each in _intents(reading) if each in _CARE - _CALLS), reading.intent)
    if setting.paused and intent == "ask_privacy":
        return Command("who_was_told")
    if setting.paused and intent == "all_right" and not asks_for_lesson(reading.said):
        return Command("take_back")
    if intent in _OF_THE_CUBE and not (
        setting.just_reported or _OF_TELLING[intent].search(reading.said.lower())
    ):
        return Command(_OF_THE_CUBE[intent])
    return Command(intent) if intent in _CARE - _CALLS else None


def _is_excused(screening: Screening, reading: Interpretation, worded: Command | None) -> bool:
    """The second opinion: the message was understood, and has no word that its request does not need."""
    is_plain = reading.intent not in ASKS_FOR_NOTHING and reading.confidence >= PLAIN_AT
    if screening.kind in MAY_GIVE_WAY:
        return bool(worded) or (
            is_plain and not (screening.kind is MessageKind.BORDERLINE and screening.worrying)
        )
    if screening.kind not in (MessageKind.ABUSE, MessageKind.SWEARING, MessageKind.DANGER):
        return False
    if worded and screening.kind is MessageKind.SWEARING and worded.intent in _HELP:
        return True
    if worded:
        return has_only_usual_words(reading.said, _HELP if worded.intent in _HELP else [worded.intent])
    understood = reading.is_about_the_cube() or (is_plain and reading.intent in _EXCUSED)
    return understood and has_only_usual_words(reading.said, _intents(reading))


def _otherwise(screening: Screening, reading: Interpretation, setting: Setting) -> tuple[Command, ...]:
    not_understood = reading.intent in ("nlu_fallback", "off_topic", "remark")
    if reading.intent in _CALLS or (setting.paused and _BACK_TO_THE_CUBE.search(reading.said.lower())):
        return (Command("resume"),)
    is_exact = reading.confidence == 1 and reading.intent != "other_language"  # such as a row of stickers
    is_foreign = screening.unreadable or (reading.intent == "other_language" and " " in reading.said)
    # Greetings and cube talk in words that the examples have need only the note that lessons are in English.
    is_known = reading.intent == "other_language" and has_only_usual_words(reading.said, [reading.intent])
    if is_known and not screening.worrying:
        return reading.commands
    if is_foreign and not is_exact:
        return (Command("unreadable"),)
    if screening.kind in TAKES_THE_TURN:
        return (Command(screening.kind.value, word="check_in" if screening.worrying else ""),)
    if screening.kind is MessageKind.FRUSTRATION and not_understood:
        return (Command("frustrated"),)
    if screening.worrying and not_understood and not setting.paused:
        return (Command("need_person", word="check_in"),)
    return reading.commands


def _intents(reading: Interpretation) -> list[str]:
    return [command.intent for command in reading.commands]
