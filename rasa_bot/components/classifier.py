"""Rasa's logistic regression, evaluated without first stacking a message's features into one matrix."""

from functools import cached_property
from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.logistic_regression_classifier import LogisticRegressionClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy.special import softmax

from rasa_bot.components.stateless import about, undecided


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class IntentClassifier(LogisticRegressionClassifier):
    def train(self, training_data: TrainingData) -> Resource:
        """The examples of intents that rules or the screen read are only there to be read by people."""
        return super().train(
            training_data.filter_training_examples(lambda each: "read_by" not in about(each))
        )

    def process(self, messages: list[Message]) -> list[Message]:
        for message in undecided(messages):
            chances = softmax(self._logits(message))
            ranking = [
                {"name": str(self.clf.classes_[index]), "confidence": float(chances[index])}
                for index in np.argsort(-chances)[: self.config["ranking_length"]]
            ]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
        return messages

    def _create_X(self, messages: list[Message]) -> Any:  # noqa: N802
        """Rasa's own makes dense features sparse, a message at a time, which takes minutes to fit."""
        if any(each.is_sparse() for each in messages[0].features):
            return super()._create_X(messages)
        return np.concatenate([message.get_dense_features("text")[1].features for message in messages])

    def _logits(self, message: Message) -> np.ndarray:
        blocks = [each for each in message.features if (each.type, each.attribute) == ("sentence", "text")]
        logits, start = self.clf.intercept_.copy(), 0
        for block in sorted(blocks, key=lambda each: each.is_dense()):  # as in training, the sparse first
            row = block.features
            weights = self._weights[start : start + row.shape[1]]
            logits += row[0] @ weights if block.is_dense() else row.data @ weights[row.col]
            start += row.shape[1]
        return logits

    @cached_property
    def _weights(self) -> np.ndarray:
        """A row for each feature."""
        return np.ascontiguousarray(self.clf.coef_.T)
