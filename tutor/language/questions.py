"""The moves, edges and patterns that a question is about."""

import re

from solver.formats.notation import tidied
from solver.patterns.macro import Library, Macro
from solver.puzzle.cross import Edge, white_edges
from solver.puzzle.cube import Cube, CubeError
from solver.puzzle.moves import Move, Moves, undone
from tutor.language.moves import leading_moves, turns_in_words
from tutor.language.words import COLOUR, COLOURS, PLACE, face_called, plain

_SUPPOSING = re.compile(
    r"\b(?:what if|what happens|what would happen|(?:what|how) about|"
    r"suppose|why not|instead)\b|^\W*(?:and|or)\b.*\?"
)
_OTHER_WAY = re.compile(
    r"\b(?:other (?:way|direction)|opposite|backwards|reverse|inverse|(?:anti|counter)[ -]?clockwise)\b"
)
_TWICE = re.compile(r"\b(?:twice|two times|double|half turn)\b")
_BEFORE_MOVES = re.compile(
    r"\b(?:not|do|did|doing|turn|turned|try|play|about|and|or|of|"
    r"would|will|does|is|isn't|wouldn't|was|why|that)\s+",
    re.IGNORECASE,
)


def supposes_moves(text: str, cube: Cube) -> bool:
    """Whether a message asks about moves without making them: "what if I do F2?", "why not R"."""
    return bool(_SUPPOSING.search(plain(text))) and bool(moves_asked_about(text, cube, faces_too=False))


def moves_asked_about(text: str, cube: Cube, faces_too: bool = True) -> Moves:
    """The moves that a question names. In "why F and not R" they are the ones after "not"."""
    text = tidied(text)
    starts = sorted(
        _BEFORE_MOVES.finditer(text), key=lambda word: word[0].lower().strip() not in ("not", "of")
    )
    if "instead of" in text.lower() and not re.match(r"\W*why (?!not)", text, re.IGNORECASE):
        starts = list(_BEFORE_MOVES.finditer(text))
    for start in starts:
        try:
            if reading := leading_moves(text[start.end() :]):
                return reading.moves
        except CubeError:
            continue
    if reading := turns_in_words(text, cube):
        return reading.moves
    face = re.search(
        rf"\b(?:turn\w*|mov\w+) the ({PLACE})\b|\bthe ({PLACE}) (?:face|side|layer)", plain(text)
    )
    return (Move(face_called(face[1] or face[2], cube)),) if face and faces_too else ()


def asks_for_the_other_way(text: str) -> bool:
    return bool(_OTHER_WAY.search(plain(text)))


def varied(text: str, moves: Moves) -> Moves:
    """Earlier moves as a follow-up changes them: "and the other way?", "and twice?"."""
    if asks_for_the_other_way(text):
        return undone(moves)
    if _TWICE.search(plain(text)):
        return (Move(moves[0].letter, 2),) if len(moves) == 1 else moves * 2
    return moves


def edge_named(text: str, cube: Cube) -> Edge | None:
    found = re.search(
        rf"\bwhite(?:[-/ ]| and )({COLOUR})\b|\b({COLOUR})(?:[-/ ]|"
        rf" and )white\b|\b({COLOUR}) (?:edge|one|piece)",
        plain(text),
    )
    edge = found and COLOURS[found[1] or found[2] or found[3]]
    return edge if edge in white_edges(cube) else None


def macro_named(text: str, library: Library) -> Macro | None:
    return next(
        (macro for macro in (*library.preferred, *library.macros) if macro.name.lower() in plain(text)), None
    )
