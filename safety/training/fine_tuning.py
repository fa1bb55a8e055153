"""Fine-tunes MiniLM. Each epoch sees fresh variations of the messages."""

from dataclasses import dataclass, replace
from random import Random

import torch
from tokenizers import Tokenizer
from tqdm import trange

from safety.decision import KINDS
from safety.lexicon import Lexicon
from safety.network import Network
from safety.reading import plain
from safety.screening import Kind
from safety.training.corpora import HARMLESS, RUDE
from safety.training.messages import Example
from safety.training.variation import mistype, vary

EPOCHS = 10
BATCH = 32
LEARNING_RATE = 1e-4
WARM_UP = 0.05  # of all steps
CHATS = 3000  # in an epoch, each once as written and once mistyped
TWEETS = 250  # of each class in an epoch: enough for their vocabulary, too few to set the tone
SMOOTHING = 0.02


@dataclass(frozen=True)
class Material:
    templates: list[Example]
    chats: list[Example]
    tweets: list[Example]

    def epoch(self, random: Random) -> list[Example]:
        lesson_talk = [template.text for template in self.templates if template.source == "ordinary.lesson"]
        with_choices = [line for line in self.templates if "{" in line.text and random.random() < 0.7]
        examples = [vary(template, lesson_talk, random) for template in (self.templates + with_choices) * 3]
        chats = random.sample(self.chats, min(CHATS, len(self.chats)))
        examples += chats + [replace(chat, text=mistype(chat.text, random)) for chat in chats]
        for kinds in (RUDE, HARMLESS):
            tweets = [tweet for tweet in self.tweets if tweet.kinds == kinds]
            examples += random.sample(tweets, min(TWEETS, len(tweets)))
        return examples


def fine_tune(
    network: Network, tokenizer: Tokenizer, lexicon: Lexicon, material: Material, epochs: int, seed: int
) -> None:
    random = Random(seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network.to(device).eval()  # no dropout: the variations do its work
    network.encoder.embeddings.requires_grad_(False)  # so words never seen here stay near their synonyms
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE)
    for epoch in trange(epochs, desc="Fine-tuning", unit="epoch", disable=None):
        examples = [replace(example, text=plain(example.text, lexicon)) for example in material.epoch(random)]
        batches = _batches(examples, random)
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            ids = _token_ids(batch, tokenizer).to(device)
            _loss(network.logits(network.embed(ids), (ids != 0).long()), batch).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
    network.cpu()


def _loss(logits: torch.Tensor, batch: list[Example]) -> torch.Tensor:
    """Minus the log chance of any kind that the label allows, plus the two questions on distress."""
    allowed = torch.tensor([[kind in example.kinds for kind in KINDS] for example in batch]).to(logits.device)
    log_chances = logits[:, : len(KINDS)].log_softmax(1)
    of_kind = -log_chances.masked_fill(~allowed, -torch.inf).logsumexp(1) - SMOOTHING * log_chances.mean(1)
    answers = logits.new_tensor([[example.urgent, example.about_adult] for example in batch])
    asked = logits.new_tensor([example.kinds == {Kind.DISTRESS} for example in batch])
    errors = torch.nn.functional.binary_cross_entropy_with_logits(
        logits[:, len(KINDS) :], answers, reduction="none"
    )
    return (of_kind + asked * errors.mean(1)).mean()


def _batches(examples: list[Example], random: Random) -> list[list[Example]]:
    """Roughly alike in length, which saves padding."""
    ordered = sorted(examples, key=lambda example: (len(example.text) + 20) * random.uniform(1, 3))
    batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    return random.sample(batches, len(batches))


def _token_ids(batch: list[Example], tokenizer: Tokenizer) -> torch.Tensor:
    rows = [torch.tensor(tokenizer.encode(example.text).ids) for example in batch]
    return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)
