"""Where a student says that white edges are, in their own words and perhaps only in part."""

import re
from dataclasses import dataclass

from solver.puzzle.cross import Edge, home_of, spot_of, white_edges
from solver.puzzle.cube import COLOUR_NAMES, Cube
from solver.puzzle.geometry import OPPOSITE, SPOTS, Spot
from tutor.language.spelling import mended
from tutor.language.words import COLOUR, COLOURS, PLACE, POSITION, colours_in, face_called, is_question

_SIDE = "(?:red|green|blue|orange|yellow)"
# "White, blue" alone answers where an edge is. With more after it, it names one.
_NAMED = re.compile(
    rf"\b(?:white[ /-]+(?:and |n )?(?P<a>{_SIDE})|(?P<b>{_SIDE})[ /-]+(?:and )?white)"
    rf"(?: (?:edge|piece|ones?)\b|(?=:| (?:is|its|has|was|in|on|at|between|done|flipped|already)\b))"
    rf"|\b(?P<c>{_SIDE}) (?:edge|piece)\b"
    rf"|(?:^|(?<=[,.] )|(?<=\bfor )|(?<=\bchange )|(?<=\bonly )|(?<=\bjust )|(?<=\bno ))"
    rf"(?:the )?(?P<d>{_SIDE}) ones?\b"
)
# In "green is by blue and white is by red", blue is a place, and no edge is named.
_BEFORE_A_PLACE = re.compile(r"\b(?:by|on|at|to|beside|near|touch\w*|fac(?:es|ing)|(?<=\w )is) (?:the )?$")
_ONLY = re.compile(rf"\b(?:only|just) (?:the )?(?:white[ -])?{_SIDE} (?:ones?|edge|piece|is|was)\b")
_ORDINAL = re.compile(r"\b(?:(first|1st)|(second|2nd)|(third|3rd)|(fourth|4th))\b(?: one| edge| answer)")
_PART = r"(?:s\b| (?:sticker|side|part|bit|square|colou?r|one|half))*"
_BESIDE = (
    r"(?: (?:is|its|sits|goes|was))?"
    r"(?: (?:on|at|in|by|round|around|next to|beside|near|with|"
    r"touching|touches|facing|faces|pointing|points|towards?|to))"
)
_AT = rf"(?:{_BESIDE}+| is)(?: (?:the|my))? (?P<place>{PLACE})\b(?! {POSITION}\b(?! (?:cent|face|side)))"
_POINTING = r"(?: (?:facing|pointing))? (?P<place>up|down|top|bottom|front|back|left|right)\b"
_AT_HOME = re.compile(
    r"\b(?:in (?:its |the )?(?:right |correct )?(?:place|spot|position)|placed|home|solved|correct|done|"
    r"already right|(?:is|are both|are) fine|"
    r"where it (?:should|belongs))\b"
)
_UNMOVED = re.compile(r"\b(?:still (?:fine|there|good|ok)|same|(?:hasnt|didnt|not) (?:moved?|changed?))\b")
_FLIPPED = re.compile(r"\bflipped|wrong way|upside down|backwards\b")
_NEGATED = re.compile(r"\b(?:not|isnt|cant|cannot|dont|no idea)\b")
CORRECTS = re.compile(
    r"\b(?:wait|oops|actually|sorry|meant|wrong(?! way)|mistake|messed|change|last one|previous|other way)\b"
)


@dataclass(frozen=True)
class Description:
    edge: Edge | None  # if the student named it
    words: str

    def names_sticker(self, edge: Edge) -> bool:
        """As in "orange is by green", which can only be about the orange edge."""
        return bool(re.search(rf"\b{COLOUR_NAMES[edge]}{_PART}{_BESIDE}+ (?:the )?{PLACE}", self.words))

    def spots(self, cube: Cube, edge: Edge, sticker: int | None = None) -> list[Spot] | None:
        """Where the edge may be, if the words say. `sticker` is the one that was asked about."""
        words, home = self.words, home_of(cube, edge)
        words = re.sub(rf"\b({COLOUR}) middle\b", r"\1 centre", words)
        words = re.sub(r"\b(?:in front of|facing|towards?) me\b", "on front", words)
        words = re.sub(r"\b(?:behind|away from) me\b|\bfacing away\b", "on back", words)
        if _FLIPPED.search(words) and not re.search(
            rf"\b{PLACE}\b", _AT_HOME.sub("", _FLIPPED.sub("", words))
        ):
            return [home[::-1]]
        if _AT_HOME.search(words):
            return None if _NEGATED.search(words) else [home]
        if _UNMOVED.search(words) and not re.search(rf"\b{PLACE}\b", words):
            return [spot_of(cube, edge)]
        own = COLOUR_NAMES[edge]
        if pairs := re.fullmatch(rf"\W*white\W+({PLACE})\W+(?:and )?{own}\W+({PLACE})\W*", words):
            words = f"{pairs[1]}, {pairs[2]}"
        spots, told = list(SPOTS), False
        names = ("white", f"(?:{COLOUR_NAMES[edge]}|other|colou?r(?:ed)?)")
        for number, name in enumerate(names):
            position = rf"\b{name}{_PART}{_POINTING}"
            for pattern in (rf"\b{name}{_PART}{_AT}", position):
                if places := [found["place"] for found in re.finditer(pattern, words)]:
                    face = face_called(places[-1], cube)  # a second thought replaces the first
                    spots = [spot for spot in spots if spot[number] == face]
                    words, told = re.sub(pattern, " ", words), True
                    break
        if re.search(r"\bmiddle\b(?! (?:square|piece|one))", words):
            spots, told = [spot for spot in spots if not {"U", "D"} & set(spot)], True
        words = re.sub(
            rf"\b(?:white|{COLOUR_NAMES[edge]}) (?:sticker|part|bit)\b|\bme\b|\bmessed up\b", "", words
        )
        faces = [face_called(word, cube) for word in re.findall(rf"\b{PLACE}\b", words)]
        faces = faces if len(faces) == 2 and faces[0] != faces[1] else list(dict.fromkeys(faces))
        in_order = (
            len(faces) == 2 and not told and not re.search(r"\b(?:between|at the|in the|on the)\b", words)
        )
        if in_order:
            return ["".join(faces)] if faces[1] != OPPOSITE[faces[0]] else []
        if len(faces) == 1 and sticker is not None and not told:
            return [spot for spot in spots if spot[sticker] == faces[0]]
        return [spot for spot in spots if set(faces) <= set(spot)] if told or faces else None


def descriptions(text: str, cube: Cube) -> list[Description]:
    """What is said of each edge that is named, or else of whichever is meant."""
    said, edges = mended(text), white_edges(cube)
    if ordinal := _ORDINAL.search(said):
        return [Description(edges[(ordinal.lastindex or 1) - 1], said[ordinal.end() :])]
    named = [
        found
        for found in _NAMED.finditer(said)
        if COLOURS[found[found.lastgroup or 0]] in edges
        and not (" and " in found[0] and _BEFORE_A_PLACE.search(said[: found.start()]))
    ]
    ends = [*(found.start() for found in named[1:]), None]
    return [
        Description(COLOURS[found[found.lastgroup or 0]], said[found.end() : end])
        for found, end in zip(named, ends, strict=False)
    ] or [Description(None, said)]


def says_where(text: str) -> bool:
    """Whether a message could be telling where an edge is."""
    said = mended(text)
    other_business = re.search(
        r"\b(?:hold\w*|find|see|go back|where|wheres|whats|which|mean|give up)\b", said
    )
    if _UNMOVED.search(said) and not is_question(text) and not re.search(r"\b(?:not|isnt) the same", said):
        return True
    if is_question(text) or other_business or _NEGATED.search(said) or said in ("done", "right"):
        return False
    places = set(re.findall(rf"\b{PLACE}\b", said.replace("messed up", ""))) - {"me"}
    return bool(places or _AT_HOME.search(said) or _FLIPPED.search(said))


def corrects_earlier(text: str) -> bool:
    """Whether a message takes back an earlier answer: "wait, the first one was wrong"."""
    said = mended(text)
    names_one = _ORDINAL.search(said) or re.search(
        rf"\b(?:last|previous|that|{_SIDE}) (?:ones?|edge|answer)\b", said
    )
    return bool(
        names_one and CORRECTS.search(said) and re.search(r"\b(?:was|is|wrong|change|messed|meant)\b", said)
    )


def only_edge(text: str) -> Edge | None:
    """The edge in "only the blue one is wrong"."""
    found = _ONLY.search(mended(text))
    return colours_in(found[0])[-1] if found else None


def places_an_edge(text: str, cube: Cube) -> bool:
    """Whether a statement names an edge and says exactly where it is."""
    told = descriptions(text, cube)
    return says_where(text) and all(
        each.edge and len(each.spots(cube, each.edge) or ()) == 1 for each in told
    )


def are_all_home(text: str) -> bool:
    """As in "they are all in place", or "green and red are both still right"."""
    return bool(
        re.search(
            r"\b(?:all|both)(?: 4| four| are| still)* (?:right|fine|ok|in place|home|done)\b", mended(text)
        )
    )
