"""A finished study's totals, as findings, a verdict and the sheets of its export."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from audit.study.statistics import Comparison, Estimate, compare, detectable_effect
from explainer.phrasebook import say
from privacy.access.rules import SMALLEST_GROUP
from privacy.study.design import QUESTIONS, Group
from privacy.study.totals import SCORES, Row, Sample, StudyTotals

MAIN_MEASURE = "edges"
"""Fixed beforehand. Time cannot tell apart beginners who all run out of it."""
_MOST_LOST, _MOST_UNEVEN_LOSS = 0.2, 0.1
_NEAR_THE_TOP = 3.5


@dataclass(frozen=True)
class Finding:
    id: str
    name: str
    unit: str
    samples: Mapping[Group, Sample] | None
    """None if they may not be shown."""
    comparison: Comparison | None

    @property
    def has_baseline(self) -> bool:
        return self.id in SCORES

    @property
    def advantage(self) -> Estimate | None:
        """The effect, signed so that more is better for the tutor."""
        if self.comparison is None:
            return None
        return self.comparison.effect.mirrored() if self.id == "seconds" else self.comparison.effect


@dataclass(frozen=True)
class StudyReport:
    totals: StudyTotals
    findings: list[Finding]
    verdict: str
    cautions: list[str]


def report_on(totals: StudyTotals) -> StudyReport:
    findings = {name: _finding(name, totals.measures.get(name)) for name in (*SCORES, *QUESTIONS)}
    main = findings[MAIN_MEASURE]
    return StudyReport(totals, list(findings.values()), _verdict(main), _cautions(totals, main))


def sheets_of(report: StudyReport, rows: Sequence[Row]) -> dict[str, list[Sequence[object]]]:
    totals = report.totals
    sheets: dict[str, list[Sequence[object]]] = {
        "Verdict": [[sentence] for sentence in (report.verdict, *report.cautions)],
        "Groups": [
            ("Group", "Drawn", "Did both tests"),
            *((group.value, totals.drawn[group], totals.finished[group]) for group in Group),
        ],
        "Measures": [("Measure", "Unit", "Group", "Students", "Mean before", "Mean", "Standard deviation")],
        "Effects": [("Measure", "Tutor minus guide", "From", "To", "Tutor's advantage, g", "From", "To")],
    }
    for finding in report.findings:
        for group, sample in (finding.samples or {}).items():
            before = round(sample.mean_before, 2) if finding.has_baseline else None
            after = _rounded(sample.mean, sqrt(sample.variance))
            sheets["Measures"].append((finding.name, finding.unit, group.value, sample.size, before, *after))
        if finding.comparison and finding.advantage:
            sheets["Effects"].append(
                (finding.name, *_rounded(*finding.comparison.difference, *finding.advantage))
            )
    if rows:
        heading = ("Group", "Edges before", "Edges after", "Cubes solved before", "Cubes solved after")
        sheets["Students"] = [heading, *((row.group.value, *row[1:]) for row in rows)]
    return sheets


def _finding(name: str, samples: Mapping[Group, Sample] | None) -> Finding:
    comparison = compare(samples[Group.TUTOR], samples[Group.GUIDE]) if samples else None
    return Finding(
        name, say(f"study.measures.{name}.name"), say(f"study.measures.{name}.unit"), samples, comparison
    )


def _verdict(main: Finding) -> str:
    if main.samples is None:
        return say("study.verdict.too_few", fewest=SMALLEST_GROUP)
    if main.comparison is None:
        return say("study.verdict.no_spread")
    gap = main.comparison.difference
    winner = "tutor" if gap.low > 0 else "guide" if gap.high < 0 else "unclear"
    difference, low, high = (f"{abs(each):.2f}" for each in (gap.mirrored() if winner == "guide" else gap))
    return say(f"study.verdict.{winner}", difference=difference, low=low, high=high)


def _cautions(totals: StudyTotals, main: Finding) -> list[str]:
    if main.samples is None:
        return []
    cautions = []
    drawn, finished = sum(totals.drawn.values()), sum(totals.finished.values())
    kept = [totals.finished[group] / totals.drawn[group] for group in Group]
    if (drawn - finished) / drawn > _MOST_LOST or max(kept) - min(kept) > _MOST_UNEVEN_LOSS:
        cautions.append(say("study.cautions.attrition", lost=drawn - finished, drawn=drawn))
    if all(sample.mean_before >= _NEAR_THE_TOP for sample in main.samples.values()):
        cautions.append(say("study.cautions.ceiling"))
    effect = f"{detectable_effect(*totals.finished.values()):.1f}"
    return [*cautions, say("study.cautions.power", effect=effect), say("study.cautions.scope")]


def _rounded(*numbers: float) -> list[float]:
    return [round(number, 2) for number in numbers]
