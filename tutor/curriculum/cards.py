"""The macros as cards to print: the moves, and a picture for each case in which they apply."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from explainer.phrasebook import say
from explainer.recipe import recipe
from explainer.rules import describe_rule, effect_of, names_in_hand
from explainer.words import colour_name, piece_name
from solver.patterns.macro import Macro, shipped_library
from solver.patterns.precondition import SITUATIONS, Rule, holds
from solver.puzzle.cube import SOLVED, WHITE, Colour, Cube
from solver.puzzle.geometry import CENTRE, SPOT_STICKERS
from solver.puzzle.grip import held, working_grip
from solver.puzzle.moves import renamed, written
from solver.puzzle.pieces import PIECE_STICKERS, spots_of
from solver.searching.pattern import BLANK
from solver.stages import views
from solver.stages.plan import StageStep
from solver.stages.stage import Aim, Stage
from tutor.method.practice import example_of
from tutor.method.progress import rules_for


@dataclass(frozen=True)
class Case:
    words: str
    picture: str  # 54 colours and blanks: the centres, and the white-green edge where the rule holds
    piece: str = ""  # the colours of the piece in hand, unless the whole last layer is


@dataclass(frozen=True)
class Card:
    name: str
    moves: str
    cases: list[Case]
    effect: str = ""  # what it does, to follow "it"


@dataclass(frozen=True)
class RuleSheet:
    """A stage's rules, in the order that they are read."""

    title: str
    opening: str
    cards: list[Card]


def card(macro: Macro, white_down: bool) -> Card:
    if macro.stage:
        return Card(
            macro.name, written(macro.moves), [], say("algorithms.later.card", stage=piece_name(macro.stage))
        )
    effect = effect_of(macro) if macro in shipped_library().macros else ""
    cube = held(SOLVED, working_grip(SOLVED, SOLVED.centre("F"), white_down))
    cases = [
        Case(describe_rule(rule, white_down), _picture(cube, rule, white_down), WHITE + cube.centre("F"))
        for rule in macro.precondition
    ]
    return Card(macro.name, written(renamed(macro.moves, names_in_hand(white_down))), cases, effect)


@cache
def sheet(stage: Stage, yellow: Colour = "Y") -> RuleSheet:
    """`yellow` is the colour that its words give to the centre opposite white."""
    learned = rules_for(stage)
    opening = say(f"recipe.stages.{stage.id}.opening", yellow=colour_name(yellow))
    cards = []
    for line, rule in zip(recipe((learned,), yellow), learned.rules, strict=True):
        step = example_of(rule, stage, SOLVED)
        case = Case(line.text.removeprefix(opening).strip(), _as_set_up(step), step.piece)
        cards.append(Card(line.macro, written(line.moves), [case]))
    return RuleSheet(say(f"recipe.stages.{stage.id}.title"), opening, cards)


def _as_set_up(step: StageStep) -> str:
    """The cube as the algorithm finds it, with only what is finished and what the rule looks at."""
    cube, stage = step.ready, step.stage
    shown = set(np.flatnonzero(stage.kept_colours != views.BLANK))
    if step.piece:
        shown |= set(PIECE_STICKERS[spots_of(cube, step.piece)[0]])
    else:
        own = [sticker for piece in stage.pieces for sticker in PIECE_STICKERS[piece]]
        shown |= {each for each in own if stage.aim is Aim.PLACE or cube.stickers[each] == cube.centre("U")}
    return "".join(colour if sticker in shown else BLANK for sticker, colour in enumerate(cube.stickers))


def _picture(cube: Cube, rule: Rule, white_down: bool) -> str:
    spot = next(situation.spot for situation in SITUATIONS if holds(rule, situation))
    white, other = SPOT_STICKERS["".join(names_in_hand(white_down)[face] for face in spot)]
    painted = {sticker: cube.stickers[sticker] for sticker in CENTRE.values()} | {
        white: WHITE,
        other: cube.centre("F"),
    }
    return "".join(painted.get(sticker, BLANK) for sticker in range(54))
