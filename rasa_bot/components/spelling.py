"""Character n-grams as features, so that a typo finds its intent."""

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from scipy.sparse import coo_matrix
from sklearn.feature_extraction.text import HashingVectorizer

from rasa_bot.components.sentences import SentenceFeaturizer

SCALE = 8  # as for the embeddings. Rasa's own n-gram counts grow with length, and drown them out
_NGRAMS = HashingVectorizer(analyzer="char_wb", ngram_range=(2, 4), n_features=2**12, alternate_sign=False)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class SpellingFeaturizer(SentenceFeaturizer):
    def features(self, sentences: list[str]) -> list[coo_matrix]:
        return [SCALE * _NGRAMS.transform([sentence]).tocoo() for sentence in sentences]
