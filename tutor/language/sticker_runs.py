"""Where in a message its stickers are, if it lists enough of them to be a cube."""

import re
from collections import Counter
from enum import Enum
from functools import lru_cache
from itertools import groupby, takewhile

from solver.formats.stickers import COLOUR_WORDS, FACE_LABEL, FACE_WORDS, are_stickers
from solver.puzzle.cube import COLOURS
from solver.puzzle.geometry import FACES

_FEWEST_LETTERS = 18  # so that a cube with faces missing gets counted, and not taken for moves
_FEWEST_WORDS = 27  # saying where four edges are takes up to 24 colours
_FEWEST_ON_A_FACE = 6
_WORD = re.compile(r"[^\W_]+'?")
_LABEL_WORDS = {*FACE_WORDS, "face", "side", "centre", "center", "is", *"123456"}
_SPELLED_IN_STICKERS = {"u", "by", "or", "go", "bro", "boy", "wow", "row", "ur"}

_Words = list[re.Match[str]]
_Span = tuple[int, int]


class _Style(Enum):
    WORDS = "white red"
    CAPITALS = "WR"
    SMALL = "wr"


def sticker_span(text: str) -> _Span | None:
    """Where the stickers start and end, with the names of their faces."""
    for fits, group in groupby(_WORD.finditer(text), lambda word: _may_be_in_cube(word[0])):
        if fits and _enough(run := list(group)):
            span = _labelled(run, text) or _unlabelled(run)
            if span and are_stickers(text[slice(*span)]):
                return span
    return None


@lru_cache(maxsize=1024)
def _style(word: str) -> _Style | None:
    """How the word writes stickers, if it does. A long one may have a slip in it."""
    if word.lower() in COLOUR_WORDS:
        return _Style.WORDS
    strays = min(sum(letter not in alphabet for letter in word.upper()) for alphabet in (COLOURS, FACES))
    if strays > (2 if len(word) > 20 else 1 if len(word) >= 9 else 0):
        return None
    return _Style.SMALL if word[-1].islower() else _Style.CAPITALS


def _may_be_in_cube(word: str) -> bool:
    return word.lower() in _LABEL_WORDS or _style(word) is not None


def _letters(words: _Words) -> str:
    return "".join(
        word[0][0] if _style(word[0]) is _Style.WORDS else word[0] for word in words if _style(word[0])
    )


def _enough(words: _Words) -> bool:
    """Whether there are too many, and too varied, to be a "grrrrr" or a list of edges."""
    letters = _letters(words).upper()
    named = sum(_style(word[0]) is _Style.WORDS for word in words)
    if len(letters) < (_FEWEST_WORDS if named > len(letters) / 2 else _FEWEST_LETTERS):
        return False
    counts = Counter(letters)
    return len(counts) >= 3 and max(counts.values()) <= len(letters) / 2


def _labelled(run: _Words, text: str) -> _Span | None:
    """From the first label that has a face after it, to the end of the last such face."""
    labels = list(FACE_LABEL.finditer(text, run[0].start(), run[-1].end()))
    ends = [label.start() for label in labels[1:]] + [run[-1].end()]
    sections = [
        (at, list(_WORD.finditer(text, at.end(), end))) for at, end in zip(labels, ends, strict=False)
    ]
    faces = [(label, words) for label, words in sections if len(_letters(words)) >= _FEWEST_ON_A_FACE]
    if len(faces) < 3:
        return None
    last = faces[-1][1]
    *_, final = takewhile(lambda word: _style(word[0]) is _style(last[0][0]), last)
    return faces[0][0].start(), final.end()


def _unlabelled(run: _Words) -> _Span | None:
    """The longest stretch of stickers, without ordinary words at its ends, such as a grip's "green"."""
    stretches = (list(words) for _, words in groupby(run, lambda word: _style(word[0]) is not None))
    stretch = max(stretches, key=lambda words: len(_letters(words)))
    usual = max(
        _Style, key=lambda style: len(_letters([each for each in stretch if _style(each[0]) is style]))
    )
    places = [at for at, word in enumerate(stretch) if _style(word[0]) is usual or _is_sticker_like(word[0])]
    words = stretch[places[0] : places[-1] + 1]
    unlike_english = [at for at, word in enumerate(words) if word[0] not in _SPELLED_IN_STICKERS] or [0]
    if len(_letters(inner := words[unlike_english[0] : unlike_english[-1] + 1])) == 54:
        words = inner
    return (words[0].start(), words[-1].end()) if _enough(words) else None


def _is_sticker_like(word: str) -> bool:
    """A face's letter, or a whole face, belongs to the cube even in another case than the rest."""
    return word in tuple(FACES) or len(word) >= 9
