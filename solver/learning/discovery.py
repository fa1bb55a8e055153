"""Learns the method stage by stage: search for algorithms, induce their rules, keep what is easiest."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

import numpy as np
from tqdm import tqdm

from solver.learning.cross.proof import Disproved
from solver.learning.induction import induce_rules
from solver.learning.memory import RULE, chunks, mirrored, price_of_algorithms, price_of_rules
from solver.learning.sequences import by_heuristic, meeting_in_the_middle
from solver.learning.situations import Effect, Situations
from solver.puzzle.moves import Moves, length, written
from solver.searching.search import Estimate
from solver.stages.method import Method
from solver.stages.rules import Algorithm, LearnedStage
from solver.stages.stage import STAGES, Focus, Stage

LONGEST = 14  # quarter turns in an algorithm
MOST_KITS = 100  # whose rules are induced, for each stage
_NOTICEABLE = 0.25  # quarter turns; a smaller gain does not displace plainer rules

Kit: TypeAlias = dict[Algorithm, Effect]  # the algorithms that one stage might be taught with


def learn_method(estimate: Estimate) -> Method:
    method: Method = ()
    for stage in tqdm(STAGES, desc="Learning the stages", unit="stage"):
        known = {rule.algorithm.moves for earlier in method for rule in earlier.rules}
        method += (learn_stage(stage, known, estimate),)
    return method


def learn_stage(stage: Stage, known: Collection[Moves], estimate: Estimate) -> LearnedStage:
    """The rules with the least sum of turns to make and things to remember, given some known algorithms."""
    situations = Situations(stage)

    def burden(learned: LearnedStage) -> float:
        algorithms = price_of_algorithms((rule.algorithm.moves for rule in learned.rules), known)
        return situations.mean_turns(learned) + algorithms + price_of_rules(learned)

    best, least = None, np.inf
    for at_least, kit in _promising_kits(situations, known, estimate)[:MOST_KITS]:
        if at_least + RULE >= least:
            break
        for learned in sorted(induce_rules(situations, kit), key=_rarity):
            if (total := burden(learned)) < least - _NOTICEABLE:
                best, least = learned, total
    if best is None:
        raise Disproved(f"No few short rules finish the stage {stage.id}.")
    return best


def _promising_kits(
    situations: Situations, known: Collection[Moves], estimate: Estimate
) -> list[tuple[float, Kit]]:
    """Those that can finish the stage, by their least burden. The search goes one round past the first."""
    stage = situations.stage
    rounds = meeting_in_the_middle(stage, LONGEST) if stage.keeps else [by_heuristic(stage, estimate)]
    found: list[tuple[float, Kit]] = []
    seen: set[Moves] = set()
    for sequences in rounds:
        is_last = bool(found)
        for kit in _kits(situations, _easiest_of_each_effect(situations, sequences - seen, known)):
            if np.isfinite(turns := situations.fewest_turns(list(kit.values()))):
                found.append((turns + price_of_algorithms((each.moves for each in kit), known), kit))
        if is_last:
            break
        seen |= sequences
    return sorted(found, key=lambda scored: round(scored[0], 6))


def _easiest_of_each_effect(
    situations: Situations, sequences: Iterable[Moves], known: Collection[Moves]
) -> list[Moves]:
    """Most people turn the right face more easily than the front, which settles ties."""

    def difficulty(moves: Moves) -> tuple[int, int, int, str]:
        return chunks(moves, known), length(moves), written(moves).count("F"), written(moves)

    easiest: dict[bytes, Moves] = {}
    for moves in sorted(sequences, key=difficulty):
        easiest.setdefault(situations.effect(Algorithm(moves)).leads_to.tobytes(), moves)
    return list(easiest.values())


def _kits(situations: Situations, sequences: list[Moves]) -> Iterator[Kit]:
    """One sequence, by itself, with its mirror image, or repeated. A layer may only need lining up."""
    is_by_piece = situations.stage.focus is Focus.PIECE
    for moves in sequences:
        alone = [Algorithm(moves)] if is_by_piece else [Algorithm(moves), Algorithm(())]
        kits = [alone, [*alone, Algorithm(moves, repeated=True)]] if is_by_piece else [alone]
        if situations.stage.keeps and written(moves) > written(mirrored(moves)):
            kits.append([*alone, Algorithm(mirrored(moves))])
        yield from ({each: situations.effect(each) for each in kit} for kit in kits)


def _rarity(learned: LearnedStage) -> int:
    """A vocabulary lists first what is easiest to see."""
    order = [literal for _, literals in learned.stage.vocabulary for literal in literals]
    return sum(order.index(literal) for rule in learned.rules for literal in rule.literals)
