"""A partly painted cube as a goal, or the reason that no cube can look like it."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from solver.puzzle.cube import COLOUR_NAMES, COLOURS, Cube, CubeError
from solver.puzzle.geometry import CENTRE, CORNER_SLOTS, EDGE_SLOTS, stickers_of
from solver.puzzle.legality import POSITION_NAMES, piece_name, slot_name, why_no_such_piece
from solver.puzzle.pieces import possible_spots, spots_of
from solver.searching.goal import Goal, Placement

BLANK = "."
MOST_EDGES = 4  # the network has only ever seen four
MOST_PLACEMENTS = 256


class ImpossiblePattern(CubeError):
    """No cube looks like this."""


class BeyondMe(CubeError):
    """A cube could look like this, but the solver does not plan for it."""


def pattern_goal(pattern: str, cube: Cube) -> Goal:
    """The goal of looking like 54 colours and blanks, in the grip that the cube is in."""
    if len(pattern) != 54 or not set(pattern) <= {*COLOURS, BLANK}:
        raise CubeError(f"A pattern is 54 letters of W, Y, R, O, G and B, with {BLANK} for any colour.")
    if reasons := [*_moved_centres(pattern, cube), *_impossible_pieces(pattern, cube)]:
        raise ImpossiblePattern(" ".join(reasons))
    slots = (*EDGE_SLOTS, *CORNER_SLOTS)
    painted = {slot: colours for slot in slots if (colours := _painted(pattern, slot)).strip(BLANK)}
    if len(painted) > MOST_EDGES:
        raise BeyondMe(f"You painted {len(painted)} pieces, and I can plan for {MOST_EDGES} at a time.")
    placements = list(islice(_placements(list(painted.items()), cube, {}), MOST_PLACEMENTS))
    if not placements:
        raise ImpossiblePattern("No pieces fit: each exists only once, with its colours in a fixed order.")
    if not painted:
        raise CubeError(
            "Paint at least one sticker of an edge or a corner, so that I have something to aim for."
        )
    return Goal(placements)


def _painted(pattern: str, faces: str) -> str:
    return "".join(pattern[sticker] for sticker in stickers_of(faces))


def _moved_centres(pattern: str, cube: Cube) -> Iterator[str]:
    for face, sticker in CENTRE.items():
        if pattern[sticker] not in (BLANK, cube.centre(face)):
            name = COLOUR_NAMES[cube.centre(face)]
            yield f"The {POSITION_NAMES[face]} centre is {name}, and turning a face never moves a centre."


def _impossible_pieces(pattern: str, cube: Cube) -> Iterator[str]:
    for kind, slots in (("edge", EDGE_SLOTS), ("corner", CORNER_SLOTS)):
        pieces = {slot: _painted(pattern, slot) for slot in slots}
        for slot, colours in pieces.items():
            if why := why_no_such_piece(cube, given := colours.replace(BLANK, "")):
                yield f"The {slot_name(slot)} {kind} can't be {piece_name(given)}: {why}."
        for colour, count in Counter("".join(pieces.values()).replace(BLANK, "")).items():
            if count > 4:
                yield f"You painted {count} {COLOUR_NAMES[colour]} {kind} stickers, but a cube has only 4."
        for name, count in Counter(piece_name(each) for each in pieces.values() if BLANK not in each).items():
            if count > 1:
                yield f"There is only one {name} {kind}, so it can't be in {count} places."


def _placements(painted: list[tuple[str, str]], cube: Cube, chosen: dict[str, str]) -> Iterator[Placement]:
    """Every way to give each painted slot a piece of its own that has its colours."""
    if not painted:
        yield chosen
        return
    (slot, colours), solved = painted[0], cube.solved()
    for spot in possible_spots(solved, solved.piece(slot)):
        piece = solved.piece(spot)
        fits = all(wanted in (BLANK, colour) for wanted, colour in zip(colours, piece, strict=True))
        name, faces = map(
            "".join, zip(*sorted(zip(piece, slot, strict=True)), strict=True)
        )  # one name, any way up
        if fits and name not in chosen and len(spots_of(cube, name)) == 1:
            yield from _placements(painted[1:], cube, {**chosen, name: "".join(map(cube.centre, faces))})
