"""Where a student says things are: how they hold the cube, where an edge is, which face they would turn."""

import re
from collections.abc import Mapping

from explainer.phrasebook import say
from solver.puzzle.cube import SOLVED, Colour, Cube, CubeError
from solver.puzzle.geometry import Face, Spot
from solver.puzzle.grip import REGRIPS, Grip, regrip
from tutor.language.answers import read_answer
from tutor.language.context import Context
from tutor.language.descriptions import Description, descriptions
from tutor.language.spelling import mended
from tutor.language.words import (
    CENTRE,
    COLOUR,
    COLOURS,
    PLACE,
    POSITION,
    POSITIONS,
    is_question,
    plain,
)
from tutor.state.lesson import Asked

_LINK = r"(?:is|'s|on|at|in|to|the|my|facing|faces|face|side|pointing|towards?|now)"
_COLOUR_FIRST = re.compile(
    rf"\b(?P<colour>{COLOUR})(?: {CENTRE})?(?: ?{_LINK}\b)*[ -](?P<position>{POSITION})\b"
)
_POSITION_FIRST = re.compile(
    rf"\b(?P<position>{POSITION})(?: {CENTRE}| face)?(?: is|:| =) (?P<colour>{COLOUR})\b"
)
_PIECE = re.compile(rf"\b(?:edges?|stickers?|pieces?|white[ -]+(?:and )?{COLOUR})\b")
_HOLDING = re.compile(
    r"\b(?:hold|holding|held|grip|prefer|switch to|(?:put|keep) (?:white|yellow)|"
    r"flip(?:ped)? (?:it|my cube|the cube))\b"
)
_SMALL_TALK = re.compile(
    r"\b(?:i'm|im|i've|i|have|got|it|with|and|the|my|cube|has|ok|now|please|use|of|me)\b"
)


def grip_said(text: str) -> dict[Face, Colour]:
    """The centres that a student says they have on top, in front and so on."""
    said = plain(text)
    if is_question(text) or _PIECE.search(said):
        return {}
    pattern = _POSITION_FIRST if _POSITION_FIRST.search(said) else _COLOUR_FIRST
    left_over = re.search("[a-z]", _SMALL_TALK.sub("", pattern.sub("", said)))
    if not _HOLDING.search(said) and left_over:
        return {}
    seen = {POSITIONS[found["position"]]: COLOURS[found["colour"]] for found in pattern.finditer(said)}
    # "White is on the left" more often tells of a sticker than of a centre.
    holds = _HOLDING.search(said) or re.search(rf"\b(?:{CENTRE}|cube)\b", said)
    return seen if holds or "U" in seen or ("D" in seen and (len(seen) > 1 or " is " not in said)) else {}


def grip_mentioned(text: str) -> dict[Face, Colour]:
    """A grip that is asked for in passing: "with white on D", "and I want yellow on top"."""
    said = re.sub(r"\bon (u|d)\b", lambda found: "up" if found[1] == "u" else "down", plain(text))
    found = list(_COLOUR_FIRST.finditer(said.replace("cross on", "white on")))
    if (
        not found
        or _PIECE.search(said)
        or not re.search(r"\b(?:with|want|hold\w*|for|up and|have|has)\b", said)
    ):
        return {}
    return {POSITIONS[each["position"]]: COLOURS[each["colour"]] for each in found}


def gripped(cube: Cube, seen: Mapping[Face, Colour]) -> Cube:
    """The cube in the grip that shows these centres. If several do, the nearest to the present one."""
    grips = map(cube.after, REGRIPS.values())
    fitting = [each for each in grips if all(each.centre(face) == colour for face, colour in seen.items())]
    if not fitting and {"U", "F"} <= seen.keys():
        regrip(cube, Grip(seen["U"], seen["F"]))  # raises, with the reason, if these two clash
    if not fitting:
        raise CubeError(say("hand.no_such_grip"))
    return min(
        fitting, key=lambda each: (each.centre("F") != cube.centre("F"), each.centre("U") != cube.centre("U"))
    )


def says_in_place(text: str) -> bool:
    return Description(None, mended(text)).spots(SOLVED, "G") == ["UF"] and not places_in(
        text.replace("right", "")
    )


def places_in(text: str) -> list[str]:
    said = re.sub(
        r"\b(?:in front of|behind|away from) me\b",
        lambda found: "front" if "front" in found[0] else "back",
        plain(text),
    )
    return re.findall(rf"\b{PLACE}\b", said)


def edge_location(text: str, cube: Cube, edge: Colour) -> Spot | None:
    """The faces of the white sticker and the other, if the words settle them."""
    spots = descriptions(text, cube)[0].spots(cube, edge) or []
    return spots[0] if len(spots) == 1 else None


def face_guessed(text: str, cube: Cube) -> Face | None:
    """The one face that a short answer names."""
    answer = read_answer(text, Context(cube, Asked.PREDICTION))
    return answer.face if answer else None
