"""Colours, positions and numbers in a sentence."""

import re

from solver.formats.notation import tidied
from solver.formats.stickers import COLOUR_WORDS
from solver.puzzle.cube import Colour, Cube
from solver.puzzle.geometry import Face

COLOURS = COLOUR_WORDS
POSITIONS = {
    **dict.fromkeys(["top", "up", "upper", "upwards", "upward"], "U"),
    **dict.fromkeys(["bottom", "down", "underneath", "downwards", "downward"], "D"),
    **dict.fromkeys(["front", "forward", "forwards", "me"], "F"),
    **dict.fromkeys(["back", "behind", "away", "backwards"], "B"),
    "right": "R",
    "left": "L",
}
COLOUR = f"(?:{'|'.join(COLOURS)})"
POSITION = f"(?:{'|'.join(POSITIONS)})"
PLACE = f"(?:{COLOUR}|{POSITION})"
CENTRE = r"(?:cent(?:re|er)s?|middle piece)"

NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = ["zeroth", "first", "second", "third", "fourth", "fifth", "sixth"]
_QUESTION = re.compile(
    r"^\W*(?:(?:ok|okay|so|but|and|wait|hey)\W+)*"
    r"(?:why|what|how|which|where|who|is|am|are|was|does|"
    r"did (?:i|you|(?:that|it)(?= \w+\?| work| help| go|\?))|"
    r"do (?:i|you|we)|should|shouldn'?t|would|will)\b"
)


def plain(text: str) -> str:
    return " ".join(tidied(text).lower().split())


def is_question(text: str) -> bool:
    return bool(_QUESTION.match(plain(text)))


def colours_in(text: str) -> list[Colour]:
    return [COLOURS[name] for name in re.findall(rf"\b{COLOUR}\b", plain(text))]


def face_called(word: str, cube: Cube) -> Face:
    """The face that a colour or a position names."""
    return cube.face_of(COLOURS[word]) if word in COLOURS else POSITIONS[word]


def number_in(text: str) -> int | None:
    if digits := re.search(r"(?<![a-z\d])[0-9]{1,6}(?!\d)", plain(text)):
        return int(digits[0])
    words = re.findall(r"[a-z]+", plain(text))
    return next(
        (names.index(word) for word in words for names in (NUMBERS, _ORDINALS) if word in names), None
    )
