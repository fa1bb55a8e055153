"""How much there is to remember, in quarter turns: what a student would gladly turn to be spared it."""

from collections.abc import Collection, Iterable

from solver.puzzle.moves import Move, Moves, undone
from solver.stages.rules import LearnedStage

CHUNK = 2.0  # a move of an algorithm, or an earlier algorithm inside it
MIRROR = 0.5  # of an algorithm's price, when its mirror image is known
RULE = 2.0
LITERAL = 1.0

_MIRRORED_FACE = {"R": "F", "F": "R", "U": "U"}


def mirrored(moves: Moves) -> Moves:
    """As seen in a mirror that stands between the front and right faces: R U R' is F' U' F."""
    return tuple(Move(_MIRRORED_FACE[move.letter], move.quarters).inverse for move in moves)


def chunks(moves: Moves, known: Collection[Moves]) -> int:
    """The fewest pieces that spell it, each one move or a known algorithm, forwards or undone."""
    pieces = {*known, *map(undone, known)}
    fewest = [0]
    for end in range(1, len(moves) + 1):
        starts = [start for start in range(end) if start == end - 1 or moves[start:end] in pieces]
        fewest.append(1 + min(fewest[start] for start in starts))
    return fewest[-1]


def price_of_algorithms(sequences: Iterable[Moves], known: Collection[Moves]) -> float:
    price, learnt = 0.0, set()
    for moves in dict.fromkeys(sequences):
        price += CHUNK * chunks(moves, known) * (MIRROR if mirrored(moves) in learnt else 1)
        learnt.add(moves)
    return price


def price_of_rules(learned: LearnedStage) -> float:
    return sum(RULE + LITERAL * (len(rule.literals) + rule.algorithm.repeated) for rule in learned.rules)
