"""Sentence embeddings from MiniLM, evaluated with ONNX Runtime."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from tokenizers import Tokenizer

from data._networks import open_network
from data.hub import model_folder

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model.onnx"
DIMENSIONS = 384
MOST_TOKENS = 128
BATCH = 32


class Embedder:
    """Maps sentences to unit vectors that lie close together when the meanings do."""

    def __init__(self) -> None:
        folder = model_folder(MODEL, ["tokenizer.json", WEIGHTS])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._tokenizer.enable_padding()
        self._session = open_network(folder / WEIGHTS)

    def embed(self, sentences: Sequence[str]) -> np.ndarray:
        """One row for each sentence."""
        rows = [self._batch(sentences[start : start + BATCH]) for start in range(0, len(sentences), BATCH)]
        return np.concatenate(rows) if rows else np.zeros((0, DIMENSIONS), np.float32)

    def _batch(self, sentences: Sequence[str]) -> np.ndarray:
        encodings = self._tokenizer.encode_batch(list(sentences))
        ids = np.array([encoding.ids for encoding in encodings], np.int64)
        mask = np.array([encoding.attention_mask for encoding in encodings], np.int64)
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        summed = (self._session.run(None, feed)[0] * mask[..., None].astype(np.float32)).sum(axis=1)
        return summed / np.linalg.norm(summed, axis=1, keepdims=True)


@cache
def embedder() -> Embedder:
    """The one copy of the model that a process needs."""
    return Embedder()
