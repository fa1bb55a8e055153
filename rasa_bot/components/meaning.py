"""Sentence embeddings as features, so that a paraphrase finds its intent."""

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe

from explainer.embedding import embedder
from rasa_bot.components.sentences import SentenceFeaturizer

# Rasa fixes the classifier's regularisation, so the size of a feature is what sets its weight.
SCALE = 8


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class MeaningFeaturizer(SentenceFeaturizer):
    def features(self, sentences: list[str]) -> np.ndarray:
        return SCALE * embedder().embed(sentences)[:, None]
