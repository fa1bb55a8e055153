"""The orders in which people list a cube's stickers, and which of them a given list is in.

Nothing in the list says so. But stickers read in the wrong order make pieces that no cube has.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from solver.puzzle.cube import SOLVED, Cube, CubeError
from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS, FACES, stickers_of
from solver.puzzle.grip import REGRIPS
from solver.puzzle.legality import problems

_PIECES = [itemgetter(*stickers_of(slot)) for slot in EDGE_SLOTS + CORNER_SLOTS]
_FEWEST_REAL_PIECES = 16  # of 20, so that a few mispainted stickers do not hide the layout
_JAPANESE = Cube("".join(colour * 9 for colour in "WRGBOY"))
_USUAL_CENTRES = {cube.after(turns).centres for cube in (SOLVED, _JAPANESE) for turns in REGRIPS.values()}


class Layout(NamedTuple):
    """Bands of faces that stand side by side, each band read a row at a time."""

    bands: tuple[str, ...]
    last_turned: int = 0  # by how many quarters the last face is drawn turned

    @property
    def is_flat_picture(self) -> bool:
        return len(self.bands) < len(FACES)

    def cube(self, colours: str) -> Cube:
        return Cube("".join(_into_standard_order(self)(colours)))


STANDARD = Layout(tuple(FACES))
NET = Layout(("U", "LFRB", "D"))
_ORDERS = ["URFDLB", "ULFRBD", "UFRBLD", "UDFBLR", "UDLRFB", "UDFBRL", "FBUDLR", "FRBLUD", "FRUBLD"]
_COMMON = [
    *(Layout(tuple(order)) for order in _ORDERS),
    *(Layout(("U", belt, "D"), turned) for turned in range(4) for belt in ("LFRB", "FRBL", "BLFR", "RBLF")),
    *(Layout(("U", "LFR", "D", "B"), turned) for turned in (2, 0)),
    *(Layout((order,)) for order in _ORDERS),
]


def layout_of(colours: str, expected: Layout = STANDARD) -> Layout:
    """The layout in which 54 colours make a cube, the commonest first, or the expected one if none does."""
    as_expected = expected.cube(colours)
    is_likely = as_expected.centres in _USUAL_CENTRES and _real_pieces(as_expected) >= _FEWEST_REAL_PIECES
    if is_likely and not problems(as_expected):
        return expected
    common = _best_fits(colours, [expected, *_COMMON])
    if common and not problems(common[0].cube(colours)):
        return common[0]
    if is_likely:
        return expected
    best = _best_fits(colours, [*common, *map(Layout, permutations(FACES))]) or [expected]
    if best[0] not in common and len({_in_one_grip(layout.cube(colours)) for layout in best}) > 1:
        raise CubeError("Those faces fit together in more than one way. Put U:, R: and so on before each.")
    return best[0]


def _best_fits(colours: str, layouts: Iterable[Layout]) -> list[Layout]:
    """The layouts that make the most real pieces, with the usual colour schemes before any other."""
    fits = {}
    for layout in layouts:
        cube = layout.cube(colours)
        if (real := _real_pieces(cube)) >= _FEWEST_REAL_PIECES:
            fits[layout] = (cube.centres in _USUAL_CENTRES, real, real == len(_PIECES) and not problems(cube))
    best = max(fits.values(), default=None)
    return [layout for layout, fit in fits.items() if fit == best]


def _real_pieces(cube: Cube) -> int:
    """How many of the 20 pieces that its centres call for the cube has."""
    if len(set(cube.centres)) < len(FACES):
        return 0
    return len(_pieces_of_solved(cube.centres).intersection(_pieces(cube.stickers)))


@cache
def _pieces_of_solved(centres: str) -> frozenset[str]:
    return frozenset(_pieces("".join(centre * 9 for centre in centres)))


def _pieces(stickers: str) -> list[str]:
    return ["".join(sorted(piece(stickers))) for piece in _PIECES]


def _in_one_grip(cube: Cube) -> str:
    return min(cube.after(turns).stickers for turns in REGRIPS.values())


@cache
def _into_standard_order(layout: Layout) -> Callable[[str], tuple[str, ...]]:
    grids = {
        face: [[9 * n + 3 * row + i for i in range(3)] for row in range(3)] for n, face in enumerate(FACES)
    }
    last = layout.bands[-1][-1]
    for _ in range(layout.last_turned):
        grids[last] = [list(row) for row in zip(*reversed(grids[last]), strict=True)]
    listed = [each for band in layout.bands for row in range(3) for face in band for each in grids[face][row]]
    return itemgetter(*sorted(range(54), key=listed.__getitem__))
