"""Goals in words: "get white and green next to the yellow centre first"."""

import re
from itertools import product

from explainer.phrasebook import say
from solver.cube import Cube
from solver.geometry import OPPOSITE, SPOTS, Spot
from solver.goal import Goal
from solver.legality import piece_name, why_no_such_piece
from solver.pattern import MOST_EDGES, BeyondMe, ImpossiblePattern
from tutor.language.words import CENTRE, COLOUR, COLOURS, PLACE, face_called, is_question, plain

_JOIN = r"(?:\s*[-/&+]\s*| and | )"
_EDGE = re.compile(
    rf"(?<!between )(?<!between the )\b({COLOUR}){_JOIN}({COLOUR})\b(?! (?:{CENTRE}|faces|sides))"
)
_WANT = re.compile(
    r"\b(?:get|put|move|bring|place|take|solve|do|want|start with|goal|aim|send|fix|make|have)\b"
)
_DONE_ALREADY = re.compile(r"\b(?:can'?t|cannot|don'?t|lost|find|see|knocked|did)\b")


def says_goal(text: str) -> bool:
    said = plain(text)
    asks_how = re.match(r"\W*how (?:do|can|would|could) (?:i|we|you)\b", said)
    wanted, edge = _WANT.search(said), _EDGE.search(said)
    if not wanted or not edge or wanted.start() > edge.start() or _DONE_ALREADY.search(said):
        return False
    return bool(asks_how) or not is_question(text)


def spoken_goal(text: str, cube: Cube) -> Goal | None:
    """Each edge that is named, at the place said after it or after a later one, or else at its home."""
    said = plain(text)
    edges = list(_EDGE.finditer(said))
    if re.search(r"\bcorners?\b", said):
        raise BeyondMe(say("goals.no_corners"))
    if not edges and len(re.findall(rf"{COLOUR} {CENTRE}", said)) > 1:
        raise ImpossiblePattern(say("goals.centres_stay"))
    if len(edges) > MOST_EDGES:
        raise BeyondMe(say("goals.too_many", most=MOST_EDGES))
    options: dict[str, list[Spot]] = {}
    where = ""
    for edge, end in reversed(list(zip(edges, [*(each.start() for each in edges[1:]), None], strict=False))):
        colours = "".join(sorted((COLOURS[edge[1]], COLOURS[edge[2]]), key=lambda colour: colour != "W"))
        if why := why_no_such_piece(cube, colours):
            raise ImpossiblePattern(say("goals.no_such_edge", edge=piece_name(colours), why=why))
        own_words = said[edge.end() : end]
        where = own_words if re.search(rf"\b(?:{PLACE}|middle|place|home|flipped)\b", own_words) else where
        spots = _spots(where, colours, cube)
        earlier = options.get(colours) or [spot[::-1] for spot in options.pop(colours[::-1], [])]
        options[colours] = [spot for spot in spots if not earlier or spot in earlier]
    placements = [
        {edge: "".join(map(cube.centre, spot)) for edge, spot in zip(options, spots, strict=True)}
        for spots in product(*options.values())
        if len(set(map(frozenset, spots))) == len(spots)
    ]
    if not placements:
        raise ImpossiblePattern(say("goals.no_room"))
    return Goal(placements[:96]) if options else None


def _spots(where: str, colours: str, cube: Cube) -> list[Spot]:
    """With one face named, the edge's first sticker goes on it, unless the words name the other."""
    home = "".join(map(cube.face_of, colours))
    where = re.sub(
        r"\b(?:for me|right (?:place|spot|now|next)|back (?=in|home|to)|"
        r"lined? up|(?:up|down) (?=next|to|by|on))",
        "",
        where,
    )
    labelled = re.findall(
        rf"\b({COLOUR})(?: sticker| side)? (?:is )?(?:on|facing|by|next to|at) (?:the )?({PLACE})\b", where
    )
    if stickers := {
        COLOURS[colour]: face_called(face, cube) for colour, face in labelled if COLOURS[colour] in colours
    }:
        others = (
            [face_called(word, cube) for word in re.findall(rf"\b{PLACE}\b", where.split(" with ")[0])]
            if " with " in where
            else []
        )
        fitting = [
            spot for spot in SPOTS if all(spot[colours.index(c)] == face for c, face in stickers.items())
        ]
        return [spot for spot in fitting if set(others) <= set(spot)]
    faces = list(dict.fromkeys(face_called(word, cube) for word in re.findall(rf"\b{PLACE}\b", where)))
    if "middle" in where and not re.search(CENTRE, where):
        poles = {cube.face_of("W"), OPPOSITE[cube.face_of("W")]}
        return [spot for spot in SPOTS if not poles & set(spot) and set(faces) <= set(spot)]
    if not faces:
        return [home[::-1] if "flipped" in where else home]
    if len(faces) == 1:
        return [spot for spot in SPOTS if spot[0] == faces[0]]
    between = [spot for spot in SPOTS if set(spot) == set(faces)]
    if not between:
        raise ImpossiblePattern(say("goals.no_such_slot"))
    return [home] if home in between else between
