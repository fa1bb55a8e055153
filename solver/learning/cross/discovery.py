"""Macro discovery, as in DeepXube: search for focused effects, then learn when each one applies."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np
from tqdm import tqdm

from solver.learning.cross.induction import induce
from solver.learning.cross.proof import Disproved, lengths
from solver.learning.cross.testers import Tester
from solver.patterns.macro import Library, Macro
from solver.patterns.precondition import HOME, OTHER_SIDES, SITUATIONS, Situation
from solver.puzzle.cross import SOLVED_CROSS, TURN_TABLE, numbered
from solver.puzzle.geometry import Spot
from solver.puzzle.moves import Moves, carried, length, undone, written
from solver.searching.search import Estimate, search

MOST_MACROS = 12
PRACTICE_CUBES = 6000
LONGEST_SCRAMBLE = 24


def discover(estimate: Estimate, test: Tester, seed: int, most: int = MOST_MACROS) -> Library:
    """Learn macros, simplest first, until they bring an edge home from every situation."""
    candidates = most_useful(focused_sequences(estimate), practice_crosses(seed), most)
    ways = ways_home(candidates)
    library = Library(())
    with tqdm(total=len(SITUATIONS), desc="Learning preconditions", unit="situation") as progress:
        while stuck := [situation for situation in SITUATIONS if library.chain(situation) is None]:
            known = [macro.moves for macro in library.macros]
            simplest = min(
                {moves for each in stuck for moves in ways[each] if moves not in known}, key=complexity
            )
            library = Library((*library.macros, learn_macro(simplest, ways, test)))
            progress.update(sum(library.chain(situation) is not None for situation in stuck))
    return Library(tuple(named(library.macros)))


def complexity(moves: Moves) -> tuple[int, str]:
    return length(moves), written(moves)


def focused_sequences(estimate: Estimate) -> set[Moves]:
    """Shortest ways to place one edge and keep the placed ones, cut wherever those are all back."""
    found = set()
    for situation in tqdm(SITUATIONS, desc="Searching for focused effects", unit="situation"):
        kept = tuple("U" + side for side in sorted(situation.placed))
        route = search(numbered((situation.spot, *kept)), numbered((HOME, *kept))[None], estimate)
        piece: Moves = ()
        for move in route.moves:
            piece += (move,)
            if situation.is_kept_by(piece):
                found.add(piece)
                piece = ()
    return found


def practice_crosses(seed: int) -> np.ndarray:
    """Scrambles of every length, so that an almost finished cross gets a short answer too."""
    rng = np.random.default_rng(seed)
    crosses = np.tile(numbered(SOLVED_CROSS), (PRACTICE_CUBES, 1))
    for scrambled in np.linspace(PRACTICE_CUBES, 1, LONGEST_SCRAMBLE, dtype=int):
        turns = rng.integers(len(TURN_TABLE), size=(scrambled, 1))
        crosses[:scrambled] = TURN_TABLE[turns, crosses[:scrambled]]
    return crosses


def most_useful(candidates: set[Moves], crosses: np.ndarray, most: int) -> set[Moves]:
    """Forget the sequence that is missed least, again and again, until few enough are left."""

    def turns_without(forgotten: Moves) -> tuple[float, int, str]:
        ways = ways_home(candidates - {forgotten})
        try:
            mean = lengths({situation: sum(way, ()) for situation, way in ways.items()}, crosses).mean()
        except Disproved:
            mean = np.inf
        return mean if len(ways) == len(SITUATIONS) else np.inf, -length(forgotten), written(forgotten)

    for _ in tqdm(range(len(candidates) - most), desc="Keeping the most useful", unit="macro"):
        candidates = candidates - {min(candidates, key=turns_without)}
    return candidates


def ways_home(candidates: Collection[Moves]) -> dict[Situation, tuple[Moves, ...]]:
    """For each situation that they can solve, the cheapest run of these sequences."""
    careful, first_edge = (
        _cheapest_runs(candidates, shortcuts=False),
        _cheapest_runs(candidates, shortcuts=True),
    )
    return {
        situation: (careful if situation.placed else first_edge)[situation.spot]
        for situation in SITUATIONS
        if situation.spot in careful
    }


def _cheapest_runs(candidates: Collection[Moves], shortcuts: bool) -> dict[Spot, tuple[Moves, ...]]:
    """Dijkstra's algorithm, backwards from home."""
    runs: dict[Spot, tuple[Moves, ...]] = {}
    queue: list[tuple[int, int, tuple[Moves, ...], Spot]] = [(0, 0, (), HOME)]
    while queue:
        cost, _, run, spot = heapq.heappop(queue)
        if spot in runs:
            continue
        runs[spot] = run
        for moves in candidates:
            start = carried(spot, undone(moves))
            safe = _most_crowded(start).is_kept_by(moves)
            # Moves that suit only the first edge are worth a rule only if they place it by themselves.
            shortcut = shortcuts and set(run) <= {moves}
            long_way_round = run[:2] == (moves, moves)
            if (safe or shortcut) and not long_way_round:
                heapq.heappush(queue, (cost + length(moves), len(run) + 1, (moves, *run), start))
    return runs


def _most_crowded(spot: Spot) -> Situation:
    """An edge at this spot, with as many other edges placed as there can be."""
    return Situation(spot, frozenset(side for side in OTHER_SIDES if set(spot) != {"U", side}))


def learn_macro(moves: Moves, ways: dict[Situation, tuple[Moves, ...]], test: Tester) -> Macro:
    """Induce a precondition from the situations where these moves are, and are not, the thing to do."""
    positives = [each for each in SITUATIONS if moves in (ways[each][0], ways[_most_crowded(each.spot)][0])]
    negatives = set(SITUATIONS) - set(positives)
    if (precondition := induce(positives, negatives, test)) is None:
        raise Disproved(f"No short rules tell when {written(moves)} applies.")
    return Macro("", moves, precondition)


def named(macros: Collection[Macro]) -> Iterator[Macro]:
    """Call each macro by its shape and a number. A letter would look like a move."""
    seen: Counter[str] = Counter()
    for macro in macros:
        first = macro.moves[0].letter
        if len(macro.moves) == 1:
            shape = {"F": "Wheel", "D": "Slide", "U": "Spin"}.get(first, "Unhook")
        else:
            shape = "Swing" if first == "U" else "Dodge"
        seen[shape] += 1
        yield replace(macro, name=f"{shape} {seen[shape]}")
