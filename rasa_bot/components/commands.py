"""Turns the classifier's rankings into commands with arguments, beside any that rules have read."""

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_bot.components.stateless import MessageReader, set_commands
from tutor.language.combining import combined
from tutor.language.guessing import SURE_AT, guessed, in_reply_to
from tutor.questions.routing import with_topic
from tutor.state.commands import Command


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class Commands(MessageReader):
    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        return super().process([message for message in messages if message.get("parts")], tracker)

    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        known, confidence = message.get("context"), message.get("intent")["confidence"]
        first, *others = (_command(part, part is not message) for part in message.get("parts"))
        commands = [in_reply_to(first, known), *others]
        if others:
            whole = in_reply_to(_command(message), known) if message.get("intent_ranking") else None
            no_part_read = all(command.intent == "nlu_fallback" for command in commands)
            commands = combined(commands, whole if confidence >= SURE_AT or no_part_read else None, known)
        commands = [with_topic(each, known) if each.intent == "ask_tutor" else each for each in commands]
        set_commands(message, commands, confidence)


def _command(part: Command | Message, is_fragment: bool = False) -> Command:
    if isinstance(part, Command):
        return part
    ranking = [(each["name"], each["confidence"]) for each in part.get("intent_ranking")]
    return guessed(ranking, part.get("text"), part.get("context"), is_fragment)
