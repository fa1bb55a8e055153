"""The part of Rasa's component interface that every untrained component would repeat."""

from abc import abstractmethod
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message


class MessageReader(GraphComponent):
    """Reads each message in turn, and sets what it finds on it."""

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "MessageReader":
        return cls()

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            context = message.get("metadata") or {}
            self.read(message, context.get("said", message.get("text")), context)
        return messages

    @abstractmethod
    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        """`said` is the student's whole message; the text that Rasa holds is cut short and made safe."""


def overrule(message: Message, intent: str) -> None:
    message.set("intent", {"name": intent, "confidence": 1.0}, add_to_output=True)


def undecided(messages: list[Message]) -> list[Message]:
    """Those whose intent no earlier component has set."""
    return [message for message in messages if not message.get("intent")]
