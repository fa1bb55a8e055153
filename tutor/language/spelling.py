"""Mends typos in the few words that the rules read. A real word, such as "greet", is never changed."""

import json
import re
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache

from data import DATA
from tutor.language.words import COLOURS, plain

_READ_BY_RULE = [
    *COLOURS,
    *[
        "top",
        "bottom",
        "front",
        "back",
        "left",
        "right",
        "clockwise",
        "anticlockwise",
        "counterclockwise",
        "twice",
        "other",
        "opposite",
    ],
    *[
        "centre",
        "edge",
        "sticker",
        "lesson",
        "next",
        "hint",
        "undo",
        "done",
        "turn",
        "turned",
        "solve",
        "scramble",
        "continue",
        "three",
    ],
]
_BY_EAR = {
    "wite": "white", "whit": "white", "rite": "right", "gren": "green", "blu": "blue", "rde": "red",
    "anticlock": "anticlockwise", "dun": "done", "dne": "done", "bak": "back", "donee": "done",
    "clock wise": "clockwise", "anti clockwise": "anticlockwise", "anti-clockwise": "anticlockwise",
    "counter clockwise": "counterclockwise", "wat": "what", "wats": "whats", "yelo": "yellow",
    "yello": "yellow", "nex": "next", "wot": "what", "wut": "what", "wich": "which", "dose": "does",
    "lvl": "lesson", "level": "lesson", "bloo": "blue", "clok": "clock", "yeller": "yellow",
    "corna": "corner", "korner": "corner",
}  # fmt: skip
_HEARD = re.compile(rf"\b(?:{'|'.join(_BY_EAR)})\b")
_ANTI = re.compile(r"\b(?:au?nt[iye]{0,2}|[ck]o[uw]?nt(?:er|a))[ -]+clockwise\b")
_ALIKE_AT = 0.75


def mended(text: str) -> str:
    """The text in lower case, with typos of cube words put right and no apostrophe inside a word."""
    said = re.sub(r"(?<=[a-z])'(?=[a-z])|(?<=([a-z]))\1{2,}", "", plain(text))
    said = re.sub(r"[a-z]{4,}", lambda word: nearest(word[0], _READ_BY_RULE) or word[0], said)
    return _ANTI.sub("anticlockwise", _HEARD.sub(lambda found: _BY_EAR[found[0]], said))


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that this is, or is a typo of."""
    if word in known or word in _english():
        return word if word in known else None
    alike = [each for each in known if each[0] == word[0] and abs(len(each) - len(word)) <= len(each) // 4]
    by_sound = [each for each in known if len(word) > 4 and _sound(each) == _sound(word)]
    return next(iter(get_close_matches(word, alike, 1, _ALIKE_AT) or by_sound), None)


def _sound(word: str) -> str:
    """Its consonants, and whether it starts with a vowel: "orinj" sounds like "orange"."""
    consonants = re.sub("[aeiouy]", "", re.sub("^[aeiou]", "_", word)).translate(str.maketrans("jkz", "gcs"))
    return re.sub(r"(.)\1+", r"\1", consonants)


@cache
def _english() -> frozenset[str]:
    """The word list that ships with the safety screen, and contractions as children type them."""
    words = json.loads((DATA / "safety" / "lexicon.json").read_bytes())["words"].replace("'", "").split()
    return frozenset(words) | {"dont", "wont", "didnt", "theres", "whats", "whites"}
