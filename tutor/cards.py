"""The macros as cards to print: the moves, and a picture for each case in which they apply."""

from dataclasses import dataclass

from explainer.rules import describe_rule, names_in_hand
from solver.cube import SOLVED, WHITE, Cube
from solver.geometry import CENTRE, SPOT_STICKERS
from solver.grip import held, working_grip
from solver.macro import Macro
from solver.moves import renamed, written
from solver.pattern import BLANK
from solver.precondition import SITUATIONS, Rule, holds


@dataclass(frozen=True)
class Case:
    words: str
    picture: str  # 54 colours and blanks: the centres, and the white-green edge where the rule holds


@dataclass(frozen=True)
class Card:
    name: str
    moves: str
    cases: list[Case]


def card(macro: Macro, white_down: bool) -> Card:
    cube = held(SOLVED, working_grip(SOLVED, SOLVED.centre("F"), white_down))
    cases = [
        Case(describe_rule(rule, white_down), _picture(cube, rule, white_down)) for rule in macro.precondition
    ]
    return Card(macro.name, written(renamed(macro.moves, names_in_hand(white_down))), cases)


def _picture(cube: Cube, rule: Rule, white_down: bool) -> str:
    spot = next(situation.spot for situation in SITUATIONS if holds(rule, situation))
    white, other = SPOT_STICKERS["".join(names_in_hand(white_down)[face] for face in spot)]
    painted = {sticker: cube.stickers[sticker] for sticker in CENTRE.values()} | {
        white: WHITE,
        other: cube.centre("F"),
    }
    return "".join(painted.get(sticker, BLANK) for sticker in range(54))
