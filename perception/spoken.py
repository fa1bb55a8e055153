"""Between notation and how it sounds: "are prime, you too" is R' U2."""

import re

_SOUNDS_LIKE = {
    "R": "r are ar arr our ah or hour",
    "U": "u you yu yoo ew ewe yew",
    "F": "f ef eff if",
    "D": "d dee de di",
    "L": "l el ell elle al i'll",
    "B": "b be bee bea",
}
_LETTERS = {sound: letter for letter, sounds in _SOUNDS_LIKE.items() for sound in sounds.split()}
_WHOLE_CUBE = {"x": "x", "ex": "x", "y": "y", "why": "y", "z": "z", "zed": "z", "zee": "z"}
_POSITIONS = dict(
    zip(("up", "top", "down", "bottom", "left", "right", "front", "back"), "UUDDLRFB", strict=True)
)
_SUFFIXES = {
    **dict.fromkeys(["prime", "primed", "primes", "prim", "crime", "dash", "apostrophe", "'"], "'"),
    **dict.fromkeys(["inverse", "inverted", "anticlockwise", "counterclockwise"], "'"),
    **dict.fromkeys(["2", "two", "too", "to", "twice", "squared"], "2"),
    "clockwise": "",
}
_JOINERS = {"and", "then"}
_LEAD = re.compile(
    r"(?:(?:ok|okay|so|now|please|then)\W+)*(?:I )?(?:just )?"
    r"(?:did|do|made|make|turned|turn|moved|move|try)\b",
    re.IGNORECASE,
)
_CLEAR_LETTERS = "|".join(sorted(_LETTERS.keys() - {"or", "our", "if", "i'll"}))
_PRIMED = re.compile(rf"\b({_CLEAR_LETTERS})[ ,-]*prime\b", re.IGNORECASE)
_MOVE = r"(?<![\w'’-])(?:[URFDLB]|[xyz])(?:2|['’′](?![a-z]))?(?![\w'’-])"
_LETTER_NAMES = dict(
    zip("RUFDLBxyz", ("ar", "you", "eff", "dee", "ell", "bee", "ex", "why", "zed"), strict=True)
)


def as_written(heard: str) -> str:
    """A transcript with its moves in notation. "Are" and "to" stay words unless all the rest is moves."""
    heard = re.sub(r"\b(anti|counter)?[ -]?clock[ -]?wise\b", _one_word, heard, flags=re.IGNORECASE).strip()
    if not re.search(r"\w", heard):
        return ""
    if moves := _notation(heard):
        return moves
    if (lead := _LEAD.match(heard)) and (moves := _notation(heard[lead.end() :])):
        return f"{lead[0]} {moves}"
    return _PRIMED.sub(lambda said: f"{_LETTERS[said[1].lower()]}'", heard)


def as_spoken(text: str) -> str:
    """Text with its moves spelt as they are said, and a pause between one move and the next."""
    text = re.sub(rf"({_MOVE}) (?={_MOVE})", r"\1, ", text)
    text = re.sub(_MOVE, lambda move: _said(move[0]), text)
    return re.sub(r"(?<![.!?:])\n+", ". ", text).replace("\n", " ")


def _one_word(direction: re.Match[str]) -> str:
    return f"{direction[1].lower()}clockwise" if direction[1] else " clockwise"


def _said(move: str) -> str:
    return _LETTER_NAMES[move[0]] + {"": "", "2": " two"}.get(move[1:], " prime")


def _notation(heard: str) -> str:
    """The moves, or nothing if any word is not part of a move."""
    words = [word for word in _words(heard) if word not in _JOINERS]
    moves: list[str] = []
    while words:
        word = words.pop(0)
        suffix = words.pop(0) if words and words[0] in _SUFFIXES else None
        letter = _LETTERS.get(word)
        if suffix in ("prime", "inverted", "'", "2", "two"):  # alone, "why" and "right" are ordinary words
            letter = letter or _WHOLE_CUBE.get(word) or _POSITIONS.get(word)
        if letter is None:
            return ""
        moves.append(letter + _SUFFIXES.get(suffix or "", ""))
    return " ".join(moves)


def _words(heard: str) -> list[str]:
    """Lower-case words, with what Whisper runs together taken apart: "RU2", "Fprime"."""
    heard = re.sub(r"(?<![A-Za-z])[URFDLB]{2,}(?![A-Za-z])", lambda run: " ".join(run[0]), heard)
    heard = re.sub(r"(?<=\w)prime", " prime", heard.lower())
    return re.findall(r"[^\W\d]+(?:'[a-z]+)?|\d+|'", re.sub("[’′]", "'", heard))
