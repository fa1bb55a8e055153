"""A larger model says which public lines are rude, where their corpus has no such label."""

from collections.abc import Sequence

import numpy as np
import torch
from tqdm import trange
from transformers import AutoTokenizer, BertForSequenceClassification

from data.hub import model_folder

_TEACHER = "unitary/toxic-bert"
_BATCH = 64


def toxicity(texts: Sequence[str]) -> np.ndarray:
    """For each text, the teacher's probability that it is toxic."""
    folder = model_folder(
        _TEACHER, ["model.safetensors", "config.json", "tokenizer_config.json", "vocab.txt"]
    )
    tokenizer = AutoTokenizer.from_pretrained(folder)
    teacher = BertForSequenceClassification.from_pretrained(folder).eval()
    by_length = np.argsort([len(ids) for ids in tokenizer(list(texts))["input_ids"]])
    scores = np.zeros(len(texts))
    for start in trange(0, len(texts), _BATCH, desc="Asking the teacher", unit="batch", disable=None):
        rows = by_length[start : start + _BATCH]
        batch = tokenizer([texts[row] for row in rows], padding=True, truncation=True, return_tensors="pt")
        with torch.inference_mode():
            scores[rows] = teacher(**batch).logits[:, teacher.config.label2id["toxic"]].sigmoid()
    return scores
