"""The stage or the piece that a message names."""

import re

from solver.puzzle.cube import WHITE, Cube
from solver.stages.stage import CORNERS, MIDDLE, STAGE_CALLED, STAGES, YELLOW_CROSS
from tutor.language.phrases import bare
from tutor.language.words import COLOUR, COLOURS
from tutor.method.progress import pieces
from tutor.state.commands import Piece

WHOLE_CUBE = STAGES[-1].id

_LAYER = r"(?:layer|row|floor|level)"
_LAST_LAYER = rf"(?:last|final|third|yellow) {_LAYER}"
_CUBE = r"(?:rubiks )?(?:cube|thing|3x3|puzzle)"
# The first that fits is taken, so the narrower names come first.
_NAMED = [
    (stage, re.compile(rf"\b(?:{words})\b"))
    for stage, words in (
        ("yellow_cross", r"(?:yellow|top|second|other) (?:cross|plus)"),
        ("yellow_corners", r"(?:last|yellow|top|final)(?: layer)? corners"),
        ("yellow_edges", r"(?:last|final|yellow)(?: layer)? edges"),
        ("yellow_face", r"the yellow (?:face|side|top)|the top face|all yellow"),
        ("middle", rf"(?:middle|second|2nd) (?:{_LAYER}|edges)|(?:first )?(?:two|2) layers"),
        (
            WHOLE_CUBE,
            rf"(?:w?hole|full|entire|complete|all(?: of)?(?: the)?) {_CUBE}|rest of (?:the|my) cube",
        ),
        (
            WHOLE_CUBE,
            rf"{_LAST_LAYER}|all (?:the )?(?:six |6 )?(?:sides|colou?rs|layers)",
        ),
        ("corners", rf"corners|(?:first|1st|white) {_LAYER}|(?:whole|rest of the) white (?:side|face)"),
        ("cross", r"(?:white )?cross"),
    )
]
# "I can do two layers already, teach me the last layer" names one stage only to set it aside.
_KNOWN = re.compile(
    r"\bi (?:already )?(?:can|know)\b.*?(?=\b(?:teach|show|help|i want|how do|can (?:you|u|we))\b)"
)
_PIECE = re.compile(
    rf"\b({COLOUR})(?: and)? ({COLOUR})(?:(?: and)? ({COLOUR}))?\b(?! (?:face|side|cent))( corner)?"
)


def stage_named(text: str) -> str:
    """Its id, or nothing. The whole cube goes by the id of its last stage."""
    said = _KNOWN.sub("", bare(text))
    said = said if any(name.search(said) for _, name in _NAMED) else bare(text)
    return next((stage for stage, name in _NAMED if name.search(said)), "")


def stage_called(name: str) -> str:
    """The same, where the name is all that there is."""
    return next(
        (stage for stage, words in _NAMED if words.fullmatch(name) or words.fullmatch(f"the {name}")), ""
    )


def first_stage_named(text: str) -> int | None:
    """Its place among the stages. The last layer is four of them, and the whole cube names none."""
    stage = stage_named(text)
    if stage == WHOLE_CUBE and "edges" not in bare(text):
        return STAGES.index(YELLOW_CROSS) if re.search(_LAST_LAYER, bare(text)) else None
    return STAGES.index(STAGE_CALLED[stage]) if stage else None


def piece_named(text: str, cube: Cube) -> Piece | None:
    """A white corner by its two or three colours, or a middle edge by its two."""
    for found in _PIECE.finditer(bare(text)):
        colours = {COLOURS[name] for name in found.groups()[:3] if name}
        colours |= {WHITE} if found[4] else set()
        known = (*pieces(cube, CORNERS), *pieces(cube, MIDDLE))
        if piece := next((piece for piece in known if set(piece) == colours), None):
            return piece
    return None
