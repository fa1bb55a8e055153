"""From each text's measures to the attribution report."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from audit.attribution.cutoffs import CUT_OFFS, OURS, microseconds
from audit.attribution.examples import Example
from audit.attribution.experiment import RANDOM, WITH_GRADIENTS, method_name
from audit.attribution.faithfulness import METRICS, borda, correlation
from audit.plots import Plot
from audit.report import AuditReport, Cell, Table
from explainer.attribution.rationale import min_max, rationale
from safety.words import METHODS

Measures = Mapping[str, Mapping[str, float]]
HEADINGS = {
    "combined": "Combined",
    "borda": "Borda points",
    "borda_rank": "Borda rank",
    "comprehensiveness": "Compreh.",
    "sufficiency": "Suffic. ↓",
    "loo_correlation": "LOO",
    "insertion_auc": "Insertion",
    "deletion_auc": "Deletion ↓",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "jaccard": "Jaccard",
    "share": "Share of words",
    "microseconds": "Microseconds",
}
SHOWN = 8


class Findings:
    def __init__(self, examples: Sequence[Example], explained: Sequence[Mapping[str, Any]]) -> None:
        self._examples, self._explained = examples, explained
        means = _means([each["metrics"] for each in explained])
        points = borda(means)
        for name, own in points.items():
            means[name] |= {"borda": own, "borda_rank": 1 + sum(other > own for other in points.values())}
        self._methods = dict(sorted(means.items(), key=lambda method: -method[1]["combined"]))
        self.winner = next(name for name in self._methods if name != RANDOM)

    def scores(self, method: str) -> list[np.ndarray]:
        return [np.array(each["scores"][method]) for each in self._explained]

    def report(self, cuts: Sequence[Measures], notes: list[str], is_our_screen: bool) -> AuditReport:
        curves = [np.sort(min_max(scores))[::-1] for scores in self.scores(self.winner)]
        cut_offs = {
            name: means | {"microseconds": microseconds(CUT_OFFS[name], curves)}
            for name, means in _means(cuts).items()
        }
        speed_up = cut_offs["Kneedle"]["microseconds"] / max(cut_offs[OURS]["microseconds"], 1e-3)
        best, floor = (self._methods[name]["combined"] for name in (self.winner, RANDOM))
        verdict = (
            f"{self._in_plain_words(is_our_screen)} "
            f"{self.winner} is the most faithful method, with a combined score of {best:.3f} "
            f"against {floor:.3f} for words picked at random. {self._against_ours() if is_our_screen else ''}"
            f"The residual elbow highlights {cut_offs[OURS]['share']:.0%} of the words, and is "
            f"{speed_up:.1f} times as fast as Kneedle."
        )
        agreement = self._agreement()
        return AuditReport(
            "Word attribution audit",
            verdict,
            tables=self._tables(cut_offs, agreement),
            plots=[
                _plot("Faithfulness of each method", self._methods),
                _plot("Faithfulness of each cut-off", cut_offs),
            ],
            figures={
                "texts": len(self._examples),
                "winner": self.winner,
                "methods": self._methods,
                "cut_offs": cut_offs,
                "elbow_speed_up_on_kneedle": speed_up,
                "agreement": agreement,
            },
            notes=notes,
        )

    def _in_plain_words(self, is_our_screen: bool) -> str:
        method = method_name(METHODS) if is_our_screen else self.winner
        words = (
            "The words that teachers see highlighted in a report"
            if is_our_screen
            else "The words highlighted by the best method"
        )
        lead, margin = self._lead(method, RANDOM)
        better = "a better" if lead > margin else "not clearly a better"
        return f"{words} are {better} guide to why a message was flagged than words picked by chance."

    def _lead(self, method: str, other: str) -> tuple[float, float]:
        """In combined score, with its 95% margin."""
        leads = [
            each["metrics"][method]["combined"] - each["metrics"][other]["combined"]
            for each in self._explained
        ]
        return float(np.mean(leads)), float(1.96 * np.std(leads) / np.sqrt(max(len(leads) - 1, 1)))

    def _against_ours(self) -> str:
        ours = method_name(METHODS)
        if ours == self.winner:
            return "It is the one that teachers see. "
        lead, margin = self._lead(self.winner, ours)
        needs_torch = any(name in self.winner for name in WITH_GRADIENTS)
        return (
            f"Teachers see {ours}, which is {lead:.3f} ± {margin:.3f} behind"
            f"{' and needs no torch' if needs_torch else ''}. "
        )

    def _agreement(self) -> dict[str, float]:
        single = [name for name in self._explained[0]["scores"] if "+" not in name and name != RANDOM]
        return {
            f"{one} and {other}": float(np.mean(list(map(correlation, self.scores(one), self.scores(other)))))
            for one, other in combinations(single, 2)
        }

    def _tables(self, cut_offs: Measures, agreement: Mapping[str, float]) -> list[Table]:
        marked = sum(bool(example.marked) for example in self._examples)
        highlighted = [
            [example.text, " · ".join(example.words[position] for position in rationale(scores))]
            for example, scores in zip(self._examples[:SHOWN], self.scores(self.winner), strict=False)
        ]
        return [
            _table(
                "Faithfulness",
                self._methods,
                ["combined", "borda_rank", "borda", *METRICS],
                "Comprehensiveness is how far the score falls without the highlighted words, and sufficiency "
                "how far with only them. LOO is the correlation with leaving each word out. Insertion and "
                "deletion are the mean score as words are added or removed, best first. "
                "↓ marks lower as better. An ensemble is a mean unless it says median.",
            ),
            _table(
                "Plausibility",
                self._methods if marked else {},
                ["precision", "recall", "f1", "jaccard"],
                f"Agreement with the words marked in the data, in {marked} texts.",
            ),
            _table(
                "Cut-offs",
                cut_offs,
                [
                    "combined",
                    "comprehensiveness",
                    "sufficiency",
                    *["f1"] * bool(marked),
                    "share",
                    "microseconds",
                ],
                f"Ways to choose how many words to highlight, on the scores of {self.winner}. Keeping nearly "
                "every word scores well and explains nothing, so read the share beside the score.",
            ),
            Table("Agreement between methods", ["Methods", "Mean correlation"], list(agreement.items())),
            Table("Examples", ["Text", "Words that counted"], highlighted, "These may be offensive."),
        ]


def _means(by_text: Sequence[Measures]) -> dict[str, dict[str, float]]:
    """Each measure's mean over the texts that have it."""
    return {
        name: {
            measure: float(np.mean(values))
            for measure in HEADINGS
            if (values := [each[name][measure] for each in by_text if measure in each[name]])
        }
        for name in by_text[0]
    }


def _table(title: str, measures: Measures, columns: Sequence[str], note: str) -> Table:
    rows: list[list[Cell]] = [
        [name, *(each[column] for column in columns)] for name, each in measures.items()
    ]
    return Table(title, ["Method", *(HEADINGS[column] for column in columns)], rows, note)


def _plot(title: str, measures: Measures) -> Plot:
    scores = [each["combined"] for each in measures.values()]
    return Plot(title, "Combined score (1 is best)", list(measures), {"Combined": scores})
