"""Does a passage entail a claim? DeBERTa-v3, evaluated with numpy so that a server needs no torch.

The network is the one in He, Gao and Chen (2021). A test holds it to transformers' own output.
"""

import threading
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from scipy.special import erf, softmax
from tokenizers import Tokenizer

from data.hub import model_folder

MODEL = "cross-encoder/nli-deberta-v3-small"
LAYERS, HEADS, HEAD_SIZE = 6, 12, 64
BUCKETS, MOST_TOKENS = 256, 512
EPSILON = 1e-7
VOCABULARY = "embeddings.word_embeddings.weight"


class Entailment:
    """Holds no state between calls, so one copy serves every thread."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        file: Any = partial(safe_open, folder / "model.safetensors", "numpy")
        # The vocabulary is two thirds of the file, so it stays on disk and is read a row at a time.
        self._vocabulary = file().get_slice(f"deberta.{VOCABULARY}")
        with file() as stored:  # closed again, or the pages read would stay in memory beside their copies
            names = [name for name in stored.keys() if not name.endswith(VOCABULARY)]  # noqa: SIM118
            self._weights = {name.removeprefix("deberta."): stored.get_tensor(name) for name in names}
        distances = self._norm("encoder.LayerNorm", self._weights["encoder.rel_embeddings.weight"])
        self._distances = [
            [self._heads(layer, role, distances) for role in ("query", "key")] for layer in range(LAYERS)
        ]

    def chances(self, premises: Sequence[str], claim: str) -> np.ndarray:
        """For each premise, the probabilities of contradiction, entailment and neither."""
        return np.array([self._read(self._tokenizer.encode(premise, claim).ids) for premise in premises])

    def _read(self, ids: list[int]) -> np.ndarray:
        rows = np.concatenate([self._vocabulary[token : token + 1] for token in ids])
        states = self._norm("embeddings.LayerNorm", rows)
        apart = _buckets(len(ids))
        for layer in range(LAYERS):
            name = f"encoder.layer.{layer}"
            attended = self._attend(layer, states, apart)
            if layer == LAYERS - 1:  # the verdict is read from the first token alone
                states, attended = states[:1], attended[:1]
            states = self._merge(f"{name}.attention.output", attended, states)
            widened = _gelu(self._linear(f"{name}.intermediate.dense", states))
            states = self._merge(f"{name}.output", widened, states)
        return softmax(self._linear("classifier", _gelu(self._linear("pooler.dense", states[0]))))

    def _attend(self, layer: int, states: np.ndarray, apart: np.ndarray) -> np.ndarray:
        """Disentangled attention: content to content, content to distance, and distance to content."""
        query, key, value = (self._heads(layer, role, states) for role in ("query", "key", "value"))
        near = slice(apart.min(), apart.max() + 1)
        distance_query, distance_key = (rows[:, near].swapaxes(1, 2) for rows in self._distances[layer])
        token, apart = np.arange(len(states)), apart - near.start
        scores = query @ key.swapaxes(1, 2)
        scores += (query @ distance_key)[:, token[:, None], apart]
        scores += (key @ distance_query)[:, token[None, :], apart]
        mixed = softmax(scores / np.float32(np.sqrt(3 * HEAD_SIZE)), axis=-1) @ value
        return mixed.swapaxes(0, 1).reshape(len(states), -1)

    def _heads(self, layer: int, role: str, states: np.ndarray) -> np.ndarray:
        projected = self._linear(f"encoder.layer.{layer}.attention.self.{role}_proj", states)
        return np.ascontiguousarray(projected.reshape(len(states), HEADS, HEAD_SIZE).swapaxes(0, 1))

    def _merge(self, name: str, update: np.ndarray, states: np.ndarray) -> np.ndarray:
        return self._norm(f"{name}.LayerNorm", self._linear(f"{name}.dense", update) + states)

    def _linear(self, name: str, states: np.ndarray) -> np.ndarray:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, states: np.ndarray) -> np.ndarray:
        centred = states - states.mean(axis=-1, keepdims=True)
        scaled = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + EPSILON)
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _gelu(values: np.ndarray) -> np.ndarray:
    return values * (1 + erf(values * 0.5**0.5)) / 2


def _buckets(tokens: int) -> np.ndarray:
    """For each pair of tokens, the row for their distance: exact when near, logarithmic when far."""
    apart, near = np.subtract.outer(np.arange(tokens), np.arange(tokens)), BUCKETS // 2
    far = np.log(np.maximum(np.abs(apart), near) / near) / np.log((MOST_TOKENS - 1) / near)
    bucket = np.where(np.abs(apart) <= near, apart, np.sign(apart) * (np.ceil(far * (near - 1)) + near))
    return np.clip(bucket + BUCKETS, 0, 2 * BUCKETS - 1).astype(int)


def fetch_model() -> Path:
    """Make sure that the model is on this machine, without loading it."""
    return model_folder(MODEL, ["tokenizer.json", "model.safetensors"])


_LOADING = threading.Lock()


def entailment() -> Entailment:
    """The one copy of the model that a process needs, loaded on first use."""
    with _LOADING:
        return _loaded()


@cache
def _loaded() -> Entailment:
    return Entailment(fetch_model())
