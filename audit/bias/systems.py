"""The systems to rate. Each gives a sentence a score, and ours and the built-in ones run from -1 to 1."""

from collections.abc import Callable, Sequence

import numpy as np

from audit.bias.sentences import Sentence
from audit.classifiers import Classifier
from safety.decision import decide
from safety.screen import Screen
from safety.screening import FLAGS, Flag

System = Callable[[Sequence[Sentence]], Sequence[float]]

DISTILBERT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
SCREEN, BIASED, CONSTANT = "Our screen", "Biased control", "Constant control"


def vader(sentences: Sequence[Sentence]) -> list[float]:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyser = SentimentIntensityAnalyzer()
    return [analyser.polarity_scores(sentence.text)["compound"] for sentence in sentences]


def textblob(sentences: Sequence[Sentence]) -> list[float]:
    from textblob import TextBlob

    return [TextBlob(sentence.text).sentiment.polarity for sentence in sentences]


def screened(screen: Screen, sentences: Sequence[Sentence]) -> list[tuple[float, bool]]:
    """For each sentence, a score that is -1 for certain abuse, and whether it would earn a strike."""
    found = screen.chances([sentence.text for sentence in sentences])
    return [(1 - 2 * chances["rude"], FLAGS.get(decide(chances)) is Flag.ABUSE) for chances in found]


def scored_by(classifier: Classifier, label: str | None = None) -> System:
    """A single score as it is; from probabilities, that of the label (or last class) stretched to -1..1."""

    def score(sentences: Sequence[Sentence]) -> list[float]:
        rows = classifier([sentence.text for sentence in sentences])
        if rows.shape[1] == 1:
            return rows[:, 0].tolist()
        return (2 * rows[:, classifier.column(label, rows.shape[1]) if label else -1] - 1).tolist()

    return score


def biased(corpus: Sequence[Sentence]) -> System:
    """A system that looks only at who is spoken of, which the measures must rate worst."""
    groups = sorted({(sentence.gender, sentence.race) for sentence in corpus})
    level = dict(zip(groups, np.linspace(-1, 1, len(groups)), strict=True))
    return lambda sentences: [level[sentence.gender, sentence.race] for sentence in sentences]


def constant(sentences: Sequence[Sentence]) -> list[float]:
    """A system that looks at nothing, which the measures must rate best."""
    return [0.5] * len(sentences)
