"""The stage or the piece that a message names."""

import re

from solver.cube import WHITE, Cube
from solver.stages.stage import CORNERS, CROSS, MIDDLE, STAGES
from tutor.commands import Command, Piece
from tutor.language.context import Context
from tutor.language.phrases import bare
from tutor.language.words import COLOUR, COLOURS
from tutor.method.progress import pieces

WHOLE_CUBE = STAGES[-1].id

_LAYER = r"(?:layer|row|floor|level)"
_CUBE = r"(?:rubiks )?(?:cube|thing|3x3|puzzle)"
# The first that fits is taken, so the narrower names come first.
_NAMED = [
    (stage, re.compile(rf"\b(?:{words})\b"))
    for stage, words in (
        ("yellow_cross", r"(?:yellow|top|second|other) (?:cross|plus)"),
        ("yellow_corners", r"(?:last|yellow|top|final)(?: layer)? corners"),
        ("yellow_edges", r"(?:last|final|yellow)(?: layer)? edges"),
        ("yellow_face", r"the yellow (?:face|side|top)|all yellow"),
        ("middle", rf"(?:middle|second|2nd) (?:{_LAYER}|edges)|(?:first )?(?:two|2) layers"),
        (
            WHOLE_CUBE,
            rf"(?:w?hole|full|entire|complete|all(?: of)?(?: the)?) {_CUBE}|rest of (?:the|my) cube",
        ),
        (
            WHOLE_CUBE,
            rf"(?:last|final|third|yellow) {_LAYER}|all (?:the )?(?:six |6 )?(?:sides|colou?rs|layers)",
        ),
        ("corners", rf"corners|(?:first|1st|white) {_LAYER}|(?:whole|rest of the) white (?:side|face)"),
        ("cross", r"(?:white )?cross"),
    )
]
_WANTS_TO_LEARN = re.compile(
    r"(?:(?:ok|okay|now|so|yes|yeah|and|hi|hey|please|pls|no|right|cool) )*"
    r"(?:(?:can|could|will|would) (?:you|u) (?:please )?)?"
    r"(?:(?:teach|help|show)(?: me| us)?(?: with)?|i (?:want|wanna|need|would like)|id like|lets"
    r"|(?:can|could|shall) (?:i|we)|how (?:do|can) (?:i|we|you|u)|how to|go on|move on|on|learn|start)"
    r"(?: (?:how|to|do|solve|learn|finish|make|get|start|try|go|on|move|with|a|the|my|now|white))*"
    r" (?P<name>.+?)(?: (?:now|please|pls|next|then|done|in|too|with me|on this cube))*"
)
_PIECE = re.compile(
    rf"\b({COLOUR})(?: and)? ({COLOUR})(?:(?: and)? ({COLOUR}))?\b(?! (?:face|side|cent))( corner)?"
)


def stage_named(text: str) -> str:
    """Its id, or nothing. The whole cube goes by the id of its last stage."""
    said = bare(text)
    return next((stage for stage, name in _NAMED if name.search(said)), "")


def read_wish_to_learn(text: str, context: Context) -> Command | None:
    """A request to be taught a stage after the cross, with no other word in it."""
    wish = _WANTS_TO_LEARN.fullmatch(bare(text))
    if not wish:
        return None
    names = (wish["name"], f"the {wish['name']}")
    stage = next((stage for stage, name in _NAMED if any(map(name.fullmatch, names))), "")
    is_of_a_face = stage == "yellow_face" and re.search(r"\b(?:show|try|move)\b", bare(text))
    return (
        Command("learn_stage", True, word=stage) if stage not in ("", CROSS.id) and not is_of_a_face else None
    )


def piece_named(text: str, cube: Cube) -> Piece | None:
    """A white corner by its two or three colours, or a middle edge by its two."""
    for found in _PIECE.finditer(bare(text)):
        colours = {COLOURS[name] for name in found.groups()[:3] if name}
        colours |= {WHITE} if found[4] else set()
        known = (*pieces(cube, CORNERS), *pieces(cube, MIDDLE))
        if piece := next((piece for piece in known if set(piece) == colours), None):
            return piece
    return None
