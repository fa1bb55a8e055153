"""The base of featurizers that describe a whole sentence and need no training."""

from abc import abstractmethod
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.featurizers.featurizer import Featurizer
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_bot.components.stateless import undecided


class SentenceFeaturizer(Featurizer, GraphComponent):
    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SentenceFeaturizer":
        return cls(execution_context.node_name, config)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        """There are no settings to get wrong."""

    def process(self, messages: list[Message]) -> list[Message]:
        self._add_features(undecided(messages))
        return messages

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self._add_features(training_data.training_examples)
        return training_data

    def _add_features(self, messages: list[Message]) -> None:
        if spoken := [message for message in messages if message.get("text")]:
            rows = self.features([self.sentence(message) for message in spoken])
            for message, row in zip(spoken, rows, strict=True):
                message.add_features(Features(row, "sentence", "text", self._identifier))

    def sentence(self, message: Message) -> str:
        return message.get("text")

    @abstractmethod
    def features(self, sentences: list[str]) -> Any:
        """For each sentence, a dense or sparse matrix of one row."""
