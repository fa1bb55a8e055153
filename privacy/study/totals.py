"""All that staff may learn of what students did: each group's totals, and rows that name nobody."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import covariance, fmean, variance
from typing import Any, NamedTuple

from privacy.access.rules import SMALLEST_GROUP
from privacy.study.design import QUESTIONS, Group, Phase
from privacy.study.work import Work

SCORES = ("edges", "seconds")
_TESTS = (Phase.PRE_TEST, Phase.POST_TEST)


@dataclass(frozen=True)
class Sample:
    """One group on one measure, after learning and before. These are sufficient for every estimate."""

    size: int
    mean: float
    variance: float
    mean_before: float = 0
    variance_before: float = 0
    covariance: float = 0

    @classmethod
    def of(cls, after: Sequence[float], before: Sequence[float] = ()) -> "Sample":
        baseline = (fmean(before), variance(before), covariance(before, after)) if before else ()
        return cls(len(after), fmean(after), variance(after), *baseline)


@dataclass(frozen=True)
class StudyTotals:
    drawn: Mapping[Group, int]
    finished: Mapping[Group, int]
    measures: Mapping[str, Mapping[Group, Sample]]
    """Only those that may be shown."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "StudyTotals":
        drawn, finished = ({group: stored[name][group] for group in Group} for name in ("drawn", "finished"))
        measures = {
            name: {group: Sample(**samples[group]) for group in Group}
            for name, samples in stored["measures"].items()
        }
        return cls(drawn, finished, measures)


class Row(NamedTuple):
    """One student, with no time that someone in the room could have noted, and none of their answers."""

    group: Group
    edges_before: float
    edges_after: float
    solved_before: int
    solved_after: int


def add_up(drawn: Mapping[Group, int], finishers: Mapping[Group, Sequence[Work]]) -> StudyTotals:
    measures = {}
    if all(len(finishers[group]) >= SMALLEST_GROUP for group in Group):
        for name in SCORES:
            measures[name] = {group: _scores(finishers[group], name) for group in Group}
    for name in QUESTIONS:
        given = {group: _answers(finishers[group], name) for group in Group}
        # A teacher knows who was in each group, so a unanimous one would give away every answer in it.
        if all(len(answers) >= SMALLEST_GROUP and len(set(answers)) > 1 for answers in given.values()):
            measures[name] = {group: Sample.of(answers) for group, answers in given.items()}
    return StudyTotals(drawn, {group: len(finishers[group]) for group in Group}, measures)


def rows_of(finishers: Mapping[Group, Sequence[Work]]) -> list[Row]:
    """Sorted by their own values, so that their order says nothing."""
    return sorted(_row(group, work) for group in Group for work in finishers[group])


def _row(group: Group, work: Work) -> Row:
    before, after = (_score(work, test, "edges") for test in _TESTS)
    solved = (sum(each.solved_in is not None for each in work.attempts(test)) for test in _TESTS)
    return Row(group, before, after, *solved)


def _answers(works: Sequence[Work], name: str) -> list[int]:
    return [work.answers[name] for work in works if work.answers and name in work.answers]


def _scores(works: Sequence[Work], name: str) -> Sample:
    before, after = ([_score(work, test, name) for work in works] for test in _TESTS)
    return Sample.of(after, before)


def _score(work: Work, test: Phase, name: str) -> float:
    return fmean(getattr(attempt, name) for attempt in work.attempts(test))
