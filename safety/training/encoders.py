"""The two pretrained encoders, the multilingual one with its vocabulary cut to a quarter."""

import json
from collections import defaultdict

import torch
from anyascii import anyascii
from safetensors.torch import load_file
from tokenizers import Tokenizer
from wordfreq import get_frequency_dict

from data.hub import model_folder
from safety.network import Network
from safety.reading import MOST_TOKENS

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_FILES = ["model.safetensors", "tokenizer.json"]
_WORDS = "embeddings.word_embeddings.weight"
_TOKENS = 60_000  # of 250,000; they cost 384 bytes each, and no file may pass 50 MB
# How much each language's words count when tokens are chosen.
_LANGUAGES = {"en": 20, **dict.fromkeys(["es", "fr", "ar", "pl"], 4)} | dict.fromkeys(
    ["pt", "ru", "uk", "de", "ro", "tr", "it", "zh", "ur", "hi", "vi", "fa"], 1
)
_WORDS_OF_EACH = 50_000
_SPECIAL = ["<pad>", "<s>", "</s>", "<unk>"]  # padding comes first, since id 0 masks a place


def english() -> tuple[Network, Tokenizer]:
    folder = model_folder(ENGLISH, _FILES)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    return _with_weights(Network(), load_file(folder / "model.safetensors")), _unpadded(tokenizer)


def multilingual() -> tuple[Network, Tokenizer]:
    folder = model_folder(MULTILINGUAL, _FILES)
    whole = _unpadded(Tokenizer.from_file(str(folder / "tokenizer.json")))
    kept = _commonest_tokens(whole)
    weights = load_file(folder / "model.safetensors")
    weights[_WORDS] = weights[_WORDS][kept]
    return _with_weights(Network(num_hidden_layers=12, vocab_size=len(kept)), weights), pruned(whole, kept)


def pruned(tokenizer: Tokenizer, kept: list[int]) -> Tokenizer:
    """A unigram tokenizer with only these tokens, numbered in this order. Other words fall into pieces."""
    spec = json.loads(tokenizer.to_str())
    renumbered = {old: new for new, old in enumerate(kept)}
    model = spec["model"]
    model.update(vocab=[model["vocab"][old] for old in kept], unk_id=renumbered[model["unk_id"]])
    spec["added_tokens"] = []  # or a student could type "<pad>"
    for special in spec["post_processor"]["special_tokens"].values():
        special["ids"] = [renumbered[old] for old in special["ids"]]
    for token in model["vocab"][: len(_SPECIAL)]:
        token[0] = f"\0{token[0]}"
    return Tokenizer.from_str(json.dumps(spec))


def _commonest_tokens(tokenizer: Tokenizer) -> list[int]:
    special = [tokenizer.token_to_id(token) for token in _SPECIAL]
    uses: defaultdict[int, float] = defaultdict(float)
    for language, weight in _LANGUAGES.items():
        frequencies = get_frequency_dict(language)
        words = sorted(frequencies, key=frequencies.__getitem__, reverse=True)[:_WORDS_OF_EACH]
        for word in words:
            # Children often leave the accents off.
            for spelling in {word, anyascii(word) if word < "\u0250" else word}:
                for token in tokenizer.encode(spelling, add_special_tokens=False).ids:
                    uses[token] += weight * frequencies[word]
    # With every letter of the alphabetic scripts, any word in them can be spelt out.
    letters = sorted(
        at for token, at in tokenizer.get_vocab().items() if len(token) == 1 and token < "\u1000"
    )
    return list(dict.fromkeys([*special, *letters, *sorted(uses, key=lambda at: (-uses[at], at))]))[:_TOKENS]


def _with_weights(network: Network, weights: dict[str, torch.Tensor]) -> Network:
    network.encoder.load_state_dict({name: weights[name] for name in network.encoder.state_dict()})
    return network


def _unpadded(tokenizer: Tokenizer) -> Tokenizer:
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer
