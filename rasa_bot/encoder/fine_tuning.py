"""Fine-tunes MiniLM so that messages with one intent lie together, and saves it as 8-bit ONNX."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import quantize_dynamic
from torch.nn.functional import cross_entropy, normalize
from tqdm import trange
from transformers import AutoModel

from data.hub import REVISIONS
from rasa_bot.encoder import tokenizer

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
BATCH = 48
LEARNING_RATE = 1.2e-4
WARM_UP = 0.06  # of all steps
SHARPNESS = 16  # turns cosines into logits
SMOOTHING = 0.05

Labelled = list[tuple[str, str]]  # sentences and their intents


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            PRETRAINED, revision=REVISIONS[PRETRAINED], add_pooling_layer=False, attn_implementation="eager"
        )

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        states = self.encoder(input_ids=ids, attention_mask=mask, token_type_ids=mask * 0)[0]
        return normalize((states * mask.unsqueeze(-1)).sum(1), dim=1)


def fine_tune(network: Network, epoch_of: Callable[[Random], Labelled], epochs: int, seed: int) -> None:
    """Each intent has a direction, which starts at the mean of its examples. Only the encoder is kept."""
    torch.manual_seed(seed)
    random = Random(seed)
    intents, directions = _mean_directions(network, _batches(epoch_of(random), random))
    network.encoder.embeddings.requires_grad_(False)  # so words never seen here stay near their synonyms
    optimiser = torch.optim.AdamW([{"params": network.parameters()}, {"params": [directions]}], fused=True)
    for epoch in trange(epochs, desc="Fine-tuning", unit="epoch"):
        batches = _batches(epoch_of(random), random)
        for step, (ids, labels) in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            for group, speed in zip(optimiser.param_groups, (1, 10), strict=True):
                group["lr"] = speed * LEARNING_RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            logits = SHARPNESS * _encoded(network, ids) @ normalize(directions, dim=1).T
            wanted = torch.tensor([intents.index(label) for label in labels])
            cross_entropy(logits, wanted, label_smoothing=SMOOTHING).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()


def save(network: Network, path: Path) -> None:
    example, axes = torch.ones(2, 8, dtype=torch.int64), {0: "sentence", 1: "token"}
    with TemporaryDirectory() as folder:
        exact = Path(folder) / "exact.onnx"
        torch.onnx.export(
            network.eval(),
            (example, example.tril(4)),
            exact,
            input_names=["ids", "mask"],
            dynamic_axes={"ids": axes, "mask": axes},
            opset_version=17,
        )
        # The full range of 8 bits overflows on processors without VNNI.
        quantize_dynamic(exact, path, per_channel=True, reduce_range=True)


def _encoded(network: Network, ids: torch.Tensor) -> torch.Tensor:
    return network(ids, (ids != 0).long())


@torch.no_grad()
def _mean_directions(
    network: Network, batches: list[tuple[torch.Tensor, list[str]]]
) -> tuple[list[str], torch.nn.Parameter]:
    sums: dict[str, torch.Tensor] = {}
    for ids, labels in batches:
        for vector, label in zip(_encoded(network, ids), labels, strict=True):
            sums[label] = sums.get(label, 0) + vector
    means = normalize(torch.stack(list(sums.values())), dim=1)
    return list(sums), torch.nn.Parameter(normalize(means - means.mean(0), dim=1))


def _batches(examples: Labelled, random: Random) -> list[tuple[torch.Tensor, list[str]]]:
    """Token ids and intents. A batch's sentences are roughly alike in length, which saves padding."""
    encodings = tokenizer().encode_batch([sentence for sentence, _ in examples])
    rows = [(torch.tensor(each.ids), intent) for each, (_, intent) in zip(encodings, examples, strict=True)]
    rows.sort(key=lambda row: len(row[0]) * random.uniform(1, 1.4))
    batches = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    return [
        (torch.nn.utils.rnn.pad_sequence([ids for ids, _ in batch], True), [intent for _, intent in batch])
        for batch in random.sample(batches, len(batches))
    ]
