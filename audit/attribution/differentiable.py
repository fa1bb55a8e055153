"""The screen's torch twin, with each token traced back to the word that the student typed."""

import os
from collections.abc import Sequence
from difflib import SequenceMatcher

import torch

from explainer.attribution.gradients import Embedded

os.environ.setdefault("USE_TF", "0")  # or transformers would load Rasa's TensorFlow too
from safety.gradients import DifferentiableScreen


class WordTwin(DifferentiableScreen):
    def embed_words(self, words: Sequence[str]) -> Embedded:
        """The screen respells a whole message, so its tokens are aligned with those of each word alone."""
        tokens, embeddings = self.embed(" ".join(words))
        alone = [
            (token, position) for position, word in enumerate(words) for token in self.embed(word)[0][1:-1]
        ]
        owners: list[int | None] = [None] * len(tokens)
        matcher = SequenceMatcher(None, [token for token, _ in alone], tokens[1:-1], autojunk=False)
        for _, start, end, first, last in matcher.get_opcodes() if alone else ():
            for at in range(first, last):
                source = start + (at - first) * (end - start) // (last - first)
                owners[at + 1] = alone[min(source, len(alone) - 1)][1]
        return Embedded(embeddings, self.network.embed(torch.tensor(0)), owners)
