"""Two ways to find the examples that a rule covers: SWI-Prolog for discovery, clingo for the server."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import clingo

from solver.patterns.precondition import OTHER_SIDES, SITUATIONS, Rule, Situation

BACKGROUND = Path(__file__).with_name("background.lp")

Tester: TypeAlias = Callable[[Rule], frozenset[Situation]]


class PrologMissing(RuntimeError):
    """Discovery needs SWI-Prolog and pyswip."""


def _examples() -> Sequence[str]:
    edges = [f"edge({n}, {spot[0].lower()}, {spot[1].lower()})" for n, (spot, _) in enumerate(SITUATIONS)]
    return edges + [
        f"unplaced({n}, {side.lower()})"
        for n, (_, placed) in enumerate(SITUATIONS)
        for side in OTHER_SIDES
        if side not in placed
    ]


@cache
def prolog() -> Any:
    """SWI-Prolog with the background and every situation loaded. A process has only one."""
    try:
        from pyswip import Prolog
    except Exception as error:  # pyswip's own error class cannot be imported without Prolog
        raise PrologMissing(f"Install SWI-Prolog and the train extra to learn macros ({error}).") from error
    Prolog.consult(BACKGROUND)
    for example in _examples():
        Prolog.assertz(example)
    return Prolog


def covered_by_prolog(rule: Rule) -> frozenset[Situation]:
    body = ", ".join(["edge(S, _, _)", *(f"holds(S, {literal})" for literal in rule)])
    [answer] = prolog().query(f"findall(S, ({body}), Covered)")
    return frozenset(SITUATIONS[number] for number in answer["Covered"])


@cache
def _where_each_literal_holds() -> dict[str, set[Situation]]:
    control = clingo.Control()
    control.load(str(BACKGROUND))
    control.add("".join(f"{example}." for example in _examples()))
    control.ground([("base", [])])
    found: dict[str, set[Situation]] = {}
    for atom in control.symbolic_atoms.by_signature("holds", 2):
        example, literal = atom.symbol.arguments
        found.setdefault(str(literal), set()).add(SITUATIONS[example.number])
    return found


def covered_by_clingo(rule: Rule) -> frozenset[Situation]:
    return frozenset(SITUATIONS).intersection(
        *(_where_each_literal_holds()[str(literal)] for literal in rule)
    )
