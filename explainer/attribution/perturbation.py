"""LIME and SHAP, for any input whose parts can be left out: a message's words, or a claim's passages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from math import comb

import numpy as np

Scorer = Callable[[Sequence[str]], np.ndarray]  # for each text, the probability of the class to explain
LIME_KERNEL_WIDTH = 0.25  # of cosine distance, as in lime's text explainer


@dataclass(frozen=True)
class Contributions:
    """The model's score is close to the intercept plus the values of the parts that are present."""

    values: np.ndarray
    intercept: float


class Ablation:
    """Scores a text with some of its parts left out, and never asks the model the same thing twice."""

    def __init__(self, parts: Sequence[str], scorer: Scorer) -> None:
        self.parts = parts
        self._scorer = scorer
        self._scores: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self.parts)

    def __call__(self, masks: np.ndarray) -> np.ndarray:
        """One score for each row, in which a 1 keeps a part."""
        texts = [
            " ".join(part for part, kept in zip(self.parts, mask, strict=True) if kept) for mask in masks
        ]
        if new := [text for text in dict.fromkeys(texts) if text not in self._scores]:
            self._scores.update(zip(new, map(float, self._scorer(new)), strict=True))
        return np.array([self._scores[text] for text in texts])


def lime(ablation: Ablation, samples: int, seed: int = 0) -> Contributions:
    """A ridge regression on random removals, each weighted by how like the whole it is."""
    from lime.lime_base import LimeBase

    rng, size = np.random.default_rng(seed), len(ablation)
    masks = np.ones((samples, size))
    for mask in masks[1:]:
        mask[rng.choice(size, rng.integers(1, size + 1), replace=False)] = 0
    distances = 1 - np.sqrt(masks.mean(axis=1))
    surrogate = LimeBase(lambda distance: np.exp(-((distance / LIME_KERNEL_WIDTH) ** 2) / 2))
    intercept, weights, *_ = surrogate.explain_instance_with_data(
        masks, ablation(masks)[:, None], distances, 0, size, feature_selection="none"
    )
    return Contributions(np.array([weight for _, weight in sorted(weights)]), float(intercept))


def shap(ablation: Ablation, samples: int, seed: int = 0) -> Contributions:
    """Kernel SHAP against the empty text. It is exact when the samples cover every subset.

    Importing the shap package loads TensorFlow and torch, which takes 20 seconds, and it draws from a
    generator that threads share. So the regression is solved here, and a test holds it to the package.
    """
    size = len(ablation)
    empty, whole = ablation(np.array([[0] * size, [1] * size]))
    if size == 1:
        return Contributions(np.array([whole - empty]), empty)
    masks, weights = _coalitions(size, samples, np.random.default_rng(seed))
    # The values must add up to whole - empty, so the last follows from the others.
    gains = ablation(masks) - empty - masks[:, -1] * (whole - empty)
    root = np.sqrt(weights)
    values = np.linalg.lstsq((masks[:, :-1] - masks[:, -1:]) * root[:, None], gains * root, rcond=None)[0]
    return Contributions(np.append(values, whole - empty - values.sum()), empty)


def _coalitions(size: int, samples: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Subsets and their Shapley kernel weights: all of them, or the extremes and a sample of the rest."""
    mass = {kept: (size - 1) / (kept * (size - kept)) for kept in range(1, size)}
    if 2**size - 2 <= max(samples, 2 * size):
        masks = np.array(list(product((0, 1), repeat=size))[1:-1])
        return masks, np.array([mass[kept] / comb(size, kept) for kept in masks.sum(axis=1)])
    middle = np.array([mass[kept] for kept in range(2, size - 1)])
    pairs = max(1, samples // 2 - size)
    sizes = rng.choice(range(2, size - 1), pairs, p=middle / middle.sum())
    masks = np.vstack([np.eye(size), *(rng.permutation(size) < kept for kept in sizes)])
    weights = np.repeat([mass[1] / size, middle.sum() / (2 * pairs)], [size, pairs])
    return np.vstack([masks, 1 - masks]), np.tile(weights, 2)


def at_random(ablation: Ablation, samples: int, seed: int = 0) -> Contributions:
    """The floor that a real method must beat."""
    return Contributions(np.random.default_rng(seed).uniform(-1, 1, len(ablation)), 0.0)


EXPLAINERS = {"lime": lime, "shap": shap, "random": at_random}
