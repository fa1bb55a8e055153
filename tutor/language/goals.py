"""Goals in words: "get white and green next to the yellow centre first"."""

import re
from dataclasses import dataclass
from itertools import islice, product

from explainer.phrasebook import say
from solver.puzzle.cube import COLOURS as ALL_COLOURS
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import Spot
from solver.puzzle.legality import piece_name, why_no_such_piece
from solver.searching.goal import Goal
from solver.searching.pattern import MOST_EDGES, BeyondMe, ImpossiblePattern
from tutor.language.locations import IN_PLACE, Location, leading_location
from tutor.language.words import CENTRE, COLOUR, COLOURS, face_called, is_question, plain

_JOIN = r"(?:\s*[-/&+]\s*| and | )"
_EDGE = re.compile(
    rf"(?<!between )(?<!between the )\b({COLOUR}){_JOIN}({COLOUR})\b(?! (?:{CENTRE}|faces|sides))"
)
_WANT = re.compile(
    r"\b(?:get|put|move|bring|place|take|solve|do|want|start with|goal|aim|send|fix|make|have)\b"
)
_DONE_ALREADY = re.compile(r"\b(?:can'?t|cannot|don'?t|lost|find|see|knocked|did)\b")

_MOST_PLACEMENTS = 96
_PIECE = r"(?:edge[ ]piece|edge|piece|one)"
_NAMED = re.compile(
    rf"""(?:(?!white)(?P<each>{COLOUR}(?:(?:\ ,|\ and|\ ,\ and)\ (?:the\ )?(?!white){COLOUR})+)\ {_PIECE}s
       | (?P<one>{COLOUR})(?:-|\ and\ |\ )(?P<other>{COLOUR})(?!\ {CENTRE})(?:\ {_PIECE}s?)?
       | (?P<every>{COLOUR})\ (?:{_PIECE}s|cross$)
       | (?P<white_and>{COLOUR})\ {_PIECE})(?:\ |$)""",
    re.VERBOSE,
)
_HOME = re.compile(rf"(?:{IN_PLACE}|solved|done|(?:in|back)(?= first|$| ,| and))(?: |$)")
_FLIPPED = re.compile(r"(?:but )?(?:flipped|upside down|the wrong way (?:a?round|up))(?: |$)")
# Words that ask for a goal, and say nothing of what it is.
_ASKING = re.compile(
    r"(?:(?:how (?:do|can|would|could) (?:i|we)|(?:show|teach|help|tell) me(?: how)?|for me|start(?:ed)? with"
    r"|(?:my|the) (?:goal|aim) is|goal|aim|so that|i'd|i'll|let's|lets|thank you|thanks|please|pls"
    r"|ok|okay|so|hey|hi|can|could|would|will|you|u|i|we|just|like|want|wanna|need|try|to(?= \w)"
    r"|get|put|move|bring|place|take|solve|do|send|fix|make|have|keep|go|goes|be|should|is|are"
    r"|first|next(?! to)|now|then|also|too|and|both|all(?: of)?|four|4|the|my|that|a|,)(?: |$))*"
)


@dataclass(frozen=True)
class _Wish:
    """Where an edge should go. With no location it goes home."""

    colours: str
    location: Location | None = None
    flipped: bool = False


def says_goal(text: str) -> bool:
    said = plain(text)
    asks_how = re.match(r"\W*how (?:do|can|would|could) (?:i|we|you)\b", said)
    wanted, edge = _WANT.search(said), _EDGE.search(said)
    if not wanted or not edge or wanted.start() > edge.start() or _DONE_ALREADY.search(said):
        return False
    return bool(asks_how) or not is_question(text)


def spoken_goal(text: str, cube: Cube) -> Goal | None:
    """Each edge that is named, at the place said after it, or else at its home. None if a word is unread."""
    said = re.sub(r" ?[-/] ?", "-", re.sub(r"[&+]", " and ", plain(text)))
    said = " ".join(re.findall(r"[\w'-]+|,", re.sub(r"[.;:!?]", ",", said)))
    if not (wishes := _wishes(said, cube)):
        if re.match(rf"{_ASKING.pattern}{COLOUR} {CENTRE} .*{COLOUR} {CENTRE}", said):
            raise ImpossiblePattern(say("goals.centres_stay"))
        return None
    if len({frozenset(wish.colours) for wish in wishes}) > MOST_EDGES:
        raise BeyondMe(say("goals.too_many", most=MOST_EDGES))
    options: dict[str, list[Spot]] = {}
    for wish in wishes:
        if not (spots := _spots(wish, cube)):
            return None
        if wish.colours in options or wish.colours[::-1] in options:
            return None  # two wishes for one edge may be meant one after the other
        # Where the edge is now comes first, so that a goal which is met already is seen to be.
        options[wish.colours] = sorted(spots, key=lambda spot: spot not in cube.spots_of(wish.colours))
    placements = (
        {edge: "".join(map(cube.centre, spot)) for edge, spot in zip(options, spots, strict=True)}
        for spots in product(*options.values())
        if len(set(map(frozenset, spots))) == len(spots)
    )
    if not (first := list(islice(placements, _MOST_PLACEMENTS))):
        raise ImpossiblePattern(say("goals.no_room"))
    return Goal(first)


def _wishes(said: str, cube: Cube) -> list[_Wish]:
    """A wish for each edge, or none at all unless every word is read. Edges in a list share its location."""
    wishes: list[_Wish] = []
    waiting: list[str] = []
    while said := _after(_ASKING, said):
        if not (named := _NAMED.match(said)) or named["white_and"] == "white":
            return []
        waiting += _edges(named, cube)
        rest = re.sub(r"^(?:first |is |are |should (?:be|go) |to (?:be|go) |goes )+", "", said[named.end() :])
        if _is_listed(said[named.end() :]):
            said = rest
            continue
        unflipped = _after(_HOME, rest)
        said = _after(_HOME, _after(_FLIPPED, unflipped))
        flipped = bool(_FLIPPED.match(unflipped))
        location, said = leading_location(said) if said == rest else (None, said)
        wishes += [_Wish(colours, location, flipped) for colours in waiting]
        waiting = []
    return wishes


def _after(pattern: re.Pattern[str], said: str) -> str:
    found = pattern.match(said)
    return said[found.end() :] if found else said


def _is_listed(rest: str) -> bool:
    """Whether another edge comes straight after."""
    return bool(_NAMED.match(re.sub(r"^(?:, )?(?:and )?(?:the )?", "", rest)))


def _edges(named: re.Match[str], cube: Cube) -> list[str]:
    """The colours of each edge. White leads, except that red does in "all the red edges"."""
    if named["every"]:
        lead = COLOURS[named["every"]]
        return [lead + other for other in ALL_COLOURS if not why_no_such_piece(cube, lead + other)]
    if named["one"]:
        pair = COLOURS[named["one"]], COLOURS[named["other"]]
        return ["".join(sorted(pair, key=lambda colour: colour != WHITE))]
    return [WHITE + COLOURS[name] for name in re.findall(COLOUR, named["each"] or named["white_and"])]


def _spots(wish: _Wish, cube: Cube) -> list[Spot]:
    """The spots that are meant. None at all if the words disagree, as when one of them is about the grip."""
    colours, location = wish.colours, wish.location
    if why := why_no_such_piece(cube, colours):
        raise ImpossiblePattern(say("goals.no_such_edge", edge=piece_name(colours), why=why))
    home = "".join(map(cube.face_of, colours))
    if location is None:
        return [home[::-1] if wish.flipped else home]
    if not location.suits(colours):
        return []
    spots = location.spots(cube, colours)
    if location.stickers or location.in_middle:
        return spots
    if not spots and len(location.touching) == 2 and set(location.touching) <= set(COLOURS):
        raise ImpossiblePattern(say("goals.no_such_slot"))
    if len(faces := {face_called(place, cube) for place in location.touching}) != 1:
        return [home] if home in spots else spots
    # On one face goes the sticker of that centre's colour, or else the leading one.
    sticker = int(COLOURS.get(location.touching[0]) == colours[1])
    return [spot for spot in spots if spot[sticker] in faces]
