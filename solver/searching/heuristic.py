"""The learned estimate of turns to go, evaluated with numpy so that the server needs no torch.

The network sees each edge as a pair (where it is, where it should be) and sums their embeddings.
All edges move alike, so the one network serves any edges and any partial goal.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from data import DATA
from solver.searching.goal import ANYWHERE

SHIPPED = DATA / "solver" / "heuristic.npz"
PAIRS = 24 * (ANYWHERE + 1)


def pairs(states: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The network's input: a number for each edge's spot and target together."""
    return states * (ANYWHERE + 1) + targets


def on_target(states: np.ndarray, targets: np.ndarray) -> np.ndarray:
    return ((states == targets) | (targets == ANYWHERE)).all(axis=-1)


@dataclass(frozen=True)
class Heuristic:
    embedding: np.ndarray
    layers: list[tuple[np.ndarray, np.ndarray]]

    def __call__(self, states: np.ndarray, targets: np.ndarray) -> np.ndarray:
        """For each state, the estimated quarter turns to the nearest of the targets."""
        inputs = pairs(states[:, None], targets[None]).reshape(-1, states.shape[1])
        signal = self.embedding[inputs].sum(axis=1)
        for weights, bias in self.layers:
            signal = np.maximum(signal, 0) @ weights + bias
        estimates = np.maximum(signal.reshape(len(states), -1), 1)
        return np.where(on_target(states[:, None], targets[None]), 0, estimates).min(axis=1)

    def save(self, path: Path) -> None:
        arrays = [self.embedding, *(array for layer in self.layers for array in layer)]
        np.savez_compressed(path, *(array.astype(np.float16) for array in arrays))

    @classmethod
    def load(cls, path: Path) -> "Heuristic":
        with np.load(path) as stored:
            embedding, *rest = (stored[name].astype(np.float32) for name in stored.files)
        return cls(embedding, list(zip(rest[::2], rest[1::2], strict=True)))


@cache
def shipped_heuristic() -> Heuristic:
    return Heuristic.load(SHIPPED)
