"""The training examples, and the ways in which children's typing varies them."""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

from data import read_yaml
from explainer.matching import bank
from rasa_bot.encoder import in_setting
from rasa_bot.encoder.setting import setting_for
from safety.training.typos import by_ear, slip

NLU = Path(__file__).parents[1] / "data" / "nlu"

_OPENERS = [
    "ok", "okay", "um", "uh", "so", "wait", "hey", "bro", "bruh", "oh", "and", "but", "hmm", "ok so", "yo",
    "sorry", "excuse me", "erm", "well", "also", "now", "omg", "ugh", "whatever", "miss", "hang on",
]  # fmt: skip
_CLOSERS = ["pls", "please", "plz", "lol", "tho", "then", "now", "bro", "mate", "thanks", "haha", "rn", "ngl"]
_SHORT_FORMS = {
    "you": "u ya", "are": "r", "what": "wat wot wut", "whats": "wats what's", "why": "y wy", "the": "da teh",
    "please": "pls plz", "to": "2 too", "because": "cuz bc coz", "which": "wich witch", "know": "no kno",
    "dont": "don't dnt", "cant": "can't cannot", "im": "i'm", "its": "it's", "where": "were wer", "one": "1",
    "does": "dose", "colour": "color", "centre": "center", "face": "side", "side": "face", "edge": "piece",
    "piece": "peice bit", "turn": "move", "move": "turn", "anticlockwise": "counterclockwise",
}  # fmt: skip
POOR_SPELLERS = 0.2
_COLOUR = re.compile(r"\b(?:red|green|blue|orange)\b")
_SMALL_WORD = re.compile(r"\b(?:the|a|an|is|am|are|do|does|to)\b ")
# A remark of one of these kinds may come before a request, which is then what the message is for.
_REMARKS = {
    "greet",
    "thanks",
    "apologise",
    "okay",
    "laugh",
    "frustrated",
    "found_it",
    "praise",
    "celebrate",
    "remark",
    "deny",
}
_NO_REQUEST = _REMARKS | {"affirm", "nlu_fallback", "other_language", "share"}


@dataclass(frozen=True)
class Example:
    text: str
    intent: str
    setting: str | None = None  # what it was said in reply to, if its meaning may depend on that


def written_examples() -> list[Example]:
    blocks = [block for path in sorted(NLU.glob("*.yml")) for block in read_yaml(path)["nlu"]]
    examples = [
        Example(line.removeprefix("- "), block["intent"], block.get("metadata", {}).get("setting"))
        for block in blocks
        if "read_by" not in block.get("metadata", {})
        for line in block["examples"].splitlines()
    ]
    return examples + [Example(text, topic.intent) for topic in bank().values() for text in topic.questions]


def varied(examples: list[Example], random: Random) -> list[tuple[str, str]]:
    """Each example as somebody might type it, in a context, with its intent."""
    remarks = [each.text for each in examples if each.intent in _REMARKS and len(each.text.split()) <= 5]
    return [
        (in_setting(_retyped(each, remarks, random), _setting(each, random)), each.intent)
        for each in examples
    ]


def _setting(example: Example, random: Random) -> str:
    """Most reactions mean the same after another act, though they are less likely there."""
    written = example.setting or ""
    return setting_for(written if random.random() < 0.7 else written.partition(" ")[0], random)


def _retyped(example: Example, remarks: list[str], random: Random) -> str:
    text = example.text.lower()
    if example.intent != "other_language":
        text = _COLOUR.sub(lambda _: random.choice(["red", "green", "blue", "orange"]), text)
        respell = by_ear if random.random() < POOR_SPELLERS else _respelled
        text = " ".join(respell(word, random) for word in text.split())
        if random.random() < 0.1:
            text = _SMALL_WORD.sub("", text, count=1)
    if example.intent not in _NO_REQUEST and random.random() < 0.3:
        opener = random.choice(_OPENERS if random.random() < 0.6 else remarks)
        text = f"{opener}{random.choice([' ', ' ', ', ', '. '])}{text}"
    if example.intent not in _NO_REQUEST and random.random() < 0.12:
        text = f"{text} {random.choice(_CLOSERS)}"
    return text.rstrip("?.!") + random.choice(["", "", "", "", "?", "?", ".", "!", "??", "!!"])


def _respelled(word: str, random: Random) -> str:
    if word in _SHORT_FORMS and random.random() < 0.15:
        return random.choice(_SHORT_FORMS[word].split())
    return slip(word, random) if random.random() < 0.06 else word
