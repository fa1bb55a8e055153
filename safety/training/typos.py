"""How children misspell a word."""

import re
from random import Random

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
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


def by_ear(word: str, random: Random) -> str:
    spellings = [usual.sub(heard, word, count=1) for usual, heard in _BY_EAR if usual.search(word)]
    return random.choice(spellings) if spellings and len(word) > 3 and random.random() < 0.6 else word


def slip(word: str, random: Random) -> str:
    """One letter dropped, doubled, swapped with the next, or replaced by a vowel or the key beside it."""
    if len(word) < 4 or not word.isalpha():
        return word
    at = random.randrange(1, len(word))
    start, letter, rest = word[:at], word[at], word[at + 1 :]
    key = _KEYBOARD.find(letter)
    beside = _KEYBOARD[max(key - 1, 0) : key + 2].strip() if key >= 0 else letter
    middles = ["", "", letter * 2, random.choice("aeiou" if word.isascii() else word), random.choice(beside)]
    return random.choice(
        [*(start + middle + rest for middle in middles), start + rest[:1] + letter + rest[1:]]
    )
