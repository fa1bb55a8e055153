"""The tutor's cautious use of the entailment model.

Left alone, the model calls unrelated sentences a contradiction, lets "12 corners and 8 edges" pass, and
drops the "just" from "you cannot flip just one edge". Each guard here closes one of those doors.
"""

from collections.abc import Sequence

import numpy as np

from explainer.evidence.entailment import entailment
from explainer.evidence.handbook import Passage
from explainer.evidence.verdict import Verdict
from explainer.evidence.wording import is_negated, is_optional, is_restricted, key_terms, stems

SURE_AT = 0.9


class Verifier:
    """Weighs passages for and against one claim, and reads each only once."""

    def __init__(self, claim: str) -> None:
        self._claim = claim
        self._readings: dict[Passage, tuple[float, float]] = {}

    def verdict(self, passages: Sequence[Passage]) -> Verdict:
        chances = self.chances(passages)
        return next(
            (verdict for verdict in Verdict if chances[verdict.column] >= SURE_AT), Verdict.NOT_ENOUGH
        )

    def chances(self, passages: Sequence[Passage]) -> np.ndarray:
        """The probability of each verdict. Passages that disagree cancel out."""
        against, in_favour = np.max([(0.0, 0.0), *map(self._reading, passages)], axis=0)
        refuted, supported = against * (1 - in_favour), in_favour * (1 - against)
        return np.array([refuted, supported, 1 - refuted - supported])

    def _reading(self, passage: Passage) -> tuple[float, float]:
        if passage not in self._readings:
            against = max(map(self._same_as, passage.denies), default=0.0)
            in_favour = max(
                [self._part_of(passage.text), *map(self._same_as, (passage.text, *passage.affirms))]
            )
            self._readings[passage] = against, in_favour
        return self._readings[passage]

    def _same_as(self, statement: str) -> float:
        """How surely the claim and a statement each entail the other."""
        claim = self._claim
        if any(shape(claim) != shape(statement) for shape in (key_terms, is_optional, is_restricted)):
            return 0.0
        onward = _entails(claim, statement)
        return min(onward, _entails(statement, claim)) if onward >= SURE_AT else 0.0

    def _part_of(self, text: str) -> float:
        """How surely a passage entails a claim that uses only its words, with the key ones in its order."""
        claim, terms = self._claim, iter(key_terms(text))
        if is_negated(claim) or is_negated(text) or not stems(claim) <= stems(text):
            return 0.0
        in_order = all(term in terms for term in key_terms(claim))
        has_figure = any(term[0].isdigit() for term in key_terms(claim))
        return _entails(text, claim) if in_order and not has_figure else 0.0


def _entails(premise: str, hypothesis: str) -> float:
    return float(entailment().chances([premise], hypothesis)[0, Verdict.SUPPORTED.column])
