"""The printable guide: every stage's rules, the direct cross, and the student's own algorithms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from explainer.phrasebook import say
from explainer.words import edge_name
from solver.patterns.macro import Macro, shipped_library
from solver.puzzle.cross import white_edges
from solver.puzzle.cube import SOLVED, WHITE, Cube
from solver.puzzle.grip import Grip, held
from solver.stages.stage import STAGES
from tutor.curriculum.cards import Card, card, sheet
from tutor.display.pictures import goal_of, white_up_cross
from tutor.method.progress import heart


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    opening: str
    goal: str  # a picture
    cards: list[Card]
    whole_rules: bool = False  # or else each case is only a condition


def guide(like: Cube, own: Sequence[Macro], white_down: bool, method: str = "") -> list[Chapter]:
    """In the colours of a cube like this one. A method leaves out the other's way to the cross."""
    sides = white_edges(like)
    upright = held(like, Grip(WHITE, "G" if "G" in sides else sides[0]))
    recolouring = str.maketrans(SOLVED.centres, upright.centres)
    chapters = []
    for stage in STAGES:
        rules = sheet(stage, heart(like))
        if stage.keeps or method != "direct":
            chapters.append(
                Chapter(stage.id, rules.title, rules.opening, goal_of(stage, SOLVED), rules.cards, True)
            )
    opening = say(
        "prompts.guide.direct.opening",
        white=say("algorithms.white_down" if white_down else "algorithms.white_up"),
        edge=edge_name(upright.centre("F")),
    )
    goal = goal_of(STAGES[1], SOLVED) if white_down else white_up_cross(SOLVED)
    patterns = [card(macro, white_down) for macro in shipped_library().macros]
    if method != "beginner":
        direct = Chapter("direct", say("prompts.guide.direct.title"), opening, goal, patterns)
        chapters.insert(0 if method == "direct" else len(chapters), direct)
    if own:
        cards = [card(macro, white_down) for macro in own]
        chapters.append(
            Chapter("own", say("prompts.guide.own.title"), say("prompts.guide.own.opening"), "", cards)
        )
    return [_recoloured(chapter, recolouring) for chapter in chapters]


def _recoloured(chapter: Chapter, colours: dict[int, int]) -> Chapter:
    def recoloured(each: Card) -> Card:
        cases = [
            replace(case, picture=case.picture.translate(colours), piece=case.piece.translate(colours))
            for case in each.cases
        ]
        return replace(each, cases=cases)

    return replace(chapter, goal=chapter.goal.translate(colours), cards=list(map(recoloured, chapter.cards)))
