"""The evidence behind a step: Shapley values, the nearest counterfactual, and an anchor. All are exact."""

from dataclasses import dataclass
from itertools import combinations
from math import comb

from solver.patterns.census import all_crosses, crosses_where
from solver.patterns.macro import Library, Macro
from solver.patterns.plan import first_macro
from solver.patterns.precondition import Rule, holds
from solver.puzzle.cross import Edge, home_of, placed_edges, spot_of, white_edges, with_edges_at
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import SPOTS
from solver.puzzle.grip import white_up
from solver.searching.goal import edges_placed
from solver.searching.heuristic import shipped_heuristic


def estimate(cube: Cube, edges: tuple[Edge, ...]) -> float:
    """The network's guess at the quarter turns that would place just these edges."""
    if not edges:
        return 0.0
    upright, goal = white_up(cube), edges_placed(edges)
    return float(shipped_heuristic()(goal.start(upright)[None], goal.targets(upright))[0])


def shapley_values(cube: Cube) -> dict[Edge, float]:
    """Each white edge's share of the estimate. To leave an edge out is to drop it from the goal."""
    edges = white_edges(cube)
    worth = {frozenset(some): estimate(cube, some) for size in range(5) for some in combinations(edges, size)}
    return {
        edge: sum(
            (worth[others | {edge}] - worth[others]) / (4 * comb(3, len(others)))
            for others in worth
            if edge not in others
        )
        for edge in edges
    }


def counterfactual(cube: Cube, edge: Edge, library: Library, wanted: Macro | None = None) -> Cube | None:
    """The legal cube, fewest stickers away, on which this edge gets another macro or the wanted one.

    Only that edge is moved, and whichever edge it changes places with.
    """
    now = first_macro(cube, edge, library)
    candidates = []
    for spot in SPOTS:
        others = {other: spot_of(cube, other) for other in white_edges(cube) if other != edge}
        spots = {other: spot_of(cube, edge) if set(at) == set(spot) else at for other, at in others.items()}
        changed = with_edges_at(cube, {edge: spot, **spots})
        macro = first_macro(changed, edge, library)
        if spot != home_of(cube, edge) and macro != now and wanted in (None, macro):
            candidates.append(changed)

    def difference(other: Cube) -> tuple[int, int]:
        stickers = sum(a != b for a, b in zip(cube.stickers, other.stickers, strict=True))
        return stickers, -len(placed_edges(other))

    return min(candidates, key=difference, default=None)


@dataclass(frozen=True)
class Anchor:
    """A rule, and how far it alone settles the choice of macro, counted over every cross."""

    fits: int
    same_choice: int
    crosses: int

    @property
    def precision(self) -> float:
        return self.same_choice / self.fits

    @property
    def coverage(self) -> float:
        return self.fits / self.crosses


def anchor(rule: Rule, macro: Macro, library: Library) -> Anchor:
    same = crosses_where(lambda each: holds(rule, each) and (library.chain(each) or ())[:1] == (macro,))
    return Anchor(crosses_where(lambda each: holds(rule, each)), same, all_crosses())
