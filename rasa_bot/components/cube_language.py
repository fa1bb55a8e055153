"""Reads what rules can from the raw text, against the student's own cube. The encoder gets the rest."""

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_bot.components.stateless import MessageReader, set_commands
from tutor.language.context import Context
from tutor.language.reading import read_by_rule
from tutor.state.commands import Command


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class CubeLanguage(MessageReader):
    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        """Each unread sentence of a longer message follows it down the pipeline, as far as `Commands`."""
        super().process(messages, tracker)
        parts = [part for message in messages for part in message.get("parts") if part is not message]
        return messages + [part for part in parts if isinstance(part, Message)]

    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        known = Context.from_json(context.get("context"))
        parts = read_by_rule(said, known)
        message.set("said", said, add_to_output=True)
        message.set("context", known)
        if all(isinstance(part, Command) for part in parts):
            set_commands(message, [part for part in parts if isinstance(part, Command)])

        def unread(text: str) -> Message:
            return message if len(parts) == 1 else Message({"text": text, "context": known})

        message.set("parts", [unread(part) if isinstance(part, str) else part for part in parts])
