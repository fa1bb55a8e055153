"""Which stickers of an impossible cube to doubt, and the small slips that would explain it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from solver.puzzle.cube import COLOURS, Cube
from solver.puzzle.geometry import CENTRE, CORNER_SLOTS, EDGE_SLOTS, FACES, Face, stickers_of
from solver.puzzle.legality import problems
from solver.puzzle.moves import Move

_MOST_TO_SWAP = 12  # among more suspects, no one swap is the cause


@dataclass(frozen=True)
class Mend:
    """One repainted sticker, two that changed places, or a face that was painted the wrong way up."""

    cube: Cube
    stickers: tuple[int, ...]
    face_turn: Move | None = None


def suspects(cube: Cube) -> list[int]:
    """Those that a mend would change or, with no mend, all on pieces that cannot be or are there twice."""
    if not problems(cube):
        return []
    return sorted({sticker for mend in mends(cube) for sticker in mend.stickers}) or _on_wrong_pieces(cube)


def mends(cube: Cube) -> list[Mend]:
    """Each slip whose undoing leaves a real cube. A flip or a twist could be anywhere, and has none."""
    doubted = _on_wrong_pieces(cube)
    tried = (*_repaintings(cube, doubted), *_swaps(cube, doubted), *_faces_turned(cube)) if doubted else ()
    return list({mend.cube: mend for mend in reversed(tried) if not problems(mend.cube)}.values())[::-1]


def _on_wrong_pieces(cube: Cube) -> list[int]:
    if repeated := [CENTRE[face] for face in FACES if cube.centres.count(cube.centre(face)) > 1]:
        return repeated
    slots, solved = (*EDGE_SLOTS, *CORNER_SLOTS), cube.solved()
    real = {solved.piece(slot[at:] + slot[:at]) for slot in slots for at in range(len(slot))}
    seen = Counter(frozenset(cube.piece(slot)) for slot in slots)
    wrong = [slot for slot in slots if cube.piece(slot) not in real or seen[frozenset(cube.piece(slot))] > 1]
    return sorted(sticker for slot in wrong for sticker in stickers_of(slot))


def _repaintings(cube: Cube, doubted: list[int]) -> Iterator[Mend]:
    short = [colour for colour in COLOURS if cube.stickers.count(colour) == 8]
    for sticker, colour in product(doubted, short):
        yield Mend(_painted(cube, {sticker: colour}), (sticker,))


def _swaps(cube: Cube, doubted: list[int]) -> Iterator[Mend]:
    for one, other in combinations(doubted if len(doubted) <= _MOST_TO_SWAP else (), 2):
        yield Mend(_painted(cube, {one: cube.stickers[other], other: cube.stickers[one]}), (one, other))


def _faces_turned(cube: Cube) -> Iterator[Mend]:
    for turn in (Move(face, quarters) for face in FACES for quarters in (1, 2, 3)):
        turned = cube.after([turn]).stickers
        changes = {at: turned[at] for at in _stickers_on(turn.letter) if turned[at] != cube.stickers[at]}
        yield Mend(_painted(cube, changes), tuple(changes), turn)


def _stickers_on(face: Face) -> range:
    return range(CENTRE[face] - 4, CENTRE[face] + 5)


def _painted(cube: Cube, changes: dict[int, str]) -> Cube:
    return Cube("".join(changes.get(at, colour) for at, colour in enumerate(cube.stickers)))
