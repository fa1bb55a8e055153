"""Fine-tunes a network. Each epoch sees fresh variations of the messages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import torch
from tokenizers import Tokenizer
from tqdm import trange

from safety.decision import KINDS
from safety.lexicon import Lexicon
from safety.network import Network
from safety.reading import as_written, plain
from safety.screening import MessageKind
from safety.training.corpora import HARMLESS, RUDE
from safety.training.messages import Example
from safety.training.variation import mistype, vary

EPOCHS = 6
BATCH = 48
LEARNING_RATE = 1e-4
WARM_UP = 0.05  # of all steps
CHATS = 3000  # in an epoch
TWEETS = 200  # of each class in an epoch: enough for their vocabulary, too few to set the tone
SMOOTHING = 0.02
_KEPT = 0.8  # of the encoder's change; going part of the way back helps on text unlike the training text
_EXTRA_FILLINGS = 6
_LONGEST = 80  # tokens; the screen reads longer messages in parts
_ALIGNED_LAYERS = 3  # the multilingual network's lowest, left as they are so that its languages stay alike
_AS_WRITTEN = 0.25  # of its English, since it also reads what only looks foreign

_Batch = tuple[torch.Tensor, list[Example]]


@dataclass(frozen=True)
class Material:
    templates: list[Example]
    chats: list[Example]
    tweets: list[Example]
    others: Sequence[tuple[list[Example], int]] = ()  # each with how many an epoch draws

    def epoch(self, random: Random) -> list[Example]:
        """Every class is mistyped alike, or odd spelling would give it away."""
        lesson_talk = [template.text for template in self.templates if template.source == "ordinary.lesson"]
        with_choices = [line for line in self.templates if "{" in line.text]
        # A template with many choices stands for many lines.
        with_choices += [
            line for line in with_choices for _ in range(_EXTRA_FILLINGS * (line.text.count("|") > 9))
        ]
        examples = [vary(template, lesson_talk, random) for template in self.templates + with_choices]
        tweets = [[tweet for tweet in self.tweets if tweet.kinds == kinds] for kinds in (RUDE, HARMLESS)]
        for pool, count in ((self.chats, CHATS), *((each, TWEETS) for each in tweets), *self.others):
            drawn = random.sample(pool, min(count, len(pool)))
            examples += [replace(example, text=mistype(example.text, random)) for example in drawn]
        return examples


def fine_tune(
    network: Network,
    tokenizer: Tokenizer,
    lexicon: Lexicon,
    material: Material,
    epochs: int,
    seed: int,
    multilingual: bool = False,
) -> None:
    random = Random(seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network.to(device).eval()  # no dropout: the variations do its work
    network.encoder.embeddings.requires_grad_(False)  # so words never seen here stay near their synonyms
    network.encoder.encoder.layer[: _ALIGNED_LAYERS * multilingual].requires_grad_(False)
    started = [
        (weight, weight.detach().clone()) for weight in network.encoder.parameters() if weight.requires_grad
    ]
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE, fused=True)
    for epoch in trange(epochs, desc="Fine-tuning", unit="epoch"):
        batches = _batches(_as_read(material.epoch(random), lexicon, multilingual, random), tokenizer, random)
        for step, (ids, batch) in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            ids = ids.to(device)
            _loss(network.logits(network.embed(ids), (ids != 0).long()), batch).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
    for weight, start in started:
        weight.detach().lerp_(start, 1 - _KEPT)
    network.cpu()


def _as_read(examples: list[Example], lexicon: Lexicon, multilingual: bool, random: Random) -> list[Example]:
    def read(example: Example) -> str:
        untouched = example.is_foreign or (multilingual and random.random() < _AS_WRITTEN)
        return as_written(example.text) if untouched else plain(example.text, lexicon)

    return [replace(each, text=read(each)) for each in examples if multilingual or not each.is_foreign]


def _loss(logits: torch.Tensor, batch: list[Example]) -> torch.Tensor:
    """Minus the log chance of any kind that the label allows, plus the two questions on distress."""
    allowed = torch.tensor([[kind in example.kinds for kind in KINDS] for example in batch]).to(logits.device)
    log_chances = logits[:, : len(KINDS)].log_softmax(1)
    of_kind = -log_chances.masked_fill(~allowed, -torch.inf).logsumexp(1) - SMOOTHING * log_chances.mean(1)
    answers = logits.new_tensor([[example.urgent, example.about_adult] for example in batch])
    asked = logits.new_tensor([example.kinds == {MessageKind.DISTRESS} for example in batch])
    errors = torch.nn.functional.binary_cross_entropy_with_logits(
        logits[:, len(KINDS) :], answers, reduction="none"
    )
    return (of_kind + asked * errors.mean(1)).mean()


def _batches(examples: list[Example], tokenizer: Tokenizer, random: Random) -> list[_Batch]:
    """Roughly alike in length, which saves padding."""
    rows = [(torch.tensor(tokenizer.encode(example.text).ids), example) for example in examples]
    rows = sorted(
        (row for row in rows if len(row[0]) <= _LONGEST), key=lambda row: len(row[0]) * random.uniform(1, 1.2)
    )
    batches = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    return [
        (torch.nn.utils.rnn.pad_sequence([ids for ids, _ in batch], True), [example for _, example in batch])
        for batch in random.sample(batches, len(batches))
    ]
