"""A second reading of a badly spelt message, by sound: "i dont wana liv anymor".

It is a guess, so it may find distress or spare a strike, but never gives one.
"""

import math
import re
from collections import defaultdict
from difflib import SequenceMatcher
from functools import lru_cache

from safety.lexicon import Lexicon

_COMMON_AT = 3  # uses in the training messages
_ALIKE_AT = 0.55  # share of letters in common
_MOST_GUESSES = 40  # in one message
_WORD = re.compile(r"(?<![\w'])[a-z]{2,14}(?![\w'])", re.IGNORECASE)
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("'", ""), ("^kn", "n"), ("^wr", "r"), ("wh", "w"), ("ph", "f"),
        ("(?<=[aeiou])gh", ""), ("t?ch", "C"), ("sh|ti(?=on)", "S"), ("c(?=[eiy])|z", "s"), ("ck?|q", "k"),
        ("x", "ks"), ("ing$", "in"), ("(?<=[aeiou])w", ""), ("y$", "Y"), ("ie$|ee$", "Y"),
        ("^[aeiou]", "A"), ("(?<=.)[aeiouy]", ""), (r"(.)\1+", r"\1"),
    )
]  # fmt: skip
# Too short to guess, or words in their own right, but this is what a child nearly always means by them.
_USUALLY = {
    "wana": "wanna", "wona": "wanna", "gona": "gonna", "dye": "die", "dy": "die", "di": "die", "mi": "my",
    "ma": "my", "wat": "what", "cos": "because", "cuz": "because", "sed": "said", "ded": "dead", "nd": "and",
    "noone": "no one", "evry1": "everyone", "no1": "no one", "sum1": "someone", "kms": "kill myself",
    "unalive": "kill", "sewerslide": "suicide", "meself": "myself", "maself": "myself",
}  # fmt: skip
_USUAL = re.compile(rf"(?<![\w'])(?:{'|'.join(_USUALLY)})(?![\w'])|\bm[yi] sel[fv]\b", re.IGNORECASE)


class Speller:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._common = {word: uses for word, uses in lexicon.everyday.items() if uses >= _COMMON_AT}
        self._near: dict[str, set[str]] = defaultdict(set)
        for word in self._common:
            for key in _keys(word):
                self._near[key].add(word)
        self._guess = lru_cache(4096)(self._likeliest)

    def mend(self, text: str) -> str:
        """The text with each unknown word as the common word that it sounds or looks most like."""
        text = _USUAL.sub(lambda word: _USUALLY.get(word[0].lower(), "myself"), text)
        unknown = [word for word in dict.fromkeys(_WORD.findall(text)) if self._is_unknown(word)]
        guesses = {word: self._guess(word.lower()) for word in unknown[:_MOST_GUESSES]}
        return _WORD.sub(lambda word: guesses.get(word[0]) or word[0], text)

    def _is_unknown(self, word: str) -> bool:
        lower = word.lower()
        is_name = word.istitle() and lower in self._lexicon.names
        return len(word) > 2 and lower not in self._lexicon.words and not is_name

    def _likeliest(self, word: str) -> str:
        sound = _sound(word)

        def fit(guess: str) -> float:
            likeness = SequenceMatcher(None, word, guess).ratio()
            bonus = 0.2 * (_sound(guess) == sound) + 0.15 * (sorted(guess) == sorted(word))
            return likeness + bonus + 0.02 * math.log(self._common[guess]) if likeness >= _ALIKE_AT else 0

        guesses = sorted({guess for key in _keys(word) for guess in self._near.get(key, ())})
        best = max(guesses, key=fit, default="")
        return best if best and fit(best) else ""


def _keys(word: str) -> set[str]:
    """Two words share a key if they sound alike or are one slip of the finger apart."""
    return {f"/{_sound(word)}", word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))}


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word
