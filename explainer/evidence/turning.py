"""Claims about colours and moves, which the solver settles by looking at a cube or turning one."""

import re

from explainer.evidence.handbook import Passage, handbook, opposite_colours
from explainer.evidence.quantities import Settled
from explainer.evidence.verdict import Verdict
from explainer.evidence.wording import in_digits
from explainer.phrasebook import say
from solver.formats.notation import read_moves
from solver.puzzle.cube import SOLVED, CubeError
from solver.puzzle.moves import Moves, undone, written

_COLOUR = r"(?:the )?(white|yellow|red|orange|green|blue)(?: (?:face|side|centre)s?)?"
_IS = r"(?:is|are)(?:(n't| not| never)| always)?(?: on)?(?: the)?"
_RELATION = r"(opposite|across from|next to|beside|adjacent)(?: sides?| faces?)?(?: to| of| from)?"
_ON_A_CUBE = r"(?: on (?:a|the) (?:standard |normal )?(?:rubik's )?cube)?"
_RELATED = re.compile(rf"{_COLOUR} {_IS} {_RELATION} {_COLOUR}{_ON_A_CUBE}")
_BOTH_RELATED = re.compile(
    rf"{_COLOUR} and {_COLOUR} {_IS} {_RELATION}s?(?: each other| colours)?{_ON_A_CUBE}"
)

_MOVES = r"((?:[URFDLB][2']?,? ?(?:then )?){1,30}?)"
_SAME = re.compile(
    rf"(?:doing )?{_MOVES} (?:(?:is|does)(n't| not)? (?:just )?the same(?: thing)? as|equals|=) "
    rf"(?:doing )?{_MOVES}"
)
_BOTH_SAME = re.compile(rf"{_MOVES} and {_MOVES} (?:are|do)(n't| not)? the same(?: thing| move)?")
_UNDOES = re.compile(
    rf"{_MOVES} (?:undoes|cancels(?: out)?|reverses|is the (?:opposite|inverse) of) {_MOVES}"
)
_OPPOSITE_FACES = re.compile(r"[URFDLB] is the opposite of [URFDLB]")  # not moves, but what they turn
_REPEATED = re.compile(
    rf"(?:doing |repeating |if you (?:do|repeat) )?{_MOVES} (\d{{1,4}}) times,? "
    r"(?:does nothing|(?:you |it |the cube )?"
    r"(?=.*(?:back|to |return))(?:gets?|brings?|takes?|puts?|goes|go|returns?|comes?)"
    r"(?: you| it| the cube)?(?: back)?"
    r"(?: to (?:the start|normal|solved|where (?:you|it) started|how it was))?)"
)
_MEANS = re.compile(
    r"([URFDLB][2']?) (?:is|means|stands for|turns)(?: (?:you )?turn(?:ing)?| a turn of)?(?: the)?"
    r"(?: (up|top|upper|down|bottom|left|right|front|back)(?: face| side| layer)?)?"
    r"(?: (clockwise|anticlockwise))?"
)
_FACE_CALLED = {"up": "U", "top": "U", "upper": "U", "down": "D", "bottom": "D"}
_FACE_CALLED |= {"left": "L", "right": "R", "front": "F", "back": "B"}


def settle_colours(claim: str) -> Settled | None:
    if found := _RELATED.fullmatch(claim.lower()):
        one, denied, relation, other = found.groups()
    elif found := _BOTH_RELATED.fullmatch(claim.lower()):
        one, other, denied, relation = found.groups()
    else:
        return None
    opposite = opposite_colours()[one] == other
    true = opposite if relation in ("opposite", "across from") else not opposite and one != other
    return Settled(Verdict.of(true != bool(denied)), (handbook()["opposites"],))


def settle_moves(claim: str) -> Settled | None:
    claim = re.sub(r"^[A-Z](?=[a-z])", lambda capital: capital[0].lower(), in_digits(claim))
    claim = re.sub(r"(?<=\b[URFDLB]) prime", "'", claim)
    try:
        if found := _SAME.fullmatch(claim):
            return _compared(_read(found[1]), _read(found[3]), bool(found[2]))
        if (found := _BOTH_SAME.fullmatch(claim)) and "," not in claim:  # "R, U and F" may be three things
            return _compared(_read(found[1]), _read(found[2]), bool(found[3]))
        if (found := _UNDOES.fullmatch(claim)) and not _OPPOSITE_FACES.fullmatch(claim):
            return _undoing(_read(found[1]), _read(found[2]))
        if found := _REPEATED.fullmatch(claim):
            return _repeated(_read(found[1]), int(found[2]))
    except CubeError:
        return None
    found = _MEANS.fullmatch(claim)
    return _meaning(*found.groups()) if found else None


def _read(text: str) -> Moves:
    return read_moves(text.replace("then", " ").replace(",", " ")).moves


def _played(true: bool, fact: str, **values: object) -> Settled:
    passage = Passage(say("evidence.solver.played"), say(f"evidence.solver.{fact}", **values))
    return Settled(Verdict.of(true), (passage,))


def _compared(first: Moves, second: Moves, denied: bool) -> Settled:
    same = SOLVED.after(first) == SOLVED.after(second)
    return _played(
        same != denied, "same" if same else "different", first=written(first), second=written(second)
    )


def _undoing(later: Moves, earlier: Moves) -> Settled:
    true = SOLVED.after(earlier + later) == SOLVED
    return _played(true, "once", moves=written(earlier + (later if true else undone(earlier))))


def _repeated(moves: Moves, times: int) -> Settled:
    order, cube = 1, SOLVED.after(moves)
    while cube != SOLVED:
        order, cube = order + 1, cube.after(moves)
    return _played(times % order == 0, "order" if order > 1 else "once", moves=written(moves), order=order)


def _meaning(move: str, face: str | None, direction: str | None) -> Settled | None:
    if not (face or direction) or (direction and move.endswith("2")):  # a half turn may go either way
        return None
    right_face = not face or _FACE_CALLED[face] == move[0]
    right_way = not direction or (direction == "anticlockwise") == move.endswith("'")
    if not right_face and not direction and face in ("up", "down", "left", "right"):
        return None  # "R is up" may speak of the way that the face goes
    passages = [handbook()[name] for name, named in (("letters", face), ("marks", direction)) if named]
    return Settled(Verdict.of(right_face and right_way), tuple(passages))
