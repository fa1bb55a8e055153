"""One network with its tokenizer, evaluated with ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from data._networks import open_network
from safety.decision import OUTPUTS, Chances

WEIGHTS, TOKENIZER = "screen.onnx", "tokenizer.json"
BATCH = 16


class Scorer:
    def __init__(self, session: onnxruntime.InferenceSession, tokenizer: Tokenizer) -> None:
        self.session = session
        self.tokenizer = tokenizer

    @classmethod
    def load(cls, folder: Path) -> "Scorer":
        return cls(open_network(folder / WEIGHTS), Tokenizer.from_file(str(folder / TOKENIZER)))

    def score(self, passages: Sequence[str]) -> dict[str, Chances]:
        # Passages of like length share a batch, which saves padding.
        distinct = sorted(set(passages), key=lambda passage: (len(passage), passage))
        scores: dict[str, Chances] = {}
        for start in range(0, len(distinct), BATCH):
            batch = distinct[start : start + BATCH]
            scores.update(zip(batch, map(_named, self._evaluate(batch)), strict=True))
        return scores

    def _evaluate(self, batch: list[str]) -> np.ndarray:
        encodings = [self.tokenizer.encode(passage) for passage in batch]
        ids = np.zeros((len(batch), max(map(len, encodings))), np.int64)
        for row, encoding in zip(ids, encodings, strict=True):
            row[: len(encoding)] = encoding.ids
        return self.session.run(None, {"ids": ids, "mask": (ids != 0).astype(np.int64)})[0]


def _named(row: np.ndarray) -> Chances:
    chances = dict(zip(OUTPUTS, row.tolist(), strict=True))
    return {**chances, "rude": min(chances["abuse"] + chances["swearing"], 1)}
