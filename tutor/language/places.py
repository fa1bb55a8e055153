"""Where a student says things are: how they hold the cube, where an edge is, which face they would turn."""

import re

from solver.cube import COLOUR_NAMES, Colour, Cube
from solver.geometry import Face, Spot
from tutor.language.words import (
    CENTRE,
    COLOUR,
    COLOURS,
    PLACE,
    POSITION,
    POSITIONS,
    face_called,
    is_question,
    plain,
)

_LINK = r"(?:is|'s|on|at|in|to|the|my|facing|faces|face|side|pointing|towards?|now)"
_COLOUR_FIRST = re.compile(
    rf"\b(?P<colour>{COLOUR})(?: {CENTRE})?(?: ?{_LINK}\b)*[ -](?P<position>{POSITION})\b"
)
_POSITION_FIRST = re.compile(
    rf"\b(?P<position>{POSITION})(?: {CENTRE}| face)?(?: is|:| =) (?P<colour>{COLOUR})\b"
)
_HOLDING = re.compile(r"\b(?:hold|holding|held|grip|prefer|switch to|flip(?:ped)? (?:it|my cube|the cube))\b")
_SMALL_TALK = re.compile(
    r"\b(?:i'm|im|i've|i|have|got|it|with|and|the|my|cube|has|ok|now|please|use|of|me)\b"
)


def grip_said(text: str) -> dict[Face, Colour]:
    """The centres that a student says they have on top, in front and so on."""
    said = plain(text)
    if is_question(text) or re.search(r"\b(?:edges?|stickers?|pieces?)\b", said):
        return {}
    pattern = _POSITION_FIRST if _POSITION_FIRST.search(said) else _COLOUR_FIRST
    left_over = re.search("[a-z]", _SMALL_TALK.sub("", pattern.sub("", said)))
    if not _HOLDING.search(said) and left_over:
        return {}
    return {POSITIONS[found["position"]]: COLOURS[found["colour"]] for found in pattern.finditer(said)}


def says_in_place(text: str) -> bool:
    said = plain(text)
    in_place = re.search(r"\b(?:in (?:its )?place|placed|home|solved|correct|right (?:place|spot))\b", said)
    return bool(in_place) and not re.search(r"\bnot\b|n't|\bisnt\b", said)


def places_in(text: str) -> list[str]:
    said = re.sub(
        r"\b(?:in front of|behind|away from) me\b",
        lambda found: "front" if "front" in found[0] else "back",
        plain(text),
    )
    return re.findall(rf"\b{PLACE}\b", said)


def edge_location(text: str, cube: Cube, edge: Colour) -> Spot | None:
    """The faces of the white sticker and the other, from "red, yellow" or "white on top, green behind"."""
    words, own = places_in(text), COLOUR_NAMES[edge]
    labelled = len(words) == 4 and {words[0], words[2]} == {"white", own}
    if len(words) in (4, 6) and {*words[:2]} == {"white", own} and not labelled:
        words = words[2:]  # it starts with the edge's name
        labelled = len(words) == 4 and {words[0], words[2]} == {"white", own}
    if labelled:
        words = words[1::2] if words[0] == "white" else words[:0:-2]
    elif len(words) == 3 and words[0] == "white":
        words = words[1:]
    return "".join(face_called(word, cube) for word in words) if len(words) == 2 else None


def face_guessed(text: str, cube: Cube) -> Face | None:
    """The one face that a short answer names."""
    said = plain(text)
    words = re.findall(r"[a-z']+", said)
    guessing = (
        r"i|i'd|id|would|think|guess|maybe|probably|the|turn|face|one|side|"
        r"layer|first|is|it|it's|its|um|with|centre|center"
    )
    if not all(re.fullmatch(f"{PLACE}|{guessing}", word) for word in words):
        return None
    faces = {face_called(word, cube) for word in places_in(text) if word != "me"}
    return faces.pop() if len(faces) == 1 else None
