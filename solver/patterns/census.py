"""How many of the 190,080 crosses put their front edge in each situation."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from solver.patterns.precondition import OTHER_SIDES, SITUATIONS, Situation
from solver.puzzle.cross import SOLVED_CROSS, numbered
from solver.puzzle.geometry import SPOTS
from solver.searching.exact import every_cross


@cache
def _census() -> Counter[Situation]:
    crosses = every_cross()
    placed = (crosses == numbered(SOLVED_CROSS))[:, 1:]
    counts = Counter(zip(crosses[:, 0].tolist(), (placed @ (1, 2, 4)).tolist(), strict=True))
    sides = [frozenset(side for bit, side in enumerate(OTHER_SIDES) if mask >> bit & 1) for mask in range(8)]
    return Counter({Situation(SPOTS[spot], sides[mask]): count for (spot, mask), count in counts.items()})


def all_crosses() -> int:
    return _census().total()


def crosses_where(test: Callable[[Situation], bool]) -> int:
    """How many crosses have their front edge out of place, in a situation that passes the test."""
    return sum(_census()[situation] for situation in SITUATIONS if test(situation))
