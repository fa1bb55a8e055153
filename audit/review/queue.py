"""The teachers' queue. Its forest learns from simulated lessons, and never from a student's messages."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from audit.review.dialogue import Dialogue, Turn, overall
from audit.review.forest import Misfit, Reviewer
from audit.review.simulation import lessons
from privacy.records.reviews import Label, Reviewable

TRAINING_LESSONS = 300
TREES = 100


@dataclass(frozen=True)
class Reviewed:
    sitting: Reviewable
    predicted: Label
    misfits: Sequence[Misfit]


def queue_reviewer(labelled: Sequence[Dialogue]) -> Reviewer:
    """It ignores the words of a reply, since the tutor says much that no simulated lesson draws out."""
    return Reviewer(labelled, with_words=False, trees=TREES)


_TRAINING = threading.Lock()


@cache
def _trained() -> Reviewer:
    return queue_reviewer(lessons(TRAINING_LESSONS, held_out=False))


def review(sittings: Sequence[Reviewable]) -> list[Reviewed]:
    if not sittings:
        return []
    with _TRAINING:
        reviewer = _trained()
    dialogues = [[Turn(said.text or "", said.reply or "") for said in each.exchanges] for each in sittings]
    return [
        Reviewed(sitting, overall(labels), reviewer.misfits(dialogue, labels))
        for sitting, dialogue, labels in zip(sittings, dialogues, reviewer.labels(dialogues), strict=True)
    ]
