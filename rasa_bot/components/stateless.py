"""The part of Rasa's component interface that every untrained component would repeat."""

from abc import abstractmethod
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from tutor.state.commands import Command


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

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        for message in messages:
            given = message.get("metadata") or {}
            said = message.get("said") or given.get("said", message.get("text"))
            self.read(
                message,
                said,
                {
                    **given,
                    "context": tracker and tracker.slots.get("context") and tracker.get_slot("context"),
                },
            )
        return messages

    @abstractmethod
    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        """`said` is the student's whole message; the text that Rasa holds is cut short and made safe."""


def overrule(message: Message, intent: str) -> None:
    set_commands(message, [Command(intent)])


def set_commands(message: Message, commands: list[Command], confidence: float = 1.0) -> None:
    """The first command's intent is the message's, which is what Rasa's rules read."""
    message.set("intent", {"name": commands[0].intent, "confidence": confidence}, add_to_output=True)
    message.set("commands", [command.as_json() for command in commands], add_to_output=True)


def undecided(messages: list[Message]) -> list[Message]:
    """Those whose intent no earlier component has set."""
    return [message for message in messages if not message.get("intent")]


def about(example: Message) -> dict[str, str]:
    """The metadata of a training example's block."""
    return (example.get("metadata") or {}).get("intent", {})
