"""From several methods' scores to the few words worth highlighting."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

Span = tuple[int, int]
CutOff = Callable[[np.ndarray], int]  # from scores in falling order, how many to keep
AVERAGES: dict[str, Callable[..., np.ndarray]] = {"mean": np.mean, "median": np.median}


def word_spans(text: str) -> list[Span]:
    """Where each word is. Only spaces part words, so "id!ot" and an Arabic word with its marks stay whole."""
    return [word.span() for word in re.finditer(r"\S+", text)]


def pieces(text: str, spans: Sequence[Sequence[int]]) -> list[tuple[str, bool]]:
    """The whole text in order, each piece with whether it is one of the spans."""
    cuts = [0, *(cut for span in spans for cut in span), len(text)]
    return [(text[start:end], at % 2 == 1) for at, (start, end) in enumerate(pairwise(cuts)) if start < end]


def min_max(scores: np.ndarray) -> np.ndarray:
    """Scores stretched to run from -1 to 1."""
    spread = np.ptp(scores)
    return 2 * (scores - scores.min()) / spread - 1 if spread else np.zeros(len(scores))


def ensemble(attributions: Sequence[np.ndarray], average: str = "mean") -> np.ndarray:
    return AVERAGES[average]([min_max(scores) for scores in attributions], axis=0)


def residual_elbow(falling: np.ndarray) -> int:
    """Cut where the scores stray furthest from their least-squares line.

    A point above the line is the last of the high scores, and one below it is the first of the low.
    """
    if len(falling) < 3:
        return min(len(falling), 1)
    ranks = np.arange(len(falling)) - (len(falling) - 1) / 2
    residuals = falling - falling.mean() - ranks * (ranks @ falling) / (ranks @ ranks)
    elbow = int(np.abs(residuals).argmax())
    return max(1, elbow + int(residuals[elbow] > 0))


def ranked(scores: np.ndarray) -> np.ndarray:
    """Positions, from the highest score to the lowest."""
    return np.argsort(-scores, kind="stable")


def rationale(scores: np.ndarray, cut_off: CutOff = residual_elbow) -> list[int]:
    """The positions of the words that counted, in reading order."""
    order = ranked(scores)
    return sorted(order[: cut_off(scores[order])].tolist())
