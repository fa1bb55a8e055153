"""Which language a message is in, as far as it takes to say that lessons are in English."""

import re
import unicodedata

from explainer.phrasebook import entry


def is_in_other_script(text: str) -> bool:
    letters = [character for character in text if character.isalpha()]
    return sum(_script(letter) != "LATIN" for letter in letters) > max(1, len(letters) / 2)


def language_of(text: str, signs_needed: int = 1) -> str:
    """The code of a language that has a note, or nothing."""
    said = text.lower()
    words, scripts = set(re.findall(r"[\w']+", said)), set(map(_script, said))
    evidence = {
        code: len(words & set(signs.get("words", "").split()))
        + 10 * (signs.get("script") in scripts or bool(set(signs.get("letters", "")) & set(said)))
        for code, signs in entry("languages.notes").items()
    }
    likeliest = max(evidence, key=lambda code: evidence[code])
    return likeliest if evidence[likeliest] >= signs_needed else ""


def _script(character: str) -> str:
    return unicodedata.name(character, " ").partition(" ")[0]
