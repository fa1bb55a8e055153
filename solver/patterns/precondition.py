"""When a macro applies, as a small logic program.

A *situation* is what matters about one white edge, seen with white up and the edge's own centre in
front. A *literal* is one fact about it, a *rule* is literals that must all hold, and a *precondition*
is rules of which one must hold. background.lp defines the same literals for clingo and Prolog.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from solver.puzzle.cross import Edge, placed_edges, spot_of
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import FACES, SIDES, SPOTS, Face, Spot
from solver.puzzle.grip import Grip, held
from solver.puzzle.moves import Moves, carried

HOME: Spot = "UF"
OTHER_SIDES = "RBL"


class Situation(NamedTuple):
    spot: Spot
    placed: frozenset[Face] = frozenset()  # the sides whose white edge is in place

    def after(self, moves: Moves) -> "Situation":
        return Situation(carried(self.spot, moves), self.placed)

    def is_kept_by(self, moves: Moves) -> bool:
        """Whether the moves end with every placed edge back in place."""
        return all(carried("U" + side, moves) == "U" + side for side in self.placed)


class Literal(NamedTuple):
    predicate: str
    face: Face = ""

    def __str__(self) -> str:
        return f"{self.predicate}({self.face.lower()})" if self.face else self.predicate

    def renamed(self, names: Mapping[Face, Face]) -> "Literal":
        return Literal(self.predicate, self.face and names[self.face])


Rule: TypeAlias = tuple[Literal, ...]
Precondition: TypeAlias = tuple[Rule, ...]

# Easiest to see first: where two rules fit equally well, the learner takes the earlier literals.
VOCABULARY = [
    *(Literal("white_on", face) for face in FACES),
    *(Literal("other_on", face) for face in FACES),
    *(Literal("touches", face) for face in FACES),
    Literal("middle_layer"),
    Literal("white_sideways"),
    Literal("nothing_placed"),
    *(Literal("free", side) for side in OTHER_SIDES),
]
LITERAL_NAMED = {str(literal): literal for literal in VOCABULARY}

SITUATIONS = [
    Situation(spot, frozenset(placed))
    for spot in SPOTS
    for count in range(4)
    for placed in combinations(OTHER_SIDES, count)
    if spot != HOME and not any(set(spot) == {"U", side} for side in placed)
]


def situation_of(cube: Cube, edge: Edge) -> Situation:
    facing = held(cube, Grip(WHITE, edge))
    placed = frozenset(facing.face_of(other) for other in placed_edges(facing) if other != edge)
    return Situation(spot_of(facing, edge), placed)


@cache
def facts(situation: Situation) -> frozenset[Literal]:
    """Every literal that holds."""
    white, other = situation.spot
    found = [Literal("white_on", white), Literal("other_on", other)]
    found += [Literal("touches", white), Literal("touches", other)]
    found += [Literal("free", side) for side in OTHER_SIDES if side not in situation.placed]
    if white in SIDES:
        found.append(Literal("white_sideways"))
    if white in SIDES and other in SIDES:
        found.append(Literal("middle_layer"))
    if not situation.placed:
        found.append(Literal("nothing_placed"))
    return frozenset(found)


def holds(rule: Rule, situation: Situation) -> bool:
    return facts(situation).issuperset(rule)


def rule_that_holds(precondition: Precondition, situation: Situation) -> Rule | None:
    return next((rule for rule in precondition if holds(rule, situation)), None)


def rule_named(names: Iterable[str]) -> Rule:
    return tuple(LITERAL_NAMED[name] for name in names)
