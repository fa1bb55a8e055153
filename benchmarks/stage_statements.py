"""Reads back what the tutor says of the stages, with the recipe reader's eyes and none of the tutor's."""

import re
from collections.abc import Iterator
from random import Random

from benchmarks.recipe_reader import Reader
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS
from solver.puzzle.moves import Moves, moves_named

_FACES = {"top": "U", "bottom": "D", "front": "F", "back": "B", "right": "R", "left": "L"}
_PIECE = r"((?:white|red|orange|green|blue)(?:-\w+){1,2}) (?:edge|corner)"
_SLOT = r"((?:top|bottom|front|back)(?:-\w+){1,2})"
_SET_UPS = (
    r"Turn the top until (?P<facts>[^.(]+?)(?:\. Here that is [a-z ]+)? \((?P<moves>U.?)\)",
    r"\((?P<moves>[Uy].?)\), so that (?P<facts>(?!its front row)[^.]+)\.",
)


def statements(text: str, cube: Cube, piece: str) -> Iterator[tuple[str, bool]]:
    """Each checkable statement about the cube as the reply leaves it, and whether it is true."""
    for found in re.finditer(rf"{_PIECE}(?:,| is lit up) at the {_SLOT}", text):
        yield found[0], set(cube.piece(_faces(found[2]))) == set(_colours(found[1]))
    for found in re.finditer(rf"{_PIECE} belongs at the {_SLOT}", text):
        yield found[0], set(map(cube.centre, _faces(found[2]))) == set(_colours(found[1]))
    for found in re.finditer(
        rf"(?:places|placed|puts) the {_PIECE}(?: on your own| in place)?: (\d) of 4", text
    ):
        colours = _colours(found[1])
        kind = (len(colours), "W" in colours)
        alike = [set(each) for each in _home(cube) if (len(each), "W" in each) == kind and "Y" not in each]
        yield found[0], set(colours) in alike and len(alike) == int(found[2])
    for found in re.finditer(rf"makes the {_PIECE} a petal: (\d) of 4", text):
        yield found[0], _colours(found[1]) in _petals(cube) and len(_petals(cube)) == int(found[2])
    for pattern in _SET_UPS:
        for found in re.finditer(pattern, text):
            yield found[0], _sees(cube, moves_named(found["moves"]), piece, found["facts"])
    for found in re.finditer(r"(?:^|(?<=[.:] )|(?<=\n))([^.:!\n]+), so do [A-Z][\w ]+: ", text):
        yield found[0], _sees(cube, (), piece, found[1].lower())
    for found in re.finditer(r"until (\w+) faces you \((y.?)\)", text):
        yield found[0], cube.after(moves_named(found[2])).centre("F") == found[1][0].upper()
    for found in re.finditer(r"(\w+) on top and (\w+) facing you \(([xyz].*?)\)", text):
        held = cube.after(moves_named(found[3]))
        yield found[0], held.centre("U") + held.centre("F") == (found[1][0] + found[2][0]).upper()
    yield from ((news, is_so) for news, is_so in _news(cube).items() if news in text)


def _news(cube: Cube) -> dict[str, bool]:
    home, yellow = _home(cube), cube.face_of("Y")
    top = [spot for spot in (*EDGE_SLOTS, *CORNER_SLOTS) if yellow in spot]
    yellow_up = [spot for spot in top if cube.piece(spot)[spot.index(yellow)] == "Y"]
    has_two_layers = sum("Y" not in each for each in home) == 12
    return {
        "That's the daisy": len(_petals(cube)) == 4,
        "That's the white cross": sum("W" in each and len(each) == 2 for each in home) == 4,
        "The first layer is done": sum("W" in each for each in home) == 8,
        "Two layers are done": has_two_layers,
        "The top has its yellow cross": has_two_layers and sum(len(spot) == 2 for spot in yellow_up) == 4,
        "The whole top is yellow": has_two_layers and len(yellow_up) == 8,
        "Every corner is in place": sum(len(each) == 3 for each in home) == 8,
        "The cube is solved": cube == cube.solved(),
    }


def _sees(cube: Cube, moves: Moves, piece: str, facts: str) -> bool:
    facts = re.sub(r"\bthe (?:edge|corner)\b", "it", re.sub(r"\bthe (?:edge|corner)'s", "its", facts))
    return Reader(cube.after(moves), Random(0), piece).sees(facts)


def _home(cube: Cube) -> list[str]:
    solved = cube.solved()
    return [
        cube.piece(slot) for slot in (*EDGE_SLOTS, *CORNER_SLOTS) if cube.piece(slot) == solved.piece(slot)
    ]


def _petals(cube: Cube) -> list[str]:
    yellow = cube.face_of("Y")
    on_top = (cube.piece(yellow + slot.replace(yellow, "")) for slot in EDGE_SLOTS if yellow in slot)
    return [edge for edge in on_top if edge[0] == "W"]


def _colours(name: str) -> str:
    return "".join(word[0].upper() for word in name.split("-"))


def _faces(slot: str) -> str:
    return "".join(_FACES[word] for word in slot.split("-"))
