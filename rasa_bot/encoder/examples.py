"""The training examples, and the ways in which children's typing varies them."""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

from explainer.matching import bank
from rasa_bot.encoder import CONTEXTS, NO_QUESTION, in_context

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
# How a child who spells by ear writes a word.
_BY_EAR = [
    (re.compile(usual), heard)
    for usual, heard in {
        r"([a-z])\1": r"\1", r"ight": "ite", r"\bwh": "w", r"\bwr": "r", r"\bkn": "n", r"ed$": "d",
        r"e$": "", r"ea": "ee", r"ai": "ay", r"ou": "u", r"ck": "k", r"c(?=[aoulr])": "k",
        r"c(?=[ei])": "s", r"ur": "er", r"ow$": "o", r"er$": "a", r"ing$": "in", r"oi": "oy", r"th": "f",
        r"dge": "j", r"y$": "ee", r"ie": "ei", r"tion": "shun", r"le$": "el", r"ue$": "oo",
        r"o(?=ne|me|ve)": "u", r"se$": "z", r"ph": "f",
    }.items()
]  # fmt: skip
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
    asked: str | None = None  # the question that it answers, if it means something only then


def written_examples() -> list[Example]:
    blocks = [
        block for path in sorted(NLU.glob("*.yml")) for block in yaml.safe_load(path.read_bytes())["nlu"]
    ]
    examples = [
        Example(line.removeprefix("- "), block["intent"], block.get("metadata", {}).get("asked"))
        for block in blocks
        if "read_by" not in block.get("metadata", {})
        for line in block["examples"].splitlines()
    ]
    return examples + [Example(text, topic.intent) for topic in bank().values() for text in topic.questions]


def context_for(asked: str | None, random: Random) -> str:
    """Most things may be said whatever was asked."""
    return asked or random.choice((NO_QUESTION, *CONTEXTS))


def varied(examples: list[Example], random: Random) -> list[tuple[str, str]]:
    """Each example as somebody might type it, in a context, with its intent."""
    remarks = [each.text for each in examples if each.intent in _REMARKS and len(each.text.split()) <= 5]
    return [
        (in_context(_retyped(each, remarks, random), context_for(each.asked, random)), each.intent)
        for each in examples
    ]


def _retyped(example: Example, remarks: list[str], random: Random) -> str:
    text = example.text.lower()
    if example.intent != "other_language":
        text = _COLOUR.sub(lambda _: random.choice(["red", "green", "blue", "orange"]), text)
        respell = _by_ear if random.random() < POOR_SPELLERS else _respelled
        text = " ".join(respell(word, random) for word in text.split())
        if random.random() < 0.1:
            text = _SMALL_WORD.sub("", text, count=1)
    if example.intent not in _NO_REQUEST and random.random() < 0.3:
        opener = random.choice(_OPENERS if random.random() < 0.6 else remarks)
        text = f"{opener}{random.choice([' ', ' ', ', ', '. '])}{text}"
    if example.intent not in _NO_REQUEST and random.random() < 0.12:
        text = f"{text} {random.choice(_CLOSERS)}"
    return text.rstrip("?.!") + random.choice(["", "", "", "", "?", "?", ".", "!", "??", "!!"])


def _by_ear(word: str, random: Random) -> str:
    spellings = [usual.sub(heard, word, count=1) for usual, heard in _BY_EAR if usual.search(word)]
    return random.choice(spellings) if spellings and len(word) > 3 and random.random() < 0.6 else word


def _respelled(word: str, random: Random) -> str:
    if word in _SHORT_FORMS and random.random() < 0.15:
        return random.choice(_SHORT_FORMS[word].split())
    if len(word) < 4 or random.random() > 0.06:
        return word
    at = random.randrange(1, len(word) - 1)
    start, letter, rest = word[:at], word[at], word[at + 1 :]
    slips = [
        start + rest,
        start + rest[0] + letter + rest[1:],
        start + letter * 2 + rest,
        word + word[-1] * 2,
    ]
    return random.choice([*slips, start + random.choice("aeiou") + rest])
