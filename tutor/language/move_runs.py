"""Where in a sentence its notation is: the "R U, then F2" of "after R U, then F2, am I done?"."""

import re

_AMOUNT = r"(?:['\d]{1,3}|[ -]?(?:prime|inverted|inverse)\b)"
_CAPITALS = rf"(?:[URFDLB]w?(?:{_AMOUNT}|i)?){{1,200}}"
# "dull" and "MESS" could be moves, but nobody means them so: these letters need a mark or a space.
_OTHERS = rf"(?:[urfdlbMESxyz]w?{_AMOUNT}){{1,200}}[urfdlb]?|[urfdlbMESxyz]"
_CLOSE = r"(?:[)\]}](?: ?[*×x] ?)?['\d]{0,5})"
_WORD = rf"[(\[{{]{{0,8}}(?:{_CAPITALS}|{_OTHERS})(?![\w'])(?:{_CLOSE}){{0,8}}"
_JOINING_WORDS = r"\b(?:and then|and|then|followed by)\b"
_GAP = r"[\s,;:>→-]{0,20}"
_RUN = re.compile(
    rf"(?<![\w'])(?<!\w[-.]){_WORD}(?:(?:{_GAP}|\. ?(?=[URFDLB]))(?:(?:and then|then|followed by) )?{_WORD})*"
)
_RUN_WITH_AND = re.compile(rf"{_RUN.pattern}(?:,? and {_RUN.pattern})*")


def move_runs(text: str, across_and: bool = False) -> list[re.Match[str]]:
    """Each stretch of notation in tidied text. A lone "u" or "r" is among them, so check its context."""
    return list((_RUN_WITH_AND if across_and else _RUN).finditer(text))


def notation_of(run: str) -> str:
    """The run as the move reader takes it."""
    return re.sub(_JOINING_WORDS, " ", run)
