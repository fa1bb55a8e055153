"""A hub model as a classifier that gradient methods can see into. It needs torch."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from audit import CannotAudit
from data.hub import REVISIONS
from explainer.attribution.gradients import Embedded

os.environ.setdefault("USE_TF", "0")  # or transformers would load Rasa's TensorFlow too
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
from transformers import AutoConfig, AutoModel, AutoModelForSequenceClassification, AutoTokenizer

BATCH = 32
MOST_TOKENS = 256


class Transformer(torch.nn.Module):
    """Maps word embeddings to a probability for each label."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        super().__init__()
        self.model, self._tokenizer = model.eval().requires_grad_(False), tokenizer
        self.labels = [label for _, label in sorted(model.config.id2label.items())]
        self.head: torch.nn.Linear | None = None

    @classmethod
    def load(cls, name: str, examples: Sequence[tuple[str, str]] = ()) -> "Transformer":
        own_copy = Path(os.environ.get("CUBETUTOR_MODELS", ""), name)
        source = str(own_copy) if own_copy.is_dir() else name
        pinned = {"revision": REVISIONS.get(source, "main")}
        try:
            kinds = AutoConfig.from_pretrained(source, trust_remote_code=False, **pinned).architectures or []
            has_head = any(kind.endswith("SequenceClassification") for kind in kinds)
            kind = AutoModelForSequenceClassification if has_head else AutoModel
            model = kind.from_pretrained(source, **pinned)
            network = cls(model, AutoTokenizer.from_pretrained(source, **pinned))
        except (OSError, ValueError) as error:
            raise CannotAudit(f"Could not load the model {name}: {str(error).splitlines()[0]}") from error
        if not has_head:
            if len({label for _, label in examples}) < 2:
                raise CannotAudit(
                    f"{name} is not a classifier, and the data has no spare labels to make it one."
                )
            network._fit_head(examples)
        return network.eval()

    def probabilities(self, texts: list[str], paired: list[str] | None = None) -> np.ndarray:
        return self._in_batches(self._probabilities, texts, paired)

    def embed_words(self, words: Sequence[str]) -> Embedded:
        text, ends = " ".join(words), np.cumsum([len(word) + 1 for word in words])
        encoding = self._tokenizer(text, truncation=True, max_length=MOST_TOKENS, return_offsets_mapping=True)
        owners = [int(np.searchsorted(ends, end)) if end else None for _, end in encoding["offset_mapping"]]
        ids, table = torch.tensor([encoding["input_ids"]]), self.model.get_input_embeddings()
        return Embedded(table(ids), table(torch.tensor(self._tokenizer.pad_token_id)), owners)

    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        mask = torch.ones(embeddings.shape[:2], dtype=torch.int64)
        return self._probabilities(inputs_embeds=embeddings, attention_mask=mask)

    def _probabilities(self, **inputs: torch.Tensor) -> torch.Tensor:
        logits = self.model(**inputs).logits if self.head is None else self.head(self._meaning(**inputs))
        one_each = logits.shape[1] == 1 or self.model.config.problem_type == "multi_label_classification"
        return logits.sigmoid() if one_each else logits.softmax(1)

    def _meaning(self, **inputs: torch.Tensor) -> torch.Tensor:
        mask = inputs["attention_mask"].unsqueeze(-1)
        return (self.model(**inputs)[0] * mask).sum(1) / mask.sum(1)

    def _fit_head(self, examples: Sequence[tuple[str, str]]) -> None:
        """A logistic regression on the frozen encoder's mean state."""
        texts, labels = zip(*examples, strict=True)
        fitted = LogisticRegression(max_iter=1000).fit(self._in_batches(self._meaning, list(texts)), labels)
        weights = np.column_stack([fitted.coef_, fitted.intercept_])
        if len(weights) == 1:  # with two classes, scikit-learn keeps only the second's logit
            weights = np.vstack([np.zeros_like(weights), weights])
        self.labels, self.head = list(fitted.classes_), torch.nn.Linear(weights.shape[1] - 1, len(weights))
        self.head.load_state_dict(
            {"weight": torch.tensor(weights[:, :-1]), "bias": torch.tensor(weights[:, -1])}
        )

    @torch.no_grad()
    def _in_batches(self, step: Any, texts: list[str], paired: list[str] | None = None) -> np.ndarray:
        # Texts of like length share a batch, which saves padding.
        order, rows = np.argsort([len(text) for text in texts]), []
        for start in range(0, len(texts), BATCH):
            sides = [[side[at] for at in order[start : start + BATCH]] for side in (texts, paired) if side]
            inputs = self._tokenizer(
                *sides, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt"
            )
            rows.append(step(**inputs).numpy())
        return np.concatenate(rows)[np.argsort(order)]
