"""A goal for one corner, in words: "put the white, red and green corner above its home"."""

import re

from explainer.phrasebook import say
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import OPPOSITE
from solver.puzzle.legality import piece_name, why_no_such_piece
from solver.puzzle.pieces import home_of, possible_spots, spots_of
from solver.searching.goal import Goal
from solver.searching.pattern import ImpossiblePattern
from tutor.language.phrases import bare
from tutor.language.words import COLOUR, COLOURS, PLACE, face_called

_CORNER = rf"(?P<colours>{COLOUR}(?: and)? {COLOUR}(?: and)? {COLOUR})(?: corner| piece| one)?"
_GOAL = re.compile(
    rf"\b{_CORNER}(?: (?P<where>.+?))??(?: with (?:the )?(?P<sticker>{COLOUR})(?: sticker)?"
    rf" (?:(?:on|facing|pointing|at|to) )?(?:the )?(?P<face>{PLACE}))?(?: (?:first|please|pls|now|for me))*$"
)
_HOME = re.compile(r"home|in|solved|done|(?:in|into|to) (?:its )?(?:place|home|slot|spot)")
_ABOVE_HOME = re.compile(r"(?:above|over) (?:its |the )?(?:place|home|slot|spot)")
_PADDING = re.compile(
    r"\b(?:to|at|in|into|on|by|between|next|the|and|layer|face|side|cent(?:re|er)s?|corner|slot)\b"
)


def names_a_corner(text: str) -> bool:
    said = bare(text)
    first = re.search(rf"\b{COLOUR}(?:(?: and)? {COLOUR})+", said)
    colours = re.findall(COLOUR, first[0]) if first and "edge" not in said else []
    return bool(re.search(r"\bcorner\b", said)) or len(colours) == len(set(colours)) == 3


def corner_goal(text: str, cube: Cube) -> Goal | None:
    """None unless every word after the corner's name is read."""
    if not (found := _GOAL.search(bare(text))):
        return None
    named = [COLOURS[name] for name in re.findall(COLOUR, found["colours"])]
    colours = "".join(sorted(named, key=lambda colour: colour != WHITE))
    if why := why_no_such_piece(cube, colours):
        raise ImpossiblePattern(say("goals.no_such_corner", corner=piece_name(colours), why=why))
    if (spots := _spots(found["where"] or "home", cube, colours)) is None:
        return None
    if found["sticker"]:
        if (sticker := colours.find(COLOURS[found["sticker"]])) < 0:
            return None
        spots = [spot for spot in spots if spot[sticker] == face_called(found["face"], cube)]
    if not spots:
        raise ImpossiblePattern(say("goals.no_such_corner_spot"))
    spots.sort(key=lambda spot: spot not in spots_of(cube, colours))
    return Goal([{colours: "".join(map(cube.centre, spot))} for spot in spots])


def _spots(where: str, cube: Cube, colours: str) -> list[str] | None:
    home, possible = home_of(cube, colours), possible_spots(cube, colours)
    if _HOME.fullmatch(where):
        return [home]
    if _ABOVE_HOME.fullmatch(where):
        faces = {OPPOSITE[home[0]], *home[1:]}
    elif (places := _PADDING.sub("", where).split()) and all(re.fullmatch(PLACE, each) for each in places):
        faces = {face_called(place, cube) for place in places}
    else:
        return None
    return [spot for spot in possible if faces <= set(spot)]
