"""Reads the tutor's English back, and finds the statements that are not true of the cube."""

import re
from collections.abc import Iterator, Sequence

from solver.puzzle.cross import has_cross, placed_edges, spot_of
from solver.puzzle.cube import Cube
from solver.puzzle.moves import length, moves_named
from solver.searching.exact import distance
from tutor.method.progress import petals

FACES = {"top": "U", "bottom": "D", "front": "F", "back": "B", "right": "R", "left": "L"}
SUFFIXES = {"clockwise": "", "anticlockwise": "'", "half way round": "2"}

_COLOUR, _FACE = "(white|yellow|red|orange|green|blue)", f"({'|'.join(FACES)})"
TURN = re.compile(rf"the {_COLOUR} {_FACE} face ({'|'.join(SUFFIXES)}) \((.+?)\)")
_NAMED_FACE = re.compile(rf"the {_COLOUR} (?:{_FACE} face|centre \({_FACE}\))")
_STICKERS = re.compile(
    rf"white sticker is next to the \w+ centre \({_FACE}\),"
    rf" and its {_COLOUR} sticker is next to the \w+ centre \({_FACE}\)"
)
_GRIP = re.compile(rf"{_COLOUR} on top and {_COLOUR} facing you(?: \(([xyz].*?)\))?")
_SHORTEST = re.compile(r"shortest way takes (\d+): (.+?), from the starting cube")


def letter(colour: str) -> str:
    return colour[0].upper()


def statements(text: str, cubes: Sequence[Cube], start: Cube) -> Iterator[tuple[str, bool]]:
    """Each checkable statement and whether it is true.

    `cubes` is every state that the cube passed through in the turn, and `start` is the game's first.
    """
    first, last = cubes[0], cubes[-1]
    for found in _NAMED_FACE.finditer(text):
        yield found[0], any(cube.centre(FACES[found[2] or found[3]]) == letter(found[1]) for cube in cubes)
    for found in TURN.finditer(text):
        yield found[0], found[4] == FACES[found[2]] + SUFFIXES[found[3]]
    for found in _STICKERS.finditer(text):
        yield found[0], spot_of(first, letter(found[2])) == FACES[found[1]] + FACES[found[3]]
    for found in _GRIP.finditer(text if "press Done" not in text else ""):  # that one is a grip to take
        wanted = letter(found[1]) + letter(found[2])
        held = [last.after(moves_named(found[3]))] if found[3] else (*cubes, start)
        yield found[0], any(cube.centre("U") + cube.centre("F") == wanted for cube in held)
    for found in re.finditer(r"(?<!\n)(?<!^)(?<!petal: )\b(\d) of 4(?!:| petals)", text):
        yield found[0], int(found[1]) == len(placed_edges(last))
    for found in re.finditer(r"(\d) of 4 petals|petal: (\d) of 4", text):
        yield found[0], int(found[1] or found[2]) == len(petals(last))
    for found in re.finditer(r"knocked the (.+?) out of place", text):
        edges = set(map(letter, re.findall(rf"white-{_COLOUR}", found[1])))
        yield found[0], edges == set(placed_edges(first)) - set(placed_edges(last))
    for found in re.finditer(rf"white-{_COLOUR} edge is in its slot, but flipped", text):
        yield (
            found[0],
            last.piece(last.face_of(letter(found[1])) + last.face_of("W")) == "W" + letter(found[1]),
        )
    for found in re.finditer(r"(?:places|placed|puts) the (white-.+?)(?::| on your| in place)", text):
        yield found[0], set(map(letter, re.findall(rf"white-{_COLOUR}", found[1]))) <= set(placed_edges(last))
    for found in re.finditer(r"That's the white cross|cross is done|All four white edges are in place", text):
        yield found[0], has_cross(last)
    for found in _SHORTEST.finditer(text):
        moves = moves_named(found[2])
        yield found[0], int(found[1]) == length(moves) == distance(start) and has_cross(start.after(moves))
