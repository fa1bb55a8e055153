"""Words for where an edge is or should be: "at the bottom with white pointing down"."""

import re
from dataclasses import dataclass, replace

from solver.puzzle.cube import Colour, Cube
from solver.puzzle.geometry import SPOTS, Spot
from tutor.language.words import CENTRE, COLOUR, COLOURS, PLACE, POSITION, face_called

IN_PLACE = (
    r"(?:back )?(?:(?:in|into|to|at) (?:place|position|(?:its|it's|their|the) "
    r"(?:(?:right|correct|proper|own) )?(?:place|spot|position|slot|home)s?)"
    r"|(?:at )?home|where (?:it|they) (?:belongs?|goes|go|should be))"
)

_NOUN = rf"(?: (?:{CENTRE}|faces?|sides?|layer|row|slot|one))?"
_TOWARDS = r"(?:pointing|facing|points|faces|looking|showing|touching|touches|matching|to face)"
_PREPOSITION = r"(?:right next to|next to|on to|onto|on|at|into|in|to|by|beside|around|round|towards?)"
_LINK = rf"(?:{_TOWARDS}(?: {_PREPOSITION})?|(?:(?:up|down|over|back) )?{_PREPOSITION})"
_AT = (
    rf"(?:{_LINK} (?:the |its )?(?P<place>{PLACE})"
    r"|(?P<way>up|down|(?:up|down|for|back)wards|(?:up|down|for)ward|underneath))"
    rf"{_NOUN}(?: from me| of the cube| of me)?"
)
_PHRASES = [
    re.compile(rf"(?:(?:with|and|so that|so|but|,) )*{phrase}(?: |$)")
    for phrase in (
        rf"(?:in )?between (?:the )?(?P<one>{PLACE}){_NOUN} and (?:the )?(?P<other>{PLACE}){_NOUN}",
        rf"{_LINK} the (?P<one>{PLACE}) and (?:the )?(?P<other>{PLACE}) (?:{CENTRE}|faces|sides)",
        rf"{_LINK} (?:the )?(?P<one>{POSITION})(?:[ -]|{_NOUN} (?:on|at) the )(?P<other>{POSITION}){_NOUN}",
        rf"{_LINK} the (?P<middle>middle)(?: layer| row)?",
        rf"(?P<level>under|below|beneath|underneath|above|over) (?:the |its )?(?P<one>{COLOUR}){_NOUN}",
        rf"(?:the |its |their )?(?P<sticker>{COLOUR})(?: (?:sticker|side|face|part|bit|square)s?)?"
        rf"(?: is| are)? {_AT}",
        _AT,
    )
]


@dataclass(frozen=True)
class Location:
    """Places are words: a position in the grip, or the colour of a centre."""

    touching: tuple[str, ...] = ()
    stickers: tuple[tuple[Colour, str], ...] = ()  # a sticker of the edge, and the place that it is on
    in_middle: bool = False

    def spots(self, cube: Cube, colours: str) -> list[Spot]:
        """Every spot at which the edge with these colours fits the words."""
        touched = {face_called(place, cube) for place in self.touching}
        return [
            spot
            for spot in SPOTS
            if touched <= set(spot)
            and not (self.in_middle and set(spot) & set("UD"))
            and all(
                spot[colours.index(colour)] == face_called(place, cube) for colour, place in self.stickers
            )
        ]

    def suits(self, colours: str) -> bool:
        """Whether the edge has every sticker that is spoken of."""
        return all(colour in colours for colour, _ in self.stickers)


def leading_location(said: str) -> tuple[Location | None, str]:
    """The location that some plain words start with, and the words after it."""
    location = None
    while found := next(filter(None, (phrase.match(said) for phrase in _PHRASES)), None):
        location, said = _narrowed(location or Location(), found.groupdict()), said[found.end() :]
    return location, said


def _narrowed(location: Location, words: dict[str, str | None]) -> Location:
    places = [word for name in ("place", "way", "one", "other") if (word := words.get(name))]
    if sticker := words.get("sticker"):
        return replace(location, stickers=(*location.stickers, (COLOURS[sticker], places[0])))
    if level := words.get("level"):
        places.append("top" if level in ("above", "over") else "bottom")
    in_middle = location.in_middle or bool(words.get("middle"))
    return replace(location, touching=(*location.touching, *places), in_middle=in_middle)
