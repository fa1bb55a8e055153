"""Reads notation, cubes, grips, goals and rules from the raw text, since the tokenizer splits U'."""

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from rasa_bot.components.stateless import MessageReader, overrule
from tutor.language.recognise import recognise
from tutor.lesson import Asked


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class CubeLanguage(MessageReader):
    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        asked = context.get("asked")
        if intent := recognise(said, Asked(asked) if asked else None):
            overrule(message, intent)
