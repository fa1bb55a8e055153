import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from solver.learning.cross.discovery import discover
from solver.learning.cross.induction import induce
from solver.learning.cross.proof import Disproved, library_lengths
from solver.learning.cross.testers import covered_by_clingo, covered_by_prolog
from solver.patterns.macro import Library, shipped_library
from solver.patterns.plan import plan
from solver.patterns.precondition import HOME, SITUATIONS, VOCABULARY, Literal, holds
from solver.puzzle.cross import has_cross, numbered, placed_edges, random_cross, with_cross
from solver.puzzle.cube import SOLVED
from solver.puzzle.moves import length, moves_named, renamed
from solver.searching.exact import every_cross
from solver.searching.heuristic import shipped_heuristic

LIBRARY = shipped_library()


def test_the_library_solves_all_190080_crosses_within_the_targets():
    lengths = library_lengths(LIBRARY, every_cross())
    assert len(lengths) == 190_080
    assert len(LIBRARY.macros) <= 12 and lengths.mean() <= 12.5 and lengths.max() <= 24


@pytest.mark.parametrize("macro", LIBRARY.macros, ids=lambda macro: macro.name)
def test_a_macro_ends_with_the_placed_edges_back_in_place_wherever_it_applies(macro):
    cases = [situation for situation in SITUATIONS if macro.applies(situation)]
    assert cases and all(situation.is_kept_by(macro.moves) for situation in cases)


def test_the_proof_fails_for_a_library_with_a_gap_or_a_harmful_macro():
    with pytest.raises(Disproved):
        library_lengths(Library(LIBRARY.macros[:-1]), every_cross())
    careless = [
        replace(each, precondition=tuple(rule[:2] for rule in each.precondition)) for each in LIBRARY.macros
    ]
    with pytest.raises(Disproved):
        library_lengths(Library(tuple(careless)), every_cross())


def test_the_planner_does_on_stickers_what_the_proof_counts():
    rng = random.Random(5)
    crosses = [random_cross(rng) for _ in range(150)]
    for cross, proved in zip(
        crosses, library_lengths(LIBRARY, np.array(list(map(numbered, crosses)))), strict=True
    ):
        steps = plan(with_cross(SOLVED, cross), LIBRARY)
        assert has_cross(steps[-1].after) and sum(length(step.turns) for step in steps) == proved
        assert all(set(placed_edges(step.before)) <= set(placed_edges(step.after)) for step in steps)


def test_python_clingo_and_prolog_agree_on_every_short_rule():
    for rule in [*combinations(VOCABULARY, 1), *combinations(VOCABULARY, 2)]:
        expected = {situation for situation in SITUATIONS if holds(rule, situation)}
        assert covered_by_prolog(rule) == covered_by_clingo(rule) == expected


def test_the_learner_finds_the_precondition_of_the_papers_figure_5():
    # The figure has the edge's own centre on the right. Macros have it in front.
    moves = renamed(moves_named("D' F' R F"), {"R": "F", "F": "L", "D": "D"})
    positives = [each for each in SITUATIONS if each.after(moves).spot == HOME and each.is_kept_by(moves)]
    white_at_own_centre, other_at_yellow = Literal("white_on", "F"), Literal("other_on", "D")
    learned = induce(positives, set(SITUATIONS) - set(positives), covered_by_prolog)
    assert learned == ((white_at_own_centre, other_at_yellow),)


def test_contradictory_examples_have_no_precondition():
    assert induce(SITUATIONS[:1], SITUATIONS[:2], covered_by_prolog) is None


def test_discovery_rebuilds_the_shipped_library_from_its_seed():
    assert discover(shipped_heuristic(), covered_by_prolog, seed=0) == LIBRARY
