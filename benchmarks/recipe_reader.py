"""A student who has only the printed recipe. It reads the English and the stickers, not the stored rules."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, permutations
from random import Random

from solver.puzzle.cube import Cube
from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS, SIDES
from solver.puzzle.grip import Grip, regrip
from solver.puzzle.moves import Move, Moves, moves_named

_FACES = {"top": "U", "bottom": "D", "front": "F", "back": "B", "right": "R", "left": "L"}
_TOWARDS = {**_FACES, "up": "U", "down": "D", "you": "F", "away from you": "B"}
_COUNTS = {"no": 0, "just one": 1, "just two": 2, "every": 4}
_TOP_CORNERS = [slot for slot in CORNER_SLOTS if "U" in slot]
_PATIENCE = 12  # uses of a rule, for one piece or layer


class Lost(AssertionError):
    """The recipe asks for something that cannot be done or understood, or never ends."""


@dataclass
class Reader:
    cube: Cube
    random: Random
    piece: str = ""
    made: list[Move] = field(default_factory=list)

    def follow(self, lines: Iterable[tuple[str, str]]) -> None:
        """Each line is a stage and the text of one rule. Pieces are taken in any order."""
        self._make(regrip(self.cube, Grip("Y", "G")))
        for _, stage in groupby(lines, lambda line: line[0]):
            texts = [text.lower().rstrip(".") for _, text in stage]
            opening, _, first = texts[0].rpartition(". ")
            pieces, goal = _task(opening)
            for piece in self.random.sample(pieces, len(pieces)):
                self.piece = piece
                self._repeat(partial(self._use_a_rule, [first, *texts[1:]]), goal)

    def sees(self, statement: str) -> bool:
        return all(self._sees(part) for part in statement.split(" and "))

    def spot(self) -> str:
        slots = EDGE_SLOTS if len(self.piece) == 2 else CORNER_SLOTS
        spots = ("".join(faces) for slot in slots for faces in permutations(slot))
        return next(spot for spot in spots if self.cube.piece(spot) == self.piece)

    def is_yellow(self, spot: str) -> bool:
        return self.cube.piece(spot)[0] == "Y"

    def is_right(self, spot: str) -> bool:
        return self.cube.piece(spot) == self.cube.solved().piece(spot)

    def row(self, side: str) -> list[str]:
        return [self.cube.piece(side + faces)[0] for faces in _beside(side)]

    def _sees(self, statement: str) -> bool:
        for pattern, look in _SIGHTS.items():
            if match := re.fullmatch(pattern, statement):
                return look(self, *match.groups())
        raise Lost(f"What does this mean: {statement}?")

    def _use_a_rule(self, rules: Iterable[str]) -> None:
        for rule in rules:
            if all(
                self._obey(clause) for clause in re.split(", (?:then )?", rule.removeprefix("otherwise, "))
            ):
                return
        raise Lost("No rule fits.")

    def _obey(self, clause: str) -> bool:
        if clause.startswith("if "):
            return self.sees(clause.removeprefix("if "))
        if set_up := re.fullmatch("(turn the top until|hold the cube so that) (.*)", clause):
            move = Move("U" if "top" in set_up[1] else "y", self.random.choice((1, 3)))
            self._repeat(lambda: self._make((move,)), set_up[2])
        elif action := re.fullmatch(r"(?:do (.*?)|turn .*\((.*)\))(?: until (.*))?", clause):
            moves = moves_named((action[1] or action[2]).upper())
            self._make(moves)
            if action[3]:
                self._repeat(lambda: self._make(moves), action[3])
        else:
            raise Lost(f"What does this mean: {clause}?")
        return True

    def _repeat(self, act: Callable[[], None], goal: str) -> None:
        for _ in range(_PATIENCE):
            if self.sees(goal):
                return
            act()
        raise Lost(f"It never happens that {goal}.")

    def _make(self, moves: Moves) -> None:
        self.cube = self.cube.after(moves)
        self.made += moves


def _task(opening: str) -> tuple[list[str], str]:
    """The pieces to take one by one, and when to stop."""
    pairs = ["GR", "RB", "BO", "OG"]
    kinds = {
        "each white edge": ["W" + pair[0] for pair in pairs],
        "each petal": ["W" + pair[0] for pair in pairs],
        "each white corner": ["W" + pair for pair in pairs],
        "each edge with no white or yellow": pairs,
    }
    until = re.search("until ([^,]*)", opening)
    return next((kinds[kind] for kind in kinds if kind in opening), [""]), until[
        1
    ] if until else "it is in place"


def _faces(position: str) -> str:
    return "".join(_FACES[word] for word in position.split("-"))


def _beside(side: str) -> list[str]:
    at = SIDES.index(side)
    return ["U" + SIDES[at - 1], "U", "U" + SIDES[(at + 1) % 4]]


def _is_in(spot: str, layer: str) -> bool:
    return not set(spot) & set("UD") if layer == "middle" else _FACES[layer] in spot


def _yellow_sides(me: Reader) -> str:
    return "".join(side for side in SIDES if me.is_yellow("U" + side))


def _yellow_faces(me: Reader, position: str, towards: str) -> bool:
    face = _TOWARDS[towards]
    return me.is_yellow(face + _faces(position).replace(face, ""))


_SIGHTS: dict[str, Callable[..., bool]] = {
    "it is a petal": lambda me: me.spot()[0] == "U",
    "it is in place|both its colours match the centres beside them": lambda me: me.is_right(me.spot()),
    r"it is (not )?in the (\w+) layer": lambda me, no, layer: _is_in(me.spot(), layer) != bool(no),
    "it is at the (.*)": lambda me, position: set(_faces(position)) <= set(me.spot()),
    "its white sticker faces sideways": lambda me: me.spot()[0] in SIDES,
    "its (white|coloured) sticker faces (.*)": lambda me, which, way: (
        me.spot()[which != "white"] == _TOWARDS[way]
    ),
    "its side colour matches the centre below it": lambda me: any(
        face in SIDES and me.cube.centre(face) == colour
        for face, colour in zip(me.spot(), me.piece, strict=True)
    ),
    r"its top colour matches the (\w+) centre": lambda me, side: (
        me.piece[me.spot().index("U")] == me.cube.centre(_FACES[side])
    ),
    "it is above its home": lambda me: set(me.piece) == set(map(me.cube.centre, me.spot().replace("U", "D"))),
    r"there is no petal at the (\w+)": lambda me, side: me.cube.piece("U" + _FACES[side])[0] != "W",
    "no edge shows yellow on top": lambda me: not _yellow_sides(me),
    "two (neighbouring|opposite) edges show yellow on top": lambda me, how: (
        len(_yellow_sides(me)) == 2 and (_yellow_sides(me) in ("FB", "RL")) == (how == "opposite")
    ),
    r"the (\w+) edge (shows|does not show) yellow on top": lambda me, side, shows: (
        (_FACES[side] in _yellow_sides(me)) == (shows == "shows")
    ),
    "the top has a yellow cross": lambda me: _yellow_sides(me) == SIDES,
    "(no|just one|just two) corners? shows? yellow on top": lambda me, count: (
        sum(map(me.is_yellow, _TOP_CORNERS)) == _COUNTS[count]
    ),
    "the (.*) corner's yellow sticker faces (.*)": _yellow_faces,
    "the whole top is yellow": lambda me: me.cube.stickers[:9] == "Y" * 9,
    r"there is a pair at the (\w+)": lambda me, side: len(set(me.row(_FACES[side])[::2])) == 1,
    "(no|just one|every) side has a pair": lambda me, count: (
        sum(len(set(me.row(side)[::2])) == 1 for side in SIDES) == _COUNTS[count]
    ),
    "the top corners (?:match the centres|are in place)": lambda me: all(map(me.is_right, _TOP_CORNERS)),
    r"the (\w+) side is all one colour": lambda me, side: (
        set(me.row(_FACES[side])) == {me.cube.centre(_FACES[side])}
    ),
    "(no|just one) side has its top row right": lambda me, count: (
        sum(set(me.row(side)) == {me.cube.centre(side)} for side in SIDES) == _COUNTS[count]
    ),
    "the cube is solved": lambda me: me.cube == me.cube.solved(),
}
