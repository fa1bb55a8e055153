"""Every reason that a painted cube could not be reached by turning a real one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from solver.puzzle.cube import COLOUR_NAMES, COLOURS, WHITE, Cube, CubeError
from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS, FACES, OPPOSITE

POSITION_NAMES = {"U": "top", "D": "bottom", "F": "front", "B": "back", "R": "right", "L": "left"}
_KINDS = {2: "edge", 3: "corner"}


class ImpossibleCube(CubeError):
    """The stickers do not say where the white edges are, so there is nothing to teach."""

    def __init__(self, reasons: Sequence[str]) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = tuple(reasons)

    def __reduce__(self) -> tuple[type, tuple[tuple[str, ...]]]:
        """So that it can pass between processes."""
        return ImpossibleCube, (self.reasons,)


def check(cube: Cube) -> list[str]:
    """Warnings about a cube whose cross can still be made. Any other cube is an error."""
    reasons = problems(cube)
    if not white_edges_make_sense(cube):
        raise ImpossibleCube(reasons)
    return reasons


def problems(cube: Cube) -> list[str]:
    """Why this cube cannot be solved, in plain words. A real cube has no problems."""
    reasons = [*_miscounts(cube), *_repeated_centres(cube)]
    if len(set(cube.centres)) < 6:
        return reasons  # pieces are judged against the centres
    edges, corners = list(_wrong_pieces(cube, EDGE_SLOTS)), list(_wrong_pieces(cube, CORNER_SLOTS))
    reasons += edges + corners
    if not edges and _flipped(cube):
        reasons.append("One edge is flipped, so the whole cube can't be solved by turning alone.")
    if not corners and sum(order_and_twist(cube, CORNER_SLOTS)[1]) % 3:
        reasons.append("One corner is twisted, so the whole cube can't be solved by turning alone.")
    if not edges and not corners and _swapped(cube):
        reasons.append("Two pieces are swapped, so the whole cube can't be solved by turning alone.")
    return reasons


def parity_problems(cube: Cube) -> tuple[bool, bool]:
    """Whether one edge is flipped, and whether two pieces are swapped, as far as the pieces tell."""
    edges_real = not any(_wrong_pieces(cube, EDGE_SLOTS))
    corners_real = not any(_wrong_pieces(cube, CORNER_SLOTS))
    return edges_real and _flipped(cube), edges_real and corners_real and _swapped(cube)


def only_needs_refitting(cube: Cube) -> bool:
    """Whether every piece is a real one, so that any problem lies in how they were put in."""
    return not any(_wrong_pieces(cube, EDGE_SLOTS)) and not any(_wrong_pieces(cube, CORNER_SLOTS))


def piece_name(colours: str) -> str:
    return "-".join(COLOUR_NAMES[colour] for colour in sorted(colours, key=COLOURS.index))


def slot_name(faces: str) -> str:
    return "-".join(POSITION_NAMES[face] for face in sorted(faces, key="UDFBRL".index))


def why_no_such_piece(cube: Cube, colours: str) -> str | None:
    """Why no piece of this cube carries these colours together, if none does."""
    for one, other in combinations(colours, 2):
        if one == other:
            return f"no piece has two {COLOUR_NAMES[one]} stickers"
        if cube.face_of(one) == OPPOSITE[cube.face_of(other)]:
            return f"{COLOUR_NAMES[one]} and {COLOUR_NAMES[other]} are opposite centres, so they never meet"
    return None


def white_edges_make_sense(cube: Cube) -> bool:
    if len(set(cube.centres)) < 6:
        return False
    wanted = [WHITE + colour for colour in COLOURS if not why_no_such_piece(cube, WHITE + colour)]
    return all(len(cube.spots_of(colours)) == 1 for colours in wanted)


def _miscounts(cube: Cube) -> Iterator[str]:
    counts = {name: cube.stickers.count(colour) for colour, name in COLOUR_NAMES.items()}
    over = [name for name, count in counts.items() if count > 9]
    under = [name for name, count in counts.items() if count < 9]
    if over:
        *others, last = (f"{counts[name]} {name}" for name in over + under)
        yield f"I count {', '.join(others)} and {last} stickers, but a cube has 9 of each colour."
    if len(over) == len(under) == 1 and counts[over[0]] == 10:
        yield f"One {under[0]} sticker may be painted {over[0]}."


def _repeated_centres(cube: Cube) -> Iterator[str]:
    for colour, count in Counter(cube.centres).items():
        if count > 1:
            *others, last = (POSITION_NAMES[face] for face in FACES if cube.centre(face) == colour)
            yield (
                f"The {', '.join(others)} and {last} centres are {COLOUR_NAMES[colour]}, "
                "but each centre has a colour of its own."
            )


def _readings(colours: str) -> list[str]:
    """A piece's colours as read from each of its stickers in turn."""
    return [colours[start:] + colours[:start] for start in range(len(colours))]


def _wrong_pieces(cube: Cube, slots: list[str]) -> Iterator[str]:
    kind, solved = _KINDS[len(slots[0])], cube.solved()
    found: dict[str, list[str]] = {solved.piece(slot): [] for slot in slots}
    for slot in slots:
        colours = cube.piece(slot)
        if why := why_no_such_piece(cube, colours):
            yield f"The {slot_name(slot)} {kind} is {piece_name(colours)}, but {why}."
            continue
        if not found.keys() & _readings(colours):
            yield (
                f"The {piece_name(colours)} corner at the {slot_name(slot)} is a mirror image of the real "
                "one: two of its stickers have changed places."
            )
        found[next(piece for piece in found if set(piece) == set(colours))].append(slot)
    for piece, places in found.items():
        if not places:
            yield f"The {piece_name(piece)} {kind} is missing."
        elif len(places) > 1:
            where = " and the ".join(map(slot_name, places))
            yield f"There is only one {piece_name(piece)} {kind}, but I see it at the {where}."


def order_and_twist(cube: Cube, slots: list[str]) -> tuple[list[int], list[int]]:
    """For each slot, which piece is in it and how far that piece is turned."""
    solved = cube.solved()
    known = {
        reading: (piece, turned)
        for piece, slot in enumerate(slots)
        for turned, reading in enumerate(_readings(solved.piece(slot)))
    }
    found = [known[cube.piece(slot)] for slot in slots]
    return [piece for piece, _ in found], [turned for _, turned in found]


def _flipped(cube: Cube) -> bool:
    return sum(order_and_twist(cube, EDGE_SLOTS)[1]) % 2 == 1


def _swapped(cube: Cube) -> bool:
    orders = [order_and_twist(cube, slots)[0] for slots in (EDGE_SLOTS, CORNER_SLOTS)]
    return sum(a > b for order in orders for a, b in combinations(order, 2)) % 2 == 1
