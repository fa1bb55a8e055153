"""spaCy's English tokenizer, with no trained pipeline to download."""

import spacy
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.utils.spacy_utils import SpacyModel, SpacyNLP

_Type = DefaultV1Recipe.ComponentType


@DefaultV1Recipe.register(
    [_Type.MODEL_LOADER, _Type.MESSAGE_FEATURIZER], is_trainable=False, model_from="BlankEnglish"
)
class BlankEnglish(SpacyNLP):
    @staticmethod
    def load_model(spacy_model_name: str) -> SpacyModel:
        return SpacyModel(model=spacy.blank("en"), model_name="blank:en")

    @staticmethod
    def ensure_proper_language_model(nlp: spacy.Language | None) -> None:
        """Rasa refuses a model that did not come from disk, but tokenizing needs none."""
