"""Integrated Gradients and DeepLIFT, by captum, summed from tokens to words. They need torch."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from captum.attr import DeepLift, IntegratedGradients

STEPS = 64


@dataclass(frozen=True)
class Embedded:
    embeddings: torch.Tensor  # a batch of one
    padding: torch.Tensor  # the embedding that stands for no word
    owners: Sequence[int | None]  # for each token, its word; None for the marks at each end

    @property
    def baseline(self) -> torch.Tensor:
        is_word = torch.tensor([owner is not None for owner in self.owners])
        return torch.where(is_word[None, :, None], self.padding.detach(), self.embeddings.detach())


def integrated_gradients(network: Any, words: Sequence[str], target: int) -> np.ndarray:
    """The network has `embed_words(words) -> Embedded`, and maps embeddings to a column for each class."""
    return _by_word(
        IntegratedGradients(network), network.embed_words(words), len(words), target, n_steps=STEPS
    )


def deeplift(network: Any, words: Sequence[str], target: int) -> np.ndarray:
    """captum has no rescale rule for GELU or attention, and uses the plain gradient through those."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Setting forward, backward hooks")
        return _by_word(DeepLift(network), network.embed_words(words), len(words), target)


def _by_word(method: Any, embedded: Embedded, words: int, target: int, **options: int) -> np.ndarray:
    inputs = embedded.embeddings.detach().requires_grad_()
    by_token = method.attribute(inputs, embedded.baseline, target=target, **options)[0].sum(-1).tolist()
    scores = np.zeros(words)
    for owner, score in zip(embedded.owners, by_token, strict=True):
        if owner is not None:
            scores[owner] += score
    return scores
