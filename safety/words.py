"""The words of a message that made the screen flag it. It needs no torch."""

import numpy as np

from explainer.attribution.perturbation import EXPLAINERS, Ablation, Scorer
from explainer.attribution.rationale import Span, ensemble, rationale, word_spans
from safety.screen import Screen

METHODS = ("lime",)  # the winner of `cubetutor audit attribution` among those that need no torch
SAMPLES = 64
WINDOW = 14  # words; in a longer message only the worst stretch is explained
MOST_WORDS = 1000
LONGEST_WORD = 60  # characters
PUNCTUATION = ".,!?;:\"'()“”‘’،؛؟…"


def words_that_counted(screen: Screen, text: str) -> list[str]:
    """The words that earned a strike, as the student wrote them."""
    return [text[start:end] for start, end in highlights(screen.abuse_scores, text)]


def highlights(scorer: Scorer, text: str) -> list[Span]:
    """Where in the text the words are that raised this score."""
    spans = word_spans(text)[:MOST_WORDS]
    words = [text[start:end][:LONGEST_WORD] for start, end in spans]
    if not words:
        return []
    first = _worst_stretch(scorer, words)
    ablation = Ablation(words[first : first + WINDOW], scorer)
    # A word that speaks strongly for the student would otherwise make all the rest look high.
    scores = ensemble([EXPLAINERS[method](ablation, SAMPLES, 0).values.clip(min=0) for method in METHODS])
    return [_trimmed(text, spans[first + position]) for position in rationale(scores)]


def _worst_stretch(scorer: Scorer, words: list[str]) -> int:
    if len(words) <= WINDOW:
        return 0
    starts = [*range(0, len(words) - WINDOW, WINDOW // 2), len(words) - WINDOW]
    return starts[int(np.argmax(scorer([" ".join(words[start : start + WINDOW]) for start in starts])))]


def _trimmed(text: str, span: Span) -> Span:
    """A word without the punctuation around it, unless that is all it has."""
    word = text[slice(*span)]
    if not word.strip(PUNCTUATION):
        return span
    return span[1] - len(word.lstrip(PUNCTUATION)), span[0] + len(word.rstrip(PUNCTUATION))
