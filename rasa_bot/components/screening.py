"""Abuse, distress and requests for help take the turn, whatever else the message asks for."""

from dataclasses import asdict
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from actions.triage import (
    ASKS_FOR_NOTHING,
    MAY_GIVE_WAY,
    PLAIN_AT,
    TAKES_THE_TURN,
    Interpretation,
    Setting,
    triage,
)
from rasa_bot.components.stateless import MessageReader, set_commands
from tutor.state.commands import Command

__all__ = ["ASKS_FOR_NOTHING", "MAY_GIVE_WAY", "PLAIN_AT", "TAKES_THE_TURN", "SafetyScreen"]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class SafetyScreen(MessageReader):
    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        intent = message.get("intent")
        commands = tuple(map(Command.from_json, message.get("commands", ()))) or (Command(intent["name"]),)
        reading = Interpretation(said, commands, intent["confidence"])
        screening, final = triage(reading, Setting.of(context))
        message.set("screening", asdict(screening), add_to_output=True)
        if final != commands:
            set_commands(message, list(final))
