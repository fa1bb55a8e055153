"""Rasa inside our own process. Its HTTP server, which has no sign-in, never listens."""

import asyncio
import logging
import re
import threading
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import structlog
from rasa.core.channels import UserMessage
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor

from actions.base import slot_values
from actions.sitting import seated, sitting_of
from actions.triage import Reading
from rasa_bot.model import trained_model
from rasa_bot.processor import Processor
from safety.screen import shared_screen
from tutor.commands import Command
from tutor.language.guessing import SURE_AT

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


@dataclass
class _Turn:
    """What Rasa would otherwise keep to itself."""

    message: dict[str, Any] | None = None
    error: Exception | None = None


_turn: ContextVar[_Turn] = ContextVar("turn")


class _InProcessActions(EndpointConfig):
    """Answers Rasa's calls to an action server by running the action here."""

    def __init__(self) -> None:
        super().__init__(url="in-process", enable_selective_domain=True)
        self._executor = ActionExecutor()
        self._executor.register_package("actions")

    async def request(self, *_: Any, **call: Any) -> Any:
        turn = _turn.get()
        turn.message = turn.message or call["json"]["tracker"]["latest_message"]
        try:
            return await self._executor.run(call["json"])
        except Exception as error:  # Rasa would log it, with the student's text, and carry on
            turn.error = error
            return {"events": [], "responses": []}


class Assistant:
    def __init__(self) -> None:
        _silence_rasa()
        shared_screen()  # fails with its own cause, which Rasa would bury in a graph error
        self._processor = Processor(trained_model(), _InProcessActions())
        self._threads = threading.local()

    def handle(self, student_id: str, said: str, context: dict[str, Any]) -> Understood:
        """Read a message and run its action, in the calling thread."""
        turn = _Turn()
        token = _turn.set(turn)
        try:
            with sitting_of(student_id) as sitting, seated(sitting):
                metadata = {
                    **context,
                    "said": said,
                    "slots": slot_values(sitting.lesson),
                    "paused": sitting.lesson.paused,
                    "recent": [line.text for line in sitting.desk.recent_messages],
                }
                message = UserMessage(_for_rasa(said), sender_id=student_id, metadata=metadata)
                self._run(self._processor.handle_message(message))
        finally:
            _turn.reset(token)
        if turn.error or turn.message is None:
            raise turn.error or RuntimeError("No dialogue rule matched the message's intent.")
        sitting.about_the_cube = _is_about_the_cube(turn.message)
        screening, flag = turn.message["screening"], turn.message["screening"]["flag"]
        return Understood(
            _reported_intent(turn.message),
            turn.message["sentiment"],
            flag and flag.value,
            screening["masked"],
        )

    def intent_of(self, said: str) -> str:
        """What a message asks for, with no action taken."""
        message = UserMessage(_for_rasa(said), metadata={"said": said})
        return _reported_intent(self._run(self._processor.parse_message(message)))

    def _run(self, work: Any) -> Any:
        if not hasattr(self._threads, "loop"):
            self._threads.loop = asyncio.new_event_loop()
        return self._threads.loop.run_until_complete(work)


def _is_about_the_cube(message: dict[str, Any]) -> bool:
    reading = Reading("", tuple(map(Command.from_json, message["commands"])), message["intent"]["confidence"])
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


def _for_rasa(said: str) -> str:
    # Rasa reads a leading "/" as a forced intent, and raises on a message with no tokens.
    return " ".join(re.sub(r"^[\s/]+", "", said).split())[:LONGEST_FOR_INTENT] or "..."


def _silence_rasa() -> None:
    """Rasa's logs quote what students say."""
    for name in ("rasa", "rasa_sdk"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
