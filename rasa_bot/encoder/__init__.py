"""The fine-tuned MiniLM that reads a message beside two words on the state of the talk."""

from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from data import DATA
from data._networks import open_network
from data.hub import model_folder
from explainer.embedding import MODEL

WEIGHTS = DATA / "understanding" / "encoder.onnx"
MOST_TOKENS = 64


def in_setting(text: str, setting: str) -> str:
    return f"{setting} | {text}"


def tokenizer() -> Tokenizer:
    found = Tokenizer.from_file(str(model_folder(MODEL, ["tokenizer.json"]) / "tokenizer.json"))
    found.enable_truncation(MOST_TOKENS)
    found.no_padding()
    return found


class Encoder:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._session = open_network(weights)
        self._tokenizer = tokenizer()

    def encode(self, sentence: str) -> np.ndarray:
        """A unit vector. One sentence at a time, since 8-bit arithmetic is scaled to the whole batch."""
        ids = np.array([self._tokenizer.encode(sentence).ids], np.int64)
        return self._session.run(None, {"ids": ids, "mask": np.ones_like(ids)})[0][0]


@cache
def encoder() -> Encoder:
    """The one copy of the model that a process needs."""
    return Encoder()
