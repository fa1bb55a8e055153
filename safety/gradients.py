"""The shipped screen in a form that gradient methods such as captum's can take. It needs torch."""

from pathlib import Path

import torch

from safety import network
from safety.decision import OUTPUTS
from safety.people import as_pronouns
from safety.reading import plain
from safety.screen import SHIPPED, WEIGHTS, Screen


class DifferentiableScreen(torch.nn.Module):
    """Maps word embeddings to two columns, the screen's abuse score and its distress score.

    It reads one passage. The screen scores a long message by the strongest of `reading.passages`.
    """

    def __init__(self, folder: Path = SHIPPED) -> None:
        super().__init__()
        self._screen = Screen.load(folder)
        self.network = network.load(folder / WEIGHTS)
        self.eval()

    def embed(self, text: str) -> tuple[list[str], torch.Tensor]:
        """The tokens that the screen reads in a message, and their embeddings as a batch of one."""
        encoding = self._screen.tokenizer.encode(as_pronouns(plain(text, self._screen.lexicon)))
        return encoding.tokens, self.network.embed(torch.tensor([encoding.ids])).detach()

    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        logits = self.network.logits(embeddings, torch.ones(embeddings.shape[:2], dtype=torch.int64))
        column = dict(zip(OUTPUTS, network.chances(logits).T, strict=True))
        return torch.stack([column["abuse"] + column["swearing"], column["distress"]], 1)
