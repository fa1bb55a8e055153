"""An algorithm cut into pieces that are easy to say, some of them algorithms that are known already."""

from collections.abc import Iterator, Mapping

from explainer.phrasebook import listed, say
from solver.puzzle.moves import Moves, written

_LONGEST_CHUNK = 4


def in_chunks(moves: Moves, known: Mapping[Moves, str]) -> str:
    chunks = list(_chunks(moves, [each for each in known if _LONGEST_CHUNK < len(each) < len(moves)]))
    old = [
        say("method.remember.known", moves=written(each), name=known[each])
        for each in chunks
        if each in known and each != moves
    ]
    text = say("method.remember.chunks", chunks=" ".join(f"({written(chunk)})" for chunk in chunks))
    return f"{text} {listed(list(dict.fromkeys(old)))}." if old else text


def _chunks(moves: Moves, known: list[Moves]) -> Iterator[Moves]:
    found = [
        (len(each), -at) for each in known for at in range(len(moves)) if moves[at : at + len(each)] == each
    ]
    if found:
        size, at = max(found)[0], -max(found)[1]
        yield from _chunks(moves[:at], known)
        yield moves[at : at + size]
        yield from _chunks(moves[at + size :], known)
    elif moves:
        count = -(-len(moves) // _LONGEST_CHUNK)
        size = -(-len(moves) // count)
        yield from (moves[at : at + size] for at in range(0, len(moves), size))
