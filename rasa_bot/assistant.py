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

from rasa_bot.model import trained_model
from rasa_bot.processor import Processor
from safety.screen import shared_screen

LONGEST_FOR_INTENT = 300  # characters; the screen still reads all of a message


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
        turn.message = call["json"]["tracker"]["latest_message"]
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
        message = UserMessage(_for_rasa(said), sender_id=student_id, metadata={**context, "said": said})
        turn = _Turn()
        token = _turn.set(turn)
        try:
            self._run(self._processor.handle_message(message))
        finally:
            _turn.reset(token)
        if turn.error or turn.message is None:
            raise turn.error or RuntimeError("No dialogue rule matched the message's intent.")
        screening, flag = turn.message["screening"], turn.message["screening"]["flag"]
        return Understood(
            turn.message["intent"]["name"],
            turn.message["sentiment"],
            flag and flag.value,
            screening["masked"],
        )

    def intent_of(self, said: str) -> str:
        """What a message asks for, with no action taken."""
        message = UserMessage(_for_rasa(said), metadata={"said": said})
        return self._run(self._processor.parse_message(message))["intent"]["name"]

    def _run(self, work: Any) -> Any:
        if not hasattr(self._threads, "loop"):
            self._threads.loop = asyncio.new_event_loop()
        return self._threads.loop.run_until_complete(work)


def _for_rasa(said: str) -> str:
    # Rasa reads a leading "/" as a forced intent, and raises on a message with no tokens.
    return " ".join(re.sub(r"^[\s/]+", "", said).split())[:LONGEST_FOR_INTENT] or "..."


def _silence_rasa() -> None:
    """Rasa's logs quote what students say."""
    for name in ("rasa", "rasa_sdk"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.CRITICAL))
