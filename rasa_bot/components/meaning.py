"""The fine-tuned encoder's vector as features, so that a paraphrase finds its intent."""

from random import Random

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.training_data.message import Message

from rasa_bot.components.sentences import SentenceFeaturizer
from rasa_bot.components.stateless import about
from rasa_bot.encoder import encoder, in_setting
from rasa_bot.encoder.setting import setting_for, setting_of

# Rasa fixes the classifier's regularisation, so the size of a feature is what sets its weight.
SCALE = 5


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class MeaningFeaturizer(SentenceFeaturizer):
    def sentence(self, message: Message) -> str:
        text = super().sentence(message)
        if known := message.get("context"):
            return in_setting(text, setting_of(known))
        return in_setting(
            text, setting_for(about(message).get("setting"), Random(text))
        )  # a training example

    def features(self, sentences: list[str]) -> np.ndarray:
        return SCALE * np.array([encoder().encode(sentence) for sentence in sentences])[:, None]
