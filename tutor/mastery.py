"""Bayesian knowledge tracing, with one skill for each macro."""

from collections.abc import Iterable, Mapping

from solver.macro import Macro, shipped_library

# Common starting values for knowledge tracing. They are not fitted: no model learns from students.
KNOWN_AT_FIRST = 0.1
LEARN = 0.15
GUESS = 0.2
SLIP = 0.1
MASTERED = 0.95


def known(mastery: Mapping[str, float], macro: Macro) -> float:
    return mastery.get(macro.name, KNOWN_AT_FIRST)


def traced(chance: float, right: bool) -> float:
    """The chance that a skill is known, after seeing it used."""
    if_known, if_not = (1 - SLIP, GUESS) if right else (SLIP, 1 - GUESS)
    posterior = chance * if_known / (chance * if_known + (1 - chance) * if_not)
    learned = posterior + (1 - posterior) * LEARN
    return learned if right else min(learned, chance)  # only unaided work may raise mastery


def observed(mastery: Mapping[str, float], macros: Iterable[Macro], unaided: bool) -> dict[str, float]:
    taught = [macro for macro in macros if macro in shipped_library().macros]
    return {**mastery, **{macro.name: traced(known(mastery, macro), unaided) for macro in taught}}


def levels(mastery: Mapping[str, float]) -> dict[str, float]:
    return {macro.name: known(mastery, macro) for macro in shipped_library().macros}


def mastered(mastery: Mapping[str, float]) -> list[str]:
    return [name for name, chance in levels(mastery).items() if chance >= MASTERED]
