"""The ALLURE paper's sentiment analyser: VADER, as negative, neutral or positive."""

from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from rasa_bot.components.stateless import MessageReader
from safety.sentiment import sentiment


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class SentimentAnalyzer(MessageReader):
    def read(self, message: Message, said: str, context: dict[str, Any]) -> None:
        message.set("sentiment", sentiment(said), add_to_output=True)
