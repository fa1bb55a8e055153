"""Rasa's own importer, with the question bank as more examples, so that `rasa train` builds what we serve."""

from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader
from rasa.shared.nlu.training_data.training_data import TrainingData
from yaml import safe_dump

from explainer.matching import bank


class Importer(RasaFileImporter):
    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        return super().get_nlu_data(language).merge(RasaYAMLReader().reads(safe_dump(bank_as_examples())))


def bank_as_examples() -> dict[str, object]:
    """Rasa has only to tell that a message is a question for the bank, and the bank says which."""
    nlu = [
        {
            "intent": topic.intent,
            "examples": "".join(f"- {question.lower()}\n" for question in topic.questions),
        }
        for topic in bank().values()
    ]
    return {"version": "3.1", "nlu": nlu}
