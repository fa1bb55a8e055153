"""Bayesian knowledge tracing, with one skill for each pattern or algorithm, known by its moves."""

from collections.abc import Iterable, Mapping
from functools import cache

from explainer.recipe import algorithm_name
from solver.patterns.macro import Macro, shipped_library
from solver.puzzle.moves import Moves, written
from solver.stages.method import beginners_method
from solver.stages.plan import StageStep
from solver.stages.rules import Algorithm
from solver.stages.stage import Stage

# Common starting values for knowledge tracing. They are not fitted: no model learns from students.
KNOWN_AT_FIRST = 0.1
LEARN = 0.15
GUESS = 0.2
SLIP = 0.1
MASTERED = 0.95


def pattern_skill(moves: Moves) -> str:
    return f"direct: {written(moves)}"


def algorithm_skill(stage: Stage, algorithm: Algorithm) -> str:
    return f"{stage.id}: {written(algorithm.moves)}{', repeated' if algorithm.repeated else ''}"


def known(mastery: Mapping[str, float], macro: Macro) -> float:
    """A program may still key its own mastery by name."""
    return mastery.get(pattern_skill(macro.moves), mastery.get(macro.name, KNOWN_AT_FIRST))


def known_algorithm(mastery: Mapping[str, float], stage: Stage, algorithm: Algorithm) -> float:
    return mastery.get(algorithm_skill(stage, algorithm), KNOWN_AT_FIRST)


@cache
def taught_algorithms() -> list[tuple[Stage, Algorithm]]:
    rules = ((each.stage, rule.algorithm) for each in beginners_method() for rule in each.rules)
    return [(stage, algorithm) for stage, algorithm in dict.fromkeys(rules) if algorithm.moves]


def traced(chance: float, right: bool) -> float:
    """The chance that a skill is known, after seeing it used."""
    if_known, if_not = (1 - SLIP, GUESS) if right else (SLIP, 1 - GUESS)
    posterior = chance * if_known / (chance * if_known + (1 - chance) * if_not)
    learned = posterior + (1 - posterior) * LEARN
    return learned if right else min(learned, chance)  # only unaided work may raise mastery


def observed(mastery: Mapping[str, float], macros: Iterable[Macro], unaided: bool) -> dict[str, float]:
    taught = [macro for macro in macros if macro in shipped_library().macros]
    seen = {pattern_skill(macro.moves): traced(known(mastery, macro), unaided) for macro in taught}
    return {**mastery, **seen}


def practised(mastery: Mapping[str, float], steps: Iterable[StageStep], unaided: bool) -> dict[str, float]:
    used = {(step.stage, step.rule.algorithm) for step in steps}.intersection(taught_algorithms())
    seen = {algorithm_skill(*each): traced(known_algorithm(mastery, *each), unaided) for each in used}
    return {**mastery, **seen}


def pattern_levels(mastery: Mapping[str, float]) -> dict[str, float]:
    return {macro.name: known(mastery, macro) for macro in shipped_library().macros}


def algorithm_levels(mastery: Mapping[str, float]) -> dict[str, float]:
    return {name: mastery.get(skill, KNOWN_AT_FIRST) for name, skill in _algorithm_skills()}


@cache
def _algorithm_skills() -> list[tuple[str, str]]:
    return [(algorithm_name(*each), algorithm_skill(*each)) for each in taught_algorithms()]


def levels(mastery: Mapping[str, float]) -> dict[str, float]:
    """By name, for each method that has been tried. At first, the direct patterns'."""
    of_rules = {skill for _, skill in _algorithm_skills()}
    if of_rules.isdisjoint(mastery):
        return pattern_levels(mastery)
    return algorithm_levels(mastery) | (pattern_levels(mastery) if mastery.keys() - of_rules else {})


def mastered(mastery: Mapping[str, float]) -> list[str]:
    return [name for name, chance in levels(mastery).items() if chance >= MASTERED]
