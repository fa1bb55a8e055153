"""Asks clingo for the shortest lists of rules that finish a stage with some given algorithms."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import clingo
import numpy as np

from solver.learning.situations import HARMED, Effect, Situations
from solver.stages.rules import Algorithm, LearnedStage, StageRule
from solver.stages.stage import Stage

MOST_RULES = 3
_MOST_TIES = 60
_PROGRAM = Path(__file__).with_name("rules.lp")


def induce_rules(situations: Situations, effects: Mapping[Algorithm, Effect]) -> Iterator[LearnedStage]:
    """For one rule, for two, and so on: the lists with the fewest literals, if any list will do."""
    stage, facts = situations.stage, "".join(_facts(situations, list(effects.values())))
    for rules in range(1, MOST_RULES + 1):
        constants = ["-c", f"rules={rules}", "-c", f"parts={len(stage.vocabulary)}"]
        control = clingo.Control([*constants, "--opt-mode=optN", f"--models={_MOST_TIES}", "--warn=none"])
        control.add(_PROGRAM.read_text("utf-8") + facts)
        control.ground([("base", [])])
        with control.solve(yield_=True) as models:
            for model in models:
                if model.optimality_proven:
                    yield _read(stage, list(effects), model.symbols(shown=True))


def _facts(situations: Situations, effects: list[Effect]) -> Iterator[str]:
    yield f"situation(0..{len(situations.views) - 1}). algorithm(0..{len(effects) - 1})."
    yield from (f"done({each})." for each in np.flatnonzero(situations.done))
    for place, (part, literals) in enumerate(situations.stage.vocabulary, 1):
        for number, literal in enumerate(literals):
            yield f"literal(({place}, {number}), {place})."
            holding = np.flatnonzero(literal.holds(situations.views))
            yield from (f"holds(({place}, {number}), {each})." for each in holding)
        for move in part.set_ups:
            yield from (
                f"set_up({place}, {start}, {end})." for start, end in enumerate(situations.set_ups[move])
            )
    for number, effect in enumerate(effects):
        yield from (
            f"leads({number}, {start}, {end})." for start, end in enumerate(effect.leads_to) if end != HARMED
        )


def _read(stage: Stage, algorithms: list[Algorithm], atoms: Sequence[clingo.Symbol]) -> LearnedStage:
    does = sorted(tuple(each.number for each in atom.arguments) for atom in atoms if atom.name == "does")
    has = {
        (atom.arguments[0].number, *(each.number for each in atom.arguments[1].arguments))
        for atom in atoms
        if atom.name == "has"
    }
    rules = []
    for rule, algorithm in does:
        parts = [
            (part, tuple(literal for number, literal in enumerate(literals) if (rule, place, number) in has))
            for place, (part, literals) in enumerate(stage.vocabulary, 1)
        ]
        rules.append(StageRule(tuple(part for part in parts if part[1]), algorithms[algorithm]))
    return LearnedStage(stage, tuple(rules))
