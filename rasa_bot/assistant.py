"""Rasa inside our own process. Its HTTP server, which has no sign-in, never listens."""

import asyncio
import logging
import re
import threading
from dataclasses import dataclass
from typing import Any

import structlog
from rasa.core.channels import UserMessage
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor

from actions.base import setting_of
from actions.open_lesson import seated, sitting_of
from actions.triage import Interpretation
from rasa_bot.model import trained_model
from rasa_bot.processor import Processor
from safety.screen import shared_screen
from safety.screening import Flag
from tutor.dialogue import act_for
from tutor.language.guessing import SURE_AT
from tutor.state.commands import Command

LONGEST_FOR_INTENT = 300  # characters; the screen still reads all of a message

# A turn's `intent` keeps its released values, some of which cover several of today's intents.
_RELEASED = {
    intent: released
    for released, intents in {
        "affirm": "okay",
        "ask_cross": "whole_cube",
        "ask_tutor": "identity why_warned define",
        "ask_why": "what_if why_edge why_last why_not_mine",
        "confused": "simpler slower repeat",
        "course": "next_lesson newcomer",
        "deny": "decline",
        "finished": "done",
        "frustrated": "self_doubt bored",
        "help": "controls how_to_undo what_to_do",
        "lost": "mistake",
        "next_step": "show_me what_next resume",
        "off_topic": "joke",
        "other_language": "unreadable",
        "thanks": "praise",
        "undo": "own_cube",
    }.items()
    for intent in intents.split()
}


@dataclass(frozen=True)
class Understood:
    intent: str
    sentiment: str
    flag: str | None
    masked: str


@dataclass(frozen=True)
class Parsed:
    """A message as Rasa's pipeline read it, and all that the reading depended on."""

    said: str
    setting: dict[str, Any]
    message: dict[str, Any]
    is_slow: bool  # to answer

    @property
    def is_distress(self) -> bool:
        return self.message["screening"]["flag"] is Flag.DISTRESS


class _ActionFailed(BaseException):
    """Rasa would log any `Exception`, with the student's text, and carry on."""


class _InProcessActions(EndpointConfig):
    """Answers Rasa's calls to an action server by running the action here."""

    def __init__(self) -> None:
        super().__init__(url="in-process", enable_selective_domain=True)
        self._executor = ActionExecutor()
        self._executor.register_package("actions")
        actions = self._executor.actions
        self.slow = {name for name in actions if getattr(actions[name].__self__, "slow", False)}

    async def request(self, *_: Any, **call: Any) -> Any:
        try:
            return await self._executor.run(call["json"])
        except Exception as error:
            raise _ActionFailed(error) from None


class Assistant:
    def __init__(self) -> None:
        _silence_rasa()
        shared_screen()  # fails with its own cause, which Rasa would bury in a graph error
        self._actions = _InProcessActions()
        self._processor = Processor(trained_model(), self._actions)
        self._threads = threading.local()

    def parse(self, said: str, setting: dict[str, Any]) -> Parsed:
        """Screen a message and read its commands. It changes nothing, and so needs no lock."""
        tracker = self._processor.tracker_with("", setting["slots"])
        message = self._run(self._processor.parse_message(_for_rasa(said, setting), tracker))
        acts = (act_for(command["intent"], setting["slots"]) for command in message["commands"])
        return Parsed(said, setting, message, any(f"action_{act}" in self._actions.slow for act in acts))

    def handle(
        self, student_id: str, said: str, context: dict[str, Any], parsed: Parsed | None = None
    ) -> Understood:
        """Run a message's action, in the calling thread. It is read again if its setting has changed."""
        with sitting_of(student_id) as sitting, seated(sitting):
            setting, unanswered = setting_of(sitting) | context, sitting.reply
            if not parsed or (parsed.said, parsed.setting) != (said, setting):
                parsed = self.parse(said, setting)
            message = parsed.message
            try:
                request = _for_rasa(said, setting, sender_id=student_id, parse_data=message)
                self._run(self._processor.handle_message(request))
            except _ActionFailed as failure:
                raise failure.args[0] from None
            if sitting.reply is unanswered:
                raise RuntimeError("No dialogue rule matched the message's intent.")
        sitting.about_the_cube = _is_about_the_cube(message)
        screening, flag = message["screening"], message["screening"]["flag"]
        return Understood(
            _reported_intent(message), message["sentiment"], flag and flag.value, screening["masked"]
        )

    def intent_of(self, said: str) -> str:
        """What a message asks for, with no action taken."""
        return _reported_intent(self._run(self._processor.parse_message(_for_rasa(said, {}))))

    def _run(self, work: Any) -> Any:
        if not hasattr(self._threads, "loop"):
            self._threads.loop = asyncio.new_event_loop()
        return self._threads.loop.run_until_complete(work)


def _is_about_the_cube(message: dict[str, Any]) -> bool:
    reading = Interpretation(
        "", tuple(map(Command.from_json, message["commands"])), message["intent"]["confidence"]
    )
    return reading.is_about_the_cube(SURE_AT) and not message["screening"]["worrying"]


def _reported_intent(message: dict[str, Any]) -> str:
    intent, terms = message["intent"]["name"], message["commands"][0].get("candidates", ())
    if intent == "define" and terms:
        piece, notation = ("edge", "centre", "corner"), ("prime", "notation", "clockwise", "anticlockwise")
        intent = (
            "ask_pieces"
            if terms[0].startswith(piece)
            else "ask_notation"
            if terms[0].startswith(notation)
            else intent
        )
    return _RELEASED.get(intent, intent)


def _for_rasa(said: str, setting: dict[str, Any], **more: Any) -> UserMessage:
    # Rasa reads a leading "/" as a forced intent, and raises on a message with no tokens.
    text = " ".join(re.sub(r"^[\s/]+", "", said).split())[:LONGEST_FOR_INTENT] or "..."
    return UserMessage(text, metadata={**setting, "said": said}, **more)


def _silence_rasa() -> None:
    """Rasa's logs quote what students say."""
    for name in ("rasa", "rasa_sdk"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
