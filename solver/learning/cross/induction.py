"""Learning from failures, as in Popper: generate a rule, test it, and constrain what is generated next."""

from collections.abc import Collection, Iterator

import clingo

from solver.learning.cross.testers import Tester
from solver.patterns.precondition import VOCABULARY, Precondition, Rule, Situation

LONGEST_RULE = 4

_GENERATOR = f"""
#external size(1..{LONGEST_RULE}).
N {{ body(0..{len(VOCABULARY) - 1}) }} N :- size(N).
"""
_COMBINER = """
{ chosen(R) } :- rule(R, _, _).
:- positive(P), 0 = #count { R : chosen(R), covers(R, P) }.
#minimize { 1@3, R : chosen(R) }.
#minimize { Size@2, R : chosen(R), rule(R, Size, _) }.
#minimize { Rank@1, R : chosen(R), rule(R, _, Rank) }.
#show chosen/1.
"""


def induce(
    positives: Collection[Situation], negatives: Collection[Situation], test: Tester
) -> Precondition | None:
    """The fewest and shortest rules that cover every positive example and no negative one."""
    return _combine(dict(consistent_rules(positives, negatives, test)), positives)


def consistent_rules(
    positives: Collection[Situation], negatives: Collection[Situation], test: Tester
) -> Iterator[tuple[Rule, frozenset[Situation]]]:
    """Each most general rule that covers some positive and no negative, with all that it covers."""
    generator = _Generator()
    for size in range(1, LONGEST_RULE + 1):
        for rule in generator.generate(size):
            covered = test(rule)
            too_specific, too_general = covered.isdisjoint(positives), not covered.isdisjoint(negatives)
            if too_specific or not too_general:
                generator.constrain(rule)
            if not too_specific and not too_general:
                yield rule, covered


def rules_that_fit(
    positives: Collection[Situation], negatives: Collection[Situation], test: Tester
) -> Iterator[tuple[Rule, frozenset[Situation]]]:
    """Every single rule that explains all the examples, shortest first, with all that it covers."""
    generator = _Generator()
    for size in range(1, LONGEST_RULE + 1):
        for rule in generator.generate(size):
            covered = test(rule)
            if not covered.issuperset(positives):
                generator.constrain(rule)
            elif covered.isdisjoint(negatives):
                yield rule, covered


class _Generator:
    def __init__(self) -> None:
        self._control = clingo.Control(["--models=0"])
        self._control.add(_GENERATOR + "#show body/1.")
        self._control.ground([("base", [])])

    def generate(self, size: int) -> list[Rule]:
        """The rules of this size that no constraint rules out."""
        for each in range(1, LONGEST_RULE + 1):
            self._control.assign_external(_atom("size", each), each == size)
        with self._control.solve(yield_=True) as models:
            bodies = sorted(_shown_numbers(model) for model in models)
        return [tuple(VOCABULARY[number] for number in body) for body in bodies]

    def constrain(self, rule: Rule) -> None:
        """Rule out every specialisation: adding literals can only cover less."""
        with self._control.backend() as backend:
            backend.add_rule([], [backend.add_atom(_atom("body", VOCABULARY.index(part))) for part in rule])


def _combine(
    rules: dict[Rule, frozenset[Situation]], positives: Collection[Situation]
) -> Precondition | None:
    candidates = list(rules)
    program = [f"positive(0..{len(positives) - 1})."]
    for number, rule in enumerate(candidates):
        program.append(f"rule({number}, {len(rule)}, {sum(map(VOCABULARY.index, rule))}).")
        program += [
            f"covers({number}, {p})." for p, positive in enumerate(positives) if positive in rules[rule]
        ]
    control = clingo.Control(["--warn=none"])
    control.add(_COMBINER + "".join(program))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        improving = [_shown_numbers(model) for model in models]
    return tuple(candidates[number] for number in improving[-1]) if improving else None


def _atom(name: str, number: int) -> clingo.Symbol:
    return clingo.Function(name, [clingo.Number(number)])


def _shown_numbers(model: clingo.Model) -> list[int]:
    return sorted(symbol.arguments[0].number for symbol in model.symbols(shown=True))
