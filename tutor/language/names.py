"""The name that a student gives their algorithm."""

import re

from solver.cube import SOLVED, CubeError
from tutor.language.cubes import find_cube
from tutor.language.moves import moves_said
from tutor.language.places import grip_said
from tutor.language.words import plain

_NAMING = re.compile(
    r"\W*(?:(?:ok|please|let's|lets|i|i'll|i will|we|just|"
    r"you can)\W+)*(?:call|name) (?:it|this|that|them)\s+",
    re.IGNORECASE,
)
_COMMANDS = re.compile(
    r"\b(?:next|hint|teach|help|show|scramble|drill|lesson|undo|lost|no|"
    r"yes|ok|okay|thanks|thank|bye|why|what|how|"
    r"continue|go|done|finished|skip|stop|practi[sc]e|progress|summary|algorithms?|solve|reset)\b"
)


def name_said(text: str) -> str | None:
    """The name in "call it the elevator", or a few words that are no request."""
    if naming := _NAMING.match(text):
        return " ".join(text[naming.end() :].split()).strip("\"'“”.! ") or None
    said = plain(text)
    if len(said.split()) > 3 or _COMMANDS.search(said) or not re.search(r"[^\W\d]{3}", said):
        return None
    return None if _is_about_the_cube(text) else " ".join(text.split()).strip("\"'“”.! ")


def _is_about_the_cube(text: str) -> bool:
    try:
        return bool(moves_said(text, SOLVED) or grip_said(text) or find_cube(text))
    except CubeError:
        return True
