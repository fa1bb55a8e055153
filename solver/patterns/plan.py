"""A library's macros, applied to a real cube in a real grip."""

from dataclasses import dataclass
from functools import lru_cache

from solver.patterns.macro import Chain, Library, Macro, chain_moves
from solver.patterns.precondition import Rule, rule_that_holds, situation_of
from solver.puzzle.cross import Edge, has_cross, placed_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import SIDES
from solver.puzzle.grip import Grip, face_names, held, regrip, white_up, working_grip
from solver.puzzle.moves import Moves, length, renamed


@dataclass(frozen=True, slots=True)
class Step:
    """One macro on one edge: change grip if need be, then turn."""

    before: Cube
    edge: Edge
    macro: Macro
    regrip: Moves
    turns: Moves

    @property
    def moves(self) -> Moves:
        return self.regrip + self.turns

    @property
    def ready(self) -> Cube:
        """The cube in the grip that the turns are named for."""
        return self.before.after(self.regrip)

    @property
    def after(self) -> Cube:
        return self.before.after(self.moves)

    @property
    def rule(self) -> Rule:
        """The rule that made this macro apply."""
        return rule_that_holds(self.macro.precondition, situation_of(self.before, self.edge)) or ()


def edges_to_place(cube: Cube, library: Library) -> list[Edge]:
    """The edges out of place, easiest first. Ties go to the edge whose centre is in front."""
    return list(_easiest_first(cube, library))


@lru_cache(maxsize=2048)  # each turn of a student's cube asks this of the cube that they began the edge on
def _easiest_first(cube: Cube, library: Library) -> list[Edge]:
    upright, placed = white_up(cube), placed_edges(cube)
    edges = [edge for edge in map(upright.centre, SIDES) if edge not in placed]
    return sorted(edges, key=lambda edge: length(chain_moves(_chain(cube, edge, library))))


def first_macro(cube: Cube, edge: Edge, library: Library) -> Macro | None:
    """The macro to use now on an edge, unless it is in place."""
    return next(iter(_chain(cube, edge, library)), None)


def steps_for_edge(cube: Cube, edge: Edge, library: Library, white_down: bool = False) -> list[Step]:
    """The steps that bring one edge home."""
    grip = working_grip(cube, edge, white_down)
    names = face_names(held(cube, Grip(WHITE, edge)), held(cube, grip))
    steps = []
    for macro in _chain(cube, edge, library):
        steps.append(Step(cube, edge, macro, regrip(cube, grip), renamed(macro.moves, names)))
        cube = steps[-1].after
    return steps


def plan(cube: Cube, library: Library, white_down: bool = False) -> list[Step]:
    """Every step from here to the white cross."""
    steps: list[Step] = []
    while not has_cross(cube):
        steps += steps_for_edge(cube, edges_to_place(cube, library)[0], library, white_down)
        cube = steps[-1].after
    return steps


def _chain(cube: Cube, edge: Edge, library: Library) -> Chain:
    situation = situation_of(cube, edge)
    if (chain := library.chain(situation)) is None:
        raise LookupError(f"The macro library has no way home from {situation.spot}.")
    return chain
