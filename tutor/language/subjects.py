"""The edges that a claim is about, and how many of them: "both red and blue", "at least two edges"."""

import re
from dataclasses import dataclass

from solver.puzzle.cross import white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.legality import why_no_such_piece
from tutor.language.locations import Location
from tutor.language.statements import Joined, State, Statement, Tally
from tutor.language.words import COLOUR, COLOURS, NUMBERS

_ANY_COUNT = range(100)
_NUMBERS = [*NUMBERS, "eleven", "twelve"]
_NUMBER = rf"(?:\d{{1,2}}|{'|'.join(_NUMBERS)})"
AMOUNT = (
    r"(?:(?:exactly|only|just|at least|at most|(?:no )?(?:more|fewer|less) than|under|over|up to) )?"
    rf"{_NUMBER}(?: or (?:more|fewer|less))?"
)

_PIECE = r"(?:edge piece|edge|piece|one)"
_MY = r"(?:(?:the|my|our|that|this) )?"
_WHITE_EDGE = re.compile(
    rf"{_MY}(?:white(?:-| and | )({COLOUR})|({COLOUR})(?:(?:-| and | )white)?)(?: {_PIECE}s?)?"
)
_OTHER_EDGE = re.compile(rf"{_MY}({COLOUR})(?:-({COLOUR})(?: {_PIECE})?| ({COLOUR}) {_PIECE})")
_JOINT = re.compile(r" (?:, )?(and|or|nor) | , ")
_THE_EDGES = rf"(?:of )?{_MY}(?:(?:four|4) )?(?:white |cross )?(?:edge pieces?|edges?|pieces?|them)"
_COUNTED = re.compile(
    rf"(?:(?P<all>all|every|each)|(?P<none>no|none)|(?P<some>any|some|an|a)|(?P<amount>{AMOUNT}))"
    rf"(?: {_THE_EDGES}| (?:out )?of (?:the )?(?:four|4)(?: (?:white )?edges)?| four| 4)"
    r"|(?:the|my|our) (?:(?:four|4) )?(?:white |cross )?edges"
)


@dataclass(frozen=True)
class EdgesMeant:
    edges: tuple[str, ...]
    counts: frozenset[int]  # how many of the edges the claim says it of
    others: tuple[str, ...] = ()  # the edges that an "only" denies it of
    is_emphatic: bool = False  # "all are not" may mean "not all are"

    def are(self, condition: State | Location, negated: bool = False) -> Statement | None:
        """That the edges meet the condition, or fail to. None if it names a sticker that they lack."""
        if isinstance(condition, Location) and not all(map(condition.suits, self.edges + self.others)):
            return None
        counts = frozenset(len(self.edges) - count for count in self.counts) if negated else self.counts
        statement: Statement = Tally(self.edges, condition, counts)
        if self.others:
            others = Tally(self.others, condition, frozenset([len(self.others) if negated else 0]))
            statement = Joined((statement, others))
        return statement


def whole_cross(cube: Cube) -> EdgesMeant:
    return EdgesMeant(tuple(WHITE + edge for edge in white_edges(cube)), frozenset([4]))


def counts_in(amount: str, is_allowance: bool = False) -> frozenset[int]:
    """The numbers that an amount covers. To do it "in five" is to need no more."""
    (word,) = re.findall(rf"\b{_NUMBER}\b", amount)
    number = int(word) if word.isdigit() else _NUMBERS.index(word)
    if re.search("at least|or more|no (?:fewer|less)", amount):
        return frozenset(_ANY_COUNT[number:])
    if re.search("at most|up to|or (?:fewer|less)|no more", amount):
        return frozenset(range(number + 1))
    if re.search("more than|over", amount):
        return frozenset(_ANY_COUNT[number + 1 :])
    if re.search("than|under", amount):
        return frozenset(range(number))
    return frozenset(range(number + 1) if is_allowance else [number])


def read_subject(said: str, cube: Cube) -> EdgesMeant | None:
    four = whole_cross(cube).edges
    if counted := _COUNTED.fullmatch(said):
        counts = counts_in(counted["amount"]) if counted["amount"] else frozenset([4])
        counts = frozenset([0] if counted["none"] else range(1, 5) if counted["some"] else counts)
        return EdgesMeant(four, counts, is_emphatic=bool(counted["all"]))
    if but := re.fullmatch(rf"(?:all|every)(?: {_THE_EDGES})? (?:except(?: for)?|but|apart from) (.+)", said):
        left_out, _ = _listed(but[1], cube) or ((), None)
        edges = tuple(edge for edge in four if edge not in left_out)
        is_read = 0 < len(left_out) == 4 - len(edges) < 4
        return EdgesMeant(edges, frozenset([len(edges)]), left_out, is_emphatic=True) if is_read else None
    opening = re.match(r"(both|either|neither|only|just) (?:of )?", said)
    word, said = (opening[1], said[opening.end() :]) if opening else (None, said)
    if re.fullmatch(rf"{_MY}{COLOUR} {_PIECE}s", said) or not (listed := _listed(said, cube)):
        return None  # "the red edges" are four
    edges, joints = listed
    if (
        len(joints) > 1
        or len(set(edges)) < len(edges)
        or (word in ("both", "either", "neither") and not edges[1:])
    ):
        return None
    if word == "neither":
        return EdgesMeant(edges, frozenset([0]))
    if "or" in joints:
        return EdgesMeant(edges, frozenset(range(1, len(edges) + 1))) if word in (None, "either") else None
    if "nor" in joints or word == "either":
        return None
    others = tuple(edge for edge in four if edge not in edges) if word in ("only", "just") else ()
    return EdgesMeant(edges, frozenset([len(edges)]), others, is_emphatic=word == "both")


def _listed(said: str, cube: Cube) -> tuple[tuple[str, ...], set[str]] | None:
    """The edges in a list, and the words that join them."""
    if edge := _edge(said, cube):
        return (edge,), set()
    if re.fullmatch(rf"{_MY}{COLOUR} and {COLOUR} {_PIECE}", said):
        return None  # the red and blue edge may be one edge or two
    for joint in _JOINT.finditer(said):
        if (first := _edge(said[: joint.start()], cube)) and (rest := _listed(said[joint.end() :], cube)):
            return (first, *rest[0]), rest[1] | ({joint[1]} if joint[1] else set())
    return None


def _edge(said: str, cube: Cube) -> str | None:
    """The two colours of an edge that this cube has. One colour means the white edge with that colour."""
    if found := _WHITE_EDGE.fullmatch(said):
        colours = WHITE + COLOURS[found[1] or found[2]]
    elif found := _OTHER_EDGE.fullmatch(said):
        colours = COLOURS[found[1]] + COLOURS[found[2] or found[3]]
    else:
        return None
    return colours if not why_no_such_piece(cube, colours) and len(cube.spots_of(colours)) == 1 else None
